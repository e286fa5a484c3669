## The app as a whole

app-name = Torre de Hanói
app-back = Volver
app-cancel = Cancelar
app-dismiss = Cerrar
app-effect-failed = No funcionó. El sistema indicó: { $cause }
app-save-resumed = El sistema reinició la aplicación mientras elegías una ubicación. Tu archivo se guardó.
app-save-lost = El sistema reinició la aplicación mientras elegías una ubicación, y tu archivo no se guardó. Guárdalo de nuevo.
app-delete = Eliminar
app-labelled = { $label }: { $value }
app-job-panicked = No se pudo terminar por un error de la aplicación. No se ha perdido nada de lo que estaba guardado.
export-save = Guardar
export-share = Compartir
export-writing = Escribiendo…
export-failed = No se pudo escribir el archivo: { $cause }.
export-print = Imprimir
paper-size = Papel
paper-letter = Carta
paper-saved = El PDF se ha guardado.
paper-code = Código en la app
paper-page = Página { $page } de { $pages }
tab-play = Jugar
tab-puzzles = Retos
tab-solve = Resolver
tab-solver = Solución
tab-calculator = Calculadora
tab-check = Comprobar
tab-learn = Aprender
tab-more = Más
more-settings = Sonido, tema e idioma
more-about = Versión, privacidad y licencias

## Trouble with files

store-write-failed = No se pudo guardar: { $cause }. Los últimos cambios se perderán si la aplicación se cierra antes de guardarlos.
store-read-failed = No se pudo leer «{ $file }»: { $cause }. El archivo se dejó como estaba.
store-damaged = El archivo guardado «{ $file }» está dañado en la línea { $line }. Se ha apartado, sin eliminarlo.
store-newer = «{ $file }» se guardó con una versión más reciente de la aplicación. Está intacto y volverá a abrirse cuando la actualices.
cause-full = no queda espacio
cause-denied = se denegó el acceso
cause-missing = el archivo o su carpeta no existe
cause-other = el sistema indicó «{ $words }»

## Settings

settings-title = Ajustes
settings-sound = Sonido
settings-haptics = Vibración
settings-clock = Mostrar el reloj
settings-disk-numbers = Números en los discos
settings-stray = Avisar de los desvíos
settings-stray-detail = Un aviso discreto cuando un movimiento se sale del camino más corto. Cada aviso cuenta como una pista.
settings-discovery = Modo descubrimiento
settings-discovery-detail = Oculta el mínimo para que lo descubras por tu cuenta.
settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Oscuro
settings-language = Idioma
settings-system-language = El del dispositivo

## About

about-title = Acerca de
about-version = Versión { $version }
about-licence = Software libre, bajo la licencia MIT o la Licencia Apache 2.0, a tu elección.
about-notices = Hecho con
about-and-others = { $first } y { $others } más
about-privacy-title = Privacidad
about-privacy = La aplicación no tiene anuncios, cuentas ni estadísticas de uso, y nunca se conecta a la red. Las partidas, los récords y los ajustes se quedan en este dispositivo y, si está activada, en la copia de seguridad del sistema.
about-privacy-assessment = Las sesiones de evaluación no entran en ninguna copia de seguridad. Solo salen del dispositivo cuando un examinador las exporta.
about-privacy-site = El sitio no tiene anuncios, cuentas, cookies ni estadísticas de uso. Las partidas, los récords y los ajustes se quedan en este navegador. Como en cualquier sitio, quien lo aloja ve tu dirección de red al descargarse los archivos, pero nunca un código ni una partida.
privacy-title = Política de privacidad

## Shared by several screens

band-warm-up = Iniciación
band-easy = Fácil
band-medium = Medio
band-hard = Difícil
band-expert = Experto
band-legend = Leyenda
band-beyond = Más allá del tablero
board-goal = Meta
stars-earned =
    { $earned ->
        [1] 1 estrella de 3
       *[other] { $earned } estrellas de 3
    }
speed-label = Velocidad
speed-value =
    { $rate ->
        [1] 1 mov./s
       *[other] { $rate } mov./s
    }
picture-title = Imagen del tablero
picture-edit = Abrir en un editor

## A board, as a screen reader says it

spoken-disks =
    { $count ->
        [0] vacío
        [1] disco { $disks }
       *[other] discos { $disks }, de abajo arriba
    }
spoken-peg = Poste { $peg }: { $holds }
spoken-goal-peg = Poste { $peg }, la meta: { $holds }
spoken-peg-with-goal = Poste { $peg }: { $holds }. En la meta: { $wanted }
spoken-action-pick = Levantar el disco { $disk }
spoken-action-drop = Poner el disco { $disk } en { $peg }
spoken-action-put-back = Devolver el disco { $disk }
spoken-picked = Tienes el disco { $disk }, del poste { $peg }.
spoken-put-back = El disco { $disk } está de nuevo en { $peg }.
spoken-moved = Disco { $disk } desde { $from } hasta { $to }.

## The rules

rules-title = Reglas
rules-classic = Clásico
rules-cyclic = Cíclico
rules-row = En fila
rules-four-pegs = Cuatro postes
rules-empty-peg = No hay ningún disco en { $peg }.
rules-same-peg = El disco ya está en { $peg }.
rules-larger-on-smaller = El disco { $disk } es demasiado grande para ir sobre el { $onto }.
rules-forbidden = Estas reglas no permiten mover de { $from } a { $to }.

## Dates

date-weekday =
    { $day ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[other] Domingo
    }
date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[other] diciembre
    }
date-day-month = { $day } de { $month }
date-with-year = { $date } de { $year }
