## The examiner's first page

assess-title = Avaliação
more-assessment = Medidas de planejamento, para psicólogos e pesquisadores
assess-results = Resultados
assess-results-detail = Veja, exporte e exclua sessões
assess-new = Nova sessão
assess-protocol-towers = Torres repetidas
assess-protocol-graded-a = Série graduada, forma A
assess-protocol-graded-b = Série graduada, forma B
assess-protocol-memory = De memória
assess-summary-towers = 3 discos cinco vezes, depois 4 discos cinco vezes
assess-summary-graded-a = 14 ensaios de 2 a 15 jogadas; a meta é ora uma torre, ora discos espalhados
assess-summary-graded-b = A forma A com os pinos permutados, para uma segunda sessão
assess-summary-memory = 8 ensaios em que a meta desaparece após 5 segundos
assess-summary-own =
    { $trials ->
        [1] 1 ensaio
       *[other] { $trials } ensaios
    }
assess-own = Seus protocolos
assess-own-help = Uma planilha com uma linha por ensaio, em .xlsx ou CSV. O modelo traz todas as opções, com exemplos.
assess-import = Importar protocolo
assess-import-unreadable = Não foi possível ler o arquivo: { $cause }.
assess-import-full = O aplicativo guarda até { $most } protocolos seus. Remova um antes.
assess-caution = O aplicativo fornece medidas brutas, sem normas nem diagnóstico. As sessões ficam neste aparelho, fora de qualquer backup, e são apagadas se o aplicativo for desinstalado.

## Starting a sitting

assess-code = Código do participante
assess-code-help = Um código, não um nome, como P007.
assess-code-missing = Digite um código primeiro.
assess-code-long = Um código tem no máximo { $most } caracteres.
assess-code-retest = Reteste: { $code } já tem sessão neste aparelho.
assess-code-prefixed = Será registrado como { $code }, para que nenhuma planilha o altere.
assess-needs-lock = Para iniciar uma sessão, defina antes um bloqueio de tela nas configurações do aparelho. É ele que mantém os resultados em sigilo. Para experimentar não é preciso, pois nada é guardado.
assess-try-it = Experimentar
assess-random = aleatório
assess-pass-minimum = mínimo
assess-random-order = Os ensaios vêm em ordem aleatória dentro de cada bloco.
assess-fixed-seed = Todas as sessões usam a semente { $seed }.
assess-own-instructions = Tem instruções próprias.
assess-own-practice =
    { $rows ->
        [0] Não tem treino.
        [1] Tem 1 problema de treino próprio.
       *[other] Tem { $rows } problemas de treino próprios.
    }
assess-hand-over = Inicie e entregue o aparelho. Para pausar ou sair, segure o cadeado no canto superior por dois segundos.
assess-start = Iniciar a sessão
assess-unwritable = A sessão não começou porque não há espaço para registrá-la. Libere espaço e tente de novo.
assess-stop-title = Critério de parada
assess-stop-rule =
    { $failures ->
        [0] Todos os ensaios são apresentados, qualquer que seja o número de falhas.
        [1] A sessão termina no primeiro ensaio não resolvido.
       *[other] A sessão termina após { $failures } ensaios seguidos não resolvidos.
    }
assess-stop-value =
    { $failures ->
        [0] Nenhum
        [1] 1 falha
       *[other] { $failures } falhas
    }
assess-stop-sooner = Menos falhas
assess-stop-later = Mais falhas
assess-trials = Ensaios
assess-notation = Uma posição tem uma letra por disco, do maior ao menor: em ABB, o disco 3 está no pino A e os outros, no B.
assess-remove = Remover este protocolo
assess-remove-question = Remover este protocolo?
assess-remove-detail = As sessões que o usaram são mantidas.
assess-remove-confirm = Remover

## What the participant reads

