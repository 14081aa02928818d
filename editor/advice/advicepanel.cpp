#include "editor/advice/advicepanel.h"

#include "editor/advice/suggestionlist.h"
#include "editor/panels/labels.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QSpinBox>

namespace puertas::editor {

using advice::Aim;

AdvicePanel::AdvicePanel(Advice& advice, QWidget* findings)
    : m_advice(advice), m_difficulty(makeHeading("difficulty")), m_reasons(makeParagraph("reasons")),
      m_search(makeParagraph("advice")), m_target(new QSpinBox)
{
    m_aimsBox = createAims();
    m_progressBox = createProgress();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    for (QWidget* part : std::initializer_list<QWidget*>{m_difficulty, m_reasons, findings, m_aimsBox,
                                                         m_progressBox, m_search})
        if (part)
            column->addWidget(part);
    column->addWidget(new SuggestionList(advice));
    connect(&advice, &Advice::changed, this, &AdvicePanel::refresh);
    bindText(this, [this] { refresh(); });
}

QPushButton* AdvicePanel::createAim(const QString& name, Aim::Kind kind, const Text& text, const Text& tip)
{
    QPushButton* button = makeButton(name, text, [this, kind] {
        m_advice.suggest({kind, m_target->value()});
    });
    button->setCheckable(true);
    bindText(button, &QWidget::setToolTip, tip);
    return m_aims[kind] = button;
}

QWidget* AdvicePanel::createAims()
{
    auto* box = new QWidget;
    QLabel* heading = makeHeading();
    //: A heading over the edits that the editor proposes for a level.
    bindText(heading, &QLabel::setText, [] { return tr("Sugerencias"); });
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(4);
    grid->addWidget(heading, 0, 0, 1, -1);
    //: A button that looks for edits that make the level harder.
    grid->addWidget(createAim(
                        "harder", Aim::Kind::Harder, [] { return tr("Más difícil"); },
                        [] { return tr("Busca cambios chicos que lo hagan más difícil."); }),
                    1, 0);
    //: A button that looks for edits that make the level easier.
    grid->addWidget(createAim(
                        "easier", Aim::Kind::Easier, [] { return tr("Más fácil"); },
                        [] { return tr("Busca cambios chicos que lo hagan más fácil."); }),
                    1, 1);
    const bool isTower = m_advice.game() == Game::Tower;
    //: All: a button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.
    grid->addWidget(
        createAim(
            "tighter", Aim::Kind::Tighter, [isTower] { return isTower ? tr("Emparejar") : tr("Ajustar"); },
            [isTower] {
                return isTower ? tr("Busca cambios chicos que repartan mejor las victorias.")
                               : tr("Busca cambios chicos que cierren atajos y dejen menos de sobra.");
            }),
        2, 0);
    auto* aimed = new QWidget;
    QHBoxLayout* row = bareRowIn(aimed);
    row->addWidget(
        createAim(
            "near", Aim::Kind::Near,
            //: A button, before a field with a difficulty.
            [] { return tr("Cerca de"); },
            [] { return tr("Busca hasta tres cambios chicos que lo dejen cerca de esta dificultad."); }),
        1);
    row->addWidget(m_target);
    grid->addWidget(aimed, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    m_target->setObjectName("targetDifficulty");
    m_target->setRange(0, Difficulty::hardest);
    m_target->setSingleStep(5);
    m_target->setValue(25);
    m_target->setKeyboardTracking(false);
    bindText(m_target, &QWidget::setAccessibleName, [] { return tr("Dificultad buscada"); });
    connect(m_target, &QSpinBox::valueChanged, this, [this](int difficulty) {
        m_advice.suggest({Aim::Kind::Near, difficulty});
    });
    return box;
}

QWidget* AdvicePanel::createProgress()
{
    auto* box = new QWidget;
    m_progress = new QProgressBar;
    m_progress->setObjectName("progress");
    // It asks for seven of the style's chunks, which may be wider than the dock.
    m_progress->setMinimumWidth(1);
    bindText(m_progress, &QWidget::setAccessibleName, [] { return tr("Avance del análisis"); });
    m_stop = makeButton("stopAnalysis", verbatim({}),
                        [this] { m_advice.isRunning() ? m_advice.stop() : m_advice.resume(); });
    QHBoxLayout* row = bareRowIn(box);
    row->addWidget(m_progress, 1);
    row->addWidget(m_stop);
    // It comes and goes by itself, and must not move a suggestion from under the mouse.
    QSizePolicy policy = box->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    box->setSizePolicy(policy);
    return box;
}

void AdvicePanel::refresh()
{
    const std::optional<Difficulty>& difficulty = m_advice.difficulty();
    writeOrHide(m_difficulty, difficulty ? difficulty->headline() : QString());
    writeOrHide(m_reasons, difficulty ? difficulty->reasons().join(' ') : QString());
    writeOrHide(m_search, describeSearch());

    m_aimsBox->setVisible(m_advice.isWinnable());
    for (const auto& [kind, button] : m_aims)
        button->setChecked(m_advice.advisor() && m_advice.advisor()->aim().kind == kind);
    m_progressBox->setVisible(m_advice.isUnfinished());
    m_progress->setValue(m_advice.percentDone());
    //: A button that pauses the analysis of a level.
    m_stop->setText(m_advice.isRunning() ? tr("Detener") : tr("Seguir"));
}

QString AdvicePanel::describeSearch() const
{
    const std::optional<advice::Advisor>& advisor = m_advice.advisor();
    if (!advisor)
        return {};
    if (advisor->suggestions().empty())
        return advisor->stepsLeft() > 0 ? tr("Probando cambios…")
                                        : tr("Ninguno de los cambios probados lo logra.");
    return advisor->aim().kind == Aim::Kind::Repair ? tr("Con uno de estos cambios se gana:")
                                                    : tr("Hacé clic en un cambio para aplicarlo:");
}

} // namespace puertas::editor
