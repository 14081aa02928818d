<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="es">
    <context>
        <name>01 Main menu</name>
        <message>
            <source>Halloween</source>
            <extracomment>The name of one of the three games, about trick-or-treating.</extracomment>
            <translation>Halloween</translation>
        </message>
        <message>
            <source>La Torre</source>
            <extracomment>The name of one of the three games, a race down a tower full of doors.</extracomment>
            <translation>Der Turm</translation>
        </message>
        <message>
            <source>Niveles: %1 de %2</source>
            <extracomment>%1 is how many levels of a pack or campaign are won, and %2 how many it has.</extracomment>
            <translation>Level: %1 von %2</translation>
        </message>
        <message>
            <source>%1 de %2</source>
            <extracomment>%1 is a count and %2 its total: levels won, stars, a scene's lines, or a replay's turns or clock time.</extracomment>
            <translation>%1 von %2</translation>
        </message>
        <message>
            <source>Sombreros</source>
            <extracomment>A button, and the title of the page of hats that the heroes can wear.</extracomment>
            <translation>Hüte</translation>
        </message>
        <message>
            <source>Mis niveles</source>
            <translation>Meine Level</translation>
        </message>
        <message>
            <source>Pegar un código</source>
            <extracomment>A button. The code is a share code: a text that holds a level, a pack or a replay.</extracomment>
            <translation>Code einfügen</translation>
        </message>
        <message>
            <source>No se puede leer</source>
            <translation>Nicht lesbar</translation>
        </message>
        <message>
            <source>Acá van las campañas que te regalen.</source>
            <translation>Hier landen geschenkte Kampagnen.</translation>
        </message>
        <message>
            <source>Puertas</source>
            <extracomment>The name of this game collection, as its logo and window title. It means &quot;doors&quot;.</extracomment>
            <translation>Puertas</translation>
        </message>
        <message>
            <source>Cualquier tecla saltea la presentación</source>
            <translation>Beliebige Taste überspringt das Intro</translation>
        </message>
        <message>
            <source>Tus paquetes</source>
            <translation>Deine Pakete</translation>
        </message>
        <message>
            <source>Editor</source>
            <extracomment>A button that opens the level editor.</extracomment>
            <translation>Editor</translation>
        </message>
        <message>
            <source>Ajustes</source>
            <extracomment>A button that opens the settings, and the title of their window.</extracomment>
            <translation>Optionen</translation>
        </message>
        <message>
            <source>Salir</source>
            <extracomment>A button on the main menu that closes the program.</extracomment>
            <translation>Beenden</translation>
        </message>
        <message>
            <source>Partidas guardadas</source>
            <translation>Spielstände</translation>
        </message>
        <message>
            <source>Hoy</source>
            <extracomment>The heading of the main menu's row of daily challenges, above today's date.</extracomment>
            <translation>Heute</translation>
        </message>
        <message>
            <source>Listo %1</source>
            <extracomment>Said of a daily challenge that is won. %1 is a row of stars.</extracomment>
            <translation>Fertig %1</translation>
        </message>
        <message>
            <source>A medias</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>Begonnen</translation>
        </message>
        <message>
            <source>Sin jugar</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>Ungespielt</translation>
        </message>
        <message>
            <source>Continuar la partida</source>
            <translation>Partie fortsetzen</translation>
        </message>
        <message>
            <source>Snake</source>
            <extracomment>The name of the stealth game and of its hero, a spy. It is not the animal.</extracomment>
            <translation>Snake</translation>
        </message>
    </context>
    <context>
        <name>02 Choosing a mode</name>
        <message>
            <source>Calle %1-%2</source>
            <extracomment>A generated street's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>Straße %1-%2</translation>
        </message>
        <message>
            <source>Otra calle</source>
            <translation>Neue Straße</translation>
        </message>
        <message>
            <source>Disfraz de Tito</source>
            <translation>Titos Kostüm</translation>
        </message>
        <message>
            <source>Disfraz de Juanita</source>
            <translation>Juanitas Kostüm</translation>
        </message>
        <message>
            <source>Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.</source>
            <translation>Du hast einen Spielstand. Unterbrichst du eine neue Partie, ersetzt sie ihn.</translation>
        </message>
        <message>
            <source>Tres chicos, una casa y cien caramelos.</source>
            <translation>Drei Kinder, ein Haus und hundert Bonbons.</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n caramelo(s). Visitas: %1.</source>
            <extracomment>%n is the most candy got in one night, and %1 that night's visits to the house.</extracomment>
            <translation>
                <numerusform>Rekord: %n Bonbon. Besuche: %1.</numerusform>
                <numerusform>Rekord: %n Bonbons. Besuche: %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Noche clásica</source>
            <translation>Klassische Nacht</translation>
        </message>
        <message>
            <source>Calle del día</source>
            <translation>Straße des Tages</translation>
        </message>
        <message>
            <source>Calle del %1</source>
            <extracomment>The title of a daily street. %1 is its date, in short form.</extracomment>
            <translation>Straße vom %1</translation>
        </message>
        <message>
            <source>Calles sin fin</source>
            <translation>Endlose Straßen</translation>
        </message>
        <message>
            <source>Una calle nueva cada vez.</source>
            <translation>Jedes Mal eine neue Straße.</translation>
        </message>
        <message>
            <source>Resueltas: %1</source>
            <extracomment>%1 is how many generated streets the player has solved at this difficulty.</extracomment>
            <translation>Gelöst: %1</translation>
        </message>
        <message>
            <source>La misma para todos. El lunes es la más fácil.</source>
            <translation>Für alle gleich. Montags am leichtesten.</translation>
        </message>
        <message>
            <source>Campo de %1×%2</source>
            <extracomment>The name of a random open map. %1 and %2 are its width and height in cells.</extracomment>
            <translation>Gelände %1×%2</translation>
        </message>
        <message>
            <source>Acertijo %1-%2</source>
            <extracomment>A generated puzzle's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>Rätsel %1-%2</translation>
        </message>
        <message>
            <source>Otro acertijo</source>
            <translation>Neues Rätsel</translation>
        </message>
        <message>
            <source>Misión del día</source>
            <translation>Mission des Tages</translation>
        </message>
        <message>
            <source>Misión del %1</source>
            <extracomment>The title of a daily mission. %1 is its date, in short form.</extracomment>
            <translation>Mission vom %1</translation>
        </message>
        <message>
            <source>Acertijo del día</source>
            <translation>Rätsel des Tages</translation>
        </message>
        <message>
            <source>Acertijo del %1</source>
            <extracomment>The title of a daily puzzle. %1 is its date, in short form.</extracomment>
            <translation>Rätsel vom %1</translation>
        </message>
        <message>
            <source>Empezar por</source>
            <extracomment>The caption of a choice: which of the three classic missions to play first.</extracomment>
            <translation>Beginnen mit</translation>
        </message>
        <message>
            <source>Ancho</source>
            <extracomment>A number field: how many cells wide a map, a street or a tower's floor is.</extracomment>
            <translation>Breite</translation>
        </message>
        <message>
            <source>Alto</source>
            <extracomment>A number field: how many rows of cells a map or a street has.</extracomment>
            <translation>Höhe</translation>
        </message>
        <message>
            <source>Tamaño</source>
            <extracomment>A caption for the size of a map, a street or an ornament.</extracomment>
            <translation>Größe</translation>
        </message>
        <message>
            <source>Acertijos</source>
            <extracomment>A mode of Snake: small generated missions, without end.</extracomment>
            <translation>Rätsel</translation>
        </message>
        <message>
            <source>Chicos, sin fin, y cada uno con su idea.</source>
            <translation>Klein, endlos viele, jedes mit eigenem Kniff.</translation>
        </message>
        <message>
            <source>Resueltos: %1</source>
            <extracomment>%1 is how many generated puzzles the player has solved at this difficulty.</extracomment>
            <translation>Gelöst: %1</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n turno(s). Estrellas: %1.</source>
            <extracomment>%n is the turns that the mission's best win took, and %1 the stars earned, up to 3.</extracomment>
            <translation>
                <numerusform>Rekord: %n Zug. Sterne: %1.</numerusform>
                <numerusform>Rekord: %n Züge. Sterne: %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Misiones clásicas</source>
            <translation>Klassische Missionen</translation>
        </message>
        <message>
            <source>Las tres originales, hasta Metal Gear.</source>
            <translation>Die drei Originale, bis zu Metal Gear.</translation>
        </message>
        <message>
            <source>Mapa al azar</source>
            <translation>Zufallskarte</translation>
        </message>
        <message>
            <source>Campo abierto, del tamaño que quieras.</source>
            <translation>Freies Gelände, so groß du willst.</translation>
        </message>
        <message>
            <source>Un mapa al azar, el mismo para todos.</source>
            <translation>Eine Zufallskarte, für alle gleich.</translation>
        </message>
        <message>
            <source>El mismo para todos. El lunes es el más fácil.</source>
            <translation>Für alle gleich. Montags am leichtesten.</translation>
        </message>
        <message>
            <source>La Torre, con trampas</source>
            <translation>Der Turm, mit Tricks</translation>
        </message>
        <message>
            <source>Persona</source>
            <extracomment>A choice of who controls a racer: a human, rather than a bot.</extracomment>
            <translation>Mensch</translation>
        </message>
        <message>
            <source>Carreras</source>
            <extracomment>The caption of a choice of how many races to run: one, or the best of 3 or 5.</extracomment>
            <translation>Rennen</translation>
        </message>
        <message>
            <source>Una sola</source>
            <extracomment>A choice under &quot;Races&quot;: a single race, not a series.</extracomment>
            <translation>Nur eins</translation>
        </message>
        <message>
            <source>Al mejor de 3</source>
            <translation>Best of 3</translation>
        </message>
        <message>
            <source>Al mejor de 5</source>
            <translation>Best of 5</translation>
        </message>
        <message>
            <source>Ítems iniciales</source>
            <translation>Start-Items</translation>
        </message>
        <message>
            <source>No</source>
            <extracomment>A choice that turns off a rule of a race, such as starting items.</extracomment>
            <translation>Nein</translation>
        </message>
        <message>
            <source>Sí</source>
            <extracomment>A choice that turns on a rule of a race, such as starting items.</extracomment>
            <translation>Ja</translation>
        </message>
        <message>
            <source>Iguales para los dos</source>
            <translation>Für beide gleich</translation>
        </message>
        <message>
            <source>Reglas</source>
            <extracomment>The caption of a choice of a race's rules, and a heading over a level's rules.</extracomment>
            <translation>Regeln</translation>
        </message>
        <message>
            <source>Clásicas</source>
            <extracomment>A choice under &quot;Rules&quot;; it describes the rules, those of the original game.</extracomment>
            <translation>Klassisch</translation>
        </message>
        <message>
            <source>Corriente y tiza</source>
            <extracomment>A rule with two clues: a draft bends torches to the way down; chalk marks tried doors.</extracomment>
            <translation>Luftzug und Kreide</translation>
        </message>
        <message>
            <source>Con trampas</source>
            <extracomment>A choice under &quot;Rules&quot;: racers can slam doors, pull levers and shove. Not cheats.</extracomment>
            <translation>Mit Tricks</translation>
        </message>
        <message>
            <source>Torre del día</source>
            <translation>Turm des Tages</translation>
        </message>
        <message>
            <source>Torre del %1</source>
            <extracomment>The title of a daily tower. %1 is its date, in short form.</extracomment>
            <translation>Turm vom %1</translation>
        </message>
        <message>
            <source>Al azar</source>
            <extracomment>A choice under &quot;Tower&quot;: a generated tower, rather than one of the campaign's.</extracomment>
            <translation>Zufällig</translation>
        </message>
        <message>
            <source>Torre</source>
            <extracomment>The caption of a choice of tower, and the editor's drawing area for screen readers.</extracomment>
            <translation>Turm</translation>
        </message>
        <message>
            <source>Dificultad</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Schwierigkeit</translation>
        </message>
        <message>
            <source>Fácil: 6 puertas</source>
            <extracomment>A choice under &quot;Difficulty&quot;. The doors are those of each floor.</extracomment>
            <translation>Leicht: 6 Türen</translation>
        </message>
        <message>
            <source>Media: 10 o 12</source>
            <translation>Mittel: 10 oder 12</translation>
        </message>
        <message>
            <source>Difícil: 16 o 18</source>
            <translation>Schwer: 16 oder 18</translation>
        </message>
        <message>
            <source>Récord: %1</source>
            <extracomment>%1 is the player's best time on a tower, such as 0:42.5.</extracomment>
            <translation>Rekord: %1</translation>
        </message>
        <message>
            <source>Carrera</source>
            <extracomment>A mode of The Tower, in which two racers compete. A noun.</extracomment>
            <translation>Rennen</translation>
        </message>
        <message>
            <source>De a dos o contra un bot. Con las reglas clásicas, es el juego original.</source>
            <translation>Zu zweit oder gegen einen Bot. Mit klassischen Regeln ist es das Originalspiel.</translation>
        </message>
        <message>
            <source>Contrarreloj</source>
            <extracomment>A mode of The Tower: racing alone against the clock.</extracomment>
            <translation>Zeitrennen</translation>
        </message>
        <message>
            <source>A solas, contra tu fantasma.</source>
            <translation>Allein gegen deinen Geist.</translation>
        </message>
        <message>
            <source>Contrarreloj, en la misma torre para todos.</source>
            <translation>Ein Zeitrennen, für alle im selben Turm.</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <extracomment>%1 is an option, item, racer or place; %2 is its value, or what is said about it.</extracomment>
            <translation>%1: %2</translation>
        </message>
        <message numerus="yes">
            <source>Racha: %n día(s)</source>
            <extracomment>%n is how many days in a row a daily challenge has been won.</extracomment>
            <translation>
                <numerusform>Serie: %n Tag</numerusform>
                <numerusform>Serie: %n Tage</numerusform>
            </translation>
        </message>
        <message>
            <source>Calendario: %1, resuelto</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>Kalender: %1, gelöst</translation>
        </message>
        <message>
            <source>Calendario: %1</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>Kalender: %1</translation>
        </message>
        <message>
            <source>Semilla</source>
            <extracomment>The number from which a random level is made.</extracomment>
            <translation>Seed</translation>
        </message>
        <message>
            <source>al azar</source>
            <extracomment>Shown in the empty &quot;Seed&quot; field: a seed will be picked at random.</extracomment>
            <translation>zufällig</translation>
        </message>
        <message>
            <source>Campaña</source>
            <extracomment>A mode of each game: its series of levels, played along a map.</extracomment>
            <translation>Kampagne</translation>
        </message>
        <message>
            <source>Fácil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Leicht</translation>
        </message>
        <message>
            <source>Media</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Mittel</translation>
        </message>
        <message>
            <source>Difícil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Schwer</translation>
        </message>
        <message>
            <source>Volver</source>
            <extracomment>A button that returns to the previous screen.</extracomment>
            <translation>Zurück</translation>
        </message>
        <message>
            <source>Fin del menú. %1</source>
            <extracomment>For screen readers, when an arrow finds no more buttons that way. %1 is what has the focus.</extracomment>
            <translation>Ende des Menüs. %1</translation>
        </message>
        <message>
            <source>Elegido</source>
            <extracomment>For screen readers, after the words of the card that is chosen among several.</extracomment>
            <translation>Ausgewählt</translation>
        </message>
        <message>
            <source>Jugar</source>
            <extracomment>A button that starts the chosen level or mode.</extracomment>
            <translation>Spielen</translation>
        </message>
        <message>
            <source>Cómo se juega</source>
            <translation>So geht’s</translation>
        </message>
        <message>
            <source>Sin récord todavía</source>
            <translation>Noch kein Rekord</translation>
        </message>
        <message>
            <source>Te espera: %1</source>
            <extracomment>%1 is the name of the campaign's next level.</extracomment>
            <translation>Als Nächstes: %1</translation>
        </message>
        <message>
            <source>Ver el mapa</source>
            <translation>Zur Karte</translation>
        </message>
        <message>
            <source>muy fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>sehr leicht</translation>
        </message>
        <message>
            <source>fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>leicht</translation>
        </message>
        <message>
            <source>media</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>mittel</translation>
        </message>
        <message>
            <source>difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>schwer</translation>
        </message>
        <message>
            <source>muy difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>sehr schwer</translation>
        </message>
        <message>
            <source>Dificultad %1: %2</source>
            <extracomment>%1 is a level's score from 0 to 100, and %2 a rating such as &quot;easy&quot; or &quot;very hard&quot;.</extracomment>
            <translation>Schwierigkeit %1: %2</translation>
        </message>
        <message>
            <source>Alcanza con hacer lo obvio.</source>
            <translation>Das Naheliegende genügt.</translation>
        </message>
        <message>
            <source>Hangar</source>
            <extracomment>An aircraft shed: the name of a classic mission, and a look for a Snake map.</extracomment>
            <translation>Hangar</translation>
        </message>
        <message>
            <source>Almacén</source>
            <extracomment>The name of one of Snake's three classic missions.</extracomment>
            <translation>Lagerhalle</translation>
        </message>
        <message>
            <source>Metal Gear</source>
            <extracomment>The name of the robot that hunts Snake, and of the mission in which it appears.</extracomment>
            <translation>Metal Gear</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <extracomment>%1 is a day's number, and %2 the short name of its month.</extracomment>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>%2 %1</source>
            <extracomment>The calendar's heading. %2 is a month's name, and %1 its year.</extracomment>
            <translation>%2 %1</translation>
        </message>
    </context>
    <context>
        <name>03 Campaign map and levels</name>
        <message>
            <source>Guardar en mis niveles</source>
            <translation>In meinen Leveln speichern</translation>
        </message>
        <message>
            <source>Ver el final</source>
            <translation>Ende ansehen</translation>
        </message>
        <message>
            <source>Ver los niveles</source>
            <translation>Zu den Leveln</translation>
        </message>
        <message>
            <source>Llegaste al final</source>
            <translation>Du bist am Ziel</translation>
        </message>
        <message>
            <source>¡Campaña completa!</source>
            <translation>Kampagne geschafft!</translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores misiones suman %n turno(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the turns of each mission's best win.</extracomment>
            <translation>
                <numerusform>Deine besten Missionen ergeben zusammen %n Zug.</numerusform>
                <numerusform>Deine besten Missionen ergeben zusammen %n Züge.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores noches suman %n caramelo(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the best haul of each street.</extracomment>
            <translation>
                <numerusform>Deine besten Nächte ergeben zusammen %n Bonbon.</numerusform>
                <numerusform>Deine besten Nächte ergeben zusammen %n Bonbons.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tus mejores carreras suman %1.</source>
            <extracomment>At a campaign's ending. %1 is the sum of the best times, such as 12:34.5.</extracomment>
            <translation>Deine besten Rennen ergeben zusammen %1.</translation>
        </message>
        <message>
            <source>Jugar lo que falta</source>
            <translation>Den Rest spielen</translation>
        </message>
        <message>
            <source>Enviar mi progreso</source>
            <translation>Fortschritt senden</translation>
        </message>
        <message>
            <source>Continuar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>Fortsetzen</translation>
        </message>
        <message>
            <source>Empezar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>Starten</translation>
        </message>
        <message>
            <source>Mi progreso</source>
            <translation>Fortschritt</translation>
        </message>
        <message>
            <source>De %1. %2</source>
            <extracomment>%1 is an author, and %2 a description of a pack.</extracomment>
            <translation>Von %1. %2</translation>
        </message>
        <message>
            <source>Edición %1. %2</source>
            <extracomment>%1 is a pack's edition number, and %2 a few sentences on how its levels changed.</extracomment>
            <translation>Ausgabe %1. %2</translation>
        </message>
        <message>
            <source>Escenas</source>
            <extracomment>A button that shows a level's story dialogues again.</extracomment>
            <translation>Szenen</translation>
        </message>
        <message>
            <source>Quitar</source>
            <extracomment>A button that removes an added pack, a picture, a line of dialogue or idle pieces.</extracomment>
            <translation>Entfernen</translation>
        </message>
        <message>
            <source>¿Quitarlo?</source>
            <extracomment>Replaces &quot;Remove&quot; on its button, to ask for a second click. &quot;It&quot; is a level pack.</extracomment>
            <translation>Entfernen?</translation>
        </message>
        <message>
            <source>Agregar a mis niveles</source>
            <translation>In meine Level aufnehmen</translation>
        </message>
        <message>
            <source>Volver a esta edición vieja</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>Zurück zu dieser alten Ausgabe</translation>
        </message>
        <message>
            <source>Reemplazar mi edición</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>Meine Ausgabe ersetzen</translation>
        </message>
        <message>
            <source>Edición anterior</source>
            <translation>Vorige Ausgabe</translation>
        </message>
        <message>
            <source>Este paquete no tiene niveles.</source>
            <translation>Dieses Paket hat keine Level.</translation>
        </message>
        <message numerus="yes">
            <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
            <extracomment>Shown for a locked level. %n is the stars still lacking, not the total needed.</extracomment>
            <translation>
                <numerusform>Für dieses Kapitel fehlt dir noch %n Stern.</numerusform>
                <numerusform>Für dieses Kapitel fehlen dir noch %n Sterne.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se abre al ganar los niveles anteriores.</source>
            <translation>Öffnet sich, wenn du die Level davor gewinnst.</translation>
        </message>
        <message>
            <source>Desvío: %1</source>
            <extracomment>For screen readers: a side path on a campaign's map. %1 is its arrow, such as &quot;up&quot;.</extracomment>
            <translation>Abzweig: %1</translation>
        </message>
        <message>
            <source>Antes:</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>Früher:</translation>
        </message>
        <message>
            <source>Ganado antes</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>Früher gewonnen</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <extracomment>%1 is a campaign level's number, and %2 its name.</extracomment>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>Buscar</source>
            <extracomment>The name and placeholder text of the search box in the player's level library.</extracomment>
            <translation>Suchen</translation>
        </message>
        <message>
            <source>Mostrar</source>
            <extracomment>The caption of the library's filter, whose choices are &quot;Everything&quot;, a game and so on.</extracomment>
            <translation>Zeigen</translation>
        </message>
        <message>
            <source>Todo</source>
            <extracomment>A choice in the library's filter: show all levels and packs.</extracomment>
            <translation>Alles</translation>
        </message>
        <message>
            <source>Paquetes</source>
            <extracomment>Collections of levels: a choice in the library's filter, and a file type.</extracomment>
            <translation>Pakete</translation>
        </message>
        <message>
            <source>Sin ganar</source>
            <extracomment>A choice in the library's filter: the levels that have not been won yet.</extracomment>
            <translation>Ohne Sieg</translation>
        </message>
        <message>
            <source>Campaña: %1</source>
            <extracomment>%1 is the name of a game or of its campaign, such as The Tower.</extracomment>
            <translation>Kampagne: %1</translation>
        </message>
        <message>
            <source>Dibujá un nivel en el editor, y guardalo.</source>
            <translation>Zeichne ein Level im Editor und speichere es.</translation>
        </message>
        <message>
            <source>Abrir el editor</source>
            <translation>Editor öffnen</translation>
        </message>
        <message>
            <source>¿Te mandaron un código? Copialo y pegalo acá.</source>
            <translation>Code bekommen? Kopiere ihn und füge ihn hier ein.</translation>
        </message>
        <message>
            <source>¿Te mandaron un archivo? Soltalo en esta ventana, o ponelo en la carpeta.</source>
            <translation>Datei bekommen? Zieh sie in dieses Fenster oder leg sie in den Ordner.</translation>
        </message>
        <message>
            <source>Abrir la carpeta</source>
            <translation>Ordner öffnen</translation>
        </message>
        <message>
            <source>Buscando tus niveles…</source>
            <translation>Suche deine Level…</translation>
        </message>
        <message>
            <source>Nada coincide con la búsqueda.</source>
            <translation>Nichts passt zur Suche.</translation>
        </message>
        <message>
            <source>Todavía no hay niveles acá.</source>
            <translation>Hier gibt es noch keine Level.</translation>
        </message>
        <message>
            <source>Su autor juntó %1.</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>Der Autor holte %1.</translation>
        </message>
        <message>
            <source>Te desafían: juntaron %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>Herausforderung: %1. Holst du mehr?</translation>
        </message>
        <message>
            <source>Su autor lo ganó en %1.</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>Der Autor brauchte %1.</translation>
        </message>
        <message>
            <source>Te desafían: lo ganaron en %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>Herausforderung: %1 bis zum Sieg. Bist du schneller?</translation>
        </message>
        <message>
            <source>A quien te lo mandó lo atraparon después de %1.</source>
            <extracomment>%1 is how long the sender lasted, with its unit, such as &quot;12 turns&quot;.</extracomment>
            <translation>Der Absender hielt %1 durch und wurde dann erwischt.</translation>
        </message>
        <message>
            <source>Trae una partida sin terminar.</source>
            <translation>Enthält eine begonnene Partie.</translation>
        </message>
        <message>
            <source>Comprobado: la partida se volvió a jugar acá.</source>
            <translation>Geprüft: Die Partie wurde hier nachgespielt.</translation>
        </message>
        <message>
            <source>Correr contra su fantasma</source>
            <translation>Gegen den Geist antreten</translation>
        </message>
        <message>
            <source>Ver su partida</source>
            <extracomment>A button that plays the replay of one other person's run.</extracomment>
            <translation>Partie ansehen</translation>
        </message>
        <message>
            <source>Editar</source>
            <extracomment>A button that opens the chosen level in the editor.</extracomment>
            <translation>Bearbeiten</translation>
        </message>
        <message>
            <source>Código</source>
            <extracomment>A button that copies the share code of the chosen level or pack.</extracomment>
            <translation>Code</translation>
        </message>
        <message>
            <source>Niveles</source>
            <extracomment>The name of a list or map of levels, and a tab of the pack editor.</extracomment>
            <translation>Level</translation>
        </message>
        <message>
            <source>Borrador</source>
            <extracomment>Marks a level in the library that is unfinished and cannot be played yet.</extracomment>
            <translation>Entwurf</translation>
        </message>
        <message numerus="yes">
            <source>Falta(n) %n estrella(s)</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>
                <numerusform>Noch %n Stern</numerusform>
                <numerusform>Noch %n Sterne</numerusform>
            </translation>
        </message>
        <message>
            <source>Cerrado</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>Gesperrt</translation>
        </message>
        <message>
            <source>Agregado</source>
            <extracomment>A pack that the player has added to the library.</extracomment>
            <translation>Aufgenommen</translation>
        </message>
        <message>
            <source>Nuevo</source>
            <extracomment>Marks a level that was added in a pack's new edition.</extracomment>
            <translation>Neu</translation>
        </message>
        <message>
            <source>Cambió</source>
            <extracomment>Marks a level that is different in a pack's new edition.</extracomment>
            <translation>Geändert</translation>
        </message>
        <message>
            <source>Opcional</source>
            <extracomment>Marks a level that need not be won to finish its campaign.</extracomment>
            <translation>Optional</translation>
        </message>
        <message>
            <source>Siguiente</source>
            <extracomment>A button that shows the next line of a story dialogue.</extracomment>
            <translation>Weiter</translation>
        </message>
        <message>
            <source>Saltear</source>
            <extracomment>A button that skips the rest of a story dialogue.</extracomment>
            <translation>Auslassen</translation>
        </message>
        <message>
            <source>Nivel %1</source>
            <extracomment>%1 is a level's number in its pack. It is a heading, or stands in for a missing name.</extracomment>
            <translation>Level %1</translation>
        </message>
        <message>
            <source>Paquete sin nombre</source>
            <translation>Paket ohne Namen</translation>
        </message>
    </context>
    <context>
        <name>04 Any game, its pause and its ending</name>
        <message>
            <source>Se está jugando con un joystick.</source>
            <translation>Es wird gerade mit einem Gamepad gespielt.</translation>
        </message>
        <message>
            <source>Pausa</source>
            <extracomment>The title of the pause menu, and the name of the button or key that opens it.</extracomment>
            <translation>Pause</translation>
        </message>
        <message>
            <source>Intentar de nuevo</source>
            <translation>Neuer Versuch</translation>
        </message>
        <message>
            <source>Consejo (%1)</source>
            <extracomment>A button that shows the advice written for a level. %1 is its keyboard key.</extracomment>
            <translation>Tipp (%1)</translation>
        </message>
        <message>
            <source>Semilla %1</source>
            <extracomment>%1 is the number from which this random game was made.</extracomment>
            <translation>Seed %1</translation>
        </message>
        <message>
            <source>Volver al editor</source>
            <translation>Zurück zum Editor</translation>
        </message>
        <message>
            <source>Seguir</source>
            <extracomment>A button that resumes a paused game, or a stopped search in the editor.</extracomment>
            <translation>Weiter</translation>
        </message>
        <message>
            <source>Reiniciar</source>
            <extracomment>A button that starts the same level again from the beginning.</extracomment>
            <translation>Neustart</translation>
        </message>
        <message>
            <source>Abrir en el editor</source>
            <translation>Im Editor öffnen</translation>
        </message>
        <message>
            <source>El nivel cambió</source>
            <translation>Level wurde geändert</translation>
        </message>
        <message>
            <source>Esta partida es de otra edición de «%1», y no cuenta para la que tenés ahora.</source>
            <extracomment>%1 is the name of a level pack. &quot;Game&quot; is a saved play of one of its levels.</extracomment>
            <translation>Diese Partie stammt aus einer anderen Ausgabe von „%1“ und zählt nicht für deine jetzige.</translation>
        </message>
        <message>
            <source>Jugar el nivel de ahora</source>
            <translation>Aktuelles Level spielen</translation>
        </message>
        <message>
            <source>Seguir con el de antes</source>
            <translation>Altes weiterspielen</translation>
        </message>
        <message>
            <source>Compartir</source>
            <extracomment>A button that offers a daily challenge's result as a line of text and a picture.</extracomment>
            <translation>Teilen</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <extracomment>%1 is a command's name, and %2 its keyboard shortcut; on a button or in a tooltip.</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>Ver la repetición</source>
            <translation>Replay ansehen</translation>
        </message>
        <message>
            <source>Copiar el código</source>
            <translation>Code kopieren</translation>
        </message>
        <message>
            <source>GIF</source>
            <extracomment>A button that saves the replay as an animated GIF picture.</extracomment>
            <translation>GIF</translation>
        </message>
        <message>
            <source>Con ayuda: seguiste otra partida, así que no hay récord ni medalla.</source>
            <translation>Mit Hilfe: Du hast eine andere Partie fortgesetzt, also weder Rekord noch Medaille.</translation>
        </message>
        <message>
            <source>¡Nuevo récord!</source>
            <translation>Neuer Rekord!</translation>
        </message>
        <message>
            <source>Sombrero nuevo: %1</source>
            <extracomment>%1 is the name of the hat just unlocked, such as Beret.</extracomment>
            <translation>Neuer Hut: %1</translation>
        </message>
        <message>
            <source>Salir al mapa</source>
            <translation>Zur Karte</translation>
        </message>
        <message>
            <source>Salir al menú</source>
            <translation>Zum Menü</translation>
        </message>
        <message>
            <source>Es el borde.</source>
            <extracomment>Said when the cursor for looking around reaches the edge of the board.</extracomment>
            <translation>Hier ist der Rand.</translation>
        </message>
        <message>
            <source>%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>Mit %1 siehst du dich Feld für Feld um, %2 sagt, was in der Nähe ist, und %3, was jeder Schritt bewirkt.</translation>
        </message>
        <message>
            <source>Dejaste de mirar: las flechas vuelven a jugar.</source>
            <translation>Umsehen beendet: Die Pfeiltasten bewegen dich wieder.</translation>
        </message>
        <message>
            <source>Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>Sieh dich mit den Pfeiltasten um, zurück mit %1. %2: Was ist in der Nähe? %3: Was bewirkt jeder Schritt?</translation>
        </message>
        <message>
            <source>(%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 says what is on it.</extracomment>
            <translation>(%1,%2): %3</translation>
        </message>
        <message>
            <source>%1 a la derecha</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 nach rechts</translation>
        </message>
        <message>
            <source>%1 a la izquierda</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 nach links</translation>
        </message>
        <message>
            <source>%1 hacia arriba</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 nach oben</translation>
        </message>
        <message>
            <source>%1 hacia abajo</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 nach unten</translation>
        </message>
        <message>
            <source>acá mismo</source>
            <extracomment>Takes the place of a distance, for a thing on the player's cell: &quot;Door: right here&quot;.</extracomment>
            <translation>genau hier</translation>
        </message>
        <message>
            <source>arriba</source>
            <extracomment>A direction in a list, as in &quot;Danger: up and left.&quot;</extracomment>
            <translation>oben</translation>
        </message>
        <message>
            <source>derecha</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and right&quot; or &quot;Hint: right&quot;.</extracomment>
            <translation>rechts</translation>
        </message>
        <message>
            <source>abajo</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: down and left&quot; or &quot;Hint: down&quot;.</extracomment>
            <translation>unten</translation>
        </message>
        <message>
            <source>izquierda</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and left&quot; or &quot;Hint: left&quot;.</extracomment>
            <translation>links</translation>
        </message>
        <message numerus="yes">
            <source>%n estrella(s)</source>
            <extracomment>%n is the stars earned on a level, often for screen readers, or those a hat takes.</extracomment>
            <translation>
                <numerusform>%n Stern</numerusform>
                <numerusform>%n Sterne</numerusform>
            </translation>
        </message>
        <message>
            <source>No hay nada para rehacer.</source>
            <translation>Es gibt nichts zu wiederholen.</translation>
        </message>
        <message>
            <source>No hay nada para deshacer.</source>
            <translation>Es gibt nichts zurückzunehmen.</translation>
        </message>
        <message>
            <source>Con %1 otra vez, te digo el próximo paso.</source>
            <extracomment>%1 is the key for a hint.</extracomment>
            <translation>Drück noch mal %1, dann verrate ich den nächsten Schritt.</translation>
        </message>
        <message>
            <source>Buscando una pista…</source>
            <translation>Suche einen Hinweis…</translation>
        </message>
        <message>
            <source>Con %1 deshacés el último paso.</source>
            <extracomment>%1 is the keyboard key for Undo, such as Z.</extracomment>
            <translation>%1 nimmt den letzten Schritt zurück.</translation>
        </message>
        <message>
            <source>pistas: %1</source>
            <extracomment>Part of a line to paste to a friend. %1 is how many hints were used.</extracomment>
            <translation>Hinweise: %1</translation>
        </message>
        <message>
            <source>Repartir de nuevo</source>
            <extracomment>A command that places a map's random pieces anew, like dealing cards.</extracomment>
            <translation>Neu verteilen</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
            <translation>Dieses Level ist noch nicht spielbar. Du kannst es im Editor reparieren.</translation>
        </message>
        <message>
            <source>No se pudo armar la partida.</source>
            <translation>Die Partie ließ sich nicht aufbauen.</translation>
        </message>
        <message>
            <source>Quedó en tus niveles.</source>
            <translation>Ist jetzt in deinen Leveln.</translation>
        </message>
        <message>
            <source>No se pudo guardar.</source>
            <translation>Speichern fehlgeschlagen.</translation>
        </message>
        <message>
            <source>No se pudo quitar el paquete.</source>
            <translation>Das Paket ließ sich nicht entfernen.</translation>
        </message>
        <message>
            <source>No se puede abrir el archivo.</source>
            <translation>Die Datei lässt sich nicht öffnen.</translation>
        </message>
        <message>
            <source>Este juego no tiene un nivel para editar.</source>
            <translation>Dieses Spiel hat kein Level zum Bearbeiten.</translation>
        </message>
        <message>
            <source>Preparando la partida…</source>
            <translation>Partie wird vorbereitet…</translation>
        </message>
    </context>
    <context>
        <name>05 How to play</name>
        <message>
            <source>Caramelos: %1</source>
            <extracomment>%1 is a number of candies: those collected so far, or those left in the house.</extracomment>
            <translation>Bonbons: %1</translation>
        </message>
        <message>
            <source>Tres chicos, un barrio y un reloj.</source>
            <translation>Drei Kinder, ein Viertel und eine Uhr.</translation>
        </message>
        <message>
            <source>Calle sin nombre</source>
            <translation>Straße ohne Namen</translation>
        </message>
        <message>
            <source>Próxima calle</source>
            <translation>Nächste Straße</translation>
        </message>
        <message>
            <source>Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.</source>
            <translation>Tritt vor die Tür, um das Haus zu besuchen. Die Nacht endet, wenn die Bonbons alle sind oder das Chaos über 20 steigt.</translation>
        </message>
        <message>
            <source>Rolo no pide nada y suma 5 de caos. Tito suma 1.</source>
            <translation>Rolo will nichts haben und macht 5 Chaos. Tito macht 1.</translation>
        </message>
        <message>
            <source>En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.</source>
            <translation>Auf einer Straße rückt Mitternacht mit jedem Schritt näher. Das Kind zu wechseln kostet nichts.</translation>
        </message>
        <message>
            <source>El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.</source>
            <translation>Das Schild am Haus zeigt Bonbons, Chaos, wer öffnet und wie viel es gäbe.</translation>
        </message>
        <message>
            <source>Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo.</source>
            <translation>Für 70 % der besten Beute gibt es einen Stern, für 90 % zwei und für alles drei.</translation>
        </message>
        <message>
            <source>Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.</source>
            <translation>Tritt auf die Fußmatte, um zu klingeln. Das Schild sagt, wer wie viel bekäme.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.</source>
            <translation>Juanita geht links von Tito und bekommt 2 mehr. Tito auch, wenn beide das gleiche Kostüm tragen.</translation>
        </message>
        <message>
            <source>La visita de Rolo hace pasar el turno de un habitante amarrete.</source>
            <translation>Schick Rolo vor, wenn ein Geizhals dran ist: Danach öffnet der Nächste.</translation>
        </message>
        <message>
            <source>Azucena da 5, o 9 si el disfraz es adorable. Después se come uno.</source>
            <translation>Azucena gibt 5, für ein niedliches Kostüm 9. Danach nascht sie selbst eins.</translation>
        </message>
        <message>
            <source>Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos.</source>
            <translation>Jorge gibt 10, solange noch 50 da sind, sonst 4. Danach räumt er 2 Chaos weg.</translation>
        </message>
        <message>
            <source>Sandra da 8 si el caos es menor que 3, y si no, 2.</source>
            <translation>Sandra gibt 8, wenn das Chaos unter 3 liegt, sonst 2.</translation>
        </message>
        <message>
            <source>Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.</source>
            <translation>Jedes Haus der Straße öffnet einmal pro Kind und Kostüm und einmal für Rolo.</translation>
        </message>
        <message>
            <source>Acá se turnan para abrir, en el orden de las caras del cartel.</source>
            <translation>Hier öffnen sie reihum, in der Reihenfolge der Gesichter auf dem Schild.</translation>
        </message>
        <message>
            <source>Tito suma 1 de caos y Rolo, 5. Con más de 20, la casa se va a dormir.</source>
            <translation>Tito macht 1 Chaos, Rolo 5. Bei über 20 geht das Haus schlafen.</translation>
        </message>
        <message>
            <source>Quien pisa un probador se pone el disfraz que hay para él o para ella.</source>
            <translation>Wer eine Umkleide betritt, zieht das Kostüm an, das dort für ihn oder sie hängt.</translation>
        </message>
        <message>
            <source>Salís por una punta de la calle y entrás por la otra.</source>
            <translation>Gehst du an einem Ende der Straße hinaus, kommst du am anderen herein.</translation>
        </message>
        <message>
            <source>Un obstáculo frena a Tito también si le toca a Juanita.</source>
            <translation>Ein Hindernis, das Juanita im Weg ist, hält auch Tito auf.</translation>
        </message>
        <message>
            <source>Juanita, y Tito si van iguales, sacan 2 más.</source>
            <translation>Juanita bekommt 2 mehr, im Partnerlook auch Tito.</translation>
        </message>
        <message>
            <source>En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.</source>
            <translation>In jedem Zug machst erst du einen Schritt, dann die Gegner. Stehen bleiben kannst du nicht.</translation>
        </message>
        <message>
            <source>En las celdas rayadas te verían. Si te atrapan, podés deshacer.</source>
            <translation>Auf gestreiften Feldern sähe man dich. Erwischt? Nimm den Zug zurück.</translation>
        </message>
        <message>
            <source>Un centinela no se mueve. Te atrapa si pisás una celda rayada.</source>
            <translation>Ein Posten bewegt sich nie. Auf gestreiften Feldern erwischt er dich.</translation>
        </message>
        <message>
            <source>Repite su ronda, y su flecha muestra el próximo paso. Si algo se lo corta, espera.</source>
            <translation>Er dreht immer dieselbe Runde, sein Pfeil zeigt den nächsten Schritt. Ist etwas im Weg, wartet er.</translation>
        </message>
        <message>
            <source>Este guardia anda al azar, pero su flecha muestra el próximo paso.</source>
            <translation>Dieser Wächter läuft zufällig umher, aber sein Pfeil zeigt den nächsten Schritt.</translation>
        </message>
        <message>
            <source>La salida se abre cuando juntás todas las llaves.</source>
            <translation>Der Ausgang öffnet sich, sobald du alle Schlüssel hast.</translation>
        </message>
        <message>
            <source>Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.</source>
            <translation>Betrittst du den Ausgang, gewinnst du, auch wenn man dich sieht. Kein Gegner geht hinein.</translation>
        </message>
        <message>
            <source>El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.</source>
            <translation>C4 sprengt rissige Wände und Panzerausgänge, wenn kein Wächter 3 Schritte oder weniger entfernt ist.</translation>
        </message>
        <message>
            <source>Los enemigos no pasan por un boquete.</source>
            <translation>Gegner gehen nicht durch eine Bresche.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos, sin pensar en las paredes. Plantá C4 al moverte y hacé que lo pise.</source>
            <translation>Metal Gear kommt direkt auf dich zu, ohne an Wände zu denken. Leg im Gehen C4 und lock ihn darauf.</translation>
        </message>
        <message>
            <source>Metal Gear nunca se queda quieto: si no puede acercarse, se aleja.</source>
            <translation>Metal Gear steht nie still: Kommt er nicht näher heran, geht er weiter weg.</translation>
        </message>
        <message>
            <source>Entre pasos igual de buenos, quien te persigue elige en este orden: arriba, derecha, abajo, izquierda.</source>
            <translation>Bei gleich guten Schritten wählt ein Verfolger in dieser Reihenfolge: oben, rechts, unten, links.</translation>
        </message>
        <message>
            <source>Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.</source>
            <translation>Kisten kannst du schieben, wenn dahinter Platz ist. Sie blockieren Kameras und Wächter.</translation>
        </message>
        <message>
            <source>Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.</source>
            <translation>Eine Platte öffnet ihr Tor, solange etwas darauf steht: du, eine Kiste oder ein Gegner.</translation>
        </message>
        <message>
            <source>Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>Ein Tor ist offen, solange auf jeder Platte mit seinem Symbol etwas steht.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra mientras haya algo en ella.</source>
            <translation>Ein Tor schließt sich nicht, solange etwas darin steht.</translation>
        </message>
        <message>
            <source>Una cámara ve en línea recta, hasta que algo o alguien la tape. La línea de trazos es su próxima mirada.</source>
            <translation>Eine Kamera sieht geradeaus, bis etwas oder jemand die Sicht verdeckt. Die gestrichelte Linie ist ihr nächster Blick.</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y solo ahí podés esperar un turno.</source>
            <translation>Im Spind sieht dich niemand, und nur dort kannst du einen Zug warten.</translation>
        </message>
        <message>
            <source>Pisás una punta de un conducto y salís por la otra. Los enemigos no entran.</source>
            <translation>Betrittst du ein Ende eines Schachts, kommst du am anderen heraus. Gegner gehen nicht hinein.</translation>
        </message>
        <message>
            <source>Un perro te huele donde hay huellas, y se te acerca. Si no puede acercarse, se queda.</source>
            <translation>Wo Pfotenspuren sind, wittert dich ein Hund und kommt näher. Geht das nicht, bleibt er stehen.</translation>
        </message>
        <message>
            <source>Hacé clic en una celda para ir, o arrastrá desde Snake para ver antes qué haría cada enemigo.</source>
            <translation>Klick auf ein Feld, um hinzugehen, oder zieh von Snake aus, um vorab zu sehen, was jeder Gegner täte.</translation>
        </message>
        <message>
            <source>Turno %1</source>
            <extracomment>%1 is the number of the current turn of a Snake mission.</extracomment>
            <translation>Zug %1</translation>
        </message>
        <message>
            <source>Sigilo por turnos: pensá cada paso.</source>
            <translation>Schleichen, Zug um Zug: Jeder Schritt zählt.</translation>
        </message>
        <message>
            <source>Misión sin nombre</source>
            <translation>Mission ohne Namen</translation>
        </message>
        <message>
            <source>Próxima misión</source>
            <translation>Nächste Mission</translation>
        </message>
        <message>
            <source>Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.</source>
            <translation>Steht ein Gegner neben dir, erwischt er dich. Der Pfeil zeigt seinen nächsten Schritt.</translation>
        </message>
        <message>
            <source>Una carrera de a dos hasta la puerta dorada.</source>
            <translation>Ein Rennen zu zweit bis zur goldenen Tür.</translation>
        </message>
        <message>
            <source>Próxima torre</source>
            <translation>Nächster Turm</translation>
        </message>
        <message>
            <source>Cada puerta te lleva a otra, y pocas bajan. Acordate de cuáles probaste, y espiá a tu rival.</source>
            <translation>Jede Tür führt zu einer anderen, nur wenige nach unten. Merk dir, welche du probiert hast, und spick beim Rivalen.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada del último piso.</source>
            <translation>Wer zuerst durch die goldene Tür in der letzten Etage geht, gewinnt.</translation>
        </message>
        <message>
            <source>La antorcha de una puerta falsa apunta a la bajada. Tres llamas: es la de al lado.</source>
            <translation>Die Fackel einer falschen Tür zeigt zum Abstieg. Drei Flammen: Er ist gleich nebenan.</translation>
        </message>
        <message>
            <source>Dos llamas: está a 2, 3 o 4 puertas.</source>
            <translation>Zwei Flammen: 2, 3 oder 4 Türen weiter.</translation>
        </message>
        <message>
            <source>Una llama: está a 5 o más. Tu rival también las ve.</source>
            <translation>Eine Flamme: 5 oder mehr. Dein Rivale sieht sie auch.</translation>
        </message>
        <message>
            <source>La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.</source>
            <translation>Kreide zeigt, wer welche Tür probiert hat: ein Pfeil, wenn sie nach unten führt, sonst ein Kreuz.</translation>
        </message>
        <message>
            <source>Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez.</source>
            <translation>Manche Türen verbergen Items. Du benutzt sie der Reihe nach, immer nur eins.</translation>
        </message>
        <message>
            <source>En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.</source>
            <translation>In manchen Türmen gibt es Tricks. Siehst du dieses Zeichen, drück deine Tricktaste.</translation>
        </message>
        <message>
            <source>Sin récord</source>
            <translation>Kein Rekord</translation>
        </message>
        <message>
            <source>Más reglas</source>
            <translation>Mehr Regeln</translation>
        </message>
    </context>
    <context>
        <name>06 Playing Halloween</name>
        <message>
            <source>La próxima vez abre %1</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>Als Nächstes öffnet %1</translation>
        </message>
        <message>
            <source>%1: ternura %2, terror %3</source>
            <extracomment>%1 is a kid in a costume, as &quot;Tito as Venom&quot;; %2 and %3 are that costume's scores.</extracomment>
            <translation>%1: niedlich %2, gruselig %3</translation>
        </message>
        <message>
            <source>Caminar</source>
            <extracomment>Says what the movement keys shown beside it do. A verb.</extracomment>
            <translation>Gehen</translation>
        </message>
        <message numerus="yes">
            <source>Tito conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Tito, a boy, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Tito bekäme %n Bonbon.</numerusform>
                <numerusform>Tito bekäme %n Bonbons.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Juanita conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Juanita, a girl, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Juanita bekäme %n Bonbon.</numerusform>
                <numerusform>Juanita bekäme %n Bonbons.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Rolo conseguiría %n, si pidiera.</source>
            <extracomment>%n is a number of candies. Rolo is a boy who never asks for any.</extracomment>
            <translation>
                <numerusform>Rolo bekäme %n, wenn er fragen würde.</numerusform>
                <numerusform>Rolo bekäme %n, wenn er fragen würde.</numerusform>
            </translation>
        </message>
        <message>
            <source>Caos: %1. La casa está reluciente.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Chaos: %1. Das Haus ist blitzblank.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa está en orden.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Chaos: %1. Das Haus ist ordentlich.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa es un lío.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Chaos: %1. Im Haus sieht es wüst aus.</translation>
        </message>
        <message numerus="yes">
            <source>Queda(n) %n caramelo(s).</source>
            <extracomment>%n is the candy that the house still has to give out.</extracomment>
            <translation>
                <numerusform>%n Bonbon ist übrig.</numerusform>
                <numerusform>%n Bonbons sind übrig.</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima vez abre %1.</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>Als Nächstes öffnet %1.</translation>
        </message>
        <message>
            <source>Llevá a los chicos a la puerta y juntá todos los caramelos que puedas.</source>
            <translation>Bring die Kinder zur Tür und sammle so viele Bonbons, wie du kannst.</translation>
        </message>
        <message numerus="yes">
            <source>¡%n caramelo(s)!</source>
            <extracomment>The title of a night's ending. %n is all the candy that the kids collected.</extracomment>
            <translation>
                <numerusform>%n Bonbon!</numerusform>
                <numerusform>%n Bonbons!</numerusform>
            </translation>
        </message>
        <message>
            <source>La casa se quedó sin caramelos.</source>
            <translation>Im Haus sind die Bonbons alle.</translation>
        </message>
        <message>
            <source>Tanto lío mandó a todos a dormir.</source>
            <translation>So viel Chaos trieb alle ins Bett.</translation>
        </message>
        <message>
            <source>Tito juntó %1 y Juanita, %2.</source>
            <extracomment>%1 and %2 are the numbers of candies collected by Tito, a boy, and Juanita, a girl.</extracomment>
            <translation>Tito hat %1 gesammelt, Juanita %2.</translation>
        </message>
        <message numerus="yes">
            <source>Hubo %n visita(s).</source>
            <extracomment>At a night's ending. %n is how many times the kids called at the house.</extracomment>
            <translation>
                <numerusform>Es gab %n Besuch.</numerusform>
                <numerusform>Es gab %n Besuche.</numerusform>
            </translation>
        </message>
        <message>
            <source>Azucena se comió %1.</source>
            <extracomment>%1 is a number of candies. Azucena is a woman who lives in the house.</extracomment>
            <translation>Azucena hat %1 genascht.</translation>
        </message>
        <message>
            <source>Otra noche</source>
            <translation>Neue Nacht</translation>
        </message>
        <message>
            <source>La calle</source>
            <translation>Die Straße</translation>
        </message>
        <message>
            <source>%1 se cambió el disfraz.</source>
            <extracomment>%1 is a kid's name: Tito, a boy, or Juanita, a girl.</extracomment>
            <translation>%1 hat sich umgezogen.</translation>
        </message>
        <message>
            <source>Más arriba no se puede: ahí termina el suelo.</source>
            <translation>Höher geht es nicht: Dort endet der Boden.</translation>
        </message>
        <message>
            <source>Más abajo no se puede: ahí termina la calle.</source>
            <translation>Tiefer geht es nicht: Dort endet die Straße.</translation>
        </message>
        <message>
            <source>%1 está en (%2,%3). La puerta está en (%4,%5).</source>
            <extracomment>%1 is a kid's name; %2 and %3 are his column and row, and %4 and %5 the door's.</extracomment>
            <translation>%1 steht auf (%2,%3). Die Tür ist bei (%4,%5).</translation>
        </message>
        <message>
            <source>A %1 ya le abrió.</source>
            <extracomment>%1 is a kid's name, boy or girl. The house has already opened its door to that kid.</extracomment>
            <translation>%1 war schon hier.</translation>
        </message>
        <message>
            <source>A %1 le daría %2.</source>
            <extracomment>%1 is a kid's name, and %2 how many candies this house would give that kid.</extracomment>
            <translation>%1 bekäme %2.</translation>
        </message>
        <message numerus="yes">
            <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
            <extracomment>%1 is a kid, %2 and %3 his column and row, %n the steps left, and %4 the candy so far.</extracomment>
            <translation>
                <numerusform>%1 steht auf (%2,%3). Noch %n Schritt. Beute: %4.</numerusform>
                <numerusform>%1 steht auf (%2,%3). Noch %n Schritte. Beute: %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 llama, pero en esa casa ya duermen.</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>%1 klingelt, aber dort schlafen schon alle.</translation>
        </message>
        <message>
            <source>A %1 no le abren: «¡A vos ya te vi!»</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>Für %1 bleibt die Tür zu: „Dich kenn ich schon!“</translation>
        </message>
        <message>
            <source>%1 se disfraza de %2.</source>
            <extracomment>%1 is a kid's name, boy or girl, and %2 a costume, such as Venom.</extracomment>
            <translation>%1 verkleidet sich als %2.</translation>
        </message>
        <message>
            <source>Por ahí se termina la calle.</source>
            <translation>Dort endet die Straße.</translation>
        </message>
        <message>
            <source>Hay algo en el camino.</source>
            <translation>Da ist etwas im Weg.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito, y ahí no tiene lugar.</source>
            <translation>Juanita geht links von Tito und hat dort keinen Platz.</translation>
        </message>
        <message>
            <source>La casa de (%1,%2) duerme.</source>
            <extracomment>%1 and %2 are the column and row of the house's doorstep.</extracomment>
            <translation>Das Haus bei (%1,%2) schläft.</translation>
        </message>
        <message numerus="yes">
            <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
            <extracomment>%1 and %2 are column and row, %n the candy left, %3 the chaos score, and %4 the residents in the order in which they open the door.</extracomment>
            <translation>
                <numerusform>Haus bei (%1,%2): %n Bonbon und %3 Chaos. Reihum öffnen: %4.</numerusform>
                <numerusform>Haus bei (%1,%2): %n Bonbons und %3 Chaos. Reihum öffnen: %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia arriba.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Hinweis: Geh mit %1 nach oben.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la derecha.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Hinweis: Geh mit %1 nach rechts.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia abajo.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Hinweis: Geh mit %1 nach unten.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la izquierda.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Hinweis: Geh mit %1 nach links.</translation>
        </message>
        <message>
            <source>¡A vos ya te vi!</source>
            <translation>Dich kenn ich schon!</translation>
        </message>
        <message>
            <source>Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.</source>
            <translation>Juanita geht immer links von Tito, und die Straße führt rund um den Block.</translation>
        </message>
        <message>
            <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
            <translation>Sammle bis zwölf, so viel du kannst. Jedes Haus öffnet einmal pro Kind und Kostüm.</translation>
        </message>
        <message>
            <source>No hay camino hasta ahí.</source>
            <translation>Dorthin führt kein Weg.</translation>
        </message>
        <message>
            <source>%1. Hacé clic otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the clicked cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. Klick noch mal, um hinzugehen.</translation>
        </message>
        <message>
            <source>No se conoce un botín mejor.</source>
            <translation>Keine bessere Beute bekannt.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
            <extracomment>%n is how many steps to take back so that the most candy can still be had.</extracomment>
            <translation>
                <numerusform>Hinweis: Nimm für die beste Beute %n Schritt zurück.</numerusform>
                <numerusform>Hinweis: Nimm für die beste Beute %n Schritte zurück.</numerusform>
            </translation>
        </message>
        <message>
            <source>Buscando el mejor botín, para comparar…</source>
            <translation>Suche zum Vergleich die beste Beute…</translation>
        </message>
        <message>
            <source>%1/%2 caramelos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the candy got, and %2 the most possible.</extracomment>
            <translation>%1/%2 Bonbons</translation>
        </message>
        <message>
            <source>Ver el mejor botín</source>
            <translation>Beste Beute ansehen</translation>
        </message>
        <message>
            <source>La meta es %1. Otra estrella: %2.</source>
            <extracomment>%1 is the most candy to be had, and %2 the total that earns the next star.</extracomment>
            <translation>Das Ziel ist %1. Nächster Stern: %2.</translation>
        </message>
        <message>
            <source>No hay botín mejor.</source>
            <translation>Mehr Beute geht nicht.</translation>
        </message>
        <message>
            <source>¡Medalla por lograrlo sin pistas!</source>
            <translation>Ohne Hinweise geschafft: Medaille!</translation>
        </message>
        <message>
            <source>Sin pistas te llevás una medalla.</source>
            <translation>Ohne Hinweise gibt es eine Medaille.</translation>
        </message>
        <message>
            <source>El fantasma juntó %1.</source>
            <extracomment>%1 is a number of candies. The ghost is a recorded run that the player competes with.</extracomment>
            <translation>Der Geist holte %1.</translation>
        </message>
        <message>
            <source>Te cuesta la medalla.</source>
            <translation>Das kostet die Medaille.</translation>
        </message>
        <message>
            <source>Meta: %1</source>
            <extracomment>%1 is the most candy that can be had on this street.</extracomment>
            <translation>Ziel: %1</translation>
        </message>
        <message>
            <source>La casa marcada daría:</source>
            <translation>Das markierte Haus gäbe:</translation>
        </message>
        <message>
            <source>Vestidos igual, Tito suma 2.</source>
            <translation>Im Partnerlook kriegt Tito 2 mehr.</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s) para las doce</source>
            <extracomment>The street's clock. %n is the steps that the kids can still take before it ends.</extracomment>
            <translation>
                <numerusform>%n Schritt bis zwölf</numerusform>
                <numerusform>%n Schritte bis zwölf</numerusform>
            </translation>
        </message>
        <message>
            <source>Botín</source>
            <extracomment>The caption beside the number of candies collected so far.</extracomment>
            <translation>Beute</translation>
        </message>
        <message>
            <source>o clic</source>
            <extracomment>Follows a picture of the movement keys: those keys, or a mouse click.</extracomment>
            <translation>oder Klick</translation>
        </message>
        <message>
            <source>Puerta</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>Tür</translation>
        </message>
        <message>
            <source>%1: %2.</source>
            <extracomment>%1 is a thing, and %2 where it is; or a direction, and what that step does; or a language, and what its translation lacks.</extracomment>
            <translation>%1: %2.</translation>
        </message>
        <message>
            <source>no se puede</source>
            <extracomment>Says that a step cannot be taken, as in &quot;Up: blocked&quot;.</extracomment>
            <translation>versperrt</translation>
        </message>
        <message>
            <source>a %1 no le abren</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>niemand öffnet für %1</translation>
        </message>
        <message>
            <source>%1 hace bullicio</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1 macht Radau</translation>
        </message>
        <message>
            <source>%1 recibe %2</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1 bekommt %2</translation>
        </message>
        <message>
            <source>libre</source>
            <extracomment>Of a step that does nothing else.</extracomment>
            <translation>frei</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s)</source>
            <extracomment>A tag on a planned walk along the street. %n is its length in steps.</extracomment>
            <translation>
                <numerusform>%n Schritt</numerusform>
                <numerusform>%n Schritte</numerusform>
            </translation>
        </message>
        <message>
            <source>%1: no llegás</source>
            <extracomment>%1 is a walk's length, such as &quot;12 steps&quot;, which is more than the steps left.</extracomment>
            <translation>%1: zu weit</translation>
        </message>
        <message>
            <source>%1: +%2</source>
            <extracomment>%1 is a walk's length, such as &quot;5 steps&quot;, and %2 the number of candies it brings.</extracomment>
            <translation>%1: +%2</translation>
        </message>
        <message numerus="yes">
            <source>%1 le da %n caramelo(s) a %2 y dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>
                <numerusform>%1 gibt %2 %n Bonbon und sagt: „%3“</numerusform>
                <numerusform>%1 gibt %2 %n Bonbons und sagt: „%3“</numerusform>
            </translation>
        </message>
        <message>
            <source>%2 hace bullicio, y %1 dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>%2 macht Radau, und %1 sagt: „%3“</translation>
        </message>
        <message>
            <source>Obstáculo</source>
            <extracomment>Something on a street's cell that the kids cannot walk through.</extracomment>
            <translation>Hindernis</translation>
        </message>
        <message>
            <source>Caos</source>
            <extracomment>On a house's sign, over its figure. About eight letters fit.</extracomment>
            <translation>Chaos</translation>
        </message>
        <message>
            <source>Rolo</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>Rolo</translation>
        </message>
        <message>
            <source>Tito</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>Tito</translation>
        </message>
        <message>
            <source>Juanita</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>Juanita</translation>
        </message>
        <message>
            <source>Azucena</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>Azucena</translation>
        </message>
        <message>
            <source>Jorge</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>Jorge</translation>
        </message>
        <message>
            <source>Sandra</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>Sandra</translation>
        </message>
        <message>
            <source>Venom</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>Venom</translation>
        </message>
        <message>
            <source>Superhéroe</source>
            <extracomment>A costume, worn by a boy or a girl. It also fills in &quot;Tito dresses up as …&quot;.</extracomment>
            <translation>Superheld</translation>
        </message>
        <message>
            <source>Ironman</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>Ironman</translation>
        </message>
        <message>
            <source>Harley Quinn</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>Harley Quinn</translation>
        </message>
        <message>
            <source>%2 de %1</source>
            <extracomment>%2 is a kid, and %1 a costume, as in &quot;Tito as Venom&quot;.</extracomment>
            <translation>%2 als %1</translation>
        </message>
        <message>
            <source>Probador vacío</source>
            <extracomment>A booth on the street for changing costume, with no costumes in it.</extracomment>
            <translation>Leere Umkleide</translation>
        </message>
        <message>
            <source>Probador (%1)</source>
            <extracomment>A booth for changing costume. %1 lists what it offers, such as &quot;Tito as Venom&quot;.</extracomment>
            <translation>Umkleide (%1)</translation>
        </message>
        <message>
            <source>¡Ay, qué miedo! Jaja</source>
            <translation>Huch, wie gruselig! Haha</translation>
        </message>
        <message>
            <source>¡Feliz Navidad!</source>
            <extracomment>Jorge has the wrong holiday, on purpose.</extracomment>
            <translation>Frohe Weihnachten!</translation>
        </message>
        <message>
            <source>¡Pasalo lindo y no hagas lío!</source>
            <translation>Viel Spaß, und mach keinen Unfug!</translation>
        </message>
        <message>
            <source>¬¬</source>
            <extracomment>An emoticon: an annoyed sideways look.</extracomment>
            <translation>¬¬</translation>
        </message>
        <message>
            <source>¡Suficiente por hoy! Nos vamos a dormir.</source>
            <translation>Genug für heute! Wir gehen schlafen.</translation>
        </message>
        <message>
            <source>Vereda</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>Gehweg</translation>
        </message>
        <message>
            <source>¡Reluciente! Caos: %L1</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>Blitzblank! Chaos: %L1</translation>
        </message>
        <message>
            <source>Caos: %1 de %2</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>Chaos: %1 von %2</translation>
        </message>
        <message>
            <source>Quedan</source>
            <extracomment>On a house's sign, over how much candy it has left. About eight letters fit.</extracomment>
            <translation>Übrig</translation>
        </message>
        <message>
            <source>Turnos</source>
            <extracomment>On a house's sign, after the faces of those who open in turn. About eight letters fit.</extracomment>
            <translation>Reihum</translation>
        </message>
    </context>
    <context>
        <name>07 Playing The Tower</name>
        <message>
            <source>Revancha</source>
            <extracomment>A button, and its key's action: race the same rival again. A noun.</extracomment>
            <translation>Revanche</translation>
        </message>
        <message>
            <source>El fantasma tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>Der Geist brauchte %1.</translation>
        </message>
        <message>
            <source>¡Empate!</source>
            <extracomment>The title of a race's ending when both racers finish at the same instant.</extracomment>
            <translation>Gleichstand!</translation>
        </message>
        <message>
            <source>Entraron juntos en la puerta dorada, en %1.</source>
            <extracomment>%1 is the race's time, such as 0:42.5.</extracomment>
            <translation>Beide gingen gleichzeitig durch die goldene Tür, nach %1.</translation>
        </message>
        <message>
            <source>¡%1 es campeón!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1 ist Champion!</translation>
        </message>
        <message>
            <source>¡Ganó %1!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1 gewinnt!</translation>
        </message>
        <message>
            <source>Llegó a la puerta dorada en %1.</source>
            <extracomment>Said of the winner, who may be a female rival. %1 is the time, such as 0:42.5.</extracomment>
            <translation>Goldene Tür erreicht in %1.</translation>
        </message>
        <message>
            <source>%1: «%2»</source>
            <extracomment>%1 is a rival's name, and %2 what that rival says.</extracomment>
            <translation>%1: „%2“</translation>
        </message>
        <message>
            <source>Puertas en vano: Mario %1, %2 %3.</source>
            <extracomment>%1 is how many doors Mario entered in vain; %2 is his rival's name, and %3 that rival's count.</extracomment>
            <translation>Fehlversuche: Mario %1, %2 %3.</translation>
        </message>
        <message>
            <source>Mario %1, %2 %3, al mejor de %4.</source>
            <extracomment>%1 is Mario's wins, %2 his rival's name, %3 the rival's wins, and %4 is 3 or 5 races.</extracomment>
            <translation>Mario %1, %2 %3, Best of %4.</translation>
        </message>
        <message>
            <source>Próxima carrera</source>
            <translation>Nächstes Rennen</translation>
        </message>
        <message>
            <source>Puertas en vano: %1.</source>
            <extracomment>%1 is how many doors the player entered in vain during a time trial.</extracomment>
            <translation>Fehlversuche: %1.</translation>
        </message>
        <message>
            <source>Próxima medalla: %1.</source>
            <extracomment>%1 is the time that earns the next better medal, such as 0:42.5.</extracomment>
            <translation>Nächste Medaille: %1.</translation>
        </message>
        <message>
            <source>Entrar</source>
            <extracomment>The caption of the key or button for going through a door. It is not the Enter key.</extracomment>
            <translation>Hinein</translation>
        </message>
        <message>
            <source>Usar ítem</source>
            <translation>Item nutzen</translation>
        </message>
        <message>
            <source>Ítem</source>
            <extracomment>A power-up: the caption of the key that uses one, and the choice of what a door hides.</extracomment>
            <translation>Item</translation>
        </message>
        <message>
            <source>Trampa</source>
            <extracomment>The caption of the key or button that slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Trick</translation>
        </message>
        <message>
            <source>Piso %1 de %2</source>
            <extracomment>%1 is the storey that a racer is on, and %2 how many the tower has.</extracomment>
            <translation>Etage %1 von %2</translation>
        </message>
        <message>
            <source>Sin ítems</source>
            <translation>Keine Items</translation>
        </message>
        <message numerus="yes">
            <source>y %n más</source>
            <extracomment>Follows the pictures of a racer's items. %n is how many more did not fit.</extracomment>
            <translation>
                <numerusform>und %n mehr</numerusform>
                <numerusform>und %n mehr</numerusform>
            </translation>
        </message>
        <message>
            <source>Llegá a la puerta dorada lo antes posible.</source>
            <translation>Erreiche die goldene Tür so schnell wie möglich.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada.</source>
            <translation>Wer zuerst durch die goldene Tür geht, gewinnt.</translation>
        </message>
        <message>
            <source>%1 no está frente a una puerta.</source>
            <extracomment>%1 is the name of a racer who tried to enter a door, such as Mario.</extracomment>
            <translation>%1 steht vor keiner Tür.</translation>
        </message>
        <message>
            <source>%1 no tiene ítems.</source>
            <extracomment>%1 is a racer's name, such as Mario. Items are power-ups.</extracomment>
            <translation>%1 hat keine Items.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que termine su ítem anterior.</source>
            <extracomment>%1 is a racer's name, such as Mario. Only one power-up can be in effect at a time.</extracomment>
            <translation>%1 muss warten, bis das letzte Item nicht mehr wirkt.</translation>
        </message>
        <message>
            <source>%1 está congelado.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who was hit by the Ice item.</extracomment>
            <translation>%1 ist eingefroren.</translation>
        </message>
        <message>
            <source>%1 todavía está adentro de una puerta.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is travelling between two doors.</extracomment>
            <translation>%1 steckt noch in einer Tür.</translation>
        </message>
        <message>
            <source>%1 está viendo estrellas.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is dazed after a shove.</extracomment>
            <translation>%1 sieht Sternchen.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar: le dieron un portazo.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is at a door that was slammed shut.</extracomment>
            <translation>%1 muss warten: Die Tür wurde zugeknallt.</translation>
        </message>
        <message>
            <source>%1 no tiene llave para ese candado.</source>
            <extracomment>%1 is a racer's name, such as Mario.</extracomment>
            <translation>%1 hat keinen Schlüssel für das Schloss.</translation>
        </message>
        <message>
            <source>%1 no tiene ninguna trampa a mano.</source>
            <extracomment>%1 is a racer's name. A trick is slamming a door, pulling a lever or shoving.</extracomment>
            <translation>%1 hat keinen Trick parat.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que su rival se reponga.</source>
            <extracomment>%1 is the name of a racer whose rival was just dazed or frozen, and is safe for now.</extracomment>
            <translation>%1 muss warten, bis sich der Rivale erholt hat.</translation>
        </message>
        <message>
            <source>%1 llegó al borde de la plataforma.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who can walk no further on this floor.</extracomment>
            <translation>%1 steht am Rand der Plattform.</translation>
        </message>
        <message>
            <source>%1 dio un portazo.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1 knallt eine Tür zu.</translation>
        </message>
        <message>
            <source>%1 bajó una palanca: el piso de arriba cambió.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1 zieht einen Hebel: Die Etage darüber ändert sich.</translation>
        </message>
        <message>
            <source>%1 dio un empujón.</source>
            <extracomment>%1 is the name of the racer who shoved the other. Some rivals are female.</extracomment>
            <translation>%1 schubst.</translation>
        </message>
        <message>
            <source>Se sumó otra persona: juega con %1.</source>
            <extracomment>%1 is the racer, Mario or Luigi, whom a second player has taken over from a bot.</extracomment>
            <translation>Noch jemand spielt mit, als %1.</translation>
        </message>
        <message>
            <source>¿Son dos? Sumate con:</source>
            <translation>Zu zweit? Mitspielen mit:</translation>
        </message>
        <message>
            <source>%1 encontró una llave.</source>
            <extracomment>%1 is a racer's name; some rivals are female. The key opens a padlock.</extracomment>
            <translation>%1 findet einen Schlüssel.</translation>
        </message>
        <message>
            <source>%1 encontró un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1 findet ein Item: %2.</translation>
        </message>
        <message>
            <source>%1 usó un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1 nutzt ein Item: %2.</translation>
        </message>
        <message>
            <source>Ninguno</source>
            <extracomment>A door hides no item.</extracomment>
            <translation>Keins</translation>
        </message>
        <message>
            <source>Llave</source>
            <extracomment>A key that opens the exit, not a key of the keyboard.</extracomment>
            <translation>Schlüssel</translation>
        </message>
        <message>
            <source>Don Siesta</source>
            <extracomment>A rival's nickname: a male sloth who naps while he is ahead.</extracomment>
            <translation>Opa Schnarch</translation>
        </message>
        <message>
            <source>Cuando voy ganando, me da un sueño…</source>
            <translation>Wenn ich vorn liege, werde ich so müde…</translation>
        </message>
        <message>
            <source>¿Gané? Despertame para el premio.</source>
            <translation>Gewonnen? Weck mich zur Siegerehrung.</translation>
        </message>
        <message>
            <source>Cerré los ojos un segundo.</source>
            <translation>Ich hab nur kurz die Augen zugemacht.</translation>
        </message>
        <message>
            <source>El Zurdo</source>
            <extracomment>A rival's nickname: a male crab who tries doors from the left.</extracomment>
            <translation>Lutz Links</translation>
        </message>
        <message>
            <source>Yo siempre empiezo por la izquierda.</source>
            <translation>Ich fange immer links an.</translation>
        </message>
        <message>
            <source>El método no falla.</source>
            <translation>Das mach ich doch mit links.</translation>
        </message>
        <message>
            <source>La bajada estaba del lado equivocado.</source>
            <translation>Der Abstieg war auf der falschen Seite.</translation>
        </message>
        <message>
            <source>Lora Copiona</source>
            <extracomment>A rival's nickname: a female parrot who copies the player's moves.</extracomment>
            <translation>Plapper-Lora</translation>
        </message>
        <message>
            <source>Donde vas vos, voy yo. Donde vas vos.</source>
            <translation>Wo du hingehst, geh ich hin. Geh ich hin.</translation>
        </message>
        <message>
            <source>¡Gracias por mostrarme! ¡Gracias!</source>
            <translation>Danke fürs Zeigen! Fürs Zeigen!</translation>
        </message>
        <message>
            <source>Ganaste. Ganaste. Qué bronca.</source>
            <translation>Du gewinnst. Du gewinnst. So ein Mist.</translation>
        </message>
        <message>
            <source>Doña Brillos</source>
            <extracomment>A rival's nickname: a female magpie who goes after anything shiny.</extracomment>
            <translation>Frau Funkel</translation>
        </message>
        <message>
            <source>Si brilla, es mío. Aunque quede lejos.</source>
            <translation>Was glitzert, gehört mir. Egal, wie weit.</translation>
        </message>
        <message>
            <source>Dorada. Me combina con todo.</source>
            <translation>Gold. Passt einfach zu allem.</translation>
        </message>
        <message>
            <source>Quedate la puerta. Las llaves son mías.</source>
            <translation>Behalt die Tür. Die Schlüssel gehören mir.</translation>
        </message>
        <message>
            <source>Ocho Manos</source>
            <extracomment>A rival's nickname: a male octopus who pulls every lever.</extracomment>
            <translation>Achtarm</translation>
        </message>
        <message>
            <source>No puedo ver una palanca sin tocarla.</source>
            <translation>Ich kann an keinem Hebel vorbeigehen.</translation>
        </message>
        <message>
            <source>Todo calculado. Creo.</source>
            <extracomment>What the octopus, a rival, says after winning a race.</extracomment>
            <translation>Alles nach Plan. Glaub ich.</translation>
        </message>
        <message>
            <source>Me faltó una mano.</source>
            <translation>Mir hat ein Arm gefehlt.</translation>
        </message>
        <message>
            <source>El Topador</source>
            <extracomment>A rival's nickname: a bull who chases and shoves the player.</extracomment>
            <translation>Bulldozer</translation>
        </message>
        <message>
            <source>Si te veo en mi piso, voy por vos.</source>
            <translation>Seh ich dich auf meiner Etage, bist du dran.</translation>
        </message>
        <message>
            <source>Permiso. Ah, ya pasé.</source>
            <translation>Darf ich mal? Ach, bin schon durch.</translation>
        </message>
        <message>
            <source>¿Había que ir a la puerta?</source>
            <translation>Ach, wir sollten zur Tür?</translation>
        </message>
        <message>
            <source>El límite de pisos es %1.</source>
            <extracomment>%1 is the most storeys that a tower may have.</extracomment>
            <translation>Höchstzahl der Etagen: %1.</translation>
        </message>
        <message>
            <source>El límite de llaves de una torre es %1.</source>
            <extracomment>%1 is the most padlock keys that a tower may have.</extracomment>
            <translation>Höchstzahl der Schlüssel pro Turm: %1.</translation>
        </message>
        <message>
            <source>El límite de puertas de un piso es %1.</source>
            <extracomment>%1 is the most doors that one storey of a tower may have.</extracomment>
            <translation>Höchstzahl der Türen pro Etage: %1.</translation>
        </message>
        <message>
            <source>El límite de ancho de un piso es %1.</source>
            <extracomment>%1 is the greatest width of a tower's storey, in cells.</extracomment>
            <translation>Höchstbreite einer Etage: %1.</translation>
        </message>
        <message>
            <source>Mario</source>
            <extracomment>The name of a racer in The Tower.</extracomment>
            <translation>Mario</translation>
        </message>
        <message>
            <source>Luigi</source>
            <extracomment>The name of a racer in The Tower.</extracomment>
            <translation>Luigi</translation>
        </message>
        <message>
            <source>Puerta de hierro</source>
            <translation>Eisentür</translation>
        </message>
        <message>
            <source>Candado</source>
            <extracomment>A lock on a tower's door, which takes a key to pass.</extracomment>
            <translation>Schloss</translation>
        </message>
        <message>
            <source>La llave es de quien entra primero en su puerta.</source>
            <translation>Den Schlüssel bekommt, wer zuerst durch seine Tür geht.</translation>
        </message>
        <message>
            <source>Un candado deja pasar solo a quien gasta una llave.</source>
            <translation>Ein Schloss lässt nur durch, wer einen Schlüssel abgibt.</translation>
        </message>
        <message>
            <source>Portazo</source>
            <extracomment>The name of a trick in a race: slamming a door so that nobody can enter. A noun.</extracomment>
            <translation>Türknall</translation>
        </message>
        <message>
            <source>Palanca</source>
            <extracomment>A handle in a tower that swaps where two doors of the floor above lead. A noun.</extracomment>
            <translation>Hebel</translation>
        </message>
        <message>
            <source>Empujón</source>
            <extracomment>The name of a trick in a race: pushing the rival away. A noun.</extracomment>
            <translation>Schubser</translation>
        </message>
        <message>
            <source>Desde adentro, una puerta de hierro se puede cerrar por 3 segundos.</source>
            <translation>Eine Eisentür kannst du von innen für 3 Sekunden zuknallen.</translation>
        </message>
        <message>
            <source>Una palanca cambia dos puertas del piso de arriba, y le borra las pistas.</source>
            <translation>Ein Hebel vertauscht zwei Türen der Etage darüber und löscht dort alle Spuren.</translation>
        </message>
        <message>
            <source>Un empujón tira lejos a tu rival, y le saca las llaves.</source>
            <translation>Ein Schubser wirft deinen Rivalen weit weg und nimmt ihm die Schlüssel ab.</translation>
        </message>
        <message>
            <source>Bot distraído</source>
            <extracomment>The weakest of the four computer players: it is absent-minded.</extracomment>
            <translation>Verträumter Bot</translation>
        </message>
        <message>
            <source>Bot curioso</source>
            <translation>Neugieriger Bot</translation>
        </message>
        <message>
            <source>Bot atento</source>
            <extracomment>The second strongest of the four computer players: it pays attention.</extracomment>
            <translation>Wacher Bot</translation>
        </message>
        <message>
            <source>Bot experto</source>
            <translation>Profi-Bot</translation>
        </message>
        <message>
            <source>La corriente tira a la izquierda.</source>
            <translation>Der Luftzug weht nach links.</translation>
        </message>
        <message>
            <source>La corriente tira a la derecha.</source>
            <translation>Der Luftzug weht nach rechts.</translation>
        </message>
        <message>
            <source>La corriente tira para los dos lados.</source>
            <translation>Der Luftzug weht nach beiden Seiten.</translation>
        </message>
        <message>
            <source>La bajada es la puerta de al lado.</source>
            <translation>Der Abstieg ist gleich nebenan.</translation>
        </message>
        <message>
            <source>La bajada está a 2, 3 o 4 puertas.</source>
            <translation>Der Abstieg ist 2, 3 oder 4 Türen weiter.</translation>
        </message>
        <message>
            <source>La bajada está a 5 puertas o más.</source>
            <translation>Der Abstieg ist mindestens 5 Türen weiter.</translation>
        </message>
        <message>
            <source>Caracol</source>
            <extracomment>A power-up that slows the rival down.</extracomment>
            <translation>Schnecke</translation>
        </message>
        <message>
            <source>Botas</source>
            <extracomment>A power-up that makes its user walk faster.</extracomment>
            <translation>Stiefel</translation>
        </message>
        <message>
            <source>Mareo</source>
            <extracomment>A power-up that swaps the rival's left and right. A noun: dizziness.</extracomment>
            <translation>Drehwurm</translation>
        </message>
        <message>
            <source>Visión</source>
            <extracomment>A power-up that shows which doors lead down.</extracomment>
            <translation>Durchblick</translation>
        </message>
        <message>
            <source>Hielo</source>
            <extracomment>A power-up that freezes the rival.</extracomment>
            <translation>Eis</translation>
        </message>
        <message>
            <source>Tu rival camina más lento.</source>
            <translation>Dein Rivale läuft langsamer.</translation>
        </message>
        <message>
            <source>Caminás más rápido.</source>
            <translation>Du läufst schneller.</translation>
        </message>
        <message>
            <source>Tu rival camina al revés.</source>
            <translation>Dein Rivale läuft verkehrt herum.</translation>
        </message>
        <message>
            <source>Ves qué puertas bajan.</source>
            <translation>Du siehst, welche Türen hinabführen.</translation>
        </message>
        <message>
            <source>Tu rival queda congelado.</source>
            <translation>Dein Rivale friert ein.</translation>
        </message>
    </context>
    <context>
        <name>08 Playing Snake</name>
        <message>
            <source>apagada</source>
            <extracomment>Of a camera, in place of a direction.</extracomment>
            <translation>aus</translation>
        </message>
        <message>
            <source>Placa %1</source>
            <extracomment>%1 is the number of its circuit, here and for gates.</extracomment>
            <translation>Platte %1</translation>
        </message>
        <message>
            <source>Compuerta %1, cerrada</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>Tor %1, geschlossen</translation>
        </message>
        <message>
            <source>Compuerta %1, abierta</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>Tor %1, offen</translation>
        </message>
        <message>
            <source>Conducto a (%1,%2)</source>
            <extracomment>%1 and %2 are the column and row of the duct's other end.</extracomment>
            <translation>Schacht nach (%1,%2)</translation>
        </message>
        <message>
            <source>Cámara (ahora, %1; después, %2)</source>
            <extracomment>%1 is where it looks now, and %2 next turn: each a direction such as &quot;up&quot;, or &quot;off&quot;.</extracomment>
            <translation>Kamera (jetzt %1, danach %2)</translation>
        </message>
        <message>
            <source>Guardia (su próximo paso: %1)</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Wächter (nächster Schritt: %1)</translation>
        </message>
        <message>
            <source>Guardia quieto</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Stehender Wächter</translation>
        </message>
        <message>
            <source>Metal Gear (blindaje: %1)</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>Metal Gear (Panzerung: %1)</translation>
        </message>
        <message>
            <source>C4 plantado</source>
            <extracomment>Names an explosive charge that Snake has laid on the ground.</extracomment>
            <translation>Gelegtes C4</translation>
        </message>
        <message>
            <source>Acá te verían</source>
            <translation>Hier sähe man dich</translation>
        </message>
        <message>
            <source>esperar</source>
            <extracomment>In a list of moves, among directions.</extracomment>
            <translation>warten</translation>
        </message>
        <message>
            <source>Ningún paso es seguro.</source>
            <translation>Kein Schritt ist sicher.</translation>
        </message>
        <message>
            <source>Sin peligro: %1.</source>
            <extracomment>%1 lists the moves that are safe, such as &quot;up, left and wait&quot;.</extracomment>
            <translation>Sicher: %1.</translation>
        </message>
        <message>
            <source>Peligro: %1.</source>
            <extracomment>%1 lists the moves that would get Snake caught, such as &quot;up and left&quot;.</extracomment>
            <translation>Gefahr: %1.</translation>
        </message>
        <message>
            <source>No se puede: %1.</source>
            <extracomment>%1 lists the moves that cannot be made, such as &quot;up and left&quot;.</extracomment>
            <translation>Versperrt: %1.</translation>
        </message>
        <message>
            <source>Imposible</source>
            <extracomment>Shown in place of par when a mission cannot be won.</extracomment>
            <translation>Unmöglich</translation>
        </message>
        <message>
            <source>Par %1</source>
            <extracomment>As in golf. %1 is the fewest turns that win a mission, or a tower's fastest time.</extracomment>
            <translation>Par %1</translation>
        </message>
        <message>
            <source>Llegá a la salida. Cada paso es un turno.</source>
            <translation>Erreiche den Ausgang. Jeder Schritt ist ein Zug.</translation>
        </message>
        <message>
            <source>Snake se frena: un paso más y lo verían.</source>
            <translation>Snake hält an: Noch ein Schritt, und man sähe ihn.</translation>
        </message>
        <message>
            <source>Primero marcá una ruta: arrastrá desde Snake, o estudiá con %1.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>Leg erst eine Route fest: Zieh von Snake aus oder plane mit %1.</translation>
        </message>
        <message>
            <source>Con %1 o un clic en su punta la recorrés, y con Esc la soltás.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>Mit %1 oder einem Klick auf ihr Ende gehst du sie ab, Esc verwirft sie.</translation>
        </message>
        <message numerus="yes">
            <source>Ruta de %n paso(s).</source>
            <extracomment>%n is the length of a route that the player has planned but not yet walked.</extracomment>
            <translation>
                <numerusform>Route mit %n Schritt.</numerusform>
                <numerusform>Route mit %n Schritten.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te atraparían.</source>
            <translation>Du würdest erwischt.</translation>
        </message>
        <message>
            <source>Marcá una ruta con las flechas, y mirá qué haría cada enemigo. %1 borra un paso, y %2 la recorre.</source>
            <extracomment>%1 and %2 are keyboard keys, such as Z and G.</extracomment>
            <translation>Leg mit den Pfeiltasten eine Route fest und sieh, was jeder Gegner täte. %1 löscht einen Schritt, %2 geht sie ab.</translation>
        </message>
        <message>
            <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
            <translation>C4 bereit: Es bleibt auf diesem Feld, wenn du weitergehst.</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar, ni desde el principio.</source>
            <translation>Kein Weg zum Sieg gefunden, auch nicht von Anfang an.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: deshacé %n turno(s).</source>
            <extracomment>%n is how many turns to take back so that the mission can still be won.</extracomment>
            <translation>
                <numerusform>Hinweis: Nimm %n Zug zurück.</numerusform>
                <numerusform>Hinweis: Nimm %n Züge zurück.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Te atraparon!</source>
            <translation>Erwischt!</translation>
        </message>
        <message>
            <source>%1/%2 turnos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the turns taken, and %2 is par.</extracomment>
            <translation>%1/%2 Züge</translation>
        </message>
        <message>
            <source>¡Misión cumplida!</source>
            <translation>Mission erfüllt!</translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s). El par es %1.</source>
            <extracomment>%n is the turns that the win took, and %1 the fewest possible, as in golf.</extracomment>
            <translation>
                <numerusform>Du hast %n Zug gebraucht. Par ist %1.</numerusform>
                <numerusform>Du hast %n Züge gebraucht. Par ist %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Calculando el par…</source>
            <extracomment>Par, as in golf, is the fewest turns in which the mission can be won.</extracomment>
            <translation>Par wird berechnet…</translation>
        </message>
        <message>
            <source>Tres estrellas: hasta %1, sin pistas.</source>
            <extracomment>%1 is the most turns that a win may take and still earn three stars.</extracomment>
            <translation>Drei Sterne: höchstens %1, ohne Hinweise.</translation>
        </message>
        <message>
            <source>¡Medalla por igualar el par!</source>
            <translation>Par erreicht: Medaille!</translation>
        </message>
        <message>
            <source>Igualalo y te llevás una medalla.</source>
            <translation>Erreiche Par, dann gibt es eine Medaille.</translation>
        </message>
        <message>
            <source>Extra logrado: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Extraziel erreicht: %1.</translation>
        </message>
        <message>
            <source>Te falta el extra: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Extraziel noch offen: %1.</translation>
        </message>
        <message>
            <source>Le ganaste al fantasma, que tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>Du hast den Geist geschlagen, er brauchte %1.</translation>
        </message>
        <message>
            <source>Pistas: %1. Pasos deshechos: %2.</source>
            <extracomment>%1 is how many hints were used in the mission, and %2 how many steps were undone.</extracomment>
            <translation>Hinweise: %1. Schritte zurück: %2.</translation>
        </message>
        <message>
            <source>Te cuesta la tercera estrella.</source>
            <translation>Das kostet den dritten Stern.</translation>
        </message>
        <message>
            <source>El mapa</source>
            <translation>Die Karte</translation>
        </message>
        <message>
            <source>Agarró una llave.</source>
            <extracomment>Said of Snake. The key is one of those that open the exit.</extracomment>
            <translation>Schlüssel eingesteckt.</translation>
        </message>
        <message>
            <source>Agarró C4.</source>
            <translation>C4 eingesteckt.</translation>
        </message>
        <message numerus="yes">
            <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
            <extracomment>%n is how many more explosive charges it takes to destroy the robot.</extracomment>
            <translation>
                <numerusform>Treffer! Noch %n Ladung für Metal Gear.</numerusform>
                <numerusform>Treffer! Noch %n Ladungen für Metal Gear.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Cayó Metal Gear!</source>
            <translation>Metal Gear besiegt!</translation>
        </message>
        <message>
            <source>Empujó un cajón.</source>
            <translation>Kiste geschoben.</translation>
        </message>
        <message>
            <source>Cruzó un conducto.</source>
            <translation>Schacht durchquert.</translation>
        </message>
        <message>
            <source>Compuertas cerradas: %1.</source>
            <extracomment>%1 is how many gates are closed now.</extracomment>
            <translation>Geschlossene Tore: %1.</translation>
        </message>
        <message>
            <source>Extra: %1</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Extraziel: %1</translation>
        </message>
        <message>
            <source>Llaves: %1 de %2</source>
            <extracomment>%1 is how many keys Snake has picked up, and %2 how many the map has in all.</extracomment>
            <translation>Schlüssel: %1 von %2</translation>
        </message>
        <message>
            <source>C4: %1</source>
            <extracomment>%1 is how many charges of C4 explosive Snake carries.</extracomment>
            <translation>C4: %1</translation>
        </message>
        <message>
            <source>Blindaje: %1</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>Panzerung: %1</translation>
        </message>
        <message>
            <source>Moverse</source>
            <extracomment>Says what the four direction keys shown beside it do. A verb.</extracomment>
            <translation>Gehen</translation>
        </message>
        <message>
            <source>Snake escapó.</source>
            <translation>Snake ist entkommen.</translation>
        </message>
        <message numerus="yes">
            <source>Agarrá %n llave(s) para abrir la salida.</source>
            <extracomment>The mission's present objective. %n is the keys still lying on the map.</extracomment>
            <translation>
                <numerusform>Hol %n Schlüssel, um den Ausgang zu öffnen.</numerusform>
                <numerusform>Hol %n Schlüssel, um den Ausgang zu öffnen.</numerusform>
            </translation>
        </message>
        <message>
            <source>Plantá C4 y hacé que Metal Gear lo pise.</source>
            <translation>Leg C4 und lock Metal Gear darauf.</translation>
        </message>
        <message>
            <source>Conseguí C4 para vencer a Metal Gear.</source>
            <translation>Finde C4, um Metal Gear zu besiegen.</translation>
        </message>
        <message>
            <source>Volá la salida cuando no haya guardias cerca.</source>
            <translation>Spreng den Ausgang, wenn kein Wächter nah ist.</translation>
        </message>
        <message>
            <source>Conseguí C4 para volar la salida.</source>
            <translation>Finde C4, um den Ausgang zu sprengen.</translation>
        </message>
        <message>
            <source>Llegá a la salida sin que te vean.</source>
            <translation>Erreiche ungesehen den Ausgang.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está escondido, y puede esperar.</source>
            <extracomment>%1 is the turn's number. Snake is hiding in a locker.</extracomment>
            <translation>Zug %1: Snake ist versteckt und kann warten.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3), sin peligro a un paso.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>Zug %1: Snake steht auf (%2,%3), nebenan droht keine Gefahr.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3). Peligro: %4.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>Zug %1: Snake steht auf (%2,%3). Gefahr: %4.</translation>
        </message>
        <message>
            <source>No se puede salir del mapa.</source>
            <translation>Du kannst die Karte nicht verlassen.</translation>
        </message>
        <message>
            <source>Hay una pared.</source>
            <translation>Da ist eine Wand.</translation>
        </message>
        <message>
            <source>Ahí hay un enemigo.</source>
            <translation>Da steht ein Gegner.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras viva Metal Gear.</source>
            <translation>Der Ausgang bleibt zu, solange Metal Gear lebt.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras quede una llave en el mapa.</source>
            <translation>Der Ausgang bleibt zu, solange ein Schlüssel auf der Karte liegt.</translation>
        </message>
        <message>
            <source>Hace falta C4 para volar eso.</source>
            <translation>Zum Sprengen brauchst du C4.</translation>
        </message>
        <message>
            <source>Un guardia oiría la explosión: está a %1 pasos o menos.</source>
            <extracomment>%1 is how far guards hear, in steps; it is always 3.</extracomment>
            <translation>Ein Wächter würde den Knall hören: Er ist höchstens %1 Schritte entfernt.</translation>
        </message>
        <message>
            <source>La compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>Das Tor ist offen, solange auf jeder Platte mit seinem Symbol etwas steht.</translation>
        </message>
        <message>
            <source>El cajón necesita una celda libre del otro lado.</source>
            <translation>Hinter der Kiste muss ein Feld frei sein.</translation>
        </message>
        <message>
            <source>Solo se puede esperar dentro de un casillero.</source>
            <translation>Warten kannst du nur in einem Spind.</translation>
        </message>
        <message>
            <source>Solo se planta C4 contra Metal Gear.</source>
            <translation>C4 legen kannst du nur gegen Metal Gear.</translation>
        </message>
        <message>
            <source>Ya hay una carga plantada.</source>
            <translation>Es liegt schon eine Ladung.</translation>
        </message>
        <message>
            <source>No tenés C4 para plantar.</source>
            <translation>Du hast kein C4 zum Legen.</translation>
        </message>
        <message>
            <source>Metal Gear te alcanzó.</source>
            <translation>Metal Gear hat dich eingeholt.</translation>
        </message>
        <message>
            <source>Te vio una cámara.</source>
            <translation>Eine Kamera sah dich.</translation>
        </message>
        <message>
            <source>Te alcanzó un perro.</source>
            <translation>Ein Hund hat dich erwischt.</translation>
        </message>
        <message numerus="yes">
            <source>Te vieron %n guardia(s) a la vez.</source>
            <extracomment>Says why Snake was caught. %n is the guards who saw him, always 2 or more.</extracomment>
            <translation>
                <numerusform>%n Wächter hat dich gesehen.</numerusform>
                <numerusform>%n Wächter haben dich zugleich gesehen.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te vio un guardia.</source>
            <translation>Ein Wächter sah dich.</translation>
        </message>
        <message>
            <source>Fue desde (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of the enemy or camera that spotted Snake.</extracomment>
            <translation>Und zwar von (%1,%2).</translation>
        </message>
        <message>
            <source>Snake quedaría en (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row where the planned route ends.</extracomment>
            <translation>Snake stünde auf (%1,%2).</translation>
        </message>
        <message>
            <source>Metal Gear: %1.</source>
            <extracomment>%1 is the direction in which the robot would step, such as &quot;left&quot;.</extracomment>
            <translation>Metal Gear: %1.</translation>
        </message>
        <message>
            <source>Perros: %1.</source>
            <extracomment>%1 lists the directions in which the dogs would step, such as &quot;up and left&quot;.</extracomment>
            <translation>Hunde: %1.</translation>
        </message>
        <message>
            <source>Pista: esperá un turno.</source>
            <translation>Hinweis: Warte einen Zug.</translation>
        </message>
        <message>
            <source>Pista: plantá C4 al moverte. Dirección: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Hinweis: Leg im Gehen C4. Richtung: %1.</translation>
        </message>
        <message>
            <source>Pista: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Hinweis: %1.</translation>
        </message>
        <message>
            <source>Suelo</source>
            <extracomment>The ground of a Snake map, not a storey of the tower.</extracomment>
            <translation>Boden</translation>
        </message>
        <message>
            <source>Pared</source>
            <extracomment>A piece of a Snake map that blocks the way.</extracomment>
            <translation>Wand</translation>
        </message>
        <message>
            <source>Pared rajada</source>
            <translation>Rissige Wand</translation>
        </message>
        <message>
            <source>Salida</source>
            <extracomment>The cell of a map that Snake must reach to win. A noun.</extracomment>
            <translation>Ausgang</translation>
        </message>
        <message>
            <source>Salida blindada</source>
            <extracomment>An armored exit, which Snake must blow open with C4.</extracomment>
            <translation>Panzerausgang</translation>
        </message>
        <message>
            <source>Guardia</source>
            <extracomment>A kind of enemy in Snake: a soldier on watch.</extracomment>
            <translation>Wächter</translation>
        </message>
        <message>
            <source>C4</source>
            <extracomment>The plastic explosive, as a piece that Snake picks up.</extracomment>
            <translation>C4</translation>
        </message>
        <message>
            <source>Base</source>
            <extracomment>One of the looks that a Snake map can have: a military base.</extracomment>
            <translation>Basis</translation>
        </message>
        <message>
            <source>Depósito</source>
            <extracomment>One of the looks that a Snake map can have: a storehouse.</extracomment>
            <translation>Depot</translation>
        </message>
        <message>
            <source>Usina</source>
            <extracomment>One of the looks that a Snake map can have: a power station.</extracomment>
            <translation>Kraftwerk</translation>
        </message>
        <message>
            <source>Túneles</source>
            <extracomment>One of the looks that a Snake map can have: the tunnels of a mine.</extracomment>
            <translation>Tunnel</translation>
        </message>
        <message>
            <source>Oficinas</source>
            <extracomment>One of the looks that a Snake map can have: an office building.</extracomment>
            <translation>Büros</translation>
        </message>
        <message>
            <source>Vestuarios</source>
            <extracomment>One of the looks that a Snake map can have: the changing rooms of a barracks.</extracomment>
            <translation>Umkleideräume</translation>
        </message>
        <message>
            <source>Desagües</source>
            <extracomment>One of the looks that a Snake map can have: sewers.</extracomment>
            <translation>Kanalisation</translation>
        </message>
        <message>
            <source>Patio</source>
            <extracomment>One of the looks that a Snake map can have: an outdoor yard.</extracomment>
            <translation>Hof</translation>
        </message>
        <message>
            <source>Sin volar paredes</source>
            <extracomment>A mission's optional goal: to win without blowing up any wall.</extracomment>
            <translation>Keine Wand sprengen</translation>
        </message>
        <message>
            <source>Sin empujar cajones</source>
            <extracomment>A mission's optional goal: to win without pushing any crate.</extracomment>
            <translation>Keine Kiste schieben</translation>
        </message>
        <message>
            <source>Sin usar conductos</source>
            <extracomment>A mission's optional goal: to win without going through any duct.</extracomment>
            <translation>Keinen Schacht nutzen</translation>
        </message>
        <message>
            <source>Sin esconderse</source>
            <extracomment>A mission's optional goal: to win without getting into a locker.</extracomment>
            <translation>Nicht verstecken</translation>
        </message>
        <message>
            <source>Sin cruzar compuertas</source>
            <extracomment>A mission's optional goal: to win without walking through any gate.</extracomment>
            <translation>Durch kein Tor gehen</translation>
        </message>
        <message>
            <source>La jugada %1 es «%2», y tiene que ser u, r, d, l o w.</source>
            <extracomment>%1 is a move's place in a list, and %2 the wrong letter. Keep u, r, d, l and w.</extracomment>
            <translation>Zug %1 ist „%2“, muss aber u, r, d, l oder w sein.</translation>
        </message>
        <message>
            <source>Cajón</source>
            <extracomment>A large box that Snake can push. It is not a drawer.</extracomment>
            <translation>Kiste</translation>
        </message>
        <message>
            <source>Placa</source>
            <extracomment>A pressure plate in the floor.</extracomment>
            <translation>Platte</translation>
        </message>
        <message>
            <source>Compuerta</source>
            <extracomment>A barrier on a Snake map, which pressure plates open.</extracomment>
            <translation>Tor</translation>
        </message>
        <message>
            <source>Cámara</source>
            <extracomment>A security camera that can spot Snake.</extracomment>
            <translation>Kamera</translation>
        </message>
        <message>
            <source>Casillero</source>
            <extracomment>A tall cabinet in which Snake can hide.</extracomment>
            <translation>Spind</translation>
        </message>
        <message>
            <source>Conducto</source>
            <extracomment>An air duct that takes Snake from one of its ends to the other.</extracomment>
            <translation>Schacht</translation>
        </message>
        <message>
            <source>Perro</source>
            <extracomment>A kind of enemy in Snake: a guard dog.</extracomment>
            <translation>Hund</translation>
        </message>
        <message>
            <source>La llave de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of a key that Snake cannot reach.</extracomment>
            <translation>Der Schlüssel auf (%1,%2) ist eingemauert.</translation>
        </message>
        <message>
            <source>La salida de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of an exit that Snake cannot reach.</extracomment>
            <translation>Der Ausgang auf (%1,%2) ist eingemauert.</translation>
        </message>
        <message>
            <source>Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.</source>
            <extracomment>%1 and %2 are the robot's column and row. A charge is a planted explosive.</extracomment>
            <translation>Metal Gear ist auf (%1,%2) eingemauert und kann auf keine Ladung treten.</translation>
        </message>
        <message>
            <source>No hay suficiente C4 al alcance de Snake.</source>
            <translation>Snake kommt nicht an genug C4 heran.</translation>
        </message>
        <message>
            <source>No se encontró un reparto de este mapa que se pueda ganar.</source>
            <translation>Für diese Karte wurde keine gewinnbare Verteilung gefunden.</translation>
        </message>
        <message>
            <source>La compuerta queda abierta mientras un cajón pise su placa. Pensá de qué lado vas a empujar.</source>
            <translation>Das Tor bleibt offen, solange eine Kiste auf seiner Platte steht. Überleg dir, von welcher Seite du schiebst.</translation>
        </message>
        <message>
            <source>A la placa le da igual quién la pise. Mirá por dónde pasa el guardia.</source>
            <translation>Der Platte ist egal, wer auf ihr steht. Schau, wo der Wächter entlanggeht.</translation>
        </message>
        <message>
            <source>Un perro pesa lo suficiente para una placa, y va adonde lo lleve tu olor.</source>
            <translation>Ein Hund ist schwer genug für eine Platte und läuft immer deinem Geruch nach.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un cajón.</source>
            <translation>Die Kamera sieht nicht durch eine Kiste.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia.</source>
            <translation>Die Kamera sieht nicht durch einen Wächter.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un perro, y él va adonde lo lleve tu olor.</source>
            <translation>Die Kamera sieht nicht durch einen Hund, und der läuft immer deinem Geruch nach.</translation>
        </message>
        <message>
            <source>Un guardia se queda quieto si un cajón le corta la ronda.</source>
            <translation>Ein Wächter bleibt stehen, wenn eine Kiste seine Runde versperrt.</translation>
        </message>
        <message>
            <source>Un perro no sabe rodear un cajón.</source>
            <translation>Ein Hund findet nicht um eine Kiste herum.</translation>
        </message>
        <message>
            <source>En el casillero podés esperar a que el guardia te pase por al lado.</source>
            <translation>Im Spind kannst du warten, bis der Wächter an dir vorbei ist.</translation>
        </message>
        <message>
            <source>En el casillero la cámara no te ve, y podés esperar a que parpadee.</source>
            <translation>Im Spind sieht dich die Kamera nicht, und du kannst warten, bis sie blinzelt.</translation>
        </message>
        <message>
            <source>Un perro no entra en el conducto. Hacelo venir, y salí por la otra punta.</source>
            <translation>Ein Hund passt nicht in den Schacht. Lock ihn an und komm am anderen Ende heraus.</translation>
        </message>
    </context>
    <context>
        <name>09 Saved games and replays</name>
        <message>
            <source>Momento de la partida</source>
            <translation>Stelle im Replay</translation>
        </message>
        <message>
            <source>×%L1</source>
            <extracomment>%1 is how many times normal speed a replay plays at, such as 0.5 or 2.</extracomment>
            <translation>×%L1</translation>
        </message>
        <message>
            <source>Velocidad</source>
            <extracomment>The name of the control that sets how fast a replay plays.</extracomment>
            <translation>Tempo</translation>
        </message>
        <message>
            <source>Jugar desde acá</source>
            <extracomment>A button: the user takes over and plays on from this point of a recorded run.</extracomment>
            <translation>Ab hier spielen</translation>
        </message>
        <message>
            <source>Guardar…</source>
            <extracomment>A button that saves the replay to a file.</extracomment>
            <translation>Speichern…</translation>
        </message>
        <message>
            <source>Pausar</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>Pause</translation>
        </message>
        <message>
            <source>Reproducir</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>Abspielen</translation>
        </message>
        <message>
            <source>No se puede borrar: puede que la esté jugando otra ventana.</source>
            <translation>Löschen nicht möglich: Vielleicht läuft die Partie in einem anderen Fenster.</translation>
        </message>
        <message>
            <source>No hay partidas sin terminar.</source>
            <translation>Keine begonnenen Partien.</translation>
        </message>
        <message>
            <source>Más nuevas</source>
            <extracomment>A button that turns to the page of more recent saved games.</extracomment>
            <translation>Neuere</translation>
        </message>
        <message>
            <source>Más viejas</source>
            <extracomment>A button that turns to the page of older saved games.</extracomment>
            <translation>Ältere</translation>
        </message>
        <message>
            <source>Borrar</source>
            <extracomment>A step of the undo history, on a level's ornaments.</extracomment>
            <translation>Löschen</translation>
        </message>
        <message>
            <source>¿Borrarla?</source>
            <extracomment>Replaces &quot;Delete&quot; on its button, to ask for a second click. &quot;It&quot; is a saved game.</extracomment>
            <translation>Löschen?</translation>
        </message>
        <message>
            <source>No se pudo armar el GIF.</source>
            <translation>GIF ließ sich nicht erstellen.</translation>
        </message>
    </context>
    <context>
        <name>10 Hats</name>
        <message>
            <source>Bonete</source>
            <extracomment>A hat that the heroes can wear: a paper cone for parties.</extracomment>
            <translation>Partyhut</translation>
        </message>
        <message>
            <source>Boina</source>
            <extracomment>A hat that the heroes can wear: a soft, flat cap.</extracomment>
            <translation>Barett</translation>
        </message>
        <message>
            <source>Calabaza</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>Kürbis</translation>
        </message>
        <message>
            <source>Caja de cartón</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>Pappkarton</translation>
        </message>
        <message>
            <source>Sombrero de bruja</source>
            <translation>Hexenhut</translation>
        </message>
        <message>
            <source>Gorra con hélice</source>
            <translation>Propellermütze</translation>
        </message>
        <message>
            <source>Gorro de asador</source>
            <translation>Kochmütze</translation>
        </message>
        <message>
            <source>Casco vikingo</source>
            <translation>Wikingerhelm</translation>
        </message>
        <message>
            <source>Carpincho</source>
            <extracomment>The name of a hat that the heroes can wear: the South American rodent.</extracomment>
            <translation>Capybara</translation>
        </message>
        <message>
            <source>Corona</source>
            <extracomment>A hat that the heroes can wear: a king's crown.</extracomment>
            <translation>Krone</translation>
        </message>
        <message numerus="yes">
            <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
            <extracomment>&quot;Them&quot; is the hats. %n is the stars earned so far that count toward them.</extracomment>
            <translation>
                <numerusform>Hüte gibt es für Sterne aus den Kampagnen. Du hast %n Stern.</numerusform>
                <numerusform>Hüte gibt es für Sterne aus den Kampagnen. Du hast %n Sterne.</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin sombrero</source>
            <translation>Kein Hut</translation>
        </message>
    </context>
    <context>
        <name>11 Sharing and reports</name>
        <message>
            <source>No muestran el nivel ni tus jugadas.</source>
            <translation>Sie verraten weder das Level noch deine Züge.</translation>
        </message>
        <message>
            <source>Copiar la línea</source>
            <extracomment>A button that copies a line of text with the result of a daily challenge.</extracomment>
            <translation>Zeile kopieren</translation>
        </message>
        <message>
            <source>La línea está copiada. Pegala en cualquier chat.</source>
            <translation>Zeile kopiert. Füge sie in einen Chat ein.</translation>
        </message>
        <message>
            <source>Copiar la imagen</source>
            <translation>Bild kopieren</translation>
        </message>
        <message>
            <source>La imagen está copiada. Pegala en cualquier chat.</source>
            <translation>Bild kopiert. Füge es in einen Chat ein.</translation>
        </message>
        <message>
            <source>Guardar la imagen…</source>
            <translation>Bild speichern…</translation>
        </message>
        <message>
            <source>Se guardó %1</source>
            <extracomment>%1 is the path of the file that was just saved.</extracomment>
            <translation>Gespeichert: %1</translation>
        </message>
        <message>
            <source>Guardar la imagen</source>
            <translation>Bild speichern</translation>
        </message>
        <message>
            <source>Imágenes PNG (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, *.png; keep the parentheses.</extracomment>
            <translation>PNG-Bilder (%1)</translation>
        </message>
        <message>
            <source>Guardar un archivo…</source>
            <translation>Datei speichern…</translation>
        </message>
        <message>
            <source>Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.</source>
            <translation>So erfährt der Autor des Spiels, wie es bei dir lief. Enthalten sind die Tabelle, wo du verloren oder aufgegeben hast, deine besten Partien, das Datum und eine Zufallszahl. Nichts wird verschickt, wenn du es nicht selbst tust.</translation>
        </message>
        <message>
            <source>Todavía no jugaste ningún nivel.</source>
            <translation>Du hast noch kein Level gespielt.</translation>
        </message>
        <message>
            <source>Tu nombre, si querés</source>
            <translation>Dein Name, wenn du magst</translation>
        </message>
        <message>
            <source>Nivel</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>Level</translation>
        </message>
        <message>
            <source>Mejor partida</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>Beste Partie</translation>
        </message>
        <message>
            <source>Código copiado. Pegalo en un mensaje para quien hizo el juego.</source>
            <translation>Code kopiert. Füge ihn in eine Nachricht an den Autor des Spiels ein.</translation>
        </message>
        <message>
            <source>Informe de %1</source>
            <extracomment>The suggested file name of a player's progress report. %1 is the pack's name.</extracomment>
            <translation>Bericht zu %1</translation>
        </message>
        <message>
            <source>No hay nada para pegar.</source>
            <translation>Es gibt nichts einzufügen.</translation>
        </message>
        <message>
            <source>Primero copiá el código que te mandaron. Empieza con PUERTAS.</source>
            <translation>Kopiere zuerst den Code, den du bekommen hast. Er beginnt mit PUERTAS.</translation>
        </message>
        <message>
            <source>No se puede jugar lo que pegaste.</source>
            <translation>Das Eingefügte lässt sich nicht spielen.</translation>
        </message>
        <message>
            <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
            <translation>Code kopiert. Wer ihn bekommt, fügt ihn mit Strg+V in Puertas ein.</translation>
        </message>
        <message>
            <source>Usar el código</source>
            <extracomment>A button: keep the long share code that was copied, instead of saving a file.</extracomment>
            <translation>Code verwenden</translation>
        </message>
        <message>
            <source>Descripción</source>
            <extracomment>The text that describes a level pack: its field's caption, and its name in lists.</extracomment>
            <translation>Beschreibung</translation>
        </message>
        <message>
            <source>Palabras finales</source>
            <extracomment>The text that a level pack shows at its ending.</extracomment>
            <translation>Schlusswort</translation>
        </message>
        <message>
            <source>Guardar como</source>
            <translation>Speichern unter</translation>
        </message>
        <message>
            <source>Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.</source>
            <extracomment>%1 is the share code's length, and %2 a chat's usual limit, both in characters.</extracomment>
            <translation>Code kopiert, aber er hat %1 Zeichen, und ein Chat kann Nachrichten mit mehr als %2 abschneiden. Schick lieber eine Datei.</translation>
        </message>
        <message>
            <source>Guardar un archivo para mandar</source>
            <translation>Datei zum Verschicken speichern</translation>
        </message>
        <message>
            <source>Mandá el archivo %1</source>
            <extracomment>Tells the user what to do next. %1 is the path of the file that was just saved.</extracomment>
            <translation>Verschick die Datei %1</translation>
        </message>
        <message>
            <source>Ya existe «%1». ¿Querés reemplazarlo?</source>
            <extracomment>%1 is the name of a file.</extracomment>
            <translation>„%1“ gibt es schon. Ersetzen?</translation>
        </message>
        <message>
            <source>Nombre del paquete</source>
            <translation>Name des Pakets</translation>
        </message>
        <message>
            <source>Nombre de un capítulo</source>
            <translation>Name eines Kapitels</translation>
        </message>
        <message>
            <source>Nivel %1: nombre</source>
            <extracomment>Says which text of a pack this is. %1 is the level's number.</extracomment>
            <translation>Level %1: Name</translation>
        </message>
        <message>
            <source>Nivel %1: introducción</source>
            <extracomment>Names the text that introduces a level. %1 is the level's number.</extracomment>
            <translation>Level %1: Einleitung</translation>
        </message>
        <message>
            <source>Nivel %1: consejo</source>
            <extracomment>Names the advice written for a level. %1 is the level's number.</extracomment>
            <translation>Level %1: Tipp</translation>
        </message>
        <message>
            <source>Nivel %1: cartel</source>
            <extracomment>Names the words on a signboard that decorates a level. %1 is the level's number.</extracomment>
            <translation>Level %1: Schild</translation>
        </message>
        <message>
            <source>Un personaje</source>
            <extracomment>Says which text of a pack this is: the name of a character who speaks in a scene.</extracomment>
            <translation>Eine Figur</translation>
        </message>
        <message>
            <source>Nivel %1: escena</source>
            <extracomment>Names a line of a level's story dialogue. %1 is the level's number.</extracomment>
            <translation>Level %1: Szene</translation>
        </message>
        <message numerus="yes">
            <source>Cambia(n) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>Level %1 ändert sich.</numerusform>
                <numerusform>Die Level %1 ändern sich.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Es/son nuevo(s) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>Level %1 ist neu.</numerusform>
                <numerusform>Die Level %1 sind neu.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) que ya no está(n).</source>
            <extracomment>%n is how many levels were removed in a pack's new edition.</extracomment>
            <translation>
                <numerusform>%n Level ist nicht mehr dabei.</numerusform>
                <numerusform>%n Level sind nicht mehr dabei.</numerusform>
            </translation>
        </message>
        <message>
            <source>Todos los niveles se juegan igual.</source>
            <translation>Alle Level spielen sich wie bisher.</translation>
        </message>
        <message numerus="yes">
            <source>%n caramelo(s)</source>
            <extracomment>%n is a street's haul. It stands alone in tables, or follows words like &quot;they got&quot;.</extracomment>
            <translation>
                <numerusform>%n Bonbon</numerusform>
                <numerusform>%n Bonbons</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n turno(s)</source>
            <extracomment>%n is a mission's length. It stands alone, or follows words like &quot;won in&quot; or &quot;after&quot;.</extracomment>
            <translation>
                <numerusform>%n Zug</numerusform>
                <numerusform>%n Züge</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin nombre</source>
            <extracomment>Stands in for the name of a player who sent a report without giving one.</extracomment>
            <translation>Ohne Namen</translation>
        </message>
        <message>
            <source>Ganó: %1</source>
            <extracomment>%1 is a number of turns or of candies, or a time.</extracomment>
            <translation>Sieg: %1</translation>
        </message>
        <message>
            <source>No ganó</source>
            <extracomment>Said of one player, about one level.</extracomment>
            <translation>Kein Sieg</translation>
        </message>
        <message>
            <source>Su partida no gana</source>
            <translation>Die Partie ist kein Sieg</translation>
        </message>
        <message>
            <source>El nivel cambió después</source>
            <translation>Level seitdem geändert</translation>
        </message>
        <message>
            <source>Cambió desde que lo jugaron</source>
            <translation>Seit dem Spielen geändert</translation>
        </message>
        <message>
            <source>Nadie lo probó</source>
            <translation>Noch ungespielt</translation>
        </message>
        <message>
            <source>Ganaron: %1 de %2</source>
            <extracomment>%1 is how many players won a level, and %2 how many tried it.</extracomment>
            <translation>Gewonnen: %1 von %2</translation>
        </message>
        <message>
            <source>Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.</source>
            <extracomment>On one level: %1 counts attempts, %2 is a time such as 3:05, %3 counts undone steps, and %4 hints.</extracomment>
            <translation>Versuche: %1. Zeit: %2. Schritte zurück: %3. Hinweise: %4.</translation>
        </message>
        <message>
            <source>Dificultad prevista: %1.</source>
            <extracomment>%1 is the editor's estimate of a level's difficulty, from 0 to 100.</extracomment>
            <translation>Erwartete Schwierigkeit: %1.</translation>
        </message>
        <message>
            <source>Mediana por jugador — %1</source>
            <extracomment>%1 is a few sentences with the median tries, time and so on.</extracomment>
            <translation>Median pro Spieler – %1</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n informe(s) de antes de que cambiara.</source>
            <extracomment>%n counts players' reports on an earlier version of a level; &quot;it&quot; is the level.</extracomment>
            <translation>
                <numerusform>%n Bericht stammt von vor der Änderung.</numerusform>
                <numerusform>%n Berichte stammen von vor der Änderung.</numerusform>
            </translation>
        </message>
        <message>
            <source>El informe de «%1» es de otro paquete.</source>
            <extracomment>%1 is the name of the player who sent the report.</extracomment>
            <translation>Der Bericht von „%1“ gehört zu einem anderen Paket.</translation>
        </message>
        <message>
            <source>Intentos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Versuche</translation>
        </message>
        <message>
            <source>Tiempo</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Zeit</translation>
        </message>
        <message>
            <source>Deshechos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Rücknahmen</translation>
        </message>
        <message>
            <source>Pistas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Hinweise</translation>
        </message>
        <message>
            <source>Derrotas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Verloren</translation>
        </message>
        <message>
            <source>Abandonos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Aufgegeben</translation>
        </message>
    </context>
    <context>
        <name>12 Settings</name>
        <message>
            <source>Cada acción necesita al menos una tecla.</source>
            <translation>Jede Aktion braucht mindestens eine Taste.</translation>
        </message>
        <message>
            <source>La tecla %1 está reservada para los menús.</source>
            <extracomment>%1 is the name of a keyboard key, such as Esc.</extracomment>
            <translation>Die Taste %1 ist für die Menüs reserviert.</translation>
        </message>
        <message>
            <source>La tecla %1 ya se usa para «%2».</source>
            <extracomment>%1 is the name of a keyboard key, and %2 the action that has it, such as Undo.</extracomment>
            <translation>Die Taste %1 ist schon mit „%2“ belegt.</translation>
        </message>
        <message>
            <source>Arriba</source>
            <extracomment>The action of moving up, and that direction on a gamepad's cross.</extracomment>
            <translation>Oben</translation>
        </message>
        <message>
            <source>Derecha</source>
            <extracomment>The action of moving right, and that direction on a gamepad's cross.</extracomment>
            <translation>Rechts</translation>
        </message>
        <message>
            <source>Abajo</source>
            <extracomment>The action of moving down, and that direction on a gamepad's cross.</extracomment>
            <translation>Unten</translation>
        </message>
        <message>
            <source>Izquierda</source>
            <extracomment>The action of moving left, and that direction on a gamepad's cross.</extracomment>
            <translation>Links</translation>
        </message>
        <message>
            <source>Manejar a Rolo</source>
            <extracomment>A key's action: switch to moving the boy Rolo. A verb.</extracomment>
            <translation>Rolo steuern</translation>
        </message>
        <message>
            <source>Manejar a Tito</source>
            <extracomment>A key's action: switch to moving the boy Tito. A verb.</extracomment>
            <translation>Tito steuern</translation>
        </message>
        <message>
            <source>Tito de Venom</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito als Venom</translation>
        </message>
        <message>
            <source>Tito de superhéroe</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito als Superheld</translation>
        </message>
        <message>
            <source>Tito de Ironman</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito als Ironman</translation>
        </message>
        <message>
            <source>Juanita de superheroína</source>
            <extracomment>A key's action: dress Juanita, a girl, in that costume.</extracomment>
            <translation>Juanita als Superheldin</translation>
        </message>
        <message>
            <source>Juanita de Harley Quinn</source>
            <translation>Juanita als Harley Quinn</translation>
        </message>
        <message>
            <source>Mirar la casa</source>
            <translation>Haus ansehen</translation>
        </message>
        <message>
            <source>Ver otra casa</source>
            <translation>Nächstes Haus</translation>
        </message>
        <message>
            <source>Deshacer</source>
            <extracomment>A button, and its key's action: take back the last move.</extracomment>
            <translation>Rückgängig</translation>
        </message>
        <message>
            <source>Rehacer</source>
            <extracomment>A button, and its key's action: make again a move that was undone.</extracomment>
            <translation>Wiederholen</translation>
        </message>
        <message>
            <source>Pista</source>
            <extracomment>A button, and its key's action: ask for the next move. Keep it distinct from &quot;Tip&quot;.</extracomment>
            <translation>Hinweis</translation>
        </message>
        <message>
            <source>Consejo</source>
            <extracomment>The advice that a level's author wrote for it. Keep it distinct from &quot;Hint&quot;.</extracomment>
            <translation>Tipp</translation>
        </message>
        <message>
            <source>Mirar</source>
            <extracomment>A button, and its key's action: inspect the board cell by cell, without moving.</extracomment>
            <translation>Umsehen</translation>
        </message>
        <message>
            <source>Qué hay cerca</source>
            <translation>In der Nähe</translation>
        </message>
        <message>
            <source>Qué pasa con cada paso</source>
            <translation>Was jeder Schritt bewirkt</translation>
        </message>
        <message>
            <source>Mario: izquierda</source>
            <translation>Mario: links</translation>
        </message>
        <message>
            <source>Mario: derecha</source>
            <translation>Mario: rechts</translation>
        </message>
        <message>
            <source>Mario: entrar</source>
            <extracomment>A key's action: Mario goes through a door.</extracomment>
            <translation>Mario: hinein</translation>
        </message>
        <message>
            <source>Mario: usar ítem</source>
            <translation>Mario: Item nutzen</translation>
        </message>
        <message>
            <source>Mario: trampa</source>
            <extracomment>A key's action: Mario slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Mario: Trick</translation>
        </message>
        <message>
            <source>Luigi: izquierda</source>
            <translation>Luigi: links</translation>
        </message>
        <message>
            <source>Luigi: derecha</source>
            <translation>Luigi: rechts</translation>
        </message>
        <message>
            <source>Luigi: entrar</source>
            <extracomment>A key's action: Luigi goes through a door.</extracomment>
            <translation>Luigi: hinein</translation>
        </message>
        <message>
            <source>Luigi: usar ítem</source>
            <translation>Luigi: Item nutzen</translation>
        </message>
        <message>
            <source>Luigi: trampa</source>
            <extracomment>A key's action: Luigi slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Luigi: Trick</translation>
        </message>
        <message>
            <source>Plantar C4</source>
            <extracomment>A button, and its key's action: lay an explosive charge.</extracomment>
            <translation>C4 legen</translation>
        </message>
        <message>
            <source>Esperar</source>
            <extracomment>A button, and its key's action: let a turn pass while Snake hides in a locker.</extracomment>
            <translation>Warten</translation>
        </message>
        <message>
            <source>Estudiar</source>
            <extracomment>A button, and its key's action: plan a route and see what enemies would do. A verb.</extracomment>
            <translation>Planen</translation>
        </message>
        <message>
            <source>Recorrer la ruta</source>
            <translation>Route abgehen</translation>
        </message>
        <message>
            <source>A</source>
            <comment>gamepad button</comment>
            <translation>A</translation>
        </message>
        <message>
            <source>B</source>
            <comment>gamepad button</comment>
            <translation>B</translation>
        </message>
        <message>
            <source>X</source>
            <comment>gamepad button</comment>
            <translation>X</translation>
        </message>
        <message>
            <source>Y</source>
            <comment>gamepad button</comment>
            <translation>Y</translation>
        </message>
        <message>
            <source>LB</source>
            <comment>gamepad button</comment>
            <translation>LB</translation>
        </message>
        <message>
            <source>RB</source>
            <comment>gamepad button</comment>
            <translation>RB</translation>
        </message>
        <message>
            <source>Select</source>
            <comment>gamepad button</comment>
            <translation>Select</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>gamepad button</comment>
            <translation>Start</translation>
        </message>
        <message>
            <source>L3</source>
            <comment>gamepad button</comment>
            <translation>L3</translation>
        </message>
        <message>
            <source>R3</source>
            <comment>gamepad button</comment>
            <translation>R3</translation>
        </message>
        <message>
            <source>LT</source>
            <comment>gamepad button</comment>
            <translation>LT</translation>
        </message>
        <message>
            <source>RT</source>
            <comment>gamepad button</comment>
            <translation>RT</translation>
        </message>
        <message>
            <source>&amp;Restaurar las teclas</source>
            <translation>Tasten &amp;zurücksetzen</translation>
        </message>
        <message>
            <source>Acción</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Aktion</translation>
        </message>
        <message>
            <source>Tecla</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Taste</translation>
        </message>
        <message>
            <source>Alternativa</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Alternative</translation>
        </message>
        <message>
            <source>Joystick</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Gamepad</translation>
        </message>
        <message>
            <source>Teclas de cada acción</source>
            <translation>Tasten für jede Aktion</translation>
        </message>
        <message>
            <source>Hacé clic en una tecla, o elegila y tocá Enter, para cambiarla. Supr borra una alternativa.</source>
            <translation>Zum Ändern klick auf eine Taste, oder wähl sie aus und drück Enter. Entf löscht eine Alternative.</translation>
        </message>
        <message>
            <source>Los botones del joystick se cambian igual.</source>
            <translation>Gamepad-Tasten änderst du genauso.</translation>
        </message>
        <message>
            <source>Todos los juegos</source>
            <translation>Alle Spiele</translation>
        </message>
        <message>
            <source>Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>Drück die neue Gamepad-Taste für „%1“ oder Esc, um nichts zu ändern.</translation>
        </message>
        <message>
            <source>Tocá la tecla nueva para «%1», o Esc para dejarla como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>Drück die neue Taste für „%1“ oder Esc, um nichts zu ändern.</translation>
        </message>
        <message>
            <source>%1 y %2 intercambiaron lo que hacen.</source>
            <extracomment>%1 and %2 are the names of two gamepad buttons.</extracomment>
            <translation>%1 und %2 haben ihre Aufgaben getauscht.</translation>
        </message>
        <message>
            <source>&amp;General</source>
            <extracomment>The settings tab with language, sound and speed.</extracomment>
            <translation>&amp;Allgemein</translation>
        </message>
        <message>
            <source>C&amp;ontroles</source>
            <extracomment>The settings tab with the keys and gamepad buttons.</extracomment>
            <translation>S&amp;teuerung</translation>
        </message>
        <message>
            <source>&amp;Idioma:</source>
            <extracomment>The caption of the choice of the program's language.</extracomment>
            <translation>&amp;Sprache:</translation>
        </message>
        <message>
            <source>&amp;Música:</source>
            <extracomment>The caption of the slider for the music's volume.</extracomment>
            <translation>&amp;Musik:</translation>
        </message>
        <message>
            <source>&amp;Efectos:</source>
            <extracomment>The caption of the slider for the volume of sound effects.</extracomment>
            <translation>&amp;Effekte:</translation>
        </message>
        <message>
            <source>&amp;Silenciar todo</source>
            <translation>Alles st&amp;umm</translation>
        </message>
        <message>
            <source>&amp;Animaciones:</source>
            <extracomment>The caption of the choice of animation speed: slow, normal, fast or none.</extracomment>
            <translation>A&amp;nimationen:</translation>
        </message>
        <message>
            <source>Lentas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>Langsam</translation>
        </message>
        <message>
            <source>Normales</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations' speed.</extracomment>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Rápidas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>Schnell</translation>
        </message>
        <message>
            <source>Ninguna</source>
            <extracomment>Kinds of exit to deal.</extracomment>
            <translation>Ohne</translation>
        </message>
        <message>
            <source>Ritmo de La &amp;Torre:</source>
            <translation>Tem&amp;po im Turm:</translation>
        </message>
        <message>
            <source>Normal</source>
            <extracomment>A choice of The Tower's pace: full speed. It describes the pace.</extracomment>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Tranquilo</source>
            <extracomment>A choice of The Tower's pace: somewhat slower than normal. It describes the pace.</extracomment>
            <translation>Gemütlich</translation>
        </message>
        <message>
            <source>Lento, para los más chicos</source>
            <translation>Langsam, für die Kleinen</translation>
        </message>
        <message>
            <source>Mostrar las coor&amp;denadas</source>
            <translation>&amp;Koordinaten zeigen</translation>
        </message>
        <message>
            <source>A&amp;brir todos los niveles de las campañas</source>
            <translation>Alle &amp;Level der Kampagnen freischalten</translation>
        </message>
        <message>
            <source>Espacio</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the space bar.</extracomment>
            <translation>Leertaste</translation>
        </message>
        <message>
            <source>Esc</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the Esc key.</extracomment>
            <translation>Esc</translation>
        </message>
        <message>
            <source>Num %1</source>
            <extracomment>A key of the numeric keypad. %1 is its sign, such as +.</extracomment>
            <translation>Num %1</translation>
        </message>
        <message>
            <source>Ctrl</source>
            <extracomment>What is printed on the Ctrl key.</extracomment>
            <translation>Strg</translation>
        </message>
        <message>
            <source>Mayús</source>
            <extracomment>What is printed on the Shift key.</extracomment>
            <translation>Umschalt</translation>
        </message>
        <message>
            <source>Enter</source>
            <extracomment>What is printed on the Enter key.</extracomment>
            <translation>Enter</translation>
        </message>
    </context>
    <context>
        <name>13 Menu bar</name>
        <message>
            <source>Hubo un problema con tus datos guardados.</source>
            <translation>Mit deinen gespeicherten Daten gab es ein Problem.</translation>
        </message>
        <message>
            <source>&amp;Archivo</source>
            <extracomment>The title of the File menu in the menu bar. A noun.</extracomment>
            <translation>&amp;Datei</translation>
        </message>
        <message>
            <source>&amp;Abrir un nivel o una partida…</source>
            <translation>Level oder Partie ö&amp;ffnen…</translation>
        </message>
        <message>
            <source>Mis &amp;niveles</source>
            <translation>Meine &amp;Level</translation>
        </message>
        <message>
            <source>&amp;Guardar la partida…</source>
            <translation>Partie &amp;speichern…</translation>
        </message>
        <message>
            <source>Guardar un GI&amp;F…</source>
            <translation>&amp;GIF speichern…</translation>
        </message>
        <message>
            <source>&amp;Editor de niveles</source>
            <translation>Level-&amp;Editor</translation>
        </message>
        <message>
            <source>Editar este ni&amp;vel</source>
            <translation>&amp;Dieses Level bearbeiten</translation>
        </message>
        <message>
            <source>&amp;Salir</source>
            <extracomment>A menu command that closes the program.</extracomment>
            <translation>&amp;Beenden</translation>
        </message>
        <message>
            <source>&amp;Juego</source>
            <extracomment>The title of the menu with Pause, Restart and other commands for the game in play.</extracomment>
            <translation>&amp;Spiel</translation>
        </message>
        <message>
            <source>&amp;Pausa</source>
            <extracomment>A menu command that pauses the game.</extracomment>
            <translation>&amp;Pause</translation>
        </message>
        <message>
            <source>&amp;Reiniciar</source>
            <extracomment>A menu command that starts the same level again from the beginning.</extracomment>
            <translation>&amp;Neustart</translation>
        </message>
        <message>
            <source>&amp;Copiar la semilla</source>
            <extracomment>A menu command. The seed is the number from which a random game was made.</extracomment>
            <translation>&amp;Seed kopieren</translation>
        </message>
        <message>
            <source>Copiar el có&amp;digo para compartir</source>
            <translation>Code zum Teilen &amp;kopieren</translation>
        </message>
        <message>
            <source>P&amp;egar un código</source>
            <translation>Code &amp;einfügen</translation>
        </message>
        <message>
            <source>&amp;Menú principal</source>
            <translation>Haupt&amp;menü</translation>
        </message>
        <message>
            <source>&amp;Opciones</source>
            <extracomment>The title of the menu with full screen, mute and the settings.</extracomment>
            <translation>E&amp;xtras</translation>
        </message>
        <message>
            <source>&amp;Pantalla completa</source>
            <translation>&amp;Vollbild</translation>
        </message>
        <message>
            <source>&amp;Silenciar</source>
            <extracomment>A menu switch that turns all sound off. A verb.</extracomment>
            <translation>&amp;Stumm</translation>
        </message>
        <message>
            <source>Mostrar las &amp;coordenadas</source>
            <translation>&amp;Koordinaten zeigen</translation>
        </message>
        <message>
            <source>&amp;Ajustes…</source>
            <extracomment>A menu command that opens the settings window.</extracomment>
            <translation>&amp;Optionen…</translation>
        </message>
        <message>
            <source>Abrir un nivel o una partida</source>
            <translation>Level oder Partie öffnen</translation>
        </message>
        <message>
            <source>Niveles y partidas (%1)</source>
            <extracomment>A file type in a file dialog. %1 lists its file patterns; keep the parentheses.</extracomment>
            <translation>Level und Partien (%1)</translation>
        </message>
        <message>
            <source>Todos los archivos (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, an asterisk; keep the parentheses.</extracomment>
            <translation>Alle Dateien (%1)</translation>
        </message>
        <message>
            <source>Guardar la partida</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>Partie speichern</translation>
        </message>
        <message>
            <source>Partidas (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>Partien (%1)</translation>
        </message>
        <message>
            <source>Armando el GIF…</source>
            <translation>GIF wird erstellt…</translation>
        </message>
        <message>
            <source>Guardar un GIF</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>GIF speichern</translation>
        </message>
        <message>
            <source>GIF animado (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>Animiertes GIF (%1)</translation>
        </message>
        <message>
            <source>Calles de Halloween</source>
            <translation>Halloween-Straßen</translation>
        </message>
        <message>
            <source>%1%</source>
            <extracomment>A percentage. %1 is its number.</extracomment>
            <translation>%1 %</translation>
        </message>
        <message>
            <source>A&amp;yuda</source>
            <extracomment>A menu's title, in both windows.</extracomment>
            <translation>&amp;Hilfe</translation>
        </message>
        <message>
            <source>&amp;Guía y manual</source>
            <translation>&amp;Anleitung und Handbuch</translation>
        </message>
        <message>
            <source>Guía en español y manual en inglés</source>
            <translation>Anleitung auf Spanisch und Handbuch auf Englisch</translation>
        </message>
        <message>
            <source>Páginas</source>
            <extracomment>The list of the manual's pages.</extracomment>
            <translation>Seiten</translation>
        </message>
        <message>
            <source>Guía en español</source>
            <translation>Spanische Anleitung</translation>
        </message>
        <message>
            <source>Las reglas</source>
            <translation>Die Regeln</translation>
        </message>
        <message>
            <source>El editor</source>
            <translation>Der Editor</translation>
        </message>
        <message>
            <source>Diseñar un mapa</source>
            <translation>Karten entwerfen</translation>
        </message>
        <message>
            <source>Campañas</source>
            <extracomment>A page of the manual, on making and sharing them.</extracomment>
            <translation>Kampagnen</translation>
        </message>
        <message>
            <source>Páginas web</source>
            <translation>Webseiten</translation>
        </message>
        <message>
            <source>Archivos</source>
            <extracomment>A page of the manual, on file formats and the command line.</extracomment>
            <translation>Dateien</translation>
        </message>
        <message>
            <source>Cómo traducir</source>
            <translation>Übersetzen</translation>
        </message>
        <message>
            <source>juego</source>
            <extracomment>A part of a translation: all that players see, but for the stories.</extracomment>
            <translation>Spiel</translation>
        </message>
        <message>
            <source>historias</source>
            <extracomment>A part of a translation: the campaigns' names, tips and scenes.</extracomment>
            <translation>Geschichten</translation>
        </message>
        <message>
            <source>editor</source>
            <extracomment>A part of a translation: the level editor and the command line.</extracomment>
            <translation>Editor</translation>
        </message>
        <message>
            <source>&amp;Idioma</source>
            <extracomment>The title of the menu for choosing the program's language.</extracomment>
            <translation>S&amp;prache</translation>
        </message>
        <message>
            <source>Las traducciones incluidas son de un modelo de IA</source>
            <translation>Die Übersetzungen stammen von einem KI-Modell</translation>
        </message>
        <message>
            <source>Ninguna persona las revisó. Si ves un error, la guía y el manual cuentan cómo corregirlo.</source>
            <translation>Kein Mensch hat sie geprüft. Wenn du einen Fehler siehst: Anleitung und Handbuch erklären, wie du ihn behebst.</translation>
        </message>
        <message>
            <source>Modo de traducción</source>
            <translation>Übersetzungsmodus</translation>
        </message>
        <message>
            <source>Guardar la plantilla para traducir…</source>
            <translation>Übersetzungsvorlage speichern…</translation>
        </message>
        <message>
            <source>Abrir la carpeta de traducciones</source>
            <translation>Übersetzungsordner öffnen</translation>
        </message>
    </context>
    <context>
        <name>14 Web page</name>
        <message>
            <source>No se puede ganar.</source>
            <extracomment>A level's verdict. %1 is a sentence that says what stands in the way.</extracomment>
            <translation>Nicht zu gewinnen.</translation>
        </message>
        <message>
            <source>Esto es un juego, y una vista previa no lo puede correr. Abrí el archivo con un navegador, como Chrome o Firefox, con JavaScript activado. Si tu teléfono no lo ofrece, como pasa en un iPhone, pedile a quien te lo mandó que lo publique y te pase el enlace.</source>
            <translation>Das hier ist ein Spiel, und in einer Vorschau läuft es nicht. Öffne die Datei in einem Browser wie Chrome oder Firefox, mit aktiviertem JavaScript. Bietet dein Handy das nicht an, etwa ein iPhone, bitte den Absender, das Spiel zu veröffentlichen und dir den Link zu schicken.</translation>
        </message>
        <message>
            <source>Este navegador no puede abrir el juego. Actualizalo o probá con otro. Si tampoco anda, puede que el archivo haya llegado cortado.</source>
            <translation>Dieser Browser kann das Spiel nicht öffnen. Aktualisiere ihn oder probier einen anderen. Klappt auch das nicht, ist die Datei vielleicht unvollständig angekommen.</translation>
        </message>
        <message>
            <source>Idioma</source>
            <extracomment>The name of a list for choosing a language.</extracomment>
            <translation>Sprache</translation>
        </message>
        <message>
            <source>Teclas</source>
            <extracomment>A heading over a list of keyboard keys and shortcuts.</extracomment>
            <translation>Tasten</translation>
        </message>
        <message>
            <source>Ganado</source>
            <extracomment>For screen readers: a level on the map that the player has won.</extracomment>
            <translation>Gewonnen</translation>
        </message>
        <message>
            <source>Ver casa</source>
            <translation>Haus zeigen</translation>
        </message>
        <message>
            <source>Botín: %1. Meta: %2.</source>
            <extracomment>%1 is the candy collected so far, and %2 the most that can be had on this street.</extracomment>
            <translation>Beute: %1. Ziel: %2.</translation>
        </message>
        <message>
            <source>%1. Tocá otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the tapped cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. Zum Gehen noch mal tippen.</translation>
        </message>
        <message numerus="yes">
            <source>No alcanzó: %n caramelo(s)</source>
            <extracomment>The title of a night's ending. %n is the candy collected, too little for a star.</extracomment>
            <translation>
                <numerusform>Zu wenig: %n Bonbon</numerusform>
                <numerusform>Zu wenig: %n Bonbons</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima estrella es con %1. Se puede llegar a %2.</source>
            <extracomment>%1 is the total candy that earns the next star, and %2 the most to be had.</extracomment>
            <translation>Den nächsten Stern gibt es ab %1. Möglich sind %2.</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar.</source>
            <translation>Dieses Level ist nicht spielbar.</translation>
        </message>
        <message>
            <source>Empezado</source>
            <extracomment>Marks a level that the player has begun and not finished.</extracomment>
            <translation>Begonnen</translation>
        </message>
        <message>
            <source>Estrellas: %1 de %2</source>
            <extracomment>%1 is the stars earned in a pack, and %2 the most that it offers.</extracomment>
            <translation>Sterne: %1 von %2</translation>
        </message>
        <message>
            <source>Sonido: no</source>
            <translation>Ton: aus</translation>
        </message>
        <message>
            <source>Sonido: sí</source>
            <translation>Ton: an</translation>
        </message>
        <message>
            <source>Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página.</source>
            <translation>Dieser Browser erlaubt kein Speichern: Dein Fortschritt und die laufende Partie gehen verloren, wenn du die Seite schließt oder neu lädst.</translation>
        </message>
        <message>
            <source>De %1</source>
            <extracomment>%1 is the name of a level pack's author.</extracomment>
            <translation>Von %1</translation>
        </message>
        <message>
            <source>El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.</source>
            <translation>Das Level, das du gerade gespielt hast, wurde in dieser Ausgabe geändert und beginnt von vorn.</translation>
        </message>
        <message>
            <source>Las reglas están en el menú.</source>
            <translation>Die Regeln stehen im Menü.</translation>
        </message>
        <message>
            <source>Ver todo el nivel</source>
            <translation>Ganzes Level zeigen</translation>
        </message>
        <message>
            <source>Este nivel no tiene consejo.</source>
            <translation>Dieses Level hat keinen Tipp.</translation>
        </message>
        <message>
            <source>Tocá una puerta de tu piso para ir y entrar, o usá los botones.</source>
            <translation>Tippe auf eine Tür deiner Etage, um hin- und hineinzugehen, oder nimm die Knöpfe.</translation>
        </message>
        <message>
            <source>Deslizá el dedo para dar un paso, o tocá adónde querés ir.</source>
            <translation>Wische für einen Schritt, oder tippe auf dein Ziel.</translation>
        </message>
        <message>
            <source>Próximo nivel</source>
            <translation>Nächstes Level</translation>
        </message>
        <message>
            <source>El código es largo para un chat: mejor mandá el archivo.</source>
            <translation>Der Code ist recht lang für einen Chat: Schick lieber die Datei.</translation>
        </message>
        <message>
            <source>Este navegador no deja copiar desde un botón. El código quedó marcado, para que lo copies vos.</source>
            <translation>Dieser Browser erlaubt kein Kopieren per Knopf. Der Code ist markiert, damit du ihn selbst kopieren kannst.</translation>
        </message>
        <message>
            <source>Mandá el archivo que se descargó. Si no se descargó nada, copiá el código.</source>
            <translation>Verschick die heruntergeladene Datei. Wurde nichts heruntergeladen, kopiere den Code.</translation>
        </message>
        <message>
            <source>Copiá el código y pegalo en un mensaje para quien hizo el juego.</source>
            <translation>Kopiere den Code und füge ihn in eine Nachricht an den Autor des Spiels ein.</translation>
        </message>
        <message>
            <source>El código</source>
            <translation>Der Code</translation>
        </message>
        <message>
            <source>Repetí el paso para darlo.</source>
            <translation>Zum Bestätigen Schritt wiederholen.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo.</source>
            <translation>Wähle einen Schritt zum Ansehen, wiederhole ihn zum Gehen.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.</source>
            <translation>Wähle einen Schritt zum Ansehen, wiederhole ihn zum Gehen. Im blauen Bereich hört ein Wächter das C4.</translation>
        </message>
        <message>
            <source>Sin pistas, serían tres estrellas.</source>
            <translation>Ohne Hinweise wären es drei Sterne.</translation>
        </message>
        <message>
            <source>Jugar contra el bot</source>
            <translation>Gegen den Bot</translation>
        </message>
        <message>
            <source>Jugar de a dos</source>
            <translation>Zu zweit spielen</translation>
        </message>
        <message>
            <source>Piso %1 de %2, puerta %3 de %4.</source>
            <extracomment>%1 is the racer's storey, out of %2; %3 is the door he is at, of that storey's %4.</extracomment>
            <translation>Etage %1 von %2, Tür %3 von %4.</translation>
        </message>
        <message>
            <source>Esta torre cuenta solo si le ganás a su bot.</source>
            <translation>Dieser Turm zählt nur, wenn du seinen Bot schlägst.</translation>
        </message>
        <message>
            <source>Vos</source>
            <extracomment>A tag over the player's own racer during the countdown.</extracomment>
            <translation>Du</translation>
        </message>
        <message>
            <source>Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».</source>
            <translation>Um das Level nach Gehör zu erkunden, nutze „Umsehen“, „In der Nähe“ und „Was jeder Schritt bewirkt“.</translation>
        </message>
        <message>
            <source>Pedí otra pista y te digo el próximo paso.</source>
            <translation>Hol noch einen Hinweis, dann verrate ich den nächsten Schritt.</translation>
        </message>
        <message>
            <source>A este aparato no le alcanzó la memoria para buscar una pista.</source>
            <translation>Diesem Gerät ging bei der Suche nach einem Hinweis der Speicher aus.</translation>
        </message>
        <message>
            <source>Ahí se termina el nivel.</source>
            <translation>Dort endet das Level.</translation>
        </message>
    </context>
    <context>
        <name>15 Errors in a level or a file</name>
        <message>
            <source>El límite es de %1 caracteres.</source>
            <extracomment>%1 is the most characters that a name or other text may have.</extracomment>
            <translation>Erlaubt sind höchstens %1 Zeichen.</translation>
        </message>
        <message>
            <source>El límite de un archivo es de %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a file, in mebibytes.</extracomment>
            <translation>Eine Datei darf höchstens %1 MiB groß sein.</translation>
        </message>
        <message>
            <source>No se puede leer: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>Nicht lesbar: %1</translation>
        </message>
        <message>
            <source>Una casa necesita al menos un habitante.</source>
            <translation>Ein Haus braucht mindestens einen Bewohner.</translation>
        </message>
        <message>
            <source>Una pieza queda fuera del mapa. Agrandá el mapa o quitala.</source>
            <translation>Ein Teil liegt außerhalb der Karte. Vergrößere die Karte oder entferne es.</translation>
        </message>
        <message>
            <source>Una cámara tiene que estar sobre una pared, y sola.</source>
            <translation>Eine Kamera muss auf einer Wand sitzen, und zwar allein.</translation>
        </message>
        <message>
            <source>Esta pieza necesita una celda de suelo libre. Movela o borrala.</source>
            <translation>Dieses Teil braucht ein freies Bodenfeld. Verschiebe oder lösche es.</translation>
        </message>
        <message>
            <source>Un circuito no tiene placa. Arrastrá una hasta su compuerta.</source>
            <translation>Ein Schaltkreis hat keine Platte. Zieh eine zu seinem Tor.</translation>
        </message>
        <message>
            <source>Un circuito no tiene compuerta. Arrastrá desde su placa.</source>
            <translation>Ein Schaltkreis hat kein Tor. Zieh von seiner Platte aus.</translation>
        </message>
        <message>
            <source>Una ronda no empieza en un guardia. Poné uno en su primera esquina, o quitala.</source>
            <translation>Eine Runde beginnt nicht bei einem Wächter. Setze einen auf ihre erste Ecke oder entferne sie.</translation>
        </message>
        <message>
            <source>El guardia tiene más de una ronda. Dejale una sola.</source>
            <translation>Der Wächter hat mehr als eine Runde. Lass ihm nur eine.</translation>
        </message>
        <message>
            <source>Una ronda se sale del mapa. Mové esa esquina o agrandá el mapa.</source>
            <translation>Eine Runde verlässt die Karte. Verschiebe die Ecke oder vergrößere die Karte.</translation>
        </message>
        <message>
            <source>Una ronda llega acá en diagonal. Alineá esta esquina con la anterior.</source>
            <translation>Eine Runde kommt hier diagonal an. Richte diese Ecke an der vorigen aus.</translation>
        </message>
        <message>
            <source>Una pared o una salida le corta el paso a una ronda. Quitala o desviá la ronda.</source>
            <translation>Eine Wand oder ein Ausgang versperrt eine Runde. Entferne das Hindernis oder leite die Runde um.</translation>
        </message>
        <message>
            <source>Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.</source>
            <translation>Ein Spind oder ein Schacht versperrt eine Runde. Entferne ihn oder leite die Runde um.</translation>
        </message>
        <message>
            <source>Falta Snake. Ponelo en el mapa o repartilo al azar.</source>
            <translation>Snake fehlt. Setze ihn auf die Karte oder lass ihn zufällig verteilen.</translation>
        </message>
        <message>
            <source>Hay más de un Snake. Dejá uno solo.</source>
            <translation>Snake ist mehrfach da. Behalte nur einen.</translation>
        </message>
        <message>
            <source>Falta la salida. Ponela en el mapa o repartila al azar.</source>
            <translation>Der Ausgang fehlt. Setze ihn auf die Karte oder lass ihn zufällig verteilen.</translation>
        </message>
        <message>
            <source>Hay más de una salida. Dejá una sola.</source>
            <translation>Es gibt mehr als einen Ausgang. Behalte nur einen.</translation>
        </message>
        <message>
            <source>Hay más de un Metal Gear. Dejá uno solo.</source>
            <translation>Metal Gear ist mehrfach da. Behalte nur einen.</translation>
        </message>
        <message>
            <source>Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.</source>
            <translation>Diese Kamera sieht Snake schon beim Start. Dreh sie oder stell etwas dazwischen.</translation>
        </message>
        <message>
            <source>Un enemigo empieza pegado a Snake. Alejalo una celda.</source>
            <translation>Ein Gegner startet direkt neben Snake. Rück ihn ein Feld weg.</translation>
        </message>
        <message>
            <source>No hay lugar para repartir todo. Agrandá el mapa o repartí menos cosas.</source>
            <translation>Der Platz reicht nicht, um alles zu verteilen. Vergrößere die Karte oder verteile weniger.</translation>
        </message>
        <message>
            <source>Una torre necesita al menos dos pisos. Agregá uno.</source>
            <translation>Ein Turm braucht mindestens zwei Etagen. Füge eine hinzu.</translation>
        </message>
        <message>
            <source>Falta la puerta dorada. Ponela en el último piso.</source>
            <translation>Die goldene Tür fehlt. Setze sie in die letzte Etage.</translation>
        </message>
        <message>
            <source>Hay más de una puerta dorada. Dejá una sola.</source>
            <translation>Es gibt mehr als eine goldene Tür. Behalte nur eine.</translation>
        </message>
        <message>
            <source>La puerta dorada no está en el último piso. Bajala.</source>
            <translation>Die goldene Tür ist nicht in der letzten Etage. Setze sie nach unten.</translation>
        </message>
        <message>
            <source>La puerta no lleva a ningún lado. Unila con otra.</source>
            <translation>Die Tür führt nirgendwohin. Verbinde sie mit einer anderen.</translation>
        </message>
        <message>
            <source>La puerta lleva a sí misma. Unila con otra.</source>
            <translation>Die Tür führt zu sich selbst. Verbinde sie mit einer anderen.</translation>
        </message>
        <message>
            <source>La puerta lleva hacia arriba. Unila con una de su piso o de más abajo.</source>
            <translation>Die Tür führt nach oben. Verbinde sie mit einer auf ihrer Etage oder darunter.</translation>
        </message>
        <message>
            <source>La puerta lleva a una que no existe. Unila con otra.</source>
            <translation>Die Tür führt zu einer, die es nicht gibt. Verbinde sie mit einer anderen.</translation>
        </message>
        <message>
            <source>Ninguna puerta lleva al piso siguiente. Uní una con ese piso.</source>
            <translation>Keine Tür führt zur nächsten Etage. Verbinde eine mit dieser Etage.</translation>
        </message>
        <message>
            <source>Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.</source>
            <translation>Der einzige Abstieg hat ein Schloss: Wer keinen Schlüssel hat, säße fest. Verbinde noch eine Tür mit der nächsten Etage.</translation>
        </message>
        <message>
            <source>La puerta se encima con la anterior. Separalas.</source>
            <translation>Die Tür überlappt die vorige. Rück sie auseinander.</translation>
        </message>
        <message>
            <source>La puerta se sale de la plataforma. Movela o ensanchá el piso.</source>
            <translation>Die Tür ragt über die Plattform. Verschiebe sie oder verbreitere die Etage.</translation>
        </message>
        <message>
            <source>Una largada queda fuera de la plataforma. Movela o ensanchá el piso.</source>
            <translation>Ein Startplatz liegt neben der Plattform. Verschiebe ihn oder verbreitere die Etage.</translation>
        </message>
        <message>
            <source>Una palanca necesita una celda sin puerta, y un piso encima. Movela o quitala.</source>
            <translation>Ein Hebel braucht ein Feld ohne Tür und eine Etage darüber. Verschiebe oder entferne ihn.</translation>
        </message>
        <message>
            <source>Una palanca necesita justo dos puertas con cable en el piso de arriba, y los cables, su palanca.</source>
            <translation>Ein Hebel braucht genau zwei verkabelte Türen in der Etage darüber, und Kabel brauchen ihren Hebel.</translation>
        </message>
        <message>
            <source>La puerta dorada no lleva herrajes ni cable, y un candado no lleva cable. Quitalo.</source>
            <translation>Die goldene Tür darf weder Beschläge noch Kabel haben, ein Schloss kein Kabel. Entferne das.</translation>
        </message>
        <message>
            <source>Nadie puede abrir este candado. Colgá una llave en su piso o más arriba.</source>
            <translation>Niemand kann dieses Schloss öffnen. Häng einen Schlüssel in seine Etage oder weiter oben auf.</translation>
        </message>
        <message>
            <source>Falta %1. Ponelo en la calle.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo, whom a street must have.</extracomment>
            <translation>%1 fehlt. Platziere ihn auf der Straße.</translation>
        </message>
        <message>
            <source>Hay más de un %1. Dejá uno solo.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo.</extracomment>
            <translation>%1 ist mehrfach da. Behalte nur einen.</translation>
        </message>
        <message>
            <source>Juanita empieza a la izquierda de Tito, y ahí hay un obstáculo. Quitalo o mové a Tito.</source>
            <translation>Juanita startet links von Tito, und dort ist ein Hindernis. Entferne es oder verschiebe Tito.</translation>
        </message>
        <message>
            <source>Esta puerta está a menos de 3 celdas de otra, contando la vuelta a la manzana. Separalas.</source>
            <translation>Diese Tür ist weniger als 3 Felder von einer anderen entfernt, auch um den Block gezählt. Rück sie auseinander.</translation>
        </message>
        <message>
            <source>Un umbral tiene que estar dentro de la calle, y vacío. Mové la casa o despejalo.</source>
            <translation>Eine Türschwelle muss in der Straße liegen und frei sein. Verschiebe das Haus oder räum sie frei.</translation>
        </message>
        <message>
            <source>Un probador necesita una celda propia en la calle, y al menos un disfraz.</source>
            <translation>Eine Umkleide braucht ein eigenes Feld in der Straße und mindestens ein Kostüm.</translation>
        </message>
        <message>
            <source>La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.</source>
            <extracomment>%1 is a key's name in a JSON file, %2 its wrong value, and %3 the values allowed.</extracomment>
            <translation>Der Schlüssel „%1“ hat den Wert %2, erlaubt ist nur %3. Der Wert bleibt ohne Wirkung erhalten, bis du ihn änderst.</translation>
        </message>
        <message>
            <source>La clave «%1» es desconocida. Se conserva, pero no tiene efecto.</source>
            <extracomment>%1 is the name of a key in a JSON file.</extracomment>
            <translation>Der Schlüssel „%1“ ist unbekannt. Er bleibt erhalten, hat aber keine Wirkung.</translation>
        </message>
        <message>
            <source>El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.</source>
            <extracomment>%1 is a chapter's name, already in quotation marks.</extracomment>
            <translation>Kapitel %1 verlangt mehr Sterne, als es davor zu holen gibt. Verlange weniger.</translation>
        </message>
        <message>
            <source>Un retrato o un adorno usa la imagen %1, que el paquete no tiene.</source>
            <extracomment>%1 is a picture's name, already in quotation marks.</extracomment>
            <translation>Ein Porträt oder eine Deko verwendet das Bild %1, das im Paket fehlt.</translation>
        </message>
        <message>
            <source>Hay una traducción (%1) de un texto que ya no está: %2</source>
            <extracomment>%1 is a language's code, and %2 a text in quotes.</extracomment>
            <translation>Es gibt eine Übersetzung (%1) für einen entfernten Text: %2</translation>
        </message>
        <message>
            <source>Celda (%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's x and y; %3 is a whole sentence about what is wrong there.</extracomment>
            <translation>Feld (%1,%2): %3</translation>
        </message>
        <message>
            <source>Piso %1: %2</source>
            <extracomment>%1 is the number of a tower's storey, and %2 a whole sentence on what is wrong there.</extracomment>
            <translation>Etage %1: %2</translation>
        </message>
        <message>
            <source>Piso %1, puerta %2: %3</source>
            <extracomment>%1 and %2 number a storey and its door; %3 is a sentence on what is wrong there.</extracomment>
            <translation>Etage %1, Tür %2: %3</translation>
        </message>
        <message>
            <source>Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.</source>
            <translation>Das ist ein Spielerbericht. Öffne zum Lesen sein Paket im Editor und füge ihn dort ein.</translation>
        </message>
        <message>
            <source>Este JSON no es un archivo de Puertas.</source>
            <translation>Dieses JSON ist keine Puertas-Datei.</translation>
        </message>
        <message>
            <source>Falta la clave «%1».</source>
            <extracomment>%1 is the name or path of a key in a JSON file.</extracomment>
            <translation>Der Schlüssel „%1“ fehlt.</translation>
        </message>
        <message>
            <source>Es una partida, no un nivel.</source>
            <translation>Das ist eine Partie, kein Level.</translation>
        </message>
        <message>
            <source>No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva una fila por línea y un símbolo por celda: . # % H P S * M L o C.</source>
            <translation>Das ist weder Level noch Partie noch Textplan. Ein Textplan hat eine Reihe pro Zeile und ein Symbol pro Feld: . # % H P S * M L oder C.</translation>
        </message>
        <message>
            <source>La partida del código no es de ese nivel, y se descartó.</source>
            <translation>Die Partie im Code gehört nicht zu diesem Level und wurde verworfen.</translation>
        </message>
        <message>
            <source>Se pasó por alto una partida sin nivel: para mirarla, pegá su código solo.</source>
            <translation>Eine Partie ohne Level wurde übergangen: Füge zum Ansehen nur ihren Code ein.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
            <extracomment>%n is how many of the pasted share codes hold a recorded run rather than a level.</extracomment>
            <translation>
                <numerusform>Unter den Codes ist %n Partie. Der Editor zeichnet sie; füge zum Ansehen nur ihren Code ein.</numerusform>
                <numerusform>Unter den Codes sind %n Partien. Der Editor zeichnet sie; um eine anzusehen, füge nur ihren Code ein.</numerusform>
            </translation>
        </message>
        <message>
            <source>De un paquete se tomaron solo los niveles: para tenerlo entero, abrilo aparte.</source>
            <translation>Aus einem Paket wurden nur die Level übernommen: Öffne es einzeln, um es ganz zu haben.</translation>
        </message>
        <message>
            <source>No es JSON, y las líneas anteriores sí.</source>
            <translation>Das ist kein JSON, die Zeilen davor aber schon.</translation>
        </message>
        <message>
            <source>El resto del texto no se pudo leer como un tablero. %1</source>
            <extracomment>%1 is a whole sentence with the reason. A board is a Snake map typed as text.</extracomment>
            <translation>Der restliche Text ließ sich nicht als Plan lesen. %1</translation>
        </message>
        <message>
            <source>Tiene varios códigos. Guardá el de cada partida en su propio archivo.</source>
            <translation>Enthält mehrere Codes. Speichere den Code jeder Partie in einer eigenen Datei.</translation>
        </message>
        <message>
            <source>Es un paquete, no una partida.</source>
            <translation>Das ist ein Paket, keine Partie.</translation>
        </message>
        <message>
            <source>Es un nivel, no una partida.</source>
            <translation>Das ist ein Level, keine Partie.</translation>
        </message>
        <message>
            <source>No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.</source>
            <translation>Das ist kein UTF-8-Text. Falls es ein Level ist, speichere es in dieser Kodierung.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
            <extracomment>%n is the levels in the file given. &quot;puertas levels&quot; is a command: keep it as it is.</extracomment>
            <translation>
                <numerusform>Enthält %n Level in einem Paket oder einer Liste, nötig ist aber ein einzelnes. „puertas levels“ gibt es in einer Zeile aus.</numerusform>
                <numerusform>Enthält %n Level in einem Paket oder einer Liste, nötig ist aber ein einzelnes. „puertas levels“ gibt sie aus, eins pro Zeile.</numerusform>
            </translation>
        </message>
        <message>
            <source>El archivo no existe.</source>
            <translation>Die Datei gibt es nicht.</translation>
        </message>
        <message>
            <source>Es una carpeta, no un archivo.</source>
            <translation>Das ist ein Ordner, keine Datei.</translation>
        </message>
        <message>
            <source>Es un tubo o un dispositivo, no un archivo.</source>
            <translation>Das ist eine Pipe oder ein Gerät, keine Datei.</translation>
        </message>
        <message>
            <source>No se puede guardar: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>Speichern nicht möglich: %1</translation>
        </message>
        <message>
            <source>No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.</source>
            <translation>Nicht alles ließ sich schreiben; vielleicht ist der Datenträger voll. Die Datei ist unverändert.</translation>
        </message>
        <message>
            <source>El archivo queda como está.</source>
            <translation>Die Datei bleibt, wie sie ist.</translation>
        </message>
        <message>
            <source>Está dañado y no se puede apartar: %1</source>
            <extracomment>Said of a file that could not be renamed. %1 is the system's error message.</extracomment>
            <translation>Sie ist beschädigt und lässt sich nicht beiseitelegen: %1</translation>
        </message>
        <message>
            <source>El archivo %1 no se pudo leer. Quedó apartado como %2.</source>
            <extracomment>%1 is a damaged file's path, and %2 the path that it was renamed to.</extracomment>
            <translation>Die Datei %1 war nicht lesbar. Sie wurde als %2 beiseitegelegt.</translation>
        </message>
        <message>
            <source>La fila mide %1 y la primera mide %2.</source>
            <extracomment>%1 and %2 are the lengths, in cells, of this row and of a level's first row.</extracomment>
            <translation>Die Reihe hat die Länge %1, die erste %2.</translation>
        </message>
        <message>
            <source>La celda (%1,%2) tiene el símbolo desconocido «%3».</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 the character found there.</extracomment>
            <translation>Feld (%1,%2) enthält das unbekannte Symbol „%3“.</translation>
        </message>
        <message>
            <source>Línea %1: JSON no admite comentarios. Quitá el comentario.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>Zeile %1: JSON erlaubt keine Kommentare. Entferne den Kommentar.</translation>
        </message>
        <message>
            <source>Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.</source>
            <extracomment>%1 is a line number in a file. The brace is an opening curly bracket.</extracomment>
            <translation>Zeile %1: Eine Puertas-Datei beginnt mit einer geschweiften Klammer. Entferne alles davor.</translation>
        </message>
        <message>
            <source>Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>Zeile %1: Das JSON ist fehlerhaft oder unvollständig. Prüfe Kommas, gerade Anführungszeichen und Klammern.</translation>
        </message>
        <message>
            <source>Acá solo van estas claves: %1.</source>
            <extracomment>%1 lists the names of the keys allowed at this place in a JSON file.</extracomment>
            <translation>Hier gelten nur diese Schlüssel: %1.</translation>
        </message>
        <message>
            <source>Tiene que ser una lista entre corchetes.</source>
            <translation>Muss eine Liste in eckigen Klammern sein.</translation>
        </message>
        <message>
            <source>La lista es demasiado larga: el límite es %1.</source>
            <extracomment>%1 is the most entries that this list in a file may have.</extracomment>
            <translation>Die Liste ist zu lang: Die Grenze ist %1.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene que ser una lista de %n valor(es).</source>
            <extracomment>Said of a value in a JSON file. %n is exactly how many entries it must have.</extracomment>
            <translation>
                <numerusform>Muss eine Liste mit %n Wert sein.</numerusform>
                <numerusform>Muss eine Liste mit %n Werten sein.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tiene que ser un número entero entre %1 y %2.</source>
            <extracomment>Said of a value in a file. %1 and %2 are the lowest and highest numbers allowed.</extracomment>
            <translation>Muss eine ganze Zahl von %1 bis %2 sein.</translation>
        </message>
        <message>
            <source>Tiene que ser un texto entre comillas.</source>
            <translation>Muss ein Text in Anführungszeichen sein.</translation>
        </message>
        <message>
            <source>El archivo es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>Die Datei stammt aus einer neueren Version von Puertas. Aktualisiere das Programm, um sie zu öffnen.</translation>
        </message>
        <message>
            <source>Clave «%1»: %2</source>
            <extracomment>%1 is a key of a JSON file, such as floors[2].width; %2 is a whole sentence about its value.</extracomment>
            <translation>Schlüssel „%1“: %2</translation>
        </message>
        <message>
            <source>Tiene que ser uno de estos valores: %1.</source>
            <extracomment>Said of a value in a file. %1 lists those allowed, such as &quot;true, false&quot;.</extracomment>
            <translation>Muss einer dieser Werte sein: %1.</translation>
        </message>
        <message>
            <source>Vale %1. %2</source>
            <extracomment>%1 is a value of a JSON file; %2 is a whole sentence about what it has to be.</extracomment>
            <translation>Wert: %1. %2</translation>
        </message>
        <message>
            <source>Tiene que ser un objeto entre llaves.</source>
            <translation>Muss ein Objekt in geschweiften Klammern sein.</translation>
        </message>
        <message>
            <source>El mapa no tiene ninguna celda.</source>
            <translation>Die Karte hat keine Felder.</translation>
        </message>
        <message>
            <source>El límite de una partida es de %1 jugadas y %2 tics.</source>
            <extracomment>%1 is the most moves in a replay, and %2 the most ticks, each 1/60 of a second.</extracomment>
            <translation>Eine Partie darf höchstens %1 Eingaben und %2 Ticks haben.</translation>
        </message>
        <message>
            <source>El nivel de una partida tiene que estar ya repartido, sin nada al azar.</source>
            <translation>Das Level einer Partie muss fertig verteilt sein, ohne Zufall.</translation>
        </message>
        <message>
            <source>En una calle, los disfraces se cambian solo en los probadores.</source>
            <translation>Auf einer Straße wechselt man Kostüme nur in Umkleiden.</translation>
        </message>
        <message>
            <source>No se pueden guardar los ajustes. Valen hasta que cierres el programa.</source>
            <translation>Die Optionen lassen sich nicht speichern. Sie gelten, bis du das Programm schließt.</translation>
        </message>
        <message>
            <source>Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. Pedí que te lo manden como archivo.</source>
            <translation>Mitten im Code steht anderer Text, etwa weil ein Chat die lange Nachricht geteilt hat. Lass ihn dir als Datei schicken.</translation>
        </message>
        <message>
            <source>El código está cortado o le cambiaron algo. Copialo entero otra vez.</source>
            <translation>Der Code ist unvollständig oder wurde verändert. Kopiere ihn noch einmal ganz.</translation>
        </message>
        <message>
            <source>El límite de códigos en un texto es %1.</source>
            <extracomment>%1 is the most share codes that one text may hold.</extracomment>
            <translation>Höchstzahl der Codes pro Text: %1.</translation>
        </message>
        <message>
            <source>El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>Der Code stammt aus einer neueren Version von Puertas. Aktualisiere das Programm, um ihn zu öffnen.</translation>
        </message>
        <message>
            <source>Se pasó por alto el código de la línea %1. %2</source>
            <extracomment>%1 is the line number of a skipped share code, and %2 a sentence with the reason.</extracomment>
            <translation>Der Code in Zeile %1 wurde übergangen. %2</translation>
        </message>
        <message>
            <source>El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión.</source>
            <translation>Ein Bildname besteht aus bis zu 64 Buchstaben, Ziffern und Bindestrichen, ohne Endung.</translation>
        </message>
        <message>
            <source>Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.</source>
            <extracomment>%1 and %2 are the fewest and most rows; %3 and %4, the fewest and most cells in a row.</extracomment>
            <translation>Eine Straße hat %1 bis %2 Reihen mit je %3 bis %4 Feldern.</translation>
        </message>
        <message>
            <source>Línea %1: %2</source>
            <extracomment>%1 is a line number in a map typed as text, and %2 says what is wrong there.</extracomment>
            <translation>Zeile %1: %2</translation>
        </message>
        <message>
            <source>hay palabras entre los símbolos del mapa. Si es una fila, borrá las palabras; si no, borrá la línea.</source>
            <translation>Zwischen den Kartensymbolen stehen Wörter. Ist es eine Reihe, lösche die Wörter, sonst die ganze Zeile.</translation>
        </message>
        <message>
            <source>Cada celda lleva un solo símbolo: . # % H P S * M L o C.</source>
            <translation>Jedes Feld hat genau ein Symbol: . # % H P S * M L oder C.</translation>
        </message>
        <message>
            <source>La salida es H.</source>
            <translation>Der Ausgang ist H.</translation>
        </message>
        <message>
            <source>Una pared es #.</source>
            <translation>Eine Wand ist #.</translation>
        </message>
        <message>
            <source>Snake es S.</source>
            <extracomment>Says which letter stands for Snake in a map typed as text. Keep the S.</extracomment>
            <translation>Snake ist S.</translation>
        </message>
        <message>
            <source>Una llave es L.</source>
            <translation>Ein Schlüssel ist L.</translation>
        </message>
        <message>
            <source>El suelo es un punto.</source>
            <translation>Boden ist ein Punkt.</translation>
        </message>
        <message>
            <source>«%1» no es un símbolo del mapa.</source>
            <extracomment>%1 is the unknown character or word found in a map typed as text.</extracomment>
            <translation>„%1“ ist kein Kartensymbol.</translation>
        </message>
        <message>
            <source>hay celdas juntas, y en las demás filas van separadas. Dejá un espacio entre cada dos.</source>
            <translation>Hier stehen Felder dicht an dicht, in den anderen Reihen getrennt. Lass jeweils ein Leerzeichen dazwischen.</translation>
        </message>
        <message>
            <source>no se sabe si los espacios son suelo. Escribí el suelo con puntos (.), con un espacio entre celdas o ninguno.</source>
            <translation>Unklar, ob die Leerzeichen Boden sind. Schreib Boden als Punkte (.), mit einem oder keinem Leerzeichen zwischen den Feldern.</translation>
        </message>
        <message>
            <source>no se sabe si lo que sigue a la columna %1, que está vacía, es del tablero. Si lo es, llenala con puntos; si no, borralo.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 is a column's number in a map typed as text.</extracomment>
            <translation>Unklar, ob das, was auf die leere Spalte %1 folgt, zum Plan gehört. Wenn ja, fülle sie mit Punkten; wenn nicht, lösche es.</translation>
        </message>
        <message>
            <source>la fila mide %1 y las demás miden %2.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 and %2 are widths in cells, in a map typed as text.</extracomment>
            <translation>Die Reihe hat die Länge %1, die anderen %2.</translation>
        </message>
        <message>
            <source>Es más corta: completala con puntos.</source>
            <translation>Sie ist kürzer: Fülle sie mit Punkten auf.</translation>
        </message>
        <message>
            <source>Es más larga: quitale lo que sobra.</source>
            <translation>Sie ist länger: Entferne, was zu viel ist.</translation>
        </message>
        <message>
            <source>no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno.</source>
            <translation>Unklar, ob hier ein Plan endet. Ist es nur einer, lösche alles zwischen seinen Reihen; sind es mehrere, setze vor jeden eine Leerzeile und einen Titel.</translation>
        </message>
        <message>
            <source>Líneas pasadas por alto, por no ser del tablero: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7.</extracomment>
            <translation>Übergangene Zeilen, die nicht zum Plan gehören: %1.</translation>
        </message>
        <message>
            <source>Notas o números pasados por alto al costado de estas líneas: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7, in a map typed as text.</extracomment>
            <translation>Notizen oder Zahlen neben diesen Zeilen wurden übergangen: %1.</translation>
        </message>
        <message>
            <source>Un tablero de texto puede tener %1 líneas de %2 caracteres.</source>
            <extracomment>%1 is the most lines in a map typed as text, and %2 the most characters in each.</extracomment>
            <translation>Ein Textplan darf %1 Zeilen mit je %2 Zeichen haben.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el nombre ni el autor.</source>
            <translation>Ein Textplan speichert weder Name noch Autor.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la introducción ni el consejo.</source>
            <translation>Ein Textplan speichert weder Einleitung noch Tipp.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda los adornos ni los carteles.</source>
            <translation>Ein Textplan speichert weder Deko noch Schilder.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la semilla.</source>
            <translation>Ein Textplan speichert keinen Seed.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las rondas: esos guardias van a deambular.</source>
            <translation>Ein Textplan speichert keine Runden: Diese Wächter laufen dann zufällig umher.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.</source>
            <translation>Ein Textplan speichert keine Kisten, Platten, Tore, Kameras, Spinde, Schächte oder Hunde.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las marcas.</source>
            <translation>Ein Textplan speichert keine Markierungen.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el escenario ni el objetivo extra.</source>
            <translation>Ein Textplan speichert weder Schauplatz noch Extraziel.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el blindaje de Metal Gear.</source>
            <translation>Ein Textplan speichert Metal Gears Panzerung nicht.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda lo que se reparte al azar.</source>
            <translation>Ein Textplan speichert nicht, was zufällig verteilt wird.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las claves desconocidas.</source>
            <translation>Ein Textplan speichert keine unbekannten Schlüssel.</translation>
        </message>
        <message>
            <source>El límite de casas de una calle es %1.</source>
            <extracomment>%1 is the most houses that a street may have.</extracomment>
            <translation>Höchstzahl der Häuser pro Straße: %1.</translation>
        </message>
        <message>
            <source>El límite de probadores de una calle es %1.</source>
            <extracomment>%1 is the most booths for changing costume that a street may have.</extracomment>
            <translation>Höchstzahl der Umkleiden pro Straße: %1.</translation>
        </message>
        <message>
            <source>El límite de habitantes de una casa es %1.</source>
            <extracomment>%1 is the most people who may live in one house.</extracomment>
            <translation>Höchstzahl der Bewohner pro Haus: %1.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n error(es) más.</source>
            <extracomment>Ends a list of a level's errors. %n is how many were left off it.</extracomment>
            <translation>
                <numerusform>Es gibt %n weiteren Fehler.</numerusform>
                <numerusform>Es gibt %n weitere Fehler.</numerusform>
            </translation>
        </message>
        <message>
            <source>El límite de niveles de un paquete es %1.</source>
            <extracomment>%1 is the most levels that a pack may have.</extracomment>
            <translation>Höchstzahl der Level pro Paket: %1.</translation>
        </message>
        <message>
            <source>El límite de capítulos de un paquete es %1.</source>
            <extracomment>%1 is the most chapters that a level pack may have.</extracomment>
            <translation>Höchstzahl der Kapitel pro Paket: %1.</translation>
        </message>
        <message>
            <source>El límite de idiomas de un paquete es %1.</source>
            <extracomment>%1 is the most languages that a level pack may be translated into.</extracomment>
            <translation>Höchstzahl der Sprachen pro Paket: %1.</translation>
        </message>
        <message>
            <source>Nivel %1: %2</source>
            <extracomment>%1 is a level's number in a file, and %2 a whole sentence about that level.</extracomment>
            <translation>Level %1: %2</translation>
        </message>
        <message>
            <source>nivel</source>
            <extracomment>A file's name, without its extension.</extracomment>
            <translation>level</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar.</source>
            <translation>Kein Weg zum Sieg gefunden.</translation>
        </message>
        <message>
            <source>El límite de una imagen es %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a picture's file, in mebibytes.</extracomment>
            <translation>Ein Bild darf höchstens %1 MiB groß sein.</translation>
        </message>
        <message>
            <source>Tiene que ser una imagen PNG o JPEG, en base 64.</source>
            <translation>Muss ein PNG- oder JPEG-Bild in Base64 sein.</translation>
        </message>
        <message>
            <source>La imagen está cortada o dañada. Volvé a ponerla desde el editor.</source>
            <translation>Das Bild ist unvollständig oder beschädigt. Füge es im Editor neu ein.</translation>
        </message>
        <message>
            <source>La imagen mide %1×%2, y el límite es %3 píxeles de lado.</source>
            <extracomment>%1 and %2 are the picture's width and height in pixels, and %3 the most for either.</extracomment>
            <translation>Das Bild misst %1×%2, erlaubt sind höchstens %3 Pixel pro Seite.</translation>
        </message>
        <message>
            <source>El límite de imágenes de un paquete es %1.</source>
            <extracomment>%1 is the most pictures that a level pack may have.</extracomment>
            <translation>Höchstzahl der Bilder pro Paket: %1.</translation>
        </message>
        <message>
            <source>Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.</source>
            <extracomment>%1 is the largest total size of a pack's pictures, in mebibytes.</extracomment>
            <translation>Die Bilder eines Pakets dürfen zusammen höchstens %1 MiB groß sein. Entferne eins.</translation>
        </message>
        <message>
            <source>El límite de cajones es %1.</source>
            <extracomment>%1 is the most crates that a Snake map may have.</extracomment>
            <translation>Höchstzahl der Kisten: %1.</translation>
        </message>
        <message>
            <source>El límite de casilleros es %1.</source>
            <extracomment>%1 is the most lockers that a Snake map may have.</extracomment>
            <translation>Höchstzahl der Spinde: %1.</translation>
        </message>
        <message>
            <source>El límite de perros es %1.</source>
            <extracomment>%1 is the most dogs that a Snake map may have.</extracomment>
            <translation>Höchstzahl der Hunde: %1.</translation>
        </message>
        <message>
            <source>El límite de conductos es %1.</source>
            <extracomment>%1 is the most ducts that a Snake map may have.</extracomment>
            <translation>Höchstzahl der Schächte: %1.</translation>
        </message>
        <message>
            <source>El límite es de %1 cámaras, con %2 miradas cada una.</source>
            <extracomment>%1 is the most cameras on a map, and %2 the most looks in one camera's cycle.</extracomment>
            <translation>Erlaubt sind höchstens %1 Kameras mit je %2 Blickrichtungen.</translation>
        </message>
        <message>
            <source>El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.</source>
            <extracomment>%1 is the most circuits on a map; %2, the most pressure plates, and gates, in each.</extracomment>
            <translation>Erlaubt sind höchstens %1 Schaltkreise mit je %2 Platten und %2 Toren.</translation>
        </message>
        <message>
            <source>El límite de un mapa es de %1×%1 celdas.</source>
            <extracomment>%1, used twice, is a map's greatest width and height in cells.</extracomment>
            <translation>Eine Karte darf höchstens %1×%1 Felder haben.</translation>
        </message>
        <message>
            <source>El límite de guardias es %1.</source>
            <extracomment>%1 is the most guards that a Snake map may have.</extracomment>
            <translation>Höchstzahl der Wächter: %1.</translation>
        </message>
        <message>
            <source>El límite de llaves es %1.</source>
            <extracomment>%1 is the most keys for the exit that a Snake map may have.</extracomment>
            <translation>Höchstzahl der Schlüssel: %1.</translation>
        </message>
        <message>
            <source>El límite de C4 es %1.</source>
            <extracomment>%1 is the most charges of C4 explosive that a Snake map may have.</extracomment>
            <translation>Höchstmenge an C4: %1.</translation>
        </message>
        <message>
            <source>El límite de paredes rajadas es %1.</source>
            <extracomment>%1 is the most cracked walls that a Snake map may have.</extracomment>
            <translation>Höchstzahl der rissigen Wände: %1.</translation>
        </message>
        <message>
            <source>El límite de esquinas de una ronda es %1.</source>
            <extracomment>%1 is the most turning points that a guard's patrol route may have.</extracomment>
            <translation>Höchstzahl der Ecken pro Runde: %1.</translation>
        </message>
        <message>
            <source>El límite de marcas de cada tipo es %1.</source>
            <extracomment>%1 is the most marks of one kind, such as decoys, that an author may put on a map.</extracomment>
            <translation>Höchstzahl der Markierungen pro Art: %1.</translation>
        </message>
    </context>
</TS>
