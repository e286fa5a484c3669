# The checker must be able to read this sentence back.
list-move = Bewege Scheibe { $disk } von { $from } nach { $to }

## The verdict on a list

list-shortest =
    { $moves ->
        [1] Gültig und in 1 Zug gelöst: Das ist das Minimum.
       *[other] Gültig und in { $moves } Zügen gelöst: Das ist das Minimum.
    }
list-solved = Gültig und in { $moves } Zügen gelöst: { $excess } über dem Minimum von { $minimum }.
list-unfinished =
    { $moves ->
        [0] Nicht gelöst: Die Liste enthält keine Züge.
        [1] Nicht gelöst: Der einzige Zug ist gültig, erreicht aber nicht das Ziel.
       *[other] Nicht gelöst: Die { $moves } Züge sind gültig, enden aber nicht am Ziel.
    }
list-illegal = Ungültig: Zug { $number } in Zeile { $line } („{ $excerpt }“) verstößt gegen die Regeln.
list-not-on-top = Oben auf { $peg } liegt Scheibe { $top }, nicht Scheibe { $named }.
list-position-before = Die Stellung vor diesem Zug ist { $position }.
list-position-after = Die Liste endet in der Stellung { $position }.
list-remaining =
    { $moves ->
        [1] Bis zum Ziel fehlt 1 Zug.
       *[other] Bis zum Ziel fehlen { $moves } Züge.
    }
list-other-peg =
    { $excess ->
        [0] Gültig, aber nicht am Ziel: Die Liste bringt den Turm mit der kleinsten Zugzahl nach { $peg }.
       *[other] Gültig, aber nicht am Ziel: Die Liste bringt den Turm in { $moves } Zügen nach { $peg }, { $excess } über dem Minimum.
    }
list-other-size =
    { $disks ->
        [1] Die Liste löst die Aufgabe für 1 Scheibe statt für { $asked }.
       *[other] Die Liste löst die Aufgabe für { $disks } Scheiben statt für { $asked }: { $moves } Züge, nach { $peg }.
    }
list-run = Durchlauf { $number }, ab Zeile { $line }: { $verdict }
list-tower-on = Der Turm steht am Ende auf { $peg }.
list-tower-on-named = Der Turm steht am Ende auf „{ $name }“ ({ $peg }).
list-wrong-total = Die Gesamtzahl in Zeile { $line } ist falsch: Dort steht { $total }, die Liste ergibt aber { $moves }.
list-misnumbered = Die Nummerierung stimmt in Zeile { $line } („{ $excerpt }“) nicht: Das ist Zug { $number }.
list-read = Zeile { $line } („{ $excerpt }“) wurde als Zug von { $from } nach { $to } gelesen.
list-read-disk = Zeile { $line } („{ $excerpt }“) wurde so gelesen: Scheibe { $disk } von { $from } nach { $to }.
list-peg-name = { $peg } ist „{ $name }“
list-disks-from-zero = Die Scheiben werden ab 0 gezählt.
list-disks-from-largest = Die Scheiben werden von der größten an gezählt.
list-skipped = Zeile { $line } („{ $excerpt }“) wurde nicht als Zug gezählt.
list-skipped-more =
    { $lines ->
        [1] Das gilt auch für 1 weitere Zeile.
       *[other] Das gilt auch für { $lines } weitere Zeilen.
    }

## Why a list cannot be read

list-unreadable = Zeile { $line } („{ $excerpt }“) lässt sich nicht als Zug lesen. Schreibe einen Zug als zwei Stäbe, etwa „A C“, oder beginne einen Kommentar mit #.
list-ambiguous = Zeile { $line } („{ $excerpt }“) lässt sich auf zwei Arten lesen. Schreibe einen Zug pro Zeile, etwa „A -> C“, oder entferne die Zeile, wenn sie kein Zug ist.
list-peg-number = Zeile { $line } („{ $excerpt }“) enthält eine Zahl, die kein Stab ist. Nummeriere die Stäbe mit 1, 2, 3 oder 0, 1, 2.
list-line-too-long = Zeile { $line } ist länger als { $megabytes } MB. Schreibe einen Zug pro Zeile.
list-not-text = Zeile { $line } ist kein reiner Text. Speichere die Liste als Text- oder CSV-Datei.
list-no-move-in-sight = Die Prüfung wurde in Zeile { $line } abgebrochen, nach mehr als { $megabytes } MB Text ohne einen Zug.
list-too-many-moves = Die Prüfung wurde in Zeile { $line } abgebrochen: Die Liste liegt mehr als { $excess } Züge über dem Minimum. Vielleicht steckt das Programm, das sie erzeugt hat, in einer Endlosschleife.
list-new-run = Zeile { $line } („{ $excerpt }“) kann der Anfang eines weiteren Durchlaufs oder ein Fehler sein. Prüfe jeden Durchlauf einzeln.
list-unexplained = Zeile { $line } („{ $excerpt }“) enthält eine Zahl, die weder Zugnummer noch Scheibe noch Stab ist. Lass sie in der Liste weg.
list-no-order = Die Stäbe in Zeile { $line } („{ $excerpt }“) haben keine erkennbare Reihenfolge, dieses Rätsel braucht aber eine. Nenne sie A, B und C.
list-too-many-runs = Die Prüfung wurde in Zeile { $line } abgebrochen: Die Liste hat mehr als { $runs } Durchläufe.
list-no-moves = In diesem Text, der in Zeile { $line } („{ $excerpt }“) beginnt, wurden keine Züge gefunden. Schreibe einen Zug pro Zeile, etwa „A C“.

## A class's lists

list-class-summary = Gelöst: { $solved } von { $lists }
list-mark-solved = Gelöst
list-mark-other-peg = Turm auf { $peg }
list-mark-other-size =
    { $disks ->
        [1] Für 1 Scheibe gelöst
       *[other] Für { $disks } Scheiben gelöst
    }
list-mark-unfinished = Nicht gelöst
list-mark-illegal = Ungültig
list-mark-unreadable = Nicht lesbar
list-mark-wrong-total = { $verdict }, Gesamtzahl falsch
list-zip-too-large = Diese ZIP-Datei ist entpackt größer als { $megabytes } MB. Bitte in kleinere aufteilen.
list-zip-too-full = Diese ZIP-Datei enthält mehr als { $files } Dateien und Ordner. Bitte in kleinere aufteilen.
list-zip-empty = Diese ZIP-Datei enthält keine Dateien.
list-zip-unreadable = Diese ZIP-Datei ist beschädigt, passwortgeschützt oder ungewöhnlich gepackt. Bitte die Dateien neu packen, ohne Passwort.
