#pragma once

#include "model/level.h"

#include <QMap>

#include <memory>

namespace puertas {

struct PackEntry {
    PackEntry(Level level, QString chapter = {});

    const Level& level() const { return *shared; }

    std::shared_ptr<const Level> shared; ///< So that copying a pack copies no level.
    QString chapter;                     ///< Consecutive levels with one name here are a chapter.
    QString recordName;                  ///< In a built-in pack, what the player's records know it by.
    quint64 handle; ///< Tells it from the others while the program runs; it is not saved.

    bool operator==(const PackEntry& other) const;
};

/// Levels of any game, in order.
struct Pack {
    /// Each text's translation, by the text itself.
    using Translations = QMap<QString, QString>;

    LevelInfo info;
    QString description;
    QString closing; ///< Shown after the last level.
    int edition = 1;
    std::vector<PackEntry> entries;
    QMap<QString, Translations> translations; ///< By language code.
    QMap<QString, QJsonObject> unknownKeysOfChapters;

    int size() const { return int(entries.size()); }
    bool beginsChapter(int index) const
    {
        return !entries[index].chapter.isEmpty() &&
               (index == 0 || entries[index - 1].chapter != entries[index].chapter);
    }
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