sitting-instructions = O que fazer
sitting-task = Mova os discos até que fiquem como no modelo.
sitting-rule-one = Mova um disco de cada vez, sempre o de cima. Arraste o disco com o dedo. Ou toque no disco e depois no pino para onde ele vai.
sitting-rule-size = Um disco maior nunca pode ficar sobre um menor.
sitting-plan = Faça o menor número de jogadas que conseguir.
sitting-violations = Pôr um disco maior sobre um menor conta como jogada, embora o disco volte.
sitting-repeats = Alguns desafios aparecem mais de uma vez.
sitting-memory = Quando a meta aparecer sozinha, olhe com atenção: ela vai sumir, e você vai montá-la de memória.
sitting-limits = Cada desafio pode ter um limite de tempo e de jogadas.
sitting-undo = Quando houver o botão Desfazer, ele desfaz sua última jogada. Isso também conta como jogada.
sitting-hint = Quando houver o botão Dica, ele faz a próxima jogada por você.
sitting-practise = Começar o treino
sitting-solved = Concluído
sitting-move-limit = Acabaram as jogadas
sitting-time-limit = Acabou o tempo
sitting-skipped = Vamos em frente
sitting-next-first = Esse foi o treino. Agora começam os desafios.
sitting-next-trial = A seguir, outro desafio.
sitting-next-attempt = Tente de novo, desde o início.
sitting-next-once-more = Agora resolva o mesmo desafio mais uma vez.
sitting-next-fewer = Tente o mesmo desafio de novo, com menos jogadas.
sitting-next-practice = A seguir, mais um treino.
sitting-progress = Desafio
sitting-call-examiner = Um momento
sitting-call-examiner-detail = Chame o examinador, por favor.
sitting-practice-failed = Para o examinador: o treino não foi resolvido. Segure o cadeado por dois segundos.
sitting-next-memory = Memorize a meta: ela vai sumir.
sitting-ready = Começar
sitting-paused = Em pausa
sitting-paused-detail = Os discos estão onde você os deixou.
sitting-cannot-record = Chame o examinador, por favor. O aparelho não consegue salvar as respostas e pode estar cheio.
sitting-continue = Continuar
sitting-thanks = Terminamos
sitting-thanks-detail = Agradecemos a participação. Por favor, devolva o aparelho.
sitting-spoken-goal = A meta. { $pegs }.
sitting-examiner = Para o examinador
sitting-examiner-open = Pausar e mostrar as opções do examinador
sitting-examiner-detail = A sessão está em pausa. O que foi feito até aqui fica registrado.
sitting-skip = Pular este ensaio
sitting-practice-again = Repetir o treino
sitting-start-trials = Passar aos ensaios
sitting-leave = Encerrar a sessão

## Results

assess-credential = Os resultados da avaliação são confidenciais
assess-locked = Os resultados voltam a ser bloqueados quando você sai desta tela e após cinco minutos sem uso.
assess-unlock = Desbloquear
assess-reading = Lendo as sessões
assess-none = Não há sessões neste aparelho.
assess-unreadable =
    { $files ->
        [1] Uma sessão está danificada ou vem de uma versão mais nova do aplicativo. O arquivo foi mantido, mas a sessão não é listada nem exportada.
       *[other] { $files } sessões estão danificadas ou vêm de uma versão mais nova do aplicativo. Os arquivos foram mantidos, mas as sessões não são listadas nem exportadas.
    }
assess-all-exported = Todas as sessões foram exportadas.
assess-some-not-exported =
    { $sittings ->
        [1] Uma sessão ainda não foi exportada. Se o aplicativo for desinstalado, ela será apagada.
       *[other] { $sittings } sessões ainda não foram exportadas. Se o aplicativo for desinstalado, elas serão apagadas.
    }
assess-this-not-exported = Ainda não exportada. Se o aplicativo for desinstalado, ela será apagada.
assess-not-exported = Não exportada
assess-search = Buscar código de participante
assess-search-none = Nenhuma sessão tem esse código.
assess-day = { $day }/{ $month }/{ $year }
assess-results-open = Este aparelho não tem bloqueio de tela, então qualquer pessoa pode abrir estes resultados. Defina um nas configurações.
assess-sittings = { $sittings } sessões. A mais recente:
assess-visit = Sessão { $visit }
assess-side-by-side = Lado a lado
assess-earlier = Sessão anterior
assess-later = Sessão seguinte
assess-measure = Medida
assess-change = Dif.
assess-protocols-differ = Os protocolos são diferentes: { $one } e { $other }.
assess-try-out = Sessão de teste
assess-try-out-not-kept = Nada desta sessão de teste é guardado.
assess-presented = { $presented } de { $planned } ensaios apresentados
assess-solved-of = resolveu { $solved } de { $planned }
assess-sitting-id = Nas exportações, esta é a sessão { $id }.
assess-ending-completed = Concluída
assess-ending-stop-rule =
    { $failures ->
        [1] Encerrada na primeira falha
       *[other] Encerrada após { $failures } falhas seguidas
    }
