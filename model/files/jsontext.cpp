#include "model/files/jsontext.h"

#include <QJsonDocument>

namespace puertas::files {
namespace {

QByteArray indentedBlock(char open, const QByteArrayList& lines, char close)
{
    if (lines.isEmpty())
        return QByteArray(1, open) + close;
    return open + lines.join(",\n").prepend('\n').replace("\n", "\n  ") + '\n' + close;
}

} // namespace

ObjectText::ObjectText(const QString& format, int version)
{
    add("format", format).add("version", version);
}

ObjectText& ObjectText::add(const QString& key, const QJsonValue& value)
{
    return addText(key, jsonText(value));
}

ObjectText& ObjectText::addText(const QString& key, const QByteArray& json)
{
    m_keys << key;
    m_fields << jsonText(key) + ": " + json;
    return *this;
}

ObjectText& ObjectText::addAll(const QJsonObject& keys)
{
    const QStringList ours = m_keys;
    for (auto key = keys.begin(); key != keys.end(); ++key)
        if (!ours.contains(key.key()))
            add(key.key(), key.value());
    return *this;
}

ObjectText& ObjectText::addIfAny(const QString& key, const QString& text)
{
    return text.isEmpty() ? *this : add(key, text);
}

ObjectText& ObjectText::addInfo(const LevelInfo& info)
{
    return addIfAny("name", info.name)
        .addIfAny("author", info.author)
        .addIfAny("briefing", info.briefing)
        .addIfAny("tip", info.tip);
}

ObjectText& ObjectText::addRestOf(const LevelInfo& info)
{
    QByteArrayList ornaments;
    for (const Ornament& ornament : info.decoration) {
        ObjectText text;
        text.add("at", toJson(ornament.cell));
        ornament.isSign() ? text.add("sign", ornament.words) : text.add("picture", ornament.picture);
        ornaments << (ornament.size > 1 ? text.add("size", ornament.size) : text).inOneLine();
    }
    if (!ornaments.isEmpty())
        addText("decoration", listInLines(ornaments));
    return addAll(info.unknownKeys);
}

QByteArray ObjectText::inOneLine() const
{
    return '{' + m_fields.join(", ") + '}';
}

QByteArray ObjectText::inLines() const
{
    return indentedBlock('{', m_fields, '}');
}

QByteArray jsonText(const QJsonValue& value)
{
    // Qt writes only whole documents, so the value goes through a list of one.
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray listInLines(const QByteArrayList& elements)
{
    return indentedBlock('[', elements, ']');
}

QByteArray joinLines(const QByteArray& json)
{
    QByteArray joined;
    for (const QByteArray& line : json.split('\n'))
        joined += (joined.endsWith(',') ? " " : "") + line.trimmed();
    return joined;
}

QJsonArray toJson(Cell cell)
{
    return {cell.x, cell.y};
}

void makeWayFor(const QStringList& newKeys, QJsonObject& unknownKeys)
{
    for (const QString& key : newKeys) {
        QString free = key;
        while (unknownKeys.contains(free))
            free += "-note";
        if (free != key)
            unknownKeys.insert(free, unknownKeys.take(key));
    }
}

} // namespace puertas::files
