## Help for the `hanoi` command

cli-about = Der Turm von Hanoi im Terminal: spielen, exakt lösen, prüfen und rechnen
cli-usage = Aufruf
cli-commands = Befehle
cli-arguments = Argumente
cli-options = Optionen
cli-help = Diese Hilfe anzeigen
cli-version = Die Version anzeigen
cli-lang = en, de, es, fr, pl, pt-BR oder pt-PT (Standard: die Systemsprache)
cli-start = Eine Anzahl von Scheiben für einen Turm auf A oder der Stab jeder Scheibe, die größte zuerst, etwa ABB
cli-to = Eine Stellung oder ein Stab für einen Turm darauf (Standard: ein Turm auf dem letzten Stab)
cli-rules = classic, cyclic (nur von A nach B nach C nach A) oder row (nur zwischen Nachbarn)
cli-pegs = 3, bei den klassischen Regeln auch 4
cli-solve = Die Züge einer kürzesten Lösung auflisten
cli-solve-count = Nur die Anzahl der Züge ausgeben
cli-solve-skip = Die ersten K Züge auslassen
cli-solve-take = Nach M Zügen aufhören
cli-solve-format = text (Standard), short, csv oder json
cli-at = Die Stellung nach K Zügen einer kürzesten Lösung ausgeben
cli-at-moves = Die Anzahl der gespielten Züge
cli-verify = Eine Zugliste prüfen: Exit-Code 0, wenn sie die Aufgabe löst, 1, wenn nicht, und 2, wenn sie nicht lesbar ist
cli-verify-file = Listen, Ordner mit Listen oder ZIP-Dateien (Standard: die Standardeingabe)
cli-verify-json = Jedes Ergebnis als JSON-Zeile ausgeben
cli-verify-csv = Eine Zeile pro Liste ausgeben, als CSV für die Notenliste
cli-verify-to = Eine Stellung, ein Stab für einen Turm darauf oder „any“ für einen Turm auf einem beliebigen anderen Stab (Standard: ein Turm auf dem letzten Stab)

## Messages

cli-progress = { $done } von { $total } Zügen
cli-type-moves = Gib einen Zug pro Zeile ein, etwa „A C“. Beende die Eingabe mit Strg+D (unter Windows mit Strg+Z und Enter).
cli-four-pegs-classic = Mit vier Stäben sind nur die klassischen Regeln möglich.
cli-past-the-end = K darf höchstens { $moves } sein, so lang ist diese Lösung.
cli-cannot-read = Fehler beim Lesen von { $file }: { $cause }
cli-cannot-write = Fehler beim Schreiben der Ausgabe: { $cause }
cli-standard-input = Standardeingabe
cli-is-a-folder = Das ist ein Ordner
cli-no-files = In diesem Ordner gibt es keine Dateien zum Prüfen.
cli-try-any = Mit --to any wird ein Turm auf jedem anderen Stab akzeptiert.
cli-column-file = Datei
cli-column-verdict = Ergebnis
cli-column-moves = Züge
cli-column-excess = Zusatzzüge
cli-column-bad-move = Erster ungültiger Zug
cli-missing-argument = Es fehlt: { $argument }.
cli-unknown-argument = „{ $argument }“ wurde hier nicht erwartet.
cli-bad-value = „{ $value }“ ist kein gültiger Wert für { $argument }.
cli-argument-too-long = Ein Argument darf höchstens { $bytes } Byte lang sein.
cli-keys-too-long = Eine Eingabezeile darf höchstens { $megabytes } MB lang sein. Sende einen Zug pro Zeile.
cli-unsaved = Die letzten Änderungen am Spiel konnten nicht gespeichert werden und sind verloren.
cli-see-help = Weitere Informationen gibt es mit --help.
