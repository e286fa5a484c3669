## Lengths of time

duration-instant = moins d’une seconde
duration-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
duration-years =
    { $count ->
        [one] { $count } an
       *[other] { $count } ans
    }
duration-thousands =
    { $value ->
        [one] { $value } millénaire
       *[other] { $value } millénaires
    }
duration-millions =
    { $value ->
        [one] { $value } million d’années
       *[other] { $value } millions d’années
    }
duration-billions =
    { $value ->
        [one] { $value } milliard d’années
       *[other] { $value } milliards d’années
    }
duration-trillions =
    { $value ->
        [one] { $value } billion d’années
       *[other] { $value } billions d’années
    }
duration-power = { $value } × { $power } ans

## The calculator

calculate-size = Difficulté
calculate-moves =
    { $moves ->
        [one] coup au minimum
       *[other] coups au minimum
    }
calculate-slow = à 1 coup par seconde
calculate-fast = à 3 coups par seconde
calculate-own =
    { $pace ->
        [one] à ton rythme de { $pace } coup par minute
       *[other] à ton rythme de { $pace } coups par minute
    }
calculate-play = Jouer cette tour
calculate-solve = Voir la solution
calculate-rules-are =
    Variante : { $rules ->
        [cyclic] cyclique
        [row] linéaire
        [four-pegs] quatre tiges
       *[classic] classique
    }
calculate-classic-note = De A vers C, par n’importe quel chemin
calculate-cyclic-note = De A vers C, uniquement dans le sens A → B → C → A
calculate-row-note = De A vers C, uniquement entre tiges voisines
calculate-four-pegs-note = De A vers D, avec deux tiges relais
cli-calc = Calculer le nombre de coups d’une tour et leur durée
cli-calc-disks = Le nombre de disques, de 1 à 64

## The ruler

ruler-classic = Chaque disque double la durée
ruler-cyclic = Chaque disque triple presque la durée
ruler-row = Chaque disque triple la durée
ruler-four-pegs = Une tige de plus change tout
ruler-lead = À 1 coup par seconde, nombre de disques pour qu’une partie dure :
ruler-playable = 1 à { $disks } disques : jouable
ruler-legend = la tour de la légende
ruler-spoken = Une tour de { $disks } disques, qui sert d’échelle du temps. Les { $playable } premières tailles sont jouables.
milestone-second = une seconde
milestone-minute = une minute
milestone-hour = une heure
milestone-day = un jour
milestone-year = un an
milestone-life = une vie
milestone-history = toute l’histoire écrite
milestone-universe = l’âge de l’Univers

## Mersenne numbers

mersenne-title = Un nombre de Mersenne
mersenne-lead = Chaque minimum est une puissance de deux, moins un. Ces nombres doivent leur nom à Marin Mersenne, un religieux français qui a cherché lesquels sont premiers.
mersenne-one = Le nombre 1 n’est ni premier ni composé.
mersenne-prime = Ce nombre est premier : il n’est divisible que par 1 et par lui-même.
mersenne-composite = Ce nombre n’est pas premier.
mersenne-surprise = { $disks } est premier, et pourtant ce nombre de coups ne l’est pas.

## The table

sizes-title = Toutes les tailles
sizes-detail = Coups et durée, de 1 à { $disks } disques
sizes-lead = Le minimum de coups et leur durée, à 1 coup par seconde. Touche une taille pour voir sa solution.
sizes-range = De { $first } à { $last } disques
calculate-why = Pourquoi 2ⁿ − 1 ?
calculate-why-detail = D’où vient la formule
