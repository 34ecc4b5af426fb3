<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>PongLab</name>
    <message>
        <source>Judging…</source>
        <translation>Evaluando…</translation>
    </message>
    <message>
        <source>Passed! {feedback}</source>
        <translation>¡Superado! {feedback}</translation>
    </message>
    <message>
        <source>Not yet. {feedback}</source>
        <translation>Todavía no. {feedback}</translation>
    </message>
    <message>
        <source>Show me that shot</source>
        <translation>Ver ese tiro</translation>
    </message>
    <message>
        <source>Aim against landing</source>
        <translation>Objetivo frente a llegada</translation>
    </message>
    <message>
        <source>Type here, such as: aim = ball.y</source>
        <translation>Escribe aquí, por ejemplo: aim = ball.y</translation>
    </message>
    <message>
        <source>Run one line</source>
        <translation>Ejecutar una línea</translation>
    </message>
    <message>
        <source>Back one line</source>
        <translation>Una línea atrás</translation>
    </message>
    <message>
        <source>Whose script</source>
        <translation>De quién es el script</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Partir de…</translation>
    </message>
    <message>
        <source>Hide the code</source>
        <translation>Ocultar el código</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Impreso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Play the final</source>
        <translation>Jugar la final</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Read the files again</source>
        <translation>Volver a leer los archivos</translation>
    </message>
    <message>
        <source>Matches for each pair</source>
        <translation>Partidas por pareja</translation>
    </message>
    <message>
        <source>Both paddles get the right one&apos;s settings. Matches may never end there.</source>
        <translation>Las dos palas reciben los ajustes de la derecha. Puede que ahí las partidas no terminen nunca.</translation>
    </message>
    <message>
        <source>Choose the folder with the class&apos;s .lua files, or drop them here. Every script plays every other, from both sides.</source>
        <translation>Elige la carpeta con los archivos .lua de la clase, o suéltalos aquí. Cada script juega contra todos los demás, desde ambos lados.</translation>
    </message>
    <message>
        <source>Who beat whom</source>
        <translation>Quién ganó a quién</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>{count} characters: {excess} more than the limit of {limit}</source>
        <translation>{count} caracteres: {excess} más que el límite de {limit}</translation>
    </message>
    <message>
        <source>{count} of {limit} characters</source>
        <translation>{count} de {limit} caracteres</translation>
    </message>
    <message>
        <source>An answer, with a name if you like</source>
        <translation>Una respuesta, con nombre si quieres</translation>
    </message>
    <message>
        <source>Another shot</source>
        <translation>Otro tiro</translation>
    </message>
    <message>
        <source>With no bounce</source>
        <translation>Sin rebotes</translation>
    </message>
    <message>
        <source>With 1 bounce</source>
        <translation>Con 1 rebote</translation>
    </message>
    <message>
        <source>With 2 bounces</source>
        <translation>Con 2 rebotes</translation>
    </message>
    <message>
        <source>With 3 bounces</source>
        <translation>Con 3 rebotes</translation>
    </message>
    <message>
        <source>With 5 bounces</source>
        <translation>Con 5 rebotes</translation>
    </message>
    <message>
        <source>With 12 bounces</source>
        <translation>Con 12 rebotes</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Set up a shot</source>
        <translation>Preparar un tiro</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Calcularlo</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Unfolded view</source>
        <translation>Vista desplegada</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>vx</source>
        <translation>vx</translation>
    </message>
    <message>
        <source>vy</source>
        <translation>vy</translation>
    </message>
    <message>
        <source>The way to work it out</source>
        <translation>La forma de calcularlo</translation>
    </message>
    <message>
        <source>How far the court is unfolded</source>
        <translation>Cuánto se despliega la pista</translation>
    </message>
    <message>
        <source>This part is a recording. Play on yourself from here.</source>
        <translation>Esta parte es una grabación. Sigue jugando tú desde aquí.</translation>
    </message>
    <message>
        <source>Follow each tick</source>
        <translation>Seguir cada tic</translation>
    </message>
    <message>
        <source>Work it out again from the ball on every tick, and not only when the computer decides.</source>
        <translation>Lo vuelve a calcular desde la bola en cada tic, y no solo cuando el ordenador decide.</translation>
    </message>
    <message>
        <source>Hide the working</source>
        <translation>Ocultar el cálculo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Trying out</source>
        <translation>Probando</translation>
    </message>
    <message>
        <source>Keep in this step</source>
        <translation>Dejar en este paso</translation>
    </message>
    <message>
        <source>Keep in the preset</source>
        <translation>Dejar en el escenario</translation>
    </message>
    <message>
        <source>Until you keep them, these settings are not saved.</source>
        <translation>Estos ajustes no se guardan hasta que decidas dejarlos.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset every setting</source>
        <translation>Restablecer todos los ajustes</translation>
    </message>
    <message>
        <source>Reset {setting}</source>
        <translation>Restablecer {setting}</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>The setting to vary</source>
        <translation>El ajuste que varía</translation>
    </message>
    <message>
        <source>Its values: from:to:step, or a list</source>
        <translation>Sus valores: desde:hasta:paso, o una lista</translation>
    </message>
    <message>
        <source>from:to:step</source>
        <translation>desde:hasta:paso</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Qué medir</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>A second setting, with a curve for each value</source>
        <translation>Un segundo ajuste, con una curva por valor</translation>
    </message>
    <message>
        <source>The second setting&apos;s values</source>
        <translation>Los valores del segundo ajuste</translation>
    </message>
    <message>
        <source>Matches for each point</source>
        <translation>Partidas por punto</translation>
    </message>
    <message>
        <source>{number} matches each</source>
        <translation>{number} partidas</translation>
    </message>
    <message>
        <source>Let the class sketch it first</source>
        <translation>Que la clase la dibuje primero</translation>
    </message>
    <message>
        <source>Save the table (CSV)…</source>
        <translation>Guardar la tabla (CSV)…</translation>
    </message>
    <message>
        <source>Save the picture (PNG)…</source>
        <translation>Guardar la imagen (PNG)…</translation>
    </message>
    <message>
        <source>Find the setting that makes it win as often as you like</source>
        <translation>Busca el ajuste con el que gana tanto como quieras</translation>
    </message>
    <message>
        <source>Tune the opponent</source>
        <translation>Calibrar al rival</translation>
    </message>
    <message>
        <source>Make it win {percent}%</source>
        <translation>Que gane el {percent}%</translation>
    </message>
    <message>
        <source>The lab plays thousands of matches to find the value, checks it on fresh seeds, and sets it.</source>
        <translation>El laboratorio juega miles de partidas para hallar el valor, lo comprueba con semillas nuevas y lo aplica.</translation>
    </message>
    <message>
        <source>The right side should win, in %</source>
        <translation>La derecha debe ganar, en %</translation>
    </message>
    <message>
        <source>Win rate in per cent</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message>
        <source>By changing</source>
        <translation>Cambiando</translation>
    </message>
    <message>
        <source>The setting to change</source>
        <translation>El ajuste que cambia</translation>
    </message>
    <message>
        <source>Save picture (PNG or SVG)…</source>
        <translation>Guardar imagen (PNG o SVG)…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Save this rally&apos;s table (CSV)…</source>
        <translation>Guardar tabla del peloteo (CSV)…</translation>
    </message>
    <message>
        <source>Export GIF</source>
        <translation>Crear GIF</translation>
    </message>
    <message>
        <source>Save GIF…</source>
        <translation>Guardar GIF…</translation>
    </message>
    <message>
        <source>This shot</source>
        <translation>Este tiro</translation>
    </message>
    <message>
        <source>This step, as it plays</source>
        <translation>Este paso entero</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Peloteo</translation>
    </message>
    <message>
        <source>A whole rally…</source>
        <translation>Un peloteo…</translation>
    </message>
    <message>
        <source>The first and the last tick</source>
        <translation>El primer tic y el último</translation>
    </message>
    <message>
        <source>From tick</source>
        <translation>Del tic</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>Primer tic</translation>
    </message>
    <message>
        <source>to</source>
        <translation>al</translation>
    </message>
    <message>
        <source>Last tick</source>
        <translation>Último tic</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Rest at the end</source>
        <translation>Pausa al final</translation>
    </message>
    <message>
        <source>Pause on the last frame</source>
        <translation>Pausa en el último fotograma</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number} s</translation>
    </message>
    <message>
        <source>Fit for a slide</source>
        <translation>Para diapositiva</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>Imágenes/segundo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Show the step&apos;s words</source>
        <translation>Mostrar el texto del paso</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>Mostrar el cálculo</translation>
    </message>
    <message>
        <source>Show the code in its place</source>
        <translation>Mostrar el código en su lugar</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Page {page} of {count}</source>
        <translation>Página {page} de {count}</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>After the problems</source>
        <translation>Tras los problemas</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Sin soluciones</translation>
    </message>
    <message>
        <source>On its own</source>
        <translation>Por separado</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Add the shot that is on the court</source>
        <translation>Añadir el tiro que hay en la pista</translation>
    </message>
    <message>
        <source>Add the shots of this lesson ({count})</source>
        <translation>Añadir los tiros de esta lección ({count})</translation>
    </message>
    <message>
        <source>Other numbers</source>
        <translation>Otros números</translation>
    </message>
    <message>
        <source>The next seed. It is printed at the foot, and the same seed always gives the same sheet.</source>
        <translation>La semilla siguiente. Se imprime al pie, y la misma semilla da siempre la misma ficha.</translation>
    </message>
    <message>
        <source>Go through problem</source>
        <translation>Resolver el problema</translation>
    </message>
    <message>
        <source>Puts it on the court, with its answer hidden.</source>
        <translation>Lo pone en la pista, con la respuesta oculta.</translation>
    </message>
    <message>
        <source>Problem to go through</source>
        <translation>Problema que resolver</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Save replay…</source>
        <translation>Guardar repetición…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Pick up where you left off:</source>
        <translation>Sigue donde lo dejaste:</translation>
    </message>
    <message>
        <source>Not now. It stays in the File menu.</source>
        <translation>Ahora no. Se queda en el menú Archivo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>El título de la lección</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>A line about it, for the title screen</source>
        <translation>Una línea sobre ella, para la portada</translation>
    </message>
    <message>
        <source>Arrange the court, and press New step. A setting that you change here holds for the whole lesson.</source>
        <translation>Prepara la pista y pulsa Nuevo paso. Un ajuste que cambies aquí vale para toda la lección.</translation>
    </message>
    <message>
        <source>Step {step} of {count}</source>
        <translation>Paso {step} de {count}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Your notes for this step. They never show in projector mode.</source>
        <translation>Tus notas para este paso. Nunca se ven en el modo proyector.</translation>
    </message>
    <message>
        <source>Press Next to begin.</source>
        <translation>Pulsa Siguiente para empezar.</translation>
    </message>
    <message>
        <source>Press + to make this moment the first step of a lesson.</source>
        <translation>Pulsa + para que este momento sea el primer paso de una lección.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Show this step again</source>
        <translation>Repetir este paso</translation>
    </message>
    <message>
        <source>Add this moment as a step</source>
        <translation>Añadir este momento como paso</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Editar la lección</translation>
    </message>
    <message>
        <source>Title and summary</source>
        <translation>Título y resumen</translation>
    </message>
    <message>
        <source>Take the picture again</source>
        <translation>Repetir la foto</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Duplicate this step</source>
        <translation>Duplicar este paso</translation>
    </message>
    <message>
        <source>Move this step earlier</source>
        <translation>Adelantar este paso</translation>
    </message>
    <message>
        <source>Move this step later</source>
        <translation>Atrasar este paso</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Quitar este paso</translation>
    </message>
    <message>
        <source>Remove all steps</source>
        <translation>Quitar todos</translation>
    </message>
    <message>
        <source>The stand-in that the levels are measured against</source>
        <translation>El suplente con el que se miden los niveles</translation>
    </message>
    <message>
        <source>What the class reads</source>
        <translation>Lo que lee la clase</translation>
    </message>
    <message>
        <source>What should the class read?</source>
        <translation>¿Qué debe leer la clase?</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Tus notas</translation>
    </message>
    <message>
        <source>Your notes, which stay off the projector</source>
        <translation>Tus notas, que no salen en el proyector</translation>
    </message>
    <message>
        <source>The lines of the working that this step shows</source>
        <translation>Las líneas del cálculo que muestra este paso</translation>
    </message>
    <message>
        <source>Every line</source>
        <translation>Todas las líneas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>Settings to have at hand on this step, also on the projector</source>
        <translation>Ajustes que tener a mano en este paso, también en el proyector</translation>
    </message>
    <message>
        <source>Makes this step open on the tick that is on show.</source>
        <translation>Hace que este paso empiece en el tic que se ve ahora.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>Nuevo paso</translation>
    </message>
    <message>
        <source>Pong Lab {version}</source>
        <translation>Pong Lab {version}</translation>
    </message>
    <message>
        <source>The lab was written in English.</source>
        <extracomment>Say here who made this translation, and whether it has been reviewed.</extracomment>
        <translation>Esta traducción al español la hizo un modelo de lenguaje, y nadie la ha revisado todavía.</translation>
    </message>
    <message>
        <source>Notices of the fonts and libraries</source>
        <translation>Avisos de las fuentes y las bibliotecas</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Calibrar…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Usual text</source>
        <translation>Texto normal</translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation>Oscuro o claro</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Leave projector mode</source>
        <translation>Salir del modo proyector</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Bookmark tick {tick}</source>
        <translation>Marcar el tic {tick}</translation>
    </message>
    <message>
        <source>A name for this moment</source>
        <translation>Un nombre para este momento</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>Añadir marcador</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>“{title}” has settings, code, lesson steps or bookmarks that are not saved.</source>
        <translation>«{title}» tiene ajustes, código, pasos o marcadores sin guardar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>Another program has changed the file of “{title}”, and it now differs from your work here. If you load the file, Undo brings your version back. If you keep yours, saving replaces the file.</source>
        <translation>Otro programa ha cambiado el archivo de «{title}», y ya no coincide con tu trabajo. Si cargas el archivo, Deshacer recupera tu versión. Si te quedas con la tuya, al guardar se sustituye el archivo.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Cargar el archivo</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Quedarme con la mía</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Fly the ship</source>
        <translation>Pilotar la nave</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Serve, or fire</source>
        <translation>Sacar o disparar</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>P or Space</source>
        <translation>P o Espacio</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Your own lesson</source>
        <translation>Tu propia lección</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>The next control</source>
        <translation>El control siguiente</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>*{title} – Pong Lab</source>
        <translation>*{title} – Pong Lab</translation>
    </message>
    <message>
        <source>{title} – Pong Lab</source>
        <translation>{title} – Pong Lab</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
    <message>
        <source>Pong Lab</source>
        <translation>Pong Lab</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>tick {tick}</source>
        <translation>tic {tick}</translation>
    </message>
    <message>
        <source>Misses, bookmarks and earlier games</source>
        <translation>Fallos, marcadores y partidas anteriores</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>One tick back</source>
        <translation>Un tic atrás</translation>
    </message>
    <message>
        <source>One tick forward</source>
        <translation>Un tic adelante</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Suceso anterior</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Suceso siguiente</translation>
    </message>
    <message>
        <source>Previous miss or hit</source>
        <translation>Fallo o impacto anterior</translation>
    </message>
    <message>
        <source>Next miss or hit</source>
        <translation>Fallo o impacto siguiente</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más despacio</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más deprisa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Add a bookmark…</source>
        <translation>Añadir un marcador…</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar el mando</translation>
    </message>
    <message>
        <source>there is no language {code}; the available languages are: {codes}</source>
        <translation>no existe el idioma {code}; los idiomas disponibles son: {codes}</translation>
    </message>
    <message>
        <source>{file} is not a valid compiled translation file (.qm)</source>
        <translation>{file} no es un archivo de traducción compilado (.qm) válido</translation>
    </message>
    <message>
        <source>{group}: {label}</source>
        <translation>{group}: {label}</translation>
    </message>
    <message>
        <source>{title} ({unit})</source>
        <translation>{title} ({unit})</translation>
    </message>
    <message>
        <source>{label} {value}</source>
        <translation>{label} {value}</translation>
    </message>
    <message>
        <source>{challenge}: passed. {result}</source>
        <translation>{challenge}: superado. {result}</translation>
    </message>
    <message>
        <source>{challenge}: not yet. {result}</source>
        <translation>{challenge}: todavía no. {result}</translation>
    </message>
    <message>
        <source>{passed} of {count} passed</source>
        <translation>superados: {passed} de {count}</translation>
    </message>
    <message>
        <source>Such as es (default: the system&apos;s)</source>
        <translation>Por ejemplo, en (por defecto: el del sistema)</translation>
    </message>
    <message>
        <source>A preset&apos;s id or title, a preset file (.toml), a replay (.ponglab) or a script (.lua)</source>
        <translation>El id o el título de un escenario, un archivo de escenario (.toml), una repetición (.ponglab) o un script (.lua)</translation>
    </message>
    <message>
        <source>Change a setting; may be repeated</source>
        <translation>Cambia un ajuste; se puede repetir</translation>
    </message>
    <message>
        <source>A script that plays on the left</source>
        <translation>Un script que juega a la izquierda</translation>
    </message>
    <message>
        <source>A script that plays on the right</source>
        <translation>Un script que juega a la derecha</translation>
    </message>
    <message>
        <source>A key script (CSV) that plays for the people</source>
        <translation>Un guion de teclas (CSV) que juega por las personas</translation>
    </message>
    <message>
        <source>How many ticks (default: a replay&apos;s length, or 600)</source>
        <translation>Cuántos tics (por defecto: lo que dura la repetición, o 600)</translation>
    </message>
    <message>
        <source>How many threads (default: one for each core)</source>
        <translation>Cuántos hilos (por defecto: uno por núcleo)</translation>
    </message>
    <message>
        <source>List the built-in presets</source>
        <translation>Lista los escenarios incluidos</translation>
    </message>
    <message>
        <source>List every setting, with what it allows</source>
        <translation>Lista todos los ajustes y lo que admiten</translation>
    </message>
    <message>
        <source>Print every setting, as a preset file</source>
        <translation>Escribe todos los ajustes, como archivo de escenario</translation>
    </message>
    <message>
        <source>Work out where a ball will land</source>
        <translation>Calcula adónde llegará una bola</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, and how far it moves in a tick</source>
        <translation>El centro de la bola y cuánto avanza en un tic</translation>
    </message>
    <message>
        <source>The predictor (default: that of the side it flies toward)</source>
        <translation>El predictor (por defecto: el del lado hacia el que vuela)</translation>
    </message>
    <message>
        <source>Print a CSV row for each tick</source>
        <translation>Escribe una fila CSV por cada tic</translation>
    </message>
    <message>
        <source>Play a game and save it as a replay</source>
        <translation>Juega una partida y la guarda como repetición</translation>
    </message>
    <message>
        <source>The replay (.ponglab)</source>
        <translation>La repetición (.ponglab)</translation>
    </message>
    <message>
        <source>Save a GIF, a picture, or the lesson as slides</source>
        <translation>Guarda un GIF, una imagen o la lección como diapositivas</translation>
    </message>
    <message>
        <source>A .gif, .png, .svg or .pdf file, or - for standard output</source>
        <translation>Un archivo .gif, .png, .svg o .pdf, o - para la salida estándar</translation>
    </message>
    <message>
        <source>The first tick, or the tick of a picture (default: 0)</source>
        <translation>El primer tic, o el tic de una imagen (por defecto: 0)</translation>
    </message>
    <message>
        <source>The whole shot that is in flight on this tick</source>
        <translation>Todo el tiro que está en vuelo en este tic</translation>
    </message>
    <message>
        <source>A step of the lesson, as it plays</source>
        <translation>Un paso de la lección, tal como se reproduce</translation>
    </message>
    <message>
        <source>Pictures a second, up to 50 (default: 50, and fewer for a long GIF)</source>
        <translation>Imágenes por segundo, hasta 50 (por defecto: 50, y menos en un GIF largo)</translation>
    </message>
    <message>
        <source>In pixels (default: 960x540)</source>
        <translation>En píxeles (por defecto: 960x540)</translation>
    </message>
    <message>
        <source>Such as prediction,landing,aim, or none (default: the preset&apos;s)</source>
        <translation>Por ejemplo, prediction,landing,aim, o none (por defecto: las del escenario)</translation>
    </message>
    <message>
        <source>Show the unfolded view, from 0 (folded) to 1 (flat)</source>
        <translation>Muestra la vista desplegada, de 0 (plegada) a 1 (plana)</translation>
    </message>
    <message>
        <source>light, dark or print (default: light)</source>
        <translation>light, dark o print (por defecto: light)</translation>
    </message>
    <message>
        <source>From 0.1 to 4 (default: 1)</source>
        <translation>De 0.1 a 4 (por defecto: 1)</translation>
    </message>
    <message>
        <source>Rest on the last frame</source>
        <translation>Pausa en el último fotograma</translation>
    </message>
    <message>
        <source>Words under the picture</source>
        <translation>Texto bajo la imagen</translation>
    </message>
    <message>
        <source>Show a script&apos;s code in place of the working</source>
        <translation>Muestra el código de un script en lugar del cálculo</translation>
    </message>
    <message>
        <source>gif, png, svg, pdf, or rgb for raw video</source>
        <translation>gif, png, svg, pdf, o rgb para vídeo sin comprimir</translation>
    </message>
    <message>
        <source>Save problems and their answer key</source>
        <translation>Guarda problemas y sus soluciones</translation>
    </message>
    <message>
        <source>The worksheet (.pdf)</source>
        <translation>La ficha (.pdf)</translation>
    </message>
    <message>
        <source>Add a shot of your own; may be repeated</source>
        <translation>Añade un tiro tuyo; se puede repetir</translation>
    </message>
    <message>
        <source>Add the shots of the lesson&apos;s steps</source>
        <translation>Añade los tiros de los pasos de la lección</translation>
    </message>
    <message>
        <source>The answer key: after, without or alone (default: after)</source>
        <translation>Las soluciones: after, without o alone (por defecto: after)</translation>
    </message>
    <message>
        <source>a4 or letter (default: your country&apos;s)</source>
        <translation>a4 o letter (por defecto: el de tu país)</translation>
    </message>
    <message>
        <source>How many bounces, or from the fewest to the most (default: 0:3)</source>
        <translation>Cuántos rebotes, o del mínimo al máximo (por defecto: 0:3)</translation>
    </message>
    <message>
        <source>Play many matches for each value, and print a CSV row for each</source>
        <translation>Juega muchas partidas por cada valor y escribe una fila CSV por cada uno</translation>
    </message>
    <message>
        <source>Or a list: KEY=a,b,c; may be repeated</source>
        <translation>O una lista: KEY=a,b,c; se puede repetir</translation>
    </message>
    <message>
        <source>For each combination (default: 1000, or 100 with a director)</source>
        <translation>Por cada combinación (por defecto: 1000, o 100 con director)</translation>
    </message>
    <message>
        <source>Find the value at which the right side wins a share of its matches</source>
        <translation>Busca el valor con el que la derecha gana cierta parte de sus partidas</translation>
    </message>
    <message>
        <source>The setting, and where to look</source>
        <translation>El ajuste y dónde buscar</translation>
    </message>
    <message>
        <source>Such as 0.6 or 60%</source>
        <translation>Por ejemplo, 0.6 o 60%</translation>
    </message>
    <message>
        <source>For each value tried (default: 2000)</source>
        <translation>Por cada valor probado (por defecto: 2000)</translation>
    </message>
    <message>
        <source>Judge a script on the challenges</source>
        <translation>Evalúa un script en los retos</translation>
    </message>
    <message>
        <source>The script (.lua)</source>
        <translation>El script (.lua)</translation>
    </message>
    <message>
        <source>Only one of: {ids}</source>
        <translation>Solo uno de estos: {ids}</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>Como JSON</translation>
    </message>
    <message>
        <source>Play every script against every other, and print the table as CSV</source>
        <translation>Enfrenta cada script a todos los demás y escribe la tabla como CSV</translation>
    </message>
    <message>
        <source>Scripts (.lua), or folders of them</source>
        <translation>Scripts (.lua), o carpetas que los contengan</translation>
    </message>
    <message>
        <source>The court (default: the tournament&apos;s own)</source>
        <translation>La pista (por defecto: la del torneo)</translation>
    </message>
    <message>
        <source>For each pair (default: 20)</source>
        <translation>Por cada pareja (por defecto: 20)</translation>
    </message>
    <message>
        <source>The seed (default: the preset&apos;s)</source>
        <translation>La semilla (por defecto: la del escenario)</translation>
    </message>
    <message>
        <source>did you mean --{option}?</source>
        <translation>¿querías decir --{option}?</translation>
    </message>
    <message>
        <source>there is no command {word}; did you mean {command}?</source>
        <translation>no existe la orden {word}; ¿querías decir {command}?</translation>
    </message>
    <message>
        <source>Pong Lab: see how a game opponent thinks. Without a command, it opens the window.</source>
        <translation>Pong Lab: mira cómo piensa el rival de un juego. Sin una orden, abre la ventana.</translation>
    </message>
    <message>
        <source>the command must come first, before its source and its options</source>
        <translation>la orden debe ir primero, antes de su origen y de sus opciones</translation>
    </message>
    <message>
        <source>this command requires a Pong preset</source>
        <translation>esta orden necesita un escenario de Pong</translation>
    </message>
    <message>
        <source>found {text}, but it must be four numbers: X,Y,VX,VY</source>
        <translation>pone {text}, pero deben ser cuatro números: X,Y,VX,VY</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>de {low} a {high}</translation>
    </message>
    <message>
        <source>{low} to {high} ({unit})</source>
        <translation>de {low} a {high} ({unit})</translation>
    </message>
    <message>
        <source># Parameters

This page is the output of `ponglab parameters`. A key works in a preset, with `--set` and with `--vary`.

| Key | Game | Allowed | Default | Meaning |
|---|---|---|---|---|
</source>
        <translation># Parámetros

Esta página es la salida de `ponglab parameters`. Una clave sirve en un escenario, con `--set` y con `--vary`.

| Clave | Juego | Admite | Por defecto | Significado |
|---|---|---|---|---|
</translation>
    </message>
    <message>
        <source>
## Overlays

For `show` in a preset, and for `--overlays`.

| Name | Shows |
|---|---|
</source>
        <translation>
## Capas

Para `show` en un escenario y para `--overlays`.

