# Spanish. It is model-written; en.ftl explains each part.

## How answers and numbers are written.

decimal-mark = ,
answer-articles = el, la, los, las, un, una, unos, unas
answer-lead-ins =
    es, son, era, eran, fue, fueron, será, sería, serían, hay, eres, soy, eso es, se llama, se dice, se trata de,
    debe ser, debe de ser, tiene que ser, puede ser, la respuesta es, respuesta, mi respuesta es, la palabra, la letra,
    el número, da, sale, creo que, yo creo que, pienso que, supongo que, me parece que, digo que, diría que, yo diría que,
    yo diría, quizá, quizás, tal vez, a lo mejor, probablemente, seguramente, seguro que, pues, bueno, a ver, mmm, eh
answer-joining-words = o, u, y, e
answer-own-letters = ñ
answer-minus = menos, negativo
answer-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre

## Words to type.

word-yes = s, sí
word-no = n, no
word-save = guardar
word-load = cargar
word-quit = salir, abandonar
word-all = todo, todas, todos
word-help = ayuda
word-rules = reglas
word-settings = ajustes, configuración
word-undo = deshacer
word-redo = rehacer
word-restart = reiniciar
word-hint = pista
word-next = siguiente
word-lobby = inicio
word-look = mirar
word-move = avanzar, andar, caminar
word-view = ver, personaje
word-use = usar
word-new = nueva, nuevo
word-top = récords, mejores
word-endings = finales
word-continue = continuar, seguir
word-arcade = juegos
word-variant = variante
word-achievements = logros
word-tutorial = tutorial
word-back = volver, atrás
word-skip = saltar, omitir
word-again = repetir
word-finish = terminar, acabar
word-delete = borrar, eliminar
word-music = música
word-effects = efectos
word-display = pantalla
word-speed = velocidad
word-auto = auto, automática
word-line = líneas, línea
word-full = completa
word-spoken = voz, lector
word-instant = instantánea
word-normal = normal
word-slow = lenta, lento
word-ten = diez
word-practice = práctica, repaso
word-test = examen, prueba

## Lists

list-comma = { $rest }, { $last }
list-all = { $rest } y { $last }
list-one = { $rest } o { $last }
list-range = { $first } a { $last }
list-more = { $count } más

## Questions and dilemmas.

yes = Sí
no = No
board-prompt = Tu jugada:
pause = Pulsa Intro para seguir.
dilemma-question = ¿Qué haces?
dilemma-needs = { $way } (necesitas { $things })
dilemma-odds = { $percent }%: { $terms }
dilemma-solved = si lo resuelves: { $terms }
dilemma-else = si no, { $terms }
dilemma-it-works = sale bien
dilemma-gives = consigues { $item }
dilemma-spends = pierdes { $item }
dilemma-kills = MUERES
dilemma-may-kill = puede ser MORTAL
dilemma-no-way = No hay nada que puedas hacer.
dilemma-use-needs = Para eso necesitas { $things }.

## A hall's usual words, which its `words` may replace.

hall-player = Protagonista
hall-prompt = Elige una acción:
hall-move = Avanzar
hall-view = Ver personaje
hall-quit = Salir del juego
hall-use = Usar un objeto
hall-use-which = ¿Qué quieres usar?
hall-never-mind = Mejor no
hall-step = Avanzas un paso...
hall-empty = No pasa nada.
hall-unit = paso
hall-units = pasos
hall-marker = @
hall-goal = [META]
hall-distance = Estás a { $steps } de la meta.
hall-landmark = { $label } a { $steps }
hall-progress =
    { $count ->
        [one] Queda { $steps }
       *[other] Quedan { $steps }
    }
hall-sheet = { $name }, tienes:
hall-position = Llevas { $steps } y tienes { $left } por delante. Semilla: { $seed }.
hall-gain = Ganas { $amount } (ahora tienes { $now }).
hall-lose = Pierdes { $amount } (ahora tienes { $now }).
hall-receive = Recibes: { $item }.
hall-part = Te quedas sin: { $item }.
hall-perk = Nueva ventaja: { $item }.
hall-status = Nuevo estado: { $item }.
hall-lasting = { $item } ({ $steps })
hall-wears-off = Se acaba el efecto: { $item }.
hall-altered = { $change } [{ $items }]
hall-cancelled = Sin efecto por { $items }: { $amount }.
hall-award = ¡Nuevo logro: { $title }!
hall-forward = Avanzas { $steps }.
hall-back = Retrocedes { $steps }.
hall-right = ¡Correcto!
hall-wrong = Incorrecto.
hall-won = ¡Victoria!
hall-lost = Derrota
hall-ending = Fin: { $title }
hall-gave-up = Te rindes.
hall-killed = Tu aventura termina aquí.
hall-ran-out = Te quedaste sin { $stat }.
hall-too-much = Te pasaste de { $stat }.
hall-score = Puntos: { $score }
hall-summary = Tu partida, paso a paso
hall-helped = Lo que más ayudó: { $sources }.
hall-hurt = Lo que más perjudicó: { $sources }.
hall-again = Para repetir esta partida, juega con { $flags }

