## The classroom page

class-title = En classe
class-summary = Une leçon complète, en classe ou en autonomie
class-for-pupils = Pour les élèves
class-join = Rejoindre une leçon
class-join-how = Avec le code que montre l’enseignant
class-alone = En autonomie
class-alone-how = Compte, prédis et trouve la formule
class-for-teacher = Pour l’enseignant
class-teacher-how = Montrez un seul code, puis recueillez le résultat de chaque groupe sur cet appareil.
class-new = Nouvelle classe
class-groups =
    { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    }
class-clear-groups = Effacer les groupes
class-clear-groups-detail =
    { $groups ->
        [one] Le groupe présent sur cet appareil sera supprimé, avec ses parties et son tableau. Les autres joueurs et les classes de l’enseignant sont conservés.
       *[other] Les { $groups } groupes présents sur cet appareil seront supprimés, avec leurs parties et leurs tableaux. Les autres joueurs et les classes de l’enseignant sont conservés.
    }
class-towers = Tours de 1 à { $disks } disques

## A new class

class-kind = Leçon
class-kind-discovery = Trouver la formule
class-kind-puzzle = Un seul défi
class-kind-discovery-how = Les groupes résolvent les tours de 1 à { $disks } disques, prédisent le minimum de coups pour { $next } disques, puis cherchent la formule.
class-kind-puzzle-how = Les groupes cherchent le minimum de coups du défi en cours sur cet appareil. Pour en proposer un autre, lancez-le d’abord dans « Défis ».
class-start = Obtenir le code
class-too-many = Un appareil conserve jusqu’à { $most } classes. Supprimez-en une ancienne pour faire de la place.

## Joining

class-which-group = Quel est ton groupe ?
class-which-group-how = Touche le numéro que l’enseignant t’a donné.
class-group-here = Le { $group } a déjà joué ici
class-group-here-detail = Si c’était une autre classe ou une autre leçon, repars de zéro. Ses parties et son tableau seront supprimés.
class-resume = C’était nous : continuer
class-afresh = Repartir de zéro
class-no-room = Cet appareil compte déjà { $most } joueurs. Il faut en retirer un, ou créer une nouvelle classe.

## A pupil’s or a group’s page

class-count = Joue et compte
class-count-how = Gagne en faisant le moins de coups possible. Ton meilleur score est conservé.
class-fewer = Ton meilleur score est de { $moves } coups. On peut en faire moins.
class-test-guess = Ta prédiction : { $guess }. Maintenant, vérifie-la.
class-reached =
    { $disks ->
        [one] Tu as trouvé : avec 1 disque, il faut { $moves } coup.
       *[other] Tu as trouvé : avec { $disks } disques, personne ne peut faire mieux que { $moves } { $moves ->
            [one] coup
           *[other] coups
        }.
    }
class-shown =
    { $disks ->
        [one] Avec 1 disque, le minimum est de { $moves } { $moves ->
            [one] coup
           *[other] coups
        }.
       *[other] Avec { $disks } disques, le minimum est de { $moves } { $moves ->
            [one] coup
           *[other] coups
        }.
    }
class-stuck = Tu bloques ?
class-tip = Pense au plus grand disque qui n’est pas à sa place. Pour qu’il rejoigne sa tige, tous les plus petits doivent lui laisser le passage. Où doivent-ils attendre ?
class-try-again = Réessayer
class-show-minimum = Voir la réponse et continuer
class-disks = Disques
class-best = Meilleur score
class-prediction = Prédiction
class-graph = Coups selon le nombre de disques
class-graph-spoken = Graphique du tableau ci-dessus : le nombre de coups en fonction du nombre de disques.
class-predict = Prédis
class-question = Cherche une régularité. Combien de coups faut-il au minimum pour { $disks } disques ?
class-pattern-tip = Ajoute 1 à chaque nombre : 2, 4, 8, 16… Ce sont les puissances de deux.
class-guess = Ta prédiction
class-not-a-number = Écris un nombre entier de coups.
class-confirm-guess = Valider
class-right = Exact ! Avec { $disks } disques, il faut { $moves } coups.
class-wrong = Tu as prédit { $guess }, mais avec { $disks } disques, il faut { $moves } coups. Dans le tableau, comment passe-t-on d’un minimum au suivant ?
class-formula = Trouve la formule
class-formula-question = Laquelle de ces formules donne le minimum pour n disques ?
class-formula-misses =
    Pour { $disks } { $disks ->
        [one] disque
       *[other] disques
    }, { $formula } donne { $value }, mais le minimum est { $moves }. Essaie une autre formule.
