#pragma once

#include "model/packs/outline.h"
#include "model/report.h"

/// What players' reports say of a pack. All of it may take long.
namespace puertas::packs {

/// Whether a report is of an edition of that pack, or of mostly the same levels under another name.
bool isAbout(const Report& report, const DigestedOutline& pack);
/// The newest of each player's, oldest first.
std::vector<Report> newestAmong(std::vector<Report> reports);

/// How one player did at one level.
struct Showing {
    enum class Outcome {
        Won,
        NotWon,
        Unverified, ///< Its best run does not win when it is played again.
        Changed,    ///< It is of the level as another edition had it, and counts for nothing.
    };

    qint32 player = 0;
    QString playerName;
    Effort effort;
    Outcome outcome = Outcome::NotWon;
    int length = 0; ///< Of its win: in turns or ticks, or its haul.
};
inline constexpr auto outcomeNames = namesOf<Showing::Outcome>("won", "not-won", "unverified", "changed");

struct LevelFeedback {
    std::vector<Showing> showings;
    int tried = 0;
    int won = 0;
    int changed = 0;
    /// Its figures are the medians of those who tried, and its spots are all of theirs.
    Effort usual;
};

struct Feedback {
    std::vector<Report> reports;       ///< Those that count.
    std::vector<LevelFeedback> levels; ///< One for each of the pack's, unless there are no reports.
};

/// Of the reports that are about the pack, each player's newest.
Feedback feedbackOn(const Pack& pack, std::vector<Report> reports,
                    const IsCancelled& isCancelled = neverCancelled);

// The author's reports, of all packs, are kept in a folder of their own.

std::vector<Report> keptReports();
/// It replaces an older one of that player's. A newer one stays instead.
[[nodiscard]] std::optional<Failure> keep(const Report& report);
[[nodiscard]] std::optional<Failure> forgetReportOf(qint32 player);

} // namespace puertas::packs