## Scenes

scene = escena
scenes = escenas
picture = [{ $alt }]
rules-of-scenes = Lee cada escena y elige qué hacer. El final de la historia depende de tus decisiones.
rules-of-a-walk = Avanza paso a paso y llega a la meta antes de que se te agote algún recurso.
dilemma-pause = { $label } (pulsa Intro)
scenes-left = Tu progreso queda guardado. Continúa desde el inicio cuando quieras.
scenes-faulted = Tu progreso queda guardado. La historia podrá seguir cuando quien la escribió la corrija.

## Quizzes

quiz-intro =
    { $count ->
        [one] Un cuestionario de una pregunta.
       *[other] Un cuestionario de { $count } preguntas.
    }
quiz-rules =
    Responde a cada pregunta. Cada acierto vale un punto.

    Las mayúsculas y los espacios dan igual, pero las tildes sí cuentan. Puedes parar cuando quieras y seguir más tarde.
quiz-all = Todas las preguntas
quiz-ten = Diez preguntas
quiz-practice = Práctica, con repaso de errores
quiz-test = Examen
quiz-unit = pregunta
quiz-units = preguntas
quiz-heading = Pregunta { $number } de { $total }
quiz-again = Otra vez
quiz-wrong = Incorrecto. La respuesta es: { $answer }
quiz-picture = La imagen de esta pregunta
quiz-name-the-picture = ¿Qué es esto?
quiz-end = Fin
quiz-result = Acertaste { $right } de { $total }.
quiz-missed = Esto es lo que conviene repasar.
quiz-miss =
    { $question }
    La respuesta es: { $answer }
    Respondiste: { $given }
quiz-more-missed =
    { $count ->
        [one] Hay una más.
       *[other] Hay { $count } más.
    }
quiz-empty = el cuestionario «{ $pack }» no tiene ninguna pregunta que se pueda hacer
quiz-taken = { $name } ya hizo este examen, y solo hay un intento por nombre.
quiz-no-going-back = En un examen hay un solo intento y no hay vuelta atrás. Cada respuesta se guarda en cuanto la das.
trouble-storing-answers = Ahora mismo no se pueden guardar tus respuestas: { $why }

## Stats and items

stat-of-max = { $value } de { $max }
amount = { $amount } { $stat }
amount-with-unit = { $amount } de { $stat }
amount-of-steps = { $count } { $unit }
item-counted = { $item } x{ $count }
step-cost-cancelled = sin gasto de { $stat } gracias a { $items }
seed-secret = secreta
par = par { $par }

## Names

name-usual = Estudiante
name-needed = Primero escribe tu nombre.
name-has-controls = El nombre no puede llevar caracteres de control.
name-has-no-letter = El nombre debe tener al menos una letra.
name-too-long = Ese nombre es demasiado largo: debe caber en { $columns } columnas.

## Answers that won't do

expected = Escribe { $inputs }.
expected-or-word = Escribe { $inputs }, o bien { $words }.
expected-answer = Escribe una respuesta.
expected-enter = Pulsa Intro, sin escribir nada.
expected-move = Escribe una jugada o «ayuda».
expected-yes-or-no = Responde s o n.
range-of-numbers = un número del { $first } al { $last }
range-of-letters = una letra de la { $first } a la { $last }
option-closed = Ahora no puedes elegir esa opción.
answer-refused = Eso no sirve; prueba otra vez.
line-too-long = Esa línea supera el límite de { $limit }.
near-miss-accents = Casi. Revisa las tildes y prueba otra vez.
near-miss-among-words = Casi. Prueba otra vez, solo con la respuesta.
near-miss-article = Casi. Revisa el artículo y prueba otra vez.
near-miss-typo = Casi. Revisa la ortografía y prueba otra vez.
near-miss-no-number = La respuesta es un número. Prueba otra vez.

