## The classroom page

class-title = Unterricht
class-summary = Eine ganze Stunde, mit der Klasse oder allein
class-for-pupils = Für Lernende
class-join = An einer Stunde teilnehmen
class-join-how = Mit dem Code, den die Lehrkraft zeigt
class-alone = Allein entdecken
class-alone-how = Zählen, vermuten und die Formel finden
class-for-teacher = Für die Lehrkraft
class-teacher-how = Zeigen Sie einen Code und sammeln Sie die Ergebnisse aller Gruppen auf diesem Gerät.
class-new = Neue Klasse
class-groups =
    { $groups ->
        [1] 1 Gruppe
       *[other] { $groups } Gruppen
    }
class-clear-groups = Gruppen löschen
class-clear-groups-detail =
    { $groups ->
        [one] Die Gruppe auf diesem Gerät wird mit ihren Spielen und ihrer Tabelle gelöscht. Andere Spieler und die Klassen der Lehrkraft bleiben erhalten.
       *[other] Die { $groups } Gruppen auf diesem Gerät werden mit ihren Spielen und Tabellen gelöscht. Andere Spieler und die Klassen der Lehrkraft bleiben erhalten.
    }
class-towers = Türme mit 1 bis { $disks } Scheiben

## A new class

class-kind = Stunde
class-kind-discovery = Formel finden
class-kind-puzzle = Ein Rätsel
class-kind-discovery-how = Die Gruppen spielen die Türme mit 1 bis { $disks } Scheiben, sagen die kleinste Zugzahl für { $next } Scheiben voraus und suchen die Formel.
class-kind-puzzle-how = Die Gruppen suchen die kleinste Zugzahl für das Rätsel, das gerade auf diesem Gerät läuft. Um ein anderes zu stellen, starten Sie es zuerst unter „Rätsel“.
class-start = Code erstellen
class-too-many = Ein Gerät speichert bis zu { $most } Klassen. Löschen Sie eine alte, um Platz zu schaffen.

## Joining

class-which-group = Welche Gruppe seid ihr?
class-which-group-how = Tippt auf die Nummer, die ihr von der Lehrkraft bekommen habt.
class-group-here = { $group } hat hier schon gespielt
class-group-here-detail = War das eine andere Klasse oder eine andere Stunde? Dann fangt neu an. Die Spiele und die Tabelle dieser Gruppe werden dabei gelöscht.
class-resume = Das waren wir: weiter
class-afresh = Neu anfangen
class-no-room = Auf diesem Gerät gibt es schon { $most } Spieler. Entfernt einen oder beginnt mit einer neuen Klasse.

## A pupil’s or a group’s page

class-count = Spielen und zählen
class-count-how = Löse jeden Turm mit möglichst wenigen Zügen. Dein Bestwert wird gespeichert.
class-fewer = Dein Bestwert: { $moves } Züge. Es geht mit weniger.
class-test-guess = Deine Vermutung: { $guess }. Probiere jetzt aus, ob sie stimmt.
class-reached =
    { $disks ->
        [one] Gefunden: Für 1 Scheibe braucht man { $moves } Zug.
       *[other] Gefunden: Bei { $disks } Scheiben schafft es niemand mit weniger als { $moves } Zügen.
    }
class-shown =
    { $disks ->
        [one] Bei 1 Scheibe ist das Minimum { $moves } Zug.
       *[other] Bei { $disks } Scheiben liegt das Minimum bei { $moves } Zügen.
    }
class-stuck = Kommst du nicht weiter?
class-tip = Schau auf die größte Scheibe, die noch nicht am Ziel ist. Bevor sie auf ihren Stab kann, müssen alle kleineren aus dem Weg sein. Wo müssen sie warten?
class-try-again = Noch einmal
class-show-minimum = Verraten und weiter
class-disks = Scheiben
class-best = Bestwert
class-prediction = Vermutung
class-graph = Züge pro Turm
class-graph-spoken = Ein Diagramm zur Tabelle oben: die Züge in Abhängigkeit von der Anzahl der Scheiben.
class-predict = Vermuten
class-question = Suche ein Muster. Wie viele Züge braucht man mindestens für { $disks } Scheiben?
class-pattern-tip = Addiere 1 zu jeder Zahl: 2, 4, 8, 16 … Das sind die Zweierpotenzen.
class-guess = Deine Vermutung
class-not-a-number = Gib die Anzahl der Züge als ganze Zahl ein.
class-confirm-guess = Bestätigen
class-right = Richtig! Für { $disks } Scheiben braucht man { $moves } Züge.
class-wrong = Du hast { $guess } vermutet, aber für { $disks } Scheiben braucht man { $moves } Züge. Wie kommst du in der Tabelle von einem Minimum zum nächsten?
class-formula = Formel finden
class-formula-question = Welcher Term liefert das Minimum für n Scheiben?
class-formula-misses =
    Für { $disks ->
        [1] 1 Scheibe
       *[other] { $disks } Scheiben
    } ergibt { $formula } den Wert { $value }, das Minimum ist aber { $moves }. Probiere einen anderen Term.
