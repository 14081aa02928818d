<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="es">
<context>
    <name>Campaign</name>
    <message>
        <source>El centinela</source>
        <translation>The Sentry</translation>
    </message>
    <message>
        <source>Tres pisos</source>
        <translation>Three Floors</translation>
    </message>
    <message>
        <source>Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.</source>
        <translation>A guard sees only the four cells next to him: go around.</translation>
    </message>
    <message>
        <source>La llave</source>
        <translation>The Key</translation>
    </message>
    <message>
        <source>La salida no se abre hasta que agarres la llave.</source>
        <translation>The exit stays shut until you grab the key.</translation>
    </message>
    <message>
        <source>El cruce</source>
        <translation>The Crossing</translation>
    </message>
    <message>
        <source>No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.</source>
        <translation>You cannot stand still: to let the patrol pass, take a step and come back.</translation>
    </message>
    <message>
        <source>Las estatuas</source>
        <translation>The Statues</translation>
    </message>
    <message>
        <source>En diagonal no te ven: buscá el hueco entre los centinelas.</source>
        <translation>They cannot see diagonally: look for the gap between the sentries.</translation>
    </message>
    <message>
        <source>El escondite</source>
        <translation>The Hideout</translation>
    </message>
    <message>
        <source>En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.</source>
        <translation>There is no passing in a corridor: get deep into a nook and let him by.</translation>
    </message>
    <message>
        <source>La calesita</source>
        <translation>The Carousel</translation>
    </message>
    <message>
        <source>Esta ronda gira siempre para el mismo lado: seguile la corriente.</source>
        <translation>This patrol always goes around the same way: go with the flow.</translation>
    </message>
    <message>
        <source>El damero</source>
        <translation>The Checkerboard</translation>
    </message>
    <message>
        <source>Un guardia que está a un número par de pasos solo te ve si te le acercás vos.</source>
        <translation>A guard an even number of steps away sees you only if you move toward him.</translation>
    </message>
    <message>
        <source>El boquete</source>
        <translation>The Breach</translation>
    </message>
    <message>
        <source>Con un C4 encima, caminá contra una pared rajada para volarla.</source>
        <translation>With a C4 on you, walk into a cracked wall to blow it.</translation>
    </message>
    <message>
        <source>Oídos finos</source>
        <translation>Sharp Ears</translation>
    </message>
    <message>
        <source>No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.</source>
        <translation>You cannot blow anything with a guard within three steps: pick another wall.</translation>
    </message>
    <message>
        <source>Sin hacer ruido</source>
        <translation>Not a Sound</translation>
    </message>
    <message>
        <source>Medí la ronda: volá cada pared cuando el guardia esté lejos.</source>
        <translation>Time the patrol: blow each wall when the guard is far away.</translation>
    </message>
    <message>
        <source>La salida blindada</source>
        <translation>The Reinforced Exit</translation>
    </message>
    <message>
        <source>Esta salida se abre con C4: no lo gastes en un atajo.</source>
        <translation>This exit opens with C4: do not waste it on a shortcut.</translation>
    </message>
    <message>
        <source>Reacción en cadena</source>
        <translation>Chain Reaction</translation>
    </message>
    <message>
        <source>Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.</source>
        <translation>Count your charges before you blast: each wall must lead to more C4.</translation>
    </message>
    <message>
        <source>La encrucijada</source>
        <translation>The Crossroads</translation>
    </message>
    <message>
        <source>Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.</source>
        <translation>One charge and two keys: find the wall that opens both rooms.</translation>
    </message>
    <message>
        <source>Los engranajes</source>
        <translation>Clockwork</translation>
    </message>
    <message>
        <source>Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.</source>
        <translation>Each patrol has its rhythm: pass one at a time, and watch the next from a safe spot.</translation>
    </message>
    <message>
        <source>El sabueso</source>
        <translation>The Hound</translation>
    </message>
    <message>
        <source>Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.</source>
        <translation>Metal Gear comes straight for you: plant a C4 where it will step.</translation>
    </message>
    <message>
        <source>La ratonera</source>
        <translation>The Mousetrap</translation>
    </message>
    <message>
        <source>Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.</source>
        <translation>Metal Gear cannot go around walls: leave it stuck while you fetch the C4.</translation>
    </message>
    <message>
        <source>El duelo</source>
        <translation>The Duel</translation>
    </message>
    <message>
        <source>Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.</source>
        <translation>Its armor takes three charges, and you can have only one planted at a time.</translation>
    </message>
    <message>
        <source>La última puerta</source>
        <translation>The Last Door</translation>
    </message>
    <message>
        <source>Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.</source>
        <translation>All at once: the keys, Metal Gear, the patrol, and one last C4 for the exit.</translation>
    </message>
    <message>
        <source>En cada piso, una sola puerta baja: acordate de las que ya probaste.</source>
        <translation>On each floor only one door leads down: remember which you have tried.</translation>
    </message>
    <message>
        <source>La despensa</source>
        <translation>The Pantry</translation>
    </message>
    <message>
        <source>Las puertas que no bajan esconden ítems: usalos antes de que se te junten.</source>
        <translation>The doors that do not lead down hide items: use them before they pile up.</translation>
    </message>
    <message>
        <source>El embudo</source>
        <translation>The Funnel</translation>
    </message>
    <message>
        <source>Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.</source>
        <translation>Each floor has fewer doors: watch where your rival went down, and catch up.</translation>
    </message>
    <message>
        <source>El tobogán</source>
        <translation>The Slide</translation>
    </message>
    <message>
        <source>Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.</source>
        <translation>Far-off doors may skip floors: sometimes the long walk pays.</translation>
    </message>
    <message>
        <source>Las gemelas</source>
        <translation>The Twins</translation>
    </message>
    <message>
        <source>Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.</source>
        <translation>Each wing has its way down, and the false doors send you to the other.</translation>
    </message>
    <message>
        <source>La pirámide</source>
        <translation>The Pyramid</translation>
    </message>
    <message>
        <source>Guardá la Visión para los pisos de abajo, que es donde más puertas hay.</source>
        <translation>Save Vision for the lower floors, which have the most doors.</translation>
    </message>
    <message>
        <source>El reloj de arena</source>
        <translation>The Hourglass</translation>
    </message>
    <message>
        <source>La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.</source>
        <translation>The neck hides Ice: save it for when your rival is about to win.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Los guardias</source>
        <translation>The Guards</translation>
    </message>
    <message>
        <source>El C4</source>
        <translation>The C4</translation>
    </message>
    <message>
        <source>Metal Gear</source>
        <translation>Metal Gear</translation>
    </message>
    <message>
        <source>La Torre</source>
        <translation>The Tower</translation>
    </message>
    <message>
        <source>Ya no queda puerta que no conozcas. La dorada es tuya.</source>
        <translation>There is no door left that you do not know. The gold one is yours.</translation>
    </message>
    <message>
        <source>Una isla del Delta, un robot gigante y un asado el domingo. Infiltrate, un paso a la vez.</source>
        <translation>A river island, a giant robot and a barbecue on Sunday. Sneak in, one step at a time.</translation>
    </message>
    <message>
        <source>Metal Gear es chatarra, y con la chapa la Tana se hizo una parrilla. Un aplauso para el infiltrado.</source>
        <translation>Metal Gear is scrap, and La Tana has made a grill of its plating. A round of applause for the infiltrator.</translation>
    </message>
    <message>
        <source>En esta isla del Delta arman un Metal Gear. Y le ponen llave a todo: sin ella no hay salida.</source>
        <translation>They are building a Metal Gear on this river island. And they lock everything: no key, no exit.</translation>
    </message>
    <message>
        <source>Empieza el turno noche. Vos no podés quedarte quieto, y ellos tampoco.</source>
        <translation>The night shift begins. You cannot stand still, and neither can they.</translation>
    </message>
    <message>
        <source>Estos dos dan vueltas desde el martes. Me marean a mí, que estoy en la lancha.</source>
        <translation>These two have been circling since Tuesday. They make me dizzy, and I&apos;m in the boat.</translation>
    </message>
    <message>
        <source>Tres rondas, cada una con su reloj. Prometí asado el domingo, así que no te demores.</source>
        <translation>Three patrols, each on its own clock. I promised a barbecue on Sunday, so don&apos;t dawdle.</translation>
    </message>
    <message>
        <source>Un solo pasillo, y viene alguien de frente. No es momento de saludar.</source>
        <translation>One corridor, and someone coming the other way. This is no time to say hello.</translation>
    </message>
    <message>
        <source>Los túneles se caen solos. Con un C4 encima, caminá contra lo rajado y ayudalos.</source>
        <translation>The tunnels are falling down on their own. Carry a C4 into a cracked wall to help them along.</translation>
    </message>
    <message>
        <source>Acá abajo todo retumba: un guardia oye el C4 a tres pasos.</source>
        <translation>Everything echoes down here: a guard hears C4 from three steps away.</translation>
    </message>
    <message>
        <source>Ese guardia tiene el sueño liviano, y eso que está caminando.</source>
        <translation>That guard is a light sleeper, and he&apos;s not even asleep.</translation>
    </message>
    <message>
        <source>El presupuesto alcanzó para una sola carga. No me mires a mí.</source>
        <translation>The budget only covered one charge. Don&apos;t look at me.</translation>
    </message>
    <message>
        <source>Encontraste el polvorín. Lo ordenó alguien que odia a sus compañeros.</source>
        <translation>You found the ammo dump. Whoever laid it out hates their coworkers.</translation>
    </message>
    <message>
        <source>La puerta del depósito es blindada, y solo cede con C4.</source>
        <translation>The depot door is reinforced, and only C4 will open it.</translation>
    </message>
    <message>
        <source>Los cajones</source>
        <translation>The Crates</translation>
    </message>
    <message>
        <source>El depósito</source>
        <translation>The Depot</translation>
    </message>
    <message>
        <source>Los repuestos de Metal Gear llegan en cajones. Dicen «frágil», así que empujá con cariño.</source>
        <translation>Metal Gear&apos;s parts come in crates. They say “fragile”, so push with love.</translation>
    </message>
    <message>
        <source>Caminá contra el cajón: avanza si tiene lugar detrás.</source>
        <translation>Walk into the crate: it moves if there is room behind it.</translation>
    </message>
    <message>
        <source>El pozo</source>
        <translation>The Shaft</translation>
    </message>
    <message>
        <source>Lo que empujás no vuelve. Como la plata que le presté a mi cuñado.</source>
        <translation>What you push doesn&apos;t come back. Like the money I lent my brother-in-law.</translation>
    </message>
    <message>
        <source>De frente tapás el pasillo. Empujalo desde arriba, adonde no estorbe.</source>
        <translation>Head on, you block the corridor. Push it from above, out of the way.</translation>
    </message>
    <message>
        <source>Estiba</source>
        <translation>Stowage</translation>
    </message>
    <message>
        <source>El encargado renunció y dejó todo en el medio.</source>
        <translation>The manager quit and left everything in the way.</translation>
    </message>
    <message>
        <source>Bajá el segundo cajón solo lo justo: después tenés que ponerte debajo para subirlo.</source>
        <translation>Push the second crate down just far enough: you will have to get under it to push it back.</translation>
    </message>
    <message>
        <source>La changa</source>
        <translation>The Odd Job</translation>
    </message>
    <message>
        <source>Ya que vas para allá, llevate ese cajón. No te van a pagar.</source>
        <translation>Since you&apos;re headed that way, take that crate along. You won&apos;t get paid.</translation>
    </message>
    <message>
        <source>El cajón viaja delante de vos. Dejalo siempre donde puedas pasarle por detrás.</source>
        <translation>The crate travels ahead of you. Always leave it where you can get behind it.</translation>
    </message>
    <message>
        <source>La tranca</source>
        <translation>The Doorstop</translation>
    </message>
    <message>
        <source>El reglamento les prohíbe tocar la carga. Son muy de cumplir el reglamento.</source>
        <translation>Regulations forbid them to touch the cargo. They are sticklers for regulations.</translation>
    </message>
    <message>
        <source>Un cajón sobre la ronda deja al guardia parado. Ponelo cuando esté del otro lado.</source>
        <translation>A crate on the patrol stops the guard. Put it there while he is on the far side.</translation>
    </message>
    <message>
        <source>Dos por uno</source>
        <translation>Two for One</translation>
    </message>
    <message>
        <source>Dos guardias y un solo cajón. Alguno se va a ofender.</source>
        <translation>Two guards and only one crate. Somebody is going to be offended.</translation>
    </message>
    <message>
        <source>Elegí a cuál frenar: el de la izquierda es el que no te deja lugar para esquivar al otro.</source>
        <translation>Choose which to stop: the one on the left leaves you no room to dodge the other.</translation>
    </message>
    <message>
        <source>A contramano</source>
        <translation>The Long Way Around</translation>
    </message>
    <message>
        <source>En un remito figura «una usina entera, para el robot». Seguí los cables.</source>
        <translation>A packing slip lists “one whole power plant, for the robot”. Follow the cables.</translation>
    </message>
    <message>
        <source>Cruzá la ronda con el cajón, subilo por el costado y metelo arriba, con el guardia atrás.</source>
        <translation>Take the crate across the patrol and up the side, then push it in at the top, with the guard beyond it.</translation>
    </message>
    <message>
        <source>Las compuertas</source>
        <translation>The Gates</translation>
    </message>
    <message>
        <source>La usina</source>
        <translation>The Power Plant</translation>
    </message>
    <message>
        <source>Acá las puertas se abren por peso. Vos no alcanzás, y es un elogio.</source>
        <translation>The doors here open by weight. You&apos;re too light, and that&apos;s a compliment.</translation>
    </message>
    <message>
        <source>La compuerta sigue abierta mientras haya algo sobre su placa.</source>
        <translation>The gate stays open while something is on its plate.</translation>
    </message>
    <message>
        <source>El portero</source>
        <translation>The Doorman</translation>
    </message>
    <message>
        <source>No hay cajones a mano, pero el personal es muy atento.</source>
        <translation>No crates on hand, but the staff is very helpful.</translation>
    </message>
    <message>
        <source>El guardia pisa la placa en cada vuelta. Estate frente a la compuerta en ese turno.</source>
        <translation>The guard steps on the plate on each lap. Be at the gate on that turn.</translation>
    </message>
    <message>
        <source>La cuña</source>
        <translation>The Wedge</translation>
    </message>
    <message>
        <source>Pusieron la placa en pleno pasillo. El arquitecto era sobrino de alguien.</source>
        <translation>They put the plate right in the corridor. The architect was somebody&apos;s nephew.</translation>
    </message>
    <message>
        <source>Una compuerta no se cierra con algo adentro. Llevá el cajón por delante.</source>
        <translation>A gate does not close with something in it. Push the crate ahead of you.</translation>
    </message>
    <message>
        <source>Marcha atrás</source>
        <translation>Reverse Gear</translation>
    </message>
    <message>
        <source>La placa está ahí nomás. Desconfiá.</source>
        <translation>The plate is right there. Be suspicious.</translation>
    </message>
    <message>
        <source>Primero alejá el cajón de la placa, para tener desde dónde empujarlo.</source>
        <translation>First move the crate away from the plate, so that you have somewhere to push it from.</translation>
    </message>
    <message>
        <source>Por la medianera</source>
        <translation>Through the Wall</translation>
    </message>
    <message>
        <source>Ese cajón quedó encajado desde la inauguración.</source>
        <translation>That crate has been jammed there since opening day.</translation>
    </message>
    <message>
        <source>El C4 no es para salir: es para ponerte detrás del cajón.</source>
        <translation>The C4 is not for getting out: it is for getting behind the crate.</translation>
    </message>
    <message>
        <source>Con sordina</source>
        <translation>Muted</translation>
    </message>
    <message>
        <source>Querés volar una pared y este no se aleja nunca a tiempo. Dale algo para mirar.</source>
        <translation>You want to blow a wall, and this one is never away in time. Give him something to stare at.</translation>
    </message>
    <message>
        <source>Frená al guardia con el cajón donde no pueda oír, y recién ahí volá la pared.</source>
        <translation>Stop the guard with the crate where he cannot hear, and only then blow the wall.</translation>
    </message>
    <message>
        <source>En fila</source>
        <translation>In Line</translation>
    </message>
    <message>
        <source>Doble seguro: esta compuerta quiere las dos placas a la vez.</source>
        <translation>A double lock: this gate wants both plates at once.</translation>
    </message>
    <message>
        <source>Llená primero la placa del fondo. El otro cajón tiene que dar toda la vuelta.</source>
        <translation>Fill the far plate first. The other crate has to go all the way around.</translation>
    </message>
    <message>
        <source>Horas extras</source>
        <translation>Overtime</translation>
    </message>
    <message>
        <source>Hacé que te abra la puerta, y después agradecele como se merece.</source>
        <translation>Have him open the door for you, and then thank him properly.</translation>
    </message>
    <message>
        <source>Usá al guardia para ponerte detrás del cajón, y después el cajón para frenar al guardia.</source>
        <translation>Use the guard to get behind the crate, and then the crate to stop the guard.</translation>
    </message>
    <message>
        <source>Pase usted</source>
        <translation>After You</translation>
    </message>
    <message>
        <source>El pobre espera que le abran desde ayer. Sé un caballero.</source>
        <translation>The poor man has been waiting since yesterday for someone to open up. Be a gentleman.</translation>
    </message>
    <message>
        <source>Abrile la compuerta al guardia, y sacá el cajón de la placa cuando esté adentro.</source>
        <translation>Open the gate for the guard, and take the crate off the plate once he is inside.</translation>
    </message>
    <message>
        <source>Ida y vuelta</source>
        <translation>There and Back</translation>
    </message>
    <message>
        <source>La compuerta de la derecha es solo de ida. Dejá abierta la vuelta antes de cruzarla.</source>
        <translation>The gate on the right is one-way. Open the way back before you cross it.</translation>
    </message>
    <message>
        <source>Las cámaras</source>
        <translation>The Cameras</translation>
    </message>
    <message>
        <source>Sonría</source>
        <translation>Smile</translation>
    </message>
    <message>
        <source>Oficinas. Las cámaras son baratas y parpadean: la línea de trazos es lo que viene.</source>
        <translation>Offices. The cameras are cheap, so they blink: the dashed line is what comes next.</translation>
    </message>
    <message>
        <source>Cruzá cuando esté apagada ahora y también en el próximo turno.</source>
        <translation>Cross when it is off now and on the next turn too.</translation>
    </message>
    <message>
        <source>El faro</source>
        <translation>The Lighthouse</translation>
    </message>
    <message>
        <source>Esta gira como ventilador de techo, y refresca lo mismo.</source>
        <translation>This one spins like a ceiling fan, and is just as refreshing.</translation>
    </message>
    <message>
        <source>Entrá en cada línea justo después de que la cámara la deja.</source>
        <translation>Enter each line just after the camera has left it.</translation>
    </message>
    <message>
        <source>El biombo</source>
        <translation>The Screen</translation>
    </message>
    <message>
        <source>Una que no parpadea. Debe ser importada.</source>
        <translation>One that doesn&apos;t blink. Must be imported.</translation>
    </message>
    <message>
        <source>Meté el cajón en la línea de la cámara y avanzá detrás de él.</source>
        <translation>Push the crate into the camera&apos;s line, and advance behind it.</translation>
    </message>
    <message>
        <source>La persiana</source>
        <translation>The Shutter</translation>
    </message>
    <message>
        <source>Esa placa no abre nada que te convenga.</source>
        <translation>That plate opens nothing you want open.</translation>
    </message>
    <message>
        <source>Al pisar la placa destapás la cámara. Poné antes el cajón en su línea.</source>
        <translation>Stepping on the plate uncovers the camera. Put the crate in its line first.</translation>
    </message>
    <message>
        <source>La mudanza</source>
        <translation>Moving Day</translation>
    </message>
    <message>
        <source>Dos cámaras, un cajón, y el archivo al fondo.</source>
        <translation>Two cameras, one crate, and the archive at the back.</translation>
    </message>
    <message>
        <source>Solo hace falta tapar una: llevá el cajón hasta pegarlo a su lente.</source>
        <translation>Only one needs covering: take the crate right up to its lens.</translation>
    </message>
    <message>
        <source>El tabique</source>
        <translation>The Partition</translation>
    </message>
    <message>
        <source>La pared que vas a volar es la que te tapa. Dejá el cajón del otro lado primero.</source>
        <translation>The wall you need to blow is your cover. Leave the crate on its far side first.</translation>
    </message>
    <message>
        <source>Los casilleros</source>
        <translation>The Lockers</translation>
    </message>
    <message>
        <source>El vestuario</source>
        <translation>The Locker Room</translation>
    </message>
    <message>
        <source>En un casillero nadie te ve, y por fin podés quedarte quieto. Respirá por la boca.</source>
        <translation>Nobody sees you in a locker, and at last you can stand still. Breathe through your mouth.</translation>
    </message>
    <message>
        <source>Metete y esperá a que el guardia pase de largo.</source>
        <translation>Get in, and wait for the guard to go by.</translation>
    </message>
    <message>
        <source>El timbre</source>
        <translation>The Doorbell</translation>
    </message>
    <message>
        <source>Hay que entrar y salir, y el único que sabe abrir no se tiene que enterar.</source>
        <translation>You have to get in and out, and the only one who can open up must not find out.</translation>
    </message>
    <message>
        <source>Desde el casillero podés elegir el turno exacto en que el guardia te abre.</source>
        <translation>From the locker you can pick the very turn on which the guard opens the gate.</translation>
    </message>
    <message>
        <source>A la sombra</source>
        <translation>In the Shade</translation>
    </message>
    <message>
        <source>Cámaras en el vestuario. Eso tiene que ser ilegal.</source>
        <translation>Cameras in the locker room. That has to be illegal.</translation>
    </message>
    <message>
        <source>Un casillero también tapa: detrás de él la cámara no llega.</source>
        <translation>A locker is also cover: the camera does not reach behind it.</translation>
    </message>
    <message>
        <source>A destiempo</source>
        <translation>Out of Step</translation>
    </message>
    <message>
        <source>Siempre llegás un turno tarde o un turno temprano. Como el colectivo.</source>
        <translation>You are always a turn late or a turn early. Like the bus.</translation>
    </message>
    <message>
        <source>Ir y volver gasta turnos de a dos. Para gastar uno solo, hay que llegar al casillero.</source>
        <translation>Going back and forth spends turns in twos. To spend just one, you must reach the locker.</translation>
    </message>
    <message>
        <source>La posta</source>
        <translation>The Relay</translation>
    </message>
    <message>
        <source>Cambio de guardia, y todos a las duchas. Andá de a tramos.</source>
        <translation>The guard is changing, and everyone is off to the showers. Go in stages.</translation>
    </message>
    <message>
        <source>Un casillero para cada ronda: esperá en el primero el momento de correr al segundo.</source>
        <translation>A locker for each patrol: wait in the first for the moment to run to the second.</translation>
    </message>
    <message>
        <source>Los conductos</source>
        <translation>The Ducts</translation>
    </message>
    <message>
        <source>Los desagües</source>
        <translation>The Drains</translation>
    </message>
    <message>
        <source>Entrás por una rejilla y salís por la otra. Al asado venís bañado.</source>
        <translation>In one grate and out the other. You&apos;re showering before the barbecue.</translation>
    </message>
    <message>
        <source>Cada conducto une las dos rejillas que tienen el mismo símbolo.</source>
        <translation>Each duct joins the two grates with the same symbol.</translation>
    </message>
    <message>
        <source>El tapón</source>
        <translation>The Plug</translation>
    </message>
    <message>
        <source>La llave está ahí nomás. Por el caño es un poco más.</source>
        <translation>The key is a stone&apos;s throw away. By the pipe, rather more.</translation>
    </message>
    <message>
        <source>El centinela parte la sala en dos. El conducto sirve de ida y también de vuelta.</source>
        <translation>The sentry cuts the room in two. The duct works both ways.</translation>
    </message>
    <message>
        <source>El caño inútil</source>
        <translation>The Useless Pipe</translation>
    </message>
    <message>
        <source>Ese conducto no lleva a ningún lado. Obra pública.</source>
        <translation>That duct leads nowhere. Public works.</translation>
    </message>
    <message>
        <source>No importa adónde te deja, sino en qué color de baldosa.</source>
        <translation>What matters is not where it leaves you, but on which tile color.</translation>
    </message>
    <message>
        <source>El sótano</source>
        <translation>The Cellar</translation>
    </message>
    <message>
        <source>La llave de paso queda en el sótano, y el sótano no queda de paso.</source>
        <translation>The shutoff valve is in the cellar, and the cellar is not on your way.</translation>
    </message>
    <message>
        <source>El conducto corta el pasillo: para seguir de largo hay que entrar y volver a salir.</source>
        <translation>The duct cuts the corridor: to get past it, you must go in and come out again.</translation>
    </message>
    <message>
        <source>El nudo</source>
        <translation>The Knot</translation>
    </message>
    <message>
        <source>Cada conducto te deja de un lado distinto del cajón. Usalos para cambiar de empuje.</source>
        <translation>Each duct leaves you on a different side of the crate. Use them to push it another way.</translation>
    </message>
    <message>
        <source>Los perros</source>
        <translation>The Dogs</translation>
    </message>
    <message>
        <source>Cuidado con el perro</source>
        <translation>Beware of Dog</translation>
    </message>
    <message>
        <source>El patio. Los perros te huelen a cuatro pasos; después de los desagües, con razón.</source>
        <translation>The yard. The dogs smell you from four steps away; after the drains, no wonder.</translation>
    </message>
    <message>
        <source>A la cucha</source>
        <translation>Go Lie Down</translation>
    </message>
    <message>
        <source>Mucho olfato y poca geometría.</source>
        <translation>All nose and no geometry.</translation>
    </message>
    <message>
        <source>El perro solo da pasos que lo acercan. Dejalo trabado contra una pared.</source>
        <translation>A dog takes only steps that bring it nearer. Leave it stuck against a wall.</translation>
    </message>
    <message>
        <source>El amague</source>
        <translation>The Feint</translation>
    </message>
    <message>
        <source>Está echado justo sobre el camino a la llave. Hacele una gambeta.</source>
        <translation>It&apos;s lying right on the way to the key. Fake it out.</translation>
    </message>
    <message>
        <source>Llevátelo lejos, desaparecé por el conducto, y se queda donde lo dejaste.</source>
        <translation>Lead it far off and vanish down the duct, and it stays where you left it.</translation>
    </message>
    <message>
        <source>Quieto ahí</source>
        <translation>Stay</translation>
    </message>
    <message>
        <source>No hay cajones, pero ese animal pesa lo suyo.</source>
        <translation>There are no crates, but that animal is no lightweight.</translation>
    </message>
    <message>
        <source>Atraelo a la placa, y andá por donde no tenga ningún paso que lo acerque.</source>
        <translation>Lure it onto the plate, and go where it has no step that brings it nearer.</translation>
    </message>
    <message>
        <source>La perrera</source>
        <translation>The Pound</translation>
    </message>
    <message>
        <source>Hay una jaula vacía y un perro suelto. Sumá dos más dos.</source>
        <translation>There is an empty cage and a loose dog. Put two and two together.</translation>
    </message>
    <message>
        <source>Pisá la placa para que el perro cruce la compuerta, y bajate para encerrarlo.</source>
        <translation>Step on the plate so that the dog goes through the gate, and step off to shut it in.</translation>
    </message>
    <message>
        <source>El lazarillo</source>
        <translation>The Guide Dog</translation>
    </message>
    <message>
        <source>Duerme delante de la cámara. En el monitor hace años que se ve un perro.</source>
        <translation>It sleeps in front of the camera. The monitor has shown a dog for years.</translation>
    </message>
    <message>
        <source>Mientras el perro siga en la línea, te tapa. Llamalo por ahí, y después perdelo.</source>
        <translation>While the dog stays in the line, it covers you. Call it along there, and then lose it.</translation>
    </message>
    <message>
        <source>Sin rastro</source>
        <translation>No Trace</translation>
    </message>
    <message>
        <source>Ya te tomó cariño. Va a haber que cortar la relación.</source>
        <translation>It&apos;s grown fond of you. You&apos;ll have to break it off.</translation>
    </message>
    <message>
        <source>En el casillero te pierde el rastro por un turno: alcanza para dejarlo detrás del pilar.</source>
        <translation>In the locker it loses your scent for a turn: enough to leave it behind the pillar.</translation>
    </message>
    <message>
        <source>El corral</source>
        <translation>The Pen</translation>
    </message>
    <message>
        <source>Campo abierto, y nada con qué trabarlo. Habrá que construir algo.</source>
        <translation>Open ground, and nothing to snag it on. You will have to build something.</translation>
    </message>
    <message>
        <source>Prepará el cajón antes de despertarlo: es la pared que te falta.</source>
        <translation>Set the crate up before you wake it: it is the wall you are missing.</translation>
    </message>
    <message>
        <source>La jauría</source>
        <translation>The Pack</translation>
    </message>
    <message>
        <source>Un perro va a la placa de arriba, el otro fuera del paso, y la última placa la pisás vos.</source>
        <translation>One dog goes on the upper plate, the other out of the way, and you step on the last plate.</translation>
    </message>
    <message>
        <source>Ese es un prototipo. Va derecho hacia vos: plantale un C4 en el camino.</source>
        <translation>That&apos;s a prototype. It comes straight for you: plant a C4 in its way.</translation>
    </message>
    <message>
        <source>El segundo vino con más chapa. Yo voy prendiendo el fuego.</source>
        <translation>The second one has more plating. I&apos;ll get the grill going.</translation>
    </message>
    <message>
        <source>Cuerpo a tierra</source>
        <translation>Take Cover</translation>
    </message>
    <message>
        <source>Es grande como un ropero. Para algo tiene que servir.</source>
        <translation>It&apos;s as big as a house. It must be good for something.</translation>
    </message>
    <message>
        <source>Antes de volarlo, usalo de biombo para cruzar la cámara.</source>
        <translation>Before you blow it up, use it as a screen to cross the camera.</translation>
    </message>
    <message>
        <source>Peso pesado</source>
        <translation>Heavyweight</translation>
    </message>
    <message>
        <source>Cuarenta toneladas, y ni una de sentido común.</source>
        <translation>Forty tons, and not an ounce of common sense.</translation>
    </message>
    <message>
        <source>Hacé que Metal Gear pise la placa justo cuando estás frente a la compuerta.</source>
        <translation>Have Metal Gear step on the plate just as you are at the gate.</translation>
    </message>
    <message>
        <source>Le pusieron misiles y se olvidaron de enseñarle a doblar.</source>
        <translation>They gave it missiles, and forgot to teach it to turn.</translation>
    </message>
    <message>
        <source>El último prototipo cuida la última puerta. El de verdad está detrás.</source>
        <translation>The last prototype guards the last door. The real one is behind it.</translation>
    </message>
    <message>
        <source>El de verdad</source>
        <translation>The Real One</translation>
    </message>
    <message>
        <source>Es él. Usá todo lo que aprendiste, Snake, que los chorizos ya están.</source>
        <translation>This is it. Use everything you&apos;ve learned, Snake: the sausages are done.</translation>
    </message>
    <message>
        <source>Una carga está suelta y la otra en la jaula. Cuando Metal Gear pisa la placa, te abre por abajo.</source>
        <translation>One charge lies loose, and the other in the cage. When Metal Gear steps on the plate, the cage opens from below.</translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation>Halloween</translation>
    </message>
    <message>
        <source>Un barrio entero, tres chicos y un reloj. Planeá la noche y llená las bolsas.</source>
        <translation>A whole neighborhood, three kids and a clock. Plan the night and fill the bags.</translation>
    </message>
    <message>
        <source>Llegaron a casa con la última campanada. Rolo no pidió nada en toda la noche, y se comió la mitad.</source>
        <translation>They got home at the stroke of midnight. Rolo asked for nothing all night, and ate half.</translation>
    </message>
    <message>
        <source>La cuadra</source>
        <translation>The Block</translation>
    </message>
    <message>
        <source>La primera puerta</source>
        <translation>The First Door</translation>
    </message>
    <message>
        <source>Mamá dijo: a las doce, en casa. Cada paso cuenta, así que derecho a las puertas.</source>
        <translation>Mom said: home by twelve. Every step counts, so straight to the doors.</translation>
    </message>
    <message>
        <source>Subí y caminá por el pasto: primero llama Tito, y un paso después, Juanita.</source>
        <translation>Go up and walk along the lawn: Tito knocks first, and Juanita a step later.</translation>
    </message>
    <message>
        <source>La amarreta</source>
        <translation>The Stingy One</translation>
    </message>
    <message>
        <source>Sandra tiene la casa hecha un lío y pocas ganas. Mirá los carteles antes de salir.</source>
        <translation>Sandra&apos;s house is a mess and so is her mood. Read the signs before you set off.</translation>
    </message>
    <message>
        <source>Que te quede cerca no quiere decir que valga dos visitas.</source>
        <translation>Being close by does not make it worth two visits.</translation>
    </message>
    <message>
        <source>La vuelta manzana</source>
        <translation>Around the Block</translation>
    </message>
    <message>
        <source>Cortaron la calle, y lo bueno quedó del otro lado. Por suerte, la manzana es redonda.</source>
        <translation>The street is closed, and the good stuff is on the other side. Luckily, blocks go around.</translation>
    </message>
    <message>
        <source>Salí por la izquierda y vas a entrar por la derecha.</source>
        <translation>Go off the left and you come back in on the right.</translation>
    </message>
    <message>
        <source>Siempre a la izquierda</source>
        <translation>Always on the Left</translation>
    </message>
    <message>
        <source>Juanita no le suelta la mano a Tito. En algunas puertas entra uno solo de los dos.</source>
        <translation>Juanita will not let go of Tito&apos;s hand. At some doors only one of them fits.</translation>
    </message>
    <message>
        <source>Para que llamen los dos, la puerta necesita lugar a cada lado.</source>
        <translation>For both to knock, a door needs room on each side.</translation>
    </message>
    <message>
        <source>El fondo del bol</source>
        <translation>Bottom of the Bowl</translation>
    </message>
    <message>
        <source>Jorge es generoso mientras le queden 50. Después empieza a contarlos de a uno.</source>
        <translation>Jorge is generous while he has 50 left. After that he counts them out one by one.</translation>
    </message>
    <message>
        <source>De los tres Jorges, uno solo tiene el bol lleno.</source>
        <translation>Of the three Jorges, only one has a full bowl.</translation>
    </message>
    <message>
        <source>Primero las damas</source>
        <translation>Ladies First</translation>
    </message>
    <message>
        <source>Tres Sandras, a una miga del desorden. Y Tito nunca se limpia los pies.</source>
        <translation>Three Sandras, one crumb away from a mess. And Tito never wipes his feet.</translation>
    </message>
    <message>
        <source>Yendo hacia la izquierda, Juanita llega antes de que Tito ensucie.</source>
        <translation>Heading left, Juanita arrives before Tito makes his mess.</translation>
    </message>
    <message>
        <source>Jorge pasa la escoba</source>
        <translation>Jorge Sweeps Up</translation>
    </message>
    <message>
        <source>Jorge ordena un poco después de cada visita, y Sandra lo nota.</source>
        <translation>Jorge tidies a little after each visit, and Sandra notices.</translation>
    </message>
    <message>
        <source>Que a Jorge le toque quien no ensucia: así deja la casa en orden.</source>
        <translation>Let Jorge get the one who makes no mess, and he will leave the house tidy.</translation>
    </message>
    <message>
        <source>Los probadores</source>
        <translation>The Changing Rooms</translation>
    </message>
    <message>
        <source>¡A vos ya te vi!</source>
        <translation>I&apos;ve Seen You Already!</translation>
    </message>
    <message>
        <source>Jorge no le abre dos veces al mismo disfraz. Pero con las caras es un desastre.</source>
        <translation>Jorge never answers twice for the same costume. But he is hopeless with faces.</translation>
    </message>
    <message>
        <source>Llamá, pasá a los dos por el probador y volvé a llamar.</source>
        <translation>Knock, walk both through the changing room, and knock again.</translation>
    </message>
    <message>
        <source>Haciendo juego</source>
        <translation>A Matching Pair</translation>
    </message>
    <message>
        <source>Vestido igual que su hermana, a Tito le dan tanto como a ella. Él dice que es casualidad.</source>
        <translation>Dressed like his sister, Tito gets as much as she does. He says it is a coincidence.</translation>
    </message>
    <message>
        <source>No te vayas del probador hasta que se hayan cambiado los dos.</source>
        <translation>Do not leave the changing room until both have changed.</translation>
    </message>
    <message>
        <source>Pura ternura</source>
        <translation>Sheer Cuteness</translation>
    </message>
    <message>
        <source>Cuadra de Azucenas. A ninguna le importan los superhéroes.</source>
        <translation>A block of Azucenas. Not one of them cares about superheroes.</translation>
    </message>
    <message>
        <source>No hay tiempo para dos vueltas: vestilos antes de la primera puerta.</source>
        <translation>There is no time for two rounds: dress them before the first door.</translation>
    </message>
    <message>
        <source>Todavía no</source>
        <translation>Not Yet</translation>
    </message>
    <message>
        <source>El camino corto pasa por el probador, y el disfraz de casa todavía está sin estrenar.</source>
        <translation>The short way goes through the changing room, and the costume from home is still unused.</translation>
    </message>
    <message>
        <source>Un disfraz que te sacás sin usar es una visita perdida.</source>
        <translation>A costume taken off unused is a visit lost.</translation>
    </message>
    <message>
        <source>Mientras haya</source>
        <translation>While It Lasts</translation>
    </message>
    <message>
        <source>Azucena y Jorge comparten el bol. Lo que da una, le falta al otro.</source>
        <translation>Azucena and Jorge share a bowl. The more she gives, the less he has.</translation>
    </message>
    <message>
        <source>Pedile poco a Azucena, para que a Jorge le queden 50. La ternura, después.</source>
        <translation>Take little from Azucena, so Jorge still has 50. Cuteness comes later.</translation>
    </message>
    <message>
        <source>Los tres Titos</source>
        <translation>The Three Titos</translation>
    </message>
    <message>
        <source>Hay dos disfraces más, y ninguno le queda a Juanita. Tito hace de sus propios primos.</source>
        <translation>There are two more costumes, and neither fits Juanita. Tito plays his own cousins.</translation>
    </message>
    <message>
        <source>Tito puede llamar tres veces a lo de Jorge, si esquiva los probadores a la ida.</source>
        <translation>Tito can knock at Jorge&apos;s three times, if he avoids the changing rooms on the way there.</translation>
    </message>
    <message>
        <source>Con devolución</source>
        <translation>Returns Accepted</translation>
    </message>
    <message>
        <source>Un probador le presta a Juanita un Venom, y el otro le devuelve la capa.</source>
        <translation>One changing room lends Juanita a Venom, and the other gives her cape back.</translation>
    </message>
    <message>
        <source>A la última casa llegá de Venom, y después cambiala de vuelta.</source>
        <translation>Reach the last house as Venom, and then change her back.</translation>
    </message>
    <message>
        <source>Los dos a la vez</source>
        <translation>Both at Once</translation>
    </message>
    <message>
        <source>Dos probadores pegados, para dos hermanos pegados.</source>
        <translation>Two changing rooms side by side, for two siblings side by side.</translation>
    </message>
    <message>
        <source>Primero, de superhéroes. Después, un solo paso los cambia a los dos.</source>
        <translation>Go as superheroes first. Then a single step changes them both.</translation>
    </message>
    <message>
        <source>El primo Rolo</source>
        <translation>Cousin Rolo</translation>
    </message>
    <message>
        <source>Ring raje</source>
        <translation>Ding-Dong Ditch</translation>
    </message>
    <message>
        <source>Rolo no pide caramelos: toca el timbre y grita. Y al que atiende se le pasa el turno.</source>
        <translation>Rolo asks for no candy: he rings and yells. And whoever answers loses their turn.</translation>
    </message>
    <message>
        <source>Mandá a Rolo primero, para que Sandra lo atienda a él.</source>
        <translation>Send Rolo first, so that Sandra answers him.</translation>
    </message>
    <message>
        <source>El jamón del sándwich</source>
        <translation>Sandwiched</translation>
    </message>
    <message>
        <source>Entre un Jorge y otro hay una Sandra. Rolo tiene un solo grito por casa.</source>
        <translation>Between one Jorge and the next there is a Sandra. Rolo has just one yell for each house.</translation>
    </message>
    <message>
        <source>Rolo no va ni primero ni último.</source>
        <translation>Rolo goes neither first nor last.</translation>
    </message>
    <message>
        <source>Antes del lío</source>
        <translation>Before the Mess</translation>
    </message>
    <message>
        <source>Esta Sandra tiene todo impecable y está de buen humor. Que Rolo espere.</source>
        <translation>This Sandra has a spotless house and is in a good mood. Let Rolo wait.</translation>
    </message>
    <message>
        <source>Cobrale a Sandra, y que Rolo saltee a Azucena.</source>
        <translation>Collect from Sandra, and let Rolo skip Azucena.</translation>
    </message>
    <message>
        <source>Al borde del sueño</source>
        <translation>Nearly Bedtime</translation>
    </message>
    <message>
        <source>Con más de 20 de caos, la casa se va a dormir. Esta va por 16, y Rolo trae 5.</source>
        <translation>Past 20 chaos, a house goes to sleep. This one is at 16, and Rolo brings 5.</translation>
    </message>
    <message>
        <source>Que Jorge ordene antes de que llegue Rolo.</source>
        <translation>Let Jorge tidy up before Rolo comes.</translation>
    </message>
    <message>
        <source>El cartero</source>
        <translation>The Mailman</translation>
    </message>
    <message>
        <source>Dos casas con Sandra al frente. Los pasos de Rolo salen del mismo reloj.</source>
        <translation>Two houses with Sandra up first. Rolo&apos;s steps come off the same clock.</translation>
    </message>
    <message>
        <source>Rolo hace su reparto por las dos puertas, y los hermanos van en sentido contrario.</source>
        <translation>Rolo delivers to both doors, and the siblings go the other way.</translation>
    </message>
    <message>
        <source>Medianoche</source>
        <translation>Midnight</translation>
    </message>
    <message>
        <source>El perro va derecho hacia vos. Dejá que una pared le quede en el medio.</source>
        <translation>The dog heads straight for you. Let a wall get in its way.</translation>
    </message>
    <message>
        <source>La corriente de aire</source>
        <translation>The Breeze</translation>
    </message>
    <message>
        <source>Probá una puerta y mirá su antorcha: apunta a la bajada, con más llamas cuanto más cerca.</source>
        <translation>Try a door and watch its torch: it points to the way down, with more flames the nearer that is.</translation>
    </message>
    <message>
        <source>El rulo</source>
        <translation>The Loop</translation>
    </message>
    <message>
        <source>La bajada queda en la otra punta. Antes de caminar, pensá: alguna puerta falsa te deja al lado.</source>
        <translation>The way down is at the far end. Think before you walk: some false door drops you beside it.</translation>
    </message>
    <message>
        <source>A pie o a la suerte</source>
        <translation>Walk or Gamble</translation>
    </message>
    <message>
        <source>La puerta solitaria baja seguro, pero queda lejos. En el montón baja una sola, y no hay corriente.</source>
        <translation>The lone door is sure to go down, but it is far. In the cluster just one does, and there are no clues.</translation>
    </message>
    <message>
        <source>A oscuras</source>
        <translation>In the Dark</translation>
    </message>
    <message>
        <source>Sin corriente, sin tiza y con todas las puertas iguales. Acá gana la memoria.</source>
        <translation>No breeze, no chalk, and every door alike. Here memory wins.</translation>
    </message>
    <message>
        <source>Las botas de siete leguas</source>
        <translation>Seven-League Boots</translation>
    </message>
    <message>
        <source>Abajo esperan dos pasillos eternos. Las dos puertas de la izquierda del segundo piso tienen Botas.</source>
        <translation>Two endless corridors wait below. The two doors on the left of the second floor hold Boots.</translation>
    </message>
    <message>
        <source>Dos corrientes</source>
        <translation>Two Breezes</translation>
    </message>
    <message>
        <source>La antorcha apunta a la bajada más cercana, no a la mejor. Si dos se contradicen, hay otra.</source>
        <translation>A torch points to the nearest way down, not the best. If two disagree, there is another.</translation>
    </message>
    <message>
        <source>El rebote</source>
        <translation>The Rebound</translation>
    </message>
    <message>
        <source>Cada error te tira a la punta más lejana de la bajada. Leé bien antes de entrar.</source>
        <translation>Each mistake throws you to the end farthest from the way down. Read the torches first.</translation>
    </message>
    <message>
        <source>La escalera</source>
        <translation>The Staircase</translation>
    </message>
    <message>
        <source>Quien hizo esta torre amaba el orden. Mirá dónde quedan dos bajadas, y ya sabés la tercera.</source>
        <translation>Whoever built this tower loved order. See where two ways down are, and you know the third.</translation>
    </message>
    <message>
        <source>El campeonato</source>
        <translation>The Championship</translation>
    </message>
    <message>
        <source>¡Me dieron caramelos por tocar un timbre!</source>
        <translation>I got candy for ringing a bell!</translation>
    </message>
    <message>
        <source>Tito</source>
        <translation>Tito</translation>
    </message>
    <message>
        <source>Es Halloween, Tito. Así funciona.</source>
        <translation>It&apos;s Halloween, Tito. That&apos;s how it works.</translation>
    </message>
    <message>
        <source>Juanita</source>
        <translation>Juanita</translation>
    </message>
    <message>
        <source>¿Viste qué pasa cuando voy yo primero?</source>
        <translation>See what happens when I go first?</translation>
    </message>
    <message>
        <source>Que te veo la nuca.</source>
        <translation>I get to look at your neck.</translation>
    </message>
    <message>
        <source>En puntas de pie</source>
        <translation>On Tiptoe</translation>
    </message>
    <message>
        <source>Con más de 20 de caos, la casa se duerme. Las tres van por 20, y no en todas barren a tiempo.</source>
        <translation>Past 20 chaos, a house goes to sleep. All three are at 20, and not all get swept in time.</translation>
    </message>
    <message>
        <source>Jorge barre lo que ensucia Tito. Donde abre Azucena, pasá de largo y volvé con Juanita adelante.</source>
        <translation>Jorge sweeps up after Tito. Where Azucena answers, walk past and come back with Juanita in front.</translation>
    </message>
    <message>
        <source>Tito estuvo callado tres casas seguidas. Anoten la fecha.</source>
        <translation>Tito kept quiet three houses running. Note the date.</translation>
    </message>
    <message>
        <source>Medio pasillo</source>
        <translation>Half an Alley</translation>
    </message>
    <message>
        <source>Los hermanos necesitan un hueco de a dos. A simple vista, hay uno solo.</source>
        <translation>The siblings need a gap two wide. At first sight, there is only one.</translation>
    </message>
    <message>
        <source>Los huecos de las dos puntas son uno solo. Cruzá por ahí, y Juanita llama primero.</source>
        <translation>The gaps at the two ends are a single gap. Cross there, and Juanita knocks first.</translation>
    </message>
    <message>
        <source>Me raspé el codo con el fin del mundo.</source>
        <translation>I scraped my elbow on the edge of the world.</translation>
    </message>
    <message>
        <source>¿Por qué a ella siempre le dan dos más?</source>
        <translation>Why does she always get two extra?</translation>
    </message>
    <message>
        <source>Porque digo «gracias».</source>
        <translation>Because I say thank you.</translation>
    </message>
    <message>
        <source>A las doce, en casa. Y no se separen.</source>
        <translation>Home by twelve. And stay together.</translation>
    </message>
    <message>
        <source>Mamá</source>
        <translation>Mom</translation>
    </message>
    <message>
        <source>¿Tengo que llevarla de la mano toda la noche?</source>
        <translation>Do I have to hold her hand all night?</translation>
    </message>
    <message>
        <source>Yo te llevo a vos. A mí me dan más.</source>
        <translation>I&apos;m the one taking you. They give me more.</translation>
    </message>
    <message>
        <source>De mis primos, el que mejor me cae soy yo.</source>
        <translation>Of all my cousins, I like me best.</translation>
    </message>
    <message>
        <source>De esto, ni una palabra en la escuela.</source>
        <translation>Not a word about this at school.</translation>
    </message>
    <message>
        <source>Ya mandé la foto.</source>
        <translation>I&apos;ve already sent the photo.</translation>
    </message>
    <message>
        <source>Talles cruzados</source>
        <translation>Mixed-Up Sizes</translation>
    </message>
    <message>
        <source>Hay una Harley para cada uno, pero no en el mismo probador. Y a Azucena, Venom no le gusta nada.</source>
        <translation>There is a Harley for each, but not in the same changing room. And Azucena is no fan of Venom.</translation>
    </message>
    <message>
        <source>Que cada uno pise solo su probador. Primero Juanita, que se asoma por la otra punta de la calle.</source>
        <translation>Let each step only in their own changing room. Juanita first: she pops out at the other end of the street.</translation>
    </message>
    <message>
        <source>La capa puede esperar</source>
        <translation>The Cape Can Wait</translation>
    </message>
    <message>
        <source>Un probador ofrece lo mismo que ya tienen puesto. ¿Para qué? Mirá quién abre primero.</source>
        <translation>One changing room offers what they already have on. What for? Look who answers first.</translation>
    </message>
    <message>
        <source>Los turnos de Azucena son para Harley. Las capas, recuperalas después: a Sandra le da igual.</source>
        <translation>Azucena&apos;s turns are for Harley. Get the capes back afterward: Sandra does not mind.</translation>
    </message>
    <message>
        <source>Me cambié más veces que en todo el invierno.</source>
        <translation>I&apos;ve changed more often than I did all winter.</translation>
    </message>
    <message>
        <source>Jorge me preguntó cuántos hermanos somos.</source>
        <translation>Jorge asked me how many of us there are.</translation>
    </message>
    <message>
        <source>Decile que ocho. Falta otra vuelta.</source>
        <translation>Tell him eight. We&apos;ve another round to go.</translation>
    </message>
    <message>
        <source>¡Probadores! Si me cambio, soy otro chico.</source>
        <translation>Changing rooms! If I change, I&apos;m a different kid.</translation>
    </message>
    <message>
        <source>Probá con uno que se bañe.</source>
        <translation>Try being one who washes.</translation>
    </message>
    <message>
        <source>¿Yo soy el jamón?</source>
        <translation>So I&apos;m the ham?</translation>
    </message>
    <message>
        <source>Rolo</source>
        <translation>Rolo</translation>
    </message>
    <message>
        <source>Sos más bien el ají.</source>
        <translation>More like the chili.</translation>
    </message>
    <message>
        <source>El mundo al revés</source>
        <translation>Topsy-Turvy</translation>
    </message>
    <message>
        <source>Las casas brillan y los boles están por debajo de 50. Hoy el amarrete es otro.</source>
        <translation>The houses sparkle and the bowls are under 50. Tonight someone else is the stingy one.</translation>
    </message>
    <message>
        <source>Que Rolo saltee a Jorge: él mismo barre el lío, y Sandra ni se entera.</source>
        <translation>Let Rolo skip Jorge: he sweeps up the mess himself, and Sandra never knows.</translation>
    </message>
    <message>
        <source>Paso obligado</source>
        <translation>No Way Around</translation>
    </message>
    <message>
        <source>Rolo tiene una sola salida, y no sabe pasar por una puerta sin gritar.</source>
        <translation>Rolo has only one way out, and he cannot pass a door without yelling.</translation>
    </message>
    <message>
        <source>Cobrale a Azucena antes de que Rolo la mande a dormir. La casa de Sandra va al final.</source>
        <translation>Collect from Azucena before Rolo sends her to bed. Sandra&apos;s house comes last.</translation>
    </message>
    <message>
        <source>Quise pasar callado. Me salió un grito.</source>
        <translation>I meant to go by quietly. A yell came out.</translation>
    </message>
    <message>
        <source>Rolo, estuviste útil.</source>
        <translation>Rolo, you were useful.</translation>
    </message>
    <message>
        <source>Retirá lo dicho.</source>
        <translation>You take that back.</translation>
    </message>
    <message>
        <source>Yo no vine por los caramelos. Vine por los timbres.</source>
        <translation>I didn&apos;t come for the candy. I came for the doorbells.</translation>
    </message>
    <message>
        <source>Nos va a arruinar la noche.</source>
        <translation>He&apos;s going to ruin our night.</translation>
    </message>
    <message>
        <source>O se la arruina a Sandra, y pasamos nosotros.</source>
        <translation>Or he ruins Sandra&apos;s, and we&apos;re next in line.</translation>
    </message>
    <message>
        <source>Desparejos</source>
        <translation>The Odd Couple</translation>
    </message>
    <message>
        <source>Tres boles de 60, y Jorge se achica con menos de 50. A veces conviene pedir menos.</source>
        <translation>Three bowls of 60, and Jorge turns stingy under 50. Sometimes it pays to ask for less.</translation>
    </message>
    <message>
        <source>Vestilos distinto y que Tito llame primero: se lleva 10 y deja 50 justos para Juanita.</source>
        <translation>Dress them differently and let Tito knock first: he takes 10 and leaves exactly 50 for Juanita.</translation>
    </message>
    <message>
        <source>¿Pedí menos y tenemos más? Odio la matemática.</source>
        <translation>I asked for less and we got more? I hate math.</translation>
    </message>
    <message>
        <source>Cadena de favores</source>
        <translation>One Good Turn</translation>
    </message>
    <message>
        <source>Azucena le vacía el bol a Jorge, y Sandra no quiere lío. Por suerte, hay tiempo para barrer.</source>
        <translation>Azucena drains Jorge&apos;s bowl, and Sandra wants no mess. Luckily, there is time to sweep.</translation>
    </message>
    <message>
        <source>Rolo saltea a Azucena y Jorge barre. Da la vuelta manzana, así a Sandra la ve primero Juanita.</source>
        <translation>Rolo skips Azucena and Jorge sweeps. Go round the block, so that Juanita sees Sandra first.</translation>
    </message>
    <message>
        <source>Cara conocida</source>
        <translation>A Familiar Face</translation>
    </message>
    <message>
        <source>La casa aguanta dos visitas de Tito, y el único paso entre los probadores es por la puerta.</source>
        <translation>The house can take two visits from Tito, and the door stands between the changing rooms.</translation>
    </message>
    <message>
        <source>Con un disfraz ya visto, Tito cruza sin llamar. Al probador del fondo, que entre solo Juanita.</source>
        <translation>In a costume already seen, Tito crosses without knocking. Let only Juanita into the far changing room.</translation>
    </message>
    <message>
        <source>Ya volvemos</source>
        <translation>Back in a Minute</translation>
    </message>
    <message>
        <source>Dos sándwiches de Sandra, y Rolo espera en el de allá. No hace falta terminar lo que empezás.</source>
        <translation>Two Sandra sandwiches, and Rolo is waiting at the far one. You need not finish what you start.</translation>
    </message>
    <message>
        <source>Dejá la primera puerta por la mitad: Juanita llama al salir, y Tito, después de la vuelta manzana.</source>
        <translation>Leave the first door half done: Juanita knocks as you set out, and Tito after going round the block.</translation>
    </message>
    <message>
        <source>Dijimos «ya volvemos», y volvimos. Quedaron impresionados.</source>
        <translation>We said we&apos;d be right back, and we were. They were impressed.</translation>
    </message>
    <message>
        <source>El último apaga la luz</source>
        <translation>Last One Turns Out the Lights</translation>
    </message>
    <message>
        <source>La última cuadra ya bosteza, y Tito no sabe llamar despacio. Que nadie se duerma antes de tiempo.</source>
        <translation>The last block is already yawning, and Tito cannot knock softly. Let no one fall asleep too soon.</translation>
    </message>
    <message>
        <source>A la ida llama solo Juanita. A la vuelta, Tito apaga las casas una por una, y en la última ayuda Rolo.</source>
        <translation>Going out, only Juanita knocks. Coming back, Tito sends each house to bed, and Rolo helps at the last.</translation>
    </message>
    <message>
        <source>Doce en punto. ¿Se pelearon mucho?</source>
        <translation>Twelve on the dot. Did you fight much?</translation>
    </message>
    <message>
        <source>Lo justo. El año que viene voy con ella otra vez.</source>
        <translation>Just enough. Next year I&apos;m going with her again.</translation>
    </message>
    <message>
        <source>Me pesa la bolsa, tengo sueño y me pica la capa.</source>
        <translation>My bag&apos;s heavy, I&apos;m sleepy and my cape itches.</translation>
    </message>
    <message>
        <source>Una cuadra más. Dale, agarrame la mano.</source>
        <translation>One more block. Come on, take my hand.</translation>
    </message>
    <message>
        <source>Un guardia ve solo las cuatro celdas vecinas. Entrá, que se enfría el mate.</source>
        <translation>A guard sees only the four cells beside him. Go in, my tea&apos;s getting cold.</translation>
    </message>
    <message>
        <source>Lo rodeaste como a un charco. Me caés bien.</source>
        <translation>You went round him like a puddle. I like you.</translation>
    </message>
    <message>
        <source>La Tana</source>
        <translation>La Tana</translation>
    </message>
    <message>
        <source>Miraste para los dos lados. Tu madre estaría orgullosa.</source>
        <translation>You looked both ways. Your mother would be proud.</translation>
    </message>
    <message>
        <source>Te pasó a un metro, silbando. Desafina.</source>
        <translation>He went by a yard from you, whistling. Out of tune.</translation>
    </message>
    <message>
        <source>La guardia de honor. No se mueven ni para estornudar.</source>
        <translation>The guard of honor. They wouldn&apos;t move to sneeze.</translation>
    </message>
    <message>
        <source>Y encima te llevaste la sortija.</source>
        <translation>And you caught the brass ring, too.</translation>
    </message>
    <message>
        <source>Pasaste a toda la guardia. Voy comprando el carbón.</source>
        <translation>That&apos;s the whole guard behind you. I&apos;ll go and buy the charcoal.</translation>
    </message>
    <message>
        <source>Acá la Tana, desde la lancha. En esta isla arman un robot gigante, y me espanta los peces.</source>
        <translation>La Tana here, from the launch. They&apos;re building a giant robot on this island, and it&apos;s scaring my fish.</translation>
    </message>
    <message>
        <source>¿Y yo qué gano?</source>
        <translation>And what&apos;s in it for me?</translation>
    </message>
    <message>
        <source>Si lo rompés, el domingo hay asado.</source>
        <translation>Break it, and there&apos;s a barbecue on Sunday.</translation>
    </message>
    <message>
        <source>Había una puerta a la vuelta. Mentira, no había.</source>
        <translation>There was a door round the corner. Joking. There wasn&apos;t.</translation>
    </message>
    <message>
        <source>Dos explosiones, y el tipo miró si llovía.</source>
        <translation>Two explosions, and the man checked for rain.</translation>
    </message>
    <message>
        <source>Eso ya no es una mina. Es un monoambiente.</source>
        <translation>That&apos;s no longer a mine. It&apos;s open-plan.</translation>
    </message>
    <message>
        <source>Una carga, dos cuartos. Así se cuida la plata.</source>
        <translation>One charge, two rooms. That&apos;s how you look after money.</translation>
    </message>
    <message>
        <source>Se me volcó el mate con la última. Pero saliste al depósito.</source>
        <translation>That last one spilled my tea. Still, you&apos;ve come out at the depot.</translation>
    </message>
    <message>
        <source>Por arriba no hay paso, así que vas por los túneles. Vas a encontrar C4 tirado.</source>
        <translation>There&apos;s no way over the top, so it&apos;s the tunnels. You&apos;ll find C4 lying about.</translation>
    </message>
    <message>
        <source>Qué irresponsables.</source>
        <translation>How careless of them.</translation>
    </message>
    <message>
        <source>Pensaste antes de empujar. Se lo voy a contar a mi cuñado.</source>
        <translation>You thought before you pushed. I must tell my brother-in-law.</translation>
    </message>
    <message>
        <source>Cuando esto termine, me ayudás con una mudanza.</source>
        <translation>When this is over, you&apos;re helping me move.</translation>
    </message>
    <message>
        <source>El otro ya pidió su propio cajón.</source>
        <translation>The other one has put in for a crate of his own.</translation>
    </message>
    <message>
        <source>El guardia va y viene, y el cajón quedó del lado equivocado.</source>
        <translation>The guard comes and goes, and the crate is on the wrong side.</translation>
    </message>
    <message>
        <source>Quedó mirando el cajón. Creo que está llenando un formulario.</source>
        <translation>He&apos;s still staring at the crate. I think he&apos;s filling in a form.</translation>
    </message>
    <message>
        <source>Acá guardan los repuestos. Los cajones se empujan, y no se arrepienten.</source>
        <translation>This is where they keep the spares. Crates can be pushed, and they never come back.</translation>
    </message>
    <message>
        <source>Yo estudié para espía.</source>
        <translation>I trained as a spy, you know.</translation>
    </message>
    <message>
        <source>A veces hay que ir para atrás. Lo dice mi lancha.</source>
        <translation>Sometimes you have to go backwards. My launch swears by it.</translation>
    </message>
    <message>
        <source>Te abrió la puerta y no le dejaste propina.</source>
        <translation>He got the door for you, and you didn&apos;t tip.</translation>
    </message>
    <message>
        <source>Va a declarar que no oyó nada. Y va a ser cierto.</source>
        <translation>He&apos;ll testify that he heard nothing. And it&apos;ll be true.</translation>
    </message>
    <message>
        <source>El pisapapeles</source>
        <translation>The Paperweight</translation>
    </message>
    <message>
        <source>El cajón no dobla esa esquina. Pero ahí abajo hay noventa kilos sin hacer nada.</source>
        <translation>The crate won&apos;t turn that corner. But there are two hundred idle pounds down there.</translation>
    </message>
    <message>
        <source>Cortale la ronda con el cajón, para que el guardia quede parado sobre la placa.</source>
        <translation>Block his round with the crate, so that the guard is left standing on the plate.</translation>
    </message>
    <message>
        <source>Primera vez que ese hombre sostiene algo en esta empresa.</source>
        <translation>First time that man has pulled his weight around here.</translation>
    </message>
    <message>
        <source>Prolijo como alacena de abuela.</source>
        <translation>Neat as a grandmother&apos;s pantry.</translation>
    </message>
    <message>
        <source>Caballero y carcelero, en un solo gesto.</source>
        <translation>Gentleman and jailer, in a single gesture.</translation>
    </message>
    <message>
        <source>Volaste una pared para correr un cajón. No te presto mi casa.</source>
        <translation>You blew up a wall to move a crate. You&apos;re never house-sitting for me.</translation>
    </message>
    <message>
        <source>Entrar es fácil. Fijate antes cómo vas a salir.</source>
        <translation>Getting in is easy. Work out first how you&apos;ll get out.</translation>
    </message>
    <message>
        <source>¡Les bajaste la térmica! Los planos del robot están arriba, en las oficinas.</source>
        <translation>You tripped their fuses! The robot&apos;s plans are upstairs, in the offices.</translation>
    </message>
    <message>
        <source>La usina. Todo se abre con placas, y nadie se queda a pisarlas.</source>
        <translation>The power plant. Everything opens by plates, and nobody stays to stand on them.</translation>
    </message>
    <message>
        <source>Ni una foto. Igual que en mi cumpleaños.</source>
        <translation>Not one photo of you. Just like my birthday.</translation>
    </message>
    <message>
        <source>El guardaespaldas</source>
        <translation>The Bodyguard</translation>
    </message>
    <message>
        <source>Al jefe de seguridad le encanta salir en cámara. Y tiene una espalda así de ancha.</source>
        <translation>The head of security loves being on camera. And his back is this wide.</translation>
    </message>
    <message>
        <source>La cámara no ve a través de un guardia. Seguilo de cerca cuando camine hacia ella.</source>
        <translation>A camera can&apos;t see through a guard. Follow him closely as he walks towards it.</translation>
    </message>
    <message>
        <source>Salió divino en el video. De vos, ni la vincha.</source>
        <translation>He looks lovely on the tape. Of you, not even the bandana.</translation>
    </message>
    <message>
        <source>Desconfiaste de un botón. Vas aprendiendo.</source>
        <translation>You mistrusted a button. You&apos;re learning.</translation>
    </message>
    <message>
        <source>Cerrá al salir</source>
        <translation>Shut It Behind You</translation>
    </message>
    <message>
        <source>Una placa, dos compuertas. El electricista cobró una sola, y se nota.</source>
        <translation>One plate, two gates. The electrician was paid for one, and it shows.</translation>
    </message>
    <message>
        <source>El cajón te abre la llave, pero destapa la cámara. Al salir, sacalo de la placa.</source>
        <translation>The crate opens the way to the key, but uncovers the camera. Push it off the plate as you leave.</translation>
    </message>
    <message>
        <source>Dejaste todo cerrado. Ojalá hicieras lo mismo con mi heladera.</source>
        <translation>You shut everything behind you. If only you&apos;d do that with my fridge.</translation>
    </message>
    <message>
        <source>Eclipse total</source>
        <translation>Total Eclipse</translation>
    </message>
    <message>
        <source>Dos cámaras que no pestañean y un solo cajón. Alcanza, como el vacío bien cortado.</source>
        <translation>Two cameras that never blink and one crate. It&apos;s enough, like a well-carved steak.</translation>
    </message>
    <message>
        <source>Dejá el cajón justo donde se cruzan las dos líneas: ahí tapa a las dos cámaras.</source>
        <translation>Leave the crate right where the two lines cross: there it blocks both cameras.</translation>
    </message>
    <message>
        <source>Dos monitores y el mismo cajón. Ya es más famoso que vos.</source>
        <translation>Two monitors, one crate. It&apos;s already more famous than you.</translation>
    </message>
    <message>
        <source>Esa pared te molesta, pero también te hace un favor.</source>
        <translation>That wall is in your way, but it&apos;s also doing you a favour.</translation>
    </message>
    <message>
        <source>En el monitor, la pared se convirtió en cajón. Nadie lo notó.</source>
        <translation>On the monitor, the wall turned into a crate. Nobody noticed.</translation>
    </message>
    <message>
        <source>Foto carnet</source>
        <translation>Passport Photo</translation>
    </message>
    <message>
        <source>Dos cámaras y un solo cajón. A ver si alguien del personal quiere posar.</source>
        <translation>Two cameras and just one crate. See if any of the staff would like to pose.</translation>
    </message>
    <message>
        <source>Tapá una cámara con el cajón, justo donde frene al guardia delante de la otra.</source>
        <translation>Block one camera with the crate, right where it stops the guard in front of the other.</translation>
    </message>
    <message>
        <source>Ocho horas de su oreja en primer plano. Lo van a ascender.</source>
        <translation>Eight hours of his ear in close-up. They&apos;ll promote him.</translation>
    </message>
    <message>
        <source>Tengo los planos. Al robot se llega por los vestuarios.</source>
        <translation>I&apos;ve got the plans. The way to the robot is through the locker rooms.</translation>
    </message>
    <message>
        <source>Quién diseña estas cosas.</source>
        <translation>Who designs these things?</translation>
    </message>
    <message>
        <source>Hay cámaras por todos lados. ¿Te peinaste?</source>
        <translation>There are cameras everywhere. Did you comb your hair?</translation>
    </message>
    <message>
        <source>La idea es no salir.</source>
        <translation>The idea is not to be in the picture.</translation>
    </message>
    <message>
        <source>¿Eran medias? Decime que eran medias.</source>
        <translation>Were those socks? Tell me they were socks.</translation>
    </message>
    <message>
        <source>Patio de baldosas, y guardias de recreo. El que pisa su color no tropieza, decía mi abuela.</source>
        <translation>A tiled yard, and guards on a break. Keep to your color and you won&apos;t trip, Granny said.</translation>
    </message>
    <message>
        <source>Mi abuela también era espía. Otro día te cuento.</source>
        <translation>My grandmother was a spy too. That&apos;s a story for another day.</translation>
    </message>
    <message>
        <source>Ya conocés más casilleros que el de la limpieza.</source>
        <translation>You know those lockers better than the cleaner does.</translation>
    </message>
    <message>
        <source>Sánguche de miga</source>
        <translation>The Sandwich</translation>
    </message>
    <message>
        <source>Una cámara en cada punta y dos guardias en fila. El pan ya está, falta el jamón.</source>
        <translation>A camera at each end and two guards in line. That&apos;s the bread. Now for the ham.</translation>
    </message>
    <message>
        <source>Dejá pasar al primer guardia desde el casillero y caminá entre los dos: cada uno tapa una cámara.</source>
        <translation>From the locker, let the first guard by and walk between the two: each blocks one camera.</translation>
    </message>
    <message>
        <source>Me diste hambre. Y hasta el domingo falta un montón.</source>
        <translation>Now I&apos;m hungry. And Sunday is ages away.</translation>
    </message>
    <message>
        <source>Dejen bajar primero</source>
        <translation>Let Them Off First</translation>
    </message>
    <message>
        <source>Como en el subte: él quiere salir, vos querés entrar, y el bulto queda en el medio.</source>
        <translation>Like the subway: he wants out, you want in, and the luggage is in the way.</translation>
    </message>
    <message>
        <source>Abrile y corré el cajón para que haga su ronda. Cuando vuelva, abrile otra vez y seguilo al casillero.</source>
        <translation>Let him out and move the crate off his round. When he is back, open again and follow him to the locker.</translation>
    </message>
    <message>
        <source>Le abriste dos veces y ni gracias. El domingo no lo invito.</source>
        <translation>You held the door twice and not one thank-you. He&apos;s not coming on Sunday.</translation>
    </message>
    <message>
        <source>Guardame el lugar</source>
        <translation>Save My Place</translation>
    </message>
    <message>
        <source>Dos ventanillas, y atienden un segundo por vuelta. Que haga la cola otro.</source>
        <translation>Two counters, open for one second a lap. Let something else stand in line.</translation>
    </message>
    <message>
        <source>Trabá la primera compuerta con el cajón, y esperá en el casillero a que el guardia abra de nuevo.</source>
        <translation>Wedge the first gate with the crate, and wait in the locker for the guard to open again.</translation>
    </message>
    <message>
        <source>Trámite terminado en el día. Eso sí que no lo vi nunca.</source>
        <translation>In and out on the same day. Now I&apos;ve seen everything.</translation>
    </message>
    <message>
        <source>Lo que sigue son los desagües. Perdoname de antemano.</source>
        <translation>Next come the drains. Forgive me in advance.</translation>
    </message>
    <message>
        <source>Ya es viernes. ¿Chorizo o morcilla?</source>
        <translation>It&apos;s Friday already. Sausage or black pudding?</translation>
    </message>
    <message>
        <source>Estoy adentro de un casillero, Tana. No me hables de comida.</source>
        <translation>I&apos;m inside a locker, Tana. Don&apos;t talk to me about food.</translation>
    </message>
    <message>
        <source>A estos caños los conectó un plomero con prisa.</source>
        <translation>These pipes were joined by a plumber in a hurry.</translation>
    </message>
    <message>
        <source>Entraste por un caño y saliste por tres. No preguntes.</source>
        <translation>You went in by one pipe and came out of three. Don&apos;t ask.</translation>
    </message>
    <message>
        <source>El centinela cuida el medio. De las puntas no le dijeron nada.</source>
        <translation>The sentry guards the middle. Nobody mentioned the ends.</translation>
    </message>
    <message>
        <source>Al final servía para algo. No se lo digas al intendente.</source>
        <translation>So it was good for something. Don&apos;t tell the mayor.</translation>
    </message>
    <message>
        <source>Mecha corta</source>
        <translation>Short Fuse</translation>
    </message>
    <message>
        <source>Ese guardia pasa una sola vez, como el último tren. Fijate dónde estás cuando lo soltás.</source>
        <translation>That guard comes by once, like the last train. Mind where you are when you let him go.</translation>
    </message>
    <message>
        <source>El cajón suelta al guardia, que te abre una sola vez. Da el último empujón cerca del conducto.</source>
        <translation>The crate frees the guard, who opens up only once. Make the last push close to the duct.</translation>
    </message>
    <message>
        <source>Justo a tiempo. El domingo quiero la misma puntualidad.</source>
        <translation>Right on time. I expect the same on Sunday.</translation>
    </message>
    <message>
        <source>La rejilla ajena</source>
        <translation>The Other Grate</translation>
    </message>
    <message>
        <source>Dos rejillas, dos cámaras. Que te vean irte no es grave: lo feo es que te vean llegar.</source>
        <translation>Two grates, two cameras. Being seen leaving is fine. Being seen arriving is not.</translation>
    </message>
    <message>
        <source>Solo importa la rejilla por la que salís. Tapá con el cajón la de allá, no la de acá.</source>
        <translation>Only the grate you come out of matters. Cover the far one with the crate, not the near one.</translation>
    </message>
    <message>
        <source>Dos cámaras y ni una foto tuya. Como en mi casamiento.</source>
        <translation>Two cameras and not one picture of you. Just like my wedding.</translation>
    </message>
    <message>
        <source>El codo</source>
        <translation>The Elbow</translation>
    </message>
    <message>
        <source>Pusieron la compuerta justo en la curva. Es como subir un sillón por la escalera.</source>
        <translation>They put the gate right on the bend. It is like getting a sofa up the stairs.</translation>
    </message>
    <message>
        <source>Dejá el cajón trabando la compuerta, y andá por el conducto a empujarlo desde arriba.</source>
        <translation>Leave the crate jamming the gate, then take the duct and push it from above.</translation>
    </message>
    <message>
        <source>Y sin rayar la pared. Te anoto para mi mudanza.</source>
        <translation>And not a scratch on the wall. You are helping me move.</translation>
    </message>
    <message>
        <source>Puerta a la nada</source>
        <translation>Door to Nowhere</translation>
    </message>
    <message>
        <source>Una compuerta que da a una pared. La inauguró un intendente, con banda y todo.</source>
        <translation>A gate that opens onto a wall. A mayor cut the ribbon, brass band and all.</translation>
    </message>
    <message>
        <source>Para volver por el conducto necesitás lugar donde dar la vuelta. Abrí antes la compuerta inútil.</source>
        <translation>To come back through the duct you need room to turn around. Open the useless gate first.</translation>
    </message>
    <message>
        <source>Ese era el último caño. Arriba se oyen ladridos, y no son de caniche.</source>
        <translation>That was the last pipe. There&apos;s barking up there, and it&apos;s no poodle.</translation>
    </message>
    <message>
        <source>Extraño el casillero.</source>
        <translation>I miss the locker.</translation>
    </message>
    <message>
        <source>Corto un rato, que el olor llega por la radio.</source>
        <translation>Signing off for a bit. The smell is coming through the radio.</translation>
    </message>
    <message>
        <source>Sigue ahí, mirando la pared. Me parte el alma.</source>
        <translation>He&apos;s still there, staring at the wall. It breaks my heart.</translation>
    </message>
    <message>
        <source>¡Se quedó quieto! El mío no lo hace ni por un churrasco.</source>
        <translation>He stayed! Mine won&apos;t do that for a steak.</translation>
    </message>
    <message>
        <source>Dejale agua, por lo menos.</source>
        <translation>Leave him some water, at least.</translation>
    </message>
    <message>
        <source>La gatera</source>
        <translation>The Cat Flap</translation>
    </message>
    <message>
        <source>Meterse en un callejón con un perro atrás es mala idea. Salvo que seas gato.</source>
        <translation>Going down a dead end with a dog behind you is a bad idea. Unless you are a cat.</translation>
    </message>
    <message>
        <source>El perro no pasa por un boquete. Llevalo al fondo del callejón y salí volando la pared.</source>
        <translation>A dog will not go through a blown wall. Lead it to the dead end and blast your way out.</translation>
    </message>
    <message>
        <source>Te quedan seis vidas. Guardá una para el domingo.</source>
        <translation>Eight lives left. Save one for Sunday.</translation>
    </message>
    <message>
        <source>Hagan cola</source>
        <translation>Form a Line</translation>
    </message>
    <message>
        <source>Un perro solo se pasa de largo. Estos son como mis primos: al asado vienen de a dos.</source>
        <translation>One dog alone overshoots. These are like my cousins: they come to a barbecue in pairs.</translation>
    </message>
    <message>
        <source>Juntá a los dos perros y metelos en el hueco: el primero va al fondo y el otro queda en la placa.</source>
        <translation>Gather both dogs and lead them into the pen: the first goes to the end, the other stays on the plate.</translation>
    </message>
    <message>
        <source>En fila y sin colarse. Se ve que no son de acá.</source>
        <translation>In line, and no cutting. They cannot be from around here.</translation>
    </message>
    <message>
        <source>Dos perros y dos placas. Las cuentas dan, pero ellos no saben contar.</source>
        <translation>Two dogs and two plates. It adds up, but they can&apos;t count.</translation>
    </message>
    <message>
        <source>Tenés futuro como paseador.</source>
        <translation>You have a future as a dog walker.</translation>
    </message>
    <message>
        <source>Un corral de un solo cajón. En el campo no me lo creen.</source>
        <translation>A one-crate corral. They&apos;ll never believe it back on the farm.</translation>
    </message>
    <message>
        <source>Uno me sigue. Mueve la cola.</source>
        <translation>One of them is following me. He&apos;s wagging his tail.</translation>
    </message>
    <message>
        <source>Pongo un plato más. El piso tiembla, ¿lo sentís? Es el hangar.</source>
        <translation>I&apos;ll set another place. Feel the floor shaking? That&apos;s the hangar.</translation>
    </message>
    <message>
        <source>A los perros no les hagas nada, ¿me oíste? Ellos no eligieron el trabajo.</source>
        <translation>Don&apos;t you hurt those dogs, you hear? They didn&apos;t choose the job.</translation>
    </message>
    <message>
        <source>Ellos tampoco me hagan nada a mí.</source>
        <translation>Tell them the same about me.</translation>
    </message>
    <message>
        <source>Con ese me alcanza para un brasero. Seguí.</source>
        <translation>That one will just about make a brazier. Keep going.</translation>
    </message>
    <message>
        <source>Millones en tecnología, para hacer de tope de puerta.</source>
        <translation>Millions in technology, and it&apos;s a doorstop.</translation>
    </message>
    <message>
        <source>Se oyó desde Uruguay. ¿Estás entero?</source>
        <translation>They heard that in Uruguay. Are you in one piece?</translation>
    </message>
    <message>
        <source>Última voluntad</source>
        <translation>Last Wish</translation>
    </message>
    <message>
        <source>El único que puede abrirte es el que tenés que volar. Pedile el favor antes.</source>
        <translation>The only one who can let you out is the one you must blow up. Ask the favor first.</translation>
    </message>
    <message>
        <source>Cuando Metal Gear pise la placa, meté el cajón en la compuerta y dejalo ahí. Después volalo a él.</source>
        <translation>When Metal Gear is on the plate, push the crate into the gate and leave it. Then blow him up.</translation>
    </message>
    <message>
        <source>Te abrió la puerta y lo volaste. Qué modales, nene.</source>
        <translation>He got the door for you and you blew him up. Manners, kid.</translation>
    </message>
    <message>
        <source>El corcho</source>
        <translation>The Cork</translation>
    </message>
    <message>
        <source>Cuarenta toneladas esperando que un perro termine la siesta. No lo despiertes todavía.</source>
        <translation>Forty tons waiting for a dog to finish its nap. Do not wake it yet.</translation>
    </message>
    <message>
        <source>El perro tapa a Metal Gear. Buscá el C4 sin despertarlo, y después llamalo desde la derecha.</source>
        <translation>The dog blocks Metal Gear. Get the C4 without waking it, then call it from the right.</translation>
    </message>
    <message>
        <source>Bien descorchado. El domingo el vino lo abrís vos.</source>
        <translation>Nicely uncorked. You are opening the wine on Sunday.</translation>
    </message>
    <message>
        <source>Estaciona peor que yo.</source>
        <translation>It parks worse than I do.</translation>
    </message>
    <message>
        <source>Misión cumplida.</source>
        <translation>Mission accomplished.</translation>
    </message>
    <message>
        <source>Nunca dudé. Bueno, en los desagües. Vení, que ya salen los chorizos.</source>
        <translation>I never doubted you. Well, in the drains. Come on, the sausages are ready.</translation>
    </message>
    <message>
        <source>Es domingo, y tengo un problema: me olvidé la parrilla.</source>
        <translation>It&apos;s Sunday, and I have a problem: I forgot the grill.</translation>
    </message>
    <message>
        <source>Acá hay cuarenta toneladas de chapa.</source>
        <translation>There&apos;s forty tons of sheet metal in here.</translation>
    </message>
    <message>
        <source>Traémelas tiernizadas.</source>
        <translation>Bring it to me tenderized.</translation>
    </message>
    <message>
        <source>La aldea</source>
        <translation>The Village</translation>
    </message>
    <message>
        <source>Nada mal. El anterior sigue en el segundo piso.</source>
        <translation>Not bad. The last one is still on the second floor.</translation>
    </message>
    <message>
        <source>Cuido estas torres hace trescientos años, y me quiero jubilar.</source>
        <translation>I&apos;ve kept these towers for three hundred years, and I&apos;d like to retire.</translation>
    </message>
    <message>
        <source>El llavero es de quien llegue primero a la última puerta dorada. No corran en las escaleras: no hay.</source>
        <translation>The keys go to whoever is first to the last gold door. No running on the stairs: there aren&apos;t any.</translation>
    </message>
    <message>
        <source>Los molinos</source>
        <translation>The Windmills</translation>
    </message>
    <message>
        <source>Ya compré la reposera. No me falles.</source>
        <translation>I&apos;ve bought the deck chair. Don&apos;t let me down.</translation>
    </message>
    <message>
        <source>Acá sopla. El viento sabe por dónde se baja, y no se lo guarda.</source>
        <translation>It&apos;s drafty here. The wind knows the way down, and can&apos;t keep a secret.</translation>
    </message>
    <message>
        <source>Las antorchas</source>
        <translation>The Torches</translation>
    </message>
    <message>
        <source>Yo tardé cuarenta años en salir de ahí. Y tengo alas.</source>
        <translation>It took me forty years to get out of there. And I have wings.</translation>
    </message>
    <message>
        <source>Estas las hizo un arquitecto al que no le pagaron.</source>
        <translation>These were built by an architect who never got paid.</translation>
    </message>
    <message>
        <source>La cumbre</source>
        <translation>The Summit</translation>
    </message>
    <message>
        <source>Tomá el llavero. Ninguna abre nada, pero hacen un ruido hermoso.</source>
        <translation>Take the keys. None of them opens anything, but they make a lovely noise.</translation>
    </message>
    <message>
        <source>Tu rival estuvo practicando. Le abrí yo, perdón: insistió mucho.</source>
        <translation>Your rival has been practicing. I let him in, sorry: he did insist.</translation>
    </message>
    <message>
        <source>El rastrillaje</source>
        <translation>The Dragnet</translation>
    </message>
    <message>
        <source>Peinan el patio hombro con hombro. Al que está de plantón no le avisó nadie.</source>
        <translation>They comb the yard shoulder to shoulder. Nobody told the one standing post.</translation>
    </message>
    <message>
        <source>Uno se traba con el centinela y deja libre su carril. Metete ahí cada vez que pasen los otros.</source>
        <translation>One gets stuck on the sentry and leaves his lane free. Duck into it whenever the others pass.</translation>
    </message>
    <message>
        <source>A ese peine le faltaba un diente.</source>
        <translation>That comb was missing a tooth.</translation>
    </message>
    <message>
        <source>Palo en la rueda</source>
        <translation>Spoke in the Wheel</translation>
    </message>
    <message>
        <source>Esa ronda era un relojito, hasta que llegó el nuevo y se metió donde no lo llaman.</source>
        <translation>That round ran like clockwork, until the new guy stuck his nose in.</translation>
    </message>
    <message>
        <source>El de arriba demora a uno de la ronda y le abre un hueco adelante. Da la vuelta en ese hueco.</source>
        <translation>The top guard holds one of the others up, opening a gap ahead of him. Ride that gap round.</translation>
    </message>
    <message>
        <source>Al nuevo lo invito el domingo. Se lo ganó.</source>
        <translation>The new guy is invited on Sunday. He&apos;s earned it.</translation>
    </message>
    <message>
        <source>Paso a nivel</source>
        <translation>Level Crossing</translation>
    </message>
    <message>
        <source>Cuatro van en trencito, como en un casamiento. El quinto es educado y los deja pasar.</source>
        <translation>Four are doing the conga, like at a wedding. The fifth is polite and lets them by.</translation>
    </message>
    <message>
        <source>La fila demora al guardia del pasillo. Entrá detrás de él cuando vaya a toparse con ella.</source>
        <translation>The line holds up the corridor guard. Slip in behind him when he is about to run into it.</translation>
    </message>
    <message>
        <source>Primera vez que una barrera baja le sirve a alguien.</source>
        <translation>First time waiting for a train ever did anyone any good.</translation>
    </message>
    <message>
        <source>La vizcachera</source>
        <translation>The Burrow</translation>
    </message>
    <message>
        <source>Cuatro cuevas y en ninguna hay nada. Yo igual les tendría cariño.</source>
        <translation>Four caves and nothing in any of them. I&apos;d be fond of them all the same.</translation>
    </message>
    <message>
        <source>Volá un escondite para la ida y la vuelta: ni lejos de la llave, ni tan al fondo que te oiga.</source>
        <translation>Blast a hideout for both trips: not far from the key, nor so far in that he hears you.</translation>
    </message>
    <message>
        <source>Monoambiente, sin luz y a estrenar. No te encariñes.</source>
        <translation>Studio flat, no windows, brand new. Don&apos;t get attached.</translation>
    </message>
    <message>
        <source>Ganarle de mano</source>
        <translation>Beat Him to It</translation>
    </message>
    <message>
        <source>Ese va a charlar con el centinela, al lado de tu salida. Y es de los que no se van más.</source>
        <translation>That one is off to chat with the sentry, next to your exit. And he&apos;s the kind who never leaves.</translation>
    </message>
    <message>
        <source>Si llega antes, se queda oyendo la salida. Pasalo por una pared: abajo tenés otra carga.</source>
        <translation>If he gets there first, he stays in earshot of the exit. Overtake through a wall: there&apos;s more C4 below.</translation>
    </message>
    <message>
        <source>Adelantarse por la pared es multa. Yo no vi nada.</source>
        <translation>Overtaking through a wall gets you a ticket. I didn&apos;t see a thing.</translation>
    </message>
    <message>
        <source>Pisando los talones</source>
        <translation>Hot on His Heels</translation>
    </message>
    <message>
        <source>Esto es como el asado: el fuego se prende mucho antes de sentarse a comer.</source>
        <translation>It&apos;s like a barbecue: you light the fire long before you sit down to eat.</translation>
    </message>
    <message>
        <source>Tenés que entrar pegado al guardia, y ahí te oiría. Volá la pared antes y volvé después.</source>
        <translation>You must go in right behind the guard, when he&apos;d hear. Blow the wall early and come back later.</translation>
    </message>
    <message>
        <source>Pasó justo frente al boquete. Para mí que necesita anteojos.</source>
        <translation>He walked right past that hole. I think he needs glasses.</translation>
    </message>
    <message>
        <source>Efecto dominó</source>
        <translation>Domino Effect</translation>
    </message>
    <message>
        <source>Al que te molesta no le llega el cajón. Pero tiene un compañero, pobre.</source>
        <translation>The crate won&apos;t reach the one who&apos;s in your way. But he has a colleague, poor man.</translation>
    </message>
    <message>
        <source>Frená al de abajo justo en el cruce de las dos rondas: el de la llave se traba con él.</source>
        <translation>Stop the lower guard right where the two rounds meet: the key&apos;s guard gets stuck on him.</translation>
    </message>
    <message>
        <source>Uno espera al cajón y el otro al que espera. Parece un ministerio.</source>
        <translation>One waits for the crate, the other for him. Just like a government office.</translation>
    </message>
    <message>
        <source>¿Quién es el último?</source>
        <translation>Who&apos;s Last in Line?</translation>
    </message>
    <message>
        <source>Estos ven a uno parado y le hacen cola atrás. Ni preguntan para qué es.</source>
        <translation>These guys see someone standing still and line up behind him. They don&apos;t even ask what for.</translation>
    </message>
    <message>
        <source>Los tres hacen cola detrás del cajón. Frenalos antes de la llave, o la cola te la tapa.</source>
        <translation>All three line up behind the crate. Stop them before the key, or the line will cover it.</translation>
    </message>
    <message>
        <source>Y vos te colaste. El domingo, con las achuras, ni se te ocurra.</source>
        <translation>And you cut the line. Don&apos;t even think of trying that at the grill on Sunday.</translation>
    </message>
    <message>
        <source>Veinticuatro torres, cada una con su trampa y su rival.</source>
        <translation>Twenty-four towers, each with its own catch and its own rival.</translation>
    </message>
    <message>
        <source>El portazo</source>
        <translation>The slam</translation>
    </message>
    <message>
        <source>Lora te sigue a todos lados. Al bajar por una puerta de hierro, cerrásela en el pico.</source>
        <translation>Polly follows you everywhere. As you go down an iron door, slam it on her beak.</translation>
    </message>
    <message>
        <source>El cuello de botella</source>
        <translation>The bottleneck</translation>
    </message>
    <message>
        <source>Solo los pisos angostos tienen hierro. Llegá primero, cerrá, y buscá tranquilo en el ancho.</source>
        <translation>Only the narrow floors have iron. Get there first, slam, and search the wide one in peace.</translation>
    </message>
    <message>
        <source>Permiso</source>
        <translation>Coming through</translation>
    </message>
    <message>
        <source>El Topador viene por vos. Cuando lo tengas al lado, empujalo antes de que te empuje.</source>
        <translation>Bulldozer is coming for you. When he is next to you, shove him before he shoves you.</translation>
    </message>
    <message>
        <source>La cornisa</source>
        <translation>The ledge</translation>
    </message>
    <message>
        <source>No hay nada que adivinar, y van codo a codo. Quien recibe un empujón queda a salvo un rato.</source>
        <translation>Nothing to guess, and you run neck and neck. Whoever is shoved is safe for a while.</translation>
    </message>
    <message>
        <source>La llave de paso</source>
        <translation>The pass key</translation>
    </message>
    <message>
        <source>Cada candado saltea un piso largo. Doña Brillos quiere todas las llaves: llegá antes.</source>
        <translation>Each padlock skips a long floor. Lady Glitter wants every key: get there first.</translation>
    </message>
    <message>
        <source>El carterista</source>
        <translation>The pickpocket</translation>
    </message>
    <message>
        <source>Hay una sola llave, y el candado queda lejos. Importa quién llega con ella, no quién la levanta.</source>
        <translation>One key, and the padlock is far off. What counts is not who takes it, but who gets there with it.</translation>
    </message>
    <message>
        <source>Cambio de vías</source>
        <translation>Switching tracks</translation>
    </message>
    <message>
        <source>Si bajás primero, tirá de la palanca: tu rival pierde la bajada y las pistas.</source>
        <translation>If you get down first, pull the lever: your rival loses the way down and the clues.</translation>
    </message>
    <message>
        <source>Al mejor de tres, contra una que lee cada antorcha. Ella no recuerda la carrera anterior; vos sí.</source>
        <translation>Best of three, against a rival who reads every torch. She forgets the last race; you don&apos;t.</translation>
    </message>
    <message>
        <source>El llavero</source>
        <translation>The key ring</translation>
    </message>
    <message>
        <source>Hierro, llave, palancas y codos, todo junto. Ocho Manos toca cada palanca: aprovechá sus desvíos.</source>
        <translation>Iron, a key, levers and elbows, all at once. Eight Hands pulls every lever: use his detours.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Pausa</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Arriba</source>
        <translation>Up</translation>
    </message>
    <message>
        <source>Derecha</source>
        <translation>Right</translation>
    </message>
    <message>
        <source>Abajo</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Izquierda</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>Manejar a Rolo</source>
        <translation>Control Rolo</translation>
    </message>
    <message>
        <source>Manejar a Tito</source>
        <translation>Control Tito</translation>
    </message>
    <message>
        <source>Tito de Venom</source>
        <translation>Tito as Venom</translation>
    </message>
    <message>
        <source>Tito de superhéroe</source>
        <translation>Tito as a superhero</translation>
    </message>
    <message>
        <source>Tito de Ironman</source>
        <translation>Tito as Ironman</translation>
    </message>
    <message>
        <source>Juanita de superheroína</source>
        <translation>Juanita as a superhero</translation>
    </message>
    <message>
        <source>Juanita de Harley Quinn</source>
        <translation>Juanita as Harley Quinn</translation>
    </message>
    <message>
        <source>Mirar la casa</source>
        <translation>Look at the house</translation>
    </message>
    <message>
        <source>Mario: izquierda</source>
        <translation>Mario: left</translation>
    </message>
    <message>
        <source>Mario: derecha</source>
        <translation>Mario: right</translation>
    </message>
    <message>
        <source>Mario: entrar</source>
        <translation>Mario: enter</translation>
    </message>
    <message>
        <source>Mario: usar ítem</source>
        <translation>Mario: use item</translation>
    </message>
    <message>
        <source>Luigi: izquierda</source>
        <translation>Luigi: left</translation>
    </message>
    <message>
        <source>Luigi: derecha</source>
        <translation>Luigi: right</translation>
    </message>
    <message>
        <source>Luigi: entrar</source>
        <translation>Luigi: enter</translation>
    </message>
    <message>
        <source>Luigi: usar ítem</source>
        <translation>Luigi: use item</translation>
    </message>
    <message>
        <source>Plantar C4</source>
        <translation>Plant C4</translation>
    </message>
    <message>
        <source>Deshacer</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Rehacer</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Pista</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Consejo</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Esperar</source>
        <translation>Wait</translation>
    </message>
    <message>
        <source>Estudiar</source>
        <translation>Study</translation>
    </message>
    <message>
        <source>Ver otra casa</source>
        <translation>See another house</translation>
    </message>
    <message>
        <source>Revancha</source>
        <translation>Rematch</translation>
    </message>
    <message>
        <source>Mirar</source>
        <translation>Look around</translation>
    </message>
    <message>
        <source>Qué hay cerca</source>
        <translation>What&apos;s nearby</translation>
    </message>
    <message>
        <source>Qué pasa con cada paso</source>
        <translation>What each move does</translation>
    </message>
    <message>
        <source>Recorrer la ruta</source>
        <translation>Walk the route</translation>
    </message>
    <message>
        <source>Mario: trampa</source>
        <translation>Mario: trick</translation>
    </message>
    <message>
        <source>Luigi: trampa</source>
        <translation>Luigi: trick</translation>
    </message>
