## The classroom page

class-title = Sala de aula
class-summary = Uma aula inteira, com a turma ou por conta própria
class-for-pupils = Para os alunos
class-join = Entrar em uma aula
class-join-how = Com o código que o professor mostrar
class-alone = Por conta própria
class-alone-how = Conte, preveja e descubra a fórmula
class-for-teacher = Para o professor
class-teacher-how = Mostre um só código e reúna neste aparelho o resultado de cada grupo.
class-new = Nova turma
class-groups =
    { $groups ->
        [1] 1 grupo
       *[other] { $groups } grupos
    }
class-clear-groups = Apagar os grupos
class-clear-groups-detail =
    { $groups ->
        [one] O grupo deste aparelho será excluído, com os jogos e a tabela. Os outros jogadores e as turmas do professor são mantidos.
       *[other] Os { $groups } grupos deste aparelho serão excluídos, com os jogos e as tabelas. Os outros jogadores e as turmas do professor são mantidos.
    }
class-towers = Torres de 1 a { $disks } discos

## A new class

class-kind = Aula
class-kind-discovery = Descobrir a fórmula
class-kind-puzzle = Um desafio
class-kind-discovery-how = Os grupos jogam com torres de 1 a { $disks } discos, preveem o menor número de jogadas para { $next } e procuram a fórmula.
class-kind-puzzle-how = Os grupos buscam o menor número de jogadas no desafio que está em jogo neste aparelho. Para propor outro, comece-o antes em Desafios.
class-start = Gerar o código
class-too-many = Um aparelho guarda até { $most } turmas. Exclua uma antiga para abrir espaço.

## Joining

class-which-group = Qual é o seu grupo?
class-which-group-how = Toque no número que o professor deu ao seu grupo.
class-group-here = O { $group } já jogou aqui
class-group-here-detail = Se foi outra turma ou outra aula, comece do zero. Os jogos e a tabela anteriores serão excluídos.
class-resume = Fomos nós: continuar
class-afresh = Começar do zero
class-no-room = Este aparelho já tem { $most } jogadores. Remova um ou comece uma nova turma.

## A pupil’s or a group’s page

class-count = Jogue e conte
class-count-how = Resolva com o menor número de jogadas que conseguir. Sua melhor marca fica anotada.
class-fewer = Sua melhor marca é de { $moves } jogadas. Dá para fazer com menos.
class-test-guess = Seu palpite é { $guess }. Agora jogue para conferir.
class-reached =
    { $disks ->
        [one] Conseguiu! Com 1 disco, basta { $moves } jogada.
       *[other] Conseguiu! Com { $disks } discos, ninguém faz com menos de { $moves }.
    }
class-shown =
    { $disks ->
        [one] Com 1 disco, o mínimo é { $moves }.
       *[other] Com { $disks } discos, o mínimo é { $moves }.
    }
class-stuck = Empacou?
class-tip = Pense no maior disco que está fora do lugar. Para ele ir ao pino certo, todos os menores precisam sair do caminho. Onde eles devem esperar?
class-try-again = Tentar de novo
class-show-minimum = Ver a resposta e seguir
class-disks = Discos
class-best = Sua melhor marca
class-prediction = Palpite
class-graph = Jogadas por número de discos
class-graph-spoken = Gráfico da tabela acima: jogadas em função do número de discos.
class-predict = Preveja
class-question = Procure um padrão. Qual é o menor número de jogadas para { $disks } discos?
class-pattern-tip = Some 1 a cada número: 2, 4, 8, 16… São as potências de 2.
class-guess = Seu palpite
class-not-a-number = Digite um número inteiro de jogadas.
class-confirm-guess = Confirmar
class-right = Acertou! Com { $disks } discos, o mínimo é de { $moves } jogadas.
class-wrong = Você disse { $guess }, mas, com { $disks } discos, o mínimo é de { $moves } jogadas. Como cada mínimo da tabela leva ao seguinte?
class-formula = Descubra a fórmula
class-formula-question = Qual destas dá o mínimo para n discos?
class-formula-misses = Para { $disks } discos, { $formula } dá { $value }, mas o mínimo é { $moves }. Tente outra.
class-formula-fits = É essa mesmo! Ela vale para todas as linhas.
class-formula-why = Para mover uma torre, você tira a torre menor do caminho, move o maior disco e traz a torre menor de volta: o dobro, mais um. Some 1 a cada mínimo e você obtém 2, 4, 8, 16…: as potências de 2.
class-formula-legend = Para os 64 discos da lenda, são { $moves } jogadas.
class-result-code = Código do resultado
class-result-how = No final, mostre ao professor
class-clear = Limpar minha tabela
class-clear-detail = Isso limpa a tabela, os palpites e a fórmula. Os recordes e os jogos são mantidos.
class-leave = Sair da aula
class-leave-detail = Saia só quando o professor pedir. A tabela fica guardada em Mais, Sala de aula.

