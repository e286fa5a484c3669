## A race

race-title = Carrera
race-summary = Dos jugadores
race-how = El mismo reto, un tablero para cada uno y al mejor de tres. Toca un animal para cambiarlo.
race-change = Cambiar { $name } por otro animal
race-start = Empezar
race-head-start = Ventaja para el más joven
race-nobody = Ninguna
race-lead = Tiempo de ventaja
race-round = Ronda { $round } de { $rounds }
race-go = ¡Ya!
race-go-one = ¡{ $name }, ya!
race-to-go = Faltan
race-wins =
    { $wins ->
        [1] 1 ronda ganada
       *[other] { $wins } rondas ganadas
    }
race-round-won = ¡{ $name } gana la ronda!
race-won = ¡{ $name } gana la carrera!
race-next = Siguiente ronda
race-again = Otra carrera
race-leave = Salir de la carrera
race-leave-question = ¿Salir antes del final?
