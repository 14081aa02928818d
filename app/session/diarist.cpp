#include "app/session/diarist.h"

namespace puertas {

std::unique_ptr<Diarist> Diarist::following(const Session& session, Diary& diary)
{
    const Challenge& challenge = session.challenge();
    const bool counts =
        challenge.campaignLevel() && !challenge.ghost && !challenge.help.isBorrowed && session.spot();
    return counts ? std::make_unique<Diarist>(session, diary) : nullptr;
}

Diarist::Diarist(const Session& session, Diary& diary)
    : m_session(session), m_diary(diary), m_key(ownRecordKeyOf(*session.challenge().drawnLevel())),
      m_page(diary.pageOf(m_key)), m_counted(session.challenge().help), m_hasBegun(session.hasBegun())
{
    m_sinceMove.start();
    connect(&session, &Session::progressed, this, &Diarist::noteProgress);
    connect(&session, &Session::ended, this, &Diarist::noteEnding);
    connect(&session, &Session::revived, this, [this] {
        m_isOver = false;
        noteMove();
    });
}

void Diarist::flush()
{
    m_page.effort.seconds += int((std::exchange(m_milliseconds, 0) + 500) / 1000);
    if (std::exchange(m_isChanged, false))
        m_diary.write(m_key, m_page);
}

void Diarist::noteProgress()
{
    const Help& help = m_session.challenge().help;
    m_page.effort.hints += help.hints - m_counted.hints;
    m_page.effort.undos += help.undos - m_counted.undos;
    m_counted = help;
    m_isChanged = true;
    if (!m_isOver && (m_hasBegun || m_session.hasBegun()))
        noteMove();
}

void Diarist::noteMove()
{
    constexpr qint64 longestPause = 30'000;
    if (!std::exchange(m_hasBegun, true)) {
        m_page.giveUp();
        ++m_page.effort.tries;
    }
    m_milliseconds += std::min(m_sinceMove.restart(), longestPause);
    m_page.left = m_wasWon ? std::nullopt : m_session.spot();
}

void Diarist::noteEnding(const Ending& ending)
{
    m_isOver = m_isChanged = true;
    m_wasWon = m_wasWon || !ending.recordKey.isEmpty();
    if (const std::optional<Cell> spot = std::exchange(m_page.left, std::nullopt); spot && ending.isLoss)
        ++m_page.effort.caught[*spot];
    const bool isHaul = m_session.challenge().game == Game::Halloween;
    const int length = isHaul ? ending.result.score : ending.result.time;
    if (!ending.recordKey.isEmpty() &&
        (!m_page.effort.best || (isHaul ? length > m_page.bestLength : length < m_page.bestLength))) {
        m_page.effort.best = Run::of(m_session.recording(), m_session.challenge().seed);
        m_page.bestLength = length;
    }
    flush();
}

} // namespace puertas
