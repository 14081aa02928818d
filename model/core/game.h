#pragma once

#include "model/core/tr.h"
#include "model/rules/core/names.h"

namespace puertas {

enum class Game { Halloween, Tower, Snake };
inline constexpr auto gameNames = namesOf<Game>("halloween", "tower", "snake");

inline QString displayName(Game game)
{
    switch (game) {
    case Game::Halloween: return Tr::tr("Halloween");
    case Game::Tower: return Tr::tr("La Torre");
    case Game::Snake: break;
    }
    //: The name of the stealth game and of its hero, a spy. It is not the animal.
    return Tr::tr("Snake");
}

} // namespace puertas
