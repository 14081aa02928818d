#include "app/session/referee.h"

#include "app/session/gamemodule.h"
#include "app/session/plan.h"
#include "model/files/content.h"
#include "model/files/folders.h"

#include <QDir>

namespace puertas {

Record allowed(const Record& result, const Help& help)
{
    return help.isBorrowed ? Record{result.score, result.time, std::min(result.stars, 1)} : result;
}

bool Referee::submit(const Challenge& challenge, const QString& recordKey, Record result, QDate wonOn)
{
    // Borrowed moves can mark a level as won, but set no record.
    if (challenge.help.isBorrowed && (result.stars == 0 || m_progress.best(recordKey)))
        return false;
    if (challenge.daily() && challenge.daily()->isOnTime(wonOn))
        result.feats.insert(Feat::OnTheDay);
    return m_progress.submit(recordKey, allowed(result, challenge.help));
}

void Referee::countHints(Challenge& challenge)
{
    if (challenge.daily())
        challenge.help.hints = m_progress.raiseHints(challenge.recordKey(), challenge.help.hints);
}

void Referee::gradeLater(const Attempt& ended)
{
    m_savedGames.keepIn(Folder::Ungraded, toSavedGame(ended), [this](bool) { gradeWaitingGames(); });
}

void Referee::gradeWaitingGames()
{
    const QFileInfo file =
        QDir(pathOf(Folder::Ungraded)).entryInfoList({"*." + files::replaySuffix}, QDir::Files).value(0);
    if (m_grading.isRunning() || !file.exists())
        return;

    using Graded = Result<std::pair<Challenge, std::optional<Record>>>;
    const auto grade = [path = file.filePath()](const IsCancelled& isCancelled) -> Graded {
        const Result<SavedGame> saved = SavedGames::readNow(path);
        if (!saved)
            return saved.failure();
        const Attempt attempt = attemptIn(*saved);
        return std::pair(attempt.challenge, moduleOf(attempt.challenge.game).grade(attempt, isCancelled));
    };
    m_grading.start(grade,
                    [this, path = file.filePath(), wonOn = file.lastModified().date()](const Graded& graded) {
                        if (!graded) {
                            if (QFile::exists(path)) // Otherwise another running copy has graded it.
                                m_savedGames.setAsideIfDamaged(path, graded.failure());
                            return;
                        }
                        if (const auto& [challenge, result] = *graded; result)
                            submit(challenge, challenge.recordKey(), *result, wonOn);
                        if (QFile::remove(path))
                            gradeWaitingGames();
                    });
}

} // namespace puertas
