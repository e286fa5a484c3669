## Players

players-title = Jogadores
players-summary = Um animal para cada um, com os seus jogos e estrelas
players-current = Jogadores · { $name } está a jogar
players-add = Novo jogador
players-choose = Escolhe um animal
players-manage = Gerir jogadores
players-how = Cada um tem os seus jogos, estrelas, recordes e sequência.
players-manage-one = Editar { $name }
players-change = Mudar de animal
players-reset = Começar do zero
players-remove = Remover
players-reset-question = { $name } começa do zero?
players-remove-question = Remover { $name }?
players-loss = Todos os jogos, estrelas e recordes deste jogador serão eliminados. Não é possível anular.
animal-turtle = Tartaruga
animal-buffalo = Búfalo
animal-crane = Grou
animal-carp = Carpa
animal-tiger = Tigre
animal-dragon = Dragão
animal-numbered = { $animal } { $number }
animal-group = Grupo { $number }