class-formula-fits = C’est la bonne : elle donne le minimum à chaque ligne.
class-formula-why = Pour déplacer une tour, tu mets de côté la petite tour du dessus, tu déplaces le plus grand disque, puis de nouveau la petite tour : le double, plus un. Ajoute 1 à chaque minimum et tu obtiens 2, 4, 8, 16… : les puissances de deux.
class-formula-legend = Pour les 64 disques de la légende, cela fait { $moves } coups.
class-result-code = Code de résultat
class-result-how = Montre-le à l’enseignant à la fin
class-clear = Effacer mon tableau
class-clear-detail = Le tableau, les prédictions et la formule seront effacés. Les records et les parties sont conservés.
class-leave = Quitter la leçon
class-leave-detail = Ne quitte la leçon que si l’enseignant le demande. Tu retrouveras ton tableau dans « Plus », puis « En classe ».

## A class’s results

class-results = Résultats de la classe
class-none-here = Ce code est le résultat d’un groupe. Il doit être saisi sur l’appareil de l’enseignant, celui qui a montré le code de la leçon ; il n’y a aucune classe sur celui-ci.
class-code = Code de la leçon
class-solution = Solution
class-gather-how = Saisissez-le, ou scannez-le avec l’appareil photo.
class-add = Ajouter le résultat
class-added = { $group } : résultat ajouté au tableau.
class-already-there = { $group } : ce résultat est déjà dans le tableau.
class-again = Le { $group } est déjà dans le tableau
class-again-detail = Est-ce son nouveau résultat, ou deux groupes ont-ils pris le même numéro ?
class-replace = Remplacer
class-keep-both = Garder les deux
class-remove = Retirer du tableau
class-full = Une classe contient au plus { $most } résultats.
class-not-a-result = Ce code est celui d’un défi ou d’une leçon. Le résultat d’un groupe se trouve à la fin de son tableau.
class-other-lesson = Ce résultat vient d’une autre leçon, ou a été mal saisi.
class-table = Coups par groupe, { $date }
class-no-results = Donnez un numéro à chaque groupe. Les groupes rejoignent la leçon avec son code et obtiennent à la fin un code de résultat, à ajouter ici.
class-group = Groupe
class-groups-moves = Coups des groupes
class-guess-for = Prédiction pour { $disks }
class-formula-column = Formule
class-found-formula = Formule trouvée
class-at-minimum = { $count }, le minimum
class-reveal = Révéler le minimum
class-chart-spoken = Graphique du tableau ci-dessus, avec un point par score.
class-export = Le tableau en CSV
class-exported = Le tableau a été enregistré.
class-name = Nom de la classe
class-name-help = Par exemple 5e B. Seuls les { $most } premiers caractères sont conservés.
class-delete = Supprimer la classe
class-delete-detail = Ses résultats seront supprimés. Cette action est irréversible.

## The worksheet, on paper

handout-title = Sur papier
handout-worksheet = Fiche élève
handout-key = Corrigé
handout-worksheet-holds = Une page en noir et blanc par groupe : des disques à découper, un tableau, un graphique et le code de la leçon.
handout-key-holds = La même page complétée, avec l’explication de la formule et les solutions les plus courtes.
handout-date = Date
handout-task = Déplace la tour de A vers C
handout-rules = Commence avec 1 disque, puis 2, jusqu’à { $disks }. Déplace-les un par un, sans jamais poser un disque sur un plus petit.
handout-start = départ
handout-spare = relais
handout-goal = objectif
handout-table = Note le nombre de coups
handout-first-try = 1er essai
handout-second-try = 2e essai
handout-best = Meilleur
handout-graph = Reporte tes meilleurs scores
handout-pattern = Que remarques-tu ?
handout-pattern-answer = Le double, plus un. Pour n disques : { $formula }
handout-guess = Avec { $disks } disques, je pense que le minimum est
handout-cut = Avant de commencer, découpe les disques.

## Discovery mode, and what takes the place of a page that gives the minimum away

discovery-leave = Désactiver
discovery-leave-detail = Sans ce mode, l’application montre les réponses que tu devais trouver par toi-même.
curtain-text = Le mode découverte est activé, pour que tu trouves toi-même le minimum de coups. Cette page dévoile les réponses.
curtain-lift = Voir les réponses
curtain-lesson = Cette page dévoile les réponses : elle sera accessible après la leçon.
