<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="es">
<context>
    <name>Campaign</name>
    <message>
        <source>El centinela</source>
        <translation>A sentinela</translation>
    </message>
    <message>
        <source>Tres pisos</source>
        <translation>Três andares</translation>
    </message>
    <message>
        <source>Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.</source>
        <translation>Um guarda só vê as quatro células ao seu lado: dê a volta.</translation>
    </message>
    <message>
        <source>La llave</source>
        <translation>A chave</translation>
    </message>
    <message>
        <source>La salida no se abre hasta que agarres la llave.</source>
        <translation>A saída não abre até você pegar a chave.</translation>
    </message>
    <message>
        <source>El cruce</source>
        <translation>O cruzamento</translation>
    </message>
    <message>
        <source>No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.</source>
        <translation>Não dá para ficar parado: para deixar a ronda passar, dê um passo e volte.</translation>
    </message>
    <message>
        <source>Las estatuas</source>
        <translation>As estátuas</translation>
    </message>
    <message>
        <source>En diagonal no te ven: buscá el hueco entre los centinelas.</source>
        <translation>Na diagonal não veem você: procure a brecha entre as sentinelas.</translation>
    </message>
    <message>
        <source>El escondite</source>
        <translation>O esconderijo</translation>
    </message>
    <message>
        <source>En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.</source>
        <translation>Num corredor não dá para cruzar: entre bem fundo num vão e deixe-o passar.</translation>
    </message>
    <message>
        <source>La calesita</source>
        <translation>O carrossel</translation>
    </message>
    <message>
        <source>Esta ronda gira siempre para el mismo lado: seguile la corriente.</source>
        <translation>Esta ronda gira sempre para o mesmo lado: vá no embalo.</translation>
    </message>
    <message>
        <source>El damero</source>
        <translation>O tabuleiro</translation>
    </message>
    <message>
        <source>Un guardia que está a un número par de pasos solo te ve si te le acercás vos.</source>
        <translation>Um guarda a um número par de passos só vê você se você se aproximar.</translation>
    </message>
    <message>
        <source>El boquete</source>
        <translation>O rombo</translation>
    </message>
    <message>
        <source>Con un C4 encima, caminá contra una pared rajada para volarla.</source>
        <translation>Com um C4 na mão, ande contra uma parede rachada para explodi-la.</translation>
    </message>
    <message>
        <source>Oídos finos</source>
        <translation>Ouvidos afiados</translation>
    </message>
    <message>
        <source>No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.</source>
        <translation>Não dá para explodir nada com um guarda a até três passos: escolha outra parede.</translation>
    </message>
    <message>
        <source>Sin hacer ruido</source>
        <translation>Sem fazer barulho</translation>
    </message>
    <message>
        <source>Medí la ronda: volá cada pared cuando el guardia esté lejos.</source>
        <translation>Estude a ronda: exploda cada parede quando o guarda estiver longe.</translation>
    </message>
    <message>
        <source>La salida blindada</source>
        <translation>A saída blindada</translation>
    </message>
    <message>
        <source>Esta salida se abre con C4: no lo gastes en un atajo.</source>
        <translation>Esta saída abre com C4: não o gaste num atalho.</translation>
    </message>
    <message>
        <source>Reacción en cadena</source>
        <translation>Reação em cadeia</translation>
    </message>
    <message>
        <source>Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.</source>
        <translation>Conte as cargas antes de explodir: cada parede precisa levar a mais C4.</translation>
    </message>
    <message>
        <source>La encrucijada</source>
        <translation>A encruzilhada</translation>
    </message>
    <message>
        <source>Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.</source>
        <translation>Uma só carga e duas chaves: ache a parede que abre as duas salas.</translation>
    </message>
    <message>
        <source>Los engranajes</source>
        <translation>As engrenagens</translation>
    </message>
    <message>
        <source>Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.</source>
        <translation>Cada ronda tem seu ritmo: passe uma por vez e observe a próxima de um lugar seguro.</translation>
    </message>
    <message>
        <source>El sabueso</source>
        <translation>O cão de caça</translation>
    </message>
    <message>
        <source>Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.</source>
        <translation>O Metal Gear vem direto até você: plante um C4 onde ele vai pisar.</translation>
    </message>
    <message>
        <source>La ratonera</source>
        <translation>A ratoeira</translation>
    </message>
    <message>
        <source>Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.</source>
        <translation>O Metal Gear não sabe contornar paredes: deixe-o preso enquanto busca o C4.</translation>
    </message>
    <message>
        <source>El duelo</source>
        <translation>O duelo</translation>
    </message>
    <message>
        <source>Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.</source>
        <translation>A blindagem dele aguenta três cargas, e você só pode ter uma plantada por vez.</translation>
    </message>
    <message>
        <source>La última puerta</source>
        <translation>A última porta</translation>
    </message>
    <message>
        <source>Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.</source>
        <translation>Tudo junto: as chaves, o Metal Gear, a ronda e um último C4 para a saída.</translation>
    </message>
    <message>
        <source>En cada piso, una sola puerta baja: acordate de las que ya probaste.</source>
        <translation>Em cada andar só uma porta desce: lembre-se das que já tentou.</translation>
    </message>
    <message>
        <source>La despensa</source>
        <translation>A despensa</translation>
    </message>
    <message>
        <source>Las puertas que no bajan esconden ítems: usalos antes de que se te junten.</source>
        <translation>As portas que não descem escondem itens: use-os antes que se acumulem.</translation>
    </message>
    <message>
        <source>El embudo</source>
        <translation>O funil</translation>
    </message>
    <message>
        <source>Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.</source>
        <translation>Cada andar tem menos portas: veja por onde seu rival desceu e alcance-o.</translation>
    </message>
    <message>
        <source>El tobogán</source>
        <translation>O escorregador</translation>
    </message>
    <message>
        <source>Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.</source>
        <translation>As portas afastadas podem pular andares: às vezes vale a pena andar mais.</translation>
    </message>
    <message>
        <source>Las gemelas</source>
        <translation>As gêmeas</translation>
    </message>
    <message>
        <source>Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.</source>
        <translation>Cada ala tem sua descida, e as portas falsas levam à outra.</translation>
    </message>
    <message>
        <source>La pirámide</source>
        <translation>A pirâmide</translation>
    </message>
    <message>
        <source>Guardá la Visión para los pisos de abajo, que es donde más puertas hay.</source>
        <translation>Guarde a Visão para os andares de baixo, onde há mais portas.</translation>
    </message>
    <message>
        <source>El reloj de arena</source>
        <translation>A ampulheta</translation>
    </message>
    <message>
        <source>La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.</source>
        <translation>A cintura esconde Gelo: guarde-o para quando seu rival estiver quase vencendo.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Los guardias</source>
        <translation>Os guardas</translation>
    </message>
    <message>
        <source>El C4</source>
        <translation>O C4</translation>
    </message>
    <message>
        <source>Metal Gear</source>
        <translation>Metal Gear</translation>
    </message>
    <message>
        <source>La Torre</source>
        <translation>A Torre</translation>
    </message>
    <message>
        <source>Ya no queda puerta que no conozcas. La dorada es tuya.</source>
        <translation>Não resta porta que você não conheça. A dourada é sua.</translation>
    </message>
    <message>
        <source>Una isla del Delta, un robot gigante y un asado el domingo. Infiltrate, un paso a la vez.</source>
        <translation>Uma ilha do Delta, um robô gigante e um churrasco no domingo. Infiltre-se, um passo de cada vez.</translation>
    </message>
    <message>
        <source>Metal Gear es chatarra, y con la chapa la Tana se hizo una parrilla. Un aplauso para el infiltrado.</source>
        <translation>O Metal Gear virou sucata, e com a chapa a Tana fez uma churrasqueira. Palmas para o infiltrado.</translation>
    </message>
    <message>
        <source>En esta isla del Delta arman un Metal Gear. Y le ponen llave a todo: sin ella no hay salida.</source>
        <translation>Estão montando um Metal Gear nesta ilha do Delta. E trancam tudo: sem chave não há saída.</translation>
    </message>
    <message>
        <source>Empieza el turno noche. Vos no podés quedarte quieto, y ellos tampoco.</source>
        <translation>Começa o turno da noite. Você não pode ficar parado, e eles também não.</translation>
    </message>
    <message>
        <source>Estos dos dan vueltas desde el martes. Me marean a mí, que estoy en la lancha.</source>
        <translation>Estes dois dão voltas desde terça. Até eu fico tonta, e estou na lancha.</translation>
    </message>
    <message>
        <source>Tres rondas, cada una con su reloj. Prometí asado el domingo, así que no te demores.</source>
        <translation>Três rondas, cada uma com seu relógio. Prometi churrasco no domingo, então não demore.</translation>
    </message>
    <message>
        <source>Un solo pasillo, y viene alguien de frente. No es momento de saludar.</source>
        <translation>Um só corredor, e vem alguém de frente. Não é hora de cumprimentar.</translation>
    </message>
    <message>
        <source>Los túneles se caen solos. Con un C4 encima, caminá contra lo rajado y ayudalos.</source>
        <translation>Os túneis estão caindo sozinhos. Com um C4, ande contra a parede rachada e dê uma ajuda.</translation>
    </message>
    <message>
        <source>Acá abajo todo retumba: un guardia oye el C4 a tres pasos.</source>
        <translation>Aqui embaixo tudo ecoa: um guarda ouve o C4 a três passos.</translation>
    </message>
    <message>
        <source>Ese guardia tiene el sueño liviano, y eso que está caminando.</source>
        <translation>Esse guarda tem o sono leve, e olha que está andando.</translation>
    </message>
    <message>
        <source>El presupuesto alcanzó para una sola carga. No me mires a mí.</source>
        <translation>O orçamento só deu para uma carga. Não olhe para mim.</translation>
    </message>
    <message>
        <source>Encontraste el polvorín. Lo ordenó alguien que odia a sus compañeros.</source>
        <translation>Você achou o paiol. Quem o arrumou odeia os colegas.</translation>
    </message>
    <message>
        <source>La puerta del depósito es blindada, y solo cede con C4.</source>
        <translation>A porta do depósito é blindada, e só cede com C4.</translation>
    </message>
    <message>
        <source>Los cajones</source>
        <translation>Os caixotes</translation>
    </message>
    <message>
        <source>El depósito</source>
        <translation>O depósito</translation>
    </message>
    <message>
        <source>Los repuestos de Metal Gear llegan en cajones. Dicen «frágil», así que empujá con cariño.</source>
        <translation>As peças do Metal Gear chegam em caixotes. Dizem “frágil”, então empurre com carinho.</translation>
    </message>
    <message>
        <source>Caminá contra el cajón: avanza si tiene lugar detrás.</source>
        <translation>Ande contra o caixote: ele avança se houver espaço atrás.</translation>
    </message>
    <message>
        <source>El pozo</source>
        <translation>O poço</translation>
    </message>
    <message>
        <source>Lo que empujás no vuelve. Como la plata que le presté a mi cuñado.</source>
        <translation>O que você empurra não volta. Como o dinheiro que emprestei ao meu cunhado.</translation>
    </message>
    <message>
        <source>De frente tapás el pasillo. Empujalo desde arriba, adonde no estorbe.</source>
        <translation>De frente você tapa o corredor. Empurre por cima, para onde não atrapalhe.</translation>
    </message>
    <message>
        <source>Estiba</source>
        <translation>Estiva</translation>
    </message>
    <message>
        <source>El encargado renunció y dejó todo en el medio.</source>
        <translation>O encarregado se demitiu e deixou tudo no meio do caminho.</translation>
    </message>
    <message>
        <source>Bajá el segundo cajón solo lo justo: después tenés que ponerte debajo para subirlo.</source>
        <translation>Desça o segundo caixote só o necessário: depois você terá que ficar embaixo para subi-lo.</translation>
    </message>
    <message>
        <source>La changa</source>
        <translation>O bico</translation>
    </message>
    <message>
        <source>Ya que vas para allá, llevate ese cajón. No te van a pagar.</source>
        <translation>Já que vai para lá, leve esse caixote. Ninguém vai pagar.</translation>
    </message>
    <message>
        <source>El cajón viaja delante de vos. Dejalo siempre donde puedas pasarle por detrás.</source>
        <translation>O caixote viaja na sua frente. Deixe-o sempre onde você possa passar por trás.</translation>
    </message>
    <message>
        <source>La tranca</source>
        <translation>A tranca</translation>
    </message>
    <message>
        <source>El reglamento les prohíbe tocar la carga. Son muy de cumplir el reglamento.</source>
        <translation>O regulamento os proíbe de tocar na carga. Eles adoram o regulamento.</translation>
    </message>
    <message>
        <source>Un cajón sobre la ronda deja al guardia parado. Ponelo cuando esté del otro lado.</source>
        <translation>Um caixote sobre a ronda deixa o guarda parado. Coloque-o quando ele estiver do outro lado.</translation>
    </message>
    <message>
        <source>Dos por uno</source>
        <translation>Dois por um</translation>
    </message>
    <message>
        <source>Dos guardias y un solo cajón. Alguno se va a ofender.</source>
        <translation>Dois guardas e um só caixote. Alguém vai se ofender.</translation>
    </message>
    <message>
        <source>Elegí a cuál frenar: el de la izquierda es el que no te deja lugar para esquivar al otro.</source>
        <translation>Escolha qual parar: o da esquerda é o que não deixa espaço para desviar do outro.</translation>
    </message>
    <message>
        <source>A contramano</source>
        <translation>Na contramão</translation>
    </message>
    <message>
        <source>En un remito figura «una usina entera, para el robot». Seguí los cables.</source>
        <translation>Uma nota de entrega diz “uma usina inteira, para o robô”. Siga os cabos.</translation>
    </message>
    <message>
        <source>Cruzá la ronda con el cajón, subilo por el costado y metelo arriba, con el guardia atrás.</source>
        <translation>Cruze a ronda com o caixote, suba pelo lado e enfie-o no alto, com o guarda atrás dele.</translation>
    </message>
    <message>
        <source>Las compuertas</source>
        <translation>As comportas</translation>
    </message>
    <message>
        <source>La usina</source>
        <translation>A usina</translation>
    </message>
    <message>
        <source>Acá las puertas se abren por peso. Vos no alcanzás, y es un elogio.</source>
        <translation>Aqui as portas abrem por peso. Você não basta, e isso é um elogio.</translation>
    </message>
    <message>
        <source>La compuerta sigue abierta mientras haya algo sobre su placa.</source>
        <translation>A comporta fica aberta enquanto houver algo sobre a placa.</translation>
    </message>
    <message>
        <source>El portero</source>
        <translation>O porteiro</translation>
    </message>
    <message>
        <source>No hay cajones a mano, pero el personal es muy atento.</source>
        <translation>Não há caixotes à mão, mas os funcionários são muito atenciosos.</translation>
    </message>
    <message>
        <source>El guardia pisa la placa en cada vuelta. Estate frente a la compuerta en ese turno.</source>
        <translation>O guarda pisa na placa a cada volta. Esteja diante da comporta nesse turno.</translation>
    </message>
    <message>
        <source>La cuña</source>
        <translation>A cunha</translation>
    </message>
    <message>
        <source>Pusieron la placa en pleno pasillo. El arquitecto era sobrino de alguien.</source>
        <translation>Puseram a placa bem no corredor. O arquiteto era sobrinho de alguém.</translation>
    </message>
    <message>
        <source>Una compuerta no se cierra con algo adentro. Llevá el cajón por delante.</source>
        <translation>Uma comporta não fecha com algo dentro. Leve o caixote na sua frente.</translation>
    </message>
    <message>
        <source>Marcha atrás</source>
        <translation>Marcha a ré</translation>
    </message>
    <message>
        <source>La placa está ahí nomás. Desconfiá.</source>
        <translation>A placa está logo ali. Desconfie.</translation>
    </message>
    <message>
        <source>Primero alejá el cajón de la placa, para tener desde dónde empujarlo.</source>
        <translation>Primeiro afaste o caixote da placa, para ter de onde empurrá-lo.</translation>
    </message>
    <message>
        <source>Por la medianera</source>
        <translation>Pela parede do vizinho</translation>
    </message>
    <message>
        <source>Ese cajón quedó encajado desde la inauguración.</source>
        <translation>Esse caixote está entalado desde a inauguração.</translation>
    </message>
    <message>
        <source>El C4 no es para salir: es para ponerte detrás del cajón.</source>
        <translation>O C4 não é para sair: é para você ficar atrás do caixote.</translation>
    </message>
    <message>
        <source>Con sordina</source>
        <translation>Na surdina</translation>
    </message>
    <message>
        <source>Querés volar una pared y este no se aleja nunca a tiempo. Dale algo para mirar.</source>
        <translation>Você quer explodir uma parede e este nunca se afasta a tempo. Dê algo para ele olhar.</translation>
    </message>
    <message>
        <source>Frená al guardia con el cajón donde no pueda oír, y recién ahí volá la pared.</source>
        <translation>Pare o guarda com o caixote onde ele não possa ouvir, e só então exploda a parede.</translation>
    </message>
    <message>
        <source>En fila</source>
        <translation>Em fila</translation>
    </message>
    <message>
        <source>Doble seguro: esta compuerta quiere las dos placas a la vez.</source>
        <translation>Trava dupla: esta comporta quer as duas placas ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Llená primero la placa del fondo. El otro cajón tiene que dar toda la vuelta.</source>
        <translation>Preencha primeiro a placa do fundo. O outro caixote tem que dar a volta toda.</translation>
    </message>
    <message>
        <source>Horas extras</source>
        <translation>Hora extra</translation>
    </message>
    <message>
        <source>Hacé que te abra la puerta, y después agradecele como se merece.</source>
        <translation>Faça com que ele abra a porta, e depois agradeça como ele merece.</translation>
    </message>
    <message>
        <source>Usá al guardia para ponerte detrás del cajón, y después el cajón para frenar al guardia.</source>
        <translation>Use o guarda para ficar atrás do caixote, e depois o caixote para parar o guarda.</translation>
    </message>
    <message>
        <source>Pase usted</source>
        <translation>O senhor primeiro</translation>
    </message>
    <message>
        <source>El pobre espera que le abran desde ayer. Sé un caballero.</source>
        <translation>O coitado espera desde ontem que alguém abra. Seja um cavalheiro.</translation>
    </message>
    <message>
        <source>Abrile la compuerta al guardia, y sacá el cajón de la placa cuando esté adentro.</source>
        <translation>Abra a comporta para o guarda, e tire o caixote da placa quando ele estiver lá dentro.</translation>
    </message>
    <message>
        <source>Ida y vuelta</source>
        <translation>Ida e volta</translation>
    </message>
    <message>
        <source>La compuerta de la derecha es solo de ida. Dejá abierta la vuelta antes de cruzarla.</source>
        <translation>A comporta da direita é só de ida. Deixe a volta aberta antes de cruzá-la.</translation>
    </message>
    <message>
        <source>Las cámaras</source>
        <translation>As câmeras</translation>
    </message>
    <message>
        <source>Sonría</source>
        <translation>Sorria</translation>
    </message>
    <message>
        <source>Oficinas. Las cámaras son baratas y parpadean: la línea de trazos es lo que viene.</source>
        <translation>Escritórios. As câmeras são baratas e piscam: a linha tracejada é o que vem.</translation>
    </message>
    <message>
        <source>Cruzá cuando esté apagada ahora y también en el próximo turno.</source>
        <translation>Cruze quando estiver desligada agora e também no próximo turno.</translation>
    </message>
    <message>
        <source>El faro</source>
        <translation>O farol</translation>
    </message>
    <message>
        <source>Esta gira como ventilador de techo, y refresca lo mismo.</source>
        <translation>Esta gira como ventilador de teto, e refresca o mesmo tanto.</translation>
    </message>
    <message>
        <source>Entrá en cada línea justo después de que la cámara la deja.</source>
        <translation>Entre em cada linha logo depois de a câmera sair dela.</translation>
    </message>
    <message>
        <source>El biombo</source>
        <translation>O biombo</translation>
    </message>
    <message>
        <source>Una que no parpadea. Debe ser importada.</source>
        <translation>Uma que não pisca. Deve ser importada.</translation>
    </message>
    <message>
        <source>Meté el cajón en la línea de la cámara y avanzá detrás de él.</source>
        <translation>Ponha o caixote na linha da câmera e avance atrás dele.</translation>
    </message>
    <message>
        <source>La persiana</source>
        <translation>A persiana</translation>
    </message>
    <message>
        <source>Esa placa no abre nada que te convenga.</source>
        <translation>Essa placa não abre nada de bom para você.</translation>
    </message>
    <message>
        <source>Al pisar la placa destapás la cámara. Poné antes el cajón en su línea.</source>
        <translation>Ao pisar na placa você destampa a câmera. Ponha antes o caixote na linha dela.</translation>
    </message>
    <message>
        <source>La mudanza</source>
        <translation>A mudança</translation>
    </message>
    <message>
        <source>Dos cámaras, un cajón, y el archivo al fondo.</source>
        <translation>Duas câmeras, um caixote, e o arquivo ao fundo.</translation>
    </message>
    <message>
        <source>Solo hace falta tapar una: llevá el cajón hasta pegarlo a su lente.</source>
        <translation>Só é preciso tapar uma: leve o caixote até encostar na lente.</translation>
    </message>
    <message>
        <source>El tabique</source>
        <translation>A divisória</translation>
    </message>
    <message>
        <source>La pared que vas a volar es la que te tapa. Dejá el cajón del otro lado primero.</source>
        <translation>A parede que você vai explodir é a que o esconde. Deixe antes o caixote do outro lado.</translation>
    </message>
    <message>
        <source>Los casilleros</source>
        <translation>Os armários</translation>
    </message>
    <message>
        <source>El vestuario</source>
        <translation>O vestiário</translation>
    </message>
    <message>
        <source>En un casillero nadie te ve, y por fin podés quedarte quieto. Respirá por la boca.</source>
        <translation>Em um armário ninguém vê você, e enfim dá para ficar parado. Respire pela boca.</translation>
    </message>
    <message>
        <source>Metete y esperá a que el guardia pase de largo.</source>
        <translation>Entre e espere o guarda passar.</translation>
    </message>
    <message>
        <source>El timbre</source>
        <translation>A campainha</translation>
    </message>
    <message>
        <source>Hay que entrar y salir, y el único que sabe abrir no se tiene que enterar.</source>
        <translation>É preciso entrar e sair, e o único que sabe abrir não pode ficar sabendo.</translation>
    </message>
    <message>
        <source>Desde el casillero podés elegir el turno exacto en que el guardia te abre.</source>
        <translation>Do armário você escolhe o turno exato em que o guarda abre a comporta.</translation>
    </message>
    <message>
        <source>A la sombra</source>
        <translation>Na sombra</translation>
    </message>
    <message>
        <source>Cámaras en el vestuario. Eso tiene que ser ilegal.</source>
        <translation>Câmeras no vestiário. Isso deve ser ilegal.</translation>
    </message>
    <message>
        <source>Un casillero también tapa: detrás de él la cámara no llega.</source>
        <translation>Um armário também dá cobertura: atrás dele a câmera não alcança.</translation>
    </message>
    <message>
        <source>A destiempo</source>
        <translation>Fora do compasso</translation>
    </message>
    <message>
        <source>Siempre llegás un turno tarde o un turno temprano. Como el colectivo.</source>
        <translation>Você sempre chega um turno atrasado ou adiantado. Como o ônibus.</translation>
    </message>
    <message>
        <source>Ir y volver gasta turnos de a dos. Para gastar uno solo, hay que llegar al casillero.</source>
        <translation>Ir e voltar gasta turnos de dois em dois. Para gastar um só, é preciso chegar ao armário.</translation>
    </message>
    <message>
        <source>La posta</source>
        <translation>O revezamento</translation>
    </message>
    <message>
        <source>Cambio de guardia, y todos a las duchas. Andá de a tramos.</source>
        <translation>Troca da guarda, e todos para o chuveiro. Vá por etapas.</translation>
    </message>
    <message>
        <source>Un casillero para cada ronda: esperá en el primero el momento de correr al segundo.</source>
        <translation>Um armário para cada ronda: espere no primeiro o momento de correr para o segundo.</translation>
    </message>
    <message>
        <source>Los conductos</source>
        <translation>Os dutos</translation>
    </message>
    <message>
        <source>Los desagües</source>
        <translation>Os esgotos</translation>
    </message>
    <message>
        <source>Entrás por una rejilla y salís por la otra. Al asado venís bañado.</source>
        <translation>Você entra por uma grade e sai pela outra. Venha ao churrasco de banho tomado.</translation>
    </message>
    <message>
        <source>Cada conducto une las dos rejillas que tienen el mismo símbolo.</source>
        <translation>Cada duto une as duas grades que têm o mesmo símbolo.</translation>
    </message>
    <message>
        <source>El tapón</source>
        <translation>O tampão</translation>
    </message>
    <message>
        <source>La llave está ahí nomás. Por el caño es un poco más.</source>
        <translation>A chave está a um pulo. Pelo cano é bem mais.</translation>
    </message>
    <message>
        <source>El centinela parte la sala en dos. El conducto sirve de ida y también de vuelta.</source>
        <translation>A sentinela parte a sala em duas. O duto serve na ida e também na volta.</translation>
    </message>
    <message>
        <source>El caño inútil</source>
        <translation>O cano inútil</translation>
    </message>
    <message>
        <source>Ese conducto no lleva a ningún lado. Obra pública.</source>
        <translation>Esse duto não leva a lugar nenhum. Obra pública.</translation>
    </message>
    <message>
        <source>No importa adónde te deja, sino en qué color de baldosa.</source>
        <translation>Não importa onde ele deixa você, e sim em que cor de ladrilho.</translation>
    </message>
    <message>
        <source>El sótano</source>
        <translation>O porão</translation>
    </message>
    <message>
        <source>La llave de paso queda en el sótano, y el sótano no queda de paso.</source>
        <translation>O registro fica no porão, e o porão não fica no caminho.</translation>
    </message>
    <message>
        <source>El conducto corta el pasillo: para seguir de largo hay que entrar y volver a salir.</source>
        <translation>O duto corta o corredor: para seguir em frente é preciso entrar e sair de novo.</translation>
    </message>
    <message>
        <source>El nudo</source>
        <translation>O nó</translation>
    </message>
    <message>
        <source>Cada conducto te deja de un lado distinto del cajón. Usalos para cambiar de empuje.</source>
        <translation>Cada duto deixa você de um lado diferente do caixote. Use-os para empurrar de outro lado.</translation>
    </message>
    <message>
        <source>Los perros</source>
        <translation>Os cães</translation>
    </message>
    <message>
        <source>Cuidado con el perro</source>
        <translation>Cuidado com o cão</translation>
    </message>
    <message>
        <source>El patio. Los perros te huelen a cuatro pasos; después de los desagües, con razón.</source>
        <translation>O pátio. Os cães farejam você a quatro passos; depois dos esgotos, com razão.</translation>
    </message>
    <message>
        <source>A la cucha</source>
        <translation>Já para a casinha</translation>
    </message>
    <message>
        <source>Mucho olfato y poca geometría.</source>
        <translation>Muito faro e pouca geometria.</translation>
    </message>
    <message>
        <source>El perro solo da pasos que lo acercan. Dejalo trabado contra una pared.</source>
        <translation>O cão só dá passos que o aproximam. Deixe-o preso contra uma parede.</translation>
    </message>
    <message>
        <source>El amague</source>
        <translation>A finta</translation>
    </message>
    <message>
        <source>Está echado justo sobre el camino a la llave. Hacele una gambeta.</source>
        <translation>Ele está deitado bem no caminho da chave. Dê um drible nele.</translation>
    </message>
    <message>
        <source>Llevátelo lejos, desaparecé por el conducto, y se queda donde lo dejaste.</source>
        <translation>Leve-o para longe, suma pelo duto, e ele fica onde você o deixou.</translation>
    </message>
    <message>
        <source>Quieto ahí</source>
        <translation>Fica</translation>
    </message>
    <message>
        <source>No hay cajones, pero ese animal pesa lo suyo.</source>
        <translation>Não há caixotes, mas esse bicho é bem pesado.</translation>
    </message>
    <message>
        <source>Atraelo a la placa, y andá por donde no tenga ningún paso que lo acerque.</source>
        <translation>Atraia-o para a placa, e vá por onde ele não tenha passo que o aproxime.</translation>
    </message>
    <message>
        <source>La perrera</source>
        <translation>O canil</translation>
    </message>
    <message>
        <source>Hay una jaula vacía y un perro suelto. Sumá dos más dos.</source>
        <translation>Há uma jaula vazia e um cão solto. Some dois mais dois.</translation>
    </message>
    <message>
        <source>Pisá la placa para que el perro cruce la compuerta, y bajate para encerrarlo.</source>
        <translation>Pise na placa para o cão cruzar a comporta, e saia para trancá-lo.</translation>
    </message>
    <message>
        <source>El lazarillo</source>
        <translation>O cão-guia</translation>
    </message>
    <message>
        <source>Duerme delante de la cámara. En el monitor hace años que se ve un perro.</source>
        <translation>Ele dorme na frente da câmera. Há anos o monitor só mostra um cão.</translation>
    </message>
    <message>
        <source>Mientras el perro siga en la línea, te tapa. Llamalo por ahí, y después perdelo.</source>
        <translation>Enquanto o cão ficar na linha, ele encobre você. Chame-o por ali, e depois despiste-o.</translation>
    </message>
    <message>
        <source>Sin rastro</source>
        <translation>Sem rastro</translation>
    </message>
    <message>
        <source>Ya te tomó cariño. Va a haber que cortar la relación.</source>
        <translation>Ele já se apegou a você. Vai ser preciso terminar a relação.</translation>
    </message>
    <message>
        <source>En el casillero te pierde el rastro por un turno: alcanza para dejarlo detrás del pilar.</source>
        <translation>No armário ele perde o seu rastro por um turno: basta para deixá-lo atrás do pilar.</translation>
    </message>
    <message>
        <source>El corral</source>
        <translation>O curral</translation>
    </message>
    <message>
        <source>Campo abierto, y nada con qué trabarlo. Habrá que construir algo.</source>
        <translation>Campo aberto, e nada em que prendê-lo. Vai ser preciso construir algo.</translation>
    </message>
    <message>
        <source>Prepará el cajón antes de despertarlo: es la pared que te falta.</source>
        <translation>Prepare o caixote antes de acordá-lo: é a parede que falta.</translation>
    </message>
    <message>
        <source>La jauría</source>
        <translation>A matilha</translation>
    </message>
    <message>
        <source>Un perro va a la placa de arriba, el otro fuera del paso, y la última placa la pisás vos.</source>
        <translation>Um cão vai para a placa de cima, o outro para fora do caminho, e na última placa pisa você.</translation>
    </message>
    <message>
        <source>Ese es un prototipo. Va derecho hacia vos: plantale un C4 en el camino.</source>
        <translation>Esse é um protótipo. Ele vem direto até você: plante um C4 no caminho.</translation>
    </message>
    <message>
        <source>El segundo vino con más chapa. Yo voy prendiendo el fuego.</source>
        <translation>O segundo veio com mais chapa. Eu vou acendendo o fogo.</translation>
    </message>
    <message>
        <source>Cuerpo a tierra</source>
        <translation>Todos no chão</translation>
    </message>
    <message>
        <source>Es grande como un ropero. Para algo tiene que servir.</source>
        <translation>É grande como um guarda-roupa. Para alguma coisa tem que servir.</translation>
    </message>
    <message>
        <source>Antes de volarlo, usalo de biombo para cruzar la cámara.</source>
        <translation>Antes de explodi-lo, use-o como biombo para cruzar a câmera.</translation>
    </message>
    <message>
        <source>Peso pesado</source>
        <translation>Peso pesado</translation>
    </message>
    <message>
        <source>Cuarenta toneladas, y ni una de sentido común.</source>
        <translation>Quarenta toneladas, e nenhuma de bom senso.</translation>
    </message>
    <message>
        <source>Hacé que Metal Gear pise la placa justo cuando estás frente a la compuerta.</source>
        <translation>Faça o Metal Gear pisar na placa bem quando você estiver diante da comporta.</translation>
    </message>
    <message>
        <source>Le pusieron misiles y se olvidaron de enseñarle a doblar.</source>
        <translation>Puseram mísseis nele e esqueceram de ensiná-lo a fazer curva.</translation>
    </message>
    <message>
        <source>El último prototipo cuida la última puerta. El de verdad está detrás.</source>
        <translation>O último protótipo guarda a última porta. O de verdade está atrás dela.</translation>
    </message>
    <message>
        <source>El de verdad</source>
        <translation>O de verdade</translation>
    </message>
    <message>
        <source>Es él. Usá todo lo que aprendiste, Snake, que los chorizos ya están.</source>
        <translation>É ele. Use tudo o que aprendeu, Snake, que as linguiças já estão prontas.</translation>
    </message>
    <message>
        <source>Una carga está suelta y la otra en la jaula. Cuando Metal Gear pisa la placa, te abre por abajo.</source>
        <translation>Uma carga está solta e a outra na jaula. Quando o Metal Gear pisa na placa, a jaula abre por baixo.</translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation>Halloween</translation>
    </message>
    <message>
        <source>Un barrio entero, tres chicos y un reloj. Planeá la noche y llená las bolsas.</source>
        <translation>Um bairro inteiro, três crianças e um relógio. Planeje a noite e encha as sacolas.</translation>
    </message>
    <message>
        <source>Llegaron a casa con la última campanada. Rolo no pidió nada en toda la noche, y se comió la mitad.</source>
        <translation>Chegaram em casa na última badalada. O Rolo não pediu nada a noite toda, e comeu a metade.</translation>
    </message>
    <message>
        <source>La cuadra</source>
        <translation>O quarteirão</translation>
    </message>
    <message>
        <source>La primera puerta</source>
        <translation>A primeira porta</translation>
    </message>
    <message>
        <source>Mamá dijo: a las doce, en casa. Cada paso cuenta, así que derecho a las puertas.</source>
        <translation>Mamãe disse: em casa à meia-noite. Cada passo conta, então direto para as portas.</translation>
    </message>
    <message>
        <source>Subí y caminá por el pasto: primero llama Tito, y un paso después, Juanita.</source>
        <translation>Suba e ande pela grama: primeiro bate o Tito e, um passo depois, a Juanita.</translation>
    </message>
    <message>
        <source>La amarreta</source>
        <translation>A pão-dura</translation>
    </message>
    <message>
        <source>Sandra tiene la casa hecha un lío y pocas ganas. Mirá los carteles antes de salir.</source>
        <translation>A casa da Sandra está uma bagunça, e o humor também. Leia as placas antes de sair.</translation>
    </message>
    <message>
        <source>Que te quede cerca no quiere decir que valga dos visitas.</source>
        <translation>Ficar perto não quer dizer que valha duas visitas.</translation>
    </message>
    <message>
        <source>La vuelta manzana</source>
        <translation>A volta no quarteirão</translation>
    </message>
    <message>
        <source>Cortaron la calle, y lo bueno quedó del otro lado. Por suerte, la manzana es redonda.</source>
        <translation>Fecharam a rua, e o melhor ficou do outro lado. Por sorte, o quarteirão dá a volta.</translation>
    </message>
    <message>
        <source>Salí por la izquierda y vas a entrar por la derecha.</source>
        <translation>Saia pela esquerda e você entra pela direita.</translation>
    </message>
    <message>
        <source>Siempre a la izquierda</source>
        <translation>Sempre à esquerda</translation>
    </message>
    <message>
        <source>Juanita no le suelta la mano a Tito. En algunas puertas entra uno solo de los dos.</source>
        <translation>A Juanita não solta a mão do Tito. Em algumas portas só cabe um dos dois.</translation>
    </message>
    <message>
        <source>Para que llamen los dos, la puerta necesita lugar a cada lado.</source>
        <translation>Para os dois baterem, a porta precisa de espaço dos dois lados.</translation>
    </message>
    <message>
        <source>El fondo del bol</source>
        <translation>O fundo da tigela</translation>
    </message>
    <message>
        <source>Jorge es generoso mientras le queden 50. Después empieza a contarlos de a uno.</source>
        <translation>O Jorge é generoso enquanto sobram 50. Depois começa a contar um por um.</translation>
    </message>
    <message>
        <source>De los tres Jorges, uno solo tiene el bol lleno.</source>
        <translation>Dos três Jorges, só um está com a tigela cheia.</translation>
    </message>
    <message>
        <source>Primero las damas</source>
        <translation>Primeiro as damas</translation>
    </message>
    <message>
        <source>Tres Sandras, a una miga del desorden. Y Tito nunca se limpia los pies.</source>
        <translation>Três Sandras, a uma migalha da bagunça. E o Tito nunca limpa os pés.</translation>
    </message>
    <message>
        <source>Yendo hacia la izquierda, Juanita llega antes de que Tito ensucie.</source>
        <translation>Indo para a esquerda, a Juanita chega antes de o Tito sujar.</translation>
    </message>
    <message>
        <source>Jorge pasa la escoba</source>
        <translation>O Jorge faz faxina</translation>
    </message>
    <message>
        <source>Jorge ordena un poco después de cada visita, y Sandra lo nota.</source>
        <translation>O Jorge arruma um pouco depois de cada visita, e a Sandra percebe.</translation>
    </message>
    <message>
        <source>Que a Jorge le toque quien no ensucia: así deja la casa en orden.</source>
        <translation>Deixe para o Jorge quem não suja: assim a casa fica em ordem.</translation>
    </message>
    <message>
        <source>Los probadores</source>
        <translation>Os provadores</translation>
    </message>
    <message>
        <source>¡A vos ya te vi!</source>
        <translation>Você eu já vi!</translation>
    </message>
    <message>
        <source>Jorge no le abre dos veces al mismo disfraz. Pero con las caras es un desastre.</source>
        <translation>O Jorge não abre duas vezes para a mesma fantasia. Mas é péssimo com rostos.</translation>
    </message>
    <message>
        <source>Llamá, pasá a los dos por el probador y volvé a llamar.</source>
        <translation>Bata, passe os dois pelo provador e bata de novo.</translation>
    </message>
    <message>
        <source>Haciendo juego</source>
        <translation>Combinando</translation>
    </message>
    <message>
        <source>Vestido igual que su hermana, a Tito le dan tanto como a ella. Él dice que es casualidad.</source>
        <translation>Vestido igual à irmã, o Tito ganha tanto quanto ela. Ele diz que é coincidência.</translation>
    </message>
    <message>
        <source>No te vayas del probador hasta que se hayan cambiado los dos.</source>
        <translation>Não saia do provador antes de os dois se trocarem.</translation>
    </message>
    <message>
        <source>Pura ternura</source>
        <translation>Pura fofura</translation>
    </message>
    <message>
        <source>Cuadra de Azucenas. A ninguna le importan los superhéroes.</source>
        <translation>Um quarteirão de Azucenas. Nenhuma liga para super-heróis.</translation>
    </message>
    <message>
        <source>No hay tiempo para dos vueltas: vestilos antes de la primera puerta.</source>
        <translation>Não há tempo para duas voltas: vista os dois antes da primeira porta.</translation>
    </message>
    <message>
        <source>Todavía no</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>El camino corto pasa por el probador, y el disfraz de casa todavía está sin estrenar.</source>
        <translation>O caminho curto passa pelo provador, e a fantasia de casa ainda nem estreou.</translation>
    </message>
    <message>
        <source>Un disfraz que te sacás sin usar es una visita perdida.</source>
        <translation>Uma fantasia tirada sem usar é uma visita perdida.</translation>
    </message>
    <message>
        <source>Mientras haya</source>
        <translation>Enquanto houver</translation>
    </message>
    <message>
        <source>Azucena y Jorge comparten el bol. Lo que da una, le falta al otro.</source>
        <translation>A Azucena e o Jorge dividem a tigela. O que ela dá, falta para ele.</translation>
    </message>
    <message>
        <source>Pedile poco a Azucena, para que a Jorge le queden 50. La ternura, después.</source>
        <translation>Peça pouco à Azucena, para sobrarem 50 ao Jorge. A fofura fica para depois.</translation>
    </message>
    <message>
        <source>Los tres Titos</source>
        <translation>Os três Titos</translation>
    </message>
    <message>
        <source>Hay dos disfraces más, y ninguno le queda a Juanita. Tito hace de sus propios primos.</source>
        <translation>Há mais duas fantasias, e nenhuma serve na Juanita. O Tito faz o papel dos próprios primos.</translation>
    </message>
    <message>
        <source>Tito puede llamar tres veces a lo de Jorge, si esquiva los probadores a la ida.</source>
        <translation>O Tito pode bater três vezes na casa do Jorge, se evitar os provadores na ida.</translation>
    </message>
    <message>
        <source>Con devolución</source>
        <translation>Com devolução</translation>
    </message>
    <message>
        <source>Un probador le presta a Juanita un Venom, y el otro le devuelve la capa.</source>
        <translation>Um provador empresta um Venom à Juanita, e o outro devolve a capa dela.</translation>
    </message>
    <message>
        <source>A la última casa llegá de Venom, y después cambiala de vuelta.</source>
        <translation>Chegue à última casa de Venom, e depois troque de volta.</translation>
    </message>
    <message>
        <source>Los dos a la vez</source>
        <translation>Os dois de uma vez</translation>
    </message>
    <message>
        <source>Dos probadores pegados, para dos hermanos pegados.</source>
        <translation>Dois provadores colados, para dois irmãos colados.</translation>
    </message>
    <message>
        <source>Primero, de superhéroes. Después, un solo paso los cambia a los dos.</source>
        <translation>Primeiro, de super-heróis. Depois, um só passo troca os dois.</translation>
    </message>
    <message>
        <source>El primo Rolo</source>
        <translation>O primo Rolo</translation>
    </message>
    <message>
        <source>Ring raje</source>
        <translation>Toca e corre</translation>
    </message>
    <message>
        <source>Rolo no pide caramelos: toca el timbre y grita. Y al que atiende se le pasa el turno.</source>
        <translation>O Rolo não pede doces: toca a campainha e grita. E quem atende perde a vez.</translation>
    </message>
    <message>
        <source>Mandá a Rolo primero, para que Sandra lo atienda a él.</source>
        <translation>Mande o Rolo primeiro, para a Sandra atendê-lo.</translation>
    </message>
    <message>
        <source>El jamón del sándwich</source>
        <translation>O recheio do sanduíche</translation>
    </message>
    <message>
        <source>Entre un Jorge y otro hay una Sandra. Rolo tiene un solo grito por casa.</source>
        <translation>Entre um Jorge e outro há uma Sandra. O Rolo só tem um grito por casa.</translation>
    </message>
    <message>
        <source>Rolo no va ni primero ni último.</source>
        <translation>O Rolo não vai nem primeiro nem por último.</translation>
    </message>
    <message>
        <source>Antes del lío</source>
        <translation>Antes da bagunça</translation>
    </message>
    <message>
        <source>Esta Sandra tiene todo impecable y está de buen humor. Que Rolo espere.</source>
        <translation>Esta Sandra está com tudo impecável e de bom humor. O Rolo que espere.</translation>
    </message>
    <message>
        <source>Cobrale a Sandra, y que Rolo saltee a Azucena.</source>
        <translation>Receba da Sandra, e deixe o Rolo pular a vez da Azucena.</translation>
    </message>
    <message>
        <source>Al borde del sueño</source>
        <translation>À beira do sono</translation>
    </message>
    <message>
        <source>Con más de 20 de caos, la casa se va a dormir. Esta va por 16, y Rolo trae 5.</source>
        <translation>Com mais de 20 de caos, a casa vai dormir. Esta está em 16, e o Rolo traz 5.</translation>
    </message>
    <message>
        <source>Que Jorge ordene antes de que llegue Rolo.</source>
        <translation>Deixe o Jorge arrumar antes de o Rolo chegar.</translation>
    </message>
    <message>
        <source>El cartero</source>
        <translation>O carteiro</translation>
    </message>
    <message>
        <source>Dos casas con Sandra al frente. Los pasos de Rolo salen del mismo reloj.</source>
        <translation>Duas casas com a Sandra na frente. Os passos do Rolo saem do mesmo relógio.</translation>
    </message>
    <message>
        <source>Rolo hace su reparto por las dos puertas, y los hermanos van en sentido contrario.</source>
        <translation>O Rolo faz a entrega nas duas portas, e os irmãos vão no sentido contrário.</translation>
    </message>
    <message>
        <source>Medianoche</source>
        <translation>Meia-noite</translation>
    </message>
    <message>
        <source>El perro va derecho hacia vos. Dejá que una pared le quede en el medio.</source>
        <translation>O cão vem direto na sua direção. Deixe uma parede ficar no caminho dele.</translation>
    </message>
    <message>
        <source>La corriente de aire</source>
        <translation>O vento</translation>
    </message>
    <message>
        <source>Probá una puerta y mirá su antorcha: apunta a la bajada, con más llamas cuanto más cerca.</source>
        <translation>Tente uma porta e olhe a tocha: ela aponta para a descida, com mais chamas quanto mais perto.</translation>
    </message>
    <message>
        <source>El rulo</source>
        <translation>O laço</translation>
    </message>
    <message>
        <source>La bajada queda en la otra punta. Antes de caminar, pensá: alguna puerta falsa te deja al lado.</source>
        <translation>A descida fica na outra ponta. Antes de andar, pense: alguma porta falsa deixa você ao lado.</translation>
    </message>
    <message>
        <source>A pie o a la suerte</source>
        <translation>A pé ou na sorte</translation>
    </message>
    <message>
        <source>La puerta solitaria baja seguro, pero queda lejos. En el montón baja una sola, y no hay corriente.</source>
        <translation>A porta solitária desce com certeza, mas fica longe. No grupo só uma desce, e sem pistas.</translation>
    </message>
    <message>
        <source>A oscuras</source>
        <translation>No escuro</translation>
    </message>
    <message>
        <source>Sin corriente, sin tiza y con todas las puertas iguales. Acá gana la memoria.</source>
        <translation>Sem vento, sem giz e com todas as portas iguais. Aqui ganha a memória.</translation>
    </message>
    <message>
        <source>Las botas de siete leguas</source>
        <translation>As botas de sete léguas</translation>
    </message>
    <message>
        <source>Abajo esperan dos pasillos eternos. Las dos puertas de la izquierda del segundo piso tienen Botas.</source>
        <translation>Lá embaixo há dois corredores sem fim. As duas portas à esquerda do segundo andar têm Botas.</translation>
    </message>
    <message>
        <source>Dos corrientes</source>
        <translation>Dois ventos</translation>
    </message>
    <message>
        <source>La antorcha apunta a la bajada más cercana, no a la mejor. Si dos se contradicen, hay otra.</source>
        <translation>A tocha aponta para a descida mais próxima, não a melhor. Se duas discordam, há outra.</translation>
    </message>
    <message>
        <source>El rebote</source>
        <translation>O rebote</translation>
    </message>
    <message>
        <source>Cada error te tira a la punta más lejana de la bajada. Leé bien antes de entrar.</source>
        <translation>Cada erro joga você na ponta mais longe da descida. Leia as tochas antes de entrar.</translation>
    </message>
    <message>
        <source>La escalera</source>
        <translation>A escada</translation>
    </message>
    <message>
        <source>Quien hizo esta torre amaba el orden. Mirá dónde quedan dos bajadas, y ya sabés la tercera.</source>
        <translation>Quem fez esta torre amava a ordem. Veja onde ficam duas descidas, e você já sabe a terceira.</translation>
    </message>
    <message>
        <source>El campeonato</source>
        <translation>O campeonato</translation>
    </message>
    <message>
        <source>¡Me dieron caramelos por tocar un timbre!</source>
        <translation>Ganhei doce por tocar uma campainha!</translation>
    </message>
    <message>
        <source>Tito</source>
        <translation>Tito</translation>
    </message>
    <message>
        <source>Es Halloween, Tito. Así funciona.</source>
        <translation>É Halloween, Tito. É assim que funciona.</translation>
    </message>
    <message>
        <source>Juanita</source>
        <translation>Juanita</translation>
    </message>
    <message>
        <source>¿Viste qué pasa cuando voy yo primero?</source>
        <translation>Viu o que acontece quando eu vou primeiro?</translation>
    </message>
    <message>
        <source>Que te veo la nuca.</source>
        <translation>Eu fico vendo a sua nuca.</translation>
    </message>
    <message>
        <source>En puntas de pie</source>
        <translation>Na ponta dos pés</translation>
    </message>
    <message>
        <source>Con más de 20 de caos, la casa se duerme. Las tres van por 20, y no en todas barren a tiempo.</source>
        <translation>Com mais de 20 de caos, a casa dorme. As três estão em 20, e nem todas são varridas a tempo.</translation>
    </message>
    <message>
        <source>Jorge barre lo que ensucia Tito. Donde abre Azucena, pasá de largo y volvé con Juanita adelante.</source>
        <translation>O Jorge varre o que o Tito suja. Onde a Azucena atende, passe direto e volte com a Juanita na frente.</translation>
    </message>
    <message>
        <source>Tito estuvo callado tres casas seguidas. Anoten la fecha.</source>
        <translation>O Tito ficou quieto três casas seguidas. Anotem a data.</translation>
    </message>
    <message>
        <source>Medio pasillo</source>
        <translation>Meia passagem</translation>
    </message>
    <message>
        <source>Los hermanos necesitan un hueco de a dos. A simple vista, hay uno solo.</source>
        <translation>Os irmãos precisam de um vão para dois. À primeira vista, só há um.</translation>
    </message>
    <message>
        <source>Los huecos de las dos puntas son uno solo. Cruzá por ahí, y Juanita llama primero.</source>
        <translation>Os vãos das duas pontas são um só. Passe por ali, e a Juanita bate primeiro.</translation>
    </message>
    <message>
        <source>Me raspé el codo con el fin del mundo.</source>
        <translation>Ralei o cotovelo no fim do mundo.</translation>
    </message>
    <message>
        <source>¿Por qué a ella siempre le dan dos más?</source>
        <translation>Por que ela sempre ganha dois a mais?</translation>
    </message>
    <message>
        <source>Porque digo «gracias».</source>
        <translation>Porque eu digo “obrigada”.</translation>
    </message>
    <message>
        <source>A las doce, en casa. Y no se separen.</source>
        <translation>Meia-noite, em casa. E não se separem.</translation>
    </message>
    <message>
        <source>Mamá</source>
        <translation>Mãe</translation>
    </message>
    <message>
        <source>¿Tengo que llevarla de la mano toda la noche?</source>
        <translation>Tenho que dar a mão para ela a noite toda?</translation>
    </message>
    <message>
        <source>Yo te llevo a vos. A mí me dan más.</source>
        <translation>Eu é que levo você. Para mim dão mais.</translation>
    </message>
    <message>
        <source>De mis primos, el que mejor me cae soy yo.</source>
        <translation>Dos meus primos, o que eu mais gosto sou eu.</translation>
    </message>
    <message>
        <source>De esto, ni una palabra en la escuela.</source>
        <translation>Sobre isso, nem uma palavra na escola.</translation>
    </message>
    <message>
        <source>Ya mandé la foto.</source>
        <translation>Já mandei a foto.</translation>
    </message>
    <message>
        <source>Talles cruzados</source>
        <translation>Tamanhos trocados</translation>
    </message>
    <message>
        <source>Hay una Harley para cada uno, pero no en el mismo probador. Y a Azucena, Venom no le gusta nada.</source>
        <translation>Há uma Harley para cada um, mas não no mesmo provador. E a Azucena não gosta nada do Venom.</translation>
    </message>
    <message>
        <source>Que cada uno pise solo su probador. Primero Juanita, que se asoma por la otra punta de la calle.</source>
        <translation>Cada um só pisa no seu provador. Primeiro a Juanita, que aparece na outra ponta da rua.</translation>
    </message>
    <message>
        <source>La capa puede esperar</source>
        <translation>A capa pode esperar</translation>
    </message>
    <message>
        <source>Un probador ofrece lo mismo que ya tienen puesto. ¿Para qué? Mirá quién abre primero.</source>
        <translation>Um provador oferece o mesmo que eles já vestem. Para quê? Veja quem atende primeiro.</translation>
    </message>
    <message>
        <source>Los turnos de Azucena son para Harley. Las capas, recuperalas después: a Sandra le da igual.</source>
        <translation>As vezes da Azucena são para a Harley. Recupere as capas depois: para a Sandra tanto faz.</translation>
    </message>
    <message>
        <source>Me cambié más veces que en todo el invierno.</source>
        <translation>Troquei de roupa mais vezes do que no inverno inteiro.</translation>
    </message>
    <message>
        <source>Jorge me preguntó cuántos hermanos somos.</source>
        <translation>O Jorge me perguntou quantos irmãos nós somos.</translation>
    </message>
    <message>
        <source>Decile que ocho. Falta otra vuelta.</source>
        <translation>Diga que oito. Ainda falta uma volta.</translation>
    </message>
    <message>
        <source>¡Probadores! Si me cambio, soy otro chico.</source>
        <translation>Provadores! Se eu me trocar, sou outro menino.</translation>
    </message>
    <message>
        <source>Probá con uno que se bañe.</source>
        <translation>Experimente um que tome banho.</translation>
    </message>
    <message>
        <source>¿Yo soy el jamón?</source>
        <translation>Eu sou o presunto?</translation>
    </message>
    <message>
        <source>Rolo</source>
        <translation>Rolo</translation>
    </message>
    <message>
        <source>Sos más bien el ají.</source>
        <translation>Está mais para a pimenta.</translation>
    </message>
    <message>
        <source>El mundo al revés</source>
        <translation>O mundo ao contrário</translation>
    </message>
    <message>
        <source>Las casas brillan y los boles están por debajo de 50. Hoy el amarrete es otro.</source>
        <translation>As casas brilham e as tigelas têm menos de 50. Hoje o pão-duro é outro.</translation>
    </message>
    <message>
        <source>Que Rolo saltee a Jorge: él mismo barre el lío, y Sandra ni se entera.</source>
        <translation>Deixe o Rolo pular a vez do Jorge: ele mesmo varre a bagunça, e a Sandra nem percebe.</translation>
    </message>
    <message>
        <source>Paso obligado</source>
        <translation>Passagem obrigatória</translation>
    </message>
    <message>
        <source>Rolo tiene una sola salida, y no sabe pasar por una puerta sin gritar.</source>
        <translation>O Rolo só tem uma saída, e não sabe passar por uma porta sem gritar.</translation>
    </message>
    <message>
        <source>Cobrale a Azucena antes de que Rolo la mande a dormir. La casa de Sandra va al final.</source>
        <translation>Receba da Azucena antes de o Rolo mandá-la dormir. A casa da Sandra fica para o fim.</translation>
    </message>
    <message>
        <source>Quise pasar callado. Me salió un grito.</source>
        <translation>Eu quis passar quieto. Saiu um grito.</translation>
    </message>
    <message>
        <source>Rolo, estuviste útil.</source>
        <translation>Rolo, você foi útil.</translation>
    </message>
    <message>
        <source>Retirá lo dicho.</source>
        <translation>Retire o que disse.</translation>
    </message>
    <message>
        <source>Yo no vine por los caramelos. Vine por los timbres.</source>
        <translation>Eu não vim pelos doces. Vim pelas campainhas.</translation>
    </message>
    <message>
        <source>Nos va a arruinar la noche.</source>
        <translation>Ele vai estragar a nossa noite.</translation>
    </message>
    <message>
        <source>O se la arruina a Sandra, y pasamos nosotros.</source>
        <translation>Ou estraga a da Sandra, e a vez é nossa.</translation>
    </message>
    <message>
        <source>Desparejos</source>
        <translation>Descombinados</translation>
    </message>
    <message>
        <source>Tres boles de 60, y Jorge se achica con menos de 50. A veces conviene pedir menos.</source>
        <translation>Três tigelas de 60, e o Jorge economiza com menos de 50. Às vezes vale a pena pedir menos.</translation>
    </message>
    <message>
        <source>Vestilos distinto y que Tito llame primero: se lleva 10 y deja 50 justos para Juanita.</source>
        <translation>Vista os dois diferente e deixe o Tito bater primeiro: ele leva 10 e deixa 50 certinhos para a Juanita.</translation>
    </message>
    <message>
        <source>¿Pedí menos y tenemos más? Odio la matemática.</source>
        <translation>Pedi menos e temos mais? Odeio matemática.</translation>
    </message>
    <message>
        <source>Cadena de favores</source>
        <translation>Corrente de favores</translation>
    </message>
    <message>
        <source>Azucena le vacía el bol a Jorge, y Sandra no quiere lío. Por suerte, hay tiempo para barrer.</source>
        <translation>A Azucena esvazia a tigela do Jorge, e a Sandra não quer bagunça. Por sorte, dá tempo de varrer.</translation>
    </message>
    <message>
        <source>Rolo saltea a Azucena y Jorge barre. Da la vuelta manzana, así a Sandra la ve primero Juanita.</source>
        <translation>O Rolo pula a Azucena e o Jorge varre. Dê a volta no quarteirão, para a Juanita ver a Sandra primeiro.</translation>
    </message>
    <message>
        <source>Cara conocida</source>
        <translation>Cara conhecida</translation>
    </message>
    <message>
        <source>La casa aguanta dos visitas de Tito, y el único paso entre los probadores es por la puerta.</source>
        <translation>A casa aguenta duas visitas do Tito, e só se vai de um provador ao outro pela porta.</translation>
    </message>
    <message>
        <source>Con un disfraz ya visto, Tito cruza sin llamar. Al probador del fondo, que entre solo Juanita.</source>
        <translation>Com uma fantasia já vista, o Tito passa sem bater. No provador do fundo, só a Juanita entra.</translation>
    </message>
    <message>
        <source>Ya volvemos</source>
        <translation>Já voltamos</translation>
    </message>
    <message>
        <source>Dos sándwiches de Sandra, y Rolo espera en el de allá. No hace falta terminar lo que empezás.</source>
        <translation>Dois sanduíches de Sandra, e o Rolo espera no mais distante. Não precisa terminar o que começa.</translation>
    </message>
    <message>
        <source>Dejá la primera puerta por la mitad: Juanita llama al salir, y Tito, después de la vuelta manzana.</source>
        <translation>Deixe a primeira porta pela metade: a Juanita bate na saída, e o Tito, depois da volta no quarteirão.</translation>
    </message>
    <message>
        <source>Dijimos «ya volvemos», y volvimos. Quedaron impresionados.</source>
        <translation>Dissemos “já voltamos”, e voltamos. Ficaram impressionados.</translation>
    </message>
    <message>
        <source>El último apaga la luz</source>
        <translation>O último apaga a luz</translation>
    </message>
    <message>
        <source>La última cuadra ya bosteza, y Tito no sabe llamar despacio. Que nadie se duerma antes de tiempo.</source>
        <translation>O último quarteirão já boceja, e o Tito não sabe bater baixinho. Que ninguém durma antes da hora.</translation>
    </message>
    <message>
        <source>A la ida llama solo Juanita. A la vuelta, Tito apaga las casas una por una, y en la última ayuda Rolo.</source>
        <translation>Na ida, só a Juanita bate. Na volta, o Tito apaga as casas uma por uma, e o Rolo ajuda na última.</translation>
    </message>
    <message>
        <source>Doce en punto. ¿Se pelearon mucho?</source>
        <translation>Meia-noite em ponto. Brigaram muito?</translation>
    </message>
    <message>
        <source>Lo justo. El año que viene voy con ella otra vez.</source>
        <translation>O suficiente. Ano que vem eu vou com ela de novo.</translation>
    </message>
    <message>
        <source>Me pesa la bolsa, tengo sueño y me pica la capa.</source>
        <translation>A sacola pesa, estou com sono e a capa coça.</translation>
    </message>
    <message>
        <source>Una cuadra más. Dale, agarrame la mano.</source>
        <translation>Só mais um quarteirão. Vem, me dá a mão.</translation>
    </message>
    <message>
        <source>Un guardia ve solo las cuatro celdas vecinas. Entrá, que se enfría el mate.</source>
        <translation>Um guarda só vê as quatro células vizinhas. Entre, que o mate está esfriando.</translation>
    </message>
    <message>
        <source>Lo rodeaste como a un charco. Me caés bien.</source>
        <translation>Contornou o sujeito como uma poça. Gostei de você.</translation>
    </message>
    <message>
        <source>La Tana</source>
        <translation>A Tana</translation>
    </message>
    <message>
        <source>Miraste para los dos lados. Tu madre estaría orgullosa.</source>
        <translation>Olhou para os dois lados. Sua mãe ficaria orgulhosa.</translation>
    </message>
    <message>
        <source>Te pasó a un metro, silbando. Desafina.</source>
        <translation>Passou a um metro de você, assobiando. Desafinado.</translation>
    </message>
    <message>
        <source>La guardia de honor. No se mueven ni para estornudar.</source>
        <translation>A guarda de honra. Não se mexem nem para espirrar.</translation>
    </message>
    <message>
        <source>Y encima te llevaste la sortija.</source>
        <translation>E ainda por cima andou de graça.</translation>
    </message>
    <message>
        <source>Pasaste a toda la guardia. Voy comprando el carbón.</source>
        <translation>Passou pela guarda inteira. Vou comprando o carvão.</translation>
    </message>
    <message>
        <source>Acá la Tana, desde la lancha. En esta isla arman un robot gigante, y me espanta los peces.</source>
        <translation>Aqui é a Tana, da lancha. Estão montando um robô gigante nesta ilha, e ele espanta os meus peixes.</translation>
    </message>
    <message>
        <source>¿Y yo qué gano?</source>
        <translation>E eu ganho o quê?</translation>
    </message>
    <message>
        <source>Si lo rompés, el domingo hay asado.</source>
        <translation>Se você quebrar o bicho, domingo tem churrasco.</translation>
    </message>
    <message>
        <source>Había una puerta a la vuelta. Mentira, no había.</source>
        <translation>Tinha uma porta logo ali. Mentira, não tinha.</translation>
    </message>
    <message>
        <source>Dos explosiones, y el tipo miró si llovía.</source>
        <translation>Duas explosões, e o sujeito olhou se ia chover.</translation>
    </message>
    <message>
        <source>Eso ya no es una mina. Es un monoambiente.</source>
        <translation>Isso já não é uma mina. É um loft.</translation>
    </message>
    <message>
        <source>Una carga, dos cuartos. Así se cuida la plata.</source>
        <translation>Uma carga, duas salas. Assim se poupa dinheiro.</translation>
    </message>
    <message>
        <source>Se me volcó el mate con la última. Pero saliste al depósito.</source>
        <translation>A última derrubou o meu mate. Mas você saiu no depósito.</translation>
    </message>
    <message>
        <source>Por arriba no hay paso, así que vas por los túneles. Vas a encontrar C4 tirado.</source>
        <translation>Por cima não dá, então você vai pelos túneis. Vai achar C4 largado por aí.</translation>
    </message>
    <message>
        <source>Qué irresponsables.</source>
        <translation>Que irresponsáveis.</translation>
    </message>
    <message>
        <source>Pensaste antes de empujar. Se lo voy a contar a mi cuñado.</source>
        <translation>Pensou antes de empurrar. Vou contar ao meu cunhado.</translation>
    </message>
    <message>
        <source>Cuando esto termine, me ayudás con una mudanza.</source>
        <translation>Quando isso acabar, você me ajuda numa mudança.</translation>
    </message>
    <message>
        <source>El otro ya pidió su propio cajón.</source>
        <translation>O outro já pediu um caixote só para ele.</translation>
    </message>
    <message>
        <source>El guardia va y viene, y el cajón quedó del lado equivocado.</source>
        <translation>O guarda vai e vem, e o caixote ficou do lado errado.</translation>
    </message>
    <message>
        <source>Quedó mirando el cajón. Creo que está llenando un formulario.</source>
        <translation>Ficou olhando o caixote. Acho que está preenchendo um formulário.</translation>
    </message>
    <message>
        <source>Acá guardan los repuestos. Los cajones se empujan, y no se arrepienten.</source>
        <translation>Aqui guardam as peças. Caixote se empurra, e não volta atrás.</translation>
    </message>
    <message>
        <source>Yo estudié para espía.</source>
        <translation>Eu estudei para espião.</translation>
    </message>
    <message>
        <source>A veces hay que ir para atrás. Lo dice mi lancha.</source>
        <translation>Às vezes é preciso dar ré. Minha lancha que o diga.</translation>
    </message>
    <message>
        <source>Te abrió la puerta y no le dejaste propina.</source>
        <translation>Ele abriu a porta e você nem deu gorjeta.</translation>
    </message>
    <message>
        <source>Va a declarar que no oyó nada. Y va a ser cierto.</source>
        <translation>Vai declarar que não ouviu nada. E vai ser verdade.</translation>
    </message>
    <message>
        <source>El pisapapeles</source>
        <translation>O peso de papel</translation>
    </message>
    <message>
        <source>El cajón no dobla esa esquina. Pero ahí abajo hay noventa kilos sin hacer nada.</source>
        <translation>O caixote não dobra aquela esquina. Mas lá embaixo há noventa quilos à toa.</translation>
    </message>
    <message>
        <source>Cortale la ronda con el cajón, para que el guardia quede parado sobre la placa.</source>
        <translation>Corte a ronda com o caixote, para o guarda ficar parado em cima da placa.</translation>
    </message>
    <message>
        <source>Primera vez que ese hombre sostiene algo en esta empresa.</source>
        <translation>É a primeira vez que esse homem tem algum peso na empresa.</translation>
    </message>
    <message>
        <source>Prolijo como alacena de abuela.</source>
        <translation>Arrumado como despensa de avó.</translation>
    </message>
    <message>
        <source>Caballero y carcelero, en un solo gesto.</source>
        <translation>Cavalheiro e carcereiro, num gesto só.</translation>
    </message>
    <message>
        <source>Volaste una pared para correr un cajón. No te presto mi casa.</source>
        <translation>Explodiu uma parede para mover um caixote. Não empresto a minha casa.</translation>
    </message>
    <message>
        <source>Entrar es fácil. Fijate antes cómo vas a salir.</source>
        <translation>Entrar é fácil. Veja antes como vai sair.</translation>
    </message>
    <message>
        <source>¡Les bajaste la térmica! Los planos del robot están arriba, en las oficinas.</source>
        <translation>Você derrubou o disjuntor deles! A planta do robô está lá em cima, nos escritórios.</translation>
    </message>
    <message>
        <source>La usina. Todo se abre con placas, y nadie se queda a pisarlas.</source>
        <translation>A usina. Tudo abre com placas, e ninguém fica para pisar nelas.</translation>
    </message>
    <message>
        <source>Ni una foto. Igual que en mi cumpleaños.</source>
        <translation>Nem uma foto. Igual ao meu aniversário.</translation>
    </message>
    <message>
        <source>El guardaespaldas</source>
        <translation>O guarda-costas</translation>
    </message>
    <message>
        <source>Al jefe de seguridad le encanta salir en cámara. Y tiene una espalda así de ancha.</source>
        <translation>O chefe da segurança adora aparecer na câmera. E tem as costas largas assim.</translation>
    </message>
    <message>
        <source>La cámara no ve a través de un guardia. Seguilo de cerca cuando camine hacia ella.</source>
        <translation>A câmera não vê através de um guarda. Siga-o de perto quando ele andar na direção dela.</translation>
    </message>
    <message>
        <source>Salió divino en el video. De vos, ni la vincha.</source>
        <translation>Ele saiu lindo no vídeo. De você, nem a bandana.</translation>
    </message>
    <message>
        <source>Desconfiaste de un botón. Vas aprendiendo.</source>
        <translation>Desconfiou de um botão. Está aprendendo.</translation>
    </message>
    <message>
        <source>Cerrá al salir</source>
        <translation>Feche ao sair</translation>
    </message>
    <message>
        <source>Una placa, dos compuertas. El electricista cobró una sola, y se nota.</source>
        <translation>Uma placa, duas comportas. O eletricista cobrou só uma, e dá para notar.</translation>
    </message>
    <message>
        <source>El cajón te abre la llave, pero destapa la cámara. Al salir, sacalo de la placa.</source>
        <translation>O caixote abre o caminho da chave, mas destapa a câmera. Ao sair, tire-o da placa.</translation>
    </message>
    <message>
        <source>Dejaste todo cerrado. Ojalá hicieras lo mismo con mi heladera.</source>
        <translation>Deixou tudo fechado. Quem dera fizesse o mesmo com a minha geladeira.</translation>
    </message>
    <message>
        <source>Eclipse total</source>
        <translation>Eclipse total</translation>
    </message>
    <message>
        <source>Dos cámaras que no pestañean y un solo cajón. Alcanza, como el vacío bien cortado.</source>
        <translation>Duas câmeras que não piscam e um só caixote. Dá, como fraldinha bem cortada.</translation>
    </message>
    <message>
        <source>Dejá el cajón justo donde se cruzan las dos líneas: ahí tapa a las dos cámaras.</source>
        <translation>Deixe o caixote bem onde as duas linhas se cruzam: ali ele tapa as duas câmeras.</translation>
    </message>
    <message>
        <source>Dos monitores y el mismo cajón. Ya es más famoso que vos.</source>
        <translation>Dois monitores e o mesmo caixote. Já é mais famoso que você.</translation>
    </message>
    <message>
        <source>Esa pared te molesta, pero también te hace un favor.</source>
        <translation>Essa parede atrapalha, mas também faz um favor.</translation>
    </message>
    <message>
        <source>En el monitor, la pared se convirtió en cajón. Nadie lo notó.</source>
        <translation>No monitor, a parede virou caixote. Ninguém notou.</translation>
    </message>
    <message>
        <source>Foto carnet</source>
        <translation>Foto três por quatro</translation>
    </message>
    <message>
        <source>Dos cámaras y un solo cajón. A ver si alguien del personal quiere posar.</source>
        <translation>Duas câmeras e um só caixote. Veja se algum funcionário quer posar.</translation>
    </message>
    <message>
        <source>Tapá una cámara con el cajón, justo donde frene al guardia delante de la otra.</source>
        <translation>Tape uma câmera com o caixote, bem onde ele pare o guarda na frente da outra.</translation>
    </message>
    <message>
        <source>Ocho horas de su oreja en primer plano. Lo van a ascender.</source>
        <translation>Oito horas da orelha dele em close. Vai ser promovido.</translation>
    </message>
    <message>
        <source>Tengo los planos. Al robot se llega por los vestuarios.</source>
        <translation>Estou com a planta. Chega-se ao robô pelos vestiários.</translation>
    </message>
    <message>
        <source>Quién diseña estas cosas.</source>
        <translation>Quem é que projeta essas coisas?</translation>
    </message>
    <message>
        <source>Hay cámaras por todos lados. ¿Te peinaste?</source>
        <translation>Tem câmera por todo lado. Você se penteou?</translation>
    </message>
    <message>
        <source>La idea es no salir.</source>
        <translation>A ideia é não aparecer.</translation>
    </message>
    <message>
        <source>¿Eran medias? Decime que eran medias.</source>
        <translation>Eram meias? Diga que eram meias.</translation>
    </message>
    <message>
        <source>Patio de baldosas, y guardias de recreo. El que pisa su color no tropieza, decía mi abuela.</source>
        <translation>Pátio de ladrilhos, e guardas de folga. Quem pisa na sua cor não tropeça, dizia a vovó.</translation>
    </message>
    <message>
        <source>Mi abuela también era espía. Otro día te cuento.</source>
        <translation>Minha avó também era espiã. Outro dia eu conto.</translation>
    </message>
    <message>
        <source>Ya conocés más casilleros que el de la limpieza.</source>
        <translation>Você já conhece mais armários que o faxineiro.</translation>
    </message>
    <message>
        <source>Sánguche de miga</source>
        <translation>Misto-quente</translation>
    </message>
    <message>
        <source>Una cámara en cada punta y dos guardias en fila. El pan ya está, falta el jamón.</source>
        <translation>Uma câmera em cada ponta e dois guardas em fila. O pão já tem, falta o presunto.</translation>
    </message>
    <message>
        <source>Dejá pasar al primer guardia desde el casillero y caminá entre los dos: cada uno tapa una cámara.</source>
        <translation>No armário, deixe o primeiro guarda passar e ande entre os dois: cada um tapa uma câmera.</translation>
    </message>
    <message>
        <source>Me diste hambre. Y hasta el domingo falta un montón.</source>
        <translation>Você me deu fome. E ainda falta muito para domingo.</translation>
    </message>
    <message>
        <source>Dejen bajar primero</source>
        <translation>Espere o desembarque</translation>
    </message>
    <message>
        <source>Como en el subte: él quiere salir, vos querés entrar, y el bulto queda en el medio.</source>
        <translation>Como no metrô: ele quer sair, você quer entrar, e a bagagem fica no meio.</translation>
    </message>
    <message>
        <source>Abrile y corré el cajón para que haga su ronda. Cuando vuelva, abrile otra vez y seguilo al casillero.</source>
        <translation>Abra e tire o caixote da ronda dele. Quando ele voltar, abra de novo e siga-o até o armário.</translation>
    </message>
    <message>
        <source>Le abriste dos veces y ni gracias. El domingo no lo invito.</source>
        <translation>Você abriu duas vezes e nem um obrigado. Domingo eu não convido.</translation>
    </message>
    <message>
        <source>Guardame el lugar</source>
        <translation>Guarde meu lugar</translation>
    </message>
    <message>
        <source>Dos ventanillas, y atienden un segundo por vuelta. Que haga la cola otro.</source>
        <translation>Dois guichês, e atendem um segundo por volta. Deixe outro ficar na fila.</translation>
    </message>
    <message>
        <source>Trabá la primera compuerta con el cajón, y esperá en el casillero a que el guardia abra de nuevo.</source>
        <translation>Trave a primeira comporta com o caixote e espere no armário o guarda abrir de novo.</translation>
    </message>
    <message>
        <source>Trámite terminado en el día. Eso sí que no lo vi nunca.</source>
        <translation>Resolvido no mesmo dia. Essa eu nunca tinha visto.</translation>
    </message>
    <message>
        <source>Lo que sigue son los desagües. Perdoname de antemano.</source>
        <translation>Agora vêm os esgotos. Me perdoe desde já.</translation>
    </message>
    <message>
        <source>Ya es viernes. ¿Chorizo o morcilla?</source>
        <translation>Já é sexta. Linguiça ou morcela?</translation>
    </message>
    <message>
        <source>Estoy adentro de un casillero, Tana. No me hables de comida.</source>
        <translation>Estou dentro de um armário, Tana. Não me fale de comida.</translation>
    </message>
    <message>
        <source>A estos caños los conectó un plomero con prisa.</source>
        <translation>Estes canos foram ligados por um encanador com pressa.</translation>
    </message>
    <message>
        <source>Entraste por un caño y saliste por tres. No preguntes.</source>
        <translation>Entrou por um cano e saiu por três. Nem pergunte.</translation>
    </message>
    <message>
        <source>El centinela cuida el medio. De las puntas no le dijeron nada.</source>
        <translation>A sentinela vigia o meio. Das pontas ninguém falou.</translation>
    </message>
    <message>
        <source>Al final servía para algo. No se lo digas al intendente.</source>
        <translation>No fim servia para alguma coisa. Não conte ao prefeito.</translation>
    </message>
    <message>
        <source>Mecha corta</source>
        <translation>Pavio curto</translation>
    </message>
    <message>
        <source>Ese guardia pasa una sola vez, como el último tren. Fijate dónde estás cuando lo soltás.</source>
        <translation>Esse guarda passa uma vez só, como o último trem. Veja onde você está quando o soltar.</translation>
    </message>
    <message>
        <source>El cajón suelta al guardia, que te abre una sola vez. Da el último empujón cerca del conducto.</source>
        <translation>O caixote solta o guarda, que abre uma vez só. Dê o último empurrão perto do duto.</translation>
    </message>
    <message>
        <source>Justo a tiempo. El domingo quiero la misma puntualidad.</source>
        <translation>Bem na hora. No domingo quero a mesma pontualidade.</translation>
    </message>
    <message>
        <source>La rejilla ajena</source>
        <translation>A grade alheia</translation>
    </message>
    <message>
        <source>Dos rejillas, dos cámaras. Que te vean irte no es grave: lo feo es que te vean llegar.</source>
        <translation>Duas grades, duas câmeras. Ser visto saindo não é grave: feio é ser visto chegando.</translation>
    </message>
    <message>
        <source>Solo importa la rejilla por la que salís. Tapá con el cajón la de allá, no la de acá.</source>
        <translation>Só importa a grade por onde você sai. Cubra com o caixote a de lá, não a daqui.</translation>
    </message>
    <message>
        <source>Dos cámaras y ni una foto tuya. Como en mi casamiento.</source>
        <translation>Duas câmeras e nenhuma foto sua. Igual ao meu casamento.</translation>
    </message>
    <message>
        <source>El codo</source>
        <translation>O cotovelo</translation>
    </message>
    <message>
        <source>Pusieron la compuerta justo en la curva. Es como subir un sillón por la escalera.</source>
        <translation>Puseram a comporta bem na curva. É como subir um sofá pela escada.</translation>
    </message>
    <message>
        <source>Dejá el cajón trabando la compuerta, y andá por el conducto a empujarlo desde arriba.</source>
        <translation>Deixe o caixote travando a comporta e vá pelo duto empurrá-lo de cima.</translation>
    </message>
    <message>
        <source>Y sin rayar la pared. Te anoto para mi mudanza.</source>
        <translation>E sem riscar a parede. Já te escalei para a minha mudança.</translation>
    </message>
    <message>
        <source>Puerta a la nada</source>
        <translation>Porta para o nada</translation>
    </message>
    <message>
        <source>Una compuerta que da a una pared. La inauguró un intendente, con banda y todo.</source>
        <translation>Uma comporta que dá numa parede. Um prefeito inaugurou, com banda e tudo.</translation>
    </message>
    <message>
        <source>Para volver por el conducto necesitás lugar donde dar la vuelta. Abrí antes la compuerta inútil.</source>
        <translation>Para voltar pelo duto você precisa de espaço para dar a volta. Abra antes a comporta inútil.</translation>
    </message>
    <message>
        <source>Ese era el último caño. Arriba se oyen ladridos, y no son de caniche.</source>
        <translation>Esse era o último cano. Tem latido lá em cima, e não é de poodle.</translation>
    </message>
    <message>
        <source>Extraño el casillero.</source>
        <translation>Que saudade do armário.</translation>
    </message>
    <message>
        <source>Corto un rato, que el olor llega por la radio.</source>
        <translation>Vou desligar um pouco, que o cheiro chega pelo rádio.</translation>
    </message>
    <message>
        <source>Sigue ahí, mirando la pared. Me parte el alma.</source>
        <translation>Continua lá, olhando a parede. Parte o meu coração.</translation>
    </message>
    <message>
        <source>¡Se quedó quieto! El mío no lo hace ni por un churrasco.</source>
        <translation>Ele ficou! O meu não fica nem por um bife.</translation>
    </message>
    <message>
        <source>Dejale agua, por lo menos.</source>
        <translation>Deixe água para ele, pelo menos.</translation>
    </message>
    <message>
        <source>La gatera</source>
        <translation>A portinha do gato</translation>
    </message>
    <message>
        <source>Meterse en un callejón con un perro atrás es mala idea. Salvo que seas gato.</source>
        <translation>Entrar num beco com um cão atrás é má ideia. A não ser que você seja gato.</translation>
    </message>
    <message>
        <source>El perro no pasa por un boquete. Llevalo al fondo del callejón y salí volando la pared.</source>
        <translation>O cão não passa por um rombo. Leve-o ao fundo do beco e saia explodindo a parede.</translation>
    </message>
    <message>
        <source>Te quedan seis vidas. Guardá una para el domingo.</source>
        <translation>Restam seis vidas. Guarde uma para o domingo.</translation>
    </message>
    <message>
        <source>Hagan cola</source>
        <translation>Façam fila</translation>
    </message>
    <message>
        <source>Un perro solo se pasa de largo. Estos son como mis primos: al asado vienen de a dos.</source>
        <translation>Um cão sozinho passa direto. Estes são como meus primos: vêm ao churrasco em dupla.</translation>
    </message>
    <message>
        <source>Juntá a los dos perros y metelos en el hueco: el primero va al fondo y el otro queda en la placa.</source>
        <translation>Junte os dois cães e leve-os ao vão: o primeiro vai ao fundo e o outro fica na placa.</translation>
    </message>
    <message>
        <source>En fila y sin colarse. Se ve que no son de acá.</source>
        <translation>Em fila e sem furar. Dá para ver que não são daqui.</translation>
    </message>
    <message>
        <source>Dos perros y dos placas. Las cuentas dan, pero ellos no saben contar.</source>
        <translation>Dois cães e duas placas. A conta fecha, mas eles não sabem contar.</translation>
    </message>
    <message>
        <source>Tenés futuro como paseador.</source>
        <translation>Você tem futuro como passeador.</translation>
    </message>
    <message>
        <source>Un corral de un solo cajón. En el campo no me lo creen.</source>
        <translation>Um curral de um caixote só. Na roça ninguém vai acreditar.</translation>
    </message>
    <message>
        <source>Uno me sigue. Mueve la cola.</source>
        <translation>Tem um me seguindo. Está abanando o rabo.</translation>
    </message>
    <message>
        <source>Pongo un plato más. El piso tiembla, ¿lo sentís? Es el hangar.</source>
        <translation>Ponho mais um prato. O chão treme, está sentindo? É o hangar.</translation>
    </message>
    <message>
        <source>A los perros no les hagas nada, ¿me oíste? Ellos no eligieron el trabajo.</source>
        <translation>Não faça nada com os cães, ouviu? Eles não escolheram o emprego.</translation>
    </message>
    <message>
        <source>Ellos tampoco me hagan nada a mí.</source>
        <translation>Diga o mesmo a eles sobre mim.</translation>
    </message>
    <message>
        <source>Con ese me alcanza para un brasero. Seguí.</source>
        <translation>Com esse dá para um braseiro. Continue.</translation>
    </message>
    <message>
        <source>Millones en tecnología, para hacer de tope de puerta.</source>
        <translation>Milhões em tecnologia, para servir de peso de porta.</translation>
    </message>
    <message>
        <source>Se oyó desde Uruguay. ¿Estás entero?</source>
        <translation>Deu para ouvir do Uruguai. Você está inteiro?</translation>
    </message>
    <message>
        <source>Última voluntad</source>
        <translation>Último desejo</translation>
    </message>
    <message>
        <source>El único que puede abrirte es el que tenés que volar. Pedile el favor antes.</source>
        <translation>O único que pode abrir é o que você tem de explodir. Peça o favor antes.</translation>
    </message>
    <message>
        <source>Cuando Metal Gear pise la placa, meté el cajón en la compuerta y dejalo ahí. Después volalo a él.</source>
        <translation>Quando o Metal Gear pisar na placa, ponha o caixote na comporta e deixe-o lá. Depois exploda o robô.</translation>
    </message>
    <message>
        <source>Te abrió la puerta y lo volaste. Qué modales, nene.</source>
        <translation>Ele abriu a porta e você o explodiu. Que modos, menino.</translation>
    </message>
    <message>
        <source>El corcho</source>
        <translation>A rolha</translation>
    </message>
    <message>
        <source>Cuarenta toneladas esperando que un perro termine la siesta. No lo despiertes todavía.</source>
        <translation>Quarenta toneladas esperando um cão terminar a soneca. Não o acorde ainda.</translation>
    </message>
    <message>
        <source>El perro tapa a Metal Gear. Buscá el C4 sin despertarlo, y después llamalo desde la derecha.</source>
        <translation>O cão bloqueia o Metal Gear. Pegue o C4 sem acordá-lo e depois chame-o pela direita.</translation>
    </message>
    <message>
        <source>Bien descorchado. El domingo el vino lo abrís vos.</source>
        <translation>Bem desarrolhado. No domingo quem abre o vinho é você.</translation>
    </message>
    <message>
        <source>Estaciona peor que yo.</source>
        <translation>Estaciona pior do que eu.</translation>
    </message>
    <message>
        <source>Misión cumplida.</source>
        <translation>Missão cumprida.</translation>
    </message>
    <message>
        <source>Nunca dudé. Bueno, en los desagües. Vení, que ya salen los chorizos.</source>
        <translation>Nunca duvidei. Bom, nos esgotos. Venha, que a linguiça já está saindo.</translation>
    </message>
    <message>
        <source>Es domingo, y tengo un problema: me olvidé la parrilla.</source>
        <translation>É domingo, e tenho um problema: esqueci a churrasqueira.</translation>
    </message>
    <message>
        <source>Acá hay cuarenta toneladas de chapa.</source>
        <translation>Aqui tem quarenta toneladas de chapa.</translation>
    </message>
    <message>
        <source>Traémelas tiernizadas.</source>
        <translation>Traga bem amaciada.</translation>
    </message>
    <message>
        <source>La aldea</source>
        <translation>A aldeia</translation>
    </message>
    <message>
        <source>Nada mal. El anterior sigue en el segundo piso.</source>
        <translation>Nada mal. O anterior continua no segundo andar.</translation>
    </message>
    <message>
        <source>Cuido estas torres hace trescientos años, y me quiero jubilar.</source>
        <translation>Cuido destas torres há trezentos anos, e quero me aposentar.</translation>
    </message>
    <message>
        <source>El llavero es de quien llegue primero a la última puerta dorada. No corran en las escaleras: no hay.</source>
        <translation>O chaveiro é de quem chegar primeiro à última porta dourada. Não corram na escada: não tem.</translation>
    </message>
    <message>
        <source>Los molinos</source>
        <translation>Os moinhos</translation>
    </message>
    <message>
        <source>Ya compré la reposera. No me falles.</source>
        <translation>Já comprei a espreguiçadeira. Não me decepcione.</translation>
    </message>
    <message>
        <source>Acá sopla. El viento sabe por dónde se baja, y no se lo guarda.</source>
        <translation>Aqui venta. O vento sabe por onde se desce, e não guarda segredo.</translation>
    </message>
    <message>
        <source>Las antorchas</source>
        <translation>As tochas</translation>
    </message>
    <message>
        <source>Yo tardé cuarenta años en salir de ahí. Y tengo alas.</source>
        <translation>Eu levei quarenta anos para sair dali. E tenho asas.</translation>
    </message>
    <message>
        <source>Estas las hizo un arquitecto al que no le pagaron.</source>
        <translation>Estas foram feitas por um arquiteto que nunca recebeu.</translation>
    </message>
    <message>
        <source>La cumbre</source>
        <translation>O cume</translation>
    </message>
    <message>
        <source>Tomá el llavero. Ninguna abre nada, pero hacen un ruido hermoso.</source>
        <translation>Pegue o chaveiro. Nenhuma abre nada, mas fazem um barulho lindo.</translation>
    </message>
    <message>
        <source>Tu rival estuvo practicando. Le abrí yo, perdón: insistió mucho.</source>
        <translation>Seu rival andou treinando. Fui eu que abri, desculpe: ele insistiu muito.</translation>
    </message>
    <message>
        <source>El rastrillaje</source>
        <translation>O pente-fino</translation>
    </message>
    <message>
        <source>Peinan el patio hombro con hombro. Al que está de plantón no le avisó nadie.</source>
        <translation>Eles varrem o pátio ombro a ombro. Ninguém avisou o que está de plantão.</translation>
    </message>
    <message>
        <source>Uno se traba con el centinela y deja libre su carril. Metete ahí cada vez que pasen los otros.</source>
        <translation>Um trava na sentinela e deixa a faixa dele livre. Entre nela sempre que os outros passarem.</translation>
    </message>
    <message>
        <source>A ese peine le faltaba un diente.</source>
        <translation>Faltava um dente nesse pente.</translation>
    </message>
    <message>
        <source>Palo en la rueda</source>
        <translation>Areia na engrenagem</translation>
    </message>
    <message>
        <source>Esa ronda era un relojito, hasta que llegó el nuevo y se metió donde no lo llaman.</source>
        <translation>Essa ronda era um reloginho, até o novato se meter onde não foi chamado.</translation>
    </message>
    <message>
        <source>El de arriba demora a uno de la ronda y le abre un hueco adelante. Da la vuelta en ese hueco.</source>
        <translation>O de cima atrasa um da ronda e abre uma brecha na frente dele. Dê a volta nessa brecha.</translation>
    </message>
    <message>
        <source>Al nuevo lo invito el domingo. Se lo ganó.</source>
        <translation>O novato está convidado no domingo. Ele mereceu.</translation>
    </message>
    <message>
        <source>Paso a nivel</source>
        <translation>Passagem de nível</translation>
    </message>
    <message>
        <source>Cuatro van en trencito, como en un casamiento. El quinto es educado y los deja pasar.</source>
        <translation>Quatro vão de trenzinho, como em casamento. O quinto é educado e deixa passar.</translation>
    </message>
    <message>
        <source>La fila demora al guardia del pasillo. Entrá detrás de él cuando vaya a toparse con ella.</source>
        <translation>A fila atrasa o guarda do corredor. Entre atrás dele quando ele for topar com ela.</translation>
    </message>
    <message>
        <source>Primera vez que una barrera baja le sirve a alguien.</source>
        <translation>Primeira vez que esperar o trem serve para alguma coisa.</translation>
    </message>
    <message>
        <source>La vizcachera</source>
        <translation>A toca</translation>
    </message>
    <message>
        <source>Cuatro cuevas y en ninguna hay nada. Yo igual les tendría cariño.</source>
        <translation>Quatro cavernas e nada em nenhuma. Mesmo assim, eu teria carinho por elas.</translation>
    </message>
    <message>
        <source>Volá un escondite para la ida y la vuelta: ni lejos de la llave, ni tan al fondo que te oiga.</source>
        <translation>Exploda um esconderijo para a ida e a volta: nem longe da chave, nem tão no fundo que ele ouça.</translation>
    </message>
    <message>
        <source>Monoambiente, sin luz y a estrenar. No te encariñes.</source>
        <translation>Quitinete, sem janela, novinha. Não se apegue.</translation>
    </message>
    <message>
        <source>Ganarle de mano</source>
        <translation>Chegar na frente</translation>
    </message>
    <message>
        <source>Ese va a charlar con el centinela, al lado de tu salida. Y es de los que no se van más.</source>
        <translation>Aquele vai papear com a sentinela, ao lado da sua saída. E é dos que nunca vão embora.</translation>
    </message>
    <message>
        <source>Si llega antes, se queda oyendo la salida. Pasalo por una pared: abajo tenés otra carga.</source>
        <translation>Se ele chegar antes, fica ouvindo a saída. Ultrapasse por uma parede: há outra carga embaixo.</translation>
    </message>
    <message>
        <source>Adelantarse por la pared es multa. Yo no vi nada.</source>
        <translation>Ultrapassar pela parede dá multa. Eu não vi nada.</translation>
    </message>
    <message>
        <source>Pisando los talones</source>
        <translation>Nos calcanhares</translation>
    </message>
    <message>
        <source>Esto es como el asado: el fuego se prende mucho antes de sentarse a comer.</source>
        <translation>É como churrasco: o fogo se acende bem antes de sentar para comer.</translation>
    </message>
    <message>
        <source>Tenés que entrar pegado al guardia, y ahí te oiría. Volá la pared antes y volvé después.</source>
        <translation>Você precisa entrar colado no guarda, e aí ele ouviria. Exploda a parede antes e volte depois.</translation>
    </message>
    <message>
        <source>Pasó justo frente al boquete. Para mí que necesita anteojos.</source>
        <translation>Passou bem na frente do buraco. Acho que ele precisa de óculos.</translation>
    </message>
    <message>
        <source>Efecto dominó</source>
        <translation>Efeito dominó</translation>
    </message>
    <message>
        <source>Al que te molesta no le llega el cajón. Pero tiene un compañero, pobre.</source>
        <translation>O caixote não chega ao que atrapalha. Mas ele tem um colega, coitado.</translation>
    </message>
    <message>
        <source>Frená al de abajo justo en el cruce de las dos rondas: el de la llave se traba con él.</source>
        <translation>Pare o de baixo bem no cruzamento das duas rondas: o da chave trava nele.</translation>
    </message>
    <message>
        <source>Uno espera al cajón y el otro al que espera. Parece un ministerio.</source>
        <translation>Um espera o caixote, o outro espera o colega. Parece repartição.</translation>
    </message>
    <message>
        <source>¿Quién es el último?</source>
        <translation>Quem é o último?</translation>
    </message>
    <message>
        <source>Estos ven a uno parado y le hacen cola atrás. Ni preguntan para qué es.</source>
        <translation>Esses veem alguém parado e fazem fila atrás. Nem perguntam para quê.</translation>
    </message>
    <message>
        <source>Los tres hacen cola detrás del cajón. Frenalos antes de la llave, o la cola te la tapa.</source>
        <translation>Os três fazem fila atrás do caixote. Pare-os antes da chave, ou a fila fica em cima dela.</translation>
    </message>
    <message>
        <source>Y vos te colaste. El domingo, con las achuras, ni se te ocurra.</source>
        <translation>E você furou a fila. Domingo, na churrasqueira, nem pense nisso.</translation>
    </message>
    <message>
        <source>Veinticuatro torres, cada una con su trampa y su rival.</source>
        <translation>Vinte e quatro torres, cada uma com seu truque e seu rival.</translation>
    </message>
    <message>
        <source>El portazo</source>
        <translation>A batida de porta</translation>
    </message>
    <message>
        <source>Lora te sigue a todos lados. Al bajar por una puerta de hierro, cerrásela en el pico.</source>
        <translation>A Loura segue você por toda parte. Ao descer por uma porta de ferro, bata-a no bico dela.</translation>
    </message>
    <message>
        <source>El cuello de botella</source>
        <translation>O gargalo</translation>
    </message>
    <message>
        <source>Solo los pisos angostos tienen hierro. Llegá primero, cerrá, y buscá tranquilo en el ancho.</source>
        <translation>Só os andares estreitos têm ferro. Chegue primeiro, bata a porta e procure em paz no largo.</translation>
    </message>
    <message>
        <source>Permiso</source>
        <translation>Com licença</translation>
    </message>
    <message>
        <source>El Topador viene por vos. Cuando lo tengas al lado, empujalo antes de que te empuje.</source>
        <translation>O Trator vem atrás de você. Quando ele estiver ao lado, empurre antes de ser empurrado.</translation>
    </message>
    <message>
        <source>La cornisa</source>
        <translation>A cornija</translation>
    </message>
    <message>
        <source>No hay nada que adivinar, y van codo a codo. Quien recibe un empujón queda a salvo un rato.</source>
        <translation>Não há nada a adivinhar, e vocês vão lado a lado. Quem leva um empurrão fica a salvo um tempo.</translation>
    </message>
    <message>
        <source>La llave de paso</source>
        <translation>A chave de passagem</translation>
    </message>
    <message>
        <source>Cada candado saltea un piso largo. Doña Brillos quiere todas las llaves: llegá antes.</source>
        <translation>Cada cadeado pula um andar comprido. Dona Brilho quer todas as chaves: chegue antes.</translation>
    </message>
    <message>
        <source>El carterista</source>
        <translation>O batedor de carteiras</translation>
    </message>
    <message>
        <source>Hay una sola llave, y el candado queda lejos. Importa quién llega con ella, no quién la levanta.</source>
        <translation>Há uma só chave, e o cadeado fica longe. Não importa quem a pega, e sim quem chega com ela.</translation>
    </message>
    <message>
        <source>Cambio de vías</source>
        <translation>Troca de trilhos</translation>
    </message>
    <message>
        <source>Si bajás primero, tirá de la palanca: tu rival pierde la bajada y las pistas.</source>
        <translation>Se descer primeiro, puxe a alavanca: seu rival perde a descida e as pistas.</translation>
    </message>
    <message>
        <source>Al mejor de tres, contra una que lee cada antorcha. Ella no recuerda la carrera anterior; vos sí.</source>
        <translation>Melhor de três, contra uma rival que lê cada tocha. Ela não lembra a corrida anterior; você, sim.</translation>
    </message>
    <message>
        <source>El llavero</source>
        <translation>O chaveiro</translation>
    </message>
    <message>
        <source>Hierro, llave, palancas y codos, todo junto. Ocho Manos toca cada palanca: aprovechá sus desvíos.</source>
        <translation>Ferro, chave, alavancas e cotovelos, tudo junto. Oito Mãos puxa toda alavanca: use os desvios dele.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Pausa</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Arriba</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Derecha</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Abajo</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Izquierda</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Manejar a Rolo</source>
        <translation>Controlar o Rolo</translation>
    </message>
    <message>
        <source>Manejar a Tito</source>
        <translation>Controlar o Tito</translation>
    </message>
    <message>
        <source>Tito de Venom</source>
        <translation>Tito de Venom</translation>
    </message>
    <message>
        <source>Tito de superhéroe</source>
        <translation>Tito de super-herói</translation>
    </message>
    <message>
        <source>Tito de Ironman</source>
        <translation>Tito de Ironman</translation>
    </message>
    <message>
        <source>Juanita de superheroína</source>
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
        <source>Mario: izquierda</source>
        <translation>Mario: esquerda</translation>
    </message>
    <message>
        <source>Mario: derecha</source>
        <translation>Mario: direita</translation>
    </message>
    <message>
        <source>Mario: entrar</source>
        <translation>Mario: entrar</translation>
    </message>
    <message>
        <source>Mario: usar ítem</source>
        <translation>Mario: usar item</translation>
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
        <translation>Luigi: entrar</translation>
    </message>
    <message>
        <source>Luigi: usar ítem</source>
        <translation>Luigi: usar item</translation>
    </message>
    <message>
        <source>Plantar C4</source>
        <translation>Plantar C4</translation>
    </message>
    <message>
        <source>Deshacer</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Rehacer</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Pista</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Consejo</source>
        <translation>Conselho</translation>
    </message>
    <message>
        <source>Esperar</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Estudiar</source>
        <translation>Estudar</translation>
    </message>
    <message>
        <source>Ver otra casa</source>
        <translation>Ver outra casa</translation>
    </message>
    <message>
        <source>Revancha</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Mirar</source>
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
        <source>Recorrer la ruta</source>
        <translation>Percorrer a rota</translation>
    </message>
    <message>
        <source>Mario: trampa</source>
        <translation>Mario: truque</translation>
    </message>
    <message>
        <source>Luigi: trampa</source>
        <translation>Luigi: truque</translation>
    </message>