## Commands

command-undo = Deshacer
command-redo = Rehacer
command-restart = Reiniciar
command-hint = Pista
command-next = Siguiente
command-finish = Terminar
command-save = Guardar
command-load = Cargar
command-rules = Reglas
command-settings = Ajustes
command-lobby = Inicio
command-quit = Salir
help-save = guardar esta partida: /guardar NOMBRE
help-load = abrir una partida guardada
help-quit = rendirte y salir; /salir todo sale también del juego que contiene a este
help-help = mostrar esta lista
help-rules = cómo se juega
help-settings = sonido, pantalla y velocidad del texto
help-undo = deshacer una jugada
help-redo = volver a hacerla
help-restart = empezar de nuevo
help-hint = sugerir una jugada; la partida ya no clasifica
help-next = hacer la jugada sugerida
help-lobby = volver al inicio
help-look = tu situación, en palabras; /mirar PALABRAS para una parte del tablero
help-on-page = /{ $command }: { $meaning }
help-settings-of-page = /ajustes: sonido, tema y velocidad del texto
help-moves = Las jugadas se escriben así: { $moves }
help-slash = En menús y tableros la barra es opcional, salvo en /inicio y /mirar.
no-command = No existe el comando { $typed } (/ayuda muestra la lista).
no-command-but = No existe el comando { $typed } (/ayuda muestra la lista). ¿Querías decir «{ $near }»?
double-the-slash = Para responder con una barra, escribe dos.
only-for-boards = Aquí no hay { $command }: es para los juegos de tablero.
no-lobby = Aquí no hay menú de inicio; /salir termina la partida.
look-in-story = Estás jugando a { $title }, y la pregunta es:
look-moves =
    { $count ->
        [one] Llevas 1 jugada.
       *[other] Llevas { $count } jugadas.
    }
look-in-vain = Aquí no hay nada que se llame «{ $wanted }». Escribe solo /mirar para verlo todo.
position-title = La posición

## Boards and challenges

board-undo-withheld = Esta vez no hay vuelta atrás.
board-hints-withheld = Esta vez se juega sin pistas.
board-has-no-undo = En este juego no se puede deshacer.
board-has-no-hints = Este juego no tiene pistas.
board-move-refused = Ese movimiento no vale.
board-nothing-to-undo = No hay nada que deshacer.
board-nothing-to-redo = No hay nada que rehacer.
board-no-hint-here = Aquí no hay ninguna pista que dar.
board-hint = Pista: { $input }.
board-playing = Jugada: { $input }.
no-gestures = Este juego se juega escribiendo.
dead-end = No hay salida. ¿Deshaces la última jugada o terminas aquí?
challenge = { $title } (/reglas lo explica, /salir para retirarte)
challenge-again = { $title } (/reglas lo explica, /salir para retirarte, /salir todo para abandonar la partida entera)
challenge-skipped = Se omite { $title }: ya hubo demasiados tableros en este turno.

## Questions before something is lost

sure-quit = ¿Abandonar esta partida? Si no la guardas antes, se perderá.
sure-quit-daily = ¿Abandonar esta partida? Quedarás fuera de la clasificación de hoy: solo cuenta el primer intento.
sure-restart = ¿Abandonar esta partida y empezar otra?
sure-restart-daily = ¿Abandonar esta partida y empezar otra? Quedarás fuera de la clasificación de hoy: solo cuenta el primer intento.
sure-start-over =
    { $count ->
        [one] ¿Empezar de nuevo y perder la jugada que llevas?
       *[other] ¿Empezar de nuevo y perder las { $count } jugadas que llevas?
    }
sure-start-over-daily = ¿Empezar de nuevo? Quedarás fuera de la clasificación de hoy: solo cuenta el primer intento.
sure-hint = ¿Pedir una pista? Esta partida ya no entrará en la clasificación.
sure-hint-daily = ¿Pedir una pista? Quedarás fuera de la clasificación de hoy: solo cuenta el primer intento.
sure-hint-in-challenge = ¿Pedir una pista? En un desafío, puede costarte el premio.
sure-walk-away = ¿Retirarte de { $title }? Renuncias a lo que esté en juego.
sure-overwrite = «{ $name }» ya existe. ¿Reemplazar esa partida?
sure-overwrite-other-game = «{ $name }» es una partida de { $title } ({ $progress }). ¿Reemplazarla?
sure-delete = ¿Borrar «{ $name }» para siempre?
sure-delete-unfinished = ¿Borrar para siempre esta partida sin terminar? ({ $variant }, { $progress })
sure-make-room = Tienes otras { $count } partidas de { $title } sin terminar. ¿Borrar la más antigua ({ $variant }, { $progress })? Responde que no para conservarlas todas.
sure-anothers = Esta partida es de { $player }. { $question }

