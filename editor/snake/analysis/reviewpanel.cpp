#include "editor/snake/analysis/reviewpanel.h"

#include "editor/panels/labels.h"
#include "editor/snake/analysis/reviewlayer.h"
#include "editor/snake/analysis/suggestionlist.h"
#include "resources/drawing/sprites.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QProgressBar>

namespace puertas::editor {
namespace {

using snake::Aim;
using snake::Role;

QHBoxLayout* bareRowIn(QWidget* box)
{
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins({});
    row->setSpacing(4);
    return row;
}

QString countText(Role role, int count)
{
    switch (role) {
    case Role::Needed: return ReviewPanel::tr("%n hace(n) falta", nullptr, count);
    case Role::Shaping: return ReviewPanel::tr("%n influye(n)", nullptr, count);
    case Role::Idle: return ReviewPanel::tr("%n sobra(n)", nullptr, count);
    case Role::Decoy: return ReviewPanel::tr("%n señuelo(s)", nullptr, count);
    case Role::Unsettled: break;
    }
    return ReviewPanel::tr("%n en duda", nullptr, count);
}

} // namespace

ReviewPanel::ReviewPanel(const MapAnalysis& analysis, MapReview& review)
    : m_analysis(analysis), m_review(review), m_difficulty(makeHeading("difficulty")),
      m_reasons(makeParagraph("reasons")), m_ways(makeParagraph("ways")), m_advice(makeParagraph("advice"))
{
    m_aimsBox = createAims();
    m_progressBox = createProgress();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    for (QWidget* part : std::initializer_list<QWidget*>{m_difficulty, m_reasons, createLegend(), m_ways,
                                                         m_aimsBox, m_progressBox, m_advice})
        column->addWidget(part);
    column->addWidget(new SuggestionList(review));
    connect(&review, &MapReview::reviewChanged, this, &ReviewPanel::refresh);
    connect(&review, &MapReview::adviceChanged, this, &ReviewPanel::refresh);
    bindText(this, [this] { refresh(); });
}

QWidget* ReviewPanel::createLegend()
{
    constexpr QSize badgeSize(18, 18);
    auto* legend = new QWidget;
    auto* column = new QVBoxLayout(legend);
    column->setContentsMargins({});
    column->setSpacing(1);

    for (const Role role : snake::roleNames.values()) {
        auto* line = new QWidget;
        auto* badge = new QLabel;
        badge->setPixmap(sprites::icon(badgeOf(role)).pixmap(badgeSize, devicePixelRatio()));
        QHBoxLayout* row = bareRowIn(line);
        row->addWidget(badge);
        row->addWidget(m_roles[role] = makeParagraph(snake::roleNames[role]), 1);
        if (role == Role::Idle)
            row->addWidget(makeButton(
                "removeIdle", [] { return tr("Quitar"); }, [this] { m_review.removeIdleParts(); }));
        column->addWidget(line);
    }
    return legend;
}

QWidget* ReviewPanel::createAims()
{
    auto* box = new QWidget;
    QLabel* heading = makeHeading();
    bindText(heading, &QLabel::setText, [] { return tr("Sugerencias"); });
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(4);
    grid->addWidget(heading, 0, 0, 1, -1);
    const auto add = [&](Aim aim, const Text& text, const Text& tip) {
        QPushButton* button = m_aims[aim] =
            makeButton(snake::aimNames[aim], text, [this, aim] { m_review.suggest(aim); });
        button->setCheckable(true);
        bindText(button, &QWidget::setToolTip, tip);
        grid->addWidget(button, 1 + int(aim) / 2, int(aim) % 2, 1, aim == Aim::Tighter ? 2 : 1);
    };
    add(
        Aim::Harder, [] { return tr("Más difícil"); },
        [] { return tr("Busca cambios chicos que lo hagan más difícil."); });
    add(
        Aim::Easier, [] { return tr("Más fácil"); },
        [] { return tr("Busca cambios chicos que lo hagan más fácil."); });
    add(
        Aim::Tighter, [] { return tr("Ajustar"); },
        [] { return tr("Busca cambios chicos que cierren atajos y dejen menos de sobra."); });
    return box;
}

QWidget* ReviewPanel::createProgress()
{
    auto* box = new QWidget;
    m_progress = new QProgressBar;
    m_progress->setObjectName("progress");
    // It asks for seven of the style's chunks, which may be wider than the dock.
    m_progress->setMinimumWidth(1);
    bindText(m_progress, &QWidget::setAccessibleName, [] { return tr("Avance del análisis"); });
    m_stop = makeButton("stopAnalysis", verbatim({}),
                        [this] { m_review.isRunning() ? m_review.stop() : m_review.resume(); });
    QHBoxLayout* row = bareRowIn(box);
    row->addWidget(m_progress, 1);
    row->addWidget(m_stop);
    // It comes and goes by itself, and must not move a suggestion from under the mouse.
    QSizePolicy policy = box->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    box->setSizePolicy(policy);
    return box;
}

void ReviewPanel::refresh()
{
    const snake::Review::Findings none;
    const snake::Review::Findings& findings = m_review.findings() ? *m_review.findings() : none;
    const auto& difficulty = findings.difficulty;
    writeOrHide(m_difficulty, difficulty ? headlineFor(*difficulty) : QString());
    writeOrHide(m_reasons, difficulty ? reasonsFor(*difficulty).join(' ') : QString());
    writeRoles(findings);
    writeOrHide(m_ways, describeWays(findings).join('\n'));
    writeOrHide(m_advice, describeAdvice());

    m_aimsBox->setVisible(m_review.isWinnable());
    for (const auto& [aim, button] : m_aims)
        button->setChecked(m_review.advisor() && m_review.advisor()->aim() == aim);
    m_progressBox->setVisible(m_review.isUnfinished());
    m_progress->setValue(m_review.percentDone());
    m_stop->setText(m_review.isRunning() ? tr("Detener") : tr("Seguir"));
}

void ReviewPanel::writeRoles(const snake::Review::Findings& findings)
{
    for (const auto& [role, label] : m_roles) {
        label->setText(countText(role, findings.count(role)));
        label->parentWidget()->setVisible(findings.count(role) > 0);
    }
}

QStringList ReviewPanel::describeWays(const snake::Review::Findings& findings) const
{
    if (findings.reach)
        return {describeMissedGoal(*m_analysis.findings().dealt, *findings.reach) + ' ' +
                (findings.reach->isComplete ? tr("Solo llega a lo celeste.")
                                            : tr("Llega por lo menos a lo celeste."))};
    constexpr int mostListed = 3;
    QStringList lines;
    for (const snake::Shortcut& shortcut : findings.shortcuts)
        if (shortcut.solution.verdict != Verdict::Unwinnable)
            lines << describe(shortcut);
    if (lines.isEmpty() && !findings.shortcuts.empty() &&
        findings.shortcuts.size() == m_analysis.findings().dealt->intent.mustUse.size())
        lines << tr("No hay atajos: hay que usar todo lo marcado.");
    return lines.mid(0, mostListed) +
           (findings.sideGoal ? QStringList{describeSideGoal(*findings.sideGoal)} : QStringList());
}

QString ReviewPanel::describeAdvice() const
{
    const std::optional<snake::Advisor>& advisor = m_review.advisor();
    if (!advisor)
        return {};
    if (advisor->suggestions().empty())
        return advisor->stepsLeft() > 0 ? tr("Probando cambios…")
                                        : tr("Ninguno de los cambios probados lo logra.");
    return advisor->aim() == Aim::Winnable ? tr("Con uno de estos cambios se gana:")
                                           : tr("Hacé clic en un cambio para aplicarlo:");
}

} // namespace puertas::editor
