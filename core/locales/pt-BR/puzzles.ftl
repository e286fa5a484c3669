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

## The Puzzles tab

unfinished-title = Jogos para terminar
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
unfinished-full = Você tem { $most } jogos para terminar, o máximo que o aplicativo guarda. Termine este ou exclua alguns em Desafios.
unfinished-moves =
    { $moves ->
        [1] 1 jogada feita
       *[other] { $moves } jogadas feitas
    }
daily-title = Desafio do dia
daily-today = Desafio de hoje
daily-today-short = Hoje
daily-play = Jogar o desafio de hoje · { $puzzle }
daily-again = De novo
daily-calendar = Calendário
daily-days =
    { $days ->
        [1] 1 dia
       *[other] { $days } dias
    }
daily-in-a-row =
    { $days ->
        [1] seguido
       *[other] seguidos
    }
daily-streak =
    { $days ->
        [1] 1 dia seguido
       *[other] { $days } dias seguidos
    }
daily-no-streak = Comece pelo desafio de hoje
daily-best-streak = Sua melhor sequência
daily-longest =
    { $days ->
        [1] Seu recorde: 1 dia
       *[other] Seu recorde: { $days } dias
    }
daily-month-solved =
    { $solved ->
        [1] 1 resolvido
       *[other] { $solved } resolvidos
    }
daily-previous = Mês anterior
daily-next = Próximo mês
daily-missed = Perdeu um dia? Toque nele para jogar. A sequência só conta os desafios resolvidos no próprio dia.
daily-solved = Resolvido hoje!

## A win

win-next-level = Próximo nível
win-table = Minha tabela

## The journey. An idea is also shown over the board at its chapter's first level.

journey-title = Jornada
journey-begin = Comece a jornada
journey-continue = Continue a jornada
journey-chapter = Capítulo { $chapter } de { $chapters }
journey-chapter-stars = { $stars }/{ $most } estrelas
journey-previous = Capítulo anterior
journey-next = Próximo capítulo
journey-chapter-complete = Capítulo concluído!
journey-solved = { $solved } de { $levels }
journey-stars =
    { $stars ->
        [1] 1 estrela
       *[other] { $stars } estrelas
    }
journey-play = Jogar o nível { $level }
journey-complete = Jornada concluída!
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
journey-row-idea = Um disco só pode ir para o pino vizinho, então tudo passa por B.
journey-cyclic-idea = Os discos vão de A para B, de B para C e de C para A. Para voltar, só dando a volta.
journey-four-pegs-idea = Deixe alguns discos pequenos em um pino, mova o resto com os outros três e depois traga-os de volta.
journey-summit = O topo
journey-summit-idea = Todas as regras e ideias, com mais discos. Planeje antes de jogar.

## Free play

free-title = Jogo livre
free-summary = De 1 a { $most } discos
custom-shuffle = Embaralhar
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
code-how = Este código abre o mesmo desafio em qualquer aparelho, sem internet: Desafios, depois Digitar um código.
code-where = Desafios › Digitar um código
code-project = Projetar
code-copy = Copiar
code-copied = Código copiado.
code-copy-link = Copiar link
code-link-copied = Link copiado.
code-enter = Digitar um código
code-summary = De um amigo
code-field = Código
code-help = Maiúsculas e espaços não importam.
code-keeps-game = O jogo atual fica guardado em Jogos para terminar.
code-bad-character = Nenhum código tem “{ $character }”. Confira esse caractere.
code-bad-length = Falta ou sobra algum caractere.
code-slip = Algum caractere está errado ou fora do lugar. Confira o código.
code-newer = Este código está errado ou precisa de uma versão mais nova do aplicativo.

## Records

records-title = Recordes
records-summary = Suas marcas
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
records-how = Só valem jogos vencidos sem ajuda. Toque em um recorde para ver as datas e a evolução.
records-discovery = O modo descoberta esconde as jogadas e as estrelas.
records-towers = Torres
records-others = Outros desafios
record-time = Melhor tempo
record-moves = Menos jogadas
record-beat = Tentar superar
record-trend = Seus tempos, em segundos
record-no-trend = Vença mais uma vez para ver a evolução.
record-faster =
    { $wins ->
        [1] A última vitória foi { $seconds } s mais rápida que a anterior.
       *[other] As últimas { $wins } vitórias foram, em média, { $seconds } s mais rápidas que as { $wins } anteriores.
    }
record-slower =
    { $wins ->
        [1] A última vitória foi { $seconds } s mais lenta que a anterior.
       *[other] As últimas { $wins } vitórias foram, em média, { $seconds } s mais lentas que as { $wins } anteriores.
    }
record-each = Cada vitória
record-best = Recorde
record-axis = vitória
record-chart-spoken = Gráfico do tempo de cada vitória recente, ao lado do recorde até então.

## Backup

backup-title = Backup
backup-summary = Guarde jogos e recordes em um arquivo
backup-make = Fazer backup
backup-how = Um só arquivo guarda os jogos e recordes de todos os jogadores, as turmas do professor e as configurações. Dados de avaliação nunca são incluídos.
backup-done = O backup foi salvo.
backup-unreadable = Não foi possível ler o arquivo: { $cause }.
backup-too-large = Isso passa do limite de { $megabytes } MB de um backup.
backup-not-ours = Esse arquivo não é um backup deste aplicativo.
backup-newer = Esse backup foi feito por uma versão mais nova do aplicativo. Atualize e tente de novo.
backup-cut-short = Esse backup está incompleto: falta o final.
backup-damaged = Esse backup foi danificado ou editado.
restore-title = Restaurar um backup
restore-how = Os jogos e recordes de cada jogador se somam aos do mesmo bicho aqui, e as configurações são substituídas. Os melhores recordes e os jogos em andamento ficam.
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
restore-adds-players =
    { $players ->
        [1] Também acrescenta 1 jogador.
       *[other] Também acrescenta { $players } jogadores.
    }
restore-no-room-players =
    { $players ->
        [1] Restaurado, exceto 1 jogador: cabem { $most } em um aparelho. Remova alguns e restaure de novo.
       *[other] Restaurado, exceto { $players } jogadores: cabem { $most } em um aparelho. Remova alguns e restaure de novo.
    }
restore-now = Restaurar
restore-done = O backup foi restaurado.
restore-no-room =
    Restaurado, exceto { $games ->
        [1] 1 jogo para terminar
       *[other] { $games } jogos para terminar
    }: o aplicativo guarda { $most } por vez. Termine alguns e restaure de novo.
restore-not-saved = Parte do backup não pôde ser salva neste aparelho. Guarde o arquivo e tente de novo.
restore-refused = { $cause } Nada foi alterado.
