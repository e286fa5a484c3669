## The examiner's first page

assess-title = Évaluation
more-assessment = Mesurer la planification, pour les psychologues et les chercheurs
assess-results = Résultats
assess-results-detail = Consulter, exporter et supprimer les passations
assess-new = Nouvelle passation
assess-protocol-towers = Tours répétées
assess-protocol-graded-a = Série progressive, forme A
assess-protocol-graded-b = Série progressive, forme B
assess-protocol-memory = De mémoire
assess-summary-towers = Cinq essais à 3 disques, puis cinq à 4 disques
assess-summary-graded-a = 14 essais de 2 à 15 coups ; la moitié des objectifs sont des tours, les autres occupent les trois tiges
assess-summary-graded-b = La forme A après rotation des tiges, pour une seconde passation
assess-summary-memory = 8 essais dont l’objectif est masqué après 5 secondes
assess-summary-own =
    { $trials ->
        [one] { $trials } essai
       *[other] { $trials } essais
    }
assess-own = Vos protocoles
assess-own-help = Une feuille de calcul avec une ligne par essai, au format .xlsx ou CSV. Le modèle contient tous les paramètres, avec des exemples.
assess-import = Importer un protocole
assess-import-unreadable = Impossible de lire ce fichier : { $cause }.
assess-import-full = L’application conserve jusqu’à { $most } protocoles personnels. Retirez-en un d’abord.
assess-caution = L’application fournit des mesures brutes, sans normes ni diagnostic. Les passations restent sur cet appareil, hors de toute sauvegarde, et désinstaller l’application les efface.

## Starting a sitting

assess-code = Code du participant
assess-code-help = Un code et non un nom, par exemple P007.
assess-code-missing = Saisissez d’abord un code.
assess-code-long = Un code compte au plus { $most } caractères.
assess-code-retest = Retest : il existe déjà une passation de { $code } sur cet appareil.
assess-code-prefixed = Il sera enregistré sous la forme { $code }, pour qu’aucun tableur ne le modifie.
assess-needs-lock = Pour commencer une passation, activez d’abord le verrouillage de l’écran dans les réglages de l’appareil : c’est lui qui protège la confidentialité des résultats. Une simulation n’enregistre rien et peut s’en passer.
assess-try-it = Simuler
assess-random = aléatoire
assess-pass-minimum = minimum
assess-random-order = Dans chaque bloc, les essais sont présentés en ordre aléatoire.
assess-fixed-seed = Toutes les passations utilisent la graine { $seed }.
assess-own-instructions = Ce protocole a ses propres consignes.
assess-own-practice =
    { $rows ->
        [0] Ce protocole n’a pas d’entraînement.
        [1] Ce protocole a son propre problème d’entraînement.
       *[other] Ce protocole a ses { $rows } propres problèmes d’entraînement.
    }
assess-hand-over = Commencez, puis remettez l’appareil au participant. Pour faire une pause ou quitter, appuyez deux secondes sur le cadenas, dans le coin supérieur.
assess-start = Commencer la passation
assess-unwritable = La passation n’a pas commencé, faute de place pour l’enregistrer. Libérez de l’espace, puis réessayez.
assess-stop-title = Critère d’arrêt
assess-stop-rule =
    { $failures ->
        [0] Tous les essais sont présentés, quel que soit le nombre d’échecs.
        [1] La passation s’arrête au premier échec.
       *[other] La passation s’arrête après { $failures } échecs consécutifs.
    }
assess-stop-value =
    { $failures ->
        [0] Aucun
        [1] 1 échec
       *[other] { $failures } échecs
    }
assess-stop-sooner = Moins d’échecs
assess-stop-later = Plus d’échecs
assess-trials = Essais
assess-notation = Une position s’écrit avec une lettre par disque, du plus grand au plus petit : dans ABB, le disque 3 est sur la tige A et les autres sur B.
assess-remove = Retirer ce protocole
assess-remove-question = Retirer ce protocole ?
assess-remove-detail = Les passations qui l’ont utilisé sont conservées.
assess-remove-confirm = Retirer

## What the participant reads