## A class’s results

class-results = Resultados da turma
class-none-here = Este código é o resultado de um grupo. Ele deve ir para o aparelho do professor, que mostrou o código da aula; neste não há nenhuma turma.
class-code = Código da aula
class-solution = Solução
class-gather-how = Digite-o ou leia o QR com o app da câmera.
class-add = Adicionar o resultado
class-added = O { $group } entrou na tabela.
class-already-there = Este resultado do { $group } já está na tabela.
class-again = O { $group } já está na tabela
class-again-detail = Este é um resultado mais recente, ou dois grupos escolheram o mesmo número?
class-replace = Substituir
class-keep-both = Manter os dois
class-remove = Remover da tabela
class-full = Uma turma comporta até { $most } resultados.
class-not-a-result = Este é o código de um desafio ou de uma aula. O resultado de um grupo fica no fim da tabela dele.
class-other-lesson = Este resultado é de outra aula ou foi digitado errado.
class-table = Jogadas por grupo, { $date }
class-no-results = Dê um número a cada grupo. Eles entram com o código da aula e terminam com um código de resultado, que você adiciona aqui.
class-group = Grupo
class-groups-moves = Jogadas dos grupos
class-guess-for = Palpite para { $disks }
class-formula-column = Fórmula
class-found-formula = Descobriu a fórmula
class-at-minimum = { $count }, o mínimo
class-reveal = Revelar o mínimo
class-chart-spoken = Gráfico da tabela acima, com um ponto para cada marca.
class-export = A tabela em CSV
class-exported = A tabela foi salva.
class-name = Nome da turma
class-name-help = Por exemplo, 7º B. Até { $most } caracteres são guardados.
class-delete = Excluir a turma
class-delete-detail = Os resultados serão excluídos. Não dá para desfazer.

## The worksheet, on paper

handout-title = No papel
handout-worksheet = Folha
handout-key = Gabarito
handout-worksheet-holds = Uma página em preto e branco para cada grupo: discos para recortar, tabela, gráfico e o código da aula.
handout-key-holds = A mesma página preenchida, com a explicação da fórmula e as soluções mais curtas.
handout-date = Data
handout-task = Leve a torre de A até C
handout-rules = Comece com 1 disco, depois 2, até { $disks }. Mova um de cada vez e nunca ponha um maior sobre um menor.
handout-start = origem
handout-spare = auxiliar
handout-goal = destino
handout-table = Anote as suas jogadas
handout-first-try = 1ª vez
handout-second-try = 2ª vez
handout-best = Melhor
handout-graph = Marque as melhores no gráfico
handout-pattern = Qual é o padrão?
handout-pattern-answer = O dobro, mais um. Para n discos: { $formula }
handout-guess = Com { $disks } discos, acho que o mínimo de jogadas é
handout-cut = Antes de começar, recorte os discos.

## Discovery mode, and what takes the place of a page that gives the minimum away

discovery-leave = Desligar
discovery-leave-detail = Sem ele, o app mostra as respostas que você ia descobrir por conta própria.
curtain-text = O modo descoberta está ligado, para você descobrir o mínimo de jogadas. Esta página revela as respostas.
curtain-lift = Mostrar as respostas
curtain-lesson = Esta página revela as respostas, por isso só abre depois da aula.
