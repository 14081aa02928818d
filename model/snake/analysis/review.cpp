#include "model/snake/analysis/review.h"

#include "model/core/tr.h"

namespace puertas::snake {

Review::Review(const Map& dealt, const Solution& best, Scope scope)
    : m_subject(std::make_shared<Subject>(Subject{dealt, Board(dealt), best, partsOf(dealt)}))
{
    if (best.isWinnable()) {
        for (int index = 0; index < std::ssize(dealt.intent.mustUse); ++index)
            m_steps.push_back({Step::Kind::Shortcut, index});
        if (dealt.sideGoal)
            m_steps.push_back({Step::Kind::SideGoal});
    } else if (best.verdict == Verdict::Unwinnable) {
        m_steps.push_back({Step::Kind::Reach});
    }
    if (best.isWinnable() || scope == Scope::AllParts)
        for (int index = 0; index < std::ssize(m_subject->parts); ++index)
            m_steps.push_back({Step::Kind::Part, index});
}

void Review::step(const IsCancelled& isCancelled)
{
    const auto& [map, board, best, parts] = *m_subject;
    const auto [kind, index] = m_steps.front();
    m_steps.pop_front();
    ++m_stepsTaken;
    switch (kind) {
    case Step::Kind::Reach: m_findings.reach = exploreReach(board, isCancelled); break;
    case Step::Kind::Shortcut:
        m_findings.shortcuts.push_back(findShortcut(board, map.intent.mustUse[index], isCancelled));
        break;
    case Step::Kind::SideGoal:
        m_findings.sideGoal = solveAvoiding(board, groundAgainst(board, *map.sideGoal), isCancelled);
        break;
    case Step::Kind::Part:
        m_findings.parts.push_back(weigh(map, best, parts[index], isCancelled, Budget::Glance));
        if (const PartFinding& found = m_findings.parts.back();
            found.verdictWithout == Verdict::Unknown || (found.keepsPar && found.role == Role::Unsettled))
            m_steps.push_back({Step::Kind::StubbornPart, index});
        break;
    case Step::Kind::StubbornPart:
        m_findings.parts[index] = weigh(map, best, parts[index], isCancelled);
        break;
    }
}

QString describeMissedGoal(const Map& dealt, const Exploration& reach)
{
    const Cell goal = reach.missedGoal;
    const Piece piece = dealt.pieces[goal];
    if (piece == Piece::MetalGear)
        return Tr::tr("Snake no logra destruir a Metal Gear.");
    //: All: %1 and %2 are a cell's column and row.
    return (piece == Piece::Key ? Tr::tr("Snake no logra juntar la llave de (%1,%2).")
                                : Tr::tr("Snake no logra salir por (%1,%2)."))
        .arg(goal.x)
        .arg(goal.y);
}

QString describeSideGoal(const Solution& solution)
{
    //: %n is the turns of a win that also meets the map's optional goal.
    if (solution.isWinnable())
        return Tr::tr("El objetivo extra se cumple en %n turno(s).", nullptr, solution.par());
    return solution.verdict == Verdict::Unwinnable
               ? Tr::tr("El objetivo extra no se puede cumplir.")
               : Tr::tr("No se sabe si el objetivo extra se puede cumplir.");
}

} // namespace puertas::snake