</context>
<context>
    <name>Puertas</name>
    <message>
        <source>La opción --%1 no va con el resto del comando.</source>
        <translation>The --%1 option does not go with the rest of the command.</translation>
    </message>
    <message>
        <source>Falta el nombre de un archivo.</source>
        <translation>A file name is missing.</translation>
    </message>
    <message>
        <source>Sobra el argumento «%1».</source>
        <translation>Unexpected argument “%1”.</translation>
    </message>
    <message>
        <source>La opción --%1 necesita un número entero entre %2 y %3.</source>
        <translation>The --%1 option needs a whole number from %2 to %3.</translation>
    </message>
    <message>
        <source>La opción --size necesita un ancho y un alto de 1 a %1, como 12x9.</source>
        <translation>The --size option needs a width and a height from 1 to %1, such as 12x9.</translation>
    </message>
    <message>
        <source>La opción --%1 necesita uno de estos valores: %2.</source>
        <translation>The --%1 option needs one of these values: %2.</translation>
    </message>
    <message>
        <source>ARCHIVO</source>
        <extracomment>These stand for arguments in the usage lines.</extracomment>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Abre el menú, juega un nivel o muestra una partida.</source>
        <translation>Opens the menu, plays a level or shows a replay.</translation>
    </message>
    <message>
        <source>Empieza un juego sin pasar por el menú.</source>
        <translation>Starts a game without going through the menu.</translation>
    </message>
    <message>
        <source>Abre el editor de niveles.</source>
        <translation>Opens the level editor.</translation>
    </message>
    <message>
        <source>Lista los problemas de cada nivel y dice si se puede ganar.</source>
        <translation>Lists each level&apos;s problems and says whether it can be won.</translation>
    </message>
    <message>
        <source>Escribe torres al azar, una por línea.</source>
        <translation>Prints random towers, one per line.</translation>
    </message>
    <message>
        <source>Escribe mapas al azar que se pueden ganar, uno por línea.</source>
        <translation>Prints random maps that can be won, one per line.</translation>
    </message>
    <message>
        <source>Escribe cada estado de una partida, en JSON.</source>
        <translation>Prints each state of a replay, as JSON.</translation>
    </message>
    <message>
        <source>ORIGEN DESTINO</source>
        <translation>IN OUT</translation>
    </message>
    <message>
        <source>Elige el idioma.</source>
        <translation>Chooses the language.</translation>
    </message>
    <message>
        <source>Muestra esta ayuda.</source>
        <translation>Shows this help.</translation>
    </message>
    <message>
        <source>Muestra la versión.</source>
        <translation>Shows the version.</translation>
    </message>
    <message>
        <source>Puertas: tres juegos sobre puertas, y su editor de niveles.</source>
        <translation>Puertas: three games about doors, and their level editor.</translation>
    </message>
    <message>
        <source>Estado de salida: 0 si todo anduvo bien; 1 si un nivel tiene errores, no se puede ganar o no se pudo repartir; 2 si el comando o un archivo está mal.</source>
        <translation>Exit status: 0 if all went well; 1 if a level has errors, cannot be won or could not be dealt; 2 if the command or a file is wrong.</translation>
    </message>
    <message>
        <source>No se puede jugar hasta corregir los errores.</source>
        <translation>It cannot be played until its errors are fixed.</translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s).</source>
        <translation>
            <numerusform>Winnable in %n turn.</numerusform>
            <numerusform>Winnable in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s), o quizás en menos.</source>
        <translation>
            <numerusform>Winnable in %n turn, or perhaps fewer.</numerusform>
            <numerusform>Winnable in %n turns, or perhaps fewer.</numerusform>
        </translation>
    </message>
    <message>
        <source>No se sabe si se puede ganar: hay demasiadas posibilidades.</source>
        <translation>It is unknown whether it can be won: there are too many possibilities.</translation>
    </message>
    <message>
        <source>No se puede ganar. %1</source>
        <translation>It cannot be won. %1</translation>
    </message>
    <message>
        <source>No se puede ganar.</source>
        <translation>It cannot be won.</translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n tic(s), sin ítems.</source>
        <translation>
            <numerusform>Winnable in %n tick, without items.</numerusform>
            <numerusform>Winnable in %n ticks, without items.</numerusform>
        </translation>
    </message>
    <message>
        <source>No se pudo escribir la salida.</source>
        <translation>The output could not be written.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Venom</translation>
    </message>
    <message>
        <source>Superhéroe</source>
        <translation>Superhero</translation>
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
        <translation>Step up to the door to visit. The night ends when the candy runs out or chaos tops 20.</translation>
    </message>
    <message>
        <source>Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.</source>
        <translation>Juanita stays on Tito&apos;s left and gets 2 extra. So does Tito, if they dress alike.</translation>
    </message>
    <message>
        <source>Rolo no pide nada y suma 5 de caos. Tito suma 1.</source>
        <translation>Rolo asks for nothing and adds 5 chaos. Tito adds 1.</translation>
    </message>
    <message>
        <source>Azucena da 5, o 9 si el disfraz es adorable. Después se come uno.</source>
        <translation>Azucena gives 5, or 9 for an adorable costume. Then she eats one.</translation>
    </message>
    <message>
        <source>Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos.</source>
        <translation>Jorge gives 10 while 50 are left, otherwise 4. Then he tidies up 2 chaos.</translation>
    </message>
    <message>
        <source>Sandra da 8 si el caos es menor que 3, y si no, 2.</source>
        <translation>Sandra gives 8 if chaos is under 3, otherwise 2.</translation>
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
        <translation>Candy: %1</translation>
    </message>
    <message>
        <source>Caos: %1 de %2</source>
        <translation>Chaos: %1 of %2</translation>
    </message>
    <message>
        <source>%1: ternura %2, terror %3</source>
        <translation>%1: cuteness %2, terror %3</translation>
    </message>
    <message>
        <source>Caminar</source>
        <translation>Walk</translation>
    </message>
    <message>
        <source>Cada acción necesita al menos una tecla.</source>
        <translation>Every action needs at least one key.</translation>
    </message>
    <message>
        <source>La tecla %1 está reservada para los menús.</source>
        <translation>The %1 key is reserved for the menus.</translation>
    </message>
    <message>
        <source>La tecla %1 ya se usa para «%2».</source>
        <translation>The %1 key is already used for “%2”.</translation>
    </message>
    <message>
        <source>Arriba</source>
        <translation>Up</translation>
    </message>
    <message>
        <source>Abajo</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Izquierda</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>Derecha</source>
        <translation>Right</translation>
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
        <translation>Space</translation>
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
        <translation>“puertas --help” shows how to use it.</translation>
    </message>
    <message>
        <source>Misión del %1</source>
        <translation>Mission for %1</translation>
    </message>
    <message>
        <source>Campo de %1×%2</source>
        <translation>%1×%2 field</translation>
    </message>
    <message>
        <source>Misión sin nombre</source>
        <translation>Unnamed mission</translation>
    </message>
    <message>
        <source>Intentar de nuevo</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Próxima misión</source>
        <translation>Next mission</translation>
    </message>
    <message>
        <source>arriba</source>
        <extracomment>A direction in a list, as in &quot;Danger: up and left.&quot;</extracomment>
        <translation>up</translation>
    </message>
    <message>
        <source>derecha</source>
        <translation>right</translation>
    </message>
    <message>
        <source>abajo</source>
        <translation>down</translation>
    </message>
    <message>
        <source>izquierda</source>
        <translation>left</translation>
    </message>
    <message>
        <source>Snake escapó.</source>
        <translation>Snake got away.</translation>
    </message>
    <message numerus="yes">
        <source>Agarrá %n llave(s) para abrir la salida.</source>
        <translation>
            <numerusform>Grab %n key to open the exit.</numerusform>
            <numerusform>Grab %n keys to open the exit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plantá C4 y hacé que Metal Gear lo pise.</source>
        <translation>Plant C4 and make Metal Gear step on it.</translation>
    </message>
    <message>
        <source>Conseguí C4 para vencer a Metal Gear.</source>
        <translation>Find C4 to beat Metal Gear.</translation>
    </message>
    <message>
        <source>Volá la salida cuando no haya guardias cerca.</source>
        <translation>Blow the exit when no guard is near.</translation>
    </message>
    <message>
        <source>Conseguí C4 para volar la salida.</source>
        <translation>Find C4 to blow the exit.</translation>
    </message>
    <message>
        <source>Llegá a la salida sin que te vean.</source>
        <translation>Reach the exit unseen.</translation>
    </message>
    <message>
        <source>Turno %1: Snake está en (%2,%3), sin peligro a un paso.</source>
        <translation>Turn %1: Snake is at (%2,%3), with no danger a step away.</translation>
    </message>
    <message>
        <source>Turno %1: Snake está en (%2,%3). Peligro: %4.</source>
        <translation>Turn %1: Snake is at (%2,%3). Danger: %4.</translation>
    </message>
    <message>
        <source>No se puede salir del mapa.</source>
        <translation>You cannot leave the map.</translation>
    </message>
    <message>
        <source>Hay una pared.</source>
        <translation>There is a wall.</translation>
    </message>
    <message>
        <source>Ahí hay un enemigo.</source>
        <translation>There is an enemy there.</translation>
    </message>
    <message>
        <source>La salida no se abre mientras viva Metal Gear.</source>
        <translation>The exit stays shut while Metal Gear lives.</translation>
    </message>
    <message>
        <source>La salida no se abre mientras quede una llave en el mapa.</source>
        <translation>The exit stays shut while a key is left on the map.</translation>
    </message>
    <message>
        <source>Hace falta C4 para volar eso.</source>
        <translation>You need C4 to blow that up.</translation>
    </message>
    <message>
        <source>Un guardia oiría la explosión: está a %1 pasos o menos.</source>
        <translation>A guard would hear the blast: he is within %1 steps.</translation>
    </message>
    <message>
        <source>Solo se planta C4 contra Metal Gear.</source>
        <translation>C4 can only be planted against Metal Gear.</translation>
    </message>
    <message>
        <source>Ya hay una carga plantada.</source>
        <translation>A charge is already planted.</translation>
    </message>
    <message>
        <source>No tenés C4 para plantar.</source>
        <translation>You have no C4 to plant.</translation>
    </message>
    <message>
        <source>Metal Gear te alcanzó.</source>
        <translation>Metal Gear caught up with you.</translation>
    </message>
    <message numerus="yes">
        <source>Te vieron %n guardia(s) a la vez.</source>
        <translation>
            <numerusform>%n guard saw you.</numerusform>
            <numerusform>%n guards saw you at once.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pista: plantá C4 al moverte. Dirección: %1.</source>
        <translation>Hint: plant C4 as you move. Direction: %1.</translation>
    </message>
    <message>
        <source>Pista: %1.</source>
        <translation>Hint: %1.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Sigilo por turnos: pensá cada paso.</source>
        <translation>Turn-based stealth: think before each step.</translation>
    </message>
    <message>
        <source>En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.</source>
        <translation>Each turn you take a step, and then the enemies do. You cannot stand still.</translation>
    </message>
    <message>
        <source>Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.</source>
        <translation>An enemy next to you catches you. The arrow shows its next step.</translation>
    </message>
    <message>
        <source>En las celdas rayadas te verían. Si te atrapan, podés deshacer.</source>
        <translation>On striped cells you would be seen. If you are caught, you can undo.</translation>
    </message>
    <message>
        <source>La salida se abre cuando juntás todas las llaves.</source>
        <translation>The exit opens once you have every key.</translation>
    </message>
    <message>
        <source>El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.</source>
        <translation>C4 blows cracked walls and reinforced exits, if no guard is within 3 steps.</translation>
    </message>
    <message>
        <source>El archivo %1 no se pudo leer. Quedó apartado como %2.</source>
        <translation>The file %1 could not be read. It was set aside as %2.</translation>
    </message>
    <message>
        <source>Bot distraído</source>
        <translation>Sleepy bot</translation>
    </message>
    <message>
        <source>Bot atento</source>
        <translation>Alert bot</translation>
    </message>
    <message>
        <source>Bot experto</source>
        <translation>Expert bot</translation>
    </message>
    <message>
        <source>Próxima carrera</source>
        <translation>Next race</translation>
    </message>
    <message>
        <source>Revancha</source>
        <translation>Rematch</translation>
    </message>
    <message>
        <source>Próxima torre</source>
        <translation>Next tower</translation>
    </message>
    <message>
        <source>¡Empate!</source>
        <translation>It&apos;s a tie!</translation>
    </message>
    <message>
        <source>Entraron juntos en la puerta dorada, en %1.</source>
        <translation>Both entered the gold door together, in %1.</translation>
    </message>
    <message>
        <source>¡%1 es campeón!</source>
        <translation>%1 is the champion!</translation>
    </message>
    <message>
        <source>¡Ganó %1!</source>
        <translation>%1 wins!</translation>
    </message>
    <message>
        <source>Llegó a la puerta dorada en %1.</source>
        <translation>He reached the gold door in %1.</translation>
    </message>
    <message>
        <source>Entrar</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Ítem</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>La Torre</source>
        <translation>The Tower</translation>
    </message>
    <message>
        <source>Una carrera de a dos hasta la puerta dorada.</source>
        <translation>A race for two, down to the gold door.</translation>
    </message>
    <message>
        <source>Cada puerta te lleva a otra, y pocas bajan. Acordate de cuáles probaste, y espiá a tu rival.</source>
        <translation>Each door takes you to another, and few lead down. Remember which you tried, and spy on your rival.</translation>
    </message>
    <message>
        <source>Gana quien entra primero en la puerta dorada del último piso.</source>
        <translation>The first to enter the gold door on the last floor wins.</translation>
    </message>
    <message>
        <source>Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez.</source>
        <translation>Some doors hide items. They are used in order, one at a time.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An item&apos;s name, and the sentence that says what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Falta Snake. Ponelo en el mapa o repartilo al azar.</source>
        <translation>Snake is missing. Place him on the map, or deal him at random.</translation>
    </message>
    <message>
        <source>Hay más de un Snake. Dejá uno solo.</source>
        <translation>There is more than one Snake. Keep just one.</translation>
    </message>
    <message>
        <source>Falta la salida. Ponela en el mapa o repartila al azar.</source>
        <translation>The exit is missing. Place it on the map, or deal it at random.</translation>
    </message>
    <message>
        <source>Hay más de una salida. Dejá una sola.</source>
        <translation>There is more than one exit. Keep just one.</translation>
    </message>
    <message>
        <source>Hay más de un Metal Gear. Dejá uno solo.</source>
        <translation>There is more than one Metal Gear. Keep just one.</translation>
    </message>
    <message>
        <source>Un enemigo empieza pegado a Snake. Alejalo una celda.</source>
        <translation>An enemy starts right by Snake. Move it a cell away.</translation>
    </message>
    <message>
        <source>No hay lugar para repartir todo. Agrandá el mapa o repartí menos cosas.</source>
        <translation>There is no room to deal everything. Make the map larger, or deal fewer things.</translation>
    </message>
    <message>
        <source>Una torre necesita al menos dos pisos. Agregá uno.</source>
        <translation>A tower needs at least two floors. Add one.</translation>
    </message>
    <message>
        <source>Falta la puerta dorada. Ponela en el último piso.</source>
        <translation>The gold door is missing. Put it on the last floor.</translation>
    </message>
    <message>
        <source>Hay más de una puerta dorada. Dejá una sola.</source>
        <translation>There is more than one gold door. Keep just one.</translation>
    </message>
    <message>
        <source>La puerta dorada no está en el último piso. Bajala.</source>
        <translation>The gold door is not on the last floor. Move it down.</translation>
    </message>
    <message>
        <source>La puerta no lleva a ningún lado. Unila con otra.</source>
        <translation>The door leads nowhere. Link it to another.</translation>
    </message>
    <message>
        <source>La puerta lleva a sí misma. Unila con otra.</source>
        <translation>The door leads to itself. Link it to another.</translation>
    </message>
    <message>
        <source>La puerta lleva hacia arriba. Unila con una de su piso o de más abajo.</source>
        <translation>The door leads up. Link it to one on its floor or below.</translation>
    </message>
    <message>
        <source>La puerta lleva a una que no existe. Unila con otra.</source>
        <translation>The door leads to one that does not exist. Link it to another.</translation>
    </message>
    <message>
        <source>Ninguna puerta lleva al piso siguiente. Uní una con ese piso.</source>
        <translation>No door leads to the next floor. Link one to that floor.</translation>
    </message>
    <message>
        <source>La puerta se encima con la anterior. Separalas.</source>
        <translation>The door overlaps the one before it. Move them apart.</translation>
    </message>
    <message>
        <source>La puerta se sale de la plataforma. Movela o ensanchá el piso.</source>
        <translation>The door hangs off the platform. Move it, or widen the floor.</translation>
    </message>
    <message>
        <source>Una largada queda fuera de la plataforma. Movela o ensanchá el piso.</source>
        <translation>A start is off the platform. Move it, or widen the floor.</translation>
    </message>
    <message>
        <source>La clave «%1» es desconocida. Se conserva, pero no tiene efecto.</source>
        <translation>The key “%1” is unknown. It is kept, but has no effect.</translation>
    </message>
    <message>
        <source>Celda (%1,%2): %3</source>
        <extracomment>%1 and %2 are a cell&apos;s x and y; %3 is a whole sentence about what is wrong there.</extracomment>
        <translation>Cell (%1,%2): %3</translation>
    </message>
    <message>
        <source>Piso %1: %2</source>
        <translation>Floor %1: %2</translation>
    </message>
    <message>
        <source>Piso %1, puerta %2: %3</source>
        <translation>Floor %1, door %2: %3</translation>
    </message>
    <message>
        <source>Es un nivel, no una partida.</source>
        <translation>It is a level, not a replay.</translation>
    </message>
    <message>
        <source>No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.</source>
        <translation>It is not UTF-8 text. If it is a level, save it in that encoding.</translation>
    </message>
    <message>
        <source>Es una partida, no un nivel.</source>
        <translation>It is a replay, not a level.</translation>
    </message>
    <message>
        <source>El archivo no existe.</source>
        <translation>The file does not exist.</translation>
    </message>
    <message>
        <source>Es una carpeta, no un archivo.</source>
        <translation>It is a folder, not a file.</translation>
    </message>
    <message>
        <source>No se puede leer: %1</source>
        <translation>It cannot be read: %1</translation>
    </message>
    <message>
        <source>El límite de un archivo es de %1 MiB.</source>
        <translation>The limit for a file is %1 MiB.</translation>
    </message>
    <message>
        <source>No se puede guardar: %1</source>
        <translation>It cannot be saved: %1</translation>
    </message>
    <message>
        <source>No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.</source>
        <translation>Not everything could be written; the disk may be full. The file is unchanged.</translation>
    </message>
    <message>
        <source>Está dañado y no se puede apartar: %1</source>
        <translation>It is damaged and cannot be set aside: %1</translation>
    </message>
    <message>
        <source>Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.</source>
        <translation>Line %1: the JSON is mistyped or cut short. Check the commas, straight quotes and brackets.</translation>
    </message>
    <message>
        <source>Tiene que ser una lista entre corchetes.</source>
        <translation>It must be a list in square brackets.</translation>
    </message>
    <message>
        <source>La lista es demasiado larga: el límite es %1.</source>
        <translation>The list is too long: the limit is %1.</translation>
    </message>
    <message numerus="yes">
        <source>Tiene que ser una lista de %n valor(es).</source>
        <translation>
            <numerusform>It must be a list of %n value.</numerusform>
            <numerusform>It must be a list of %n values.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiene que ser un número entero entre %1 y %2.</source>
        <translation>It must be a whole number from %1 to %2.</translation>
    </message>
    <message>
        <source>Tiene que ser un texto entre comillas.</source>
        <translation>It must be text in quotes.</translation>
    </message>
    <message>
        <source>El archivo es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
        <translation>The file is from a newer version of Puertas. Update the program to open it.</translation>
    </message>
    <message>
        <source>Clave «%1»: %2</source>
        <extracomment>%1 is a key of a JSON file, such as floors[2].width; %2 is a whole sentence about its value.</extracomment>
        <translation>Key “%1”: %2</translation>
    </message>
    <message>
        <source>Tiene que ser uno de estos valores: %1.</source>
        <translation>It must be one of these values: %1.</translation>
    </message>
    <message>
        <source>Falta la clave «%1».</source>
        <translation>The key “%1” is missing.</translation>
    </message>
    <message>
        <source>Tiene que ser un objeto entre llaves.</source>
        <translation>It must be an object in braces.</translation>
    </message>
    <message>
        <source>El límite es de %1 caracteres.</source>
        <translation>The limit is %1 characters.</translation>
    </message>
    <message>
        <source>El mapa no tiene ninguna celda.</source>
        <translation>The map has no cells.</translation>
    </message>
    <message>
        <source>La fila mide %1 y la primera mide %2.</source>
        <translation>The row is %1 long, and the first is %2.</translation>
    </message>
    <message>
        <source>La celda (%1,%2) tiene el símbolo desconocido «%3».</source>
        <translation>Cell (%1,%2) has the unknown symbol “%3”.</translation>
    </message>
    <message>
        <source>El límite de una partida es de %1 jugadas y %2 tics.</source>
        <translation>The limit for a replay is %1 inputs and %2 ticks.</translation>
    </message>
    <message>
        <source>El nivel de una partida tiene que estar ya repartido, sin nada al azar.</source>
        <translation>A replay&apos;s level must be dealt already, with nothing left to chance.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda el nombre ni el autor.</source>
        <translation>A text board does not hold the name or the author.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda la semilla.</source>
        <translation>A text board does not hold the seed.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda las rondas: esos guardias van a deambular.</source>
        <translation>A text board does not hold patrols: those guards will wander.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda el blindaje de Metal Gear.</source>
        <translation>A text board does not hold Metal Gear&apos;s armor.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda lo que se reparte al azar.</source>
        <translation>A text board does not hold what is dealt at random.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda las claves desconocidas.</source>
        <translation>A text board does not hold unknown keys.</translation>
    </message>
    <message>
        <source>¡Ay, qué miedo! Jaja</source>
        <translation>Ooh, how scary! Haha</translation>
    </message>
    <message>
        <source>¡Feliz Navidad!</source>
        <extracomment>Jorge has the wrong holiday, on purpose.</extracomment>
        <translation>Merry Christmas!</translation>
    </message>
    <message>
        <source>¡Pasalo lindo y no hagas lío!</source>
        <translation>Have fun, and don&apos;t make a mess!</translation>
    </message>
    <message>
        <source>¬¬</source>
        <extracomment>An emoticon: an annoyed sideways look.</extracomment>
        <translation>¬¬</translation>
    </message>
    <message>
        <source>¡Suficiente por hoy! Nos vamos a dormir.</source>
        <translation>That&apos;s enough for today! We&apos;re off to bed.</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n error(es) más.</source>
        <translation>
            <numerusform>There is %n more error.</numerusform>
            <numerusform>There are %n more errors.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hangar</source>
        <translation>Hangar</translation>
    </message>
    <message>
        <source>Almacén</source>
        <translation>Warehouse</translation>
    </message>
    <message>
        <source>Metal Gear</source>
        <translation>Metal Gear</translation>
    </message>
    <message>
        <source>Suelo</source>
        <extracomment>The ground of a Snake map, not a storey of the tower.</extracomment>
        <translation>Floor</translation>
    </message>
    <message>
        <source>Pared</source>
        <translation>Wall</translation>
    </message>
    <message>
        <source>Pared rajada</source>
        <translation>Cracked wall</translation>
    </message>
    <message>
        <source>Salida</source>
        <translation>Exit</translation>
    </message>
    <message>
        <source>Salida blindada</source>
        <translation>Reinforced exit</translation>
    </message>
    <message>
        <source>Guardia</source>
        <translation>Guard</translation>
    </message>
    <message>
        <source>Llave</source>
        <extracomment>A key that opens the exit, not a key of the keyboard.</extracomment>
        <translation>Key</translation>
    </message>
    <message>
        <source>C4</source>
        <translation>C4</translation>
    </message>
    <message>
        <source>El límite de un mapa es de %1×%1 celdas.</source>
        <translation>The limit for a map is %1×%1 cells.</translation>
    </message>
    <message>
        <source>El límite de guardias es %1.</source>
        <translation>The limit for guards is %1.</translation>
    </message>
    <message>
        <source>El límite de llaves es %1.</source>
        <translation>The limit for keys is %1.</translation>
    </message>
    <message>
        <source>El límite de C4 es %1.</source>
        <translation>The limit for C4 is %1.</translation>
    </message>
    <message>
        <source>El límite de paredes rajadas es %1.</source>
        <translation>The limit for cracked walls is %1.</translation>
    </message>
    <message>
        <source>El límite de esquinas de una ronda es %1.</source>
        <translation>The limit for a patrol&apos;s corners is %1.</translation>
    </message>
    <message>
        <source>La llave de (%1,%2) está encerrada.</source>
        <translation>The key at (%1,%2) is walled in.</translation>
    </message>
    <message>
        <source>La salida de (%1,%2) está encerrada.</source>
        <translation>The exit at (%1,%2) is walled in.</translation>
    </message>
    <message>
        <source>No hay suficiente C4 al alcance de Snake.</source>
        <translation>There is not enough C4 within Snake&apos;s reach.</translation>
    </message>
    <message>
        <source>No se encontró un reparto de este mapa que se pueda ganar.</source>
        <translation>No winnable deal of this map was found.</translation>
    </message>
    <message>
        <source>Caracol</source>
        <translation>Snail</translation>
    </message>
    <message>
        <source>Tu rival camina más lento.</source>
        <translation>Your rival walks slower.</translation>
    </message>
    <message>
        <source>Botas</source>
        <translation>Boots</translation>
    </message>
    <message>
        <source>Caminás más rápido.</source>
        <translation>You walk faster.</translation>
    </message>
    <message>
        <source>Mareo</source>
        <translation>Dizzy</translation>
    </message>
    <message>
        <source>Tu rival camina al revés.</source>
        <translation>Your rival walks the wrong way.</translation>
    </message>
    <message>
        <source>Visión</source>
        <translation>Vision</translation>
    </message>
    <message>
        <source>Ves qué puertas bajan.</source>
        <translation>You see which doors lead down.</translation>
    </message>
    <message>
        <source>Hielo</source>
        <translation>Ice</translation>
    </message>
    <message>
        <source>Tu rival queda congelado.</source>
        <translation>Your rival is frozen.</translation>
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
        <translation>Drag to select an area, and drag the area to move it.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Borrar</source>
        <extracomment>A step of the history. %1 is a piece, such as Pared.</extracomment>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Poner «%1»</source>
        <translation>Place “%1”</translation>
    </message>
    <message>
        <source>Hacé clic en cada esquina. El guardia cierra la vuelta; Esc la deja de ida y vuelta.</source>
        <translation>Click each corner. The guard closes the loop; Esc makes it back-and-forth.</translation>
    </message>
    <message>
        <source>Hacé clic en un guardia para darle una ronda. Arrastrá sus esquinas; el clic derecho las quita.</source>
        <translation>Click a guard to give him a patrol. Drag its corners; a right click removes them.</translation>
    </message>
    <message>
        <source>Cambiar una ronda</source>
        <translation>Change a patrol</translation>
    </message>
    <message>
        <source>Una ronda empieza en un guardia o en una celda libre.</source>
        <translation>A patrol starts on a guard or on a free cell.</translation>
    </message>
    <message>
        <source>Hacé clic en una pieza del mapa para pintar con ella.</source>
        <translation>Click a piece on the map to paint with it.</translation>
    </message>
    <message>
        <source>No se puede escribir en esa carpeta.</source>
        <translation>That folder cannot be written to.</translation>
    </message>
    <message>
        <source>Ahí no hay lugar. Ensanchá el piso o quitá alguna puerta.</source>
        <translation>There is no room there. Widen the floor, or remove a door.</translation>
    </message>
    <message>
        <source>Elegí puertas o un piso. Arrastrá puertas, jugadores o las puntas de una plataforma.</source>
        <translation>Select doors or a floor. Drag doors, players or the ends of a platform.</translation>
    </message>
    <message>
        <source>Cambiar el ancho de un piso</source>
        <translation>Change a floor&apos;s width</translation>
    </message>
    <message>
        <source>Hacé clic en una puerta, o arrastrá sobre varias, para borrarlas.</source>
        <translation>Click a door, or drag over several, to delete them.</translation>
    </message>
    <message>
        <source>Arrastrá desde una puerta hasta aquella a la que lleva. El clic derecho quita la unión.</source>
        <translation>Drag from a door to the one it leads to. A right click removes the link.</translation>
    </message>
    <message>
        <source>La puerta dorada es la meta: no lleva a ninguna otra.</source>
        <translation>The gold door is the goal: it leads to no other.</translation>
    </message>
    <message>
        <source>Quitar una unión</source>
        <translation>Remove a link</translation>
    </message>
    <message>
        <source>Unir puertas</source>
        <translation>Link doors</translation>
    </message>
    <message>
        <source>Ninguno</source>
        <extracomment>A door hides no item.</extracomment>
        <translation>None</translation>
    </message>
    <message>
        <source>Puerta dorada</source>
        <translation>Gold door</translation>
    </message>
    <message>
        <source>Puerta</source>
        <translation>Door</translation>
    </message>
    <message>
        <source>Hacé clic en el último piso, o en una de sus puertas.</source>
        <translation>Click the last floor, or one of its doors.</translation>
    </message>
    <message>
        <source>Hacé clic en un piso para agregar una puerta, o arrastrá una para moverla.</source>
        <translation>Click a floor to add a door, or drag one to move it.</translation>
    </message>
    <message>
        <source>Hacé clic en el piso de arriba para poner ahí su largada.</source>
        <translation>Click the top floor to put his start there.</translation>
    </message>
    <message>
        <source>nivel</source>
        <extracomment>A file&apos;s name, without its extension.</extracomment>
        <translation>level</translation>
    </message>
    <message>
        <source>Todos los archivos</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>Abrir</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Mapas de Snake</source>
        <translation>Snake maps</translation>
    </message>
    <message>
        <source>Torres</source>
        <translation>Towers</translation>
    </message>
    <message>
        <source>Guardar como</source>
        <translation>Save as</translation>
    </message>
    <message>
        <source>Imagen</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Tablero de texto</source>
        <translation>Text board</translation>
    </message>
    <message>
        <source>Exportar</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Ítem al azar</source>
        <translation>Random item</translation>
    </message>
    <message>
        <source>Hacé clic en una puerta para esconder el ítem. El clic derecho lo quita.</source>
        <translation>Click a door to hide the item there. A right click removes it.</translation>
    </message>
    <message>
        <source>Los ítems se esconden en una puerta.</source>
        <translation>Items are hidden in a door.</translation>
    </message>
    <message>
        <source>El límite de pisos es %1.</source>
        <translation>The limit for floors is %1.</translation>
    </message>
    <message>
        <source>El límite de puertas de un piso es %1.</source>
        <translation>The limit for a floor&apos;s doors is %1.</translation>
    </message>
    <message>
        <source>El límite de ancho de un piso es %1.</source>
        <translation>The limit for a floor&apos;s width is %1.</translation>
    </message>
    <message>
        <source>Usar ítem</source>
        <translation>Use item</translation>
    </message>
    <message>
        <source>Sin récord</source>
        <translation>No record</translation>
    </message>
    <message>
        <source>&amp;Mapa de Snake</source>
        <translation>Snake &amp;map</translation>
    </message>
    <message>
        <source>&amp;Torre</source>
        <translation>&amp;Tower</translation>
    </message>
    <message>
        <source>La extensión tiene que ser una de estas: %1.</source>
        <translation>The extension must be one of these: %1.</translation>
    </message>
    <message>
        <source>La próxima vez abre %1</source>
        <translation>%1 answers next</translation>
    </message>
    <message>
        <source>Una ronda no empieza en un guardia. Poné uno en su primera esquina, o quitala.</source>
        <translation>A patrol does not start on a guard. Put one on its first corner, or remove it.</translation>
    </message>
    <message>
        <source>El guardia tiene más de una ronda. Dejale una sola.</source>
        <translation>The guard has more than one patrol. Keep just one.</translation>
    </message>
    <message>
        <source>Una ronda se sale del mapa. Mové esa esquina o agrandá el mapa.</source>
        <translation>A patrol leaves the map. Move that corner or enlarge the map.</translation>
    </message>
    <message>
        <source>Una ronda llega acá en diagonal. Alineá esta esquina con la anterior.</source>
        <translation>A patrol arrives here diagonally. Line this corner up with the one before.</translation>
    </message>
    <message>
        <source>Una pared o una salida le corta el paso a una ronda. Quitala o desviá la ronda.</source>
        <translation>A wall or an exit blocks a patrol. Remove it or reroute the patrol.</translation>
    </message>
    <message>
        <source>Otro programa cambió el archivo de «%1». Si guardás, esos cambios se pierden.</source>
        <translation>Another program has changed the file for “%1”. If you save, those changes are lost.</translation>
    </message>
    <message>
        <source>El archivo cambió</source>
        <translation>The file has changed</translation>
    </message>
    <message>
        <source>Turno %1</source>
        <translation>Turn %1</translation>
    </message>
    <message>
        <source>Cambios sin guardar</source>
        <translation>Unsaved changes</translation>
    </message>
    <message>
        <source>¿Querés guardar los cambios de «%1»?</source>
        <translation>Do you want to save the changes to “%1”?</translation>
    </message>
    <message>
        <source>La salida es H.</source>
        <translation>The exit is H.</translation>
    </message>
    <message>
        <source>Una pared es #.</source>
        <translation>A wall is #.</translation>
    </message>
    <message>
        <source>Snake es S.</source>
        <translation>Snake is S.</translation>
    </message>
    <message>
        <source>Una llave es L.</source>
        <translation>A key is L.</translation>
    </message>
    <message>
        <source>El suelo es un punto.</source>
        <translation>Floor is a dot.</translation>
    </message>
    <message>
        <source>Líneas pasadas por alto, por no ser del tablero: %1.</source>
        <extracomment>%1 is line numbers, such as 1, 5–7.</extracomment>
        <translation>Lines skipped as not part of the board: %1.</translation>
    </message>
    <message>
        <source>Este JSON no es un archivo de Puertas.</source>
        <translation>This JSON is not a Puertas file.</translation>
    </message>
    <message>
        <source>Nivel %1: %2</source>
        <extracomment>%2 is a whole sentence about that level of a file.</extracomment>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>Es un tubo o un dispositivo, no un archivo.</source>
        <translation>It is a pipe or a device, not a file.</translation>
    </message>
    <message>
        <source>El archivo queda como está.</source>
        <translation>The file is left as it is.</translation>
    </message>
    <message>
        <source>Línea %1: JSON no admite comentarios. Quitá el comentario.</source>
        <translation>Line %1: JSON has no comments. Remove the comment.</translation>
    </message>
    <message>
        <source>Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.</source>
        <translation>Line %1: a Puertas file starts with a brace. Remove what comes before it.</translation>
    </message>
    <message>
        <source>Ya existe «%1». ¿Querés reemplazarlo?</source>
        <translation>“%1” already exists. Do you want to replace it?</translation>
    </message>
    <message>
        <source>DESTINO</source>
        <translation>OUT</translation>
    </message>
    <message>
        <source>NOMBRE</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Escribe los niveles de un paquete o de una campaña, uno por línea.</source>
        <translation>Prints the levels of a pack or a campaign, one per line.</translation>
    </message>
    <message>
        <source>Escribe el código para compartir un nivel, un paquete o una partida.</source>
        <translation>Prints the share code of a level, a pack or a replay.</translation>
    </message>
    <message>
        <source>El fantasma tardó %1.</source>
        <translation>The ghost took %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n turno(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver el final</source>
        <translation>See the ending</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>Paquetes</source>
        <translation>Packs</translation>
    </message>
    <message>
        <source>&amp;Paquete de niveles</source>
        <translation>Level &amp;pack</translation>
    </message>
    <message>
        <source>Es un paquete, no una partida.</source>
        <translation>This is a pack, not a replay.</translation>
    </message>
    <message>
        <source>El código está cortado o le cambiaron algo. Copialo entero otra vez.</source>
        <translation>The code is cut short, or something in it was changed. Copy all of it again.</translation>
    </message>
    <message>
        <source>El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
        <translation>The code is from a newer version of Puertas. Update the program to open it.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda la introducción ni el consejo.</source>
        <translation>A text board does not hold the briefing or the tip.</translation>
    </message>
    <message>
        <source>El límite de niveles de un paquete es %1.</source>
        <translation>The limit for a pack&apos;s levels is %1.</translation>
    </message>
    <message>
        <source>Paquete sin nombre</source>
        <translation>Unnamed pack</translation>
    </message>
    <message>
        <source>Nivel %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Turno %1: Snake está escondido, y puede esperar.</source>
        <translation>Turn %1: Snake is hidden, and may wait.</translation>
    </message>
    <message>
        <source>Peligro: %1.</source>
        <translation>Danger: %1.</translation>
    </message>
    <message>
        <source>La compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
        <translation>The gate opens while something is on every plate with its symbol.</translation>
    </message>
    <message>
        <source>El cajón necesita una celda libre del otro lado.</source>
        <translation>The crate needs a free cell on its other side.</translation>
    </message>
    <message>
        <source>Solo se puede esperar dentro de un casillero.</source>
        <translation>You can only wait inside a locker.</translation>
    </message>
    <message>
        <source>Te atraparían.</source>
        <translation>You would be caught.</translation>
    </message>
    <message>
        <source>Metal Gear: %1.</source>
        <translation>Metal Gear: %1.</translation>
    </message>
    <message>
        <source>Perros: %1.</source>
        <translation>Dogs: %1.</translation>
    </message>
    <message>
        <source>Repetí el paso para darlo.</source>
        <translation>Repeat the step to confirm.</translation>
    </message>
    <message>
        <source>Pista: esperá un turno.</source>
        <translation>Hint: wait a turn.</translation>
    </message>
    <message>
        <source>Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.</source>
        <translation>Push a crate if there is room behind it. It blocks cameras and guards.</translation>
    </message>
    <message>
        <source>Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
        <translation>A gate opens while something is on every plate with its symbol.</translation>
    </message>
    <message>
        <source>En un casillero nadie te ve, y solo ahí podés esperar un turno.</source>
        <translation>Nobody sees you in a locker, and only there can you wait a turn.</translation>
    </message>
    <message>
        <source>Todos pueden caminar por acá.</source>
        <translation>Everyone can walk here.</translation>
    </message>
    <message>
        <source>Nadie la atraviesa.</source>
        <translation>No one gets through it.</translation>
    </message>
    <message>
        <source>Snake la vuela con un C4, si no hay guardias cerca.</source>
        <translation>Snake blows it with a C4, if no guard is near.</translation>
    </message>
    <message>
        <source>Snake gana al llegar con todas las llaves.</source>
        <translation>Snake wins by reaching it with every key.</translation>
    </message>
    <message>
        <source>Una salida que hay que volar con un C4.</source>
        <translation>An exit that must be blown with a C4.</translation>
    </message>
    <message>
        <source>Donde empieza el jugador.</source>
        <translation>Where the player starts.</translation>
    </message>
    <message>
        <source>Deambula al azar, salvo que le dibujes una ronda.</source>
        <translation>Wanders at random, unless you draw him a patrol.</translation>
    </message>
    <message>
        <source>Persigue a Snake. La salida no se abre mientras viva.</source>
        <translation>Chases Snake. The exit stays shut while it lives.</translation>
    </message>
    <message>
        <source>Hay que juntarlas todas para salir.</source>
        <translation>All of them are needed to get out.</translation>
    </message>
    <message>
        <source>Vuela paredes rajadas y salidas blindadas, y daña a Metal Gear.</source>
        <translation>Blows cracked walls and reinforced exits, and damages Metal Gear.</translation>
    </message>
    <message>
        <source>Snake lo empuja. Pisa placas, tapa cámaras y frena guardias.</source>
        <translation>Snake pushes it. It presses plates, blocks cameras and holds up guards.</translation>
    </message>
    <message>
        <source>Arrastrá de la placa a la compuerta. Si una ya existe, la otra se suma a su circuito.</source>
        <translation>Drag from the plate to the gate. If one is there already, the other joins its circuit.</translation>
    </message>
    <message>
        <source>Arrastrá de la compuerta a la placa. Se abre con todas sus placas pisadas.</source>
        <translation>Drag from the gate to the plate. It opens when all its plates are pressed.</translation>
    </message>
    <message>
        <source>Adentro nadie ve a Snake, y puede esperar.</source>
        <translation>Inside it nobody sees Snake, and he may wait.</translation>
    </message>
    <message>
        <source>Arrastrá de una punta a la otra.</source>
        <translation>Drag from one end to the other.</translation>
    </message>
    <message>
        <source>Se acerca a Snake cuando lo tiene a 4 pasos o menos.</source>
        <translation>It comes for Snake when he is within 4 steps.</translation>
    </message>
    <message>
        <source>Una pieza queda fuera del mapa. Agrandá el mapa o quitala.</source>
        <translation>A piece is off the map. Enlarge the map, or remove it.</translation>
    </message>
    <message>
        <source>Una cámara tiene que estar sobre una pared, y sola.</source>
        <translation>A camera must be on a wall, and alone there.</translation>
    </message>
    <message>
        <source>Esta pieza necesita una celda de suelo libre. Movela o borrala.</source>
        <translation>This piece needs a free cell of floor. Move it or erase it.</translation>
    </message>
    <message>
        <source>Un circuito no tiene placa. Arrastrá una hasta su compuerta.</source>
        <translation>A circuit has no plate. Drag one to its gate.</translation>
    </message>
    <message>
        <source>Un circuito no tiene compuerta. Arrastrá desde su placa.</source>
        <translation>A circuit has no gate. Drag from its plate.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.</source>
        <translation>A text board does not hold crates, plates, gates, cameras, lockers, ducts or dogs.</translation>
    </message>
    <message>
        <source>Cajón</source>
        <translation>Crate</translation>
    </message>
    <message>
        <source>Placa</source>
        <extracomment>A pressure plate in the floor.</extracomment>
        <translation>Plate</translation>
    </message>
    <message>
        <source>Compuerta</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Cámara</source>
        <translation>Camera</translation>
    </message>
    <message>
        <source>Casillero</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Conducto</source>
        <translation>Duct</translation>
    </message>
    <message>
        <source>Perro</source>
        <translation>Dog</translation>
    </message>
    <message>
        <source>El límite de cajones es %1.</source>
        <translation>The limit for crates is %1.</translation>
    </message>
    <message>
        <source>El límite de casilleros es %1.</source>
        <translation>The limit for lockers is %1.</translation>
    </message>
    <message>
        <source>El límite de perros es %1.</source>
        <translation>The limit for dogs is %1.</translation>
    </message>
    <message>
        <source>El límite de conductos es %1.</source>
        <translation>The limit for ducts is %1.</translation>
    </message>
    <message>
        <source>El límite es de %1 cámaras, con %2 miradas cada una.</source>
        <translation>The limit is %1 cameras, with %2 directions each.</translation>
    </message>
    <message>
        <source>El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.</source>
        <translation>The limit is %1 circuits, with %2 plates and %2 gates each.</translation>
    </message>
    <message>
        <source>Dice qué tan difícil es cada nivel, qué piezas importan y si tiene atajos.</source>
        <translation>Says how hard each level is, which pieces matter and whether it has shortcuts.</translation>
    </message>
    <message>
        <source>Hacé clic en una pieza o una celda que haya que usar para ganar. Con Mayús marcás un señuelo.</source>
        <translation>Click a piece or a cell that a win must use. With Shift, mark a decoy.</translation>
    </message>
    <message>
        <source>Marcar</source>
        <translation>Mark</translation>
    </message>
    <message>
        <source>Liberar una zona</source>
        <translation>Unlock an area</translation>
    </message>
    <message>
        <source>Bloquear una zona</source>
        <translation>Lock an area</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda las marcas.</source>
        <translation>A text board does not hold the marks.</translation>
    </message>
    <message>
        <source>Par %1, dificultad %2</source>
        <translation>Par %1, difficulty %2</translation>
    </message>
    <message>
        <source>muy fácil</source>
        <extracomment>How hard a level is.</extracomment>
        <translation>very easy</translation>
    </message>
    <message>
        <source>fácil</source>
        <translation>easy</translation>
    </message>
    <message>
        <source>media</source>
        <translation>medium</translation>
    </message>
    <message>
        <source>difícil</source>
        <translation>hard</translation>
    </message>
    <message>
        <source>muy difícil</source>
        <translation>very hard</translation>
    </message>
    <message>
        <source>Dificultad %1: %2</source>
        <translation>Difficulty %1: %2</translation>
    </message>
    <message>
        <source>Circuito</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>Hace falta: sin esta pieza no se gana.</source>
        <translation>Needed: there is no win without it.</translation>
    </message>
    <message>
        <source>Influye: sin esta pieza el par es %1.</source>
        <translation>Matters: without it, par is %1.</translation>
    </message>
    <message>
        <source>Es un señuelo: sobra a propósito.</source>
        <translation>A decoy: idle on purpose.</translation>
    </message>
    <message>
        <source>No se sabe si importa.</source>
        <translation>It is not known whether it matters.</translation>
    </message>
    <message>
        <source>Snake no logra destruir a Metal Gear.</source>
        <translation>Snake cannot destroy Metal Gear.</translation>
    </message>
    <message>
        <source>Snake no logra juntar la llave de (%1,%2).</source>
        <translation>Snake cannot collect the key at (%1,%2).</translation>
    </message>
    <message>
        <source>Snake no logra salir por (%1,%2).</source>
        <translation>Snake cannot get out through (%1,%2).</translation>
    </message>
    <message numerus="yes">
        <source>Hay un atajo de %n turno(s) que evita (%1,%2).</source>
        <translation>
            <numerusform>A shortcut of %n turn avoids (%1,%2).</numerusform>
            <numerusform>A shortcut of %n turns avoids (%1,%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>No se puede ganar sin usar (%1,%2).</source>
        <translation>There is no win without using (%1,%2).</translation>
    </message>
    <message>
        <source>No se sabe si hay un atajo que evite (%1,%2).</source>
        <translation>It is not known whether a shortcut avoids (%1,%2).</translation>
    </message>
    <message>
        <source>Quitar: %1</source>
        <translation>Remove: %1</translation>
    </message>
    <message>
        <source>Abrir la pared de %1</source>
        <translation>Open the wall at %1</translation>
    </message>
    <message>
        <source>Mover: %1 %2 a %3</source>
        <extracomment>A piece&apos;s name, and two cells.</extracomment>
        <translation>Move: %1 %2 to %3</translation>
    </message>
    <message>
        <source>Invertir la ronda de %1</source>
        <translation>Reverse the patrol at %1</translation>
    </message>
    <message>
        <source>Adelantar al guardia de %1</source>
        <translation>Advance the guard at %1</translation>
    </message>
    <message>
        <source>Atrasar al guardia de %1</source>
        <translation>Delay the guard at %1</translation>
    </message>
    <message>
        <source>Adelantar la cámara de %1</source>
        <translation>Advance the camera at %1</translation>
    </message>
    <message>
        <source>Agregar: %1 %2</source>
        <translation>Add: %1 %2</translation>
    </message>
    <message>
        <source>Agregar una ronda de %1 a %2</source>
        <translation>Add a patrol from %1 to %2</translation>
    </message>
    <message>
        <source>Agregar un conducto de %1 a %2</source>
        <translation>Add a duct from %1 to %2</translation>
    </message>
    <message>
        <source>Cerrar la salida, con un cajón y una placa en %1</source>
        <translation>Gate the exit, with a crate and a plate at %1</translation>
    </message>
    <message>
        <source>El límite de marcas de cada tipo es %1.</source>
        <translation>The limit for marks of each kind is %1.</translation>
    </message>
    <message numerus="yes">
        <source>En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.</source>
        <extracomment>%1 and %2 are percentages; %3 is a time, such as 0:24,5.</extracomment>
        <translation>
            <numerusform>In %n bot race, Mario wins %1% and Luigi %2%. They usually last %3.</numerusform>
            <numerusform>In %n bot races, Mario wins %1% and Luigi %2%. They usually last %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Escribe acertijos de Snake, uno por línea.</source>
        <translation>Prints Snake puzzles, one per line.</translation>
    </message>
    <message>
        <source>Acertijo %1-%2</source>
        <extracomment>A difficulty from 1 to 3, and a seed.</extracomment>
        <translation>Puzzle %1-%2</translation>
    </message>
    <message>
        <source>Acertijo del %1</source>
        <translation>Puzzle for %1</translation>
    </message>
    <message>
        <source>Otro acertijo</source>
        <translation>Another puzzle</translation>
    </message>
    <message numerus="yes">
        <source>Racha: %n día(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda el escenario ni el objetivo extra.</source>
        <translation>A text board does not hold the scenery or the side goal.</translation>
    </message>
    <message numerus="yes">
        <source>El objetivo extra se cumple en %n turno(s).</source>
        <translation>
            <numerusform>The side goal can be met in %n turn.</numerusform>
            <numerusform>The side goal can be met in %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>El objetivo extra no se puede cumplir.</source>
        <translation>The side goal cannot be met.</translation>
    </message>
    <message>
        <source>No se sabe si el objetivo extra se puede cumplir.</source>
        <translation>It is not known whether the side goal can be met.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Depósito</source>
        <translation>Depot</translation>
    </message>
    <message>
        <source>Usina</source>
        <translation>Power plant</translation>
    </message>
    <message>
        <source>Túneles</source>
        <translation>Tunnels</translation>
    </message>
    <message>
        <source>Oficinas</source>
        <translation>Offices</translation>
    </message>
    <message>
        <source>Vestuarios</source>
        <translation>Locker rooms</translation>
    </message>
    <message>
        <source>Desagües</source>
        <translation>Drains</translation>
    </message>
    <message>
        <source>Patio</source>
        <translation>Yard</translation>
    </message>
    <message>
        <source>Sin volar paredes</source>
        <translation>No blown walls</translation>
    </message>
    <message>
        <source>Sin empujar cajones</source>
        <translation>No pushes</translation>
    </message>
    <message>
        <source>Sin usar conductos</source>
        <translation>No ducts</translation>
    </message>
    <message>
        <source>Sin esconderse</source>
        <translation>No hiding</translation>
    </message>
    <message>
        <source>Sin cruzar compuertas</source>
        <translation>No gates</translation>
    </message>
    <message>
        <source>Escribe calles de Halloween, una por línea.</source>
        <translation>Prints Halloween streets, one per line.</translation>
    </message>
    <message>
        <source>L3</source>
        <comment>gamepad button</comment>
        <translation>L3</translation>
    </message>
    <message>
        <source>En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.</source>
        <translation>On a street, each step brings midnight closer. Switching kids is free.</translation>
    </message>
    <message>
        <source>Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.</source>
        <translation>Each house on the street opens once for each kid and costume, and once for Rolo.</translation>
    </message>
    <message>
        <source>El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.</source>
        <translation>A house&apos;s sign shows its candy, its chaos, who answers and how much they would give.</translation>
    </message>
    <message>
        <source>Quien pisa un probador se pone el disfraz que hay para él o para ella.</source>
        <translation>Kids who step into a changing room put on the costume it holds for them.</translation>
    </message>
    <message>
        <source>La visita de Rolo hace pasar el turno de un habitante amarrete.</source>
        <translation>Rolo&apos;s visit uses up a stingy resident&apos;s turn.</translation>
    </message>
    <message>
        <source>Salís por una punta de la calle y entrás por la otra.</source>
        <translation>Walk off one end of the street to come back in at the other.</translation>
    </message>
    <message>
        <source>Un obstáculo frena a Tito también si le toca a Juanita.</source>
        <translation>An obstacle in Juanita&apos;s way stops Tito too.</translation>
    </message>
    <message>
        <source>Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo.</source>
        <translation>Get 70% of the best haul for one star, 90% for two, and all of it for three.</translation>
    </message>
    <message numerus="yes">
        <source>%n caramelo(s)</source>
        <translation>
            <numerusform>%n candy</numerusform>
            <numerusform>%n candies</numerusform>
        </translation>
    </message>
    <message>
        <source>Otra calle</source>
        <translation>Another street</translation>
    </message>
    <message>
        <source>A %1 ya le abrió.</source>
        <translation>%1 has already been here.</translation>
    </message>
    <message>
        <source>A %1 le daría %2.</source>
        <translation>%1 would get %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
        <translation>
            <numerusform>%1 is at (%2,%3). %n step left. Haul: %4.</numerusform>
            <numerusform>%1 is at (%2,%3). %n steps left. Haul: %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 llama, pero en esa casa ya duermen.</source>
        <translation>%1 knocks, but that house is asleep.</translation>
    </message>
    <message>
        <source>A %1 no le abren: «¡A vos ya te vi!»</source>
        <translation>No one opens for %1: “I&apos;ve seen you already!”</translation>
    </message>
    <message>
        <source>%1 se disfraza de %2.</source>
        <translation>%1 dresses up as %2.</translation>
    </message>
    <message>
        <source>Por ahí se termina la calle.</source>
        <translation>The street ends there.</translation>
    </message>
    <message>
        <source>Hay algo en el camino.</source>
        <translation>Something is in the way.</translation>
    </message>
    <message>
        <source>Juanita va a la izquierda de Tito, y ahí no tiene lugar.</source>
        <translation>Juanita walks on Tito&apos;s left, and has no room there.</translation>
    </message>
    <message>
        <source>La casa de (%1,%2) duerme.</source>
        <translation>The house at (%1,%2) is asleep.</translation>
    </message>
    <message numerus="yes">
        <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
        <translation>
            <numerusform>House at (%1,%2): %n candy and %3 chaos. Order: %4.</numerusform>
            <numerusform>House at (%1,%2): %n candies and %3 chaos. Order: %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia arriba.</source>
        <translation>Hint: take %1 up.</translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia la derecha.</source>
        <translation>Hint: take %1 right.</translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia abajo.</source>
        <translation>Hint: take %1 down.</translation>
    </message>
    <message>
        <source>Pista: llevá a %1 hacia la izquierda.</source>
        <translation>Hint: take %1 left.</translation>
    </message>
    <message>
        <source>Calle sin nombre</source>
        <translation>Unnamed street</translation>
    </message>
    <message>
        <source>Calle %1-%2</source>
        <extracomment>A difficulty from 1 to 3, and a seed.</extracomment>
        <translation>Street %1-%2</translation>
    </message>
    <message>
        <source>Calle del %1</source>
        <translation>Street for %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 le da %n caramelo(s) a %2 y dice: «%3»</source>
        <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
        <translation>
            <numerusform>%1 gives %2 %n candy and says: “%3”</numerusform>
            <numerusform>%1 gives %2 %n candies and says: “%3”</numerusform>
        </translation>
    </message>
    <message>
        <source>%2 hace bullicio, y %1 dice: «%3»</source>
        <translation>%2 makes a racket, and %1 says: “%3”</translation>
    </message>
    <message>
        <source>Próxima calle</source>
        <translation>Next street</translation>
    </message>
    <message>
        <source>Una casa necesita al menos un habitante.</source>
        <translation>A house needs at least one resident.</translation>
    </message>
    <message>
        <source>Un habitante va en una casa, o en su cartel.</source>
        <translation>A resident goes on a house, or on its sign.</translation>
    </message>
    <message>
        <source>Arrastrá casas, obstáculos, probadores, chicos o las caras de un cartel.</source>
        <translation>Drag houses, obstacles, changing rooms, kids or the faces on a sign.</translation>
    </message>
    <message>
        <source>Hacé clic en algo, o arrastrá sobre una zona, para borrarlo.</source>
        <translation>Click something, or drag over an area, to erase it.</translation>
    </message>
    <message>
        <source>Calles de Halloween</source>
        <translation>Halloween streets</translation>
    </message>
    <message>
        <source>C&amp;alle de Halloween</source>
        <translation>&amp;Halloween street</translation>
    </message>
    <message>
        <source>Falta %1. Ponelo en la calle.</source>
        <translation>%1 is missing. Put him on the street.</translation>
    </message>
    <message>
        <source>Hay más de un %1. Dejá uno solo.</source>
        <translation>There is more than one %1. Keep just one.</translation>
    </message>
    <message>
        <source>Juanita empieza a la izquierda de Tito, y ahí hay un obstáculo. Quitalo o mové a Tito.</source>
        <translation>Juanita starts on Tito&apos;s left, and there is an obstacle there. Remove it or move Tito.</translation>
    </message>
    <message>
        <source>Esta puerta está a menos de 3 celdas de otra, contando la vuelta a la manzana. Separalas.</source>
        <translation>This door is under 3 cells from another, counting the way around the block. Move them apart.</translation>
    </message>
    <message>
        <source>Un umbral tiene que estar dentro de la calle, y vacío. Mové la casa o despejalo.</source>
        <translation>A doorstep must be inside the street, and empty. Move the house or clear it.</translation>
    </message>
    <message>
        <source>Un probador necesita una celda propia en la calle, y al menos un disfraz.</source>
        <translation>A changing room needs a cell of its own on the street, and at least one costume.</translation>
    </message>
    <message>
        <source>Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.</source>
        <translation>A street has %1 to %2 rows, of %3 to %4 cells each.</translation>
    </message>
    <message>
        <source>¡Reluciente! Caos: %L1</source>
        <translation>Sparkling! Chaos: %L1</translation>
    </message>
    <message>
        <source>No se puede conseguir ningún caramelo.</source>
        <translation>No candy is reachable.</translation>
    </message>
    <message numerus="yes">
        <source>El mejor botín es de %n caramelo(s).</source>
        <translation>
            <numerusform>The best haul is %n candy.</numerusform>
            <numerusform>The best haul is %n candies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>El mejor botín es de %n caramelo(s), o quizás más.</source>
        <translation>
            <numerusform>The best haul is %n candy, or perhaps more.</numerusform>
            <numerusform>The best haul is %n candies, or perhaps more.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ir siempre al caramelo más cercano junta %1: el %2%.</source>
        <translation>Always going to the nearest candy gets %1 (%2%).</translation>
    </message>
    <message>
        <source>Rolo hace falta: sin él, lo mejor es %1.</source>
        <translation>Rolo is needed: without him the best is %1.</translation>
    </message>
    <message>
        <source>Rolo no hace falta.</source>
        <translation>Rolo is not needed.</translation>
    </message>
    <message>
        <source>El probador de (%1,%2) sobra.</source>
        <translation>The changing room at (%1,%2) is idle.</translation>
    </message>
    <message>
        <source>El límite de casas de una calle es %1.</source>
        <translation>The limit for houses on a street is %1.</translation>
    </message>
    <message>
        <source>El límite de probadores de una calle es %1.</source>
        <translation>The limit for changing rooms on a street is %1.</translation>
    </message>
    <message>
        <source>El límite de habitantes de una casa es %1.</source>
        <translation>The limit for residents in a house is %1.</translation>
    </message>
    <message>
        <source>En una calle, los disfraces se cambian solo en los probadores.</source>
        <translation>On a street, costumes are changed only in changing rooms.</translation>
    </message>
    <message>
        <source>Tres chicos, un barrio y un reloj.</source>
        <translation>Three kids, a neighborhood and a clock.</translation>
    </message>
    <message>
        <source>Puertas en vano: %1.</source>
        <translation>Doors wasted: %1.</translation>
    </message>
    <message>
        <source>Próxima medalla: %1.</source>
        <translation>Next medal: %1.</translation>
    </message>
    <message>
        <source>La antorcha de una puerta falsa apunta a la bajada. Tres llamas: es la de al lado.</source>
        <translation>A false door&apos;s torch points to the way down. Three flames: it is next door.</translation>
    </message>
    <message>
        <source>Dos llamas: está a 2, 3 o 4 puertas.</source>
        <translation>Two flames: it is 2, 3 or 4 doors away.</translation>
    </message>
    <message>
        <source>Una llama: está a 5 o más. Tu rival también las ve.</source>
        <translation>One flame: 5 or more. Your rival sees them too.</translation>
    </message>
    <message>
        <source>La corriente tira a la izquierda.</source>
        <translation>The breeze pulls left.</translation>
    </message>
    <message>
        <source>La corriente tira a la derecha.</source>
        <translation>The breeze pulls right.</translation>
    </message>
    <message>
        <source>La corriente tira para los dos lados.</source>
        <translation>The breeze pulls both ways.</translation>
    </message>
    <message>
        <source>La bajada es la puerta de al lado.</source>
        <translation>The way down is next door.</translation>
    </message>
    <message>
        <source>La bajada está a 2, 3 o 4 puertas.</source>
        <translation>The way down is 2, 3 or 4 doors away.</translation>
    </message>
    <message>
        <source>La bajada está a 5 puertas o más.</source>
        <translation>The way down is 5 doors away or more.</translation>
    </message>
    <message>
        <source>Bot curioso</source>
        <translation>Curious bot</translation>
    </message>
    <message>
        <source>El bot experto le gana al atento el %1% de las veces; un 50% sería pura suerte.</source>
        <translation>The expert bot beats the alert one %1% of the time; 50% would be pure luck.</translation>
    </message>
    <message>
        <source>Se está jugando con un joystick.</source>
        <translation>A game is being played with a gamepad.</translation>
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
        <translation>blocked</translation>
    </message>
    <message>
        <source>a %1 no le abren</source>
        <translation>no one opens for %1</translation>
    </message>
    <message>
        <source>%1 hace bullicio</source>
        <translation>%1 makes a mess</translation>
    </message>
    <message>
        <source>%1 recibe %2</source>
        <translation>%1 gets %2</translation>
    </message>
    <message>
        <source>libre</source>
        <extracomment>Of a step that does nothing else.</extracomment>
        <translation>clear</translation>
    </message>
    <message>
        <source>apagada</source>
        <extracomment>Of a camera, in place of a direction.</extracomment>
        <translation>off</translation>
    </message>
    <message>
        <source>Placa %1</source>
        <extracomment>%1 is the number of its circuit, here and for gates.</extracomment>
        <translation>Plate %1</translation>
    </message>
    <message>
        <source>Compuerta %1, cerrada</source>
        <translation>Gate %1, closed</translation>
    </message>
    <message>
        <source>Compuerta %1, abierta</source>
        <translation>Gate %1, open</translation>
    </message>
    <message>
        <source>Conducto a (%1,%2)</source>
        <translation>Duct to (%1,%2)</translation>
    </message>
    <message>
        <source>Cámara (ahora, %1; después, %2)</source>
        <extracomment>Where it looks, each a direction.</extracomment>
        <translation>Camera (now %1; next %2)</translation>
    </message>
    <message>
        <source>Guardia (su próximo paso: %1)</source>
        <translation>Guard (next step: %1)</translation>
    </message>
    <message>
        <source>Guardia quieto</source>
        <translation>Guard standing still</translation>
    </message>
    <message>
        <source>Metal Gear (blindaje: %1)</source>
        <translation>Metal Gear (armor: %1)</translation>
    </message>
    <message>
        <source>C4 plantado</source>
        <translation>Planted C4</translation>
    </message>
    <message>
        <source>Acá te verían</source>
        <translation>You would be seen here</translation>
    </message>
    <message>
        <source>esperar</source>
        <extracomment>In a list of moves, among directions.</extracomment>
        <translation>wait</translation>
    </message>
    <message>
        <source>Ningún paso es seguro.</source>
        <translation>No move is safe.</translation>
    </message>
    <message>
        <source>Sin peligro: %1.</source>
        <translation>Safe: %1.</translation>
    </message>
    <message>
        <source>No se puede: %1.</source>
        <translation>Blocked: %1.</translation>
    </message>
    <message>
        <source>%1 a la derecha</source>
        <extracomment>How many cells away something is.</extracomment>
        <translation>%1 to the right</translation>
    </message>
    <message>
        <source>%1 a la izquierda</source>
        <translation>%1 to the left</translation>
    </message>
    <message>
        <source>%1 hacia arriba</source>
        <translation>%1 up</translation>
    </message>
    <message>
        <source>%1 hacia abajo</source>
        <translation>%1 down</translation>
    </message>
    <message>
        <source>acá mismo</source>
        <translation>right here</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <comment>a kid, dressed as</comment>
        <translation>%1 as %2</translation>
    </message>
    <message>
        <source>Probador vacío</source>
        <translation>Empty changing room</translation>
    </message>
    <message>
        <source>Probador (%1)</source>
        <translation>Changing room (%1)</translation>
    </message>
    <message>
        <source>Obstáculo</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Vereda</source>
        <translation>Sidewalk</translation>
    </message>
    <message numerus="yes">
        <source>%n estrella(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrastrá sobre una zona para que las sugerencias no la toquen. El clic derecho la libera.</source>
        <translation>Drag over an area to keep suggestions off it. A right click unlocks it.</translation>
    </message>
    <message>
        <source>Arrastrá hacia donde mira, una vez por turno. Un clic suma un turno apagada, y el clic derecho quita el último.</source>
        <translation>Drag where it should look, once per turn. A click adds an off turn, and a right click removes the last.</translation>
    </message>
    <message>
        <source>Hacé clic para poner, y arrastrá lo que ya está. El clic derecho borra.</source>
        <translation>Click to place, and drag what is already there. A right click erases.</translation>
    </message>
    <message>
        <source>Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.</source>
        <translation>A locker or a duct blocks a patrol. Remove it or reroute the patrol.</translation>
    </message>
    <message>
        <source>Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.</source>
        <translation>This camera sees Snake at the start. Turn it, or put something in the way.</translation>
    </message>
    <message>
        <source>No es JSON, y las líneas anteriores sí.</source>
        <translation>It is not JSON, as the lines before it are.</translation>
    </message>
    <message>
        <source>Un tablero de texto puede tener %1 líneas de %2 caracteres.</source>
        <translation>A text board may have %1 lines of %2 characters.</translation>
    </message>
    <message>
        <source>Después de «generate» va una de estas palabras: %1.</source>
        <translation>One of these words goes after “generate”: %1.</translation>
    </message>
    <message>
        <source>Guarda un nivel como .mapa, .torre, .calle, .txt o .png, según la extensión del destino.</source>
        <translation>Saves a level as .mapa, .torre, .calle, .txt or .png, by the target&apos;s extension.</translation>
    </message>
    <message>
        <source>Arma un paquete con esos niveles, en ese orden. Si el destino está entre ellos, le suma los demás.</source>
        <translation>Makes a pack of those levels, in that order. If the target is among them, adds the others to it.</translation>
    </message>
    <message>
        <source>Deja que «convert» y «pack» reemplacen un nivel o un paquete que ya existe.</source>
        <translation>Lets “convert” and “pack” replace a level or a pack that exists.</translation>
    </message>
    <message>
        <source>Ya existe, y se perdería lo que tiene. Para reemplazarlo, agregá --force.</source>
        <translation>It exists, and what it holds would be lost. To replace it, add --force.</translation>
    </message>
    <message>
        <source>Para sumarle niveles, nombralo también entre los archivos.</source>
        <translation>To add levels to it, name it among the files too.</translation>
    </message>
    <message>
        <source>El primer nombre tiene que ser el del paquete.</source>
        <translation>The first name must be the pack&apos;s.</translation>
    </message>
    <message>
        <source>Calles sin fin</source>
        <translation>Endless streets</translation>
    </message>
    <message>
        <source>Resueltas: %1</source>
        <translation>Solved: %1</translation>
    </message>
    <message>
        <source>Calle del día</source>
        <translation>Daily street</translation>
    </message>
    <message>
        <source>Empezar por</source>
        <translation>Start with</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Tamaño</source>
        <translation>Size</translation>
    </message>
    <message>
        <source>Acertijos</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Resueltos: %1</source>
        <translation>Solved: %1</translation>
    </message>
    <message numerus="yes">
        <source>Récord: %n turno(s). Estrellas: %1.</source>
        <translation>
            <numerusform>Record: %n turn. Stars: %1.</numerusform>
            <numerusform>Record: %n turns. Stars: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Misiones clásicas</source>
        <translation>Classic missions</translation>
    </message>
    <message>
        <source>Mapa al azar</source>
        <translation>Random map</translation>
    </message>
    <message>
        <source>Misión del día</source>
        <translation>Daily mission</translation>
    </message>
    <message>
        <source>Acertijo del día</source>
        <translation>Daily puzzle</translation>
    </message>
    <message>
        <source>Torre del %1</source>
        <translation>Tower of %1</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Carreras</source>
        <translation>Races</translation>
    </message>
    <message>
        <source>Una sola</source>
        <translation>Just one</translation>
    </message>
    <message>
        <source>Al mejor de 3</source>
        <translation>Best of 3</translation>
    </message>
    <message>
        <source>Al mejor de 5</source>
        <translation>Best of 5</translation>
    </message>
    <message>
        <source>Ítems iniciales</source>
        <translation>Starting items</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Sí</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>Iguales para los dos</source>
        <translation>Same for both</translation>
    </message>
    <message>
        <source>Reglas</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Clásicas</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Corriente y tiza</source>
        <translation>Breeze and chalk</translation>
    </message>
    <message>
        <source>Al azar</source>
        <translation>Random</translation>
    </message>
    <message>
        <source>Torre</source>
        <translation>Tower</translation>
    </message>
    <message>
        <source>Dificultad</source>
        <translation>Difficulty</translation>
    </message>
    <message>
        <source>Fácil: 6 puertas</source>
        <translation>Easy: 6 doors</translation>
    </message>
    <message>
        <source>Media: 10 o 12</source>
        <translation>Medium: 10 or 12</translation>
    </message>
    <message>
        <source>Difícil: 16 o 18</source>
        <translation>Hard: 16 or 18</translation>
    </message>
    <message>
        <source>Récord: %1</source>
        <translation>Record: %1</translation>
    </message>
    <message>
        <source>Torre del día</source>
        <translation>Daily tower</translation>
    </message>
    <message>
        <source>Carrera</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Contrarreloj</source>
        <translation>Time trial</translation>
    </message>
    <message>
        <source>Niveles, paquetes y partidas</source>
        <translation>Levels, packs and replays</translation>
    </message>
    <message>
        <source>La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.</source>
        <translation>The key “%1” is %2, and takes only %3. That value is kept, without effect, until you give it another.</translation>
    </message>
    <message>
        <source>No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva una fila por línea y un símbolo por celda: . # % H P S * M L o C.</source>
        <translation>It is not a level, a replay or a text board. A text board has a row on each line and a symbol for each cell: . # % H P S * M L or C.</translation>
    </message>
    <message>
        <source>La partida del código no es de ese nivel, y se descartó.</source>
        <translation>The code&apos;s replay is not of that level, and was left out.</translation>
    </message>
    <message>
        <source>Se pasó por alto una partida sin nivel: para mirarla, pegá su código solo.</source>
        <translation>A replay without a level was passed over: to watch it, paste its code alone.</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
        <translation>
            <numerusform>There is %n replay among the codes. The editor draws it; to watch it, paste its code alone.</numerusform>
            <numerusform>There are %n replays among the codes. The editor draws them; to watch one, paste its code alone.</numerusform>
        </translation>
    </message>
    <message>
        <source>De un paquete se tomaron solo los niveles: para tenerlo entero, abrilo aparte.</source>
        <translation>Only the levels were taken from a pack: to have it whole, open it alone.</translation>
    </message>
    <message>
        <source>Se pasó por alto el código de la línea %1. %2</source>
        <translation>The code on line %1 was passed over. %2</translation>
    </message>
    <message>
        <source>El resto del texto no se pudo leer como un tablero. %1</source>
        <translation>The rest of the text could not be read as a board. %1</translation>
    </message>
    <message>
        <source>Tiene varios códigos. Guardá el de cada partida en su propio archivo.</source>
        <translation>It holds several codes. Save each replay&apos;s code in a file of its own.</translation>
    </message>
    <message numerus="yes">
        <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
        <translation>
            <numerusform>It holds %n level in a pack or a list, and a loose one is needed. “puertas levels” writes it on a line.</numerusform>
            <numerusform>It holds %n levels in a pack or a list, and a loose one is needed. “puertas levels” writes them, one on each line.</numerusform>
        </translation>
    </message>
    <message>
        <source>Vale %1. %2</source>
        <extracomment>%1 is a value of a JSON file; %2 is a whole sentence about what it has to be.</extracomment>
        <translation>It is %1. %2</translation>
    </message>
    <message>
        <source>Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. Pedí que te lo manden como archivo.</source>
        <translation>There is other text in the middle of the code, as when a chat splits a long message. Ask for it as a file.</translation>
    </message>
    <message>
        <source>El límite de códigos en un texto es %1.</source>
        <translation>The limit on codes in a text is %1.</translation>
    </message>
    <message>
        <source>Línea %1: %2</source>
        <translation>Line %1: %2</translation>
    </message>
    <message>
        <source>hay palabras entre los símbolos del mapa. Si es una fila, borrá las palabras; si no, borrá la línea.</source>
        <translation>there are words among the map&apos;s symbols. If it is a row, delete the words; if not, delete the line.</translation>
    </message>
    <message>
        <source>Cada celda lleva un solo símbolo: . # % H P S * M L o C.</source>
        <translation>Each cell takes one symbol: . # % H P S * M L or C.</translation>
    </message>
    <message>
        <source>«%1» no es un símbolo del mapa.</source>
        <translation>“%1” is not a map symbol.</translation>
    </message>
    <message>
        <source>hay celdas juntas, y en las demás filas van separadas. Dejá un espacio entre cada dos.</source>
        <translation>some cells touch, while in the other rows they are apart. Leave a space between each two.</translation>
    </message>
    <message>
        <source>no se sabe si los espacios son suelo. Escribí el suelo con puntos (.), con un espacio entre celdas o ninguno.</source>
        <translation>it is unclear whether the spaces are floor. Write floor as dots (.), with one space between cells or none.</translation>
    </message>
    <message>
        <source>no se sabe si lo que sigue a la columna %1, que está vacía, es del tablero. Si lo es, llenala con puntos; si no, borralo.</source>
        <translation>it is unclear whether what follows column %1, which is empty, belongs to the board. If it does, fill the column with dots; if not, delete it.</translation>
    </message>
    <message>
        <source>no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno.</source>
        <translation>it is unclear whether a board ends here. If there is only one, delete what stands between its rows; if there are several, put a blank line and a title before each.</translation>
    </message>
    <message>
        <source>Notas o números pasados por alto al costado de estas líneas: %1.</source>
        <translation>Notes or numbers passed over beside these lines: %1.</translation>
    </message>
    <message>
        <source>El límite de capítulos de un paquete es %1.</source>
        <translation>The limit on a pack&apos;s chapters is %1.</translation>
    </message>
    <message>
        <source>Influye: sin esta pieza el par es el mismo, pero se gana de otra manera.</source>
        <translation>Matters: without it, par is the same, but the win is another.</translation>
    </message>
    <message>
        <source>Sobra: sin esta pieza se gana de la misma manera.</source>
        <translation>Idle: without it, the win is the same.</translation>
    </message>
    <message>
        <source>La jugada %1 es «%2», y tiene que ser u, r, d, l o w.</source>
        <translation>Move %1 is “%2”, and must be u, r, d, l or w.</translation>
    </message>
    <message>
        <source>Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.</source>
        <translation>Code copied, but it has %1 characters, and a chat may cut messages of more than %2. A file is safer.</translation>
    </message>
    <message>
        <source>Guardar un archivo para mandar</source>
        <translation>Save a file to send</translation>
    </message>
    <message>
        <source>Mandá el archivo %1</source>
        <translation>Send the file %1</translation>
    </message>
    <message>
        <source>Disfraz de Tito</source>
        <translation>Tito&apos;s costume</translation>
    </message>
    <message>
        <source>Disfraz de Juanita</source>
        <translation>Juanita&apos;s costume</translation>
    </message>
    <message>
        <source>Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.</source>
        <translation>You have a saved game. Leaving another one unfinished replaces it.</translation>
    </message>
    <message numerus="yes">
        <source>Récord: %n caramelo(s). Visitas: %1.</source>
        <translation>
            <numerusform>Record: %n candy. Visits: %1.</numerusform>
            <numerusform>Record: %n candies. Visits: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tres chicos, una casa y cien caramelos.</source>
        <translation>Three kids, one house and a hundred candies.</translation>
    </message>
    <message>
        <source>Noche clásica</source>
        <translation>Classic night</translation>
    </message>
    <message>
        <source>la fila mide %1 y las demás miden %2.</source>
        <translation>this row is %1 wide and the others are %2.</translation>
    </message>
    <message>
        <source>Es más corta: completala con puntos.</source>
        <translation>It is shorter: fill it out with dots.</translation>
    </message>
    <message>
        <source>Es más larga: quitale lo que sobra.</source>
        <translation>It is longer: trim the excess.</translation>
    </message>
    <message>
        <source>Ver los niveles</source>
        <translation>See the levels</translation>
    </message>
    <message>
        <source>Hacé clic para poner un adorno, o arrastrá uno. Con Mayús va encima de otro. El clic derecho borra.</source>
        <translation>Click to put an ornament, or drag one. With Shift it goes over another. The right button erases.</translation>
    </message>
    <message>
        <source>Los adornos van dentro del nivel.</source>
        <translation>Ornaments go inside the level.</translation>
    </message>
    <message>
        <source>El límite de adornos de un nivel es %1.</source>
        <translation>The limit of ornaments in a level is %1.</translation>
    </message>
    <message>
        <source>Decorar</source>
        <translation>Decorate</translation>
    </message>
    <message>
        <source>Traducciones de Qt Linguist</source>
        <translation>Qt Linguist translations</translation>
    </message>
    <message>
        <source>Exportar para traducir</source>
        <translation>Export for translation</translation>
    </message>
    <message>
        <source>Se exportó a %1</source>
        <translation>Exported to %1</translation>
    </message>
    <message>
        <source>Importar una traducción</source>
        <translation>Import a translation</translation>
    </message>
    <message numerus="yes">
        <source>Se importó/importaron %n texto(s).</source>
        <translation>
            <numerusform>%n text was imported.</numerusform>
            <numerusform>%n texts were imported.</numerusform>
        </translation>
    </message>
    <message>
        <source>Al terminar el capítulo «%1»</source>
        <translation>As chapter “%1” ends</translation>
    </message>
    <message>
        <source>Al empezar el capítulo «%1»</source>
        <translation>As chapter “%1” begins</translation>
    </message>
    <message>
        <source>Después del nivel %1</source>
        <extracomment>%1 is a level&apos;s number.</extracomment>
        <translation>After level %1</translation>
    </message>
    <message>
        <source>Antes del nivel %1</source>
        <translation>Before level %1</translation>
    </message>
    <message>
        <source>El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.</source>
        <translation>Chapter %1 asks for more stars than can be won before it. Ask for fewer.</translation>
    </message>
    <message>
        <source>Un retrato o un adorno usa la imagen %1, que el paquete no tiene.</source>
        <translation>A portrait or an ornament uses the picture %1, which the pack does not have.</translation>
    </message>
    <message>
        <source>Hay una traducción (%1) de un texto que ya no está: %2</source>
        <extracomment>%1 is a language&apos;s code, and %2 a text in quotes.</extracomment>
        <translation>There is a translation (%1) of a text that is gone: %2</translation>
    </message>
    <message>
        <source>Acá solo van estas claves: %1.</source>
        <translation>Only these keys go here: %1.</translation>
    </message>
    <message>
        <source>El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión.</source>
        <translation>A picture&apos;s name has up to 64 letters, digits and hyphens, and no extension.</translation>
    </message>
    <message>
        <source>El límite de idiomas de un paquete es %1.</source>
        <translation>The limit of languages in a pack is %1.</translation>
    </message>
    <message>
        <source>El límite de una imagen es %1 MiB.</source>
        <translation>The limit for a picture is %1 MiB.</translation>
    </message>
    <message>
        <source>Tiene que ser una imagen PNG o JPEG, en base 64.</source>
        <translation>It must be a PNG or JPEG picture, in base 64.</translation>
    </message>
    <message>
        <source>La imagen está cortada o dañada. Volvé a ponerla desde el editor.</source>
        <translation>The picture is cut short or damaged. Put it in again from the editor.</translation>
    </message>
    <message>
        <source>La imagen mide %1×%2, y el límite es %3 píxeles de lado.</source>
        <translation>The picture is %1×%2, and the limit is %3 pixels a side.</translation>
    </message>
    <message>
        <source>El límite de imágenes de un paquete es %1.</source>
        <translation>The limit of pictures in a pack is %1.</translation>
    </message>
    <message>
        <source>Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.</source>
        <translation>A pack&apos;s pictures can add up to %1 MiB. Remove one.</translation>
    </message>
    <message>
        <source>La imagen es demasiado grande: el límite es %1 megapíxeles.</source>
        <translation>The picture is too large: the limit is %1 megapixels.</translation>
    </message>
    <message>
        <source>La imagen está cortada o dañada.</source>
        <translation>The picture is cut short or damaged.</translation>
    </message>
    <message>
        <source>No es un archivo que se pueda leer.</source>
        <translation>It is not a file that can be read.</translation>
    </message>
    <message>
        <source>No es una imagen PNG, JPEG ni SVG. Guardala en uno de esos formatos.</source>
        <translation>It is not a PNG, JPEG or SVG picture. Save it in one of those formats.</translation>
    </message>
    <message>
        <source>Queda como está. Corregilo, o elegí otro nombre.</source>
        <translation>It stays as it is. Fix it, or choose another name.</translation>
    </message>
    <message>
        <source>El archivo no dice su idioma. Elegí una celda de ese idioma, y probá de nuevo.</source>
        <translation>The file does not name its language. Choose a cell of that language, and try again.</translation>
    </message>
    <message>
        <source>La traducción de %1 pasa el límite de %2 caracteres.</source>
        <translation>The translation of %1 is past the limit of %2 characters.</translation>
    </message>
    <message>
        <source>El archivo no traduce ningún texto de este paquete.</source>
        <translation>The file translates none of this pack&apos;s texts.</translation>
    </message>
    <message>
        <source>Nombre del paquete</source>
        <translation>The pack&apos;s name</translation>
    </message>
    <message>
        <source>Descripción</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Palabras finales</source>
        <translation>Closing words</translation>
    </message>
    <message>
        <source>Nombre de un capítulo</source>
        <translation>A chapter&apos;s name</translation>
    </message>
    <message>
        <source>Nivel %1: nombre</source>
        <translation>Level %1: name</translation>
    </message>
    <message>
        <source>Nivel %1: introducción</source>
        <translation>Level %1: briefing</translation>
    </message>
    <message>
        <source>Nivel %1: consejo</source>
        <translation>Level %1: tip</translation>
    </message>
    <message>
        <source>Nivel %1: cartel</source>
        <translation>Level %1: sign</translation>
    </message>
    <message>
        <source>Un personaje</source>
        <translation>A speaker</translation>
    </message>
    <message>
        <source>Nivel %1: escena</source>
        <translation>Level %1: scene</translation>
    </message>
    <message numerus="yes">
        <source>Cambia(n) el/los nivel(es) %1.</source>
        <extracomment>%1 lists their numbers.</extracomment>
        <translation>
            <numerusform>Level %1 changes.</numerusform>
            <numerusform>Levels %1 change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Es/son nuevo(s) el/los nivel(es) %1.</source>
        <extracomment>%1 lists their numbers.</extracomment>
        <translation>
            <numerusform>Level %1 is new.</numerusform>
            <numerusform>Levels %1 are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n nivel(es) que ya no está(n).</source>
        <translation>
            <numerusform>%n level is gone.</numerusform>
            <numerusform>%n levels are gone.</numerusform>
        </translation>
    </message>
    <message>
        <source>Todos los niveles se juegan igual.</source>
        <translation>Every level plays the same.</translation>
    </message>
    <message>
        <source>Línea %1: no se puede leer como un archivo de Qt Linguist.</source>
        <translation>Line %1: it cannot be read as a Qt Linguist file.</translation>
    </message>
    <message>
        <source>En «Niveles», arrastrá uno para cambiarlo de lugar. Con doble clic lo editás.</source>
        <translation>Under “Levels”, drag one to move it. Double-click to edit it.</translation>
    </message>
    <message>
        <source>Un tablero de texto no guarda los adornos ni los carteles.</source>
        <translation>A text board does not hold ornaments or signs.</translation>
    </message>
    <message>
        <source>Dibuja un nivel con su título y con el recorrido de su solución.</source>
        <translation>Draws a level with its title and the route of its solution.</translation>
    </message>
    <message>
        <source>Exporta un nivel o un paquete como una página web que lo juega.</source>
        <translation>Exports a level or a pack as a web page that plays it.</translation>
    </message>
    <message>
        <source>Exporta una partida, o la solución de un nivel, como un GIF animado.</source>
        <translation>Exports a replay, or a level&apos;s solution, as an animated GIF.</translation>
    </message>
    <message>
        <source>PAQUETE</source>
        <translation>PACK</translation>
    </message>
    <message>
        <source>Resume, nivel por nivel, los informes de jugadores que hay en esos archivos.</source>
        <translation>Sums up the players&apos; reports in those files, level by level.</translation>
    </message>
    <message>
        <source>No tiene ningún informe de un jugador.</source>
        <translation>It has no player&apos;s report in it.</translation>
    </message>
    <message>
        <source>Perdieron en: %1.</source>
        <translation>They lost at: %1.</translation>
    </message>
    <message>
        <source>Abandonaron en: %1.</source>
        <translation>They gave up at: %1.</translation>
    </message>
    <message>
        <source>Sus mapas suman %1 celdas, y el límite de una página es %2. Dividí el paquete.</source>
        <translation>Its maps add up to %1 cells, and the limit for a page is %2. Split the pack.</translation>
    </message>
    <message>
        <source>El paquete no tiene niveles.</source>
        <translation>The pack has no levels.</translation>
    </message>
    <message>
        <source>Esta copia de Puertas se compiló sin el compilador de WebAssembly, así que no puede exportar páginas. Instalá Clang con sus bibliotecas de WASI y compilala otra vez; en Debian lo hace «./run».</source>
        <translation>This copy of Puertas was built without the WebAssembly compiler, so it cannot export pages. Install Clang with its WASI libraries and build it again; on Debian, “./run” does that.</translation>
    </message>
    <message>
        <source>No hay ningún nivel que se pueda jugar.</source>
        <translation>There is no level that can be played.</translation>
    </message>
    <message>
        <source>Esto es un juego, y una vista previa no lo puede correr. Abrí el archivo con un navegador, como Chrome o Firefox, con JavaScript activado. Si tu teléfono no lo ofrece, como pasa en un iPhone, pedile a quien te lo mandó que lo publique y te pase el enlace.</source>
        <translation>This is a game, and a preview cannot run it. Open the file in a browser, such as Chrome or Firefox, with JavaScript on. If your phone does not offer that, as on an iPhone, ask whoever sent it to publish it and send you the link.</translation>
    </message>
    <message>
        <source>Este navegador no puede abrir el juego. Actualizalo o probá con otro. Si tampoco anda, puede que el archivo haya llegado cortado.</source>
        <translation>This browser cannot open the game. Update it or try another. If that fails too, the file may have been cut short.</translation>
    </message>
    <message>
        <source>Enviar mi progreso</source>
        <translation>Send my progress</translation>
    </message>
    <message>
        <source>Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.</source>
        <translation>It tells the game&apos;s author how you did. It holds what is in the table, where you lost or gave up, your best runs, the date and a random number. Nothing leaves unless you send it.</translation>
    </message>
    <message>
        <source>Todavía no jugaste ningún nivel.</source>
        <translation>You have not played any level yet.</translation>
    </message>
    <message>
        <source>Tu nombre, si querés</source>
        <translation>Your name, if you like</translation>
    </message>
    <message>
        <source>Copiar el código</source>
        <translation>Copy the code</translation>
    </message>
    <message>
        <source>Guardar un archivo…</source>
        <translation>Save a file…</translation>
    </message>
    <message>
        <source>Nivel</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Mejor partida</source>
        <translation>Best run</translation>
    </message>
    <message>
        <source>Código copiado. Pegalo en un mensaje para quien hizo el juego.</source>
        <translation>Code copied. Paste it in a message to the game&apos;s author.</translation>
    </message>
    <message>
        <source>Informe de %1</source>
        <translation>Report on %1</translation>
    </message>
    <message>
        <source>GIF animado</source>
        <translation>Animated GIF</translation>
    </message>
    <message>
        <source>Página web</source>
        <translation>Web page</translation>
    </message>
    <message>
        <source>Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.</source>
        <translation>It is a player&apos;s report. To read it, open its pack in the editor and paste it there.</translation>
    </message>
    <message>
        <source>No se encontró una forma de ganar.</source>
        <translation>No way to win was found.</translation>
    </message>
    <message>
        <source>No se pudo armar el GIF.</source>
        <translation>The GIF could not be made.</translation>
    </message>
    <message>
        <source>La imagen va sin recorrido. %1</source>
        <translation>The picture has no route. %1</translation>
    </message>
    <message>
        <source>Sin nombre</source>
        <translation>No name</translation>
    </message>
    <message>
        <source>Ganó: %1</source>
        <extracomment>%1 is a number of turns or of candies, or a time.</extracomment>
        <translation>Won: %1</translation>
    </message>
    <message>
        <source>No ganó</source>
        <translation>Did not win</translation>
    </message>
    <message>
        <source>Su partida no gana</source>
        <translation>Their run does not win</translation>
    </message>
    <message>
        <source>El nivel cambió después</source>
        <translation>The level has changed since</translation>
    </message>
    <message>
        <source>Cambió desde que lo jugaron</source>
        <translation>Changed since it was played</translation>
    </message>
    <message>
        <source>Nadie lo probó</source>
        <translation>No one has tried it</translation>
    </message>
    <message>
        <source>Ganaron: %1 de %2</source>
        <extracomment>How many players won a level, and how many tried it.</extracomment>
        <translation>Won by %1 of %2</translation>
    </message>
    <message>
        <source>Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.</source>
        <translation>Tries: %1. Time: %2. Undos: %3. Hints: %4.</translation>
    </message>
    <message>
        <source>Dificultad prevista: %1.</source>
        <translation>Predicted difficulty: %1.</translation>
    </message>
    <message>
        <source>Mediana por jugador — %1</source>
        <extracomment>%1 is a few sentences with the median tries, time and so on.</extracomment>
        <translation>Median for a player — %1</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n informe(s) de antes de que cambiara.</source>
        <translation>
            <numerusform>%n report is from before it changed.</numerusform>
            <numerusform>%n reports are from before it changed.</numerusform>
        </translation>
    </message>
    <message>
        <source>El informe de «%1» es de otro paquete.</source>
        <translation>The report from “%1” is for another pack.</translation>
    </message>
    <message>
        <source>Intentos</source>
        <translation>Tries</translation>
    </message>
    <message>
        <source>Tiempo</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Deshechos</source>
        <extracomment>A heading: how many steps were undone.</extracomment>
        <translation>Undos</translation>
    </message>
    <message>
        <source>Pistas</source>
        <translation>Hints</translation>
    </message>
    <message>
        <source>Derrotas</source>
        <extracomment>A heading: how many times a player was caught, or otherwise lost.</extracomment>
        <translation>Losses</translation>
    </message>
    <message>
        <source>Abandonos</source>
        <extracomment>A heading: how many games a player left unfinished.</extracomment>
        <translation>Gave up</translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s) para las doce</source>
        <translation>
            <numerusform>%n step to midnight</numerusform>
            <numerusform>%n steps to midnight</numerusform>
        </translation>
    </message>
    <message>
        <source>La casa marcada daría:</source>
        <translation>The marked house would give:</translation>
    </message>
    <message>
        <source>No hay camino hasta ahí.</source>
        <translation>There is no way there.</translation>
    </message>
    <message>
        <source>%1. Tocá otra vez para ir.</source>
        <translation>%1. Tap again to go.</translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no llegás</source>
        <translation>%1: too far</translation>
    </message>
    <message>
        <source>No se conoce un botín mejor.</source>
        <translation>No better haul is known.</translation>
    </message>
    <message numerus="yes">
        <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
        <translation>
            <numerusform>Hint: for the best haul, undo %n step.</numerusform>
            <numerusform>Hint: for the best haul, undo %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>%n candy!</numerusform>
            <numerusform>%n candies!</numerusform>
        </translation>
    </message>
    <message>
        <source>No hay botín mejor.</source>
        <translation>There is no better haul.</translation>
    </message>
    <message>
        <source>¡Medalla por lograrlo sin pistas!</source>
        <translation>A medal for doing it without hints!</translation>
    </message>
    <message>
        <source>Sin pistas te llevás una medalla.</source>
        <translation>Do it without hints for a medal.</translation>
    </message>
    <message>
        <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
        <translation>Get all you can before twelve. Each house opens once for each kid and costume.</translation>
    </message>
    <message>
        <source>Este nivel no se puede jugar.</source>
        <translation>This level cannot be played.</translation>
    </message>
    <message numerus="yes">
        <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
        <translation>
            <numerusform>You need %n more star to open this chapter.</numerusform>
            <numerusform>You need %n more stars to open this chapter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Se abre al ganar los niveles anteriores.</source>
        <translation>It opens when you win the levels before it.</translation>
    </message>
    <message>
        <source>Opcional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Cambió</source>
        <translation>Changed</translation>
    </message>
    <message>
        <source>Nuevo</source>
        <translation>New</translation>
    </message>
    <message>
        <source>Empezado</source>
        <translation>Under way</translation>
    </message>
    <message>
        <source>Ganado</source>
        <translation>Won</translation>
    </message>
    <message>
        <source>Niveles: %1 de %2</source>
        <translation>Levels: %1 of %2</translation>
    </message>
    <message>
        <source>Estrellas: %1 de %2</source>
        <translation>Stars: %1 of %2</translation>
    </message>
    <message>
        <source>Sonido: no</source>
        <translation>Sound: off</translation>
    </message>
    <message>
        <source>Sonido: sí</source>
        <translation>Sound: on</translation>
    </message>
    <message>
        <source>Idioma</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página.</source>
        <translation>This browser does not allow saving: your progress and the game under way are lost when you close or reload the page.</translation>
    </message>
    <message>
        <source>De %1</source>
        <translation>By %1</translation>
    </message>
    <message>
        <source>Continuar</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Empezar</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.</source>
        <translation>The level that you were playing has changed in this edition, and starts over.</translation>
    </message>
    <message>
        <source>Niveles</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Saltear</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>¡Campaña completa!</source>
        <translation>Campaign complete!</translation>
    </message>
    <message>
        <source>Llegaste al final</source>
        <translation>You reached the end</translation>
    </message>
    <message>
        <source>Espacio</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Pausa</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Reiniciar</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Ver todo el nivel</source>
        <translation>Show the whole level</translation>
    </message>
    <message>
        <source>Este nivel no tiene consejo.</source>
        <translation>This level has no tip.</translation>
    </message>
    <message>
        <source>Consejo</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Cómo se juega</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Tocá una puerta de tu piso para ir y entrar, o usá los botones.</source>
        <translation>Tap a door on your floor to go and enter it, or use the buttons.</translation>
    </message>
    <message>
        <source>Deslizá el dedo para dar un paso, o tocá adónde querés ir.</source>
        <translation>Swipe to take a step, or tap where you want to go.</translation>
    </message>
    <message>
        <source>Teclas</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Deshacer</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>El código</source>
        <translation>The code</translation>
    </message>
    <message>
        <source>El código es largo para un chat: mejor mandá el archivo.</source>
        <translation>The code is long for a chat: better send the file.</translation>
    </message>
    <message>
        <source>Este navegador no deja copiar desde un botón. El código quedó marcado, para que lo copies vos.</source>
        <translation>This browser does not let a button copy. The code is selected, for you to copy it.</translation>
    </message>
    <message>
        <source>Mandá el archivo que se descargó. Si no se descargó nada, copiá el código.</source>
        <translation>Send the file that was downloaded. If nothing was, copy the code.</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Llaves: %1 de %2</source>
        <translation>Keys: %1 of %2</translation>
    </message>
    <message>
        <source>C4: %1</source>
        <translation>C4: %1</translation>
    </message>
    <message>
        <source>Blindaje: %1</source>
        <translation>Armor: %1</translation>
    </message>
    <message>
        <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
        <translation>C4 ready: it will stay on this cell when you move.</translation>
    </message>
    <message>
        <source>Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.</source>
        <translation>Choose a step to preview it, and repeat it to confirm. In the blue area, a guard hears C4.</translation>
    </message>
    <message>
        <source>Snake se frena: un paso más y lo verían.</source>
        <translation>Snake stops: one more step and he would be seen.</translation>
    </message>
    <message>
        <source>No se encontró una forma de ganar, ni desde el principio.</source>
        <translation>No way to win was found, not even from the start.</translation>
    </message>
    <message numerus="yes">
        <source>Pista: deshacé %n turno(s).</source>
        <translation>
            <numerusform>Hint: undo %n turn.</numerusform>
            <numerusform>Hint: undo %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>¡Te atraparon!</source>
        <translation>Caught!</translation>
    </message>
    <message>
        <source>¡Misión cumplida!</source>
        <translation>Mission complete!</translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s). El par es %1.</source>
        <translation>
            <numerusform>You took %n turn. Par is %1.</numerusform>
            <numerusform>You took %n turns. Par is %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tres estrellas: hasta %1, sin pistas.</source>
        <translation>Three stars: %1 or fewer, no hints.</translation>
    </message>
    <message>
        <source>¡Medalla por igualar el par!</source>
        <translation>A medal for matching par!</translation>
    </message>
    <message>
        <source>Igualalo y te llevás una medalla.</source>
        <translation>Match it to earn a medal.</translation>
    </message>
    <message>
        <source>Extra logrado: %1.</source>
        <translation>Side goal met: %1.</translation>
    </message>
    <message>
        <source>Te falta el extra: %1.</source>
        <translation>Side goal left: %1.</translation>
    </message>
    <message>
        <source>Jugar contra el bot</source>
        <translation>Race the bot</translation>
    </message>
    <message>
        <source>Jugar de a dos</source>
        <translation>Two players</translation>
    </message>
    <message>
        <source>Gana quien entra primero en la puerta dorada.</source>
        <translation>The first to enter the gold door wins.</translation>
    </message>
    <message>
        <source>%1 encontró un ítem: %2.</source>
        <translation>%1 found an item: %2.</translation>
    </message>
    <message>
        <source>%1 usó un ítem: %2.</source>
        <translation>%1 used an item: %2.</translation>
    </message>
    <message>
        <source>%1 no está frente a una puerta.</source>
        <translation>%1 is not at a door.</translation>
    </message>
    <message>
        <source>%1 no tiene ítems.</source>
        <translation>%1 has no items.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que termine su ítem anterior.</source>
        <translation>%1 must wait for his last item to wear off.</translation>
    </message>
    <message>
        <source>%1 está congelado.</source>
        <translation>%1 is frozen.</translation>
    </message>
    <message>
        <source>%1 todavía está adentro de una puerta.</source>
        <translation>%1 is still inside a door.</translation>
    </message>
    <message>
        <source>%1 llegó al borde de la plataforma.</source>
        <translation>%1 has reached the end of the platform.</translation>
    </message>
    <message>
        <source>Piso %1 de %2, puerta %3 de %4.</source>
        <translation>Floor %1 of %2, door %3 of %4.</translation>
    </message>
    <message>
        <source>Esta torre cuenta solo si le ganás a su bot.</source>
        <translation>This tower counts only if you beat its bot.</translation>
    </message>
    <message>
        <source>Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».</source>
        <translation>To explore the level by ear, use “Look around”, “What&apos;s nearby” and “What each move does”.</translation>
    </message>
    <message>
        <source>No hay nada para rehacer.</source>
        <translation>There is nothing to redo.</translation>
    </message>
    <message>
        <source>No hay nada para deshacer.</source>
        <translation>There is nothing to undo.</translation>
    </message>
    <message>
        <source>Buscando una pista…</source>
        <translation>Looking for a hint…</translation>
    </message>
    <message>
        <source>Ahí se termina el nivel.</source>
        <translation>The level ends there.</translation>
    </message>
    <message>
        <source>Siguiente</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Ver casa</source>
        <translation>See house</translation>
    </message>
    <message numerus="yes">
        <source>No alcanzó: %n caramelo(s)</source>
        <translation>
            <numerusform>Not enough: %n candy</numerusform>
            <numerusform>Not enough: %n candies</numerusform>
        </translation>
    </message>
    <message>
        <source>La próxima estrella es con %1. Se puede llegar a %2.</source>
        <translation>The next star takes %1. The most you can get is %2.</translation>
    </message>
    <message>
        <source>Las reglas están en el menú.</source>
        <translation>The rules are in the menu.</translation>
    </message>
    <message>
        <source>Próximo nivel</source>
        <translation>Next level</translation>
    </message>
    <message>
        <source>Copiá el código y pegalo en un mensaje para quien hizo el juego.</source>
        <translation>Copy the code and paste it in a message to the game&apos;s author.</translation>
    </message>
    <message>
        <source>Elegí un paso para verlo, y repetilo para darlo.</source>
        <translation>Choose a step to see it, and repeat it to take it.</translation>
    </message>
    <message>
        <source>Sin pistas, serían tres estrellas.</source>
        <translation>Without hints, that would be three stars.</translation>
    </message>
    <message>
        <source>Te vio una cámara.</source>
        <translation>A camera saw you.</translation>
    </message>
    <message>
        <source>Te alcanzó un perro.</source>
        <translation>A dog caught you.</translation>
    </message>
    <message>
        <source>Te vio un guardia.</source>
        <translation>A guard saw you.</translation>
    </message>
    <message>
        <source>Vos</source>
        <translation>You</translation>
    </message>
    <message>
        <source>A este aparato no le alcanzó la memoria para buscar una pista.</source>
        <translation>This device ran out of memory while looking for a hint.</translation>
    </message>
    <message numerus="yes">
        <source>Revisando %n nivel(es): %1%</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>
            <numerusform>Checking %n level: %1%</numerusform>
            <numerusform>Checking %n levels: %1%</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: el arreglo más suave</source>
        <extracomment>%1 is such as &quot;Par 12, dificultad 20&quot;.</extracomment>
        <translation>%1: the gentlest repair</translation>
    </message>
    <message>
        <source>Sube más de a poco en este orden: %1.</source>
        <extracomment>%1 is a list of the numbers of levels.</extracomment>
        <translation>It rises more gently in this order: %1.</translation>
    </message>
    <message>
        <source>Botín %1, dificultad %2</source>
        <translation>Haul %1, difficulty %2</translation>
    </message>
    <message numerus="yes">
        <source>Dar %n paso(s)</source>
        <translation>
            <numerusform>Allow %n step</numerusform>
            <numerusform>Allow %n steps</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitar el probador de %1</source>
        <translation>Remove the changing room at %1</translation>
    </message>
    <message>
        <source>Probador</source>
        <translation>Changing room</translation>
    </message>
    <message>
        <source>Quitar el obstáculo de %1</source>
        <translation>Remove the obstacle at %1</translation>
    </message>
    <message>
        <source>Poner un obstáculo en %1</source>
        <translation>Put an obstacle at %1</translation>
    </message>
    <message>
        <source>Que abra primero %1 en %2</source>
        <extracomment>A resident&apos;s name, and a cell.</extracomment>
        <translation>Have %1 open first at %2</translation>
    </message>
    <message>
        <source>Dificultad %1</source>
        <translation>Difficulty %1</translation>
    </message>
    <message>
        <source>Mario gana el %1% y Luigi el %2%</source>
        <extracomment>Two percentages of races won.</extracomment>
        <translation>Mario wins %1% and Luigi %2%</translation>
    </message>
    <message>
        <source>Que %1 largue en la celda %2</source>
        <translation>Start %1 at cell %2</translation>
    </message>
    <message>
        <source>Intercambiar las puertas %1 y %2 del piso %3</source>
        <translation>Swap doors %1 and %2 of floor %3</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>Rival: %1</translation>
    </message>
    <message>
        <source>Quitar la corriente de aire</source>
        <translation>Turn the breeze off</translation>
    </message>
    <message>
        <source>Poner la corriente de aire</source>
        <translation>Turn the breeze on</translation>
    </message>
    <message>
        <source>Alcanza con hacer lo obvio.</source>
        <translation>Doing the obvious is enough.</translation>
    </message>
    <message numerus="yes">
        <source>Hay que cambiar de disfraz o de chico %n vez(ces).</source>
        <translation>
            <numerusform>It takes %n change of costume or kid.</numerusform>
            <numerusform>It takes %n changes of costume or kid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que planear %n visita(s).</source>
        <translation>
            <numerusform>There is %n visit to plan.</numerusform>
            <numerusform>There are %n visits to plan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay que cambiar de cajón %n vez(ces).</source>
        <translation>
            <numerusform>It takes %n change of crate.</numerusform>
            <numerusform>It takes %n changes of crate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se van %n turno(s) en rodeos y esperas.</source>
        <translation>
            <numerusform>%n turn goes on detours and waiting.</numerusform>
            <numerusform>%n turns go on detours and waiting.</numerusform>
        </translation>
    </message>
    <message>
        <source>Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.</source>
        <translation>Metal Gear is walled in at (%1,%2), and cannot tread on any charge.</translation>
    </message>
    <message>
        <source>La compuerta queda abierta mientras un cajón pise su placa. Pensá de qué lado vas a empujar.</source>
        <translation>The gate stays open while a crate is on its plate. Think which side you will push from.</translation>
    </message>
    <message>
        <source>A la placa le da igual quién la pise. Mirá por dónde pasa el guardia.</source>
        <translation>The plate does not care who stands on it. Look where the guard walks.</translation>
    </message>
    <message>
        <source>Un perro pesa lo suficiente para una placa, y va adonde lo lleve tu olor.</source>
        <translation>A dog is heavy enough for a plate, and goes wherever your scent leads it.</translation>
    </message>
    <message>
        <source>La cámara no ve a través de un cajón.</source>
        <translation>The camera cannot see through a crate.</translation>
    </message>
    <message>
        <source>La cámara no ve a través de un guardia.</source>
        <translation>The camera cannot see through a guard.</translation>
    </message>
    <message>
        <source>La cámara no ve a través de un perro, y él va adonde lo lleve tu olor.</source>
        <translation>The camera cannot see through a dog, and the dog goes wherever your scent leads it.</translation>
    </message>
    <message>
        <source>Un guardia se queda quieto si un cajón le corta la ronda.</source>
        <translation>A guard stands still if a crate blocks his patrol.</translation>
    </message>
    <message>
        <source>Un perro no sabe rodear un cajón.</source>
        <translation>A dog does not know how to go round a crate.</translation>
    </message>
    <message>
        <source>En el casillero podés esperar a que el guardia te pase por al lado.</source>
        <translation>In the locker you can wait for the guard to walk right past you.</translation>
    </message>
    <message>
        <source>En el casillero la cámara no te ve, y podés esperar a que parpadee.</source>
        <translation>In the locker the camera cannot see you, and you can wait for it to blink.</translation>
    </message>
    <message>
        <source>Un perro no entra en el conducto. Hacelo venir, y salí por la otra punta.</source>
        <translation>A dog does not fit in the duct. Draw it to you, and come out at the other end.</translation>
    </message>
    <message numerus="yes">
        <source>Se suelen abrir %n puerta(s) falsa(s).</source>
        <translation>
            <numerusform>A player usually opens %n false door.</numerusform>
            <numerusform>A player usually opens %n false doors.</numerusform>
        </translation>
    </message>
    <message>
        <source>El rival le gana el %1% de las veces a un jugador medio.</source>
        <translation>The rival beats a middling player %1% of the time.</translation>
    </message>
    <message>
        <source>Ir al caramelo más cercano no alcanza.</source>
        <translation>Going for the nearest candy is not enough.</translation>
    </message>
    <message numerus="yes">
        <source>Hay que tantear: se prueban %n posición(es) en vano antes de ganar.</source>
        <translation>
            <numerusform>It takes trial and error: %n position is tried in vain before a win.</numerusform>
            <numerusform>It takes trial and error: %n positions are tried in vain before a win.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.</source>
        <translation>Step on the doormat to ring the bell. The sign says what each would get.</translation>
    </message>
    <message>
        <source>Acá se turnan para abrir, en el orden de las caras del cartel.</source>
        <translation>Here they take turns to open, in the order of the faces on the sign.</translation>
    </message>
    <message>
        <source>Tito suma 1 de caos y Rolo, 5. Con más de 20, la casa se va a dormir.</source>
        <translation>Tito adds 1 chaos, and Rolo 5. Above 20, the house goes to sleep.</translation>
    </message>
    <message>
        <source>Un centinela no se mueve. Te atrapa si pisás una celda rayada.</source>
        <translation>A sentry never moves. He catches you if you step on a striped cell.</translation>
    </message>
    <message>
        <source>Repite su ronda, y su flecha muestra el próximo paso. Si algo se lo corta, espera.</source>
        <translation>He repeats his round, and his arrow shows his next step. If something blocks it, he waits.</translation>
    </message>
    <message>
        <source>Este guardia anda al azar, pero su flecha muestra el próximo paso.</source>
        <translation>This guard wanders at random, but his arrow shows his next step.</translation>
    </message>
    <message>
        <source>Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.</source>
        <translation>Stepping on the exit wins, even while you are watched. No enemy goes in.</translation>
    </message>
    <message>
        <source>Los enemigos no pasan por un boquete.</source>
        <translation>Enemies do not go through a breach.</translation>
    </message>
    <message>
        <source>Metal Gear va derecho hacia vos, sin pensar en las paredes. Plantá C4 al moverte y hacé que lo pise.</source>
        <translation>Metal Gear heads straight for you, with no thought for walls. Plant C4 as you move, and make it step there.</translation>
    </message>
    <message>
        <source>Metal Gear nunca se queda quieto: si no puede acercarse, se aleja.</source>
        <translation>Metal Gear never stands still: if it cannot come nearer, it moves away.</translation>
    </message>
    <message>
        <source>Entre pasos igual de buenos, quien te persigue elige en este orden: arriba, derecha, abajo, izquierda.</source>
        <translation>Between equally good steps, whoever chases you picks in this order: up, right, down, left.</translation>
    </message>
    <message>
        <source>Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.</source>
        <translation>A plate opens its gate while anything is on it: you, a crate or an enemy.</translation>
    </message>
    <message>
        <source>Una compuerta no se cierra mientras haya algo en ella.</source>
        <translation>A gate does not close while something is in it.</translation>
    </message>
    <message>
        <source>Una cámara ve en línea recta, hasta que algo o alguien la tape. La línea de trazos es su próxima mirada.</source>
        <translation>A camera sees in a straight line, until something or someone blocks it. The dashed line is its next look.</translation>
    </message>
    <message>
        <source>Pisás una punta de un conducto y salís por la otra. Los enemigos no entran.</source>
        <translation>Step on one end of a duct, and you come out of the other. Enemies do not go in.</translation>
    </message>
    <message>
        <source>Un perro te huele donde hay huellas, y se te acerca. Si no puede acercarse, se queda.</source>
        <translation>A dog smells you where there are paw prints, and comes nearer. If it cannot, it stays.</translation>
    </message>
    <message>
        <source>Hacé clic en una celda para ir, o arrastrá desde Snake para ver antes qué haría cada enemigo.</source>
        <translation>Click a cell to walk there, or drag from Snake to see first what each enemy would do.</translation>
    </message>
    <message>
        <source>Fue desde (%1,%2).</source>
        <translation>It was from (%1,%2).</translation>
    </message>
    <message>
        <source>Snake quedaría en (%1,%2).</source>
        <translation>Snake would be at (%1,%2).</translation>
    </message>
    <message>
        <source>Quedan</source>
        <extracomment>On a house&apos;s sign, over how much candy it has left. About eight letters fit.</extracomment>
        <translation>Left</translation>
    </message>
    <message>
        <source>Caos</source>
        <extracomment>On a house&apos;s sign, over its figure. About eight letters fit.</extracomment>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Turnos</source>
        <extracomment>On a house&apos;s sign, after the faces of those who open in turn. About eight letters fit.</extracomment>
        <translation>Turns</translation>
    </message>
    <message>
        <source>Botín: %1. Meta: %2.</source>
        <translation>Haul: %1. Goal: %2.</translation>
    </message>
    <message>
        <source>Te cuesta la medalla.</source>
        <translation>It costs you the medal.</translation>
    </message>
    <message>
        <source>Te cuesta la tercera estrella.</source>
        <translation>It costs you the third star.</translation>
    </message>
    <message>
        <source>Pedí otra pista y te digo el próximo paso.</source>
        <translation>Ask for another hint, and I will tell you the next step.</translation>
    </message>
    <message>
        <source>Juanita, y Tito si van iguales, sacan 2 más.</source>
        <translation>Juanita, and Tito if they dress alike, get 2 more.</translation>
    </message>
    <message>
        <source>Una calle nueva cada vez.</source>
        <translation>A new street every time.</translation>
    </message>
    <message>
        <source>La misma para todos. El lunes es la más fácil.</source>
        <translation>The same for everyone. Monday&apos;s is the easiest.</translation>
    </message>
    <message>
        <source>Chicos, sin fin, y cada uno con su idea.</source>
        <translation>Small, endless, and each with its own idea.</translation>
    </message>
    <message>
        <source>Las tres originales, hasta Metal Gear.</source>
        <translation>The original three, up to Metal Gear.</translation>
    </message>
    <message>
        <source>Campo abierto, del tamaño que quieras.</source>
        <translation>Open ground, as large as you like.</translation>
    </message>
    <message>
        <source>Un mapa al azar, el mismo para todos.</source>
        <translation>A random map, the same for everyone.</translation>
    </message>
    <message>
        <source>El mismo para todos. El lunes es el más fácil.</source>
        <translation>The same for everyone. Monday&apos;s is the easiest.</translation>
    </message>
    <message>
        <source>A solas, contra tu fantasma.</source>
        <translation>Alone, against your ghost.</translation>
    </message>
    <message>
        <source>Contrarreloj, en la misma torre para todos.</source>
        <translation>A time trial, on the same tower for everyone.</translation>
    </message>
    <message>
        <source>Bonete</source>
        <translation>Party hat</translation>
    </message>
    <message>
        <source>Boina</source>
        <translation>Beret</translation>
    </message>
    <message>
        <source>Calabaza</source>
        <translation>Pumpkin</translation>
    </message>
    <message>
        <source>Caja de cartón</source>
        <translation>Cardboard box</translation>
    </message>
    <message>
        <source>Sombrero de bruja</source>
        <translation>Witch&apos;s hat</translation>
    </message>
    <message>
        <source>Gorra con hélice</source>
        <translation>Propeller cap</translation>
    </message>
    <message>
        <source>Gorro de asador</source>
        <translation>Chef&apos;s hat</translation>
    </message>
    <message>
        <source>Casco vikingo</source>
        <translation>Viking helmet</translation>
    </message>
    <message>
        <source>Carpincho</source>
        <translation>Capybara</translation>
    </message>
    <message>
        <source>Corona</source>
        <translation>Crown</translation>
    </message>
    <message>
        <source>Sombreros</source>
        <translation>Hats</translation>
    </message>
    <message>
        <source>Antes:</source>
        <translation>Before:</translation>
    </message>
    <message>
        <source>Ganado antes</source>
        <translation>Won before</translation>
    </message>
    <message>
        <source>Pegar un código</source>
        <translation>Paste a code</translation>
    </message>
    <message>
        <source>Borrador</source>
        <translation>Draft</translation>
    </message>
    <message>
        <source>No se puede leer</source>
        <translation>Unreadable</translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %n estrella(s)</source>
        <translation>
            <numerusform>%n more star</numerusform>
            <numerusform>%n more stars</numerusform>
        </translation>
    </message>
    <message>
        <source>Cerrado</source>
        <translation>Locked</translation>
    </message>
    <message>
        <source>Agregado</source>
        <extracomment>A pack that the player has added to the library.</extracomment>
        <translation>Added</translation>
    </message>
    <message>
        <source>Continuar la partida</source>
        <translation>Continue game</translation>
    </message>
    <message>
        <source>Jugar</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Elegido</source>
        <extracomment>For screen readers, after the words of the card that is chosen among several.</extracomment>
        <translation>Chosen</translation>
    </message>
    <message>
        <source>Desvío: %1</source>
        <extracomment>For screen readers: the arrow that leads along a branch of a campaign&apos;s map.</extracomment>
        <translation>Branch: %1</translation>
    </message>
    <message>
        <source>%1: «%2»</source>
        <extracomment>A rival&apos;s name, and what it says.</extracomment>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>Puertas en vano: Mario %1, %2 %3.</source>
        <translation>Doors wasted: Mario %1, %2 %3.</translation>
    </message>
    <message>
        <source>Mario %1, %2 %3, al mejor de %4.</source>
        <translation>Mario %1, %2 %3, best of %4.</translation>
    </message>
    <message>
        <source>La Torre, con trampas</source>
        <translation>The Tower, with tricks</translation>
    </message>
    <message>
        <source>Con trampas</source>
        <translation>With tricks</translation>
    </message>
    <message>
        <source>De a dos o contra un bot. Con las reglas clásicas, es el juego original.</source>
        <translation>For two, or against a bot. With the classic rules, it is the original game.</translation>
    </message>
    <message>
        <source>Trampa</source>
        <translation>Trick</translation>
    </message>
    <message>
        <source>La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.</source>
        <translation>Chalk marks who has tried each door: an arrow if it leads down, a cross if not.</translation>
    </message>
    <message>
        <source>Una palanca cambia el piso de arriba, así que no va en el primero.</source>
        <translation>A lever changes the floor above, so it cannot go on the first.</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Wire</translation>
    </message>
    <message>
        <source>Hacé clic en una puerta para ponérselo. El clic derecho lo quita.</source>
        <translation>Click a door to fit it. A right click removes it.</translation>
    </message>
    <message>
        <source>Hacé clic en un piso: se cablea sola con el de arriba. El clic derecho la quita.</source>
        <translation>Click a floor: it wires itself to the one above. A right click removes it.</translation>
    </message>
    <message>
        <source>Esto va en una puerta que no sea la dorada.</source>
        <translation>This goes on any door but the gold one.</translation>
    </message>
    <message>
        <source>Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.</source>
        <translation>The only way down has a padlock, so whoever lacks the key would be shut in. Link another door to the next floor.</translation>
    </message>
    <message>
        <source>Una palanca necesita una celda sin puerta, y un piso encima. Movela o quitala.</source>
        <translation>A lever needs a cell without a door, and a floor above. Move or remove it.</translation>
    </message>
    <message>
        <source>Una palanca necesita justo dos puertas con cable en el piso de arriba, y los cables, su palanca.</source>
        <translation>A lever needs exactly two wired doors on the floor above, and wires need their lever.</translation>
    </message>
    <message>
        <source>La puerta dorada no lleva herrajes ni cable, y un candado no lleva cable. Quitalo.</source>
        <translation>The gold door takes no fitting or wire, and a padlock takes no wire. Remove it.</translation>
    </message>
    <message>
        <source>Nadie puede abrir este candado. Colgá una llave en su piso o más arriba.</source>
        <translation>Nobody can open this padlock. Hang a key on its floor or higher up.</translation>
    </message>
    <message>
        <source>Don Siesta</source>
        <translation>Old Snooze</translation>
    </message>
    <message>
        <source>Cuando voy ganando, me da un sueño…</source>
        <translation>Being ahead makes me so sleepy…</translation>
    </message>
    <message>
        <source>¿Gané? Despertame para el premio.</source>
        <translation>I won? Wake me for the prize.</translation>
    </message>
    <message>
        <source>Cerré los ojos un segundo.</source>
        <translation>I only shut my eyes for a second.</translation>
    </message>
    <message>
        <source>El Zurdo</source>
        <translation>Lefty</translation>
    </message>
    <message>
        <source>Yo siempre empiezo por la izquierda.</source>
        <translation>I always start from the left.</translation>
    </message>
    <message>
        <source>El método no falla.</source>
        <translation>The method never fails.</translation>
    </message>
    <message>
        <source>La bajada estaba del lado equivocado.</source>
        <translation>The way down was on the wrong side.</translation>
    </message>
    <message>
        <source>Lora Copiona</source>
        <translation>Polly Copycat</translation>
    </message>
    <message>
        <source>Donde vas vos, voy yo. Donde vas vos.</source>
        <translation>Where you go, I go. Where you go.</translation>
    </message>
    <message>
        <source>¡Gracias por mostrarme! ¡Gracias!</source>
        <translation>Thanks for showing me! Thanks!</translation>
    </message>
    <message>
        <source>Ganaste. Ganaste. Qué bronca.</source>
        <translation>You won. You won. How annoying.</translation>
    </message>
    <message>
        <source>Doña Brillos</source>
        <translation>Lady Glitter</translation>
    </message>
    <message>
        <source>Si brilla, es mío. Aunque quede lejos.</source>
        <translation>If it shines, it&apos;s mine. However far.</translation>
    </message>
    <message>
        <source>Dorada. Me combina con todo.</source>
        <translation>Gold. It goes with everything.</translation>
    </message>
    <message>
        <source>Quedate la puerta. Las llaves son mías.</source>
        <translation>Keep the door. The keys are mine.</translation>
    </message>
    <message>
        <source>Ocho Manos</source>
        <translation>Eight Hands</translation>
    </message>
    <message>
        <source>No puedo ver una palanca sin tocarla.</source>
        <translation>I can&apos;t see a lever and not pull it.</translation>
    </message>
    <message>
        <source>Todo calculado. Creo.</source>
        <translation>All according to plan. I think.</translation>
    </message>
    <message>
        <source>Me faltó una mano.</source>
        <translation>I was one hand short.</translation>
    </message>
    <message>
        <source>El Topador</source>
        <translation>Bulldozer</translation>
    </message>
    <message>
        <source>Si te veo en mi piso, voy por vos.</source>
        <translation>If I see you on my floor, I&apos;m coming.</translation>
    </message>
    <message>
        <source>Permiso. Ah, ya pasé.</source>
        <translation>Excuse me. Oh, I&apos;m through.</translation>
    </message>
    <message>
        <source>¿Había que ir a la puerta?</source>
        <translation>We were meant to go to the door?</translation>
    </message>
    <message>
        <source>El límite de llaves de una torre es %1.</source>
        <translation>A tower&apos;s limit of keys is %1.</translation>
    </message>
    <message>
        <source>Puerta de hierro</source>
        <translation>Iron door</translation>
    </message>
    <message>
        <source>Candado</source>
        <translation>Padlock</translation>
    </message>
    <message>
        <source>La llave es de quien entra primero en su puerta.</source>
        <translation>A key goes to whoever enters its door first.</translation>
    </message>
    <message>
        <source>Un candado deja pasar solo a quien gasta una llave.</source>
        <translation>A padlock lets through only whoever spends a key.</translation>
    </message>
    <message>
        <source>Portazo</source>
        <translation>Slam</translation>
    </message>
    <message>
        <source>Palanca</source>
        <translation>Lever</translation>
    </message>
    <message>
        <source>Empujón</source>
        <translation>Shove</translation>
    </message>
    <message>
        <source>Desde adentro, una puerta de hierro se puede cerrar por 3 segundos.</source>
        <translation>From inside, an iron door can be slammed shut for 3 seconds.</translation>
    </message>
    <message>
        <source>Una palanca cambia dos puertas del piso de arriba, y le borra las pistas.</source>
        <translation>A lever swaps two doors of the floor above, and wipes its clues.</translation>
    </message>
    <message>
        <source>Un empujón tira lejos a tu rival, y le saca las llaves.</source>
        <translation>A shove throws your rival far, and takes their keys.</translation>
    </message>
    <message>
        <source>%1 encontró una llave.</source>
        <translation>%1 found a key.</translation>
    </message>
    <message>
        <source>%1 dio un portazo.</source>
        <translation>%1 slammed a door.</translation>
    </message>
    <message>
        <source>%1 bajó una palanca: el piso de arriba cambió.</source>
        <translation>%1 pulled a lever: the floor above has changed.</translation>
    </message>
    <message>
        <source>%1 dio un empujón.</source>
        <translation>%1 gave a shove.</translation>
    </message>
    <message>
        <source>%1 está viendo estrellas.</source>
        <translation>%1 is seeing stars.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar: le dieron un portazo.</source>
        <translation>%1 has to wait: that door was slammed.</translation>
    </message>
    <message>
        <source>%1 no tiene llave para ese candado.</source>
        <translation>%1 has no key for that padlock.</translation>
    </message>
    <message>
        <source>%1 no tiene ninguna trampa a mano.</source>
        <translation>%1 has no trick at hand.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que su rival se reponga.</source>
        <translation>%1 has to wait for the rival to recover.</translation>
    </message>
    <message>
        <source>En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.</source>
        <translation>Some towers have tricks. Play one with your trick key when you see this sign.</translation>
    </message>
</context>
<context>
    <name>puertas::AddedPacks</name>
    <message>
        <source>Acá van las campañas que te regalen.</source>
        <translation>Campaigns that you are given go here.</translation>
    </message>
</context>
<context>
    <name>puertas::AppWindows</name>
    <message>
        <source>Hubo un problema con tus datos guardados.</source>
        <translation>There was a problem with your saved data.</translation>
    </message>
</context>
<context>
    <name>puertas::BoastScreen</name>
    <message>
        <source>Copiar la línea</source>
        <translation>Copy the line</translation>
    </message>
    <message>
        <source>La línea está copiada. Pegala en cualquier chat.</source>
        <translation>The line is copied. Paste it in any chat.</translation>
    </message>
    <message>
        <source>Copiar la imagen</source>
        <translation>Copy the picture</translation>
    </message>
    <message>
        <source>La imagen está copiada. Pegala en cualquier chat.</source>
        <translation>The picture is copied. Paste it in any chat.</translation>
    </message>
    <message>
        <source>Guardar la imagen…</source>
        <translation>Save the picture…</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>It could not be saved.</translation>
    </message>
    <message>
        <source>Se guardó %1</source>
        <translation>Saved %1</translation>
    </message>
    <message>
        <source>Guardar la imagen</source>
        <translation>Save the picture</translation>
    </message>
    <message>
        <source>Imágenes PNG (%1)</source>
        <translation>PNG pictures (%1)</translation>
    </message>
    <message>
        <source>No muestran el nivel ni tus jugadas.</source>
        <translation>They show neither the level nor your moves.</translation>
    </message>
</context>
<context>
    <name>puertas::Calendar</name>
    <message>
        <source>Calendario: %1, resuelto</source>
        <translation>Calendar: %1, solved</translation>
    </message>
    <message>
        <source>Calendario: %1</source>
        <translation>Calendar: %1</translation>
    </message>
</context>
<context>
    <name>puertas::CampaignEnding</name>
    <message>
        <source>Llegaste al final</source>
        <translation>You reached the end</translation>
    </message>
    <message>
        <source>¡Campaña completa!</source>
        <translation>Campaign complete!</translation>
    </message>
    <message numerus="yes">
        <source>Tus mejores misiones suman %n turno(s).</source>
        <translation>
            <numerusform>Your best missions add up to %n turn.</numerusform>
            <numerusform>Your best missions add up to %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tus mejores carreras suman %1.</source>
        <translation>Your best races add up to %1.</translation>
    </message>
    <message>
        <source>Jugar lo que falta</source>
        <translation>Play what is left</translation>
    </message>
    <message>
        <source>Ver los niveles</source>
        <translation>See the levels</translation>
    </message>
    <message numerus="yes">
        <source>Tus mejores noches suman %n caramelo(s).</source>
        <translation>
            <numerusform>Your best nights add up to %n candy.</numerusform>
            <numerusform>Your best nights add up to %n candies.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::CampaignPage</name>
    <message>
        <source>De %1. %2</source>
        <extracomment>%1 is an author, and %2 a description of a pack.</extracomment>
        <translation>By %1. %2</translation>
    </message>
    <message>
        <source>Continuar</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Empezar</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>¿Quitarlo?</source>
        <translation>Remove it?</translation>
    </message>
    <message>
        <source>Agregar a mis niveles</source>
        <translation>Add to my levels</translation>
    </message>
    <message>
        <source>Volver a esta edición vieja</source>
        <translation>Go back to this older edition</translation>
    </message>
    <message>
        <source>Reemplazar mi edición</source>
        <translation>Replace my edition</translation>
    </message>
    <message>
        <source>Este paquete no tiene niveles.</source>
        <translation>This pack has no levels.</translation>
    </message>
    <message>
        <source>Edición anterior</source>
        <translation>Previous edition</translation>
    </message>
    <message>
        <source>Edición %1. %2</source>
        <extracomment>%2 is a few sentences about its levels.</extracomment>
        <translation>Edition %1. %2</translation>
    </message>
    <message>
        <source>Escenas</source>
        <translation>Scenes</translation>
    </message>
    <message numerus="yes">
        <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
        <translation>
            <numerusform>You need %n more star to open this chapter.</numerusform>
            <numerusform>You need %n more stars to open this chapter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Se abre al ganar los niveles anteriores.</source>
        <translation>It opens when you win the levels before it.</translation>
    </message>
    <message>
        <source>Mi progreso</source>
        <translation>My progress</translation>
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
        <translation>Play</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Cómo se juega</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Más reglas</source>
        <translation>More rules</translation>
    </message>
</context>
<context>
    <name>puertas::GameFlow</name>
    <message>
        <source>No se pudo armar la partida.</source>
        <translation>The game could not be set up.</translation>
    </message>
    <message>
        <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
        <translation>This level cannot be played yet. You can fix it in the editor.</translation>
    </message>
    <message>
        <source>Quedó en tus niveles.</source>
        <translation>It is now in your levels.</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>It could not be saved.</translation>
    </message>
</context>
<context>
    <name>puertas::GameScreen</name>
    <message>
        <source>Semilla %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Pausa</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Volver al editor</source>
        <translation>Back to the editor</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Reiniciar</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>¡Nuevo récord!</source>
        <translation>New record!</translation>
    </message>
    <message>
        <source>Ver la repetición</source>
        <translation>Watch the replay</translation>
    </message>
    <message>
        <source>Salir al menú</source>
        <translation>Quit to menu</translation>
    </message>
    <message>
        <source>Guardar en mis niveles</source>
        <translation>Save to my levels</translation>
    </message>
    <message>
        <source>Consejo (%1)</source>
        <extracomment>A button, and its key.</extracomment>
        <translation>Tip (%1)</translation>
    </message>
    <message>
        <source>Copiar el código</source>
        <translation>Copy the code</translation>
    </message>
    <message>
        <source>Abrir en el editor</source>
        <translation>Open in the editor</translation>
    </message>
    <message>
        <source>El nivel cambió</source>
        <translation>The level has changed</translation>
    </message>
    <message>
        <source>Esta partida es de otra edición de «%1», y no cuenta para la que tenés ahora.</source>
        <translation>This game is from another edition of “%1”, and does not count for the one that you have now.</translation>
    </message>
    <message>
        <source>Jugar el nivel de ahora</source>
        <translation>Play the current level</translation>
    </message>
    <message>
        <source>Seguir con el de antes</source>
        <translation>Go on with the earlier one</translation>
    </message>
    <message>
        <source>Con ayuda: seguiste otra partida, así que no hay récord ni medalla.</source>
        <translation>With help: you took over another run, so there is no record or medal.</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>Sombrero nuevo: %1</source>
        <translation>New hat: %1</translation>
    </message>
    <message>
        <source>Compartir</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Salir al mapa</source>
        <translation>Quit to the map</translation>
    </message>
</context>
<context>
    <name>puertas::HatStand</name>
    <message numerus="yes">
        <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
        <translation>
            <numerusform>The campaigns&apos; stars earn them. You have %n star.</numerusform>
            <numerusform>The campaigns&apos; stars earn them. You have %n stars.</numerusform>
        </translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Sin sombrero</source>
        <translation>No hat</translation>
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
        <translation>Any key skips the intro</translation>
    </message>
</context>
<context>
    <name>puertas::KeysPage</name>
    <message>
        <source>&amp;Restaurar las teclas</source>
        <translation>&amp;Reset keys</translation>
    </message>
    <message>
        <source>Acción</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Tecla</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Alternativa</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Teclas de cada acción</source>
        <translation>Keys for each action</translation>
    </message>
    <message>
        <source>Hacé clic en una tecla, o elegila y tocá Enter, para cambiarla. Supr borra una alternativa.</source>
        <translation>Click a key, or select it and press Enter, to change it. Delete clears an alternative.</translation>
    </message>
    <message>
        <source>Todos los juegos</source>
        <translation>All games</translation>
    </message>
    <message>
        <source>Tocá la tecla nueva para «%1», o Esc para dejarla como está.</source>
        <translation>Press the new key for “%1”, or Esc to leave it as it is.</translation>
    </message>
    <message>
        <source>Los botones del joystick se cambian igual.</source>
        <translation>Gamepad buttons are changed the same way.</translation>
    </message>
    <message>
        <source>Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.</source>
        <translation>Press the new gamepad button for “%1”, or Esc to leave it as it is.</translation>
    </message>
    <message>
        <source>%1 y %2 intercambiaron lo que hacen.</source>
        <extracomment>Two gamepad buttons.</extracomment>
        <translation>%1 and %2 have swapped what they do.</translation>
    </message>
</context>
<context>
    <name>puertas::LanguageMenu</name>
    <message>
        <source>&amp;Idioma</source>
        <translation>&amp;Language</translation>
    </message>
    <message>
        <source>Abrir la carpeta de traducciones</source>
        <translation>Open the translations folder</translation>
    </message>
    <message>
        <source>Guardar la plantilla para traducir…</source>
        <translation>Save the translation template…</translation>
    </message>
    <message>
        <source>Guardar la plantilla para traducir</source>
        <translation>Save the translation template</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>It could not be saved.</translation>
    </message>
    <message>
        <source>Tu traducción pasó a la plantilla nueva.</source>
        <translation>Your translation was carried over into the new template.</translation>
    </message>
    <message>
        <source>Mensajes traducidos: %1
Por traducir: %2
Traducciones que ya no se usan, guardadas como obsoletas: %3</source>
        <translation>Messages translated: %1
To translate: %2
Translations no longer used, kept as obsolete: %3</translation>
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
        <translation>My levels</translation>
    </message>
    <message>
        <source>Campaña: %1</source>
        <translation>Campaign: %1</translation>
    </message>
    <message>
        <source>Abrir la carpeta</source>
        <translation>Open the folder</translation>
    </message>
    <message>
        <source>Buscar</source>
        <translation>Search</translation>
    </message>
    <message>
        <source>Mostrar</source>
        <translation>Show</translation>
    </message>
    <message>
        <source>Todo</source>
        <translation>Everything</translation>
    </message>
    <message>
        <source>Paquetes</source>
        <translation>Packs</translation>
    </message>
    <message>
        <source>Sin ganar</source>
        <translation>Not won</translation>
    </message>
    <message>
        <source>Nada coincide con la búsqueda.</source>
        <translation>Nothing matches the search.</translation>
    </message>
    <message>
        <source>Buscando tus niveles…</source>
        <translation>Looking for your levels…</translation>
    </message>
    <message>
        <source>Dibujá un nivel en el editor, y guardalo.</source>
        <translation>Draw a level in the editor, and save it.</translation>
    </message>
    <message>
        <source>Abrir el editor</source>
        <translation>Open the editor</translation>
    </message>
    <message>
        <source>¿Te mandaron un código? Copialo y pegalo acá.</source>
        <translation>Were you sent a code? Copy it, and paste it here.</translation>
    </message>
    <message>
        <source>¿Te mandaron un archivo? Soltalo en esta ventana, o ponelo en la carpeta.</source>
        <translation>Were you sent a file? Drop it on this window, or put it in the folder.</translation>
    </message>
    <message>
        <source>Todavía no hay niveles acá.</source>
        <translation>There are no levels here yet.</translation>
    </message>
</context>
<context>
    <name>puertas::Lobby</name>
    <message>
        <source>Jugar</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Cómo se juega</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Sin récord todavía</source>
        <translation>No record yet</translation>
    </message>
    <message>
        <source>Te espera: %1</source>
        <translation>Up next: %1</translation>
    </message>
    <message>
        <source>Ver el mapa</source>
        <translation>See the map</translation>
    </message>
</context>
<context>
    <name>puertas::LookAround</name>
    <message>
        <source>Es el borde.</source>
        <translation>That is the edge.</translation>
    </message>
    <message>
        <source>%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.</source>
        <extracomment>Each is a key.</extracomment>
        <translation>%1 looks around cell by cell, %2 says what&apos;s nearby, and %3 what each move does.</translation>
    </message>
    <message>
        <source>Dejaste de mirar: las flechas vuelven a jugar.</source>
        <translation>You stopped looking: the arrows move you again.</translation>
    </message>
    <message>
        <source>Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.</source>
        <extracomment>Each is a key.</extracomment>
        <translation>Look with the arrows, and go back with %1. %2: what&apos;s nearby. %3: what each move does.</translation>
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
        <translation>Settings</translation>
    </message>
    <message>
        <source>Salir</source>
        <translation>Quit</translation>
    </message>
    <message>
        <source>Puertas</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Partidas guardadas</source>
        <translation>Saved games</translation>
    </message>
    <message>
        <source>Tus paquetes</source>
        <translation>Your packs</translation>
    </message>
    <message>
        <source>Mis niveles</source>
        <translation>My levels</translation>
    </message>
</context>
<context>
    <name>puertas::Navigator</name>
    <message>
        <source>No se puede abrir el archivo.</source>
        <translation>The file cannot be opened.</translation>
    </message>
    <message>
        <source>No se pudo quitar el paquete.</source>
        <translation>The pack could not be removed.</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>It could not be saved.</translation>
    </message>
    <message>
        <source>Quedó en tus niveles.</source>
        <translation>It is now in your levels.</translation>
    </message>
    <message>
        <source>Este juego no tiene un nivel para editar.</source>
        <translation>This game has no level to edit.</translation>
    </message>
</context>
<context>
    <name>puertas::Options</name>
    <message>
        <source>Semilla</source>
        <extracomment>The number from which a random level is made.</extracomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>al azar</source>
        <translation>random</translation>
    </message>
    <message>
        <source>Dificultad</source>
        <translation>Difficulty</translation>
    </message>
    <message>
        <source>Fácil</source>
        <translation>Easy</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Difícil</source>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Campaña</source>
        <translation>Campaign</translation>
    </message>
</context>
<context>
    <name>puertas::PlayMenus</name>
    <message>
        <source>&amp;Archivo</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Abrir un nivel o una partida…</source>
        <translation>&amp;Open a level or a replay…</translation>
    </message>
    <message>
        <source>Mis &amp;niveles</source>
        <translation>My &amp;levels</translation>
    </message>
    <message>
        <source>&amp;Guardar la partida…</source>
        <translation>&amp;Save the replay…</translation>
    </message>
    <message>
        <source>&amp;Editor de niveles</source>
        <translation>Level &amp;editor</translation>
    </message>
    <message>
        <source>&amp;Salir</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>&amp;Juego</source>
        <translation>&amp;Game</translation>
    </message>
    <message>
        <source>&amp;Pausa</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Reiniciar</source>
        <translation>&amp;Restart</translation>
    </message>
    <message>
        <source>&amp;Copiar la semilla</source>
        <translation>&amp;Copy the seed</translation>
    </message>
    <message>
        <source>&amp;Menú principal</source>
        <translation>&amp;Main menu</translation>
    </message>
    <message>
        <source>&amp;Opciones</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Pantalla completa</source>
        <translation>&amp;Full screen</translation>
    </message>
    <message>
        <source>&amp;Silenciar</source>
        <translation>&amp;Mute</translation>
    </message>
    <message>
        <source>&amp;Ajustes…</source>
        <translation>&amp;Settings…</translation>
    </message>
    <message>
        <source>Abrir un nivel o una partida</source>
        <translation>Open a level or a replay</translation>
    </message>
    <message>
        <source>Niveles y partidas (%1)</source>
        <translation>Levels and replays (%1)</translation>
    </message>
    <message>
        <source>Todos los archivos (%1)</source>
        <translation>All files (%1)</translation>
    </message>
    <message>
        <source>Guardar la partida</source>
        <translation>Save the replay</translation>
    </message>
    <message>
        <source>Partidas (%1)</source>
        <translation>Replays (%1)</translation>
    </message>
    <message>
        <source>Copiar el có&amp;digo para compartir</source>
        <translation>Copy the share co&amp;de</translation>
    </message>
    <message>
        <source>P&amp;egar un código</source>
        <translation>Pas&amp;te a code</translation>
    </message>
    <message>
        <source>Editar este ni&amp;vel</source>
        <translation>Edit t&amp;his level</translation>
    </message>
    <message>
        <source>Mostrar las &amp;coordenadas</source>
        <translation>Show &amp;coordinates</translation>
    </message>
    <message>
        <source>Guardar un GI&amp;F…</source>
        <translation>Save a &amp;GIF…</translation>
    </message>
    <message>
        <source>Armando el GIF…</source>
        <translation>Making the GIF…</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>It could not be saved.</translation>
    </message>
    <message>
        <source>Se guardó %1</source>
        <translation>Saved %1</translation>
    </message>
    <message>
        <source>Guardar un GIF</source>
        <translation>Save a GIF</translation>
    </message>
    <message>
        <source>GIF animado (%1)</source>
        <translation>Animated GIF (%1)</translation>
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
        <translation>Pause</translation>
    </message>
    <message>
        <source>Reproducir</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Momento de la partida</source>
        <translation>Replay position</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <extracomment>How far a replay has got, and its whole length: turns, or a clock time.</extracomment>
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>Velocidad</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Jugar desde acá</source>
        <translation>Play from here</translation>
    </message>
    <message>
        <source>Guardar…</source>
        <translation>Save…</translation>
    </message>
    <message>
        <source>Salir</source>
        <translation>Exit</translation>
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
        <translation>The author won in %1.</translation>
    </message>
    <message>
        <source>Te desafían: lo ganaron en %1. ¿Lo mejorás?</source>
        <translation>A challenge: they won in %1. Can you beat that?</translation>
    </message>
    <message>
        <source>A quien te lo mandó lo atraparon después de %1.</source>
        <translation>The sender was caught after %1.</translation>
    </message>
    <message>
        <source>Trae una partida sin terminar.</source>
        <translation>It includes an unfinished game.</translation>
    </message>
    <message>
        <source>Comprobado: la partida se volvió a jugar acá.</source>
        <translation>Verified: the game was replayed here.</translation>
    </message>
    <message>
        <source>Jugar</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Correr contra su fantasma</source>
        <translation>Race their ghost</translation>
    </message>
    <message>
        <source>Ver su partida</source>
        <translation>Watch their game</translation>
    </message>
    <message>
        <source>Guardar en mis niveles</source>
        <translation>Save to my levels</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Su autor juntó %1.</source>
        <extracomment>%1 is a number of candies.</extracomment>
        <translation>The author got %1.</translation>
    </message>
    <message>
        <source>Te desafían: juntaron %1. ¿Lo mejorás?</source>
        <translation>A challenge: they got %1. Can you beat that?</translation>
    </message>
</context>
<context>
    <name>puertas::SavedGameList</name>
    <message>
        <source>No hay partidas sin terminar.</source>
        <translation>There are no unfinished games.</translation>
    </message>
    <message>
        <source>Más nuevas</source>
        <translation>Newer</translation>
    </message>
    <message>
        <source>Más viejas</source>
        <translation>Older</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Partidas guardadas</source>
        <translation>Saved games</translation>
    </message>
    <message>
        <source>Continuar</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>¿Borrarla?</source>
        <translation>Delete it?</translation>
    </message>
</context>
<context>
    <name>puertas::SavedGames</name>
    <message>
        <source>No se puede borrar: puede que la esté jugando otra ventana.</source>
        <translation>It cannot be deleted: another window may be playing it.</translation>
    </message>
</context>
<context>
    <name>puertas::ScreenHost</name>
    <message>
        <source>Preparando la partida…</source>
        <translation>Getting the game ready…</translation>
    </message>
</context>
<context>
    <name>puertas::SettingsDialog</name>
    <message>
        <source>Ajustes</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;General</translation>
    </message>
    <message>
        <source>C&amp;ontroles</source>
        <translation>C&amp;ontrols</translation>
    </message>
    <message>
        <source>&amp;Idioma:</source>
        <translation>&amp;Language:</translation>
    </message>
    <message>
        <source>&amp;Música:</source>
        <translation>&amp;Music:</translation>
    </message>
    <message>
        <source>&amp;Efectos:</source>
        <translation>&amp;Effects:</translation>
    </message>
    <message>
        <source>&amp;Silenciar todo</source>
        <translation>M&amp;ute all</translation>
    </message>
    <message>
        <source>&amp;Animaciones:</source>
        <translation>&amp;Animations:</translation>
    </message>
    <message>
        <source>Lentas</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>Normales</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Rápidas</source>
        <translation>Fast</translation>
    </message>
    <message>
        <source>Ninguna</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Ritmo de La &amp;Torre:</source>
        <translation>&amp;Tower speed:</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Tranquilo</source>
        <translation>Relaxed</translation>
    </message>
    <message>
        <source>Lento, para los más chicos</source>
        <translation>Slow, for young players</translation>
    </message>
    <message>
        <source>Mostrar las coor&amp;denadas</source>
        <translation>Show coor&amp;dinates</translation>
    </message>
    <message>
        <source>A&amp;brir todos los niveles de las campañas</source>
        <translation>Open e&amp;very level of the campaigns</translation>
    </message>
</context>
<context>
    <name>puertas::SettingsWriter</name>
    <message>
        <source>No se pueden guardar los ajustes. Valen hasta que cierres el programa.</source>
        <translation>The settings cannot be saved. They last until you close the program.</translation>
    </message>
</context>
<context>
    <name>puertas::Sharing</name>
    <message>
        <source>No se puede jugar lo que pegaste.</source>
        <translation>What you pasted cannot be played.</translation>
    </message>
    <message>
        <source>No se puede abrir el archivo.</source>
        <translation>The file cannot be opened.</translation>
    </message>
    <message>
        <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
        <translation>This level cannot be played yet. You can fix it in the editor.</translation>
    </message>
    <message>
        <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
        <translation>Code copied. Whoever gets it pastes it into Puertas with Ctrl+V.</translation>
    </message>
    <message>
        <source>Guardar un archivo…</source>
        <translation>Save a file…</translation>
    </message>
    <message>
        <source>Usar el código</source>
        <translation>Use the code</translation>
    </message>
    <message>
        <source>No se pudo guardar.</source>
        <translation>It could not be saved.</translation>
    </message>
    <message>
        <source>No hay nada para pegar.</source>
        <translation>There is nothing to paste.</translation>
    </message>
    <message>
        <source>Primero copiá el código que te mandaron. Empieza con PUERTAS.</source>
        <translation>First copy the code that you were sent. It begins with PUERTAS.</translation>
    </message>
</context>
<context>
    <name>puertas::ShelfScreen</name>
    <message>
        <source>Jugar</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Editar</source>
        <translation>Edit</translation>
    </message>
    <message>
        <source>Código</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>puertas::StoryScreen</name>
    <message>
        <source>Seguir</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Saltar</source>
        <translation>Skip</translation>
    </message>
</context>
<context>
    <name>puertas::TodayStrip</name>
    <message>
        <source>Hoy</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Listo %1</source>
        <translation>Done %1</translation>
    </message>
    <message>
        <source>A medias</source>
        <translation>Under way</translation>
    </message>
    <message>
        <source>Sin jugar</source>
        <translation>Not played</translation>
    </message>
</context>
<context>
    <name>puertas::TurnSession</name>
    <message>
        <source>No hay nada para rehacer.</source>
        <translation>There is nothing to redo.</translation>
    </message>
    <message>
        <source>No hay nada para deshacer.</source>
        <translation>There is nothing to undo.</translation>
    </message>
    <message>
        <source>Buscando una pista…</source>
        <translation>Looking for a hint…</translation>
    </message>
    <message>
        <source>Con %1 deshacés el último paso.</source>
        <translation>%1 undoes the last step.</translation>
    </message>
    <message>
        <source>pistas: %1</source>
        <extracomment>Part of a line to paste to a friend: how many hints were used.</extracomment>
        <translation>hints: %1</translation>
    </message>
    <message>
        <source>Intentar de nuevo</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Repartir de nuevo</source>
        <translation>Deal again</translation>
    </message>
    <message>
        <source>Con %1 otra vez, te digo el próximo paso.</source>
        <extracomment>%1 is the key for a hint.</extracomment>
        <translation>Press %1 again, and I will tell you the next step.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::AdvicePanel</name>
    <message>
        <source>Sugerencias</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Más difícil</source>
        <translation>Harder</translation>
    </message>
    <message>
        <source>Busca cambios chicos que lo hagan más difícil.</source>
        <translation>Looks for small edits that make it harder.</translation>
    </message>
    <message>
        <source>Más fácil</source>
        <translation>Easier</translation>
    </message>
    <message>
        <source>Busca cambios chicos que lo hagan más fácil.</source>
        <translation>Looks for small edits that make it easier.</translation>
    </message>
    <message>
        <source>Emparejar</source>
        <translation>Even out</translation>
    </message>
    <message>
        <source>Ajustar</source>
        <translation>Tighter</translation>
    </message>
    <message>
        <source>Busca cambios chicos que repartan mejor las victorias.</source>
        <translation>Looks for small edits that share the wins more evenly.</translation>
    </message>
    <message>
        <source>Busca cambios chicos que cierren atajos y dejen menos de sobra.</source>
        <translation>Looks for small edits that close shortcuts and leave less slack.</translation>
    </message>
    <message>
        <source>Cerca de</source>
        <extracomment>A button, before a field with a difficulty.</extracomment>
        <translation>About</translation>
    </message>
    <message>
        <source>Busca hasta tres cambios chicos que lo dejen cerca de esta dificultad.</source>
        <translation>Looks for up to three small edits that bring it near this difficulty.</translation>
    </message>
    <message>
        <source>Dificultad buscada</source>
        <translation>Difficulty to aim at</translation>
    </message>
    <message>
        <source>Avance del análisis</source>
        <translation>Analysis progress</translation>
    </message>
    <message>
        <source>Detener</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Probando cambios…</source>
        <translation>Trying edits…</translation>
    </message>
    <message>
        <source>Ninguno de los cambios probados lo logra.</source>
        <translation>None of the edits tried worked.</translation>
    </message>
    <message>
        <source>Con uno de estos cambios se gana:</source>
        <translation>One of these edits makes it winnable:</translation>
    </message>
    <message>
        <source>Hacé clic en un cambio para aplicarlo:</source>
        <translation>Click an edit to apply it:</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Canvas</name>
    <message>
        <source>Las flechas mueven el cursor. Espacio hace clic, Enter agarra y suelta, y Retroceso borra.</source>
        <translation>The arrows move the cursor. Space clicks, Enter grabs and drops, and Backspace erases.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ChartBoard</name>
    <message>
        <source>Mapa de la campaña</source>
        <translation>Campaign map</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Move</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ChartPage</name>
    <message>
        <source>Repartir los niveles</source>
        <translation>Spread the levels</translation>
    </message>
    <message>
        <source>Imagen del mapa</source>
        <translation>Map picture</translation>
    </message>
    <message>
        <source>Cambiar el mapa</source>
        <translation>Change the map</translation>
    </message>
    <message>
        <source>Usar una foto o un dibujo…</source>
        <translation>Use a photo or a drawing…</translation>
    </message>
    <message>
        <source>Sin mapa</source>
        <translation>No map</translation>
    </message>
    <message>
        <source>Una isla</source>
        <translation>An island</translation>
    </message>
    <message>
        <source>Un barrio</source>
        <translation>A neighborhood</translation>
    </message>
    <message>
        <source>Unas torres</source>
        <translation>A skyline</translation>
    </message>
    <message>
        <source>Tu imagen</source>
        <translation>Your picture</translation>
    </message>
    <message>
        <source>Arrastrá los niveles y los capítulos, o elegilos con Re Pág y Av Pág y movelos con las flechas. Un nivel opcional es un desvío del anterior.</source>
        <translation>Drag the levels and chapters, or choose them with Page Up and Page Down and move them with the arrows. An optional level branches off the one before it.</translation>
    </message>
    <message>
        <source>Con un mapa, los niveles forman un camino que crece a medida que se ganan. Sin mapa, se ven en una grilla.</source>
        <translation>On a map, the levels make a path that grows as they are won. Without one, they are shown in a grid.</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Hay niveles que se tapan. Separalos, o usá una imagen más ancha.</source>
        <translation>Some levels cover each other. Move them apart, or use a wider picture.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::CropDialog</name>
    <message>
        <source>Recortar la imagen</source>
        <translation>Crop the picture</translation>
    </message>
    <message>
        <source>&amp;Acercar</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>&amp;Redonda</source>
        <translation>&amp;Round</translation>
    </message>
    <message>
        <source>Arrastrá la imagen, o movela con las flechas. Se guarda solo lo que queda en el marco, sin el lugar ni la fecha de la foto.</source>
        <translation>Drag the picture, or move it with the arrows. Only what is in the frame is kept, without the photo&apos;s place or date.</translation>
    </message>
    <message>
        <source>Forma</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Con su forma</source>
        <translation>Its own shape</translation>
    </message>
    <message>
        <source>Cuadrada</source>
        <translation>Square</translation>
    </message>
    <message>
        <source>Apaisada</source>
        <translation>Wide</translation>
    </message>
</context>
<context>
    <name>puertas::editor::CropView</name>
    <message>
        <source>Recorte</source>
        <translation>Crop</translation>
    </message>
</context>
<context>
    <name>puertas::editor::DecorationBar</name>
    <message>
        <source>Tamaño</source>
        <translation>Size</translation>
    </message>
    <message>
        <source>Cartel</source>
        <translation>Sign</translation>
    </message>
    <message>
        <source>Adornos</source>
        <translation>Ornaments</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Decorator</name>
    <message>
        <source>Cambiar el tamaño de un adorno</source>
        <translation>Resize an ornament</translation>
    </message>
    <message>
        <source>Escribir un cartel</source>
        <translation>Write a sign</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Docks</name>
    <message>
        <source>Al abrirlo</source>
        <extracomment>The first entry of the history: the level before any edit.</extracomment>
        <translation>As opened</translation>
    </message>
    <message>
        <source>Historial</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Paleta</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Problemas y análisis</source>
        <translation>Problems and analysis</translation>
    </message>
    <message>
        <source>Propiedades</source>
        <translation>Properties</translation>
    </message>
</context>
<context>
    <name>puertas::editor::EditMenu</name>
    <message>
        <source>&amp;Editar</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>Cor&amp;tar</source>
        <translation>Cu&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copiar</source>
        <translation>&amp;Copy</translation>
    </message>
    <message>
        <source>&amp;Pegar</source>
        <translation>&amp;Paste</translation>
    </message>
    <message>
        <source>D&amp;uplicar</source>
        <translation>Dup&amp;licate</translation>
    </message>
    <message>
        <source>&amp;Borrar</source>
        <translation>&amp;Delete</translation>
    </message>
    <message>
        <source>&amp;Seleccionar todo</source>
        <translation>Select &amp;all</translation>
    </message>
    <message>
        <source>&amp;Deshacer</source>
        <translation>&amp;Undo</translation>
    </message>
    <message>
        <source>&amp;Rehacer</source>
        <translation>&amp;Redo</translation>
    </message>
    <message>
        <source>No hay nada que se pueda pegar acá.</source>
        <translation>There is nothing that can be pasted here.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::EditorWindow</name>
    <message>
        <source>&amp;Herramientas</source>
        <translation>&amp;Tools</translation>
    </message>
    <message>
        <source>&amp;Nivel</source>
        <translation>Le&amp;vel</translation>
    </message>
    <message>
        <source>Barra principal</source>
        <translation>Main toolbar</translation>
    </message>
    <message>
        <source>Barra de herramientas</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>%1 — Editor de Puertas</source>
        <translation>%1 — Puertas Editor</translation>
    </message>
    <message>
        <source>Editor de Puertas</source>
        <translation>Puertas Editor</translation>
    </message>
    <message>
        <source>Todavía no se puede jugar.</source>
        <translation>It cannot be played yet.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Exchange</name>
    <message>
        <source>Se muestra una partida sin terminar.</source>
        <translation>Showing an unfinished game.</translation>
    </message>
    <message>
        <source>Se muestra una carrera de %1.</source>
        <translation>Showing a race of %1.</translation>
    </message>
    <message numerus="yes">
        <source>Se muestra una partida ganada en %n turno(s).</source>
        <translation>
            <numerusform>Showing a game won in %n turn.</numerusform>
            <numerusform>Showing a game won in %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>Se muestra una captura en el turno %1.</source>
        <translation>Showing a capture on turn %1.</translation>
    </message>
    <message>
        <source>Código copiado, con tu partida ganada como prueba.</source>
        <translation>Code copied, with your winning game as proof.</translation>
    </message>
    <message>
        <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
        <translation>Code copied. Whoever gets it pastes it into Puertas with Ctrl+V.</translation>
    </message>
    <message numerus="yes">
        <source>Se muestra una noche de %n caramelo(s).</source>
        <translation>
            <numerusform>Showing a night of %n candy.</numerusform>
            <numerusform>Showing a night of %n candies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guardar un archivo…</source>
        <translation>Save a file…</translation>
    </message>
    <message>
        <source>Usar el código</source>
        <translation>Use the code</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ExportMenu</name>
    <message>
        <source>&amp;Exportar</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>Página &amp;web…</source>
        <translation>&amp;Web page…</translation>
    </message>
    <message>
        <source>&amp;GIF de la solución…</source>
        <translation>&amp;GIF of the solution…</translation>
    </message>
    <message>
        <source>&amp;Imagen u otro archivo…</source>
        <translation>&amp;Picture or other file…</translation>
    </message>
    <message>
        <source>Imágenes con el &amp;título</source>
        <translation>Pictures with the &amp;title</translation>
    </message>
    <message>
        <source>Imágenes con el &amp;recorrido</source>
        <translation>Pictures with the &amp;route</translation>
    </message>
</context>
<context>
    <name>puertas::editor::FileLink</name>
    <message>
        <source>Ahora contiene otra clase de nivel.</source>
        <translation>It now holds another kind of level.</translation>
    </message>
    <message>
        <source>Recargar el archivo</source>
        <translation>Reload the file</translation>
    </message>
</context>
<context>
    <name>puertas::editor::FileMenu</name>
    <message>
        <source>&amp;Archivo</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Abrir…</source>
        <translation>&amp;Open…</translation>
    </message>
    <message>
        <source>&amp;Guardar</source>
        <translation>&amp;Save</translation>
    </message>
    <message>
        <source>Guardar c&amp;omo…</source>
        <translation>Save &amp;as…</translation>
    </message>
    <message>
        <source>&amp;Jugar</source>
        <translation>&amp;Play</translation>
    </message>
    <message>
        <source>&amp;Ir a los juegos</source>
        <translation>&amp;Go to the games</translation>
    </message>
    <message>
        <source>&amp;Cerrar la pestaña</source>
        <translation>&amp;Close the tab</translation>
    </message>
    <message>
        <source>&amp;Salir</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>&amp;Nuevo</source>
        <translation>&amp;New</translation>
    </message>
    <message>
        <source>&amp;Recientes</source>
        <translation>&amp;Recent</translation>
    </message>
    <message>
        <source>Copiar el có&amp;digo para compartir</source>
        <translation>Copy the share co&amp;de</translation>
    </message>
    <message>
        <source>Todavía no abriste ningún archivo</source>
        <translation>You have not opened any file yet</translation>
    </message>
    <message>
        <source>Un regalo de &amp;ejemplo</source>
        <translation>An &amp;example present</translation>
    </message>
</context>
<context>
    <name>puertas::editor::HeatView</name>
    <message>
        <source>Mapa de calor</source>
        <translation>Heat map</translation>
    </message>
</context>
<context>
    <name>puertas::editor::HelpMenu</name>
    <message>
        <source>A&amp;yuda</source>
        <translation>Hel&amp;p</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Atajos de teclado</source>
        <translation>&amp;Keyboard shortcuts</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LanguageChoice</name>
    <message>
        <source>Otro…</source>
        <translation>Another…</translation>
    </message>
    <message>
        <source>Otro idioma</source>
        <translation>Another language</translation>
    </message>
    <message>
        <source>Idioma</source>
        <translation>Language</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LanguagesPage</name>
    <message>
        <source>Los textos del paquete</source>
        <translation>The pack&apos;s texts</translation>
    </message>
    <message>
        <source>Cambiar el idioma</source>
        <translation>Change the language</translation>
    </message>
    <message>
        <source>Está escrito en</source>
        <translation>Written in</translation>
    </message>
    <message>
        <source>F5 lo muestra en</source>
        <translation>F5 shows it in</translation>
    </message>
    <message>
        <source>Agregar idioma</source>
        <translation>Add a language</translation>
    </message>
    <message>
        <source>Quitar un idioma</source>
        <translation>Remove a language</translation>
    </message>
    <message>
        <source>Quitarlo</source>
        <translation>Remove it</translation>
    </message>
    <message>
        <source>Exportar .ts…</source>
        <translation>Export .ts…</translation>
    </message>
    <message>
        <source>Importar .ts…</source>
        <translation>Import .ts…</translation>
    </message>
    <message>
        <source>Limpiar las viejas</source>
        <translation>Clear stale ones</translation>
    </message>
    <message>
        <source>La traducción de un texto que ya no está pasa al que se le parece, para revisar. Si no hay ninguno, se borra.</source>
        <translation>The translation of a text that is gone goes to the one that is like it, for review. If there is none, it is deleted.</translation>
    </message>
    <message>
        <source>Agregá un idioma para traducir el paquete, o para que lo traduzca otra persona.</source>
        <translation>Add a language to translate the pack, or to have someone else translate it.</translation>
    </message>
    <message>
        <source>Elegí una celda de otro idioma para escribir su traducción.</source>
        <translation>Choose a cell of another language to write its translation.</translation>
    </message>
    <message>
        <source>No queda nada por traducir ni por revisar.</source>
        <translation>Nothing is left to translate or review.</translation>
    </message>
    <message>
        <source>Limpiar las traducciones viejas</source>
        <translation>Clear the stale translations</translation>
    </message>
    <message>
        <source>No se pudo usar el archivo</source>
        <translation>The file could not be used</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LevelEditor</name>
    <message>
        <source>&amp;Decorar</source>
        <translation>&amp;Decorate</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LevelPicker</name>
    <message>
        <source>Agregar niveles</source>
        <translation>Add levels</translation>
    </message>
    <message>
        <source>Pestañas abiertas</source>
        <translation>Open tabs</translation>
    </message>
    <message>
        <source>Mis niveles</source>
        <translation>My levels</translation>
    </message>
    <message>
        <source>Campaña: %1</source>
        <translation>Campaign: %1</translation>
    </message>
    <message>
        <source>Desde &amp;archivos…</source>
        <translation>From &amp;files…</translation>
    </message>
</context>
<context>
    <name>puertas::editor::LookPage</name>
    <message>
        <source>Tapa y fotos</source>
        <translation>Cover and photos</translation>
    </message>
    <message>
        <source>Calles</source>
        <translation>Streets</translation>
    </message>
    <message>
        <source>Adornos</source>
        <translation>Ornaments</translation>
    </message>
    <message>
        <source>Pantallas</source>
        <translation>Screens</translation>
    </message>
    <message>
        <source>Tapa</source>
        <translation>Cover</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Ending</translation>
    </message>
    <message>
        <source>Otro retrato o adorno…</source>
        <translation>New portrait or ornament…</translation>
    </message>
    <message>
        <source>Grupos de imágenes</source>
        <translation>Groups of pictures</translation>
    </message>
    <message>
        <source>Imágenes</source>
        <translation>Pictures</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Soltá un PNG, un JPEG o un SVG sobre lo que quieras cambiar.</source>
        <translation>Drop a PNG, a JPEG or an SVG on whatever you want to change.</translation>
    </message>
    <message>
        <source>Elegir una imagen…</source>
        <translation>Choose a picture…</translation>
    </message>
    <message>
        <source>Quitar una imagen</source>
        <translation>Remove a picture</translation>
    </message>
    <message>
        <source>Rivales</source>
        <translation>Rivals</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Manual</name>
    <message>
        <source>Manual de Puertas (en inglés)</source>
        <translation>The Puertas manual</translation>
    </message>
    <message>
        <source>Páginas</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>El editor</source>
        <translation>The editor</translation>
    </message>
    <message>
        <source>Diseñar un mapa</source>
        <translation>Designing a map</translation>
    </message>
    <message>
        <source>Las reglas</source>
        <translation>The rules</translation>
    </message>
    <message>
        <source>Campañas</source>
        <translation>Campaigns</translation>
    </message>
    <message>
        <source>Archivos</source>
        <translation>Files</translation>
    </message>
    <message>
        <source>Calles de Halloween</source>
        <translation>Halloween streets</translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapEditor</name>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Duplicar</source>
        <translation>Duplicate</translation>
    </message>
    <message>
        <source>Pegar</source>
        <translation>Paste</translation>
    </message>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Select</translation>
    </message>
    <message>
        <source>&amp;Pincel</source>
        <translation>&amp;Brush</translation>
    </message>
    <message>
        <source>&amp;Línea</source>
        <translation>&amp;Line</translation>
    </message>
    <message>
        <source>Arrastrá de una punta a la otra.</source>
        <translation>Drag from one end to the other.</translation>
    </message>
    <message>
        <source>&amp;Rectángulo</source>
        <translation>&amp;Rectangle</translation>
    </message>
    <message>
        <source>Arrastrá de esquina a esquina. Con Mayús queda relleno.</source>
        <translation>Drag from corner to corner. With Shift it is filled.</translation>
    </message>
    <message>
        <source>&amp;Balde</source>
        <translation>&amp;Fill</translation>
    </message>
    <message>
        <source>Hacé clic en una zona para rellenarla.</source>
        <translation>Click an area to fill it.</translation>
    </message>
    <message>
        <source>&amp;Goma</source>
        <translation>&amp;Eraser</translation>
    </message>
    <message>
        <source>Arrastrá sobre lo que quieras borrar.</source>
        <translation>Drag over what you want to erase.</translation>
    </message>
    <message>
        <source>&amp;Cuentagotas</source>
        <translation>P&amp;ick</translation>
    </message>
    <message>
        <source>R&amp;onda</source>
        <extracomment>The round that a guard walks.</extracomment>
        <translation>&amp;Patrol</translation>
    </message>
    <message>
        <source>Espejar en &amp;horizontal</source>
        <translation>Flip &amp;horizontally</translation>
    </message>
    <message>
        <source>Espejar</source>
        <translation>Flip</translation>
    </message>
    <message>
        <source>Espejar en &amp;vertical</source>
        <translation>Flip &amp;vertically</translation>
    </message>
    <message>
        <source>&amp;Girar a la derecha</source>
        <translation>&amp;Rotate right</translation>
    </message>
    <message>
        <source>Girar</source>
        <translation>Rotate</translation>
    </message>
    <message>
        <source>Cambiar el &amp;tamaño…</source>
        <translation>Re&amp;size…</translation>
    </message>
    <message>
        <source>&amp;Repartir de nuevo</source>
        <translation>&amp;Deal again</translation>
    </message>
    <message>
        <source>En este mapa nada depende del azar.</source>
        <translation>Nothing on this map depends on chance.</translation>
    </message>
    <message>
        <source>Repartir de nuevo</source>
        <translation>Deal again</translation>
    </message>
    <message>
        <source>La línea llena es tu camino, y la de puntos, el más corto. Si es un atajo, marcá con M lo que se saltea.</source>
        <translation>The solid line is your route, and the dotted one is the shortest. If that is a shortcut, mark what it skips with M.</translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s), y se gana en %1.</source>
        <translation>
            <numerusform>You took %n turn, and it can be won in %1.</numerusform>
            <numerusform>You took %n turns, and it can be won in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver los dos caminos</source>
        <translation>Show both routes</translation>
    </message>
    <message>
        <source>&amp;Marcar lo que hay que usar</source>
        <translation>&amp;Mark what must be used</translation>
    </message>
    <message>
        <source>Bloquear una &amp;zona</source>
        <translation>Loc&amp;k an area</translation>
    </message>
    <message>
        <source>&amp;Invertir la ronda</source>
        <translation>Reverse the &amp;patrol</translation>
    </message>
    <message>
        <source>Invertir una ronda</source>
        <translation>Reverse a patrol</translation>
    </message>
    <message>
        <source>Correr a un guardia</source>
        <translation>Shift a guard</translation>
    </message>
    <message>
        <source>&amp;Adelantar al guardia</source>
        <translation>&amp;Advance the guard</translation>
    </message>
    <message>
        <source>Atra&amp;sar al guardia</source>
        <translation>Set the guard &amp;back</translation>
    </message>
    <message>
        <source>Turno sig&amp;uiente</source>
        <translation>&amp;Next turn</translation>
    </message>
    <message>
        <source>Turno a&amp;nterior</source>
        <translation>Previ&amp;ous turn</translation>
    </message>
    <message>
        <source>&amp;Jugar desde este turno</source>
        <translation>Play &amp;from this turn</translation>
    </message>
    <message>
        <source>Elegí o apuntá a un guardia que tenga una ronda sin errores.</source>
        <translation>Select or point at a guard whose patrol has no errors.</translation>
    </message>
    <message>
        <source>Con eso la ronda queda igual.</source>
        <translation>That leaves the patrol as it is.</translation>
    </message>
    <message>
        <source>Elegí un turno de la solución que no sea el último.</source>
        <translation>Choose a turn of the solution other than the last.</translation>
    </message>
    <message>
        <source>&amp;Quitar lo que sobra</source>
        <translation>Remove &amp;idle pieces</translation>
    </message>
    <message>
        <source>Elegí una pieza de la paleta y pintá. El clic derecho borra.</source>
        <translation>Pick a piece from the palette and paint. A right click erases.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapProperties</name>
    <message>
        <source>Blindaje</source>
        <extracomment>How many charges it takes to destroy Metal Gear.</extracomment>
        <translation>Armor</translation>
    </message>
    <message>
        <source>Repartir al azar</source>
        <translation>Deal at random</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>La semilla más alta es %1.</source>
        <translation>The highest seed is %1.</translation>
    </message>
    <message>
        <source>Semilla</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Ninguna</source>
        <extracomment>Kinds of exit to deal.</extracomment>
        <translation>None</translation>
    </message>
    <message>
        <source>Común</source>
        <translation>Plain</translation>
    </message>
    <message>
        <source>Blindada</source>
        <translation>Reinforced</translation>
    </message>
    <message>
        <source>Llaves</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Guardias</source>
        <translation>Guards</translation>
    </message>
    <message>
        <source>Cantidad</source>
        <translation>How many</translation>
    </message>
    <message>
        <source>%1, por el tamaño</source>
        <extracomment>The number of guards that the map&apos;s size calls for.</extracomment>
        <translation>%1, by size</translation>
    </message>
    <message>
        <source>Cambia en cada partida</source>
        <extracomment>Shown in place of a seed: each play draws its own.</extracomment>
        <translation>Changes each game</translation>
    </message>
    <message>
        <source>Objetivo extra</source>
        <translation>Side goal</translation>
    </message>
    <message>
        <source>Ninguno</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Escenario</source>
        <translation>Scenery</translation>
    </message>
    <message>
        <source>Reglas</source>
        <translation>Rules</translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapReport</name>
    <message>
        <source>Buscando cómo ganar…</source>
        <translation>Looking for a win…</translation>
    </message>
    <message>
        <source>Puede que haya un camino más corto.</source>
        <translation>There may be a shorter way.</translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s)</source>
        <translation>
            <numerusform>Winnable in %n turn</numerusform>
            <numerusform>Winnable in %n turns</numerusform>
        </translation>
    </message>
    <message>
        <source>Ninguna serie de movimientos llega a la salida.</source>
        <translation>No series of moves reaches the exit.</translation>
    </message>
    <message>
        <source>No se puede ganar</source>
        <translation>Cannot be won</translation>
    </message>
    <message>
        <source>Hay demasiadas posibilidades para revisarlas todas.</source>
        <translation>There are too many possibilities to check them all.</translation>
    </message>
    <message>
        <source>No se sabe si se puede ganar</source>
        <translation>Unknown whether it can be won</translation>
    </message>
    <message>
        <source>Probando otros repartos…</source>
        <translation>Trying other deals…</translation>
    </message>
    <message>
        <source>El par va de %1 a %2.</source>
        <extracomment>Par is the fewest turns that a win takes.</extracomment>
        <translation>Par runs from %1 to %2.</translation>
    </message>
    <message numerus="yes">
        <source>De %n reparto(s) no se sabe.</source>
        <translation>
            <numerusform>%n deal is unknown.</numerusform>
            <numerusform>%n deals are unknown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sin semilla, cada partida es distinta: se gana el %1% de %n reparto(s).</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>
            <numerusform>With no seed, each game is different: %1% of %n deal can be won.</numerusform>
            <numerusform>With no seed, each game is different: %1% of %n deals can be won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::MapReview</name>
    <message>
        <source>Quitar lo que sobra</source>
        <translation>Remove idle pieces</translation>
    </message>
    <message>
        <source>No hay piezas dibujadas que sobren.</source>
        <translation>No drawn piece is idle.</translation>
    </message>
    <message numerus="yes">
        <source>Se fue %n pieza(s), y el par sigue igual.</source>
        <translation>
            <numerusform>%n piece removed, and par is the same.</numerusform>
            <numerusform>%n pieces removed, and par is the same.</numerusform>
        </translation>
    </message>
    <message>
        <source>Primero el mapa se tiene que poder ganar.</source>
        <translation>First the map has to be winnable.</translation>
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
        <translation>Map</translation>
    </message>
