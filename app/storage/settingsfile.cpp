#include "app/storage/settingsfile.h"

#include "app/storage/damagedfile.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace puertas {
namespace {

/// JSON has no bytes, and window layouts are bytes.
const QString bytesKey = "base64";

bool readSettings(QIODevice& file, QSettings::SettingsMap& values)
{
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll());
    values = document.object().toVariantMap();
    for (QVariant& value : values)
        if (const QVariant bytes = value.toMap().value(bytesKey); bytes.isValid())
            value = QByteArray::fromBase64(bytes.toByteArray());
    return document.isObject();
}

bool writeSettings(QIODevice& file, const QSettings::SettingsMap& values)
{
    QJsonObject object;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const bool isBytes = entry->typeId() == QMetaType::QByteArray;
        object[entry.key()] = isBytes ? QJsonObject{{bytesKey, QString(entry->toByteArray().toBase64())}}
                                      : QJsonValue::fromVariant(*entry);
    }
    const QByteArray json = QJsonDocument(object).toJson();
    return file.write(json) == json.size() && static_cast<QFileDevice&>(file).flush();
}

} // namespace

QStringList openSettings()
{
    static const QSettings::Format format = QSettings::registerFormat("json", readSettings, writeSettings);
    QSettings::setDefaultFormat(format);

    QFile file(QSettings().fileName());
    QSettings::SettingsMap values;
    if (!file.exists() || (file.open(QIODevice::ReadOnly) && readSettings(file, values)))
        return {};
    file.close();
    return {setAsideDamaged(file.fileName())};
}

} // namespace puertas
