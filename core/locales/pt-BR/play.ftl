## The game's screen

play-task-tower = Leve a torre até { $peg }
play-task-gather = Monte a torre em { $peg }
play-task-picture = Deixe igual à figura
play-size =
    { $disks ->
        [1] 1 disco
       *[other] { $disks } discos
    }
play-fewer = Um disco a menos
play-more = Um disco a mais
play-level = Nível { $level }
play-restart = Recomeçar
play-menu = Mais opções
play-moves = Jogadas
play-minimum = Mínimo
play-time = Tempo
play-undo = Desfazer
play-redo = Refazer
play-hint = Dica
play-step = Próxima jogada
play-auto = Resolva para mim
play-pause = Pausar
play-paused = Em pausa
play-resume = Continuar
play-to-puzzles = Todos os desafios
tutorial-skip = Pular
play-recent = Últimas jogadas
play-from-to = de { $from } para { $to }

## Messages over the board

play-rule-cyclic = Os discos andam em um só sentido: de A para B, de B para C, de C para A.
play-rule-row = Um disco só pode ir para o pino vizinho.
play-undo-brings-back = Desfazer traz de volta o jogo anterior.
play-strayed = Essa jogada saiu do caminho mais curto.
play-wrong-peg = Uma torre inteira, muito bem! Agora leve-a até a bandeira, em { $peg }.
play-already-solved = Este desafio já está resolvido.
play-no-history = Não há jogada para desfazer ou refazer.
play-too-long = Este jogo ficou longo demais para salvar mais jogadas. Recomece para continuar.

## Hints. $need is hint-must-reach, hint-detour or hint-via.

hint-must-reach = O disco { $disk } precisa chegar a { $peg }
hint-detour = O disco { $disk } precisa chegar a { $goal }, e aqui é mais rápido passar por { $via }
hint-via = O disco { $disk } precisa chegar a { $goal } passando por { $via }
hint-gather =
    { $smaller ->
        [1] { $need }. Para isso, o disco 1 deve esperar em { $peg }.
       *[other] { $need }. Para isso, os { $smaller } menores devem se juntar em { $peg }.
    }
hint-spread = { $need }. Para isso, os { $smaller } menores devem esperar em { $one } e { $other }.
hint-way-clear = { $need }. O caminho está livre.
hint-first = { $reason } Agora é a vez do { $disk }.
hint-move = Mova de { $from } para { $to }
hint-spoken = Mova o disco { $disk } de { $from } para { $to }.

## A win

win-title = Resolvido!
win-title-perfect = Resolvido com perfeição!
win-title-record = Novo recorde!
win-title-solved-for-you = Resolvido para você
win-minimum =
    { $moves ->
        [1] 1 jogada, o mínimo
       *[other] { $moves } jogadas, o mínimo
    }
win-over = { $moves } jogadas (mínimo: { $minimum })
win-helped = Com ajuda
win-helped-discovery = Com ajuda: não entra na tabela
win-can-be-fewer = Dá para fazer com menos
win-none-fewer = Ninguém faz com menos
win-hinted =
    { $hints ->
        [1] Com 1 dica
       *[other] Com { $hints } dicas
    }
win-no-stars = As estrelas esperam pela sua tentativa
win-fewer =
    { $moves ->
        [1] 1 jogada abaixo do seu recorde
       *[other] { $moves } jogadas abaixo do seu recorde
    }
win-faster = { $seconds } s abaixo do seu recorde
win-slower = { $seconds } s acima do seu recorde
win-own-try = Quero tentar
share-invitation = Jogue também, com o código { $code } ou em { $link }
share-moves-and-minimum = Jogadas / mínimo
share-streak = Dias seguidos
win-repeated = Só vale a primeira vitória de cada jogo
win-next-size =
    { $disks ->
        [1] Jogar com 1 disco
       *[other] Jogar com { $disks } discos
    }

## The game in a terminal

terminal-keys-play = 1 2 3 ou A B C: pegar e soltar · U desfazer · R refazer · H dica · S próxima
terminal-keys-game = P resolver ou pausar · N recomeçar · + − discos · Q sair
terminal-unplayable = Um jogo tem de 1 a { $most } discos.
terminal-no-folder = Não há pasta para os jogos salvos. Indique uma em HANOI_DATA_DIR.
terminal-busy = Já há outro jogo aberto em { $folder }. Saia dele ou indique outra pasta em HANOI_DATA_DIR.
terminal-bad-folder = Não é possível salvar jogos em { $folder }: { $cause }. Indique outra pasta em HANOI_DATA_DIR.
cli-play = Jogar no terminal, retomando o jogo salvo (o padrão)
cli-play-disks = Jogar com uma torre de 1 a 15 discos
