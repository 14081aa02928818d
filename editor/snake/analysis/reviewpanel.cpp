#include "editor/snake/analysis/reviewpanel.h"

#include "editor/panels/labels.h"
#include "editor/snake/analysis/reviewlayer.h"
#include "resources/drawing/sprites.h"

#include <QBoxLayout>

namespace puertas::editor {
namespace {

using snake::Role;

QString countText(Role role, int count)
{
    switch (role) {
    //: In a legend. %n counts the pieces of a map without which it cannot be won.
    case Role::Needed: return ReviewPanel::tr("%n hace(n) falta", nullptr, count);
    //: In a legend. %n counts the pieces of a map that change how it is won.
    case Role::Shaping: return ReviewPanel::tr("%n influye(n)", nullptr, count);
    //: In a legend. %n counts the pieces of a map that make no difference to it.
    case Role::Idle: return ReviewPanel::tr("%n sobra(n)", nullptr, count);
    //: In a legend. %n counts the pieces of a map that are useless on purpose, to mislead.
    case Role::Decoy: return ReviewPanel::tr("%n señuelo(s)", nullptr, count);
    case Role::Unsettled: break;
    }
    //: In a legend. %n counts the pieces of a map that may or may not matter.
    return ReviewPanel::tr("%n en duda", nullptr, count);
}

} // namespace

ReviewPanel::ReviewPanel(const MapAnalysis& analysis, MapReview& review)
    : m_analysis(analysis), m_review(review), m_ways(makeParagraph("ways"))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(createLegend());
    column->addWidget(m_ways);
    connect(&review, &MapReview::reviewChanged, this, &ReviewPanel::refresh);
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

void ReviewPanel::refresh()
{
    const snake::Review::Findings none;
    const snake::Review::Findings& findings = m_review.findings() ? *m_review.findings() : none;
    writeRoles(findings);
    writeOrHide(m_ways, describeWays(findings).join('\n'));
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

} // namespace puertas::editor
