#pragma once

#include "app/storage/progress.h"
#include "model/jobs/backgroundjob.h"

namespace puertas {

/// Brings what earlier releases stored up to date, so that nothing else has to know of them.
///
/// Release 1 kept one saved game of each kind in the data folder itself, and knew a level by the digest of
/// its whole file. Releases 1 and 2 numbered the tower's bots in the order of their invention, and release 2
/// did not note which side goal a flag was won for. Neither noted which of a campaign's levels were begun,
/// since all were open, so their saved games tell that.
///
/// A record can only be mended where its level is at hand. So the packs, the library and the recent files are
/// searched once, and any other level is met when it is opened.
class Migration {
public:
    explicit Migration(Progress& progress) : m_progress(progress) {}

    /// At start, once the progress is loaded.
    void run(const QStringList& recentFiles);
    void meet(const Work& work);
    /// The search is made again at the next start.
    void stop();

private:
    Progress& m_progress;
    BackgroundJob m_search;
    BackgroundJob m_savedSearch;
};

} // namespace puertas
