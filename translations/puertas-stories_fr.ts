<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="es">
    <context>
        <name>Halloween</name>
        <message>
            <source>Un barrio entero, tres chicos y un reloj. Planeá la noche y llená las bolsas.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Tout un quartier, trois enfants et une horloge. Prépare ta tournée et remplis les sacs.</translation>
        </message>
        <message>
            <source>Llegaron a casa con la última campanada. Rolo no pidió nada en toda la noche, y se comió la mitad.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Ils sont rentrés au douzième coup de minuit. Rolo n’a rien demandé de la nuit, et il en a mangé la moitié.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 01: La cuadra</name>
        <message>
            <source>La cuadra</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Le quartier</translation>
        </message>
        <message>
            <source>Mamá</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>Maman</translation>
        </message>
        <message>
            <source>A las doce, en casa. Y no se separen.</source>
            <extracomment>Said by Mamá, in a scene of level 1.</extracomment>
            <translation>À minuit, à la maison. Et restez ensemble.</translation>
        </message>
        <message>
            <source>¿Tengo que llevarla de la mano toda la noche?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Je dois lui tenir la main toute la nuit ?</translation>
        </message>
        <message>
            <source>Yo te llevo a vos. A mí me dan más.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>C’est moi qui te promène. On m’en donne plus qu’à toi.</translation>
        </message>
        <message>
            <source>La primera puerta</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>La première porte</translation>
        </message>
        <message>
            <source>Mamá dijo: a las doce, en casa. Cada paso cuenta, así que derecho a las puertas.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Maman a dit : à minuit, à la maison. Chaque pas compte, alors droit aux portes.</translation>
        </message>
        <message>
            <source>Subí y caminá por el pasto: primero llama Tito, y un paso después, Juanita.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>Monte et longe la pelouse : Tito sonne le premier, et Juanita un pas plus tard.</translation>
        </message>
        <message>
            <source>¡Me dieron caramelos por tocar un timbre!</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>J’ai sonné, et on m’a donné des bonbons !</translation>
        </message>
        <message>
            <source>Es Halloween, Tito. Así funciona.</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>C’est Halloween, Tito. C’est le principe.</translation>
        </message>
        <message>
            <source>La amarreta</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>La radine</translation>
        </message>
        <message>
            <source>Sandra tiene la casa hecha un lío y pocas ganas. Mirá los carteles antes de salir.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Chez Sandra, c’est le bazar, et l’humeur va avec. Lis les panneaux avant de partir.</translation>
        </message>
        <message>
            <source>Que te quede cerca no quiere decir que valga dos visitas.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>Ce n’est pas parce que c’est tout près que ça vaut deux visites.</translation>
        </message>
        <message>
            <source>Jorge pasa la escoba</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>Jorge passe le balai</translation>
        </message>
        <message>
            <source>Jorge ordena un poco después de cada visita, y Sandra lo nota.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>Jorge range un peu après chaque visite, et Sandra le remarque.</translation>
        </message>
        <message>
            <source>Que a Jorge le toque quien no ensucia: así deja la casa en orden.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>Envoie à Jorge l’enfant qui ne salit pas : il laissera la maison en ordre.</translation>
        </message>
        <message>
            <source>Primero las damas</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>Les dames d’abord</translation>
        </message>
        <message>
            <source>Tres Sandras, a una miga del desorden. Y Tito nunca se limpia los pies.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Trois Sandra, à une miette du désordre. Et Tito ne s’essuie jamais les pieds.</translation>
        </message>
        <message>
            <source>Yendo hacia la izquierda, Juanita llega antes de que Tito ensucie.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>En allant vers la gauche, Juanita arrive avant que Tito ne salisse.</translation>
        </message>
        <message>
            <source>¿Viste qué pasa cuando voy yo primero?</source>
            <extracomment>Said by Juanita, in a scene of level 4.</extracomment>
            <translation>Tu as vu ce qui se passe quand je suis devant ?</translation>
        </message>
        <message>
            <source>Que te veo la nuca.</source>
            <extracomment>Said by Tito, in a scene of level 4.</extracomment>
            <translation>Oui : je vois ta nuque.</translation>
        </message>
        <message>
            <source>En puntas de pie</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>À pas de loup</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se duerme. Las tres van por 20, y no en todas barren a tiempo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Au-delà de 20 de chaos, la maison s’endort. Les trois sont à 20, et on ne balaie pas à temps partout.</translation>
        </message>
        <message>
            <source>Jorge barre lo que ensucia Tito. Donde abre Azucena, pasá de largo y volvé con Juanita adelante.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>Jorge balaie derrière Tito. Là où Azucena ouvre, passe sans sonner et reviens avec Juanita devant.</translation>
        </message>
        <message>
            <source>Tito estuvo callado tres casas seguidas. Anoten la fecha.</source>
            <extracomment>Said by Juanita, in a scene of level 5.</extracomment>
            <translation>Tito s’est tu trois maisons de suite. Notez la date.</translation>
        </message>
        <message>
            <source>Medio pasillo</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Demi-passage</translation>
        </message>
        <message>
            <source>Los hermanos necesitan un hueco de a dos. A simple vista, hay uno solo.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Il faut au frère et à la sœur un passage pour deux. À première vue, il n’y en a qu’un.</translation>
        </message>
        <message>
            <source>Los huecos de las dos puntas son uno solo. Cruzá por ahí, y Juanita llama primero.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>Les passages des deux bouts n’en font qu’un. Traverse par là, et Juanita sonne la première.</translation>
        </message>
        <message>
            <source>Me raspé el codo con el fin del mundo.</source>
            <extracomment>Said by Tito, in a scene of level 6.</extracomment>
            <translation>Je me suis râpé le coude sur le bout du monde.</translation>
        </message>
        <message>
            <source>Siempre a la izquierda</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>Toujours à gauche</translation>
        </message>
        <message>
            <source>Juanita no le suelta la mano a Tito. En algunas puertas entra uno solo de los dos.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>Juanita ne lâche pas la main de Tito. À certaines portes, il n’y a de place que pour un.</translation>
        </message>
        <message>
            <source>Para que llamen los dos, la puerta necesita lugar a cada lado.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>Pour qu’ils sonnent tous les deux, il faut de la place de chaque côté de la porte.</translation>
        </message>
        <message>
            <source>El fondo del bol</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Le fond du bol</translation>
        </message>
        <message>
            <source>Jorge es generoso mientras le queden 50. Después empieza a contarlos de a uno.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Jorge est généreux tant qu’il lui en reste 50. Après, il les compte un par un.</translation>
        </message>
        <message>
            <source>De los tres Jorges, uno solo tiene el bol lleno.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>Des trois Jorge, un seul a son bol plein.</translation>
        </message>
        <message>
            <source>La vuelta manzana</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Le tour du pâté</translation>
        </message>
        <message>
            <source>Cortaron la calle, y lo bueno quedó del otro lado. Por suerte, la manzana es redonda.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>La rue est barrée, et le meilleur est de l’autre côté. Heureusement, un pâté de maisons, ça se contourne.</translation>
        </message>
        <message>
            <source>Salí por la izquierda y vas a entrar por la derecha.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>Sors par la gauche, et tu rentreras par la droite.</translation>
        </message>
        <message>
            <source>¿Por qué a ella siempre le dan dos más?</source>
            <extracomment>Said by Tito, in a scene of level 1.</extracomment>
            <translation>Pourquoi elle en a toujours deux de plus ?</translation>
        </message>
        <message>
            <source>Porque digo «gracias».</source>
            <extracomment>Said by Juanita, in a scene of level 1.</extracomment>
            <translation>Parce que je dis « merci ».</translation>
        </message>
    </context>
    <context>
        <name>Halloween 02: Los probadores</name>
        <message>
            <source>Los probadores</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les cabines</translation>
        </message>
        <message>
            <source>¡Probadores! Si me cambio, soy otro chico.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Des cabines d’essayage ! Si je me change, je suis un autre.</translation>
        </message>
        <message>
            <source>Probá con uno que se bañe.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>Essaies-en un qui se lave.</translation>
        </message>
        <message>
            <source>Jorge no le abre dos veces al mismo disfraz. Pero con las caras es un desastre.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Jorge n’ouvre jamais deux fois au même costume. Mais il n’a aucune mémoire des visages.</translation>
        </message>
        <message>
            <source>Llamá, pasá a los dos por el probador y volvé a llamar.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Sonne, fais-les passer tous les deux par la cabine, et sonne de nouveau.</translation>
        </message>
        <message>
            <source>Todavía no</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>Pas encore</translation>
        </message>
        <message>
            <source>El camino corto pasa por el probador, y el disfraz de casa todavía está sin estrenar.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Le chemin le plus court passe par la cabine, et le costume de départ n’a pas encore servi.</translation>
        </message>
        <message>
            <source>Un disfraz que te sacás sin usar es una visita perdida.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>Un costume retiré sans avoir servi, c’est une visite perdue.</translation>
        </message>
        <message>
            <source>Los tres Titos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>Les trois Tito</translation>
        </message>
        <message>
            <source>Hay dos disfraces más, y ninguno le queda a Juanita. Tito hace de sus propios primos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Il y a deux costumes de plus, et aucun ne va à Juanita. Tito joue ses propres cousins.</translation>
        </message>
        <message>
            <source>Tito puede llamar tres veces a lo de Jorge, si esquiva los probadores a la ida.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>Tito peut sonner trois fois chez Jorge, s’il évite les cabines à l’aller.</translation>
        </message>
        <message>
            <source>De mis primos, el que mejor me cae soy yo.</source>
            <extracomment>Said by Tito, in a scene of level 12.</extracomment>
            <translation>De tous mes cousins, c’est moi que je préfère.</translation>
        </message>
        <message>
            <source>Con devolución</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Prêté, rendu</translation>
        </message>
        <message>
            <source>Un probador le presta a Juanita un Venom, y el otro le devuelve la capa.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Une cabine prête un Venom à Juanita, et l’autre lui rend sa cape.</translation>
        </message>
        <message>
            <source>A la última casa llegá de Venom, y después cambiala de vuelta.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Amène-la en Venom à la dernière maison, puis fais-la se rechanger.</translation>
        </message>
        <message>
            <source>Los dos a la vez</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Les deux à la fois</translation>
        </message>
        <message>
            <source>Dos probadores pegados, para dos hermanos pegados.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Deux cabines côte à côte, pour deux inséparables.</translation>
        </message>
        <message>
            <source>Primero, de superhéroes. Después, un solo paso los cambia a los dos.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>D’abord en super-héros. Ensuite, un seul pas les change tous les deux.</translation>
        </message>
        <message>
            <source>Pura ternura</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Trop mignons</translation>
        </message>
        <message>
            <source>Cuadra de Azucenas. A ninguna le importan los superhéroes.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Une rue pleine d’Azucena. Les super-héros les laissent toutes de marbre.</translation>
        </message>
        <message>
            <source>No hay tiempo para dos vueltas: vestilos antes de la primera puerta.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>Pas le temps de faire deux tournées : habille-les avant la première porte.</translation>
        </message>
        <message>
            <source>De esto, ni una palabra en la escuela.</source>
            <extracomment>Said by Tito, in a scene of level 15.</extracomment>
            <translation>Pas un mot de tout ça à l’école.</translation>
        </message>
        <message>
            <source>Ya mandé la foto.</source>
            <extracomment>Said by Juanita, in a scene of level 15.</extracomment>
            <translation>J’ai déjà envoyé la photo.</translation>
        </message>
        <message>
            <source>Talles cruzados</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Chacun sa taille</translation>
        </message>
        <message>
            <source>Hay una Harley para cada uno, pero no en el mismo probador. Y a Azucena, Venom no le gusta nada.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>Il y a une Harley pour chacun, mais pas dans la même cabine. Et Azucena n’aime pas du tout Venom.</translation>
        </message>
        <message>
            <source>Que cada uno pise solo su probador. Primero Juanita, que se asoma por la otra punta de la calle.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>Que chacun n’entre que dans sa cabine. Juanita d’abord : elle dépasse à l’autre bout de la rue.</translation>
        </message>
        <message>
            <source>Mientras haya</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>Tant qu’il y en a</translation>
        </message>
        <message>
            <source>Azucena y Jorge comparten el bol. Lo que da una, le falta al otro.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Azucena et Jorge partagent le même bol. Ce que l’une donne manque à l’autre.</translation>
        </message>
        <message>
            <source>Pedile poco a Azucena, para que a Jorge le queden 50. La ternura, después.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>Demande peu à Azucena, pour qu’il en reste 50 à Jorge. Le charme, c’est pour après.</translation>
        </message>
        <message>
            <source>La capa puede esperar</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>La cape attendra</translation>
        </message>
        <message>
            <source>Un probador ofrece lo mismo que ya tienen puesto. ¿Para qué? Mirá quién abre primero.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>Une cabine propose ce qu’ils portent déjà. Pour quoi faire ? Regarde qui ouvre en premier.</translation>
        </message>
        <message>
            <source>Los turnos de Azucena son para Harley. Las capas, recuperalas después: a Sandra le da igual.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>Les tours d’Azucena sont pour Harley. Récupère les capes ensuite : Sandra s’en moque.</translation>
        </message>
        <message>
            <source>Me cambié más veces que en todo el invierno.</source>
            <extracomment>Said by Juanita, in a scene of level 18.</extracomment>
            <translation>Je me suis plus changée ce soir que de tout l’hiver.</translation>
        </message>
        <message>
            <source>Haciendo juego</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>Bien assortis</translation>
        </message>
        <message>
            <source>Vestido igual que su hermana, a Tito le dan tanto como a ella. Él dice que es casualidad.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Habillé comme sa sœur, Tito en reçoit autant qu’elle. Il dit que c’est un hasard.</translation>
        </message>
        <message>
            <source>No te vayas del probador hasta que se hayan cambiado los dos.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>Ne quitte pas la cabine avant qu’ils se soient changés tous les deux.</translation>
        </message>
        <message>
            <source>Jorge me preguntó cuántos hermanos somos.</source>
            <extracomment>Said by Juanita, in a scene of level 10.</extracomment>
            <translation>Jorge m’a demandé combien on est dans la famille.</translation>
        </message>
        <message>
            <source>Decile que ocho. Falta otra vuelta.</source>
            <extracomment>Said by Tito, in a scene of level 10.</extracomment>
            <translation>Dis-lui huit. Il reste une tournée.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 03: El primo Rolo</name>
        <message>
            <source>El primo Rolo</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Le cousin Rolo</translation>
        </message>
        <message>
            <source>Yo no vine por los caramelos. Vine por los timbres.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>Moi, je ne viens pas pour les bonbons. Je viens pour les sonnettes.</translation>
        </message>
        <message>
            <source>Nos va a arruinar la noche.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>Il va nous gâcher la soirée.</translation>
        </message>
        <message>
            <source>O se la arruina a Sandra, y pasamos nosotros.</source>
            <extracomment>Said by Tito, in a scene of level 20.</extracomment>
            <translation>Ou il gâche celle de Sandra, et après c’est à nous.</translation>
        </message>
        <message>
            <source>Ring raje</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>Sonne et file</translation>
        </message>
        <message>
            <source>Rolo no pide caramelos: toca el timbre y grita. Y al que atiende se le pasa el turno.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Rolo ne demande pas de bonbons : il sonne et il crie. Et qui lui ouvre y perd son tour.</translation>
        </message>
        <message>
            <source>Mandá a Rolo primero, para que Sandra lo atienda a él.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Envoie Rolo en premier, pour que ce soit à lui que Sandra ouvre.</translation>
        </message>
        <message>
            <source>El cartero</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>Le facteur</translation>
        </message>
        <message>
            <source>Dos casas con Sandra al frente. Los pasos de Rolo salen del mismo reloj.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Deux maisons où Sandra ouvre en premier. Les pas de Rolo comptent sur la même horloge.</translation>
        </message>
        <message>
            <source>Rolo hace su reparto por las dos puertas, y los hermanos van en sentido contrario.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>Rolo fait sa tournée par les deux portes, et le frère et la sœur vont en sens inverse.</translation>
        </message>
        <message>
            <source>El jamón del sándwich</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Prise en sandwich</translation>
        </message>
        <message>
            <source>Entre un Jorge y otro hay una Sandra. Rolo tiene un solo grito por casa.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>Entre deux Jorge, il y a une Sandra. Rolo n’a qu’un cri par maison.</translation>
        </message>
        <message>
            <source>Rolo no va ni primero ni último.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>Rolo ne passe ni en premier ni en dernier.</translation>
        </message>
        <message>
            <source>¿Yo soy el jamón?</source>
            <extracomment>Said by Rolo, in a scene of level 22.</extracomment>
            <translation>Alors le jambon, c’est moi ?</translation>
        </message>
        <message>
            <source>Sos más bien el ají.</source>
            <extracomment>Said by Juanita, in a scene of level 22.</extracomment>
            <translation>Toi, tu serais plutôt le cornichon.</translation>
        </message>
        <message>
            <source>El mundo al revés</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>Le monde à l’envers</translation>
        </message>
        <message>
            <source>Las casas brillan y los boles están por debajo de 50. Hoy el amarrete es otro.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Les maisons brillent et les bols sont sous les 50. Ce soir, le radin n’est pas celui qu’on croit.</translation>
        </message>
        <message>
            <source>Que Rolo saltee a Jorge: él mismo barre el lío, y Sandra ni se entera.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>Que Rolo fasse sauter le tour de Jorge : celui-ci balaie le bazar, et Sandra n’en sait rien.</translation>
        </message>
        <message>
            <source>Paso obligado</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Passage obligé</translation>
        </message>
        <message>
            <source>Rolo tiene una sola salida, y no sabe pasar por una puerta sin gritar.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>Rolo n’a qu’une issue, et il ne sait pas passer devant une porte sans crier.</translation>
        </message>
        <message>
            <source>Cobrale a Azucena antes de que Rolo la mande a dormir. La casa de Sandra va al final.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Sers-toi chez Azucena avant que Rolo ne l’envoie au lit. Garde la maison de Sandra pour la fin.</translation>
        </message>
        <message>
            <source>Quise pasar callado. Me salió un grito.</source>
            <extracomment>Said by Rolo, in a scene of level 24.</extracomment>
            <translation>Je voulais passer en silence. Le cri est parti tout seul.</translation>
        </message>
        <message>
            <source>Antes del lío</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Avant le bazar</translation>
        </message>
        <message>
            <source>Esta Sandra tiene todo impecable y está de buen humor. Que Rolo espere.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>Chez cette Sandra, tout est impeccable, même l’humeur. Rolo attendra.</translation>
        </message>
        <message>
            <source>Cobrale a Sandra, y que Rolo saltee a Azucena.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Sers-toi auprès de Sandra, et que Rolo fasse sauter le tour d’Azucena.</translation>
        </message>
        <message>
            <source>Rolo, estuviste útil.</source>
            <extracomment>Said by Juanita, in a scene of level 20.</extracomment>
            <translation>Rolo, tu as été utile.</translation>
        </message>
        <message>
            <source>Retirá lo dicho.</source>
            <extracomment>Said by Rolo, in a scene of level 20.</extracomment>
            <translation>Retire ça tout de suite.</translation>
        </message>
    </context>
    <context>
        <name>Halloween 04: Medianoche</name>
        <message>
            <source>Medianoche</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Minuit</translation>
        </message>
        <message>
            <source>Me pesa la bolsa, tengo sueño y me pica la capa.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>Mon sac est lourd, j’ai sommeil et ma cape me gratte.</translation>
        </message>
        <message>
            <source>Una cuadra más. Dale, agarrame la mano.</source>
            <extracomment>Said by Juanita, in a scene of level 26.</extracomment>
            <translation>Plus qu’une rue. Allez, donne-moi la main.</translation>
        </message>
        <message>
            <source>Desparejos</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>Dépareillés</translation>
        </message>
        <message>
            <source>Tres boles de 60, y Jorge se achica con menos de 50. A veces conviene pedir menos.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>Trois bols de 60, et Jorge devient radin sous les 50. Parfois, mieux vaut demander moins.</translation>
        </message>
        <message>
            <source>Vestilos distinto y que Tito llame primero: se lleva 10 y deja 50 justos para Juanita.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>Habille-les différemment et fais sonner Tito d’abord : il en prend 10 et en laisse pile 50 pour Juanita.</translation>
        </message>
        <message>
            <source>¿Pedí menos y tenemos más? Odio la matemática.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>J’ai demandé moins et on en a plus ? Je déteste les maths.</translation>
        </message>
        <message>
            <source>Cadena de favores</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>Services en chaîne</translation>
        </message>
        <message>
            <source>Azucena le vacía el bol a Jorge, y Sandra no quiere lío. Por suerte, hay tiempo para barrer.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>Azucena vide le bol de Jorge, et Sandra ne veut pas de bazar. Heureusement, on a le temps de balayer.</translation>
        </message>
        <message>
            <source>Rolo saltea a Azucena y Jorge barre. Da la vuelta manzana, así a Sandra la ve primero Juanita.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>Rolo fait sauter le tour d’Azucena et Jorge balaie. Contourne le pâté de maisons, pour que Juanita voie Sandra la première.</translation>
        </message>
        <message>
            <source>Al borde del sueño</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>Presque au lit</translation>
        </message>
        <message>
            <source>Con más de 20 de caos, la casa se va a dormir. Esta va por 16, y Rolo trae 5.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>Au-delà de 20 de chaos, la maison va se coucher. Celle-ci est à 16, et Rolo en apporte 5.</translation>
        </message>
        <message>
            <source>Que Jorge ordene antes de que llegue Rolo.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>Laisse Jorge ranger avant l’arrivée de Rolo.</translation>
        </message>
        <message>
            <source>Cara conocida</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>Un air de déjà-vu</translation>
        </message>
        <message>
            <source>La casa aguanta dos visitas de Tito, y el único paso entre los probadores es por la puerta.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>La maison supporte deux visites de Tito, et le seul chemin entre les cabines passe par la porte.</translation>
        </message>
        <message>
            <source>Con un disfraz ya visto, Tito cruza sin llamar. Al probador del fondo, que entre solo Juanita.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>Dans un costume déjà vu, Tito passe sans sonner. Seule Juanita doit entrer dans la cabine du fond.</translation>
        </message>
        <message>
            <source>Ya volvemos</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>On revient !</translation>
        </message>
        <message>
            <source>Dos sándwiches de Sandra, y Rolo espera en el de allá. No hace falta terminar lo que empezás.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>Deux sandwichs à la Sandra, et Rolo attend à celui du fond. Rien n’oblige à finir ce qu’on commence.</translation>
        </message>
        <message>
            <source>Dejá la primera puerta por la mitad: Juanita llama al salir, y Tito, después de la vuelta manzana.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>Laisse la première porte à moitié faite : Juanita sonne au départ, et Tito après le tour du pâté de maisons.</translation>
        </message>
        <message>
            <source>Dijimos «ya volvemos», y volvimos. Quedaron impresionados.</source>
            <extracomment>Said by Juanita, in a scene of level 30.</extracomment>
            <translation>On a dit « on revient », et on est revenus. Ils n’en revenaient pas.</translation>
        </message>
        <message>
            <source>El último apaga la luz</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>Le dernier éteint la lumière</translation>
        </message>
        <message>
            <source>La última cuadra ya bosteza, y Tito no sabe llamar despacio. Que nadie se duerma antes de tiempo.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>La dernière rue bâille déjà, et Tito ne sait pas sonner doucement. Que personne ne s’endorme trop tôt.</translation>
        </message>
        <message>
            <source>A la ida llama solo Juanita. A la vuelta, Tito apaga las casas una por una, y en la última ayuda Rolo.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>À l’aller, seule Juanita sonne. Au retour, Tito éteint les maisons une à une, et Rolo l’aide pour la dernière.</translation>
        </message>
        <message>
            <source>Doce en punto. ¿Se pelearon mucho?</source>
            <extracomment>Said by Mamá, in a scene of level 26.</extracomment>
            <translation>Minuit pile. Vous vous êtes beaucoup disputés ?</translation>
        </message>
        <message>
            <source>Lo justo. El año que viene voy con ella otra vez.</source>
            <extracomment>Said by Tito, in a scene of level 26.</extracomment>
            <translation>Juste ce qu’il faut. L’an prochain, j’y retourne avec elle.</translation>
        </message>
    </context>
    <context>
        <name>La Torre</name>
        <message>
            <source>Veinticuatro torres, cada una con su trampa y su rival.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Vingt-quatre tours, chacune avec sa ruse et son rival.</translation>
        </message>
        <message>
            <source>Ya no queda puerta que no conozcas. La dorada es tuya.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Plus aucune porte n’a de secret pour toi. La dorée est à toi.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 01: La aldea</name>
        <message>
            <source>La aldea</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Le village</translation>
        </message>
        <message>
            <source>El portero</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>Le portier</translation>
        </message>
        <message>
            <source>Cuido estas torres hace trescientos años, y me quiero jubilar.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Je garde ces tours depuis trois cents ans, et j’aimerais prendre ma retraite.</translation>
        </message>
        <message>
            <source>El llavero es de quien llegue primero a la última puerta dorada. No corran en las escaleras: no hay.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Le trousseau ira au premier arrivé à la dernière porte dorée. On ne court pas dans l’escalier : il n’y en a pas.</translation>
        </message>
        <message>
            <source>Tres pisos</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>Trois étages</translation>
        </message>
        <message>
            <source>En cada piso, una sola puerta baja: acordate de las que ya probaste.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>À chaque étage, une seule porte descend : retiens celles que tu as déjà essayées.</translation>
        </message>
        <message>
            <source>La corriente de aire</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>La brise</translation>
        </message>
        <message>
            <source>Probá una puerta y mirá su antorcha: apunta a la bajada, con más llamas cuanto más cerca.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Essaie une porte et regarde sa torche : elle indique la descente. Plus c’est près, plus il y a de flammes.</translation>
        </message>
        <message>
            <source>La despensa</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>Le cellier</translation>
        </message>
        <message>
            <source>Las puertas que no bajan esconden ítems: usalos antes de que se te junten.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>Les portes qui ne descendent pas cachent des objets : utilise-les avant qu’ils ne s’entassent.</translation>
        </message>
        <message>
            <source>El portazo</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>Et vlan !</translation>
        </message>
        <message>
            <source>Lora te sigue a todos lados. Al bajar por una puerta de hierro, cerrásela en el pico.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Coco te suit partout. En descendant par une porte de fer, claque-la-lui au bec.</translation>
        </message>
        <message>
            <source>El embudo</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>L’entonnoir</translation>
        </message>
        <message>
            <source>Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>Chaque étage a moins de portes : regarde par où ton rival est descendu, et rattrape-le.</translation>
        </message>
        <message>
            <source>El cuello de botella</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Le goulot</translation>
        </message>
        <message>
            <source>Solo los pisos angostos tienen hierro. Llegá primero, cerrá, y buscá tranquilo en el ancho.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Seuls les étages étroits ont du fer. Arrive en tête, claque la porte, et fouille l’étage large en paix.</translation>
        </message>
        <message>
            <source>Nada mal. El anterior sigue en el segundo piso.</source>
            <extracomment>Said by El portero, in a scene of level 1.</extracomment>
            <translation>Pas mal. Le précédent est toujours au deuxième étage.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 02: Los molinos</name>
        <message>
            <source>Los molinos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les moulins</translation>
        </message>
        <message>
            <source>Acá sopla. El viento sabe por dónde se baja, y no se lo guarda.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>Ça souffle, ici. Le vent sait par où on descend, et il vend la mèche.</translation>
        </message>
        <message>
            <source>El rulo</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>La boucle</translation>
        </message>
        <message>
            <source>La bajada queda en la otra punta. Antes de caminar, pensá: alguna puerta falsa te deja al lado.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>La descente est à l’autre bout. Réfléchis avant de marcher : une fausse porte te dépose juste à côté.</translation>
        </message>
        <message>
            <source>Permiso</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Pardon, pardon</translation>
        </message>
        <message>
            <source>El Topador viene por vos. Cuando lo tengas al lado, empujalo antes de que te empuje.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Bulldozer te fonce dessus. Quand il est à côté de toi, bouscule-le avant qu’il ne te bouscule.</translation>
        </message>
        <message>
            <source>A pie o a la suerte</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>À pied ou au pif</translation>
        </message>
        <message>
            <source>La puerta solitaria baja seguro, pero queda lejos. En el montón baja una sola, y no hay corriente.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>La porte isolée descend à coup sûr, mais elle est loin. Dans le tas, une seule descend, et il n’y a pas de brise.</translation>
        </message>
        <message>
            <source>El tobogán</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>Le toboggan</translation>
        </message>
        <message>
            <source>Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Les portes à l’écart peuvent sauter des étages : parfois, le détour en vaut la peine.</translation>
        </message>
        <message>
            <source>A oscuras</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>Dans le noir</translation>
        </message>
        <message>
            <source>Sin corriente, sin tiza y con todas las puertas iguales. Acá gana la memoria.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Ni brise, ni craie, et des portes toutes pareilles. Ici, c’est la mémoire qui gagne.</translation>
        </message>
        <message>
            <source>La cornisa</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>La corniche</translation>
        </message>
        <message>
            <source>No hay nada que adivinar, y van codo a codo. Quien recibe un empujón queda a salvo un rato.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Rien à deviner, et vous êtes au coude à coude. Qui se fait bousculer est à l’abri un moment.</translation>
        </message>
        <message>
            <source>Ya compré la reposera. No me falles.</source>
            <extracomment>Said by El portero, in a scene of level 7.</extracomment>
            <translation>J’ai déjà acheté la chaise longue. Ne me déçois pas.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 03: Las antorchas</name>
        <message>
            <source>Las antorchas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les torches</translation>
        </message>
        <message>
            <source>Estas las hizo un arquitecto al que no le pagaron.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>Celles-ci sont l’œuvre d’un architecte qu’on n’a jamais payé.</translation>
        </message>
        <message>
            <source>Las botas de siete leguas</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Les bottes de sept lieues</translation>
        </message>
        <message>
            <source>Abajo esperan dos pasillos eternos. Las dos puertas de la izquierda del segundo piso tienen Botas.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>En bas t’attendent deux couloirs sans fin. Les deux portes de gauche de l’étage 2 cachent des Bottes.</translation>
        </message>
        <message>
            <source>La llave de paso</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Le passe-droit</translation>
        </message>
        <message>
            <source>Cada candado saltea un piso largo. Doña Brillos quiere todas las llaves: llegá antes.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Chaque cadenas évite un long étage. Dame Paillette veut toutes les clés : arrive avant elle.</translation>
        </message>
        <message>
            <source>Las gemelas</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Les jumelles</translation>
        </message>
        <message>
            <source>Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Chaque aile a sa descente, et les fausses portes t’envoient dans l’autre.</translation>
        </message>
        <message>
            <source>Dos corrientes</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Deux brises</translation>
        </message>
        <message>
            <source>La antorcha apunta a la bajada más cercana, no a la mejor. Si dos se contradicen, hay otra.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>La torche indique la descente la plus proche, pas la meilleure. Si deux se contredisent, il y en a une autre.</translation>
        </message>
        <message>
            <source>El rebote</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>Le rebond</translation>
        </message>
        <message>
            <source>Cada error te tira a la punta más lejana de la bajada. Leé bien antes de entrar.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Chaque erreur te renvoie au bout le plus éloigné de la descente. Lis bien les torches avant d’entrer.</translation>
        </message>
        <message>
            <source>El carterista</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>Le pickpocket</translation>
        </message>
        <message>
            <source>Hay una sola llave, y el candado queda lejos. Importa quién llega con ella, no quién la levanta.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>Une seule clé, et le cadenas est loin. Peu importe qui la ramasse : ce qui compte, c’est qui arrive avec.</translation>
        </message>
        <message>
            <source>Yo tardé cuarenta años en salir de ahí. Y tengo alas.</source>
            <extracomment>Said by El portero, in a scene of level 13.</extracomment>
            <translation>Moi, j’ai mis quarante ans à sortir de là. Et j’ai des ailes.</translation>
        </message>
    </context>
    <context>
        <name>La Torre 04: La cumbre</name>
        <message>
            <source>La cumbre</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Le sommet</translation>
        </message>
        <message>
            <source>Tu rival estuvo practicando. Le abrí yo, perdón: insistió mucho.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Ton rival s’est entraîné. C’est moi qui lui ai ouvert, pardon : il a tellement insisté.</translation>
        </message>
        <message>
            <source>Cambio de vías</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>L’aiguillage</translation>
        </message>
        <message>
            <source>Si bajás primero, tirá de la palanca: tu rival pierde la bajada y las pistas.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>Si tu descends en premier, tire le levier : ton rival perd la descente et les repères.</translation>
        </message>
        <message>
            <source>La pirámide</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>La pyramide</translation>
        </message>
        <message>
            <source>Guardá la Visión para los pisos de abajo, que es donde más puertas hay.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Garde la Vision pour les étages du bas : c’est là qu’il y a le plus de portes.</translation>
        </message>
        <message>
            <source>La escalera</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>L’escalier</translation>
        </message>
        <message>
            <source>Quien hizo esta torre amaba el orden. Mirá dónde quedan dos bajadas, y ya sabés la tercera.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Qui a bâti cette tour aimait l’ordre. Repère deux descentes, et tu connais la troisième.</translation>
        </message>
        <message>
            <source>El reloj de arena</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Le sablier</translation>
        </message>
        <message>
            <source>La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>Le goulet cache de la Glace : garde-la pour le moment où ton rival va gagner.</translation>
        </message>
        <message>
            <source>El campeonato</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>Le championnat</translation>
        </message>
        <message>
            <source>Al mejor de tres, contra una que lee cada antorcha. Ella no recuerda la carrera anterior; vos sí.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Au meilleur des trois, contre une rivale qui lit chaque torche. Elle oublie la course d’avant ; pas toi.</translation>
        </message>
        <message>
            <source>El llavero</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Le trousseau</translation>
        </message>
        <message>
            <source>Hierro, llave, palancas y codos, todo junto. Ocho Manos toca cada palanca: aprovechá sus desvíos.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>Fer, clé, leviers et coups de coude, tout à la fois. Huit-Mains tire chaque levier : profite de ses détours.</translation>
        </message>
        <message>
            <source>Tomá el llavero. Ninguna abre nada, pero hacen un ruido hermoso.</source>
            <extracomment>Said by El portero, in a scene of level 19.</extracomment>
            <translation>Tiens, le trousseau. Aucune clé n’ouvre rien, mais ça fait un si joli bruit.</translation>
        </message>
    </context>
    <context>
        <name>Snake</name>
        <message>
            <source>Una isla del Delta, un robot gigante y un asado el domingo. Infiltrate, un paso a la vez.</source>
            <extracomment>What the campaign is about.</extracomment>
            <translation>Une île du Delta, un robot géant et un barbecue dimanche. Infiltre-toi, un pas après l’autre.</translation>
        </message>
        <message>
            <source>Metal Gear es chatarra, y con la chapa la Tana se hizo una parrilla. Un aplauso para el infiltrado.</source>
            <extracomment>Shown when the campaign is won.</extracomment>
            <translation>Metal Gear est à la ferraille, et la Tana s’est fait un gril avec la tôle. On applaudit bien fort l’infiltré.</translation>
        </message>
    </context>
    <context>
        <name>Snake 01: Los guardias</name>
        <message>
            <source>Los guardias</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les gardes</translation>
        </message>
        <message>
            <source>La Tana</source>
            <extracomment>The name of someone who speaks in scenes.</extracomment>
            <translation>La Tana</translation>
        </message>
        <message>
            <source>Acá la Tana, desde la lancha. En esta isla arman un robot gigante, y me espanta los peces.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Ici la Tana, depuis le canot. Sur cette île, on construit un robot géant, et il fait fuir mes poissons.</translation>
        </message>
        <message>
            <source>¿Y yo qué gano?</source>
            <extracomment>Said by Snake, in a scene of level 1.</extracomment>
            <translation>Et j’y gagne quoi, moi ?</translation>
        </message>
        <message>
            <source>Si lo rompés, el domingo hay asado.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Si tu le casses, dimanche, c’est barbecue.</translation>
        </message>
        <message>
            <source>El centinela</source>
            <extracomment>The name of level 1.</extracomment>
            <translation>La sentinelle</translation>
        </message>
        <message>
            <source>Un guardia ve solo las cuatro celdas vecinas. Entrá, que se enfría el mate.</source>
            <extracomment>Shown beside level 1.</extracomment>
            <translation>Un garde ne voit que les quatre cases voisines. Vas-y, mon maté refroidit.</translation>
        </message>
        <message>
            <source>Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.</source>
            <extracomment>The tip of level 1, which has to stay true to the rules.</extracomment>
            <translation>Un garde ne voit que les quatre cases à côté de lui : contourne-le.</translation>
        </message>
        <message>
            <source>Lo rodeaste como a un charco. Me caés bien.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Tu l’as contourné comme une flaque. Tu me plais, toi.</translation>
        </message>
        <message>
            <source>La llave</source>
            <extracomment>The name of level 2.</extracomment>
            <translation>La clé</translation>
        </message>
        <message>
            <source>En esta isla del Delta arman un Metal Gear. Y le ponen llave a todo: sin ella no hay salida.</source>
            <extracomment>Shown beside level 2.</extracomment>
            <translation>Sur cette île du Delta, on construit un Metal Gear. Et on ferme tout à clé : pas de clé, pas de sortie.</translation>
        </message>
        <message>
            <source>La salida no se abre hasta que agarres la llave.</source>
            <extracomment>The tip of level 2, which has to stay true to the rules.</extracomment>
            <translation>La sortie reste fermée tant que tu n’as pas pris la clé.</translation>
        </message>
        <message>
            <source>El cruce</source>
            <extracomment>The name of level 3.</extracomment>
            <translation>La traversée</translation>
        </message>
        <message>
            <source>Empieza el turno noche. Vos no podés quedarte quieto, y ellos tampoco.</source>
            <extracomment>Shown beside level 3.</extracomment>
            <translation>L’équipe de nuit arrive. Tu ne peux pas rester sur place, et eux non plus.</translation>
        </message>
        <message>
            <source>No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.</source>
            <extracomment>The tip of level 3, which has to stay true to the rules.</extracomment>
            <translation>Tu ne peux pas rester sur place : pour laisser passer la ronde, fais un pas et reviens.</translation>
        </message>
        <message>
            <source>Miraste para los dos lados. Tu madre estaría orgullosa.</source>
            <extracomment>Said by La Tana, in a scene of level 3.</extracomment>
            <translation>Tu as regardé des deux côtés. Ta mère serait fière.</translation>
        </message>
        <message>
            <source>El escondite</source>
            <extracomment>The name of level 4.</extracomment>
            <translation>La cachette</translation>
        </message>
        <message>
            <source>Un solo pasillo, y viene alguien de frente. No es momento de saludar.</source>
            <extracomment>Shown beside level 4.</extracomment>
            <translation>Un seul couloir, et quelqu’un arrive en face. Ce n’est pas le moment de dire bonjour.</translation>
        </message>
        <message>
            <source>En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.</source>
            <extracomment>The tip of level 4, which has to stay true to the rules.</extracomment>
            <translation>Impossible de se croiser dans un couloir : va tout au fond d’un recoin et laisse-le passer.</translation>
        </message>
        <message>
            <source>Te pasó a un metro, silbando. Desafina.</source>
            <extracomment>Said by La Tana, in a scene of level 4.</extracomment>
            <translation>Il est passé à un mètre, en sifflant. Faux, en plus.</translation>
        </message>
        <message>
            <source>Las estatuas</source>
            <extracomment>The name of level 5.</extracomment>
            <translation>Les statues</translation>
        </message>
        <message>
            <source>La guardia de honor. No se mueven ni para estornudar.</source>
            <extracomment>Shown beside level 5.</extracomment>
            <translation>La garde d’honneur. Ils ne bougent même pas pour éternuer.</translation>
        </message>
        <message>
            <source>En diagonal no te ven: buscá el hueco entre los centinelas.</source>
            <extracomment>The tip of level 5, which has to stay true to the rules.</extracomment>
            <translation>En diagonale, on ne te voit pas : cherche le trou entre les sentinelles.</translation>
        </message>
        <message>
            <source>La calesita</source>
            <extracomment>The name of level 6.</extracomment>
            <translation>Le manège</translation>
        </message>
        <message>
            <source>Estos dos dan vueltas desde el martes. Me marean a mí, que estoy en la lancha.</source>
            <extracomment>Shown beside level 6.</extracomment>
            <translation>Ces deux-là tournent depuis mardi. J’en ai le mal de mer, et c’est moi qui suis dans le canot.</translation>
        </message>
        <message>
            <source>Esta ronda gira siempre para el mismo lado: seguile la corriente.</source>
            <extracomment>The tip of level 6, which has to stay true to the rules.</extracomment>
            <translation>Cette ronde tourne toujours dans le même sens : suis le mouvement.</translation>
        </message>
        <message>
            <source>Y encima te llevaste la sortija.</source>
            <extracomment>Said by La Tana, in a scene of level 6.</extracomment>
            <translation>Et en plus, tu as décroché le pompon.</translation>
        </message>
        <message>
            <source>El rastrillaje</source>
            <extracomment>The name of level 7.</extracomment>
            <translation>Au peigne fin</translation>
        </message>
        <message>
            <source>Peinan el patio hombro con hombro. Al que está de plantón no le avisó nadie.</source>
            <extracomment>Shown beside level 7.</extracomment>
            <translation>Ils passent la cour au peigne fin, épaule contre épaule. Personne n’a prévenu le planton.</translation>
        </message>
        <message>
            <source>Uno se traba con el centinela y deja libre su carril. Metete ahí cada vez que pasen los otros.</source>
            <extracomment>The tip of level 7, which has to stay true to the rules.</extracomment>
            <translation>L’un bute sur la sentinelle et laisse son couloir libre. Glisse-toi là chaque fois que les autres passent.</translation>
        </message>
        <message>
            <source>A ese peine le faltaba un diente.</source>
            <extracomment>Said by La Tana, in a scene of level 7.</extracomment>
            <translation>Il manquait une dent à ce peigne.</translation>
        </message>
        <message>
            <source>Palo en la rueda</source>
            <extracomment>The name of level 8.</extracomment>
            <translation>Le grain de sable</translation>
        </message>
        <message>
            <source>Esa ronda era un relojito, hasta que llegó el nuevo y se metió donde no lo llaman.</source>
            <extracomment>Shown beside level 8.</extracomment>
            <translation>Cette ronde était réglée comme une horloge, jusqu’à ce que le nouveau vienne s’en mêler.</translation>
        </message>
        <message>
            <source>El de arriba demora a uno de la ronda y le abre un hueco adelante. Da la vuelta en ese hueco.</source>
            <extracomment>The tip of level 8, which has to stay true to the rules.</extracomment>
            <translation>Celui du haut retarde un garde de la ronde et ouvre un trou devant lui. Fais le tour dans ce trou.</translation>
        </message>
        <message>
            <source>Al nuevo lo invito el domingo. Se lo ganó.</source>
            <extracomment>Said by La Tana, in a scene of level 8.</extracomment>
            <translation>Le nouveau, je l’invite dimanche. Il l’a mérité.</translation>
        </message>
        <message>
            <source>Paso a nivel</source>
            <extracomment>The name of level 9.</extracomment>
            <translation>Passage à niveau</translation>
        </message>
        <message>
            <source>Cuatro van en trencito, como en un casamiento. El quinto es educado y los deja pasar.</source>
            <extracomment>Shown beside level 9.</extracomment>
            <translation>Il y en a quatre qui font la chenille, comme à un mariage. Le cinquième est poli : il les laisse passer.</translation>
        </message>
        <message>
            <source>La fila demora al guardia del pasillo. Entrá detrás de él cuando vaya a toparse con ella.</source>
            <extracomment>The tip of level 9, which has to stay true to the rules.</extracomment>
            <translation>La file retarde le garde du couloir. Entre derrière lui quand il est sur le point de buter sur elle.</translation>
        </message>
        <message>
            <source>Primera vez que una barrera baja le sirve a alguien.</source>
            <extracomment>Said by La Tana, in a scene of level 9.</extracomment>
            <translation>C’est bien la première fois qu’une barrière baissée rend service.</translation>
        </message>
        <message>
            <source>Los engranajes</source>
            <extracomment>The name of level 10.</extracomment>
            <translation>Les rouages</translation>
        </message>
        <message>
            <source>Tres rondas, cada una con su reloj. Prometí asado el domingo, así que no te demores.</source>
            <extracomment>Shown beside level 10.</extracomment>
            <translation>Trois rondes, chacune à son heure. J’ai promis un barbecue dimanche, alors ne traîne pas.</translation>
        </message>
        <message>
            <source>Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.</source>
            <extracomment>The tip of level 10, which has to stay true to the rules.</extracomment>
            <translation>Chaque ronde a son rythme : passe-les une par une, et observe la suivante depuis un endroit sûr.</translation>
        </message>
        <message>
            <source>Pasaste a toda la guardia. Voy comprando el carbón.</source>
            <extracomment>Said by La Tana, in a scene of level 1.</extracomment>
            <translation>Tu as passé toute la garde. Je file acheter le charbon.</translation>
        </message>
    </context>
    <context>
        <name>Snake 02: El C4</name>
        <message>
            <source>El C4</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Le C4</translation>
        </message>
        <message>
            <source>Por arriba no hay paso, así que vas por los túneles. Vas a encontrar C4 tirado.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>Par le haut, ça ne passe pas, alors tu prends les tunnels. Tu y trouveras du C4 qui traîne.</translation>
        </message>
        <message>
            <source>Qué irresponsables.</source>
            <extracomment>Said by Snake, in a scene of level 11.</extracomment>
            <translation>Quels irresponsables.</translation>
        </message>
        <message>
            <source>El boquete</source>
            <extracomment>The name of level 11.</extracomment>
            <translation>La brèche</translation>
        </message>
        <message>
            <source>Los túneles se caen solos. Con un C4 encima, caminá contra lo rajado y ayudalos.</source>
            <extracomment>Shown beside level 11.</extracomment>
            <translation>Les tunnels s’écroulent tout seuls. Un C4 en poche, marche contre les fissures pour les aider un peu.</translation>
        </message>
        <message>
            <source>Con un C4 encima, caminá contra una pared rajada para volarla.</source>
            <extracomment>The tip of level 11, which has to stay true to the rules.</extracomment>
            <translation>Un C4 en poche, marche contre un mur fissuré pour le faire sauter.</translation>
        </message>
        <message>
            <source>Había una puerta a la vuelta. Mentira, no había.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>Il y avait une porte juste à côté. Mais non, je plaisante.</translation>
        </message>
        <message>
            <source>Oídos finos</source>
            <extracomment>The name of level 12.</extracomment>
            <translation>L’oreille fine</translation>
        </message>
        <message>
            <source>Acá abajo todo retumba: un guardia oye el C4 a tres pasos.</source>
            <extracomment>Shown beside level 12.</extracomment>
            <translation>Ici, tout résonne : un garde entend le C4 à trois pas.</translation>
        </message>
        <message>
            <source>No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.</source>
            <extracomment>The tip of level 12, which has to stay true to the rules.</extracomment>
            <translation>Tu ne peux rien faire sauter avec un garde à trois pas ou moins : choisis un autre mur.</translation>
        </message>
        <message>
            <source>Sin hacer ruido</source>
            <extracomment>The name of level 13.</extracomment>
            <translation>Sans un bruit</translation>
        </message>
        <message>
            <source>Ese guardia tiene el sueño liviano, y eso que está caminando.</source>
            <extracomment>Shown beside level 13.</extracomment>
            <translation>Ce garde a le sommeil léger, et pourtant il marche.</translation>
        </message>
        <message>
            <source>Medí la ronda: volá cada pared cuando el guardia esté lejos.</source>
            <extracomment>The tip of level 13, which has to stay true to the rules.</extracomment>
            <translation>Chronomètre la ronde : fais sauter chaque mur quand le garde est loin.</translation>
        </message>
        <message>
            <source>Dos explosiones, y el tipo miró si llovía.</source>
            <extracomment>Said by La Tana, in a scene of level 13.</extracomment>
            <translation>Deux explosions, et il a regardé s’il pleuvait.</translation>
        </message>
        <message>
            <source>Reacción en cadena</source>
            <extracomment>The name of level 14.</extracomment>
            <translation>Réaction en chaîne</translation>
        </message>
        <message>
            <source>Encontraste el polvorín. Lo ordenó alguien que odia a sus compañeros.</source>
            <extracomment>Shown beside level 14.</extracomment>
            <translation>Tu as trouvé la poudrière. Celui qui l’a rangée déteste ses collègues.</translation>
        </message>
        <message>
            <source>Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.</source>
            <extracomment>The tip of level 14, which has to stay true to the rules.</extracomment>
            <translation>Compte tes charges avant de tout faire sauter : chaque mur doit te mener à d’autres C4.</translation>
        </message>
        <message>
            <source>Eso ya no es una mina. Es un monoambiente.</source>
            <extracomment>Said by La Tana, in a scene of level 14.</extracomment>
            <translation>Ce n’est plus une mine. C’est un loft.</translation>
        </message>
        <message>
            <source>La vizcachera</source>
            <extracomment>The name of level 15.</extracomment>
            <translation>Le terrier</translation>
        </message>
        <message>
            <source>Cuatro cuevas y en ninguna hay nada. Yo igual les tendría cariño.</source>
            <extracomment>Shown beside level 15.</extracomment>
            <translation>Quatre grottes, et rien dans aucune. À ta place, je m’y attacherais quand même.</translation>
        </message>
        <message>
            <source>Volá un escondite para la ida y la vuelta: ni lejos de la llave, ni tan al fondo que te oiga.</source>
            <extracomment>The tip of level 15, which has to stay true to the rules.</extracomment>
            <translation>Ouvre au C4 une cachette pour l’aller et le retour : ni loin de la clé, ni si au fond qu’il t’entende.</translation>
        </message>
        <message>
            <source>Monoambiente, sin luz y a estrenar. No te encariñes.</source>
            <extracomment>Said by La Tana, in a scene of level 15.</extracomment>
            <translation>Studio sans fenêtre, refait à neuf. Ne t’attache pas trop.</translation>
        </message>
        <message>
            <source>Ganarle de mano</source>
            <extracomment>The name of level 16.</extracomment>
            <translation>Pris de vitesse</translation>
        </message>
        <message>
            <source>Ese va a charlar con el centinela, al lado de tu salida. Y es de los que no se van más.</source>
            <extracomment>Shown beside level 16.</extracomment>
            <translation>Celui-là va papoter avec la sentinelle, à côté de ta sortie. Et il est du genre à s’incruster.</translation>
        </message>
        <message>
            <source>Si llega antes, se queda oyendo la salida. Pasalo por una pared: abajo tenés otra carga.</source>
            <extracomment>The tip of level 16, which has to stay true to the rules.</extracomment>
            <translation>S’il arrive avant toi, il reste à portée d’oreille de la sortie. Double-le par un mur : il y a une autre charge en bas.</translation>
        </message>
        <message>
            <source>Adelantarse por la pared es multa. Yo no vi nada.</source>
            <extracomment>Said by La Tana, in a scene of level 16.</extracomment>
            <translation>Doubler par le mur, c’est une amende. Moi, je n’ai rien vu.</translation>
        </message>
        <message>
            <source>La encrucijada</source>
            <extracomment>The name of level 17.</extracomment>
            <translation>Le carrefour</translation>
        </message>
        <message>
            <source>El presupuesto alcanzó para una sola carga. No me mires a mí.</source>
            <extracomment>Shown beside level 17.</extracomment>
            <translation>Le budget n’a permis qu’une seule charge. Ne me regarde pas comme ça.</translation>
        </message>
        <message>
            <source>Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.</source>
            <extracomment>The tip of level 17, which has to stay true to the rules.</extracomment>
            <translation>Une seule charge et deux clés : cherche le mur qui ouvre les deux salles.</translation>
        </message>
        <message>
            <source>Una carga, dos cuartos. Así se cuida la plata.</source>
            <extracomment>Said by La Tana, in a scene of level 17.</extracomment>
            <translation>Une charge, deux salles. Il n’y a pas de petites économies.</translation>
        </message>
        <message>
            <source>Pisando los talones</source>
            <extracomment>The name of level 18.</extracomment>
            <translation>Sur ses talons</translation>
        </message>
        <message>
            <source>Esto es como el asado: el fuego se prende mucho antes de sentarse a comer.</source>
            <extracomment>Shown beside level 18.</extracomment>
            <translation>C’est comme le barbecue : on allume le feu bien avant de passer à table.</translation>
        </message>
        <message>
            <source>Tenés que entrar pegado al guardia, y ahí te oiría. Volá la pared antes y volvé después.</source>
            <extracomment>The tip of level 18, which has to stay true to the rules.</extracomment>
            <translation>Tu dois entrer juste derrière le garde, et là, il t’entendrait. Fais sauter le mur avant, et reviens après.</translation>
        </message>
        <message>
            <source>Pasó justo frente al boquete. Para mí que necesita anteojos.</source>
            <extracomment>Said by La Tana, in a scene of level 18.</extracomment>
            <translation>Il est passé pile devant la brèche. À mon avis, il lui faut des lunettes.</translation>
        </message>
        <message>
            <source>La salida blindada</source>
            <extracomment>The name of level 19.</extracomment>
            <translation>La sortie blindée</translation>
        </message>
        <message>
            <source>La puerta del depósito es blindada, y solo cede con C4.</source>
            <extracomment>Shown beside level 19.</extracomment>
            <translation>La porte du dépôt est blindée, et ne cède qu’au C4.</translation>
        </message>
        <message>
            <source>Esta salida se abre con C4: no lo gastes en un atajo.</source>
            <extracomment>The tip of level 19, which has to stay true to the rules.</extracomment>
            <translation>Cette sortie s’ouvre au C4 : ne le gaspille pas pour un raccourci.</translation>
        </message>
        <message>
            <source>Se me volcó el mate con la última. Pero saliste al depósito.</source>
            <extracomment>Said by La Tana, in a scene of level 11.</extracomment>
            <translation>La dernière m’a fait renverser mon maté. Mais te voilà au dépôt.</translation>
        </message>
    </context>
    <context>
        <name>Snake 03: Los cajones</name>
        <message>
            <source>Los cajones</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les caisses</translation>
        </message>
        <message>
            <source>Acá guardan los repuestos. Los cajones se empujan, y no se arrepienten.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>C’est ici qu’ils stockent les pièces. Les caisses, ça se pousse, et ça ne revient jamais en arrière.</translation>
        </message>
        <message>
            <source>Yo estudié para espía.</source>
            <extracomment>Said by Snake, in a scene of level 20.</extracomment>
            <translation>Dire que j’ai fait des études d’espion.</translation>
        </message>
        <message>
            <source>El depósito</source>
            <extracomment>The name of level 20.</extracomment>
            <translation>Le dépôt</translation>
        </message>
        <message>
            <source>Los repuestos de Metal Gear llegan en cajones. Dicen «frágil», así que empujá con cariño.</source>
            <extracomment>Shown beside level 20.</extracomment>
            <translation>Les pièces de Metal Gear arrivent en caisses. C’est marqué « fragile », alors pousse avec amour.</translation>
        </message>
        <message>
            <source>Caminá contra el cajón: avanza si tiene lugar detrás.</source>
            <extracomment>The tip of level 20, which has to stay true to the rules.</extracomment>
            <translation>Marche contre la caisse : elle avance s’il y a de la place derrière.</translation>
        </message>
        <message>
            <source>El pozo</source>
            <extracomment>The name of level 21.</extracomment>
            <translation>Le puits</translation>
        </message>
        <message>
            <source>Lo que empujás no vuelve. Como la plata que le presté a mi cuñado.</source>
            <extracomment>Shown beside level 21.</extracomment>
            <translation>Ce que tu pousses ne revient pas. Comme l’argent que j’ai prêté à mon beau-frère.</translation>
        </message>
        <message>
            <source>De frente tapás el pasillo. Empujalo desde arriba, adonde no estorbe.</source>
            <extracomment>The tip of level 21, which has to stay true to the rules.</extracomment>
            <translation>De face, tu bouches le couloir. Pousse-la depuis le haut, là où elle ne gênera pas.</translation>
        </message>
        <message>
            <source>Pensaste antes de empujar. Se lo voy a contar a mi cuñado.</source>
            <extracomment>Said by La Tana, in a scene of level 21.</extracomment>
            <translation>Tu as réfléchi avant de pousser. Il faut que je raconte ça à mon beau-frère.</translation>
        </message>
        <message>
            <source>Estiba</source>
            <extracomment>The name of level 22.</extracomment>
            <translation>Arrimage</translation>
        </message>
        <message>
            <source>El encargado renunció y dejó todo en el medio.</source>
            <extracomment>Shown beside level 22.</extracomment>
            <translation>Le magasinier a démissionné en laissant tout au milieu.</translation>
        </message>
        <message>
            <source>Bajá el segundo cajón solo lo justo: después tenés que ponerte debajo para subirlo.</source>
            <extracomment>The tip of level 22, which has to stay true to the rules.</extracomment>
            <translation>Descends la deuxième caisse juste ce qu’il faut : tu devras ensuite passer dessous pour la remonter.</translation>
        </message>
        <message>
            <source>La changa</source>
            <extracomment>The name of level 23.</extracomment>
            <translation>Petit boulot</translation>
        </message>
        <message>
            <source>Ya que vas para allá, llevate ese cajón. No te van a pagar.</source>
            <extracomment>Shown beside level 23.</extracomment>
            <translation>Puisque tu vas par là, emporte donc cette caisse. Ce n’est pas payé.</translation>
        </message>
        <message>
            <source>El cajón viaja delante de vos. Dejalo siempre donde puedas pasarle por detrás.</source>
            <extracomment>The tip of level 23, which has to stay true to the rules.</extracomment>
            <translation>La caisse voyage devant toi. Laisse-la toujours là où tu peux passer derrière.</translation>
        </message>
        <message>
            <source>Cuando esto termine, me ayudás con una mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 23.</extracomment>
            <translation>Quand tout ça sera fini, tu m’aides à déménager.</translation>
        </message>
        <message>
            <source>Efecto dominó</source>
            <extracomment>The name of level 24.</extracomment>
            <translation>Effet domino</translation>
        </message>
        <message>
            <source>Al que te molesta no le llega el cajón. Pero tiene un compañero, pobre.</source>
            <extracomment>Shown beside level 24.</extracomment>
            <translation>La caisse n’ira pas jusqu’à celui qui te gêne. Mais il a un collègue, le pauvre.</translation>
        </message>
        <message>
            <source>Frená al de abajo justo en el cruce de las dos rondas: el de la llave se traba con él.</source>
            <extracomment>The tip of level 24, which has to stay true to the rules.</extracomment>
            <translation>Bloque celui du bas pile au croisement des deux rondes : celui de la clé butera sur lui.</translation>
        </message>
        <message>
            <source>Uno espera al cajón y el otro al que espera. Parece un ministerio.</source>
            <extracomment>Said by La Tana, in a scene of level 24.</extracomment>
            <translation>L’un attend la caisse, l’autre attend celui qui attend. On dirait un ministère.</translation>
        </message>
        <message>
            <source>Dos por uno</source>
            <extracomment>The name of level 25.</extracomment>
            <translation>Deux pour une</translation>
        </message>
        <message>
            <source>Dos guardias y un solo cajón. Alguno se va a ofender.</source>
            <extracomment>Shown beside level 25.</extracomment>
            <translation>Deux gardes et une seule caisse. Il y en a un qui va se vexer.</translation>
        </message>
        <message>
            <source>Elegí a cuál frenar: el de la izquierda es el que no te deja lugar para esquivar al otro.</source>
            <extracomment>The tip of level 25, which has to stay true to the rules.</extracomment>
            <translation>Choisis lequel bloquer : c’est celui de gauche qui ne te laisse pas la place d’esquiver l’autre.</translation>
        </message>
        <message>
            <source>El otro ya pidió su propio cajón.</source>
            <extracomment>Said by La Tana, in a scene of level 25.</extracomment>
            <translation>L’autre a déjà réclamé sa caisse à lui.</translation>
        </message>
        <message>
            <source>¿Quién es el último?</source>
            <extracomment>The name of level 26.</extracomment>
            <translation>Qui est le dernier ?</translation>
        </message>
        <message>
            <source>Estos ven a uno parado y le hacen cola atrás. Ni preguntan para qué es.</source>
            <extracomment>Shown beside level 26.</extracomment>
            <translation>Ceux-là, dès qu’ils voient quelqu’un d’arrêté, ils font la queue derrière. Sans même demander pour quoi.</translation>
        </message>
        <message>
            <source>Los tres hacen cola detrás del cajón. Frenalos antes de la llave, o la cola te la tapa.</source>
            <extracomment>The tip of level 26, which has to stay true to the rules.</extracomment>
            <translation>Les trois font la queue derrière la caisse. Bloque-les avant la clé, sinon la queue t’en barre l’accès.</translation>
        </message>
        <message>
            <source>Y vos te colaste. El domingo, con las achuras, ni se te ocurra.</source>
            <extracomment>Said by La Tana, in a scene of level 26.</extracomment>
            <translation>Et toi, tu as doublé tout le monde. Dimanche, pour les grillades, n’y pense même pas.</translation>
        </message>
        <message>
            <source>A contramano</source>
            <extracomment>The name of level 27.</extracomment>
            <translation>À contresens</translation>
        </message>
        <message>
            <source>El guardia va y viene, y el cajón quedó del lado equivocado.</source>
            <extracomment>Shown beside level 27.</extracomment>
            <translation>Le garde va et vient, et la caisse est du mauvais côté.</translation>
        </message>
        <message>
            <source>Cruzá la ronda con el cajón, subilo por el costado y metelo arriba, con el guardia atrás.</source>
            <extracomment>The tip of level 27, which has to stay true to the rules.</extracomment>
            <translation>Traverse la ronde avec la caisse, monte-la par le côté et glisse-la en haut, le garde derrière elle.</translation>
        </message>
        <message>
            <source>Quedó mirando el cajón. Creo que está llenando un formulario.</source>
            <extracomment>Said by La Tana, in a scene of level 27.</extracomment>
            <translation>Il fixe toujours la caisse. Je crois qu’il remplit un formulaire.</translation>
        </message>
        <message>
            <source>La tranca</source>
            <extracomment>The name of level 28.</extracomment>
            <translation>Le butoir</translation>
        </message>
        <message>
            <source>El reglamento les prohíbe tocar la carga. Son muy de cumplir el reglamento.</source>
            <extracomment>Shown beside level 28.</extracomment>
            <translation>Le règlement leur interdit de toucher à la marchandise. Et le règlement, c’est le règlement.</translation>
        </message>
        <message>
            <source>Un cajón sobre la ronda deja al guardia parado. Ponelo cuando esté del otro lado.</source>
            <extracomment>The tip of level 28, which has to stay true to the rules.</extracomment>
            <translation>Une caisse sur la ronde arrête le garde. Place-la quand il est de l’autre côté.</translation>
        </message>
        <message>
            <source>En un remito figura «una usina entera, para el robot». Seguí los cables.</source>
            <extracomment>Said by La Tana, in a scene of level 20.</extracomment>
            <translation>Sur un bon de livraison, je lis « une centrale entière, pour le robot ». Suis les câbles.</translation>
        </message>
    </context>
    <context>
        <name>Snake 04: Las compuertas</name>
        <message>
            <source>Las compuertas</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les grilles</translation>
        </message>
        <message>
            <source>La usina. Todo se abre con placas, y nadie se queda a pisarlas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>La centrale. Tout s’ouvre avec des plaques, et personne ne reste dessus.</translation>
        </message>
        <message>
            <source>La usina</source>
            <extracomment>The name of level 29.</extracomment>
            <translation>La centrale</translation>
        </message>
        <message>
            <source>Acá las puertas se abren por peso. Vos no alcanzás, y es un elogio.</source>
            <extracomment>Shown beside level 29.</extracomment>
            <translation>Ici, les portes s’ouvrent au poids. Tu ne fais pas le poids, et c’est un compliment.</translation>
        </message>
        <message>
            <source>La compuerta sigue abierta mientras haya algo sobre su placa.</source>
            <extracomment>The tip of level 29, which has to stay true to the rules.</extracomment>
            <translation>La grille reste ouverte tant qu’il y a quelque chose sur sa plaque.</translation>
        </message>
        <message>
            <source>Marcha atrás</source>
            <extracomment>The name of level 30.</extracomment>
            <translation>Marche arrière</translation>
        </message>
        <message>
            <source>La placa está ahí nomás. Desconfiá.</source>
            <extracomment>Shown beside level 30.</extracomment>
            <translation>La plaque est juste là. Méfie-toi.</translation>
        </message>
        <message>
            <source>Primero alejá el cajón de la placa, para tener desde dónde empujarlo.</source>
            <extracomment>The tip of level 30, which has to stay true to the rules.</extracomment>
            <translation>Éloigne d’abord la caisse de la plaque, pour avoir la place de la pousser.</translation>
        </message>
        <message>
            <source>A veces hay que ir para atrás. Lo dice mi lancha.</source>
            <extracomment>Said by La Tana, in a scene of level 30.</extracomment>
            <translation>Parfois, il faut savoir reculer. C’est mon canot qui le dit.</translation>
        </message>
        <message>
            <source>La cuña</source>
            <extracomment>The name of level 31.</extracomment>
            <translation>La cale</translation>
        </message>
        <message>
            <source>Pusieron la placa en pleno pasillo. El arquitecto era sobrino de alguien.</source>
            <extracomment>Shown beside level 31.</extracomment>
            <translation>Ils ont mis la plaque en plein couloir. L’architecte était le neveu de quelqu’un.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra con algo adentro. Llevá el cajón por delante.</source>
            <extracomment>The tip of level 31, which has to stay true to the rules.</extracomment>
            <translation>Une grille ne se ferme pas si quelque chose l’occupe. Pousse la caisse devant toi.</translation>
        </message>
        <message>
            <source>No hay cajones a mano, pero el personal es muy atento.</source>
            <extracomment>Shown beside level 32.</extracomment>
            <translation>Pas de caisse sous la main, mais le personnel est très serviable.</translation>
        </message>
        <message>
            <source>El guardia pisa la placa en cada vuelta. Estate frente a la compuerta en ese turno.</source>
            <extracomment>The tip of level 32, which has to stay true to the rules.</extracomment>
            <translation>Le garde marche sur la plaque à chaque ronde. Sois devant la grille à ce tour-là.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y no le dejaste propina.</source>
            <extracomment>Said by La Tana, in a scene of level 32.</extracomment>
            <translation>Il t’a ouvert la porte, et tu n’as pas laissé de pourboire.</translation>
        </message>
        <message>
            <source>Con sordina</source>
            <extracomment>The name of level 33.</extracomment>
            <translation>En sourdine</translation>
        </message>
        <message>
            <source>Querés volar una pared y este no se aleja nunca a tiempo. Dale algo para mirar.</source>
            <extracomment>Shown beside level 33.</extracomment>
            <translation>Tu veux faire sauter un mur, et lui ne s’éloigne jamais à temps. Donne-lui quelque chose à regarder.</translation>
        </message>
        <message>
            <source>Frená al guardia con el cajón donde no pueda oír, y recién ahí volá la pared.</source>
            <extracomment>The tip of level 33, which has to stay true to the rules.</extracomment>
            <translation>Bloque le garde avec la caisse là où il n’entend pas, et ensuite seulement, fais sauter le mur.</translation>
        </message>
        <message>
            <source>Va a declarar que no oyó nada. Y va a ser cierto.</source>
            <extracomment>Said by La Tana, in a scene of level 33.</extracomment>
            <translation>Il déclarera qu’il n’a rien entendu. Et ce sera vrai.</translation>
        </message>
        <message>
            <source>El pisapapeles</source>
            <extracomment>The name of level 34.</extracomment>
            <translation>Le presse-papiers</translation>
        </message>
        <message>
            <source>El cajón no dobla esa esquina. Pero ahí abajo hay noventa kilos sin hacer nada.</source>
            <extracomment>Shown beside level 34.</extracomment>
            <translation>La caisse ne prend pas ce virage. Mais en bas, il y a quatre-vingt-dix kilos qui se tournent les pouces.</translation>
        </message>
        <message>
            <source>Cortale la ronda con el cajón, para que el guardia quede parado sobre la placa.</source>
            <extracomment>The tip of level 34, which has to stay true to the rules.</extracomment>
            <translation>Bloque sa ronde avec la caisse, pour que le garde reste planté sur la plaque.</translation>
        </message>
        <message>
            <source>Primera vez que ese hombre sostiene algo en esta empresa.</source>
            <extracomment>Said by La Tana, in a scene of level 34.</extracomment>
            <translation>C’est la première fois que cet homme a du poids dans la maison.</translation>
        </message>
        <message>
            <source>En fila</source>
            <extracomment>The name of level 35.</extracomment>
            <translation>À la file</translation>
        </message>
        <message>
            <source>Doble seguro: esta compuerta quiere las dos placas a la vez.</source>
            <extracomment>Shown beside level 35.</extracomment>
            <translation>Double tour : cette grille veut les deux plaques à la fois.</translation>
        </message>
        <message>
            <source>Llená primero la placa del fondo. El otro cajón tiene que dar toda la vuelta.</source>
            <extracomment>The tip of level 35, which has to stay true to the rules.</extracomment>
            <translation>Occupe d’abord la plaque du fond. L’autre caisse doit faire tout le tour.</translation>
        </message>
        <message>
            <source>Prolijo como alacena de abuela.</source>
            <extracomment>Said by La Tana, in a scene of level 35.</extracomment>
            <translation>Rangé comme le buffet de mamie.</translation>
        </message>
        <message>
            <source>Pase usted</source>
            <extracomment>The name of level 36.</extracomment>
            <translation>Après vous</translation>
        </message>
        <message>
            <source>El pobre espera que le abran desde ayer. Sé un caballero.</source>
            <extracomment>Shown beside level 36.</extracomment>
            <translation>Le pauvre attend depuis hier qu’on lui ouvre. Sois un gentleman.</translation>
        </message>
        <message>
            <source>Abrile la compuerta al guardia, y sacá el cajón de la placa cuando esté adentro.</source>
            <extracomment>The tip of level 36, which has to stay true to the rules.</extracomment>
            <translation>Ouvre la grille au garde, et retire la caisse de la plaque quand il est dedans.</translation>
        </message>
        <message>
            <source>Caballero y carcelero, en un solo gesto.</source>
            <extracomment>Said by La Tana, in a scene of level 36.</extracomment>
            <translation>Gentleman et geôlier, d’un seul geste.</translation>
        </message>
        <message>
            <source>Por la medianera</source>
            <extracomment>The name of level 37.</extracomment>
            <translation>Le mur mitoyen</translation>
        </message>
        <message>
            <source>Ese cajón quedó encajado desde la inauguración.</source>
            <extracomment>Shown beside level 37.</extracomment>
            <translation>Cette caisse est coincée là depuis l’inauguration.</translation>
        </message>
        <message>
            <source>El C4 no es para salir: es para ponerte detrás del cajón.</source>
            <extracomment>The tip of level 37, which has to stay true to the rules.</extracomment>
            <translation>Le C4 ne sert pas à sortir : il sert à passer derrière la caisse.</translation>
        </message>
        <message>
            <source>Volaste una pared para correr un cajón. No te presto mi casa.</source>
            <extracomment>Said by La Tana, in a scene of level 37.</extracomment>
            <translation>Faire sauter un mur pour bouger une caisse… Je ne te prêterai jamais ma maison.</translation>
        </message>
        <message>
            <source>Ida y vuelta</source>
            <extracomment>The name of level 38.</extracomment>
            <translation>Aller-retour</translation>
        </message>
        <message>
            <source>Entrar es fácil. Fijate antes cómo vas a salir.</source>
            <extracomment>Shown beside level 38.</extracomment>
            <translation>Entrer, c’est facile. Regarde d’abord comment tu vas ressortir.</translation>
        </message>
        <message>
            <source>La compuerta de la derecha es solo de ida. Dejá abierta la vuelta antes de cruzarla.</source>
            <extracomment>The tip of level 38, which has to stay true to the rules.</extracomment>
            <translation>La grille de droite est un aller simple. Laisse le retour ouvert avant de la franchir.</translation>
        </message>
        <message>
            <source>Horas extras</source>
            <extracomment>The name of level 39.</extracomment>
            <translation>Heures sup</translation>
        </message>
        <message>
            <source>Hacé que te abra la puerta, y después agradecele como se merece.</source>
            <extracomment>Shown beside level 39.</extracomment>
            <translation>Fais-toi ouvrir la porte, puis remercie-le comme il le mérite.</translation>
        </message>
        <message>
            <source>Usá al guardia para ponerte detrás del cajón, y después el cajón para frenar al guardia.</source>
            <extracomment>The tip of level 39, which has to stay true to the rules.</extracomment>
            <translation>Sers-toi du garde pour passer derrière la caisse, puis de la caisse pour bloquer le garde.</translation>
        </message>
        <message>
            <source>¡Les bajaste la térmica! Los planos del robot están arriba, en las oficinas.</source>
            <extracomment>Said by La Tana, in a scene of level 29.</extracomment>
            <translation>Tu leur as fait sauter les plombs ! Les plans du robot sont là-haut, dans les bureaux.</translation>
        </message>
    </context>
    <context>
        <name>Snake 05: Las cámaras</name>
        <message>
            <source>Las cámaras</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les caméras</translation>
        </message>
        <message>
            <source>Hay cámaras por todos lados. ¿Te peinaste?</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>Il y a des caméras partout. Tu t’es coiffé ?</translation>
        </message>
        <message>
            <source>La idea es no salir.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>L’idée, c’est de ne pas être à l’image.</translation>
        </message>
        <message>
            <source>Sonría</source>
            <extracomment>The name of level 40.</extracomment>
            <translation>Souriez</translation>
        </message>
        <message>
            <source>Oficinas. Las cámaras son baratas y parpadean: la línea de trazos es lo que viene.</source>
            <extracomment>Shown beside level 40.</extracomment>
            <translation>Les bureaux. Caméras premier prix : elles clignent de l’œil. Les pointillés annoncent la suite.</translation>
        </message>
        <message>
            <source>Cruzá cuando esté apagada ahora y también en el próximo turno.</source>
            <extracomment>The tip of level 40, which has to stay true to the rules.</extracomment>
            <translation>Traverse quand elle est éteinte maintenant et aussi au prochain tour.</translation>
        </message>
        <message>
            <source>El faro</source>
            <extracomment>The name of level 41.</extracomment>
            <translation>Le phare</translation>
        </message>
        <message>
            <source>Esta gira como ventilador de techo, y refresca lo mismo.</source>
            <extracomment>Shown beside level 41.</extracomment>
            <translation>Celle-ci tourne comme un ventilateur de plafond, et rafraîchit à peu près autant.</translation>
        </message>
        <message>
            <source>Entrá en cada línea justo después de que la cámara la deja.</source>
            <extracomment>The tip of level 41, which has to stay true to the rules.</extracomment>
            <translation>Entre dans chaque ligne juste après que la caméra l’a quittée.</translation>
        </message>
        <message>
            <source>Ni una foto. Igual que en mi cumpleaños.</source>
            <extracomment>Said by La Tana, in a scene of level 41.</extracomment>
            <translation>Pas une seule photo. Comme à mon anniversaire.</translation>
        </message>
        <message>
            <source>El guardaespaldas</source>
            <extracomment>The name of level 42.</extracomment>
            <translation>Le garde du corps</translation>
        </message>
        <message>
            <source>Al jefe de seguridad le encanta salir en cámara. Y tiene una espalda así de ancha.</source>
            <extracomment>Shown beside level 42.</extracomment>
            <translation>Le chef de la sécurité adore passer à l’écran. Et il a un dos large comme ça.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia. Seguilo de cerca cuando camine hacia ella.</source>
            <extracomment>The tip of level 42, which has to stay true to the rules.</extracomment>
            <translation>La caméra ne voit pas à travers un garde. Suis-le de près quand il marche vers elle.</translation>
        </message>
        <message>
            <source>Salió divino en el video. De vos, ni la vincha.</source>
            <extracomment>Said by La Tana, in a scene of level 42.</extracomment>
            <translation>Il est superbe sur la vidéo. De toi, même pas le bandeau.</translation>
        </message>
        <message>
            <source>La persiana</source>
            <extracomment>The name of level 43.</extracomment>
            <translation>Le volet</translation>
        </message>
        <message>
            <source>Esa placa no abre nada que te convenga.</source>
            <extracomment>Shown beside level 43.</extracomment>
            <translation>Cette plaque n’ouvre rien qui t’arrange.</translation>
        </message>
        <message>
            <source>Al pisar la placa destapás la cámara. Poné antes el cajón en su línea.</source>
            <extracomment>The tip of level 43, which has to stay true to the rules.</extracomment>
            <translation>En marchant sur la plaque, tu démasques la caméra. Mets d’abord la caisse dans sa ligne.</translation>
        </message>
        <message>
            <source>Desconfiaste de un botón. Vas aprendiendo.</source>
            <extracomment>Said by La Tana, in a scene of level 43.</extracomment>
            <translation>Tu t’es méfié d’un bouton. Le métier rentre.</translation>
        </message>
        <message>
            <source>Cerrá al salir</source>
            <extracomment>The name of level 44.</extracomment>
            <translation>Ferme en sortant</translation>
        </message>
        <message>
            <source>Una placa, dos compuertas. El electricista cobró una sola, y se nota.</source>
            <extracomment>Shown beside level 44.</extracomment>
            <translation>Une plaque, deux grilles. L’électricien n’a été payé que pour une, et ça se voit.</translation>
        </message>
        <message>
            <source>El cajón te abre la llave, pero destapa la cámara. Al salir, sacalo de la placa.</source>
            <extracomment>The tip of level 44, which has to stay true to the rules.</extracomment>
            <translation>La caisse t’ouvre l’accès à la clé, mais démasque la caméra. En sortant, retire-la de la plaque.</translation>
        </message>
        <message>
            <source>Dejaste todo cerrado. Ojalá hicieras lo mismo con mi heladera.</source>
            <extracomment>Said by La Tana, in a scene of level 44.</extracomment>
            <translation>Tu as tout refermé. Si seulement tu faisais pareil avec mon frigo.</translation>
        </message>
        <message>
            <source>Eclipse total</source>
            <extracomment>The name of level 45.</extracomment>
            <translation>Éclipse totale</translation>
        </message>
        <message>
            <source>Dos cámaras que no pestañean y un solo cajón. Alcanza, como el vacío bien cortado.</source>
            <extracomment>Shown beside level 45.</extracomment>
            <translation>Deux caméras qui ne cillent pas, et une seule caisse. C’est comme la bavette : bien coupée, ça suffit.</translation>
        </message>
        <message>
            <source>Dejá el cajón justo donde se cruzan las dos líneas: ahí tapa a las dos cámaras.</source>
            <extracomment>The tip of level 45, which has to stay true to the rules.</extracomment>
            <translation>Laisse la caisse pile au croisement des deux lignes : là, elle masque les deux caméras.</translation>
        </message>
        <message>
            <source>Dos monitores y el mismo cajón. Ya es más famoso que vos.</source>
            <extracomment>Said by La Tana, in a scene of level 45.</extracomment>
            <translation>Deux écrans, la même caisse. Elle est déjà plus célèbre que toi.</translation>
        </message>
        <message>
            <source>El tabique</source>
            <extracomment>The name of level 46.</extracomment>
            <translation>La cloison</translation>
        </message>
        <message>
            <source>Esa pared te molesta, pero también te hace un favor.</source>
            <extracomment>Shown beside level 46.</extracomment>
            <translation>Ce mur te gêne, mais il te rend aussi service.</translation>
        </message>
        <message>
            <source>La pared que vas a volar es la que te tapa. Dejá el cajón del otro lado primero.</source>
            <extracomment>The tip of level 46, which has to stay true to the rules.</extracomment>
            <translation>Le mur que tu vas faire sauter est celui qui te couvre. Place d’abord la caisse de l’autre côté.</translation>
        </message>
        <message>
            <source>En el monitor, la pared se convirtió en cajón. Nadie lo notó.</source>
            <extracomment>Said by La Tana, in a scene of level 46.</extracomment>
            <translation>À l’écran, le mur s’est changé en caisse. Personne n’a rien remarqué.</translation>
        </message>
        <message>
            <source>Foto carnet</source>
            <extracomment>The name of level 47.</extracomment>
            <translation>Photo d’identité</translation>
        </message>
        <message>
            <source>Dos cámaras y un solo cajón. A ver si alguien del personal quiere posar.</source>
            <extracomment>Shown beside level 47.</extracomment>
            <translation>Deux caméras et une seule caisse. Voyons si quelqu’un du personnel veut bien poser.</translation>
        </message>
        <message>
            <source>Tapá una cámara con el cajón, justo donde frene al guardia delante de la otra.</source>
            <extracomment>The tip of level 47, which has to stay true to the rules.</extracomment>
            <translation>Masque une caméra avec la caisse, pile là où elle bloque le garde devant l’autre.</translation>
        </message>
        <message>
            <source>Ocho horas de su oreja en primer plano. Lo van a ascender.</source>
            <extracomment>Said by La Tana, in a scene of level 47.</extracomment>
            <translation>Huit heures de son oreille en gros plan. Il va avoir une promotion.</translation>
        </message>
        <message>
            <source>La mudanza</source>
            <extracomment>The name of level 48.</extracomment>
            <translation>On déménage</translation>
        </message>
        <message>
            <source>Dos cámaras, un cajón, y el archivo al fondo.</source>
            <extracomment>Shown beside level 48.</extracomment>
            <translation>Deux caméras, une caisse, et les archives au fond.</translation>
        </message>
        <message>
            <source>Solo hace falta tapar una: llevá el cajón hasta pegarlo a su lente.</source>
            <extracomment>The tip of level 48, which has to stay true to the rules.</extracomment>
            <translation>Il suffit d’en masquer une : pousse la caisse tout contre son objectif.</translation>
        </message>
        <message>
            <source>El biombo</source>
            <extracomment>The name of level 49.</extracomment>
            <translation>Le paravent</translation>
        </message>
        <message>
            <source>Una que no parpadea. Debe ser importada.</source>
            <extracomment>Shown beside level 49.</extracomment>
            <translation>Une qui ne cligne jamais. Ça doit être de l’import.</translation>
        </message>
        <message>
            <source>Meté el cajón en la línea de la cámara y avanzá detrás de él.</source>
            <extracomment>The tip of level 49, which has to stay true to the rules.</extracomment>
            <translation>Mets la caisse dans la ligne de la caméra, et avance derrière elle.</translation>
        </message>
        <message>
            <source>Tengo los planos. Al robot se llega por los vestuarios.</source>
            <extracomment>Said by Snake, in a scene of level 40.</extracomment>
            <translation>J’ai les plans. Pour atteindre le robot, on passe par les vestiaires.</translation>
        </message>
        <message>
            <source>Quién diseña estas cosas.</source>
            <extracomment>Said by La Tana, in a scene of level 40.</extracomment>
            <translation>Mais qui dessine des trucs pareils ?</translation>
        </message>
    </context>
    <context>
        <name>Snake 06: Los casilleros</name>
        <message>
            <source>Los casilleros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les casiers</translation>
        </message>
        <message>
            <source>Ya es viernes. ¿Chorizo o morcilla?</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>Déjà vendredi. Saucisse ou boudin ?</translation>
        </message>
        <message>
            <source>Estoy adentro de un casillero, Tana. No me hables de comida.</source>
            <extracomment>Said by Snake, in a scene of level 50.</extracomment>
            <translation>Je suis dans un casier, Tana. Ne me parle pas de manger.</translation>
        </message>
        <message>
            <source>El vestuario</source>
            <extracomment>The name of level 50.</extracomment>
            <translation>Le vestiaire</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y por fin podés quedarte quieto. Respirá por la boca.</source>
            <extracomment>Shown beside level 50.</extracomment>
            <translation>Dans un casier, personne ne te voit, et tu peux enfin rester sur place. Respire par la bouche.</translation>
        </message>
        <message>
            <source>Metete y esperá a que el guardia pase de largo.</source>
            <extracomment>The tip of level 50, which has to stay true to the rules.</extracomment>
            <translation>Entre dedans et attends que le garde soit passé.</translation>
        </message>
        <message>
            <source>¿Eran medias? Decime que eran medias.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>C’étaient des chaussettes ? Dis-moi que c’étaient des chaussettes.</translation>
        </message>
        <message>
            <source>El timbre</source>
            <extracomment>The name of level 51.</extracomment>
            <translation>La sonnette</translation>
        </message>
        <message>
            <source>Hay que entrar y salir, y el único que sabe abrir no se tiene que enterar.</source>
            <extracomment>Shown beside level 51.</extracomment>
            <translation>Il faut entrer et ressortir, et le seul qui sache ouvrir ne doit se douter de rien.</translation>
        </message>
        <message>
            <source>Desde el casillero podés elegir el turno exacto en que el guardia te abre.</source>
            <extracomment>The tip of level 51, which has to stay true to the rules.</extracomment>
            <translation>Depuis le casier, tu peux choisir le tour exact où le garde t’ouvre.</translation>
        </message>
        <message>
            <source>El damero</source>
            <extracomment>The name of level 52.</extracomment>
            <translation>Le damier</translation>
        </message>
        <message>
            <source>Patio de baldosas, y guardias de recreo. El que pisa su color no tropieza, decía mi abuela.</source>
            <extracomment>Shown beside level 52.</extracomment>
            <translation>Une cour dallée, et des gardes en récré. Qui reste sur sa couleur ne trébuche pas, disait ma grand-mère.</translation>
        </message>
        <message>
            <source>Un guardia que está a un número par de pasos solo te ve si te le acercás vos.</source>
            <extracomment>The tip of level 52, which has to stay true to the rules.</extracomment>
            <translation>Un garde situé à un nombre pair de pas ne te voit que si c’est toi qui t’approches.</translation>
        </message>
        <message>
            <source>Mi abuela también era espía. Otro día te cuento.</source>
            <extracomment>Said by La Tana, in a scene of level 52.</extracomment>
            <translation>Ma grand-mère aussi était espionne. Je te raconterai.</translation>
        </message>
        <message>
            <source>A la sombra</source>
            <extracomment>The name of level 53.</extracomment>
            <translation>À l’ombre</translation>
        </message>
        <message>
            <source>Cámaras en el vestuario. Eso tiene que ser ilegal.</source>
            <extracomment>Shown beside level 53.</extracomment>
            <translation>Des caméras dans le vestiaire. C’est forcément illégal.</translation>
        </message>
        <message>
            <source>Un casillero también tapa: detrás de él la cámara no llega.</source>
            <extracomment>The tip of level 53, which has to stay true to the rules.</extracomment>
            <translation>Un casier fait aussi écran : derrière lui, la caméra ne voit rien.</translation>
        </message>
        <message>
            <source>La posta</source>
            <extracomment>The name of level 54.</extracomment>
            <translation>Le relais</translation>
        </message>
        <message>
            <source>Cambio de guardia, y todos a las duchas. Andá de a tramos.</source>
            <extracomment>Shown beside level 54.</extracomment>
            <translation>Relève de la garde, et tout le monde à la douche. Avance par étapes.</translation>
        </message>
        <message>
            <source>Un casillero para cada ronda: esperá en el primero el momento de correr al segundo.</source>
            <extracomment>The tip of level 54, which has to stay true to the rules.</extracomment>
            <translation>Un casier pour chaque ronde : attends dans le premier le moment de courir au second.</translation>
        </message>
        <message>
            <source>Ya conocés más casilleros que el de la limpieza.</source>
            <extracomment>Said by La Tana, in a scene of level 54.</extracomment>
            <translation>Tu connais déjà plus de casiers que l’homme de ménage.</translation>
        </message>
        <message>
            <source>Sánguche de miga</source>
            <extracomment>The name of level 55.</extracomment>
            <translation>Jambon-beurre</translation>
        </message>
        <message>
            <source>Una cámara en cada punta y dos guardias en fila. El pan ya está, falta el jamón.</source>
            <extracomment>Shown beside level 55.</extracomment>
            <translation>Une caméra à chaque bout et deux gardes à la file. On a le pain, il manque le jambon.</translation>
        </message>
        <message>
            <source>Dejá pasar al primer guardia desde el casillero y caminá entre los dos: cada uno tapa una cámara.</source>
            <extracomment>The tip of level 55, which has to stay true to the rules.</extracomment>
            <translation>Depuis le casier, laisse passer le premier garde et marche entre les deux : chacun masque une caméra.</translation>
        </message>
        <message>
            <source>Me diste hambre. Y hasta el domingo falta un montón.</source>
            <extracomment>Said by La Tana, in a scene of level 55.</extracomment>
            <translation>Tu m’as donné faim. Et dimanche, c’est encore loin.</translation>
        </message>
        <message>
            <source>Dejen bajar primero</source>
            <extracomment>The name of level 56.</extracomment>
            <translation>Laissez descendre</translation>
        </message>
        <message>
            <source>Como en el subte: él quiere salir, vos querés entrar, y el bulto queda en el medio.</source>
            <extracomment>Shown beside level 56.</extracomment>
            <translation>Comme dans le métro : il veut sortir, tu veux entrer, et la valise est au milieu.</translation>
        </message>
        <message>
            <source>Abrile y corré el cajón para que haga su ronda. Cuando vuelva, abrile otra vez y seguilo al casillero.</source>
            <extracomment>The tip of level 56, which has to stay true to the rules.</extracomment>
            <translation>Ouvre-lui et écarte la caisse pour qu’il fasse sa ronde. À son retour, rouvre-lui et suis-le jusqu’au casier.</translation>
        </message>
        <message>
            <source>Le abriste dos veces y ni gracias. El domingo no lo invito.</source>
            <extracomment>Said by La Tana, in a scene of level 56.</extracomment>
            <translation>Tu lui as ouvert deux fois, et pas un merci. Lui, dimanche, je ne l’invite pas.</translation>
        </message>
        <message>
            <source>Guardame el lugar</source>
            <extracomment>The name of level 57.</extracomment>
            <translation>Garde ma place</translation>
        </message>
        <message>
            <source>Dos ventanillas, y atienden un segundo por vuelta. Que haga la cola otro.</source>
            <extracomment>Shown beside level 57.</extracomment>
            <translation>Deux guichets, ouverts une seconde par ronde. Trouve quelqu’un pour faire la queue à ta place.</translation>
        </message>
        <message>
            <source>Trabá la primera compuerta con el cajón, y esperá en el casillero a que el guardia abra de nuevo.</source>
            <extracomment>The tip of level 57, which has to stay true to the rules.</extracomment>
            <translation>Cale la première grille avec la caisse, et attends dans le casier que le garde ouvre de nouveau.</translation>
        </message>
        <message>
            <source>Trámite terminado en el día. Eso sí que no lo vi nunca.</source>
            <extracomment>Said by La Tana, in a scene of level 57.</extracomment>
            <translation>Une démarche bouclée dans la journée. Ça, je ne l’avais jamais vu.</translation>
        </message>
        <message>
            <source>A destiempo</source>
            <extracomment>The name of level 58.</extracomment>
            <translation>À contretemps</translation>
        </message>
        <message>
            <source>Siempre llegás un turno tarde o un turno temprano. Como el colectivo.</source>
            <extracomment>Shown beside level 58.</extracomment>
            <translation>Tu arrives toujours un tour trop tard ou un tour trop tôt. Comme le bus.</translation>
        </message>
        <message>
            <source>Ir y volver gasta turnos de a dos. Para gastar uno solo, hay que llegar al casillero.</source>
            <extracomment>The tip of level 58, which has to stay true to the rules.</extracomment>
            <translation>Un aller-retour fait passer les tours par deux. Pour n’en passer qu’un, il faut atteindre le casier.</translation>
        </message>
        <message>
            <source>Lo que sigue son los desagües. Perdoname de antemano.</source>
            <extracomment>Said by La Tana, in a scene of level 50.</extracomment>
            <translation>La suite, ce sont les égouts. Je te demande pardon d’avance.</translation>
        </message>
    </context>
    <context>
        <name>Snake 07: Los conductos</name>
        <message>
            <source>Los conductos</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les conduits</translation>
        </message>
        <message>
            <source>Extraño el casillero.</source>
            <extracomment>Said by Snake, in a scene of level 59.</extracomment>
            <translation>Le casier me manque.</translation>
        </message>
        <message>
            <source>Corto un rato, que el olor llega por la radio.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>Je coupe un moment, l’odeur passe par la radio.</translation>
        </message>
        <message>
            <source>Los desagües</source>
            <extracomment>The name of level 59.</extracomment>
            <translation>Les égouts</translation>
        </message>
        <message>
            <source>Entrás por una rejilla y salís por la otra. Al asado venís bañado.</source>
            <extracomment>Shown beside level 59.</extracomment>
            <translation>Tu entres par une bouche, tu ressors par l’autre. Au barbecue, tu viendras douché.</translation>
        </message>
        <message>
            <source>Cada conducto une las dos rejillas que tienen el mismo símbolo.</source>
            <extracomment>The tip of level 59, which has to stay true to the rules.</extracomment>
            <translation>Chaque conduit relie les deux bouches qui ont le même symbole.</translation>
        </message>
        <message>
            <source>El sótano</source>
            <extracomment>The name of level 60.</extracomment>
            <translation>La cave</translation>
        </message>
        <message>
            <source>La llave de paso queda en el sótano, y el sótano no queda de paso.</source>
            <extracomment>Shown beside level 60.</extracomment>
            <translation>Le passe est à la cave, et la cave n’est pas sur ton passage.</translation>
        </message>
        <message>
            <source>El conducto corta el pasillo: para seguir de largo hay que entrar y volver a salir.</source>
            <extracomment>The tip of level 60, which has to stay true to the rules.</extracomment>
            <translation>Le conduit coupe le couloir : pour continuer tout droit, il faut y entrer puis en ressortir.</translation>
        </message>
        <message>
            <source>El nudo</source>
            <extracomment>The name of level 61.</extracomment>
            <translation>Le nœud</translation>
        </message>
        <message>
            <source>A estos caños los conectó un plomero con prisa.</source>
            <extracomment>Shown beside level 61.</extracomment>
            <translation>Ces tuyaux ont été raccordés par un plombier pressé.</translation>
        </message>
        <message>
            <source>Cada conducto te deja de un lado distinto del cajón. Usalos para cambiar de empuje.</source>
            <extracomment>The tip of level 61, which has to stay true to the rules.</extracomment>
            <translation>Chaque conduit te dépose d’un côté différent de la caisse. Sers-t’en pour la pousser dans un autre sens.</translation>
        </message>
        <message>
            <source>Entraste por un caño y saliste por tres. No preguntes.</source>
            <extracomment>Said by La Tana, in a scene of level 61.</extracomment>
            <translation>Tu es entré par un tuyau et ressorti par trois. Ne cherche pas.</translation>
        </message>
        <message>
            <source>El tapón</source>
            <extracomment>The name of level 62.</extracomment>
            <translation>Le bouchon</translation>
        </message>
        <message>
            <source>La llave está ahí nomás. Por el caño es un poco más.</source>
            <extracomment>Shown beside level 62.</extracomment>
            <translation>La clé est à deux pas. Par le tuyau, compte un peu plus.</translation>
        </message>
        <message>
            <source>El centinela parte la sala en dos. El conducto sirve de ida y también de vuelta.</source>
            <extracomment>The tip of level 62, which has to stay true to the rules.</extracomment>
            <translation>La sentinelle coupe la salle en deux. Le conduit sert à l’aller comme au retour.</translation>
        </message>
        <message>
            <source>El centinela cuida el medio. De las puntas no le dijeron nada.</source>
            <extracomment>Said by La Tana, in a scene of level 62.</extracomment>
            <translation>La sentinelle garde le milieu. Pour les bouts, on ne lui a rien dit.</translation>
        </message>
        <message>
            <source>El caño inútil</source>
            <extracomment>The name of level 63.</extracomment>
            <translation>Le tuyau inutile</translation>
        </message>
        <message>
            <source>Ese conducto no lleva a ningún lado. Obra pública.</source>
            <extracomment>Shown beside level 63.</extracomment>
            <translation>Ce conduit ne mène nulle part. Travaux publics.</translation>
        </message>
        <message>
            <source>No importa adónde te deja, sino en qué color de baldosa.</source>
            <extracomment>The tip of level 63, which has to stay true to the rules.</extracomment>
            <translation>Peu importe où il te dépose : ce qui compte, c’est la couleur de la dalle.</translation>
        </message>
        <message>
            <source>Al final servía para algo. No se lo digas al intendente.</source>
            <extracomment>Said by La Tana, in a scene of level 63.</extracomment>
            <translation>Finalement, il servait à quelque chose. Ne le dis pas au maire.</translation>
        </message>
        <message>
            <source>Mecha corta</source>
            <extracomment>The name of level 64.</extracomment>
            <translation>Mèche courte</translation>
        </message>
        <message>
            <source>Ese guardia pasa una sola vez, como el último tren. Fijate dónde estás cuando lo soltás.</source>
            <extracomment>Shown beside level 64.</extracomment>
            <translation>Ce garde ne passe qu’une fois, comme le dernier train. Regarde bien où tu es quand tu le lâches.</translation>
        </message>
        <message>
            <source>El cajón suelta al guardia, que te abre una sola vez. Da el último empujón cerca del conducto.</source>
            <extracomment>The tip of level 64, which has to stay true to the rules.</extracomment>
            <translation>La caisse libère le garde, qui ne t’ouvre qu’une fois. Donne la dernière poussée près du conduit.</translation>
        </message>
        <message>
            <source>Justo a tiempo. El domingo quiero la misma puntualidad.</source>
            <extracomment>Said by La Tana, in a scene of level 64.</extracomment>
            <translation>Pile à l’heure. Dimanche, je veux la même ponctualité.</translation>
        </message>
        <message>
            <source>La rejilla ajena</source>
            <extracomment>The name of level 65.</extracomment>
            <translation>Bouche à bouche</translation>
        </message>
        <message>
            <source>Dos rejillas, dos cámaras. Que te vean irte no es grave: lo feo es que te vean llegar.</source>
            <extracomment>Shown beside level 65.</extracomment>
            <translation>Deux bouches, deux caméras. Qu’on te voie partir, passe encore. Qu’on te voie arriver, non.</translation>
        </message>
        <message>
            <source>Solo importa la rejilla por la que salís. Tapá con el cajón la de allá, no la de acá.</source>
            <extracomment>The tip of level 65, which has to stay true to the rules.</extracomment>
            <translation>Seule compte la bouche par où tu sors. Avec la caisse, masque celle de là-bas, pas celle d’ici.</translation>
        </message>
        <message>
            <source>Dos cámaras y ni una foto tuya. Como en mi casamiento.</source>
            <extracomment>Said by La Tana, in a scene of level 65.</extracomment>
            <translation>Deux caméras et pas une photo de toi. Comme à mon mariage.</translation>
        </message>
        <message>
            <source>El codo</source>
            <extracomment>The name of level 66.</extracomment>
            <translation>Le coude</translation>
        </message>
        <message>
            <source>Pusieron la compuerta justo en la curva. Es como subir un sillón por la escalera.</source>
            <extracomment>Shown beside level 66.</extracomment>
            <translation>Ils ont mis la grille en plein virage. C’est comme monter un canapé par l’escalier.</translation>
        </message>
        <message>
            <source>Dejá el cajón trabando la compuerta, y andá por el conducto a empujarlo desde arriba.</source>
            <extracomment>The tip of level 66, which has to stay true to the rules.</extracomment>
            <translation>Laisse la caisse caler la grille, et prends le conduit pour la pousser depuis le haut.</translation>
        </message>
        <message>
            <source>Y sin rayar la pared. Te anoto para mi mudanza.</source>
            <extracomment>Said by La Tana, in a scene of level 66.</extracomment>
            <translation>Et sans rayer le mur. Je te note pour mon déménagement.</translation>
        </message>
        <message>
            <source>Puerta a la nada</source>
            <extracomment>The name of level 67.</extracomment>
            <translation>Porte sur rien</translation>
        </message>
        <message>
            <source>Una compuerta que da a una pared. La inauguró un intendente, con banda y todo.</source>
            <extracomment>Shown beside level 67.</extracomment>
            <translation>Une grille qui donne sur un mur. Un maire l’a inaugurée, avec la fanfare et tout.</translation>
        </message>
        <message>
            <source>Para volver por el conducto necesitás lugar donde dar la vuelta. Abrí antes la compuerta inútil.</source>
            <extracomment>The tip of level 67, which has to stay true to the rules.</extracomment>
            <translation>Pour revenir par le conduit, il te faut la place de faire demi-tour. Ouvre d’abord la grille inutile.</translation>
        </message>
        <message>
            <source>Ese era el último caño. Arriba se oyen ladridos, y no son de caniche.</source>
            <extracomment>Said by La Tana, in a scene of level 59.</extracomment>
            <translation>C’était le dernier tuyau. Là-haut, ça aboie, et ce n’est pas un caniche.</translation>
        </message>
    </context>
    <context>
        <name>Snake 08: Los perros</name>
        <message>
            <source>Los perros</source>
            <extracomment>A chapter's name, on a banner of the map.</extracomment>
            <translation>Les chiens</translation>
        </message>
        <message>
            <source>A los perros no les hagas nada, ¿me oíste? Ellos no eligieron el trabajo.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>Tu ne fais pas de mal aux chiens, compris ? Ils n’ont pas choisi ce métier.</translation>
        </message>
        <message>
            <source>Ellos tampoco me hagan nada a mí.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>Dis-leur la même chose pour moi.</translation>
        </message>
        <message>
            <source>Cuidado con el perro</source>
            <extracomment>The name of level 68.</extracomment>
            <translation>Attention au chien</translation>
        </message>
        <message>
            <source>El patio. Los perros te huelen a cuatro pasos; después de los desagües, con razón.</source>
            <extracomment>Shown beside level 68.</extracomment>
            <translation>La cour. Les chiens te flairent à quatre pas ; après les égouts, on les comprend.</translation>
        </message>
        <message>
            <source>El perro va derecho hacia vos. Dejá que una pared le quede en el medio.</source>
            <extracomment>The tip of level 68, which has to stay true to the rules.</extracomment>
            <translation>Le chien va droit sur toi. Arrange-toi pour qu’un mur se trouve entre vous.</translation>
        </message>
        <message>
            <source>A la cucha</source>
            <extracomment>The name of level 69.</extracomment>
            <translation>À la niche</translation>
        </message>
        <message>
            <source>Mucho olfato y poca geometría.</source>
            <extracomment>Shown beside level 69.</extracomment>
            <translation>Beaucoup de flair, peu de géométrie.</translation>
        </message>
        <message>
            <source>El perro solo da pasos que lo acercan. Dejalo trabado contra una pared.</source>
            <extracomment>The tip of level 69, which has to stay true to the rules.</extracomment>
            <translation>Le chien ne fait que des pas qui le rapprochent. Laisse-le coincé contre un mur.</translation>
        </message>
        <message>
            <source>Sigue ahí, mirando la pared. Me parte el alma.</source>
            <extracomment>Said by La Tana, in a scene of level 69.</extracomment>
            <translation>Il est toujours là, à regarder le mur. Ça me fend le cœur.</translation>
        </message>
        <message>
            <source>El lazarillo</source>
            <extracomment>The name of level 70.</extracomment>
            <translation>Le chien guide</translation>
        </message>
        <message>
            <source>Duerme delante de la cámara. En el monitor hace años que se ve un perro.</source>
            <extracomment>Shown beside level 70.</extracomment>
            <translation>Il dort devant la caméra. Ça fait des années qu’on voit un chien à l’écran.</translation>
        </message>
        <message>
            <source>Mientras el perro siga en la línea, te tapa. Llamalo por ahí, y después perdelo.</source>
            <extracomment>The tip of level 70, which has to stay true to the rules.</extracomment>
            <translation>Tant que le chien reste dans la ligne, il te couvre. Attire-le par là, puis sème-le.</translation>
        </message>
        <message>
            <source>Quieto ahí</source>
            <extracomment>The name of level 71.</extracomment>
            <translation>Pas bouger</translation>
        </message>
        <message>
            <source>No hay cajones, pero ese animal pesa lo suyo.</source>
            <extracomment>Shown beside level 71.</extracomment>
            <translation>Pas de caisse, mais cette bête pèse son poids.</translation>
        </message>
        <message>
            <source>Atraelo a la placa, y andá por donde no tenga ningún paso que lo acerque.</source>
            <extracomment>The tip of level 71, which has to stay true to the rules.</extracomment>
            <translation>Attire-le sur la plaque, et passe là où aucun pas ne peut le rapprocher de toi.</translation>
        </message>
        <message>
            <source>¡Se quedó quieto! El mío no lo hace ni por un churrasco.</source>
            <extracomment>Said by La Tana, in a scene of level 71.</extracomment>
            <translation>Il n’a pas bougé ! Le mien ne le ferait pas pour une entrecôte.</translation>
        </message>
        <message>
            <source>El amague</source>
            <extracomment>The name of level 72.</extracomment>
            <translation>La feinte</translation>
        </message>
        <message>
            <source>Está echado justo sobre el camino a la llave. Hacele una gambeta.</source>
            <extracomment>Shown beside level 72.</extracomment>
            <translation>Il est couché pile sur le chemin de la clé. Fais-lui un petit pont.</translation>
        </message>
        <message>
            <source>Llevátelo lejos, desaparecé por el conducto, y se queda donde lo dejaste.</source>
            <extracomment>The tip of level 72, which has to stay true to the rules.</extracomment>
            <translation>Emmène-le loin, disparais par le conduit, et il restera où tu l’as laissé.</translation>
        </message>
        <message>
            <source>La perrera</source>
            <extracomment>The name of level 73.</extracomment>
            <translation>La fourrière</translation>
        </message>
        <message>
            <source>Hay una jaula vacía y un perro suelto. Sumá dos más dos.</source>
            <extracomment>Shown beside level 73.</extracomment>
            <translation>Une cage vide, un chien en liberté. Pas besoin de te faire un dessin.</translation>
        </message>
        <message>
            <source>Pisá la placa para que el perro cruce la compuerta, y bajate para encerrarlo.</source>
            <extracomment>The tip of level 73, which has to stay true to the rules.</extracomment>
            <translation>Marche sur la plaque pour que le chien passe la grille, puis descends-en pour l’enfermer.</translation>
        </message>
        <message>
            <source>Dejale agua, por lo menos.</source>
            <extracomment>Said by La Tana, in a scene of level 73.</extracomment>
            <translation>Laisse-lui de l’eau, au moins.</translation>
        </message>
        <message>
            <source>La gatera</source>
            <extracomment>The name of level 74.</extracomment>
            <translation>La chatière</translation>
        </message>
        <message>
            <source>Meterse en un callejón con un perro atrás es mala idea. Salvo que seas gato.</source>
            <extracomment>Shown beside level 74.</extracomment>
            <translation>Entrer dans une impasse avec un chien aux trousses, mauvaise idée. Sauf pour un chat.</translation>
        </message>
        <message>
            <source>El perro no pasa por un boquete. Llevalo al fondo del callejón y salí volando la pared.</source>
            <extracomment>The tip of level 74, which has to stay true to the rules.</extracomment>
            <translation>Le chien ne passe pas par une brèche. Mène-le au fond de l’impasse, et sors en faisant sauter le mur.</translation>
        </message>
        <message>
            <source>Te quedan seis vidas. Guardá una para el domingo.</source>
            <extracomment>Said by La Tana, in a scene of level 74.</extracomment>
            <translation>Il te reste huit vies. Gardes-en une pour dimanche.</translation>
        </message>
        <message>
            <source>Hagan cola</source>
            <extracomment>The name of level 75.</extracomment>
            <translation>En rang</translation>
        </message>
        <message>
            <source>Un perro solo se pasa de largo. Estos son como mis primos: al asado vienen de a dos.</source>
            <extracomment>Shown beside level 75.</extracomment>
            <translation>Un chien tout seul va trop loin. Ceux-là sont comme mes cousins : au barbecue, ils viennent par deux.</translation>
        </message>
        <message>
            <source>Juntá a los dos perros y metelos en el hueco: el primero va al fondo y el otro queda en la placa.</source>
            <extracomment>The tip of level 75, which has to stay true to the rules.</extracomment>
            <translation>Réunis les deux chiens et mène-les dans le recoin : le premier va au fond, l’autre reste sur la plaque.</translation>
        </message>
        <message>
            <source>En fila y sin colarse. Se ve que no son de acá.</source>
            <extracomment>Said by La Tana, in a scene of level 75.</extracomment>
            <translation>En rang, et sans doubler. On voit qu’ils ne sont pas d’ici.</translation>
        </message>
        <message>
            <source>La jauría</source>
            <extracomment>The name of level 76.</extracomment>
            <translation>La meute</translation>
        </message>
        <message>
            <source>Dos perros y dos placas. Las cuentas dan, pero ellos no saben contar.</source>
            <extracomment>Shown beside level 76.</extracomment>
            <translation>Deux chiens et deux plaques. Le compte est bon, mais eux ne savent pas compter.</translation>
        </message>
        <message>
            <source>Un perro va a la placa de arriba, el otro fuera del paso, y la última placa la pisás vos.</source>
            <extracomment>The tip of level 76, which has to stay true to the rules.</extracomment>
            <translation>Un chien sur la plaque du haut, l’autre hors du chemin, et la dernière plaque est pour toi.</translation>
        </message>
        <message>
            <source>Tenés futuro como paseador.</source>
            <extracomment>Said by La Tana, in a scene of level 76.</extracomment>
            <translation>Tu as de l’avenir comme promeneur de chiens.</translation>
        </message>
        <message>
            <source>El corral</source>
            <extracomment>The name of level 77.</extracomment>
            <translation>L’enclos</translation>
        </message>
        <message>
            <source>Campo abierto, y nada con qué trabarlo. Habrá que construir algo.</source>
            <extracomment>Shown beside level 77.</extracomment>
            <translation>Terrain dégagé, et rien pour le coincer. Il va falloir bricoler.</translation>
        </message>
        <message>
            <source>Prepará el cajón antes de despertarlo: es la pared que te falta.</source>
            <extracomment>The tip of level 77, which has to stay true to the rules.</extracomment>
            <translation>Place la caisse avant de le réveiller : c’est le mur qui te manque.</translation>
        </message>
        <message>
            <source>Un corral de un solo cajón. En el campo no me lo creen.</source>
            <extracomment>Said by La Tana, in a scene of level 77.</extracomment>
            <translation>Un enclos d’une seule caisse. À la ferme, on ne me croira jamais.</translation>
        </message>
        <message>
            <source>Sin rastro</source>
            <extracomment>The name of level 78.</extracomment>
            <translation>Sans trace</translation>
        </message>
        <message>
            <source>Ya te tomó cariño. Va a haber que cortar la relación.</source>
            <extracomment>Shown beside level 78.</extracomment>
            <translation>Il s’est attaché à toi. Il va falloir rompre.</translation>
        </message>
        <message>
            <source>En el casillero te pierde el rastro por un turno: alcanza para dejarlo detrás del pilar.</source>
            <extracomment>The tip of level 78, which has to stay true to the rules.</extracomment>
            <translation>Dans le casier, il perd ta trace pendant un tour : assez pour le laisser derrière le pilier.</translation>
        </message>
        <message>
            <source>Uno me sigue. Mueve la cola.</source>
            <extracomment>Said by Snake, in a scene of level 68.</extracomment>
            <translation>Il y en a un qui me suit. Il remue la queue.</translation>
        </message>
        <message>
            <source>Pongo un plato más. El piso tiembla, ¿lo sentís? Es el hangar.</source>
            <extracomment>Said by La Tana, in a scene of level 68.</extracomment>
            <translation>J’ajoute un couvert. Le sol tremble, tu le sens ? C’est le hangar.</translation>
        </message>
    </context>
    <context>
        <name>Snake 09: Metal Gear</name>
        <message>
            <source>Es domingo, y tengo un problema: me olvidé la parrilla.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>C’est dimanche, et j’ai un problème : j’ai oublié le gril.</translation>
        </message>
        <message>
            <source>Acá hay cuarenta toneladas de chapa.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>Ici, il y a quarante tonnes de tôle.</translation>
        </message>
        <message>
            <source>Traémelas tiernizadas.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Rapporte-les-moi bien attendries.</translation>
        </message>
        <message>
            <source>El sabueso</source>
            <extracomment>The name of level 79.</extracomment>
            <translation>Le limier</translation>
        </message>
        <message>
            <source>Ese es un prototipo. Va derecho hacia vos: plantale un C4 en el camino.</source>
            <extracomment>Shown beside level 79.</extracomment>
            <translation>Ça, c’est un prototype. Il fonce droit sur toi : pose un C4 sur son chemin.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.</source>
            <extracomment>The tip of level 79, which has to stay true to the rules.</extracomment>
            <translation>Metal Gear fonce droit sur toi : pose un C4 là où il va marcher.</translation>
        </message>
        <message>
            <source>Con ese me alcanza para un brasero. Seguí.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Avec celui-là, j’ai tout juste de quoi faire un brasero. Continue.</translation>
        </message>
        <message>
            <source>Cuerpo a tierra</source>
            <extracomment>The name of level 80.</extracomment>
            <translation>À couvert</translation>
        </message>
        <message>
            <source>Es grande como un ropero. Para algo tiene que servir.</source>
            <extracomment>Shown beside level 80.</extracomment>
            <translation>Une vraie armoire normande. Ça doit bien servir à quelque chose.</translation>
        </message>
        <message>
            <source>Antes de volarlo, usalo de biombo para cruzar la cámara.</source>
            <extracomment>The tip of level 80, which has to stay true to the rules.</extracomment>
            <translation>Avant de le faire sauter, sers-t’en de paravent pour passer la caméra.</translation>
        </message>
        <message>
            <source>Peso pesado</source>
            <extracomment>The name of level 81.</extracomment>
            <translation>Poids lourd</translation>
        </message>
        <message>
            <source>Cuarenta toneladas, y ni una de sentido común.</source>
            <extracomment>Shown beside level 81.</extracomment>
            <translation>Quarante tonnes, et pas un gramme de bon sens.</translation>
        </message>
        <message>
            <source>Hacé que Metal Gear pise la placa justo cuando estás frente a la compuerta.</source>
            <extracomment>The tip of level 81, which has to stay true to the rules.</extracomment>
            <translation>Fais marcher Metal Gear sur la plaque pile quand tu es devant la grille.</translation>
        </message>
        <message>
            <source>Millones en tecnología, para hacer de tope de puerta.</source>
            <extracomment>Said by La Tana, in a scene of level 81.</extracomment>
            <translation>Des millions en technologie, pour finir en cale-porte.</translation>
        </message>
        <message>
            <source>El duelo</source>
            <extracomment>The name of level 82.</extracomment>
            <translation>Le duel</translation>
        </message>
        <message>
            <source>El segundo vino con más chapa. Yo voy prendiendo el fuego.</source>
            <extracomment>Shown beside level 82.</extracomment>
            <translation>Le deuxième a plus de tôle. Moi, j’allume le feu.</translation>
        </message>
        <message>
            <source>Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.</source>
            <extracomment>The tip of level 82, which has to stay true to the rules.</extracomment>
            <translation>Il faut trois charges pour son blindage, et tu ne peux en avoir qu’une de posée à la fois.</translation>
        </message>
        <message>
            <source>Se oyó desde Uruguay. ¿Estás entero?</source>
            <extracomment>Said by La Tana, in a scene of level 82.</extracomment>
            <translation>On l’a entendu jusqu’en Uruguay. Tu es entier ?</translation>
        </message>
        <message>
            <source>La última puerta</source>
            <extracomment>The name of level 83.</extracomment>
            <translation>La dernière porte</translation>
        </message>
        <message>
            <source>El último prototipo cuida la última puerta. El de verdad está detrás.</source>
            <extracomment>Shown beside level 83.</extracomment>
            <translation>Le dernier prototype garde la dernière porte. Le vrai est derrière.</translation>
        </message>
        <message>
            <source>Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.</source>
            <extracomment>The tip of level 83, which has to stay true to the rules.</extracomment>
            <translation>Tout à la fois : les clés, Metal Gear, la ronde et un dernier C4 pour la sortie.</translation>
        </message>
        <message>
            <source>Última voluntad</source>
            <extracomment>The name of level 84.</extracomment>
            <translation>Dernière volonté</translation>
        </message>
        <message>
            <source>El único que puede abrirte es el que tenés que volar. Pedile el favor antes.</source>
            <extracomment>Shown beside level 84.</extracomment>
            <translation>Le seul qui puisse t’ouvrir est celui que tu dois faire sauter. Demande-lui ce service avant.</translation>
        </message>
        <message>
            <source>Cuando Metal Gear pise la placa, meté el cajón en la compuerta y dejalo ahí. Después volalo a él.</source>
            <extracomment>The tip of level 84, which has to stay true to the rules.</extracomment>
            <translation>Quand Metal Gear est sur la plaque, pousse la caisse dans la grille et laisse-la. Ensuite, fais-le sauter.</translation>
        </message>
        <message>
            <source>Te abrió la puerta y lo volaste. Qué modales, nene.</source>
            <extracomment>Said by La Tana, in a scene of level 84.</extracomment>
            <translation>Il t’ouvre la porte et tu le fais sauter. En voilà des manières, mon petit.</translation>
        </message>
        <message>
            <source>El corcho</source>
            <extracomment>The name of level 85.</extracomment>
            <translation>Tire-bouchon</translation>
        </message>
        <message>
            <source>Cuarenta toneladas esperando que un perro termine la siesta. No lo despiertes todavía.</source>
            <extracomment>Shown beside level 85.</extracomment>
            <translation>Quarante tonnes qui attendent qu’un chien finisse sa sieste. Ne le réveille pas tout de suite.</translation>
        </message>
        <message>
            <source>El perro tapa a Metal Gear. Buscá el C4 sin despertarlo, y después llamalo desde la derecha.</source>
            <extracomment>The tip of level 85, which has to stay true to the rules.</extracomment>
            <translation>Le chien bloque Metal Gear. Va chercher le C4 sans le réveiller, puis attire-le depuis la droite.</translation>
        </message>
        <message>
            <source>Bien descorchado. El domingo el vino lo abrís vos.</source>
            <extracomment>Said by La Tana, in a scene of level 85.</extracomment>
            <translation>Joliment débouché. Dimanche, c’est toi qui ouvres le vin.</translation>
        </message>
        <message>
            <source>La ratonera</source>
            <extracomment>The name of level 86.</extracomment>
            <translation>La souricière</translation>
        </message>
        <message>
            <source>Le pusieron misiles y se olvidaron de enseñarle a doblar.</source>
            <extracomment>Shown beside level 86.</extracomment>
            <translation>Ils lui ont mis des missiles, et ont oublié de lui apprendre à tourner.</translation>
        </message>
        <message>
            <source>Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.</source>
            <extracomment>The tip of level 86, which has to stay true to the rules.</extracomment>
            <translation>Metal Gear ne sait pas contourner les murs : laisse-le coincé pendant que tu vas chercher le C4.</translation>
        </message>
        <message>
            <source>Estaciona peor que yo.</source>
            <extracomment>Said by La Tana, in a scene of level 86.</extracomment>
            <translation>Il se gare encore plus mal que moi.</translation>
        </message>
        <message>
            <source>El de verdad</source>
            <extracomment>The name of level 87.</extracomment>
            <translation>Le vrai</translation>
        </message>
        <message>
            <source>Es él. Usá todo lo que aprendiste, Snake, que los chorizos ya están.</source>
            <extracomment>Shown beside level 87.</extracomment>
            <translation>C’est lui. Sers-toi de tout ce que tu as appris, Snake : les saucisses sont cuites.</translation>
        </message>
        <message>
            <source>Una carga está suelta y la otra en la jaula. Cuando Metal Gear pisa la placa, te abre por abajo.</source>
            <extracomment>The tip of level 87, which has to stay true to the rules.</extracomment>
            <translation>Une charge traîne, l’autre est dans la cage. Quand Metal Gear marche sur la plaque, il te l’ouvre par le bas.</translation>
        </message>
        <message>
            <source>Misión cumplida.</source>
            <extracomment>Said by Snake, in a scene of level 79.</extracomment>
            <translation>Mission accomplie.</translation>
        </message>
        <message>
            <source>Nunca dudé. Bueno, en los desagües. Vení, que ya salen los chorizos.</source>
            <extracomment>Said by La Tana, in a scene of level 79.</extracomment>
            <translation>Je n’ai jamais douté. Bon, si, dans les égouts. Viens, je sers les saucisses.</translation>
        </message>
    </context>
</TS>