</context>
<context>
    <name>Puertas</name>
    <message>
        <source>La opción --%1 no va con el resto del comando.</source>
        <translation>A opção --%1 não combina com o resto do comando.</translation>
    </message>
    <message>
        <source>Falta el nombre de un archivo.</source>
        <translation>Falta o nome de um arquivo.</translation>
    </message>
    <message>
        <source>Sobra el argumento «%1».</source>
        <translation>O argumento “%1” está sobrando.</translation>
    </message>
    <message>
        <source>La opción --%1 necesita un número entero entre %2 y %3.</source>
        <translation>A opção --%1 precisa de um número inteiro entre %2 e %3.</translation>
    </message>
    <message>
        <source>La opción --size necesita un ancho y un alto de 1 a %1, como 12x9.</source>
        <translation>A opção --size precisa de largura e altura de 1 a %1, como 12x9.</translation>
    </message>
    <message>
        <source>La opción --%1 necesita uno de estos valores: %2.</source>
        <translation>A opção --%1 precisa de um destes valores: %2.</translation>
    </message>
    <message>
        <source>ARCHIVO</source>
        <extracomment>These stand for arguments in the usage lines.</extracomment>
        <translation>ARQUIVO</translation>
    </message>
    <message>
        <source>Abre el menú, juega un nivel o muestra una partida.</source>
        <translation>Abre o menu, joga uma fase ou mostra uma partida.</translation>
    </message>
    <message>
        <source>Empieza un juego sin pasar por el menú.</source>
        <translation>Começa um jogo sem passar pelo menu.</translation>
    </message>
    <message>
        <source>Abre el editor de niveles.</source>
        <translation>Abre o editor de fases.</translation>
    </message>
    <message>
        <source>Lista los problemas de cada nivel y dice si se puede ganar.</source>
        <translation>Lista os problemas de cada fase e diz se é possível vencer.</translation>
    </message>
    <message>
        <source>Escribe torres al azar, una por línea.</source>
        <translation>Escreve torres aleatórias, uma por linha.</translation>
    </message>
    <message>
        <source>Escribe mapas al azar que se pueden ganar, uno por línea.</source>
        <translation>Escreve mapas aleatórios que podem ser vencidos, um por linha.</translation>
    </message>
    <message>
        <source>Escribe cada estado de una partida, en JSON.</source>
        <translation>Escreve cada estado de uma partida, em JSON.</translation>
    </message>
    <message>
        <source>ORIGEN DESTINO</source>
        <translation>ORIGEM DESTINO</translation>
    </message>
    <message>
        <source>Elige el idioma.</source>
        <translation>Escolhe o idioma.</translation>
    </message>
    <message>
        <source>Muestra esta ayuda.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Muestra la versión.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Puertas: tres juegos sobre puertas, y su editor de niveles.</source>
        <translation>Puertas: três jogos sobre portas e seu editor de fases.</translation>
    </message>
    <message>
        <source>Estado de salida: 0 si todo anduvo bien; 1 si un nivel tiene errores, no se puede ganar o no se pudo repartir; 2 si el comando o un archivo está mal.</source>
        <translation>Status de saída: 0 se deu tudo certo; 1 se uma fase tem erros, não pode ser vencida ou não pôde ser sorteada; 2 se o comando ou um arquivo está errado.</translation>
    </message>
    <message>
        <source>No se puede jugar hasta corregir los errores.</source>
        <translation>Não dá para jogar até corrigir os erros.</translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s).</source>
        <translation>
            <numerusform>Dá para vencer em %n turno.</numerusform>
            <numerusform>Dá para vencer em %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s), o quizás en menos.</source>
        <translation>
            <numerusform>Dá para vencer em %n turno, ou talvez menos.</numerusform>
            <numerusform>Dá para vencer em %n turnos, ou talvez menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No se sabe si se puede ganar: hay demasiadas posibilidades.</source>
        <translation>Não se sabe se dá para vencer: há possibilidades demais.</translation>
    </message>
    <message>
        <source>No se puede ganar. %1</source>
        <translation>Não dá para vencer. %1</translation>
    </message>
    <message>
        <source>No se puede ganar.</source>
        <translation>Não dá para vencer.</translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n tic(s), sin ítems.</source>
        <translation>
            <numerusform>Dá para vencer em %n tique, sem itens.</numerusform>
            <numerusform>Dá para vencer em %n tiques, sem itens.</numerusform>
        </translation>
    </message>
    <message>
        <source>No se pudo escribir la salida.</source>
        <translation>Não foi possível escrever a saída.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Venom</translation>
    </message>
    <message>
        <source>Superhéroe</source>
        <translation>Super-herói</translation>
    </message>
    <message>
        <source>Ironman</source>
        <translation>Ironman</translation>
    </message>
    <message>
        <source>Harley Quinn</source>
        <translation>Harley Quinn</translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation>Halloween</translation>
    </message>
    <message>
        <source>Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.</source>
        <translation>Vá até a porta para visitar. A noite termina se os doces acabarem ou o caos passar de 20.</translation>
    </message>
    <message>
        <source>Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.</source>
        <translation>Juanita anda à esquerda do Tito e ganha 2 a mais. Tito também, se usarem a mesma fantasia.</translation>
    </message>
    <message>
        <source>Rolo no pide nada y suma 5 de caos. Tito suma 1.</source>
        <translation>Rolo não pede nada e soma 5 de caos. Tito soma 1.</translation>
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
        <source>Rolo</source>
        <translation>Rolo</translation>
    </message>
    <message>
        <source>Tito</source>
        <translation>Tito</translation>
    </message>
    <message>
        <source>Juanita</source>
        <translation>Juanita</translation>
    </message>
    <message>
        <source>Azucena</source>
        <translation>Azucena</translation>
    </message>
    <message>
        <source>Jorge</source>
        <translation>Jorge</translation>
    </message>
    <message>
        <source>Sandra</source>
        <translation>Sandra</translation>
    </message>
    <message>
        <source>Caramelos: %1</source>
        <translation>Doces: %1</translation>
    </message>
    <message>
        <source>Caos: %1 de %2</source>
        <translation>Caos: %1 de %2</translation>
    </message>
    <message>
        <source>%1: ternura %2, terror %3</source>
        <translation>%1: fofura %2, terror %3</translation>
    </message>
    <message>
        <source>Caminar</source>
        <translation>Andar</translation>
    </message>
    <message>
        <source>Cada acción necesita al menos una tecla.</source>
        <translation>Cada ação precisa de pelo menos uma tecla.</translation>
    </message>
    <message>
        <source>La tecla %1 está reservada para los menús.</source>
        <translation>A tecla %1 é reservada para os menus.</translation>
    </message>
    <message>
        <source>La tecla %1 ya se usa para «%2».</source>
        <translation>A tecla %1 já é usada para “%2”.</translation>
    </message>
    <message>
        <source>Arriba</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Abajo</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Izquierda</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Derecha</source>
        <translation>Direita</translation>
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
        <source>Espacio</source>
        <comment>keyboard key</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>keyboard key</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Mayús</source>
        <comment>keyboard key</comment>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>keyboard key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>keyboard key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Con «puertas --help» ves cómo se usa.</source>
        <translation>“puertas --help” mostra como usar.</translation>
    </message>
    <message>
        <source>Misión del %1</source>
        <translation>Missão de %1</translation>
    </message>
    <message>
        <source>Campo de %1×%2</source>
        <translation>Campo de %1×%2</translation>
    </message>
    <message>
        <source>Misión sin nombre</source>
        <translation>Missão sem nome</translation>
    </message>
    <message>
        <source>Intentar de nuevo</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Próxima misión</source>
        <translation>Próxima missão</translation>
    </message>
    <message>
        <source>arriba</source>
        <extracomment>A direction in a list, as in &quot;Danger: up and left.&quot;</extracomment>
        <translation>cima</translation>
    </message>
    <message>
        <source>derecha</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>abajo</source>
        <translation>baixo</translation>
    </message>
    <message>
        <source>izquierda</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>Snake escapó.</source>
        <translation>Snake escapou.</translation>
    </message>
    <message numerus="yes">
        <source>Agarrá %n llave(s) para abrir la salida.</source>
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
        <source>Turno %1: Snake está en (%2,%3), sin peligro a un paso.</source>
        <translation>Turno %1: Snake está em (%2,%3), sem perigo a um passo.</translation>
    </message>
    <message>
        <source>Turno %1: Snake está en (%2,%3). Peligro: %4.</source>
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
        <translation>Um guarda ouviria a explosão: ele está a %1 passos ou menos.</translation>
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
    <message numerus="yes">
        <source>Te vieron %n guardia(s) a la vez.</source>
        <translation>
            <numerusform>%n guarda viu você.</numerusform>
            <numerusform>%n guardas viram você ao mesmo tempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pista: plantá C4 al moverte. Dirección: %1.</source>
        <translation>Dica: plante C4 ao se mover. Direção: %1.</translation>
    </message>
    <message>
        <source>Pista: %1.</source>
        <translation>Dica: %1.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Sigilo por turnos: pensá cada paso.</source>
        <translation>Furtividade por turnos: planeje cada passo.</translation>
    </message>
    <message>
        <source>En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.</source>
        <translation>A cada turno você dá um passo, e depois os inimigos. Não dá para ficar parado.</translation>
    </message>
    <message>
        <source>Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.</source>
        <translation>Um inimigo ao seu lado pega você. A seta mostra o próximo passo dele.</translation>
    </message>
    <message>
        <source>En las celdas rayadas te verían. Si te atrapan, podés deshacer.</source>
        <translation>Nas células listradas você seria visto. Se for pego, pode desfazer.</translation>
    </message>
    <message>
        <source>La salida se abre cuando juntás todas las llaves.</source>
        <translation>A saída abre quando você junta todas as chaves.</translation>
    </message>
    <message>
        <source>El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.</source>
        <translation>O C4 explode paredes rachadas e saídas blindadas, se não houver guardas a até 3 passos.</translation>
    </message>
    <message>
        <source>El archivo %1 no se pudo leer. Quedó apartado como %2.</source>
        <translation>Não foi possível ler o arquivo %1. Ele foi posto de lado como %2.</translation>
    </message>
    <message>
        <source>Bot distraído</source>
        <translation>Bot distraído</translation>
    </message>
    <message>
        <source>Bot atento</source>
        <translation>Bot atento</translation>
    </message>
    <message>
        <source>Bot experto</source>
        <translation>Bot craque</translation>
    </message>
    <message>
        <source>Próxima carrera</source>
        <translation>Próxima corrida</translation>
    </message>
    <message>
        <source>Revancha</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Próxima torre</source>
        <translation>Próxima torre</translation>
    </message>
    <message>
        <source>¡Empate!</source>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>Entraron juntos en la puerta dorada, en %1.</source>
        <translation>Entraram juntos na porta dourada, em %1.</translation>
    </message>
    <message>
        <source>¡%1 es campeón!</source>
        <translation>%1 é campeão!</translation>
    </message>
    <message>
        <source>¡Ganó %1!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Llegó a la puerta dorada en %1.</source>
        <translation>Chegou à porta dourada em %1.</translation>
    </message>
    <message>
        <source>Entrar</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Ítem</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>La Torre</source>
        <translation>A Torre</translation>
    </message>
    <message>
        <source>Una carrera de a dos hasta la puerta dorada.</source>
        <translation>Uma corrida a dois até a porta dourada.</translation>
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
        <source>Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez.</source>
        <translation>Algumas portas escondem itens. Eles são usados em ordem, um por vez.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An item&apos;s name, and the sentence that says what it does.</extracomment>
        <translation>%1: %2</translation>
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
        <source>La clave «%1» es desconocida. Se conserva, pero no tiene efecto.</source>
        <translation>A chave “%1” é desconhecida. Ela é mantida, mas não tem efeito.</translation>
    </message>
    <message>
        <source>Celda (%1,%2): %3</source>
        <extracomment>%1 and %2 are a cell&apos;s x and y; %3 is a whole sentence about what is wrong there.</extracomment>
        <translation>Célula (%1,%2): %3</translation>
    </message>
    <message>
        <source>Piso %1: %2</source>
        <translation>Andar %1: %2</translation>
    </message>
    <message>
        <source>Piso %1, puerta %2: %3</source>
        <translation>Andar %1, porta %2: %3</translation>
    </message>
    <message>
        <source>Es un nivel, no una partida.</source>
        <translation>É uma fase, não uma partida.</translation>
    </message>
    <message>
        <source>No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.</source>
        <translation>Não é texto em UTF-8. Se for uma fase, salve-a com essa codificação.</translation>
    </message>
    <message>
        <source>Es una partida, no un nivel.</source>
        <translation>É uma partida, não uma fase.</translation>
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
        <source>No se puede leer: %1</source>
        <translation>Não é possível ler: %1</translation>
    </message>
    <message>
        <source>El límite de un archivo es de %1 MiB.</source>
        <translation>O limite de um arquivo é de %1 MiB.</translation>
    </message>
    <message>
        <source>No se puede guardar: %1</source>
        <translation>Não é possível salvar: %1</translation>
    </message>
    <message>
        <source>No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.</source>
        <translation>Não foi possível gravar tudo; o disco pode estar cheio. O arquivo ficou como estava.</translation>
    </message>
    <message>
        <source>Está dañado y no se puede apartar: %1</source>
        <translation>Está danificado e não pode ser posto de lado: %1</translation>
    </message>
    <message>
        <source>Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.</source>
        <translation>Linha %1: o JSON está mal escrito ou cortado. Confira as vírgulas, as aspas retas e os colchetes.</translation>
    </message>
    <message>
        <source>Tiene que ser una lista entre corchetes.</source>
        <translation>Deve ser uma lista entre colchetes.</translation>
    </message>
    <message>
        <source>La lista es demasiado larga: el límite es %1.</source>
        <translation>A lista é longa demais: o limite é %1.</translation>
    </message>
    <message numerus="yes">
        <source>Tiene que ser una lista de %n valor(es).</source>
        <translation>
            <numerusform>Deve ser uma lista de %n valor.</numerusform>
            <numerusform>Deve ser uma lista de %n valores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiene que ser un número entero entre %1 y %2.</source>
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
        <translation>Deve ser um destes valores: %1.</translation>
    </message>
    <message>
        <source>Falta la clave «%1».</source>
        <translation>Falta a chave “%1”.</translation>
    </message>
    <message>
        <source>Tiene que ser un objeto entre llaves.</source>
        <translation>Deve ser um objeto entre chaves.</translation>
    </message>
    <message>
        <source>El límite es de %1 caracteres.</source>
        <translation>O limite é de %1 caracteres.</translation>
    </message>
    <message>
        <source>El mapa no tiene ninguna celda.</source>
        <translation>O mapa não tem nenhuma célula.</translation>
    </message>
    <message>
        <source>La fila mide %1 y la primera mide %2.</source>
        <translation>A fileira mede %1 e a primeira mede %2.</translation>
    </message>
    <message>
        <source>La celda (%1,%2) tiene el símbolo desconocido «%3».</source>
        <translation>A célula (%1,%2) tem o símbolo desconhecido “%3”.</translation>
    </message>
    <message>
        <source>El límite de una partida es de %1 jugadas y %2 tics.</source>
        <translation>O limite de uma partida é de %1 jogadas e %2 tiques.</translation>
    </message>
    <message>
        <source>El nivel de una partida tiene que estar ya repartido, sin nada al azar.</source>
        <translation>A fase de uma partida já deve estar sorteada, sem nada aleatório.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda el nombre ni el autor.</source>
        <translation>Um tabuleiro de texto não guarda o nome nem o autor.</translation>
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
    <message numerus="yes">
        <source>Hay %n error(es) más.</source>
        <translation>
            <numerusform>Há mais %n erro.</numerusform>
            <numerusform>Há mais %n erros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hangar</source>
        <translation>Hangar</translation>
    </message>
    <message>
        <source>Almacén</source>
        <translation>Armazém</translation>
    </message>
    <message>
        <source>Metal Gear</source>
        <translation>Metal Gear</translation>
    </message>
    <message>
        <source>Suelo</source>
        <extracomment>The ground of a Snake map, not a storey of the tower.</extracomment>
        <translation>Chão</translation>
    </message>
    <message>
        <source>Pared</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Pared rajada</source>
        <translation>Parede rachada</translation>
    </message>
    <message>
        <source>Salida</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Salida blindada</source>
        <translation>Saída blindada</translation>
    </message>
    <message>
        <source>Guardia</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Llave</source>
        <extracomment>A key that opens the exit, not a key of the keyboard.</extracomment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>C4</source>
        <translation>C4</translation>
    </message>
    <message>
        <source>El límite de un mapa es de %1×%1 celdas.</source>
        <translation>O limite de um mapa é de %1×%1 células.</translation>
    </message>
    <message>
        <source>El límite de guardias es %1.</source>
        <translation>O limite de guardas é %1.</translation>
    </message>
    <message>
        <source>El límite de llaves es %1.</source>
        <translation>O limite de chaves é %1.</translation>
    </message>
    <message>
        <source>El límite de C4 es %1.</source>
        <translation>O limite de C4 é %1.</translation>
    </message>
    <message>
        <source>El límite de paredes rajadas es %1.</source>
        <translation>O limite de paredes rachadas é %1.</translation>
    </message>
    <message>
        <source>El límite de esquinas de una ronda es %1.</source>
        <translation>O limite de esquinas de uma ronda é %1.</translation>
    </message>
    <message>
        <source>La llave de (%1,%2) está encerrada.</source>
        <translation>A chave em (%1,%2) está cercada.</translation>
    </message>
    <message>
        <source>La salida de (%1,%2) está encerrada.</source>
        <translation>A saída em (%1,%2) está cercada.</translation>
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
        <source>Caracol</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Tu rival camina más lento.</source>
        <translation>Seu rival anda mais devagar.</translation>
    </message>
    <message>
        <source>Botas</source>
        <translation>Botas</translation>
    </message>
    <message>
        <source>Caminás más rápido.</source>
        <translation>Você anda mais rápido.</translation>
    </message>
    <message>
        <source>Mareo</source>
        <translation>Tontura</translation>
    </message>
    <message>
        <source>Tu rival camina al revés.</source>
        <translation>Seu rival anda ao contrário.</translation>
    </message>
    <message>
        <source>Visión</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>Ves qué puertas bajan.</source>
        <translation>Você vê quais portas descem.</translation>
    </message>
    <message>
        <source>Hielo</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Tu rival queda congelado.</source>
        <translation>Seu rival fica congelado.</translation>
    </message>
    <message>
        <source>Mario</source>
        <translation>Mario</translation>
    </message>
    <message>
        <source>Luigi</source>
        <translation>Luigi</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A tooltip: a command and its keyboard shortcut.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Arrastrá para elegir una zona, y arrastrala para moverla.</source>
        <translation>Arraste para selecionar uma área, e arraste-a para movê-la.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Borrar</source>
        <extracomment>A step of the history. %1 is a piece, such as Pared.</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Poner «%1»</source>
        <translation>Colocar “%1”</translation>
    </message>
    <message>
        <source>Hacé clic en cada esquina. El guardia cierra la vuelta; Esc la deja de ida y vuelta.</source>
        <translation>Clique em cada esquina. O guarda fecha a volta; Esc a deixa de ida e volta.</translation>
    </message>
    <message>
        <source>Hacé clic en un guardia para darle una ronda. Arrastrá sus esquinas; el clic derecho las quita.</source>
        <translation>Clique em um guarda para dar-lhe uma ronda. Arraste as esquinas; o clique direito as remove.</translation>
    </message>
    <message>
        <source>Cambiar una ronda</source>
        <translation>Alterar uma ronda</translation>
    </message>
    <message>
        <source>Una ronda empieza en un guardia o en una celda libre.</source>
        <translation>Uma ronda começa em um guarda ou em uma célula livre.</translation>
    </message>
    <message>
        <source>Hacé clic en una pieza del mapa para pintar con ella.</source>
        <translation>Clique em uma peça do mapa para pintar com ela.</translation>
    </message>
    <message>
        <source>No se puede escribir en esa carpeta.</source>
        <translation>Não é possível gravar nessa pasta.</translation>
    </message>
    <message>
        <source>Ahí no hay lugar. Ensanchá el piso o quitá alguna puerta.</source>
        <translation>Não há espaço aí. Alargue o andar ou tire alguma porta.</translation>
    </message>
    <message>
        <source>Elegí puertas o un piso. Arrastrá puertas, jugadores o las puntas de una plataforma.</source>
        <translation>Selecione portas ou um andar. Arraste portas, jogadores ou as pontas de uma plataforma.</translation>
    </message>
    <message>
        <source>Cambiar el ancho de un piso</source>
        <translation>Alterar a largura de um andar</translation>
    </message>
    <message>
        <source>Hacé clic en una puerta, o arrastrá sobre varias, para borrarlas.</source>
        <translation>Clique em uma porta, ou arraste sobre várias, para apagá-las.</translation>
    </message>
    <message>
        <source>Arrastrá desde una puerta hasta aquella a la que lleva. El clic derecho quita la unión.</source>
        <translation>Arraste de uma porta até aquela aonde ela leva. O clique direito remove a ligação.</translation>
    </message>
    <message>
        <source>La puerta dorada es la meta: no lleva a ninguna otra.</source>
        <translation>A porta dourada é a chegada: não leva a nenhuma outra.</translation>
    </message>
    <message>
        <source>Quitar una unión</source>
        <translation>Remover uma ligação</translation>
    </message>
    <message>
        <source>Unir puertas</source>
        <translation>Ligar portas</translation>
    </message>
    <message>
        <source>Ninguno</source>
        <extracomment>A door hides no item.</extracomment>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Puerta dorada</source>
        <translation>Porta dourada</translation>
    </message>
    <message>
        <source>Puerta</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Hacé clic en el último piso, o en una de sus puertas.</source>
        <translation>Clique no último andar ou em uma de suas portas.</translation>
    </message>
    <message>
        <source>Hacé clic en un piso para agregar una puerta, o arrastrá una para moverla.</source>
        <translation>Clique em um andar para adicionar uma porta, ou arraste uma para movê-la.</translation>
    </message>
    <message>
        <source>Hacé clic en el piso de arriba para poner ahí su largada.</source>
        <translation>Clique no andar de cima para pôr a largada dele ali.</translation>
    </message>
    <message>
        <source>nivel</source>
        <extracomment>A file&apos;s name, without its extension.</extracomment>
        <translation>fase</translation>
    </message>
    <message>
        <source>Todos los archivos</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Abrir</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Mapas de Snake</source>
        <translation>Mapas do Snake</translation>
    </message>
    <message>
        <source>Torres</source>
        <translation>Torres</translation>
    </message>
    <message>
        <source>Guardar como</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Imagen</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Tablero de texto</source>
        <translation>Tabuleiro de texto</translation>
    </message>
    <message>
        <source>Exportar</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Ítem al azar</source>
        <translation>Item aleatório</translation>
    </message>
    <message>
        <source>Hacé clic en una puerta para esconder el ítem. El clic derecho lo quita.</source>
        <translation>Clique em uma porta para esconder o item. O clique direito o remove.</translation>
    </message>
    <message>
        <source>Los ítems se esconden en una puerta.</source>
        <translation>Os itens ficam escondidos em uma porta.</translation>
    </message>
    <message>
        <source>El límite de pisos es %1.</source>
        <translation>O limite de andares é %1.</translation>
    </message>
    <message>
        <source>El límite de puertas de un piso es %1.</source>
        <translation>O limite de portas de um andar é %1.</translation>
    </message>
    <message>
        <source>El límite de ancho de un piso es %1.</source>
        <translation>O limite de largura de um andar é %1.</translation>
    </message>
    <message>
        <source>Usar ítem</source>
        <translation>Usar item</translation>
    </message>
    <message>
        <source>Sin récord</source>
        <translation>Sem recorde</translation>
    </message>
    <message>
        <source>&amp;Mapa de Snake</source>
        <translation>&amp;Mapa do Snake</translation>
    </message>
    <message>
        <source>&amp;Torre</source>
        <translation>&amp;Torre</translation>
    </message>
    <message>
        <source>La extensión tiene que ser una de estas: %1.</source>
        <translation>A extensão precisa ser uma destas: %1.</translation>
    </message>
    <message>
        <source>La próxima vez abre %1</source>
        <translation>Da próxima vez, %1 abre</translation>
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
        <source>Otro programa cambió el archivo de «%1». Si guardás, esos cambios se pierden.</source>
        <translation>Outro programa alterou o arquivo de “%1”. Se você salvar, essas alterações serão perdidas.</translation>
    </message>
    <message>
        <source>El archivo cambió</source>
        <translation>O arquivo mudou</translation>
    </message>
    <message>
        <source>Turno %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Cambios sin guardar</source>
        <translation>Alterações não salvas</translation>
    </message>
    <message>
        <source>¿Querés guardar los cambios de «%1»?</source>
        <translation>Quer salvar as alterações de “%1”?</translation>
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
        <source>Líneas pasadas por alto, por no ser del tablero: %1.</source>
        <extracomment>%1 is line numbers, such as 1, 5–7.</extracomment>
        <translation>Linhas ignoradas, por não serem do tabuleiro: %1.</translation>
    </message>
    <message>
        <source>Este JSON no es un archivo de Puertas.</source>
        <translation>Este JSON não é um arquivo do Puertas.</translation>
    </message>
    <message>
        <source>Nivel %1: %2</source>
        <extracomment>%2 is a whole sentence about that level of a file.</extracomment>
        <translation>Fase %1: %2</translation>
    </message>
    <message>
        <source>Es un tubo o un dispositivo, no un archivo.</source>
        <translation>É um pipe ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>El archivo queda como está.</source>
        <translation>O arquivo fica como está.</translation>
    </message>
    <message>
        <source>Línea %1: JSON no admite comentarios. Quitá el comentario.</source>
        <translation>Linha %1: JSON não admite comentários. Remova o comentário.</translation>
    </message>
    <message>
        <source>Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.</source>
        <translation>Linha %1: um arquivo do Puertas começa com uma chave. Remova o que vem antes.</translation>
    </message>
    <message>
        <source>Ya existe «%1». ¿Querés reemplazarlo?</source>
        <translation>“%1” já existe. Quer substituí-lo?</translation>
    </message>
    <message>
        <source>DESTINO</source>
        <translation>DESTINO</translation>
    </message>
    <message>
        <source>NOMBRE</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>Escribe los niveles de un paquete o de una campaña, uno por línea.</source>
        <translation>Escreve as fases de um pacote ou de uma campanha, uma por linha.</translation>
    </message>
    <message>
        <source>Escribe el código para compartir un nivel, un paquete o una partida.</source>
        <translation>Escreve o código para compartilhar uma fase, um pacote ou uma partida.</translation>
    </message>
    <message>
        <source>El fantasma tardó %1.</source>
        <translation>O fantasma levou %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n turno(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver el final</source>
        <translation>Ver o final</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Paquetes</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>&amp;Paquete de niveles</source>
        <translation>&amp;Pacote de fases</translation>
    </message>
    <message>
        <source>Es un paquete, no una partida.</source>
        <translation>É um pacote, não uma partida.</translation>
    </message>
    <message>
        <source>El código está cortado o le cambiaron algo. Copialo entero otra vez.</source>
        <translation>O código está cortado ou foi alterado. Copie-o inteiro outra vez.</translation>
    </message>
    <message>
        <source>El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
        <translation>O código é de uma versão mais nova do Puertas. Atualize o programa para abri-lo.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda la introducción ni el consejo.</source>
        <translation>Um tabuleiro de texto não guarda a introdução nem o conselho.</translation>
    </message>
    <message>
        <source>El límite de niveles de un paquete es %1.</source>
        <translation>O limite de fases de um pacote é %1.</translation>
    </message>
    <message>
        <source>Paquete sin nombre</source>
        <translation>Pacote sem nome</translation>
    </message>
    <message>
        <source>Nivel %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Turno %1: Snake está escondido, y puede esperar.</source>
        <translation>Turno %1: Snake está escondido e pode esperar.</translation>
    </message>
    <message>
        <source>Peligro: %1.</source>
        <translation>Perigo: %1.</translation>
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
        <source>Te atraparían.</source>
        <translation>Você seria pego.</translation>
    </message>
    <message>
        <source>Metal Gear: %1.</source>
        <translation>Metal Gear: %1.</translation>
    </message>
    <message>
        <source>Perros: %1.</source>
        <translation>Cães: %1.</translation>
    </message>
    <message>
        <source>Repetí el paso para darlo.</source>
        <translation>Repita para confirmar.</translation>
    </message>
    <message>
        <source>Pista: esperá un turno.</source>
        <translation>Dica: espere um turno.</translation>
    </message>
    <message>
        <source>Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.</source>
        <translation>Empurre um caixote se houver espaço atrás. Ele bloqueia câmeras e guardas.</translation>
    </message>
    <message>
        <source>Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
        <translation>Uma comporta abre enquanto houver algo sobre cada placa com o seu símbolo.</translation>
    </message>
    <message>
        <source>En un casillero nadie te ve, y solo ahí podés esperar un turno.</source>
        <translation>Num armário ninguém vê você, e só ali dá para esperar um turno.</translation>
    </message>
    <message>
        <source>Todos pueden caminar por acá.</source>
        <translation>Todos podem andar por aqui.</translation>
    </message>
    <message>
        <source>Nadie la atraviesa.</source>
        <translation>Ninguém a atravessa.</translation>
    </message>
    <message>
        <source>Snake la vuela con un C4, si no hay guardias cerca.</source>
        <translation>Snake a explode com um C4, se não houver guardas por perto.</translation>
    </message>
    <message>
        <source>Snake gana al llegar con todas las llaves.</source>
        <translation>Snake vence ao chegar com todas as chaves.</translation>
    </message>
    <message>
        <source>Una salida que hay que volar con un C4.</source>
        <translation>Uma saída que precisa ser explodida com um C4.</translation>
    </message>
    <message>
        <source>Donde empieza el jugador.</source>
        <translation>Onde o jogador começa.</translation>
    </message>
    <message>
        <source>Deambula al azar, salvo que le dibujes una ronda.</source>
        <translation>Vaga ao acaso, a menos que você desenhe uma ronda.</translation>
    </message>
    <message>
        <source>Persigue a Snake. La salida no se abre mientras viva.</source>
        <translation>Persegue o Snake. A saída não abre enquanto ele viver.</translation>
    </message>
    <message>
        <source>Hay que juntarlas todas para salir.</source>
        <translation>É preciso juntar todas para sair.</translation>
    </message>
    <message>
        <source>Vuela paredes rajadas y salidas blindadas, y daña a Metal Gear.</source>
        <translation>Explode paredes rachadas e saídas blindadas, e danifica o Metal Gear.</translation>
    </message>
    <message>
        <source>Snake lo empuja. Pisa placas, tapa cámaras y frena guardias.</source>
        <translation>Snake o empurra. Pressiona placas, tapa câmeras e detém guardas.</translation>
    </message>
    <message>
        <source>Arrastrá de la placa a la compuerta. Si una ya existe, la otra se suma a su circuito.</source>
        <translation>Arraste da placa até a comporta. Se uma já existe, a outra entra no circuito dela.</translation>
    </message>
    <message>
        <source>Arrastrá de la compuerta a la placa. Se abre con todas sus placas pisadas.</source>
        <translation>Arraste da comporta até a placa. Ela abre com todas as suas placas pressionadas.</translation>
    </message>
    <message>
        <source>Adentro nadie ve a Snake, y puede esperar.</source>
        <translation>Lá dentro ninguém vê o Snake, e ele pode esperar.</translation>
    </message>
    <message>
        <source>Arrastrá de una punta a la otra.</source>
        <translation>Arraste de uma ponta à outra.</translation>
    </message>
    <message>
        <source>Se acerca a Snake cuando lo tiene a 4 pasos o menos.</source>
        <translation>Aproxima-se do Snake quando ele está a até 4 passos.</translation>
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
        <source>Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.</source>
        <translation>Um tabuleiro de texto não guarda caixotes, placas, comportas, câmeras, armários, dutos nem cães.</translation>
    </message>
    <message>
        <source>Cajón</source>
        <translation>Caixote</translation>
    </message>
    <message>
        <source>Placa</source>
        <extracomment>A pressure plate in the floor.</extracomment>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Compuerta</source>
        <translation>Comporta</translation>
    </message>
    <message>
        <source>Cámara</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Casillero</source>
        <translation>Armário</translation>
    </message>
    <message>
        <source>Conducto</source>
        <translation>Duto</translation>
    </message>
    <message>
        <source>Perro</source>
        <translation>Cão</translation>
    </message>
    <message>
        <source>El límite de cajones es %1.</source>
        <translation>O limite de caixotes é %1.</translation>
    </message>
    <message>
        <source>El límite de casilleros es %1.</source>
        <translation>O limite de armários é %1.</translation>
    </message>
    <message>
        <source>El límite de perros es %1.</source>
        <translation>O limite de cães é %1.</translation>
    </message>
    <message>
        <source>El límite de conductos es %1.</source>
        <translation>O limite de dutos é %1.</translation>
    </message>
    <message>
        <source>El límite es de %1 cámaras, con %2 miradas cada una.</source>
        <translation>O limite é de %1 câmeras, com %2 direções cada uma.</translation>
    </message>
    <message>
        <source>El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.</source>
        <translation>O limite é de %1 circuitos, com %2 placas e %2 comportas cada um.</translation>
    </message>
    <message>
        <source>Dice qué tan difícil es cada nivel, qué piezas importan y si tiene atajos.</source>
        <translation>Diz a dificuldade de cada fase, quais peças importam e se há atalhos.</translation>
    </message>
    <message>
        <source>Hacé clic en una pieza o una celda que haya que usar para ganar. Con Mayús marcás un señuelo.</source>
        <translation>Clique em uma peça ou célula que seja preciso usar para vencer. Com Shift, marque uma isca.</translation>
    </message>
    <message>
        <source>Marcar</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Liberar una zona</source>
        <translation>Liberar uma área</translation>
    </message>
    <message>
        <source>Bloquear una zona</source>
        <translation>Bloquear uma área</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda las marcas.</source>
        <translation>Um tabuleiro de texto não guarda as marcas.</translation>
    </message>
    <message>
        <source>Par %1, dificultad %2</source>
        <translation>Par %1, dificuldade %2</translation>
    </message>
    <message>
        <source>muy fácil</source>
        <extracomment>How hard a level is.</extracomment>
        <translation>muito fácil</translation>
    </message>
    <message>
        <source>fácil</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>media</source>
        <translation>média</translation>
    </message>
    <message>
        <source>difícil</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>muy difícil</source>
        <translation>muito difícil</translation>
    </message>
    <message>
        <source>Dificultad %1: %2</source>
        <translation>Dificuldade %1: %2</translation>
    </message>
    <message>
        <source>Circuito</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Hace falta: sin esta pieza no se gana.</source>
        <translation>Necessária: sem esta peça não dá para vencer.</translation>
    </message>
    <message>
        <source>Influye: sin esta pieza el par es %1.</source>
        <translation>Influi: sem esta peça o par é %1.</translation>
    </message>
    <message>
        <source>Es un señuelo: sobra a propósito.</source>
        <translation>É uma isca: sobra de propósito.</translation>
    </message>
    <message>
        <source>No se sabe si importa.</source>
        <translation>Não se sabe se importa.</translation>
    </message>
    <message>
        <source>Snake no logra destruir a Metal Gear.</source>
        <translation>Snake não consegue destruir o Metal Gear.</translation>
    </message>
    <message>
        <source>Snake no logra juntar la llave de (%1,%2).</source>
        <translation>Snake não consegue pegar a chave de (%1,%2).</translation>
    </message>
    <message>
        <source>Snake no logra salir por (%1,%2).</source>
        <translation>Snake não consegue sair por (%1,%2).</translation>
    </message>
    <message numerus="yes">
        <source>Hay un atajo de %n turno(s) que evita (%1,%2).</source>
        <translation>
            <numerusform>Há um atalho de %n turno que evita (%1,%2).</numerusform>
            <numerusform>Há um atalho de %n turnos que evita (%1,%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>No se puede ganar sin usar (%1,%2).</source>
        <translation>Não dá para vencer sem usar (%1,%2).</translation>
    </message>
    <message>
        <source>No se sabe si hay un atajo que evite (%1,%2).</source>
        <translation>Não se sabe se há um atalho que evite (%1,%2).</translation>
    </message>
    <message>
        <source>Quitar: %1</source>
        <translation>Remover: %1</translation>
    </message>
    <message>
        <source>Abrir la pared de %1</source>
        <translation>Abrir a parede de %1</translation>
    </message>
    <message>
        <source>Mover: %1 %2 a %3</source>
        <extracomment>A piece&apos;s name, and two cells.</extracomment>
        <translation>Mover: %1 %2 para %3</translation>
    </message>
    <message>
        <source>Invertir la ronda de %1</source>
        <translation>Inverter a ronda de %1</translation>
    </message>
    <message>
        <source>Adelantar al guardia de %1</source>
        <translation>Adiantar o guarda de %1</translation>
    </message>
    <message>
        <source>Atrasar al guardia de %1</source>
        <translation>Atrasar o guarda de %1</translation>
    </message>
    <message>
        <source>Adelantar la cámara de %1</source>
        <translation>Adiantar a câmera de %1</translation>
    </message>
    <message>
        <source>Agregar: %1 %2</source>
        <translation>Adicionar: %1 %2</translation>
    </message>
    <message>
        <source>Agregar una ronda de %1 a %2</source>
        <translation>Adicionar uma ronda de %1 a %2</translation>
    </message>
    <message>
        <source>Agregar un conducto de %1 a %2</source>
        <translation>Adicionar um duto de %1 a %2</translation>
    </message>
    <message>
        <source>Cerrar la salida, con un cajón y una placa en %1</source>
        <translation>Fechar a saída, com um caixote e uma placa em %1</translation>
    </message>
    <message>
        <source>El límite de marcas de cada tipo es %1.</source>
        <translation>O limite de marcas de cada tipo é %1.</translation>
    </message>
    <message numerus="yes">
        <source>En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.</source>
        <extracomment>%1 and %2 are percentages; %3 is a time, such as 0:24,5.</extracomment>
        <translation>
            <numerusform>Em %n corrida de bots, Mario vence %1% e Luigi, %2%. Costumam durar %3.</numerusform>
            <numerusform>Em %n corridas de bots, Mario vence %1% e Luigi, %2%. Costumam durar %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Escribe acertijos de Snake, uno por línea.</source>
        <translation>Escreve enigmas de Snake, um por linha.</translation>
    </message>
    <message>
        <source>Acertijo %1-%2</source>
        <extracomment>A difficulty from 1 to 3, and a seed.</extracomment>
        <translation>Enigma %1-%2</translation>
    </message>
    <message>
        <source>Acertijo del %1</source>
        <translation>Enigma de %1</translation>
    </message>
    <message>
        <source>Otro acertijo</source>
        <translation>Outro enigma</translation>
    </message>
    <message numerus="yes">
        <source>Racha: %n día(s)</source>
        <translation>
            <numerusform>Sequência: %n dia</numerusform>
            <numerusform>Sequência: %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda el escenario ni el objetivo extra.</source>
        <translation>Um tabuleiro de texto não guarda o cenário nem o objetivo extra.</translation>
    </message>
    <message numerus="yes">
        <source>El objetivo extra se cumple en %n turno(s).</source>
        <translation>
            <numerusform>O objetivo extra pode ser cumprido em %n turno.</numerusform>
            <numerusform>O objetivo extra pode ser cumprido em %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>El objetivo extra no se puede cumplir.</source>
        <translation>Não é possível cumprir o objetivo extra.</translation>
    </message>
    <message>
        <source>No se sabe si el objetivo extra se puede cumplir.</source>
        <translation>Não se sabe se é possível cumprir o objetivo extra.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Depósito</source>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>Usina</source>
        <translation>Usina</translation>
    </message>
    <message>
        <source>Túneles</source>
        <translation>Túneis</translation>
    </message>
    <message>
        <source>Oficinas</source>
        <translation>Escritórios</translation>
    </message>
    <message>
        <source>Vestuarios</source>
        <translation>Vestiários</translation>
    </message>
    <message>
        <source>Desagües</source>
        <translation>Esgotos</translation>
    </message>
    <message>
        <source>Patio</source>
        <translation>Pátio</translation>
    </message>
    <message>
        <source>Sin volar paredes</source>
        <translation>Sem explodir paredes</translation>
    </message>
    <message>
        <source>Sin empujar cajones</source>
        <translation>Sem empurrar caixotes</translation>
    </message>
    <message>
        <source>Sin usar conductos</source>
        <translation>Sem usar dutos</translation>
    </message>
    <message>
        <source>Sin esconderse</source>
        <translation>Sem se esconder</translation>
    </message>
    <message>
        <source>Sin cruzar compuertas</source>
        <translation>Sem cruzar comportas</translation>
    </message>
    <message>
        <source>Escribe calles de Halloween, una por línea.</source>
        <translation>Escreve ruas do Halloween, uma por linha.</translation>
    </message>
    <message>
        <source>L3</source>
        <comment>gamepad button</comment>
        <translation>L3</translation>
    </message>
    <message>
        <source>En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.</source>
        <translation>Numa rua, cada passo aproxima a meia-noite. Trocar de criança é grátis.</translation>
    </message>
    <message>
        <source>Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.</source>
        <translation>Cada casa da rua abre uma vez por criança e fantasia, e uma vez para o Rolo.</translation>
    </message>
    <message>
        <source>El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.</source>
        <translation>A placa de uma casa mostra os doces, o caos, quem abre e quanto daria.</translation>
    </message>
    <message>
        <source>Quien pisa un probador se pone el disfraz que hay para él o para ella.</source>
        <translation>Quem pisa num provador veste a fantasia que estiver lá à sua espera.</translation>
    </message>
    <message>
        <source>La visita de Rolo hace pasar el turno de un habitante amarrete.</source>
        <translation>A visita do Rolo gasta a vez de um morador pão-duro.</translation>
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
        <source>Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo.</source>
        <translation>Uma estrela é 70% da melhor coleta, duas são 90%, e três, tudo.</translation>
    </message>
    <message numerus="yes">
        <source>%n caramelo(s)</source>
        <translation>
            <numerusform>%n doce</numerusform>
            <numerusform>%n doces</numerusform>
        </translation>
    </message>
    <message>
        <source>Otra calle</source>
        <translation>Outra rua</translation>
    </message>
    <message>
        <source>A %1 ya le abrió.</source>
        <translation>Já abriu para %1.</translation>
    </message>
    <message>
        <source>A %1 le daría %2.</source>
        <translation>%1 ganharia %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
        <translation>
            <numerusform>%1 está em (%2,%3). Passos restantes: %n. Coleta: %4.</numerusform>
            <numerusform>%1 está em (%2,%3). Passos restantes: %n. Coleta: %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 llama, pero en esa casa ya duermen.</source>
        <translation>%1 bate, mas nessa casa já dormem.</translation>
    </message>
    <message>
        <source>A %1 no le abren: «¡A vos ya te vi!»</source>
        <translation>Ninguém abre para %1: “Você eu já vi!”</translation>
    </message>
    <message>
        <source>%1 se disfraza de %2.</source>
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
        <translation>A casa em (%1,%2) está dormindo.</translation>
    </message>
    <message numerus="yes">
        <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
        <translation>
            <numerusform>Casa em (%1,%2): %n doce e %3 de caos. Ordem: %4.</numerusform>
            <numerusform>Casa em (%1,%2): %n doces e %3 de caos. Ordem: %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia arriba.</source>
        <translation>Dica: leve %1 para cima.</translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia la derecha.</source>
        <translation>Dica: leve %1 para a direita.</translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia abajo.</source>
        <translation>Dica: leve %1 para baixo.</translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia la izquierda.</source>
        <translation>Dica: leve %1 para a esquerda.</translation>
    </message>
    <message>
        <source>Calle sin nombre</source>
        <translation>Rua sem nome</translation>
    </message>
    <message>
        <source>Calle %1-%2</source>
        <extracomment>A difficulty from 1 to 3, and a seed.</extracomment>
        <translation>Rua %1-%2</translation>
    </message>
    <message>
        <source>Calle del %1</source>
        <translation>Rua de %1</translation>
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
        <translation>%2 faz algazarra, e %1 diz: “%3”</translation>
    </message>
    <message>
        <source>Próxima calle</source>
        <translation>Próxima rua</translation>
    </message>
    <message>
        <source>Una casa necesita al menos un habitante.</source>
        <translation>Uma casa precisa de pelo menos um morador.</translation>
    </message>
    <message>
        <source>Un habitante va en una casa, o en su cartel.</source>
        <translation>Um morador vai numa casa, ou na placa dela.</translation>
    </message>
    <message>
        <source>Arrastrá casas, obstáculos, probadores, chicos o las caras de un cartel.</source>
        <translation>Arraste casas, obstáculos, provadores, crianças ou os rostos de uma placa.</translation>
    </message>
    <message>
        <source>Hacé clic en algo, o arrastrá sobre una zona, para borrarlo.</source>
        <translation>Clique em algo, ou arraste sobre uma área, para apagar.</translation>
    </message>
    <message>
        <source>Calles de Halloween</source>
        <translation>Ruas do Halloween</translation>
    </message>
    <message>
        <source>C&amp;alle de Halloween</source>
        <translation>&amp;Rua do Halloween</translation>
    </message>
    <message>
        <source>Falta %1. Ponelo en la calle.</source>
        <translation>Falta o %1. Coloque-o na rua.</translation>
    </message>
    <message>
        <source>Hay más de un %1. Dejá uno solo.</source>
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
        <source>Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.</source>
        <translation>Uma rua tem de %1 a %2 fileiras, de %3 a %4 células cada.</translation>
    </message>
    <message>
        <source>¡Reluciente! Caos: %L1</source>
        <translation>Brilhando! Caos: %L1</translation>
    </message>
    <message>
        <source>No se puede conseguir ningún caramelo.</source>
        <translation>Não dá para conseguir nenhum doce.</translation>
    </message>
    <message numerus="yes">
        <source>El mejor botín es de %n caramelo(s).</source>
        <translation>
            <numerusform>A melhor coleta é de %n doce.</numerusform>
            <numerusform>A melhor coleta é de %n doces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>El mejor botín es de %n caramelo(s), o quizás más.</source>
        <translation>
            <numerusform>A melhor coleta é de %n doce, ou talvez mais.</numerusform>
            <numerusform>A melhor coleta é de %n doces, ou talvez mais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ir siempre al caramelo más cercano junta %1: el %2%.</source>
        <translation>Ir sempre ao doce mais próximo junta %1 (%2%).</translation>
    </message>
    <message>
        <source>Rolo hace falta: sin él, lo mejor es %1.</source>
        <translation>O Rolo é necessário: sem ele, o melhor é %1.</translation>
    </message>
    <message>
        <source>Rolo no hace falta.</source>
        <translation>O Rolo não é necessário.</translation>
    </message>
    <message>
        <source>El probador de (%1,%2) sobra.</source>
        <translation>O provador em (%1,%2) sobra.</translation>
    </message>
    <message>
        <source>El límite de casas de una calle es %1.</source>
        <translation>O limite de casas de uma rua é %1.</translation>
    </message>
    <message>
        <source>El límite de probadores de una calle es %1.</source>
        <translation>O limite de provadores de uma rua é %1.</translation>
    </message>
    <message>
        <source>El límite de habitantes de una casa es %1.</source>
        <translation>O limite de moradores de uma casa é %1.</translation>
    </message>
    <message>
        <source>En una calle, los disfraces se cambian solo en los probadores.</source>
        <translation>Numa rua, as fantasias só são trocadas nos provadores.</translation>
    </message>
    <message>
        <source>Tres chicos, un barrio y un reloj.</source>
        <translation>Três crianças, um bairro e um relógio.</translation>
    </message>
    <message>
        <source>Puertas en vano: %1.</source>
        <translation>Portas erradas: %1.</translation>
    </message>
    <message>
        <source>Próxima medalla: %1.</source>
        <translation>Próxima medalha: %1.</translation>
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
        <source>Bot curioso</source>
        <translation>Bot curioso</translation>
    </message>
    <message>
        <source>El bot experto le gana al atento el %1% de las veces; un 50% sería pura suerte.</source>
        <translation>O bot craque ganha do atento em %1% das vezes; 50% seria pura sorte.</translation>
    </message>
    <message>
        <source>Se está jugando con un joystick.</source>
        <translation>Há um jogo em andamento com um controle.</translation>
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
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>no se puede</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>a %1 no le abren</source>
        <translation>ninguém abre para %1</translation>
    </message>
    <message>
        <source>%1 hace bullicio</source>
        <translation>%1 faz bagunça</translation>
    </message>
    <message>
        <source>%1 recibe %2</source>
        <translation>%1 ganha %2</translation>
    </message>
    <message>
        <source>libre</source>
        <extracomment>Of a step that does nothing else.</extracomment>
        <translation>livre</translation>
    </message>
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
        <translation>Comporta %1, fechada</translation>
    </message>
    <message>
        <source>Compuerta %1, abierta</source>
        <translation>Comporta %1, aberta</translation>
    </message>
    <message>
        <source>Conducto a (%1,%2)</source>
        <translation>Duto para (%1,%2)</translation>
    </message>
    <message>
        <source>Cámara (ahora, %1; después, %2)</source>
        <extracomment>Where it looks, each a direction.</extracomment>
        <translation>Câmera (agora, %1; depois, %2)</translation>
    </message>
    <message>
        <source>Guardia (su próximo paso: %1)</source>
        <translation>Guarda (próximo passo: %1)</translation>
    </message>
    <message>
        <source>Guardia quieto</source>
        <translation>Guarda parado</translation>
    </message>
    <message>
        <source>Metal Gear (blindaje: %1)</source>
        <translation>Metal Gear (blindagem: %1)</translation>
    </message>
    <message>
        <source>C4 plantado</source>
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
        <translation>Sem perigo: %1.</translation>
    </message>
    <message>
        <source>No se puede: %1.</source>
        <translation>Bloqueado: %1.</translation>
    </message>
    <message>
        <source>%1 a la derecha</source>
        <extracomment>How many cells away something is.</extracomment>
        <translation>%1 para a direita</translation>
    </message>
    <message>
        <source>%1 a la izquierda</source>
        <translation>%1 para a esquerda</translation>
    </message>
    <message>
        <source>%1 hacia arriba</source>
        <translation>%1 para cima</translation>
    </message>
    <message>
        <source>%1 hacia abajo</source>
        <translation>%1 para baixo</translation>
    </message>
    <message>
        <source>acá mismo</source>
        <translation>aqui mesmo</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <comment>a kid, dressed as</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Probador vacío</source>
        <translation>Provador vazio</translation>
    </message>
    <message>
        <source>Probador (%1)</source>
        <translation>Provador (%1)</translation>
    </message>
    <message>
        <source>Obstáculo</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Vereda</source>
        <translation>Calçada</translation>
    </message>
    <message numerus="yes">
        <source>%n estrella(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrastrá sobre una zona para que las sugerencias no la toquen. El clic derecho la libera.</source>
        <translation>Arraste sobre uma área para que as sugestões não a toquem. O botão direito a libera.</translation>
    </message>
    <message>
        <source>Arrastrá hacia donde mira, una vez por turno. Un clic suma un turno apagada, y el clic derecho quita el último.</source>
        <translation>Arraste para onde ela olha, uma vez por turno. Um clique soma um turno desligada, e o botão direito tira o último.</translation>
    </message>
    <message>
        <source>Hacé clic para poner, y arrastrá lo que ya está. El clic derecho borra.</source>
        <translation>Clique para colocar, e arraste o que já está lá. O botão direito apaga.</translation>
    </message>
    <message>
        <source>Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.</source>
        <translation>Um armário ou um duto bloqueia uma ronda. Remova-o ou desvie a ronda.</translation>
    </message>
    <message>
        <source>Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.</source>
        <translation>Esta câmera vê Snake no início. Gire-a ou ponha algo no caminho.</translation>
    </message>
    <message>
        <source>No es JSON, y las líneas anteriores sí.</source>
        <translation>Não é JSON, ao contrário das linhas anteriores.</translation>
    </message>
    <message>
        <source>Un tablero de texto puede tener %1 líneas de %2 caracteres.</source>
        <translation>Um tabuleiro de texto pode ter %1 linhas de %2 caracteres.</translation>
    </message>
    <message>
        <source>Después de «generate» va una de estas palabras: %1.</source>
        <translation>Depois de “generate” vai uma destas palavras: %1.</translation>
    </message>
    <message>
        <source>Guarda un nivel como .mapa, .torre, .calle, .txt o .png, según la extensión del destino.</source>
        <translation>Salva uma fase como .mapa, .torre, .calle, .txt ou .png, conforme a extensão do destino.</translation>
    </message>
    <message>
        <source>Arma un paquete con esos niveles, en ese orden. Si el destino está entre ellos, le suma los demás.</source>
        <translation>Monta um pacote com essas fases, nessa ordem. Se o destino estiver entre os arquivos, acrescenta os outros a ele.</translation>
    </message>
    <message>
        <source>Deja que «convert» y «pack» reemplacen un nivel o un paquete que ya existe.</source>
        <translation>Permite que “convert” e “pack” substituam uma fase ou um pacote que já existe.</translation>
    </message>
    <message>
        <source>Ya existe, y se perdería lo que tiene. Para reemplazarlo, agregá --force.</source>
        <translation>Já existe, e o que ele contém seria perdido. Para substituí-lo, acrescente --force.</translation>
    </message>
    <message>
        <source>Para sumarle niveles, nombralo también entre los archivos.</source>
        <translation>Para acrescentar fases a ele, cite-o também entre os arquivos.</translation>
    </message>
    <message>
        <source>El primer nombre tiene que ser el del paquete.</source>
        <translation>O primeiro nome tem que ser o do pacote.</translation>
    </message>
    <message>
        <source>Calles sin fin</source>
        <translation>Ruas sem fim</translation>
    </message>
    <message>
        <source>Resueltas: %1</source>
        <translation>Resolvidas: %1</translation>
    </message>
    <message>
        <source>Calle del día</source>
        <translation>Rua do dia</translation>
    </message>
    <message>
        <source>Empezar por</source>
        <translation>Começar por</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Tamaño</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Acertijos</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Resueltos: %1</source>
        <translation>Resolvidos: %1</translation>
    </message>
    <message numerus="yes">
        <source>Récord: %n turno(s). Estrellas: %1.</source>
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
        <source>Mapa al azar</source>
        <translation>Mapa aleatório</translation>
    </message>
    <message>
        <source>Misión del día</source>
        <translation>Missão do dia</translation>
    </message>
    <message>
        <source>Acertijo del día</source>
        <translation>Enigma do dia</translation>
    </message>
    <message>
        <source>Torre del %1</source>
        <translation>Torre de %1</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Carreras</source>
        <translation>Corridas</translation>
    </message>
    <message>
        <source>Una sola</source>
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
        <translation>Não</translation>
    </message>
    <message>
        <source>Sí</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Iguales para los dos</source>
        <translation>Iguais para os dois</translation>
    </message>
    <message>
        <source>Reglas</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Clásicas</source>
        <translation>Clássicas</translation>
    </message>
    <message>
        <source>Corriente y tiza</source>
        <translation>Vento e giz</translation>
    </message>
    <message>
        <source>Al azar</source>
        <translation>Aleatória</translation>
    </message>
    <message>
        <source>Torre</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Dificultad</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Fácil: 6 puertas</source>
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
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Torre del día</source>
        <translation>Torre do dia</translation>
    </message>
    <message>
        <source>Carrera</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Contrarreloj</source>
        <translation>Contra o relógio</translation>
    </message>
    <message>
        <source>Niveles, paquetes y partidas</source>
        <translation>Fases, pacotes e partidas</translation>
    </message>
    <message>
        <source>La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.</source>
        <translation>A chave “%1” vale %2, e só aceita %3. Esse valor é mantido, sem efeito, até você dar outro.</translation>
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
        <source>Se pasó por alto el código de la línea %1. %2</source>
        <translation>O código da linha %1 foi ignorado. %2</translation>
    </message>
    <message>
        <source>El resto del texto no se pudo leer como un tablero. %1</source>
        <translation>O resto do texto não pôde ser lido como um tabuleiro. %1</translation>
    </message>
    <message>
        <source>Tiene varios códigos. Guardá el de cada partida en su propio archivo.</source>
        <translation>Contém vários códigos. Salve o de cada partida em seu próprio arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
        <translation>
            <numerusform>Contém %n fase em um pacote ou uma lista, e é preciso uma avulsa. “puertas levels” a escreve em uma linha.</numerusform>
            <numerusform>Contém %n fases em um pacote ou uma lista, e é preciso uma avulsa. “puertas levels” as escreve, uma por linha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Vale %1. %2</source>
        <extracomment>%1 is a value of a JSON file; %2 is a whole sentence about what it has to be.</extracomment>
        <translation>O valor é %1. %2</translation>
    </message>
    <message>
        <source>Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. Pedí que te lo manden como archivo.</source>
        <translation>Há outro texto no meio do código, como quando um chat divide uma mensagem longa. Peça que o mandem como arquivo.</translation>
    </message>
    <message>
        <source>El límite de códigos en un texto es %1.</source>
        <translation>O limite de códigos em um texto é %1.</translation>
    </message>
    <message>
        <source>Línea %1: %2</source>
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
        <source>«%1» no es un símbolo del mapa.</source>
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
        <translation>não se sabe se o que vem depois da coluna %1, que está vazia, é do tabuleiro. Se for, preencha a coluna com pontos; se não, apague isso.</translation>
    </message>
    <message>
        <source>no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno.</source>
        <translation>não se sabe se um tabuleiro termina aqui. Se for um só, apague o que há entre as fileiras; se forem vários, ponha uma linha em branco e um título antes de cada um.</translation>
    </message>
    <message>
        <source>Notas o números pasados por alto al costado de estas líneas: %1.</source>
        <translation>Notas ou números ignorados ao lado destas linhas: %1.</translation>
    </message>
    <message>
        <source>El límite de capítulos de un paquete es %1.</source>
        <translation>O limite de capítulos de um pacote é %1.</translation>
    </message>
    <message>
        <source>Influye: sin esta pieza el par es el mismo, pero se gana de otra manera.</source>
        <translation>Influi: sem esta peça o par é o mesmo, mas se vence de outro jeito.</translation>
    </message>
    <message>
        <source>Sobra: sin esta pieza se gana de la misma manera.</source>
        <translation>Sobra: sem esta peça se vence do mesmo jeito.</translation>
    </message>
    <message>
        <source>La jugada %1 es «%2», y tiene que ser u, r, d, l o w.</source>
        <translation>A jogada %1 é “%2”, e tem que ser u, r, d, l ou w.</translation>
    </message>
    <message>
        <source>Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.</source>
        <translation>Código copiado, mas ele tem %1 caracteres, e um chat pode cortar mensagens com mais de %2. É melhor mandar um arquivo.</translation>
    </message>
    <message>
        <source>Guardar un archivo para mandar</source>
        <translation>Salvar um arquivo para mandar</translation>
    </message>
    <message>
        <source>Mandá el archivo %1</source>
        <translation>Mande o arquivo %1</translation>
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
    <message numerus="yes">
        <source>Récord: %n caramelo(s). Visitas: %1.</source>
        <translation>
            <numerusform>Recorde: %n doce. Visitas: %1.</numerusform>
            <numerusform>Recorde: %n doces. Visitas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tres chicos, una casa y cien caramelos.</source>
        <translation>Três crianças, uma casa e cem doces.</translation>
    </message>
    <message>
        <source>Noche clásica</source>
        <translation>Noite clássica</translation>
    </message>
    <message>
        <source>la fila mide %1 y las demás miden %2.</source>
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
        <source>Ver los niveles</source>
        <translation>Ver as fases</translation>
    </message>
    <message>
        <source>Hacé clic para poner un adorno, o arrastrá uno. Con Mayús va encima de otro. El clic derecho borra.</source>
        <translation>Clique para pôr um enfeite, ou arraste um. Com Shift ele fica sobre outro. O botão direito apaga.</translation>
    </message>
    <message>
        <source>Los adornos van dentro del nivel.</source>
        <translation>Os enfeites ficam dentro da fase.</translation>
    </message>
    <message>
        <source>El límite de adornos de un nivel es %1.</source>
        <translation>O limite de enfeites de uma fase é %1.</translation>
    </message>
    <message>
        <source>Decorar</source>
        <translation>Decorar</translation>
    </message>
    <message>
        <source>Traducciones de Qt Linguist</source>
        <translation>Traduções do Qt Linguist</translation>
    </message>
    <message>
        <source>Exportar para traducir</source>
        <translation>Exportar para tradução</translation>
    </message>
    <message>
        <source>Se exportó a %1</source>
        <translation>Exportado para %1</translation>
    </message>
    <message>
        <source>Importar una traducción</source>
        <translation>Importar uma tradução</translation>
    </message>
    <message numerus="yes">
        <source>Se importó/importaron %n texto(s).</source>
        <translation>
            <numerusform>%n texto foi importado.</numerusform>
            <numerusform>%n textos foram importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Al terminar el capítulo «%1»</source>
        <translation>Ao terminar o capítulo “%1”</translation>
    </message>
    <message>
        <source>Al empezar el capítulo «%1»</source>
        <translation>Ao começar o capítulo “%1”</translation>
    </message>
    <message>
        <source>Después del nivel %1</source>
        <extracomment>%1 is a level&apos;s number.</extracomment>
        <translation>Depois da fase %1</translation>
    </message>
    <message>
        <source>Antes del nivel %1</source>
        <translation>Antes da fase %1</translation>
    </message>
    <message>
        <source>El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.</source>
        <translation>O capítulo %1 pede mais estrelas do que dá para juntar antes dele. Peça menos.</translation>
    </message>
    <message>
        <source>Un retrato o un adorno usa la imagen %1, que el paquete no tiene.</source>
        <translation>Um retrato ou um enfeite usa a imagem %1, que o pacote não tem.</translation>
    </message>
    <message>
        <source>Hay una traducción (%1) de un texto que ya no está: %2</source>
        <extracomment>%1 is a language&apos;s code, and %2 a text in quotes.</extracomment>
        <translation>Há uma tradução (%1) de um texto que não existe mais: %2</translation>
    </message>
    <message>
        <source>Acá solo van estas claves: %1.</source>
        <translation>Aqui só entram estas chaves: %1.</translation>
    </message>
    <message>
        <source>El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión.</source>
        <translation>O nome de uma imagem tem até 64 letras, números e hifens, sem extensão.</translation>
    </message>
    <message>
        <source>El límite de idiomas de un paquete es %1.</source>
        <translation>O limite de idiomas de um pacote é %1.</translation>
    </message>
    <message>
        <source>El límite de una imagen es %1 MiB.</source>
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
        <translation>A imagem mede %1×%2, e o limite é de %3 pixels de lado.</translation>
    </message>
    <message>
        <source>El límite de imágenes de un paquete es %1.</source>
        <translation>O limite de imagens de um pacote é %1.</translation>
    </message>
    <message>
        <source>Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.</source>
        <translation>As imagens de um pacote podem somar até %1 MiB. Remova alguma.</translation>
    </message>
    <message>
        <source>La imagen es demasiado grande: el límite es %1 megapíxeles.</source>
        <translation>A imagem é grande demais: o limite é de %1 megapixels.</translation>
    </message>
    <message>
        <source>La imagen está cortada o dañada.</source>
        <translation>A imagem está cortada ou danificada.</translation>
    </message>
    <message>
        <source>No es un archivo que se pueda leer.</source>
        <translation>Não é um arquivo que possa ser lido.</translation>
    </message>
    <message>
        <source>No es una imagen PNG, JPEG ni SVG. Guardala en uno de esos formatos.</source>
        <translation>Não é uma imagem PNG, JPEG nem SVG. Salve-a em um desses formatos.</translation>
    </message>
    <message>
        <source>Queda como está. Corregilo, o elegí otro nombre.</source>
        <translation>Ele fica como está. Corrija-o, ou escolha outro nome.</translation>
    </message>
    <message>
        <source>El archivo no dice su idioma. Elegí una celda de ese idioma, y probá de nuevo.</source>
        <translation>O arquivo não diz o seu idioma. Escolha uma célula desse idioma e tente de novo.</translation>
    </message>
    <message>
        <source>La traducción de %1 pasa el límite de %2 caracteres.</source>
        <translation>A tradução de %1 passa do limite de %2 caracteres.</translation>
    </message>
    <message>
        <source>El archivo no traduce ningún texto de este paquete.</source>
        <translation>O arquivo não traduz nenhum texto deste pacote.</translation>
    </message>
    <message>
        <source>Nombre del paquete</source>
        <translation>Nome do pacote</translation>
    </message>
    <message>
        <source>Descripción</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Palabras finales</source>
        <translation>Palavras finais</translation>
    </message>
    <message>
        <source>Nombre de un capítulo</source>
        <translation>Nome de um capítulo</translation>
    </message>
    <message>
        <source>Nivel %1: nombre</source>
        <translation>Fase %1: nome</translation>
    </message>
    <message>
        <source>Nivel %1: introducción</source>
        <translation>Fase %1: introdução</translation>
    </message>
    <message>
        <source>Nivel %1: consejo</source>
        <translation>Fase %1: conselho</translation>
    </message>
    <message>
        <source>Nivel %1: cartel</source>
        <translation>Fase %1: cartaz</translation>
    </message>
    <message>
        <source>Un personaje</source>
        <translation>Um personagem</translation>
    </message>
    <message>
        <source>Nivel %1: escena</source>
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
        <translation>
            <numerusform>%n fase saiu.</numerusform>
            <numerusform>%n fases saíram.</numerusform>
        </translation>
    </message>
    <message>
        <source>Todos los niveles se juegan igual.</source>
        <translation>Todas as fases se jogam do mesmo jeito.</translation>
    </message>
    <message>
        <source>Línea %1: no se puede leer como un archivo de Qt Linguist.</source>
        <translation>Linha %1: não dá para ler como um arquivo do Qt Linguist.</translation>
    </message>
    <message>
        <source>En «Niveles», arrastrá uno para cambiarlo de lugar. Con doble clic lo editás.</source>
        <translation>Em “Fases”, arraste uma para mudá-la de lugar. Clique duas vezes para editá-la.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda los adornos ni los carteles.</source>
        <translation>Um tabuleiro de texto não guarda enfeites nem cartazes.</translation>
    </message>
    <message>
        <source>Dibuja un nivel con su título y con el recorrido de su solución.</source>
        <translation>Desenha uma fase com o título e o trajeto da solução.</translation>
    </message>
    <message>
        <source>Exporta un nivel o un paquete como una página web que lo juega.</source>
        <translation>Exporta uma fase ou um pacote como uma página da web para jogar.</translation>
    </message>
    <message>
        <source>Exporta una partida, o la solución de un nivel, como un GIF animado.</source>
        <translation>Exporta uma partida, ou a solução de uma fase, como um GIF animado.</translation>
    </message>
    <message>
        <source>PAQUETE</source>
        <translation>PACOTE</translation>
    </message>
    <message>
        <source>Resume, nivel por nivel, los informes de jugadores que hay en esos archivos.</source>
        <translation>Resume, fase por fase, os relatórios de jogadores que há nesses arquivos.</translation>
    </message>
    <message>
        <source>No tiene ningún informe de un jugador.</source>
        <translation>Não tem nenhum relatório de jogador.</translation>
    </message>
    <message>
        <source>Perdieron en: %1.</source>
        <translation>Perderam em: %1.</translation>
    </message>
    <message>
        <source>Abandonaron en: %1.</source>
        <translation>Desistiram em: %1.</translation>
    </message>
    <message>
        <source>Sus mapas suman %1 celdas, y el límite de una página es %2. Dividí el paquete.</source>
        <translation>Os mapas somam %1 células, e o limite de uma página é %2. Divida o pacote.</translation>
    </message>
    <message>
        <source>El paquete no tiene niveles.</source>
        <translation>O pacote não tem fases.</translation>
    </message>
    <message>
        <source>Esta copia de Puertas se compiló sin el compilador de WebAssembly, así que no puede exportar páginas. Instalá Clang con sus bibliotecas de WASI y compilala otra vez; en Debian lo hace «./run».</source>
        <translation>Esta cópia do Puertas foi compilada sem o compilador de WebAssembly, por isso não pode exportar páginas. Instale o Clang com as bibliotecas de WASI e compile de novo; no Debian, “./run” faz isso.</translation>
    </message>
    <message>
        <source>No hay ningún nivel que se pueda jugar.</source>
        <translation>Não há nenhuma fase que se possa jogar.</translation>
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
        <source>Enviar mi progreso</source>
        <translation>Enviar meu progresso</translation>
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
        <source>Copiar el código</source>
        <translation>Copiar o código</translation>
    </message>
    <message>
        <source>Guardar un archivo…</source>
        <translation>Salvar um arquivo…</translation>
    </message>
    <message>
        <source>Nivel</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Mejor partida</source>
        <translation>Melhor partida</translation>
    </message>
    <message>
        <source>Código copiado. Pegalo en un mensaje para quien hizo el juego.</source>
        <translation>Código copiado. Cole-o em uma mensagem para quem fez o jogo.</translation>
    </message>
    <message>
        <source>Informe de %1</source>
        <translation>Relatório de %1</translation>
    </message>
    <message>
        <source>GIF animado</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>Página web</source>
        <translation>Página da web</translation>
    </message>
    <message>
        <source>Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.</source>
        <translation>É o relatório de um jogador. Para lê-lo, abra o pacote dele no editor e cole-o lá.</translation>
    </message>
    <message>
        <source>No se encontró una forma de ganar.</source>
        <translation>Não foi encontrado um jeito de ganhar.</translation>
    </message>
    <message>
        <source>No se pudo armar el GIF.</source>
        <translation>Não foi possível montar o GIF.</translation>
    </message>
    <message>
        <source>La imagen va sin recorrido. %1</source>
        <translation>A imagem fica sem trajeto. %1</translation>
    </message>
    <message>
        <source>Sin nombre</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Ganó: %1</source>
        <extracomment>%1 is a number of turns or of candies, or a time.</extracomment>
        <translation>Ganhou: %1</translation>
    </message>
    <message>
        <source>No ganó</source>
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
        <extracomment>How many players won a level, and how many tried it.</extracomment>
        <translation>Ganharam: %1 de %2</translation>
    </message>
    <message>
        <source>Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.</source>
        <translation>Tentativas: %1. Tempo: %2. Passos desfeitos: %3. Dicas: %4.</translation>
    </message>
    <message>
        <source>Dificultad prevista: %1.</source>
        <translation>Dificuldade prevista: %1.</translation>
    </message>
    <message>
        <source>Mediana por jugador — %1</source>
        <extracomment>%1 is a few sentences with the median tries, time and so on.</extracomment>
        <translation>Mediana por jogador — %1</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n informe(s) de antes de que cambiara.</source>
        <translation>
            <numerusform>Há %n relatório de antes da mudança.</numerusform>
            <numerusform>Há %n relatórios de antes da mudança.</numerusform>
        </translation>
    </message>
    <message>
        <source>El informe de «%1» es de otro paquete.</source>
        <translation>O relatório de “%1” é de outro pacote.</translation>
    </message>
    <message>
        <source>Intentos</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Tiempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Deshechos</source>
        <extracomment>A heading: how many steps were undone.</extracomment>
        <translation>Desfeitos</translation>
    </message>
    <message>
        <source>Pistas</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Derrotas</source>
        <extracomment>A heading: how many times a player was caught, or otherwise lost.</extracomment>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Abandonos</source>
        <extracomment>A heading: how many games a player left unfinished.</extracomment>
        <translation>Desistências</translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s) para las doce</source>
        <translation>
            <numerusform>%n passo até meia-noite</numerusform>
            <numerusform>%n passos até meia-noite</numerusform>
        </translation>
    </message>
    <message>
        <source>La casa marcada daría:</source>
        <translation>A casa marcada daria:</translation>
    </message>
    <message>
        <source>No hay camino hasta ahí.</source>
        <translation>Não há caminho até lá.</translation>
    </message>
    <message>
        <source>%1. Tocá otra vez para ir.</source>
        <translation>%1. Toque de novo para ir.</translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s)</source>
        <translation>
            <numerusform>%n passo</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no llegás</source>
        <translation>%1: não dá tempo</translation>
    </message>
    <message>
        <source>No se conoce un botín mejor.</source>
        <translation>Não se conhece coleta melhor.</translation>
    </message>
    <message numerus="yes">
        <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
        <translation>
            <numerusform>Dica: para a melhor coleta, desfaça %n passo.</numerusform>
            <numerusform>Dica: para a melhor coleta, desfaça %n passos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>%n doce!</numerusform>
            <numerusform>%n doces!</numerusform>
        </translation>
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
        <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
        <translation>Junte tudo o que puder antes da meia-noite. Cada casa abre uma vez por criança e fantasia.</translation>
    </message>
    <message>
        <source>Este nivel no se puede jugar.</source>
        <translation>Esta fase não pode ser jogada.</translation>
    </message>
    <message numerus="yes">
        <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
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
        <source>Opcional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Cambió</source>
        <translation>Mudou</translation>
    </message>
    <message>
        <source>Nuevo</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Empezado</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Ganado</source>
        <translation>Vencida</translation>
    </message>
    <message>
        <source>Niveles: %1 de %2</source>
        <translation>Fases: %1 de %2</translation>
    </message>
    <message>
        <source>Estrellas: %1 de %2</source>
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
        <source>Idioma</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página.</source>
        <translation>Este navegador não deixa salvar: seu progresso e a partida em andamento se perdem ao fechar ou recarregar a página.</translation>
    </message>
    <message>
        <source>De %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Continuar</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Empezar</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.</source>
        <translation>A fase que você estava jogando mudou nesta edição e começa de novo.</translation>
    </message>
    <message>
        <source>Niveles</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Saltear</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>¡Campaña completa!</source>
        <translation>Campanha completa!</translation>
    </message>
    <message>
        <source>Llegaste al final</source>
        <translation>Você chegou ao final</translation>
    </message>
    <message>
        <source>Espacio</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Pausa</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Reiniciar</source>
        <translation>Recomeçar</translation>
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
        <source>Consejo</source>
        <translation>Conselho</translation>
    </message>
    <message>
        <source>Cómo se juega</source>
        <translation>Como jogar</translation>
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
        <source>Teclas</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Deshacer</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>El código</source>
        <translation>O código</translation>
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
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Llaves: %1 de %2</source>
        <translation>Chaves: %1 de %2</translation>
    </message>
    <message>
        <source>C4: %1</source>
        <translation>C4: %1</translation>
    </message>
    <message>
        <source>Blindaje: %1</source>
        <translation>Blindagem: %1</translation>
    </message>
    <message>
        <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
        <translation>C4 pronto: vai ficar nesta célula quando você se mover.</translation>
    </message>
    <message>
        <source>Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.</source>
        <translation>Escolha um passo para vê-lo e repita para confirmar. Na área azul, um guarda ouve o C4.</translation>
    </message>
    <message>
        <source>Snake se frena: un paso más y lo verían.</source>
        <translation>Snake para: mais um passo e ele seria visto.</translation>
    </message>
    <message>
        <source>No se encontró una forma de ganar, ni desde el principio.</source>
        <translation>Não foi encontrado um jeito de vencer, nem desde o começo.</translation>
    </message>
    <message numerus="yes">
        <source>Pista: deshacé %n turno(s).</source>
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
        <source>¡Misión cumplida!</source>
        <translation>Missão cumprida!</translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s). El par es %1.</source>
        <translation>
            <numerusform>Você levou %n turno. O par é %1.</numerusform>
            <numerusform>Você levou %n turnos. O par é %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tres estrellas: hasta %1, sin pistas.</source>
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
        <translation>Extra cumprido: %1.</translation>
    </message>
    <message>
        <source>Te falta el extra: %1.</source>
        <translation>Falta o extra: %1.</translation>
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
        <source>Gana quien entra primero en la puerta dorada.</source>
        <translation>Vence quem entrar primeiro na porta dourada.</translation>
    </message>
    <message>
        <source>%1 encontró un ítem: %2.</source>
        <translation>%1 achou um item: %2.</translation>
    </message>
    <message>
        <source>%1 usó un ítem: %2.</source>
        <translation>%1 usou um item: %2.</translation>
    </message>
    <message>
        <source>%1 no está frente a una puerta.</source>
        <translation>%1 não está diante de uma porta.</translation>
    </message>
    <message>
        <source>%1 no tiene ítems.</source>
        <translation>%1 não tem itens.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que termine su ítem anterior.</source>
        <translation>%1 precisa esperar o item anterior acabar.</translation>
    </message>
    <message>
        <source>%1 está congelado.</source>
        <translation>%1 está congelado.</translation>
    </message>
    <message>
        <source>%1 todavía está adentro de una puerta.</source>
        <translation>%1 ainda está dentro de uma porta.</translation>
    </message>
    <message>
        <source>%1 llegó al borde de la plataforma.</source>
        <translation>%1 chegou à beira da plataforma.</translation>
    </message>
    <message>
        <source>Piso %1 de %2, puerta %3 de %4.</source>
        <translation>Andar %1 de %2, porta %3 de %4.</translation>
    </message>
    <message>
        <source>Esta torre cuenta solo si le ganás a su bot.</source>
        <translation>Esta torre só conta se você vencer o bot dela.</translation>
    </message>
    <message>
        <source>Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».</source>
        <translation>Para percorrer a fase de ouvido, use “Olhar”, “O que há por perto” e “O que cada passo faz”.</translation>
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
        <source>Buscando una pista…</source>
        <translation>Procurando uma dica…</translation>
    </message>
    <message>
        <source>Ahí se termina el nivel.</source>
        <translation>A fase termina aí.</translation>
    </message>
    <message>
        <source>Siguiente</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Ver casa</source>
        <translation>Ver casa</translation>
    </message>
    <message numerus="yes">
        <source>No alcanzó: %n caramelo(s)</source>
        <translation>
            <numerusform>Não deu: %n doce</numerusform>
            <numerusform>Não deu: %n doces</numerusform>
        </translation>
    </message>
    <message>
        <source>La próxima estrella es con %1. Se puede llegar a %2.</source>
        <translation>A próxima estrela vem com %1. Dá para chegar a %2.</translation>
    </message>
    <message>
        <source>Las reglas están en el menú.</source>
        <translation>As regras estão no menu.</translation>
    </message>
    <message>
        <source>Próximo nivel</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Copiá el código y pegalo en un mensaje para quien hizo el juego.</source>
        <translation>Copie o código e cole-o em uma mensagem para quem fez o jogo.</translation>
    </message>
    <message>
        <source>Elegí un paso para verlo, y repetilo para darlo.</source>
        <translation>Escolha um passo para vê-lo, e repita para dá-lo.</translation>
    </message>
    <message>
        <source>Sin pistas, serían tres estrellas.</source>
        <translation>Sem dicas, seriam três estrelas.</translation>
    </message>
    <message>
        <source>Te vio una cámara.</source>
        <translation>Uma câmera viu você.</translation>
    </message>
    <message>
        <source>Te alcanzó un perro.</source>
        <translation>Um cão alcançou você.</translation>
    </message>
    <message>
        <source>Te vio un guardia.</source>
        <translation>Um guarda viu você.</translation>
    </message>
    <message>
        <source>Vos</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>A este aparato no le alcanzó la memoria para buscar una pista.</source>
        <translation>Este aparelho ficou sem memória ao procurar uma dica.</translation>
    </message>
    <message numerus="yes">
        <source>Revisando %n nivel(es): %1%</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>
            <numerusform>Verificando %n nível: %1%</numerusform>
            <numerusform>Verificando %n níveis: %1%</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: el arreglo más suave</source>
        <extracomment>%1 is such as &quot;Par 12, dificultad 20&quot;.</extracomment>
        <translation>%1: o conserto mais suave</translation>
    </message>
    <message>
        <source>Sube más de a poco en este orden: %1.</source>
        <extracomment>%1 is a list of the numbers of levels.</extracomment>
        <translation>Sobe mais aos poucos nesta ordem: %1.</translation>
    </message>
    <message>
        <source>Botín %1, dificultad %2</source>
        <translation>Coleta %1, dificuldade %2</translation>
    </message>
    <message numerus="yes">
        <source>Dar %n paso(s)</source>
        <translation>
            <numerusform>Dar %n passo</numerusform>
            <numerusform>Dar %n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitar el probador de %1</source>
        <translation>Tirar o provador de %1</translation>
    </message>
    <message>
        <source>Probador</source>
        <translation>Provador</translation>
    </message>
    <message>
        <source>Quitar el obstáculo de %1</source>
        <translation>Tirar o obstáculo de %1</translation>
    </message>
    <message>
        <source>Poner un obstáculo en %1</source>
        <translation>Pôr um obstáculo em %1</translation>
    </message>
    <message>
        <source>Que abra primero %1 en %2</source>
        <extracomment>A resident&apos;s name, and a cell.</extracomment>
        <translation>%1 abre primeiro em %2</translation>
    </message>
    <message>
        <source>Dificultad %1</source>
        <translation>Dificuldade %1</translation>
    </message>
    <message>
        <source>Mario gana el %1% y Luigi el %2%</source>
        <extracomment>Two percentages of races won.</extracomment>
        <translation>Mario vence %1% e Luigi %2%</translation>
    </message>
    <message>
        <source>Que %1 largue en la celda %2</source>
        <translation>%1 larga na célula %2</translation>
    </message>
    <message>
        <source>Intercambiar las puertas %1 y %2 del piso %3</source>
        <translation>Trocar as portas %1 e %2 do andar %3</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>Rival: %1</translation>
    </message>
    <message>
        <source>Quitar la corriente de aire</source>
        <translation>Tirar o vento</translation>
    </message>
    <message>
        <source>Poner la corriente de aire</source>
        <translation>Pôr o vento</translation>
    </message>
    <message>
        <source>Alcanza con hacer lo obvio.</source>
        <translation>Basta fazer o óbvio.</translation>
    </message>
    <message numerus="yes">
        <source>Hay que cambiar de disfraz o de chico %n vez(ces).</source>
        <translation>
            <numerusform>É preciso trocar de fantasia ou de criança %n vez.</numerusform>
            <numerusform>É preciso trocar de fantasia ou de criança %n vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que planear %n visita(s).</source>
        <translation>
            <numerusform>É preciso planejar %n visita.</numerusform>
            <numerusform>É preciso planejar %n visitas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que cambiar de cajón %n vez(ces).</source>
        <translation>
            <numerusform>É preciso trocar de caixote %n vez.</numerusform>
            <numerusform>É preciso trocar de caixote %n vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se van %n turno(s) en rodeos y esperas.</source>
        <translation>
            <numerusform>Gasta-se %n turno em desvios e esperas.</numerusform>
            <numerusform>Gastam-se %n turnos em desvios e esperas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.</source>
        <translation>Metal Gear está cercado em (%1,%2), e não pode pisar em nenhuma carga.</translation>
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
    <message numerus="yes">
        <source>Se suelen abrir %n puerta(s) falsa(s).</source>
        <translation>
            <numerusform>Costuma-se abrir %n porta falsa.</numerusform>
            <numerusform>Costuma-se abrir %n portas falsas.</numerusform>
        </translation>
    </message>
    <message>
        <source>El rival le gana el %1% de las veces a un jugador medio.</source>
        <translation>O rival vence um jogador mediano em %1% das vezes.</translation>
    </message>
    <message>
        <source>Ir al caramelo más cercano no alcanza.</source>
        <translation>Ir ao doce mais próximo não basta.</translation>
    </message>
    <message numerus="yes">
        <source>Hay que tantear: se prueban %n posición(es) en vano antes de ganar.</source>
        <translation>
            <numerusform>É preciso tatear: testa-se %n posição em vão antes de vencer.</numerusform>
            <numerusform>É preciso tatear: testam-se %n posições em vão antes de vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.</source>
        <translation>Pise no capacho para tocar a campainha. A placa diz quanto cada um ganharia.</translation>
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
        <source>Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.</source>
        <translation>Ao pisar na saída você vence, mesmo que estejam olhando. Nenhum inimigo entra.</translation>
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
        <source>Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.</source>
        <translation>Uma placa abre sua comporta enquanto houver algo sobre ela: você, um caixote ou um inimigo.</translation>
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
        <source>Fue desde (%1,%2).</source>
        <translation>Foi de (%1,%2).</translation>
    </message>
    <message>
        <source>Snake quedaría en (%1,%2).</source>
        <translation>Snake ficaria em (%1,%2).</translation>
    </message>
    <message>
        <source>Quedan</source>
        <extracomment>On a house&apos;s sign, over how much candy it has left. About eight letters fit.</extracomment>
        <translation>Restam</translation>
    </message>
    <message>
        <source>Caos</source>
        <extracomment>On a house&apos;s sign, over its figure. About eight letters fit.</extracomment>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Turnos</source>
        <extracomment>On a house&apos;s sign, after the faces of those who open in turn. About eight letters fit.</extracomment>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Botín: %1. Meta: %2.</source>
        <translation>Doces: %1. Meta: %2.</translation>
    </message>
    <message>
        <source>Te cuesta la medalla.</source>
        <translation>Isso custa a medalha.</translation>
    </message>
    <message>
        <source>Te cuesta la tercera estrella.</source>
        <translation>Isso custa a terceira estrela.</translation>
    </message>
    <message>
        <source>Pedí otra pista y te digo el próximo paso.</source>
        <translation>Peça outra dica, e eu digo o próximo passo.</translation>
    </message>
    <message>
        <source>Juanita, y Tito si van iguales, sacan 2 más.</source>
        <translation>Juanita, e Tito se estiverem iguais, ganham 2 a mais.</translation>
    </message>
    <message>
        <source>Una calle nueva cada vez.</source>
        <translation>Uma rua nova a cada vez.</translation>
    </message>
    <message>
        <source>La misma para todos. El lunes es la más fácil.</source>
        <translation>A mesma para todos. A de segunda é a mais fácil.</translation>
    </message>
    <message>
        <source>Chicos, sin fin, y cada uno con su idea.</source>
        <translation>Pequenos, sem fim, e cada um com a sua ideia.</translation>
    </message>
    <message>
        <source>Las tres originales, hasta Metal Gear.</source>
        <translation>As três originais, até o Metal Gear.</translation>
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
        <source>A solas, contra tu fantasma.</source>
        <translation>A sós, contra o seu fantasma.</translation>
    </message>
    <message>
        <source>Contrarreloj, en la misma torre para todos.</source>
        <translation>Contra o relógio, na mesma torre para todos.</translation>
    </message>
    <message>
        <source>Bonete</source>
        <translation>Chapéu de festa</translation>
    </message>
    <message>
        <source>Boina</source>
        <translation>Boina</translation>
    </message>
    <message>
        <source>Calabaza</source>
        <translation>Abóbora</translation>
    </message>
    <message>
        <source>Caja de cartón</source>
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
        <translation>Capivara</translation>
    </message>
    <message>
        <source>Corona</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Sombreros</source>
        <translation>Chapéus</translation>
    </message>
    <message>
        <source>Antes:</source>
        <translation>Antes:</translation>
    </message>
    <message>
        <source>Ganado antes</source>
        <translation>Vencida antes</translation>
    </message>
    <message>
        <source>Pegar un código</source>
        <translation>Colar um código</translation>
    </message>
    <message>
        <source>Borrador</source>
        <translation>Rascunho</translation>
    </message>
    <message>
        <source>No se puede leer</source>
        <translation>Ilegível</translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %n estrella(s)</source>
        <translation>
            <numerusform>Falta %n estrela</numerusform>
            <numerusform>Faltam %n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cerrado</source>
        <translation>Fechada</translation>
    </message>
    <message>
        <source>Agregado</source>
        <extracomment>A pack that the player has added to the library.</extracomment>
        <translation>Adicionado</translation>
    </message>
    <message>
        <source>Continuar la partida</source>
        <translation>Continuar a partida</translation>
    </message>
    <message>
        <source>Jugar</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Elegido</source>
        <extracomment>For screen readers, after the words of the card that is chosen among several.</extracomment>
        <translation>Escolhido</translation>
    </message>
    <message>
        <source>Desvío: %1</source>
        <extracomment>For screen readers: the arrow that leads along a branch of a campaign&apos;s map.</extracomment>
        <translation>Desvio: %1</translation>
    </message>
    <message>
        <source>%1: «%2»</source>
        <extracomment>A rival&apos;s name, and what it says.</extracomment>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>Puertas en vano: Mario %1, %2 %3.</source>
        <translation>Portas em vão: Mario %1, %2 %3.</translation>
    </message>
    <message>
        <source>Mario %1, %2 %3, al mejor de %4.</source>
        <translation>Mario %1, %2 %3, melhor de %4.</translation>
    </message>
    <message>
        <source>La Torre, con trampas</source>
        <translation>A Torre, com truques</translation>
    </message>
    <message>
        <source>Con trampas</source>
        <translation>Com truques</translation>
    </message>
    <message>
        <source>De a dos o contra un bot. Con las reglas clásicas, es el juego original.</source>
        <translation>A dois ou contra um bot. Com as regras clássicas, é o jogo original.</translation>
    </message>
    <message>
        <source>Trampa</source>
        <translation>Truque</translation>
    </message>
    <message>
        <source>La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.</source>
        <translation>O giz marca quem testou cada porta: com uma seta se ela desce, e com um xis se não.</translation>
    </message>
    <message>
        <source>Una palanca cambia el piso de arriba, así que no va en el primero.</source>
        <translation>Uma alavanca muda o andar de cima, por isso não vai no primeiro.</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Cabo</translation>
    </message>
    <message>
        <source>Hacé clic en una puerta para ponérselo. El clic derecho lo quita.</source>
        <translation>Clique em uma porta para colocar. O clique direito remove.</translation>
    </message>
    <message>
        <source>Hacé clic en un piso: se cablea sola con el de arriba. El clic derecho la quita.</source>
        <translation>Clique em um andar: ela se liga sozinha ao de cima. O clique direito a remove.</translation>
    </message>
    <message>
        <source>Esto va en una puerta que no sea la dorada.</source>
        <translation>Isto vai em qualquer porta, menos na dourada.</translation>
    </message>
    <message>
        <source>Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.</source>
        <translation>Só se desce por um cadeado, e quem não tiver a chave ficaria preso. Ligue outra porta ao andar seguinte.</translation>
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
        <source>Don Siesta</source>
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
        <translation>Oito Mãos</translation>
    </message>
    <message>
        <source>No puedo ver una palanca sin tocarla.</source>
        <translation>Não posso ver uma alavanca sem mexer.</translation>
    </message>
    <message>
        <source>Todo calculado. Creo.</source>
        <translation>Tudo calculado. Eu acho.</translation>
    </message>
    <message>
        <source>Me faltó una mano.</source>
        <translation>Me faltou uma mão.</translation>
    </message>
    <message>
        <source>El Topador</source>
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
        <source>El límite de llaves de una torre es %1.</source>
        <translation>O limite de chaves de uma torre é %1.</translation>
    </message>
    <message>
        <source>Puerta de hierro</source>
        <translation>Porta de ferro</translation>
    </message>
    <message>
        <source>Candado</source>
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
        <translation>Batida de porta</translation>
    </message>
    <message>
        <source>Palanca</source>
        <translation>Alavanca</translation>
    </message>
    <message>
        <source>Empujón</source>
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
        <source>%1 encontró una llave.</source>
        <translation>%1 encontrou uma chave.</translation>
    </message>
    <message>
        <source>%1 dio un portazo.</source>
        <translation>%1 bateu uma porta.</translation>
    </message>
    <message>
        <source>%1 bajó una palanca: el piso de arriba cambió.</source>
        <translation>%1 puxou uma alavanca: o andar de cima mudou.</translation>
    </message>
    <message>
        <source>%1 dio un empujón.</source>
        <translation>%1 deu um empurrão.</translation>
    </message>
    <message>
        <source>%1 está viendo estrellas.</source>
        <translation>%1 está vendo estrelas.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar: le dieron un portazo.</source>
        <translation>%1 precisa esperar: bateram essa porta.</translation>
    </message>
    <message>
        <source>%1 no tiene llave para ese candado.</source>
        <translation>%1 não tem chave para esse cadeado.</translation>
    </message>
    <message>
        <source>%1 no tiene ninguna trampa a mano.</source>
        <translation>%1 não tem nenhum truque à mão.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que su rival se reponga.</source>
        <translation>%1 precisa esperar o rival se recuperar.</translation>
    </message>
    <message>
        <source>En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.</source>
        <translation>Algumas torres têm truques. Use a tecla de truque quando vir este sinal.</translation>
    </message>
