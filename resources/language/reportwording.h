#pragma once

#include "model/packs/feedback.h"

/// What the player, the editor and the command line say of reports.
namespace puertas {

/// Minutes and seconds.
QString durationText(int seconds);
/// Turns, a time or a haul, as that game measures a win.
QString winText(Game game, int length);
QString nameOfPlayer(const QString& typed);
QString describe(const packs::Showing& showing, Game game);
/// Such as `Ganaron 3 de 5`.
QString tallyOf(const packs::LevelFeedback& feedback);
/// Its tries, time, undos and hints.
QString describe(const Effort& effort);

/// Its tally, and the usual effort beside the difficulty that was predicted.
QString summaryOf(const packs::LevelFeedback& feedback, std::optional<int> difficulty);
QString strayReportText(const Report& report);

/// The headings of a table of efforts, and one of its rows.
QStringList effortHeadings();
QStringList figuresOf(const Effort& effort);

} // namespace puertas
