#include "app/window/menus/explanation.h"

#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/picture.h"
#include "app/window/menus/gamelist.h"

namespace puertas {

Explanation::Explanation(Game game)
    : Screen(moduleOf(game).theme()),
      m_demo(moduleOf(game).load(moduleOf(game).demo(), neverCancelled)({false, nullptr}))
{
    m_clock.setRate(m_demo->stepsPerSecond());

    auto* rules = column({}, 2);
    for (const Rule& rule : moduleOf(game).rules())
        rules->addLayout(row({new Picture(rule.pictures, 2.4), {(new Label(rule.text))->wrapped(), 1}}, 10),
                         1);

    auto* buttons = row({new Button(
                             "play", [] { return tr("Jugar"); }, [this] { emit playChosen(); }),
                         new Button(
                             "back", [] { return tr("Volver"); }, [this] { emit dismissed(); })});
    auto* showing = column({new Label([] { return tr("Cómo se juega"); }, Label::Role::Title),
                            {panel(column({m_demo}), 4), 1},
                            buttons},
                           8);
    setPage(holding(row({{showing, 9}, {panel(rules, 10), 11}}, 14), 16));
}

void Explanation::advance()
{
    constexpr int secondsOnEnding = 2;
    if (m_demo->position() < m_demo->length()) {
        m_demo->advance();
    } else if (++m_stepsSinceEnd > secondsOnEnding * m_demo->stepsPerSecond()) {
        m_stepsSinceEnd = 0;
        m_demo->seek(0);
    }
}

} // namespace puertas
