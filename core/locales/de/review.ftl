## Review

review-title = Analyse
review-perfect = Kein Zug zu viel.
review-three-stars =
    { $moves ->
        [1] Schaffe es in 1 Zug, dann bekommst du alle drei Sterne.
       *[other] Schaffe es in { $moves } Zügen, dann bekommst du alle drei Sterne.
    }
review-helped = Gewinne ohne Hilfe, dann bekommst du mehr Sterne.
review-moves-left =
    { $moves ->
        [1] Bis zum Ziel fehlt 1 Zug.
       *[other] Bis zum Ziel fehlen { $moves } Züge.
    }
review-working = Züge werden analysiert …
review-distance = Züge bis zum Ziel
review-no-moves = Mach ein paar Züge, dann erscheinen sie hier.
review-no-mistakes = Jeder Zug hat dich dem Ziel näher gebracht.
review-cost =
    { $cost ->
        [1] +1 Zug
       *[other] +{ $cost } Züge
    }
review-chart-spoken = Ein Diagramm: wie viele Züge nach jedem Zug noch fehlen, im Vergleich zum kürzesten Weg.
review-you = Du
review-ideal = Optimal
review-mistake = Fehler
review-perfect-from = Ab Zug { $number } perfekt.
review-axis = Zug
review-cluster =
    { $mistakes ->
        [1] Ein Fehler bei Zug { $number }, Zusatzzüge: { $cost }
       *[other] { $mistakes } Fehler ab Zug { $number }, Zusatzzüge: { $cost }
    }
review-back = Zurück zum Spiel
review-is-help = Analyse vor dem Ende?
review-is-help-detail = Die Analyse zeigt den Weg und zählt deshalb als Hilfe: Für dieses Spiel gibt es dann nur einen Stern und keinen Rekord.
review-anyway = Analyse zeigen
review-map = Jeder Punkt ist eine Stellung, jede Linie ein Zug.

## One mistake

review-one-mistake = Ein Fehler
review-mistake-place = Fehler { $place } von { $total }
review-previous = Voriger Fehler
review-next = Nächster Fehler
review-played = Dein Zug
review-better = Besser
review-try-again = Ab Zug { $number } neu versuchen
review-try-again-detail = Dieses Spiel zählt dann nicht für Rekorde.
mistake-first-move = Dein erster Zug hat den Turm zum falschen Stab gelenkt
mistake-wrong-tower = Zug { $number } hat { $disks } Scheiben zum falschen Stab gelenkt
mistake-took-back = Zug { $number } hat den vorigen zurückgenommen
mistake-wrong-peg = In Zug { $number } kam Scheibe { $disk } auf den falschen Stab
mistake-wrong-disk = In Zug { $number } war Scheibe { $better } dran, nicht Scheibe { $played }
mistake-ended-on = { $disks } Scheiben sind auf { $peg } gelandet.
mistake-even = Bei gerader Scheibenzahl geht der erste Zug zum Hilfsstab.
mistake-odd = Bei ungerader Scheibenzahl geht der erste Zug zur Fahne.

## The map of all positions

lesson-map = Die Karte aller Stellungen
lesson-map-detail = Jedes Spiel ist ein Weg durch ein Dreieck
map-spoken = Ein Dreieck aus kleineren Dreiecken. Jeder Punkt ist eine Stellung, die Ecken sind die drei Türme, und dein Weg ist eingezeichnet.
map-shortest = Kürzester Weg
map-goal = Ziel
map-here = Du bist bei { $position }.
map-here-and-left =
    Du bist bei { $position }, { $moves ->
        [1] 1 Zug
       *[other] { $moves } Züge
    } vom Ziel entfernt.
map-at-goal = Du bist bei { $position }: am Ziel!
map-points = Ein Punkt für jede Stellung
map-points-text = Bewege eine Scheibe und sieh zu, wie dein Weg wächst, oder tippe auf die Karte, um dorthin zu springen. Der Name einer Stellung nennt den Stab jeder Scheibe, die größte zuerst.
map-thirds-text = Diese Karte hat { $positions } Stellungen. Mit einer Scheibe mehr erscheint die Karte dreimal, einmal für jeden Stab, auf dem die neue Scheibe liegen kann. Setzt man das endlos fort, entsteht das Sierpiński-Dreieck.
map-classic-text = Der kürzeste Weg von Turm zu Turm führt geradeaus an einer Seite entlang. Die drei Brücken zwischen den großen Dreiecken sind die Züge der größten Scheibe.
map-cyclic-text = Die Karte ist dieselbe, aber jede Linie ist jetzt eine Einbahnstraße: von A nach B, von B nach C, von C nach A.
map-row-text = Ohne die Züge zwischen A und C bleibt eine einzige lange Straße. Von A nach C führt sie durch sämtliche Stellungen.
