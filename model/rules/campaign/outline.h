#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace puertas::packs {

/// As much of an edition as it takes to compare another with it, once the edition itself is gone. Its texts
/// are only compared, so digests of them do as well.
template <typename Text>
struct BasicOutline {
    struct Item {
        Text name;
        Text recordKey;
        bool wasOpen = false; ///< To its player.

        bool operator==(const Item&) const = default;
    };

    Text name;
    Text author;
    int edition = 1;
    std::vector<Item> levels;
    bool wasFinished = false; ///< Its player earned the ending.

    /// Whether it has the same name and author.
    bool isNamesakeOf(const BasicOutline& other) const
    {
        return name == other.name && author == other.author;
    }
    /// Whatever its player had done.
    bool isSameEditionAs(const BasicOutline& other) const
    {
        return isNamesakeOf(other) && edition == other.edition &&
               std::ranges::equal(levels, other.levels, {}, &Item::recordKey, &Item::recordKey);
    }

    bool operator==(const BasicOutline&) const = default;
};

/// Of a text; 0 for none.
using Digest = std::int32_t;
using DigestedOutline = BasicOutline<Digest>;

enum class Likeness { InPlay, InPlayOrName };

/// How many of the smaller one's levels are in the other.
template <typename Text>
int levelsShared(const BasicOutline<Text>& a, const BasicOutline<Text>& b, Likeness likeness)
{
    const auto [smaller, larger] = std::minmax(
        {&a.levels, &b.levels}, [](const auto* x, const auto* y) { return x->size() < y->size(); });
    std::set<Text> keys;
    std::set<Text> names;
    for (const auto& item : *larger) {
        keys.insert(item.recordKey);
        if (item.name != Text() && likeness == Likeness::InPlayOrName)
            names.insert(item.name);
    }
    return int(std::ranges::count_if(*smaller, [&](const auto& item) {
        return names.contains(item.name) || keys.contains(item.recordKey);
    }));
}

/// Whether most levels of each are in the other, which tells a pack where its name cannot.
template <typename Text>
bool areMostlyAlike(const BasicOutline<Text>& a, const BasicOutline<Text>& b)
{
    return 2 * levelsShared(a, b, Likeness::InPlay) > std::max(std::ssize(a.levels), std::ssize(b.levels));
}

/// Two packs are editions of one another if they have one name and one author, and there is more to show it:
/// a named author has numbered them differently, or half of the smaller one's levels are in the other.
template <typename Text>
bool areEditions(const BasicOutline<Text>& a, const BasicOutline<Text>& b)
{
    if (a.name == Text() || !a.isNamesakeOf(b))
        return false;
    const bool isSigned = a.author != Text();
    const bool isRenumbered = a.edition != b.edition;
    // Strangers give their levels the same names, so a name alone counts only beside another sign.
    const int shared =
        levelsShared(a, b, isSigned || isRenumbered ? Likeness::InPlayOrName : Likeness::InPlay);
    return (isSigned && isRenumbered) ||
           (shared > 0 && 2 * shared >= std::min(std::ssize(a.levels), std::ssize(b.levels)));
}

/// What became of the levels from one edition to another. The indices are those of the later one.
struct Changes {
    /// For each level, its index in the earlier one: of the level that plays the same, or else has its name,
    /// or else was in its place.
    std::vector<std::optional<int>> forerunners;
    std::vector<int> changed; ///< In play.
    std::vector<int> added;
    int removed = 0;

    bool isEmpty() const { return changed.empty() && added.empty() && removed == 0; }
};

template <typename Text>
Changes changesBetween(const BasicOutline<Text>& earlier, const BasicOutline<Text>& later)
{
    using Item = typename BasicOutline<Text>::Item;
    Changes changes{std::vector<std::optional<int>>(later.levels.size()), {}, {}};
    std::vector<bool> isTaken(earlier.levels.size());
    const auto link = [&](int index, int forerunner) {
        changes.forerunners[index] = forerunner;
        isTaken[forerunner] = true;
    };
    for (Text Item::*trait : {&Item::recordKey, &Item::name}) {
        std::multimap<Text, int> free;
        for (int index = 0; index < std::ssize(earlier.levels); ++index)
            if (!isTaken[index] && earlier.levels[index].*trait != Text())
                free.insert({earlier.levels[index].*trait, index});
        for (int index = 0; index < std::ssize(later.levels); ++index) {
            const auto [first, end] = free.equal_range(later.levels[index].*trait);
            if (changes.forerunners[index] || first == end)
                continue;
            link(index, first->second);
            free.erase(first);
        }
    }

    for (int index = 0; index < std::ssize(later.levels); ++index) {
        if (!changes.forerunners[index] && index < std::ssize(isTaken) && !isTaken[index])
            link(index, index);
        const std::optional<int> forerunner = changes.forerunners[index];
        if (!forerunner)
            changes.added.push_back(index);
        else if (earlier.levels[*forerunner].recordKey != later.levels[index].recordKey)
            changes.changed.push_back(index);
    }
    changes.removed = int(std::count(isTaken.begin(), isTaken.end(), false));
    return changes;
}

} // namespace puertas::packs
