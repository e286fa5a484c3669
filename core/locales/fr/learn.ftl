## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = De courtes leçons, chacune avec quelque chose à essayer. Suis-les dans l’ordre, ou commence où tu veux.
learn-next = À suivre : { $lesson }
learn-all = Retour aux leçons
learn-back = Reculer
learn-forward = Avancer
lesson-rules = Les règles
lesson-rules-detail = Trois règles, et une partie en sept coups
lesson-strategy = La stratégie
lesson-strategy-detail = Comment résoudre une tour de n’importe quelle taille
lesson-recursion = La récursivité
lesson-recursion-detail = Suivre un programme, ligne par ligne
lesson-formula = La formule
lesson-formula-detail = D’où vient le nombre de coups
lesson-history = Histoire et légende
lesson-history-detail = Un faux nom, et la fin du monde
lesson-questions = Questions fréquentes
lesson-questions-detail = Des réponses rapides, et où en savoir plus

## The rules

howto-aim-title = Comment jouer
howto-aim = Déplace toute la tour de la tige A vers la tige C, celle du drapeau. La tige B sert de relais pour poser des disques en chemin.
howto-one = Déplace un seul disque à la fois.
howto-top = Prends seulement le disque du dessus, et pose-le sur une autre tige.
howto-size = Ne pose jamais un disque sur un plus petit.
howto-move = Coup { $number } sur { $moves } : disque { $disk }, de { $from } vers { $to }
howto-why-1 = Le disque 3 doit aller sur C, mais deux disques sont posés dessus. Le plus petit s’écarte en premier.
howto-why-2 = Le disque 2 n’a pas le droit d’aller sur le disque 1 : il va donc sur la tige vide.
howto-why-3 = Le disque 1 se pose sur le disque 2. La tige C est libre, prête pour le disque 3.
howto-why-4 = La voie est libre ! Le plus grand disque va sur C et n’aura plus jamais à bouger.
howto-why-5 = Au tour du disque 2 d’aller sur C. Le disque 1 le gêne, alors il s’écarte.
howto-why-6 = Le disque 2 est libre : il se pose sur le disque 3.
howto-why-7 = Il ne reste que le plus petit. Il va tout en haut.
howto-done = Résolu en { $moves } coups
howto-done-why = Toute la tour est sur C, et toutes les règles ont été respectées. Personne ne peut y arriver en moins de coups.
howto-try = À toi d’essayer

## The strategy

strategy-phases-title = Trois phases
strategy-phases = Le plus grand disque ne peut rejoindre l’objectif que si tous les autres lui laissent le passage. Toute tour se résout donc en trois phases. Les disques mis en évidence sont ceux qui se déplacent.
strategy-aside =
    { $smaller ->
        [one] Mets le petit disque de côté, sur B
       *[other] Mets les { $smaller } petits disques de côté, sur B
    }
strategy-across = Déplace le disque { $disks } vers C
strategy-back =
    { $smaller ->
        [one] Ramène le petit disque par-dessus
       *[other] Ramène les { $smaller } petits disques par-dessus
    }
strategy-again = Et comment déplacer { $smaller } disques à la fois ? On ne les déplace pas à la fois : ils forment une tour plus petite, à laquelle tu appliques les trois mêmes phases. Continue ainsi, et tu arrives à un seul disque, ce qui est facile.
strategy-round-title = Une règle pratique
strategy-round = Tu peux jouer une partie parfaite sans rien prévoir. Il suffit d’alterner ces deux étapes.
strategy-small = Déplace le plus petit disque vers la tige suivante, toujours dans le même sens : { $order }.
strategy-other = Joue le seul coup possible sans toucher au plus petit disque.
strategy-parity = Avec un nombre impair de disques, le plus petit va d’abord sur C. Avec un nombre pair, il va d’abord sur B.
strategy-round-spoken = Le plus petit disque tourne dans le sens { $order }. Il est maintenant sur { $peg }.
strategy-try = Essayer avec { $disks } disques

