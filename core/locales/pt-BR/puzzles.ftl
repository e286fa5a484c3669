## Naming a puzzle

kind-tower = Torre
kind-scrambled = Embaralhado
kind-picture = Figura
puzzle-from-to = de { $from } para { $to }
puzzle-moves =
    { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }
puzzle-play = Jogar
puzzle-spoken = { $board }. A meta: { $goal }.
pager-previous = Página anterior
pager-next = Próxima página
pager-place = { $first }–{ $last } de { $total }

## The New game page

new-title = Novo jogo
new-summary = Desafio do dia, jornada e outras regras
new-tower = Torre clássica
new-tower-detail = Três pinos, de A para C
new-custom-detail = Escolha regras, discos e meta
new-code-detail = Da escola ou de um amigo
new-unfinished = Jogos para terminar
unfinished-all = Continuar ou excluir
unfinished-count =
    { $games ->
        [1] 1 jogo para terminar
       *[other] { $games } jogos para terminar
    }
unfinished-lead = Cada jogo fica aqui até você terminá-lo ou excluí-lo.
unfinished-none = Não há jogos para terminar.
unfinished-resume = Continuar
unfinished-delete-all = Excluir todos
unfinished-delete-question =
    { $games ->
        [1] Excluir 1 jogo para terminar?
       *[other] Excluir { $games } jogos para terminar?
    }
unfinished-delete-detail = Não dá para desfazer. O jogo no tabuleiro e seus recordes ficam.
unfinished-full = Você tem { $most } jogos para terminar, o máximo que o aplicativo guarda. Termine este ou exclua alguns em Novo jogo.
new-moves-made =
    { $moves ->
        [1] 1 jogada feita
       *[other] { $moves } jogadas feitas
    }
daily-title = Desafio do dia
daily-earlier = Desafio de outro dia
daily-play = Jogar o desafio do dia
daily-resume = Continuar
daily-solved = Resolvido hoje!

## The win card

win-next-level = Próximo nível
win-table = Minha tabela
win-record-moves = Novo recorde de jogadas!
win-record-time = Novo recorde de tempo!
win-record-both = Novo recorde de jogadas e de tempo!

## The journey. An idea is also shown over the board at its stretch's first level.

journey-title = Jornada
journey-invitation = { $levels } níveis, uma ideia de cada vez
journey-solved = { $solved } de { $levels } níveis
journey-stars =
    { $stars ->
        [1] 1 estrela
       *[other] { $stars } estrelas
    }
journey-play = Jogar o nível { $level }
journey-complete = Você resolveu todos os níveis!
journey-level-solved = Resolvido
journey-first-steps = Primeiros passos
journey-first-steps-idea = Leve os discos até a bandeira, um de cada vez. Nunca ponha um maior sobre um menor.
journey-largest-first = Primeiro o maior
journey-largest-first-idea = Ache o maior disco fora do lugar. Os menores precisam se juntar fora do caminho dele.
journey-rhythm = O ritmo
journey-rhythm-idea = O disco 1 anda jogada sim, jogada não, sempre no mesmo sentido. Ele só vai primeiro para a bandeira se o número de discos for ímpar.
journey-scrambled = Embaralhados
journey-scrambled-idea = Em qualquer início, pergunte para onde vai o maior disco e onde o seguinte precisa esperar.
journey-pictures = Figuras
journey-pictures-idea = Arrume os discos como na figura. Acerte primeiro o maior.
journey-twice = A volta que encurta
journey-twice-idea = Às vezes é mais rápido mover o maior disco duas vezes, passando pelo terceiro pino.
journey-row = Em linha
journey-row-idea = Um disco só pode ir para o pino vizinho, então tudo passa por B.
journey-cyclic = Mão única
journey-cyclic-idea = Os discos vão de A para B, de B para C e de C para A. Para voltar, só dando a volta.
journey-four-pegs = Quatro pinos
journey-four-pegs-idea = Deixe alguns discos pequenos em um pino, mova o resto com os outros três e depois traga-os de volta.
journey-summit = O cume
journey-summit-idea = Todas as regras e ideias, com mais discos. Planeje antes de jogar.

