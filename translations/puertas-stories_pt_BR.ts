<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="es">
    <context>
        <name>Halloween</name>
        <message>
            <source>Un barrio entero, tres chicos y un reloj. Planeá la noche y llená las bolsas.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Um bairro inteiro, três crianças e um relógio. Planeje a noite e encha as sacolas.</translation>
        </message>
        <message>
            <source>Llegaron a casa con la última campanada. Rolo no pidió nada en toda la noche, y se comió la mitad.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Chegaram em casa na última badalada. O Rolo não pediu nada a noite toda, e comeu a metade.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 01: La cuadra</name>
        <message>
            <source>La cuadra</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>O quarteirão</translation>
        </message>
        <message>
            <source>Mamá</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>Mãe</translation>
        </message>
        <message>
            <source>A las doce, en casa. Y no se separen.</source>
            <extracomment>Said by Mamá, in a scene of level 1.</extracomment>
            <translation>Meia-noite, em casa. E não se separem.</translation>
        </message>
        <message>
            <source>¿Tengo que llevarla de la mano toda la noche?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Tenho que dar a mão para ela a noite toda?</translation>
        </message>
        <message>
            <source>Yo te llevo a vos. A mí me dan más.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>Eu é que levo você. Para mim dão mais.</translation>
        </message>
        <message>
            <source>La primera puerta</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>A primeira porta</translation>
        </message>
        <message>
            <source>Mamá dijo: a las doce, en casa. Cada paso cuenta, así que derecho a las puertas.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Mamãe disse: em casa à meia-noite. Cada passo conta, então direto para as portas.</translation>
        </message>
        <message>
            <source>Subí y caminá por el pasto: primero llama Tito, y un paso después, Juanita.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>Suba e ande pela grama: primeiro bate o Tito e, um passo depois, a Juanita.</translation>
        </message>
        <message>
            <source>¡Me dieron caramelos por tocar un timbre!</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Ganhei doce por tocar uma campainha!</translation>
        </message>
        <message>
            <source>Es Halloween, Tito. Así funciona.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>É Halloween, Tito. É assim que funciona.</translation>
        </message>
        <message>
            <source>La amarreta</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>A pão-dura</translation>
        </message>
        <message>
            <source>Sandra tiene la casa hecha un lío y pocas ganas. Mirá los carteles antes de salir.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>A casa da Sandra está uma bagunça, e o humor também. Leia as placas antes de sair.</translation>
        </message>
        <message>
            <source>Que te quede cerca no quiere decir que valga dos visitas.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>Ficar perto não quer dizer que valha duas visitas.</translation>
        </message>
        <message>
            <source>Jorge pasa la escoba</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>O Jorge faz faxina</translation>
        </message>
        <message>
            <source>Jorge ordena un poco después de cada visita, y Sandra lo nota.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>O Jorge arruma um pouco depois de cada visita, e a Sandra percebe.</translation>
        </message>
        <message>
            <source>Que a Jorge le toque quien no ensucia: así deja la casa en orden.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>Deixe para o Jorge quem não suja: assim a casa fica em ordem.</translation>
        </message>
        <message>
            <source>Primero las damas</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>Primeiro as damas</translation>
        </message>
        <message>
            <source>Tres Sandras, a una miga del desorden. Y Tito nunca se limpia los pies.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Três Sandras, a uma migalha da bagunça. E o Tito nunca limpa os pés.</translation>
        </message>
        <message>
            <source>Yendo hacia la izquierda, Juanita llega antes de que Tito ensucie.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>Indo para a esquerda, a Juanita chega antes de o Tito sujar.</translation>
        </message>
        <message>
            <source>¿Viste qué pasa cuando voy yo primero?</source>
            <extracomment>Said by Juanita, in a scene of level 4.</extracomment>
            <translation>Viu o que acontece quando eu vou primeiro?</translation>
        </message>
        <message>
            <source>Que te veo la nuca.</source>
            <extracomment>Said by Tito, in a scene of level 4.</extracomment>
            <translation>Eu fico vendo a sua nuca.</translation>
        </message>
        <message>
            <source>En puntas de pie</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>Na ponta dos pés</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se duerme. Las tres van por 20, y no en todas barren a tiempo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Com mais de 20 de caos, a casa dorme. As três estão em 20, e nem todas são varridas a tempo.</translation>
        </message>
        <message>
            <source>Jorge barre lo que ensucia Tito. Donde abre Azucena, pasá de largo y volvé con Juanita adelante.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>O Jorge varre o que o Tito suja. Onde a Azucena atende, passe direto e volte com a Juanita na frente.</translation>
        </message>
        <message>
            <source>Tito estuvo callado tres casas seguidas. Anoten la fecha.</source>
            <extracomment>Said by Juanita, in a scene of level 5.</extracomment>
            <translation>O Tito ficou quieto três casas seguidas. Anotem a data.</translation>
        </message>
        <message>
            <source>Medio pasillo</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Meia passagem</translation>
        </message>
        <message>
            <source>Los hermanos necesitan un hueco de a dos. A simple vista, hay uno solo.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Os irmãos precisam de um vão para dois. À primeira vista, só há um.</translation>
        </message>
        <message>
            <source>Los huecos de las dos puntas son uno solo. Cruzá por ahí, y Juanita llama primero.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>Os vãos das duas pontas são um só. Passe por ali, e a Juanita bate primeiro.</translation>
        </message>
        <message>
            <source>Me raspé el codo con el fin del mundo.</source>
            <extracomment>Said by Tito, in a scene of level 6.</extracomment>
            <translation>Ralei o cotovelo no fim do mundo.</translation>
        </message>
        <message>
            <source>Siempre a la izquierda</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>Sempre à esquerda</translation>
        </message>
        <message>
            <source>Juanita no le suelta la mano a Tito. En algunas puertas entra uno solo de los dos.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>A Juanita não solta a mão do Tito. Em algumas portas só cabe um dos dois.</translation>
        </message>
        <message>
            <source>Para que llamen los dos, la puerta necesita lugar a cada lado.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>Para os dois baterem, a porta precisa de espaço dos dois lados.</translation>
        </message>
        <message>
            <source>El fondo del bol</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>O fundo da tigela</translation>
        </message>
        <message>
            <source>Jorge es generoso mientras le queden 50. Después empieza a contarlos de a uno.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>O Jorge é generoso enquanto sobram 50. Depois começa a contar um por um.</translation>
        </message>
        <message>
            <source>De los tres Jorges, uno solo tiene el bol lleno.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>Dos três Jorges, só um está com a tigela cheia.</translation>
        </message>
        <message>
            <source>La vuelta manzana</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>A volta no quarteirão</translation>
        </message>
        <message>
            <source>Cortaron la calle, y lo bueno quedó del otro lado. Por suerte, la manzana es redonda.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>Fecharam a rua, e o melhor ficou do outro lado. Por sorte, o quarteirão dá a volta.</translation>
        </message>
        <message>
            <source>Salí por la izquierda y vas a entrar por la derecha.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>Saia pela esquerda e você entra pela direita.</translation>
        </message>
        <message>
            <source>¿Por qué a ella siempre le dan dos más?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Por que ela sempre ganha dois a mais?</translation>
        </message>
        <message>
            <source>Porque digo «gracias».</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>Porque eu digo “obrigada”.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 02: Los probadores</name>
        <message>
            <source>Los probadores</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Os provadores</translation>
        </message>
        <message>
            <source>¡Probadores! Si me cambio, soy otro chico.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Provadores! Se eu me trocar, sou outro menino.</translation>
        </message>
        <message>
            <source>Probá con uno que se bañe.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>Experimente um que tome banho.</translation>
        </message>
        <message>
            <source>Jorge no le abre dos veces al mismo disfraz. Pero con las caras es un desastre.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>O Jorge não abre duas vezes para a mesma fantasia. Mas é péssimo com rostos.</translation>
        </message>
        <message>
            <source>Llamá, pasá a los dos por el probador y volvé a llamar.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Bata, passe os dois pelo provador e bata de novo.</translation>
        </message>
        <message>
            <source>Todavía no</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>Ainda não</translation>
        </message>
        <message>
            <source>El camino corto pasa por el probador, y el disfraz de casa todavía está sin estrenar.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>O caminho curto passa pelo provador, e a fantasia de casa ainda nem estreou.</translation>
        </message>
        <message>
            <source>Un disfraz que te sacás sin usar es una visita perdida.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>Uma fantasia tirada sem usar é uma visita perdida.</translation>
        </message>
        <message>
            <source>Los tres Titos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>Os três Titos</translation>
        </message>
        <message>
            <source>Hay dos disfraces más, y ninguno le queda a Juanita. Tito hace de sus propios primos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Há mais duas fantasias, e nenhuma serve na Juanita. O Tito faz o papel dos próprios primos.</translation>
        </message>
        <message>
            <source>Tito puede llamar tres veces a lo de Jorge, si esquiva los probadores a la ida.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>O Tito pode bater três vezes na casa do Jorge, se evitar os provadores na ida.</translation>
        </message>
        <message>
            <source>De mis primos, el que mejor me cae soy yo.</source>
            <extracomment>Said by Tito, in a scene of level 12.</extracomment>
            <translation>Dos meus primos, o que eu mais gosto sou eu.</translation>
        </message>
        <message>
            <source>Con devolución</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Com devolução</translation>
        </message>
        <message>
            <source>Un probador le presta a Juanita un Venom, y el otro le devuelve la capa.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Um provador empresta um Venom à Juanita, e o outro devolve a capa dela.</translation>
        </message>
        <message>
            <source>A la última casa llegá de Venom, y después cambiala de vuelta.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Chegue à última casa de Venom, e depois troque de volta.</translation>
        </message>
        <message>
            <source>Los dos a la vez</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Os dois de uma vez</translation>
        </message>
        <message>
            <source>Dos probadores pegados, para dos hermanos pegados.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Dois provadores colados, para dois irmãos colados.</translation>
        </message>
        <message>
            <source>Primero, de superhéroes. Después, un solo paso los cambia a los dos.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>Primeiro, de super-heróis. Depois, um só passo troca os dois.</translation>
        </message>
        <message>
            <source>Pura ternura</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Pura fofura</translation>
        </message>
        <message>
            <source>Cuadra de Azucenas. A ninguna le importan los superhéroes.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Um quarteirão de Azucenas. Nenhuma liga para super-heróis.</translation>
        </message>
        <message>
            <source>No hay tiempo para dos vueltas: vestilos antes de la primera puerta.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>Não há tempo para duas voltas: vista os dois antes da primeira porta.</translation>
        </message>
        <message>
            <source>De esto, ni una palabra en la escuela.</source>
            <extracomment>Said by Tito, in a scene of level 15.</extracomment>
            <translation>Sobre isso, nem uma palavra na escola.</translation>
        </message>
        <message>
            <source>Ya mandé la foto.</source>
            <extracomment>Said by Juanita, in a scene of level 15.</extracomment>
            <translation>Já mandei a foto.</translation>
        </message>
        <message>
            <source>Talles cruzados</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Tamanhos trocados</translation>
        </message>
        <message>
            <source>Hay una Harley para cada uno, pero no en el mismo probador. Y a Azucena, Venom no le gusta nada.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>Há uma Harley para cada um, mas não no mesmo provador. E a Azucena não gosta nada do Venom.</translation>
        </message>
        <message>
            <source>Que cada uno pise solo su probador. Primero Juanita, que se asoma por la otra punta de la calle.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>Cada um só pisa no seu provador. Primeiro a Juanita, que aparece na outra ponta da rua.</translation>
        </message>
        <message>
            <source>Mientras haya</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>Enquanto houver</translation>
        </message>
        <message>
            <source>Azucena y Jorge comparten el bol. Lo que da una, le falta al otro.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>A Azucena e o Jorge dividem a tigela. O que ela dá, falta para ele.</translation>
        </message>
        <message>
            <source>Pedile poco a Azucena, para que a Jorge le queden 50. La ternura, después.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>Peça pouco à Azucena, para sobrarem 50 ao Jorge. A fofura fica para depois.</translation>
        </message>
        <message>
            <source>La capa puede esperar</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>A capa pode esperar</translation>
        </message>
        <message>
            <source>Un probador ofrece lo mismo que ya tienen puesto. ¿Para qué? Mirá quién abre primero.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>Um provador oferece o mesmo que eles já vestem. Para quê? Veja quem atende primeiro.</translation>
        </message>
        <message>
            <source>Los turnos de Azucena son para Harley. Las capas, recuperalas después: a Sandra le da igual.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>As vezes da Azucena são para a Harley. Recupere as capas depois: para a Sandra tanto faz.</translation>
        </message>
        <message>
            <source>Me cambié más veces que en todo el invierno.</source>
            <extracomment>Said by Juanita, in a scene of level 18.</extracomment>
            <translation>Troquei de roupa mais vezes do que no inverno inteiro.</translation>
        </message>
        <message>
            <source>Haciendo juego</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>Combinando</translation>
        </message>
        <message>
            <source>Vestido igual que su hermana, a Tito le dan tanto como a ella. Él dice que es casualidad.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Vestido igual à irmã, o Tito ganha tanto quanto ela. Ele diz que é coincidência.</translation>
        </message>
        <message>
            <source>No te vayas del probador hasta que se hayan cambiado los dos.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>Não saia do provador antes de os dois se trocarem.</translation>
        </message>
        <message>
            <source>Jorge me preguntó cuántos hermanos somos.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>O Jorge me perguntou quantos irmãos nós somos.</translation>
        </message>
        <message>
            <source>Decile que ocho. Falta otra vuelta.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Diga que oito. Ainda falta uma volta.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 03: El primo Rolo</name>
        <message>
            <source>El primo Rolo</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>O primo Rolo</translation>
        </message>
        <message>
            <source>Yo no vine por los caramelos. Vine por los timbres.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>Eu não vim pelos doces. Vim pelas campainhas.</translation>
        </message>
        <message>
            <source>Nos va a arruinar la noche.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>Ele vai estragar a nossa noite.</translation>
        </message>
        <message>
            <source>O se la arruina a Sandra, y pasamos nosotros.</source>
            <extracomment>Said by Tito, in a scene of level 20.</extracomment>
            <translation>Ou estraga a da Sandra, e a vez é nossa.</translation>
        </message>
        <message>
            <source>Ring raje</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>Toca e corre</translation>
        </message>
        <message>
            <source>Rolo no pide caramelos: toca el timbre y grita. Y al que atiende se le pasa el turno.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>O Rolo não pede doces: toca a campainha e grita. E quem atende perde a vez.</translation>
        </message>
        <message>
            <source>Mandá a Rolo primero, para que Sandra lo atienda a él.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Mande o Rolo primeiro, para a Sandra atendê-lo.</translation>
        </message>
        <message>
            <source>El cartero</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>O carteiro</translation>
        </message>
        <message>
            <source>Dos casas con Sandra al frente. Los pasos de Rolo salen del mismo reloj.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Duas casas com a Sandra na frente. Os passos do Rolo saem do mesmo relógio.</translation>
        </message>
        <message>
            <source>Rolo hace su reparto por las dos puertas, y los hermanos van en sentido contrario.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>O Rolo faz a entrega nas duas portas, e os irmãos vão no sentido contrário.</translation>
        </message>
        <message>
            <source>El jamón del sándwich</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>O recheio do sanduíche</translation>
        </message>
        <message>
            <source>Entre un Jorge y otro hay una Sandra. Rolo tiene un solo grito por casa.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>Entre um Jorge e outro há uma Sandra. O Rolo só tem um grito por casa.</translation>
        </message>
        <message>
            <source>Rolo no va ni primero ni último.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>O Rolo não vai nem primeiro nem por último.</translation>
        </message>
        <message>
            <source>¿Yo soy el jamón?</source>
            <extracomment>Said by Rolo, in a scene of level 22.</extracomment>
            <translation>Eu sou o presunto?</translation>
        </message>
        <message>
            <source>Sos más bien el ají.</source>
            <extracomment>Said by Juanita, in a scene of level 22.</extracomment>
            <translation>Está mais para a pimenta.</translation>
        </message>
        <message>
            <source>El mundo al revés</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>O mundo ao contrário</translation>
        </message>
        <message>
            <source>Las casas brillan y los boles están por debajo de 50. Hoy el amarrete es otro.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>As casas brilham e as tigelas têm menos de 50. Hoje o pão-duro é outro.</translation>
        </message>
        <message>
            <source>Que Rolo saltee a Jorge: él mismo barre el lío, y Sandra ni se entera.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>Deixe o Rolo pular a vez do Jorge: ele mesmo varre a bagunça, e a Sandra nem percebe.</translation>
        </message>
        <message>
            <source>Paso obligado</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Passagem obrigatória</translation>
        </message>
        <message>
            <source>Rolo tiene una sola salida, y no sabe pasar por una puerta sin gritar.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>O Rolo só tem uma saída, e não sabe passar por uma porta sem gritar.</translation>
        </message>
        <message>
            <source>Cobrale a Azucena antes de que Rolo la mande a dormir. La casa de Sandra va al final.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Receba da Azucena antes de o Rolo mandá-la dormir. A casa da Sandra fica para o fim.</translation>
        </message>
        <message>
            <source>Quise pasar callado. Me salió un grito.</source>
            <extracomment>Said by Rolo, in a scene of level 24.</extracomment>
            <translation>Eu quis passar quieto. Saiu um grito.</translation>
        </message>
        <message>
            <source>Antes del lío</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Antes da bagunça</translation>
        </message>
        <message>
            <source>Esta Sandra tiene todo impecable y está de buen humor. Que Rolo espere.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>Esta Sandra está com tudo impecável e de bom humor. O Rolo que espere.</translation>
        </message>
        <message>
            <source>Cobrale a Sandra, y que Rolo saltee a Azucena.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Receba da Sandra, e deixe o Rolo pular a vez da Azucena.</translation>
        </message>
        <message>
            <source>Rolo, estuviste útil.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>Rolo, você foi útil.</translation>
        </message>
        <message>
            <source>Retirá lo dicho.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>Retire o que disse.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 04: Medianoche</name>
        <message>
            <source>Medianoche</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Meia-noite</translation>
        </message>
        <message>
            <source>Me pesa la bolsa, tengo sueño y me pica la capa.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>A sacola pesa, estou com sono e a capa coça.</translation>
        </message>
        <message>
            <source>Una cuadra más. Dale, agarrame la mano.</source>
            <extracomment>Said by Juanita, in a scene of level 26.</extracomment>
            <translation>Só mais um quarteirão. Vem, me dá a mão.</translation>
        </message>
        <message>
            <source>Desparejos</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>Descombinados</translation>
        </message>
        <message>
            <source>Tres boles de 60, y Jorge se achica con menos de 50. A veces conviene pedir menos.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>Três tigelas de 60, e o Jorge economiza com menos de 50. Às vezes vale a pena pedir menos.</translation>
        </message>
        <message>
            <source>Vestilos distinto y que Tito llame primero: se lleva 10 y deja 50 justos para Juanita.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>Vista os dois diferente e deixe o Tito bater primeiro: ele leva 10 e deixa 50 certinhos para a Juanita.</translation>
        </message>
        <message>
            <source>¿Pedí menos y tenemos más? Odio la matemática.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>Pedi menos e temos mais? Odeio matemática.</translation>
        </message>
        <message>
            <source>Cadena de favores</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>Corrente de favores</translation>
        </message>
        <message>
            <source>Azucena le vacía el bol a Jorge, y Sandra no quiere lío. Por suerte, hay tiempo para barrer.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>A Azucena esvazia a tigela do Jorge, e a Sandra não quer bagunça. Por sorte, dá tempo de varrer.</translation>
        </message>
        <message>
            <source>Rolo saltea a Azucena y Jorge barre. Da la vuelta manzana, así a Sandra la ve primero Juanita.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>O Rolo pula a Azucena e o Jorge varre. Dê a volta no quarteirão, para a Juanita ver a Sandra primeiro.</translation>
        </message>
        <message>
            <source>Al borde del sueño</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>À beira do sono</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se va a dormir. Esta va por 16, y Rolo trae 5.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>Com mais de 20 de caos, a casa vai dormir. Esta está em 16, e o Rolo traz 5.</translation>
        </message>
        <message>
            <source>Que Jorge ordene antes de que llegue Rolo.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>Deixe o Jorge arrumar antes de o Rolo chegar.</translation>
        </message>
        <message>
            <source>Cara conocida</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>Cara conhecida</translation>
        </message>
        <message>
            <source>La casa aguanta dos visitas de Tito, y el único paso entre los probadores es por la puerta.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>A casa aguenta duas visitas do Tito, e só se vai de um provador ao outro pela porta.</translation>
        </message>
        <message>
            <source>Con un disfraz ya visto, Tito cruza sin llamar. Al probador del fondo, que entre solo Juanita.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>Com uma fantasia já vista, o Tito passa sem bater. No provador do fundo, só a Juanita entra.</translation>
        </message>
        <message>
            <source>Ya volvemos</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>Já voltamos</translation>
        </message>
        <message>
            <source>Dos sándwiches de Sandra, y Rolo espera en el de allá. No hace falta terminar lo que empezás.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>Dois sanduíches de Sandra, e o Rolo espera no mais distante. Não precisa terminar o que começa.</translation>
        </message>
        <message>
            <source>Dejá la primera puerta por la mitad: Juanita llama al salir, y Tito, después de la vuelta manzana.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>Deixe a primeira porta pela metade: a Juanita bate na saída, e o Tito, depois da volta no quarteirão.</translation>
        </message>
        <message>
            <source>Dijimos «ya volvemos», y volvimos. Quedaron impresionados.</source>
            <extracomment>Said by Juanita, in a scene of level 30.</extracomment>
            <translation>Dissemos “já voltamos”, e voltamos. Ficaram impressionados.</translation>
        </message>
        <message>
            <source>El último apaga la luz</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>O último apaga a luz</translation>
        </message>
        <message>
            <source>La última cuadra ya bosteza, y Tito no sabe llamar despacio. Que nadie se duerma antes de tiempo.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>O último quarteirão já boceja, e o Tito não sabe bater baixinho. Que ninguém durma antes da hora.</translation>
        </message>
        <message>
            <source>A la ida llama solo Juanita. A la vuelta, Tito apaga las casas una por una, y en la última ayuda Rolo.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>Na ida, só a Juanita bate. Na volta, o Tito apaga as casas uma por uma, e o Rolo ajuda na última.</translation>
        </message>
        <message>
            <source>Doce en punto. ¿Se pelearon mucho?</source>
            <extracomment>Said by Mamá, in a scene of level 26.</extracomment>
            <translation>Meia-noite em ponto. Brigaram muito?</translation>
        </message>
        <message>
            <source>Lo justo. El año que viene voy con ella otra vez.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>O suficiente. Ano que vem eu vou com ela de novo.</translation>
        </message>
    </context>
    <context>
        <name>La Torre</name>
        <message>
            <source>Veinticuatro torres, cada una con su trampa y su rival.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Vinte e quatro torres, cada uma com seu truque e seu rival.</translation>
        </message>
        <message>
            <source>Ya no queda puerta que no conozcas. La dorada es tuya.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Não resta porta que você não conheça. A dourada é sua.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 01: La aldea</name>
        <message>
            <source>La aldea</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>A aldeia</translation>
        </message>
        <message>
            <source>El portero</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>O porteiro</translation>
        </message>
        <message>
            <source>Cuido estas torres hace trescientos años, y me quiero jubilar.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Cuido destas torres há trezentos anos, e quero me aposentar.</translation>
        </message>
        <message>
            <source>El llavero es de quien llegue primero a la última puerta dorada. No corran en las escaleras: no hay.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>O chaveiro é de quem chegar primeiro à última porta dourada. Não corram na escada: não tem.</translation>
        </message>
        <message>
            <source>Tres pisos</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>Três andares</translation>
        </message>
        <message>
            <source>En cada piso, una sola puerta baja: acordate de las que ya probaste.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Em cada andar só uma porta desce: lembre-se das que já tentou.</translation>
        </message>
        <message>
            <source>La corriente de aire</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>O vento</translation>
        </message>
        <message>
            <source>Probá una puerta y mirá su antorcha: apunta a la bajada, con más llamas cuanto más cerca.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Tente uma porta e olhe a tocha: ela aponta para a descida, com mais chamas quanto mais perto.</translation>
        </message>
        <message>
            <source>La despensa</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>A despensa</translation>
        </message>
        <message>
            <source>Las puertas que no bajan esconden ítems: usalos antes de que se te junten.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>As portas que não descem escondem itens: use-os antes que se acumulem.</translation>
        </message>
        <message>
            <source>El portazo</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>A batida de porta</translation>
        </message>
        <message>
            <source>Lora te sigue a todos lados. Al bajar por una puerta de hierro, cerrásela en el pico.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>A Loura segue você por toda parte. Ao descer por uma porta de ferro, bata-a no bico dela.</translation>
        </message>
        <message>
            <source>El embudo</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>O funil</translation>
        </message>
        <message>
            <source>Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Cada andar tem menos portas: veja por onde seu rival desceu e alcance-o.</translation>
        </message>
        <message>
            <source>El cuello de botella</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>O gargalo</translation>
        </message>
        <message>
            <source>Solo los pisos angostos tienen hierro. Llegá primero, cerrá, y buscá tranquilo en el ancho.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Só os andares estreitos têm ferro. Chegue primeiro, bata a porta e procure em paz no largo.</translation>
        </message>
        <message>
            <source>Nada mal. El anterior sigue en el segundo piso.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Nada mal. O anterior continua no segundo andar.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 02: Los molinos</name>
        <message>
            <source>Los molinos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Os moinhos</translation>
        </message>
        <message>
            <source>Acá sopla. El viento sabe por dónde se baja, y no se lo guarda.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>Aqui venta. O vento sabe por onde se desce, e não guarda segredo.</translation>
        </message>
        <message>
            <source>El rulo</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>O laço</translation>
        </message>
        <message>
            <source>La bajada queda en la otra punta. Antes de caminar, pensá: alguna puerta falsa te deja al lado.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>A descida fica na outra ponta. Antes de andar, pense: alguma porta falsa deixa você ao lado.</translation>
        </message>
        <message>
            <source>Permiso</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Com licença</translation>
        </message>
        <message>
            <source>El Topador viene por vos. Cuando lo tengas al lado, empujalo antes de que te empuje.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>O Trator vem atrás de você. Quando ele estiver ao lado, empurre antes de ser empurrado.</translation>
        </message>
        <message>
            <source>A pie o a la suerte</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>A pé ou na sorte</translation>
        </message>
        <message>
            <source>La puerta solitaria baja seguro, pero queda lejos. En el montón baja una sola, y no hay corriente.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>A porta solitária desce com certeza, mas fica longe. No grupo só uma desce, e sem pistas.</translation>
        </message>
        <message>
            <source>El tobogán</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>O escorregador</translation>
        </message>
        <message>
            <source>Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>As portas afastadas podem pular andares: às vezes vale a pena andar mais.</translation>
        </message>
        <message>
            <source>A oscuras</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>No escuro</translation>
        </message>
        <message>
            <source>Sin corriente, sin tiza y con todas las puertas iguales. Acá gana la memoria.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Sem vento, sem giz e com todas as portas iguais. Aqui ganha a memória.</translation>
        </message>
        <message>
            <source>La cornisa</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>A cornija</translation>
        </message>
        <message>
            <source>No hay nada que adivinar, y van codo a codo. Quien recibe un empujón queda a salvo un rato.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Não há nada a adivinhar, e vocês vão lado a lado. Quem leva um empurrão fica a salvo um tempo.</translation>
        </message>
        <message>
            <source>Ya compré la reposera. No me falles.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>Já comprei a espreguiçadeira. Não me decepcione.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 03: Las antorchas</name>
        <message>
            <source>Las antorchas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>As tochas</translation>
        </message>
        <message>
            <source>Estas las hizo un arquitecto al que no le pagaron.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>Estas foram feitas por um arquiteto que nunca recebeu.</translation>
        </message>
        <message>
            <source>Las botas de siete leguas</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>As botas de sete léguas</translation>
        </message>
        <message>
            <source>Abajo esperan dos pasillos eternos. Las dos puertas de la izquierda del segundo piso tienen Botas.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Lá embaixo há dois corredores sem fim. As duas portas à esquerda do segundo andar têm Botas.</translation>
        </message>
        <message>
            <source>La llave de paso</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>A chave de passagem</translation>
        </message>
        <message>
            <source>Cada candado saltea un piso largo. Doña Brillos quiere todas las llaves: llegá antes.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Cada cadeado pula um andar comprido. Dona Brilho quer todas as chaves: chegue antes.</translation>
        </message>
        <message>
            <source>Las gemelas</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>As gêmeas</translation>
        </message>
        <message>
            <source>Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Cada ala tem sua descida, e as portas falsas levam à outra.</translation>
        </message>
        <message>
            <source>Dos corrientes</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Dois ventos</translation>
        </message>
        <message>
            <source>La antorcha apunta a la bajada más cercana, no a la mejor. Si dos se contradicen, hay otra.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>A tocha aponta para a descida mais próxima, não a melhor. Se duas discordam, há outra.</translation>
        </message>
        <message>
            <source>El rebote</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>O rebote</translation>
        </message>
        <message>
            <source>Cada error te tira a la punta más lejana de la bajada. Leé bien antes de entrar.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Cada erro joga você na ponta mais longe da descida. Leia as tochas antes de entrar.</translation>
        </message>
        <message>
            <source>El carterista</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>O batedor de carteiras</translation>
        </message>
        <message>
            <source>Hay una sola llave, y el candado queda lejos. Importa quién llega con ella, no quién la levanta.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>Há uma só chave, e o cadeado fica longe. Não importa quem a pega, e sim quem chega com ela.</translation>
        </message>
        <message>
            <source>Yo tardé cuarenta años en salir de ahí. Y tengo alas.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>Eu levei quarenta anos para sair dali. E tenho asas.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 04: La cumbre</name>
        <message>
            <source>La cumbre</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>O cume</translation>
        </message>
        <message>
            <source>Tu rival estuvo practicando. Le abrí yo, perdón: insistió mucho.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Seu rival andou treinando. Fui eu que abri, desculpe: ele insistiu muito.</translation>
        </message>
        <message>
            <source>Cambio de vías</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>Troca de trilhos</translation>
        </message>
        <message>
            <source>Si bajás primero, tirá de la palanca: tu rival pierde la bajada y las pistas.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Se descer primeiro, puxe a alavanca: seu rival perde a descida e as pistas.</translation>
        </message>
        <message>
            <source>La pirámide</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>A pirâmide</translation>
        </message>
        <message>
            <source>Guardá la Visión para los pisos de abajo, que es donde más puertas hay.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Guarde a Visão para os andares de baixo, onde há mais portas.</translation>
        </message>
        <message>
            <source>La escalera</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>A escada</translation>
        </message>
        <message>
            <source>Quien hizo esta torre amaba el orden. Mirá dónde quedan dos bajadas, y ya sabés la tercera.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Quem fez esta torre amava a ordem. Veja onde ficam duas descidas, e você já sabe a terceira.</translation>
        </message>
        <message>
            <source>El reloj de arena</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>A ampulheta</translation>
        </message>
        <message>
            <source>La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>A cintura esconde Gelo: guarde-o para quando seu rival estiver quase vencendo.</translation>
        </message>
        <message>
            <source>El campeonato</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>O campeonato</translation>
        </message>
        <message>
            <source>Al mejor de tres, contra una que lee cada antorcha. Ella no recuerda la carrera anterior; vos sí.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Melhor de três, contra uma rival que lê cada tocha. Ela não lembra a corrida anterior; você, sim.</translation>
        </message>
        <message>
            <source>El llavero</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>O chaveiro</translation>
        </message>
        <message>
            <source>Hierro, llave, palancas y codos, todo junto. Ocho Manos toca cada palanca: aprovechá sus desvíos.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>Ferro, chave, alavancas e cotovelos, tudo junto. Oito Mãos puxa toda alavanca: use os desvios dele.</translation>
        </message>
        <message>
            <source>Tomá el llavero. Ninguna abre nada, pero hacen un ruido hermoso.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Pegue o chaveiro. Nenhuma abre nada, mas fazem um barulho lindo.</translation>
        </message>
    </context>
    <context>
        <name>Snake</name>
        <message>
            <source>Una isla del Delta, un robot gigante y un asado el domingo. Infiltrate, un paso a la vez.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Uma ilha do Delta, um robô gigante e um churrasco no domingo. Infiltre-se, um passo de cada vez.</translation>
        </message>
        <message>
            <source>Metal Gear es chatarra, y con la chapa la Tana se hizo una parrilla. Un aplauso para el infiltrado.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>O Metal Gear virou sucata, e com a chapa a Tana fez uma churrasqueira. Palmas para o infiltrado.</translation>
        </message>
    </context>
    <context>
        <name>Snake 01: Los guardias</name>
        <message>
            <source>Los guardias</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Os guardas</translation>
        </message>
        <message>
            <source>La Tana</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>A Tana</translation>
        </message>
        <message>
            <source>Acá la Tana, desde la lancha. En esta isla arman un robot gigante, y me espanta los peces.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Aqui é a Tana, da lancha. Estão montando um robô gigante nesta ilha, e ele espanta os meus peixes.</translation>
        </message>
        <message>
            <source>¿Y yo qué gano?</source>
            <extracomment>Said by Snake, in a scene of level 1.</extracomment>
            <translation>E eu ganho o quê?</translation>
        </message>
        <message>
            <source>Si lo rompés, el domingo hay asado.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Se você quebrar o bicho, domingo tem churrasco.</translation>
        </message>
        <message>
            <source>El centinela</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>A sentinela</translation>
        </message>
        <message>
            <source>Un guardia ve solo las cuatro celdas vecinas. Entrá, que se enfría el mate.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Um guarda só vê as quatro células vizinhas. Entre, que o mate está esfriando.</translation>
        </message>
        <message>
            <source>Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>Um guarda só vê as quatro células ao seu lado: dê a volta.</translation>
        </message>
        <message>
            <source>Lo rodeaste como a un charco. Me caés bien.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Contornou o sujeito como uma poça. Gostei de você.</translation>
        </message>
        <message>
            <source>La llave</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>A chave</translation>
        </message>
        <message>
            <source>En esta isla del Delta arman un Metal Gear. Y le ponen llave a todo: sin ella no hay salida.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Estão montando um Metal Gear nesta ilha do Delta. E trancam tudo: sem chave não há saída.</translation>
        </message>
        <message>
            <source>La salida no se abre hasta que agarres la llave.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>A saída não abre até você pegar a chave.</translation>
        </message>
        <message>
            <source>El cruce</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>O cruzamento</translation>
        </message>
        <message>
            <source>Empieza el turno noche. Vos no podés quedarte quieto, y ellos tampoco.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>Começa o turno da noite. Você não pode ficar parado, e eles também não.</translation>
        </message>
        <message>
            <source>No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>Não dá para ficar parado: para deixar a ronda passar, dê um passo e volte.</translation>
        </message>
        <message>
            <source>Miraste para los dos lados. Tu madre estaría orgullosa.</source>
            <extracomment>Said by La Tana, in a scene of level 3.</extracomment>
            <translation>Olhou para os dois lados. Sua mãe ficaria orgulhosa.</translation>
        </message>
        <message>
            <source>El escondite</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>O esconderijo</translation>
        </message>
        <message>
            <source>Un solo pasillo, y viene alguien de frente. No es momento de saludar.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Um só corredor, e vem alguém de frente. Não é hora de cumprimentar.</translation>
        </message>
        <message>
            <source>En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>Num corredor não dá para cruzar: entre bem fundo num vão e deixe-o passar.</translation>
        </message>
        <message>
            <source>Te pasó a un metro, silbando. Desafina.</source>
            <extracomment>Said by La Tana, in a scene of level 4.</extracomment>
            <translation>Passou a um metro de você, assobiando. Desafinado.</translation>
        </message>
        <message>
            <source>Las estatuas</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>As estátuas</translation>
        </message>
        <message>
            <source>La guardia de honor. No se mueven ni para estornudar.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>A guarda de honra. Não se mexem nem para espirrar.</translation>
        </message>
        <message>
            <source>En diagonal no te ven: buscá el hueco entre los centinelas.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>Na diagonal não veem você: procure a brecha entre as sentinelas.</translation>
        </message>
        <message>
            <source>La calesita</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>O carrossel</translation>
        </message>
        <message>
            <source>Estos dos dan vueltas desde el martes. Me marean a mí, que estoy en la lancha.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Estes dois dão voltas desde terça. Até eu fico tonta, e estou na lancha.</translation>
        </message>
        <message>
            <source>Esta ronda gira siempre para el mismo lado: seguile la corriente.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>Esta ronda gira sempre para o mesmo lado: vá no embalo.</translation>
        </message>
        <message>
            <source>Y encima te llevaste la sortija.</source>
            <extracomment>Said by La Tana, in a scene of level 6.</extracomment>
            <translation>E ainda por cima andou de graça.</translation>
        </message>
        <message>
            <source>El rastrillaje</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>O pente-fino</translation>
        </message>
        <message>
            <source>Peinan el patio hombro con hombro. Al que está de plantón no le avisó nadie.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>Eles varrem o pátio ombro a ombro. Ninguém avisou o que está de plantão.</translation>
        </message>
        <message>
            <source>Uno se traba con el centinela y deja libre su carril. Metete ahí cada vez que pasen los otros.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>Um trava na sentinela e deixa a faixa dele livre. Entre nela sempre que os outros passarem.</translation>
        </message>
        <message>
            <source>A ese peine le faltaba un diente.</source>
            <extracomment>Said by La Tana, in a scene of level 7.</extracomment>
            <translation>Faltava um dente nesse pente.</translation>
        </message>
        <message>
            <source>Palo en la rueda</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Areia na engrenagem</translation>
        </message>
        <message>
            <source>Esa ronda era un relojito, hasta que llegó el nuevo y se metió donde no lo llaman.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Essa ronda era um reloginho, até o novato se meter onde não foi chamado.</translation>
        </message>
        <message>
            <source>El de arriba demora a uno de la ronda y le abre un hueco adelante. Da la vuelta en ese hueco.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>O de cima atrasa um da ronda e abre uma brecha na frente dele. Dê a volta nessa brecha.</translation>
        </message>
        <message>
            <source>Al nuevo lo invito el domingo. Se lo ganó.</source>
            <extracomment>Said by La Tana, in a scene of level 8.</extracomment>
            <translation>O novato está convidado no domingo. Ele mereceu.</translation>
        </message>
        <message>
            <source>Paso a nivel</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Passagem de nível</translation>
        </message>
        <message>
            <source>Cuatro van en trencito, como en un casamiento. El quinto es educado y los deja pasar.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>Quatro vão de trenzinho, como em casamento. O quinto é educado e deixa passar.</translation>
        </message>
        <message>
            <source>La fila demora al guardia del pasillo. Entrá detrás de él cuando vaya a toparse con ella.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>A fila atrasa o guarda do corredor. Entre atrás dele quando ele for topar com ela.</translation>
        </message>
        <message>
            <source>Primera vez que una barrera baja le sirve a alguien.</source>
            <extracomment>Said by La Tana, in a scene of level 9.</extracomment>
            <translation>Primeira vez que esperar o trem serve para alguma coisa.</translation>
        </message>
        <message>
            <source>Los engranajes</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>As engrenagens</translation>
        </message>
        <message>
            <source>Tres rondas, cada una con su reloj. Prometí asado el domingo, así que no te demores.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Três rondas, cada uma com seu relógio. Prometi churrasco no domingo, então não demore.</translation>
        </message>
        <message>
            <source>Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Cada ronda tem seu ritmo: passe uma por vez e observe a próxima de um lugar seguro.</translation>
        </message>
        <message>
            <source>Pasaste a toda la guardia. Voy comprando el carbón.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Passou pela guarda inteira. Vou comprando o carvão.</translation>
        </message>
    </context>
    <context>
        <name>Snake 02: El C4</name>
        <message>
            <source>El C4</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>O C4</translation>
        </message>
        <message>
            <source>Por arriba no hay paso, así que vas por los túneles. Vas a encontrar C4 tirado.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>Por cima não dá, então você vai pelos túneis. Vai achar C4 largado por aí.</translation>
        </message>
        <message>
            <source>Qué irresponsables.</source>
            <extracomment>Said by Snake, in a scene of level 11.</extracomment>
            <translation>Que irresponsáveis.</translation>
        </message>
        <message>
            <source>El boquete</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>O rombo</translation>
        </message>
        <message>
            <source>Los túneles se caen solos. Con un C4 encima, caminá contra lo rajado y ayudalos.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Os túneis estão caindo sozinhos. Com um C4, ande contra a parede rachada e dê uma ajuda.</translation>
        </message>
        <message>
            <source>Con un C4 encima, caminá contra una pared rajada para volarla.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>Com um C4 na mão, ande contra uma parede rachada para explodi-la.</translation>
        </message>
        <message>
            <source>Había una puerta a la vuelta. Mentira, no había.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>Tinha uma porta logo ali. Mentira, não tinha.</translation>
        </message>
        <message>
            <source>Oídos finos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>Ouvidos afiados</translation>
        </message>
        <message>
            <source>Acá abajo todo retumba: un guardia oye el C4 a tres pasos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Aqui embaixo tudo ecoa: um guarda ouve o C4 a três passos.</translation>
        </message>
        <message>
            <source>No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>Não dá para explodir nada com um guarda a até três passos: escolha outra parede.</translation>
        </message>
        <message>
            <source>Sin hacer ruido</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Sem fazer barulho</translation>
        </message>
        <message>
            <source>Ese guardia tiene el sueño liviano, y eso que está caminando.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Esse guarda tem o sono leve, e olha que está andando.</translation>
        </message>
        <message>
            <source>Medí la ronda: volá cada pared cuando el guardia esté lejos.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Estude a ronda: exploda cada parede quando o guarda estiver longe.</translation>
        </message>
        <message>
            <source>Dos explosiones, y el tipo miró si llovía.</source>
            <extracomment>Said by La Tana, in a scene of level 13.</extracomment>
            <translation>Duas explosões, e o sujeito olhou se ia chover.</translation>
        </message>
        <message>
            <source>Reacción en cadena</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Reação em cadeia</translation>
        </message>
        <message>
            <source>Encontraste el polvorín. Lo ordenó alguien que odia a sus compañeros.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Você achou o paiol. Quem o arrumou odeia os colegas.</translation>
        </message>
        <message>
            <source>Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>Conte as cargas antes de explodir: cada parede precisa levar a mais C4.</translation>
        </message>
        <message>
            <source>Eso ya no es una mina. Es un monoambiente.</source>
            <extracomment>Said by La Tana, in a scene of level 14.</extracomment>
            <translation>Isso já não é uma mina. É um loft.</translation>
        </message>
        <message>
            <source>La vizcachera</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>A toca</translation>
        </message>
        <message>
            <source>Cuatro cuevas y en ninguna hay nada. Yo igual les tendría cariño.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Quatro cavernas e nada em nenhuma. Mesmo assim, eu teria carinho por elas.</translation>
        </message>
        <message>
            <source>Volá un escondite para la ida y la vuelta: ni lejos de la llave, ni tan al fondo que te oiga.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>Exploda um esconderijo para a ida e a volta: nem longe da chave, nem tão no fundo que ele ouça.</translation>
        </message>
        <message>
            <source>Monoambiente, sin luz y a estrenar. No te encariñes.</source>
            <extracomment>Said by La Tana, in a scene of level 15.</extracomment>
            <translation>Quitinete, sem janela, novinha. Não se apegue.</translation>
        </message>
        <message>
            <source>Ganarle de mano</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Chegar na frente</translation>
        </message>
        <message>
            <source>Ese va a charlar con el centinela, al lado de tu salida. Y es de los que no se van más.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>Aquele vai papear com a sentinela, ao lado da sua saída. E é dos que nunca vão embora.</translation>
        </message>
        <message>
            <source>Si llega antes, se queda oyendo la salida. Pasalo por una pared: abajo tenés otra carga.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>Se ele chegar antes, fica ouvindo a saída. Ultrapasse por uma parede: há outra carga embaixo.</translation>
        </message>
        <message>
            <source>Adelantarse por la pared es multa. Yo no vi nada.</source>
            <extracomment>Said by La Tana, in a scene of level 16.</extracomment>
            <translation>Ultrapassar pela parede dá multa. Eu não vi nada.</translation>
        </message>
        <message>
            <source>La encrucijada</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>A encruzilhada</translation>
        </message>
        <message>
            <source>El presupuesto alcanzó para una sola carga. No me mires a mí.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>O orçamento só deu para uma carga. Não olhe para mim.</translation>
        </message>
        <message>
            <source>Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>Uma só carga e duas chaves: ache a parede que abre as duas salas.</translation>
        </message>
        <message>
            <source>Una carga, dos cuartos. Así se cuida la plata.</source>
            <extracomment>Said by La Tana, in a scene of level 17.</extracomment>
            <translation>Uma carga, duas salas. Assim se poupa dinheiro.</translation>
        </message>
        <message>
            <source>Pisando los talones</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>Nos calcanhares</translation>
        </message>
        <message>
            <source>Esto es como el asado: el fuego se prende mucho antes de sentarse a comer.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>É como churrasco: o fogo se acende bem antes de sentar para comer.</translation>
        </message>
        <message>
            <source>Tenés que entrar pegado al guardia, y ahí te oiría. Volá la pared antes y volvé después.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>Você precisa entrar colado no guarda, e aí ele ouviria. Exploda a parede antes e volte depois.</translation>
        </message>
        <message>
            <source>Pasó justo frente al boquete. Para mí que necesita anteojos.</source>
            <extracomment>Said by La Tana, in a scene of level 18.</extracomment>
            <translation>Passou bem na frente do buraco. Acho que ele precisa de óculos.</translation>
        </message>
        <message>
            <source>La salida blindada</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>A saída blindada</translation>
        </message>
        <message>
            <source>La puerta del depósito es blindada, y solo cede con C4.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>A porta do depósito é blindada, e só cede com C4.</translation>
        </message>
        <message>
            <source>Esta salida se abre con C4: no lo gastes en un atajo.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>Esta saída abre com C4: não o gaste num atalho.</translation>
        </message>
        <message>
            <source>Se me volcó el mate con la última. Pero saliste al depósito.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>A última derrubou o meu mate. Mas você saiu no depósito.</translation>
        </message>
    </context>
    <context>
        <name>Snake 03: Los cajones</name>
        <message>
            <source>Los cajones</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Os caixotes</translation>
        </message>
        <message>
            <source>Acá guardan los repuestos. Los cajones se empujan, y no se arrepienten.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>Aqui guardam as peças. Caixote se empurra, e não volta atrás.</translation>
        </message>
        <message>
            <source>Yo estudié para espía.</source>
            <extracomment>Said by Snake, in a scene of level 20.</extracomment>
            <translation>Eu estudei para espião.</translation>
        </message>
        <message>
            <source>El depósito</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>O depósito</translation>
        </message>
        <message>
            <source>Los repuestos de Metal Gear llegan en cajones. Dicen «frágil», así que empujá con cariño.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>As peças do Metal Gear chegam em caixotes. Dizem “frágil”, então empurre com carinho.</translation>
        </message>
        <message>
            <source>Caminá contra el cajón: avanza si tiene lugar detrás.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Ande contra o caixote: ele avança se houver espaço atrás.</translation>
        </message>
        <message>
            <source>El pozo</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>O poço</translation>
        </message>
        <message>
            <source>Lo que empujás no vuelve. Como la plata que le presté a mi cuñado.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>O que você empurra não volta. Como o dinheiro que emprestei ao meu cunhado.</translation>
        </message>
        <message>
            <source>De frente tapás el pasillo. Empujalo desde arriba, adonde no estorbe.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>De frente você tapa o corredor. Empurre por cima, para onde não atrapalhe.</translation>
        </message>
        <message>
            <source>Pensaste antes de empujar. Se lo voy a contar a mi cuñado.</source>
            <extracomment>Said by La Tana, in a scene of level 21.</extracomment>
            <translation>Pensou antes de empurrar. Vou contar ao meu cunhado.</translation>
        </message>
        <message>
            <source>Estiba</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Estiva</translation>
        </message>
        <message>
            <source>El encargado renunció y dejó todo en el medio.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>O encarregado se demitiu e deixou tudo no meio do caminho.</translation>
        </message>
        <message>
            <source>Bajá el segundo cajón solo lo justo: después tenés que ponerte debajo para subirlo.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>Desça o segundo caixote só o necessário: depois você terá que ficar embaixo para subi-lo.</translation>
        </message>
        <message>
            <source>La changa</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>O bico</translation>
        </message>
        <message>
            <source>Ya que vas para allá, llevate ese cajón. No te van a pagar.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Já que vai para lá, leve esse caixote. Ninguém vai pagar.</translation>
        </message>
        <message>
            <source>El cajón viaja delante de vos. Dejalo siempre donde puedas pasarle por detrás.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>O caixote viaja na sua frente. Deixe-o sempre onde você possa passar por trás.</translation>
        </message>
        <message>
            <source>Cuando esto termine, me ayudás con una mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 23.</extracomment>
            <translation>Quando isso acabar, você me ajuda numa mudança.</translation>
        </message>
        <message>
            <source>Efecto dominó</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Efeito dominó</translation>
        </message>
        <message>
            <source>Al que te molesta no le llega el cajón. Pero tiene un compañero, pobre.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>O caixote não chega ao que atrapalha. Mas ele tem um colega, coitado.</translation>
        </message>
        <message>
            <source>Frená al de abajo justo en el cruce de las dos rondas: el de la llave se traba con él.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Pare o de baixo bem no cruzamento das duas rondas: o da chave trava nele.</translation>
        </message>
        <message>
            <source>Uno espera al cajón y el otro al que espera. Parece un ministerio.</source>
            <extracomment>Said by La Tana, in a scene of level 24.</extracomment>
            <translation>Um espera o caixote, o outro espera o colega. Parece repartição.</translation>
        </message>
        <message>
            <source>Dos por uno</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Dois por um</translation>
        </message>
        <message>
            <source>Dos guardias y un solo cajón. Alguno se va a ofender.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>Dois guardas e um só caixote. Alguém vai se ofender.</translation>
        </message>
        <message>
            <source>Elegí a cuál frenar: el de la izquierda es el que no te deja lugar para esquivar al otro.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Escolha qual parar: o da esquerda é o que não deixa espaço para desviar do outro.</translation>
        </message>
        <message>
            <source>El otro ya pidió su propio cajón.</source>
            <extracomment>Said by La Tana, in a scene of level 25.</extracomment>
            <translation>O outro já pediu um caixote só para ele.</translation>
        </message>
        <message>
            <source>¿Quién es el último?</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>Quem é o último?</translation>
        </message>
        <message>
            <source>Estos ven a uno parado y le hacen cola atrás. Ni preguntan para qué es.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>Esses veem alguém parado e fazem fila atrás. Nem perguntam para quê.</translation>
        </message>
        <message>
            <source>Los tres hacen cola detrás del cajón. Frenalos antes de la llave, o la cola te la tapa.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>Os três fazem fila atrás do caixote. Pare-os antes da chave, ou a fila fica em cima dela.</translation>
        </message>
        <message>
            <source>Y vos te colaste. El domingo, con las achuras, ni se te ocurra.</source>
            <extracomment>Said by La Tana, in a scene of level 26.</extracomment>
            <translation>E você furou a fila. Domingo, na churrasqueira, nem pense nisso.</translation>
        </message>
        <message>
            <source>A contramano</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>Na contramão</translation>
        </message>
        <message>
            <source>El guardia va y viene, y el cajón quedó del lado equivocado.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>O guarda vai e vem, e o caixote ficou do lado errado.</translation>
        </message>
        <message>
            <source>Cruzá la ronda con el cajón, subilo por el costado y metelo arriba, con el guardia atrás.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>Cruze a ronda com o caixote, suba pelo lado e enfie-o no alto, com o guarda atrás dele.</translation>
        </message>
        <message>
            <source>Quedó mirando el cajón. Creo que está llenando un formulario.</source>
            <extracomment>Said by La Tana, in a scene of level 27.</extracomment>
            <translation>Ficou olhando o caixote. Acho que está preenchendo um formulário.</translation>
        </message>
        <message>
            <source>La tranca</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>A tranca</translation>
        </message>
        <message>
            <source>El reglamento les prohíbe tocar la carga. Son muy de cumplir el reglamento.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>O regulamento os proíbe de tocar na carga. Eles adoram o regulamento.</translation>
        </message>
        <message>
            <source>Un cajón sobre la ronda deja al guardia parado. Ponelo cuando esté del otro lado.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>Um caixote sobre a ronda deixa o guarda parado. Coloque-o quando ele estiver do outro lado.</translation>
        </message>
        <message>
            <source>En un remito figura «una usina entera, para el robot». Seguí los cables.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>Uma nota de entrega diz “uma usina inteira, para o robô”. Siga os cabos.</translation>
        </message>
    </context>
    <context>
        <name>Snake 04: Las compuertas</name>
        <message>
            <source>Las compuertas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>As comportas</translation>
        </message>
        <message>
            <source>La usina. Todo se abre con placas, y nadie se queda a pisarlas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>A usina. Tudo abre com placas, e ninguém fica para pisar nelas.</translation>
        </message>
        <message>
            <source>La usina</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>A usina</translation>
        </message>
        <message>
            <source>Acá las puertas se abren por peso. Vos no alcanzás, y es un elogio.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>Aqui as portas abrem por peso. Você não basta, e isso é um elogio.</translation>
        </message>
        <message>
            <source>La compuerta sigue abierta mientras haya algo sobre su placa.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>A comporta fica aberta enquanto houver algo sobre a placa.</translation>
        </message>
        <message>
            <source>Marcha atrás</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>Marcha a ré</translation>
        </message>
        <message>
            <source>La placa está ahí nomás. Desconfiá.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>A placa está logo ali. Desconfie.</translation>
        </message>
        <message>
            <source>Primero alejá el cajón de la placa, para tener desde dónde empujarlo.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>Primeiro afaste o caixote da placa, para ter de onde empurrá-lo.</translation>
        </message>
        <message>
            <source>A veces hay que ir para atrás. Lo dice mi lancha.</source>
            <extracomment>Said by La Tana, in a scene of level 30.</extracomment>
            <translation>Às vezes é preciso dar ré. Minha lancha que o diga.</translation>
        </message>
        <message>
            <source>La cuña</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>A cunha</translation>
        </message>
        <message>
            <source>Pusieron la placa en pleno pasillo. El arquitecto era sobrino de alguien.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>Puseram a placa bem no corredor. O arquiteto era sobrinho de alguém.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra con algo adentro. Llevá el cajón por delante.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>Uma comporta não fecha com algo dentro. Leve o caixote na sua frente.</translation>
        </message>
        <message>
            <source>No hay cajones a mano, pero el personal es muy atento.</source>
            <extracomment>Shown beside level 32.</extracomment>
            <translation>Não há caixotes à mão, mas os funcionários são muito atenciosos.</translation>
        </message>
        <message>
            <source>El guardia pisa la placa en cada vuelta. Estate frente a la compuerta en ese turno.</source>
            <extracomment>The tip of level 32, which has to stay true to the rules.</extracomment>
            <translation>O guarda pisa na placa a cada volta. Esteja diante da comporta nesse turno.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y no le dejaste propina.</source>
            <extracomment>Said by La Tana, in a scene of level 32.</extracomment>
            <translation>Ele abriu a porta e você nem deu gorjeta.</translation>
        </message>
        <message>
            <source>Con sordina</source>
            <extracomment>The name of level 33.</extracomment>
            <translation>Na surdina</translation>
        </message>
        <message>
            <source>Querés volar una pared y este no se aleja nunca a tiempo. Dale algo para mirar.</source>
            <extracomment>Shown beside level 33.</extracomment>
            <translation>Você quer explodir uma parede e este nunca se afasta a tempo. Dê algo para ele olhar.</translation>
        </message>
        <message>
            <source>Frená al guardia con el cajón donde no pueda oír, y recién ahí volá la pared.</source>
            <extracomment>The tip of level 33, which has to stay true to the rules.</extracomment>
            <translation>Pare o guarda com o caixote onde ele não possa ouvir, e só então exploda a parede.</translation>
        </message>
        <message>
            <source>Va a declarar que no oyó nada. Y va a ser cierto.</source>
            <extracomment>Said by La Tana, in a scene of level 33.</extracomment>
            <translation>Vai declarar que não ouviu nada. E vai ser verdade.</translation>
        </message>
        <message>
            <source>El pisapapeles</source>
            <extracomment>The name of level 34.</extracomment>
            <translation>O peso de papel</translation>
        </message>
        <message>
            <source>El cajón no dobla esa esquina. Pero ahí abajo hay noventa kilos sin hacer nada.</source>
            <extracomment>Shown beside level 34.</extracomment>
            <translation>O caixote não dobra aquela esquina. Mas lá embaixo há noventa quilos à toa.</translation>
        </message>
        <message>
            <source>Cortale la ronda con el cajón, para que el guardia quede parado sobre la placa.</source>
            <extracomment>The tip of level 34, which has to stay true to the rules.</extracomment>
            <translation>Corte a ronda com o caixote, para o guarda ficar parado em cima da placa.</translation>
        </message>
        <message>
            <source>Primera vez que ese hombre sostiene algo en esta empresa.</source>
            <extracomment>Said by La Tana, in a scene of level 34.</extracomment>
            <translation>É a primeira vez que esse homem tem algum peso na empresa.</translation>
        </message>
        <message>
            <source>En fila</source>
            <extracomment>The name of level 35.</extracomment>
            <translation>Em fila</translation>
        </message>
        <message>
            <source>Doble seguro: esta compuerta quiere las dos placas a la vez.</source>
            <extracomment>Shown beside level 35.</extracomment>
            <translation>Trava dupla: esta comporta quer as duas placas ao mesmo tempo.</translation>
        </message>
        <message>
            <source>Llená primero la placa del fondo. El otro cajón tiene que dar toda la vuelta.</source>
            <extracomment>The tip of level 35, which has to stay true to the rules.</extracomment>
            <translation>Preencha primeiro a placa do fundo. O outro caixote tem que dar a volta toda.</translation>
        </message>
        <message>
            <source>Prolijo como alacena de abuela.</source>
            <extracomment>Said by La Tana, in a scene of level 35.</extracomment>
            <translation>Arrumado como despensa de avó.</translation>
        </message>
        <message>
            <source>Pase usted</source>
            <extracomment>The name of level 36.</extracomment>
            <translation>O senhor primeiro</translation>
        </message>
        <message>
            <source>El pobre espera que le abran desde ayer. Sé un caballero.</source>
            <extracomment>Shown beside level 36.</extracomment>
            <translation>O coitado espera desde ontem que alguém abra. Seja um cavalheiro.</translation>
        </message>
        <message>
            <source>Abrile la compuerta al guardia, y sacá el cajón de la placa cuando esté adentro.</source>
            <extracomment>The tip of level 36, which has to stay true to the rules.</extracomment>
            <translation>Abra a comporta para o guarda, e tire o caixote da placa quando ele estiver lá dentro.</translation>
        </message>
        <message>
            <source>Caballero y carcelero, en un solo gesto.</source>
            <extracomment>Said by La Tana, in a scene of level 36.</extracomment>
            <translation>Cavalheiro e carcereiro, num gesto só.</translation>
        </message>
        <message>
            <source>Por la medianera</source>
            <extracomment>The name of level 37.</extracomment>
            <translation>Pela parede do vizinho</translation>
        </message>
        <message>
            <source>Ese cajón quedó encajado desde la inauguración.</source>
            <extracomment>Shown beside level 37.</extracomment>
            <translation>Esse caixote está entalado desde a inauguração.</translation>
        </message>
        <message>
            <source>El C4 no es para salir: es para ponerte detrás del cajón.</source>
            <extracomment>The tip of level 37, which has to stay true to the rules.</extracomment>
            <translation>O C4 não é para sair: é para você ficar atrás do caixote.</translation>
        </message>
        <message>
            <source>Volaste una pared para correr un cajón. No te presto mi casa.</source>
            <extracomment>Said by La Tana, in a scene of level 37.</extracomment>
            <translation>Explodiu uma parede para mover um caixote. Não empresto a minha casa.</translation>
        </message>
        <message>
            <source>Ida y vuelta</source>
            <extracomment>The name of level 38.</extracomment>
            <translation>Ida e volta</translation>
        </message>
        <message>
            <source>Entrar es fácil. Fijate antes cómo vas a salir.</source>
            <extracomment>Shown beside level 38.</extracomment>
            <translation>Entrar é fácil. Veja antes como vai sair.</translation>
        </message>
        <message>
            <source>La compuerta de la derecha es solo de ida. Dejá abierta la vuelta antes de cruzarla.</source>
            <extracomment>The tip of level 38, which has to stay true to the rules.</extracomment>
            <translation>A comporta da direita é só de ida. Deixe a volta aberta antes de cruzá-la.</translation>
        </message>
        <message>
            <source>Horas extras</source>
            <extracomment>The name of level 39.</extracomment>
            <translation>Hora extra</translation>
        </message>
        <message>
            <source>Hacé que te abra la puerta, y después agradecele como se merece.</source>
            <extracomment>Shown beside level 39.</extracomment>
            <translation>Faça com que ele abra a porta, e depois agradeça como ele merece.</translation>
        </message>
        <message>
            <source>Usá al guardia para ponerte detrás del cajón, y después el cajón para frenar al guardia.</source>
            <extracomment>The tip of level 39, which has to stay true to the rules.</extracomment>
            <translation>Use o guarda para ficar atrás do caixote, e depois o caixote para parar o guarda.</translation>
        </message>
        <message>
            <source>¡Les bajaste la térmica! Los planos del robot están arriba, en las oficinas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>Você derrubou o disjuntor deles! A planta do robô está lá em cima, nos escritórios.</translation>
        </message>
    </context>
    <context>
        <name>Snake 05: Las cámaras</name>
        <message>
            <source>Las cámaras</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>As câmeras</translation>
        </message>
        <message>
            <source>Hay cámaras por todos lados. ¿Te peinaste?</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>Tem câmera por todo lado. Você se penteou?</translation>
        </message>
        <message>
            <source>La idea es no salir.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>A ideia é não aparecer.</translation>
        </message>
        <message>
            <source>Sonría</source>
            <extracomment>The name of level 40.</extracomment>
            <translation>Sorria</translation>
        </message>
        <message>
            <source>Oficinas. Las cámaras son baratas y parpadean: la línea de trazos es lo que viene.</source>
            <extracomment>Shown beside level 40.</extracomment>
            <translation>Escritórios. As câmeras são baratas e piscam: a linha tracejada é o que vem.</translation>
        </message>
        <message>
            <source>Cruzá cuando esté apagada ahora y también en el próximo turno.</source>
            <extracomment>The tip of level 40, which has to stay true to the rules.</extracomment>
            <translation>Cruze quando estiver desligada agora e também no próximo turno.</translation>
        </message>
        <message>
            <source>El faro</source>
            <extracomment>The name of level 41.</extracomment>
            <translation>O farol</translation>
        </message>
        <message>
            <source>Esta gira como ventilador de techo, y refresca lo mismo.</source>
            <extracomment>Shown beside level 41.</extracomment>
            <translation>Esta gira como ventilador de teto, e refresca o mesmo tanto.</translation>
        </message>
        <message>
            <source>Entrá en cada línea justo después de que la cámara la deja.</source>
            <extracomment>The tip of level 41, which has to stay true to the rules.</extracomment>
            <translation>Entre em cada linha logo depois de a câmera sair dela.</translation>
        </message>
        <message>
            <source>Ni una foto. Igual que en mi cumpleaños.</source>
            <extracomment>Said by La Tana, in a scene of level 41.</extracomment>
            <translation>Nem uma foto. Igual ao meu aniversário.</translation>
        </message>
        <message>
            <source>El guardaespaldas</source>
            <extracomment>The name of level 42.</extracomment>
            <translation>O guarda-costas</translation>
        </message>
        <message>
            <source>Al jefe de seguridad le encanta salir en cámara. Y tiene una espalda así de ancha.</source>
            <extracomment>Shown beside level 42.</extracomment>
            <translation>O chefe da segurança adora aparecer na câmera. E tem as costas largas assim.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia. Seguilo de cerca cuando camine hacia ella.</source>
            <extracomment>The tip of level 42, which has to stay true to the rules.</extracomment>
            <translation>A câmera não vê através de um guarda. Siga-o de perto quando ele andar na direção dela.</translation>
        </message>
        <message>
            <source>Salió divino en el video. De vos, ni la vincha.</source>
            <extracomment>Said by La Tana, in a scene of level 42.</extracomment>
            <translation>Ele saiu lindo no vídeo. De você, nem a bandana.</translation>
        </message>
        <message>
            <source>La persiana</source>
            <extracomment>The name of level 43.</extracomment>
            <translation>A persiana</translation>
        </message>
        <message>
            <source>Esa placa no abre nada que te convenga.</source>
            <extracomment>Shown beside level 43.</extracomment>
            <translation>Essa placa não abre nada de bom para você.</translation>
        </message>
        <message>
            <source>Al pisar la placa destapás la cámara. Poné antes el cajón en su línea.</source>
            <extracomment>The tip of level 43, which has to stay true to the rules.</extracomment>
            <translation>Ao pisar na placa você destampa a câmera. Ponha antes o caixote na linha dela.</translation>
        </message>
        <message>
            <source>Desconfiaste de un botón. Vas aprendiendo.</source>
            <extracomment>Said by La Tana, in a scene of level 43.</extracomment>
            <translation>Desconfiou de um botão. Está aprendendo.</translation>
        </message>
        <message>
            <source>Cerrá al salir</source>
            <extracomment>The name of level 44.</extracomment>
            <translation>Feche ao sair</translation>
        </message>
        <message>
            <source>Una placa, dos compuertas. El electricista cobró una sola, y se nota.</source>
            <extracomment>Shown beside level 44.</extracomment>
            <translation>Uma placa, duas comportas. O eletricista cobrou só uma, e dá para notar.</translation>
        </message>
        <message>
            <source>El cajón te abre la llave, pero destapa la cámara. Al salir, sacalo de la placa.</source>
            <extracomment>The tip of level 44, which has to stay true to the rules.</extracomment>
            <translation>O caixote abre o caminho da chave, mas destapa a câmera. Ao sair, tire-o da placa.</translation>
        </message>
        <message>
            <source>Dejaste todo cerrado. Ojalá hicieras lo mismo con mi heladera.</source>
            <extracomment>Said by La Tana, in a scene of level 44.</extracomment>
            <translation>Deixou tudo fechado. Quem dera fizesse o mesmo com a minha geladeira.</translation>
        </message>
        <message>
            <source>Eclipse total</source>
            <extracomment>The name of level 45.</extracomment>
            <translation>Eclipse total</translation>
        </message>
        <message>
            <source>Dos cámaras que no pestañean y un solo cajón. Alcanza, como el vacío bien cortado.</source>
            <extracomment>Shown beside level 45.</extracomment>
            <translation>Duas câmeras que não piscam e um só caixote. Dá, como fraldinha bem cortada.</translation>
        </message>
        <message>
            <source>Dejá el cajón justo donde se cruzan las dos líneas: ahí tapa a las dos cámaras.</source>
            <extracomment>The tip of level 45, which has to stay true to the rules.</extracomment>
            <translation>Deixe o caixote bem onde as duas linhas se cruzam: ali ele tapa as duas câmeras.</translation>
        </message>
        <message>
            <source>Dos monitores y el mismo cajón. Ya es más famoso que vos.</source>
            <extracomment>Said by La Tana, in a scene of level 45.</extracomment>
            <translation>Dois monitores e o mesmo caixote. Já é mais famoso que você.</translation>
        </message>
        <message>
            <source>El tabique</source>
            <extracomment>The name of level 46.</extracomment>
            <translation>A divisória</translation>
        </message>
        <message>
            <source>Esa pared te molesta, pero también te hace un favor.</source>
            <extracomment>Shown beside level 46.</extracomment>
            <translation>Essa parede atrapalha, mas também faz um favor.</translation>
        </message>
        <message>
            <source>La pared que vas a volar es la que te tapa. Dejá el cajón del otro lado primero.</source>
            <extracomment>The tip of level 46, which has to stay true to the rules.</extracomment>
            <translation>A parede que você vai explodir é a que o esconde. Deixe antes o caixote do outro lado.</translation>
        </message>
        <message>
            <source>En el monitor, la pared se convirtió en cajón. Nadie lo notó.</source>
            <extracomment>Said by La Tana, in a scene of level 46.</extracomment>
            <translation>No monitor, a parede virou caixote. Ninguém notou.</translation>
        </message>
        <message>
            <source>Foto carnet</source>
            <extracomment>The name of level 47.</extracomment>
            <translation>Foto três por quatro</translation>
        </message>
        <message>
            <source>Dos cámaras y un solo cajón. A ver si alguien del personal quiere posar.</source>
            <extracomment>Shown beside level 47.</extracomment>
            <translation>Duas câmeras e um só caixote. Veja se algum funcionário quer posar.</translation>
        </message>
        <message>
            <source>Tapá una cámara con el cajón, justo donde frene al guardia delante de la otra.</source>
            <extracomment>The tip of level 47, which has to stay true to the rules.</extracomment>
            <translation>Tape uma câmera com o caixote, bem onde ele pare o guarda na frente da outra.</translation>
        </message>
        <message>
            <source>Ocho horas de su oreja en primer plano. Lo van a ascender.</source>
            <extracomment>Said by La Tana, in a scene of level 47.</extracomment>
            <translation>Oito horas da orelha dele em close. Vai ser promovido.</translation>
        </message>
        <message>
            <source>La mudanza</source>
            <extracomment>The name of level 48.</extracomment>
            <translation>A mudança</translation>
        </message>
        <message>
            <source>Dos cámaras, un cajón, y el archivo al fondo.</source>
            <extracomment>Shown beside level 48.</extracomment>
            <translation>Duas câmeras, um caixote, e o arquivo ao fundo.</translation>
        </message>
        <message>
            <source>Solo hace falta tapar una: llevá el cajón hasta pegarlo a su lente.</source>
            <extracomment>The tip of level 48, which has to stay true to the rules.</extracomment>
            <translation>Só é preciso tapar uma: leve o caixote até encostar na lente.</translation>
        </message>
        <message>
            <source>El biombo</source>
            <extracomment>The name of level 49.</extracomment>
            <translation>O biombo</translation>
        </message>
        <message>
            <source>Una que no parpadea. Debe ser importada.</source>
            <extracomment>Shown beside level 49.</extracomment>
            <translation>Uma que não pisca. Deve ser importada.</translation>
        </message>
        <message>
            <source>Meté el cajón en la línea de la cámara y avanzá detrás de él.</source>
            <extracomment>The tip of level 49, which has to stay true to the rules.</extracomment>
            <translation>Ponha o caixote na linha da câmera e avance atrás dele.</translation>
        </message>
        <message>
            <source>Tengo los planos. Al robot se llega por los vestuarios.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>Estou com a planta. Chega-se ao robô pelos vestiários.</translation>
        </message>
        <message>
            <source>Quién diseña estas cosas.</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>Quem é que projeta essas coisas?</translation>
        </message>
    </context>
    <context>
        <name>Snake 06: Los casilleros</name>
        <message>
            <source>Los casilleros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Os armários</translation>
        </message>
        <message>
            <source>Ya es viernes. ¿Chorizo o morcilla?</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Já é sexta. Linguiça ou morcela?</translation>
        </message>
        <message>
            <source>Estoy adentro de un casillero, Tana. No me hables de comida.</source>
            <extracomment>Said by Snake, in a scene of level 50.</extracomment>
            <translation>Estou dentro de um armário, Tana. Não me fale de comida.</translation>
        </message>
        <message>
            <source>El vestuario</source>
            <extracomment>The name of level 50.</extracomment>
            <translation>O vestiário</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y por fin podés quedarte quieto. Respirá por la boca.</source>
            <extracomment>Shown beside level 50.</extracomment>
            <translation>Em um armário ninguém vê você, e enfim dá para ficar parado. Respire pela boca.</translation>
        </message>
        <message>
            <source>Metete y esperá a que el guardia pase de largo.</source>
            <extracomment>The tip of level 50, which has to stay true to the rules.</extracomment>
            <translation>Entre e espere o guarda passar.</translation>
        </message>
        <message>
            <source>¿Eran medias? Decime que eran medias.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Eram meias? Diga que eram meias.</translation>
        </message>
        <message>
            <source>El timbre</source>
            <extracomment>The name of level 51.</extracomment>
            <translation>A campainha</translation>
        </message>
        <message>
            <source>Hay que entrar y salir, y el único que sabe abrir no se tiene que enterar.</source>
            <extracomment>Shown beside level 51.</extracomment>
            <translation>É preciso entrar e sair, e o único que sabe abrir não pode ficar sabendo.</translation>
        </message>
        <message>
            <source>Desde el casillero podés elegir el turno exacto en que el guardia te abre.</source>
            <extracomment>The tip of level 51, which has to stay true to the rules.</extracomment>
            <translation>Do armário você escolhe o turno exato em que o guarda abre a comporta.</translation>
        </message>
        <message>
            <source>El damero</source>
            <extracomment>The name of level 52.</extracomment>
            <translation>O tabuleiro</translation>
        </message>
        <message>
            <source>Patio de baldosas, y guardias de recreo. El que pisa su color no tropieza, decía mi abuela.</source>
            <extracomment>Shown beside level 52.</extracomment>
            <translation>Pátio de ladrilhos, e guardas de folga. Quem pisa na sua cor não tropeça, dizia a vovó.</translation>
        </message>
        <message>
            <source>Un guardia que está a un número par de pasos solo te ve si te le acercás vos.</source>
            <extracomment>The tip of level 52, which has to stay true to the rules.</extracomment>
            <translation>Um guarda a um número par de passos só vê você se você se aproximar.</translation>
        </message>
        <message>
            <source>Mi abuela también era espía. Otro día te cuento.</source>
            <extracomment>Said by La Tana, in a scene of level 52.</extracomment>
            <translation>Minha avó também era espiã. Outro dia eu conto.</translation>
        </message>
        <message>
            <source>A la sombra</source>
            <extracomment>The name of level 53.</extracomment>
            <translation>Na sombra</translation>
        </message>
        <message>
            <source>Cámaras en el vestuario. Eso tiene que ser ilegal.</source>
            <extracomment>Shown beside level 53.</extracomment>
            <translation>Câmeras no vestiário. Isso deve ser ilegal.</translation>
        </message>
        <message>
            <source>Un casillero también tapa: detrás de él la cámara no llega.</source>
            <extracomment>The tip of level 53, which has to stay true to the rules.</extracomment>
            <translation>Um armário também dá cobertura: atrás dele a câmera não alcança.</translation>
        </message>
        <message>
            <source>La posta</source>
            <extracomment>The name of level 54.</extracomment>
            <translation>O revezamento</translation>
        </message>
        <message>
            <source>Cambio de guardia, y todos a las duchas. Andá de a tramos.</source>
            <extracomment>Shown beside level 54.</extracomment>
            <translation>Troca da guarda, e todos para o chuveiro. Vá por etapas.</translation>
        </message>
        <message>
            <source>Un casillero para cada ronda: esperá en el primero el momento de correr al segundo.</source>
            <extracomment>The tip of level 54, which has to stay true to the rules.</extracomment>
            <translation>Um armário para cada ronda: espere no primeiro o momento de correr para o segundo.</translation>
        </message>
        <message>
            <source>Ya conocés más casilleros que el de la limpieza.</source>
            <extracomment>Said by La Tana, in a scene of level 54.</extracomment>
            <translation>Você já conhece mais armários que o faxineiro.</translation>
        </message>
        <message>
            <source>Sánguche de miga</source>
            <extracomment>The name of level 55.</extracomment>
            <translation>Misto-quente</translation>
        </message>
        <message>
            <source>Una cámara en cada punta y dos guardias en fila. El pan ya está, falta el jamón.</source>
            <extracomment>Shown beside level 55.</extracomment>
            <translation>Uma câmera em cada ponta e dois guardas em fila. O pão já tem, falta o presunto.</translation>
        </message>
        <message>
            <source>Dejá pasar al primer guardia desde el casillero y caminá entre los dos: cada uno tapa una cámara.</source>
            <extracomment>The tip of level 55, which has to stay true to the rules.</extracomment>
            <translation>No armário, deixe o primeiro guarda passar e ande entre os dois: cada um tapa uma câmera.</translation>
        </message>
        <message>
            <source>Me diste hambre. Y hasta el domingo falta un montón.</source>
            <extracomment>Said by La Tana, in a scene of level 55.</extracomment>
            <translation>Você me deu fome. E ainda falta muito para domingo.</translation>
        </message>
        <message>
            <source>Dejen bajar primero</source>
            <extracomment>The name of level 56.</extracomment>
            <translation>Espere o desembarque</translation>
        </message>
        <message>
            <source>Como en el subte: él quiere salir, vos querés entrar, y el bulto queda en el medio.</source>
            <extracomment>Shown beside level 56.</extracomment>
            <translation>Como no metrô: ele quer sair, você quer entrar, e a bagagem fica no meio.</translation>
        </message>
        <message>
            <source>Abrile y corré el cajón para que haga su ronda. Cuando vuelva, abrile otra vez y seguilo al casillero.</source>
            <extracomment>The tip of level 56, which has to stay true to the rules.</extracomment>
            <translation>Abra e tire o caixote da ronda dele. Quando ele voltar, abra de novo e siga-o até o armário.</translation>
        </message>
        <message>
            <source>Le abriste dos veces y ni gracias. El domingo no lo invito.</source>
            <extracomment>Said by La Tana, in a scene of level 56.</extracomment>
            <translation>Você abriu duas vezes e nem um obrigado. Domingo eu não convido.</translation>
        </message>
        <message>
            <source>Guardame el lugar</source>
            <extracomment>The name of level 57.</extracomment>
            <translation>Guarde meu lugar</translation>
        </message>
        <message>
            <source>Dos ventanillas, y atienden un segundo por vuelta. Que haga la cola otro.</source>
            <extracomment>Shown beside level 57.</extracomment>
            <translation>Dois guichês, e atendem um segundo por volta. Deixe outro ficar na fila.</translation>
        </message>
        <message>
            <source>Trabá la primera compuerta con el cajón, y esperá en el casillero a que el guardia abra de nuevo.</source>
            <extracomment>The tip of level 57, which has to stay true to the rules.</extracomment>
            <translation>Trave a primeira comporta com o caixote e espere no armário o guarda abrir de novo.</translation>
        </message>
        <message>
            <source>Trámite terminado en el día. Eso sí que no lo vi nunca.</source>
            <extracomment>Said by La Tana, in a scene of level 57.</extracomment>
            <translation>Resolvido no mesmo dia. Essa eu nunca tinha visto.</translation>
        </message>
        <message>
            <source>A destiempo</source>
            <extracomment>The name of level 58.</extracomment>
            <translation>Fora do compasso</translation>
        </message>
        <message>
            <source>Siempre llegás un turno tarde o un turno temprano. Como el colectivo.</source>
            <extracomment>Shown beside level 58.</extracomment>
            <translation>Você sempre chega um turno atrasado ou adiantado. Como o ônibus.</translation>
        </message>
        <message>
            <source>Ir y volver gasta turnos de a dos. Para gastar uno solo, hay que llegar al casillero.</source>
            <extracomment>The tip of level 58, which has to stay true to the rules.</extracomment>
            <translation>Ir e voltar gasta turnos de dois em dois. Para gastar um só, é preciso chegar ao armário.</translation>
        </message>
        <message>
            <source>Lo que sigue son los desagües. Perdoname de antemano.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Agora vêm os esgotos. Me perdoe desde já.</translation>
        </message>
    </context>
    <context>
        <name>Snake 07: Los conductos</name>
        <message>
            <source>Los conductos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Os dutos</translation>
        </message>
        <message>
            <source>Extraño el casillero.</source>
            <extracomment>Said by Snake, in a scene of level 59.</extracomment>
            <translation>Que saudade do armário.</translation>
        </message>
        <message>
            <source>Corto un rato, que el olor llega por la radio.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>Vou desligar um pouco, que o cheiro chega pelo rádio.</translation>
        </message>
        <message>
            <source>Los desagües</source>
            <extracomment>The name of level 59.</extracomment>
            <translation>Os esgotos</translation>
        </message>
        <message>
            <source>Entrás por una rejilla y salís por la otra. Al asado venís bañado.</source>
            <extracomment>Shown beside level 59.</extracomment>
            <translation>Você entra por uma grade e sai pela outra. Venha ao churrasco de banho tomado.</translation>
        </message>
        <message>
            <source>Cada conducto une las dos rejillas que tienen el mismo símbolo.</source>
            <extracomment>The tip of level 59, which has to stay true to the rules.</extracomment>
            <translation>Cada duto une as duas grades que têm o mesmo símbolo.</translation>
        </message>
        <message>
            <source>El sótano</source>
            <extracomment>The name of level 60.</extracomment>
            <translation>O porão</translation>
        </message>
        <message>
            <source>La llave de paso queda en el sótano, y el sótano no queda de paso.</source>
            <extracomment>Shown beside level 60.</extracomment>
            <translation>O registro fica no porão, e o porão não fica no caminho.</translation>
        </message>
        <message>
            <source>El conducto corta el pasillo: para seguir de largo hay que entrar y volver a salir.</source>
            <extracomment>The tip of level 60, which has to stay true to the rules.</extracomment>
            <translation>O duto corta o corredor: para seguir em frente é preciso entrar e sair de novo.</translation>
        </message>
        <message>
            <source>El nudo</source>
            <extracomment>The name of level 61.</extracomment>
            <translation>O nó</translation>
        </message>
        <message>
            <source>A estos caños los conectó un plomero con prisa.</source>
            <extracomment>Shown beside level 61.</extracomment>
            <translation>Estes canos foram ligados por um encanador com pressa.</translation>
        </message>
        <message>
            <source>Cada conducto te deja de un lado distinto del cajón. Usalos para cambiar de empuje.</source>
            <extracomment>The tip of level 61, which has to stay true to the rules.</extracomment>
            <translation>Cada duto deixa você de um lado diferente do caixote. Use-os para empurrar de outro lado.</translation>
        </message>
        <message>
            <source>Entraste por un caño y saliste por tres. No preguntes.</source>
            <extracomment>Said by La Tana, in a scene of level 61.</extracomment>
            <translation>Entrou por um cano e saiu por três. Nem pergunte.</translation>
        </message>
        <message>
            <source>El tapón</source>
            <extracomment>The name of level 62.</extracomment>
            <translation>O tampão</translation>
        </message>
        <message>
            <source>La llave está ahí nomás. Por el caño es un poco más.</source>
            <extracomment>Shown beside level 62.</extracomment>
            <translation>A chave está a um pulo. Pelo cano é bem mais.</translation>
        </message>
        <message>
            <source>El centinela parte la sala en dos. El conducto sirve de ida y también de vuelta.</source>
            <extracomment>The tip of level 62, which has to stay true to the rules.</extracomment>
            <translation>A sentinela parte a sala em duas. O duto serve na ida e também na volta.</translation>
        </message>
        <message>
            <source>El centinela cuida el medio. De las puntas no le dijeron nada.</source>
            <extracomment>Said by La Tana, in a scene of level 62.</extracomment>
            <translation>A sentinela vigia o meio. Das pontas ninguém falou.</translation>
        </message>
        <message>
            <source>El caño inútil</source>
            <extracomment>The name of level 63.</extracomment>
            <translation>O cano inútil</translation>
        </message>
        <message>
            <source>Ese conducto no lleva a ningún lado. Obra pública.</source>
            <extracomment>Shown beside level 63.</extracomment>
            <translation>Esse duto não leva a lugar nenhum. Obra pública.</translation>
        </message>
        <message>
            <source>No importa adónde te deja, sino en qué color de baldosa.</source>
            <extracomment>The tip of level 63, which has to stay true to the rules.</extracomment>
            <translation>Não importa onde ele deixa você, e sim em que cor de ladrilho.</translation>
        </message>
        <message>
            <source>Al final servía para algo. No se lo digas al intendente.</source>
            <extracomment>Said by La Tana, in a scene of level 63.</extracomment>
            <translation>No fim servia para alguma coisa. Não conte ao prefeito.</translation>
        </message>
        <message>
            <source>Mecha corta</source>
            <extracomment>The name of level 64.</extracomment>
            <translation>Pavio curto</translation>
        </message>
        <message>
            <source>Ese guardia pasa una sola vez, como el último tren. Fijate dónde estás cuando lo soltás.</source>
            <extracomment>Shown beside level 64.</extracomment>
            <translation>Esse guarda passa uma vez só, como o último trem. Veja onde você está quando o soltar.</translation>
        </message>
        <message>
            <source>El cajón suelta al guardia, que te abre una sola vez. Da el último empujón cerca del conducto.</source>
            <extracomment>The tip of level 64, which has to stay true to the rules.</extracomment>
            <translation>O caixote solta o guarda, que abre uma vez só. Dê o último empurrão perto do duto.</translation>
        </message>
        <message>
            <source>Justo a tiempo. El domingo quiero la misma puntualidad.</source>
            <extracomment>Said by La Tana, in a scene of level 64.</extracomment>
            <translation>Bem na hora. No domingo quero a mesma pontualidade.</translation>
        </message>
        <message>
            <source>La rejilla ajena</source>
            <extracomment>The name of level 65.</extracomment>
            <translation>A grade alheia</translation>
        </message>
        <message>
            <source>Dos rejillas, dos cámaras. Que te vean irte no es grave: lo feo es que te vean llegar.</source>
            <extracomment>Shown beside level 65.</extracomment>
            <translation>Duas grades, duas câmeras. Ser visto saindo não é grave: feio é ser visto chegando.</translation>
        </message>
        <message>
            <source>Solo importa la rejilla por la que salís. Tapá con el cajón la de allá, no la de acá.</source>
            <extracomment>The tip of level 65, which has to stay true to the rules.</extracomment>
            <translation>Só importa a grade por onde você sai. Cubra com o caixote a de lá, não a daqui.</translation>
        </message>
        <message>
            <source>Dos cámaras y ni una foto tuya. Como en mi casamiento.</source>
            <extracomment>Said by La Tana, in a scene of level 65.</extracomment>
            <translation>Duas câmeras e nenhuma foto sua. Igual ao meu casamento.</translation>
        </message>
        <message>
            <source>El codo</source>
            <extracomment>The name of level 66.</extracomment>
            <translation>O cotovelo</translation>
        </message>
        <message>
            <source>Pusieron la compuerta justo en la curva. Es como subir un sillón por la escalera.</source>
            <extracomment>Shown beside level 66.</extracomment>
            <translation>Puseram a comporta bem na curva. É como subir um sofá pela escada.</translation>
        </message>
        <message>
            <source>Dejá el cajón trabando la compuerta, y andá por el conducto a empujarlo desde arriba.</source>
            <extracomment>The tip of level 66, which has to stay true to the rules.</extracomment>
            <translation>Deixe o caixote travando a comporta e vá pelo duto empurrá-lo de cima.</translation>
        </message>
        <message>
            <source>Y sin rayar la pared. Te anoto para mi mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 66.</extracomment>
            <translation>E sem riscar a parede. Já te escalei para a minha mudança.</translation>
        </message>
        <message>
            <source>Puerta a la nada</source>
            <extracomment>The name of level 67.</extracomment>
            <translation>Porta para o nada</translation>
        </message>
        <message>
            <source>Una compuerta que da a una pared. La inauguró un intendente, con banda y todo.</source>
            <extracomment>Shown beside level 67.</extracomment>
            <translation>Uma comporta que dá numa parede. Um prefeito inaugurou, com banda e tudo.</translation>
        </message>
        <message>
            <source>Para volver por el conducto necesitás lugar donde dar la vuelta. Abrí antes la compuerta inútil.</source>
            <extracomment>The tip of level 67, which has to stay true to the rules.</extracomment>
            <translation>Para voltar pelo duto você precisa de espaço para dar a volta. Abra antes a comporta inútil.</translation>
        </message>
        <message>
            <source>Ese era el último caño. Arriba se oyen ladridos, y no son de caniche.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>Esse era o último cano. Tem latido lá em cima, e não é de poodle.</translation>
        </message>
    </context>
    <context>
        <name>Snake 08: Los perros</name>
        <message>
            <source>Los perros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Os cães</translation>
        </message>
        <message>
            <source>A los perros no les hagas nada, ¿me oíste? Ellos no eligieron el trabajo.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>Não faça nada com os cães, ouviu? Eles não escolheram o emprego.</translation>
        </message>
        <message>
            <source>Ellos tampoco me hagan nada a mí.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>Diga o mesmo a eles sobre mim.</translation>
        </message>
        <message>
            <source>Cuidado con el perro</source>
            <extracomment>The name of level 68.</extracomment>
            <translation>Cuidado com o cão</translation>
        </message>
        <message>
            <source>El patio. Los perros te huelen a cuatro pasos; después de los desagües, con razón.</source>
            <extracomment>Shown beside level 68.</extracomment>
            <translation>O pátio. Os cães farejam você a quatro passos; depois dos esgotos, com razão.</translation>
        </message>
        <message>
            <source>El perro va derecho hacia vos. Dejá que una pared le quede en el medio.</source>
            <extracomment>The tip of level 68, which has to stay true to the rules.</extracomment>
            <translation>O cão vem direto na sua direção. Deixe uma parede ficar no caminho dele.</translation>
        </message>
        <message>
            <source>A la cucha</source>
            <extracomment>The name of level 69.</extracomment>
            <translation>Já para a casinha</translation>
        </message>
        <message>
            <source>Mucho olfato y poca geometría.</source>
            <extracomment>Shown beside level 69.</extracomment>
            <translation>Muito faro e pouca geometria.</translation>
        </message>
        <message>
            <source>El perro solo da pasos que lo acercan. Dejalo trabado contra una pared.</source>
            <extracomment>The tip of level 69, which has to stay true to the rules.</extracomment>
            <translation>O cão só dá passos que o aproximam. Deixe-o preso contra uma parede.</translation>
        </message>
        <message>
            <source>Sigue ahí, mirando la pared. Me parte el alma.</source>
            <extracomment>Said by La Tana, in a scene of level 69.</extracomment>
            <translation>Continua lá, olhando a parede. Parte o meu coração.</translation>
        </message>
        <message>
            <source>El lazarillo</source>
            <extracomment>The name of level 70.</extracomment>
            <translation>O cão-guia</translation>
        </message>
        <message>
            <source>Duerme delante de la cámara. En el monitor hace años que se ve un perro.</source>
            <extracomment>Shown beside level 70.</extracomment>
            <translation>Ele dorme na frente da câmera. Há anos o monitor só mostra um cão.</translation>
        </message>
        <message>
            <source>Mientras el perro siga en la línea, te tapa. Llamalo por ahí, y después perdelo.</source>
            <extracomment>The tip of level 70, which has to stay true to the rules.</extracomment>
            <translation>Enquanto o cão ficar na linha, ele encobre você. Chame-o por ali, e depois despiste-o.</translation>
        </message>
        <message>
            <source>Quieto ahí</source>
            <extracomment>The name of level 71.</extracomment>
            <translation>Fica</translation>
        </message>
        <message>
            <source>No hay cajones, pero ese animal pesa lo suyo.</source>
            <extracomment>Shown beside level 71.</extracomment>
            <translation>Não há caixotes, mas esse bicho é bem pesado.</translation>
        </message>
        <message>
            <source>Atraelo a la placa, y andá por donde no tenga ningún paso que lo acerque.</source>
            <extracomment>The tip of level 71, which has to stay true to the rules.</extracomment>
            <translation>Atraia-o para a placa, e vá por onde ele não tenha passo que o aproxime.</translation>
        </message>
        <message>
            <source>¡Se quedó quieto! El mío no lo hace ni por un churrasco.</source>
            <extracomment>Said by La Tana, in a scene of level 71.</extracomment>
            <translation>Ele ficou! O meu não fica nem por um bife.</translation>
        </message>
        <message>
            <source>El amague</source>
            <extracomment>The name of level 72.</extracomment>
            <translation>A finta</translation>
        </message>
        <message>
            <source>Está echado justo sobre el camino a la llave. Hacele una gambeta.</source>
            <extracomment>Shown beside level 72.</extracomment>
            <translation>Ele está deitado bem no caminho da chave. Dê um drible nele.</translation>
        </message>
        <message>
            <source>Llevátelo lejos, desaparecé por el conducto, y se queda donde lo dejaste.</source>
            <extracomment>The tip of level 72, which has to stay true to the rules.</extracomment>
            <translation>Leve-o para longe, suma pelo duto, e ele fica onde você o deixou.</translation>
        </message>
        <message>
            <source>La perrera</source>
            <extracomment>The name of level 73.</extracomment>
            <translation>O canil</translation>
        </message>
        <message>
            <source>Hay una jaula vacía y un perro suelto. Sumá dos más dos.</source>
            <extracomment>Shown beside level 73.</extracomment>
            <translation>Há uma jaula vazia e um cão solto. Some dois mais dois.</translation>
        </message>
        <message>
            <source>Pisá la placa para que el perro cruce la compuerta, y bajate para encerrarlo.</source>
            <extracomment>The tip of level 73, which has to stay true to the rules.</extracomment>
            <translation>Pise na placa para o cão cruzar a comporta, e saia para trancá-lo.</translation>
        </message>
        <message>
            <source>Dejale agua, por lo menos.</source>
            <extracomment>Said by La Tana, in a scene of level 73.</extracomment>
            <translation>Deixe água para ele, pelo menos.</translation>
        </message>
        <message>
            <source>La gatera</source>
            <extracomment>The name of level 74.</extracomment>
            <translation>A portinha do gato</translation>
        </message>
        <message>
            <source>Meterse en un callejón con un perro atrás es mala idea. Salvo que seas gato.</source>
            <extracomment>Shown beside level 74.</extracomment>
            <translation>Entrar num beco com um cão atrás é má ideia. A não ser que você seja gato.</translation>
        </message>
        <message>
            <source>El perro no pasa por un boquete. Llevalo al fondo del callejón y salí volando la pared.</source>
            <extracomment>The tip of level 74, which has to stay true to the rules.</extracomment>
            <translation>O cão não passa por um rombo. Leve-o ao fundo do beco e saia explodindo a parede.</translation>
        </message>
        <message>
            <source>Te quedan seis vidas. Guardá una para el domingo.</source>
            <extracomment>Said by La Tana, in a scene of level 74.</extracomment>
            <translation>Restam seis vidas. Guarde uma para o domingo.</translation>
        </message>
        <message>
            <source>Hagan cola</source>
            <extracomment>The name of level 75.</extracomment>
            <translation>Façam fila</translation>
        </message>
        <message>
            <source>Un perro solo se pasa de largo. Estos son como mis primos: al asado vienen de a dos.</source>
            <extracomment>Shown beside level 75.</extracomment>
            <translation>Um cão sozinho passa direto. Estes são como meus primos: vêm ao churrasco em dupla.</translation>
        </message>
        <message>
            <source>Juntá a los dos perros y metelos en el hueco: el primero va al fondo y el otro queda en la placa.</source>
            <extracomment>The tip of level 75, which has to stay true to the rules.</extracomment>
            <translation>Junte os dois cães e leve-os ao vão: o primeiro vai ao fundo e o outro fica na placa.</translation>
        </message>
        <message>
            <source>En fila y sin colarse. Se ve que no son de acá.</source>
            <extracomment>Said by La Tana, in a scene of level 75.</extracomment>
            <translation>Em fila e sem furar. Dá para ver que não são daqui.</translation>
        </message>
        <message>
            <source>La jauría</source>
            <extracomment>The name of level 76.</extracomment>
            <translation>A matilha</translation>
        </message>
        <message>
            <source>Dos perros y dos placas. Las cuentas dan, pero ellos no saben contar.</source>
            <extracomment>Shown beside level 76.</extracomment>
            <translation>Dois cães e duas placas. A conta fecha, mas eles não sabem contar.</translation>
        </message>
        <message>
            <source>Un perro va a la placa de arriba, el otro fuera del paso, y la última placa la pisás vos.</source>
            <extracomment>The tip of level 76, which has to stay true to the rules.</extracomment>
            <translation>Um cão vai para a placa de cima, o outro para fora do caminho, e na última placa pisa você.</translation>
        </message>
        <message>
            <source>Tenés futuro como paseador.</source>
            <extracomment>Said by La Tana, in a scene of level 76.</extracomment>
            <translation>Você tem futuro como passeador.</translation>
        </message>
        <message>
            <source>El corral</source>
            <extracomment>The name of level 77.</extracomment>
            <translation>O curral</translation>
        </message>
        <message>
            <source>Campo abierto, y nada con qué trabarlo. Habrá que construir algo.</source>
            <extracomment>Shown beside level 77.</extracomment>
            <translation>Campo aberto, e nada em que prendê-lo. Vai ser preciso construir algo.</translation>
        </message>
        <message>
            <source>Prepará el cajón antes de despertarlo: es la pared que te falta.</source>
            <extracomment>The tip of level 77, which has to stay true to the rules.</extracomment>
            <translation>Prepare o caixote antes de acordá-lo: é a parede que falta.</translation>
        </message>
        <message>
            <source>Un corral de un solo cajón. En el campo no me lo creen.</source>
            <extracomment>Said by La Tana, in a scene of level 77.</extracomment>
            <translation>Um curral de um caixote só. Na roça ninguém vai acreditar.</translation>
        </message>
        <message>
            <source>Sin rastro</source>
            <extracomment>The name of level 78.</extracomment>
            <translation>Sem rastro</translation>
        </message>
        <message>
            <source>Ya te tomó cariño. Va a haber que cortar la relación.</source>
            <extracomment>Shown beside level 78.</extracomment>
            <translation>Ele já se apegou a você. Vai ser preciso terminar a relação.</translation>
        </message>
        <message>
            <source>En el casillero te pierde el rastro por un turno: alcanza para dejarlo detrás del pilar.</source>
            <extracomment>The tip of level 78, which has to stay true to the rules.</extracomment>
            <translation>No armário ele perde o seu rastro por um turno: basta para deixá-lo atrás do pilar.</translation>
        </message>
        <message>
            <source>Uno me sigue. Mueve la cola.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>Tem um me seguindo. Está abanando o rabo.</translation>
        </message>
        <message>
            <source>Pongo un plato más. El piso tiembla, ¿lo sentís? Es el hangar.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>Ponho mais um prato. O chão treme, está sentindo? É o hangar.</translation>
        </message>
    </context>
    <context>
        <name>Snake 09: Metal Gear</name>
        <message>
            <source>Es domingo, y tengo un problema: me olvidé la parrilla.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>É domingo, e tenho um problema: esqueci a churrasqueira.</translation>
        </message>
        <message>
            <source>Acá hay cuarenta toneladas de chapa.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>Aqui tem quarenta toneladas de chapa.</translation>
        </message>
        <message>
            <source>Traémelas tiernizadas.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Traga bem amaciada.</translation>
        </message>
        <message>
            <source>El sabueso</source>
            <extracomment>The name of level 79.</extracomment>
            <translation>O cão de caça</translation>
        </message>
        <message>
            <source>Ese es un prototipo. Va derecho hacia vos: plantale un C4 en el camino.</source>
            <extracomment>Shown beside level 79.</extracomment>
            <translation>Esse é um protótipo. Ele vem direto até você: plante um C4 no caminho.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.</source>
            <extracomment>The tip of level 79, which has to stay true to the rules.</extracomment>
            <translation>O Metal Gear vem direto até você: plante um C4 onde ele vai pisar.</translation>
        </message>
        <message>
            <source>Con ese me alcanza para un brasero. Seguí.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Com esse dá para um braseiro. Continue.</translation>
        </message>
        <message>
            <source>Cuerpo a tierra</source>
            <extracomment>The name of level 80.</extracomment>
            <translation>Todos no chão</translation>
        </message>
        <message>
            <source>Es grande como un ropero. Para algo tiene que servir.</source>
            <extracomment>Shown beside level 80.</extracomment>
            <translation>É grande como um guarda-roupa. Para alguma coisa tem que servir.</translation>
        </message>
        <message>
            <source>Antes de volarlo, usalo de biombo para cruzar la cámara.</source>
            <extracomment>The tip of level 80, which has to stay true to the rules.</extracomment>
            <translation>Antes de explodi-lo, use-o como biombo para cruzar a câmera.</translation>
        </message>
        <message>
            <source>Peso pesado</source>
            <extracomment>The name of level 81.</extracomment>
            <translation>Peso pesado</translation>
        </message>
        <message>
            <source>Cuarenta toneladas, y ni una de sentido común.</source>
            <extracomment>Shown beside level 81.</extracomment>
            <translation>Quarenta toneladas, e nenhuma de bom senso.</translation>
        </message>
        <message>
            <source>Hacé que Metal Gear pise la placa justo cuando estás frente a la compuerta.</source>
            <extracomment>The tip of level 81, which has to stay true to the rules.</extracomment>
            <translation>Faça o Metal Gear pisar na placa bem quando você estiver diante da comporta.</translation>
        </message>
        <message>
            <source>Millones en tecnología, para hacer de tope de puerta.</source>
            <extracomment>Said by La Tana, in a scene of level 81.</extracomment>
            <translation>Milhões em tecnologia, para servir de peso de porta.</translation>
        </message>
        <message>
            <source>El duelo</source>
            <extracomment>The name of level 82.</extracomment>
            <translation>O duelo</translation>
        </message>
        <message>
            <source>El segundo vino con más chapa. Yo voy prendiendo el fuego.</source>
            <extracomment>Shown beside level 82.</extracomment>
            <translation>O segundo veio com mais chapa. Eu vou acendendo o fogo.</translation>
        </message>
        <message>
            <source>Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.</source>
            <extracomment>The tip of level 82, which has to stay true to the rules.</extracomment>
            <translation>A blindagem dele aguenta três cargas, e você só pode ter uma plantada por vez.</translation>
        </message>
        <message>
            <source>Se oyó desde Uruguay. ¿Estás entero?</source>
            <extracomment>Said by La Tana, in a scene of level 82.</extracomment>
            <translation>Deu para ouvir do Uruguai. Você está inteiro?</translation>
        </message>
        <message>
            <source>La última puerta</source>
            <extracomment>The name of level 83.</extracomment>
            <translation>A última porta</translation>
        </message>
        <message>
            <source>El último prototipo cuida la última puerta. El de verdad está detrás.</source>
            <extracomment>Shown beside level 83.</extracomment>
            <translation>O último protótipo guarda a última porta. O de verdade está atrás dela.</translation>
        </message>
        <message>
            <source>Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.</source>
            <extracomment>The tip of level 83, which has to stay true to the rules.</extracomment>
            <translation>Tudo junto: as chaves, o Metal Gear, a ronda e um último C4 para a saída.</translation>
        </message>
        <message>
            <source>Última voluntad</source>
            <extracomment>The name of level 84.</extracomment>
            <translation>Último desejo</translation>
        </message>
        <message>
            <source>El único que puede abrirte es el que tenés que volar. Pedile el favor antes.</source>
            <extracomment>Shown beside level 84.</extracomment>
            <translation>O único que pode abrir é o que você tem de explodir. Peça o favor antes.</translation>
        </message>
        <message>
            <source>Cuando Metal Gear pise la placa, meté el cajón en la compuerta y dejalo ahí. Después volalo a él.</source>
            <extracomment>The tip of level 84, which has to stay true to the rules.</extracomment>
            <translation>Quando o Metal Gear pisar na placa, ponha o caixote na comporta e deixe-o lá. Depois exploda o robô.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y lo volaste. Qué modales, nene.</source>
            <extracomment>Said by La Tana, in a scene of level 84.</extracomment>
            <translation>Ele abriu a porta e você o explodiu. Que modos, menino.</translation>
        </message>
        <message>
            <source>El corcho</source>
            <extracomment>The name of level 85.</extracomment>
            <translation>A rolha</translation>
        </message>
        <message>
            <source>Cuarenta toneladas esperando que un perro termine la siesta. No lo despiertes todavía.</source>
            <extracomment>Shown beside level 85.</extracomment>
            <translation>Quarenta toneladas esperando um cão terminar a soneca. Não o acorde ainda.</translation>
        </message>
        <message>
            <source>El perro tapa a Metal Gear. Buscá el C4 sin despertarlo, y después llamalo desde la derecha.</source>
            <extracomment>The tip of level 85, which has to stay true to the rules.</extracomment>
            <translation>O cão bloqueia o Metal Gear. Pegue o C4 sem acordá-lo e depois chame-o pela direita.</translation>
        </message>
        <message>
            <source>Bien descorchado. El domingo el vino lo abrís vos.</source>
            <extracomment>Said by La Tana, in a scene of level 85.</extracomment>
            <translation>Bem desarrolhado. No domingo quem abre o vinho é você.</translation>
        </message>
        <message>
            <source>La ratonera</source>
            <extracomment>The name of level 86.</extracomment>
            <translation>A ratoeira</translation>
        </message>
        <message>
            <source>Le pusieron misiles y se olvidaron de enseñarle a doblar.</source>
            <extracomment>Shown beside level 86.</extracomment>
            <translation>Puseram mísseis nele e esqueceram de ensiná-lo a fazer curva.</translation>
        </message>
        <message>
            <source>Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.</source>
            <extracomment>The tip of level 86, which has to stay true to the rules.</extracomment>
            <translation>O Metal Gear não sabe contornar paredes: deixe-o preso enquanto busca o C4.</translation>
        </message>
        <message>
            <source>Estaciona peor que yo.</source>
            <extracomment>Said by La Tana, in a scene of level 86.</extracomment>
            <translation>Estaciona pior do que eu.</translation>
        </message>
        <message>
            <source>El de verdad</source>
            <extracomment>The name of level 87.</extracomment>
            <translation>O de verdade</translation>
        </message>
        <message>
            <source>Es él. Usá todo lo que aprendiste, Snake, que los chorizos ya están.</source>
            <extracomment>Shown beside level 87.</extracomment>
            <translation>É ele. Use tudo o que aprendeu, Snake, que as linguiças já estão prontas.</translation>
        </message>
        <message>
            <source>Una carga está suelta y la otra en la jaula. Cuando Metal Gear pisa la placa, te abre por abajo.</source>
            <extracomment>The tip of level 87, which has to stay true to the rules.</extracomment>
            <translation>Uma carga está solta e a outra na jaula. Quando o Metal Gear pisa na placa, a jaula abre por baixo.</translation>
        </message>
        <message>
            <source>Misión cumplida.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>Missão cumprida.</translation>
        </message>
        <message>
            <source>Nunca dudé. Bueno, en los desagües. Vení, que ya salen los chorizos.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Nunca duvidei. Bom, nos esgotos. Venha, que a linguiça já está saindo.</translation>
        </message>
    </context>
</TS>