sitting-instructions = Consignes
sitting-task = Déplacez les disques pour les disposer comme sur l’image « Objectif ».
sitting-rule-one = Déplacez un seul disque à la fois, toujours celui du dessus. Faites-le glisser, ou touchez sa tige puis celle où il doit aller.
sitting-rule-size = Un disque ne doit jamais être posé sur un disque plus petit.
sitting-plan = Faites le moins de coups possible. Chaque déplacement compte pour un coup.
sitting-violations = Poser un disque sur un plus petit compte pour un coup, même si le disque revient à sa place.
sitting-repeats = Certains problèmes reviennent plusieurs fois.
sitting-memory = Quand l’objectif s’affiche seul, regardez-le bien : il va disparaître, et vous devrez le reproduire de mémoire.
sitting-limits = Un problème peut s’arrêter si vous faites trop de coups ou si vous mettez trop de temps.
sitting-undo = Quand le bouton « Annuler » est présent, il annule votre dernier coup. Cela compte aussi pour un coup.
sitting-hint = Quand le bouton « Indice » est présent, il joue le coup suivant à votre place.
sitting-practise = Commencer l’entraînement
sitting-solved = Terminé
sitting-move-limit = Il ne reste plus de coups
sitting-time-limit = Le temps est écoulé
sitting-skipped = Passons à la suite
sitting-next-first = C’était l’entraînement. Passons maintenant aux problèmes.
sitting-next-trial = Voici un autre problème.
sitting-next-attempt = Reprenez le même problème, depuis le début.
sitting-next-once-more = Maintenant, résolvez encore une fois le même problème.
sitting-next-fewer = Reprenez le même problème, en faisant moins de coups.
sitting-next-practice = Voici un autre problème d’entraînement.
sitting-progress = Problème
sitting-call-examiner = Un instant
sitting-call-examiner-detail = Veuillez appeler l’examinateur.
sitting-practice-failed = Pour l’examinateur : l’entraînement n’a pas été résolu. Appuyez deux secondes sur le cadenas.
sitting-next-memory = Retenez bien l’objectif : il va disparaître.
sitting-ready = Allons-y
sitting-paused = En pause
sitting-paused-detail = Les disques sont là où vous les avez laissés.
sitting-cannot-record = Veuillez appeler l’examinateur. L’appareil ne peut pas enregistrer les réponses ; il est peut-être plein.
sitting-continue = Continuer
sitting-thanks = Merci
sitting-thanks-detail = C’est terminé. Vous pouvez rendre l’appareil.
sitting-spoken-goal = L’objectif. { $pegs }.
sitting-examiner = Pour l’examinateur
sitting-examiner-open = Mettre en pause et afficher les options de l’examinateur
sitting-examiner-detail = La passation est en pause. Ce qui a déjà été fait est conservé.
sitting-skip = Sauter cet essai
sitting-practice-again = Refaire l’entraînement
sitting-start-trials = Commencer les essais
sitting-leave = Arrêter la passation

## Results

assess-credential = Les résultats d’évaluation sont confidentiels
assess-locked = Les résultats se verrouillent quand vous quittez cet écran, et après cinq minutes d’inactivité.
assess-unlock = Déverrouiller
assess-reading = Lecture des passations
assess-none = Il n’y a aucune passation sur cet appareil.
assess-unreadable =
    { $files ->
        [one] Une passation est endommagée ou provient d’une version plus récente de l’application. Son fichier est conservé, mais elle n’est ni affichée ni exportée.
       *[other] { $files } passations sont endommagées ou proviennent d’une version plus récente de l’application. Leurs fichiers sont conservés, mais elles ne sont ni affichées ni exportées.
    }
assess-all-exported = Toutes les passations ont été exportées.
assess-some-not-exported =
    { $sittings ->
        [one] Une passation n’a pas été exportée. Désinstaller l’application l’effacerait.
       *[other] { $sittings } passations n’ont pas été exportées. Désinstaller l’application les effacerait.
    }
assess-this-not-exported = Pas encore exportée. Désinstaller l’application l’effacerait.
assess-not-exported = Non exportée
assess-search = Chercher un code de participant
assess-search-none = Aucune passation ne porte ce code.
assess-day = { $day }/{ $month }/{ $year }
assess-results-open = Cet appareil n’a pas de verrouillage d’écran : n’importe qui peut ouvrir ces résultats. Activez-le dans les réglages de l’appareil.
assess-sittings = { $sittings } passations. La dernière :
assess-visit = Passation { $visit }
assess-side-by-side = Comparaison
assess-earlier = Passation antérieure
assess-later = Passation ultérieure
assess-measure = Mesure
assess-change = Écart
assess-protocols-differ = Les protocoles diffèrent : « { $one } » et « { $other } ».
assess-try-out = Simulation
assess-try-out-not-kept = Rien de cette simulation n’est enregistré.
assess-presented =
    { $presented ->
        [one] { $presented } essai présenté sur { $planned }
       *[other] { $presented } essais présentés sur { $planned }
    }
