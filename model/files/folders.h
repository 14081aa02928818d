#pragma once

#include <QString>

namespace puertas {

enum class Folder {
    Data,
    Levels,
    Replays,
    Assets,
    Translations,
    Recovery,
    SavedGames,
    Packs,
    Editions,
    Ghosts,
    Ungraded,
    Sent,
    Diary,
    Reports
};

/// Where the user's own files of a kind live. The folder may not exist yet.
QString pathOf(Folder folder);

/// Likewise, after trying to create it.
QString createdPathOf(Folder folder);

} // namespace puertas
