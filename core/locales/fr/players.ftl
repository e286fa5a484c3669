## Players

players-title = Joueurs
players-summary = À chacun son animal, ses parties et ses étoiles
players-current = Joueurs · { $name } joue
players-add = Nouveau joueur
players-choose = Choisis un animal
players-manage = Gérer les joueurs
players-how = Chacun a ses parties, ses étoiles, ses records et sa série.
players-manage-one = Modifier « { $name } »
players-change = Changer d’animal
players-reset = Réinitialiser
players-remove = Retirer
players-reset-question = Réinitialiser « { $name } » ?
players-remove-question = Retirer « { $name } » ?
players-loss = Les parties, les étoiles et les records de ce joueur seront tous supprimés. Cette action est irréversible.
animal-turtle = Tortue
animal-buffalo = Buffle
animal-crane = Grue
animal-carp = Carpe
animal-tiger = Tigre
animal-dragon = Dragon
animal-numbered = { $animal } { $number }
animal-group = Groupe { $number }