| Nombre | Muestra |
|---|---|
</translation>
    </message>
    <message numerus="yes">
        <source>{y}, after {count} bounce</source>
        <extracomment>For several: {y}, after {count} bounces</extracomment>
        <translation>
            <numerusform>{y}, tras {count} rebote</numerusform>
            <numerusform>{y}, tras {count} rebotes</numerusform>
        </translation>
    </message>
    <message>
        <source>the ball {text} never reaches a paddle</source>
        <translation>la bola {text} nunca llega a una pala</translation>
    </message>
    <message>
        <source>The script stops with an error. Click here to see where.</source>
        <translation>El script se detiene con un error. Haz clic aquí para ver dónde.</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>devuelta</translation>
    </message>
    <message>
        <source>missed or shivered</source>
        <translation>falló o tembló</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>no aim</source>
        <translation>sin objetivo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Win rate, with 95% interval</source>
        <translation>Victorias, intervalo del 95%</translation>
    </message>
    <message>
        <source>difficulty</source>
        <translation>dificultad</translation>
    </message>
    <message>
        <source>performance</source>
        <translation>rendimiento</translation>
    </message>
    <message>
        <source>target</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Wave {wave}&apos;s reward</source>
        <translation>Recompensa de la oleada {wave}</translation>
    </message>
    <message>
        <source>With what follows</source>
        <translation>Con lo que sigue</translation>
    </message>
    <message>
        <source>Value of {family} after {before}</source>
        <translation>Valor de {family} tras {before}</translation>
    </message>
    <message>
        <source>Value of {family}</source>
        <translation>Valor de {family}</translation>
    </message>
    <message>
        <source>coping</source>
        <translation>aguante</translation>
    </message>
    <message>
        <source>With accuracy</source>
        <translation>Con puntería</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>{oldWeight} × old + {weight} × new</source>
        <translation>{oldWeight} × viejo + {weight} × nuevo</translation>
    </message>
    <message>
        <source>The director</source>
        <translation>El director</translation>
    </message>
    <message>
        <source>Wave {wave}: {family}</source>
        <translation>Oleada {wave}: {family}</translation>
    </message>
    <message>
        <source>Explored: it drew {sample}, under {epsilon}, and so picked at random.</source>
        <translation>Exploró: sacó {sample}, menos de {epsilon}, y eligió al azar.</translation>
    </message>
    <message>
        <source>Exploited: it drew {sample}, not under {epsilon}, and so took the best value, {value}.</source>
        <translation>Aprovechó: sacó {sample}, no menos de {epsilon}, y tomó el mejor valor, {value}.</translation>
    </message>
    <message>
        <source>Explored: this family had not been tried yet.</source>
        <translation>Exploró: aún no había probado esta familia.</translation>
    </message>
    <message>
        <source>Its value {value}, plus a bonus of {bonus} for doubt, was the highest.</source>
        <translation>Su valor {value}, más un extra de {bonus} por la duda, era el mayor.</translation>
    </message>
    <message>
        <source>It is next in the script.</source>
        <translation>Es la siguiente del guion.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>It has sent nothing yet.</source>
        <translation>Aún no ha lanzado nada.</translation>
    </message>
    <message>
        <source>None yet: the last wave is still in the air.</source>
        <translation>Aún ninguna: la última oleada sigue en el aire.</translation>
    </message>
    <message>
        <source>It stays at {difficulty} until a point is won.</source>
        <translation>Sigue en {difficulty} hasta que se gane un punto.</translation>
    </message>
    <message>
        <source>It was recorded as {difficulty}.</source>
        <translation>Se grabó como {difficulty}.</translation>
    </message>
    <message>
        <source>After {family}</source>
        <translation>Tras {family}</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>The difficulty ends near {difficulty}.</source>
        <translation>La dificultad acaba cerca de {difficulty}.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Where the player has been, and the column that the player avoids</source>
        <translation>Dónde ha estado el jugador, y la columna que evita</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Each family&apos;s value, and how often it was chosen</source>
        <translation>El valor de cada familia y cuántas veces se eligió</translation>
    </message>
    <message>
        <source>The chart would give the answer away.</source>
        <translation>La gráfica desvelaría la respuesta.</translation>
    </message>
    <message>
        <source>The chart cannot be drawn: the range of its values is too small relative to their magnitude.</source>
        <translation>No se puede dibujar la gráfica: el intervalo de sus valores es demasiado pequeño para su magnitud.</translation>
    </message>
    <message>
        <source>our sketch</source>
        <translation>nuestro dibujo</translation>
    </message>
    <message>
        <source>found {text}, but it must be a width and a height, such as 960x540</source>
        <translation>pone {text}, pero debe ser un ancho y un alto, como 960x540</translation>
    </message>
    <message>
        <source>width</source>
        <translation>ancho</translation>
    </message>
    <message>
        <source>height</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>the last tick, {to}, is before the first tick, {from}</source>
        <translation>el último tic, {to}, es anterior al primer tic, {from}</translation>
    </message>
    <message>
        <source>this GIF would last {seconds} seconds, and the limit is {limit}; choose fewer ticks or a higher speed</source>
        <translation>este GIF duraría {seconds} segundos, y el límite es {limit}; elige menos tics o más velocidad</translation>
    </message>
    <message>
        <source>there is not enough memory to make the GIF</source>
        <translation>no hay memoria suficiente para crear el GIF</translation>
    </message>
    <message>
        <source>page output failed: the printer or the PDF writer reported an error</source>
        <translation>falló la salida de las páginas: la impresora o el generador de PDF notificó un error</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Notas para el docente</translation>
    </message>
    <message>
        <source>“{title}” has no lesson to make slides of</source>
        <translation>«{title}» no tiene lección con la que hacer diapositivas</translation>
    </message>
    <message>
        <source>Step {step}, from slide {slide}</source>
        <translation>Paso {step}, desde la diapositiva {slide}</translation>
    </message>
    <message>
        <source>The start or stop event of step {step} does not occur within ten minutes of play.</source>
        <translation>El evento de inicio o de parada del paso {step} no ocurre en diez minutos de juego.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Name  ______________________</source>
        <translation>Nombre  ____________________</translation>
    </message>
    <message>
        <source>The ball bounces off the top and bottom walls, and leaves each at the angle at which it came.</source>
        <translation>La bola rebota en las paredes de arriba y de abajo, y sale con el ángulo con el que llegó.</translation>
    </message>
    <message>
        <source>Pong Lab, seed {seed}</source>
        <translation>Pong Lab, semilla {seed}</translation>
    </message>
    <message>
        <source>Where will the ball land?</source>
        <translation>¿Adónde llegará la bola?</translation>
    </message>
    <message>
        <source>the path is not a regular file</source>
        <translation>la ruta no es un archivo normal</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>could not save {file}: the parent directory does not exist</source>
        <translation>no se pudo guardar {file}: el directorio que lo contiene no existe</translation>
    </message>
    <message>
        <source>could not save {file}: {reason}</source>
        <translation>no se pudo guardar {file}: {reason}</translation>
    </message>
    <message>
        <source>the file is not encoded as UTF-8; save it again as UTF-8 text</source>
        <translation>el archivo no está codificado en UTF-8; vuelve a guardarlo como texto UTF-8</translation>
    </message>
    <message>
        <source>the header row must contain &quot;tick&quot; and at least one more of these columns: {columns}</source>
        <translation>la fila de encabezado debe contener &quot;tick&quot; y al menos otra de estas columnas: {columns}</translation>
    </message>
    <message>
        <source>found the column {name}, but the header row can contain only these, once each: {columns}. Name any other column &quot;remarks&quot;</source>
        <translation>hay una columna {name}, pero la fila de encabezado solo puede contener estas, una vez cada una: {columns}. Llama &quot;remarks&quot; a cualquier otra columna</translation>
    </message>
    <message>
        <source>a quote here is not closed, so the rows after it would count as one remark</source>
        <translation>aquí hay unas comillas sin cerrar, así que las filas siguientes contarían como un solo comentario</translation>
    </message>
    <message>
        <source>found {text}, whose point may be a thousands separator; write the tick without a separator</source>
        <translation>pone {text}, cuyo punto podría ser un separador de millares; escribe el tic sin separador</translation>
    </message>
    <message>
        <source>this link&apos;s preset data is corrupt; the link may have been truncated when it was copied</source>
        <translation>los datos del escenario de este enlace están dañados; puede que el enlace se truncara al copiarlo</translation>
    </message>
    <message>
        <source>this link has no &quot;lesson&quot; or &quot;preset&quot; field</source>
        <translation>este enlace no tiene el campo &quot;lesson&quot; ni el campo &quot;preset&quot;</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Español (traducción automática)</translation>
    </message>
    <message>
        <source>The right paddle runs this script.</source>
        <translation>La pala derecha ejecuta este script.</translation>
    </message>
    <message>
        <source>unsupported file type; expected a preset (.toml), a replay (.ponglab) or a script (.lua)</source>
        <translation>tipo de archivo no admitido; se esperaba un escenario (.toml), una repetición (.ponglab) o un script (.lua)</translation>
    </message>
    <message>
        <source>there is no preset {name}; did you mean {suggestion}?</source>
        <translation>no existe el escenario {name}; ¿querías decir {suggestion}?</translation>
    </message>
    <message>
        <source>a &quot;change&quot; table needs the key &quot;tick&quot;</source>
        <translation>una tabla &quot;change&quot; necesita la clave &quot;tick&quot;</translation>
    </message>
    <message>
        <source>the preset has {size} bytes, but the limit is {limit} MB; remove the lesson step with the longest recording</source>
        <translation>el escenario ocupa {size} bytes, pero el límite es de {limit} MB; quita el paso de la lección con la grabación más larga</translation>
    </message>
    <message>
        <source>these changes cannot be written in the file&apos;s current TOML layout; the file was not modified</source>
        <translation>estos cambios no se pueden escribir con la estructura TOML actual del archivo; el archivo no se ha modificado</translation>
    </message>
    <message>
        <source>found {text}, but it must be a tick and its keys, such as &quot;15: space&quot;</source>
        <translation>pone {text}, pero debe ser un tic y sus teclas, como &quot;15: space&quot;</translation>
    </message>
    <message>
        <source>the unsaved work cannot be recovered: the header of the recovery file is corrupt</source>
        <translation>el trabajo sin guardar no se puede recuperar: la cabecera del archivo de recuperación está dañada</translation>
    </message>
    <message>
        <source>this is not a Pong Lab replay</source>
        <translation>esto no es una repetición de Pong Lab</translation>
    </message>
    <message>
        <source>replay checksum mismatch: the file was truncated or modified after it was saved</source>
        <translation>la suma de comprobación de la repetición no coincide: el archivo se truncó o se modificó después de guardarlo</translation>
    </message>
    <message>
        <source>replay settings</source>
        <translation>ajustes de la repetición</translation>
    </message>
    <message>
        <source>the file has CR line endings; save it again with LF or CRLF line endings</source>
        <translation>el archivo tiene finales de línea CR; vuelve a guardarlo con finales de línea LF o CRLF</translation>
    </message>
    <message>
        <source>found curly quotes, which word processors insert; use straight quotes: &quot;</source>
        <translation>hay comillas tipográficas, como las que inserta un procesador de textos; usa comillas rectas: &quot;</translation>
    </message>
    <message>
        <source>found a decimal comma; write numbers with a point, as in 0.1</source>
        <translation>hay una coma decimal; escribe los números con punto, como 0.1</translation>
    </message>
    <message>
        <source>a number needs a digit before its point, as in 0.1</source>
        <translation>un número necesita una cifra antes del punto, como 0.1</translation>
    </message>
    <message>
        <source>found a dash or a Unicode minus sign; use the plain hyphen: -</source>
        <translation>hay una raya o un signo menos Unicode; usa el guion normal: -</translation>
    </message>
    <message>
        <source>found a non-breaking or full-width space; replace it with an ordinary space</source>
        <translation>hay un espacio de no separación o de ancho completo; sustitúyelo por un espacio normal</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>faltan unas comillas de cierre</translation>
    </message>
    <message>
        <source>a quote inside a string must be written \&quot;</source>
        <translation>unas comillas dentro de un texto se escriben \&quot;</translation>
    </message>
    <message>
        <source>this line has too many dots, or a dotted key in it is nested too deeply; split the line or shorten the key</source>
        <translation>esta línea tiene demasiados puntos, o una de sus claves tiene demasiados niveles; divide la línea o acorta la clave</translation>
    </message>
    <message>
        <source>{key} is given twice, in different spellings</source>
        <translation>{key} aparece dos veces, escrito de formas distintas</translation>
    </message>
    <message>
        <source>there is no key {key} here; did you mean {suggestion}?</source>
        <translation>aquí no existe la clave {key}; ¿querías decir {suggestion}?</translation>
    </message>
    <message>
        <source>With {key} = {value} the right side wins {percent} ({low} to {high}) of {matches} matches on fresh seeds.</source>
        <translation>Con {key} = {value}, la derecha gana el {percent} (de {low} a {high}) de {matches} partidas con semillas nuevas.</translation>
    </message>
    <message>
        <source>From {from} to {to}, {key} cannot reach {target}: the win rates run from {lowest} to {highest}. At best, with {key} = {value} the right side wins {percent} ({low} to {high}) of {matches} matches on fresh seeds.</source>
        <translation>De {from} a {to}, {key} no puede llegar al {target}: las victorias van del {lowest} al {highest}. En el mejor caso, con {key} = {value}, la derecha gana el {percent} (de {low} a {high}) de {matches} partidas con semillas nuevas.</translation>
    </message>
    <message>
        <source>Tick {tick}.</source>
        <translation>Tic {tick}.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>measured, with its 95% interval</source>
        <translation>medido, con su intervalo del 95%</translation>
    </message>
    <message>
        <source>one match</source>
        <translation>una partida</translation>
    </message>
    <message>
        <source>{metric}, %</source>
        <translation>{metric}, %</translation>
    </message>
    <message>
        <source>No point was played, so there is nothing to measure.</source>
        <translation>No se jugó ningún punto, así que no hay nada que medir.</translation>
    </message>
    <message>
        <source>there is no display for the window. Start Pong Lab from a desktop session, or see --help for the commands that need no display</source>
        <translation>no hay pantalla para la ventana. Inicia Pong Lab desde una sesión de escritorio, o consulta en --help las órdenes que no necesitan pantalla</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Sustituir el archivo?</translation>
    </message>
    <message>
        <source>There is a file named {file} already. Replace it?</source>
        <translation>Ya hay un archivo llamado {file}. ¿Sustituirlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Elegir otro nombre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Presets, replays and scripts</source>
        <translation>Escenarios, repeticiones y scripts</translation>
    </message>
    <message>
        <source>its fold</source>
        <translation>su pliegue</translation>
    </message>
    <message>
        <source>x, across the court</source>
        <translation>x, a lo largo de la pista</translation>
    </message>
    <message>
        <source>straight line</source>
        <translation>línea recta</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>llegada</translation>
    </message>
    <message>
        <source>unfolded y</source>
        <translation>y desplegada</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>predicción</translation>
    </message>
    <message>
        <source>left paddle</source>
        <translation>pala izquierda</translation>
    </message>
    <message>
        <source>right paddle</source>
        <translation>pala derecha</translation>
    </message>
    <message>
        <source>Height y</source>
        <translation>Altura y</translation>
    </message>
    <message>
        <source>The chart appears when the ball is served.</source>
        <translation>La gráfica aparece cuando se saca.</translation>
    </message>
    <message>
        <source>This ball never arrives.</source>
        <translation>Esta bola nunca llega.</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>tic</translation>
    </message>
    <message>
        <source>Speed (per tick)</source>
        <translation>Velocidad (por tic)</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>tope</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>W and S</source>
        <translation>W y S</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Arriba y Abajo</translation>
    </message>
    <message>
        <source>PONG</source>
        <translation>PONG</translation>
    </message>
    <message>
        <source>Click or Space to serve</source>
        <translation>Clic o Espacio para sacar</translation>
    </message>
    <message>
        <source>Space to serve</source>
        <translation>Espacio para sacar</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Gana {name}</translation>
    </message>
    <message>
        <source>Left wins</source>
        <translation>Gana la izquierda</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>Gana la derecha</translation>
    </message>
    <message>
        <source>R for another match</source>
        <translation>R para otra partida</translation>
    </message>
    <message>
        <source>mirror image</source>
        <translation>reflejo</translation>
    </message>
    <message>
        <source>upright copy</source>
        <translation>copia sin invertir</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>no está a escala</translation>
    </message>
    <message>
        <source>unfolded {y}</source>
        <translation>desplegada {y}</translation>
    </message>
    <message numerus="yes">
        <source>and on through {count} more copy, to {y}</source>
        <extracomment>For several: and on through {count} more copies, to {y}</extracomment>
        <translation>
            <numerusform>y sigue por {count} copia más, hasta {y}</numerusform>
            <numerusform>y sigue por {count} copias más, hasta {y}</numerusform>
        </translation>
    </message>
    <message>
        <source>never arrives</source>
        <translation>nunca llega</translation>
    </message>
    <message>
        <source>has not reacted yet</source>
        <translation>aún no ha reaccionado</translation>
    </message>
    <message>
        <source>landing {y}</source>
        <translation>llegada {y}</translation>
    </message>
    <message>
        <source>prediction {y}</source>
        <translation>predicción {y}</translation>
    </message>
    <message>
        <source>aim {y}</source>
        <translation>objetivo {y}</translation>
    </message>
    <message>
        <source>{name}: no answer</source>
        <translation>{name}: sin respuesta</translation>
    </message>
    <message>
        <source>{name} {y}, exact</source>
        <translation>{name} {y}, exacto</translation>
    </message>
    <message>
        <source>{name} {y}, off by {distance}</source>
        <translation>{name} {y}, error {distance}</translation>
    </message>
    <message numerus="yes">
        <source>waits: {count} bounce ahead</source>
        <extracomment>For several: waits: {count} bounces ahead</extracomment>
        <translation>
            <numerusform>espera: queda {count} rebote</numerusform>
            <numerusform>espera: quedan {count} rebotes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} bounce</source>
        <extracomment>For several: {count} bounces</extracomment>
        <translation>
            <numerusform>{count} rebote</numerusform>
            <numerusform>{count} rebotes</numerusform>
        </translation>
    </message>
    <message>
        <source>t = {ticks} ticks</source>
        <translation>t = {ticks} tics</translation>
    </message>
    <message>
        <source>round trip {period}</source>
        <translation>vuelta {period}</translation>
    </message>
    <message>
        <source>v = ({vx}, {vy}) a tick</source>
        <translation>v = ({vx}, {vy}) por tic</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>arrastra</translation>
    </message>
    <message>
        <source>tick {tick}: {x}</source>
        <translation>tic {tick}: {x}</translation>
    </message>
    <message>
        <source>{from} to {to}</source>
        <translation>de {from} a {to}</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The ball is at ({x}, {y}), and each tick it moves by ({vx}, {vy}).</source>
        <translation>La bola está en ({x}, {y}) y en cada tic avanza ({vx}, {vy}).</translation>
    </message>
    <message>
        <source>Its centre bounces between {low} and {high}.</source>
        <translation>Su centro rebota entre {low} y {high}.</translation>
    </message>
    <message>
        <source>Draw its straight line through the mirrored courts. What is y when x = {targetX}?</source>
        <translation>Dibuja su recta a través de las pistas reflejadas. ¿Cuánto vale y cuando x = {targetX}?</translation>
    </message>
    <message>
        <source>How many times does it bounce before x = {targetX}?</source>
        <translation>¿Cuántas veces rebota antes de x = {targetX}?</translation>
    </message>
    <message>
        <source>Ring the first line of this working that is wrong. Where does the ball really land?</source>
        <translation>Rodea la primera línea incorrecta de este cálculo. ¿Adónde llega la bola en realidad?</translation>
    </message>
    <message>
        <source>What is y when x = {targetX}?</source>
        <translation>¿Cuánto vale y cuando x = {targetX}?</translation>
    </message>
    <message>
        <source>Which positive y velocity does that?</source>
        <translation>¿Qué velocidad vertical positiva lo consigue?</translation>
    </message>
    <message>
        <source>Which negative y velocity does that?</source>
        <translation>¿Qué velocidad vertical negativa lo consigue?</translation>
    </message>
    <message>
        <source>The y velocity is {vy}.</source>
        <translation>La velocidad vertical es {vy}.</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>A pupil&apos;s working</source>
        <translation>El cálculo de un alumno</translation>
    </message>
    <message numerus="yes">
        <source>The ball is at ({x}, {y}), and moves {vx} across each tick. It must bounce once, and land at ({targetX}, {landing}).</source>
        <extracomment>For several: The ball is at ({x}, {y}), and moves {vx} across each tick. It must bounce {count} times, and land at ({targetX}, {landing}).</extracomment>
        <translation>
            <numerusform>La bola está en ({x}, {y}) y avanza {vx} en horizontal por tic. Debe rebotar una vez y llegar a ({targetX}, {landing}).</numerusform>
            <numerusform>La bola está en ({x}, {y}) y avanza {vx} en horizontal por tic. Debe rebotar {count} veces y llegar a ({targetX}, {landing}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>y = {y}, after {count} bounce.</source>
        <extracomment>For several: y = {y}, after {count} bounces.</extracomment>
        <translation>
            <numerusform>y = {y}, tras {count} rebote.</numerusform>
            <numerusform>y = {y}, tras {count} rebotes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} bounce: on its way to {u}, the straight line crosses one wall.</source>
        <extracomment>For several: {count} bounces: on its way to {u}, the straight line crosses {count} walls.</extracomment>
        <translation>
            <numerusform>{count} rebote: camino de {u}, la recta cruza una pared.</numerusform>
            <numerusform>{count} rebotes: camino de {u}, la recta cruza {count} paredes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left paddle</source>
        <translation>Pala izquierda</translation>
    </message>
    <message>
        <source>Right paddle</source>
        <translation>Pala derecha</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>None: the script sets no aim.</source>
        <translation>Ninguna: el script no da valor a aim.</translation>
    </message>
    <message>
        <source>stopped by an error</source>
        <translation>detenido por un error</translation>
    </message>
    <message>
        <source>It only follows the ball. What does it predict?</source>
        <translation>Solo sigue la bola. ¿Qué predice?</translation>
    </message>
    <message>
        <source>It knows nothing of walls. What does it predict?</source>
        <translation>No sabe nada de paredes. ¿Qué predice?</translation>
    </message>
    <message>
        <source>How many ticks until it reaches x&#xa0;=&#xa0;{x}?</source>
        <translation>¿Cuántos tics tarda en llegar a x = {x}?</translation>
    </message>
    <message>
        <source>How high would it be then, with no walls?</source>
        <translation>¿A qué altura estaría, sin paredes?</translation>
    </message>
    <message>
        <source>Is a wall in the way? Where does it land?</source>
        <translation>¿Hay una pared en medio? ¿Adónde llega?</translation>
    </message>
    <message>
        <source>Mirror that in the wall at {wall}. What do you get?</source>
        <translation>Refléjalo en la pared de {wall}. ¿Qué sale?</translation>
    </message>
    <message>
        <source>2 × wall − u</source>
        <translation>2 × pared − u</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>A round trip is {period}. What is the remainder?</source>
        <translation>Ida y vuelta son {period}. ¿Cuál es el resto?</translation>
    </message>
    <message>
        <source>A round trip from {low} is {period}. What is the remainder?</source>
        <translation>Ida y vuelta desde {low} son {period}. ¿Cuál es el resto?</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Plegar</translation>
    </message>
    <message>
        <source>Left at wall {number}</source>
        <translation>Quedan en la pared {number}</translation>
    </message>
    <message>
        <source>Last stretch</source>
        <translation>Último tramo</translation>
    </message>
    <message>
        <source>Where does it get to in that time?</source>
        <translation>¿Adónde llega en ese tiempo?</translation>
    </message>
    <message>
        <source>Wall point</source>
        <translation>Punto de rebote</translation>
    </message>
    <message>
        <source>At what x does it reach y&#xa0;=&#xa0;{wall}?</source>
        <translation>¿En qué x alcanza y = {wall}?</translation>
    </message>
    <message>
        <source>From the wall</source>
        <translation>Desde la pared</translation>
    </message>
    <message>
        <source>It bounces there. What is y at x&#xa0;=&#xa0;{x}?</source>
        <translation>Ahí rebota. ¿Cuánto vale y en x = {x}?</translation>
    </message>
    <message>
        <source>No wall</source>
        <translation>Sin pared</translation>
    </message>
    <message>
        <source>The paddle comes first. What is y at x&#xa0;=&#xa0;{x}?</source>
        <translation>Antes llega a la pala. ¿Cuánto vale y en x = {x}?</translation>
    </message>
    <message>
        <source>as {condition}</source>
        <translation>pues {condition}</translation>
    </message>
    <message>
        <source>Its image</source>
        <translation>Su imagen</translation>
    </message>
    <message>
        <source>luck × band</source>
        <translation>suerte × margen</translation>
    </message>
    <message>
        <source>Its luck is {sample}, and its band is {maxError}. What is its error?</source>
        <translation>Su suerte es {sample} y su margen, {maxError}. ¿Cuál es su error?</translation>
    </message>
    <message>
        <source>So where does it aim?</source>
        <translation>Entonces, ¿adónde apunta?</translation>
    </message>
    <message>
        <source>It takes the ball {distance} from the paddle&apos;s centre.</source>
        <translation>Recibe la bola a {distance} del centro de la pala.</translation>
    </message>
    <message>
        <source>None: it gives up after {limit} walls.</source>
        <translation>Ninguna: se rinde tras {limit} paredes.</translation>
    </message>
    <message>
        <source>None: that is still outside the court. It waits for a bounce to pass.</source>
        <translation>Ninguna: sigue fuera de la pista. Espera a que pase un rebote.</translation>
    </message>
    <message>
        <source>It never arrives: it is already past the paddle&apos;s face.</source>
        <translation>Nunca llega: ya ha pasado la cara de la pala.</translation>
    </message>
    <message>
        <source>It never arrives: it does not move across the court.</source>
        <translation>Nunca llega: no avanza por la pista.</translation>
    </message>
    <message>
        <source>It does not react until tick {tick}.</source>
        <translation>No reacciona hasta el tic {tick}.</translation>
    </message>
    <message>
        <source>Left paddle: {predictor}</source>
        <translation>Pala izquierda: {predictor}</translation>
    </message>
    <message>
        <source>Right paddle: {predictor}</source>
        <translation>Pala derecha: {predictor}</translation>
    </message>
    <message>
        <source>{title}, at tick&#xa0;{tick}</source>
        <translation>{title}, en el tic {tick}</translation>
    </message>
    <message>
        <source>The path that the computer expects, with its bounce points</source>
        <translation>El camino que espera el ordenador, con sus puntos de rebote</translation>
    </message>
    <message>
        <source>True path</source>
        <translation>Camino real</translation>
    </message>
    <message>
        <source>The ball&apos;s real path, where the prediction differs from it</source>
        <translation>El camino real de la bola, donde difiere de la predicción</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>Where the ball will really arrive</source>
        <translation>Adónde llegará la bola en realidad</translation>
    </message>
    <message>
        <source>The prediction plus the error, and the band that the error is drawn from</source>
        <translation>La predicción más el error, y el margen del que sale el error</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Why the last ball was missed</source>
        <translation>Por qué se falló la última bola</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>Where the ball has just been</source>
        <translation>Por dónde acaba de pasar la bola</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>A grid with axes, and the ball&apos;s coordinates</source>
        <translation>Una cuadrícula con ejes, y las coordenadas de la bola</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ángulos</translation>
    </message>
    <message>
        <source>The equal angles at a bounce, and the path as y = mx + c</source>
        <translation>Los ángulos iguales de un rebote, y el camino como y = mx + c</translation>
    </message>
    <message>
        <source>All predictors</source>
        <translation>Predictores</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>Desplegada</translation>
    </message>
    <message>
        <source>Mirrored copies of the court, in which the path is straight</source>
        <translation>Copias reflejadas de la pista, en las que el camino es recto</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>The nearer paddle, enlarged, with the ball&apos;s jump from tick to tick</source>
        <translation>La pala más cercana, ampliada, con el salto de la bola de un tic a otro</translation>
    </message>
    <message>
        <source>{cause} {percent}%</source>
        <translation>{cause} {percent}%</translation>
    </message>
    <message>
        <source>It never misses.</source>
        <translation>Nunca falla.</translation>
    </message>
    <message>
        <source>Misses: {causes}.</source>
        <translation>Fallos: {causes}.</translation>
    </message>
    <message>
        <source>A rally has {returns} returns.</source>
        <translation>Un peloteo tiene {returns} devoluciones.</translation>
    </message>
    <message>
        <source>The other side&apos;s bias is {bias}.</source>
        <translation>El sesgo del otro lado es {bias}.</translation>
    </message>
    <message>
        <source>Time to arrive</source>
        <translation>Tiempo de llegada</translation>
    </message>
    <message>
        <source>Unfolded y</source>
        <translation>y desplegada</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Resto</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Devolución</translation>
    </message>
    <message>
        <source>As a line</source>
        <translation>Como recta</translation>
    </message>
    <message>
        <source>Rally {number}, at {time}</source>
        <translation>Peloteo {number}, en {time}</translation>
    </message>
    <message>
        <source>A ball that only touches the paddle&apos;s very end is not returned.</source>
        <translation>Una bola que solo roza la punta de la pala no se devuelve.</translation>
    </message>
    <message>
        <source>The ball was in front of the paddle on one tick, and behind it on the next.</source>
        <translation>La bola estaba delante de la pala en un tic, y detrás en el siguiente.</translation>
    </message>
    <message>
        <source>It had {required} to go, and time for {possible}.</source>
        <translation>Tenía que recorrer {required} y le daba tiempo a {possible}.</translation>
    </message>
    <message>
        <source>It predicted {prediction}, but the ball came to {landing}.</source>
        <translation>Predijo {prediction}, pero la bola llegó a {landing}.</translation>
    </message>
    <message>
        <source>Its centre bounces between {low} and {high}. What is its y when its x is {x}?</source>
        <translation>Su centro rebota entre {low} y {high}. ¿Cuánto vale su y cuando su x es {x}?</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Adivinar antes</translation>
    </message>
    <message>
        <source>distance run</source>
        <translation>distancia recorrida</translation>
    </message>
    <message>
        <source>court</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>Last point</source>
        <translation>Último punto</translation>
    </message>
    <message>
        <source>The player won it, so new = 1.</source>
        <translation>Lo ganó el jugador: nuevo = 1.</translation>
    </message>
    <message>
        <source>The player lost it, so new = 0.</source>
        <translation>Lo perdió el jugador: nuevo = 0.</translation>
    </message>
    <message>
        <source>The shot that was guessed</source>
        <translation>El tiro que había que adivinar</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>It waits for the serve.</source>
        <translation>Espera el saque.</translation>
    </message>
    <message>
        <source>Left paddle: a person</source>
        <translation>Pala izquierda: una persona</translation>
    </message>
    <message>
        <source>Right paddle: a person</source>
        <translation>Pala derecha: una persona</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Where will it land? The Landing switch shows the answer.</source>
        <translation>¿Adónde llegará? El interruptor Llegada muestra la respuesta.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Left {missed}. {reason}</source>
        <translation>La izquierda {missed}. {reason}</translation>
    </message>
    <message>
        <source>Right {missed}. {reason}</source>
        <translation>La derecha {missed}. {reason}</translation>
    </message>
    <message>
        <source>missed: it only grazed</source>
        <translation>falló: solo la rozó</translation>
    </message>
    <message>
        <source>missed by {gap}: {cause}</source>
        <translation>falló por {gap}: {cause}</translation>
    </message>
    <message>
        <source>missed: {cause}</source>
        <translation>falló: {cause}</translation>
    </message>
    <message>
        <source>Pong. Left {left}, right {right}.</source>
        <translation>Pong. Izquierda {left}, derecha {right}.</translation>
    </message>
    <message>
        <source>The ball is at x {x}, y {y}.</source>
        <translation>La bola está en x {x}, y {y}.</translation>
    </message>
    <message>
        <source>The paddles are at {left} and {right}.</source>
        <translation>Las palas están en {left} y {right}.</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>The computer predicts {prediction} and aims at {aim}.</source>
        <translation>El ordenador predice {prediction} y apunta a {aim}.</translation>
    </message>
    <message numerus="yes">
        <source>It lands at {y} on the {side} after {count} bounce.</source>
        <extracomment>For several: It lands at {y} on the {side} after {count} bounces.</extracomment>
        <translation>
            <numerusform>Llega a {y}, en la {side}, tras {count} rebote.</numerusform>
            <numerusform>Llega a {y}, en la {side}, tras {count} rebotes.</numerusform>
        </translation>
    </message>
    <message>
        <source>As this paddle does</source>
        <translation>Como esta pala</translation>
    </message>
    <message>
        <source>By folding</source>
        <translation>Plegando</translation>
    </message>
    <message>
        <source>Wall by wall</source>
        <translation>De pared en pared</translation>
    </message>
    <message>
        <source>By the wall point</source>
        <translation>Por el punto de rebote</translation>
    </message>
    <message>
        <source>{count} times</source>
        <translation>{count} veces</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>frío</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Puntos {score}</translation>
    </message>
    <message>
        <source>Lives {lives}</source>
        <translation>Vidas {lives}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Game over  ·  R for another</source>
        <translation>Fin de la partida  ·  R para otra</translation>
    </message>
    <message>
        <source>Arrows move  ·  Space fires</source>
        <translation>Flechas: mover  ·  Espacio: disparar</translation>
    </message>
    <message>
        <source>Wave {wave}, difficulty {difficulty}.</source>
        <translation>Oleada {wave}, dificultad {difficulty}.</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Life {number}, at {time}</source>
        <translation>Vida {number}, en {time}</translation>
    </message>
    <message numerus="yes">
        <source>Shooter. Score {score}, {count} life.</source>
        <extracomment>For several: Shooter. Score {score}, {count} lives.</extracomment>
        <translation>
            <numerusform>Naves. Puntos {score}, {count} vida.</numerusform>
            <numerusform>Naves. Puntos {score}, {count} vidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ship is at x {x}, y {y}, under {count} bullet.</source>
        <extracomment>For several: The ship is at x {x}, y {y}, under {count} bullets.</extracomment>
        <translation>
            <numerusform>La nave está en x {x}, y {y}, bajo {count} bala.</numerusform>
            <numerusform>La nave está en x {x}, y {y}, bajo {count} balas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Near-misses</source>
        <translation>Roces</translation>
    </message>
    <message>
        <source>The ring round the ship, and a flash for each bullet that leaves it</source>
        <translation>El anillo que rodea la nave, y un destello por cada bala que sale de él</translation>
    </message>
    <message>
        <source>The place that the last wave was built round</source>
        <translation>El lugar en torno al que se construyó la última oleada</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>By wave {wave}, {family}. {choice}</source>
        <translation>De la oleada {wave}, {family}. {choice}</translation>
    </message>
    <message>
        <source>Its choice is below.</source>
        <translation>Su elección está abajo.</translation>
    </message>
    <message>
        <source>1 − hits − {cost} × near-misses</source>
        <translation>1 − impactos − {cost} × roces</translation>
    </message>
    <message>
        <source>held at {limit}</source>
        <translation>limitado a {limit}</translation>
    </message>
    <message>
        <source>Coping</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>so {used}</source>
        <translation>es decir, {used}</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Bullet speed</source>
        <translation>Velocidad de las balas</translation>
    </message>
    <message>
        <source>Next wave in</source>
        <translation>Próxima oleada en</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construida</translation>
    </message>
    <message>
        <source>It knows nothing about you yet.</source>
        <translation>Aún no sabe nada de ti.</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Costumbres</translation>
    </message>
    <message>
        <source>You like ({x},&#xa0;{y}), and avoid x&#xa0;=&#xa0;{cold}.</source>
        <translation>Te gusta ({x}, {y}) y evitas x = {cold}.</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>La mejor hasta ahora</translation>
    </message>
    <message>
        <source>{family}, with a value of {value}.</source>
        <translation>{family}, con un valor de {value}.</translation>
    </message>
    <message>
        <source>rigged score</source>
        <translation>nota trucada</translation>
    </message>
    <message>
        <source>near-misses</source>
        <translation>roces</translation>
    </message>
    <message>
        <source>bullets</source>
        <translation>balas</translation>
    </message>
    <message numerus="yes">
        <source>{count} bullet, by the cold column at {x}.</source>
        <extracomment>For several: {count} bullets, by the cold column at {x}.</extracomment>
        <translation>
            <numerusform>{count} bala, por la columna fría de {x}.</numerusform>
            <numerusform>{count} balas, por la columna fría de {x}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} bullet, by the hot spot ({x}, {y}).</source>
        <extracomment>For several: {count} bullets, by the hot spot ({x}, {y}).</extracomment>
        <translation>
            <numerusform>{count} bala, por el punto caliente ({x}, {y}).</numerusform>
            <numerusform>{count} balas, por el punto caliente ({x}, {y}).</numerusform>
        </translation>
    </message>
    <message>
        <source>The code has a syntax error.</source>
        <translation>El código tiene un error de sintaxis.</translation>
    </message>
    <message>
        <source>A script can have at most {limit} kB.</source>
        <translation>Un script puede ocupar {limit} kB como máximo.</translation>
    </message>
    <message>
        <source>The starter</source>
        <translation>El código inicial</translation>
    </message>
    <message>
        <source>The predictor “{name}”</source>
        <translation>El predictor «{name}»</translation>
    </message>
    <message>
        <source>No ball is in play yet</source>
        <translation>Aún no hay bola en juego</translation>
    </message>
    <message>
        <source>The look at tick {tick}: coming</source>
        <translation>Vistazo del tic {tick}: viene</translation>
    </message>
    <message>
        <source>The look at tick {tick}: not coming</source>
        <translation>Vistazo del tic {tick}: no viene</translation>
    </message>
    <message>
        <source>Line {line}: {message}</source>
        <translation>Línea {line}: {message}</translation>
    </message>
    <message>
        <source>A person moves this paddle. Change the code, and it takes over.</source>
        <translation>Una persona mueve esta pala. Cambia el código y tomará el mando.</translation>
    </message>
    <message>
        <source>The predictor “{name}” is playing. Change the code, and it takes over.</source>
        <translation>Está jugando el predictor «{name}». Cambia el código y tomará el mando.</translation>
    </message>
    <message>
        <source>The court shows a time before this code was typed.</source>
        <translation>La pista muestra un momento anterior a este código.</translation>
    </message>
    <message>
        <source>The folder with the class&apos;s scripts</source>
        <translation>La carpeta con los scripts de la clase</translation>
    </message>
    <message>
        <source>Trying each script</source>
        <translation>Probando cada script</translation>
    </message>
    <message>
        <source>No tournament: {reason}.</source>
        <translation>No hay torneo: {reason}.</translation>
    </message>
    <message>
        <source>{entries} entries, {matches} matches. A cell holds its row&apos;s wins against its column. Click one to watch.</source>
        <translation>{entries} participantes, {matches} partidas. Cada casilla da las victorias de su fila contra su columna. Haz clic para verlas.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>{name} cannot play: {diagnostic}</source>
        <translation>{name} no puede jugar: {diagnostic}</translation>
    </message>
    <message>
        <source>{name}: won {wins}, lost {losses}.</source>
        <translation>{name}: ganadas {wins}, perdidas {losses}.</translation>
    </message>
    <message>
        <source>{name} against {rival}: won {wins}, lost {losses}.</source>
        <translation>{name} contra {rival}: ganadas {wins}, perdidas {losses}.</translation>
    </message>
    <message>
        <source>{unfinished} did not end within an hour.</source>
        <translation>Sin terminar en una hora: {unfinished}.</translation>
    </message>
    <message>
        <source>The script forfeited after an error at {diagnostic}</source>
        <translation>El script perdió por un error en la {diagnostic}</translation>
    </message>
    <message>
        <source>The final: {left} against {right}</source>
        <translation>La final: {left} contra {right}</translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} contra {right}</translation>
    </message>
    <message numerus="yes">
        <source>One cannot play, and is listed last.</source>
        <extracomment>For several: {count} cannot play, and are listed last.</extracomment>
        <translation>
            <numerusform>Uno no puede jugar y aparece al final.</numerusform>
            <numerusform>{count} no pueden jugar y aparecen al final.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Jugando.</translation>
    </message>
    <message>
        <source>{name}: {y}</source>
        <translation>{name}: {y}</translation>
    </message>
    <message>
        <source>It lands at {y}.</source>
        <translation>Llega a {y}.</translation>
    </message>
    <message>
        <source>{y} against {x}: {curves}</source>
        <translation>{y} frente a {x}: {curves}</translation>
    </message>
    <message>
        <source>{metric} {value}%</source>
        <translation>{metric} {value}%</translation>
    </message>
    <message>
        <source>{metric} {value}</source>
        <translation>{metric} {value}</translation>
    </message>
    <message>
        <source>{metric} {value}% ({low}–{high}%)</source>
        <translation>{metric} {value}% ({low}–{high}%)</translation>
    </message>
    <message>
        <source>{metric} {value} ({low}–{high})</source>
        <translation>{metric} {value} ({low}–{high})</translation>
    </message>
    <message>
        <source>The rallies are endless, so nobody wins</source>
        <translation>Los peloteos no acaban: nadie gana</translation>
    </message>
    <message>
        <source>{percent}% unfinished after an hour.</source>
        <translation>Un {percent}% sin terminar tras una hora.</translation>
    </message>
    <message>
        <source>A chart can have at most {curves} curves of {points} points.</source>
        <translation>Una gráfica puede tener como máximo {curves} curvas de {points} puntos.</translation>
    </message>
    <message>
        <source>Choose a setting, and press Run. Then click a point to watch a match from it.</source>
        <translation>Elige un ajuste y pulsa Ejecutar. Luego haz clic en un punto para ver una partida suya.</translation>
    </message>
    <message>
        <source>The first match of “{value}”</source>
        <translation>La primera partida de «{value}»</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message numerus="yes">
        <source>Playing {count} match</source>
        <extracomment>For several: Playing {count} matches</extracomment>
        <translation>
            <numerusform>Jugando {count} partida</numerusform>
            <numerusform>Jugando {count} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>nada más</translation>
    </message>
    <message>
        <source>Tuning “{setting}”</source>
        <translation>Calibrando «{setting}»</translation>
    </message>
    <message>
        <source>Playing the step…</source>
        <translation>Reproduciendo el paso…</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>{length} is more than the limit of {limit} s</source>
        <translation>{length} supera el límite de {limit} s</translation>
    </message>
    <message>
        <source>{length}; counting its pictures…</source>
        <translation>{length}; contando imágenes…</translation>
    </message>
    <message>
        <source>The step is not ready yet.</source>
        <translation>El paso aún no está listo.</translation>
    </message>
    <message>
        <source>Save the GIF</source>
        <translation>Guardar el GIF</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message numerus="yes">
        <source>{length}, {count} picture, {size}</source>
        <extracomment>For several: {length}, {count} pictures, {size}</extracomment>
        <translation>
            <numerusform>{length}, {count} imagen, {size}</numerusform>
            <numerusform>{length}, {count} imágenes, {size}</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Guardar la gráfica</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>Save the rally&apos;s table</source>
        <translation>Guardar la tabla del peloteo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Save the slides</source>
        <translation>Guardar las diapositivas</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Guardar la ficha</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Imprimiendo</translation>
    </message>
    <message>
        <source>The worksheet has gone to the printer.</source>
        <translation>La ficha se ha enviado a la impresora.</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>Leyendo {file}</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted. Save to keep what is open.</source>
        <translation>{file} se ha movido o borrado. Guarda para conservar lo que está abierto.</translation>
    </message>
    <message>
        <source>{file} was changed in another program, and has been loaded again.</source>
        <translation>{file} cambió en otro programa y se ha vuelto a cargar.</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>el enlace</translation>
    </message>
    <message>
        <source>unsaved work</source>
        <translation>el trabajo sin guardar</translation>
    </message>
    <message>
        <source>Opening {file}</source>
        <translation>Abriendo {file}</translation>
    </message>
    <message>
        <source>The link is on the clipboard. It holds the lesson itself, and nothing has been sent anywhere.</source>
        <translation>El enlace está en el portapapeles. Contiene la propia lección, y no se ha enviado nada a ninguna parte.</translation>
    </message>
    <message>
        <source>your-name</source>
        <translation>tu-nombre</translation>
    </message>
    <message>
        <source>Save the preset and its lesson</source>
        <translation>Guardar el escenario y su lección</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Guardar la repetición</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>Guardar el script</translation>
    </message>
    <message>
        <source>Preset and lesson</source>
        <translation>Escenario y lección</translation>
    </message>
    <message>
        <source>Replay, with the lesson</source>
        <translation>Repetición, con la lección</translation>
    </message>
    <message>
        <source>The right paddle&apos;s script alone</source>
        <translation>Solo el script de la pala derecha</translation>
    </message>
    <message>
        <source>Based on {title}.</source>
        <translation>Basado en {title}.</translation>
    </message>
    <message>
        <source>Saving {file}</source>
        <translation>Guardando {file}</translation>
    </message>
    <message>
        <source>Saved {file}. A preset cannot store bookmarks: save a replay to keep them.</source>
        <translation>Se guardó {file}. Un escenario no puede almacenar marcadores: guarda una repetición para conservarlos.</translation>
    </message>
    <message>
        <source>Saved {file}, without what you are trying out.</source>
        <translation>Se guardó {file}, sin lo que estás probando.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>Se guardó {file}</translation>
    </message>
    <message>
        <source>An export is still running. Wait for it, or cancel it, and then close the window.</source>
        <translation>Hay una exportación en curso. Espera o cancélala, y luego cierra la ventana.</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>Mis lecciones</translation>
    </message>
    <message>
        <source>For students who program</source>
        <translation>Para alumnos que programan</translation>
    </message>
    <message>
        <source>A course of 45 minutes</source>
        <translation>Un curso de 45 minutos</translation>
    </message>
    <message>
        <source>From “{post}”</source>
        <translation>De «{post}»</translation>
    </message>
    <message>
        <source>Unsaved work could not be written to the recovery file: {reason}</source>
        <translation>No se pudo escribir el trabajo sin guardar en el archivo de recuperación: {reason}</translation>
    </message>
    <message>
        <source>Unsaved work on “{title}”, {time}</source>
        <translation>Trabajo sin guardar en «{title}», {time}</translation>
    </message>
    <message>
        <source>Your match in “{title}”, {time}</source>
        <translation>Tu partida en «{title}», {time}</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Play the shot</source>
        <translation>Lanzar el tiro</translation>
    </message>
    <message>
        <source>Show the real one</source>
        <translation>Ver la real</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Elegir una lección</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Playing on to tick {tick}…</source>
        <translation>Avanzando hasta el tic {tick}…</translation>
    </message>
    <message>
        <source>Shows a picture</source>
        <translation>Muestra una imagen</translation>
    </message>
    <message>
        <source>Plays until…</source>
        <translation>Juega hasta…</translation>
    </message>
    <message>
        <source>Asks for guesses</source>
        <translation>Pide adivinar</translation>
    </message>
    <message>
        <source>Asks line by line</source>
        <translation>Pregunta línea a línea</translation>
    </message>
    <message>
        <source>Runs an experiment</source>
        <translation>Hace un experimento</translation>
    </message>
    <message>
        <source>Takes a volunteer</source>
        <translation>Pide un voluntario</translation>
    </message>
    <message>
        <source>Judges a script</source>
        <translation>Evalúa un script</translation>
    </message>
    <message>
        <source>The class sketches first</source>
        <translation>La clase dibuja antes</translation>
    </message>
    <message>
        <source>Shown at once</source>
        <translation>Se ve enseguida</translation>
    </message>
    <message>
        <source>With no end</source>
        <translation>Sin final</translation>
    </message>
    <message>
        <source>For {seconds} s</source>
        <translation>Durante {seconds} s</translation>
    </message>
    <message>
        <source>{seconds} s later (tick {tick})</source>
        <translation>{seconds} s después (tic {tick})</translation>
    </message>
    <message>
        <source>{event} {number} (tick {tick})</source>
        <translation>{event} {number} (tic {tick})</translation>
    </message>
    <message>
        <source>just before {event} {number}</source>
        <translation>justo antes de {event} {number}</translation>
    </message>
    <message>
        <source>after {event} {number} (tick {tick})</source>
        <translation>tras {event} {number} (tic {tick})</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>the main window (Main.qml) failed to load; a Qt Quick module named above may be missing</source>
        <translation>no se pudo cargar la ventana principal (Main.qml); puede que falte un módulo de Qt Quick de los nombrados arriba</translation>
    </message>
    <message>
        <source>{time}  {name} (in another game)</source>
        <translation>{time}  {name} (en otra partida)</translation>
    </message>
    <message>
        <source>{time}  {name}</source>
        <translation>{time}  {name}</translation>
    </message>
    <message>
        <source>Earlier game {number}, {length} long</source>
        <translation>Partida anterior {number}, de {length}</translation>
    </message>
    <message>
        <source>A recording can last 24 hours at most. Restart to play on.</source>
        <translation>Una grabación puede durar 24 horas como máximo. Reinicia para seguir jugando.</translation>
    </message>
    <message>
        <source>Nothing happens until somebody plays.</source>
        <translation>No pasa nada hasta que alguien juegue.</translation>
    </message>
    <message>
        <source>There is no miss or hit in the next ten minutes.</source>
        <translation>No hay ningún fallo ni impacto en los próximos diez minutos.</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file}, línea {line}</translation>
    </message>
    <message>
        <source>found {text}, but it must be a number from {low} to {high}, written with a point and no comma</source>
        <translation>pone {text}, pero debe ser un número de {low} a {high}, escrito con punto y sin coma</translation>
    </message>
    <message>
        <source>found {text}, but it must be an integer from {low} to {high}</source>
        <translation>pone {text}, pero debe ser un número entero de {low} a {high}</translation>
    </message>
    <message>
        <source>found {text}, but it must be a number from {low} to {high}</source>
        <translation>pone {text}, pero debe ser un número de {low} a {high}</translation>
    </message>
    <message>
        <source>found {text}; did you mean {suggestion}? The choices are: {choices}</source>
        <translation>pone {text}; ¿querías decir {suggestion}? Las opciones son: {choices}</translation>
    </message>
    <message>
        <source>Mean reward</source>
        <translation>Recompensa media</translation>
    </message>
    <message>
        <source>Final difficulty</source>
        <translation>Dificultad final</translation>
    </message>
    <message>
        <source>Share of {family} waves</source>
        <translation>Oleadas de tipo {family}</translation>
    </message>
    <message>
        <source>the lowest difficulty, {lowest}, must not be above the highest, {highest}</source>
        <translation>la dificultad mínima, {lowest}, no puede superar la máxima, {highest}</translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>epsilon-greedy</source>
        <translation>épsilon-voraz</translation>
    </message>
    <message>
        <source>ucb1</source>
        <translation>ucb1</translation>
    </message>
    <message>
        <source>q-learner</source>
        <translation>aprendiz Q</translation>
    </message>
    <message>
        <source>scripted</source>
        <translation>con guion</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The performance at which the governor holds the player. In Pong, the player&apos;s share of points.</source>
        <translation>El rendimiento en el que el regulador mantiene al jugador. En Pong, su parte de los puntos.</translation>
    </message>
    <message>
        <source>Governor step</source>
        <translation>Paso del regulador</translation>
    </message>
    <message>
        <source>How strongly the difficulty answers a gap between performance and target. At 0 it is fixed.</source>
        <translation>Con cuánta fuerza responde la dificultad a la diferencia entre rendimiento y meta. Con 0 es fija.</translation>
    </message>
    <message>
        <source>Start difficulty</source>
        <translation>Dificultad inicial</translation>
    </message>
    <message>
        <source>The difficulty before the governor has seen anything.</source>
        <translation>La dificultad antes de que el regulador haya visto nada.</translation>
    </message>
    <message>
        <source>Lowest difficulty</source>
        <translation>Dificultad mínima</translation>
    </message>
    <message>
        <source>The governor never goes below this.</source>
        <translation>El regulador nunca baja de aquí.</translation>
    </message>
    <message>
        <source>Highest difficulty</source>
        <translation>Dificultad máxima</translation>
    </message>
    <message>
        <source>The governor never goes above this.</source>
        <translation>El regulador nunca sube de aquí.</translation>
    </message>
    <message>
        <source>ε at the start</source>
        <translation>ε inicial</translation>
    </message>
    <message>
        <source>The chance of trying a family at random in place of the best so far.</source>
        <translation>La probabilidad de probar una familia al azar en vez de la mejor hasta ahora.</translation>
    </message>
    <message>
        <source>ε floor</source>
        <translation>ε mínimo</translation>
    </message>
    <message>
        <source>ε shrinks no further than this, so that it never stops exploring.</source>
        <translation>ε no baja de aquí, para que nunca deje de explorar.</translation>
    </message>
    <message>
        <source>ε decay</source>
        <translation>Caída de ε</translation>
    </message>
    <message>
        <source>ε is multiplied by this after each reward.</source>
        <translation>ε se multiplica por esto tras cada recompensa.</translation>
    </message>
    <message>
        <source>per reward</source>
        <translation>por recompensa</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Tamaño de paso</translation>
    </message>
    <message>
        <source>How far a value moves toward each new reward. With 0 it is the mean of them all, and forgets nothing.</source>
        <translation>Cuánto se acerca un valor a cada recompensa nueva. Con 0 es la media de todas, y no olvida nada.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>How much the Q-learner cares about the waves that a wave leads to.</source>
        <translation>Cuánto le importan al aprendiz Q las oleadas a las que lleva una oleada.</translation>
    </message>
    <message>
        <source>Grid columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>How finely the heat map is cut across. In Pong it is cut along the player&apos;s wall.</source>
        <translation>En cuántas columnas se divide el mapa de calor. En Pong se divide a lo largo de la pared del jugador.</translation>
    </message>
    <message>
        <source>Heat decay</source>
        <translation>Enfriamiento</translation>
    </message>
    <message>
        <source>Every cell is multiplied by this at each look, so that old habits fade.</source>
        <translation>Cada casilla se multiplica por esto en cada vistazo, para que las viejas costumbres se borren.</translation>
    </message>
    <message>
        <source>per look</source>
        <translation>por vistazo</translation>
    </message>
    <message>
        <source>The script stops at {diagnostic}</source>
        <translation>El script se detiene en la {diagnostic}</translation>
    </message>
    <message>
        <source>On a simple one, it sets no aim.</source>
        <translation>En uno sencillo, no da valor a aim.</translation>
    </message>
    <message>
        <source>On a simple one, it aims at {aim}, but the ball lands at {y}.</source>
        <translation>En uno sencillo, apunta a {aim}, pero la bola llega a {y}.</translation>
    </message>
    <message>
        <source>Right on {successCount} of {count} shots.</source>
        <translation>Acierta {successCount} de {count} tiros.</translation>
    </message>
    <message>
        <source>It misses {misses} of {count} balls.</source>
        <translation>Falla {misses} de {count} bolas.</translation>
    </message>
    <message>
        <source>It shivers: choose the error once for each shot, and keep it in memory.</source>
        <translation>Tiembla: elige el error una vez por tiro y guárdalo en memory.</translation>
    </message>
    <message>
        <source>That is too good: it should miss from 5 to 15 in 100.</source>
        <translation>Es demasiado bueno: debe fallar de 5 a 15 de cada 100.</translation>
    </message>
    <message>
        <source>That is too many: it should miss from 5 to 15 in 100.</source>
        <translation>Son demasiadas: debe fallar de 5 a 15 de cada 100.</translation>
    </message>
    <message>
        <source>It does not shiver.</source>
        <translation>No tiembla.</translation>
    </message>
    <message>
        <source>It wins {successCount} of {count} matches.</source>
        <translation>Gana {successCount} de {count} partidas.</translation>
    </message>
    <message>
        <source>It wins {successCount} of {count} matches, and needs {required}.</source>
        <translation>Gana {successCount} de {count} partidas, y necesita {required}.</translation>
    </message>
    <message>
        <source>Warning at {diagnostic}</source>
        <translation>Aviso en la {diagnostic}</translation>
    </message>
    <message>
        <source>the step is {step}, but it must be more than 0</source>
        <translation>el paso es {step}, pero debe ser mayor que 0</translation>
    </message>
    <message>
        <source>the range runs backward, from {from} to {to}</source>
        <translation>el intervalo va hacia atrás, de {from} a {to}</translation>
    </message>
    <message>
        <source>{key} is varied twice</source>
        <translation>{key} se varía dos veces</translation>
    </message>
    <message>
        <source>for a beginner</source>
        <translation>para un principiante</translation>
    </message>
    <message>
        <source>for a steady player</source>
        <translation>para un jugador medio</translation>
    </message>
    <message>
        <source>for an expert</source>
        <translation>para un experto</translation>
    </message>
    <message>
        <source>a director sets its own difficulty, so there is no win rate to tune; change director.target</source>
        <translation>un director fija su propia dificultad, así que no hay victorias que calibrar; cambia director.target</translation>
    </message>
    <message>
        <source>this setting is a choice, and only a numeric setting can be tuned</source>
        <translation>este ajuste es una opción, y solo se puede calibrar un ajuste numérico</translation>
    </message>
    <message>
        <source>A lesson can have at most {limit} steps.</source>
        <translation>Una lección puede tener {limit} pasos como máximo.</translation>
    </message>
    <message>
        <source>A title cannot be empty.</source>
        <translation>El título no puede estar vacío.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>found {text}, but it must be KEY=VALUE, such as right.bias=0.1</source>
        <translation>pone {text}, pero debe ser CLAVE=VALOR, como right.bias=0.1</translation>
    </message>
    <message>
        <source>the game {game} has no such setting; did you mean {suggestion}?</source>
        <translation>el juego {game} no tiene ese ajuste; ¿querías decir {suggestion}?</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Decides every random number. The same seed and the same moves give the same game.</source>
        <translation>Decide todos los números al azar. La misma semilla y los mismos movimientos dan la misma partida.</translation>
    </message>
    <message>
        <source>found {text}, but it must be two numbers with a comma between them</source>
        <translation>pone {text}, pero deben ser dos números separados por una coma</translation>
    </message>
    <message>
        <source>found {text}, but it must be &quot;serve&quot;, or have a ball, velocity or paddles</source>
        <translation>pone {text}, pero debe ser &quot;serve&quot;, o tener ball, velocity o paddles</translation>
    </message>
    <message>
        <source>cold-spot</source>
        <translation>zona fría</translation>
    </message>
    <message>
        <source>The computer “Steady” stands in for both players.</source>
        <translation>El ordenador «Constante» sustituye a los dos jugadores.</translation>
    </message>
    <message>
        <source>The computer “Steady” stands in for the left player.</source>
        <translation>El ordenador «Constante» sustituye al jugador izquierdo.</translation>
    </message>
    <message>
        <source>The computer “Steady” stands in for the right player.</source>
        <translation>El ordenador «Constante» sustituye al jugador derecho.</translation>
    </message>
    <message>
        <source>Left&apos;s share of points</source>
        <translation>Puntos de la izquierda</translation>
    </message>
    <message>
        <source>Right&apos;s win rate</source>
        <translation>Victorias de la derecha</translation>
    </message>
    <message>
        <source>Left&apos;s win rate</source>
        <translation>Victorias de la izquierda</translation>
    </message>
    <message>
        <source>Right&apos;s miss rate</source>
        <translation>Fallos de la derecha</translation>
    </message>
    <message>
        <source>Left&apos;s miss rate</source>
        <translation>Fallos de la izquierda</translation>
    </message>
    <message>
        <source>Returns per rally</source>
        <translation>Devoluciones por peloteo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Who moves this paddle. The keys are W and S on the left, Up and Down on the right.</source>
        <translation>Quién mueve esta pala. Las teclas son W y S a la izquierda, y Arriba y Abajo a la derecha.</translation>
    </message>
    <message>
        <source>pointer</source>
        <translation>puntero</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordenador</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Predictor</translation>
    </message>
    <message>
        <source>How it works out where the ball will arrive. A script is a person&apos;s own way.</source>
        <translation>Cómo calcula adónde llegará la bola. Un script es el método propio de una persona.</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>Its largest aim error, as a share of the court&apos;s height. A new error is drawn for each shot.</source>
        <translation>Su mayor error al apuntar, como parte de la altura de la pista. Se sortea un error nuevo en cada tiro.</translation>
    </message>
    <message>
        <source>× height</source>
        <translation>× altura</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>Velocidad de pala</translation>
    </message>
    <message>
        <source>The furthest that the paddle moves in one tick.</source>
        <translation>Lo máximo que avanza la pala en un tic.</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>How much the error grows with the ball&apos;s vertical speed. At 1 it doubles at top speed.</source>
        <translation>Cuánto crece el error con la velocidad vertical de la bola. Con 1 se duplica a la velocidad máxima.</translation>
    </message>
    <message>
        <source>× the error</source>
        <translation>× el error</translation>
    </message>
    <message>
        <source>Adjust chance</source>
        <translation>Prob. de corregir</translation>
    </message>
    <message>
        <source>The chance, on each tick, that it draws its error again. At 1 the paddle jitters.</source>
        <translation>La probabilidad, en cada tic, de que vuelva a sortear su error. Con 1 la pala tiembla.</translation>
    </message>
    <message>
        <source>Reaction delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>How long it takes to notice that the ball is coming. There are 60 ticks in a second.</source>
        <translation>Cuánto tarda en ver que viene la bola. En un segundo hay 60 tics.</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>Paddle height</source>
        <translation>Altura de pala</translation>
    </message>
    <message>
        <source>The paddle&apos;s length from end to end.</source>
        <translation>La longitud de la pala, de punta a punta.</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Where it waits while the ball flies away. A follower never waits.</source>
        <translation>Dónde espera mientras la bola se aleja. Quien sigue la bola nunca espera.</translation>
    </message>
    <message>
        <source>in-place</source>
        <translation>donde está</translation>
    </message>
    <message>
        <source>Returns with</source>
        <translation>Devuelve con</translation>
    </message>
    <message>
        <source>Hit with the paddle&apos;s centre, with its ends, or toward the corner further from the other paddle.</source>
        <translation>Golpea con el centro de la pala, con las puntas, o hacia la esquina más alejada de la otra pala.</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>puntas</translation>
    </message>
    <message>
        <source>far-corner</source>
        <translation>esquina lejana</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Swept finds the instant at which the ball touches the paddle. Overlap looks only at whole ticks.</source>
        <translation>El barrido halla el instante en que la bola toca la pala. El solape solo mira los tics enteros.</translation>
    </message>
    <message>
        <source>swept</source>
        <translation>barrido</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>solape</translation>
    </message>
    <message>
        <source>Return angle</source>
        <translation>Ángulo de salida</translation>
    </message>
    <message>
        <source>The angle of a return from the very end of the paddle. From its centre the ball flies level.</source>
        <translation>El ángulo de una devolución desde la punta de la pala. Desde su centro, la bola sale horizontal.</translation>
    </message>
    <message>
        <source>Angle steps</source>
        <translation>Tramos de ángulo</translation>
    </message>
    <message>
        <source>Cuts the paddle into this many parts, each with one angle. With 0 the angle changes smoothly.</source>
        <translation>Divide la pala en estos tramos, cada uno con un ángulo. Con 0 el ángulo cambia de forma continua.</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>tramos</translation>
    </message>
    <message>
        <source>Serve angle</source>
        <translation>Ángulo de saque</translation>
    </message>
    <message>
        <source>The steepest serve. The seed decides each serve&apos;s angle within it.</source>
        <translation>El saque más inclinado. La semilla decide el ángulo de cada saque dentro de ese límite.</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>Winning score</source>
        <translation>Puntos para ganar</translation>
    </message>
    <message>
        <source>The first side to reach this score wins the match.</source>
        <translation>El primer lado que llega a estos puntos gana la partida.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>Velocidad de saque</translation>
    </message>
    <message>
        <source>The ball&apos;s speed as it is served.</source>
        <translation>La velocidad de la bola al sacar.</translation>
    </message>
    <message>
        <source>Speed gain</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>The speed that each return adds.</source>
        <translation>La velocidad que añade cada devolución.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>The cap: no return is faster than this.</source>
        <translation>El tope: ninguna devolución es más rápida.</translation>
    </message>
    <message>
        <source>Speed is</source>
        <translation>La velocidad es</translation>
    </message>
    <message>
        <source>How a return&apos;s speed is measured. If horizontally, a steep ball crosses as soon as a level one.</source>
        <translation>Cómo se mide la velocidad de una devolución. Si es en horizontal, una bola inclinada cruza tan pronto como una plana.</translation>
    </message>
    <message>
        <source>along-path</source>
        <translation>en su camino</translation>
    </message>
    <message>
        <source>horizontal</source>
        <translation>horizontal</translation>
    </message>
    <message>
        <source>Ball size</source>
        <translation>Tamaño de bola</translation>
    </message>
    <message>
        <source>The ball&apos;s width. A ball of size 0 is a point, as on a whiteboard.</source>
        <translation>El ancho de la bola. Una bola de tamaño 0 es un punto, como en la pizarra.</translation>
    </message>
    <message>
        <source>Ball shape</source>
        <translation>Forma de bola</translation>
    </message>
    <message>
        <source>How the ball is drawn. Both shapes bounce alike.</source>
        <translation>Cómo se dibuja la bola. Las dos formas rebotan igual.</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrada</translation>
    </message>
    <message>
        <source>round</source>
        <translation>redonda</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>Ancho de pista</translation>
    </message>
    <message>
        <source>From the left edge to the right.</source>
        <translation>Del borde izquierdo al derecho.</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>Altura de pista</translation>
    </message>
    <message>
        <source>From one edge to the other, walls included.</source>
        <translation>De un borde al otro, con las paredes.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Grosor de pared</translation>
    </message>
    <message>
        <source>How far each wall reaches into the court.</source>
        <translation>Cuánto entra cada pared en la pista.</translation>
    </message>
    <message>
        <source>Paddle inset</source>
        <translation>Margen de pala</translation>
    </message>
    <message>
        <source>From each end of the court to the centre of its paddle.</source>
        <translation>De cada extremo de la pista al centro de su pala.</translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation>Ancho de pala</translation>
    </message>
    <message>
        <source>How thick both paddles are.</source>
        <translation>El grosor de las dos palas.</translation>
    </message>
    <message>
        <source>y points</source>
        <translation>y crece hacia</translation>
    </message>
    <message>
        <source>Down as on a screen, or up as on a whiteboard. The picture and the keys flip; the numbers do not.</source>
        <translation>Abajo, como en una pantalla, o arriba, como en la pizarra. La imagen y las teclas se invierten; los números, no.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>Lets a director set a computer&apos;s bias and shot on the right, to keep the match close.</source>
        <translation>Deja que un director fije el sesgo y el golpe del ordenador de la derecha, para igualar la partida.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>ball.size is {size}, but it must be at least 1 less than the distance between the walls, {wallDistance}</source>
        <translation>ball.size es {size}, pero debe ser menor en al menos 1 que la distancia entre las paredes, {wallDistance}</translation>
    </message>
    <message>
        <source>a paddle of height {height} is taller than the court; it can be at most {wallDistance}</source>
        <translation>una pala de altura {height} es más alta que la pista; puede medir {wallDistance} como máximo</translation>
    </message>
    <message>
        <source>court.paddle_inset is {inset}, but it must be at least {minimum}, half of court.paddle_width, to keep the paddles inside the court</source>
        <translation>court.paddle_inset es {inset}, pero debe ser al menos {minimum}, la mitad de court.paddle_width, para que las palas queden dentro de la pista</translation>
    </message>
    <message>
        <source>court.width is {width}, but it must be at least {minimum} for the ball to fit between the paddles</source>
        <translation>court.width es {width}, pero debe ser al menos {minimum} para que la bola quepa entre las palas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>wrong formula</source>
        <translation>fórmula errónea</translation>
    </message>
    <message>
        <source>aim error</source>
        <translation>error al apuntar</translation>
    </message>
    <message>
        <source>reacted late</source>
        <translation>reaccionó tarde</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>demasiado lenta</translation>
    </message>
    <message>
        <source>tunnelled</source>
        <translation>la atravesó</translation>
    </message>
    <message>
        <source>follow</source>
        <translation>seguir</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>recta</translation>
    </message>
    <message>
        <source>one-bounce</source>
        <translation>un rebote</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>plegar</translation>
    </message>
    <message>
        <source>simulate</source>
        <translation>simular</translation>
    </message>
    <message>
        <source>script</source>
        <translation>script</translation>
    </message>
    <message>
        <source>line {line}: {message}</source>
        <translation>línea {line}: {message}</translation>
    </message>
    <message>
        <source>In Lua, write true in lower case.</source>
        <translation>En Lua se escribe true, en minúsculas.</translation>
    </message>
    <message>
        <source>In Lua, write false in lower case.</source>
        <translation>En Lua se escribe false, en minúsculas.</translation>
    </message>
    <message>
        <source>In Lua, write nil.</source>
        <translation>En Lua se escribe nil.</translation>
    </message>
    <message>
        <source>In Lua, write #list for the length of a list.</source>
        <translation>En Lua, la longitud de una lista es #lista.</translation>
    </message>
    <message>
        <source>In Lua, write a counting loop like this: for i = 1, 10 do … end</source>
        <translation>En Lua se cuenta así: for i = 1, 10 do … end</translation>
    </message>
    <message>
        <source>Use math.floor(x).</source>
        <translation>Usa math.floor(x).</translation>
    </message>
    <message>
        <source>Use math.floor(x + 0.5).</source>
        <translation>Usa math.floor(x + 0.5).</translation>
    </message>
    <message>
        <source>Use tostring(x), and join strings with two dots (..).</source>
        <translation>Usa tostring(x), y une textos con dos puntos seguidos (..).</translation>
    </message>
    <message>
        <source>Scripts have no string library. Join strings with two dots (..), or give print several values.</source>
        <translation>Los scripts no tienen la biblioteca string. Une textos con .. o da a print varios valores.</translation>
    </message>
    <message>
        <source>Use pairs to loop over a table.</source>
        <translation>Usa pairs para recorrer una tabla.</translation>
    </message>
    <message>
        <source>There is no {name}. {advice}</source>
        <translation>No existe {name}. {advice}</translation>
    </message>
    <message>
        <source>There is no {name}: a script can use only the built-in names, math and table.</source>
        <translation>No existe {name}: un script solo puede usar los nombres predefinidos, math y table.</translation>
    </message>
    <message>
        <source>{name} has no value yet. Line {line} sets it, but has not done so in this look. Only memory lasts from one look to the next.</source>
        <translation>{name} aún no tiene valor. La línea {line} se lo da, pero no lo ha hecho en este vistazo. Solo memory dura de un vistazo al siguiente.</translation>
    </message>
    <message>
        <source>There is no {name}. Did you mean {suggestion}?</source>
        <translation>No existe {name}. ¿Querías decir {suggestion}?</translation>
    </message>
    <message>
        <source>random needs two numbers, as in random(-5, 5).</source>
        <translation>random necesita dos números, como en random(-5, 5).</translation>
    </message>
    <message>
        <source>mark needs two numbers and may have a label, as in mark(me.x, aim, &quot;here&quot;).</source>
        <translation>mark necesita dos números y admite un rótulo, como en mark(me.x, aim, &quot;aquí&quot;).</translation>
    </message>
    <message>
        <source>{name} is still nil, as memory starts empty. Give it an initial value: {name} = {name} or 0</source>
        <translation>{name} aún es nil, porque memory empieza vacía. Dale un valor inicial: {name} = {name} or 0</translation>
    </message>
    <message>
        <source>{name} is not a function. To multiply, write * before the bracket.</source>
        <translation>{name} no es una función. Para multiplicar, escribe * antes del paréntesis.</translation>
    </message>
    <message>
        <source>{name} is nil here. Give it a value first.</source>
        <translation>Aquí {name} es nil. Dale antes un valor.</translation>
    </message>
    <message>
        <source>One side of this comparison is nil. Give it a value first.</source>
        <translation>Un lado de esta comparación es nil. Dale antes un valor.</translation>
    </message>
    <message>
        <source>Lua compares two values at a time. For a &lt; b &lt; c, write a &lt; b and b &lt; c.</source>
        <translation>Lua compara dos valores cada vez. Para a &lt; b &lt; c, escribe a &lt; b and b &lt; c.</translation>
    </message>
    <message>
        <source>A table is used here instead of a number. Use one of its fields, as in ball.y.</source>
        <translation>Aquí se usa una tabla en vez de un número. Usa uno de sus campos, como en ball.y.</translation>
    </message>
    <message>
        <source>A string cannot be used in arithmetic. Join strings with two dots, as in &quot;t is &quot; .. t</source>
        <translation>Un texto no se puede usar en operaciones aritméticas. Une textos con .., como en &quot;t es &quot; .. t</translation>
    </message>
    <message>
        <source>{name} cannot be set, as it is read-only. Use a variable of your own.</source>
        <translation>No se puede cambiar {name}, porque es de solo lectura. Usa una variable tuya.</translation>
    </message>
    <message>
        <source>{name} must be a finite number, but it is {found}. Is something divided by 0, such as ball.vy for a level ball?</source>
        <translation>{name} debe ser un número finito, pero es {found}. ¿Divides algo entre 0, como ball.vy con una bola horizontal?</translation>
    </message>
    <message>
        <source>{name} must be a number, but it is {found}.</source>
        <translation>{name} debe ser un número, pero es {found}.</translation>
    </message>
    <message>
        <source>{name} cannot be {found}. Memory is a table of numbers, strings, true and false.</source>
        <translation>{name} no puede ser {found}. memory es una tabla de números, textos, true y false.</translation>
    </message>
    <message>
        <source>Memory can store at most {entries} values. Set the old ones to nil, or keep a total.</source>
        <translation>memory puede guardar {entries} valores como máximo. Pon los viejos a nil, o lleva un total.</translation>
    </message>
    <message>
        <source>The script runs too many instructions: the limit is {instructions} per tick on average. Try a larger look_again.</source>
        <translation>El script ejecuta demasiadas instrucciones: el límite es de {instructions} por tic de media. Prueba con un look_again mayor.</translation>
    </message>
    <message>
        <source>The script uses too much memory in one look. Check for a table or a string that keeps growing.</source>
        <translation>El script usa demasiada memoria en un vistazo. Comprueba si hay una tabla o un texto que crece sin parar.</translation>
    </message>
    <message>
        <source>A string can have at most {bytes} bytes. Check whether this string keeps growing.</source>
        <translation>Un texto puede ocupar {bytes} bytes como máximo. Comprueba si este texto crece sin parar.</translation>
    </message>
    <message>
        <source>A local {name} has no effect on the paddle. Remove “local”.</source>
        <translation>Un {name} local no afecta a la pala. Quita «local».</translation>
    </message>
    <message>
        <source>This line sets {name}. Did you mean {suggestion}?</source>
        <translation>Esta línea da valor a {name}. ¿Querías decir {suggestion}?</translation>
    </message>
    <message>
        <source>Setting me.y does not move the paddle. Set aim.</source>
        <translation>Cambiar me.y no mueve la pala. Da valor a aim.</translation>
    </message>
    <message>
        <source>Set it: where the paddle should go</source>
        <translation>Dale valor: adónde debe ir la pala</translation>
    </message>
    <message>
        <source>Set it: ticks until an extra look</source>
        <translation>Dale valor: tics hasta otro vistazo</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, across</source>
        <translation>El centro de la bola, en horizontal</translation>
    </message>
    <message>
        <source>The ball&apos;s height</source>
        <translation>La altura de la bola</translation>
    </message>
    <message>
        <source>How far it moves across in a tick</source>
        <translation>Cuánto avanza en horizontal en un tic</translation>
    </message>
    <message>
        <source>How far its height changes in a tick</source>
        <translation>Cuánto cambia su altura en un tic</translation>
    </message>
    <message>
        <source>The ball&apos;s x as it touches my paddle</source>
        <translation>La x de la bola al tocar mi pala</translation>
    </message>
    <message>
        <source>My paddle&apos;s centre</source>
        <translation>El centro de mi pala</translation>
    </message>
    <message>
        <source>My paddle&apos;s length</source>
        <translation>La longitud de mi pala</translation>
    </message>
    <message>
        <source>How far I can move in a tick</source>
        <translation>Cuánto puedo moverme en un tic</translation>
    </message>
    <message>
        <source>The ball&apos;s x as it touches the other paddle</source>
        <translation>La x de la bola al tocar la otra pala</translation>
    </message>
    <message>
        <source>The other paddle&apos;s centre</source>
        <translation>El centro de la otra pala</translation>
    </message>
    <message>
        <source>The other paddle&apos;s length</source>
        <translation>La longitud de la otra pala</translation>
    </message>
    <message>
        <source>How far it can move in a tick</source>
        <translation>Cuánto puede moverse en un tic</translation>
    </message>
    <message>
        <source>The least that ball.y can be</source>
        <translation>Lo mínimo que puede valer ball.y</translation>
    </message>
    <message>
        <source>The most that ball.y can be</source>
        <translation>Lo máximo que puede valer ball.y</translation>
    </message>
    <message>
        <source>True if the ball flies toward me</source>
        <translation>true si la bola viene hacia mí</translation>
    </message>
    <message>
        <source>True just after a serve or a return</source>
        <translation>true tras un saque o una devolución</translation>
    </message>
    <message>
        <source>The time, in sixtieths of a second</source>
        <translation>El tiempo, en sesentavos de segundo</translation>
    </message>
    <message>
        <source>A table that lasts from look to look</source>
        <translation>Una tabla que dura entre vistazos</translation>
    </message>
    <message>
        <source>random(low, high) is a number between them</source>
        <translation>random(a, b) es un número entre ambos</translation>
    </message>
    <message>
        <source>print(a, b) shows them under the code</source>
        <translation>print(a, b) los muestra bajo el código</translation>
    </message>
    <message>
        <source>mark(x, y, label) draws on the court</source>
        <translation>mark(x, y, rótulo) dibuja en la pista</translation>
    </message>
    <message>
        <source>In Lua, write “{lua}” instead of “{sourceText}”.</source>
        <translation>En Lua se escribe «{lua}» en vez de «{sourceText}».</translation>
    </message>
    <message>
        <source>In Lua, write “function” instead of “def”, with no colon, and close the function with “end”.</source>
        <translation>En Lua se escribe «function» en vez de «def», sin dos puntos, y se cierra con «end».</translation>
    </message>
    <message>
        <source>A script needs no import: math and the built-in names are already defined.</source>
        <translation>Un script no necesita import: math y los nombres predefinidos ya están disponibles.</translation>
    </message>
    <message>
        <source>A comment in Lua starts with “--”, and not with “{sourceText}”.</source>
        <translation>En Lua, un comentario empieza por «--», no por «{sourceText}».</translation>
    </message>
    <message>
        <source>Lua has no “{sourceText}”. Write “{name} = {name} {sign} …”.</source>
        <translation>Lua no tiene «{sourceText}». Escribe «{name} = {name} {sign} …».</translation>
    </message>
    <message>
        <source>In Lua, write “then” instead of “{sourceText}”, and close the block with “end”.</source>
        <translation>En Lua se escribe «then» en vez de «{sourceText}», y el bloque se cierra con «end».</translation>
    </message>
    <message>
        <source>In Lua, write “do” instead of “{sourceText}”, and close the loop with “end”.</source>
        <translation>En Lua se escribe «do» en vez de «{sourceText}», y el bucle se cierra con «end».</translation>
    </message>
    <message>
        <source>Leave out the “{sourceText}”. Lua closes the block with “end”.</source>
        <translation>Quita «{sourceText}». En Lua, el bloque se cierra con «end».</translation>
    </message>
    <message>
        <source>{sourceText} is not valid in Lua. A name can have only a to z, digits and _.</source>
        <translation>{sourceText} no es válido en Lua. Un nombre solo puede tener letras de la a a la z, sin tildes ni ñ, cifras y _.</translation>
    </message>
    <message>
        <source>Write “elseif” as one word, or give this “if” an “end” of its own.</source>
        <translation>Escribe «elseif» todo junto, o da a este «if» su propio «end».</translation>
    </message>
    <message>
        <source>This block is never closed. Put “end” after its last line.</source>
        <translation>Este bloque no se cierra nunca. Pon «end» tras su última línea.</translation>
    </message>
    <message>
        <source>To compare, write “==”. One “=” sets a value.</source>
        <translation>Para comparar, escribe «==». Un solo «=» da un valor.</translation>
    </message>
    <message>
        <source>This “if” needs “then” after its condition.</source>
        <translation>A este «if» le falta «then» tras su condición.</translation>
    </message>
    <message>
        <source>This loop needs “do” at the end of its first line.</source>
        <translation>A este bucle le falta «do» al final de su primera línea.</translation>
    </message>
    <message>
        <source>A bracket here is never closed, or an operator or a comma is missing inside it.</source>
        <translation>Aquí hay un paréntesis sin cerrar, o le falta dentro un operador o una coma.</translation>
    </message>
    <message>
        <source>This “end” has no block to close.</source>
        <translation>Este «end» no tiene ningún bloque que cerrar.</translation>
    </message>
    <message>
        <source>This string needs a closing quotation mark.</source>
        <translation>A este texto le faltan las comillas del final.</translation>
    </message>
    <message>
        <source>This line has an invalid number. To multiply, write *, as in 2 * t.</source>
        <translation>Esta línea tiene un número no válido. Para multiplicar, escribe *, como en 2 * t.</translation>
    </message>
    <message>
        <source>To set a value, write one “=”. “==” compares two values.</source>
        <translation>Para dar un valor, escribe un solo «=». «==» compara dos valores.</translation>
    </message>
    <message>
        <source>This line is not finished.</source>
        <translation>Esta línea está sin terminar.</translation>
    </message>
    <message>
        <source>This line is not valid Lua: {message}. Is an operator or a bracket missing?</source>
        <translation>Esta línea no es Lua válido: {message}. ¿Falta un operador o un paréntesis?</translation>
    </message>
    <message>
        <source>arc</source>
        <translation>arco</translation>
    </message>
    <message>
        <source>aimed</source>
        <translation>dirigida</translation>
    </message>
    <message>
        <source>spiral</source>
        <translation>espiral</translation>
    </message>
    <message>
        <source>pincer</source>
        <translation>pinza</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>The dodger stands in for the pilot.</source>
        <translation>El esquivador sustituye al piloto.</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Piloto</translation>
    </message>
    <message>
        <source>Who flies. The camper sits still, the roamer wanders without looking, and the dodger watches the bullets.</source>
        <translation>Quién pilota. El quieto no se mueve, el errante vaga sin mirar y el esquivador vigila las balas.</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>teclas</translation>
    </message>
    <message>
        <source>camper</source>
        <translation>quieto</translation>
    </message>
    <message>
        <source>roamer</source>
        <translation>errante</translation>
    </message>
    <message>
        <source>dodger</source>
        <translation>esquivador</translation>
    </message>
    <message>
        <source>Ship speed</source>
        <translation>Velocidad de nave</translation>
    </message>
    <message>
        <source>How far the ship moves in one tick.</source>
        <translation>Cuánto avanza la nave en un tic.</translation>
    </message>
    <message>
        <source>per tick</source>
        <translation>por tic</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>How many hits end a game.</source>
        <translation>Cuántos impactos terminan una partida.</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>Near-miss radius</source>
        <translation>Radio de roce</translation>
    </message>
    <message>
        <source>A bullet that comes this close and flies on is a near-miss. One within 10 is a hit.</source>
        <translation>Una bala que pasa así de cerca y sigue es un roce. A menos de 10 es un impacto.</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>How many kinds of attack it has: arc, aimed, spiral, pincer, and as a fifth, wall.</source>
        <translation>Cuántas clases de ataque tiene: arco, dirigida, espiral, pinza y, como quinta, muro.</translation>
    </message>
    <message>
        <source>of attack</source>
        <translation>de ataque</translation>
    </message>
    <message>
        <source>Rigged for</source>
        <translation>Trucado para</translation>
    </message>
    <message>
        <source>A test of the bandit. This family&apos;s reward is 0.7 to 0.9, and the others&apos; 0.1 to 0.3, whatever the pilot does.</source>
        <translation>Una prueba del bandido. La recompensa de esta familia va de 0.7 a 0.9, y la de las demás, de 0.1 a 0.3, haga lo que haga el piloto.</translation>
    </message>
    <message>
        <source>Accuracy weight</source>
        <translation>Peso de puntería</translation>
    </message>
    <message>
        <source>How much of the performance is the share of the ship&apos;s bolts that land.</source>
        <translation>Qué parte del rendimiento es la proporción de disparos de la nave que aciertan.</translation>
    </message>
    <message>
        <source>Grid rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>How finely the heat map is cut from top to bottom.</source>
        <translation>En cuántas filas se divide el mapa de calor.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>casillas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Director</translation>
    </message>
    <message>
        <source>Classic Solo</source>
        <translation>Clásico para uno</translation>
    </message>
    <message>
        <source>An opponent that only follows the ball. Beat it with the paddle&apos;s ends.</source>
        <translation>Un rival que solo sigue la bola. Gánale con las puntas de la pala.</translation>
    </message>
    <message>
        <source>This opponent predicts nothing. On every tick it moves toward the ball&apos;s row, by 2 at most. This ball drops only 1 a tick, so it keeps up.</source>
        <translation>Este rival no predice nada. En cada tic se acerca a la altura de la bola, 2 como mucho. Esta bola solo baja 1 por tic, así que la sigue.</translation>
    </message>
    <message>
        <source>At 60° and top speed, the ball moves 4.3 up or down in a tick. The paddle can do only 2. It falls behind, and is too slow.</source>
        <translation>A 60° y a toda velocidad, la bola sube o baja 4.3 por tic. La pala solo puede hacer 2. Se queda atrás: es demasiado lenta.</translation>
    </message>
    <message>
        <source>So the way to beat it is to hit with the paddle&apos;s ends. A player who does so wins every match. One who hits with the centre never scores.</source>
        <translation>Así que se le gana golpeando con las puntas de la pala. Quien lo hace gana todas las partidas. Quien golpea con el centro no marca nunca.</translation>
    </message>
    <message>
        <source>This is the same steep shot, with three bounces ahead. The fold sees all three at once, and the same slow paddle returns the ball.</source>
        <translation>Es el mismo tiro inclinado, con tres rebotes por delante. El pliegue ve los tres a la vez, y la misma pala lenta devuelve la bola.</translation>
    </message>
    <message>
        <source>A one-bounce formula would have no answer yet.</source>
        <translation>Una fórmula de un rebote aún no tendría respuesta.</translation>
    </message>
    <message>
        <source>Classic Two Player</source>
        <translation>Clásico para dos</translation>
    </message>
    <message>
        <source>The classic game for two: W and S against Up and Down.</source>
        <translation>El juego clásico para dos: W y S contra Arriba y Abajo.</translation>
    </message>
    <message>
        <source>The ball goes down 1 a tick, and its centre may reach 176. On tick 87 it would be at 177, so the overshoot is mirrored, and it is at 175.</source>
        <translation>La bola baja 1 por tic y su centro puede llegar a 176. En el tic 87 estaría en 177, así que el exceso se refleja y queda en 175.</translation>
    </message>
    <message>
        <source>A caption in the chapter says tick 67, but its code agrees with us.</source>
        <translation>Un pie de figura del capítulo dice tic 67, pero su código coincide con nosotros.</translation>
    </message>
    <message>
        <source>A paddle moves 2 on each tick that its key is held. With Down held for 35 ticks it goes from 90 to 160, and returns this ball on tick 74.</source>
        <translation>Una pala avanza 2 por tic mientras se pulsa su tecla. Con Abajo pulsada 35 tics va de 90 a 160, y devuelve esta bola en el tic 74.</translation>
    </message>
    <message>
        <source>The paddle is no mirror: it aims. From its centre the ball leaves level, and from its end at 60°. This ball hits 10 of the 12 units from the centre, so it leaves at 50°.</source>
        <translation>La pala no es un espejo: apunta. De su centro la bola sale horizontal, y de su punta, a 60°. Esta da a 10 de las 12 unidades, así que sale a 50°.</translation>
    </message>
    <message>
        <source>Another seed gives another serve. Nobody moves, so the right paddle misses: the left scores, and the next serve will go to the side that lost the point.</source>
        <translation>Otra semilla da otro saque. Nadie se mueve y la pala derecha falla: marca la izquierda, y el próximo saque irá al lado que perdió el punto.</translation>
    </message>
    <message>
        <source>Now two volunteers play. Space serves. The left has W and S, and the right has Up and Down. The first to 7 wins, and R starts another match.</source>
        <translation>Juegan dos voluntarios. Espacio saca. La izquierda usa W y S; la derecha, Arriba y Abajo. Gana quien llegue a 7, y R empieza otra partida.</translation>
    </message>
    <message>
        <source>Computer Offset No Mistakes</source>
        <translation>Ordenadores descentrados</translation>
    </message>
    <message>
        <source>Two computers, each a little off centre, which makes steeper shots.</source>
        <translation>Dos ordenadores, cada uno un poco descentrado, lo que da tiros más inclinados.</translation>
    </message>
    <message>
        <source>With no error, both computers hit with the paddle&apos;s centre. Every return is level, and there is nothing to watch.</source>
        <translation>Sin error, los dos ordenadores golpean con el centro de la pala. Todas las devoluciones son horizontales y no hay nada que ver.</translation>
    </message>
    <message>
        <source>Now each aims up to 27 off, and a paddle reaches 37, so it still gets the ball. But an off-centre hit leaves at an angle, and the rally comes alive.</source>
        <translation>Ahora cada uno se desvía hasta 27 y la pala alcanza 37, así que llega. Pero un golpe descentrado sale en ángulo, y el peloteo cobra vida.</translation>
    </message>
    <message>
        <source>To make it fallible, widen the error. Now it can miss even a slow, level ball. It misjudges easy shots as often as hard ones, which no person does.</source>
        <translation>Para que falle, amplía el error. Ahora puede fallar hasta una bola lenta y horizontal. Yerra tanto en lo fácil como en lo difícil, y nadie juega así.</translation>
    </message>
    <message>
        <source>Jittery Opponent</source>
        <translation>Rival tembloroso</translation>
    </message>
    <message>
        <source>A new error on every tick: the paddle shivers, and hardly ever misses.</source>
        <translation>Un error nuevo en cada tic: la pala tiembla y casi nunca falla.</translation>
    </message>
    <message>
        <source>This opponent draws a new error on every tick. Its aim jumps all over the band, and the paddle shivers: it turns round dozens of times on one shot.</source>
        <translation>Este rival sortea un error nuevo en cada tic. Su objetivo salta por todo el margen y la pala tiembla: da la vuelta decenas de veces en un tiro.</translation>
    </message>
    <message>
        <source>The post warns against this: it does not read as a misjudgement.</source>
        <translation>El artículo lo desaconseja: no parece un error de cálculo.</translation>
    </message>
    <message>
        <source>Here is the same shot, with one error that is kept. The paddle goes to one place and stays there, like someone who has made up their mind.</source>
        <translation>Este es el mismo tiro, con un solo error que se mantiene. La pala va a un sitio y se queda ahí, como quien ya se ha decidido.</translation>
    </message>
    <message>
        <source>The paddle is too slow to follow each jump, so the errors cancel out.</source>
        <translation>La pala es demasiado lenta para seguir cada salto, así que los errores se compensan.</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>One Player Computer No Bounce</source>
        <translation>Ordenador sin rebotes</translation>
    </message>
    <message>
        <source>It extends a straight line, and knows nothing of walls.</source>
        <translation>Prolonga una recta y no sabe nada de paredes.</translation>
    </message>
    <message>
        <source>The simplest prediction extends the ball&apos;s line to the paddle. With no wall in the way, that is exact, and the ball meets the middle of the paddle.</source>
        <translation>La predicción más sencilla prolonga la recta de la bola hasta la pala. Sin paredes en medio es exacta, y la bola da en el centro de la pala.</translation>
    </message>
    <message>
        <source>Now a wall is in the way. The straight line leaves the court, so the prediction is far from the landing, and the paddle runs to the wrong place.</source>
        <translation>Ahora hay una pared en medio. La recta se sale de la pista, la predicción queda lejos de la llegada y la pala corre al sitio equivocado.</translation>
    </message>
    <message>
        <source>Once the ball has bounced, the line is right again. But there is no time to get back. It misses, and the cause is the wrong formula.</source>
        <translation>Tras el rebote, la recta vuelve a ser correcta. Pero no hay tiempo de volver. Falla, y la causa es la fórmula errónea.</translation>
    </message>
    <message>
        <source>Here are the predictors against the same player. Following the ball misses most. The straight line does better, and those that foresee a bounce do best.</source>
        <translation>Estos son los predictores contra un mismo jugador. Seguir la bola falla más. La recta va mejor, y los que prevén un rebote son los mejores.</translation>
    </message>
    <message>
        <source>One Player Computer No Mistakes</source>
        <translation>Ordenador sin errores</translation>
    </message>
    <message>
        <source>It foresees one bounce exactly, but its speed is limited.</source>
        <translation>Prevé un rebote con exactitud, pero su velocidad es limitada.</translation>
    </message>
    <message>
        <source>This is the shot that beat the straight line. This opponent mirrors the line in the wall ahead, so it knows the landing from the start, and returns the ball.</source>
        <translation>Este es el tiro que batió a la recta. Este rival refleja la recta en la pared, así que conoce la llegada desde el principio y devuelve la bola.</translation>
    </message>
    <message>
        <source>This formula sees only one bounce. With two ahead it has no prediction, and the paddle waits.</source>
        <translation>Esta fórmula solo ve un rebote. Con dos por delante no tiene predicción, y la pala espera.</translation>
    </message>
    <message>
        <source>The post calls this formula free of mistakes, but that holds only up to one bounce.</source>
        <translation>El artículo dice que esta fórmula no comete errores, pero eso solo vale hasta un rebote.</translation>
    </message>
    <message>
        <source>As soon as the first bounce is past, only one is left, and its aim is exact.</source>
        <translation>En cuanto pasa el primer rebote solo queda uno, y su objetivo es exacto.</translation>
    </message>
    <message>
        <source>It can still be beaten. Here its aim is exact, but the shot is fast and steep, and the paddle starts in the far corner. It is too slow to get there.</source>
        <translation>Aún se le puede ganar. Aquí apunta bien, pero el tiro es rápido e inclinado, y la pala sale de la esquina opuesta. Es demasiado lenta para llegar.</translation>
    </message>
    <message>
        <source>Other Ways to Predict</source>
        <translation>Otras formas de predecir</translation>
    </message>
    <message>
        <source>Wall by wall, or by two equations. Is the fold really the best?</source>
        <translation>De pared en pared, o con dos ecuaciones. ¿De verdad es mejor plegar?</translation>
    </message>
    <message>
        <source>Pong Director</source>
        <translation>Director de Pong</translation>
    </message>
    <message>
        <source>The same director plays Pong, and keeps the score close for any player who sometimes misses.</source>
        <translation>El mismo director juega al Pong, y mantiene igualado el marcador con cualquiera que falle a veces.</translation>
    </message>
    <message>
        <source>The heat map lies along the player&apos;s wall, and notes where that paddle is waiting as each ball sets out. One shot goes for the coldest part.</source>
        <translation>El mapa de calor recorre la pared del jugador y anota dónde espera su pala cuando sale cada bola. Uno de los tiros busca la parte más fría.</translation>
    </message>
    <message>
        <source>That is why it does not feel like cheating.</source>
        <translation>Por eso no parece que haga trampa.</translation>
    </message>
    <message>
        <source>A winner earns nothing.</source>
        <translation>Un golpe ganador no da recompensa.</translation>
    </message>
    <message>
        <source>Players go from strong on the left to weak on the right. A fixed opponent, with a step of 0, crushes most. The director holds all within 10 points of 50%.</source>
        <translation>Los jugadores van de fuertes a flojos. Un rival fijo, con paso 0, aplasta a la mayoría. El director los mantiene a todos a menos de 10 puntos del 50%.</translation>
    </message>
    <message>
        <source>Predicts the Bounce</source>
        <translation>Predice el rebote</translation>
    </message>
    <message>
        <source>It knows exactly where the ball will land, and aims a little wrong.</source>
        <translation>Sabe exactamente adónde llegará la bola, y apunta un poco mal.</translation>
    </message>
    <message>
        <source>This opponent never flies a copy of the ball. One formula gives it the exact landing, here after two bounces.</source>
        <translation>Este rival nunca hace volar una copia de la bola. Una fórmula le da la llegada exacta, aquí tras dos rebotes.</translation>
    </message>
    <message>
        <source>With no error added, it returns the ball from the middle of its paddle. Press L to work any shot out line by line.</source>
        <translation>Sin error añadido, devuelve la bola con el centro de la pala. Pulsa L para calcular cualquier tiro línea a línea.</translation>
    </message>
    <message>
        <source>One shot is misread, and the next is read well. The post calls this the rhythm that you want.</source>
        <translation>Un tiro lo lee mal y el siguiente, bien. El artículo dice que ese es el ritmo que se busca.</translation>
    </message>
    <message>
        <source>A tiny bias almost never misses. At a tenth of the court it misses about one ball in 24. At a third it misses most.</source>
        <translation>Con un sesgo diminuto casi nunca falla. Con un décimo de la pista falla una bola de cada 24. Con un tercio falla la mayoría.</translation>
    </message>
    <message>
        <source>The post says that about a tenth of the court&apos;s height is right. Click a point to watch a match from it.</source>
        <translation>El artículo dice que lo adecuado es cerca de un décimo de la altura de la pista. Haz clic en un punto para ver una partida suya.</translation>
    </message>
    <message>
        <source>Only a narrow range of bias makes a fair match. The opponent wins nearly always at 0.09, and hardly ever at 0.14.</source>
        <translation>Solo un estrecho intervalo de sesgo da una partida justa. El rival gana casi siempre con 0.09, y casi nunca con 0.14.</translation>
    </message>
    <message>
        <source>A stand-in plays for the person. It misses about one ball in eleven.</source>
        <translation>Un suplente juega por la persona. Falla cerca de una bola de cada once.</translation>
    </message>
    <message>
        <source>Should you make it run? A player who errs a little wins about one match in ten from the paddle&apos;s centre, and hardly any by the far corner.</source>
        <translation>¿Conviene hacerlo correr? Quien yerra un poco gana una partida de cada diez con el centro de la pala, y casi ninguna buscando la esquina lejana.</translation>
    </message>
    <message>
        <source>The post says that the far corner is the way to win. The opponent does miss about 4% of the shots from the paddle&apos;s centre, and about 15% of those to the far corner. But those leave from your paddle&apos;s end, where a small error is a miss.</source>
        <translation>El artículo dice que se gana buscando la esquina lejana. Es cierto que el rival falla cerca del 4% de los tiros desde el centro de la pala, y cerca del 15% de los que van a la esquina. Pero esos salen de la punta de tu pala, donde un pequeño error es un fallo.</translation>
    </message>
    <message>
        <source>Scripted Like 1981</source>
        <translation>Con guion, como en 1981</translation>
    </message>
    <message>
        <source>The same shooter with a fixed order of waves, and no learning.</source>
        <translation>El mismo juego de naves, con las oleadas en orden fijo y sin aprender.</translation>
    </message>
    <message>
        <source>In 1981 an enemy followed a script. The waves come as arc, aimed, spiral and pincer, and then round again, whatever the pilot does.</source>
        <translation>En 1981 el enemigo seguía un guion. Las oleadas son arco, dirigida, espiral y pinza, y vuelta a empezar, haga lo que haga el piloto.</translation>
    </message>
    <message>
        <source>The aimed volley always goes to the middle, so it never troubles this camper. After 30 waves the difficulty is still 1, and every value is still 0.</source>
        <translation>La ráfaga dirigida va siempre al centro, así que nunca molesta a este piloto quieto. Tras 30 oleadas la dificultad sigue en 1, y los valores, en 0.</translation>
    </message>
    <message>
        <source>A script can be learnt.</source>
        <translation>Un guion se puede aprender.</translation>
    </message>
    <message>
        <source>A director finds the camper. It earns several times as many near-misses for each shot as the script does.</source>
        <translation>Un director encuentra al piloto quieto. Logra varias veces más roces por disparo que el guion.</translation>
    </message>
    <message>
        <source>Smarter Than 1981</source>
        <translation>Más listo que en 1981</translation>
    </message>
    <message>
        <source>A shooter whose director learns which attack troubles you most.</source>
        <translation>Un juego de naves cuyo director aprende qué ataque te cuesta más.</translation>
    </message>
    <message>
        <source>The post calls this the player model. Every cell cools a little five times a second, and the ship&apos;s cell warms.</source>
        <translation>El artículo lo llama modelo del jugador. Cada casilla se enfría un poco cinco veces por segundo, y la de la nave se calienta.</translation>
    </message>
    <message>
        <source>The post leaves the performance signal open. This one is ours.</source>
        <translation>El artículo no fija la señal de rendimiento. Esta es nuestra.</translation>
    </message>
    <message>
        <source>The post calls this the pattern generator. The pincer is its own; the other shapes are ours.</source>
        <translation>El artículo lo llama generador de patrones. La pinza es suya; las demás formas son nuestras.</translation>
    </message>
    <message>
        <source>Does it really learn? Here the rewards are rigged: a spiral earns about 0.8, and the others about 0.2. It tries them all, and settles on the spiral.</source>
        <translation>¿Aprende de verdad? Aquí las recompensas están trucadas: una espiral da cerca de 0.8 y las demás, 0.2. Las prueba todas y se queda con la espiral.</translation>
    </message>
    <message>
        <source>The post tests its bandit in this way. To rig another family, see Rigged for, under Settings.</source>
        <translation>El artículo prueba así su bandido. Para trucar otra familia, mira Trucado para, en Ajustes.</translation>
    </message>
    <message>
        <source>Next or Space starts it. In projector mode the arrows fly the ship here, so use Page Down to go on. Press P to fly on, and move about to see it change its mind.</source>
        <translation>Empieza con Siguiente o con Espacio. En el modo proyector, aquí las flechas pilotan la nave, así que usa Av Pág para avanzar. Pulsa P para seguir volando, y muévete para ver cómo cambia de idea.</translation>
    </message>
    <message>
        <source>Speed Cap</source>
        <translation>Tope de velocidad</translation>
    </message>
    <message>
        <source>Each return is faster, up to a cap of 5. Here is why there is one.</source>
        <translation>Cada devolución es más rápida, hasta un tope de 5. Veamos por qué hay uno.</translation>
    </message>
    <message>
        <source>Nobody needs to move: the ball flies level between the paddles. It starts at speed 2, and each return adds 0.25. After the first, its speed is 2.25.</source>
        <translation>Nadie necesita moverse: la bola vuela horizontal entre las palas. Empieza a velocidad 2 y cada devolución añade 0.25. Tras la primera, va a 2.25.</translation>
    </message>
    <message>
        <source>The 12th return, on tick 1048, brings the speed to 2 + 12 × 0.25 = 5. That is the cap.</source>
        <translation>La devolución 12, en el tic 1048, lleva la velocidad a 2 + 12 × 0.25 = 5. Ese es el tope.</translation>
    </message>
    <message>
        <source>From then on the speed stays at 5. By tick 6000 the ball has been returned 95 times, and has never been missed.</source>
        <translation>Desde entonces la velocidad se queda en 5. En el tic 6000 la bola se ha devuelto 95 veces, sin un solo fallo.</translation>
    </message>
    <message>
        <source>Take the cap away, and the speed goes on growing. Soon the ball goes more than 8 in one tick, and passes straight through a paddle.</source>
        <translation>Quita el tope y la velocidad sigue creciendo. Pronto la bola avanza más de 8 en un tic, y atraviesa una pala.</translation>
    </message>
    <message>
        <source>A ball overlaps a paddle along only 8 units: 4 of the paddle and 4 of the ball. The next lesson looks closely at that jump.</source>
        <translation>Bola y pala se solapan solo a lo largo de 8 unidades: 4 de la pala y 4 de la bola. La lección siguiente mira de cerca ese salto.</translation>
    </message>
    <message>
        <source>Testing the Director</source>
        <translation>El director, a prueba</translation>
    </message>
    <message>
        <source>What does it really learn, and can we make it better?</source>
        <translation>¿Qué aprende en realidad? ¿Podemos mejorarlo?</translation>
    </message>
    <message>
        <source>Do spirals punish a pilot who stands still, or one who keeps moving? Neither: they are rare for every pilot.</source>
        <translation>¿Las espirales castigan al piloto que se queda quieto o al que no para? A ninguno: son raras con todos los pilotos.</translation>
    </message>
    <message>
        <source>The post says both that spirals punish standing still and that they come when you keep moving. Choose another measure to see that the camper draws aimed volleys, and the roamer arcs.</source>
        <translation>El artículo dice tanto que las espirales castigan estarse quieto como que llegan cuando no paras. Elige otra medida para ver que el piloto quieto atrae ráfagas dirigidas, y el errante, arcos.</translation>
    </message>
    <message>
        <source>Against a roamer it seldom earns that much. The post&apos;s bandit keeps such a mean.</source>
        <translation>Contra un errante rara vez gana tanto. El bandido del artículo lleva una media así.</translation>
    </message>
    <message>
        <source>The Q-learner has more values to learn, and here the order of the waves matters little.</source>
        <translation>El aprendiz Q tiene más valores que aprender, y aquí el orden de las oleadas importa poco.</translation>
    </message>
    <message>
        <source>A finer grid, 24 by 15, remembers the roamer&apos;s very path. The next wave is aimed at a small cell, and not at a whole district.</source>
        <translation>Una cuadrícula más fina, de 24 por 15, recuerda el camino mismo del errante. La próxima oleada apunta a una casilla pequeña, no a todo un barrio.</translation>
    </message>
    <message>
        <source>The post suggests this for more precise aiming. Move the sliders, and play on.</source>
        <translation>El artículo lo propone para apuntar con más precisión. Mueve los mandos y sigue jugando.</translation>
    </message>
    <message>
        <source>The post suggests adding a family. The wall is ours.</source>
        <translation>El artículo propone añadir una familia. El muro es nuestro.</translation>
    </message>
    <message>
        <source>Now half of the new score is accuracy: the share of bolts that land. This pilot dodges well but shoots badly, so the difficulty falls.</source>
        <translation>Ahora la mitad de la nota nueva es la puntería: los disparos que aciertan. Este piloto esquiva bien pero dispara mal, así que la dificultad baja.</translation>
    </message>
    <message>
        <source>Without accuracy, the same pilot&apos;s difficulty rises to 1.27 in this time. The post suggests a second signal such as this.</source>
        <translation>Sin la puntería, la dificultad del mismo piloto sube a 1.27 en este tiempo. El artículo propone una segunda señal como esta.</translation>
    </message>
    <message>
        <source>Tunnelling</source>
        <translation>Efecto túnel</translation>
    </message>
    <message>
        <source>With no cap, a fast ball jumps right through a paddle.</source>
        <translation>Sin tope, una bola rápida salta a través de la pala.</translation>
    </message>
    <message>
        <source>The game moves the ball, and then asks whether its centre is in the shaded strip, from 306 to 314. On tick 8 it is at 304: not yet.</source>
        <translation>El juego mueve la bola y luego mira si su centro está en la franja sombreada, de 306 a 314. En el tic 8 está en 304: todavía no.</translation>
    </message>
    <message>
        <source>This is the chapter&apos;s test for a hit: do the ball and the paddle overlap on a whole tick?</source>
        <translation>Así comprueba el capítulo si hay golpe: ¿se solapan la bola y la pala en un tic entero?</translation>
    </message>
    <message>
        <source>One tick later it is at 317. It never overlapped the paddle on a whole tick, so the game never saw a hit. The ball has tunnelled.</source>
        <translation>Un tic después está en 317. Nunca se solapó con la pala en un tic entero, así que el juego no vio ningún golpe. La bola la ha atravesado.</translation>
    </message>
    <message>
        <source>One cure is a cap. At speed 5 the ball cannot step over a strip that is 8 wide, so it is returned.</source>
        <translation>Un remedio es un tope. A velocidad 5, la bola no puede saltarse una franja de ancho 8, así que se devuelve.</translation>
    </message>
    <message>
        <source>This is the chapter&apos;s cure.</source>
        <translation>Este es el remedio del capítulo.</translation>
    </message>
    <message>
        <source>The other cure is to ask when the ball reaches the paddle&apos;s face: after 106 ÷ 13 = 8.15 ticks. With this test, no speed can tunnel.</source>
        <translation>El otro remedio es preguntar cuándo llega la bola a la cara de la pala: tras 106 ÷ 13 = 8.15 tics. Así, ninguna velocidad la atraviesa.</translation>
    </message>
    <message>
        <source>This is called a swept test.</source>
        <translation>Esto se llama prueba de barrido.</translation>
    </message>
    <message>
        <source>Unfold the Court</source>
        <translation>Despliega la pista</translation>
    </message>
    <message>
        <source>Mirror the walls, and a bouncing ball flies in a straight line.</source>
        <translation>Refleja las paredes, y una bola que rebota vuela en línea recta.</translation>
    </message>
    <message>
        <source>Write an Opponent</source>
        <translation>Programa un rival</translation>
    </message>
    <message>
        <source>Follow the ball. Keep aim on the ball&apos;s height, ball.y, on every tick.</source>
        <translation>Sigue la bola. Mantén aim a la altura de la bola, ball.y, en cada tic.</translation>
    </message>
    <message>
        <source>aim = ball.y is right only at the moment of the look. Let them find look_again = 1 in the comment.</source>
        <translation>aim = ball.y solo acierta en el momento del vistazo. Deja que encuentren look_again = 1 en el comentario.</translation>
    </message>
    <message>
        <source>Look ahead. The ball must go from ball.x to me.x, and moves ball.vx each tick. How many ticks is that? Aim where it will be by then.</source>
        <translation>Anticípate. La bola debe ir de ball.x a me.x, y avanza ball.vx en cada tic. ¿Cuántos tics son? Apunta adonde estará entonces.</translation>
    </message>
    <message>
        <source>t = (me.x - ball.x) / ball.vx, and then aim = ball.y + ball.vy * t. Only the first look counts.</source>
        <translation>t = (me.x - ball.x) / ball.vx, y luego aim = ball.y + ball.vy * t. Solo cuenta el primer vistazo.</translation>
    </message>
    <message>
        <source>Now it may bounce once. If your answer is beyond walls.high or walls.low, mirror it in that wall.</source>
        <translation>Ahora puede rebotar una vez. Si tu respuesta pasa de walls.high o de walls.low, refléjala en esa pared.</translation>
    </message>
    <message>
        <source>If y &gt; walls.high then y = 2 * walls.high - y. Most forget the other wall, and the chart shows it.</source>
        <translation>Si y &gt; walls.high, entonces y = 2 * walls.high - y. La mayoría olvida la otra pared, y la gráfica lo muestra.</translation>
    </message>
    <message>
        <source>Any number of bounces, up or down. Mirror it until it is inside, or take a remainder with %.</source>
        <translation>Cualquier número de rebotes, hacia arriba o hacia abajo. Refleja hasta que quede dentro, o toma un resto con %.</translation>
    </message>
    <message>
        <source>A while loop does it, and so does the fold. In Lua, as in Python, -30 % 100 is 70.</source>
        <translation>Sirve un bucle while, y también el pliegue. En Lua, como en Python, -30 % 100 es 70.</translation>
    </message>
    <message>
        <source>Nobody enjoys a perfect opponent. Miss about one ball in ten, without shivering: on a new_shot, draw an error with random, and keep it in memory.</source>
        <translation>Un rival perfecto no divierte. Falla una bola de cada diez, sin temblar: con cada new_shot, sortea un error con random y guárdalo en memory.</translation>
    </message>
    <message>
        <source>The paddle covers 14 either way, so an error from random(-15.5, 15.5) misses one ball in ten.</source>
        <translation>La pala cubre 14 a cada lado, así que un error de random(-15.5, 15.5) falla una bola de cada diez.</translation>
    </message>
    <message>
        <source>Take your error out: the boss predicts as well as you do. Aim up to 10 beside the landing, and the ball leaves at an angle. Where is rival.y?</source>
        <translation>Quita tu error: el jefe predice tan bien como tú. Apunta hasta a 10 de la llegada y la bola saldrá en ángulo. ¿Dónde está rival.y?</translation>
    </message>
    <message>
        <source>The paddle&apos;s end sends the ball off at 60°, to the side on which it hit. Waiting in the middle helps too. This is the tournament&apos;s court.</source>
        <translation>La punta de la pala lanza la bola a 60°, hacia el lado en que dio. Esperar en el centro también ayuda. Esta es la pista del torneo.</translation>
    </message>
    <message>
        <source>Wrong on Purpose</source>
        <translation>Errar a propósito</translation>
    </message>
    <message>
        <source>A perfect opponent is no fun. How wrong should it be?</source>
        <translation>Un rival perfecto no tiene gracia. ¿Cuánto debe equivocarse?</translation>
    </message>
    <message>
        <source>Minutes 31 to 32. Ask how to make one beatable. Making it slow is one answer; the next step shows another.</source>
        <translation>Minutos 31 a 32. Pregunta cómo hacer que se le pueda ganar. Una respuesta es hacerlo lento; el paso siguiente muestra otra.</translation>
    </message>
    <message>
        <source>Zero Player Standard</source>
        <translation>Ordenador contra ordenador</translation>
    </message>
    <message>
        <source>Two computers that err on steep shots and think again, like people.</source>
        <translation>Dos ordenadores que yerran en los tiros inclinados y se lo repiensan, como las personas.</translation>
    </message>
    <message>
        <source>On a level shot the error is at most 30. The paddle reaches 37, so this opponent never misses an easy ball.</source>
        <translation>En un tiro horizontal el error es de 30 como mucho. La pala alcanza 37, así que este rival nunca falla una bola fácil.</translation>
    </message>
    <message>
        <source>The error grows with the ball&apos;s vertical speed. On this steep shot the band is 51.6 each way, well beyond the paddle&apos;s reach, and it misses by its aim error.</source>
        <translation>El error crece con la velocidad vertical de la bola. En este tiro el margen es de 51.6 a cada lado, mucho más que el alcance de la pala, y falla al apuntar.</translation>
    </message>
    <message>
        <source>On each tick there is a 2% chance that it draws a new error. In the chart, the aim steps while the prediction stays still, and the paddle follows.</source>
        <translation>En cada tic hay un 2% de probabilidad de sortear un error nuevo. En la gráfica, el objetivo da saltos, la predicción no se mueve y la pala lo sigue.</translation>
    </message>
    <message>
        <source>With both sides fallible, a match comes to an end. This is its last point.</source>
        <translation>Si los dos lados pueden fallar, la partida termina. Este es su último punto.</translation>
    </message>
    <message>
        <source>Outside projector mode, the marks on the bar below the court are every bounce, return and point on the way.</source>
        <translation>Fuera del modo proyector, las marcas de la barra bajo la pista son todos los rebotes, devoluciones y puntos del camino.</translation>
    </message>
    <message>
        <source>-- Fold the line back, however
