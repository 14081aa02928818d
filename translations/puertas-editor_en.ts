<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="es">
    <context>
        <name>16 Editor window</name>
        <message>
            <source>Las flechas mueven el cursor. Espacio hace clic, Enter agarra y suelta, y Retroceso borra.</source>
            <translation>The arrows move the cursor. Space clicks, Enter grabs and drops, and Backspace erases.</translation>
        </message>
        <message>
            <source>Hacé clic para poner un adorno, o arrastrá uno. Con Mayús va encima de otro. El clic derecho borra.</source>
            <translation>Click to put an ornament, or drag one. With Shift it goes over another. The right button erases.</translation>
        </message>
        <message>
            <source>Los adornos van dentro del nivel.</source>
            <translation>Ornaments go inside the level.</translation>
        </message>
        <message>
            <source>El límite de adornos de un nivel es %1.</source>
            <extracomment>%1 is the most ornaments (decorative pictures and signs) that a level can have.</extracomment>
            <translation>The limit of ornaments in a level is %1.</translation>
        </message>
        <message>
            <source>Mover</source>
            <extracomment>A step of the undo history: something was dragged to another place.</extracomment>
            <translation>Move</translation>
        </message>
        <message>
            <source>Decorar</source>
            <extracomment>A step of the undo history, on a level's ornaments.</extracomment>
            <translation>Decorate</translation>
        </message>
        <message>
            <source>Cartel</source>
            <extracomment>A noun: an ornament with words written on it, and the field for those words.</extracomment>
            <translation>Sign</translation>
        </message>
        <message>
            <source>Adornos</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Ornaments</translation>
        </message>
        <message>
            <source>Cambiar el tamaño de un adorno</source>
            <translation>Resize an ornament</translation>
        </message>
        <message>
            <source>Escribir un cartel</source>
            <extracomment>A step of the undo history: the words on a decorative signboard were edited.</extracomment>
            <translation>Write a sign</translation>
        </message>
        <message>
            <source>&amp;Decorar</source>
            <extracomment>A tool that puts ornaments and signs on a level.</extracomment>
            <translation>&amp;Decorate</translation>
        </message>
        <message>
            <source>Se exportó a %1</source>
            <extracomment>%1 is the path of the file that was written.</extracomment>
            <translation>Exported to %1</translation>
        </message>
        <message>
            <source>Todos los archivos</source>
            <translation>All files</translation>
        </message>
        <message>
            <source>Agregar niveles</source>
            <translation>Add levels</translation>
        </message>
        <message>
            <source>Sin título</source>
            <translation>Untitled</translation>
        </message>
        <message>
            <source>Entendido</source>
            <extracomment>A button that dismisses a notice.</extracomment>
            <translation>Got it</translation>
        </message>
        <message>
            <source>Paleta</source>
            <extracomment>The panel of pieces that can be put on a level; not of colours.</extracomment>
            <translation>Palette</translation>
        </message>
        <message>
            <source>Imagen %1</source>
            <extracomment>%1 is a number, from 1. Names one of the author's own pictures in a list.</extracomment>
            <translation>Picture %1</translation>
        </message>
        <message>
            <source>Cambiar «%1»</source>
            <extracomment>A step of the history. %1 is the name of a property, such as Ancho.</extracomment>
            <translation>Change “%1”</translation>
        </message>
        <message>
            <source>Nombre</source>
            <extracomment>The field for the name of a level or a pack; not of a person.</extracomment>
            <translation>Name</translation>
        </message>
        <message>
            <source>Autor</source>
            <extracomment>The field for who made a level or a pack.</extracomment>
            <translation>Author</translation>
        </message>
        <message>
            <source>Para quien juega</source>
            <extracomment>A heading over the fields for a level's briefing and tip, which players read.</extracomment>
            <translation>For the player</translation>
        </message>
        <message>
            <source>Introducción</source>
            <extracomment>The field for the text that introduces a level to its player.</extracomment>
            <translation>Briefing</translation>
        </message>
        <message>
            <source>Problemas</source>
            <extracomment>What a screen reader calls the list of a level's errors and warnings.</extracomment>
            <translation>Problems</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n problema(s) más.</source>
            <extracomment>Ends a list of errors and warnings that was cut short. %n is how many are left out.</extracomment>
            <translation>
                <numerusform>There is %n more problem.</numerusform>
                <numerusform>There are %n more problems.</numerusform>
            </translation>
        </message>
        <message>
            <source>No se puede escribir en esa carpeta.</source>
            <translation>That folder cannot be written to.</translation>
        </message>
        <message>
            <source>Ahora contiene otra clase de nivel.</source>
            <translation>It now holds another kind of level.</translation>
        </message>
        <message>
            <source>Recargar el archivo</source>
            <translation>Reload the file</translation>
        </message>
        <message>
            <source>Al abrirlo</source>
            <extracomment>The first entry of the history: the level before any edit.</extracomment>
            <translation>As opened</translation>
        </message>
        <message>
            <source>Historial</source>
            <extracomment>The panel that lists the edits that can be undone.</extracomment>
            <translation>History</translation>
        </message>
        <message>
            <source>Propiedades</source>
            <extracomment>The panel with the settings of the level or pack, and of what is selected.</extracomment>
            <translation>Properties</translation>
        </message>
        <message>
            <source>Problemas y análisis</source>
            <translation>Problems and analysis</translation>
        </message>
        <message>
            <source>Mapas de Snake</source>
            <translation>Snake maps</translation>
        </message>
        <message>
            <source>&amp;Mapa de Snake</source>
            <translation>Snake &amp;map</translation>
        </message>
        <message>
            <source>Torres</source>
            <extracomment>A file type in the save dialog: levels of the game The Tower.</extracomment>
            <translation>Towers</translation>
        </message>
        <message>
            <source>&amp;Torre</source>
            <extracomment>An entry of the New menu: makes a blank level of the game The Tower.</extracomment>
            <translation>&amp;Tower</translation>
        </message>
        <message>
            <source>C&amp;alle de Halloween</source>
            <translation>&amp;Halloween street</translation>
        </message>
        <message>
            <source>&amp;Paquete de niveles</source>
            <translation>Level &amp;pack</translation>
        </message>
        <message>
            <source>&amp;Editar</source>
            <extracomment>A menu of the menu bar, with Undo, Copy and Paste.</extracomment>
            <translation>&amp;Edit</translation>
        </message>
        <message>
            <source>Cor&amp;tar</source>
            <extracomment>In the Edit menu: moves the selection to the clipboard.</extracomment>
            <translation>Cu&amp;t</translation>
        </message>
        <message>
            <source>&amp;Copiar</source>
            <extracomment>In the Edit menu: copies the selection to the clipboard.</extracomment>
            <translation>&amp;Copy</translation>
        </message>
        <message>
            <source>&amp;Pegar</source>
            <extracomment>In the Edit menu: inserts what is on the clipboard.</extracomment>
            <translation>&amp;Paste</translation>
        </message>
        <message>
            <source>D&amp;uplicar</source>
            <extracomment>A verb, in the Edit menu: adds a copy of the selection to the level.</extracomment>
            <translation>Dup&amp;licate</translation>
        </message>
        <message>
            <source>&amp;Borrar</source>
            <extracomment>In the Edit menu: removes what is selected.</extracomment>
            <translation>&amp;Delete</translation>
        </message>
        <message>
            <source>&amp;Seleccionar todo</source>
            <translation>Select &amp;all</translation>
        </message>
        <message>
            <source>&amp;Deshacer</source>
            <extracomment>In the Edit menu: takes back the last edit.</extracomment>
            <translation>&amp;Undo</translation>
        </message>
        <message>
            <source>&amp;Rehacer</source>
            <extracomment>In the Edit menu: makes again the edit that was undone.</extracomment>
            <translation>&amp;Redo</translation>
        </message>
        <message>
            <source>No hay nada que se pueda pegar acá.</source>
            <translation>There is nothing that can be pasted here.</translation>
        </message>
        <message>
            <source>&amp;Herramientas</source>
            <extracomment>A menu of the menu bar, with the drawing tools, such as the brush and the eraser.</extracomment>
            <translation>&amp;Tools</translation>
        </message>
        <message>
            <source>&amp;Nivel</source>
            <extracomment>A menu of the menu bar, with commands for the game level being edited.</extracomment>
            <translation>Le&amp;vel</translation>
        </message>
        <message>
            <source>Barra principal</source>
            <translation>Main toolbar</translation>
        </message>
        <message>
            <source>Barra de herramientas</source>
            <extracomment>The name of the toolbar with the drawing tools, as opposed to the main toolbar.</extracomment>
            <translation>Tools</translation>
        </message>
        <message>
            <source>%1 — Editor de Puertas</source>
            <extracomment>The window's title. %1 is the name of the open level or pack.</extracomment>
            <translation>%1 — Puertas Editor</translation>
        </message>
        <message>
            <source>Editor de Puertas</source>
            <translation>Puertas Editor</translation>
        </message>
        <message>
            <source>Todavía no se puede jugar.</source>
            <translation>It cannot be played yet.</translation>
        </message>
        <message>
            <source>Se muestra una partida sin terminar.</source>
            <translation>Showing an unfinished game.</translation>
        </message>
        <message numerus="yes">
            <source>Se muestra una noche de %n caramelo(s).</source>
            <extracomment>Said on opening a replay of a Halloween street. %n is the candy collected in it.</extracomment>
            <translation>
                <numerusform>Showing a night of %n candy.</numerusform>
                <numerusform>Showing a night of %n candies.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se muestra una carrera de %1.</source>
            <extracomment>Said on opening a replay of a tower. %1 is the race's time, such as 0:42.5.</extracomment>
            <translation>Showing a race of %1.</translation>
        </message>
        <message numerus="yes">
            <source>Se muestra una partida ganada en %n turno(s).</source>
            <extracomment>A pasted run is drawn on the map. %n is its turns, and %1 the turn in which it ends.</extracomment>
            <translation>
                <numerusform>Showing a game won in %n turn.</numerusform>
                <numerusform>Showing a game won in %n turns.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se muestra una captura en el turno %1.</source>
            <extracomment>A pasted run is drawn on the map. %n is its turns, and %1 the turn in which it ends.</extracomment>
            <translation>Showing a capture on turn %1.</translation>
        </message>
        <message>
            <source>Código copiado, con tu partida ganada como prueba.</source>
            <translation>Code copied, with your winning game as proof.</translation>
        </message>
        <message>
            <source>&amp;Exportar</source>
            <extracomment>A verb: the submenu of File that writes a web page, a GIF or a picture.</extracomment>
            <translation>&amp;Export</translation>
        </message>
        <message>
            <source>Página &amp;web…</source>
            <translation>&amp;Web page…</translation>
        </message>
        <message>
            <source>&amp;GIF de la solución…</source>
            <translation>&amp;GIF of the solution…</translation>
        </message>
        <message>
            <source>&amp;Imagen u otro archivo…</source>
            <translation>&amp;Picture or other file…</translation>
        </message>
        <message>
            <source>Imágenes con el &amp;título</source>
            <translation>Pictures with the &amp;title</translation>
        </message>
        <message>
            <source>Imágenes con el &amp;recorrido</source>
            <translation>Pictures with the &amp;route</translation>
        </message>
        <message>
            <source>Niveles, paquetes y partidas</source>
            <translation>Levels, packs and replays</translation>
        </message>
        <message>
            <source>Abrir</source>
            <extracomment>A verb: the title of the dialog that chooses files to open.</extracomment>
            <translation>Open</translation>
        </message>
        <message>
            <source>Imagen</source>
            <extracomment>A file type in the export dialog: a PNG picture of the level.</extracomment>
            <translation>Image</translation>
        </message>
        <message>
            <source>Tablero de texto</source>
            <extracomment>A file type in the export dialog: a Snake map drawn with text characters.</extracomment>
            <translation>Text board</translation>
        </message>
        <message>
            <source>GIF animado</source>
            <translation>Animated GIF</translation>
        </message>
        <message>
            <source>Página web</source>
            <translation>Web page</translation>
        </message>
        <message>
            <source>Exportar</source>
            <extracomment>A verb: the title of the dialog that asks which file to export to.</extracomment>
            <translation>Export</translation>
        </message>
        <message>
            <source>&amp;Abrir…</source>
            <extracomment>In the File menu: asks for files to open.</extracomment>
            <translation>&amp;Open…</translation>
        </message>
        <message>
            <source>&amp;Guardar</source>
            <extracomment>In the File menu: writes the level or pack to its file.</extracomment>
            <translation>&amp;Save</translation>
        </message>
        <message>
            <source>Guardar c&amp;omo…</source>
            <translation>Save &amp;as…</translation>
        </message>
        <message>
            <source>&amp;Jugar</source>
            <extracomment>A command that play-tests the level or pack being edited; not media playback.</extracomment>
            <translation>&amp;Play</translation>
        </message>
        <message>
            <source>&amp;Ir a los juegos</source>
            <translation>&amp;Go to the games</translation>
        </message>
        <message>
            <source>&amp;Cerrar la pestaña</source>
            <translation>&amp;Close the tab</translation>
        </message>
        <message>
            <source>&amp;Nuevo</source>
            <extracomment>The submenu of File that makes a new map, tower, street or pack.</extracomment>
            <translation>&amp;New</translation>
        </message>
        <message>
            <source>Un regalo de &amp;ejemplo</source>
            <translation>An &amp;example present</translation>
        </message>
        <message>
            <source>&amp;Recientes</source>
            <extracomment>The submenu of File that lists recently opened files.</extracomment>
            <translation>&amp;Recent</translation>
        </message>
        <message>
            <source>Todavía no abriste ningún archivo</source>
            <translation>You have not opened any file yet</translation>
        </message>
        <message>
            <source>&amp;Atajos de teclado</source>
            <translation>&amp;Keyboard shortcuts</translation>
        </message>
        <message>
            <source>Pestañas abiertas</source>
            <extracomment>A heading over the levels of the tabs that are open; not a command.</extracomment>
            <translation>Open tabs</translation>
        </message>
        <message>
            <source>Desde &amp;archivos…</source>
            <translation>From &amp;files…</translation>
        </message>
        <message>
            <source>Editar un nivel</source>
            <translation>Edit a level</translation>
        </message>
        <message>
            <source>Seguir al paquete</source>
            <extracomment>A step of the undo history: a level's tab was updated to match its pack.</extracomment>
            <translation>Follow the pack</translation>
        </message>
        <message>
            <source>Cambios sin guardar</source>
            <translation>Unsaved changes</translation>
        </message>
        <message>
            <source>¿Querés guardar los cambios de «%1»?</source>
            <extracomment>%1 is the name of a level or a pack, or of its file.</extracomment>
            <translation>Do you want to save the changes to “%1”?</translation>
        </message>
        <message>
            <source>Otro programa cambió el archivo de «%1». Si guardás, esos cambios se pierden.</source>
            <extracomment>%1 is the name of the level or pack being saved, or of its file.</extracomment>
            <translation>Another program has changed the file for “%1”. If you save, those changes are lost.</translation>
        </message>
        <message>
            <source>El archivo cambió</source>
            <translation>The file has changed</translation>
        </message>
        <message numerus="yes">
            <source>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña(s).</source>
            <extracomment>Shown at the first start after a crash. %n counts the tabs that can be recovered.</extracomment>
            <translation>
                <numerusform>The editor closed suddenly, and left unsaved changes in %n tab.</numerusform>
                <numerusform>The editor closed suddenly, and left unsaved changes in %n tabs.</numerusform>
            </translation>
        </message>
        <message>
            <source>Recuperar</source>
            <extracomment>A button that brings back the unsaved work left by a crash.</extracomment>
            <translation>Recover</translation>
        </message>
        <message>
            <source>Descartar</source>
            <extracomment>A button that throws away the unsaved work left by a crash.</extracomment>
            <translation>Discard</translation>
        </message>
        <message>
            <source>Recuperar el borrador</source>
            <translation>Recover the draft</translation>
        </message>
        <message>
            <source>En lo que copiaste no hay ningún informe. %1</source>
            <extracomment>A report is a player's results. %1 is empty, or sentences on codes that were skipped.</extracomment>
            <translation>There is no report in what you copied. %1</translation>
        </message>
        <message numerus="yes">
            <source>Se leyó el informe de %n jugador(es). El detalle está en «Jugadores».</source>
            <extracomment>%n counts the players whose results were taken in. “Players” is a tab of the pack.</extracomment>
            <translation>
                <numerusform>Read the report of %n player. The details are under “Players”.</numerusform>
                <numerusform>Read the reports of %n players. The details are under “Players”.</numerusform>
            </translation>
        </message>
        <message>
            <source>Atajos de teclado</source>
            <translation>Keyboard shortcuts</translation>
        </message>
        <message>
            <source>Para</source>
            <extracomment>Heads the column of what each shortcut does: &quot;in order to&quot;. &quot;Action&quot; would also do.</extracomment>
            <translation>To</translation>
        </message>
        <message>
            <source>En el lienzo</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>On the canvas</translation>
        </message>
        <message>
            <source>Mover el cursor</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Move the cursor</translation>
        </message>
        <message>
            <source>Flechas; con Ctrl, de a cuatro</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Arrows; with Ctrl, four at a time</translation>
        </message>
        <message>
            <source>Clic</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Click</translation>
        </message>
        <message>
            <source>Clic derecho</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Right-click</translation>
        </message>
        <message>
            <source>Retroceso</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Backspace</translation>
        </message>
        <message>
            <source>Arrastrar</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Drag</translation>
        </message>
        <message>
            <source>Enter, flechas, Enter</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Enter, arrows, Enter</translation>
        </message>
        <message>
            <source>Cancelar, o volver de un panel</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Cancel, or come back from a panel</translation>
        </message>
        <message>
            <source>Armá tu propio nivel</source>
            <translation>Make your own level</translation>
        </message>
        <message>
            <source>Dibujalo y apretá F5 para jugarlo. También podés pegar acá un código o un tablero de texto.</source>
            <translation>Draw it, and press F5 to play it. You can also paste a code or a text board here.</translation>
        </message>
        <message>
            <source>Recientes</source>
            <extracomment>A heading over the recently opened files, on the start page.</extracomment>
            <translation>Recent</translation>
        </message>
        <message>
            <source>Otro programa cambió el archivo, y acá tenés cambios sin guardar.</source>
            <translation>Another program changed the file, and you have unsaved changes here.</translation>
        </message>
        <message>
            <source>Recargarlo</source>
            <extracomment>A button that reloads a file changed by another program; &quot;it&quot; is the file.</extracomment>
            <translation>Reload it</translation>
        </message>
        <message>
            <source>Seguir con los míos</source>
            <translation>Keep mine</translation>
        </message>
        <message>
            <source>&amp;Generar al azar</source>
            <translation>&amp;Generate at random</translation>
        </message>
        <message>
            <source>Copiar un nivel del &amp;juego</source>
            <translation>Copy a &amp;built-in level</translation>
        </message>
        <message>
            <source>Mapa «%1»</source>
            <extracomment>A menu entry that generates a Snake map. %1 is a mission's name, such as Hangar.</extracomment>
            <translation>“%1” map</translation>
        </message>
        <message>
            <source>Torre de dificultad %1</source>
            <extracomment>A menu entry that generates a tower. %1 is its difficulty, a number from 1.</extracomment>
            <translation>Tower, difficulty %1</translation>
        </message>
        <message>
            <source>Torre con trampas</source>
            <extracomment>Tricks are legal moves against a rival, such as slamming a door; not traps or cheats.</extracomment>
            <translation>Tower with tricks</translation>
        </message>
        <message>
            <source>Calle de dificultad %1</source>
            <extracomment>A menu entry that generates a Halloween street. %1 is its difficulty, from 1 to 3.</extracomment>
            <translation>Street, difficulty %1</translation>
        </message>
        <message>
            <source>La campaña entera</source>
            <translation>The whole campaign</translation>
        </message>
        <message>
            <source>&amp;Ver</source>
            <extracomment>A menu of the menu bar, with the zoom and the panels.</extracomment>
            <translation>Vie&amp;w</translation>
        </message>
        <message>
            <source>&amp;Acercar</source>
            <extracomment>In the View menu: shows the level larger.</extracomment>
            <translation>Zoom &amp;in</translation>
        </message>
        <message>
            <source>A&amp;lejar</source>
            <extracomment>In the View menu: shows the level smaller.</extracomment>
            <translation>Zoom &amp;out</translation>
        </message>
        <message>
            <source>Ver &amp;todo</source>
            <extracomment>In the View menu: zooms so that the whole level is in sight.</extracomment>
            <translation>&amp;Fit</translation>
        </message>
        <message>
            <source>Pestaña &amp;siguiente</source>
            <translation>&amp;Next tab</translation>
        </message>
        <message>
            <source>Pestaña a&amp;nterior</source>
            <translation>&amp;Previous tab</translation>
        </message>
        <message>
            <source>Niveles abiertos</source>
            <extracomment>What a screen reader calls the tab bar: the levels that are open. Not a command.</extracomment>
            <translation>Open levels</translation>
        </message>
        <message>
            <source>No se pudo hacer la copia de recuperación, así que guardá seguido.</source>
            <translation>The recovery copy could not be made, so save often.</translation>
        </message>
        <message>
            <source>Está abierto en otra pestaña. Cerrala primero.</source>
            <translation>It is open in another tab. Close that first.</translation>
        </message>
    </context>
    <context>
        <name>17 Difficulty and advice</name>
        <message>
            <source>Sugerencias</source>
            <extracomment>A heading over the edits that the editor proposes for a level.</extracomment>
            <translation>Suggestions</translation>
        </message>
        <message>
            <source>Más difícil</source>
            <extracomment>A button that looks for edits that make the level harder.</extracomment>
            <translation>Harder</translation>
        </message>
        <message>
            <source>Busca cambios chicos que lo hagan más difícil.</source>
            <translation>Looks for small edits that make it harder.</translation>
        </message>
        <message>
            <source>Más fácil</source>
            <extracomment>A button that looks for edits that make the level easier.</extracomment>
            <translation>Easier</translation>
        </message>
        <message>
            <source>Busca cambios chicos que lo hagan más fácil.</source>
            <translation>Looks for small edits that make it easier.</translation>
        </message>
        <message>
            <source>Emparejar</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Even out</translation>
        </message>
        <message>
            <source>Ajustar</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Tighter</translation>
        </message>
        <message>
            <source>Busca cambios chicos que repartan mejor las victorias.</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Looks for small edits that share the wins more evenly.</translation>
        </message>
        <message>
            <source>Busca cambios chicos que cierren atajos y dejen menos de sobra.</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Looks for small edits that close shortcuts and leave less slack.</translation>
        </message>
        <message>
            <source>Cerca de</source>
            <extracomment>A button, before a field with a difficulty.</extracomment>
            <translation>About</translation>
        </message>
        <message>
            <source>Busca hasta tres cambios chicos que lo dejen cerca de esta dificultad.</source>
            <translation>Looks for up to three small edits that bring it near this difficulty.</translation>
        </message>
        <message>
            <source>Dificultad buscada</source>
            <translation>Difficulty to aim at</translation>
        </message>
        <message>
            <source>Avance del análisis</source>
            <translation>Analysis progress</translation>
        </message>
        <message>
            <source>Detener</source>
            <extracomment>A button that pauses the analysis of a level.</extracomment>
            <translation>Stop</translation>
        </message>
        <message>
            <source>Probando cambios…</source>
            <translation>Trying edits…</translation>
        </message>
        <message>
            <source>Ninguno de los cambios probados lo logra.</source>
            <translation>None of the edits tried worked.</translation>
        </message>
        <message>
            <source>Con uno de estos cambios se gana:</source>
            <translation>One of these edits makes it winnable:</translation>
        </message>
        <message>
            <source>Hacé clic en un cambio para aplicarlo:</source>
            <translation>Click an edit to apply it:</translation>
        </message>
        <message>
            <source>Probador</source>
            <extracomment>A booth on a Halloween street where the kids change costume.</extracomment>
            <translation>Changing room</translation>
        </message>
        <message>
            <source>%1: el arreglo más suave</source>
            <extracomment>%1 is such as &quot;Par 12, dificultad 20&quot;.</extracomment>
            <translation>%1: the gentlest repair</translation>
        </message>
        <message>
            <source>Par %1, dificultad %2</source>
            <extracomment>After a suggested edit: %1 is the fewest turns to win; %2 is the difficulty, 0 to 100.</extracomment>
            <translation>Par %1, difficulty %2</translation>
        </message>
        <message>
            <source>Quitar: %1</source>
            <extracomment>A suggested edit. %1 is a piece and its cell, such as Guard (3,4).</extracomment>
            <translation>Remove: %1</translation>
        </message>
        <message>
            <source>Abrir la pared de %1</source>
            <extracomment>A suggested edit: turn a wall into floor. %1 is its cell, such as (3,4).</extracomment>
            <translation>Open the wall at %1</translation>
        </message>
        <message>
            <source>Invertir la ronda de %1</source>
            <extracomment>A suggested edit: a guard walks his round the other way. %1 is his cell, such as (3,4).</extracomment>
            <translation>Reverse the patrol at %1</translation>
        </message>
        <message>
            <source>Adelantar al guardia de %1</source>
            <extracomment>A suggested edit: a guard starts a step further along his round. %1 is his cell, such as (3,4).</extracomment>
            <translation>Advance the guard at %1</translation>
        </message>
        <message>
            <source>Atrasar al guardia de %1</source>
            <extracomment>A suggested edit: a guard starts a step further back on his round. %1 is his cell, such as (3,4).</extracomment>
            <translation>Delay the guard at %1</translation>
        </message>
        <message>
            <source>Adelantar la cámara de %1</source>
            <extracomment>A suggested edit: a security camera's sweep runs one turn ahead. %1 is its cell, such as (3,4).</extracomment>
            <translation>Advance the camera at %1</translation>
        </message>
        <message>
            <source>Agregar: %1 %2</source>
            <extracomment>A suggested edit. %1 is a piece, such as Guard; %2 is a cell, such as (3,4).</extracomment>
            <translation>Add: %1 %2</translation>
        </message>
        <message>
            <source>Agregar una ronda de %1 a %2</source>
            <extracomment>A suggested edit: a guard who walks between the cells %1 and %2, such as (3,4).</extracomment>
            <translation>Add a patrol from %1 to %2</translation>
        </message>
        <message>
            <source>Agregar un conducto de %1 a %2</source>
            <extracomment>A suggested edit: a duct to crawl through, between the cells %1 and %2, such as (3,4).</extracomment>
            <translation>Add a duct from %1 to %2</translation>
        </message>
        <message>
            <source>Cerrar la salida, con un cajón y una placa en %1</source>
            <extracomment>A suggested edit: gates bar the exit until a crate is pushed onto a pressure plate. %1 is the plate's cell, such as (3,4).</extracomment>
            <translation>Gate the exit, with a crate and a plate at %1</translation>
        </message>
        <message>
            <source>Sube más de a poco en este orden: %1.</source>
            <extracomment>%1 is a list of the numbers of levels.</extracomment>
            <translation>It rises more gently in this order: %1.</translation>
        </message>
        <message>
            <source>Botín %1, dificultad %2</source>
            <extracomment>After a suggested edit: %1 is the most candy to be had; %2 is the difficulty, 0 to 100.</extracomment>
            <translation>Haul %1, difficulty %2</translation>
        </message>
        <message numerus="yes">
            <source>Dar %n paso(s)</source>
            <extracomment>A suggested edit. %n is the new total of steps that the kids may walk in the night.</extracomment>
            <translation>
                <numerusform>Allow %n step</numerusform>
                <numerusform>Allow %n steps</numerusform>
            </translation>
        </message>
        <message>
            <source>Quitar el probador de %1</source>
            <extracomment>A suggested edit. %1 is the changing room's cell, such as (3,4).</extracomment>
            <translation>Remove the changing room at %1</translation>
        </message>
        <message>
            <source>Quitar el obstáculo de %1</source>
            <extracomment>A suggested edit. %1 is the obstacle's cell, such as (3,4).</extracomment>
            <translation>Remove the obstacle at %1</translation>
        </message>
        <message>
            <source>Poner un obstáculo en %1</source>
            <extracomment>A suggested edit. %1 is a cell of the street, such as (3,4).</extracomment>
            <translation>Put an obstacle at %1</translation>
        </message>
        <message>
            <source>Que abra primero %1 en %2</source>
            <extracomment>A suggested edit: who answers the door first. %1 is a resident's name; %2 is the house's cell, such as (3,4).</extracomment>
            <translation>Have %1 open first at %2</translation>
        </message>
        <message>
            <source>Dificultad %1</source>
            <extracomment>%1 is a tower's difficulty after a suggested edit, from 0 to 100.</extracomment>
            <translation>Difficulty %1</translation>
        </message>
        <message>
            <source>Mario gana el %1% y Luigi el %2%</source>
            <extracomment>%1 and %2 are the percentages of races that each wins, after a suggested edit.</extracomment>
            <translation>Mario wins %1% and Luigi %2%</translation>
        </message>
        <message>
            <source>Que %1 largue en la celda %2</source>
            <extracomment>A suggested edit. %1 is Mario or Luigi; %2 is the number of the cell he starts on.</extracomment>
            <translation>Start %1 at cell %2</translation>
        </message>
        <message>
            <source>Intercambiar las puertas %1 y %2 del piso %3</source>
            <extracomment>A suggested edit. %1 and %2 are doors' numbers; %3 is the number of a tower's floor.</extracomment>
            <translation>Swap doors %1 and %2 of floor %3</translation>
        </message>
        <message>
            <source>Rival: %1</source>
            <extracomment>A suggested edit. %1 is the bot to race against, such as Expert bot.</extracomment>
            <translation>Rival: %1</translation>
        </message>
        <message>
            <source>Quitar la corriente de aire</source>
            <translation>Turn the breeze off</translation>
        </message>
        <message>
            <source>Poner la corriente de aire</source>
            <translation>Turn the breeze on</translation>
        </message>
        <message>
            <source>Mover: %1 %2 a %3</source>
            <extracomment>A suggested edit. %1 is a piece or a character; %2 is its cell, such as (3,4); %3 is the cell it moves to.</extracomment>
            <translation>Move: %1 %2 to %3</translation>
        </message>
        <message>
            <source>Ir al caramelo más cercano no alcanza.</source>
            <translation>Going for the nearest candy is not enough.</translation>
        </message>
        <message numerus="yes">
            <source>Hay que cambiar de disfraz o de chico %n vez(ces).</source>
            <extracomment>Why a street is hard. %n counts the best route's switches of costume or of who walks.</extracomment>
            <translation>
                <numerusform>It takes %n change of costume or kid.</numerusform>
                <numerusform>It takes %n changes of costume or kid.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que planear %n visita(s).</source>
            <extracomment>Why a street is hard. %n counts the visits to houses on the best route.</extracomment>
            <translation>
                <numerusform>There is %n visit to plan.</numerusform>
                <numerusform>There are %n visits to plan.</numerusform>
            </translation>
        </message>
        <message>
            <source>No se puede conseguir ningún caramelo.</source>
            <translation>No candy is reachable.</translation>
        </message>
        <message numerus="yes">
            <source>El mejor botín es de %n caramelo(s).</source>
            <extracomment>%n is the most candy that the solver could collect on a street.</extracomment>
            <translation>
                <numerusform>The best haul is %n candy.</numerusform>
                <numerusform>The best haul is %n candies.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>El mejor botín es de %n caramelo(s), o quizás más.</source>
            <extracomment>%n is the most candy that the solver could collect on a street.</extracomment>
            <translation>
                <numerusform>The best haul is %n candy, or perhaps more.</numerusform>
                <numerusform>The best haul is %n candies, or perhaps more.</numerusform>
            </translation>
        </message>
        <message>
            <source>Ir siempre al caramelo más cercano junta %1: el %2%.</source>
            <extracomment>%1 is a number of candies; %2 is that as a percentage of the best haul.</extracomment>
            <translation>Always going to the nearest candy gets %1 (%2%).</translation>
        </message>
        <message>
            <source>Rolo hace falta: sin él, lo mejor es %1.</source>
            <extracomment>%1 is the most candy to be had without Rolo.</extracomment>
            <translation>Rolo is needed: without him the best is %1.</translation>
        </message>
        <message>
            <source>Rolo no hace falta.</source>
            <extracomment>%1 is the most candy to be had without Rolo.</extracomment>
            <translation>Rolo is not needed.</translation>
        </message>
        <message>
            <source>El probador de (%1,%2) sobra.</source>
            <extracomment>%1 and %2 are a cell's column and row. Idle: the best haul is the same without it.</extracomment>
            <translation>The changing room at (%1,%2) is idle.</translation>
        </message>
        <message numerus="yes">
            <source>Hay que cambiar de cajón %n vez(ces).</source>
            <extracomment>Why a map is hard. %n is how often Snake must leave one crate to push another.</extracomment>
            <translation>
                <numerusform>It takes %n change of crate.</numerusform>
                <numerusform>It takes %n changes of crate.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que tantear: se prueban %n posición(es) en vano antes de ganar.</source>
            <extracomment>Why a map is hard. %n counts the game states that a simulated player tries in vain.</extracomment>
            <translation>
                <numerusform>It takes trial and error: %n position is tried in vain before a win.</numerusform>
                <numerusform>It takes trial and error: %n positions are tried in vain before a win.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se van %n turno(s) en rodeos y esperas.</source>
            <extracomment>Why a map is hard. %n is the turns that a win takes beyond the direct way.</extracomment>
            <translation>
                <numerusform>%n turn goes on detours and waiting.</numerusform>
                <numerusform>%n turns go on detours and waiting.</numerusform>
            </translation>
        </message>
        <message>
            <source>Circuito</source>
            <extracomment>A piece of a Snake map: pressure plates and the gates that they open, as a whole.</extracomment>
            <translation>Circuit</translation>
        </message>
        <message>
            <source>Hace falta: sin esta pieza no se gana.</source>
            <translation>Needed: there is no win without it.</translation>
        </message>
        <message>
            <source>Influye: sin esta pieza el par es el mismo, pero se gana de otra manera.</source>
            <extracomment>What a piece does for a map. %1 is the turns of the shortest win without it.</extracomment>
            <translation>Matters: without it, par is the same, but the win is another.</translation>
        </message>
        <message>
            <source>Influye: sin esta pieza el par es %1.</source>
            <extracomment>What a piece does for a map. %1 is the turns of the shortest win without it.</extracomment>
            <translation>Matters: without it, par is %1.</translation>
        </message>
        <message>
            <source>Sobra: sin esta pieza se gana de la misma manera.</source>
            <translation>Idle: without it, the win is the same.</translation>
        </message>
        <message>
            <source>Es un señuelo: sobra a propósito.</source>
            <translation>A decoy: idle on purpose.</translation>
        </message>
        <message>
            <source>No se sabe si importa.</source>
            <translation>It is not known whether it matters.</translation>
        </message>
        <message>
            <source>Snake no logra destruir a Metal Gear.</source>
            <translation>Snake cannot destroy Metal Gear.</translation>
        </message>
        <message>
            <source>Snake no logra juntar la llave de (%1,%2).</source>
            <extracomment>%1 and %2 are a cell's column and row.</extracomment>
            <translation>Snake cannot collect the key at (%1,%2).</translation>
        </message>
        <message>
            <source>Snake no logra salir por (%1,%2).</source>
            <extracomment>%1 and %2 are a cell's column and row.</extracomment>
            <translation>Snake cannot get out through (%1,%2).</translation>
        </message>
        <message numerus="yes">
            <source>El objetivo extra se cumple en %n turno(s).</source>
            <extracomment>%n is the turns of a win that also meets the map's optional goal.</extracomment>
            <translation>
                <numerusform>The side goal can be met in %n turn.</numerusform>
                <numerusform>The side goal can be met in %n turns.</numerusform>
            </translation>
        </message>
        <message>
            <source>El objetivo extra no se puede cumplir.</source>
            <translation>The side goal cannot be met.</translation>
        </message>
        <message>
            <source>No se sabe si el objetivo extra se puede cumplir.</source>
            <translation>It is not known whether the side goal can be met.</translation>
        </message>
        <message numerus="yes">
            <source>Hay un atajo de %n turno(s) que evita (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of a cell that the designer wants used.</extracomment>
            <translation>
                <numerusform>A shortcut of %n turn avoids (%1,%2).</numerusform>
                <numerusform>A shortcut of %n turns avoids (%1,%2).</numerusform>
            </translation>
        </message>
        <message>
            <source>No se puede ganar sin usar (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of a cell that the designer wants used.</extracomment>
            <translation>There is no win without using (%1,%2).</translation>
        </message>
        <message>
            <source>No se sabe si hay un atajo que evite (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of a cell that the designer wants used.</extracomment>
            <translation>It is not known whether a shortcut avoids (%1,%2).</translation>
        </message>
        <message numerus="yes">
            <source>Se suelen abrir %n puerta(s) falsa(s).</source>
            <extracomment>Why a tower is hard. %n is the average of wrong doors opened in one race.</extracomment>
            <translation>
                <numerusform>A player usually opens %n false door.</numerusform>
                <numerusform>A player usually opens %n false doors.</numerusform>
            </translation>
        </message>
        <message>
            <source>El rival le gana el %1% de las veces a un jugador medio.</source>
            <extracomment>Why a tower is hard. %1 is a percentage of simulated races.</extracomment>
            <translation>The rival beats a middling player %1% of the time.</translation>
        </message>
        <message numerus="yes">
            <source>En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.</source>
            <extracomment>%1 and %2 are percentages; %3 is a time, such as 0:24,5.</extracomment>
            <translation>
                <numerusform>In %n bot race, Mario wins %1% and Luigi %2%. They usually last %3.</numerusform>
                <numerusform>In %n bot races, Mario wins %1% and Luigi %2%. They usually last %3.</numerusform>
            </translation>
        </message>
        <message>
            <source>El bot experto le gana al atento el %1% de las veces; un 50% sería pura suerte.</source>
            <extracomment>%1 is a percentage of simulated races. Expert and alert are two bots' skill levels.</extracomment>
            <translation>The expert bot beats the alert one %1% of the time; 50% would be pure luck.</translation>
        </message>
    </context>
    <context>
        <name>18 Editing a map</name>
        <message>
            <source>&amp;Seleccionar</source>
            <extracomment>A tool that selects things and moves them.</extracomment>
            <translation>&amp;Select</translation>
        </message>
        <message>
            <source>Mapa</source>
            <extracomment>A Snake level, for screen readers; also the tab for a pack's overview map of levels.</extracomment>
            <translation>Map</translation>
        </message>
        <message>
            <source>No se puede ganar</source>
            <translation>Cannot be won</translation>
        </message>
        <message>
            <source>Buscando cómo ganar…</source>
            <translation>Looking for a win…</translation>
        </message>
        <message>
            <source>Puede que haya un camino más corto.</source>
            <translation>There may be a shorter way.</translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s)</source>
            <extracomment>The heading of a Snake map's analysis. %n is the turns of the shortest win found.</extracomment>
            <translation>
                <numerusform>Winnable in %n turn</numerusform>
                <numerusform>Winnable in %n turns</numerusform>
            </translation>
        </message>
        <message>
            <source>Ninguna serie de movimientos llega a la salida.</source>
            <translation>No series of moves reaches the exit.</translation>
        </message>
        <message>
            <source>Hay demasiadas posibilidades para revisarlas todas.</source>
            <translation>There are too many possibilities to check them all.</translation>
        </message>
        <message>
            <source>No se sabe si se puede ganar</source>
            <translation>Unknown whether it can be won</translation>
        </message>
        <message>
            <source>Probando otros repartos…</source>
            <extracomment>A deal is one random placing of a map's pieces, as with cards.</extracomment>
            <translation>Trying other deals…</translation>
        </message>
        <message numerus="yes">
            <source>Sin semilla, cada partida es distinta: se gana el %1% de %n reparto(s).</source>
            <extracomment>%1 is a percentage.</extracomment>
            <translation>
                <numerusform>With no seed, each game is different: %1% of %n deal can be won.</numerusform>
                <numerusform>With no seed, each game is different: %1% of %n deals can be won.</numerusform>
            </translation>
        </message>
        <message>
            <source>El par va de %1 a %2.</source>
            <extracomment>%1 and %2 are the lowest and highest par of a map's random deals. Par is the fewest turns that a win takes.</extracomment>
            <translation>Par runs from %1 to %2.</translation>
        </message>
        <message numerus="yes">
            <source>De %n reparto(s) no se sabe.</source>
            <extracomment>%n counts the random deals of a map's pieces that may or may not be winnable.</extracomment>
            <translation>
                <numerusform>%n deal is unknown.</numerusform>
                <numerusform>%n deals are unknown.</numerusform>
            </translation>
        </message>
        <message>
            <source>Quitar lo que sobra</source>
            <translation>Remove idle pieces</translation>
        </message>
        <message>
            <source>No hay piezas dibujadas que sobren.</source>
            <extracomment>After the idle pieces were removed. %n is how many there were.</extracomment>
            <translation>No drawn piece is idle.</translation>
        </message>
        <message numerus="yes">
            <source>Se fue %n pieza(s), y el par sigue igual.</source>
            <extracomment>After the idle pieces were removed. %n is how many there were.</extracomment>
            <translation>
                <numerusform>%n piece removed, and par is the same.</numerusform>
                <numerusform>%n pieces removed, and par is the same.</numerusform>
            </translation>
        </message>
        <message>
            <source>Primero el mapa se tiene que poder ganar.</source>
            <translation>First the map has to be winnable.</translation>
        </message>
        <message numerus="yes">
            <source>%n hace(n) falta</source>
            <extracomment>In a legend. %n counts the pieces of a map without which it cannot be won.</extracomment>
            <translation>
                <numerusform>%n is needed</numerusform>
                <numerusform>%n are needed</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n influye(n)</source>
            <extracomment>In a legend. %n counts the pieces of a map that change how it is won.</extracomment>
            <translation>
                <numerusform>%n matters</numerusform>
                <numerusform>%n matter</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n sobra(n)</source>
            <extracomment>In a legend. %n counts the pieces of a map that make no difference to it.</extracomment>
            <translation>
                <numerusform>%n is idle</numerusform>
                <numerusform>%n are idle</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n señuelo(s)</source>
            <extracomment>In a legend. %n counts the pieces of a map that are useless on purpose, to mislead.</extracomment>
            <translation>
                <numerusform>%n decoy</numerusform>
                <numerusform>%n decoys</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n en duda</source>
            <extracomment>In a legend. %n counts the pieces of a map that may or may not matter.</extracomment>
            <translation>
                <numerusform>%n unsettled</numerusform>
                <numerusform>%n unsettled</numerusform>
            </translation>
        </message>
        <message>
            <source>Solo llega a lo celeste.</source>
            <translation>He can only get to the blue cells.</translation>
        </message>
        <message>
            <source>Llega por lo menos a lo celeste.</source>
            <translation>He can get at least to the blue cells.</translation>
        </message>
        <message>
            <source>No hay atajos: hay que usar todo lo marcado.</source>
            <translation>No shortcuts: everything marked must be used.</translation>
        </message>
        <message>
            <source>Solución</source>
            <extracomment>A check box that draws the winning route on the map.</extracomment>
            <translation>Solution</translation>
        </message>
        <message>
            <source>Turno de la solución</source>
            <translation>Solution turn</translation>
        </message>
        <message>
            <source>Calor</source>
            <extracomment>A check box that shows a heat map of where Snake would be seen most often.</extracomment>
            <translation>Heat</translation>
        </message>
        <message>
            <source>Cuanto más naranja, más seguido verían a Snake ahí.</source>
            <translation>The more orange, the more often Snake would be seen there.</translation>
        </message>
        <message>
            <source>Piezas</source>
            <extracomment>A check box that shows, on each piece of a map, a badge of whether it matters.</extracomment>
            <translation>Pieces</translation>
        </message>
        <message>
            <source>Ver qué importa</source>
            <translation>Show what matters</translation>
        </message>
        <message>
            <source>Ver la solución</source>
            <translation>Show the solution</translation>
        </message>
        <message>
            <source>Duplicar</source>
            <extracomment>A step of the undo history: a copy of the selection was added.</extracomment>
            <translation>Duplicate</translation>
        </message>
        <message>
            <source>Pegar</source>
            <extracomment>A step of the undo history: the clipboard's contents were inserted.</extracomment>
            <translation>Paste</translation>
        </message>
        <message>
            <source>La línea llena es tu camino, y la de puntos, el más corto. Si es un atajo, marcá con M lo que se saltea.</source>
            <translation>The solid line is your route, and the dotted one is the shortest. If that is a shortcut, mark what it skips with M.</translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s), y se gana en %1.</source>
            <extracomment>After a play-test. %n is the turns that you took; %1 is the turns of the best win.</extracomment>
            <translation>
                <numerusform>You took %n turn, and it can be won in %1.</numerusform>
                <numerusform>You took %n turns, and it can be won in %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Ver los dos caminos</source>
            <translation>Show both routes</translation>
        </message>
        <message>
            <source>&amp;Pincel</source>
            <extracomment>A tool that paints pieces on a map, freehand.</extracomment>
            <translation>&amp;Brush</translation>
        </message>
        <message>
            <source>Elegí una pieza de la paleta y pintá. El clic derecho borra.</source>
            <translation>Pick a piece from the palette and paint. A right click erases.</translation>
        </message>
        <message>
            <source>&amp;Línea</source>
            <extracomment>A tool that paints a straight line of pieces.</extracomment>
            <translation>&amp;Line</translation>
        </message>
        <message>
            <source>Arrastrá de una punta a la otra.</source>
            <translation>Drag from one end to the other.</translation>
        </message>
        <message>
            <source>&amp;Rectángulo</source>
            <extracomment>A tool that paints a rectangle of pieces.</extracomment>
            <translation>&amp;Rectangle</translation>
        </message>
        <message>
            <source>Arrastrá de esquina a esquina. Con Mayús queda relleno.</source>
            <translation>Drag from corner to corner. With Shift it is filled.</translation>
        </message>
        <message>
            <source>&amp;Balde</source>
            <extracomment>A tool that fills an area: the paint bucket.</extracomment>
            <translation>&amp;Fill</translation>
        </message>
        <message>
            <source>Hacé clic en una zona para rellenarla.</source>
            <translation>Click an area to fill it.</translation>
        </message>
        <message>
            <source>&amp;Goma</source>
            <extracomment>A noun: the tool that removes pieces from a level.</extracomment>
            <translation>&amp;Eraser</translation>
        </message>
        <message>
            <source>Arrastrá sobre lo que quieras borrar.</source>
            <translation>Drag over what you want to erase.</translation>
        </message>
        <message>
            <source>&amp;Cuentagotas</source>
            <extracomment>The eyedropper: a tool that makes the piece clicked the one to paint with.</extracomment>
            <translation>P&amp;ick</translation>
        </message>
        <message>
            <source>R&amp;onda</source>
            <extracomment>The round that a guard walks.</extracomment>
            <translation>&amp;Patrol</translation>
        </message>
        <message>
            <source>&amp;Marcar lo que hay que usar</source>
            <translation>&amp;Mark what must be used</translation>
        </message>
        <message>
            <source>Bloquear una &amp;zona</source>
            <extracomment>A tool that marks a part of a map that suggested edits must leave alone.</extracomment>
            <translation>Loc&amp;k an area</translation>
        </message>
        <message>
            <source>Espejar en &amp;horizontal</source>
            <translation>Flip &amp;horizontally</translation>
        </message>
        <message>
            <source>Espejar</source>
            <extracomment>A step of the undo history: the map or the selection was mirrored.</extracomment>
            <translation>Flip</translation>
        </message>
        <message>
            <source>Espejar en &amp;vertical</source>
            <translation>Flip &amp;vertically</translation>
        </message>
        <message>
            <source>&amp;Girar a la derecha</source>
            <translation>&amp;Rotate right</translation>
        </message>
        <message>
            <source>Girar</source>
            <extracomment>A step of the undo history: the map or the selection was given a quarter turn.</extracomment>
            <translation>Rotate</translation>
        </message>
        <message>
            <source>Cambiar el &amp;tamaño…</source>
            <translation>Re&amp;size…</translation>
        </message>
        <message>
            <source>&amp;Repartir de nuevo</source>
            <extracomment>A command that places a map's random pieces anew, as in dealing cards.</extracomment>
            <translation>&amp;Deal again</translation>
        </message>
        <message>
            <source>En este mapa nada depende del azar.</source>
            <translation>Nothing on this map depends on chance.</translation>
        </message>
        <message>
            <source>&amp;Invertir la ronda</source>
            <extracomment>A command that makes a guard walk his round the other way.</extracomment>
            <translation>Reverse the &amp;patrol</translation>
        </message>
        <message>
            <source>Invertir una ronda</source>
            <extracomment>A step of the undo history: a guard now walks his round the other way.</extracomment>
            <translation>Reverse a patrol</translation>
        </message>
        <message>
            <source>Correr a un guardia</source>
            <translation>Shift a guard</translation>
        </message>
        <message>
            <source>&amp;Adelantar al guardia</source>
            <extracomment>A command that starts a guard one step further along his round.</extracomment>
            <translation>&amp;Advance the guard</translation>
        </message>
        <message>
            <source>Atra&amp;sar al guardia</source>
            <extracomment>A command that starts a guard one step further back on his round.</extracomment>
            <translation>Set the guard &amp;back</translation>
        </message>
        <message>
            <source>Turno sig&amp;uiente</source>
            <translation>&amp;Next turn</translation>
        </message>
        <message>
            <source>Turno a&amp;nterior</source>
            <translation>Previ&amp;ous turn</translation>
        </message>
        <message>
            <source>&amp;Jugar desde este turno</source>
            <translation>Play &amp;from this turn</translation>
        </message>
        <message>
            <source>Elegí o apuntá a un guardia que tenga una ronda sin errores.</source>
            <translation>Select or point at a guard whose patrol has no errors.</translation>
        </message>
        <message>
            <source>Con eso la ronda queda igual.</source>
            <translation>That leaves the patrol as it is.</translation>
        </message>
        <message>
            <source>Elegí un turno de la solución que no sea el último.</source>
            <translation>Choose a turn of the solution other than the last.</translation>
        </message>
        <message>
            <source>&amp;Quitar lo que sobra</source>
            <translation>Remove &amp;idle pieces</translation>
        </message>
        <message>
            <source>Blindaje</source>
            <extracomment>How many charges it takes to destroy Metal Gear.</extracomment>
            <translation>Armor</translation>
        </message>
        <message>
            <source>Repartir al azar</source>
            <extracomment>A heading over the settings for which pieces of a map are placed by chance.</extracomment>
            <translation>Deal at random</translation>
        </message>
        <message>
            <source>La semilla más alta es %1.</source>
            <extracomment>%1 is the largest number allowed as a seed for random numbers.</extracomment>
            <translation>The highest seed is %1.</translation>
        </message>
        <message>
            <source>Cambia en cada partida</source>
            <extracomment>Shown in place of a seed: each play draws its own.</extracomment>
            <translation>Changes each game</translation>
        </message>
        <message>
            <source>Objetivo extra</source>
            <translation>Side goal</translation>
        </message>
        <message>
            <source>Escenario</source>
            <extracomment>The field that chooses how a Snake map looks, such as a hangar or offices.</extracomment>
            <translation>Scenery</translation>
        </message>
        <message>
            <source>Común</source>
            <extracomment>A kind of exit: the ordinary one, not reinforced. It agrees with &quot;exit&quot;.</extracomment>
            <translation>Plain</translation>
        </message>
        <message>
            <source>Blindada</source>
            <extracomment>A kind of exit, which must be blown open with C4. It agrees with &quot;exit&quot;.</extracomment>
            <translation>Reinforced</translation>
        </message>
        <message>
            <source>Llaves</source>
            <extracomment>The field for how many door keys are placed at random; not keyboard keys.</extracomment>
            <translation>Keys</translation>
        </message>
        <message>
            <source>Guardias</source>
            <extracomment>A check box: whether guards are placed on the map at random.</extracomment>
            <translation>Guards</translation>
        </message>
        <message>
            <source>Cantidad</source>
            <extracomment>The field for the number of guards that are placed at random.</extracomment>
            <translation>How many</translation>
        </message>
        <message>
            <source>%1, por el tamaño</source>
            <extracomment>Shown in a number field. %1 is the number of guards that the map's size calls for.</extracomment>
            <translation>%1, by size</translation>
        </message>
        <message>
            <source>Cambiar el tamaño</source>
            <translation>Resize</translation>
        </message>
        <message>
            <source>Cuántas celdas agregar de cada lado. Un número negativo las quita.</source>
            <translation>How many cells to add on each side. A negative number removes them.</translation>
        </message>
        <message>
            <source>Por arriba</source>
            <extracomment>The field for how many cells to add or remove at the map's top edge.</extracomment>
            <translation>Top</translation>
        </message>
        <message>
            <source>Por la izquierda</source>
            <extracomment>The field for how many cells to add or remove at the map's left edge.</extracomment>
            <translation>Left</translation>
        </message>
        <message>
            <source>Por la derecha</source>
            <extracomment>The field for how many cells to add or remove at the map's right edge.</extracomment>
            <translation>Right</translation>
        </message>
        <message>
            <source>Por abajo</source>
            <extracomment>The field for how many cells to add or remove at the map's bottom edge.</extracomment>
            <translation>Bottom</translation>
        </message>
        <message>
            <source>Tiene que quedar al menos una celda.</source>
            <translation>At least one cell must be left.</translation>
        </message>
        <message>
            <source>Arrastrá para elegir una zona, y arrastrala para moverla.</source>
            <translation>Drag to select an area, and drag the area to move it.</translation>
        </message>
        <message>
            <source>Hacé clic en una pieza o una celda que haya que usar para ganar. Con Mayús marcás un señuelo.</source>
            <translation>Click a piece or a cell that a win must use. With Shift, mark a decoy.</translation>
        </message>
        <message>
            <source>Marcar</source>
            <extracomment>A step of the undo history: a cell was marked as one to use or a decoy, or unmarked.</extracomment>
            <translation>Mark</translation>
        </message>
        <message>
            <source>Arrastrá sobre una zona para que las sugerencias no la toquen. El clic derecho la libera.</source>
            <translation>Drag over an area to keep suggestions off it. A right click unlocks it.</translation>
        </message>
        <message>
            <source>Liberar una zona</source>
            <extracomment>A step of the undo history: suggested edits may, or may not, touch a part of the map.</extracomment>
            <translation>Unlock an area</translation>
        </message>
        <message>
            <source>Bloquear una zona</source>
            <extracomment>A step of the undo history: suggested edits may, or may not, touch a part of the map.</extracomment>
            <translation>Lock an area</translation>
        </message>
        <message>
            <source>Todos pueden caminar por acá.</source>
            <translation>Everyone can walk here.</translation>
        </message>
        <message>
            <source>Nadie la atraviesa.</source>
            <extracomment>Describes the wall in the palette; &quot;it&quot; is the wall.</extracomment>
            <translation>No one gets through it.</translation>
        </message>
        <message>
            <source>Snake la vuela con un C4, si no hay guardias cerca.</source>
            <translation>Snake blows it with a C4, if no guard is near.</translation>
        </message>
        <message>
            <source>Snake gana al llegar con todas las llaves.</source>
            <translation>Snake wins by reaching it with every key.</translation>
        </message>
        <message>
            <source>Una salida que hay que volar con un C4.</source>
            <translation>An exit that must be blown with a C4.</translation>
        </message>
        <message>
            <source>Donde empieza el jugador.</source>
            <translation>Where the player starts.</translation>
        </message>
        <message>
            <source>Deambula al azar, salvo que le dibujes una ronda.</source>
            <translation>Wanders at random, unless you draw him a patrol.</translation>
        </message>
        <message>
            <source>Persigue a Snake. La salida no se abre mientras viva.</source>
            <translation>Chases Snake. The exit stays shut while it lives.</translation>
        </message>
        <message>
            <source>Hay que juntarlas todas para salir.</source>
            <translation>All of them are needed to get out.</translation>
        </message>
        <message>
            <source>Vuela paredes rajadas y salidas blindadas, y daña a Metal Gear.</source>
            <translation>Blows cracked walls and reinforced exits, and damages Metal Gear.</translation>
        </message>
        <message>
            <source>Snake lo empuja. Pisa placas, tapa cámaras y frena guardias.</source>
            <translation>Snake pushes it. It presses plates, blocks cameras and holds up guards.</translation>
        </message>
        <message>
            <source>Arrastrá de la placa a la compuerta. Si una ya existe, la otra se suma a su circuito.</source>
            <translation>Drag from the plate to the gate. If one is there already, the other joins its circuit.</translation>
        </message>
        <message>
            <source>Arrastrá de la compuerta a la placa. Se abre con todas sus placas pisadas.</source>
            <translation>Drag from the gate to the plate. It opens when all its plates are pressed.</translation>
        </message>
        <message>
            <source>Arrastrá hacia donde mira, una vez por turno. Un clic suma un turno apagada, y el clic derecho quita el último.</source>
            <translation>Drag where it should look, once per turn. A click adds an off turn, and a right click removes the last.</translation>
        </message>
        <message>
            <source>Adentro nadie ve a Snake, y puede esperar.</source>
            <translation>Inside it nobody sees Snake, and he may wait.</translation>
        </message>
        <message>
            <source>Se acerca a Snake cuando lo tiene a 4 pasos o menos.</source>
            <translation>It comes for Snake when he is within 4 steps.</translation>
        </message>
        <message>
            <source>Poner «%1»</source>
            <extracomment>A step of the undo history. %1 is what was put on the level, such as Wall or Door.</extracomment>
            <translation>Place “%1”</translation>
        </message>
        <message>
            <source>Hacé clic en cada esquina. El guardia cierra la vuelta; Esc la deja de ida y vuelta.</source>
            <translation>Click each corner. The guard closes the loop; Esc makes it back-and-forth.</translation>
        </message>
        <message>
            <source>Hacé clic en un guardia para darle una ronda. Arrastrá sus esquinas; el clic derecho las quita.</source>
            <translation>Click a guard to give him a patrol. Drag its corners; a right click removes them.</translation>
        </message>
        <message>
            <source>Cambiar una ronda</source>
            <extracomment>A step of the undo history. A patrol is the route that a guard walks.</extracomment>
            <translation>Change a patrol</translation>
        </message>
        <message>
            <source>Una ronda empieza en un guardia o en una celda libre.</source>
            <translation>A patrol starts on a guard or on a free cell.</translation>
        </message>
        <message>
            <source>Hacé clic en una pieza del mapa para pintar con ella.</source>
            <translation>Click a piece on the map to paint with it.</translation>
        </message>
    </context>
    <context>
        <name>19 Editing a tower</name>
        <message>
            <source>&amp;Poner</source>
            <extracomment>A verb: the tool that puts the palette's chosen piece on the level.</extracomment>
            <translation>&amp;Place</translation>
        </message>
        <message>
            <source>Ver los caminos más rápidos</source>
            <translation>Show the fastest routes</translation>
        </message>
        <message>
            <source>Ver las puertas sin llegada</source>
            <extracomment>The doors that no other door leads to.</extracomment>
            <translation>Show doors with no way in</translation>
        </message>
        <message>
            <source>Ver la corriente de aire</source>
            <translation>Show the breeze</translation>
        </message>
        <message numerus="yes">
            <source>%1 llega en %2, por %n puerta(s).</source>
            <extracomment>The fastest route. %1 is a player; %2 is a time, such as 0:04,5.</extracomment>
            <translation>
                <numerusform>%1 gets there in %2, through %n door.</numerusform>
                <numerusform>%1 gets there in %2, through %n doors.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n puerta(s) sin llegada.</source>
            <extracomment>%n counts the doors of a tower that no other door leads to.</extracomment>
            <translation>
                <numerusform>%n door has no way in.</numerusform>
                <numerusform>%n doors have no way in.</numerusform>
            </translation>
        </message>
        <message>
            <source>Simulando carreras…</source>
            <translation>Simulating races…</translation>
        </message>
        <message>
            <source>Quien hace trampas le gana el %1% de las veces a quien no.</source>
            <extracomment>%1 is a percentage of races. Tricks are legal moves against a rival, not cheating.</extracomment>
            <translation>Whoever plays tricks beats whoever does not %1% of the time.</translation>
        </message>
        <message>
            <source>La torre favorece a %1</source>
            <extracomment>%1 is Mario or Luigi, whichever wins far more of the races.</extracomment>
            <translation>The tower favors %1</translation>
        </message>
        <message>
            <source>La torre es pareja</source>
            <translation>The tower is fair</translation>
        </message>
        <message>
            <source>Ahí no hay lugar. Ensanchá el piso o quitá alguna puerta.</source>
            <translation>There is no room there. Widen the floor, or remove a door.</translation>
        </message>
        <message>
            <source>Una palanca cambia el piso de arriba, así que no va en el primero.</source>
            <translation>A lever changes the floor above, so it cannot go on the first.</translation>
        </message>
        <message>
            <source>Piso %1, puerta %2</source>
            <extracomment>In the status bar. %1 is the number of a tower's floor; %2 is a door's number on it.</extracomment>
            <translation>Floor %1, door %2</translation>
        </message>
        <message>
            <source>Cable</source>
            <extracomment>A noun: the wire that joins a lever to a door of a tower.</extracomment>
            <translation>Wire</translation>
        </message>
        <message>
            <source>%1: dorada</source>
            <extracomment>%1 is a door, such as &quot;Floor 2, door 3&quot;. Gold agrees with &quot;door&quot;.</extracomment>
            <translation>%1: gold</translation>
        </message>
        <message>
            <source>%1: al piso %2, puerta %3</source>
            <extracomment>%1 is a door, such as &quot;Floor 2, door 3&quot;; %2 and %3 are the numbers of the floor and the door that it leads to.</extracomment>
            <translation>%1: to floor %2, door %3</translation>
        </message>
        <message>
            <source>%1: sin destino</source>
            <extracomment>%1 is a door, such as &quot;Floor 2, door 3&quot;; %2 and %3 are the numbers of the floor and the door that it leads to.</extracomment>
            <translation>%1: leads nowhere</translation>
        </message>
        <message>
            <source>Piso %1, celda %2</source>
            <extracomment>In the status bar. %1 is the number of a tower's floor; %2 is a position along it.</extracomment>
            <translation>Floor %1, cell %2</translation>
        </message>
        <message>
            <source>Elegí puertas o un piso. Arrastrá puertas, jugadores o las puntas de una plataforma.</source>
            <translation>Select doors or a floor. Drag doors, players or the ends of a platform.</translation>
        </message>
        <message>
            <source>Cambiar el ancho de un piso</source>
            <translation>Change a floor's width</translation>
        </message>
        <message>
            <source>Hacé clic en una puerta, o arrastrá sobre varias, para borrarlas.</source>
            <translation>Click a door, or drag over several, to delete them.</translation>
        </message>
        <message>
            <source>Arrastrá desde una puerta hasta aquella a la que lleva. El clic derecho quita la unión.</source>
            <translation>Drag from a door to the one it leads to. A right click removes the link.</translation>
        </message>
        <message>
            <source>La puerta dorada es la meta: no lleva a ninguna otra.</source>
            <translation>The gold door is the goal: it leads to no other.</translation>
        </message>
        <message>
            <source>Quitar una unión</source>
            <extracomment>A step of the undo history: a door no longer leads to another.</extracomment>
            <translation>Remove a link</translation>
        </message>
        <message>
            <source>Unir puertas</source>
            <translation>Link doors</translation>
        </message>
        <message>
            <source>Ítem al azar</source>
            <translation>Random item</translation>
        </message>
        <message>
            <source>Puerta dorada</source>
            <translation>Gold door</translation>
        </message>
        <message>
            <source>Hacé clic en el último piso, o en una de sus puertas.</source>
            <translation>Click the last floor, or one of its doors.</translation>
        </message>
        <message>
            <source>Hacé clic en un piso para agregar una puerta, o arrastrá una para moverla.</source>
            <translation>Click a floor to add a door, or drag one to move it.</translation>
        </message>
        <message>
            <source>Hacé clic en el piso de arriba para poner ahí su largada.</source>
            <translation>Click the top floor to put his start there.</translation>
        </message>
        <message>
            <source>Hacé clic en una puerta para esconder el ítem. El clic derecho lo quita.</source>
            <translation>Click a door to hide the item there. A right click removes it.</translation>
        </message>
        <message>
            <source>Hacé clic en una puerta para ponérselo. El clic derecho lo quita.</source>
            <translation>Click a door to fit it. A right click removes it.</translation>
        </message>
        <message>
            <source>Hacé clic en un piso: se cablea sola con el de arriba. El clic derecho la quita.</source>
            <translation>Click a floor: it wires itself to the one above. A right click removes it.</translation>
        </message>
        <message>
            <source>Los ítems se esconden en una puerta.</source>
            <translation>Items are hidden in a door.</translation>
        </message>
        <message>
            <source>Esto va en una puerta que no sea la dorada.</source>
            <translation>This goes on any door but the gold one.</translation>
        </message>
        <message>
            <source>Gana quien entra primero. Va en el último piso.</source>
            <translation>The first to enter wins. It goes on the last floor.</translation>
        </message>
        <message>
            <source>Lleva a otra de su piso o de más abajo.</source>
            <translation>Leads to another on its floor or below.</translation>
        </message>
        <message>
            <source>Su largada, en el piso de arriba.</source>
            <translation>His start, on the top floor.</translation>
        </message>
        <message>
            <source>Se sortea en cada carrera.</source>
            <translation>Picked at random for each race.</translation>
        </message>
        <message>
            <source>Marca las dos puertas que cambia la palanca de abajo. Los jugadores no lo ven.</source>
            <translation>Marks the two doors that the lever below swaps. Players do not see it.</translation>
        </message>
        <message>
            <source>&amp;Unir puertas</source>
            <extracomment>A tool that makes one door lead to another.</extracomment>
            <translation>&amp;Link doors</translation>
        </message>
        <message>
            <source>Primero elegí un piso, con la herramienta Seleccionar.</source>
            <translation>First select a floor, with the Select tool.</translation>
        </message>
        <message>
            <source>&amp;Agregar un piso</source>
            <translation>&amp;Add a floor</translation>
        </message>
        <message>
            <source>&amp;Quitar el piso</source>
            <translation>&amp;Remove the floor</translation>
        </message>
        <message>
            <source>&amp;Subir el piso</source>
            <translation>Move the floor &amp;up</translation>
        </message>
        <message>
            <source>&amp;Bajar el piso</source>
            <translation>Move the floor &amp;down</translation>
        </message>
        <message>
            <source>&amp;Llenar el piso de puertas</source>
            <translation>&amp;Fill the floor with doors</translation>
        </message>
        <message>
            <source>&amp;Completar</source>
            <extracomment>Links the doors that are left, so that the tower can be played.</extracomment>
            <translation>&amp;Complete</translation>
        </message>
        <message>
            <source>Agregar un piso</source>
            <translation>Add a floor</translation>
        </message>
        <message>
            <source>La torre ya está completa.</source>
            <translation>The tower is already complete.</translation>
        </message>
        <message>
            <source>Completar</source>
            <extracomment>A verb, as a step of the undo history: a tower's missing doors and links were added.</extracomment>
            <translation>Complete</translation>
        </message>
        <message>
            <source>Quedan problemas que no se arreglan sin cambiar lo que hiciste vos.</source>
            <translation>Some problems cannot be fixed without changing what you did.</translation>
        </message>
        <message>
            <source>Ritmo</source>
            <extracomment>Of the music.</extracomment>
            <translation>Tempo</translation>
        </message>
        <message>
            <source>A elección</source>
            <extracomment>The value of a tower's rule that is left for the player to choose.</extracomment>
            <translation>Player's choice</translation>
        </message>
        <message>
            <source>Rival</source>
            <extracomment>The field that chooses the opponent in a race: a person, or a bot of some skill.</extracomment>
            <translation>Rival</translation>
        </message>
        <message>
            <source>Personaje</source>
            <extracomment>The field that chooses which game character the rival is, such as Luigi.</extracomment>
            <translation>Character</translation>
        </message>
        <message>
            <source>Vale empujar</source>
            <translation>Shoving allowed</translation>
        </message>
        <message>
            <source>Piso %1</source>
            <extracomment>A heading in the properties. %1 is the number of the selected floor of a tower.</extracomment>
            <translation>Floor %1</translation>
        </message>
        <message>
            <source>N.º de puertas</source>
            <extracomment>How many doors a floor has; not the program's name.</extracomment>
            <translation>Doors</translation>
        </message>
        <message>
            <source>Puerta %1</source>
            <extracomment>A heading: %1 is the selected door's number, and %n how many are selected.</extracomment>
            <translation>Door %1</translation>
        </message>
        <message numerus="yes">
            <source>%n puerta(s)</source>
            <extracomment>A heading: %1 is the selected door's number, and %n how many are selected.</extracomment>
            <translation>
                <numerusform>%n door</numerusform>
                <numerusform>%n doors</numerusform>
            </translation>
        </message>
        <message>
            <source>Herraje</source>
            <extracomment>The field that chooses a door's hardware: none, an iron door, a key or a padlock.</extracomment>
            <translation>Fitting</translation>
        </message>
    </context>
    <context>
        <name>20 Editing a street</name>
        <message>
            <source>&amp;Ajustar el reloj al mejor recorrido</source>
            <translation>&amp;Fit the clock to the best route</translation>
        </message>
        <message>
            <source>Casa</source>
            <extracomment>A house of a Halloween street, in the palette and as a heading of its properties.</extracomment>
            <translation>House</translation>
        </message>
        <message>
            <source>Su puerta va a 3 celdas o más de las otras.</source>
            <translation>Its door must be 3 or more cells from the others.</translation>
        </message>
        <message>
            <source>Frena a todos, y a Tito también si le toca a Juanita.</source>
            <translation>It stops everyone, and Tito too if it is in Juanita's way.</translation>
        </message>
        <message>
            <source>Sus disfraces se eligen en Propiedades.</source>
            <translation>Its costumes are chosen in Properties.</translation>
        </message>
        <message>
            <source>Da 5, o 9 a Harley Quinn. Después se come uno.</source>
            <translation>Gives 5, or 9 to Harley Quinn. Then she eats one.</translation>
        </message>
        <message>
            <source>Da 10 mientras queden 50, y si no, 4. Ordena 2 de caos.</source>
            <translation>Gives 10 while 50 are left, otherwise 4. Tidies up 2 chaos.</translation>
        </message>
        <message>
            <source>Da 8 si el caos es menor que 3, y si no, 2.</source>
            <translation>Gives 8 if chaos is under 3, otherwise 2.</translation>
        </message>
        <message>
            <source>Dónde empieza.</source>
            <extracomment>Describes Rolo, a boy, in the palette: placing him sets his starting cell.</extracomment>
            <translation>Where he starts.</translation>
        </message>
        <message>
            <source>Dónde empieza, con Juanita a su izquierda.</source>
            <translation>Where he starts, with Juanita on his left.</translation>
        </message>
        <message>
            <source>Todavía no hay un mejor recorrido.</source>
            <translation>There is no best route yet.</translation>
        </message>
        <message>
            <source>Ajustar el reloj</source>
            <extracomment>A step of the undo history: the steps allowed were set to those of the best route.</extracomment>
            <translation>Fit the clock</translation>
        </message>
        <message>
            <source>Pasos</source>
            <extracomment>The field for how many steps the kids may walk before the night ends.</extracomment>
            <translation>Steps</translation>
        </message>
        <message>
            <source>Caramelos</source>
            <extracomment>The field for how many candies a house starts with.</extracomment>
            <translation>Candy</translation>
        </message>
        <message>
            <source>Nada</source>
            <extracomment>A choice in a list of costumes: the changing room holds none for this kid.</extracomment>
            <translation>Nothing</translation>
        </message>
        <message>
            <source>Ver el mejor recorrido</source>
            <translation>Show the best route</translation>
        </message>
        <message>
            <source>Buscando el mejor botín…</source>
            <translation>Looking for the best haul…</translation>
        </message>
        <message numerus="yes">
            <source>Usa %1 de %n paso(s).</source>
            <extracomment>%1 is the steps that the best route takes; %n is the steps that the night allows.</extracomment>
            <translation>
                <numerusform>It takes %1 of %n step.</numerusform>
                <numerusform>It takes %1 of %n steps.</numerusform>
            </translation>
        </message>
        <message>
            <source>Sigo revisando…</source>
            <translation>Still checking…</translation>
        </message>
        <message>
            <source>Turno %1: %2</source>
            <extracomment>%1 is a place in the order in which a house's residents answer the door; %2 is the resident's name.</extracomment>
            <translation>Turn %1: %2</translation>
        </message>
        <message>
            <source>Casa de (%1,%2)</source>
            <extracomment>In the status bar. %1 and %2 are the column and row of the house's cell.</extracomment>
            <translation>House at (%1,%2)</translation>
        </message>
        <message>
            <source>Calle</source>
            <extracomment>What a screen reader calls the editing area of a Halloween level.</extracomment>
            <translation>Street</translation>
        </message>
        <message>
            <source>Un habitante va en una casa, o en su cartel.</source>
            <translation>A resident goes on a house, or on its sign.</translation>
        </message>
        <message>
            <source>Arrastrá casas, obstáculos, probadores, chicos o las caras de un cartel.</source>
            <translation>Drag houses, obstacles, changing rooms, kids or the faces on a sign.</translation>
        </message>
        <message>
            <source>Hacé clic para poner, y arrastrá lo que ya está. El clic derecho borra.</source>
            <translation>Click to place, and drag what is already there. A right click erases.</translation>
        </message>
        <message>
            <source>Hacé clic en algo, o arrastrá sobre una zona, para borrarlo.</source>
            <translation>Click something, or drag over an area, to erase it.</translation>
        </message>
    </context>
    <context>
        <name>21 Campaign pictures</name>
        <message>
            <source>Recortar la imagen</source>
            <translation>Crop the picture</translation>
        </message>
        <message>
            <source>&amp;Zoom</source>
            <extracomment>A noun: the slider that enlarges a picture being cropped.</extracomment>
            <translation>&amp;Zoom</translation>
        </message>
        <message>
            <source>&amp;Redonda</source>
            <extracomment>A check box that crops a picture to a round shape. It agrees with &quot;picture&quot;.</extracomment>
            <translation>&amp;Round</translation>
        </message>
        <message>
            <source>Arrastrá la imagen, o movela con las flechas. Se guarda solo lo que queda en el marco, sin el lugar ni la fecha de la foto.</source>
            <translation>Drag the picture, or move it with the arrows. Only what is in the frame is kept, without the photo's place or date.</translation>
        </message>
        <message>
            <source>Forma</source>
            <extracomment>What a screen reader calls the list of a crop's proportions, such as square or wide.</extracomment>
            <translation>Shape</translation>
        </message>
        <message>
            <source>Con su forma</source>
            <extracomment>A shape to crop to, which keeps the picture's own proportions.</extracomment>
            <translation>Its own shape</translation>
        </message>
        <message>
            <source>Cuadrada</source>
            <extracomment>A shape to crop to. An adjective that agrees with &quot;picture&quot; or &quot;shape&quot;.</extracomment>
            <translation>Square</translation>
        </message>
        <message>
            <source>Apaisada</source>
            <extracomment>A shape to crop to: landscape, 16:9. It agrees with &quot;picture&quot; or &quot;shape&quot;.</extracomment>
            <translation>Wide</translation>
        </message>
        <message>
            <source>Recorte</source>
            <extracomment>A noun: what a screen reader calls the area where a picture is cropped.</extracomment>
            <translation>Crop</translation>
        </message>
        <message>
            <source>Tapa y fotos</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Cover and photos</translation>
        </message>
        <message>
            <source>Rivales</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Rivals</translation>
        </message>
        <message>
            <source>Calles</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Streets</translation>
        </message>
        <message>
            <source>Pantallas</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Screens</translation>
        </message>
        <message>
            <source>Tapa</source>
            <extracomment>A noun: the front picture of a pack of levels, as of a book.</extracomment>
            <translation>Cover</translation>
        </message>
        <message>
            <source>Final</source>
            <extracomment>A noun: the picture shown when a pack of levels is finished.</extracomment>
            <translation>Ending</translation>
        </message>
        <message>
            <source>Otro retrato o adorno…</source>
            <translation>New portrait or ornament…</translation>
        </message>
        <message>
            <source>Grupos de imágenes</source>
            <translation>Groups of pictures</translation>
        </message>
        <message>
            <source>Imágenes</source>
            <extracomment>Names a list of a pack's pictures, and the image file type in a file dialog.</extracomment>
            <translation>Pictures</translation>
        </message>
        <message>
            <source>Soltá un PNG, un JPEG o un SVG sobre lo que quieras cambiar.</source>
            <translation>Drop a PNG, a JPEG or an SVG on whatever you want to change.</translation>
        </message>
        <message>
            <source>Elegir una imagen…</source>
            <translation>Choose a picture…</translation>
        </message>
        <message>
            <source>Quitar una imagen</source>
            <translation>Remove a picture</translation>
        </message>
        <message>
            <source>Elegir una imagen</source>
            <translation>Choose a picture</translation>
        </message>
        <message>
            <source>Poner una imagen</source>
            <translation>Put a picture</translation>
        </message>
        <message>
            <source>No se pudo usar la imagen</source>
            <translation>The picture could not be used</translation>
        </message>
        <message>
            <source>Fondo</source>
            <extracomment>The field for the background colour of a pack's screens.</extracomment>
            <translation>Background</translation>
        </message>
        <message>
            <source>Detalles</source>
            <extracomment>The colour of titles and of whatever is chosen.</extracomment>
            <translation>Accent</translation>
        </message>
        <message>
            <source>Música</source>
            <extracomment>The field that chooses a pack's tune.</extracomment>
            <translation>Music</translation>
        </message>
        <message>
            <source>La de siempre</source>
            <extracomment>A choice of music for a pack: the default. It agrees with &quot;music&quot;.</extracomment>
            <translation>The usual</translation>
        </message>
        <message>
            <source>Menú</source>
            <extracomment>A choice of music for a pack: the tune of the game's menu.</extracomment>
            <translation>Menu</translation>
        </message>
        <message>
            <source>Elegir…</source>
            <extracomment>A button that opens a colour picker.</extracomment>
            <translation>Choose…</translation>
        </message>
        <message>
            <source>Volver al color de siempre</source>
            <translation>Back to the usual color</translation>
        </message>
        <message>
            <source>La imagen es demasiado grande: el límite es %1 megapíxeles.</source>
            <extracomment>%1 is the most megapixels that an imported picture may have.</extracomment>
            <translation>The picture is too large: the limit is %1 megapixels.</translation>
        </message>
        <message>
            <source>La imagen está cortada o dañada.</source>
            <translation>The picture is cut short or damaged.</translation>
        </message>
        <message>
            <source>No es un archivo que se pueda leer.</source>
            <translation>It is not a file that can be read.</translation>
        </message>
        <message>
            <source>No es una imagen PNG, JPEG ni SVG. Guardala en uno de esos formatos.</source>
            <translation>It is not a PNG, JPEG or SVG picture. Save it in one of those formats.</translation>
        </message>
    </context>
    <context>
        <name>22 Campaign story</name>
        <message>
            <source>Usar una foto o un dibujo…</source>
            <translation>Use a photo or a drawing…</translation>
        </message>
        <message>
            <source>Al terminar el capítulo «%1»</source>
            <extracomment>When a scene plays. %1 is a chapter's name.</extracomment>
            <translation>As chapter “%1” ends</translation>
        </message>
        <message>
            <source>Al empezar el capítulo «%1»</source>
            <extracomment>When a scene plays. %1 is a chapter's name.</extracomment>
            <translation>As chapter “%1” begins</translation>
        </message>
        <message>
            <source>Después del nivel %1</source>
            <extracomment>When a scene plays. %1 is a level's number.</extracomment>
            <translation>After level %1</translation>
        </message>
        <message>
            <source>Antes del nivel %1</source>
            <extracomment>When a scene plays. %1 is a level's number.</extracomment>
            <translation>Before level %1</translation>
        </message>
        <message>
            <source>Sin retrato</source>
            <translation>No portrait</translation>
        </message>
        <message>
            <source>Quién habla</source>
            <translation>Who speaks</translation>
        </message>
        <message>
            <source>Qué dice</source>
            <extracomment>The field for the words that one character says in a story scene.</extracomment>
            <translation>What they say</translation>
        </message>
        <message>
            <source>Retrato</source>
            <extracomment>The field that chooses the picture of who speaks in a story scene; not orientation.</extracomment>
            <translation>Portrait</translation>
        </message>
        <message>
            <source>Momentos</source>
            <extracomment>Names the list of points in a pack where a scene can play, such as before a level.</extracomment>
            <translation>Moments</translation>
        </message>
        <message>
            <source>La escena</source>
            <translation>The scene</translation>
        </message>
        <message>
            <source>Agregar una frase</source>
            <extracomment>A line is one thing that a character says in a story scene.</extracomment>
            <translation>Add a line</translation>
        </message>
        <message>
            <source>Quitar una frase</source>
            <extracomment>A step of the undo history. A line is one thing said in a story scene.</extracomment>
            <translation>Remove a line</translation>
        </message>
        <message>
            <source>Subir</source>
            <extracomment>A button that moves a line of dialogue up its list.</extracomment>
            <translation>Up</translation>
        </message>
        <message>
            <source>Bajar</source>
            <extracomment>A button that moves a line of dialogue down its list.</extracomment>
            <translation>Down</translation>
        </message>
        <message>
            <source>Las escenas van antes y después de los niveles. Primero agregá uno.</source>
            <translation>Scenes go before and after levels. Add a level first.</translation>
        </message>
        <message>
            <source>Acá no hay ninguna escena. Agregá lo que dice alguien, y probala con F5.</source>
            <translation>There is no scene here. Add what someone says, and try it with F5.</translation>
        </message>
    </context>
    <context>
        <name>23 Campaign languages</name>
        <message>
            <source>Traducciones de Qt Linguist</source>
            <translation>Qt Linguist translations</translation>
        </message>
        <message>
            <source>Exportar para traducir</source>
            <translation>Export for translation</translation>
        </message>
        <message>
            <source>Importar una traducción</source>
            <translation>Import a translation</translation>
        </message>
        <message numerus="yes">
            <source>Se importó/importaron %n texto(s).</source>
            <extracomment>%n counts a pack's translated texts that were read from a file.</extracomment>
            <translation>
                <numerusform>%n text was imported.</numerusform>
                <numerusform>%n texts were imported.</numerusform>
            </translation>
        </message>
        <message>
            <source>Otro…</source>
            <extracomment>Ends a menu of languages, and opens a longer list. It agrees with &quot;language&quot;.</extracomment>
            <translation>Another…</translation>
        </message>
        <message>
            <source>Otro idioma</source>
            <translation>Another language</translation>
        </message>
        <message>
            <source>Los textos del paquete</source>
            <translation>The pack's texts</translation>
        </message>
        <message>
            <source>Cambiar el idioma</source>
            <translation>Change the language</translation>
        </message>
        <message>
            <source>Está escrito en</source>
            <extracomment>Followed by a button with the name of the language that the pack is written in.</extracomment>
            <translation>Written in</translation>
        </message>
        <message>
            <source>F5 lo muestra en</source>
            <translation>F5 shows it in</translation>
        </message>
        <message>
            <source>Agregar idioma</source>
            <translation>Add a language</translation>
        </message>
        <message>
            <source>Quitar un idioma</source>
            <translation>Remove a language</translation>
        </message>
        <message>
            <source>Quitarlo</source>
            <extracomment>A button that removes a language's translations from a pack; &quot;it&quot; is the language.</extracomment>
            <translation>Remove it</translation>
        </message>
        <message>
            <source>Exportar .ts…</source>
            <translation>Export .ts…</translation>
        </message>
        <message>
            <source>Importar .ts…</source>
            <translation>Import .ts…</translation>
        </message>
        <message>
            <source>Limpiar las viejas</source>
            <extracomment>A button that clears the translations whose original text is no longer in the pack.</extracomment>
            <translation>Clear stale ones</translation>
        </message>
        <message>
            <source>La traducción de un texto que ya no está pasa al que se le parece, para revisar. Si no hay ninguno, se borra.</source>
            <translation>The translation of a text that is gone goes to the one that is like it, for review. If there is none, it is deleted.</translation>
        </message>
        <message>
            <source>Agregá un idioma para traducir el paquete, o para que lo traduzca otra persona.</source>
            <translation>Add a language to translate the pack, or to have someone else translate it.</translation>
        </message>
        <message>
            <source>Elegí una celda de otro idioma para escribir su traducción.</source>
            <translation>Choose a cell of another language to write its translation.</translation>
        </message>
        <message>
            <source>No queda nada por traducir ni por revisar.</source>
            <translation>Nothing is left to translate or review.</translation>
        </message>
        <message>
            <source>Limpiar las traducciones viejas</source>
            <translation>Clear the stale translations</translation>
        </message>
        <message>
            <source>No se pudo usar el archivo</source>
            <translation>The file could not be used</translation>
        </message>
        <message>
            <source>Ya no está</source>
            <extracomment>In a table of translations: the original text is no longer in the pack.</extracomment>
            <translation>Gone</translation>
        </message>
        <message>
            <source>Falta</source>
            <extracomment>Stands in a table's cell for a translation that has not been written yet.</extracomment>
            <translation>Missing</translation>
        </message>
        <message>
            <source>Para revisar: %1</source>
            <extracomment>%1 is a translated text that needs checking.</extracomment>
            <translation>To review: %1</translation>
        </message>
        <message>
            <source>Dónde</source>
            <extracomment>Heads the column that says where in the pack each text appears.</extracomment>
            <translation>Where</translation>
        </message>
        <message>
            <source>Traducción</source>
            <extracomment>The field where the translation of one of a pack's texts is typed.</extracomment>
            <translation>Translation</translation>
        </message>
        <message>
            <source>Está bien: ir a la próxima pendiente (Ctrl+Enter)</source>
            <translation>It is right: go to the next one pending (Ctrl+Enter)</translation>
        </message>
        <message>
            <source>Revisar una traducción</source>
            <translation>Review a translation</translation>
        </message>
        <message>
            <source>El archivo no dice su idioma. Elegí una celda de ese idioma, y probá de nuevo.</source>
            <translation>The file does not name its language. Choose a cell of that language, and try again.</translation>
        </message>
        <message>
            <source>La traducción de %1 pasa el límite de %2 caracteres.</source>
            <extracomment>%1 is the start of the original text, in quotes; %2 is the most characters allowed.</extracomment>
            <translation>The translation of %1 is past the limit of %2 characters.</translation>
        </message>
        <message>
            <source>El archivo no traduce ningún texto de este paquete.</source>
            <translation>The file translates none of this pack's texts.</translation>
        </message>
    </context>
    <context>
        <name>24 Campaign map and players</name>
        <message>
            <source>Mapa de la campaña</source>
            <translation>Campaign map</translation>
        </message>
        <message>
            <source>Repartir los niveles</source>
            <extracomment>A button and an undo step: lays a pack's levels along a path on its overview map.</extracomment>
            <translation>Spread the levels</translation>
        </message>
        <message>
            <source>Imagen del mapa</source>
            <translation>Map picture</translation>
        </message>
        <message>
            <source>Cambiar el mapa</source>
            <translation>Change the map</translation>
        </message>
        <message>
            <source>Sin mapa</source>
            <translation>No map</translation>
        </message>
        <message>
            <source>Una isla</source>
            <translation>An island</translation>
        </message>
        <message>
            <source>Un barrio</source>
            <translation>A neighborhood</translation>
        </message>
        <message>
            <source>Unas torres</source>
            <extracomment>A built-in picture for a pack's overview map of levels.</extracomment>
            <translation>A skyline</translation>
        </message>
        <message>
            <source>Tu imagen</source>
            <translation>Your picture</translation>
        </message>
        <message>
            <source>Con un mapa, los niveles forman un camino que crece a medida que se ganan. Sin mapa, se ven en una grilla.</source>
            <translation>On a map, the levels make a path that grows as they are won. Without one, they are shown in a grid.</translation>
        </message>
        <message>
            <source>Hay niveles que se tapan. Separalos, o usá una imagen más ancha.</source>
            <translation>Some levels cover each other. Move them apart, or use a wider picture.</translation>
        </message>
        <message>
            <source>Arrastrá los niveles y los capítulos, o elegilos con Re Pág y Av Pág y movelos con las flechas. Un nivel opcional es un desvío del anterior.</source>
            <translation>Drag the levels and chapters, or choose them with Page Up and Page Down and move them with the arrows. An optional level branches off the one before it.</translation>
        </message>
        <message>
            <source>Jugadores</source>
            <extracomment>A pack's tab, and its table, with the results sent in by people who played it.</extracomment>
            <translation>Players</translation>
        </message>
        <message>
            <source>Mapa de calor</source>
            <translation>Heat map</translation>
        </message>
        <message>
            <source>Quitar su informe</source>
            <extracomment>A button that removes the results sent in by the one selected player.</extracomment>
            <translation>Remove their report</translation>
        </message>
        <message>
            <source>Jugador</source>
            <extracomment>A column's heading: who sent a report, and how they did at a level.</extracomment>
            <translation>Player</translation>
        </message>
        <message>
            <source>Resultado</source>
            <extracomment>A column's heading: who sent a report, and how they did at a level.</extracomment>
            <translation>Result</translation>
        </message>
        <message>
            <source>Círculos rojos: dónde perdieron. Cuadrados azules: dónde abandonaron.</source>
            <translation>Red circles: where they lost. Blue squares: where they gave up.</translation>
        </message>
        <message>
            <source>Pegar informes</source>
            <translation>Paste reports</translation>
        </message>
        <message>
            <source>Todavía no hay informes. Exportá el paquete como página web o mandalo como archivo, y pedile a quienes lo jueguen que usen «Enviar mi progreso». Después copiá el chat entero y pegalo acá, o abrí los archivos que te manden.</source>
            <translation>There are no reports yet. Export the pack as a web page or send it as a file, and ask its players to use “Send my progress”. Then copy the whole chat and paste it here, or open the files that they send you.</translation>
        </message>
    </context>
    <context>
        <name>25 Campaign levels</name>
        <message>
            <source>&amp;Agregar niveles…</source>
            <translation>&amp;Add levels…</translation>
        </message>
        <message>
            <source>&amp;Editar el nivel</source>
            <translation>&amp;Edit the level</translation>
        </message>
        <message>
            <source>Agrega uno en blanco y lo abre.</source>
            <translation>Adds a blank one and opens it.</translation>
        </message>
        <message>
            <source>Primero elegí un nivel.</source>
            <translation>Choose a level first.</translation>
        </message>
        <message>
            <source>Partes del paquete</source>
            <translation>Parts of the pack</translation>
        </message>
        <message>
            <source>Aspecto</source>
            <extracomment>A noun: the tab for a pack's appearance, with its pictures, colours and music.</extracomment>
            <translation>Look</translation>
        </message>
        <message>
            <source>Historia</source>
            <extracomment>The tab for a pack's narrative, told in scenes of dialogue; not a history of edits.</extracomment>
            <translation>Story</translation>
        </message>
        <message>
            <source>Idiomas</source>
            <extracomment>A tab and a heading, about the languages that a pack is translated into.</extracomment>
            <translation>Languages</translation>
        </message>
        <message>
            <source>Edición</source>
            <extracomment>A field and a heading: a pack's version number, as of a book; not editing.</extracomment>
            <translation>Edition</translation>
        </message>
        <message>
            <source>Abiertos a la vez</source>
            <extracomment>How many levels that are still to be won are open.</extracomment>
            <translation>Open at once</translation>
        </message>
        <message>
            <source>Todos</source>
            <extracomment>Shown in place of a number, for how many levels are open at once: all the levels.</extracomment>
            <translation>All</translation>
        </message>
        <message>
            <source>Opcional: el final no lo espera</source>
            <translation>Optional: not needed for the ending</translation>
        </message>
        <message>
            <source>Capítulo</source>
            <extracomment>The field for the name of a chapter, a group of a pack's levels.</extracomment>
            <translation>Chapter</translation>
        </message>
        <message>
            <source>Desde este nivel</source>
            <extracomment>A hint in the empty field for a chapter's name: the chapter would begin here.</extracomment>
            <translation>From this level on</translation>
        </message>
        <message>
            <source>Estrellas que pide</source>
            <extracomment>The stars that a player needs to enter a chapter.</extracomment>
            <translation>Stars to enter</translation>
        </message>
        <message>
            <source>La dificultad, nivel por nivel</source>
            <translation>Difficulty, level by level</translation>
        </message>
        <message>
            <source>Ordenar así</source>
            <extracomment>A button that puts a pack's levels in the order that the editor proposes.</extracomment>
            <translation>Use this order</translation>
        </message>
        <message>
            <source>Antes de enviar</source>
            <translation>Before sending</translation>
        </message>
        <message>
            <source>Revisando los niveles…</source>
            <translation>Checking the levels…</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) para revisar</source>
            <extracomment>A heading. %n counts a pack's levels that have errors or are not known to be winnable.</extracomment>
            <translation>
                <numerusform>%n level needs a look</numerusform>
                <numerusform>%n levels need a look</numerusform>
            </translation>
        </message>
        <message>
            <source>Todavía no hay niveles</source>
            <extracomment>The verdict on a pack. %n is its levels.</extracomment>
            <translation>There are no levels yet</translation>
        </message>
        <message numerus="yes">
            <source>Todo se puede ganar: %n nivel(es)</source>
            <extracomment>The verdict on a pack. %n is its levels.</extracomment>
            <translation>
                <numerusform>All winnable: %n level</numerusform>
                <numerusform>All winnable: %n levels</numerusform>
            </translation>
        </message>
        <message>
            <source>Ordenar los niveles</source>
            <translation>Reorder the levels</translation>
        </message>
        <message numerus="yes">
            <source>Mucho más difícil que sus vecinos: nivel(es) %1</source>
            <extracomment>%1 is one level's number or a list, such as &quot;3, 5 and 8&quot;; their count picks the form.</extracomment>
            <translation>
                <numerusform>Far harder than its neighbors: level %1</numerusform>
                <numerusform>Far harder than their neighbors: levels %1</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Con piezas que sobran: nivel(es) %1</source>
            <extracomment>%1 is one level's number or a list, such as &quot;3, 5 and 8&quot;; their count picks the form. Idle pieces make no difference to a level.</extracomment>
            <translation>
                <numerusform>With idle pieces: level %1</numerusform>
                <numerusform>With idle pieces: levels %1</numerusform>
            </translation>
        </message>
        <message>
            <source>Capítulos sin niveles: %1</source>
            <extracomment>%1 is a list of one or more chapters' names.</extracomment>
            <translation>Chapters without levels: %1</translation>
        </message>
        <message>
            <source>Este paquete está vacío.
