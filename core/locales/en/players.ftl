## Players

players-title = Players
players-summary = An animal each, with their own games and stars
players-current = Players · { $name } is playing
players-add = New player
players-choose = Choose an animal
players-manage = Manage players
players-how = Each has their own games, stars, records and streak.
players-manage-one = Edit { $name }
players-change = Change animal
players-reset = Reset
players-remove = Remove
players-reset-question = Reset { $name }?
players-remove-question = Remove { $name }?
players-loss = All of this player’s games, stars and records will be deleted. This cannot be undone.
animal-turtle = Turtle
animal-buffalo = Buffalo
animal-crane = Crane
animal-carp = Carp
animal-tiger = Tiger
animal-dragon = Dragon
animal-numbered = { $animal } { $number }
animal-group = Group { $number }
