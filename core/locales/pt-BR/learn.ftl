## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = Lições curtas, cada uma com algo para experimentar. Siga a ordem ou comece por onde quiser.
learn-next = Próxima: { $lesson }
learn-all = Voltar às lições
learn-back = Voltar um passo
learn-forward = Avançar
lesson-rules = As regras
lesson-rules-detail = Três regras e um jogo em sete jogadas
lesson-strategy = A estratégia
lesson-strategy-detail = Como resolver uma torre de qualquer tamanho
lesson-recursion = Recursão
lesson-recursion-detail = Acompanhe um programa, linha por linha
lesson-formula = A fórmula
lesson-formula-detail = De onde vem o número de jogadas
lesson-history = História e lenda
lesson-history-detail = Um nome falso e o fim do mundo
lesson-questions = Perguntas frequentes
lesson-questions-detail = Respostas rápidas e onde ver mais

## The rules

howto-aim-title = Como jogar
howto-aim = Leve a torre inteira do pino A para o pino C, onde está a bandeira. O pino B serve de apoio no caminho.
howto-one = Mova um disco de cada vez.
howto-top = Pegue só o disco de cima de um pino e coloque-o em outro pino.
howto-size = Nunca coloque um disco sobre outro menor.
howto-move = Jogada { $number } de { $moves }: disco { $disk }, de { $from } para { $to }
howto-why-1 = O disco 3 precisa chegar a C, mas há dois discos em cima dele. O menor sai primeiro.
howto-why-2 = O disco 2 não pode ficar sobre o disco 1, então vai para o pino vazio.
howto-why-3 = O disco 1 vai para cima do disco 2. Assim, C fica livre para receber o disco 3.
howto-why-4 = Caminho livre! O maior disco vai para o destino e não precisa mais sair do lugar.
howto-why-5 = Agora é a vez de o disco 2 chegar a C. O disco 1 está no caminho, então sai de cima.
howto-why-6 = O disco 2 está livre e vai para cima do disco 3.
howto-why-7 = Só falta o menor. Ele vai para o topo.
howto-done = Resolvido em { $moves } jogadas
howto-done-why = A torre inteira está em C, sem quebrar nenhuma regra. Ninguém consegue com menos jogadas.
howto-try = Agora é sua vez

## The strategy

strategy-phases-title = Três fases
strategy-phases = O maior disco só vai para o destino quando todos os outros saem do caminho. Por isso, toda torre se resolve em três fases. Os discos destacados são os que estão se movendo.
strategy-aside = Leve os { $smaller } discos menores para B
strategy-across = Passe o disco { $disks } para C
strategy-back = Traga os { $smaller } discos menores para cima dele
strategy-again = E como levar { $smaller } discos de uma vez? Não se levam de uma vez: eles formam uma torre menor, então use neles as mesmas três fases. Continue assim e você chega a um disco só, o que é fácil.
strategy-round-title = Uma regra prática
strategy-round = Dá para fazer um jogo perfeito sem planejar nada. Basta alternar estes dois passos.
strategy-small = Mova o menor disco para o pino seguinte, sempre no mesmo sentido: { $order }.
strategy-other = Faça a única jogada possível sem mexer no menor disco.
strategy-parity = Com um número ímpar de discos, o menor vai primeiro para C. Com um número par, vai primeiro para B.
strategy-round-spoken = O menor disco dá a volta { $order }. Agora ele está em { $peg }.
strategy-try = Tente com { $disks } discos

## Recursion

