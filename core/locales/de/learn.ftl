## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = Kurze Lektionen, jede mit etwas zum Ausprobieren. Geh der Reihe nach vor oder fang an, wo du möchtest.
learn-next = Weiter: { $lesson }
learn-all = Zu den Lektionen
learn-back = Schritt zurück
learn-forward = Weiter
lesson-rules = Die Regeln
lesson-rules-detail = Drei Regeln und ein Spiel in sieben Zügen
lesson-strategy = Die Strategie
lesson-strategy-detail = So löst du Türme jeder Größe
lesson-recursion = Rekursion
lesson-recursion-detail = Verfolge ein Programm Zeile für Zeile
lesson-formula = Die Formel
lesson-formula-detail = Woher die Anzahl der Züge kommt
lesson-history = Geschichte und Legende
lesson-history-detail = Ein falscher Name und das Ende der Welt
lesson-questions = Häufige Fragen
lesson-questions-detail = Kurze Antworten und wo du mehr erfährst

## The rules

howto-aim-title = So wird gespielt
howto-aim = Bring den ganzen Turm von Stab A zu Stab C, wo die Fahne steht. Auf Stab B kannst du unterwegs Scheiben ablegen.
howto-one = Bewege immer nur eine Scheibe.
howto-top = Nimm nur die oberste Scheibe eines Stabs und lege sie auf einen anderen Stab.
howto-size = Lege nie eine Scheibe auf eine kleinere.
howto-move = Zug { $number } von { $moves }: Scheibe { $disk } von { $from } nach { $to }
howto-why-1 = Scheibe 3 muss nach C, aber auf ihr liegen zwei Scheiben. Zuerst macht die kleinste Platz.
howto-why-2 = Scheibe 2 darf nicht auf Scheibe 1. Also kommt sie auf den leeren Stab.
howto-why-3 = Scheibe 1 kommt auf Scheibe 2. So wird C frei für Scheibe 3.
howto-why-4 = Der Weg ist frei! Die größte Scheibe kommt ins Ziel und muss nie wieder bewegt werden.
howto-why-5 = Jetzt muss Scheibe 2 nach C. Scheibe 1 ist im Weg und macht Platz.
howto-why-6 = Scheibe 2 ist frei und kommt auf Scheibe 3.
howto-why-7 = Nur die kleinste fehlt noch. Sie kommt obendrauf.
howto-done = In { $moves } Zügen gelöst
howto-done-why = Der ganze Turm steht auf C, und keine Regel wurde verletzt. Mit weniger Zügen schafft es niemand.
howto-try = Probier es selbst

## The strategy

strategy-phases-title = Drei Phasen
strategy-phases = Die größte Scheibe kann erst ins Ziel, wenn alle anderen aus dem Weg sind. Deshalb wird jeder Turm in drei Phasen gelöst. Die hervorgehobenen Scheiben sind jeweils unterwegs.
strategy-aside = Räume die { $smaller } kleineren Scheiben beiseite, nach B
strategy-across = Bring Scheibe { $disks } ins Ziel, nach C
strategy-back = Setze die { $smaller } kleineren Scheiben wieder darauf
strategy-again = Und wie bewegst du { $smaller } Scheiben auf einmal? Gar nicht: Sie bilden einen kleineren Turm, und den löst du in denselben drei Phasen. So geht es weiter, bis nur noch eine Scheibe übrig ist, und dann ist es ganz einfach.
strategy-round-title = Eine Faustregel
strategy-round = Du kannst perfekt spielen, ganz ohne zu planen. Mach einfach abwechselnd diese beiden Schritte.
strategy-small = Setze die kleinste Scheibe einen Stab weiter, immer in derselben Richtung: { $order }.
strategy-other = Mach den einzigen Zug, der ohne die kleinste Scheibe möglich ist.
strategy-parity = Bei einer ungeraden Anzahl von Scheiben geht die kleinste zuerst nach C, bei einer geraden zuerst nach B.
strategy-round-spoken = Die kleinste Scheibe wandert im Kreis: { $order }. Jetzt liegt sie auf { $peg }.
strategy-try = Probier es mit { $disks } Scheiben

## Recursion