## Recursion

recursion-step = Étape { $step } sur { $steps }
recursion-restart = Recommencer
recursion-test-more = Un nouvel appel commence, avec n = { $n }. Ce n’est pas 0 : il y a donc du travail.
recursion-test-none = Un nouvel appel commence, avec n = 0. Il n’y a aucun disque à déplacer.
recursion-return = N’ayant rien à faire, cet appel se termine aussitôt. C’est le cas de base.
recursion-first =
    { $smaller ->
        [0] D’abord, dégager le disque { $n }. Il n’y a rien dessus : cet appel se terminera aussitôt.
        [1] D’abord, dégager le disque { $n } : le disque du dessus doit aller de { $src } vers { $via }.
       *[other] D’abord, dégager le disque { $n } : les { $smaller } disques du dessus doivent aller de { $src } vers { $via }.
    }
recursion-move = La voie est libre : le disque { $n } va de { $src } vers { $dst }.
recursion-second =
    { $smaller ->
        [0] Ensuite, ramener les plus petits sur le disque { $n }. Il n’y en a aucun : cet appel se terminera aussitôt.
        [1] Ensuite, ramener le plus petit sur le disque { $n } : il doit aller de { $via } vers { $dst }.
       *[other] Ensuite, ramener les { $smaller } plus petits sur le disque { $n } : ils doivent aller de { $via } vers { $dst }.
    }
recursion-end = Tous les appels sont terminés et la pile est vide. Appels : { $calls }. Coups : { $moves }.
recursion-stack = Pile d’appels
recursion-line = Ligne
recursion-tree = Arbre des appels
recursion-tree-note = Les appels avec n = 0 ne sont pas représentés.
recursion-tree-spoken = Appels terminés : { $done }. En attente ou en cours : { $open }. À venir : { $ahead }.
recursion-output = Sortie
recursion-no-output = Rien n’a encore été affiché.
recursion-next-move = Passer au coup suivant
recursion-language = Langage de programmation
recursion-idea-title = Une fonction qui s’appelle elle-même
recursion-idea = La fonction hanoi déplace n disques de la tige « source » vers la tige « cible », en s’aidant de la tige « relais ». Ses trois dernières instructions sont les trois phases de la stratégie. Deux d’entre elles sont la même tâche avec un disque de moins : la fonction fait donc simplement appel à elle-même. C’est la récursivité.
recursion-idea-stack = Chaque appel attend, à sa ligne, la fin de l’appel qu’il a lancé. Les appels en attente s’empilent comme des disques, le plus récent au sommet : c’est la pile d’appels. Elle ne peut pas grandir sans fin, car n diminue de 1 à chaque fois et s’arrête à 0.
recursion-program = Le programme complet
recursion-program-lead = Exécute-le sur un ordinateur : il affiche les coups pour 3 disques.
recursion-copy = Copier le programme
# Names in the programs: plain ASCII, and no keyword of any of their languages.
listing-src = source
listing-dst = cible
listing-via = relais
listing-move = deplacer
listing-disk = disque

## The formula

