# The checker must be able to read this sentence back.
list-move = Move o disco { $disk } de { $from } para { $to }

## The verdict on a list

list-shortest =
    { $moves ->
        [1] Lista válida: resolve em 1 jogada, o mínimo.
       *[other] Lista válida: resolve em { $moves } jogadas, o mínimo.
    }
list-solved = Lista válida: resolve em { $moves } jogadas, mais { $excess } do que o mínimo de { $minimum }.
list-unfinished =
    { $moves ->
        [0] Não resolve: a lista não tem jogadas.
        [1] Não resolve: a única jogada é legal, mas não chega à meta.
       *[other] Não resolve: as { $moves } jogadas são legais, mas não chegam à meta.
    }
list-illegal = Lista inválida: a jogada { $number }, na linha { $line } («{ $excerpt }»), não cumpre as regras.
list-not-on-top = O disco no topo de { $peg } é o { $top }, não o { $named }.
list-position-before = A posição antes dessa jogada é { $position }.
list-position-after = A lista termina na posição { $position }.
list-remaining =
    { $moves ->
        [1] Falta 1 jogada para a meta.
       *[other] Faltam { $moves } jogadas para a meta.
    }
list-other-peg =
    { $excess ->
        [0] Não chega à meta: leva a torre para { $peg }, no mínimo de jogadas.
       *[other] Não chega à meta: leva a torre para { $peg } em { $moves } jogadas, mais { $excess } do que o mínimo.
    }
list-other-size =
    { $disks ->
        [1] Resolve 1 disco, e não { $asked }.
       *[other] Resolve { $disks } discos, e não { $asked }: { $moves } jogadas, até { $peg }.
    }
list-run = Execução { $number }, a partir da linha { $line }: { $verdict }
list-tower-on = A torre acaba em { $peg }.
list-tower-on-named = A torre acaba em «{ $name }» ({ $peg }).
list-wrong-total = O total da linha { $line } está errado: diz { $total }, mas a lista tem { $moves }.
list-misnumbered = A numeração sai da sequência na linha { $line } («{ $excerpt }»), que é a jogada { $number }.
list-read = A linha { $line } («{ $excerpt }») foi lida como uma jogada de { $from } para { $to }.
list-read-disk = A linha { $line } («{ $excerpt }») foi lida como disco { $disk } de { $from } para { $to }.
list-peg-name = { $peg } é «{ $name }»
list-disks-from-zero = Os discos numeram-se a partir de 0.
list-disks-from-largest = Os discos numeram-se a partir do maior.
list-skipped = A linha { $line } («{ $excerpt }») não contou como jogada.
list-skipped-more =
    { $lines ->
        [1] Mais 1 linha também não contou.
       *[other] Mais { $lines } linhas também não contaram.
    }

## Why a list cannot be read

list-unreadable = Não foi possível ler a linha { $line } («{ $excerpt }») como jogada. Escreve a jogada com duas hastes, como «A C», ou começa um comentário com #.
list-ambiguous = A linha { $line } («{ $excerpt }») pode ler-se de duas formas. Escreve uma jogada por linha, como «A -> C», ou apaga a linha se não for uma jogada.
list-peg-number = A linha { $line } («{ $excerpt }») tem um número que não é uma haste. Numera as hastes como 1, 2, 3 ou 0, 1, 2.
list-line-too-long = A linha { $line } tem mais de { $megabytes } MB. Escreve uma jogada por linha.
list-not-text = A linha { $line } não é texto simples. Guarda a lista como ficheiro de texto ou CSV.
list-no-move-in-sight = A verificação parou na linha { $line }, após mais de { $megabytes } MB de texto sem nenhuma jogada.
list-too-many-moves = A verificação parou na linha { $line }: a lista excede o mínimo em mais de { $excess } jogadas. O programa que a escreveu pode estar num ciclo infinito.
list-new-run = A linha { $line } («{ $excerpt }») pode ser o início de outra execução ou um erro. Verifica cada execução em separado.
list-unexplained = A linha { $line } («{ $excerpt }») tem um número que não é a jogada, o disco nem uma haste. Retira-o da lista.
list-no-order = As hastes da linha { $line } («{ $excerpt }») não têm uma ordem clara, e este desafio precisa de uma. Chama-lhes A, B e C.
list-too-many-runs = A verificação parou na linha { $line }: a lista tem mais de { $runs } execuções.
list-no-moves = Não foi encontrada nenhuma jogada neste texto, que começa na linha { $line } («{ $excerpt }»). Escreve uma jogada por linha, como «A C».

## A class's lists

list-class-summary = Resolvem: { $solved } de { $lists }
list-mark-solved = Resolve
list-mark-other-peg = Leva a torre para { $peg }
list-mark-other-size =
    { $disks ->
        [1] Resolve 1 disco
       *[other] Resolve { $disks } discos
    }
list-mark-unfinished = Não resolve
list-mark-illegal = Inválida
list-mark-unreadable = Ilegível
list-mark-wrong-total = { $verdict }, com o total errado
list-zip-too-large = Descomprimido, este zip tem mais de { $megabytes } MB. Divide-o em zips mais pequenos.
list-zip-too-full = Este zip tem mais de { $files } ficheiros e pastas. Divide-o em zips mais pequenos.
list-zip-empty = Este zip não contém nenhum ficheiro.
list-zip-unreadable = Este zip está danificado, tem palavra-passe ou usa uma compressão invulgar. Volta a comprimir os ficheiros, sem palavra-passe.
