#pragma once

#include "app/session/challenge.h"
#include "app/storage/progress.h"
#include "app/storage/savedgames.h"
#include "model/jobs/backgroundjob.h"

namespace puertas {

/// What is left of a result, given the help: a win from someone else's moves has one star, and no feat.
Record allowed(const Record& result, const Help& help);

/// Decides what a game counts for in the player's records.
///
/// Stars need par, and the player may leave before the solver has it. Such a game waits in a folder of its
/// own until it is graded in the background, in this run or the next.
class Referee {
public:
    Referee(Progress& progress, SavedGames& savedGames) : m_progress(progress), m_savedGames(savedGames) {}

    /// Says whether it beat an earlier record.
    bool submit(const Challenge& challenge, const QString& recordKey, Record result,
                QDate wonOn = QDate::currentDate());
    /// A daily's hints add up over all attempts at it. This brings the challenge and that count level.
    void countHints(Challenge& challenge);

    void gradeLater(const Attempt& ended);
    /// Begins on the games that wait, unless it is at it already.
    void gradeWaitingGames();
    void stopGrading() { m_grading.cancel(); }

private:
    Progress& m_progress;
    SavedGames& m_savedGames;
    BackgroundJob m_grading;
};

} // namespace puertas
