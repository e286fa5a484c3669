## The examiner's first page

assess-title = Evaluación
more-assessment = Medidas de planificación, para psicólogos e investigadores
assess-results = Resultados
assess-results-detail = Ver, exportar y eliminar sesiones
assess-new = Nueva sesión
assess-protocol-towers = Torres repetidas
assess-protocol-graded-a = Serie graduada, forma A
assess-protocol-graded-b = Serie graduada, forma B
assess-protocol-memory = De memoria
assess-summary-towers = Cinco veces con 3 discos y luego cinco con 4
assess-summary-graded-a = 14 ensayos de 2 a 15 movimientos; la mitad de las metas son torres y la otra mitad ocupa los tres postes
assess-summary-graded-b = La forma A con los postes permutados, para una segunda sesión
assess-summary-memory = 8 ensayos cuya meta se oculta a los 5 segundos
assess-summary-own =
    { $trials ->
        [1] 1 ensayo
       *[other] { $trials } ensayos
    }
assess-own = Sus protocolos
assess-own-help = Una hoja de cálculo con una fila por ensayo, en .xlsx o CSV. La plantilla incluye todas las opciones, con ejemplos.
assess-import = Importar protocolo
assess-import-unreadable = No se pudo leer el archivo: { $cause }.
assess-import-full = La aplicación admite hasta { $most } protocolos propios. Quite uno antes.
assess-caution = La aplicación ofrece medidas directas, sin baremos ni diagnóstico. Las sesiones se quedan en este dispositivo, fuera de toda copia de seguridad, y se borran al desinstalar la aplicación.

## Starting a sitting

assess-code = Código del participante
assess-code-help = Un código, como P007, no un nombre.
assess-code-missing = Escriba primero un código.
assess-code-long = Un código tiene como máximo { $most } caracteres.
assess-code-retest = Retest: { $code } ya tiene una sesión en este dispositivo.
assess-code-prefixed = Se guardará como { $code }, para que ninguna hoja de cálculo lo altere.
assess-needs-lock = Para iniciar una sesión, configure antes un bloqueo de pantalla en los ajustes del dispositivo: es lo que protege la confidencialidad de los resultados. Una sesión de prueba no guarda nada y no lo necesita.
assess-try-it = Probar
assess-random = aleatorio
assess-pass-minimum = mínimo
assess-random-order = Los ensayos se presentan en orden aleatorio dentro de cada bloque.
assess-fixed-seed = Todas las sesiones usan la semilla { $seed }.
assess-own-instructions = Tiene instrucciones propias.
assess-own-practice =
    { $rows ->
        [0] No tiene práctica.
        [1] Tiene 1 problema de práctica propio.
       *[other] Tiene { $rows } problemas de práctica propios.
    }
assess-hand-over = Inicie la sesión y entregue el dispositivo. Para pausar o salir, mantenga presionado dos segundos el candado de la esquina superior.
assess-start = Iniciar la sesión
assess-unwritable = La sesión no se inició porque no hay espacio para registrarla. Libere espacio e inténtelo de nuevo.
assess-stop-title = Criterio de parada
assess-stop-rule =
    { $failures ->
        [0] Se presentan todos los ensayos, sea cual sea el número de fallos.
        [1] La sesión termina con el primer ensayo fallido.
       *[other] La sesión termina tras { $failures } ensayos fallidos consecutivos.
    }
assess-stop-value =
    { $failures ->
        [0] Ninguno
        [1] 1 fallo
       *[other] { $failures } fallos
    }
assess-stop-sooner = Menos fallos
assess-stop-later = Más fallos
assess-trials = Ensayos
assess-notation = Una posición tiene una letra por disco, de mayor a menor: en ABB, el disco 3 está en el poste A y los demás, en el B.
assess-remove = Quitar este protocolo
assess-remove-question = ¿Quitar este protocolo?
assess-remove-detail = Las sesiones que lo usaron se conservan.
assess-remove-confirm = Quitar

## What the participant reads