assess-solved-of =
    { $solved ->
        [one] { $solved } résolu sur { $planned }
       *[other] { $solved } résolus sur { $planned }
    }
assess-sitting-id = Dans les exports, cette passation porte l’identifiant { $id }.
assess-ending-completed = Menée à terme
assess-ending-stop-rule =
    { $failures ->
        [1] Arrêtée au premier échec
       *[other] Arrêtée après { $failures } échecs consécutifs
    }
assess-ending-left = Arrêtée par l’examinateur
assess-ending-none = Fin non enregistrée
assess-unsaved = La fin de la dernière passation n’est pas encore enregistrée et sera perdue si l’application se ferme. Libérez de l’espace et enregistrez de nouveau, ou exportez cette passation depuis sa page.
assess-save-again = Enregistrer de nouveau
assess-stat-solved = Résolus
assess-stat-excess = Coups en excès
assess-stat-time = Temps total
assess-stat-passed = Réussis
assess-stat-in-minimum = Sans excès
assess-stat-away = Reculs
assess-stat-first-touch = Premier contact
assess-out-of = { $part } sur { $whole }
assess-seconds = { $seconds } s
assess-in-attempts =
    { $attempts ->
        [one] sur { $attempts } tentative
       *[other] sur { $attempts } tentatives
    }
assess-in-solved =
    { $attempts ->
        [one] sur { $attempts } solution
       *[other] sur { $attempts } solutions
    }
assess-median-of = médiane (n = { $attempts })
assess-practice-none = Aucun
assess-practice-solved =
    { $attempts ->
        [one] Résolu
       *[other] Résolu en { $attempts } tentatives
    }
assess-practice-failed =
    { $attempts ->
        [one] Non résolu
       *[other] Non résolu après { $attempts } tentatives
    }
assess-practice-skipped = Écourté par l’examinateur
assess-clock = Temps
assess-yes = oui
assess-practice = Entraînement
assess-trial = Essai { $number }
assess-attempt = { $trial }, tentative { $number }
assess-column-trial = Essai
assess-column-start = Départ
assess-column-goal = Objectif
assess-column-minimum = Minimum
assess-column-move-limit = Limite de coups
assess-column-time-limit = Limite de temps (s)
assess-column-attempts = Tentatives
assess-column-preview = Exposition (s)
assess-column-show-moves = Coups affichés
assess-column-show-clock = Chrono affiché
assess-column-show-minimum = Minimum affiché
assess-column-show-progress = Progression affichée
assess-column-hide-numbers = Sans numéros
assess-column-one-colour = Couleur unique
assess-column-item = Item
assess-column-block = Bloc
assess-column-pass = Critère de réussite
assess-column-in-a-row = Fois de suite
assess-column-stop-exempt = Hors critère d’arrêt
assess-column-points = Points
assess-column-points-by-moves = Points selon les coups
assess-column-points-by-attempt = Points selon la tentative
assess-column-count-violations = Violations comptées comme coups
assess-column-random-order = Ordre aléatoire
assess-column-seed = Graine
assess-column-instructions = Consignes
assess-column-away = Reculs
assess-column-first-touch = 1er contact (s)
assess-column-passed = Réussi
assess-column-outcome = Issue
assess-column-moves = Coups
assess-column-excess = Excès
assess-column-first-move = Latence initiale (s)
assess-column-total = Total (s)
assess-column-violations = Violations
assess-column-misses = Hors tige
assess-column-undos = Annulés
assess-column-hints = Indices
assess-column-time = Temps (s)
assess-column-event = Événement
assess-outcome-solved = Résolu
assess-outcome-move-limit = Coups épuisés
assess-outcome-time-limit = Temps écoulé
assess-outcome-skipped = Sauté
assess-outcome-left = Inachevé
assess-interrupted-note = { "*" } Interrompu. Ses temps ne comprennent pas la pause.
assess-table-note = Un recul est un coup qui éloigne de l’objectif. Une violation consiste à poser un disque sur un plus petit.
assess-violations-note = Dans ce protocole, chaque violation compte pour un coup.
assess-attempts-note = Une lettre signale une nouvelle tentative, comme dans 3b.
assess-aids-note = Chaque annulation et chaque indice comptent aussi pour un coup.
assess-chart-moves = Coups par essai
assess-chart-times = Secondes par essai
assess-chart-spoken = Graphique : { $title }. Ses valeurs figurent dans le tableau des essais.
assess-chart-unsolved = Non résolu

