# The checker must be able to read this sentence back.
list-move = Mover el disco { $disk } desde { $from } hasta { $to }

## The verdict on a list

list-shortest =
    { $moves ->
        [1] Lista válida: resuelve el reto en 1 movimiento, el mínimo.
       *[other] Lista válida: resuelve el reto en { $moves } movimientos, el mínimo.
    }
list-solved = Lista válida: resuelve el reto en { $moves } movimientos, { $excess } más que el mínimo de { $minimum }.
list-unfinished =
    { $moves ->
        [0] No resuelve el reto: la lista no tiene movimientos.
        [1] No resuelve el reto: termina tras 1 movimiento válido.
       *[other] No resuelve el reto: termina tras { $moves } movimientos válidos.
    }
list-illegal = Lista no válida: el movimiento { $number }, en la línea { $line } («{ $excerpt }»), incumple las reglas.
list-not-on-top = El disco de arriba en { $peg } es el { $top }, no el { $named }.
list-position-before = La posición antes de ese movimiento es { $position }.
list-position-after = La lista termina en la posición { $position }.
list-remaining =
    { $moves ->
        [1] Falta 1 movimiento para la meta.
       *[other] Faltan { $moves } movimientos para la meta.
    }
list-other-peg =
    { $excess ->
        [0] No llega a la meta, aunque es válida: deja la torre en { $peg } con el mínimo de movimientos.
       *[other] No llega a la meta, aunque es válida: deja la torre en { $peg } con { $moves } movimientos, { $excess } más que el mínimo.
    }
list-other-size =
    { $disks ->
        [1] Resuelve la torre de 1 disco, no la de { $asked }.
       *[other] Resuelve la torre de { $disks } discos, no la de { $asked }: { $moves } movimientos, hasta { $peg }.
    }
list-run = Ejecución { $number }, desde la línea { $line }. { $verdict }
list-tower-on = La torre termina en { $peg }.
list-tower-on-named = La torre termina en «{ $name }» ({ $peg }).
list-wrong-total = El total de la línea { $line } es incorrecto: dice { $total }, pero la lista tiene { $moves }.
list-misnumbered = La numeración no es consecutiva en la línea { $line } («{ $excerpt }»), que es el movimiento { $number }.
list-read = La línea { $line } («{ $excerpt }») se leyó como un movimiento de { $from } a { $to }.
list-read-disk = La línea { $line } («{ $excerpt }») se leyó como disco { $disk } de { $from } a { $to }.
list-peg-name = { $peg } es «{ $name }»
list-disks-from-zero = Los discos se numeran desde 0.
list-disks-from-largest = Los discos se numeran desde el más grande.
list-skipped = La línea { $line } («{ $excerpt }») no se contó como movimiento.
list-skipped-more =
    { $lines ->
        [1] Hay otra línea que tampoco se contó.
       *[other] Tampoco se contaron otras { $lines } líneas.
    }

## Why a list cannot be read

list-unreadable = La línea { $line } («{ $excerpt }») no se puede leer como movimiento. Escribe cada movimiento con dos postes, como «A C», o empieza con # si es un comentario.
list-ambiguous = La línea { $line } («{ $excerpt }») se puede leer de dos maneras. Escribe un movimiento por línea, como «A -> C», o quita la línea si no es un movimiento.
list-peg-number = La línea { $line } («{ $excerpt }») tiene un número que no es un poste. Numera los postes 1, 2, 3 o 0, 1, 2.
list-line-too-long = La línea { $line } ocupa más de { $megabytes } MB. Escribe un movimiento por línea.
list-not-text = La línea { $line } no es texto sin formato. Guarda la lista como archivo de texto o CSV.
list-no-move-in-sight = La comprobación se detuvo en la línea { $line }, tras más de { $megabytes } MB de texto sin ningún movimiento.
list-too-many-moves = La comprobación se detuvo en la línea { $line }: el exceso de movimientos sobre el mínimo es mayor que { $excess }. Puede que el programa que la escribió esté en un bucle infinito.
list-new-run = La línea { $line } («{ $excerpt }») puede ser el inicio de otra ejecución o un error. Comprueba cada ejecución por separado.
list-unexplained = La línea { $line } («{ $excerpt }») tiene un número que no es el paso, el disco ni un poste. Quítalo de la lista.
list-no-order = Los postes de la línea { $line } («{ $excerpt }») no tienen un orden claro, y este reto lo necesita. Llámalos A, B y C.
list-too-many-runs = La comprobación se detuvo en la línea { $line }: la lista tiene más de { $runs } ejecuciones.
list-no-moves = No se encontraron movimientos en este texto, que empieza en la línea { $line } («{ $excerpt }»). Escribe un movimiento por línea, como «A C».

## A class's lists

list-class-summary = Lo resuelven: { $solved } de { $lists }
list-mark-solved = Lo resuelve
list-mark-other-peg = Deja la torre en { $peg }
list-mark-other-size =
    { $disks ->
        [1] Lo resuelve con 1 disco
       *[other] Lo resuelve con { $disks } discos
    }
list-mark-unfinished = No lo resuelve
list-mark-illegal = No válida
list-mark-unreadable = Ilegible
list-mark-wrong-total = { $verdict }, total incorrecto
list-zip-too-large = Descomprimido, este zip ocupa más de { $megabytes } MB. Divídelo en varios más pequeños.
list-zip-too-full = Este zip contiene más de { $files } archivos y carpetas. Divídelo en varios más pequeños.
list-zip-empty = Este zip no contiene archivos.
list-zip-unreadable = Este zip está dañado, tiene contraseña o usa una compresión poco habitual. Vuelve a comprimir los archivos, sin contraseña.
