<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="es">
    <context>
        <name>Halloween</name>
        <message>
            <source>Un barrio entero, tres chicos y un reloj. Planeá la noche y llená las bolsas.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>A whole neighborhood, three kids and a clock. Plan the night and fill the bags.</translation>
        </message>
        <message>
            <source>Llegaron a casa con la última campanada. Rolo no pidió nada en toda la noche, y se comió la mitad.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>They got home at the stroke of midnight. Rolo asked for nothing all night, and ate half.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 01: La cuadra</name>
        <message>
            <source>La cuadra</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Block</translation>
        </message>
        <message>
            <source>Mamá</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>Mom</translation>
        </message>
        <message>
            <source>A las doce, en casa. Y no se separen.</source>
            <extracomment>Said by Mamá, in a scene of level 1.</extracomment>
            <translation>Home by twelve. And stay together.</translation>
        </message>
        <message>
            <source>¿Tengo que llevarla de la mano toda la noche?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Do I have to hold her hand all night?</translation>
        </message>
        <message>
            <source>Yo te llevo a vos. A mí me dan más.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>I'm the one taking you. They give me more.</translation>
        </message>
        <message>
            <source>La primera puerta</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>The First Door</translation>
        </message>
        <message>
            <source>Mamá dijo: a las doce, en casa. Cada paso cuenta, así que derecho a las puertas.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Mom said: home by twelve. Every step counts, so straight to the doors.</translation>
        </message>
        <message>
            <source>Subí y caminá por el pasto: primero llama Tito, y un paso después, Juanita.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>Go up and walk along the lawn: Tito knocks first, and Juanita a step later.</translation>
        </message>
        <message>
            <source>¡Me dieron caramelos por tocar un timbre!</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>I got candy for ringing a bell!</translation>
        </message>
        <message>
            <source>Es Halloween, Tito. Así funciona.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>It's Halloween, Tito. That's how it works.</translation>
        </message>
        <message>
            <source>La amarreta</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>The Stingy One</translation>
        </message>
        <message>
            <source>Sandra tiene la casa hecha un lío y pocas ganas. Mirá los carteles antes de salir.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Sandra's house is a mess and so is her mood. Read the signs before you set off.</translation>
        </message>
        <message>
            <source>Que te quede cerca no quiere decir que valga dos visitas.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>Being close by does not make it worth two visits.</translation>
        </message>
        <message>
            <source>Jorge pasa la escoba</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>Jorge Sweeps Up</translation>
        </message>
        <message>
            <source>Jorge ordena un poco después de cada visita, y Sandra lo nota.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>Jorge tidies a little after each visit, and Sandra notices.</translation>
        </message>
        <message>
            <source>Que a Jorge le toque quien no ensucia: así deja la casa en orden.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>Let Jorge get the one who makes no mess, and he will leave the house tidy.</translation>
        </message>
        <message>
            <source>Primero las damas</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>Ladies First</translation>
        </message>
        <message>
            <source>Tres Sandras, a una miga del desorden. Y Tito nunca se limpia los pies.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Three Sandras, one crumb away from a mess. And Tito never wipes his feet.</translation>
        </message>
        <message>
            <source>Yendo hacia la izquierda, Juanita llega antes de que Tito ensucie.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>Heading left, Juanita arrives before Tito makes his mess.</translation>
        </message>
        <message>
            <source>¿Viste qué pasa cuando voy yo primero?</source>
            <extracomment>Said by Juanita, in a scene of level 4.</extracomment>
            <translation>See what happens when I go first?</translation>
        </message>
        <message>
            <source>Que te veo la nuca.</source>
            <extracomment>Said by Tito, in a scene of level 4.</extracomment>
            <translation>I get to look at your neck.</translation>
        </message>
        <message>
            <source>En puntas de pie</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>On Tiptoe</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se duerme. Las tres van por 20, y no en todas barren a tiempo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Past 20 chaos, a house goes to sleep. All three are at 20, and not all get swept in time.</translation>
        </message>
        <message>
            <source>Jorge barre lo que ensucia Tito. Donde abre Azucena, pasá de largo y volvé con Juanita adelante.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>Jorge sweeps up after Tito. Where Azucena answers, walk past and come back with Juanita in front.</translation>
        </message>
        <message>
            <source>Tito estuvo callado tres casas seguidas. Anoten la fecha.</source>
            <extracomment>Said by Juanita, in a scene of level 5.</extracomment>
            <translation>Tito kept quiet three houses running. Note the date.</translation>
        </message>
        <message>
            <source>Medio pasillo</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Half an Alley</translation>
        </message>
        <message>
            <source>Los hermanos necesitan un hueco de a dos. A simple vista, hay uno solo.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>The siblings need a gap two wide. At first sight, there is only one.</translation>
        </message>
        <message>
            <source>Los huecos de las dos puntas son uno solo. Cruzá por ahí, y Juanita llama primero.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>The gaps at the two ends are a single gap. Cross there, and Juanita knocks first.</translation>
        </message>
        <message>
            <source>Me raspé el codo con el fin del mundo.</source>
            <extracomment>Said by Tito, in a scene of level 6.</extracomment>
            <translation>I scraped my elbow on the edge of the world.</translation>
        </message>
        <message>
            <source>Siempre a la izquierda</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>Always on the Left</translation>
        </message>
        <message>
            <source>Juanita no le suelta la mano a Tito. En algunas puertas entra uno solo de los dos.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>Juanita will not let go of Tito's hand. At some doors only one of them fits.</translation>
        </message>
        <message>
            <source>Para que llamen los dos, la puerta necesita lugar a cada lado.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>For both to knock, a door needs room on each side.</translation>
        </message>
        <message>
            <source>El fondo del bol</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Bottom of the Bowl</translation>
        </message>
        <message>
            <source>Jorge es generoso mientras le queden 50. Después empieza a contarlos de a uno.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Jorge is generous while he has 50 left. After that he counts them out one by one.</translation>
        </message>
        <message>
            <source>De los tres Jorges, uno solo tiene el bol lleno.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>Of the three Jorges, only one has a full bowl.</translation>
        </message>
        <message>
            <source>La vuelta manzana</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Around the Block</translation>
        </message>
        <message>
            <source>Cortaron la calle, y lo bueno quedó del otro lado. Por suerte, la manzana es redonda.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>The street is closed, and the good stuff is on the other side. Luckily, blocks go around.</translation>
        </message>
        <message>
            <source>Salí por la izquierda y vas a entrar por la derecha.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>Go off the left and you come back in on the right.</translation>
        </message>
        <message>
            <source>¿Por qué a ella siempre le dan dos más?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Why does she always get two extra?</translation>
        </message>
        <message>
            <source>Porque digo «gracias».</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>Because I say thank you.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 02: Los probadores</name>
        <message>
            <source>Los probadores</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Changing Rooms</translation>
        </message>
        <message>
            <source>¡Probadores! Si me cambio, soy otro chico.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Changing rooms! If I change, I'm a different kid.</translation>
        </message>
        <message>
            <source>Probá con uno que se bañe.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>Try being one who washes.</translation>
        </message>
        <message>
            <source>Jorge no le abre dos veces al mismo disfraz. Pero con las caras es un desastre.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Jorge never answers twice for the same costume. But he is hopeless with faces.</translation>
        </message>
        <message>
            <source>Llamá, pasá a los dos por el probador y volvé a llamar.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Knock, walk both through the changing room, and knock again.</translation>
        </message>
        <message>
            <source>Todavía no</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>Not Yet</translation>
        </message>
        <message>
            <source>El camino corto pasa por el probador, y el disfraz de casa todavía está sin estrenar.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>The short way goes through the changing room, and the costume from home is still unused.</translation>
        </message>
        <message>
            <source>Un disfraz que te sacás sin usar es una visita perdida.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>A costume taken off unused is a visit lost.</translation>
        </message>
        <message>
            <source>Los tres Titos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>The Three Titos</translation>
        </message>
        <message>
            <source>Hay dos disfraces más, y ninguno le queda a Juanita. Tito hace de sus propios primos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>There are two more costumes, and neither fits Juanita. Tito plays his own cousins.</translation>
        </message>
        <message>
            <source>Tito puede llamar tres veces a lo de Jorge, si esquiva los probadores a la ida.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>Tito can knock at Jorge's three times, if he avoids the changing rooms on the way there.</translation>
        </message>
        <message>
            <source>De mis primos, el que mejor me cae soy yo.</source>
            <extracomment>Said by Tito, in a scene of level 12.</extracomment>
            <translation>Of all my cousins, I like me best.</translation>
        </message>
        <message>
            <source>Con devolución</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Returns Accepted</translation>
        </message>
        <message>
            <source>Un probador le presta a Juanita un Venom, y el otro le devuelve la capa.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>One changing room lends Juanita a Venom, and the other gives her cape back.</translation>
        </message>
        <message>
            <source>A la última casa llegá de Venom, y después cambiala de vuelta.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Reach the last house as Venom, and then change her back.</translation>
        </message>
        <message>
            <source>Los dos a la vez</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Both at Once</translation>
        </message>
        <message>
            <source>Dos probadores pegados, para dos hermanos pegados.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Two changing rooms side by side, for two siblings side by side.</translation>
        </message>
        <message>
            <source>Primero, de superhéroes. Después, un solo paso los cambia a los dos.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>Go as superheroes first. Then a single step changes them both.</translation>
        </message>
        <message>
            <source>Pura ternura</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Sheer Cuteness</translation>
        </message>
        <message>
            <source>Cuadra de Azucenas. A ninguna le importan los superhéroes.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>A block of Azucenas. Not one of them cares about superheroes.</translation>
        </message>
        <message>
            <source>No hay tiempo para dos vueltas: vestilos antes de la primera puerta.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>There is no time for two rounds: dress them before the first door.</translation>
        </message>
        <message>
            <source>De esto, ni una palabra en la escuela.</source>
            <extracomment>Said by Tito, in a scene of level 15.</extracomment>
            <translation>Not a word about this at school.</translation>
        </message>
        <message>
            <source>Ya mandé la foto.</source>
            <extracomment>Said by Juanita, in a scene of level 15.</extracomment>
            <translation>I've already sent the photo.</translation>
        </message>
        <message>
            <source>Talles cruzados</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Mixed-Up Sizes</translation>
        </message>
        <message>
            <source>Hay una Harley para cada uno, pero no en el mismo probador. Y a Azucena, Venom no le gusta nada.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>There is a Harley for each, but not in the same changing room. And Azucena is no fan of Venom.</translation>
        </message>
        <message>
            <source>Que cada uno pise solo su probador. Primero Juanita, que se asoma por la otra punta de la calle.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>Let each step only in their own changing room. Juanita first: she pops out at the other end of the street.</translation>
        </message>
        <message>
            <source>Mientras haya</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>While It Lasts</translation>
        </message>
        <message>
            <source>Azucena y Jorge comparten el bol. Lo que da una, le falta al otro.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Azucena and Jorge share a bowl. The more she gives, the less he has.</translation>
        </message>
        <message>
            <source>Pedile poco a Azucena, para que a Jorge le queden 50. La ternura, después.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>Take little from Azucena, so Jorge still has 50. Cuteness comes later.</translation>
        </message>
        <message>
            <source>La capa puede esperar</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>The Cape Can Wait</translation>
        </message>
        <message>
            <source>Un probador ofrece lo mismo que ya tienen puesto. ¿Para qué? Mirá quién abre primero.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>One changing room offers what they already have on. What for? Look who answers first.</translation>
        </message>
        <message>
            <source>Los turnos de Azucena son para Harley. Las capas, recuperalas después: a Sandra le da igual.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>Azucena's turns are for Harley. Get the capes back afterward: Sandra does not mind.</translation>
        </message>
        <message>
            <source>Me cambié más veces que en todo el invierno.</source>
            <extracomment>Said by Juanita, in a scene of level 18.</extracomment>
            <translation>I've changed more often than I did all winter.</translation>
        </message>
        <message>
            <source>Haciendo juego</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>A Matching Pair</translation>
        </message>
        <message>
            <source>Vestido igual que su hermana, a Tito le dan tanto como a ella. Él dice que es casualidad.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Dressed like his sister, Tito gets as much as she does. He says it is a coincidence.</translation>
        </message>
        <message>
            <source>No te vayas del probador hasta que se hayan cambiado los dos.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>Do not leave the changing room until both have changed.</translation>
        </message>
        <message>
            <source>Jorge me preguntó cuántos hermanos somos.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>Jorge asked me how many of us there are.</translation>
        </message>
        <message>
            <source>Decile que ocho. Falta otra vuelta.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Tell him eight. We've another round to go.</translation>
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
            <translation>I didn't come for the candy. I came for the doorbells.</translation>
        </message>
        <message>
            <source>Nos va a arruinar la noche.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>He's going to ruin our night.</translation>
        </message>
        <message>
            <source>O se la arruina a Sandra, y pasamos nosotros.</source>
            <extracomment>Said by Tito, in a scene of level 20.</extracomment>
            <translation>Or he ruins Sandra's, and we're next in line.</translation>
        </message>
        <message>
            <source>Ring raje</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>Ding-Dong Ditch</translation>
        </message>
        <message>
            <source>Rolo no pide caramelos: toca el timbre y grita. Y al que atiende se le pasa el turno.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Rolo asks for no candy: he rings and yells. And whoever answers loses their turn.</translation>
        </message>
        <message>
            <source>Mandá a Rolo primero, para que Sandra lo atienda a él.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Send Rolo first, so that Sandra answers him.</translation>
        </message>
        <message>
            <source>El cartero</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>The Mailman</translation>
        </message>
        <message>
            <source>Dos casas con Sandra al frente. Los pasos de Rolo salen del mismo reloj.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Two houses with Sandra up first. Rolo's steps come off the same clock.</translation>
        </message>
        <message>
            <source>Rolo hace su reparto por las dos puertas, y los hermanos van en sentido contrario.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>Rolo delivers to both doors, and the siblings go the other way.</translation>
        </message>
        <message>
            <source>El jamón del sándwich</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Sandwiched</translation>
        </message>
        <message>
            <source>Entre un Jorge y otro hay una Sandra. Rolo tiene un solo grito por casa.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>Between one Jorge and the next there is a Sandra. Rolo has just one yell for each house.</translation>
        </message>
        <message>
            <source>Rolo no va ni primero ni último.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>Rolo goes neither first nor last.</translation>
        </message>
        <message>
            <source>¿Yo soy el jamón?</source>
            <extracomment>Said by Rolo, in a scene of level 22.</extracomment>
            <translation>So I'm the ham?</translation>
        </message>
        <message>
            <source>Sos más bien el ají.</source>
            <extracomment>Said by Juanita, in a scene of level 22.</extracomment>
            <translation>More like the chili.</translation>
        </message>
        <message>
            <source>El mundo al revés</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>Topsy-Turvy</translation>
        </message>
        <message>
            <source>Las casas brillan y los boles están por debajo de 50. Hoy el amarrete es otro.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>The houses sparkle and the bowls are under 50. Tonight someone else is the stingy one.</translation>
        </message>
        <message>
            <source>Que Rolo saltee a Jorge: él mismo barre el lío, y Sandra ni se entera.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>Let Rolo skip Jorge: he sweeps up the mess himself, and Sandra never knows.</translation>
        </message>
        <message>
            <source>Paso obligado</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>No Way Around</translation>
        </message>
        <message>
            <source>Rolo tiene una sola salida, y no sabe pasar por una puerta sin gritar.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>Rolo has only one way out, and he cannot pass a door without yelling.</translation>
        </message>
        <message>
            <source>Cobrale a Azucena antes de que Rolo la mande a dormir. La casa de Sandra va al final.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Collect from Azucena before Rolo sends her to bed. Sandra's house comes last.</translation>
        </message>
        <message>
            <source>Quise pasar callado. Me salió un grito.</source>
            <extracomment>Said by Rolo, in a scene of level 24.</extracomment>
            <translation>I meant to go by quietly. A yell came out.</translation>
        </message>
        <message>
            <source>Antes del lío</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Before the Mess</translation>
        </message>
        <message>
            <source>Esta Sandra tiene todo impecable y está de buen humor. Que Rolo espere.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>This Sandra has a spotless house and is in a good mood. Let Rolo wait.</translation>
        </message>
        <message>
            <source>Cobrale a Sandra, y que Rolo saltee a Azucena.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Collect from Sandra, and let Rolo skip Azucena.</translation>
        </message>
        <message>
            <source>Rolo, estuviste útil.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>Rolo, you were useful.</translation>
        </message>
        <message>
            <source>Retirá lo dicho.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>You take that back.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 04: Medianoche</name>
        <message>
            <source>Medianoche</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Midnight</translation>
        </message>
        <message>
            <source>Me pesa la bolsa, tengo sueño y me pica la capa.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>My bag's heavy, I'm sleepy and my cape itches.</translation>
        </message>
        <message>
            <source>Una cuadra más. Dale, agarrame la mano.</source>
            <extracomment>Said by Juanita, in a scene of level 26.</extracomment>
            <translation>One more block. Come on, take my hand.</translation>
        </message>
        <message>
            <source>Desparejos</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>The Odd Couple</translation>
        </message>
        <message>
            <source>Tres boles de 60, y Jorge se achica con menos de 50. A veces conviene pedir menos.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>Three bowls of 60, and Jorge turns stingy under 50. Sometimes it pays to ask for less.</translation>
        </message>
        <message>
            <source>Vestilos distinto y que Tito llame primero: se lleva 10 y deja 50 justos para Juanita.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>Dress them differently and let Tito knock first: he takes 10 and leaves exactly 50 for Juanita.</translation>
        </message>
        <message>
            <source>¿Pedí menos y tenemos más? Odio la matemática.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>I asked for less and we got more? I hate math.</translation>
        </message>
        <message>
            <source>Cadena de favores</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>One Good Turn</translation>
        </message>
        <message>
            <source>Azucena le vacía el bol a Jorge, y Sandra no quiere lío. Por suerte, hay tiempo para barrer.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>Azucena drains Jorge's bowl, and Sandra wants no mess. Luckily, there is time to sweep.</translation>
        </message>
        <message>
            <source>Rolo saltea a Azucena y Jorge barre. Da la vuelta manzana, así a Sandra la ve primero Juanita.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>Rolo skips Azucena and Jorge sweeps. Go round the block, so that Juanita sees Sandra first.</translation>
        </message>
        <message>
            <source>Al borde del sueño</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>Nearly Bedtime</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se va a dormir. Esta va por 16, y Rolo trae 5.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>Past 20 chaos, a house goes to sleep. This one is at 16, and Rolo brings 5.</translation>
        </message>
        <message>
            <source>Que Jorge ordene antes de que llegue Rolo.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>Let Jorge tidy up before Rolo comes.</translation>
        </message>
        <message>
            <source>Cara conocida</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>A Familiar Face</translation>
        </message>
        <message>
            <source>La casa aguanta dos visitas de Tito, y el único paso entre los probadores es por la puerta.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>The house can take two visits from Tito, and the door stands between the changing rooms.</translation>
        </message>
        <message>
            <source>Con un disfraz ya visto, Tito cruza sin llamar. Al probador del fondo, que entre solo Juanita.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>In a costume already seen, Tito crosses without knocking. Let only Juanita into the far changing room.</translation>
        </message>
        <message>
            <source>Ya volvemos</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>Back in a Minute</translation>
        </message>
        <message>
            <source>Dos sándwiches de Sandra, y Rolo espera en el de allá. No hace falta terminar lo que empezás.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>Two Sandra sandwiches, and Rolo is waiting at the far one. You need not finish what you start.</translation>
        </message>
        <message>
            <source>Dejá la primera puerta por la mitad: Juanita llama al salir, y Tito, después de la vuelta manzana.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>Leave the first door half done: Juanita knocks as you set out, and Tito after going round the block.</translation>
        </message>
        <message>
            <source>Dijimos «ya volvemos», y volvimos. Quedaron impresionados.</source>
            <extracomment>Said by Juanita, in a scene of level 30.</extracomment>
            <translation>We said we'd be right back, and we were. They were impressed.</translation>
        </message>
        <message>
            <source>El último apaga la luz</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>Last One Turns Out the Lights</translation>
        </message>
        <message>
            <source>La última cuadra ya bosteza, y Tito no sabe llamar despacio. Que nadie se duerma antes de tiempo.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>The last block is already yawning, and Tito cannot knock softly. Let no one fall asleep too soon.</translation>
        </message>
        <message>
            <source>A la ida llama solo Juanita. A la vuelta, Tito apaga las casas una por una, y en la última ayuda Rolo.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>Going out, only Juanita knocks. Coming back, Tito sends each house to bed, and Rolo helps at the last.</translation>
        </message>
        <message>
            <source>Doce en punto. ¿Se pelearon mucho?</source>
            <extracomment>Said by Mamá, in a scene of level 26.</extracomment>
            <translation>Twelve on the dot. Did you fight much?</translation>
        </message>
        <message>
            <source>Lo justo. El año que viene voy con ella otra vez.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>Just enough. Next year I'm going with her again.</translation>
        </message>
    </context>
    <context>
        <name>La Torre</name>
        <message>
            <source>Veinticuatro torres, cada una con su trampa y su rival.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Twenty-four towers, each with its own catch and its own rival.</translation>
        </message>
        <message>
            <source>Ya no queda puerta que no conozcas. La dorada es tuya.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>There is no door left that you do not know. The gold one is yours.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 01: La aldea</name>
        <message>
            <source>La aldea</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Village</translation>
        </message>
        <message>
            <source>El portero</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>The Doorman</translation>
        </message>
        <message>
            <source>Cuido estas torres hace trescientos años, y me quiero jubilar.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>I've kept these towers for three hundred years, and I'd like to retire.</translation>
        </message>
        <message>
            <source>El llavero es de quien llegue primero a la última puerta dorada. No corran en las escaleras: no hay.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>The keys go to whoever is first to the last gold door. No running on the stairs: there aren't any.</translation>
        </message>
        <message>
            <source>Tres pisos</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>Three Floors</translation>
        </message>
        <message>
            <source>En cada piso, una sola puerta baja: acordate de las que ya probaste.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>On each floor only one door leads down: remember which you have tried.</translation>
        </message>
        <message>
            <source>La corriente de aire</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>The Breeze</translation>
        </message>
        <message>
            <source>Probá una puerta y mirá su antorcha: apunta a la bajada, con más llamas cuanto más cerca.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Try a door and watch its torch: it points to the way down, with more flames the nearer that is.</translation>
        </message>
        <message>
            <source>La despensa</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>The Pantry</translation>
        </message>
        <message>
            <source>Las puertas que no bajan esconden ítems: usalos antes de que se te junten.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>The doors that do not lead down hide items: use them before they pile up.</translation>
        </message>
        <message>
            <source>El portazo</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>The slam</translation>
        </message>
        <message>
            <source>Lora te sigue a todos lados. Al bajar por una puerta de hierro, cerrásela en el pico.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Polly follows you everywhere. As you go down an iron door, slam it on her beak.</translation>
        </message>
        <message>
            <source>El embudo</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>The Funnel</translation>
        </message>
        <message>
            <source>Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Each floor has fewer doors: watch where your rival went down, and catch up.</translation>
        </message>
        <message>
            <source>El cuello de botella</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>The bottleneck</translation>
        </message>
        <message>
            <source>Solo los pisos angostos tienen hierro. Llegá primero, cerrá, y buscá tranquilo en el ancho.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Only the narrow floors have iron. Get there first, slam, and search the wide one in peace.</translation>
        </message>
        <message>
            <source>Nada mal. El anterior sigue en el segundo piso.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Not bad. The last one is still on the second floor.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 02: Los molinos</name>
        <message>
            <source>Los molinos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Windmills</translation>
        </message>
        <message>
            <source>Acá sopla. El viento sabe por dónde se baja, y no se lo guarda.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>It's drafty here. The wind knows the way down, and can't keep a secret.</translation>
        </message>
        <message>
            <source>El rulo</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>The Loop</translation>
        </message>
        <message>
            <source>La bajada queda en la otra punta. Antes de caminar, pensá: alguna puerta falsa te deja al lado.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>The way down is at the far end. Think before you walk: some false door drops you beside it.</translation>
        </message>
        <message>
            <source>Permiso</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Coming through</translation>
        </message>
        <message>
            <source>El Topador viene por vos. Cuando lo tengas al lado, empujalo antes de que te empuje.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Bulldozer is coming for you. When he is next to you, shove him before he shoves you.</translation>
        </message>
        <message>
            <source>A pie o a la suerte</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Walk or Gamble</translation>
        </message>
        <message>
            <source>La puerta solitaria baja seguro, pero queda lejos. En el montón baja una sola, y no hay corriente.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>The lone door is sure to go down, but it is far. In the cluster just one does, and there are no clues.</translation>
        </message>
        <message>
            <source>El tobogán</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>The Slide</translation>
        </message>
        <message>
            <source>Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Far-off doors may skip floors: sometimes the long walk pays.</translation>
        </message>
        <message>
            <source>A oscuras</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>In the Dark</translation>
        </message>
        <message>
            <source>Sin corriente, sin tiza y con todas las puertas iguales. Acá gana la memoria.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>No breeze, no chalk, and every door alike. Here memory wins.</translation>
        </message>
        <message>
            <source>La cornisa</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>The ledge</translation>
        </message>
        <message>
            <source>No hay nada que adivinar, y van codo a codo. Quien recibe un empujón queda a salvo un rato.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Nothing to guess, and you run neck and neck. Whoever is shoved is safe for a while.</translation>
        </message>
        <message>
            <source>Ya compré la reposera. No me falles.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>I've bought the deck chair. Don't let me down.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 03: Las antorchas</name>
        <message>
            <source>Las antorchas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Torches</translation>
        </message>
        <message>
            <source>Estas las hizo un arquitecto al que no le pagaron.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>These were built by an architect who never got paid.</translation>
        </message>
        <message>
            <source>Las botas de siete leguas</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Seven-League Boots</translation>
        </message>
        <message>
            <source>Abajo esperan dos pasillos eternos. Las dos puertas de la izquierda del segundo piso tienen Botas.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Two endless corridors wait below. The two doors on the left of the second floor hold Boots.</translation>
        </message>
        <message>
            <source>La llave de paso</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>The pass key</translation>
        </message>
        <message>
            <source>Cada candado saltea un piso largo. Doña Brillos quiere todas las llaves: llegá antes.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Each padlock skips a long floor. Lady Glitter wants every key: get there first.</translation>
        </message>
        <message>
            <source>Las gemelas</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>The Twins</translation>
        </message>
        <message>
            <source>Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Each wing has its way down, and the false doors send you to the other.</translation>
        </message>
        <message>
            <source>Dos corrientes</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Two Breezes</translation>
        </message>
        <message>
            <source>La antorcha apunta a la bajada más cercana, no a la mejor. Si dos se contradicen, hay otra.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>A torch points to the nearest way down, not the best. If two disagree, there is another.</translation>
        </message>
        <message>
            <source>El rebote</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>The Rebound</translation>
        </message>
        <message>
            <source>Cada error te tira a la punta más lejana de la bajada. Leé bien antes de entrar.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Each mistake throws you to the end farthest from the way down. Read the torches first.</translation>
        </message>
        <message>
            <source>El carterista</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>The pickpocket</translation>
        </message>
        <message>
            <source>Hay una sola llave, y el candado queda lejos. Importa quién llega con ella, no quién la levanta.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>One key, and the padlock is far off. What counts is not who takes it, but who gets there with it.</translation>
        </message>
        <message>
            <source>Yo tardé cuarenta años en salir de ahí. Y tengo alas.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>It took me forty years to get out of there. And I have wings.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 04: La cumbre</name>
        <message>
            <source>La cumbre</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Summit</translation>
        </message>
        <message>
            <source>Tu rival estuvo practicando. Le abrí yo, perdón: insistió mucho.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Your rival has been practicing. I let him in, sorry: he did insist.</translation>
        </message>
        <message>
            <source>Cambio de vías</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>Switching tracks</translation>
        </message>
        <message>
            <source>Si bajás primero, tirá de la palanca: tu rival pierde la bajada y las pistas.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>If you get down first, pull the lever: your rival loses the way down and the clues.</translation>
        </message>
        <message>
            <source>La pirámide</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>The Pyramid</translation>
        </message>
        <message>
            <source>Guardá la Visión para los pisos de abajo, que es donde más puertas hay.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Save Vision for the lower floors, which have the most doors.</translation>
        </message>
        <message>
            <source>La escalera</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>The Staircase</translation>
        </message>
        <message>
            <source>Quien hizo esta torre amaba el orden. Mirá dónde quedan dos bajadas, y ya sabés la tercera.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Whoever built this tower loved order. See where two ways down are, and you know the third.</translation>
        </message>
        <message>
            <source>El reloj de arena</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>The Hourglass</translation>
        </message>
        <message>
            <source>La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>The neck hides Ice: save it for when your rival is about to win.</translation>
        </message>
        <message>
            <source>El campeonato</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>The Championship</translation>
        </message>
        <message>
            <source>Al mejor de tres, contra una que lee cada antorcha. Ella no recuerda la carrera anterior; vos sí.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Best of three, against a rival who reads every torch. She forgets the last race; you don't.</translation>
        </message>
        <message>
            <source>El llavero</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>The key ring</translation>
        </message>
        <message>
            <source>Hierro, llave, palancas y codos, todo junto. Ocho Manos toca cada palanca: aprovechá sus desvíos.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>Iron, a key, levers and elbows, all at once. Eight Hands pulls every lever: use his detours.</translation>
        </message>
        <message>
            <source>Tomá el llavero. Ninguna abre nada, pero hacen un ruido hermoso.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Take the keys. None of them opens anything, but they make a lovely noise.</translation>
        </message>
    </context>
    <context>
        <name>Snake</name>
        <message>
            <source>Una isla del Delta, un robot gigante y un asado el domingo. Infiltrate, un paso a la vez.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>A river island, a giant robot and a barbecue on Sunday. Sneak in, one step at a time.</translation>
        </message>
        <message>
            <source>Metal Gear es chatarra, y con la chapa la Tana se hizo una parrilla. Un aplauso para el infiltrado.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Metal Gear is scrap, and La Tana has made a grill of its plating. A round of applause for the infiltrator.</translation>
        </message>
    </context>
    <context>
        <name>Snake 01: Los guardias</name>
        <message>
            <source>Los guardias</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Guards</translation>
        </message>
        <message>
            <source>La Tana</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>La Tana</translation>
        </message>
        <message>
            <source>Acá la Tana, desde la lancha. En esta isla arman un robot gigante, y me espanta los peces.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>La Tana here, from the launch. They're building a giant robot on this island, and it's scaring my fish.</translation>
        </message>
        <message>
            <source>¿Y yo qué gano?</source>
            <extracomment>Said by Snake, in a scene of level 1.</extracomment>
            <translation>And what's in it for me?</translation>
        </message>
        <message>
            <source>Si lo rompés, el domingo hay asado.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Break it, and there's a barbecue on Sunday.</translation>
        </message>
        <message>
            <source>El centinela</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>The Sentry</translation>
        </message>
        <message>
            <source>Un guardia ve solo las cuatro celdas vecinas. Entrá, que se enfría el mate.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>A guard sees only the four cells beside him. Go in, my tea's getting cold.</translation>
        </message>
        <message>
            <source>Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>A guard sees only the four cells next to him: go around.</translation>
        </message>
        <message>
            <source>Lo rodeaste como a un charco. Me caés bien.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>You went round him like a puddle. I like you.</translation>
        </message>
        <message>
            <source>La llave</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>The Key</translation>
        </message>
        <message>
            <source>En esta isla del Delta arman un Metal Gear. Y le ponen llave a todo: sin ella no hay salida.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>They are building a Metal Gear on this river island. And they lock everything: no key, no exit.</translation>
        </message>
        <message>
            <source>La salida no se abre hasta que agarres la llave.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>The exit stays shut until you grab the key.</translation>
        </message>
        <message>
            <source>El cruce</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>The Crossing</translation>
        </message>
        <message>
            <source>Empieza el turno noche. Vos no podés quedarte quieto, y ellos tampoco.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>The night shift begins. You cannot stand still, and neither can they.</translation>
        </message>
        <message>
            <source>No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>You cannot stand still: to let the patrol pass, take a step and come back.</translation>
        </message>
        <message>
            <source>Miraste para los dos lados. Tu madre estaría orgullosa.</source>
            <extracomment>Said by La Tana, in a scene of level 3.</extracomment>
            <translation>You looked both ways. Your mother would be proud.</translation>
        </message>
        <message>
            <source>El escondite</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>The Hideout</translation>
        </message>
        <message>
            <source>Un solo pasillo, y viene alguien de frente. No es momento de saludar.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>One corridor, and someone coming the other way. This is no time to say hello.</translation>
        </message>
        <message>
            <source>En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>There is no passing in a corridor: get deep into a nook and let him by.</translation>
        </message>
        <message>
            <source>Te pasó a un metro, silbando. Desafina.</source>
            <extracomment>Said by La Tana, in a scene of level 4.</extracomment>
            <translation>He went by a yard from you, whistling. Out of tune.</translation>
        </message>
        <message>
            <source>Las estatuas</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>The Statues</translation>
        </message>
        <message>
            <source>La guardia de honor. No se mueven ni para estornudar.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>The guard of honor. They wouldn't move to sneeze.</translation>
        </message>
        <message>
            <source>En diagonal no te ven: buscá el hueco entre los centinelas.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>They cannot see diagonally: look for the gap between the sentries.</translation>
        </message>
        <message>
            <source>La calesita</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>The Carousel</translation>
        </message>
        <message>
            <source>Estos dos dan vueltas desde el martes. Me marean a mí, que estoy en la lancha.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>These two have been circling since Tuesday. They make me dizzy, and I'm in the boat.</translation>
        </message>
        <message>
            <source>Esta ronda gira siempre para el mismo lado: seguile la corriente.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>This patrol always goes around the same way: go with the flow.</translation>
        </message>
        <message>
            <source>Y encima te llevaste la sortija.</source>
            <extracomment>Said by La Tana, in a scene of level 6.</extracomment>
            <translation>And you caught the brass ring, too.</translation>
        </message>
        <message>
            <source>El rastrillaje</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>The Dragnet</translation>
        </message>
        <message>
            <source>Peinan el patio hombro con hombro. Al que está de plantón no le avisó nadie.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>They comb the yard shoulder to shoulder. Nobody told the one standing post.</translation>
        </message>
        <message>
            <source>Uno se traba con el centinela y deja libre su carril. Metete ahí cada vez que pasen los otros.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>One gets stuck on the sentry and leaves his lane free. Duck into it whenever the others pass.</translation>
        </message>
        <message>
            <source>A ese peine le faltaba un diente.</source>
            <extracomment>Said by La Tana, in a scene of level 7.</extracomment>
            <translation>That comb was missing a tooth.</translation>
        </message>
        <message>
            <source>Palo en la rueda</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Spoke in the Wheel</translation>
        </message>
        <message>
            <source>Esa ronda era un relojito, hasta que llegó el nuevo y se metió donde no lo llaman.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>That round ran like clockwork, until the new guy stuck his nose in.</translation>
        </message>
        <message>
            <source>El de arriba demora a uno de la ronda y le abre un hueco adelante. Da la vuelta en ese hueco.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>The top guard holds one of the others up, opening a gap ahead of him. Ride that gap round.</translation>
        </message>
        <message>
            <source>Al nuevo lo invito el domingo. Se lo ganó.</source>
            <extracomment>Said by La Tana, in a scene of level 8.</extracomment>
            <translation>The new guy is invited on Sunday. He's earned it.</translation>
        </message>
        <message>
            <source>Paso a nivel</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Level Crossing</translation>
        </message>
        <message>
            <source>Cuatro van en trencito, como en un casamiento. El quinto es educado y los deja pasar.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>Four are doing the conga, like at a wedding. The fifth is polite and lets them by.</translation>
        </message>
        <message>
            <source>La fila demora al guardia del pasillo. Entrá detrás de él cuando vaya a toparse con ella.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>The line holds up the corridor guard. Slip in behind him when he is about to run into it.</translation>
        </message>
        <message>
            <source>Primera vez que una barrera baja le sirve a alguien.</source>
            <extracomment>Said by La Tana, in a scene of level 9.</extracomment>
            <translation>First time waiting for a train ever did anyone any good.</translation>
        </message>
        <message>
            <source>Los engranajes</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>Clockwork</translation>
        </message>
        <message>
            <source>Tres rondas, cada una con su reloj. Prometí asado el domingo, así que no te demores.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Three patrols, each on its own clock. I promised a barbecue on Sunday, so don't dawdle.</translation>
        </message>
        <message>
            <source>Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Each patrol has its rhythm: pass one at a time, and watch the next from a safe spot.</translation>
        </message>
        <message>
            <source>Pasaste a toda la guardia. Voy comprando el carbón.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>That's the whole guard behind you. I'll go and buy the charcoal.</translation>
        </message>
    </context>
    <context>
        <name>Snake 02: El C4</name>
        <message>
            <source>El C4</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The C4</translation>
        </message>
        <message>
            <source>Por arriba no hay paso, así que vas por los túneles. Vas a encontrar C4 tirado.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>There's no way over the top, so it's the tunnels. You'll find C4 lying about.</translation>
        </message>
        <message>
            <source>Qué irresponsables.</source>
            <extracomment>Said by Snake, in a scene of level 11.</extracomment>
            <translation>How careless of them.</translation>
        </message>
        <message>
            <source>El boquete</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>The Breach</translation>
        </message>
        <message>
            <source>Los túneles se caen solos. Con un C4 encima, caminá contra lo rajado y ayudalos.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>The tunnels are falling down on their own. Carry a C4 into a cracked wall to help them along.</translation>
        </message>
        <message>
            <source>Con un C4 encima, caminá contra una pared rajada para volarla.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>With a C4 on you, walk into a cracked wall to blow it.</translation>
        </message>
        <message>
            <source>Había una puerta a la vuelta. Mentira, no había.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>There was a door round the corner. Joking. There wasn't.</translation>
        </message>
        <message>
            <source>Oídos finos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>Sharp Ears</translation>
        </message>
        <message>
            <source>Acá abajo todo retumba: un guardia oye el C4 a tres pasos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Everything echoes down here: a guard hears C4 from three steps away.</translation>
        </message>
        <message>
            <source>No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>You cannot blow anything with a guard within three steps: pick another wall.</translation>
        </message>
        <message>
            <source>Sin hacer ruido</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Not a Sound</translation>
        </message>
        <message>
            <source>Ese guardia tiene el sueño liviano, y eso que está caminando.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>That guard is a light sleeper, and he's not even asleep.</translation>
        </message>
        <message>
            <source>Medí la ronda: volá cada pared cuando el guardia esté lejos.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Time the patrol: blow each wall when the guard is far away.</translation>
        </message>
        <message>
            <source>Dos explosiones, y el tipo miró si llovía.</source>
            <extracomment>Said by La Tana, in a scene of level 13.</extracomment>
            <translation>Two explosions, and the man checked for rain.</translation>
        </message>
        <message>
            <source>Reacción en cadena</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Chain Reaction</translation>
        </message>
        <message>
            <source>Encontraste el polvorín. Lo ordenó alguien que odia a sus compañeros.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>You found the ammo dump. Whoever laid it out hates their coworkers.</translation>
        </message>
        <message>
            <source>Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>Count your charges before you blast: each wall must lead to more C4.</translation>
        </message>
        <message>
            <source>Eso ya no es una mina. Es un monoambiente.</source>
            <extracomment>Said by La Tana, in a scene of level 14.</extracomment>
            <translation>That's no longer a mine. It's open-plan.</translation>
        </message>
        <message>
            <source>La vizcachera</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>The Burrow</translation>
        </message>
        <message>
            <source>Cuatro cuevas y en ninguna hay nada. Yo igual les tendría cariño.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Four caves and nothing in any of them. I'd be fond of them all the same.</translation>
        </message>
        <message>
            <source>Volá un escondite para la ida y la vuelta: ni lejos de la llave, ni tan al fondo que te oiga.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>Blast a hideout for both trips: not far from the key, nor so far in that he hears you.</translation>
        </message>
        <message>
            <source>Monoambiente, sin luz y a estrenar. No te encariñes.</source>
            <extracomment>Said by La Tana, in a scene of level 15.</extracomment>
            <translation>Studio flat, no windows, brand new. Don't get attached.</translation>
        </message>
        <message>
            <source>Ganarle de mano</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Beat Him to It</translation>
        </message>
        <message>
            <source>Ese va a charlar con el centinela, al lado de tu salida. Y es de los que no se van más.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>That one is off to chat with the sentry, next to your exit. And he's the kind who never leaves.</translation>
        </message>
        <message>
            <source>Si llega antes, se queda oyendo la salida. Pasalo por una pared: abajo tenés otra carga.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>If he gets there first, he stays in earshot of the exit. Overtake through a wall: there's more C4 below.</translation>
        </message>
        <message>
            <source>Adelantarse por la pared es multa. Yo no vi nada.</source>
            <extracomment>Said by La Tana, in a scene of level 16.</extracomment>
            <translation>Overtaking through a wall gets you a ticket. I didn't see a thing.</translation>
        </message>
        <message>
            <source>La encrucijada</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>The Crossroads</translation>
        </message>
        <message>
            <source>El presupuesto alcanzó para una sola carga. No me mires a mí.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>The budget only covered one charge. Don't look at me.</translation>
        </message>
        <message>
            <source>Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>One charge and two keys: find the wall that opens both rooms.</translation>
        </message>
        <message>
            <source>Una carga, dos cuartos. Así se cuida la plata.</source>
            <extracomment>Said by La Tana, in a scene of level 17.</extracomment>
            <translation>One charge, two rooms. That's how you look after money.</translation>
        </message>
        <message>
            <source>Pisando los talones</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>Hot on His Heels</translation>
        </message>
        <message>
            <source>Esto es como el asado: el fuego se prende mucho antes de sentarse a comer.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>It's like a barbecue: you light the fire long before you sit down to eat.</translation>
        </message>
        <message>
            <source>Tenés que entrar pegado al guardia, y ahí te oiría. Volá la pared antes y volvé después.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>You must go in right behind the guard, when he'd hear. Blow the wall early and come back later.</translation>
        </message>
        <message>
            <source>Pasó justo frente al boquete. Para mí que necesita anteojos.</source>
            <extracomment>Said by La Tana, in a scene of level 18.</extracomment>
            <translation>He walked right past that hole. I think he needs glasses.</translation>
        </message>
        <message>
            <source>La salida blindada</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>The Reinforced Exit</translation>
        </message>
        <message>
            <source>La puerta del depósito es blindada, y solo cede con C4.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>The depot door is reinforced, and only C4 will open it.</translation>
        </message>
        <message>
            <source>Esta salida se abre con C4: no lo gastes en un atajo.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>This exit opens with C4: do not waste it on a shortcut.</translation>
        </message>
        <message>
            <source>Se me volcó el mate con la última. Pero saliste al depósito.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>That last one spilled my tea. Still, you've come out at the depot.</translation>
        </message>
    </context>
    <context>
        <name>Snake 03: Los cajones</name>
        <message>
            <source>Los cajones</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Crates</translation>
        </message>
        <message>
            <source>Acá guardan los repuestos. Los cajones se empujan, y no se arrepienten.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>This is where they keep the spares. Crates can be pushed, and they never come back.</translation>
        </message>
        <message>
            <source>Yo estudié para espía.</source>
            <extracomment>Said by Snake, in a scene of level 20.</extracomment>
            <translation>I trained as a spy, you know.</translation>
        </message>
        <message>
            <source>El depósito</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>The Depot</translation>
        </message>
        <message>
            <source>Los repuestos de Metal Gear llegan en cajones. Dicen «frágil», así que empujá con cariño.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Metal Gear's parts come in crates. They say “fragile”, so push with love.</translation>
        </message>
        <message>
            <source>Caminá contra el cajón: avanza si tiene lugar detrás.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Walk into the crate: it moves if there is room behind it.</translation>
        </message>
        <message>
            <source>El pozo</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>The Shaft</translation>
        </message>
        <message>
            <source>Lo que empujás no vuelve. Como la plata que le presté a mi cuñado.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>What you push doesn't come back. Like the money I lent my brother-in-law.</translation>
        </message>
        <message>
            <source>De frente tapás el pasillo. Empujalo desde arriba, adonde no estorbe.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>Head on, you block the corridor. Push it from above, out of the way.</translation>
        </message>
        <message>
            <source>Pensaste antes de empujar. Se lo voy a contar a mi cuñado.</source>
            <extracomment>Said by La Tana, in a scene of level 21.</extracomment>
            <translation>You thought before you pushed. I must tell my brother-in-law.</translation>
        </message>
        <message>
            <source>Estiba</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Stowage</translation>
        </message>
        <message>
            <source>El encargado renunció y dejó todo en el medio.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>The manager quit and left everything in the way.</translation>
        </message>
        <message>
            <source>Bajá el segundo cajón solo lo justo: después tenés que ponerte debajo para subirlo.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>Push the second crate down just far enough: you will have to get under it to push it back.</translation>
        </message>
        <message>
            <source>La changa</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>The Odd Job</translation>
        </message>
        <message>
            <source>Ya que vas para allá, llevate ese cajón. No te van a pagar.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Since you're headed that way, take that crate along. You won't get paid.</translation>
        </message>
        <message>
            <source>El cajón viaja delante de vos. Dejalo siempre donde puedas pasarle por detrás.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>The crate travels ahead of you. Always leave it where you can get behind it.</translation>
        </message>
        <message>
            <source>Cuando esto termine, me ayudás con una mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 23.</extracomment>
            <translation>When this is over, you're helping me move.</translation>
        </message>
        <message>
            <source>Efecto dominó</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Domino Effect</translation>
        </message>
        <message>
            <source>Al que te molesta no le llega el cajón. Pero tiene un compañero, pobre.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>The crate won't reach the one who's in your way. But he has a colleague, poor man.</translation>
        </message>
        <message>
            <source>Frená al de abajo justo en el cruce de las dos rondas: el de la llave se traba con él.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Stop the lower guard right where the two rounds meet: the key's guard gets stuck on him.</translation>
        </message>
        <message>
            <source>Uno espera al cajón y el otro al que espera. Parece un ministerio.</source>
            <extracomment>Said by La Tana, in a scene of level 24.</extracomment>
            <translation>One waits for the crate, the other for him. Just like a government office.</translation>
        </message>
        <message>
            <source>Dos por uno</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Two for One</translation>
        </message>
        <message>
            <source>Dos guardias y un solo cajón. Alguno se va a ofender.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>Two guards and only one crate. Somebody is going to be offended.</translation>
        </message>
        <message>
            <source>Elegí a cuál frenar: el de la izquierda es el que no te deja lugar para esquivar al otro.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Choose which to stop: the one on the left leaves you no room to dodge the other.</translation>
        </message>
        <message>
            <source>El otro ya pidió su propio cajón.</source>
            <extracomment>Said by La Tana, in a scene of level 25.</extracomment>
            <translation>The other one has put in for a crate of his own.</translation>
        </message>
        <message>
            <source>¿Quién es el último?</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>Who's Last in Line?</translation>
        </message>
        <message>
            <source>Estos ven a uno parado y le hacen cola atrás. Ni preguntan para qué es.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>These guys see someone standing still and line up behind him. They don't even ask what for.</translation>
        </message>
        <message>
            <source>Los tres hacen cola detrás del cajón. Frenalos antes de la llave, o la cola te la tapa.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>All three line up behind the crate. Stop them before the key, or the line will cover it.</translation>
        </message>
        <message>
            <source>Y vos te colaste. El domingo, con las achuras, ni se te ocurra.</source>
            <extracomment>Said by La Tana, in a scene of level 26.</extracomment>
            <translation>And you cut the line. Don't even think of trying that at the grill on Sunday.</translation>
        </message>
        <message>
            <source>A contramano</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>The Long Way Around</translation>
        </message>
        <message>
            <source>El guardia va y viene, y el cajón quedó del lado equivocado.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>The guard comes and goes, and the crate is on the wrong side.</translation>
        </message>
        <message>
            <source>Cruzá la ronda con el cajón, subilo por el costado y metelo arriba, con el guardia atrás.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>Take the crate across the patrol and up the side, then push it in at the top, with the guard beyond it.</translation>
        </message>
        <message>
            <source>Quedó mirando el cajón. Creo que está llenando un formulario.</source>
            <extracomment>Said by La Tana, in a scene of level 27.</extracomment>
            <translation>He's still staring at the crate. I think he's filling in a form.</translation>
        </message>
        <message>
            <source>La tranca</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>The Doorstop</translation>
        </message>
        <message>
            <source>El reglamento les prohíbe tocar la carga. Son muy de cumplir el reglamento.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>Regulations forbid them to touch the cargo. They are sticklers for regulations.</translation>
        </message>
        <message>
            <source>Un cajón sobre la ronda deja al guardia parado. Ponelo cuando esté del otro lado.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>A crate on the patrol stops the guard. Put it there while he is on the far side.</translation>
        </message>
        <message>
            <source>En un remito figura «una usina entera, para el robot». Seguí los cables.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>A packing slip lists “one whole power plant, for the robot”. Follow the cables.</translation>
        </message>
    </context>
    <context>
        <name>Snake 04: Las compuertas</name>
        <message>
            <source>Las compuertas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Gates</translation>
        </message>
        <message>
            <source>La usina. Todo se abre con placas, y nadie se queda a pisarlas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>The power plant. Everything opens by plates, and nobody stays to stand on them.</translation>
        </message>
        <message>
            <source>La usina</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>The Power Plant</translation>
        </message>
        <message>
            <source>Acá las puertas se abren por peso. Vos no alcanzás, y es un elogio.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>The doors here open by weight. You're too light, and that's a compliment.</translation>
        </message>
        <message>
            <source>La compuerta sigue abierta mientras haya algo sobre su placa.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>The gate stays open while something is on its plate.</translation>
        </message>
        <message>
            <source>Marcha atrás</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>Reverse Gear</translation>
        </message>
        <message>
            <source>La placa está ahí nomás. Desconfiá.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>The plate is right there. Be suspicious.</translation>
        </message>
        <message>
            <source>Primero alejá el cajón de la placa, para tener desde dónde empujarlo.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>First move the crate away from the plate, so that you have somewhere to push it from.</translation>
        </message>
        <message>
            <source>A veces hay que ir para atrás. Lo dice mi lancha.</source>
            <extracomment>Said by La Tana, in a scene of level 30.</extracomment>
            <translation>Sometimes you have to go backwards. My launch swears by it.</translation>
        </message>
        <message>
            <source>La cuña</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>The Wedge</translation>
        </message>
        <message>
            <source>Pusieron la placa en pleno pasillo. El arquitecto era sobrino de alguien.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>They put the plate right in the corridor. The architect was somebody's nephew.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra con algo adentro. Llevá el cajón por delante.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>A gate does not close with something in it. Push the crate ahead of you.</translation>
        </message>
        <message>
            <source>No hay cajones a mano, pero el personal es muy atento.</source>
            <extracomment>Shown beside level 32.</extracomment>
            <translation>No crates on hand, but the staff is very helpful.</translation>
        </message>
        <message>
            <source>El guardia pisa la placa en cada vuelta. Estate frente a la compuerta en ese turno.</source>
            <extracomment>The tip of level 32, which has to stay true to the rules.</extracomment>
            <translation>The guard steps on the plate on each lap. Be at the gate on that turn.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y no le dejaste propina.</source>
            <extracomment>Said by La Tana, in a scene of level 32.</extracomment>
            <translation>He got the door for you, and you didn't tip.</translation>
        </message>
        <message>
            <source>Con sordina</source>
            <extracomment>The name of level 33.</extracomment>
            <translation>Muted</translation>
        </message>
        <message>
            <source>Querés volar una pared y este no se aleja nunca a tiempo. Dale algo para mirar.</source>
            <extracomment>Shown beside level 33.</extracomment>
            <translation>You want to blow a wall, and this one is never away in time. Give him something to stare at.</translation>
        </message>
        <message>
            <source>Frená al guardia con el cajón donde no pueda oír, y recién ahí volá la pared.</source>
            <extracomment>The tip of level 33, which has to stay true to the rules.</extracomment>
            <translation>Stop the guard with the crate where he cannot hear, and only then blow the wall.</translation>
        </message>
        <message>
            <source>Va a declarar que no oyó nada. Y va a ser cierto.</source>
            <extracomment>Said by La Tana, in a scene of level 33.</extracomment>
            <translation>He'll testify that he heard nothing. And it'll be true.</translation>
        </message>
        <message>
            <source>El pisapapeles</source>
            <extracomment>The name of level 34.</extracomment>
            <translation>The Paperweight</translation>
        </message>
        <message>
            <source>El cajón no dobla esa esquina. Pero ahí abajo hay noventa kilos sin hacer nada.</source>
            <extracomment>Shown beside level 34.</extracomment>
            <translation>The crate won't turn that corner. But there are two hundred idle pounds down there.</translation>
        </message>
        <message>
            <source>Cortale la ronda con el cajón, para que el guardia quede parado sobre la placa.</source>
            <extracomment>The tip of level 34, which has to stay true to the rules.</extracomment>
            <translation>Block his round with the crate, so that the guard is left standing on the plate.</translation>
        </message>
        <message>
            <source>Primera vez que ese hombre sostiene algo en esta empresa.</source>
            <extracomment>Said by La Tana, in a scene of level 34.</extracomment>
            <translation>First time that man has pulled his weight around here.</translation>
        </message>
        <message>
            <source>En fila</source>
            <extracomment>The name of level 35.</extracomment>
            <translation>In Line</translation>
        </message>
        <message>
            <source>Doble seguro: esta compuerta quiere las dos placas a la vez.</source>
            <extracomment>Shown beside level 35.</extracomment>
            <translation>A double lock: this gate wants both plates at once.</translation>
        </message>
        <message>
            <source>Llená primero la placa del fondo. El otro cajón tiene que dar toda la vuelta.</source>
            <extracomment>The tip of level 35, which has to stay true to the rules.</extracomment>
            <translation>Fill the far plate first. The other crate has to go all the way around.</translation>
        </message>
        <message>
            <source>Prolijo como alacena de abuela.</source>
            <extracomment>Said by La Tana, in a scene of level 35.</extracomment>
            <translation>Neat as a grandmother's pantry.</translation>
        </message>
        <message>
            <source>Pase usted</source>
            <extracomment>The name of level 36.</extracomment>
            <translation>After You</translation>
        </message>
        <message>
            <source>El pobre espera que le abran desde ayer. Sé un caballero.</source>
            <extracomment>Shown beside level 36.</extracomment>
            <translation>The poor man has been waiting since yesterday for someone to open up. Be a gentleman.</translation>
        </message>
        <message>
            <source>Abrile la compuerta al guardia, y sacá el cajón de la placa cuando esté adentro.</source>
            <extracomment>The tip of level 36, which has to stay true to the rules.</extracomment>
            <translation>Open the gate for the guard, and take the crate off the plate once he is inside.</translation>
        </message>
        <message>
            <source>Caballero y carcelero, en un solo gesto.</source>
            <extracomment>Said by La Tana, in a scene of level 36.</extracomment>
            <translation>Gentleman and jailer, in a single gesture.</translation>
        </message>
        <message>
            <source>Por la medianera</source>
            <extracomment>The name of level 37.</extracomment>
            <translation>Through the Wall</translation>
        </message>
        <message>
            <source>Ese cajón quedó encajado desde la inauguración.</source>
            <extracomment>Shown beside level 37.</extracomment>
            <translation>That crate has been jammed there since opening day.</translation>
        </message>
        <message>
            <source>El C4 no es para salir: es para ponerte detrás del cajón.</source>
            <extracomment>The tip of level 37, which has to stay true to the rules.</extracomment>
            <translation>The C4 is not for getting out: it is for getting behind the crate.</translation>
        </message>
        <message>
            <source>Volaste una pared para correr un cajón. No te presto mi casa.</source>
            <extracomment>Said by La Tana, in a scene of level 37.</extracomment>
            <translation>You blew up a wall to move a crate. You're never house-sitting for me.</translation>
        </message>
        <message>
            <source>Ida y vuelta</source>
            <extracomment>The name of level 38.</extracomment>
            <translation>There and Back</translation>
        </message>
        <message>
            <source>Entrar es fácil. Fijate antes cómo vas a salir.</source>
            <extracomment>Shown beside level 38.</extracomment>
            <translation>Getting in is easy. Work out first how you'll get out.</translation>
        </message>
        <message>
            <source>La compuerta de la derecha es solo de ida. Dejá abierta la vuelta antes de cruzarla.</source>
            <extracomment>The tip of level 38, which has to stay true to the rules.</extracomment>
            <translation>The gate on the right is one-way. Open the way back before you cross it.</translation>
        </message>
        <message>
            <source>Horas extras</source>
            <extracomment>The name of level 39.</extracomment>
            <translation>Overtime</translation>
        </message>
        <message>
            <source>Hacé que te abra la puerta, y después agradecele como se merece.</source>
            <extracomment>Shown beside level 39.</extracomment>
            <translation>Have him open the door for you, and then thank him properly.</translation>
        </message>
        <message>
            <source>Usá al guardia para ponerte detrás del cajón, y después el cajón para frenar al guardia.</source>
            <extracomment>The tip of level 39, which has to stay true to the rules.</extracomment>
            <translation>Use the guard to get behind the crate, and then the crate to stop the guard.</translation>
        </message>
        <message>
            <source>¡Les bajaste la térmica! Los planos del robot están arriba, en las oficinas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>You tripped their fuses! The robot's plans are upstairs, in the offices.</translation>
        </message>
    </context>
    <context>
        <name>Snake 05: Las cámaras</name>
        <message>
            <source>Las cámaras</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Cameras</translation>
        </message>
        <message>
            <source>Hay cámaras por todos lados. ¿Te peinaste?</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>There are cameras everywhere. Did you comb your hair?</translation>
        </message>
        <message>
            <source>La idea es no salir.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>The idea is not to be in the picture.</translation>
        </message>
        <message>
            <source>Sonría</source>
            <extracomment>The name of level 40.</extracomment>
            <translation>Smile</translation>
        </message>
        <message>
            <source>Oficinas. Las cámaras son baratas y parpadean: la línea de trazos es lo que viene.</source>
            <extracomment>Shown beside level 40.</extracomment>
            <translation>Offices. The cameras are cheap, so they blink: the dashed line is what comes next.</translation>
        </message>
        <message>
            <source>Cruzá cuando esté apagada ahora y también en el próximo turno.</source>
            <extracomment>The tip of level 40, which has to stay true to the rules.</extracomment>
            <translation>Cross when it is off now and on the next turn too.</translation>
        </message>
        <message>
            <source>El faro</source>
            <extracomment>The name of level 41.</extracomment>
            <translation>The Lighthouse</translation>
        </message>
        <message>
            <source>Esta gira como ventilador de techo, y refresca lo mismo.</source>
            <extracomment>Shown beside level 41.</extracomment>
            <translation>This one spins like a ceiling fan, and is just as refreshing.</translation>
        </message>
        <message>
            <source>Entrá en cada línea justo después de que la cámara la deja.</source>
            <extracomment>The tip of level 41, which has to stay true to the rules.</extracomment>
            <translation>Enter each line just after the camera has left it.</translation>
        </message>
        <message>
            <source>Ni una foto. Igual que en mi cumpleaños.</source>
            <extracomment>Said by La Tana, in a scene of level 41.</extracomment>
            <translation>Not one photo of you. Just like my birthday.</translation>
        </message>
        <message>
            <source>El guardaespaldas</source>
            <extracomment>The name of level 42.</extracomment>
            <translation>The Bodyguard</translation>
        </message>
        <message>
            <source>Al jefe de seguridad le encanta salir en cámara. Y tiene una espalda así de ancha.</source>
            <extracomment>Shown beside level 42.</extracomment>
            <translation>The head of security loves being on camera. And his back is this wide.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia. Seguilo de cerca cuando camine hacia ella.</source>
            <extracomment>The tip of level 42, which has to stay true to the rules.</extracomment>
            <translation>A camera can't see through a guard. Follow him closely as he walks towards it.</translation>
        </message>
        <message>
            <source>Salió divino en el video. De vos, ni la vincha.</source>
            <extracomment>Said by La Tana, in a scene of level 42.</extracomment>
            <translation>He looks lovely on the tape. Of you, not even the bandana.</translation>
        </message>
        <message>
            <source>La persiana</source>
            <extracomment>The name of level 43.</extracomment>
            <translation>The Shutter</translation>
        </message>
        <message>
            <source>Esa placa no abre nada que te convenga.</source>
            <extracomment>Shown beside level 43.</extracomment>
            <translation>That plate opens nothing you want open.</translation>
        </message>
        <message>
            <source>Al pisar la placa destapás la cámara. Poné antes el cajón en su línea.</source>
            <extracomment>The tip of level 43, which has to stay true to the rules.</extracomment>
            <translation>Stepping on the plate uncovers the camera. Put the crate in its line first.</translation>
        </message>
        <message>
            <source>Desconfiaste de un botón. Vas aprendiendo.</source>
            <extracomment>Said by La Tana, in a scene of level 43.</extracomment>
            <translation>You mistrusted a button. You're learning.</translation>
        </message>
        <message>
            <source>Cerrá al salir</source>
            <extracomment>The name of level 44.</extracomment>
            <translation>Shut It Behind You</translation>
        </message>
        <message>
            <source>Una placa, dos compuertas. El electricista cobró una sola, y se nota.</source>
            <extracomment>Shown beside level 44.</extracomment>
            <translation>One plate, two gates. The electrician was paid for one, and it shows.</translation>
        </message>
        <message>
            <source>El cajón te abre la llave, pero destapa la cámara. Al salir, sacalo de la placa.</source>
            <extracomment>The tip of level 44, which has to stay true to the rules.</extracomment>
            <translation>The crate opens the way to the key, but uncovers the camera. Push it off the plate as you leave.</translation>
        </message>
        <message>
            <source>Dejaste todo cerrado. Ojalá hicieras lo mismo con mi heladera.</source>
            <extracomment>Said by La Tana, in a scene of level 44.</extracomment>
            <translation>You shut everything behind you. If only you'd do that with my fridge.</translation>
        </message>
        <message>
            <source>Eclipse total</source>
            <extracomment>The name of level 45.</extracomment>
            <translation>Total Eclipse</translation>
        </message>
        <message>
            <source>Dos cámaras que no pestañean y un solo cajón. Alcanza, como el vacío bien cortado.</source>
            <extracomment>Shown beside level 45.</extracomment>
            <translation>Two cameras that never blink and one crate. It's enough, like a well-carved steak.</translation>
        </message>
        <message>
            <source>Dejá el cajón justo donde se cruzan las dos líneas: ahí tapa a las dos cámaras.</source>
            <extracomment>The tip of level 45, which has to stay true to the rules.</extracomment>
            <translation>Leave the crate right where the two lines cross: there it blocks both cameras.</translation>
        </message>
        <message>
            <source>Dos monitores y el mismo cajón. Ya es más famoso que vos.</source>
            <extracomment>Said by La Tana, in a scene of level 45.</extracomment>
            <translation>Two monitors, one crate. It's already more famous than you.</translation>
        </message>
        <message>
            <source>El tabique</source>
            <extracomment>The name of level 46.</extracomment>
            <translation>The Partition</translation>
        </message>
        <message>
            <source>Esa pared te molesta, pero también te hace un favor.</source>
            <extracomment>Shown beside level 46.</extracomment>
            <translation>That wall is in your way, but it's also doing you a favour.</translation>
        </message>
        <message>
            <source>La pared que vas a volar es la que te tapa. Dejá el cajón del otro lado primero.</source>
            <extracomment>The tip of level 46, which has to stay true to the rules.</extracomment>
            <translation>The wall you need to blow is your cover. Leave the crate on its far side first.</translation>
        </message>
        <message>
            <source>En el monitor, la pared se convirtió en cajón. Nadie lo notó.</source>
            <extracomment>Said by La Tana, in a scene of level 46.</extracomment>
            <translation>On the monitor, the wall turned into a crate. Nobody noticed.</translation>
        </message>
        <message>
            <source>Foto carnet</source>
            <extracomment>The name of level 47.</extracomment>
            <translation>Passport Photo</translation>
        </message>
        <message>
            <source>Dos cámaras y un solo cajón. A ver si alguien del personal quiere posar.</source>
            <extracomment>Shown beside level 47.</extracomment>
            <translation>Two cameras and just one crate. See if any of the staff would like to pose.</translation>
        </message>
        <message>
            <source>Tapá una cámara con el cajón, justo donde frene al guardia delante de la otra.</source>
            <extracomment>The tip of level 47, which has to stay true to the rules.</extracomment>
            <translation>Block one camera with the crate, right where it stops the guard in front of the other.</translation>
        </message>
        <message>
            <source>Ocho horas de su oreja en primer plano. Lo van a ascender.</source>
            <extracomment>Said by La Tana, in a scene of level 47.</extracomment>
            <translation>Eight hours of his ear in close-up. They'll promote him.</translation>
        </message>
        <message>
            <source>La mudanza</source>
            <extracomment>The name of level 48.</extracomment>
            <translation>Moving Day</translation>
        </message>
        <message>
            <source>Dos cámaras, un cajón, y el archivo al fondo.</source>
            <extracomment>Shown beside level 48.</extracomment>
            <translation>Two cameras, one crate, and the archive at the back.</translation>
        </message>
        <message>
            <source>Solo hace falta tapar una: llevá el cajón hasta pegarlo a su lente.</source>
            <extracomment>The tip of level 48, which has to stay true to the rules.</extracomment>
            <translation>Only one needs covering: take the crate right up to its lens.</translation>
        </message>
        <message>
            <source>El biombo</source>
            <extracomment>The name of level 49.</extracomment>
            <translation>The Screen</translation>
        </message>
        <message>
            <source>Una que no parpadea. Debe ser importada.</source>
            <extracomment>Shown beside level 49.</extracomment>
            <translation>One that doesn't blink. Must be imported.</translation>
        </message>
        <message>
            <source>Meté el cajón en la línea de la cámara y avanzá detrás de él.</source>
            <extracomment>The tip of level 49, which has to stay true to the rules.</extracomment>
            <translation>Push the crate into the camera's line, and advance behind it.</translation>
        </message>
        <message>
            <source>Tengo los planos. Al robot se llega por los vestuarios.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>I've got the plans. The way to the robot is through the locker rooms.</translation>
        </message>
        <message>
            <source>Quién diseña estas cosas.</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>Who designs these things?</translation>
        </message>
    </context>
    <context>
        <name>Snake 06: Los casilleros</name>
        <message>
            <source>Los casilleros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Lockers</translation>
        </message>
        <message>
            <source>Ya es viernes. ¿Chorizo o morcilla?</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>It's Friday already. Sausage or black pudding?</translation>
        </message>
        <message>
            <source>Estoy adentro de un casillero, Tana. No me hables de comida.</source>
            <extracomment>Said by Snake, in a scene of level 50.</extracomment>
            <translation>I'm inside a locker, Tana. Don't talk to me about food.</translation>
        </message>
        <message>
            <source>El vestuario</source>
            <extracomment>The name of level 50.</extracomment>
            <translation>The Locker Room</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y por fin podés quedarte quieto. Respirá por la boca.</source>
            <extracomment>Shown beside level 50.</extracomment>
            <translation>Nobody sees you in a locker, and at last you can stand still. Breathe through your mouth.</translation>
        </message>
        <message>
            <source>Metete y esperá a que el guardia pase de largo.</source>
            <extracomment>The tip of level 50, which has to stay true to the rules.</extracomment>
            <translation>Get in, and wait for the guard to go by.</translation>
        </message>
        <message>
            <source>¿Eran medias? Decime que eran medias.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Were those socks? Tell me they were socks.</translation>
        </message>
        <message>
            <source>El timbre</source>
            <extracomment>The name of level 51.</extracomment>
            <translation>The Doorbell</translation>
        </message>
        <message>
            <source>Hay que entrar y salir, y el único que sabe abrir no se tiene que enterar.</source>
            <extracomment>Shown beside level 51.</extracomment>
            <translation>You have to get in and out, and the only one who can open up must not find out.</translation>
        </message>
        <message>
            <source>Desde el casillero podés elegir el turno exacto en que el guardia te abre.</source>
            <extracomment>The tip of level 51, which has to stay true to the rules.</extracomment>
            <translation>From the locker you can pick the very turn on which the guard opens the gate.</translation>
        </message>
        <message>
            <source>El damero</source>
            <extracomment>The name of level 52.</extracomment>
            <translation>The Checkerboard</translation>
        </message>
        <message>
            <source>Patio de baldosas, y guardias de recreo. El que pisa su color no tropieza, decía mi abuela.</source>
            <extracomment>Shown beside level 52.</extracomment>
            <translation>A tiled yard, and guards on a break. Keep to your color and you won't trip, Granny said.</translation>
        </message>
        <message>
            <source>Un guardia que está a un número par de pasos solo te ve si te le acercás vos.</source>
            <extracomment>The tip of level 52, which has to stay true to the rules.</extracomment>
            <translation>A guard an even number of steps away sees you only if you move toward him.</translation>
        </message>
        <message>
            <source>Mi abuela también era espía. Otro día te cuento.</source>
            <extracomment>Said by La Tana, in a scene of level 52.</extracomment>
            <translation>My grandmother was a spy too. That's a story for another day.</translation>
        </message>
        <message>
            <source>A la sombra</source>
            <extracomment>The name of level 53.</extracomment>
            <translation>In the Shade</translation>
        </message>
        <message>
            <source>Cámaras en el vestuario. Eso tiene que ser ilegal.</source>
            <extracomment>Shown beside level 53.</extracomment>
            <translation>Cameras in the locker room. That has to be illegal.</translation>
        </message>
        <message>
            <source>Un casillero también tapa: detrás de él la cámara no llega.</source>
            <extracomment>The tip of level 53, which has to stay true to the rules.</extracomment>
            <translation>A locker is also cover: the camera does not reach behind it.</translation>
        </message>
        <message>
            <source>La posta</source>
            <extracomment>The name of level 54.</extracomment>
            <translation>The Relay</translation>
        </message>
        <message>
            <source>Cambio de guardia, y todos a las duchas. Andá de a tramos.</source>
            <extracomment>Shown beside level 54.</extracomment>
            <translation>The guard is changing, and everyone is off to the showers. Go in stages.</translation>
        </message>
        <message>
            <source>Un casillero para cada ronda: esperá en el primero el momento de correr al segundo.</source>
            <extracomment>The tip of level 54, which has to stay true to the rules.</extracomment>
            <translation>A locker for each patrol: wait in the first for the moment to run to the second.</translation>
        </message>
        <message>
            <source>Ya conocés más casilleros que el de la limpieza.</source>
            <extracomment>Said by La Tana, in a scene of level 54.</extracomment>
            <translation>You know those lockers better than the cleaner does.</translation>
        </message>
        <message>
            <source>Sánguche de miga</source>
            <extracomment>The name of level 55.</extracomment>
            <translation>The Sandwich</translation>
        </message>
        <message>
            <source>Una cámara en cada punta y dos guardias en fila. El pan ya está, falta el jamón.</source>
            <extracomment>Shown beside level 55.</extracomment>
            <translation>A camera at each end and two guards in line. That's the bread. Now for the ham.</translation>
        </message>
        <message>
            <source>Dejá pasar al primer guardia desde el casillero y caminá entre los dos: cada uno tapa una cámara.</source>
            <extracomment>The tip of level 55, which has to stay true to the rules.</extracomment>
            <translation>From the locker, let the first guard by and walk between the two: each blocks one camera.</translation>
        </message>
        <message>
            <source>Me diste hambre. Y hasta el domingo falta un montón.</source>
            <extracomment>Said by La Tana, in a scene of level 55.</extracomment>
            <translation>Now I'm hungry. And Sunday is ages away.</translation>
        </message>
        <message>
            <source>Dejen bajar primero</source>
            <extracomment>The name of level 56.</extracomment>
            <translation>Let Them Off First</translation>
        </message>
        <message>
            <source>Como en el subte: él quiere salir, vos querés entrar, y el bulto queda en el medio.</source>
            <extracomment>Shown beside level 56.</extracomment>
            <translation>Like the subway: he wants out, you want in, and the luggage is in the way.</translation>
        </message>
        <message>
            <source>Abrile y corré el cajón para que haga su ronda. Cuando vuelva, abrile otra vez y seguilo al casillero.</source>
            <extracomment>The tip of level 56, which has to stay true to the rules.</extracomment>
            <translation>Let him out and move the crate off his round. When he is back, open again and follow him to the locker.</translation>
        </message>
        <message>
            <source>Le abriste dos veces y ni gracias. El domingo no lo invito.</source>
            <extracomment>Said by La Tana, in a scene of level 56.</extracomment>
            <translation>You held the door twice and not one thank-you. He's not coming on Sunday.</translation>
        </message>
        <message>
            <source>Guardame el lugar</source>
            <extracomment>The name of level 57.</extracomment>
            <translation>Save My Place</translation>
        </message>
        <message>
            <source>Dos ventanillas, y atienden un segundo por vuelta. Que haga la cola otro.</source>
            <extracomment>Shown beside level 57.</extracomment>
            <translation>Two counters, open for one second a lap. Let something else stand in line.</translation>
        </message>
        <message>
            <source>Trabá la primera compuerta con el cajón, y esperá en el casillero a que el guardia abra de nuevo.</source>
            <extracomment>The tip of level 57, which has to stay true to the rules.</extracomment>
            <translation>Wedge the first gate with the crate, and wait in the locker for the guard to open again.</translation>
        </message>
        <message>
            <source>Trámite terminado en el día. Eso sí que no lo vi nunca.</source>
            <extracomment>Said by La Tana, in a scene of level 57.</extracomment>
            <translation>In and out on the same day. Now I've seen everything.</translation>
        </message>
        <message>
            <source>A destiempo</source>
            <extracomment>The name of level 58.</extracomment>
            <translation>Out of Step</translation>
        </message>
        <message>
            <source>Siempre llegás un turno tarde o un turno temprano. Como el colectivo.</source>
            <extracomment>Shown beside level 58.</extracomment>
            <translation>You are always a turn late or a turn early. Like the bus.</translation>
        </message>
        <message>
            <source>Ir y volver gasta turnos de a dos. Para gastar uno solo, hay que llegar al casillero.</source>
            <extracomment>The tip of level 58, which has to stay true to the rules.</extracomment>
            <translation>Going back and forth spends turns in twos. To spend just one, you must reach the locker.</translation>
        </message>
        <message>
            <source>Lo que sigue son los desagües. Perdoname de antemano.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Next come the drains. Forgive me in advance.</translation>
        </message>
    </context>
    <context>
        <name>Snake 07: Los conductos</name>
        <message>
            <source>Los conductos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Ducts</translation>
        </message>
        <message>
            <source>Extraño el casillero.</source>
            <extracomment>Said by Snake, in a scene of level 59.</extracomment>
            <translation>I miss the locker.</translation>
        </message>
        <message>
            <source>Corto un rato, que el olor llega por la radio.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>Signing off for a bit. The smell is coming through the radio.</translation>
        </message>
        <message>
            <source>Los desagües</source>
            <extracomment>The name of level 59.</extracomment>
            <translation>The Drains</translation>
        </message>
        <message>
            <source>Entrás por una rejilla y salís por la otra. Al asado venís bañado.</source>
            <extracomment>Shown beside level 59.</extracomment>
            <translation>In one grate and out the other. You're showering before the barbecue.</translation>
        </message>
        <message>
            <source>Cada conducto une las dos rejillas que tienen el mismo símbolo.</source>
            <extracomment>The tip of level 59, which has to stay true to the rules.</extracomment>
            <translation>Each duct joins the two grates with the same symbol.</translation>
        </message>
        <message>
            <source>El sótano</source>
            <extracomment>The name of level 60.</extracomment>
            <translation>The Cellar</translation>
        </message>
        <message>
            <source>La llave de paso queda en el sótano, y el sótano no queda de paso.</source>
            <extracomment>Shown beside level 60.</extracomment>
            <translation>The shutoff valve is in the cellar, and the cellar is not on your way.</translation>
        </message>
        <message>
            <source>El conducto corta el pasillo: para seguir de largo hay que entrar y volver a salir.</source>
            <extracomment>The tip of level 60, which has to stay true to the rules.</extracomment>
            <translation>The duct cuts the corridor: to get past it, you must go in and come out again.</translation>
        </message>
        <message>
            <source>El nudo</source>
            <extracomment>The name of level 61.</extracomment>
            <translation>The Knot</translation>
        </message>
        <message>
            <source>A estos caños los conectó un plomero con prisa.</source>
            <extracomment>Shown beside level 61.</extracomment>
            <translation>These pipes were joined by a plumber in a hurry.</translation>
        </message>
        <message>
            <source>Cada conducto te deja de un lado distinto del cajón. Usalos para cambiar de empuje.</source>
            <extracomment>The tip of level 61, which has to stay true to the rules.</extracomment>
            <translation>Each duct leaves you on a different side of the crate. Use them to push it another way.</translation>
        </message>
        <message>
            <source>Entraste por un caño y saliste por tres. No preguntes.</source>
            <extracomment>Said by La Tana, in a scene of level 61.</extracomment>
            <translation>You went in by one pipe and came out of three. Don't ask.</translation>
        </message>
        <message>
            <source>El tapón</source>
            <extracomment>The name of level 62.</extracomment>
            <translation>The Plug</translation>
        </message>
        <message>
            <source>La llave está ahí nomás. Por el caño es un poco más.</source>
            <extracomment>Shown beside level 62.</extracomment>
            <translation>The key is a stone's throw away. By the pipe, rather more.</translation>
        </message>
        <message>
            <source>El centinela parte la sala en dos. El conducto sirve de ida y también de vuelta.</source>
            <extracomment>The tip of level 62, which has to stay true to the rules.</extracomment>
            <translation>The sentry cuts the room in two. The duct works both ways.</translation>
        </message>
        <message>
            <source>El centinela cuida el medio. De las puntas no le dijeron nada.</source>
            <extracomment>Said by La Tana, in a scene of level 62.</extracomment>
            <translation>The sentry guards the middle. Nobody mentioned the ends.</translation>
        </message>
        <message>
            <source>El caño inútil</source>
            <extracomment>The name of level 63.</extracomment>
            <translation>The Useless Pipe</translation>
        </message>
        <message>
            <source>Ese conducto no lleva a ningún lado. Obra pública.</source>
            <extracomment>Shown beside level 63.</extracomment>
            <translation>That duct leads nowhere. Public works.</translation>
        </message>
        <message>
            <source>No importa adónde te deja, sino en qué color de baldosa.</source>
            <extracomment>The tip of level 63, which has to stay true to the rules.</extracomment>
            <translation>What matters is not where it leaves you, but on which tile color.</translation>
        </message>
        <message>
            <source>Al final servía para algo. No se lo digas al intendente.</source>
            <extracomment>Said by La Tana, in a scene of level 63.</extracomment>
            <translation>So it was good for something. Don't tell the mayor.</translation>
        </message>
        <message>
            <source>Mecha corta</source>
            <extracomment>The name of level 64.</extracomment>
            <translation>Short Fuse</translation>
        </message>
        <message>
            <source>Ese guardia pasa una sola vez, como el último tren. Fijate dónde estás cuando lo soltás.</source>
            <extracomment>Shown beside level 64.</extracomment>
            <translation>That guard comes by once, like the last train. Mind where you are when you let him go.</translation>
        </message>
        <message>
            <source>El cajón suelta al guardia, que te abre una sola vez. Da el último empujón cerca del conducto.</source>
            <extracomment>The tip of level 64, which has to stay true to the rules.</extracomment>
            <translation>The crate frees the guard, who opens up only once. Make the last push close to the duct.</translation>
        </message>
        <message>
            <source>Justo a tiempo. El domingo quiero la misma puntualidad.</source>
            <extracomment>Said by La Tana, in a scene of level 64.</extracomment>
            <translation>Right on time. I expect the same on Sunday.</translation>
        </message>
        <message>
            <source>La rejilla ajena</source>
            <extracomment>The name of level 65.</extracomment>
            <translation>The Other Grate</translation>
        </message>
        <message>
            <source>Dos rejillas, dos cámaras. Que te vean irte no es grave: lo feo es que te vean llegar.</source>
            <extracomment>Shown beside level 65.</extracomment>
            <translation>Two grates, two cameras. Being seen leaving is fine. Being seen arriving is not.</translation>
        </message>
        <message>
            <source>Solo importa la rejilla por la que salís. Tapá con el cajón la de allá, no la de acá.</source>
            <extracomment>The tip of level 65, which has to stay true to the rules.</extracomment>
            <translation>Only the grate you come out of matters. Cover the far one with the crate, not the near one.</translation>
        </message>
        <message>
            <source>Dos cámaras y ni una foto tuya. Como en mi casamiento.</source>
            <extracomment>Said by La Tana, in a scene of level 65.</extracomment>
            <translation>Two cameras and not one picture of you. Just like my wedding.</translation>
        </message>
        <message>
            <source>El codo</source>
            <extracomment>The name of level 66.</extracomment>
            <translation>The Elbow</translation>
        </message>
        <message>
            <source>Pusieron la compuerta justo en la curva. Es como subir un sillón por la escalera.</source>
            <extracomment>Shown beside level 66.</extracomment>
            <translation>They put the gate right on the bend. It is like getting a sofa up the stairs.</translation>
        </message>
        <message>
            <source>Dejá el cajón trabando la compuerta, y andá por el conducto a empujarlo desde arriba.</source>
            <extracomment>The tip of level 66, which has to stay true to the rules.</extracomment>
            <translation>Leave the crate jamming the gate, then take the duct and push it from above.</translation>
        </message>
        <message>
            <source>Y sin rayar la pared. Te anoto para mi mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 66.</extracomment>
            <translation>And not a scratch on the wall. You are helping me move.</translation>
        </message>
        <message>
            <source>Puerta a la nada</source>
            <extracomment>The name of level 67.</extracomment>
            <translation>Door to Nowhere</translation>
        </message>
        <message>
            <source>Una compuerta que da a una pared. La inauguró un intendente, con banda y todo.</source>
            <extracomment>Shown beside level 67.</extracomment>
            <translation>A gate that opens onto a wall. A mayor cut the ribbon, brass band and all.</translation>
        </message>
        <message>
            <source>Para volver por el conducto necesitás lugar donde dar la vuelta. Abrí antes la compuerta inútil.</source>
            <extracomment>The tip of level 67, which has to stay true to the rules.</extracomment>
            <translation>To come back through the duct you need room to turn around. Open the useless gate first.</translation>
        </message>
        <message>
            <source>Ese era el último caño. Arriba se oyen ladridos, y no son de caniche.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>That was the last pipe. There's barking up there, and it's no poodle.</translation>
        </message>
    </context>
    <context>
        <name>Snake 08: Los perros</name>
        <message>
            <source>Los perros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>The Dogs</translation>
        </message>
        <message>
            <source>A los perros no les hagas nada, ¿me oíste? Ellos no eligieron el trabajo.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>Don't you hurt those dogs, you hear? They didn't choose the job.</translation>
        </message>
        <message>
            <source>Ellos tampoco me hagan nada a mí.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>Tell them the same about me.</translation>
        </message>
        <message>
            <source>Cuidado con el perro</source>
            <extracomment>The name of level 68.</extracomment>
            <translation>Beware of Dog</translation>
        </message>
        <message>
            <source>El patio. Los perros te huelen a cuatro pasos; después de los desagües, con razón.</source>
            <extracomment>Shown beside level 68.</extracomment>
            <translation>The yard. The dogs smell you from four steps away; after the drains, no wonder.</translation>
        </message>
        <message>
            <source>El perro va derecho hacia vos. Dejá que una pared le quede en el medio.</source>
            <extracomment>The tip of level 68, which has to stay true to the rules.</extracomment>
            <translation>The dog heads straight for you. Let a wall get in its way.</translation>
        </message>
        <message>
            <source>A la cucha</source>
            <extracomment>The name of level 69.</extracomment>
            <translation>Go Lie Down</translation>
        </message>
        <message>
            <source>Mucho olfato y poca geometría.</source>
            <extracomment>Shown beside level 69.</extracomment>
            <translation>All nose and no geometry.</translation>
        </message>
        <message>
            <source>El perro solo da pasos que lo acercan. Dejalo trabado contra una pared.</source>
            <extracomment>The tip of level 69, which has to stay true to the rules.</extracomment>
            <translation>A dog takes only steps that bring it nearer. Leave it stuck against a wall.</translation>
        </message>
        <message>
            <source>Sigue ahí, mirando la pared. Me parte el alma.</source>
            <extracomment>Said by La Tana, in a scene of level 69.</extracomment>
            <translation>He's still there, staring at the wall. It breaks my heart.</translation>
        </message>
        <message>
            <source>El lazarillo</source>
            <extracomment>The name of level 70.</extracomment>
            <translation>The Guide Dog</translation>
        </message>
        <message>
            <source>Duerme delante de la cámara. En el monitor hace años que se ve un perro.</source>
            <extracomment>Shown beside level 70.</extracomment>
            <translation>It sleeps in front of the camera. The monitor has shown a dog for years.</translation>
        </message>
        <message>
            <source>Mientras el perro siga en la línea, te tapa. Llamalo por ahí, y después perdelo.</source>
            <extracomment>The tip of level 70, which has to stay true to the rules.</extracomment>
            <translation>While the dog stays in the line, it covers you. Call it along there, and then lose it.</translation>
        </message>
        <message>
            <source>Quieto ahí</source>
            <extracomment>The name of level 71.</extracomment>
            <translation>Stay</translation>
        </message>
        <message>
            <source>No hay cajones, pero ese animal pesa lo suyo.</source>
            <extracomment>Shown beside level 71.</extracomment>
            <translation>There are no crates, but that animal is no lightweight.</translation>
        </message>
        <message>
            <source>Atraelo a la placa, y andá por donde no tenga ningún paso que lo acerque.</source>
            <extracomment>The tip of level 71, which has to stay true to the rules.</extracomment>
            <translation>Lure it onto the plate, and go where it has no step that brings it nearer.</translation>
        </message>
        <message>
            <source>¡Se quedó quieto! El mío no lo hace ni por un churrasco.</source>
            <extracomment>Said by La Tana, in a scene of level 71.</extracomment>
            <translation>He stayed! Mine won't do that for a steak.</translation>
        </message>
        <message>
            <source>El amague</source>
            <extracomment>The name of level 72.</extracomment>
            <translation>The Feint</translation>
        </message>
        <message>
            <source>Está echado justo sobre el camino a la llave. Hacele una gambeta.</source>
            <extracomment>Shown beside level 72.</extracomment>
            <translation>It's lying right on the way to the key. Fake it out.</translation>
        </message>
        <message>
            <source>Llevátelo lejos, desaparecé por el conducto, y se queda donde lo dejaste.</source>
            <extracomment>The tip of level 72, which has to stay true to the rules.</extracomment>
            <translation>Lead it far off and vanish down the duct, and it stays where you left it.</translation>
        </message>
        <message>
            <source>La perrera</source>
            <extracomment>The name of level 73.</extracomment>
            <translation>The Pound</translation>
        </message>
        <message>
            <source>Hay una jaula vacía y un perro suelto. Sumá dos más dos.</source>
            <extracomment>Shown beside level 73.</extracomment>
            <translation>There is an empty cage and a loose dog. Put two and two together.</translation>
        </message>
        <message>
            <source>Pisá la placa para que el perro cruce la compuerta, y bajate para encerrarlo.</source>
            <extracomment>The tip of level 73, which has to stay true to the rules.</extracomment>
            <translation>Step on the plate so that the dog goes through the gate, and step off to shut it in.</translation>
        </message>
        <message>
            <source>Dejale agua, por lo menos.</source>
            <extracomment>Said by La Tana, in a scene of level 73.</extracomment>
            <translation>Leave him some water, at least.</translation>
        </message>
        <message>
            <source>La gatera</source>
            <extracomment>The name of level 74.</extracomment>
            <translation>The Cat Flap</translation>
        </message>
        <message>
            <source>Meterse en un callejón con un perro atrás es mala idea. Salvo que seas gato.</source>
            <extracomment>Shown beside level 74.</extracomment>
            <translation>Going down a dead end with a dog behind you is a bad idea. Unless you are a cat.</translation>
        </message>
        <message>
            <source>El perro no pasa por un boquete. Llevalo al fondo del callejón y salí volando la pared.</source>
            <extracomment>The tip of level 74, which has to stay true to the rules.</extracomment>
            <translation>A dog will not go through a blown wall. Lead it to the dead end and blast your way out.</translation>
        </message>
        <message>
            <source>Te quedan seis vidas. Guardá una para el domingo.</source>
            <extracomment>Said by La Tana, in a scene of level 74.</extracomment>
            <translation>Eight lives left. Save one for Sunday.</translation>
        </message>
        <message>
            <source>Hagan cola</source>
            <extracomment>The name of level 75.</extracomment>
            <translation>Form a Line</translation>
        </message>
        <message>
            <source>Un perro solo se pasa de largo. Estos son como mis primos: al asado vienen de a dos.</source>
            <extracomment>Shown beside level 75.</extracomment>
            <translation>One dog alone overshoots. These are like my cousins: they come to a barbecue in pairs.</translation>
        </message>
        <message>
            <source>Juntá a los dos perros y metelos en el hueco: el primero va al fondo y el otro queda en la placa.</source>
            <extracomment>The tip of level 75, which has to stay true to the rules.</extracomment>
            <translation>Gather both dogs and lead them into the pen: the first goes to the end, the other stays on the plate.</translation>
        </message>
        <message>
            <source>En fila y sin colarse. Se ve que no son de acá.</source>
            <extracomment>Said by La Tana, in a scene of level 75.</extracomment>
            <translation>In line, and no cutting. They cannot be from around here.</translation>
        </message>
        <message>
            <source>La jauría</source>
            <extracomment>The name of level 76.</extracomment>
            <translation>The Pack</translation>
        </message>
        <message>
            <source>Dos perros y dos placas. Las cuentas dan, pero ellos no saben contar.</source>
            <extracomment>Shown beside level 76.</extracomment>
            <translation>Two dogs and two plates. It adds up, but they can't count.</translation>
        </message>
        <message>
            <source>Un perro va a la placa de arriba, el otro fuera del paso, y la última placa la pisás vos.</source>
            <extracomment>The tip of level 76, which has to stay true to the rules.</extracomment>
            <translation>One dog goes on the upper plate, the other out of the way, and you step on the last plate.</translation>
        </message>
        <message>
            <source>Tenés futuro como paseador.</source>
            <extracomment>Said by La Tana, in a scene of level 76.</extracomment>
            <translation>You have a future as a dog walker.</translation>
        </message>
        <message>
            <source>El corral</source>
            <extracomment>The name of level 77.</extracomment>
            <translation>The Pen</translation>
        </message>
        <message>
            <source>Campo abierto, y nada con qué trabarlo. Habrá que construir algo.</source>
            <extracomment>Shown beside level 77.</extracomment>
            <translation>Open ground, and nothing to snag it on. You will have to build something.</translation>
        </message>
        <message>
            <source>Prepará el cajón antes de despertarlo: es la pared que te falta.</source>
            <extracomment>The tip of level 77, which has to stay true to the rules.</extracomment>
            <translation>Set the crate up before you wake it: it is the wall you are missing.</translation>
        </message>
        <message>
            <source>Un corral de un solo cajón. En el campo no me lo creen.</source>
            <extracomment>Said by La Tana, in a scene of level 77.</extracomment>
            <translation>A one-crate corral. They'll never believe it back on the farm.</translation>
        </message>
        <message>
            <source>Sin rastro</source>
            <extracomment>The name of level 78.</extracomment>
            <translation>No Trace</translation>
        </message>
        <message>
            <source>Ya te tomó cariño. Va a haber que cortar la relación.</source>
            <extracomment>Shown beside level 78.</extracomment>
            <translation>It's grown fond of you. You'll have to break it off.</translation>
        </message>
        <message>
            <source>En el casillero te pierde el rastro por un turno: alcanza para dejarlo detrás del pilar.</source>
            <extracomment>The tip of level 78, which has to stay true to the rules.</extracomment>
            <translation>In the locker it loses your scent for a turn: enough to leave it behind the pillar.</translation>
        </message>
        <message>
            <source>Uno me sigue. Mueve la cola.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>One of them is following me. He's wagging his tail.</translation>
        </message>
        <message>
            <source>Pongo un plato más. El piso tiembla, ¿lo sentís? Es el hangar.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>I'll set another place. Feel the floor shaking? That's the hangar.</translation>
        </message>
    </context>
    <context>
        <name>Snake 09: Metal Gear</name>
        <message>
            <source>Es domingo, y tengo un problema: me olvidé la parrilla.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>It's Sunday, and I have a problem: I forgot the grill.</translation>
        </message>
        <message>
            <source>Acá hay cuarenta toneladas de chapa.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>There's forty tons of sheet metal in here.</translation>
        </message>
        <message>
            <source>Traémelas tiernizadas.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Bring it to me tenderized.</translation>
        </message>
        <message>
            <source>El sabueso</source>
            <extracomment>The name of level 79.</extracomment>
            <translation>The Hound</translation>
        </message>
        <message>
            <source>Ese es un prototipo. Va derecho hacia vos: plantale un C4 en el camino.</source>
            <extracomment>Shown beside level 79.</extracomment>
            <translation>That's a prototype. It comes straight for you: plant a C4 in its way.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.</source>
            <extracomment>The tip of level 79, which has to stay true to the rules.</extracomment>
            <translation>Metal Gear comes straight for you: plant a C4 where it will step.</translation>
        </message>
        <message>
            <source>Con ese me alcanza para un brasero. Seguí.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>That one will just about make a brazier. Keep going.</translation>
        </message>
        <message>
            <source>Cuerpo a tierra</source>
            <extracomment>The name of level 80.</extracomment>
            <translation>Take Cover</translation>
        </message>
        <message>
            <source>Es grande como un ropero. Para algo tiene que servir.</source>
            <extracomment>Shown beside level 80.</extracomment>
            <translation>It's as big as a house. It must be good for something.</translation>
        </message>
        <message>
            <source>Antes de volarlo, usalo de biombo para cruzar la cámara.</source>
            <extracomment>The tip of level 80, which has to stay true to the rules.</extracomment>
            <translation>Before you blow it up, use it as a screen to cross the camera.</translation>
        </message>
        <message>
            <source>Peso pesado</source>
            <extracomment>The name of level 81.</extracomment>
            <translation>Heavyweight</translation>
        </message>
        <message>
            <source>Cuarenta toneladas, y ni una de sentido común.</source>
            <extracomment>Shown beside level 81.</extracomment>
            <translation>Forty tons, and not an ounce of common sense.</translation>
        </message>
        <message>
            <source>Hacé que Metal Gear pise la placa justo cuando estás frente a la compuerta.</source>
            <extracomment>The tip of level 81, which has to stay true to the rules.</extracomment>
            <translation>Have Metal Gear step on the plate just as you are at the gate.</translation>
        </message>
        <message>
            <source>Millones en tecnología, para hacer de tope de puerta.</source>
            <extracomment>Said by La Tana, in a scene of level 81.</extracomment>
            <translation>Millions in technology, and it's a doorstop.</translation>
        </message>
        <message>
            <source>El duelo</source>
            <extracomment>The name of level 82.</extracomment>
            <translation>The Duel</translation>
        </message>
        <message>
            <source>El segundo vino con más chapa. Yo voy prendiendo el fuego.</source>
            <extracomment>Shown beside level 82.</extracomment>
            <translation>The second one has more plating. I'll get the grill going.</translation>
        </message>
        <message>
            <source>Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.</source>
            <extracomment>The tip of level 82, which has to stay true to the rules.</extracomment>
            <translation>Its armor takes three charges, and you can have only one planted at a time.</translation>
        </message>
        <message>
            <source>Se oyó desde Uruguay. ¿Estás entero?</source>
            <extracomment>Said by La Tana, in a scene of level 82.</extracomment>
            <translation>They heard that in Uruguay. Are you in one piece?</translation>
        </message>
        <message>
            <source>La última puerta</source>
            <extracomment>The name of level 83.</extracomment>
            <translation>The Last Door</translation>
        </message>
        <message>
            <source>El último prototipo cuida la última puerta. El de verdad está detrás.</source>
            <extracomment>Shown beside level 83.</extracomment>
            <translation>The last prototype guards the last door. The real one is behind it.</translation>
        </message>
        <message>
            <source>Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.</source>
            <extracomment>The tip of level 83, which has to stay true to the rules.</extracomment>
            <translation>All at once: the keys, Metal Gear, the patrol, and one last C4 for the exit.</translation>
        </message>
        <message>
            <source>Última voluntad</source>
            <extracomment>The name of level 84.</extracomment>
            <translation>Last Wish</translation>
        </message>
        <message>
            <source>El único que puede abrirte es el que tenés que volar. Pedile el favor antes.</source>
            <extracomment>Shown beside level 84.</extracomment>
            <translation>The only one who can let you out is the one you must blow up. Ask the favor first.</translation>
        </message>
        <message>
            <source>Cuando Metal Gear pise la placa, meté el cajón en la compuerta y dejalo ahí. Después volalo a él.</source>
            <extracomment>The tip of level 84, which has to stay true to the rules.</extracomment>
            <translation>When Metal Gear is on the plate, push the crate into the gate and leave it. Then blow him up.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y lo volaste. Qué modales, nene.</source>
            <extracomment>Said by La Tana, in a scene of level 84.</extracomment>
            <translation>He got the door for you and you blew him up. Manners, kid.</translation>
        </message>
        <message>
            <source>El corcho</source>
            <extracomment>The name of level 85.</extracomment>
            <translation>The Cork</translation>
        </message>
        <message>
            <source>Cuarenta toneladas esperando que un perro termine la siesta. No lo despiertes todavía.</source>
            <extracomment>Shown beside level 85.</extracomment>
            <translation>Forty tons waiting for a dog to finish its nap. Do not wake it yet.</translation>
        </message>
        <message>
            <source>El perro tapa a Metal Gear. Buscá el C4 sin despertarlo, y después llamalo desde la derecha.</source>
            <extracomment>The tip of level 85, which has to stay true to the rules.</extracomment>
            <translation>The dog blocks Metal Gear. Get the C4 without waking it, then call it from the right.</translation>
        </message>
        <message>
            <source>Bien descorchado. El domingo el vino lo abrís vos.</source>
            <extracomment>Said by La Tana, in a scene of level 85.</extracomment>
            <translation>Nicely uncorked. You are opening the wine on Sunday.</translation>
        </message>
        <message>
            <source>La ratonera</source>
            <extracomment>The name of level 86.</extracomment>
            <translation>The Mousetrap</translation>
        </message>
        <message>
            <source>Le pusieron misiles y se olvidaron de enseñarle a doblar.</source>
            <extracomment>Shown beside level 86.</extracomment>
            <translation>They gave it missiles, and forgot to teach it to turn.</translation>
        </message>
        <message>
            <source>Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.</source>
            <extracomment>The tip of level 86, which has to stay true to the rules.</extracomment>
            <translation>Metal Gear cannot go around walls: leave it stuck while you fetch the C4.</translation>
        </message>
        <message>
            <source>Estaciona peor que yo.</source>
            <extracomment>Said by La Tana, in a scene of level 86.</extracomment>
            <translation>It parks worse than I do.</translation>
        </message>
        <message>
            <source>El de verdad</source>
            <extracomment>The name of level 87.</extracomment>
            <translation>The Real One</translation>
        </message>
        <message>
            <source>Es él. Usá todo lo que aprendiste, Snake, que los chorizos ya están.</source>
            <extracomment>Shown beside level 87.</extracomment>
            <translation>This is it. Use everything you've learned, Snake: the sausages are done.</translation>
        </message>
        <message>
            <source>Una carga está suelta y la otra en la jaula. Cuando Metal Gear pisa la placa, te abre por abajo.</source>
            <extracomment>The tip of level 87, which has to stay true to the rules.</extracomment>
            <translation>One charge lies loose, and the other in the cage. When Metal Gear steps on the plate, the cage opens from below.</translation>
        </message>
        <message>
            <source>Misión cumplida.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>Mission accomplished.</translation>
        </message>
        <message>
            <source>Nunca dudé. Bueno, en los desagües. Vení, que ya salen los chorizos.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>I never doubted you. Well, in the drains. Come on, the sausages are ready.</translation>
        </message>
    </context>
</TS>