formula-spoken = Les coups pour { $disks }, sous forme de barres alignées. L’unique coup du plus grand disque est au milieu ; il y en a { $half } de chaque côté.
formula-bars = Chaque barre est un coup ; plus elle est haute, plus le disque est grand. Ajoute un disque : tout le dessin apparaît deux fois, avec un nouveau coup au milieu.
formula-count-title = Une méthode qui marche
formula-count = Notons T(n) le nombre minimal de coups pour n disques. Avec zéro disque, il faut zéro coup. Toute autre tour peut être déplacée en trois phases : on écarte n − 1 disques, on déplace le plus grand, puis on ramène les n − 1 disques. T(n) vaut donc au plus :
formula-closed-title = La formule explicite
formula-closed = Ajoute 1 à chaque minimum et tu obtiens les puissances de deux : 1, 2, 4, 8, 16…
formula-induction = On le démontre par récurrence pour tout n. La formule est vraie pour n = 0, car 2⁰ − 1 = 0. Et si elle est vraie au rang n − 1, la relation de récurrence donne T(n) = 2 × (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.
formula-least-title = Pourquoi c’est le minimum
formula-least = Le plus grand disque doit bouger au moins une fois. Avant son premier déplacement, tous les autres doivent être empilés sur la seule tige qu’il n’utilise pas : il faut au moins T(n − 1) coups. Après son dernier déplacement, ils doivent tous revenir sur lui : encore au moins T(n − 1) coups. T(n) vaut donc au moins :
formula-recurrence-title = La relation de récurrence
formula-recurrence = Les deux bornes coïncident. Une telle égalité, qui donne chaque terme à partir du précédent, s’appelle une relation de récurrence.
formula-cost-title = Temps et mémoire
formula-cost = Le programme passe un temps constant sur chaque coup, donc sa durée double à chaque disque : elle est en O(2ⁿ). Il demande pourtant très peu de mémoire, O(n). La pile ne contient jamais plus de n + 1 contextes d’appel, un par appel de n jusqu’à 0.
formula-moves =
    { $disks ->
        [1] coup pour 1 disque
       *[other] coups pour { $disks } disques
    }
formula-frames = contextes d’appel
formula-further = Pour aller plus loin
formula-further-detail = Le théorème maître et les nombres de Mersenne
formula-master-title = Pourquoi pas le théorème maître ?
formula-master = Le théorème maître (master theorem) résout les récurrences de la forme T(n) = aT(n/b) + f(n), où chaque appel reçoit une fraction du problème, la moitié par exemple. Ici, chaque appel reçoit tout le problème, moins un disque. Aucune constante b ne transforme n/b en n − 1 : le théorème ne s’applique donc pas.
formula-mersenne-title = Les nombres de Mersenne
formula-mersenne = Les nombres de la forme 2ⁿ − 1 s’appellent les nombres de Mersenne ; ils forment la suite A000225 de l’Encyclopédie en ligne des suites de nombres entiers (OEIS). Un tel nombre ne peut être premier que si n est premier : si d divise n, alors 2ᵈ − 1 divise 2ⁿ − 1. Mais cette condition n’est pas suffisante.
formula-mersenne-primes = Jusqu’à { $disks } disques, le minimum n’est premier que pour n = { $exponents }.
formula-calculate = Calculer pour toute taille

## History and legend

history-today-title = La tour des prêtres aujourd’hui
history-today = Dans la légende, des prêtres déplacent une tour de { $disks } disques. Imagine qu’ils aient commencé le premier jour de 1883 et joué depuis un coup parfait par seconde. Voici leur plateau en ce moment même.
history-made = coups joués
history-moved = des { $disks } disques ont déjà bougé
history-left = avant la fin
history-watch = Voir en direct
history-lucas-title = Un professeur imaginaire
history-lucas = Le jeu a été mis en vente à Paris en 1883. D’après la boîte, un certain professeur N. Claus de Siam l’avait rapporté du Tonkin, dans l’actuel Vietnam, où se trouve la ville de Hanoï. La notice affirmait qu’on y jouait aussi en Chine et au Japon.
history-anagram-spoken = Les lettres de « { $alias } », dans un autre ordre, donnent « { $name } ».
history-anagram = Ce professeur n’a jamais existé. Mélange les lettres de son nom et tu obtiens Lucas d’Amiens : le véritable inventeur est Édouard Lucas, un mathématicien français né à Amiens.
history-prize = La notice promettait un million de francs, et plus, à qui déplacerait à la main une tour de { $disks } étages. Personne ne risquait de les gagner :
history-legend-title = La légende
history-legend = La notice de 1883 la racontait déjà, et Henri de Parville l’a développée en 1884. Dans un temple de Bénarès, en Inde, le dieu Brahma a enfilé { $disks } disques d’or sur l’une de trois aiguilles de diamant. Jour et nuit, les prêtres les déplacent un à un, sans jamais en poser un sur un plus petit. Au dernier coup, le temple tombera en poussière et ce sera la fin du monde.
history-retold = Des versions plus tardives disent qu’il s’agit du temple de Kashi Vishwanath, et que cette tâche exerce l’esprit des jeunes moines. L’histoire est inventée, mais elle a donné deux autres noms au jeu : la tour de Brahma et le casse-tête de la fin du monde.
history-safe = Pas d’inquiétude : à un coup par seconde, il faut { $time }, soit environ { $times } fois l’âge de l’Univers.
history-science-title = Du jouet au test
history-science = Pour résoudre la tour, il faut prévoir plusieurs coups et garder ses objectifs en tête tout en jouant. Les psychologues s’en servent donc pour étudier la planification et la mémoire de travail, et les programmeurs la rencontrent quand ils découvrent la récursivité.
history-calculate = Voir la durée augmenter

## Common questions

question-rules = Quelles sont les règles ?
question-rules-answer = Amène la tour sur la tige d’arrivée. Déplace un seul disque à la fois, toujours celui du dessus, et ne pose jamais un disque sur un plus petit.
question-rules-link = Regarder une partie
question-count = Combien de coups faut-il ?
question-count-answer = Avec n disques, au moins 2ⁿ − 1. Cela fait { $three } coups pour 3 disques, { $five } pour 5 et { $ten } pour 10.
question-count-link = Calculer pour toute taille
question-why = Pourquoi 2ⁿ − 1 ?
question-why-answer = Pour déplacer une tour, tu déplaces deux fois la tour posée sur le plus grand disque, et ce disque une fois. Chaque nouveau disque double donc le nombre de coups, et en ajoute un.
question-why-link = Voir le total augmenter
question-shorter = Peut-on faire moins de coups ?
question-shorter-answer = Pas avec trois tiges : c’est démontré. Une quatrième tige aide, en revanche : avec 10 disques, le minimum passe de { $three } à { $four } coups.
question-shorter-link = Lire la démonstration
question-strategy = Quelle est la stratégie ?
question-strategy-answer = Mets les petits disques de côté, déplace le plus grand, puis ramène les petits par-dessus. En pratique, déplace le plus petit disque un coup sur deux, toujours dans le même sens.
question-strategy-link = Voir les trois phases
question-cost = Combien de temps et de mémoire faut-il au programme ?
question-cost-answer = Sa durée double à chaque disque : O(2ⁿ). Sa mémoire n’augmente que d’un contexte d’appel par disque : O(n).
question-cost-link = Suivre le programme
question-long = Combien de temps faudrait-il pour { $disks } disques ?
question-long-answer = À un coup par seconde, sans repos et sans erreur, { $time }.
question-long-link = Voir l’échelle du temps
question-half = Peut-on finir une partie à moitié résolue ?
question-half-answer = Toujours. Cherche le plus grand disque qui n’est pas sur la tige d’arrivée, rassemble les plus petits à l’écart, déplace-le, puis recommence. Coups nécessaires pour le plateau ci-dessous : { $moves }.
question-half-another = Autre plateau
question-half-link = Résoudre ce plateau
question-who = Qui a inventé ce jeu ?
question-who-answer = Édouard Lucas, un mathématicien français, en 1883. Il l’a vendu sous le faux nom de N. Claus de Siam.
question-who-link = Lire l’histoire
question-legend = Que dit la légende ?
question-legend-answer = Dans un temple de Bénarès, des prêtres déplacent { $disks } disques d’or, et quand ils auront terminé, ce sera la fin du monde. Ce n’est qu’une histoire, inventée pour accompagner le jeu.
question-legend-link = Voir la tour des prêtres aujourd’hui