</context>
<context>
    <name>puertas::AddedPacks</name>
    <message>
        <source>Acá van las campañas que te regalen.</source>
        <translation>Aqui ficam as campanhas que você ganhar.</translation>
    </message>
</context>
<context>
    <name>puertas::AppWindows</name>
    <message>
        <source>Hubo un problema con tus datos guardados.</source>
        <translation>Houve um problema com seus dados salvos.</translation>
    </message>
</context>
<context>
    <name>puertas::BoastScreen</name>
    <message>
        <source>Copiar la línea</source>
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
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>Não foi possível salvar.</translation>
    </message>
    <message>
        <source>Se guardó %1</source>
        <translation>Salvo em %1</translation>
    </message>
    <message>
        <source>Guardar la imagen</source>
        <translation>Salvar a imagem</translation>
    </message>
    <message>
        <source>Imágenes PNG (%1)</source>
        <translation>Imagens PNG (%1)</translation>
    </message>
    <message>
        <source>No muestran el nivel ni tus jugadas.</source>
        <translation>Não mostram o nível nem as suas jogadas.</translation>
    </message>
</context>
<context>
    <name>puertas::Calendar</name>
    <message>
        <source>Calendario: %1, resuelto</source>
        <translation>Calendário: %1, resolvido</translation>
    </message>
    <message>
        <source>Calendario: %1</source>
        <translation>Calendário: %1</translation>
    </message>