## Saves

progress-moves =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
progress-not-ranked = { $progress }, no clasifica
progress-story = en curso
progress-scenes = tras { $scenes }
save-name = ¿Con qué nombre quieres guardarla?
save-needs-name = No se guardó: falta el nombre, como en /guardar NOMBRE
save-done = Partida guardada como «{ $name }».
save-failed = No se guardó: { $why }
save-too-late = No se guardó: esa partida ya terminó o se abrió otra en su lugar. Si estaba a medias, sigue entre tus partidas guardadas.
save-deleted = Se borró «{ $name }».
save-missing = No hay ninguna partida guardada como «{ $name }».
save-unknown = no hay ninguna partida guardada como «{ $name }»; «shelby saves» las muestra todas
save-unknown-but = no hay ninguna partida guardada como «{ $name }»; ¿querías decir «{ $near }»?
save-unknown-of-none = no hay ninguna partida guardada como «{ $name }»; todavía no has guardado ninguna
save-replaced = Esa partida ya no está: terminó o se borró.
save-of-another = Esa partida es de { $player }. Cambia a ese nombre para jugarla.
save-not-offered = Esa partida es de un juego o una variante que aquí no se ofrece.
save-wont-open = no se puede abrir esta partida: { $why }
save-too-new = esta partida se guardó con una versión más reciente de { $title }; actualiza ese paquete para abrirla
save-scene-gone = En { $title } ya no existe la escena «{ $scene }», donde quedó esta partida. La partida se conserva, y se abrirá cuando quien escribió la historia incluya esa escena en «renamed».
save-diverged = El juego ha cambiado desde que se guardó la partida, así que sigue justo antes de lo que cambió.
playing-as-another = Esta partida es de { $player }, así que juegas como { $player }.
quit-but-saved = Esta partida sigue guardada. Cárgala para continuar.
left-game-kept = La partida que dejaste está entre tus partidas guardadas.
autosaving-again = La partida vuelve a guardarse automáticamente.
unscored-run-kept = La partida queda guardada como «{ $name }». Cuando se corrija el paquete, cárgala para obtener tus puntos.

## Backups

backup-too-large = Las partidas ocupan más de { $limit }, demasiado para una copia de seguridad. Borra la más larga y prueba otra vez.
backup-not-one = «{ $name }» no es una copia de seguridad ni una partida guardada, o no contiene nada. Elige un archivo hecho con «Crear copia».
backup-unreadable = No se puede leer «{ $name }»: { $why }.
restored =
    { $count ->
        [0] No se añadió ninguna partida.
        [one] Se restauró una partida de { $players }.
       *[other] Se restauraron { $count } partidas de { $players }.
    }
restored-records = Se añadieron los récords y logros que pudieran faltar aquí.
restored-known =
    { $count ->
        [one] Una partida ya estaba aquí, igual o más avanzada.
       *[other] { $count } partidas ya estaban aquí, iguales o más avanzadas.
    }
restored-passed-over =
    { $count ->
        [one] Se omitió una partida, porque su juego o su variante no se ofrece aquí.
       *[other] Se omitieron { $count } partidas, porque sus juegos o sus variantes no se ofrecen aquí.
    }
restored-elsewhere = El archivo también tiene partidas de { $games }. Para recuperarlas, abre ese juego y restaura el archivo desde sus Ajustes.
restored-damaged = Se omitió un archivo: { $why }

## Packs

