## The examiner's first page

assess-title = Diagnostik
more-assessment = Planungsfähigkeit erfassen, für Psychologie und Forschung
assess-results = Ergebnisse
assess-results-detail = Sitzungen ansehen, exportieren und löschen
assess-new = Neue Sitzung
assess-protocol-towers = Wiederholte Türme
assess-protocol-graded-a = Gestufte Reihe, Form A
assess-protocol-graded-b = Gestufte Reihe, Form B
assess-protocol-memory = Aus dem Gedächtnis
assess-summary-towers = Fünfmal 3 Scheiben, dann fünfmal 4 Scheiben
assess-summary-graded-a = 14 Aufgaben mit 2 bis 15 Zügen; das Ziel ist bei der Hälfte ein Turm, sonst auf alle drei Stäbe verteilt
assess-summary-graded-b = Form A mit zyklisch vertauschten Stäben, für eine zweite Sitzung
assess-summary-memory = 8 Aufgaben, deren Ziel nach 5 Sekunden ausgeblendet wird
assess-summary-own =
    { $trials ->
        [1] 1 Aufgabe
       *[other] { $trials } Aufgaben
    }
assess-own = Ihre Testpläne
assess-own-help = Eine Tabelle mit einer Zeile pro Aufgabe, als .xlsx oder CSV. Die Vorlage enthält alle Einstellungen mit Beispielen.
assess-import = Testplan importieren
assess-import-unreadable = Die Datei konnte nicht gelesen werden: { $cause }.
assess-import-full = Die App speichert bis zu { $most } eigene Testpläne. Entfernen Sie zuerst einen.
assess-caution = Die App liefert Rohwerte, ohne Normen und ohne Diagnose. Die Sitzungen bleiben auf diesem Gerät, sind in keiner Sicherung enthalten und werden beim Deinstallieren der App gelöscht.

## Starting a sitting

assess-code = Code der Testperson
assess-code-help = Ein Code wie P007, kein Name.
assess-code-missing = Geben Sie zuerst einen Code ein.
assess-code-long = Ein Code hat höchstens { $most } Zeichen.
assess-code-retest = Retest: Für { $code } gibt es auf diesem Gerät schon eine Sitzung.
assess-code-prefixed = Er wird als { $code } gespeichert, damit keine Tabellenkalkulation ihn verändert.
assess-needs-lock = Um eine Sitzung zu starten, richten Sie zuerst in den Geräteeinstellungen eine Bildschirmsperre ein. Sie hält die Ergebnisse vertraulich. Ein Probelauf speichert nichts und braucht keine Sperre.
assess-try-it = Probelauf
assess-random = zufällig
assess-pass-minimum = Minimum
assess-random-order = Innerhalb jedes Blocks ist die Reihenfolge der Aufgaben zufällig.
assess-fixed-seed = Jede Sitzung verwendet den Seed { $seed }.
assess-own-instructions = Der Testplan hat eine eigene Instruktion.
assess-own-practice =
    { $rows ->
        [0] Der Testplan hat keine Übung.
        [1] Der Testplan hat 1 eigene Übungsaufgabe.
       *[other] Der Testplan hat { $rows } eigene Übungsaufgaben.
    }
assess-hand-over = Starten Sie die Sitzung und übergeben Sie dann das Gerät. Zum Pausieren oder Beenden halten Sie das Schloss in der oberen Ecke zwei Sekunden lang gedrückt.
assess-start = Sitzung starten
assess-unwritable = Die Sitzung wurde nicht gestartet, weil der Platz für die Aufzeichnung fehlt. Geben Sie Speicher frei und versuchen Sie es erneut.
assess-stop-title = Abbruchregel
assess-stop-rule =
    { $failures ->
        [0] Alle Aufgaben werden vorgegeben, unabhängig von der Zahl der Misserfolge.
        [1] Die Sitzung endet mit der ersten nicht bestandenen Aufgabe.
       *[other] Die Sitzung endet nach { $failures } nicht bestandenen Aufgaben in Folge.
    }
assess-stop-value =
    { $failures ->
        [0] Keine
        [1] 1 Misserfolg
       *[other] { $failures } Misserfolge
    }
