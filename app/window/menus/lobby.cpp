#include "app/window/menus/lobby.h"

#include "app/session/gamemodule.h"
#include "app/widgets/fields.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/window/menus/chartglimpse.h"
#include "app/window/menus/unfinished.h"
#include "resources/speech/announce.h"

namespace puertas {
namespace {

/// A mode's picture, in whatever room its options leave.
class Emblem final : public QWidget {
public:
    explicit Emblem(const Options& options) : m_options(options)
    {
        connect(&options, &Options::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const int line = fontMetrics().height();
        const int spare = std::max(line / 2, (height() - 8 * line) / 2);
        QPainter painter(this);
        if (height() >= 4 * line)
            sprites::drawFitted(painter, m_options.mode().picture, rect().adjusted(0, spare, 0, -spare));
    }

private:
    const Options& m_options;
};

} // namespace

Lobby::Lobby(Game game, Services& services, const Art& art)
    : Screen(moduleOf(game).theme(), art), m_options(new Options(game, services))
{
    setPage(holding(row({{holding(createPresentation(game, services.savedGames)), 24},
                         {holding(createCards()), 27},
                         {createDetails(game, services.progress), 49}},
                        12),
                    14));
    emit m_options->changed();
}

Lobby::Choice Lobby::choice() const
{
    const Challenge challenge = m_options->mode().challenge();
    return m_options->mode().isCampaign ? Choice(*challenge.campaignLevel()) : challenge;
}

QLayout* Lobby::createPresentation(Game game, SavedGames& savedGames)
{
    const GameModule& module = moduleOf(game);
    auto* presentation =
        column({(new Label([&module] { return module.title(); }, Label::Role::Title))->centred(),
                {new Poster(posterOf(game)), 1},
                (new Label([&module] { return module.tagline(); }))->wrapped()->centred()},
               8);
    if (const std::optional<SavedGames::Entry> saved = savedGames.latest(game))
        presentation->addWidget(new ContinueButton("continue", savedGames, *saved,
                                                   [this, saved] { emit continueChosen(*saved); }));
    presentation->addWidget(new Button(
        "explanation", [] { return tr("Cómo se juega"); }, [this] { emit explanationChosen(choice()); }));
    presentation->addWidget(new Button(
        "back", [] { return tr("Volver"); }, [this] { emit dismissed(); }));
    return presentation;
}

QLayout* Lobby::createCards()
{
    std::vector<const Mode*> modes;
    for (const Mode& mode : m_options->modes())
        modes.insert(mode.isCampaign ? modes.begin() : modes.end(), &mode);
    auto* cards = column({}, 6);
    for (const Mode* each : modes) {
        const Mode& mode = *each;
        auto* card = new Tile("mode", mode.picture, 2.6, mode.name, [this, &mode] {
            m_options->choose(mode);
            m_play->setFocus();
            announce(*this,
                     [&mode] { return QString(mode.name() + ". " + mode.about() + ' ' + tr("Jugar")); });
        });
        const Text note = [&mode] {
            const QString standing = mode.standing(mode.challenge());
            return standing.isEmpty() ? tr("Sin récord todavía") : standing;
        };
        card->setNote(note);
        connect(m_options, &Options::changed, card, [this, card, note, &mode] {
            const bool isChosen = &mode == &m_options->mode();
            card->setChosen(isChosen);
            if (isChosen)
                card->setNote(note);
        });
        cards->addWidget(card, 1);
    }
    return cards;
}

QWidget* Lobby::createDetails(Game game, const Progress& progress)
{
    const CampaignLevel next = progress.nextLevelOf(game);
    auto* name = new Label([this] { return m_options->mode().name(); }, Label::Role::Heading);
    auto* about = new Label([this] { return m_options->mode().about(); }, Label::Role::Note);
    auto* record = new Label(
        [this, next] {
            const Mode& mode = m_options->mode();
            //: %1 is the name of the campaign's next level.
            return mode.isCampaign ? tr("Te espera: %1").arg(next.name()) : mode.standing(mode.challenge());
        },
        Label::Role::Note);
    name->setObjectName("modeName");
    record->setObjectName("record");
    auto* glimpse = new ChartGlimpse(progress.journeyOf(next.campaign), next.index);
    auto* emblem = new Emblem(*m_options);

    const auto play = [this] { emit playChosen(choice()); };
    m_play = (new Button(
                  "play", [] { return tr("Jugar"); }, play))
                 ->primary();
    connect(m_options, &Options::accepted, this, play);
    for (const NumberField* field : m_options->findChildren<NumberField*>())
        connect(field, &QLineEdit::returnPressed, this, play);
    auto* levels = (new Button(
                        "levels", [] { return tr("Ver el mapa"); }, [this] { emit levelsChosen(); }))
                       ->primary();

    connect(m_options, &Options::changed, this, [=, this] {
        const bool isCampaign = m_options->mode().isCampaign;
        for (Label* label : {name, about, record})
            label->refresh();
        m_play->setAccessibleDescription(name->text());
        glimpse->setVisible(isCampaign);
        levels->setVisible(isCampaign);
        emblem->setHidden(isCampaign);
    });
    QFrame* details = panel(column({name->centred(),
                                    about->wrapped()->centred(),
                                    {glimpse, 1},
                                    {emblem, 1},
                                    m_options,
                                    record->wrapped()->centred(),
                                    row({{m_play, 1}, {levels, 1}})},
                                   5),
                            12);
    details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return details;
}

} // namespace puertas
