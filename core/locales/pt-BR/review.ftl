## Review

review-title = Revisão
review-perfect = Nenhuma jogada desperdiçada.
review-three-stars =
    { $moves ->
        [1] Com 1 jogada, você ganha as três estrelas.
       *[other] Com { $moves } jogadas, você ganha as três estrelas.
    }
review-helped = Vença sem ajuda para ganhar mais estrelas.
review-moves-left =
    { $moves ->
        [1] Falta 1 jogada até a meta.
       *[other] Faltam { $moves } jogadas até a meta.
    }
review-working = Analisando as jogadas…
review-distance = Jogadas que faltavam
review-no-moves = Faça algumas jogadas e elas aparecem aqui.
review-no-mistakes = Todas as jogadas aproximaram você da meta.
review-cost =
    { $cost ->
        [1] +1 jogada
       *[other] +{ $cost } jogadas
    }
review-chart-spoken = Gráfico das jogadas que faltavam após cada jogada, ao lado do caminho mais curto.
review-you = Você
review-ideal = Mais curto
review-mistake = Erro
review-perfect-from = Sem erros a partir da jogada { $number }.
review-axis = jogada
review-cluster =
    { $mistakes ->
        [1] Um erro na jogada { $number }, com custo de { $cost }
       *[other] { $mistakes } erros a partir da jogada { $number }, com custo de { $cost }
    }
review-back = Voltar ao jogo
review-is-help = Revisar antes do fim?
review-is-help-detail = A revisão mostra o caminho, por isso conta como ajuda: este jogo passa a valer uma estrela e não bate recordes.
review-anyway = Mostrar a revisão
review-map = Cada ponto é uma posição, e cada linha é uma jogada.

## One mistake

review-one-mistake = Um erro
review-mistake-place = Erro { $place } de { $total }
review-previous = Erro anterior
review-next = Próximo erro
review-played = Você jogou
review-better = Melhor
review-try-again = Tentar de novo da jogada { $number }
review-try-again-detail = Esse jogo não vale para os recordes.
mistake-first-move = Sua primeira jogada levou a torre para o pino errado
mistake-wrong-tower = A jogada { $number } levou { $disks } discos para o pino errado
mistake-took-back = A jogada { $number } desfez a anterior
mistake-wrong-peg = A jogada { $number } pôs o disco { $disk } no pino errado
mistake-wrong-disk = A jogada { $number } moveu o disco { $played }, mas era a vez do { $better }
mistake-ended-on = { $disks } discos foram parar em { $peg }.
mistake-even = Com um número par de discos, comece pelo pino auxiliar.
mistake-odd = Com um número ímpar de discos, comece pelo pino da bandeira.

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
map-thirds-text = Este mapa tem { $positions } posições. Com um disco a mais, o mapa se repete três vezes, uma para cada pino em que o novo disco pode estar. Repetindo isso sem fim, surge o triângulo de Sierpiński.
map-classic-text = O caminho mais curto de uma torre a outra segue reto por um dos lados. As três pontes entre os triângulos grandes são as jogadas do maior disco.
map-cyclic-text = O mapa é o mesmo, mas agora toda linha é uma rua de mão única: de A para B, de B para C, de C para A.
map-row-text = Sem as jogadas entre A e C, sobra uma única estrada. De A até C, ela passa por todas as posições que existem.
