## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = Lições curtas, cada uma com algo para experimentar. Segue a ordem ou começa por onde quiseres.
learn-next = A seguir: { $lesson }
learn-all = Voltar às lições
learn-back = Recuar
learn-forward = Avançar
lesson-rules = As regras
lesson-rules-detail = Três regras e um jogo em sete jogadas
lesson-strategy = A estratégia
lesson-strategy-detail = Como resolver uma torre de qualquer tamanho
lesson-recursion = Recursividade
lesson-recursion-detail = Segue um programa, linha a linha
lesson-formula = A fórmula
lesson-formula-detail = De onde vem o número de jogadas
lesson-history = História e lenda
lesson-history-detail = Um nome falso e o fim do mundo
lesson-questions = Perguntas frequentes
lesson-questions-detail = Respostas rápidas e onde ver mais

## The rules

howto-aim-title = Como se joga
howto-aim = Leva a torre inteira da haste A para a haste C, onde está a bandeira. A haste B serve de apoio pelo caminho.
howto-one = Move um disco de cada vez.
howto-top = Tira só o disco de cima de uma haste e põe-no noutra haste.
howto-size = Nunca ponhas um disco sobre outro mais pequeno.
howto-move = Jogada { $number } de { $moves }: disco { $disk }, de { $from } para { $to }
howto-why-1 = O disco 3 tem de chegar a C, mas tem dois discos em cima. O mais pequeno sai primeiro.
howto-why-2 = O disco 2 não pode ficar sobre o disco 1, por isso vai para a haste vazia.
howto-why-3 = O disco 1 sobe para o disco 2. Assim, C fica livre para receber o disco 3.
howto-why-4 = Caminho livre! O disco maior vai para o destino e já não tem de sair do sítio.
howto-why-5 = Agora é a vez de o disco 2 chegar a C. O disco 1 está no caminho, por isso sai de cima.
howto-why-6 = O disco 2 está livre e vai para cima do disco 3.
howto-why-7 = Só falta o mais pequeno. Vai para o topo.
howto-done = Resolvido em { $moves } jogadas
howto-done-why = A torre inteira está em C, sem quebrar nenhuma regra. Ninguém consegue com menos jogadas.
howto-try = Agora é a tua vez

## The strategy

strategy-phases-title = Três fases
strategy-phases = O disco maior só vai para o destino quando todos os outros lhe saem do caminho. Por isso, qualquer torre se resolve em três fases. Os discos realçados são os que se estão a mover.
strategy-aside = Leva os { $smaller } discos mais pequenos para B
strategy-across = Passa o disco { $disks } para C
strategy-back = Traz os { $smaller } discos mais pequenos para cima dele
strategy-again = E como se levam { $smaller } discos de uma vez? Não se levam de uma vez: formam uma torre mais pequena, por isso aplica-lhes as mesmas três fases. Continua assim e chegas a um só disco, o que é fácil.
strategy-round-title = Uma regra prática
strategy-round = Podes fazer um jogo perfeito sem planear nada. Basta alternar estes dois passos.
strategy-small = Move o disco mais pequeno para a haste seguinte, sempre no mesmo sentido: { $order }.
strategy-other = Faz a única jogada possível sem mexer no disco mais pequeno.
strategy-parity = Com um número ímpar de discos, o mais pequeno vai primeiro para C. Com um número par, vai primeiro para B.
strategy-round-spoken = O disco mais pequeno dá a volta { $order }. Está agora em { $peg }.
strategy-try = Experimenta com { $disks } discos

## Recursion

