#include "app/session/options.h"

#include "app/session/calendar.h"
#include "app/session/gamemodule.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "app/widgets/label.h"
#include "model/core/qtbridge.h"

#include <QFormLayout>

namespace puertas {

Options::Options(Game game, Services& services) : m_game(game), m_services(services)
{
    moduleOf(game).offerModes(*this);
}

void Options::choose(const Mode& mode)
{
    m_chosen = int(&mode - m_modes.data());
    m_services.settings.set(modeSetting(), m_chosen);
    emit changed();
}

Setting Options::modeSetting() const
{
    Setting setting = settingNamed("mode", int(m_modes.size()) - 1);
    setting.initial = int(std::ranges::find_if(m_modes, &Mode::isCampaign) - m_modes.begin());
    return setting;
}

Setting Options::settingNamed(const QString& name, int highest) const
{
    return {QString(gameNames[m_game]) + '/' + name, 0, 0, highest};
}

Chooser* Options::addChooser(const Setting& setting, const Text& caption, const std::vector<Text>& choices)
{
    auto* chooser = new Chooser(setting.key, caption, choices, m_services.settings.value(setting));
    connect(chooser, &Chooser::chosen, this, [this, setting](int index) {
        m_services.settings.set(setting, index);
        emit changed();
    });
    addField(caption, chooser);
    return chooser;
}

void Options::addField(const Text& caption, QWidget* field)
{
    m_fields.emplace_back(caption, field);
}

NumberField* Options::seedField()
{
    if (!m_seed) {
        //: The number from which a random level is made.
        const Text caption = [] { return tr("Semilla"); };
        m_seed = new NumberField("seed", caption, std::numeric_limits<Seed>::max());
        //: Shown in the empty "Seed" field: a seed will be picked at random.
        m_seed->setMeaningWhenEmpty([] { return tr("al azar"); });
        connect(m_seed, &QLineEdit::textChanged, this, &Options::changed);
        addField(caption, m_seed);
    }
    return m_seed;
}

Seed Options::seed() const
{
    return Seed(m_seed->number().value_or(freshSeed()));
}

Mode Options::campaignMode()
{
    const CampaignLevel next = m_services.progress.nextLevelOf(m_game);
    //: A mode of each game: its series of levels, played along a map.
    return {[] { return tr("Campaña"); },
            "folded-map.png",
            [next] { return next.campaign->translated(next.campaign->pack().description); },
            always({}),
            [this, next] { return m_services.challengeOn(next); },
            [totals = m_services.progress.totalsOf(next.campaign)](const Challenge&) {
                //: %1 is how many levels of a pack or campaign are won, and %2 how many it has.
                return Tr::tr("Niveles: %1 de %2").arg(totals.won).arg(totals.levels);
            },
            true};
}

Mode Options::dailyMode(const DailySeries& series, const Text& about)
{
    auto* calendar = new Calendar(series.name, m_services.progress, moduleOf(m_game).theme());
    connect(calendar, &Calendar::changed, this, &Options::changed);
    connect(calendar, &Calendar::accepted, this, &Options::accepted);
    addField({}, calendar);
    return {series.caption,
            "calendar.png",
            about,
            always({calendar}),
            [this, series, calendar] {
                return Challenge::of(m_game, {series, calendar->chosen()});
            },
            [this, series](const Challenge&) {
                return streakText(m_services.progress.streakUpTo(series.name, QDate::currentDate()));
            }};
}

Mode Options::endlessMode(const Text& name, const Text& about, const std::function<Generator(int)>& generator,
                          const Text& solved)
{
    //: All: the difficulty of generated streets and puzzles, and its three choices.
    Chooser* difficulty =
        addChooser(settingNamed("difficulty", 2), [] { return tr("Dificultad"); },
                   {[] { return tr("Fácil"); }, [] { return tr("Media"); }, [] { return tr("Difícil"); }});
    return {name,
            "endless.png",
            about,
            always({difficulty, seedField()}),
            [this, generator, difficulty] {
                return Challenge{m_game, generator(difficulty->index() + 1), seed()};
            },
            [this, solved](const Challenge& chosen) {
                return solved().arg(m_services.progress.countOf(chosen.generator()->name + '/'));
            }};
}

void Options::offer(std::vector<Mode> modes)
{
    m_modes = std::move(modes);
    m_chosen = m_services.settings.value(modeSetting());

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto& [caption, field] : m_fields) {
        if (caption) {
            auto* label = new Label(caption);
            label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
            form->addRow(label, field);
        } else {
            form->addRow(field);
        }
    }

    const auto showFieldsOfMode = [this, form] {
        const std::vector<QWidget*> shown = mode().fields();
        for (const auto& [caption, field] : m_fields)
            form->setRowVisible(field, std::ranges::count(shown, field) > 0);
    };
    connect(this, &Options::changed, this, showFieldsOfMode);
    showFieldsOfMode();
}

} // namespace puertas
