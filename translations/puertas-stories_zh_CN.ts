<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="es">
    <context>
        <name>Halloween</name>
        <message>
            <source>Un barrio entero, tres chicos y un reloj. Planeá la noche y llená las bolsas.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>一整片街区，三个孩子，一只时钟。安排好今晚，把糖袋装满。</translation>
        </message>
        <message>
            <source>Llegaron a casa con la última campanada. Rolo no pidió nada en toda la noche, y se comió la mitad.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>他们踩着最后一声钟响进了家门。罗洛一整晚一颗糖也没讨，却吃掉了一半。</translation>
        </message>
    </context>
    <context>
        <name>Halloween 01: La cuadra</name>
        <message>
            <source>La cuadra</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>家门口</translation>
        </message>
        <message>
            <source>Mamá</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>妈妈</translation>
        </message>
        <message>
            <source>A las doce, en casa. Y no se separen.</source>
            <extracomment>Said by Mamá, in a scene of level 1.</extracomment>
            <translation>十二点准时回家。你们俩别走散了。</translation>
        </message>
        <message>
            <source>¿Tengo que llevarla de la mano toda la noche?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>我得牵着她走一整晚？</translation>
        </message>
        <message>
            <source>Yo te llevo a vos. A mí me dan más.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>是我牵着你。人家给我的糖更多。</translation>
        </message>
        <message>
            <source>La primera puerta</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>第一扇门</translation>
        </message>
        <message>
            <source>Mamá dijo: a las doce, en casa. Cada paso cuenta, así que derecho a las puertas.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>妈妈说了：十二点，准时回家。每一步都得省着走，直奔门口吧。</translation>
        </message>
        <message>
            <source>Subí y caminá por el pasto: primero llama Tito, y un paso después, Juanita.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>往上走，再沿着草坪走：蒂托先敲门，再走一步就轮到胡安妮塔。</translation>
        </message>
        <message>
            <source>¡Me dieron caramelos por tocar un timbre!</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>按一下门铃就有糖吃！</translation>
        </message>
        <message>
            <source>Es Halloween, Tito. Así funciona.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>今天是万圣节，蒂托。本来就是这样。</translation>
        </message>
        <message>
            <source>La amarreta</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>小气鬼</translation>
        </message>
        <message>
            <source>Sandra tiene la casa hecha un lío y pocas ganas. Mirá los carteles antes de salir.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>桑德拉家里一团糟，心情也一团糟。出发前先看看告示牌。</translation>
        </message>
        <message>
            <source>Que te quede cerca no quiere decir que valga dos visitas.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>离得近，不等于值得上两次门。</translation>
        </message>
        <message>
            <source>Jorge pasa la escoba</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>豪尔赫扫地</translation>
        </message>
        <message>
            <source>Jorge ordena un poco después de cada visita, y Sandra lo nota.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>每来一个客人，豪尔赫就收拾一下，桑德拉都看在眼里。</translation>
        </message>
        <message>
            <source>Que a Jorge le toque quien no ensucia: así deja la casa en orden.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>让不添乱的那个碰上豪尔赫，他就能把屋子收拾整齐。</translation>
        </message>
        <message>
            <source>Primero las damas</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>女士优先</translation>
        </message>
        <message>
            <source>Tres Sandras, a una miga del desorden. Y Tito nunca se limpia los pies.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>三位桑德拉，家里再掉一粒渣就算乱了。偏偏蒂托进门从不蹭鞋。</translation>
        </message>
        <message>
            <source>Yendo hacia la izquierda, Juanita llega antes de que Tito ensucie.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>往左走，胡安妮塔就能赶在蒂托添乱之前到。</translation>
        </message>
        <message>
            <source>¿Viste qué pasa cuando voy yo primero?</source>
            <extracomment>Said by Juanita, in a scene of level 4.</extracomment>
            <translation>看见了吧，我走前面会怎么样？</translation>
        </message>
        <message>
            <source>Que te veo la nuca.</source>
            <extracomment>Said by Tito, in a scene of level 4.</extracomment>
            <translation>我会看见你的后脑勺。</translation>
        </message>
        <message>
            <source>En puntas de pie</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>踮起脚尖</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se duerme. Las tres van por 20, y no en todas barren a tiempo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>混乱超过 20，这家就去睡觉。三家都已经到 20 了，可不是家家都来得及打扫。</translation>
        </message>
        <message>
            <source>Jorge barre lo que ensucia Tito. Donde abre Azucena, pasá de largo y volvé con Juanita adelante.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>蒂托弄乱的，豪尔赫会扫。阿苏塞娜开门的那家先别敲，回头让胡安妮塔走前面。</translation>
        </message>
        <message>
            <source>Tito estuvo callado tres casas seguidas. Anoten la fecha.</source>
            <extracomment>Said by Juanita, in a scene of level 5.</extracomment>
            <translation>蒂托连着三家没出声。快把今天记下来。</translation>
        </message>
        <message>
            <source>Medio pasillo</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>半条过道</translation>
        </message>
        <message>
            <source>Los hermanos necesitan un hueco de a dos. A simple vista, hay uno solo.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>兄妹俩得有两格宽的缺口才过得去。乍一看，这样的缺口只有一个。</translation>
        </message>
        <message>
            <source>Los huecos de las dos puntas son uno solo. Cruzá por ahí, y Juanita llama primero.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>街两头的缺口其实是同一个。从那里穿过去，胡安妮塔就能先敲门。</translation>
        </message>
        <message>
            <source>Me raspé el codo con el fin del mundo.</source>
            <extracomment>Said by Tito, in a scene of level 6.</extracomment>
            <translation>我的胳膊肘让世界尽头蹭破了。</translation>
        </message>
        <message>
            <source>Siempre a la izquierda</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>永远在左边</translation>
        </message>
        <message>
            <source>Juanita no le suelta la mano a Tito. En algunas puertas entra uno solo de los dos.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>胡安妮塔拉着蒂托的手不肯放。有些门，两人里只有一个够得着。</translation>
        </message>
        <message>
            <source>Para que llamen los dos, la puerta necesita lugar a cada lado.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>想让两个人都敲上门，门的两边都得有空位。</translation>
        </message>
        <message>
            <source>El fondo del bol</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>糖碗见底</translation>
        </message>
        <message>
            <source>Jorge es generoso mientras le queden 50. Después empieza a contarlos de a uno.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>只要还有 50 颗，豪尔赫就很大方。再少，他就一颗一颗数着给了。</translation>
        </message>
        <message>
            <source>De los tres Jorges, uno solo tiene el bol lleno.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>三位豪尔赫，只有一位的糖碗是满的。</translation>
        </message>
        <message>
            <source>La vuelta manzana</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>绕街区一圈</translation>
        </message>
        <message>
            <source>Cortaron la calle, y lo bueno quedó del otro lado. Por suerte, la manzana es redonda.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>路封了，好东西全在那一头。好在街区是能绕过去的。</translation>
        </message>
        <message>
            <source>Salí por la izquierda y vas a entrar por la derecha.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>从左边出去，就会从右边进来。</translation>
        </message>
        <message>
            <source>¿Por qué a ella siempre le dan dos más?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>凭什么她每次都多拿两颗？</translation>
        </message>
        <message>
            <source>Porque digo «gracias».</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>凭我会说“谢谢”。</translation>
        </message>
    </context>
    <context>
        <name>Halloween 02: Los probadores</name>
        <message>
            <source>Los probadores</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>试衣间</translation>
        </message>
        <message>
            <source>¡Probadores! Si me cambio, soy otro chico.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>试衣间！换身衣服，我就是另一个小孩了。</translation>
        </message>
        <message>
            <source>Probá con uno que se bañe.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>那你换个爱洗澡的试试。</translation>
        </message>
        <message>
            <source>Jorge no le abre dos veces al mismo disfraz. Pero con las caras es un desastre.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>同一身装扮，豪尔赫绝不开第二次门。不过他是个大脸盲。</translation>
        </message>
        <message>
            <source>Llamá, pasá a los dos por el probador y volvé a llamar.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>先敲门，再让两人都进一趟试衣间，然后回来再敲。</translation>
        </message>
        <message>
            <source>Todavía no</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>先别急</translation>
        </message>
        <message>
            <source>El camino corto pasa por el probador, y el disfraz de casa todavía está sin estrenar.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>近路要穿过试衣间，可从家里穿来的这身还没亮过相呢。</translation>
        </message>
        <message>
            <source>Un disfraz que te sacás sin usar es una visita perdida.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>一身装扮没用过就换掉，等于白丢一次上门的机会。</translation>
        </message>
        <message>
            <source>Los tres Titos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>三个蒂托</translation>
        </message>
        <message>
            <source>Hay dos disfraces más, y ninguno le queda a Juanita. Tito hace de sus propios primos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>还有两套装扮，胡安妮塔都穿不了。蒂托只好扮演自己的表哥表弟。</translation>
        </message>
        <message>
            <source>Tito puede llamar tres veces a lo de Jorge, si esquiva los probadores a la ida.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>只要去的路上避开试衣间，蒂托就能敲三次豪尔赫的门。</translation>
        </message>
        <message>
            <source>De mis primos, el que mejor me cae soy yo.</source>
            <extracomment>Said by Tito, in a scene of level 12.</extracomment>
            <translation>这么多表兄弟，我还是最喜欢我自己。</translation>
        </message>
        <message>
            <source>Con devolución</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>包退包换</translation>
        </message>
        <message>
            <source>Un probador le presta a Juanita un Venom, y el otro le devuelve la capa.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>一个试衣间借给胡安妮塔一身毒液，另一个把披风还给她。</translation>
        </message>
        <message>
            <source>A la última casa llegá de Venom, y después cambiala de vuelta.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>让她扮着毒液到最后一家，然后再换回来。</translation>
        </message>
        <message>
            <source>Los dos a la vez</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>一起换</translation>
        </message>
        <message>
            <source>Dos probadores pegados, para dos hermanos pegados.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>两个挨在一起的试衣间，正配两个黏在一起的孩子。</translation>
        </message>
        <message>
            <source>Primero, de superhéroes. Después, un solo paso los cambia a los dos.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>先扮超级英雄去。然后只要一步，两人就都换好了。</translation>
        </message>
        <message>
            <source>Pura ternura</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>可爱至上</translation>
        </message>
        <message>
            <source>Cuadra de Azucenas. A ninguna le importan los superhéroes.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>整条街都是阿苏塞娜，没一个稀罕超级英雄。</translation>
        </message>
        <message>
            <source>No hay tiempo para dos vueltas: vestilos antes de la primera puerta.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>没时间跑两圈：敲第一扇门之前，先给他们换好装。</translation>
        </message>
        <message>
            <source>De esto, ni una palabra en la escuela.</source>
            <extracomment>Said by Tito, in a scene of level 15.</extracomment>
            <translation>这事到了学校，一个字也不许提。</translation>
        </message>
        <message>
            <source>Ya mandé la foto.</source>
            <extracomment>Said by Juanita, in a scene of level 15.</extracomment>
            <translation>照片我已经发出去了。</translation>
        </message>
        <message>
            <source>Talles cruzados</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>尺码串了</translation>
        </message>
        <message>
            <source>Hay una Harley para cada uno, pero no en el mismo probador. Y a Azucena, Venom no le gusta nada.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>小丑女一人一套，可惜不在同一个试衣间。而且阿苏塞娜一点也不喜欢毒液。</translation>
        </message>
        <message>
            <source>Que cada uno pise solo su probador. Primero Juanita, que se asoma por la otra punta de la calle.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>让两人各进各的试衣间。胡安妮塔先来，她会从街的另一头冒出来。</translation>
        </message>
        <message>
            <source>Mientras haya</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>发完为止</translation>
        </message>
        <message>
            <source>Azucena y Jorge comparten el bol. Lo que da una, le falta al otro.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>阿苏塞娜和豪尔赫共用一只糖碗。她多给一把，他就少一把。</translation>
        </message>
        <message>
            <source>Pedile poco a Azucena, para que a Jorge le queden 50. La ternura, después.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>少拿阿苏塞娜的，给豪尔赫留够 50 颗。装可爱的事，回头再说。</translation>
        </message>
        <message>
            <source>La capa puede esperar</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>披风不着急</translation>
        </message>
        <message>
            <source>Un probador ofrece lo mismo que ya tienen puesto. ¿Para qué? Mirá quién abre primero.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>有个试衣间里的装扮和他们身上的一模一样。图什么呢？看看谁先开门。</translation>
        </message>
        <message>
            <source>Los turnos de Azucena son para Harley. Las capas, recuperalas después: a Sandra le da igual.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>轮到阿苏塞娜时就扮小丑女。披风之后再换回来：桑德拉不挑装扮。</translation>
        </message>
        <message>
            <source>Me cambié más veces que en todo el invierno.</source>
            <extracomment>Said by Juanita, in a scene of level 18.</extracomment>
            <translation>我今晚换的衣服，比一整个冬天还多。</translation>
        </message>
        <message>
            <source>Haciendo juego</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>兄妹装</translation>
        </message>
        <message>
            <source>Vestido igual que su hermana, a Tito le dan tanto como a ella. Él dice que es casualidad.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>和妹妹穿得一样，蒂托拿的糖就和她一样多。他说这纯属撞衫。</translation>
        </message>
        <message>
            <source>No te vayas del probador hasta que se hayan cambiado los dos.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>两个人都换好之前，别离开试衣间。</translation>
        </message>
        <message>
            <source>Jorge me preguntó cuántos hermanos somos.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>豪尔赫问我，咱家到底有几个孩子。</translation>
        </message>
        <message>
            <source>Decile que ocho. Falta otra vuelta.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>就说八个。还有一圈没跑呢。</translation>
        </message>
    </context>
    <context>
        <name>Halloween 03: El primo Rolo</name>
        <message>
            <source>El primo Rolo</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>罗洛表哥</translation>
        </message>
        <message>
            <source>Yo no vine por los caramelos. Vine por los timbres.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>我可不是冲着糖来的。我是冲着门铃来的。</translation>
        </message>
        <message>
            <source>Nos va a arruinar la noche.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>今晚要被他搅黄了。</translation>
        </message>
        <message>
            <source>O se la arruina a Sandra, y pasamos nosotros.</source>
            <extracomment>Said by Tito, in a scene of level 20.</extracomment>
            <translation>也可能他去搅桑德拉，正好轮到咱们。</translation>
        </message>
        <message>
            <source>Ring raje</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>按了就跑</translation>
        </message>
        <message>
            <source>Rolo no pide caramelos: toca el timbre y grita. Y al que atiende se le pasa el turno.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>罗洛不讨糖：他按完门铃就嚷嚷。谁来开门，谁这一轮就算过去了。</translation>
        </message>
        <message>
            <source>Mandá a Rolo primero, para que Sandra lo atienda a él.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>先派罗洛去，让桑德拉给他开门。</translation>
        </message>
        <message>
            <source>El cartero</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>邮递员</translation>
        </message>
        <message>
            <source>Dos casas con Sandra al frente. Los pasos de Rolo salen del mismo reloj.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>两家都是桑德拉打头阵。罗洛走的步数，也算在同一只钟上。</translation>
        </message>
        <message>
            <source>Rolo hace su reparto por las dos puertas, y los hermanos van en sentido contrario.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>让罗洛把两家挨个送到，兄妹俩走相反的方向。</translation>
        </message>
        <message>
            <source>El jamón del sándwich</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>夹心三明治</translation>
        </message>
        <message>
            <source>Entre un Jorge y otro hay una Sandra. Rolo tiene un solo grito por casa.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>豪尔赫和豪尔赫中间夹着个桑德拉。每家罗洛只能嚷一次。</translation>
        </message>
        <message>
            <source>Rolo no va ni primero ni último.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>罗洛既不打头，也不压轴。</translation>
        </message>
        <message>
            <source>¿Yo soy el jamón?</source>
            <extracomment>Said by Rolo, in a scene of level 22.</extracomment>
            <translation>这么说，我是中间那片火腿？</translation>
        </message>
        <message>
            <source>Sos más bien el ají.</source>
            <extracomment>Said by Juanita, in a scene of level 22.</extracomment>
            <translation>你更像辣椒。</translation>
        </message>
        <message>
            <source>El mundo al revés</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>全反了</translation>
        </message>
        <message>
            <source>Las casas brillan y los boles están por debajo de 50. Hoy el amarrete es otro.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>家家一尘不染，碗里的糖却都不到 50 颗。今晚的小气鬼换人了。</translation>
        </message>
        <message>
            <source>Que Rolo saltee a Jorge: él mismo barre el lío, y Sandra ni se entera.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>让罗洛耗掉豪尔赫那一轮：他会自己把乱子扫掉，桑德拉根本不知道。</translation>
        </message>
        <message>
            <source>Paso obligado</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>必经之路</translation>
        </message>
        <message>
            <source>Rolo tiene una sola salida, y no sabe pasar por una puerta sin gritar.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>罗洛只有一条路可走，而他路过门口就非嚷不可。</translation>
        </message>
        <message>
            <source>Cobrale a Azucena antes de que Rolo la mande a dormir. La casa de Sandra va al final.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>趁罗洛还没把阿苏塞娜闹去睡觉，先拿她的糖。桑德拉家留到最后。</translation>
        </message>
        <message>
            <source>Quise pasar callado. Me salió un grito.</source>
            <extracomment>Said by Rolo, in a scene of level 24.</extracomment>
            <translation>我本来想悄悄过去的，嗓子没同意。</translation>
        </message>
        <message>
            <source>Antes del lío</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>趁还没乱</translation>
        </message>
        <message>
            <source>Esta Sandra tiene todo impecable y está de buen humor. Que Rolo espere.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>这位桑德拉家里干干净净，心情也好。让罗洛先等等。</translation>
        </message>
        <message>
            <source>Cobrale a Sandra, y que Rolo saltee a Azucena.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>先拿桑德拉的糖，再让罗洛耗掉阿苏塞娜那一轮。</translation>
        </message>
        <message>
            <source>Rolo, estuviste útil.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>罗洛，你居然帮上忙了。</translation>
        </message>
        <message>
            <source>Retirá lo dicho.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>把这话收回去。</translation>
        </message>
    </context>
    <context>
        <name>Halloween 04: Medianoche</name>
        <message>
            <source>Medianoche</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>午夜</translation>
        </message>
        <message>
            <source>Me pesa la bolsa, tengo sueño y me pica la capa.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>袋子好沉，我好困，披风还扎人。</translation>
        </message>
        <message>
            <source>Una cuadra más. Dale, agarrame la mano.</source>
            <extracomment>Said by Juanita, in a scene of level 26.</extracomment>
            <translation>就剩一条街了。来，拉着我的手。</translation>
        </message>
        <message>
            <source>Desparejos</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>各穿各的</translation>
        </message>
        <message>
            <source>Tres boles de 60, y Jorge se achica con menos de 50. A veces conviene pedir menos.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>三只碗各有 60 颗，可一少于 50 颗，豪尔赫就手紧了。有时候少要点更划算。</translation>
        </message>
        <message>
            <source>Vestilos distinto y que Tito llame primero: se lleva 10 y deja 50 justos para Juanita.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>让两人装扮不同，蒂托先敲门：他拿走 10 颗，正好给胡安妮塔留下 50 颗。</translation>
        </message>
        <message>
            <source>¿Pedí menos y tenemos más? Odio la matemática.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>我要得少，咱们反而更多？我讨厌数学。</translation>
        </message>
        <message>
            <source>Cadena de favores</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>一环扣一环</translation>
        </message>
        <message>
            <source>Azucena le vacía el bol a Jorge, y Sandra no quiere lío. Por suerte, hay tiempo para barrer.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>阿苏塞娜会掏空豪尔赫的糖碗，桑德拉又见不得乱。好在还有时间打扫。</translation>
        </message>
        <message>
            <source>Rolo saltea a Azucena y Jorge barre. Da la vuelta manzana, así a Sandra la ve primero Juanita.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>罗洛耗掉阿苏塞娜那一轮，豪尔赫来打扫。绕街区一圈，让胡安妮塔先见到桑德拉。</translation>
        </message>
        <message>
            <source>Al borde del sueño</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>眼皮打架</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se va a dormir. Esta va por 16, y Rolo trae 5.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>混乱超过 20，这家就去睡觉。现在是 16，罗洛一来就加 5。</translation>
        </message>
        <message>
            <source>Que Jorge ordene antes de que llegue Rolo.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>罗洛到之前，先让豪尔赫收拾屋子。</translation>
        </message>
        <message>
            <source>Cara conocida</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>熟面孔</translation>
        </message>
        <message>
            <source>La casa aguanta dos visitas de Tito, y el único paso entre los probadores es por la puerta.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>这家只经得起蒂托上两次门，可两个试衣间之间，只有门口这一条路。</translation>
        </message>
        <message>
            <source>Con un disfraz ya visto, Tito cruza sin llamar. Al probador del fondo, que entre solo Juanita.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>穿着亮过相的装扮，蒂托路过时就不算敲门。最里面的试衣间，只让胡安妮塔进。</translation>
        </message>
        <message>
            <source>Ya volvemos</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>去去就来</translation>
        </message>
        <message>
            <source>Dos sándwiches de Sandra, y Rolo espera en el de allá. No hace falta terminar lo que empezás.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>两份桑德拉三明治，罗洛在远的那份旁边等着。开了头的事，不必一口气做完。</translation>
        </message>
        <message>
            <source>Dejá la primera puerta por la mitad: Juanita llama al salir, y Tito, después de la vuelta manzana.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>第一扇门先敲一半：出发时胡安妮塔敲，绕街区一圈后再让蒂托敲。</translation>
        </message>
        <message>
            <source>Dijimos «ya volvemos», y volvimos. Quedaron impresionados.</source>
            <extracomment>Said by Juanita, in a scene of level 30.</extracomment>
            <translation>我们说“去去就来”，结果真来了。把他们都惊着了。</translation>
        </message>
        <message>
            <source>El último apaga la luz</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>最后走的关灯</translation>
        </message>
        <message>
            <source>La última cuadra ya bosteza, y Tito no sabe llamar despacio. Que nadie se duerma antes de tiempo.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>最后一条街已经哈欠连天，蒂托又不会轻轻敲门。别让谁家提前睡了。</translation>
        </message>
        <message>
            <source>A la ida llama solo Juanita. A la vuelta, Tito apaga las casas una por una, y en la última ayuda Rolo.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>去时只让胡安妮塔敲门。回来时蒂托挨家挨户闹到熄灯，最后一家让罗洛帮忙。</translation>
        </message>
        <message>
            <source>Doce en punto. ¿Se pelearon mucho?</source>
            <extracomment>Said by Mamá, in a scene of level 26.</extracomment>
            <translation>十二点整。没少吵架吧？</translation>
        </message>
        <message>
            <source>Lo justo. El año que viene voy con ella otra vez.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>不多不少。明年我还跟她一起去。</translation>
        </message>
    </context>
    <context>
        <name>La Torre</name>
        <message>
            <source>Veinticuatro torres, cada una con su trampa y su rival.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>二十四座塔，各有各的门道，各有各的对手。</translation>
        </message>
        <message>
            <source>Ya no queda puerta que no conozcas. La dorada es tuya.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>再也没有你不认识的门了。黄金门归你。</translation>
        </message>
    </context>
    <context>
        <name>La Torre 01: La aldea</name>
        <message>
            <source>La aldea</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>村庄</translation>
        </message>
        <message>
            <source>El portero</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>看门人</translation>
        </message>
        <message>
            <source>Cuido estas torres hace trescientos años, y me quiero jubilar.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>这些塔我看了三百年，想退休了。</translation>
        </message>
        <message>
            <source>El llavero es de quien llegue primero a la última puerta dorada. No corran en las escaleras: no hay.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>谁先到最后一扇黄金门，这串钥匙就归谁。不许在楼梯上跑，反正也没楼梯。</translation>
        </message>
        <message>
            <source>Tres pisos</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>三层楼</translation>
        </message>
        <message>
            <source>En cada piso, una sola puerta baja: acordate de las que ya probaste.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>每层只有一扇门能下楼：记住哪些已经试过了。</translation>
        </message>
        <message>
            <source>La corriente de aire</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>穿堂风</translation>
        </message>
        <message>
            <source>Probá una puerta y mirá su antorcha: apunta a la bajada, con más llamas cuanto más cerca.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>试一扇门，再看它的火把：火把指向下楼门，离得越近，火苗越多。</translation>
        </message>
        <message>
            <source>La despensa</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>储藏室</translation>
        </message>
        <message>
            <source>Las puertas que no bajan esconden ítems: usalos antes de que se te junten.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>不能下楼的门里藏着道具：赶紧用，别攒成堆。</translation>
        </message>
        <message>
            <source>El portazo</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>闭门羹</translation>
        </message>
        <message>
            <source>Lora te sigue a todos lados. Al bajar por una puerta de hierro, cerrásela en el pico.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>你走到哪儿，鹦鹉跟到哪儿。从铁门下楼时把门一摔，请她吃个闭门羹。</translation>
        </message>
        <message>
            <source>El embudo</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>漏斗</translation>
        </message>
        <message>
            <source>Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>门一层比一层少：看清对手从哪儿下去，追上去。</translation>
        </message>
        <message>
            <source>El cuello de botella</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>瓶颈</translation>
        </message>
        <message>
            <source>Solo los pisos angostos tienen hierro. Llegá primero, cerrá, y buscá tranquilo en el ancho.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>只有窄的楼层才有铁门。抢先赶到，摔上门，再到宽的楼层慢慢找。</translation>
        </message>
        <message>
            <source>Nada mal. El anterior sigue en el segundo piso.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>不赖嘛。上一位还在第二层转悠呢。</translation>
        </message>
    </context>
    <context>
        <name>La Torre 02: Los molinos</name>
        <message>
            <source>Los molinos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>风车</translation>
        </message>
        <message>
            <source>Acá sopla. El viento sabe por dónde se baja, y no se lo guarda.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>这儿风大。风知道从哪儿下楼，而且最爱走漏风声。</translation>
        </message>
        <message>
            <source>El rulo</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>兜圈子</translation>
        </message>
        <message>
            <source>La bajada queda en la otra punta. Antes de caminar, pensá: alguna puerta falsa te deja al lado.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>下楼门在另一头。迈腿之前先想想：有扇假门能把你送到它旁边。</translation>
        </message>
        <message>
            <source>Permiso</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>借过</translation>
        </message>
        <message>
            <source>El Topador viene por vos. Cuando lo tengas al lado, empujalo antes de que te empuje.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>推土机冲你来了。等他一到身边就推他，先下手为强。</translation>
        </message>
        <message>
            <source>A pie o a la suerte</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>靠腿还是靠运气</translation>
        </message>
        <message>
            <source>La puerta solitaria baja seguro, pero queda lejos. En el montón baja una sola, y no hay corriente.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>孤零零的那扇门准能下楼，就是远。扎堆的门里只有一扇能下，还没有穿堂风。</translation>
        </message>
        <message>
            <source>El tobogán</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>滑梯</translation>
        </message>
        <message>
            <source>Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>偏远的门可能一下就是好几层：有时多走几步很值。</translation>
        </message>
        <message>
            <source>A oscuras</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>两眼一抹黑</translation>
        </message>
        <message>
            <source>Sin corriente, sin tiza y con todas las puertas iguales. Acá gana la memoria.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>没有穿堂风，没有粉笔，门还都长得一样。这里拼的是记性。</translation>
        </message>
        <message>
            <source>La cornisa</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>窄檐</translation>
        </message>
        <message>
            <source>No hay nada que adivinar, y van codo a codo. Quien recibe un empujón queda a salvo un rato.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>没什么可猜的，两人肩并肩地跑。挨了推的人，一小会儿内不会再挨推。</translation>
        </message>
        <message>
            <source>Ya compré la reposera. No me falles.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>躺椅我都买好了。可别让我失望。</translation>
        </message>
    </context>
    <context>
        <name>La Torre 03: Las antorchas</name>
        <message>
            <source>Las antorchas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>火把</translation>
        </message>
        <message>
            <source>Estas las hizo un arquitecto al que no le pagaron.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>盖这几座塔的建筑师，没拿到工钱。</translation>
        </message>
        <message>
            <source>Las botas de siete leguas</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>千里靴</translation>
        </message>
        <message>
            <source>Abajo esperan dos pasillos eternos. Las dos puertas de la izquierda del segundo piso tienen Botas.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>下面是两条望不到头的长廊。第二层左边的两扇门里有靴子。</translation>
        </message>
        <message>
            <source>La llave de paso</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>通行钥匙</translation>
        </message>
        <message>
            <source>Cada candado saltea un piso largo. Doña Brillos quiere todas las llaves: llegá antes.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>每把挂锁都能让你跳过长长的一层。闪闪夫人一把钥匙也不想放过：抢在她前头。</translation>
        </message>
        <message>
            <source>Las gemelas</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>双子楼</translation>
        </message>
        <message>
            <source>Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>两翼各有一扇下楼门，假门会把你送到另一翼。</translation>
        </message>
        <message>
            <source>Dos corrientes</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>两股风</translation>
        </message>
        <message>
            <source>La antorcha apunta a la bajada más cercana, no a la mejor. Si dos se contradicen, hay otra.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>火把指的是最近的下楼门，不一定是最好的。两支火把说法不一，就说明还有一扇。</translation>
        </message>
        <message>
            <source>El rebote</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>反弹</translation>
        </message>
        <message>
            <source>Cada error te tira a la punta más lejana de la bajada. Leé bien antes de entrar.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>每错一次，你就会被甩到离下楼门最远的那头。看清火把再进门。</translation>
        </message>
        <message>
            <source>El carterista</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>扒手</translation>
        </message>
        <message>
            <source>Hay una sola llave, y el candado queda lejos. Importa quién llega con ella, no quién la levanta.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>钥匙只有一把，挂锁又很远。谁捡到不要紧，要紧的是谁带着它到。</translation>
        </message>
        <message>
            <source>Yo tardé cuarenta años en salir de ahí. Y tengo alas.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>我花了四十年才从那儿出来。我还长着翅膀呢。</translation>
        </message>
    </context>
    <context>
        <name>La Torre 04: La cumbre</name>
        <message>
            <source>La cumbre</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>山巅</translation>
        </message>
        <message>
            <source>Tu rival estuvo practicando. Le abrí yo, perdón: insistió mucho.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>你的对手偷偷练过了。门是我开的，对不住：他太能磨了。</translation>
        </message>
        <message>
            <source>Cambio de vías</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>扳道岔</translation>
        </message>
        <message>
            <source>Si bajás primero, tirá de la palanca: tu rival pierde la bajada y las pistas.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>要是你先下楼，就扳拉杆：对手的下楼门和线索就都没了。</translation>
        </message>
        <message>
            <source>La pirámide</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>金字塔</translation>
        </message>
        <message>
            <source>Guardá la Visión para los pisos de abajo, que es donde más puertas hay.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>把透视留到下面几层再用，那里门最多。</translation>
        </message>
        <message>
            <source>La escalera</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>阶梯</translation>
        </message>
        <message>
            <source>Quien hizo esta torre amaba el orden. Mirá dónde quedan dos bajadas, y ya sabés la tercera.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>造这座塔的人最讲规律。看准两扇下楼门的位置，第三扇就知道了。</translation>
        </message>
        <message>
            <source>El reloj de arena</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>沙漏</translation>
        </message>
        <message>
            <source>La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>细腰处藏着冰冻：留到对手快赢的时候再用。</translation>
        </message>
        <message>
            <source>El campeonato</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>锦标赛</translation>
        </message>
        <message>
            <source>Al mejor de tres, contra una que lee cada antorcha. Ella no recuerda la carrera anterior; vos sí.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>三局两胜，对手每支火把都不放过。不过她记不住上一局，你记得住。</translation>
        </message>
        <message>
            <source>El llavero</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>钥匙串</translation>
        </message>
        <message>
            <source>Hierro, llave, palancas y codos, todo junto. Ocho Manos toca cada palanca: aprovechá sus desvíos.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>铁门、钥匙、拉杆、推人，一锅端上。八只手见拉杆就扳：趁他绕路，赶紧超过去。</translation>
        </message>
        <message>
            <source>Tomá el llavero. Ninguna abre nada, pero hacen un ruido hermoso.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>这串钥匙拿去吧。哪把都开不了门，可晃起来真好听。</translation>
        </message>
    </context>
    <context>
        <name>Snake</name>
        <message>
            <source>Una isla del Delta, un robot gigante y un asado el domingo. Infiltrate, un paso a la vez.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>三角洲的一座小岛，一台巨型机器人，还有周日的一顿烤肉。一步一步，潜进去吧。</translation>
        </message>
        <message>
            <source>Metal Gear es chatarra, y con la chapa la Tana se hizo una parrilla. Un aplauso para el infiltrado.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>合金装备成了废铁，塔娜拿它的铁皮打了个烤架。掌声献给我们的潜入者。</translation>
        </message>
    </context>
    <context>
        <name>Snake 01: Los guardias</name>
        <message>
            <source>Los guardias</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>守卫</translation>
        </message>
        <message>
            <source>La Tana</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>塔娜</translation>
        </message>
        <message>
            <source>Acá la Tana, desde la lancha. En esta isla arman un robot gigante, y me espanta los peces.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>我是塔娜，在船上呼叫。这岛上在造巨型机器人，把我的鱼都吓跑了。</translation>
        </message>
        <message>
            <source>¿Y yo qué gano?</source>
            <extracomment>Said by Snake, in a scene of level 1.</extracomment>
            <translation>我有什么好处？</translation>
        </message>
        <message>
            <source>Si lo rompés, el domingo hay asado.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>把它砸了，周日请你吃烤肉。</translation>
        </message>
        <message>
            <source>El centinela</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>哨兵</translation>
        </message>
        <message>
            <source>Un guardia ve solo las cuatro celdas vecinas. Entrá, que se enfría el mate.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>守卫只看得见紧挨着他的四格。快进去，我的马黛茶要凉了。</translation>
        </message>
        <message>
            <source>Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>守卫只看得见紧挨着他的四格：绕过去。</translation>
        </message>
        <message>
            <source>Lo rodeaste como a un charco. Me caés bien.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>你绕他就像绕个水坑。我看好你。</translation>
        </message>
        <message>
            <source>La llave</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>钥匙</translation>
        </message>
        <message>
            <source>En esta isla del Delta arman un Metal Gear. Y le ponen llave a todo: sin ella no hay salida.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>他们在这座三角洲小岛上造合金装备，还什么都上锁：没钥匙就出不去。</translation>
        </message>
        <message>
            <source>La salida no se abre hasta que agarres la llave.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>拿到钥匙，出口才会打开。</translation>
        </message>
        <message>
            <source>El cruce</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>路口</translation>
        </message>
        <message>
            <source>Empieza el turno noche. Vos no podés quedarte quieto, y ellos tampoco.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>夜班开始了。你不能站着不动，他们也不能。</translation>
        </message>
        <message>
            <source>No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>你不能原地不动：想让巡逻的先过去，就走一步再退回来。</translation>
        </message>
        <message>
            <source>Miraste para los dos lados. Tu madre estaría orgullosa.</source>
            <extracomment>Said by La Tana, in a scene of level 3.</extracomment>
            <translation>过马路知道左右看。你妈会为你骄傲的。</translation>
        </message>
        <message>
            <source>El escondite</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>藏身处</translation>
        </message>
        <message>
            <source>Un solo pasillo, y viene alguien de frente. No es momento de saludar.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>只有一条走廊，迎面还来了个人。这可不是打招呼的时候。</translation>
        </message>
        <message>
            <source>En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>走廊里错不开身：躲到凹口深处，让他过去。</translation>
        </message>
        <message>
            <source>Te pasó a un metro, silbando. Desafina.</source>
            <extracomment>Said by La Tana, in a scene of level 4.</extracomment>
            <translation>他吹着口哨从你身边一米处过去了。还跑调。</translation>
        </message>
        <message>
            <source>Las estatuas</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>雕像</translation>
        </message>
        <message>
            <source>La guardia de honor. No se mueven ni para estornudar.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>这是仪仗队。打喷嚏都不带动的。</translation>
        </message>
        <message>
            <source>En diagonal no te ven: buscá el hueco entre los centinelas.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>他们看不见斜角：找找哨兵之间的空当。</translation>
        </message>
        <message>
            <source>La calesita</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>旋转木马</translation>
        </message>
        <message>
            <source>Estos dos dan vueltas desde el martes. Me marean a mí, que estoy en la lancha.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>这两位从周二一直转到现在。我坐在船上都看晕了。</translation>
        </message>
        <message>
            <source>Esta ronda gira siempre para el mismo lado: seguile la corriente.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>这队巡逻总朝一个方向转：顺着他们走。</translation>
        </message>
        <message>
            <source>Y encima te llevaste la sortija.</source>
            <extracomment>Said by La Tana, in a scene of level 6.</extracomment>
            <translation>白坐一圈木马，还顺走了奖品。</translation>
        </message>
        <message>
            <source>El rastrillaje</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>拉网搜查</translation>
        </message>
        <message>
            <source>Peinan el patio hombro con hombro. Al que está de plantón no le avisó nadie.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>他们肩并肩，像梳子一样梳院子。就是没人通知站岗的那位。</translation>
        </message>
        <message>
            <source>Uno se traba con el centinela y deja libre su carril. Metete ahí cada vez que pasen los otros.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>有一个会被哨兵卡住，他那条道就空了。每当其他人经过，你就躲进去。</translation>
        </message>
        <message>
            <source>A ese peine le faltaba un diente.</source>
            <extracomment>Said by La Tana, in a scene of level 7.</extracomment>
            <translation>这把梳子缺了根齿。</translation>
        </message>
        <message>
            <source>Palo en la rueda</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>横插一脚</translation>
        </message>
        <message>
            <source>Esa ronda era un relojito, hasta que llegó el nuevo y se metió donde no lo llaman.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>这队巡逻本来准得像钟表，直到来了个爱瞎掺和的新人。</translation>
        </message>
        <message>
            <source>El de arriba demora a uno de la ronda y le abre un hueco adelante. Da la vuelta en ese hueco.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>上面那个会耽误巡逻队里的一个，让他前面空出一段。待在这个空当里跟着转。</translation>
        </message>
        <message>
            <source>Al nuevo lo invito el domingo. Se lo ganó.</source>
            <extracomment>Said by La Tana, in a scene of level 8.</extracomment>
            <translation>周日我得请那个新来的。他应得的。</translation>
        </message>
        <message>
            <source>Paso a nivel</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>铁路道口</translation>
        </message>
        <message>
            <source>Cuatro van en trencito, como en un casamiento. El quinto es educado y los deja pasar.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>四个人排成一串开火车，跟婚礼上闹着玩似的。第五个懂礼貌，让他们先过。</translation>
        </message>
        <message>
            <source>La fila demora al guardia del pasillo. Entrá detrás de él cuando vaya a toparse con ella.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>那一队会耽误走廊里的守卫。等他快撞上队伍时，跟在他后面进去。</translation>
        </message>
        <message>
            <source>Primera vez que una barrera baja le sirve a alguien.</source>
            <extracomment>Said by La Tana, in a scene of level 9.</extracomment>
            <translation>头一回见等火车还能等出好处来。</translation>
        </message>
        <message>
            <source>Los engranajes</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>齿轮</translation>
        </message>
        <message>
            <source>Tres rondas, cada una con su reloj. Prometí asado el domingo, así que no te demores.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>三队巡逻，各有各的钟点。我答应了周日烤肉，你可别磨蹭。</translation>
        </message>
        <message>
            <source>Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>每队巡逻都有自己的节奏：一次过一队，在安全的地方看好下一队。</translation>
        </message>
        <message>
            <source>Pasaste a toda la guardia. Voy comprando el carbón.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>守卫全让你甩在身后了。我先去买炭。</translation>
        </message>
    </context>
    <context>
        <name>Snake 02: El C4</name>
        <message>
            <source>El C4</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>C4</translation>
        </message>
        <message>
            <source>Por arriba no hay paso, así que vas por los túneles. Vas a encontrar C4 tirado.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>地上过不去，你走地道吧。一路上能捡到他们乱扔的 C4。</translation>
        </message>
        <message>
            <source>Qué irresponsables.</source>
            <extracomment>Said by Snake, in a scene of level 11.</extracomment>
            <translation>太不负责任了。</translation>
        </message>
        <message>
            <source>El boquete</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>墙洞</translation>
        </message>
        <message>
            <source>Los túneles se caen solos. Con un C4 encima, caminá contra lo rajado y ayudalos.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>这些地道自己就快塌了。带上 C4 往裂墙上走，帮它们一把。</translation>
        </message>
        <message>
            <source>Con un C4 encima, caminá contra una pared rajada para volarla.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>带着 C4 朝裂墙走，就能把它炸开。</translation>
        </message>
        <message>
            <source>Había una puerta a la vuelta. Mentira, no había.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>其实拐个弯就有门。逗你的，没有。</translation>
        </message>
        <message>
            <source>Oídos finos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>顺风耳</translation>
        </message>
        <message>
            <source>Acá abajo todo retumba: un guardia oye el C4 a tres pasos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>地底下回声大：守卫在三步以内就能听见 C4。</translation>
        </message>
        <message>
            <source>No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>三步以内有守卫，就什么也不能炸：换一面墙。</translation>
        </message>
        <message>
            <source>Sin hacer ruido</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>悄无声息</translation>
        </message>
        <message>
            <source>Ese guardia tiene el sueño liviano, y eso que está caminando.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>那个守卫睡觉特别轻，何况他还走着呢。</translation>
        </message>
        <message>
            <source>Medí la ronda: volá cada pared cuando el guardia esté lejos.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>算准巡逻的节奏：等守卫走远了再炸每一面墙。</translation>
        </message>
        <message>
            <source>Dos explosiones, y el tipo miró si llovía.</source>
            <extracomment>Said by La Tana, in a scene of level 13.</extracomment>
            <translation>炸了两回，那家伙抬头看了看是不是要下雨。</translation>
        </message>
        <message>
            <source>Reacción en cadena</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>连锁反应</translation>
        </message>
        <message>
            <source>Encontraste el polvorín. Lo ordenó alguien que odia a sus compañeros.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>你找到弹药库了。摆货的人肯定跟同事有仇。</translation>
        </message>
        <message>
            <source>Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>炸之前先数数 C4：每炸一面墙，都得能拿到新的 C4。</translation>
        </message>
        <message>
            <source>Eso ya no es una mina. Es un monoambiente.</source>
            <extracomment>Said by La Tana, in a scene of level 14.</extracomment>
            <translation>这哪还是矿井，都成大开间了。</translation>
        </message>
        <message>
            <source>La vizcachera</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>狡兔四窟</translation>
        </message>
        <message>
            <source>Cuatro cuevas y en ninguna hay nada. Yo igual les tendría cariño.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>四个洞，个个空空如也。换了我，还是会好好珍惜的。</translation>
        </message>
        <message>
            <source>Volá un escondite para la ida y la vuelta: ni lejos de la llave, ni tan al fondo que te oiga.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>炸出一个来回都能用的藏身处：别离钥匙太远，也别深到让他听见。</translation>
        </message>
        <message>
            <source>Monoambiente, sin luz y a estrenar. No te encariñes.</source>
            <extracomment>Said by La Tana, in a scene of level 15.</extracomment>
            <translation>全新单间，没有采光，拎包入住。别住出感情来。</translation>
        </message>
        <message>
            <source>Ganarle de mano</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>捷足先登</translation>
        </message>
        <message>
            <source>Ese va a charlar con el centinela, al lado de tu salida. Y es de los que no se van más.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>那位要去找哨兵聊天，就在你的出口旁边。他可是一聊起来就不走的人。</translation>
        </message>
        <message>
            <source>Si llega antes, se queda oyendo la salida. Pasalo por una pared: abajo tenés otra carga.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>要是他先到，就会停在听得见出口的地方。炸墙超过他：下面还有一块 C4。</translation>
        </message>
        <message>
            <source>Adelantarse por la pared es multa. Yo no vi nada.</source>
            <extracomment>Said by La Tana, in a scene of level 16.</extracomment>
            <translation>穿墙超车是要罚款的。我什么也没看见。</translation>
        </message>
        <message>
            <source>La encrucijada</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>十字路口</translation>
        </message>
        <message>
            <source>El presupuesto alcanzó para una sola carga. No me mires a mí.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>预算只够买一块 C4。别看我。</translation>
        </message>
        <message>
            <source>Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>一块 C4，两把钥匙：找出能同时打通两个房间的那面墙。</translation>
        </message>
        <message>
            <source>Una carga, dos cuartos. Así se cuida la plata.</source>
            <extracomment>Said by La Tana, in a scene of level 17.</extracomment>
            <translation>一块 C4，两个房间。这才叫会过日子。</translation>
        </message>
        <message>
            <source>Pisando los talones</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>紧随其后</translation>
        </message>
        <message>
            <source>Esto es como el asado: el fuego se prende mucho antes de sentarse a comer.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>这跟烤肉一个道理：离开饭还早，火就得先生上。</translation>
        </message>
        <message>
            <source>Tenés que entrar pegado al guardia, y ahí te oiría. Volá la pared antes y volvé después.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>你得紧跟着守卫进去，可那时炸墙他会听见。先把墙炸了，回头再来。</translation>
        </message>
        <message>
            <source>Pasó justo frente al boquete. Para mí que necesita anteojos.</source>
            <extracomment>Said by La Tana, in a scene of level 18.</extracomment>
            <translation>他就从墙洞跟前走过去了。我看他该配眼镜了。</translation>
        </message>
        <message>
            <source>La salida blindada</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>装甲出口</translation>
        </message>
        <message>
            <source>La puerta del depósito es blindada, y solo cede con C4.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>仓库的门是装甲的，只有 C4 炸得开。</translation>
        </message>
        <message>
            <source>Esta salida se abre con C4: no lo gastes en un atajo.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>这个出口要用 C4 炸开：别为了抄近路把它用掉。</translation>
        </message>
        <message>
            <source>Se me volcó el mate con la última. Pero saliste al depósito.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>最后那一下把我的马黛茶都震洒了。不过你总算到仓库了。</translation>
        </message>
    </context>
    <context>
        <name>Snake 03: Los cajones</name>
        <message>
            <source>Los cajones</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>木箱</translation>
        </message>
        <message>
            <source>Acá guardan los repuestos. Los cajones se empujan, y no se arrepienten.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>这里是放零件的。木箱只能推，推了可没有后悔药。</translation>
        </message>
        <message>
            <source>Yo estudié para espía.</source>
            <extracomment>Said by Snake, in a scene of level 20.</extracomment>
            <translation>我学的可是间谍专业。</translation>
        </message>
        <message>
            <source>El depósito</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>仓库</translation>
        </message>
        <message>
            <source>Los repuestos de Metal Gear llegan en cajones. Dicen «frágil», así que empujá con cariño.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>合金装备的零件都是装箱运来的。上面写着“易碎”，推的时候温柔点。</translation>
        </message>
        <message>
            <source>Caminá contra el cajón: avanza si tiene lugar detrás.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>朝木箱走：只要后面有空位，它就会往前挪。</translation>
        </message>
        <message>
            <source>El pozo</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>竖井</translation>
        </message>
        <message>
            <source>Lo que empujás no vuelve. Como la plata que le presté a mi cuñado.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>推出去的就回不来了，跟我借给小叔子的钱一样。</translation>
        </message>
        <message>
            <source>De frente tapás el pasillo. Empujalo desde arriba, adonde no estorbe.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>正面推会堵住走廊。从上面推，把它推到不碍事的地方。</translation>
        </message>
        <message>
            <source>Pensaste antes de empujar. Se lo voy a contar a mi cuñado.</source>
            <extracomment>Said by La Tana, in a scene of level 21.</extracomment>
            <translation>你居然先想后推。这事我得讲给我小叔子听。</translation>
        </message>
        <message>
            <source>Estiba</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>码货</translation>
        </message>
        <message>
            <source>El encargado renunció y dejó todo en el medio.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>管理员辞职了，东西全撂在路当中。</translation>
        </message>
        <message>
            <source>Bajá el segundo cajón solo lo justo: después tenés que ponerte debajo para subirlo.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>第二个木箱往下推到刚好够用就停：之后你还得绕到它下面，把它推上去。</translation>
        </message>
        <message>
            <source>La changa</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>打零工</translation>
        </message>
        <message>
            <source>Ya que vas para allá, llevate ese cajón. No te van a pagar.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>反正你顺路，把那个木箱捎上吧。没工钱。</translation>
        </message>
        <message>
            <source>El cajón viaja delante de vos. Dejalo siempre donde puedas pasarle por detrás.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>木箱总在你前面走。每次都要把它停在你能绕到它后面的地方。</translation>
        </message>
        <message>
            <source>Cuando esto termine, me ayudás con una mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 23.</extracomment>
            <translation>等这事完了，来帮我搬家。</translation>
        </message>
        <message>
            <source>Efecto dominó</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>多米诺骨牌</translation>
        </message>
        <message>
            <source>Al que te molesta no le llega el cajón. Pero tiene un compañero, pobre.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>碍事的那个，木箱够不着。不过他有个同事，真可怜。</translation>
        </message>
        <message>
            <source>Frená al de abajo justo en el cruce de las dos rondas: el de la llave se traba con él.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>把下面那个正好拦在两条巡逻路线的交叉口：守钥匙的那个就会被他卡住。</translation>
        </message>
        <message>
            <source>Uno espera al cajón y el otro al que espera. Parece un ministerio.</source>
            <extracomment>Said by La Tana, in a scene of level 24.</extracomment>
            <translation>一个等木箱，一个等那个等木箱的。活像个衙门。</translation>
        </message>
        <message>
            <source>Dos por uno</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>买一送一</translation>
        </message>
        <message>
            <source>Dos guardias y un solo cajón. Alguno se va a ofender.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>两个守卫，只有一个木箱。总有一位要不高兴。</translation>
        </message>
        <message>
            <source>Elegí a cuál frenar: el de la izquierda es el que no te deja lugar para esquivar al otro.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>选好拦哪一个：害你没地方躲另一个的，是左边那个。</translation>
        </message>
        <message>
            <source>El otro ya pidió su propio cajón.</source>
            <extracomment>Said by La Tana, in a scene of level 25.</extracomment>
            <translation>另一位已经打报告申请自己的木箱了。</translation>
        </message>
        <message>
            <source>¿Quién es el último?</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>队尾在哪儿？</translation>
        </message>
        <message>
            <source>Estos ven a uno parado y le hacen cola atrás. Ni preguntan para qué es.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>这帮人见有人站着就跟在后面排队，连排的是什么都不问。</translation>
        </message>
        <message>
            <source>Los tres hacen cola detrás del cajón. Frenalos antes de la llave, o la cola te la tapa.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>三个人都会在木箱后面排队。在他们到钥匙之前就拦住，不然队伍会挡住钥匙。</translation>
        </message>
        <message>
            <source>Y vos te colaste. El domingo, con las achuras, ni se te ocurra.</source>
            <extracomment>Said by La Tana, in a scene of level 26.</extracomment>
            <translation>结果你插了队。周日分烤肠的时候，你想都别想。</translation>
        </message>
        <message>
            <source>A contramano</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>逆行</translation>
        </message>
        <message>
            <source>El guardia va y viene, y el cajón quedó del lado equivocado.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>守卫来来回回，木箱偏偏在不对的那一边。</translation>
        </message>
        <message>
            <source>Cruzá la ronda con el cajón, subilo por el costado y metelo arriba, con el guardia atrás.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>推着木箱穿过巡逻路线，从侧面往上推，再从上方推进去，把守卫隔在箱子后面。</translation>
        </message>
        <message>
            <source>Quedó mirando el cajón. Creo que está llenando un formulario.</source>
            <extracomment>Said by La Tana, in a scene of level 27.</extracomment>
            <translation>他还盯着木箱呢。我猜是在填表。</translation>
        </message>
        <message>
            <source>La tranca</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>顶门杠</translation>
        </message>
        <message>
            <source>El reglamento les prohíbe tocar la carga. Son muy de cumplir el reglamento.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>规定不许他们碰货物。他们可守规定了。</translation>
        </message>
        <message>
            <source>Un cajón sobre la ronda deja al guardia parado. Ponelo cuando esté del otro lado.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>木箱挡在巡逻路线上，守卫就会停下。趁他在另一边时推过去。</translation>
        </message>
        <message>
            <source>En un remito figura «una usina entera, para el robot». Seguí los cables.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>有张送货单上写着“发电厂一整座，机器人专用”。顺着电缆找。</translation>
        </message>
    </context>
    <context>
        <name>Snake 04: Las compuertas</name>
        <message>
            <source>Las compuertas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>闸门</translation>
        </message>
        <message>
            <source>La usina. Todo se abre con placas, y nadie se queda a pisarlas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>发电厂到了。什么都靠压板开，可谁也不肯留下来踩着。</translation>
        </message>
        <message>
            <source>La usina</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>发电厂</translation>
        </message>
        <message>
            <source>Acá las puertas se abren por peso. Vos no alcanzás, y es un elogio.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>这儿的门靠重量开。光靠你可不够，我这是夸你瘦。</translation>
        </message>
        <message>
            <source>La compuerta sigue abierta mientras haya algo sobre su placa.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>只要压板上压着东西，闸门就一直开着。</translation>
        </message>
        <message>
            <source>Marcha atrás</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>倒车</translation>
        </message>
        <message>
            <source>La placa está ahí nomás. Desconfiá.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>压板就在眼前。小心有诈。</translation>
        </message>
        <message>
            <source>Primero alejá el cajón de la placa, para tener desde dónde empujarlo.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>先把木箱推离压板，你才有地方站着推它。</translation>
        </message>
        <message>
            <source>A veces hay que ir para atrás. Lo dice mi lancha.</source>
            <extracomment>Said by La Tana, in a scene of level 30.</extracomment>
            <translation>有时候就得以退为进。这是我的船教我的。</translation>
        </message>
        <message>
            <source>La cuña</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>楔子</translation>
        </message>
        <message>
            <source>Pusieron la placa en pleno pasillo. El arquitecto era sobrino de alguien.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>压板居然装在走廊正中间。建筑师准是谁家的侄子。</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra con algo adentro. Llevá el cajón por delante.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>闸门里有东西就关不上。把木箱推在前面走。</translation>
        </message>
        <message>
            <source>No hay cajones a mano, pero el personal es muy atento.</source>
            <extracomment>Shown beside level 32.</extracomment>
            <translation>手边没有木箱，不过这里的员工服务很周到。</translation>
        </message>
        <message>
            <source>El guardia pisa la placa en cada vuelta. Estate frente a la compuerta en ese turno.</source>
            <extracomment>The tip of level 32, which has to stay true to the rules.</extracomment>
            <translation>守卫每转一圈都会踩到压板。那一回合，你要正好在闸门前。</translation>
        </message>
        <message>
            <source>Te abrió la puerta y no le dejaste propina.</source>
            <extracomment>Said by La Tana, in a scene of level 32.</extracomment>
            <translation>人家给你开了门，你连小费都没给。</translation>
        </message>
        <message>
            <source>Con sordina</source>
            <extracomment>The name of level 33.</extracomment>
            <translation>消音</translation>
        </message>
        <message>
            <source>Querés volar una pared y este no se aleja nunca a tiempo. Dale algo para mirar.</source>
            <extracomment>Shown beside level 33.</extracomment>
            <translation>你想炸墙，这位却总也不肯及时走远。给他找点东西看看。</translation>
        </message>
        <message>
            <source>Frená al guardia con el cajón donde no pueda oír, y recién ahí volá la pared.</source>
            <extracomment>The tip of level 33, which has to stay true to the rules.</extracomment>
            <translation>用木箱把守卫拦在听不见的地方，然后再炸墙。</translation>
        </message>
        <message>
            <source>Va a declarar que no oyó nada. Y va a ser cierto.</source>
            <extracomment>Said by La Tana, in a scene of level 33.</extracomment>
            <translation>他会作证说什么也没听见。还真是实话。</translation>
        </message>
        <message>
            <source>El pisapapeles</source>
            <extracomment>The name of level 34.</extracomment>
            <translation>镇纸</translation>
        </message>
        <message>
            <source>El cajón no dobla esa esquina. Pero ahí abajo hay noventa kilos sin hacer nada.</source>
            <extracomment>Shown beside level 34.</extracomment>
            <translation>木箱拐不过那个弯。不过下面有一百八十斤正闲着呢。</translation>
        </message>
        <message>
            <source>Cortale la ronda con el cajón, para que el guardia quede parado sobre la placa.</source>
            <extracomment>The tip of level 34, which has to stay true to the rules.</extracomment>
            <translation>用木箱挡住巡逻路线，让守卫正好停在压板上。</translation>
        </message>
        <message>
            <source>Primera vez que ese hombre sostiene algo en esta empresa.</source>
            <extracomment>Said by La Tana, in a scene of level 34.</extracomment>
            <translation>进单位这么久，他头一回显得有分量。</translation>
        </message>
        <message>
            <source>En fila</source>
            <extracomment>The name of level 35.</extracomment>
            <translation>排排坐</translation>
        </message>
        <message>
            <source>Doble seguro: esta compuerta quiere las dos placas a la vez.</source>
            <extracomment>Shown beside level 35.</extracomment>
            <translation>双保险：这道闸门要两块压板同时压下。</translation>
        </message>
        <message>
            <source>Llená primero la placa del fondo. El otro cajón tiene que dar toda la vuelta.</source>
            <extracomment>The tip of level 35, which has to stay true to the rules.</extracomment>
            <translation>先压住最里面的压板。另一个木箱得绕一整圈。</translation>
        </message>
        <message>
            <source>Prolijo como alacena de abuela.</source>
            <extracomment>Said by La Tana, in a scene of level 35.</extracomment>
            <translation>整齐得像奶奶的碗柜。</translation>
        </message>
        <message>
            <source>Pase usted</source>
            <extracomment>The name of level 36.</extracomment>
            <translation>您先请</translation>
        </message>
        <message>
            <source>El pobre espera que le abran desde ayer. Sé un caballero.</source>
            <extracomment>Shown beside level 36.</extracomment>
            <translation>那个可怜人从昨天起就等着有人开门。拿出点绅士风度。</translation>
        </message>
        <message>
            <source>Abrile la compuerta al guardia, y sacá el cajón de la placa cuando esté adentro.</source>
            <extracomment>The tip of level 36, which has to stay true to the rules.</extracomment>
            <translation>给守卫打开闸门，等他进去了，再把木箱推离压板。</translation>
        </message>
        <message>
            <source>Caballero y carcelero, en un solo gesto.</source>
            <extracomment>Said by La Tana, in a scene of level 36.</extracomment>
            <translation>一抬手，绅士和狱卒都让你当了。</translation>
        </message>
        <message>
            <source>Por la medianera</source>
            <extracomment>The name of level 37.</extracomment>
            <translation>破墙而入</translation>
        </message>
        <message>
            <source>Ese cajón quedó encajado desde la inauguración.</source>
            <extracomment>Shown beside level 37.</extracomment>
            <translation>那个木箱从开业那天起就卡在那儿了。</translation>
        </message>
        <message>
            <source>El C4 no es para salir: es para ponerte detrás del cajón.</source>
            <extracomment>The tip of level 37, which has to stay true to the rules.</extracomment>
            <translation>C4 不是用来出去的，是用来绕到木箱后面的。</translation>
        </message>
        <message>
            <source>Volaste una pared para correr un cajón. No te presto mi casa.</source>
            <extracomment>Said by La Tana, in a scene of level 37.</extracomment>
            <translation>为了挪个箱子，你炸了一面墙。我家可不敢借给你住。</translation>
        </message>
        <message>
            <source>Ida y vuelta</source>
            <extracomment>The name of level 38.</extracomment>
            <translation>有去有回</translation>
        </message>
        <message>
            <source>Entrar es fácil. Fijate antes cómo vas a salir.</source>
            <extracomment>Shown beside level 38.</extracomment>
            <translation>进去容易。先想好怎么出来。</translation>
        </message>
        <message>
            <source>La compuerta de la derecha es solo de ida. Dejá abierta la vuelta antes de cruzarla.</source>
            <extracomment>The tip of level 38, which has to stay true to the rules.</extracomment>
            <translation>右边的闸门有去无回。过去之前，先把回来的路打开。</translation>
        </message>
        <message>
            <source>Horas extras</source>
            <extracomment>The name of level 39.</extracomment>
            <translation>加班</translation>
        </message>
        <message>
            <source>Hacé que te abra la puerta, y después agradecele como se merece.</source>
            <extracomment>Shown beside level 39.</extracomment>
            <translation>让他给你开门，然后再好好“答谢”他。</translation>
        </message>
        <message>
            <source>Usá al guardia para ponerte detrás del cajón, y después el cajón para frenar al guardia.</source>
            <extracomment>The tip of level 39, which has to stay true to the rules.</extracomment>
            <translation>先借守卫绕到木箱后面，再用木箱拦住守卫。</translation>
        </message>
        <message>
            <source>¡Les bajaste la térmica! Los planos del robot están arriba, en las oficinas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>你把他们的电闸给拉了！机器人的图纸在楼上办公室。</translation>
        </message>
    </context>
    <context>
        <name>Snake 05: Las cámaras</name>
        <message>
            <source>Las cámaras</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>摄像头</translation>
        </message>
        <message>
            <source>Hay cámaras por todos lados. ¿Te peinaste?</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>到处都是摄像头。你梳头了吗？</translation>
        </message>
        <message>
            <source>La idea es no salir.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>我的打算是不上镜。</translation>
        </message>
        <message>
            <source>Sonría</source>
            <extracomment>The name of level 40.</extracomment>
            <translation>笑一个</translation>
        </message>
        <message>
            <source>Oficinas. Las cámaras son baratas y parpadean: la línea de trazos es lo que viene.</source>
            <extracomment>Shown beside level 40.</extracomment>
            <translation>办公室到了。摄像头是便宜货，老眨眼：虚线就是它接下来要看的地方。</translation>
        </message>
        <message>
            <source>Cruzá cuando esté apagada ahora y también en el próximo turno.</source>
            <extracomment>The tip of level 40, which has to stay true to the rules.</extracomment>
            <translation>等它这一回合关着、下一回合也关着的时候再过去。</translation>
        </message>
        <message>
            <source>El faro</source>
            <extracomment>The name of level 41.</extracomment>
            <translation>灯塔</translation>
        </message>
        <message>
            <source>Esta gira como ventilador de techo, y refresca lo mismo.</source>
            <extracomment>Shown beside level 41.</extracomment>
            <translation>这个转得像吊扇，凉快程度也差不多。</translation>
        </message>
        <message>
            <source>Entrá en cada línea justo después de que la cámara la deja.</source>
            <extracomment>The tip of level 41, which has to stay true to the rules.</extracomment>
            <translation>摄像头刚从哪条线上转开，你就进哪条线。</translation>
        </message>
        <message>
            <source>Ni una foto. Igual que en mi cumpleaños.</source>
            <extracomment>Said by La Tana, in a scene of level 41.</extracomment>
            <translation>一张照片也没留下。跟我过生日时一样。</translation>
        </message>
        <message>
            <source>El guardaespaldas</source>
            <extracomment>The name of level 42.</extracomment>
            <translation>保镖</translation>
        </message>
        <message>
            <source>Al jefe de seguridad le encanta salir en cámara. Y tiene una espalda así de ancha.</source>
            <extracomment>Shown beside level 42.</extracomment>
            <translation>保安队长最爱上镜。他那后背，有这么宽。</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia. Seguilo de cerca cuando camine hacia ella.</source>
            <extracomment>The tip of level 42, which has to stay true to the rules.</extracomment>
            <translation>摄像头看不穿守卫。趁他朝摄像头走的时候，紧跟在他后面。</translation>
        </message>
        <message>
            <source>Salió divino en el video. De vos, ni la vincha.</source>
            <extracomment>Said by La Tana, in a scene of level 42.</extracomment>
            <translation>录像里他可真上相。你呢，连头带都没露。</translation>
        </message>
        <message>
            <source>La persiana</source>
            <extracomment>The name of level 43.</extracomment>
            <translation>卷帘门</translation>
        </message>
        <message>
            <source>Esa placa no abre nada que te convenga.</source>
            <extracomment>Shown beside level 43.</extracomment>
            <translation>那块压板打开的，对你可没好处。</translation>
        </message>
        <message>
            <source>Al pisar la placa destapás la cámara. Poné antes el cajón en su línea.</source>
            <extracomment>The tip of level 43, which has to stay true to the rules.</extracomment>
            <translation>一踩压板，摄像头就没了遮挡。先把木箱推到它的视线上。</translation>
        </message>
        <message>
            <source>Desconfiaste de un botón. Vas aprendiendo.</source>
            <extracomment>Said by La Tana, in a scene of level 43.</extracomment>
            <translation>连按钮都不轻信了。有长进。</translation>
        </message>
        <message>
            <source>Cerrá al salir</source>
            <extracomment>The name of level 44.</extracomment>
            <translation>随手关门</translation>
        </message>
        <message>
            <source>Una placa, dos compuertas. El electricista cobró una sola, y se nota.</source>
            <extracomment>Shown beside level 44.</extracomment>
            <translation>一块压板，两道闸门。电工只拿了一道门的钱，看得出来。</translation>
        </message>
        <message>
            <source>El cajón te abre la llave, pero destapa la cámara. Al salir, sacalo de la placa.</source>
            <extracomment>The tip of level 44, which has to stay true to the rules.</extracomment>
            <translation>木箱能打开通往钥匙的路，但也会让摄像头露出来。离开时把它推离压板。</translation>
        </message>
        <message>
            <source>Dejaste todo cerrado. Ojalá hicieras lo mismo con mi heladera.</source>
            <extracomment>Said by La Tana, in a scene of level 44.</extracomment>
            <translation>门都关好了。你对我家冰箱也能这样就好了。</translation>
        </message>
        <message>
            <source>Eclipse total</source>
            <extracomment>The name of level 45.</extracomment>
            <translation>日全食</translation>
        </message>
        <message>
            <source>Dos cámaras que no pestañean y un solo cajón. Alcanza, como el vacío bien cortado.</source>
            <extracomment>Shown beside level 45.</extracomment>
            <translation>两个不眨眼的摄像头，只有一个木箱。够用了，跟烤肉一样，全看怎么分。</translation>
        </message>
        <message>
            <source>Dejá el cajón justo donde se cruzan las dos líneas: ahí tapa a las dos cámaras.</source>
            <extracomment>The tip of level 45, which has to stay true to the rules.</extracomment>
            <translation>把木箱正好停在两条视线的交叉点：在那里它能同时遮住两个摄像头。</translation>
        </message>
        <message>
            <source>Dos monitores y el mismo cajón. Ya es más famoso que vos.</source>
            <extracomment>Said by La Tana, in a scene of level 45.</extracomment>
            <translation>两台监视器，播的是同一个木箱。它已经比你红了。</translation>
        </message>
        <message>
            <source>El tabique</source>
            <extracomment>The name of level 46.</extracomment>
            <translation>隔墙</translation>
        </message>
        <message>
            <source>Esa pared te molesta, pero también te hace un favor.</source>
            <extracomment>Shown beside level 46.</extracomment>
            <translation>那面墙碍你的事，可也在帮你的忙。</translation>
        </message>
        <message>
            <source>La pared que vas a volar es la que te tapa. Dejá el cajón del otro lado primero.</source>
            <extracomment>The tip of level 46, which has to stay true to the rules.</extracomment>
            <translation>你要炸的墙正替你打着掩护。先把木箱推到墙的另一边。</translation>
        </message>
        <message>
            <source>En el monitor, la pared se convirtió en cajón. Nadie lo notó.</source>
            <extracomment>Said by La Tana, in a scene of level 46.</extracomment>
            <translation>监视器里，墙变成了木箱。谁也没发现。</translation>
        </message>
        <message>
            <source>Foto carnet</source>
            <extracomment>The name of level 47.</extracomment>
            <translation>证件照</translation>
        </message>
        <message>
            <source>Dos cámaras y un solo cajón. A ver si alguien del personal quiere posar.</source>
            <extracomment>Shown beside level 47.</extracomment>
            <translation>两个摄像头，只有一个木箱。看看有没有员工愿意来摆个姿势。</translation>
        </message>
        <message>
            <source>Tapá una cámara con el cajón, justo donde frene al guardia delante de la otra.</source>
            <extracomment>The tip of level 47, which has to stay true to the rules.</extracomment>
            <translation>用木箱遮住一个摄像头，位置要正好能把守卫拦在另一个前面。</translation>
        </message>
        <message>
            <source>Ocho horas de su oreja en primer plano. Lo van a ascender.</source>
            <extracomment>Said by La Tana, in a scene of level 47.</extracomment>
            <translation>整整八小时的耳朵特写。他要升职了。</translation>
        </message>
        <message>
            <source>La mudanza</source>
            <extracomment>The name of level 48.</extracomment>
            <translation>搬家</translation>
        </message>
        <message>
            <source>Dos cámaras, un cajón, y el archivo al fondo.</source>
            <extracomment>Shown beside level 48.</extracomment>
            <translation>两个摄像头，一个木箱，档案室在最里头。</translation>
        </message>
        <message>
            <source>Solo hace falta tapar una: llevá el cajón hasta pegarlo a su lente.</source>
            <extracomment>The tip of level 48, which has to stay true to the rules.</extracomment>
            <translation>只要遮住一个就行：把木箱一直推到贴着它的镜头。</translation>
        </message>
        <message>
            <source>El biombo</source>
            <extracomment>The name of level 49.</extracomment>
            <translation>屏风</translation>
        </message>
        <message>
            <source>Una que no parpadea. Debe ser importada.</source>
            <extracomment>Shown beside level 49.</extracomment>
            <translation>这个居然不眨眼。准是进口货。</translation>
        </message>
        <message>
            <source>Meté el cajón en la línea de la cámara y avanzá detrás de él.</source>
            <extracomment>The tip of level 49, which has to stay true to the rules.</extracomment>
            <translation>把木箱推进摄像头的视线，躲在它后面前进。</translation>
        </message>
        <message>
            <source>Tengo los planos. Al robot se llega por los vestuarios.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>图纸到手了。去机器人那儿得穿过更衣室。</translation>
        </message>
        <message>
            <source>Quién diseña estas cosas.</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>这都是谁设计的。</translation>
        </message>
    </context>
    <context>
        <name>Snake 06: Los casilleros</name>
        <message>
            <source>Los casilleros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>储物柜</translation>
        </message>
        <message>
            <source>Ya es viernes. ¿Chorizo o morcilla?</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>都周五了。你要香肠还是血肠？</translation>
        </message>
        <message>
            <source>Estoy adentro de un casillero, Tana. No me hables de comida.</source>
            <extracomment>Said by Snake, in a scene of level 50.</extracomment>
            <translation>我正在储物柜里呢，塔娜。别跟我提吃的。</translation>
        </message>
        <message>
            <source>El vestuario</source>
            <extracomment>The name of level 50.</extracomment>
            <translation>更衣室</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y por fin podés quedarte quieto. Respirá por la boca.</source>
            <extracomment>Shown beside level 50.</extracomment>
            <translation>躲进储物柜就没人看得见你，你也总算能站着不动了。记得用嘴呼吸。</translation>
        </message>
        <message>
            <source>Metete y esperá a que el guardia pase de largo.</source>
            <extracomment>The tip of level 50, which has to stay true to the rules.</extracomment>
            <translation>躲进去，等守卫走过去。</translation>
        </message>
        <message>
            <source>¿Eran medias? Decime que eran medias.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>那是袜子吧？快告诉我那只是袜子。</translation>
        </message>
        <message>
            <source>El timbre</source>
            <extracomment>The name of level 51.</extracomment>
            <translation>门铃</translation>
        </message>
        <message>
            <source>Hay que entrar y salir, y el único que sabe abrir no se tiene que enterar.</source>
            <extracomment>Shown beside level 51.</extracomment>
            <translation>你得进去再出来，而唯一会开门的那位还不能知道。</translation>
        </message>
        <message>
            <source>Desde el casillero podés elegir el turno exacto en que el guardia te abre.</source>
            <extracomment>The tip of level 51, which has to stay true to the rules.</extracomment>
            <translation>躲在储物柜里，你就能挑准守卫给你开门的那一回合。</translation>
        </message>
        <message>
            <source>El damero</source>
            <extracomment>The name of level 52.</extracomment>
            <translation>棋盘格</translation>
        </message>
        <message>
            <source>Patio de baldosas, y guardias de recreo. El que pisa su color no tropieza, decía mi abuela.</source>
            <extracomment>Shown beside level 52.</extracomment>
            <translation>铺着方砖的院子，守卫们正在放风。我奶奶常说：踩准自己的颜色，就不会栽跟头。</translation>
        </message>
        <message>
            <source>Un guardia que está a un número par de pasos solo te ve si te le acercás vos.</source>
            <extracomment>The tip of level 52, which has to stay true to the rules.</extracomment>
            <translation>和你相距偶数步的守卫，只有你主动朝他走，他才会发现你。</translation>
        </message>
        <message>
            <source>Mi abuela también era espía. Otro día te cuento.</source>
            <extracomment>Said by La Tana, in a scene of level 52.</extracomment>
            <translation>我奶奶也当过间谍。改天再跟你讲。</translation>
        </message>
        <message>
            <source>A la sombra</source>
            <extracomment>The name of level 53.</extracomment>
            <translation>背阴处</translation>
        </message>
        <message>
            <source>Cámaras en el vestuario. Eso tiene que ser ilegal.</source>
            <extracomment>Shown beside level 53.</extracomment>
            <translation>更衣室里装摄像头。这肯定犯法。</translation>
        </message>
        <message>
            <source>Un casillero también tapa: detrás de él la cámara no llega.</source>
            <extracomment>The tip of level 53, which has to stay true to the rules.</extracomment>
            <translation>储物柜也能遮挡：摄像头看不到它后面。</translation>
        </message>
        <message>
            <source>La posta</source>
            <extracomment>The name of level 54.</extracomment>
            <translation>接力</translation>
        </message>
        <message>
            <source>Cambio de guardia, y todos a las duchas. Andá de a tramos.</source>
            <extracomment>Shown beside level 54.</extracomment>
            <translation>换岗了，全都往澡堂跑。你一段一段地走。</translation>
        </message>
        <message>
            <source>Un casillero para cada ronda: esperá en el primero el momento de correr al segundo.</source>
            <extracomment>The tip of level 54, which has to stay true to the rules.</extracomment>
            <translation>一队巡逻对应一个储物柜：在第一个里等准时机，再跑向第二个。</translation>
        </message>
        <message>
            <source>Ya conocés más casilleros que el de la limpieza.</source>
            <extracomment>Said by La Tana, in a scene of level 54.</extracomment>
            <translation>这些柜子，你比保洁员还熟。</translation>
        </message>
        <message>
            <source>Sánguche de miga</source>
            <extracomment>The name of level 55.</extracomment>
            <translation>三明治</translation>
        </message>
        <message>
            <source>Una cámara en cada punta y dos guardias en fila. El pan ya está, falta el jamón.</source>
            <extracomment>Shown beside level 55.</extracomment>
            <translation>两头各一个摄像头，两个守卫一前一后。面包有了，就差火腿。</translation>
        </message>
        <message>
            <source>Dejá pasar al primer guardia desde el casillero y caminá entre los dos: cada uno tapa una cámara.</source>
            <extracomment>The tip of level 55, which has to stay true to the rules.</extracomment>
            <translation>躲在储物柜里放第一个守卫过去，再走在两人中间：他们各挡一个摄像头。</translation>
        </message>
        <message>
            <source>Me diste hambre. Y hasta el domingo falta un montón.</source>
            <extracomment>Said by La Tana, in a scene of level 55.</extracomment>
            <translation>把我都看饿了。离周日还早着呢。</translation>
        </message>
        <message>
            <source>Dejen bajar primero</source>
            <extracomment>The name of level 56.</extracomment>
            <translation>先下后上</translation>
        </message>
        <message>
            <source>Como en el subte: él quiere salir, vos querés entrar, y el bulto queda en el medio.</source>
            <extracomment>Shown beside level 56.</extracomment>
            <translation>跟坐地铁一样：他要下，你要上，行李还堵在中间。</translation>
        </message>
        <message>
            <source>Abrile y corré el cajón para que haga su ronda. Cuando vuelva, abrile otra vez y seguilo al casillero.</source>
            <extracomment>The tip of level 56, which has to stay true to the rules.</extracomment>
            <translation>给他开门，挪开木箱让他去巡逻。等他回来，再开一次门，跟着他走到储物柜。</translation>
        </message>
        <message>
            <source>Le abriste dos veces y ni gracias. El domingo no lo invito.</source>
            <extracomment>Said by La Tana, in a scene of level 56.</extracomment>
            <translation>给他开了两回门，连声谢谢都没有。周日不请他。</translation>
        </message>
        <message>
            <source>Guardame el lugar</source>
            <extracomment>The name of level 57.</extracomment>
            <translation>帮我占个位</translation>
        </message>
        <message>
            <source>Dos ventanillas, y atienden un segundo por vuelta. Que haga la cola otro.</source>
            <extracomment>Shown beside level 57.</extracomment>
            <translation>两个窗口，每转一圈只办公一秒钟。找个替你排队的吧。</translation>
        </message>
        <message>
            <source>Trabá la primera compuerta con el cajón, y esperá en el casillero a que el guardia abra de nuevo.</source>
            <extracomment>The tip of level 57, which has to stay true to the rules.</extracomment>
            <translation>用木箱卡住第一道闸门，再躲进储物柜，等守卫再开一次门。</translation>
        </message>
        <message>
            <source>Trámite terminado en el día. Eso sí que no lo vi nunca.</source>
            <extracomment>Said by La Tana, in a scene of level 57.</extracomment>
            <translation>手续当天就办完了。这我可真没见过。</translation>
        </message>
        <message>
            <source>A destiempo</source>
            <extracomment>The name of level 58.</extracomment>
            <translation>不赶趟</translation>
        </message>
        <message>
            <source>Siempre llegás un turno tarde o un turno temprano. Como el colectivo.</source>
            <extracomment>Shown beside level 58.</extracomment>
            <translation>你总是晚一回合，要不就早一回合。跟公交车似的。</translation>
        </message>
        <message>
            <source>Ir y volver gasta turnos de a dos. Para gastar uno solo, hay que llegar al casillero.</source>
            <extracomment>The tip of level 58, which has to stay true to the rules.</extracomment>
            <translation>来回走一趟要花两回合。想只花一回合，就得进储物柜。</translation>
        </message>
        <message>
            <source>Lo que sigue son los desagües. Perdoname de antemano.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>接下来是下水道。我先跟你说声对不起。</translation>
        </message>
    </context>
    <context>
        <name>Snake 07: Los conductos</name>
        <message>
            <source>Los conductos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>管道</translation>
        </message>
        <message>
            <source>Extraño el casillero.</source>
            <extracomment>Said by Snake, in a scene of level 59.</extracomment>
            <translation>我想念储物柜了。</translation>
        </message>
        <message>
            <source>Corto un rato, que el olor llega por la radio.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>我先挂一会儿，味儿都顺着无线电飘过来了。</translation>
        </message>
        <message>
            <source>Los desagües</source>
            <extracomment>The name of level 59.</extracomment>
            <translation>下水道</translation>
        </message>
        <message>
            <source>Entrás por una rejilla y salís por la otra. Al asado venís bañado.</source>
            <extracomment>Shown beside level 59.</extracomment>
            <translation>从一个管口进，从另一个管口出。来吃烤肉之前，先洗个澡。</translation>
        </message>
        <message>
            <source>Cada conducto une las dos rejillas que tienen el mismo símbolo.</source>
            <extracomment>The tip of level 59, which has to stay true to the rules.</extracomment>
            <translation>每条管道连着两个符号相同的管口。</translation>
        </message>
        <message>
            <source>El sótano</source>
            <extracomment>The name of level 60.</extracomment>
            <translation>地下室</translation>
        </message>
        <message>
            <source>La llave de paso queda en el sótano, y el sótano no queda de paso.</source>
            <extracomment>Shown beside level 60.</extracomment>
            <translation>总阀在地下室，地下室却总不顺路。</translation>
        </message>
        <message>
            <source>El conducto corta el pasillo: para seguir de largo hay que entrar y volver a salir.</source>
            <extracomment>The tip of level 60, which has to stay true to the rules.</extracomment>
            <translation>管道截断了走廊：想接着往前走，就得钻进去再钻回来。</translation>
        </message>
        <message>
            <source>El nudo</source>
            <extracomment>The name of level 61.</extracomment>
            <translation>死结</translation>
        </message>
        <message>
            <source>A estos caños los conectó un plomero con prisa.</source>
            <extracomment>Shown beside level 61.</extracomment>
            <translation>接这些管子的水管工，一定急着下班。</translation>
        </message>
        <message>
            <source>Cada conducto te deja de un lado distinto del cajón. Usalos para cambiar de empuje.</source>
            <extracomment>The tip of level 61, which has to stay true to the rules.</extracomment>
            <translation>每条管道都会把你送到木箱的不同一侧。靠它们来换方向推。</translation>
        </message>
        <message>
            <source>Entraste por un caño y saliste por tres. No preguntes.</source>
            <extracomment>Said by La Tana, in a scene of level 61.</extracomment>
            <translation>你从一根管子进去，从三根管子出来。别问。</translation>
        </message>
        <message>
            <source>El tapón</source>
            <extracomment>The name of level 62.</extracomment>
            <translation>塞子</translation>
        </message>
        <message>
            <source>La llave está ahí nomás. Por el caño es un poco más.</source>
            <extracomment>Shown beside level 62.</extracomment>
            <translation>钥匙近在眼前。走管道嘛，就远在天边了。</translation>
        </message>
        <message>
            <source>El centinela parte la sala en dos. El conducto sirve de ida y también de vuelta.</source>
            <extracomment>The tip of level 62, which has to stay true to the rules.</extracomment>
            <translation>哨兵把房间隔成了两半。管道能去，也能回。</translation>
        </message>
        <message>
            <source>El centinela cuida el medio. De las puntas no le dijeron nada.</source>
            <extracomment>Said by La Tana, in a scene of level 62.</extracomment>
            <translation>哨兵只管中间。两头的事，没人跟他交代过。</translation>
        </message>
        <message>
            <source>El caño inútil</source>
            <extracomment>The name of level 63.</extracomment>
            <translation>没用的管子</translation>
        </message>
        <message>
            <source>Ese conducto no lleva a ningún lado. Obra pública.</source>
            <extracomment>Shown beside level 63.</extracomment>
            <translation>那条管道哪儿也不通。面子工程。</translation>
        </message>
        <message>
            <source>No importa adónde te deja, sino en qué color de baldosa.</source>
            <extracomment>The tip of level 63, which has to stay true to the rules.</extracomment>
            <translation>它把你送到哪儿不重要，重要的是落在哪种颜色的地砖上。</translation>
        </message>
        <message>
            <source>Al final servía para algo. No se lo digas al intendente.</source>
            <extracomment>Said by La Tana, in a scene of level 63.</extracomment>
            <translation>闹了半天还真有点用。可别告诉市长。</translation>
        </message>
        <message>
            <source>Mecha corta</source>
            <extracomment>The name of level 64.</extracomment>
            <translation>短引线</translation>
        </message>
        <message>
            <source>Ese guardia pasa una sola vez, como el último tren. Fijate dónde estás cuando lo soltás.</source>
            <extracomment>Shown beside level 64.</extracomment>
            <translation>那个守卫跟末班车一样，只过一趟。放他走的时候，看好自己在哪儿。</translation>
        </message>
        <message>
            <source>El cajón suelta al guardia, que te abre una sola vez. Da el último empujón cerca del conducto.</source>
            <extracomment>The tip of level 64, which has to stay true to the rules.</extracomment>
            <translation>木箱一挪开就会放走守卫，他只给你开一次门。最后一下要在靠近管道的地方推。</translation>
        </message>
        <message>
            <source>Justo a tiempo. El domingo quiero la misma puntualidad.</source>
            <extracomment>Said by La Tana, in a scene of level 64.</extracomment>
            <translation>分秒不差。周日也请这么准时。</translation>
        </message>
        <message>
            <source>La rejilla ajena</source>
            <extracomment>The name of level 65.</extracomment>
            <translation>那头的管口</translation>
        </message>
        <message>
            <source>Dos rejillas, dos cámaras. Que te vean irte no es grave: lo feo es que te vean llegar.</source>
            <extracomment>Shown beside level 65.</extracomment>
            <translation>两个管口，两个摄像头。走的时候被看见不要紧，到的时候被看见才难堪。</translation>
        </message>
        <message>
            <source>Solo importa la rejilla por la que salís. Tapá con el cajón la de allá, no la de acá.</source>
            <extracomment>The tip of level 65, which has to stay true to the rules.</extracomment>
            <translation>要紧的只是你出来的那个管口。用木箱遮住那头的，别遮这头的。</translation>
        </message>
        <message>
            <source>Dos cámaras y ni una foto tuya. Como en mi casamiento.</source>
            <extracomment>Said by La Tana, in a scene of level 65.</extracomment>
            <translation>两个摄像头，没拍到你一张。跟我的婚礼一样。</translation>
        </message>
        <message>
            <source>El codo</source>
            <extracomment>The name of level 66.</extracomment>
            <translation>弯头</translation>
        </message>
        <message>
            <source>Pusieron la compuerta justo en la curva. Es como subir un sillón por la escalera.</source>
            <extracomment>Shown beside level 66.</extracomment>
            <translation>闸门偏偏装在拐弯处。就像抬着沙发上楼梯。</translation>
        </message>
        <message>
            <source>Dejá el cajón trabando la compuerta, y andá por el conducto a empujarlo desde arriba.</source>
            <extracomment>The tip of level 66, which has to stay true to the rules.</extracomment>
            <translation>让木箱卡住闸门，再走管道绕过去，从上面推它。</translation>
        </message>
        <message>
            <source>Y sin rayar la pared. Te anoto para mi mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 66.</extracomment>
            <translation>连墙皮都没蹭着。我搬家就找你了。</translation>
        </message>
        <message>
            <source>Puerta a la nada</source>
            <extracomment>The name of level 67.</extracomment>
            <translation>开门见墙</translation>
        </message>
        <message>
            <source>Una compuerta que da a una pared. La inauguró un intendente, con banda y todo.</source>
            <extracomment>Shown beside level 67.</extracomment>
            <translation>一道闸门，打开是一面墙。市长还来剪过彩，锣鼓喧天的。</translation>
        </message>
        <message>
            <source>Para volver por el conducto necesitás lugar donde dar la vuelta. Abrí antes la compuerta inútil.</source>
            <extracomment>The tip of level 67, which has to stay true to the rules.</extracomment>
            <translation>想从管道回来，得有地方掉头。先把那道没用的闸门打开。</translation>
        </message>
        <message>
            <source>Ese era el último caño. Arriba se oyen ladridos, y no son de caniche.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>那是最后一根管子了。上面有狗叫，听着可不像贵宾犬。</translation>
        </message>
    </context>
    <context>
        <name>Snake 08: Los perros</name>
        <message>
            <source>Los perros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>狗</translation>
        </message>
        <message>
            <source>A los perros no les hagas nada, ¿me oíste? Ellos no eligieron el trabajo.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>不许伤着那些狗，听见没？这份工作又不是它们自己挑的。</translation>
        </message>
        <message>
            <source>Ellos tampoco me hagan nada a mí.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>这话你也跟它们说说。</translation>
        </message>
        <message>
            <source>Cuidado con el perro</source>
            <extracomment>The name of level 68.</extracomment>
            <translation>内有恶犬</translation>
        </message>
        <message>
            <source>El patio. Los perros te huelen a cuatro pasos; después de los desagües, con razón.</source>
            <extracomment>Shown beside level 68.</extracomment>
            <translation>院子到了。狗在四步以内就能闻到你；刚钻完下水道，也难怪。</translation>
        </message>
        <message>
            <source>El perro va derecho hacia vos. Dejá que una pared le quede en el medio.</source>
            <extracomment>The tip of level 68, which has to stay true to the rules.</extracomment>
            <translation>狗会直奔你来。让一面墙挡在你们中间。</translation>
        </message>
        <message>
            <source>A la cucha</source>
            <extracomment>The name of level 69.</extracomment>
            <translation>回窝去</translation>
        </message>
        <message>
            <source>Mucho olfato y poca geometría.</source>
            <extracomment>Shown beside level 69.</extracomment>
            <translation>嗅觉满分，几何零分。</translation>
        </message>
        <message>
            <source>El perro solo da pasos que lo acercan. Dejalo trabado contra una pared.</source>
            <extracomment>The tip of level 69, which has to stay true to the rules.</extracomment>
            <translation>狗只走能靠近你的那一步。让它卡在墙边。</translation>
        </message>
        <message>
            <source>Sigue ahí, mirando la pared. Me parte el alma.</source>
            <extracomment>Said by La Tana, in a scene of level 69.</extracomment>
            <translation>它还在那儿面壁呢。看得我心都碎了。</translation>
        </message>
        <message>
            <source>El lazarillo</source>
            <extracomment>The name of level 70.</extracomment>
            <translation>导盲犬</translation>
        </message>
        <message>
            <source>Duerme delante de la cámara. En el monitor hace años que se ve un perro.</source>
            <extracomment>Shown beside level 70.</extracomment>
            <translation>它就睡在摄像头前面。监视器里播狗已经播了好几年。</translation>
        </message>
        <message>
            <source>Mientras el perro siga en la línea, te tapa. Llamalo por ahí, y después perdelo.</source>
            <extracomment>The tip of level 70, which has to stay true to the rules.</extracomment>
            <translation>只要狗还在视线上，它就替你挡着。沿那条线引它，然后再甩掉它。</translation>
        </message>
        <message>
            <source>Quieto ahí</source>
            <extracomment>The name of level 71.</extracomment>
            <translation>别动</translation>
        </message>
        <message>
            <source>No hay cajones, pero ese animal pesa lo suyo.</source>
            <extracomment>Shown beside level 71.</extracomment>
            <translation>没有木箱，不过那家伙分量也不轻。</translation>
        </message>
        <message>
            <source>Atraelo a la placa, y andá por donde no tenga ningún paso que lo acerque.</source>
            <extracomment>The tip of level 71, which has to stay true to the rules.</extracomment>
            <translation>把它引到压板上，再走让它哪一步都没法靠近你的路。</translation>
        </message>
        <message>
            <source>¡Se quedó quieto! El mío no lo hace ni por un churrasco.</source>
            <extracomment>Said by La Tana, in a scene of level 71.</extracomment>
            <translation>它真不动了！我家那只，给牛排都不干。</translation>
        </message>
        <message>
            <source>El amague</source>
            <extracomment>The name of level 72.</extracomment>
            <translation>假动作</translation>
        </message>
        <message>
            <source>Está echado justo sobre el camino a la llave. Hacele una gambeta.</source>
            <extracomment>Shown beside level 72.</extracomment>
            <translation>它正趴在去拿钥匙的路上。晃它一下。</translation>
        </message>
        <message>
            <source>Llevátelo lejos, desaparecé por el conducto, y se queda donde lo dejaste.</source>
            <extracomment>The tip of level 72, which has to stay true to the rules.</extracomment>
            <translation>把它引远，再钻管道消失，它就会留在原地。</translation>
        </message>
        <message>
            <source>La perrera</source>
            <extracomment>The name of level 73.</extracomment>
            <translation>狗舍</translation>
        </message>
        <message>
            <source>Hay una jaula vacía y un perro suelto. Sumá dos más dos.</source>
            <extracomment>Shown beside level 73.</extracomment>
            <translation>一个空笼子，一只没拴的狗。不用我多说了吧。</translation>
        </message>
        <message>
            <source>Pisá la placa para que el perro cruce la compuerta, y bajate para encerrarlo.</source>
            <extracomment>The tip of level 73, which has to stay true to the rules.</extracomment>
            <translation>踩住压板让狗穿过闸门，再走下压板把它关住。</translation>
        </message>
        <message>
            <source>Dejale agua, por lo menos.</source>
            <extracomment>Said by La Tana, in a scene of level 73.</extracomment>
            <translation>好歹给它留碗水。</translation>
        </message>
        <message>
            <source>La gatera</source>
            <extracomment>The name of level 74.</extracomment>
            <translation>猫洞</translation>
        </message>
        <message>
            <source>Meterse en un callejón con un perro atrás es mala idea. Salvo que seas gato.</source>
            <extracomment>Shown beside level 74.</extracomment>
            <translation>身后跟着狗还往死胡同里钻，可不是好主意。除非你是猫。</translation>
        </message>
        <message>
            <source>El perro no pasa por un boquete. Llevalo al fondo del callejón y salí volando la pared.</source>
            <extracomment>The tip of level 74, which has to stay true to the rules.</extracomment>
            <translation>狗不会钻墙洞。把它引到死胡同尽头，再炸墙出去。</translation>
        </message>
        <message>
            <source>Te quedan seis vidas. Guardá una para el domingo.</source>
            <extracomment>Said by La Tana, in a scene of level 74.</extracomment>
            <translation>你还剩八条命。留一条周日用。</translation>
        </message>
        <message>
            <source>Hagan cola</source>
            <extracomment>The name of level 75.</extracomment>
            <translation>请排队</translation>
        </message>
        <message>
            <source>Un perro solo se pasa de largo. Estos son como mis primos: al asado vienen de a dos.</source>
            <extracomment>Shown beside level 75.</extracomment>
            <translation>一只狗会跑过头。这两只像我表弟：来吃烤肉总是成双成对。</translation>
        </message>
        <message>
            <source>Juntá a los dos perros y metelos en el hueco: el primero va al fondo y el otro queda en la placa.</source>
            <extracomment>The tip of level 75, which has to stay true to the rules.</extracomment>
            <translation>把两只狗凑到一起，引进凹口：第一只走到最里面，另一只就停在压板上。</translation>
        </message>
        <message>
            <source>En fila y sin colarse. Se ve que no son de acá.</source>
            <extracomment>Said by La Tana, in a scene of level 75.</extracomment>
            <translation>排着队，还不加塞。一看就不是本地狗。</translation>
        </message>
        <message>
            <source>La jauría</source>
            <extracomment>The name of level 76.</extracomment>
            <translation>狗群</translation>
        </message>
        <message>
            <source>Dos perros y dos placas. Las cuentas dan, pero ellos no saben contar.</source>
            <extracomment>Shown beside level 76.</extracomment>
            <translation>两只狗，两块压板。数目正好，可惜它们不识数。</translation>
        </message>
        <message>
            <source>Un perro va a la placa de arriba, el otro fuera del paso, y la última placa la pisás vos.</source>
            <extracomment>The tip of level 76, which has to stay true to the rules.</extracomment>
            <translation>一只狗引到上面的压板，另一只引到不挡路的地方，最后一块压板你自己踩。</translation>
        </message>
        <message>
            <source>Tenés futuro como paseador.</source>
            <extracomment>Said by La Tana, in a scene of level 76.</extracomment>
            <translation>你改行遛狗，大有前途。</translation>
        </message>
        <message>
            <source>El corral</source>
            <extracomment>The name of level 77.</extracomment>
            <translation>围栏</translation>
        </message>
        <message>
            <source>Campo abierto, y nada con qué trabarlo. Habrá que construir algo.</source>
            <extracomment>Shown beside level 77.</extracomment>
            <translation>一片空地，没东西能卡住它。只好自己搭一个了。</translation>
        </message>
        <message>
            <source>Prepará el cajón antes de despertarlo: es la pared que te falta.</source>
            <extracomment>The tip of level 77, which has to stay true to the rules.</extracomment>
            <translation>惊醒它之前先摆好木箱：那就是你缺的那面墙。</translation>
        </message>
        <message>
            <source>Un corral de un solo cajón. En el campo no me lo creen.</source>
            <extracomment>Said by La Tana, in a scene of level 77.</extracomment>
            <translation>一个木箱就是一圈围栏。说给乡下亲戚听，他们都不会信。</translation>
        </message>
        <message>
            <source>Sin rastro</source>
            <extracomment>The name of level 78.</extracomment>
            <translation>无影无踪</translation>
        </message>
        <message>
            <source>Ya te tomó cariño. Va a haber que cortar la relación.</source>
            <extracomment>Shown beside level 78.</extracomment>
            <translation>它已经对你有感情了。这段关系得断。</translation>
        </message>
        <message>
            <source>En el casillero te pierde el rastro por un turno: alcanza para dejarlo detrás del pilar.</source>
            <extracomment>The tip of level 78, which has to stay true to the rules.</extracomment>
            <translation>躲进储物柜，它会有一回合闻不到你：足够把它甩在柱子后面了。</translation>
        </message>
        <message>
            <source>Uno me sigue. Mueve la cola.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>有一只跟着我。还摇尾巴。</translation>
        </message>
        <message>
            <source>Pongo un plato más. El piso tiembla, ¿lo sentís? Es el hangar.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>那我多摆个盘子。地在抖，感觉到了吗？前面就是机库。</translation>
        </message>
    </context>
    <context>
        <name>Snake 09: Metal Gear</name>
        <message>
            <source>Es domingo, y tengo un problema: me olvidé la parrilla.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>周日到了，可我有个麻烦：烤架忘带了。</translation>
        </message>
        <message>
            <source>Acá hay cuarenta toneladas de chapa.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>这儿有四十吨铁皮。</translation>
        </message>
        <message>
            <source>Traémelas tiernizadas.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>捶松软了再给我送来。</translation>
        </message>
        <message>
            <source>El sabueso</source>
            <extracomment>The name of level 79.</extracomment>
            <translation>猎犬</translation>
        </message>
        <message>
            <source>Ese es un prototipo. Va derecho hacia vos: plantale un C4 en el camino.</source>
            <extracomment>Shown beside level 79.</extracomment>
            <translation>那是台原型机。它会直奔你来：在它的路上埋一块 C4。</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.</source>
            <extracomment>The tip of level 79, which has to stay true to the rules.</extracomment>
            <translation>合金装备会直奔你来：在它要踩的地方埋一块 C4。</translation>
        </message>
        <message>
            <source>Con ese me alcanza para un brasero. Seguí.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>这台只够我打个炭盆。继续。</translation>
        </message>
        <message>
            <source>Cuerpo a tierra</source>
            <extracomment>The name of level 80.</extracomment>
            <translation>卧倒</translation>
        </message>
        <message>
            <source>Es grande como un ropero. Para algo tiene que servir.</source>
            <extracomment>Shown beside level 80.</extracomment>
            <translation>它大得像个衣柜。总该有点用处吧。</translation>
        </message>
        <message>
            <source>Antes de volarlo, usalo de biombo para cruzar la cámara.</source>
            <extracomment>The tip of level 80, which has to stay true to the rules.</extracomment>
            <translation>炸掉它之前，先拿它当屏风，穿过摄像头的视线。</translation>
        </message>
        <message>
            <source>Peso pesado</source>
            <extracomment>The name of level 81.</extracomment>
            <translation>重量级</translation>
        </message>
        <message>
            <source>Cuarenta toneladas, y ni una de sentido común.</source>
            <extracomment>Shown beside level 81.</extracomment>
            <translation>四十吨重，脑子不到二两。</translation>
        </message>
        <message>
            <source>Hacé que Metal Gear pise la placa justo cuando estás frente a la compuerta.</source>
            <extracomment>The tip of level 81, which has to stay true to the rules.</extracomment>
            <translation>要让合金装备踩上压板的那一刻，你正好在闸门前。</translation>
        </message>
        <message>
            <source>Millones en tecnología, para hacer de tope de puerta.</source>
            <extracomment>Said by La Tana, in a scene of level 81.</extracomment>
            <translation>几百万的高科技，拿来当门挡。</translation>
        </message>
        <message>
            <source>El duelo</source>
            <extracomment>The name of level 82.</extracomment>
            <translation>决斗</translation>
        </message>
        <message>
            <source>El segundo vino con más chapa. Yo voy prendiendo el fuego.</source>
            <extracomment>Shown beside level 82.</extracomment>
            <translation>第二台的铁皮更厚。我先去生火了。</translation>
        </message>
        <message>
            <source>Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.</source>
            <extracomment>The tip of level 82, which has to stay true to the rules.</extracomment>
            <translation>它的装甲要三块 C4 才炸得穿，而你同一时间只能埋一块。</translation>
        </message>
        <message>
            <source>Se oyó desde Uruguay. ¿Estás entero?</source>
            <extracomment>Said by La Tana, in a scene of level 82.</extracomment>
            <translation>连乌拉圭都听见了。你没缺胳膊少腿吧？</translation>
        </message>
        <message>
            <source>La última puerta</source>
            <extracomment>The name of level 83.</extracomment>
            <translation>最后一扇门</translation>
        </message>
        <message>
            <source>El último prototipo cuida la última puerta. El de verdad está detrás.</source>
            <extracomment>Shown beside level 83.</extracomment>
            <translation>最后一台原型机守着最后一扇门。真家伙就在门后。</translation>
        </message>
        <message>
            <source>Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.</source>
            <extracomment>The tip of level 83, which has to stay true to the rules.</extracomment>
            <translation>全都来了：钥匙、合金装备、巡逻，还得留最后一块 C4 炸出口。</translation>
        </message>
        <message>
            <source>Última voluntad</source>
            <extracomment>The name of level 84.</extracomment>
            <translation>遗愿</translation>
        </message>
        <message>
            <source>El único que puede abrirte es el que tenés que volar. Pedile el favor antes.</source>
            <extracomment>Shown beside level 84.</extracomment>
            <translation>唯一能给你开门的，正是你要炸的那位。先求它帮完忙再说。</translation>
        </message>
        <message>
            <source>Cuando Metal Gear pise la placa, meté el cajón en la compuerta y dejalo ahí. Después volalo a él.</source>
            <extracomment>The tip of level 84, which has to stay true to the rules.</extracomment>
            <translation>等合金装备踩上压板，把木箱推进闸门，留在那儿。然后再炸掉它。</translation>
        </message>
        <message>
            <source>Te abrió la puerta y lo volaste. Qué modales, nene.</source>
            <extracomment>Said by La Tana, in a scene of level 84.</extracomment>
            <translation>人家给你开门，你把人家炸了。真有礼貌啊，小子。</translation>
        </message>
        <message>
            <source>El corcho</source>
            <extracomment>The name of level 85.</extracomment>
            <translation>瓶塞</translation>
        </message>
        <message>
            <source>Cuarenta toneladas esperando que un perro termine la siesta. No lo despiertes todavía.</source>
            <extracomment>Shown beside level 85.</extracomment>
            <translation>四十吨的大家伙，在等一只狗睡完午觉。先别吵醒狗。</translation>
        </message>
        <message>
            <source>El perro tapa a Metal Gear. Buscá el C4 sin despertarlo, y después llamalo desde la derecha.</source>
            <extracomment>The tip of level 85, which has to stay true to the rules.</extracomment>
            <translation>狗堵着合金装备。先别惊醒狗，拿到 C4 后再从右边引它。</translation>
        </message>
        <message>
            <source>Bien descorchado. El domingo el vino lo abrís vos.</source>
            <extracomment>Said by La Tana, in a scene of level 85.</extracomment>
            <translation>这塞子拔得漂亮。周日的酒就归你开了。</translation>
        </message>
        <message>
            <source>La ratonera</source>
            <extracomment>The name of level 86.</extracomment>
            <translation>捕鼠夹</translation>
        </message>
        <message>
            <source>Le pusieron misiles y se olvidaron de enseñarle a doblar.</source>
            <extracomment>Shown beside level 86.</extracomment>
            <translation>他们给它装了导弹，却忘了教它拐弯。</translation>
        </message>
        <message>
            <source>Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.</source>
            <extracomment>The tip of level 86, which has to stay true to the rules.</extracomment>
            <translation>合金装备不会绕墙：把它卡住，趁机去拿 C4。</translation>
        </message>
        <message>
            <source>Estaciona peor que yo.</source>
            <extracomment>Said by La Tana, in a scene of level 86.</extracomment>
            <translation>它停车比我还差。</translation>
        </message>
        <message>
            <source>El de verdad</source>
            <extracomment>The name of level 87.</extracomment>
            <translation>真家伙</translation>
        </message>
        <message>
            <source>Es él. Usá todo lo que aprendiste, Snake, que los chorizos ya están.</source>
            <extracomment>Shown beside level 87.</extracomment>
            <translation>就是它。把学到的本事全使出来，斯内克，香肠已经烤好了。</translation>
        </message>
        <message>
            <source>Una carga está suelta y la otra en la jaula. Cuando Metal Gear pisa la placa, te abre por abajo.</source>
            <extracomment>The tip of level 87, which has to stay true to the rules.</extracomment>
            <translation>一块 C4 在外面，另一块在笼子里。合金装备踩上压板时，笼子会从下方打开。</translation>
        </message>
        <message>
            <source>Misión cumplida.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>任务完成。</translation>
        </message>
        <message>
            <source>Nunca dudé. Bueno, en los desagües. Vení, que ya salen los chorizos.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>我从没怀疑过你。好吧，下水道那会儿除外。快来，香肠出炉了。</translation>
        </message>
    </context>
</TS>
