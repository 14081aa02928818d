#include "model/tower/rivals.h"

namespace puertas::tower {

const Profile& profileOf(Character character)
{
    static const std::array<Profile, characterNames.values().size()> profiles{
        //: A rival's nickname: a male sloth who naps while he is ahead.
        {{[] { return Tr::tr("Don Siesta"); }, [] { return Tr::tr("Cuando voy ganando, me da un sueño…"); },
          [] { return Tr::tr("¿Gané? Despertame para el premio."); },
          [] { return Tr::tr("Cerré los ojos un segundo."); }},
         //: A rival's nickname: a male crab who tries doors from the left.
         {[] { return Tr::tr("El Zurdo"); }, [] { return Tr::tr("Yo siempre empiezo por la izquierda."); },
          [] { return Tr::tr("El método no falla."); },
          [] { return Tr::tr("La bajada estaba del lado equivocado."); }},
         //: A rival's nickname: a female parrot who copies the player's moves.
         {[] { return Tr::tr("Lora Copiona"); },
          [] { return Tr::tr("Donde vas vos, voy yo. Donde vas vos."); },
          [] { return Tr::tr("¡Gracias por mostrarme! ¡Gracias!"); },
          [] { return Tr::tr("Ganaste. Ganaste. Qué bronca."); }},
         //: A rival's nickname: a female magpie who goes after anything shiny.
         {[] { return Tr::tr("Doña Brillos"); },
          [] { return Tr::tr("Si brilla, es mío. Aunque quede lejos."); },
          [] { return Tr::tr("Dorada. Me combina con todo."); },
          [] { return Tr::tr("Quedate la puerta. Las llaves son mías."); }},
         //: A rival's nickname: a male octopus who pulls every lever.
         {[] { return Tr::tr("Ocho Manos"); }, [] { return Tr::tr("No puedo ver una palanca sin tocarla."); },
          //: What the octopus, a rival, says after winning a race.
          [] { return Tr::tr("Todo calculado. Creo."); }, [] { return Tr::tr("Me faltó una mano."); }},
         //: A rival's nickname: a bull who chases and shoves the player.
         {[] { return Tr::tr("El Topador"); }, [] { return Tr::tr("Si te veo en mi piso, voy por vos."); },
          [] { return Tr::tr("Permiso. Ah, ya pasé."); },
          [] { return Tr::tr("¿Había que ir a la puerta?"); }}}};
    return profiles[int(character)];
}

} // namespace puertas::tower
