#include "model/packs/outline.h"

#include "model/files/content.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QtEndian>

QString puertas::ownRecordKeyOf(const Level& level)
{
    return "play/" + files::playDigestOf(level);
}

namespace puertas::packs {

QJsonObject toJson(const Outline& outline)
{
    QJsonArray items;
    for (const Outline::Item& item : outline.levels)
        items.append(QJsonArray{item.name, item.recordKey, item.wasOpen});
    return {{"name", outline.name},
            {"author", outline.author},
            {"edition", outline.edition},
            {"levels", items},
            {"finished", outline.wasFinished}};
}

Outline outlineFromJson(const QJsonObject& json)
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

Digest digestOf(const QString& text)
{
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1);
    return text.isEmpty() ? 0 : Digest(qFromBigEndian<quint32>(hash.constData()) >> 1 | 1);
}

DigestedOutline digested(const Outline& outline)
{
    DigestedOutline digests{digestOf(outline.name), digestOf(outline.author), outline.edition, {}};
    for (const Outline::Item& item : outline.levels)
        digests.levels.push_back({digestOf(item.name), digestOf(item.recordKey)});
    return digests;
}

} // namespace puertas::packs
