#include "app/devices/audio/songbook.h"

#include <QFile>
#include <QHash>

#include <algorithm>

namespace puertas {
namespace {

Score builtInScore(const QString& name)
{
    thread_local QHash<QString, Score> known;
    if (!known.contains(name)) {
        QFile file(":/music/" + name + ".tune");
        const Result<Score> score = readScore(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (!score)
            qWarning("%s: %s", qPrintable(file.fileName()), qPrintable(score.failure().message));
        known.insert(name, score ? *score : Score());
    }
    return known.value(name);
}

} // namespace

Score scoreOf(const Tune& tune)
{
    return builtInScore(tune.name);
}

Score scoreOf(Sound sound)
{
    return builtInScore("effects/" + soundNames[sound]);
}

} // namespace puertas