-- many walls it has crossed.
if coming then
  t = (me.x - ball.x) / ball.vx
  u = ball.y + ball.vy * t
  h = walls.high - walls.low
  r = (u - walls.low) % (2 * h)
  if r &gt; h then
    r = 2 * h - r
  end
  aim = walls.low + r
end
</source>
        <extracomment>A script. Translate only what follows --.</extracomment>
        <translation>-- Pliega la recta, haya cruzado
-- las paredes que haya cruzado.
if coming then
  t = (me.x - ball.x) / ball.vx
  u = ball.y + ball.vy * t
  h = walls.high - walls.low
  r = (u - walls.low) % (2 * h)
  if r &gt; h then
    r = 2 * h - r
  end
  aim = walls.low + r
end
</translation>
    </message>
    <message>
        <source>-- Go to where the ball is now.
aim = ball.y
look_again = 1
</source>
        <extracomment>A script. Translate only what follows --.</extracomment>
        <translation>-- Ve adonde está ahora la bola.
aim = ball.y
look_again = 1
</translation>
    </message>
    <message>
        <source>-- Mirror the line in one wall.
if coming then
  t = (me.x - ball.x) / ball.vx
  y = ball.y + ball.vy * t
  if y &gt; walls.high then
    y = 2 * walls.high - y
  elseif y &lt; walls.low then
    y = 2 * walls.low - y
  end
  -- Still outside? Then wait.
  if walls.low &lt;= y and y &lt;= walls.high then
    aim = y
  end