Empezá un nivel desde la paleta, o usá «Agregar niveles».</source>
            <translation>This pack is empty.
Start a level from the palette, or use “Add levels”.</translation>
        </message>
        <message>
            <source>%1 · dif. %2</source>
            <extracomment>On a small card. %1 is such as &quot;Par 12&quot;, and %2 is a difficulty.</extracomment>
            <translation>%1 · diff. %2</translation>
        </message>
        <message numerus="yes">
            <source>%n intento(s), %1</source>
            <extracomment>%n is the median tries of a level's players; %1 is their median time, such as 2:05.</extracomment>
            <translation>
                <numerusform>%n try, %1</numerusform>
                <numerusform>%n tries, %1</numerusform>
            </translation>
        </message>
        <message>
            <source>En «Niveles», arrastrá uno para cambiarlo de lugar. Con doble clic lo editás.</source>
            <translation>Under “Levels”, drag one to move it. Double-click to edit it.</translation>
        </message>
        <message>
            <source>Botín: %1</source>
            <extracomment>On a level's card. %1 is the most candy that can be collected on that street.</extracomment>
            <translation>Haul: %1</translation>
        </message>
        <message>
            <source>No se sabe</source>
            <extracomment>On a level's card: it is not known whether the level can be won.</extracomment>
            <translation>Not known</translation>
        </message>
        <message>
            <source>Tiene errores</source>
            <translation>Has errors</translation>
        </message>
        <message>
            <source>Paquete</source>
            <extracomment>What a screen reader calls the editing area of a pack, a collection of levels.</extracomment>
            <translation>Pack</translation>
        </message>
        <message>
            <source>Pasar a la edición siguiente</source>
            <translation>Move on to the next edition</translation>
        </message>
        <message>
            <source>Ya lo envié</source>
            <extracomment>A button that records this edition of the pack as sent; &quot;it&quot; is the pack.</extracomment>
            <translation>I have sent it</translation>
        </message>
        <message>
            <source>Si mandaste el archivo por tu cuenta, así se compara con él la próxima edición.</source>
            <translation>If you sent the file yourself, this has the next edition compared with it.</translation>
        </message>
        <message>
            <source>Enviar…</source>
            <extracomment>A button that begins sharing the pack with other people.</extracomment>
            <translation>Send…</translation>
        </message>
        <message>
            <source>%1: el original.</source>
            <extracomment>%1 is the name of the language that the pack is written in.</extracomment>
            <translation>%1: the original.</translation>
        </message>
        <message numerus="yes">
            <source>%n texto(s) sin traducir</source>
            <extracomment>An item of a list after a language's name. %n counts a pack's untranslated texts.</extracomment>
            <translation>
                <numerusform>%n text missing</numerusform>
                <numerusform>%n texts missing</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n texto(s) para revisar</source>
            <extracomment>An item of a list after a language's name. %n counts translations that need checking.</extracomment>
            <translation>
                <numerusform>%n text to review</numerusform>
                <numerusform>%n texts to review</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n traducción(es) vieja(s)</source>
            <extracomment>An item of a list after a language's name. %n counts translations of removed texts.</extracomment>
            <translation>
                <numerusform>%n stale translation</numerusform>
                <numerusform>%n stale translations</numerusform>
            </translation>
        </message>
        <message>
            <source>%1: completo.</source>
            <extracomment>%1 is the name of a language into which the pack is fully translated.</extracomment>
            <translation>%1: complete.</translation>
        </message>
        <message>
            <source>Ponele un nombre al paquete, para que una edición nueva pueda reemplazar a la anterior.</source>
            <translation>Give the pack a name, so that a new edition can replace the one before.</translation>
        </message>
        <message>
            <source>Todavía no lo enviaste con este nombre y este autor.</source>
            <translation>You have not sent it yet under this name and author.</translation>
        </message>
        <message>
            <source>Enviaste la edición %1.</source>
            <extracomment>%1 is the version number of the pack when it was last sent.</extracomment>
            <translation>You sent edition %1.</translation>
        </message>
        <message>
            <source>Así llegaría como otro paquete: hace falta un autor y otro número de edición.</source>
            <translation>As it is, it would arrive as another pack: it needs an author and another edition number.</translation>
        </message>
        <message>
            <source>Lo que se ganó en un nivel que cambia queda como de la edición anterior.</source>
            <translation>What was won in a level that changes stays, as won in the earlier edition.</translation>
        </message>
    </context>
    <context>
        <name>26 Exporting</name>
        <message>
            <source>Sus mapas suman %1 celdas, y el límite de una página es %2. Dividí el paquete.</source>
            <extracomment>%1 is the cells in all of a pack's maps; %2 is the most for an exported web page.</extracomment>
            <translation>Its maps add up to %1 cells, and the limit for a page is %2. Split the pack.</translation>
        </message>
        <message>
            <source>El paquete no tiene niveles.</source>
            <translation>The pack has no levels.</translation>
        </message>
        <message>
            <source>Esta copia de Puertas se compiló sin el compilador de WebAssembly, así que no puede exportar páginas. Instalá Clang con sus bibliotecas de WASI y compilala otra vez; en Debian lo hace «./run».</source>
            <translation>This copy of Puertas was built without the WebAssembly compiler, so it cannot export pages. Install Clang with its WASI libraries and build it again; on Debian, “./run” does that.</translation>
        </message>
        <message>
            <source>No hay ningún nivel que se pueda jugar.</source>
            <translation>There is no level that can be played.</translation>
        </message>
        <message>
            <source>La imagen va sin recorrido. %1</source>
            <extracomment>%1 is a sentence on why the solution's route could not be drawn on the picture.</extracomment>
            <translation>The picture has no route. %1</translation>
        </message>
        <message>
            <source>La extensión tiene que ser una de estas: %1.</source>
            <extracomment>%1 is a list of file name extensions, such as &quot;.mapa, .png&quot;.</extracomment>
            <translation>The extension must be one of these: %1.</translation>
        </message>
    </context>
    <context>
        <name>27 Translating</name>
        <message>
            <source>No se pudo compilar con lrelease. Publicalo desde Qt Linguist, y revisá el .qm.</source>
            <translation>It could not be compiled with lrelease. Release it from Qt Linguist, and check the .qm.</translation>
        </message>
        <message>
            <source>Tiene que ser un archivo con un nombre como puertas_it.ts o puertas_it.qm, o uno de estos idiomas: %1.</source>
            <extracomment>%1 lists codes of languages, such as &quot;de, en, es&quot;.</extracomment>
            <translation>It must be a file with a name like puertas_it.ts or puertas_it.qm, or one of these languages: %1.</translation>
        </message>
        <message>
            <source>No tiene ninguna traducción de Qt Linguist.</source>
            <translation>It holds no Qt Linguist translation.</translation>
        </message>
        <message>
            <source>%1: %2 de %3 mensajes traducidos</source>
            <extracomment>%1 is a catalogue's name, %2 how many of its messages are translated, and %3 how many it has.</extracomment>
            <translation>%1: %2 of %3 messages translated</translation>
        </message>
        <message>
            <source>No se pudo crear la carpeta.</source>
            <translation>The folder could not be created.</translation>
        </message>
        <message>
            <source>Una pantalla no apareció, y el recorrido quedó sin terminar.</source>
            <translation>A screen did not appear, and the tour was left unfinished.</translation>
        </message>
        <message>
            <source>Línea %1: no se puede leer como un archivo de Qt Linguist.</source>
            <extracomment>%1 is the number of a line in a translation file.</extracomment>
            <translation>Line %1: it cannot be read as a Qt Linguist file.</translation>
        </message>
        <message>
            <source>%1 sirve para «%2» y también para «%3».</source>
            <extracomment>%1 is a key or a shortcut, and %2 and %3 are the captions that share it.</extracomment>
            <translation>%1 is for both “%2” and “%3”.</translation>
        </message>
        <message>
            <source>Sin traducir</source>
            <translation>Not translated</translation>
        </message>
        <message>
            <source>No entra en su lugar</source>
            <translation>Cut off</translation>
        </message>
        <message>
            <source>Le falta o le sobra un marcador</source>
            <extracomment>A placeholder is a mark, such as a percent sign and a digit, that the program fills in.</extracomment>
            <translation>A placeholder is missing or extra</translation>
        </message>
        <message>
            <source>Queda como está. Corregilo, o elegí otro nombre.</source>
            <translation>It stays as it is. Fix it, or choose another name.</translation>
        </message>
        <message numerus="yes">
            <source>%1: %2, %n mensaje(s)</source>
            <extracomment>%1 is a file's name, %2 the part of the program that it translates, and %n its messages.</extracomment>
            <translation>
                <numerusform>%1: %2, %n message</numerusform>
                <numerusform>%1: %2, %n messages</numerusform>
            </translation>
        </message>
        <message>
            <source>Abrilos con Qt Linguist. Empezá por el primero, que es lo que ven los jugadores.</source>
            <translation>Open them with Qt Linguist. Start with the first, which is what players see.</translation>
        </message>
        <message>
            <source>Mensajes traducidos: %1
