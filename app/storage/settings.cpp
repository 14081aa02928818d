#include "app/storage/settings.h"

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
    QSettings().setValue(setting.key, value);
    emit changed();
}

QString Settings::language() const
{
    return QSettings().value("language").toString();
}

void Settings::setLanguage(const QString& code)
{
    QSettings().setValue("language", code);
}

} // namespace puertas
