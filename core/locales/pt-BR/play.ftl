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
play-daily = Do dia
play-restart = Recomeçar
play-menu = Mais opções
play-moves = Jogadas
play-minimum = Mínimo
play-time = Tempo
play-undo = Desfazer
play-redo = Refazer
play-hint = Dica
play-step = Passo
play-auto = Auto
play-pause = Pausar
play-recent = Últimas jogadas
play-from-to = de { $from } para { $to }

## Messages over the board

play-guidance = Arraste os discos até { $peg }, um por vez.
play-rule-cyclic = Os discos andam em um só sentido: de A para B, de B para C, de C para A.
play-rule-row = Um disco só pode ir para o pino vizinho.
play-undo-brings-back = Desfazer traz de volta o jogo anterior.
play-strayed = Essa jogada saiu do caminho mais curto.
play-already-solved = Este desafio já está resolvido.
play-no-history = Não há jogada para desfazer ou refazer.
play-too-long = Este jogo ficou longo demais para salvar mais jogadas. Recomece para continuar.

## Hints. $need is hint-must-reach or hint-detour.

hint-must-reach = O disco { $disk } precisa chegar a { $peg }
hint-detour = O disco { $disk } precisa chegar a { $goal }, e aqui é mais rápido passar por { $via }
hint-gather =
    { $smaller ->
        [1] { $need }. Para isso, o disco 1 deve esperar em { $peg }.
       *[other] { $need }. Para isso, os { $smaller } menores devem se juntar em { $peg }.
    }
hint-way-clear = { $need }. O caminho está livre.
hint-again = Peça outra dica para ver mais.
hint-chain = Cada disco espera pelo seguinte: { $links }.
hint-link = { $disk } para { $peg }
hint-now = Agora, mova o { $disk } de { $from } para { $to }
hint-bare = Esta jogada leva à meta pelo caminho mais curto.
hint-moves-left =
    { $moves ->
        [1] Falta 1 jogada até a meta.
       *[other] Faltam { $moves } jogadas até a meta.
    }

## The win card

win-title = Resolvido!
win-title-perfect = Resolvido com perfeição!
win-minimum =
    { $moves ->
        [1] 1 jogada: o mínimo.
       *[other] { $moves } jogadas: o mínimo.
    }
win-over = { $moves } jogadas, { $extra } a mais que o mínimo de { $minimum }.
win-discovery =
    { $moves ->
        [1] Você usou 1 jogada.
       *[other] Você usou { $moves } jogadas. Será que dá para usar menos?
    }
win-helped = Com ajuda.
win-repeated = Só vale a primeira vitória de cada jogo.
win-again = Jogar de novo
win-next-size =
    { $disks ->
        [1] Jogar com 1 disco
       *[other] Jogar com { $disks } discos
    }

## The game in a terminal

terminal-keys-play = 1 2 3 ou A B C: pegar e soltar · U desfazer · R refazer · H dica · S passo
terminal-keys-game = P auto ou pausa · N recomeçar · + − discos · Q sair
terminal-unplayable = Um jogo tem de 1 a { $most } discos.
terminal-no-folder = Não há pasta para os jogos salvos. Indique uma em HANOI_DATA_DIR.
terminal-busy = Já há outro jogo aberto em { $folder }. Saia dele ou indique outra pasta em HANOI_DATA_DIR.
terminal-bad-folder = Não é possível salvar jogos em { $folder }: { $cause }. Indique outra pasta em HANOI_DATA_DIR.
cli-play = Jogar no terminal, retomando o jogo salvo (o padrão)
cli-play-disks = Jogar com uma torre de 1 a 15 discos
