#include "model/rules/halloween/solver/tollfitter.h"

#include <numeric>

namespace puertas::halloween {

namespace {

constexpr std::int64_t pullOfAKnock = 256;
/// Keeps the tolls moving where the bound is at its aim already.
constexpr Worth leastGap = 2 * worthOfACandy;

} // namespace

TollFitter::TollFitter(const Tolls& first, Worth aim, int rounds)
    : m_aim(aim), m_rounds(rounds), m_roundsLeft(rounds), m_tolls(first), m_bestTolls(first),
      m_direction(first.size())
{
}

void TollFitter::adjust(Worth bound, const HaulBound::Choices& choices)
{
    if (bound < m_leastBound) {
        m_leastBound = bound;
        m_bestTolls = m_tolls;
    }
    steer(choices);
    const std::int64_t squaredLength =
        std::inner_product(m_direction.begin(), m_direction.end(), m_direction.begin(), std::int64_t(0));
    if (squaredLength == 0) {
        m_roundsLeft = 0;
        return;
    }

    const std::int64_t gap = std::max(m_leastBound - m_aim, leastGap);
    const std::int64_t stride = 2 * gap * pullOfAKnock * m_roundsLeft * m_roundsLeft / m_rounds / m_rounds;
    for (std::size_t knock = 0; knock < m_tolls.size(); ++knock)
        m_tolls[knock] = Worth(std::clamp<std::int64_t>(
            m_tolls[knock] + stride * m_direction[knock] / squaredLength, 0, highestToll));
    --m_roundsLeft;
}

void TollFitter::steer(const HaulBound::Choices& choices)
{
    for (std::int64_t& pull : m_direction)
        pull = pull * 3 / 4;
    for (const Knock knock : choices.ofHouses)
        m_direction[knock] += pullOfAKnock;
    for (const WalkGraph::Walk* walk : {&choices.ofRolo, &choices.ofTito})
        for (const WalkGraph::Move& move : *walk)
            m_direction[move.paid] -= pullOfAKnock;
    for (std::size_t knock = 0; knock < m_tolls.size(); ++knock)
        if (m_tolls[knock] == 0)
            m_direction[knock] = std::max<std::int64_t>(m_direction[knock], 0);
}

} // namespace puertas::halloween