recursion-step = Passo { $step } de { $steps }
recursion-restart = Recomeçar
recursion-test-more = Começa uma nova chamada, com n = { $n }. Como não é 0, há trabalho a fazer.
recursion-test-none = Começa uma nova chamada, com n = 0. Não há discos para mover.
recursion-return = Sem nada a fazer, esta chamada retorna na hora. Este é o caso base.
recursion-first = { $smaller ->
    [0] Primeiro, liberar o disco { $n }. Não há nada sobre ele, então a chamada retorna logo.
    [1] Primeiro, liberar o disco { $n }: o disco de cima precisa ir de { $src } para { $via }.
   *[other] Primeiro, liberar o disco { $n }: os { $smaller } discos de cima precisam ir de { $src } para { $via }.
}
recursion-move = O caminho está livre, então o disco { $n } vai de { $src } para { $dst }.
recursion-second = { $smaller ->
    [0] Agora, trazer os menores para cima do disco { $n }. Não há nenhum, então a chamada retorna logo.
    [1] Agora, trazer o menor para cima do disco { $n }: ele precisa ir de { $via } para { $dst }.
   *[other] Agora, trazer os { $smaller } menores para cima do disco { $n }: eles precisam ir de { $via } para { $dst }.
}
recursion-end = Todas as chamadas retornaram e a pilha está vazia. Chamadas: { $calls }. Jogadas: { $moves }.
recursion-stack = Pilha de chamadas
recursion-line = Linha
recursion-tree = Árvore de chamadas
recursion-tree-note = As chamadas com n = 0 ficam de fora.
recursion-tree-spoken = Chamadas concluídas: { $done }. Em espera ou em execução: { $open }. Ainda por vir: { $ahead }.
recursion-output = Saída
recursion-no-output = Nada foi impresso ainda.
recursion-next-move = Pular para a próxima jogada
recursion-language = Linguagem de programação
recursion-idea-title = Uma função que chama a si mesma
recursion-idea = A função hanoi leva n discos do pino “origem” para o pino “destino”, usando o pino “auxiliar” como apoio. Suas três últimas instruções são as três fases da estratégia. Duas delas são a mesma tarefa com um disco a menos, então a função simplesmente chama a si mesma. Isso é recursão.
recursion-idea-stack = Cada chamada espera na sua linha até que a chamada que ela fez retorne. As que esperam se empilham como discos, com a mais nova no topo: essa é a pilha de chamadas. Ela não cresce para sempre, porque n diminui de um em um e para no 0.
recursion-program = O programa completo
recursion-program-lead = Execute-o em um computador, e ele imprime as jogadas para 3 discos.
recursion-copy = Copiar o programa
# Names in the programs: plain ASCII, and no keyword of any of their languages.
listing-src = origem
listing-dst = destino
listing-via = auxiliar
listing-move = mover
listing-disk = disco

## The formula

