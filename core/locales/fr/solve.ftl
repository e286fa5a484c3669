## A board that plays a solution

player-board = Le plateau
player-scrubber = Coups joués
player-place = { $made } sur { $total }
player-so-far = joués jusqu’ici
player-percent = { $percent } %
player-play = Lecture
player-pause = Pause
player-back = Reculer d’un coup
player-forward = Avancer d’un coup

## The Solve tab

solve-length =
    { $moves ->
        [0] Objectif déjà atteint
        [1] Solution la plus courte : 1 coup
       *[other] Solution la plus courte : { $moves } coups
    }
solve-length-label = coups dans la solution la plus courte
solve-play-from-here = Jouer à partir d’ici
solve-check-detail = Voir si la sortie d’un programme est correcte
solve-picture-detail = L’enregistrer, la partager ou la modifier

## Setting up

solve-drag = Fais glisser les disques pour créer n’importe quelle position.
solve-schematic = Au-delà de { $most } disques, le plateau est un schéma. Pour modifier une position, saisis-la.
solve-goal = Objectif
solve-goal-other = Autre
solve-goal-edit = Modifier l’objectif
solve-goal-title = Définir l’objectif
solve-goal-drag = Fais glisser les disques là où ils doivent arriver.
solve-goal-done = Utiliser cet objectif
solve-tower = Empiler
solve-from-game = Utiliser ma partie
solve-from-game-helped = Voir cette solution compte comme une aide dans cette partie.
solve-more-options = Plus d’options
solve-fewer-options = Moins d’options
solve-start-field = Position de départ
solve-start-help = Un nombre de disques jusqu’à { $most }, ou la tige de chaque disque, du plus grand au plus petit : ABB.
solve-goal-field = Position à atteindre
solve-goal-help = Une lettre pour une tour sur cette tige, ou une position complète.

## The list of moves

solve-list = Les coups
solve-earlier = Précédents
solve-later = Suivants
solve-go-field = Aller au coup
solve-move-range = De 1 à { $total }.
solve-move-number = Écris un nombre entier de 1 à { $total }.

## Exporting the list

solve-export = Exporter la liste
solve-export-format = Format
solve-export-text = Texte
solve-export-short = Court
solve-export-csv = CSV
solve-export-range = La solution complète est trop longue pour un seul fichier. Choisis au plus { $most } coups.
solve-export-first = Premier coup
solve-export-last = Dernier coup
solve-export-backwards = Le dernier coup ne peut pas précéder le premier.
solve-export-too-many = Un fichier contient au plus { $most } coups : de ce premier coup jusqu’au coup { $last }.
solve-export-moves = Coups
solve-export-size = Taille du fichier
solve-export-bytes = { $size } octets
solve-export-kilobytes = { $size } ko
solve-export-megabytes = { $size } Mo
solve-export-saved = La liste a été enregistrée.
solve-export-pdf = PDF
solve-export-pages = Pages
solve-paper-start = Départ : { $position }
solve-paper-goal = Objectif : { $position }
solve-paper-tower = la tour sur { $peg }
solve-paper-position = { $position } (la tige de chaque disque, à partir du plus grand)

## Checking a list

solve-check = Vérifier une liste
solve-check-field = Liste de coups
solve-check-help = Colle la sortie d’un programme, dans n’importe quelle langue. Pour toute une classe, ouvre les fichiers ou un zip.
solve-check-run = Vérifier la liste
solve-check-open = Ouvrir des fichiers
solve-check-running = Vérification…
solve-check-puzzle = Ce que la liste doit résoudre
solve-check-moves = Coups valides
solve-check-minimum = Minimum
solve-check-paste-too-long = Le texte collé ne peut pas dépasser { $kilobytes } ko. Si la liste est plus longue, enregistre-la dans un fichier, puis ouvre-le.
solve-check-file-too-large = Ce que tu as ouvert dépasse { $megabytes } Mo, le maximum que l’application vérifie en une fois.
solve-check-unread = Impossible de lire le fichier : { $cause }.
solve-check-task =
    La tâche : { $size }, de { $from } vers { $to }. Variante : { $rules ->
        [cyclic] cyclique
        [row] linéaire
        [four-pegs] quatre tiges
       *[classic] classique
    }.
solve-check-task-any = toute autre tige
solve-check-any-peg = Tour sur n’importe quelle tige
solve-check-any-peg-detail = Toute tige autre que celle de départ compte comme objectif
solve-check-accept-any = Accepter toute autre tige
solve-check-row-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
solve-check-row-excess =
    { $excess ->
        [0] le minimum
       *[other] { $excess } de plus que le minimum
    }
solve-check-row-bad = premier coup interdit : { $number }
solve-check-export = Exporter pour un carnet de notes (CSV)
solve-check-exported = Le tableau a été enregistré.
