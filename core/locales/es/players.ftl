## Players

players-title = Jugadores
players-summary = Un animal para cada uno, con sus partidas y estrellas
players-current = Jugadores · Juega { $name }
players-add = Nuevo jugador
players-choose = Elige un animal
players-manage = Administrar jugadores
players-how = Cada uno tiene sus partidas, estrellas, récords y racha.
players-manage-one = Editar a { $name }
players-change = Cambiar de animal
players-reset = Restablecer
players-remove = Quitar
players-reset-question = ¿Restablecer a { $name }?
players-remove-question = ¿Quitar a { $name }?
players-loss = Se eliminarán todas las partidas, estrellas y récords de este jugador. No se puede deshacer.
animal-turtle = Tortuga
animal-buffalo = Búfalo
animal-crane = Grulla
animal-carp = Carpa
animal-tiger = Tigre
animal-dragon = Dragón
animal-numbered = { $animal } { $number }
animal-group = Grupo { $number }