assess-stop-sooner = Weniger Misserfolge
assess-stop-later = Mehr Misserfolge
assess-trials = Aufgaben
assess-notation = Eine Stellung hat einen Buchstaben pro Scheibe, die größte zuerst: Bei ABB liegt Scheibe 3 auf Stab A, die anderen liegen auf B.
assess-remove = Diesen Testplan entfernen
assess-remove-question = Diesen Testplan entfernen?
assess-remove-detail = Die damit durchgeführten Sitzungen bleiben erhalten.
assess-remove-confirm = Entfernen

## What the participant reads

sitting-instructions = So geht es
sitting-task = Legen Sie die Scheiben so um, dass sie wie im Zielbild liegen.
sitting-rule-one = Bewegen Sie immer nur eine Scheibe, und zwar die oberste eines Stabs. Ziehen Sie die Scheibe mit dem Finger. Oder tippen Sie erst auf den Stab mit der Scheibe und dann auf den Stab, auf den sie soll.
sitting-rule-size = Eine größere Scheibe darf nie auf einer kleineren liegen.
sitting-plan = Machen Sie so wenige Züge wie möglich.
sitting-violations = Wenn Sie eine größere Scheibe auf eine kleinere legen, springt sie zurück. Das zählt trotzdem als Zug.
sitting-repeats = Manche Aufgaben kommen mehrmals vor.
sitting-memory = Wenn nur das Zielbild zu sehen ist, prägen Sie es sich gut ein: Es verschwindet, und Sie bauen es aus dem Gedächtnis nach.
sitting-limits = Eine Aufgabe kann vorzeitig enden, wenn Sie zu viele Züge oder zu viel Zeit brauchen.
sitting-undo = Wenn es die Taste „Rückgängig“ gibt, können Sie damit Ihren letzten Zug zurücknehmen. Auch das zählt als Zug.
sitting-hint = Wenn es die Taste „Tipp“ gibt, können Sie damit den nächsten Zug ausführen lassen.
sitting-practise = Übung beginnen
sitting-solved = Geschafft
sitting-move-limit = Keine Züge mehr
sitting-time-limit = Die Zeit ist um
sitting-skipped = Machen wir weiter
sitting-next-first = Das war die Übung. Jetzt beginnen die Aufgaben.
sitting-next-trial = Es folgt eine weitere Aufgabe.
sitting-next-attempt = Versuchen Sie dieselbe Aufgabe noch einmal von vorn.
sitting-next-once-more = Lösen Sie jetzt dieselbe Aufgabe noch einmal.
sitting-next-fewer = Versuchen Sie dieselbe Aufgabe noch einmal, mit weniger Zügen.
sitting-next-practice = Es folgt eine weitere Übung.
sitting-progress = Aufgabe
sitting-call-examiner = Einen Moment
sitting-call-examiner-detail = Bitte rufen Sie die Testleitung.
sitting-practice-failed = Für die Testleitung: Die Übung wurde nicht gelöst. Halten Sie das Schloss zwei Sekunden lang gedrückt.
sitting-next-memory = Merken Sie sich das Zielbild: Es wird verschwinden.
sitting-ready = Ich bin bereit
sitting-paused = Pause
sitting-paused-detail = Die Scheiben liegen noch so wie zuvor.
sitting-cannot-record = Bitte rufen Sie die Testleitung. Das Gerät kann die Antworten nicht speichern. Möglicherweise ist der Speicher voll.
sitting-continue = Weiter
sitting-thanks = Vielen Dank
sitting-thanks-detail = Das war alles. Bitte geben Sie das Gerät zurück.
sitting-spoken-goal = Das Zielbild. { $pegs }.
sitting-examiner = Für die Testleitung
sitting-examiner-open = Pausieren und Optionen für die Testleitung anzeigen
sitting-examiner-detail = Die Sitzung ist pausiert. Die bisherigen Daten bleiben erhalten.
sitting-skip = Aufgabe überspringen
sitting-practice-again = Übung wiederholen
sitting-start-trials = Weiter zu den Aufgaben
sitting-leave = Sitzung beenden

## Results

