#pragma once

#include "model/level.h"
#include "model/rules/core/limits.h"

#include <QMap>

#include <map>
#include <memory>

namespace puertas {

struct PackEntry {
    PackEntry(Level level, QString chapter = {});

    const Level& level() const { return *shared; }

    std::shared_ptr<const Level> shared; ///< So that copying a pack copies no level.
    QString chapter;                     ///< The name of the one that it is in.
    QString recordName;                  ///< In a built-in pack, what the player's records know it by.
    quint64 handle; ///< Tells it from the others while the program runs; it is not saved.

    bool operator==(const PackEntry& other) const;
};

/// A run of a pack's levels. It may be empty, nameless, or named like its neighbour.
struct Chapter {
    QString name = {};
    int size = 0;
    QJsonObject unknownKeys = {};

    bool operator==(const Chapter&) const = default;
};

/// Levels of any game, in order.
///
/// A chapter begins wherever the entries' name for it changes. What those names cannot tell is in `headings`,
/// which goes by position, so levels are added, removed and moved through the functions here.
struct Pack {
    /// Each text's translation, by the text itself.
    using Translations = QMap<QString, QString>;

    static constexpr int mostChapters = 2 * limits::packLevels;

    LevelInfo info;
    QString description;
    QString closing; ///< Shown after the last level.
    int edition = 1;
    std::vector<PackEntry> entries;
    QMap<QString, Translations> translations; ///< By language code.
    /// The chapters that are empty, have unknown keys or repeat a name, by the index of the next level.
    std::multimap<int, Chapter> headings;

    int size() const { return int(entries.size()); }
    /// Every level is in one of them.
    std::vector<Chapter> chapters() const;
    /// Their sizes must add up to the pack's.
    void setChapters(const std::vector<Chapter>& chapters);
    /// One that has a name.
    bool beginsChapter(int index) const;

    /// It joins the chapter of the level before it, or else the first.
    void insert(int index, Level level);
    /// A chapter goes with its last level, unless it has unknown keys.
    void remove(int index);
    /// It joins the chapter of the level whose place it takes.
    void move(int from, int to);
    /// Names the rest of a level's chapter, which becomes one with a neighbour of that name.
    void nameChapterFrom(int index, const QString& name);

    /// For a code such as `pt_BR`, which `pt` serves too. The text itself if there is no translation.
    QString translated(const QString& text, const QString& language) const;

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
    else
        return std::get<Kind>(std::get<Level>(work));
}

const LevelInfo& infoOfWork(const Work& work);
bool isSameKind(const Work& a, const Work& b);

} // namespace puertas
