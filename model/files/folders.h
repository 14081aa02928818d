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
/// From now on they are all inside another, so that nothing of the user's is read or written. No other thread
/// may be running.
void moveFoldersTo(const QString& root);

} // namespace puertas
