<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="es">
    <context>
        <name>02 Choosing a mode</name>
        <message numerus="yes">
            <source>Récord: %n caramelo(s). Visitas: %1.</source>
            <extracomment>%n is the most candy got in one night, and %1 that night's visits to the house.</extracomment>
            <translation>
                <numerusform>Récord: %n caramelo. Visitas: %1.</numerusform>
                <numerusform>Récord: %n caramelos. Visitas: %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n turno(s). Estrellas: %1.</source>
            <extracomment>%n is the turns that the mission's best win took, and %1 the stars earned, up to 3.</extracomment>
            <translation>
                <numerusform>Récord: %n turno. Estrellas: %1.</numerusform>
                <numerusform>Récord: %n turnos. Estrellas: %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Racha: %n día(s)</source>
            <extracomment>%n is how many days in a row a daily challenge has been won.</extracomment>
            <translation>
                <numerusform>Racha: %n día</numerusform>
                <numerusform>Racha: %n días</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>03 Campaign map and levels</name>
        <message numerus="yes">
            <source>Tus mejores misiones suman %n turno(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the turns of each mission's best win.</extracomment>
            <translation>
                <numerusform>Tus mejores misiones suman %n turno.</numerusform>
                <numerusform>Tus mejores misiones suman %n turnos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores noches suman %n caramelo(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the best haul of each street.</extracomment>
            <translation>
                <numerusform>Tus mejores noches suman %n caramelo.</numerusform>
                <numerusform>Tus mejores noches suman %n caramelos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
            <extracomment>Shown for a locked level. %n is the stars still lacking, not the total needed.</extracomment>
            <translation>
                <numerusform>Para abrir este capítulo te falta %n estrella.</numerusform>
                <numerusform>Para abrir este capítulo te faltan %n estrellas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Falta(n) %n estrella(s)</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>
                <numerusform>Falta %n estrella</numerusform>
                <numerusform>Faltan %n estrellas</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>04 Any game, its pause and its ending</name>
        <message numerus="yes">
            <source>%n estrella(s)</source>
            <extracomment>%n is the stars earned on a level, often for screen readers, or those a hat takes.</extracomment>
            <translation>
                <numerusform>%n estrella</numerusform>
                <numerusform>%n estrellas</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>06 Playing Halloween</name>
        <message numerus="yes">
            <source>Tito conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Tito, a boy, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Tito conseguiría %n caramelo.</numerusform>
                <numerusform>Tito conseguiría %n caramelos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Juanita conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Juanita, a girl, would get by visiting now.</extracomment>
            <translation>
                <numerusform>Juanita conseguiría %n caramelo.</numerusform>
                <numerusform>Juanita conseguiría %n caramelos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Rolo conseguiría %n, si pidiera.</source>
            <extracomment>%n is a number of candies. Rolo is a boy who never asks for any.</extracomment>
            <translation>
                <numerusform>Rolo conseguiría %n, si pidiera.</numerusform>
                <numerusform>Rolo conseguiría %n, si pidiera.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Queda(n) %n caramelo(s).</source>
            <extracomment>%n is the candy that the house still has to give out.</extracomment>
            <translation>
                <numerusform>Queda %n caramelo.</numerusform>
                <numerusform>Quedan %n caramelos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>¡%n caramelo(s)!</source>
            <extracomment>The title of a night's ending. %n is all the candy that the kids collected.</extracomment>
            <translation>
                <numerusform>¡%n caramelo!</numerusform>
                <numerusform>¡%n caramelos!</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hubo %n visita(s).</source>
            <extracomment>At a night's ending. %n is how many times the kids called at the house.</extracomment>
            <translation>
                <numerusform>Hubo %n visita.</numerusform>
                <numerusform>Hubo %n visitas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
            <extracomment>%1 is a kid, %2 and %3 his column and row, %n the steps left, and %4 the candy so far.</extracomment>
            <translation>
                <numerusform>%1 está en (%2,%3). Queda %n paso. Botín: %4.</numerusform>
                <numerusform>%1 está en (%2,%3). Quedan %n pasos. Botín: %4.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
            <extracomment>%1 and %2 are column and row, %n the candy left, %3 the chaos score, and %4 the residents in the order in which they open the door.</extracomment>
            <translation>
                <numerusform>Casa de (%1,%2): %n caramelo y %3 de caos. Turnos: %4.</numerusform>
                <numerusform>Casa de (%1,%2): %n caramelos y %3 de caos. Turnos: %4.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
            <extracomment>%n is how many steps to take back so that the most candy can still be had.</extracomment>
            <translation>
                <numerusform>Pista: para el mejor botín, deshacé %n paso.</numerusform>
                <numerusform>Pista: para el mejor botín, deshacé %n pasos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s) para las doce</source>
            <extracomment>The street's clock. %n is the steps that the kids can still take before it ends.</extracomment>
            <translation>
                <numerusform>%n paso para las doce</numerusform>
                <numerusform>%n pasos para las doce</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s)</source>
            <extracomment>A tag on a planned walk along the street. %n is its length in steps.</extracomment>
            <translation>
                <numerusform>%n paso</numerusform>
                <numerusform>%n pasos</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 le da %n caramelo(s) a %2 y dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>
                <numerusform>%1 le da %n caramelo a %2 y dice: «%3»</numerusform>
                <numerusform>%1 le da %n caramelos a %2 y dice: «%3»</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>07 Playing The Tower</name>
        <message numerus="yes">
            <source>y %n más</source>
            <extracomment>Follows the pictures of a racer's items. %n is how many more did not fit.</extracomment>
            <translation>
                <numerusform>y %n más</numerusform>
                <numerusform>y %n más</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>08 Playing Snake</name>
        <message numerus="yes">
            <source>Ruta de %n paso(s).</source>
            <extracomment>%n is the length of a route that the player has planned but not yet walked.</extracomment>
            <translation>
                <numerusform>Ruta de %n paso.</numerusform>
                <numerusform>Ruta de %n pasos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Pista: deshacé %n turno(s).</source>
            <extracomment>%n is how many turns to take back so that the mission can still be won.</extracomment>
            <translation>
                <numerusform>Pista: deshacé %n turno.</numerusform>
                <numerusform>Pista: deshacé %n turnos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s). El par es %1.</source>
            <extracomment>%n is the turns that the win took, and %1 the fewest possible, as in golf.</extracomment>
            <translation>
                <numerusform>Tardaste %n turno. El par es %1.</numerusform>
                <numerusform>Tardaste %n turnos. El par es %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
            <extracomment>%n is how many more explosive charges it takes to destroy the robot.</extracomment>
            <translation>
                <numerusform>¡Le diste! Falta %n carga para Metal Gear.</numerusform>
                <numerusform>¡Le diste! Faltan %n cargas para Metal Gear.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Agarrá %n llave(s) para abrir la salida.</source>
            <extracomment>The mission's present objective. %n is the keys still lying on the map.</extracomment>
            <translation>
                <numerusform>Agarrá %n llave para abrir la salida.</numerusform>
                <numerusform>Agarrá %n llaves para abrir la salida.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Te vieron %n guardia(s) a la vez.</source>
            <extracomment>Says why Snake was caught. %n is the guards who saw him, always 2 or more.</extracomment>
            <translation>
                <numerusform>Te vio %n guardia.</numerusform>
                <numerusform>Te vieron %n guardias a la vez.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>10 Hats</name>
        <message numerus="yes">
            <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
            <extracomment>&quot;Them&quot; is the hats. %n is the stars earned so far that count toward them.</extracomment>
            <translation>
                <numerusform>Se ganan con las estrellas de las campañas. Tenés %n estrella.</numerusform>
                <numerusform>Se ganan con las estrellas de las campañas. Tenés %n estrellas.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>11 Sharing and reports</name>
        <message numerus="yes">
            <source>Cambia(n) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>Cambia el nivel %1.</numerusform>
                <numerusform>Cambian los niveles %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Es/son nuevo(s) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>El nivel %1 es nuevo.</numerusform>
                <numerusform>Los niveles %1 son nuevos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) que ya no está(n).</source>
            <extracomment>%n is how many levels were removed in a pack's new edition.</extracomment>
            <translation>
                <numerusform>Hay %n nivel que ya no está.</numerusform>
                <numerusform>Hay %n niveles que ya no están.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n caramelo(s)</source>
            <extracomment>%n is a street's haul. It stands alone in tables, or follows words like &quot;they got&quot;.</extracomment>
            <translation>
                <numerusform>%n caramelo</numerusform>
                <numerusform>%n caramelos</numerusform>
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
        <message numerus="yes">
            <source>Hay %n informe(s) de antes de que cambiara.</source>
            <extracomment>%n counts players' reports on an earlier version of a level; &quot;it&quot; is the level.</extracomment>
            <translation>
                <numerusform>Hay %n informe de antes de que cambiara.</numerusform>
                <numerusform>Hay %n informes de antes de que cambiara.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>14 Web page</name>
        <message numerus="yes">
            <source>No alcanzó: %n caramelo(s)</source>
            <extracomment>The title of a night's ending. %n is the candy collected, too little for a star.</extracomment>
            <translation>
                <numerusform>No alcanzó: %n caramelo</numerusform>
                <numerusform>No alcanzó: %n caramelos</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>15 Errors in a level or a file</name>
        <message numerus="yes">
            <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
            <extracomment>%n is how many of the pasted share codes hold a recorded run rather than a level.</extracomment>
            <translation>
                <numerusform>Hay %n partida entre los códigos. El editor la dibuja; para mirarla, pegá su código solo.</numerusform>
                <numerusform>Hay %n partidas entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
            <extracomment>%n is the levels in the file given. &quot;puertas levels&quot; is a command: keep it as it is.</extracomment>
            <translation>
                <numerusform>Tiene %n nivel en un paquete o una lista, y hace falta uno suelto. «puertas levels» lo escribe en una línea.</numerusform>
                <numerusform>Tiene %n niveles en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tiene que ser una lista de %n valor(es).</source>
            <extracomment>Said of a value in a JSON file. %n is exactly how many entries it must have.</extracomment>
            <translation>
                <numerusform>Tiene que ser una lista de %n valor.</numerusform>
                <numerusform>Tiene que ser una lista de %n valores.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n error(es) más.</source>
            <extracomment>Ends a list of a level's errors. %n is how many were left off it.</extracomment>
            <translation>
                <numerusform>Hay %n error más.</numerusform>
                <numerusform>Hay %n errores más.</numerusform>
            </translation>
        </message>
    </context>
</TS>
