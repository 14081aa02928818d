<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="es">
<context>
    <name>Puertas</name>
    <message numerus="yes">
        <source>Se gana en %n turno(s).</source>
        <translation>
            <numerusform>Se gana en %n turno.</numerusform>
            <numerusform>Se gana en %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s), o quizás en menos.</source>
        <translation>
            <numerusform>Se gana en %n turno, o quizás en menos.</numerusform>
            <numerusform>Se gana en %n turnos, o quizás en menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n tic(s), sin ítems.</source>
        <translation>
            <numerusform>Se gana en %n tic, sin ítems.</numerusform>
            <numerusform>Se gana en %n tics, sin ítems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agarrá %n llave(s) para abrir la salida.</source>
        <translation>
            <numerusform>Agarrá %n llave para abrir la salida.</numerusform>
            <numerusform>Agarrá %n llaves para abrir la salida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Te vieron %n guardia(s) a la vez.</source>
        <translation>
            <numerusform>Te vio %n guardia.</numerusform>
            <numerusform>Te vieron %n guardias a la vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tiene que ser una lista de %n valor(es).</source>
        <translation>
            <numerusform>Tiene que ser una lista de %n valor.</numerusform>
            <numerusform>Tiene que ser una lista de %n valores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n error(es) más.</source>
        <translation>
            <numerusform>Hay %n error más.</numerusform>
            <numerusform>Hay %n errores más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turno(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay un atajo de %n turno(s) que evita (%1,%2).</source>
        <translation>
            <numerusform>Hay un atajo de %n turno que evita (%1,%2).</numerusform>
            <numerusform>Hay un atajo de %n turnos que evita (%1,%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.</source>
        <extracomment>%1 and %2 are percentages; %3 is a time, such as 0:24,5.</extracomment>
        <translation>
            <numerusform>En %n carrera de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.</numerusform>
            <numerusform>En %n carreras de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Racha: %n día(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>El objetivo extra se cumple en %n turno(s).</source>
        <translation>
            <numerusform>El objetivo extra se cumple en %n turno.</numerusform>
            <numerusform>El objetivo extra se cumple en %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n caramelo(s)</source>
        <translation>
            <numerusform>%n caramelo</numerusform>
            <numerusform>%n caramelos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
        <translation>
            <numerusform>%1 está en (%2,%3). Queda %n paso. Botín: %4.</numerusform>
            <numerusform>%1 está en (%2,%3). Quedan %n pasos. Botín: %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
        <translation>
            <numerusform>Casa de (%1,%2): %n caramelo y %3 de caos. Turnos: %4.</numerusform>
            <numerusform>Casa de (%1,%2): %n caramelos y %3 de caos. Turnos: %4.</numerusform>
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
    <message numerus="yes">
        <source>El mejor botín es de %n caramelo(s).</source>
        <translation>
            <numerusform>El mejor botín es de %n caramelo.</numerusform>
            <numerusform>El mejor botín es de %n caramelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>El mejor botín es de %n caramelo(s), o quizás más.</source>
        <translation>
            <numerusform>El mejor botín es de %n caramelo, o quizás más.</numerusform>
            <numerusform>El mejor botín es de %n caramelos, o quizás más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n estrella(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Récord: %n turno(s). Estrellas: %1.</source>
        <translation>
            <numerusform>Récord: %n turno. Estrellas: %1.</numerusform>
            <numerusform>Récord: %n turnos. Estrellas: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
        <translation>
            <numerusform>Hay %n partida entre los códigos. El editor la dibuja; para mirarla, pegá su código solo.</numerusform>
            <numerusform>Hay %n partidas entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
        <translation>
            <numerusform>Tiene %n nivel en un paquete o una lista, y hace falta uno suelto. «puertas levels» lo escribe en una línea.</numerusform>
            <numerusform>Tiene %n niveles en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Récord: %n caramelo(s). Visitas: %1.</source>
        <translation>
            <numerusform>Récord: %n caramelo. Visitas: %1.</numerusform>
            <numerusform>Récord: %n caramelos. Visitas: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se importó/importaron %n texto(s).</source>
        <translation>
            <numerusform>Se importó %n texto.</numerusform>
            <numerusform>Se importaron %n textos.</numerusform>
        </translation>
    </message>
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
        <translation>
            <numerusform>Hay %n nivel que ya no está.</numerusform>
            <numerusform>Hay %n niveles que ya no están.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n informe(s) de antes de que cambiara.</source>
        <translation>
            <numerusform>Hay %n informe de antes de que cambiara.</numerusform>
            <numerusform>Hay %n informes de antes de que cambiara.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s) para las doce</source>
        <translation>
            <numerusform>%n paso para las doce</numerusform>
            <numerusform>%n pasos para las doce</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
        <translation>
            <numerusform>Pista: para el mejor botín, deshacé %n paso.</numerusform>
            <numerusform>Pista: para el mejor botín, deshacé %n pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>¡%n caramelo!</numerusform>
            <numerusform>¡%n caramelos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
        <translation>
            <numerusform>Para abrir este capítulo te falta %n estrella.</numerusform>
            <numerusform>Para abrir este capítulo te faltan %n estrellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pista: deshacé %n turno(s).</source>
        <translation>
            <numerusform>Pista: deshacé %n turno.</numerusform>
            <numerusform>Pista: deshacé %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s). El par es %1.</source>
        <translation>
            <numerusform>Tardaste %n turno. El par es %1.</numerusform>
            <numerusform>Tardaste %n turnos. El par es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No alcanzó: %n caramelo(s)</source>
        <translation>
            <numerusform>No alcanzó: %n caramelo</numerusform>
            <numerusform>No alcanzó: %n caramelos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Revisando %n nivel(es): %1%</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>
            <numerusform>Revisando %n nivel: %1%</numerusform>
            <numerusform>Revisando %n niveles: %1%</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dar %n paso(s)</source>
        <translation>
            <numerusform>Dar %n paso</numerusform>
            <numerusform>Dar %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que cambiar de disfraz o de chico %n vez(ces).</source>
        <translation>
            <numerusform>Hay que cambiar de disfraz o de chico %n vez.</numerusform>
            <numerusform>Hay que cambiar de disfraz o de chico %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que planear %n visita(s).</source>
        <translation>
            <numerusform>Hay que planear %n visita.</numerusform>
            <numerusform>Hay que planear %n visitas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que cambiar de cajón %n vez(ces).</source>
        <translation>
            <numerusform>Hay que cambiar de cajón %n vez.</numerusform>
            <numerusform>Hay que cambiar de cajón %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se van %n turno(s) en rodeos y esperas.</source>
        <translation>
            <numerusform>Se va %n turno en rodeos y esperas.</numerusform>
            <numerusform>Se van %n turnos en rodeos y esperas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se suelen abrir %n puerta(s) falsa(s).</source>
        <translation>
            <numerusform>Se suele abrir %n puerta falsa.</numerusform>
            <numerusform>Se suelen abrir %n puertas falsas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que tantear: se prueban %n posición(es) en vano antes de ganar.</source>
        <translation>
            <numerusform>Hay que tantear: se prueba %n posición en vano antes de ganar.</numerusform>
            <numerusform>Hay que tantear: se prueban %n posiciones en vano antes de ganar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %n estrella(s)</source>
        <translation>
            <numerusform>Falta %n estrella</numerusform>
            <numerusform>Faltan %n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::CampaignEnding</name>
    <message numerus="yes">
        <source>Tus mejores misiones suman %n turno(s).</source>
        <translation>
            <numerusform>Tus mejores misiones suman %n turno.</numerusform>
            <numerusform>Tus mejores misiones suman %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tus mejores noches suman %n caramelo(s).</source>
        <translation>
            <numerusform>Tus mejores noches suman %n caramelo.</numerusform>
            <numerusform>Tus mejores noches suman %n caramelos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::CampaignPage</name>
    <message numerus="yes">
        <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
        <translation>
            <numerusform>Para abrir este capítulo te falta %n estrella.</numerusform>
            <numerusform>Para abrir este capítulo te faltan %n estrellas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::HatStand</name>
    <message numerus="yes">
        <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
        <translation>
            <numerusform>Se ganan con las estrellas de las campañas. Tenés %n estrella.</numerusform>
            <numerusform>Se ganan con las estrellas de las campañas. Tenés %n estrellas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::Exchange</name>
    <message numerus="yes">
        <source>Se muestra una partida ganada en %n turno(s).</source>
        <translation>
            <numerusform>Se muestra una partida ganada en %n turno.</numerusform>
            <numerusform>Se muestra una partida ganada en %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se muestra una noche de %n caramelo(s).</source>
        <translation>
            <numerusform>Se muestra una noche de %n caramelo.</numerusform>
            <numerusform>Se muestra una noche de %n caramelos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapEditor</name>
    <message numerus="yes">
        <source>Tardaste %n turno(s), y se gana en %1.</source>
        <translation>
            <numerusform>Tardaste %n turno, y se gana en %1.</numerusform>
            <numerusform>Tardaste %n turnos, y se gana en %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapReport</name>
    <message numerus="yes">
        <source>Se gana en %n turno(s)</source>
        <translation>
            <numerusform>Se gana en %n turno</numerusform>
            <numerusform>Se gana en %n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>De %n reparto(s) no se sabe.</source>
        <translation>
            <numerusform>De %n reparto no se sabe.</numerusform>
            <numerusform>De %n repartos no se sabe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sin semilla, cada partida es distinta: se gana el %1% de %n reparto(s).</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>
            <numerusform>Sin semilla, cada partida es distinta: se gana el %1% de %n reparto.</numerusform>
            <numerusform>Sin semilla, cada partida es distinta: se gana el %1% de %n repartos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapReview</name>
    <message numerus="yes">
        <source>Se fue %n pieza(s), y el par sigue igual.</source>
        <translation>
            <numerusform>Se fue %n pieza, y el par sigue igual.</numerusform>
            <numerusform>Se fueron %n piezas, y el par sigue igual.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackReport</name>
    <message numerus="yes">
        <source>Hay %n nivel(es) para revisar</source>
        <translation>
            <numerusform>Hay %n nivel para revisar</numerusform>
            <numerusform>Hay %n niveles para revisar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Todo se puede ganar: %n nivel(es)</source>
        <translation>
            <numerusform>Todo se puede ganar: %n nivel</numerusform>
            <numerusform>Todo se puede ganar: %n niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mucho más difícil que sus vecinos: nivel(es) %1</source>
        <translation>
            <numerusform>Mucho más difícil que sus vecinos: nivel %1</numerusform>
            <numerusform>Mucho más difíciles que sus vecinos: niveles %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Con piezas que sobran: nivel(es) %1</source>
        <translation>
            <numerusform>Con piezas que sobran: nivel %1</numerusform>
            <numerusform>Con piezas que sobran: niveles %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackScene</name>
    <message numerus="yes">
        <source>%n intento(s), %1</source>
        <extracomment>The median tries of a level&apos;s players, and their median time.</extracomment>
        <translation>
            <numerusform>%n intento, %1</numerusform>
            <numerusform>%n intentos, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::ProblemList</name>
    <message numerus="yes">
        <source>Hay %n problema(s) más.</source>
        <translation>
            <numerusform>Hay %n problema más.</numerusform>
            <numerusform>Hay %n problemas más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::RecoveryOffer</name>
    <message numerus="yes">
        <source>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña(s).</source>
        <translation>
            <numerusform>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña.</numerusform>
            <numerusform>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestañas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::ReportDesk</name>
    <message numerus="yes">
        <source>Se leyó el informe de %n jugador(es). El detalle está en «Jugadores».</source>
        <translation>
            <numerusform>Se leyó el informe de %n jugador. El detalle está en «Jugadores».</numerusform>
            <numerusform>Se leyeron los informes de %n jugadores. El detalle está en «Jugadores».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::ReviewPanel</name>
    <message numerus="yes">
        <source>%n hace(n) falta</source>
        <translation>
            <numerusform>%n hace falta</numerusform>
            <numerusform>%n hacen falta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n influye(n)</source>
        <translation>
            <numerusform>%n influye</numerusform>
            <numerusform>%n influyen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sobra(n)</source>
        <translation>
            <numerusform>%n sobra</numerusform>
            <numerusform>%n sobran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n señuelo(s)</source>
        <translation>
            <numerusform>%n señuelo</numerusform>
            <numerusform>%n señuelos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n en duda</source>
        <translation>
            <numerusform>%n en duda</numerusform>
            <numerusform>%n en duda</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::SendingNotes</name>
    <message numerus="yes">
        <source>%n texto(s) sin traducir</source>
        <translation>
            <numerusform>%n texto sin traducir</numerusform>
            <numerusform>%n textos sin traducir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n texto(s) para revisar</source>
        <translation>
            <numerusform>%n texto para revisar</numerusform>
            <numerusform>%n textos para revisar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n traducción(es) vieja(s)</source>
        <translation>
            <numerusform>%n traducción vieja</numerusform>
            <numerusform>%n traducciones viejas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetReport</name>
    <message numerus="yes">
        <source>Usa %1 de %n paso(s).</source>
        <translation>
            <numerusform>Usa %1 de %n paso.</numerusform>
            <numerusform>Usa %1 de %n pasos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerProperties</name>
    <message numerus="yes">
        <source>%n puerta(s)</source>
        <translation>
            <numerusform>%n puerta</numerusform>
            <numerusform>%n puertas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerReport</name>
    <message numerus="yes">
        <source>%1 llega en %2, por %n puerta(s).</source>
        <extracomment>The fastest route. %1 is a player; %2 is a time, such as 0:04,5.</extracomment>
        <translation>
            <numerusform>%1 llega en %2, por %n puerta.</numerusform>
            <numerusform>%1 llega en %2, por %n puertas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n puerta(s) sin llegada.</source>
        <translation>
            <numerusform>Hay %n puerta sin llegada.</numerusform>
            <numerusform>Hay %n puertas sin llegada.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightScene</name>
    <message numerus="yes">
        <source>Tito conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Tito conseguiría %n caramelo.</numerusform>
            <numerusform>Tito conseguiría %n caramelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Juanita conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Juanita conseguiría %n caramelo.</numerusform>
            <numerusform>Juanita conseguiría %n caramelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolo conseguiría %n, si pidiera.</source>
        <translation>
            <numerusform>Rolo conseguiría %n, si pidiera.</numerusform>
            <numerusform>Rolo conseguiría %n, si pidiera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) %n caramelo(s).</source>
        <translation>
            <numerusform>Queda %n caramelo.</numerusform>
            <numerusform>Quedan %n caramelos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightSession</name>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>¡%n caramelo!</numerusform>
            <numerusform>¡%n caramelos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hubo %n visita(s).</source>
        <translation>
            <numerusform>Hubo %n visita.</numerusform>
            <numerusform>Hubo %n visitas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingSession</name>
    <message numerus="yes">
        <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
        <translation>
            <numerusform>Pista: para el mejor botín, deshacé %n paso.</numerusform>
            <numerusform>Pista: para el mejor botín, deshacé %n pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>¡%n caramelo!</numerusform>
            <numerusform>¡%n caramelos!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingView</name>
    <message numerus="yes">
        <source>%n paso(s) para las doce</source>
        <translation>
            <numerusform>%n paso para las doce</numerusform>
            <numerusform>%n pasos para las doce</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::WayItem</name>
    <message numerus="yes">
        <source>%n paso(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::snake::MissionSession</name>
    <message numerus="yes">
        <source>Pista: deshacé %n turno(s).</source>
        <translation>
            <numerusform>Pista: deshacé %n turno.</numerusform>
            <numerusform>Pista: deshacé %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s). El par es %1.</source>
        <translation>
            <numerusform>Tardaste %n turno. El par es %1.</numerusform>
            <numerusform>Tardaste %n turnos. El par es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ruta de %n paso(s).</source>
        <translation>
            <numerusform>Ruta de %n paso.</numerusform>
            <numerusform>Ruta de %n pasos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::snake::MissionView</name>
    <message numerus="yes">
        <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
        <translation>
            <numerusform>¡Le diste! Falta %n carga para Metal Gear.</numerusform>
            <numerusform>¡Le diste! Faltan %n cargas para Metal Gear.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::tower::RacerPanel</name>
    <message numerus="yes">
        <source>y %n más</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
</context>
</TS>
