## A board that plays a solution

player-board = O tabuleiro
player-scrubber = Jogadas feitas
player-place = { $made } de { $total }
player-so-far = feitas até aqui
player-percent = { $percent }%
player-play = Reproduzir
player-pause = Pausar
player-back = Voltar uma jogada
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
solve-check-detail = Veja se a saída de um programa está certa
solve-picture-detail = Salvar, compartilhar ou editar

## Setting up

solve-drag = Arraste os discos para montar qualquer posição.
solve-schematic = Acima de { $most } discos, o tabuleiro é um esquema. Digite uma posição para mudá-lo.
solve-goal = Meta
solve-goal-other = Outra
solve-goal-edit = Editar a meta
solve-goal-title = Monte a meta
solve-goal-drag = Arraste os discos para onde eles devem terminar.
solve-goal-done = Usar esta meta
solve-tower = Empilhar
solve-from-game = Usar meu jogo
solve-from-game-helped = Ver esta solução conta como ajuda nesse jogo.
solve-more-options = Mais opções
solve-fewer-options = Menos opções
solve-start-field = Posição inicial
solve-start-help = Um número de discos até { $most }, ou o pino de cada disco, do maior ao menor: ABB.
solve-goal-field = Posição da meta
solve-goal-help = Uma letra para uma torre nesse pino, ou uma posição inteira.

## The list of moves

solve-list = As jogadas
solve-earlier = Anteriores
solve-later = Seguintes
solve-go-field = Ir para a jogada
solve-move-range = De 1 a { $total }.
solve-move-number = Digite um número inteiro de 1 a { $total }.

## Exporting the list

solve-export = Exportar a lista
solve-export-format = Formato
solve-export-text = Texto
solve-export-short = Curto
solve-export-csv = CSV
solve-export-range = A solução inteira é longa demais para um arquivo. Escolha até { $most } jogadas.
solve-export-first = Primeira jogada
solve-export-last = Última jogada
solve-export-backwards = A última jogada não pode vir antes da primeira.
solve-export-too-many = Um arquivo comporta até { $most } jogadas: a partir dessa primeira, até a jogada { $last }.
solve-export-moves = Jogadas
solve-export-size = Tamanho do arquivo
solve-export-bytes = { $size } bytes
solve-export-kilobytes = { $size } kB
solve-export-megabytes = { $size } MB
solve-export-saved = A lista foi salva.
solve-export-pdf = PDF
solve-export-pages = Páginas
solve-paper-start = Início: { $position }
solve-paper-goal = Meta: { $position }
solve-paper-tower = a torre em { $peg }
solve-paper-position = { $position } (o pino de cada disco, a partir do maior)

## Checking a list

solve-check = Conferir uma lista
solve-check-field = Lista de jogadas
solve-check-help = Cole a saída de um programa, em qualquer idioma. Para uma turma inteira, abra os arquivos ou um zip.
solve-check-run = Conferir a lista
solve-check-open = Abrir arquivos
solve-check-running = Conferindo…
solve-check-puzzle = O que a lista deve resolver
solve-check-moves = Jogadas válidas
solve-check-minimum = Mínimo
solve-check-paste-too-long = O texto colado pode ter até { $kilobytes } kB. Salve uma lista maior em um arquivo e abra-o.
solve-check-file-too-large = O que você abriu passa de { $megabytes } MB, o máximo que o aplicativo confere de uma vez.
solve-check-unread = Não foi possível ler o arquivo: { $cause }.
solve-check-task =
    A tarefa: { $size }, de { $from } para { $to }. Variante: { $rules ->
        [cyclic] cíclica
        [row] em linha
        [four-pegs] quatro pinos
       *[classic] clássica
    }.
solve-check-task-any = qualquer outro pino
solve-check-any-peg = Torre em qualquer pino
solve-check-any-peg-detail = Qualquer pino, menos o inicial, vale como meta
solve-check-accept-any = Aceitar a torre em qualquer pino
solve-check-row-moves =
    { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }
solve-check-row-excess =
    { $excess ->
        [0] o mínimo
       *[other] { $excess } a mais que o mínimo
    }
solve-check-row-bad = primeiro erro: jogada { $number }
solve-check-export = Exportar para a planilha de notas (CSV)
solve-check-exported = A tabela foi salva.
