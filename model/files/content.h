#pragma once

#include "model/level.h"

/// The way in and out for levels and replays. A file's content decides its kind, never its extension.
namespace puertas::files {

using Content = std::variant<Level, Replay>;

inline const QString mapSuffix = "mapa";
inline const QString towerSuffix = "torre";
inline const QString replaySuffix = "partida";

/// The names under which file dialogs and the library look for levels.
inline const QStringList levelPatterns{"*." + mapSuffix, "*." + towerSuffix, "*.txt", "*.csv", "*.json"};

/// Empty for a game without levels.
QString levelSuffixOf(Game game);
inline QString suffixFor(const Level& level)
{
    return levelSuffixOf(gameOf(level));
}

Result<QString> decode(const QByteArray& bytes);
/// Any other text is taken for a text board.
bool isJson(const QString& text);
Result<Content> parse(const QString& text);
/// Refuses a replay.
Result<Level> parseLevel(const QString& text);

/// The same bytes for the same value.
QByteArray serialize(const Level& level);
QByteArray serialize(const Replay& replay);

// The failures of these name the file.

Result<QString> loadText(const QString& path);
Result<Content> load(const QString& path);
Result<Level> loadLevel(const QString& path);
/// From what readBytes() gave for that path.
Result<Level> loadLevel(const QString& path, const Result<QByteArray>& bytes);
Result<Replay> loadReplay(const QString& path);

[[nodiscard]] std::optional<Failure> save(const QString& path, const Replay& replay);

} // namespace puertas::files
