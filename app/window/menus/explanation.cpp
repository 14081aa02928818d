#include "app/window/menus/explanation.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/picture.h"
#include "resources/speech/announce.h"

#include <QStackedWidget>

namespace puertas {

Explanation::Explanation(Game game)
    : Screen(moduleOf(game).theme()),
      m_demo(moduleOf(game).load(moduleOf(game).demo(), neverCancelled)({false, nullptr}))
{
    m_clock.setRate(m_demo->stepsPerSecond());

    constexpr std::size_t rulesPerPage = 7;
    const std::vector<Rule> rules = moduleOf(game).rules();
    auto* pages = new QStackedWidget;
    for (std::size_t first = 0; first < rules.size(); first += rulesPerPage) {
        auto* page = column({}, 2);
        for (std::size_t i = first; i < std::min(first + rulesPerPage, rules.size()); ++i)
            page->addLayout(
                row({new Picture(rules[i].pictures, 2.4), {(new Label(rules[i].text))->wrapped(), 1}}, 10),
                1);
        pages->addWidget(panel(page, 10));
    }

    //: A button that starts the chosen level or mode.
    auto* buttons = row({new Button(
                             "play", [] { return tr("Jugar"); }, [this] { emit playChosen(); }),
                         new Button(
                             "back", [] { return tr("Volver"); }, [this] { emit dismissed(); })});
    if (pages->count() > 1)
        buttons->insertWidget(1, new Button(
                                     "more", [] { return tr("Más reglas"); },
                                     [pages] {
                                         pages->setCurrentIndex((pages->currentIndex() + 1) % pages->count());
                                         readAloud(*pages);
                                     }));
    auto* showing = column({new Label([] { return tr("Cómo se juega"); }, Label::Role::Title),
                            {panel(column({m_demo}), 4), 1},
                            buttons},
                           8);
    setPage(holding(row({{showing, 9}, {pages, 11}}, 14), 16));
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
