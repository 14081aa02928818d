#include "model/files/settingsfile.h"

#include "model/files/content.h"

#include <QDateTime>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaType>
#include <QSettings>

namespace puertas {
namespace {

/// JSON has no bytes, and window layouts are bytes.
const QString bytesKey = "base64";

/// A file without a `version` is of the first.
constexpr int settingsVersion = 1;

Result<QJsonObject> parseSettings(const QByteArray& bytes)
{
    const Result<QString> text = files::decode(bytes);
    if (!text)
        return text.failure();
    return files::catching([&] {
        const auto root = files::JsonNode::parse(*text);
        if (root["version"])
            root.requireVersion(settingsVersion);
        return root.value().toObject();
    });
}

/// Nothing if there is no file.
std::optional<Failure> faultIn(const QString& path)
{
    if (!QFile::exists(path))
        return std::nullopt;
    const Result<QByteArray> bytes = files::readBytes(path);
    if (!bytes)
        return bytes.failure();
    const Result<QJsonObject> settings = parseSettings(*bytes);
    return settings ? std::nullopt : std::optional(files::inFile(path, settings.failure()));
}

bool readSettings(QIODevice& file, QSettings::SettingsMap& values)
{
    const Result<QJsonObject> settings = parseSettings(file.readAll());
    if (!settings)
        return false;
    values = settings->toVariantMap();
    for (QVariant& value : values)
        if (const QVariant bytes = value.toMap().value(bytesKey); bytes.isValid())
            value = QByteArray::fromBase64(bytes.toByteArray());
    return true;
}

bool writeSettings(QIODevice& file, const QSettings::SettingsMap& values)
{
    auto& device = static_cast<QFileDevice&>(file);
    if (faultIn(device.fileName())) // It would replace values that were never read.
        return false;

    QJsonObject object;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const bool isBytes = entry->typeId() == QMetaType::QByteArray;
        object[entry.key()] = isBytes ? QJsonObject{{bytesKey, QString(entry->toByteArray().toBase64())}}
                                      : QJsonValue::fromVariant(*entry);
    }
    const QByteArray json = QJsonDocument(object).toJson();
    return file.write(json) == json.size() && device.flush();
}

/// Has Qt read the file again before it writes. Left alone it goes by the file's size and time, which it
/// notes only after reading, and so it may overwrite what another running copy stored in between.
void backdate(const QString& path)
{
    if (QFile file(path); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        file.setFileTime(file.fileTime(QFile::FileModificationTime).addSecs(-1), QFile::FileModificationTime);
}

} // namespace

QStringList openSettings(const QString& folder)
{
    static const QSettings::Format format = QSettings::registerFormat("json", readSettings, writeSettings);
    QSettings::setDefaultFormat(format);
    if (!folder.isEmpty())
        QSettings::setPath(format, QSettings::UserScope, folder);

    SettingsWriter::instance().m_unwritten.reset();
    const QString path = QSettings().fileName();
    const std::optional<Failure> fault = faultIn(path);
    if (!fault)
        return {};
    const QString outcome = files::setAsideIfDamaged(path, *fault);
    if (QFile::exists(path)) // One notice of it is enough.
        SettingsWriter::instance().m_unwritten = std::make_unique<QSettings>();
    return {outcome};
}

SettingsWriter& SettingsWriter::instance()
{
    static auto* writer = new SettingsWriter(); // Never destroyed, since Qt's own settings may go first.
    return *writer;
}

void SettingsWriter::store(const QString& key, const QVariant& value)
{
    auto settings = std::make_unique<QSettings>();
    if (value.isValid())
        settings->setValue(key, value);
    else
        settings->remove(key);
    backdate(settings->fileName());
    settings->sync();

    if (settings->status() == QSettings::NoError) {
        m_unwritten.reset();
    } else if (!m_unwritten) {
        m_unwritten = std::move(settings);
        emit failed(
            files::inFile(m_unwritten->fileName(),
                          {tr("No se pueden guardar los ajustes. Valen hasta que cierres el programa.")})
                .message);
    }
}

} // namespace puertas
