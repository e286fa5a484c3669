## The classroom page

class-title = Sala de aula
class-summary = Conta, prevê e descobre a fórmula
class-count = 1. Joga e conta
class-count-how = Resolve cada torre com o menor número de jogadas que conseguires, sem ajuda. Os teus melhores resultados preenchem a tabela.
class-disks = Discos
class-best = A tua melhor marca
class-prediction = Palpite
class-graph = Jogadas por número de discos
class-graph-spoken = Gráfico da tabela acima: jogadas em função do número de discos.
class-predict = 2. Prevê
class-predict-later = Primeiro resolve as torres de 1 a { $disks } discos.
class-question = Procura um padrão. Qual é o menor número de jogadas para { $disks } discos?
class-guess = O teu palpite
class-not-a-number = Escreve um número inteiro de jogadas.
class-reveal = Revelar
class-right = Acertaste! Com { $disks } discos, o mínimo é de { $moves } jogadas.
class-wrong = Disseste { $guess }, mas, com { $disks } discos, o mínimo é de { $moves } jogadas. Como é que cada mínimo da tabela leva ao seguinte?
class-formula = 3. Descobre a fórmula
class-formula-later = Esta parte fica disponível depois de dois palpites.
class-formula-question = Qual destas dá o mínimo para n discos?
class-formula-misses = Para { $disks } discos, { $formula } dá { $value }, mas o mínimo é { $moves }. Tenta outra.
class-formula-fits = É essa: dá o mínimo em todas as linhas.
class-formula-why = Para mover uma torre, tiras a torre mais pequena do caminho, moves o maior disco e trazes a torre mais pequena de volta: o dobro, mais um. Soma 1 a cada mínimo e obténs 2, 4, 8, 16…: as potências de 2.
class-formula-legend = Para os 64 discos da lenda, são { $moves } jogadas.
class-afresh = Aluno seguinte
class-afresh-detail = Isto limpa a tabela, os palpites e a fórmula. Os recordes e os jogos mantêm-se.
class-afresh-confirm = Limpar a tabela

## In place of a page that gives the minimum away

curtain-text = O modo de descoberta está ligado, para seres tu a encontrar o mínimo de jogadas. Esta página revela as respostas.
curtain-lift = Mostrar as respostas
