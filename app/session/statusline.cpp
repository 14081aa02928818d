#include "app/session/statusline.h"

#include "app/session/gameview.h"
#include "app/storage/settings.h"
#include "resources/speech/announce.h"

namespace puertas {

StatusLine::StatusLine(const GameView& view, const Settings& settings, Text briefing)
    : m_settings(settings), m_briefing(std::move(briefing))
{
    setObjectName("status");
    setWordWrap(true);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&view, &GameView::narrated, this, &StatusLine::announce);
    connect(&view, &GameView::turnTold, this, &StatusLine::tellTurn);
    connect(&view, &GameView::mentioned, this, &StatusLine::repeatWith);
}

void StatusLine::announce(const Text& line)
{
    m_spoken = line;
    say([line] { return line().simplified(); });
    speak();
}

void StatusLine::tellTurn(const Text& news, const Text& summary)
{
    const Text whole = [=] { return news() + ' ' + summary(); };
    if (m_settings.value(Settings::coordinates) != 0)
        return announce(whole);
    m_spoken = whole;
    say([this, news] { return (news().isEmpty() ? m_briefing() : news()).simplified(); });
    speak();
}

void StatusLine::repeatWith(const Text& afterword)
{
    m_afterwords.push_back(afterword);
    speak();
}

void StatusLine::speak()
{
    puertas::announce(*this, [this] {
        QString words = spoken();
        for (const Text& afterword : std::exchange(m_afterwords, {}))
            words += ' ' + afterword();
        return words;
    });
}

} // namespace puertas
