## Why a position or a puzzle is refused

puzzle-disk-count = Il faut entre 1 et { $most } disques.
puzzle-not-a-peg = « { $letter } » n’est pas une tige. Écris la lettre de la tige de chaque disque, du plus grand au plus petit, comme dans ABB.
puzzle-no-such-peg = Il n’y a pas de tige { $peg } sur un plateau à trois tiges.
puzzle-different-sizes = Le départ et l’objectif doivent avoir le même nombre de disques, or ils en ont { $start } et { $goal }.
puzzle-four-peg-goal = Avec quatre tiges, l’objectif doit être une seule tour : c’est le seul cas où la solution la plus courte est connue avec certitude.
puzzle-four-peg-start = Avec quatre tiges et plus de { $most } disques, le départ doit être une seule tour : c’est le seul cas où la solution la plus courte est connue avec certitude.
puzzle-unknown-rules = Les règles doivent être classic, cyclic, row ou four-pegs.
puzzle-malformed = Un défi s’écrit avec ses règles, son départ et son objectif, comme dans « classic AAA CCC ».
