## A board that plays a solution

player-board = O tabuleiro
player-scrubber = Jogadas feitas
player-place = { $made } de { $total }
player-so-far = feitas até aqui
player-percent = { $percent }%
player-play = Reproduzir
player-pause = Pausa
player-back = Recuar uma jogada
player-forward = Avançar uma jogada

## The Solve tab

solve-length =
    { $moves ->
        [0] Já está na meta
        [1] Solução mais curta: 1 jogada
       *[other] Solução mais curta: { $moves } jogadas
    }
solve-length-label = jogadas na solução mais curta
solve-play-from-here = Jogar a partir daqui
solve-check-detail = Vê se a saída de um programa está certa
solve-picture-detail = Guardar, partilhar ou editar

## Setting up

solve-drag = Arrasta os discos para montar qualquer posição.
solve-schematic = Acima de { $most } discos, o tabuleiro é um esquema. Escreve uma posição para o alterar.
solve-goal = Meta
solve-goal-other = Outra
solve-goal-edit = Editar a meta
solve-goal-title = Monta a meta
solve-goal-drag = Arrasta os discos para onde devem ficar no fim.
solve-goal-done = Usar esta meta
solve-tower = Empilhar
solve-from-game = Usar o meu jogo
solve-from-game-helped = Ver esta solução conta como ajuda nesse jogo.
solve-more-options = Mais opções
solve-fewer-options = Menos opções
solve-start-field = Posição inicial
solve-start-help = Um número de discos até { $most }, ou a haste de cada disco, do maior ao menor: ABB.
solve-goal-field = Posição da meta
solve-goal-help = Uma letra para uma torre nessa haste, ou uma posição completa.

## The list of moves

solve-list = As jogadas
solve-earlier = Anteriores
solve-later = Seguintes
solve-go-field = Ir para a jogada
solve-move-range = De 1 a { $total }.
solve-move-number = Escreve um número inteiro de 1 a { $total }.

## Exporting the list

solve-export = Exportar a lista
solve-export-format = Formato
solve-export-text = Texto
solve-export-short = Curto
solve-export-csv = CSV
solve-export-range = A solução completa é demasiado longa para um ficheiro. Escolhe até { $most } jogadas.
solve-export-first = Primeira jogada
solve-export-last = Última jogada
solve-export-backwards = A última jogada não pode vir antes da primeira.
solve-export-too-many = Um ficheiro leva até { $most } jogadas: a partir dessa primeira, até à jogada { $last }.
solve-export-moves = Jogadas
solve-export-size = Tamanho do ficheiro
solve-export-bytes = { $size } bytes
solve-export-kilobytes = { $size } kB
solve-export-megabytes = { $size } MB
solve-export-saved = A lista foi guardada.
solve-export-pdf = PDF
solve-export-pages = Páginas
solve-paper-start = Início: { $position }
solve-paper-goal = Meta: { $position }
solve-paper-tower = a torre em { $peg }
solve-paper-position = { $position } (o pino de cada disco, a partir do maior)

## Checking a list

solve-check = Verificar uma lista
solve-check-field = Lista de jogadas
solve-check-help = Cola a saída de um programa, em qualquer língua. Para uma turma inteira, abre os ficheiros ou um zip.
solve-check-run = Verificar a lista
solve-check-open = Abrir ficheiros
solve-check-running = A verificar…
solve-check-puzzle = O que a lista deve resolver
solve-check-moves = Jogadas válidas
solve-check-minimum = Mínimo
solve-check-paste-too-long = O texto colado pode ter até { $kilobytes } kB. Guarda uma lista maior num ficheiro e abre-o.
solve-check-file-too-large = O que abriste tem mais de { $megabytes } MB, o máximo que a aplicação verifica de uma vez.
solve-check-unread = Não foi possível ler o ficheiro: { $cause }.
solve-check-task =
    A tarefa: { $size }, de { $from } para { $to }. Variante: { $rules ->
        [cyclic] cíclica
        [row] em linha
        [four-pegs] quatro hastes
       *[classic] clássica
    }.
solve-check-task-any = qualquer outra haste
solve-check-any-peg = Torre em qualquer haste
solve-check-any-peg-detail = Qualquer haste, exceto a inicial, conta como meta
solve-check-accept-any = Aceitar a torre em qualquer haste
solve-check-row-moves =
    { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }
solve-check-row-excess =
    { $excess ->
        [0] o mínimo
       *[other] mais { $excess } do que o mínimo
    }
solve-check-row-bad = primeiro erro: jogada { $number }
solve-check-export = Exportar para a grelha de avaliação (CSV)
solve-check-exported = A tabela foi guardada.
