# The checker must be able to read this sentence back.
list-move = Mova o disco { $disk } de { $from } para { $to }

## The verdict on a list

list-shortest =
    { $moves ->
        [1] Lista válida: resolve em 1 jogada, o mínimo.
       *[other] Lista válida: resolve em { $moves } jogadas, o mínimo.
    }
list-solved = Lista válida: resolve em { $moves } jogadas, { $excess } a mais que o mínimo de { $minimum }.
list-unfinished =
    { $moves ->
        [0] Não resolve: a lista não tem jogadas.
        [1] Lista válida, mas não resolve: termina após 1 jogada.
       *[other] Lista válida, mas não resolve: termina após { $moves } jogadas.
    }
list-illegal = Lista inválida: a jogada { $number }, na linha { $line } (“{ $excerpt }”), quebra as regras.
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
       *[other] Não chega à meta: leva a torre para { $peg } em { $moves } jogadas, { $excess } a mais que o mínimo.
    }
list-other-size =
    { $disks ->
        [1] Resolve 1 disco, não { $asked }.
       *[other] Resolve { $disks } discos, não { $asked }: { $moves } jogadas, até { $peg }.
    }
list-run = Execução { $number }, a partir da linha { $line }: { $verdict }
list-tower-on = A torre termina em { $peg }.
list-tower-on-named = A torre termina em “{ $name }” ({ $peg }).
list-wrong-total = O total da linha { $line } está errado: diz { $total }, mas a lista tem { $moves }.
list-misnumbered = A numeração sai da sequência na linha { $line } (“{ $excerpt }”), que é a jogada { $number }.
list-read = A linha { $line } (“{ $excerpt }”) foi lida como uma jogada de { $from } para { $to }.
list-read-disk = A linha { $line } (“{ $excerpt }”) foi lida como disco { $disk } de { $from } para { $to }.
list-peg-name = { $peg } é “{ $name }”
list-disks-from-zero = Os discos são numerados a partir de 0.
list-disks-from-largest = Os discos são numerados a partir do maior.
list-skipped = A linha { $line } (“{ $excerpt }”) não contou como jogada.
list-skipped-more =
    { $lines ->
        [1] Mais 1 linha também não contou.
       *[other] Mais { $lines } linhas também não contaram.
    }

## Why a list cannot be read

list-unreadable = Não foi possível ler a linha { $line } (“{ $excerpt }”) como jogada. Escreva a jogada com dois pinos, como “A C”, ou comece um comentário com #.
list-ambiguous = A linha { $line } (“{ $excerpt }”) pode ser lida de duas formas. Escreva uma jogada por linha, como “A -> C”, ou apague a linha se não for uma jogada.
list-peg-number = A linha { $line } (“{ $excerpt }”) tem um número que não é um pino. Numere os pinos como 1, 2, 3 ou 0, 1, 2.
list-line-too-long = A linha { $line } tem mais de { $megabytes } MB. Escreva uma jogada por linha.
list-not-text = A linha { $line } não é texto simples. Salve a lista como arquivo de texto ou CSV.
list-no-move-in-sight = A verificação parou na linha { $line }, depois de mais de { $megabytes } MB de texto sem nenhuma jogada.
list-too-many-moves = A verificação parou na linha { $line }: a lista passa do mínimo em mais de { $excess } jogadas. O programa que a escreveu pode estar em um laço infinito.
list-new-run = A linha { $line } (“{ $excerpt }”) pode ser o início de outra execução ou um erro. Confira cada execução separadamente.
list-unexplained = A linha { $line } (“{ $excerpt }”) tem um número que não é a jogada, o disco nem um pino. Tire-o da lista.
list-no-order = Os pinos da linha { $line } (“{ $excerpt }”) não têm uma ordem clara, e este desafio precisa de uma. Chame-os de A, B e C.
list-too-many-runs = A verificação parou na linha { $line }: a lista tem mais de { $runs } execuções.
list-no-moves = Nenhuma jogada foi encontrada neste texto, que começa na linha { $line } (“{ $excerpt }”). Escreva uma jogada por linha, como “A C”.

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
list-mark-wrong-total = { $verdict }, com total errado
list-zip-too-large = Descompactado, este zip passa de { $megabytes } MB. Divida-o em zips menores.
list-zip-too-full = Este zip tem mais de { $files } arquivos e pastas. Divida-o em zips menores.
list-zip-empty = Este zip não contém nenhum arquivo.
list-zip-unreadable = Este zip está danificado, tem senha ou usa uma compactação incomum. Compacte os arquivos de novo, sem senha.
