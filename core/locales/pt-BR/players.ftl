## Players

players-title = Jogadores
players-summary = Um bicho para cada um, com seus jogos e estrelas
players-current = Jogadores · { $name } está jogando
players-add = Novo jogador
players-choose = Escolha um bicho
players-manage = Gerenciar jogadores
players-how = Cada um tem seus jogos, estrelas, recordes e sequência.
players-manage-one = Editar { $name }
players-change = Trocar de bicho
players-reset = Zerar
players-remove = Remover
players-reset-question = Zerar { $name }?
players-remove-question = Remover { $name }?
players-loss = Todos os jogos, estrelas e recordes deste jogador serão excluídos. Não dá para desfazer.
animal-turtle = Tartaruga
animal-buffalo = Búfalo
animal-crane = Grou
animal-carp = Carpa
animal-tiger = Tigre
animal-dragon = Dragão
animal-numbered = { $animal } { $number }
animal-group = Grupo { $number }
