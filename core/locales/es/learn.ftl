## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = Lecciones breves, cada una con algo que probar. Síguelas en orden o empieza por donde quieras.
learn-next = Siguiente: { $lesson }
learn-all = Volver a las lecciones
learn-back = Retroceder
learn-forward = Avanzar
lesson-rules = Las reglas
lesson-rules-detail = Tres reglas y una partida en siete movimientos
lesson-strategy = La estrategia
lesson-strategy-detail = Cómo resolver una torre de cualquier tamaño
lesson-recursion = Recursividad
lesson-recursion-detail = Sigue un programa, línea por línea
lesson-formula = La fórmula
lesson-formula-detail = De dónde sale el número de movimientos
lesson-history = Historia y leyenda
lesson-history-detail = Un nombre falso y el fin del mundo
lesson-questions = Preguntas frecuentes
lesson-questions-detail = Respuestas rápidas y dónde ver más

## The rules

howto-aim-title = Cómo se juega
howto-aim = Lleva toda la torre del poste A al poste C, donde está la bandera. El poste B sirve para dejar discos por el camino.
howto-one = Mueve un solo disco cada vez.
howto-top = Toma solo el disco de arriba de un poste y ponlo en otro poste.
howto-size = Nunca pongas un disco sobre otro más pequeño.
howto-move = Movimiento { $number } de { $moves }: disco { $disk }, de { $from } a { $to }
howto-why-1 = El disco 3 tiene que llegar a C, pero tiene dos discos encima. Primero se aparta el más pequeño.
howto-why-2 = El disco 2 no puede ir sobre el disco 1, así que ocupa el poste vacío.
howto-why-3 = El disco 1 se pone sobre el disco 2. Así C queda vacío, listo para el disco 3.
howto-why-4 = ¡El camino está libre! El disco más grande pasa a la meta y ya no tendrá que moverse.
howto-why-5 = Ahora le toca al disco 2 llegar a C. El disco 1 le cierra el paso, así que se aparta.
howto-why-6 = El disco 2 queda libre y se pone sobre el disco 3.
howto-why-7 = Solo falta el más pequeño. Va encima de todos.
howto-done = Resuelto en { $moves } movimientos
howto-done-why = Toda la torre está en C, sin romper ninguna regla. Nadie puede hacerlo con menos movimientos.
howto-try = Inténtalo tú

## The strategy

strategy-phases-title = Tres fases
strategy-phases = El disco más grande solo puede ir a la meta cuando todos los demás le dejan el paso libre. Por eso, toda torre se resuelve en tres fases. Los discos sombreados son los que se mueven.
strategy-aside = Lleva los { $smaller } discos más pequeños a B, para apartarlos
strategy-across = Pasa el disco { $disks } a C
strategy-back = Vuelve a ponerle encima los { $smaller } discos más pequeños
strategy-again = ¿Y cómo se mueven { $smaller } discos a la vez? No se mueven a la vez: forman una torre más pequeña, así que aplícales las mismas tres fases. Si sigues así, llegarás a un solo disco, y eso es fácil.
strategy-round-title = Un truco para tus dedos
strategy-round = Puedes jugar una partida perfecta sin planear nada. Solo tienes que alternar estos dos pasos.
strategy-small = Mueve el disco más pequeño al poste siguiente, siempre en el mismo sentido: { $order }.
strategy-other = Haz el único movimiento posible sin tocar el disco más pequeño.
strategy-parity = Con un número impar de discos, el más pequeño va primero a C. Con un número par, va primero a B.
strategy-round-spoken = El disco más pequeño da vueltas en el orden { $order }. Ahora está en { $peg }.
strategy-try = Pruébalo con { $disks } discos

## Recursion

