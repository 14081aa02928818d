#include "model/files/content.h"

#include "model/files/disk.h"
#include "model/files/leveljson.h"
#include "model/files/packjson.h"
#include "model/files/replayjson.h"
#include "model/files/sharecode.h"
#include "model/files/textboard.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QStringDecoder>

namespace puertas::files {
namespace {

Content readContent(const JsonNode& root)
{
    const JsonNode format = root["format"];
    if (levelFormats().contains(format.value().toString()))
        return readLevel(root);
    if (format.value() == packFormat)
        return readPack(root);
    if (format.value() == replayFormat)
        return readReplay(root);
    if (!format)
        throw Failure{Tr::tr("Este JSON no es un archivo de Puertas.") + ' ' +
                      Tr::tr("Falta la clave «%1».").arg("format")};
    format.failAsNoneOf((levelFormats() << replayFormat << packFormat).join(", "));
}

Result<Content> parseJson(const QString& text)
{
    return catching([&] { return readContent(JsonNode::parse(text)); });
}

Result<Replay> parseReplay(const QString& text)
{
    const Result<Content> content = parse(text);
    if (!content)
        return content.failure();
    if (const auto* replay = std::get_if<Replay>(&*content))
        return *replay;
    return Failure{std::holds_alternative<Pack>(*content) ? Tr::tr("Es un paquete, no una partida.")
                                                          : Tr::tr("Es un nivel, no una partida.")};
}

Result<std::vector<Level>> parseLevels(const QString& text)
{
    const QStringList lines = jsonLinesOf(text);
    std::vector<Level> levels;
    for (const QString& part : lines.isEmpty() ? QStringList{text} : lines) {
        // A share code on each line could unpack to far more than a file may hold.
        const Result<Work> work = lines.isEmpty() || isJson(part)
                                      ? parseWork(part)
                                      : Failure{Tr::tr("No es JSON, y las líneas anteriores sí.")};
        if (!work && lines.isEmpty())
            return work.failure();
        if (!work)
            return Failure{aboutLevel(int(levels.size()), work.failure().message), work.failure().cause};
        if (const Pack* pack = std::get_if<Pack>(&*work))
            std::ranges::transform(pack->entries, std::back_inserter(levels), &PackEntry::level);
        else
            levels.push_back(std::get<Level>(*work));
        if (lines.isEmpty())
            return {levels, work.remark()};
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
    return streetSuffix;
}

QString suffixOfWork(const Work& work)
{
    const Level* level = std::get_if<Level>(&work);
    return level ? suffixFor(*level) : packSuffix;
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

bool isShareCode(const QString& text)
{
    return !isJson(text) && hasShareCode(text);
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
        return parseJson(text);
    if (hasShareCode(text)) {
        const Result<CodePayload> payload = decodeShareCode(text);
        return payload ? parseJson(QString::fromUtf8(payload->json)) : payload.failure();
    }
    const Result<snake::Map> board = readTextBoard(text);
    if (!board)
        return board.failure();
    return {Content(Level(*board)), board.remark()};
}

Result<Work> parseWork(const QString& text)
{
    const Result<Content> content = parse(text);
    if (!content)
        return content.failure();
    if (const auto* level = std::get_if<Level>(&*content))
        return {Work(*level), content.remark()};
    if (const auto* pack = std::get_if<Pack>(&*content))
        return Work(*pack);
    if (const std::optional<Level> played = levelOf(std::get<Replay>(*content)); played && !isJson(text))
        return Work(*played);
    return Failure{Tr::tr("Es una partida, no un nivel.")};
}

Result<Level> parseLevel(const QString& text)
{
    const Result<Work> work = parseWork(text);
    if (!work)
        return work.failure();
    if (const auto* level = std::get_if<Level>(&*work))
        return {*level, work.remark()};
    return Failure{Tr::tr("Es un paquete, no un nivel. «puertas levels» saca sus niveles.")};
}

bool isAuthorsCode(const QString& text)
{
    const Result<CodePayload> payload = isJson(text) ? Result<CodePayload>() : decodeShareCode(text);
    return payload && payload->isByAuthor;
}

QByteArray serialize(const Level& level)
{
    return writeLevel(level) + '\n';
}

QByteArray serialize(const Pack& pack)
{
    return writePack(pack) + '\n';
}

QByteArray serializeWork(const Work& work)
{
    return std::visit([](const auto& kind) { return serialize(kind); }, work);
}

Content contentOf(const Work& work)
{
    return std::visit([](const auto& kind) { return Content(kind); }, work);
}

QString shareCodeOf(const Content& content, bool isByAuthor)
{
    return encodeShareCode(
        {joinLines(std::visit([](const auto& kind) { return serialize(kind); }, content)), isByAuthor});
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

std::optional<Failure> save(const QString& path, const Pack& pack)
{
    if (const auto limit = exceededLimit(pack))
        return inFile(path, *limit);
    return saveReadable(path, serialize(pack));
}

std::optional<Failure> save(const QString& path, const Replay& replay)
{
    if (const auto limit = exceededLimit(replay))
        return inFile(path, *limit);
    return saveReadable(path, serialize(replay));
}

QString digestOf(const Level& level)
{
    return QCryptographicHash::hash(serialize(level), QCryptographicHash::Sha1).toHex();
}

QString playDigestOf(const Level& level)
{
    return digestOf(essenceOf(level));
}

} // namespace puertas::files