assess-ending-left = Encerrada antes do fim pelo examinador
assess-ending-none = O final não foi salvo
assess-unsaved = O fim da última sessão ainda não foi salvo e será perdido se o aplicativo fechar. Libere espaço e salve de novo, ou exporte essa sessão na página dela.
assess-save-again = Salvar de novo
assess-stat-solved = Resolvidos
assess-stat-excess = Jogadas a mais
assess-stat-time = Tempo total
assess-stat-passed = Critério atingido
assess-stat-in-minimum = No mínimo
assess-stat-away = Afastamentos
assess-stat-first-touch = 1º toque
assess-out-of = { $part } de { $whole }
assess-seconds = { $seconds } s
assess-in-attempts =
    { $attempts ->
        [one] em { $attempts } tentativa
       *[other] em { $attempts } tentativas
    }
assess-in-solved =
    { $attempts ->
        [one] em { $attempts } solução
       *[other] em { $attempts } soluções
    }
assess-median-of = mediana de { $attempts }
assess-practice-none = Nenhum
assess-practice-solved =
    { $attempts ->
        [one] Resolvido
       *[other] Resolvido, em { $attempts } tentativas
    }
assess-practice-failed =
    { $attempts ->
        [one] Não resolvido
       *[other] Não resolvido em { $attempts } tentativas
    }
assess-practice-skipped = Interrompido pelo examinador
assess-clock = Tempo
assess-yes = sim
assess-practice = Treino
assess-trial = Ensaio { $number }
assess-attempt = { $trial }, tentativa { $number }
assess-column-trial = Ensaio
assess-column-start = Início
assess-column-goal = Meta
assess-column-minimum = Mínimo
assess-column-move-limit = Limite de jogadas
assess-column-time-limit = Limite de tempo (s)
assess-column-attempts = Tentativas
assess-column-preview = Exposição (s)
assess-column-show-moves = Com contagem
assess-column-show-clock = Com relógio
assess-column-show-minimum = Com mínimo
assess-column-show-progress = Com progresso
assess-column-hide-numbers = Sem números
assess-column-one-colour = Uma só cor
assess-column-item = Item
assess-column-block = Bloco
assess-column-pass = Critério de acerto
assess-column-in-a-row = Vezes seguidas
assess-column-stop-exempt = Fora do critério de parada
assess-column-points = Pontos
assess-column-points-by-moves = Pontos por jogadas
assess-column-points-by-attempt = Pontos por tentativa
assess-column-count-violations = Violações contam como jogadas
assess-column-random-order = Ordem aleatória
assess-column-seed = Semente
assess-column-instructions = Instruções
assess-column-away = Afast.
assess-column-first-touch = 1º toque (s)
assess-column-passed = Critério
assess-column-outcome = Desfecho
assess-column-moves = Jogadas
assess-column-excess = Excedentes
assess-column-first-move = Latência inicial (s)
assess-column-total = Total (s)
assess-column-violations = Violações
assess-column-misses = Fora do pino
assess-column-undos = Desfeitas
assess-column-hints = Dicas
assess-column-time = Tempo (s)
assess-column-event = Evento
assess-outcome-solved = Resolvido
assess-outcome-move-limit = Jogadas esgotadas
assess-outcome-time-limit = Tempo esgotado
assess-outcome-skipped = Pulado pelo examinador
assess-outcome-left = Inacabado
assess-interrupted-note = { "*" } Interrompido. Os tempos não incluem a pausa.
assess-table-note = Afastamento é a jogada que deixa a meta mais distante. Violação é pôr um disco maior sobre um menor.
assess-violations-note = Este protocolo conta as violações como jogadas.
assess-attempts-note = Uma letra indica nova tentativa, como em 3b.
assess-aids-note = Cada uso de Desfazer ou de Dica também conta como uma jogada.
assess-chart-moves = Jogadas por ensaio
assess-chart-times = Segundos por ensaio
assess-chart-spoken = Gráfico: { $title }. Os valores estão na tabela de ensaios.
assess-chart-unsolved = Não resolvido

