#include "app/session/gamekeeper.h"

#include <QPointer>

namespace puertas {

GameKeeper::GameKeeper(Game game, SavedGames& savedGames,
                       std::function<std::optional<SavedGame>()> unfinished)
    : m_game(game), m_savedGames(savedGames), m_unfinished(std::move(unfinished))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1500);
    m_delay.callOnTimeout(this, &GameKeeper::autosave);
}

bool GameKeeper::keep()
{
    std::optional<SavedGame> unfinished = m_unfinished();
    if (!unfinished)
        return false;
    m_savedGames.keep(std::move(*unfinished), [self = QPointer(this)](bool isWritten) {
        if (self && isWritten)
            self->adopt();
        else if (self)
            self->m_hasFailed = true;
    });
    return true;
}

void GameKeeper::autosave()
{
    cancelAutosave();
    if (!m_hasFailed && (m_ownsSavedGame || !m_savedGames.has(m_game)) && keep())
        adopt(); // At once, in case the game ends before it has been written.
}

void GameKeeper::discard()
{
    if (std::exchange(m_ownsSavedGame, false))
        m_savedGames.discard(m_game);
}

} // namespace puertas
