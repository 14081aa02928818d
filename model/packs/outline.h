#pragma once

#include "model/pack.h"

namespace puertas {

/// The key of the record of a level that is not built in. It stays the same when the level is renamed or
/// decorated, or its file moves.
QString ownRecordKeyOf(const Level& level);

} // namespace puertas

namespace puertas::packs {

/// As much of an edition as it takes to compare another with it, once the edition itself is gone.
struct Outline {
    struct Item {
        QString name;
        QString recordKey;
        bool wasOpen = false; ///< To its player.

        bool operator==(const Item&) const = default;
    };

    QString name;
    QString author;
    int edition = 1;
    std::vector<Item> levels;
    bool wasFinished = false; ///< Its player earned the ending.

    /// Whether it has the same name and author.
    bool isNamesakeOf(const Outline& other) const { return name == other.name && author == other.author; }
    /// Whatever its player had done.
    bool isSameEditionAs(const Outline& other) const;

    QJsonObject toJson() const;
    static Outline fromJson(const QJsonObject& json);

    bool operator==(const Outline&) const = default;
};

/// The keys, which take a while to work out, may be given.
Outline outlineOf(const Pack& pack, const QStringList& recordKeys = {});

/// Two packs are editions of one another if they have one name and one author, and there is more to show it:
/// a named author has numbered them differently, or half of the smaller one's levels are in the other.
bool areEditions(const Outline& a, const Outline& b);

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
Changes changesBetween(const Outline& earlier, const Outline& later);

} // namespace puertas::packs
