## Lengths of time

duration-instant = menos de um segundo
duration-seconds = { $count ->
    [1] 1 segundo
   *[other] { $count } segundos
}
duration-minutes = { $count ->
    [1] 1 minuto
   *[other] { $count } minutos
}
duration-hours = { $count ->
    [1] 1 hora
   *[other] { $count } horas
}
duration-days = { $count ->
    [1] 1 dia
   *[other] { $count } dias
}
duration-years = { $count ->
    [1] 1 ano
   *[other] { $count } anos
}
duration-thousands = { $value } mil anos
duration-millions = { $value } milhões de anos
duration-billions = { $value } mil milhões de anos
duration-trillions = { $value } biliões de anos
duration-power = { $value } × { $power } anos

## The calculator

calculate-size = Dificuldade
calculate-moves = { $moves ->
    [1] jogada, no mínimo
   *[other] jogadas, no mínimo
}
calculate-slow = a 1 jogada por segundo
calculate-fast = a 3 jogadas por segundo
calculate-own = ao teu ritmo, de { $pace } jogadas por minuto
calculate-play = Jogar esta torre
calculate-solve = Ver a solução
calculate-rules-are =
    Variante: { $rules ->
        [cyclic] cíclica
        [row] em linha
        [four-pegs] quatro hastes
       *[classic] clássica
    }
calculate-classic-note = De A para C, por qualquer caminho
calculate-cyclic-note = De A para C, só no sentido A → B → C → A
calculate-row-note = De A para C, só entre hastes vizinhas
calculate-four-pegs-note = De A para D, com duas hastes de apoio
cli-calc = Calcula as jogadas de uma torre e o tempo que demoram
cli-calc-disks = O número de discos, de 1 a 64

## The ruler

ruler-classic = Cada disco duplica o tempo
ruler-cyclic = Cada disco quase triplica o tempo
ruler-row = Cada disco triplica o tempo
ruler-four-pegs = Mais uma haste muda tudo
ruler-lead = Discos necessários para o jogo durar, a 1 jogada por segundo:
ruler-playable = 1 a { $disks } discos: jogáveis
ruler-legend = a torre da lenda
ruler-spoken = Uma torre de { $disks } discos, como régua do tempo. Podes jogar os { $playable } primeiros tamanhos.
milestone-second = um segundo
milestone-minute = um minuto
milestone-hour = uma hora
milestone-day = um dia
milestone-year = um ano
milestone-life = uma vida
milestone-history = a história escrita
milestone-universe = a idade do universo

## Mersenne numbers

mersenne-title = Um número de Mersenne
mersenne-lead = Cada mínimo é uma potência de dois menos um. Estes números devem o nome a Marin Mersenne, um frade francês que procurou os primos entre eles.
mersenne-one = O número 1 não é primo nem composto.
mersenne-prime = Este número é primo: só é divisível por 1 e por si próprio.
mersenne-composite = Este número não é primo.
mersenne-surprise = { $disks } é primo, mas este número não é.

## The table

sizes-title = Todos os tamanhos
sizes-detail = Jogadas e tempo, de 1 a { $disks } discos
sizes-lead = O mínimo de jogadas e o tempo que demoram, a 1 jogada por segundo. Toca num tamanho para ver a solução.
sizes-range = De { $first } a { $last } discos
calculate-why = Porquê 2ⁿ − 1?
calculate-why-detail = De onde vem a fórmula
