#include "app/window/menus/lobby.h"

#include "app/session/gamemodule.h"
#include "app/session/options.h"
#include "app/session/services.h"
#include "app/widgets/button.h"
#include "app/widgets/fields.h"
#include "app/widgets/label.h"
#include "app/widgets/picture.h"

namespace puertas {

Lobby::Lobby(Game game, Services& services) : Screen(moduleOf(game).theme())
{
    const GameModule& module = moduleOf(game);
    auto* options = new Options(game, services);
    auto* record = new Label([options] { return options->standing(); }, Label::Role::Note);
    record->setObjectName("record");
    connect(options, &Options::changed, record, &Label::refresh);

    const auto play = [this, options] { emit gameRequested(options->challenge()); };
    m_play = (new Button(
                  "play", [] { return tr("Jugar"); }, play))
                 ->primary();
    connect(options, &Options::accepted, this, play);
    for (const NumberField* field : options->findChildren<NumberField*>())
        connect(field, &QLineEdit::returnPressed, this, play);

    auto* others = row({new Button(
        "explanation", [] { return tr("Cómo se juega"); },
        [this, options] { emit explanationChosen(options->challenge()); })});

    others->addWidget(new Button(
        "levels", [] { return tr("Niveles"); }, [this] { emit levelsChosen(); }));
    others->addWidget(new Button(
        "back", [] { return tr("Volver"); }, [this] { emit dismissed(); }));

    auto* presentation =
        column({(new Label([&module] { return module.title(); }, Label::Role::Logo))->centred(),
                {new Poster(posterOf(game)), 1},
                (new Label([&module] { return module.tagline(); }))->wrapped()->centred()});
    auto* starts = row({m_play});
    auto* ways = column({options, record->wrapped()->centred(), starts, others}, 8);
    if (services.savedGames.has(game))
        starts->addWidget((new Button(
                               "continue", [] { return tr("Continuar"); }, [this] { emit continueChosen(); }))
                              ->primary());

    QFrame* choices = panel(ways, 16);
    // From the top, so that the mode stays under the pointer while its options come and go.
    setPage(holding(row({{presentation, 1}, {column({choices, stretch}), 1}}, 28), 30));
}

} // namespace puertas
