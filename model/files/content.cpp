#include "model/files/content.h"

#include "model/core/overloaded.h"
#include "model/files/disk.h"
#include "model/files/mapjson.h"
#include "model/files/replayjson.h"
#include "model/files/textboard.h"
#include "model/files/towerjson.h"

#include <QStringDecoder>

namespace puertas::files {
namespace {

Content readContent(const JsonNode& root)
{
    const JsonNode format = root["format"];
    if (format.value() == mapFormat)
        return Level(readMap(root));
    if (format.value() == towerFormat)
        return Level(readTower(root));
    if (format.value() == replayFormat)
        return readReplay(root);
    format.failAsNoneOf(QStringList{mapFormat, towerFormat, replayFormat}.join(", "));
}

Result<Replay> parseReplay(const QString& text)
{
    const Result<Content> content = parse(text);
    if (!content)
        return content.failure();
    if (const auto* replay = std::get_if<Replay>(&*content))
        return *replay;
    return Failure{Tr::tr("Es un nivel, no una partida.")};
}

Result<QString> textIn(const QString& path, const Result<QByteArray>& bytes)
{
    if (!bytes)
        return bytes.failure();
    Result<QString> text = decode(*bytes);
    if (!text)
        return inFile(path, text.failure());
    return text;
}

template <typename T>
Result<T> loadWith(Result<T> (*parser)(const QString&), const QString& path, const Result<QByteArray>& bytes)
{
    const Result<QString> text = textIn(path, bytes);
    if (!text)
        return text.failure();
    Result<T> parsed = parser(*text);
    if (!parsed)
        return inFile(path, parsed.failure());
    return parsed;
}

} // namespace

QString levelSuffixOf(Game game)
{
    switch (game) {
    case Game::Snake: return mapSuffix;
    case Game::Tower: return towerSuffix;
    case Game::Halloween: break;
    }
    return {};
}

Result<QString> decode(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return Failure{Tr::tr("No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.")};
    return text;
}

bool isJson(const QString& text)
{
    return QStringView(text).trimmed().startsWith('{');
}

Result<Content> parse(const QString& text)
{
    if (isJson(text))
        return catching([&] { return readContent(JsonNode::parse(text)); });
    const Result<snake::Map> board = readTextBoard(text);
    if (!board)
        return board.failure();
    return Content(Level(*board));
}

Result<Level> parseLevel(const QString& text)
{
    const Result<Content> content = parse(text);
    if (!content)
        return content.failure();
    if (const auto* level = std::get_if<Level>(&*content))
        return *level;
    return Failure{Tr::tr("Es una partida, no un nivel.")};
}

QByteArray serialize(const Level& level)
{
    return std::visit(Overloaded{[](const snake::Map& map) { return writeMap(map); },
                                 [](const tower::Tower& tower) { return writeTower(tower); }},
                      level) +
           '\n';
}

QByteArray serialize(const Replay& replay)
{
    return writeReplay(replay).inLines() + '\n';
}

Result<QString> loadText(const QString& path)
{
    return textIn(path, readBytes(path));
}

Result<Content> load(const QString& path)
{
    return loadWith(parse, path, readBytes(path));
}

Result<Level> loadLevel(const QString& path)
{
    return loadLevel(path, readBytes(path));
}

Result<Level> loadLevel(const QString& path, const Result<QByteArray>& bytes)
{
    return loadWith(parseLevel, path, bytes);
}

Result<Replay> loadReplay(const QString& path)
{
    return loadWith(parseReplay, path, readBytes(path));
}

std::optional<Failure> save(const QString& path, const Replay& replay)
{
    if (const auto limit = exceededLimit(replay))
        return inFile(path, *limit);
    return saveBytes(path, serialize(replay));
}

} // namespace puertas::files
