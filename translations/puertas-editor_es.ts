<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="es">
    <context>
        <name>16 Editor window</name>
        <message numerus="yes">
            <source>Hay %n problema(s) más.</source>
            <extracomment>Ends a list of errors and warnings that was cut short. %n is how many are left out.</extracomment>
            <translation>
                <numerusform>Hay %n problema más.</numerusform>
                <numerusform>Hay %n problemas más.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se muestra una noche de %n caramelo(s).</source>
            <extracomment>Said on opening a replay of a Halloween street. %n is the candy collected in it.</extracomment>
            <translation>
                <numerusform>Se muestra una noche de %n caramelo.</numerusform>
                <numerusform>Se muestra una noche de %n caramelos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se muestra una partida ganada en %n turno(s).</source>
            <extracomment>A pasted run is drawn on the map. %n is its turns, and %1 the turn in which it ends.</extracomment>
            <translation>
                <numerusform>Se muestra una partida ganada en %n turno.</numerusform>
                <numerusform>Se muestra una partida ganada en %n turnos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña(s).</source>
            <extracomment>Shown at the first start after a crash. %n counts the tabs that can be recovered.</extracomment>
            <translation>
                <numerusform>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña.</numerusform>
                <numerusform>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestañas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se leyó el informe de %n jugador(es). El detalle está en «Jugadores».</source>
            <extracomment>%n counts the players whose results were taken in. “Players” is a tab of the pack.</extracomment>
            <translation>
                <numerusform>Se leyó el informe de %n jugador. El detalle está en «Jugadores».</numerusform>
                <numerusform>Se leyeron los informes de %n jugadores. El detalle está en «Jugadores».</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>17 Difficulty and advice</name>
        <message numerus="yes">
            <source>Dar %n paso(s)</source>
            <extracomment>A suggested edit. %n is the new total of steps that the kids may walk in the night.</extracomment>
            <translation>
                <numerusform>Dar %n paso</numerusform>
                <numerusform>Dar %n pasos</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que cambiar de disfraz o de chico %n vez(ces).</source>
            <extracomment>Why a street is hard. %n counts the best route's switches of costume or of who walks.</extracomment>
            <translation>
                <numerusform>Hay que cambiar de disfraz o de chico %n vez.</numerusform>
                <numerusform>Hay que cambiar de disfraz o de chico %n veces.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que planear %n visita(s).</source>
            <extracomment>Why a street is hard. %n counts the visits to houses on the best route.</extracomment>
            <translation>
                <numerusform>Hay que planear %n visita.</numerusform>
                <numerusform>Hay que planear %n visitas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>El mejor botín es de %n caramelo(s).</source>
            <extracomment>%n is the most candy that the solver could collect on a street.</extracomment>
            <translation>
                <numerusform>El mejor botín es de %n caramelo.</numerusform>
                <numerusform>El mejor botín es de %n caramelos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>El mejor botín es de %n caramelo(s), o quizás más.</source>
            <extracomment>%n is the most candy that the solver could collect on a street.</extracomment>
            <translation>
                <numerusform>El mejor botín es de %n caramelo, o quizás más.</numerusform>
                <numerusform>El mejor botín es de %n caramelos, o quizás más.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que cambiar de cajón %n vez(ces).</source>
            <extracomment>Why a map is hard. %n is how often Snake must leave one crate to push another.</extracomment>
            <translation>
                <numerusform>Hay que cambiar de cajón %n vez.</numerusform>
                <numerusform>Hay que cambiar de cajón %n veces.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que tantear: se prueban %n posición(es) en vano antes de ganar.</source>
            <extracomment>Why a map is hard. %n counts the game states that a simulated player tries in vain.</extracomment>
            <translation>
                <numerusform>Hay que tantear: se prueba %n posición en vano antes de ganar.</numerusform>
                <numerusform>Hay que tantear: se prueban %n posiciones en vano antes de ganar.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se van %n turno(s) en rodeos y esperas.</source>
            <extracomment>Why a map is hard. %n is the turns that a win takes beyond the direct way.</extracomment>
            <translation>
                <numerusform>Se va %n turno en rodeos y esperas.</numerusform>
                <numerusform>Se van %n turnos en rodeos y esperas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>El objetivo extra se cumple en %n turno(s).</source>
            <extracomment>%n is the turns of a win that also meets the map's optional goal.</extracomment>
            <translation>
                <numerusform>El objetivo extra se cumple en %n turno.</numerusform>
                <numerusform>El objetivo extra se cumple en %n turnos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay un atajo de %n turno(s) que evita (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of a cell that the designer wants used.</extracomment>
            <translation>
                <numerusform>Hay un atajo de %n turno que evita (%1,%2).</numerusform>
                <numerusform>Hay un atajo de %n turnos que evita (%1,%2).</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se suelen abrir %n puerta(s) falsa(s).</source>
            <extracomment>Why a tower is hard. %n is the average of wrong doors opened in one race.</extracomment>
            <translation>
                <numerusform>Se suele abrir %n puerta falsa.</numerusform>
                <numerusform>Se suelen abrir %n puertas falsas.</numerusform>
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
    </context>
    <context>
        <name>18 Editing a map</name>
        <message numerus="yes">
            <source>Se gana en %n turno(s)</source>
            <extracomment>The heading of a Snake map's analysis. %n is the turns of the shortest win found.</extracomment>
            <translation>
                <numerusform>Se gana en %n turno</numerusform>
                <numerusform>Se gana en %n turnos</numerusform>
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
        <message numerus="yes">
            <source>De %n reparto(s) no se sabe.</source>
            <extracomment>%n counts the random deals of a map's pieces that may or may not be winnable.</extracomment>
            <translation>
                <numerusform>De %n reparto no se sabe.</numerusform>
                <numerusform>De %n repartos no se sabe.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se fue %n pieza(s), y el par sigue igual.</source>
            <extracomment>After the idle pieces were removed. %n is how many there were.</extracomment>
            <translation>
                <numerusform>Se fue %n pieza, y el par sigue igual.</numerusform>
                <numerusform>Se fueron %n piezas, y el par sigue igual.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n hace(n) falta</source>
            <extracomment>In a legend. %n counts the pieces of a map without which it cannot be won.</extracomment>
            <translation>
                <numerusform>%n hace falta</numerusform>
                <numerusform>%n hacen falta</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n influye(n)</source>
            <extracomment>In a legend. %n counts the pieces of a map that change how it is won.</extracomment>
            <translation>
                <numerusform>%n influye</numerusform>
                <numerusform>%n influyen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n sobra(n)</source>
            <extracomment>In a legend. %n counts the pieces of a map that make no difference to it.</extracomment>
            <translation>
                <numerusform>%n sobra</numerusform>
                <numerusform>%n sobran</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n señuelo(s)</source>
            <extracomment>In a legend. %n counts the pieces of a map that are useless on purpose, to mislead.</extracomment>
            <translation>
                <numerusform>%n señuelo</numerusform>
                <numerusform>%n señuelos</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n en duda</source>
            <extracomment>In a legend. %n counts the pieces of a map that may or may not matter.</extracomment>
            <translation>
                <numerusform>%n en duda</numerusform>
                <numerusform>%n en duda</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s), y se gana en %1.</source>
            <extracomment>After a play-test. %n is the turns that you took; %1 is the turns of the best win.</extracomment>
            <translation>
                <numerusform>Tardaste %n turno, y se gana en %1.</numerusform>
                <numerusform>Tardaste %n turnos, y se gana en %1.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>19 Editing a tower</name>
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
            <extracomment>%n counts the doors of a tower that no other door leads to.</extracomment>
            <translation>
                <numerusform>Hay %n puerta sin llegada.</numerusform>
                <numerusform>Hay %n puertas sin llegada.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n puerta(s)</source>
            <extracomment>A heading: %1 is the selected door's number, and %n how many are selected.</extracomment>
            <translation>
                <numerusform>%n puerta</numerusform>
                <numerusform>%n puertas</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>20 Editing a street</name>
        <message numerus="yes">
            <source>Usa %1 de %n paso(s).</source>
            <extracomment>%1 is the steps that the best route takes; %n is the steps that the night allows.</extracomment>
            <translation>
                <numerusform>Usa %1 de %n paso.</numerusform>
                <numerusform>Usa %1 de %n pasos.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>23 Campaign languages</name>
        <message numerus="yes">
            <source>Se importó/importaron %n texto(s).</source>
            <extracomment>%n counts a pack's translated texts that were read from a file.</extracomment>
            <translation>
                <numerusform>Se importó %n texto.</numerusform>
                <numerusform>Se importaron %n textos.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>25 Campaign levels</name>
        <message numerus="yes">
            <source>Hay %n nivel(es) para revisar</source>
            <extracomment>A heading. %n counts a pack's levels that have errors or are not known to be winnable.</extracomment>
            <translation>
                <numerusform>Hay %n nivel para revisar</numerusform>
                <numerusform>Hay %n niveles para revisar</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Todo se puede ganar: %n nivel(es)</source>
            <extracomment>The verdict on a pack. %n is its levels.</extracomment>
            <translation>
                <numerusform>Todo se puede ganar: %n nivel</numerusform>
                <numerusform>Todo se puede ganar: %n niveles</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Mucho más difícil que sus vecinos: nivel(es) %1</source>
            <extracomment>%1 is one level's number or a list, such as &quot;3, 5 and 8&quot;; their count picks the form.</extracomment>
            <translation>
                <numerusform>Mucho más difícil que sus vecinos: nivel %1</numerusform>
                <numerusform>Mucho más difíciles que sus vecinos: niveles %1</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Con piezas que sobran: nivel(es) %1</source>
            <extracomment>%1 is one level's number or a list, such as &quot;3, 5 and 8&quot;; their count picks the form. Idle pieces make no difference to a level.</extracomment>
            <translation>
                <numerusform>Con piezas que sobran: nivel %1</numerusform>
                <numerusform>Con piezas que sobran: niveles %1</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n intento(s), %1</source>
            <extracomment>%n is the median tries of a level's players; %1 is their median time, such as 2:05.</extracomment>
            <translation>
                <numerusform>%n intento, %1</numerusform>
                <numerusform>%n intentos, %1</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n texto(s) sin traducir</source>
            <extracomment>An item of a list after a language's name. %n counts a pack's untranslated texts.</extracomment>
            <translation>
                <numerusform>%n texto sin traducir</numerusform>
                <numerusform>%n textos sin traducir</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n texto(s) para revisar</source>
            <extracomment>An item of a list after a language's name. %n counts translations that need checking.</extracomment>
            <translation>
                <numerusform>%n texto para revisar</numerusform>
                <numerusform>%n textos para revisar</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n traducción(es) vieja(s)</source>
            <extracomment>An item of a list after a language's name. %n counts translations of removed texts.</extracomment>
            <translation>
                <numerusform>%n traducción vieja</numerusform>
                <numerusform>%n traducciones viejas</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>27 Translating</name>
        <message numerus="yes">
            <source>%1: %2, %n mensaje(s)</source>
            <extracomment>%1 is a file's name, %2 the part of the program that it translates, and %n its messages.</extracomment>
            <translation>
                <numerusform>%1: %2, %n mensaje</numerusform>
                <numerusform>%1: %2, %n mensajes</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>28 Command line</name>
        <message numerus="yes">
            <source>Se gana en %n tic(s), sin ítems.</source>
            <extracomment>About a tower. %n is a time in ticks, of which there are 60 in a second.</extracomment>
            <translation>
                <numerusform>Se gana en %n tic, sin ítems.</numerusform>
                <numerusform>Se gana en %n tics, sin ítems.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s).</source>
            <extracomment>A level's verdict. %n is the turns of the shortest win that was found.</extracomment>
            <translation>
                <numerusform>Se gana en %n turno.</numerusform>
                <numerusform>Se gana en %n turnos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s), o quizás en menos.</source>
            <extracomment>A level's verdict. %n is the turns of the shortest win that was found.</extracomment>
            <translation>
                <numerusform>Se gana en %n turno, o quizás en menos.</numerusform>
                <numerusform>Se gana en %n turnos, o quizás en menos.</numerusform>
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
    </context>
</TS>
