## Review

review-title = Analyse
review-perfect = Pas un seul coup inutile.
review-three-stars =
    { $moves ->
        [one] Réussis en { $moves } coup pour gagner les trois étoiles.
       *[other] Réussis en { $moves } coups pour gagner les trois étoiles.
    }
review-helped = Gagne sans aide pour obtenir plus d’étoiles.
review-moves-left =
    { $moves ->
        [one] L’objectif est à { $moves } coup.
       *[other] L’objectif est à { $moves } coups.
    }
review-working = Analyse des coups…
review-distance = Coups restants
review-no-moves = Joue quelques coups, et ils apparaîtront ici.
review-no-mistakes = Chaque coup te rapprochait de l’objectif.
review-cost =
    { $cost ->
        [one] +{ $cost } coup
       *[other] +{ $cost } coups
    }
review-chart-spoken = Graphique des coups restants après chaque coup, comparés au plus court chemin.
review-you = Toi
review-ideal = Au plus court
review-mistake = Erreur
review-perfect-from = Parfait à partir du coup { $number }.
review-axis = coup
review-cluster =
    { $mistakes ->
        [1] Une erreur au coup { $number }. Coups perdus : { $cost }
       *[other] { $mistakes } erreurs à partir du coup { $number }. Coups perdus : { $cost }
    }
review-back = Retour à la partie
review-is-help = Analyser avant la fin ?
review-is-help-detail = L’analyse montre le chemin, elle compte donc comme une aide : cette partie ne pourra rapporter qu’une étoile, et aucun record.
review-anyway = Voir l’analyse
review-map = Chaque point est une position, et chaque trait un coup.

## One mistake

review-one-mistake = Une erreur
review-mistake-place = Erreur { $place } sur { $total }
review-previous = Erreur précédente
review-next = Erreur suivante
review-played = Ton coup
review-better = Meilleur coup
review-try-again = Reprendre au coup { $number }
review-try-again-detail = Cette partie ne comptera pas pour les records.
mistake-first-move = Ton premier coup a envoyé la tour sur la mauvaise tige
mistake-wrong-tower = Le coup { $number } a envoyé { $disks } disques sur la mauvaise tige
mistake-took-back = Le coup { $number } a défait le précédent
mistake-wrong-peg = Le coup { $number } a mis le disque { $disk } sur la mauvaise tige
mistake-wrong-disk = Le coup { $number } a déplacé le disque { $played } au lieu du disque { $better }
mistake-ended-on = { $disks } disques se sont retrouvés sur { $peg }.
mistake-even = Avec un nombre pair de disques, joue d’abord vers la tige relais.
mistake-odd = Avec un nombre impair de disques, joue d’abord vers la tige du drapeau.

## The map of all positions

lesson-map = La carte de toutes les positions
lesson-map-detail = Chaque partie est une promenade sur un triangle
map-spoken = Un triangle fait de triangles plus petits. Chaque point est une position, les sommets sont les trois tours, et ton chemin y est tracé.
map-shortest = Plus court chemin
map-goal = Objectif
map-here = Tu es en { $position }.
map-here-and-left =
    Tu es en { $position }, à { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } de l’objectif.
map-at-goal = Tu es en { $position } : c’est l’objectif !
map-points = Un point pour chaque position
map-points-text = Déplace un disque et regarde ton chemin s’allonger, ou touche la carte pour sauter où tu veux. Le nom d’une position donne la tige de chaque disque, du plus grand au plus petit.
map-thirds-text = Cette carte compte { $positions } positions. Avec un disque de plus, elle se répète trois fois, une pour chaque tige où ce disque peut se trouver. Continue à l’infini et tu obtiens le triangle de Sierpiński.
map-classic-text = Le plus court chemin d’une tour à l’autre suit un côté, en ligne droite. Les trois ponts entre les grands triangles sont les coups du plus grand disque.
map-cyclic-text = La carte est la même, mais chaque trait est maintenant à sens unique : de A vers B, de B vers C, de C vers A.
map-row-text = Sans les coups entre A et C, il ne reste qu’une longue route. Pour aller de A vers C, elle passe par toutes les positions possibles.
