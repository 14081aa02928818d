#include "editor/tower/analysis/towerreport.h"

#include <QCheckBox>

namespace puertas::editor {

TowerReport::TowerReport(const Document& document, const TowerAnalysis& analysis)
    : ReportPanel(document), m_analysis(analysis)
{
    connect(addSwitch(
                "showRoutes", [] { return tr("Ver los caminos más rápidos"); }, false),
            &QCheckBox::toggled, this, &TowerReport::routesToggled);
    //: The doors that no other door leads to.
    connect(addSwitch(
                "showUnreached", [] { return tr("Ver las puertas sin llegada"); }, false),
            &QCheckBox::toggled, this, &TowerReport::unreachedToggled);
    connect(&analysis, &TowerAnalysis::changed, this, &TowerReport::refresh);
    bindText(this, [this] { refresh(); });
}

void TowerReport::refresh()
{
    const auto& [layout, survey] = m_analysis.findings();
    QStringList details;
    if (layout) {
        for (const tower::Player player : tower::bothPlayers) {
            const tower::Route& route = layout->routes[player];
            //: The fastest route. %1 is a player; %2 is a time, such as 0:04,5.
            details << tr("%1 llega en %2, por %n puerta(s).", nullptr, int(route.doors.size()))
                           .arg(displayName(player), clockText(route.ticks));
        }
        if (!layout->unreached.empty())
            details << tr("Hay %n puerta(s) sin llegada.", nullptr, int(layout->unreached.size()));
    }
    if (!survey)
        return report("hint.png", tr("Simulando carreras…"), details);

    const auto share = [&races = *survey](tower::Player player) {
        return qRound(100.0 * races.wins[player] / races.races);
    };
    //: %1 and %2 are percentages; %3 is a time, such as 0:24,5.
    details.prepend(tr("En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.",
                       nullptr, survey->races)
                        .arg(share(tower::Mario))
                        .arg(share(tower::Luigi))
                        .arg(clockText(survey->medianTicks)));
    constexpr int widestFairLead = 20;
    const int lead = share(tower::Mario) - share(tower::Luigi);
    if (std::abs(lead) <= widestFairLead)
        report("problem-none.png", tr("La torre es pareja"), details);
    else
        report("problem-warning.png",
               tr("La torre favorece a %1").arg(displayName(lead > 0 ? tower::Mario : tower::Luigi)),
               details);
}

} // namespace puertas::editor
