#pragma once

#include "model/level.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/verdict.h"
#include "model/skin.h"

#include <QMap>

#include <memory>

namespace puertas {

/// What someone says in a scene of a pack's story.
struct Speech {
    QString speaker = {};
    QString words = {};
    QString portrait = {}; ///< The name of a sprite or of one of the pack's pictures, if any.

    bool operator==(const Speech&) const = default;
};
/// One scene.
using Dialogue = std::vector<Speech>;

/// The scenes around a level or a chapter.
struct Story {
    Dialogue before = {};
    Dialogue after = {};

    bool operator==(const Story&) const = default;
};

/// A point of a campaign's chart, in thousandths of its width and its height, from the top left.
struct Pin {
    static constexpr int span = 1000;

    int x = 0;
    int y = 0;

    bool operator==(const Pin&) const = default;
};

struct PackEntry {
    PackEntry(Level level);

    const Level& level() const { return *shared; }

    std::shared_ptr<const Level> shared; ///< So that copying a pack copies no level.
    Story story;
    bool isOptional = false; ///< Neither the later levels nor the ending wait for it.
    std::optional<Pin> pin;
    QString recordName; ///< In a built-in pack, what the player's records know it by.
    quint64 handle;     ///< Tells it from the others while the program runs; it is not saved.

    bool operator==(const PackEntry& other) const;
};

/// A pack's levels from one on, up to the next chapter. It may be empty, nameless, or named like its
/// neighbour.
struct Chapter {
    QString name = {};
    int start = 0;
    int stars = 0; ///< That the player needs to enter it.
    Story story = {};
    QJsonObject unknownKeys = {};
    std::optional<Pin> pin = {}; ///< Of its name.

    /// Whether it has nothing but its name to lose.
    bool isBare() const { return *this == Chapter{name, start}; }
    bool operator==(const Chapter&) const = default;
};

struct Translation {
    QString text;
    bool needsReview = false; ///< It was made for another wording, or its translator had not finished.

    bool operator==(const Translation&) const = default;
};
/// Each text's translation into one language, by the text itself.
using Translations = QMap<QString, Translation>;

/// Levels of any game, in order. Chapters go by position, so levels are added, removed and moved through the
/// functions here.
struct Pack {
    static constexpr int mostChapters = 2 * limits::packLevels;
    static constexpr int mostStarsAsked = mostStars * limits::packLevels;

    LevelInfo info;
    QString description;
    QString closing; ///< Shown once the ending is earned.
    int edition = 1;
    Skin skin;
    int openAtOnce = 0; ///< How many levels that are still to be won are open; 0 for all.
    std::vector<PackEntry> entries;
    std::vector<Chapter> chapters;            ///< In order. There may be levels before the first.
    QString language;                         ///< The code of the one that it is written in, if it says.
    QMap<QString, Translations> translations; ///< By language code.

    int size() const { return int(entries.size()); }
    /// Null for a level that is in none.
    const Chapter* chapterAt(int index) const;
    Chapter* chapterAt(int index);
    /// The index after the last level of one of its chapters.
    int endOf(const Chapter& chapter) const;
    bool beginsChapter(int index) const;
    bool endsChapter(int index) const;

    /// It joins the chapter of the level before it, or else the first.
    void insert(int index, PackEntry entry);
    /// A chapter goes with its last level, unless it has unknown keys.
    void remove(int index);
    /// It joins the chapter of the level whose place it takes.
    void move(int from, int to);
    /// After its levels were put in another order: gives the pins out again in the order that they had, those
    /// of
    /// the path and of the branches apart, so that the chart's roads stay where they were.
    void restorePins(const std::vector<PackEntry>& before);
    /// Names the rest of a level's chapter, which becomes one with a neighbour of that name.
    void nameChapterFrom(int index, const QString& name);

    /// For a pack that was read anew: each entry that an earlier one also had becomes that entry again.
    void takeHandlesFrom(const Pack& earlier);

    bool operator==(const Pack&) const = default;
};

/// Puts the number of one of several levels in front of a sentence about it.
QString aboutLevel(int index, const QString& sentence);
std::optional<Failure> exceededLimit(const Pack& pack);

/// What a designer works on.
using Work = std::variant<Level, Pack>;

/// Calls the visitor with its pack, or its level as the kind that it is.
template <typename Visitor, typename AnyWork>
decltype(auto) visitWork(Visitor visitor, AnyWork& work)
{
    if (auto* pack = std::get_if<Pack>(&work))
        return visitor(*pack);
    return std::visit(visitor, std::get<Level>(work));
}

template <typename Kind>
const Kind& workAs(const Work& work)
{
    if constexpr (std::is_same_v<Kind, Pack>)
        return std::get<Pack>(work);
    else if constexpr (std::is_same_v<Kind, Level>)
        return std::get<Level>(work);
    else
        return std::get<Kind>(std::get<Level>(work));
}

std::vector<Level> levelsIn(const Work& work);
/// A level alone is a pack of one, with its name and author.
Pack packOf(const Work& work);
const LevelInfo& infoOfWork(const Work& work);
bool isSameKind(const Work& a, const Work& b);

} // namespace puertas