assess-credential = Testergebnisse sind vertraulich
assess-locked = Die Ergebnisse werden gesperrt, wenn Sie die Ansicht verlassen oder fünf Minuten lang nichts eingeben.
assess-unlock = Entsperren
assess-reading = Sitzungen werden gelesen
assess-none = Auf diesem Gerät gibt es keine Sitzungen.
assess-unreadable =
    { $files ->
        [1] Eine Sitzung ist beschädigt oder stammt aus einer neueren Version der App. Ihre Datei bleibt erhalten, wird aber weder aufgeführt noch exportiert.
       *[other] { $files } Sitzungen sind beschädigt oder stammen aus einer neueren Version der App. Ihre Dateien bleiben erhalten, werden aber weder aufgeführt noch exportiert.
    }
assess-all-exported = Alle Sitzungen wurden exportiert.
assess-some-not-exported =
    { $sittings ->
        [1] Eine Sitzung wurde noch nicht exportiert. Beim Deinstallieren der App wird sie gelöscht.
       *[other] { $sittings } Sitzungen wurden noch nicht exportiert. Beim Deinstallieren der App werden sie gelöscht.
    }
assess-this-not-exported = Noch nicht exportiert. Beim Deinstallieren der App wird die Sitzung gelöscht.
assess-not-exported = Nicht exportiert
assess-search = Code der Testperson suchen
assess-search-none = Keine Sitzung hat diesen Code.
assess-day = { $day }.{ $month }.{ $year }
assess-results-open = Dieses Gerät hat keine Bildschirmsperre, daher kann jede Person diese Ergebnisse öffnen. Richten Sie in den Geräteeinstellungen eine Sperre ein.
assess-sittings = { $sittings } Sitzungen. Die letzte:
assess-visit = Sitzung { $visit }
assess-side-by-side = Im Vergleich
assess-earlier = Frühere Sitzung
assess-later = Spätere Sitzung
assess-measure = Kennwert
assess-change = Differenz
assess-protocols-differ = Die Testpläne unterscheiden sich: „{ $one }“ und „{ $other }“.
assess-try-out = Probelauf
assess-try-out-not-kept = Von diesem Probelauf wird nichts gespeichert.
assess-presented =
    { $presented } von { $planned ->
        [1] 1 Aufgabe
       *[other] { $planned } Aufgaben
    } vorgegeben
assess-solved-of = { $solved } von { $planned } gelöst
assess-sitting-id = Im Export hat diese Sitzung die Kennung { $id }.
assess-ending-completed = Abgeschlossen
assess-ending-stop-rule =
    { $failures ->
        [1] Abbruch beim ersten Misserfolg
       *[other] Abbruch nach { $failures } Misserfolgen in Folge
    }
assess-ending-left = Von der Testleitung vorzeitig beendet
assess-ending-none = Ende nicht gespeichert
assess-unsaved = Das Ende der letzten Sitzung ist noch nicht gespeichert und geht verloren, wenn die App geschlossen wird. Geben Sie Speicher frei und speichern Sie erneut, oder öffnen Sie die Sitzung und exportieren Sie sie dort.
assess-save-again = Erneut speichern
assess-stat-solved = Gelöst
assess-stat-excess = Zusatzzüge
assess-stat-time = Gesamtzeit
assess-stat-passed = Bestanden
assess-stat-in-minimum = Optimal gelöst
assess-stat-away = Rückschritte
assess-stat-first-touch = 1. Berührung
assess-out-of = { $part } von { $whole }
assess-seconds = { $seconds } s
assess-in-attempts =
    { $attempts ->
        [one] in { $attempts } Versuch
       *[other] in { $attempts } Versuchen
    }
assess-in-solved =
    { $attempts ->
        [one] in { $attempts } Lösung
       *[other] in { $attempts } Lösungen
    }
assess-median-of = Median (n = { $attempts })
assess-practice-none = Keine
assess-practice-solved =
    { $attempts ->
        [one] Gelöst
       *[other] In { $attempts } Versuchen gelöst
    }
assess-practice-failed =
    { $attempts ->
        [one] Nicht gelöst
       *[other] In { $attempts } Versuchen nicht gelöst
    }
