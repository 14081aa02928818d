#include "app/storage/settings.h"

#include "model/files/settingsfile.h"

#include <QSettings>

namespace puertas {

int Settings::value(const Setting& setting) const
{
    bool isNumber = false;
    const int stored = QSettings().value(setting.key).toInt(&isNumber);
    return isNumber ? std::clamp(stored, setting.lowest, setting.highest) : setting.initial;
}

void Settings::set(const Setting& setting, int value)
{
    SettingsWriter::instance().store(setting.key, value);
    emit changed();
}

QString Settings::language() const
{
    return QSettings().value("language").toString();
}

void Settings::setLanguage(const QString& code)
{
    SettingsWriter::instance().store("language", code);
}

QStringList Settings::lessonsGiven() const
{
    return QSettings().value("lessons").toStringList();
}

void Settings::noteLessonGiven(const QString& name)
{
    SettingsWriter::instance().store("lessons", lessonsGiven() << name);
}

} // namespace puertas
