#pragma once

#include "app/devices/audio/audio.h"
#include "app/devices/input/bindings.h"
#include "app/devices/input/gamepads.h"
#include "app/devices/input/padbindings.h"
#include "app/session/referee.h"
#include "app/storage/diary.h"
#include "app/storage/settings.h"
#include "resources/language/languages.h"

namespace puertas {

/// What the screens share. It outlives them all.
struct Services {
    explicit Services(Languages& languages);

    /// A drawn level, on the terms that its game, its designer and the player's settings give it.
    Challenge challengeOn(Source level, Seed seed = freshSeed(),
                          std::shared_ptr<const Replay> ghost = {}) const;
    /// Waits for the records and games that are being written. False if any could not be.
    bool finishWriting();

    Languages& languages;
    Settings settings;
    Bindings bindings;
    PadBindings padBindings;
    Progress progress;
    SavedGames savedGames;
    Diary diary;
    Referee referee{progress, savedGames};
    Audio audio;
    Gamepads gamepads;
};

} // namespace puertas
