## Review

review-title = Análisis
review-perfect = Ni un movimiento de más.
review-three-stars =
    { $moves ->
        [1] Hazlo en 1 movimiento para ganar las tres estrellas.
       *[other] Hazlo en { $moves } movimientos para ganar las tres estrellas.
    }
review-helped = Gana sin ayuda para conseguir más estrellas.
review-moves-left =
    { $moves ->
        [1] Falta 1 movimiento para la meta.
       *[other] Faltan { $moves } movimientos para la meta.
    }
review-working = Analizando los movimientos…
review-distance = Movimientos que faltaban
review-no-moves = Haz algunos movimientos y aparecerán aquí.
review-no-mistakes = Cada movimiento te acercó a la meta.
review-cost =
    { $cost ->
        [1] +1 movimiento
       *[other] +{ $cost } movimientos
    }
review-chart-spoken = Un gráfico de los movimientos que faltaban después de cada uno, junto al camino más corto.
review-you = Tú
review-ideal = Más corto
review-mistake = Error
review-perfect-from = Sin errores desde el movimiento { $number }.
review-axis = movimiento
review-cluster =
    { $mistakes ->
        [1] Un error en el movimiento { $number }. Movimientos de más: { $cost }
       *[other] { $mistakes } errores desde el movimiento { $number }. Movimientos de más: { $cost }
    }
review-back = Volver a la partida
review-is-help = ¿Analizar antes del final?
review-is-help-detail = El análisis muestra el camino, así que cuenta como ayuda: esta partida solo podrá ganar una estrella y no valdrá para los récords.
review-anyway = Ver el análisis
review-map = Cada punto es una posición y cada línea, un movimiento.

## One mistake

review-one-mistake = Un error
review-mistake-place = Error { $place } de { $total }
review-previous = Error anterior
review-next = Error siguiente
review-played = Jugaste
review-better = Mejor
review-try-again = Repetir desde el movimiento { $number }
review-try-again-detail = Esa partida no valdrá para los récords.
mistake-first-move = Tu primer movimiento envió la torre al poste equivocado
mistake-wrong-tower = El movimiento { $number } envió { $disks } discos al poste equivocado
mistake-took-back = El movimiento { $number } deshizo el anterior
mistake-wrong-peg = El movimiento { $number } puso el disco { $disk } en el poste equivocado
mistake-wrong-disk = En el movimiento { $number } usaste el disco { $played }, pero le tocaba al { $better }
mistake-ended-on = { $disks } discos terminaron en { $peg }.
mistake-even = Con un número par de discos, lleva el primer disco al poste auxiliar.
mistake-odd = Con un número impar de discos, lleva el primer disco al poste de la bandera.

## The map of all positions

lesson-map = El mapa de las posiciones
lesson-map-detail = Cada partida es un paseo por un triángulo
map-spoken = Un triángulo formado por triángulos más pequeños. Cada punto es una posición, los vértices son las tres torres y tu camino está dibujado encima.
map-shortest = Más corto
map-goal = Meta
map-here = Estás en { $position }.
map-here-and-left =
    Estás en { $position }, a { $moves ->
        [1] 1 movimiento
       *[other] { $moves } movimientos
    } de la meta.
map-at-goal = Estás en { $position }: ¡la meta!
map-points = Un punto por cada posición
map-points-text = Mueve un disco y mira cómo crece tu camino, o toca el mapa para saltar a cualquier punto. El nombre de una posición indica el poste de cada disco, de mayor a menor.
map-thirds-text = Este mapa tiene { $positions } posiciones. Con un disco más, el mapa se repite tres veces, una por cada poste en el que puede estar el disco nuevo. Si sigues así sin fin, obtienes el triángulo de Sierpiński.
map-classic-text = El camino más corto de una torre a otra va en línea recta por uno de los lados. Los tres puentes entre los triángulos grandes son los movimientos del disco más grande.
map-cyclic-text = El mapa es el mismo, pero ahora cada línea es una calle de un solo sentido: de A a B, de B a C y de C a A.
map-row-text = Sin los movimientos entre A y C, queda un único y largo camino. Para ir de A a C, pasa por todas las posiciones que existen.