</context>
<context>
    <name>puertas::CampaignEnding</name>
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
        <translation>
            <numerusform>Suas melhores missões somam %n turno.</numerusform>
            <numerusform>Suas melhores missões somam %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tus mejores carreras suman %1.</source>
        <translation>Suas melhores corridas somam %1.</translation>
    </message>
    <message>
        <source>Jugar lo que falta</source>
        <translation>Jogar o que falta</translation>
    </message>
    <message>
        <source>Ver los niveles</source>
        <translation>Ver as fases</translation>
    </message>
    <message numerus="yes">
        <source>Tus mejores noches suman %n caramelo(s).</source>
        <translation>
            <numerusform>Suas melhores noites somam %n doce.</numerusform>
            <numerusform>Suas melhores noites somam %n doces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::CampaignPage</name>
    <message>
        <source>De %1. %2</source>
        <extracomment>%1 is an author, and %2 a description of a pack.</extracomment>
        <translation>De %1. %2</translation>
    </message>
    <message>
        <source>Continuar</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Empezar</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>¿Quitarlo?</source>
        <translation>Remover mesmo?</translation>
    </message>
    <message>
        <source>Agregar a mis niveles</source>
        <translation>Adicionar às minhas fases</translation>
    </message>
    <message>
        <source>Volver a esta edición vieja</source>
        <translation>Voltar a esta edição antiga</translation>
    </message>
    <message>
        <source>Reemplazar mi edición</source>
        <translation>Substituir a minha edição</translation>
    </message>
    <message>
        <source>Este paquete no tiene niveles.</source>
        <translation>Este pacote não tem fases.</translation>
    </message>
    <message>
        <source>Edición anterior</source>
        <translation>Edição anterior</translation>
    </message>
    <message>
        <source>Edición %1. %2</source>
        <extracomment>%2 is a few sentences about its levels.</extracomment>
        <translation>Edição %1. %2</translation>
    </message>
    <message>
        <source>Escenas</source>
        <translation>Cenas</translation>
    </message>
    <message numerus="yes">
        <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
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
        <source>Mi progreso</source>
        <translation>Meu progresso</translation>
    </message>
