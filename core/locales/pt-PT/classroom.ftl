## The classroom page

class-title = Sala de aula
class-summary = Uma aula inteira, com a turma ou por tua conta
class-for-pupils = Para os alunos
class-join = Entrar numa aula
class-join-how = Com o código que o professor mostrar
class-alone = Por tua conta
class-alone-how = Conta, prevê e descobre a fórmula
class-for-teacher = Para o professor
class-teacher-how = Mostra um só código e reúne neste dispositivo o resultado de cada grupo.
class-new = Nova turma
class-groups =
    { $groups ->
        [1] 1 grupo
       *[other] { $groups } grupos
    }
class-clear-groups = Apagar os grupos
class-clear-groups-detail =
    { $groups ->
        [one] O grupo deste dispositivo será eliminado, com os jogos e a tabela. Os outros jogadores e as turmas do professor mantêm-se.
       *[other] Os { $groups } grupos deste dispositivo serão eliminados, com os jogos e as tabelas. Os outros jogadores e as turmas do professor mantêm-se.
    }
class-towers = Torres de 1 a { $disks } discos

## A new class

class-kind = Aula
class-kind-discovery = Descobrir a fórmula
class-kind-puzzle = Um desafio
class-kind-discovery-how = Os grupos jogam com torres de 1 a { $disks } discos, preveem o menor número de jogadas para { $next } e procuram a fórmula.
class-kind-puzzle-how = Os grupos procuram o menor número de jogadas no desafio que está em jogo neste dispositivo. Para propor outro, começa-o primeiro em Desafios.
class-start = Gerar o código
class-too-many = Um dispositivo guarda até { $most } turmas. Elimina uma antiga para libertar espaço.

## Joining

class-which-group = Qual é o teu grupo?
class-which-group-how = Toca no número que o professor deu ao teu grupo.
class-group-here = O { $group } já jogou aqui
class-group-here-detail = Se foi outra turma ou outra aula, começa do zero. Os jogos e a tabela anteriores serão eliminados.
class-resume = Fomos nós: continuar
class-afresh = Começar do zero
class-no-room = Este dispositivo já tem { $most } jogadores. Remove um ou começa uma nova turma.

## A pupil’s or a group’s page

class-count = Joga e conta
class-count-how = Resolve com o menor número de jogadas que conseguires. A tua melhor marca fica registada.
class-fewer = A tua melhor marca é de { $moves } jogadas. É possível com menos.
class-test-guess = O teu palpite é { $guess }. Agora joga para confirmar.
class-reached =
    { $disks ->
        [one] Conseguiste! Com 1 disco, basta { $moves } jogada.
       *[other] Conseguiste! Com { $disks } discos, ninguém faz com menos de { $moves }.
    }
class-shown =
    { $disks ->
        [one] Com 1 disco, o mínimo é { $moves }.
       *[other] Com { $disks } discos, o mínimo é { $moves }.
    }
class-stuck = Sem ideias?
class-tip = Pensa no maior disco que está fora do lugar. Para ele ir para o pino certo, todos os mais pequenos têm de sair do caminho. Onde devem esperar?
class-try-again = Tentar de novo
class-show-minimum = Ver a resposta e avançar
class-disks = Discos
class-best = A tua melhor marca
class-prediction = Palpite
class-graph = Jogadas por número de discos
class-graph-spoken = Gráfico da tabela acima: jogadas em função do número de discos.
class-predict = Prevê
class-question = Procura um padrão. Qual é o menor número de jogadas para { $disks } discos?
class-pattern-tip = Soma 1 a cada número: 2, 4, 8, 16… São as potências de 2.
class-guess = O teu palpite
class-not-a-number = Escreve um número inteiro de jogadas.
class-confirm-guess = Confirmar
class-right = Acertaste! Com { $disks } discos, o mínimo é de { $moves } jogadas.
class-wrong = Disseste { $guess }, mas, com { $disks } discos, o mínimo é de { $moves } jogadas. Como é que cada mínimo da tabela leva ao seguinte?
class-formula = Descobre a fórmula
class-formula-question = Qual destas dá o mínimo para n discos?
class-formula-misses = Para { $disks } discos, { $formula } dá { $value }, mas o mínimo é { $moves }. Tenta outra.
class-formula-fits = É essa: dá o mínimo em todas as linhas.
class-formula-why = Para mover uma torre, tiras a torre mais pequena do caminho, moves o maior disco e trazes a torre mais pequena de volta: o dobro, mais um. Soma 1 a cada mínimo e obténs 2, 4, 8, 16…: as potências de 2.
class-formula-legend = Para os 64 discos da lenda, são { $moves } jogadas.
class-result-code = Código do resultado
class-result-how = No fim, mostra-o ao professor
class-clear = Limpar a minha tabela
class-clear-detail = Isto limpa a tabela, os palpites e a fórmula. Os recordes e os jogos mantêm-se.
class-leave = Sair da aula
class-leave-detail = Sai só quando o professor pedir. A tabela fica guardada em Mais, Sala de aula.