</context>
<context>
    <name>puertas::editor::NoticeBar</name>
    <message>
        <source>Entendido</source>
        <translation>Got it</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackDesk</name>
    <message>
        <source>Editar un nivel</source>
        <translation>Edit a level</translation>
    </message>
    <message>
        <source>Seguir al paquete</source>
        <translation>Follow the pack</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackEditor</name>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Select</translation>
    </message>
    <message>
        <source>&amp;Agregar niveles…</source>
        <translation>&amp;Add levels…</translation>
    </message>
    <message>
        <source>&amp;Editar el nivel</source>
        <translation>&amp;Edit the level</translation>
    </message>
    <message>
        <source>Agrega uno en blanco y lo abre.</source>
        <translation>Adds a blank one and opens it.</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Agregar niveles</source>
        <translation>Add levels</translation>
    </message>
    <message>
        <source>Primero elegí un nivel.</source>
        <translation>Choose a level first.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackPages</name>
    <message>
        <source>Partes del paquete</source>
        <translation>Parts of the pack</translation>
    </message>
    <message>
        <source>Niveles</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Aspecto</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>Historia</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>Idiomas</source>
        <translation>Languages</translation>
    </message>
    <message>
        <source>Jugadores</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>Mapa</source>
        <translation>Map</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackProperties</name>
    <message>
        <source>Edición</source>
        <translation>Edition</translation>
    </message>
    <message>
        <source>Nivel %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Capítulo</source>
        <translation>Chapter</translation>
    </message>
    <message>
        <source>Desde este nivel</source>
        <translation>From this level on</translation>
    </message>
    <message>
        <source>Descripción</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Palabras finales</source>
        <translation>Closing words</translation>
    </message>
    <message>
        <source>Abiertos a la vez</source>
        <extracomment>How many levels that are still to be won are open.</extracomment>
        <translation>Open at once</translation>
    </message>
    <message>
        <source>Todos</source>
        <translation>All</translation>
    </message>
    <message>
        <source>Opcional: el final no lo espera</source>
        <translation>Optional: not needed for the ending</translation>
    </message>
    <message>
        <source>Estrellas que pide</source>
        <extracomment>The stars that a player needs to enter a chapter.</extracomment>
        <translation>Stars to enter</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackReport</name>
    <message>
        <source>Revisando los niveles…</source>
        <translation>Checking the levels…</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n nivel(es) para revisar</source>
        <translation>
            <numerusform>%n level needs a look</numerusform>
            <numerusform>%n levels need a look</numerusform>
        </translation>
    </message>
    <message>
        <source>Todavía no hay niveles</source>
        <translation>There are no levels yet</translation>
    </message>
    <message numerus="yes">
        <source>Todo se puede ganar: %n nivel(es)</source>
        <translation>
            <numerusform>All winnable: %n level</numerusform>
            <numerusform>All winnable: %n levels</numerusform>
        </translation>
    </message>
    <message>
        <source>La dificultad, nivel por nivel</source>
        <translation>Difficulty, level by level</translation>
    </message>
    <message numerus="yes">
        <source>Mucho más difícil que sus vecinos: nivel(es) %1</source>
        <translation>
            <numerusform>Far harder than its neighbors: level %1</numerusform>
            <numerusform>Far harder than their neighbors: levels %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Con piezas que sobran: nivel(es) %1</source>
        <translation>
            <numerusform>With idle pieces: level %1</numerusform>
            <numerusform>With idle pieces: levels %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Capítulos sin niveles: %1</source>
        <translation>Chapters without levels: %1</translation>
    </message>
    <message>
        <source>Antes de enviar</source>
        <translation>Before sending</translation>
    </message>
    <message>
        <source>Ordenar así</source>
        <translation>Use this order</translation>
    </message>
    <message>
        <source>Ordenar los niveles</source>
        <translation>Reorder the levels</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PackScene</name>
    <message>
        <source>Sin título</source>
        <translation>Untitled</translation>
    </message>
    <message>
        <source>Este paquete está vacío.
