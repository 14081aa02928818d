<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="es">
    <context>
        <name>01 Main menu</name>
        <message>
            <source>Halloween</source>
            <extracomment>The name of one of the three games, about trick-or-treating.</extracomment>
            <translation>万圣节</translation>
        </message>
        <message>
            <source>La Torre</source>
            <extracomment>The name of one of the three games, a race down a tower full of doors.</extracomment>
            <translation>高塔</translation>
        </message>
        <message>
            <source>Niveles: %1 de %2</source>
            <extracomment>%1 is how many levels of a pack or campaign are won, and %2 how many it has.</extracomment>
            <translation>关卡：%1/%2</translation>
        </message>
        <message>
            <source>%1 de %2</source>
            <extracomment>%1 is a count and %2 its total: levels won, stars, a scene's lines, or a replay's turns or clock time.</extracomment>
            <translation>%1/%2</translation>
        </message>
        <message>
            <source>Sombreros</source>
            <extracomment>A button, and the title of the page of hats that the heroes can wear.</extracomment>
            <translation>帽子</translation>
        </message>
        <message>
            <source>Mis niveles</source>
            <translation>我的关卡</translation>
        </message>
        <message>
            <source>Pegar un código</source>
            <extracomment>A button. The code is a share code: a text that holds a level, a pack or a replay.</extracomment>
            <translation>粘贴分享码</translation>
        </message>
        <message>
            <source>No se puede leer</source>
            <translation>无法读取</translation>
        </message>
        <message>
            <source>Acá van las campañas que te regalen.</source>
            <translation>别人送你的冒险会放在这里。</translation>
        </message>
        <message>
            <source>Puertas</source>
            <extracomment>The name of this game collection, as its logo and window title. It means &quot;doors&quot;.</extracomment>
            <translation>Puertas</translation>
        </message>
        <message>
            <source>Cualquier tecla saltea la presentación</source>
            <translation>按任意键跳过片头</translation>
        </message>
        <message>
            <source>Tus paquetes</source>
            <translation>你的关卡包</translation>
        </message>
        <message>
            <source>Editor</source>
            <extracomment>A button that opens the level editor.</extracomment>
            <translation>编辑器</translation>
        </message>
        <message>
            <source>Ajustes</source>
            <extracomment>A button that opens the settings, and the title of their window.</extracomment>
            <translation>设置</translation>
        </message>
        <message>
            <source>Salir</source>
            <extracomment>A button on the main menu that closes the program.</extracomment>
            <translation>退出</translation>
        </message>
        <message>
            <source>Partidas guardadas</source>
            <translation>存档</translation>
        </message>
        <message>
            <source>Hoy</source>
            <extracomment>The heading of the main menu's row of daily challenges, above today's date.</extracomment>
            <translation>今日</translation>
        </message>
        <message>
            <source>Listo %1</source>
            <extracomment>Said of a daily challenge that is won. %1 is a row of stars.</extracomment>
            <translation>已完成 %1</translation>
        </message>
        <message>
            <source>A medias</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>进行中</translation>
        </message>
        <message>
            <source>Sin jugar</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>还没玩</translation>
        </message>
        <message>
            <source>Continuar la partida</source>
            <translation>继续游戏</translation>
        </message>
        <message>
            <source>Snake</source>
            <extracomment>The name of the stealth game and of its hero, a spy. It is not the animal.</extracomment>
            <translation>斯内克</translation>
        </message>
    </context>
    <context>
        <name>02 Choosing a mode</name>
        <message>
            <source>Calle %1-%2</source>
            <extracomment>A generated street's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>街道 %1-%2</translation>
        </message>
        <message>
            <source>Otra calle</source>
            <translation>换条街</translation>
        </message>
        <message>
            <source>Disfraz de Tito</source>
            <translation>蒂托的装扮</translation>
        </message>
        <message>
            <source>Disfraz de Juanita</source>
            <translation>胡安妮塔的装扮</translation>
        </message>
        <message>
            <source>Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.</source>
            <translation>你已有一个存档。如果再有一局没玩完，就会覆盖它。</translation>
        </message>
        <message>
            <source>Tres chicos, una casa y cien caramelos.</source>
            <translation>三个孩子，一户人家，一百颗糖。</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n caramelo(s). Visitas: %1.</source>
            <extracomment>%n is the most candy got in one night, and %1 that night's visits to the house.</extracomment>
            <translation>
                <numerusform>纪录：%n 颗糖，上门 %1 次。</numerusform>
            </translation>
        </message>
        <message>
            <source>Noche clásica</source>
            <translation>经典之夜</translation>
        </message>
        <message>
            <source>Calle del día</source>
            <translation>每日街道</translation>
        </message>
        <message>
            <source>Calle del %1</source>
            <extracomment>The title of a daily street. %1 is its date, in short form.</extracomment>
            <translation>%1 的街道</translation>
        </message>
        <message>
            <source>Calles sin fin</source>
            <translation>无尽街道</translation>
        </message>
        <message>
            <source>Una calle nueva cada vez.</source>
            <translation>每次都是一条新街。</translation>
        </message>
        <message>
            <source>Resueltas: %1</source>
            <extracomment>%1 is how many generated streets the player has solved at this difficulty.</extracomment>
            <translation>已完成：%1</translation>
        </message>
        <message>
            <source>La misma para todos. El lunes es la más fácil.</source>
            <translation>人人都是同一条街。周一的最简单。</translation>
        </message>
        <message>
            <source>Campo de %1×%2</source>
            <extracomment>The name of a random open map. %1 and %2 are its width and height in cells.</extracomment>
            <translation>%1×%2 场地</translation>
        </message>
        <message>
            <source>Acertijo %1-%2</source>
            <extracomment>A generated puzzle's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>谜题 %1-%2</translation>
        </message>
        <message>
            <source>Otro acertijo</source>
            <translation>换道谜题</translation>
        </message>
        <message>
            <source>Misión del día</source>
            <translation>每日任务</translation>
        </message>
        <message>
            <source>Misión del %1</source>
            <extracomment>The title of a daily mission. %1 is its date, in short form.</extracomment>
            <translation>%1 的任务</translation>
        </message>
        <message>
            <source>Acertijo del día</source>
            <translation>每日谜题</translation>
        </message>
        <message>
            <source>Acertijo del %1</source>
            <extracomment>The title of a daily puzzle. %1 is its date, in short form.</extracomment>
            <translation>%1 的谜题</translation>
        </message>
        <message>
            <source>Empezar por</source>
            <extracomment>The caption of a choice: which of the three classic missions to play first.</extracomment>
            <translation>起始任务</translation>
        </message>
        <message>
            <source>Ancho</source>
            <extracomment>A number field: how many cells wide a map, a street or a tower's floor is.</extracomment>
            <translation>宽度</translation>
        </message>
        <message>
            <source>Alto</source>
            <extracomment>A number field: how many rows of cells a map or a street has.</extracomment>
            <translation>高度</translation>
        </message>
        <message>
            <source>Tamaño</source>
            <extracomment>A caption for the size of a map, a street or an ornament.</extracomment>
            <translation>大小</translation>
        </message>
        <message>
            <source>Acertijos</source>
            <extracomment>A mode of Snake: small generated missions, without end.</extracomment>
            <translation>谜题</translation>
        </message>
        <message>
            <source>Chicos, sin fin, y cada uno con su idea.</source>
            <translation>小巧，玩不完，道道有巧思。</translation>
        </message>
        <message>
            <source>Resueltos: %1</source>
            <extracomment>%1 is how many generated puzzles the player has solved at this difficulty.</extracomment>
            <translation>已解开：%1</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n turno(s). Estrellas: %1.</source>
            <extracomment>%n is the turns that the mission's best win took, and %1 the stars earned, up to 3.</extracomment>
            <translation>
                <numerusform>纪录：%n 回合，%1 颗星。</numerusform>
            </translation>
        </message>
        <message>
            <source>Misiones clásicas</source>
            <translation>经典任务</translation>
        </message>
        <message>
            <source>Las tres originales, hasta Metal Gear.</source>
            <translation>原版三关，一路打到合金装备。</translation>
        </message>
        <message>
            <source>Mapa al azar</source>
            <translation>随机地图</translation>
        </message>
        <message>
            <source>Campo abierto, del tamaño que quieras.</source>
            <translation>开阔场地，大小由你定。</translation>
        </message>
        <message>
            <source>Un mapa al azar, el mismo para todos.</source>
            <translation>一张随机地图，人人都一样。</translation>
        </message>
        <message>
            <source>El mismo para todos. El lunes es el más fácil.</source>
            <translation>人人都是同一道题。周一的最简单。</translation>
        </message>
        <message>
            <source>La Torre, con trampas</source>
            <translation>高塔（有花招）</translation>
        </message>
        <message>
            <source>Persona</source>
            <extracomment>A choice of who controls a racer: a human, rather than a bot.</extracomment>
            <translation>玩家</translation>
        </message>
        <message>
            <source>Carreras</source>
            <extracomment>The caption of a choice of how many races to run: one, or the best of 3 or 5.</extracomment>
            <translation>赛制</translation>
        </message>
        <message>
            <source>Una sola</source>
            <extracomment>A choice under &quot;Races&quot;: a single race, not a series.</extracomment>
            <translation>一局定胜负</translation>
        </message>
        <message>
            <source>Al mejor de 3</source>
            <translation>三局两胜</translation>
        </message>
        <message>
            <source>Al mejor de 5</source>
            <translation>五局三胜</translation>
        </message>
        <message>
            <source>Ítems iniciales</source>
            <translation>初始道具</translation>
        </message>
        <message>
            <source>No</source>
            <extracomment>A choice that turns off a rule of a race, such as starting items.</extracomment>
            <translation>否</translation>
        </message>
        <message>
            <source>Sí</source>
            <extracomment>A choice that turns on a rule of a race, such as starting items.</extracomment>
            <translation>是</translation>
        </message>
        <message>
            <source>Iguales para los dos</source>
            <translation>双方相同</translation>
        </message>
        <message>
            <source>Reglas</source>
            <extracomment>The caption of a choice of a race's rules, and a heading over a level's rules.</extracomment>
            <translation>规则</translation>
        </message>
        <message>
            <source>Clásicas</source>
            <extracomment>A choice under &quot;Rules&quot;; it describes the rules, those of the original game.</extracomment>
            <translation>经典</translation>
        </message>
        <message>
            <source>Corriente y tiza</source>
            <extracomment>A rule with two clues: a draft bends torches to the way down; chalk marks tried doors.</extracomment>
            <translation>穿堂风和粉笔</translation>
        </message>
        <message>
            <source>Con trampas</source>
            <extracomment>A choice under &quot;Rules&quot;: racers can slam doors, pull levers and shove. Not cheats.</extracomment>
            <translation>有花招</translation>
        </message>
        <message>
            <source>Torre del día</source>
            <translation>每日高塔</translation>
        </message>
        <message>
            <source>Torre del %1</source>
            <extracomment>The title of a daily tower. %1 is its date, in short form.</extracomment>
            <translation>%1 的高塔</translation>
        </message>
        <message>
            <source>Al azar</source>
            <extracomment>A choice under &quot;Tower&quot;: a generated tower, rather than one of the campaign's.</extracomment>
            <translation>随机</translation>
        </message>
        <message>
            <source>Torre</source>
            <extracomment>The caption of a choice of tower, and the editor's drawing area for screen readers.</extracomment>
            <translation>高塔</translation>
        </message>
        <message>
            <source>Dificultad</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>难度</translation>
        </message>
        <message>
            <source>Fácil: 6 puertas</source>
            <extracomment>A choice under &quot;Difficulty&quot;. The doors are those of each floor.</extracomment>
            <translation>简单：6 扇门</translation>
        </message>
        <message>
            <source>Media: 10 o 12</source>
            <translation>中等：10 或 12 扇</translation>
        </message>
        <message>
            <source>Difícil: 16 o 18</source>
            <translation>困难：16 或 18 扇</translation>
        </message>
        <message>
            <source>Récord: %1</source>
            <extracomment>%1 is the player's best time on a tower, such as 0:42.5.</extracomment>
            <translation>纪录：%1</translation>
        </message>
        <message>
            <source>Carrera</source>
            <extracomment>A mode of The Tower, in which two racers compete. A noun.</extracomment>
            <translation>比赛</translation>
        </message>
        <message>
            <source>De a dos o contra un bot. Con las reglas clásicas, es el juego original.</source>
            <translation>双人对战，或挑战电脑。选经典规则就是原版游戏。</translation>
        </message>
        <message>
            <source>Contrarreloj</source>
            <extracomment>A mode of The Tower: racing alone against the clock.</extracomment>
            <translation>计时赛</translation>
        </message>
        <message>
            <source>A solas, contra tu fantasma.</source>
            <translation>独自上场，和自己的影子比。</translation>
        </message>
        <message>
            <source>Contrarreloj, en la misma torre para todos.</source>
            <translation>计时赛，人人都是同一座塔。</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <extracomment>%1 is an option, item, racer or place; %2 is its value, or what is said about it.</extracomment>
            <translation>%1：%2</translation>
        </message>
        <message numerus="yes">
            <source>Racha: %n día(s)</source>
            <extracomment>%n is how many days in a row a daily challenge has been won.</extracomment>
            <translation>
                <numerusform>连续 %n 天</numerusform>
            </translation>
        </message>
        <message>
            <source>Calendario: %1, resuelto</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>日历：%1，已完成</translation>
        </message>
        <message>
            <source>Calendario: %1</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>日历：%1</translation>
        </message>
        <message>
            <source>Semilla</source>
            <extracomment>The number from which a random level is made.</extracomment>
            <translation>种子</translation>
        </message>
        <message>
            <source>al azar</source>
            <extracomment>Shown in the empty &quot;Seed&quot; field: a seed will be picked at random.</extracomment>
            <translation>随机</translation>
        </message>
        <message>
            <source>Campaña</source>
            <extracomment>A mode of each game: its series of levels, played along a map.</extracomment>
            <translation>冒险</translation>
        </message>
        <message>
            <source>Fácil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>简单</translation>
        </message>
        <message>
            <source>Media</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>中等</translation>
        </message>
        <message>
            <source>Difícil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>困难</translation>
        </message>
        <message>
            <source>Volver</source>
            <extracomment>A button that returns to the previous screen.</extracomment>
            <translation>返回</translation>
        </message>
        <message>
            <source>Fin del menú. %1</source>
            <extracomment>For screen readers, when an arrow finds no more buttons that way. %1 is what has the focus.</extracomment>
            <translation>已到菜单尽头。%1</translation>
        </message>
        <message>
            <source>Elegido</source>
            <extracomment>For screen readers, after the words of the card that is chosen among several.</extracomment>
            <translation>已选中</translation>
        </message>
        <message>
            <source>Jugar</source>
            <extracomment>A button that starts the chosen level or mode.</extracomment>
            <translation>开始玩</translation>
        </message>
        <message>
            <source>Cómo se juega</source>
            <translation>玩法</translation>
        </message>
        <message>
            <source>Sin récord todavía</source>
            <translation>暂无纪录</translation>
        </message>
        <message>
            <source>Te espera: %1</source>
            <extracomment>%1 is the name of the campaign's next level.</extracomment>
            <translation>接下来：%1</translation>
        </message>
        <message>
            <source>Ver el mapa</source>
            <translation>查看地图</translation>
        </message>
        <message>
            <source>muy fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>非常简单</translation>
        </message>
        <message>
            <source>fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>简单</translation>
        </message>
        <message>
            <source>media</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>中等</translation>
        </message>
        <message>
            <source>difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>困难</translation>
        </message>
        <message>
            <source>muy difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>非常困难</translation>
        </message>
        <message>
            <source>Dificultad %1: %2</source>
            <extracomment>%1 is a level's score from 0 to 100, and %2 a rating such as &quot;easy&quot; or &quot;very hard&quot;.</extracomment>
            <translation>难度 %1：%2</translation>
        </message>
        <message>
            <source>Alcanza con hacer lo obvio.</source>
            <translation>照最明显的办法走就行。</translation>
        </message>
        <message>
            <source>Hangar</source>
            <extracomment>An aircraft shed: the name of a classic mission, and a look for a Snake map.</extracomment>
            <translation>机库</translation>
        </message>
        <message>
            <source>Almacén</source>
            <extracomment>The name of one of Snake's three classic missions.</extracomment>
            <translation>货仓</translation>
        </message>
        <message>
            <source>Metal Gear</source>
            <extracomment>The name of the robot that hunts Snake, and of the mission in which it appears.</extracomment>
            <translation>合金装备</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <extracomment>%1 is a day's number, and %2 the short name of its month.</extracomment>
            <translation>%2%1日</translation>
        </message>
        <message>
            <source>%2 %1</source>
            <extracomment>The calendar's heading. %2 is a month's name, and %1 its year.</extracomment>
            <translation>%1年%2</translation>
        </message>
    </context>
    <context>
        <name>03 Campaign map and levels</name>
        <message>
            <source>Guardar en mis niveles</source>
            <translation>保存到我的关卡</translation>
        </message>
        <message>
            <source>Ver el final</source>
            <translation>观看结局</translation>
        </message>
        <message>
            <source>Ver los niveles</source>
            <translation>查看关卡</translation>
        </message>
        <message>
            <source>Llegaste al final</source>
            <translation>你走到了终点</translation>
        </message>
        <message>
            <source>¡Campaña completa!</source>
            <translation>冒险全部完成！</translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores misiones suman %n turno(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the turns of each mission's best win.</extracomment>
            <translation>
                <numerusform>各任务的最佳成绩合计 %n 回合。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores noches suman %n caramelo(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the best haul of each street.</extracomment>
            <translation>
                <numerusform>各夜晚的最佳成绩合计 %n 颗糖。</numerusform>
            </translation>
        </message>
        <message>
            <source>Tus mejores carreras suman %1.</source>
            <extracomment>At a campaign's ending. %1 is the sum of the best times, such as 12:34.5.</extracomment>
            <translation>各场比赛的最佳成绩合计 %1。</translation>
        </message>
        <message>
            <source>Jugar lo que falta</source>
            <translation>玩剩下的关卡</translation>
        </message>
        <message>
            <source>Enviar mi progreso</source>
            <translation>发送我的进度</translation>
        </message>
        <message>
            <source>Continuar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>继续</translation>
        </message>
        <message>
            <source>Empezar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>开始</translation>
        </message>
        <message>
            <source>Mi progreso</source>
            <translation>我的进度</translation>
        </message>
        <message>
            <source>De %1. %2</source>
            <extracomment>%1 is an author, and %2 a description of a pack.</extracomment>
            <translation>作者：%1。%2</translation>
        </message>
        <message>
            <source>Edición %1. %2</source>
            <extracomment>%1 is a pack's edition number, and %2 a few sentences on how its levels changed.</extracomment>
            <translation>第 %1 版。%2</translation>
        </message>
        <message>
            <source>Escenas</source>
            <extracomment>A button that shows a level's story dialogues again.</extracomment>
            <translation>剧情</translation>
        </message>
        <message>
            <source>Quitar</source>
            <extracomment>A button that removes an added pack, a picture, a line of dialogue or idle pieces.</extracomment>
            <translation>移除</translation>
        </message>
        <message>
            <source>¿Quitarlo?</source>
            <extracomment>Replaces &quot;Remove&quot; on its button, to ask for a second click. &quot;It&quot; is a level pack.</extracomment>
            <translation>要移除吗？</translation>
        </message>
        <message>
            <source>Agregar a mis niveles</source>
            <translation>加入我的关卡</translation>
        </message>
        <message>
            <source>Volver a esta edición vieja</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>退回这个旧版</translation>
        </message>
        <message>
            <source>Reemplazar mi edición</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>替换我的版本</translation>
        </message>
        <message>
            <source>Edición anterior</source>
            <translation>上一版</translation>
        </message>
        <message>
            <source>Este paquete no tiene niveles.</source>
            <translation>这个关卡包里没有关卡。</translation>
        </message>
        <message numerus="yes">
            <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
            <extracomment>Shown for a locked level. %n is the stars still lacking, not the total needed.</extracomment>
            <translation>
                <numerusform>还差 %n 颗星才能解锁本章。</numerusform>
            </translation>
        </message>
        <message>
            <source>Se abre al ganar los niveles anteriores.</source>
            <translation>通过前面的关卡即可解锁。</translation>
        </message>
        <message>
            <source>Desvío: %1</source>
            <extracomment>For screen readers: a side path on a campaign's map. %1 is its arrow, such as &quot;up&quot;.</extracomment>
            <translation>支线：%1</translation>
        </message>
        <message>
            <source>Antes:</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>之前：</translation>
        </message>
        <message>
            <source>Ganado antes</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>曾经通关</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <extracomment>%1 is a campaign level's number, and %2 its name.</extracomment>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>Buscar</source>
            <extracomment>The name and placeholder text of the search box in the player's level library.</extracomment>
            <translation>搜索</translation>
        </message>
        <message>
            <source>Mostrar</source>
            <extracomment>The caption of the library's filter, whose choices are &quot;Everything&quot;, a game and so on.</extracomment>
            <translation>显示</translation>
        </message>
        <message>
            <source>Todo</source>
            <extracomment>A choice in the library's filter: show all levels and packs.</extracomment>
            <translation>全部</translation>
        </message>
        <message>
            <source>Paquetes</source>
            <extracomment>Collections of levels: a choice in the library's filter, and a file type.</extracomment>
            <translation>关卡包</translation>
        </message>
        <message>
            <source>Sin ganar</source>
            <extracomment>A choice in the library's filter: the levels that have not been won yet.</extracomment>
            <translation>未通关</translation>
        </message>
        <message>
            <source>Campaña: %1</source>
            <extracomment>%1 is the name of a game or of its campaign, such as The Tower.</extracomment>
            <translation>冒险：%1</translation>
        </message>
        <message>
            <source>Dibujá un nivel en el editor, y guardalo.</source>
            <translation>在编辑器里画一个关卡，再保存下来。</translation>
        </message>
        <message>
            <source>Abrir el editor</source>
            <translation>打开编辑器</translation>
        </message>
        <message>
            <source>¿Te mandaron un código? Copialo y pegalo acá.</source>
            <translation>收到了分享码？复制后粘贴到这里。</translation>
        </message>
        <message>
            <source>¿Te mandaron un archivo? Soltalo en esta ventana, o ponelo en la carpeta.</source>
            <translation>收到了文件？拖进这个窗口，或放进文件夹。</translation>
        </message>
        <message>
            <source>Abrir la carpeta</source>
            <translation>打开文件夹</translation>
        </message>
        <message>
            <source>Buscando tus niveles…</source>
            <translation>正在查找你的关卡…</translation>
        </message>
        <message>
            <source>Nada coincide con la búsqueda.</source>
            <translation>没有符合条件的结果。</translation>
        </message>
        <message>
            <source>Todavía no hay niveles acá.</source>
            <translation>这里还没有关卡。</translation>
        </message>
        <message>
            <source>Su autor juntó %1.</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>作者讨到了 %1。</translation>
        </message>
        <message>
            <source>Te desafían: juntaron %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>有人向你挑战：对方讨到了 %1。你能超过吗？</translation>
        </message>
        <message>
            <source>Su autor lo ganó en %1.</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>作者的通关成绩是 %1。</translation>
        </message>
        <message>
            <source>Te desafían: lo ganaron en %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>有人向你挑战：对方的成绩是 %1。你能超过吗？</translation>
        </message>
        <message>
            <source>A quien te lo mandó lo atraparon después de %1.</source>
            <extracomment>%1 is how long the sender lasted, with its unit, such as &quot;12 turns&quot;.</extracomment>
            <translation>发给你的人在 %1后被抓住了。</translation>
        </message>
        <message>
            <source>Trae una partida sin terminar.</source>
            <translation>附带一局没玩完的游戏。</translation>
        </message>
        <message>
            <source>Comprobado: la partida se volvió a jugar acá.</source>
            <translation>已验证：这一局已在本机重演过。</translation>
        </message>
        <message>
            <source>Correr contra su fantasma</source>
            <translation>和对方的影子比</translation>
        </message>
        <message>
            <source>Ver su partida</source>
            <extracomment>A button that plays the replay of one other person's run.</extracomment>
            <translation>观看对方的回放</translation>
        </message>
        <message>
            <source>Editar</source>
            <extracomment>A button that opens the chosen level in the editor.</extracomment>
            <translation>编辑</translation>
        </message>
        <message>
            <source>Código</source>
            <extracomment>A button that copies the share code of the chosen level or pack.</extracomment>
            <translation>分享码</translation>
        </message>
        <message>
            <source>Niveles</source>
            <extracomment>The name of a list or map of levels, and a tab of the pack editor.</extracomment>
            <translation>关卡</translation>
        </message>
        <message>
            <source>Borrador</source>
            <extracomment>Marks a level in the library that is unfinished and cannot be played yet.</extracomment>
            <translation>草稿</translation>
        </message>
        <message numerus="yes">
            <source>Falta(n) %n estrella(s)</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>
                <numerusform>还差 %n 颗星</numerusform>
            </translation>
        </message>
        <message>
            <source>Cerrado</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>未解锁</translation>
        </message>
        <message>
            <source>Agregado</source>
            <extracomment>A pack that the player has added to the library.</extracomment>
            <translation>已加入</translation>
        </message>
        <message>
            <source>Nuevo</source>
            <extracomment>Marks a level that was added in a pack's new edition.</extracomment>
            <translation>新</translation>
        </message>
        <message>
            <source>Cambió</source>
            <extracomment>Marks a level that is different in a pack's new edition.</extracomment>
            <translation>有改动</translation>
        </message>
        <message>
            <source>Opcional</source>
            <extracomment>Marks a level that need not be won to finish its campaign.</extracomment>
            <translation>选玩</translation>
        </message>
        <message>
            <source>Siguiente</source>
            <extracomment>A button that shows the next line of a story dialogue.</extracomment>
            <translation>继续</translation>
        </message>
        <message>
            <source>Saltear</source>
            <extracomment>A button that skips the rest of a story dialogue.</extracomment>
            <translation>跳过</translation>
        </message>
        <message>
            <source>Nivel %1</source>
            <extracomment>%1 is a level's number in its pack. It is a heading, or stands in for a missing name.</extracomment>
            <translation>第 %1 关</translation>
        </message>
        <message>
            <source>Paquete sin nombre</source>
            <translation>未命名关卡包</translation>
        </message>
    </context>
    <context>
        <name>04 Any game, its pause and its ending</name>
        <message>
            <source>Se está jugando con un joystick.</source>
            <translation>正在用手柄玩游戏。</translation>
        </message>
        <message>
            <source>Pausa</source>
            <extracomment>The title of the pause menu, and the name of the button or key that opens it.</extracomment>
            <translation>暂停</translation>
        </message>
        <message>
            <source>Intentar de nuevo</source>
            <translation>再试一次</translation>
        </message>
        <message>
            <source>Consejo (%1)</source>
            <extracomment>A button that shows the advice written for a level. %1 is its keyboard key.</extracomment>
            <translation>锦囊（%1）</translation>
        </message>
        <message>
            <source>Semilla %1</source>
            <extracomment>%1 is the number from which this random game was made.</extracomment>
            <translation>种子 %1</translation>
        </message>
        <message>
            <source>Volver al editor</source>
            <translation>返回编辑器</translation>
        </message>
        <message>
            <source>Seguir</source>
            <extracomment>A button that resumes a paused game, or a stopped search in the editor.</extracomment>
            <translation>继续</translation>
        </message>
        <message>
            <source>Reiniciar</source>
            <extracomment>A button that starts the same level again from the beginning.</extracomment>
            <translation>重新开始</translation>
        </message>
        <message>
            <source>Abrir en el editor</source>
            <translation>在编辑器中打开</translation>
        </message>
        <message>
            <source>El nivel cambió</source>
            <translation>关卡有改动</translation>
        </message>
        <message>
            <source>Esta partida es de otra edición de «%1», y no cuenta para la que tenés ahora.</source>
            <extracomment>%1 is the name of a level pack. &quot;Game&quot; is a saved play of one of its levels.</extracomment>
            <translation>这一局来自“%1”的另一个版本，不计入你现有版本的成绩。</translation>
        </message>
        <message>
            <source>Jugar el nivel de ahora</source>
            <translation>玩现在的关卡</translation>
        </message>
        <message>
            <source>Seguir con el de antes</source>
            <translation>接着玩原来的</translation>
        </message>
        <message>
            <source>Compartir</source>
            <extracomment>A button that offers a daily challenge's result as a line of text and a picture.</extracomment>
            <translation>分享</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <extracomment>%1 is a command's name, and %2 its keyboard shortcut; on a button or in a tooltip.</extracomment>
            <translation>%1（%2）</translation>
        </message>
        <message>
            <source>Ver la repetición</source>
            <translation>观看回放</translation>
        </message>
        <message>
            <source>Copiar el código</source>
            <translation>复制分享码</translation>
        </message>
        <message>
            <source>GIF</source>
            <extracomment>A button that saves the replay as an animated GIF picture.</extracomment>
            <translation>GIF</translation>
        </message>
        <message>
            <source>Con ayuda: seguiste otra partida, así que no hay récord ni medalla.</source>
            <translation>有外援：你是接着另一局玩的，所以不计纪录，也没有奖牌。</translation>
        </message>
        <message>
            <source>¡Nuevo récord!</source>
            <translation>新纪录！</translation>
        </message>
        <message>
            <source>Sombrero nuevo: %1</source>
            <extracomment>%1 is the name of the hat just unlocked, such as Beret.</extracomment>
            <translation>新帽子：%1</translation>
        </message>
        <message>
            <source>Salir al mapa</source>
            <translation>退回地图</translation>
        </message>
        <message>
            <source>Salir al menú</source>
            <translation>退回菜单</translation>
        </message>
        <message>
            <source>Es el borde.</source>
            <extracomment>Said when the cursor for looking around reaches the edge of the board.</extracomment>
            <translation>到边了。</translation>
        </message>
        <message>
            <source>%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>按 %1 逐格查看，按 %2 了解附近有什么，按 %3 了解每步的后果。</translation>
        </message>
        <message>
            <source>Dejaste de mirar: las flechas vuelven a jugar.</source>
            <translation>已结束查看：方向键恢复为移动。</translation>
        </message>
        <message>
            <source>Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>用方向键查看，按 %1 返回。%2：附近有什么。%3：每步的后果。</translation>
        </message>
        <message>
            <source>(%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 says what is on it.</extracomment>
            <translation>(%1,%2)：%3</translation>
        </message>
        <message>
            <source>%1 a la derecha</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>往右 %1 格</translation>
        </message>
        <message>
            <source>%1 a la izquierda</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>往左 %1 格</translation>
        </message>
        <message>
            <source>%1 hacia arriba</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>往上 %1 格</translation>
        </message>
        <message>
            <source>%1 hacia abajo</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>往下 %1 格</translation>
        </message>
        <message>
            <source>acá mismo</source>
            <extracomment>Takes the place of a distance, for a thing on the player's cell: &quot;Door: right here&quot;.</extracomment>
            <translation>就在这里</translation>
        </message>
        <message>
            <source>arriba</source>
            <extracomment>A direction in a list, as in &quot;Danger: up and left.&quot;</extracomment>
            <translation>向上</translation>
        </message>
        <message>
            <source>derecha</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and right&quot; or &quot;Hint: right&quot;.</extracomment>
            <translation>向右</translation>
        </message>
        <message>
            <source>abajo</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: down and left&quot; or &quot;Hint: down&quot;.</extracomment>
            <translation>向下</translation>
        </message>
        <message>
            <source>izquierda</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and left&quot; or &quot;Hint: left&quot;.</extracomment>
            <translation>向左</translation>
        </message>
        <message numerus="yes">
            <source>%n estrella(s)</source>
            <extracomment>%n is the stars earned on a level, often for screen readers, or those a hat takes.</extracomment>
            <translation>
                <numerusform>%n 颗星</numerusform>
            </translation>
        </message>
        <message>
            <source>No hay nada para rehacer.</source>
            <translation>没有可重做的步骤。</translation>
        </message>
        <message>
            <source>No hay nada para deshacer.</source>
            <translation>没有可撤销的步骤。</translation>
        </message>
        <message>
            <source>Con %1 otra vez, te digo el próximo paso.</source>
            <extracomment>%1 is the key for a hint.</extracomment>
            <translation>再按一次 %1，我就告诉你下一步。</translation>
        </message>
        <message>
            <source>Buscando una pista…</source>
            <translation>正在寻找提示…</translation>
        </message>
        <message>
            <source>Con %1 deshacés el último paso.</source>
            <extracomment>%1 is the keyboard key for Undo, such as Z.</extracomment>
            <translation>按 %1 撤销上一步。</translation>
        </message>
        <message>
            <source>pistas: %1</source>
            <extracomment>Part of a line to paste to a friend. %1 is how many hints were used.</extracomment>
            <translation>提示：%1 次</translation>
        </message>
        <message>
            <source>Repartir de nuevo</source>
            <extracomment>A command that places a map's random pieces anew, like dealing cards.</extracomment>
            <translation>重新布置</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
            <translation>这个关卡还不能玩。你可以在编辑器里修好它。</translation>
        </message>
        <message>
            <source>No se pudo armar la partida.</source>
            <translation>无法准备这一局。</translation>
        </message>
        <message>
            <source>Quedó en tus niveles.</source>
            <translation>已放入你的关卡。</translation>
        </message>
        <message>
            <source>No se pudo guardar.</source>
            <translation>保存失败。</translation>
        </message>
        <message>
            <source>No se pudo quitar el paquete.</source>
            <translation>无法移除关卡包。</translation>
        </message>
        <message>
            <source>No se puede abrir el archivo.</source>
            <translation>无法打开文件。</translation>
        </message>
        <message>
            <source>Este juego no tiene un nivel para editar.</source>
            <translation>这个游戏没有可编辑的关卡。</translation>
        </message>
        <message>
            <source>Preparando la partida…</source>
            <translation>正在准备游戏…</translation>
        </message>
    </context>
    <context>
        <name>05 How to play</name>
        <message>
            <source>Caramelos: %1</source>
            <extracomment>%1 is a number of candies: those collected so far, or those left in the house.</extracomment>
            <translation>糖果：%1</translation>
        </message>
        <message>
            <source>Tres chicos, un barrio y un reloj.</source>
            <translation>三个孩子，一片街区，一只时钟。</translation>
        </message>
        <message>
            <source>Calle sin nombre</source>
            <translation>未命名街道</translation>
        </message>
        <message>
            <source>Próxima calle</source>
            <translation>下一条街</translation>
        </message>
        <message>
            <source>Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.</source>
            <translation>走到门口就是上门讨糖。糖发完了，或混乱超过 20，今晚就结束。</translation>
        </message>
        <message>
            <source>Rolo no pide nada y suma 5 de caos. Tito suma 1.</source>
            <translation>罗洛不要糖，但混乱加 5。蒂托让混乱加 1。</translation>
        </message>
        <message>
            <source>En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.</source>
            <translation>在街道上，每走一步就离午夜近一步。换人不花时间。</translation>
        </message>
        <message>
            <source>El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.</source>
            <translation>每家的告示牌写着有多少糖、多少混乱、谁来开门、会给多少。</translation>
        </message>
        <message>
            <source>Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo.</source>
            <translation>达到最佳收获的 70% 得一星，90% 得两星，全部拿到得三星。</translation>
        </message>
        <message>
            <source>Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.</source>
            <translation>踩上门垫就会按门铃。告示牌写着每个人能拿多少。</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.</source>
            <translation>胡安妮塔走在蒂托左边，每次多拿 2 颗。两人装扮相同时，蒂托也多拿。</translation>
        </message>
        <message>
            <source>La visita de Rolo hace pasar el turno de un habitante amarrete.</source>
            <translation>让罗洛上门，可以把小气鬼开门的那一轮耗掉。</translation>
        </message>
        <message>
            <source>Azucena da 5, o 9 si el disfraz es adorable. Después se come uno.</source>
            <translation>阿苏塞娜给 5 颗，装扮够可爱就给 9 颗。然后她自己吃一颗。</translation>
        </message>
        <message>
            <source>Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos.</source>
            <translation>糖不少于 50 颗时，豪尔赫给 10 颗，否则给 4 颗。然后他收拾屋子，混乱减 2。</translation>
        </message>
        <message>
            <source>Sandra da 8 si el caos es menor que 3, y si no, 2.</source>
            <translation>混乱小于 3 时，桑德拉给 8 颗，否则给 2 颗。</translation>
        </message>
        <message>
            <source>Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.</source>
            <translation>街上每家对每个孩子的每种装扮只开一次门，对罗洛也只开一次。</translation>
        </message>
        <message>
            <source>Acá se turnan para abrir, en el orden de las caras del cartel.</source>
            <translation>这家人轮流开门，顺序就是告示牌上头像的顺序。</translation>
        </message>
        <message>
            <source>Tito suma 1 de caos y Rolo, 5. Con más de 20, la casa se va a dormir.</source>
            <translation>蒂托让混乱加 1，罗洛加 5。超过 20，这家就去睡觉了。</translation>
        </message>
        <message>
            <source>Quien pisa un probador se pone el disfraz que hay para él o para ella.</source>
            <translation>谁走进试衣间，谁就换上里面为自己准备的装扮。</translation>
        </message>
        <message>
            <source>Salís por una punta de la calle y entrás por la otra.</source>
            <translation>从街的一头出去，就会从另一头进来。</translation>
        </message>
        <message>
            <source>Un obstáculo frena a Tito también si le toca a Juanita.</source>
            <translation>障碍物挡住胡安妮塔时，蒂托也走不了。</translation>
        </message>
        <message>
            <source>Juanita, y Tito si van iguales, sacan 2 más.</source>
            <translation>胡安妮塔多拿 2 颗；装扮相同时蒂托也是。</translation>
        </message>
        <message>
            <source>En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.</source>
            <translation>每回合你先走一步，敌人再走一步。你不能原地不动。</translation>
        </message>
        <message>
            <source>En las celdas rayadas te verían. Si te atrapan, podés deshacer.</source>
            <translation>走进条纹格就会被发现。被抓住了可以撤销。</translation>
        </message>
        <message>
            <source>Un centinela no se mueve. Te atrapa si pisás una celda rayada.</source>
            <translation>哨兵不会动。你一踩上条纹格，他就会抓住你。</translation>
        </message>
        <message>
            <source>Repite su ronda, y su flecha muestra el próximo paso. Si algo se lo corta, espera.</source>
            <translation>他沿固定路线巡逻，箭头指着他的下一步。路被挡住，他就等着。</translation>
        </message>
        <message>
            <source>Este guardia anda al azar, pero su flecha muestra el próximo paso.</source>
            <translation>这个守卫到处乱走，不过箭头指着他的下一步。</translation>
        </message>
        <message>
            <source>La salida se abre cuando juntás todas las llaves.</source>
            <translation>集齐所有钥匙，出口才会打开。</translation>
        </message>
        <message>
            <source>Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.</source>
            <translation>踏上出口就算赢，被人盯着也没关系。敌人不会进出口。</translation>
        </message>
        <message>
            <source>El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.</source>
            <translation>C4 能炸开裂墙和装甲出口，前提是 3 步以内没有守卫。</translation>
        </message>
        <message>
            <source>Los enemigos no pasan por un boquete.</source>
            <translation>敌人不会钻墙洞。</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos, sin pensar en las paredes. Plantá C4 al moverte y hacé que lo pise.</source>
            <translation>合金装备不管有没有墙，只会直奔你来。移动时埋下 C4，引它踩上去。</translation>
        </message>
        <message>
            <source>Metal Gear nunca se queda quieto: si no puede acercarse, se aleja.</source>
            <translation>合金装备从不停步：没法靠近，它就走远。</translation>
        </message>
        <message>
            <source>Entre pasos igual de buenos, quien te persigue elige en este orden: arriba, derecha, abajo, izquierda.</source>
            <translation>几种走法一样好时，追你的敌人按这个顺序选：上、右、下、左。</translation>
        </message>
        <message>
            <source>Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.</source>
            <translation>木箱后面有空位就能推动。它能遮住摄像头，也能拦住守卫。</translation>
        </message>
        <message>
            <source>Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.</source>
            <translation>只要压板上压着东西，它的闸门就开着：你、木箱、敌人都行。</translation>
        </message>
        <message>
            <source>Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>符号相同的每块压板上都压着东西时，闸门才开着。</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra mientras haya algo en ella.</source>
            <translation>只要闸门里有东西，它就不会关上。</translation>
        </message>
        <message>
            <source>Una cámara ve en línea recta, hasta que algo o alguien la tape. La línea de trazos es su próxima mirada.</source>
            <translation>摄像头沿直线看，直到被东西或人挡住。虚线是它下一次看的方向。</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y solo ahí podés esperar un turno.</source>
            <translation>躲在储物柜里谁也看不见你，也只有在这里才能等待一回合。</translation>
        </message>
        <message>
            <source>Pisás una punta de un conducto y salís por la otra. Los enemigos no entran.</source>
            <translation>踏进管道的一头，就从另一头出来。敌人不会进去。</translation>
        </message>
        <message>
            <source>Un perro te huele donde hay huellas, y se te acerca. Si no puede acercarse, se queda.</source>
            <translation>在有爪印的地方，狗能闻到你并向你靠近。没法靠近，它就不动。</translation>
        </message>
        <message>
            <source>Hacé clic en una celda para ir, o arrastrá desde Snake para ver antes qué haría cada enemigo.</source>
            <translation>点击格子就能走过去；从斯内克身上拖动，可以先看看每个敌人会怎么走。</translation>
        </message>
        <message>
            <source>Turno %1</source>
            <extracomment>%1 is the number of the current turn of a Snake mission.</extracomment>
            <translation>第 %1 回合</translation>
        </message>
        <message>
            <source>Sigilo por turnos: pensá cada paso.</source>
            <translation>回合制潜行：想好再迈步。</translation>
        </message>
        <message>
            <source>Misión sin nombre</source>
            <translation>未命名任务</translation>
        </message>
        <message>
            <source>Próxima misión</source>
            <translation>下一个任务</translation>
        </message>
        <message>
            <source>Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.</source>
            <translation>敌人一挨着你就会抓住你。箭头指着它的下一步。</translation>
        </message>
        <message>
            <source>Una carrera de a dos hasta la puerta dorada.</source>
            <translation>两人赛跑，直奔黄金门。</translation>
        </message>
        <message>
            <source>Próxima torre</source>
            <translation>下一座塔</translation>
        </message>
        <message>
            <source>Cada puerta te lleva a otra, y pocas bajan. Acordate de cuáles probaste, y espiá a tu rival.</source>
            <translation>每扇门都通往另一扇，能下楼的却没几扇。记住试过哪些，再偷瞄一下对手。</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada del último piso.</source>
            <translation>谁先进入最底层的黄金门，谁就获胜。</translation>
        </message>
        <message>
            <source>La antorcha de una puerta falsa apunta a la bajada. Tres llamas: es la de al lado.</source>
            <translation>假门的火把会指向下楼门。三簇火苗：就在隔壁。</translation>
        </message>
        <message>
            <source>Dos llamas: está a 2, 3 o 4 puertas.</source>
            <translation>两簇火苗：是那边第 2、3 或 4 扇门。</translation>
        </message>
        <message>
            <source>Una llama: está a 5 o más. Tu rival también las ve.</source>
            <translation>一簇火苗：第 5 扇或更远。对手也看得见火苗。</translation>
        </message>
        <message>
            <source>La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.</source>
            <translation>粉笔会记下谁试过哪扇门：能下楼画箭头，不能就画叉。</translation>
        </message>
        <message>
            <source>Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez.</source>
            <translation>有些门里藏着道具。道具要按顺序用，一次一个。</translation>
        </message>
        <message>
            <source>En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.</source>
            <translation>有些塔里可以耍花招。看到这个标志，就按花招键。</translation>
        </message>
        <message>
            <source>Sin récord</source>
            <translation>暂无纪录</translation>
        </message>
        <message>
            <source>Más reglas</source>
            <translation>更多规则</translation>
        </message>
    </context>
    <context>
        <name>06 Playing Halloween</name>
        <message>
            <source>La próxima vez abre %1</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>下次是%1开门</translation>
        </message>
        <message>
            <source>%1: ternura %2, terror %3</source>
            <extracomment>%1 is a kid in a costume, as &quot;Tito as Venom&quot;; %2 and %3 are that costume's scores.</extracomment>
            <translation>%1：可爱 %2，吓人 %3</translation>
        </message>
        <message>
            <source>Caminar</source>
            <extracomment>Says what the movement keys shown beside it do. A verb.</extracomment>
            <translation>行走</translation>
        </message>
        <message numerus="yes">
            <source>Tito conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Tito, a boy, would get by visiting now.</extracomment>
            <translation>
                <numerusform>蒂托能拿到 %n 颗糖。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Juanita conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Juanita, a girl, would get by visiting now.</extracomment>
            <translation>
                <numerusform>胡安妮塔能拿到 %n 颗糖。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Rolo conseguiría %n, si pidiera.</source>
            <extracomment>%n is a number of candies. Rolo is a boy who never asks for any.</extracomment>
            <translation>
                <numerusform>罗洛要是肯开口，能拿到 %n 颗。</numerusform>
            </translation>
        </message>
        <message>
            <source>Caos: %1. La casa está reluciente.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>混乱：%1。屋里一尘不染。</translation>
        </message>
        <message>
            <source>Caos: %1. La casa está en orden.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>混乱：%1。屋里整整齐齐。</translation>
        </message>
        <message>
            <source>Caos: %1. La casa es un lío.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>混乱：%1。屋里乱成一团。</translation>
        </message>
        <message numerus="yes">
            <source>Queda(n) %n caramelo(s).</source>
            <extracomment>%n is the candy that the house still has to give out.</extracomment>
            <translation>
                <numerusform>还剩 %n 颗糖。</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima vez abre %1.</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>下次是%1开门。</translation>
        </message>
        <message>
            <source>Llevá a los chicos a la puerta y juntá todos los caramelos que puedas.</source>
            <translation>把孩子们带到门口，糖讨得越多越好。</translation>
        </message>
        <message numerus="yes">
            <source>¡%n caramelo(s)!</source>
            <extracomment>The title of a night's ending. %n is all the candy that the kids collected.</extracomment>
            <translation>
                <numerusform>%n 颗糖！</numerusform>
            </translation>
        </message>
        <message>
            <source>La casa se quedó sin caramelos.</source>
            <translation>这家的糖发完了。</translation>
        </message>
        <message>
            <source>Tanto lío mandó a todos a dormir.</source>
            <translation>闹得太凶，全家都去睡觉了。</translation>
        </message>
        <message>
            <source>Tito juntó %1 y Juanita, %2.</source>
            <extracomment>%1 and %2 are the numbers of candies collected by Tito, a boy, and Juanita, a girl.</extracomment>
            <translation>蒂托讨到 %1 颗，胡安妮塔讨到 %2 颗。</translation>
        </message>
        <message numerus="yes">
            <source>Hubo %n visita(s).</source>
            <extracomment>At a night's ending. %n is how many times the kids called at the house.</extracomment>
            <translation>
                <numerusform>一共上门 %n 次。</numerusform>
            </translation>
        </message>
        <message>
            <source>Azucena se comió %1.</source>
            <extracomment>%1 is a number of candies. Azucena is a woman who lives in the house.</extracomment>
            <translation>阿苏塞娜吃掉了 %1 颗。</translation>
        </message>
        <message>
            <source>Otra noche</source>
            <translation>再来一晚</translation>
        </message>
        <message>
            <source>La calle</source>
            <translation>街道</translation>
        </message>
        <message>
            <source>%1 se cambió el disfraz.</source>
            <extracomment>%1 is a kid's name: Tito, a boy, or Juanita, a girl.</extracomment>
            <translation>%1换了装扮。</translation>
        </message>
        <message>
            <source>Más arriba no se puede: ahí termina el suelo.</source>
            <translation>不能再往上了：地面到头了。</translation>
        </message>
        <message>
            <source>Más abajo no se puede: ahí termina la calle.</source>
            <translation>不能再往下了：街道到头了。</translation>
        </message>
        <message>
            <source>%1 está en (%2,%3). La puerta está en (%4,%5).</source>
            <extracomment>%1 is a kid's name; %2 and %3 are his column and row, and %4 and %5 the door's.</extracomment>
            <translation>%1在 (%2,%3)。门在 (%4,%5)。</translation>
        </message>
        <message>
            <source>A %1 ya le abrió.</source>
            <extracomment>%1 is a kid's name, boy or girl. The house has already opened its door to that kid.</extracomment>
            <translation>已经给%1开过门了。</translation>
        </message>
        <message>
            <source>A %1 le daría %2.</source>
            <extracomment>%1 is a kid's name, and %2 how many candies this house would give that kid.</extracomment>
            <translation>会给%1 %2 颗。</translation>
        </message>
        <message numerus="yes">
            <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
            <extracomment>%1 is a kid, %2 and %3 his column and row, %n the steps left, and %4 the candy so far.</extracomment>
            <translation>
                <numerusform>%1在 (%2,%3)。还剩 %n 步。收获：%4。</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 llama, pero en esa casa ya duermen.</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>%1敲了门，可这家已经睡了。</translation>
        </message>
        <message>
            <source>A %1 no le abren: «¡A vos ya te vi!»</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>没人给%1开门：“你已经来过啦！”</translation>
        </message>
        <message>
            <source>%1 se disfraza de %2.</source>
            <extracomment>%1 is a kid's name, boy or girl, and %2 a costume, such as Venom.</extracomment>
            <translation>%1扮成了%2。</translation>
        </message>
        <message>
            <source>Por ahí se termina la calle.</source>
            <translation>那边街道到头了。</translation>
        </message>
        <message>
            <source>Hay algo en el camino.</source>
            <translation>有东西挡路。</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito, y ahí no tiene lugar.</source>
            <translation>胡安妮塔要走在蒂托左边，那里没她的位置。</translation>
        </message>
        <message>
            <source>La casa de (%1,%2) duerme.</source>
            <extracomment>%1 and %2 are the column and row of the house's doorstep.</extracomment>
            <translation>(%1,%2) 这家睡了。</translation>
        </message>
        <message numerus="yes">
            <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
            <extracomment>%1 and %2 are column and row, %n the candy left, %3 the chaos score, and %4 the residents in the order in which they open the door.</extracomment>
            <translation>
                <numerusform>(%1,%2) 这家：%n 颗糖，混乱 %3。开门顺序：%4。</numerusform>
            </translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia arriba.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>提示：让%1往上走。</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la derecha.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>提示：让%1往右走。</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia abajo.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>提示：让%1往下走。</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la izquierda.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>提示：让%1往左走。</translation>
        </message>
        <message>
            <source>¡A vos ya te vi!</source>
            <translation>你已经来过啦！</translation>
        </message>
        <message>
            <source>Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.</source>
            <translation>胡安妮塔总是走在蒂托左边；街道绕街区一圈，两头相通。</translation>
        </message>
        <message>
            <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
            <translation>赶在十二点前尽量多讨糖。每家对每个孩子的每种装扮只开一次门。</translation>
        </message>
        <message>
            <source>No hay camino hasta ahí.</source>
            <translation>没有路通到那里。</translation>
        </message>
        <message>
            <source>%1. Hacé clic otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the clicked cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1。再点一次就出发。</translation>
        </message>
        <message>
            <source>No se conoce un botín mejor.</source>
            <translation>目前还没发现更好的收获。</translation>
        </message>
        <message numerus="yes">
            <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
            <extracomment>%n is how many steps to take back so that the most candy can still be had.</extracomment>
            <translation>
                <numerusform>提示：想拿到最佳收获，请撤销 %n 步。</numerusform>
            </translation>
        </message>
        <message>
            <source>Buscando el mejor botín, para comparar…</source>
            <translation>正在计算最佳收获，好作比较…</translation>
        </message>
        <message>
            <source>%1/%2 caramelos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the candy got, and %2 the most possible.</extracomment>
            <translation>%1/%2 颗糖</translation>
        </message>
        <message>
            <source>Ver el mejor botín</source>
            <translation>观看最佳收获</translation>
        </message>
        <message>
            <source>La meta es %1. Otra estrella: %2.</source>
            <extracomment>%1 is the most candy to be had, and %2 the total that earns the next star.</extracomment>
            <translation>目标是 %1 颗。拿到 %2 颗可再得一星。</translation>
        </message>
        <message>
            <source>No hay botín mejor.</source>
            <translation>这就是最佳收获。</translation>
        </message>
        <message>
            <source>¡Medalla por lograrlo sin pistas!</source>
            <translation>没用提示，获得奖牌！</translation>
        </message>
        <message>
            <source>Sin pistas te llevás una medalla.</source>
            <translation>不用提示就能获得奖牌。</translation>
        </message>
        <message>
            <source>El fantasma juntó %1.</source>
            <extracomment>%1 is a number of candies. The ghost is a recorded run that the player competes with.</extracomment>
            <translation>影子讨到了 %1 颗。</translation>
        </message>
        <message>
            <source>Te cuesta la medalla.</source>
            <translation>代价是失去奖牌。</translation>
        </message>
        <message>
            <source>Meta: %1</source>
            <extracomment>%1 is the most candy that can be had on this street.</extracomment>
            <translation>目标：%1</translation>
        </message>
        <message>
            <source>La casa marcada daría:</source>
            <translation>选中的这家会给：</translation>
        </message>
        <message>
            <source>Vestidos igual, Tito suma 2.</source>
            <translation>装扮相同，蒂托多拿 2 颗。</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s) para las doce</source>
            <extracomment>The street's clock. %n is the steps that the kids can still take before it ends.</extracomment>
            <translation>
                <numerusform>离十二点还有 %n 步</numerusform>
            </translation>
        </message>
        <message>
            <source>Botín</source>
            <extracomment>The caption beside the number of candies collected so far.</extracomment>
            <translation>收获</translation>
        </message>
        <message>
            <source>o clic</source>
            <extracomment>Follows a picture of the movement keys: those keys, or a mouse click.</extracomment>
            <translation>或点击</translation>
        </message>
        <message>
            <source>Puerta</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>门</translation>
        </message>
        <message>
            <source>%1: %2.</source>
            <extracomment>%1 is a thing, and %2 where it is; or a direction, and what that step does; or a language, and what its translation lacks.</extracomment>
            <translation>%1：%2。</translation>
        </message>
        <message>
            <source>no se puede</source>
            <extracomment>Says that a step cannot be taken, as in &quot;Up: blocked&quot;.</extracomment>
            <translation>走不通</translation>
        </message>
        <message>
            <source>a %1 no le abren</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>没人给%1开门</translation>
        </message>
        <message>
            <source>%1 hace bullicio</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1捣乱</translation>
        </message>
        <message>
            <source>%1 recibe %2</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1拿到 %2 颗</translation>
        </message>
        <message>
            <source>libre</source>
            <extracomment>Of a step that does nothing else.</extracomment>
            <translation>畅通</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s)</source>
            <extracomment>A tag on a planned walk along the street. %n is its length in steps.</extracomment>
            <translation>
                <numerusform>%n 步</numerusform>
            </translation>
        </message>
        <message>
            <source>%1: no llegás</source>
            <extracomment>%1 is a walk's length, such as &quot;12 steps&quot;, which is more than the steps left.</extracomment>
            <translation>%1：来不及</translation>
        </message>
        <message>
            <source>%1: +%2</source>
            <extracomment>%1 is a walk's length, such as &quot;5 steps&quot;, and %2 the number of candies it brings.</extracomment>
            <translation>%1：+%2</translation>
        </message>
        <message numerus="yes">
            <source>%1 le da %n caramelo(s) a %2 y dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>
                <numerusform>%1给了%2 %n 颗糖，说：“%3”</numerusform>
            </translation>
        </message>
        <message>
            <source>%2 hace bullicio, y %1 dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>%2大吵大闹，%1说：“%3”</translation>
        </message>
        <message>
            <source>Obstáculo</source>
            <extracomment>Something on a street's cell that the kids cannot walk through.</extracomment>
            <translation>障碍物</translation>
        </message>
        <message>
            <source>Caos</source>
            <extracomment>On a house's sign, over its figure. About eight letters fit.</extracomment>
            <translation>混乱</translation>
        </message>
        <message>
            <source>Rolo</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>罗洛</translation>
        </message>
        <message>
            <source>Tito</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>蒂托</translation>
        </message>
        <message>
            <source>Juanita</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>胡安妮塔</translation>
        </message>
        <message>
            <source>Azucena</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>阿苏塞娜</translation>
        </message>
        <message>
            <source>Jorge</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>豪尔赫</translation>
        </message>
        <message>
            <source>Sandra</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>桑德拉</translation>
        </message>
        <message>
            <source>Venom</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>毒液</translation>
        </message>
        <message>
            <source>Superhéroe</source>
            <extracomment>A costume, worn by a boy or a girl. It also fills in &quot;Tito dresses up as …&quot;.</extracomment>
            <translation>超级英雄</translation>
        </message>
        <message>
            <source>Ironman</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>钢铁侠</translation>
        </message>
        <message>
            <source>Harley Quinn</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>小丑女</translation>
        </message>
        <message>
            <source>%2 de %1</source>
            <extracomment>%2 is a kid, and %1 a costume, as in &quot;Tito as Venom&quot;.</extracomment>
            <translation>%2扮%1</translation>
        </message>
        <message>
            <source>Probador vacío</source>
            <extracomment>A booth on the street for changing costume, with no costumes in it.</extracomment>
            <translation>空试衣间</translation>
        </message>
        <message>
            <source>Probador (%1)</source>
            <extracomment>A booth for changing costume. %1 lists what it offers, such as &quot;Tito as Venom&quot;.</extracomment>
            <translation>试衣间（%1）</translation>
        </message>
        <message>
            <source>¡Ay, qué miedo! Jaja</source>
            <translation>哎呀，吓死我啦！哈哈</translation>
        </message>
        <message>
            <source>¡Feliz Navidad!</source>
            <extracomment>Jorge has the wrong holiday, on purpose.</extracomment>
            <translation>圣诞快乐！</translation>
        </message>
        <message>
            <source>¡Pasalo lindo y no hagas lío!</source>
            <translation>好好玩，别捣乱！</translation>
        </message>
        <message>
            <source>¬¬</source>
            <extracomment>An emoticon: an annoyed sideways look.</extracomment>
            <translation>¬¬</translation>
        </message>
        <message>
            <source>¡Suficiente por hoy! Nos vamos a dormir.</source>
            <translation>今天就到这儿！我们要睡觉了。</translation>
        </message>
        <message>
            <source>Vereda</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>人行道</translation>
        </message>
        <message>
            <source>¡Reluciente! Caos: %L1</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>一尘不染！混乱：%L1</translation>
        </message>
        <message>
            <source>Caos: %1 de %2</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>混乱：%1/%2</translation>
        </message>
        <message>
            <source>Quedan</source>
            <extracomment>On a house's sign, over how much candy it has left. About eight letters fit.</extracomment>
            <translation>剩余</translation>
        </message>
        <message>
            <source>Turnos</source>
            <extracomment>On a house's sign, after the faces of those who open in turn. About eight letters fit.</extracomment>
            <translation>顺序</translation>
        </message>
    </context>
    <context>
        <name>07 Playing The Tower</name>
        <message>
            <source>Revancha</source>
            <extracomment>A button, and its key's action: race the same rival again. A noun.</extracomment>
            <translation>再比一场</translation>
        </message>
        <message>
            <source>El fantasma tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>影子的成绩是 %1。</translation>
        </message>
        <message>
            <source>¡Empate!</source>
            <extracomment>The title of a race's ending when both racers finish at the same instant.</extracomment>
            <translation>平局！</translation>
        </message>
        <message>
            <source>Entraron juntos en la puerta dorada, en %1.</source>
            <extracomment>%1 is the race's time, such as 0:42.5.</extracomment>
            <translation>两人同时进入黄金门，用时 %1。</translation>
        </message>
        <message>
            <source>¡%1 es campeón!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1夺冠！</translation>
        </message>
        <message>
            <source>¡Ganó %1!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>%1获胜！</translation>
        </message>
        <message>
            <source>Llegó a la puerta dorada en %1.</source>
            <extracomment>Said of the winner, who may be a female rival. %1 is the time, such as 0:42.5.</extracomment>
            <translation>抵达黄金门，用时 %1。</translation>
        </message>
        <message>
            <source>%1: «%2»</source>
            <extracomment>%1 is a rival's name, and %2 what that rival says.</extracomment>
            <translation>%1：“%2”</translation>
        </message>
        <message>
            <source>Puertas en vano: Mario %1, %2 %3.</source>
            <extracomment>%1 is how many doors Mario entered in vain; %2 is his rival's name, and %3 that rival's count.</extracomment>
            <translation>白进的门：马里奥 %1 扇，%2 %3 扇。</translation>
        </message>
        <message>
            <source>Mario %1, %2 %3, al mejor de %4.</source>
            <extracomment>%1 is Mario's wins, %2 his rival's name, %3 the rival's wins, and %4 is 3 or 5 races.</extracomment>
            <translation>马里奥 %1 胜，%2 %3 胜（%4 局制）。</translation>
        </message>
        <message>
            <source>Próxima carrera</source>
            <translation>下一局</translation>
        </message>
        <message>
            <source>Puertas en vano: %1.</source>
            <extracomment>%1 is how many doors the player entered in vain during a time trial.</extracomment>
            <translation>白进的门：%1 扇。</translation>
        </message>
        <message>
            <source>Próxima medalla: %1.</source>
            <extracomment>%1 is the time that earns the next better medal, such as 0:42.5.</extracomment>
            <translation>下一枚奖牌：%1。</translation>
        </message>
        <message>
            <source>Entrar</source>
            <extracomment>The caption of the key or button for going through a door. It is not the Enter key.</extracomment>
            <translation>进门</translation>
        </message>
        <message>
            <source>Usar ítem</source>
            <translation>用道具</translation>
        </message>
        <message>
            <source>Ítem</source>
            <extracomment>A power-up: the caption of the key that uses one, and the choice of what a door hides.</extracomment>
            <translation>道具</translation>
        </message>
        <message>
            <source>Trampa</source>
            <extracomment>The caption of the key or button that slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>花招</translation>
        </message>
        <message>
            <source>Piso %1 de %2</source>
            <extracomment>%1 is the storey that a racer is on, and %2 how many the tower has.</extracomment>
            <translation>第 %1/%2 层</translation>
        </message>
        <message>
            <source>Sin ítems</source>
            <translation>没有道具</translation>
        </message>
        <message numerus="yes">
            <source>y %n más</source>
            <extracomment>Follows the pictures of a racer's items. %n is how many more did not fit.</extracomment>
            <translation>
                <numerusform>另有 %n 个</numerusform>
            </translation>
        </message>
        <message>
            <source>Llegá a la puerta dorada lo antes posible.</source>
            <translation>尽快抵达黄金门。</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada.</source>
            <translation>谁先进入黄金门，谁就获胜。</translation>
        </message>
        <message>
            <source>%1 no está frente a una puerta.</source>
            <extracomment>%1 is the name of a racer who tried to enter a door, such as Mario.</extracomment>
            <translation>%1不在门前。</translation>
        </message>
        <message>
            <source>%1 no tiene ítems.</source>
            <extracomment>%1 is a racer's name, such as Mario. Items are power-ups.</extracomment>
            <translation>%1没有道具。</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que termine su ítem anterior.</source>
            <extracomment>%1 is a racer's name, such as Mario. Only one power-up can be in effect at a time.</extracomment>
            <translation>%1得等上一个道具的效果结束。</translation>
        </message>
        <message>
            <source>%1 está congelado.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who was hit by the Ice item.</extracomment>
            <translation>%1被冻住了。</translation>
        </message>
        <message>
            <source>%1 todavía está adentro de una puerta.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is travelling between two doors.</extracomment>
            <translation>%1还在门里。</translation>
        </message>
        <message>
            <source>%1 está viendo estrellas.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is dazed after a shove.</extracomment>
            <translation>%1正眼冒金星。</translation>
        </message>
        <message>
            <source>%1 tiene que esperar: le dieron un portazo.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is at a door that was slammed shut.</extracomment>
            <translation>%1得等一等：这扇门被人摔上了。</translation>
        </message>
        <message>
            <source>%1 no tiene llave para ese candado.</source>
            <extracomment>%1 is a racer's name, such as Mario.</extracomment>
            <translation>%1没有钥匙，开不了这把挂锁。</translation>
        </message>
        <message>
            <source>%1 no tiene ninguna trampa a mano.</source>
            <extracomment>%1 is a racer's name. A trick is slamming a door, pulling a lever or shoving.</extracomment>
            <translation>%1现在没有花招可耍。</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que su rival se reponga.</source>
            <extracomment>%1 is the name of a racer whose rival was just dazed or frozen, and is safe for now.</extracomment>
            <translation>%1得等对手缓过来。</translation>
        </message>
        <message>
            <source>%1 llegó al borde de la plataforma.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who can walk no further on this floor.</extracomment>
            <translation>%1走到了平台边缘。</translation>
        </message>
        <message>
            <source>%1 dio un portazo.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1摔上了门。</translation>
        </message>
        <message>
            <source>%1 bajó una palanca: el piso de arriba cambió.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>%1扳下了拉杆：上面一层变了。</translation>
        </message>
        <message>
            <source>%1 dio un empujón.</source>
            <extracomment>%1 is the name of the racer who shoved the other. Some rivals are female.</extracomment>
            <translation>%1推了对手一把。</translation>
        </message>
        <message>
            <source>Se sumó otra persona: juega con %1.</source>
            <extracomment>%1 is the racer, Mario or Luigi, whom a second player has taken over from a bot.</extracomment>
            <translation>又有一位玩家加入，操控%1。</translation>
        </message>
        <message>
            <source>¿Son dos? Sumate con:</source>
            <translation>两个人玩？按键加入：</translation>
        </message>
        <message>
            <source>%1 encontró una llave.</source>
            <extracomment>%1 is a racer's name; some rivals are female. The key opens a padlock.</extracomment>
            <translation>%1找到了一把钥匙。</translation>
        </message>
        <message>
            <source>%1 encontró un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1找到了道具：%2。</translation>
        </message>
        <message>
            <source>%1 usó un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>%1使用了道具：%2。</translation>
        </message>
        <message>
            <source>Ninguno</source>
            <extracomment>A door hides no item.</extracomment>
            <translation>无</translation>
        </message>
        <message>
            <source>Llave</source>
            <extracomment>A key that opens the exit, not a key of the keyboard.</extracomment>
            <translation>钥匙</translation>
        </message>
        <message>
            <source>Don Siesta</source>
            <extracomment>A rival's nickname: a male sloth who naps while he is ahead.</extracomment>
            <translation>瞌睡大爷</translation>
        </message>
        <message>
            <source>Cuando voy ganando, me da un sueño…</source>
            <translation>我一领先就犯困……</translation>
        </message>
        <message>
            <source>¿Gané? Despertame para el premio.</source>
            <translation>我赢了？领奖时再叫醒我。</translation>
        </message>
        <message>
            <source>Cerré los ojos un segundo.</source>
            <translation>我就眯了一秒钟。</translation>
        </message>
        <message>
            <source>El Zurdo</source>
            <extracomment>A rival's nickname: a male crab who tries doors from the left.</extracomment>
            <translation>左撇子</translation>
        </message>
        <message>
            <source>Yo siempre empiezo por la izquierda.</source>
            <translation>我向来从左边开始。</translation>
        </message>
        <message>
            <source>El método no falla.</source>
            <translation>老办法，错不了。</translation>
        </message>
        <message>
            <source>La bajada estaba del lado equivocado.</source>
            <translation>是下楼门装错边了。</translation>
        </message>
        <message>
            <source>Lora Copiona</source>
            <extracomment>A rival's nickname: a female parrot who copies the player's moves.</extracomment>
            <translation>学舌鹦鹉</translation>
        </message>
        <message>
            <source>Donde vas vos, voy yo. Donde vas vos.</source>
            <translation>你去哪儿，我去哪儿。你去哪儿。</translation>
        </message>
        <message>
            <source>¡Gracias por mostrarme! ¡Gracias!</source>
            <translation>多谢带路！多谢带路！</translation>
        </message>
        <message>
            <source>Ganaste. Ganaste. Qué bronca.</source>
            <translation>你赢了。你赢了。气死我了。</translation>
        </message>
        <message>
            <source>Doña Brillos</source>
            <extracomment>A rival's nickname: a female magpie who goes after anything shiny.</extracomment>
            <translation>闪闪夫人</translation>
        </message>
        <message>
            <source>Si brilla, es mío. Aunque quede lejos.</source>
            <translation>闪闪发光的都归我，再远也要。</translation>
        </message>
        <message>
            <source>Dorada. Me combina con todo.</source>
            <translation>金色的，配我什么都好看。</translation>
        </message>
        <message>
            <source>Quedate la puerta. Las llaves son mías.</source>
            <translation>门归你，钥匙可都归我。</translation>
        </message>
        <message>
            <source>Ocho Manos</source>
            <extracomment>A rival's nickname: a male octopus who pulls every lever.</extracomment>
            <translation>八只手</translation>
        </message>
        <message>
            <source>No puedo ver una palanca sin tocarla.</source>
            <translation>见了拉杆不扳，我手痒。</translation>
        </message>
        <message>
            <source>Todo calculado. Creo.</source>
            <extracomment>What the octopus, a rival, says after winning a race.</extracomment>
            <translation>一切尽在掌握。大概吧。</translation>
        </message>
        <message>
            <source>Me faltó una mano.</source>
            <translation>就差一只手。</translation>
        </message>
        <message>
            <source>El Topador</source>
            <extracomment>A rival's nickname: a bull who chases and shoves the player.</extracomment>
            <translation>推土机</translation>
        </message>
        <message>
            <source>Si te veo en mi piso, voy por vos.</source>
            <translation>别让我在这层看见你，看见就撞。</translation>
        </message>
        <message>
            <source>Permiso. Ah, ya pasé.</source>
            <translation>借过。哦，已经过了。</translation>
        </message>
        <message>
            <source>¿Había que ir a la puerta?</source>
            <translation>原来是要往门那儿跑？</translation>
        </message>
        <message>
            <source>El límite de pisos es %1.</source>
            <extracomment>%1 is the most storeys that a tower may have.</extracomment>
            <translation>最多 %1 层。</translation>
        </message>
        <message>
            <source>El límite de llaves de una torre es %1.</source>
            <extracomment>%1 is the most padlock keys that a tower may have.</extracomment>
            <translation>一座塔最多 %1 把钥匙。</translation>
        </message>
        <message>
            <source>El límite de puertas de un piso es %1.</source>
            <extracomment>%1 is the most doors that one storey of a tower may have.</extracomment>
            <translation>每层最多 %1 扇门。</translation>
        </message>
        <message>
            <source>El límite de ancho de un piso es %1.</source>
            <extracomment>%1 is the greatest width of a tower's storey, in cells.</extracomment>
            <translation>每层的宽度上限是 %1。</translation>
        </message>
        <message>
            <source>Mario</source>
            <extracomment>The name of a racer in The Tower.</extracomment>
            <translation>马里奥</translation>
        </message>
        <message>
            <source>Luigi</source>
            <extracomment>The name of a racer in The Tower.</extracomment>
            <translation>路易吉</translation>
        </message>
        <message>
            <source>Puerta de hierro</source>
            <translation>铁门</translation>
        </message>
        <message>
            <source>Candado</source>
            <extracomment>A lock on a tower's door, which takes a key to pass.</extracomment>
            <translation>挂锁</translation>
        </message>
        <message>
            <source>La llave es de quien entra primero en su puerta.</source>
            <translation>谁先进挂着钥匙的门，钥匙就归谁。</translation>
        </message>
        <message>
            <source>Un candado deja pasar solo a quien gasta una llave.</source>
            <translation>用掉一把钥匙，才能通过挂锁。</translation>
        </message>
        <message>
            <source>Portazo</source>
            <extracomment>The name of a trick in a race: slamming a door so that nobody can enter. A noun.</extracomment>
            <translation>摔门</translation>
        </message>
        <message>
            <source>Palanca</source>
            <extracomment>A handle in a tower that swaps where two doors of the floor above lead. A noun.</extracomment>
            <translation>拉杆</translation>
        </message>
        <message>
            <source>Empujón</source>
            <extracomment>The name of a trick in a race: pushing the rival away. A noun.</extracomment>
            <translation>推人</translation>
        </message>
        <message>
            <source>Desde adentro, una puerta de hierro se puede cerrar por 3 segundos.</source>
            <translation>铁门可以从里面摔上，关 3 秒。</translation>
        </message>
        <message>
            <source>Una palanca cambia dos puertas del piso de arriba, y le borra las pistas.</source>
            <translation>拉杆会对调上面一层的两扇门，并抹掉那层的线索。</translation>
        </message>
        <message>
            <source>Un empujón tira lejos a tu rival, y le saca las llaves.</source>
            <translation>推人能把对手推得老远，还能抢走对方的钥匙。</translation>
        </message>
        <message>
            <source>Bot distraído</source>
            <extracomment>The weakest of the four computer players: it is absent-minded.</extracomment>
            <translation>迷糊电脑</translation>
        </message>
        <message>
            <source>Bot curioso</source>
            <translation>好奇电脑</translation>
        </message>
        <message>
            <source>Bot atento</source>
            <extracomment>The second strongest of the four computer players: it pays attention.</extracomment>
            <translation>机警电脑</translation>
        </message>
        <message>
            <source>Bot experto</source>
            <translation>高手电脑</translation>
        </message>
        <message>
            <source>La corriente tira a la izquierda.</source>
            <translation>穿堂风往左吹。</translation>
        </message>
        <message>
            <source>La corriente tira a la derecha.</source>
            <translation>穿堂风往右吹。</translation>
        </message>
        <message>
            <source>La corriente tira para los dos lados.</source>
            <translation>穿堂风往两边吹。</translation>
        </message>
        <message>
            <source>La bajada es la puerta de al lado.</source>
            <translation>下楼门就在隔壁。</translation>
        </message>
        <message>
            <source>La bajada está a 2, 3 o 4 puertas.</source>
            <translation>下楼门是那边第 2、3 或 4 扇。</translation>
        </message>
        <message>
            <source>La bajada está a 5 puertas o más.</source>
            <translation>下楼门是那边第 5 扇或更远。</translation>
        </message>
        <message>
            <source>Caracol</source>
            <extracomment>A power-up that slows the rival down.</extracomment>
            <translation>蜗牛</translation>
        </message>
        <message>
            <source>Botas</source>
            <extracomment>A power-up that makes its user walk faster.</extracomment>
            <translation>靴子</translation>
        </message>
        <message>
            <source>Mareo</source>
            <extracomment>A power-up that swaps the rival's left and right. A noun: dizziness.</extracomment>
            <translation>晕头</translation>
        </message>
        <message>
            <source>Visión</source>
            <extracomment>A power-up that shows which doors lead down.</extracomment>
            <translation>透视</translation>
        </message>
        <message>
            <source>Hielo</source>
            <extracomment>A power-up that freezes the rival.</extracomment>
            <translation>冰冻</translation>
        </message>
        <message>
            <source>Tu rival camina más lento.</source>
            <translation>对手走得更慢。</translation>
        </message>
        <message>
            <source>Caminás más rápido.</source>
            <translation>你走得更快。</translation>
        </message>
        <message>
            <source>Tu rival camina al revés.</source>
            <translation>对手左右颠倒。</translation>
        </message>
        <message>
            <source>Ves qué puertas bajan.</source>
            <translation>看出哪些门能下楼。</translation>
        </message>
        <message>
            <source>Tu rival queda congelado.</source>
            <translation>把对手冻住。</translation>
        </message>
    </context>
    <context>
        <name>08 Playing Snake</name>
        <message>
            <source>apagada</source>
            <extracomment>Of a camera, in place of a direction.</extracomment>
            <translation>关闭</translation>
        </message>
        <message>
            <source>Placa %1</source>
            <extracomment>%1 is the number of its circuit, here and for gates.</extracomment>
            <translation>压板 %1</translation>
        </message>
        <message>
            <source>Compuerta %1, cerrada</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>闸门 %1，关着</translation>
        </message>
        <message>
            <source>Compuerta %1, abierta</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>闸门 %1，开着</translation>
        </message>
        <message>
            <source>Conducto a (%1,%2)</source>
            <extracomment>%1 and %2 are the column and row of the duct's other end.</extracomment>
            <translation>通往 (%1,%2) 的管道</translation>
        </message>
        <message>
            <source>Cámara (ahora, %1; después, %2)</source>
            <extracomment>%1 is where it looks now, and %2 next turn: each a direction such as &quot;up&quot;, or &quot;off&quot;.</extracomment>
            <translation>摄像头（现在%1，接着%2）</translation>
        </message>
        <message>
            <source>Guardia (su próximo paso: %1)</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>守卫（下一步：%1）</translation>
        </message>
        <message>
            <source>Guardia quieto</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>不动的守卫</translation>
        </message>
        <message>
            <source>Metal Gear (blindaje: %1)</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>合金装备（装甲：%1）</translation>
        </message>
        <message>
            <source>C4 plantado</source>
            <extracomment>Names an explosive charge that Snake has laid on the ground.</extracomment>
            <translation>埋下的 C4</translation>
        </message>
        <message>
            <source>Acá te verían</source>
            <translation>这里会被发现</translation>
        </message>
        <message>
            <source>esperar</source>
            <extracomment>In a list of moves, among directions.</extracomment>
            <translation>等待</translation>
        </message>
        <message>
            <source>Ningún paso es seguro.</source>
            <translation>哪一步都不安全。</translation>
        </message>
        <message>
            <source>Sin peligro: %1.</source>
            <extracomment>%1 lists the moves that are safe, such as &quot;up, left and wait&quot;.</extracomment>
            <translation>安全：%1。</translation>
        </message>
        <message>
            <source>Peligro: %1.</source>
            <extracomment>%1 lists the moves that would get Snake caught, such as &quot;up and left&quot;.</extracomment>
            <translation>危险：%1。</translation>
        </message>
        <message>
            <source>No se puede: %1.</source>
            <extracomment>%1 lists the moves that cannot be made, such as &quot;up and left&quot;.</extracomment>
            <translation>走不通：%1。</translation>
        </message>
        <message>
            <source>Imposible</source>
            <extracomment>Shown in place of par when a mission cannot be won.</extracomment>
            <translation>无解</translation>
        </message>
        <message>
            <source>Par %1</source>
            <extracomment>As in golf. %1 is the fewest turns that win a mission, or a tower's fastest time.</extracomment>
            <translation>最优 %1</translation>
        </message>
        <message>
            <source>Llegá a la salida. Cada paso es un turno.</source>
            <translation>前往出口。每走一步就是一回合。</translation>
        </message>
        <message>
            <source>Snake se frena: un paso más y lo verían.</source>
            <translation>斯内克停下了：再走一步就会被发现。</translation>
        </message>
        <message>
            <source>Primero marcá una ruta: arrastrá desde Snake, o estudiá con %1.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>先规划一条路线：从斯内克身上拖动，或按 %1 推演。</translation>
        </message>
        <message>
            <source>Con %1 o un clic en su punta la recorrés, y con Esc la soltás.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>按 %1 或点击路线终点就出发，按 Esc 放弃路线。</translation>
        </message>
        <message numerus="yes">
            <source>Ruta de %n paso(s).</source>
            <extracomment>%n is the length of a route that the player has planned but not yet walked.</extracomment>
            <translation>
                <numerusform>路线共 %n 步。</numerusform>
            </translation>
        </message>
        <message>
            <source>Te atraparían.</source>
            <translation>你会被抓住。</translation>
        </message>
        <message>
            <source>Marcá una ruta con las flechas, y mirá qué haría cada enemigo. %1 borra un paso, y %2 la recorre.</source>
            <extracomment>%1 and %2 are keyboard keys, such as Z and G.</extracomment>
            <translation>用方向键规划路线，看看每个敌人会怎么走。按 %1 退一步，按 %2 沿路线走。</translation>
        </message>
        <message>
            <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
            <translation>C4 已就绪：你一移动，它就留在这一格。</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar, ni desde el principio.</source>
            <translation>没找到获胜的办法，从头来也没找到。</translation>
        </message>
        <message numerus="yes">
            <source>Pista: deshacé %n turno(s).</source>
            <extracomment>%n is how many turns to take back so that the mission can still be won.</extracomment>
            <translation>
                <numerusform>提示：撤销 %n 回合。</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Te atraparon!</source>
            <translation>被抓住了！</translation>
        </message>
        <message>
            <source>%1/%2 turnos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the turns taken, and %2 is par.</extracomment>
            <translation>%1/%2 回合</translation>
        </message>
        <message>
            <source>¡Misión cumplida!</source>
            <translation>任务完成！</translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s). El par es %1.</source>
            <extracomment>%n is the turns that the win took, and %1 the fewest possible, as in golf.</extracomment>
            <translation>
                <numerusform>你用了 %n 回合。最优是 %1 回合。</numerusform>
            </translation>
        </message>
        <message>
            <source>Calculando el par…</source>
            <extracomment>Par, as in golf, is the fewest turns in which the mission can be won.</extracomment>
            <translation>正在计算最优回合数…</translation>
        </message>
        <message>
            <source>Tres estrellas: hasta %1, sin pistas.</source>
            <extracomment>%1 is the most turns that a win may take and still earn three stars.</extracomment>
            <translation>三星：不超过 %1 回合，且不用提示。</translation>
        </message>
        <message>
            <source>¡Medalla por igualar el par!</source>
            <translation>追平最优，获得奖牌！</translation>
        </message>
        <message>
            <source>Igualalo y te llevás una medalla.</source>
            <translation>追平最优就能获得奖牌。</translation>
        </message>
        <message>
            <source>Extra logrado: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>附加目标已达成：%1。</translation>
        </message>
        <message>
            <source>Te falta el extra: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>附加目标未达成：%1。</translation>
        </message>
        <message>
            <source>Le ganaste al fantasma, que tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>你赢了影子，它用了 %1 回合。</translation>
        </message>
        <message>
            <source>Pistas: %1. Pasos deshechos: %2.</source>
            <extracomment>%1 is how many hints were used in the mission, and %2 how many steps were undone.</extracomment>
            <translation>提示 %1 次，撤销 %2 步。</translation>
        </message>
        <message>
            <source>Te cuesta la tercera estrella.</source>
            <translation>代价是失去第三颗星。</translation>
        </message>
        <message>
            <source>El mapa</source>
            <translation>地图</translation>
        </message>
        <message>
            <source>Agarró una llave.</source>
            <extracomment>Said of Snake. The key is one of those that open the exit.</extracomment>
            <translation>捡到了一把钥匙。</translation>
        </message>
        <message>
            <source>Agarró C4.</source>
            <translation>捡到了 C4。</translation>
        </message>
        <message numerus="yes">
            <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
            <extracomment>%n is how many more explosive charges it takes to destroy the robot.</extracomment>
            <translation>
                <numerusform>炸中了！再炸 %n 次就能打倒合金装备。</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Cayó Metal Gear!</source>
            <translation>合金装备倒下了！</translation>
        </message>
        <message>
            <source>Empujó un cajón.</source>
            <translation>推动了木箱。</translation>
        </message>
        <message>
            <source>Cruzó un conducto.</source>
            <translation>穿过了管道。</translation>
        </message>
        <message>
            <source>Compuertas cerradas: %1.</source>
            <extracomment>%1 is how many gates are closed now.</extracomment>
            <translation>关着的闸门：%1。</translation>
        </message>
        <message>
            <source>Extra: %1</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>附加目标：%1</translation>
        </message>
        <message>
            <source>Llaves: %1 de %2</source>
            <extracomment>%1 is how many keys Snake has picked up, and %2 how many the map has in all.</extracomment>
            <translation>钥匙：%1/%2</translation>
        </message>
        <message>
            <source>C4: %1</source>
            <extracomment>%1 is how many charges of C4 explosive Snake carries.</extracomment>
            <translation>C4：%1</translation>
        </message>
        <message>
            <source>Blindaje: %1</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>装甲：%1</translation>
        </message>
        <message>
            <source>Moverse</source>
            <extracomment>Says what the four direction keys shown beside it do. A verb.</extracomment>
            <translation>移动</translation>
        </message>
        <message>
            <source>Snake escapó.</source>
            <translation>斯内克脱身了。</translation>
        </message>
        <message numerus="yes">
            <source>Agarrá %n llave(s) para abrir la salida.</source>
            <extracomment>The mission's present objective. %n is the keys still lying on the map.</extracomment>
            <translation>
                <numerusform>拿到 %n 把钥匙，打开出口。</numerusform>
            </translation>
        </message>
        <message>
            <source>Plantá C4 y hacé que Metal Gear lo pise.</source>
            <translation>埋下 C4，引合金装备踩上去。</translation>
        </message>
        <message>
            <source>Conseguí C4 para vencer a Metal Gear.</source>
            <translation>找到 C4，打倒合金装备。</translation>
        </message>
        <message>
            <source>Volá la salida cuando no haya guardias cerca.</source>
            <translation>趁附近没有守卫，炸开出口。</translation>
        </message>
        <message>
            <source>Conseguí C4 para volar la salida.</source>
            <translation>找到 C4，炸开出口。</translation>
        </message>
        <message>
            <source>Llegá a la salida sin que te vean.</source>
            <translation>抵达出口，别被发现。</translation>
        </message>
        <message>
            <source>Turno %1: Snake está escondido, y puede esperar.</source>
            <extracomment>%1 is the turn's number. Snake is hiding in a locker.</extracomment>
            <translation>第 %1 回合：斯内克藏好了，可以等待。</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3), sin peligro a un paso.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>第 %1 回合：斯内克在 (%2,%3)，一步之内没有危险。</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3). Peligro: %4.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>第 %1 回合：斯内克在 (%2,%3)。危险：%4。</translation>
        </message>
        <message>
            <source>No se puede salir del mapa.</source>
            <translation>不能走出地图。</translation>
        </message>
        <message>
            <source>Hay una pared.</source>
            <translation>那里有墙。</translation>
        </message>
        <message>
            <source>Ahí hay un enemigo.</source>
            <translation>那里有敌人。</translation>
        </message>
        <message>
            <source>La salida no se abre mientras viva Metal Gear.</source>
            <translation>合金装备不倒，出口就不会开。</translation>
        </message>
        <message>
            <source>La salida no se abre mientras quede una llave en el mapa.</source>
            <translation>地图上还有钥匙，出口就不会开。</translation>
        </message>
        <message>
            <source>Hace falta C4 para volar eso.</source>
            <translation>要有 C4 才能炸开。</translation>
        </message>
        <message>
            <source>Un guardia oiría la explosión: está a %1 pasos o menos.</source>
            <extracomment>%1 is how far guards hear, in steps; it is always 3.</extracomment>
            <translation>守卫会听到爆炸声：他就在 %1 步以内。</translation>
        </message>
        <message>
            <source>La compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>符号相同的每块压板上都压着东西时，这道闸门才开着。</translation>
        </message>
        <message>
            <source>El cajón necesita una celda libre del otro lado.</source>
            <translation>木箱的另一侧得有空格。</translation>
        </message>
        <message>
            <source>Solo se puede esperar dentro de un casillero.</source>
            <translation>只有在储物柜里才能等待。</translation>
        </message>
        <message>
            <source>Solo se planta C4 contra Metal Gear.</source>
            <translation>只有对付合金装备时才能埋 C4。</translation>
        </message>
        <message>
            <source>Ya hay una carga plantada.</source>
            <translation>已经埋了一块 C4。</translation>
        </message>
        <message>
            <source>No tenés C4 para plantar.</source>
            <translation>你没有 C4 可埋。</translation>
        </message>
        <message>
            <source>Metal Gear te alcanzó.</source>
            <translation>合金装备追上了你。</translation>
        </message>
        <message>
            <source>Te vio una cámara.</source>
            <translation>摄像头发现了你。</translation>
        </message>
        <message>
            <source>Te alcanzó un perro.</source>
            <translation>狗追上了你。</translation>
        </message>
        <message numerus="yes">
            <source>Te vieron %n guardia(s) a la vez.</source>
            <extracomment>Says why Snake was caught. %n is the guards who saw him, always 2 or more.</extracomment>
            <translation>
                <numerusform>%n 名守卫同时发现了你。</numerusform>
            </translation>
        </message>
        <message>
            <source>Te vio un guardia.</source>
            <translation>守卫发现了你。</translation>
        </message>
        <message>
            <source>Fue desde (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of the enemy or camera that spotted Snake.</extracomment>
            <translation>对方在 (%1,%2)。</translation>
        </message>
        <message>
            <source>Snake quedaría en (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row where the planned route ends.</extracomment>
            <translation>斯内克会走到 (%1,%2)。</translation>
        </message>
        <message>
            <source>Metal Gear: %1.</source>
            <extracomment>%1 is the direction in which the robot would step, such as &quot;left&quot;.</extracomment>
            <translation>合金装备：%1。</translation>
        </message>
        <message>
            <source>Perros: %1.</source>
            <extracomment>%1 lists the directions in which the dogs would step, such as &quot;up and left&quot;.</extracomment>
            <translation>狗：%1。</translation>
        </message>
        <message>
            <source>Pista: esperá un turno.</source>
            <translation>提示：等待一回合。</translation>
        </message>
        <message>
            <source>Pista: plantá C4 al moverte. Dirección: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>提示：移动时埋下 C4。方向：%1。</translation>
        </message>
        <message>
            <source>Pista: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>提示：%1。</translation>
        </message>
        <message>
            <source>Suelo</source>
            <extracomment>The ground of a Snake map, not a storey of the tower.</extracomment>
            <translation>地面</translation>
        </message>
        <message>
            <source>Pared</source>
            <extracomment>A piece of a Snake map that blocks the way.</extracomment>
            <translation>墙</translation>
        </message>
        <message>
            <source>Pared rajada</source>
            <translation>裂墙</translation>
        </message>
        <message>
            <source>Salida</source>
            <extracomment>The cell of a map that Snake must reach to win. A noun.</extracomment>
            <translation>出口</translation>
        </message>
        <message>
            <source>Salida blindada</source>
            <extracomment>An armored exit, which Snake must blow open with C4.</extracomment>
            <translation>装甲出口</translation>
        </message>
        <message>
            <source>Guardia</source>
            <extracomment>A kind of enemy in Snake: a soldier on watch.</extracomment>
            <translation>守卫</translation>
        </message>
        <message>
            <source>C4</source>
            <extracomment>The plastic explosive, as a piece that Snake picks up.</extracomment>
            <translation>C4</translation>
        </message>
        <message>
            <source>Base</source>
            <extracomment>One of the looks that a Snake map can have: a military base.</extracomment>
            <translation>基地</translation>
        </message>
        <message>
            <source>Depósito</source>
            <extracomment>One of the looks that a Snake map can have: a storehouse.</extracomment>
            <translation>仓库</translation>
        </message>
        <message>
            <source>Usina</source>
            <extracomment>One of the looks that a Snake map can have: a power station.</extracomment>
            <translation>发电厂</translation>
        </message>
        <message>
            <source>Túneles</source>
            <extracomment>One of the looks that a Snake map can have: the tunnels of a mine.</extracomment>
            <translation>地道</translation>
        </message>
        <message>
            <source>Oficinas</source>
            <extracomment>One of the looks that a Snake map can have: an office building.</extracomment>
            <translation>办公室</translation>
        </message>
        <message>
            <source>Vestuarios</source>
            <extracomment>One of the looks that a Snake map can have: the changing rooms of a barracks.</extracomment>
            <translation>更衣室</translation>
        </message>
        <message>
            <source>Desagües</source>
            <extracomment>One of the looks that a Snake map can have: sewers.</extracomment>
            <translation>下水道</translation>
        </message>
        <message>
            <source>Patio</source>
            <extracomment>One of the looks that a Snake map can have: an outdoor yard.</extracomment>
            <translation>院子</translation>
        </message>
        <message>
            <source>Sin volar paredes</source>
            <extracomment>A mission's optional goal: to win without blowing up any wall.</extracomment>
            <translation>不炸墙</translation>
        </message>
        <message>
            <source>Sin empujar cajones</source>
            <extracomment>A mission's optional goal: to win without pushing any crate.</extracomment>
            <translation>不推木箱</translation>
        </message>
        <message>
            <source>Sin usar conductos</source>
            <extracomment>A mission's optional goal: to win without going through any duct.</extracomment>
            <translation>不走管道</translation>
        </message>
        <message>
            <source>Sin esconderse</source>
            <extracomment>A mission's optional goal: to win without getting into a locker.</extracomment>
            <translation>不躲藏</translation>
        </message>
        <message>
            <source>Sin cruzar compuertas</source>
            <extracomment>A mission's optional goal: to win without walking through any gate.</extracomment>
            <translation>不过闸门</translation>
        </message>
        <message>
            <source>La jugada %1 es «%2», y tiene que ser u, r, d, l o w.</source>
            <extracomment>%1 is a move's place in a list, and %2 the wrong letter. Keep u, r, d, l and w.</extracomment>
            <translation>第 %1 步是“%2”，但只能是 u、r、d、l 或 w。</translation>
        </message>
        <message>
            <source>Cajón</source>
            <extracomment>A large box that Snake can push. It is not a drawer.</extracomment>
            <translation>木箱</translation>
        </message>
        <message>
            <source>Placa</source>
            <extracomment>A pressure plate in the floor.</extracomment>
            <translation>压板</translation>
        </message>
        <message>
            <source>Compuerta</source>
            <extracomment>A barrier on a Snake map, which pressure plates open.</extracomment>
            <translation>闸门</translation>
        </message>
        <message>
            <source>Cámara</source>
            <extracomment>A security camera that can spot Snake.</extracomment>
            <translation>摄像头</translation>
        </message>
        <message>
            <source>Casillero</source>
            <extracomment>A tall cabinet in which Snake can hide.</extracomment>
            <translation>储物柜</translation>
        </message>
        <message>
            <source>Conducto</source>
            <extracomment>An air duct that takes Snake from one of its ends to the other.</extracomment>
            <translation>管道</translation>
        </message>
        <message>
            <source>Perro</source>
            <extracomment>A kind of enemy in Snake: a guard dog.</extracomment>
            <translation>狗</translation>
        </message>
        <message>
            <source>La llave de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of a key that Snake cannot reach.</extracomment>
            <translation>(%1,%2) 的钥匙被围死了。</translation>
        </message>
        <message>
            <source>La salida de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of an exit that Snake cannot reach.</extracomment>
            <translation>(%1,%2) 的出口被围死了。</translation>
        </message>
        <message>
            <source>Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.</source>
            <extracomment>%1 and %2 are the robot's column and row. A charge is a planted explosive.</extracomment>
            <translation>合金装备被围死在 (%1,%2)，踩不到任何 C4。</translation>
        </message>
        <message>
            <source>No hay suficiente C4 al alcance de Snake.</source>
            <translation>斯内克能拿到的 C4 不够。</translation>
        </message>
        <message>
            <source>No se encontró un reparto de este mapa que se pueda ganar.</source>
            <translation>没找到能让这张地图通关的布置。</translation>
        </message>
        <message>
            <source>La compuerta queda abierta mientras un cajón pise su placa. Pensá de qué lado vas a empujar.</source>
            <translation>只要木箱压着压板，闸门就一直开着。想想该从哪边推。</translation>
        </message>
        <message>
            <source>A la placa le da igual quién la pise. Mirá por dónde pasa el guardia.</source>
            <translation>压板可不管是谁踩的。看看守卫从哪儿走。</translation>
        </message>
        <message>
            <source>Un perro pesa lo suficiente para una placa, y va adonde lo lleve tu olor.</source>
            <translation>狗的分量足够压下压板，而且你的气味往哪儿引，它就往哪儿走。</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un cajón.</source>
            <translation>摄像头看不穿木箱。</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia.</source>
            <translation>摄像头看不穿守卫。</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un perro, y él va adonde lo lleve tu olor.</source>
            <translation>摄像头看不穿狗，而你的气味往哪儿引，狗就往哪儿走。</translation>
        </message>
        <message>
            <source>Un guardia se queda quieto si un cajón le corta la ronda.</source>
            <translation>木箱挡住巡逻路线，守卫就会站着不动。</translation>
        </message>
        <message>
            <source>Un perro no sabe rodear un cajón.</source>
            <translation>狗不会绕开木箱。</translation>
        </message>
        <message>
            <source>En el casillero podés esperar a que el guardia te pase por al lado.</source>
            <translation>你可以躲在储物柜里，等守卫从旁边走过去。</translation>
        </message>
        <message>
            <source>En el casillero la cámara no te ve, y podés esperar a que parpadee.</source>
            <translation>躲在储物柜里，摄像头看不见你，你可以等它眨眼。</translation>
        </message>
        <message>
            <source>Un perro no entra en el conducto. Hacelo venir, y salí por la otra punta.</source>
            <translation>狗进不了管道。把它引过来，再从另一头出去。</translation>
        </message>
    </context>
    <context>
        <name>09 Saved games and replays</name>
        <message>
            <source>Momento de la partida</source>
            <translation>回放进度</translation>
        </message>
        <message>
            <source>×%L1</source>
            <extracomment>%1 is how many times normal speed a replay plays at, such as 0.5 or 2.</extracomment>
            <translation>×%L1</translation>
        </message>
        <message>
            <source>Velocidad</source>
            <extracomment>The name of the control that sets how fast a replay plays.</extracomment>
            <translation>速度</translation>
        </message>
        <message>
            <source>Jugar desde acá</source>
            <extracomment>A button: the user takes over and plays on from this point of a recorded run.</extracomment>
            <translation>从这里开始玩</translation>
        </message>
        <message>
            <source>Guardar…</source>
            <extracomment>A button that saves the replay to a file.</extracomment>
            <translation>保存…</translation>
        </message>
        <message>
            <source>Pausar</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>暂停</translation>
        </message>
        <message>
            <source>Reproducir</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>播放</translation>
        </message>
        <message>
            <source>No se puede borrar: puede que la esté jugando otra ventana.</source>
            <translation>无法删除：可能有另一个窗口正在玩这一局。</translation>
        </message>
        <message>
            <source>No hay partidas sin terminar.</source>
            <translation>没有未完成的游戏。</translation>
        </message>
        <message>
            <source>Más nuevas</source>
            <extracomment>A button that turns to the page of more recent saved games.</extracomment>
            <translation>较新</translation>
        </message>
        <message>
            <source>Más viejas</source>
            <extracomment>A button that turns to the page of older saved games.</extracomment>
            <translation>较早</translation>
        </message>
        <message>
            <source>Borrar</source>
            <extracomment>A step of the undo history, on a level's ornaments.</extracomment>
            <translation>删除</translation>
        </message>
        <message>
            <source>¿Borrarla?</source>
            <extracomment>Replaces &quot;Delete&quot; on its button, to ask for a second click. &quot;It&quot; is a saved game.</extracomment>
            <translation>要删除吗？</translation>
        </message>
        <message>
            <source>No se pudo armar el GIF.</source>
            <translation>无法生成 GIF。</translation>
        </message>
    </context>
    <context>
        <name>10 Hats</name>
        <message>
            <source>Bonete</source>
            <extracomment>A hat that the heroes can wear: a paper cone for parties.</extracomment>
            <translation>派对帽</translation>
        </message>
        <message>
            <source>Boina</source>
            <extracomment>A hat that the heroes can wear: a soft, flat cap.</extracomment>
            <translation>贝雷帽</translation>
        </message>
        <message>
            <source>Calabaza</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>南瓜</translation>
        </message>
        <message>
            <source>Caja de cartón</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>纸箱</translation>
        </message>
        <message>
            <source>Sombrero de bruja</source>
            <translation>女巫帽</translation>
        </message>
        <message>
            <source>Gorra con hélice</source>
            <translation>竹蜻蜓帽</translation>
        </message>
        <message>
            <source>Gorro de asador</source>
            <translation>厨师帽</translation>
        </message>
        <message>
            <source>Casco vikingo</source>
            <translation>维京头盔</translation>
        </message>
        <message>
            <source>Carpincho</source>
            <extracomment>The name of a hat that the heroes can wear: the South American rodent.</extracomment>
            <translation>水豚</translation>
        </message>
        <message>
            <source>Corona</source>
            <extracomment>A hat that the heroes can wear: a king's crown.</extracomment>
            <translation>王冠</translation>
        </message>
        <message numerus="yes">
            <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
            <extracomment>&quot;Them&quot; is the hats. %n is the stars earned so far that count toward them.</extracomment>
            <translation>
                <numerusform>在冒险中攒星星就能赢得帽子。你有 %n 颗星。</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin sombrero</source>
            <translation>不戴帽子</translation>
        </message>
    </context>
    <context>
        <name>11 Sharing and reports</name>
        <message>
            <source>No muestran el nivel ni tus jugadas.</source>
            <translation>不会透露关卡和你的走法。</translation>
        </message>
        <message>
            <source>Copiar la línea</source>
            <extracomment>A button that copies a line of text with the result of a daily challenge.</extracomment>
            <translation>复制文字</translation>
        </message>
        <message>
            <source>La línea está copiada. Pegala en cualquier chat.</source>
            <translation>文字已复制，可以粘贴到任何聊天里。</translation>
        </message>
        <message>
            <source>Copiar la imagen</source>
            <translation>复制图片</translation>
        </message>
        <message>
            <source>La imagen está copiada. Pegala en cualquier chat.</source>
            <translation>图片已复制，可以粘贴到任何聊天里。</translation>
        </message>
        <message>
            <source>Guardar la imagen…</source>
            <translation>保存图片…</translation>
        </message>
        <message>
            <source>Se guardó %1</source>
            <extracomment>%1 is the path of the file that was just saved.</extracomment>
            <translation>已保存 %1</translation>
        </message>
        <message>
            <source>Guardar la imagen</source>
            <translation>保存图片</translation>
        </message>
        <message>
            <source>Imágenes PNG (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, *.png; keep the parentheses.</extracomment>
            <translation>PNG 图片 (%1)</translation>
        </message>
        <message>
            <source>Guardar un archivo…</source>
            <translation>保存为文件…</translation>
        </message>
        <message>
            <source>Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.</source>
            <translation>让游戏作者知道你玩得怎么样。其中包含表格里的内容、你在哪里失败或放弃、你的最佳走法、日期和一个随机数。除非你亲自发送，否则什么都不会发出去。</translation>
        </message>
        <message>
            <source>Todavía no jugaste ningún nivel.</source>
            <translation>你还没玩过任何关卡。</translation>
        </message>
        <message>
            <source>Tu nombre, si querés</source>
            <translation>你的名字（可不填）</translation>
        </message>
        <message>
            <source>Nivel</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>关卡</translation>
        </message>
        <message>
            <source>Mejor partida</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>最佳成绩</translation>
        </message>
        <message>
            <source>Código copiado. Pegalo en un mensaje para quien hizo el juego.</source>
            <translation>分享码已复制。粘贴到消息里，发给游戏作者吧。</translation>
        </message>
        <message>
            <source>Informe de %1</source>
            <extracomment>The suggested file name of a player's progress report. %1 is the pack's name.</extracomment>
            <translation>%1 的报告</translation>
        </message>
        <message>
            <source>No hay nada para pegar.</source>
            <translation>没有可粘贴的内容。</translation>
        </message>
        <message>
            <source>Primero copiá el código que te mandaron. Empieza con PUERTAS.</source>
            <translation>先复制别人发给你的分享码。它以 PUERTAS 开头。</translation>
        </message>
        <message>
            <source>No se puede jugar lo que pegaste.</source>
            <translation>你粘贴的内容没法玩。</translation>
        </message>
        <message>
            <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
            <translation>分享码已复制。对方在 Puertas 里按 Ctrl+V 粘贴即可。</translation>
        </message>
        <message>
            <source>Usar el código</source>
            <extracomment>A button: keep the long share code that was copied, instead of saving a file.</extracomment>
            <translation>使用分享码</translation>
        </message>
        <message>
            <source>Descripción</source>
            <extracomment>The text that describes a level pack: its field's caption, and its name in lists.</extracomment>
            <translation>简介</translation>
        </message>
        <message>
            <source>Palabras finales</source>
            <extracomment>The text that a level pack shows at its ending.</extracomment>
            <translation>结束语</translation>
        </message>
        <message>
            <source>Guardar como</source>
            <translation>另存为</translation>
        </message>
        <message>
            <source>Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.</source>
            <extracomment>%1 is the share code's length, and %2 a chat's usual limit, both in characters.</extracomment>
            <translation>分享码已复制，但它有 %1 个字符，聊天软件可能会截断超过 %2 个字符的消息。最好改发文件。</translation>
        </message>
        <message>
            <source>Guardar un archivo para mandar</source>
            <translation>保存为文件以便发送</translation>
        </message>
        <message>
            <source>Mandá el archivo %1</source>
            <extracomment>Tells the user what to do next. %1 is the path of the file that was just saved.</extracomment>
            <translation>请发送文件 %1</translation>
        </message>
        <message>
            <source>Ya existe «%1». ¿Querés reemplazarlo?</source>
            <extracomment>%1 is the name of a file.</extracomment>
            <translation>“%1”已存在。要替换吗？</translation>
        </message>
        <message>
            <source>Nombre del paquete</source>
            <translation>关卡包名称</translation>
        </message>
        <message>
            <source>Nombre de un capítulo</source>
            <translation>章节名称</translation>
        </message>
        <message>
            <source>Nivel %1: nombre</source>
            <extracomment>Says which text of a pack this is. %1 is the level's number.</extracomment>
            <translation>第 %1 关：名称</translation>
        </message>
        <message>
            <source>Nivel %1: introducción</source>
            <extracomment>Names the text that introduces a level. %1 is the level's number.</extracomment>
            <translation>第 %1 关：开场白</translation>
        </message>
        <message>
            <source>Nivel %1: consejo</source>
            <extracomment>Names the advice written for a level. %1 is the level's number.</extracomment>
            <translation>第 %1 关：锦囊</translation>
        </message>
        <message>
            <source>Nivel %1: cartel</source>
            <extracomment>Names the words on a signboard that decorates a level. %1 is the level's number.</extracomment>
            <translation>第 %1 关：告示牌</translation>
        </message>
        <message>
            <source>Un personaje</source>
            <extracomment>Says which text of a pack this is: the name of a character who speaks in a scene.</extracomment>
            <translation>角色</translation>
        </message>
        <message>
            <source>Nivel %1: escena</source>
            <extracomment>Names a line of a level's story dialogue. %1 is the level's number.</extracomment>
            <translation>第 %1 关：剧情</translation>
        </message>
        <message numerus="yes">
            <source>Cambia(n) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>第 %1 关有改动。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Es/son nuevo(s) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>第 %1 关是新增的。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) que ya no está(n).</source>
            <extracomment>%n is how many levels were removed in a pack's new edition.</extracomment>
            <translation>
                <numerusform>删去了 %n 个关卡。</numerusform>
            </translation>
        </message>
        <message>
            <source>Todos los niveles se juegan igual.</source>
            <translation>所有关卡的玩法都没变。</translation>
        </message>
        <message numerus="yes">
            <source>%n caramelo(s)</source>
            <extracomment>%n is a street's haul. It stands alone in tables, or follows words like &quot;they got&quot;.</extracomment>
            <translation>
                <numerusform>%n 颗糖</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n turno(s)</source>
            <extracomment>%n is a mission's length. It stands alone, or follows words like &quot;won in&quot; or &quot;after&quot;.</extracomment>
            <translation>
                <numerusform>%n 回合</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin nombre</source>
            <extracomment>Stands in for the name of a player who sent a report without giving one.</extracomment>
            <translation>未署名</translation>
        </message>
        <message>
            <source>Ganó: %1</source>
            <extracomment>%1 is a number of turns or of candies, or a time.</extracomment>
            <translation>已通关：%1</translation>
        </message>
        <message>
            <source>No ganó</source>
            <extracomment>Said of one player, about one level.</extracomment>
            <translation>未通关</translation>
        </message>
        <message>
            <source>Su partida no gana</source>
            <translation>其回放未能通关</translation>
        </message>
        <message>
            <source>El nivel cambió después</source>
            <translation>关卡后来有改动</translation>
        </message>
        <message>
            <source>Cambió desde que lo jugaron</source>
            <translation>玩过之后有改动</translation>
        </message>
        <message>
            <source>Nadie lo probó</source>
            <translation>还没人试过</translation>
        </message>
        <message>
            <source>Ganaron: %1 de %2</source>
            <extracomment>%1 is how many players won a level, and %2 how many tried it.</extracomment>
            <translation>通关人数：%1/%2</translation>
        </message>
        <message>
            <source>Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.</source>
            <extracomment>On one level: %1 counts attempts, %2 is a time such as 3:05, %3 counts undone steps, and %4 hints.</extracomment>
            <translation>尝试：%1 次。用时：%2。撤销：%3 步。提示：%4 次。</translation>
        </message>
        <message>
            <source>Dificultad prevista: %1.</source>
            <extracomment>%1 is the editor's estimate of a level's difficulty, from 0 to 100.</extracomment>
            <translation>预估难度：%1。</translation>
        </message>
        <message>
            <source>Mediana por jugador — %1</source>
            <extracomment>%1 is a few sentences with the median tries, time and so on.</extracomment>
            <translation>玩家中位数——%1</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n informe(s) de antes de que cambiara.</source>
            <extracomment>%n counts players' reports on an earlier version of a level; &quot;it&quot; is the level.</extracomment>
            <translation>
                <numerusform>有 %n 份报告是改动之前的。</numerusform>
            </translation>
        </message>
        <message>
            <source>El informe de «%1» es de otro paquete.</source>
            <extracomment>%1 is the name of the player who sent the report.</extracomment>
            <translation>“%1”的报告属于另一个关卡包。</translation>
        </message>
        <message>
            <source>Intentos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>尝试</translation>
        </message>
        <message>
            <source>Tiempo</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>用时</translation>
        </message>
        <message>
            <source>Deshechos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>撤销</translation>
        </message>
        <message>
            <source>Pistas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>提示</translation>
        </message>
        <message>
            <source>Derrotas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>失败</translation>
        </message>
        <message>
            <source>Abandonos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>放弃</translation>
        </message>
    </context>
    <context>
        <name>12 Settings</name>
        <message>
            <source>Cada acción necesita al menos una tecla.</source>
            <translation>每个操作至少要有一个按键。</translation>
        </message>
        <message>
            <source>La tecla %1 está reservada para los menús.</source>
            <extracomment>%1 is the name of a keyboard key, such as Esc.</extracomment>
            <translation>%1 键是菜单专用的。</translation>
        </message>
        <message>
            <source>La tecla %1 ya se usa para «%2».</source>
            <extracomment>%1 is the name of a keyboard key, and %2 the action that has it, such as Undo.</extracomment>
            <translation>%1 键已用于“%2”。</translation>
        </message>
        <message>
            <source>Arriba</source>
            <extracomment>The action of moving up, and that direction on a gamepad's cross.</extracomment>
            <translation>上</translation>
        </message>
        <message>
            <source>Derecha</source>
            <extracomment>The action of moving right, and that direction on a gamepad's cross.</extracomment>
            <translation>右</translation>
        </message>
        <message>
            <source>Abajo</source>
            <extracomment>The action of moving down, and that direction on a gamepad's cross.</extracomment>
            <translation>下</translation>
        </message>
        <message>
            <source>Izquierda</source>
            <extracomment>The action of moving left, and that direction on a gamepad's cross.</extracomment>
            <translation>左</translation>
        </message>
        <message>
            <source>Manejar a Rolo</source>
            <extracomment>A key's action: switch to moving the boy Rolo. A verb.</extracomment>
            <translation>操控罗洛</translation>
        </message>
        <message>
            <source>Manejar a Tito</source>
            <extracomment>A key's action: switch to moving the boy Tito. A verb.</extracomment>
            <translation>操控蒂托</translation>
        </message>
        <message>
            <source>Tito de Venom</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>蒂托扮毒液</translation>
        </message>
        <message>
            <source>Tito de superhéroe</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>蒂托扮超级英雄</translation>
        </message>
        <message>
            <source>Tito de Ironman</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>蒂托扮钢铁侠</translation>
        </message>
        <message>
            <source>Juanita de superheroína</source>
            <extracomment>A key's action: dress Juanita, a girl, in that costume.</extracomment>
            <translation>胡安妮塔扮超级英雄</translation>
        </message>
        <message>
            <source>Juanita de Harley Quinn</source>
            <translation>胡安妮塔扮小丑女</translation>
        </message>
        <message>
            <source>Mirar la casa</source>
            <translation>查看房子</translation>
        </message>
        <message>
            <source>Ver otra casa</source>
            <translation>看下一家</translation>
        </message>
        <message>
            <source>Deshacer</source>
            <extracomment>A button, and its key's action: take back the last move.</extracomment>
            <translation>撤销</translation>
        </message>
        <message>
            <source>Rehacer</source>
            <extracomment>A button, and its key's action: make again a move that was undone.</extracomment>
            <translation>重做</translation>
        </message>
        <message>
            <source>Pista</source>
            <extracomment>A button, and its key's action: ask for the next move. Keep it distinct from &quot;Tip&quot;.</extracomment>
            <translation>提示</translation>
        </message>
        <message>
            <source>Consejo</source>
            <extracomment>The advice that a level's author wrote for it. Keep it distinct from &quot;Hint&quot;.</extracomment>
            <translation>锦囊</translation>
        </message>
        <message>
            <source>Mirar</source>
            <extracomment>A button, and its key's action: inspect the board cell by cell, without moving.</extracomment>
            <translation>查看</translation>
        </message>
        <message>
            <source>Qué hay cerca</source>
            <translation>附近有什么</translation>
        </message>
        <message>
            <source>Qué pasa con cada paso</source>
            <translation>每步的后果</translation>
        </message>
        <message>
            <source>Mario: izquierda</source>
            <translation>马里奥：向左</translation>
        </message>
        <message>
            <source>Mario: derecha</source>
            <translation>马里奥：向右</translation>
        </message>
        <message>
            <source>Mario: entrar</source>
            <extracomment>A key's action: Mario goes through a door.</extracomment>
            <translation>马里奥：进门</translation>
        </message>
        <message>
            <source>Mario: usar ítem</source>
            <translation>马里奥：用道具</translation>
        </message>
        <message>
            <source>Mario: trampa</source>
            <extracomment>A key's action: Mario slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>马里奥：花招</translation>
        </message>
        <message>
            <source>Luigi: izquierda</source>
            <translation>路易吉：向左</translation>
        </message>
        <message>
            <source>Luigi: derecha</source>
            <translation>路易吉：向右</translation>
        </message>
        <message>
            <source>Luigi: entrar</source>
            <extracomment>A key's action: Luigi goes through a door.</extracomment>
            <translation>路易吉：进门</translation>
        </message>
        <message>
            <source>Luigi: usar ítem</source>
            <translation>路易吉：用道具</translation>
        </message>
        <message>
            <source>Luigi: trampa</source>
            <extracomment>A key's action: Luigi slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>路易吉：花招</translation>
        </message>
        <message>
            <source>Plantar C4</source>
            <extracomment>A button, and its key's action: lay an explosive charge.</extracomment>
            <translation>埋 C4</translation>
        </message>
        <message>
            <source>Esperar</source>
            <extracomment>A button, and its key's action: let a turn pass while Snake hides in a locker.</extracomment>
            <translation>等待</translation>
        </message>
        <message>
            <source>Estudiar</source>
            <extracomment>A button, and its key's action: plan a route and see what enemies would do. A verb.</extracomment>
            <translation>推演</translation>
        </message>
        <message>
            <source>Recorrer la ruta</source>
            <translation>沿路线走</translation>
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
            <translation>恢复默认按键(&amp;R)</translation>
        </message>
        <message>
            <source>Acción</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>操作</translation>
        </message>
        <message>
            <source>Tecla</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>按键</translation>
        </message>
        <message>
            <source>Alternativa</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>备用键</translation>
        </message>
        <message>
            <source>Joystick</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>手柄</translation>
        </message>
        <message>
            <source>Teclas de cada acción</source>
            <translation>各操作的按键</translation>
        </message>
        <message>
            <source>Hacé clic en una tecla, o elegila y tocá Enter, para cambiarla. Supr borra una alternativa.</source>
            <translation>点击一个按键，或选中后按 Enter，即可更改。按 Delete 清除备用键。</translation>
        </message>
        <message>
            <source>Los botones del joystick se cambian igual.</source>
            <translation>手柄按钮也是这样改。</translation>
        </message>
        <message>
            <source>Todos los juegos</source>
            <translation>所有游戏</translation>
        </message>
        <message>
            <source>Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>请按下用于“%1”的新手柄按钮，或按 Esc 保持不变。</translation>
        </message>
        <message>
            <source>Tocá la tecla nueva para «%1», o Esc para dejarla como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>请按下用于“%1”的新按键，或按 Esc 保持不变。</translation>
        </message>
        <message>
            <source>%1 y %2 intercambiaron lo que hacen.</source>
            <extracomment>%1 and %2 are the names of two gamepad buttons.</extracomment>
            <translation>%1 和 %2 的功能已互换。</translation>
        </message>
        <message>
            <source>&amp;General</source>
            <extracomment>The settings tab with language, sound and speed.</extracomment>
            <translation>常规(&amp;G)</translation>
        </message>
        <message>
            <source>C&amp;ontroles</source>
            <extracomment>The settings tab with the keys and gamepad buttons.</extracomment>
            <translation>操作(&amp;O)</translation>
        </message>
        <message>
            <source>&amp;Idioma:</source>
            <extracomment>The caption of the choice of the program's language.</extracomment>
            <translation>语言(&amp;L)：</translation>
        </message>
        <message>
            <source>&amp;Música:</source>
            <extracomment>The caption of the slider for the music's volume.</extracomment>
            <translation>音乐(&amp;M)：</translation>
        </message>
        <message>
            <source>&amp;Efectos:</source>
            <extracomment>The caption of the slider for the volume of sound effects.</extracomment>
            <translation>音效(&amp;E)：</translation>
        </message>
        <message>
            <source>&amp;Silenciar todo</source>
            <translation>全部静音(&amp;U)</translation>
        </message>
        <message>
            <source>&amp;Animaciones:</source>
            <extracomment>The caption of the choice of animation speed: slow, normal, fast or none.</extracomment>
            <translation>动画(&amp;A)：</translation>
        </message>
        <message>
            <source>Lentas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>慢</translation>
        </message>
        <message>
            <source>Normales</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations' speed.</extracomment>
            <translation>正常</translation>
        </message>
        <message>
            <source>Rápidas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>快</translation>
        </message>
        <message>
            <source>Ninguna</source>
            <extracomment>Kinds of exit to deal.</extracomment>
            <translation>无</translation>
        </message>
        <message>
            <source>Ritmo de La &amp;Torre:</source>
            <translation>高塔节奏(&amp;T)：</translation>
        </message>
        <message>
            <source>Normal</source>
            <extracomment>A choice of The Tower's pace: full speed. It describes the pace.</extracomment>
            <translation>正常</translation>
        </message>
        <message>
            <source>Tranquilo</source>
            <extracomment>A choice of The Tower's pace: somewhat slower than normal. It describes the pace.</extracomment>
            <translation>悠闲</translation>
        </message>
        <message>
            <source>Lento, para los más chicos</source>
            <translation>慢速，适合小朋友</translation>
        </message>
        <message>
            <source>Mostrar las coor&amp;denadas</source>
            <translation>显示坐标(&amp;D)</translation>
        </message>
        <message>
            <source>A&amp;brir todos los niveles de las campañas</source>
            <translation>解锁冒险的所有关卡(&amp;V)</translation>
        </message>
        <message>
            <source>Espacio</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the space bar.</extracomment>
            <translation>空格</translation>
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
            <translation>小键盘 %1</translation>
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
            <translation>你保存的数据出了点问题。</translation>
        </message>
        <message>
            <source>&amp;Archivo</source>
            <extracomment>The title of the File menu in the menu bar. A noun.</extracomment>
            <translation>文件(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Abrir un nivel o una partida…</source>
            <translation>打开关卡或回放(&amp;O)…</translation>
        </message>
        <message>
            <source>Mis &amp;niveles</source>
            <translation>我的关卡(&amp;L)</translation>
        </message>
        <message>
            <source>&amp;Guardar la partida…</source>
            <translation>保存回放(&amp;S)…</translation>
        </message>
        <message>
            <source>Guardar un GI&amp;F…</source>
            <translation>保存 GIF(&amp;G)…</translation>
        </message>
        <message>
            <source>&amp;Editor de niveles</source>
            <translation>关卡编辑器(&amp;E)</translation>
        </message>
        <message>
            <source>Editar este ni&amp;vel</source>
            <translation>编辑本关(&amp;H)</translation>
        </message>
        <message>
            <source>&amp;Salir</source>
            <extracomment>A menu command that closes the program.</extracomment>
            <translation>退出(&amp;Q)</translation>
        </message>
        <message>
            <source>&amp;Juego</source>
            <extracomment>The title of the menu with Pause, Restart and other commands for the game in play.</extracomment>
            <translation>游戏(&amp;G)</translation>
        </message>
        <message>
            <source>&amp;Pausa</source>
            <extracomment>A menu command that pauses the game.</extracomment>
            <translation>暂停(&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Reiniciar</source>
            <extracomment>A menu command that starts the same level again from the beginning.</extracomment>
            <translation>重新开始(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Copiar la semilla</source>
            <extracomment>A menu command. The seed is the number from which a random game was made.</extracomment>
            <translation>复制种子(&amp;C)</translation>
        </message>
        <message>
            <source>Copiar el có&amp;digo para compartir</source>
            <translation>复制分享码(&amp;D)</translation>
        </message>
        <message>
            <source>P&amp;egar un código</source>
            <translation>粘贴分享码(&amp;T)</translation>
        </message>
        <message>
            <source>&amp;Menú principal</source>
            <translation>主菜单(&amp;M)</translation>
        </message>
        <message>
            <source>&amp;Opciones</source>
            <extracomment>The title of the menu with full screen, mute and the settings.</extracomment>
            <translation>选项(&amp;O)</translation>
        </message>
        <message>
            <source>&amp;Pantalla completa</source>
            <translation>全屏(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Silenciar</source>
            <extracomment>A menu switch that turns all sound off. A verb.</extracomment>
            <translation>静音(&amp;M)</translation>
        </message>
        <message>
            <source>Mostrar las &amp;coordenadas</source>
            <translation>显示坐标(&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Ajustes…</source>
            <extracomment>A menu command that opens the settings window.</extracomment>
            <translation>设置(&amp;S)…</translation>
        </message>
        <message>
            <source>Abrir un nivel o una partida</source>
            <translation>打开关卡或回放</translation>
        </message>
        <message>
            <source>Niveles y partidas (%1)</source>
            <extracomment>A file type in a file dialog. %1 lists its file patterns; keep the parentheses.</extracomment>
            <translation>关卡和回放 (%1)</translation>
        </message>
        <message>
            <source>Todos los archivos (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, an asterisk; keep the parentheses.</extracomment>
            <translation>所有文件 (%1)</translation>
        </message>
        <message>
            <source>Guardar la partida</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>保存回放</translation>
        </message>
        <message>
            <source>Partidas (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>回放 (%1)</translation>
        </message>
        <message>
            <source>Armando el GIF…</source>
            <translation>正在生成 GIF…</translation>
        </message>
        <message>
            <source>Guardar un GIF</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>保存 GIF</translation>
        </message>
        <message>
            <source>GIF animado (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>GIF 动图 (%1)</translation>
        </message>
        <message>
            <source>Calles de Halloween</source>
            <translation>万圣节街道</translation>
        </message>
        <message>
            <source>%1%</source>
            <extracomment>A percentage. %1 is its number.</extracomment>
            <translation>%1%</translation>
        </message>
        <message>
            <source>A&amp;yuda</source>
            <extracomment>A menu's title, in both windows.</extracomment>
            <translation>帮助(&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Guía y manual</source>
            <translation>指南和手册(&amp;G)</translation>
        </message>
        <message>
            <source>Guía en español y manual en inglés</source>
            <translation>西班牙语指南和英语手册</translation>
        </message>
        <message>
            <source>Páginas</source>
            <extracomment>The list of the manual's pages.</extracomment>
            <translation>页面</translation>
        </message>
        <message>
            <source>Guía en español</source>
            <translation>西班牙语指南</translation>
        </message>
        <message>
            <source>Las reglas</source>
            <translation>规则</translation>
        </message>
        <message>
            <source>El editor</source>
            <translation>编辑器</translation>
        </message>
        <message>
            <source>Diseñar un mapa</source>
            <translation>设计地图</translation>
        </message>
        <message>
            <source>Campañas</source>
            <extracomment>A page of the manual, on making and sharing them.</extracomment>
            <translation>冒险</translation>
        </message>
        <message>
            <source>Páginas web</source>
            <translation>网页</translation>
        </message>
        <message>
            <source>Archivos</source>
            <extracomment>A page of the manual, on file formats and the command line.</extracomment>
            <translation>文件</translation>
        </message>
        <message>
            <source>Cómo traducir</source>
            <translation>如何翻译</translation>
        </message>
        <message>
            <source>juego</source>
            <extracomment>A part of a translation: all that players see, but for the stories.</extracomment>
            <translation>游戏</translation>
        </message>
        <message>
            <source>historias</source>
            <extracomment>A part of a translation: the campaigns' names, tips and scenes.</extracomment>
            <translation>剧情</translation>
        </message>
        <message>
            <source>editor</source>
            <extracomment>A part of a translation: the level editor and the command line.</extracomment>
            <translation>编辑器</translation>
        </message>
        <message>
            <source>&amp;Idioma</source>
            <extracomment>The title of the menu for choosing the program's language.</extracomment>
            <translation>语言(&amp;L)</translation>
        </message>
        <message>
            <source>Las traducciones incluidas son de un modelo de IA</source>
            <translation>内置语言由 AI 模型翻译</translation>
        </message>
        <message>
            <source>Ninguna persona las revisó. Si ves un error, la guía y el manual cuentan cómo corregirlo.</source>
            <translation>这些翻译未经人工校对。如果发现错误，指南和手册里有修正方法。</translation>
        </message>
        <message>
            <source>Modo de traducción</source>
            <translation>翻译模式</translation>
        </message>
        <message>
            <source>Guardar la plantilla para traducir…</source>
            <translation>保存翻译模板…</translation>
        </message>
        <message>
            <source>Abrir la carpeta de traducciones</source>
            <translation>打开翻译文件夹</translation>
        </message>
    </context>
    <context>
        <name>14 Web page</name>
        <message>
            <source>No se puede ganar.</source>
            <extracomment>A level's verdict. %1 is a sentence that says what stands in the way.</extracomment>
            <translation>无法通关。</translation>
        </message>
        <message>
            <source>Esto es un juego, y una vista previa no lo puede correr. Abrí el archivo con un navegador, como Chrome o Firefox, con JavaScript activado. Si tu teléfono no lo ofrece, como pasa en un iPhone, pedile a quien te lo mandó que lo publique y te pase el enlace.</source>
            <translation>这是一个游戏，在预览里无法运行。请用 Chrome、Firefox 等浏览器打开这个文件，并启用 JavaScript。如果你的手机不支持（比如 iPhone），可以请发给你的人把它发布到网上，再把链接给你。</translation>
        </message>
        <message>
            <source>Este navegador no puede abrir el juego. Actualizalo o probá con otro. Si tampoco anda, puede que el archivo haya llegado cortado.</source>
            <translation>这个浏览器打不开游戏。请更新浏览器，或换一个试试。如果还是不行，可能是收到的文件不完整。</translation>
        </message>
        <message>
            <source>Idioma</source>
            <extracomment>The name of a list for choosing a language.</extracomment>
            <translation>语言</translation>
        </message>
        <message>
            <source>Teclas</source>
            <extracomment>A heading over a list of keyboard keys and shortcuts.</extracomment>
            <translation>按键</translation>
        </message>
        <message>
            <source>Ganado</source>
            <extracomment>For screen readers: a level on the map that the player has won.</extracomment>
            <translation>已通关</translation>
        </message>
        <message>
            <source>Ver casa</source>
            <translation>看房子</translation>
        </message>
        <message>
            <source>Botín: %1. Meta: %2.</source>
            <extracomment>%1 is the candy collected so far, and %2 the most that can be had on this street.</extracomment>
            <translation>收获：%1。目标：%2。</translation>
        </message>
        <message>
            <source>%1. Tocá otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the tapped cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1。再点一次就出发。</translation>
        </message>
        <message numerus="yes">
            <source>No alcanzó: %n caramelo(s)</source>
            <extracomment>The title of a night's ending. %n is the candy collected, too little for a star.</extracomment>
            <translation>
                <numerusform>还不够：%n 颗糖</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima estrella es con %1. Se puede llegar a %2.</source>
            <extracomment>%1 is the total candy that earns the next star, and %2 the most to be had.</extracomment>
            <translation>拿到 %1 颗可再得一星。最多能拿 %2 颗。</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar.</source>
            <translation>这个关卡没法玩。</translation>
        </message>
        <message>
            <source>Empezado</source>
            <extracomment>Marks a level that the player has begun and not finished.</extracomment>
            <translation>进行中</translation>
        </message>
        <message>
            <source>Estrellas: %1 de %2</source>
            <extracomment>%1 is the stars earned in a pack, and %2 the most that it offers.</extracomment>
            <translation>星星：%1/%2</translation>
        </message>
        <message>
            <source>Sonido: no</source>
            <translation>声音：关</translation>
        </message>
        <message>
            <source>Sonido: sí</source>
            <translation>声音：开</translation>
        </message>
        <message>
            <source>Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página.</source>
            <translation>这个浏览器不允许保存：关闭或刷新页面后，你的进度和正在玩的这一局都会丢失。</translation>
        </message>
        <message>
            <source>De %1</source>
            <extracomment>%1 is the name of a level pack's author.</extracomment>
            <translation>作者：%1</translation>
        </message>
        <message>
            <source>El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.</source>
            <translation>你正在玩的关卡在这一版里有改动，将从头开始。</translation>
        </message>
        <message>
            <source>Las reglas están en el menú.</source>
            <translation>规则在菜单里。</translation>
        </message>
        <message>
            <source>Ver todo el nivel</source>
            <translation>显示整个关卡</translation>
        </message>
        <message>
            <source>Este nivel no tiene consejo.</source>
            <translation>本关没有锦囊。</translation>
        </message>
        <message>
            <source>Tocá una puerta de tu piso para ir y entrar, o usá los botones.</source>
            <translation>点一下本层的门就会走过去进门，也可以用按钮。</translation>
        </message>
        <message>
            <source>Deslizá el dedo para dar un paso, o tocá adónde querés ir.</source>
            <translation>滑动手指走一步，或点一下想去的地方。</translation>
        </message>
        <message>
            <source>Próximo nivel</source>
            <translation>下一关</translation>
        </message>
        <message>
            <source>El código es largo para un chat: mejor mandá el archivo.</source>
            <translation>分享码太长，不适合发到聊天里：最好改发文件。</translation>
        </message>
        <message>
            <source>Este navegador no deja copiar desde un botón. El código quedó marcado, para que lo copies vos.</source>
            <translation>这个浏览器不允许用按钮复制。分享码已选中，请自行复制。</translation>
        </message>
        <message>
            <source>Mandá el archivo que se descargó. Si no se descargó nada, copiá el código.</source>
            <translation>请发送下载好的文件。如果没有下载到，就复制分享码。</translation>
        </message>
        <message>
            <source>Copiá el código y pegalo en un mensaje para quien hizo el juego.</source>
            <translation>复制分享码，粘贴到消息里，发给游戏作者。</translation>
        </message>
        <message>
            <source>El código</source>
            <translation>分享码</translation>
        </message>
        <message>
            <source>Repetí el paso para darlo.</source>
            <translation>再选一次这一步即可确认。</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo.</source>
            <translation>选一步先预览，再选一次就走。</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.</source>
            <translation>选一步先预览，再选一次就走。在浅蓝色区域，守卫能听见 C4。</translation>
        </message>
        <message>
            <source>Sin pistas, serían tres estrellas.</source>
            <translation>要是没用提示，就是三颗星了。</translation>
        </message>
        <message>
            <source>Jugar contra el bot</source>
            <translation>挑战电脑</translation>
        </message>
        <message>
            <source>Jugar de a dos</source>
            <translation>双人对战</translation>
        </message>
        <message>
            <source>Piso %1 de %2, puerta %3 de %4.</source>
            <extracomment>%1 is the racer's storey, out of %2; %3 is the door he is at, of that storey's %4.</extracomment>
            <translation>第 %1/%2 层，第 %3/%4 扇门。</translation>
        </message>
        <message>
            <source>Esta torre cuenta solo si le ganás a su bot.</source>
            <translation>这座塔要赢过它的电脑对手才算通关。</translation>
        </message>
        <message>
            <source>Vos</source>
            <extracomment>A tag over the player's own racer during the countdown.</extracomment>
            <translation>你</translation>
        </message>
        <message>
            <source>Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».</source>
            <translation>想靠听来探索关卡，请用“查看”“附近有什么”和“每步的后果”。</translation>
        </message>
        <message>
            <source>Pedí otra pista y te digo el próximo paso.</source>
            <translation>再要一次提示，我就告诉你下一步。</translation>
        </message>
        <message>
            <source>A este aparato no le alcanzó la memoria para buscar una pista.</source>
            <translation>这台设备内存不足，没能找到提示。</translation>
        </message>
        <message>
            <source>Ahí se termina el nivel.</source>
            <translation>关卡到这里就到头了。</translation>
        </message>
    </context>
    <context>
        <name>15 Errors in a level or a file</name>
        <message>
            <source>El límite es de %1 caracteres.</source>
            <extracomment>%1 is the most characters that a name or other text may have.</extracomment>
            <translation>最多 %1 个字符。</translation>
        </message>
        <message>
            <source>El límite de un archivo es de %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a file, in mebibytes.</extracomment>
            <translation>文件不能超过 %1 MiB。</translation>
        </message>
        <message>
            <source>No se puede leer: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>无法读取：%1</translation>
        </message>
        <message>
            <source>Una casa necesita al menos un habitante.</source>
            <translation>每家至少要有一位住户。</translation>
        </message>
        <message>
            <source>Una pieza queda fuera del mapa. Agrandá el mapa o quitala.</source>
            <translation>有个部件在地图之外。请扩大地图或移除它。</translation>
        </message>
        <message>
            <source>Una cámara tiene que estar sobre una pared, y sola.</source>
            <translation>摄像头必须装在墙上，且独占一格。</translation>
        </message>
        <message>
            <source>Esta pieza necesita una celda de suelo libre. Movela o borrala.</source>
            <translation>这个部件需要一格空地。请移动或删除它。</translation>
        </message>
        <message>
            <source>Un circuito no tiene placa. Arrastrá una hasta su compuerta.</source>
            <translation>有条电路没有压板。请拖一块压板连到它的闸门。</translation>
        </message>
        <message>
            <source>Un circuito no tiene compuerta. Arrastrá desde su placa.</source>
            <translation>有条电路没有闸门。请从它的压板拖出一道。</translation>
        </message>
        <message>
            <source>Una ronda no empieza en un guardia. Poné uno en su primera esquina, o quitala.</source>
            <translation>有条巡逻路线的起点没有守卫。请在第一个拐点放一名守卫，或移除路线。</translation>
        </message>
        <message>
            <source>El guardia tiene más de una ronda. Dejale una sola.</source>
            <translation>这名守卫有不止一条巡逻路线。请只留一条。</translation>
        </message>
        <message>
            <source>Una ronda se sale del mapa. Mové esa esquina o agrandá el mapa.</source>
            <translation>有条巡逻路线超出了地图。请移动那个拐点或扩大地图。</translation>
        </message>
        <message>
            <source>Una ronda llega acá en diagonal. Alineá esta esquina con la anterior.</source>
            <translation>有条巡逻路线斜着通到这里。请把这个拐点与上一个对齐。</translation>
        </message>
        <message>
            <source>Una pared o una salida le corta el paso a una ronda. Quitala o desviá la ronda.</source>
            <translation>墙或出口挡住了巡逻路线。请移除它，或让路线绕开。</translation>
        </message>
        <message>
            <source>Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.</source>
            <translation>储物柜或管道挡住了巡逻路线。请移除它，或让路线绕开。</translation>
        </message>
        <message>
            <source>Falta Snake. Ponelo en el mapa o repartilo al azar.</source>
            <translation>缺少斯内克。请把他放到地图上，或随机布置。</translation>
        </message>
        <message>
            <source>Hay más de un Snake. Dejá uno solo.</source>
            <translation>斯内克不止一个。请只留一个。</translation>
        </message>
        <message>
            <source>Falta la salida. Ponela en el mapa o repartila al azar.</source>
            <translation>缺少出口。请把它放到地图上，或随机布置。</translation>
        </message>
        <message>
            <source>Hay más de una salida. Dejá una sola.</source>
            <translation>出口不止一个。请只留一个。</translation>
        </message>
        <message>
            <source>Hay más de un Metal Gear. Dejá uno solo.</source>
            <translation>合金装备不止一台。请只留一台。</translation>
        </message>
        <message>
            <source>Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.</source>
            <translation>这个摄像头一开局就能看到斯内克。请转动它，或放点东西挡住。</translation>
        </message>
        <message>
            <source>Un enemigo empieza pegado a Snake. Alejalo una celda.</source>
            <translation>有个敌人一开局就紧挨着斯内克。请把它挪开一格。</translation>
        </message>
        <message>
            <source>No hay lugar para repartir todo. Agrandá el mapa o repartí menos cosas.</source>
            <translation>地方不够，布置不下。请扩大地图，或少布置一些东西。</translation>
        </message>
        <message>
            <source>Una torre necesita al menos dos pisos. Agregá uno.</source>
            <translation>一座塔至少要有两层。请添加一层。</translation>
        </message>
        <message>
            <source>Falta la puerta dorada. Ponela en el último piso.</source>
            <translation>缺少黄金门。请把它放在最底层。</translation>
        </message>
        <message>
            <source>Hay más de una puerta dorada. Dejá una sola.</source>
            <translation>黄金门不止一扇。请只留一扇。</translation>
        </message>
        <message>
            <source>La puerta dorada no está en el último piso. Bajala.</source>
            <translation>黄金门不在最底层。请把它移下去。</translation>
        </message>
        <message>
            <source>La puerta no lleva a ningún lado. Unila con otra.</source>
            <translation>这扇门哪儿也不通。请把它连到另一扇门。</translation>
        </message>
        <message>
            <source>La puerta lleva a sí misma. Unila con otra.</source>
            <translation>这扇门通向它自己。请把它连到另一扇门。</translation>
        </message>
        <message>
            <source>La puerta lleva hacia arriba. Unila con una de su piso o de más abajo.</source>
            <translation>这扇门通往楼上。请把它连到本层或更低层的门。</translation>
        </message>
        <message>
            <source>La puerta lleva a una que no existe. Unila con otra.</source>
            <translation>这扇门通向一扇不存在的门。请把它连到另一扇门。</translation>
        </message>
        <message>
            <source>Ninguna puerta lleva al piso siguiente. Uní una con ese piso.</source>
            <translation>没有门通往下一层。请把一扇门连到那一层。</translation>
        </message>
        <message>
            <source>Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.</source>
            <translation>下楼只能走有挂锁的门，没钥匙的人会被困住。请再把一扇门连到下一层。</translation>
        </message>
        <message>
            <source>La puerta se encima con la anterior. Separalas.</source>
            <translation>这扇门与前一扇重叠了。请把它们分开。</translation>
        </message>
        <message>
            <source>La puerta se sale de la plataforma. Movela o ensanchá el piso.</source>
            <translation>这扇门超出了平台。请移动它，或加宽这一层。</translation>
        </message>
        <message>
            <source>Una largada queda fuera de la plataforma. Movela o ensanchá el piso.</source>
            <translation>有个起点在平台之外。请移动它，或加宽这一层。</translation>
        </message>
        <message>
            <source>Una palanca necesita una celda sin puerta, y un piso encima. Movela o quitala.</source>
            <translation>拉杆需要一个没有门的格子，而且上面还得有一层。请移动或移除它。</translation>
        </message>
        <message>
            <source>Una palanca necesita justo dos puertas con cable en el piso de arriba, y los cables, su palanca.</source>
            <translation>拉杆的上面一层必须正好有两扇接线的门，接了线的门也必须有拉杆。</translation>
        </message>
        <message>
            <source>La puerta dorada no lleva herrajes ni cable, y un candado no lleva cable. Quitalo.</source>
            <translation>黄金门不能装配件或接线，有挂锁的门不能接线。请移除。</translation>
        </message>
        <message>
            <source>Nadie puede abrir este candado. Colgá una llave en su piso o más arriba.</source>
            <translation>没人打得开这把挂锁。请在本层或更高层挂一把钥匙。</translation>
        </message>
        <message>
            <source>Falta %1. Ponelo en la calle.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo, whom a street must have.</extracomment>
            <translation>缺少%1。请把他放到街上。</translation>
        </message>
        <message>
            <source>Hay más de un %1. Dejá uno solo.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo.</extracomment>
            <translation>%1不止一个。请只留一个。</translation>
        </message>
        <message>
            <source>Juanita empieza a la izquierda de Tito, y ahí hay un obstáculo. Quitalo o mové a Tito.</source>
            <translation>胡安妮塔从蒂托左边出发，可那里有障碍物。请移除它，或移动蒂托。</translation>
        </message>
        <message>
            <source>Esta puerta está a menos de 3 celdas de otra, contando la vuelta a la manzana. Separalas.</source>
            <translation>这扇门与另一扇相距不到 3 格（绕街区一圈的距离也算）。请把它们分开。</translation>
        </message>
        <message>
            <source>Un umbral tiene que estar dentro de la calle, y vacío. Mové la casa o despejalo.</source>
            <translation>门口必须在街道以内，而且要空着。请移动房子，或清空门口。</translation>
        </message>
        <message>
            <source>Un probador necesita una celda propia en la calle, y al menos un disfraz.</source>
            <translation>试衣间需要在街上独占一格，并且至少有一套装扮。</translation>
        </message>
        <message>
            <source>La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.</source>
            <extracomment>%1 is a key's name in a JSON file, %2 its wrong value, and %3 the values allowed.</extracomment>
            <translation>键“%1”的值是 %2，但它只接受 %3。该值会保留但不起作用，直到你另设一个。</translation>
        </message>
        <message>
            <source>La clave «%1» es desconocida. Se conserva, pero no tiene efecto.</source>
            <extracomment>%1 is the name of a key in a JSON file.</extracomment>
            <translation>无法识别键“%1”。它会保留，但不起作用。</translation>
        </message>
        <message>
            <source>El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.</source>
            <extracomment>%1 is a chapter's name, already in quotation marks.</extracomment>
            <translation>第 %1 章要求的星数超过了此前能拿到的总数。请调低。</translation>
        </message>
        <message>
            <source>Un retrato o un adorno usa la imagen %1, que el paquete no tiene.</source>
            <extracomment>%1 is a picture's name, already in quotation marks.</extracomment>
            <translation>有个头像或装饰用了图片 %1，但关卡包里没有这张图。</translation>
        </message>
        <message>
            <source>Hay una traducción (%1) de un texto que ya no está: %2</source>
            <extracomment>%1 is a language's code, and %2 a text in quotes.</extracomment>
            <translation>有一条译文（%1）的原文已不存在：%2</translation>
        </message>
        <message>
            <source>Celda (%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's x and y; %3 is a whole sentence about what is wrong there.</extracomment>
            <translation>格子 (%1,%2)：%3</translation>
        </message>
        <message>
            <source>Piso %1: %2</source>
            <extracomment>%1 is the number of a tower's storey, and %2 a whole sentence on what is wrong there.</extracomment>
            <translation>第 %1 层：%2</translation>
        </message>
        <message>
            <source>Piso %1, puerta %2: %3</source>
            <extracomment>%1 and %2 number a storey and its door; %3 is a sentence on what is wrong there.</extracomment>
            <translation>第 %1 层第 %2 扇门：%3</translation>
        </message>
        <message>
            <source>Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.</source>
            <translation>这是一份玩家报告。要阅读，请在编辑器里打开它的关卡包，再粘贴进去。</translation>
        </message>
        <message>
            <source>Este JSON no es un archivo de Puertas.</source>
            <translation>这个 JSON 不是 Puertas 文件。</translation>
        </message>
        <message>
            <source>Falta la clave «%1».</source>
            <extracomment>%1 is the name or path of a key in a JSON file.</extracomment>
            <translation>缺少键“%1”。</translation>
        </message>
        <message>
            <source>Es una partida, no un nivel.</source>
            <translation>这是回放，不是关卡。</translation>
        </message>
        <message>
            <source>No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva una fila por línea y un símbolo por celda: . # % H P S * M L o C.</source>
            <translation>这不是关卡、回放或文本地图。文本地图的每行文字对应一行格子，每格一个符号：. # % H P S * M L 或 C。</translation>
        </message>
        <message>
            <source>La partida del código no es de ese nivel, y se descartó.</source>
            <translation>分享码里的回放不属于该关卡，已舍弃。</translation>
        </message>
        <message>
            <source>Se pasó por alto una partida sin nivel: para mirarla, pegá su código solo.</source>
            <translation>已跳过一段没有关卡的回放：要观看，请单独粘贴它的分享码。</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
            <extracomment>%n is how many of the pasted share codes hold a recorded run rather than a level.</extracomment>
            <translation>
                <numerusform>这些分享码里有 %n 段回放。编辑器会把它们画出来；要观看某一段，请单独粘贴它的分享码。</numerusform>
            </translation>
        </message>
        <message>
            <source>De un paquete se tomaron solo los niveles: para tenerlo entero, abrilo aparte.</source>
            <translation>只取了关卡包里的关卡：想要完整的关卡包，请单独打开它。</translation>
        </message>
        <message>
            <source>No es JSON, y las líneas anteriores sí.</source>
            <translation>这一行不是 JSON，而前面几行是。</translation>
        </message>
        <message>
            <source>El resto del texto no se pudo leer como un tablero. %1</source>
            <extracomment>%1 is a whole sentence with the reason. A board is a Snake map typed as text.</extracomment>
            <translation>其余文本无法读作文本地图。%1</translation>
        </message>
        <message>
            <source>Tiene varios códigos. Guardá el de cada partida en su propio archivo.</source>
            <translation>里面有多个分享码。请把每段回放的分享码各存成一个文件。</translation>
        </message>
        <message>
            <source>Es un paquete, no una partida.</source>
            <translation>这是关卡包，不是回放。</translation>
        </message>
        <message>
            <source>Es un nivel, no una partida.</source>
            <translation>这是关卡，不是回放。</translation>
        </message>
        <message>
            <source>No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.</source>
            <translation>这不是 UTF-8 文本。如果它是关卡，请用这种编码保存。</translation>
        </message>
        <message numerus="yes">
            <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
            <extracomment>%n is the levels in the file given. &quot;puertas levels&quot; is a command: keep it as it is.</extracomment>
            <translation>
                <numerusform>里面是含 %n 个关卡的关卡包或列表，而这里需要单个关卡。“puertas levels”可以把它们逐行输出。</numerusform>
            </translation>
        </message>
        <message>
            <source>El archivo no existe.</source>
            <translation>文件不存在。</translation>
        </message>
        <message>
            <source>Es una carpeta, no un archivo.</source>
            <translation>这是文件夹，不是文件。</translation>
        </message>
        <message>
            <source>Es un tubo o un dispositivo, no un archivo.</source>
            <translation>这是管道或设备，不是文件。</translation>
        </message>
        <message>
            <source>No se puede guardar: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>无法保存：%1</translation>
        </message>
        <message>
            <source>No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.</source>
            <translation>未能全部写入，可能是磁盘已满。文件没有改动。</translation>
        </message>
        <message>
            <source>El archivo queda como está.</source>
            <translation>文件保持原样。</translation>
        </message>
        <message>
            <source>Está dañado y no se puede apartar: %1</source>
            <extracomment>Said of a file that could not be renamed. %1 is the system's error message.</extracomment>
            <translation>文件已损坏，且无法移到一边：%1</translation>
        </message>
        <message>
            <source>El archivo %1 no se pudo leer. Quedó apartado como %2.</source>
            <extracomment>%1 is a damaged file's path, and %2 the path that it was renamed to.</extracomment>
            <translation>无法读取文件 %1，已改名为 %2 另行保留。</translation>
        </message>
        <message>
            <source>La fila mide %1 y la primera mide %2.</source>
            <extracomment>%1 and %2 are the lengths, in cells, of this row and of a level's first row.</extracomment>
            <translation>这一行的长度是 %1，而第一行是 %2。</translation>
        </message>
        <message>
            <source>La celda (%1,%2) tiene el símbolo desconocido «%3».</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 the character found there.</extracomment>
            <translation>格子 (%1,%2) 里有未知符号“%3”。</translation>
        </message>
        <message>
            <source>Línea %1: JSON no admite comentarios. Quitá el comentario.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>第 %1 行：JSON 不支持注释。请删掉注释。</translation>
        </message>
        <message>
            <source>Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.</source>
            <extracomment>%1 is a line number in a file. The brace is an opening curly bracket.</extracomment>
            <translation>第 %1 行：Puertas 文件以花括号开头。请删掉它前面的内容。</translation>
        </message>
        <message>
            <source>Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>第 %1 行：JSON 有误或不完整。请检查逗号、半角直引号和括号。</translation>
        </message>
        <message>
            <source>Acá solo van estas claves: %1.</source>
            <extracomment>%1 lists the names of the keys allowed at this place in a JSON file.</extracomment>
            <translation>这里只能用这些键：%1。</translation>
        </message>
        <message>
            <source>Tiene que ser una lista entre corchetes.</source>
            <translation>必须是用方括号括起的列表。</translation>
        </message>
        <message>
            <source>La lista es demasiado larga: el límite es %1.</source>
            <extracomment>%1 is the most entries that this list in a file may have.</extracomment>
            <translation>列表太长：上限是 %1。</translation>
        </message>
        <message numerus="yes">
            <source>Tiene que ser una lista de %n valor(es).</source>
            <extracomment>Said of a value in a JSON file. %n is exactly how many entries it must have.</extracomment>
            <translation>
                <numerusform>必须是含 %n 个值的列表。</numerusform>
            </translation>
        </message>
        <message>
            <source>Tiene que ser un número entero entre %1 y %2.</source>
            <extracomment>Said of a value in a file. %1 and %2 are the lowest and highest numbers allowed.</extracomment>
            <translation>必须是 %1 到 %2 之间的整数。</translation>
        </message>
        <message>
            <source>Tiene que ser un texto entre comillas.</source>
            <translation>必须是带引号的文本。</translation>
        </message>
        <message>
            <source>El archivo es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>这个文件来自更新版本的 Puertas。请更新程序后再打开。</translation>
        </message>
        <message>
            <source>Clave «%1»: %2</source>
            <extracomment>%1 is a key of a JSON file, such as floors[2].width; %2 is a whole sentence about its value.</extracomment>
            <translation>键“%1”：%2</translation>
        </message>
        <message>
            <source>Tiene que ser uno de estos valores: %1.</source>
            <extracomment>Said of a value in a file. %1 lists those allowed, such as &quot;true, false&quot;.</extracomment>
            <translation>必须是下列值之一：%1。</translation>
        </message>
        <message>
            <source>Vale %1. %2</source>
            <extracomment>%1 is a value of a JSON file; %2 is a whole sentence about what it has to be.</extracomment>
            <translation>它的值是 %1。%2</translation>
        </message>
        <message>
            <source>Tiene que ser un objeto entre llaves.</source>
            <translation>必须是用花括号括起的对象。</translation>
        </message>
        <message>
            <source>El mapa no tiene ninguna celda.</source>
            <translation>地图里一个格子也没有。</translation>
        </message>
        <message>
            <source>El límite de una partida es de %1 jugadas y %2 tics.</source>
            <extracomment>%1 is the most moves in a replay, and %2 the most ticks, each 1/60 of a second.</extracomment>
            <translation>一段回放最多 %1 次操作、%2 帧。</translation>
        </message>
        <message>
            <source>El nivel de una partida tiene que estar ya repartido, sin nada al azar.</source>
            <translation>回放的关卡必须已布置完毕，不能有随机内容。</translation>
        </message>
        <message>
            <source>En una calle, los disfraces se cambian solo en los probadores.</source>
            <translation>在街道上，只能在试衣间里换装扮。</translation>
        </message>
        <message>
            <source>No se pueden guardar los ajustes. Valen hasta que cierres el programa.</source>
            <translation>无法保存设置。这些设置在关闭程序前有效。</translation>
        </message>
        <message>
            <source>Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. Pedí que te lo manden como archivo.</source>
            <translation>分享码中间夹着别的文字，可能是聊天软件把长消息拆开了。请让对方改发文件。</translation>
        </message>
        <message>
            <source>El código está cortado o le cambiaron algo. Copialo entero otra vez.</source>
            <translation>分享码不完整或被改动过。请重新完整复制。</translation>
        </message>
        <message>
            <source>El límite de códigos en un texto es %1.</source>
            <extracomment>%1 is the most share codes that one text may hold.</extracomment>
            <translation>一段文本里最多 %1 个分享码。</translation>
        </message>
        <message>
            <source>El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>这个分享码来自更新版本的 Puertas。请更新程序后再打开。</translation>
        </message>
        <message>
            <source>Se pasó por alto el código de la línea %1. %2</source>
            <extracomment>%1 is the line number of a skipped share code, and %2 a sentence with the reason.</extracomment>
            <translation>已跳过第 %1 行的分享码。%2</translation>
        </message>
        <message>
            <source>El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión.</source>
            <translation>图片名称最多由 64 个字母、数字和连字符组成，不带扩展名。</translation>
        </message>
        <message>
            <source>Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.</source>
            <extracomment>%1 and %2 are the fewest and most rows; %3 and %4, the fewest and most cells in a row.</extracomment>
            <translation>街道须有 %1 到 %2 行，每行 %3 到 %4 格。</translation>
        </message>
        <message>
            <source>Línea %1: %2</source>
            <extracomment>%1 is a line number in a map typed as text, and %2 says what is wrong there.</extracomment>
            <translation>第 %1 行：%2</translation>
        </message>
        <message>
            <source>hay palabras entre los símbolos del mapa. Si es una fila, borrá las palabras; si no, borrá la línea.</source>
            <translation>地图符号之间夹着文字。如果这是地图的一行，请删掉文字；否则请删掉整行。</translation>
        </message>
        <message>
            <source>Cada celda lleva un solo símbolo: . # % H P S * M L o C.</source>
            <translation>每格只能有一个符号：. # % H P S * M L 或 C。</translation>
        </message>
        <message>
            <source>La salida es H.</source>
            <translation>出口是 H。</translation>
        </message>
        <message>
            <source>Una pared es #.</source>
            <translation>墙是 #。</translation>
        </message>
        <message>
            <source>Snake es S.</source>
            <extracomment>Says which letter stands for Snake in a map typed as text. Keep the S.</extracomment>
            <translation>斯内克是 S。</translation>
        </message>
        <message>
            <source>Una llave es L.</source>
            <translation>钥匙是 L。</translation>
        </message>
        <message>
            <source>El suelo es un punto.</source>
            <translation>地面是半角句点。</translation>
        </message>
        <message>
            <source>«%1» no es un símbolo del mapa.</source>
            <extracomment>%1 is the unknown character or word found in a map typed as text.</extracomment>
            <translation>“%1”不是地图符号。</translation>
        </message>
        <message>
            <source>hay celdas juntas, y en las demás filas van separadas. Dejá un espacio entre cada dos.</source>
            <translation>有些格子连在一起，而其他行的格子是分开的。请在每两格之间留一个空格。</translation>
        </message>
        <message>
            <source>no se sabe si los espacios son suelo. Escribí el suelo con puntos (.), con un espacio entre celdas o ninguno.</source>
            <translation>无法确定空格是不是地面。请用句点（.）表示地面，格子之间留一个空格或不留。</translation>
        </message>
        <message>
            <source>no se sabe si lo que sigue a la columna %1, que está vacía, es del tablero. Si lo es, llenala con puntos; si no, borralo.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 is a column's number in a map typed as text.</extracomment>
            <translation>第 %1 列是空的，无法确定它后面的内容是否属于地图。如果是，请用句点填满这一列；否则请删掉那些内容。</translation>
        </message>
        <message>
            <source>la fila mide %1 y las demás miden %2.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 and %2 are widths in cells, in a map typed as text.</extracomment>
            <translation>这一行的长度是 %1，而其他行是 %2。</translation>
        </message>
        <message>
            <source>Es más corta: completala con puntos.</source>
            <translation>它太短了：请用句点补齐。</translation>
        </message>
        <message>
            <source>Es más larga: quitale lo que sobra.</source>
            <translation>它太长了：请删掉多余部分。</translation>
        </message>
        <message>
            <source>no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno.</source>
            <translation>无法确定地图是否到此结束。如果只有一张，请删掉各行之间的内容；如果有多张，请在每张前面加一个空行和一个标题。</translation>
        </message>
        <message>
            <source>Líneas pasadas por alto, por no ser del tablero: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7.</extracomment>
            <translation>以下各行不属于地图，已跳过：%1。</translation>
        </message>
        <message>
            <source>Notas o números pasados por alto al costado de estas líneas: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7, in a map typed as text.</extracomment>
            <translation>已跳过以下各行旁边的备注或数字：%1。</translation>
        </message>
        <message>
            <source>Un tablero de texto puede tener %1 líneas de %2 caracteres.</source>
            <extracomment>%1 is the most lines in a map typed as text, and %2 the most characters in each.</extracomment>
            <translation>文本地图最多 %1 行，每行最多 %2 个字符。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el nombre ni el autor.</source>
            <translation>文本地图不保存名称和作者。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la introducción ni el consejo.</source>
            <translation>文本地图不保存开场白和锦囊。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda los adornos ni los carteles.</source>
            <translation>文本地图不保存装饰和告示牌。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la semilla.</source>
            <translation>文本地图不保存种子。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las rondas: esos guardias van a deambular.</source>
            <translation>文本地图不保存巡逻路线：这些守卫会到处乱走。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.</source>
            <translation>文本地图不保存木箱、压板、闸门、摄像头、储物柜、管道和狗。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las marcas.</source>
            <translation>文本地图不保存标记。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el escenario ni el objetivo extra.</source>
            <translation>文本地图不保存场景和附加目标。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el blindaje de Metal Gear.</source>
            <translation>文本地图不保存合金装备的装甲。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda lo que se reparte al azar.</source>
            <translation>文本地图不保存随机布置的内容。</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las claves desconocidas.</source>
            <translation>文本地图不保存无法识别的键。</translation>
        </message>
        <message>
            <source>El límite de casas de una calle es %1.</source>
            <extracomment>%1 is the most houses that a street may have.</extracomment>
            <translation>一条街最多 %1 座房子。</translation>
        </message>
        <message>
            <source>El límite de probadores de una calle es %1.</source>
            <extracomment>%1 is the most booths for changing costume that a street may have.</extracomment>
            <translation>一条街最多 %1 个试衣间。</translation>
        </message>
        <message>
            <source>El límite de habitantes de una casa es %1.</source>
            <extracomment>%1 is the most people who may live in one house.</extracomment>
            <translation>每家最多 %1 位住户。</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n error(es) más.</source>
            <extracomment>Ends a list of a level's errors. %n is how many were left off it.</extracomment>
            <translation>
                <numerusform>另有 %n 处错误。</numerusform>
            </translation>
        </message>
        <message>
            <source>El límite de niveles de un paquete es %1.</source>
            <extracomment>%1 is the most levels that a pack may have.</extracomment>
            <translation>一个关卡包最多 %1 个关卡。</translation>
        </message>
        <message>
            <source>El límite de capítulos de un paquete es %1.</source>
            <extracomment>%1 is the most chapters that a level pack may have.</extracomment>
            <translation>一个关卡包最多 %1 章。</translation>
        </message>
        <message>
            <source>El límite de idiomas de un paquete es %1.</source>
            <extracomment>%1 is the most languages that a level pack may be translated into.</extracomment>
            <translation>一个关卡包最多 %1 种语言。</translation>
        </message>
        <message>
            <source>Nivel %1: %2</source>
            <extracomment>%1 is a level's number in a file, and %2 a whole sentence about that level.</extracomment>
            <translation>第 %1 关：%2</translation>
        </message>
        <message>
            <source>nivel</source>
            <extracomment>A file's name, without its extension.</extracomment>
            <translation>关卡</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar.</source>
            <translation>没找到获胜的办法。</translation>
        </message>
        <message>
            <source>El límite de una imagen es %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a picture's file, in mebibytes.</extracomment>
            <translation>图片不能超过 %1 MiB。</translation>
        </message>
        <message>
            <source>Tiene que ser una imagen PNG o JPEG, en base 64.</source>
            <translation>必须是 Base64 编码的 PNG 或 JPEG 图片。</translation>
        </message>
        <message>
            <source>La imagen está cortada o dañada. Volvé a ponerla desde el editor.</source>
            <translation>图片不完整或已损坏。请在编辑器里重新添加。</translation>
        </message>
        <message>
            <source>La imagen mide %1×%2, y el límite es %3 píxeles de lado.</source>
            <extracomment>%1 and %2 are the picture's width and height in pixels, and %3 the most for either.</extracomment>
            <translation>图片尺寸为 %1×%2，而每边最多 %3 像素。</translation>
        </message>
        <message>
            <source>El límite de imágenes de un paquete es %1.</source>
            <extracomment>%1 is the most pictures that a level pack may have.</extracomment>
            <translation>一个关卡包最多 %1 张图片。</translation>
        </message>
        <message>
            <source>Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.</source>
            <extracomment>%1 is the largest total size of a pack's pictures, in mebibytes.</extracomment>
            <translation>一个关卡包的图片总共不能超过 %1 MiB。请移除一些。</translation>
        </message>
        <message>
            <source>El límite de cajones es %1.</source>
            <extracomment>%1 is the most crates that a Snake map may have.</extracomment>
            <translation>最多 %1 个木箱。</translation>
        </message>
        <message>
            <source>El límite de casilleros es %1.</source>
            <extracomment>%1 is the most lockers that a Snake map may have.</extracomment>
            <translation>最多 %1 个储物柜。</translation>
        </message>
        <message>
            <source>El límite de perros es %1.</source>
            <extracomment>%1 is the most dogs that a Snake map may have.</extracomment>
            <translation>最多 %1 只狗。</translation>
        </message>
        <message>
            <source>El límite de conductos es %1.</source>
            <extracomment>%1 is the most ducts that a Snake map may have.</extracomment>
            <translation>最多 %1 条管道。</translation>
        </message>
        <message>
            <source>El límite es de %1 cámaras, con %2 miradas cada una.</source>
            <extracomment>%1 is the most cameras on a map, and %2 the most looks in one camera's cycle.</extracomment>
            <translation>最多 %1 个摄像头，每个最多 %2 个朝向。</translation>
        </message>
        <message>
            <source>El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.</source>
            <extracomment>%1 is the most circuits on a map; %2, the most pressure plates, and gates, in each.</extracomment>
            <translation>最多 %1 条电路，每条最多 %2 块压板和 %2 道闸门。</translation>
        </message>
        <message>
            <source>El límite de un mapa es de %1×%1 celdas.</source>
            <extracomment>%1, used twice, is a map's greatest width and height in cells.</extracomment>
            <translation>地图最大为 %1×%1 格。</translation>
        </message>
        <message>
            <source>El límite de guardias es %1.</source>
            <extracomment>%1 is the most guards that a Snake map may have.</extracomment>
            <translation>最多 %1 名守卫。</translation>
        </message>
        <message>
            <source>El límite de llaves es %1.</source>
            <extracomment>%1 is the most keys for the exit that a Snake map may have.</extracomment>
            <translation>最多 %1 把钥匙。</translation>
        </message>
        <message>
            <source>El límite de C4 es %1.</source>
            <extracomment>%1 is the most charges of C4 explosive that a Snake map may have.</extracomment>
            <translation>最多 %1 块 C4。</translation>
        </message>
        <message>
            <source>El límite de paredes rajadas es %1.</source>
            <extracomment>%1 is the most cracked walls that a Snake map may have.</extracomment>
            <translation>最多 %1 面裂墙。</translation>
        </message>
        <message>
            <source>El límite de esquinas de una ronda es %1.</source>
            <extracomment>%1 is the most turning points that a guard's patrol route may have.</extracomment>
            <translation>一条巡逻路线最多 %1 个拐点。</translation>
        </message>
        <message>
            <source>El límite de marcas de cada tipo es %1.</source>
            <extracomment>%1 is the most marks of one kind, such as decoys, that an author may put on a map.</extracomment>
            <translation>每种标记最多 %1 个。</translation>
        </message>
    </context>
</TS>
