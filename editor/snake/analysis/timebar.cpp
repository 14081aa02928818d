#include "editor/snake/analysis/timebar.h"

#include "editor/panels/labels.h"
#include "resources/drawing/sprites.h"
#include "resources/language/wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace puertas::editor {

TimeBar::TimeBar(const MapAnalysis& analysis, MapOverlay& overlay)
    : m_analysis(analysis), m_label(new QLabel), m_turn(new QSlider(Qt::Horizontal)), m_play(new QToolButton),
      //: A check box that draws the winning route on the map.
      m_solution(makeSwitch(
          "showSolution", [] { return tr("Solución"); }, overlay.options().showsSolution))
{
    m_turn->setObjectName("turn");
    bindText(m_turn, &QWidget::setAccessibleName, [] { return tr("Turno de la solución"); });
    m_play->setObjectName("playFromTurn");
    m_play->setIcon(sprites::icon("action-play.png"));
    m_play->setAutoRaise(true);
    m_play->setFixedHeight(fontMetrics().height() + 4);
    m_play->setIconSize({14, 14});
    m_play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    //: A button: the user takes over and plays on from this point of a recorded run.
    bindText(m_play, &QToolButton::setText, [] { return tr("Jugar desde acá"); });
    //: A check box that shows a heat map of where Snake would be seen most often.
    QCheckBox* heat = makeSwitch(
        "showHeat", [] { return tr("Calor"); }, overlay.options().showsHeat);
    bindText(heat, &QWidget::setToolTip,
             [] { return tr("Cuanto más naranja, más seguido verían a Snake ahí."); });
    //: A check box that shows, on each piece of a map, a badge of whether it matters.
    QCheckBox* roles = makeSwitch(
        "showRoles", [] { return tr("Piezas"); }, true);
    bindText(roles, &QWidget::setToolTip, [] { return tr("Ver qué importa"); });
    bindText(m_solution, &QWidget::setToolTip, [] { return tr("Ver la solución"); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 4, 0);
    for (QWidget* control : std::initializer_list<QWidget*>{m_label, m_turn, m_play, m_solution, heat, roles})
        row->addWidget(control, control == m_turn);

    const auto apply = [this, &overlay, heat] {
        overlay.setOptions({m_solution->isChecked(), heat->isChecked(), m_turn->value()});
        refresh();
    };
    connect(m_solution, &QCheckBox::toggled, this, apply);
    connect(heat, &QCheckBox::toggled, this, apply);
    connect(m_turn, &QSlider::valueChanged, this, apply);
    connect(roles, &QCheckBox::toggled, this, &TimeBar::rolesToggled);
    connect(m_play, &QToolButton::clicked, this, &TimeBar::playChosen);
    connect(&analysis, &MapAnalysis::changed, this, &TimeBar::refresh);
    bindText(this, [this] { refresh(); });
}

void TimeBar::showSolution()
{
    m_solution->setChecked(true);
    m_turn->setValue(0);
}

std::optional<snake::Recording> TimeBar::playedSoFar() const
{
    const MapAnalysis::Findings& findings = m_analysis.findings();
    if (!findings.solved || m_turn->value() >= findings.solved->solution.par())
        return std::nullopt;
    const snake::Moves& moves = findings.solved->solution.moves;
    return snake::Recording{*findings.dealt, {moves.begin(), moves.begin() + m_turn->value()}};
}

void TimeBar::step(int turns)
{
    m_turn->setValue(m_turn->value() + turns);
}

void TimeBar::refresh()
{
    const auto& solved = m_analysis.findings().solved;
    m_turn->setMaximum(solved ? solved->lastTurn() : 0);
    m_turn->setEnabled(m_turn->maximum() > 0);
    m_play->setEnabled(playedSoFar().has_value());
    m_label->setText(tr("Turno %1").arg(m_turn->value()));
    // Wide enough for the last turn, so that the slider does not move under the mouse.
    m_label->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Turno %1").arg(std::max(m_turn->maximum(), 100))) + 4);
}

} // namespace puertas::editor
