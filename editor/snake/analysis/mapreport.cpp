#include "editor/snake/analysis/mapreport.h"

#include "editor/advice/advicepanel.h"
#include "editor/snake/analysis/reviewpanel.h"

namespace puertas::editor {

MapReport::MapReport(const Document& document, const MapAnalysis& analysis, MapReview& review)
    : ReportPanel(document), m_analysis(analysis)
{
    addControl(new AdvicePanel(review, new ReviewPanel(analysis, review)));
    connect(&analysis, &MapAnalysis::changed, this, &MapReport::writeVerdict);
    bindText(this, [this] { writeVerdict(); });
}

void MapReport::writeVerdict()
{
    const auto& solved = m_analysis.findings().solved;
    if (!solved)
        return report("hint.png", tr("Buscando cómo ganar…"), {});

    const snake::Solution& solution = solved->solution;
    QStringList details = describeDeals();
    if (solution.isWinnable()) {
        if (!solution.optimal)
            details.prepend(tr("Puede que haya un camino más corto."));
        //: The heading of a Snake map's analysis. %n is the turns of the shortest win found.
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
    const auto& tally = m_analysis.findings().tally;
    //: A deal is one random placing of a map's pieces, as with cards.
    if (!tally)
        return {tr("Probando otros repartos…")};

    //: %1 is a percentage.
    QStringList lines{
        tr("Sin semilla, cada partida es distinta: se gana el %1% de %n reparto(s).", nullptr, tally->deals)
            .arg(100 * tally->winnable / std::max(1, tally->deals))};
    if (tally->winnable > 0)
        //: %1 and %2 are the lowest and highest par of a map's random deals. Par is the fewest turns that a
        //: win takes.
        lines << tr("El par va de %1 a %2.").arg(tally->lowestPar).arg(tally->highestPar);
    //: %n counts the random deals of a map's pieces that may or may not be winnable.
    if (tally->unknown > 0)
        lines << tr("De %n reparto(s) no se sabe.", nullptr, tally->unknown);
    return lines;
}

} // namespace puertas::editor
