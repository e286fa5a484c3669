## The classroom page

class-title = Sala de aula
class-summary = Conte, preveja e descubra a fórmula
class-count = 1. Jogue e conte
class-count-how = Resolva cada torre com o menor número de jogadas que conseguir, sem ajuda. Seus melhores resultados preenchem a tabela.
class-disks = Discos
class-best = Sua melhor marca
class-prediction = Palpite
class-graph = Jogadas por número de discos
class-graph-spoken = Gráfico da tabela acima: jogadas em função do número de discos.
class-predict = 2. Preveja
class-predict-later = Primeiro resolva as torres de 1 a { $disks } discos.
class-question = Procure um padrão. Qual é o menor número de jogadas para { $disks } discos?
class-guess = Seu palpite
class-not-a-number = Digite um número inteiro de jogadas.
class-reveal = Revelar
class-right = Acertou! Com { $disks } discos, o mínimo é de { $moves } jogadas.
class-wrong = Você disse { $guess }, mas, com { $disks } discos, o mínimo é de { $moves } jogadas. Como cada mínimo da tabela leva ao seguinte?
class-formula = 3. Descubra a fórmula
class-formula-later = Esta parte é liberada depois de dois palpites.
class-formula-question = Qual destas dá o mínimo para n discos?
class-formula-misses = Para { $disks } discos, { $formula } dá { $value }, mas o mínimo é { $moves }. Tente outra.
class-formula-fits = É essa mesmo! Ela vale para todas as linhas.
class-formula-why = Para mover uma torre, você tira a torre menor do caminho, move o maior disco e traz a torre menor de volta: o dobro, mais um. Some 1 a cada mínimo e você obtém 2, 4, 8, 16…: as potências de 2.
class-formula-legend = Para os 64 discos da lenda, são { $moves } jogadas.
class-afresh = Próximo aluno
class-afresh-detail = Isso limpa a tabela, os palpites e a fórmula. Os recordes e os jogos são mantidos.
class-afresh-confirm = Limpar a tabela

## In place of a page that gives the minimum away

curtain-text = O modo descoberta está ligado, para você descobrir o mínimo de jogadas. Esta página revela as respostas.
curtain-lift = Mostrar as respostas
