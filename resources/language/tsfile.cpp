#include "resources/language/tsfile.h"

#include "model/core/tr.h"
#include "model/files/disk.h"

#include <QHash>
#include <QXmlStreamReader>

#include <map>

namespace puertas::ts {
namespace {

/// Length variants come apart again at the mark that Qt keeps between them.
QString readForm(QXmlStreamReader& xml)
{
    QString text;
    QStringList variants;
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.hasError()) {
        if (xml.isCharacters())
            text += xml.text();
        else if (xml.name() == u"lengthvariant")
            variants << xml.readElementText();
        else if (xml.isStartElement())
            xml.raiseError();
    }
    return variants.isEmpty() ? text : variants.join(QChar(0x9c));
}

Message readMessage(QXmlStreamReader& xml, const QString& context)
{
    Message message{context, xml.attributes().value("numerus") == u"yes"};
    const QHash<QString, QString*> texts{{"source", &message.source},
                                         {"comment", &message.disambiguation},
                                         {"extracomment", &message.developerComment},
                                         {"translatorcomment", &message.translatorComment}};
    while (xml.readNextStartElement()) {
        if (QString* text = texts.value(xml.name().toString())) {
            *text = xml.readElementText();
        } else if (xml.name() == u"translation") {
            const QString type = xml.attributes().value("type").toString();
            message.isFinished = type.isEmpty() || type == "vanished";
            message.hasVanished = type == "vanished" || type == "obsolete";
            if (!message.isPlural)
                message.forms << readForm(xml);
            while (message.isPlural && xml.readNextStartElement())
                message.forms << readForm(xml);
        } else {
            if (xml.name() == u"location")
                message.locations.push_back(
                    {xml.attributes().value("filename").toString(), xml.attributes().value("line").toInt()});
            xml.skipCurrentElement();
        }
    }
    return message;
}

void writeMessage(QXmlStreamWriter& xml, const Message& message)
{
    xml.writeStartElement("message");
    if (message.isPlural)
        xml.writeAttribute("numerus", "yes");
    for (const auto& [name, text] : {std::pair("source", message.source),
                                     {"comment", message.disambiguation},
                                     {"extracomment", message.developerComment},
                                     {"translatorcomment", message.translatorComment}})
        if (!text.isEmpty())
            xml.writeTextElement(name, text);
    xml.writeStartElement("translation");
    if (message.hasVanished)
        xml.writeAttribute("type", message.isFinished ? "vanished" : "obsolete");
    else if (!message.isFinished)
        xml.writeAttribute("type", "unfinished");
    for (const QString& form : message.forms)
        message.isPlural ? xml.writeTextElement("numerusform", form) : xml.writeCharacters(form);
    xml.writeEndElement();
    xml.writeEndElement();
}

QByteArray bytesOf(const Catalogue& catalogue)
{
    std::map<QString, std::vector<Message>> byContext;
    for (const Message& message : catalogue.messages)
        byContext[message.context].push_back(message);

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD("<!DOCTYPE TS>");
    xml.writeStartElement("TS");
    xml.writeAttribute("version", "2.1");
    if (!catalogue.language.isEmpty())
        xml.writeAttribute("language", catalogue.language);
    xml.writeAttribute("sourcelanguage", catalogue.sourceLanguage);
    for (const auto& [context, messages] : byContext) {
        xml.writeStartElement("context");
        xml.writeTextElement("name", context);
        for (const Message& message : messages)
            writeMessage(xml, message);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace

Result<Catalogue> load(const QString& path)
{
    const Result<QByteArray> bytes = files::readBytes(path);
    if (!bytes)
        return bytes.failure();
    QXmlStreamReader xml(*bytes);
    if (!xml.readNextStartElement() || xml.name() != u"TS")
        xml.raiseError();
    Catalogue catalogue{xml.attributes().value("language").toString(), {}};
    for (QString context; !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"message")
            catalogue.messages.push_back(readMessage(xml, context));
    }
    //: %1 is the number of a line in a translation file.
    if (xml.hasError())
        return files::inFile(
            path,
            {Tr::tr("Línea %1: no se puede leer como un archivo de Qt Linguist.").arg(xml.lineNumber())});
    return catalogue;
}

std::optional<Failure> save(const QString& path, const Catalogue& catalogue)
{
    return files::saveReadable(path, bytesOf(catalogue));
}

} // namespace puertas::ts
