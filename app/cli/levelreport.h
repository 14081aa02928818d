#pragma once

#include "app/cli/console.h"
#include "model/files/jsontext.h"
#include "model/packs/judging.h"

namespace puertas::cli {

/// A level, and where it came from.
struct NamedLevel {
    Level level;
    QString path;
    std::optional<int> number;             ///< In a file of several.
    QString passedOver;                    ///< What the reader left out of that file.
    std::shared_ptr<const Pack> pack = {}; ///< That it is in, if any.
    Problems ofItsPack = {};               ///< They go with its first level.
};

/// Presents a level's problems and its judgement, as `check` and `analyze` both begin by doing.
class LevelReport {
public:
    LevelReport(NamedLevel subject, const IsCancelled& isCancelled);

    const NamedLevel& subject() const { return m_subject; }
    const Level& level() const { return m_subject.level; }
    const packs::Judgement& judgement() const { return m_judgement; }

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
    packs::Judgement m_judgement;
};

/// Does a command's slow work on a level, on any thread, and returns what prints its results.
using Study = std::function<std::function<void()>(const LevelReport&, const IsCancelled&)>;

/// Studies each level of each file, several at once, and prints each in order as soon as it can. Gives the
/// worst status among them. A seed stands in for that of any map without one.
Exit reportOnLevels(const QStringList& paths, std::optional<Seed> seed, const Study& study);

} // namespace puertas::cli