assess-practice-skipped = Von der Testleitung abgebrochen
assess-clock = Zeit
assess-yes = ja
assess-practice = Übung
assess-trial = Aufgabe { $number }
assess-attempt = { $trial }, Versuch { $number }
assess-column-trial = Aufgabe
assess-column-start = Start
assess-column-goal = Ziel
assess-column-minimum = Minimum
assess-column-move-limit = Zuglimit
assess-column-time-limit = Zeitlimit (s)
assess-column-attempts = Versuche
assess-column-preview = Einprägezeit (s)
assess-column-show-moves = Mit Zugzähler
assess-column-show-clock = Mit Uhr
assess-column-show-minimum = Mit Minimum
assess-column-show-progress = Mit Fortschritt
assess-column-hide-numbers = Ohne Zahlen
assess-column-one-colour = Einfarbig
assess-column-item = Item
assess-column-block = Block
assess-column-pass = Kriterium
assess-column-in-a-row = Anzahl in Folge
assess-column-stop-exempt = Von Abbruchregel ausgenommen
assess-column-points = Punkte
assess-column-points-by-moves = Punkte nach Zügen
assess-column-points-by-attempt = Punkte nach Versuch
assess-column-count-violations = Verstöße zählen als Züge
assess-column-random-order = Zufallsreihenfolge
assess-column-seed = Seed
assess-column-instructions = Instruktion
assess-column-away = Rückschr.
assess-column-first-touch = 1. Berührung (s)
assess-column-passed = Bestanden
assess-column-outcome = Ergebnis
assess-column-moves = Züge
assess-column-excess = Zusatzzüge
assess-column-first-move = Erstzuglatenz (s)
assess-column-total = Gesamt (s)
assess-column-violations = Verstöße
assess-column-misses = Daneben abgelegt
assess-column-undos = Rückgängig
assess-column-hints = Tipps
assess-column-time = Zeit (s)
assess-column-event = Ereignis
assess-outcome-solved = Gelöst
assess-outcome-move-limit = Zuglimit erreicht
assess-outcome-time-limit = Zeit abgelaufen
assess-outcome-skipped = Übersprungen
assess-outcome-left = Nicht beendet
assess-interrupted-note = { "*" } Unterbrochen. Die Pause ist in den Zeiten nicht enthalten.
assess-table-note = Ein Rückschritt ist ein Zug, der den Abstand zum Ziel vergrößert. Bei einem Verstoß wird eine größere Scheibe auf eine kleinere gelegt.
assess-violations-note = In diesem Testplan zählen Verstöße als Züge.
assess-attempts-note = Ein Buchstabe kennzeichnet einen weiteren Versuch, z. B. 3b.
assess-aids-note = Jedes Rückgängigmachen und jeder Tipp zählt auch als Zug.
assess-chart-moves = Züge pro Aufgabe
assess-chart-times = Sekunden pro Aufgabe
assess-chart-spoken = Diagramm: { $title }. Die Werte stehen in der Tabelle der Aufgaben.
assess-chart-unsolved = Nicht gelöst

## Replay

assess-replays = Wiedergabe
assess-replay-time = { $now } von { $all } s
assess-replay-play = Abspielen
assess-replay-pause = Pause
assess-replay-back = Voriges Ereignis
assess-replay-forward = Nächstes Ereignis
assess-event-shown = Spielbrett eingeblendet
assess-event-pick = Nimmt Scheibe { $disk } von { $peg }
assess-event-put-back = Legt Scheibe { $disk } zurück
assess-event-move = Bewegt Scheibe { $disk } von { $from } nach { $to }
assess-event-undo = Rückgängig: Scheibe { $disk } von { $from } nach { $to }
assess-event-hint = Tipp: Scheibe { $disk } von { $from } nach { $to }
assess-event-violation = Verstoß: Scheibe { $disk } auf { $to }
assess-event-miss = Legt Scheibe { $disk } neben den Stäben ab
assess-event-interrupted = Unterbrochen

## Export and deletion

assess-export-one = Diese Sitzung exportieren
assess-export-all =
    { $sittings ->
        [1] 1 Sitzung exportieren
       *[other] Alle { $sittings } Sitzungen exportieren
    }