## A class’s results

class-results = Resultados da turma
class-none-here = Este código é o resultado de um grupo. Deve ir para o dispositivo do professor, que mostrou o código da aula; neste não há nenhuma turma.
class-code = Código da aula
class-solution = Solução
class-gather-how = Escreve-o ou lê o QR com a app da câmara.
class-add = Adicionar o resultado
class-added = O { $group } entrou na tabela.
class-already-there = Este resultado do { $group } já está na tabela.
class-again = O { $group } já está na tabela
class-again-detail = Este é um resultado mais recente, ou dois grupos escolheram o mesmo número?
class-replace = Substituir
class-keep-both = Manter os dois
class-remove = Remover da tabela
class-full = Uma turma leva até { $most } resultados.
class-not-a-result = Este é o código de um desafio ou de uma aula. O resultado de um grupo está no fim da sua tabela.
class-other-lesson = Este resultado é de outra aula ou está mal escrito.
class-table = Jogadas por grupo, { $date }
class-no-results = Dá um número a cada grupo. Entram com o código da aula e terminam com um código de resultado, que adicionas aqui.
class-group = Grupo
class-groups-moves = Jogadas dos grupos
class-guess-for = Palpite para { $disks }
class-formula-column = Fórmula
class-found-formula = Descobriu a fórmula
class-at-minimum = { $count }, o mínimo
class-reveal = Revelar o mínimo
class-chart-spoken = Gráfico da tabela acima, com um ponto para cada marca.
class-export = A tabela em CSV
class-exported = A tabela foi guardada.
class-name = Nome da turma
class-name-help = Por exemplo, 7.º B. São guardados até { $most } caracteres.
class-delete = Eliminar a turma
class-delete-detail = Os resultados serão eliminados. Não é possível anular.

## The worksheet, on paper

handout-title = Em papel
handout-worksheet = Ficha
handout-key = Soluções
handout-worksheet-holds = Uma página a preto e branco para cada grupo: discos para recortar, tabela, gráfico e o código da aula.
handout-key-holds = A mesma página preenchida, com a explicação da fórmula e as soluções mais curtas.
handout-date = Data
handout-task = Leva a torre de A até C
handout-rules = Começa com 1 disco, depois 2, até { $disks }. Move um de cada vez e nunca ponhas um maior sobre um mais pequeno.
handout-start = origem
handout-spare = auxiliar
handout-goal = destino
handout-table = Regista as tuas jogadas
handout-first-try = 1.ª vez
handout-second-try = 2.ª vez
handout-best = Melhor
handout-graph = Marca as melhores no gráfico
handout-pattern = Qual é o padrão?
handout-pattern-answer = O dobro, mais um. Para n discos: { $formula }
handout-guess = Com { $disks } discos, acho que o mínimo de jogadas é
handout-cut = Antes de começares, recorta os discos.

## Discovery mode, and what takes the place of a page that gives the minimum away

discovery-leave = Desligar
discovery-leave-detail = Sem ele, a app mostra as respostas que ias descobrir por ti.
curtain-text = O modo de descoberta está ligado, para seres tu a encontrar o mínimo de jogadas. Esta página revela as respostas.
curtain-lift = Mostrar as respostas
curtain-lesson = Esta página revela as respostas, por isso só abre depois da aula.
