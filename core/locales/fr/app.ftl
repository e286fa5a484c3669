## The app as a whole

app-name = Tour de Hanoï
app-back = Retour
app-cancel = Annuler
app-dismiss = Fermer
app-effect-failed = L’opération a échoué. Message du système : { $cause }
app-save-resumed = Le système a relancé l’application pendant le choix de l’emplacement. Le fichier a bien été enregistré.
app-save-lost = Le système a relancé l’application pendant le choix de l’emplacement, et le fichier n’a pas été enregistré. Il faut l’enregistrer de nouveau.
app-delete = Supprimer
app-labelled = { $label } : { $value }
app-job-panicked = Une erreur de l’application a interrompu l’opération. Rien de ce qui était enregistré n’a été perdu.
export-save = Enregistrer
export-share = Partager
export-writing = Écriture…
export-failed = Impossible d’écrire le fichier : { $cause }.
export-print = Imprimer
paper-size = Papier
paper-letter = Lettre US
paper-saved = Le PDF a été enregistré.
paper-code = Code dans l’appli
paper-page = Page { $page } sur { $pages }
tab-play = Jouer
tab-puzzles = Défis
tab-solve = Résoudre
tab-solver = Solution
tab-calculator = Calcul
tab-check = Vérifier
tab-learn = Apprendre
tab-more = Plus
more-settings = Son, thème et langue
more-about = Version, confidentialité et licences

## Trouble with files

store-write-failed = Impossible d’enregistrer : { $cause }. Les dernières modifications seront perdues si l’application se ferme avant d’y parvenir.
store-read-failed = Impossible de lire « { $file } » : { $cause }. Le fichier a été laissé tel quel.
store-damaged = Le fichier enregistré « { $file } » est endommagé à la ligne { $line }. Il a été mis de côté, sans être supprimé.
store-newer = « { $file } » a été enregistré par une version plus récente de l’application. Il est intact et pourra être rouvert après une mise à jour.
cause-full = il n’y a plus d’espace libre
cause-denied = l’accès a été refusé
cause-missing = le fichier ou son dossier n’existe pas
cause-other = le système a indiqué « { $words } »

## Settings

settings-title = Réglages
settings-sound = Son
settings-haptics = Vibrations
settings-clock = Afficher le chrono
settings-disk-numbers = Numéros sur les disques
settings-stray = Signaler les coups inutiles
settings-stray-detail = Un message discret quand un coup s’écarte du plus court chemin. Chaque message compte comme un indice.
settings-discovery = Mode découverte
settings-discovery-detail = Cache le minimum, pour que tu le trouves toi-même.
settings-theme = Thème
settings-system = Système
settings-light = Clair
settings-dark = Sombre
settings-language = Langue
settings-system-language = Celle de l’appareil

## About

about-title = À propos
about-version = Version { $version }
about-licence = Logiciel libre, sous licence MIT ou licence Apache 2.0, au choix.
about-notices = Réalisée avec
about-and-others =
    { $first } et { $others } { $others ->
        [one] autre
       *[other] autres
    }
about-privacy-title = Confidentialité
about-privacy = L’application n’a ni publicité, ni comptes, ni mesure d’audience, et n’utilise jamais le réseau. Les parties, les records et les réglages restent sur cet appareil, et dans sa sauvegarde système si elle est activée.
about-privacy-assessment = Les passations d’évaluation sont exclues de toute sauvegarde. Elles ne quittent l’appareil que si un examinateur les exporte.
about-privacy-site = Le site n’a ni publicité, ni comptes, ni cookies, ni mesure d’audience. Les parties, les records et les réglages restent dans ce navigateur. Comme tout hébergeur, le nôtre voit l’adresse réseau de l’appareil au chargement des fichiers, mais jamais un code ni une partie.
privacy-title = Politique de confidentialité

## Shared by several screens

band-warm-up = Échauffement
band-easy = Facile
band-medium = Moyen
band-hard = Difficile
band-expert = Expert
band-legend = Légende
band-beyond = Au-delà du plateau
board-goal = Objectif
stars-earned =
    { $earned ->
        [one] { $earned } étoile sur 3
       *[other] { $earned } étoiles sur 3
    }
speed-label = Vitesse
speed-value =
    { $rate ->
        [one] { $rate } coup/s
       *[other] { $rate } coups/s
    }
picture-title = Image du plateau
picture-edit = Ouvrir dans un éditeur

## A board, as a screen reader says it

spoken-disks =
    { $count ->
        [0] vide
        [1] disque { $disks }
       *[other] disques { $disks }, de bas en haut
    }
spoken-peg = Tige { $peg } : { $holds }
spoken-goal-peg = Tige { $peg }, l’objectif : { $holds }
spoken-peg-with-goal = Tige { $peg } : { $holds }. Dans l’objectif : { $wanted }
spoken-action-pick = Prendre le disque { $disk }
spoken-action-drop = Poser le disque { $disk } sur { $peg }
spoken-action-put-back = Reposer le disque { $disk }
spoken-picked = Disque { $disk } en main, pris sur { $peg }.
spoken-put-back = Le disque { $disk } est reposé sur { $peg }.
spoken-moved = Disque { $disk } de { $from } vers { $to }.

## The rules

rules-title = Règles
rules-classic = Classique
rules-cyclic = Cyclique
rules-row = Linéaire
rules-four-pegs = Quatre tiges
rules-empty-peg = Il n’y a pas de disque sur { $peg }.
rules-same-peg = Le disque est déjà sur { $peg }.
rules-larger-on-smaller = Le disque { $disk } est trop grand pour aller sur le disque { $onto }.
rules-forbidden = Ces règles interdisent d’aller de { $from } vers { $to }.

## Dates

date-weekday =
    { $day ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[other] Dimanche
    }
date-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[other] décembre
    }
date-day-month =
    { $day ->
        [1] 1er { $month }
       *[other] { $day } { $month }
    }
date-with-year = { $date } { $year }
