## A board that plays a solution

player-board = Das Spielbrett
player-scrubber = Gemachte Züge
player-place = { $made } von { $total }
player-so-far = bisher gemacht
player-percent = { $percent } %
player-play = Abspielen
player-pause = Pause
player-back = Einen Zug zurück
player-forward = Einen Zug vor

## The Solve tab

solve-length =
    { $moves ->
        [0] Schon am Ziel
        [1] Kürzeste Lösung: 1 Zug
       *[other] Kürzeste Lösung: { $moves } Züge
    }
solve-length-label = Züge hat die kürzeste Lösung
solve-play-from-here = Ab hier spielen
solve-check-detail = Stimmt die Ausgabe eines Programms?
solve-picture-detail = Speichern, teilen oder bearbeiten

## Setting up

solve-drag = Ziehe die Scheiben, um eine beliebige Stellung aufzubauen.
solve-schematic = Bei mehr als { $most } Scheiben ist das Spielbrett nur ein Schema. Um eine Stellung zu ändern, tippe sie ein.
solve-goal = Ziel
solve-goal-other = Anderes
solve-goal-edit = Ziel bearbeiten
solve-goal-title = Ziel aufbauen
solve-goal-drag = Ziehe die Scheiben dorthin, wo sie am Ende liegen sollen.
solve-goal-done = Ziel übernehmen
solve-tower = Stapeln
solve-from-game = Mein Spiel laden
solve-from-game-helped = Diese Lösung anzusehen zählt in deinem Spiel als Hilfe.
solve-more-options = Mehr Optionen
solve-fewer-options = Weniger Optionen
solve-start-field = Startstellung
solve-start-help = Eine Anzahl von Scheiben bis { $most } oder der Stab jeder Scheibe, die größte zuerst: ABB.
solve-goal-field = Zielstellung
solve-goal-help = Ein Buchstabe für einen Turm auf diesem Stab oder eine ganze Stellung.

## The list of moves

solve-list = Die Züge
solve-earlier = Frühere
solve-later = Spätere
solve-go-field = Gehe zu Zug
solve-move-range = Von 1 bis { $total }.
solve-move-number = Gib eine ganze Zahl von 1 bis { $total } ein.

## Exporting the list

solve-export = Liste exportieren
solve-export-format = Format
solve-export-text = Text
solve-export-short = Kurz
solve-export-csv = CSV
solve-export-range = Die ganze Lösung ist zu lang für eine Datei. Wähle bis zu { $most } Züge.
solve-export-first = Erster Zug
solve-export-last = Letzter Zug
solve-export-backwards = Der letzte Zug kann nicht vor dem ersten liegen.
solve-export-too-many = Eine Datei fasst bis zu { $most } Züge: ab diesem ersten Zug also bis Zug { $last }.
solve-export-moves = Züge
solve-export-size = Dateigröße
solve-export-bytes = { $size } Byte
solve-export-kilobytes = { $size } kB
solve-export-megabytes = { $size } MB
solve-export-saved = Die Liste wurde gespeichert.
solve-export-pdf = PDF
solve-export-pages = Seiten
solve-paper-start = Start: { $position }
solve-paper-goal = Ziel: { $position }
solve-paper-tower = der Turm auf { $peg }
solve-paper-position = { $position } (der Stab jeder Scheibe, die größte zuerst)

## Checking a list

solve-check = Zugliste prüfen
solve-check-field = Zugliste
solve-check-help = Die Ausgabe eines Programms einfügen, egal in welcher Sprache. Für eine ganze Klasse alle Dateien oder eine ZIP-Datei öffnen.
solve-check-run = Liste prüfen
solve-check-open = Dateien öffnen
solve-check-running = Wird geprüft …
solve-check-puzzle = Was die Liste lösen soll
solve-check-moves = Gültige Züge
solve-check-minimum = Minimum
solve-check-paste-too-long = Eingefügter Text darf höchstens { $kilobytes } kB groß sein. Speichere eine längere Liste als Datei und öffne diese.
solve-check-file-too-large = Die Auswahl ist größer als { $megabytes } MB. Mehr prüft die App nicht auf einmal.
solve-check-unread = Die Datei konnte nicht gelesen werden: { $cause }.
solve-check-task =
    Die Aufgabe: { $size }. Start: { $from }. Ziel: { $to }. Regeln: { $rules ->
        [cyclic] Im Kreis
        [row] In Reihe
        [four-pegs] Vier Stäbe
       *[classic] Klassisch
    }.
solve-check-task-any = ein beliebiger anderer Stab
solve-check-any-peg = Turm auf beliebigem Stab
solve-check-any-peg-detail = Jeder Stab außer dem Startstab zählt als Ziel
solve-check-accept-any = Turm auf jedem Stab zulassen
solve-check-row-moves =
    { $moves ->
        [1] 1 Zug
       *[other] { $moves } Züge
    }
solve-check-row-excess =
    { $excess ->
        [0] das Minimum
       *[other] { $excess } über dem Minimum
    }
solve-check-row-bad = erster ungültiger Zug: { $number }
solve-check-export = Export für die Notenliste (CSV)
solve-check-exported = Die Tabelle wurde gespeichert.