assess-export-separator = Trennzeichen
assess-export-commas = Komma
assess-export-semicolons = Semikolon
assess-export-help = Drei Dateien: trials.csv, events.csv und sittings.csv. Das Komma eignet sich für R, pandas und englischsprachige Tabellenkalkulationen, das Semikolon für deutschsprachige.
assess-export-practice = Übung als Aufgabe 0 einschließen
assess-export-done = Exportiert. Prüfen Sie, ob die drei Dateien angekommen sind, bevor Sie etwas löschen.
assess-export-unreadable = Es wurde nichts exportiert, weil eine Sitzung nicht mehr lesbar war. Schließen Sie die Ergebnisse und öffnen Sie sie erneut.
assess-delete = Diese Sitzung löschen
assess-delete-question = Diese Sitzung löschen?
assess-delete-detail = Das lässt sich nicht rückgängig machen. Exportierte Dateien sind nicht betroffen.
assess-delete-detail-only-copy = Die Sitzung wurde nicht exportiert, es gibt also keine Kopie. Das Löschen lässt sich nicht rückgängig machen.
assess-delete-all = Alle Sitzungen löschen
assess-delete-all-question = Alle Sitzungen löschen?
assess-delete-all-detail =
    { $sittings ->
        [0] Alle wurden exportiert.
        [1] Eine wurde nicht exportiert.
       *[other] { $sittings } wurden nicht exportiert.
    } Das Löschen lässt sich nicht rückgängig machen.

## What is wrong with a protocol file

sheet-place = Zeile { $row }, Spalte { $column }
sheet-too-large = Die Datei ist größer als { $most } MB. So viel braucht kein Testplan.
sheet-no-header = Keine Zeile enthält die Spaltentitel „Start“ und „Ziel“. Die Datei muss im Format .xlsx oder CSV vorliegen.
sheet-no-trials = Unter den Spaltentiteln steht keine Aufgabe.
sheet-too-many = Ein Testplan hat höchstens { $most } Aufgaben.
sheet-open-quote = In Zeile { $row } wird ein Anführungszeichen geöffnet, aber nicht geschlossen.
sheet-repeated = { $place }: Für { $name } gibt es schon eine Spalte.
sheet-misnamed = { $place }: „{ $title }“ ist kein bekannter Titel. Meinten Sie { $name }?
sheet-untitled = { $place } hat einen Wert, aber keinen Titel. Falls er zu einer Zahl mit Dezimalkomma gehört, schreiben Sie diese mit Punkt.
sheet-empty = Die Zelle ist leer.
sheet-not-a-position = „{ $value }“ ist keine Stellung. Schreiben Sie für jede Scheibe A, B oder C, die größte zuerst, etwa ABB.
sheet-too-many-disks = „{ $value }“ hat mehr als { $most } Scheiben.
sheet-other-size = „{ $value }“ muss so viele Scheiben haben wie der Start, also { $disks }.
sheet-already-solved = „{ $value }“ ist mit dem Start identisch.
sheet-not-whole = „{ $value }“ ist keine ganze Zahl von { $least } bis { $most }.
sheet-not-seconds = „{ $value }“ ist keine Sekundenzahl bis { $most }.
sheet-ambiguous = „{ $value }“ könnte ein Dezimal- oder ein Tausendertrennzeichen enthalten. Schreiben Sie die Zahl ohne Tausendertrennzeichen und mit höchstens zwei Nachkommastellen.
sheet-below-minimum = „{ $value }“ ist zu wenig: Diese Aufgabe erfordert mindestens { $minimum } Züge.
sheet-not-a-flag = Statt „{ $value }“ muss hier 1 für Ja oder 0 für Nein stehen.
sheet-differs = „{ $value }“ weicht von einem anderen Wert derselben Einstellung ab.
sheet-not-digits = „{ $value }“ ist nicht mit den Ziffern 1 bis 3 geschrieben, anders als die Ziele in dieser Datei.
sheet-random-unsized = Eine Zufallsaufgabe braucht einen Wert unter „Minimum“ und einen Wert bis { $most } unter „Scheiben“.
sheet-no-such-problem = Keine solche Aufgabe hat das Minimum „{ $value }“.
sheet-not-its-own = „{ $value }“ passt nicht zu diesen Stellungen: Sie ergeben { $right }. Eine Stellung beginnt mit der größten Scheibe.
sheet-not-a-pass-rule = „{ $value }“ ist kein gültiges Kriterium. Schreiben Sie „gelöst“, „Minimum“ oder „2 in Folge“.
sheet-not-points = „{ $value }“ ist keine Punkteliste. Schreiben Sie die Grenzen aufsteigend mit ihren Punkten, etwa 7=3 9=2.
sheet-too-long = „{ $value }“ ist länger als { $most } Zeichen.
sheet-not-a-workbook = Die Datei ist beschädigt, zu groß oder keine .xlsx-Arbeitsmappe. Speichern Sie sie als .xlsx oder CSV.
sheet-too-many-labels = Ein Testplan hat höchstens { $most } eigene Spalten.

