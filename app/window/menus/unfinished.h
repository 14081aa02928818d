#pragma once

#include "app/storage/savedgames.h"
#include "app/widgets/cardbutton.h"
#include "model/jobs/backgroundjob.h"

namespace puertas {

/// What a menu says of a saved game.
struct Unfinished {
    SavedGames::Entry entry;
    QString recordKey = {};
    Text title = {};
    Text progress = {};
};

/// Work for another thread, which tells of each of some saved games. One that cannot be read says so.
std::function<std::vector<Unfinished>(const IsCancelled&)>
summarising(SavedGames& savedGames, const std::vector<SavedGames::Entry>& entries);

/// The offer to go on with a saved game, which names it as soon as it has been read.
class ContinueButton : public Tile {
public:
    ContinueButton(const QString& name, SavedGames& savedGames, const SavedGames::Entry& entry,
                   std::function<void()> onClick);

private:
    BackgroundJob m_reading;
};

} // namespace puertas
