## Lengths of time

duration-instant = weniger als eine Sekunde
duration-seconds =
    { $count ->
        [1] 1 Sekunde
       *[other] { $count } Sekunden
    }
duration-minutes =
    { $count ->
        [1] 1 Minute
       *[other] { $count } Minuten
    }
duration-hours =
    { $count ->
        [1] 1 Stunde
       *[other] { $count } Stunden
    }
duration-days =
    { $count ->
        [1] 1 Tag
       *[other] { $count } Tage
    }
duration-years =
    { $count ->
        [1] 1 Jahr
       *[other] { $count } Jahre
    }
duration-thousands = { $value } Tausend Jahre
duration-millions = { $value } Millionen Jahre
duration-billions = { $value } Milliarden Jahre
duration-trillions = { $value } Billionen Jahre
duration-power = { $value } · { $power } Jahre

## The calculator

calculate-size = Schwierigkeit
calculate-moves =
    { $moves ->
        [1] Zug mindestens
       *[other] Züge mindestens
    }
calculate-slow = bei 1 Zug pro Sekunde
calculate-fast = bei 3 Zügen pro Sekunde
calculate-own =
    bei deinem Tempo von { $pace ->
        [1] 1 Zug
       *[other] { $pace } Zügen
    } pro Minute
calculate-play = Diesen Turm spielen
calculate-solve = Lösung ansehen
calculate-rules-are =
    Regeln: { $rules ->
        [cyclic] Im Kreis
        [row] In Reihe
        [four-pegs] Vier Stäbe
       *[classic] Klassisch
    }
calculate-classic-note = Von A nach C, auf beliebigem Weg
calculate-cyclic-note = Von A nach C, nur in Richtung A → B → C → A
calculate-row-note = Von A nach C, nur zwischen benachbarten Stäben
calculate-four-pegs-note = Von A nach D, mit zwei Hilfsstäben
cli-calc = Die Zugzahl für einen Turm und die Dauer berechnen
cli-calc-disks = Die Anzahl der Scheiben, von 1 bis 64

## The ruler

ruler-classic = Jede Scheibe verdoppelt die Zeit
ruler-cyclic = Jede Scheibe verdreifacht die Zeit beinahe
ruler-row = Jede Scheibe verdreifacht die Zeit
ruler-four-pegs = Ein Stab mehr ändert alles
ruler-lead = Nötige Scheiben für diese Spieldauer, bei 1 Zug pro Sekunde:
ruler-playable = 1 bis { $disks } Scheiben: spielbar
ruler-legend = Turm der Legende
ruler-spoken = Ein Turm aus { $disks } Scheiben als Zeitskala. Die ersten { $playable } Größen sind spielbar.
milestone-second = eine Sekunde
milestone-minute = eine Minute
milestone-hour = eine Stunde
milestone-day = ein Tag
milestone-year = ein Jahr
milestone-life = ein Leben
milestone-history = Alter der Schrift
milestone-universe = Alter des Universums

## Mersenne numbers

mersenne-title = Eine Mersenne-Zahl
mersenne-lead = Jede Zugzahl ist um eins kleiner als eine Zweierpotenz. Solche Zahlen sind nach Marin Mersenne benannt, einem französischen Mönch, der unter ihnen nach Primzahlen suchte.
mersenne-one = 1 ist weder eine Primzahl noch zusammengesetzt.
mersenne-prime = Diese Zugzahl ist eine Primzahl: Sie ist nur durch 1 und sich selbst teilbar.
mersenne-composite = Diese Zugzahl ist keine Primzahl.
mersenne-surprise = { $disks } ist eine Primzahl, diese Zugzahl aber nicht.

## The table

sizes-title = Alle Größen
sizes-detail = Züge und Dauer für 1 bis { $disks } Scheiben
sizes-lead = Die kleinste Zugzahl und die Dauer bei 1 Zug pro Sekunde. Tippe auf eine Größe, um ihre Lösung zu sehen.
sizes-range = { $first } bis { $last } Scheiben
calculate-why = Warum 2ⁿ − 1?
calculate-why-detail = Woher die Formel kommt
