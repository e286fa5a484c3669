## Naming a puzzle

kind-tower = Turm
kind-scrambled = Gemischt
kind-picture = Bild
puzzle-from-to = { $from } nach { $to }
puzzle-moves =
    { $moves ->
        [1] 1 Zug
       *[other] { $moves } Züge
    }
puzzle-play = Spielen
puzzle-spoken = { $board }. Das Ziel: { $goal }.
pager-previous = Vorige Seite
pager-next = Nächste Seite
pager-place = { $first }–{ $last } von { $total }

## The Puzzles tab

unfinished-title = Offene Spiele
unfinished-all = Fortsetzen oder löschen
unfinished-count =
    { $games ->
        [1] 1 offenes Spiel
       *[other] { $games } offene Spiele
    }
unfinished-lead = Jedes Spiel wartet hier, bis du es zu Ende spielst oder löschst.
unfinished-none = Es gibt keine offenen Spiele.
unfinished-resume = Fortsetzen
unfinished-delete-all = Alle löschen
unfinished-delete-question =
    { $games ->
        [1] 1 offenes Spiel löschen?
       *[other] { $games } offene Spiele löschen?
    }
unfinished-delete-detail = Das lässt sich nicht rückgängig machen. Das laufende Spiel und deine Rekorde bleiben erhalten.
unfinished-full = Du hast { $most } offene Spiele, mehr speichert die App nicht. Spiel dieses zu Ende oder lösche einige unter „Rätsel“.
unfinished-moves =
    { $moves ->
        [1] 1 Zug gemacht
       *[other] { $moves } Züge gemacht
    }
daily-title = Tagesrätsel
daily-today = Heutiges Rätsel
daily-today-short = Heute
daily-play = Heutiges Rätsel spielen · { $puzzle }
daily-again = Noch einmal
daily-calendar = Kalender
daily-days =
    { $days ->
        [1] 1 Tag
       *[other] { $days } Tage
    }
daily-in-a-row =
    { $days ->
        [1] in Folge
       *[other] in Folge
    }
