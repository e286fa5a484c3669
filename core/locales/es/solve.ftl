## A board that plays a solution

player-board = El tablero
player-scrubber = Movimientos hechos
player-place = { $made } de { $total }
player-so-far = hechos hasta ahora
player-percent = { $percent } %
player-play = Reproducir
player-pause = Pausar
player-back = Retroceder un movimiento
player-forward = Avanzar un movimiento

## The Solve tab

solve-length =
    { $moves ->
        [0] Ya está en la meta
        [1] Solución más corta: 1 movimiento
       *[other] Solución más corta: { $moves } movimientos
    }
solve-length-label = movimientos en la solución más corta
solve-play-from-here = Jugar desde aquí
solve-check-detail = Mira si la salida de un programa es correcta
solve-picture-detail = Guárdala, compártela o edítala

## Setting up

solve-drag = Arrastra los discos para formar cualquier posición.
solve-schematic = Con más de { $most } discos, el tablero es un esquema. Para cambiar una posición, escríbela.
solve-goal = Meta
solve-goal-other = Otra
solve-goal-edit = Editar la meta
solve-goal-title = Prepara la meta
solve-goal-drag = Arrastra los discos adonde deben terminar.
solve-goal-done = Usar esta meta
solve-tower = Apilar
solve-from-game = Usar mi partida
solve-from-game-helped = Ver esta solución cuenta como ayuda en esa partida.
solve-more-options = Más opciones
solve-fewer-options = Menos opciones
solve-start-field = Posición inicial
solve-start-help = Un número de discos, hasta { $most }, o el poste de cada disco, de mayor a menor: ABB.
solve-goal-field = Posición de la meta
solve-goal-help = Una letra, para una torre en ese poste, o una posición completa.

## The list of moves

solve-list = Los movimientos
solve-earlier = Anteriores
solve-later = Siguientes
solve-go-field = Ir al movimiento
solve-move-range = De 1 a { $total }.
solve-move-number = Escribe un número entero entre 1 y { $total }.

## Exporting the list

solve-export = Exportar la lista
solve-export-format = Formato
solve-export-text = Texto
solve-export-short = Breve
solve-export-csv = CSV
solve-export-range = La solución completa es demasiado larga para un solo archivo. Elige hasta { $most } movimientos.
solve-export-first = Primer movimiento
solve-export-last = Último movimiento
solve-export-backwards = El último movimiento no puede ir antes que el primero.
solve-export-too-many = En un archivo caben hasta { $most } movimientos: desde ese primero hasta el movimiento { $last }.
solve-export-moves = Movimientos
solve-export-size = Tamaño del archivo
solve-export-bytes = { $size } bytes
solve-export-kilobytes = { $size } kB
solve-export-megabytes = { $size } MB
solve-export-saved = La lista se ha guardado.
solve-export-pdf = PDF
solve-export-pages = Páginas
solve-paper-start = Inicio: { $position }
solve-paper-goal = Meta: { $position }
solve-paper-tower = la torre en { $peg }
solve-paper-position = { $position } (el poste de cada disco, de mayor a menor)

## Checking a list

solve-check = Comprobar una lista
solve-check-field = Lista de movimientos
solve-check-help = Pega la salida de un programa, en cualquier idioma. Para una clase entera, abre sus archivos o un zip.
solve-check-run = Comprobar la lista
solve-check-open = Abrir archivos
solve-check-running = Comprobando…
solve-check-puzzle = Lo que debe resolver la lista
solve-check-moves = Mov. válidos
solve-check-minimum = Mínimo
solve-check-paste-too-long = El texto pegado puede ocupar hasta { $kilobytes } kB. Si la lista es más larga, guárdala en un archivo y ábrelo.
solve-check-file-too-large = Lo que abriste supera los { $megabytes } MB, el máximo que la aplicación comprueba de una vez.
solve-check-unread = No se pudo leer el archivo: { $cause }.
solve-check-task =
    La tarea: { $size }, de { $from } a { $to }. Reglas: { $rules ->
        [cyclic] cíclicas
        [row] en fila
        [four-pegs] cuatro postes
       *[classic] clásicas
    }.
solve-check-task-any = cualquier otro poste
solve-check-any-peg = Torre en cualquier poste
solve-check-any-peg-detail = Cualquier poste, salvo el inicial, vale como meta
solve-check-accept-any = Aceptar la torre en cualquier poste
solve-check-row-moves =
    { $moves ->
        [1] 1 movimiento
       *[other] { $moves } movimientos
    }
solve-check-row-excess =
    { $excess ->
        [0] el mínimo
       *[other] { $excess } más que el mínimo
    }
solve-check-row-bad = primer movimiento no válido: { $number }
solve-check-export = Exportar para el registro de notas (CSV)
solve-check-exported = La tabla se ha guardado.
