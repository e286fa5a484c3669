## Help for the `hanoi` command

cli-about = La tour de Hanoï dans un terminal : jeu, solveur exact, vérificateur et calculateur
cli-usage = Utilisation
cli-commands = Commandes
cli-arguments = Arguments
cli-options = Options
cli-help = Afficher cette aide
cli-version = Afficher la version
cli-lang = en, de, es, fr, pl, pt-BR ou pt-PT (par défaut : la langue du système)
cli-start = Un nombre de disques, pour une tour sur A, ou la tige de chaque disque, du plus grand au plus petit, comme ABB
cli-to = Une position, ou une seule tige pour y placer la tour (par défaut : une tour sur la dernière tige)
cli-rules = classic, cyclic (uniquement de A vers B, de B vers C, de C vers A) ou row (uniquement entre tiges voisines)
cli-pegs = 3, ou 4 avec les règles classiques
cli-solve = Lister les coups d’une solution optimale
cli-solve-count = N’afficher que le nombre de coups
cli-solve-skip = Omettre les K premiers coups
cli-solve-take = S’arrêter après M coups
cli-solve-format = text (par défaut), short, csv ou json
cli-at = Afficher la position après K coups d’une solution optimale
cli-at-moves = Le nombre de coups joués
cli-verify = Vérifier une liste de coups : code de sortie 0 si elle résout le défi, 1 sinon, 2 si elle est illisible
cli-verify-file = Des listes, des dossiers de listes ou des fichiers zip (par défaut : l’entrée standard)
cli-verify-json = Afficher chaque verdict sur une ligne de JSON
cli-verify-csv = Afficher une ligne par liste, en CSV pour un carnet de notes
cli-verify-to = Une position, une seule tige pour y placer la tour, ou « any » pour une tour sur toute autre tige (par défaut : une tour sur la dernière tige)

## Messages

cli-progress =
    { $done ->
        [one] { $done } coup sur { $total }
       *[other] { $done } coups sur { $total }
    }
cli-type-moves = Saisir un coup par ligne, par exemple « A C ». Terminer par Ctrl+D (sous Windows, Ctrl+Z puis Entrée).
cli-four-pegs-classic = Avec quatre tiges, seules les règles classiques sont possibles.
cli-past-the-end = K vaut au plus { $moves }, la longueur de cette solution.
cli-cannot-read = Impossible de lire { $file } : { $cause }
cli-cannot-write = Impossible d’écrire la sortie : { $cause }
cli-standard-input = l’entrée standard
cli-is-a-folder = c’est un dossier
cli-no-files = Ce dossier ne contient aucun fichier à vérifier.
cli-try-any = Pour accepter une tour sur toute autre tige, ajouter --to any.
cli-column-file = Fichier
cli-column-verdict = Verdict
cli-column-moves = Coups
cli-column-excess = Excès
cli-column-bad-move = 1er coup interdit
cli-missing-argument = Il manque : { $argument }.
cli-unknown-argument = « { $argument } » n’était pas attendu ici.
cli-bad-value = « { $value } » n’est pas une valeur valide pour { $argument }.
cli-argument-too-long = Un argument ne peut pas dépasser { $bytes } octets.
cli-keys-too-long = Une ligne de touches ne peut pas dépasser { $megabytes } Mo. Envoyer un coup par ligne.
cli-unsaved = Les dernières modifications de la partie n’ont pas pu être enregistrées et sont perdues.
cli-see-help = Pour en savoir plus, utiliser --help.