Empezá un nivel desde la paleta, o usá «Agregar niveles».</source>
        <translation>This pack is empty.
Start a level from the palette, or use “Add levels”.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No se puede ganar</source>
        <translation>Cannot be won</translation>
    </message>
    <message>
        <source>No se sabe</source>
        <translation>Not known</translation>
    </message>
    <message>
        <source>Tiene errores</source>
        <translation>Has errors</translation>
    </message>
    <message>
        <source>Paquete</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Botín: %1</source>
        <translation>Haul: %1</translation>
    </message>
    <message>
        <source>Opcional</source>
        <translation>Optional</translation>
    </message>
    <message numerus="yes">
        <source>%n intento(s), %1</source>
        <extracomment>The median tries of a level&apos;s players, and their median time.</extracomment>
        <translation>
            <numerusform>%n try, %1</numerusform>
            <numerusform>%n tries, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · dif. %2</source>
        <extracomment>On a small card. %1 is such as &quot;Par 12&quot;, and %2 is a difficulty.</extracomment>
        <translation>%1 · diff. %2</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Palette</name>
    <message>
        <source>Paleta</source>
        <translation>Palette</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PictureImporter</name>
    <message>
        <source>Elegir una imagen</source>
        <translation>Choose a picture</translation>
    </message>
    <message>
        <source>Imágenes</source>
        <translation>Pictures</translation>
    </message>
    <message>
        <source>Todos los archivos</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>Poner una imagen</source>
        <translation>Put a picture</translation>
    </message>
    <message>
        <source>No se pudo usar la imagen</source>
        <translation>The picture could not be used</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PictureList</name>
    <message>
        <source>Imagen %1</source>
        <translation>Picture %1</translation>
    </message>
