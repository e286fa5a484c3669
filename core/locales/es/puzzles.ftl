## Naming a puzzle

kind-tower = Torre
kind-scrambled = Mezclado
kind-picture = Figura
puzzle-from-to = de { $from } a { $to }
puzzle-moves =
    { $moves ->
        [1] 1 movimiento
       *[other] { $moves } movimientos
    }
puzzle-play = Jugar
puzzle-spoken = { $board }. La meta: { $goal }.
pager-previous = Página anterior
pager-next = Página siguiente
pager-place = { $first }–{ $last } de { $total }

## The Puzzles tab

unfinished-title = Partidas sin terminar
unfinished-all = Continuar o eliminar
unfinished-count =
    { $games ->
        [1] 1 partida sin terminar
       *[other] { $games } partidas sin terminar
    }
unfinished-lead = Cada partida espera aquí hasta que la termines o la elimines.
unfinished-none = No hay partidas sin terminar.
unfinished-resume = Continuar
unfinished-delete-all = Eliminar todas
unfinished-delete-question =
    { $games ->
        [1] ¿Eliminar 1 partida sin terminar?
       *[other] ¿Eliminar { $games } partidas sin terminar?
    }
unfinished-delete-detail = No se puede deshacer. La partida del tablero y tus récords se conservan.
unfinished-full = Tienes { $most } partidas sin terminar, el máximo que guarda la aplicación. Termina esta o elimina alguna en Retos.
unfinished-moves =
    { $moves ->
        [1] 1 movimiento hecho
       *[other] { $moves } movimientos hechos
    }
daily-title = Reto diario
daily-today = Reto de hoy
daily-today-short = Hoy
daily-play = Jugar el reto de hoy · { $puzzle }
daily-again = Otra vez
daily-calendar = Calendario
daily-days =
    { $days ->
        [1] 1 día
       *[other] { $days } días
    }
daily-in-a-row =
    { $days ->
        [1] de racha
       *[other] de racha
    }
daily-streak =
    { $days ->
        [1] 1 día de racha
       *[other] { $days } días de racha
    }
daily-no-streak = Empieza hoy
daily-best-streak = Tu mejor racha
daily-longest =
    { $days ->
        [1] Tu récord: 1 día
       *[other] Tu récord: { $days } días
    }
daily-month-solved =
    { $solved ->
        [1] 1 resuelto
       *[other] { $solved } resueltos
    }
daily-previous = Mes anterior
daily-next = Mes siguiente
daily-missed = ¿Te saltaste un día? Tócalo para jugar. En la racha solo cuentan los retos resueltos en su propio día.
daily-solved = ¡Resuelto hoy!

## A win

win-next-level = Siguiente nivel
win-table = Mi tabla

## The journey. An idea is also shown over the board at its chapter's first level.

journey-title = Viaje
journey-begin = Empezar el viaje
journey-continue = Continuar el viaje
journey-chapter = Capítulo { $chapter } de { $chapters }
journey-chapter-stars = { $stars }/{ $most } estrellas
journey-previous = Capítulo anterior
journey-next = Capítulo siguiente
journey-chapter-complete = ¡Capítulo completado!
journey-solved = { $solved } de { $levels }
journey-stars =
    { $stars ->
        [1] 1 estrella
       *[other] { $stars } estrellas
    }
journey-play = Jugar el nivel { $level }
journey-complete = ¡Viaje completado!
journey-level-solved = Resuelto
journey-first-steps = Primeros pasos
journey-first-steps-idea = Lleva los discos a la bandera, de uno en uno. Nunca pongas un disco sobre otro más pequeño.
journey-largest-first = Primero el grande
journey-largest-first-idea = Busca el disco más grande que esté fuera de su lugar. Los más pequeños deben juntarse donde no le estorben.
journey-rhythm = El ritmo
journey-rhythm-idea = El disco 1 se mueve un turno sí y otro no, siempre en el mismo sentido. Solo va primero a la bandera si el número de discos es impar.
journey-scrambled = Mezclados
journey-scrambled-idea = Sea cual sea el inicio, piensa adónde debe ir el disco más grande y, para eso, adónde debe ir el siguiente.
journey-pictures = Figuras
journey-pictures-idea = Coloca los discos como en la figura. Empieza por el más grande.
journey-twice = El rodeo
journey-twice-idea = A veces es más rápido mover dos veces el disco más grande, pasando por el tercer poste.
journey-row-idea = Un disco solo puede ir a un poste vecino, así que todo pasa por B.
journey-cyclic-idea = Los discos van de A a B, de B a C y de C a A. Para volver, hay que dar toda la vuelta.
journey-four-pegs-idea = Deja unos cuantos discos pequeños en un poste, mueve el resto con los otros tres postes y luego trae de vuelta los pequeños.
journey-summit = La cima
journey-summit-idea = Todas las reglas y todas las ideas, con más discos. Planea antes de mover.

## Free play

free-title = Juego libre
free-summary = De 1 a { $most } discos
custom-shuffle = Mezclar
custom-kind = Reto
custom-classic = El disco de arriba puede ir a cualquier poste, pero nunca sobre uno más pequeño.
custom-four-pegs = Las reglas clásicas con un poste más. La meta es siempre una torre: solo así podemos garantizar la solución más corta.
custom-tower-takes =
    { $moves ->
        [1] La solución más corta tiene 1 movimiento.
       *[other] La solución más corta tiene { $moves } movimientos.
    }
