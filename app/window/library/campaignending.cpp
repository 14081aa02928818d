#include "app/window/library/campaignending.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/window/menus/totalsrow.h"
#include "resources/language/racewording.h"

namespace puertas {

CampaignEnding::CampaignEnding(const CampaignPtr& campaign, const Totals& totals, const Art& art)
    : Screen(themeOf(*campaign), art)
{
    const QString picture = sprites::named(art.skin.stemFor(Skin::closing));
    const bool hasPicture = sprites::exists(picture, art);
    constexpr int longestGreeting = 120;
    const Label::Role closingRole = campaign->translated(campaign->pack().closing).size() <= longestGreeting
                                        ? Label::Role::Speech
                                        : Label::Role::Body;
    const auto line = [](const Text& text, Label::Role role) {
        return (new Label(text, role))->wrapped()->centred();
    };
    auto* lines =
        column({line([totals] { return totals.next ? tr("Llegaste al final") : tr("¡Campaña completa!"); },
                     Label::Role::Title),
                line([campaign] { return shortened(campaign->name(), 60); }, Label::Role::Heading),
                line([campaign] { return campaign->translated(campaign->pack().closing).simplified(); },
                     closingRole),
                row({stretch, totalsRow(totals), stretch})},
               8);
    if (!hasPicture)
        lines->insertWidget(0, new Picture(QString(totals.next ? "flag.png" : "trophy.png"), 4.5), 0,
                            Qt::AlignCenter);
    //: At a campaign's ending. %n is the sum of the turns of each mission's best win.
    if (totals.turns > 0)
        lines->addWidget(
            line([totals] { return tr("Tus mejores misiones suman %n turno(s).", nullptr, totals.turns); },
                 Label::Role::Note));
    //: At a campaign's ending. %n is the sum of the best haul of each street.
    if (totals.candy > 0)
        lines->addWidget(
            line([totals] { return tr("Tus mejores noches suman %n caramelo(s).", nullptr, totals.candy); },
                 Label::Role::Note));
    //: At a campaign's ending. %1 is the sum of the best times, such as 12:34.5.
    if (totals.ticks > 0)
        lines->addWidget(
            line([totals] { return tr("Tus mejores carreras suman %1.").arg(clockText(totals.ticks)); },
                 Label::Role::Note));

    m_lines = lines;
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
    auto* words = column({stretch, card, stretch});
    setPage(holding(hasPicture ? row({{new Poster(picture), 1}, {words, 1}}, 14)
                               : row({stretch, {words, 4}, stretch}),
                    16));
}

void CampaignEnding::offerReport(std::function<void()> send)
{
    m_lines->addWidget(new Button(
                           "report", [] { return Tr::tr("Enviar mi progreso"); }, std::move(send)),
                       0, Qt::AlignCenter);
}

} // namespace puertas
