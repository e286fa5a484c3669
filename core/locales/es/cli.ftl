## Help for the `hanoi` command

cli-about = La Torre de Hanói en la terminal: juego, solución exacta, comprobador y calculadora
cli-usage = Uso
cli-commands = Comandos
cli-arguments = Argumentos
cli-options = Opciones
cli-help = Muestra esta ayuda
cli-version = Muestra la versión
cli-lang = en, de, es, fr, pl, pt-BR o pt-PT (por defecto: el idioma del sistema)
cli-start = Un número de discos, para una torre en A, o el poste de cada disco, de mayor a menor, como ABB
cli-to = Una posición, o un poste para una torre en él (por defecto: una torre en el último poste)
cli-rules = classic, cyclic (solo de A a B, de B a C y de C a A) o row (solo entre vecinos)
cli-pegs = 3, o 4 con las reglas clásicas
cli-solve = Muestra los movimientos de una solución mínima
cli-solve-count = Muestra solo el número de movimientos
cli-solve-skip = Omite los primeros K movimientos
cli-solve-take = Se detiene tras M movimientos
cli-solve-format = text (por defecto), short, csv o json
cli-at = Muestra la posición tras K movimientos de una solución mínima
cli-at-moves = El número de movimientos hechos
cli-verify = Comprueba una lista de movimientos: sale con 0 si resuelve el reto, con 1 si no y con 2 si no se puede leer
cli-verify-file = Listas, carpetas de listas o archivos zip (por defecto: la entrada estándar)
cli-verify-json = Muestra cada veredicto como una línea de JSON
cli-verify-csv = Muestra una fila por lista, en CSV para el registro de notas
cli-verify-to = Una posición, un poste para una torre en él, o «any» para una torre en cualquier otro poste (por defecto: una torre en el último poste)

## Messages

cli-progress = { $done } de { $total } movimientos
cli-type-moves = Escribe un movimiento por línea, como «A C». Termina con Ctrl+D (en Windows, Ctrl+Z y Enter).
cli-four-pegs-classic = Con cuatro postes solo se admiten las reglas clásicas.
cli-past-the-end = K puede ser como máximo { $moves }, la longitud de esta solución.
cli-cannot-read = No se puede leer { $file }: { $cause }
cli-cannot-write = No se puede escribir la salida: { $cause }
cli-standard-input = la entrada estándar
cli-is-a-folder = es una carpeta
cli-no-files = En esa carpeta no hay archivos que comprobar.
cli-try-any = Para aceptar una torre en cualquier otro poste, añade --to any.
cli-column-file = Archivo
cli-column-verdict = Veredicto
cli-column-moves = Movimientos
cli-column-excess = Exceso
cli-column-bad-move = Primer mov. no válido
cli-missing-argument = Falta: { $argument }.
cli-unknown-argument = No se esperaba «{ $argument }» aquí.
cli-bad-value = «{ $value }» no es un valor válido para { $argument }.
cli-argument-too-long = Un argumento puede ocupar hasta { $bytes } bytes.
cli-keys-too-long = Una línea de teclas puede ocupar hasta { $megabytes } MB. Envía un movimiento por línea.
cli-unsaved = Los últimos cambios de la partida no se pudieron guardar y se han perdido.
cli-see-help = Para más información, usa --help.
