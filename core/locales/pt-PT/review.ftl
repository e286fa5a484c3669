## Review

review-title = Revisão
review-title-tower = Torre de { $disks } completa!
review-title-picture = Imagem completa!
review-perfect = Nenhuma jogada desperdiçada.
review-three-stars =
    { $moves ->
        [1] Com 1 jogada, ganhas as três estrelas.
       *[other] Com { $moves } jogadas, ganhas as três estrelas.
    }
review-helped = Vence sem ajuda para ganhares mais estrelas.
review-working = A analisar as jogadas…
review-distance = Distância até à meta
review-no-moves = Faz algumas jogadas e elas aparecem aqui.
review-no-detours = Todas as jogadas te aproximaram da meta.
review-cost =
    { $detours ->
        [1] 1 desvio custou
       *[other] { $detours } desvios custaram
    } { $cost ->
        [1] 1 jogada
       *[other] { $cost } jogadas
    } a mais.
review-chart-spoken = Gráfico da distância até à meta após cada jogada, ao lado da linha ideal.
review-you = Tu
review-ideal = Ideal
review-detour = Desvio
review-axis = jogada
review-cluster =
    { $detours ->
        [1] Um desvio na jogada { $number }
       *[other] { $detours } desvios a partir da jogada { $number }
    }, com custo de { $cost }
review-see-better = Ver a jogada melhor
review-resume-first = Retomar no primeiro desvio
review-back = Voltar ao jogo
review-detours = Desvios
review-open = Toca num para veres a jogada melhor.
review-is-help = Rever antes do fim?
review-is-help-detail = A revisão mostra o caminho, por isso conta como ajuda: este jogo passa a valer uma estrela e não bate recordes.
review-anyway = Mostrar a revisão
review-map = Cada ponto é uma posição, e cada linha é uma jogada.

## One detour

detour-title = Jogada { $number }
detour-better = Melhor: disco { $disk } de { $from } para { $to }
detour-played =
    Moveste o disco { $disk } de { $from } para { $to }, o que custou { $cost ->
        [1] 1 jogada
       *[other] { $cost } jogadas
    } a mais.
detour-place = Desvio { $place } de { $total }
detour-previous = Desvio anterior
detour-next = Desvio seguinte
detour-resume = Retomar aqui
detour-resume-detail = As jogadas anteriores mantêm-se. O jogo passa a contar como jogo com ajuda.

## The map of all positions

lesson-map = O mapa das posições
lesson-map-detail = Cada jogo é um passeio por um triângulo
map-spoken = Um triângulo feito de triângulos mais pequenos. Cada ponto é uma posição, os cantos são as três torres, e o teu caminho está desenhado nele.
map-shortest = Mais curto
map-goal = Meta
map-here = Estás em { $position }.
map-here-and-left =
    Estás em { $position }, a { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    } da meta.
map-at-goal = Estás em { $position }: a meta!
map-points = Um ponto para cada posição
map-points-text = Move um disco e vê o teu caminho crescer, ou toca no mapa para saltares para qualquer ponto. O nome de uma posição dá a haste de cada disco, do maior ao mais pequeno.
map-thirds-text = Este mapa tem { $positions } posições. Mais um disco faz três cópias dele, uma por cada haste em que o novo disco pode estar. Repetindo isto sem fim, surge o triângulo de Sierpiński.
map-classic-text = O caminho mais curto de uma torre a outra segue a direito por um dos lados. As três pontes entre os triângulos grandes são as jogadas do maior disco.
map-cyclic-text = O mapa é o mesmo, mas agora cada linha é uma rua de sentido único: de A para B, de B para C, de C para A.
map-row-text = Sem as jogadas entre A e C, resta uma única estrada. De A até C, passa por todas as posições que existem.
