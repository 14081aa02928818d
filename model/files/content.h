#pragma once

#include "model/files/disk.h"
#include "model/files/jsonnode.h"
#include "model/level.h"
#include "model/pack.h"

/// The way in and out for levels, packs and replays, and for the share code of any of them.
/// A file's content decides its kind, never its extension.
namespace puertas::files {

using Content = std::variant<Level, Replay, Pack>;

inline const QString mapSuffix = "mapa";
inline const QString towerSuffix = "torre";
inline const QString streetSuffix = "calle";
inline const QString replaySuffix = "partida";
inline const QString packSuffix = "paquete";

/// The names under which file dialogs and the library look for levels.
inline const QStringList levelPatterns{
    "*." + mapSuffix, "*." + towerSuffix, "*." + streetSuffix, "*." + packSuffix, "*.txt", "*.csv", "*.json"};

QString levelSuffixOf(Game game);
inline QString suffixFor(const Level& level)
{
    return levelSuffixOf(gameOf(level));
}

QString suffixOfWork(const Work& work);

Result<QString> decode(const QByteArray& bytes);
/// Whether it begins like JSON, or has one of our keys in it. Any other text is taken for a text board.
bool isJson(const QString& text);
/// Whether it is read as the share code that it has in it.
bool isShareCode(const QString& text);
/// The lines of a text that has a JSON object on each of several; nothing for any other.
QStringList jsonLinesOf(const QString& text);
Result<Content> parse(const QString& text);
/// Refuses a pack and a replay, though not a replay's code: that is how a level travels with its proof.
Result<Level> parseLevel(const QString& text);
Result<Work> parseWork(const QString& text);
/// Whether it is the share code of a run by its level's author.
bool isAuthorsCode(const QString& text);

/// The same bytes for the same value.
QByteArray serialize(const Level& level);
QByteArray serialize(const Replay& replay);
QByteArray serialize(const Pack& pack);
QByteArray serializeWork(const Work& work);
QString shareCodeOf(const Content& content, bool isByAuthor = false);
Content contentOf(const Work& work);
/// Of what affects play, and so the same after a renaming.
QString playDigestOf(const Level& level);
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
/// One level, one a line, or a pack's.
Result<std::vector<Level>> loadLevels(const QString& path, const Result<QByteArray>& bytes);

/// Refuses what would be too large to read back.
[[nodiscard]] std::optional<Failure> save(const QString& path, const Pack& pack);
[[nodiscard]] std::optional<Failure> save(const QString& path, const Replay& replay);

} // namespace puertas::files