fault = El paquete «{ $pack }» tiene un error, así que se deshizo lo que estaba haciendo:
fault-unquoted = El paquete «{ $pack }» tiene un error, así que se deshizo lo que estaba haciendo.
pack-left-out = Se omite el paquete «{ $pack }»:
pack-barred = El paquete «{ $pack }» sigue fallando y queda fuera de esta partida.
pack-off = el paquete «{ $pack }» está desactivado
pack-off-because = el paquete «{ $pack }» está desactivado: { $why }
game-removed = el juego «{ $game }» ya no está en el paquete «{ $pack }»
game-not-installed = falta el juego «{ $game }», porque el paquete «{ $pack }» no está instalado; si está en una carpeta tuya, indícala con --mods-dir
game-changed-form = { $title } ahora es otro tipo de juego
packs-changed-since-save = Desde que se guardó la partida: { $list }.
game-updated = El juego se ha actualizado desde la última vez.
packs-reloaded = Recarga completada: { $list }.
pack-new-version = el paquete «{ $pack }» pasó de { $old } a { $new }
pack-changed = el paquete «{ $pack }» ha cambiado
pack-back = el paquete «{ $pack }» ha vuelto
pack-gone = el paquete «{ $pack }» ya no está
pack-new = el paquete «{ $pack }» es nuevo
save-holds-gone = El juego ya no tiene { $list }, y la partida sigue sin ello. Lo guardado se conserva por si el autor lo recupera o anota su nuevo nombre en «renamed».

## Trouble that play goes on through

warning = Aviso: { $why }
trouble-autosaving = Aviso: esta partida no se está guardando automáticamente: { $why }
trouble-recording = Aviso: la grabación no se está guardando: { $why }
trouble-listing-saves = Aviso: no se pueden mostrar las partidas guardadas: { $why }
trouble-reading-profile = Aviso: no se puede leer el perfil: { $why }
trouble-writing-profile = Aviso: no se puede guardar el perfil: { $why }
trouble-keeping-run = Aviso: esta partida no consta en tu perfil: { $why }
trouble-keeping-unscored-run = Aviso: la partida no se guardó: { $why }
trouble-keeping-score = Aviso: no se guardó la puntuación de { $score }: { $why }
trouble-keeping-settings = Aviso: los ajustes solo durarán hasta que salgas: { $why }
trouble-marking-tutorial = Aviso: el tutorial volverá a aparecer: { $why }

## Beginning and ending

game-heading-of-scenes = { $title }, semilla { $seed }
game-heading = { $title } ({ $variant }), semilla { $seed }
variant-locked = La variante «{ $title }» está bloqueada: { $why }
variant-locked-to-program = La variante «{ $title }» está bloqueada: { $why } (con --variant se juega sin clasificar)
variant-usual = Normal
variant-unknown = { $title } no tiene la variante «{ $typed }» (tiene { $known })
variant-unknown-but = { $title } no tiene la variante «{ $typed }» (tiene { $known }). ¿Querías decir «{ $near }»?
variant-refused = { $title } no admite «{ $typed }» (sus variantes son { $known })
variant-refused-because = { $title } no admite «{ $typed }»: { $why } (sus variantes son { $known })
variant-unlisted = Eso no está disponible aquí.
variant-not-offered = Aquí solo se ofrece una variante de { $title }.
variant-faulted = el paquete «{ $pack }» tiene un error y no puede iniciar esa partida
no-such-page = Esa página no existe en { $title }.
dev-is-unranked = Con --dev, los cambios se aplican al instante y la partida no clasifica. Más detalles en /ayuda.
dev-run-ended = Esta partida no clasifica ni suma a tu perfil: se jugó con --dev.
run-taken-back = Esta partida ya había llegado más lejos, así que en los récords constará que volviste atrás.
game-unranked =
    { $why ->
        [dev] Esta partida no clasifica: se jugó con --dev.
        [locked] Esta partida no clasifica: la variante está bloqueada.
        [ended] Esta partida no clasifica: ya terminó una vez.
       *[attempted] Esta partida no clasifica: solo cuenta el primer intento del día.
    }
score-unranked =
    { $why ->
        [locked] No clasifica: la variante está bloqueada.
        [ended] No clasifica: esta partida ya terminó una vez.
       *[attempted] No clasifica: solo cuenta el primer intento del día.
    }
profile-not-added-to =
    { $why ->
        [daily] Las partidas del día no suman a tu perfil.
        [seeded] Las partidas con semilla elegida no suman a tu perfil.
        [locked] Las variantes bloqueadas no suman a tu perfil.
       *[ended] Esta partida no suma a tu perfil: ya terminó una vez.
    }
profile-full = Tu perfil está lleno, así que no se guardan los datos de { $packs }.
score = Puntos: { $score }
score-and-par = Puntos: { $score } (par { $par })
score-not-ranked = Puntos: { $score } (no clasifica: { $why })
score-and-par-not-ranked = Puntos: { $score } (par { $par }) (no clasifica: { $why })
unranked-for-hints =
    { $count ->
        [one] usaste 1 pista
       *[other] usaste { $count } pistas
    }
