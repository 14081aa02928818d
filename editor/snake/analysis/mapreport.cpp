#include "editor/snake/analysis/mapreport.h"

#include "editor/snake/analysis/critiquepanel.h"

namespace puertas::editor {

MapReport::MapReport(const Document& document, const MapAnalysis& analysis, MapCritique& critique)
    : ReportPanel(document), m_analysis(analysis)
{
    addControl(new CritiquePanel(analysis, critique));
    connect(&analysis, &MapAnalysis::changed, this, &MapReport::writeVerdict);
    bindText(this, [this] { writeVerdict(); });
}

void MapReport::writeVerdict()
{
    const auto& study = m_analysis.findings().study;
    if (!study)
        return report("hint.png", tr("Buscando cómo ganar…"), {});

    const snake::Solution& solution = study->solution;
    QStringList details = describeDeals();
    if (solution.isWinnable()) {
        if (!solution.optimal)
            details.prepend(tr("Puede que haya un camino más corto."));
        report("problem-none.png", tr("Se gana en %n turno(s)", nullptr, solution.par()), details);
    } else if (solution.verdict == Verdict::Unwinnable) {
        details.prepend(solution.obstacle ? describe(*solution.obstacle)
                                          : tr("Ninguna serie de movimientos llega a la salida."));
        report("problem-error.png", tr("No se puede ganar"), details);
    } else {
        details.prepend(tr("Hay demasiadas posibilidades para revisarlas todas."));
        report("problem-warning.png", tr("No se sabe si se puede ganar"), details);
    }
}

QStringList MapReport::describeDeals() const
{
    if (!m_analysis.variesByPlay())
        return {};
    const auto& survey = m_analysis.findings().survey;
    if (!survey)
        return {tr("Probando otros repartos…")};

    //: %1 is a percentage.
    QStringList lines{
        tr("Sin semilla, cada partida es distinta: se gana el %1% de %n reparto(s).", nullptr, survey->deals)
            .arg(100 * survey->winnable / std::max(1, survey->deals))};
    if (survey->winnable > 0)
        //: Par is the fewest turns that a win takes.
        lines << tr("El par va de %1 a %2.").arg(survey->lowestPar).arg(survey->highestPar);
    if (survey->unknown > 0)
        lines << tr("De %n reparto(s) no se sabe.", nullptr, survey->unknown);
    return lines;
}

} // namespace puertas::editor