recursion-step = Passo { $step } de { $steps }
recursion-restart = Recomeçar
recursion-test-more = Começa uma nova chamada, com n = { $n }. Como não é 0, há trabalho a fazer.
recursion-test-none = Começa uma nova chamada, com n = 0. Não há discos para mover.
recursion-return = Sem nada para fazer, esta chamada retorna logo. É o caso base.
recursion-first = { $smaller ->
    [0] Primeiro, libertar o disco { $n }. Não tem nada em cima, por isso a chamada retorna logo.
    [1] Primeiro, libertar o disco { $n }: o disco de cima tem de ir de { $src } para { $via }.
   *[other] Primeiro, libertar o disco { $n }: os { $smaller } discos de cima têm de ir de { $src } para { $via }.
}
recursion-move = O caminho está livre, por isso o disco { $n } vai de { $src } para { $dst }.
recursion-second = { $smaller ->
    [0] Agora, voltar a pôr os mais pequenos sobre o disco { $n }. Não há nenhum: a chamada retorna logo.
    [1] Agora, voltar a pôr o mais pequeno sobre o disco { $n }: tem de ir de { $via } para { $dst }.
   *[other] Agora, voltar a pôr os { $smaller } mais pequenos sobre o disco { $n }: têm de ir de { $via } para { $dst }.
}
recursion-end = Todas as chamadas retornaram e a pilha está vazia. Chamadas: { $calls }. Jogadas: { $moves }.
recursion-stack = Pilha de chamadas
recursion-line = Linha
recursion-tree = Árvore de chamadas
recursion-tree-note = As chamadas com n = 0 ficam de fora.
recursion-tree-spoken = Chamadas concluídas: { $done }. Em espera ou em execução: { $open }. Ainda por vir: { $ahead }.
recursion-output = Saída
recursion-no-output = Ainda nada foi escrito.
recursion-next-move = Saltar para a jogada seguinte
recursion-language = Linguagem de programação
recursion-idea-title = Uma função que se chama a si própria
recursion-idea = A função hanoi leva n discos da haste «origem» para a haste «destino», usando a haste «auxiliar» como apoio. As suas três últimas instruções são as três fases da estratégia. Duas delas são a mesma tarefa com menos um disco, por isso a função invoca-se a si própria: é isto a recursividade.
recursion-idea-stack = Cada chamada espera na sua linha até terminar a chamada que fez. As que esperam empilham-se como discos, com a mais recente no topo: é a pilha de chamadas. Não cresce para sempre, porque n desce de um em um e para no 0.
recursion-program = O programa completo
recursion-program-lead = Executa-o num computador, e ele escreve as jogadas para 3 discos.
recursion-copy = Copiar o programa
# Names in the programs: plain ASCII, and no keyword of any of their languages.
listing-src = origem
listing-dst = destino
listing-via = auxiliar
listing-move = mover
listing-disk = disco

## The formula

