#pragma once

#include "model/files/disk.h"
#include "model/files/jsonnode.h"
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
/// Whether it begins like JSON, or has one of our keys in it. Any other text is taken for a text board.
bool isJson(const QString& text);
/// The lines of a text that has a JSON object on each of several; nothing for any other.
QStringList jsonLinesOf(const QString& text);
Result<Content> parse(const QString& text);
/// Refuses a replay.
Result<Level> parseLevel(const QString& text);

/// The same bytes for the same value.
QByteArray serialize(const Level& level);
QByteArray serialize(const Replay& replay);
/// Of the bytes of its file, in hexadecimal.
QString digestOf(const Level& level);

// The failures of these name the file.

Result<QString> loadText(const QString& path);
/// One of the program's own files. `read` takes its root, and throws as a JsonNode does.
template <typename Read>
auto loadJson(const QString& path, Read read) -> Result<std::invoke_result_t<Read, JsonNode>>
{
    const Result<QString> text = loadText(path);
    if (!text)
        return text.failure();
    auto value = catching([&] { return read(JsonNode::parse(*text)); });
    return value ? value : inFile(path, value.failure());
}
Result<Content> load(const QString& path);
Result<Level> loadLevel(const QString& path);
Result<Replay> loadReplay(const QString& path);
// Likewise, from what was read at that path.
Result<Content> load(const QString& path, const Result<QByteArray>& bytes);
Result<Level> loadLevel(const QString& path, const Result<QByteArray>& bytes);
Result<Replay> loadReplay(const QString& path, const Result<QByteArray>& bytes);
/// One level, or one a line.
Result<std::vector<Level>> loadLevels(const QString& path, const Result<QByteArray>& bytes);

[[nodiscard]] std::optional<Failure> save(const QString& path, const Replay& replay);

} // namespace puertas::files
