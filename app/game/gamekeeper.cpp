#include "app/game/gamekeeper.h"

namespace puertas {

GameKeeper::GameKeeper(Game game, SavedGames& savedGames,
                       std::function<std::optional<SavedGame>()> unfinished)
    : m_game(game), m_savedGames(savedGames), m_unfinished(std::move(unfinished))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1500);
    m_delay.callOnTimeout(this, &GameKeeper::autosave);
    connect(&savedGames, &SavedGames::troubled, this, [this] { m_hasFailed = true; });
}

void GameKeeper::keep()
{
    if (std::optional<SavedGame> unfinished = m_unfinished())
        m_savedGames.keep(std::move(*unfinished));
}

bool GameKeeper::keepAndWait()
{
    std::optional<SavedGame> unfinished = m_unfinished();
    if (!unfinished)
        return true;
    m_savedGames.keep(std::move(*unfinished));
    const bool isKept = m_savedGames.finishWriting();
    m_ownsSavedGame = m_ownsSavedGame || isKept;
    return isKept;
}

void GameKeeper::autosave()
{
    cancelAutosave();
    if (m_hasFailed || (!m_ownsSavedGame && m_savedGames.has(m_game)))
        return;
    if (std::optional<SavedGame> unfinished = m_unfinished()) {
        m_savedGames.keep(std::move(*unfinished));
        m_ownsSavedGame = true;
    }
}

void GameKeeper::discard()
{
    if (std::exchange(m_ownsSavedGame, false))
        m_savedGames.discard(m_game);
}

} // namespace puertas
