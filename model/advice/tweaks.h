#pragma once

#include "model/core/tr.h"
#include "model/level.h"

namespace puertas::advice {

/// The words for one change.
struct Phrase {
    template <std::convertible_to<Text> Words>
    Phrase(Words words) : words(std::move(words))
    {
    }
    /// For taking a named thing from one cell to another.
    Phrase(Text name, Cell from, Cell to) : words(std::move(name)), way({from, to}) {}

    Text words;
    std::optional<std::pair<Cell, Cell>> way;
};

/// One small edit of a level. What it makes may have errors.
struct Tweak {
    int family;              ///< Those of one do the same thing in different places.
    std::vector<Cell> cells; ///< All that it changes, on a map or a street.
    std::vector<Phrase> phrases;
    std::function<void(Level&)> apply;
    bool addsPart = false;

    QString describe() const;
    template <typename Kind>
    Kind appliedTo(const Kind& kind) const
    {
        Level level = kind;
        apply(level);
        return std::get<Kind>(std::move(level));
    }
    /// Both as one, of the later's family. A thing that both move is said to move once.
    Tweak then(const Tweak& later) const;
};

/// Gathers tweaks of one kind of level, family by family.
template <typename Kind>
class TweakFamilies {
public:
    void beginFamily() { m_families.emplace_back(); }

    void add(std::vector<Cell> cells, Phrase phrase, std::function<void(Kind&)> apply, bool addsPart = false)
    {
        const auto applyToLevel = [apply = std::move(apply)](Level& level) { apply(std::get<Kind>(level)); };
        m_families.back().push_back(
            {int(m_families.size()), std::move(cells), {std::move(phrase)}, applyToLevel, addsPart});
    }

    /// A sample of at most so many, in which the families take turns.
    std::vector<Tweak> inTurns(std::size_t most)
    {
        Random random(0);
        std::vector<Tweak> all;
        for (bool isAnyLeft = true; std::exchange(isAnyLeft, false);) {
            for (std::vector<Tweak>& family : m_families) {
                if (!family.empty() && all.size() < most) {
                    all.push_back(random.take(family));
                    isAnyLeft = true;
                }
            }
        }
        return all;
    }

private:
    std::vector<std::vector<Tweak>> m_families;
};

/// Such as `(2,3)`.
QString placeText(Cell cell);

// These take a level that has no errors.

/// What they add goes on or near some cells of interest. None touches a locked area, and none takes away or
/// covers what is marked: a marked piece that is moved takes its mark along.
std::vector<Tweak> tweaksOf(const snake::Map& map, const std::vector<Cell>& cellsOfInterest);
std::vector<Tweak> tweaksOf(const halloween::Street& street);
std::vector<Tweak> tweaksOf(const tower::Tower& tower);

} // namespace puertas::advice
