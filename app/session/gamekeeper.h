#pragma once

#include "app/storage/savedgames.h"

#include <QTimer>

namespace puertas {

/// Keeps one game's saved file up to date while it is played, so that a crash loses about a second at most.
class GameKeeper : public QObject {
public:
    /// `unfinished` gives what there is to come back to, if anything.
    GameKeeper(SavedGames& savedGames, SavedGames::SlotPtr slot,
               std::function<std::optional<SavedGame>()> unfinished);

    /// For whoever goes on with this same game.
    const SavedGames::SlotPtr& slot() const { return m_slot; }

    /// After any change. Steady play does not put the save off.
    void saveSoon();
    /// With nothing to come back to, it removes the file instead.
    void save();
    /// Likewise, when the player leaves: the game then replaces the earlier ones of its level.
    void leave();

private:
    void autosave();

    SavedGames& m_savedGames;
    SavedGames::SlotPtr m_slot;
    std::function<std::optional<SavedGame>()> m_unfinished;
    QTimer m_delay;
    int m_pendingWrites = 0;
    bool m_hasFailed = false; ///< One notice of it is enough until the player leaves.
};

} // namespace puertas