</context>
<context>
    <name>puertas::editor::PlayersPage</name>
    <message>
        <source>Ver su partida</source>
        <translation>Watch their game</translation>
    </message>
    <message>
        <source>Quitar su informe</source>
        <translation>Remove their report</translation>
    </message>
    <message>
        <source>Nivel</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Jugadores</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>Jugador</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Resultado</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>Círculos rojos: dónde perdieron. Cuadrados azules: dónde abandonaron.</source>
        <translation>Red circles: where they lost. Blue squares: where they gave up.</translation>
    </message>
    <message>
        <source>Pegar informes</source>
        <translation>Paste reports</translation>
    </message>
    <message>
        <source>Todavía no hay informes. Exportá el paquete como página web o mandalo como archivo, y pedile a quienes lo jueguen que usen «Enviar mi progreso». Después copiá el chat entero y pegalo acá, o abrí los archivos que te manden.</source>
        <translation>There are no reports yet. Export the pack as a web page or send it as a file, and ask its players to use “Send my progress”. Then copy the whole chat and paste it here, or open the files that they send you.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ProblemList</name>
    <message>
        <source>Problemas</source>
        <translation>Problems</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n problema(s) más.</source>
        <translation>
            <numerusform>There is %n more problem.</numerusform>
            <numerusform>There are %n more problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::PropertyForm</name>
    <message>
        <source>Nombre</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Autor</source>
        <translation>Author</translation>
    </message>
    <message>
        <source>Cambiar «%1»</source>
        <extracomment>A step of the history. %1 is the name of a property, such as Ancho.</extracomment>
        <translation>Change “%1”</translation>
    </message>
    <message>
        <source>Para quien juega</source>
        <translation>For the player</translation>
    </message>
    <message>
        <source>Introducción</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Consejo</source>
        <translation>Tip</translation>
    </message>
