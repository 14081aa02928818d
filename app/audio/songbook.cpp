#include "app/audio/songbook.h"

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

Score scoreOf(Tune tune)
{
    return builtInScore(tuneNames[tune]);
}

Score scoreOf(Sound sound)
{
    return builtInScore("effects/" + soundNames[sound]);
}

double speedOf(Tune tune, int difficulty)
{
    constexpr std::array towerSpeeds{1.0, 1.16, 1.34};
    return tune == Tune::Tower ? towerSpeeds[std::clamp(difficulty, 1, 3) - 1] : 1.0;
}

} // namespace puertas
