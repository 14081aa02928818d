#include "app/games/halloween/names.h"

#include "model/core/tr.h"

namespace puertas::halloween {

QString displayName(const QString& id)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Puertas", "Rolo"),    QT_TRANSLATE_NOOP("Puertas", "Tito"),
        QT_TRANSLATE_NOOP("Puertas", "Juanita"), QT_TRANSLATE_NOOP("Puertas", "Azucena"),
        QT_TRANSLATE_NOOP("Puertas", "Jorge"),   QT_TRANSLATE_NOOP("Puertas", "Sandra")};
    for (const char* name : names)
        if (id.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return Tr::tr(name);
    return id;
}

} // namespace puertas::halloween