## Replay

assess-replays = Relecture
assess-replay-time = { $now } sur { $all } s
assess-replay-play = Lecture
assess-replay-pause = Pause
assess-replay-back = Événement précédent
assess-replay-forward = Événement suivant
assess-event-shown = Affichage du plateau
assess-event-pick = Prend le disque { $disk } sur { $peg }
assess-event-put-back = Repose le disque { $disk }
assess-event-move = Déplace le disque { $disk } de { $from } vers { $to }
assess-event-undo = Annulation : disque { $disk } de { $from } vers { $to }
assess-event-hint = Indice : disque { $disk } de { $from } vers { $to }
assess-event-violation = Violation : disque { $disk } sur { $to }
assess-event-miss = Hors tige : disque { $disk } lâché à côté
assess-event-interrupted = Interruption

## Export and deletion

assess-export-one = Exporter cette passation
assess-export-all =
    { $sittings ->
        [one] Exporter { $sittings } passation
       *[other] Exporter les { $sittings } passations
    }
assess-export-separator = Séparateur
assess-export-commas = Virgule
assess-export-semicolons = Point-virgule
assess-export-help = Trois fichiers : trials.csv, events.csv et sittings.csv. La virgule convient à R, à pandas et aux tableurs en anglais ; le point-virgule, aux tableurs en français.
assess-export-practice = Inclure l’entraînement (essai 0)
assess-export-done = Export terminé. Vérifiez que les trois fichiers sont bien arrivés avant de supprimer quoi que ce soit.
assess-export-unreadable = Rien n’a été exporté, car une passation est devenue illisible. Fermez les résultats, puis rouvrez-les.
assess-delete = Supprimer cette passation
assess-delete-question = Supprimer cette passation ?
assess-delete-detail = Cette action est irréversible. Les fichiers déjà exportés ne sont pas concernés.
assess-delete-detail-only-copy = Elle n’a pas été exportée : c’est le seul exemplaire. Cette action est irréversible.
assess-delete-all = Supprimer toutes les passations
assess-delete-all-question = Supprimer toutes les passations ?
assess-delete-all-detail =
    { $sittings ->
        [0] Toutes ont été exportées.
        [1] Une passation n’a pas été exportée.
       *[other] { $sittings } passations n’ont pas été exportées.
    } Cette action est irréversible.

## What is wrong with a protocol file

sheet-place = Ligne { $row }, colonne { $column }
sheet-too-large = Le fichier dépasse { $most } Mo, ce qui est trop pour un protocole.
sheet-no-header = Aucune ligne ne contient les titres de colonnes « Départ » et « Objectif ». Le fichier doit être au format .xlsx ou CSV.
sheet-no-trials = Il n’y a aucun essai sous les titres de colonnes.
sheet-too-many = Un protocole compte au plus { $most } essais.
sheet-open-quote = La ligne { $row } ouvre un guillemet qui n’est jamais fermé.
sheet-repeated = { $place } : il existe déjà une colonne pour { $name }.
sheet-misnamed = { $place } : « { $title } » n’est pas un titre connu. Vouliez-vous dire { $name } ?
sheet-untitled = { $place } : cette valeur n’a pas de titre. S’il s’agit d’une partie d’un nombre à virgule, écrivez ce nombre avec un point.
sheet-empty = la cellule est vide.
sheet-not-a-position = « { $value } » n’est pas une position. Écrivez A, B ou C pour chaque disque, du plus grand au plus petit, comme dans ABB.
sheet-too-many-disks = « { $value } » compte plus de { $most } disques.
sheet-other-size = « { $value } » doit compter autant de disques que le départ, qui en a { $disks }.
sheet-already-solved = « { $value } » est identique au départ.
sheet-not-whole = « { $value } » n’est pas un entier compris entre { $least } et { $most }.
sheet-not-seconds = « { $value } » n’est pas un nombre de secondes inférieur ou égal à { $most }.
sheet-ambiguous = dans « { $value } », le séparateur peut marquer les décimales ou les milliers. Écrivez ce nombre sans séparateur de milliers, avec deux décimales au plus.
sheet-below-minimum = « { $value } » ne suffit pas : cet essai demande au moins { $minimum } coups.
sheet-not-a-flag = remplacez « { $value } » par 1 pour oui ou 0 pour non.
sheet-differs = « { $value } » contredit une autre valeur du même paramètre.
sheet-not-digits = « { $value } » n’est pas écrit avec les chiffres de 1 à 3, contrairement aux objectifs de ce fichier.
sheet-random-unsized = un problème aléatoire demande une valeur dans « Minimum » et un nombre allant jusqu’à { $most } dans « Disques ».
sheet-no-such-problem = aucun problème de ce type n’a pour minimum « { $value } ».
sheet-not-its-own = « { $value } » ne correspond pas à ces positions, qui donnent { $right }. Une position commence par le plus grand disque.
sheet-not-a-pass-rule = « { $value } » n’est pas un critère de réussite. Écrivez « résolu », « minimum » ou « 2 fois de suite ».
sheet-not-points = « { $value } » n’est pas un barème. Écrivez chaque seuil avec ses points, par ordre croissant, comme dans 7=3 9=2.
sheet-too-long = « { $value } » dépasse { $most } caractères.
sheet-not-a-workbook = Le fichier est endommagé, trop volumineux, ou n’est pas un classeur .xlsx. Enregistrez-le au format .xlsx ou CSV.
sheet-too-many-labels = Un protocole compte au plus { $most } colonnes personnelles.

