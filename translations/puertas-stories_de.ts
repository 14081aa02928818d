<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="es">
    <context>
        <name>Halloween</name>
        <message>
            <source>Un barrio entero, tres chicos y un reloj. Planeá la noche y llená las bolsas.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Ein ganzes Viertel, drei Kinder und eine Uhr. Plane die Nacht und mach die Beutel voll.</translation>
        </message>
        <message>
            <source>Llegaron a casa con la última campanada. Rolo no pidió nada en toda la noche, y se comió la mitad.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Mit dem letzten Glockenschlag waren sie zu Hause. Rolo hat die ganze Nacht um nichts gebeten – und die Hälfte aufgegessen.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 01: La cuadra</name>
        <message>
            <source>La cuadra</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Unsere Straße</translation>
        </message>
        <message>
            <source>Mamá</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>Mama</translation>
        </message>
        <message>
            <source>A las doce, en casa. Y no se separen.</source>
            <extracomment>Said by Mamá, in a scene of level 1.</extracomment>
            <translation>Um zwölf seid ihr zu Hause. Und bleibt zusammen!</translation>
        </message>
        <message>
            <source>¿Tengo que llevarla de la mano toda la noche?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Muss ich sie die ganze Nacht an die Hand nehmen?</translation>
        </message>
        <message>
            <source>Yo te llevo a vos. A mí me dan más.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>Ich nehme dich an die Hand. Ich krieg nämlich mehr.</translation>
        </message>
        <message>
            <source>La primera puerta</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>Die erste Tür</translation>
        </message>
        <message>
            <source>Mamá dijo: a las doce, en casa. Cada paso cuenta, así que derecho a las puertas.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Mama hat gesagt: Um zwölf seid ihr zu Hause. Jeder Schritt zählt, also ab zu den Türen.</translation>
        </message>
        <message>
            <source>Subí y caminá por el pasto: primero llama Tito, y un paso después, Juanita.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>Geh nach oben und am Rasen entlang: Erst klingelt Tito, einen Schritt später Juanita.</translation>
        </message>
        <message>
            <source>¡Me dieron caramelos por tocar un timbre!</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Ich hab Bonbons gekriegt, bloß fürs Klingeln!</translation>
        </message>
        <message>
            <source>Es Halloween, Tito. Así funciona.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>Es ist Halloween, Tito. So geht das.</translation>
        </message>
        <message>
            <source>La amarreta</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>Der Geizkragen</translation>
        </message>
        <message>
            <source>Sandra tiene la casa hecha un lío y pocas ganas. Mirá los carteles antes de salir.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Sandras Haus ist ein Chaos, und ihre Laune auch. Lies die Schilder, bevor du losgehst.</translation>
        </message>
        <message>
            <source>Que te quede cerca no quiere decir que valga dos visitas.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>Nur weil ein Haus nah ist, lohnt es noch keine zwei Besuche.</translation>
        </message>
        <message>
            <source>Jorge pasa la escoba</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>Jorge fegt durch</translation>
        </message>
        <message>
            <source>Jorge ordena un poco después de cada visita, y Sandra lo nota.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>Jorge räumt nach jedem Besuch ein bisschen auf, und Sandra merkt das.</translation>
        </message>
        <message>
            <source>Que a Jorge le toque quien no ensucia: así deja la casa en orden.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>Schick zu Jorge, wer keinen Dreck macht: Dann hinterlässt er das Haus ordentlich.</translation>
        </message>
        <message>
            <source>Primero las damas</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>Damen zuerst</translation>
        </message>
        <message>
            <source>Tres Sandras, a una miga del desorden. Y Tito nunca se limpia los pies.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Drei Sandras, einen Krümel vom Chaos entfernt. Und Tito putzt sich nie die Schuhe ab.</translation>
        </message>
        <message>
            <source>Yendo hacia la izquierda, Juanita llega antes de que Tito ensucie.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>Geht ihr nach links, ist Juanita da, bevor Tito Dreck macht.</translation>
        </message>
        <message>
            <source>¿Viste qué pasa cuando voy yo primero?</source>
            <extracomment>Said by Juanita, in a scene of level 4.</extracomment>
            <translation>Siehst du, was passiert, wenn ich vorgehe?</translation>
        </message>
        <message>
            <source>Que te veo la nuca.</source>
            <extracomment>Said by Tito, in a scene of level 4.</extracomment>
            <translation>Ja. Ich seh deinen Hinterkopf.</translation>
        </message>
        <message>
            <source>En puntas de pie</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>Auf Zehenspitzen</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se duerme. Las tres van por 20, y no en todas barren a tiempo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Bei über 20 Chaos geht ein Haus schlafen. Alle drei stehen bei 20, und nicht überall wird rechtzeitig gefegt.</translation>
        </message>
        <message>
            <source>Jorge barre lo que ensucia Tito. Donde abre Azucena, pasá de largo y volvé con Juanita adelante.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>Jorge fegt hinter Tito her. Wo Azucena öffnet, geh vorbei und komm mit Juanita voran zurück.</translation>
        </message>
        <message>
            <source>Tito estuvo callado tres casas seguidas. Anoten la fecha.</source>
            <extracomment>Said by Juanita, in a scene of level 5.</extracomment>
            <translation>Tito war drei Häuser lang still. Streicht den Tag im Kalender an.</translation>
        </message>
        <message>
            <source>Medio pasillo</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Die halbe Gasse</translation>
        </message>
        <message>
            <source>Los hermanos necesitan un hueco de a dos. A simple vista, hay uno solo.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Die Geschwister brauchen eine Lücke für zwei. Auf den ersten Blick gibt es nur eine.</translation>
        </message>
        <message>
            <source>Los huecos de las dos puntas son uno solo. Cruzá por ahí, y Juanita llama primero.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>Die Lücken an beiden Enden sind ein und dieselbe. Geh dort durch, dann klingelt Juanita zuerst.</translation>
        </message>
        <message>
            <source>Me raspé el codo con el fin del mundo.</source>
            <extracomment>Said by Tito, in a scene of level 6.</extracomment>
            <translation>Ich hab mir am Ende der Welt den Ellbogen aufgeschürft.</translation>
        </message>
        <message>
            <source>Siempre a la izquierda</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>Immer links</translation>
        </message>
        <message>
            <source>Juanita no le suelta la mano a Tito. En algunas puertas entra uno solo de los dos.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>Juanita lässt Titos Hand nicht los. An manche Türen kommt nur einer von beiden heran.</translation>
        </message>
        <message>
            <source>Para que llamen los dos, la puerta necesita lugar a cada lado.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>Damit beide klingeln können, muss auf jeder Seite der Tür Platz sein.</translation>
        </message>
        <message>
            <source>El fondo del bol</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Der letzte Rest</translation>
        </message>
        <message>
            <source>Jorge es generoso mientras le queden 50. Después empieza a contarlos de a uno.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Jorge ist großzügig, solange er noch 50 hat. Danach zählt er sie einzeln ab.</translation>
        </message>
        <message>
            <source>De los tres Jorges, uno solo tiene el bol lleno.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>Von den drei Jorges hat nur einer eine volle Schüssel.</translation>
        </message>
        <message>
            <source>La vuelta manzana</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Einmal um den Block</translation>
        </message>
        <message>
            <source>Cortaron la calle, y lo bueno quedó del otro lado. Por suerte, la manzana es redonda.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>Die Straße ist gesperrt, und das Beste liegt dahinter. Zum Glück ist der Block rund.</translation>
        </message>
        <message>
            <source>Salí por la izquierda y vas a entrar por la derecha.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>Geh links hinaus, dann kommst du rechts wieder herein.</translation>
        </message>
        <message>
            <source>¿Por qué a ella siempre le dan dos más?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Warum kriegt sie immer zwei mehr?</translation>
        </message>
        <message>
            <source>Porque digo «gracias».</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>Weil ich „danke“ sage.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 02: Los probadores</name>
        <message>
            <source>Los probadores</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Umkleiden</translation>
        </message>
        <message>
            <source>¡Probadores! Si me cambio, soy otro chico.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Umkleiden! Wenn ich mich umziehe, bin ich ein anderer Junge.</translation>
        </message>
        <message>
            <source>Probá con uno que se bañe.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>Nimm mal einen, der sich wäscht.</translation>
        </message>
        <message>
            <source>Jorge no le abre dos veces al mismo disfraz. Pero con las caras es un desastre.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Jorge öffnet keinem Kostüm zweimal. Aber Gesichter kann er sich einfach nicht merken.</translation>
        </message>
        <message>
            <source>Llamá, pasá a los dos por el probador y volvé a llamar.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Klingle, schick beide durch die Umkleide und klingle noch mal.</translation>
        </message>
        <message>
            <source>Todavía no</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>Noch nicht</translation>
        </message>
        <message>
            <source>El camino corto pasa por el probador, y el disfraz de casa todavía está sin estrenar.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Der kurze Weg führt durch die Umkleide, und das Kostüm von zu Hause hat noch keiner gesehen.</translation>
        </message>
        <message>
            <source>Un disfraz que te sacás sin usar es una visita perdida.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>Ein Kostüm, das du ungenutzt ausziehst, ist ein verschenkter Besuch.</translation>
        </message>
        <message>
            <source>Los tres Titos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>Die drei Titos</translation>
        </message>
        <message>
            <source>Hay dos disfraces más, y ninguno le queda a Juanita. Tito hace de sus propios primos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Es gibt noch zwei Kostüme, und keins passt Juanita. Tito spielt seine eigenen Cousins.</translation>
        </message>
        <message>
            <source>Tito puede llamar tres veces a lo de Jorge, si esquiva los probadores a la ida.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>Tito kann dreimal bei Jorge klingeln, wenn er auf dem Hinweg die Umkleiden meidet.</translation>
        </message>
        <message>
            <source>De mis primos, el que mejor me cae soy yo.</source>
            <extracomment>Said by Tito, in a scene of level 12.</extracomment>
            <translation>Von all meinen Cousins mag ich mich am liebsten.</translation>
        </message>
        <message>
            <source>Con devolución</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Mit Umtauschrecht</translation>
        </message>
        <message>
            <source>Un probador le presta a Juanita un Venom, y el otro le devuelve la capa.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Eine Umkleide leiht Juanita einen Venom, die andere gibt ihr den Umhang zurück.</translation>
        </message>
        <message>
            <source>A la última casa llegá de Venom, y después cambiala de vuelta.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Komm als Venom zum letzten Haus, und lass sie danach zurücktauschen.</translation>
        </message>
        <message>
            <source>Los dos a la vez</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Beide auf einmal</translation>
        </message>
        <message>
            <source>Dos probadores pegados, para dos hermanos pegados.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Zwei unzertrennliche Umkleiden für zwei unzertrennliche Geschwister.</translation>
        </message>
        <message>
            <source>Primero, de superhéroes. Después, un solo paso los cambia a los dos.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>Geht zuerst als Superhelden. Danach genügt ein Schritt, und beide sind umgezogen.</translation>
        </message>
        <message>
            <source>Pura ternura</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Zuckersüß</translation>
        </message>
        <message>
            <source>Cuadra de Azucenas. A ninguna le importan los superhéroes.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Lauter Azucenas. Keine macht sich etwas aus Superhelden.</translation>
        </message>
        <message>
            <source>No hay tiempo para dos vueltas: vestilos antes de la primera puerta.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>Für zwei Runden reicht die Zeit nicht: Zieh die beiden vor der ersten Tür um.</translation>
        </message>
        <message>
            <source>De esto, ni una palabra en la escuela.</source>
            <extracomment>Said by Tito, in a scene of level 15.</extracomment>
            <translation>Davon kein Wort in der Schule.</translation>
        </message>
        <message>
            <source>Ya mandé la foto.</source>
            <extracomment>Said by Juanita, in a scene of level 15.</extracomment>
            <translation>Foto ist schon verschickt.</translation>
        </message>
        <message>
            <source>Talles cruzados</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Falsche Größe</translation>
        </message>
        <message>
            <source>Hay una Harley para cada uno, pero no en el mismo probador. Y a Azucena, Venom no le gusta nada.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>Es gibt für beide eine Harley, nur nicht in derselben Umkleide. Und Azucena kann Venom nicht leiden.</translation>
        </message>
        <message>
            <source>Que cada uno pise solo su probador. Primero Juanita, que se asoma por la otra punta de la calle.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>Jedes Kind darf nur in seine eigene Umkleide. Zuerst Juanita: Sie taucht am anderen Ende der Straße auf.</translation>
        </message>
        <message>
            <source>Mientras haya</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>Knapper Vorrat</translation>
        </message>
        <message>
            <source>Azucena y Jorge comparten el bol. Lo que da una, le falta al otro.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Azucena und Jorge teilen sich die Schüssel. Was sie verschenkt, fehlt ihm.</translation>
        </message>
        <message>
            <source>Pedile poco a Azucena, para que a Jorge le queden 50. La ternura, después.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>Nimm wenig von Azucena, damit Jorge noch 50 hat. Niedlich sein kannst du später.</translation>
        </message>
        <message>
            <source>La capa puede esperar</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>Der Umhang kann warten</translation>
        </message>
        <message>
            <source>Un probador ofrece lo mismo que ya tienen puesto. ¿Para qué? Mirá quién abre primero.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>In einer Umkleide hängt, was sie schon anhaben. Wozu? Schau, wer zuerst öffnet.</translation>
        </message>
        <message>
            <source>Los turnos de Azucena son para Harley. Las capas, recuperalas después: a Sandra le da igual.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>Wenn Azucena dran ist, geh als Harley. Hol die Umhänge später zurück: Sandra ist es egal.</translation>
        </message>
        <message>
            <source>Me cambié más veces que en todo el invierno.</source>
            <extracomment>Said by Juanita, in a scene of level 18.</extracomment>
            <translation>So oft hab ich mich den ganzen Winter nicht umgezogen.</translation>
        </message>
        <message>
            <source>Haciendo juego</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>Partnerlook</translation>
        </message>
        <message>
            <source>Vestido igual que su hermana, a Tito le dan tanto como a ella. Él dice que es casualidad.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Im gleichen Kostüm wie seine Schwester bekommt Tito so viel wie sie. Reiner Zufall, sagt er.</translation>
        </message>
        <message>
            <source>No te vayas del probador hasta que se hayan cambiado los dos.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>Geh erst von der Umkleide weg, wenn beide umgezogen sind.</translation>
        </message>
        <message>
            <source>Jorge me preguntó cuántos hermanos somos.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>Jorge hat gefragt, wie viele Geschwister wir sind.</translation>
        </message>
        <message>
            <source>Decile que ocho. Falta otra vuelta.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Sag acht. Wir drehen noch eine Runde.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 03: El primo Rolo</name>
        <message>
            <source>El primo Rolo</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Cousin Rolo</translation>
        </message>
        <message>
            <source>Yo no vine por los caramelos. Vine por los timbres.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>Ich bin nicht zum Naschen hier. Ich bin zum Klingeln hier.</translation>
        </message>
        <message>
            <source>Nos va a arruinar la noche.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>Der verdirbt uns die ganze Nacht.</translation>
        </message>
        <message>
            <source>O se la arruina a Sandra, y pasamos nosotros.</source>
            <extracomment>Said by Tito, in a scene of level 20.</extracomment>
            <translation>Oder er verdirbt sie Sandra, und dann kommen wir.</translation>
        </message>
        <message>
            <source>Ring raje</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>Klingelstreich</translation>
        </message>
        <message>
            <source>Rolo no pide caramelos: toca el timbre y grita. Y al que atiende se le pasa el turno.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Rolo will keine Bonbons: Er klingelt und brüllt. Und wer ihm öffnet, war damit dran.</translation>
        </message>
        <message>
            <source>Mandá a Rolo primero, para que Sandra lo atienda a él.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Schick Rolo vor, damit Sandra ihm öffnet.</translation>
        </message>
        <message>
            <source>El cartero</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>Der Postbote</translation>
        </message>
        <message>
            <source>Dos casas con Sandra al frente. Los pasos de Rolo salen del mismo reloj.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Zwei Häuser, in denen zuerst Sandra öffnet. Rolos Schritte gehen von derselben Uhr ab.</translation>
        </message>
        <message>
            <source>Rolo hace su reparto por las dos puertas, y los hermanos van en sentido contrario.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>Rolo klappert beide Türen ab, und die Geschwister gehen in die Gegenrichtung.</translation>
        </message>
        <message>
            <source>El jamón del sándwich</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Der Schinken im Sandwich</translation>
        </message>
        <message>
            <source>Entre un Jorge y otro hay una Sandra. Rolo tiene un solo grito por casa.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>Zwischen Jorge und Jorge steckt eine Sandra. Rolo hat pro Haus nur einen Brüller.</translation>
        </message>
        <message>
            <source>Rolo no va ni primero ni último.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>Rolo kommt weder als Erster noch als Letzter.</translation>
        </message>
        <message>
            <source>¿Yo soy el jamón?</source>
            <extracomment>Said by Rolo, in a scene of level 22.</extracomment>
            <translation>Bin ich der Schinken?</translation>
        </message>
        <message>
            <source>Sos más bien el ají.</source>
            <extracomment>Said by Juanita, in a scene of level 22.</extracomment>
            <translation>Eher der scharfe Senf.</translation>
        </message>
        <message>
            <source>El mundo al revés</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>Verkehrte Welt</translation>
        </message>
        <message>
            <source>Las casas brillan y los boles están por debajo de 50. Hoy el amarrete es otro.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Die Häuser glänzen, und in den Schüsseln sind keine 50 mehr. Heute knausert ein anderer.</translation>
        </message>
        <message>
            <source>Que Rolo saltee a Jorge: él mismo barre el lío, y Sandra ni se entera.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>Lass Rolo Jorge überspringen: Der fegt das Chaos selbst weg, und Sandra merkt nichts.</translation>
        </message>
        <message>
            <source>Paso obligado</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Kein Weg vorbei</translation>
        </message>
        <message>
            <source>Rolo tiene una sola salida, y no sabe pasar por una puerta sin gritar.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>Rolo hat nur einen Ausweg, und er kommt an keiner Tür vorbei, ohne zu brüllen.</translation>
        </message>
        <message>
            <source>Cobrale a Azucena antes de que Rolo la mande a dormir. La casa de Sandra va al final.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Kassier bei Azucena, bevor Rolo sie ins Bett treibt. Sandras Haus kommt zuletzt.</translation>
        </message>
        <message>
            <source>Quise pasar callado. Me salió un grito.</source>
            <extracomment>Said by Rolo, in a scene of level 24.</extracomment>
            <translation>Ich wollte leise vorbei. Da ist mir ein Brüller rausgerutscht.</translation>
        </message>
        <message>
            <source>Antes del lío</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Vor dem Sturm</translation>
        </message>
        <message>
            <source>Esta Sandra tiene todo impecable y está de buen humor. Que Rolo espere.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>Bei dieser Sandra ist alles blitzblank, und sie hat gute Laune. Rolo soll warten.</translation>
        </message>
        <message>
            <source>Cobrale a Sandra, y que Rolo saltee a Azucena.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Kassier bei Sandra, und lass Rolo Azucena überspringen.</translation>
        </message>
        <message>
            <source>Rolo, estuviste útil.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>Rolo, du warst nützlich.</translation>
        </message>
        <message>
            <source>Retirá lo dicho.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>Nimm das zurück.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 04: Medianoche</name>
        <message>
            <source>Medianoche</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Mitternacht</translation>
        </message>
        <message>
            <source>Me pesa la bolsa, tengo sueño y me pica la capa.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>Der Beutel ist schwer, ich bin müde, und der Umhang kratzt.</translation>
        </message>
        <message>
            <source>Una cuadra más. Dale, agarrame la mano.</source>
            <extracomment>Said by Juanita, in a scene of level 26.</extracomment>
            <translation>Nur noch eine Straße. Komm, gib mir die Hand.</translation>
        </message>
        <message>
            <source>Desparejos</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>Ungleiches Paar</translation>
        </message>
        <message>
            <source>Tres boles de 60, y Jorge se achica con menos de 50. A veces conviene pedir menos.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>Drei Schüsseln mit 60, und unter 50 wird Jorge knauserig. Manchmal ist weniger mehr.</translation>
        </message>
        <message>
            <source>Vestilos distinto y que Tito llame primero: se lleva 10 y deja 50 justos para Juanita.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>Zieh sie verschieden an und lass Tito zuerst klingeln: Er nimmt 10 und lässt genau 50 für Juanita.</translation>
        </message>
        <message>
            <source>¿Pedí menos y tenemos más? Odio la matemática.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>Ich nehme weniger, und wir haben mehr? Ich hasse Mathe.</translation>
        </message>
        <message>
            <source>Cadena de favores</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>Hand in Hand</translation>
        </message>
        <message>
            <source>Azucena le vacía el bol a Jorge, y Sandra no quiere lío. Por suerte, hay tiempo para barrer.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>Azucena leert Jorges Schüssel, und Sandra duldet kein Chaos. Zum Glück bleibt Zeit zum Fegen.</translation>
        </message>
        <message>
            <source>Rolo saltea a Azucena y Jorge barre. Da la vuelta manzana, así a Sandra la ve primero Juanita.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>Rolo überspringt Azucena, und Jorge fegt. Geh um den Block, damit Juanita zuerst bei Sandra ist.</translation>
        </message>
        <message>
            <source>Al borde del sueño</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>Fast Schlafenszeit</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se va a dormir. Esta va por 16, y Rolo trae 5.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>Bei über 20 Chaos geht ein Haus schlafen. Dieses steht bei 16, und Rolo bringt 5 mit.</translation>
        </message>
        <message>
            <source>Que Jorge ordene antes de que llegue Rolo.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>Lass Jorge aufräumen, bevor Rolo kommt.</translation>
        </message>
        <message>
            <source>Cara conocida</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>Alte Bekannte</translation>
        </message>
        <message>
            <source>La casa aguanta dos visitas de Tito, y el único paso entre los probadores es por la puerta.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>Das Haus verträgt zwei Besuche von Tito, und zwischen den Umkleiden geht es nur an der Tür vorbei.</translation>
        </message>
        <message>
            <source>Con un disfraz ya visto, Tito cruza sin llamar. Al probador del fondo, que entre solo Juanita.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>In einem schon bekannten Kostüm kommt Tito vorbei, ohne zu klingeln. In die hintere Umkleide darf nur Juanita.</translation>
        </message>
        <message>
            <source>Ya volvemos</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>Gleich zurück</translation>
        </message>
        <message>
            <source>Dos sándwiches de Sandra, y Rolo espera en el de allá. No hace falta terminar lo que empezás.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>Zwei Sandra-Sandwiches, und Rolo wartet beim hinteren. Du musst nicht alles gleich zu Ende bringen.</translation>
        </message>
        <message>
            <source>Dejá la primera puerta por la mitad: Juanita llama al salir, y Tito, después de la vuelta manzana.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>Erledige die erste Tür nur halb: Juanita klingelt beim Losgehen, Tito nach der Runde um den Block.</translation>
        </message>
        <message>
            <source>Dijimos «ya volvemos», y volvimos. Quedaron impresionados.</source>
            <extracomment>Said by Juanita, in a scene of level 30.</extracomment>
            <translation>Wir haben „gleich zurück“ gesagt und sind zurückgekommen. Die waren beeindruckt.</translation>
        </message>
        <message>
            <source>El último apaga la luz</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>Der Letzte macht das Licht aus</translation>
        </message>
        <message>
            <source>La última cuadra ya bosteza, y Tito no sabe llamar despacio. Que nadie se duerma antes de tiempo.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>Die letzte Straße gähnt schon, und Tito kann nicht leise klingeln. Niemand darf zu früh einschlafen.</translation>
        </message>
        <message>
            <source>A la ida llama solo Juanita. A la vuelta, Tito apaga las casas una por una, y en la última ayuda Rolo.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>Auf dem Hinweg klingelt nur Juanita. Auf dem Rückweg schickt Tito Haus für Haus ins Bett, beim letzten hilft Rolo.</translation>
        </message>
        <message>
            <source>Doce en punto. ¿Se pelearon mucho?</source>
            <extracomment>Said by Mamá, in a scene of level 26.</extracomment>
            <translation>Punkt zwölf. Habt ihr viel gestritten?</translation>
        </message>
        <message>
            <source>Lo justo. El año que viene voy con ella otra vez.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>Gerade richtig. Nächstes Jahr geh ich wieder mit ihr.</translation>
        </message>
    </context>
    <context>
        <name>La Torre</name>
        <message>
            <source>Veinticuatro torres, cada una con su trampa y su rival.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Vierundzwanzig Türme, jeder mit eigener Tücke und eigenem Rivalen.</translation>
        </message>
        <message>
            <source>Ya no queda puerta que no conozcas. La dorada es tuya.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Es gibt keine Tür mehr, die du nicht kennst. Die goldene gehört dir.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 01: La aldea</name>
        <message>
            <source>La aldea</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Das Dorf</translation>
        </message>
        <message>
            <source>El portero</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>Der Pförtner</translation>
        </message>
        <message>
            <source>Cuido estas torres hace trescientos años, y me quiero jubilar.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Seit dreihundert Jahren hüte ich diese Türme, und jetzt will ich in Rente.</translation>
        </message>
        <message>
            <source>El llavero es de quien llegue primero a la última puerta dorada. No corran en las escaleras: no hay.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Den Schlüsselbund kriegt, wer zuerst an der letzten goldenen Tür ist. Nicht auf der Treppe rennen: Es gibt keine.</translation>
        </message>
        <message>
            <source>Tres pisos</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>Drei Etagen</translation>
        </message>
        <message>
            <source>En cada piso, una sola puerta baja: acordate de las que ya probaste.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>In jeder Etage führt nur eine Tür nach unten: Merk dir, welche du schon probiert hast.</translation>
        </message>
        <message>
            <source>La corriente de aire</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>Der Luftzug</translation>
        </message>
        <message>
            <source>Probá una puerta y mirá su antorcha: apunta a la bajada, con más llamas cuanto más cerca.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Probier eine Tür und schau auf ihre Fackel: Sie zeigt zum Abstieg. Je näher er ist, desto mehr Flammen.</translation>
        </message>
        <message>
            <source>La despensa</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>Speisekammer</translation>
        </message>
        <message>
            <source>Las puertas que no bajan esconden ítems: usalos antes de que se te junten.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>Türen, die nicht nach unten führen, verbergen Items: Nutze sie, bevor sie sich stapeln.</translation>
        </message>
        <message>
            <source>El portazo</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>Der Türknall</translation>
        </message>
        <message>
            <source>Lora te sigue a todos lados. Al bajar por una puerta de hierro, cerrásela en el pico.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Lora folgt dir überallhin. Steigst du durch eine Eisentür ab, knall sie ihr vor dem Schnabel zu.</translation>
        </message>
        <message>
            <source>El embudo</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>Der Trichter</translation>
        </message>
        <message>
            <source>Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Jede Etage hat weniger Türen: Schau, wo dein Rivale absteigt, und hol ihn ein.</translation>
        </message>
        <message>
            <source>El cuello de botella</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Der Flaschenhals</translation>
        </message>
        <message>
            <source>Solo los pisos angostos tienen hierro. Llegá primero, cerrá, y buscá tranquilo en el ancho.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Eisen gibt es nur in den schmalen Etagen. Sei zuerst da, knall zu und such in der breiten in Ruhe.</translation>
        </message>
        <message>
            <source>Nada mal. El anterior sigue en el segundo piso.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Nicht übel. Dein Vorgänger steckt noch in der zweiten Etage.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 02: Los molinos</name>
        <message>
            <source>Los molinos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Mühlen</translation>
        </message>
        <message>
            <source>Acá sopla. El viento sabe por dónde se baja, y no se lo guarda.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>Hier zieht’s. Der Wind weiß, wo es runtergeht, und kann nichts für sich behalten.</translation>
        </message>
        <message>
            <source>El rulo</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>Schleife</translation>
        </message>
        <message>
            <source>La bajada queda en la otra punta. Antes de caminar, pensá: alguna puerta falsa te deja al lado.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>Der Abstieg liegt am anderen Ende. Erst denken, dann laufen: Eine falsche Tür setzt dich gleich daneben ab.</translation>
        </message>
        <message>
            <source>Permiso</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Platz da!</translation>
        </message>
        <message>
            <source>El Topador viene por vos. Cuando lo tengas al lado, empujalo antes de que te empuje.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Bulldozer hat es auf dich abgesehen. Steht er neben dir, schubs ihn, bevor er dich schubst.</translation>
        </message>
        <message>
            <source>A pie o a la suerte</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Laufen oder raten</translation>
        </message>
        <message>
            <source>La puerta solitaria baja seguro, pero queda lejos. En el montón baja una sola, y no hay corriente.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>Die einsame Tür führt sicher hinab, ist aber weit weg. Von den vielen tut es nur eine, und es gibt keinen Luftzug.</translation>
        </message>
        <message>
            <source>El tobogán</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>Die Rutsche</translation>
        </message>
        <message>
            <source>Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Abgelegene Türen können Etagen überspringen: Manchmal lohnt sich der Umweg.</translation>
        </message>
        <message>
            <source>A oscuras</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>Im Dunkeln</translation>
        </message>
        <message>
            <source>Sin corriente, sin tiza y con todas las puertas iguales. Acá gana la memoria.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Kein Luftzug, keine Kreide, und alle Türen sehen gleich aus. Hier siegt das Gedächtnis.</translation>
        </message>
        <message>
            <source>La cornisa</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>Der Sims</translation>
        </message>
        <message>
            <source>No hay nada que adivinar, y van codo a codo. Quien recibe un empujón queda a salvo un rato.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Nichts zu raten, und ihr lauft Kopf an Kopf. Wer geschubst wird, ist eine Weile sicher.</translation>
        </message>
        <message>
            <source>Ya compré la reposera. No me falles.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>Den Liegestuhl hab ich schon gekauft. Enttäusch mich nicht.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 03: Las antorchas</name>
        <message>
            <source>Las antorchas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Fackeln</translation>
        </message>
        <message>
            <source>Estas las hizo un arquitecto al que no le pagaron.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>Die hier hat ein Architekt gebaut, der nie bezahlt wurde.</translation>
        </message>
        <message>
            <source>Las botas de siete leguas</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Siebenmeilenstiefel</translation>
        </message>
        <message>
            <source>Abajo esperan dos pasillos eternos. Las dos puertas de la izquierda del segundo piso tienen Botas.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Unten warten zwei endlose Flure. Die beiden linken Türen der zweiten Etage verbergen Stiefel.</translation>
        </message>
        <message>
            <source>La llave de paso</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Die Schlüsselfrage</translation>
        </message>
        <message>
            <source>Cada candado saltea un piso largo. Doña Brillos quiere todas las llaves: llegá antes.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Jedes Schloss erspart dir eine lange Etage. Frau Funkel will alle Schlüssel: Sei schneller.</translation>
        </message>
        <message>
            <source>Las gemelas</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Die Zwillinge</translation>
        </message>
        <message>
            <source>Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Jeder Flügel hat seinen Abstieg, und die falschen Türen bringen dich in den anderen.</translation>
        </message>
        <message>
            <source>Dos corrientes</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Durchzug</translation>
        </message>
        <message>
            <source>La antorcha apunta a la bajada más cercana, no a la mejor. Si dos se contradicen, hay otra.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>Die Fackel zeigt zum nächstgelegenen Abstieg, nicht zum besten. Widersprechen sich zwei, gibt es noch einen.</translation>
        </message>
        <message>
            <source>El rebote</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>Der Abpraller</translation>
        </message>
        <message>
            <source>Cada error te tira a la punta más lejana de la bajada. Leé bien antes de entrar.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Jeder Fehler wirft dich an das Ende, das am weitesten vom Abstieg weg ist. Lies erst die Fackeln.</translation>
        </message>
        <message>
            <source>El carterista</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>Der Taschendieb</translation>
        </message>
        <message>
            <source>Hay una sola llave, y el candado queda lejos. Importa quién llega con ella, no quién la levanta.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>Es gibt nur einen Schlüssel, und das Schloss ist weit. Es zählt nicht, wer ihn holt, sondern wer damit ankommt.</translation>
        </message>
        <message>
            <source>Yo tardé cuarenta años en salir de ahí. Y tengo alas.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>Ich hab vierzig Jahre gebraucht, um da rauszukommen. Und ich hab Flügel.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 04: La cumbre</name>
        <message>
            <source>La cumbre</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Der Gipfel</translation>
        </message>
        <message>
            <source>Tu rival estuvo practicando. Le abrí yo, perdón: insistió mucho.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Dein Rivale hat geübt. Ich hab ihn reingelassen, tut mir leid: Er hat so gebettelt.</translation>
        </message>
        <message>
            <source>Cambio de vías</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>Weichen stellen</translation>
        </message>
        <message>
            <source>Si bajás primero, tirá de la palanca: tu rival pierde la bajada y las pistas.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Bist du zuerst unten, zieh den Hebel: Dein Rivale verliert den Abstieg und die Spuren.</translation>
        </message>
        <message>
            <source>La pirámide</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>Die Pyramide</translation>
        </message>
        <message>
            <source>Guardá la Visión para los pisos de abajo, que es donde más puertas hay.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Spar dir den Durchblick für die unteren Etagen auf, dort gibt es die meisten Türen.</translation>
        </message>
        <message>
            <source>La escalera</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>Die Treppe</translation>
        </message>
        <message>
            <source>Quien hizo esta torre amaba el orden. Mirá dónde quedan dos bajadas, y ya sabés la tercera.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Wer diesen Turm baute, liebte die Ordnung. Schau, wo zwei Abstiege liegen, dann kennst du den dritten.</translation>
        </message>
        <message>
            <source>El reloj de arena</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Die Sanduhr</translation>
        </message>
        <message>
            <source>La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>An der engsten Stelle steckt Eis: Heb es auf, bis dein Rivale kurz vor dem Sieg steht.</translation>
        </message>
        <message>
            <source>El campeonato</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>Die Meisterschaft</translation>
        </message>
        <message>
            <source>Al mejor de tres, contra una que lee cada antorcha. Ella no recuerda la carrera anterior; vos sí.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Best of 3 gegen eine, die jede Fackel liest. Sie vergisst das vorige Rennen, du nicht.</translation>
        </message>
        <message>
            <source>El llavero</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Schlüsselbund</translation>
        </message>
        <message>
            <source>Hierro, llave, palancas y codos, todo junto. Ocho Manos toca cada palanca: aprovechá sus desvíos.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>Eisen, Schlüssel, Hebel und Ellbogen, alles auf einmal. Achtarm zieht jeden Hebel: Nutze seine Umwege.</translation>
        </message>
        <message>
            <source>Tomá el llavero. Ninguna abre nada, pero hacen un ruido hermoso.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Hier, der Schlüsselbund. Keiner passt irgendwo, aber sie klimpern herrlich.</translation>
        </message>
    </context>
    <context>
        <name>Snake</name>
        <message>
            <source>Una isla del Delta, un robot gigante y un asado el domingo. Infiltrate, un paso a la vez.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Eine Insel im Delta, ein Riesenroboter, und am Sonntag wird gegrillt. Schleich dich ein, Schritt für Schritt.</translation>
        </message>
        <message>
            <source>Metal Gear es chatarra, y con la chapa la Tana se hizo una parrilla. Un aplauso para el infiltrado.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Metal Gear ist Schrott, und aus dem Blech hat sich La Tana einen Grill gebaut. Applaus für den Mann im Einsatz!</translation>
        </message>
    </context>
    <context>
        <name>Snake 01: Los guardias</name>
        <message>
            <source>Los guardias</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Wächter</translation>
        </message>
        <message>
            <source>La Tana</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>La Tana</translation>
        </message>
        <message>
            <source>Acá la Tana, desde la lancha. En esta isla arman un robot gigante, y me espanta los peces.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Hier La Tana, vom Boot aus. Auf dieser Insel bauen sie einen Riesenroboter, und der verscheucht mir die Fische.</translation>
        </message>
        <message>
            <source>¿Y yo qué gano?</source>
            <extracomment>Said by Snake, in a scene of level 1.</extracomment>
            <translation>Und was hab ich davon?</translation>
        </message>
        <message>
            <source>Si lo rompés, el domingo hay asado.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Mach ihn kaputt, und Sonntag wird gegrillt.</translation>
        </message>
        <message>
            <source>El centinela</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>Der Posten</translation>
        </message>
        <message>
            <source>Un guardia ve solo las cuatro celdas vecinas. Entrá, que se enfría el mate.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Ein Wächter sieht nur die vier Nachbarfelder. Rein mit dir, mein Mate wird kalt.</translation>
        </message>
        <message>
            <source>Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>Ein Wächter sieht nur die vier Felder neben sich: Geh außen herum.</translation>
        </message>
        <message>
            <source>Lo rodeaste como a un charco. Me caés bien.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Drum herum wie um eine Pfütze. Du gefällst mir.</translation>
        </message>
        <message>
            <source>La llave</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>Schlüssel</translation>
        </message>
        <message>
            <source>En esta isla del Delta arman un Metal Gear. Y le ponen llave a todo: sin ella no hay salida.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Auf dieser Insel im Delta bauen sie einen Metal Gear. Und sie schließen alles ab: kein Schlüssel, kein Ausgang.</translation>
        </message>
        <message>
            <source>La salida no se abre hasta que agarres la llave.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>Der Ausgang bleibt zu, bis du den Schlüssel hast.</translation>
        </message>
        <message>
            <source>El cruce</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>Die Kreuzung</translation>
        </message>
        <message>
            <source>Empieza el turno noche. Vos no podés quedarte quieto, y ellos tampoco.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>Die Nachtschicht beginnt. Du kannst nicht stillstehen, und die auch nicht.</translation>
        </message>
        <message>
            <source>No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>Stehen bleiben geht nicht: Um den Wächter vorbeizulassen, mach einen Schritt und geh zurück.</translation>
        </message>
        <message>
            <source>Miraste para los dos lados. Tu madre estaría orgullosa.</source>
            <extracomment>Said by La Tana, in a scene of level 3.</extracomment>
            <translation>Erst links, dann rechts geguckt. Deine Mutter wäre stolz.</translation>
        </message>
        <message>
            <source>El escondite</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>Das Versteck</translation>
        </message>
        <message>
            <source>Un solo pasillo, y viene alguien de frente. No es momento de saludar.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Nur ein Gang, und dir kommt einer entgegen. Kein guter Moment zum Grüßen.</translation>
        </message>
        <message>
            <source>En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>Im Gang kommt ihr nicht aneinander vorbei: Geh tief in eine Nische und lass ihn durch.</translation>
        </message>
        <message>
            <source>Te pasó a un metro, silbando. Desafina.</source>
            <extracomment>Said by La Tana, in a scene of level 4.</extracomment>
            <translation>Einen Meter an dir vorbei, pfeifend. Und schief.</translation>
        </message>
        <message>
            <source>Las estatuas</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>Die Statuen</translation>
        </message>
        <message>
            <source>La guardia de honor. No se mueven ni para estornudar.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Die Ehrengarde. Die rühren sich nicht mal zum Niesen.</translation>
        </message>
        <message>
            <source>En diagonal no te ven: buscá el hueco entre los centinelas.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>Diagonal sehen sie dich nicht: Such die Lücke zwischen den Posten.</translation>
        </message>
        <message>
            <source>La calesita</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Das Karussell</translation>
        </message>
        <message>
            <source>Estos dos dan vueltas desde el martes. Me marean a mí, que estoy en la lancha.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Die zwei laufen seit Dienstag im Kreis. Mir wird schon schwindlig, und ich sitze im Boot.</translation>
        </message>
        <message>
            <source>Esta ronda gira siempre para el mismo lado: seguile la corriente.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>Diese Runde geht immer in dieselbe Richtung: Schwimm mit dem Strom.</translation>
        </message>
        <message>
            <source>Y encima te llevaste la sortija.</source>
            <extracomment>Said by La Tana, in a scene of level 6.</extracomment>
            <translation>Und die Fahrt war auch noch umsonst.</translation>
        </message>
        <message>
            <source>El rastrillaje</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>Der Suchtrupp</translation>
        </message>
        <message>
            <source>Peinan el patio hombro con hombro. Al que está de plantón no le avisó nadie.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>Sie durchkämmen den Hof Schulter an Schulter. Nur dem Posten hat keiner Bescheid gesagt.</translation>
        </message>
        <message>
            <source>Uno se traba con el centinela y deja libre su carril. Metete ahí cada vez que pasen los otros.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>Einer bleibt am Posten hängen, und seine Bahn wird frei. Weich dorthin aus, sooft die anderen vorbeikommen.</translation>
        </message>
        <message>
            <source>A ese peine le faltaba un diente.</source>
            <extracomment>Said by La Tana, in a scene of level 7.</extracomment>
            <translation>Dem Kamm fehlte ein Zinken.</translation>
        </message>
        <message>
            <source>Palo en la rueda</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Sand im Getriebe</translation>
        </message>
        <message>
            <source>Esa ronda era un relojito, hasta que llegó el nuevo y se metió donde no lo llaman.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Die Runde lief wie ein Uhrwerk, bis der Neue kam und sich einmischen musste.</translation>
        </message>
        <message>
            <source>El de arriba demora a uno de la ronda y le abre un hueco adelante. Da la vuelta en ese hueco.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>Der obere hält einen aus der Runde auf, und vor dem entsteht eine Lücke. Lauf in dieser Lücke mit herum.</translation>
        </message>
        <message>
            <source>Al nuevo lo invito el domingo. Se lo ganó.</source>
            <extracomment>Said by La Tana, in a scene of level 8.</extracomment>
            <translation>Den Neuen lade ich für Sonntag ein. Hat er sich verdient.</translation>
        </message>
        <message>
            <source>Paso a nivel</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Bahnübergang</translation>
        </message>
        <message>
            <source>Cuatro van en trencito, como en un casamiento. El quinto es educado y los deja pasar.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>Vier machen Polonaise wie auf einer Hochzeit. Der fünfte ist höflich und lässt sie durch.</translation>
        </message>
        <message>
            <source>La fila demora al guardia del pasillo. Entrá detrás de él cuando vaya a toparse con ella.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>Die Kolonne hält den Wächter im Gang auf. Schlüpf hinter ihm hinein, wenn er gleich auf sie trifft.</translation>
        </message>
        <message>
            <source>Primera vez que una barrera baja le sirve a alguien.</source>
            <extracomment>Said by La Tana, in a scene of level 9.</extracomment>
            <translation>Das erste Mal, dass eine geschlossene Schranke jemandem nützt.</translation>
        </message>
        <message>
            <source>Los engranajes</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>Das Räderwerk</translation>
        </message>
        <message>
            <source>Tres rondas, cada una con su reloj. Prometí asado el domingo, así que no te demores.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Drei Runden, jede mit eigenem Takt. Ich hab für Sonntag Grillen versprochen, also trödel nicht.</translation>
        </message>
        <message>
            <source>Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Jede Runde hat ihren Takt: Nimm eine nach der anderen und beobachte die nächste von einem sicheren Platz.</translation>
        </message>
        <message>
            <source>Pasaste a toda la guardia. Voy comprando el carbón.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Die ganze Wachmannschaft liegt hinter dir. Ich kauf schon mal Kohle.</translation>
        </message>
    </context>
    <context>
        <name>Snake 02: El C4</name>
        <message>
            <source>El C4</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Das C4</translation>
        </message>
        <message>
            <source>Por arriba no hay paso, así que vas por los túneles. Vas a encontrar C4 tirado.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>Oben kommst du nicht durch, also ab in die Tunnel. Da liegt überall C4 herum.</translation>
        </message>
        <message>
            <source>Qué irresponsables.</source>
            <extracomment>Said by Snake, in a scene of level 11.</extracomment>
            <translation>Wie leichtsinnig.</translation>
        </message>
        <message>
            <source>El boquete</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>Die Bresche</translation>
        </message>
        <message>
            <source>Los túneles se caen solos. Con un C4 encima, caminá contra lo rajado y ayudalos.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Die Tunnel fallen schon von allein zusammen. Lauf mit C4 gegen eine rissige Wand und hilf nach.</translation>
        </message>
        <message>
            <source>Con un C4 encima, caminá contra una pared rajada para volarla.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>Hast du C4 dabei, lauf gegen eine rissige Wand, um sie zu sprengen.</translation>
        </message>
        <message>
            <source>Había una puerta a la vuelta. Mentira, no había.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>Um die Ecke war eine Tür. Quatsch, war keine.</translation>
        </message>
        <message>
            <source>Oídos finos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>Gute Ohren</translation>
        </message>
        <message>
            <source>Acá abajo todo retumba: un guardia oye el C4 a tres pasos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Hier unten hallt alles: Ein Wächter hört C4 drei Schritte weit.</translation>
        </message>
        <message>
            <source>No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>Ist ein Wächter drei Schritte oder weniger entfernt, kannst du nichts sprengen: Nimm eine andere Wand.</translation>
        </message>
        <message>
            <source>Sin hacer ruido</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Kein Mucks</translation>
        </message>
        <message>
            <source>Ese guardia tiene el sueño liviano, y eso que está caminando.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Der Wächter hat einen leichten Schlaf. Sogar im Gehen.</translation>
        </message>
        <message>
            <source>Medí la ronda: volá cada pared cuando el guardia esté lejos.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Pass die Runde ab: Spreng jede Wand, wenn der Wächter weit weg ist.</translation>
        </message>
        <message>
            <source>Dos explosiones, y el tipo miró si llovía.</source>
            <extracomment>Said by La Tana, in a scene of level 13.</extracomment>
            <translation>Zwei Explosionen, und der Kerl guckt, ob es regnet.</translation>
        </message>
        <message>
            <source>Reacción en cadena</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Kettenreaktion</translation>
        </message>
        <message>
            <source>Encontraste el polvorín. Lo ordenó alguien que odia a sus compañeros.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Du hast die Pulverkammer gefunden. Wer die eingeräumt hat, hasst seine Kollegen.</translation>
        </message>
        <message>
            <source>Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>Zähl vor dem Sprengen die Ladungen: Jede Wand muss dich zu neuem C4 führen.</translation>
        </message>
        <message>
            <source>Eso ya no es una mina. Es un monoambiente.</source>
            <extracomment>Said by La Tana, in a scene of level 14.</extracomment>
            <translation>Das ist kein Stollen mehr. Das ist ein Loft.</translation>
        </message>
        <message>
            <source>La vizcachera</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Der Dachsbau</translation>
        </message>
        <message>
            <source>Cuatro cuevas y en ninguna hay nada. Yo igual les tendría cariño.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Vier Höhlen, und in keiner ist was drin. Ich würde sie trotzdem ins Herz schließen.</translation>
        </message>
        <message>
            <source>Volá un escondite para la ida y la vuelta: ni lejos de la llave, ni tan al fondo que te oiga.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>Spreng dir ein Versteck für Hin- und Rückweg: nicht weit vom Schlüssel, aber nicht so weit hinten, dass er dich hört.</translation>
        </message>
        <message>
            <source>Monoambiente, sin luz y a estrenar. No te encariñes.</source>
            <extracomment>Said by La Tana, in a scene of level 15.</extracomment>
            <translation>Ein Zimmer, ohne Fenster, Erstbezug. Gewöhn dich nicht dran.</translation>
        </message>
        <message>
            <source>Ganarle de mano</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Wer zuerst kommt</translation>
        </message>
        <message>
            <source>Ese va a charlar con el centinela, al lado de tu salida. Y es de los que no se van más.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>Der will mit dem Posten plaudern, direkt an deinem Ausgang. Und der ist einer von denen, die nie wieder gehen.</translation>
        </message>
        <message>
            <source>Si llega antes, se queda oyendo la salida. Pasalo por una pared: abajo tenés otra carga.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>Ist er zuerst da, bleibt er in Hörweite des Ausgangs. Überhol ihn durch eine Wand: Unten liegt noch eine Ladung.</translation>
        </message>
        <message>
            <source>Adelantarse por la pared es multa. Yo no vi nada.</source>
            <extracomment>Said by La Tana, in a scene of level 16.</extracomment>
            <translation>Überholen durch die Wand gibt Punkte in Flensburg. Ich hab nichts gesehen.</translation>
        </message>
        <message>
            <source>La encrucijada</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>Am Scheideweg</translation>
        </message>
        <message>
            <source>El presupuesto alcanzó para una sola carga. No me mires a mí.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Das Budget hat nur für eine Ladung gereicht. Guck mich nicht so an.</translation>
        </message>
        <message>
            <source>Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>Eine Ladung, zwei Schlüssel: Such die Wand, die beide Räume öffnet.</translation>
        </message>
        <message>
            <source>Una carga, dos cuartos. Así se cuida la plata.</source>
            <extracomment>Said by La Tana, in a scene of level 17.</extracomment>
            <translation>Eine Ladung, zwei Räume. Das nenne ich sparsam.</translation>
        </message>
        <message>
            <source>Pisando los talones</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>Dicht auf den Fersen</translation>
        </message>
        <message>
            <source>Esto es como el asado: el fuego se prende mucho antes de sentarse a comer.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>Das ist wie beim Grillen: Feuer macht man lange, bevor es Essen gibt.</translation>
        </message>
        <message>
            <source>Tenés que entrar pegado al guardia, y ahí te oiría. Volá la pared antes y volvé después.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>Du musst dicht hinter dem Wächter hinein, und da würde er dich hören. Spreng die Wand vorher und komm später wieder.</translation>
        </message>
        <message>
            <source>Pasó justo frente al boquete. Para mí que necesita anteojos.</source>
            <extracomment>Said by La Tana, in a scene of level 18.</extracomment>
            <translation>Direkt an der Bresche vorbei. Ich glaube, der braucht eine Brille.</translation>
        </message>
        <message>
            <source>La salida blindada</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>Der Panzerausgang</translation>
        </message>
        <message>
            <source>La puerta del depósito es blindada, y solo cede con C4.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Die Tür zum Depot ist gepanzert und gibt nur mit C4 nach.</translation>
        </message>
        <message>
            <source>Esta salida se abre con C4: no lo gastes en un atajo.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>Dieser Ausgang öffnet sich mit C4: Verschwende es nicht für eine Abkürzung.</translation>
        </message>
        <message>
            <source>Se me volcó el mate con la última. Pero saliste al depósito.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>Beim letzten Knall ist mir der Mate umgekippt. Aber du bist im Depot.</translation>
        </message>
    </context>
    <context>
        <name>Snake 03: Los cajones</name>
        <message>
            <source>Los cajones</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Kisten</translation>
        </message>
        <message>
            <source>Acá guardan los repuestos. Los cajones se empujan, y no se arrepienten.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>Hier lagern die Ersatzteile. Kisten kann man schieben, und geschoben ist geschoben.</translation>
        </message>
        <message>
            <source>Yo estudié para espía.</source>
            <extracomment>Said by Snake, in a scene of level 20.</extracomment>
            <translation>Ich bin eigentlich gelernter Spion.</translation>
        </message>
        <message>
            <source>El depósito</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>Das Depot</translation>
        </message>
        <message>
            <source>Los repuestos de Metal Gear llegan en cajones. Dicen «frágil», así que empujá con cariño.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Metal Gears Ersatzteile kommen in Kisten. Es steht „zerbrechlich“ drauf, also schieb mit Gefühl.</translation>
        </message>
        <message>
            <source>Caminá contra el cajón: avanza si tiene lugar detrás.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Lauf gegen die Kiste: Sie rückt weiter, wenn dahinter Platz ist.</translation>
        </message>
        <message>
            <source>El pozo</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>Die Grube</translation>
        </message>
        <message>
            <source>Lo que empujás no vuelve. Como la plata que le presté a mi cuñado.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Was du wegschiebst, kommt nicht zurück. Wie das Geld, das ich meinem Schwager geliehen hab.</translation>
        </message>
        <message>
            <source>De frente tapás el pasillo. Empujalo desde arriba, adonde no estorbe.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>Von vorn versperrst du den Gang. Schieb sie von oben dorthin, wo sie nicht stört.</translation>
        </message>
        <message>
            <source>Pensaste antes de empujar. Se lo voy a contar a mi cuñado.</source>
            <extracomment>Said by La Tana, in a scene of level 21.</extracomment>
            <translation>Erst gedacht, dann geschoben. Das erzähl ich meinem Schwager.</translation>
        </message>
        <message>
            <source>Estiba</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Stauraum</translation>
        </message>
        <message>
            <source>El encargado renunció y dejó todo en el medio.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>Der Lagerist hat gekündigt und alles mitten im Weg stehen lassen.</translation>
        </message>
        <message>
            <source>Bajá el segundo cajón solo lo justo: después tenés que ponerte debajo para subirlo.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>Schieb die zweite Kiste nur so weit runter wie nötig: Du musst danach unter sie, um sie wieder hochzuschieben.</translation>
        </message>
        <message>
            <source>La changa</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>Der Nebenjob</translation>
        </message>
        <message>
            <source>Ya que vas para allá, llevate ese cajón. No te van a pagar.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Wenn du eh da langgehst, nimm die Kiste mit. Geld gibt’s keins.</translation>
        </message>
        <message>
            <source>El cajón viaja delante de vos. Dejalo siempre donde puedas pasarle por detrás.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>Die Kiste reist vor dir her. Stell sie immer so, dass du hinter sie kommst.</translation>
        </message>
        <message>
            <source>Cuando esto termine, me ayudás con una mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 23.</extracomment>
            <translation>Wenn das hier vorbei ist, hilfst du mir beim Umzug.</translation>
        </message>
        <message>
            <source>Efecto dominó</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Dominoeffekt</translation>
        </message>
        <message>
            <source>Al que te molesta no le llega el cajón. Pero tiene un compañero, pobre.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>An den, der dich stört, kommt die Kiste nicht ran. Aber er hat einen Kollegen, der Ärmste.</translation>
        </message>
        <message>
            <source>Frená al de abajo justo en el cruce de las dos rondas: el de la llave se traba con él.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Stopp den unteren genau dort, wo sich die beiden Runden kreuzen: Der beim Schlüssel bleibt an ihm hängen.</translation>
        </message>
        <message>
            <source>Uno espera al cajón y el otro al que espera. Parece un ministerio.</source>
            <extracomment>Said by La Tana, in a scene of level 24.</extracomment>
            <translation>Einer wartet auf die Kiste, der andere auf den, der wartet. Wie auf dem Amt.</translation>
        </message>
        <message>
            <source>Dos por uno</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Zwei für eine</translation>
        </message>
        <message>
            <source>Dos guardias y un solo cajón. Alguno se va a ofender.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>Zwei Wächter und nur eine Kiste. Einer wird beleidigt sein.</translation>
        </message>
        <message>
            <source>Elegí a cuál frenar: el de la izquierda es el que no te deja lugar para esquivar al otro.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Wähl, wen du stoppst: Der linke lässt dir keinen Platz, dem anderen auszuweichen.</translation>
        </message>
        <message>
            <source>El otro ya pidió su propio cajón.</source>
            <extracomment>Said by La Tana, in a scene of level 25.</extracomment>
            <translation>Der andere hat schon eine eigene Kiste beantragt.</translation>
        </message>
        <message>
            <source>¿Quién es el último?</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>Wer ist der Letzte?</translation>
        </message>
        <message>
            <source>Estos ven a uno parado y le hacen cola atrás. Ni preguntan para qué es.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>Sehen die jemanden herumstehen, stellen sie sich an. Die fragen nicht mal, wofür.</translation>
        </message>
        <message>
            <source>Los tres hacen cola detrás del cajón. Frenalos antes de la llave, o la cola te la tapa.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>Alle drei stellen sich hinter der Kiste an. Stopp sie vor dem Schlüssel, sonst versperrt ihn dir die Schlange.</translation>
        </message>
        <message>
            <source>Y vos te colaste. El domingo, con las achuras, ni se te ocurra.</source>
            <extracomment>Said by La Tana, in a scene of level 26.</extracomment>
            <translation>Und du hast dich vorgedrängelt. Versuch das bloß nicht am Sonntag am Grill.</translation>
        </message>
        <message>
            <source>A contramano</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>Gegenverkehr</translation>
        </message>
        <message>
            <source>El guardia va y viene, y el cajón quedó del lado equivocado.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>Der Wächter geht auf und ab, und die Kiste steht auf der falschen Seite.</translation>
        </message>
        <message>
            <source>Cruzá la ronda con el cajón, subilo por el costado y metelo arriba, con el guardia atrás.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>Schieb die Kiste quer über die Runde, an der Seite hoch und oben hinein, wenn der Wächter dahinter ist.</translation>
        </message>
        <message>
            <source>Quedó mirando el cajón. Creo que está llenando un formulario.</source>
            <extracomment>Said by La Tana, in a scene of level 27.</extracomment>
            <translation>Er starrt immer noch die Kiste an. Ich glaube, er füllt ein Formular aus.</translation>
        </message>
        <message>
            <source>La tranca</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>Der Riegel</translation>
        </message>
        <message>
            <source>El reglamento les prohíbe tocar la carga. Son muy de cumplir el reglamento.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>Laut Vorschrift dürfen sie die Fracht nicht anfassen. Und Vorschrift ist Vorschrift.</translation>
        </message>
        <message>
            <source>Un cajón sobre la ronda deja al guardia parado. Ponelo cuando esté del otro lado.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>Eine Kiste auf der Runde stoppt den Wächter. Stell sie hin, wenn er auf der anderen Seite ist.</translation>
        </message>
        <message>
            <source>En un remito figura «una usina entera, para el robot». Seguí los cables.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>Auf einem Lieferschein steht „ein Kraftwerk, komplett, für den Roboter“. Folg den Kabeln.</translation>
        </message>
    </context>
    <context>
        <name>Snake 04: Las compuertas</name>
        <message>
            <source>Las compuertas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Tore</translation>
        </message>
        <message>
            <source>La usina. Todo se abre con placas, y nadie se queda a pisarlas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>Das Kraftwerk. Alles öffnet sich mit Platten, und keiner bleibt drauf stehen.</translation>
        </message>
        <message>
            <source>La usina</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>Das Kraftwerk</translation>
        </message>
        <message>
            <source>Acá las puertas se abren por peso. Vos no alcanzás, y es un elogio.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>Hier öffnen die Türen nach Gewicht. Du reichst dafür nicht, und das ist ein Kompliment.</translation>
        </message>
        <message>
            <source>La compuerta sigue abierta mientras haya algo sobre su placa.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>Das Tor bleibt offen, solange etwas auf seiner Platte steht.</translation>
        </message>
        <message>
            <source>Marcha atrás</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>Rückwärtsgang</translation>
        </message>
        <message>
            <source>La placa está ahí nomás. Desconfiá.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>Die Platte ist gleich da vorn. Trau dem Braten nicht.</translation>
        </message>
        <message>
            <source>Primero alejá el cajón de la placa, para tener desde dónde empujarlo.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>Schieb die Kiste erst von der Platte weg, damit du Platz zum Schieben hast.</translation>
        </message>
        <message>
            <source>A veces hay que ir para atrás. Lo dice mi lancha.</source>
            <extracomment>Said by La Tana, in a scene of level 30.</extracomment>
            <translation>Manchmal muss man zurücksetzen. Sagt mein Boot auch immer.</translation>
        </message>
        <message>
            <source>La cuña</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>Der Keil</translation>
        </message>
        <message>
            <source>Pusieron la placa en pleno pasillo. El arquitecto era sobrino de alguien.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>Die Platte liegt mitten im Gang. Der Architekt war wohl der Neffe von irgendwem.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra con algo adentro. Llevá el cajón por delante.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>Ein Tor schließt sich nicht, wenn etwas darin steht. Schieb die Kiste vor dir her.</translation>
        </message>
        <message>
            <source>No hay cajones a mano, pero el personal es muy atento.</source>
            <extracomment>Shown beside level 32.</extracomment>
            <translation>Keine Kiste zur Hand, aber das Personal ist sehr zuvorkommend.</translation>
        </message>
        <message>
            <source>El guardia pisa la placa en cada vuelta. Estate frente a la compuerta en ese turno.</source>
            <extracomment>The tip of level 32, which has to stay true to the rules.</extracomment>
            <translation>Der Wächter tritt in jeder Runde auf die Platte. Steh in genau diesem Zug vor dem Tor.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y no le dejaste propina.</source>
            <extracomment>Said by La Tana, in a scene of level 32.</extracomment>
            <translation>Er hält dir die Tür auf, und du gibst kein Trinkgeld.</translation>
        </message>
        <message>
            <source>Con sordina</source>
            <extracomment>The name of level 33.</extracomment>
            <translation>Schalldämpfer</translation>
        </message>
        <message>
            <source>Querés volar una pared y este no se aleja nunca a tiempo. Dale algo para mirar.</source>
            <extracomment>Shown beside level 33.</extracomment>
            <translation>Du willst eine Wand sprengen, und der da ist nie rechtzeitig weg. Gib ihm was zum Gucken.</translation>
        </message>
        <message>
            <source>Frená al guardia con el cajón donde no pueda oír, y recién ahí volá la pared.</source>
            <extracomment>The tip of level 33, which has to stay true to the rules.</extracomment>
            <translation>Stopp den Wächter mit der Kiste außer Hörweite, und spreng erst dann die Wand.</translation>
        </message>
        <message>
            <source>Va a declarar que no oyó nada. Y va a ser cierto.</source>
            <extracomment>Said by La Tana, in a scene of level 33.</extracomment>
            <translation>Er wird aussagen, er habe nichts gehört. Und das stimmt sogar.</translation>
        </message>
        <message>
            <source>El pisapapeles</source>
            <extracomment>The name of level 34.</extracomment>
            <translation>Briefbeschwerer</translation>
        </message>
        <message>
            <source>El cajón no dobla esa esquina. Pero ahí abajo hay noventa kilos sin hacer nada.</source>
            <extracomment>Shown beside level 34.</extracomment>
            <translation>Die Kiste kommt nicht um die Ecke. Aber da unten laufen neunzig Kilo nutzlos herum.</translation>
        </message>
        <message>
            <source>Cortale la ronda con el cajón, para que el guardia quede parado sobre la placa.</source>
            <extracomment>The tip of level 34, which has to stay true to the rules.</extracomment>
            <translation>Versperr dem Wächter mit der Kiste die Runde, sodass er auf der Platte stehen bleibt.</translation>
        </message>
        <message>
            <source>Primera vez que ese hombre sostiene algo en esta empresa.</source>
            <extracomment>Said by La Tana, in a scene of level 34.</extracomment>
            <translation>Zum ersten Mal hat der Mann in dieser Firma Gewicht.</translation>
        </message>
        <message>
            <source>En fila</source>
            <extracomment>The name of level 35.</extracomment>
            <translation>In Reihe</translation>
        </message>
        <message>
            <source>Doble seguro: esta compuerta quiere las dos placas a la vez.</source>
            <extracomment>Shown beside level 35.</extracomment>
            <translation>Doppelt hält besser: Dieses Tor will beide Platten zugleich.</translation>
        </message>
        <message>
            <source>Llená primero la placa del fondo. El otro cajón tiene que dar toda la vuelta.</source>
            <extracomment>The tip of level 35, which has to stay true to the rules.</extracomment>
            <translation>Besetz zuerst die hintere Platte. Die andere Kiste muss ganz außen herum.</translation>
        </message>
        <message>
            <source>Prolijo como alacena de abuela.</source>
            <extracomment>Said by La Tana, in a scene of level 35.</extracomment>
            <translation>Ordentlich wie Omas Speisekammer.</translation>
        </message>
        <message>
            <source>Pase usted</source>
            <extracomment>The name of level 36.</extracomment>
            <translation>Nach Ihnen</translation>
        </message>
        <message>
            <source>El pobre espera que le abran desde ayer. Sé un caballero.</source>
            <extracomment>Shown beside level 36.</extracomment>
            <translation>Der Ärmste wartet seit gestern, dass ihm einer aufmacht. Sei ein Kavalier.</translation>
        </message>
        <message>
            <source>Abrile la compuerta al guardia, y sacá el cajón de la placa cuando esté adentro.</source>
            <extracomment>The tip of level 36, which has to stay true to the rules.</extracomment>
            <translation>Öffne dem Wächter das Tor, und schieb die Kiste von der Platte, sobald er drin ist.</translation>
        </message>
        <message>
            <source>Caballero y carcelero, en un solo gesto.</source>
            <extracomment>Said by La Tana, in a scene of level 36.</extracomment>
            <translation>Kavalier und Kerkermeister in einem.</translation>
        </message>
        <message>
            <source>Por la medianera</source>
            <extracomment>The name of level 37.</extracomment>
            <translation>Durch die Wand</translation>
        </message>
        <message>
            <source>Ese cajón quedó encajado desde la inauguración.</source>
            <extracomment>Shown beside level 37.</extracomment>
            <translation>Die Kiste klemmt da seit der Einweihung.</translation>
        </message>
        <message>
            <source>El C4 no es para salir: es para ponerte detrás del cajón.</source>
            <extracomment>The tip of level 37, which has to stay true to the rules.</extracomment>
            <translation>Das C4 ist nicht zum Rauskommen da, sondern um hinter die Kiste zu gelangen.</translation>
        </message>
        <message>
            <source>Volaste una pared para correr un cajón. No te presto mi casa.</source>
            <extracomment>Said by La Tana, in a scene of level 37.</extracomment>
            <translation>Du sprengst eine Wand, um eine Kiste zu verrücken. Meine Wohnung kriegst du nicht.</translation>
        </message>
        <message>
            <source>Ida y vuelta</source>
            <extracomment>The name of level 38.</extracomment>
            <translation>Hin und zurück</translation>
        </message>
        <message>
            <source>Entrar es fácil. Fijate antes cómo vas a salir.</source>
            <extracomment>Shown beside level 38.</extracomment>
            <translation>Rein ist leicht. Schau vorher, wie du wieder rauskommst.</translation>
        </message>
        <message>
            <source>La compuerta de la derecha es solo de ida. Dejá abierta la vuelta antes de cruzarla.</source>
            <extracomment>The tip of level 38, which has to stay true to the rules.</extracomment>
            <translation>Das rechte Tor ist eine Einbahnstraße. Öffne dir den Rückweg, bevor du hindurchgehst.</translation>
        </message>
        <message>
            <source>Horas extras</source>
            <extracomment>The name of level 39.</extracomment>
            <translation>Überstunden</translation>
        </message>
        <message>
            <source>Hacé que te abra la puerta, y después agradecele como se merece.</source>
            <extracomment>Shown beside level 39.</extracomment>
            <translation>Lass dir von ihm die Tür öffnen, und dann bedank dich, wie er es verdient.</translation>
        </message>
        <message>
            <source>Usá al guardia para ponerte detrás del cajón, y después el cajón para frenar al guardia.</source>
            <extracomment>The tip of level 39, which has to stay true to the rules.</extracomment>
            <translation>Nutze den Wächter, um hinter die Kiste zu kommen, und dann die Kiste, um den Wächter zu stoppen.</translation>
        </message>
        <message>
            <source>¡Les bajaste la térmica! Los planos del robot están arriba, en las oficinas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>Du hast ihnen die Sicherung rausgehauen! Die Pläne des Roboters liegen oben in den Büros.</translation>
        </message>
    </context>
    <context>
        <name>Snake 05: Las cámaras</name>
        <message>
            <source>Las cámaras</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Kameras</translation>
        </message>
        <message>
            <source>Hay cámaras por todos lados. ¿Te peinaste?</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>Hier sind überall Kameras. Bist du gekämmt?</translation>
        </message>
        <message>
            <source>La idea es no salir.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>Ich will ja gerade nicht ins Bild.</translation>
        </message>
        <message>
            <source>Sonría</source>
            <extracomment>The name of level 40.</extracomment>
            <translation>Lächeln!</translation>
        </message>
        <message>
            <source>Oficinas. Las cámaras son baratas y parpadean: la línea de trazos es lo que viene.</source>
            <extracomment>Shown beside level 40.</extracomment>
            <translation>Die Büros. Die Kameras sind billig und blinzeln: Die gestrichelte Linie zeigt, was kommt.</translation>
        </message>
        <message>
            <source>Cruzá cuando esté apagada ahora y también en el próximo turno.</source>
            <extracomment>The tip of level 40, which has to stay true to the rules.</extracomment>
            <translation>Geh hinüber, wenn sie jetzt und auch im nächsten Zug aus ist.</translation>
        </message>
        <message>
            <source>El faro</source>
            <extracomment>The name of level 41.</extracomment>
            <translation>Leuchtturm</translation>
        </message>
        <message>
            <source>Esta gira como ventilador de techo, y refresca lo mismo.</source>
            <extracomment>Shown beside level 41.</extracomment>
            <translation>Die dreht sich wie ein Deckenventilator und erfrischt auch ungefähr so.</translation>
        </message>
        <message>
            <source>Entrá en cada línea justo después de que la cámara la deja.</source>
            <extracomment>The tip of level 41, which has to stay true to the rules.</extracomment>
            <translation>Betritt jede Linie, gleich nachdem die Kamera sie verlassen hat.</translation>
        </message>
        <message>
            <source>Ni una foto. Igual que en mi cumpleaños.</source>
            <extracomment>Said by La Tana, in a scene of level 41.</extracomment>
            <translation>Kein einziges Foto. Wie an meinem Geburtstag.</translation>
        </message>
        <message>
            <source>El guardaespaldas</source>
            <extracomment>The name of level 42.</extracomment>
            <translation>Der Leibwächter</translation>
        </message>
        <message>
            <source>Al jefe de seguridad le encanta salir en cámara. Y tiene una espalda así de ancha.</source>
            <extracomment>Shown beside level 42.</extracomment>
            <translation>Der Sicherheitschef steht zu gern vor der Kamera. Und er hat sooo ein breites Kreuz.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia. Seguilo de cerca cuando camine hacia ella.</source>
            <extracomment>The tip of level 42, which has to stay true to the rules.</extracomment>
            <translation>Die Kamera sieht nicht durch einen Wächter. Bleib dicht hinter ihm, wenn er auf sie zugeht.</translation>
        </message>
        <message>
            <source>Salió divino en el video. De vos, ni la vincha.</source>
            <extracomment>Said by La Tana, in a scene of level 42.</extracomment>
            <translation>Er sieht blendend aus auf dem Video. Von dir nicht mal das Stirnband.</translation>
        </message>
        <message>
            <source>La persiana</source>
            <extracomment>The name of level 43.</extracomment>
            <translation>Der Rollladen</translation>
        </message>
        <message>
            <source>Esa placa no abre nada que te convenga.</source>
            <extracomment>Shown beside level 43.</extracomment>
            <translation>Diese Platte öffnet nichts, was du offen haben willst.</translation>
        </message>
        <message>
            <source>Al pisar la placa destapás la cámara. Poné antes el cajón en su línea.</source>
            <extracomment>The tip of level 43, which has to stay true to the rules.</extracomment>
            <translation>Trittst du auf die Platte, hat die Kamera freie Sicht. Stell vorher die Kiste in ihre Linie.</translation>
        </message>
        <message>
            <source>Desconfiaste de un botón. Vas aprendiendo.</source>
            <extracomment>Said by La Tana, in a scene of level 43.</extracomment>
            <translation>Du hast einem Knopf misstraut. Du lernst dazu.</translation>
        </message>
        <message>
            <source>Cerrá al salir</source>
            <extracomment>The name of level 44.</extracomment>
            <translation>Tür zu, es zieht</translation>
        </message>
        <message>
            <source>Una placa, dos compuertas. El electricista cobró una sola, y se nota.</source>
            <extracomment>Shown beside level 44.</extracomment>
            <translation>Eine Platte, zwei Tore. Der Elektriker wurde nur für eins bezahlt, und das merkt man.</translation>
        </message>
        <message>
            <source>El cajón te abre la llave, pero destapa la cámara. Al salir, sacalo de la placa.</source>
            <extracomment>The tip of level 44, which has to stay true to the rules.</extracomment>
            <translation>Die Kiste öffnet den Weg zum Schlüssel, gibt aber die Kamera frei. Schieb sie beim Gehen von der Platte.</translation>
        </message>
        <message>
            <source>Dejaste todo cerrado. Ojalá hicieras lo mismo con mi heladera.</source>
            <extracomment>Said by La Tana, in a scene of level 44.</extracomment>
            <translation>Alles wieder zugemacht. Wenn du das bloß auch mit meinem Kühlschrank tätest.</translation>
        </message>
        <message>
            <source>Eclipse total</source>
            <extracomment>The name of level 45.</extracomment>
            <translation>Totale Finsternis</translation>
        </message>
        <message>
            <source>Dos cámaras que no pestañean y un solo cajón. Alcanza, como el vacío bien cortado.</source>
            <extracomment>Shown beside level 45.</extracomment>
            <translation>Zwei Kameras, die nie blinzeln, und nur eine Kiste. Reicht, wie ein gut geschnittener Braten.</translation>
        </message>
        <message>
            <source>Dejá el cajón justo donde se cruzan las dos líneas: ahí tapa a las dos cámaras.</source>
            <extracomment>The tip of level 45, which has to stay true to the rules.</extracomment>
            <translation>Stell die Kiste genau auf die Kreuzung der beiden Linien: Dort verdeckt sie beide Kameras.</translation>
        </message>
        <message>
            <source>Dos monitores y el mismo cajón. Ya es más famoso que vos.</source>
            <extracomment>Said by La Tana, in a scene of level 45.</extracomment>
            <translation>Zwei Monitore, dieselbe Kiste. Die ist schon berühmter als du.</translation>
        </message>
        <message>
            <source>El tabique</source>
            <extracomment>The name of level 46.</extracomment>
            <translation>Die Trennwand</translation>
        </message>
        <message>
            <source>Esa pared te molesta, pero también te hace un favor.</source>
            <extracomment>Shown beside level 46.</extracomment>
            <translation>Die Wand ist dir im Weg, aber sie tut dir auch einen Gefallen.</translation>
        </message>
        <message>
            <source>La pared que vas a volar es la que te tapa. Dejá el cajón del otro lado primero.</source>
            <extracomment>The tip of level 46, which has to stay true to the rules.</extracomment>
            <translation>Die Wand, die du sprengen musst, ist deine Deckung. Stell vorher die Kiste auf ihre andere Seite.</translation>
        </message>
        <message>
            <source>En el monitor, la pared se convirtió en cajón. Nadie lo notó.</source>
            <extracomment>Said by La Tana, in a scene of level 46.</extracomment>
            <translation>Auf dem Monitor wurde aus der Wand eine Kiste. Hat keiner gemerkt.</translation>
        </message>
        <message>
            <source>Foto carnet</source>
            <extracomment>The name of level 47.</extracomment>
            <translation>Das Passfoto</translation>
        </message>
        <message>
            <source>Dos cámaras y un solo cajón. A ver si alguien del personal quiere posar.</source>
            <extracomment>Shown beside level 47.</extracomment>
            <translation>Zwei Kameras und nur eine Kiste. Vielleicht mag ja jemand vom Personal Modell stehen.</translation>
        </message>
        <message>
            <source>Tapá una cámara con el cajón, justo donde frene al guardia delante de la otra.</source>
            <extracomment>The tip of level 47, which has to stay true to the rules.</extracomment>
            <translation>Verdeck eine Kamera mit der Kiste, genau dort, wo sie den Wächter vor der anderen stoppt.</translation>
        </message>
        <message>
            <source>Ocho horas de su oreja en primer plano. Lo van a ascender.</source>
            <extracomment>Said by La Tana, in a scene of level 47.</extracomment>
            <translation>Acht Stunden sein Ohr in Großaufnahme. Der wird befördert.</translation>
        </message>
        <message>
            <source>La mudanza</source>
            <extracomment>The name of level 48.</extracomment>
            <translation>Der Umzug</translation>
        </message>
        <message>
            <source>Dos cámaras, un cajón, y el archivo al fondo.</source>
            <extracomment>Shown beside level 48.</extracomment>
            <translation>Zwei Kameras, eine Kiste, und ganz hinten das Archiv.</translation>
        </message>
        <message>
            <source>Solo hace falta tapar una: llevá el cajón hasta pegarlo a su lente.</source>
            <extracomment>The tip of level 48, which has to stay true to the rules.</extracomment>
            <translation>Du musst nur eine verdecken: Schieb die Kiste bis direkt vor ihre Linse.</translation>
        </message>
        <message>
            <source>El biombo</source>
            <extracomment>The name of level 49.</extracomment>
            <translation>Sichtschutz</translation>
        </message>
        <message>
            <source>Una que no parpadea. Debe ser importada.</source>
            <extracomment>Shown beside level 49.</extracomment>
            <translation>Eine, die nicht blinzelt. Muss Markenware sein.</translation>
        </message>
        <message>
            <source>Meté el cajón en la línea de la cámara y avanzá detrás de él.</source>
            <extracomment>The tip of level 49, which has to stay true to the rules.</extracomment>
            <translation>Schieb die Kiste in die Linie der Kamera und rück hinter ihr vor.</translation>
        </message>
        <message>
            <source>Tengo los planos. Al robot se llega por los vestuarios.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>Ich hab die Pläne. Zum Roboter geht es durch die Umkleideräume.</translation>
        </message>
        <message>
            <source>Quién diseña estas cosas.</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>Wer plant denn so was?</translation>
        </message>
    </context>
    <context>
        <name>Snake 06: Los casilleros</name>
        <message>
            <source>Los casilleros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Spinde</translation>
        </message>
        <message>
            <source>Ya es viernes. ¿Chorizo o morcilla?</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Schon Freitag. Bratwurst oder Blutwurst?</translation>
        </message>
        <message>
            <source>Estoy adentro de un casillero, Tana. No me hables de comida.</source>
            <extracomment>Said by Snake, in a scene of level 50.</extracomment>
            <translation>Ich stecke in einem Spind, Tana. Red nicht vom Essen.</translation>
        </message>
        <message>
            <source>El vestuario</source>
            <extracomment>The name of level 50.</extracomment>
            <translation>Der Umkleideraum</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y por fin podés quedarte quieto. Respirá por la boca.</source>
            <extracomment>Shown beside level 50.</extracomment>
            <translation>Im Spind sieht dich keiner, und du darfst endlich stillstehen. Atme durch den Mund.</translation>
        </message>
        <message>
            <source>Metete y esperá a que el guardia pase de largo.</source>
            <extracomment>The tip of level 50, which has to stay true to the rules.</extracomment>
            <translation>Geh hinein und warte, bis der Wächter vorbei ist.</translation>
        </message>
        <message>
            <source>¿Eran medias? Decime que eran medias.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Waren das Socken? Sag mir, dass das Socken waren.</translation>
        </message>
        <message>
            <source>El timbre</source>
            <extracomment>The name of level 51.</extracomment>
            <translation>Die Klingel</translation>
        </message>
        <message>
            <source>Hay que entrar y salir, y el único que sabe abrir no se tiene que enterar.</source>
            <extracomment>Shown beside level 51.</extracomment>
            <translation>Du musst rein und wieder raus, und der Einzige, der aufmachen kann, darf nichts merken.</translation>
        </message>
        <message>
            <source>Desde el casillero podés elegir el turno exacto en que el guardia te abre.</source>
            <extracomment>The tip of level 51, which has to stay true to the rules.</extracomment>
            <translation>Vom Spind aus kannst du genau den Zug abpassen, in dem der Wächter dir öffnet.</translation>
        </message>
        <message>
            <source>El damero</source>
            <extracomment>The name of level 52.</extracomment>
            <translation>Schachbrett</translation>
        </message>
        <message>
            <source>Patio de baldosas, y guardias de recreo. El que pisa su color no tropieza, decía mi abuela.</source>
            <extracomment>Shown beside level 52.</extracomment>
            <translation>Ein gefliester Hof, und die Wächter haben Pause. Bleib auf deiner Farbe, dann stolperst du nicht, sagte meine Oma.</translation>
        </message>
        <message>
            <source>Un guardia que está a un número par de pasos solo te ve si te le acercás vos.</source>
            <extracomment>The tip of level 52, which has to stay true to the rules.</extracomment>
            <translation>Ein Wächter, der eine gerade Zahl von Schritten entfernt ist, sieht dich nur, wenn du auf ihn zugehst.</translation>
        </message>
        <message>
            <source>Mi abuela también era espía. Otro día te cuento.</source>
            <extracomment>Said by La Tana, in a scene of level 52.</extracomment>
            <translation>Meine Oma war auch Spionin. Erzähl ich dir ein andermal.</translation>
        </message>
        <message>
            <source>A la sombra</source>
            <extracomment>The name of level 53.</extracomment>
            <translation>Im Schatten</translation>
        </message>
        <message>
            <source>Cámaras en el vestuario. Eso tiene que ser ilegal.</source>
            <extracomment>Shown beside level 53.</extracomment>
            <translation>Kameras im Umkleideraum. Das kann doch nicht erlaubt sein.</translation>
        </message>
        <message>
            <source>Un casillero también tapa: detrás de él la cámara no llega.</source>
            <extracomment>The tip of level 53, which has to stay true to the rules.</extracomment>
            <translation>Auch ein Spind gibt Deckung: Hinter ihn sieht die Kamera nicht.</translation>
        </message>
        <message>
            <source>La posta</source>
            <extracomment>The name of level 54.</extracomment>
            <translation>Staffellauf</translation>
        </message>
        <message>
            <source>Cambio de guardia, y todos a las duchas. Andá de a tramos.</source>
            <extracomment>Shown beside level 54.</extracomment>
            <translation>Wachwechsel, und alle wollen duschen. Geh in Etappen.</translation>
        </message>
        <message>
            <source>Un casillero para cada ronda: esperá en el primero el momento de correr al segundo.</source>
            <extracomment>The tip of level 54, which has to stay true to the rules.</extracomment>
            <translation>Ein Spind pro Runde: Warte im ersten auf den Moment, um zum zweiten zu laufen.</translation>
        </message>
        <message>
            <source>Ya conocés más casilleros que el de la limpieza.</source>
            <extracomment>Said by La Tana, in a scene of level 54.</extracomment>
            <translation>Du kennst schon mehr Spinde als die Putzkolonne.</translation>
        </message>
        <message>
            <source>Sánguche de miga</source>
            <extracomment>The name of level 55.</extracomment>
            <translation>Die Klappstulle</translation>
        </message>
        <message>
            <source>Una cámara en cada punta y dos guardias en fila. El pan ya está, falta el jamón.</source>
            <extracomment>Shown beside level 55.</extracomment>
            <translation>An jedem Ende eine Kamera und zwei Wächter hintereinander. Das Brot ist da, fehlt nur der Schinken.</translation>
        </message>
        <message>
            <source>Dejá pasar al primer guardia desde el casillero y caminá entre los dos: cada uno tapa una cámara.</source>
            <extracomment>The tip of level 55, which has to stay true to the rules.</extracomment>
            <translation>Lass im Spind den ersten Wächter vorbei und geh zwischen beiden: Jeder verdeckt eine Kamera.</translation>
        </message>
        <message>
            <source>Me diste hambre. Y hasta el domingo falta un montón.</source>
            <extracomment>Said by La Tana, in a scene of level 55.</extracomment>
            <translation>Jetzt hab ich Hunger. Und bis Sonntag ist es noch ewig.</translation>
        </message>
        <message>
            <source>Dejen bajar primero</source>
            <extracomment>The name of level 56.</extracomment>
            <translation>Erst aussteigen lassen</translation>
        </message>
        <message>
            <source>Como en el subte: él quiere salir, vos querés entrar, y el bulto queda en el medio.</source>
            <extracomment>Shown beside level 56.</extracomment>
            <translation>Wie in der U-Bahn: Er will raus, du willst rein, und das Gepäck steht dazwischen.</translation>
        </message>
        <message>
            <source>Abrile y corré el cajón para que haga su ronda. Cuando vuelva, abrile otra vez y seguilo al casillero.</source>
            <extracomment>The tip of level 56, which has to stay true to the rules.</extracomment>
            <translation>Öffne ihm und schieb die Kiste aus seiner Runde. Kommt er zurück, öffne noch mal und folge ihm zum Spind.</translation>
        </message>
        <message>
            <source>Le abriste dos veces y ni gracias. El domingo no lo invito.</source>
            <extracomment>Said by La Tana, in a scene of level 56.</extracomment>
            <translation>Zweimal die Tür aufgehalten und kein Danke. Den lade ich Sonntag nicht ein.</translation>
        </message>
        <message>
            <source>Guardame el lugar</source>
            <extracomment>The name of level 57.</extracomment>
            <translation>Der Platzhalter</translation>
        </message>
        <message>
            <source>Dos ventanillas, y atienden un segundo por vuelta. Que haga la cola otro.</source>
            <extracomment>Shown beside level 57.</extracomment>
            <translation>Zwei Schalter, und pro Runde haben sie eine Sekunde offen. Lass wen anders anstehen.</translation>
        </message>
        <message>
            <source>Trabá la primera compuerta con el cajón, y esperá en el casillero a que el guardia abra de nuevo.</source>
            <extracomment>The tip of level 57, which has to stay true to the rules.</extracomment>
            <translation>Verkeil das erste Tor mit der Kiste und warte im Spind, bis der Wächter wieder öffnet.</translation>
        </message>
        <message>
            <source>Trámite terminado en el día. Eso sí que no lo vi nunca.</source>
            <extracomment>Said by La Tana, in a scene of level 57.</extracomment>
            <translation>Am selben Tag drangekommen. Dass ich das noch erlebe.</translation>
        </message>
        <message>
            <source>A destiempo</source>
            <extracomment>The name of level 58.</extracomment>
            <translation>Aus dem Takt</translation>
        </message>
        <message>
            <source>Siempre llegás un turno tarde o un turno temprano. Como el colectivo.</source>
            <extracomment>Shown beside level 58.</extracomment>
            <translation>Immer bist du einen Zug zu spät oder einen zu früh. Wie bei der Bahn.</translation>
        </message>
        <message>
            <source>Ir y volver gasta turnos de a dos. Para gastar uno solo, hay que llegar al casillero.</source>
            <extracomment>The tip of level 58, which has to stay true to the rules.</extracomment>
            <translation>Hin und zurück verbraucht immer zwei Züge. Um nur einen zu verbrauchen, musst du in den Spind.</translation>
        </message>
        <message>
            <source>Lo que sigue son los desagües. Perdoname de antemano.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Als Nächstes kommt die Kanalisation. Ich entschuldige mich schon mal.</translation>
        </message>
    </context>
    <context>
        <name>Snake 07: Los conductos</name>
        <message>
            <source>Los conductos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Schächte</translation>
        </message>
        <message>
            <source>Extraño el casillero.</source>
            <extracomment>Said by Snake, in a scene of level 59.</extracomment>
            <translation>Ich vermisse den Spind.</translation>
        </message>
        <message>
            <source>Corto un rato, que el olor llega por la radio.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>Ich schalte kurz ab, es stinkt schon durchs Funkgerät.</translation>
        </message>
        <message>
            <source>Los desagües</source>
            <extracomment>The name of level 59.</extracomment>
            <translation>Die Kanalisation</translation>
        </message>
        <message>
            <source>Entrás por una rejilla y salís por la otra. Al asado venís bañado.</source>
            <extracomment>Shown beside level 59.</extracomment>
            <translation>Zum einen Gitter rein, zum anderen raus. Zum Grillen kommst du geduscht.</translation>
        </message>
        <message>
            <source>Cada conducto une las dos rejillas que tienen el mismo símbolo.</source>
            <extracomment>The tip of level 59, which has to stay true to the rules.</extracomment>
            <translation>Jeder Schacht verbindet die beiden Gitter mit demselben Symbol.</translation>
        </message>
        <message>
            <source>El sótano</source>
            <extracomment>The name of level 60.</extracomment>
            <translation>Der Keller</translation>
        </message>
        <message>
            <source>La llave de paso queda en el sótano, y el sótano no queda de paso.</source>
            <extracomment>Shown beside level 60.</extracomment>
            <translation>Der Haupthahn ist im Keller, und nach dem Keller kräht kein Hahn.</translation>
        </message>
        <message>
            <source>El conducto corta el pasillo: para seguir de largo hay que entrar y volver a salir.</source>
            <extracomment>The tip of level 60, which has to stay true to the rules.</extracomment>
            <translation>Der Schacht unterbricht den Gang: Um weiterzukommen, musst du hinein und wieder heraus.</translation>
        </message>
        <message>
            <source>El nudo</source>
            <extracomment>The name of level 61.</extracomment>
            <translation>Der Knoten</translation>
        </message>
        <message>
            <source>A estos caños los conectó un plomero con prisa.</source>
            <extracomment>Shown beside level 61.</extracomment>
            <translation>Diese Rohre hat ein Klempner kurz vor Feierabend verlegt.</translation>
        </message>
        <message>
            <source>Cada conducto te deja de un lado distinto del cajón. Usalos para cambiar de empuje.</source>
            <extracomment>The tip of level 61, which has to stay true to the rules.</extracomment>
            <translation>Jeder Schacht bringt dich auf eine andere Seite der Kiste. So wechselst du die Schieberichtung.</translation>
        </message>
        <message>
            <source>Entraste por un caño y saliste por tres. No preguntes.</source>
            <extracomment>Said by La Tana, in a scene of level 61.</extracomment>
            <translation>In ein Rohr rein und aus dreien raus. Frag nicht.</translation>
        </message>
        <message>
            <source>El tapón</source>
            <extracomment>The name of level 62.</extracomment>
            <translation>Der Stöpsel</translation>
        </message>
        <message>
            <source>La llave está ahí nomás. Por el caño es un poco más.</source>
            <extracomment>Shown beside level 62.</extracomment>
            <translation>Zum Schlüssel ist es ein Katzensprung. Durchs Rohr etwas mehr.</translation>
        </message>
        <message>
            <source>El centinela parte la sala en dos. El conducto sirve de ida y también de vuelta.</source>
            <extracomment>The tip of level 62, which has to stay true to the rules.</extracomment>
            <translation>Der Posten teilt den Raum in zwei Hälften. Der Schacht taugt für Hin- und Rückweg.</translation>
        </message>
        <message>
            <source>El centinela cuida el medio. De las puntas no le dijeron nada.</source>
            <extracomment>Said by La Tana, in a scene of level 62.</extracomment>
            <translation>Der Posten bewacht die Mitte. Von den Enden hat ihm keiner was gesagt.</translation>
        </message>
        <message>
            <source>El caño inútil</source>
            <extracomment>The name of level 63.</extracomment>
            <translation>Das nutzlose Rohr</translation>
        </message>
        <message>
            <source>Ese conducto no lleva a ningún lado. Obra pública.</source>
            <extracomment>Shown beside level 63.</extracomment>
            <translation>Dieser Schacht führt nirgendwohin. Öffentlicher Auftrag.</translation>
        </message>
        <message>
            <source>No importa adónde te deja, sino en qué color de baldosa.</source>
            <extracomment>The tip of level 63, which has to stay true to the rules.</extracomment>
            <translation>Es zählt nicht, wo du herauskommst, sondern auf welcher Fliesenfarbe.</translation>
        </message>
        <message>
            <source>Al final servía para algo. No se lo digas al intendente.</source>
            <extracomment>Said by La Tana, in a scene of level 63.</extracomment>
            <translation>Also war er doch zu was gut. Sag’s nicht dem Bürgermeister.</translation>
        </message>
        <message>
            <source>Mecha corta</source>
            <extracomment>The name of level 64.</extracomment>
            <translation>Kurze Lunte</translation>
        </message>
        <message>
            <source>Ese guardia pasa una sola vez, como el último tren. Fijate dónde estás cuando lo soltás.</source>
            <extracomment>Shown beside level 64.</extracomment>
            <translation>Der Wächter kommt nur einmal, wie die letzte Bahn. Pass auf, wo du stehst, wenn du ihn freilässt.</translation>
        </message>
        <message>
            <source>El cajón suelta al guardia, que te abre una sola vez. Da el último empujón cerca del conducto.</source>
            <extracomment>The tip of level 64, which has to stay true to the rules.</extracomment>
            <translation>Die Kiste lässt den Wächter frei, und er öffnet dir nur einmal. Mach den letzten Schub nah am Schacht.</translation>
        </message>
        <message>
            <source>Justo a tiempo. El domingo quiero la misma puntualidad.</source>
            <extracomment>Said by La Tana, in a scene of level 64.</extracomment>
            <translation>Auf die Sekunde. Sonntag bitte genauso pünktlich.</translation>
        </message>
        <message>
            <source>La rejilla ajena</source>
            <extracomment>The name of level 65.</extracomment>
            <translation>Das andere Gitter</translation>
        </message>
        <message>
            <source>Dos rejillas, dos cámaras. Que te vean irte no es grave: lo feo es que te vean llegar.</source>
            <extracomment>Shown beside level 65.</extracomment>
            <translation>Zwei Gitter, zwei Kameras. Sieht man dich gehen, halb so wild. Sieht man dich kommen, wird’s übel.</translation>
        </message>
        <message>
            <source>Solo importa la rejilla por la que salís. Tapá con el cajón la de allá, no la de acá.</source>
            <extracomment>The tip of level 65, which has to stay true to the rules.</extracomment>
            <translation>Nur das Gitter zählt, aus dem du herauskommst. Deck mit der Kiste das drüben ab, nicht das hier.</translation>
        </message>
        <message>
            <source>Dos cámaras y ni una foto tuya. Como en mi casamiento.</source>
            <extracomment>Said by La Tana, in a scene of level 65.</extracomment>
            <translation>Zwei Kameras und kein Foto von dir. Wie bei meiner Hochzeit.</translation>
        </message>
        <message>
            <source>El codo</source>
            <extracomment>The name of level 66.</extracomment>
            <translation>Der Knick</translation>
        </message>
        <message>
            <source>Pusieron la compuerta justo en la curva. Es como subir un sillón por la escalera.</source>
            <extracomment>Shown beside level 66.</extracomment>
            <translation>Das Tor sitzt genau in der Kurve. Wie ein Sofa durchs Treppenhaus zu tragen.</translation>
        </message>
        <message>
            <source>Dejá el cajón trabando la compuerta, y andá por el conducto a empujarlo desde arriba.</source>
            <extracomment>The tip of level 66, which has to stay true to the rules.</extracomment>
            <translation>Lass die Kiste im Tor klemmen, nimm den Schacht und schieb sie von oben.</translation>
        </message>
        <message>
            <source>Y sin rayar la pared. Te anoto para mi mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 66.</extracomment>
            <translation>Und kein Kratzer an der Wand. Du bist für meinen Umzug gebucht.</translation>
        </message>
        <message>
            <source>Puerta a la nada</source>
            <extracomment>The name of level 67.</extracomment>
            <translation>Tür ins Nichts</translation>
        </message>
        <message>
            <source>Una compuerta que da a una pared. La inauguró un intendente, con banda y todo.</source>
            <extracomment>Shown beside level 67.</extracomment>
            <translation>Ein Tor, das auf eine Wand führt. Der Bürgermeister hat es eingeweiht, mit Blaskapelle.</translation>
        </message>
        <message>
            <source>Para volver por el conducto necesitás lugar donde dar la vuelta. Abrí antes la compuerta inútil.</source>
            <extracomment>The tip of level 67, which has to stay true to the rules.</extracomment>
            <translation>Für den Rückweg durch den Schacht brauchst du Platz zum Wenden. Öffne vorher das nutzlose Tor.</translation>
        </message>
        <message>
            <source>Ese era el último caño. Arriba se oyen ladridos, y no son de caniche.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>Das war das letzte Rohr. Oben bellt was, und ein Pudel ist es nicht.</translation>
        </message>
    </context>
    <context>
        <name>Snake 08: Los perros</name>
        <message>
            <source>Los perros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Die Hunde</translation>
        </message>
        <message>
            <source>A los perros no les hagas nada, ¿me oíste? Ellos no eligieron el trabajo.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>Den Hunden tust du nichts, hörst du? Die haben sich den Job nicht ausgesucht.</translation>
        </message>
        <message>
            <source>Ellos tampoco me hagan nada a mí.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>Sag denen das auch über mich.</translation>
        </message>
        <message>
            <source>Cuidado con el perro</source>
            <extracomment>The name of level 68.</extracomment>
            <translation>Warnung vor dem Hunde</translation>
        </message>
        <message>
            <source>El patio. Los perros te huelen a cuatro pasos; después de los desagües, con razón.</source>
            <extracomment>Shown beside level 68.</extracomment>
            <translation>Der Hof. Die Hunde wittern dich auf vier Schritte. Nach der Kanalisation kein Wunder.</translation>
        </message>
        <message>
            <source>El perro va derecho hacia vos. Dejá que una pared le quede en el medio.</source>
            <extracomment>The tip of level 68, which has to stay true to the rules.</extracomment>
            <translation>Der Hund kommt direkt auf dich zu. Sorg dafür, dass ihm eine Wand im Weg ist.</translation>
        </message>
        <message>
            <source>A la cucha</source>
            <extracomment>The name of level 69.</extracomment>
            <translation>Ins Körbchen</translation>
        </message>
        <message>
            <source>Mucho olfato y poca geometría.</source>
            <extracomment>Shown beside level 69.</extracomment>
            <translation>Viel Nase, wenig Geometrie.</translation>
        </message>
        <message>
            <source>El perro solo da pasos que lo acercan. Dejalo trabado contra una pared.</source>
            <extracomment>The tip of level 69, which has to stay true to the rules.</extracomment>
            <translation>Der Hund macht nur Schritte, die ihn näher bringen. Lass ihn an einer Wand hängen bleiben.</translation>
        </message>
        <message>
            <source>Sigue ahí, mirando la pared. Me parte el alma.</source>
            <extracomment>Said by La Tana, in a scene of level 69.</extracomment>
            <translation>Da steht er noch und guckt die Wand an. Es bricht mir das Herz.</translation>
        </message>
        <message>
            <source>El lazarillo</source>
            <extracomment>The name of level 70.</extracomment>
            <translation>Der Blindenhund</translation>
        </message>
        <message>
            <source>Duerme delante de la cámara. En el monitor hace años que se ve un perro.</source>
            <extracomment>Shown beside level 70.</extracomment>
            <translation>Er schläft vor der Kamera. Auf dem Monitor läuft seit Jahren nur Hund.</translation>
        </message>
        <message>
            <source>Mientras el perro siga en la línea, te tapa. Llamalo por ahí, y después perdelo.</source>
            <extracomment>The tip of level 70, which has to stay true to the rules.</extracomment>
            <translation>Solange der Hund in der Linie bleibt, deckt er dich. Lock ihn dort entlang und häng ihn dann ab.</translation>
        </message>
        <message>
            <source>Quieto ahí</source>
            <extracomment>The name of level 71.</extracomment>
            <translation>Sitz! Bleib!</translation>
        </message>
        <message>
            <source>No hay cajones, pero ese animal pesa lo suyo.</source>
            <extracomment>Shown beside level 71.</extracomment>
            <translation>Kisten gibt es keine, aber das Tier bringt einiges auf die Waage.</translation>
        </message>
        <message>
            <source>Atraelo a la placa, y andá por donde no tenga ningún paso que lo acerque.</source>
            <extracomment>The tip of level 71, which has to stay true to the rules.</extracomment>
            <translation>Lock ihn auf die Platte und geh dort entlang, wo ihn kein Schritt näher an dich bringt.</translation>
        </message>
        <message>
            <source>¡Se quedó quieto! El mío no lo hace ni por un churrasco.</source>
            <extracomment>Said by La Tana, in a scene of level 71.</extracomment>
            <translation>Er ist sitzen geblieben! Meiner macht das nicht mal für ein Steak.</translation>
        </message>
        <message>
            <source>El amague</source>
            <extracomment>The name of level 72.</extracomment>
            <translation>Die Finte</translation>
        </message>
        <message>
            <source>Está echado justo sobre el camino a la llave. Hacele una gambeta.</source>
            <extracomment>Shown beside level 72.</extracomment>
            <translation>Er liegt genau auf dem Weg zum Schlüssel. Dribbel ihn aus.</translation>
        </message>
        <message>
            <source>Llevátelo lejos, desaparecé por el conducto, y se queda donde lo dejaste.</source>
            <extracomment>The tip of level 72, which has to stay true to the rules.</extracomment>
            <translation>Lock ihn weit weg und verschwinde im Schacht, dann bleibt er, wo du ihn gelassen hast.</translation>
        </message>
        <message>
            <source>La perrera</source>
            <extracomment>The name of level 73.</extracomment>
            <translation>Der Zwinger</translation>
        </message>
        <message>
            <source>Hay una jaula vacía y un perro suelto. Sumá dos más dos.</source>
            <extracomment>Shown beside level 73.</extracomment>
            <translation>Ein leerer Käfig und ein freilaufender Hund. Zähl eins und eins zusammen.</translation>
        </message>
        <message>
            <source>Pisá la placa para que el perro cruce la compuerta, y bajate para encerrarlo.</source>
            <extracomment>The tip of level 73, which has to stay true to the rules.</extracomment>
            <translation>Tritt auf die Platte, damit der Hund durchs Tor läuft, und geh herunter, um ihn einzusperren.</translation>
        </message>
        <message>
            <source>Dejale agua, por lo menos.</source>
            <extracomment>Said by La Tana, in a scene of level 73.</extracomment>
            <translation>Stell ihm wenigstens Wasser hin.</translation>
        </message>
        <message>
            <source>La gatera</source>
            <extracomment>The name of level 74.</extracomment>
            <translation>Katzenklappe</translation>
        </message>
        <message>
            <source>Meterse en un callejón con un perro atrás es mala idea. Salvo que seas gato.</source>
            <extracomment>Shown beside level 74.</extracomment>
            <translation>Mit einem Hund im Nacken in eine Sackgasse? Schlechte Idee. Außer du bist eine Katze.</translation>
        </message>
        <message>
            <source>El perro no pasa por un boquete. Llevalo al fondo del callejón y salí volando la pared.</source>
            <extracomment>The tip of level 74, which has to stay true to the rules.</extracomment>
            <translation>Der Hund geht durch keine Bresche. Lock ihn ans Ende der Sackgasse und spreng dich durch die Wand hinaus.</translation>
        </message>
        <message>
            <source>Te quedan seis vidas. Guardá una para el domingo.</source>
            <extracomment>Said by La Tana, in a scene of level 74.</extracomment>
            <translation>Bleiben dir sechs Leben. Heb eins für Sonntag auf.</translation>
        </message>
        <message>
            <source>Hagan cola</source>
            <extracomment>The name of level 75.</extracomment>
            <translation>Anstellen!</translation>
        </message>
        <message>
            <source>Un perro solo se pasa de largo. Estos son como mis primos: al asado vienen de a dos.</source>
            <extracomment>Shown beside level 75.</extracomment>
            <translation>Ein Hund allein läuft zu weit. Die sind wie meine Cousins: Zum Grillen kommen sie immer zu zweit.</translation>
        </message>
        <message>
            <source>Juntá a los dos perros y metelos en el hueco: el primero va al fondo y el otro queda en la placa.</source>
            <extracomment>The tip of level 75, which has to stay true to the rules.</extracomment>
            <translation>Sammle beide Hunde ein und lock sie in die Nische: Der erste geht bis ans Ende, der andere bleibt auf der Platte.</translation>
        </message>
        <message>
            <source>En fila y sin colarse. Se ve que no son de acá.</source>
            <extracomment>Said by La Tana, in a scene of level 75.</extracomment>
            <translation>Schön in der Reihe, und keiner drängelt. Die sind nicht von hier.</translation>
        </message>
        <message>
            <source>La jauría</source>
            <extracomment>The name of level 76.</extracomment>
            <translation>Das Rudel</translation>
        </message>
        <message>
            <source>Dos perros y dos placas. Las cuentas dan, pero ellos no saben contar.</source>
            <extracomment>Shown beside level 76.</extracomment>
            <translation>Zwei Hunde, zwei Platten. Die Rechnung geht auf, nur können die nicht rechnen.</translation>
        </message>
        <message>
            <source>Un perro va a la placa de arriba, el otro fuera del paso, y la última placa la pisás vos.</source>
            <extracomment>The tip of level 76, which has to stay true to the rules.</extracomment>
            <translation>Ein Hund kommt auf die obere Platte, der andere aus dem Weg, und auf die letzte Platte trittst du.</translation>
        </message>
        <message>
            <source>Tenés futuro como paseador.</source>
            <extracomment>Said by La Tana, in a scene of level 76.</extracomment>
            <translation>Du hast Zukunft als Gassigeher.</translation>
        </message>
        <message>
            <source>El corral</source>
            <extracomment>The name of level 77.</extracomment>
            <translation>Das Gehege</translation>
        </message>
        <message>
            <source>Campo abierto, y nada con qué trabarlo. Habrá que construir algo.</source>
            <extracomment>Shown beside level 77.</extracomment>
            <translation>Freies Gelände, und nichts, woran er hängen bleibt. Da musst du wohl was bauen.</translation>
        </message>
        <message>
            <source>Prepará el cajón antes de despertarlo: es la pared que te falta.</source>
            <extracomment>The tip of level 77, which has to stay true to the rules.</extracomment>
            <translation>Stell die Kiste bereit, bevor du ihn weckst: Sie ist die Wand, die dir fehlt.</translation>
        </message>
        <message>
            <source>Un corral de un solo cajón. En el campo no me lo creen.</source>
            <extracomment>Said by La Tana, in a scene of level 77.</extracomment>
            <translation>Ein Gehege aus einer einzigen Kiste. Das glaubt mir auf dem Land keiner.</translation>
        </message>
        <message>
            <source>Sin rastro</source>
            <extracomment>The name of level 78.</extracomment>
            <translation>Spurlos</translation>
        </message>
        <message>
            <source>Ya te tomó cariño. Va a haber que cortar la relación.</source>
            <extracomment>Shown beside level 78.</extracomment>
            <translation>Er hängt schon an dir. Du wirst Schluss machen müssen.</translation>
        </message>
        <message>
            <source>En el casillero te pierde el rastro por un turno: alcanza para dejarlo detrás del pilar.</source>
            <extracomment>The tip of level 78, which has to stay true to the rules.</extracomment>
            <translation>Im Spind verliert er für einen Zug deine Fährte: Das reicht, um ihn hinter dem Pfeiler zu lassen.</translation>
        </message>
        <message>
            <source>Uno me sigue. Mueve la cola.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>Einer folgt mir. Er wedelt.</translation>
        </message>
        <message>
            <source>Pongo un plato más. El piso tiembla, ¿lo sentís? Es el hangar.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>Dann decke ich für einen mehr. Spürst du, wie der Boden bebt? Das ist der Hangar.</translation>
        </message>
    </context>
    <context>
        <name>Snake 09: Metal Gear</name>
        <message>
            <source>Es domingo, y tengo un problema: me olvidé la parrilla.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Es ist Sonntag, und ich hab ein Problem: Ich hab den Grill vergessen.</translation>
        </message>
        <message>
            <source>Acá hay cuarenta toneladas de chapa.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>Hier stehen vierzig Tonnen Blech.</translation>
        </message>
        <message>
            <source>Traémelas tiernizadas.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Bring sie mir schön weich geklopft.</translation>
        </message>
        <message>
            <source>El sabueso</source>
            <extracomment>The name of level 79.</extracomment>
            <translation>Der Spürhund</translation>
        </message>
        <message>
            <source>Ese es un prototipo. Va derecho hacia vos: plantale un C4 en el camino.</source>
            <extracomment>Shown beside level 79.</extracomment>
            <translation>Das ist ein Prototyp. Er kommt direkt auf dich zu: Leg ihm C4 in den Weg.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.</source>
            <extracomment>The tip of level 79, which has to stay true to the rules.</extracomment>
            <translation>Metal Gear kommt direkt auf dich zu: Leg C4 dorthin, wo er hintreten wird.</translation>
        </message>
        <message>
            <source>Con ese me alcanza para un brasero. Seguí.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Der reicht gerade für eine Feuerschale. Weiter.</translation>
        </message>
        <message>
            <source>Cuerpo a tierra</source>
            <extracomment>The name of level 80.</extracomment>
            <translation>In Deckung!</translation>
        </message>
        <message>
            <source>Es grande como un ropero. Para algo tiene que servir.</source>
            <extracomment>Shown beside level 80.</extracomment>
            <translation>Der ist groß wie eine Schrankwand. Zu irgendwas muss das gut sein.</translation>
        </message>
        <message>
            <source>Antes de volarlo, usalo de biombo para cruzar la cámara.</source>
            <extracomment>The tip of level 80, which has to stay true to the rules.</extracomment>
            <translation>Bevor du ihn sprengst, nutze ihn als Sichtschutz, um an der Kamera vorbeizukommen.</translation>
        </message>
        <message>
            <source>Peso pesado</source>
            <extracomment>The name of level 81.</extracomment>
            <translation>Schwergewicht</translation>
        </message>
        <message>
            <source>Cuarenta toneladas, y ni una de sentido común.</source>
            <extracomment>Shown beside level 81.</extracomment>
            <translation>Vierzig Tonnen, und kein Gramm Verstand.</translation>
        </message>
        <message>
            <source>Hacé que Metal Gear pise la placa justo cuando estás frente a la compuerta.</source>
            <extracomment>The tip of level 81, which has to stay true to the rules.</extracomment>
            <translation>Lass Metal Gear genau dann auf die Platte treten, wenn du vor dem Tor stehst.</translation>
        </message>
        <message>
            <source>Millones en tecnología, para hacer de tope de puerta.</source>
            <extracomment>Said by La Tana, in a scene of level 81.</extracomment>
            <translation>Millionenteure Technik, als Türstopper.</translation>
        </message>
        <message>
            <source>El duelo</source>
            <extracomment>The name of level 82.</extracomment>
            <translation>Das Duell</translation>
        </message>
        <message>
            <source>El segundo vino con más chapa. Yo voy prendiendo el fuego.</source>
            <extracomment>Shown beside level 82.</extracomment>
            <translation>Der zweite hat mehr Blech. Ich heiz schon mal den Grill an.</translation>
        </message>
        <message>
            <source>Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.</source>
            <extracomment>The tip of level 82, which has to stay true to the rules.</extracomment>
            <translation>Für seine Panzerung brauchst du drei Ladungen, und es kann immer nur eine gelegt sein.</translation>
        </message>
        <message>
            <source>Se oyó desde Uruguay. ¿Estás entero?</source>
            <extracomment>Said by La Tana, in a scene of level 82.</extracomment>
            <translation>Das hat man bis Uruguay gehört. Noch alles dran?</translation>
        </message>
        <message>
            <source>La última puerta</source>
            <extracomment>The name of level 83.</extracomment>
            <translation>Die letzte Tür</translation>
        </message>
        <message>
            <source>El último prototipo cuida la última puerta. El de verdad está detrás.</source>
            <extracomment>Shown beside level 83.</extracomment>
            <translation>Der letzte Prototyp bewacht die letzte Tür. Dahinter steht der echte.</translation>
        </message>
        <message>
            <source>Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.</source>
            <extracomment>The tip of level 83, which has to stay true to the rules.</extracomment>
            <translation>Alles auf einmal: die Schlüssel, Metal Gear, die Runde und ein letztes C4 für den Ausgang.</translation>
        </message>
        <message>
            <source>Última voluntad</source>
            <extracomment>The name of level 84.</extracomment>
            <translation>Letzter Wille</translation>
        </message>
        <message>
            <source>El único que puede abrirte es el que tenés que volar. Pedile el favor antes.</source>
            <extracomment>Shown beside level 84.</extracomment>
            <translation>Der Einzige, der dir öffnen kann, ist der, den du sprengen musst. Bitte ihn vorher um den Gefallen.</translation>
        </message>
        <message>
            <source>Cuando Metal Gear pise la placa, meté el cajón en la compuerta y dejalo ahí. Después volalo a él.</source>
            <extracomment>The tip of level 84, which has to stay true to the rules.</extracomment>
            <translation>Steht Metal Gear auf der Platte, schieb die Kiste ins Tor und lass sie dort. Dann spreng ihn.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y lo volaste. Qué modales, nene.</source>
            <extracomment>Said by La Tana, in a scene of level 84.</extracomment>
            <translation>Er hält dir die Tür auf, und du sprengst ihn. Manieren sind das, Junge!</translation>
        </message>
        <message>
            <source>El corcho</source>
            <extracomment>The name of level 85.</extracomment>
            <translation>Der Korken</translation>
        </message>
        <message>
            <source>Cuarenta toneladas esperando que un perro termine la siesta. No lo despiertes todavía.</source>
            <extracomment>Shown beside level 85.</extracomment>
            <translation>Vierzig Tonnen warten, bis ein Hund ausgeschlafen hat. Schlafende Hunde weckt man nicht. Noch nicht.</translation>
        </message>
        <message>
            <source>El perro tapa a Metal Gear. Buscá el C4 sin despertarlo, y después llamalo desde la derecha.</source>
            <extracomment>The tip of level 85, which has to stay true to the rules.</extracomment>
            <translation>Der Hund versperrt Metal Gear den Weg. Hol das C4, ohne ihn zu wecken, und lock ihn dann von rechts.</translation>
        </message>
        <message>
            <source>Bien descorchado. El domingo el vino lo abrís vos.</source>
            <extracomment>Said by La Tana, in a scene of level 85.</extracomment>
            <translation>Sauber entkorkt. Sonntag machst du den Wein auf.</translation>
        </message>
        <message>
            <source>La ratonera</source>
            <extracomment>The name of level 86.</extracomment>
            <translation>Die Mausefalle</translation>
        </message>
        <message>
            <source>Le pusieron misiles y se olvidaron de enseñarle a doblar.</source>
            <extracomment>Shown beside level 86.</extracomment>
            <translation>Raketen haben sie ihm eingebaut, aber das Abbiegen vergessen.</translation>
        </message>
        <message>
            <source>Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.</source>
            <extracomment>The tip of level 86, which has to stay true to the rules.</extracomment>
            <translation>Metal Gear findet nicht um Wände herum: Lass ihn festhängen, während du das C4 holst.</translation>
        </message>
        <message>
            <source>Estaciona peor que yo.</source>
            <extracomment>Said by La Tana, in a scene of level 86.</extracomment>
            <translation>Der parkt schlechter ein als ich.</translation>
        </message>
        <message>
            <source>El de verdad</source>
            <extracomment>The name of level 87.</extracomment>
            <translation>Der Echte</translation>
        </message>
        <message>
            <source>Es él. Usá todo lo que aprendiste, Snake, que los chorizos ya están.</source>
            <extracomment>Shown beside level 87.</extracomment>
            <translation>Das ist er. Zeig, was du gelernt hast, Snake: Die Würstchen sind gleich so weit.</translation>
        </message>
        <message>
            <source>Una carga está suelta y la otra en la jaula. Cuando Metal Gear pisa la placa, te abre por abajo.</source>
            <extracomment>The tip of level 87, which has to stay true to the rules.</extracomment>
            <translation>Eine Ladung liegt frei, die andere im Käfig. Tritt Metal Gear auf die Platte, öffnet der Käfig sich unten.</translation>
        </message>
        <message>
            <source>Misión cumplida.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>Mission erfüllt.</translation>
        </message>
        <message>
            <source>Nunca dudé. Bueno, en los desagües. Vení, que ya salen los chorizos.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Ich hab nie gezweifelt. Na gut, in der Kanalisation. Komm, die Würstchen sind fertig.</translation>
        </message>
    </context>
</TS>