recursion-step = Paso { $step } de { $steps }
recursion-restart = Volver a empezar
recursion-test-more = Empieza una nueva llamada, con n = { $n }. Como no es 0, hay trabajo que hacer.
recursion-test-none = Empieza una nueva llamada, con n = 0. No hay discos que mover.
recursion-return = Como no tiene nada que hacer, esta llamada retorna de inmediato. Es el caso base.
recursion-first = { $smaller ->
    [0] Primero hay que despejar el camino del disco { $n }. No tiene nada encima, así que esta llamada retornará enseguida.
    [1] Primero hay que despejar el camino del disco { $n }: el disco que tiene encima debe ir de { $src } a { $via }.
   *[other] Primero hay que despejar el camino del disco { $n }: los { $smaller } discos que tiene encima deben ir de { $src } a { $via }.
}
recursion-move = El camino está libre, así que el disco { $n } pasa de { $src } a { $dst }.
recursion-second = { $smaller ->
    [0] Ahora hay que poner los discos más pequeños sobre el disco { $n }. No hay ninguno, así que esta llamada retornará enseguida.
    [1] Ahora hay que volver a poner el disco más pequeño sobre el disco { $n }: debe ir de { $via } a { $dst }.
   *[other] Ahora hay que volver a poner los { $smaller } discos más pequeños sobre el disco { $n }: deben ir de { $via } a { $dst }.
}
recursion-end = Todas las llamadas han retornado y la pila está vacía. Llamadas: { $calls }. Movimientos: { $moves }.
recursion-stack = Pila de llamadas
recursion-line = Línea
recursion-tree = Árbol de llamadas
recursion-tree-note = Se omiten las llamadas con n = 0.
recursion-tree-spoken = Llamadas terminadas: { $done }. En espera o en curso: { $open }. Aún sin empezar: { $ahead }.
recursion-output = Salida
recursion-no-output = Todavía no se ha impreso nada.
recursion-next-move = Ir al siguiente movimiento
recursion-language = Lenguaje de programación
recursion-idea-title = Una función que se llama a sí misma
recursion-idea = La función hanoi lleva n discos del poste «origen» al poste «destino», con el poste «auxiliar» como apoyo. Sus tres últimas instrucciones son las tres fases de la estrategia. Dos de ellas son la misma tarea con un disco menos, así que la función simplemente se llama a sí misma. Eso es la recursividad.
recursion-idea-stack = Cada llamada espera en su línea hasta que retorna la llamada que hizo. Las llamadas en espera se apilan como discos, con la más reciente arriba: esa es la pila de llamadas. No puede crecer sin fin, porque n baja de uno en uno y se detiene en 0.
recursion-program = El programa completo
recursion-program-lead = Si lo ejecutas, imprime los movimientos para 3 discos.
recursion-copy = Copiar el programa
# Names in the programs: plain ASCII, and no keyword of any of their languages.
listing-src = origen
listing-dst = destino
listing-via = auxiliar
listing-move = mover
listing-disk = disco

## The formula