## The `hanoi protocol` command

cli-protocol = Einen Testplan prüfen und jede Aufgabe mit ihrem Minimum auflisten
cli-protocol-file = Eine .xlsx- oder CSV-Datei mit einer Zeile pro Aufgabe und den Spalten start und goal
assess-unknown = Diese Titel sind keine Einstellungen, die App wird bei jedem nachfragen: { $titles }

## A title that the app does not know

import-question = Was bedeutet „{ $title }“?
import-samples = Inhalt: { $samples }
import-label = Eigenes Merkmal
import-label-detail = Es ändert nichts an der Sitzung und wird in den Export übernommen.
import-remark = Eigene Anmerkung
import-remark-detail = Sie ändert nichts an der Sitzung.
import-setting = Oder eine dieser Einstellungen

## The template of a protocol

template-title = Vorlage
template-name = testplan
template-how = Ein Testplan mit allen Einstellungen und einigen Beispielaufgaben. Öffnen Sie ihn in einer Tabellenkalkulation, tragen Sie Ihre Zeilen ein und importieren Sie ihn.
template-saved = Die Vorlage wurde gespeichert.
template-help =
    Jede Zeile unter den Titeln ist eine Aufgabe. Nötig sind nur „Start“ und „Ziel“: Nicht benötigte Spalten können Sie löschen.
    Eine Stellung hat einen Buchstaben pro Scheibe, die größte zuerst: Bei ABB liegt Scheibe 3 auf Stab A, die anderen liegen auf B.
    Schreiben Sie 1 für Ja. Bleibt ein Limit leer, gilt keines. Eigene Spalten werden in den Export übernommen.
    Für eine Zufallsaufgabe schreiben Sie „zufällig“ als Start oder Ziel und füllen „Scheiben“ und „Minimum“ aus.
    Das Kriterium ist „gelöst“ oder „Minimum“. Unter „Punkte nach Zügen“ ergibt 7=3 9=2 für bis zu 7 Züge 3 Punkte und für bis zu 9 Züge 2 Punkte.
    Eine Zeile mit einem Titel und einem Wert gilt für alle Aufgaben. Eine Zeile mit „Übung“ und 0 bedeutet: keine Übung.

## Notes, and the report

assess-notes = Notizen der Testleitung
assess-notes-field = Notizen
assess-notes-help = Diese drei Angaben sind optional. Sie werden mit der Sitzung gespeichert und in Bericht und Export übernommen.
assess-notes-long = Nur die ersten { $most } Zeichen werden gespeichert.
assess-age = Alter (Jahre)
assess-schooling = Bildungsjahre
assess-not-years = Geben Sie eine ganze Zahl bis { $most } ein.
report-button = Bericht
report-title = Testbericht
report-holds = Ein PDF mit den Gesamtwerten, allen Aufgaben, zwei Diagrammen, Ihren Notizen und einer Unterschriftszeile. Es enthält Gesundheitsdaten.
report-subtitle = Turm von Hanoi · Rohwerte, ohne Normen
report-participant = Testperson
report-protocol = Testplan
report-visit = Sitzung Nr.
report-ending = Abschluss
report-presented = Aufgaben vorgegeben
report-device = Gerät
report-comparison = Vergleich mit der früheren Sitzung
report-signature = Unterschrift und Berufsbezeichnung der Testleitung
report-caution = Rohwerte, ohne Normen: Dieser Bericht ist keine Diagnose.
