#include "model/core/difficulty.h"

#include <algorithm>
#include <array>

namespace puertas {

int Difficulty::score() const
{
    // Straight between these. Most of the scale goes to the low strains, where lessons and campaigns lie.
    struct Knot {
        int strain;
        int score;
    };
    static constexpr std::array<Knot, 6> knots{
        {{0, 0}, {1150, 20}, {1900, 60}, {2800, 82}, {4000, 92}, {6000, hardest}}};
    int strain = 0;
    for (const Cause& cause : causes)
        strain += cause.strain;
    const auto above = std::ranges::upper_bound(knots, strain, {}, &Knot::strain);
    if (above == knots.end())
        return hardest;
    const Knot below = *std::prev(above);
    return below.score +
           (above->score - below.score) * (strain - below.strain) / (above->strain - below.strain);
}

QString Difficulty::headline() const
{
    //: All: how hard a level is, as in "Difficulty 25: easy".
    const QStringList words{Tr::tr("muy fácil"), Tr::tr("fácil"), Tr::tr("media"), Tr::tr("difícil"),
                            Tr::tr("muy difícil")};
    //: %1 is a level's score from 0 to 100, and %2 a rating such as "easy" or "very hard".
    return Tr::tr("Dificultad %1: %2").arg(score()).arg(words[std::min(score() / 20, 4)]);
}

QStringList Difficulty::reasons() const
{
    std::vector<Cause> byStrain = causes;
    std::ranges::stable_sort(byStrain, std::greater(), &Cause::strain);
    QStringList sentences;
    for (const Cause& cause : byStrain)
        if (cause.strain > 0 && sentences.size() < 2)
            sentences << cause.sentence();
    return sentences.isEmpty() ? QStringList{Tr::tr("Alcanza con hacer lo obvio.")} : sentences;
}

int strainOf(int weight, int amount, int unit)
{
    constexpr int fractionBits = 16;
    constexpr qint64 two = 2 << fractionBits;
    qint64 ratio = (qint64(unit + std::max(0, amount)) << fractionBits) / unit;
    qint64 doublings = 0;
    for (; ratio >= two; ratio /= 2)
        ++doublings;
    // Squaring the ratio doubles its logarithm, which brings out the next bit.
    for (int bit = 0; bit < fractionBits; ++bit) {
        ratio = ratio * ratio >> fractionBits;
        doublings *= 2;
        if (ratio >= two) {
            ratio /= 2;
            ++doublings;
        }
    }
    return int(weight * doublings >> fractionBits);
}

} // namespace puertas
