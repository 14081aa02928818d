#pragma once

#include "app/audio/audio.h"
#include "app/input/bindings.h"
#include "app/input/gamepads.h"
#include "app/storage/progress.h"
#include "app/storage/savedgames.h"
#include "app/storage/settings.h"
#include "resources/language/languages.h"

namespace puertas {

/// What the screens share. It outlives them all.
struct Services {
    explicit Services(Languages& languages) : languages(languages) {}

    Languages& languages;
    Settings settings;
    Bindings bindings;
    Progress progress;
    SavedGames savedGames;
    Audio audio;
    Gamepads gamepads;
};

} // namespace puertas
