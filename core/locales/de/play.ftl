## The game's screen

play-task-tower = Bring den Turm nach { $peg }
play-task-gather = Bau den Turm auf { $peg }
play-task-picture = Bau das Bild nach
play-size =
    { $disks ->
        [1] 1 Scheibe
       *[other] { $disks } Scheiben
    }
play-fewer = Eine Scheibe weniger
play-more = Eine Scheibe mehr
play-level = Level { $level }
play-restart = Neustart
play-menu = Mehr Optionen
play-moves = Züge
play-minimum = Minimum
play-time = Zeit
play-undo = Rückgängig
play-redo = Wiederholen
play-hint = Tipp
play-step = Nächster Zug
play-auto = Lösen lassen
play-pause = Pause
play-paused = Pausiert
play-resume = Weiter
play-to-puzzles = Alle Rätsel
tutorial-skip = Überspringen
play-recent = Letzte Züge
play-from-to = von { $from } nach { $to }

## Messages over the board

play-rule-cyclic = Die Scheiben ziehen nur in eine Richtung: von A nach B, von B nach C, von C nach A.
play-rule-row = Eine Scheibe darf nur auf den Nachbarstab.
play-undo-brings-back = „Rückgängig“ holt dein letztes Spiel zurück.
play-strayed = Dieser Zug weicht vom kürzesten Weg ab.
play-wrong-peg = Ein ganzer Turm, gut gemacht! Bring ihn jetzt zur Fahne auf { $peg }.
play-already-solved = Dieses Rätsel ist schon gelöst.
play-no-history = Es gibt keinen Zug zum Rückgängigmachen oder Wiederholen.
play-too-long = Dieses Spiel ist zu lang, um weitere Züge zu speichern. Mit „Neustart“ kannst du wieder spielen.

## Hints. $need is hint-must-reach, hint-detour or hint-via.

hint-must-reach = Scheibe { $disk } muss nach { $peg }
hint-detour = Scheibe { $disk } muss nach { $goal }, und hier geht es über { $via } schneller
hint-via = Scheibe { $disk } muss über { $via } nach { $goal }
hint-gather =
    { $smaller ->
        [1] { $need }. Dazu muss Scheibe 1 auf { $peg } warten.
       *[other] { $need }. Dazu müssen die { $smaller } kleineren zusammen auf { $peg } warten.
    }
hint-spread = { $need }. Dazu müssen die { $smaller } kleineren auf { $one } und { $other } warten.
hint-way-clear = { $need }. Der Weg ist frei.
hint-first = { $reason } Jetzt ist Scheibe { $disk } dran.
hint-move = Ziehe von { $from } nach { $to }
hint-spoken = Bewege Scheibe { $disk } von { $from } nach { $to }.

## A win

win-title = Gelöst!
win-title-perfect = Perfekt gelöst!
win-title-record = Neuer Rekord!
win-title-solved-for-you = Für dich gelöst
win-minimum =
    { $moves ->
        [1] 1 Zug, das Minimum
       *[other] { $moves } Züge, das Minimum
    }
win-over = { $moves } Züge (Minimum: { $minimum })
win-helped = Mit Hilfe
win-helped-discovery = Mit Hilfe, daher nicht in deiner Tabelle
win-can-be-fewer = Es geht mit weniger Zügen
win-none-fewer = Mit weniger schafft es niemand
win-hinted =
    { $hints ->
        [1] Mit 1 Tipp
       *[other] Mit { $hints } Tipps
    }
win-no-stars = Sterne gibt es, wenn du es selbst löst
win-fewer =
    { $moves ->
        [1] 1 Zug weniger als dein Rekord
       *[other] { $moves } Züge weniger als dein Rekord
    }
win-faster = { $seconds } s schneller als dein Rekord
win-slower = { $seconds } s langsamer als dein Rekord
win-own-try = Selbst versuchen
share-invitation = Spiel es auch, mit dem Code { $code } oder unter { $link }
share-moves-and-minimum = Züge / Minimum
share-streak = Tage in Folge
win-repeated = Pro Spiel zählt nur der erste Sieg
win-next-size =
    { $disks ->
        [1] Mit 1 Scheibe spielen
       *[other] Mit { $disks } Scheiben spielen
    }

## The game in a terminal

terminal-keys-play = 1 2 3/A B C: nehmen, ablegen · U rückgängig · R wiederholen · H Tipp · S Zug
terminal-keys-game = P lösen lassen oder Pause · N Neustart · + − Scheiben · Q beenden
terminal-unplayable = Ein Spiel hat 1 bis { $most } Scheiben.
terminal-no-folder = Es gibt keinen Ordner für gespeicherte Spiele. Gib in HANOI_DATA_DIR einen an.
terminal-busy = In { $folder } läuft schon ein anderes Spiel. Beende es oder gib in HANOI_DATA_DIR einen anderen Ordner an.
terminal-bad-folder = In { $folder } lassen sich keine Spiele speichern: { $cause }. Gib in HANOI_DATA_DIR einen anderen Ordner an.
cli-play = Im Terminal spielen und das gespeicherte Spiel fortsetzen (Standard)
cli-play-disks = Einen Turm mit 1 bis 15 Scheiben spielen