sitting-instructions = Qué hay que hacer
sitting-task = Mueva los discos hasta que queden como en la imagen de la meta.
sitting-rule-one = Mueva un solo disco cada vez, siempre el de arriba. Arrástrelo con el dedo, o toque el disco y después el poste donde quiere ponerlo.
sitting-rule-size = Nunca se puede poner un disco sobre otro más pequeño.
sitting-plan = Haga el menor número de movimientos que pueda.
sitting-violations = Poner un disco sobre otro más pequeño cuenta como movimiento, aunque el disco vuelva a su lugar.
sitting-repeats = Algunos problemas aparecen más de una vez.
sitting-memory = Cuando la meta aparezca sola, mírela con atención: va a desaparecer y tendrá que construirla de memoria.
sitting-limits = Cada problema puede tener un límite de tiempo y de movimientos.
sitting-undo = Si aparece el botón Deshacer, sirve para anular su último movimiento. Eso también cuenta como movimiento.
sitting-hint = Si aparece el botón Pista, sirve para que el siguiente movimiento se haga solo.
sitting-practise = Empezar la práctica
sitting-solved = Completado
sitting-move-limit = No quedan movimientos
sitting-time-limit = Se acabó el tiempo
sitting-skipped = Sigamos adelante
sitting-next-first = La práctica ha terminado. Ahora empiezan los problemas.
sitting-next-trial = A continuación, otro problema.
sitting-next-attempt = Intente de nuevo el mismo problema, desde el principio.
sitting-next-once-more = Ahora resuelva el mismo problema una vez más.
sitting-next-fewer = Intente de nuevo el mismo problema, con menos movimientos.
sitting-next-practice = A continuación, otro problema de práctica.
sitting-progress = Problema
sitting-call-examiner = Un momento
sitting-call-examiner-detail = Por favor, avise al examinador.
sitting-practice-failed = Para el examinador: la práctica no se resolvió. Mantenga presionado el candado dos segundos.
sitting-next-memory = Memorice la meta: va a desaparecer.
sitting-ready = Empezar
sitting-paused = En pausa
sitting-paused-detail = Los discos están donde los dejó.
sitting-cannot-record = Por favor, avise al examinador. El dispositivo no puede guardar las respuestas; quizá esté lleno.
sitting-continue = Continuar
sitting-thanks = Gracias
sitting-thanks-detail = Hemos terminado. Por favor, devuelva el dispositivo.
sitting-spoken-goal = La meta. { $pegs }.
sitting-examiner = Para el examinador
sitting-examiner-open = Pausar y mostrar las opciones del examinador
sitting-examiner-detail = La sesión está en pausa. Lo hecho hasta ahora se conserva.
sitting-skip = Saltar este ensayo
sitting-practice-again = Repetir la práctica
sitting-start-trials = Pasar a los ensayos
sitting-leave = Terminar la sesión

## Results

assess-credential = Los resultados de la evaluación son confidenciales
assess-locked = Los resultados se bloquean al salir de ellos y tras cinco minutos de inactividad.
assess-unlock = Desbloquear
assess-reading = Leyendo las sesiones
assess-none = No hay sesiones en este dispositivo.
assess-unreadable =
    { $files ->
        [1] Una sesión está dañada o procede de una versión más reciente de la aplicación. Su archivo se conserva, pero la sesión no se muestra ni se exporta.
       *[other] { $files } sesiones están dañadas o proceden de una versión más reciente de la aplicación. Sus archivos se conservan, pero las sesiones no se muestran ni se exportan.
    }
assess-all-exported = Se han exportado todas las sesiones.
assess-some-not-exported =
    { $sittings ->
        [1] Hay una sesión sin exportar. Se borrará si desinstala la aplicación.
       *[other] Hay { $sittings } sesiones sin exportar. Se borrarán si desinstala la aplicación.
    }
assess-this-not-exported = Aún sin exportar. Se borrará si desinstala la aplicación.
assess-not-exported = Sin exportar
assess-search = Buscar código de participante
assess-search-none = Ninguna sesión tiene ese código.
assess-day = { $day }/{ $month }/{ $year }
assess-results-open = Este dispositivo no tiene bloqueo de pantalla, así que cualquiera puede abrir estos resultados. Configure uno en sus ajustes.
assess-sittings = { $sittings } sesiones. La más reciente:
assess-visit = Sesión { $visit }
assess-side-by-side = Comparación
assess-earlier = Sesión anterior
assess-later = Sesión posterior
assess-measure = Medida
assess-change = Cambio
assess-protocols-differ = Los protocolos son distintos: «{ $one }» frente a «{ $other }».
assess-try-out = Sesión de prueba
assess-try-out-not-kept = No se guarda nada de esta sesión de prueba.
assess-presented =
    { $planned ->
        [1] { $presented } de 1 ensayo presentado
       *[other] { $presented } de { $planned } ensayos presentados
    }
