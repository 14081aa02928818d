#pragma once

#include "app/cli/console.h"
#include "model/files/jsontext.h"
#include "model/halloween/solver/besthaul.h"
#include "model/level.h"
#include "model/snake/solver/solver.h"

namespace puertas::cli {

/// A level, and where it came from.
struct NamedLevel {
    const Level& level;
    QString path;
    std::optional<int> number; ///< In a file of several.
};

/// Whether a level can be won, as `check` and `analyze` both begin by saying.
class LevelReport {
public:
    /// The seed deals a map that has none.
    LevelReport(NamedLevel subject, Seed seed);

    const NamedLevel& subject() const { return m_subject; }
    Verdict verdict() const { return m_verdict; }
    /// For a map without errors.
    const snake::Solution& solution() const { return m_solution; }

    files::ObjectText json() const;
    void printAsText() const;
    /// With the level's name in front.
    void printLine(const QString& sentence) const;

private:
    QString named(const QString& sentence) const;
    QString summary() const;
    /// Whether par is proved the best, and how it is got.
    std::pair<bool, QJsonValue> proof() const;

    NamedLevel m_subject;
    Problems m_problems;
    Verdict m_verdict = Verdict::Invalid;
    int m_par = 0;
    snake::Solution m_solution;
    halloween::Haul m_haul;
};

/// Reports on each level of each file, and gives the worst status among them.
Exit reportOnLevels(const QStringList& paths, Seed seed,
                    const std::function<void(const LevelReport&)>& print);

} // namespace puertas::cli
