## The game's screen

play-task-tower = Leva a torre até { $peg }
play-task-gather = Monta a torre em { $peg }
play-task-picture = Reproduz a imagem
play-size =
    { $disks ->
        [1] 1 disco
       *[other] { $disks } discos
    }
play-fewer = Menos um disco
play-more = Mais um disco
play-level = Nível { $level }
play-restart = Recomeçar
play-menu = Mais opções
play-moves = Jogadas
play-minimum = Mínimo
play-time = Tempo
play-undo = Anular
play-redo = Refazer
play-hint = Dica
play-step = Jogada seguinte
play-auto = Resolve por mim
play-pause = Pausa
play-paused = Em pausa
play-resume = Continuar
play-to-puzzles = Todos os desafios
tutorial-skip = Saltar
play-recent = Últimas jogadas
play-from-to = de { $from } para { $to }

## Messages over the board

play-rule-cyclic = Os discos andam num só sentido: de A para B, de B para C, de C para A.
play-rule-row = Um disco só pode ir para a haste vizinha.
play-undo-brings-back = Anular traz de volta o jogo anterior.
play-strayed = Essa jogada saiu do caminho mais curto.
play-wrong-peg = Uma torre inteira, muito bem! Agora leva-a até à bandeira, em { $peg }.
play-already-solved = Este desafio já está resolvido.
play-no-history = Não há jogada para anular ou refazer.
play-too-long = Este jogo ficou demasiado longo para guardar mais jogadas. Recomeça para continuar.

## Hints. $need is hint-must-reach, hint-detour or hint-via.

hint-must-reach = O disco { $disk } tem de chegar a { $peg }
hint-detour = O disco { $disk } tem de chegar a { $goal }, e aqui é mais rápido passar por { $via }
hint-via = O disco { $disk } tem de chegar a { $goal } passando por { $via }
hint-gather =
    { $smaller ->
        [1] { $need }. Para isso, o disco 1 tem de esperar em { $peg }.
       *[other] { $need }. Para isso, os { $smaller } mais pequenos têm de se juntar em { $peg }.
    }
hint-spread = { $need }. Para isso, os { $smaller } mais pequenos têm de esperar em { $one } e { $other }.
hint-way-clear = { $need }. O caminho está livre.
hint-first = { $reason } Agora é a vez do { $disk }.
hint-move = Move de { $from } para { $to }
hint-spoken = Move o disco { $disk } de { $from } para { $to }.

## A win

win-title = Resolvido!
win-title-perfect = Resolvido na perfeição!
win-title-record = Novo recorde!
win-title-solved-for-you = Aqui está a solução
win-minimum =
    { $moves ->
        [1] 1 jogada, o mínimo
       *[other] { $moves } jogadas, o mínimo
    }
win-over = { $moves } jogadas (mínimo: { $minimum })
win-helped = Com ajuda
win-helped-discovery = Com ajuda: não entra na tabela
win-can-be-fewer = É possível com menos
win-none-fewer = Ninguém faz com menos
win-hinted =
    { $hints ->
        [1] Com 1 dica
       *[other] Com { $hints } dicas
    }
win-no-stars = As estrelas esperam pela tua tentativa
win-fewer =
    { $moves ->
        [1] 1 jogada abaixo do teu recorde
       *[other] { $moves } jogadas abaixo do teu recorde
    }
win-faster = { $seconds } s abaixo do teu recorde
win-slower = { $seconds } s acima do teu recorde
win-own-try = Quero tentar
share-invitation = Joga também, com o código { $code } ou em { $link }
share-moves-and-minimum = Jogadas / mínimo
share-streak = Dias seguidos
win-repeated = Só conta a primeira vitória de cada jogo
win-next-size =
    { $disks ->
        [1] Jogar com 1 disco
       *[other] Jogar com { $disks } discos
    }

## The game in a terminal

terminal-keys-play = 1 2 3 ou A B C: pegar e pousar · U anular · R refazer · H dica · S seguinte
terminal-keys-game = P resolver ou pausar · N recomeçar · + − discos · Q sair
terminal-unplayable = Um jogo tem de 1 a { $most } discos.
terminal-no-folder = Não há pasta para os jogos guardados. Indica uma em HANOI_DATA_DIR.
terminal-busy = Já há outro jogo aberto em { $folder }. Sai dele ou indica outra pasta em HANOI_DATA_DIR.
terminal-bad-folder = Não é possível guardar jogos em { $folder }: { $cause }. Indica outra pasta em HANOI_DATA_DIR.
cli-play = Jogar no terminal, retomando o jogo guardado (a predefinição)
cli-play-disks = Jogar com uma torre de 1 a 15 discos
