#pragma once

#include "model/pack.h"

namespace puertas::editor {

/// A place in a pack where a scene can go.
struct Moment {
    int level = 0;
    bool isAfter = false;
    bool isOfChapter = false; ///< The chapter that the level begins or ends.

    /// Null if the pack has no such place.
    template <typename AnyPack>
    auto* dialogueIn(AnyPack& pack) const
    {
        const bool exists = level < pack.size() && (!isOfChapter || pack.chapterAt(level));
        auto* story = !exists       ? nullptr
                      : isOfChapter ? &pack.chapterAt(level)->story
                                    : &pack.entries[level].story;
        return !story ? nullptr : isAfter ? &story->after : &story->before;
    }

    bool operator==(const Moment&) const = default;
};

/// One of the speeches at a moment.
struct SpeechRef {
    Moment moment;
    int index = 0;

    /// Null if the pack has no such speech.
    template <typename AnyPack>
    auto* speechIn(AnyPack& pack) const
    {
        auto* dialogue = moment.dialogueIn(pack);
        return dialogue && index >= 0 && index < std::ssize(*dialogue) ? &(*dialogue)[index] : nullptr;
    }
};

/// In the order in which a player meets them.
std::vector<Moment> momentsOf(const Pack& pack);
QString nameOf(const Moment& moment, const Pack& pack);

} // namespace puertas::editor
