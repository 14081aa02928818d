#include "model/files/jsonnode.h"

#include "model/core/problem.h"
#include "model/rules/core/limits.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace puertas::files {

namespace {

/// Qt's own messages are in English, and do not name the usual causes.
Failure faultIn(const QByteArray& json, int offset)
{
    const auto lineAt = [&](qsizetype at) {
        return 1 + std::max(json.first(at).count('\n'), json.first(at).count('\r'));
    };
    const qsizetype start = std::ranges::find_if(json, [](char c) { return uchar(c) > ' '; }) - json.begin();
    const qsizetype at = std::clamp<qsizetype>(offset - 1, start, json.size());

    if (const QByteArray there = json.mid(at, 4).trimmed();
        //: %1 is a line number in a file.
        there.startsWith('/') || there.sliced(!there.isEmpty()).startsWith('/') || there.startsWith('#'))
        return {Tr::tr("Línea %1: JSON no admite comentarios. Quitá el comentario.").arg(lineAt(at))};
    //: %1 is a line number in a file. The brace is an opening curly bracket.
    if (!json.sliced(start).startsWith('{'))
        return {Tr::tr("Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.")
                    .arg(lineAt(start))};
    return {
        //: %1 is a line number in a file.
        Tr::tr(
            "Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.")
            .arg(lineAt(at))};
}

Decoration readDecoration(const JsonNode& list)
{
    Decoration decoration;
    for (const JsonNode& node : list.list(limits::ornaments)) {
        node.requireOnly({"at", node["sign"] ? "sign" : "picture", "size"});
        decoration.push_back({readCell(node["at"]), node["picture"].optionalText(limits::nameLength),
                              node["sign"].optionalText(limits::signLength),
                              node["size"].integerOr(1, 1, limits::ornamentSize)});
    }
    return decoration;
}

} // namespace

JsonNode JsonNode::parse(const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (!document.isObject())
        throw faultIn(utf8, error.offset);
    return {document.object(), {}};
}

JsonNode JsonNode::operator[](const QString& key) const
{
    return {object().value(key), m_key.isEmpty() ? key : path() + '.' + key};
}

QJsonObject JsonNode::keysOtherThan(const QStringList& known) const
{
    QJsonObject others = object();
    for (const QString& key : known)
        others.remove(key);
    return others;
}

void JsonNode::requireOnly(const QStringList& keys) const
{
    if (const QJsonObject others = keysOtherThan(keys); !others.isEmpty())
        //: %1 lists the names of the keys allowed at this place in a JSON file.
        (*this)[others.begin().key()].fail(Tr::tr("Acá solo van estas claves: %1.").arg(keys.join(", ")));
}

std::vector<JsonNode> JsonNode::list(int limit) const
{
    if (!m_value.isArray())
        failAsNot(Tr::tr("Tiene que ser una lista entre corchetes."));
    const QJsonArray array = m_value.toArray();
    //: %1 is the most entries that this list in a file may have.
    if (array.size() > limit)
        fail(Tr::tr("La lista es demasiado larga: el límite es %1.").arg(limit));

    std::vector<JsonNode> nodes;
    nodes.reserve(array.size());
    const QString listPath = path();
    for (qsizetype i = 0; i < array.size(); ++i)
        nodes.push_back({array[i], listPath, i});
    return nodes;
}

std::vector<JsonNode> JsonNode::tuple(int size) const
{
    //: Said of a value in a JSON file. %n is exactly how many entries it must have.
    if (m_value.toArray().size() != size)
        failAsNot(Tr::tr("Tiene que ser una lista de %n valor(es).", nullptr, size));
    return list(size);
}

qint64 JsonNode::integer(qint64 lowest, qint64 highest) const
{
    const double number = m_value.toDouble(NAN);
    //: Said of a value in a file. %1 and %2 are the lowest and highest numbers allowed.
    if (number != std::floor(number) || number < double(lowest) || number > double(highest))
        failAsNot(Tr::tr("Tiene que ser un número entero entre %1 y %2.").arg(lowest).arg(highest));
    return qint64(number);
}

bool JsonNode::flag() const
{
    if (*this && !m_value.isBool())
        failAsNoneOf("true, false");
    return m_value.toBool();
}

QString JsonNode::text() const
{
    if (!m_value.isString())
        failAsNot(Tr::tr("Tiene que ser un texto entre comillas."));
    return m_value.toString();
}

QString JsonNode::optionalText(int longest) const
{
    QString words = *this ? text() : QString();
    if (words.toUcs4().size() > longest)
        fail(Tr::tr("El límite es de %1 caracteres.").arg(longest));
    return words;
}

int JsonNode::requireFormat(const QString& format, int newestVersion) const
{
    if (const JsonNode found = (*this)["format"]; found.value() != format)
        found.failAsNoneOf(format);
    return requireVersion(newestVersion);
}

int JsonNode::requireVersion(int newest) const
{
    const JsonNode version = (*this)["version"];
    if (version.value().toDouble() >= newest + 1)
        version.fail(
            Tr::tr("El archivo es de una versión más nueva de Puertas. Actualizá el programa para abrirlo."),
            Failure::Cause::NewerVersion);
    return int(version.integer(1, newest));
}

void JsonNode::fail(const QString& reason, Failure::Cause cause) const
{
    //: %1 is a key of a JSON file, such as floors[2].width; %2 is a whole sentence about its value.
    throw Failure{m_key.isEmpty() ? reason : Tr::tr("Clave «%1»: %2").arg(path(), reason), cause};
}

void JsonNode::failAsNoneOf(const QString& choices) const
{
    //: Said of a value in a file. %1 lists those allowed, such as "true, false".
    failAsNot(Tr::tr("Tiene que ser uno de estos valores: %1.").arg(choices));
}

void JsonNode::failAsNot(const QString& expectation) const
{
    if (m_value.isUndefined())
        //: %1 is the name or path of a key in a JSON file.
        throw Failure{Tr::tr("Falta la clave «%1».").arg(path())};
    //: %1 is a value of a JSON file; %2 is a whole sentence about what it has to be.
    fail(Tr::tr("Vale %1. %2").arg(excerptOf(m_value), expectation));
}

QJsonObject JsonNode::object() const
{
    if (!m_value.isObject())
        failAsNot(Tr::tr("Tiene que ser un objeto entre llaves."));
    return m_value.toObject();
}

Cell readCell(const JsonNode& node)
{
    const auto xy = node.tuple(2);
    return {int(xy[0].integer(-limits::coordinate, limits::coordinate)),
            int(xy[1].integer(-limits::coordinate, limits::coordinate))};
}

LevelInfo readInfo(const JsonNode& level, const QStringList& ownKeys)
{
    LevelInfo info{level["name"].optionalText(limits::nameLength),
                   level["author"].optionalText(limits::nameLength),
                   level.keysOtherThan(ownKeys + QStringList{"format", "version", "name", "author"})};
    readLeniently(level, "briefing", info.unknownKeys,
                  [&](const JsonNode& text) { info.briefing = text.optionalText(limits::textLength); });
    readLeniently(level, "tip", info.unknownKeys,
                  [&](const JsonNode& text) { info.tip = text.optionalText(limits::textLength); });
    readLeniently(level, "decoration", info.unknownKeys,
                  [&](const JsonNode& list) { info.decoration = readDecoration(list); });
    return info;
}

} // namespace puertas::files