</context>
<context>
    <name>puertas::Chooser</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For screen readers: an option&apos;s name and its present value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>puertas::Explanation</name>
    <message>
        <source>Jugar</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Cómo se juega</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Más reglas</source>
        <translation>Mais regras</translation>
    </message>
</context>
<context>
    <name>puertas::GameFlow</name>
    <message>
        <source>No se pudo armar la partida.</source>
        <translation>Não foi possível montar a partida.</translation>
    </message>
    <message>
        <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
        <translation>Ainda não dá para jogar esta fase. Você pode corrigi-la no editor.</translation>
    </message>
    <message>
        <source>Quedó en tus niveles.</source>
        <translation>Salvo nas suas fases.</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>Não foi possível salvar.</translation>
    </message>
</context>
<context>
    <name>puertas::GameScreen</name>
    <message>
        <source>Semilla %1</source>
        <translation>Semente %1</translation>
    </message>
    <message>
        <source>Pausa</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Volver al editor</source>
        <translation>Voltar ao editor</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Reiniciar</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>¡Nuevo récord!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Ver la repetición</source>
        <translation>Ver o replay</translation>
    </message>
    <message>
        <source>Salir al menú</source>
        <translation>Sair para o menu</translation>
    </message>
    <message>
        <source>Guardar en mis niveles</source>
        <translation>Salvar nas minhas fases</translation>
    </message>
    <message>
        <source>Consejo (%1)</source>
        <extracomment>A button, and its key.</extracomment>
        <translation>Conselho (%1)</translation>
    </message>
    <message>
        <source>Copiar el código</source>
        <translation>Copiar o código</translation>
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
        <source>Con ayuda: seguiste otra partida, así que no hay récord ni medalla.</source>
        <translation>Com ajuda: você continuou outra partida, então não há recorde nem medalha.</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>Sombrero nuevo: %1</source>
        <translation>Chapéu novo: %1</translation>
    </message>
    <message>
        <source>Compartir</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Salir al mapa</source>
        <translation>Sair para o mapa</translation>
    </message>
