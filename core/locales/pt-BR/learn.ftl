## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = Lições curtas, cada uma com algo para experimentar. Siga a ordem ou comece por onde quiser.
learn-next = Próxima: { $lesson }
learn-all = Voltar às lições
learn-back = Recuar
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
howto-why-3 = O disco 1 sobe no disco 2. Assim, C fica livre para receber o disco 3.
howto-why-4 = Caminho livre! O maior disco atravessa e não precisa mais sair do lugar.
howto-why-5 = Agora é a vez de o disco 2 chegar a C. O disco 1 está no caminho, então sai de cima.
howto-why-6 = O disco 2 está livre e pousa sobre o disco 3.
howto-why-7 = Só falta o menor. Ele vai para o topo.
howto-done = Resolvido em { $moves } jogadas
howto-done-why = A torre inteira está em C, sem quebrar nenhuma regra. Ninguém consegue com menos jogadas.
howto-try = Agora é sua vez

## The strategy

strategy-phases-title = Três fases
strategy-phases = O maior disco só atravessa quando todos os outros saem do caminho. Por isso, toda torre se resolve em três fases. Os discos destacados são os que estão se movendo.
strategy-aside = Leve os { $smaller } discos menores para B
strategy-across = Passe o disco { $disks } para C
strategy-back = Traga os { $smaller } discos menores para cima dele
strategy-again = E como levar { $smaller } discos de uma vez? Não precisa: eles formam uma torre menor, então use neles as mesmas três fases. Continue assim e você chega a um disco só, o que é fácil.
strategy-round-title = Uma regra prática
strategy-round = Dá para fazer um jogo perfeito sem planejar nada. Basta alternar estes dois passos.
strategy-small = Avance o menor disco um pino, sempre no mesmo sentido: { $order }.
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
    [0] Primeiro, liberar o disco { $n }. Não há nada sobre ele, então a chamada será curta.
    [1] Primeiro, liberar o disco { $n }: o disco de cima precisa ir de { $src } para { $via }.
   *[other] Primeiro, liberar o disco { $n }: os { $smaller } discos de cima precisam ir de { $src } para { $via }.
}
recursion-move = O caminho está livre, então o disco { $n } vai de { $src } para { $dst }.
recursion-second = { $smaller ->
    [0] Agora, cobrir o disco { $n } com os menores. Não há nenhum, então a chamada será curta.
    [1] Agora, cobrir o disco { $n } de novo: o disco menor precisa ir de { $via } para { $dst }.
   *[other] Agora, cobrir o disco { $n } de novo: os { $smaller } menores precisam ir de { $via } para { $dst }.
}
recursion-end = Todas as chamadas retornaram e a pilha está vazia. Chamadas: { $calls }. Jogadas: { $moves }.
recursion-stack = Pilha de chamadas
recursion-line = Linha
recursion-next-move = Pular para a próxima jogada
recursion-language = Linguagem de programação
recursion-idea-title = Uma função que chama a si mesma
recursion-idea = A função hanoi leva n discos do pino src (a origem) para o pino dst (o destino), usando o pino via como apoio. Suas três últimas instruções são as três fases da estratégia. Duas delas são a mesma tarefa com um disco a menos, então a função simplesmente chama a si mesma. Isso é recursão.
recursion-idea-stack = Cada chamada espera na sua linha até que a chamada que ela fez retorne. As que esperam se empilham como discos, com a mais nova no topo: essa é a pilha de chamadas. Ela não cresce para sempre, porque n diminui de um em um e para no 0.
recursion-program = O programa completo
recursion-program-lead = Execute-o em um computador, e ele imprime as jogadas para 3 discos.
recursion-copy = Copiar o programa

## The formula

formula-spoken = As jogadas para { $disks }, como uma fileira de barras. A única jogada do maior disco fica no meio, com { $half } de cada lado.
formula-bars = Cada barra é uma jogada; quanto mais alta, maior o disco. Acrescente um disco: o desenho inteiro aparece duas vezes, com uma jogada nova no meio.
formula-count-title = Contando as jogadas
formula-count = Chame de T(n) o mínimo de jogadas para n discos. Sem discos, não há jogadas. Qualquer outra torre passa por três fases: n − 1 discos saem, o maior atravessa e os n − 1 voltam.
formula-closed-title = Um atalho
formula-closed = Some 1 a cada resultado e você obtém 1, 2, 4, 8, 16… Não é por acaso: somando 1 aos dois lados da regra, temos T(n) + 1 = 2 × (T(n − 1) + 1). Logo, T(n) + 1 começa em 1 e dobra a cada disco, ou seja, vale 2ⁿ.
formula-least-title = Por que não dá com menos
formula-least = O maior disco precisa se mover pelo menos uma vez. Antes da primeira jogada dele, todos os outros têm de estar no único pino que ele não vai usar: são pelo menos T(n − 1) jogadas. Depois da última, todos têm de voltar para cima dele: pelo menos mais T(n − 1). Então nenhuma solução fica abaixo de 2T(n − 1) + 1, e a estratégia gasta exatamente isso.
formula-cost-title = Tempo e memória
formula-cost = O programa trabalha um pouco a cada jogada, então seu tempo dobra a cada disco: é O(2ⁿ). Mesmo assim, usa pouquíssima memória, O(n). A pilha nunca passa de n + 1 quadros, um para cada chamada, de n até 0.
formula-moves = { $disks ->
    [1] jogada para 1 disco
   *[other] jogadas para { $disks } discos
}
formula-frames = quadros na pilha
formula-master-title = E o Teorema Mestre?
formula-master = O Teorema Mestre resolve regras da forma T(n) = aT(n/b) + f(n), em que cada chamada recebe uma fração do problema, como a metade. Aqui, cada chamada recebe o problema todo, menos um disco. Nenhum b fixo transforma n/b em n − 1, então o teorema não se aplica.
formula-mersenne-title = Números de Mersenne
formula-mersenne = Os números da forma 2ⁿ − 1 são chamados números de Mersenne. Eles só podem ser primos se n for primo, e nem isso basta.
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
history-prize = O folheto oferecia um milhão de francos, e até mais, a quem movesse à mão uma torre de { $disks } andares. O dinheiro estava seguro:
history-legend-title = A lenda
history-legend = A história já estava impressa em 1884. Em um templo de Benares, na Índia, há três agulhas de diamante com { $disks } discos de ouro. Dia e noite, os sacerdotes os movem, um a um, nunca um maior sobre um menor. Na última jogada, o templo vai virar pó e o mundo vai acabar.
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
question-shorter-answer = Com três pinos, não: isso está provado. Já um quarto pino ajuda, e reduz 10 discos de { $three } jogadas para { $four }.
question-shorter-link = Ler a prova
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
