## Naming a puzzle

kind-tower = Torre
kind-scrambled = Baralhado
kind-picture = Imagem
puzzle-from-to = de { $from } para { $to }
puzzle-moves =
    { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }
puzzle-play = Jogar
puzzle-spoken = { $board }. A meta: { $goal }.
pager-previous = Página anterior
pager-next = Página seguinte
pager-place = { $first }–{ $last } de { $total }

## The Puzzles tab

unfinished-title = Jogos por terminar
unfinished-all = Continuar ou eliminar
unfinished-count =
    { $games ->
        [1] 1 jogo por terminar
       *[other] { $games } jogos por terminar
    }
unfinished-lead = Cada jogo fica aqui até o terminares ou eliminares.
unfinished-none = Não há jogos por terminar.
unfinished-resume = Continuar
unfinished-delete-all = Eliminar todos
unfinished-delete-question =
    { $games ->
        [1] Eliminar 1 jogo por terminar?
       *[other] Eliminar { $games } jogos por terminar?
    }
unfinished-delete-detail = Não é possível anular. O jogo no tabuleiro e os teus recordes ficam.
unfinished-full = Tens { $most } jogos por terminar, o máximo que a aplicação guarda. Termina este ou elimina alguns em Desafios.
unfinished-moves =
    { $moves ->
        [1] 1 jogada feita
       *[other] { $moves } jogadas feitas
    }
daily-title = Desafio do dia
daily-today = Desafio de hoje
daily-today-short = Hoje
daily-play = Jogar o desafio de hoje · { $puzzle }
daily-again = Outra vez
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
daily-no-streak = Começa pelo desafio de hoje
daily-best-streak = A tua melhor sequência
daily-longest =
    { $days ->
        [1] O teu recorde: 1 dia
       *[other] O teu recorde: { $days } dias
    }
daily-month-solved =
    { $solved ->
        [1] 1 resolvido
       *[other] { $solved } resolvidos
    }
daily-previous = Mês anterior
daily-next = Mês seguinte
daily-missed = Falhaste um dia? Toca nele para jogar. A sequência só conta os desafios resolvidos no próprio dia.
daily-solved = Resolvido hoje!

## A win

win-next-level = Nível seguinte
win-table = A minha tabela

## The journey. An idea is also shown over the board at its chapter's first level.

journey-title = Percurso
journey-begin = Começa o percurso
journey-continue = Continua o percurso
journey-chapter = Capítulo { $chapter } de { $chapters }
journey-chapter-stars = { $stars }/{ $most } estrelas
journey-previous = Capítulo anterior
journey-next = Capítulo seguinte
journey-chapter-complete = Capítulo concluído!
journey-solved = { $solved } de { $levels }
journey-stars =
    { $stars ->
        [1] 1 estrela
       *[other] { $stars } estrelas
    }
journey-play = Jogar o nível { $level }
journey-complete = Percurso concluído!
journey-level-solved = Resolvido
journey-first-steps = Primeiros passos
journey-first-steps-idea = Leva os discos até à bandeira, um de cada vez. Nunca ponhas um maior sobre um mais pequeno.
journey-largest-first = Primeiro o maior
journey-largest-first-idea = Procura o maior disco fora do sítio. Os mais pequenos têm de se juntar fora do caminho dele.
journey-rhythm = O ritmo
journey-rhythm-idea = O disco 1 anda jogada sim, jogada não, sempre no mesmo sentido. Só vai primeiro para a bandeira se o número de discos for ímpar.
journey-scrambled = Baralhados
journey-scrambled-idea = Em qualquer início, pergunta para onde vai o maior disco e onde o seguinte tem de esperar.
journey-pictures = Imagens
journey-pictures-idea = Arruma os discos como na imagem. Acerta primeiro o maior.
journey-twice = A volta que encurta
journey-twice-idea = Às vezes é mais rápido mover o maior disco duas vezes, passando pela terceira haste.
journey-row-idea = Um disco só pode ir para a haste vizinha, por isso tudo passa por B.
journey-cyclic-idea = Os discos vão de A para B, de B para C e de C para A. Para regressar, só dando a volta.
journey-four-pegs-idea = Deixa alguns discos pequenos numa haste, move o resto com as outras três e depois vai buscá-los.
journey-summit = O topo
journey-summit-idea = Todas as regras e ideias, com mais discos. Planeia antes de jogar.

## Free play