recursion-step = Schritt { $step } von { $steps }
recursion-restart = Von vorn
recursion-test-more = Ein neuer Aufruf beginnt, mit n = { $n }. Das ist nicht 0, also gibt es etwas zu tun.
recursion-test-none = Ein neuer Aufruf beginnt, mit n = 0. Es sind keine Scheiben zu bewegen.
recursion-return = Dieser Aufruf hat nichts zu tun und kehrt sofort zurück. Das ist der Basisfall.
recursion-first =
    { $smaller ->
        [0] Zuerst wird der Weg für Scheibe { $n } frei gemacht. Auf ihr liegt nichts, also kehrt dieser Aufruf gleich zurück.
        [1] Zuerst wird der Weg für Scheibe { $n } frei gemacht: Die Scheibe darüber muss von { $src } nach { $via }.
       *[other] Zuerst wird der Weg für Scheibe { $n } frei gemacht: Die { $smaller } Scheiben darüber müssen von { $src } nach { $via }.
    }
recursion-move = Der Weg ist frei, also geht Scheibe { $n } von { $src } nach { $dst }.
recursion-second =
    { $smaller ->
        [0] Jetzt kämen die kleineren Scheiben auf Scheibe { $n }. Es gibt keine, also kehrt dieser Aufruf gleich zurück.
        [1] Jetzt kommt die kleinere Scheibe wieder auf Scheibe { $n }: Sie muss von { $via } nach { $dst }.
       *[other] Jetzt kommen die { $smaller } kleineren Scheiben wieder auf Scheibe { $n }: Sie müssen von { $via } nach { $dst }.
    }
recursion-end = Alle Aufrufe sind zurückgekehrt, und der Stapel ist leer. Aufrufe: { $calls }. Züge: { $moves }.
recursion-stack = Aufrufstapel
recursion-line = Zeile
recursion-tree = Aufrufbaum
recursion-tree-note = Aufrufe mit n = 0 sind weggelassen.
recursion-tree-spoken = Beendete Aufrufe: { $done }. Wartend oder laufend: { $open }. Noch ausstehend: { $ahead }.
recursion-output = Ausgabe
recursion-no-output = Bisher wurde nichts ausgegeben.
recursion-next-move = Zum nächsten Zug
recursion-language = Programmiersprache
recursion-idea-title = Eine Funktion, die sich selbst aufruft
recursion-idea = Die Funktion hanoi bringt n Scheiben vom Stab „start“ zum Stab „ziel“ und legt sie unterwegs auf dem Stab „ablage“ ab. Ihre letzten drei Anweisungen sind die drei Phasen der Strategie. Zwei davon sind dieselbe Aufgabe mit einer Scheibe weniger, also ruft sich die Funktion einfach selbst auf. Das ist Rekursion.
recursion-idea-stack = Jeder Aufruf wartet in seiner Zeile, bis der von ihm gestartete Aufruf zurückgekehrt ist. Die wartenden Aufrufe stapeln sich wie Scheiben, der neueste liegt oben: Das ist der Aufrufstapel. Er kann nicht endlos wachsen, denn n wird jedes Mal um eins kleiner, und bei 0 ist Schluss.
recursion-program = Das ganze Programm
recursion-program-lead = Wenn du es auf einem Computer ausführst, gibt es die Züge für 3 Scheiben aus.
recursion-copy = Programm kopieren
# Names in the programs: plain ASCII, and no keyword of any of their languages.
listing-src = start
listing-dst = ziel
listing-via = ablage
listing-move = bewege
listing-disk = scheibe

## The formula

