#pragma once

#include "app/games/tower/match.h"
#include "app/storage/savedgames.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include <QDir>

namespace puertas::tower {

// The best run of each time trial is kept as a replay, to be its ghost.

inline QString bestRunPath(const Match& trial)
{
    return pathOf(Folder::Data) + "/ghosts/" + trial.recordKey().replace('/', '-') + '.' +
           files::replaySuffix;
}

/// Null if there is none on this very deal. It reads a file.
inline std::shared_ptr<const Recording> loadBestRun(const Match& trial, const Setup& setup)
{
    const Result<Replay> replay = files::loadReplay(bestRunPath(trial));
    const Recording* run = replay ? std::get_if<Recording>(&*replay) : nullptr;
    if (!run || essenceOf(run->setup.tower) != essenceOf(setup.tower))
        return nullptr;
    return std::make_shared<Recording>(Recording{setup, run->ticks, run->inputs});
}

inline void keepBestRun(const Match& trial, Recording run, SavedGames& writer)
{
    QDir().mkpath(QFileInfo(bestRunPath(trial)).path());
    writer.saveAs(bestRunPath(trial), std::move(run));
}

} // namespace puertas::tower