unranked-for-restart = solo cuenta el primer intento del día
unranked-for-nothing = no hubo puntos
score-placed = Entras en el puesto { $place } de los diez mejores.
par-beaten = Mejoras el par en { $by }.
par-met = Igualas el par.
par-missed = Te quedas a { $by } del par.
best-beaten = ¡Nuevo récord personal! El anterior era { $best }.
best-stands = Tu récord es { $best }.
best-first = Es tu mejor marca hasta ahora.
over-won = Victoria
over-lost = Fin de la partida
over-left = Dejaste la partida
invitation = Prueba { $line } ({ $command })
farewell = Hasta pronto, { $player }. Gracias por jugar a { $title }.

## Lobbies, in every front

lobby-achievements = Logros
game-unlisted = { $title } solo se juega dentro de otro juego
lobby-endings = Finales
lobby-saves = Partidas guardadas
lobby-tutorial = Tutorial
lobby-up-next = A continuación: { $title }
achievements-hidden = { $hidden } en secreto
endings-found = Descubiertos: { $found } de { $total }
endings-left = { $left } por descubrir
button-again = Repetir
button-back = Volver
button-next = Seguir
button-skip = Saltar
scores-title = Los 10 mejores: { $title }
scores-name = Nombre
scores-score = Puntos
scores-date = Fecha
scores-seed = Semilla
scores-packs = Paquetes
scores-more-packs = ({ $count } más)
scores-none = Aún no hay récords. El primer puesto te espera.
scores-seed-chosen = * Semilla elegida por quien jugó.
scores-went-back = ~ La partida volvió a un punto guardado antes.
scores-free =
    { $count ->
        [one] No hay más récords: queda 1 puesto libre.
       *[other] No hay más récords: quedan { $count } puestos libres.
    }
setting-music = Música
setting-effects = Efectos
setting-display = Pantalla
setting-speed = Velocidad
setting-refused = Valores posibles para { $setting }: { $values }.

## The terminal

terminal-name = ¿Cómo te llamas?
terminal-name-or-last = ¿Cómo te llamas? (Intro para { $name })
terminal-welcome = ¡Hola, { $player }!
terminal-new-game = Nueva partida: { $title }
terminal-new-game-of-variant = Nueva partida: { $title } ({ $variant })
terminal-top-ten = Ver los récords
terminal-continue = Continuar ({ $player }, { $progress })
terminal-unfinished = { $player } tiene una partida sin terminar ({ $progress }). Escribe «continuar» para retomarla.
terminal-unfinished-other = { $player } tiene una partida sin terminar ({ $game }, { $progress }). Escribe «continuar» para retomarla.
terminal-arcade = Sala de juegos
terminal-arcade-title = La sala de juegos
terminal-in-the-hall = Ya estás en el inicio de la aventura.
terminal-load = Cargar partida
terminal-no-saves = No hay partidas guardadas. Escribe /guardar NOMBRE en cualquier momento del juego.
terminal-not-saved = No se guardó.
terminal-save-damaged = no se puede abrir: { $why }
terminal-delete-number = borrar NÚMERO
terminal-delete-and-number = «borrar» y un número
terminal-choose-variant = Elige una variante
terminal-own-variant = tu propia variante
terminal-variant-locked = bloqueada: { $why }
terminal-variant-best = tu récord: { $best }
terminal-table = Variante: { $table }
terminal-other-tables = Otras tablas: { $tables }. Para ver una, escribe «récords { $example }» en el inicio.
terminal-achievements-earned = Llevas { $earned } de { $total }.
terminal-rules = Las reglas
terminal-rules-title = { $title }: las reglas
terminal-tutorial-title = { $title }: tutorial, página { $page } de { $pages }
terminal-settings-help = Escribe un ajuste y su valor, por ejemplo «música 50».
terminal-setting-value = { $setting } ({ $values }):
terminal-dead-end-title = ¿Fin de la partida?
terminal-next-level = Siguiente nivel
terminal-next-level-is = Siguiente nivel: { $title }
terminal-next-variant = Siguiente variante
terminal-next-variant-is = Siguiente variante: { $title }
terminal-exit = Salir
terminal-choose-option = Elige una opción:
terminal-choose-or-more = Elige, o pulsa Intro para ver más:
terminal-type = Escribe: { $words }
terminal-or-type = O escribe: { $words }
terminal-word-or-enter = { $word } (Intro)
terminal-your-choice = Tu elección:
terminal-yes-or-no = { $question } (s/n)
terminal-more-options = ? más
terminal-option-closed = { $option } [ahora no]
terminal-moves = Jugadas: { $moves }
terminal-not-text = Eso no es texto UTF-8 válido; escríbelo otra vez.