</context>
<context>
    <name>puertas::HatStand</name>
    <message numerus="yes">
        <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
        <translation>
            <numerusform>As estrelas das campanhas os liberam. Você tem %n estrela.</numerusform>
            <numerusform>As estrelas das campanhas os liberam. Você tem %n estrelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Sin sombrero</source>
        <translation>Sem chapéu</translation>
    </message>
</context>
<context>
    <name>puertas::Intro</name>
    <message>
        <source>Puertas</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Cualquier tecla saltea la presentación</source>
        <translation>Qualquer tecla pula a abertura</translation>
    </message>
</context>
<context>
    <name>puertas::KeysPage</name>
    <message>
        <source>&amp;Restaurar las teclas</source>
        <translation>&amp;Restaurar as teclas</translation>
    </message>
    <message>
        <source>Acción</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Tecla</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Alternativa</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Joystick</source>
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
        <source>Todos los juegos</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Tocá la tecla nueva para «%1», o Esc para dejarla como está.</source>
        <translation>Aperte a nova tecla para “%1”, ou Esc para deixar como está.</translation>
    </message>
    <message>
        <source>Los botones del joystick se cambian igual.</source>
        <translation>Os botões do controle mudam do mesmo jeito.</translation>
    </message>
    <message>
        <source>Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.</source>
        <translation>Aperte o novo botão do controle para “%1”, ou Esc para deixar como está.</translation>
    </message>
    <message>
        <source>%1 y %2 intercambiaron lo que hacen.</source>
        <extracomment>Two gamepad buttons.</extracomment>
        <translation>%1 e %2 trocaram de função.</translation>
    </message>
</context>
<context>
    <name>puertas::LanguageMenu</name>
    <message>
        <source>&amp;Idioma</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Abrir la carpeta de traducciones</source>
        <translation>Abrir a pasta de traduções</translation>
    </message>
    <message>
        <source>Guardar la plantilla para traducir…</source>
        <translation>Salvar o modelo de tradução…</translation>
    </message>
    <message>
        <source>Guardar la plantilla para traducir</source>
        <translation>Salvar o modelo de tradução</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>Não foi possível salvar.</translation>
    </message>
    <message>
        <source>Tu traducción pasó a la plantilla nueva.</source>
        <translation>Sua tradução passou para o modelo novo.</translation>
    </message>
    <message>
        <source>Mensajes traducidos: %1
Por traducir: %2
Traducciones que ya no se usan, guardadas como obsoletas: %3</source>
        <translation>Mensagens traduzidas: %1
Por traduzir: %2
Traduções que já não são usadas, guardadas como obsoletas: %3</translation>
    </message>
</context>
<context>
    <name>puertas::LevelShelf</name>
    <message>
        <source>%1. %2</source>
        <extracomment>A campaign level&apos;s number and name.</extracomment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>puertas::Library</name>
    <message>
        <source>Mis niveles</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>Campaña: %1</source>
        <translation>Campanha: %1</translation>
    </message>
    <message>
        <source>Abrir la carpeta</source>
        <translation>Abrir a pasta</translation>
    </message>
    <message>
        <source>Buscar</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Mostrar</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Todo</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Paquetes</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Sin ganar</source>
        <translation>Não vencidas</translation>
    </message>
    <message>
        <source>Nada coincide con la búsqueda.</source>
        <translation>Nada corresponde à busca.</translation>
    </message>
    <message>
        <source>Buscando tus niveles…</source>
        <translation>Procurando suas fases…</translation>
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
        <source>Todavía no hay niveles acá.</source>
        <translation>Ainda não há níveis aqui.</translation>
    </message>
</context>
<context>
    <name>puertas::Lobby</name>
    <message>
        <source>Jugar</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Cómo se juega</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Sin récord todavía</source>
        <translation>Ainda sem recorde</translation>
    </message>
    <message>
        <source>Te espera: %1</source>
        <translation>A seguir: %1</translation>
    </message>
    <message>
        <source>Ver el mapa</source>
        <translation>Ver o mapa</translation>
    </message>
</context>
<context>
    <name>puertas::LookAround</name>
    <message>
        <source>Es el borde.</source>
        <translation>É a borda.</translation>
    </message>
    <message>
        <source>%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.</source>
        <extracomment>Each is a key.</extracomment>
        <translation>%1 olha célula por célula, %2 diz o que há por perto e %3, o que cada passo faz.</translation>
    </message>
    <message>
        <source>Dejaste de mirar: las flechas vuelven a jugar.</source>
        <translation>Você parou de olhar: as setas voltam a jogar.</translation>
    </message>
    <message>
        <source>Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.</source>
        <extracomment>Each is a key.</extracomment>
        <translation>Olhe com as setas e volte com %1. %2: o que há por perto. %3: o que cada passo faz.</translation>
    </message>
    <message>
        <source>(%1,%2): %3</source>
        <translation>(%1,%2): %3</translation>
    </message>
</context>
<context>
    <name>puertas::MainMenu</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Ajustes</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Salir</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Puertas</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Partidas guardadas</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>Tus paquetes</source>
        <translation>Seus pacotes</translation>
    </message>
    <message>
        <source>Mis niveles</source>
        <translation>Minhas fases</translation>
    </message>
</context>
<context>
    <name>puertas::Navigator</name>
    <message>
        <source>No se puede abrir el archivo.</source>
        <translation>Não é possível abrir o arquivo.</translation>
    </message>
    <message>
        <source>No se pudo quitar el paquete.</source>
        <translation>Não foi possível remover o pacote.</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>Não foi possível salvar.</translation>
    </message>
    <message>
        <source>Quedó en tus niveles.</source>
        <translation>Salvo nas suas fases.</translation>
    </message>
    <message>
        <source>Este juego no tiene un nivel para editar.</source>
        <translation>Este jogo não tem uma fase para editar.</translation>
    </message>
</context>
<context>
    <name>puertas::Options</name>
    <message>
        <source>Semilla</source>
        <extracomment>The number from which a random level is made.</extracomment>
        <translation>Semente</translation>
    </message>
    <message>
        <source>al azar</source>
        <translation>aleatória</translation>
    </message>
    <message>
        <source>Dificultad</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Fácil</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Difícil</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Campaña</source>
        <translation>Campanha</translation>
    </message>
</context>
<context>
    <name>puertas::PlayMenus</name>
    <message>
        <source>&amp;Archivo</source>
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
        <source>&amp;Editor de niveles</source>
        <translation>&amp;Editor de fases</translation>
    </message>
    <message>
        <source>&amp;Salir</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Juego</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Pausa</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Reiniciar</source>
        <translation>&amp;Recomeçar</translation>
    </message>
    <message>
        <source>&amp;Copiar la semilla</source>
        <translation>&amp;Copiar a semente</translation>
    </message>
    <message>
        <source>&amp;Menú principal</source>
        <translation>&amp;Menu principal</translation>
    </message>
    <message>
        <source>&amp;Opciones</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>&amp;Pantalla completa</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>&amp;Silenciar</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Ajustes…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>Abrir un nivel o una partida</source>
        <translation>Abrir uma fase ou uma partida</translation>
    </message>
    <message>
        <source>Niveles y partidas (%1)</source>
        <translation>Fases e partidas (%1)</translation>
    </message>
    <message>
        <source>Todos los archivos (%1)</source>
        <translation>Todos os arquivos (%1)</translation>
    </message>
    <message>
        <source>Guardar la partida</source>
        <translation>Salvar a partida</translation>
    </message>
    <message>
        <source>Partidas (%1)</source>
        <translation>Partidas (%1)</translation>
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
        <source>Editar este ni&amp;vel</source>
        <translation>Edi&amp;tar esta fase</translation>
    </message>
    <message>
        <source>Mostrar las &amp;coordenadas</source>
        <translation>Mostrar as &amp;coordenadas</translation>
    </message>
    <message>
        <source>Guardar un GI&amp;F…</source>
        <translation>Salvar um &amp;GIF…</translation>
    </message>
    <message>
        <source>Armando el GIF…</source>
        <translation>Montando o GIF…</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>Não foi possível salvar.</translation>
    </message>
    <message>
        <source>Se guardó %1</source>
        <translation>Salvo em %1</translation>
    </message>
    <message>
        <source>Guardar un GIF</source>
        <translation>Salvar um GIF</translation>
    </message>
    <message>
        <source>GIF animado (%1)</source>
        <translation>GIF animado (%1)</translation>
    </message>
</context>
<context>
    <name>puertas::PlayWindow</name>
    <message>
        <source>Puertas</source>
        <translation>Puertas</translation>
    </message>
</context>
<context>
    <name>puertas::ReplayScreen</name>
    <message>
        <source>Pausar</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Reproducir</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Momento de la partida</source>
        <translation>Momento da partida</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <extracomment>How far a replay has got, and its whole length: turns, or a clock time.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>Velocidad</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Jugar desde acá</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Guardar…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Salir</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
</context>
<context>
    <name>puertas::RunOffer</name>
    <message>
        <source>Su autor lo ganó en %1.</source>
        <extracomment>%1 is a number of turns, or a time.</extracomment>
        <translation>O autor venceu em %1.</translation>
    </message>
    <message>
        <source>Te desafían: lo ganaron en %1. ¿Lo mejorás?</source>
        <translation>Um desafio: venceram em %1. Você supera?</translation>
    </message>
    <message>
        <source>A quien te lo mandó lo atraparon después de %1.</source>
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
        <source>Jugar</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Correr contra su fantasma</source>
        <translation>Correr contra o fantasma</translation>
    </message>
    <message>
        <source>Ver su partida</source>
        <translation>Ver a partida</translation>
    </message>
    <message>
        <source>Guardar en mis niveles</source>
        <translation>Salvar nas minhas fases</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Su autor juntó %1.</source>
        <extracomment>%1 is a number of candies.</extracomment>
        <translation>O autor juntou %1.</translation>
    </message>
    <message>
        <source>Te desafían: juntaron %1. ¿Lo mejorás?</source>
        <translation>Um desafio: juntaram %1. Você supera?</translation>
    </message>
