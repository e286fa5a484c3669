## The classroom page

class-title = Aula
class-summary = Una lección completa, en clase o por tu cuenta
class-for-pupils = Para alumnos
class-join = Unirse a una lección
class-join-how = Con el código que muestra el profesor
class-alone = Por tu cuenta
class-alone-how = Cuenta, predice y descubre la fórmula
class-for-teacher = Para el profesor
class-teacher-how = Muestra un solo código y reúne en este dispositivo el resultado de cada grupo.
class-new = Nueva clase
class-groups =
    { $groups ->
        [1] 1 grupo
       *[other] { $groups } grupos
    }
class-clear-groups = Eliminar los grupos
class-clear-groups-detail =
    { $groups ->
        [one] Se eliminará el grupo de este dispositivo, con sus partidas y su tabla. Los demás jugadores y las clases del profesor se conservan.
       *[other] Se eliminarán los { $groups } grupos de este dispositivo, con sus partidas y sus tablas. Los demás jugadores y las clases del profesor se conservan.
    }
class-towers = Torres de 1 a { $disks } discos

## A new class

class-kind = Lección
class-kind-discovery = Descubre la fórmula
class-kind-puzzle = Un reto
class-kind-discovery-how = Los grupos resuelven las torres de 1 a { $disks } discos, predicen el mínimo de movimientos para { $next } y buscan la fórmula.
class-kind-puzzle-how = Los grupos buscan el mínimo de movimientos del reto en curso en este dispositivo. Para proponer otro, empiézalo antes en Retos.
class-start = Obtener el código
class-too-many = Un dispositivo guarda hasta { $most } clases. Elimina una antigua para hacer espacio.

## Joining

class-which-group = ¿Cuál es tu grupo?
class-which-group-how = Toca el número que te dio tu profesor.
class-group-here = El { $group } ya ha jugado aquí
class-group-here-detail = Si fue en otra clase o en otra lección, empieza de cero. Se eliminarán sus partidas y su tabla.
class-resume = Es nuestro grupo: seguir
class-afresh = Empezar de cero
class-no-room = Este dispositivo ya tiene { $most } jugadores. Quita uno o empieza una clase nueva.

## A pupil’s or a group’s page

class-count = Juega y cuenta
class-count-how = Resuelve cada torre con el menor número de movimientos que puedas. Se guarda tu mejor marca.
class-fewer = Tu mejor marca es de { $moves } movimientos. Se puede hacer con menos.
class-test-guess = Tu predicción es { $guess }. Ahora ponla a prueba.
class-reached =
    { $disks ->
        [one] Lo lograste: con 1 disco basta { $moves } movimiento.
       *[other] Lo lograste: con { $disks } discos, nadie puede bajar de { $moves } movimientos.
    }
class-shown =
    { $disks ->
        [one] Con 1 disco, el mínimo es { $moves }.
       *[other] Con { $disks } discos, el mínimo es { $moves }.
    }
class-stuck = ¿No te sale?
class-tip = Piensa en el disco más grande que esté fuera de su lugar. Para que pueda ir a su poste, todos los más pequeños tienen que dejarle el paso libre. ¿Dónde deben esperar?
class-try-again = Reintentar
class-show-minimum = Ver la respuesta y seguir
class-disks = Discos
class-best = Tu marca
class-prediction = Predicción
class-graph = Movimientos por número de discos
class-graph-spoken = Un gráfico de la tabla anterior: los movimientos en función del número de discos.
class-predict = Predice
class-question = Busca un patrón. ¿Cuántos movimientos hacen falta, como mínimo, con { $disks } discos?
class-pattern-tip = Suma 1 a cada número: 2, 4, 8, 16… Son las potencias de dos.
class-guess = Tu predicción
class-not-a-number = Escribe un número entero de movimientos.
class-confirm-guess = Confirmar
class-right = ¡Correcto! Con { $disks } discos, el mínimo es de { $moves } movimientos.
class-wrong = Dijiste { $guess }, pero con { $disks } discos el mínimo es de { $moves } movimientos. ¿Cómo se pasa de cada mínimo de la tabla al siguiente?
class-formula = Descubre la fórmula
class-formula-question = ¿Cuál de estas fórmulas da el mínimo para n discos?
class-formula-misses =
    Con { $disks ->
        [1] 1 disco
       *[other] { $disks } discos
    }, { $formula } da { $value }, pero el mínimo es { $moves }. Prueba otra.
