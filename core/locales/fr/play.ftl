## The game's screen

play-task-tower = Amène la tour sur { $peg }
play-task-gather = Construis la tour sur { $peg }
play-task-picture = Reproduis l’image
play-size =
    { $disks ->
        [one] { $disks } disque
       *[other] { $disks } disques
    }
play-fewer = Un disque de moins
play-more = Un disque de plus
play-level = Niveau { $level }
play-restart = Recommencer
play-menu = Plus d’options
play-moves = Coups
play-minimum = Minimum
play-time = Temps
play-undo = Annuler
play-redo = Rétablir
play-hint = Indice
play-step = Coup suivant
play-auto = Résous pour moi
play-pause = Pause
play-paused = En pause
play-resume = Continuer
play-to-puzzles = Tous les défis
tutorial-skip = Passer
play-recent = Derniers coups
play-from-to = de { $from } vers { $to }

## Messages over the board

play-rule-cyclic = Les disques tournent dans un seul sens : de A vers B, de B vers C, de C vers A.
play-rule-row = Un disque ne peut aller que sur une tige voisine.
play-undo-brings-back = « Annuler » fait revenir ta dernière partie.
play-strayed = Ce coup s’écarte du plus court chemin.
play-wrong-peg = Une tour entière, bravo ! Maintenant, amène-la au drapeau, sur { $peg }.
play-already-solved = Ce défi est déjà résolu.
play-no-history = Il n’y a aucun coup à annuler ou à rétablir.
play-too-long = Cette partie est trop longue pour enregistrer d’autres coups. Recommence-la pour continuer à jouer.

## Hints. $need is hint-must-reach, hint-detour or hint-via.

hint-must-reach = Le disque { $disk } doit aller sur { $peg }
hint-detour = Le disque { $disk } doit aller sur { $goal }, et ici c’est plus court en passant par { $via }
hint-via = Le disque { $disk } doit aller sur { $goal } en passant par { $via }
hint-gather =
    { $smaller ->
        [1] { $need }, donc le disque 1 doit attendre sur { $peg }.
       *[other] { $need }, donc les { $smaller } plus petits doivent se rassembler sur { $peg }.
    }
hint-spread = { $need }, donc les { $smaller } plus petits doivent attendre sur { $one } et { $other }.
hint-way-clear = { $need }. La voie est libre.
hint-first = { $reason } C’est au disque { $disk } de bouger.
hint-move = Joue de { $from } vers { $to }
hint-spoken = Déplace le disque { $disk } de { $from } vers { $to }.

## A win

win-title = Résolu !
win-title-perfect = Un sans-faute !
win-title-record = Nouveau record !
win-title-solved-for-you = Résolu pour toi
win-minimum =
    { $moves ->
        [one] { $moves } coup, le minimum
       *[other] { $moves } coups, le minimum
    }
win-over = { $moves } coups (minimum : { $minimum })
win-helped = Avec de l’aide
win-helped-discovery = Avec de l’aide : cette partie ne compte pas dans ton tableau
win-can-be-fewer = On peut faire moins de coups
win-none-fewer = Personne ne peut faire moins de coups
win-hinted =
    { $hints ->
        [one] Avec { $hints } indice
       *[other] Avec { $hints } indices
    }
win-no-stars = À toi de jouer pour gagner les étoiles
win-fewer =
    { $moves ->
        [one] { $moves } coup de moins que ton record
       *[other] { $moves } coups de moins que ton record
    }
win-faster = { $seconds } s de moins que ton record
win-slower = { $seconds } s de plus que ton record
win-own-try = Essayer moi-même
share-invitation = À toi de jouer, avec le code { $code } ou sur { $link }
share-moves-and-minimum = Coups / minimum
share-streak = Jours de suite
win-repeated = Seule la première victoire d’une partie compte
win-next-size =
    { $disks ->
        [one] Jouer avec { $disks } disque
       *[other] Jouer avec { $disks } disques
    }

## The game in a terminal

terminal-keys-play = 1 2 3 ou A B C : prendre, poser · U annuler · R rétablir · H indice · S suivant
terminal-keys-game = P résous pour moi, ou pause · N recommencer · + − disques · Q quitter
terminal-unplayable = Une partie se joue avec 1 à { $most } disques.
terminal-no-folder = Il n’y a pas de dossier pour enregistrer les parties. En indiquer un dans HANOI_DATA_DIR.
terminal-busy = Une autre partie utilise déjà { $folder }. La quitter, ou indiquer un autre dossier dans HANOI_DATA_DIR.
terminal-bad-folder = Impossible d’enregistrer les parties dans { $folder } : { $cause }. Indiquer un autre dossier dans HANOI_DATA_DIR.
cli-play = Jouer dans le terminal, en reprenant la partie enregistrée (par défaut)
cli-play-disks = Jouer avec une tour de 1 à 15 disques