formula-spoken = Los movimientos para { $disks }, como una fila de barras. El único movimiento del disco más grande está en el centro, con { $half } a cada lado.
formula-bars = Cada barra es un movimiento; cuanto más alta, más grande es el disco. Añade un disco: todo el dibujo aparece dos veces, con un movimiento nuevo en el centro.
formula-count-title = Un método que funciona
formula-count = Sea T(n) el mínimo de movimientos para n discos. Con cero discos hacen falta cero movimientos. Cualquier otra torre se puede mover en tres fases: apartar n − 1 discos, llevar el más grande a la meta y ponerle encima los n − 1 discos. Por tanto, T(n) es como máximo:
formula-closed-title = La fórmula cerrada
formula-closed = Suma 1 a cada mínimo y obtendrás las potencias de dos: 1, 2, 4, 8, 16…
formula-induction = Se demuestra por inducción para todo n. Se cumple para n = 0, ya que 2⁰ − 1 = 0. Y si se cumple para n − 1, la recurrencia da T(n) = 2 × (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.
formula-least-title = Por qué ese es el mínimo
formula-least = El disco más grande tiene que moverse al menos una vez. Antes de su primer movimiento, todos los demás deben estar apilados en el único poste que no va a usar: eso exige al menos T(n − 1) movimientos. Después de su último movimiento, todos deben volver a quedar encima de él: al menos otros T(n − 1). Por tanto, T(n) es como mínimo:
formula-recurrence-title = La recurrencia
formula-recurrence = Las dos cotas coinciden. Una relación como esta, que da cada valor a partir del anterior, se llama recurrencia.
formula-cost-title = Tiempo y memoria
formula-cost = El programa dedica un tiempo constante a cada movimiento, así que su tiempo total se duplica con cada disco: es O(2ⁿ). En cambio, necesita muy poca memoria, O(n). La pila nunca contiene más de n + 1 marcos, uno por cada llamada desde n hasta 0.
formula-moves = { $disks ->
    [1] movimiento para 1 disco
   *[other] movimientos para { $disks } discos
}
formula-frames = marcos de pila
formula-further = Para saber más
formula-further-detail = El teorema maestro y los números de Mersenne
formula-master-title = ¿Por qué no sirve el teorema maestro?
formula-master = El teorema maestro resuelve recurrencias de la forma T(n) = aT(n/b) + f(n), en las que cada llamada recibe una fracción del problema, por ejemplo la mitad. Aquí cada llamada lo recibe entero, salvo un disco. Ningún b fijo convierte n/b en n − 1, así que el teorema no se aplica.
formula-mersenne-title = Números de Mersenne
formula-mersenne = Los números de la forma 2ⁿ − 1 se llaman números de Mersenne y forman la sucesión A000225 de la Enciclopedia en Línea de las Sucesiones de Enteros (OEIS). Solo pueden ser primos si n es primo: si d divide a n, entonces 2ᵈ − 1 divide a 2ⁿ − 1. Aun así, no basta con que n sea primo.
formula-mersenne-primes = Hasta { $disks } discos, el mínimo solo es primo para n = { $exponents }.
formula-calculate = Calcular cualquier tamaño

## History and legend

history-today-title = La torre de los sacerdotes, hoy
history-today = Según la leyenda, unos sacerdotes están moviendo una torre de { $disks } discos. Imagina que empezaron el primer día de 1883 y que desde entonces hacen un movimiento perfecto cada segundo. Así está su tablero ahora mismo.
history-made = movimientos hechos
history-moved = de los { $disks } discos se han movido
history-left = por delante
history-watch = Ver en vivo
history-lucas-title = Un profesor que nunca existió
history-lucas = El juego salió a la venta en París en 1883. La caja decía que un tal profesor N. Claus de Siam lo había traído de Tonkín, en el actual Vietnam, donde está la ciudad de Hanói. El folleto aseguraba que también se jugaba en China y en Japón.
history-anagram-spoken = Las letras de «{ $alias }», en otro orden, forman «{ $name }».
history-anagram = Ese profesor no existía. Cambia el orden de las letras de su nombre y obtendrás Lucas d’Amiens: el verdadero inventor fue Édouard Lucas, un matemático francés nacido en Amiens.
history-prize = El folleto ofrecía un millón de francos, y más, a quien moviera a mano una torre de { $disks } pisos. El premio no corría peligro:
history-legend-title = La leyenda
history-legend = El folleto de 1883 ya la contaba, y Henri de Parville la amplió en 1884. En un templo de Benarés, en la India, el dios Brahma colocó { $disks } discos de oro en una de tres agujas de diamante. Los sacerdotes los mueven día y noche, de uno en uno, sin poner nunca uno sobre otro más pequeño. Cuando hagan el último movimiento, el templo se convertirá en polvo y el mundo se acabará.
history-retold = Versiones posteriores dicen que el templo es el de Kashi Vishwanath y que la tarea ejercita la mente de los monjes jóvenes. Es un relato inventado, pero le dio al juego otros dos nombres: la Torre de Brahma y el rompecabezas del fin del mundo.
history-safe = No hay de qué preocuparse. A un movimiento por segundo, la tarea dura { $time }, unas { $times } veces la edad del universo.
history-science-title = De juguete a test
history-science = Para resolver la torre hay que anticipar varios movimientos y no perder de vista los objetivos. Por eso los psicólogos la usan para estudiar la planificación y la memoria de trabajo, y los programadores se la encuentran al aprender recursividad.
history-calculate = Ver cómo crece el tiempo

## Common questions

question-rules = ¿Cuáles son las reglas?
question-rules-answer = Lleva la torre al poste de la meta. Mueve un solo disco cada vez, siempre el de arriba de su poste, y nunca pongas un disco sobre otro más pequeño.
question-rules-link = Ver una partida
question-count = ¿Cuántos movimientos hacen falta?
question-count-answer = Con n discos, al menos 2ⁿ − 1. Es decir, { $three } movimientos con 3 discos, { $five } con 5 y { $ten } con 10.
question-count-link = Calcular cualquier tamaño
question-why = ¿Por qué 2ⁿ − 1?
question-why-answer = Para mover una torre, mueves dos veces la torre que hay sobre su disco más grande, y ese disco, una vez. Así, cada disco nuevo duplica el total y le suma uno.
question-why-link = Ver cómo crece el total
question-shorter = ¿Se puede hacer con menos movimientos?
question-shorter-answer = Con tres postes, no: está demostrado. Un cuarto poste sí ayuda: con 10 discos, el mínimo baja de { $three } movimientos a { $four }.
question-shorter-link = Leer la demostración
question-strategy = ¿Cuál es la estrategia?
question-strategy-answer = Aparta los discos más pequeños, lleva el más grande a la meta y vuelve a ponerle encima los demás. En la práctica, mueve el disco más pequeño un turno sí y otro no, siempre en el mismo sentido.
question-strategy-link = Ver las tres fases
question-cost = ¿Cuánto tiempo y cuánta memoria necesita el programa?
question-cost-answer = El tiempo se duplica con cada disco: O(2ⁿ). La memoria solo crece un marco de pila por disco: O(n).
question-cost-link = Seguir el programa paso a paso
question-long = ¿Cuánto se tardaría con { $disks } discos?
question-long-answer = A un movimiento por segundo, sin descansos ni errores, { $time }.
question-long-link = Ver la escala de tiempo
question-half = ¿Se puede terminar un tablero a medio resolver?
question-half-answer = Siempre. Busca el disco más grande que no esté en el poste de la meta, junta los más pequeños donde no estorben, muévelo y repite. Movimientos necesarios para el tablero de abajo: { $moves }.
question-half-another = Otro tablero
question-half-link = Resolver este tablero
question-who = ¿Quién lo inventó?
question-who-answer = Édouard Lucas, un matemático francés, en 1883. Lo vendió con el nombre falso de N. Claus de Siam.
question-who-link = Leer la historia
question-legend = ¿Qué cuenta la leyenda?
question-legend-answer = Los sacerdotes de un templo de Benarés están moviendo { $disks } discos de oro, y el mundo se acabará cuando terminen. Es solo un cuento, inventado para acompañar al juego.
question-legend-link = Ver la torre de los sacerdotes hoy