formula-spoken = As jogadas para { $disks }, como uma fileira de barras. A única jogada do maior disco fica no meio, com { $half } de cada lado.
formula-bars = Cada barra é uma jogada; quanto mais alta, maior o disco. Acrescente um disco: o desenho inteiro aparece duas vezes, com uma jogada nova no meio.
formula-count-title = Um jeito que funciona
formula-count = Chame de T(n) o mínimo de jogadas para n discos. Sem discos, não há jogadas. Qualquer outra torre pode ser movida em três fases: n − 1 discos saem, o maior vai para o destino e os n − 1 voltam. Então T(n) não passa disto:
formula-closed-title = A fórmula fechada
formula-closed = Some 1 a cada resultado e você obtém as potências de 2: 1, 2, 4, 8, 16…
formula-induction = A indução prova que isso vale para todo n. Vale para n = 0, pois 2⁰ − 1 = 0. E, se vale para n − 1, a recorrência dá T(n) = 2 × (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.
formula-least-title = Por que esse é o mínimo
formula-least = O maior disco precisa se mover pelo menos uma vez. Antes da primeira jogada dele, todos os outros têm de estar no único pino que ele não vai usar: são pelo menos T(n − 1) jogadas. Depois da última, todos têm de voltar para cima dele: pelo menos mais T(n − 1). Então T(n) não fica abaixo disto:
formula-recurrence-title = A recorrência
formula-recurrence = Os dois limites coincidem. Uma igualdade assim, que dá cada valor a partir do anterior, chama-se recorrência.
formula-cost-title = Tempo e memória
formula-cost = O programa gasta tempo constante por jogada, então seu tempo dobra a cada disco: é O(2ⁿ). Mesmo assim, usa pouquíssima memória, O(n). A pilha nunca passa de n + 1 quadros, um para cada chamada, de n até 0.
formula-moves = { $disks ->
    [1] jogada para 1 disco
   *[other] jogadas para { $disks } discos
}
formula-frames = quadros na pilha
formula-further = Para ir além
formula-further-detail = O Teorema Mestre e os números de Mersenne
formula-master-title = E o Teorema Mestre?
formula-master = O Teorema Mestre resolve recorrências da forma T(n) = aT(n/b) + f(n), em que cada chamada recebe uma fração do problema, como a metade. Aqui, cada chamada recebe o problema todo, menos um disco. Nenhum b fixo transforma n/b em n − 1, então o teorema não se aplica.
formula-mersenne-title = Números de Mersenne
formula-mersenne = Os números da forma 2ⁿ − 1 são chamados números de Mersenne e formam a sequência A000225 da Enciclopédia On-line de Sequências de Inteiros (OEIS). Eles só podem ser primos se n for primo: se d divide n, então 2ᵈ − 1 divide 2ⁿ − 1. E nem isso basta.
formula-mersenne-primes = Até { $disks } discos, o mínimo só é primo para n = { $exponents }.
formula-calculate = Calcular qualquer tamanho

## History and legend

history-today-title = A torre dos sacerdotes hoje
history-today = Na lenda, sacerdotes movem uma torre de { $disks } discos. Imagine que eles começaram no primeiro dia de 1883 e, desde então, fazem uma jogada perfeita por segundo. Este é o tabuleiro deles agora.
history-made = jogadas feitas
history-moved = dos { $disks } discos já se moveram
history-left = ainda pela frente
history-watch = Ver ao vivo
history-lucas-title = Um professor que nunca existiu
history-lucas = O quebra-cabeça começou a ser vendido em Paris, em 1883. A caixa dizia que um tal professor N. Claus de Siam o trouxera de Tonquim, no atual Vietnã, onde fica a cidade de Hanói. Segundo o folheto, ele também era jogado na China e no Japão.
history-anagram-spoken = As letras de “{ $alias }”, em outra ordem, formam “{ $name }”.
history-anagram = Esse professor não existia. Embaralhe as letras do nome dele e aparece Lucas d’Amiens: o verdadeiro inventor foi Édouard Lucas, matemático francês nascido em Amiens.
history-prize = O folheto oferecia um milhão de francos, e até mais, a quem movesse à mão uma torre de { $disks } andares. O prêmio não corria risco:
history-legend-title = A lenda
history-legend = A lenda já vinha no folheto de 1883; Henri de Parville a ampliou em 1884. Em um templo de Benares, na Índia, o deus Brama pôs { $disks } discos de ouro em uma de três agulhas de diamante. Dia e noite, os sacerdotes os movem, um a um, nunca um maior sobre um menor. Na última jogada, o templo vai virar pó e o mundo vai acabar.
history-retold = Versões posteriores dizem que o templo é o de Kashi Vishwanath e que a tarefa treina a mente dos jovens monges. É um conto inventado, mas deu ao jogo mais dois nomes: Torre de Brama e quebra-cabeça do fim do mundo.
history-safe = Não precisa se preocupar. A uma jogada por segundo, a tarefa leva { $time }, cerca de { $times } vezes a idade do universo.
history-science-title = De brinquedo a teste
history-science = Para resolver a torre, é preciso pensar várias jogadas à frente e guardar as metas na cabeça enquanto se joga. Por isso, psicólogos a usam para estudar o planejamento e a memória de trabalho, e programadores a encontram quando aprendem recursão.
history-calculate = Ver como o tempo cresce

## Common questions

question-rules = Quais são as regras?
question-rules-answer = Leve a torre até o pino da meta. Mova um disco de cada vez, sempre o de cima, e nunca coloque um disco sobre outro menor.
question-rules-link = Assistir a um jogo
question-count = Quantas jogadas são necessárias?
question-count-answer = Com n discos, no mínimo 2ⁿ − 1. São { $three } jogadas para 3 discos, { $five } para 5 e { $ten } para 10.
question-count-link = Calcular qualquer tamanho
question-why = Por que 2ⁿ − 1?
question-why-answer = Para mover uma torre, você move duas vezes a torre que está sobre o maior disco, e esse disco uma vez. Assim, cada disco novo dobra o total e soma um.
question-why-link = Ver o total crescer
question-shorter = Dá para fazer com menos jogadas?
question-shorter-answer = Com três pinos, não: isso está provado. Já um quarto pino ajuda: com 10 discos, o mínimo cai de { $three } para { $four } jogadas.
question-shorter-link = Ver a demonstração
question-strategy = Qual é a estratégia?
question-strategy-answer = Tire os discos menores do caminho, passe o maior e traga os menores de volta para cima dele. Na prática, mova o menor disco jogada sim, jogada não, sempre no mesmo sentido.
question-strategy-link = Ver as três fases
question-cost = Quanto tempo e quanta memória o programa usa?
question-cost-answer = O tempo dobra a cada disco: O(2ⁿ). A memória cresce só um quadro de pilha por disco: O(n).
question-cost-link = Acompanhar o programa
question-long = Quanto tempo levariam { $disks } discos?
question-long-answer = A uma jogada por segundo, sem descanso e sem erros, { $time }.
question-long-link = Ver a régua do tempo
question-half = Dá para terminar um jogo que está pela metade?
question-half-answer = Sempre. Ache o maior disco que não está na meta, junte os menores fora do caminho dele, mova-o e repita. Jogadas que faltam no tabuleiro abaixo: { $moves }.
question-half-another = Outro tabuleiro
question-half-link = Resolver este tabuleiro
question-who = Quem inventou o jogo?
question-who-answer = Édouard Lucas, matemático francês, em 1883. Ele o vendeu com o nome falso de N. Claus de Siam.
question-who-link = Ler a história
question-legend = O que diz a lenda?
question-legend-answer = Sacerdotes de um templo em Benares estão movendo { $disks } discos de ouro, e o mundo vai acabar quando terminarem. É só uma história, inventada para acompanhar o jogo.
question-legend-link = Ver a torre dos sacerdotes hoje