</context>
<context>
    <name>puertas::SavedGameList</name>
    <message>
        <source>No hay partidas sin terminar.</source>
        <translation>Não há partidas inacabadas.</translation>
    </message>
    <message>
        <source>Más nuevas</source>
        <translation>Mais novas</translation>
    </message>
    <message>
        <source>Más viejas</source>
        <translation>Mais antigas</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Partidas guardadas</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>Continuar</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>¿Borrarla?</source>
        <translation>Apagar mesmo?</translation>
    </message>
</context>
<context>
    <name>puertas::SavedGames</name>
    <message>
        <source>No se puede borrar: puede que la esté jugando otra ventana.</source>
        <translation>Não é possível apagar: outra janela pode estar jogando essa partida.</translation>
    </message>
</context>
<context>
    <name>puertas::ScreenHost</name>
    <message>
        <source>Preparando la partida…</source>
        <translation>Preparando a partida…</translation>
    </message>
</context>
<context>
    <name>puertas::SettingsDialog</name>
    <message>
        <source>Ajustes</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Geral</translation>
    </message>
    <message>
        <source>C&amp;ontroles</source>
        <translation>C&amp;ontroles</translation>
    </message>
    <message>
        <source>&amp;Idioma:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Música:</source>
        <translation>&amp;Música:</translation>
    </message>
    <message>
        <source>&amp;Efectos:</source>
        <translation>&amp;Efeitos:</translation>
    </message>
    <message>
        <source>&amp;Silenciar todo</source>
        <translation>&amp;Silenciar tudo</translation>
    </message>
    <message>
        <source>&amp;Animaciones:</source>
        <translation>&amp;Animações:</translation>
    </message>
    <message>
        <source>Lentas</source>
        <translation>Lentas</translation>
    </message>
    <message>
        <source>Normales</source>
        <translation>Normais</translation>
    </message>
    <message>
        <source>Rápidas</source>
        <translation>Rápidas</translation>
    </message>
    <message>
        <source>Ninguna</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Ritmo de La &amp;Torre:</source>
        <translation>Ritmo da &amp;Torre:</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Tranquilo</source>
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
</context>
<context>
    <name>puertas::SettingsWriter</name>
    <message>
        <source>No se pueden guardar los ajustes. Valen hasta que cierres el programa.</source>
        <translation>Não é possível salvar os ajustes. Eles valem até você fechar o programa.</translation>
    </message>
</context>
<context>
    <name>puertas::Sharing</name>
    <message>
        <source>No se puede jugar lo que pegaste.</source>
        <translation>Não é possível jogar o que você colou.</translation>
    </message>
    <message>
        <source>No se puede abrir el archivo.</source>
        <translation>Não é possível abrir o arquivo.</translation>
    </message>
    <message>
        <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
        <translation>Ainda não dá para jogar esta fase. Você pode corrigi-la no editor.</translation>
    </message>
    <message>
        <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
        <translation>Código copiado. Quem o receber cola no Puertas com Ctrl+V.</translation>
    </message>
    <message>
        <source>Guardar un archivo…</source>
        <translation>Salvar um arquivo…</translation>
    </message>
    <message>
        <source>Usar el código</source>
        <translation>Usar o código</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>Não foi possível salvar.</translation>
    </message>
    <message>
        <source>No hay nada para pegar.</source>
        <translation>Não há nada para colar.</translation>
    </message>
    <message>
        <source>Primero copiá el código que te mandaron. Empieza con PUERTAS.</source>
        <translation>Primeiro copie o código que mandaram. Ele começa com PUERTAS.</translation>
    </message>
</context>
<context>
    <name>puertas::ShelfScreen</name>
    <message>
        <source>Jugar</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Editar</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Código</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>puertas::StoryScreen</name>
    <message>
        <source>Seguir</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Saltar</source>
        <translation>Pular</translation>
    </message>
</context>
<context>
    <name>puertas::TodayStrip</name>
    <message>
        <source>Hoy</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Listo %1</source>
        <translation>Feito %1</translation>
    </message>
    <message>
        <source>A medias</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Sin jugar</source>
        <translation>Por jogar</translation>
    </message>
</context>
<context>
    <name>puertas::TurnSession</name>
    <message>
        <source>No hay nada para rehacer.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>No hay nada para deshacer.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>Buscando una pista…</source>
        <translation>Procurando uma dica…</translation>
    </message>
    <message>
        <source>Con %1 deshacés el último paso.</source>
        <translation>%1 desfaz o último passo.</translation>
    </message>
    <message>
        <source>pistas: %1</source>
        <extracomment>Part of a line to paste to a friend: how many hints were used.</extracomment>
        <translation>dicas: %1</translation>
    </message>
    <message>
        <source>Intentar de nuevo</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Repartir de nuevo</source>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>Con %1 otra vez, te digo el próximo paso.</source>
        <extracomment>%1 is the key for a hint.</extracomment>
        <translation>Aperte %1 de novo, e eu digo o próximo passo.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::AdvicePanel</name>
    <message>
        <source>Sugerencias</source>
        <translation>Sugestões</translation>
    </message>
    <message>
        <source>Más difícil</source>
        <translation>Mais difícil</translation>
    </message>
    <message>
        <source>Busca cambios chicos que lo hagan más difícil.</source>
        <translation>Procura pequenas mudanças que o deixem mais difícil.</translation>
    </message>
    <message>
        <source>Más fácil</source>
        <translation>Mais fácil</translation>
    </message>
    <message>
        <source>Busca cambios chicos que lo hagan más fácil.</source>
        <translation>Procura pequenas mudanças que o deixem mais fácil.</translation>
    </message>
    <message>
        <source>Emparejar</source>
        <translation>Equilibrar</translation>
    </message>
    <message>
        <source>Ajustar</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Busca cambios chicos que repartan mejor las victorias.</source>
        <translation>Procura pequenas mudanças que dividam melhor as vitórias.</translation>
    </message>
    <message>
        <source>Busca cambios chicos que cierren atajos y dejen menos de sobra.</source>
        <translation>Procura pequenas mudanças que fechem atalhos e deixem menos folga.</translation>
    </message>
    <message>
        <source>Cerca de</source>
        <extracomment>A button, before a field with a difficulty.</extracomment>
        <translation>Perto de</translation>
    </message>
    <message>
        <source>Busca hasta tres cambios chicos que lo dejen cerca de esta dificultad.</source>
        <translation>Procura até três pequenas mudanças que o deixem perto desta dificuldade.</translation>
    </message>
    <message>
        <source>Dificultad buscada</source>
        <translation>Dificuldade desejada</translation>
    </message>
    <message>
        <source>Avance del análisis</source>
        <translation>Progresso da análise</translation>
    </message>
    <message>
        <source>Detener</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Probando cambios…</source>
        <translation>Testando mudanças…</translation>
    </message>
    <message>
        <source>Ninguno de los cambios probados lo logra.</source>
        <translation>Nenhuma das mudanças testadas consegue isso.</translation>
    </message>
    <message>
        <source>Con uno de estos cambios se gana:</source>
        <translation>Com uma destas mudanças dá para vencer:</translation>
    </message>
    <message>
        <source>Hacé clic en un cambio para aplicarlo:</source>
        <translation>Clique em uma mudança para aplicá-la:</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Canvas</name>
    <message>
        <source>Las flechas mueven el cursor. Espacio hace clic, Enter agarra y suelta, y Retroceso borra.</source>
        <translation>As setas movem o cursor. Espaço clica, Enter pega e solta, e Backspace apaga.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ChartBoard</name>
    <message>
        <source>Mapa de la campaña</source>
        <translation>Mapa da campanha</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ChartPage</name>
    <message>
        <source>Repartir los niveles</source>
        <translation>Espalhar os níveis</translation>
    </message>
    <message>
        <source>Imagen del mapa</source>
        <translation>Imagem do mapa</translation>
    </message>
    <message>
        <source>Cambiar el mapa</source>
        <translation>Trocar o mapa</translation>
    </message>
    <message>
        <source>Usar una foto o un dibujo…</source>
        <translation>Usar uma foto ou um desenho…</translation>
    </message>
    <message>
        <source>Sin mapa</source>
        <translation>Sem mapa</translation>
    </message>
    <message>
        <source>Una isla</source>
        <translation>Uma ilha</translation>
    </message>
    <message>
        <source>Un barrio</source>
        <translation>Um bairro</translation>
    </message>
    <message>
        <source>Unas torres</source>
        <translation>Umas torres</translation>
    </message>
    <message>
        <source>Tu imagen</source>
        <translation>Sua imagem</translation>
    </message>
    <message>
        <source>Arrastrá los niveles y los capítulos, o elegilos con Re Pág y Av Pág y movelos con las flechas. Un nivel opcional es un desvío del anterior.</source>
        <translation>Arraste os níveis e os capítulos, ou escolha com Page Up e Page Down e mova com as setas. Um nível opcional é um desvio do anterior.</translation>
    </message>
    <message>
        <source>Con un mapa, los niveles forman un camino que crece a medida que se ganan. Sin mapa, se ven en una grilla.</source>
        <translation>Com um mapa, os níveis formam um caminho que cresce conforme são vencidos. Sem mapa, aparecem numa grade.</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Hay niveles que se tapan. Separalos, o usá una imagen más ancha.</source>
        <translation>Há níveis que se cobrem. Separe-os ou use uma imagem mais larga.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::CropDialog</name>
    <message>
        <source>Recortar la imagen</source>
        <translation>Recortar a imagem</translation>
    </message>
    <message>
        <source>&amp;Acercar</source>
        <translation>&amp;Aproximar</translation>
    </message>
    <message>
        <source>&amp;Redonda</source>
        <translation>&amp;Redonda</translation>
    </message>
    <message>
        <source>Arrastrá la imagen, o movela con las flechas. Se guarda solo lo que queda en el marco, sin el lugar ni la fecha de la foto.</source>
        <translation>Arraste a imagem, ou mova-a com as setas. Só fica o que está na moldura, sem o local nem a data da foto.</translation>
    </message>
    <message>
        <source>Forma</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Con su forma</source>
        <translation>Formato original</translation>
    </message>
    <message>
        <source>Cuadrada</source>
        <translation>Quadrada</translation>
    </message>
    <message>
        <source>Apaisada</source>
        <translation>Horizontal</translation>
    </message>
</context>
<context>
    <name>puertas::editor::CropView</name>
    <message>
        <source>Recorte</source>
        <translation>Recorte</translation>
    </message>
</context>
<context>
    <name>puertas::editor::DecorationBar</name>
    <message>
        <source>Tamaño</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Cartel</source>
        <translation>Cartaz</translation>
    </message>
    <message>
        <source>Adornos</source>
        <translation>Enfeites</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Decorator</name>
    <message>
        <source>Cambiar el tamaño de un adorno</source>
        <translation>Mudar o tamanho de um enfeite</translation>
    </message>
    <message>
        <source>Escribir un cartel</source>
        <translation>Escrever um cartaz</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Docks</name>
    <message>
        <source>Al abrirlo</source>
        <extracomment>The first entry of the history: the level before any edit.</extracomment>
        <translation>Ao abrir</translation>
    </message>
    <message>
        <source>Historial</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Paleta</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Problemas y análisis</source>
        <translation>Problemas e análise</translation>
    </message>
    <message>
        <source>Propiedades</source>
        <translation>Propriedades</translation>
    </message>
</context>
<context>
    <name>puertas::editor::EditMenu</name>
    <message>
        <source>&amp;Editar</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Cor&amp;tar</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copiar</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Pegar</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>D&amp;uplicar</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Borrar</source>
        <translation>&amp;Apagar</translation>
    </message>
    <message>
        <source>&amp;Seleccionar todo</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>&amp;Deshacer</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Rehacer</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>No hay nada que se pueda pegar acá.</source>
        <translation>Não há nada que possa ser colado aqui.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::EditorWindow</name>
    <message>
        <source>&amp;Herramientas</source>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Nivel</source>
        <translation>Fa&amp;se</translation>
    </message>
    <message>
        <source>Barra principal</source>
        <translation>Barra principal</translation>
    </message>
    <message>
        <source>Barra de herramientas</source>
        <translation>Barra de ferramentas</translation>
    </message>
    <message>
        <source>%1 — Editor de Puertas</source>
        <translation>%1 — Editor do Puertas</translation>
    </message>
    <message>
        <source>Editor de Puertas</source>
        <translation>Editor do Puertas</translation>
    </message>
    <message>
        <source>Todavía no se puede jugar.</source>
        <translation>Ainda não dá para jogar.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Exchange</name>
    <message>
        <source>Se muestra una partida sin terminar.</source>
        <translation>Mostrando uma partida inacabada.</translation>
    </message>
    <message>
        <source>Se muestra una carrera de %1.</source>
        <translation>Mostrando uma corrida de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Se muestra una partida ganada en %n turno(s).</source>
        <translation>
            <numerusform>Mostrando uma partida vencida em %n turno.</numerusform>
            <numerusform>Mostrando uma partida vencida em %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Se muestra una captura en el turno %1.</source>
        <translation>Mostrando uma captura no turno %1.</translation>
    </message>
    <message>
        <source>Código copiado, con tu partida ganada como prueba.</source>
        <translation>Código copiado, com a sua vitória como prova.</translation>
    </message>
    <message>
        <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
        <translation>Código copiado. Quem o receber cola no Puertas com Ctrl+V.</translation>
    </message>
    <message numerus="yes">
        <source>Se muestra una noche de %n caramelo(s).</source>
        <translation>
            <numerusform>Mostrando uma noite de %n doce.</numerusform>
            <numerusform>Mostrando uma noite de %n doces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guardar un archivo…</source>
        <translation>Salvar um arquivo…</translation>
    </message>
    <message>
        <source>Usar el código</source>
        <translation>Usar o código</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ExportMenu</name>
    <message>
        <source>&amp;Exportar</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Página &amp;web…</source>
        <translation>Página da &amp;web…</translation>
    </message>
    <message>
        <source>&amp;GIF de la solución…</source>
        <translation>&amp;GIF da solução…</translation>
    </message>
    <message>
        <source>&amp;Imagen u otro archivo…</source>
        <translation>&amp;Imagem ou outro arquivo…</translation>
    </message>
    <message>
        <source>Imágenes con el &amp;título</source>
        <translation>Imagens com o &amp;título</translation>
    </message>
    <message>
        <source>Imágenes con el &amp;recorrido</source>
        <translation>Imagens com o t&amp;rajeto</translation>
    </message>
</context>
<context>
    <name>puertas::editor::FileLink</name>
    <message>
        <source>Ahora contiene otra clase de nivel.</source>
        <translation>Agora ele contém outro tipo de fase.</translation>
    </message>
    <message>
        <source>Recargar el archivo</source>
        <translation>Recarregar o arquivo</translation>
    </message>
</context>
<context>
    <name>puertas::editor::FileMenu</name>
    <message>
        <source>&amp;Archivo</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Abrir…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Guardar</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Guardar c&amp;omo…</source>
        <translation>Salvar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Jugar</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>&amp;Ir a los juegos</source>
        <translation>&amp;Ir para os jogos</translation>
    </message>
    <message>
        <source>&amp;Cerrar la pestaña</source>
        <translation>&amp;Fechar a aba</translation>
    </message>
    <message>
        <source>&amp;Salir</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Nuevo</source>
        <translation>&amp;Novo</translation>
    </message>
    <message>
        <source>&amp;Recientes</source>
        <translation>Re&amp;centes</translation>
    </message>
    <message>
        <source>Copiar el có&amp;digo para compartir</source>
        <translation>Copiar o có&amp;digo para compartilhar</translation>
    </message>
    <message>
        <source>Todavía no abriste ningún archivo</source>
        <translation>Você ainda não abriu nenhum arquivo</translation>
    </message>
    <message>
        <source>Un regalo de &amp;ejemplo</source>
        <translation>Um presente de &amp;exemplo</translation>
    </message>
</context>
<context>
    <name>puertas::editor::HeatView</name>
    <message>
        <source>Mapa de calor</source>
        <translation>Mapa de calor</translation>
    </message>
</context>
<context>
    <name>puertas::editor::HelpMenu</name>
    <message>
        <source>A&amp;yuda</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Atajos de teclado</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LanguageChoice</name>
    <message>
        <source>Otro…</source>
        <translation>Outro…</translation>
    </message>
    <message>
        <source>Otro idioma</source>
        <translation>Outro idioma</translation>
    </message>
    <message>
        <source>Idioma</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LanguagesPage</name>
    <message>
        <source>Los textos del paquete</source>
        <translation>Os textos do pacote</translation>
    </message>
    <message>
        <source>Cambiar el idioma</source>
        <translation>Mudar o idioma</translation>
    </message>
    <message>
        <source>Está escrito en</source>
        <translation>Escrito em</translation>
    </message>
    <message>
        <source>F5 lo muestra en</source>
        <translation>F5 mostra em</translation>
    </message>
    <message>
        <source>Agregar idioma</source>
        <translation>Adicionar idioma</translation>
    </message>
    <message>
        <source>Quitar un idioma</source>
        <translation>Remover um idioma</translation>
    </message>
    <message>
        <source>Quitarlo</source>
        <translation>Removê-lo</translation>
    </message>
    <message>
        <source>Exportar .ts…</source>
        <translation>Exportar .ts…</translation>
    </message>
    <message>
        <source>Importar .ts…</source>
        <translation>Importar .ts…</translation>
    </message>
    <message>
        <source>Limpiar las viejas</source>
        <translation>Limpar as antigas</translation>
    </message>
    <message>
        <source>La traducción de un texto que ya no está pasa al que se le parece, para revisar. Si no hay ninguno, se borra.</source>
        <translation>A tradução de um texto que não existe mais passa para o que se parece com ele, para revisão. Se não houver nenhum, é apagada.</translation>
    </message>
    <message>
        <source>Agregá un idioma para traducir el paquete, o para que lo traduzca otra persona.</source>
        <translation>Adicione um idioma para traduzir o pacote, ou para que outra pessoa o traduza.</translation>
    </message>
    <message>
        <source>Elegí una celda de otro idioma para escribir su traducción.</source>
        <translation>Escolha uma célula de outro idioma para escrever a tradução.</translation>
    </message>
    <message>
        <source>No queda nada por traducir ni por revisar.</source>
        <translation>Não resta nada para traduzir nem revisar.</translation>
    </message>
    <message>
        <source>Limpiar las traducciones viejas</source>
        <translation>Limpar as traduções antigas</translation>
    </message>
    <message>
        <source>No se pudo usar el archivo</source>
        <translation>Não foi possível usar o arquivo</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LevelEditor</name>
    <message>
        <source>&amp;Decorar</source>
        <translation>&amp;Decorar</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LevelPicker</name>
    <message>
        <source>Agregar niveles</source>
        <translation>Adicionar fases</translation>
    </message>
    <message>
        <source>Pestañas abiertas</source>
        <translation>Abas abertas</translation>
    </message>
    <message>
        <source>Mis niveles</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>Campaña: %1</source>
        <translation>Campanha: %1</translation>
    </message>
    <message>
        <source>Desde &amp;archivos…</source>
        <translation>De &amp;arquivos…</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LookPage</name>
    <message>
        <source>Tapa y fotos</source>
        <translation>Capa e fotos</translation>
    </message>
    <message>
        <source>Calles</source>
        <translation>Ruas</translation>
    </message>
    <message>
        <source>Adornos</source>
        <translation>Enfeites</translation>
    </message>
    <message>
        <source>Pantallas</source>
        <translation>Telas</translation>
    </message>
    <message>
        <source>Tapa</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Otro retrato o adorno…</source>
        <translation>Outro retrato ou enfeite…</translation>
    </message>
    <message>
        <source>Grupos de imágenes</source>
        <translation>Grupos de imagens</translation>
    </message>
    <message>
        <source>Imágenes</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Soltá un PNG, un JPEG o un SVG sobre lo que quieras cambiar.</source>
        <translation>Solte um PNG, um JPEG ou um SVG sobre o que quiser trocar.</translation>
    </message>
    <message>
        <source>Elegir una imagen…</source>
        <translation>Escolher imagem…</translation>
    </message>
    <message>
        <source>Quitar una imagen</source>
        <translation>Remover uma imagem</translation>
    </message>
    <message>
        <source>Rivales</source>
        <translation>Rivais</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Manual</name>
    <message>
        <source>Manual de Puertas (en inglés)</source>
        <translation>Manual do Puertas (em inglês)</translation>
    </message>
    <message>
        <source>Páginas</source>
        <translation>Páginas</translation>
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
        <source>Las reglas</source>
        <translation>As regras</translation>
    </message>
    <message>
        <source>Campañas</source>
        <translation>Campanhas</translation>
    </message>
    <message>
        <source>Archivos</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Calles de Halloween</source>
        <translation>Ruas do Halloween</translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapEditor</name>
    <message>
        <source>Borrar</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Duplicar</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Pegar</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Selecionar</translation>
    </message>
    <message>
        <source>&amp;Pincel</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>&amp;Línea</source>
        <translation>&amp;Linha</translation>
    </message>
    <message>
        <source>Arrastrá de una punta a la otra.</source>
        <translation>Arraste de uma ponta à outra.</translation>
    </message>
    <message>
        <source>&amp;Rectángulo</source>
        <translation>&amp;Retângulo</translation>
    </message>
    <message>
        <source>Arrastrá de esquina a esquina. Con Mayús queda relleno.</source>
        <translation>Arraste de canto a canto. Com Shift ele fica preenchido.</translation>
    </message>
    <message>
        <source>&amp;Balde</source>
        <translation>&amp;Balde</translation>
    </message>
    <message>
        <source>Hacé clic en una zona para rellenarla.</source>
        <translation>Clique em uma área para preenchê-la.</translation>
    </message>
    <message>
        <source>&amp;Goma</source>
        <translation>Borr&amp;acha</translation>
    </message>
    <message>
        <source>Arrastrá sobre lo que quieras borrar.</source>
        <translation>Arraste sobre o que quiser apagar.</translation>
    </message>
    <message>
        <source>&amp;Cuentagotas</source>
        <translation>&amp;Conta-gotas</translation>
    </message>
    <message>
        <source>R&amp;onda</source>
        <extracomment>The round that a guard walks.</extracomment>
        <translation>R&amp;onda</translation>
    </message>
    <message>
        <source>Espejar en &amp;horizontal</source>
        <translation>Espelhar na &amp;horizontal</translation>
    </message>
    <message>
        <source>Espejar</source>
        <translation>Espelhar</translation>
    </message>
    <message>
        <source>Espejar en &amp;vertical</source>
        <translation>Espelhar na &amp;vertical</translation>
    </message>
    <message>
        <source>&amp;Girar a la derecha</source>
        <translation>&amp;Girar para a direita</translation>
    </message>
    <message>
        <source>Girar</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Cambiar el &amp;tamaño…</source>
        <translation>Alterar o &amp;tamanho…</translation>
    </message>
    <message>
        <source>&amp;Repartir de nuevo</source>
        <translation>&amp;Sortear de novo</translation>
    </message>
    <message>
        <source>En este mapa nada depende del azar.</source>
        <translation>Neste mapa nada depende do acaso.</translation>
    </message>
    <message>
        <source>Repartir de nuevo</source>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>La línea llena es tu camino, y la de puntos, el más corto. Si es un atajo, marcá con M lo que se saltea.</source>
        <translation>A linha contínua é o seu caminho, e a pontilhada, o mais curto. Se for um atalho, marque com M o que ele pula.</translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s), y se gana en %1.</source>
        <translation>
            <numerusform>Você levou %n turno, e dá para vencer em %1.</numerusform>
            <numerusform>Você levou %n turnos, e dá para vencer em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver los dos caminos</source>
        <translation>Ver os dois caminhos</translation>
    </message>
    <message>
        <source>&amp;Marcar lo que hay que usar</source>
        <translation>&amp;Marcar o que é preciso usar</translation>
    </message>
    <message>
        <source>Bloquear una &amp;zona</source>
        <translation>Blo&amp;quear uma área</translation>
    </message>
    <message>
        <source>&amp;Invertir la ronda</source>
        <translation>&amp;Inverter a ronda</translation>
    </message>
    <message>
        <source>Invertir una ronda</source>
        <translation>Inverter uma ronda</translation>
    </message>
    <message>
        <source>Correr a un guardia</source>
        <translation>Deslocar um guarda</translation>
    </message>
    <message>
        <source>&amp;Adelantar al guardia</source>
        <translation>&amp;Adiantar o guarda</translation>
    </message>
    <message>
        <source>Atra&amp;sar al guardia</source>
        <translation>Atrasar o guar&amp;da</translation>
    </message>
    <message>
        <source>Turno sig&amp;uiente</source>
        <translation>Turno seg&amp;uinte</translation>
    </message>
    <message>
        <source>Turno a&amp;nterior</source>
        <translation>Turno a&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Jugar desde este turno</source>
        <translation>&amp;Jogar a partir deste turno</translation>
    </message>
    <message>
        <source>Elegí o apuntá a un guardia que tenga una ronda sin errores.</source>
        <translation>Selecione ou aponte um guarda com uma ronda sem erros.</translation>
    </message>
    <message>
        <source>Con eso la ronda queda igual.</source>
        <translation>Com isso a ronda fica igual.</translation>
    </message>
    <message>
        <source>Elegí un turno de la solución que no sea el último.</source>
        <translation>Escolha um turno da solução que não seja o último.</translation>
    </message>
    <message>
        <source>&amp;Quitar lo que sobra</source>
        <translation>Remover o &amp;que sobra</translation>
    </message>
    <message>
        <source>Elegí una pieza de la paleta y pintá. El clic derecho borra.</source>
        <translation>Escolha uma peça da paleta e pinte. O clique direito apaga.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapProperties</name>
    <message>
        <source>Blindaje</source>
        <extracomment>How many charges it takes to destroy Metal Gear.</extracomment>
        <translation>Blindagem</translation>
    </message>
    <message>
        <source>Repartir al azar</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>La semilla más alta es %1.</source>
        <translation>A maior semente é %1.</translation>
    </message>
    <message>
        <source>Semilla</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Ninguna</source>
        <extracomment>Kinds of exit to deal.</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Común</source>
        <translation>Comum</translation>
    </message>
    <message>
        <source>Blindada</source>
        <translation>Blindada</translation>
    </message>
    <message>
        <source>Llaves</source>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Guardias</source>
        <translation>Guardas</translation>
    </message>
    <message>
        <source>Cantidad</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>%1, por el tamaño</source>
        <extracomment>The number of guards that the map&apos;s size calls for.</extracomment>
        <translation>%1, pelo tamanho</translation>
    </message>
    <message>
        <source>Cambia en cada partida</source>
        <extracomment>Shown in place of a seed: each play draws its own.</extracomment>
        <translation>Muda a cada partida</translation>
    </message>
    <message>
        <source>Objetivo extra</source>
        <translation>Objetivo extra</translation>
    </message>
    <message>
        <source>Ninguno</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Escenario</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Reglas</source>
        <translation>Regras</translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapReport</name>
    <message>
        <source>Buscando cómo ganar…</source>
        <translation>Procurando como vencer…</translation>
    </message>
    <message>
        <source>Puede que haya un camino más corto.</source>
        <translation>Pode haver um caminho mais curto.</translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s)</source>
        <translation>
            <numerusform>Dá para vencer em %n turno</numerusform>
            <numerusform>Dá para vencer em %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ninguna serie de movimientos llega a la salida.</source>
        <translation>Nenhuma sequência de movimentos chega à saída.</translation>
    </message>
    <message>
        <source>No se puede ganar</source>
        <translation>Não dá para vencer</translation>
    </message>
    <message>
        <source>Hay demasiadas posibilidades para revisarlas todas.</source>
        <translation>Há possibilidades demais para conferir todas.</translation>
    </message>
    <message>
        <source>No se sabe si se puede ganar</source>
        <translation>Não se sabe se dá para vencer</translation>
    </message>
    <message>
        <source>Probando otros repartos…</source>
        <translation>Testando outros sorteios…</translation>
    </message>
    <message>
        <source>El par va de %1 a %2.</source>
        <extracomment>Par is the fewest turns that a win takes.</extracomment>
        <translation>O par vai de %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>De %n reparto(s) no se sabe.</source>
        <translation>
            <numerusform>De %n sorteio não se sabe.</numerusform>
            <numerusform>De %n sorteios não se sabe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sin semilla, cada partida es distinta: se gana el %1% de %n reparto(s).</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>
            <numerusform>Sem semente, cada partida é diferente: dá para vencer %1% de %n sorteio.</numerusform>
            <numerusform>Sem semente, cada partida é diferente: dá para vencer %1% de %n sorteios.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapReview</name>
    <message>
        <source>Quitar lo que sobra</source>
        <translation>Remover o que sobra</translation>
    </message>
    <message>
        <source>No hay piezas dibujadas que sobren.</source>
        <translation>Nenhuma peça desenhada está sobrando.</translation>
    </message>
    <message numerus="yes">
        <source>Se fue %n pieza(s), y el par sigue igual.</source>
        <translation>
            <numerusform>%n peça saiu, e o par continua igual.</numerusform>
            <numerusform>%n peças saíram, e o par continua igual.</numerusform>
        </translation>
    </message>
    <message>
        <source>Primero el mapa se tiene que poder ganar.</source>
        <translation>Primeiro tem que ser possível vencer o mapa.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapScene</name>
    <message>
        <source>(%1,%2): %3</source>
        <extracomment>A cell&apos;s x and y, and the piece on it.</extracomment>
        <translation>(%1,%2): %3</translation>
    </message>
    <message>
        <source>Mapa</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>puertas::editor::NoticeBar</name>
    <message>
        <source>Entendido</source>
        <translation>Entendi</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackDesk</name>
    <message>
        <source>Editar un nivel</source>
        <translation>Editar uma fase</translation>
    </message>
    <message>
        <source>Seguir al paquete</source>
        <translation>Acompanhar o pacote</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackEditor</name>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Selecionar</translation>
    </message>
    <message>
        <source>&amp;Agregar niveles…</source>
        <translation>&amp;Adicionar fases…</translation>
    </message>
    <message>
        <source>&amp;Editar el nivel</source>
        <translation>&amp;Editar a fase</translation>
    </message>
    <message>
        <source>Agrega uno en blanco y lo abre.</source>
        <translation>Adiciona uma em branco e a abre.</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Agregar niveles</source>
        <translation>Adicionar fases</translation>
    </message>
    <message>
        <source>Primero elegí un nivel.</source>
        <translation>Primeiro escolha uma fase.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackPages</name>
    <message>
        <source>Partes del paquete</source>
        <translation>Partes do pacote</translation>
    </message>
    <message>
        <source>Niveles</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Aspecto</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Historia</source>
        <translation>História</translation>
    </message>
    <message>
        <source>Idiomas</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Jugadores</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Mapa</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackProperties</name>
    <message>
        <source>Edición</source>
        <translation>Edição</translation>
    </message>
    <message>
        <source>Nivel %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Capítulo</source>
        <translation>Capítulo</translation>
    </message>
    <message>
        <source>Desde este nivel</source>
        <translation>A partir desta fase</translation>
    </message>
    <message>
        <source>Descripción</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Palabras finales</source>
        <translation>Palavras finais</translation>
    </message>
    <message>
        <source>Abiertos a la vez</source>
        <extracomment>How many levels that are still to be won are open.</extracomment>
        <translation>Abertas por vez</translation>
    </message>
    <message>
        <source>Todos</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Opcional: el final no lo espera</source>
        <translation>Opcional: o final não depende dela</translation>
    </message>
    <message>
        <source>Estrellas que pide</source>
        <extracomment>The stars that a player needs to enter a chapter.</extracomment>
        <translation>Estrelas exigidas</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackReport</name>
    <message>
        <source>Revisando los niveles…</source>
        <translation>Conferindo as fases…</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n nivel(es) para revisar</source>
        <translation>
            <numerusform>Há %n fase para revisar</numerusform>
            <numerusform>Há %n fases para revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>Todavía no hay niveles</source>
        <translation>Ainda não há fases</translation>
    </message>
    <message numerus="yes">
        <source>Todo se puede ganar: %n nivel(es)</source>
        <translation>
            <numerusform>Dá para vencer tudo: %n fase</numerusform>
            <numerusform>Dá para vencer tudo: %n fases</numerusform>
        </translation>
    </message>
    <message>
        <source>La dificultad, nivel por nivel</source>
        <translation>A dificuldade, fase por fase</translation>
    </message>
    <message numerus="yes">
        <source>Mucho más difícil que sus vecinos: nivel(es) %1</source>
        <translation>
            <numerusform>Muito mais difícil que as vizinhas: fase %1</numerusform>
            <numerusform>Muito mais difíceis que as vizinhas: fases %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Con piezas que sobran: nivel(es) %1</source>
        <translation>
            <numerusform>Com peças sobrando: fase %1</numerusform>
            <numerusform>Com peças sobrando: fases %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Capítulos sin niveles: %1</source>
        <translation>Capítulos sem fases: %1</translation>
    </message>
    <message>
        <source>Antes de enviar</source>
        <translation>Antes de enviar</translation>
    </message>
    <message>
        <source>Ordenar así</source>
        <translation>Ordenar assim</translation>
    </message>
    <message>
        <source>Ordenar los niveles</source>
        <translation>Ordenar os níveis</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackScene</name>
    <message>
        <source>Sin título</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Este paquete está vacío.
Empezá un nivel desde la paleta, o usá «Agregar niveles».</source>
        <translation>Este pacote está vazio.
