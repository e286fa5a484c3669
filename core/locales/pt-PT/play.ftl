## The game's screen

play-task-tower = Leva a torre até { $peg }
play-task-gather = Monta a torre em { $peg }
play-task-picture = Deixa igual à imagem
play-size =
    { $disks ->
        [1] 1 disco
       *[other] { $disks } discos
    }
play-fewer = Menos um disco
play-more = Mais um disco
play-level = Nível { $level }
play-daily = Do dia
play-restart = Recomeçar
play-menu = Mais opções
play-moves = Jogadas
play-minimum = Mínimo
play-time = Tempo
play-undo = Anular
play-redo = Refazer
play-hint = Dica
play-step = Passo
play-auto = Auto
play-pause = Pausa
play-recent = Últimas jogadas
play-from-to = de { $from } para { $to }

## Messages over the board

play-guidance = Arrasta os discos até { $peg }, um de cada vez.
play-rule-cyclic = Os discos andam num só sentido: de A para B, de B para C, de C para A.
play-rule-row = Um disco só pode ir para a haste vizinha.
play-undo-brings-back = Anular traz de volta o jogo anterior.
play-strayed = Essa jogada saiu do caminho mais curto.
play-already-solved = Este desafio já está resolvido.
play-no-history = Não há jogada para anular ou refazer.
play-too-long = Este jogo ficou demasiado longo para guardar mais jogadas. Recomeça para continuar.

## Hints. $need is hint-must-reach or hint-detour.

hint-must-reach = O disco { $disk } tem de chegar a { $peg }
hint-detour = O disco { $disk } tem de chegar a { $goal }, e aqui é mais rápido passar por { $via }
hint-gather =
    { $smaller ->
        [1] { $need }. Para isso, o disco 1 tem de esperar em { $peg }.
       *[other] { $need }. Para isso, os { $smaller } mais pequenos têm de se juntar em { $peg }.
    }
hint-way-clear = { $need }. O caminho está livre.
hint-again = Pede outra dica para veres mais.
hint-chain = Cada disco espera pelo seguinte: { $links }.
hint-link = { $disk } para { $peg }
hint-now = Agora, move o { $disk } de { $from } para { $to }
hint-bare = Esta jogada leva à meta pelo caminho mais curto.
hint-moves-left =
    { $moves ->
        [1] Falta 1 jogada até à meta.
       *[other] Faltam { $moves } jogadas até à meta.
    }

## The win card

win-title = Resolvido!
win-title-perfect = Resolvido na perfeição!
win-minimum =
    { $moves ->
        [1] 1 jogada: o mínimo.
       *[other] { $moves } jogadas: o mínimo.
    }
win-over = { $moves } jogadas, mais { $extra } do que o mínimo de { $minimum }.
win-discovery =
    { $moves ->
        [1] Usaste 1 jogada.
       *[other] Usaste { $moves } jogadas. Será possível usar menos?
    }
win-helped = Com ajuda.
win-repeated = Só conta a primeira vitória de cada jogo.
win-again = Jogar outra vez
win-next-size =
    { $disks ->
        [1] Jogar com 1 disco
       *[other] Jogar com { $disks } discos
    }

## The game in a terminal

terminal-keys-play = 1 2 3 ou A B C: pegar e pousar · U anular · R refazer · H dica · S passo
terminal-keys-game = P auto ou pausa · N recomeçar · + − discos · Q sair
terminal-unplayable = Um jogo tem de 1 a { $most } discos.
terminal-no-folder = Não há pasta para os jogos guardados. Indica uma em HANOI_DATA_DIR.
terminal-busy = Já há outro jogo aberto em { $folder }. Sai dele ou indica outra pasta em HANOI_DATA_DIR.
terminal-bad-folder = Não é possível guardar jogos em { $folder }: { $cause }. Indica outra pasta em HANOI_DATA_DIR.
cli-play = Jogar no terminal, retomando o jogo guardado (a predefinição)
cli-play-disks = Jogar com uma torre de 1 a 15 discos
