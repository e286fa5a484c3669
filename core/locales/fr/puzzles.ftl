## Naming a puzzle

kind-tower = Tour
kind-scrambled = Mélangé
kind-picture = Image
puzzle-from-to = { $from } vers { $to }
puzzle-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
puzzle-play = Jouer
puzzle-spoken = { $board }. L’objectif : { $goal }.
pager-previous = Page précédente
pager-next = Page suivante
pager-place = { $first }–{ $last } sur { $total }

## The Puzzles tab

unfinished-title = Parties en cours
unfinished-all = Continuer ou supprimer
unfinished-count =
    { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    }
unfinished-lead = Chaque partie t’attend ici jusqu’à ce que tu la termines ou la supprimes.
unfinished-none = Il n’y a aucune partie en cours.
unfinished-resume = Continuer
unfinished-delete-all = Tout supprimer
unfinished-delete-question =
    { $games ->
        [one] Supprimer { $games } partie en cours ?
       *[other] Supprimer { $games } parties en cours ?
    }
unfinished-delete-detail = Cette action est irréversible. La partie sur le plateau et tes records sont conservés.
unfinished-full = Tu as { $most } parties en cours : l’application ne peut pas en garder plus. Termine celle-ci, ou supprimes-en dans « Défis ».
unfinished-moves =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
daily-title = Défi du jour
daily-today = Défi d’aujourd’hui
daily-today-short = Auj.
daily-play = Jouer le défi du jour · { $puzzle }
daily-again = Rejouer
daily-calendar = Calendrier
daily-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-in-a-row =
    { $days ->
        [one] de suite
       *[other] de suite
    }
daily-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
daily-no-streak = Commence aujourd’hui
daily-best-streak = Ta meilleure série
daily-longest =
    { $days ->
        [one] Ton record : { $days } jour
       *[other] Ton record : { $days } jours
    }
daily-month-solved =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }
daily-previous = Mois précédent
daily-next = Mois suivant
daily-missed = Tu as manqué un jour ? Touche-le pour jouer. Seuls les défis résolus le jour même comptent dans une série.
daily-solved = Résolu aujourd’hui !

## A win

win-next-level = Niveau suivant
win-table = Mon tableau

## The journey. An idea is also shown over the board at its chapter's first level.

journey-title = Parcours
journey-begin = Commencer le parcours
journey-continue = Continuer le parcours
journey-chapter = Chapitre { $chapter } sur { $chapters }
journey-chapter-stars = { $stars }/{ $most } étoiles
journey-previous = Chapitre précédent
journey-next = Chapitre suivant
journey-chapter-complete = Chapitre terminé !
journey-solved = { $solved } sur { $levels }
journey-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
journey-play = Jouer le niveau { $level }
journey-complete = Parcours terminé !
journey-level-solved = Résolu
journey-first-steps = Premiers pas
journey-first-steps-idea = Amène les disques au drapeau, un par un. Ne pose jamais un disque sur un plus petit.
journey-largest-first = Le plus grand d’abord
journey-largest-first-idea = Cherche le plus grand disque qui n’est pas à sa place. Les plus petits doivent se rassembler à l’écart.
journey-rhythm = Le rythme
journey-rhythm-idea = Le disque 1 bouge un coup sur deux, toujours dans le même sens. Il ne va d’abord au drapeau que si le nombre de disques est impair.
journey-scrambled = Tout mélangé
journey-scrambled-idea = Quel que soit le départ, demande-toi où doit aller le plus grand disque, puis, pour cela, où doit aller le suivant.
journey-pictures = Images
journey-pictures-idea = Dispose les disques comme sur l’image. Place d’abord le plus grand.
journey-twice = Le détour
journey-twice-idea = Il est parfois plus court de déplacer deux fois le plus grand disque, en passant par la troisième tige.
journey-row-idea = Un disque ne peut aller que sur une tige voisine : tout passe donc par B.
journey-cyclic-idea = Les disques vont de A vers B, de B vers C et de C vers A. Pour revenir en arrière, il faut faire tout le tour.
journey-four-pegs-idea = Range quelques petits disques sur une tige, déplace le reste avec les trois autres tiges, puis ramène les petits.
journey-summit = Le sommet
journey-summit-idea = Toutes les règles et toutes les idées, avec plus de disques. Réfléchis avant de jouer.

## Free play

free-title = Jeu libre
free-summary = De 1 à { $most } disques
custom-shuffle = Mélanger
custom-kind = Défi
custom-classic = Le disque du dessus peut aller sur n’importe quelle tige, mais jamais sur un disque plus petit.
custom-four-pegs = Les règles classiques, avec une tige de plus. L’objectif est toujours une tour : c’est le seul cas où la solution la plus courte est connue avec certitude.
custom-tower-takes =
    { $moves ->
        [one] La solution la plus courte demande { $moves } coup.
       *[other] La solution la plus courte demande { $moves } coups.
    }