end
</source>
        <extracomment>A script. Translate only what follows --.</extracomment>
        <translation>-- Refleja la recta en una pared.
if coming then
  t = (me.x - ball.x) / ball.vx
  y = ball.y + ball.vy * t
  if y &gt; walls.high then
    y = 2 * walls.high - y
  elseif y &lt; walls.low then
    y = 2 * walls.low - y
  end
  -- ¿Sigue fuera? Pues espera.
  if walls.low &lt;= y and y &lt;= walls.high then
    aim = y
  end
end
</translation>
    </message>
    <message>
        <source>-- Fly a copy from wall to wall.
if coming then
  t = (me.x - ball.x) / ball.vx
  y, vy = ball.y, ball.vy
  while vy ~= 0 do
    wall = walls.low
    if vy &gt; 0 then wall = walls.high end
    flight = (wall - y) / vy
    if t &lt;= flight then break end
    t = t - flight
    y, vy = wall, -vy
  end
  aim = y + vy * t
end
</source>
        <extracomment>A script. Translate only what follows --.</extracomment>
        <translation>-- Lleva una copia de pared en pared.
if coming then
  t = (me.x - ball.x) / ball.vx
  y, vy = ball.y, ball.vy
  while vy ~= 0 do
    wall = walls.low
    if vy &gt; 0 then wall = walls.high end
    flight = (wall - y) / vy
    if t &lt;= flight then break end
    t = t - flight
    y, vy = wall, -vy
  end
  aim = y + vy * t
