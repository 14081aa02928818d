#include "model/files/content.h"

#include "model/core/overloaded.h"
#include "model/files/disk.h"
#include "model/files/mapjson.h"
#include "model/files/replayjson.h"
#include "model/files/textboard.h"
#include "model/files/towerjson.h"

#include <QCryptographicHash>
#include <QRegularExpression>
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
    if (!format)
        throw Failure{Tr::tr("Este JSON no es un archivo de Puertas.") + ' ' +
                      Tr::tr("Falta la clave «%1».").arg("format")};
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

Result<std::vector<Level>> parseLevels(const QString& text)
{
    const QStringList lines = jsonLinesOf(text);
    std::vector<Level> levels;
    for (const QString& part : lines.isEmpty() ? QStringList{text} : lines) {
        const Result<Level> level = parseLevel(part);
        if (!level && lines.isEmpty())
            return level.failure();
        if (!level)
            //: %2 is a whole sentence about what is wrong with that level of a file.
            return Failure{Tr::tr("Nivel %1: %2").arg(levels.size() + 1).arg(level.failure().message),
                           level.failure().cause};
        levels.push_back(*level);
    }
    return levels;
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
    static const QRegularExpression start(R"(\A(?:\s*+(?://[^\r\n]*+|/\*[\s\S]*?\*/))*+\s*+(?:\[\s*+)?\{)");
    static const QRegularExpression ownKey(R"json(["“](?:format|rows|floors)["”]\s*:)json");
    return text.contains(start) || text.contains(ownKey);
}

QStringList jsonLinesOf(const QString& text)
{
    static const QRegularExpression twoObjects(R"(\A\s*+\{[^\r\n]*\}[ \t]*+[\r\n]\s*+\{)");
    static const QRegularExpression lineEnd(R"(\s*[\r\n]\s*)");
    if (!text.contains(twoObjects))
        return {};
    return text.trimmed().split(lineEnd);
}

Result<Content> parse(const QString& text)
{
    if (const qsizetype count = jsonLinesOf(text).size(); count > 1)
        return Failure{Tr::tr("Tiene %n nivel(es), uno por línea. Guardá cada línea en su propio archivo.",
                              nullptr, int(count))};
    if (isJson(text))
        return catching([&] { return readContent(JsonNode::parse(text)); });
    const Result<snake::Map> board = readTextBoard(text);
    if (!board)
        return board.failure();
    return {Content(Level(*board)), board.remark()};
}

Result<Level> parseLevel(const QString& text)
{
    const Result<Content> content = parse(text);
    if (!content)
        return content.failure();
    if (const auto* level = std::get_if<Level>(&*content))
        return {*level, content.remark()};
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
    return load(path, readBytes(path));
}

Result<Content> load(const QString& path, const Result<QByteArray>& bytes)
{
    return loadWith(parse, path, bytes);
}

Result<Level> loadLevel(const QString& path)
{
    return loadLevel(path, readBytes(path));
}

Result<Level> loadLevel(const QString& path, const Result<QByteArray>& bytes)
{
    return loadWith(parseLevel, path, bytes);
}

Result<std::vector<Level>> loadLevels(const QString& path, const Result<QByteArray>& bytes)
{
    return loadWith(parseLevels, path, bytes);
}

Result<Replay> loadReplay(const QString& path)
{
    return loadReplay(path, readBytes(path));
}

Result<Replay> loadReplay(const QString& path, const Result<QByteArray>& bytes)
{
    return loadWith(parseReplay, path, bytes);
}

std::optional<Failure> save(const QString& path, const Replay& replay)
{
    if (const auto limit = exceededLimit(replay))
        return inFile(path, *limit);
    return saveBytes(path, serialize(replay));
}

QString digestOf(const Level& level)
{
    return QCryptographicHash::hash(serialize(level), QCryptographicHash::Sha1).toHex();
}

} // namespace puertas::files
