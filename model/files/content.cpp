#include "model/files/content.h"

#include "model/files/disk.h"
#include "model/files/leveljson.h"
#include "model/files/packjson.h"
#include "model/files/replayjson.h"
#include "model/files/reportjson.h"
#include "model/files/sharecode.h"
#include "model/files/textboard.h"
#include "model/rules/core/overloaded.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringTokenizer>

namespace puertas::files {
namespace {

using Form = Reading::Form;

/// In a run's code, the level before it was dealt, if that is not the replay's own.
const QString undealtKey = "undealt";

Content readContent(const JsonNode& root)
{
    const JsonNode format = root["format"];
    if (levelFormats().contains(format.value().toString()))
        return readLevel(root);
    if (format.value() == packFormat)
        return readPack(root);
    if (format.value() == replayFormat)
        return readReplay(root);
    if (format.value() == reportFormat)
        throw Failure{
            Tr::tr("Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.")};
    if (!format)
        throw Failure{Tr::tr("Este JSON no es un archivo de Puertas.") + ' ' +
                      Tr::tr("Falta la clave «%1».").arg("format")};
    format.failAsNoneOf((levelFormats() << replayFormat << packFormat).join(", "));
}

Failure notALevel()
{
    return {Tr::tr("Es una partida, no un nivel.")};
}

Failure noTextBoard()
{
    return {Tr::tr(
        "No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva una fila por línea y un símbolo por celda: . # % H P S * M L o C.")};
}

bool beginsLikeJson(const QString& text)
{
    static const QRegularExpression start(R"(\A(?:\s*+(?://[^\r\n]*+|/\*[\s\S]*?\*/))*+\s*+(?:\[\s*+)?\{)");
    return text.contains(start);
}

bool hasOwnKey(const QString& text)
{
    static const QRegularExpression ownKey(R"json(["“](?:format|rows|floors)["”]\s*+:)json");
    return text.contains(ownKey);
}

Result<Reading> readJson(const QString& text, Form form, bool isByAuthor = false)
{
    const auto readRoot = [&]() -> Result<Reading> {
        const JsonNode root = JsonNode::parse(text);
        const Content content = readContent(root);
        const auto* replay = std::get_if<Replay>(&content);
        const std::optional<Level> played = replay ? levelOf(*replay) : std::nullopt;
        if (!played)
            return Reading{form, content};
        if (form != Form::Codes || !root[undealtKey])
            return Reading{form, content, {{*replay, *played, isByAuthor}}, true};
        const Level level = readLevel(root[undealtKey]);
        if (const std::optional<SharedRun> run = runOn(level, *replay, isByAuthor))
            return Reading{form, run->replay, {*run}, true};
        return {Reading{form, level}, Tr::tr("La partida del código no es de ese nivel, y se descartó.")};
    };
    const Result<Result<Reading>> reading = catching(readRoot);
    return reading ? *reading : reading.failure();
}

/// Makes one reading of the parts of a text, and adds to the remarks whatever that leaves out.
Result<Reading> joined(Form form, const std::vector<Reading>& parts, QStringList remarks)
{
    if (parts.size() == 1)
        return {parts.front(), remarks.join(' ')};

    std::vector<SharedRun> runs;
    std::vector<Work> works;
    Pack all;
    for (const Reading& part : parts) {
        const Result<Work> work = part.work();
        runs.insert(runs.end(), part.runs.begin(), part.runs.end());
        if (!work) {
            remarks << Tr::tr("Se pasó por alto una partida sin nivel: para mirarla, pegá su código solo.");
        } else if (part.runs.empty() ||
                   std::ranges::count(all.entries, part.runs.front().level, &PackEntry::level) == 0) {
            works.push_back(*work);
            std::ranges::copy(levelsIn(*work), std::back_inserter(all.entries));
        }
    }
    if (works.empty())
        return Failure{remarks.last()};
    //: %n is how many of the pasted share codes hold a recorded run rather than a level.
    if (!runs.empty())
        remarks << Tr::tr(
            "Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.",
            nullptr, int(runs.size()));
    if (works.size() > 1 &&
        std::ranges::any_of(works, [](const Work& work) { return std::holds_alternative<Pack>(work); }))
        remarks << Tr::tr("De un paquete se tomaron solo los niveles: para tenerlo entero, abrilo aparte.");
    remarks.removeDuplicates();
    return {
        Reading{form, works.size() == 1 ? contentOf(works.front()) : all, runs, runs.size() == parts.size()},
        remarks.join(' ')};
}

Result<Reading> readJsonLines(const QString& text)
{
    std::vector<Reading> parts;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        Result<Reading> part = line.trimmed().startsWith('{')
                                   ? readJson(line.toString(), Form::JsonLines)
                                   : Failure{Tr::tr("No es JSON, y las líneas anteriores sí.")};
        if (part && std::holds_alternative<Replay>(part->content))
            part = notALevel();
        if (!part)
            return Failure{aboutLevel(int(parts.size()), part.failure().message), part.failure().cause};
        parts.push_back(*part);
    }
    return joined(Form::JsonLines, parts, {});
}

/// Every code and every board that is whole. Without any, the first fault is the answer.
Result<Reading> readCodesAndBoards(const QString& text)
{
    const Result<FoundCodes> found = findShareCodes(text);
    if (!found)
        return found.failure();
    std::vector<Reading> parts;
    QStringList remarks;
    std::optional<Failure> broken;
    for (const auto& [line, payload] : found->codes) {
        const Result<Reading> part =
            payload ? readJson(QString::fromUtf8(payload->json), Form::Codes, payload->isByAuthor)
                    : payload.failure();
        if (part) {
            parts.push_back(*part);
            remarks << part.remark();
        } else {
            broken = broken.value_or(part.failure());
            remarks << passedOver(line, part.failure());
        }
    }
    if (parts.empty() && (beginsLikeJson(text) || (hasOwnKey(text) && !broken)))
        return readJson(text, Form::Json);

    const Form form = parts.empty() ? Form::Boards : Form::Codes;
    const Result<std::vector<snake::Map>> boards = readTextBoards(found->rest);
    if (parts.empty() && (!boards || boards->empty()))
        return broken.value_or(boards ? noTextBoard() : boards.failure());
    if (!boards)
        //: %1 is a whole sentence with the reason. A board is a Snake map typed as text.
        remarks
            << Tr::tr("El resto del texto no se pudo leer como un tablero. %1").arg(boards.failure().message);
    for (const snake::Map& map : boards ? *boards : std::vector<snake::Map>())
        parts.push_back({form, Level(map)});
    remarks << boards.remark();
    remarks.removeAll(QString());
    return joined(form, parts, remarks);
}

/// With no limit on the number of levels.
Result<Reading> readAny(QString text)
{
    static const QRegularExpression twoObjects(R"(\A\s*+\{[^\n]*\}\h*+\n\s*+\{)");
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains(twoObjects))
        return readJsonLines(text);
    // A level's own texts may quote a code, and a chat may mention a key.
    return beginsLikeJson(text) && hasOwnKey(text) ? readJson(text, Form::Json) : readCodesAndBoards(text);
}

