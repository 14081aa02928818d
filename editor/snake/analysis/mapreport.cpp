#include "editor/snake/analysis/mapreport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace puertas::editor {

MapReport::MapReport(const Document& document, const MapAnalysis& analysis, MapOverlay& overlay)
    : ReportPanel(document), m_analysis(analysis), m_turnLabel(new QLabel),
      m_turn(new QSlider(Qt::Horizontal))
{
    m_turn->setObjectName("turn");
    bindText(m_turn, &QWidget::setAccessibleName, [] { return tr("Turno de la solución"); });
    auto* scrubber = new QWidget;
    auto* row = new QHBoxLayout(scrubber);
    row->setContentsMargins({});
    row->addWidget(m_turnLabel);
    row->addWidget(m_turn, 1);
    addControl(scrubber);
    const QCheckBox* solution = addSwitch(
        "showSolution", [] { return tr("Ver la solución"); }, overlay.options().showsSolution);
    const QCheckBox* heat = addSwitch(
        "showHeat", [] { return tr("Ver el mapa de calor"); }, overlay.options().showsHeat);

    const auto apply = [this, &overlay, solution, heat] {
        overlay.setOptions({solution->isChecked(), heat->isChecked(), m_turn->value()});
        refresh();
    };
    connect(solution, &QCheckBox::toggled, this, apply);
    connect(heat, &QCheckBox::toggled, this, apply);
    connect(m_turn, &QSlider::valueChanged, this, apply);
    connect(&analysis, &MapAnalysis::changed, this, &MapReport::refresh);
    bindText(this, [this] { refresh(); });
}

void MapReport::refresh()
{
    const auto& study = m_analysis.findings().study;
    m_turn->setMaximum(study ? study->solution.par() : 0);
    m_turn->setEnabled(m_turn->maximum() > 0);
    m_turnLabel->setText(tr("Turno %1").arg(m_turn->value()));
    // Wide enough for the last turn, so that the slider does not move under the mouse.
    m_turnLabel->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Turno %1").arg(m_turn->maximum())) + 4);
    writeVerdict();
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
