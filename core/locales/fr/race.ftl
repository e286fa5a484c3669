## A race

race-title = Course
race-summary = Deux joueurs
race-how = Le même défi, chacun son plateau, en deux manches gagnantes. Touche un animal pour en changer.
race-change = Changer « { $name } »
race-start = Commencer
race-head-start = De l’avance pour le plus jeune
race-nobody = Aucune
race-lead = Avance au départ
race-round = Manche { $round } sur { $rounds }
race-go = Partez !
race-go-one = { $name }, vas-y !
race-to-go = Reste
race-wins =
    { $wins ->
        [one] { $wins } manche gagnée
       *[other] { $wins } manches gagnées
    }
race-round-won = { $name } gagne la manche !
race-won = { $name } gagne la course !
race-next = Manche suivante
race-again = Nouvelle course
race-leave = Quitter la course
race-leave-question = Quitter avant la fin ?
