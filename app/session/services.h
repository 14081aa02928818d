#pragma once

#include "app/devices/audio/audio.h"
#include "app/devices/input/bindings.h"
#include "app/devices/input/gamepads.h"
#include "app/devices/input/padbindings.h"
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
    PadBindings padBindings;
    Progress progress;
    SavedGames savedGames;
    Audio audio;
    Gamepads gamepads;
};

} // namespace puertas