## Replay

assess-replays = Reprodução
assess-replay-time = { $now } de { $all } s
assess-replay-play = Reproduzir
assess-replay-pause = Pausar
assess-replay-back = Evento anterior
assess-replay-forward = Próximo evento
assess-event-shown = Tabuleiro exibido
assess-event-pick = Pega o disco { $disk } de { $peg }
assess-event-put-back = Devolve o disco { $disk }
assess-event-move = Move o disco { $disk } de { $from } para { $to }
assess-event-undo = Desfazer: disco { $disk } de { $from } para { $to }
assess-event-hint = Dica: disco { $disk } de { $from } para { $to }
assess-event-violation = Violação: disco { $disk } em { $to }
assess-event-miss = Larga o disco { $disk } fora do pino
assess-event-interrupted = Interrompido

## Export and deletion

assess-export-one = Exportar esta sessão
assess-export-all =
    { $sittings ->
        [1] Exportar 1 sessão
       *[other] Exportar as { $sittings } sessões
    }
assess-export-separator = Separador
assess-export-commas = Vírgula
assess-export-semicolons = Ponto e vírgula
assess-export-help = Três arquivos: trials.csv, events.csv e sittings.csv. Use vírgula para R, pandas e planilhas em inglês, e ponto e vírgula para planilhas em português.
assess-export-practice = Incluir o treino, como ensaio 0
assess-export-done = Exportação feita. Confira se os três arquivos chegaram antes de excluir algo.
assess-export-unreadable = Nada foi exportado, porque uma sessão não pôde mais ser lida. Feche os resultados e abra-os de novo.
assess-delete = Excluir esta sessão
assess-delete-question = Excluir esta sessão?
assess-delete-detail = Não é possível desfazer. Os arquivos que você exportou não são afetados.
assess-delete-detail-only-copy = Ela não foi exportada, então esta é a única cópia. Não é possível desfazer.
assess-delete-all = Excluir todas as sessões
assess-delete-all-question = Excluir todas as sessões?
assess-delete-all-detail =
    { $sittings ->
        [0] Todas foram exportadas.
        [1] Uma não foi exportada.
       *[other] { $sittings } não foram exportadas.
    } Não é possível desfazer.

## What is wrong with a protocol file

sheet-place = Linha { $row }, coluna { $column }
sheet-too-large = O arquivo tem mais de { $most } MB, mais do que qualquer protocolo precisa.
sheet-no-header = Nenhuma linha tem os títulos de coluna “Início” e “Meta”. O arquivo deve ser .xlsx ou CSV.
sheet-no-trials = Não há nenhum ensaio abaixo dos títulos das colunas.
sheet-too-many = Um protocolo tem no máximo { $most } ensaios.
sheet-open-quote = A linha { $row } abre aspas que nunca são fechadas.
sheet-repeated = { $place }: já existe uma coluna para { $name }.
sheet-misnamed = { $place }: “{ $title }” não é um título conhecido. Você quis dizer { $name }?
sheet-untitled = { $place }: há um valor, mas a coluna não tem título. Se for parte de um número com vírgula, escreva esse número com ponto.
sheet-empty = a célula está vazia.
sheet-not-a-position = “{ $value }” não é uma posição. Escreva A, B ou C para cada disco, do maior ao menor, como em ABB.
sheet-too-many-disks = “{ $value }” tem mais de { $most } discos.
sheet-other-size = “{ $value }” precisa ter tantos discos quanto o início, que tem { $disks }.
sheet-already-solved = “{ $value }” é igual ao início.
sheet-not-whole = “{ $value }” não é um número inteiro de { $least } a { $most }.
sheet-not-seconds = “{ $value }” não é um número de segundos até { $most }.
sheet-ambiguous = “{ $value }” pode ter separador decimal ou de milhar. Escreva-o sem separador de milhar e com até duas casas decimais.
sheet-below-minimum = “{ $value }” não basta: este ensaio exige pelo menos { $minimum } jogadas.
sheet-not-a-flag = “{ $value }” deveria ser 1 para sim ou 0 para não.
sheet-differs = “{ $value }” difere de outro valor da mesma opção.
sheet-not-digits = “{ $value }” não está em algarismos de 1 a 3, como as metas deste arquivo.
sheet-random-unsized = um problema aleatório precisa de um valor em Mínimo e de até { $most } em Discos.
sheet-no-such-problem = nenhum problema assim tem um mínimo de “{ $value }” jogadas.
sheet-not-its-own = “{ $value }” não bate com estas posições, que dão { $right }. Uma posição começa pelo maior disco.
sheet-not-a-pass-rule = “{ $value }” não é um critério de acerto. Escreva “resolvido”, “mínimo” ou “2 seguidas”.
sheet-not-points = “{ $value }” não é uma lista de pontos. Escreva cada limite com os seus pontos, em ordem crescente, como em 7=3 9=2.
sheet-too-long = “{ $value }” passa de { $most } caracteres.
sheet-not-a-workbook = O arquivo está danificado, é grande demais ou não é uma planilha .xlsx. Salve-o como .xlsx ou CSV.
sheet-too-many-labels = Um protocolo tem no máximo { $most } colunas suas.

