#include "model/tower/rivals.h"

namespace puertas::tower {

const Profile& profileOf(Character character)
{
    static const std::array<Profile, characterNames.values().size()> profiles{
        {{[] { return Tr::tr("Don Siesta"); }, [] { return Tr::tr("Cuando voy ganando, me da un sueño…"); },
          [] { return Tr::tr("¿Gané? Despertame para el premio."); },
          [] { return Tr::tr("Cerré los ojos un segundo."); }},
         {[] { return Tr::tr("El Zurdo"); }, [] { return Tr::tr("Yo siempre empiezo por la izquierda."); },
          [] { return Tr::tr("El método no falla."); },
          [] { return Tr::tr("La bajada estaba del lado equivocado."); }},
         {[] { return Tr::tr("Lora Copiona"); },
          [] { return Tr::tr("Donde vas vos, voy yo. Donde vas vos."); },
          [] { return Tr::tr("¡Gracias por mostrarme! ¡Gracias!"); },
          [] { return Tr::tr("Ganaste. Ganaste. Qué bronca."); }},
         {[] { return Tr::tr("Doña Brillos"); },
          [] { return Tr::tr("Si brilla, es mío. Aunque quede lejos."); },
          [] { return Tr::tr("Dorada. Me combina con todo."); },
          [] { return Tr::tr("Quedate la puerta. Las llaves son mías."); }},
         {[] { return Tr::tr("Ocho Manos"); }, [] { return Tr::tr("No puedo ver una palanca sin tocarla."); },
          [] { return Tr::tr("Todo calculado. Creo."); }, [] { return Tr::tr("Me faltó una mano."); }},
         {[] { return Tr::tr("El Topador"); }, [] { return Tr::tr("Si te veo en mi piso, voy por vos."); },
          [] { return Tr::tr("Permiso. Ah, ya pasé."); },
          [] { return Tr::tr("¿Había que ir a la puerta?"); }}}};
    return profiles[int(character)];
}

} // namespace puertas::tower