end
</translation>
    </message>
    <message>
        <source>-- This runs at each look: on a serve,
-- a return and a bounce.
aim = 90

-- Take the -- off the next line
-- to look on every tick.
-- look_again = 1
</source>
        <extracomment>A script. Translate only what follows --.</extracomment>
        <translation>-- Esto se ejecuta en cada vistazo:
-- saque, devolución o rebote.
aim = 90

-- Quita el -- de la última línea
-- para mirar en cada tic.
-- look_again = 1
</translation>
    </message>
    <message>
        <source>-- As if there were no walls.
if coming then
  t = (me.x - ball.x) / ball.vx
  aim = ball.y + ball.vy * t
end
</source>
        <extracomment>A script. Translate only what follows --.</extracomment>
        <translation>-- Como si no hubiera paredes.
if coming then
  t = (me.x - ball.x) / ball.vx
  aim = ball.y + ball.vy * t
end
</translation>
    </message>
    <message>
        <source>Lines run: {number} of {count}</source>
        <translation>Líneas ejecutadas: {number} de {count}</translation>
    </message>
    <message>
        <source>Left out, as they are not .lua files: {names}</source>
        <translation>Se dejan fuera, por no ser archivos .lua: {names}</translation>
    </message>
    <message>
        <source>{name} wins by forfeit</source>
        <translation>Gana {name} por abandono</translation>
    </message>
    <message>
        <source>There is a tie for the final, so the first two in the table play it.</source>
        <translation>Hay empate para la final, así que la juegan los dos primeros de la tabla.</translation>
    </message>
    <message>
        <source>Match {number} of {count}. F7 goes back to the table.</source>
        <translation>Partida {number} de {count}. F7 vuelve a la tabla.</translation>
    </message>
    <message>
        <source>Saved {file}. It holds only the right paddle&apos;s script.</source>
        <translation>Se guardó {file}. Solo contiene el script de la pala derecha.</translation>
    </message>
    <message>
        <source>On a simple one, it aims at {aim} on tick {tick}, but the ball is at {y}. When does it look_again?</source>
        <translation>En uno sencillo, apunta a {aim} en el tic {tick}, pero la bola está en {y}. ¿Y look_again?</translation>
    </message>
    <message>
        <source>But in a full match the script stops at {diagnostic}</source>
        <translation>Pero en una partida entera el script se detiene en la {diagnostic}</translation>
    </message>
    <message>
        <source>There is no {name}. In Lua “//” divides, and a comment starts with “--”.</source>
        <translation>No existe {name}. En Lua, «//» divide, y un comentario empieza por «--».</translation>
    </message>
    <message>
        <source>The script runs too long: the limit is {instructions} instructions in one look. Check for an infinite loop.</source>
        <translation>El script tarda demasiado: el límite es de {instructions} instrucciones por vistazo. Comprueba si hay un bucle infinito.</translation>
    </message>
    <message>
        <source>The script runs too long while the ball moves away. Put this code between “if coming then” and “end”.</source>
        <translation>El script tarda demasiado mientras la bola se aleja. Pon este código entre «if coming then» y «end».</translation>
    </message>
    <message>
        <source>The return value of a script is ignored. Write “aim = …”.</source>
        <translation>El valor que devuelve un script se ignora. Escribe «aim = …».</translation>
    </message>
    <message>
        <source>An operator is missing between “{firstToken}” and “{secondToken}”. To multiply, write “*”.</source>
        <translation>Falta un operador entre «{firstToken}» y «{secondToken}». Para multiplicar, escribe «*».</translation>
    </message>
    <message>
        <source>The right paddle runs your code. Change the 90 to 30, and watch.</source>
        <translation>La pala derecha ejecuta tu código. Cambia el 90 por 30, y mira.</translation>
    </message>
    <message>
        <source>serve</source>
        <translation>saque</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>rebote</translation>
    </message>
    <message>
        <source>return</source>
        <translation>devolución</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>oleada</translation>
    </message>
    <message>
        <source>near-miss</source>
        <translation>roce</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>impacto</translation>
    </message>
    <message>
        <source>game-over</source>
        <translation>fin de partida</translation>
    </message>
    <message>
        <source>Use the open preset&apos;s court</source>
        <translation>Usar la pista abierta</translation>
    </message>
    <message>
        <source>Bounces, first problem</source>
        <translation>Rebotes, primer problema</translation>
    </message>
    <message>
        <source>Bounces, last problem</source>
        <translation>Rebotes, último problema</translation>
    </message>
    <message>
        <source>On the projector: blank it</source>
        <translation>En el proyector: oscurecerlo</translation>
    </message>
    <message>
        <source>Saved {file}. The script has an error, so it cannot play yet.</source>
        <translation>Se guardó {file}. El script tiene un error y aún no puede jugar.</translation>
    </message>
    <message>
        <source>How the next family is picked. The scripted chooser goes round in order, and learns nothing.</source>
        <translation>Cómo se elige la familia siguiente. El selector fijo las recorre en orden y no aprende nada.</translation>
    </message>
    <message>
        <source>“{sourceText}” is not a Lua keyword. Did you mean “{lua}”?</source>
        <translation>«{sourceText}» no es una palabra clave de Lua. ¿Querías decir «{lua}»?</translation>
    </message>
    <message>
        <source>This text is too long to show. Shorten it in the lesson editor.</source>
        <translation>Este texto es demasiado largo para mostrarlo. Acórtalo en el editor de lecciones.</translation>
    </message>
    <message>
        <source>The text or the notes of step {step} exceed the limit of {limit} characters each. Shorten them, and try again.</source>
        <translation>El texto o las notas del paso {step} superan el límite de {limit} caracteres cada uno. Acórtalos y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The last tick, or the tick of a picture (default: a replay&apos;s end, or 600)</source>
        <translation>El último tic, o el tic de una imagen (por defecto: el final de una repetición, o 600)</translation>
    </message>
    <message>
        <source>Show the whole working beside the court</source>
        <translation>Muestra el cálculo completo junto a la pista</translation>
    </message>
    <message>
        <source>--step uses the tick range and the key presses of the lesson step</source>
        <translation>--step usa el intervalo de tics y las teclas del paso de la lección</translation>
    </message>
    <message>
        <source>this preset has no lesson</source>
        <translation>este escenario no tiene lección</translation>
    </message>
    <message>
        <source>--step {step} overrides the same setting</source>
        <translation>--step {step} sustituye el valor del mismo ajuste</translation>
    </message>
    <message>
        <source>--shot sets the tick range</source>
        <translation>--shot fija el intervalo de tics</translation>
    </message>
    <message>
        <source>--from {from} conflicts with --to {to}: a still image shows one tick, so give only one of these options</source>
        <translation>--from {from} contradice a --to {to}: una imagen fija muestra un solo tic, así que indica solo una de estas opciones</translation>
    </message>
    <message>
        <source>the format {format} is a still image</source>
        <translation>el formato {format} es una imagen fija</translation>
    </message>
    <message>
        <source>the tick range contains only tick {tick}</source>
        <translation>el intervalo de tics solo contiene el tic {tick}</translation>
    </message>
    <message>
        <source>found {seconds}, but the format {format} needs a multiple of {unit} seconds</source>
        <translation>pone {seconds}, pero el formato {format} necesita un múltiplo de {unit} segundos</translation>
    </message>
    <message>
        <source>this step shows a chart and no court</source>
        <translation>este paso muestra una gráfica, sin pista</translation>
    </message>
    <message>
        <source>this game has no overlay {name}</source>
        <translation>este juego no tiene la capa {name}</translation>
    </message>
    <message>
        <source>--code replaces the Working panel</source>
        <translation>--code sustituye al panel Cálculo</translation>
    </message>
    <message>
        <source>no side runs a script</source>
        <translation>ningún lado ejecuta un script</translation>
    </message>
    <message>
        <source>this step shows the whole working already</source>
        <translation>este paso ya muestra el cálculo completo</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>{command} has no option {option}; did you mean --{suggestion}?</source>
        <translation>{command} no tiene la opción {option}; ¿querías decir --{suggestion}?</translation>
    </message>
    <message>
        <source>{command} does not accept the argument {argument}; see --help</source>
        <translation>{command} no admite el argumento {argument}; consulta --help</translation>
    </message>
    <message>
        <source>{command} needs {option}; see --help</source>
        <translation>{command} necesita {option}; consulta --help</translation>
    </message>
    <message>
        <source>{option} is given {count} times, but can be given only once</source>
        <translation>{option} aparece {count} veces, pero solo puede indicarse una vez</translation>
    </message>
    <message>
        <source>found {text}, which is not valid UTF-8; if it is a file, rename it</source>
        <translation>pone {text}, que no es UTF-8 válido; si es un archivo, cámbiale el nombre</translation>
    </message>
    <message>
        <source>--{option} takes no value</source>
        <translation>--{option} no lleva valor</translation>
    </message>
    <message>
        <source>{option} needs a value; see --help</source>
        <translation>{option} necesita un valor; consulta --help</translation>
    </message>
    <message>
        <source>the output file {file} is also an input file; give another name</source>
        <translation>el archivo de salida {file} también es un archivo de entrada; indica otro nombre</translation>
    </message>
    <message>
        <source>found {name}, but the name must end in .{suffix}</source>
        <translation>pone {name}, pero el nombre debe terminar en .{suffix}</translation>
    </message>
    <message>
        <source>step {step}</source>
        <translation>paso {step}</translation>
    </message>
    <message>
        <source>every step of the lesson overrides the same setting</source>
        <translation>todos los pasos de la lección sustituyen el valor del mismo ajuste</translation>
    </message>
    <message>
        <source>only slides (.pdf) can have notes</source>
        <translation>solo las diapositivas (.pdf) pueden llevar notas</translation>
    </message>
    <message>
        <source>found {name}, but the name must end in .gif, .png, .svg or .pdf; or give --format, one of: {formats}</source>
        <translation>pone {name}, pero el nombre debe terminar en .gif, .png, .svg o .pdf; o indica --format, uno de: {formats}</translation>
    </message>
    <message>
        <source>PDF export includes the whole lesson and uses the options of each step</source>
        <translation>la exportación a PDF incluye la lección entera y usa las opciones de cada paso</translation>
    </message>
    <message>
        <source>this lesson has no notes</source>
        <translation>esta lección no tiene notas</translation>
    </message>
    <message>
        <source>End the slides with the teacher&apos;s notes</source>
        <translation>Termina las diapositivas con las notas del docente</translation>
    </message>
    <message>
        <source>The key script&apos;s column {column} is not used, since a computer plays that side.</source>
        <translation>La columna {column} del guion de teclas no se usa, porque en ese lado juega el ordenador.</translation>
    </message>
    <message>
        <source>a replay uses its recorded settings and input; &quot;ponglab show&quot; prints its settings as a preset</source>
        <translation>una repetición usa los ajustes y las entradas que se grabaron; &quot;ponglab show&quot; imprime sus ajustes como escenario</translation>
    </message>
    <message>
        <source>no side has a human player</source>
        <translation>ningún lado tiene un jugador humano</translation>
    </message>
    <message>
        <source>no input in the key script affects the game up to tick {tick}</source>
        <translation>ninguna entrada del guion de teclas afecta al juego hasta el tic {tick}</translation>
    </message>
    <message>
        <source>{option} would have no effect: {reason}</source>
        <translation>{option} no tendría efecto: {reason}</translation>
    </message>
    <message>
        <source>{first} conflicts with {second}: both set {key}</source>
        <translation>{first} contradice a {second}: ambos fijan {key}</translation>
    </message>
    <message>
        <source>--vary overrides {key}</source>
        <translation>--vary sustituye el valor de {key}</translation>
    </message>
    <message>
        <source>the predictor is &quot;script&quot;, so give the script with --{side} FILE.lua</source>
        <translation>el predictor es &quot;script&quot;, así que indica el script con --{side} ARCHIVO.lua</translation>
    </message>
    <message>
        <source>the ball flies toward the other side</source>
        <translation>la bola vuela hacia el otro lado</translation>
    </message>
    <message>
        <source>--method chooses the predictor {predictor}</source>
        <translation>--method elige el predictor {predictor}</translation>
    </message>
    <message>
        <source>could not write to standard output: {reason}</source>
        <translation>no se pudo escribir en la salida estándar: {reason}</translation>
    </message>
    <message>
        <source>only Pong has scripts</source>
        <translation>solo Pong tiene scripts</translation>
    </message>
    <message>
        <source>found the range {text}, but --problems 1 needs one number</source>
        <translation>pone el intervalo {text}, pero --problems 1 necesita un solo número</translation>
    </message>
    <message>
        <source>no step of the lesson sets up a shot</source>
        <translation>ningún paso de la lección prepara un tiro</translation>
    </message>
    <message>
        <source>invalid replay data at byte {offset}: {field} is {value}, expected {low} to {high}</source>
        <translation>datos de repetición no válidos en el byte {offset}: {field} vale {value}, y se esperaba de {low} a {high}</translation>
    </message>
    <message>
        <source>invalid replay data at byte {offset}: the file ends inside {field}, which has {size} bytes</source>
        <translation>datos de repetición no válidos en el byte {offset}: el archivo termina dentro de {field}, que ocupa {size} bytes</translation>
    </message>
    <message>
        <source>the caption has {count} characters, but the limit is {limit}</source>
        <translation>el rótulo tiene {count} caracteres, pero el límite es {limit}</translation>
    </message>
    <message>
        <source>PNG encoding failed for a {width}×{height} image</source>
        <translation>falló la codificación PNG de una imagen de {width}×{height}</translation>
    </message>
    <message>
        <source>this row is longer than {limit} bytes, or a quote in it is never closed</source>
        <translation>esta fila ocupa más de {limit} bytes, o tiene unas comillas que nunca se cierran</translation>
    </message>
    <message>
        <source>the quote that opens here is never closed</source>
        <translation>las comillas que se abren aquí nunca se cierran</translation>
    </message>
    <message>
        <source>found {size} bytes, but the limit is {limit} MB</source>
        <translation>ocupa {size} bytes, pero el límite es de {limit} MB</translation>
    </message>
    <message>
        <source>the file&apos;s group ID, {group}, cannot be preserved: {reason}</source>
        <translation>no se puede conservar el ID de grupo del archivo, {group}: {reason}</translation>
    </message>
    <message>
        <source>the suffix .{found} contradicts the format {format}; give a name that ends in .{format}</source>
        <translation>la extensión .{found} contradice el formato {format}; indica un nombre que termine en .{format}</translation>
    </message>
    <message>
        <source>found {text}, which may be a remark or may mark the row as a comment; put a remark in quotation marks, or delete the row</source>
        <translation>pone {text}, que puede ser una observación o marcar la fila como comentario; pon la observación entre comillas, o borra la fila</translation>
    </message>
    <message>
        <source>found {count} columns, but the limit is {limit}</source>
        <translation>hay {count} columnas, pero el límite es {limit}</translation>
    </message>
    <message>
        <source>this row has more cells than the header row: found {count}, expected {expected}</source>
        <translation>esta fila tiene más celdas que la de encabezado: hay {count}, y se esperaban {expected}</translation>
    </message>
    <message>
        <source>this link&apos;s preset has {size} kB, but the limit is {limit} kB; share the preset as a file</source>
        <translation>el escenario de este enlace ocupa {size} kB, pero el límite es de {limit} kB; comparte el escenario como archivo</translation>
    </message>
    <message>
        <source>this link has {count} characters, but the limit is {limit}</source>
        <translation>este enlace tiene {count} caracteres, pero el límite es {limit}</translation>
    </message>
    <message>
        <source>The link would have {count} characters, but the limit is {limit}. Save the preset, and share the file.</source>
        <translation>El enlace tendría {count} caracteres, pero el límite es {limit}. Guarda el escenario y comparte el archivo.</translation>
    </message>
    <message>
        <source>vary: found {count} settings, but an experiment varies one or two</source>
        <translation>vary: hay {count} ajustes, pero un experimento varía uno o dos</translation>
    </message>
    <message>
        <source>this preset was saved by a newer Pong Lab: found format {found}, expected at most {supported}; update to open it</source>
        <translation>este escenario se guardó con un Pong Lab más reciente: su formato es el {found}, y se esperaba como mucho el {supported}; actualiza para abrirlo</translation>
    </message>
    <message>
        <source>found {count} steps, but a lesson can have at most {limit}</source>
        <translation>hay {count} pasos, pero una lección puede tener como mucho {limit}</translation>
    </message>
    <message>
        <source>found {count} characters, but the limit is {limit}</source>
        <translation>hay {count} caracteres, pero el límite es {limit}</translation>
    </message>
    <message>
        <source>replay settings at tick {tick}</source>
        <translation>ajustes de la repetición en el tic {tick}</translation>
    </message>
    <message>
        <source>this replay was saved by a newer Pong Lab: found format {found}, expected at most {supported}; update to open it</source>
        <translation>esta repetición se guardó con un Pong Lab más reciente: su formato es el {found}, y se esperaba como mucho el {supported}; actualiza para abrirla</translation>
    </message>
    <message>
        <source>invalid replay data at byte {offset}: the recordings end here, expected them to end at byte {expected}</source>
        <translation>datos de repetición no válidos en el byte {offset}: las grabaciones terminan aquí, y debían terminar en el byte {expected}</translation>
    </message>
    <message>
        <source>this replay would have {size} bytes, but the limit is {limit} MB</source>
        <translation>esta repetición ocuparía {size} bytes, pero el límite es de {limit} MB</translation>
    </message>
    <message>
        <source>found {size} bytes, but a script can have at most {limit} kB</source>
        <translation>ocupa {size} bytes, pero un script puede tener como mucho {limit} kB</translation>
    </message>
    <message>
        <source>this key or table is already defined; keep one definition</source>
        <translation>esta clave o tabla ya está definida; deja una sola definición</translation>
    </message>
    <message>
        <source>found an unknown escape sequence; write a backslash in a string as \\</source>
        <translation>hay una secuencia de escape desconocida; en un texto, escribe la barra invertida como \\</translation>
    </message>
    <message>
        <source>found a control character; delete it</source>
        <translation>hay un carácter de control; bórralo</translation>
    </message>
    <message>
        <source>the file ends inside a value; a closing quote or bracket, or the value itself, is missing</source>
        <translation>el archivo termina dentro de un valor; faltan unas comillas o un corchete de cierre, o el propio valor</translation>
    </message>
    <message>
        <source>the brackets are nested too deeply</source>
        <translation>hay demasiados corchetes anidados</translation>
    </message>
    <message>
        <source>a number cannot have a leading 0; remove the 0, or put the value in quotation marks if it is a string</source>
        <translation>un número no puede llevar un 0 inicial; quita el 0, o pon el valor entre comillas si es un texto</translation>
    </message>
    <message>
        <source>found {text} in a list, but expected a value, a comma between values, or ]</source>
        <translation>pone {text} en una lista, pero se esperaba un valor, una coma entre valores o ]</translation>
    </message>
    <message>
        <source>found {text} in an inline table, but expected key = value, a comma between those, or }</source>
        <translation>pone {text} en una tabla en línea, pero se esperaba clave = valor, una coma entre ellos o }</translation>
    </message>
    <message>
        <source>found {text}, but expected a name, as in right.bias = 0.1 or [right]</source>
        <translation>pone {text}, pero se esperaba un nombre, como en right.bias = 0.1 o [right]</translation>
    </message>
    <message>
        <source>found {text}, but expected a table header, such as [right] or [[lesson]]</source>
        <translation>pone {text}, pero se esperaba un encabezado de tabla, como [right] o [[lesson]]</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>el final de la línea</translation>
    </message>
    <message>
        <source>found {text}, which is not valid here. A setting looks like bias = 0.1 or predictor = &quot;fold&quot;.</source>
        <translation>pone {text}, que no es válido aquí. Un ajuste se escribe como bias = 0.1 o predictor = &quot;fold&quot;.</translation>
    </message>
    <message>
        <source>found a table, but the value must be a number, a string in quotation marks, or a list of those</source>
        <translation>hay una tabla, pero el valor debe ser un número, un texto entre comillas o una lista de ellos</translation>
    </message>
    <message>
        <source>found {text}, but it must be a table of keys and values</source>
        <translation>pone {text}, pero debe ser una tabla de claves y valores</translation>
    </message>
    <message>
        <source>a tournament needs from 2 to {limit} .lua files, but the number found is {count}</source>
        <translation>un torneo necesita de 2 a {limit} archivos .lua, pero el número encontrado es {count}</translation>
    </message>
    <message>
        <source>{target} lies between two whole numbers: the right side wins {belowPercent} with {key} = {below}, and {abovePercent} with {key} = {above}.</source>
        <translation>El {target} queda entre dos números enteros: la derecha gana el {belowPercent} con {key} = {below}, y el {abovePercent} con {key} = {above}.</translation>
    </message>
    <message>
        <source>{target} lies between {key} = {below} ({belowPercent}) and {above} ({abovePercent}), but with the best value, {value}, the right side wins {percent} ({low} to {high}) of {matches} matches on fresh seeds.</source>
        <translation>El {target} queda entre {key} = {below} ({belowPercent}) y {above} ({abovePercent}), pero con el mejor valor, {value}, la derecha gana el {percent} (de {low} a {high}) de {matches} partidas con semillas nuevas.</translation>
    </message>
    <message>
        <source>the file is corrupt, or another program has locked it</source>
        <translation>el archivo está dañado, u otro programa lo ha bloqueado</translation>
    </message>
    <message>
        <source>Preferences and passed challenges cannot be stored in {file}: {reason}</source>
        <translation>Las preferencias y los retos superados no se pueden guardar en {file}: {reason}</translation>
    </message>
    <message>
        <source>found {text}, which can be read in two ways; write {grouped} or {decimal}</source>
        <translation>pone {text}, que se puede leer de dos formas; escribe {grouped} o {decimal}</translation>
    </message>
    <message>
        <source>found {text}, whose commas may be decimal marks; put semicolons between the values</source>
        <translation>pone {text}, cuyas comas pueden ser decimales; separa los valores con punto y coma</translation>
    </message>
    <message>
        <source>{file} is not UTF-8, so some characters show as �, from line {line} on. Save asks for a new name, and does not modify this file.</source>
        <translation>{file} no está en UTF-8, así que algunos caracteres se ven como �, desde la línea {line}. Guardar pide un nombre nuevo y no modifica este archivo.</translation>
    </message>
    <message>
        <source>{count} files were dropped, but the lab opens one at a time.</source>
        <translation>Se soltaron {count} archivos, pero el laboratorio los abre de uno en uno.</translation>
    </message>
    <message>
        <source>Unsaved work could not be read from {file}.</source>
        <translation>No se pudo leer el trabajo sin guardar de {file}.</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>línea {line}</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>línea {line}, columna {column}</translation>
    </message>
    <message>
        <source>{file}, line {line}, column {column}</source>
        <translation>{file}, línea {line}, columna {column}</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>internal error, which is a bug in Pong Lab and not in your input: {detail}</source>
        <translation>error interno, que es un fallo de Pong Lab y no de tus datos: {detail}</translation>
    </message>
    <message>
        <source>found {text}, which is too close to 0 to be stored; write 0 or a larger number</source>
        <translation>pone {text}, que está demasiado cerca de 0 para guardarse; escribe 0 o un número mayor</translation>
    </message>
    <message>
        <source>replay state hash mismatch at tick {tick}: expected {expected}, got {actual}</source>
        <translation>la huella del estado de la repetición no coincide en el tic {tick}: se esperaba {expected}, y se obtuvo {actual}</translation>
    </message>
    <message>
        <source>found the range {text}, but a choice needs a list, such as {first},{second}</source>
        <translation>pone el intervalo {text}, pero una elección necesita una lista, como {first},{second}</translation>
    </message>
    <message>
        <source>found {text}, but a range must be FROM:TO:STEP, such as 0:0.3:0.05</source>
        <translation>pone {text}, pero un intervalo debe ser DESDE:HASTA:PASO, como 0:0.3:0.05</translation>
    </message>
    <message>
        <source>found {count} values, but the limit is {limit}; use a larger step</source>
        <translation>hay {count} valores, pero el límite es {limit}; usa un paso mayor</translation>
    </message>
    <message>
        <source>{side}.predictor is &quot;script&quot;, but that side has no script; give one with --{side} FILE.lua, or in the Code panel</source>
        <translation>{side}.predictor es &quot;script&quot;, pero ese lado no tiene script; indica uno con --{side} ARCHIVO.lua, o en el panel Código</translation>
    </message>
    <message>
        <source>with {key} there are {count} combinations, but the limit is {limit}</source>
        <translation>con {key} hay {count} combinaciones, pero el límite es {limit}</translation>
    </message>
    <message>
        <source>{matches} matches × {count} combinations exceeds the limit of {limit} matches</source>
        <translation>{matches} partidas × {count} combinaciones supera el límite de {limit} partidas</translation>
    </message>
    <message>
        <source>found {text}, but the range must be FROM:TO, such as 0:0.3</source>
        <translation>pone {text}, pero el intervalo debe ser DESDE:HASTA, como 0:0.3</translation>
    </message>
    <message>
        <source>found {text}, but the range must run from a smaller number to a larger one</source>
        <translation>pone {text}, pero el intervalo debe ir de un número menor a uno mayor</translation>
    </message>
    <message>
        <source>found {count} sliders, but a step can have at most {limit}</source>
        <translation>hay {count} mandos, pero un paso puede tener como mucho {limit}</translation>
    </message>
    <message>
        <source>found {size} bytes, but the limit is {limit}</source>
        <translation>ocupa {size} bytes, pero el límite es {limit}</translation>
    </message>
    <message>
        <source>the left script</source>
        <translation>el script de la izquierda</translation>
    </message>
    <message>
        <source>the right script</source>
        <translation>el script de la derecha</translation>
    </message>
    <message>
        <source>pairs needs a table: {message}</source>
        <translation>pairs necesita una tabla: {message}</translation>
    </message>
    <message>
        <source>{message}: the index is {index}, and the list&apos;s length is {length}.</source>
        <translation>{message}: el índice es {index}, y la longitud de la lista es {length}.</translation>
    </message>
    <message>
        <source>Save slides (PDF)…</source>
        <translation>Guardar las diapositivas (PDF)…</translation>
    </message>
    <message>
        <source>This lesson has notes for the teacher, which may give the answers away. Leave them out of anything for students.</source>
        <translation>Esta lección tiene notas para el docente, que pueden revelar las respuestas. No las incluyas en nada que sea para el alumnado.</translation>
    </message>
    <message>
        <source>Include the teacher&apos;s notes</source>
        <translation>Incluir las notas del docente</translation>
    </message>
    <message>
        <source>Discarding them also deletes the match that was played.</source>
        <translation>Al descartarlos también se borra la partida jugada.</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>the page margins leave an area of {width} × {height} mm; expected a positive size</source>
        <translation>los márgenes de la página dejan un área de {width} × {height} mm; se esperaba un tamaño positivo</translation>
    </message>
    <message>
        <source>the ball with velocity ({vx}, {vy}) bounces {found} times, too many for a landing that is accurate to two decimals; expected at most about {limit}</source>
        <translation>la bola con velocidad ({vx}, {vy}) rebota {found} veces, demasiadas para calcular la llegada con dos decimales; se esperaban como máximo unas {limit}</translation>
    </message>
    <message>
        <source>the page range is {range}; expected pages from 1 to {count}</source>
        <translation>el intervalo de páginas es {range}; se esperaban páginas de 1 a {count}</translation>
    </message>
    <message>
        <source>the page range and the page set select none of the {count} pages; expected at least one</source>
        <translation>el intervalo y el conjunto de páginas no seleccionan ninguna de las {count} páginas; se esperaba al menos una</translation>
    </message>
    <message>
        <source>None: the computer&apos;s rounding error puts that just outside the court.</source>
        <translation>Ninguna: el error de redondeo del ordenador la deja justo fuera de la pista.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>so {used}, after the computer&apos;s rounding error</source>
        <translation>es decir, {used}, por el error de redondeo del ordenador</translation>
    </message>
    <message>
        <source>found {text}, whose number is malformed or too large to be stored</source>
        <translation>pone {text}, cuyo número está mal escrito o es demasiado grande para guardarse</translation>
    </message>
    <message>
        <source>there is no such file or directory</source>
        <translation>no existe ese archivo ni ese directorio</translation>
    </message>
    <message>
        <source>the file&apos;s path is not valid UTF-8; rename the file or its directory</source>
        <translation>la ruta del archivo no es UTF-8 válido; cambia el nombre del archivo o de su directorio</translation>
    </message>
    <message>
        <source>a tournament needs from 2 to {limit} .lua files, but the number found is {count}; these are not .lua files: {names}</source>
        <translation>un torneo necesita de 2 a {limit} archivos .lua, pero el número encontrado es {count}; estos no son archivos .lua: {names}</translation>
    </message>
    <message>
        <source>math.random needs integer arguments: {message}. For a real number, use random(low, high).</source>
        <translation>math.random necesita argumentos enteros: {message}. Para un número real, usa random(a, b).</translation>
    </message>
    <message>
        <source>a step can have only one of {first} and {second}</source>
        <translation>un paso solo puede tener una de las claves {first} y {second}</translation>
    </message>
    <message>
        <source>Answers in “{title}”, {time}</source>
        <translation>Respuestas en «{title}», {time}</translation>
    </message>
    <message>
        <source>Clear this step&apos;s answers</source>
        <translation>Borrar las respuestas de este paso</translation>
    </message>
    <message>
        <source>The Nth rally, from its serve to its miss</source>
        <translation>El peloteo número N, desde su saque hasta su fallo</translation>
    </message>
    <message>
        <source>Of a comparison: side-by-side or overlay (default: side-by-side)</source>
        <translation>De una comparación: side-by-side u overlay (por defecto: side-by-side)</translation>
    </message>
    <message>
        <source>Show a chart beside the court, such as prediction</source>
        <translation>Muestra una gráfica junto a la pista, como prediction</translation>
    </message>
    <message>
        <source>--step uses the variant of the lesson step</source>
        <translation>--step usa la variante del paso de la lección</translation>
    </message>
    <message>
        <source>--rally sets the tick range</source>
        <translation>--rally fija el intervalo de tics</translation>
    </message>
    <message>
        <source>found {number}, but the replay&apos;s rally count is {count}</source>
        <translation>se encontró {number}, pero el número de peloteos de la repetición es {count}</translation>
    </message>
    <message>
        <source>found {number}, but the count of finished rallies after an hour is {count}</source>
        <translation>se encontró {number}, pero el número de peloteos terminados tras una hora es {count}</translation>
    </message>
    <message>
        <source>there is no comparison; give --variant</source>
        <translation>no hay ninguna comparación; indica --variant</translation>
    </message>
    <message>
        <source>only Pong has an overlay layout</source>
        <translation>solo Pong admite la disposición overlay</translation>
    </message>
    <message>
        <source>Replay each shot against a variant of the opponent, and print a CSV row for each</source>
        <translation>Repite cada tiro contra una variante del rival y escribe una fila CSV por cada uno</translation>
    </message>
    <message>
        <source>only --summary plays matches</source>
        <translation>solo --summary juega partidos</translation>
    </message>
    <message>
        <source>only Pong has shots to replay</source>
        <translation>solo Pong tiene tiros que repetir</translation>
    </message>
    <message>
        <source>only Pong has shots to replay; give --summary to compare two directors</source>
        <translation>solo Pong tiene tiros que repetir; indica --summary para comparar dos directores</translation>
    </message>
    <message>
        <source>--variant is required, such as --variant right.predictor=fold</source>
        <translation>hace falta --variant, por ejemplo --variant right.predictor=fold</translation>
    </message>
    <message>
        <source>Print the misses and the difference in win rate instead</source>
        <translation>Escribe en su lugar los fallos y la diferencia de victorias</translation>
    </message>
    <message>
        <source>The paired seeds of --summary (default: 400)</source>
        <translation>Las semillas emparejadas de --summary (por defecto: 400)</translation>
    </message>
    <message>
        <source>A setting in which the variant differs (default: a replay&apos;s comparison)</source>
        <translation>Un ajuste en el que difiere la variante (por defecto: la comparación de una repetición)</translation>
    </message>
    <message>
        <source>a setting is given twice</source>
        <translation>un ajuste aparece dos veces</translation>
    </message>
    <message>
        <source>the game already has that value, or does not use that setting</source>
        <translation>el juego ya tiene ese valor o no usa ese ajuste</translation>
    </message>
    <message>
        <source>replay comparison</source>
        <translation>comparación de la repetición</translation>
    </message>
    <message>
        <source>original</source>
        <translation>original</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>variante</translation>
    </message>
    <message>
        <source>score {left}–{right}</source>
        <translation>marcador {left}–{right}</translation>
    </message>
    <message>
        <source>No shot has reached this paddle yet.</source>
        <translation>Todavía no ha llegado ningún tiro a esta pala.</translation>
    </message>
    <message numerus="yes">
        <source>{baseline} missed {baselineMisses} of {count} shot; {variant} missed {variantMisses}.</source>
        <extracomment>For several: {baseline} missed {baselineMisses} of these {count} shots; {variant} missed {variantMisses}.</extracomment>
        <translation>
            <numerusform>{baseline} falló {baselineMisses} de {count} tiro; {variant} falló {variantMisses}.</numerusform>
            <numerusform>{baseline} falló {baselineMisses} de estos {count} tiros; {variant} falló {variantMisses}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{baseline} missed {baselineMisses} of {count} shot, {variant} {variantMisses}.</source>
        <extracomment>For several: {baseline} missed {baselineMisses} of these {count} shots, {variant} {variantMisses}.</extracomment>
        <translation>
            <numerusform>{baseline} falló {baselineMisses} de {count} tiro, y {variant}, {variantMisses}.</numerusform>
            <numerusform>{baseline} falló {baselineMisses} de estos {count} tiros, y {variant}, {variantMisses}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{metric} goes from {baseline}% to {variant}%: {difference} points ({low} to {high}), on {count} paired seeds.</source>
        <translation>{metric}: pasa del {baseline} % al {variant} %, {difference} puntos (de {low} a {high}), con {count} semillas emparejadas.</translation>
    </message>
    <message>
        <source>{metric} goes from {baseline} to {variant}: {difference} ({low} to {high}), on {count} paired seeds.</source>
        <translation>{metric}: pasa de {baseline} a {variant}, {difference} (de {low} a {high}), con {count} semillas emparejadas.</translation>
    </message>
    <message>
        <source>true path</source>
        <translation>camino real</translation>
    </message>
    <message>
        <source>reach {distance}</source>
        <translation>alcance {distance}</translation>
    </message>
    <message>
        <source>{name}: aim {y}</source>
        <translation>{name}: objetivo {y}</translation>
    </message>
    <message>
        <source>{name}: missed</source>
        <translation>{name}: falló</translation>
    </message>
    <message>
        <source>Every predictor&apos;s line and answer, and its distance from the landing</source>
        <translation>La línea y la respuesta de cada predictor, y su distancia a la llegada</translation>
    </message>
    <message>
        <source>arrow: {count} ticks</source>
        <translation>flecha: {count} tics</translation>
    </message>
    <message>
        <source>{left}–{right}, left missed: {cause}</source>
        <translation>{left}–{right}, falló la izquierda: {cause}</translation>
    </message>
    <message>
        <source>{left}–{right}, right missed: {cause}</source>
        <translation>{left}–{right}, falló la derecha: {cause}</translation>
    </message>
    <message>
        <source>It started at {start}, and had reached only {paddle} when the ball came to {landing}.</source>
        <translation>Salió de {start} y solo había llegado a {paddle} cuando la pelota llegó a {landing}.</translation>
    </message>
    <message numerus="yes">
        <source>It reacts after {count} tick. It had {required} to go, and then time for {possible}.</source>
        <extracomment>For several: It reacts after {count} ticks. It had {required} to go, and then time for {possible}.</extracomment>
        <translation>
            <numerusform>Reacciona tras {count} tic. Tenía que recorrer {required} y ya solo le daba tiempo a {possible}.</numerusform>
            <numerusform>Reacciona tras {count} tics. Tenía que recorrer {required} y ya solo le daba tiempo a {possible}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For {count} tick it had no right answer. That left time for {possible}.</source>
        <extracomment>For several: For {count} ticks it had no right answer. That left time for {possible}.</extracomment>
        <translation>
            <numerusform>Durante {count} tic no tuvo la respuesta correcta. Le quedó tiempo para {possible}.</numerusform>
            <numerusform>Durante {count} tics no tuvo la respuesta correcta. Le quedó tiempo para {possible}.</numerusform>
        </translation>
    </message>
    <message>
        <source>With its last error of {error}, it aimed at {aim}.</source>
        <translation>Con su último error de {error}, apuntó a {aim}.</translation>
    </message>
    <message>
        <source>It did not move, with {required} to go.</source>
        <translation>No se movió, y tenía que recorrer {required}.</translation>
    </message>
    <message numerus="yes">
        <source>It first moved after {count} tick. It had {required} to go, and then time for {possible}.</source>
        <extracomment>For several: It first moved after {count} ticks. It had {required} to go, and then time for {possible}.</extracomment>
        <translation>
            <numerusform>Empezó a moverse tras {count} tic. Tenía que recorrer {required} y ya solo le daba tiempo a {possible}.</numerusform>
            <numerusform>Empezó a moverse tras {count} tics. Tenía que recorrer {required} y ya solo le daba tiempo a {possible}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It moved {away} in the wrong direction, and {toward} in the right one.</source>
        <translation>Se movió {away} en el sentido equivocado y {toward} en el correcto.</translation>
    </message>
    <message>
        <source>It started at {start}, passed the landing at {landing}, and ended at {paddle}.</source>
        <translation>Salió de {start}, pasó por la llegada en {landing} y acabó en {paddle}.</translation>
    </message>
    <message>
        <source>It had {required} to go, and time for {possible}, but went only {progress}.</source>
        <translation>Tenía que recorrer {required} y le daba tiempo a {possible}, pero solo avanzó {progress}.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>ball − paddle</source>
        <translation>pelota − pala</translation>
    </message>
    <message>
        <source>paddle − ball</source>
        <translation>pala − pelota</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>paddle + ball</source>
        <translation>pala + pelota</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Falló por</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Pala</translation>
    </message>
    <message>
        <source>Rounding trap</source>
        <translation>Trampa del redondeo</translation>
    </message>
    <message>
        <source>Folding {y} anyway happens to give {y} again. Many heights do not.</source>
        <translation>Si aun así se pliega {y}, da {y} por casualidad. Con muchas alturas no ocurre.</translation>
    </message>
    <message>
        <source>Folding {y} anyway, a computer gets {folded}.</source>
        <translation>Si aun así se pliega {y}, un ordenador obtiene {folded}.</translation>
    </message>
    <message>
        <source>bias × height</source>
        <translation>sesgo × altura</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>steepness</source>
        <translation>inclinación</translation>
    </message>
    <message>
        <source>vertical speed</source>
        <translation>velocidad vertical</translation>
    </message>
    <message>
        <source>top speed</source>
        <translation>velocidad máxima</translation>
    </message>
    <message>
        <source>Tick {tick}: {name} missed</source>
        <translation>Tic {tick}: falló {name}</translation>
    </message>
    <message>
        <source>None of these settings alone changes the result.</source>
        <translation>Ninguno de estos ajustes cambia el resultado por sí solo.</translation>
    </message>
    <message>
        <source>It becomes a return with</source>
        <translation>La devuelve con</translation>
    </message>
    <message>
        <source>It becomes a miss with</source>
        <translation>La falla con</translation>
    </message>
    <message>
        <source>Compares a variant</source>
        <translation>Compara una variante</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>a variant cannot change {key}, because it shares the seed, the court and the view with the original</source>
        <translation>una variante no puede cambiar {key}, porque comparte la semilla, la pista y la vista con el original</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>The working can use BrowPong&apos;s symbols, or show the rounding error of folding a level ball.</source>
        <translation>El cálculo puede usar los símbolos de BrowPong, o mostrar el error de redondeo al plegar una pelota horizontal.</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>normales</translation>
    </message>
    <message>
        <source>browpong</source>
        <translation>browpong</translation>
    </message>
    <message>
        <source>rounding-trap</source>
        <translation>trampa-del-redondeo</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>fuera de alcance</translation>
    </message>
    <message>
        <source>no movement</source>
        <translation>sin movimiento</translation>
    </message>
    <message>
        <source>late start</source>
        <translation>salida tardía</translation>
    </message>
    <message>
        <source>wrong direction</source>
        <translation>sentido equivocado</translation>
    </message>
    <message>
        <source>overshoot</source>
        <translation>se pasó</translation>
    </message>
    <message>
        <source>stopped short</source>
        <translation>se quedó corta</translation>
    </message>
    <message>
        <source>Shot by shot</source>
        <translation>Tiro a tiro</translation>
    </message>
    <message>
        <source>Give the variant each shot that the original got. Otherwise it plays its own match.</source>
        <translation>La variante recibe cada tiro que recibió el original. Si no, juega su propio partido.</translation>
    </message>
    <message>
        <source>On one court</source>
        <translation>En una pista</translation>
    </message>
    <message>
        <source>The shots on which they differ</source>
        <translation>Los tiros en los que difieren</translation>
    </message>
    <message>
        <source>Shots that differ: {count}</source>
        <translation>Tiros distintos: {count}</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Dejar</translation>
    </message>
    <message>
        <source>Play on with the variant&apos;s settings. The original stays among the earlier games.</source>
        <translation>Sigue jugando con los ajustes de la variante. El original queda entre las partidas anteriores.</translation>
    </message>
    <message>
        <source>Back to the match</source>
        <translation>Volver al partido</translation>
    </message>
    <message>
        <source>Change a setting. It applies to the variant, and the original stays as it was.</source>
        <translation>Cambia un ajuste. Se aplica a la variante, y el original queda como estaba.</translation>
    </message>
    <message>
        <source>Retry this shot</source>
        <translation>Repetir el tiro</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Variant ({group})</source>
        <translation>Variante ({group})</translation>
    </message>
    <message>
        <source>Opponent ({group})</source>
        <translation>Rival ({group})</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Mostrar la gráfica</translation>
    </message>
    <message>
        <source>Show the comparison</source>
        <translation>Mostrar la comparación</translation>
    </message>
    <message>
        <source>Shift ← →</source>
        <translation>Mayús ← →</translation>
    </message>
    <message>
        <source>Both get the same shot, and the same first error. One draws a new error on every tick. The other keeps one error for each return.</source>
        <translation>Los dos reciben el mismo tiro y el mismo primer error. Uno sortea un error nuevo en cada tic. El otro mantiene un error por devolución.</translation>
    </message>
    <message>
        <source>Two opponents get the same shot. The straight line runs the wrong way and misses. The one that foresees a bounce returns it.</source>
        <translation>Dos rivales reciben el mismo tiro. El de la recta corre hacia donde no es y falla. El que prevé un rebote lo devuelve.</translation>
    </message>
    <message>
        <source>A level ball needs no folding: it is at 20.1, and it lands at exactly 20.1. Fold it anyway, and the computer&apos;s rounding changes the last digits.</source>
        <translation>Una pelota horizontal no hay que plegarla: está en 20.1 y llega justo a 20.1. Si aun así se pliega, el redondeo del ordenador cambia las últimas cifras.</translation>
    </message>
    <message>
        <source>The post warns of this trap. Nothing looks different on the court, but a test for equality fails. So the formula returns y at once when no wall is in the way.</source>
        <translation>El artículo avisa de esta trampa. En la pista no se nota nada, pero una prueba de igualdad falla. Por eso la fórmula devuelve y directamente si no hay pared en medio.</translation>
    </message>
    <message>
        <source>The same camper meets the script, and a director that learns. The script sends each family in turn. The director repeats the one that has earned the most.</source>
        <translation>El mismo piloto quieto se enfrenta al guion y a un director que aprende. El guion envía las familias por turnos. El director repite la que más ha ganado.</translation>
    </message>
    <message>
        <source>Here is one match with the cap, and without it. The capped ball stays at speed 5. The other ball passes through a paddle.</source>
        <translation>Este es un mismo partido con tope y sin él. La pelota con tope se queda a velocidad 5. La otra atraviesa una pala.</translation>
    </message>
    <message>
        <source>this needs more than the {limit} MB of memory that Pong Lab has in a browser; open another preset to free it, or use the installed program</source>
        <translation>esto necesita más de los {limit} MB de memoria que Pong Lab tiene en un navegador; abre otro escenario para liberarla o usa el programa instalado</translation>
    </message>
    <message>
        <source>This browser already has a file named {file}.</source>
        <translation>Este navegador ya tiene un archivo llamado {file}.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar los dos</translation>
    </message>
    <message>
        <source>this browser&apos;s storage is full</source>
        <translation>el almacenamiento de este navegador está lleno</translation>
    </message>
    <message>
        <source>this browser&apos;s storage is unavailable ({error})</source>
        <translation>el almacenamiento de este navegador no está disponible ({error})</translation>
    </message>
    <message>
        <source>{file} is larger than the limit of {limit} MB in a browser. Use the installed program.</source>
        <translation>{file} supera el límite de {limit} MB en un navegador. Usa el programa instalado.</translation>
    </message>
    <message>
        <source>The browser could not read a file: {reason}</source>
        <translation>El navegador no ha podido leer un archivo: {reason}</translation>
    </message>
    <message>
        <source>no printer is installed; save the PDF instead, or add a printer</source>
        <translation>no hay ninguna impresora instalada; guarda el PDF o añade una impresora</translation>
    </message>
    <message>
        <source>Preferences and passed challenges cannot be stored: {reason}</source>
        <translation>Las preferencias y los retos superados no se pueden guardar: {reason}</translation>
    </message>
    <message>
        <source>{file} was downloaded, but not stored: {reason}. Remove files under Presets, and save again</source>
        <translation>{file} se ha descargado, pero no se ha almacenado: {reason}. Quita archivos en Escenarios y vuelve a guardar</translation>
    </message>
    <message>
        <source>{file} is open, but was not stored: {reason}</source>
        <translation>{file} está abierto, pero no se ha almacenado: {reason}</translation>
    </message>
    <message>
        <source>Removed {file}</source>
        <translation>Se ha quitado {file}</translation>
    </message>
    <message>
        <source>{file} was changed in another tab, and has been loaded again.</source>
        <translation>{file} cambió en otra pestaña y se ha vuelto a cargar.</translation>
    </message>
    <message>
        <source>My files</source>
        <translation>Mis archivos</translation>
    </message>
    <message>
        <source>Open in a tab</source>
        <translation>Abrir en una pestaña</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the file?</source>
        <translation>¿Quitar el archivo?</translation>
    </message>
    <message>
        <source>{file} will be deleted from this browser. A copy that you downloaded is not affected.</source>
        <translation>{file} se borrará de este navegador. No afecta a las copias que hayas descargado.</translation>
    </message>
    <message>
        <source>{file} will be removed from this list. The file itself is not deleted.</source>
        <translation>{file} se quitará de esta lista. El archivo no se borra.</translation>
    </message>
    <message>
        <source>Another tab has changed the file of “{title}”, and it now differs from your work here. If you load the file, Undo brings your version back. If you keep yours, saving replaces the file.</source>
        <translation>Otra pestaña ha cambiado el archivo de «{title}», y ya no coincide con tu trabajo. Si cargas el archivo, Deshacer recupera tu versión. Si te quedas con la tuya, al guardar se sustituye el archivo.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>found {text}, expected a point before the decimals</source>
        <translation>se encontró {text}, pero se esperaba un punto antes de los decimales</translation>
    </message>
    <message>
        <source>found {text}, expected at most one decimal separator</source>
        <translation>se encontró {text}, pero se esperaba como mucho un separador decimal</translation>
    </message>
    <message>
        <source>found {text}, which divides by zero</source>
        <translation>se encontró {text}, que divide entre cero</translation>
    </message>
    <message>
        <source>found {text}, expected one number in digits, a fraction or a sum</source>
        <translation>se encontró {text}, pero se esperaba un solo número en cifras, una fracción o una operación</translation>
    </message>
    <message>
        <source>integers or fractions (default: integers)</source>
        <translation>integers o fractions (por defecto: integers)</translation>
    </message>
    <message>
        <source>fold, mirror, wall-by-wall or wall-point (default: the lesson&apos;s)</source>
        <translation>fold, mirror, wall-by-wall o wall-point (por defecto: el de la lección)</translation>
    </message>
    <message>
        <source>fading, full or none (default: fading)</source>
        <translation>fading, full o none (por defecto: fading)</translation>
    </message>
    <message>
        <source>Draw the courts without a grid</source>
        <translation>Dibuja las pistas sin cuadrícula</translation>
    </message>
    <message>
        <source>tick ticks unit units square squares bounce bounces degree degrees second seconds pixel pixels</source>
        <extracomment>Units that may follow an answer, separated by spaces.</extracomment>
        <translation>tic tics unidad unidades cuadro cuadros rebote rebotes grado grados segundo segundos píxel píxeles</translation>
    </message>
    <message>
        <source>found {text}, whose two sides are not equal</source>
        <translation>se encontró {text}, cuyos dos lados no son iguales</translation>
    </message>
    <message>
        <source>found {text}, expected a number between minus and plus one million</source>
        <translation>se encontró {text}, pero se esperaba un número entre menos y más un millón</translation>
    </message>
    <message>
        <source>found {text}, expected a letter from A to {last}</source>
        <translation>se encontró {text}, pero se esperaba una letra de la A a la {last}</translation>
    </message>
    <message>
        <source>found {text}, which can be read in two ways; write a colon after the name</source>
        <translation>se encontró {text}, que se puede leer de dos formas; escribe dos puntos tras el nombre</translation>
    </message>
    <message>
        <source>found a name of {count} characters, expected at most {limit}</source>
        <translation>se encontró un nombre de {count} caracteres, pero se esperaban como mucho {limit}</translation>
    </message>
    <message>
        <source>found {count} entries, expected from {min} to {max}</source>
        <translation>se encontraron {count} elementos, pero se esperaban de {min} a {max}</translation>
    </message>
    <message>
        <source>found {count} characters, expected from 1 to {limit}</source>
        <translation>se encontraron {count} caracteres, pero se esperaban de 1 a {limit}</translation>
    </message>
    <message>
        <source>found {text}, expected an answer that is not the correct one</source>
        <translation>se encontró {text}, pero se esperaba una respuesta distinta de la correcta</translation>
    </message>
    <message>
        <source>found {count} texts, expected one for each of the {expected} wrong answers</source>
        <translation>se encontraron {count} textos, pero se esperaba uno por cada una de las {expected} respuestas erróneas</translation>
    </message>
    <message>
        <source>found {count} questions, but a step can have one</source>
        <translation>se encontraron {count} preguntas, pero un paso solo puede tener una</translation>
    </message>
    <message>
        <source>1 − reach ÷ band</source>
        <translation>1 − alcance ÷ margen</translation>
    </message>
    <message>
        <source>1 − reach ÷ band, which ignores walls and speed</source>
        <translation>1 − alcance ÷ margen, sin contar paredes ni velocidad</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {total} is correct</source>
        <extracomment>For several: {count} of {total} are correct</extracomment>
        <translation>
            <numerusform>{count} de {total} acierta</numerusform>
            <numerusform>{count} de {total} aciertan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} answer</source>
        <extracomment>For several: {count} answers</extracomment>
        <translation>
            <numerusform>{count} respuesta</numerusform>
            <numerusform>{count} respuestas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{students} says {value}</source>
        <extracomment>For several: {students} say {value}</extracomment>
        <translation>
            <numerusform>{students} dice {value}</numerusform>
            <numerusform>{students} dicen {value}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} said {value}: {feedback}</source>
        <extracomment>For several: {count} said {value}: {feedback}</extracomment>
        <translation>
            <numerusform>{count} dijo {value}: {feedback}</numerusform>
            <numerusform>{count} dijeron {value}: {feedback}</numerusform>
        </translation>
    </message>
    <message>
        <source>One good answer: {answer}</source>
        <translation>Una buena respuesta: {answer}</translation>
    </message>
    <message>
        <source>The answer is {answer}.</source>
        <translation>La respuesta es {answer}.</translation>
    </message>
    <message>
        <source>Give a hint</source>
        <translation>Dar una ayuda</translation>
    </message>
    <message>
        <source>Hint: {hint}</source>
        <translation>Ayuda: {hint}</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>{guess} folds to {folded}</source>
        <translation>{guess} se pliega en {folded}</translation>
    </message>
    <message>
        <source>{distance} past the wall</source>
        <translation>{distance} tras la pared</translation>
    </message>
    <message>
        <source>With no walls</source>
        <translation>Sin paredes</translation>
    </message>
    <message>
        <source>Mirror {y} in the wall at {wall}. What do you get?</source>
        <translation>Refleja {y} en la pared de {wall}. ¿Qué obtienes?</translation>
    </message>
    <message>
        <source>If r is above {height}, mirror it. Where does it land?</source>
        <translation>Si r pasa de {height}, refléjalo. ¿Dónde llega?</translation>
    </message>
    <message>
        <source>Find t, the ticks to the paddle, and then p, the y where it lands.</source>
        <translation>Halla t, los tics hasta la pala, y luego p, la y donde llega.</translation>
    </message>
    <message>
        <source>Follow it from wall to wall, and count the ticks that are left. It lands at p.</source>
        <translation>Síguela de pared en pared y cuenta los tics que quedan. Llega a p.</translation>
    </message>
    <message>
        <source>Find the x at which it meets the wall, and go on from there. It lands at p.</source>
        <translation>Halla la x en la que toca la pared y sigue desde ahí. Llega a p.</translation>
    </message>
    <message>
        <source>With no walls it would reach u. Mirror that in each wall that it passes, to get p, the y where it lands.</source>
        <translation>Sin paredes llegaría a u. Refleja esa altura en cada pared que cruza para obtener p, la y donde llega.</translation>
    </message>
    <message>
        <source>Mirror the court in the wall, and the path is one straight line. Then fold that line back to p, the y where it lands. “Mod” is the remainder: −1 mod {period} = {remainder}.</source>
        <translation>Refleja la pista en la pared y el camino será una sola recta. Luego pliégala hasta p, la y donde llega. «Mod» es el resto: −1 mod {period} = {remainder}.</translation>
    </message>
    <message>
        <source>Line {number} is wrong.</source>
        <translation>La línea {number} está mal.</translation>
    </message>
    <message>
        <source>Read as {value}</source>
        <translation>Leído: {value}</translation>
    </message>
    <message>
        <source>Name and letter</source>
        <translation>Nombre y letra</translation>
    </message>
    <message>
        <source>Name: sentence</source>
        <translation>Nombre: frase</translation>
    </message>
    <message>
        <source>Name and answer</source>
        <translation>Nombre y respuesta</translation>
    </message>
    <message>
        <source>a question can have at most {limit} answers</source>
        <translation>una pregunta admite como mucho {limit} respuestas</translation>
    </message>
    <message>
        <source>The end of the lesson</source>
        <translation>El final de la lección</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Pendiente</translation>
    </message>
    <message numerus="yes">
        <source>It moves ({vx}, {vy}) on each tick, and lands at ({x}, {y}) after {count} bounce.</source>
        <extracomment>For several: It moves ({vx}, {vy}) on each tick, and lands at ({x}, {y}) after {count} bounces.</extracomment>
        <translation>
            <numerusform>Avanza ({vx}, {vy}) en cada tic y llega a ({x}, {y}) tras {count} rebote.</numerusform>
            <numerusform>Avanza ({vx}, {vy}) en cada tic y llega a ({x}, {y}) tras {count} rebotes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Respuesta errónea</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Asks your question</source>
        <translation>Hace tu pregunta</translation>
    </message>
    <message>
        <source>The height was not mirrored back into the court.</source>
        <translation>La altura no se reflejó de vuelta a la pista.</translation>
    </message>
    <message>
        <source>Is that height between the walls?</source>
        <translation>¿Está esa altura entre las paredes?</translation>
    </message>
    <message>
        <source>The remainder was taken by {height}, but a round trip is {period}.</source>
        <translation>El resto se tomó entre {height}, pero una ida y vuelta es {period}.</translation>
    </message>
    <message>
        <source>After {height}, is the ball going the way it started?</source>
        <translation>Tras {height}, ¿va la bola en el mismo sentido que al empezar?</translation>
    </message>
    <message>
        <source>The remainder was left negative. Add {period} to it.</source>
        <translation>El resto se dejó negativo. Súmale {period}.</translation>
    </message>
    <message>
        <source>Can a remainder be below 0?</source>
        <translation>¿Puede un resto ser menor que 0?</translation>
    </message>
    <message>
        <source>The height was mirrored once too often.</source>
        <translation>La altura se reflejó una vez de más.</translation>
    </message>
    <message>
        <source>When was the height first between the walls?</source>
        <translation>¿Cuándo quedó la altura entre las paredes por primera vez?</translation>
    </message>
    <message>
        <source>The distance was used as the time, but each tick covers {vx}.</source>
        <translation>Se usó la distancia como tiempo, pero en cada tic avanza {vx}.</translation>
    </message>
    <message>
        <source>How far across does the ball move in one tick?</source>
        <translation>¿Cuánto avanza la bola en un tic?</translation>
    </message>
    <message>
        <source>The minus sign of the ball&apos;s move was lost.</source>
        <translation>Se perdió el signo menos del movimiento de la bola.</translation>
    </message>
    <message>
        <source>Does the ball&apos;s y grow or shrink at first?</source>
        <translation>¿La y de la bola crece o decrece al principio?</translation>
    </message>
    <message>
        <source>By mirroring</source>
        <translation>Reflejando</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Show the names to the class</source>
        <translation>Mostrar los nombres a la clase</translation>
    </message>
    <message>
        <source>Remove the last answer</source>
        <translation>Quitar la última respuesta</translation>
    </message>
    <message>
        <source>“Find the mistake” problems</source>
        <translation>Problemas de «busca el error»</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Lines to fill in</source>
        <translation>Líneas para completar</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Throughout</source>
        <translation>En todos</translation>
    </message>
    <message>
        <source>None, and no example</source>
        <translation>Ninguna, y sin ejemplo</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fracciones</translation>
    </message>
    <message>
        <source>Use a numbered grid…</source>
        <translation>Usar una cuadrícula numerada…</translation>
    </message>
    <message>
        <source>A small court with a point ball, for working by hand</source>
        <translation>Una pista pequeña con una bola puntual, para calcular a mano</translation>
    </message>
    <message>
        <source>Numbered grid</source>
        <translation>Cuadrícula numerada</translation>
    </message>
    <message>
        <source>Use this court</source>
        <translation>Usar esta pista</translation>
    </message>
    <message>
        <source>y goes up</source>
        <translation>y crece hacia arriba</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Una opción</translation>
    </message>
    <message>
        <source>A sentence</source>
        <translation>Una frase</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Tu pregunta</translation>
    </message>
    <message>
        <source>The class gives</source>
        <translation>La clase da</translation>
    </message>
    <message>
        <source>One on each line. They get the letters A, B, C…</source>
        <translation>Una por línea. Reciben las letras A, B, C…</translation>
    </message>
    <message>
        <source>A number, a fraction or a percentage</source>
        <translation>Un número, una fracción o un porcentaje</translation>
    </message>
    <message>
        <source>Its letter</source>
        <translation>Su letra</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>Una respuesta modelo</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Shown with the answer</source>
        <translation>Se muestra con la respuesta</translation>
    </message>
    <message>
        <source>Up to three, one on each line. Next gives them in turn.</source>
        <translation>Hasta tres, una por línea. Siguiente las da en orden.</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Errores previstos</translation>
    </message>
    <message>
        <source>If they say</source>
        <translation>Si dicen</translation>
    </message>
    <message>
        <source>If it contains</source>
        <translation>Si contiene</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Hide the prediction and the working until the answer</source>
        <translation>Ocultar la predicción y el cálculo hasta la respuesta</translation>
    </message>
    <message>
        <source>Answer and hints…</source>
        <translation>Respuesta y ayudas…</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Cambiar pantallas</translation>
    </message>
    <message>
        <source>Presenter view</source>
        <translation>Vista del presentador</translation>
    </message>
    <message>
        <source>Next: {action}</source>
        <translation>Siguiente: {action}</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>Respuesta: {answer}</translation>
    </message>
    <message>
        <source>{time}  ·  minute {minutes}</source>
        <translation>{time}  ·  minuto {minutes}</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En negro</translation>
    </message>
    <message>
        <source>The follower moves at most 2 up or down on each tick. Which of these balls can get away from it?</source>
        <translation>El seguidor sube o baja como mucho 2 en cada tic. ¿Cuál de estas bolas se le puede escapar?</translation>
    </message>
    <message>
        <source>Only the up and down part of the ball&apos;s move matters to a follower.</source>
        <translation>A un seguidor solo le importa la parte vertical del movimiento de la bola.</translation>
    </message>
    <message>
        <source>5 across and 1 down</source>
        <translation>Avanza 5 y baja 1</translation>
    </message>
    <message>
        <source>2 across and 2 down</source>
        <translation>Avanza 2 y baja 2</translation>
    </message>
    <message>
        <source>2 across and 4 down</source>
        <translation>Avanza 2 y baja 4</translation>
    </message>
    <message>
        <source>It is fast, but it drops only 1 on each tick.</source>
        <translation>Es rápida, pero solo baja 1 en cada tic.</translation>
    </message>
    <message>
        <source>Only that ball drops faster than the paddle can.</source>
        <translation>Solo esa bola baja más deprisa que la pala.</translation>
    </message>
    <message>
        <source>A serve leaves at a random angle of up to 30°. The random numbers come from one starting number, the seed. With seed 1 the first serve always goes 15.7° upward.</source>
        <translation>Un saque sale con un ángulo al azar de hasta 30°. Los números al azar nacen de un número inicial, la semilla. Con la semilla 1, el primer saque siempre sube 15.7°.</translation>
    </message>
    <message>
        <source>A hit at the paddle&apos;s centre leaves level. A hit at its end, 12 from the centre, leaves at 60°. This ball hits 6 from the centre. At how many degrees does it leave?</source>
        <translation>Un golpe en el centro de la pala sale horizontal. Uno en la punta, a 12 del centro, sale a 60°. Esta bola da a 6 del centro. ¿A cuántos grados sale?</translation>
    </message>
    <message>
        <source>The answer is 30: the angle is proportional to the distance from the centre.</source>
        <translation>La respuesta es 30: el ángulo es proporcional a la distancia al centro.</translation>
    </message>
    <message>
        <source>6 is half of 12.</source>
        <translation>6 es la mitad de 12.</translation>
    </message>
    <message>
        <source>Half the distance gives half the angle.</source>
        <translation>La mitad de la distancia da la mitad del ángulo.</translation>
    </message>
    <message>
        <source>The bias is the largest error divided by the court&apos;s height, 600. Misses begin in earnest once that error passes the paddle&apos;s reach of 37: a bias of about 0.06.</source>
        <translation>El sesgo es el error máximo dividido entre la altura de la pista, 600. Los fallos empiezan de verdad cuando ese error supera el alcance de la pala, 37: un sesgo de 0.06, más o menos.</translation>
    </message>
    <message>
        <source>Both computers aim up to 27 off, and each paddle reaches 37. What does that small error change?</source>
        <translation>Los dos ordenadores se desvían hasta 27, y cada pala alcanza 37. ¿Qué cambia ese pequeño error?</translation>
    </message>
    <message>
        <source>The error is smaller than the reach, so it moves the point of contact and causes no miss.</source>
        <translation>El error es menor que el alcance, así que mueve el punto de contacto y no causa fallos.</translation>
    </message>
    <message>
        <source>They miss more often</source>
        <translation>Fallan más</translation>
    </message>
    <message>
        <source>Their returns leave at an angle</source>
        <translation>Devuelven la bola en ángulo</translation>
    </message>
    <message>
        <source>The ball slows down</source>
        <translation>La bola se frena</translation>
    </message>
    <message>
        <source>An error of 27 is within the reach of 37.</source>
        <translation>Un error de 27 cabe en el alcance de 37.</translation>
    </message>
    <message>
        <source>An off-centre hit sends the ball away at an angle.</source>
        <translation>Un golpe descentrado envía la bola en ángulo.</translation>
    </message>
    <message>
        <source>A new error on every tick is called jitter: an adjust chance of 1. It does not even make the paddle miss. With a wide band, it misses far less than a kept error.</source>
        <translation>Un error nuevo en cada tic se llama temblor: una probabilidad de corregir de 1. Ni siquiera hace fallar a la pala. Con un margen ancho, falla mucho menos que con un error fijo.</translation>
    </message>
    <message>
        <source>The jittery paddle is almost always aiming at the wrong place. In one sentence: why does it hardly ever miss?</source>
        <translation>La pala temblorosa casi siempre apunta a un sitio equivocado. En una frase: ¿por qué casi nunca falla?</translation>
    </message>
    <message>
        <source>Type a name, a colon and the sentence. Look for the idea that errors above and below cancel out.</source>
        <translation>Escribe un nombre, dos puntos y la frase. Busca la idea de que los errores por arriba y por abajo se compensan.</translation>
    </message>
    <message>
        <source>How far can the paddle move before the next error comes?</source>
        <translation>¿Cuánto puede moverse la pala antes del siguiente error?</translation>
    </message>
    <message>
        <source>It is too slow to follow each jump, so the errors above and below cancel out.</source>
        <translation>Es demasiado lenta para seguir cada salto, así que los errores por arriba y por abajo se compensan.</translation>
    </message>
    <message>
        <source>This opponent only extends the ball&apos;s straight line. On which shots is its first prediction exact?</source>
        <translation>Este rival solo prolonga la recta de la bola. ¿En qué tiros es exacta su primera predicción?</translation>
    </message>
    <message>
        <source>A wall is the only thing that the straight line leaves out.</source>
        <translation>La pared es lo único que la recta no tiene en cuenta.</translation>
    </message>
    <message>
        <source>Slow shots</source>
        <translation>En los lentos</translation>
    </message>
    <message>
        <source>Shots with no bounce</source>
        <translation>En los que no rebotan</translation>
    </message>
    <message>
        <source>Shots with one bounce</source>
        <translation>En los de un rebote</translation>
    </message>
    <message>
        <source>With no wall in the way, the ball stays on that line.</source>
        <translation>Si no hay una pared en medio, la bola sigue esa recta.</translation>
    </message>
    <message>
        <source>This paddle moves 10 on each tick. The ball arrives in 30 ticks. At most how far can the paddle move before then?</source>
        <translation>Esta pala se mueve 10 en cada tic. La bola llega en 30 tics. ¿Cuánto puede moverse la pala como mucho hasta entonces?</translation>
    </message>
    <message>
        <source>The answer is 300, which is only half the court&apos;s height. That is why an exact aim can still miss.</source>
        <translation>La respuesta es 300, solo la mitad de la altura de la pista. Por eso puede fallar aunque apunte con exactitud.</translation>
    </message>
    <message>
        <source>Multiply: it moves 10 on each of the 30 ticks.</source>
        <translation>Multiplica: se mueve 10 en cada uno de los 30 tics.</translation>
    </message>
    <message>
        <source>A ball that lands farther away beats even an exact aim.</source>
        <translation>Una bola que llega más lejos gana incluso a una puntería exacta.</translation>
    </message>
    <message>
        <source>Minutes 21 to 24. The answers are 60, 40, 15 and 30. The class has mirrored this shot before, with the same landing.</source>
        <translation>Minutos 21 a 24. Las respuestas son 60, 40, 15 y 30. La clase ya ha reflejado este tiro, con la misma llegada.</translation>
    </message>
    <message>
        <source>Minutes 24 to 26. The answers are 55 and 20. These are the two equations of the post “Pong Extra: Making an Enemy Paddle”. Choose Another shot with 2 bounces to see them fail.</source>
        <translation>Minutos 24 a 26. Las respuestas son 55 y 20. Son las dos ecuaciones del artículo «Pong Extra: Making an Enemy Paddle». Elige Otro tiro con 2 rebotes para verlas fallar.</translation>
    </message>
    <message>
        <source>Minutes 26 to 27. The fold takes the same four lines however many bounces there are. Drag the ball to find a shot on which all five agree.</source>
        <translation>Minutos 26 a 27. El pliegue ocupa las mismas cuatro líneas haya los rebotes que haya. Arrastra la bola hasta hallar un tiro en el que coincidan las cinco.</translation>
    </message>
    <message>
        <source>In pairs, choose your way. This ball is at (10, 40), and moves 2 right and 6 up on each tick. Where does it land, at x = 100?</source>
        <translation>Por parejas, elegid vuestra forma. Esta bola está en (10, 40), y en cada tic avanza 2 y sube 6. ¿Dónde llega, en x = 100?</translation>
    </message>
    <message>
        <source>Minutes 27 to 30. It bounces 6 times: 40 + 6 × 45 = 310, and 310 mod 100 = 10. Pairs who finish early can start the worksheet.</source>
        <translation>Minutos 27 a 30. Rebota 6 veces: 40 + 6 × 45 = 310, y 310 mod 100 = 10. Las parejas que acaben pronto pueden empezar la ficha.</translation>
    </message>
    <message>
        <source>Minutes 30 to 31. This is why a game uses the fold.</source>
        <translation>Minutos 30 a 31. Por eso un juego usa el pliegue.</translation>
    </message>
    <message>
        <source>The fold</source>
        <translation>El pliegue</translation>
    </message>
    <message>
        <source>That needs a line for each bounce.</source>
        <translation>Eso necesita una línea por rebote.</translation>
    </message>
    <message>
        <source>That works for one bounce only.</source>
        <translation>Eso solo sirve para un rebote.</translation>
    </message>
    <message>
        <source>The fold takes four lines for any number of bounces.</source>
        <translation>El pliegue ocupa cuatro líneas con cualquier número de rebotes.</translation>
    </message>
    <message>
        <source>This player is weak, so the director has lowered the difficulty. That widens the opponent&apos;s aim error, and never changes its speed.</source>
        <translation>Este jugador es flojo, así que el director ha bajado la dificultad. Eso agranda el error de puntería del rival y nunca cambia su velocidad.</translation>
    </message>
    <message>
        <source>The director picks the shot: centre, ends or cold spot. Its reward is how far the player had to run for a ball that was still returned.</source>
        <translation>El director elige el golpe: centro, puntas o zona fría. Su recompensa es cuánto corrió el jugador por una bola que aun así devolvió.</translation>
    </message>
    <message>
        <source>The player on the left has just lost a second point in a row. Will the difficulty rise for the next one?</source>
        <translation>El jugador de la izquierda acaba de perder su segundo punto seguido. ¿Subirá la dificultad en el siguiente?</translation>
    </message>
    <message>
        <source>The director&apos;s target is for the player to win half of the points.</source>
        <translation>La meta del director es que el jugador gane la mitad de los puntos.</translation>
    </message>
    <message>
        <source>It will rise</source>
        <translation>Subirá</translation>
    </message>
    <message>
        <source>It will stay</source>
        <translation>Seguirá igual</translation>
    </message>
    <message>
        <source>It will fall</source>
        <translation>Bajará</translation>
    </message>
    <message>
        <source>The player is below the target, so the opponent&apos;s error grows.</source>
        <translation>El jugador está por debajo de la meta, así que el error del rival crece.</translation>
    </message>
    <message>
        <source>Now it aims at the landing plus an error from the orange band. The bias sets how wide that is. It picks one error for each shot and keeps it, like a person who misjudges.</source>
        <translation>Ahora apunta a la llegada más un error del margen naranja. El sesgo fija su anchura. Elige un error para cada tiro y lo mantiene, como una persona que calcula mal.</translation>
    </message>
    <message>
        <source>All its random numbers come from one starting number, the seed. This is tick 200 of seed 1. Try another seed, and then come back: every number will be the same.</source>
        <translation>Todos sus números al azar nacen de un número inicial, la semilla. Este es el tic 200 de la semilla 1. Prueba otra semilla y vuelve: todos los números serán iguales.</translation>
    </message>
    <message>
        <source>This opponent always knows the exact landing. Why does it sometimes miss?</source>
        <translation>Este rival siempre conoce la llegada exacta. ¿Por qué falla a veces?</translation>
    </message>
    <message>
        <source>Its formula is never wrong. The error is added afterwards, so that a person can win.</source>
        <translation>Su fórmula nunca se equivoca. El error se añade después, para que una persona pueda ganar.</translation>
    </message>
    <message>
        <source>Its formula fails after two bounces</source>
        <translation>Su fórmula falla tras dos rebotes</translation>
    </message>
    <message>
        <source>It adds an error on purpose</source>
        <translation>Añade un error a propósito</translation>
    </message>
    <message>
        <source>It cannot see the ball</source>
        <translation>No ve la bola</translation>
    </message>
    <message>
        <source>The bias sets how large that error can be.</source>
        <translation>El sesgo fija lo grande que puede ser ese error.</translation>
    </message>
    <message>
        <source>The script sends arc, aimed, spiral and pincer, and then starts again. Which family will it choose for wave 11?</source>
        <translation>El guion envía arco, dirigida, espiral y pinza, y vuelve a empezar. ¿Qué familia elegirá para la oleada 11?</translation>
    </message>
    <message>
        <source>Eight waves make two full rounds, so wave 11 is the third of a round.</source>
        <translation>Ocho oleadas son dos rondas completas, así que la oleada 11 es la tercera de una ronda.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Aimed</source>
        <translation>Dirigida</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Pinza</translation>
    </message>
    <message>
        <source>Anyone can predict a script, whatever the pilot does.</source>
        <translation>Cualquiera puede predecir un guion, haga lo que haga el piloto.</translation>
    </message>
    <message>
        <source>The director is the program that runs the enemy. Its teal map shows where the pilot likes to be. This pilot sits still and then roams, so the old spot fades. Red marks the column that it avoids.</source>
        <translation>El director es el programa que maneja al enemigo. Su mapa turquesa muestra dónde le gusta estar al piloto. Este se queda quieto y luego vaga, y su viejo sitio se borra. En rojo, la columna que evita.</translation>
    </message>
    <message>
        <source>Each attack is a wave. After one, the director scores the pilot out of 1. A hit costs 1, and a near-miss 0.2. That score makes up 0.3 of the performance, which is a running average.</source>
        <translation>Cada ataque es una oleada. Tras ella, el director puntúa al piloto sobre 1. Un impacto resta 1 y un roce, 0.2. Esa nota es 0.3 del rendimiento, que es una media móvil.</translation>
    </message>
    <message>
        <source>The director has a target for the performance. While the pilot is above it, the difficulty rises. For this pilot, who dodges well, it has risen from 1, and levelled off.</source>
        <translation>El director tiene una meta de rendimiento. Mientras el piloto la supera, sube la dificultad. Con este piloto, que esquiva bien, ha subido desde 1 y se ha estabilizado.</translation>
    </message>
    <message>
        <source>No wave is stored. The director builds each one from the difficulty and the map. This pincer closes on the column that the pilot avoids.</source>
        <translation>No hay oleadas guardadas. El director crea cada una con la dificultad y el mapa. Esta pinza se cierra sobre la columna que el piloto evita.</translation>
    </message>
    <message>
        <source>A kind of wave is a family. Each bar shows a family&apos;s value: how many near-misses it earns for each bullet. Against this pilot, who sits still, its favourite is the aimed volley.</source>
        <translation>Un tipo de oleada es una familia. Cada barra muestra el valor de una familia: cuántos roces logra por bala. Contra este piloto quieto, su favorita es la ráfaga dirigida.</translation>
    </message>
    <message>
        <source>The post calls this chooser a bandit. Mostly it sends the family with the best value, and now and then it explores. The chance of that is ε.</source>
        <translation>El artículo llama bandido a este selector. Casi siempre envía la familia de más valor, y de vez en cuando explora. La probabilidad de eso es ε.</translation>
    </message>
    <message>
        <source>Now you fly. Use the arrows to go to a corner, and hold still. Within 20 seconds your corner is the darkest cell on its map, and it names the place that you like.</source>
        <translation>Ahora vuelas tú. Ve a una esquina con las flechas y quédate quieto. En 20 segundos, tu esquina es la casilla más oscura de su mapa, y nombra el sitio que te gusta.</translation>
    </message>
    <message>
        <source>This pilot sat still for a while, and has just flown off. The next wave is an aimed volley. Which cell will it aim at?</source>
        <translation>Este piloto estuvo quieto un rato y acaba de irse. La próxima oleada es una ráfaga dirigida. ¿A qué casilla apuntará?</translation>
    </message>
    <message>
        <source>The director aims by its map, and never at the ship itself.</source>
        <translation>El director apunta según su mapa, y nunca a la propia nave.</translation>
    </message>
    <message>
        <source>The ship&apos;s cell</source>
        <translation>A la de la nave</translation>
    </message>
    <message>
        <source>The darkest cell</source>
        <translation>A la más oscura</translation>
    </message>
    <message>
        <source>The red column</source>
        <translation>A la columna roja</translation>
    </message>
    <message>
        <source>It aims where the pilot usually is.</source>
        <translation>Apunta adonde suele estar el piloto.</translation>
    </message>
    <message>
        <source>It aims at the pilot&apos;s habit.</source>
        <translation>Apunta a la costumbre del piloto.</translation>
    </message>
    <message>
        <source>The change is 0.05 × (performance − target), so it is small.</source>
        <translation>El cambio es 0.05 × (rendimiento − meta), así que es pequeño.</translation>
    </message>
    <message>
        <source>The performance is above the target.</source>
        <translation>El rendimiento supera la meta.</translation>
    </message>
    <message>
        <source>Look at the four bars. The director usually sends the family with the highest value. Which family will it choose next?</source>
        <translation>Mira las cuatro barras. El director suele enviar la familia de más valor. ¿Qué familia elegirá ahora?</translation>
    </message>
    <message>
        <source>Now and then it explores instead, so this is its most likely choice, and not a certain one.</source>
        <translation>De vez en cuando explora, así que esta es su elección más probable, pero no segura.</translation>
    </message>
    <message>
        <source>That family has earned the most against this pilot.</source>
        <translation>Esa familia es la que más ha ganado contra este piloto.</translation>
    </message>
    <message>
        <source>The ball starts at speed 2, and each return adds 0.25, up to the cap of 5. What is its speed after 20 returns?</source>
        <translation>La bola empieza con velocidad 2, y cada devolución añade 0.25, hasta el tope de 5. ¿Qué velocidad lleva tras 20 devoluciones?</translation>
    </message>
    <message>
        <source>The answer is 5. Many will forget the cap.</source>
        <translation>La respuesta es 5. Muchos olvidarán el tope.</translation>
    </message>
    <message>
        <source>That would be its speed with no cap.</source>
        <translation>Esa sería su velocidad sin tope.</translation>
    </message>
    <message>
        <source>It reached the cap on the 12th return.</source>
        <translation>Alcanzó el tope en la devolución 12.</translation>
    </message>
    <message>
        <source>A family&apos;s value is the mean of all its rewards, so it forgets nothing. This pilot sat still until tick 12,000, and then roamed. The aimed volley still has by far the highest value.</source>
        <translation>El valor de una familia es la media de todas sus recompensas, así que no olvida nada. Este piloto estuvo quieto hasta el tic 12 000 y luego vagó. La ráfaga dirigida aún tiene, con mucho, el mayor valor.</translation>
    </message>
    <message>
        <source>Now each new reward counts for 0.3 of the value, so recent waves count most. After the same change of habit, the aimed volley&apos;s value drops at once.</source>
        <translation>Ahora cada recompensa nueva es 0.3 del valor, así que las oleadas recientes pesan más. Tras el mismo cambio de costumbre, el valor de la ráfaga dirigida cae enseguida.</translation>
    </message>
    <message>
        <source>A chooser is a rule for picking the family. ε-greedy mostly picks the best so far, and UCB1 keeps trying the others. Over about 100 waves, ε-greedy beats UCB1 for every pilot.</source>
        <translation>Un selector es una regla para elegir la familia. ε-greedy casi siempre elige la mejor hasta ahora, y UCB1 sigue probando las demás. En unas 100 oleadas, ε-greedy gana a UCB1 con todos los pilotos.</translation>
    </message>
    <message>
        <source>A fifth family needs no other change. The wall leaves one gap, in the column that the pilot avoids, and the director gives it a bar of its own.</source>
        <translation>Una quinta familia no exige más cambios. El muro deja un hueco, en la columna que el piloto evita, y el director le da su propia barra.</translation>
    </message>
    <message>
        <source>This pilot shoots badly, and accuracy now counts. The performance is 0.43, and the target is 0.55. Will the difficulty rise at the next wave?</source>
        <translation>Este piloto dispara mal, y ahora cuenta la puntería. El rendimiento es 0.43 y la meta, 0.55. ¿Subirá la dificultad en la próxima oleada?</translation>
    </message>
    <message>
        <source>One wave makes up only 0.3 of the performance, so it stays below the target.</source>
        <translation>Una oleada es solo 0.3 del rendimiento, así que este sigue por debajo de la meta.</translation>
    </message>
    <message>
        <source>The performance is below the target.</source>
        <translation>El rendimiento está por debajo de la meta.</translation>
    </message>
    <message>
        <source>The game looks for the ball in a strip that is 8 wide, once on each tick. At which speed could the ball jump over the strip?</source>
        <translation>El juego busca la bola en una franja de 8 de ancho, una vez en cada tic. ¿A qué velocidad podría la bola saltarse la franja?</translation>
    </message>
    <message>
        <source>Any speed above 8 can tunnel, although not every such shot does.</source>
        <translation>Cualquier velocidad mayor que 8 puede atravesar la pala, aunque no todos esos tiros lo hacen.</translation>
    </message>
    <message>
        <source>5 a tick</source>
        <translation>5 por tic</translation>
    </message>
    <message>
        <source>7 a tick</source>
        <translation>7 por tic</translation>
    </message>
    <message>
        <source>13 a tick</source>
        <translation>13 por tic</translation>
    </message>
    <message>
        <source>Only a jump longer than the strip can clear it.</source>
        <translation>Solo un salto más largo que la franja puede saltársela.</translation>
    </message>
    <message>
        <source>Minutes 0 to 2. Type each guess, with a name if you like, or click the court. It lands at 30. An answer of 50 counts one tick for each of the 40 across.</source>
        <translation>Minutos 0 a 2. Escribe cada apuesta, con un nombre si quieres, o haz clic en la pista. Llega a 30. Quien responde 50 cuenta un tic por cada una de las 40 unidades.</translation>
    </message>
    <message>
        <source>Minutes 2 to 4. The answers are 20, 30 and 30. The small x and y below the v name its two parts.</source>
        <translation>Minutos 2 a 4. Las respuestas son 20, 30 y 30. La x y la y pequeñas bajo la v nombran sus dos partes.</translation>
    </message>
    <message>
        <source>This ball meets the wall at y = 50. It keeps moving 1 right on each tick, but 1 up becomes 1 down. It bounces as light does off a mirror.</source>
        <translation>Esta bola toca la pared en y = 50. Sigue avanzando 1 en cada tic, pero pasa de subir 1 a bajar 1. Rebota como la luz en un espejo.</translation>
    </message>
    <message>
        <source>Minutes 4 to 5. Step back and forth over the bounce, and read the coordinates.</source>
        <translation>Minutos 4 a 5. Avanza y retrocede sobre el rebote, y lee las coordenadas.</translation>
    </message>
    <message>
        <source>Minutes 5 to 6. Press F to fold the copy like a sheet of paper, and again to open it.</source>
        <translation>Minutos 5 a 6. Pulsa F para plegar la copia como una hoja de papel, y otra vez para abrirla.</translation>
    </message>
    <message>
        <source>The hollow ball will reach a height of 80. That is 30 above the wall at 50. The real ball will be just as far below that wall. How high will it be?</source>
        <translation>La bola hueca llegará a una altura de 80. Eso es 30 por encima de la pared de 50. La bola real estará igual de lejos, pero por debajo. ¿A qué altura estará?</translation>
    </message>
    <message>
        <source>Minutes 6 to 8. The answer is 20. An answer of 30 is the distance from the wall.</source>
        <translation>Minutos 6 a 8. La respuesta es 20. Quien responde 30 da la distancia a la pared.</translation>
    </message>
    <message>
        <source>Start at the wall, and count 30 down.</source>
        <translation>Empieza en la pared y baja 30.</translation>
    </message>
    <message>
        <source>That is its distance from the wall.</source>
        <translation>Esa es su distancia a la pared.</translation>
    </message>
    <message>
        <source>That is the hollow ball.</source>
        <translation>Esa es la bola hueca.</translation>
    </message>
    <message>
        <source>Now work out a whole shot with one bounce. Find the ticks, then the height with no walls. Then mirror that height in the wall.</source>
        <translation>Ahora calcula un tiro entero con un rebote. Halla los tics y luego la altura sin paredes. Después refleja esa altura en la pared.</translation>
    </message>
    <message>
        <source>Minutes 8 to 10. The answers are 40, 60 and 40.</source>
        <translation>Minutos 8 a 10. Las respuestas son 40, 60 y 40.</translation>
    </message>
    <message>
        <source>Minutes 10 to 12. The answers are 60, 130, −30 and 30. Another shot gives more practice.</source>
        <translation>Minutos 10 a 12. Las respuestas son 60, 130, −30 y 30. Otro tiro da más práctica.</translation>
    </message>
    <message>
        <source>Minutes 12 to 14. The answer is 40. Let somebody check it by mirroring four times.</source>
        <translation>Minutos 12 a 14. La respuesta es 40. Que alguien lo compruebe reflejando cuatro veces.</translation>
    </message>
    <message>
        <source>How many whole round trips fit into 240?</source>
        <translation>¿Cuántas idas y vueltas enteras caben en 240?</translation>
    </message>
    <message>
        <source>Another round trip fits into that.</source>
        <translation>Ahí cabe otra ida y vuelta.</translation>
    </message>
    <message>
        <source>40 is between the walls, so it needs no mirror.</source>
        <translation>40 está entre las paredes, así que no hay que reflejarlo.</translation>
    </message>
    <message>
        <source>Minutes 14 to 16. The answers are 40, 180, 80 and 20. Watch for a remainder by 50: a round trip is twice the court&apos;s height.</source>
        <translation>Minutos 14 a 16. Las respuestas son 40, 180, 80 y 20. Ojo con el resto entre 50: una ida y vuelta es el doble de la altura de la pista.</translation>
    </message>
    <message>
        <source>Minutes 16 to 17. Ask for another height that lands at 20, and for a negative one.</source>
        <translation>Minutos 16 a 17. Pide otra altura que llegue a 20, y una negativa.</translation>
    </message>
    <message>
        <source>Minutes 17 to 19. The answers are 30, −90, 10 and 10. Many will give −90 as the remainder: count up from −100.</source>
        <translation>Minutos 17 a 19. Las respuestas son 30, −90, 10 y 10. Muchos darán −90 como resto: cuenta hacia arriba desde −100.</translation>
    </message>
    <message>
        <source>Your turn. The ball starts at (40, 10). On each tick it moves 3 right and 8 up. The walls are at 0 and 50. Where does it land, at x = 100?</source>
        <translation>Te toca. La bola empieza en (40, 10). En cada tic avanza 3 y sube 8. Las paredes están en 0 y 50. ¿Dónde llega, en x = 100?</translation>
    </message>
    <message>
        <source>Minutes 19 to 21. It takes 20 ticks, so the unfolded height is 170, and it lands at 30. The lab names the most common mistake.</source>
        <translation>Minutos 19 a 21. Tarda 20 tics, así que la altura desplegada es 170, y llega a 30. El laboratorio nombra el error más común.</translation>
    </message>
    <message>
        <source>In these scripts, % gives the remainder. A ball&apos;s unfolded height is −30, and a round trip is 100. What is -30 % 100?</source>
        <translation>En estos programas, % da el resto. La altura desplegada de una bola es −30, y una ida y vuelta es 100. ¿Cuánto es -30 % 100?</translation>
    </message>
    <message>
        <source>The answer is 70. In Lua, as in Python, this remainder is never negative.</source>
        <translation>La respuesta es 70. En Lua, como en Python, este resto nunca es negativo.</translation>
    </message>
    <message>
        <source>Add a round trip, so that it is not negative.</source>
        <translation>Suma una ida y vuelta, para que no sea negativo.</translation>
    </message>
    <message>
        <source>That drops the minus sign. Add a round trip instead.</source>
        <translation>Eso quita el signo menos. En su lugar, suma una ida y vuelta.</translation>
    </message>
    <message>
        <source>−30 + 100 = 70.</source>
        <translation>−30 + 100 = 70.</translation>
    </message>
    <message>
        <source>Both paddles are computers that use the fold. Neither will ever miss. Would you want to play against one?</source>
        <translation>Las dos palas son ordenadores que usan el pliegue. Ninguna fallará jamás. ¿Querrías jugar contra una?</translation>
    </message>
    <message>
        <source>Minutes 33 to 35. It predicts 30. The error is 8.36, so it aims at 38.36 and misses.</source>
        <translation>Minutos 33 a 35. Predice 30. El error es 8.36, así que apunta a 38.36 y falla.</translation>
    </message>
    <message>
        <source>Minutes 35 to 36. The answer is 1/2. Draw a number line from −10 to 10, and shade the hits.</source>
        <translation>Minutos 35 a 36. La respuesta es 1/2. Dibuja una recta numérica de −10 a 10 y sombrea los aciertos.</translation>
    </message>
    <message>
        <source>The errors cover a length of 20. How much of that is a hit?</source>
        <translation>Los errores cubren un tramo de 20. ¿Cuánto de él es acierto?</translation>
    </message>
    <message>
        <source>It reaches 5 each way, which makes 10.</source>
        <translation>Alcanza 5 a cada lado, que son 10.</translation>
    </message>
    <message>
        <source>It can miss both above and below.</source>
        <translation>Puede fallar por arriba y por abajo.</translation>
    </message>
    <message>
        <source>Now the band is 20, so the error is anywhere from −20 to 20. The reach is still 5. What fraction of the balls does it miss now?</source>
        <translation>Ahora el margen es 20, así que el error va de −20 a 20. El alcance sigue siendo 5. ¿Qué fracción de las bolas falla ahora?</translation>
    </message>
    <message>
        <source>Minutes 36 to 37. The answer is 3/4.</source>
        <translation>Minutos 36 a 37. La respuesta es 3/4.</translation>
    </message>
    <message>
        <source>That is the fraction that it hits.</source>
        <translation>Esa es la fracción que acierta.</translation>
    </message>
    <message>
        <source>A small error still hits the ball.</source>
        <translation>Con un error pequeño aún da a la bola.</translation>
    </message>
    <message>
        <source>With a reach of 5, a band of 10 missed 1/2 of the balls, and a band of 20 missed 3/4. Which formula gives the fraction that it misses?</source>
        <translation>Con un alcance de 5, un margen de 10 falló 1/2 de las bolas, y uno de 20 falló 3/4. ¿Qué fórmula da la fracción que falla?</translation>
    </message>
    <message>
        <source>Minutes 37 to 38. Have the class try each formula on both bands. It holds once the band is wider than the reach.</source>
        <translation>Minutos 37 a 38. Que la clase pruebe cada fórmula con los dos márgenes. Vale cuando el margen supera el alcance.</translation>
    </message>
    <message>
        <source>reach ÷ band</source>
        <translation>alcance ÷ margen</translation>
    </message>
    <message>
        <source>band ÷ reach</source>
        <translation>margen ÷ alcance</translation>
    </message>
    <message>
        <source>That is more than 1.</source>
        <translation>Eso es más que 1.</translation>
    </message>
    <message>
        <source>Minutes 40 to 42. Easy, Medium and Hard win 20, 50 and 80% of their matches against a stand-in, and the lab finds the bias for each. Choose the stand-in that is most like your volunteer.</source>
        <translation>Minutos 40 a 42. Fácil, Medio y Difícil ganan el 20, el 50 y el 80% de sus partidas contra un suplente, y el laboratorio halla el sesgo de cada uno. Elige el suplente que más se parezca a tu voluntario.</translation>
    </message>
    <message>
        <source>Minutes 42 to 43. Ask whether it looks like a person&apos;s mistake.</source>
        <translation>Minutos 42 a 43. Pregunta si parece el error de una persona.</translation>
    </message>
    <message>
        <source>Minutes 43 to 44. Jitter misses far less. The paddle is too slow to follow each jump, so it stays near their mean, and the errors cancel out.</source>
        <translation>Minutos 43 a 44. El temblor falla mucho menos. La pala es demasiado lenta para seguir cada salto, así que se queda cerca de su media y los errores se compensan.</translation>
    </message>
    <message>
        <source>You are making a game. Your computer&apos;s paddle has a reach of 6, and you want it to miss 1/4 of the balls. What must its band be?</source>
        <translation>Estás creando un juego. La pala de tu ordenador tiene un alcance de 6, y quieres que falle 1/4 de las bolas. ¿Cuál debe ser su margen?</translation>
    </message>
    <message>
        <source>Minutes 44 to 45. The answer is 8.</source>
        <translation>Minutos 44 a 45. La respuesta es 8.</translation>
    </message>
    <message>
        <source>It must hit 3/4 of the balls. So 6 is 3/4 of the band.</source>
        <translation>Debe acertar 3/4 de las bolas. Así que 6 es 3/4 del margen.</translation>
    </message>
    <message>
        <source>That band would miss 3/4 of the balls.</source>
        <translation>Ese margen fallaría 3/4 de las bolas.</translation>
    </message>
    <message>
        <source>A band smaller than the reach never misses.</source>
        <translation>Un margen menor que el alcance nunca falla.</translation>
    </message>
    <message>
        <source>The steepness setting says how much a steep shot widens the error. With none it almost never misses, and the more there is, the more it misses.</source>
        <translation>El ajuste de inclinación dice cuánto agranda el error un tiro inclinado. Sin ella casi nunca falla, y cuanta más hay, más falla.</translation>
    </message>
    <message>
        <source>You are playing against this opponent. Which shot is it most likely to miss?</source>
        <translation>Juegas contra este rival. ¿Qué tiro es más probable que falle?</translation>
    </message>
    <message>
        <source>Its error grows with the ball&apos;s vertical speed, as a person&apos;s does.</source>
        <translation>Su error crece con la velocidad vertical de la bola, como el de una persona.</translation>
    </message>
    <message>
        <source>A level one</source>
        <translation>Uno horizontal</translation>
    </message>
    <message>
        <source>A steep one</source>
        <translation>Uno inclinado</translation>
    </message>
    <message>
        <source>Both alike</source>
        <translation>Los dos igual</translation>
    </message>
    <message>
        <source>A steep shot widens its error beyond the paddle&apos;s reach.</source>
        <translation>Un tiro inclinado agranda su error más allá del alcance de la pala.</translation>
    </message>
    <message>
        <source>How many (default: 5, and one mistake to find)</source>
        <translation>Cuántos (por defecto: 5, y un error que encontrar)</translation>
    </message>
    <message>
        <source>How many “find the mistake” problems to add</source>
        <translation>Cuántos problemas de «encuentra el error» añadir</translation>
    </message>
    <message>
        <source>minus negative plus times over point half halves third thirds quarter quarters twice double squared cubed root sqrt pi mod or not to of than under above below about around hundred thousand million percent zero one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy eighty ninety</source>
        <extracomment>Words that change a number&apos;s value, or spell one, separated by spaces. They are never part of a name.</extracomment>
        <translation>menos negativo más por entre coma medio media mitad tercio tercios cuarto cuartos doble cuadrado cubo raíz o no que casi unos cien mil millón ciento cero uno dos tres cuatro cinco seis siete ocho nueve diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa</translation>
    </message>
    <message>
        <source>answer time ticks height landing remainder distance gradient speed angle error aim band</source>
        <extracomment>Words for a quantity that may precede an answer, as in &quot;time = 40&quot;, separated by spaces. They are never a name.</extracomment>
        <translation>respuesta tiempo tics altura llegada resto distancia pendiente velocidad ángulo error objetivo margen</translation>
    </message>
    <message>
        <source>{answer} is off by {distance}.</source>
        <translation>{answer} falla por {distance}.</translation>
    </message>
    <message>
        <source>The closest is {answer}.</source>
        <translation>La más cercana es {answer}.</translation>
    </message>
    <message>
        <source>Ask: {question}</source>
        <translation>Pregunta: {question}</translation>
    </message>
    <message>
        <source>It replaces that name&apos;s answer</source>
        <translation>Sustituye la respuesta de ese nombre</translation>
    </message>
    <message>
        <source>Show every answer…</source>
        <translation>Mostrar todas las respuestas…</translation>
    </message>
    <message>
        <source>Minutes 32 to 33. The landing is 25, so it aims somewhere from 15 to 35.</source>
        <translation>Minutos 32 a 33. La llegada es 25, así que apunta a algún punto entre 15 y 35.</translation>
    </message>
    <message>
        <source>? to go</source>
        <translation>quedan ?</translation>
    </message>
    <message>
        <source>{ticks} to go</source>
        <translation>quedan {ticks}</translation>
    </message>
    <message>
        <source>How many ticks are left at bounce {number}?</source>
        <translation>¿Cuántos tics quedan en el rebote {number}?</translation>
    </message>
    <message>
        <source>Bias {bias}: the computer won {percent}% of {matches} matches.</source>
        <translation>Sesgo {bias}: el ordenador ganó el {percent} % de {matches} partidos.</translation>
    </message>
    <message>
        <source>Another way goes wall by wall. The ticks to a wall are the change in height divided by the move up. Going down, both are negative. At each bounce, take those ticks away from the ticks that were left.</source>
        <translation>Otra forma va de pared en pared. Los tics hasta una pared son el cambio de altura entre lo que sube por tic. Al bajar, ambos son negativos. En cada rebote, resta esos tics de los que quedaban.</translation>
    </message>
    <message>
        <source>With only one bounce, you can find the wall point: x₂, where it meets the wall. This ball goes 3 across for every 2 up. So across is 3/2 of the climb, and the fall is 2/3 of across.</source>
        <translation>Con un solo rebote puedes hallar el punto de rebote: x₂, donde toca la pared. Esta bola avanza 3 por cada 2 que sube. El avance es 3/2 de la subida, y la bajada es 2/3 del avance.</translation>
    </message>
    <message>
        <source>A computer&apos;s guess is its prediction. Here are five ways. “Follow” uses the ball&apos;s height now, and “straight” ignores the walls. “One-bounce” finds the wall point, and “simulate” goes wall by wall. Only that and the fold are exact.</source>
        <translation>Lo que calcula un ordenador es su predicción. Aquí hay cinco formas. «Seguir» usa la altura actual, y «recta» ignora las paredes. «Un rebote» halla el punto de rebote, y «simular» va de pared en pared. Solo esta y el pliegue aciertan.</translation>
    </message>
    <message>
        <source>This steep ball will bounce 100 times before it reaches the paddle. Which way gets the correct landing with the fewest calculations?</source>
        <translation>Esta bola tan inclinada rebotará 100 veces antes de llegar a la pala. ¿Qué forma da la llegada correcta con menos cálculos?</translation>
    </message>
    <message>
        <source>The performance is 0.69, and the target is 0.55. This pilot has not been hit since. Will the difficulty rise at the next wave?</source>
        <translation>El rendimiento es 0.69 y el objetivo es 0.55. A este piloto no le han dado desde entonces. ¿Subirá la dificultad en la próxima oleada?</translation>
    </message>
    <message>
        <source>The game moves in steps called ticks. The ball starts at (60, 10). On each tick it moves 2 right and 1 up, as the arrow points. How high will it be when it reaches the paddle, at x = 100?</source>
        <translation>El juego avanza en pasos llamados tics. La bola sale de (60, 10). En cada tic avanza 2 a la derecha y sube 1, como indica la flecha. ¿A qué altura estará al llegar a la pala, en x = 100?</translation>
    </message>
    <message>
        <source>Work it out in parts. v is the ball&apos;s move on each tick. With a small x it means the 2 across, and with a small y, the 1 up. The thick lines at 0 and 50 are walls.</source>
        <translation>Calcúlalo por partes. v es el avance de la bola en cada tic. Con una x pequeña es el 2 hacia la derecha, y con una y pequeña, el 1 hacia arriba. Las líneas gruesas en 0 y 50 son paredes.</translation>
    </message>
    <message>
        <source>So put a mirror image of the court above the wall. The hollow ball ignores the wall and flies straight on. Its height, u, is called the unfolded height. The real ball is its mirror image.</source>
        <translation>Pon un reflejo de la pista sobre la pared. La bola hueca ignora la pared y sigue recta. Su altura, u, se llama altura desplegada. La bola real es su reflejo.</translation>
    </message>
    <message>
        <source>That is 50 − 30.</source>
        <translation>Es 50 − 30.</translation>
    </message>
    <message>
        <source>This shot bounces twice. Mirror u in the top wall, and call the result u₂. If that is below 0, mirror it in the bottom wall. A court that is mirrored twice is an upright copy.</source>
        <translation>Este tiro rebota dos veces. Refleja u en la pared de arriba y llama u₂ al resultado. Si es menor que 0, refléjalo en la pared de abajo. Una pista reflejada dos veces es una copia sin invertir.</translation>
    </message>
    <message>
        <source>Going 50 up and 50 down is a round trip of 100, back to the same height. That is why this unfolded height of 130 lands at 30. Where would an unfolded height of 240 land?</source>
        <translation>Subir 50 y bajar 50 es una ida y vuelta de 100, hasta la misma altura. Por eso esta altura desplegada de 130 llega a 30. ¿Dónde llegaría una altura desplegada de 240?</translation>
    </message>
    <message>
        <source>Two round trips leave 40. That is called the remainder, and is written 240 mod 100 = 40.</source>
        <translation>Dos idas y vueltas dejan 40. Eso se llama el resto, y se escribe 240 mod 100 = 40.</translation>
    </message>
    <message>
        <source>Here is a shortcut, called the fold. Find r, the remainder of u after whole round trips. If r is above 50, mirror it. A height and its mirror image add up to 100, so use 100 − r.</source>
        <translation>Aquí hay un atajo, llamado el pliegue. Halla r, el resto de u tras quitar idas y vueltas enteras. Si r pasa de 50, refléjalo. Una altura y su reflejo suman 100, así que usa 100 − r.</translation>
    </message>
    <message>
        <source>The lower graph is not a path: it shows the fold. Find 180 along its bottom, go up to the blue line, and read 20 on the left. Unfolded heights of 20, 80 and 120 also land at 20.</source>
        <translation>La gráfica de abajo no es una trayectoria: muestra el pliegue. Busca 180 en su base, sube hasta la línea azul y lee 20 a la izquierda. Las alturas desplegadas 20, 80 y 120 también llegan a 20.</translation>
    </message>
    <message>
        <source>Here −4 means 4 down on each tick, so u is negative. A remainder is never negative: add round trips of 100 until you reach 0 or more. For example, −30 would become 70.</source>
        <translation>Aquí −4 significa bajar 4 en cada tic, así que u es negativa. Un resto nunca es negativo: suma idas y vueltas de 100 hasta llegar a 0 o más. Por ejemplo, −30 daría 70.</translation>
    </message>
    <message>
        <source>So the computer aims wrong on purpose, by an error of up to 10. This biggest error is called its band. The orange strip shows where it might aim: one band above the landing, and one below.</source>
        <translation>Así que el ordenador apunta mal a propósito, con un error de hasta 10. Ese error máximo se llama su margen. La franja naranja muestra dónde puede apuntar: un margen por encima de la llegada y otro por debajo.</translation>
    </message>
    <message>
        <source>To pick its error, e, it multiplies its band by its luck: a random number from −1 to 1. Its aim, a, is the landing plus the error. Find them. The sign ≈ means “about”.</source>
        <translation>Para elegir su error, e, multiplica su margen por su suerte: un número al azar entre −1 y 1. Su objetivo, a, es la llegada más el error. Hállalos. El signo ≈ significa «aproximadamente».</translation>
    </message>
    <message>
        <source>The paddle&apos;s middle goes to its aim, and its reach is 5 each way. The error is any number from −10 to 10, decimals too, all equally likely. What fraction of the balls does it miss?</source>
        <translation>El centro de la pala va a su objetivo, y su alcance es 5 hacia cada lado. El error es cualquier número entre −10 y 10, también decimal, todos igual de probables. ¿Qué fracción de las bolas falla?</translation>
    </message>
    <message>
        <source>The errors cover a length of 20, and only 10 of it is a hit.</source>
        <translation>Los errores cubren una longitud de 20, y solo 10 de ella es acierto.</translation>
    </message>
    <message>
        <source>The errors cover a length of 40, and only 10 of it is a hit.</source>
        <translation>Los errores cubren una longitud de 40, y solo 10 de ella es acierto.</translation>
    </message>
    <message>
        <source>1 − (reach ÷ band)</source>
        <translation>1 − (alcance ÷ margen)</translation>
    </message>
    <message>
        <source>The fraction that it hits is reach ÷ band, and it misses the rest.</source>
        <translation>La fracción que acierta es alcance ÷ margen, y falla las demás.</translation>
    </message>
    <message>
        <source>The bias is the band as a fraction of the court&apos;s height, 50. So a band of 10 is a bias of 0.2. Sketch how many balls in 100 the right paddle misses as its bias grows.</source>
        <translation>El sesgo es el margen como fracción de la altura de la pista, 50. Un margen de 10 es un sesgo de 0.2. Dibuja cuántas bolas de cada 100 falla la pala derecha al crecer su sesgo.</translation>
    </message>
    <message>
        <source>Minutes 38 to 39. It cannot miss until the band passes 5, at a bias of 0.1. The dashed line is the formula.</source>
        <translation>Minutos 38 a 39. No puede fallar hasta que el margen pasa de 5, con un sesgo de 0.1. La línea discontinua es la fórmula.</translation>
    </message>
    <message>
        <source>Real matches agree with our formula. The paddle never misses until its band passes its reach, at a bias of 0.1. The pale shading, called the 95% interval, shows how unsure each measurement is.</source>
        <translation>Los partidos reales coinciden con nuestra fórmula. La pala no falla hasta que su margen supera su alcance, con un sesgo de 0.1. El sombreado claro, llamado intervalo del 95 %, muestra cuánta duda tiene cada medida.</translation>
    </message>
    <message>
        <source>Minutes 39 to 40. These shots are all level. Near a wall it misses less, since the wall stops the paddle from straying.</source>
        <translation>Minutos 39 a 40. Todos estos tiros son horizontales. Cerca de una pared falla menos, porque la pared impide que la pala se aleje.</translation>
    </message>
    <message>
        <source>A volunteer takes the left paddle. Point or touch to move it. The first to 3 points wins. The lab has set the computer&apos;s bias by test matches against a pretend player.</source>
        <translation>Un voluntario toma la pala izquierda. Apunta o toca para moverla. Gana quien llegue antes a 3 puntos. El laboratorio ha fijado el sesgo del ordenador con partidos de prueba contra un jugador simulado.</translation>
    </message>
    <message>
        <source>What if it picked a new error on every tick? Its aim jumps all over the orange strip. Moving only a little on each tick, the paddle shivers. This is called jitter.</source>
        <translation>¿Y si eligiera un error nuevo en cada tic? Su objetivo salta por toda la franja naranja. Como solo se mueve un poco en cada tic, la pala tiembla. Esto se llama temblor.</translation>
    </message>
    <message>
        <source>The adjust chance says how often it picks a new error: 0 means once for each shot, and 1 means on every tick. Errors above and below can cancel out. Which misses more often? Sketch both curves.</source>
        <translation>La probabilidad de corregir dice cada cuánto elige un error nuevo: 0 es una vez por tiro, y 1 es en cada tic. Los errores hacia arriba y hacia abajo pueden compensarse. ¿Cuál falla más? Dibuja las dos curvas.</translation>
    </message>
    <message>
        <source>It then hits 6 ÷ 8 = 3/4 of the balls.</source>
        <translation>Entonces acierta 6 ÷ 8 = 3/4 de las bolas.</translation>
    </message>
    <message>
        <source>with no bounce</source>
        <translation>sin rebote</translation>
    </message>
</context>
</TS>