Result<Work> workIn(const Result<Reading>& reading)
{
    if (!reading)
        return reading.failure();
    const bool isReplayFile = reading->form == Form::Json && std::holds_alternative<Replay>(reading->content);
    const Result<Work> work = isReplayFile ? notALevel() : reading->work();
    return work ? Result(*work, reading.remark()) : work;
}

Result<Replay> parseReplay(const QString& text)
{
    const Result<Reading> reading = read(text);
    if (!reading)
        return reading.failure();
    if (const auto* replay = std::get_if<Replay>(&reading->content))
        return {*replay, reading.remark()};
    if (!reading->runs.empty())
        return Failure{Tr::tr("Tiene varios códigos. Guardá el de cada partida en su propio archivo.")};
    return Failure{std::holds_alternative<Pack>(reading->content) ? Tr::tr("Es un paquete, no una partida.")
                                                                  : Tr::tr("Es un nivel, no una partida.")};
}

Result<Work> parseAnyWork(const QString& text)
{
    return workIn(readAny(text));
}

template <typename T>
Result<T> loadWith(Result<T> (*parser)(const QString&), const QString& path, const Result<QByteArray>& bytes)
{
    const Result<QString> text = loadText(path, bytes);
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
    if ((decoder.hasError() && beginsLikeJson(text)) || text.contains(QChar::Null))
        return Failure{Tr::tr("No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.")};
    return text;
}

Result<Work> Reading::work() const
{
    return std::visit(Overloaded{[this](const Replay&) {
                                     return runs.empty() ? notALevel() : Result<Work>(runs.front().level);
                                 },
                                 [](const auto& kind) { return Result<Work>(kind); }},
                      content);
}

Result<Reading> read(const QString& text)
{
    Result<Reading> reading = readAny(text);
    const Pack* pack = reading ? std::get_if<Pack>(&reading->content) : nullptr;
    if (const auto limit = pack ? exceededLimit(*pack) : std::nullopt)
        return *limit;
    return reading;
}

Result<Content> parse(const QString& text)
{
    const Result<Reading> reading = read(text);
    return reading ? Result(reading->content, reading.remark()) : reading.failure();
}

Result<Work> parseWork(const QString& text)
{
    return workIn(read(text));
}

Result<Level> parseLevel(const QString& text)
{
    const Result<Work> work = parseWork(text);
    if (!work)
        return work.failure();
    if (const auto* level = std::get_if<Level>(&*work))
        return {*level, work.remark()};
    return notOneLevel(std::get<Pack>(*work));
}

Failure notOneLevel(const Pack& pack)
{
    //: %n is the levels in the file given. "puertas levels" is a command: keep it as it is.
    return {Tr::tr(
        "Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.",
        nullptr, pack.size())};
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

QString shareCodeOf(const Content& content)
{
    return encodeShareCode(
        {joinLines(std::visit([](const auto& kind) { return serialize(kind); }, content))});
}

QString shareCodeOf(const SharedRun& run)
{
    ObjectText text = writeReplay(run.replay);
    if (levelOf(run.replay) != run.level)
        text.addText(undealtKey, writeLevel(run.level));
    return encodeShareCode({joinLines(text.inLines()), run.isByAuthor});
}

QByteArray serialize(const Replay& replay)
{
    return writeReplay(replay).inLines() + '\n';
}

Result<QString> loadText(const QString& path, const Result<QByteArray>& bytes)
{
    if (!bytes)
        return bytes.failure();
    Result<QString> text = decode(*bytes);
    if (!text)
        return inFile(path, text.failure());
    return text;
}

Result<QString> loadText(const QString& path)
{
    return loadText(path, readBytes(path));
}

Result<Reading> read(const QString& path, const Result<QByteArray>& bytes)
{
    return loadWith(read, path, bytes);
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

Result<Work> loadWork(const QString& path, const Result<QByteArray>& bytes)
{
    return loadWith(parseAnyWork, path, bytes);
}

Result<std::vector<Level>> loadLevels(const QString& path, const Result<QByteArray>& bytes)
{
    const Result<Work> work = loadWork(path, bytes);
    return work ? Result(levelsIn(*work), work.remark()) : work.failure();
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