## A custom game

custom-title = Jogo personalizado
custom-shuffle = Sortear
custom-kind = Desafio
custom-classic = O disco de cima pode ir para qualquer pino, mas nunca sobre um menor.
custom-four-pegs = As regras clássicas com um pino a mais. A meta é sempre uma torre: só assim temos certeza da solução mais curta.
custom-tower-takes =
    { $moves ->
        [1] A solução mais curta tem 1 jogada.
       *[other] A solução mais curta tem { $moves } jogadas.
    }
custom-length = Solução
custom-short = Curta
custom-medium = Média
custom-long = Longa
custom-exact = Número exato
custom-possible = De 1 a { $longest } com estes discos e regras.

## Codes

code-title = Código do desafio
code-how = Este código abre o mesmo desafio em qualquer aparelho, sem internet: Novo jogo, depois Digitar um código.
code-copy = Copiar
code-copied = Código copiado.
code-enter = Digitar um código
code-field = Código
code-help = Maiúsculas e espaços não importam.
code-keeps-game = O jogo atual fica guardado em Jogos para terminar.
code-bad-character = Nenhum código tem “{ $character }”. Confira esse caractere.
code-bad-length = Falta ou sobra algum caractere.
code-slip = Algum caractere está errado ou fora do lugar. Confira o código.
code-newer = Este código está errado ou precisa de uma versão mais nova do aplicativo.

## Records

records-title = Recordes
records-summary = Melhores resultados e tempos
records-puzzles =
    { $count ->
        [1] Recorde
       *[other] Recordes
    }
records-levels =
    { $count ->
        [1] Nível
       *[other] Níveis
    }
records-dailies =
    { $count ->
        [1] Desafio do dia
       *[other] Desafios do dia
    }
records-none = Vença um jogo sem ajuda para marcar seu primeiro recorde.
records-how = Só valem jogos vencidos sem ajuda. Toque em um recorde para tentar batê-lo.
records-discovery = O modo descoberta esconde as jogadas e as estrelas.
records-towers = Torres
records-others = Outros desafios

## Backup

backup-title = Backup
backup-summary = Guarde jogos e recordes em um arquivo
backup-make = Fazer backup
backup-how = Um só arquivo guarda seus jogos, recordes e configurações. Dados de avaliação nunca são incluídos.
backup-done = O backup foi salvo.
backup-unreadable = Não foi possível ler o arquivo: { $cause }.
backup-too-large = Isso passa do limite de { $megabytes } MB de um backup.
backup-not-ours = Esse arquivo não é um backup deste aplicativo.
backup-newer = Esse backup foi feito por uma versão mais nova do aplicativo. Atualize e tente de novo.
backup-cut-short = Esse backup está incompleto: falta o final.
backup-damaged = Esse backup foi danificado ou editado.
restore-title = Restaurar um backup
restore-how = Os jogos e recordes dele se somam aos seus, e as configurações substituem as atuais. Você mantém os melhores recordes e o jogo em andamento.
restore-choose = Escolher arquivo
restore-checking = Verificando o arquivo…
restore-found =
    O arquivo está íntegro e acrescenta { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    } e { $games ->
        [1] 1 jogo para terminar
       *[other] { $games } jogos para terminar
    }.
restore-now = Restaurar
restore-done = O backup foi restaurado.
restore-no-room =
    Restaurado, exceto { $games ->
        [1] 1 jogo para terminar
       *[other] { $games } jogos para terminar
    }: o aplicativo guarda { $most } por vez. Termine alguns e restaure de novo.
restore-not-saved = Parte do backup não pôde ser salva neste aparelho. Guarde o arquivo e tente de novo.
restore-refused = { $cause } Nada foi alterado.