</context>
<context>
    <name>puertas::editor::RecoveryOffer</name>
    <message>
        <source>Recuperar</source>
        <translation>Recover</translation>
    </message>
    <message>
        <source>Descartar</source>
        <translation>Discard</translation>
    </message>
    <message>
        <source>Recuperar el borrador</source>
        <translation>Recover the draft</translation>
    </message>
    <message numerus="yes">
        <source>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña(s).</source>
        <translation>
            <numerusform>The editor closed suddenly, and left unsaved changes in %n tab.</numerusform>
            <numerusform>The editor closed suddenly, and left unsaved changes in %n tabs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::ReportDesk</name>
    <message>
        <source>En lo que copiaste no hay ningún informe. %1</source>
        <translation>There is no report in what you copied. %1</translation>
    </message>
    <message numerus="yes">
        <source>Se leyó el informe de %n jugador(es). El detalle está en «Jugadores».</source>
        <translation>
            <numerusform>Read the report of %n player. The details are under “Players”.</numerusform>
            <numerusform>Read the reports of %n players. The details are under “Players”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::editor::ResizeDialog</name>
    <message>
        <source>Cambiar el tamaño</source>
        <translation>Resize</translation>
    </message>
    <message>
        <source>Cuántas celdas agregar de cada lado. Un número negativo las quita.</source>
        <translation>How many cells to add on each side. A negative number removes them.</translation>
    </message>
    <message>
        <source>Arriba</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Izquierda</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>Derecha</source>
        <translation>Right</translation>
    </message>
    <message>
        <source>Abajo</source>
        <translation>Bottom</translation>
    </message>
    <message>
        <source>Tiene que quedar al menos una celda.</source>
        <translation>At least one cell must be left.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ReviewPanel</name>
    <message numerus="yes">
        <source>%n hace(n) falta</source>
        <translation>
            <numerusform>%n is needed</numerusform>
            <numerusform>%n are needed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n influye(n)</source>
        <translation>
            <numerusform>%n matters</numerusform>
            <numerusform>%n matter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sobra(n)</source>
        <translation>
            <numerusform>%n is idle</numerusform>
            <numerusform>%n are idle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n señuelo(s)</source>
        <translation>
            <numerusform>%n decoy</numerusform>
            <numerusform>%n decoys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n en duda</source>
        <translation>
            <numerusform>%n unsettled</numerusform>
            <numerusform>%n unsettled</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Solo llega a lo celeste.</source>
        <translation>He can only get to the blue cells.</translation>
    </message>
    <message>
        <source>Llega por lo menos a lo celeste.</source>
        <translation>He can get at least to the blue cells.</translation>
    </message>
    <message>
        <source>No hay atajos: hay que usar todo lo marcado.</source>
        <translation>No shortcuts: everything marked must be used.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::SendingNotes</name>
    <message>
        <source>Pasar a la edición siguiente</source>
        <translation>Move on to the next edition</translation>
    </message>
    <message>
        <source>Ya lo envié</source>
        <translation>I have sent it</translation>
    </message>
    <message>
        <source>Idiomas</source>
        <translation>Languages</translation>
    </message>
    <message>
        <source>Edición</source>
        <translation>Edition</translation>
    </message>
    <message>
        <source>Si mandaste el archivo por tu cuenta, así se compara con él la próxima edición.</source>
        <translation>If you sent the file yourself, this has the next edition compared with it.</translation>
    </message>
    <message>
        <source>Enviar…</source>
        <translation>Send…</translation>
    </message>
    <message>
        <source>%1: el original.</source>
        <translation>%1: the original.</translation>
    </message>
    <message numerus="yes">
        <source>%n texto(s) sin traducir</source>
        <translation>
            <numerusform>%n text missing</numerusform>
            <numerusform>%n texts missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n texto(s) para revisar</source>
        <translation>
            <numerusform>%n text to review</numerusform>
            <numerusform>%n texts to review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n traducción(es) vieja(s)</source>
        <translation>
            <numerusform>%n stale translation</numerusform>
            <numerusform>%n stale translations</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: completo.</source>
        <extracomment>A language, and what its translation lacks.</extracomment>
        <translation>%1: complete.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Ponele un nombre al paquete, para que una edición nueva pueda reemplazar a la anterior.</source>
        <translation>Give the pack a name, so that a new edition can replace the one before.</translation>
    </message>
    <message>
        <source>Todavía no lo enviaste con este nombre y este autor.</source>
        <translation>You have not sent it yet under this name and author.</translation>
    </message>
    <message>
        <source>Enviaste la edición %1.</source>
        <translation>You sent edition %1.</translation>
    </message>
    <message>
        <source>Así llegaría como otro paquete: hace falta un autor y otro número de edición.</source>
        <translation>As it is, it would arrive as another pack: it needs an author and another edition number.</translation>
    </message>
    <message>
        <source>Lo que se ganó en un nivel que cambia queda como de la edición anterior.</source>
        <translation>What was won in a level that changes stays, as won in the earlier edition.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ShortcutSheet</name>
    <message>
        <source>Atajos de teclado</source>
        <translation>Keyboard shortcuts</translation>
    </message>
    <message>
        <source>Para</source>
        <translation>To</translation>
    </message>
    <message>
        <source>Teclas</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>En el lienzo</source>
        <translation>On the canvas</translation>
    </message>
    <message>
        <source>Mover el cursor</source>
        <translation>Move the cursor</translation>
    </message>
    <message>
        <source>Flechas; con Ctrl, de a cuatro</source>
        <translation>Arrows; with Ctrl, four at a time</translation>
    </message>
    <message>
        <source>Clic</source>
        <translation>Click</translation>
    </message>
    <message>
        <source>Espacio</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Clic derecho</source>
        <translation>Right-click</translation>
    </message>
    <message>
        <source>Retroceso</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Arrastrar</source>
        <translation>Drag</translation>
    </message>
    <message>
        <source>Enter, flechas, Enter</source>
        <translation>Enter, arrows, Enter</translation>
    </message>
    <message>
        <source>Cancelar, o volver de un panel</source>
        <translation>Cancel, or come back from a panel</translation>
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
        <translation>Background</translation>
    </message>
    <message>
        <source>Detalles</source>
        <extracomment>The colour of titles and of whatever is chosen.</extracomment>
        <translation>Accent</translation>
    </message>
    <message>
        <source>Música</source>
        <translation>Music</translation>
    </message>
    <message>
        <source>La de siempre</source>
        <translation>The usual</translation>
    </message>
    <message>
        <source>Menú</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Elegir…</source>
        <translation>Choose…</translation>
    </message>
    <message>
        <source>Volver al color de siempre</source>
        <translation>Back to the usual color</translation>
    </message>