daily-streak =
    { $days ->
        [1] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-no-streak = Fang heute an
daily-best-streak = Deine längste Serie
daily-longest =
    { $days ->
        [1] Längste Serie: 1 Tag
       *[other] Längste Serie: { $days } Tage
    }
daily-month-solved = { $solved } gelöst
daily-previous = Voriger Monat
daily-next = Nächster Monat
daily-missed = Einen Tag verpasst? Tippe darauf, um das Rätsel nachzuholen. Für die Serie zählen nur Rätsel, die du an ihrem Tag löst.
daily-solved = Heute gelöst!

## A win

win-next-level = Nächstes Level
win-table = Meine Tabelle

## The journey. An idea is also shown over the board at its chapter's first level.

journey-title = Reise
journey-begin = Reise beginnen
journey-continue = Reise fortsetzen
journey-chapter = Kapitel { $chapter } von { $chapters }
journey-chapter-stars = { $stars }/{ $most } Sterne
journey-previous = Voriges Kapitel
journey-next = Nächstes Kapitel
journey-chapter-complete = Kapitel geschafft!
journey-solved = { $solved } von { $levels }
journey-stars =
    { $stars ->
        [1] 1 Stern
       *[other] { $stars } Sterne
    }
journey-play = Level { $level } spielen
journey-complete = Reise geschafft!
journey-level-solved = Gelöst
journey-first-steps = Erste Schritte
journey-first-steps-idea = Bring die Scheiben einzeln zur Fahne. Lege nie eine größere Scheibe auf eine kleinere.
journey-largest-first = Die größte zuerst
journey-largest-first-idea = Suche die größte Scheibe, die noch nicht am Ziel ist. Alle kleineren müssen ihr Platz machen.
journey-rhythm = Der Rhythmus
journey-rhythm-idea = Scheibe 1 zieht jedes zweite Mal, immer in derselben Richtung. Nur bei ungerader Scheibenzahl geht sie zuerst zur Fahne.
journey-scrambled = Gemischt
journey-scrambled-idea = Frag dich bei jedem Start: Wohin muss die größte Scheibe? Und wohin muss dafür die nächste?
journey-pictures = Bilder
journey-pictures-idea = Ordne die Scheiben wie im Bild an. Bring zuerst die größte an ihren Platz.
journey-twice = Der Umweg
journey-twice-idea = Manchmal geht es schneller, wenn du die größte Scheibe zweimal bewegst, über den dritten Stab.
journey-row-idea = Eine Scheibe darf nur auf den Nachbarstab. Alles führt also über B.
journey-cyclic-idea = Die Scheiben ziehen von A nach B, von B nach C und von C nach A. Zurück geht es nur im Kreis herum.
journey-four-pegs-idea = Parke ein paar kleine Scheiben auf einem Stab, versetze den Rest mit den anderen drei Stäben und hol die kleinen dann nach.
journey-summit = Der Gipfel
journey-summit-idea = Alle Regeln und alle Ideen, mit mehr Scheiben. Erst planen, dann ziehen.

## Free play

free-title = Freies Spiel
free-summary = 1 bis { $most } Scheiben
custom-shuffle = Mischen
custom-kind = Rätsel
custom-classic = Jede oberste Scheibe darf auf jeden Stab, aber nie auf eine kleinere Scheibe.
custom-four-pegs = Die klassischen Regeln mit einem Stab mehr. Das Ziel ist immer ein Turm: Nur dann ist die kürzeste Lösung sicher bekannt.
custom-tower-takes =
    { $moves ->
        [1] Die kürzeste Lösung hat 1 Zug.
       *[other] Die kürzeste Lösung hat { $moves } Züge.
    }
custom-length = Lösung
custom-short = Kurz
custom-medium = Mittel
custom-long = Lang
custom-exact = Genaue Zugzahl
custom-possible = Von 1 bis { $longest } bei diesen Scheiben und Regeln.

## Codes

code-title = Rätselcode
code-how = Dieser Code öffnet dasselbe Rätsel auf jedem Gerät, auch ohne Internet: unter „Rätsel“ › „Code eingeben“.
code-where = Rätsel › Code eingeben
code-project = Projizieren
code-copy = Kopieren
code-copied = Code kopiert.
code-copy-link = Link kopieren
code-link-copied = Link kopiert.
code-enter = Code eingeben
code-summary = Von Freunden
code-field = Code
code-help = Großschreibung und Leerzeichen spielen keine Rolle.
code-keeps-game = Dein laufendes Spiel findest du danach unter „Offene Spiele“.
code-bad-character = „{ $character }“ kommt in keinem Code vor. Bitte dieses Zeichen prüfen.
code-bad-length = Ein Zeichen fehlt oder ist zu viel.
code-slip = Ein Zeichen ist falsch oder steht an der falschen Stelle. Bitte den Code prüfen.
code-newer = Dieser Code enthält einen Tippfehler oder braucht eine neuere Version der App.

## Records

records-title = Rekorde
records-summary = Deine Bestwerte
records-puzzles =
    { $count ->
        [1] Rekord
       *[other] Rekorde
    }
records-levels =
    { $count ->
        [1] Level
       *[other] Level
    }
records-dailies =
    { $count ->
        [1] Tagesrätsel
       *[other] Tagesrätsel
    }
records-none = Gewinne ein Spiel ohne Hilfe, um deinen ersten Rekord aufzustellen.
records-how = Es zählen nur Siege ohne Hilfe. Tippe auf einen Rekord, um Datum und Verlauf zu sehen.
records-discovery = Der Entdeckermodus verbirgt die Züge und die Sterne.
records-towers = Türme
records-others = Andere Rätsel
record-time = Bestzeit
record-moves = Wenigste Züge
record-beat = Rekord knacken
record-trend = Deine Zeiten in Sekunden
record-no-trend = Gewinne noch einmal, um einen Verlauf zu sehen.
record-faster =
    { $wins ->
        [1] Bei deinem letzten Sieg warst du { $seconds } s schneller als bei dem davor.
       *[other] Bei deinen letzten { $wins } Siegen warst du im Schnitt { $seconds } s schneller als bei den { $wins } davor.
    }
record-slower =
    { $wins ->
        [1] Bei deinem letzten Sieg warst du { $seconds } s langsamer als bei dem davor.
       *[other] Bei deinen letzten { $wins } Siegen warst du im Schnitt { $seconds } s langsamer als bei den { $wins } davor.
    }
record-each = Jeder Sieg
record-best = Rekord
record-axis = Sieg
record-chart-spoken = Ein Diagramm mit den Zeiten der letzten Siege und dem jeweiligen Rekord.

## Backup

backup-title = Sicherung
backup-summary = Spiele und Rekorde in einer Datei aufbewahren
backup-make = Sicherung erstellen
backup-how = Eine Datei enthält die Spiele und Rekorde aller Spieler, die Klassen der Lehrkraft und die Einstellungen. Daten der Diagnostik sind nie enthalten.
backup-done = Die Sicherung wurde gespeichert.
backup-unreadable = Die Datei konnte nicht gelesen werden: { $cause }.
backup-too-large = Eine Sicherung darf höchstens { $megabytes } MB groß sein.
backup-not-ours = Diese Datei ist keine Sicherung dieser App.
backup-newer = Diese Sicherung stammt aus einer neueren Version der App. Aktualisiere die App und versuche es erneut.
backup-cut-short = Diese Sicherung ist unvollständig: Das Ende fehlt.
backup-damaged = Diese Sicherung wurde beschädigt oder verändert.
restore-title = Sicherung wiederherstellen
restore-how = Die Spiele und Rekorde jedes Spielers werden hier beim selben Tier ergänzt, die Einstellungen werden ersetzt. Bessere Rekorde und laufende Spiele bleiben erhalten.
restore-choose = Datei wählen
restore-checking = Datei wird geprüft …
restore-found =
    Die Datei ist in Ordnung. Hinzu kommen { $wins ->
        [1] 1 Sieg
       *[other] { $wins } Siege
    } und { $games ->
        [1] 1 offenes Spiel
       *[other] { $games } offene Spiele
    }.
restore-adds-players =
    { $players ->
        [1] Außerdem kommt 1 Spieler hinzu.
       *[other] Außerdem kommen { $players } Spieler hinzu.
    }
restore-no-room-players =
    { $players ->
        [1] Wiederhergestellt, bis auf 1 Spieler: Ein Gerät hat Platz für { $most }. Entferne einige und stelle die Sicherung erneut wieder her.
       *[other] Wiederhergestellt, bis auf { $players } Spieler: Ein Gerät hat Platz für { $most }. Entferne einige und stelle die Sicherung erneut wieder her.
    }
restore-now = Wiederherstellen
restore-done = Die Sicherung wurde wiederhergestellt.
restore-no-room =
    Wiederhergestellt, bis auf { $games ->
        [1] 1 offenes Spiel
       *[other] { $games } offene Spiele
    }: Die App speichert höchstens { $most }. Spiel einige zu Ende und stelle die Sicherung erneut wieder her.
restore-not-saved = Ein Teil der Sicherung konnte auf diesem Gerät nicht gespeichert werden. Behalte die Datei und versuche es erneut.
restore-refused = { $cause } Es wurde nichts geändert.