## The `hanoi protocol` command

cli-protocol = Vérifier un protocole d’évaluation et lister chaque essai avec son minimum
cli-protocol-file = Un fichier .xlsx ou CSV avec une ligne par essai et les colonnes start et goal
assess-unknown = Ces titres ne sont pas des paramètres, et l’application demandera à quoi chacun correspond : { $titles }

## A title that the app does not know

import-question = À quoi correspond « { $title } » ?
import-samples = Contenu : { $samples }
import-label = Une étiquette personnelle
import-label-detail = Elle ne change rien à la passation et figure dans l’export.
import-remark = Une remarque personnelle
import-remark-detail = Elle ne change rien à la passation.
import-setting = Ou l’un de ces paramètres

## The template of a protocol

template-title = Modèle
template-name = protocole
template-how = Un protocole avec tous les paramètres et quelques essais en exemple. Ouvrez-le dans un tableur, saisissez vos propres lignes, puis importez-le.
template-saved = Le modèle a été enregistré.
template-help =
    Chaque ligne sous les titres est un essai. Seules les colonnes Départ et Objectif sont obligatoires : supprimez les autres si elles ne vous servent pas.
    Une position s’écrit avec une lettre par disque, du plus grand au plus petit : dans ABB, le disque 3 est sur la tige A et les autres sur B.
    Écrivez 1 pour oui. Une limite laissée vide ne s’applique pas. Vos colonnes personnelles figurent dans l’export.
    Pour un problème aléatoire, écrivez « aléatoire » comme départ ou comme objectif, et remplissez Disques et Minimum.
    Dans Critère de réussite, écrivez « résolu » ou « minimum ». Dans Points selon les coups, 7=3 9=2 donne 3 points jusqu’à 7 coups et 2 jusqu’à 9.
    Une ligne avec un titre et une seule valeur vaut pour tous les essais. Une ligne avec Entraînement et 0 supprime l’entraînement.

## Notes, and the report

assess-notes = Notes de l’examinateur
assess-notes-field = Notes
assess-notes-help = Ces trois champs sont facultatifs. Ils sont conservés avec la passation et figurent dans son compte rendu et son export.
assess-notes-long = Seuls les { $most } premiers caractères sont conservés.
assess-age = Âge (années)
assess-schooling = Scolarité (années)
assess-not-years = Saisissez un nombre entier, au plus { $most }.
report-button = Compte rendu
report-title = Compte rendu d’évaluation
report-holds = Un PDF avec les totaux, chaque essai, deux graphiques, vos notes et une ligne pour la signature. Il contient des données de santé.
report-subtitle = Tour de Hanoï · mesures brutes, sans normes
report-participant = Participant
report-protocol = Protocole
report-visit = Passation n°
report-ending = Issue
report-presented = Essais présentés
report-device = Appareil
report-comparison = Comparaison avec la passation antérieure
report-signature = Signature et numéro professionnel de l’examinateur
report-caution = Mesures brutes, sans normes : ce compte rendu ne constitue pas un diagnostic.
