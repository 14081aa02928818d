#include "app/session/gamekeeper.h"

#include <QPointer>

namespace puertas {

GameKeeper::GameKeeper(SavedGames& savedGames, SavedGames::SlotPtr slot,
                       std::function<std::optional<SavedGame>()> unfinished)
    : m_savedGames(savedGames), m_slot(std::move(slot)), m_unfinished(std::move(unfinished))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(1));
    m_delay.callOnTimeout(this, &GameKeeper::autosave);
}

void GameKeeper::saveSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void GameKeeper::save()
{
    m_delay.stop();
    std::optional<SavedGame> unfinished = m_unfinished();
    if (!unfinished) {
        m_savedGames.discard(m_slot);
        return;
    }
    ++m_pendingWrites;
    m_savedGames.keep(m_slot, std::move(*unfinished), [self = QPointer(this)](bool isWritten) {
        if (self) {
            --self->m_pendingWrites;
            self->m_hasFailed = !isWritten;
        }
    });
}

void GameKeeper::leave()
{
    save();
    m_savedGames.dropEarlierGames(m_slot);
}

void GameKeeper::autosave()
{
    if (m_pendingWrites > 0) // On a slow disk they would pile up.
        saveSoon();
    else if (!m_hasFailed)
        save();
}

} // namespace puertas
