<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="es">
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
            <translation>A Torre</translation>
        </message>
        <message>
            <source>Niveles: %1 de %2</source>
            <extracomment>%1 is how many levels of a pack or campaign are won, and %2 how many it has.</extracomment>
            <translation>Fases: %1 de %2</translation>
        </message>
        <message>
            <source>%1 de %2</source>
            <extracomment>%1 is a count and %2 its total: levels won, stars, a scene's lines, or a replay's turns or clock time.</extracomment>
            <translation>%1 de %2</translation>
        </message>
        <message>
            <source>Sombreros</source>
            <extracomment>A button, and the title of the page of hats that the heroes can wear.</extracomment>
            <translation>Chapéus</translation>
        </message>
        <message>
            <source>Mis niveles</source>
            <translation>Minhas fases</translation>
        </message>
        <message>
            <source>Pegar un código</source>
            <extracomment>A button. The code is a share code: a text that holds a level, a pack or a replay.</extracomment>
            <translation>Colar um código</translation>
        </message>
        <message>
            <source>No se puede leer</source>
            <translation>Ilegível</translation>
        </message>
        <message>
            <source>Acá van las campañas que te regalen.</source>
            <translation>Aqui ficam as campanhas que você ganhar.</translation>
        </message>
        <message>
            <source>Puertas</source>
            <extracomment>The name of this game collection, as its logo and window title. It means &quot;doors&quot;.</extracomment>
            <translation>Puertas</translation>
        </message>
        <message>
            <source>Cualquier tecla saltea la presentación</source>
            <translation>Qualquer tecla pula a abertura</translation>
        </message>
        <message>
            <source>Tus paquetes</source>
            <translation>Seus pacotes</translation>
        </message>
        <message>
            <source>Editor</source>
            <extracomment>A button that opens the level editor.</extracomment>
            <translation>Editor</translation>
        </message>
        <message>
            <source>Ajustes</source>
            <extracomment>A button that opens the settings, and the title of their window.</extracomment>
            <translation>Ajustes</translation>
        </message>
        <message>
            <source>Salir</source>
            <extracomment>A button on the main menu that closes the program.</extracomment>
            <translation>Sair</translation>
        </message>
        <message>
            <source>Partidas guardadas</source>
            <translation>Partidas salvas</translation>
        </message>
        <message>
            <source>Hoy</source>
            <extracomment>The heading of the main menu's row of daily challenges, above today's date.</extracomment>
            <translation>Hoje</translation>
        </message>
        <message>
            <source>Listo %1</source>
            <extracomment>Said of a daily challenge that is won. %1 is a row of stars.</extracomment>
            <translation>Feito %1</translation>
        </message>
        <message>
            <source>A medias</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>Em andamento</translation>
        </message>
        <message>
            <source>Sin jugar</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>Por jogar</translation>
        </message>
        <message>
            <source>Continuar la partida</source>
            <translation>Continuar a partida</translation>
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
            <translation>Rua %1-%2</translation>
        </message>
        <message>
            <source>Otra calle</source>
            <translation>Outra rua</translation>
        </message>
        <message>
            <source>Disfraz de Tito</source>
            <translation>Fantasia do Tito</translation>
        </message>
        <message>
            <source>Disfraz de Juanita</source>
            <translation>Fantasia da Juanita</translation>
        </message>
        <message>
            <source>Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.</source>
            <translation>Você tem uma partida salva. Deixar outra inacabada a substitui.</translation>
        </message>
        <message>
            <source>Tres chicos, una casa y cien caramelos.</source>
            <translation>Três crianças, uma casa e cem doces.</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n caramelo(s). Visitas: %1.</source>
            <extracomment>%n is the most candy got in one night, and %1 that night's visits to the house.</extracomment>
            <translation>
                <numerusform>Recorde: %n doce. Visitas: %1.</numerusform>
                <numerusform>Recorde: %n doces. Visitas: %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Noche clásica</source>
            <translation>Noite clássica</translation>
        </message>
        <message>
            <source>Calle del día</source>
            <translation>Rua do dia</translation>
        </message>
        <message>
            <source>Calle del %1</source>
            <extracomment>The title of a daily street. %1 is its date, in short form.</extracomment>
            <translation>Rua de %1</translation>
        </message>
        <message>
            <source>Calles sin fin</source>
            <translation>Ruas sem fim</translation>
        </message>
        <message>
            <source>Una calle nueva cada vez.</source>
            <translation>Uma rua nova a cada vez.</translation>
        </message>
        <message>
            <source>Resueltas: %1</source>
            <extracomment>%1 is how many generated streets the player has solved at this difficulty.</extracomment>
            <translation>Resolvidas: %1</translation>
        </message>
        <message>
            <source>La misma para todos. El lunes es la más fácil.</source>
            <translation>A mesma para todos. A de segunda é a mais fácil.</translation>
        </message>
        <message>
            <source>Campo de %1×%2</source>
            <extracomment>The name of a random open map. %1 and %2 are its width and height in cells.</extracomment>
            <translation>Campo de %1×%2</translation>
        </message>
        <message>
            <source>Acertijo %1-%2</source>
            <extracomment>A generated puzzle's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>Enigma %1-%2</translation>
        </message>
        <message>
            <source>Otro acertijo</source>
            <translation>Outro enigma</translation>
        </message>
        <message>
            <source>Misión del día</source>
            <translation>Missão do dia</translation>
        </message>
        <message>
            <source>Misión del %1</source>
            <extracomment>The title of a daily mission. %1 is its date, in short form.</extracomment>
            <translation>Missão de %1</translation>
        </message>
        <message>
            <source>Acertijo del día</source>
            <translation>Enigma do dia</translation>
        </message>
        <message>
            <source>Acertijo del %1</source>
            <extracomment>The title of a daily puzzle. %1 is its date, in short form.</extracomment>
            <translation>Enigma de %1</translation>
        </message>
        <message>
            <source>Empezar por</source>
            <extracomment>The caption of a choice: which of the three classic missions to play first.</extracomment>
            <translation>Começar por</translation>
        </message>
        <message>
            <source>Ancho</source>
            <extracomment>A number field: how many cells wide a map, a street or a tower's floor is.</extracomment>
            <translation>Largura</translation>
        </message>
        <message>
            <source>Alto</source>
            <extracomment>A number field: how many rows of cells a map or a street has.</extracomment>
            <translation>Altura</translation>
        </message>
        <message>
            <source>Tamaño</source>
            <extracomment>A caption for the size of a map, a street or an ornament.</extracomment>
            <translation>Tamanho</translation>
        </message>
        <message>
            <source>Acertijos</source>
            <extracomment>A mode of Snake: small generated missions, without end.</extracomment>
            <translation>Enigmas</translation>
        </message>
        <message>
            <source>Chicos, sin fin, y cada uno con su idea.</source>
            <translation>Pequenos, sem fim, e cada um com a sua ideia.</translation>
        </message>
        <message>
            <source>Resueltos: %1</source>
            <extracomment>%1 is how many generated puzzles the player has solved at this difficulty.</extracomment>
            <translation>Resolvidos: %1</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n turno(s). Estrellas: %1.</source>
            <extracomment>%n is the turns that the mission's best win took, and %1 the stars earned, up to 3.</extracomment>
            <translation>
                <numerusform>Recorde: %n turno. Estrelas: %1.</numerusform>
                <numerusform>Recorde: %n turnos. Estrelas: %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Misiones clásicas</source>
            <translation>Missões clássicas</translation>
        </message>
        <message>
            <source>Las tres originales, hasta Metal Gear.</source>
            <translation>As três originais, até o Metal Gear.</translation>
        </message>
        <message>
            <source>Mapa al azar</source>
            <translation>Mapa aleatório</translation>
        </message>
        <message>
            <source>Campo abierto, del tamaño que quieras.</source>
            <translation>Campo aberto, do tamanho que você quiser.</translation>
        </message>
        <message>
            <source>Un mapa al azar, el mismo para todos.</source>
            <translation>Um mapa aleatório, o mesmo para todos.</translation>
        </message>
        <message>
            <source>El mismo para todos. El lunes es el más fácil.</source>
            <translation>O mesmo para todos. O de segunda é o mais fácil.</translation>
        </message>
        <message>
            <source>La Torre, con trampas</source>
            <translation>A Torre, com truques</translation>
        </message>
        <message>
            <source>Persona</source>
            <extracomment>A choice of who controls a racer: a human, rather than a bot.</extracomment>
            <translation>Pessoa</translation>
        </message>
        <message>
            <source>Carreras</source>
            <extracomment>The caption of a choice of how many races to run: one, or the best of 3 or 5.</extracomment>
            <translation>Corridas</translation>
        </message>
        <message>
            <source>Una sola</source>
            <extracomment>A choice under &quot;Races&quot;: a single race, not a series.</extracomment>
            <translation>Só uma</translation>
        </message>
        <message>
            <source>Al mejor de 3</source>
            <translation>Melhor de 3</translation>
        </message>
        <message>
            <source>Al mejor de 5</source>
            <translation>Melhor de 5</translation>
        </message>
        <message>
            <source>Ítems iniciales</source>
            <translation>Itens iniciais</translation>
        </message>
        <message>
            <source>No</source>
            <extracomment>A choice that turns off a rule of a race, such as starting items.</extracomment>
            <translation>Não</translation>
        </message>
        <message>
            <source>Sí</source>
            <extracomment>A choice that turns on a rule of a race, such as starting items.</extracomment>
            <translation>Sim</translation>
        </message>
        <message>
            <source>Iguales para los dos</source>
            <translation>Iguais para os dois</translation>
        </message>
        <message>
            <source>Reglas</source>
            <extracomment>The caption of a choice of a race's rules, and a heading over a level's rules.</extracomment>
            <translation>Regras</translation>
        </message>
        <message>
            <source>Clásicas</source>
            <extracomment>A choice under &quot;Rules&quot;; it describes the rules, those of the original game.</extracomment>
            <translation>Clássicas</translation>
        </message>
        <message>
            <source>Corriente y tiza</source>
            <extracomment>A rule with two clues: a draft bends torches to the way down; chalk marks tried doors.</extracomment>
            <translation>Vento e giz</translation>
        </message>
        <message>
            <source>Con trampas</source>
            <extracomment>A choice under &quot;Rules&quot;: racers can slam doors, pull levers and shove. Not cheats.</extracomment>
            <translation>Com truques</translation>
        </message>
        <message>
            <source>Torre del día</source>
            <translation>Torre do dia</translation>
        </message>
        <message>
            <source>Torre del %1</source>
            <extracomment>The title of a daily tower. %1 is its date, in short form.</extracomment>
            <translation>Torre de %1</translation>
        </message>
        <message>
            <source>Al azar</source>
            <extracomment>A choice under &quot;Tower&quot;: a generated tower, rather than one of the campaign's.</extracomment>
            <translation>Aleatória</translation>
        </message>
        <message>
            <source>Torre</source>
            <extracomment>The caption of a choice of tower, and the editor's drawing area for screen readers.</extracomment>
            <translation>Torre</translation>
        </message>
        <message>
            <source>Dificultad</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Dificuldade</translation>
        </message>
        <message>
            <source>Fácil: 6 puertas</source>
            <extracomment>A choice under &quot;Difficulty&quot;. The doors are those of each floor.</extracomment>
            <translation>Fácil: 6 portas</translation>
        </message>
        <message>
            <source>Media: 10 o 12</source>
            <translation>Média: 10 ou 12</translation>
        </message>
        <message>
            <source>Difícil: 16 o 18</source>
            <translation>Difícil: 16 ou 18</translation>
        </message>
        <message>
            <source>Récord: %1</source>
            <extracomment>%1 is the player's best time on a tower, such as 0:42.5.</extracomment>
            <translation>Recorde: %1</translation>
        </message>
        <message>
            <source>Carrera</source>
            <extracomment>A mode of The Tower, in which two racers compete. A noun.</extracomment>
            <translation>Corrida</translation>
        </message>
        <message>
            <source>De a dos o contra un bot. Con las reglas clásicas, es el juego original.</source>
            <translation>A dois ou contra um bot. Com as regras clássicas, é o jogo original.</translation>
        </message>
        <message>
            <source>Contrarreloj</source>
            <extracomment>A mode of The Tower: racing alone against the clock.</extracomment>
            <translation>Contra o relógio</translation>
        </message>
        <message>
            <source>A solas, contra tu fantasma.</source>
            <translation>A sós, contra o seu fantasma.</translation>
        </message>
        <message>
            <source>Contrarreloj, en la misma torre para todos.</source>
            <translation>Contra o relógio, na mesma torre para todos.</translation>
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
                <numerusform>Sequência: %n dia</numerusform>
                <numerusform>Sequência: %n dias</numerusform>
            </translation>
        </message>
        <message>
            <source>Calendario: %1, resuelto</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>Calendário: %1, resolvido</translation>
        </message>
        <message>
            <source>Calendario: %1</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>Calendário: %1</translation>
        </message>
        <message>
            <source>Semilla</source>
            <extracomment>The number from which a random level is made.</extracomment>
            <translation>Semente</translation>
        </message>
        <message>
            <source>al azar</source>
            <extracomment>Shown in the empty &quot;Seed&quot; field: a seed will be picked at random.</extracomment>
            <translation>aleatória</translation>
        </message>
        <message>
            <source>Campaña</source>
            <extracomment>A mode of each game: its series of levels, played along a map.</extracomment>
            <translation>Campanha</translation>
        </message>
        <message>
            <source>Fácil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Fácil</translation>
        </message>
        <message>
            <source>Media</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Média</translation>
        </message>
        <message>
            <source>Difícil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>Difícil</translation>
        </message>
        <message>
            <source>Volver</source>
            <extracomment>A button that returns to the previous screen.</extracomment>
            <translation>Voltar</translation>
        </message>
        <message>
            <source>Fin del menú. %1</source>
            <extracomment>For screen readers, when an arrow finds no more buttons that way. %1 is what has the focus.</extracomment>
            <translation>Fim do menu. %1</translation>
        </message>
        <message>
            <source>Elegido</source>
            <extracomment>For screen readers, after the words of the card that is chosen among several.</extracomment>
            <translation>Escolhido</translation>
        </message>
        <message>
            <source>Jugar</source>
            <extracomment>A button that starts the chosen level or mode.</extracomment>
            <translation>Jogar</translation>
        </message>
        <message>
            <source>Cómo se juega</source>
            <translation>Como jogar</translation>
        </message>
        <message>
            <source>Sin récord todavía</source>
            <translation>Ainda sem recorde</translation>
        </message>
        <message>
            <source>Te espera: %1</source>
            <extracomment>%1 is the name of the campaign's next level.</extracomment>
            <translation>A seguir: %1</translation>
        </message>
        <message>
            <source>Ver el mapa</source>
            <translation>Ver o mapa</translation>
        </message>
        <message>
            <source>muy fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>muito fácil</translation>
        </message>
        <message>
            <source>fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>fácil</translation>
        </message>
        <message>
            <source>media</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>média</translation>
        </message>
        <message>
            <source>difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>difícil</translation>
        </message>
        <message>
            <source>muy difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>muito difícil</translation>
        </message>
        <message>
            <source>Dificultad %1: %2</source>
            <extracomment>%1 is a level's score from 0 to 100, and %2 a rating such as &quot;easy&quot; or &quot;very hard&quot;.</extracomment>
            <translation>Dificuldade %1: %2</translation>
        </message>
        <message>
            <source>Alcanza con hacer lo obvio.</source>
            <translation>Basta fazer o óbvio.</translation>
        </message>
        <message>
            <source>Hangar</source>
            <extracomment>An aircraft shed: the name of a classic mission, and a look for a Snake map.</extracomment>
            <translation>Hangar</translation>
        </message>
        <message>
            <source>Almacén</source>
            <extracomment>The name of one of Snake's three classic missions.</extracomment>
            <translation>Armazém</translation>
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
            <translation>%2 de %1</translation>
        </message>
    </context>
    <context>
        <name>03 Campaign map and levels</name>
        <message>
            <source>Guardar en mis niveles</source>
            <translation>Salvar nas minhas fases</translation>
        </message>
        <message>
            <source>Ver el final</source>
            <translation>Ver o final</translation>
        </message>
        <message>
            <source>Ver los niveles</source>
            <translation>Ver as fases</translation>
        </message>
        <message>
            <source>Llegaste al final</source>
            <translation>Você chegou ao final</translation>
        </message>
        <message>
            <source>¡Campaña completa!</source>
            <translation>Campanha completa!</translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores misiones suman %n turno(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the turns of each mission's best win.</extracomment>
            <translation>
                <numerusform>Suas melhores missões somam %n turno.</numerusform>
                <numerusform>Suas melhores missões somam %n turnos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores noches suman %n caramelo(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the best haul of each street.</extracomment>
            <translation>
                <numerusform>Suas melhores noites somam %n doce.</numerusform>
                <numerusform>Suas melhores noites somam %n doces.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tus mejores carreras suman %1.</source>
            <extracomment>At a campaign's ending. %1 is the sum of the best times, such as 12:34.5.</extracomment>
            <translation>Suas melhores corridas somam %1.</translation>
        </message>
        <message>
            <source>Jugar lo que falta</source>
            <translation>Jogar o que falta</translation>
        </message>
        <message>
            <source>Enviar mi progreso</source>
            <translation>Enviar meu progresso</translation>
        </message>
        <message>
            <source>Continuar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>Continuar</translation>
        </message>
        <message>
            <source>Empezar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>Começar</translation>
        </message>
        <message>
            <source>Mi progreso</source>
            <translation>Meu progresso</translation>
        </message>
        <message>
            <source>De %1. %2</source>
            <extracomment>%1 is an author, and %2 a description of a pack.</extracomment>
            <translation>De %1. %2</translation>
        </message>
        <message>
            <source>Edición %1. %2</source>
            <extracomment>%1 is a pack's edition number, and %2 a few sentences on how its levels changed.</extracomment>
            <translation>Edição %1. %2</translation>
        </message>
        <message>
            <source>Escenas</source>
            <extracomment>A button that shows a level's story dialogues again.</extracomment>
            <translation>Cenas</translation>
        </message>
        <message>
            <source>Quitar</source>
            <extracomment>A button that removes an added pack, a picture, a line of dialogue or idle pieces.</extracomment>
            <translation>Remover</translation>
        </message>
        <message>
            <source>¿Quitarlo?</source>
            <extracomment>Replaces &quot;Remove&quot; on its button, to ask for a second click. &quot;It&quot; is a level pack.</extracomment>
            <translation>Remover mesmo?</translation>
        </message>
        <message>
            <source>Agregar a mis niveles</source>
            <translation>Adicionar às minhas fases</translation>
        </message>
        <message>
            <source>Volver a esta edición vieja</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>Voltar a esta edição antiga</translation>
        </message>
        <message>
            <source>Reemplazar mi edición</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>Substituir a minha edição</translation>
        </message>
        <message>
            <source>Edición anterior</source>
            <translation>Edição anterior</translation>
        </message>
        <message>
            <source>Este paquete no tiene niveles.</source>
            <translation>Este pacote não tem fases.</translation>
        </message>
        <message numerus="yes">
            <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
            <extracomment>Shown for a locked level. %n is the stars still lacking, not the total needed.</extracomment>
            <translation>
                <numerusform>Falta %n estrela para abrir este capítulo.</numerusform>
                <numerusform>Faltam %n estrelas para abrir este capítulo.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se abre al ganar los niveles anteriores.</source>
            <translation>Abre quando você vencer as fases anteriores.</translation>
        </message>
        <message>
            <source>Desvío: %1</source>
            <extracomment>For screen readers: a side path on a campaign's map. %1 is its arrow, such as &quot;up&quot;.</extracomment>
            <translation>Desvio: %1</translation>
        </message>
        <message>
            <source>Antes:</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>Antes:</translation>
        </message>
        <message>
            <source>Ganado antes</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>Vencida antes</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <extracomment>%1 is a campaign level's number, and %2 its name.</extracomment>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>Buscar</source>
            <extracomment>The name and placeholder text of the search box in the player's level library.</extracomment>
            <translation>Buscar</translation>
        </message>
        <message>
            <source>Mostrar</source>
            <extracomment>The caption of the library's filter, whose choices are &quot;Everything&quot;, a game and so on.</extracomment>
            <translation>Mostrar</translation>
        </message>
        <message>
            <source>Todo</source>
            <extracomment>A choice in the library's filter: show all levels and packs.</extracomment>
            <translation>Tudo</translation>
        </message>
        <message>
            <source>Paquetes</source>
            <extracomment>Collections of levels: a choice in the library's filter, and a file type.</extracomment>
            <translation>Pacotes</translation>
        </message>
        <message>
            <source>Sin ganar</source>
            <extracomment>A choice in the library's filter: the levels that have not been won yet.</extracomment>
            <translation>Não vencidas</translation>
        </message>
        <message>
            <source>Campaña: %1</source>
            <extracomment>%1 is the name of a game or of its campaign, such as The Tower.</extracomment>
            <translation>Campanha: %1</translation>
        </message>
        <message>
            <source>Dibujá un nivel en el editor, y guardalo.</source>
            <translation>Desenhe um nível no editor e salve.</translation>
        </message>
        <message>
            <source>Abrir el editor</source>
            <translation>Abrir o editor</translation>
        </message>
        <message>
            <source>¿Te mandaron un código? Copialo y pegalo acá.</source>
            <translation>Mandaram um código? Copie e cole aqui.</translation>
        </message>
        <message>
            <source>¿Te mandaron un archivo? Soltalo en esta ventana, o ponelo en la carpeta.</source>
            <translation>Mandaram um arquivo? Solte nesta janela ou ponha na pasta.</translation>
        </message>
        <message>
            <source>Abrir la carpeta</source>
            <translation>Abrir a pasta</translation>
        </message>
        <message>
            <source>Buscando tus niveles…</source>
            <translation>Procurando suas fases…</translation>
        </message>
        <message>
            <source>Nada coincide con la búsqueda.</source>
            <translation>Nada corresponde à busca.</translation>
        </message>
        <message>
            <source>Todavía no hay niveles acá.</source>
            <translation>Ainda não há níveis aqui.</translation>
        </message>
        <message>
            <source>Su autor juntó %1.</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>O autor juntou %1.</translation>
        </message>
        <message>
            <source>Te desafían: juntaron %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>Um desafio: juntaram %1. Você supera?</translation>
        </message>
        <message>
            <source>Su autor lo ganó en %1.</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>O autor venceu em %1.</translation>
        </message>
        <message>
            <source>Te desafían: lo ganaron en %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>Um desafio: venceram em %1. Você supera?</translation>
        </message>
        <message>
            <source>A quien te lo mandó lo atraparon después de %1.</source>
            <extracomment>%1 is how long the sender lasted, with its unit, such as &quot;12 turns&quot;.</extracomment>
            <translation>Quem enviou foi pego depois de %1.</translation>
        </message>
        <message>
            <source>Trae una partida sin terminar.</source>
            <translation>Traz uma partida inacabada.</translation>
        </message>
        <message>
            <source>Comprobado: la partida se volvió a jugar acá.</source>
            <translation>Conferido: a partida foi jogada de novo aqui.</translation>
        </message>
        <message>
            <source>Correr contra su fantasma</source>
            <translation>Correr contra o fantasma</translation>
        </message>
        <message>
            <source>Ver su partida</source>
            <extracomment>A button that plays the replay of one other person's run.</extracomment>
            <translation>Ver a partida</translation>
        </message>
        <message>
            <source>Editar</source>
            <extracomment>A button that opens the chosen level in the editor.</extracomment>
            <translation>Editar</translation>
        </message>
        <message>
            <source>Código</source>
            <extracomment>A button that copies the share code of the chosen level or pack.</extracomment>
            <translation>Código</translation>
        </message>
        <message>
            <source>Niveles</source>
            <extracomment>The name of a list or map of levels, and a tab of the pack editor.</extracomment>
            <translation>Fases</translation>
        </message>
        <message>
            <source>Borrador</source>
            <extracomment>Marks a level in the library that is unfinished and cannot be played yet.</extracomment>
            <translation>Rascunho</translation>
        </message>
        <message numerus="yes">
            <source>Falta(n) %n estrella(s)</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>
                <numerusform>Falta %n estrela</numerusform>
                <numerusform>Faltam %n estrelas</numerusform>
            </translation>
        </message>
        <message>
            <source>Cerrado</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>Fechada</translation>
        </message>
        <message>
            <source>Agregado</source>
            <extracomment>A pack that the player has added to the library.</extracomment>
            <translation>Adicionado</translation>
        </message>
        <message>
            <source>Nuevo</source>
            <extracomment>Marks a level that was added in a pack's new edition.</extracomment>
            <translation>Nova</translation>
        </message>
        <message>
            <source>Cambió</source>
            <extracomment>Marks a level that is different in a pack's new edition.</extracomment>
            <translation>Mudou</translation>
        </message>
        <message>
            <source>Opcional</source>
            <extracomment>Marks a level that need not be won to finish its campaign.</extracomment>
            <translation>Opcional</translation>
        </message>
        <message>
            <source>Siguiente</source>
            <extracomment>A button that shows the next line of a story dialogue.</extracomment>
            <translation>Próximo</translation>
        </message>
        <message>
            <source>Saltear</source>
            <extracomment>A button that skips the rest of a story dialogue.</extracomment>
            <translation>Pular</translation>
        </message>
        <message>
            <source>Nivel %1</source>
            <extracomment>%1 is a level's number in its pack. It is a heading, or stands in for a missing name.</extracomment>
            <translation>Fase %1</translation>
        </message>
        <message>
            <source>Paquete sin nombre</source>
            <translation>Pacote sem nome</translation>
        </message>
    </context>
    <context>
        <name>04 Any game, its pause and its ending</name>
        <message>
            <source>Se está jugando con un joystick.</source>
            <translation>Há um jogo em andamento com um controle.</translation>
        </message>
        <message>
            <source>Pausa</source>
            <extracomment>The title of the pause menu, and the name of the button or key that opens it.</extracomment>
            <translation>Pausa</translation>
        </message>
        <message>
            <source>Intentar de nuevo</source>
            <translation>Tentar de novo</translation>
        </message>
        <message>
            <source>Consejo (%1)</source>
            <extracomment>A button that shows the advice written for a level. %1 is its keyboard key.</extracomment>
            <translation>Conselho (%1)</translation>
        </message>
        <message>
            <source>Semilla %1</source>
            <extracomment>%1 is the number from which this random game was made.</extracomment>
            <translation>Semente %1</translation>
        </message>
        <message>
            <source>Volver al editor</source>
            <translation>Voltar ao editor</translation>
        </message>
        <message>
            <source>Seguir</source>
            <extracomment>A button that resumes a paused game, or a stopped search in the editor.</extracomment>
            <translation>Continuar</translation>
        </message>
        <message>
            <source>Reiniciar</source>
            <extracomment>A button that starts the same level again from the beginning.</extracomment>
            <translation>Recomeçar</translation>
        </message>
        <message>
            <source>Abrir en el editor</source>
            <translation>Abrir no editor</translation>
        </message>
        <message>
            <source>El nivel cambió</source>
            <translation>A fase mudou</translation>
        </message>
        <message>
            <source>Esta partida es de otra edición de «%1», y no cuenta para la que tenés ahora.</source>
            <extracomment>%1 is the name of a level pack. &quot;Game&quot; is a saved play of one of its levels.</extracomment>
            <translation>Esta partida é de outra edição de “%1”, e não conta para a que você tem agora.</translation>
        </message>
        <message>
            <source>Jugar el nivel de ahora</source>
            <translation>Jogar a fase atual</translation>
        </message>
        <message>
            <source>Seguir con el de antes</source>
            <translation>Continuar com o anterior</translation>
        </message>
        <message>
            <source>Compartir</source>
            <extracomment>A button that offers a daily challenge's result as a line of text and a picture.</extracomment>
            <translation>Compartilhar</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <extracomment>%1 is a command's name, and %2 its keyboard shortcut; on a button or in a tooltip.</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>Ver la repetición</source>
            <translation>Ver o replay</translation>
        </message>
        <message>
            <source>Copiar el código</source>
            <translation>Copiar o código</translation>
        </message>
        <message>
            <source>GIF</source>
            <extracomment>A button that saves the replay as an animated GIF picture.</extracomment>
            <translation>GIF</translation>
        </message>
        <message>
            <source>Con ayuda: seguiste otra partida, así que no hay récord ni medalla.</source>
            <translation>Com ajuda: você continuou outra partida, então não há recorde nem medalha.</translation>
        </message>
        <message>
            <source>¡Nuevo récord!</source>
            <translation>Novo recorde!</translation>
        </message>
        <message>
            <source>Sombrero nuevo: %1</source>
            <extracomment>%1 is the name of the hat just unlocked, such as Beret.</extracomment>
            <translation>Chapéu novo: %1</translation>
        </message>
        <message>
            <source>Salir al mapa</source>
            <translation>Sair para o mapa</translation>
        </message>
        <message>
            <source>Salir al menú</source>
            <translation>Sair para o menu</translation>
        </message>
        <message>
            <source>Es el borde.</source>
            <extracomment>Said when the cursor for looking around reaches the edge of the board.</extracomment>
            <translation>É a borda.</translation>
        </message>
        <message>
            <source>%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>%1 olha célula por célula, %2 diz o que há por perto e %3, o que cada passo faz.</translation>
        </message>
        <message>
            <source>Dejaste de mirar: las flechas vuelven a jugar.</source>
            <translation>Você parou de olhar: as setas voltam a jogar.</translation>
        </message>
        <message>
            <source>Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>Olhe com as setas e volte com %1. %2: o que há por perto. %3: o que cada passo faz.</translation>
        </message>
        <message>
            <source>(%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 says what is on it.</extracomment>
            <translation>(%1,%2): %3</translation>
        </message>
        <message>
            <source>%1 a la derecha</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 para a direita</translation>
        </message>
        <message>
            <source>%1 a la izquierda</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 para a esquerda</translation>
        </message>
        <message>
            <source>%1 hacia arriba</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 para cima</translation>
        </message>
        <message>
            <source>%1 hacia abajo</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 para baixo</translation>
        </message>
        <message>
            <source>acá mismo</source>
            <extracomment>Takes the place of a distance, for a thing on the player's cell: &quot;Door: right here&quot;.</extracomment>
            <translation>aqui mesmo</translation>
        </message>
        <message>
            <source>arriba</source>
            <extracomment>A direction in a list, as in &quot;Danger: up and left.&quot;</extracomment>
            <translation>cima</translation>
        </message>
        <message>
            <source>derecha</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and right&quot; or &quot;Hint: right&quot;.</extracomment>
            <translation>direita</translation>
        </message>
        <message>
            <source>abajo</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: down and left&quot; or &quot;Hint: down&quot;.</extracomment>
            <translation>baixo</translation>
        </message>
        <message>
            <source>izquierda</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and left&quot; or &quot;Hint: left&quot;.</extracomment>
            <translation>esquerda</translation>
        </message>
        <message numerus="yes">
            <source>%n estrella(s)</source>
            <extracomment>%n is the stars earned on a level, often for screen readers, or those a hat takes.</extracomment>
            <translation>
                <numerusform>%n estrela</numerusform>
                <numerusform>%n estrelas</numerusform>
            </translation>
        </message>
        <message>
            <source>No hay nada para rehacer.</source>
            <translation>Não há nada para refazer.</translation>
        </message>
        <message>
            <source>No hay nada para deshacer.</source>
            <translation>Não há nada para desfazer.</translation>
        </message>
        <message>
            <source>Con %1 otra vez, te digo el próximo paso.</source>
            <extracomment>%1 is the key for a hint.</extracomment>
            <translation>Aperte %1 de novo, e eu digo o próximo passo.</translation>
        </message>
        <message>
            <source>Buscando una pista…</source>
            <translation>Procurando uma dica…</translation>
        </message>
        <message>
            <source>Con %1 deshacés el último paso.</source>
            <extracomment>%1 is the keyboard key for Undo, such as Z.</extracomment>
            <translation>%1 desfaz o último passo.</translation>
        </message>
        <message>
            <source>pistas: %1</source>
            <extracomment>Part of a line to paste to a friend. %1 is how many hints were used.</extracomment>
            <translation>dicas: %1</translation>
        </message>
        <message>
            <source>Repartir de nuevo</source>
            <extracomment>A command that places a map's random pieces anew, like dealing cards.</extracomment>
            <translation>Sortear de novo</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
            <translation>Ainda não dá para jogar esta fase. Você pode corrigi-la no editor.</translation>
        </message>
        <message>
            <source>No se pudo armar la partida.</source>
            <translation>Não foi possível montar a partida.</translation>
        </message>
        <message>
            <source>Quedó en tus niveles.</source>
            <translation>Salvo nas suas fases.</translation>
        </message>
        <message>
            <source>No se pudo guardar.</source>
            <translation>Não foi possível salvar.</translation>
        </message>
        <message>
            <source>No se pudo quitar el paquete.</source>
            <translation>Não foi possível remover o pacote.</translation>
        </message>
        <message>
            <source>No se puede abrir el archivo.</source>
            <translation>Não é possível abrir o arquivo.</translation>
        </message>
        <message>
            <source>Este juego no tiene un nivel para editar.</source>
            <translation>Este jogo não tem uma fase para editar.</translation>
        </message>
        <message>
            <source>Preparando la partida…</source>
            <translation>Preparando a partida…</translation>
        </message>
    </context>
    <context>
        <name>05 How to play</name>
        <message>
            <source>Caramelos: %1</source>
            <extracomment>%1 is a number of candies: those collected so far, or those left in the house.</extracomment>
            <translation>Doces: %1</translation>
        </message>
        <message>
            <source>Tres chicos, un barrio y un reloj.</source>
            <translation>Três crianças, um bairro e um relógio.</translation>
        </message>
        <message>
            <source>Calle sin nombre</source>
            <translation>Rua sem nome</translation>
        </message>
        <message>
            <source>Próxima calle</source>
            <translation>Próxima rua</translation>
        </message>
        <message>
            <source>Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.</source>
            <translation>Vá até a porta para visitar. A noite termina se os doces acabarem ou o caos passar de 20.</translation>
        </message>
        <message>
            <source>Rolo no pide nada y suma 5 de caos. Tito suma 1.</source>
            <translation>Rolo não pede nada e soma 5 de caos. Tito soma 1.</translation>
        </message>
        <message>
            <source>En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.</source>
            <translation>Numa rua, cada passo aproxima a meia-noite. Trocar de criança é grátis.</translation>
        </message>
        <message>
            <source>El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.</source>
            <translation>A placa de uma casa mostra os doces, o caos, quem abre e quanto daria.</translation>
        </message>
        <message>
            <source>Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo.</source>
            <translation>Uma estrela é 70% da melhor coleta, duas são 90%, e três, tudo.</translation>
        </message>
        <message>
            <source>Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.</source>
            <translation>Pise no capacho para tocar a campainha. A placa diz quanto cada um ganharia.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.</source>
            <translation>Juanita anda à esquerda do Tito e ganha 2 a mais. Tito também, se usarem a mesma fantasia.</translation>
        </message>
        <message>
            <source>La visita de Rolo hace pasar el turno de un habitante amarrete.</source>
            <translation>A visita do Rolo gasta a vez de um morador pão-duro.</translation>
        </message>
        <message>
            <source>Azucena da 5, o 9 si el disfraz es adorable. Después se come uno.</source>
            <translation>Azucena dá 5, ou 9 se a fantasia for adorável. Depois come um.</translation>
        </message>
        <message>
            <source>Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos.</source>
            <translation>Jorge dá 10 enquanto restarem 50; senão, 4. Depois arruma 2 de caos.</translation>
        </message>
        <message>
            <source>Sandra da 8 si el caos es menor que 3, y si no, 2.</source>
            <translation>Sandra dá 8 se o caos for menor que 3; senão, 2.</translation>
        </message>
        <message>
            <source>Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.</source>
            <translation>Cada casa da rua abre uma vez por criança e fantasia, e uma vez para o Rolo.</translation>
        </message>
        <message>
            <source>Acá se turnan para abrir, en el orden de las caras del cartel.</source>
            <translation>Aqui eles se revezam para abrir, na ordem dos rostos da placa.</translation>
        </message>
        <message>
            <source>Tito suma 1 de caos y Rolo, 5. Con más de 20, la casa se va a dormir.</source>
            <translation>Tito soma 1 de caos e Rolo, 5. Com mais de 20, a casa vai dormir.</translation>
        </message>
        <message>
            <source>Quien pisa un probador se pone el disfraz que hay para él o para ella.</source>
            <translation>Quem pisa num provador veste a fantasia que estiver lá à sua espera.</translation>
        </message>
        <message>
            <source>Salís por una punta de la calle y entrás por la otra.</source>
            <translation>Você sai por uma ponta da rua e entra pela outra.</translation>
        </message>
        <message>
            <source>Un obstáculo frena a Tito también si le toca a Juanita.</source>
            <translation>Um obstáculo no caminho da Juanita também barra o Tito.</translation>
        </message>
        <message>
            <source>Juanita, y Tito si van iguales, sacan 2 más.</source>
            <translation>Juanita, e Tito se estiverem iguais, ganham 2 a mais.</translation>
        </message>
        <message>
            <source>En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.</source>
            <translation>A cada turno você dá um passo, e depois os inimigos. Não dá para ficar parado.</translation>
        </message>
        <message>
            <source>En las celdas rayadas te verían. Si te atrapan, podés deshacer.</source>
            <translation>Nas células listradas você seria visto. Se for pego, pode desfazer.</translation>
        </message>
        <message>
            <source>Un centinela no se mueve. Te atrapa si pisás una celda rayada.</source>
            <translation>Uma sentinela não se move. Ela pega você se pisar em uma célula listrada.</translation>
        </message>
        <message>
            <source>Repite su ronda, y su flecha muestra el próximo paso. Si algo se lo corta, espera.</source>
            <translation>Ele repete a ronda, e a seta mostra o próximo passo. Se algo o bloqueia, ele espera.</translation>
        </message>
        <message>
            <source>Este guardia anda al azar, pero su flecha muestra el próximo paso.</source>
            <translation>Este guarda anda ao acaso, mas a seta mostra o próximo passo.</translation>
        </message>
        <message>
            <source>La salida se abre cuando juntás todas las llaves.</source>
            <translation>A saída abre quando você junta todas as chaves.</translation>
        </message>
        <message>
            <source>Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.</source>
            <translation>Ao pisar na saída você vence, mesmo que estejam olhando. Nenhum inimigo entra.</translation>
        </message>
        <message>
            <source>El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.</source>
            <translation>O C4 explode paredes rachadas e saídas blindadas, se não houver guardas a até 3 passos.</translation>
        </message>
        <message>
            <source>Los enemigos no pasan por un boquete.</source>
            <translation>Os inimigos não passam por um rombo.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos, sin pensar en las paredes. Plantá C4 al moverte y hacé que lo pise.</source>
            <translation>Metal Gear vai direto até você, sem pensar nas paredes. Plante C4 ao se mover e faça-o pisar nele.</translation>
        </message>
        <message>
            <source>Metal Gear nunca se queda quieto: si no puede acercarse, se aleja.</source>
            <translation>Metal Gear nunca fica parado: se não pode se aproximar, se afasta.</translation>
        </message>
        <message>
            <source>Entre pasos igual de buenos, quien te persigue elige en este orden: arriba, derecha, abajo, izquierda.</source>
            <translation>Entre passos igualmente bons, quem persegue você escolhe nesta ordem: cima, direita, baixo, esquerda.</translation>
        </message>
        <message>
            <source>Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.</source>
            <translation>Empurre um caixote se houver espaço atrás. Ele bloqueia câmeras e guardas.</translation>
        </message>
        <message>
            <source>Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.</source>
            <translation>Uma placa abre sua comporta enquanto houver algo sobre ela: você, um caixote ou um inimigo.</translation>
        </message>
        <message>
            <source>Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>Uma comporta abre enquanto houver algo sobre cada placa com o seu símbolo.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra mientras haya algo en ella.</source>
            <translation>Uma comporta não fecha enquanto houver algo nela.</translation>
        </message>
        <message>
            <source>Una cámara ve en línea recta, hasta que algo o alguien la tape. La línea de trazos es su próxima mirada.</source>
            <translation>Uma câmera vê em linha reta, até que algo ou alguém a tape. A linha tracejada é o próximo olhar dela.</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y solo ahí podés esperar un turno.</source>
            <translation>Num armário ninguém vê você, e só ali dá para esperar um turno.</translation>
        </message>
        <message>
            <source>Pisás una punta de un conducto y salís por la otra. Los enemigos no entran.</source>
            <translation>Você pisa em uma ponta do duto e sai pela outra. Os inimigos não entram.</translation>
        </message>
        <message>
            <source>Un perro te huele donde hay huellas, y se te acerca. Si no puede acercarse, se queda.</source>
            <translation>Um cão fareja você onde há pegadas, e se aproxima. Se não pode, fica parado.</translation>
        </message>
        <message>
            <source>Hacé clic en una celda para ir, o arrastrá desde Snake para ver antes qué haría cada enemigo.</source>
            <translation>Clique em uma célula para ir, ou arraste a partir de Snake para ver antes o que cada inimigo faria.</translation>
        </message>
        <message>
            <source>Turno %1</source>
            <extracomment>%1 is the number of the current turn of a Snake mission.</extracomment>
            <translation>Turno %1</translation>
        </message>
        <message>
            <source>Sigilo por turnos: pensá cada paso.</source>
            <translation>Furtividade por turnos: planeje cada passo.</translation>
        </message>
        <message>
            <source>Misión sin nombre</source>
            <translation>Missão sem nome</translation>
        </message>
        <message>
            <source>Próxima misión</source>
            <translation>Próxima missão</translation>
        </message>
        <message>
            <source>Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.</source>
            <translation>Um inimigo ao seu lado pega você. A seta mostra o próximo passo dele.</translation>
        </message>
        <message>
            <source>Una carrera de a dos hasta la puerta dorada.</source>
            <translation>Uma corrida a dois até a porta dourada.</translation>
        </message>
        <message>
            <source>Próxima torre</source>
            <translation>Próxima torre</translation>
        </message>
        <message>
            <source>Cada puerta te lleva a otra, y pocas bajan. Acordate de cuáles probaste, y espiá a tu rival.</source>
            <translation>Cada porta leva a outra, e poucas descem. Lembre-se das que tentou e espie seu rival.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada del último piso.</source>
            <translation>Vence quem entrar primeiro na porta dourada do último andar.</translation>
        </message>
        <message>
            <source>La antorcha de una puerta falsa apunta a la bajada. Tres llamas: es la de al lado.</source>
            <translation>A tocha de uma porta falsa aponta para a descida. Três chamas: é a do lado.</translation>
        </message>
        <message>
            <source>Dos llamas: está a 2, 3 o 4 puertas.</source>
            <translation>Duas chamas: fica a 2, 3 ou 4 portas.</translation>
        </message>
        <message>
            <source>Una llama: está a 5 o más. Tu rival también las ve.</source>
            <translation>Uma chama: fica a 5 ou mais. Seu rival também as vê.</translation>
        </message>
        <message>
            <source>La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.</source>
            <translation>O giz marca quem testou cada porta: com uma seta se ela desce, e com um xis se não.</translation>
        </message>
        <message>
            <source>Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez.</source>
            <translation>Algumas portas escondem itens. Eles são usados em ordem, um por vez.</translation>
        </message>
        <message>
            <source>En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.</source>
            <translation>Algumas torres têm truques. Use a tecla de truque quando vir este sinal.</translation>
        </message>
        <message>
            <source>Sin récord</source>
            <translation>Sem recorde</translation>
        </message>
        <message>
            <source>Más reglas</source>
            <translation>Mais regras</translation>
        </message>
    </context>
    <context>
        <name>06 Playing Halloween</name>
        <message>
            <source>La próxima vez abre %1</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>Da próxima vez, %1 abre</translation>
        </message>
        <message>
            <source>%1: ternura %2, terror %3</source>
            <extracomment>%1 is a kid in a costume, as &quot;Tito as Venom&quot;; %2 and %3 are that costume's scores.</extracomment>
            <translation>%1: fofura %2, terror %3</translation>
        </message>
        <message>
            <source>Caminar</source>
            <extracomment>Says what the movement keys shown beside it do. A verb.</extracomment>
            <translation>Andar</translation>
        </message>
        <message numerus="yes">
            <source>Tito conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Tito, a boy, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Tito ganharia %n doce.</numerusform>
                <numerusform>Tito ganharia %n doces.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Juanita conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Juanita, a girl, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Juanita ganharia %n doce.</numerusform>
                <numerusform>Juanita ganharia %n doces.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Rolo conseguiría %n, si pidiera.</source>
            <extracomment>%n is a number of candies. Rolo is a boy who never asks for any.</extracomment>
            <translation>
                <numerusform>Rolo ganharia %n, se pedisse.</numerusform>
                <numerusform>Rolo ganharia %n, se pedisse.</numerusform>
            </translation>
        </message>
        <message>
            <source>Caos: %1. La casa está reluciente.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Caos: %1. A casa está brilhando.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa está en orden.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Caos: %1. A casa está em ordem.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa es un lío.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>Caos: %1. A casa está uma bagunça.</translation>
        </message>
        <message numerus="yes">
            <source>Queda(n) %n caramelo(s).</source>
            <extracomment>%n is the candy that the house still has to give out.</extracomment>
            <translation>
                <numerusform>Resta %n doce.</numerusform>
                <numerusform>Restam %n doces.</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima vez abre %1.</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>Da próxima vez, %1 abre.</translation>
        </message>
        <message>
            <source>Llevá a los chicos a la puerta y juntá todos los caramelos que puedas.</source>
            <translation>Leve as crianças até a porta e junte todos os doces que puder.</translation>
        </message>
        <message numerus="yes">
            <source>¡%n caramelo(s)!</source>
            <extracomment>The title of a night's ending. %n is all the candy that the kids collected.</extracomment>
            <translation>
                <numerusform>%n doce!</numerusform>
                <numerusform>%n doces!</numerusform>
            </translation>
        </message>
        <message>
            <source>La casa se quedó sin caramelos.</source>
            <translation>Os doces da casa acabaram.</translation>
        </message>
        <message>
            <source>Tanto lío mandó a todos a dormir.</source>
            <translation>Tanta bagunça mandou todo mundo dormir.</translation>
        </message>
        <message>
            <source>Tito juntó %1 y Juanita, %2.</source>
            <extracomment>%1 and %2 are the numbers of candies collected by Tito, a boy, and Juanita, a girl.</extracomment>
            <translation>Tito juntou %1 e Juanita, %2.</translation>
        </message>
        <message numerus="yes">
            <source>Hubo %n visita(s).</source>
            <extracomment>At a night's ending. %n is how many times the kids called at the house.</extracomment>
            <translation>
                <numerusform>Houve %n visita.</numerusform>
                <numerusform>Houve %n visitas.</numerusform>
            </translation>
        </message>
        <message>
            <source>Azucena se comió %1.</source>
            <extracomment>%1 is a number of candies. Azucena is a woman who lives in the house.</extracomment>
            <translation>Azucena comeu %1.</translation>
        </message>
        <message>
            <source>Otra noche</source>
            <translation>Outra noite</translation>
        </message>
        <message>
            <source>La calle</source>
            <translation>A rua</translation>
        </message>
        <message>
            <source>%1 se cambió el disfraz.</source>
            <extracomment>%1 is a kid's name: Tito, a boy, or Juanita, a girl.</extracomment>
            <translation>%1 trocou de fantasia.</translation>
        </message>
        <message>
            <source>Más arriba no se puede: ahí termina el suelo.</source>
            <translation>Não dá para subir mais: o chão acaba aí.</translation>
        </message>
        <message>
            <source>Más abajo no se puede: ahí termina la calle.</source>
            <translation>Não dá para descer mais: a rua acaba aí.</translation>
        </message>
        <message>
            <source>%1 está en (%2,%3). La puerta está en (%4,%5).</source>
            <extracomment>%1 is a kid's name; %2 and %3 are his column and row, and %4 and %5 the door's.</extracomment>
            <translation>%1 está em (%2,%3). A porta fica em (%4,%5).</translation>
        </message>
        <message>
            <source>A %1 ya le abrió.</source>
            <extracomment>%1 is a kid's name, boy or girl. The house has already opened its door to that kid.</extracomment>
            <translation>Já abriu para %1.</translation>
        </message>
        <message>
            <source>A %1 le daría %2.</source>
            <extracomment>%1 is a kid's name, and %2 how many candies this house would give that kid.</extracomment>
            <translation>%1 ganharia %2.</translation>
        </message>
        <message numerus="yes">
            <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
            <extracomment>%1 is a kid, %2 and %3 his column and row, %n the steps left, and %4 the candy so far.</extracomment>
            <translation>
                <numerusform>%1 está em (%2,%3). Passos restantes: %n. Coleta: %4.</numerusform>
                <numerusform>%1 está em (%2,%3). Passos restantes: %n. Coleta: %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 llama, pero en esa casa ya duermen.</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>%1 bate, mas nessa casa já dormem.</translation>
        </message>
        <message>
            <source>A %1 no le abren: «¡A vos ya te vi!»</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>Ninguém abre para %1: “Você eu já vi!”</translation>
        </message>
        <message>
            <source>%1 se disfraza de %2.</source>
            <extracomment>%1 is a kid's name, boy or girl, and %2 a costume, such as Venom.</extracomment>
            <translation>%1 se fantasia de %2.</translation>
        </message>
        <message>
            <source>Por ahí se termina la calle.</source>
            <translation>A rua termina ali.</translation>
        </message>
        <message>
            <source>Hay algo en el camino.</source>
            <translation>Há algo no caminho.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito, y ahí no tiene lugar.</source>
            <translation>A Juanita vai à esquerda do Tito, e ali não há lugar para ela.</translation>
        </message>
        <message>
            <source>La casa de (%1,%2) duerme.</source>
            <extracomment>%1 and %2 are the column and row of the house's doorstep.</extracomment>
            <translation>A casa em (%1,%2) está dormindo.</translation>
        </message>
        <message numerus="yes">
            <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
            <extracomment>%1 and %2 are column and row, %n the candy left, %3 the chaos score, and %4 the residents in the order in which they open the door.</extracomment>
            <translation>
                <numerusform>Casa em (%1,%2): %n doce e %3 de caos. Ordem: %4.</numerusform>
                <numerusform>Casa em (%1,%2): %n doces e %3 de caos. Ordem: %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia arriba.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Dica: leve %1 para cima.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la derecha.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Dica: leve %1 para a direita.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia abajo.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Dica: leve %1 para baixo.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la izquierda.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>Dica: leve %1 para a esquerda.</translation>
        </message>
        <message>
            <source>¡A vos ya te vi!</source>
            <translation>Você eu já vi!</translation>
        </message>
        <message>
            <source>Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.</source>
            <translation>Juanita anda sempre à esquerda de Tito, e a rua dá a volta no quarteirão.</translation>
        </message>
        <message>
            <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
            <translation>Junte tudo o que puder antes da meia-noite. Cada casa abre uma vez por criança e fantasia.</translation>
        </message>
        <message>
            <source>No hay camino hasta ahí.</source>
            <translation>Não há caminho até lá.</translation>
        </message>
        <message>
            <source>%1. Hacé clic otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the clicked cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. Clique de novo para ir.</translation>
        </message>
        <message>
            <source>No se conoce un botín mejor.</source>
            <translation>Não se conhece coleta melhor.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
            <extracomment>%n is how many steps to take back so that the most candy can still be had.</extracomment>
            <translation>
                <numerusform>Dica: para a melhor coleta, desfaça %n passo.</numerusform>
                <numerusform>Dica: para a melhor coleta, desfaça %n passos.</numerusform>
            </translation>
        </message>
        <message>
            <source>Buscando el mejor botín, para comparar…</source>
            <translation>Procurando a melhor coleta, para comparar…</translation>
        </message>
        <message>
            <source>%1/%2 caramelos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the candy got, and %2 the most possible.</extracomment>
            <translation>%1/%2 doces</translation>
        </message>
        <message>
            <source>Ver el mejor botín</source>
            <translation>Ver a melhor coleta</translation>
        </message>
        <message>
            <source>La meta es %1. Otra estrella: %2.</source>
            <extracomment>%1 is the most candy to be had, and %2 the total that earns the next star.</extracomment>
            <translation>A meta é %1. Mais uma estrela: %2.</translation>
        </message>
        <message>
            <source>No hay botín mejor.</source>
            <translation>Não há coleta melhor.</translation>
        </message>
        <message>
            <source>¡Medalla por lograrlo sin pistas!</source>
            <translation>Medalha por conseguir sem dicas!</translation>
        </message>
        <message>
            <source>Sin pistas te llevás una medalla.</source>
            <translation>Sem dicas, você leva uma medalha.</translation>
        </message>
        <message>
            <source>El fantasma juntó %1.</source>
            <extracomment>%1 is a number of candies. The ghost is a recorded run that the player competes with.</extracomment>
            <translation>O fantasma juntou %1.</translation>
        </message>
        <message>
            <source>Te cuesta la medalla.</source>
            <translation>Isso custa a medalha.</translation>
        </message>
        <message>
            <source>Meta: %1</source>
            <extracomment>%1 is the most candy that can be had on this street.</extracomment>
            <translation>Meta: %1</translation>
        </message>
        <message>
            <source>La casa marcada daría:</source>
            <translation>A casa marcada daria:</translation>
        </message>
        <message>
            <source>Vestidos igual, Tito suma 2.</source>
            <translation>Fantasia igual: Tito ganha +2.</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s) para las doce</source>
            <extracomment>The street's clock. %n is the steps that the kids can still take before it ends.</extracomment>
            <translation>
                <numerusform>%n passo até meia-noite</numerusform>
                <numerusform>%n passos até meia-noite</numerusform>
            </translation>
        </message>
        <message>
            <source>Botín</source>
            <extracomment>The caption beside the number of candies collected so far.</extracomment>
            <translation>Doces</translation>
        </message>
        <message>
            <source>o clic</source>
            <extracomment>Follows a picture of the movement keys: those keys, or a mouse click.</extracomment>
            <translation>ou clique</translation>
        </message>
        <message>
            <source>Puerta</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>Porta</translation>
        </message>
        <message>
            <source>%1: %2.</source>
            <extracomment>%1 is a thing, and %2 where it is; or a direction, and what that step does; or a language, and what its translation lacks.</extracomment>
            <translation>%1: %2.</translation>
        </message>
        <message>
            <source>no se puede</source>
            <extracomment>Says that a step cannot be taken, as in &quot;Up: blocked&quot;.</extracomment>
            <translation>bloqueado</translation>
        </message>
        <message>
            <source>a %1 no le abren</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>ninguém abre para %1</translation>
        </message>
        <message>
            <source>%1 hace bullicio</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1 faz bagunça</translation>
        </message>
        <message>
            <source>%1 recibe %2</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1 ganha %2</translation>
        </message>
        <message>
            <source>libre</source>
            <extracomment>Of a step that does nothing else.</extracomment>
            <translation>livre</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s)</source>
            <extracomment>A tag on a planned walk along the street. %n is its length in steps.</extracomment>
            <translation>
                <numerusform>%n passo</numerusform>
                <numerusform>%n passos</numerusform>
            </translation>
        </message>
        <message>
            <source>%1: no llegás</source>
            <extracomment>%1 is a walk's length, such as &quot;12 steps&quot;, which is more than the steps left.</extracomment>
            <translation>%1: não dá tempo</translation>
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
                <numerusform>%1 dá %n doce para %2 e diz: “%3”</numerusform>
                <numerusform>%1 dá %n doces para %2 e diz: “%3”</numerusform>
            </translation>
        </message>
        <message>
            <source>%2 hace bullicio, y %1 dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>%2 faz algazarra, e %1 diz: “%3”</translation>
        </message>
        <message>
            <source>Obstáculo</source>
            <extracomment>Something on a street's cell that the kids cannot walk through.</extracomment>
            <translation>Obstáculo</translation>
        </message>
        <message>
            <source>Caos</source>
            <extracomment>On a house's sign, over its figure. About eight letters fit.</extracomment>
            <translation>Caos</translation>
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
            <translation>Super-herói</translation>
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
            <translation>%2 de %1</translation>
        </message>
        <message>
            <source>Probador vacío</source>
            <extracomment>A booth on the street for changing costume, with no costumes in it.</extracomment>
            <translation>Provador vazio</translation>
        </message>
        <message>
            <source>Probador (%1)</source>
            <extracomment>A booth for changing costume. %1 lists what it offers, such as &quot;Tito as Venom&quot;.</extracomment>
            <translation>Provador (%1)</translation>
        </message>
        <message>
            <source>¡Ay, qué miedo! Jaja</source>
            <translation>Ai, que medo! Haha</translation>
        </message>
        <message>
            <source>¡Feliz Navidad!</source>
            <extracomment>Jorge has the wrong holiday, on purpose.</extracomment>
            <translation>Feliz Natal!</translation>
        </message>
        <message>
            <source>¡Pasalo lindo y no hagas lío!</source>
            <translation>Divirta-se e não faça bagunça!</translation>
        </message>
        <message>
            <source>¬¬</source>
            <extracomment>An emoticon: an annoyed sideways look.</extracomment>
            <translation>¬¬</translation>
        </message>
        <message>
            <source>¡Suficiente por hoy! Nos vamos a dormir.</source>
            <translation>Chega por hoje! Vamos dormir.</translation>
        </message>
        <message>
            <source>Vereda</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>Calçada</translation>
        </message>
        <message>
            <source>¡Reluciente! Caos: %L1</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>Brilhando! Caos: %L1</translation>
        </message>
        <message>
            <source>Caos: %1 de %2</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>Caos: %1 de %2</translation>
        </message>
        <message>
            <source>Quedan</source>
            <extracomment>On a house's sign, over how much candy it has left. About eight letters fit.</extracomment>
            <translation>Restam</translation>
        </message>
        <message>
            <source>Turnos</source>
            <extracomment>On a house's sign, after the faces of those who open in turn. About eight letters fit.</extracomment>
            <translation>Turnos</translation>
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
            <translation>O fantasma levou %1.</translation>
        </message>
        <message>
            <source>¡Empate!</source>
            <extracomment>The title of a race's ending when both racers finish at the same instant.</extracomment>
            <translation>Empate!</translation>
        </message>
        <message>
            <source>Entraron juntos en la puerta dorada, en %1.</source>
            <extracomment>%1 is the race's time, such as 0:42.5.</extracomment>
            <translation>Entraram juntos na porta dourada, em %1.</translation>
        </message>
        <message>
            <source>¡%1 es campeón!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1 é campeão!</translation>
        </message>
        <message>
            <source>¡Ganó %1!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1 venceu!</translation>
        </message>
        <message>
            <source>Llegó a la puerta dorada en %1.</source>
            <extracomment>Said of the winner, who may be a female rival. %1 is the time, such as 0:42.5.</extracomment>
            <translation>Chegou à porta dourada em %1.</translation>
        </message>
        <message>
            <source>%1: «%2»</source>
            <extracomment>%1 is a rival's name, and %2 what that rival says.</extracomment>
            <translation>%1: “%2”</translation>
        </message>
        <message>
            <source>Puertas en vano: Mario %1, %2 %3.</source>
            <extracomment>%1 is how many doors Mario entered in vain; %2 is his rival's name, and %3 that rival's count.</extracomment>
            <translation>Portas em vão: Mario %1, %2 %3.</translation>
        </message>
        <message>
            <source>Mario %1, %2 %3, al mejor de %4.</source>
            <extracomment>%1 is Mario's wins, %2 his rival's name, %3 the rival's wins, and %4 is 3 or 5 races.</extracomment>
            <translation>Mario %1, %2 %3, melhor de %4.</translation>
        </message>
        <message>
            <source>Próxima carrera</source>
            <translation>Próxima corrida</translation>
        </message>
        <message>
            <source>Puertas en vano: %1.</source>
            <extracomment>%1 is how many doors the player entered in vain during a time trial.</extracomment>
            <translation>Portas erradas: %1.</translation>
        </message>
        <message>
            <source>Próxima medalla: %1.</source>
            <extracomment>%1 is the time that earns the next better medal, such as 0:42.5.</extracomment>
            <translation>Próxima medalha: %1.</translation>
        </message>
        <message>
            <source>Entrar</source>
            <extracomment>The caption of the key or button for going through a door. It is not the Enter key.</extracomment>
            <translation>Entrar</translation>
        </message>
        <message>
            <source>Usar ítem</source>
            <translation>Usar item</translation>
        </message>
        <message>
            <source>Ítem</source>
            <extracomment>A power-up: the caption of the key that uses one, and the choice of what a door hides.</extracomment>
            <translation>Item</translation>
        </message>
        <message>
            <source>Trampa</source>
            <extracomment>The caption of the key or button that slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Truque</translation>
        </message>
        <message>
            <source>Piso %1 de %2</source>
            <extracomment>%1 is the storey that a racer is on, and %2 how many the tower has.</extracomment>
            <translation>Andar %1 de %2</translation>
        </message>
        <message>
            <source>Sin ítems</source>
            <translation>Sem itens</translation>
        </message>
        <message numerus="yes">
            <source>y %n más</source>
            <extracomment>Follows the pictures of a racer's items. %n is how many more did not fit.</extracomment>
            <translation>
                <numerusform>e mais %n</numerusform>
                <numerusform>e mais %n</numerusform>
            </translation>
        </message>
        <message>
            <source>Llegá a la puerta dorada lo antes posible.</source>
            <translation>Chegue à porta dourada o quanto antes.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada.</source>
            <translation>Vence quem entrar primeiro na porta dourada.</translation>
        </message>
        <message>
            <source>%1 no está frente a una puerta.</source>
            <extracomment>%1 is the name of a racer who tried to enter a door, such as Mario.</extracomment>
            <translation>%1 não está diante de uma porta.</translation>
        </message>
        <message>
            <source>%1 no tiene ítems.</source>
            <extracomment>%1 is a racer's name, such as Mario. Items are power-ups.</extracomment>
            <translation>%1 não tem itens.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que termine su ítem anterior.</source>
            <extracomment>%1 is a racer's name, such as Mario. Only one power-up can be in effect at a time.</extracomment>
            <translation>%1 precisa esperar o item anterior acabar.</translation>
        </message>
        <message>
            <source>%1 está congelado.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who was hit by the Ice item.</extracomment>
            <translation>%1 está congelado.</translation>
        </message>
        <message>
            <source>%1 todavía está adentro de una puerta.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is travelling between two doors.</extracomment>
            <translation>%1 ainda está dentro de uma porta.</translation>
        </message>
        <message>
            <source>%1 está viendo estrellas.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is dazed after a shove.</extracomment>
            <translation>%1 está vendo estrelas.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar: le dieron un portazo.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is at a door that was slammed shut.</extracomment>
            <translation>%1 precisa esperar: bateram essa porta.</translation>
        </message>
        <message>
            <source>%1 no tiene llave para ese candado.</source>
            <extracomment>%1 is a racer's name, such as Mario.</extracomment>
            <translation>%1 não tem chave para esse cadeado.</translation>
        </message>
        <message>
            <source>%1 no tiene ninguna trampa a mano.</source>
            <extracomment>%1 is a racer's name. A trick is slamming a door, pulling a lever or shoving.</extracomment>
            <translation>%1 não tem nenhum truque à mão.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que su rival se reponga.</source>
            <extracomment>%1 is the name of a racer whose rival was just dazed or frozen, and is safe for now.</extracomment>
            <translation>%1 precisa esperar o rival se recuperar.</translation>
        </message>
        <message>
            <source>%1 llegó al borde de la plataforma.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who can walk no further on this floor.</extracomment>
            <translation>%1 chegou à beira da plataforma.</translation>
        </message>
        <message>
            <source>%1 dio un portazo.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1 bateu uma porta.</translation>
        </message>
        <message>
            <source>%1 bajó una palanca: el piso de arriba cambió.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1 puxou uma alavanca: o andar de cima mudou.</translation>
        </message>
        <message>
            <source>%1 dio un empujón.</source>
            <extracomment>%1 is the name of the racer who shoved the other. Some rivals are female.</extracomment>
            <translation>%1 deu um empurrão.</translation>
        </message>
        <message>
            <source>Se sumó otra persona: juega con %1.</source>
            <extracomment>%1 is the racer, Mario or Luigi, whom a second player has taken over from a bot.</extracomment>
            <translation>Outra pessoa entrou: joga com o %1.</translation>
        </message>
        <message>
            <source>¿Son dos? Sumate con:</source>
            <translation>São dois? Entre com:</translation>
        </message>
        <message>
            <source>%1 encontró una llave.</source>
            <extracomment>%1 is a racer's name; some rivals are female. The key opens a padlock.</extracomment>
            <translation>%1 encontrou uma chave.</translation>
        </message>
        <message>
            <source>%1 encontró un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1 achou um item: %2.</translation>
        </message>
        <message>
            <source>%1 usó un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1 usou um item: %2.</translation>
        </message>
        <message>
            <source>Ninguno</source>
            <extracomment>A door hides no item.</extracomment>
            <translation>Nenhum</translation>
        </message>
        <message>
            <source>Llave</source>
            <extracomment>A key that opens the exit, not a key of the keyboard.</extracomment>
            <translation>Chave</translation>
        </message>
        <message>
            <source>Don Siesta</source>
            <extracomment>A rival's nickname: a male sloth who naps while he is ahead.</extracomment>
            <translation>Seu Soneca</translation>
        </message>
        <message>
            <source>Cuando voy ganando, me da un sueño…</source>
            <translation>Quando estou ganhando, me dá um sono…</translation>
        </message>
        <message>
            <source>¿Gané? Despertame para el premio.</source>
            <translation>Ganhei? Me acorde para o prêmio.</translation>
        </message>
        <message>
            <source>Cerré los ojos un segundo.</source>
            <translation>Só fechei os olhos um segundo.</translation>
        </message>
        <message>
            <source>El Zurdo</source>
            <extracomment>A rival's nickname: a male crab who tries doors from the left.</extracomment>
            <translation>O Canhoto</translation>
        </message>
        <message>
            <source>Yo siempre empiezo por la izquierda.</source>
            <translation>Eu sempre começo pela esquerda.</translation>
        </message>
        <message>
            <source>El método no falla.</source>
            <translation>O método não falha.</translation>
        </message>
        <message>
            <source>La bajada estaba del lado equivocado.</source>
            <translation>A descida estava do lado errado.</translation>
        </message>
        <message>
            <source>Lora Copiona</source>
            <extracomment>A rival's nickname: a female parrot who copies the player's moves.</extracomment>
            <translation>Loura Copiona</translation>
        </message>
        <message>
            <source>Donde vas vos, voy yo. Donde vas vos.</source>
            <translation>Aonde você vai, eu vou. Aonde você vai.</translation>
        </message>
        <message>
            <source>¡Gracias por mostrarme! ¡Gracias!</source>
            <translation>Obrigada por mostrar! Obrigada!</translation>
        </message>
        <message>
            <source>Ganaste. Ganaste. Qué bronca.</source>
            <translation>Ganhou. Ganhou. Que raiva.</translation>
        </message>
        <message>
            <source>Doña Brillos</source>
            <extracomment>A rival's nickname: a female magpie who goes after anything shiny.</extracomment>
            <translation>Dona Brilho</translation>
        </message>
        <message>
            <source>Si brilla, es mío. Aunque quede lejos.</source>
            <translation>Se brilha, é meu. Mesmo que fique longe.</translation>
        </message>
        <message>
            <source>Dorada. Me combina con todo.</source>
            <translation>Dourada. Combina com tudo.</translation>
        </message>
        <message>
            <source>Quedate la puerta. Las llaves son mías.</source>
            <translation>Fique com a porta. As chaves são minhas.</translation>
        </message>
        <message>
            <source>Ocho Manos</source>
            <extracomment>A rival's nickname: a male octopus who pulls every lever.</extracomment>
            <translation>Oito Mãos</translation>
        </message>
        <message>
            <source>No puedo ver una palanca sin tocarla.</source>
            <translation>Não posso ver uma alavanca sem mexer.</translation>
        </message>
        <message>
            <source>Todo calculado. Creo.</source>
            <extracomment>What the octopus, a rival, says after winning a race.</extracomment>
            <translation>Tudo calculado. Eu acho.</translation>
        </message>
        <message>
            <source>Me faltó una mano.</source>
            <translation>Me faltou uma mão.</translation>
        </message>
        <message>
            <source>El Topador</source>
            <extracomment>A rival's nickname: a bull who chases and shoves the player.</extracomment>
            <translation>O Trator</translation>
        </message>
        <message>
            <source>Si te veo en mi piso, voy por vos.</source>
            <translation>Se eu vir você no meu andar, vou atrás.</translation>
        </message>
        <message>
            <source>Permiso. Ah, ya pasé.</source>
            <translation>Com licença. Ah, já passei.</translation>
        </message>
        <message>
            <source>¿Había que ir a la puerta?</source>
            <translation>Era para ir até a porta?</translation>
        </message>
        <message>
            <source>El límite de pisos es %1.</source>
            <extracomment>%1 is the most storeys that a tower may have.</extracomment>
            <translation>O limite de andares é %1.</translation>
        </message>
        <message>
            <source>El límite de llaves de una torre es %1.</source>
            <extracomment>%1 is the most padlock keys that a tower may have.</extracomment>
            <translation>O limite de chaves de uma torre é %1.</translation>
        </message>
        <message>
            <source>El límite de puertas de un piso es %1.</source>
            <extracomment>%1 is the most doors that one storey of a tower may have.</extracomment>
            <translation>O limite de portas de um andar é %1.</translation>
        </message>
        <message>
            <source>El límite de ancho de un piso es %1.</source>
            <extracomment>%1 is the greatest width of a tower's storey, in cells.</extracomment>
            <translation>O limite de largura de um andar é %1.</translation>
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
            <translation>Porta de ferro</translation>
        </message>
        <message>
            <source>Candado</source>
            <extracomment>A lock on a tower's door, which takes a key to pass.</extracomment>
            <translation>Cadeado</translation>
        </message>
        <message>
            <source>La llave es de quien entra primero en su puerta.</source>
            <translation>A chave é de quem entra primeiro na porta dela.</translation>
        </message>
        <message>
            <source>Un candado deja pasar solo a quien gasta una llave.</source>
            <translation>Um cadeado só deixa passar quem gasta uma chave.</translation>
        </message>
        <message>
            <source>Portazo</source>
            <extracomment>The name of a trick in a race: slamming a door so that nobody can enter. A noun.</extracomment>
            <translation>Batida de porta</translation>
        </message>
        <message>
            <source>Palanca</source>
            <extracomment>A handle in a tower that swaps where two doors of the floor above lead. A noun.</extracomment>
            <translation>Alavanca</translation>
        </message>
        <message>
            <source>Empujón</source>
            <extracomment>The name of a trick in a race: pushing the rival away. A noun.</extracomment>
            <translation>Empurrão</translation>
        </message>
        <message>
            <source>Desde adentro, una puerta de hierro se puede cerrar por 3 segundos.</source>
            <translation>Por dentro, uma porta de ferro pode ser fechada por 3 segundos.</translation>
        </message>
        <message>
            <source>Una palanca cambia dos puertas del piso de arriba, y le borra las pistas.</source>
            <translation>Uma alavanca troca duas portas do andar de cima e apaga as pistas dele.</translation>
        </message>
        <message>
            <source>Un empujón tira lejos a tu rival, y le saca las llaves.</source>
            <translation>Um empurrão joga seu rival longe e tira as chaves dele.</translation>
        </message>
        <message>
            <source>Bot distraído</source>
            <extracomment>The weakest of the four computer players: it is absent-minded.</extracomment>
            <translation>Bot distraído</translation>
        </message>
        <message>
            <source>Bot curioso</source>
            <translation>Bot curioso</translation>
        </message>
        <message>
            <source>Bot atento</source>
            <extracomment>The second strongest of the four computer players: it pays attention.</extracomment>
            <translation>Bot atento</translation>
        </message>
        <message>
            <source>Bot experto</source>
            <translation>Bot craque</translation>
        </message>
        <message>
            <source>La corriente tira a la izquierda.</source>
            <translation>O vento sopra para a esquerda.</translation>
        </message>
        <message>
            <source>La corriente tira a la derecha.</source>
            <translation>O vento sopra para a direita.</translation>
        </message>
        <message>
            <source>La corriente tira para los dos lados.</source>
            <translation>O vento sopra para os dois lados.</translation>
        </message>
        <message>
            <source>La bajada es la puerta de al lado.</source>
            <translation>A descida é a porta ao lado.</translation>
        </message>
        <message>
            <source>La bajada está a 2, 3 o 4 puertas.</source>
            <translation>A descida fica a 2, 3 ou 4 portas.</translation>
        </message>
        <message>
            <source>La bajada está a 5 puertas o más.</source>
            <translation>A descida fica a 5 portas ou mais.</translation>
        </message>
        <message>
            <source>Caracol</source>
            <extracomment>A power-up that slows the rival down.</extracomment>
            <translation>Caracol</translation>
        </message>
        <message>
            <source>Botas</source>
            <extracomment>A power-up that makes its user walk faster.</extracomment>
            <translation>Botas</translation>
        </message>
        <message>
            <source>Mareo</source>
            <extracomment>A power-up that swaps the rival's left and right. A noun: dizziness.</extracomment>
            <translation>Tontura</translation>
        </message>
        <message>
            <source>Visión</source>
            <extracomment>A power-up that shows which doors lead down.</extracomment>
            <translation>Visão</translation>
        </message>
        <message>
            <source>Hielo</source>
            <extracomment>A power-up that freezes the rival.</extracomment>
            <translation>Gelo</translation>
        </message>
        <message>
            <source>Tu rival camina más lento.</source>
            <translation>Seu rival anda mais devagar.</translation>
        </message>
        <message>
            <source>Caminás más rápido.</source>
            <translation>Você anda mais rápido.</translation>
        </message>
        <message>
            <source>Tu rival camina al revés.</source>
            <translation>Seu rival anda ao contrário.</translation>
        </message>
        <message>
            <source>Ves qué puertas bajan.</source>
            <translation>Você vê quais portas descem.</translation>
        </message>
        <message>
            <source>Tu rival queda congelado.</source>
            <translation>Seu rival fica congelado.</translation>
        </message>
    </context>
    <context>
        <name>08 Playing Snake</name>
        <message>
            <source>apagada</source>
            <extracomment>Of a camera, in place of a direction.</extracomment>
            <translation>desligada</translation>
        </message>
        <message>
            <source>Placa %1</source>
            <extracomment>%1 is the number of its circuit, here and for gates.</extracomment>
            <translation>Placa %1</translation>
        </message>
        <message>
            <source>Compuerta %1, cerrada</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>Comporta %1, fechada</translation>
        </message>
        <message>
            <source>Compuerta %1, abierta</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>Comporta %1, aberta</translation>
        </message>
        <message>
            <source>Conducto a (%1,%2)</source>
            <extracomment>%1 and %2 are the column and row of the duct's other end.</extracomment>
            <translation>Duto para (%1,%2)</translation>
        </message>
        <message>
            <source>Cámara (ahora, %1; después, %2)</source>
            <extracomment>%1 is where it looks now, and %2 next turn: each a direction such as &quot;up&quot;, or &quot;off&quot;.</extracomment>
            <translation>Câmera (agora, %1; depois, %2)</translation>
        </message>
        <message>
            <source>Guardia (su próximo paso: %1)</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Guarda (próximo passo: %1)</translation>
        </message>
        <message>
            <source>Guardia quieto</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Guarda parado</translation>
        </message>
        <message>
            <source>Metal Gear (blindaje: %1)</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>Metal Gear (blindagem: %1)</translation>
        </message>
        <message>
            <source>C4 plantado</source>
            <extracomment>Names an explosive charge that Snake has laid on the ground.</extracomment>
            <translation>C4 plantado</translation>
        </message>
        <message>
            <source>Acá te verían</source>
            <translation>Aqui veriam você</translation>
        </message>
        <message>
            <source>esperar</source>
            <extracomment>In a list of moves, among directions.</extracomment>
            <translation>esperar</translation>
        </message>
        <message>
            <source>Ningún paso es seguro.</source>
            <translation>Nenhum passo é seguro.</translation>
        </message>
        <message>
            <source>Sin peligro: %1.</source>
            <extracomment>%1 lists the moves that are safe, such as &quot;up, left and wait&quot;.</extracomment>
            <translation>Sem perigo: %1.</translation>
        </message>
        <message>
            <source>Peligro: %1.</source>
            <extracomment>%1 lists the moves that would get Snake caught, such as &quot;up and left&quot;.</extracomment>
            <translation>Perigo: %1.</translation>
        </message>
        <message>
            <source>No se puede: %1.</source>
            <extracomment>%1 lists the moves that cannot be made, such as &quot;up and left&quot;.</extracomment>
            <translation>Bloqueado: %1.</translation>
        </message>
        <message>
            <source>Imposible</source>
            <extracomment>Shown in place of par when a mission cannot be won.</extracomment>
            <translation>Impossível</translation>
        </message>
        <message>
            <source>Par %1</source>
            <extracomment>As in golf. %1 is the fewest turns that win a mission, or a tower's fastest time.</extracomment>
            <translation>Par %1</translation>
        </message>
        <message>
            <source>Llegá a la salida. Cada paso es un turno.</source>
            <translation>Chegue à saída. Cada passo é um turno.</translation>
        </message>
        <message>
            <source>Snake se frena: un paso más y lo verían.</source>
            <translation>Snake para: mais um passo e ele seria visto.</translation>
        </message>
        <message>
            <source>Primero marcá una ruta: arrastrá desde Snake, o estudiá con %1.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>Primeiro trace uma rota: arraste a partir de Snake, ou estude com %1.</translation>
        </message>
        <message>
            <source>Con %1 o un clic en su punta la recorrés, y con Esc la soltás.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>Com %1 ou um clique na ponta você a percorre, e com Esc a descarta.</translation>
        </message>
        <message numerus="yes">
            <source>Ruta de %n paso(s).</source>
            <extracomment>%n is the length of a route that the player has planned but not yet walked.</extracomment>
            <translation>
                <numerusform>Rota de %n passo.</numerusform>
                <numerusform>Rota de %n passos.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te atraparían.</source>
            <translation>Você seria pego.</translation>
        </message>
        <message>
            <source>Marcá una ruta con las flechas, y mirá qué haría cada enemigo. %1 borra un paso, y %2 la recorre.</source>
            <extracomment>%1 and %2 are keyboard keys, such as Z and G.</extracomment>
            <translation>Trace uma rota com as setas e veja o que cada inimigo faria. %1 apaga um passo, e %2 a percorre.</translation>
        </message>
        <message>
            <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
            <translation>C4 pronto: vai ficar nesta célula quando você se mover.</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar, ni desde el principio.</source>
            <translation>Não foi encontrado um jeito de vencer, nem desde o começo.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: deshacé %n turno(s).</source>
            <extracomment>%n is how many turns to take back so that the mission can still be won.</extracomment>
            <translation>
                <numerusform>Dica: desfaça %n turno.</numerusform>
                <numerusform>Dica: desfaça %n turnos.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Te atraparon!</source>
            <translation>Pegaram você!</translation>
        </message>
        <message>
            <source>%1/%2 turnos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the turns taken, and %2 is par.</extracomment>
            <translation>%1/%2 turnos</translation>
        </message>
        <message>
            <source>¡Misión cumplida!</source>
            <translation>Missão cumprida!</translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s). El par es %1.</source>
            <extracomment>%n is the turns that the win took, and %1 the fewest possible, as in golf.</extracomment>
            <translation>
                <numerusform>Você levou %n turno. O par é %1.</numerusform>
                <numerusform>Você levou %n turnos. O par é %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Calculando el par…</source>
            <extracomment>Par, as in golf, is the fewest turns in which the mission can be won.</extracomment>
            <translation>Calculando o par…</translation>
        </message>
        <message>
            <source>Tres estrellas: hasta %1, sin pistas.</source>
            <extracomment>%1 is the most turns that a win may take and still earn three stars.</extracomment>
            <translation>Três estrelas: até %1, sem dicas.</translation>
        </message>
        <message>
            <source>¡Medalla por igualar el par!</source>
            <translation>Medalha por igualar o par!</translation>
        </message>
        <message>
            <source>Igualalo y te llevás una medalla.</source>
            <translation>Iguale-o para ganhar uma medalha.</translation>
        </message>
        <message>
            <source>Extra logrado: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Extra cumprido: %1.</translation>
        </message>
        <message>
            <source>Te falta el extra: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Falta o extra: %1.</translation>
        </message>
        <message>
            <source>Le ganaste al fantasma, que tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>Você venceu o fantasma, que levou %1.</translation>
        </message>
        <message>
            <source>Pistas: %1. Pasos deshechos: %2.</source>
            <extracomment>%1 is how many hints were used in the mission, and %2 how many steps were undone.</extracomment>
            <translation>Dicas: %1. Passos desfeitos: %2.</translation>
        </message>
        <message>
            <source>Te cuesta la tercera estrella.</source>
            <translation>Isso custa a terceira estrela.</translation>
        </message>
        <message>
            <source>El mapa</source>
            <translation>O mapa</translation>
        </message>
        <message>
            <source>Agarró una llave.</source>
            <extracomment>Said of Snake. The key is one of those that open the exit.</extracomment>
            <translation>Pegou uma chave.</translation>
        </message>
        <message>
            <source>Agarró C4.</source>
            <translation>Pegou C4.</translation>
        </message>
        <message numerus="yes">
            <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
            <extracomment>%n is how many more explosive charges it takes to destroy the robot.</extracomment>
            <translation>
                <numerusform>Acertou! Falta %n carga para Metal Gear.</numerusform>
                <numerusform>Acertou! Faltam %n cargas para Metal Gear.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Cayó Metal Gear!</source>
            <translation>Metal Gear caiu!</translation>
        </message>
        <message>
            <source>Empujó un cajón.</source>
            <translation>Empurrou um caixote.</translation>
        </message>
        <message>
            <source>Cruzó un conducto.</source>
            <translation>Atravessou um duto.</translation>
        </message>
        <message>
            <source>Compuertas cerradas: %1.</source>
            <extracomment>%1 is how many gates are closed now.</extracomment>
            <translation>Comportas fechadas: %1.</translation>
        </message>
        <message>
            <source>Extra: %1</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>Extra: %1</translation>
        </message>
        <message>
            <source>Llaves: %1 de %2</source>
            <extracomment>%1 is how many keys Snake has picked up, and %2 how many the map has in all.</extracomment>
            <translation>Chaves: %1 de %2</translation>
        </message>
        <message>
            <source>C4: %1</source>
            <extracomment>%1 is how many charges of C4 explosive Snake carries.</extracomment>
            <translation>C4: %1</translation>
        </message>
        <message>
            <source>Blindaje: %1</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>Blindagem: %1</translation>
        </message>
        <message>
            <source>Moverse</source>
            <extracomment>Says what the four direction keys shown beside it do. A verb.</extracomment>
            <translation>Mover</translation>
        </message>
        <message>
            <source>Snake escapó.</source>
            <translation>Snake escapou.</translation>
        </message>
        <message numerus="yes">
            <source>Agarrá %n llave(s) para abrir la salida.</source>
            <extracomment>The mission's present objective. %n is the keys still lying on the map.</extracomment>
            <translation>
                <numerusform>Pegue %n chave para abrir a saída.</numerusform>
                <numerusform>Pegue %n chaves para abrir a saída.</numerusform>
            </translation>
        </message>
        <message>
            <source>Plantá C4 y hacé que Metal Gear lo pise.</source>
            <translation>Plante C4 e faça o Metal Gear pisar nele.</translation>
        </message>
        <message>
            <source>Conseguí C4 para vencer a Metal Gear.</source>
            <translation>Consiga C4 para vencer o Metal Gear.</translation>
        </message>
        <message>
            <source>Volá la salida cuando no haya guardias cerca.</source>
            <translation>Exploda a saída quando não houver guardas por perto.</translation>
        </message>
        <message>
            <source>Conseguí C4 para volar la salida.</source>
            <translation>Consiga C4 para explodir a saída.</translation>
        </message>
        <message>
            <source>Llegá a la salida sin que te vean.</source>
            <translation>Chegue à saída sem ser visto.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está escondido, y puede esperar.</source>
            <extracomment>%1 is the turn's number. Snake is hiding in a locker.</extracomment>
            <translation>Turno %1: Snake está escondido e pode esperar.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3), sin peligro a un paso.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>Turno %1: Snake está em (%2,%3), sem perigo a um passo.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3). Peligro: %4.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>Turno %1: Snake está em (%2,%3). Perigo: %4.</translation>
        </message>
        <message>
            <source>No se puede salir del mapa.</source>
            <translation>Não dá para sair do mapa.</translation>
        </message>
        <message>
            <source>Hay una pared.</source>
            <translation>Tem uma parede.</translation>
        </message>
        <message>
            <source>Ahí hay un enemigo.</source>
            <translation>Tem um inimigo aí.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras viva Metal Gear.</source>
            <translation>A saída não abre enquanto o Metal Gear estiver vivo.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras quede una llave en el mapa.</source>
            <translation>A saída não abre enquanto houver uma chave no mapa.</translation>
        </message>
        <message>
            <source>Hace falta C4 para volar eso.</source>
            <translation>É preciso C4 para explodir isso.</translation>
        </message>
        <message>
            <source>Un guardia oiría la explosión: está a %1 pasos o menos.</source>
            <extracomment>%1 is how far guards hear, in steps; it is always 3.</extracomment>
            <translation>Um guarda ouviria a explosão: ele está a %1 passos ou menos.</translation>
        </message>
        <message>
            <source>La compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>A comporta abre enquanto houver algo sobre cada placa com o seu símbolo.</translation>
        </message>
        <message>
            <source>El cajón necesita una celda libre del otro lado.</source>
            <translation>O caixote precisa de uma célula livre do outro lado.</translation>
        </message>
        <message>
            <source>Solo se puede esperar dentro de un casillero.</source>
            <translation>Só dá para esperar dentro de um armário.</translation>
        </message>
        <message>
            <source>Solo se planta C4 contra Metal Gear.</source>
            <translation>Só se planta C4 contra o Metal Gear.</translation>
        </message>
        <message>
            <source>Ya hay una carga plantada.</source>
            <translation>Já há uma carga plantada.</translation>
        </message>
        <message>
            <source>No tenés C4 para plantar.</source>
            <translation>Você não tem C4 para plantar.</translation>
        </message>
        <message>
            <source>Metal Gear te alcanzó.</source>
            <translation>O Metal Gear alcançou você.</translation>
        </message>
        <message>
            <source>Te vio una cámara.</source>
            <translation>Uma câmera viu você.</translation>
        </message>
        <message>
            <source>Te alcanzó un perro.</source>
            <translation>Um cão alcançou você.</translation>
        </message>
        <message numerus="yes">
            <source>Te vieron %n guardia(s) a la vez.</source>
            <extracomment>Says why Snake was caught. %n is the guards who saw him, always 2 or more.</extracomment>
            <translation>
                <numerusform>%n guarda viu você.</numerusform>
                <numerusform>%n guardas viram você ao mesmo tempo.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te vio un guardia.</source>
            <translation>Um guarda viu você.</translation>
        </message>
        <message>
            <source>Fue desde (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of the enemy or camera that spotted Snake.</extracomment>
            <translation>Foi de (%1,%2).</translation>
        </message>
        <message>
            <source>Snake quedaría en (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row where the planned route ends.</extracomment>
            <translation>Snake ficaria em (%1,%2).</translation>
        </message>
        <message>
            <source>Metal Gear: %1.</source>
            <extracomment>%1 is the direction in which the robot would step, such as &quot;left&quot;.</extracomment>
            <translation>Metal Gear: %1.</translation>
        </message>
        <message>
            <source>Perros: %1.</source>
            <extracomment>%1 lists the directions in which the dogs would step, such as &quot;up and left&quot;.</extracomment>
            <translation>Cães: %1.</translation>
        </message>
        <message>
            <source>Pista: esperá un turno.</source>
            <translation>Dica: espere um turno.</translation>
        </message>
        <message>
            <source>Pista: plantá C4 al moverte. Dirección: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Dica: plante C4 ao se mover. Direção: %1.</translation>
        </message>
        <message>
            <source>Pista: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>Dica: %1.</translation>
        </message>
        <message>
            <source>Suelo</source>
            <extracomment>The ground of a Snake map, not a storey of the tower.</extracomment>
            <translation>Chão</translation>
        </message>
        <message>
            <source>Pared</source>
            <extracomment>A piece of a Snake map that blocks the way.</extracomment>
            <translation>Parede</translation>
        </message>
        <message>
            <source>Pared rajada</source>
            <translation>Parede rachada</translation>
        </message>
        <message>
            <source>Salida</source>
            <extracomment>The cell of a map that Snake must reach to win. A noun.</extracomment>
            <translation>Saída</translation>
        </message>
        <message>
            <source>Salida blindada</source>
            <extracomment>An armored exit, which Snake must blow open with C4.</extracomment>
            <translation>Saída blindada</translation>
        </message>
        <message>
            <source>Guardia</source>
            <extracomment>A kind of enemy in Snake: a soldier on watch.</extracomment>
            <translation>Guarda</translation>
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
            <translation>Depósito</translation>
        </message>
        <message>
            <source>Usina</source>
            <extracomment>One of the looks that a Snake map can have: a power station.</extracomment>
            <translation>Usina</translation>
        </message>
        <message>
            <source>Túneles</source>
            <extracomment>One of the looks that a Snake map can have: the tunnels of a mine.</extracomment>
            <translation>Túneis</translation>
        </message>
        <message>
            <source>Oficinas</source>
            <extracomment>One of the looks that a Snake map can have: an office building.</extracomment>
            <translation>Escritórios</translation>
        </message>
        <message>
            <source>Vestuarios</source>
            <extracomment>One of the looks that a Snake map can have: the changing rooms of a barracks.</extracomment>
            <translation>Vestiários</translation>
        </message>
        <message>
            <source>Desagües</source>
            <extracomment>One of the looks that a Snake map can have: sewers.</extracomment>
            <translation>Esgotos</translation>
        </message>
        <message>
            <source>Patio</source>
            <extracomment>One of the looks that a Snake map can have: an outdoor yard.</extracomment>
            <translation>Pátio</translation>
        </message>
        <message>
            <source>Sin volar paredes</source>
            <extracomment>A mission's optional goal: to win without blowing up any wall.</extracomment>
            <translation>Sem explodir paredes</translation>
        </message>
        <message>
            <source>Sin empujar cajones</source>
            <extracomment>A mission's optional goal: to win without pushing any crate.</extracomment>
            <translation>Sem empurrar caixotes</translation>
        </message>
        <message>
            <source>Sin usar conductos</source>
            <extracomment>A mission's optional goal: to win without going through any duct.</extracomment>
            <translation>Sem usar dutos</translation>
        </message>
        <message>
            <source>Sin esconderse</source>
            <extracomment>A mission's optional goal: to win without getting into a locker.</extracomment>
            <translation>Sem se esconder</translation>
        </message>
        <message>
            <source>Sin cruzar compuertas</source>
            <extracomment>A mission's optional goal: to win without walking through any gate.</extracomment>
            <translation>Sem cruzar comportas</translation>
        </message>
        <message>
            <source>La jugada %1 es «%2», y tiene que ser u, r, d, l o w.</source>
            <extracomment>%1 is a move's place in a list, and %2 the wrong letter. Keep u, r, d, l and w.</extracomment>
            <translation>A jogada %1 é “%2”, e tem que ser u, r, d, l ou w.</translation>
        </message>
        <message>
            <source>Cajón</source>
            <extracomment>A large box that Snake can push. It is not a drawer.</extracomment>
            <translation>Caixote</translation>
        </message>
        <message>
            <source>Placa</source>
            <extracomment>A pressure plate in the floor.</extracomment>
            <translation>Placa</translation>
        </message>
        <message>
            <source>Compuerta</source>
            <extracomment>A barrier on a Snake map, which pressure plates open.</extracomment>
            <translation>Comporta</translation>
        </message>
        <message>
            <source>Cámara</source>
            <extracomment>A security camera that can spot Snake.</extracomment>
            <translation>Câmera</translation>
        </message>
        <message>
            <source>Casillero</source>
            <extracomment>A tall cabinet in which Snake can hide.</extracomment>
            <translation>Armário</translation>
        </message>
        <message>
            <source>Conducto</source>
            <extracomment>An air duct that takes Snake from one of its ends to the other.</extracomment>
            <translation>Duto</translation>
        </message>
        <message>
            <source>Perro</source>
            <extracomment>A kind of enemy in Snake: a guard dog.</extracomment>
            <translation>Cão</translation>
        </message>
        <message>
            <source>La llave de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of a key that Snake cannot reach.</extracomment>
            <translation>A chave em (%1,%2) está cercada.</translation>
        </message>
        <message>
            <source>La salida de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of an exit that Snake cannot reach.</extracomment>
            <translation>A saída em (%1,%2) está cercada.</translation>
        </message>
        <message>
            <source>Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.</source>
            <extracomment>%1 and %2 are the robot's column and row. A charge is a planted explosive.</extracomment>
            <translation>Metal Gear está cercado em (%1,%2), e não pode pisar em nenhuma carga.</translation>
        </message>
        <message>
            <source>No hay suficiente C4 al alcance de Snake.</source>
            <translation>Não há C4 suficiente ao alcance do Snake.</translation>
        </message>
        <message>
            <source>No se encontró un reparto de este mapa que se pueda ganar.</source>
            <translation>Não foi encontrado um sorteio deste mapa que possa ser vencido.</translation>
        </message>
        <message>
            <source>La compuerta queda abierta mientras un cajón pise su placa. Pensá de qué lado vas a empujar.</source>
            <translation>A comporta fica aberta enquanto houver um caixote na placa. Pense de que lado vai empurrar.</translation>
        </message>
        <message>
            <source>A la placa le da igual quién la pise. Mirá por dónde pasa el guardia.</source>
            <translation>Para a placa, tanto faz quem pisa nela. Veja por onde o guarda passa.</translation>
        </message>
        <message>
            <source>Un perro pesa lo suficiente para una placa, y va adonde lo lleve tu olor.</source>
            <translation>Um cão pesa o bastante para uma placa, e vai aonde o seu cheiro o levar.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un cajón.</source>
            <translation>A câmera não vê através de um caixote.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia.</source>
            <translation>A câmera não vê através de um guarda.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un perro, y él va adonde lo lleve tu olor.</source>
            <translation>A câmera não vê através de um cão, e ele vai aonde o seu cheiro o levar.</translation>
        </message>
        <message>
            <source>Un guardia se queda quieto si un cajón le corta la ronda.</source>
            <translation>Um guarda fica parado se um caixote bloqueia a ronda dele.</translation>
        </message>
        <message>
            <source>Un perro no sabe rodear un cajón.</source>
            <translation>Um cão não sabe contornar um caixote.</translation>
        </message>
        <message>
            <source>En el casillero podés esperar a que el guardia te pase por al lado.</source>
            <translation>No armário você pode esperar o guarda passar ao seu lado.</translation>
        </message>
        <message>
            <source>En el casillero la cámara no te ve, y podés esperar a que parpadee.</source>
            <translation>No armário a câmera não vê você, e dá para esperar que ela pisque.</translation>
        </message>
        <message>
            <source>Un perro no entra en el conducto. Hacelo venir, y salí por la otra punta.</source>
            <translation>Um cão não cabe no duto. Atraia-o, e saia pela outra ponta.</translation>
        </message>
    </context>
    <context>
        <name>09 Saved games and replays</name>
        <message>
            <source>Momento de la partida</source>
            <translation>Momento da partida</translation>
        </message>
        <message>
            <source>×%L1</source>
            <extracomment>%1 is how many times normal speed a replay plays at, such as 0.5 or 2.</extracomment>
            <translation>×%L1</translation>
        </message>
        <message>
            <source>Velocidad</source>
            <extracomment>The name of the control that sets how fast a replay plays.</extracomment>
            <translation>Velocidade</translation>
        </message>
        <message>
            <source>Jugar desde acá</source>
            <extracomment>A button: the user takes over and plays on from this point of a recorded run.</extracomment>
            <translation>Jogar daqui</translation>
        </message>
        <message>
            <source>Guardar…</source>
            <extracomment>A button that saves the replay to a file.</extracomment>
            <translation>Salvar…</translation>
        </message>
        <message>
            <source>Pausar</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>Pausar</translation>
        </message>
        <message>
            <source>Reproducir</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>Reproduzir</translation>
        </message>
        <message>
            <source>No se puede borrar: puede que la esté jugando otra ventana.</source>
            <translation>Não é possível apagar: outra janela pode estar jogando essa partida.</translation>
        </message>
        <message>
            <source>No hay partidas sin terminar.</source>
            <translation>Não há partidas inacabadas.</translation>
        </message>
        <message>
            <source>Más nuevas</source>
            <extracomment>A button that turns to the page of more recent saved games.</extracomment>
            <translation>Mais novas</translation>
        </message>
        <message>
            <source>Más viejas</source>
            <extracomment>A button that turns to the page of older saved games.</extracomment>
            <translation>Mais antigas</translation>
        </message>
        <message>
            <source>Borrar</source>
            <extracomment>A step of the undo history, on a level's ornaments.</extracomment>
            <translation>Apagar</translation>
        </message>
        <message>
            <source>¿Borrarla?</source>
            <extracomment>Replaces &quot;Delete&quot; on its button, to ask for a second click. &quot;It&quot; is a saved game.</extracomment>
            <translation>Apagar mesmo?</translation>
        </message>
        <message>
            <source>No se pudo armar el GIF.</source>
            <translation>Não foi possível montar o GIF.</translation>
        </message>
    </context>
    <context>
        <name>10 Hats</name>
        <message>
            <source>Bonete</source>
            <extracomment>A hat that the heroes can wear: a paper cone for parties.</extracomment>
            <translation>Chapéu de festa</translation>
        </message>
        <message>
            <source>Boina</source>
            <extracomment>A hat that the heroes can wear: a soft, flat cap.</extracomment>
            <translation>Boina</translation>
        </message>
        <message>
            <source>Calabaza</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>Abóbora</translation>
        </message>
        <message>
            <source>Caja de cartón</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>Caixa de papelão</translation>
        </message>
        <message>
            <source>Sombrero de bruja</source>
            <translation>Chapéu de bruxa</translation>
        </message>
        <message>
            <source>Gorra con hélice</source>
            <translation>Boné de hélice</translation>
        </message>
        <message>
            <source>Gorro de asador</source>
            <translation>Chapéu de chef</translation>
        </message>
        <message>
            <source>Casco vikingo</source>
            <translation>Elmo viking</translation>
        </message>
        <message>
            <source>Carpincho</source>
            <extracomment>The name of a hat that the heroes can wear: the South American rodent.</extracomment>
            <translation>Capivara</translation>
        </message>
        <message>
            <source>Corona</source>
            <extracomment>A hat that the heroes can wear: a king's crown.</extracomment>
            <translation>Coroa</translation>
        </message>
        <message numerus="yes">
            <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
            <extracomment>&quot;Them&quot; is the hats. %n is the stars earned so far that count toward them.</extracomment>
            <translation>
                <numerusform>As estrelas das campanhas os liberam. Você tem %n estrela.</numerusform>
                <numerusform>As estrelas das campanhas os liberam. Você tem %n estrelas.</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin sombrero</source>
            <translation>Sem chapéu</translation>
        </message>
    </context>
    <context>
        <name>11 Sharing and reports</name>
        <message>
            <source>No muestran el nivel ni tus jugadas.</source>
            <translation>Não mostram o nível nem as suas jogadas.</translation>
        </message>
        <message>
            <source>Copiar la línea</source>
            <extracomment>A button that copies a line of text with the result of a daily challenge.</extracomment>
            <translation>Copiar a linha</translation>
        </message>
        <message>
            <source>La línea está copiada. Pegala en cualquier chat.</source>
            <translation>A linha foi copiada. Cole em qualquer conversa.</translation>
        </message>
        <message>
            <source>Copiar la imagen</source>
            <translation>Copiar a imagem</translation>
        </message>
        <message>
            <source>La imagen está copiada. Pegala en cualquier chat.</source>
            <translation>A imagem foi copiada. Cole em qualquer conversa.</translation>
        </message>
        <message>
            <source>Guardar la imagen…</source>
            <translation>Salvar a imagem…</translation>
        </message>
        <message>
            <source>Se guardó %1</source>
            <extracomment>%1 is the path of the file that was just saved.</extracomment>
            <translation>Salvo em %1</translation>
        </message>
        <message>
            <source>Guardar la imagen</source>
            <translation>Salvar a imagem</translation>
        </message>
        <message>
            <source>Imágenes PNG (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, *.png; keep the parentheses.</extracomment>
            <translation>Imagens PNG (%1)</translation>
        </message>
        <message>
            <source>Guardar un archivo…</source>
            <translation>Salvar um arquivo…</translation>
        </message>
        <message>
            <source>Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.</source>
            <translation>Conta a quem fez o jogo como você se saiu. Leva o que está na tabela, onde você perdeu ou desistiu, suas melhores partidas, a data e um número aleatório. Nada sai se você não enviar.</translation>
        </message>
        <message>
            <source>Todavía no jugaste ningún nivel.</source>
            <translation>Você ainda não jogou nenhuma fase.</translation>
        </message>
        <message>
            <source>Tu nombre, si querés</source>
            <translation>Seu nome, se quiser</translation>
        </message>
        <message>
            <source>Nivel</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>Fase</translation>
        </message>
        <message>
            <source>Mejor partida</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>Melhor partida</translation>
        </message>
        <message>
            <source>Código copiado. Pegalo en un mensaje para quien hizo el juego.</source>
            <translation>Código copiado. Cole-o em uma mensagem para quem fez o jogo.</translation>
        </message>
        <message>
            <source>Informe de %1</source>
            <extracomment>The suggested file name of a player's progress report. %1 is the pack's name.</extracomment>
            <translation>Relatório de %1</translation>
        </message>
        <message>
            <source>No hay nada para pegar.</source>
            <translation>Não há nada para colar.</translation>
        </message>
        <message>
            <source>Primero copiá el código que te mandaron. Empieza con PUERTAS.</source>
            <translation>Primeiro copie o código que mandaram. Ele começa com PUERTAS.</translation>
        </message>
        <message>
            <source>No se puede jugar lo que pegaste.</source>
            <translation>Não é possível jogar o que você colou.</translation>
        </message>
        <message>
            <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
            <translation>Código copiado. Quem o receber cola no Puertas com Ctrl+V.</translation>
        </message>
        <message>
            <source>Usar el código</source>
            <extracomment>A button: keep the long share code that was copied, instead of saving a file.</extracomment>
            <translation>Usar o código</translation>
        </message>
        <message>
            <source>Descripción</source>
            <extracomment>The text that describes a level pack: its field's caption, and its name in lists.</extracomment>
            <translation>Descrição</translation>
        </message>
        <message>
            <source>Palabras finales</source>
            <extracomment>The text that a level pack shows at its ending.</extracomment>
            <translation>Palavras finais</translation>
        </message>
        <message>
            <source>Guardar como</source>
            <translation>Salvar como</translation>
        </message>
        <message>
            <source>Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.</source>
            <extracomment>%1 is the share code's length, and %2 a chat's usual limit, both in characters.</extracomment>
            <translation>Código copiado, mas ele tem %1 caracteres, e um chat pode cortar mensagens com mais de %2. É melhor mandar um arquivo.</translation>
        </message>
        <message>
            <source>Guardar un archivo para mandar</source>
            <translation>Salvar um arquivo para mandar</translation>
        </message>
        <message>
            <source>Mandá el archivo %1</source>
            <extracomment>Tells the user what to do next. %1 is the path of the file that was just saved.</extracomment>
            <translation>Mande o arquivo %1</translation>
        </message>
        <message>
            <source>Ya existe «%1». ¿Querés reemplazarlo?</source>
            <extracomment>%1 is the name of a file.</extracomment>
            <translation>“%1” já existe. Quer substituí-lo?</translation>
        </message>
        <message>
            <source>Nombre del paquete</source>
            <translation>Nome do pacote</translation>
        </message>
        <message>
            <source>Nombre de un capítulo</source>
            <translation>Nome de um capítulo</translation>
        </message>
        <message>
            <source>Nivel %1: nombre</source>
            <extracomment>Says which text of a pack this is. %1 is the level's number.</extracomment>
            <translation>Fase %1: nome</translation>
        </message>
        <message>
            <source>Nivel %1: introducción</source>
            <extracomment>Names the text that introduces a level. %1 is the level's number.</extracomment>
            <translation>Fase %1: introdução</translation>
        </message>
        <message>
            <source>Nivel %1: consejo</source>
            <extracomment>Names the advice written for a level. %1 is the level's number.</extracomment>
            <translation>Fase %1: conselho</translation>
        </message>
        <message>
            <source>Nivel %1: cartel</source>
            <extracomment>Names the words on a signboard that decorates a level. %1 is the level's number.</extracomment>
            <translation>Fase %1: cartaz</translation>
        </message>
        <message>
            <source>Un personaje</source>
            <extracomment>Says which text of a pack this is: the name of a character who speaks in a scene.</extracomment>
            <translation>Um personagem</translation>
        </message>
        <message>
            <source>Nivel %1: escena</source>
            <extracomment>Names a line of a level's story dialogue. %1 is the level's number.</extracomment>
            <translation>Fase %1: cena</translation>
        </message>
        <message numerus="yes">
            <source>Cambia(n) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>Muda a fase %1.</numerusform>
                <numerusform>Mudam as fases %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Es/son nuevo(s) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>A fase %1 é nova.</numerusform>
                <numerusform>As fases %1 são novas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) que ya no está(n).</source>
            <extracomment>%n is how many levels were removed in a pack's new edition.</extracomment>
            <translation>
                <numerusform>%n fase saiu.</numerusform>
                <numerusform>%n fases saíram.</numerusform>
            </translation>
        </message>
        <message>
            <source>Todos los niveles se juegan igual.</source>
            <translation>Todas as fases se jogam do mesmo jeito.</translation>
        </message>
        <message numerus="yes">
            <source>%n caramelo(s)</source>
            <extracomment>%n is a street's haul. It stands alone in tables, or follows words like &quot;they got&quot;.</extracomment>
            <translation>
                <numerusform>%n doce</numerusform>
                <numerusform>%n doces</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n turno(s)</source>
            <extracomment>%n is a mission's length. It stands alone, or follows words like &quot;won in&quot; or &quot;after&quot;.</extracomment>
            <translation>
                <numerusform>%n turno</numerusform>
                <numerusform>%n turnos</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin nombre</source>
            <extracomment>Stands in for the name of a player who sent a report without giving one.</extracomment>
            <translation>Sem nome</translation>
        </message>
        <message>
            <source>Ganó: %1</source>
            <extracomment>%1 is a number of turns or of candies, or a time.</extracomment>
            <translation>Ganhou: %1</translation>
        </message>
        <message>
            <source>No ganó</source>
            <extracomment>Said of one player, about one level.</extracomment>
            <translation>Não ganhou</translation>
        </message>
        <message>
            <source>Su partida no gana</source>
            <translation>A partida não ganha</translation>
        </message>
        <message>
            <source>El nivel cambió después</source>
            <translation>A fase mudou depois</translation>
        </message>
        <message>
            <source>Cambió desde que lo jugaron</source>
            <translation>Mudou desde que jogaram</translation>
        </message>
        <message>
            <source>Nadie lo probó</source>
            <translation>Ninguém tentou</translation>
        </message>
        <message>
            <source>Ganaron: %1 de %2</source>
            <extracomment>%1 is how many players won a level, and %2 how many tried it.</extracomment>
            <translation>Ganharam: %1 de %2</translation>
        </message>
        <message>
            <source>Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.</source>
            <extracomment>On one level: %1 counts attempts, %2 is a time such as 3:05, %3 counts undone steps, and %4 hints.</extracomment>
            <translation>Tentativas: %1. Tempo: %2. Passos desfeitos: %3. Dicas: %4.</translation>
        </message>
        <message>
            <source>Dificultad prevista: %1.</source>
            <extracomment>%1 is the editor's estimate of a level's difficulty, from 0 to 100.</extracomment>
            <translation>Dificuldade prevista: %1.</translation>
        </message>
        <message>
            <source>Mediana por jugador — %1</source>
            <extracomment>%1 is a few sentences with the median tries, time and so on.</extracomment>
            <translation>Mediana por jogador — %1</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n informe(s) de antes de que cambiara.</source>
            <extracomment>%n counts players' reports on an earlier version of a level; &quot;it&quot; is the level.</extracomment>
            <translation>
                <numerusform>Há %n relatório de antes da mudança.</numerusform>
                <numerusform>Há %n relatórios de antes da mudança.</numerusform>
            </translation>
        </message>
        <message>
            <source>El informe de «%1» es de otro paquete.</source>
            <extracomment>%1 is the name of the player who sent the report.</extracomment>
            <translation>O relatório de “%1” é de outro pacote.</translation>
        </message>
        <message>
            <source>Intentos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Tentativas</translation>
        </message>
        <message>
            <source>Tiempo</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Tempo</translation>
        </message>
        <message>
            <source>Deshechos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Desfeitos</translation>
        </message>
        <message>
            <source>Pistas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Dicas</translation>
        </message>
        <message>
            <source>Derrotas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Derrotas</translation>
        </message>
        <message>
            <source>Abandonos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>Desistências</translation>
        </message>
    </context>
    <context>
        <name>12 Settings</name>
        <message>
            <source>Cada acción necesita al menos una tecla.</source>
            <translation>Cada ação precisa de pelo menos uma tecla.</translation>
        </message>
        <message>
            <source>La tecla %1 está reservada para los menús.</source>
            <extracomment>%1 is the name of a keyboard key, such as Esc.</extracomment>
            <translation>A tecla %1 é reservada para os menus.</translation>
        </message>
        <message>
            <source>La tecla %1 ya se usa para «%2».</source>
            <extracomment>%1 is the name of a keyboard key, and %2 the action that has it, such as Undo.</extracomment>
            <translation>A tecla %1 já é usada para “%2”.</translation>
        </message>
        <message>
            <source>Arriba</source>
            <extracomment>The action of moving up, and that direction on a gamepad's cross.</extracomment>
            <translation>Cima</translation>
        </message>
        <message>
            <source>Derecha</source>
            <extracomment>The action of moving right, and that direction on a gamepad's cross.</extracomment>
            <translation>Direita</translation>
        </message>
        <message>
            <source>Abajo</source>
            <extracomment>The action of moving down, and that direction on a gamepad's cross.</extracomment>
            <translation>Baixo</translation>
        </message>
        <message>
            <source>Izquierda</source>
            <extracomment>The action of moving left, and that direction on a gamepad's cross.</extracomment>
            <translation>Esquerda</translation>
        </message>
        <message>
            <source>Manejar a Rolo</source>
            <extracomment>A key's action: switch to moving the boy Rolo. A verb.</extracomment>
            <translation>Controlar o Rolo</translation>
        </message>
        <message>
            <source>Manejar a Tito</source>
            <extracomment>A key's action: switch to moving the boy Tito. A verb.</extracomment>
            <translation>Controlar o Tito</translation>
        </message>
        <message>
            <source>Tito de Venom</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito de Venom</translation>
        </message>
        <message>
            <source>Tito de superhéroe</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito de super-herói</translation>
        </message>
        <message>
            <source>Tito de Ironman</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>Tito de Ironman</translation>
        </message>
        <message>
            <source>Juanita de superheroína</source>
            <extracomment>A key's action: dress Juanita, a girl, in that costume.</extracomment>
            <translation>Juanita de super-heroína</translation>
        </message>
        <message>
            <source>Juanita de Harley Quinn</source>
            <translation>Juanita de Harley Quinn</translation>
        </message>
        <message>
            <source>Mirar la casa</source>
            <translation>Olhar a casa</translation>
        </message>
        <message>
            <source>Ver otra casa</source>
            <translation>Ver outra casa</translation>
        </message>
        <message>
            <source>Deshacer</source>
            <extracomment>A button, and its key's action: take back the last move.</extracomment>
            <translation>Desfazer</translation>
        </message>
        <message>
            <source>Rehacer</source>
            <extracomment>A button, and its key's action: make again a move that was undone.</extracomment>
            <translation>Refazer</translation>
        </message>
        <message>
            <source>Pista</source>
            <extracomment>A button, and its key's action: ask for the next move. Keep it distinct from &quot;Tip&quot;.</extracomment>
            <translation>Dica</translation>
        </message>
        <message>
            <source>Consejo</source>
            <extracomment>The advice that a level's author wrote for it. Keep it distinct from &quot;Hint&quot;.</extracomment>
            <translation>Conselho</translation>
        </message>
        <message>
            <source>Mirar</source>
            <extracomment>A button, and its key's action: inspect the board cell by cell, without moving.</extracomment>
            <translation>Olhar</translation>
        </message>
        <message>
            <source>Qué hay cerca</source>
            <translation>O que há por perto</translation>
        </message>
        <message>
            <source>Qué pasa con cada paso</source>
            <translation>O que cada passo faz</translation>
        </message>
        <message>
            <source>Mario: izquierda</source>
            <translation>Mario: esquerda</translation>
        </message>
        <message>
            <source>Mario: derecha</source>
            <translation>Mario: direita</translation>
        </message>
        <message>
            <source>Mario: entrar</source>
            <extracomment>A key's action: Mario goes through a door.</extracomment>
            <translation>Mario: entrar</translation>
        </message>
        <message>
            <source>Mario: usar ítem</source>
            <translation>Mario: usar item</translation>
        </message>
        <message>
            <source>Mario: trampa</source>
            <extracomment>A key's action: Mario slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Mario: truque</translation>
        </message>
        <message>
            <source>Luigi: izquierda</source>
            <translation>Luigi: esquerda</translation>
        </message>
        <message>
            <source>Luigi: derecha</source>
            <translation>Luigi: direita</translation>
        </message>
        <message>
            <source>Luigi: entrar</source>
            <extracomment>A key's action: Luigi goes through a door.</extracomment>
            <translation>Luigi: entrar</translation>
        </message>
        <message>
            <source>Luigi: usar ítem</source>
            <translation>Luigi: usar item</translation>
        </message>
        <message>
            <source>Luigi: trampa</source>
            <extracomment>A key's action: Luigi slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>Luigi: truque</translation>
        </message>
        <message>
            <source>Plantar C4</source>
            <extracomment>A button, and its key's action: lay an explosive charge.</extracomment>
            <translation>Plantar C4</translation>
        </message>
        <message>
            <source>Esperar</source>
            <extracomment>A button, and its key's action: let a turn pass while Snake hides in a locker.</extracomment>
            <translation>Esperar</translation>
        </message>
        <message>
            <source>Estudiar</source>
            <extracomment>A button, and its key's action: plan a route and see what enemies would do. A verb.</extracomment>
            <translation>Estudar</translation>
        </message>
        <message>
            <source>Recorrer la ruta</source>
            <translation>Percorrer a rota</translation>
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
            <translation>&amp;Restaurar as teclas</translation>
        </message>
        <message>
            <source>Acción</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Ação</translation>
        </message>
        <message>
            <source>Tecla</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Tecla</translation>
        </message>
        <message>
            <source>Alternativa</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Alternativa</translation>
        </message>
        <message>
            <source>Joystick</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>Controle</translation>
        </message>
        <message>
            <source>Teclas de cada acción</source>
            <translation>Teclas de cada ação</translation>
        </message>
        <message>
            <source>Hacé clic en una tecla, o elegila y tocá Enter, para cambiarla. Supr borra una alternativa.</source>
            <translation>Clique em uma tecla, ou selecione-a e aperte Enter, para trocá-la. Delete apaga uma alternativa.</translation>
        </message>
        <message>
            <source>Los botones del joystick se cambian igual.</source>
            <translation>Os botões do controle mudam do mesmo jeito.</translation>
        </message>
        <message>
            <source>Todos los juegos</source>
            <translation>Todos os jogos</translation>
        </message>
        <message>
            <source>Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>Aperte o novo botão do controle para “%1”, ou Esc para deixar como está.</translation>
        </message>
        <message>
            <source>Tocá la tecla nueva para «%1», o Esc para dejarla como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>Aperte a nova tecla para “%1”, ou Esc para deixar como está.</translation>
        </message>
        <message>
            <source>%1 y %2 intercambiaron lo que hacen.</source>
            <extracomment>%1 and %2 are the names of two gamepad buttons.</extracomment>
            <translation>%1 e %2 trocaram de função.</translation>
        </message>
        <message>
            <source>&amp;General</source>
            <extracomment>The settings tab with language, sound and speed.</extracomment>
            <translation>&amp;Geral</translation>
        </message>
        <message>
            <source>C&amp;ontroles</source>
            <extracomment>The settings tab with the keys and gamepad buttons.</extracomment>
            <translation>C&amp;ontroles</translation>
        </message>
        <message>
            <source>&amp;Idioma:</source>
            <extracomment>The caption of the choice of the program's language.</extracomment>
            <translation>&amp;Idioma:</translation>
        </message>
        <message>
            <source>&amp;Música:</source>
            <extracomment>The caption of the slider for the music's volume.</extracomment>
            <translation>&amp;Música:</translation>
        </message>
        <message>
            <source>&amp;Efectos:</source>
            <extracomment>The caption of the slider for the volume of sound effects.</extracomment>
            <translation>&amp;Efeitos:</translation>
        </message>
        <message>
            <source>&amp;Silenciar todo</source>
            <translation>&amp;Silenciar tudo</translation>
        </message>
        <message>
            <source>&amp;Animaciones:</source>
            <extracomment>The caption of the choice of animation speed: slow, normal, fast or none.</extracomment>
            <translation>&amp;Animações:</translation>
        </message>
        <message>
            <source>Lentas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>Lentas</translation>
        </message>
        <message>
            <source>Normales</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations' speed.</extracomment>
            <translation>Normais</translation>
        </message>
        <message>
            <source>Rápidas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>Rápidas</translation>
        </message>
        <message>
            <source>Ninguna</source>
            <extracomment>Kinds of exit to deal.</extracomment>
            <translation>Nenhuma</translation>
        </message>
        <message>
            <source>Ritmo de La &amp;Torre:</source>
            <translation>Ritmo da &amp;Torre:</translation>
        </message>
        <message>
            <source>Normal</source>
            <extracomment>A choice of The Tower's pace: full speed. It describes the pace.</extracomment>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Tranquilo</source>
            <extracomment>A choice of The Tower's pace: somewhat slower than normal. It describes the pace.</extracomment>
            <translation>Tranquilo</translation>
        </message>
        <message>
            <source>Lento, para los más chicos</source>
            <translation>Lento, para os pequenos</translation>
        </message>
        <message>
            <source>Mostrar las coor&amp;denadas</source>
            <translation>Mostrar as coor&amp;denadas</translation>
        </message>
        <message>
            <source>A&amp;brir todos los niveles de las campañas</source>
            <translation>A&amp;brir todos os níveis das campanhas</translation>
        </message>
        <message>
            <source>Espacio</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the space bar.</extracomment>
            <translation>Espaço</translation>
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
            <translation>Ctrl</translation>
        </message>
        <message>
            <source>Mayús</source>
            <extracomment>What is printed on the Shift key.</extracomment>
            <translation>Shift</translation>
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
            <translation>Houve um problema com seus dados salvos.</translation>
        </message>
        <message>
            <source>&amp;Archivo</source>
            <extracomment>The title of the File menu in the menu bar. A noun.</extracomment>
            <translation>&amp;Arquivo</translation>
        </message>
        <message>
            <source>&amp;Abrir un nivel o una partida…</source>
            <translation>&amp;Abrir uma fase ou uma partida…</translation>
        </message>
        <message>
            <source>Mis &amp;niveles</source>
            <translation>Minhas &amp;fases</translation>
        </message>
        <message>
            <source>&amp;Guardar la partida…</source>
            <translation>&amp;Salvar a partida…</translation>
        </message>
        <message>
            <source>Guardar un GI&amp;F…</source>
            <translation>Salvar um &amp;GIF…</translation>
        </message>
        <message>
            <source>&amp;Editor de niveles</source>
            <translation>&amp;Editor de fases</translation>
        </message>
        <message>
            <source>Editar este ni&amp;vel</source>
            <translation>Edi&amp;tar esta fase</translation>
        </message>
        <message>
            <source>&amp;Salir</source>
            <extracomment>A menu command that closes the program.</extracomment>
            <translation>Sai&amp;r</translation>
        </message>
        <message>
            <source>&amp;Juego</source>
            <extracomment>The title of the menu with Pause, Restart and other commands for the game in play.</extracomment>
            <translation>&amp;Jogo</translation>
        </message>
        <message>
            <source>&amp;Pausa</source>
            <extracomment>A menu command that pauses the game.</extracomment>
            <translation>&amp;Pausa</translation>
        </message>
        <message>
            <source>&amp;Reiniciar</source>
            <extracomment>A menu command that starts the same level again from the beginning.</extracomment>
            <translation>&amp;Recomeçar</translation>
        </message>
        <message>
            <source>&amp;Copiar la semilla</source>
            <extracomment>A menu command. The seed is the number from which a random game was made.</extracomment>
            <translation>&amp;Copiar a semente</translation>
        </message>
        <message>
            <source>Copiar el có&amp;digo para compartir</source>
            <translation>Copiar o có&amp;digo para compartilhar</translation>
        </message>
        <message>
            <source>P&amp;egar un código</source>
            <translation>Co&amp;lar um código</translation>
        </message>
        <message>
            <source>&amp;Menú principal</source>
            <translation>&amp;Menu principal</translation>
        </message>
        <message>
            <source>&amp;Opciones</source>
            <extracomment>The title of the menu with full screen, mute and the settings.</extracomment>
            <translation>&amp;Opções</translation>
        </message>
        <message>
            <source>&amp;Pantalla completa</source>
            <translation>&amp;Tela cheia</translation>
        </message>
        <message>
            <source>&amp;Silenciar</source>
            <extracomment>A menu switch that turns all sound off. A verb.</extracomment>
            <translation>&amp;Silenciar</translation>
        </message>
        <message>
            <source>Mostrar las &amp;coordenadas</source>
            <translation>Mostrar as &amp;coordenadas</translation>
        </message>
        <message>
            <source>&amp;Ajustes…</source>
            <extracomment>A menu command that opens the settings window.</extracomment>
            <translation>&amp;Ajustes…</translation>
        </message>
        <message>
            <source>Abrir un nivel o una partida</source>
            <translation>Abrir uma fase ou uma partida</translation>
        </message>
        <message>
            <source>Niveles y partidas (%1)</source>
            <extracomment>A file type in a file dialog. %1 lists its file patterns; keep the parentheses.</extracomment>
            <translation>Fases e partidas (%1)</translation>
        </message>
        <message>
            <source>Todos los archivos (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, an asterisk; keep the parentheses.</extracomment>
            <translation>Todos os arquivos (%1)</translation>
        </message>
        <message>
            <source>Guardar la partida</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>Salvar a partida</translation>
        </message>
        <message>
            <source>Partidas (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>Partidas (%1)</translation>
        </message>
        <message>
            <source>Armando el GIF…</source>
            <translation>Montando o GIF…</translation>
        </message>
        <message>
            <source>Guardar un GIF</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>Salvar um GIF</translation>
        </message>
        <message>
            <source>GIF animado (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>GIF animado (%1)</translation>
        </message>
        <message>
            <source>Calles de Halloween</source>
            <translation>Ruas do Halloween</translation>
        </message>
        <message>
            <source>%1%</source>
            <extracomment>A percentage. %1 is its number.</extracomment>
            <translation>%1%</translation>
        </message>
        <message>
            <source>A&amp;yuda</source>
            <extracomment>A menu's title, in both windows.</extracomment>
            <translation>Aj&amp;uda</translation>
        </message>
        <message>
            <source>&amp;Guía y manual</source>
            <translation>&amp;Guia e manual</translation>
        </message>
        <message>
            <source>Guía en español y manual en inglés</source>
            <translation>Guia em espanhol e manual em inglês</translation>
        </message>
        <message>
            <source>Páginas</source>
            <extracomment>The list of the manual's pages.</extracomment>
            <translation>Páginas</translation>
        </message>
        <message>
            <source>Guía en español</source>
            <translation>Guia em espanhol</translation>
        </message>
        <message>
            <source>Las reglas</source>
            <translation>As regras</translation>
        </message>
        <message>
            <source>El editor</source>
            <translation>O editor</translation>
        </message>
        <message>
            <source>Diseñar un mapa</source>
            <translation>Criar um mapa</translation>
        </message>
        <message>
            <source>Campañas</source>
            <extracomment>A page of the manual, on making and sharing them.</extracomment>
            <translation>Campanhas</translation>
        </message>
        <message>
            <source>Páginas web</source>
            <translation>Páginas web</translation>
        </message>
        <message>
            <source>Archivos</source>
            <extracomment>A page of the manual, on file formats and the command line.</extracomment>
            <translation>Arquivos</translation>
        </message>
        <message>
            <source>Cómo traducir</source>
            <translation>Como traduzir</translation>
        </message>
        <message>
            <source>juego</source>
            <extracomment>A part of a translation: all that players see, but for the stories.</extracomment>
            <translation>jogo</translation>
        </message>
        <message>
            <source>historias</source>
            <extracomment>A part of a translation: the campaigns' names, tips and scenes.</extracomment>
            <translation>histórias</translation>
        </message>
        <message>
            <source>editor</source>
            <extracomment>A part of a translation: the level editor and the command line.</extracomment>
            <translation>editor</translation>
        </message>
        <message>
            <source>&amp;Idioma</source>
            <extracomment>The title of the menu for choosing the program's language.</extracomment>
            <translation>&amp;Idioma</translation>
        </message>
        <message>
            <source>Las traducciones incluidas son de un modelo de IA</source>
            <translation>As traduções incluídas são de um modelo de IA</translation>
        </message>
        <message>
            <source>Ninguna persona las revisó. Si ves un error, la guía y el manual cuentan cómo corregirlo.</source>
            <translation>Nenhuma pessoa as revisou. Se você vir um erro, o guia e o manual explicam como corrigi-lo.</translation>
        </message>
        <message>
            <source>Modo de traducción</source>
            <translation>Modo de tradução</translation>
        </message>
        <message>
            <source>Guardar la plantilla para traducir…</source>
            <translation>Salvar o modelo de tradução…</translation>
        </message>
        <message>
            <source>Abrir la carpeta de traducciones</source>
            <translation>Abrir a pasta de traduções</translation>
        </message>
    </context>
    <context>
        <name>14 Web page</name>
        <message>
            <source>No se puede ganar.</source>
            <extracomment>A level's verdict. %1 is a sentence that says what stands in the way.</extracomment>
            <translation>Não dá para vencer.</translation>
        </message>
        <message>
            <source>Esto es un juego, y una vista previa no lo puede correr. Abrí el archivo con un navegador, como Chrome o Firefox, con JavaScript activado. Si tu teléfono no lo ofrece, como pasa en un iPhone, pedile a quien te lo mandó que lo publique y te pase el enlace.</source>
            <translation>Isto é um jogo, e uma prévia não consegue rodá-lo. Abra o arquivo em um navegador, como o Chrome ou o Firefox, com o JavaScript ativado. Se o seu celular não oferecer isso, como acontece no iPhone, peça a quem o mandou que o publique e envie o link.</translation>
        </message>
        <message>
            <source>Este navegador no puede abrir el juego. Actualizalo o probá con otro. Si tampoco anda, puede que el archivo haya llegado cortado.</source>
            <translation>Este navegador não consegue abrir o jogo. Atualize-o ou tente outro. Se também não funcionar, o arquivo pode ter chegado cortado.</translation>
        </message>
        <message>
            <source>Idioma</source>
            <extracomment>The name of a list for choosing a language.</extracomment>
            <translation>Idioma</translation>
        </message>
        <message>
            <source>Teclas</source>
            <extracomment>A heading over a list of keyboard keys and shortcuts.</extracomment>
            <translation>Teclas</translation>
        </message>
        <message>
            <source>Ganado</source>
            <extracomment>For screen readers: a level on the map that the player has won.</extracomment>
            <translation>Vencida</translation>
        </message>
        <message>
            <source>Ver casa</source>
            <translation>Ver casa</translation>
        </message>
        <message>
            <source>Botín: %1. Meta: %2.</source>
            <extracomment>%1 is the candy collected so far, and %2 the most that can be had on this street.</extracomment>
            <translation>Doces: %1. Meta: %2.</translation>
        </message>
        <message>
            <source>%1. Tocá otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the tapped cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. Toque de novo para ir.</translation>
        </message>
        <message numerus="yes">
            <source>No alcanzó: %n caramelo(s)</source>
            <extracomment>The title of a night's ending. %n is the candy collected, too little for a star.</extracomment>
            <translation>
                <numerusform>Não deu: %n doce</numerusform>
                <numerusform>Não deu: %n doces</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima estrella es con %1. Se puede llegar a %2.</source>
            <extracomment>%1 is the total candy that earns the next star, and %2 the most to be had.</extracomment>
            <translation>A próxima estrela vem com %1. Dá para chegar a %2.</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar.</source>
            <translation>Esta fase não pode ser jogada.</translation>
        </message>
        <message>
            <source>Empezado</source>
            <extracomment>Marks a level that the player has begun and not finished.</extracomment>
            <translation>Em andamento</translation>
        </message>
        <message>
            <source>Estrellas: %1 de %2</source>
            <extracomment>%1 is the stars earned in a pack, and %2 the most that it offers.</extracomment>
            <translation>Estrelas: %1 de %2</translation>
        </message>
        <message>
            <source>Sonido: no</source>
            <translation>Som: desligado</translation>
        </message>
        <message>
            <source>Sonido: sí</source>
            <translation>Som: ligado</translation>
        </message>
        <message>
            <source>Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página.</source>
            <translation>Este navegador não deixa salvar: seu progresso e a partida em andamento se perdem ao fechar ou recarregar a página.</translation>
        </message>
        <message>
            <source>De %1</source>
            <extracomment>%1 is the name of a level pack's author.</extracomment>
            <translation>De %1</translation>
        </message>
        <message>
            <source>El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.</source>
            <translation>A fase que você estava jogando mudou nesta edição e começa de novo.</translation>
        </message>
        <message>
            <source>Las reglas están en el menú.</source>
            <translation>As regras estão no menu.</translation>
        </message>
        <message>
            <source>Ver todo el nivel</source>
            <translation>Ver a fase inteira</translation>
        </message>
        <message>
            <source>Este nivel no tiene consejo.</source>
            <translation>Esta fase não tem conselho.</translation>
        </message>
        <message>
            <source>Tocá una puerta de tu piso para ir y entrar, o usá los botones.</source>
            <translation>Toque em uma porta do seu andar para ir e entrar, ou use os botões.</translation>
        </message>
        <message>
            <source>Deslizá el dedo para dar un paso, o tocá adónde querés ir.</source>
            <translation>Deslize o dedo para dar um passo, ou toque aonde quer ir.</translation>
        </message>
        <message>
            <source>Próximo nivel</source>
            <translation>Próxima fase</translation>
        </message>
        <message>
            <source>El código es largo para un chat: mejor mandá el archivo.</source>
            <translation>O código é longo para uma conversa: é melhor mandar o arquivo.</translation>
        </message>
        <message>
            <source>Este navegador no deja copiar desde un botón. El código quedó marcado, para que lo copies vos.</source>
            <translation>Este navegador não deixa copiar por um botão. O código ficou selecionado, para você copiar.</translation>
        </message>
        <message>
            <source>Mandá el archivo que se descargó. Si no se descargó nada, copiá el código.</source>
            <translation>Mande o arquivo que foi baixado. Se nada foi baixado, copie o código.</translation>
        </message>
        <message>
            <source>Copiá el código y pegalo en un mensaje para quien hizo el juego.</source>
            <translation>Copie o código e cole-o em uma mensagem para quem fez o jogo.</translation>
        </message>
        <message>
            <source>El código</source>
            <translation>O código</translation>
        </message>
        <message>
            <source>Repetí el paso para darlo.</source>
            <translation>Repita para confirmar.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo.</source>
            <translation>Escolha um passo para vê-lo, e repita para dá-lo.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.</source>
            <translation>Escolha um passo para vê-lo e repita para confirmar. Na área azul, um guarda ouve o C4.</translation>
        </message>
        <message>
            <source>Sin pistas, serían tres estrellas.</source>
            <translation>Sem dicas, seriam três estrelas.</translation>
        </message>
        <message>
            <source>Jugar contra el bot</source>
            <translation>Jogar contra o bot</translation>
        </message>
        <message>
            <source>Jugar de a dos</source>
            <translation>Jogar a dois</translation>
        </message>
        <message>
            <source>Piso %1 de %2, puerta %3 de %4.</source>
            <extracomment>%1 is the racer's storey, out of %2; %3 is the door he is at, of that storey's %4.</extracomment>
            <translation>Andar %1 de %2, porta %3 de %4.</translation>
        </message>
        <message>
            <source>Esta torre cuenta solo si le ganás a su bot.</source>
            <translation>Esta torre só conta se você vencer o bot dela.</translation>
        </message>
        <message>
            <source>Vos</source>
            <extracomment>A tag over the player's own racer during the countdown.</extracomment>
            <translation>Você</translation>
        </message>
        <message>
            <source>Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».</source>
            <translation>Para percorrer a fase de ouvido, use “Olhar”, “O que há por perto” e “O que cada passo faz”.</translation>
        </message>
        <message>
            <source>Pedí otra pista y te digo el próximo paso.</source>
            <translation>Peça outra dica, e eu digo o próximo passo.</translation>
        </message>
        <message>
            <source>A este aparato no le alcanzó la memoria para buscar una pista.</source>
            <translation>Este aparelho ficou sem memória ao procurar uma dica.</translation>
        </message>
        <message>
            <source>Ahí se termina el nivel.</source>
            <translation>A fase termina aí.</translation>
        </message>
    </context>
    <context>
        <name>15 Errors in a level or a file</name>
        <message>
            <source>El límite es de %1 caracteres.</source>
            <extracomment>%1 is the most characters that a name or other text may have.</extracomment>
            <translation>O limite é de %1 caracteres.</translation>
        </message>
        <message>
            <source>El límite de un archivo es de %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a file, in mebibytes.</extracomment>
            <translation>O limite de um arquivo é de %1 MiB.</translation>
        </message>
        <message>
            <source>No se puede leer: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>Não é possível ler: %1</translation>
        </message>
        <message>
            <source>Una casa necesita al menos un habitante.</source>
            <translation>Uma casa precisa de pelo menos um morador.</translation>
        </message>
        <message>
            <source>Una pieza queda fuera del mapa. Agrandá el mapa o quitala.</source>
            <translation>Uma peça fica fora do mapa. Aumente o mapa ou remova-a.</translation>
        </message>
        <message>
            <source>Una cámara tiene que estar sobre una pared, y sola.</source>
            <translation>Uma câmera tem que ficar sobre uma parede, e sozinha.</translation>
        </message>
        <message>
            <source>Esta pieza necesita una celda de suelo libre. Movela o borrala.</source>
            <translation>Esta peça precisa de uma célula de chão livre. Mova-a ou apague-a.</translation>
        </message>
        <message>
            <source>Un circuito no tiene placa. Arrastrá una hasta su compuerta.</source>
            <translation>Um circuito não tem placa. Arraste uma até a comporta dele.</translation>
        </message>
        <message>
            <source>Un circuito no tiene compuerta. Arrastrá desde su placa.</source>
            <translation>Um circuito não tem comporta. Arraste a partir da placa dele.</translation>
        </message>
        <message>
            <source>Una ronda no empieza en un guardia. Poné uno en su primera esquina, o quitala.</source>
            <translation>Uma ronda não começa em um guarda. Coloque um na primeira esquina dela, ou remova-a.</translation>
        </message>
        <message>
            <source>El guardia tiene más de una ronda. Dejale una sola.</source>
            <translation>O guarda tem mais de uma ronda. Deixe só uma.</translation>
        </message>
        <message>
            <source>Una ronda se sale del mapa. Mové esa esquina o agrandá el mapa.</source>
            <translation>Uma ronda sai do mapa. Mova essa esquina ou aumente o mapa.</translation>
        </message>
        <message>
            <source>Una ronda llega acá en diagonal. Alineá esta esquina con la anterior.</source>
            <translation>Uma ronda chega aqui na diagonal. Alinhe esta esquina com a anterior.</translation>
        </message>
        <message>
            <source>Una pared o una salida le corta el paso a una ronda. Quitala o desviá la ronda.</source>
            <translation>Uma parede ou uma saída bloqueia uma ronda. Remova-a ou desvie a ronda.</translation>
        </message>
        <message>
            <source>Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.</source>
            <translation>Um armário ou um duto bloqueia uma ronda. Remova-o ou desvie a ronda.</translation>
        </message>
        <message>
            <source>Falta Snake. Ponelo en el mapa o repartilo al azar.</source>
            <translation>Falta o Snake. Coloque-o no mapa ou sorteie-o.</translation>
        </message>
        <message>
            <source>Hay más de un Snake. Dejá uno solo.</source>
            <translation>Há mais de um Snake. Deixe só um.</translation>
        </message>
        <message>
            <source>Falta la salida. Ponela en el mapa o repartila al azar.</source>
            <translation>Falta a saída. Coloque-a no mapa ou sorteie-a.</translation>
        </message>
        <message>
            <source>Hay más de una salida. Dejá una sola.</source>
            <translation>Há mais de uma saída. Deixe só uma.</translation>
        </message>
        <message>
            <source>Hay más de un Metal Gear. Dejá uno solo.</source>
            <translation>Há mais de um Metal Gear. Deixe só um.</translation>
        </message>
        <message>
            <source>Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.</source>
            <translation>Esta câmera vê Snake no início. Gire-a ou ponha algo no caminho.</translation>
        </message>
        <message>
            <source>Un enemigo empieza pegado a Snake. Alejalo una celda.</source>
            <translation>Um inimigo começa colado no Snake. Afaste-o uma célula.</translation>
        </message>
        <message>
            <source>No hay lugar para repartir todo. Agrandá el mapa o repartí menos cosas.</source>
            <translation>Não há espaço para sortear tudo. Aumente o mapa ou sorteie menos coisas.</translation>
        </message>
        <message>
            <source>Una torre necesita al menos dos pisos. Agregá uno.</source>
            <translation>Uma torre precisa de pelo menos dois andares. Adicione um.</translation>
        </message>
        <message>
            <source>Falta la puerta dorada. Ponela en el último piso.</source>
            <translation>Falta a porta dourada. Coloque-a no último andar.</translation>
        </message>
        <message>
            <source>Hay más de una puerta dorada. Dejá una sola.</source>
            <translation>Há mais de uma porta dourada. Deixe só uma.</translation>
        </message>
        <message>
            <source>La puerta dorada no está en el último piso. Bajala.</source>
            <translation>A porta dourada não está no último andar. Desça-a.</translation>
        </message>
        <message>
            <source>La puerta no lleva a ningún lado. Unila con otra.</source>
            <translation>A porta não leva a lugar nenhum. Ligue-a a outra.</translation>
        </message>
        <message>
            <source>La puerta lleva a sí misma. Unila con otra.</source>
            <translation>A porta leva a si mesma. Ligue-a a outra.</translation>
        </message>
        <message>
            <source>La puerta lleva hacia arriba. Unila con una de su piso o de más abajo.</source>
            <translation>A porta leva para cima. Ligue-a a uma do mesmo andar ou de mais abaixo.</translation>
        </message>
        <message>
            <source>La puerta lleva a una que no existe. Unila con otra.</source>
            <translation>A porta leva a uma que não existe. Ligue-a a outra.</translation>
        </message>
        <message>
            <source>Ninguna puerta lleva al piso siguiente. Uní una con ese piso.</source>
            <translation>Nenhuma porta leva ao andar seguinte. Ligue uma a esse andar.</translation>
        </message>
        <message>
            <source>Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.</source>
            <translation>Só se desce por um cadeado, e quem não tiver a chave ficaria preso. Ligue outra porta ao andar seguinte.</translation>
        </message>
        <message>
            <source>La puerta se encima con la anterior. Separalas.</source>
            <translation>A porta se sobrepõe à anterior. Separe-as.</translation>
        </message>
        <message>
            <source>La puerta se sale de la plataforma. Movela o ensanchá el piso.</source>
            <translation>A porta sai da plataforma. Mova-a ou alargue o andar.</translation>
        </message>
        <message>
            <source>Una largada queda fuera de la plataforma. Movela o ensanchá el piso.</source>
            <translation>Uma largada está fora da plataforma. Mova-a ou alargue o andar.</translation>
        </message>
        <message>
            <source>Una palanca necesita una celda sin puerta, y un piso encima. Movela o quitala.</source>
            <translation>Uma alavanca precisa de uma célula sem porta e de um andar acima. Mova-a ou remova-a.</translation>
        </message>
        <message>
            <source>Una palanca necesita justo dos puertas con cable en el piso de arriba, y los cables, su palanca.</source>
            <translation>Uma alavanca precisa de exatamente duas portas com cabo no andar de cima, e os cabos, da sua alavanca.</translation>
        </message>
        <message>
            <source>La puerta dorada no lleva herrajes ni cable, y un candado no lleva cable. Quitalo.</source>
            <translation>A porta dourada não leva ferragem nem cabo, e um cadeado não leva cabo. Remova-o.</translation>
        </message>
        <message>
            <source>Nadie puede abrir este candado. Colgá una llave en su piso o más arriba.</source>
            <translation>Ninguém pode abrir este cadeado. Pendure uma chave no andar dele ou mais acima.</translation>
        </message>
        <message>
            <source>Falta %1. Ponelo en la calle.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo, whom a street must have.</extracomment>
            <translation>Falta o %1. Coloque-o na rua.</translation>
        </message>
        <message>
            <source>Hay más de un %1. Dejá uno solo.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo.</extracomment>
            <translation>Há mais de um %1. Deixe só um.</translation>
        </message>
        <message>
            <source>Juanita empieza a la izquierda de Tito, y ahí hay un obstáculo. Quitalo o mové a Tito.</source>
            <translation>A Juanita começa à esquerda do Tito, e ali há um obstáculo. Remova-o ou mova o Tito.</translation>
        </message>
        <message>
            <source>Esta puerta está a menos de 3 celdas de otra, contando la vuelta a la manzana. Separalas.</source>
            <translation>Esta porta está a menos de 3 células de outra, contando a volta no quarteirão. Afaste-as.</translation>
        </message>
        <message>
            <source>Un umbral tiene que estar dentro de la calle, y vacío. Mové la casa o despejalo.</source>
            <translation>Uma soleira precisa estar dentro da rua, e vazia. Mova a casa ou libere-a.</translation>
        </message>
        <message>
            <source>Un probador necesita una celda propia en la calle, y al menos un disfraz.</source>
            <translation>Um provador precisa de uma célula própria na rua, e de pelo menos uma fantasia.</translation>
        </message>
        <message>
            <source>La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.</source>
            <extracomment>%1 is a key's name in a JSON file, %2 its wrong value, and %3 the values allowed.</extracomment>
            <translation>A chave “%1” vale %2, e só aceita %3. Esse valor é mantido, sem efeito, até você dar outro.</translation>
        </message>
        <message>
            <source>La clave «%1» es desconocida. Se conserva, pero no tiene efecto.</source>
            <extracomment>%1 is the name of a key in a JSON file.</extracomment>
            <translation>A chave “%1” é desconhecida. Ela é mantida, mas não tem efeito.</translation>
        </message>
        <message>
            <source>El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.</source>
            <extracomment>%1 is a chapter's name, already in quotation marks.</extracomment>
            <translation>O capítulo %1 pede mais estrelas do que dá para juntar antes dele. Peça menos.</translation>
        </message>
        <message>
            <source>Un retrato o un adorno usa la imagen %1, que el paquete no tiene.</source>
            <extracomment>%1 is a picture's name, already in quotation marks.</extracomment>
            <translation>Um retrato ou um enfeite usa a imagem %1, que o pacote não tem.</translation>
        </message>
        <message>
            <source>Hay una traducción (%1) de un texto que ya no está: %2</source>
            <extracomment>%1 is a language's code, and %2 a text in quotes.</extracomment>
            <translation>Há uma tradução (%1) de um texto que não existe mais: %2</translation>
        </message>
        <message>
            <source>Celda (%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's x and y; %3 is a whole sentence about what is wrong there.</extracomment>
            <translation>Célula (%1,%2): %3</translation>
        </message>
        <message>
            <source>Piso %1: %2</source>
            <extracomment>%1 is the number of a tower's storey, and %2 a whole sentence on what is wrong there.</extracomment>
            <translation>Andar %1: %2</translation>
        </message>
        <message>
            <source>Piso %1, puerta %2: %3</source>
            <extracomment>%1 and %2 number a storey and its door; %3 is a sentence on what is wrong there.</extracomment>
            <translation>Andar %1, porta %2: %3</translation>
        </message>
        <message>
            <source>Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.</source>
            <translation>É o relatório de um jogador. Para lê-lo, abra o pacote dele no editor e cole-o lá.</translation>
        </message>
        <message>
            <source>Este JSON no es un archivo de Puertas.</source>
            <translation>Este JSON não é um arquivo do Puertas.</translation>
        </message>
        <message>
            <source>Falta la clave «%1».</source>
            <extracomment>%1 is the name or path of a key in a JSON file.</extracomment>
            <translation>Falta a chave “%1”.</translation>
        </message>
        <message>
            <source>Es una partida, no un nivel.</source>
            <translation>É uma partida, não uma fase.</translation>
        </message>
        <message>
            <source>No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva una fila por línea y un símbolo por celda: . # % H P S * M L o C.</source>
            <translation>Não é uma fase, uma partida nem um tabuleiro de texto. Um tabuleiro de texto tem uma fileira por linha e um símbolo por célula: . # % H P S * M L ou C.</translation>
        </message>
        <message>
            <source>La partida del código no es de ese nivel, y se descartó.</source>
            <translation>A partida do código não é dessa fase, e foi descartada.</translation>
        </message>
        <message>
            <source>Se pasó por alto una partida sin nivel: para mirarla, pegá su código solo.</source>
            <translation>Uma partida sem fase foi ignorada: para assistir, cole só o código dela.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
            <extracomment>%n is how many of the pasted share codes hold a recorded run rather than a level.</extracomment>
            <translation>
                <numerusform>Há %n partida entre os códigos. O editor a desenha; para assistir, cole só o código dela.</numerusform>
                <numerusform>Há %n partidas entre os códigos. O editor as desenha; para assistir a uma, cole só o código dela.</numerusform>
            </translation>
        </message>
        <message>
            <source>De un paquete se tomaron solo los niveles: para tenerlo entero, abrilo aparte.</source>
            <translation>De um pacote vieram só as fases: para tê-lo inteiro, abra-o à parte.</translation>
        </message>
        <message>
            <source>No es JSON, y las líneas anteriores sí.</source>
            <translation>Não é JSON, ao contrário das linhas anteriores.</translation>
        </message>
        <message>
            <source>El resto del texto no se pudo leer como un tablero. %1</source>
            <extracomment>%1 is a whole sentence with the reason. A board is a Snake map typed as text.</extracomment>
            <translation>O resto do texto não pôde ser lido como um tabuleiro. %1</translation>
        </message>
        <message>
            <source>Tiene varios códigos. Guardá el de cada partida en su propio archivo.</source>
            <translation>Contém vários códigos. Salve o de cada partida em seu próprio arquivo.</translation>
        </message>
        <message>
            <source>Es un paquete, no una partida.</source>
            <translation>É um pacote, não uma partida.</translation>
        </message>
        <message>
            <source>Es un nivel, no una partida.</source>
            <translation>É uma fase, não uma partida.</translation>
        </message>
        <message>
            <source>No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.</source>
            <translation>Não é texto em UTF-8. Se for uma fase, salve-a com essa codificação.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
            <extracomment>%n is the levels in the file given. &quot;puertas levels&quot; is a command: keep it as it is.</extracomment>
            <translation>
                <numerusform>Contém %n fase em um pacote ou uma lista, e é preciso uma avulsa. “puertas levels” a escreve em uma linha.</numerusform>
                <numerusform>Contém %n fases em um pacote ou uma lista, e é preciso uma avulsa. “puertas levels” as escreve, uma por linha.</numerusform>
            </translation>
        </message>
        <message>
            <source>El archivo no existe.</source>
            <translation>O arquivo não existe.</translation>
        </message>
        <message>
            <source>Es una carpeta, no un archivo.</source>
            <translation>É uma pasta, não um arquivo.</translation>
        </message>
        <message>
            <source>Es un tubo o un dispositivo, no un archivo.</source>
            <translation>É um pipe ou um dispositivo, não um arquivo.</translation>
        </message>
        <message>
            <source>No se puede guardar: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>Não é possível salvar: %1</translation>
        </message>
        <message>
            <source>No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.</source>
            <translation>Não foi possível gravar tudo; o disco pode estar cheio. O arquivo ficou como estava.</translation>
        </message>
        <message>
            <source>El archivo queda como está.</source>
            <translation>O arquivo fica como está.</translation>
        </message>
        <message>
            <source>Está dañado y no se puede apartar: %1</source>
            <extracomment>Said of a file that could not be renamed. %1 is the system's error message.</extracomment>
            <translation>Está danificado e não pode ser posto de lado: %1</translation>
        </message>
        <message>
            <source>El archivo %1 no se pudo leer. Quedó apartado como %2.</source>
            <extracomment>%1 is a damaged file's path, and %2 the path that it was renamed to.</extracomment>
            <translation>Não foi possível ler o arquivo %1. Ele foi posto de lado como %2.</translation>
        </message>
        <message>
            <source>La fila mide %1 y la primera mide %2.</source>
            <extracomment>%1 and %2 are the lengths, in cells, of this row and of a level's first row.</extracomment>
            <translation>A fileira mede %1 e a primeira mede %2.</translation>
        </message>
        <message>
            <source>La celda (%1,%2) tiene el símbolo desconocido «%3».</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 the character found there.</extracomment>
            <translation>A célula (%1,%2) tem o símbolo desconhecido “%3”.</translation>
        </message>
        <message>
            <source>Línea %1: JSON no admite comentarios. Quitá el comentario.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>Linha %1: JSON não admite comentários. Remova o comentário.</translation>
        </message>
        <message>
            <source>Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.</source>
            <extracomment>%1 is a line number in a file. The brace is an opening curly bracket.</extracomment>
            <translation>Linha %1: um arquivo do Puertas começa com uma chave. Remova o que vem antes.</translation>
        </message>
        <message>
            <source>Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>Linha %1: o JSON está mal escrito ou cortado. Confira as vírgulas, as aspas retas e os colchetes.</translation>
        </message>
        <message>
            <source>Acá solo van estas claves: %1.</source>
            <extracomment>%1 lists the names of the keys allowed at this place in a JSON file.</extracomment>
            <translation>Aqui só entram estas chaves: %1.</translation>
        </message>
        <message>
            <source>Tiene que ser una lista entre corchetes.</source>
            <translation>Deve ser uma lista entre colchetes.</translation>
        </message>
        <message>
            <source>La lista es demasiado larga: el límite es %1.</source>
            <extracomment>%1 is the most entries that this list in a file may have.</extracomment>
            <translation>A lista é longa demais: o limite é %1.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene que ser una lista de %n valor(es).</source>
            <extracomment>Said of a value in a JSON file. %n is exactly how many entries it must have.</extracomment>
            <translation>
                <numerusform>Deve ser uma lista de %n valor.</numerusform>
                <numerusform>Deve ser uma lista de %n valores.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tiene que ser un número entero entre %1 y %2.</source>
            <extracomment>Said of a value in a file. %1 and %2 are the lowest and highest numbers allowed.</extracomment>
            <translation>Deve ser um número inteiro entre %1 e %2.</translation>
        </message>
        <message>
            <source>Tiene que ser un texto entre comillas.</source>
            <translation>Deve ser um texto entre aspas.</translation>
        </message>
        <message>
            <source>El archivo es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>O arquivo é de uma versão mais nova do Puertas. Atualize o programa para abri-lo.</translation>
        </message>
        <message>
            <source>Clave «%1»: %2</source>
            <extracomment>%1 is a key of a JSON file, such as floors[2].width; %2 is a whole sentence about its value.</extracomment>
            <translation>Chave “%1”: %2</translation>
        </message>
        <message>
            <source>Tiene que ser uno de estos valores: %1.</source>
            <extracomment>Said of a value in a file. %1 lists those allowed, such as &quot;true, false&quot;.</extracomment>
            <translation>Deve ser um destes valores: %1.</translation>
        </message>
        <message>
            <source>Vale %1. %2</source>
            <extracomment>%1 is a value of a JSON file; %2 is a whole sentence about what it has to be.</extracomment>
            <translation>O valor é %1. %2</translation>
        </message>
        <message>
            <source>Tiene que ser un objeto entre llaves.</source>
            <translation>Deve ser um objeto entre chaves.</translation>
        </message>
        <message>
            <source>El mapa no tiene ninguna celda.</source>
            <translation>O mapa não tem nenhuma célula.</translation>
        </message>
        <message>
            <source>El límite de una partida es de %1 jugadas y %2 tics.</source>
            <extracomment>%1 is the most moves in a replay, and %2 the most ticks, each 1/60 of a second.</extracomment>
            <translation>O limite de uma partida é de %1 jogadas e %2 tiques.</translation>
        </message>
        <message>
            <source>El nivel de una partida tiene que estar ya repartido, sin nada al azar.</source>
            <translation>A fase de uma partida já deve estar sorteada, sem nada aleatório.</translation>
        </message>
        <message>
            <source>En una calle, los disfraces se cambian solo en los probadores.</source>
            <translation>Numa rua, as fantasias só são trocadas nos provadores.</translation>
        </message>
        <message>
            <source>No se pueden guardar los ajustes. Valen hasta que cierres el programa.</source>
            <translation>Não é possível salvar os ajustes. Eles valem até você fechar o programa.</translation>
        </message>
        <message>
            <source>Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. Pedí que te lo manden como archivo.</source>
            <translation>Há outro texto no meio do código, como quando um chat divide uma mensagem longa. Peça que o mandem como arquivo.</translation>
        </message>
        <message>
            <source>El código está cortado o le cambiaron algo. Copialo entero otra vez.</source>
            <translation>O código está cortado ou foi alterado. Copie-o inteiro outra vez.</translation>
        </message>
        <message>
            <source>El límite de códigos en un texto es %1.</source>
            <extracomment>%1 is the most share codes that one text may hold.</extracomment>
            <translation>O limite de códigos em um texto é %1.</translation>
        </message>
        <message>
            <source>El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>O código é de uma versão mais nova do Puertas. Atualize o programa para abri-lo.</translation>
        </message>
        <message>
            <source>Se pasó por alto el código de la línea %1. %2</source>
            <extracomment>%1 is the line number of a skipped share code, and %2 a sentence with the reason.</extracomment>
            <translation>O código da linha %1 foi ignorado. %2</translation>
        </message>
        <message>
            <source>El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión.</source>
            <translation>O nome de uma imagem tem até 64 letras, números e hifens, sem extensão.</translation>
        </message>
        <message>
            <source>Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.</source>
            <extracomment>%1 and %2 are the fewest and most rows; %3 and %4, the fewest and most cells in a row.</extracomment>
            <translation>Uma rua tem de %1 a %2 fileiras, de %3 a %4 células cada.</translation>
        </message>
        <message>
            <source>Línea %1: %2</source>
            <extracomment>%1 is a line number in a map typed as text, and %2 says what is wrong there.</extracomment>
            <translation>Linha %1: %2</translation>
        </message>
        <message>
            <source>hay palabras entre los símbolos del mapa. Si es una fila, borrá las palabras; si no, borrá la línea.</source>
            <translation>há palavras entre os símbolos do mapa. Se for uma fileira, apague as palavras; se não, apague a linha.</translation>
        </message>
        <message>
            <source>Cada celda lleva un solo símbolo: . # % H P S * M L o C.</source>
            <translation>Cada célula leva um só símbolo: . # % H P S * M L ou C.</translation>
        </message>
        <message>
            <source>La salida es H.</source>
            <translation>A saída é H.</translation>
        </message>
        <message>
            <source>Una pared es #.</source>
            <translation>Uma parede é #.</translation>
        </message>
        <message>
            <source>Snake es S.</source>
            <extracomment>Says which letter stands for Snake in a map typed as text. Keep the S.</extracomment>
            <translation>Snake é S.</translation>
        </message>
        <message>
            <source>Una llave es L.</source>
            <translation>Uma chave é L.</translation>
        </message>
        <message>
            <source>El suelo es un punto.</source>
            <translation>O chão é um ponto.</translation>
        </message>
        <message>
            <source>«%1» no es un símbolo del mapa.</source>
            <extracomment>%1 is the unknown character or word found in a map typed as text.</extracomment>
            <translation>“%1” não é um símbolo do mapa.</translation>
        </message>
        <message>
            <source>hay celdas juntas, y en las demás filas van separadas. Dejá un espacio entre cada dos.</source>
            <translation>há células juntas, e nas outras fileiras elas vêm separadas. Deixe um espaço entre cada duas.</translation>
        </message>
        <message>
            <source>no se sabe si los espacios son suelo. Escribí el suelo con puntos (.), con un espacio entre celdas o ninguno.</source>
            <translation>não se sabe se os espaços são chão. Escreva o chão com pontos (.), com um espaço entre as células ou nenhum.</translation>
        </message>
        <message>
            <source>no se sabe si lo que sigue a la columna %1, que está vacía, es del tablero. Si lo es, llenala con puntos; si no, borralo.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 is a column's number in a map typed as text.</extracomment>
            <translation>não se sabe se o que vem depois da coluna %1, que está vazia, é do tabuleiro. Se for, preencha a coluna com pontos; se não, apague isso.</translation>
        </message>
        <message>
            <source>la fila mide %1 y las demás miden %2.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 and %2 are widths in cells, in a map typed as text.</extracomment>
            <translation>a fileira mede %1 e as outras medem %2.</translation>
        </message>
        <message>
            <source>Es más corta: completala con puntos.</source>
            <translation>Ela é mais curta: complete-a com pontos.</translation>
        </message>
        <message>
            <source>Es más larga: quitale lo que sobra.</source>
            <translation>Ela é mais longa: tire o que sobra.</translation>
        </message>
        <message>
            <source>no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno.</source>
            <translation>não se sabe se um tabuleiro termina aqui. Se for um só, apague o que há entre as fileiras; se forem vários, ponha uma linha em branco e um título antes de cada um.</translation>
        </message>
        <message>
            <source>Líneas pasadas por alto, por no ser del tablero: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7.</extracomment>
            <translation>Linhas ignoradas, por não serem do tabuleiro: %1.</translation>
        </message>
        <message>
            <source>Notas o números pasados por alto al costado de estas líneas: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7, in a map typed as text.</extracomment>
            <translation>Notas ou números ignorados ao lado destas linhas: %1.</translation>
        </message>
        <message>
            <source>Un tablero de texto puede tener %1 líneas de %2 caracteres.</source>
            <extracomment>%1 is the most lines in a map typed as text, and %2 the most characters in each.</extracomment>
            <translation>Um tabuleiro de texto pode ter %1 linhas de %2 caracteres.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el nombre ni el autor.</source>
            <translation>Um tabuleiro de texto não guarda o nome nem o autor.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la introducción ni el consejo.</source>
            <translation>Um tabuleiro de texto não guarda a introdução nem o conselho.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda los adornos ni los carteles.</source>
            <translation>Um tabuleiro de texto não guarda enfeites nem cartazes.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la semilla.</source>
            <translation>Um tabuleiro de texto não guarda a semente.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las rondas: esos guardias van a deambular.</source>
            <translation>Um tabuleiro de texto não guarda as rondas: esses guardas vão vagar.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.</source>
            <translation>Um tabuleiro de texto não guarda caixotes, placas, comportas, câmeras, armários, dutos nem cães.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las marcas.</source>
            <translation>Um tabuleiro de texto não guarda as marcas.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el escenario ni el objetivo extra.</source>
            <translation>Um tabuleiro de texto não guarda o cenário nem o objetivo extra.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el blindaje de Metal Gear.</source>
            <translation>Um tabuleiro de texto não guarda a blindagem do Metal Gear.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda lo que se reparte al azar.</source>
            <translation>Um tabuleiro de texto não guarda o que é sorteado.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las claves desconocidas.</source>
            <translation>Um tabuleiro de texto não guarda as chaves desconhecidas.</translation>
        </message>
        <message>
            <source>El límite de casas de una calle es %1.</source>
            <extracomment>%1 is the most houses that a street may have.</extracomment>
            <translation>O limite de casas de uma rua é %1.</translation>
        </message>
        <message>
            <source>El límite de probadores de una calle es %1.</source>
            <extracomment>%1 is the most booths for changing costume that a street may have.</extracomment>
            <translation>O limite de provadores de uma rua é %1.</translation>
        </message>
        <message>
            <source>El límite de habitantes de una casa es %1.</source>
            <extracomment>%1 is the most people who may live in one house.</extracomment>
            <translation>O limite de moradores de uma casa é %1.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n error(es) más.</source>
            <extracomment>Ends a list of a level's errors. %n is how many were left off it.</extracomment>
            <translation>
                <numerusform>Há mais %n erro.</numerusform>
                <numerusform>Há mais %n erros.</numerusform>
            </translation>
        </message>
        <message>
            <source>El límite de niveles de un paquete es %1.</source>
            <extracomment>%1 is the most levels that a pack may have.</extracomment>
            <translation>O limite de fases de um pacote é %1.</translation>
        </message>
        <message>
            <source>El límite de capítulos de un paquete es %1.</source>
            <extracomment>%1 is the most chapters that a level pack may have.</extracomment>
            <translation>O limite de capítulos de um pacote é %1.</translation>
        </message>
        <message>
            <source>El límite de idiomas de un paquete es %1.</source>
            <extracomment>%1 is the most languages that a level pack may be translated into.</extracomment>
            <translation>O limite de idiomas de um pacote é %1.</translation>
        </message>
        <message>
            <source>Nivel %1: %2</source>
            <extracomment>%1 is a level's number in a file, and %2 a whole sentence about that level.</extracomment>
            <translation>Fase %1: %2</translation>
        </message>
        <message>
            <source>nivel</source>
            <extracomment>A file's name, without its extension.</extracomment>
            <translation>fase</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar.</source>
            <translation>Não foi encontrado um jeito de ganhar.</translation>
        </message>
        <message>
            <source>El límite de una imagen es %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a picture's file, in mebibytes.</extracomment>
            <translation>O limite de uma imagem é %1 MiB.</translation>
        </message>
        <message>
            <source>Tiene que ser una imagen PNG o JPEG, en base 64.</source>
            <translation>Precisa ser uma imagem PNG ou JPEG, em base 64.</translation>
        </message>
        <message>
            <source>La imagen está cortada o dañada. Volvé a ponerla desde el editor.</source>
            <translation>A imagem está cortada ou danificada. Coloque-a de novo pelo editor.</translation>
        </message>
        <message>
            <source>La imagen mide %1×%2, y el límite es %3 píxeles de lado.</source>
            <extracomment>%1 and %2 are the picture's width and height in pixels, and %3 the most for either.</extracomment>
            <translation>A imagem mede %1×%2, e o limite é de %3 pixels de lado.</translation>
        </message>
        <message>
            <source>El límite de imágenes de un paquete es %1.</source>
            <extracomment>%1 is the most pictures that a level pack may have.</extracomment>
            <translation>O limite de imagens de um pacote é %1.</translation>
        </message>
        <message>
            <source>Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.</source>
            <extracomment>%1 is the largest total size of a pack's pictures, in mebibytes.</extracomment>
            <translation>As imagens de um pacote podem somar até %1 MiB. Remova alguma.</translation>
        </message>
        <message>
            <source>El límite de cajones es %1.</source>
            <extracomment>%1 is the most crates that a Snake map may have.</extracomment>
            <translation>O limite de caixotes é %1.</translation>
        </message>
        <message>
            <source>El límite de casilleros es %1.</source>
            <extracomment>%1 is the most lockers that a Snake map may have.</extracomment>
            <translation>O limite de armários é %1.</translation>
        </message>
        <message>
            <source>El límite de perros es %1.</source>
            <extracomment>%1 is the most dogs that a Snake map may have.</extracomment>
            <translation>O limite de cães é %1.</translation>
        </message>
        <message>
            <source>El límite de conductos es %1.</source>
            <extracomment>%1 is the most ducts that a Snake map may have.</extracomment>
            <translation>O limite de dutos é %1.</translation>
        </message>
        <message>
            <source>El límite es de %1 cámaras, con %2 miradas cada una.</source>
            <extracomment>%1 is the most cameras on a map, and %2 the most looks in one camera's cycle.</extracomment>
            <translation>O limite é de %1 câmeras, com %2 direções cada uma.</translation>
        </message>
        <message>
            <source>El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.</source>
            <extracomment>%1 is the most circuits on a map; %2, the most pressure plates, and gates, in each.</extracomment>
            <translation>O limite é de %1 circuitos, com %2 placas e %2 comportas cada um.</translation>
        </message>
        <message>
            <source>El límite de un mapa es de %1×%1 celdas.</source>
            <extracomment>%1, used twice, is a map's greatest width and height in cells.</extracomment>
            <translation>O limite de um mapa é de %1×%1 células.</translation>
        </message>
        <message>
            <source>El límite de guardias es %1.</source>
            <extracomment>%1 is the most guards that a Snake map may have.</extracomment>
            <translation>O limite de guardas é %1.</translation>
        </message>
        <message>
            <source>El límite de llaves es %1.</source>
            <extracomment>%1 is the most keys for the exit that a Snake map may have.</extracomment>
            <translation>O limite de chaves é %1.</translation>
        </message>
        <message>
            <source>El límite de C4 es %1.</source>
            <extracomment>%1 is the most charges of C4 explosive that a Snake map may have.</extracomment>
            <translation>O limite de C4 é %1.</translation>
        </message>
        <message>
            <source>El límite de paredes rajadas es %1.</source>
            <extracomment>%1 is the most cracked walls that a Snake map may have.</extracomment>
            <translation>O limite de paredes rachadas é %1.</translation>
        </message>
        <message>
            <source>El límite de esquinas de una ronda es %1.</source>
            <extracomment>%1 is the most turning points that a guard's patrol route may have.</extracomment>
            <translation>O limite de esquinas de uma ronda é %1.</translation>
        </message>
        <message>
            <source>El límite de marcas de cada tipo es %1.</source>
            <extracomment>%1 is the most marks of one kind, such as decoys, that an author may put on a map.</extracomment>
            <translation>O limite de marcas de cada tipo é %1.</translation>
        </message>
    </context>
</TS>
