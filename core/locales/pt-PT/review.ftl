## Review

review-title = Revisão
review-perfect = Nenhuma jogada desperdiçada.
review-three-stars =
    { $moves ->
        [1] Com 1 jogada, ganhas as três estrelas.
       *[other] Com { $moves } jogadas, ganhas as três estrelas.
    }
review-helped = Vence sem ajuda para ganhares mais estrelas.
review-moves-left =
    { $moves ->
        [1] Falta 1 jogada até à meta.
       *[other] Faltam { $moves } jogadas até à meta.
    }
review-working = A analisar as jogadas…
review-distance = Jogadas que faltavam
review-no-moves = Faz algumas jogadas e elas aparecem aqui.
review-no-mistakes = Todas as jogadas te aproximaram da meta.
review-cost =
    { $cost ->
        [1] +1 jogada
       *[other] +{ $cost } jogadas
    }
review-chart-spoken = Gráfico das jogadas que faltavam após cada jogada, ao lado do caminho mais curto.
review-you = Tu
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
review-is-help = Rever antes do fim?
review-is-help-detail = A revisão mostra o caminho, por isso conta como ajuda: este jogo passa a valer uma estrela e não bate recordes.
review-anyway = Mostrar a revisão
review-map = Cada ponto é uma posição, e cada linha é uma jogada.

## One mistake

review-one-mistake = Um erro
review-mistake-place = Erro { $place } de { $total }
review-previous = Erro anterior
review-next = Erro seguinte
review-played = Jogaste
review-better = Melhor
review-try-again = Repetir desde a jogada { $number }
review-try-again-detail = Esse jogo não conta para os recordes.
mistake-first-move = A tua primeira jogada levou a torre para a haste errada
mistake-wrong-tower = A jogada { $number } levou { $disks } discos para a haste errada
mistake-took-back = A jogada { $number } desfez a anterior
mistake-wrong-peg = A jogada { $number } pôs o disco { $disk } na haste errada
mistake-wrong-disk = A jogada { $number } moveu o disco { $played }, mas era a vez do { $better }
mistake-ended-on = { $disks } discos foram parar a { $peg }.
mistake-even = Com um número par de discos, começa pela haste auxiliar.
mistake-odd = Com um número ímpar de discos, começa pela haste da bandeira.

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
map-thirds-text = Este mapa tem { $positions } posições. Com mais um disco, o mapa repete-se três vezes, uma por cada haste em que o novo disco pode estar. Repetindo isto sem fim, surge o triângulo de Sierpiński.
map-classic-text = O caminho mais curto de uma torre a outra segue a direito por um dos lados. As três pontes entre os triângulos grandes são as jogadas do maior disco.
map-cyclic-text = O mapa é o mesmo, mas agora cada linha é uma rua de sentido único: de A para B, de B para C, de C para A.
map-row-text = Sem as jogadas entre A e C, resta uma única estrada. De A até C, passa por todas as posições que existem.
