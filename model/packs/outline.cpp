#include "model/packs/outline.h"

#include "model/files/content.h"

#include <QJsonArray>
#include <QSet>

#include <map>

QString puertas::ownRecordKeyOf(const Level& level)
{
    return "play/" + files::playDigestOf(level);
}

namespace puertas::packs {

bool Outline::isSameEditionAs(const Outline& other) const
{
    return isNamesakeOf(other) && edition == other.edition &&
           std::ranges::equal(levels, other.levels, {}, &Item::recordKey, &Item::recordKey);
}

QJsonObject Outline::toJson() const
{
    QJsonArray items;
    for (const Item& item : levels)
        items.append(QJsonArray{item.name, item.recordKey, item.wasOpen});
    return {{"name", name},
            {"author", author},
            {"edition", edition},
            {"levels", items},
            {"finished", wasFinished}};
}

Outline Outline::fromJson(const QJsonObject& json)
{
    Outline outline{json["name"].toString(),
                    json["author"].toString(),
                    json["edition"].toInt(1),
                    {},
                    json["finished"].toBool()};
    const QJsonArray items = json["levels"].toArray();
    for (const QJsonValue item : items)
        outline.levels.push_back({item[0].toString(), item[1].toString(), item[2].toBool()});
    return outline;
}

Outline outlineOf(const Pack& pack, const QStringList& recordKeys)
{
    Outline outline{pack.info.name.simplified(), pack.info.author.simplified(), pack.edition, {}};
    for (int index = 0; index < pack.size(); ++index) {
        const Level& level = pack.entries[index].level();
        outline.levels.push_back(
            {infoOf(level).name, recordKeys.isEmpty() ? ownRecordKeyOf(level) : recordKeys[index]});
    }
    return outline;
}

bool areEditions(const Outline& a, const Outline& b)
{
    if (a.name.isEmpty() || !a.isNamesakeOf(b))
        return false;
    const bool isSigned = !a.author.isEmpty();
    const bool isRenumbered = a.edition != b.edition;
    if (isSigned && isRenumbered)
        return true;

    // Strangers give their levels the same names, so a name alone counts only beside another sign.
    const auto [smaller, larger] = std::minmax(
        {&a.levels, &b.levels}, [](const auto* x, const auto* y) { return x->size() < y->size(); });
    QSet<QString> keys;
    QSet<QString> names;
    for (const Outline::Item& item : *larger) {
        keys << item.recordKey;
        if (!item.name.isEmpty() && (isSigned || isRenumbered))
            names << item.name;
    }
    const auto shared = std::ranges::count_if(*smaller, [&](const Outline::Item& item) {
        return names.contains(item.name) || keys.contains(item.recordKey);
    });
    return shared > 0 && 2 * shared >= std::ssize(*smaller);
}

Changes changesBetween(const Outline& earlier, const Outline& later)
{
    Changes changes{std::vector<std::optional<int>>(later.levels.size()), {}, {}};
    std::vector<bool> isTaken(earlier.levels.size());
    const auto matchBy = [&](auto traitOf) {
        std::multimap<QString, int> free;
        for (int index = 0; index < std::ssize(earlier.levels); ++index)
            if (const QString trait = traitOf(earlier, index); !isTaken[index] && !trait.isEmpty())
                free.insert({trait, index});
        for (int index = 0; index < std::ssize(later.levels); ++index) {
            const auto [first, end] = free.equal_range(traitOf(later, index));
            if (changes.forerunners[index] || first == end)
                continue;
            changes.forerunners[index] = first->second;
            isTaken[first->second] = true;
            free.erase(first);
        }
    };
    matchBy([](const Outline& outline, int index) { return outline.levels[index].recordKey; });
    matchBy([](const Outline& outline, int index) { return outline.levels[index].name; });
    matchBy([](const Outline&, int index) { return QString::number(index); });

    for (int index = 0; index < std::ssize(later.levels); ++index) {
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
