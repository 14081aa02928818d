#include "model/halloween/streetreview.h"

#include "model/core/tr.h"
#include "model/halloween/street.h"
#include "model/rules/halloween/ways.h"

namespace puertas::halloween {

std::optional<bool> StreetReview::Findings::needsRolo() const
{
    if (!withoutRolo)
        return std::nullopt;
    const bool isNeeded = withoutRolo->candy < best->candy;
    return (isNeeded ? withoutRolo->isProved : best->isProved) ? std::optional(isNeeded) : std::nullopt;
}

int StreetReview::stepsLeft() const
{
    if (m_findings.best && m_findings.best->candy == 0)
        return 0;
    // Against a haul that is not proved, no room can be proved idle.
    const bool weighsRooms = !m_findings.best || m_findings.best->isProved;
    return !m_findings.best + !m_findings.withoutRolo +
           (weighsRooms ? int(m_street.rooms.size()) - m_roomsWeighed : 0);
}

void StreetReview::step(const IsCancelled& isCancelled)
{
    if (!m_findings.best) {
        m_findings.best = bestHaul(m_street, isCancelled);
        m_findings.greedy = greedyHaul(m_street);
    } else if (!m_findings.withoutRolo) {
        m_findings.withoutRolo = bestHaul(m_street, StreetState(m_street), isCancelled, Party::WithoutRolo);
    } else {
        weighNextRoom(isCancelled);
    }
}

void StreetReview::weighNextRoom(const IsCancelled& isCancelled)
{
    Street without = m_street;
    without.rooms.erase(without.rooms.begin() + m_roomsWeighed);
    if (const Haul haul = bestHaul(without, isCancelled);
        haul.isProved && haul.candy == m_findings.best->candy)
        m_findings.idleRooms.push_back(m_street.rooms[m_roomsWeighed].at);
    ++m_roomsWeighed;
}

Difficulty difficultyOf(const Street& street, const Haul& best)
{
    int visits = 0;
    int changes = 0;
    StreetState state(street);
    for (KidId walker = best.steps.front().walker; const Step step : best.steps) {
        const Costumes worn = state.worn;
        const std::optional<Call> call = takeStep(street, state, step);
        visits += call && call->visit;
        changes += (state.worn != worn) + (std::exchange(walker, step.walker) != step.walker);
    }
    const int missed = std::max(0, 100 - 100 * greedyHaul(street) / best.candy);
    // Where the nearest candy is always the right one, no visit needs planning.
    return {{{strainOf(400, missed, 4), [] { return Tr::tr("Ir al caramelo más cercano no alcanza."); }},
             {strainOf(450, changes, 2),
              [changes] {
                  //: Why a street is hard. %n counts the best route's switches of costume or of who walks.
                  return Tr::tr("Hay que cambiar de disfraz o de chico %n vez(ces).", nullptr, changes);
              }},
             //: Why a street is hard. %n counts the visits to houses on the best route.
             {strainOf(400, missed > 0 ? visits - 4 : 0, 4),
              [visits] { return Tr::tr("Hay que planear %n visita(s).", nullptr, visits); }}}};
}

QString describe(const Haul& best)
{
    if (best.verdict() == Verdict::Unwinnable)
        return Tr::tr("No se puede conseguir ningún caramelo.");
    //: All: %n is the most candy that the solver could collect on a street.
    return best.isProved ? Tr::tr("El mejor botín es de %n caramelo(s).", nullptr, best.candy)
                         : Tr::tr("El mejor botín es de %n caramelo(s), o quizás más.", nullptr, best.candy);
}

QStringList describe(const StreetReview::Findings& findings)
{
    if (!findings.best || findings.best->candy == 0)
        return {};
    //: %1 is a number of candies; %2 is that as a percentage of the best haul.
    QStringList lines{Tr::tr("Ir siempre al caramelo más cercano junta %1: el %2%.")
                          .arg(findings.greedy)
                          .arg(findings.greedyPercent())};
    //: All: %1 is the most candy to be had without Rolo.
    if (const std::optional<bool> needsRolo = findings.needsRolo())
        lines << (*needsRolo
                      ? Tr::tr("Rolo hace falta: sin él, lo mejor es %1.").arg(findings.withoutRolo->candy)
                      : Tr::tr("Rolo no hace falta."));
    for (const Cell room : findings.idleRooms)
        //: %1 and %2 are a cell's column and row. Idle: the best haul is the same without it.
        lines << Tr::tr("El probador de (%1,%2) sobra.").arg(room.x).arg(room.y);
    return lines;
}

} // namespace puertas::halloween