assess-solved-of = resolvió { $solved } de { $planned }
assess-sitting-id = En las exportaciones, esta es la sesión { $id }.
assess-ending-completed = Completada
assess-ending-stop-rule =
    { $failures ->
        [1] Detenida en el primer fallo
       *[other] Detenida tras { $failures } fallos consecutivos
    }
assess-ending-left = Terminada antes de tiempo por el examinador
assess-ending-none = El final no se guardó
assess-unsaved = El final de la última sesión aún no se ha guardado y se perderá si la aplicación se cierra. Libere espacio y guarde de nuevo, o exporte esa sesión desde su propia página.
assess-save-again = Guardar de nuevo
assess-stat-solved = Resueltos
assess-stat-excess = Mov. en exceso
assess-stat-time = Tiempo total
assess-stat-passed = Superados
assess-stat-in-minimum = Sin exceso
assess-stat-away = Alejamientos
assess-stat-first-touch = Primer toque
assess-out-of = { $part } de { $whole }
assess-seconds = { $seconds } s
assess-in-attempts =
    { $attempts ->
        [one] en { $attempts } intento
       *[other] en { $attempts } intentos
    }
assess-in-solved =
    { $attempts ->
        [one] en { $attempts } solución
       *[other] en { $attempts } soluciones
    }
assess-median-of = mediana de { $attempts }
assess-practice-none = Ninguna
assess-practice-solved =
    { $attempts ->
        [one] Resuelta
       *[other] Resuelta en { $attempts } intentos
    }
assess-practice-failed =
    { $attempts ->
        [one] No resuelta
       *[other] No resuelta en { $attempts } intentos
    }
assess-practice-skipped = Interrumpida por el examinador
assess-clock = Tiempo
assess-yes = sí
assess-practice = Práctica
assess-trial = Ensayo { $number }
assess-attempt = { $trial }, intento { $number }
assess-column-trial = Ensayo
assess-column-start = Inicio
assess-column-goal = Meta
assess-column-minimum = Mínimo
assess-column-move-limit = Límite de movimientos
assess-column-time-limit = Límite de tiempo (s)
assess-column-attempts = Intentos
assess-column-preview = Exposición (s)
assess-column-show-moves = Contador visible
assess-column-show-clock = Reloj visible
assess-column-show-minimum = Mínimo visible
assess-column-show-progress = Progreso visible
assess-column-hide-numbers = Sin números
assess-column-one-colour = Un solo color
assess-column-item = Ítem
assess-column-block = Bloque
assess-column-pass = Criterio de éxito
assess-column-in-a-row = Veces seguidas
assess-column-stop-exempt = Exento del criterio de parada
assess-column-points = Puntos
assess-column-points-by-moves = Puntos por movimientos
assess-column-points-by-attempt = Puntos por intento
assess-column-count-violations = Infracciones como movimientos
assess-column-random-order = Orden aleatorio
assess-column-seed = Semilla
assess-column-instructions = Instrucciones
assess-column-away = Alej.
assess-column-first-touch = Primer toque (s)
assess-column-passed = Superado
assess-column-outcome = Resultado
assess-column-moves = Mov.
assess-column-excess = Exceso
assess-column-first-move = Latencia inicial (s)
assess-column-total = Total (s)
assess-column-violations = Infracciones
assess-column-misses = Fuera del poste
assess-column-undos = Deshechos
assess-column-hints = Pistas
assess-column-time = Tiempo (s)
assess-column-event = Evento
assess-outcome-solved = Resuelto
assess-outcome-move-limit = Mov. agotados
assess-outcome-time-limit = Tiempo agotado
assess-outcome-skipped = Saltado por el examinador
assess-outcome-left = Sin terminar
assess-interrupted-note = { "*" } Interrumpido. Sus tiempos no incluyen la pausa.
assess-table-note = Un alejamiento es un movimiento que deja la meta más lejos que antes. Una infracción es poner un disco sobre otro más pequeño.
assess-violations-note = Este protocolo cuenta las infracciones como movimientos.
assess-attempts-note = Una letra indica un nuevo intento, como en 3b.
assess-aids-note = Cada uso de Deshacer o de Pista cuenta también como un movimiento.
assess-chart-moves = Movimientos por ensayo
assess-chart-times = Segundos por ensayo
assess-chart-spoken = Gráfico: { $title }. Sus valores están en la tabla de ensayos.
assess-chart-unsolved = No resuelto

