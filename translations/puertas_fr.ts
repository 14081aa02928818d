<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="es">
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
            <translation>La Tour</translation>
        </message>
        <message>
            <source>Niveles: %1 de %2</source>
            <extracomment>%1 is how many levels of a pack or campaign are won, and %2 how many it has.</extracomment>
            <translation>Niveaux : %1 sur %2</translation>
        </message>
        <message>
            <source>%1 de %2</source>
            <extracomment>%1 is a count and %2 its total: levels won, stars, a scene's lines, or a replay's turns or clock time.</extracomment>
            <translation>%1 sur %2</translation>
        </message>
        <message>
            <source>Sombreros</source>
            <extracomment>A button, and the title of the page of hats that the heroes can wear.</extracomment>
            <translation>Chapeaux</translation>
        </message>
        <message>
            <source>Mis niveles</source>
            <translation>Mes niveaux</translation>
        </message>
        <message>
            <source>Pegar un código</source>
            <extracomment>A button. The code is a share code: a text that holds a level, a pack or a replay.</extracomment>
            <translation>Coller un code</translation>
        </message>
        <message>
            <source>No se puede leer</source>
            <translation>Illisible</translation>
        </message>
        <message>
            <source>Acá van las campañas que te regalen.</source>
            <translation>Les campagnes qu’on t’offre arrivent ici.</translation>
        </message>
        <message>
            <source>Puertas</source>
            <extracomment>The name of this game collection, as its logo and window title. It means &quot;doors&quot;.</extracomment>
            <translation>Puertas</translation>
        </message>
        <message>
            <source>Cualquier tecla saltea la presentación</source>
            <translation>Appuie sur une touche pour passer l’intro</translation>
        </message>
        <message>
            <source>Tus paquetes</source>
            <translation>Tes packs</translation>
        </message>
        <message>
            <source>Editor</source>
            <extracomment>A button that opens the level editor.</extracomment>
            <translation>Éditeur</translation>
        </message>
        <message>
            <source>Ajustes</source>
            <extracomment>A button that opens the settings, and the title of their window.</extracomment>
            <translation>Réglages</translation>
        </message>
        <message>
            <source>Salir</source>
            <extracomment>A button on the main menu that closes the program.</extracomment>
            <translation>Quitter</translation>
        </message>
        <message>
            <source>Partidas guardadas</source>
            <translation>Parties enregistrées</translation>
        </message>
        <message>
            <source>Hoy</source>
            <extracomment>The heading of the main menu's row of daily challenges, above today's date.</extracomment>
            <translation>Ce jour</translation>
        </message>
        <message>
            <source>Listo %1</source>
            <extracomment>Said of a daily challenge that is won. %1 is a row of stars.</extracomment>
            <translation>Réussi %1</translation>
        </message>
        <message>
            <source>A medias</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>En cours</translation>
        </message>
        <message>
            <source>Sin jugar</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>À jouer</translation>
        </message>
        <message>
            <source>Continuar la partida</source>
            <translation>Continuer la partie</translation>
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
            <translation>Rue %1-%2</translation>
        </message>
        <message>
            <source>Otra calle</source>
            <translation>Autre rue</translation>
        </message>
        <message>
            <source>Disfraz de Tito</source>
            <translation>Costume de Tito</translation>
        </message>
        <message>
            <source>Disfraz de Juanita</source>
            <translation>Costume de Juanita</translation>
        </message>
        <message>
            <source>Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.</source>
            <translation>Tu as une partie enregistrée. Si tu en laisses une autre en cours, elle la remplace.</translation>
        </message>
        <message>
            <source>Tres chicos, una casa y cien caramelos.</source>
            <translation>Trois enfants, une maison et cent bonbons.</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n caramelo(s). Visitas: %1.</source>
            <extracomment>%n is the most candy got in one night, and %1 that night's visits to the house.</extracomment>
            <translation>
                <numerusform>Record : %n bonbon. Visites : %1.</numerusform>
                <numerusform>Record : %n bonbons. Visites : %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Noche clásica</source>
            <translation>Nuit classique</translation>
        </message>
        <message>
            <source>Calle del día</source>
            <translation>Rue du jour</translation>
        </message>
        <message>
            <source>Calle del %1</source>
            <extracomment>The title of a daily street. %1 is its date, in short form.</extracomment>
            <translation>Rue du %1</translation>
        </message>
        <message>
            <source>Calles sin fin</source>
            <translation>Rues sans fin</translation>
        </message>
        <message>
            <source>Una calle nueva cada vez.</source>
            <translation>Une nouvelle rue à chaque fois.</translation>
        </message>
        <message>
            <source>Resueltas: %1</source>
            <extracomment>%1 is how many generated streets the player has solved at this difficulty.</extracomment>
            <translation>Résolues : %1</translation>
        </message>
        <message>
            <source>La misma para todos. El lunes es la más fácil.</source>
            <translation>La même pour tous. Celle du lundi est la plus facile.</translation>
        </message>
        <message>
            <source>Campo de %1×%2</source>
            <extracomment>The name of a random open map. %1 and %2 are its width and height in cells.</extracomment>
            <translation>Terrain de %1×%2</translation>
        </message>
        <message>
            <source>Acertijo %1-%2</source>
            <extracomment>A generated puzzle's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>Énigme %1-%2</translation>
        </message>
        <message>
            <source>Otro acertijo</source>
            <translation>Autre énigme</translation>
        </message>
        <message>
            <source>Misión del día</source>
            <translation>Mission du jour</translation>
        </message>
        <message>
            <source>Misión del %1</source>
            <extracomment>The title of a daily mission. %1 is its date, in short form.</extracomment>
            <translation>Mission du %1</translation>
        </message>
        <message>
            <source>Acertijo del día</source>
            <translation>Énigme du jour</translation>
        </message>
        <message>
            <source>Acertijo del %1</source>
            <extracomment>The title of a daily puzzle. %1 is its date, in short form.</extracomment>
            <translation>Énigme du %1</translation>
        </message>
        <message>
            <source>Empezar por</source>
            <extracomment>The caption of a choice: which of the three classic missions to play first.</extracomment>
            <translation>Commencer par</translation>
        </message>
        <message>
            <source>Ancho</source>
            <extracomment>A number field: how many cells wide a map, a street or a tower's floor is.</extracomment>
            <translation>Largeur</translation>
        </message>
        <message>
            <source>Alto</source>
            <extracomment>A number field: how many rows of cells a map or a street has.</extracomment>
            <translation>Hauteur</translation>
        </message>
        <message>
            <source>Tamaño</source>
            <extracomment>A caption for the size of a map, a street or an ornament.</extracomment>
            <translation>Taille</translation>
        </message>
        <message>
            <source>Acertijos</source>
            <extracomment>A mode of Snake: small generated missions, without end.</extracomment>
            <translation>Énigmes</translation>
        </message>
        <message>
            <source>Chicos, sin fin, y cada uno con su idea.</source>
            <translation>Petites, sans fin, et chacune a son idée.</translation>
        </message>
        <message>
            <source>Resueltos: %1</source>
            <extracomment>%1 is how many generated puzzles the player has solved at this difficulty.</extracomment>
            <translation>Résolues : %1</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n turno(s). Estrellas: %1.</source>
            <extracomment>%n is the turns that the mission's best win took, and %1 the stars earned, up to 3.</extracomment>
            <translation>
                <numerusform>Record : %n tour. Étoiles : %1.</numerusform>
                <numerusform>Record : %n tours. Étoiles : %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Misiones clásicas</source>
            <translation>Missions classiques</translation>
        </message>
        <message>
            <source>Las tres originales, hasta Metal Gear.</source>
            <translation>Les trois d’origine, jusqu’à Metal Gear.</translation>
        </message>
        <message>
            <source>Mapa al azar</source>
            <translation>Carte au hasard</translation>
        </message>
        <message>
            <source>Campo abierto, del tamaño que quieras.</source>
            <translation>Un terrain dégagé, de la taille que tu veux.</translation>
        </message>
        <message>
            <source>Un mapa al azar, el mismo para todos.</source>
            <translation>Une carte au hasard, la même pour tous.</translation>
        </message>
        <message>
            <source>El mismo para todos. El lunes es el más fácil.</source>
            <translation>La même pour tous. Celle du lundi est la plus facile.</translation>
        </message>
        <message>
            <source>La Torre, con trampas</source>
            <translation>La Tour, avec ruses</translation>
        </message>
        <message>
            <source>Persona</source>
            <extracomment>A choice of who controls a racer: a human, rather than a bot.</extracomment>
            <translation>Humain</translation>
        </message>
        <message>
            <source>Carreras</source>
            <extracomment>The caption of a choice of how many races to run: one, or the best of 3 or 5.</extracomment>
            <translation>Courses</translation>
        </message>
        <message>
            <source>Una sola</source>
            <extracomment>A choice under &quot;Races&quot;: a single race, not a series.</extracomment>
            <translation>Une seule</translation>
        </message>
        <message>
            <source>Al mejor de 3</source>
            <translation>Au meilleur des 3</translation>
        </message>
        <message>
            <source>Al mejor de 5</source>
            <translation>Au meilleur des 5</translation>
        </message>
        <message>
            <source>Ítems iniciales</source>
            <translation>Objets de départ</translation>
        </message>
        <message>
            <source>No</source>
            <extracomment>A choice that turns off a rule of a race, such as starting items.</extracomment>
            <translation>Non</translation>
        </message>
        <message>
            <source>Sí</source>
            <extracomment>A choice that turns on a rule of a race, such as starting items.</extracomment>
            <translation>Oui</translation>
        </message>
        <message>
            <source>Iguales para los dos</source>
            <translation>Les mêmes pour les deux</translation>
        </message>
        <message>
            <source>Reglas</source>
            <extracomment>The caption of a choice of a race's rules, and a heading over a level's rules.</extracomment>
            <translation>Règles</translation>
        </message>
        <message>
            <source>Clásicas</source>
            <extracomment>A choice under &quot;Rules&quot;; it describes the rules, those of the original game.</extracomment>
            <translation>Classiques</translation>
        </message>
        <message>
            <source>Corriente y tiza</source>
            <extracomment>A rule with two clues: a draft bends torches to the way down; chalk marks tried doors.</extracomment>
            <translation>Brise et craie</translation>
        </message>
        <message>
            <source>Con trampas</source>
            <extracomment>A choice under &quot;Rules&quot;: racers can slam doors, pull levers and shove. Not cheats.</extracomment>
            <translation>Avec ruses</translation>
        </message>
        <message>
            <source>Torre del día</source>
            <translation>Tour du jour</translation>
        </message>
        <message>
            <source>Torre del %1</source>
            <extracomment>The title of a daily tower. %1 is its date, in short form.</extracomment>
            <translation>Tour du %1</translation>
        </message>
        <message>
            <source>Al azar</source>
            <extracomment>A choice under &quot;Tower&quot;: a generated tower, rather than one of the campaign's.</extracomment>
            <translation>Au hasard</translation>
        </message>
        <message>
            <source>Torre</source>
            <extracomment>The caption of a choice of tower, and the editor's drawing area for screen readers.</extracomment>
            <translation>Tour</translation>
        </message>
        <message>
            <source>Dificultad</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Difficulté</translation>
        </message>
        <message>
            <source>Fácil: 6 puertas</source>
            <extracomment>A choice under &quot;Difficulty&quot;. The doors are those of each floor.</extracomment>
            <translation>Facile : 6 portes</translation>
        </message>
        <message>
            <source>Media: 10 o 12</source>
            <translation>Moyenne : 10 ou 12</translation>
        </message>
        <message>
            <source>Difícil: 16 o 18</source>
            <translation>Difficile : 16 ou 18</translation>
        </message>
        <message>
            <source>Récord: %1</source>
            <extracomment>%1 is the player's best time on a tower, such as 0:42.5.</extracomment>
            <translation>Record : %1</translation>
        </message>
        <message>
            <source>Carrera</source>
            <extracomment>A mode of The Tower, in which two racers compete. A noun.</extracomment>
            <translation>Course</translation>
        </message>
        <message>
            <source>De a dos o contra un bot. Con las reglas clásicas, es el juego original.</source>
            <translation>À deux ou contre un bot. Avec les règles classiques, c’est le jeu d’origine.</translation>
        </message>
        <message>
            <source>Contrarreloj</source>
            <extracomment>A mode of The Tower: racing alone against the clock.</extracomment>
            <translation>Contre-la-montre</translation>
        </message>
        <message>
            <source>A solas, contra tu fantasma.</source>
            <translation>En solo, contre ton fantôme.</translation>
        </message>
        <message>
            <source>Contrarreloj, en la misma torre para todos.</source>
            <translation>Un contre-la-montre, dans la même tour pour tous.</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <extracomment>%1 is an option, item, racer or place; %2 is its value, or what is said about it.</extracomment>
            <translation>%1 : %2</translation>
        </message>
        <message numerus="yes">
            <source>Racha: %n día(s)</source>
            <extracomment>%n is how many days in a row a daily challenge has been won.</extracomment>
            <translation>
                <numerusform>Série : %n jour</numerusform>
                <numerusform>Série : %n jours</numerusform>
            </translation>
        </message>
        <message>
            <source>Calendario: %1, resuelto</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>Calendrier : %1, réussi</translation>
        </message>
        <message>
            <source>Calendario: %1</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>Calendrier : %1</translation>
        </message>
        <message>
            <source>Semilla</source>
            <extracomment>The number from which a random level is made.</extracomment>
            <translation>Graine</translation>
        </message>
        <message>
            <source>al azar</source>
            <extracomment>Shown in the empty &quot;Seed&quot; field: a seed will be picked at random.</extracomment>
            <translation>au hasard</translation>
        </message>
        <message>
            <source>Campaña</source>
            <extracomment>A mode of each game: its series of levels, played along a map.</extracomment>
            <translation>Campagne</translation>
        </message>
        <message>
            <source>Fácil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Facile</translation>
        </message>
        <message>
            <source>Media</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Moyenne</translation>
        </message>
        <message>
            <source>Difícil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Difficile</translation>
        </message>
        <message>
            <source>Volver</source>
            <extracomment>A button that returns to the previous screen.</extracomment>
            <translation>Retour</translation>
        </message>
        <message>
            <source>Fin del menú. %1</source>
            <extracomment>For screen readers, when an arrow finds no more buttons that way. %1 is what has the focus.</extracomment>
            <translation>Fin du menu. %1</translation>
        </message>
        <message>
            <source>Elegido</source>
            <extracomment>For screen readers, after the words of the card that is chosen among several.</extracomment>
            <translation>Choisi</translation>
        </message>
        <message>
            <source>Jugar</source>
            <extracomment>A button that starts the chosen level or mode.</extracomment>
            <translation>Jouer</translation>
        </message>
        <message>
            <source>Cómo se juega</source>
            <translation>Comment jouer</translation>
        </message>
        <message>
            <source>Sin récord todavía</source>
            <translation>Pas encore de record</translation>
        </message>
        <message>
            <source>Te espera: %1</source>
            <extracomment>%1 is the name of the campaign's next level.</extracomment>
            <translation>À suivre : %1</translation>
        </message>
        <message>
            <source>Ver el mapa</source>
            <translation>Voir la carte</translation>
        </message>
        <message>
            <source>muy fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>très facile</translation>
        </message>
        <message>
            <source>fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>facile</translation>
        </message>
        <message>
            <source>media</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>moyenne</translation>
        </message>
        <message>
            <source>difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>difficile</translation>
        </message>
        <message>
            <source>muy difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>très difficile</translation>
        </message>
        <message>
            <source>Dificultad %1: %2</source>
            <extracomment>%1 is a level's score from 0 to 100, and %2 a rating such as &quot;easy&quot; or &quot;very hard&quot;.</extracomment>
            <translation>Difficulté %1 : %2</translation>
        </message>
        <message>
            <source>Alcanza con hacer lo obvio.</source>
            <translation>Il suffit d’aller au plus évident.</translation>
        </message>
        <message>
            <source>Hangar</source>
            <extracomment>An aircraft shed: the name of a classic mission, and a look for a Snake map.</extracomment>
            <translation>Hangar</translation>
        </message>
        <message>
            <source>Almacén</source>
            <extracomment>The name of one of Snake's three classic missions.</extracomment>
            <translation>Entrepôt</translation>
        </message>
        <message>
            <source>Metal Gear</source>
            <extracomment>The name of the robot that hunts Snake, and of the mission in which it appears.</extracomment>
            <translation>Metal Gear</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <extracomment>%1 is a day's number, and %2 the short name of its month.</extracomment>
            <translation>%1 %2</translation>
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
            <translation>Garder dans mes niveaux</translation>
        </message>
        <message>
            <source>Ver el final</source>
            <translation>Voir la fin</translation>
        </message>
        <message>
            <source>Ver los niveles</source>
            <translation>Voir les niveaux</translation>
        </message>
        <message>
            <source>Llegaste al final</source>
            <translation>Te voilà au bout</translation>
        </message>
        <message>
            <source>¡Campaña completa!</source>
            <translation>Campagne terminée !</translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores misiones suman %n turno(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the turns of each mission's best win.</extracomment>
            <translation>
                <numerusform>Tes meilleures missions totalisent %n tour.</numerusform>
                <numerusform>Tes meilleures missions totalisent %n tours.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores noches suman %n caramelo(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the best haul of each street.</extracomment>
            <translation>
                <numerusform>Tes meilleures nuits totalisent %n bonbon.</numerusform>
                <numerusform>Tes meilleures nuits totalisent %n bonbons.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tus mejores carreras suman %1.</source>
            <extracomment>At a campaign's ending. %1 is the sum of the best times, such as 12:34.5.</extracomment>
            <translation>Tes meilleures courses totalisent %1.</translation>
        </message>
        <message>
            <source>Jugar lo que falta</source>
            <translation>Jouer ce qui reste</translation>
        </message>
        <message>
            <source>Enviar mi progreso</source>
            <translation>Envoyer ma progression</translation>
        </message>
        <message>
            <source>Continuar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>Continuer</translation>
        </message>
        <message>
            <source>Empezar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>Commencer</translation>
        </message>
        <message>
            <source>Mi progreso</source>
            <translation>Ma progression</translation>
        </message>
        <message>
            <source>De %1. %2</source>
            <extracomment>%1 is an author, and %2 a description of a pack.</extracomment>
            <translation>Par %1. %2</translation>
        </message>
        <message>
            <source>Edición %1. %2</source>
            <extracomment>%1 is a pack's edition number, and %2 a few sentences on how its levels changed.</extracomment>
            <translation>Édition %1. %2</translation>
        </message>
        <message>
            <source>Escenas</source>
            <extracomment>A button that shows a level's story dialogues again.</extracomment>
            <translation>Scènes</translation>
        </message>
        <message>
            <source>Quitar</source>
            <extracomment>A button that removes an added pack, a picture, a line of dialogue or idle pieces.</extracomment>
            <translation>Retirer</translation>
        </message>
        <message>
            <source>¿Quitarlo?</source>
            <extracomment>Replaces &quot;Remove&quot; on its button, to ask for a second click. &quot;It&quot; is a level pack.</extracomment>
            <translation>Le retirer ?</translation>
        </message>
        <message>
            <source>Agregar a mis niveles</source>
            <translation>Ajouter à mes niveaux</translation>
        </message>
        <message>
            <source>Volver a esta edición vieja</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>Revenir à cette ancienne édition</translation>
        </message>
        <message>
            <source>Reemplazar mi edición</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>Remplacer mon édition</translation>
        </message>
        <message>
            <source>Edición anterior</source>
            <translation>Édition précédente</translation>
        </message>
        <message>
            <source>Este paquete no tiene niveles.</source>
            <translation>Ce pack n’a aucun niveau.</translation>
        </message>
        <message numerus="yes">
            <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
            <extracomment>Shown for a locked level. %n is the stars still lacking, not the total needed.</extracomment>
            <translation>
                <numerusform>Il te manque %n étoile pour ouvrir ce chapitre.</numerusform>
                <numerusform>Il te manque %n étoiles pour ouvrir ce chapitre.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se abre al ganar los niveles anteriores.</source>
            <translation>Gagne les niveaux précédents pour l’ouvrir.</translation>
        </message>
        <message>
            <source>Desvío: %1</source>
            <extracomment>For screen readers: a side path on a campaign's map. %1 is its arrow, such as &quot;up&quot;.</extracomment>
            <translation>Détour : %1</translation>
        </message>
        <message>
            <source>Antes:</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>Avant :</translation>
        </message>
        <message>
            <source>Ganado antes</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>Déjà gagné</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <extracomment>%1 is a campaign level's number, and %2 its name.</extracomment>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>Buscar</source>
            <extracomment>The name and placeholder text of the search box in the player's level library.</extracomment>
            <translation>Chercher</translation>
        </message>
        <message>
            <source>Mostrar</source>
            <extracomment>The caption of the library's filter, whose choices are &quot;Everything&quot;, a game and so on.</extracomment>
            <translation>Afficher</translation>
        </message>
        <message>
            <source>Todo</source>
            <extracomment>A choice in the library's filter: show all levels and packs.</extracomment>
            <translation>Tout</translation>
        </message>
        <message>
            <source>Paquetes</source>
            <extracomment>Collections of levels: a choice in the library's filter, and a file type.</extracomment>
            <translation>Packs</translation>
        </message>
        <message>
            <source>Sin ganar</source>
            <extracomment>A choice in the library's filter: the levels that have not been won yet.</extracomment>
            <translation>À gagner</translation>
        </message>
        <message>
            <source>Campaña: %1</source>
            <extracomment>%1 is the name of a game or of its campaign, such as The Tower.</extracomment>
            <translation>Campagne : %1</translation>
        </message>
        <message>
            <source>Dibujá un nivel en el editor, y guardalo.</source>
            <translation>Dessine un niveau dans l’éditeur, puis enregistre-le.</translation>
        </message>
        <message>
            <source>Abrir el editor</source>
            <translation>Ouvrir l’éditeur</translation>
        </message>
        <message>
            <source>¿Te mandaron un código? Copialo y pegalo acá.</source>
            <translation>On t’a envoyé un code ? Copie-le et colle-le ici.</translation>
        </message>
        <message>
            <source>¿Te mandaron un archivo? Soltalo en esta ventana, o ponelo en la carpeta.</source>
            <translation>On t’a envoyé un fichier ? Dépose-le sur cette fenêtre, ou mets-le dans le dossier.</translation>
        </message>
        <message>
            <source>Abrir la carpeta</source>
            <translation>Ouvrir le dossier</translation>
        </message>
        <message>
            <source>Buscando tus niveles…</source>
            <translation>Recherche de tes niveaux…</translation>
        </message>
        <message>
            <source>Nada coincide con la búsqueda.</source>
            <translation>Rien ne correspond à la recherche.</translation>
        </message>
        <message>
            <source>Todavía no hay niveles acá.</source>
            <translation>Pas encore de niveaux ici.</translation>
        </message>
        <message>
            <source>Su autor juntó %1.</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>Son auteur a récolté %1.</translation>
        </message>
        <message>
            <source>Te desafían: juntaron %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>On te défie : %1 à battre. Tu feras mieux ?</translation>
        </message>
        <message>
            <source>Su autor lo ganó en %1.</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>Son auteur l’a gagné en %1.</translation>
        </message>
        <message>
            <source>Te desafían: lo ganaron en %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>On te défie : victoire en %1. Tu feras mieux ?</translation>
        </message>
        <message>
            <source>A quien te lo mandó lo atraparon después de %1.</source>
            <extracomment>%1 is how long the sender lasted, with its unit, such as &quot;12 turns&quot;.</extracomment>
            <translation>La personne qui te l’envoie s’est fait prendre après %1.</translation>
        </message>
        <message>
            <source>Trae una partida sin terminar.</source>
            <translation>Contient une partie en cours.</translation>
        </message>
        <message>
            <source>Comprobado: la partida se volvió a jugar acá.</source>
            <translation>Vérifié : la partie a été rejouée ici.</translation>
        </message>
        <message>
            <source>Correr contra su fantasma</source>
            <translation>Affronter son fantôme</translation>
        </message>
        <message>
            <source>Ver su partida</source>
            <extracomment>A button that plays the replay of one other person's run.</extracomment>
            <translation>Voir sa partie</translation>
        </message>
        <message>
            <source>Editar</source>
            <extracomment>A button that opens the chosen level in the editor.</extracomment>
            <translation>Modifier</translation>
        </message>
        <message>
            <source>Código</source>
            <extracomment>A button that copies the share code of the chosen level or pack.</extracomment>
            <translation>Code</translation>
        </message>
        <message>
            <source>Niveles</source>
            <extracomment>The name of a list or map of levels, and a tab of the pack editor.</extracomment>
            <translation>Niveaux</translation>
        </message>
        <message>
            <source>Borrador</source>
            <extracomment>Marks a level in the library that is unfinished and cannot be played yet.</extracomment>
            <translation>Brouillon</translation>
        </message>
        <message numerus="yes">
            <source>Falta(n) %n estrella(s)</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>
                <numerusform>Encore %n étoile</numerusform>
                <numerusform>Encore %n étoiles</numerusform>
            </translation>
        </message>
        <message>
            <source>Cerrado</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>Fermé</translation>
        </message>
        <message>
            <source>Agregado</source>
            <extracomment>A pack that the player has added to the library.</extracomment>
            <translation>Ajouté</translation>
        </message>
        <message>
            <source>Nuevo</source>
            <extracomment>Marks a level that was added in a pack's new edition.</extracomment>
            <translation>Nouveau</translation>
        </message>
        <message>
            <source>Cambió</source>
            <extracomment>Marks a level that is different in a pack's new edition.</extracomment>
            <translation>Modifié</translation>
        </message>
        <message>
            <source>Opcional</source>
            <extracomment>Marks a level that need not be won to finish its campaign.</extracomment>
            <translation>Facultatif</translation>
        </message>
        <message>
            <source>Siguiente</source>
            <extracomment>A button that shows the next line of a story dialogue.</extracomment>
            <translation>Suivant</translation>
        </message>
        <message>
            <source>Saltear</source>
            <extracomment>A button that skips the rest of a story dialogue.</extracomment>
            <translation>Passer</translation>
        </message>
        <message>
            <source>Nivel %1</source>
            <extracomment>%1 is a level's number in its pack. It is a heading, or stands in for a missing name.</extracomment>
            <translation>Niveau %1</translation>
        </message>
        <message>
            <source>Paquete sin nombre</source>
            <translation>Pack sans nom</translation>
        </message>
    </context>
    <context>
        <name>04 Any game, its pause and its ending</name>
        <message>
            <source>Se está jugando con un joystick.</source>
            <translation>Une partie se joue à la manette.</translation>
        </message>
        <message>
            <source>Pausa</source>
            <extracomment>The title of the pause menu, and the name of the button or key that opens it.</extracomment>
            <translation>Pause</translation>
        </message>
        <message>
            <source>Intentar de nuevo</source>
            <translation>Réessayer</translation>
        </message>
        <message>
            <source>Consejo (%1)</source>
            <extracomment>A button that shows the advice written for a level. %1 is its keyboard key.</extracomment>
            <translation>Conseil (%1)</translation>
        </message>
        <message>
            <source>Semilla %1</source>
            <extracomment>%1 is the number from which this random game was made.</extracomment>
            <translation>Graine %1</translation>
        </message>
        <message>
            <source>Volver al editor</source>
            <translation>Retour à l’éditeur</translation>
        </message>
        <message>
            <source>Seguir</source>
            <extracomment>A button that resumes a paused game, or a stopped search in the editor.</extracomment>
            <translation>Reprendre</translation>
        </message>
        <message>
            <source>Reiniciar</source>
            <extracomment>A button that starts the same level again from the beginning.</extracomment>
            <translation>Recommencer</translation>
        </message>
        <message>
            <source>Abrir en el editor</source>
            <translation>Ouvrir dans l’éditeur</translation>
        </message>
        <message>
            <source>El nivel cambió</source>
            <translation>Le niveau a changé</translation>
        </message>
        <message>
            <source>Esta partida es de otra edición de «%1», y no cuenta para la que tenés ahora.</source>
            <extracomment>%1 is the name of a level pack. &quot;Game&quot; is a saved play of one of its levels.</extracomment>
            <translation>Cette partie vient d’une autre édition de « %1 » et ne compte pas pour celle que tu as maintenant.</translation>
        </message>
        <message>
            <source>Jugar el nivel de ahora</source>
            <translation>Jouer le niveau actuel</translation>
        </message>
        <message>
            <source>Seguir con el de antes</source>
            <translation>Continuer avec l’ancien</translation>
        </message>
        <message>
            <source>Compartir</source>
            <extracomment>A button that offers a daily challenge's result as a line of text and a picture.</extracomment>
            <translation>Partager</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <extracomment>%1 is a command's name, and %2 its keyboard shortcut; on a button or in a tooltip.</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>Ver la repetición</source>
            <translation>Revoir la partie</translation>
        </message>
        <message>
            <source>Copiar el código</source>
            <translation>Copier le code</translation>
        </message>
        <message>
            <source>GIF</source>
            <extracomment>A button that saves the replay as an animated GIF picture.</extracomment>
            <translation>GIF</translation>
        </message>
        <message>
            <source>Con ayuda: seguiste otra partida, así que no hay récord ni medalla.</source>
            <translation>Avec de l’aide : tu as repris une autre partie, donc ni record ni médaille.</translation>
        </message>
        <message>
            <source>¡Nuevo récord!</source>
            <translation>Nouveau record !</translation>
        </message>
        <message>
            <source>Sombrero nuevo: %1</source>
            <extracomment>%1 is the name of the hat just unlocked, such as Beret.</extracomment>
            <translation>Nouveau chapeau : %1</translation>
        </message>
        <message>
            <source>Salir al mapa</source>
            <translation>Retour à la carte</translation>
        </message>
        <message>
            <source>Salir al menú</source>
            <translation>Retour au menu</translation>
        </message>
        <message>
            <source>Es el borde.</source>
            <extracomment>Said when the cursor for looking around reaches the edge of the board.</extracomment>
            <translation>C’est le bord.</translation>
        </message>
        <message>
            <source>%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>%1 observe case par case, %2 dit ce qu’il y a autour, et %3 l’effet de chaque pas.</translation>
        </message>
        <message>
            <source>Dejaste de mirar: las flechas vuelven a jugar.</source>
            <translation>Fin de l’observation : les flèches servent de nouveau à jouer.</translation>
        </message>
        <message>
            <source>Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>Observe avec les flèches et reviens avec %1. %2 : ce qu’il y a autour. %3 : l’effet de chaque pas.</translation>
        </message>
        <message>
            <source>(%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 says what is on it.</extracomment>
            <translation>(%1,%2) : %3</translation>
        </message>
        <message>
            <source>%1 a la derecha</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 à droite</translation>
        </message>
        <message>
            <source>%1 a la izquierda</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 à gauche</translation>
        </message>
        <message>
            <source>%1 hacia arriba</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 vers le haut</translation>
        </message>
        <message>
            <source>%1 hacia abajo</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 vers le bas</translation>
        </message>
        <message>
            <source>acá mismo</source>
            <extracomment>Takes the place of a distance, for a thing on the player's cell: &quot;Door: right here&quot;.</extracomment>
            <translation>ici même</translation>
        </message>
        <message>
            <source>arriba</source>
            <extracomment>A direction in a list, as in &quot;Danger: up and left.&quot;</extracomment>
            <translation>en haut</translation>
        </message>
        <message>
            <source>derecha</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and right&quot; or &quot;Hint: right&quot;.</extracomment>
            <translation>à droite</translation>
        </message>
        <message>
            <source>abajo</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: down and left&quot; or &quot;Hint: down&quot;.</extracomment>
            <translation>en bas</translation>
        </message>
        <message>
            <source>izquierda</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and left&quot; or &quot;Hint: left&quot;.</extracomment>
            <translation>à gauche</translation>
        </message>
        <message numerus="yes">
            <source>%n estrella(s)</source>
            <extracomment>%n is the stars earned on a level, often for screen readers, or those a hat takes.</extracomment>
            <translation>
                <numerusform>%n étoile</numerusform>
                <numerusform>%n étoiles</numerusform>
            </translation>
        </message>
        <message>
            <source>No hay nada para rehacer.</source>
            <translation>Il n’y a rien à rétablir.</translation>
        </message>
        <message>
            <source>No hay nada para deshacer.</source>
            <translation>Il n’y a rien à annuler.</translation>
        </message>
        <message>
            <source>Con %1 otra vez, te digo el próximo paso.</source>
            <extracomment>%1 is the key for a hint.</extracomment>
            <translation>Appuie encore sur %1 et je te dis le prochain pas.</translation>
        </message>
        <message>
            <source>Buscando una pista…</source>
            <translation>Recherche d’un indice…</translation>
        </message>
        <message>
            <source>Con %1 deshacés el último paso.</source>
            <extracomment>%1 is the keyboard key for Undo, such as Z.</extracomment>
            <translation>%1 annule le dernier pas.</translation>
        </message>
        <message>
            <source>pistas: %1</source>
            <extracomment>Part of a line to paste to a friend. %1 is how many hints were used.</extracomment>
            <translation>indices : %1</translation>
        </message>
        <message>
            <source>Repartir de nuevo</source>
            <extracomment>A command that places a map's random pieces anew, like dealing cards.</extracomment>
            <translation>Redistribuer</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
            <translation>Ce niveau n’est pas encore jouable. Tu peux le corriger dans l’éditeur.</translation>
        </message>
        <message>
            <source>No se pudo armar la partida.</source>
            <translation>Impossible de préparer la partie.</translation>
        </message>
        <message>
            <source>Quedó en tus niveles.</source>
            <translation>Il est dans tes niveaux.</translation>
        </message>
        <message>
            <source>No se pudo guardar.</source>
            <translation>Impossible d’enregistrer.</translation>
        </message>
        <message>
            <source>No se pudo quitar el paquete.</source>
            <translation>Impossible de retirer le pack.</translation>
        </message>
        <message>
            <source>No se puede abrir el archivo.</source>
            <translation>Impossible d’ouvrir le fichier.</translation>
        </message>
        <message>
            <source>Este juego no tiene un nivel para editar.</source>
            <translation>Ce jeu n’a pas de niveau à modifier.</translation>
        </message>
        <message>
            <source>Preparando la partida…</source>
            <translation>Préparation de la partie…</translation>
        </message>
    </context>
    <context>
        <name>05 How to play</name>
        <message>
            <source>Caramelos: %1</source>
            <extracomment>%1 is a number of candies: those collected so far, or those left in the house.</extracomment>
            <translation>Bonbons : %1</translation>
        </message>
        <message>
            <source>Tres chicos, un barrio y un reloj.</source>
            <translation>Trois enfants, un quartier et une horloge.</translation>
        </message>
        <message>
            <source>Calle sin nombre</source>
            <translation>Rue sans nom</translation>
        </message>
        <message>
            <source>Próxima calle</source>
            <translation>Rue suivante</translation>
        </message>
        <message>
            <source>Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.</source>
            <translation>Va sur le seuil pour visiter la maison. La nuit finit quand il n’y a plus de bonbons ou que le chaos dépasse 20.</translation>
        </message>
        <message>
            <source>Rolo no pide nada y suma 5 de caos. Tito suma 1.</source>
            <translation>Rolo ne demande rien et ajoute 5 de chaos. Tito en ajoute 1.</translation>
        </message>
        <message>
            <source>En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.</source>
            <translation>Dans une rue, chaque pas rapproche de minuit. Changer d’enfant est gratuit.</translation>
        </message>
        <message>
            <source>El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.</source>
            <translation>Le panneau d’une maison montre ses bonbons, son chaos, qui ouvre et combien on y recevrait.</translation>
        </message>
        <message>
            <source>Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo.</source>
            <translation>Une étoile pour 70 % du meilleur butin, deux pour 90 %, et trois pour le tout.</translation>
        </message>
        <message>
            <source>Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.</source>
            <translation>Marche sur le paillasson pour sonner. Le panneau dit combien chacun recevrait.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.</source>
            <translation>Juanita marche à gauche de Tito et en reçoit 2 de plus. Tito aussi, s’ils ont le même costume.</translation>
        </message>
        <message>
            <source>La visita de Rolo hace pasar el turno de un habitante amarrete.</source>
            <translation>La visite de Rolo fait sauter le tour d’un habitant radin.</translation>
        </message>
        <message>
            <source>Azucena da 5, o 9 si el disfraz es adorable. Después se come uno.</source>
            <translation>Azucena en donne 5, ou 9 si le costume est adorable. Ensuite, elle en mange un.</translation>
        </message>
        <message>
            <source>Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos.</source>
            <translation>Jorge en donne 10 tant qu’il en reste 50, sinon 4. Ensuite, il range : 2 de chaos en moins.</translation>
        </message>
        <message>
            <source>Sandra da 8 si el caos es menor que 3, y si no, 2.</source>
            <translation>Sandra en donne 8 si le chaos est inférieur à 3, sinon 2.</translation>
        </message>
        <message>
            <source>Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.</source>
            <translation>Chaque maison de la rue ouvre une fois par enfant et par costume, et une fois pour Rolo.</translation>
        </message>
        <message>
            <source>Acá se turnan para abrir, en el orden de las caras del cartel.</source>
            <translation>Ici, on ouvre à tour de rôle, dans l’ordre des visages du panneau.</translation>
        </message>
        <message>
            <source>Tito suma 1 de caos y Rolo, 5. Con más de 20, la casa se va a dormir.</source>
            <translation>Tito ajoute 1 de chaos, et Rolo 5. Au-delà de 20, la maison va se coucher.</translation>
        </message>
        <message>
            <source>Quien pisa un probador se pone el disfraz que hay para él o para ella.</source>
            <translation>Qui entre dans une cabine enfile le costume qui l’y attend.</translation>
        </message>
        <message>
            <source>Salís por una punta de la calle y entrás por la otra.</source>
            <translation>Sors par un bout de la rue, et tu rentres par l’autre.</translation>
        </message>
        <message>
            <source>Un obstáculo frena a Tito también si le toca a Juanita.</source>
            <translation>Un obstacle qui bloque Juanita bloque aussi Tito.</translation>
        </message>
        <message>
            <source>Juanita, y Tito si van iguales, sacan 2 más.</source>
            <translation>Juanita en a 2 de plus, Tito aussi s’ils sont assortis.</translation>
        </message>
        <message>
            <source>En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.</source>
            <translation>À chaque tour, tu fais un pas, puis c’est aux ennemis. Tu ne peux pas rester sur place.</translation>
        </message>
        <message>
            <source>En las celdas rayadas te verían. Si te atrapan, podés deshacer.</source>
            <translation>Sur les cases rayées, on te verrait. Si on t’attrape, tu peux annuler.</translation>
        </message>
        <message>
            <source>Un centinela no se mueve. Te atrapa si pisás una celda rayada.</source>
            <translation>Une sentinelle ne bouge pas. Elle t’attrape si tu marches sur une case rayée.</translation>
        </message>
        <message>
            <source>Repite su ronda, y su flecha muestra el próximo paso. Si algo se lo corta, espera.</source>
            <translation>Il répète sa ronde, et sa flèche montre son prochain pas. Si quelque chose le bloque, il attend.</translation>
        </message>
        <message>
            <source>Este guardia anda al azar, pero su flecha muestra el próximo paso.</source>
            <translation>Ce garde marche au hasard, mais sa flèche montre son prochain pas.</translation>
        </message>
        <message>
            <source>La salida se abre cuando juntás todas las llaves.</source>
            <translation>La sortie s’ouvre quand tu as toutes les clés.</translation>
        </message>
        <message>
            <source>Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.</source>
            <translation>Atteins la sortie et tu gagnes, même si on te regarde. Aucun ennemi n’y entre.</translation>
        </message>
        <message>
            <source>El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.</source>
            <translation>Le C4 fait sauter murs fissurés et sorties blindées, si aucun garde n’est à 3 pas ou moins.</translation>
        </message>
        <message>
            <source>Los enemigos no pasan por un boquete.</source>
            <translation>Les ennemis ne passent pas par une brèche.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos, sin pensar en las paredes. Plantá C4 al moverte y hacé que lo pise.</source>
            <translation>Metal Gear fonce droit sur toi, sans penser aux murs. Pose du C4 en bougeant et fais-le marcher dessus.</translation>
        </message>
        <message>
            <source>Metal Gear nunca se queda quieto: si no puede acercarse, se aleja.</source>
            <translation>Metal Gear ne reste jamais sur place : s’il ne peut pas s’approcher, il s’éloigne.</translation>
        </message>
        <message>
            <source>Entre pasos igual de buenos, quien te persigue elige en este orden: arriba, derecha, abajo, izquierda.</source>
            <translation>Si plusieurs pas se valent, ton poursuivant choisit dans cet ordre : haut, droite, bas, gauche.</translation>
        </message>
        <message>
            <source>Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.</source>
            <translation>Une caisse se pousse s’il y a de la place derrière. Elle bloque caméras et gardes.</translation>
        </message>
        <message>
            <source>Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.</source>
            <translation>Une plaque ouvre sa grille tant qu’il y a un poids dessus : toi, une caisse ou un ennemi.</translation>
        </message>
        <message>
            <source>Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>Une grille s’ouvre tant qu’il y a quelque chose sur chaque plaque portant son symbole.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra mientras haya algo en ella.</source>
            <translation>Une grille ne se ferme pas tant que quelque chose l’occupe.</translation>
        </message>
        <message>
            <source>Una cámara ve en línea recta, hasta que algo o alguien la tape. La línea de trazos es su próxima mirada.</source>
            <translation>Une caméra voit en ligne droite, jusqu’à ce qu’une chose ou quelqu’un la masque. Les pointillés sont son prochain regard.</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y solo ahí podés esperar un turno.</source>
            <translation>Dans un casier, personne ne te voit, et il n’y a que là que tu peux attendre un tour.</translation>
        </message>
        <message>
            <source>Pisás una punta de un conducto y salís por la otra. Los enemigos no entran.</source>
            <translation>Entre par un bout d’un conduit, et tu ressors par l’autre. Les ennemis n’y entrent pas.</translation>
        </message>
        <message>
            <source>Un perro te huele donde hay huellas, y se te acerca. Si no puede acercarse, se queda.</source>
            <translation>Un chien te flaire là où il y a des empreintes, et s’approche. S’il ne peut pas, il reste sur place.</translation>
        </message>
        <message>
            <source>Hacé clic en una celda para ir, o arrastrá desde Snake para ver antes qué haría cada enemigo.</source>
            <translation>Clique sur une case pour y aller, ou fais glisser depuis Snake pour voir d’abord ce que ferait chaque ennemi.</translation>
        </message>
        <message>
            <source>Turno %1</source>
            <extracomment>%1 is the number of the current turn of a Snake mission.</extracomment>
            <translation>Tour %1</translation>
        </message>
        <message>
            <source>Sigilo por turnos: pensá cada paso.</source>
            <translation>Infiltration au tour par tour : pèse chaque pas.</translation>
        </message>
        <message>
            <source>Misión sin nombre</source>
            <translation>Mission sans nom</translation>
        </message>
        <message>
            <source>Próxima misión</source>
            <translation>Mission suivante</translation>
        </message>
        <message>
            <source>Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.</source>
            <translation>Un ennemi t’attrape s’il se retrouve à côté de toi. La flèche montre son prochain pas.</translation>
        </message>
        <message>
            <source>Una carrera de a dos hasta la puerta dorada.</source>
            <translation>Une course à deux jusqu’à la porte dorée.</translation>
        </message>
        <message>
            <source>Próxima torre</source>
            <translation>Tour suivante</translation>
        </message>
        <message>
            <source>Cada puerta te lleva a otra, y pocas bajan. Acordate de cuáles probaste, y espiá a tu rival.</source>
            <translation>Chaque porte mène à une autre, et peu descendent. Retiens celles que tu as essayées, et espionne ton rival.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada del último piso.</source>
            <translation>Le premier à franchir la porte dorée, tout en bas, a gagné.</translation>
        </message>
        <message>
            <source>La antorcha de una puerta falsa apunta a la bajada. Tres llamas: es la de al lado.</source>
            <translation>La torche d’une fausse porte indique la descente. Trois flammes : c’est la porte d’à côté.</translation>
        </message>
        <message>
            <source>Dos llamas: está a 2, 3 o 4 puertas.</source>
            <translation>Deux flammes : elle est à 2, 3 ou 4 portes.</translation>
        </message>
        <message>
            <source>Una llama: está a 5 o más. Tu rival también las ve.</source>
            <translation>Une flamme : à 5 portes ou plus. Ton rival les voit aussi.</translation>
        </message>
        <message>
            <source>La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.</source>
            <translation>La craie note qui a essayé chaque porte : une flèche si elle descend, une croix sinon.</translation>
        </message>
        <message>
            <source>Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez.</source>
            <translation>Certaines portes cachent des objets. Ils s’utilisent dans l’ordre, un à la fois.</translation>
        </message>
        <message>
            <source>En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.</source>
            <translation>Certaines tours permettent des ruses. Quand tu vois ce signal, appuie sur ta touche de ruse.</translation>
        </message>
        <message>
            <source>Sin récord</source>
            <translation>Aucun record</translation>
        </message>
        <message>
            <source>Más reglas</source>
            <translation>Autres règles</translation>
        </message>
    </context>
    <context>
        <name>06 Playing Halloween</name>
        <message>
            <source>La próxima vez abre %1</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>Ensuite, c’est %1 qui ouvre</translation>
        </message>
        <message>
            <source>%1: ternura %2, terror %3</source>
            <extracomment>%1 is a kid in a costume, as &quot;Tito as Venom&quot;; %2 and %3 are that costume's scores.</extracomment>
            <translation>%1 : charme %2, terreur %3</translation>
        </message>
        <message>
            <source>Caminar</source>
            <extracomment>Says what the movement keys shown beside it do. A verb.</extracomment>
            <translation>Marcher</translation>
        </message>
        <message numerus="yes">
            <source>Tito conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Tito, a boy, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Tito recevrait %n bonbon.</numerusform>
                <numerusform>Tito recevrait %n bonbons.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Juanita conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Juanita, a girl, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Juanita recevrait %n bonbon.</numerusform>
                <numerusform>Juanita recevrait %n bonbons.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Rolo conseguiría %n, si pidiera.</source>
            <extracomment>%n is a number of candies. Rolo is a boy who never asks for any.</extracomment>
            <translation>
                <numerusform>Rolo en recevrait %n, s’il demandait.</numerusform>
                <numerusform>Rolo en recevrait %n, s’il demandait.</numerusform>
            </translation>
        </message>
        <message>
            <source>Caos: %1. La casa está reluciente.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Chaos : %1. La maison est impeccable.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa está en orden.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Chaos : %1. La maison est en ordre.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa es un lío.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Chaos : %1. La maison est en bazar.</translation>
        </message>
        <message numerus="yes">
            <source>Queda(n) %n caramelo(s).</source>
            <extracomment>%n is the candy that the house still has to give out.</extracomment>
            <translation>
                <numerusform>Il reste %n bonbon.</numerusform>
                <numerusform>Il reste %n bonbons.</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima vez abre %1.</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>Ensuite, c’est %1 qui ouvre.</translation>
        </message>
        <message>
            <source>Llevá a los chicos a la puerta y juntá todos los caramelos que puedas.</source>
            <translation>Amène les enfants à la porte et récolte le plus de bonbons possible.</translation>
        </message>
        <message numerus="yes">
            <source>¡%n caramelo(s)!</source>
            <extracomment>The title of a night's ending. %n is all the candy that the kids collected.</extracomment>
            <translation>
                <numerusform>%n bonbon !</numerusform>
                <numerusform>%n bonbons !</numerusform>
            </translation>
        </message>
        <message>
            <source>La casa se quedó sin caramelos.</source>
            <translation>La maison n’a plus de bonbons.</translation>
        </message>
        <message>
            <source>Tanto lío mandó a todos a dormir.</source>
            <translation>Tout ce bazar a envoyé la maison au lit.</translation>
        </message>
        <message>
            <source>Tito juntó %1 y Juanita, %2.</source>
            <extracomment>%1 and %2 are the numbers of candies collected by Tito, a boy, and Juanita, a girl.</extracomment>
            <translation>Tito en a récolté %1, et Juanita %2.</translation>
        </message>
        <message numerus="yes">
            <source>Hubo %n visita(s).</source>
            <extracomment>At a night's ending. %n is how many times the kids called at the house.</extracomment>
            <translation>
                <numerusform>Il y a eu %n visite.</numerusform>
                <numerusform>Il y a eu %n visites.</numerusform>
            </translation>
        </message>
        <message>
            <source>Azucena se comió %1.</source>
            <extracomment>%1 is a number of candies. Azucena is a woman who lives in the house.</extracomment>
            <translation>Azucena en a mangé %1.</translation>
        </message>
        <message>
            <source>Otra noche</source>
            <translation>Autre nuit</translation>
        </message>
        <message>
            <source>La calle</source>
            <translation>La rue</translation>
        </message>
        <message>
            <source>%1 se cambió el disfraz.</source>
            <extracomment>%1 is a kid's name: Tito, a boy, or Juanita, a girl.</extracomment>
            <translation>%1 a changé de costume.</translation>
        </message>
        <message>
            <source>Más arriba no se puede: ahí termina el suelo.</source>
            <translation>Impossible d’aller plus haut : le sol s’arrête là.</translation>
        </message>
        <message>
            <source>Más abajo no se puede: ahí termina la calle.</source>
            <translation>Impossible d’aller plus bas : la rue s’arrête là.</translation>
        </message>
        <message>
            <source>%1 está en (%2,%3). La puerta está en (%4,%5).</source>
            <extracomment>%1 is a kid's name; %2 and %3 are his column and row, and %4 and %5 the door's.</extracomment>
            <translation>%1 est en (%2,%3). La porte est en (%4,%5).</translation>
        </message>
        <message>
            <source>A %1 ya le abrió.</source>
            <extracomment>%1 is a kid's name, boy or girl. The house has already opened its door to that kid.</extracomment>
            <translation>On a déjà ouvert à %1.</translation>
        </message>
        <message>
            <source>A %1 le daría %2.</source>
            <extracomment>%1 is a kid's name, and %2 how many candies this house would give that kid.</extracomment>
            <translation>%1 en recevrait %2.</translation>
        </message>
        <message numerus="yes">
            <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
            <extracomment>%1 is a kid, %2 and %3 his column and row, %n the steps left, and %4 the candy so far.</extracomment>
            <translation>
                <numerusform>%1 est en (%2,%3). Il reste %n pas. Butin : %4.</numerusform>
                <numerusform>%1 est en (%2,%3). Il reste %n pas. Butin : %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 llama, pero en esa casa ya duermen.</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>%1 sonne, mais cette maison dort déjà.</translation>
        </message>
        <message>
            <source>A %1 no le abren: «¡A vos ya te vi!»</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>On n’ouvre pas à %1 : « Toi, je te reconnais ! »</translation>
        </message>
        <message>
            <source>%1 se disfraza de %2.</source>
            <extracomment>%1 is a kid's name, boy or girl, and %2 a costume, such as Venom.</extracomment>
            <translation>%1 se déguise en %2.</translation>
        </message>
        <message>
            <source>Por ahí se termina la calle.</source>
            <translation>La rue s’arrête là.</translation>
        </message>
        <message>
            <source>Hay algo en el camino.</source>
            <translation>Le passage est bloqué.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito, y ahí no tiene lugar.</source>
            <translation>Juanita marche à gauche de Tito, et là, elle n’a pas la place.</translation>
        </message>
        <message>
            <source>La casa de (%1,%2) duerme.</source>
            <extracomment>%1 and %2 are the column and row of the house's doorstep.</extracomment>
            <translation>La maison en (%1,%2) dort.</translation>
        </message>
        <message numerus="yes">
            <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
            <extracomment>%1 and %2 are column and row, %n the candy left, %3 the chaos score, and %4 the residents in the order in which they open the door.</extracomment>
            <translation>
                <numerusform>Maison en (%1,%2) : %n bonbon et %3 de chaos. Ordre : %4.</numerusform>
                <numerusform>Maison en (%1,%2) : %n bonbons et %3 de chaos. Ordre : %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia arriba.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Indice : emmène %1 vers le haut.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la derecha.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Indice : emmène %1 vers la droite.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia abajo.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Indice : emmène %1 vers le bas.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la izquierda.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Indice : emmène %1 vers la gauche.</translation>
        </message>
        <message>
            <source>¡A vos ya te vi!</source>
            <translation>Toi, je te reconnais !</translation>
        </message>
        <message>
            <source>Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.</source>
            <translation>Juanita marche toujours à gauche de Tito, et la rue fait le tour du pâté de maisons.</translation>
        </message>
        <message>
            <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
            <translation>Récolte tout ce que tu peux avant minuit. Chaque maison ouvre une fois par enfant et par costume.</translation>
        </message>
        <message>
            <source>No hay camino hasta ahí.</source>
            <translation>Aucun chemin ne mène là.</translation>
        </message>
        <message>
            <source>%1. Hacé clic otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the clicked cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. Clique encore pour y aller.</translation>
        </message>
        <message>
            <source>No se conoce un botín mejor.</source>
            <translation>Pas de meilleur butin connu.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
            <extracomment>%n is how many steps to take back so that the most candy can still be had.</extracomment>
            <translation>
                <numerusform>Indice : pour le meilleur butin, annule %n pas.</numerusform>
                <numerusform>Indice : pour le meilleur butin, annule %n pas.</numerusform>
            </translation>
        </message>
        <message>
            <source>Buscando el mejor botín, para comparar…</source>
            <translation>Recherche du meilleur butin, pour comparer…</translation>
        </message>
        <message>
            <source>%1/%2 caramelos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the candy got, and %2 the most possible.</extracomment>
            <translation>%1/%2 bonbons</translation>
        </message>
        <message>
            <source>Ver el mejor botín</source>
            <translation>Voir le meilleur butin</translation>
        </message>
        <message>
            <source>La meta es %1. Otra estrella: %2.</source>
            <extracomment>%1 is the most candy to be had, and %2 the total that earns the next star.</extracomment>
            <translation>Cible : %1. Étoile suivante : %2.</translation>
        </message>
        <message>
            <source>No hay botín mejor.</source>
            <translation>Il n’y a pas meilleur butin.</translation>
        </message>
        <message>
            <source>¡Medalla por lograrlo sin pistas!</source>
            <translation>Réussi sans indice : une médaille !</translation>
        </message>
        <message>
            <source>Sin pistas te llevás una medalla.</source>
            <translation>Sans indice, tu gagnes une médaille.</translation>
        </message>
        <message>
            <source>El fantasma juntó %1.</source>
            <extracomment>%1 is a number of candies. The ghost is a recorded run that the player competes with.</extracomment>
            <translation>Le fantôme en a récolté %1.</translation>
        </message>
        <message>
            <source>Te cuesta la medalla.</source>
            <translation>Ça te coûte la médaille.</translation>
        </message>
        <message>
            <source>Meta: %1</source>
            <extracomment>%1 is the most candy that can be had on this street.</extracomment>
            <translation>Cible : %1</translation>
        </message>
        <message>
            <source>La casa marcada daría:</source>
            <translation>La maison marquée donnerait :</translation>
        </message>
        <message>
            <source>Vestidos igual, Tito suma 2.</source>
            <translation>Même costume : Tito en a 2 de plus.</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s) para las doce</source>
            <extracomment>The street's clock. %n is the steps that the kids can still take before it ends.</extracomment>
            <translation>
                <numerusform>%n pas avant minuit</numerusform>
                <numerusform>%n pas avant minuit</numerusform>
            </translation>
        </message>
        <message>
            <source>Botín</source>
            <extracomment>The caption beside the number of candies collected so far.</extracomment>
            <translation>Butin</translation>
        </message>
        <message>
            <source>o clic</source>
            <extracomment>Follows a picture of the movement keys: those keys, or a mouse click.</extracomment>
            <translation>ou clic</translation>
        </message>
        <message>
            <source>Puerta</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>Porte</translation>
        </message>
        <message>
            <source>%1: %2.</source>
            <extracomment>%1 is a thing, and %2 where it is; or a direction, and what that step does; or a language, and what its translation lacks.</extracomment>
            <translation>%1 : %2.</translation>
        </message>
        <message>
            <source>no se puede</source>
            <extracomment>Says that a step cannot be taken, as in &quot;Up: blocked&quot;.</extracomment>
            <translation>impossible</translation>
        </message>
        <message>
            <source>a %1 no le abren</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>on n’ouvre pas à %1</translation>
        </message>
        <message>
            <source>%1 hace bullicio</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1 fait du chahut</translation>
        </message>
        <message>
            <source>%1 recibe %2</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1 en reçoit %2</translation>
        </message>
        <message>
            <source>libre</source>
            <extracomment>Of a step that does nothing else.</extracomment>
            <translation>libre</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s)</source>
            <extracomment>A tag on a planned walk along the street. %n is its length in steps.</extracomment>
            <translation>
                <numerusform>%n pas</numerusform>
                <numerusform>%n pas</numerusform>
            </translation>
        </message>
        <message>
            <source>%1: no llegás</source>
            <extracomment>%1 is a walk's length, such as &quot;12 steps&quot;, which is more than the steps left.</extracomment>
            <translation>%1 : trop loin</translation>
        </message>
        <message>
            <source>%1: +%2</source>
            <extracomment>%1 is a walk's length, such as &quot;5 steps&quot;, and %2 the number of candies it brings.</extracomment>
            <translation>%1 : +%2</translation>
        </message>
        <message numerus="yes">
            <source>%1 le da %n caramelo(s) a %2 y dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>
                <numerusform>%1 donne %n bonbon à %2 et dit : « %3 »</numerusform>
                <numerusform>%1 donne %n bonbons à %2 et dit : « %3 »</numerusform>
            </translation>
        </message>
        <message>
            <source>%2 hace bullicio, y %1 dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>%2 fait du chahut, et %1 dit : « %3 »</translation>
        </message>
        <message>
            <source>Obstáculo</source>
            <extracomment>Something on a street's cell that the kids cannot walk through.</extracomment>
            <translation>Obstacle</translation>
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
            <translation>Super-héros</translation>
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
            <translation>%2 en %1</translation>
        </message>
        <message>
            <source>Probador vacío</source>
            <extracomment>A booth on the street for changing costume, with no costumes in it.</extracomment>
            <translation>Cabine vide</translation>
        </message>
        <message>
            <source>Probador (%1)</source>
            <extracomment>A booth for changing costume. %1 lists what it offers, such as &quot;Tito as Venom&quot;.</extracomment>
            <translation>Cabine (%1)</translation>
        </message>
        <message>
            <source>¡Ay, qué miedo! Jaja</source>
            <translation>Ouh, j’ai peur ! Ha ha</translation>
        </message>
        <message>
            <source>¡Feliz Navidad!</source>
            <extracomment>Jorge has the wrong holiday, on purpose.</extracomment>
            <translation>Joyeux Noël !</translation>
        </message>
        <message>
            <source>¡Pasalo lindo y no hagas lío!</source>
            <translation>Amuse-toi bien, et pas de bêtises !</translation>
        </message>
        <message>
            <source>¬¬</source>
            <extracomment>An emoticon: an annoyed sideways look.</extracomment>
            <translation>¬¬</translation>
        </message>
        <message>
            <source>¡Suficiente por hoy! Nos vamos a dormir.</source>
            <translation>Ça suffit pour ce soir ! On va se coucher.</translation>
        </message>
        <message>
            <source>Vereda</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>Trottoir</translation>
        </message>
        <message>
            <source>¡Reluciente! Caos: %L1</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>Impeccable ! Chaos : %L1</translation>
        </message>
        <message>
            <source>Caos: %1 de %2</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>Chaos : %1 sur %2</translation>
        </message>
        <message>
            <source>Quedan</source>
            <extracomment>On a house's sign, over how much candy it has left. About eight letters fit.</extracomment>
            <translation>Reste</translation>
        </message>
        <message>
            <source>Turnos</source>
            <extracomment>On a house's sign, after the faces of those who open in turn. About eight letters fit.</extracomment>
            <translation>Ordre</translation>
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
            <translation>Le fantôme a fini en %1.</translation>
        </message>
        <message>
            <source>¡Empate!</source>
            <extracomment>The title of a race's ending when both racers finish at the same instant.</extracomment>
            <translation>Égalité !</translation>
        </message>
        <message>
            <source>Entraron juntos en la puerta dorada, en %1.</source>
            <extracomment>%1 is the race's time, such as 0:42.5.</extracomment>
            <translation>Porte dorée franchie ensemble, en %1.</translation>
        </message>
        <message>
            <source>¡%1 es campeón!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1 gagne le titre !</translation>
        </message>
        <message>
            <source>¡Ganó %1!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1 gagne !</translation>
        </message>
        <message>
            <source>Llegó a la puerta dorada en %1.</source>
            <extracomment>Said of the winner, who may be a female rival. %1 is the time, such as 0:42.5.</extracomment>
            <translation>Porte dorée atteinte en %1.</translation>
        </message>
        <message>
            <source>%1: «%2»</source>
            <extracomment>%1 is a rival's name, and %2 what that rival says.</extracomment>
            <translation>%1 : « %2 »</translation>
        </message>
        <message>
            <source>Puertas en vano: Mario %1, %2 %3.</source>
            <extracomment>%1 is how many doors Mario entered in vain; %2 is his rival's name, and %3 that rival's count.</extracomment>
            <translation>Portes pour rien : Mario %1, %2 %3.</translation>
        </message>
        <message>
            <source>Mario %1, %2 %3, al mejor de %4.</source>
            <extracomment>%1 is Mario's wins, %2 his rival's name, %3 the rival's wins, and %4 is 3 or 5 races.</extracomment>
            <translation>Mario %1, %2 %3, au meilleur des %4.</translation>
        </message>
        <message>
            <source>Próxima carrera</source>
            <translation>Course suivante</translation>
        </message>
        <message>
            <source>Puertas en vano: %1.</source>
            <extracomment>%1 is how many doors the player entered in vain during a time trial.</extracomment>
            <translation>Portes pour rien : %1.</translation>
        </message>
        <message>
            <source>Próxima medalla: %1.</source>
            <extracomment>%1 is the time that earns the next better medal, such as 0:42.5.</extracomment>
            <translation>Prochaine médaille : %1.</translation>
        </message>
        <message>
            <source>Entrar</source>
            <extracomment>The caption of the key or button for going through a door. It is not the Enter key.</extracomment>
            <translation>Entrer</translation>
        </message>
        <message>
            <source>Usar ítem</source>
            <translation>Utiliser</translation>
        </message>
        <message>
            <source>Ítem</source>
            <extracomment>A power-up: the caption of the key that uses one, and the choice of what a door hides.</extracomment>
            <translation>Objet</translation>
        </message>
        <message>
            <source>Trampa</source>
            <extracomment>The caption of the key or button that slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Ruse</translation>
        </message>
        <message>
            <source>Piso %1 de %2</source>
            <extracomment>%1 is the storey that a racer is on, and %2 how many the tower has.</extracomment>
            <translation>Étage %1 sur %2</translation>
        </message>
        <message>
            <source>Sin ítems</source>
            <translation>Aucun objet</translation>
        </message>
        <message numerus="yes">
            <source>y %n más</source>
            <extracomment>Follows the pictures of a racer's items. %n is how many more did not fit.</extracomment>
            <translation>
                <numerusform>et %n autre</numerusform>
                <numerusform>et %n autres</numerusform>
            </translation>
        </message>
        <message>
            <source>Llegá a la puerta dorada lo antes posible.</source>
            <translation>Atteins la porte dorée le plus vite possible.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada.</source>
            <translation>Le premier à franchir la porte dorée a gagné.</translation>
        </message>
        <message>
            <source>%1 no está frente a una puerta.</source>
            <extracomment>%1 is the name of a racer who tried to enter a door, such as Mario.</extracomment>
            <translation>%1 n’est pas devant une porte.</translation>
        </message>
        <message>
            <source>%1 no tiene ítems.</source>
            <extracomment>%1 is a racer's name, such as Mario. Items are power-ups.</extracomment>
            <translation>%1 n’a aucun objet.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que termine su ítem anterior.</source>
            <extracomment>%1 is a racer's name, such as Mario. Only one power-up can be in effect at a time.</extracomment>
            <translation>%1 doit attendre la fin de son objet précédent.</translation>
        </message>
        <message>
            <source>%1 está congelado.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who was hit by the Ice item.</extracomment>
            <translation>%1 est dans la glace.</translation>
        </message>
        <message>
            <source>%1 todavía está adentro de una puerta.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is travelling between two doors.</extracomment>
            <translation>%1 est encore dans une porte.</translation>
        </message>
        <message>
            <source>%1 está viendo estrellas.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is dazed after a shove.</extracomment>
            <translation>%1 voit trente-six chandelles.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar: le dieron un portazo.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is at a door that was slammed shut.</extracomment>
            <translation>%1 doit attendre : on lui a claqué la porte au nez.</translation>
        </message>
        <message>
            <source>%1 no tiene llave para ese candado.</source>
            <extracomment>%1 is a racer's name, such as Mario.</extracomment>
            <translation>%1 n’a pas de clé pour ce cadenas.</translation>
        </message>
        <message>
            <source>%1 no tiene ninguna trampa a mano.</source>
            <extracomment>%1 is a racer's name. A trick is slamming a door, pulling a lever or shoving.</extracomment>
            <translation>%1 n’a aucune ruse sous la main.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que su rival se reponga.</source>
            <extracomment>%1 is the name of a racer whose rival was just dazed or frozen, and is safe for now.</extracomment>
            <translation>%1 doit attendre que son rival se remette.</translation>
        </message>
        <message>
            <source>%1 llegó al borde de la plataforma.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who can walk no further on this floor.</extracomment>
            <translation>%1 est au bord de la plateforme.</translation>
        </message>
        <message>
            <source>%1 dio un portazo.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1 a claqué une porte.</translation>
        </message>
        <message>
            <source>%1 bajó una palanca: el piso de arriba cambió.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1 a tiré un levier : l’étage du dessus a changé.</translation>
        </message>
        <message>
            <source>%1 dio un empujón.</source>
            <extracomment>%1 is the name of the racer who shoved the other. Some rivals are female.</extracomment>
            <translation>%1 a bousculé son rival.</translation>
        </message>
        <message>
            <source>Se sumó otra persona: juega con %1.</source>
            <extracomment>%1 is the racer, Mario or Luigi, whom a second player has taken over from a bot.</extracomment>
            <translation>Une autre personne arrive : elle joue %1.</translation>
        </message>
        <message>
            <source>¿Son dos? Sumate con:</source>
            <translation>À deux ? Rejoins avec :</translation>
        </message>
        <message>
            <source>%1 encontró una llave.</source>
            <extracomment>%1 is a racer's name; some rivals are female. The key opens a padlock.</extracomment>
            <translation>%1 a trouvé une clé.</translation>
        </message>
        <message>
            <source>%1 encontró un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1 a trouvé un objet : %2.</translation>
        </message>
        <message>
            <source>%1 usó un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1 a utilisé un objet : %2.</translation>
        </message>
        <message>
            <source>Ninguno</source>
            <extracomment>A door hides no item.</extracomment>
            <translation>Aucun</translation>
        </message>
        <message>
            <source>Llave</source>
            <extracomment>A key that opens the exit, not a key of the keyboard.</extracomment>
            <translation>Clé</translation>
        </message>
        <message>
            <source>Don Siesta</source>
            <extracomment>A rival's nickname: a male sloth who naps while he is ahead.</extracomment>
            <translation>Papi Sieste</translation>
        </message>
        <message>
            <source>Cuando voy ganando, me da un sueño…</source>
            <translation>Être en tête, ça me donne un de ces sommeils…</translation>
        </message>
        <message>
            <source>¿Gané? Despertame para el premio.</source>
            <translation>J’ai gagné ? Réveille-moi pour le prix.</translation>
        </message>
        <message>
            <source>Cerré los ojos un segundo.</source>
            <translation>J’ai juste fermé l’œil une seconde.</translation>
        </message>
        <message>
            <source>El Zurdo</source>
            <extracomment>A rival's nickname: a male crab who tries doors from the left.</extracomment>
            <translation>Le Gaucher</translation>
        </message>
        <message>
            <source>Yo siempre empiezo por la izquierda.</source>
            <translation>Moi, je commence toujours par la gauche.</translation>
        </message>
        <message>
            <source>El método no falla.</source>
            <translation>La méthode est infaillible.</translation>
        </message>
        <message>
            <source>La bajada estaba del lado equivocado.</source>
            <translation>La descente était du mauvais côté.</translation>
        </message>
        <message>
            <source>Lora Copiona</source>
            <extracomment>A rival's nickname: a female parrot who copies the player's moves.</extracomment>
            <translation>Coco Copieuse</translation>
        </message>
        <message>
            <source>Donde vas vos, voy yo. Donde vas vos.</source>
            <translation>Où tu vas, je vais. Où tu vas.</translation>
        </message>
        <message>
            <source>¡Gracias por mostrarme! ¡Gracias!</source>
            <translation>Merci de m’avoir montré ! Merci !</translation>
        </message>
        <message>
            <source>Ganaste. Ganaste. Qué bronca.</source>
            <translation>Tu as gagné. Tu as gagné. La barbe.</translation>
        </message>
        <message>
            <source>Doña Brillos</source>
            <extracomment>A rival's nickname: a female magpie who goes after anything shiny.</extracomment>
            <translation>Dame Paillette</translation>
        </message>
        <message>
            <source>Si brilla, es mío. Aunque quede lejos.</source>
            <translation>Si ça brille, c’est à moi. Même si c’est loin.</translation>
        </message>
        <message>
            <source>Dorada. Me combina con todo.</source>
            <translation>Dorée. Ça va avec tout.</translation>
        </message>
        <message>
            <source>Quedate la puerta. Las llaves son mías.</source>
            <translation>Garde la porte. Les clés sont à moi.</translation>
        </message>
        <message>
            <source>Ocho Manos</source>
            <extracomment>A rival's nickname: a male octopus who pulls every lever.</extracomment>
            <translation>Huit-Mains</translation>
        </message>
        <message>
            <source>No puedo ver una palanca sin tocarla.</source>
            <translation>Quand je vois un levier, il faut que j’y touche.</translation>
        </message>
        <message>
            <source>Todo calculado. Creo.</source>
            <extracomment>What the octopus, a rival, says after winning a race.</extracomment>
            <translation>Tout était calculé. Je crois.</translation>
        </message>
        <message>
            <source>Me faltó una mano.</source>
            <translation>Il m’a manqué une main.</translation>
        </message>
        <message>
            <source>El Topador</source>
            <extracomment>A rival's nickname: a bull who chases and shoves the player.</extracomment>
            <translation>Bulldozer</translation>
        </message>
        <message>
            <source>Si te veo en mi piso, voy por vos.</source>
            <translation>Si je te vois à mon étage, je fonce.</translation>
        </message>
        <message>
            <source>Permiso. Ah, ya pasé.</source>
            <translation>Pardon. Ah, je suis déjà passé.</translation>
        </message>
        <message>
            <source>¿Había que ir a la puerta?</source>
            <translation>Il fallait aller à la porte ?</translation>
        </message>
        <message>
            <source>El límite de pisos es %1.</source>
            <extracomment>%1 is the most storeys that a tower may have.</extracomment>
            <translation>Le nombre d’étages est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de llaves de una torre es %1.</source>
            <extracomment>%1 is the most padlock keys that a tower may have.</extracomment>
            <translation>Le nombre de clés d’une tour est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de puertas de un piso es %1.</source>
            <extracomment>%1 is the most doors that one storey of a tower may have.</extracomment>
            <translation>Le nombre de portes d’un étage est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de ancho de un piso es %1.</source>
            <extracomment>%1 is the greatest width of a tower's storey, in cells.</extracomment>
            <translation>La largeur d’un étage est limitée à %1.</translation>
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
            <translation>Porte de fer</translation>
        </message>
        <message>
            <source>Candado</source>
            <extracomment>A lock on a tower's door, which takes a key to pass.</extracomment>
            <translation>Cadenas</translation>
        </message>
        <message>
            <source>La llave es de quien entra primero en su puerta.</source>
            <translation>La clé revient au premier qui franchit sa porte.</translation>
        </message>
        <message>
            <source>Un candado deja pasar solo a quien gasta una llave.</source>
            <translation>Un cadenas ne laisse passer que si on dépense une clé.</translation>
        </message>
        <message>
            <source>Portazo</source>
            <extracomment>The name of a trick in a race: slamming a door so that nobody can enter. A noun.</extracomment>
            <translation>Claquement</translation>
        </message>
        <message>
            <source>Palanca</source>
            <extracomment>A handle in a tower that swaps where two doors of the floor above lead. A noun.</extracomment>
            <translation>Levier</translation>
        </message>
        <message>
            <source>Empujón</source>
            <extracomment>The name of a trick in a race: pushing the rival away. A noun.</extracomment>
            <translation>Bousculade</translation>
        </message>
        <message>
            <source>Desde adentro, una puerta de hierro se puede cerrar por 3 segundos.</source>
            <translation>De l’intérieur, une porte de fer se claque et reste fermée 3 secondes.</translation>
        </message>
        <message>
            <source>Una palanca cambia dos puertas del piso de arriba, y le borra las pistas.</source>
            <translation>Un levier échange deux portes de l’étage du dessus, et y efface les repères.</translation>
        </message>
        <message>
            <source>Un empujón tira lejos a tu rival, y le saca las llaves.</source>
            <translation>Une bousculade projette ton rival au loin, et lui prend ses clés.</translation>
        </message>
        <message>
            <source>Bot distraído</source>
            <extracomment>The weakest of the four computer players: it is absent-minded.</extracomment>
            <translation>Bot distrait</translation>
        </message>
        <message>
            <source>Bot curioso</source>
            <translation>Bot curieux</translation>
        </message>
        <message>
            <source>Bot atento</source>
            <extracomment>The second strongest of the four computer players: it pays attention.</extracomment>
            <translation>Bot attentif</translation>
        </message>
        <message>
            <source>Bot experto</source>
            <translation>Bot expert</translation>
        </message>
        <message>
            <source>La corriente tira a la izquierda.</source>
            <translation>La brise souffle vers la gauche.</translation>
        </message>
        <message>
            <source>La corriente tira a la derecha.</source>
            <translation>La brise souffle vers la droite.</translation>
        </message>
        <message>
            <source>La corriente tira para los dos lados.</source>
            <translation>La brise souffle des deux côtés.</translation>
        </message>
        <message>
            <source>La bajada es la puerta de al lado.</source>
            <translation>La descente est la porte d’à côté.</translation>
        </message>
        <message>
            <source>La bajada está a 2, 3 o 4 puertas.</source>
            <translation>La descente est à 2, 3 ou 4 portes.</translation>
        </message>
        <message>
            <source>La bajada está a 5 puertas o más.</source>
            <translation>La descente est à 5 portes ou plus.</translation>
        </message>
        <message>
            <source>Caracol</source>
            <extracomment>A power-up that slows the rival down.</extracomment>
            <translation>Escargot</translation>
        </message>
        <message>
            <source>Botas</source>
            <extracomment>A power-up that makes its user walk faster.</extracomment>
            <translation>Bottes</translation>
        </message>
        <message>
            <source>Mareo</source>
            <extracomment>A power-up that swaps the rival's left and right. A noun: dizziness.</extracomment>
            <translation>Tournis</translation>
        </message>
        <message>
            <source>Visión</source>
            <extracomment>A power-up that shows which doors lead down.</extracomment>
            <translation>Vision</translation>
        </message>
        <message>
            <source>Hielo</source>
            <extracomment>A power-up that freezes the rival.</extracomment>
            <translation>Glace</translation>
        </message>
        <message>
            <source>Tu rival camina más lento.</source>
            <translation>Ton rival marche moins vite.</translation>
        </message>
        <message>
            <source>Caminás más rápido.</source>
            <translation>Tu marches plus vite.</translation>
        </message>
        <message>
            <source>Tu rival camina al revés.</source>
            <translation>Ton rival marche à l’envers.</translation>
        </message>
        <message>
            <source>Ves qué puertas bajan.</source>
            <translation>Tu vois quelles portes descendent.</translation>
        </message>
        <message>
            <source>Tu rival queda congelado.</source>
            <translation>Ton rival est gelé.</translation>
        </message>
    </context>
    <context>
        <name>08 Playing Snake</name>
        <message>
            <source>apagada</source>
            <extracomment>Of a camera, in place of a direction.</extracomment>
            <translation>éteinte</translation>
        </message>
        <message>
            <source>Placa %1</source>
            <extracomment>%1 is the number of its circuit, here and for gates.</extracomment>
            <translation>Plaque %1</translation>
        </message>
        <message>
            <source>Compuerta %1, cerrada</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>Grille %1, fermée</translation>
        </message>
        <message>
            <source>Compuerta %1, abierta</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>Grille %1, ouverte</translation>
        </message>
        <message>
            <source>Conducto a (%1,%2)</source>
            <extracomment>%1 and %2 are the column and row of the duct's other end.</extracomment>
            <translation>Conduit vers (%1,%2)</translation>
        </message>
        <message>
            <source>Cámara (ahora, %1; después, %2)</source>
            <extracomment>%1 is where it looks now, and %2 next turn: each a direction such as &quot;up&quot;, or &quot;off&quot;.</extracomment>
            <translation>Caméra (maintenant : %1 ; ensuite : %2)</translation>
        </message>
        <message>
            <source>Guardia (su próximo paso: %1)</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Garde (prochain pas : %1)</translation>
        </message>
        <message>
            <source>Guardia quieto</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Garde immobile</translation>
        </message>
        <message>
            <source>Metal Gear (blindaje: %1)</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>Metal Gear (blindage : %1)</translation>
        </message>
        <message>
            <source>C4 plantado</source>
            <extracomment>Names an explosive charge that Snake has laid on the ground.</extracomment>
            <translation>C4 posé</translation>
        </message>
        <message>
            <source>Acá te verían</source>
            <translation>Ici, on te verrait</translation>
        </message>
        <message>
            <source>esperar</source>
            <extracomment>In a list of moves, among directions.</extracomment>
            <translation>attendre</translation>
        </message>
        <message>
            <source>Ningún paso es seguro.</source>
            <translation>Aucun pas n’est sûr.</translation>
        </message>
        <message>
            <source>Sin peligro: %1.</source>
            <extracomment>%1 lists the moves that are safe, such as &quot;up, left and wait&quot;.</extracomment>
            <translation>Sans danger : %1.</translation>
        </message>
        <message>
            <source>Peligro: %1.</source>
            <extracomment>%1 lists the moves that would get Snake caught, such as &quot;up and left&quot;.</extracomment>
            <translation>Danger : %1.</translation>
        </message>
        <message>
            <source>No se puede: %1.</source>
            <extracomment>%1 lists the moves that cannot be made, such as &quot;up and left&quot;.</extracomment>
            <translation>Impossible : %1.</translation>
        </message>
        <message>
            <source>Imposible</source>
            <extracomment>Shown in place of par when a mission cannot be won.</extracomment>
            <translation>Impossible</translation>
        </message>
        <message>
            <source>Par %1</source>
            <extracomment>As in golf. %1 is the fewest turns that win a mission, or a tower's fastest time.</extracomment>
            <translation>Par %1</translation>
        </message>
        <message>
            <source>Llegá a la salida. Cada paso es un turno.</source>
            <translation>Atteins la sortie. Chaque pas est un tour.</translation>
        </message>
        <message>
            <source>Snake se frena: un paso más y lo verían.</source>
            <translation>Snake s’arrête : un pas de plus et on le verrait.</translation>
        </message>
        <message>
            <source>Primero marcá una ruta: arrastrá desde Snake, o estudiá con %1.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>Trace d’abord un trajet : fais glisser depuis Snake, ou étudie avec %1.</translation>
        </message>
        <message>
            <source>Con %1 o un clic en su punta la recorrés, y con Esc la soltás.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>%1 ou un clic sur son bout pour le suivre, Échap pour l’abandonner.</translation>
        </message>
        <message numerus="yes">
            <source>Ruta de %n paso(s).</source>
            <extracomment>%n is the length of a route that the player has planned but not yet walked.</extracomment>
            <translation>
                <numerusform>Trajet de %n pas.</numerusform>
                <numerusform>Trajet de %n pas.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te atraparían.</source>
            <translation>On t’attraperait.</translation>
        </message>
        <message>
            <source>Marcá una ruta con las flechas, y mirá qué haría cada enemigo. %1 borra un paso, y %2 la recorre.</source>
            <extracomment>%1 and %2 are keyboard keys, such as Z and G.</extracomment>
            <translation>Trace un trajet avec les flèches, et vois ce que ferait chaque ennemi. %1 efface un pas, et %2 suit le trajet.</translation>
        </message>
        <message>
            <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
            <translation>C4 prêt : il restera sur cette case quand tu bougeras.</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar, ni desde el principio.</source>
            <translation>Aucun moyen de gagner n’a été trouvé, même depuis le début.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: deshacé %n turno(s).</source>
            <extracomment>%n is how many turns to take back so that the mission can still be won.</extracomment>
            <translation>
                <numerusform>Indice : annule %n tour.</numerusform>
                <numerusform>Indice : annule %n tours.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Te atraparon!</source>
            <translation>Attrapé !</translation>
        </message>
        <message>
            <source>%1/%2 turnos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the turns taken, and %2 is par.</extracomment>
            <translation>%1/%2 tours</translation>
        </message>
        <message>
            <source>¡Misión cumplida!</source>
            <translation>Mission accomplie !</translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s). El par es %1.</source>
            <extracomment>%n is the turns that the win took, and %1 the fewest possible, as in golf.</extracomment>
            <translation>
                <numerusform>Tu as mis %n tour. Le par est de %1.</numerusform>
                <numerusform>Tu as mis %n tours. Le par est de %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Calculando el par…</source>
            <extracomment>Par, as in golf, is the fewest turns in which the mission can be won.</extracomment>
            <translation>Calcul du par…</translation>
        </message>
        <message>
            <source>Tres estrellas: hasta %1, sin pistas.</source>
            <extracomment>%1 is the most turns that a win may take and still earn three stars.</extracomment>
            <translation>Trois étoiles : %1 au plus, sans indice.</translation>
        </message>
        <message>
            <source>¡Medalla por igualar el par!</source>
            <translation>Par égalé : une médaille !</translation>
        </message>
        <message>
            <source>Igualalo y te llevás una medalla.</source>
            <translation>Égale-le pour gagner une médaille.</translation>
        </message>
        <message>
            <source>Extra logrado: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Bonus réussi : %1.</translation>
        </message>
        <message>
            <source>Te falta el extra: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Bonus à réussir : %1.</translation>
        </message>
        <message>
            <source>Le ganaste al fantasma, que tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>Tu as battu le fantôme, qui a fini en %1.</translation>
        </message>
        <message>
            <source>Pistas: %1. Pasos deshechos: %2.</source>
            <extracomment>%1 is how many hints were used in the mission, and %2 how many steps were undone.</extracomment>
            <translation>Indices : %1. Pas annulés : %2.</translation>
        </message>
        <message>
            <source>Te cuesta la tercera estrella.</source>
            <translation>Ça te coûte la troisième étoile.</translation>
        </message>
        <message>
            <source>El mapa</source>
            <translation>La carte</translation>
        </message>
        <message>
            <source>Agarró una llave.</source>
            <extracomment>Said of Snake. The key is one of those that open the exit.</extracomment>
            <translation>Il a pris une clé.</translation>
        </message>
        <message>
            <source>Agarró C4.</source>
            <translation>Il a pris du C4.</translation>
        </message>
        <message numerus="yes">
            <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
            <extracomment>%n is how many more explosive charges it takes to destroy the robot.</extracomment>
            <translation>
                <numerusform>Touché ! Encore %n charge pour Metal Gear.</numerusform>
                <numerusform>Touché ! Encore %n charges pour Metal Gear.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Cayó Metal Gear!</source>
            <translation>Metal Gear est KO !</translation>
        </message>
        <message>
            <source>Empujó un cajón.</source>
            <translation>Il a poussé une caisse.</translation>
        </message>
        <message>
            <source>Cruzó un conducto.</source>
            <translation>Il a pris un conduit.</translation>
        </message>
        <message>
            <source>Compuertas cerradas: %1.</source>
            <extracomment>%1 is how many gates are closed now.</extracomment>
            <translation>Grilles fermées : %1.</translation>
        </message>
        <message>
            <source>Extra: %1</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Bonus : %1</translation>
        </message>
        <message>
            <source>Llaves: %1 de %2</source>
            <extracomment>%1 is how many keys Snake has picked up, and %2 how many the map has in all.</extracomment>
            <translation>Clés : %1 sur %2</translation>
        </message>
        <message>
            <source>C4: %1</source>
            <extracomment>%1 is how many charges of C4 explosive Snake carries.</extracomment>
            <translation>C4 : %1</translation>
        </message>
        <message>
            <source>Blindaje: %1</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>Blindage : %1</translation>
        </message>
        <message>
            <source>Moverse</source>
            <extracomment>Says what the four direction keys shown beside it do. A verb.</extracomment>
            <translation>Bouger</translation>
        </message>
        <message>
            <source>Snake escapó.</source>
            <translation>Snake a filé.</translation>
        </message>
        <message numerus="yes">
            <source>Agarrá %n llave(s) para abrir la salida.</source>
            <extracomment>The mission's present objective. %n is the keys still lying on the map.</extracomment>
            <translation>
                <numerusform>Prends %n clé pour ouvrir la sortie.</numerusform>
                <numerusform>Prends %n clés pour ouvrir la sortie.</numerusform>
            </translation>
        </message>
        <message>
            <source>Plantá C4 y hacé que Metal Gear lo pise.</source>
            <translation>Pose du C4 et fais marcher Metal Gear dessus.</translation>
        </message>
        <message>
            <source>Conseguí C4 para vencer a Metal Gear.</source>
            <translation>Trouve du C4 pour vaincre Metal Gear.</translation>
        </message>
        <message>
            <source>Volá la salida cuando no haya guardias cerca.</source>
            <translation>Fais sauter la sortie quand les gardes sont loin.</translation>
        </message>
        <message>
            <source>Conseguí C4 para volar la salida.</source>
            <translation>Trouve du C4 pour faire sauter la sortie.</translation>
        </message>
        <message>
            <source>Llegá a la salida sin que te vean.</source>
            <translation>Atteins la sortie sans te faire voir.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está escondido, y puede esperar.</source>
            <extracomment>%1 is the turn's number. Snake is hiding in a locker.</extracomment>
            <translation>Tour %1 : Snake est caché, et peut attendre.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3), sin peligro a un paso.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>Tour %1 : Snake est en (%2,%3), aucun danger à un pas.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3). Peligro: %4.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>Tour %1 : Snake est en (%2,%3). Danger : %4.</translation>
        </message>
        <message>
            <source>No se puede salir del mapa.</source>
            <translation>Impossible de quitter la carte.</translation>
        </message>
        <message>
            <source>Hay una pared.</source>
            <translation>Il y a un mur.</translation>
        </message>
        <message>
            <source>Ahí hay un enemigo.</source>
            <translation>Il y a un ennemi là.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras viva Metal Gear.</source>
            <translation>La sortie reste fermée tant que Metal Gear est debout.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras quede una llave en el mapa.</source>
            <translation>La sortie reste fermée tant qu’il y a une clé sur la carte.</translation>
        </message>
        <message>
            <source>Hace falta C4 para volar eso.</source>
            <translation>Il faut du C4 pour faire sauter ça.</translation>
        </message>
        <message>
            <source>Un guardia oiría la explosión: está a %1 pasos o menos.</source>
            <extracomment>%1 is how far guards hear, in steps; it is always 3.</extracomment>
            <translation>Un garde entendrait l’explosion : il est à %1 pas ou moins.</translation>
        </message>
        <message>
            <source>La compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>La grille s’ouvre tant qu’il y a quelque chose sur chaque plaque portant son symbole.</translation>
        </message>
        <message>
            <source>El cajón necesita una celda libre del otro lado.</source>
            <translation>Il faut une case libre derrière la caisse.</translation>
        </message>
        <message>
            <source>Solo se puede esperar dentro de un casillero.</source>
            <translation>On ne peut attendre que dans un casier.</translation>
        </message>
        <message>
            <source>Solo se planta C4 contra Metal Gear.</source>
            <translation>Le C4 ne se pose que contre Metal Gear.</translation>
        </message>
        <message>
            <source>Ya hay una carga plantada.</source>
            <translation>Une charge est déjà posée.</translation>
        </message>
        <message>
            <source>No tenés C4 para plantar.</source>
            <translation>Tu n’as pas de C4 à poser.</translation>
        </message>
        <message>
            <source>Metal Gear te alcanzó.</source>
            <translation>Metal Gear t’a rattrapé.</translation>
        </message>
        <message>
            <source>Te vio una cámara.</source>
            <translation>Une caméra t’a vu.</translation>
        </message>
        <message>
            <source>Te alcanzó un perro.</source>
            <translation>Un chien t’a rattrapé.</translation>
        </message>
        <message numerus="yes">
            <source>Te vieron %n guardia(s) a la vez.</source>
            <extracomment>Says why Snake was caught. %n is the guards who saw him, always 2 or more.</extracomment>
            <translation>
                <numerusform>%n garde t’a vu.</numerusform>
                <numerusform>%n gardes t’ont vu en même temps.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te vio un guardia.</source>
            <translation>Un garde t’a vu.</translation>
        </message>
        <message>
            <source>Fue desde (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of the enemy or camera that spotted Snake.</extracomment>
            <translation>C’était depuis (%1,%2).</translation>
        </message>
        <message>
            <source>Snake quedaría en (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row where the planned route ends.</extracomment>
            <translation>Snake serait en (%1,%2).</translation>
        </message>
        <message>
            <source>Metal Gear: %1.</source>
            <extracomment>%1 is the direction in which the robot would step, such as &quot;left&quot;.</extracomment>
            <translation>Metal Gear : %1.</translation>
        </message>
        <message>
            <source>Perros: %1.</source>
            <extracomment>%1 lists the directions in which the dogs would step, such as &quot;up and left&quot;.</extracomment>
            <translation>Chiens : %1.</translation>
        </message>
        <message>
            <source>Pista: esperá un turno.</source>
            <translation>Indice : attends un tour.</translation>
        </message>
        <message>
            <source>Pista: plantá C4 al moverte. Dirección: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Indice : pose du C4 en bougeant. Direction : %1.</translation>
        </message>
        <message>
            <source>Pista: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Indice : %1.</translation>
        </message>
        <message>
            <source>Suelo</source>
            <extracomment>The ground of a Snake map, not a storey of the tower.</extracomment>
            <translation>Sol</translation>
        </message>
        <message>
            <source>Pared</source>
            <extracomment>A piece of a Snake map that blocks the way.</extracomment>
            <translation>Mur</translation>
        </message>
        <message>
            <source>Pared rajada</source>
            <translation>Mur fissuré</translation>
        </message>
        <message>
            <source>Salida</source>
            <extracomment>The cell of a map that Snake must reach to win. A noun.</extracomment>
            <translation>Sortie</translation>
        </message>
        <message>
            <source>Salida blindada</source>
            <extracomment>An armored exit, which Snake must blow open with C4.</extracomment>
            <translation>Sortie blindée</translation>
        </message>
        <message>
            <source>Guardia</source>
            <extracomment>A kind of enemy in Snake: a soldier on watch.</extracomment>
            <translation>Garde</translation>
        </message>
        <message>
            <source>C4</source>
            <extracomment>The plastic explosive, as a piece that Snake picks up.</extracomment>
            <translation>C4</translation>
        </message>
        <message>
            <source>Base</source>
            <extracomment>One of the looks that a Snake map can have: a military base.</extracomment>
            <translation>Base</translation>
        </message>
        <message>
            <source>Depósito</source>
            <extracomment>One of the looks that a Snake map can have: a storehouse.</extracomment>
            <translation>Dépôt</translation>
        </message>
        <message>
            <source>Usina</source>
            <extracomment>One of the looks that a Snake map can have: a power station.</extracomment>
            <translation>Centrale</translation>
        </message>
        <message>
            <source>Túneles</source>
            <extracomment>One of the looks that a Snake map can have: the tunnels of a mine.</extracomment>
            <translation>Tunnels</translation>
        </message>
        <message>
            <source>Oficinas</source>
            <extracomment>One of the looks that a Snake map can have: an office building.</extracomment>
            <translation>Bureaux</translation>
        </message>
        <message>
            <source>Vestuarios</source>
            <extracomment>One of the looks that a Snake map can have: the changing rooms of a barracks.</extracomment>
            <translation>Vestiaires</translation>
        </message>
        <message>
            <source>Desagües</source>
            <extracomment>One of the looks that a Snake map can have: sewers.</extracomment>
            <translation>Égouts</translation>
        </message>
        <message>
            <source>Patio</source>
            <extracomment>One of the looks that a Snake map can have: an outdoor yard.</extracomment>
            <translation>Cour</translation>
        </message>
        <message>
            <source>Sin volar paredes</source>
            <extracomment>A mission's optional goal: to win without blowing up any wall.</extracomment>
            <translation>Sans percer de mur</translation>
        </message>
        <message>
            <source>Sin empujar cajones</source>
            <extracomment>A mission's optional goal: to win without pushing any crate.</extracomment>
            <translation>Sans pousser de caisse</translation>
        </message>
        <message>
            <source>Sin usar conductos</source>
            <extracomment>A mission's optional goal: to win without going through any duct.</extracomment>
            <translation>Sans conduit</translation>
        </message>
        <message>
            <source>Sin esconderse</source>
            <extracomment>A mission's optional goal: to win without getting into a locker.</extracomment>
            <translation>Sans se cacher</translation>
        </message>
        <message>
            <source>Sin cruzar compuertas</source>
            <extracomment>A mission's optional goal: to win without walking through any gate.</extracomment>
            <translation>Sans passer de grille</translation>
        </message>
        <message>
            <source>La jugada %1 es «%2», y tiene que ser u, r, d, l o w.</source>
            <extracomment>%1 is a move's place in a list, and %2 the wrong letter. Keep u, r, d, l and w.</extracomment>
            <translation>Le coup %1 est « %2 », mais doit être u, r, d, l ou w.</translation>
        </message>
        <message>
            <source>Cajón</source>
            <extracomment>A large box that Snake can push. It is not a drawer.</extracomment>
            <translation>Caisse</translation>
        </message>
        <message>
            <source>Placa</source>
            <extracomment>A pressure plate in the floor.</extracomment>
            <translation>Plaque</translation>
        </message>
        <message>
            <source>Compuerta</source>
            <extracomment>A barrier on a Snake map, which pressure plates open.</extracomment>
            <translation>Grille</translation>
        </message>
        <message>
            <source>Cámara</source>
            <extracomment>A security camera that can spot Snake.</extracomment>
            <translation>Caméra</translation>
        </message>
        <message>
            <source>Casillero</source>
            <extracomment>A tall cabinet in which Snake can hide.</extracomment>
            <translation>Casier</translation>
        </message>
        <message>
            <source>Conducto</source>
            <extracomment>An air duct that takes Snake from one of its ends to the other.</extracomment>
            <translation>Conduit</translation>
        </message>
        <message>
            <source>Perro</source>
            <extracomment>A kind of enemy in Snake: a guard dog.</extracomment>
            <translation>Chien</translation>
        </message>
        <message>
            <source>La llave de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of a key that Snake cannot reach.</extracomment>
            <translation>La clé en (%1,%2) est emmurée.</translation>
        </message>
        <message>
            <source>La salida de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of an exit that Snake cannot reach.</extracomment>
            <translation>La sortie en (%1,%2) est emmurée.</translation>
        </message>
        <message>
            <source>Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.</source>
            <extracomment>%1 and %2 are the robot's column and row. A charge is a planted explosive.</extracomment>
            <translation>Metal Gear est emmuré en (%1,%2), et ne peut marcher sur aucune charge.</translation>
        </message>
        <message>
            <source>No hay suficiente C4 al alcance de Snake.</source>
            <translation>Il n’y a pas assez de C4 à la portée de Snake.</translation>
        </message>
        <message>
            <source>No se encontró un reparto de este mapa que se pueda ganar.</source>
            <translation>Aucune distribution gagnable n’a été trouvée pour cette carte.</translation>
        </message>
        <message>
            <source>La compuerta queda abierta mientras un cajón pise su placa. Pensá de qué lado vas a empujar.</source>
            <translation>La grille reste ouverte tant qu’une caisse est sur sa plaque. Réfléchis de quel côté tu vas pousser.</translation>
        </message>
        <message>
            <source>A la placa le da igual quién la pise. Mirá por dónde pasa el guardia.</source>
            <translation>La plaque se moque de qui marche dessus. Regarde par où passe le garde.</translation>
        </message>
        <message>
            <source>Un perro pesa lo suficiente para una placa, y va adonde lo lleve tu olor.</source>
            <translation>Un chien est assez lourd pour une plaque, et il va où ton odeur le mène.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un cajón.</source>
            <translation>La caméra ne voit pas à travers une caisse.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia.</source>
            <translation>La caméra ne voit pas à travers un garde.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un perro, y él va adonde lo lleve tu olor.</source>
            <translation>La caméra ne voit pas à travers un chien, et lui va où ton odeur le mène.</translation>
        </message>
        <message>
            <source>Un guardia se queda quieto si un cajón le corta la ronda.</source>
            <translation>Un garde reste sur place si une caisse bloque sa ronde.</translation>
        </message>
        <message>
            <source>Un perro no sabe rodear un cajón.</source>
            <translation>Un chien ne sait pas contourner une caisse.</translation>
        </message>
        <message>
            <source>En el casillero podés esperar a que el guardia te pase por al lado.</source>
            <translation>Dans le casier, tu peux attendre que le garde passe juste à côté.</translation>
        </message>
        <message>
            <source>En el casillero la cámara no te ve, y podés esperar a que parpadee.</source>
            <translation>Dans le casier, la caméra ne te voit pas, et tu peux attendre qu’elle cligne de l’œil.</translation>
        </message>
        <message>
            <source>Un perro no entra en el conducto. Hacelo venir, y salí por la otra punta.</source>
            <translation>Un chien n’entre pas dans le conduit. Attire-le, et ressors par l’autre bout.</translation>
        </message>
    </context>
    <context>
        <name>09 Saved games and replays</name>
        <message>
            <source>Momento de la partida</source>
            <translation>Moment de la partie</translation>
        </message>
        <message>
            <source>×%L1</source>
            <extracomment>%1 is how many times normal speed a replay plays at, such as 0.5 or 2.</extracomment>
            <translation>×%L1</translation>
        </message>
        <message>
            <source>Velocidad</source>
            <extracomment>The name of the control that sets how fast a replay plays.</extracomment>
            <translation>Vitesse</translation>
        </message>
        <message>
            <source>Jugar desde acá</source>
            <extracomment>A button: the user takes over and plays on from this point of a recorded run.</extracomment>
            <translation>Jouer d’ici</translation>
        </message>
        <message>
            <source>Guardar…</source>
            <extracomment>A button that saves the replay to a file.</extracomment>
            <translation>Enregistrer…</translation>
        </message>
        <message>
            <source>Pausar</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>Pause</translation>
        </message>
        <message>
            <source>Reproducir</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>Lecture</translation>
        </message>
        <message>
            <source>No se puede borrar: puede que la esté jugando otra ventana.</source>
            <translation>Impossible de l’effacer : elle est peut-être en cours dans une autre fenêtre.</translation>
        </message>
        <message>
            <source>No hay partidas sin terminar.</source>
            <translation>Aucune partie en cours.</translation>
        </message>
        <message>
            <source>Más nuevas</source>
            <extracomment>A button that turns to the page of more recent saved games.</extracomment>
            <translation>Plus récentes</translation>
        </message>
        <message>
            <source>Más viejas</source>
            <extracomment>A button that turns to the page of older saved games.</extracomment>
            <translation>Plus anciennes</translation>
        </message>
        <message>
            <source>Borrar</source>
            <extracomment>A step of the undo history, on a level's ornaments.</extracomment>
            <translation>Effacer</translation>
        </message>
        <message>
            <source>¿Borrarla?</source>
            <extracomment>Replaces &quot;Delete&quot; on its button, to ask for a second click. &quot;It&quot; is a saved game.</extracomment>
            <translation>L’effacer ?</translation>
        </message>
        <message>
            <source>No se pudo armar el GIF.</source>
            <translation>Impossible de créer le GIF.</translation>
        </message>
    </context>
    <context>
        <name>10 Hats</name>
        <message>
            <source>Bonete</source>
            <extracomment>A hat that the heroes can wear: a paper cone for parties.</extracomment>
            <translation>Cotillon</translation>
        </message>
        <message>
            <source>Boina</source>
            <extracomment>A hat that the heroes can wear: a soft, flat cap.</extracomment>
            <translation>Béret</translation>
        </message>
        <message>
            <source>Calabaza</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>Citrouille</translation>
        </message>
        <message>
            <source>Caja de cartón</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>Boîte en carton</translation>
        </message>
        <message>
            <source>Sombrero de bruja</source>
            <translation>Chapeau de sorcière</translation>
        </message>
        <message>
            <source>Gorra con hélice</source>
            <translation>Casquette à hélice</translation>
        </message>
        <message>
            <source>Gorro de asador</source>
            <translation>Toque de chef</translation>
        </message>
        <message>
            <source>Casco vikingo</source>
            <translation>Casque viking</translation>
        </message>
        <message>
            <source>Carpincho</source>
            <extracomment>The name of a hat that the heroes can wear: the South American rodent.</extracomment>
            <translation>Capybara</translation>
        </message>
        <message>
            <source>Corona</source>
            <extracomment>A hat that the heroes can wear: a king's crown.</extracomment>
            <translation>Couronne</translation>
        </message>
        <message numerus="yes">
            <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
            <extracomment>&quot;Them&quot; is the hats. %n is the stars earned so far that count toward them.</extracomment>
            <translation>
                <numerusform>Ils se gagnent avec les étoiles des campagnes. Tu as %n étoile.</numerusform>
                <numerusform>Ils se gagnent avec les étoiles des campagnes. Tu as %n étoiles.</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin sombrero</source>
            <translation>Sans chapeau</translation>
        </message>
    </context>
    <context>
        <name>11 Sharing and reports</name>
        <message>
            <source>No muestran el nivel ni tus jugadas.</source>
            <translation>Elles ne montrent ni le niveau ni tes coups.</translation>
        </message>
        <message>
            <source>Copiar la línea</source>
            <extracomment>A button that copies a line of text with the result of a daily challenge.</extracomment>
            <translation>Copier la ligne</translation>
        </message>
        <message>
            <source>La línea está copiada. Pegala en cualquier chat.</source>
            <translation>La ligne est copiée. Colle-la dans une discussion.</translation>
        </message>
        <message>
            <source>Copiar la imagen</source>
            <translation>Copier l’image</translation>
        </message>
        <message>
            <source>La imagen está copiada. Pegala en cualquier chat.</source>
            <translation>L’image est copiée. Colle-la dans une discussion.</translation>
        </message>
        <message>
            <source>Guardar la imagen…</source>
            <translation>Enregistrer l’image…</translation>
        </message>
        <message>
            <source>Se guardó %1</source>
            <extracomment>%1 is the path of the file that was just saved.</extracomment>
            <translation>Enregistré : %1</translation>
        </message>
        <message>
            <source>Guardar la imagen</source>
            <translation>Enregistrer l’image</translation>
        </message>
        <message>
            <source>Imágenes PNG (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, *.png; keep the parentheses.</extracomment>
            <translation>Images PNG (%1)</translation>
        </message>
        <message>
            <source>Guardar un archivo…</source>
            <translation>Enregistrer un fichier…</translation>
        </message>
        <message>
            <source>Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.</source>
            <translation>Raconte à l’auteur du jeu comment ça s’est passé pour toi. Contient le tableau, les endroits où tu as perdu ou abandonné, tes meilleures parties, la date et un nombre au hasard. Rien ne part si tu ne l’envoies pas.</translation>
        </message>
        <message>
            <source>Todavía no jugaste ningún nivel.</source>
            <translation>Tu n’as encore joué aucun niveau.</translation>
        </message>
        <message>
            <source>Tu nombre, si querés</source>
            <translation>Ton nom, si tu veux</translation>
        </message>
        <message>
            <source>Nivel</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>Niveau</translation>
        </message>
        <message>
            <source>Mejor partida</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>Meilleure partie</translation>
        </message>
        <message>
            <source>Código copiado. Pegalo en un mensaje para quien hizo el juego.</source>
            <translation>Code copié. Colle-le dans un message pour l’auteur du jeu.</translation>
        </message>
        <message>
            <source>Informe de %1</source>
            <extracomment>The suggested file name of a player's progress report. %1 is the pack's name.</extracomment>
            <translation>Rapport sur %1</translation>
        </message>
        <message>
            <source>No hay nada para pegar.</source>
            <translation>Il n’y a rien à coller.</translation>
        </message>
        <message>
            <source>Primero copiá el código que te mandaron. Empieza con PUERTAS.</source>
            <translation>Copie d’abord le code qu’on t’a envoyé. Il commence par PUERTAS.</translation>
        </message>
        <message>
            <source>No se puede jugar lo que pegaste.</source>
            <translation>Ce que tu as collé n’est pas jouable.</translation>
        </message>
        <message>
            <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
            <translation>Code copié. Qui le reçoit n’a qu’à le coller dans Puertas avec Ctrl+V.</translation>
        </message>
        <message>
            <source>Usar el código</source>
            <extracomment>A button: keep the long share code that was copied, instead of saving a file.</extracomment>
            <translation>Utiliser le code</translation>
        </message>
        <message>
            <source>Descripción</source>
            <extracomment>The text that describes a level pack: its field's caption, and its name in lists.</extracomment>
            <translation>Description</translation>
        </message>
        <message>
            <source>Palabras finales</source>
            <extracomment>The text that a level pack shows at its ending.</extracomment>
            <translation>Mot de la fin</translation>
        </message>
        <message>
            <source>Guardar como</source>
            <translation>Enregistrer sous</translation>
        </message>
        <message>
            <source>Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.</source>
            <extracomment>%1 is the share code's length, and %2 a chat's usual limit, both in characters.</extracomment>
            <translation>Code copié, mais il fait %1 caractères, et une messagerie peut couper les messages de plus de %2. Envoie plutôt un fichier.</translation>
        </message>
        <message>
            <source>Guardar un archivo para mandar</source>
            <translation>Enregistrer un fichier à envoyer</translation>
        </message>
        <message>
            <source>Mandá el archivo %1</source>
            <extracomment>Tells the user what to do next. %1 is the path of the file that was just saved.</extracomment>
            <translation>Envoie le fichier %1</translation>
        </message>
        <message>
            <source>Ya existe «%1». ¿Querés reemplazarlo?</source>
            <extracomment>%1 is the name of a file.</extracomment>
            <translation>« %1 » existe déjà. Veux-tu le remplacer ?</translation>
        </message>
        <message>
            <source>Nombre del paquete</source>
            <translation>Nom du pack</translation>
        </message>
        <message>
            <source>Nombre de un capítulo</source>
            <translation>Nom d’un chapitre</translation>
        </message>
        <message>
            <source>Nivel %1: nombre</source>
            <extracomment>Says which text of a pack this is. %1 is the level's number.</extracomment>
            <translation>Niveau %1 : nom</translation>
        </message>
        <message>
            <source>Nivel %1: introducción</source>
            <extracomment>Names the text that introduces a level. %1 is the level's number.</extracomment>
            <translation>Niveau %1 : introduction</translation>
        </message>
        <message>
            <source>Nivel %1: consejo</source>
            <extracomment>Names the advice written for a level. %1 is the level's number.</extracomment>
            <translation>Niveau %1 : conseil</translation>
        </message>
        <message>
            <source>Nivel %1: cartel</source>
            <extracomment>Names the words on a signboard that decorates a level. %1 is the level's number.</extracomment>
            <translation>Niveau %1 : panneau</translation>
        </message>
        <message>
            <source>Un personaje</source>
            <extracomment>Says which text of a pack this is: the name of a character who speaks in a scene.</extracomment>
            <translation>Un personnage</translation>
        </message>
        <message>
            <source>Nivel %1: escena</source>
            <extracomment>Names a line of a level's story dialogue. %1 is the level's number.</extracomment>
            <translation>Niveau %1 : scène</translation>
        </message>
        <message numerus="yes">
            <source>Cambia(n) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>Le niveau %1 change.</numerusform>
                <numerusform>Les niveaux %1 changent.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Es/son nuevo(s) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>Le niveau %1 est nouveau.</numerusform>
                <numerusform>Les niveaux %1 sont nouveaux.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) que ya no está(n).</source>
            <extracomment>%n is how many levels were removed in a pack's new edition.</extracomment>
            <translation>
                <numerusform>%n niveau a disparu.</numerusform>
                <numerusform>%n niveaux ont disparu.</numerusform>
            </translation>
        </message>
        <message>
            <source>Todos los niveles se juegan igual.</source>
            <translation>Tous les niveaux se jouent comme avant.</translation>
        </message>
        <message numerus="yes">
            <source>%n caramelo(s)</source>
            <extracomment>%n is a street's haul. It stands alone in tables, or follows words like &quot;they got&quot;.</extracomment>
            <translation>
                <numerusform>%n bonbon</numerusform>
                <numerusform>%n bonbons</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n turno(s)</source>
            <extracomment>%n is a mission's length. It stands alone, or follows words like &quot;won in&quot; or &quot;after&quot;.</extracomment>
            <translation>
                <numerusform>%n tour</numerusform>
                <numerusform>%n tours</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin nombre</source>
            <extracomment>Stands in for the name of a player who sent a report without giving one.</extracomment>
            <translation>Sans nom</translation>
        </message>
        <message>
            <source>Ganó: %1</source>
            <extracomment>%1 is a number of turns or of candies, or a time.</extracomment>
            <translation>Gagné : %1</translation>
        </message>
        <message>
            <source>No ganó</source>
            <extracomment>Said of one player, about one level.</extracomment>
            <translation>Pas gagné</translation>
        </message>
        <message>
            <source>Su partida no gana</source>
            <translation>Sa partie ne gagne pas</translation>
        </message>
        <message>
            <source>El nivel cambió después</source>
            <translation>Le niveau a changé depuis</translation>
        </message>
        <message>
            <source>Cambió desde que lo jugaron</source>
            <translation>Modifié depuis qu’on y a joué</translation>
        </message>
        <message>
            <source>Nadie lo probó</source>
            <translation>Jamais essayé</translation>
        </message>
        <message>
            <source>Ganaron: %1 de %2</source>
            <extracomment>%1 is how many players won a level, and %2 how many tried it.</extracomment>
            <translation>Gagné par %1 sur %2</translation>
        </message>
        <message>
            <source>Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.</source>
            <extracomment>On one level: %1 counts attempts, %2 is a time such as 3:05, %3 counts undone steps, and %4 hints.</extracomment>
            <translation>Essais : %1. Temps : %2. Pas annulés : %3. Indices : %4.</translation>
        </message>
        <message>
            <source>Dificultad prevista: %1.</source>
            <extracomment>%1 is the editor's estimate of a level's difficulty, from 0 to 100.</extracomment>
            <translation>Difficulté prévue : %1.</translation>
        </message>
        <message>
            <source>Mediana por jugador — %1</source>
            <extracomment>%1 is a few sentences with the median tries, time and so on.</extracomment>
            <translation>Médiane par joueur — %1</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n informe(s) de antes de que cambiara.</source>
            <extracomment>%n counts players' reports on an earlier version of a level; &quot;it&quot; is the level.</extracomment>
            <translation>
                <numerusform>%n rapport date d’avant la modification.</numerusform>
                <numerusform>%n rapports datent d’avant la modification.</numerusform>
            </translation>
        </message>
        <message>
            <source>El informe de «%1» es de otro paquete.</source>
            <extracomment>%1 is the name of the player who sent the report.</extracomment>
            <translation>Le rapport de « %1 » concerne un autre pack.</translation>
        </message>
        <message>
            <source>Intentos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Essais</translation>
        </message>
        <message>
            <source>Tiempo</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Temps</translation>
        </message>
        <message>
            <source>Deshechos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Annulés</translation>
        </message>
        <message>
            <source>Pistas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Indices</translation>
        </message>
        <message>
            <source>Derrotas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Défaites</translation>
        </message>
        <message>
            <source>Abandonos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Abandons</translation>
        </message>
    </context>
    <context>
        <name>12 Settings</name>
        <message>
            <source>Cada acción necesita al menos una tecla.</source>
            <translation>Il faut au moins une touche par action.</translation>
        </message>
        <message>
            <source>La tecla %1 está reservada para los menús.</source>
            <extracomment>%1 is the name of a keyboard key, such as Esc.</extracomment>
            <translation>La touche %1 est réservée aux menus.</translation>
        </message>
        <message>
            <source>La tecla %1 ya se usa para «%2».</source>
            <extracomment>%1 is the name of a keyboard key, and %2 the action that has it, such as Undo.</extracomment>
            <translation>La touche %1 sert déjà pour « %2 ».</translation>
        </message>
        <message>
            <source>Arriba</source>
            <extracomment>The action of moving up, and that direction on a gamepad's cross.</extracomment>
            <translation>Haut</translation>
        </message>
        <message>
            <source>Derecha</source>
            <extracomment>The action of moving right, and that direction on a gamepad's cross.</extracomment>
            <translation>Droite</translation>
        </message>
        <message>
            <source>Abajo</source>
            <extracomment>The action of moving down, and that direction on a gamepad's cross.</extracomment>
            <translation>Bas</translation>
        </message>
        <message>
            <source>Izquierda</source>
            <extracomment>The action of moving left, and that direction on a gamepad's cross.</extracomment>
            <translation>Gauche</translation>
        </message>
        <message>
            <source>Manejar a Rolo</source>
            <extracomment>A key's action: switch to moving the boy Rolo. A verb.</extracomment>
            <translation>Diriger Rolo</translation>
        </message>
        <message>
            <source>Manejar a Tito</source>
            <extracomment>A key's action: switch to moving the boy Tito. A verb.</extracomment>
            <translation>Diriger Tito</translation>
        </message>
        <message>
            <source>Tito de Venom</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito en Venom</translation>
        </message>
        <message>
            <source>Tito de superhéroe</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito en super-héros</translation>
        </message>
        <message>
            <source>Tito de Ironman</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito en Ironman</translation>
        </message>
        <message>
            <source>Juanita de superheroína</source>
            <extracomment>A key's action: dress Juanita, a girl, in that costume.</extracomment>
            <translation>Juanita en super-héroïne</translation>
        </message>
        <message>
            <source>Juanita de Harley Quinn</source>
            <translation>Juanita en Harley Quinn</translation>
        </message>
        <message>
            <source>Mirar la casa</source>
            <translation>Observer la maison</translation>
        </message>
        <message>
            <source>Ver otra casa</source>
            <translation>Autre maison</translation>
        </message>
        <message>
            <source>Deshacer</source>
            <extracomment>A button, and its key's action: take back the last move.</extracomment>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Rehacer</source>
            <extracomment>A button, and its key's action: make again a move that was undone.</extracomment>
            <translation>Rétablir</translation>
        </message>
        <message>
            <source>Pista</source>
            <extracomment>A button, and its key's action: ask for the next move. Keep it distinct from &quot;Tip&quot;.</extracomment>
            <translation>Indice</translation>
        </message>
        <message>
            <source>Consejo</source>
            <extracomment>The advice that a level's author wrote for it. Keep it distinct from &quot;Hint&quot;.</extracomment>
            <translation>Conseil</translation>
        </message>
        <message>
            <source>Mirar</source>
            <extracomment>A button, and its key's action: inspect the board cell by cell, without moving.</extracomment>
            <translation>Observer</translation>
        </message>
        <message>
            <source>Qué hay cerca</source>
            <translation>Autour de moi</translation>
        </message>
        <message>
            <source>Qué pasa con cada paso</source>
            <translation>Effet de chaque pas</translation>
        </message>
        <message>
            <source>Mario: izquierda</source>
            <translation>Mario : gauche</translation>
        </message>
        <message>
            <source>Mario: derecha</source>
            <translation>Mario : droite</translation>
        </message>
        <message>
            <source>Mario: entrar</source>
            <extracomment>A key's action: Mario goes through a door.</extracomment>
            <translation>Mario : entrer</translation>
        </message>
        <message>
            <source>Mario: usar ítem</source>
            <translation>Mario : objet</translation>
        </message>
        <message>
            <source>Mario: trampa</source>
            <extracomment>A key's action: Mario slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Mario : ruse</translation>
        </message>
        <message>
            <source>Luigi: izquierda</source>
            <translation>Luigi : gauche</translation>
        </message>
        <message>
            <source>Luigi: derecha</source>
            <translation>Luigi : droite</translation>
        </message>
        <message>
            <source>Luigi: entrar</source>
            <extracomment>A key's action: Luigi goes through a door.</extracomment>
            <translation>Luigi : entrer</translation>
        </message>
        <message>
            <source>Luigi: usar ítem</source>
            <translation>Luigi : objet</translation>
        </message>
        <message>
            <source>Luigi: trampa</source>
            <extracomment>A key's action: Luigi slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Luigi : ruse</translation>
        </message>
        <message>
            <source>Plantar C4</source>
            <extracomment>A button, and its key's action: lay an explosive charge.</extracomment>
            <translation>Poser du C4</translation>
        </message>
        <message>
            <source>Esperar</source>
            <extracomment>A button, and its key's action: let a turn pass while Snake hides in a locker.</extracomment>
            <translation>Attendre</translation>
        </message>
        <message>
            <source>Estudiar</source>
            <extracomment>A button, and its key's action: plan a route and see what enemies would do. A verb.</extracomment>
            <translation>Étudier</translation>
        </message>
        <message>
            <source>Recorrer la ruta</source>
            <translation>Suivre le trajet</translation>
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
            <translation>&amp;Réinitialiser les touches</translation>
        </message>
        <message>
            <source>Acción</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Action</translation>
        </message>
        <message>
            <source>Tecla</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Touche</translation>
        </message>
        <message>
            <source>Alternativa</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Alternative</translation>
        </message>
        <message>
            <source>Joystick</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Manette</translation>
        </message>
        <message>
            <source>Teclas de cada acción</source>
            <translation>Touches de chaque action</translation>
        </message>
        <message>
            <source>Hacé clic en una tecla, o elegila y tocá Enter, para cambiarla. Supr borra una alternativa.</source>
            <translation>Pour changer une touche, clique dessus, ou choisis-la et appuie sur Entrée. Suppr efface une alternative.</translation>
        </message>
        <message>
            <source>Los botones del joystick se cambian igual.</source>
            <translation>Les boutons de la manette se changent de même.</translation>
        </message>
        <message>
            <source>Todos los juegos</source>
            <translation>Tous les jeux</translation>
        </message>
        <message>
            <source>Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>Appuie sur le nouveau bouton de la manette pour « %1 », ou sur Échap pour ne rien changer.</translation>
        </message>
        <message>
            <source>Tocá la tecla nueva para «%1», o Esc para dejarla como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>Appuie sur la nouvelle touche pour « %1 », ou sur Échap pour ne rien changer.</translation>
        </message>
        <message>
            <source>%1 y %2 intercambiaron lo que hacen.</source>
            <extracomment>%1 and %2 are the names of two gamepad buttons.</extracomment>
            <translation>%1 et %2 ont échangé leurs rôles.</translation>
        </message>
        <message>
            <source>&amp;General</source>
            <extracomment>The settings tab with language, sound and speed.</extracomment>
            <translation>&amp;Général</translation>
        </message>
        <message>
            <source>C&amp;ontroles</source>
            <extracomment>The settings tab with the keys and gamepad buttons.</extracomment>
            <translation>&amp;Commandes</translation>
        </message>
        <message>
            <source>&amp;Idioma:</source>
            <extracomment>The caption of the choice of the program's language.</extracomment>
            <translation>&amp;Langue :</translation>
        </message>
        <message>
            <source>&amp;Música:</source>
            <extracomment>The caption of the slider for the music's volume.</extracomment>
            <translation>&amp;Musique :</translation>
        </message>
        <message>
            <source>&amp;Efectos:</source>
            <extracomment>The caption of the slider for the volume of sound effects.</extracomment>
            <translation>&amp;Effets :</translation>
        </message>
        <message>
            <source>&amp;Silenciar todo</source>
            <translation>Couper le &amp;son</translation>
        </message>
        <message>
            <source>&amp;Animaciones:</source>
            <extracomment>The caption of the choice of animation speed: slow, normal, fast or none.</extracomment>
            <translation>&amp;Animations :</translation>
        </message>
        <message>
            <source>Lentas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>Lentes</translation>
        </message>
        <message>
            <source>Normales</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations' speed.</extracomment>
            <translation>Normales</translation>
        </message>
        <message>
            <source>Rápidas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>Rapides</translation>
        </message>
        <message>
            <source>Ninguna</source>
            <extracomment>Kinds of exit to deal.</extracomment>
            <translation>Aucune</translation>
        </message>
        <message>
            <source>Ritmo de La &amp;Torre:</source>
            <translation>Rythme de La &amp;Tour :</translation>
        </message>
        <message>
            <source>Normal</source>
            <extracomment>A choice of The Tower's pace: full speed. It describes the pace.</extracomment>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Tranquilo</source>
            <extracomment>A choice of The Tower's pace: somewhat slower than normal. It describes the pace.</extracomment>
            <translation>Tranquille</translation>
        </message>
        <message>
            <source>Lento, para los más chicos</source>
            <translation>Lent, pour les plus petits</translation>
        </message>
        <message>
            <source>Mostrar las coor&amp;denadas</source>
            <translation>Afficher les coor&amp;données</translation>
        </message>
        <message>
            <source>A&amp;brir todos los niveles de las campañas</source>
            <translation>&amp;Ouvrir tous les niveaux des campagnes</translation>
        </message>
        <message>
            <source>Espacio</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the space bar.</extracomment>
            <translation>Espace</translation>
        </message>
        <message>
            <source>Esc</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the Esc key.</extracomment>
            <translation>Échap</translation>
        </message>
        <message>
            <source>Num %1</source>
            <extracomment>A key of the numeric keypad. %1 is its sign, such as +.</extracomment>
            <translation>Pavé %1</translation>
        </message>
        <message>
            <source>Ctrl</source>
            <extracomment>What is printed on the Ctrl key.</extracomment>
            <translation>Ctrl</translation>
        </message>
        <message>
            <source>Mayús</source>
            <extracomment>What is printed on the Shift key.</extracomment>
            <translation>Maj</translation>
        </message>
        <message>
            <source>Enter</source>
            <extracomment>What is printed on the Enter key.</extracomment>
            <translation>Entrée</translation>
        </message>
    </context>
    <context>
        <name>13 Menu bar</name>
        <message>
            <source>Hubo un problema con tus datos guardados.</source>
            <translation>Il y a eu un problème avec tes données enregistrées.</translation>
        </message>
        <message>
            <source>&amp;Archivo</source>
            <extracomment>The title of the File menu in the menu bar. A noun.</extracomment>
            <translation>&amp;Fichier</translation>
        </message>
        <message>
            <source>&amp;Abrir un nivel o una partida…</source>
            <translation>&amp;Ouvrir un niveau ou une partie…</translation>
        </message>
        <message>
            <source>Mis &amp;niveles</source>
            <translation>Mes &amp;niveaux</translation>
        </message>
        <message>
            <source>&amp;Guardar la partida…</source>
            <translation>&amp;Enregistrer la partie…</translation>
        </message>
        <message>
            <source>Guardar un GI&amp;F…</source>
            <translation>Enregistrer un &amp;GIF…</translation>
        </message>
        <message>
            <source>&amp;Editor de niveles</source>
            <translation>É&amp;diteur de niveaux</translation>
        </message>
        <message>
            <source>Editar este ni&amp;vel</source>
            <translation>&amp;Modifier ce niveau</translation>
        </message>
        <message>
            <source>&amp;Salir</source>
            <extracomment>A menu command that closes the program.</extracomment>
            <translation>&amp;Quitter</translation>
        </message>
        <message>
            <source>&amp;Juego</source>
            <extracomment>The title of the menu with Pause, Restart and other commands for the game in play.</extracomment>
            <translation>&amp;Jeu</translation>
        </message>
        <message>
            <source>&amp;Pausa</source>
            <extracomment>A menu command that pauses the game.</extracomment>
            <translation>&amp;Pause</translation>
        </message>
        <message>
            <source>&amp;Reiniciar</source>
            <extracomment>A menu command that starts the same level again from the beginning.</extracomment>
            <translation>&amp;Recommencer</translation>
        </message>
        <message>
            <source>&amp;Copiar la semilla</source>
            <extracomment>A menu command. The seed is the number from which a random game was made.</extracomment>
            <translation>&amp;Copier la graine</translation>
        </message>
        <message>
            <source>Copiar el có&amp;digo para compartir</source>
            <translation>Copier le co&amp;de de partage</translation>
        </message>
        <message>
            <source>P&amp;egar un código</source>
            <translation>C&amp;oller un code</translation>
        </message>
        <message>
            <source>&amp;Menú principal</source>
            <translation>&amp;Menu principal</translation>
        </message>
        <message>
            <source>&amp;Opciones</source>
            <extracomment>The title of the menu with full screen, mute and the settings.</extracomment>
            <translation>&amp;Options</translation>
        </message>
        <message>
            <source>&amp;Pantalla completa</source>
            <translation>&amp;Plein écran</translation>
        </message>
        <message>
            <source>&amp;Silenciar</source>
            <extracomment>A menu switch that turns all sound off. A verb.</extracomment>
            <translation>Couper le &amp;son</translation>
        </message>
        <message>
            <source>Mostrar las &amp;coordenadas</source>
            <translation>Afficher les &amp;coordonnées</translation>
        </message>
        <message>
            <source>&amp;Ajustes…</source>
            <extracomment>A menu command that opens the settings window.</extracomment>
            <translation>&amp;Réglages…</translation>
        </message>
        <message>
            <source>Abrir un nivel o una partida</source>
            <translation>Ouvrir un niveau ou une partie</translation>
        </message>
        <message>
            <source>Niveles y partidas (%1)</source>
            <extracomment>A file type in a file dialog. %1 lists its file patterns; keep the parentheses.</extracomment>
            <translation>Niveaux et parties (%1)</translation>
        </message>
        <message>
            <source>Todos los archivos (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, an asterisk; keep the parentheses.</extracomment>
            <translation>Tous les fichiers (%1)</translation>
        </message>
        <message>
            <source>Guardar la partida</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>Enregistrer la partie</translation>
        </message>
        <message>
            <source>Partidas (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>Parties (%1)</translation>
        </message>
        <message>
            <source>Armando el GIF…</source>
            <translation>Création du GIF…</translation>
        </message>
        <message>
            <source>Guardar un GIF</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>Enregistrer un GIF</translation>
        </message>
        <message>
            <source>GIF animado (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>GIF animé (%1)</translation>
        </message>
        <message>
            <source>Calles de Halloween</source>
            <translation>Rues d’Halloween</translation>
        </message>
        <message>
            <source>%1%</source>
            <extracomment>A percentage. %1 is its number.</extracomment>
            <translation>%1 %</translation>
        </message>
        <message>
            <source>A&amp;yuda</source>
            <extracomment>A menu's title, in both windows.</extracomment>
            <translation>&amp;Aide</translation>
        </message>
        <message>
            <source>&amp;Guía y manual</source>
            <translation>&amp;Guide et manuel</translation>
        </message>
        <message>
            <source>Guía en español y manual en inglés</source>
            <translation>Guide en espagnol et manuel en anglais</translation>
        </message>
        <message>
            <source>Páginas</source>
            <extracomment>The list of the manual's pages.</extracomment>
            <translation>Pages</translation>
        </message>
        <message>
            <source>Guía en español</source>
            <translation>Guide en espagnol</translation>
        </message>
        <message>
            <source>Las reglas</source>
            <translation>Les règles</translation>
        </message>
        <message>
            <source>El editor</source>
            <translation>L’éditeur</translation>
        </message>
        <message>
            <source>Diseñar un mapa</source>
            <translation>Concevoir une carte</translation>
        </message>
        <message>
            <source>Campañas</source>
            <extracomment>A page of the manual, on making and sharing them.</extracomment>
            <translation>Campagnes</translation>
        </message>
        <message>
            <source>Páginas web</source>
            <translation>Pages web</translation>
        </message>
        <message>
            <source>Archivos</source>
            <extracomment>A page of the manual, on file formats and the command line.</extracomment>
            <translation>Fichiers</translation>
        </message>
        <message>
            <source>Cómo traducir</source>
            <translation>Traduire</translation>
        </message>
        <message>
            <source>juego</source>
            <extracomment>A part of a translation: all that players see, but for the stories.</extracomment>
            <translation>jeu</translation>
        </message>
        <message>
            <source>historias</source>
            <extracomment>A part of a translation: the campaigns' names, tips and scenes.</extracomment>
            <translation>histoires</translation>
        </message>
        <message>
            <source>editor</source>
            <extracomment>A part of a translation: the level editor and the command line.</extracomment>
            <translation>éditeur</translation>
        </message>
        <message>
            <source>&amp;Idioma</source>
            <extracomment>The title of the menu for choosing the program's language.</extracomment>
            <translation>&amp;Langue</translation>
        </message>
        <message>
            <source>Las traducciones incluidas son de un modelo de IA</source>
            <translation>Les traductions fournies viennent d’un modèle d’IA</translation>
        </message>
        <message>
            <source>Ninguna persona las revisó. Si ves un error, la guía y el manual cuentan cómo corregirlo.</source>
            <translation>Personne ne les a relues. Si tu vois une erreur, le guide et le manuel expliquent comment la corriger.</translation>
        </message>
        <message>
            <source>Modo de traducción</source>
            <translation>Mode traduction</translation>
        </message>
        <message>
            <source>Guardar la plantilla para traducir…</source>
            <translation>Enregistrer le modèle de traduction…</translation>
        </message>
        <message>
            <source>Abrir la carpeta de traducciones</source>
            <translation>Ouvrir le dossier des traductions</translation>
        </message>
    </context>
    <context>
        <name>14 Web page</name>
        <message>
            <source>No se puede ganar.</source>
            <extracomment>A level's verdict. %1 is a sentence that says what stands in the way.</extracomment>
            <translation>Impossible de gagner.</translation>
        </message>
        <message>
            <source>Esto es un juego, y una vista previa no lo puede correr. Abrí el archivo con un navegador, como Chrome o Firefox, con JavaScript activado. Si tu teléfono no lo ofrece, como pasa en un iPhone, pedile a quien te lo mandó que lo publique y te pase el enlace.</source>
            <translation>Ceci est un jeu, et un aperçu ne peut pas le lancer. Ouvre le fichier dans un navigateur, comme Chrome ou Firefox, avec JavaScript activé. Si ton téléphone ne le propose pas, comme sur un iPhone, demande à la personne qui te l’a envoyé de le publier et de te donner le lien.</translation>
        </message>
        <message>
            <source>Este navegador no puede abrir el juego. Actualizalo o probá con otro. Si tampoco anda, puede que el archivo haya llegado cortado.</source>
            <translation>Ce navigateur ne peut pas ouvrir le jeu. Mets-le à jour ou essaies-en un autre. Si ça ne marche toujours pas, le fichier est peut-être arrivé incomplet.</translation>
        </message>
        <message>
            <source>Idioma</source>
            <extracomment>The name of a list for choosing a language.</extracomment>
            <translation>Langue</translation>
        </message>
        <message>
            <source>Teclas</source>
            <extracomment>A heading over a list of keyboard keys and shortcuts.</extracomment>
            <translation>Touches</translation>
        </message>
        <message>
            <source>Ganado</source>
            <extracomment>For screen readers: a level on the map that the player has won.</extracomment>
            <translation>Gagné</translation>
        </message>
        <message>
            <source>Ver casa</source>
            <translation>Voir maison</translation>
        </message>
        <message>
            <source>Botín: %1. Meta: %2.</source>
            <extracomment>%1 is the candy collected so far, and %2 the most that can be had on this street.</extracomment>
            <translation>Butin : %1. Cible : %2.</translation>
        </message>
        <message>
            <source>%1. Tocá otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the tapped cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. Touche encore pour y aller.</translation>
        </message>
        <message numerus="yes">
            <source>No alcanzó: %n caramelo(s)</source>
            <extracomment>The title of a night's ending. %n is the candy collected, too little for a star.</extracomment>
            <translation>
                <numerusform>Pas assez : %n bonbon</numerusform>
                <numerusform>Pas assez : %n bonbons</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima estrella es con %1. Se puede llegar a %2.</source>
            <extracomment>%1 is the total candy that earns the next star, and %2 the most to be had.</extracomment>
            <translation>L’étoile suivante est à %1. On peut aller jusqu’à %2.</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar.</source>
            <translation>Ce niveau n’est pas jouable.</translation>
        </message>
        <message>
            <source>Empezado</source>
            <extracomment>Marks a level that the player has begun and not finished.</extracomment>
            <translation>En cours</translation>
        </message>
        <message>
            <source>Estrellas: %1 de %2</source>
            <extracomment>%1 is the stars earned in a pack, and %2 the most that it offers.</extracomment>
            <translation>Étoiles : %1 sur %2</translation>
        </message>
        <message>
            <source>Sonido: no</source>
            <translation>Son : non</translation>
        </message>
        <message>
            <source>Sonido: sí</source>
            <translation>Son : oui</translation>
        </message>
        <message>
            <source>Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página.</source>
            <translation>Ce navigateur ne permet pas d’enregistrer : ta progression et la partie en cours seront perdues si tu fermes ou recharges la page.</translation>
        </message>
        <message>
            <source>De %1</source>
            <extracomment>%1 is the name of a level pack's author.</extracomment>
            <translation>Par %1</translation>
        </message>
        <message>
            <source>El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.</source>
            <translation>Le niveau auquel tu jouais a changé dans cette édition, et reprend du début.</translation>
        </message>
        <message>
            <source>Las reglas están en el menú.</source>
            <translation>Les règles sont dans le menu.</translation>
        </message>
        <message>
            <source>Ver todo el nivel</source>
            <translation>Voir tout le niveau</translation>
        </message>
        <message>
            <source>Este nivel no tiene consejo.</source>
            <translation>Ce niveau n’a pas de conseil.</translation>
        </message>
        <message>
            <source>Tocá una puerta de tu piso para ir y entrar, o usá los botones.</source>
            <translation>Touche une porte de ton étage pour y aller et entrer, ou utilise les boutons.</translation>
        </message>
        <message>
            <source>Deslizá el dedo para dar un paso, o tocá adónde querés ir.</source>
            <translation>Fais glisser ton doigt pour faire un pas, ou touche là où tu veux aller.</translation>
        </message>
        <message>
            <source>Próximo nivel</source>
            <translation>Niveau suivant</translation>
        </message>
        <message>
            <source>El código es largo para un chat: mejor mandá el archivo.</source>
            <translation>Le code est long pour une messagerie : envoie plutôt le fichier.</translation>
        </message>
        <message>
            <source>Este navegador no deja copiar desde un botón. El código quedó marcado, para que lo copies vos.</source>
            <translation>Ce navigateur ne permet pas de copier avec un bouton. Le code est sélectionné : à toi de le copier.</translation>
        </message>
        <message>
            <source>Mandá el archivo que se descargó. Si no se descargó nada, copiá el código.</source>
            <translation>Envoie le fichier téléchargé. Si rien n’a été téléchargé, copie le code.</translation>
        </message>
        <message>
            <source>Copiá el código y pegalo en un mensaje para quien hizo el juego.</source>
            <translation>Copie le code et colle-le dans un message pour l’auteur du jeu.</translation>
        </message>
        <message>
            <source>El código</source>
            <translation>Le code</translation>
        </message>
        <message>
            <source>Repetí el paso para darlo.</source>
            <translation>Répète le pas pour le valider.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo.</source>
            <translation>Choisis un pas pour le voir, et répète-le pour le valider.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.</source>
            <translation>Choisis un pas pour le voir, et répète-le pour le valider. Dans la zone bleue, un garde entend le C4.</translation>
        </message>
        <message>
            <source>Sin pistas, serían tres estrellas.</source>
            <translation>Sans indice, ça ferait trois étoiles.</translation>
        </message>
        <message>
            <source>Jugar contra el bot</source>
            <translation>Jouer contre le bot</translation>
        </message>
        <message>
            <source>Jugar de a dos</source>
            <translation>Jouer à deux</translation>
        </message>
        <message>
            <source>Piso %1 de %2, puerta %3 de %4.</source>
            <extracomment>%1 is the racer's storey, out of %2; %3 is the door he is at, of that storey's %4.</extracomment>
            <translation>Étage %1 sur %2, porte %3 sur %4.</translation>
        </message>
        <message>
            <source>Esta torre cuenta solo si le ganás a su bot.</source>
            <translation>Cette tour ne compte que si tu bats son bot.</translation>
        </message>
        <message>
            <source>Vos</source>
            <extracomment>A tag over the player's own racer during the countdown.</extracomment>
            <translation>Toi</translation>
        </message>
        <message>
            <source>Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».</source>
            <translation>Pour explorer le niveau à l’oreille, utilise « Observer », « Autour de moi » et « Effet de chaque pas ».</translation>
        </message>
        <message>
            <source>Pedí otra pista y te digo el próximo paso.</source>
            <translation>Demande un autre indice et je te dis le prochain pas.</translation>
        </message>
        <message>
            <source>A este aparato no le alcanzó la memoria para buscar una pista.</source>
            <translation>Cet appareil a manqué de mémoire pour chercher un indice.</translation>
        </message>
        <message>
            <source>Ahí se termina el nivel.</source>
            <translation>Le niveau s’arrête là.</translation>
        </message>
    </context>
    <context>
        <name>15 Errors in a level or a file</name>
        <message>
            <source>El límite es de %1 caracteres.</source>
            <extracomment>%1 is the most characters that a name or other text may have.</extracomment>
            <translation>La limite est de %1 caractères.</translation>
        </message>
        <message>
            <source>El límite de un archivo es de %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a file, in mebibytes.</extracomment>
            <translation>Un fichier est limité à %1 Mio.</translation>
        </message>
        <message>
            <source>No se puede leer: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>Lecture impossible : %1</translation>
        </message>
        <message>
            <source>Una casa necesita al menos un habitante.</source>
            <translation>Il faut au moins un habitant par maison.</translation>
        </message>
        <message>
            <source>Una pieza queda fuera del mapa. Agrandá el mapa o quitala.</source>
            <translation>Une pièce est hors de la carte. Agrandis la carte ou retire la pièce.</translation>
        </message>
        <message>
            <source>Una cámara tiene que estar sobre una pared, y sola.</source>
            <translation>Une caméra doit être sur un mur, et y être seule.</translation>
        </message>
        <message>
            <source>Esta pieza necesita una celda de suelo libre. Movela o borrala.</source>
            <translation>Cette pièce a besoin d’une case de sol libre. Déplace-la ou efface-la.</translation>
        </message>
        <message>
            <source>Un circuito no tiene placa. Arrastrá una hasta su compuerta.</source>
            <translation>Un circuit n’a pas de plaque. Fais-en glisser une jusqu’à sa grille.</translation>
        </message>
        <message>
            <source>Un circuito no tiene compuerta. Arrastrá desde su placa.</source>
            <translation>Un circuit n’a pas de grille. Fais glisser depuis sa plaque.</translation>
        </message>
        <message>
            <source>Una ronda no empieza en un guardia. Poné uno en su primera esquina, o quitala.</source>
            <translation>Une ronde ne commence pas sur un garde. Places-en un sur son premier coin, ou retire-la.</translation>
        </message>
        <message>
            <source>El guardia tiene más de una ronda. Dejale una sola.</source>
            <translation>Le garde a plus d’une ronde. Ne lui en laisse qu’une.</translation>
        </message>
        <message>
            <source>Una ronda se sale del mapa. Mové esa esquina o agrandá el mapa.</source>
            <translation>Une ronde sort de la carte. Déplace ce coin ou agrandis la carte.</translation>
        </message>
        <message>
            <source>Una ronda llega acá en diagonal. Alineá esta esquina con la anterior.</source>
            <translation>Une ronde arrive ici en diagonale. Aligne ce coin sur le précédent.</translation>
        </message>
        <message>
            <source>Una pared o una salida le corta el paso a una ronda. Quitala o desviá la ronda.</source>
            <translation>Un mur ou une sortie bloque une ronde. Retire l’obstacle ou dévie la ronde.</translation>
        </message>
        <message>
            <source>Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.</source>
            <translation>Un casier ou un conduit bloque une ronde. Retire-le ou dévie la ronde.</translation>
        </message>
        <message>
            <source>Falta Snake. Ponelo en el mapa o repartilo al azar.</source>
            <translation>Il manque Snake. Place-le sur la carte ou distribue-le au hasard.</translation>
        </message>
        <message>
            <source>Hay más de un Snake. Dejá uno solo.</source>
            <translation>Il y a plus d’un Snake. N’en garde qu’un.</translation>
        </message>
        <message>
            <source>Falta la salida. Ponela en el mapa o repartila al azar.</source>
            <translation>Il manque la sortie. Place-la sur la carte ou distribue-la au hasard.</translation>
        </message>
        <message>
            <source>Hay más de una salida. Dejá una sola.</source>
            <translation>Il y a plus d’une sortie. N’en garde qu’une.</translation>
        </message>
        <message>
            <source>Hay más de un Metal Gear. Dejá uno solo.</source>
            <translation>Il y a plus d’un Metal Gear. N’en garde qu’un.</translation>
        </message>
        <message>
            <source>Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.</source>
            <translation>Cette caméra voit Snake dès le départ. Tourne-la, ou mets quelque chose entre eux.</translation>
        </message>
        <message>
            <source>Un enemigo empieza pegado a Snake. Alejalo una celda.</source>
            <translation>Un ennemi commence collé à Snake. Éloigne-le d’une case.</translation>
        </message>
        <message>
            <source>No hay lugar para repartir todo. Agrandá el mapa o repartí menos cosas.</source>
            <translation>Il n’y a pas la place de tout distribuer. Agrandis la carte ou distribue moins de choses.</translation>
        </message>
        <message>
            <source>Una torre necesita al menos dos pisos. Agregá uno.</source>
            <translation>Il faut au moins deux étages à une tour. Ajoutes-en un.</translation>
        </message>
        <message>
            <source>Falta la puerta dorada. Ponela en el último piso.</source>
            <translation>Il manque la porte dorée. Place-la à l’étage du bas.</translation>
        </message>
        <message>
            <source>Hay más de una puerta dorada. Dejá una sola.</source>
            <translation>Il y a plus d’une porte dorée. N’en garde qu’une.</translation>
        </message>
        <message>
            <source>La puerta dorada no está en el último piso. Bajala.</source>
            <translation>La porte dorée n’est pas à l’étage du bas. Descends-la.</translation>
        </message>
        <message>
            <source>La puerta no lleva a ningún lado. Unila con otra.</source>
            <translation>La porte ne mène nulle part. Relie-la à une autre.</translation>
        </message>
        <message>
            <source>La puerta lleva a sí misma. Unila con otra.</source>
            <translation>La porte mène à elle-même. Relie-la à une autre.</translation>
        </message>
        <message>
            <source>La puerta lleva hacia arriba. Unila con una de su piso o de más abajo.</source>
            <translation>La porte mène vers le haut. Relie-la à une porte de son étage ou plus bas.</translation>
        </message>
        <message>
            <source>La puerta lleva a una que no existe. Unila con otra.</source>
            <translation>La porte mène à une porte qui n’existe pas. Relie-la à une autre.</translation>
        </message>
        <message>
            <source>Ninguna puerta lleva al piso siguiente. Uní una con ese piso.</source>
            <translation>Aucune porte ne mène à l’étage suivant. Relies-en une à cet étage.</translation>
        </message>
        <message>
            <source>Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.</source>
            <translation>On ne descend que par un cadenas : sans la clé, on resterait enfermé. Relie une autre porte à l’étage suivant.</translation>
        </message>
        <message>
            <source>La puerta se encima con la anterior. Separalas.</source>
            <translation>La porte chevauche la précédente. Écarte-les.</translation>
        </message>
        <message>
            <source>La puerta se sale de la plataforma. Movela o ensanchá el piso.</source>
            <translation>La porte dépasse de la plateforme. Déplace-la ou élargis l’étage.</translation>
        </message>
        <message>
            <source>Una largada queda fuera de la plataforma. Movela o ensanchá el piso.</source>
            <translation>Un départ est hors de la plateforme. Déplace-le ou élargis l’étage.</translation>
        </message>
        <message>
            <source>Una palanca necesita una celda sin puerta, y un piso encima. Movela o quitala.</source>
            <translation>Il faut à un levier une case sans porte, et un étage au-dessus. Déplace-le ou retire-le.</translation>
        </message>
        <message>
            <source>Una palanca necesita justo dos puertas con cable en el piso de arriba, y los cables, su palanca.</source>
            <translation>Il faut à un levier exactement deux portes câblées à l’étage du dessus, et aux câbles, leur levier.</translation>
        </message>
        <message>
            <source>La puerta dorada no lleva herrajes ni cable, y un candado no lleva cable. Quitalo.</source>
            <translation>La porte dorée ne prend ni ferrure ni câble, et un cadenas ne prend pas de câble. Retire cet élément.</translation>
        </message>
        <message>
            <source>Nadie puede abrir este candado. Colgá una llave en su piso o más arriba.</source>
            <translation>Personne ne peut ouvrir ce cadenas. Accroche une clé à son étage ou plus haut.</translation>
        </message>
        <message>
            <source>Falta %1. Ponelo en la calle.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo, whom a street must have.</extracomment>
            <translation>Il manque %1. Place-le dans la rue.</translation>
        </message>
        <message>
            <source>Hay más de un %1. Dejá uno solo.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo.</extracomment>
            <translation>Il y a plus d’un %1. N’en garde qu’un.</translation>
        </message>
        <message>
            <source>Juanita empieza a la izquierda de Tito, y ahí hay un obstáculo. Quitalo o mové a Tito.</source>
            <translation>Juanita commence à gauche de Tito, et il y a là un obstacle. Retire-le ou déplace Tito.</translation>
        </message>
        <message>
            <source>Esta puerta está a menos de 3 celdas de otra, contando la vuelta a la manzana. Separalas.</source>
            <translation>Cette porte est à moins de 3 cases d’une autre, en comptant le tour du pâté de maisons. Écarte-les.</translation>
        </message>
        <message>
            <source>Un umbral tiene que estar dentro de la calle, y vacío. Mové la casa o despejalo.</source>
            <translation>Un seuil doit être dans la rue, et vide. Déplace la maison ou dégage-le.</translation>
        </message>
        <message>
            <source>Un probador necesita una celda propia en la calle, y al menos un disfraz.</source>
            <translation>Il faut à une cabine sa propre case dans la rue, et au moins un costume.</translation>
        </message>
        <message>
            <source>La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.</source>
            <extracomment>%1 is a key's name in a JSON file, %2 its wrong value, and %3 the values allowed.</extracomment>
            <translation>La clé « %1 » vaut %2, et n’accepte que %3. Cette valeur est conservée, sans effet, jusqu’à ce que tu la changes.</translation>
        </message>
        <message>
            <source>La clave «%1» es desconocida. Se conserva, pero no tiene efecto.</source>
            <extracomment>%1 is the name of a key in a JSON file.</extracomment>
            <translation>La clé « %1 » est inconnue. Elle est conservée, mais sans effet.</translation>
        </message>
        <message>
            <source>El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.</source>
            <extracomment>%1 is a chapter's name, already in quotation marks.</extracomment>
            <translation>Le chapitre %1 demande plus d’étoiles qu’on ne peut en gagner avant. Demandes-en moins.</translation>
        </message>
        <message>
            <source>Un retrato o un adorno usa la imagen %1, que el paquete no tiene.</source>
            <extracomment>%1 is a picture's name, already in quotation marks.</extracomment>
            <translation>Un portrait ou un ornement utilise l’image %1, absente du pack.</translation>
        </message>
        <message>
            <source>Hay una traducción (%1) de un texto que ya no está: %2</source>
            <extracomment>%1 is a language's code, and %2 a text in quotes.</extracomment>
            <translation>Il y a une traduction (%1) d’un texte qui a disparu : %2</translation>
        </message>
        <message>
            <source>Celda (%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's x and y; %3 is a whole sentence about what is wrong there.</extracomment>
            <translation>Case (%1,%2) : %3</translation>
        </message>
        <message>
            <source>Piso %1: %2</source>
            <extracomment>%1 is the number of a tower's storey, and %2 a whole sentence on what is wrong there.</extracomment>
            <translation>Étage %1 : %2</translation>
        </message>
        <message>
            <source>Piso %1, puerta %2: %3</source>
            <extracomment>%1 and %2 number a storey and its door; %3 is a sentence on what is wrong there.</extracomment>
            <translation>Étage %1, porte %2 : %3</translation>
        </message>
        <message>
            <source>Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.</source>
            <translation>C’est le rapport d’un joueur. Pour le lire, ouvre son pack dans l’éditeur et colle-le là.</translation>
        </message>
        <message>
            <source>Este JSON no es un archivo de Puertas.</source>
            <translation>Ce JSON n’est pas un fichier de Puertas.</translation>
        </message>
        <message>
            <source>Falta la clave «%1».</source>
            <extracomment>%1 is the name or path of a key in a JSON file.</extracomment>
            <translation>Il manque la clé « %1 ».</translation>
        </message>
        <message>
            <source>Es una partida, no un nivel.</source>
            <translation>C’est une partie, pas un niveau.</translation>
        </message>
        <message>
            <source>No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva una fila por línea y un símbolo por celda: . # % H P S * M L o C.</source>
            <translation>Ce n’est ni un niveau, ni une partie, ni un plateau texte. Un plateau texte a une rangée par ligne et un symbole par case : . # % H P S * M L ou C.</translation>
        </message>
        <message>
            <source>La partida del código no es de ese nivel, y se descartó.</source>
            <translation>La partie du code ne correspond pas à ce niveau, et a été écartée.</translation>
        </message>
        <message>
            <source>Se pasó por alto una partida sin nivel: para mirarla, pegá su código solo.</source>
            <translation>Une partie sans niveau a été ignorée : pour la regarder, colle son code seul.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
            <extracomment>%n is how many of the pasted share codes hold a recorded run rather than a level.</extracomment>
            <translation>
                <numerusform>Il y a %n partie parmi les codes. L’éditeur la dessine ; pour la regarder, colle son code seul.</numerusform>
                <numerusform>Il y a %n parties parmi les codes. L’éditeur les dessine ; pour en regarder une, colle son code seul.</numerusform>
            </translation>
        </message>
        <message>
            <source>De un paquete se tomaron solo los niveles: para tenerlo entero, abrilo aparte.</source>
            <translation>Seuls les niveaux d’un pack ont été repris : pour l’avoir en entier, ouvre-le à part.</translation>
        </message>
        <message>
            <source>No es JSON, y las líneas anteriores sí.</source>
            <translation>Ce n’est pas du JSON, contrairement aux lignes d’avant.</translation>
        </message>
        <message>
            <source>El resto del texto no se pudo leer como un tablero. %1</source>
            <extracomment>%1 is a whole sentence with the reason. A board is a Snake map typed as text.</extracomment>
            <translation>Le reste du texte n’a pas pu être lu comme un plateau. %1</translation>
        </message>
        <message>
            <source>Tiene varios códigos. Guardá el de cada partida en su propio archivo.</source>
            <translation>Il contient plusieurs codes. Enregistre celui de chaque partie dans son propre fichier.</translation>
        </message>
        <message>
            <source>Es un paquete, no una partida.</source>
            <translation>C’est un pack, pas une partie.</translation>
        </message>
        <message>
            <source>Es un nivel, no una partida.</source>
            <translation>C’est un niveau, pas une partie.</translation>
        </message>
        <message>
            <source>No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.</source>
            <translation>Ce n’est pas du texte en UTF-8. Si c’est un niveau, enregistre-le avec cet encodage.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
            <extracomment>%n is the levels in the file given. &quot;puertas levels&quot; is a command: keep it as it is.</extracomment>
            <translation>
                <numerusform>Il contient %n niveau dans un pack ou une liste, et il en faut un à part. « puertas levels » l’écrit sur une ligne.</numerusform>
                <numerusform>Il contient %n niveaux dans un pack ou une liste, et il en faut un seul, à part. « puertas levels » les écrit, un par ligne.</numerusform>
            </translation>
        </message>
        <message>
            <source>El archivo no existe.</source>
            <translation>Le fichier n’existe pas.</translation>
        </message>
        <message>
            <source>Es una carpeta, no un archivo.</source>
            <translation>C’est un dossier, pas un fichier.</translation>
        </message>
        <message>
            <source>Es un tubo o un dispositivo, no un archivo.</source>
            <translation>C’est un tube ou un périphérique, pas un fichier.</translation>
        </message>
        <message>
            <source>No se puede guardar: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>Impossible d’enregistrer : %1</translation>
        </message>
        <message>
            <source>No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.</source>
            <translation>Impossible de tout écrire ; le disque est peut-être plein. Le fichier n’a pas changé.</translation>
        </message>
        <message>
            <source>El archivo queda como está.</source>
            <translation>Le fichier reste tel quel.</translation>
        </message>
        <message>
            <source>Está dañado y no se puede apartar: %1</source>
            <extracomment>Said of a file that could not be renamed. %1 is the system's error message.</extracomment>
            <translation>Il est abîmé et ne peut pas être mis de côté : %1</translation>
        </message>
        <message>
            <source>El archivo %1 no se pudo leer. Quedó apartado como %2.</source>
            <extracomment>%1 is a damaged file's path, and %2 the path that it was renamed to.</extracomment>
            <translation>Le fichier %1 n’a pas pu être lu. Il a été mis de côté sous le nom %2.</translation>
        </message>
        <message>
            <source>La fila mide %1 y la primera mide %2.</source>
            <extracomment>%1 and %2 are the lengths, in cells, of this row and of a level's first row.</extracomment>
            <translation>La rangée mesure %1, et la première %2.</translation>
        </message>
        <message>
            <source>La celda (%1,%2) tiene el símbolo desconocido «%3».</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 the character found there.</extracomment>
            <translation>La case (%1,%2) contient le symbole inconnu « %3 ».</translation>
        </message>
        <message>
            <source>Línea %1: JSON no admite comentarios. Quitá el comentario.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>Ligne %1 : JSON n’accepte pas les commentaires. Retire le commentaire.</translation>
        </message>
        <message>
            <source>Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.</source>
            <extracomment>%1 is a line number in a file. The brace is an opening curly bracket.</extracomment>
            <translation>Ligne %1 : un fichier de Puertas commence par une accolade. Retire ce qui la précède.</translation>
        </message>
        <message>
            <source>Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>Ligne %1 : le JSON est mal écrit ou incomplet. Vérifie les virgules, les guillemets droits et les crochets.</translation>
        </message>
        <message>
            <source>Acá solo van estas claves: %1.</source>
            <extracomment>%1 lists the names of the keys allowed at this place in a JSON file.</extracomment>
            <translation>Seules ces clés vont ici : %1.</translation>
        </message>
        <message>
            <source>Tiene que ser una lista entre corchetes.</source>
            <translation>Il faut une liste entre crochets.</translation>
        </message>
        <message>
            <source>La lista es demasiado larga: el límite es %1.</source>
            <extracomment>%1 is the most entries that this list in a file may have.</extracomment>
            <translation>La liste est trop longue : la limite est de %1.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene que ser una lista de %n valor(es).</source>
            <extracomment>Said of a value in a JSON file. %n is exactly how many entries it must have.</extracomment>
            <translation>
                <numerusform>Il faut une liste de %n valeur.</numerusform>
                <numerusform>Il faut une liste de %n valeurs.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tiene que ser un número entero entre %1 y %2.</source>
            <extracomment>Said of a value in a file. %1 and %2 are the lowest and highest numbers allowed.</extracomment>
            <translation>Il faut un nombre entier entre %1 et %2.</translation>
        </message>
        <message>
            <source>Tiene que ser un texto entre comillas.</source>
            <translation>Il faut un texte entre guillemets.</translation>
        </message>
        <message>
            <source>El archivo es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>Le fichier vient d’une version plus récente de Puertas. Mets le programme à jour pour l’ouvrir.</translation>
        </message>
        <message>
            <source>Clave «%1»: %2</source>
            <extracomment>%1 is a key of a JSON file, such as floors[2].width; %2 is a whole sentence about its value.</extracomment>
            <translation>Clé « %1 » : %2</translation>
        </message>
        <message>
            <source>Tiene que ser uno de estos valores: %1.</source>
            <extracomment>Said of a value in a file. %1 lists those allowed, such as &quot;true, false&quot;.</extracomment>
            <translation>Il faut l’une de ces valeurs : %1.</translation>
        </message>
        <message>
            <source>Vale %1. %2</source>
            <extracomment>%1 is a value of a JSON file; %2 is a whole sentence about what it has to be.</extracomment>
            <translation>Elle vaut %1. %2</translation>
        </message>
        <message>
            <source>Tiene que ser un objeto entre llaves.</source>
            <translation>Il faut un objet entre accolades.</translation>
        </message>
        <message>
            <source>El mapa no tiene ninguna celda.</source>
            <translation>La carte n’a aucune case.</translation>
        </message>
        <message>
            <source>El límite de una partida es de %1 jugadas y %2 tics.</source>
            <extracomment>%1 is the most moves in a replay, and %2 the most ticks, each 1/60 of a second.</extracomment>
            <translation>Une partie est limitée à %1 coups et %2 tics.</translation>
        </message>
        <message>
            <source>El nivel de una partida tiene que estar ya repartido, sin nada al azar.</source>
            <translation>Le niveau d’une partie doit être déjà distribué, sans rien laisser au hasard.</translation>
        </message>
        <message>
            <source>En una calle, los disfraces se cambian solo en los probadores.</source>
            <translation>Dans une rue, on ne change de costume que dans les cabines.</translation>
        </message>
        <message>
            <source>No se pueden guardar los ajustes. Valen hasta que cierres el programa.</source>
            <translation>Impossible d’enregistrer les réglages. Ils valent jusqu’à la fermeture du programme.</translation>
        </message>
        <message>
            <source>Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. Pedí que te lo manden como archivo.</source>
            <translation>Il y a un autre texte au milieu du code, comme quand une messagerie coupe un long message. Demande qu’on te l’envoie en fichier.</translation>
        </message>
        <message>
            <source>El código está cortado o le cambiaron algo. Copialo entero otra vez.</source>
            <translation>Le code est incomplet ou a été modifié. Copie-le de nouveau en entier.</translation>
        </message>
        <message>
            <source>El límite de códigos en un texto es %1.</source>
            <extracomment>%1 is the most share codes that one text may hold.</extracomment>
            <translation>Le nombre de codes d’un texte est limité à %1.</translation>
        </message>
        <message>
            <source>El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>Le code vient d’une version plus récente de Puertas. Mets le programme à jour pour l’ouvrir.</translation>
        </message>
        <message>
            <source>Se pasó por alto el código de la línea %1. %2</source>
            <extracomment>%1 is the line number of a skipped share code, and %2 a sentence with the reason.</extracomment>
            <translation>Le code de la ligne %1 a été ignoré. %2</translation>
        </message>
        <message>
            <source>El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión.</source>
            <translation>Le nom d’une image compte jusqu’à 64 lettres, chiffres et tirets, sans extension.</translation>
        </message>
        <message>
            <source>Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.</source>
            <extracomment>%1 and %2 are the fewest and most rows; %3 and %4, the fewest and most cells in a row.</extracomment>
            <translation>Une rue compte de %1 à %2 rangées, de %3 à %4 cases chacune.</translation>
        </message>
        <message>
            <source>Línea %1: %2</source>
            <extracomment>%1 is a line number in a map typed as text, and %2 says what is wrong there.</extracomment>
            <translation>Ligne %1 : %2</translation>
        </message>
        <message>
            <source>hay palabras entre los símbolos del mapa. Si es una fila, borrá las palabras; si no, borrá la línea.</source>
            <translation>il y a des mots parmi les symboles de la carte. Si c’est une rangée, efface les mots ; sinon, efface la ligne.</translation>
        </message>
        <message>
            <source>Cada celda lleva un solo símbolo: . # % H P S * M L o C.</source>
            <translation>Chaque case prend un seul symbole : . # % H P S * M L ou C.</translation>
        </message>
        <message>
            <source>La salida es H.</source>
            <translation>La sortie, c’est H.</translation>
        </message>
        <message>
            <source>Una pared es #.</source>
            <translation>Un mur, c’est #.</translation>
        </message>
        <message>
            <source>Snake es S.</source>
            <extracomment>Says which letter stands for Snake in a map typed as text. Keep the S.</extracomment>
            <translation>Snake, c’est S.</translation>
        </message>
        <message>
            <source>Una llave es L.</source>
            <translation>Une clé, c’est L.</translation>
        </message>
        <message>
            <source>El suelo es un punto.</source>
            <translation>Le sol, c’est un point.</translation>
        </message>
        <message>
            <source>«%1» no es un símbolo del mapa.</source>
            <extracomment>%1 is the unknown character or word found in a map typed as text.</extracomment>
            <translation>« %1 » n’est pas un symbole de la carte.</translation>
        </message>
        <message>
            <source>hay celdas juntas, y en las demás filas van separadas. Dejá un espacio entre cada dos.</source>
            <translation>des cases se touchent, alors qu’elles sont espacées dans les autres rangées. Sépare-les toutes par une espace.</translation>
        </message>
        <message>
            <source>no se sabe si los espacios son suelo. Escribí el suelo con puntos (.), con un espacio entre celdas o ninguno.</source>
            <translation>impossible de savoir si les espaces sont du sol. Écris le sol avec des points (.), avec une espace entre les cases ou aucune.</translation>
        </message>
        <message>
            <source>no se sabe si lo que sigue a la columna %1, que está vacía, es del tablero. Si lo es, llenala con puntos; si no, borralo.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 is a column's number in a map typed as text.</extracomment>
            <translation>impossible de savoir si ce qui suit la colonne %1, qui est vide, fait partie du plateau. Si oui, remplis-la de points ; sinon, efface ce qui suit.</translation>
        </message>
        <message>
            <source>la fila mide %1 y las demás miden %2.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 and %2 are widths in cells, in a map typed as text.</extracomment>
            <translation>la rangée mesure %1, et les autres %2.</translation>
        </message>
        <message>
            <source>Es más corta: completala con puntos.</source>
            <translation>Elle est plus courte : complète-la avec des points.</translation>
        </message>
        <message>
            <source>Es más larga: quitale lo que sobra.</source>
            <translation>Elle est plus longue : retire ce qui dépasse.</translation>
        </message>
        <message>
            <source>no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno.</source>
            <translation>impossible de savoir si un plateau se termine ici. S’il n’y en a qu’un, efface ce qui sépare ses rangées ; s’il y en a plusieurs, mets une ligne vide et un titre avant chacun.</translation>
        </message>
        <message>
            <source>Líneas pasadas por alto, por no ser del tablero: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7.</extracomment>
            <translation>Lignes ignorées, car hors du plateau : %1.</translation>
        </message>
        <message>
            <source>Notas o números pasados por alto al costado de estas líneas: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7, in a map typed as text.</extracomment>
            <translation>Notes ou nombres ignorés en marge de ces lignes : %1.</translation>
        </message>
        <message>
            <source>Un tablero de texto puede tener %1 líneas de %2 caracteres.</source>
            <extracomment>%1 is the most lines in a map typed as text, and %2 the most characters in each.</extracomment>
            <translation>Un plateau texte peut avoir %1 lignes de %2 caractères.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el nombre ni el autor.</source>
            <translation>Un plateau texte ne conserve ni le nom ni l’auteur.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la introducción ni el consejo.</source>
            <translation>Un plateau texte ne conserve ni l’introduction ni le conseil.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda los adornos ni los carteles.</source>
            <translation>Un plateau texte ne conserve ni les ornements ni les panneaux.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la semilla.</source>
            <translation>Un plateau texte ne conserve pas la graine.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las rondas: esos guardias van a deambular.</source>
            <translation>Un plateau texte ne conserve pas les rondes : ces gardes marcheront au hasard.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.</source>
            <translation>Un plateau texte ne conserve pas les caisses, plaques, grilles, caméras, casiers, conduits et chiens.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las marcas.</source>
            <translation>Un plateau texte ne conserve pas les marques.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el escenario ni el objetivo extra.</source>
            <translation>Un plateau texte ne conserve ni le décor ni l’objectif bonus.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el blindaje de Metal Gear.</source>
            <translation>Un plateau texte ne conserve pas le blindage de Metal Gear.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda lo que se reparte al azar.</source>
            <translation>Un plateau texte ne conserve pas ce qui est distribué au hasard.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las claves desconocidas.</source>
            <translation>Un plateau texte ne conserve pas les clés inconnues.</translation>
        </message>
        <message>
            <source>El límite de casas de una calle es %1.</source>
            <extracomment>%1 is the most houses that a street may have.</extracomment>
            <translation>Le nombre de maisons d’une rue est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de probadores de una calle es %1.</source>
            <extracomment>%1 is the most booths for changing costume that a street may have.</extracomment>
            <translation>Le nombre de cabines d’une rue est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de habitantes de una casa es %1.</source>
            <extracomment>%1 is the most people who may live in one house.</extracomment>
            <translation>Le nombre d’habitants d’une maison est limité à %1.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n error(es) más.</source>
            <extracomment>Ends a list of a level's errors. %n is how many were left off it.</extracomment>
            <translation>
                <numerusform>Il y a %n autre erreur.</numerusform>
                <numerusform>Il y a %n autres erreurs.</numerusform>
            </translation>
        </message>
        <message>
            <source>El límite de niveles de un paquete es %1.</source>
            <extracomment>%1 is the most levels that a pack may have.</extracomment>
            <translation>Le nombre de niveaux d’un pack est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de capítulos de un paquete es %1.</source>
            <extracomment>%1 is the most chapters that a level pack may have.</extracomment>
            <translation>Le nombre de chapitres d’un pack est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de idiomas de un paquete es %1.</source>
            <extracomment>%1 is the most languages that a level pack may be translated into.</extracomment>
            <translation>Le nombre de langues d’un pack est limité à %1.</translation>
        </message>
        <message>
            <source>Nivel %1: %2</source>
            <extracomment>%1 is a level's number in a file, and %2 a whole sentence about that level.</extracomment>
            <translation>Niveau %1 : %2</translation>
        </message>
        <message>
            <source>nivel</source>
            <extracomment>A file's name, without its extension.</extracomment>
            <translation>niveau</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar.</source>
            <translation>Aucun moyen de gagner n’a été trouvé.</translation>
        </message>
        <message>
            <source>El límite de una imagen es %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a picture's file, in mebibytes.</extracomment>
            <translation>Une image est limitée à %1 Mio.</translation>
        </message>
        <message>
            <source>Tiene que ser una imagen PNG o JPEG, en base 64.</source>
            <translation>Il faut une image PNG ou JPEG, en base 64.</translation>
        </message>
        <message>
            <source>La imagen está cortada o dañada. Volvé a ponerla desde el editor.</source>
            <translation>L’image est incomplète ou abîmée. Remets-la depuis l’éditeur.</translation>
        </message>
        <message>
            <source>La imagen mide %1×%2, y el límite es %3 píxeles de lado.</source>
            <extracomment>%1 and %2 are the picture's width and height in pixels, and %3 the most for either.</extracomment>
            <translation>L’image mesure %1×%2, et la limite est de %3 pixels de côté.</translation>
        </message>
        <message>
            <source>El límite de imágenes de un paquete es %1.</source>
            <extracomment>%1 is the most pictures that a level pack may have.</extracomment>
            <translation>Le nombre d’images d’un pack est limité à %1.</translation>
        </message>
        <message>
            <source>Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.</source>
            <extracomment>%1 is the largest total size of a pack's pictures, in mebibytes.</extracomment>
            <translation>Les images d’un pack peuvent peser jusqu’à %1 Mio en tout. Retires-en une.</translation>
        </message>
        <message>
            <source>El límite de cajones es %1.</source>
            <extracomment>%1 is the most crates that a Snake map may have.</extracomment>
            <translation>Le nombre de caisses est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de casilleros es %1.</source>
            <extracomment>%1 is the most lockers that a Snake map may have.</extracomment>
            <translation>Le nombre de casiers est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de perros es %1.</source>
            <extracomment>%1 is the most dogs that a Snake map may have.</extracomment>
            <translation>Le nombre de chiens est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de conductos es %1.</source>
            <extracomment>%1 is the most ducts that a Snake map may have.</extracomment>
            <translation>Le nombre de conduits est limité à %1.</translation>
        </message>
        <message>
            <source>El límite es de %1 cámaras, con %2 miradas cada una.</source>
            <extracomment>%1 is the most cameras on a map, and %2 the most looks in one camera's cycle.</extracomment>
            <translation>La limite est de %1 caméras, avec %2 regards chacune.</translation>
        </message>
        <message>
            <source>El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.</source>
            <extracomment>%1 is the most circuits on a map; %2, the most pressure plates, and gates, in each.</extracomment>
            <translation>La limite est de %1 circuits, avec %2 plaques et %2 grilles chacun.</translation>
        </message>
        <message>
            <source>El límite de un mapa es de %1×%1 celdas.</source>
            <extracomment>%1, used twice, is a map's greatest width and height in cells.</extracomment>
            <translation>Une carte est limitée à %1×%1 cases.</translation>
        </message>
        <message>
            <source>El límite de guardias es %1.</source>
            <extracomment>%1 is the most guards that a Snake map may have.</extracomment>
            <translation>Le nombre de gardes est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de llaves es %1.</source>
            <extracomment>%1 is the most keys for the exit that a Snake map may have.</extracomment>
            <translation>Le nombre de clés est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de C4 es %1.</source>
            <extracomment>%1 is the most charges of C4 explosive that a Snake map may have.</extracomment>
            <translation>Le nombre de C4 est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de paredes rajadas es %1.</source>
            <extracomment>%1 is the most cracked walls that a Snake map may have.</extracomment>
            <translation>Le nombre de murs fissurés est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de esquinas de una ronda es %1.</source>
            <extracomment>%1 is the most turning points that a guard's patrol route may have.</extracomment>
            <translation>Le nombre de coins d’une ronde est limité à %1.</translation>
        </message>
        <message>
            <source>El límite de marcas de cada tipo es %1.</source>
            <extracomment>%1 is the most marks of one kind, such as decoys, that an author may put on a map.</extracomment>
            <translation>Le nombre de marques de chaque type est limité à %1.</translation>
        </message>
    </context>
</TS>