custom-length = Solución
custom-short = Corta
custom-medium = Media
custom-long = Larga
custom-exact = Número exacto
custom-possible = De 1 a { $longest } con estos discos y estas reglas.

## Codes

code-title = Código del reto
code-how = Este código abre el mismo reto en cualquier dispositivo, sin conexión: ve a Retos y luego a Escribir un código.
code-where = Retos › Escribir un código
code-project = Proyectar
code-copy = Copiar
code-copied = Código copiado.
code-copy-link = Copiar enlace
code-link-copied = Enlace copiado.
code-enter = Escribir un código
code-summary = De un amigo
code-field = Código
code-help = No importan las mayúsculas ni los espacios.
code-keeps-game = Tu partida actual te esperará en Partidas sin terminar.
code-bad-character = Ningún código lleva «{ $character }». Revisa ese carácter.
code-bad-length = Falta o sobra un carácter.
code-slip = Hay un carácter incorrecto o fuera de lugar. Revisa el código.
code-newer = Este código está mal escrito o necesita una versión más reciente de la aplicación.

## Records

records-title = Récords
records-summary = Tus marcas
records-puzzles =
    { $count ->
        [1] Récord
       *[other] Récords
    }
records-levels =
    { $count ->
        [1] Nivel
       *[other] Niveles
    }
records-dailies =
    { $count ->
        [1] Reto diario
       *[other] Retos diarios
    }
records-none = Gana una partida sin ayuda para conseguir tu primer récord.
records-how = Solo cuentan las partidas ganadas sin ayuda. Toca un récord para ver sus fechas y su evolución.
records-discovery = El modo descubrimiento oculta los movimientos y las estrellas.
records-towers = Torres
records-others = Otros retos
record-time = Mejor tiempo
record-moves = Menos movimientos
record-beat = Intentar superarlo
record-trend = Tus tiempos, en segundos
record-no-trend = Gana una vez más para ver la evolución.
record-faster =
    { $wins ->
        [1] Tu última victoria fue { $seconds } s más rápida que la anterior.
       *[other] Tus últimas { $wins } victorias fueron, en promedio, { $seconds } s más rápidas que las { $wins } anteriores.
    }
record-slower =
    { $wins ->
        [1] Tu última victoria fue { $seconds } s más lenta que la anterior.
       *[other] Tus últimas { $wins } victorias fueron, en promedio, { $seconds } s más lentas que las { $wins } anteriores.
    }
record-each = Cada victoria
record-best = Récord
record-axis = victoria
record-chart-spoken = Un gráfico del tiempo de cada victoria reciente, junto al récord hasta ese momento.

## Backup

backup-title = Copia de seguridad
backup-summary = Guarda tus partidas y récords en un archivo
backup-make = Hacer una copia
backup-how = Un solo archivo guarda las partidas y los récords de todos los jugadores, las clases del profesor y los ajustes. Los datos de evaluación nunca se incluyen.
backup-done = La copia de seguridad se ha guardado.
backup-unreadable = No se pudo leer el archivo: { $cause }.
backup-too-large = Supera el límite de { $megabytes } MB de una copia de seguridad.
backup-not-ours = Ese archivo no es una copia de seguridad de esta aplicación.
backup-newer = Esa copia se hizo con una versión más reciente de la aplicación. Actualízala e inténtalo de nuevo.
backup-cut-short = Esa copia está incompleta: le falta el final.
backup-damaged = Esa copia está dañada o se ha modificado.
restore-title = Restaurar una copia
restore-how = Las partidas y los récords de cada jugador se suman a los del mismo animal en este dispositivo, y los ajustes se reemplazan. Se conservan los mejores récords y todas las partidas en curso.
restore-choose = Elegir un archivo
restore-checking = Comprobando el archivo…
restore-found =
    El archivo está intacto y añade { $wins ->
        [1] 1 victoria
       *[other] { $wins } victorias
    } y { $games ->
        [1] 1 partida sin terminar
       *[other] { $games } partidas sin terminar
    }.
restore-adds-players =
    { $players ->
        [1] También añade 1 jugador.
       *[other] También añade { $players } jugadores.
    }
restore-no-room-players =
    { $players ->
        [1] Se restauró todo, salvo 1 jugador: en un dispositivo caben { $most }. Quita alguno y vuelve a restaurar.
       *[other] Se restauró todo, salvo { $players } jugadores: en un dispositivo caben { $most }. Quita algunos y vuelve a restaurar.
    }
restore-now = Restaurar
restore-done = La copia de seguridad se ha restaurado.
restore-no-room =
    Se restauró todo, salvo { $games ->
        [1] 1 partida sin terminar
       *[other] { $games } partidas sin terminar
    }: la aplicación guarda hasta { $most } a la vez. Termina algunas y vuelve a restaurar.
restore-not-saved = Parte de la copia no se pudo guardar en este dispositivo. Conserva el archivo e inténtalo de nuevo.
restore-refused = { $cause } No se ha cambiado nada.