formula-spoken = Die Züge für { $disks } als Reihe von Balken. In der Mitte steht der einzige Zug der größten Scheibe, links und rechts davon je { $half }.
formula-bars = Jeder Balken ist ein Zug: je höher der Balken, desto größer die Scheibe. Nimm eine Scheibe dazu: Das ganze Bild erscheint zweimal, mit einem neuen Zug in der Mitte.
formula-count-title = Ein Weg, der funktioniert
formula-count = Sei T(n) die kleinste Zugzahl für n Scheiben. Für null Scheiben braucht man null Züge. Jeder andere Turm lässt sich in drei Phasen versetzen: n − 1 Scheiben beiseite, die größte ins Ziel, n − 1 Scheiben wieder darauf. Damit ist T(n) höchstens so groß:
formula-closed-title = Die explizite Formel
formula-closed = Addierst du zu jeder Zugzahl 1, erhältst du die Zweierpotenzen: 1, 2, 4, 8, 16 …
formula-induction = Dass die Formel für jedes n gilt, zeigt man durch vollständige Induktion. Sie gilt für n = 0, denn 2⁰ − 1 = 0. Und gilt sie für n − 1, so liefert die Rekursionsgleichung T(n) = 2 · (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.
formula-least-title = Warum es nicht kürzer geht
formula-least = Die größte Scheibe muss mindestens einmal bewegt werden. Vor ihrem ersten Zug müssen alle anderen auf dem einen Stab liegen, den sie nicht benutzt: Das kostet mindestens T(n − 1) Züge. Nach ihrem letzten Zug müssen alle wieder auf sie gelegt werden: noch einmal mindestens T(n − 1). Damit ist T(n) mindestens so groß:
formula-recurrence-title = Die Rekursionsgleichung
formula-recurrence = Die beiden Schranken stimmen überein. Eine solche Vorschrift, die jeden Wert aus dem vorigen berechnet, heißt Rekursionsgleichung.
formula-cost-title = Laufzeit und Speicher
formula-cost = Das Programm braucht für jeden Zug konstante Zeit. Seine Laufzeit verdoppelt sich also mit jeder Scheibe: Sie liegt in O(2ⁿ). Speicher braucht es dagegen sehr wenig, nur O(n). Auf dem Stapel liegen nie mehr als n + 1 Stackframes, einer für jeden Aufruf von n bis hinunter zu 0.
formula-moves =
    { $disks ->
        [1] Zug für 1 Scheibe
       *[other] Züge für { $disks } Scheiben
    }
formula-frames = Stackframes
formula-further = Zur Vertiefung
formula-further-detail = Master-Theorem und Mersenne-Zahlen
formula-master-title = Warum nicht das Master-Theorem?
formula-master = Das Master-Theorem löst Rekursionsgleichungen der Form T(n) = aT(n/b) + f(n), bei denen jeder Aufruf einen Bruchteil des Problems erhält, etwa die Hälfte. Hier erhält jeder Aufruf alles bis auf eine Scheibe. Kein festes b macht aus n/b den Wert n − 1, also ist das Theorem nicht anwendbar.
formula-mersenne-title = Mersenne-Zahlen
formula-mersenne = Zahlen der Form 2ⁿ − 1 heißen Mersenne-Zahlen. Sie bilden die Folge A000225 in der On-Line Encyclopedia of Integer Sequences (OEIS). Eine solche Zahl kann nur prim sein, wenn n prim ist: Ist d ein Teiler von n, so ist 2ᵈ − 1 ein Teiler von 2ⁿ − 1. Dass n prim ist, genügt aber noch nicht.
formula-mersenne-primes = Bei bis zu { $disks } Scheiben ist die Zugzahl nur für n = { $exponents } eine Primzahl.
formula-calculate = Jede Größe berechnen

## History and legend

history-today-title = Der Turm der Priester heute
history-today = In der Legende versetzen Priester einen Turm aus { $disks } Scheiben. Angenommen, sie haben am ersten Tag des Jahres 1883 begonnen und seitdem jede Sekunde einen perfekten Zug gemacht. Dann sieht ihr Spielbrett jetzt so aus.
history-made = Züge gemacht
history-moved = der { $disks } Scheiben wurden je bewegt
history-left = dauert es noch
history-watch = Live zusehen
history-lucas-title = Ein Professor, den es nie gab
history-lucas = Das Spiel kam 1883 in Paris in den Handel. Auf der Schachtel stand, ein Professor N. Claus de Siam habe es aus Tonkin mitgebracht, einer Gegend im heutigen Vietnam, in der die Stadt Hanoi liegt. Laut Beiblatt wurde es auch in China und Japan gespielt.
history-anagram-spoken = Die Buchstaben von „{ $alias }“ ergeben umgestellt „{ $name }“.
history-anagram = Diesen Professor gab es nicht. Stellt man die Buchstaben seines Namens um, erhält man Lucas d’Amiens: Der wahre Erfinder war Édouard Lucas, ein französischer Mathematiker aus Amiens.
history-prize = Das Beiblatt versprach jedem eine Million Francs und mehr, der einen Turm mit { $disks } Stockwerken von Hand versetzt. Um das Geld musste niemand bangen:
history-legend-title = Die Legende
history-legend = Sie stand schon im Beiblatt von 1883, und Henri de Parville erzählte sie 1884 ausführlicher. In einem Tempel in Benares in Indien steckte der Gott Brahma { $disks } goldene Scheiben auf eine von drei diamantenen Nadeln. Tag und Nacht legen die Priester sie um, eine nach der anderen und nie eine größere auf eine kleinere. Mit dem letzten Zug zerfällt der Tempel zu Staub, und die Welt geht unter.
history-retold = Spätere Fassungen nennen den Tempel Kashi Vishwanath und erzählen, die Aufgabe schule den Geist junger Mönche. Die Geschichte ist erfunden, brachte dem Spiel aber zwei weitere Namen ein: Turm des Brahma und Weltuntergangsrätsel.
history-safe = Kein Grund zur Sorge: Bei einem Zug pro Sekunde dauert die Aufgabe { $time }, etwa { $times }-mal so lange, wie das Universum alt ist.
history-science-title = Vom Spielzeug zum Test
history-science = Um den Turm zu lösen, musst du mehrere Züge vorausdenken und dabei deine Ziele im Kopf behalten. Deshalb untersucht man damit in der Psychologie das Planen und das Arbeitsgedächtnis. Und wer programmieren lernt, begegnet dem Turm beim Einstieg in die Rekursion.
history-calculate = So wächst die Dauer

## Common questions

question-rules = Wie lauten die Regeln?
question-rules-answer = Bring den Turm auf den Zielstab. Bewege immer nur eine Scheibe, stets die oberste eines Stabs, und lege nie eine Scheibe auf eine kleinere.
question-rules-link = Ein Spiel ansehen
question-count = Wie viele Züge braucht man?
question-count-answer = Bei n Scheiben mindestens 2ⁿ − 1. Das sind { $three } Züge für 3 Scheiben, { $five } für 5 und { $ten } für 10.
question-count-link = Jede Größe berechnen
question-why = Warum 2ⁿ − 1?
question-why-answer = Um einen Turm zu versetzen, bewegst du den Turm über der größten Scheibe zweimal und diese Scheibe einmal. Mit jeder neuen Scheibe verdoppelt sich also die Zugzahl, und ein Zug kommt hinzu.
question-why-link = So wächst die Zugzahl
question-shorter = Geht es mit weniger Zügen?
question-shorter-answer = Nicht mit drei Stäben: Das ist bewiesen. Ein vierter Stab hilft aber: Bei 10 Scheiben sinkt das Minimum von { $three } auf { $four } Züge.
question-shorter-link = Beweis lesen
question-strategy = Was ist die Strategie?
question-strategy-answer = Räume die kleineren Scheiben beiseite, bring die größte ins Ziel und setze die kleineren wieder darauf. Praktisch heißt das: Bewege in jedem zweiten Zug die kleinste Scheibe, immer in derselben Richtung.
question-strategy-link = Die drei Phasen ansehen
question-cost = Wie viel Zeit und Speicher braucht das Programm?
question-cost-answer = Seine Laufzeit verdoppelt sich mit jeder Scheibe: O(2ⁿ). Sein Speicherbedarf wächst nur um einen Stackframe pro Scheibe: O(n).
question-cost-link = Das Programm durchgehen
question-long = Wie lange bräuchte man für { $disks } Scheiben?
question-long-answer = Bei einem Zug pro Sekunde, ohne Pause und ohne Fehler: { $time }.
question-long-link = Zeitskala ansehen
question-half = Lässt sich ein halb gelöstes Spiel zu Ende bringen?
question-half-answer = Immer. Suche die größte Scheibe, die nicht auf dem Zielstab liegt, räume die kleineren aus dem Weg, bewege sie und wiederhole das. Nötige Züge für die Stellung unten: { $moves }.
question-half-another = Andere Stellung
question-half-link = Diese Stellung lösen
question-who = Wer hat das Spiel erfunden?
question-who-answer = Der französische Mathematiker Édouard Lucas, im Jahr 1883. Er verkaufte es unter dem falschen Namen N. Claus de Siam.
question-who-link = Geschichte lesen
question-legend = Was erzählt die Legende?
question-legend-answer = In einem Tempel in Benares legen Priester { $disks } goldene Scheiben um, und wenn sie fertig sind, geht die Welt unter. Das ist nur eine Geschichte, die für das Spiel erfunden wurde.
question-legend-link = Zum Turm der Priester
