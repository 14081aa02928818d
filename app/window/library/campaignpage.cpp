#include "app/window/library/campaignpage.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/window/menus/totalsrow.h"
#include "model/core/tr.h"
#include "model/rules/core/limits.h"
#include "resources/language/packwording.h"

namespace puertas {

CampaignPage::CampaignPage(CampaignPtr campaign, std::optional<int> installedEdition,
                           std::optional<int> index, const Progress& progress, const Art& art)
    : ShelfScreen(themeOf(*campaign), progress, art, art.skin.hasChart() ? campaign : nullptr),
      m_campaign(std::move(campaign))
{
    shelf().showCampaign(progress.journeyOf(m_campaign));
    const Totals totals = progress.totalsOf(m_campaign);
    m_actions = row({createAction(installedEdition)});
    if (journey().isEndingEarned())
        m_actions->addWidget(new Button(
            "ending", [] { return Tr::tr("Ver el final"); }, [this] { emit endingChosen(); }));
    //: All: a button that goes on with a campaign or a saved game, or starts one.
    if (const std::optional<CampaignLevel> next = totals.next)
        m_actions->addWidget(new Button(
            "continue", [totals] { return totals.won + totals.stars > 0 ? tr("Continuar") : tr("Empezar"); },
            [this, next] { emit levelChosen(*next); }));

    build(createHeader(totals, installedEdition),
          QString::number(index.value_or(totals.next ? totals.next->index : 0)));
    connect(&progress, &Progress::enriched, this,
            [this, &progress] { shelf().showCampaign(progress.journeyOf(m_campaign)); });
    offerScenes();
    auto* report = new Button(
        "report", [] { return tr("Mi progreso"); }, [this] { emit reportChosen(); });
    bindText(report, &QWidget::setToolTip, [] { return Tr::tr("Enviar mi progreso"); });
    if (art.skin.hasChart()) // Its footer needs the room for the level's name.
        m_actions->insertWidget(0, report);
    else
        addCardButton(report);
}

QLayout* CampaignPage::createHeader(const Totals& totals, std::optional<int> installedEdition)
{
    const Skin& skin = m_campaign->pack().skin;
    auto* title = new Label([this] { return shortened(m_campaign->name(), 40); }, Label::Role::Title);
    title->setObjectName("campaignName");
    auto* about = (new Label([this] { return description(); }, Label::Role::Note))->wrapped();

    const bool hasCover = skin.pictures.contains(Skin::cover) && !skin.hasChart();
    auto* words = column({row({{title->elided(), 1}, totalsRow(totals)})}, 0);
    if (hasCover)
        words->addWidget(about, 1);
    if (hasNews(installedEdition))
        words->addWidget(createNews());
    words->addLayout(row({hasCover ? LayoutPart(stretch) : LayoutPart(about, 1), m_actions}));
    if (!hasCover)
        return words;
    return row({new Picture(sprites::named(Skin::cover), 8, coverShape()), {words, 1}}, 14);
}

qreal CampaignPage::coverShape() const
{
    const QSizeF size = m_campaign->pack().skin.pictures[Skin::cover].size();
    return std::clamp(size.width() / size.height(), 0.5, 2.0);
}

QString CampaignPage::description() const
{
    const Pack& pack = m_campaign->pack();
    const QString words = m_campaign->translated(pack.description);
    if (pack.info.author.isEmpty())
        return shortened(words, limits::textLength);
    //: %1 is an author, and %2 a description of a pack.
    return shortened(tr("De %1. %2").arg(shortened(pack.info.author, 40), words), limits::textLength);
}

bool CampaignPage::hasNews(std::optional<int> installedEdition) const
{
    const bool isOnOffer = installedEdition && m_campaign->origin() == Campaign::Origin::Loose;
    return journey().changes() && (isOnOffer || journey().hasNews());
}

QWidget* CampaignPage::createNews() const
{
    auto* news = new Label([this] {
        //: %1 is a pack's edition number, and %2 a few sentences on how its levels changed.
        return tr("Edición %1. %2").arg(m_campaign->pack().edition).arg(describe(*journey().changes()));
    });
    news->setObjectName("news");
    return news->wrapped();
}

void CampaignPage::offerScenes()
{
    const auto hasScenes = [](const CampaignLevel& level) {
        return !level.scenesBefore(true).empty() || !level.scenesAfter(true).empty();
    };
    if (std::ranges::none_of(levelsOf(m_campaign), hasScenes))
        return;
    //: A button that shows a level's story dialogues again.
    auto* button = new Button(
        "scenes", [] { return tr("Escenas"); },
        [this] { emit scenesChosen(*current()->level, currentScenes()); });
    addCardButton(button);
    const auto follow = [this, button] { button->setEnabled(!currentScenes().empty()); };
    connect(this, &ShelfScreen::currentChanged, button, follow);
    follow();
}

std::vector<Dialogue> CampaignPage::currentScenes() const
{
    if (!current() || !current()->stop.isOpen)
        return {};
    const CampaignLevel& level = *current()->level;
    std::vector<Dialogue> scenes = level.scenesBefore(level.beginsChapter());
    if (current()->stop.isPassed())
        std::ranges::copy(level.scenesAfter(journey().closesChapter(level.index)),
                          std::back_inserter(scenes));
    return scenes;
}

void CampaignPage::pick(const LevelShelf::Entry& entry)
{
    if (entry.stop.isOpen)
        emit levelChosen(*entry.level);
    else
        tell(details());
}

QWidget* CampaignPage::createAction(std::optional<int> installedEdition)
{
    switch (m_campaign->origin()) {
    case Campaign::Origin::BuiltIn:
        return new Button(
            "hats", [] { return Tr::tr("Sombreros"); }, [this] { emit hatsChosen(); });
    case Campaign::Origin::Installed:
        //: A button that removes an added pack, a picture, a line of dialogue or idle pieces.
        return new CautiousButton(
            "remove", [] { return tr("Quitar"); },
            //: Replaces "Remove" on its button, to ask for a second click. "It" is a level pack.
            [] { return tr("¿Quitarlo?"); }, [this] { emit removeChosen(); });
    case Campaign::Origin::Loose: break;
    }
    const Text caption = [installedEdition, edition = m_campaign->pack().edition] {
        if (!installedEdition)
            return tr("Agregar a mis niveles");
        //: All: a button that replaces the player's copy of a pack with this edition of it.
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
    //: Shown for a locked level. %n is the stars still lacking, not the total needed.
    if (!entry->stop.isOpen)
        return entry->stop.starsLacking > 0 ? tr("Para abrir este capítulo te falta(n) %n estrella(s).",
                                                 nullptr, entry->stop.starsLacking)
                                            : tr("Se abre al ganar los niveles anteriores.");
    return entry->trouble ? entry->trouble->message.section('\n', 0, 0) : entry->level->briefing();
}

} // namespace puertas