formula-spoken = As jogadas para { $disks }, como uma fila de barras. A única jogada do disco maior fica ao centro, com { $half } de cada lado.
formula-bars = Cada barra é uma jogada; quanto mais alta, maior o disco. Acrescenta um disco: o desenho inteiro aparece duas vezes, com uma jogada nova ao centro.
formula-count-title = Uma forma que resulta
formula-count = Chamemos T(n) ao mínimo de jogadas para n discos. Sem discos, não há jogadas. Qualquer outra torre pode ser movida em três fases: saem n − 1 discos, o maior vai para o destino e os n − 1 regressam. Logo, T(n) não passa disto:
formula-closed-title = A fórmula fechada
formula-closed = Soma 1 a cada resultado e obténs as potências de 2: 1, 2, 4, 8, 16…
formula-induction = A indução prova que isto vale para qualquer n. Vale para n = 0, pois 2⁰ − 1 = 0. E, se vale para n − 1, a recorrência dá T(n) = 2 × (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.
formula-least-title = Porque é este o mínimo
formula-least = O disco maior tem de se mover pelo menos uma vez. Antes da sua primeira jogada, todos os outros têm de estar na única haste que ele não vai usar: são pelo menos T(n − 1) jogadas. Depois da última, têm todos de voltar para cima dele: pelo menos mais T(n − 1). Portanto, T(n) não fica abaixo disto:
formula-recurrence-title = A recorrência
formula-recurrence = Os dois limites coincidem. Uma igualdade assim, que dá cada valor a partir do anterior, chama-se recorrência.
formula-cost-title = Tempo e memória
formula-cost = O programa gasta tempo constante por jogada, por isso o seu tempo duplica a cada disco: é O(2ⁿ). Ainda assim, usa pouquíssima memória, O(n). A pilha nunca passa de n + 1 registos de ativação, um por cada chamada, de n até 0.
formula-moves = { $disks ->
    [1] jogada para 1 disco
   *[other] jogadas para { $disks } discos
}
formula-frames = registos de ativação
formula-further = Para ir mais longe
formula-further-detail = O Teorema Mestre e os números de Mersenne
formula-master-title = E o Teorema Mestre?
formula-master = O Teorema Mestre resolve recorrências da forma T(n) = aT(n/b) + f(n), em que cada chamada recebe uma fração do problema, como metade. Aqui, cada chamada recebe o problema todo, menos um disco. Nenhum b fixo transforma n/b em n − 1, por isso o teorema não se aplica.
formula-mersenne-title = Números de Mersenne
formula-mersenne = Os números da forma 2ⁿ − 1 chamam-se números de Mersenne e formam a sucessão A000225 da Enciclopédia Online de Sucessões de Inteiros (OEIS). Só podem ser primos se n for primo: se d divide n, então 2ᵈ − 1 divide 2ⁿ − 1. E nem isso chega.
formula-mersenne-primes = Até { $disks } discos, o mínimo só é primo para n = { $exponents }.
formula-calculate = Calcular qualquer tamanho

## History and legend

history-today-title = A torre dos sacerdotes hoje
history-today = Na lenda, sacerdotes movem uma torre de { $disks } discos. Imagina que começaram no primeiro dia de 1883 e, desde então, fazem uma jogada perfeita por segundo. Este é o tabuleiro deles neste momento.
history-made = jogadas feitas
history-moved = dos { $disks } discos já se moveram
history-left = ainda pela frente
history-watch = Ver em direto
history-lucas-title = Um professor que nunca existiu
history-lucas = O quebra-cabeças foi posto à venda em Paris, em 1883. A caixa dizia que um tal professor N. Claus de Siam o trouxera de Tonquim, no atual Vietname, onde fica a cidade de Hanói. Segundo o folheto, também se jogava na China e no Japão.
history-anagram-spoken = As letras de «{ $alias }», por outra ordem, formam «{ $name }».
history-anagram = Esse professor não existia. Baralha as letras do nome e aparece Lucas d’Amiens: o verdadeiro inventor foi Édouard Lucas, matemático francês nascido em Amiens.
history-prize = O folheto oferecia um milhão de francos, e até mais, a quem movesse à mão uma torre de { $disks } andares. O dinheiro estava a salvo:
history-legend-title = A lenda
history-legend = A lenda já vinha no folheto de 1883; Henri de Parville alargou-a em 1884. Num templo de Benares, na Índia, o deus Brama pôs { $disks } discos de ouro numa de três agulhas de diamante. Dia e noite, os sacerdotes movem-nos, um a um, nunca um maior sobre um mais pequeno. Na última jogada, o templo vai desfazer-se em pó e o mundo vai acabar.
history-retold = Versões posteriores dizem que o templo é o de Kashi Vishwanath e que a tarefa treina a mente dos jovens monges. É um conto inventado, mas deu ao jogo mais dois nomes: Torre de Brama e quebra-cabeças do fim do mundo.
history-safe = Não te preocupes. A uma jogada por segundo, a tarefa demora { $time }, cerca de { $times } vezes a idade do universo.
history-science-title = De brinquedo a teste
history-science = Para resolver a torre, é preciso pensar várias jogadas à frente e manter as metas na cabeça enquanto se joga. Por isso, os psicólogos usam-na para estudar o planeamento e a memória de trabalho, e os programadores encontram-na quando aprendem recursividade.
history-calculate = Ver como o tempo cresce

## Common questions

question-rules = Quais são as regras?
question-rules-answer = Leva a torre até à haste da meta. Move um disco de cada vez, sempre o de cima, e nunca ponhas um disco sobre outro mais pequeno.
question-rules-link = Ver um jogo
question-count = Quantas jogadas são precisas?
question-count-answer = Com n discos, no mínimo 2ⁿ − 1. São { $three } jogadas para 3 discos, { $five } para 5 e { $ten } para 10.
question-count-link = Calcular qualquer tamanho
question-why = Porquê 2ⁿ − 1?
question-why-answer = Para mover uma torre, moves duas vezes a torre que está sobre o disco maior, e esse disco uma vez. Assim, cada disco novo duplica o total e soma um.
question-why-link = Ver o total a crescer
question-shorter = Consegue-se com menos jogadas?
question-shorter-answer = Com três hastes, não: está demonstrado. Já uma quarta haste ajuda: com 10 discos, o mínimo cai de { $three } para { $four } jogadas.
question-shorter-link = Ler a demonstração
question-strategy = Qual é a estratégia?
question-strategy-answer = Tira os discos mais pequenos do caminho, passa o maior e volta a pô-los em cima dele. Na prática, move o disco mais pequeno jogada sim, jogada não, sempre no mesmo sentido.
question-strategy-link = Ver as três fases
question-cost = Quanto tempo e quanta memória usa o programa?
question-cost-answer = O tempo duplica a cada disco: O(2ⁿ). A memória cresce só um registo de ativação por disco: O(n).
question-cost-link = Seguir o programa
question-long = Quanto tempo demorariam { $disks } discos?
question-long-answer = A uma jogada por segundo, sem descanso e sem erros, { $time }.
question-long-link = Ver a régua do tempo
question-half = É possível acabar um jogo que ficou a meio?
question-half-answer = Sempre. Procura o maior disco que não está na meta, junta os mais pequenos fora do caminho dele, move-o e repete. Jogadas que faltam no tabuleiro abaixo: { $moves }.
question-half-another = Outro tabuleiro
question-half-link = Resolver este tabuleiro
question-who = Quem inventou o jogo?
question-who-answer = Édouard Lucas, matemático francês, em 1883. Vendeu-o com o nome falso de N. Claus de Siam.
question-who-link = Ler a história
question-legend = O que diz a lenda?
question-legend-answer = Os sacerdotes de um templo em Benares estão a mover { $disks } discos de ouro, e o mundo vai acabar quando terminarem. É só uma história, inventada para acompanhar o jogo.
question-legend-link = Ver a torre dos sacerdotes hoje
