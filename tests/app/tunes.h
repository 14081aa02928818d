#pragma once

#include "app/session/gamemodule.h"
#include "model/tower/generator.h"

#include <QDir>

namespace puertas::test {

inline std::vector<Tune> allTunes()
{
    std::vector<Tune> tunes;
    for (const QFileInfo& file : QDir(":/music").entryInfoList(QDir::Files))
        tunes.push_back({file.baseName()});
    return tunes;
}

inline Tune towerTune(int difficulty)
{
    return moduleOf(Game::Tower).tuneFor(tower::Recording{{tower::generateTower(difficulty, 1), {}}, 0, {}});
}

} // namespace puertas::test