## Replay

assess-replays = Reproducción
assess-replay-time = { $now } de { $all } s
assess-replay-play = Reproducir
assess-replay-pause = Pausar
assess-replay-back = Evento anterior
assess-replay-forward = Evento siguiente
assess-event-shown = Se muestra el tablero
assess-event-pick = Levanta el disco { $disk } de { $peg }
assess-event-put-back = Devuelve el disco { $disk }
assess-event-move = Mueve el disco { $disk } de { $from } a { $to }
assess-event-undo = Deshacer: disco { $disk } de { $from } a { $to }
assess-event-hint = Pista: disco { $disk } de { $from } a { $to }
assess-event-violation = Infracción: disco { $disk } en { $to }
assess-event-miss = Suelta el disco { $disk } fuera de los postes
assess-event-interrupted = Interrupción

## Export and deletion

assess-export-one = Exportar esta sesión
assess-export-all =
    { $sittings ->
        [1] Exportar 1 sesión
       *[other] Exportar las { $sittings } sesiones
    }
assess-export-separator = Separador
assess-export-commas = Coma
assess-export-semicolons = Punto y coma
assess-export-help = Tres archivos: trials.csv, events.csv y sittings.csv. Use la coma para R, pandas y las hojas de cálculo con punto decimal, y el punto y coma para las que usan coma decimal.
assess-export-practice = Incluir la práctica, como ensayo 0
assess-export-done = Exportación terminada. Compruebe que llegaron los tres archivos antes de eliminar nada.
assess-export-unreadable = No se exportó nada porque una sesión ya no se puede leer. Cierre los resultados y vuelva a abrirlos.
assess-delete = Eliminar esta sesión
assess-delete-question = ¿Eliminar esta sesión?
assess-delete-detail = No se puede deshacer. No afecta a los archivos que haya exportado.
assess-delete-detail-only-copy = No se ha exportado, así que esta es la única copia. No se puede deshacer.
assess-delete-all = Eliminar todas las sesiones
assess-delete-all-question = ¿Eliminar todas las sesiones?
assess-delete-all-detail =
    { $sittings ->
        [0] Se han exportado todas.
        [1] Hay una sin exportar.
       *[other] Hay { $sittings } sin exportar.
    } Esta acción no se puede deshacer.

## What is wrong with a protocol file

sheet-place = Fila { $row }, columna { $column }
sheet-too-large = El archivo supera los { $most } MB, más de lo que necesita cualquier protocolo.
sheet-no-header = Ninguna fila tiene los títulos de columna «Inicio» y «Meta». El archivo debe ser .xlsx o CSV.
sheet-no-trials = No hay ningún ensayo debajo de los títulos de las columnas.
sheet-too-many = Un protocolo tiene como máximo { $most } ensayos.
sheet-open-quote = La fila { $row } abre unas comillas que no se cierran.
sheet-repeated = { $place }: ya hay una columna para { $name }.
sheet-misnamed = { $place }: «{ $title }» no es un título conocido. ¿Quiso decir { $name }?
sheet-untitled = { $place }: hay un valor, pero falta el título. Si es parte de un número con coma decimal, escriba ese número con punto.
sheet-empty = la celda está vacía.
sheet-not-a-position = «{ $value }» no es una posición. Escriba A, B o C para cada disco, de mayor a menor, como en ABB.
sheet-too-many-disks = «{ $value }» tiene más de { $most } discos.
sheet-other-size = «{ $value }» debe tener tantos discos como el inicio, que tiene { $disks }.
sheet-already-solved = «{ $value }» es igual al inicio.
sheet-not-whole = «{ $value }» no es un número entero entre { $least } y { $most }.
sheet-not-seconds = «{ $value }» no es un número de segundos menor o igual que { $most }.
sheet-ambiguous = «{ $value }» podría llevar un separador decimal o uno de miles. Escríbalo sin separador de miles y con dos decimales como máximo.
sheet-below-minimum = «{ $value }» no basta: este ensayo requiere al menos { $minimum } movimientos.
sheet-not-a-flag = «{ $value }» debería ser 1 (sí) o 0 (no).
sheet-differs = «{ $value }» no coincide con otro valor de la misma opción.
sheet-not-digits = «{ $value }» no está escrito con cifras del 1 al 3, como las metas de este archivo.
sheet-random-unsized = un problema aleatorio necesita un valor en Mínimo y otro, de hasta { $most }, en Discos.
sheet-no-such-problem = ningún problema de ese tipo tiene un mínimo de «{ $value }» movimientos.
sheet-not-its-own = «{ $value }» no corresponde a estas posiciones, que dan { $right }. Una posición empieza por el disco más grande.
sheet-not-a-pass-rule = «{ $value }» no es un criterio de éxito. Escriba «resuelto», «mínimo» o «2 seguidas».
sheet-not-points = «{ $value }» no es una lista de puntos. Escriba cada límite con sus puntos, en orden creciente, como en 7=3 9=2.
sheet-too-long = «{ $value }» supera los { $most } caracteres.
sheet-not-a-workbook = El archivo está dañado, es demasiado grande o no es un libro .xlsx. Guárdelo como .xlsx o CSV.
sheet-too-many-labels = Un protocolo admite como máximo { $most } columnas propias.