</context>
<context>
    <name>puertas::editor::SpeechForm</name>
    <message>
        <source>Sin retrato</source>
        <translation>No portrait</translation>
    </message>
    <message>
        <source>Quién habla</source>
        <translation>Who speaks</translation>
    </message>
    <message>
        <source>Qué dice</source>
        <translation>What they say</translation>
    </message>
    <message>
        <source>Retrato</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Usar una foto o un dibujo…</source>
        <translation>Use a photo or a drawing…</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StartPage</name>
    <message>
        <source>Armá tu propio nivel</source>
        <translation>Make your own level</translation>
    </message>
    <message>
        <source>Recientes</source>
        <translation>Recent</translation>
    </message>
    <message>
        <source>Dibujalo y apretá F5 para jugarlo. También podés pegar acá un código o un tablero de texto.</source>
        <translation>Draw it, and press F5 to play it. You can also paste a code or a text board here.</translation>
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
        <translation>Moments</translation>
    </message>
    <message>
        <source>La escena</source>
        <translation>The scene</translation>
    </message>
    <message>
        <source>Agregar una frase</source>
        <translation>Add a line</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Quitar una frase</source>
        <translation>Remove a line</translation>
    </message>
    <message>
        <source>Subir</source>
        <translation>Up</translation>
    </message>
    <message>
        <source>Bajar</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Las escenas van antes y después de los niveles. Primero agregá uno.</source>
        <translation>Scenes go before and after levels. Add a level first.</translation>
    </message>
    <message>
        <source>Acá no hay ninguna escena. Agregá lo que dice alguien, y probala con F5.</source>
        <translation>There is no scene here. Add what someone says, and try it with F5.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Move</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetEditor</name>
    <message>
        <source>&amp;Ajustar el reloj al mejor recorrido</source>
        <translation>&amp;Fit the clock to the best route</translation>
    </message>
    <message>
        <source>Pegar</source>
        <translation>Paste</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Duplicar</source>
        <translation>Duplicate</translation>
    </message>
    <message>
        <source>Casa</source>
        <translation>House</translation>
    </message>
    <message>
        <source>Su puerta va a 3 celdas o más de las otras.</source>
        <translation>Its door must be 3 or more cells from the others.</translation>
    </message>
    <message>
        <source>Obstáculo</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Frena a todos, y a Tito también si le toca a Juanita.</source>
        <translation>It stops everyone, and Tito too if it is in Juanita&apos;s way.</translation>
    </message>
    <message>
        <source>Probador</source>
        <translation>Changing room</translation>
    </message>
    <message>
        <source>Sus disfraces se eligen en Propiedades.</source>
        <translation>Its costumes are chosen in Properties.</translation>
    </message>
    <message>
        <source>Da 5, o 9 a Harley Quinn. Después se come uno.</source>
        <translation>Gives 5, or 9 to Harley Quinn. Then she eats one.</translation>
    </message>
    <message>
        <source>Da 10 mientras queden 50, y si no, 4. Ordena 2 de caos.</source>
        <translation>Gives 10 while 50 are left, otherwise 4. Tidies up 2 chaos.</translation>
    </message>
    <message>
        <source>Da 8 si el caos es menor que 3, y si no, 2.</source>
        <translation>Gives 8 if chaos is under 3, otherwise 2.</translation>
    </message>
    <message>
        <source>Dónde empieza.</source>
        <translation>Where he starts.</translation>
    </message>
    <message>
        <source>Dónde empieza, con Juanita a su izquierda.</source>
        <translation>Where he starts, with Juanita on his left.</translation>
    </message>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Select</translation>
    </message>
    <message>
        <source>&amp;Poner</source>
        <translation>&amp;Place</translation>
    </message>
    <message>
        <source>&amp;Goma</source>
        <translation>&amp;Eraser</translation>
    </message>
    <message>
        <source>Todavía no hay un mejor recorrido.</source>
        <translation>There is no best route yet.</translation>
    </message>
    <message>
        <source>Ajustar el reloj</source>
        <translation>Fit the clock</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetProperties</name>
    <message>
        <source>Pasos</source>
        <translation>Steps</translation>
    </message>
    <message>
        <source>Tamaño</source>
        <translation>Size</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Casa</source>
        <translation>House</translation>
    </message>
    <message>
        <source>Caramelos</source>
        <translation>Candy</translation>
    </message>
    <message>
        <source>Caos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Nada</source>
        <translation>Nothing</translation>
    </message>
    <message>
        <source>Probador</source>
        <translation>Changing room</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetReport</name>
    <message>
        <source>Ver el mejor recorrido</source>
        <translation>Show the best route</translation>
    </message>
    <message>
        <source>Buscando el mejor botín…</source>
        <translation>Looking for the best haul…</translation>
    </message>
    <message numerus="yes">
        <source>Usa %1 de %n paso(s).</source>
        <translation>
            <numerusform>It takes %1 of %n step.</numerusform>
            <numerusform>It takes %1 of %n steps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sigo revisando…</source>
        <translation>Still checking…</translation>
    </message>
