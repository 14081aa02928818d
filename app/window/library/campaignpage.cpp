#include "app/window/library/campaignpage.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/window/menus/totalsrow.h"
#include "model/rules/core/limits.h"
#include "resources/language/racewording.h"

namespace puertas {
namespace {

const Theme& themeOf(const Campaign& campaign)
{
    return campaign.game() ? moduleOf(*campaign.game()).theme() : nightTheme;
}

} // namespace

CampaignPage::CampaignPage(CampaignPtr campaign, std::optional<int> installedEdition,
                           std::optional<int> index, const Progress& progress)
    : ShelfScreen(themeOf(*campaign), progress), m_campaign(std::move(campaign))
{
    const Totals totals = progress.totalsOf(m_campaign);
    auto* title = new Label([this] { return shortened(m_campaign->name(), 40); }, Label::Role::Title);
    title->setObjectName("campaignName");
    auto* about = new Label(
        [this] {
            const Pack& pack = m_campaign->pack();
            //: %1 is an author, and %2 a description of a pack.
            return shortened(pack.info.author.isEmpty() ? m_campaign->translated(pack.description)
                                                        : tr("De %1. %2")
                                                              .arg(shortened(pack.info.author, 40),
                                                                   m_campaign->translated(pack.description)),
                             limits::textLength);
        },
        Label::Role::Note);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_actions = row({{about->wrapped(), 1}, createAction(installedEdition)});
    if (const std::optional<CampaignLevel> next = totals.next)
        m_actions->addWidget(new Button(
            "continue", [totals] { return totals.won > 0 ? tr("Continuar") : tr("Empezar"); },
            [this, next] { emit levelChosen(*next); }));
    connect(this, &ShelfScreen::playChosen, this,
            [this](const LevelShelf::Entry& entry) { emit levelChosen(*entry.level); });

    shelf().showCampaign(m_campaign);
    build(column({row({{title, 1}, totalsRow(totals)}), m_actions}, 0),
          QString::number(index.value_or(totals.next ? totals.next->index : 0)));
}

QWidget* CampaignPage::createAction(std::optional<int> installedEdition)
{
    switch (m_campaign->origin()) {
    case Campaign::Origin::BuiltIn:
        return new Button(
            "library", [] { return tr("Mis niveles"); }, [this] { emit libraryChosen(); });
    case Campaign::Origin::Installed:
        return new CautiousButton(
            "remove", [] { return tr("Quitar"); }, [] { return tr("¿Quitarlo?"); },
            [this] { emit removeChosen(); });
    case Campaign::Origin::Loose: break;
    }
    const Text caption = [installedEdition, edition = m_campaign->pack().edition] {
        if (!installedEdition)
            return tr("Agregar a mis niveles");
        return *installedEdition > edition ? tr("Volver a esta edición vieja") : tr("Reemplazar mi edición");
    };
    return m_install = new Button("install", caption, [this] { emit installChosen(); });
}

void CampaignPage::offerEarlierEdition()
{
    m_actions->insertWidget(
        1, new Button(
               "earlier", [] { return tr("Edición anterior"); }, [this] { emit earlierEditionChosen(); }));
}

void CampaignPage::takeFocus()
{
    ShelfScreen::takeFocus();
    if (m_install)
        m_install->setFocus();
}

QString CampaignPage::details() const
{
    const LevelShelf::Entry* entry = current();
    if (!entry)
        return tr("Este paquete no tiene niveles.");
    return entry->trouble ? entry->trouble->message.section('\n', 0, 0) : entry->level->briefing();
}

CampaignEnding::CampaignEnding(const CampaignPtr& campaign, const Progress& progress)
    : Screen(themeOf(*campaign))
{
    const Totals totals = progress.totalsOf(campaign);
    const auto line = [](const Text& text, Label::Role role) {
        return (new Label(text, role))->wrapped()->centred();
    };
    auto* lines =
        column({centre(new Picture(QString(totals.next ? "flag.png" : "trophy.png"), 4.5)),
                line([totals] { return totals.next ? tr("Llegaste al final") : tr("¡Campaña completa!"); },
                     Label::Role::Title),
                line([campaign] { return shortened(campaign->name(), 60); }, Label::Role::Heading),
                line([campaign] { return campaign->translated(campaign->pack().closing).simplified(); },
                     Label::Role::Body),
                row({stretch, totalsRow(totals), stretch})},
               8);
    if (totals.turns > 0)
        lines->addWidget(
            line([totals] { return tr("Tus mejores misiones suman %n turno(s).", nullptr, totals.turns); },
                 Label::Role::Note));
    if (totals.candy > 0)
        lines->addWidget(
            line([totals] { return tr("Tus mejores noches suman %n caramelo(s).", nullptr, totals.candy); },
                 Label::Role::Note));
    if (totals.ticks > 0)
        lines->addWidget(
            line([totals] { return tr("Tus mejores carreras suman %1.").arg(clockText(totals.ticks)); },
                 Label::Role::Note));

    auto* buttons = row({stretch});
    if (const std::optional<CampaignLevel> next = totals.next)
        buttons->addWidget(new Button(
            "continue", [] { return tr("Jugar lo que falta"); }, [this, next] { emit levelChosen(*next); }));
    buttons->addWidget(new Button(
        "back", [] { return tr("Ver los niveles"); }, [this] { emit dismissed(); }));
    buttons->addStretch(1);
    lines->addLayout(buttons);

    QFrame* card = panel(lines, 18);
    markCurrent(card, true);
    setPage(holding(row({stretch, {column({stretch, card, stretch}), 4}, stretch}), 16));
}

} // namespace puertas
