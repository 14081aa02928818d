#pragma once

#include "model/files/disk.h"
#include "model/files/jsonnode.h"
#include "model/files/sharedrun.h"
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

/// All that a text holds. Several levels, be they codes, boards or lines of JSON, are one unnamed pack.
struct Reading {
    enum class Form { Json, JsonLines, Codes, Boards };

    Form form;
    Content content;
    /// Every replay that has a level. Unless it is all that the text holds, `content` has only that level.
    std::vector<SharedRun> runs = {};
    bool hasOnlyRuns = false; ///< `content` has nothing that they lack.

    /// A replay gives its level, if it has one.
    Result<Work> work() const;
};

/// A damaged character is refused in JSON, where it would be kept. Elsewhere it can only be in a note.
Result<QString> decode(const QByteArray& bytes);
/// Its remark, like that of all that follow, says what was passed over.
Result<Reading> read(const QString& text);
Result<Content> parse(const QString& text);
/// Refuses a replay, though not a replay's code: that is how a level travels with its proof.
Result<Work> parseWork(const QString& text);
Result<Level> parseLevel(const QString& text);
Failure notOneLevel(const Pack& pack);

/// The same bytes for the same value.
QByteArray serialize(const Level& level);
QByteArray serialize(const Replay& replay);
QByteArray serialize(const Pack& pack);
QByteArray serializeWork(const Work& work);
QString shareCodeOf(const Content& content);
QString shareCodeOf(const SharedRun& run);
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
Result<Reading> read(const QString& path, const Result<QByteArray>& bytes);
Result<QString> loadText(const QString& path, const Result<QByteArray>& bytes);
Result<Content> load(const QString& path, const Result<QByteArray>& bytes);
Result<Level> loadLevel(const QString& path, const Result<QByteArray>& bytes);
Result<Replay> loadReplay(const QString& path, const Result<QByteArray>& bytes);
/// Lines of JSON may be more than a pack holds.
Result<Work> loadWork(const QString& path, const Result<QByteArray>& bytes);
/// Every level in that.
Result<std::vector<Level>> loadLevels(const QString& path, const Result<QByteArray>& bytes);

/// Refuses what would be too large to read back.
[[nodiscard]] std::optional<Failure> save(const QString& path, const Pack& pack);
[[nodiscard]] std::optional<Failure> save(const QString& path, const Replay& replay);

} // namespace puertas::files