## The terminal, for a screen reader

spoken-next = Más adelante: { $landmark }.
spoken-stat = { $stat }: { $value }.
spoken-danger = Cuidado, { $stat }: { $value }.
spoken-picture = Una imagen: { $alt }
spoken-options = Opciones: { $options }.
spoken-course = { $stat }: de { $first } a { $last }.

## The terminal's full screen

screen-choose = Flechas e Intro, clic o escribe:
screen-choose-narrow = Flechas e Intro o escribe:
screen-choose-or-delete = Flechas e Intro, Del borra, o escribe un número:
screen-choose-or-describe = Flechas e Intro, un número o { $what }:
screen-settings-help = Flechas, arrastra o escribe un valor:
screen-sure = ¿Confirmas?
screen-delete = [borrar]
screen-rows = { $first }-{ $last } de { $total }
screen-rows-and-advice = { $first }-{ $last } de { $total }; baja y verás más
screen-more-down = Más: PgUp PgDn
screen-more-across = Más: Home End
screen-more-both = PgUp/Dn Home End
screen-enter-ok = Intro OK
screen-enter-back = Intro Volver
screen-escape-cancel = Esc Cancelar
screen-any-key = Pulsa una tecla.
screen-restart-narrow = Otra
screen-settings-narrow = Aj.
screen-rules-narrow = ?

## The server

server-wrong-host = Este servidor no responde a ese nombre. Quien lo administra puede añadirlo con --allow-host.
server-wrong-origin = Solo la página del propio juego puede pedir eso.
server-no-cookie = El juego necesita una cookie para reconocer tus partidas. Permítela y recarga la página.
server-too-large = Es más de lo que el juego puede leer de una vez.
server-unreadable = No se puede leer la solicitud: { $why }.
server-not-found = Aquí no hay nada.
server-too-fast = Un poco más despacio, por favor.
server-busy = El servidor está muy ocupado. Espera un momento.
server-full = Ahora mismo no cabe nadie más. Espera un momento.
server-own-disk-full = No te queda espacio para guardar partidas. Borra una o dos y sigue jugando.
server-disk-full = Al servidor no le queda espacio para guardar partidas. Avisa a quien lo administra.
server-stopped = El juego se detuvo en esa jugada. Todo lo anterior está guardado: recarga la página para seguir.

## An export

export-loading = Cargando…
export-needs-script = Este juego necesita JavaScript. Si estás en una vista previa del archivo, ábrelo en un navegador.
export-wont-start = El juego no arranca. Puede que el archivo esté incompleto o que el navegador sea muy antiguo. El error fue: { $why }
export-hung = El paquete «{ $pack }» dejó de responder, así que el juego volvió al último turno.
export-crashed = El paquete «{ $pack }» hizo fallar el juego, que volvió al último turno.
export-unsaved = Sin guardar: este navegador no puede almacenar la partida. Crea una copia antes de cerrar la página.
export-saves = Tus partidas
export-saves-stay = Solo se guardan en este navegador. Con una copia de seguridad puedes llevarlas a otro o a una terminal.
export-saves-by-game = Cada juego crea su propia copia, desde sus Ajustes.
export-back-up = Crear copia
export-restore = Restaurar
export-switch-name = Cada partida pertenece al nombre con que se jugó. Pulsa ese nombre en el inicio.
export-licences = Licencias
link-open-copy = Abrir una copia en el estudio
link-copy-saves = Ya has jugado a otra versión de este juego en este navegador. ¿Quieres copiar aquí sus partidas guardadas?
link-copy = Copiarlas
link-afresh = Empezar de cero

## The page