## The `hanoi protocol` command

cli-protocol = Verifica um protocolo de avaliação e lista cada ensaio com o seu mínimo
cli-protocol-file = Um arquivo .xlsx ou CSV com uma linha por ensaio e as colunas start e goal
assess-unknown = Estes títulos não são opções, e o aplicativo vai perguntar sobre cada um: { $titles }

## A title that the app does not know

import-question = O que é “{ $title }”?
import-samples = Contém: { $samples }
import-label = Um rótulo meu
import-label-detail = Não muda nada na sessão e vai junto na exportação.
import-remark = Uma anotação minha
import-remark-detail = Não muda nada na sessão.
import-setting = Ou uma destas opções

## The template of a protocol

template-title = Modelo
template-name = protocolo
template-how = Um protocolo com todas as opções e alguns ensaios de exemplo. Abra-o em uma planilha, ponha as suas linhas e importe-o.
template-saved = O modelo foi salvo.
template-help =
    Cada linha abaixo dos títulos é um ensaio. Só Início e Meta são obrigatórios: apague as colunas que não usar.
    Uma posição tem uma letra por disco, do maior ao menor: em ABB, o disco 3 está no pino A e os outros, no B.
    Escreva 1 para sim. Um limite em branco é sem limite. As colunas que você criar vão junto na exportação.
    Para um problema aleatório, escreva aleatório no início ou na meta e preencha Discos e Mínimo.
    O critério de acerto é resolvido ou mínimo. Em Pontos por jogadas, 7=3 9=2 dá 3 pontos até 7 jogadas e 2 até 9.
    Uma linha com um título e um só valor vale para todos os ensaios. Uma linha com Treino e 0 tira o treino.

## Notes, and the report

assess-notes = Observações do examinador
assess-notes-field = Observações
assess-notes-help = Os três campos são opcionais. Ficam guardados com a sessão e entram no relatório e na exportação.
assess-notes-long = Só os primeiros { $most } caracteres são guardados.
assess-age = Idade (anos)
assess-schooling = Escolaridade (anos)
assess-not-years = Digite um número inteiro até { $most }.
report-button = Relatório
report-title = Relatório de avaliação
report-holds = Um PDF com os totais, cada ensaio, dois gráficos, as suas observações e uma linha para assinar. Contém dados de saúde.
report-subtitle = Torre de Hanói · medidas brutas, sem normas
report-participant = Participante
report-protocol = Protocolo
report-visit = Sessão nº
report-ending = Término
report-presented = Ensaios apresentados
report-device = Aparelho
report-comparison = Comparação com a sessão anterior
report-signature = Assinatura do examinador e registro profissional
report-caution = Medidas brutas, sem normas: este relatório não é um diagnóstico.