## The `hanoi protocol` command

cli-protocol = Comprueba un protocolo de evaluación y muestra cada ensayo con su mínimo
cli-protocol-file = Un archivo .xlsx o CSV con una fila por ensayo y las columnas start y goal
assess-unknown = Estos títulos no son opciones, y la aplicación preguntará por cada uno: { $titles }

## A title that the app does not know

import-question = ¿Qué es «{ $title }»?
import-samples = Contiene: { $samples }
import-label = Una etiqueta mía
import-label-detail = No cambia nada en la sesión y se incluye en la exportación.
import-remark = Un comentario mío
import-remark-detail = No cambia nada en la sesión.
import-setting = O una de estas opciones

## The template of a protocol

template-title = Plantilla
template-name = protocolo
template-how = Un protocolo con todas las opciones y algunos ensayos de ejemplo. Ábralo en una hoja de cálculo, escriba sus propias filas e impórtelo.
template-saved = La plantilla se ha guardado.
template-help =
    Cada fila bajo los títulos es un ensayo. Solo Inicio y Meta son obligatorios: elimine las columnas que no use.
    Una posición tiene una letra por disco, de mayor a menor: en ABB, el disco 3 está en el poste A y los demás, en el B.
    Escriba 1 para indicar sí. Si deja un límite en blanco, no hay límite. Las columnas propias se incluyen en la exportación.
    Para un problema aleatorio, escriba «aleatorio» en Inicio o en Meta y complete Discos y Mínimo.
    En Criterio de éxito, escriba «resuelto» o «mínimo». En Puntos por movimientos, 7=3 9=2 da 3 puntos hasta 7 movimientos y 2 hasta 9.
    Una fila con un título y un solo valor se aplica a todos los ensayos. Una fila con Práctica y 0 suprime la práctica.

## Notes, and the report

assess-notes = Observaciones del examinador
assess-notes-field = Observaciones
assess-notes-help = Los tres campos son opcionales. Se guardan con la sesión y se incluyen en su informe y en su exportación.
assess-notes-long = Solo se guardan los primeros { $most } caracteres.
assess-age = Edad (años)
assess-schooling = Escolaridad (años)
assess-not-years = Escriba un número entero no mayor que { $most }.
report-button = Informe
report-title = Informe de evaluación
report-holds = Un PDF con los totales, todos los ensayos, dos gráficos, sus observaciones y una línea para la firma. Contiene datos de salud.
report-subtitle = Torre de Hanói · medidas directas, sin baremos
report-participant = Participante
report-protocol = Protocolo
report-visit = Sesión n.º
report-ending = Finalización
report-presented = Ensayos presentados
report-device = Dispositivo
report-comparison = Comparación con la sesión anterior
report-signature = Firma del examinador y n.º de registro profesional
report-caution = Medidas directas, sin baremos: este informe no es un diagnóstico.