page-unreachable = Ahora mismo no hay conexión con el servidor.
page-refused = El servidor rechazó la solicitud ({ $status }).
page-trying-again = Reintentando…
page-sorry = Lo sentimos
page-no-game = Aquí no hay ningún juego que se llame «{ $game }».
page-no-game-but = Aquí no hay ningún juego llamado «{ $game }». ¿Querías decir «{ $near }»?
page-tagline = Hoy no hay clase. Elige una tarjeta de la cartelera y a jugar.
page-studio = Escribe tu propio juego
page-manual = Manual
page-form-hall = Una aventura
page-form-board = Un juego de tablero
page-form-story = Una historia
page-form-scenes = Una historia
page-form-quiz = Un cuestionario
page-all-games = Todos los juegos
page-ok = Aceptar
page-cancel = Cancelar
page-close = Cerrar
page-continue = Continuar
page-guest = Visitante
page-name = ¿Cómo te llamas?
page-change-name = Cambiar quién juega
page-name-keeps-games = Las partidas de { $name } se quedan aquí para cuando vuelva. Cada nombre tiene las suyas.
page-other-names = Jugar como
page-play-as = Jugar como { $name }
page-player = Juega: { $name }
page-no-player = Juega: alguien sin nombre
page-new-game = Nueva partida
page-exit = Salir
page-goodbye = Hasta pronto
page-no-rules = Este juego no tiene reglas escritas.
page-variants = Variantes
page-own-variant = Tu propia variante, como explican las reglas
page-start = Empezar
page-best = Tu récord: { $best }
page-top-ten = Récords
page-earlier = Mostrar lo anterior
page-place = Puesto
page-tally = { $earned } de { $total }
page-tally-earned = Llevas { $earned } de { $total }
page-earned = Conseguido
page-not-earned = Por conseguir
page-no-saves = Aún no hay nada guardado. Durante la partida, elige Guardar en el menú.
page-unfinished = Partida sin terminar
page-delete = Borrar
page-delete-save = Borrar { $save }
page-load-save = Cargar { $save }
page-continue-save = Continuar { $save }
page-game-is-kept = La partida en curso queda guardada para cuando vuelvas.
page-lesson = { $title }: lección { $page } de { $pages }
page-previous = Anterior
page-done = Listo
page-theme = Tema
page-theme-auto = Auto
page-theme-light = Claro
page-theme-dark = Oscuro
page-speed-instant = Instantánea
page-speed-normal = Normal
page-speed-slow = Lenta
page-play = Jugar
page-unsaved = Sin guardar: el servidor no puede almacenar esta partida. Podrías perder tus últimas jugadas.
page-another-tab = En otra pestaña se abrió una partida distinta, que es la que ves ahora. Si dejaste alguna sin terminar, está en tus partidas guardadas.
page-status = Cómo vas
page-held = Lo que llevas
page-in-danger = (en peligro)
page-transcript = Historial
page-menu = Menú
page-type = Cuadro de texto
page-close-box = Cerrar el cuadro de texto
page-course = { $stat }: de { $first } a { $last }
page-box = Respuesta, jugada o comando
page-box-for-answer = Tu respuesta
page-box-for-move = Escribe una jugada
page-box-for-option = Una opción o /ayuda
page-send = Enviar
page-pass = Pasar
page-letters = Letras con tilde
page-board = Tablero
page-moves = Jugadas
page-time = Tiempo
page-fit = Ajustar
page-enlarge = Ampliar
page-in-words = En palabras
page-result = Resultado
page-kept-after-fault = Tu partida queda guardada y podrá seguir cuando quien creó el paquete lo corrija.
page-not-ranked = (no clasifica)

## The teacher's page

class-wrong-key = Esta página es para docentes. Ábrela con el enlace completo que mostró el servidor.
class-title = { $title }: resultados
class-quiz = Cuestionario
class-join = Para entrar, abre esta dirección o escanea el código.
class-other-addresses = Si no funciona, prueba con: { $addresses }
class-no-address = Ningún otro dispositivo puede conectarse al servidor. Detenlo y vuelve a iniciarlo con --host 0.0.0.0
class-qr = Código QR de { $address }
class-project = Proyectar el código
class-stop-projecting = Volver a los resultados
class-joined = Han entrado: { $joined }. Han terminado: { $finished }.
class-nobody = Aún no ha entrado nadie.
class-pupils = Estudiantes
class-questions = Preguntas, de más a menos difícil
class-no-answers = Aún no hay respuestas.
class-all = Todo
class-day = Día
class-variant = Variante
class-name = Nombre
class-attempt = Intento
class-begun = Comienzo
class-right = Aciertos
class-progress = Respondidas
class-finished = Terminó
class-question = Pregunta
class-share = % de aciertos
class-percent = { $percent }%
class-wrong = Errores más frecuentes
class-times = × { $times }
class-download-marks = Notas en CSV
class-download-answers = Respuestas en CSV
class-download-questions = Preguntas en CSV