class-formula-fits = ¡Esa es! Da el mínimo en todas las filas.
class-formula-why = Para mover una torre, apartas la torre más pequeña, mueves el disco más grande y vuelves a mover la torre pequeña: el doble, más uno. Suma 1 a cada mínimo y obtendrás 2, 4, 8, 16…: las potencias de dos.
class-formula-legend = Con los 64 discos de la leyenda, son { $moves } movimientos.
class-result-code = Código de resultado
class-result-how = Muéstraselo a tu profesor al terminar
class-clear = Borrar mi tabla
class-clear-detail = Se borrarán la tabla, las predicciones y la fórmula. Los récords y las partidas se conservan.
class-leave = Salir de la lección
class-leave-detail = Sal solo cuando lo diga tu profesor. Tu tabla queda guardada en Más › Aula.

## A class’s results

class-results = Resultados de la clase
class-none-here = Este código es el resultado de un grupo. Hay que abrirlo en el dispositivo del profesor, el que mostró el código de la lección; en este no hay ninguna clase.
class-code = Código de la lección
class-solution = Solución
class-gather-how = Escríbelo o escanéalo con la aplicación de la cámara.
class-add = Añadir el resultado
class-added = El { $group } se ha añadido a la tabla.
class-already-there = Este resultado del { $group } ya está en la tabla.
class-again = El { $group } ya está en la tabla
class-again-detail = ¿Es un resultado más reciente o hay dos grupos con el mismo número?
class-replace = Reemplazar
class-keep-both = Conservar ambos
class-remove = Quitar de la tabla
class-full = Una clase admite hasta { $most } resultados.
class-not-a-result = Este es el código de un reto o de una lección. El resultado de un grupo está al final de su tabla.
class-other-lesson = Este resultado es de otra lección o está mal escrito.
class-table = Movimientos por grupo, { $date }
class-no-results = Da un número a cada grupo. Los grupos se unen con el código de la lección y terminan con un código de resultado, que debes añadir aquí.
class-group = Grupo
class-groups-moves = Marcas de los grupos
class-guess-for = Predicción para { $disks }
class-formula-column = Fórmula
class-found-formula = Descubrió la fórmula
class-at-minimum = { $count }, el mínimo
class-reveal = Revelar el mínimo
class-chart-spoken = Un gráfico de la tabla anterior, con un punto por cada marca.
class-export = La tabla en CSV
class-exported = La tabla se ha guardado.
class-name = Nombre de la clase
class-name-help = Por ejemplo, 6.º B. Se guardan hasta { $most } caracteres.
class-delete = Eliminar la clase
class-delete-detail = Se eliminarán sus resultados. No se puede deshacer.

## The worksheet, on paper

handout-title = En papel
handout-worksheet = Ficha de trabajo
handout-key = Solucionario
handout-worksheet-holds = Una página en blanco y negro para cada grupo: discos para recortar, una tabla, un gráfico y el código de la lección.
handout-key-holds = La misma página completada, con la explicación de la fórmula y las soluciones más cortas.
handout-date = Fecha
handout-task = Lleva la torre de A a C
handout-rules = Empieza con 1 disco, luego con 2, y así hasta { $disks }. Muévelos de uno en uno y nunca pongas uno sobre otro más pequeño.
handout-start = inicio
handout-spare = auxiliar
handout-goal = meta
handout-table = Anota tus movimientos
handout-first-try = Intento 1
handout-second-try = Intento 2
handout-best = Mejor
handout-graph = Representa tus marcas
handout-pattern = ¿Cuál es el patrón?
handout-pattern-answer = El doble, más uno. Con n discos: { $formula }
handout-guess = Con { $disks } discos, creo que el mínimo es
handout-cut = Antes de empezar, recorta los discos.

## Discovery mode, and what takes the place of a page that gives the minimum away

discovery-leave = Desactivar
discovery-leave-detail = Si lo desactivas, la aplicación mostrará las respuestas que ibas a descubrir por tu cuenta.
curtain-text = El modo descubrimiento está activado para que encuentres por tu cuenta el mínimo de movimientos. Esta página revela las respuestas.
curtain-lift = Ver las respuestas
curtain-lesson = Esta página revela las respuestas, así que se abrirá después de la lección.