Por traducir: %2
Traducciones que ya no se usan, guardadas como obsoletas: %3</source>
            <extracomment>%1, %2 and %3 are counts of messages, after an earlier translation was carried over.</extracomment>
            <translation>Messages translated: %1
To translate: %2
Translations no longer used, kept as obsolete: %3</translation>
        </message>
        <message>
            <source>Con ese nombre Puertas no los va a encontrar. Guardala otra vez con el código de tu idioma, como en puertas_it.ts.</source>
            <translation>Puertas will not find them by that name. Save it again with your language's code, as in puertas_it.ts.</translation>
        </message>
        <message>
            <source>Para verlos en Puertas, poné los .qm en %1</source>
            <extracomment>%1 is a folder's path. Linguist makes the .qm files.</extracomment>
            <translation>To see them in Puertas, put the .qm files in %1</translation>
        </message>
        <message>
            <source>Guardar la plantilla para traducir</source>
            <translation>Save the translation template</translation>
        </message>
        <message>
            <source>La plantilla quedó en esta carpeta:</source>
            <translation>The template is in this folder:</translation>
        </message>
        <message>
            <source>Apuntá a cualquier texto para saber qué mensaje es.</source>
            <translation>Point at any text to learn which message it is.</translation>
        </message>
    </context>
    <context>
        <name>28 Command line</name>
        <message>
            <source>Después de «generate» va una de estas palabras: %1.</source>
            <extracomment>%1 is a list of command words, such as &quot;tower, map&quot;. Do not translate &quot;generate&quot;.</extracomment>
            <translation>One of these words goes after “generate”: %1.</translation>
        </message>
        <message>
            <source>La opción --%1 no va con el resto del comando.</source>
            <extracomment>%1 is the name of a command-line option, such as seed. Keep the -- before it.</extracomment>
            <translation>The --%1 option does not go with the rest of the command.</translation>
        </message>
        <message>
            <source>Falta el nombre de un archivo.</source>
            <translation>A file name is missing.</translation>
        </message>
        <message>
            <source>Sobra el argumento «%1».</source>
            <extracomment>%1 is a word too many that was typed on the command line.</extracomment>
            <translation>Unexpected argument “%1”.</translation>
        </message>
        <message>
            <source>La opción --%1 necesita un número entero entre %2 y %3.</source>
            <extracomment>%1 is an option's name, such as seed; %2 and %3 are its lowest and highest values.</extracomment>
            <translation>The --%1 option needs a whole number from %2 to %3.</translation>
        </message>
        <message>
            <source>La opción --size necesita un ancho y un alto de 1 a %1, como 12x9.</source>
            <extracomment>%1 is the most cells that a map's side may have. Keep --size and 12x9 as they are.</extracomment>
            <translation>The --size option needs a width and a height from 1 to %1, such as 12x9.</translation>
        </message>
        <message>
            <source>La opción --%1 necesita uno de estos valores: %2.</source>
            <extracomment>%1 is an option's name, such as mission; %2 is a list of the values that it takes.</extracomment>
            <translation>The --%1 option needs one of these values: %2.</translation>
        </message>
        <message>
            <source>ARCHIVO</source>
            <extracomment>Stands for a file's name, in a usage line.</extracomment>
            <translation>FILE</translation>
        </message>
        <message>
            <source>NOMBRE</source>
            <extracomment>Stands for the name to give a pack, in a usage line.</extracomment>
            <translation>NAME</translation>
        </message>
        <message>
            <source>Abre el menú, juega un nivel o muestra una partida.</source>
            <translation>Opens the menu, plays a level or shows a replay.</translation>
        </message>
        <message>
            <source>Empieza un juego sin pasar por el menú.</source>
            <translation>Starts a game without going through the menu.</translation>
        </message>
        <message>
            <source>Abre el editor de niveles.</source>
            <translation>Opens the level editor.</translation>
        </message>
        <message>
            <source>Lista los problemas de cada nivel y dice si se puede ganar.</source>
            <translation>Lists each level's problems and says whether it can be won.</translation>
        </message>
        <message>
            <source>Dice qué tan difícil es cada nivel, qué piezas importan y si tiene atajos.</source>
            <translation>Says how hard each level is, which pieces matter and whether it has shortcuts.</translation>
        </message>
        <message>
            <source>Escribe torres al azar, una por línea.</source>
            <translation>Prints random towers, one per line.</translation>
        </message>
        <message>
            <source>Escribe mapas al azar que se pueden ganar, uno por línea.</source>
            <translation>Prints random maps that can be won, one per line.</translation>
        </message>
        <message>
            <source>Escribe acertijos de Snake, uno por línea.</source>
            <translation>Prints Snake puzzles, one per line.</translation>
        </message>
        <message>
            <source>Escribe calles de Halloween, una por línea.</source>
            <translation>Prints Halloween streets, one per line.</translation>
        </message>
        <message>
            <source>Escribe cada estado de una partida, en JSON.</source>
            <translation>Prints each state of a replay, as JSON.</translation>
        </message>
        <message>
            <source>ORIGEN DESTINO</source>
            <extracomment>In command-line help: two words that stand for the input file and the output file.</extracomment>
            <translation>IN OUT</translation>
        </message>
        <message>
            <source>Guarda un nivel como .mapa, .torre, .calle, .txt o .png, según la extensión del destino.</source>
            <translation>Saves a level as .mapa, .torre, .calle, .txt or .png, by the target's extension.</translation>
        </message>
        <message>
            <source>DESTINO</source>
            <extracomment>In command-line help: stands for the output file's name. One word, in capitals.</extracomment>
            <translation>OUT</translation>
        </message>
        <message>
            <source>Dibuja un nivel con su título y con el recorrido de su solución.</source>
            <translation>Draws a level with its title and the route of its solution.</translation>
        </message>
        <message>
            <source>Exporta un nivel o un paquete como una página web que lo juega.</source>
            <translation>Exports a level or a pack as a web page that plays it.</translation>
        </message>
        <message>
            <source>Exporta una partida, o la solución de un nivel, como un GIF animado.</source>
            <translation>Exports a replay, or a level's solution, as an animated GIF.</translation>
        </message>
        <message>
            <source>PAQUETE</source>
            <extracomment>In command-line help: stands for a level pack's file. One word, in capitals.</extracomment>
            <translation>PACK</translation>
        </message>
        <message>
            <source>Resume, nivel por nivel, los informes de jugadores que hay en esos archivos.</source>
            <translation>Sums up the players' reports in those files, level by level.</translation>
        </message>
        <message>
            <source>Arma un paquete con esos niveles, en ese orden. Si el destino está entre ellos, le suma los demás.</source>
            <translation>Makes a pack of those levels, in that order. If the target is among them, adds the others to it.</translation>
        </message>
        <message>
            <source>Escribe los niveles de un paquete o de una campaña, uno por línea.</source>
            <translation>Prints the levels of a pack or a campaign, one per line.</translation>
        </message>
        <message>
            <source>Escribe el código para compartir un nivel, un paquete o una partida.</source>
            <translation>Prints the share code of a level, a pack or a replay.</translation>
        </message>
        <message>
            <source>CARPETA</source>
            <extracomment>Stands for a folder's name, in a usage line.</extracomment>
            <translation>FOLDER</translation>
        </message>
        <message>
            <source>Revisa una traducción, y deja en la carpeta una imagen de cada pantalla.</source>
            <translation>Checks a translation, and writes a picture of every screen in the folder.</translation>
        </message>
        <message>
            <source>Deja que «convert» y «pack» reemplacen un nivel o un paquete que ya existe.</source>
            <translation>Lets “convert” and “pack” replace a level or a pack that exists.</translation>
        </message>
        <message>
            <source>Elige el idioma.</source>
            <extracomment>In command-line help: says what the --lang option does; not an order to the reader.</extracomment>
            <translation>Chooses the language.</translation>
        </message>
        <message>
            <source>Muestra esta ayuda.</source>
            <translation>Shows this help.</translation>
        </message>
        <message>
            <source>Muestra la versión.</source>
            <translation>Shows the version.</translation>
        </message>
        <message>
            <source>Puertas: tres juegos sobre puertas, y su editor de niveles.</source>
            <translation>Puertas: three games about doors, and their level editor.</translation>
        </message>
        <message>
            <source>Estado de salida: 0 si todo anduvo bien; 1 si un nivel tiene errores, no se puede ganar o no se pudo repartir; 2 si el comando o un archivo está mal.</source>
            <translation>Exit status: 0 if all went well; 1 if a level has errors, cannot be won or could not be dealt; 2 if the command or a file is wrong.</translation>
        </message>
        <message>
            <source>No se pudo escribir la salida.</source>
            <translation>The output could not be written.</translation>
        </message>
        <message>
            <source>No tiene ningún informe de un jugador.</source>
            <translation>It has no player's report in it.</translation>
        </message>
        <message>
            <source>Perdieron en: %1.</source>
            <extracomment>%1 lists the spots where players lost and how often, such as &quot;(3,4) ×2, (5,1) ×1&quot;.</extracomment>
            <translation>They lost at: %1.</translation>
        </message>
        <message>
            <source>Abandonaron en: %1.</source>
            <extracomment>%1 lists the spots where players gave up and how often, such as &quot;(3,4) ×2, (5,1) ×1&quot;.</extracomment>
            <translation>They gave up at: %1.</translation>
        </message>
        <message>
            <source>No se puede jugar hasta corregir los errores.</source>
            <translation>It cannot be played until its errors are fixed.</translation>
        </message>
        <message>
            <source>No se sabe si se puede ganar: hay demasiadas posibilidades.</source>
            <translation>It is unknown whether it can be won: there are too many possibilities.</translation>
        </message>
        <message>
            <source>No se puede ganar. %1</source>
            <extracomment>A level's verdict. %1 is a sentence that says what stands in the way.</extracomment>
            <translation>It cannot be won. %1</translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n tic(s), sin ítems.</source>
            <extracomment>About a tower. %n is a time in ticks, of which there are 60 in a second.</extracomment>
            <translation>
                <numerusform>Winnable in %n tick, without items.</numerusform>
                <numerusform>Winnable in %n ticks, without items.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s).</source>
            <extracomment>A level's verdict. %n is the turns of the shortest win that was found.</extracomment>
            <translation>
                <numerusform>Winnable in %n turn.</numerusform>
                <numerusform>Winnable in %n turns.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s), o quizás en menos.</source>
            <extracomment>A level's verdict. %n is the turns of the shortest win that was found.</extracomment>
            <translation>
                <numerusform>Winnable in %n turn, or perhaps fewer.</numerusform>
                <numerusform>Winnable in %n turns, or perhaps fewer.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Revisando %n nivel(es): %1%</source>
            <extracomment>%1 is a percentage.</extracomment>
            <translation>
                <numerusform>Checking %n level: %1%</numerusform>
                <numerusform>Checking %n levels: %1%</numerusform>
            </translation>
        </message>
        <message>
            <source>Ya existe, y se perdería lo que tiene. Para reemplazarlo, agregá --force.</source>
            <translation>It exists, and what it holds would be lost. To replace it, add --force.</translation>
        </message>
        <message>
            <source>Para sumarle niveles, nombralo también entre los archivos.</source>
            <translation>To add levels to it, name it among the files too.</translation>
        </message>
        <message>
            <source>El primer nombre tiene que ser el del paquete.</source>
            <translation>The first name must be the pack's.</translation>
        </message>
        <message>
            <source>Con «puertas --help» ves cómo se usa.</source>
            <translation>“puertas --help” shows how to use it.</translation>
        </message>
    </context>
</TS>
