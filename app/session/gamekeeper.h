#pragma once

#include "app/storage/savedgames.h"

#include <QTimer>

namespace puertas {

/// Decides when a game being played becomes the saved game of its kind, and when that is discarded.
class GameKeeper : public QObject {
public:
    /// `unfinished` gives what there is to come back to, if anything.
    GameKeeper(Game game, SavedGames& savedGames, std::function<std::optional<SavedGame>()> unfinished);

    /// The game came from the saved one, and so may replace or discard it.
    void adopt() { m_ownsSavedGame = true; }
    /// For when the player leaves. Returns whether there was anything to keep.
    bool keep();
    /// Against a crash or a power cut. It never replaces another game.
    void autosave();
    /// Once the player has been still for a moment.
    void autosaveSoon() { m_delay.start(); }
    void cancelAutosave() { m_delay.stop(); }
    /// For when the game has ended or been given up.
    void discard();

private:
    Game m_game;
    SavedGames& m_savedGames;
    std::function<std::optional<SavedGame>()> m_unfinished;
    QTimer m_delay;
    bool m_ownsSavedGame = false;
    bool m_hasFailed = false; ///< One notice of it is enough until the player leaves.
};

} // namespace puertas