free-title = Jogo livre
free-summary = De 1 a { $most } discos
custom-shuffle = Baralhar
custom-kind = Desafio
custom-classic = O disco de cima pode ir para qualquer haste, mas nunca sobre um mais pequeno.
custom-four-pegs = As regras clássicas com mais uma haste. A meta é sempre uma torre: só assim temos a certeza da solução mais curta.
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
code-how = Este código abre o mesmo desafio em qualquer dispositivo, sem internet: Desafios, depois Introduzir código.
code-where = Desafios › Introduzir código
code-project = Projetar
code-copy = Copiar
code-copied = Código copiado.
code-copy-link = Copiar ligação
code-link-copied = Ligação copiada.
code-enter = Introduzir código
code-summary = De um amigo
code-field = Código
code-help = Maiúsculas e espaços não importam.
code-keeps-game = O jogo atual fica guardado em Jogos por terminar.
code-bad-character = Nenhum código tem «{ $character }». Verifica esse carácter.
code-bad-length = Falta ou sobra algum carácter.
code-slip = Algum carácter está errado ou fora do sítio. Verifica o código.
code-newer = Este código está errado ou precisa de uma versão mais recente da aplicação.

## Records

records-title = Recordes
records-summary = As tuas marcas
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
records-none = Vence um jogo sem ajuda para teres o teu primeiro recorde.
records-how = Só contam jogos vencidos sem ajuda. Toca num recorde para veres as datas e a evolução.
records-discovery = O modo de descoberta esconde as jogadas e as estrelas.
records-towers = Torres
records-others = Outros desafios
record-time = Melhor tempo
record-moves = Menos jogadas
record-beat = Tentar superar
record-trend = Os teus tempos, em segundos
record-no-trend = Vence mais uma vez para veres a evolução.
record-faster =
    { $wins ->
        [1] A última vitória foi { $seconds } s mais rápida do que a anterior.
       *[other] As últimas { $wins } vitórias foram, em média, { $seconds } s mais rápidas do que as { $wins } anteriores.
    }
record-slower =
    { $wins ->
        [1] A última vitória foi { $seconds } s mais lenta do que a anterior.
       *[other] As últimas { $wins } vitórias foram, em média, { $seconds } s mais lentas do que as { $wins } anteriores.
    }
record-each = Cada vitória
record-best = Recorde
record-axis = vitória
record-chart-spoken = Gráfico do tempo de cada vitória recente, ao lado do recorde até então.

## Backup

backup-title = Cópia de segurança
backup-summary = Guarda jogos e recordes num ficheiro
backup-make = Criar uma cópia
backup-how = Um só ficheiro guarda os jogos e recordes de todos os jogadores, as turmas do professor e as definições. Os dados de avaliação nunca são incluídos.
backup-done = A cópia foi guardada.
backup-unreadable = Não foi possível ler o ficheiro: { $cause }.
backup-too-large = Isso ultrapassa o limite de { $megabytes } MB de uma cópia de segurança.
backup-not-ours = Esse ficheiro não é uma cópia de segurança desta aplicação.
backup-newer = Essa cópia foi criada por uma versão mais recente da aplicação. Atualiza e tenta outra vez.
backup-cut-short = Essa cópia está incompleta: falta o final.
backup-damaged = Essa cópia foi danificada ou editada.
restore-title = Repor uma cópia
restore-how = Os jogos e recordes de cada jogador juntam-se aos do mesmo animal aqui, e as definições são substituídas. Mantêm-se os melhores recordes e os jogos em curso.
restore-choose = Escolher ficheiro
restore-checking = A verificar o ficheiro…
restore-found =
    O ficheiro está íntegro e acrescenta { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    } e { $games ->
        [1] 1 jogo por terminar
       *[other] { $games } jogos por terminar
    }.
restore-adds-players =
    { $players ->
        [1] Também acrescenta 1 jogador.
       *[other] Também acrescenta { $players } jogadores.
    }
restore-no-room-players =
    { $players ->
        [1] Restauro feito, exceto 1 jogador: cabem { $most } num dispositivo. Remove alguns e volta a restaurar.
       *[other] Restauro feito, exceto { $players } jogadores: cabem { $most } num dispositivo. Remove alguns e volta a restaurar.
    }
restore-now = Repor
restore-done = A cópia foi reposta.
restore-no-room =
    Cópia reposta, exceto { $games ->
        [1] 1 jogo por terminar
       *[other] { $games } jogos por terminar
    }: a aplicação guarda { $most } de cada vez. Termina alguns e repõe outra vez.
restore-not-saved = Não foi possível guardar parte da cópia neste dispositivo. Conserva o ficheiro e tenta outra vez.
restore-refused = { $cause } Nada foi alterado.
