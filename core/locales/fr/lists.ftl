# The checker must be able to read this sentence back.
list-move = Déplacer le disque { $disk } de { $from } vers { $to }

## The verdict on a list

list-shortest =
    { $moves ->
        [one] Liste valide : défi résolu en { $moves } coup, le minimum.
       *[other] Liste valide : défi résolu en { $moves } coups, le minimum.
    }
list-solved = Liste valide : défi résolu en { $moves } coups, soit { $excess } de plus que le minimum de { $minimum }.
list-unfinished =
    { $moves ->
        [0] Non résolu : la liste ne contient aucun coup.
        [1] Non résolu : la liste s’arrête après 1 coup valide.
       *[other] Non résolu : la liste s’arrête après { $moves } coups valides.
    }
list-illegal = Liste non valide : le coup { $number }, à la ligne { $line } (« { $excerpt } »), enfreint les règles.
list-not-on-top = Le disque du dessus sur { $peg } est le disque { $top }, et non le disque { $named }.
list-position-before = La position avant ce coup est { $position }.
list-position-after = La liste s’arrête à la position { $position }.
list-remaining =
    { $moves ->
        [one] L’objectif est à { $moves } coup.
       *[other] L’objectif est à { $moves } coups.
    }
list-other-peg =
    { $excess ->
        [0] Liste valide, mais objectif manqué : la tour arrive sur { $peg } en un minimum de coups.
       *[other] Liste valide, mais objectif manqué : la tour arrive sur { $peg } en { $moves } coups, soit { $excess } de plus que le minimum.
    }
list-other-size =
    { $disks ->
        [1] La liste résout une tour de 1 disque, et non de { $asked }.
       *[other] La liste résout une tour de { $disks } disques, et non de { $asked } : { $moves } coups, vers { $peg }.
    }
list-run = Exécution { $number }, à partir de la ligne { $line }. { $verdict }
list-tower-on = La tour arrive sur { $peg }.
list-tower-on-named = La tour arrive sur « { $name } » ({ $peg }).
list-wrong-total =
    Le total de la ligne { $line } est faux : il indique { $total }, alors que la liste compte { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
list-misnumbered = La numérotation est incorrecte à la ligne { $line } (« { $excerpt } »), qui est le coup { $number }.
list-read = La ligne { $line } (« { $excerpt } ») a été lue comme un coup de { $from } vers { $to }.
list-read-disk = La ligne { $line } (« { $excerpt } ») a été lue ainsi : disque { $disk } de { $from } vers { $to }.
list-peg-name = { $peg } correspond à « { $name } »
list-disks-from-zero = Les disques sont numérotés à partir de 0.
list-disks-from-largest = Les disques sont numérotés à partir du plus grand.
list-skipped = La ligne { $line } (« { $excerpt } ») n’a pas été comptée comme un coup.
list-skipped-more =
    { $lines ->
        [1] Une autre ligne non plus.
       *[other] { $lines } autres lignes non plus.
    }

## Why a list cannot be read

list-unreadable = La ligne { $line } (« { $excerpt } ») ne peut pas être lue comme un coup. Écris un coup avec deux tiges, par exemple « A C », ou commence un commentaire par #.
list-ambiguous = La ligne { $line } (« { $excerpt } ») peut se lire de deux façons. Écris un coup par ligne, par exemple « A -> C », ou supprime la ligne si ce n’est pas un coup.
list-peg-number = La ligne { $line } (« { $excerpt } ») contient un nombre qui n’est pas une tige. Numérote les tiges 1, 2, 3 ou 0, 1, 2.
list-line-too-long = La ligne { $line } dépasse { $megabytes } Mo. Écris un coup par ligne.
list-not-text = La ligne { $line } n’est pas du texte brut. Enregistre la liste dans un fichier texte ou CSV.
list-no-move-in-sight = La vérification s’est arrêtée à la ligne { $line }, après plus de { $megabytes } Mo de texte sans aucun coup.
list-too-many-moves = La vérification s’est arrêtée à la ligne { $line } : le nombre de coups en excès dépasse { $excess }. Le programme qui l’a écrite tourne peut-être en boucle.
list-new-run = La ligne { $line } (« { $excerpt } ») est soit le début d’une autre exécution, soit une erreur. Vérifie chaque exécution séparément.
list-unexplained = La ligne { $line } (« { $excerpt } ») contient un nombre qui ne désigne ni le coup, ni le disque, ni une tige. Retire-le de la liste.
list-no-order = Les tiges de la ligne { $line } (« { $excerpt } ») n’ont pas d’ordre évident, or ce défi en exige un. Appelle-les A, B et C.
list-too-many-runs = La vérification s’est arrêtée à la ligne { $line } : la liste contient plus de { $runs } exécutions.
list-no-moves = Aucun coup n’a été trouvé dans ce texte, qui commence à la ligne { $line } (« { $excerpt } »). Écris un coup par ligne, par exemple « A C ».

## A class's lists

list-class-summary = Résolu : { $solved } sur { $lists }
list-mark-solved = Résolu
list-mark-other-peg = Résolu vers { $peg }
list-mark-other-size =
    { $disks ->
        [one] Résolu pour { $disks } disque
       *[other] Résolu pour { $disks } disques
    }
list-mark-unfinished = Non résolu
list-mark-illegal = Non valide
list-mark-unreadable = Illisible
list-mark-wrong-total = { $verdict }, total faux
list-zip-too-large = Une fois décompressé, ce zip dépasse { $megabytes } Mo. Il faut le diviser en plusieurs.
list-zip-too-full = Ce zip contient plus de { $files } fichiers et dossiers. Il faut le diviser en plusieurs.
list-zip-empty = Ce zip ne contient aucun fichier.
list-zip-unreadable = Ce zip est endommagé, protégé par un mot de passe ou compressé de façon inhabituelle. Il faut le refaire, sans mot de passe.
