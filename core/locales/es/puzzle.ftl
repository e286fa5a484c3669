## Why a position or a puzzle is refused

puzzle-disk-count = Debe haber entre 1 y { $most } discos.
puzzle-not-a-peg = «{ $letter }» no es un poste. Escribe con una letra el poste de cada disco, de mayor a menor, como en ABB.
puzzle-no-such-peg = En un tablero de tres postes no hay poste { $peg }.
puzzle-different-sizes = El inicio y la meta deben tener el mismo número de discos, pero tienen { $start } y { $goal }.
puzzle-four-peg-goal = Con cuatro postes, la meta debe ser una sola torre: solo así podemos garantizar la solución más corta.
puzzle-four-peg-start = Con cuatro postes y más de { $most } discos, el inicio debe ser una sola torre: solo así podemos garantizar la solución más corta.
puzzle-unknown-rules = Las reglas deben ser classic, cyclic, row o four-pegs.
puzzle-malformed = Escribe el reto con sus reglas, su inicio y su meta, como en «classic AAA CCC».
