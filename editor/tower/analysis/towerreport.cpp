#include "editor/tower/analysis/towerreport.h"

#include "resources/language/racewording.h"

#include <QCheckBox>

namespace puertas::editor {

TowerReport::TowerReport(Document& document, const TowerAnalysis& analysis)
    : ReportPanel(document), m_analysis(analysis), m_advice(document)
{
    connect(addSwitch(
                "showRoutes", [] { return tr("Ver los caminos más rápidos"); }, false),
            &QCheckBox::toggled, this, &TowerReport::routesToggled);
    //: The doors that no other door leads to.
    connect(addSwitch(
                "showUnreached", [] { return tr("Ver las puertas sin llegada"); }, false),
            &QCheckBox::toggled, this, &TowerReport::unreachedToggled);
    connect(addSwitch(
                "showDraughts", [] { return tr("Ver la corriente de aire"); }, false),
            &QCheckBox::toggled, this, &TowerReport::draughtsToggled);
    addControl(&m_advicePanel);
    connect(&analysis, &TowerAnalysis::changed, this, &TowerReport::refresh);
    connect(&analysis, &TowerAnalysis::changed, this, &TowerReport::seekAdvice);
    bindText(this, [this] { refresh(); });
}

void TowerReport::seekAdvice()
{
    const auto& [layout, tally, percentByTricks, percentBySkill] = m_analysis.findings();
    if (layout && !m_advice.isJudged())
        m_advice.take({Verdict::Winnable,
                       std::min(layout->routes[tower::Mario].ticks, layout->routes[tower::Luigi].ticks)});
    if (tally && tally->favoured() && !m_advice.advisor())
        m_advice.suggest({advice::Aim::Kind::Tighter});
}

void TowerReport::refresh()
{
    const auto& [layout, tally, percentByTricks, percentBySkill] = m_analysis.findings();
    QStringList details;
    if (layout) {
        for (const tower::Player player : tower::bothPlayers) {
            const tower::Route& route = layout->routes[player];
            //: The fastest route. %1 is a player; %2 is a time, such as 0:04,5.
            details << tr("%1 llega en %2, por %n puerta(s).", nullptr, int(route.doors.size()))
                           .arg(displayName(player), clockText(route.ticks));
        }
        //: %n counts the doors of a tower that no other door leads to.
        if (!layout->unreached.empty())
            details << tr("Hay %n puerta(s) sin llegada.", nullptr, int(layout->unreached.size()));
    }
    if (!tally)
        return report("hint.png", tr("Simulando carreras…"), details);

    //: %1 is a percentage of races. Tricks are legal moves against a rival, not cheating.
    if (percentByTricks)
        details.prepend(
            tr("Quien hace trampas le gana el %1% de las veces a quien no.").arg(*percentByTricks));
    if (percentBySkill)
        details.prepend(describeSkill(*percentBySkill));
    details.prepend(puertas::describe(*tally));
    //: %1 is Mario or Luigi, whichever wins far more of the races.
    if (const std::optional<tower::Player> favoured = tally->favoured())
        report("problem-warning.png", tr("La torre favorece a %1").arg(displayName(*favoured)), details);
    else
        report("problem-none.png", tr("La torre es pareja"), details);
}

} // namespace puertas::editor
