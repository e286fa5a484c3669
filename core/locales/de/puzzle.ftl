## Why a position or a puzzle is refused

puzzle-disk-count = Es müssen 1 bis { $most } Scheiben sein.
puzzle-not-a-peg = „{ $letter }“ ist kein Stab. Erwartet wird der Stab jeder Scheibe als Buchstabe, die größte zuerst, etwa ABB.
puzzle-no-such-peg = Auf einem Spielbrett mit drei Stäben gibt es keinen Stab { $peg }.
puzzle-different-sizes = Start und Ziel müssen gleich viele Scheiben haben, es sind aber { $start } und { $goal }.
puzzle-four-peg-goal = Bei vier Stäben muss das Ziel ein einziger Turm sein: Nur dann ist die kürzeste Lösung sicher bekannt.
puzzle-four-peg-start = Bei vier Stäben und mehr als { $most } Scheiben muss der Start ein einziger Turm sein: Nur dann ist die kürzeste Lösung sicher bekannt.
puzzle-unknown-rules = Als Regeln sind classic, cyclic, row und four-pegs möglich.
puzzle-malformed = Ein Rätsel besteht aus Regeln, Start und Ziel, etwa „classic AAA CCC“.