custom-length = Solution
custom-short = Courte
custom-medium = Moyenne
custom-long = Longue
custom-exact = Nombre exact
custom-possible = De 1 à { $longest } avec ces disques et ces règles.

## Codes

code-title = Code du défi
code-how = Ce code ouvre le même défi sur n’importe quel appareil, sans réseau : « Défis », puis « Saisir un code ».
code-where = Défis › Saisir un code
code-project = Projeter
code-copy = Copier
code-copied = Code copié.
code-copy-link = Copier le lien
code-link-copied = Lien copié.
code-enter = Saisir un code
code-summary = Reçu d’un ami
code-field = Code
code-help = Les majuscules et les espaces n’ont pas d’importance.
code-keeps-game = Ta partie actuelle t’attendra dans « Parties en cours ».
code-bad-character = Aucun code ne contient « { $character } ». Vérifie ce caractère.
code-bad-length = Il manque un caractère, ou il y en a un de trop.
code-slip = Un caractère est faux ou mal placé. Vérifie le code.
code-newer = Ce code est mal saisi, ou demande une version plus récente de l’application.

## Records

records-title = Records
records-summary = Tes scores
records-puzzles =
    { $count ->
        [one] Record
       *[other] Records
    }
records-levels =
    { $count ->
        [one] Niveau
       *[other] Niveaux
    }
records-dailies =
    { $count ->
        [one] Défi du jour
       *[other] Défis du jour
    }
records-none = Gagne une partie sans aide pour établir ton premier record.
records-how = Seules les parties gagnées sans aide comptent. Touche un record pour voir ses dates et son évolution.
records-discovery = Le mode découverte cache les coups et les étoiles.
records-towers = Tours
records-others = Autres défis
record-time = Meilleur temps
record-moves = Le moins de coups
record-beat = Tenter de le battre
record-trend = Tes temps, en secondes
record-no-trend = Gagne encore une fois pour voir ton évolution.
record-faster =
    { $wins ->
        [1] Ta dernière victoire a pris { $seconds } s de moins que la précédente.
       *[other] Tes { $wins } dernières victoires ont pris en moyenne { $seconds } s de moins que les { $wins } précédentes.
    }
record-slower =
    { $wins ->
        [1] Ta dernière victoire a pris { $seconds } s de plus que la précédente.
       *[other] Tes { $wins } dernières victoires ont pris en moyenne { $seconds } s de plus que les { $wins } précédentes.
    }
record-each = Chaque victoire
record-best = Record
record-axis = victoire
record-chart-spoken = Graphique du temps de chaque victoire récente, comparé au record du moment.

## Backup

backup-title = Sauvegarde
backup-summary = Garde tes parties et tes records dans un fichier
backup-make = Faire une sauvegarde
backup-how = Un seul fichier contient les parties et les records de tous les joueurs, les classes de l’enseignant et les réglages. Les données d’évaluation n’y figurent jamais.
backup-done = La sauvegarde a été enregistrée.
backup-unreadable = Impossible de lire le fichier : { $cause }.
backup-too-large = Une sauvegarde ne peut pas dépasser { $megabytes } Mo.
backup-not-ours = Ce fichier n’est pas une sauvegarde de cette application.
backup-newer = Cette sauvegarde vient d’une version plus récente de l’application. Fais la mise à jour, puis réessaie.
backup-cut-short = Cette sauvegarde est incomplète : il en manque la fin.
backup-damaged = Cette sauvegarde a été endommagée ou modifiée.
restore-title = Restaurer une sauvegarde
restore-how = Les parties et les records de chaque joueur s’ajoutent à ceux du même animal sur cet appareil, et les réglages sont remplacés. Les meilleurs records sont conservés, ainsi que chaque partie en cours.
restore-choose = Choisir un fichier
restore-checking = Vérification du fichier…
restore-found =
    Le fichier est intact. Il ajoute { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } et { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    }.
restore-adds-players =
    { $players ->
        [one] Il ajoute aussi { $players } joueur.
       *[other] Il ajoute aussi { $players } joueurs.
    }
restore-no-room-players =
    { $players ->
        [one] Sauvegarde restaurée, sauf { $players } joueur : un appareil en accepte { $most }. Retire des joueurs, puis restaure de nouveau.
       *[other] Sauvegarde restaurée, sauf { $players } joueurs : un appareil en accepte { $most }. Retire des joueurs, puis restaure de nouveau.
    }
restore-now = Restaurer
restore-done = La sauvegarde a été restaurée.
restore-no-room =
    Sauvegarde restaurée, sauf { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    } : l’application en garde { $most } à la fois. Termines-en quelques-unes, puis restaure de nouveau.
restore-not-saved = La sauvegarde n’a pas pu être entièrement enregistrée sur cet appareil. Garde le fichier et réessaie.
restore-refused = { $cause } Rien n’a été modifié.
