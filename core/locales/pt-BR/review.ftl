## Review

review-title = Revisão
review-title-tower = Torre de { $disks } completa!
review-title-picture = Figura completa!
review-perfect = Nenhuma jogada desperdiçada.
review-three-stars =
    { $moves ->
        [1] Com 1 jogada, você ganha as três estrelas.
       *[other] Com { $moves } jogadas, você ganha as três estrelas.
    }
review-helped = Vença sem ajuda para ganhar mais estrelas.
review-working = Analisando as jogadas…
review-distance = Distância até a meta
review-no-moves = Faça algumas jogadas e elas aparecem aqui.
review-no-detours = Todas as jogadas aproximaram você da meta.
review-cost =
    { $detours ->
        [1] 1 desvio custou
       *[other] { $detours } desvios custaram
    } { $cost ->
        [1] 1 jogada
       *[other] { $cost } jogadas
    } a mais.
review-chart-spoken = Gráfico da distância até a meta após cada jogada, ao lado da linha ideal.
review-you = Você
review-ideal = Ideal
review-detour = Desvio
review-axis = jogada
review-cluster =
    { $detours ->
        [1] Um desvio na jogada { $number }
       *[other] { $detours } desvios a partir da jogada { $number }
    }, com custo de { $cost }
review-see-better = Ver a jogada melhor
review-resume-first = Retomar do primeiro desvio
review-back = Voltar ao jogo
review-detours = Desvios
review-open = Toque em um para ver a jogada melhor.
review-is-help = Revisar antes do fim?
review-is-help-detail = A revisão mostra o caminho, por isso conta como ajuda: este jogo passa a valer uma estrela e não bate recordes.
review-anyway = Mostrar a revisão
review-map = Cada ponto é uma posição, e cada linha é uma jogada.

## One detour

detour-title = Jogada { $number }
detour-better = Melhor: disco { $disk } de { $from } para { $to }
detour-played =
    Você moveu o disco { $disk } de { $from } para { $to }, o que custou { $cost ->
        [1] 1 jogada
       *[other] { $cost } jogadas
    } a mais.
detour-place = Desvio { $place } de { $total }
detour-previous = Desvio anterior
detour-next = Próximo desvio
detour-resume = Retomar daqui
detour-resume-detail = As jogadas anteriores são mantidas. O jogo passa a contar como jogo com ajuda.

## The map of all positions

lesson-map = O mapa das posições
lesson-map-detail = Todo jogo é um passeio por um triângulo
map-spoken = Um triângulo feito de triângulos menores. Cada ponto é uma posição, os cantos são as três torres, e o seu caminho está desenhado nele.
map-shortest = Mais curto
map-goal = Meta
map-here = Você está em { $position }.
map-here-and-left =
    Você está em { $position }, a { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    } da meta.
map-at-goal = Você está em { $position }: a meta!
map-points = Um ponto para cada posição
map-points-text = Mova um disco e veja seu caminho crescer, ou toque no mapa para saltar para qualquer ponto. O nome de uma posição dá o pino de cada disco, do maior ao menor.
map-thirds-text = Este mapa tem { $positions } posições. Um disco a mais faz três cópias dele, uma para cada pino em que o novo disco pode estar. Repetindo isso sem fim, surge o triângulo de Sierpiński.
map-classic-text = O caminho mais curto de uma torre a outra segue reto por um dos lados. As três pontes entre os triângulos grandes são as jogadas do maior disco.
map-cyclic-text = O mapa é o mesmo, mas agora toda linha é uma rua de mão única: de A para B, de B para C, de C para A.
map-row-text = Sem as jogadas entre A e C, sobra uma única estrada. De A até C, ela passa por todas as posições que existem.