</context>
<context>
    <name>puertas::editor::StreetScene</name>
    <message>
        <source>Turno %1: %2</source>
        <translation>Turn %1: %2</translation>
    </message>
    <message>
        <source>Casa de (%1,%2)</source>
        <translation>House at (%1,%2)</translation>
    </message>
    <message>
        <source>Calle</source>
        <translation>Street</translation>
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
        <translation>Suggestions</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Tab</name>
    <message>
        <source>Sin título</source>
        <translation>Untitled</translation>
    </message>
    <message>
        <source>Otro programa cambió el archivo, y acá tenés cambios sin guardar.</source>
        <translation>Another program changed the file, and you have unsaved changes here.</translation>
    </message>
    <message>
        <source>Recargarlo</source>
        <translation>Reload it</translation>
    </message>
    <message>
        <source>Seguir con los míos</source>
        <translation>Keep mine</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TemplateMenu</name>
    <message>
        <source>&amp;Generar al azar</source>
        <translation>&amp;Generate at random</translation>
    </message>
    <message>
        <source>Copiar un nivel del &amp;juego</source>
        <translation>Copy a &amp;built-in level</translation>
    </message>
    <message>
        <source>Mapa «%1»</source>
        <translation>“%1” map</translation>
    </message>
    <message>
        <source>Torre de dificultad %1</source>
        <translation>Tower, difficulty %1</translation>
    </message>
    <message>
        <source>La campaña entera</source>
        <translation>The whole campaign</translation>
    </message>
    <message>
        <source>Calle de dificultad %1</source>
        <translation>Street, difficulty %1</translation>
    </message>
    <message>
        <source>Torre con trampas</source>
        <translation>Tower with tricks</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TextTable</name>
    <message>
        <source>Ya no está</source>
        <translation>Gone</translation>
    </message>
    <message>
        <source>Falta</source>
        <translation>Missing</translation>
    </message>
    <message>
        <source>Para revisar: %1</source>
        <translation>To review: %1</translation>
    </message>
    <message>
        <source>Dónde</source>
        <translation>Where</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TimeBar</name>
    <message>
        <source>Ver la solución</source>
        <translation>Show the solution</translation>
    </message>
    <message>
        <source>Turno de la solución</source>
        <translation>Solution turn</translation>
    </message>
    <message>
        <source>Jugar desde acá</source>
        <translation>Play from here</translation>
    </message>
    <message>
        <source>Cuanto más naranja, más seguido verían a Snake ahí.</source>
        <translation>The more orange, the more often Snake would be seen there.</translation>
    </message>
    <message>
        <source>Ver qué importa</source>
        <translation>Show what matters</translation>
    </message>
    <message>
        <source>Turno %1</source>
        <translation>Turn %1</translation>
    </message>
    <message>
        <source>Solución</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Calor</source>
        <translation>Heat</translation>
    </message>
    <message>
        <source>Piezas</source>
        <translation>Pieces</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerEditor</name>
    <message>
        <source>Gana quien entra primero. Va en el último piso.</source>
        <translation>The first to enter wins. It goes on the last floor.</translation>
    </message>
    <message>
        <source>Lleva a otra de su piso o de más abajo.</source>
        <translation>Leads to another on its floor or below.</translation>
    </message>
    <message>
        <source>Su largada, en el piso de arriba.</source>
        <translation>His start, on the top floor.</translation>
    </message>
    <message>
        <source>Se sortea en cada carrera.</source>
        <translation>Picked at random for each race.</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Duplicar</source>
        <translation>Duplicate</translation>
    </message>
    <message>
        <source>Pegar</source>
        <translation>Paste</translation>
    </message>
    <message>
        <source>&amp;Seleccionar</source>
        <translation>&amp;Select</translation>
    </message>
    <message>
        <source>&amp;Poner</source>
        <translation>&amp;Place</translation>
    </message>
    <message>
        <source>&amp;Unir puertas</source>
        <translation>&amp;Link doors</translation>
    </message>
    <message>
        <source>&amp;Goma</source>
        <translation>&amp;Eraser</translation>
    </message>
    <message>
        <source>&amp;Agregar un piso</source>
        <translation>&amp;Add a floor</translation>
    </message>
    <message>
        <source>&amp;Quitar el piso</source>
        <translation>&amp;Remove the floor</translation>
    </message>
    <message>
        <source>&amp;Subir el piso</source>
        <translation>Move the floor &amp;up</translation>
    </message>
    <message>
        <source>&amp;Bajar el piso</source>
        <translation>Move the floor &amp;down</translation>
    </message>
    <message>
        <source>&amp;Llenar el piso de puertas</source>
        <translation>&amp;Fill the floor with doors</translation>
    </message>
    <message>
        <source>&amp;Completar</source>
        <extracomment>Links the doors that are left, so that the tower can be played.</extracomment>
        <translation>&amp;Complete</translation>
    </message>
    <message>
        <source>Agregar un piso</source>
        <translation>Add a floor</translation>
    </message>
    <message>
        <source>La torre ya está completa.</source>
        <translation>The tower is already complete.</translation>
    </message>
    <message>
        <source>Completar</source>
        <translation>Complete</translation>
    </message>
    <message>
        <source>Quedan problemas que no se arreglan sin cambiar lo que hiciste vos.</source>
        <translation>Some problems cannot be fixed without changing what you did.</translation>
    </message>
    <message>
        <source>Primero elegí un piso, con la herramienta Seleccionar.</source>
        <translation>First select a floor, with the Select tool.</translation>
    </message>
    <message>
        <source>Marca las dos puertas que cambia la palanca de abajo. Los jugadores no lo ven.</source>
        <translation>Marks the two doors that the lever below swaps. Players do not see it.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerProperties</name>
    <message>
        <source>Piso %1</source>
        <translation>Floor %1</translation>
    </message>
    <message>
        <source>Ancho</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>Puerta %1</source>
        <translation>Door %1</translation>
    </message>
    <message numerus="yes">
        <source>%n puerta(s)</source>
        <translation>
            <numerusform>%n door</numerusform>
            <numerusform>%n doors</numerusform>
        </translation>
    </message>
    <message>
        <source>Puertas</source>
        <comment>how many doors a floor has</comment>
        <extracomment>How many doors a floor has; not the program&apos;s name.</extracomment>
        <translation>Doors</translation>
    </message>
    <message>
        <source>Ítem</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>A elección</source>
        <translation>Player&apos;s choice</translation>
    </message>
    <message>
        <source>Reglas</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Carreras</source>
        <translation>Races</translation>
    </message>
    <message>
        <source>Una sola</source>
        <translation>Just one</translation>
    </message>
    <message>
        <source>Al mejor de 3</source>
        <translation>Best of 3</translation>
    </message>
    <message>
        <source>Al mejor de 5</source>
        <translation>Best of 5</translation>
    </message>
    <message>
        <source>Ítems iniciales</source>
        <translation>Starting items</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Sí</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>Corriente y tiza</source>
        <translation>Breeze and chalk</translation>
    </message>
    <message>
        <source>Ritmo</source>
        <extracomment>Of the music.</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Personaje</source>
        <translation>Character</translation>
    </message>
    <message>
        <source>Vale empujar</source>
        <translation>Shoving allowed</translation>
    </message>
    <message>
        <source>Herraje</source>
        <translation>Fitting</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerReport</name>
    <message>
        <source>Ver los caminos más rápidos</source>
        <translation>Show the fastest routes</translation>
    </message>
    <message>
        <source>Ver las puertas sin llegada</source>
        <extracomment>The doors that no other door leads to.</extracomment>
        <translation>Show doors with no way in</translation>
    </message>
    <message>
        <source>Simulando carreras…</source>
        <translation>Simulating races…</translation>
    </message>
    <message>
        <source>La torre es pareja</source>
        <translation>The tower is fair</translation>
    </message>
    <message>
        <source>La torre favorece a %1</source>
        <translation>The tower favors %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 llega en %2, por %n puerta(s).</source>
        <extracomment>The fastest route. %1 is a player; %2 is a time, such as 0:04,5.</extracomment>
        <translation>
            <numerusform>%1 gets there in %2, through %n door.</numerusform>
            <numerusform>%1 gets there in %2, through %n doors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n puerta(s) sin llegada.</source>
        <translation>
            <numerusform>%n door has no way in.</numerusform>
            <numerusform>%n doors have no way in.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver la corriente de aire</source>
        <translation>Show the breeze</translation>
    </message>
    <message>
        <source>Quien hace trampas le gana el %1% de las veces a quien no.</source>
        <translation>Whoever plays tricks beats whoever does not %1% of the time.</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TowerScene</name>
    <message>
        <source>Piso %1, puerta %2</source>
        <translation>Floor %1, door %2</translation>
    </message>
    <message>
        <source>Piso %1, celda %2</source>
        <translation>Floor %1, cell %2</translation>
    </message>
    <message>
        <source>Torre</source>
        <translation>Tower</translation>
    </message>
    <message>
        <source>%1: dorada</source>
        <translation>%1: gold</translation>
    </message>
    <message>
        <source>%1: al piso %2, puerta %3</source>
        <extracomment>A door, and the floor and the door that it leads to.</extracomment>
        <translation>%1: to floor %2, door %3</translation>
    </message>
    <message>
        <source>%1: sin destino</source>
        <translation>%1: leads nowhere</translation>
    </message>
</context>
<context>
    <name>puertas::editor::TranslationForm</name>
    <message>
        <source>Traducción</source>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Está bien: ir a la próxima pendiente (Ctrl+Enter)</source>
        <translation>It is right: go to the next one pending (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Revisar una traducción</source>
        <translation>Review a translation</translation>
    </message>
</context>
<context>
    <name>puertas::editor::ViewMenu</name>
    <message>
        <source>&amp;Ver</source>
        <translation>Vie&amp;w</translation>
    </message>
    <message>
        <source>&amp;Acercar</source>
        <translation>Zoom &amp;in</translation>
    </message>
    <message>
        <source>A&amp;lejar</source>
        <translation>Zoom &amp;out</translation>
    </message>
    <message>
        <source>Ver &amp;todo</source>
        <translation>&amp;Fit</translation>
    </message>
    <message>
        <source>Pestaña &amp;siguiente</source>
        <translation>&amp;Next tab</translation>
    </message>
    <message>
        <source>Pestaña a&amp;nterior</source>
        <translation>&amp;Previous tab</translation>
    </message>
</context>
<context>
    <name>puertas::editor::Workspace</name>
    <message>
        <source>Niveles abiertos</source>
        <translation>Open levels</translation>
    </message>
    <message>
        <source>No se pudo hacer la copia de recuperación, así que guardá seguido.</source>
        <translation>The recovery copy could not be made, so save often.</translation>
    </message>
    <message>
        <source>Está abierto en otra pestaña. Cerrala primero.</source>
        <translation>It is open in another tab. Close that first.</translation>
    </message>
    <message>
        <source>Se exportó a %1</source>
        <translation>Exported to %1</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightScene</name>
    <message numerus="yes">
        <source>Tito conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Tito would get %n candy.</numerusform>
            <numerusform>Tito would get %n candies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Juanita conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Juanita would get %n candy.</numerusform>
            <numerusform>Juanita would get %n candies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolo conseguiría %n, si pidiera.</source>
        <translation>
            <numerusform>Rolo would get %n, if he asked.</numerusform>
            <numerusform>Rolo would get %n, if he asked.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caos: %1. La casa está reluciente.</source>
        <translation>Chaos: %1. The house is sparkling.</translation>
    </message>
    <message>
        <source>Caos: %1. La casa está en orden.</source>
        <translation>Chaos: %1. The house is tidy.</translation>
    </message>
    <message>
        <source>Caos: %1. La casa es un lío.</source>
        <translation>Chaos: %1. The house is a mess.</translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) %n caramelo(s).</source>
        <translation>
            <numerusform>%n candy is left.</numerusform>
            <numerusform>%n candies are left.</numerusform>
        </translation>
    </message>
    <message>
        <source>La próxima vez abre %1.</source>
        <translation>%1 answers next.</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightSession</name>
    <message>
        <source>Llevá a los chicos a la puerta y juntá todos los caramelos que puedas.</source>
        <translation>Take the kids to the door, and collect all the candy you can.</translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>%n candy!</numerusform>
            <numerusform>%n candies!</numerusform>
        </translation>
    </message>
    <message>
        <source>La casa se quedó sin caramelos.</source>
        <translation>The house ran out of candy.</translation>
    </message>
    <message>
        <source>Tanto lío mandó a todos a dormir.</source>
        <translation>All that mess sent everyone to bed.</translation>
    </message>
    <message>
        <source>Tito juntó %1 y Juanita, %2.</source>
        <translation>Tito got %1 and Juanita got %2.</translation>
    </message>
    <message numerus="yes">
        <source>Hubo %n visita(s).</source>
        <translation>
            <numerusform>There was %n visit.</numerusform>
            <numerusform>There were %n visits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Otra noche</source>
        <translation>Another night</translation>
    </message>
    <message>
        <source>Azucena se comió %1.</source>
        <translation>Azucena ate %1.</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightView</name>
    <message>
        <source>La calle</source>
        <translation>The street</translation>
    </message>
    <message>
        <source>%1 se cambió el disfraz.</source>
        <translation>%1 changed costume.</translation>
    </message>
    <message>
        <source>Más arriba no se puede: ahí termina el suelo.</source>
        <translation>You cannot go further up: the ground ends there.</translation>
    </message>
    <message>
        <source>Más abajo no se puede: ahí termina la calle.</source>
        <translation>You cannot go further down: the street ends there.</translation>
    </message>
    <message>
        <source>%1 está en (%2,%3). La puerta está en (%4,%5).</source>
        <translation>%1 is at (%2,%3). The door is at (%4,%5).</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingScene</name>
    <message>
        <source>¡A vos ya te vi!</source>
        <translation>I&apos;ve seen you already!</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingSession</name>
    <message>
        <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
        <translation>Get all you can before twelve. Each house opens once for each kid and costume.</translation>
    </message>
    <message>
        <source>No hay camino hasta ahí.</source>
        <translation>There is no way there.</translation>
    </message>
    <message>
        <source>%1. Hacé clic otra vez para ir.</source>
        <translation>%1. Click again to go.</translation>
    </message>
    <message>
        <source>No se conoce un botín mejor.</source>
        <translation>No better haul is known.</translation>
    </message>
    <message numerus="yes">
        <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
        <translation>
            <numerusform>Hint: for the best haul, undo %n step.</numerusform>
            <numerusform>Hint: for the best haul, undo %n steps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buscando el mejor botín, para comparar…</source>
        <translation>Looking for the best haul, to compare…</translation>
    </message>
    <message>
        <source>Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.</source>
        <translation>Juanita always walks on Tito&apos;s left, and the street wraps around the block.</translation>
    </message>
    <message>
        <source>%1/%2 caramelos</source>
        <extracomment>Part of a line to paste to a friend: the haul, and the best one.</extracomment>
        <translation>%1/%2 candies</translation>
    </message>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>%n candy!</numerusform>
            <numerusform>%n candies!</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver el mejor botín</source>
        <translation>Watch the best haul</translation>
    </message>
    <message>
        <source>No hay botín mejor.</source>
        <translation>There is no better haul.</translation>
    </message>
    <message>
        <source>¡Medalla por lograrlo sin pistas!</source>
        <translation>A medal for doing it without hints!</translation>
    </message>
    <message>
        <source>Sin pistas te llevás una medalla.</source>
        <translation>Do it without hints for a medal.</translation>
    </message>
    <message>
        <source>El fantasma juntó %1.</source>
        <translation>The ghost got %1.</translation>
    </message>
    <message>
        <source>La meta es %1. Otra estrella: %2.</source>
        <translation>The goal is %1. Another star: %2.</translation>
    </message>
    <message>
        <source>Te cuesta la medalla.</source>
        <translation>It costs you the medal.</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::OutingView</name>
    <message>
        <source>La calle</source>
        <translation>The street</translation>
    </message>
    <message>
        <source>La casa marcada daría:</source>
        <translation>The marked house would give:</translation>
    </message>
    <message numerus="yes">
        <source>%n paso(s) para las doce</source>
        <translation>
            <numerusform>%n step to midnight</numerusform>
            <numerusform>%n steps to midnight</numerusform>
        </translation>
    </message>
    <message>
        <source>Vestidos igual, Tito suma 2.</source>
        <translation>Dressed alike, Tito gets 2 more.</translation>
    </message>
    <message>
        <source>o clic</source>
        <translation>or click</translation>
    </message>
    <message>
        <source>Meta: %1</source>
        <extracomment>The most candy that can be had on a street.</extracomment>
        <translation>Goal: %1</translation>
    </message>
    <message>
        <source>Botín</source>
        <translation>Haul</translation>
    </message>
</context>
<context>
    <name>puertas::halloween::WayItem</name>
    <message numerus="yes">
        <source>%n paso(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no llegás</source>
        <translation>%1: too far</translation>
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
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest turns in which the mission can be won.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
        <translation>C4 ready: it will stay on this cell when you move.</translation>
    </message>
    <message>
        <source>No se encontró una forma de ganar, ni desde el principio.</source>
        <translation>No way to win was found, not even from the start.</translation>
    </message>
    <message numerus="yes">
        <source>Pista: deshacé %n turno(s).</source>
        <translation>
            <numerusform>Hint: undo %n turn.</numerusform>
            <numerusform>Hint: undo %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>¡Te atraparon!</source>
        <translation>Caught!</translation>
    </message>
    <message>
        <source>%1/%2 turnos</source>
        <extracomment>Part of a line to paste to a friend: the turns taken, and par.</extracomment>
        <translation>%1/%2 turns</translation>
    </message>
    <message>
        <source>¡Misión cumplida!</source>
        <translation>Mission complete!</translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s). El par es %1.</source>
        <translation>
            <numerusform>You took %n turn. Par is %1.</numerusform>
            <numerusform>You took %n turns. Par is %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calculando el par…</source>
        <translation>Working out par…</translation>
    </message>
    <message>
        <source>Tres estrellas: hasta %1, sin pistas.</source>
        <translation>Three stars: %1 or fewer, no hints.</translation>
    </message>
    <message>
        <source>¡Medalla por igualar el par!</source>
        <translation>A medal for matching par!</translation>
    </message>
    <message>
        <source>Igualalo y te llevás una medalla.</source>
        <translation>Match it to earn a medal.</translation>
    </message>
    <message>
        <source>Extra logrado: %1.</source>
        <translation>Side goal met: %1.</translation>
    </message>
    <message>
        <source>Te falta el extra: %1.</source>
        <translation>Side goal left: %1.</translation>
    </message>
    <message>
        <source>Le ganaste al fantasma, que tardó %1.</source>
        <translation>You beat the ghost, which took %1.</translation>
    </message>
    <message>
        <source>El fantasma tardó %1.</source>
        <translation>The ghost took %1.</translation>
    </message>
    <message>
        <source>Pistas: %1. Pasos deshechos: %2.</source>
        <translation>Hints: %1. Steps undone: %2.</translation>
    </message>
    <message>
        <source>Llegá a la salida. Cada paso es un turno.</source>
        <translation>Reach the exit. Each step is a turn.</translation>
    </message>
    <message>
        <source>No hay camino hasta ahí.</source>
        <translation>There is no way there.</translation>
    </message>
    <message>
        <source>Snake se frena: un paso más y lo verían.</source>
        <translation>Snake stops: one more step and he would be seen.</translation>
    </message>
    <message>
        <source>Primero marcá una ruta: arrastrá desde Snake, o estudiá con %1.</source>
        <extracomment>%1 is a key.</extracomment>
        <translation>First lay out a route: drag from Snake, or study with %1.</translation>
    </message>
    <message>
        <source>Con %1 o un clic en su punta la recorrés, y con Esc la soltás.</source>
        <extracomment>%1 is a key.</extracomment>
        <translation>%1 or a click on its end walks it, and Esc lets it go.</translation>
    </message>
    <message numerus="yes">
        <source>Ruta de %n paso(s).</source>
        <translation>
            <numerusform>A route of %n step.</numerusform>
            <numerusform>A route of %n steps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Te atraparían.</source>
        <translation>You would be caught.</translation>
    </message>
    <message>
        <source>Marcá una ruta con las flechas, y mirá qué haría cada enemigo. %1 borra un paso, y %2 la recorre.</source>
        <extracomment>Each is a key.</extracomment>
        <translation>Lay out a route with the arrows, and see what each enemy would do. %1 takes a step back, and %2 walks it.</translation>
    </message>
    <message>
        <source>Te cuesta la tercera estrella.</source>
        <translation>It costs you the third star.</translation>
    </message>
</context>
<context>
    <name>puertas::snake::MissionView</name>
    <message>
        <source>El mapa</source>
        <translation>The map</translation>
    </message>
    <message>
        <source>Turno %1</source>
        <translation>Turn %1</translation>
    </message>
    <message>
        <source>Llaves: %1 de %2</source>
        <translation>Keys: %1 of %2</translation>
    </message>
    <message>
        <source>C4: %1</source>
        <translation>C4: %1</translation>
    </message>
    <message>
        <source>Blindaje: %1</source>
        <extracomment>How many more blasts Metal Gear can take.</extracomment>
        <translation>Armor: %1</translation>
    </message>
    <message>
        <source>Acá te verían</source>
        <translation>You would be seen here</translation>
    </message>
    <message>
        <source>Moverse</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Empujó un cajón.</source>
        <translation>He pushed a crate.</translation>
    </message>
    <message>
        <source>Cruzó un conducto.</source>
        <translation>He went through a duct.</translation>
    </message>
    <message>
        <source>Compuertas cerradas: %1.</source>
        <translation>Closed gates: %1.</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <translation>Side goal: %1</translation>
    </message>
    <message>
        <source>Agarró una llave.</source>
        <translation>He picked up a key.</translation>
    </message>
    <message>
        <source>Agarró C4.</source>
        <translation>He picked up C4.</translation>
    </message>
    <message>
        <source>¡Cayó Metal Gear!</source>
        <translation>Metal Gear is down!</translation>
    </message>
    <message numerus="yes">
        <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
        <translation>
            <numerusform>A hit! Metal Gear needs %n more charge.</numerusform>
            <numerusform>A hit! Metal Gear needs %n more charges.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::tower::RaceSession</name>
    <message>
        <source>Gana quien entra primero en la puerta dorada.</source>
        <translation>The first to enter the gold door wins.</translation>
    </message>
    <message>
        <source>Llegá a la puerta dorada lo antes posible.</source>
        <translation>Reach the gold door as soon as you can.</translation>
    </message>
</context>
<context>
    <name>puertas::tower::RaceView</name>
    <message>
        <source>%1 no está frente a una puerta.</source>
        <translation>%1 is not at a door.</translation>
    </message>
    <message>
        <source>%1 no tiene ítems.</source>
        <translation>%1 has no items.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que termine su ítem anterior.</source>
        <translation>%1 must wait for his last item to wear off.</translation>
    </message>
    <message>
        <source>%1 está congelado.</source>
        <translation>%1 is frozen.</translation>
    </message>
    <message>
        <source>%1 todavía está adentro de una puerta.</source>
        <translation>%1 is still inside a door.</translation>
    </message>
    <message>
        <source>%1 llegó al borde de la plataforma.</source>
        <translation>%1 has reached the end of the platform.</translation>
    </message>
    <message>
        <source>%1 encontró un ítem: %2.</source>
        <translation>%1 found an item: %2.</translation>
    </message>
    <message>
        <source>%1 usó un ítem: %2.</source>
        <translation>%1 used an item: %2.</translation>
    </message>
    <message>
        <source>Se sumó otra persona: juega con %1.</source>
        <translation>Another person has joined, as %1.</translation>
    </message>
    <message>
        <source>¿Son dos? Sumate con:</source>
        <translation>Two of you? Join with:</translation>
    </message>
    <message>
        <source>%1 está viendo estrellas.</source>
        <translation>%1 is seeing stars.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar: le dieron un portazo.</source>
        <translation>%1 has to wait: that door was slammed.</translation>
    </message>
    <message>
        <source>%1 no tiene llave para ese candado.</source>
        <translation>%1 has no key for that padlock.</translation>
    </message>
    <message>
        <source>%1 no tiene ninguna trampa a mano.</source>
        <translation>%1 has no trick at hand.</translation>
    </message>
    <message>
        <source>%1 tiene que esperar a que su rival se reponga.</source>
        <translation>%1 has to wait for the rival to recover.</translation>
    </message>
    <message>
        <source>%1 dio un portazo.</source>
        <translation>%1 slammed a door.</translation>
    </message>
    <message>
        <source>%1 bajó una palanca: el piso de arriba cambió.</source>
        <translation>%1 pulled a lever: the floor above has changed.</translation>
    </message>
    <message>
        <source>%1 dio un empujón.</source>
        <translation>%1 gave a shove.</translation>
    </message>
    <message>
        <source>%1 encontró una llave.</source>
        <translation>%1 found a key.</translation>
    </message>
</context>
<context>
    <name>puertas::tower::RacerPanel</name>
    <message>
        <source>Piso %1 de %2</source>
        <translation>Floor %1 of %2</translation>
    </message>
    <message>
        <source>Sin ítems</source>
        <translation>No items</translation>
    </message>
    <message numerus="yes">
        <source>y %n más</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::tower::TowerCameras</name>
    <message>
        <source>La Torre</source>
        <translation>The Tower</translation>
    </message>
</context>
</TS>