class-formula-fits = Genau! Dieser Term liefert in jeder Zeile das Minimum.
class-formula-why = Um einen Turm zu versetzen, räumst du den kleineren Turm beiseite, bewegst die größte Scheibe und setzt den kleineren Turm wieder darauf: das Doppelte plus eins. Addierst du zu jedem Minimum 1, erhältst du 2, 4, 8, 16 …, also die Zweierpotenzen.
class-formula-legend = Für die 64 Scheiben der Legende sind das { $moves } Züge.
class-result-code = Ergebniscode
class-result-how = Zeig ihn am Ende deiner Lehrkraft
class-clear = Meine Tabelle leeren
class-clear-detail = Die Tabelle, die Vermutungen und die Formel werden gelöscht. Rekorde und Spiele bleiben erhalten.
class-leave = Stunde verlassen
class-leave-detail = Verlass die Stunde erst, wenn deine Lehrkraft es sagt. Deine Tabelle findest du dann unter „Mehr“ › „Unterricht“.

## A class’s results

class-results = Ergebnisse der Klasse
class-none-here = Dieser Code ist das Ergebnis einer Gruppe. Er gehört auf das Gerät der Lehrkraft, das den Stundencode gezeigt hat. Auf diesem Gerät gibt es keine Klasse.
class-code = Stundencode
class-solution = Lösung
class-gather-how = Eintippen oder mit der Kamera-App scannen.
class-add = Ergebnis eintragen
class-added = { $group } steht jetzt in der Tabelle.
class-already-there = Dieses Ergebnis von { $group } steht schon in der Tabelle.
class-again = { $group } steht schon in der Tabelle
class-again-detail = Ist das ihr neueres Ergebnis, oder haben zwei Gruppen dieselbe Nummer gewählt?
class-replace = Ersetzen
class-keep-both = Beide behalten
class-remove = Aus der Tabelle entfernen
class-full = Pro Klasse sind bis zu { $most } Ergebnisse möglich.
class-not-a-result = Das ist der Code eines Rätsels oder einer Stunde. Der Ergebniscode einer Gruppe steht unter ihrer Tabelle.
class-other-lesson = Dieser Ergebniscode gehört zu einer anderen Stunde oder enthält einen Tippfehler.
class-table = Züge pro Gruppe, { $date }
class-no-results = Geben Sie jeder Gruppe eine Nummer. Die Gruppen nehmen mit dem Stundencode teil und erhalten am Ende einen Ergebniscode, den Sie hier eintragen.
class-group = Gruppe
class-groups-moves = Züge der Gruppen
class-guess-for = Vermutung für { $disks }
class-formula-column = Formel
class-found-formula = Formel gefunden
class-at-minimum = { $count }, das Minimum
class-reveal = Minimum aufdecken
class-chart-spoken = Ein Diagramm zur Tabelle oben, mit einem Punkt für jede Zugzahl.
class-export = Tabelle als CSV
class-exported = Die Tabelle wurde gespeichert.
class-name = Name der Klasse
class-name-help = Zum Beispiel 7b. Bis zu { $most } Zeichen werden gespeichert.
class-delete = Klasse löschen
class-delete-detail = Die Ergebnisse der Klasse werden gelöscht. Das lässt sich nicht rückgängig machen.

## The worksheet, on paper

handout-title = Auf Papier
handout-worksheet = Arbeitsblatt
handout-key = Lösungsblatt
handout-worksheet-holds = Eine Seite in Schwarz-Weiß für jede Gruppe: Scheiben zum Ausschneiden, eine Tabelle, ein Diagramm und der Stundencode.
handout-key-holds = Dieselbe Seite ausgefüllt, mit der Begründung der Formel und den kürzesten Lösungen.
handout-date = Datum
handout-task = Bring den Turm von A nach C
handout-rules = Beginne mit 1 Scheibe, nimm dann 2 und so weiter bis { $disks }. Bewege immer nur eine und lege nie eine größere auf eine kleinere.
handout-start = Start
handout-spare = Hilfsstab
handout-goal = Ziel
handout-table = Notiere deine Zugzahlen
handout-first-try = 1. Versuch
handout-second-try = 2. Versuch
handout-best = Bestwert
handout-graph = Zeichne die Bestwerte ein
handout-pattern = Welches Muster erkennst du?
handout-pattern-answer = Das Doppelte plus eins. Für n Scheiben: { $formula }
handout-guess = Ich vermute als Minimum für { $disks } Scheiben:
handout-cut = Schneide zuerst die Scheiben aus.

## Discovery mode, and what takes the place of a page that gives the minimum away

discovery-leave = Ausschalten
discovery-leave-detail = Dann zeigt die App die Antworten, die du selbst herausfinden solltest.
curtain-text = Der Entdeckermodus ist an, damit du die kleinste Zugzahl selbst herausfinden kannst. Diese Seite verrät die Antworten.
curtain-lift = Antworten zeigen
curtain-lesson = Diese Seite verrät die Antworten. Du kannst sie deshalb erst nach der Stunde öffnen.
