## Lengths of time

duration-instant = menos de un segundo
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
    [1] 1 día
   *[other] { $count } días
}
duration-years = { $count ->
    [1] 1 año
   *[other] { $count } años
}
duration-thousands = { $value } milenios
duration-millions = { $value } millones de años
duration-billions = { $value } mil millones de años
duration-trillions = { $value } billones de años
duration-power = { $value } × { $power } años

## The calculator

calculate-size = Dificultad
calculate-moves = { $moves ->
    [1] movimiento como mínimo
   *[other] movimientos como mínimo
}
calculate-slow = a 1 movimiento por segundo
calculate-fast = a 3 movimientos por segundo
calculate-own = { $pace ->
    [1] a tu ritmo de 1 movimiento por minuto
   *[other] a tu ritmo de { $pace } movimientos por minuto
}
calculate-play = Jugar esta torre
calculate-solve = Ver la solución
calculate-rules-are =
    Reglas: { $rules ->
        [cyclic] cíclicas
        [row] en fila
        [four-pegs] cuatro postes
       *[classic] clásicas
    }
calculate-classic-note = De A a C, por donde quieras
calculate-cyclic-note = De A a C, solo en el sentido A → B → C → A
calculate-row-note = De A a C, solo entre postes vecinos
calculate-four-pegs-note = De A a D, con dos postes auxiliares
cli-calc = Calcula los movimientos de una torre y el tiempo que llevan
cli-calc-disks = El número de discos, de 1 a 64

## The ruler

ruler-classic = Cada disco duplica el tiempo
ruler-cyclic = Cada disco casi triplica el tiempo
ruler-row = Cada disco triplica el tiempo
ruler-four-pegs = Un poste más lo cambia todo
ruler-lead = A 1 movimiento por segundo, discos necesarios para que una partida dure:
ruler-playable = De 1 a { $disks } discos: jugables
ruler-legend = la torre de la leyenda
ruler-spoken = Una torre de { $disks } discos como escala de tiempo. Se pueden jugar los primeros { $playable } tamaños.
milestone-second = un segundo
milestone-minute = un minuto
milestone-hour = una hora
milestone-day = un día
milestone-year = un año
milestone-life = una vida
milestone-history = la historia escrita
milestone-universe = la edad del universo

## Mersenne numbers

mersenne-title = Un número de Mersenne
mersenne-lead = Cada mínimo es una unidad menor que una potencia de dos. Estos números llevan el nombre de Marin Mersenne, un fraile francés que buscó cuáles de ellos son primos.
mersenne-one = El 1 no es primo ni compuesto.
mersenne-prime = Este número es primo: solo es divisible por 1 y por sí mismo.
mersenne-composite = Este número no es primo.
mersenne-surprise = { $disks } es primo, pero este número de movimientos no lo es.

## The table

sizes-title = Todos los tamaños
sizes-detail = Movimientos y tiempo, de 1 a { $disks } discos
sizes-lead = El mínimo de movimientos y el tiempo que llevan, a 1 movimiento por segundo. Toca un tamaño para ver su solución.
sizes-range = De { $first } a { $last } discos
calculate-why = ¿Por qué 2ⁿ − 1?
calculate-why-detail = De dónde sale la fórmula
