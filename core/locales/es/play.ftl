## The game's screen

play-task-tower = Lleva la torre hasta { $peg }
play-task-gather = Forma la torre en { $peg }
play-task-picture = Copia la figura
play-size =
    { $disks ->
        [1] 1 disco
       *[other] { $disks } discos
    }
play-fewer = Un disco menos
play-more = Un disco más
play-level = Nivel { $level }
play-restart = Reiniciar
play-menu = Más opciones
play-moves = Movimientos
play-minimum = Mínimo
play-time = Tiempo
play-undo = Deshacer
play-redo = Rehacer
play-hint = Pista
play-step = Siguiente paso
play-auto = Resolver por mí
play-pause = Pausar
play-paused = En pausa
play-resume = Continuar
play-to-puzzles = Todos los retos
tutorial-skip = Saltar
play-recent = Últimos movimientos
play-from-to = de { $from } a { $to }

## Messages over the board

play-rule-cyclic = Los discos van en un solo sentido: de A a B, de B a C y de C a A.
play-rule-row = Un disco solo puede ir a un poste vecino.
play-undo-brings-back = Con Deshacer recuperas tu última partida.
play-strayed = Ese movimiento se salió del camino más corto.
play-wrong-peg = ¡Una torre entera, muy bien! Ahora llévala a la bandera, en { $peg }.
play-already-solved = Este reto ya está resuelto.
play-no-history = No hay movimientos que deshacer ni rehacer.
play-too-long = Esta partida es demasiado larga para guardar más movimientos. Reiníciala para seguir jugando.

## Hints. $need is hint-must-reach, hint-detour or hint-via.

hint-must-reach = El disco { $disk } tiene que llegar hasta { $peg }
hint-detour = El disco { $disk } tiene que llegar hasta { $goal }, y aquí es más rápido pasar por { $via }
hint-via = El disco { $disk } tiene que llegar hasta { $goal } pasando por { $via }
hint-gather =
    { $smaller ->
        [1] { $need }, así que el disco 1 debe esperar en { $peg }.
       *[other] { $need }, así que los { $smaller } más pequeños deben juntarse en { $peg }.
    }
hint-spread = { $need }, así que los { $smaller } más pequeños deben esperar en { $one } y { $other }.
hint-way-clear = { $need }. El camino está libre.
hint-first = { $reason } Ahora le toca al disco { $disk }.
hint-move = Mueve de { $from } a { $to }
hint-spoken = Mueve el disco { $disk } desde { $from } hasta { $to }.

## A win

win-title = ¡Resuelto!
win-title-perfect = ¡Solución perfecta!
win-title-record = ¡Nuevo récord!
win-title-solved-for-you = Resuelto por la aplicación
win-minimum =
    { $moves ->
        [1] 1 movimiento, el mínimo
       *[other] { $moves } movimientos, el mínimo
    }
win-over = { $moves } movimientos (mínimo: { $minimum })
win-helped = Con ayuda
win-helped-discovery = Con ayuda: no entra en tu tabla
win-can-be-fewer = Se puede hacer con menos
win-none-fewer = Nadie puede hacerlo con menos
win-hinted =
    { $hints ->
        [1] Con 1 pista
       *[other] Con { $hints } pistas
    }
win-no-stars = Inténtalo tú para ganar estrellas
win-fewer =
    { $moves ->
        [1] 1 movimiento menos que tu récord
       *[other] { $moves } movimientos menos que tu récord
    }
win-faster = { $seconds } s menos que tu récord
win-slower = { $seconds } s más que tu récord
win-own-try = Intentarlo yo
share-invitation = Juega tú también, con el código { $code } o en { $link }
share-moves-and-minimum = Mov. / mínimo
share-streak = Días seguidos
win-repeated = Solo cuenta la primera victoria de cada partida
win-next-size =
    { $disks ->
        [1] Jugar con 1 disco
       *[other] Jugar con { $disks } discos
    }

## The game in a terminal

terminal-keys-play = 1 2 3 o A B C: tomar, soltar · U deshacer · R rehacer · H pista · S siguiente
terminal-keys-game = P resolver por mí o pausar · N reiniciar · + − discos · Q salir
terminal-unplayable = Una partida tiene de 1 a { $most } discos.
terminal-no-folder = No hay carpeta para las partidas guardadas. Indica una en HANOI_DATA_DIR.
terminal-busy = Ya hay otra partida en marcha en { $folder }. Ciérrala o indica otra carpeta en HANOI_DATA_DIR.
terminal-bad-folder = No se pueden guardar partidas en { $folder }: { $cause }. Indica otra carpeta en HANOI_DATA_DIR.
cli-play = Juega en la terminal, retomando la partida guardada (por defecto)
cli-play-disks = Juega con una torre de 1 a 15 discos
