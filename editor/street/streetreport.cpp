#include "editor/street/streetreport.h"

#include <QCheckBox>

namespace puertas::editor {

StreetReport::StreetReport(Document& document, const StreetAnalysis& analysis)
    : ReportPanel(document), m_document(document), m_analysis(analysis), m_advice(document)
{
    connect(addSwitch(
                "showRoutes", [] { return tr("Ver el mejor recorrido"); }, true),
            &QCheckBox::toggled, this, &StreetReport::routeToggled);
    addControl(&m_advicePanel);
    connect(&analysis, &StreetAnalysis::changed, this, &StreetReport::refresh);
    connect(&analysis, &StreetAnalysis::changed, this, &StreetReport::seekAdvice);
    bindText(this, [this] { refresh(); });
}

void StreetReport::seekAdvice()
{
    if (const std::optional<halloween::Haul> best = m_analysis.findings().best; best && !m_advice.isJudged())
        m_advice.take({.verdict = best->verdict(), .par = best->candy, .haul = *best});
}

void StreetReport::refresh()
{
    const halloween::StreetReview::Findings findings = m_analysis.findings();
    if (!findings.best)
        return report("hint.png", tr("Buscando el mejor botín…"), {});

    QStringList details = describe(findings);
    const bool isWinnable = findings.best->verdict() == Verdict::Winnable;
    //: %1 is the steps that the best route takes; %n is the steps that the night allows.
    if (isWinnable)
        details.prepend(tr("Usa %1 de %n paso(s).", nullptr, m_document.as<halloween::Street>().steps)
                            .arg(findings.best->steps.size()));
    if (m_analysis.isRunning())
        details << tr("Sigo revisando…");
    report(isWinnable ? "problem-none.png" : "problem-warning.png", describe(*findings.best), details);
}

} // namespace puertas::editor