Comece uma fase pela paleta, ou use “Adicionar fases”.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No se puede ganar</source>
        <translation>Não dá para vencer</translation>
    </message>
    <message>
        <source>No se sabe</source>
        <translation>Não se sabe</translation>
    </message>
    <message>
        <source>Tiene errores</source>
        <translation>Tem erros</translation>
    </message>
    <message>
        <source>Paquete</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Botín: %1</source>
        <translation>Coleta: %1</translation>
    </message>
    <message>
        <source>Opcional</source>
        <translation>Opcional</translation>
    </message>
    <message numerus="yes">
        <source>%n intento(s), %1</source>
        <extracomment>The median tries of a level&apos;s players, and their median time.</extracomment>
        <translation>
            <numerusform>%n tentativa, %1</numerusform>
            <numerusform>%n tentativas, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · dif. %2</source>
        <extracomment>On a small card. %1 is such as &quot;Par 12&quot;, and %2 is a difficulty.</extracomment>
        <translation>%1 · dif. %2</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Palette</name>
    <message>
        <source>Paleta</source>
        <translation>Paleta</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PictureImporter</name>
    <message>
        <source>Elegir una imagen</source>
        <translation>Escolher uma imagem</translation>
    </message>
    <message>
        <source>Imágenes</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Todos los archivos</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Poner una imagen</source>
        <translation>Pôr uma imagem</translation>
    </message>
    <message>
        <source>No se pudo usar la imagen</source>
        <translation>Não foi possível usar a imagem</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PictureList</name>
    <message>
        <source>Imagen %1</source>
        <translation>Imagem %1</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PlayersPage</name>
    <message>
        <source>Ver su partida</source>
        <translation>Ver a partida</translation>
    </message>
    <message>
        <source>Quitar su informe</source>
        <translation>Remover o relatório</translation>
    </message>
    <message>
        <source>Nivel</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Jugadores</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Jugador</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Resultado</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Círculos rojos: dónde perdieron. Cuadrados azules: dónde abandonaron.</source>
        <translation>Círculos vermelhos: onde perderam. Quadrados azuis: onde desistiram.</translation>
    </message>
    <message>
        <source>Pegar informes</source>
        <translation>Colar relatórios</translation>
    </message>
    <message>
        <source>Todavía no hay informes. Exportá el paquete como página web o mandalo como archivo, y pedile a quienes lo jueguen que usen «Enviar mi progreso». Después copiá el chat entero y pegalo acá, o abrí los archivos que te manden.</source>
        <translation>Ainda não há relatórios. Exporte o pacote como página da web ou mande-o como arquivo, e peça a quem jogar que use “Enviar meu progresso”. Depois copie a conversa inteira e cole aqui, ou abra os arquivos que receber.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ProblemList</name>
    <message>
        <source>Problemas</source>
        <translation>Problemas</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n problema(s) más.</source>
        <translation>
            <numerusform>Há mais %n problema.</numerusform>
            <numerusform>Há mais %n problemas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::PropertyForm</name>
    <message>
        <source>Nombre</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Autor</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Cambiar «%1»</source>
        <extracomment>A step of the history. %1 is the name of a property, such as Ancho.</extracomment>
        <translation>Alterar “%1”</translation>
    </message>
    <message>
        <source>Para quien juega</source>
        <translation>Para quem joga</translation>
    </message>
    <message>
        <source>Introducción</source>
        <translation>Introdução</translation>
    </message>
    <message>
        <source>Consejo</source>
        <translation>Conselho</translation>
    </message>
</context>
<context>
    <name>puertas::editor::RecoveryOffer</name>
    <message>
        <source>Recuperar</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Descartar</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Recuperar el borrador</source>
        <translation>Recuperar o rascunho</translation>
    </message>
    <message numerus="yes">
        <source>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña(s).</source>
        <translation>
            <numerusform>O editor fechou de repente e ficaram alterações não salvas em %n aba.</numerusform>
            <numerusform>O editor fechou de repente e ficaram alterações não salvas em %n abas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::ReportDesk</name>
    <message>
        <source>En lo que copiaste no hay ningún informe. %1</source>
        <translation>Não há nenhum relatório no que você copiou. %1</translation>
    </message>
    <message numerus="yes">
        <source>Se leyó el informe de %n jugador(es). El detalle está en «Jugadores».</source>
        <translation>
            <numerusform>Foi lido o relatório de %n jogador. Os detalhes estão em “Jogadores”.</numerusform>
            <numerusform>Foram lidos os relatórios de %n jogadores. Os detalhes estão em “Jogadores”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::ResizeDialog</name>
    <message>
        <source>Cambiar el tamaño</source>
        <translation>Alterar o tamanho</translation>
    </message>
    <message>
        <source>Cuántas celdas agregar de cada lado. Un número negativo las quita.</source>
        <translation>Quantas células adicionar de cada lado. Um número negativo as remove.</translation>
    </message>
    <message>
        <source>Arriba</source>
        <translation>Acima</translation>
    </message>
    <message>
        <source>Izquierda</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Derecha</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Abajo</source>
        <translation>Abaixo</translation>
    </message>
    <message>
        <source>Tiene que quedar al menos una celda.</source>
        <translation>Precisa sobrar pelo menos uma célula.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ReviewPanel</name>
    <message numerus="yes">
        <source>%n hace(n) falta</source>
        <translation>
            <numerusform>%n é necessária</numerusform>
            <numerusform>%n são necessárias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n influye(n)</source>
        <translation>
            <numerusform>%n influi</numerusform>
            <numerusform>%n influem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sobra(n)</source>
        <translation>
            <numerusform>%n sobra</numerusform>
            <numerusform>%n sobram</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n señuelo(s)</source>
        <translation>
            <numerusform>%n isca</numerusform>
            <numerusform>%n iscas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n en duda</source>
        <translation>
            <numerusform>%n em dúvida</numerusform>
            <numerusform>%n em dúvida</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Solo llega a lo celeste.</source>
        <translation>Ele só chega às células azuis.</translation>
    </message>
    <message>
        <source>Llega por lo menos a lo celeste.</source>
        <translation>Ele chega pelo menos às células azuis.</translation>
    </message>
    <message>
        <source>No hay atajos: hay que usar todo lo marcado.</source>
        <translation>Não há atalhos: é preciso usar tudo o que está marcado.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::SendingNotes</name>
    <message>
        <source>Pasar a la edición siguiente</source>
        <translation>Passar para a próxima edição</translation>
    </message>
    <message>
        <source>Ya lo envié</source>
        <translation>Já enviei</translation>
    </message>
    <message>
        <source>Idiomas</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Edición</source>
        <translation>Edição</translation>
    </message>
    <message>
        <source>Si mandaste el archivo por tu cuenta, así se compara con él la próxima edición.</source>
        <translation>Se você mandou o arquivo por conta própria, assim a próxima edição é comparada com ele.</translation>
    </message>
    <message>
        <source>Enviar…</source>
        <translation>Enviar…</translation>
    </message>
    <message>
        <source>%1: el original.</source>
        <translation>%1: o original.</translation>
    </message>
    <message numerus="yes">
        <source>%n texto(s) sin traducir</source>
        <translation>
            <numerusform>%n texto sem tradução</numerusform>
            <numerusform>%n textos sem tradução</numerusform>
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
            <numerusform>%n tradução antiga</numerusform>
            <numerusform>%n traduções antigas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: completo.</source>
        <extracomment>A language, and what its translation lacks.</extracomment>
        <translation>%1: completo.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Ponele un nombre al paquete, para que una edición nueva pueda reemplazar a la anterior.</source>
        <translation>Dê um nome ao pacote, para que uma edição nova possa substituir a anterior.</translation>
    </message>
    <message>
        <source>Todavía no lo enviaste con este nombre y este autor.</source>
        <translation>Você ainda não o enviou com este nome e este autor.</translation>
    </message>
    <message>
        <source>Enviaste la edición %1.</source>
        <translation>Você enviou a edição %1.</translation>
    </message>
    <message>
        <source>Así llegaría como otro paquete: hace falta un autor y otro número de edición.</source>
        <translation>Assim ele chegaria como outro pacote: precisa de um autor e de outro número de edição.</translation>
    </message>
    <message>
        <source>Lo que se ganó en un nivel que cambia queda como de la edición anterior.</source>
        <translation>O que foi ganho em uma fase que muda fica como da edição anterior.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ShortcutSheet</name>
    <message>
        <source>Atajos de teclado</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Para</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Teclas</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>En el lienzo</source>
        <translation>Na tela</translation>
    </message>
    <message>
        <source>Mover el cursor</source>
        <translation>Mover o cursor</translation>
    </message>
    <message>
        <source>Flechas; con Ctrl, de a cuatro</source>
        <translation>Setas; com Ctrl, de quatro em quatro</translation>
    </message>
    <message>
        <source>Clic</source>
        <translation>Clique</translation>
    </message>
    <message>
        <source>Espacio</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Clic derecho</source>
        <translation>Clique direito</translation>
    </message>
    <message>
        <source>Retroceso</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Arrastrar</source>
        <translation>Arrastar</translation>
    </message>
    <message>
        <source>Enter, flechas, Enter</source>
        <translation>Enter, setas, Enter</translation>
    </message>
    <message>
        <source>Cancelar, o volver de un panel</source>
        <translation>Cancelar, ou voltar de um painel</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>puertas::editor::SkinForm</name>
    <message>
        <source>Fondo</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Detalles</source>
        <extracomment>The colour of titles and of whatever is chosen.</extracomment>
        <translation>Destaque</translation>
    </message>
    <message>
        <source>Música</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>La de siempre</source>
        <translation>A de sempre</translation>
    </message>
    <message>
        <source>Menú</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Elegir…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Volver al color de siempre</source>
        <translation>Voltar à cor de sempre</translation>
    </message>
</context>
<context>
    <name>puertas::editor::SpeechForm</name>
    <message>
        <source>Sin retrato</source>
        <translation>Sem retrato</translation>
    </message>
    <message>
        <source>Quién habla</source>
        <translation>Quem fala</translation>
    </message>
    <message>
        <source>Qué dice</source>
        <translation>O que diz</translation>
    </message>
    <message>
        <source>Retrato</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Usar una foto o un dibujo…</source>
        <translation>Usar uma foto ou um desenho…</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StartPage</name>
    <message>
        <source>Armá tu propio nivel</source>
        <translation>Monte sua própria fase</translation>
    </message>
    <message>
        <source>Recientes</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Dibujalo y apretá F5 para jugarlo. También podés pegar acá un código o un tablero de texto.</source>
        <translation>Desenhe-o e aperte F5 para jogar. Você também pode colar aqui um código ou um tabuleiro de texto.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StatusLine</name>
    <message>
        <source>%1%</source>
        <extracomment>The zoom, as a percentage.</extracomment>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StoryPage</name>
    <message>
        <source>Momentos</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>La escena</source>
        <translation>A cena</translation>
    </message>
    <message>
        <source>Agregar una frase</source>
        <translation>Adicionar fala</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Quitar una frase</source>
        <translation>Remover uma fala</translation>
    </message>
    <message>
        <source>Subir</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Bajar</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Las escenas van antes y después de los niveles. Primero agregá uno.</source>
        <translation>As cenas vêm antes e depois das fases. Primeiro adicione uma.</translation>
    </message>
    <message>
        <source>Acá no hay ninguna escena. Agregá lo que dice alguien, y probala con F5.</source>
        <translation>Aqui não há nenhuma cena. Adicione a fala de alguém e teste com F5.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetEditor</name>
    <message>
        <source>&amp;Ajustar el reloj al mejor recorrido</source>
        <translation>A&amp;justar o relógio ao melhor trajeto</translation>
    </message>
    <message>
        <source>Pegar</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Duplicar</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Casa</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Su puerta va a 3 celdas o más de las otras.</source>
        <translation>A porta deve ficar a 3 células ou mais das outras.</translation>
    </message>
    <message>
        <source>Obstáculo</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Frena a todos, y a Tito también si le toca a Juanita.</source>
        <translation>Barra todos. No caminho da Juanita, barra também o Tito.</translation>
    </message>
    <message>
        <source>Probador</source>
        <translation>Provador</translation>
    </message>
    <message>
        <source>Sus disfraces se eligen en Propiedades.</source>
        <translation>As fantasias são escolhidas em Propriedades.</translation>
    </message>
    <message>
        <source>Da 5, o 9 a Harley Quinn. Después se come uno.</source>
        <translation>Dá 5, ou 9 à Harley Quinn. Depois come um.</translation>
    </message>
    <message>
        <source>Da 10 mientras queden 50, y si no, 4. Ordena 2 de caos.</source>
        <translation>Dá 10 enquanto restarem 50; senão, 4. Arruma 2 de caos.</translation>
    </message>
    <message>
        <source>Da 8 si el caos es menor que 3, y si no, 2.</source>
        <translation>Dá 8 se o caos for menor que 3; senão, 2.</translation>
    </message>
    <message>
        <source>Dónde empieza.</source>
        <translation>Onde ele começa.</translation>
    </message>
    <message>
        <source>Dónde empieza, con Juanita a su izquierda.</source>
        <translation>Onde ele começa, com a Juanita à esquerda.</translation>
    </message>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Selecionar</translation>
    </message>
    <message>
        <source>&amp;Poner</source>
        <translation>&amp;Colocar</translation>
    </message>
    <message>
        <source>&amp;Goma</source>
        <translation>Borr&amp;acha</translation>
    </message>
    <message>
        <source>Todavía no hay un mejor recorrido.</source>
        <translation>Ainda não há um melhor trajeto.</translation>
    </message>
    <message>
        <source>Ajustar el reloj</source>
        <translation>Ajustar o relógio</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetProperties</name>
    <message>
        <source>Pasos</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Tamaño</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Casa</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Caramelos</source>
        <translation>Doces</translation>
    </message>
    <message>
        <source>Caos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Nada</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Probador</source>
        <translation>Provador</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetReport</name>
    <message>
        <source>Ver el mejor recorrido</source>
        <translation>Ver o melhor trajeto</translation>
    </message>
    <message>
        <source>Buscando el mejor botín…</source>
        <translation>Procurando a melhor coleta…</translation>
    </message>
    <message numerus="yes">
        <source>Usa %1 de %n paso(s).</source>
        <translation>
            <numerusform>Usa %1 de %n passo.</numerusform>
            <numerusform>Usa %1 de %n passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sigo revisando…</source>
        <translation>Ainda conferindo…</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetScene</name>
    <message>
        <source>Turno %1: %2</source>
        <translation>Vez %1: %2</translation>
    </message>
    <message>
        <source>Casa de (%1,%2)</source>
        <translation>Casa em (%1,%2)</translation>
    </message>
    <message>
        <source>Calle</source>
        <translation>Rua</translation>
    </message>
    <message>
        <source>(%1,%2): %3</source>
        <translation>(%1,%2): %3</translation>
    </message>
</context>
<context>
    <name>puertas::editor::SuggestionList</name>
    <message>
        <source>Sugerencias</source>
        <translation>Sugestões</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Tab</name>
    <message>
        <source>Sin título</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Otro programa cambió el archivo, y acá tenés cambios sin guardar.</source>
        <translation>Outro programa alterou o arquivo, e aqui você tem alterações não salvas.</translation>
    </message>
    <message>
        <source>Recargarlo</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>Seguir con los míos</source>
        <translation>Manter as minhas</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TemplateMenu</name>
    <message>
        <source>&amp;Generar al azar</source>
        <translation>&amp;Gerar ao acaso</translation>
    </message>
    <message>
        <source>Copiar un nivel del &amp;juego</source>
        <translation>Copiar uma fase do &amp;jogo</translation>
    </message>
    <message>
        <source>Mapa «%1»</source>
        <translation>Mapa “%1”</translation>
    </message>
    <message>
        <source>Torre de dificultad %1</source>
        <translation>Torre de dificuldade %1</translation>
    </message>
    <message>
        <source>La campaña entera</source>
        <translation>A campanha inteira</translation>
    </message>
    <message>
        <source>Calle de dificultad %1</source>
        <translation>Rua de dificuldade %1</translation>
    </message>
    <message>
        <source>Torre con trampas</source>
        <translation>Torre com truques</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TextTable</name>
    <message>
        <source>Ya no está</source>
        <translation>Não existe mais</translation>
    </message>
    <message>
        <source>Falta</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Para revisar: %1</source>
        <translation>Para revisar: %1</translation>
    </message>
    <message>
        <source>Dónde</source>
        <translation>Onde</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TimeBar</name>
    <message>
        <source>Ver la solución</source>
        <translation>Ver a solução</translation>
    </message>
    <message>
        <source>Turno de la solución</source>
        <translation>Turno da solução</translation>
    </message>
    <message>
        <source>Jugar desde acá</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Cuanto más naranja, más seguido verían a Snake ahí.</source>
        <translation>Quanto mais laranja, mais vezes Snake seria visto ali.</translation>
    </message>
    <message>
        <source>Ver qué importa</source>
        <translation>Ver o que importa</translation>
    </message>
    <message>
        <source>Turno %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Solución</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Calor</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Piezas</source>
        <translation>Peças</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerEditor</name>
    <message>
        <source>Gana quien entra primero. Va en el último piso.</source>
        <translation>Vence quem entrar primeiro. Fica no último andar.</translation>
    </message>
    <message>
        <source>Lleva a otra de su piso o de más abajo.</source>
        <translation>Leva a outra do mesmo andar ou de mais abaixo.</translation>
    </message>
    <message>
        <source>Su largada, en el piso de arriba.</source>
        <translation>A largada dele, no andar de cima.</translation>
    </message>
    <message>
        <source>Se sortea en cada carrera.</source>
        <translation>É sorteado a cada corrida.</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Duplicar</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Pegar</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Selecionar</translation>
    </message>
    <message>
        <source>&amp;Poner</source>
        <translation>&amp;Colocar</translation>
    </message>
    <message>
        <source>&amp;Unir puertas</source>
        <translation>&amp;Ligar portas</translation>
    </message>
    <message>
        <source>&amp;Goma</source>
        <translation>Borr&amp;acha</translation>
    </message>
    <message>
        <source>&amp;Agregar un piso</source>
        <translation>&amp;Adicionar um andar</translation>
    </message>
    <message>
        <source>&amp;Quitar el piso</source>
        <translation>&amp;Remover o andar</translation>
    </message>
    <message>
        <source>&amp;Subir el piso</source>
        <translation>&amp;Subir o andar</translation>
    </message>
    <message>
        <source>&amp;Bajar el piso</source>
        <translation>&amp;Descer o andar</translation>
    </message>
    <message>
        <source>&amp;Llenar el piso de puertas</source>
        <translation>&amp;Encher o andar de portas</translation>
    </message>
    <message>
        <source>&amp;Completar</source>
        <extracomment>Links the doors that are left, so that the tower can be played.</extracomment>
        <translation>&amp;Completar</translation>
    </message>
    <message>
        <source>Agregar un piso</source>
        <translation>Adicionar um andar</translation>
    </message>
    <message>
        <source>La torre ya está completa.</source>
        <translation>A torre já está completa.</translation>
    </message>
    <message>
        <source>Completar</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Quedan problemas que no se arreglan sin cambiar lo que hiciste vos.</source>
        <translation>Restam problemas que não se resolvem sem mudar o que você fez.</translation>
    </message>
    <message>
        <source>Primero elegí un piso, con la herramienta Seleccionar.</source>
        <translation>Primeiro escolha um andar, com a ferramenta Selecionar.</translation>
    </message>
    <message>
        <source>Marca las dos puertas que cambia la palanca de abajo. Los jugadores no lo ven.</source>
        <translation>Marca as duas portas que a alavanca de baixo troca. Os jogadores não o veem.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerProperties</name>
    <message>
        <source>Piso %1</source>
        <translation>Andar %1</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Puerta %1</source>
        <translation>Porta %1</translation>
    </message>
    <message numerus="yes">
        <source>%n puerta(s)</source>
        <translation>
            <numerusform>%n porta</numerusform>
            <numerusform>%n portas</numerusform>
        </translation>
    </message>
    <message>
        <source>Puertas</source>
        <comment>how many doors a floor has</comment>
        <extracomment>How many doors a floor has; not the program&apos;s name.</extracomment>
        <translation>Portas</translation>
    </message>
    <message>
        <source>Ítem</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>A elección</source>
        <translation>À escolha</translation>
    </message>
    <message>
        <source>Reglas</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Carreras</source>
        <translation>Corridas</translation>
    </message>
    <message>
        <source>Una sola</source>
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
        <translation>Não</translation>
    </message>
    <message>
        <source>Sí</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Corriente y tiza</source>
        <translation>Vento e giz</translation>
    </message>
    <message>
        <source>Ritmo</source>
        <extracomment>Of the music.</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Personaje</source>
        <translation>Personagem</translation>
    </message>
    <message>
        <source>Vale empujar</source>
        <translation>Vale empurrar</translation>
    </message>
    <message>
        <source>Herraje</source>
        <translation>Ferragem</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerReport</name>
    <message>
        <source>Ver los caminos más rápidos</source>
        <translation>Ver os caminhos mais rápidos</translation>
    </message>
    <message>
        <source>Ver las puertas sin llegada</source>
        <extracomment>The doors that no other door leads to.</extracomment>
        <translation>Ver as portas sem acesso</translation>
    </message>
    <message>
        <source>Simulando carreras…</source>
        <translation>Simulando corridas…</translation>
    </message>
    <message>
        <source>La torre es pareja</source>
        <translation>A torre é equilibrada</translation>
    </message>
    <message>
        <source>La torre favorece a %1</source>
        <translation>A torre favorece %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 llega en %2, por %n puerta(s).</source>
        <extracomment>The fastest route. %1 is a player; %2 is a time, such as 0:04,5.</extracomment>
        <translation>
            <numerusform>%1 chega em %2, por %n porta.</numerusform>
            <numerusform>%1 chega em %2, por %n portas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n puerta(s) sin llegada.</source>
        <translation>
            <numerusform>Há %n porta sem acesso.</numerusform>
            <numerusform>Há %n portas sem acesso.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver la corriente de aire</source>
        <translation>Ver o vento</translation>
    </message>
    <message>
        <source>Quien hace trampas le gana el %1% de las veces a quien no.</source>
        <translation>Quem faz truques vence quem não faz em %1% das vezes.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerScene</name>
    <message>
        <source>Piso %1, puerta %2</source>
        <translation>Andar %1, porta %2</translation>
    </message>
    <message>
        <source>Piso %1, celda %2</source>
        <translation>Andar %1, célula %2</translation>
    </message>
    <message>
        <source>Torre</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>%1: dorada</source>
        <translation>%1: dourada</translation>
    </message>
    <message>
        <source>%1: al piso %2, puerta %3</source>
        <extracomment>A door, and the floor and the door that it leads to.</extracomment>
        <translation>%1: para o andar %2, porta %3</translation>
    </message>
    <message>
        <source>%1: sin destino</source>
        <translation>%1: sem destino</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TranslationForm</name>
    <message>
        <source>Traducción</source>
        <translation>Tradução</translation>
    </message>
    <message>
        <source>Está bien: ir a la próxima pendiente (Ctrl+Enter)</source>
        <translation>Está certa: ir para a próxima pendente (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Revisar una traducción</source>
        <translation>Revisar uma tradução</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ViewMenu</name>
    <message>
        <source>&amp;Ver</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Acercar</source>
        <translation>&amp;Aproximar</translation>
    </message>
    <message>
        <source>A&amp;lejar</source>
        <translation>A&amp;fastar</translation>
    </message>
    <message>
        <source>Ver &amp;todo</source>
        <translation>Ver &amp;tudo</translation>
    </message>
    <message>
        <source>Pestaña &amp;siguiente</source>
        <translation>&amp;Próxima aba</translation>
    </message>
    <message>
        <source>Pestaña a&amp;nterior</source>
        <translation>Aba a&amp;nterior</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Workspace</name>
    <message>
        <source>Niveles abiertos</source>
        <translation>Fases abertas</translation>
    </message>
    <message>
        <source>No se pudo hacer la copia de recuperación, así que guardá seguido.</source>
        <translation>Não foi possível fazer a cópia de recuperação, então salve com frequência.</translation>
    </message>
    <message>
        <source>Está abierto en otra pestaña. Cerrala primero.</source>
        <translation>Está aberto em outra aba. Feche-a primeiro.</translation>
    </message>
    <message>
        <source>Se exportó a %1</source>
        <translation>Exportado para %1</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightScene</name>
    <message numerus="yes">
        <source>Tito conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Tito ganharia %n doce.</numerusform>
            <numerusform>Tito ganharia %n doces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Juanita conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Juanita ganharia %n doce.</numerusform>
            <numerusform>Juanita ganharia %n doces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolo conseguiría %n, si pidiera.</source>
        <translation>
            <numerusform>Rolo ganharia %n, se pedisse.</numerusform>
            <numerusform>Rolo ganharia %n, se pedisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caos: %1. La casa está reluciente.</source>
        <translation>Caos: %1. A casa está brilhando.</translation>
    </message>
    <message>
        <source>Caos: %1. La casa está en orden.</source>
        <translation>Caos: %1. A casa está em ordem.</translation>
    </message>
    <message>
        <source>Caos: %1. La casa es un lío.</source>
        <translation>Caos: %1. A casa está uma bagunça.</translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) %n caramelo(s).</source>
        <translation>
            <numerusform>Resta %n doce.</numerusform>
            <numerusform>Restam %n doces.</numerusform>
        </translation>
    </message>
    <message>
        <source>La próxima vez abre %1.</source>
        <translation>Da próxima vez, %1 abre.</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightSession</name>
    <message>
        <source>Llevá a los chicos a la puerta y juntá todos los caramelos que puedas.</source>
        <translation>Leve as crianças até a porta e junte todos os doces que puder.</translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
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
        <translation>Tito juntou %1 e Juanita, %2.</translation>
    </message>
    <message numerus="yes">
        <source>Hubo %n visita(s).</source>
        <translation>
            <numerusform>Houve %n visita.</numerusform>
            <numerusform>Houve %n visitas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Otra noche</source>
        <translation>Outra noite</translation>
    </message>
    <message>
        <source>Azucena se comió %1.</source>
        <translation>Azucena comeu %1.</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightView</name>
    <message>
        <source>La calle</source>
        <translation>A rua</translation>
    </message>
    <message>
        <source>%1 se cambió el disfraz.</source>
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
        <translation>%1 está em (%2,%3). A porta fica em (%4,%5).</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingScene</name>
    <message>
        <source>¡A vos ya te vi!</source>
        <translation>Você eu já vi!</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingSession</name>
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
        <translation>%1. Clique de novo para ir.</translation>
    </message>
    <message>
        <source>No se conoce un botín mejor.</source>
        <translation>Não se conhece coleta melhor.</translation>
    </message>
    <message numerus="yes">
        <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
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
        <source>Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.</source>
        <translation>Juanita anda sempre à esquerda de Tito, e a rua dá a volta no quarteirão.</translation>
    </message>
    <message>
        <source>%1/%2 caramelos</source>
        <extracomment>Part of a line to paste to a friend: the haul, and the best one.</extracomment>
        <translation>%1/%2 doces</translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>%n doce!</numerusform>
            <numerusform>%n doces!</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver el mejor botín</source>
        <translation>Ver a melhor coleta</translation>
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
        <translation>O fantasma juntou %1.</translation>
    </message>
    <message>
        <source>La meta es %1. Otra estrella: %2.</source>
        <translation>A meta é %1. Mais uma estrela: %2.</translation>
    </message>
    <message>
        <source>Te cuesta la medalla.</source>
        <translation>Isso custa a medalha.</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingView</name>
    <message>
        <source>La calle</source>
        <translation>A rua</translation>
    </message>
    <message>
        <source>La casa marcada daría:</source>
        <translation>A casa marcada daria:</translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s) para las doce</source>
        <translation>
            <numerusform>%n passo até meia-noite</numerusform>
            <numerusform>%n passos até meia-noite</numerusform>
        </translation>
    </message>
    <message>
        <source>Vestidos igual, Tito suma 2.</source>
        <translation>Fantasia igual: Tito ganha +2.</translation>
    </message>
    <message>
        <source>o clic</source>
        <translation>ou clique</translation>
    </message>
    <message>
        <source>Meta: %1</source>
        <extracomment>The most candy that can be had on a street.</extracomment>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>Botín</source>
        <translation>Doces</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::WayItem</name>
    <message numerus="yes">
        <source>%n paso(s)</source>
        <translation>
            <numerusform>%n passo</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no llegás</source>
        <translation>%1: não dá tempo</translation>
    </message>
    <message>
        <source>%1: +%2</source>
        <extracomment>A number of steps, and the candy that they bring.</extracomment>
        <translation>%1: +%2</translation>
    </message>
</context>
<context>
    <name>puertas::snake::MissionSession</name>
    <message>
        <source>Imposible</source>
        <translation>Impossível</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest turns in which the mission can be won.</extracomment>
        <translation>Par %1</translation>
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
        <extracomment>Part of a line to paste to a friend: the turns taken, and par.</extracomment>
        <translation>%1/%2 turnos</translation>
    </message>
    <message>
        <source>¡Misión cumplida!</source>
        <translation>Missão cumprida!</translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s). El par es %1.</source>
        <translation>
            <numerusform>Você levou %n turno. O par é %1.</numerusform>
            <numerusform>Você levou %n turnos. O par é %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calculando el par…</source>
        <translation>Calculando o par…</translation>
    </message>
    <message>
        <source>Tres estrellas: hasta %1, sin pistas.</source>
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
        <translation>Extra cumprido: %1.</translation>
    </message>
    <message>
        <source>Te falta el extra: %1.</source>
        <translation>Falta o extra: %1.</translation>
    </message>
    <message>
        <source>Le ganaste al fantasma, que tardó %1.</source>
        <translation>Você venceu o fantasma, que levou %1.</translation>
    </message>
    <message>
        <source>El fantasma tardó %1.</source>
        <translation>O fantasma levou %1.</translation>
    </message>
    <message>
        <source>Pistas: %1. Pasos deshechos: %2.</source>
        <translation>Dicas: %1. Passos desfeitos: %2.</translation>
    </message>
    <message>
        <source>Llegá a la salida. Cada paso es un turno.</source>
        <translation>Chegue à saída. Cada passo é um turno.</translation>
    </message>
    <message>
        <source>No hay camino hasta ahí.</source>
        <translation>Não há caminho até lá.</translation>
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
        <extracomment>Each is a key.</extracomment>
        <translation>Trace uma rota com as setas e veja o que cada inimigo faria. %1 apaga um passo, e %2 a percorre.</translation>
    </message>
    <message>
        <source>Te cuesta la tercera estrella.</source>
        <translation>Isso custa a terceira estrela.</translation>
    </message>
</context>
<context>
    <name>puertas::snake::MissionView</name>
    <message>
        <source>El mapa</source>
        <translation>O mapa</translation>
    </message>
    <message>
        <source>Turno %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Llaves: %1 de %2</source>
        <translation>Chaves: %1 de %2</translation>
    </message>
    <message>
        <source>C4: %1</source>
        <translation>C4: %1</translation>
    </message>
    <message>
        <source>Blindaje: %1</source>
        <extracomment>How many more blasts Metal Gear can take.</extracomment>
        <translation>Blindagem: %1</translation>
    </message>
    <message>
        <source>Acá te verían</source>
        <translation>Aqui veriam você</translation>
    </message>
    <message>
        <source>Moverse</source>
        <translation>Mover</translation>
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
        <translation>Comportas fechadas: %1.</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <translation>Extra: %1</translation>
    </message>
    <message>
        <source>Agarró una llave.</source>
        <translation>Pegou uma chave.</translation>
    </message>
    <message>
        <source>Agarró C4.</source>
        <translation>Pegou C4.</translation>
    </message>
    <message>
        <source>¡Cayó Metal Gear!</source>
        <translation>Metal Gear caiu!</translation>
    </message>
    <message numerus="yes">
        <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
        <translation>
            <numerusform>Acertou! Falta %n carga para Metal Gear.</numerusform>
            <numerusform>Acertou! Faltam %n cargas para Metal Gear.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::tower::RaceSession</name>
    <message>
        <source>Gana quien entra primero en la puerta dorada.</source>
        <translation>Vence quem entrar primeiro na porta dourada.</translation>
    </message>
    <message>
        <source>Llegá a la puerta dorada lo antes posible.</source>
        <translation>Chegue à porta dourada o quanto antes.</translation>
    </message>
</context>
<context>
    <name>puertas::tower::RaceView</name>
    <message>
        <source>%1 no está frente a una puerta.</source>
        <translation>%1 não está diante de uma porta.</translation>
    </message>
    <message>
        <source>%1 no tiene ítems.</source>
        <translation>%1 não tem itens.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que termine su ítem anterior.</source>
        <translation>%1 precisa esperar o item anterior acabar.</translation>
    </message>
    <message>
        <source>%1 está congelado.</source>
        <translation>%1 está congelado.</translation>
    </message>
    <message>
        <source>%1 todavía está adentro de una puerta.</source>
        <translation>%1 ainda está dentro de uma porta.</translation>
    </message>
    <message>
        <source>%1 llegó al borde de la plataforma.</source>
        <translation>%1 chegou à beira da plataforma.</translation>
    </message>
    <message>
        <source>%1 encontró un ítem: %2.</source>
        <translation>%1 achou um item: %2.</translation>
    </message>
    <message>
        <source>%1 usó un ítem: %2.</source>
        <translation>%1 usou um item: %2.</translation>
    </message>
    <message>
        <source>Se sumó otra persona: juega con %1.</source>
        <translation>Outra pessoa entrou: joga com o %1.</translation>
    </message>
    <message>
        <source>¿Son dos? Sumate con:</source>
        <translation>São dois? Entre com:</translation>
    </message>
    <message>
        <source>%1 está viendo estrellas.</source>
        <translation>%1 está vendo estrelas.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar: le dieron un portazo.</source>
        <translation>%1 precisa esperar: bateram essa porta.</translation>
    </message>
    <message>
        <source>%1 no tiene llave para ese candado.</source>
        <translation>%1 não tem chave para esse cadeado.</translation>
    </message>
    <message>
        <source>%1 no tiene ninguna trampa a mano.</source>
        <translation>%1 não tem nenhum truque à mão.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que su rival se reponga.</source>
        <translation>%1 precisa esperar o rival se recuperar.</translation>
    </message>
    <message>
        <source>%1 dio un portazo.</source>
        <translation>%1 bateu uma porta.</translation>
    </message>
    <message>
        <source>%1 bajó una palanca: el piso de arriba cambió.</source>
        <translation>%1 puxou uma alavanca: o andar de cima mudou.</translation>
    </message>
    <message>
        <source>%1 dio un empujón.</source>
        <translation>%1 deu um empurrão.</translation>
    </message>
    <message>
        <source>%1 encontró una llave.</source>
        <translation>%1 encontrou uma chave.</translation>
    </message>
</context>
<context>
    <name>puertas::tower::RacerPanel</name>
    <message>
        <source>Piso %1 de %2</source>
        <translation>Andar %1 de %2</translation>
    </message>
    <message>
        <source>Sin ítems</source>
        <translation>Sem itens</translation>
    </message>
    <message numerus="yes">
        <source>y %n más</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::tower::TowerCameras</name>
    <message>
        <source>La Torre</source>
        <translation>A Torre</translation>
    </message>
</context>
</TS>
