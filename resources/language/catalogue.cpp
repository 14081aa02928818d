#include "resources/language/catalogue.h"

#include "model/core/tr.h"
#include "model/files/disk.h"

#include <QFileInfo>
#include <QMultiHash>
#include <QSet>
#include <QXmlStreamReader>

#include <map>

namespace puertas {
namespace {

struct Message {
    QString context;
    bool isPlural = false;
    QString source = {};
    QString disambiguation = {};
    QString developerComment = {};
    QString translatorComment = {};
    QStringList forms = {}; ///< One, unless it is plural.
    bool isFinished = false;
    bool hasVanished = false;

    bool isTranslated() const { return !forms.join(QString()).isEmpty(); }
};

/// What a `.ts` file holds.
struct Catalogue {
    QString language;
    std::vector<Message> messages;
};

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
            xml.skipCurrentElement();
        }
    }
    return message;
}

Result<Catalogue> readCatalogue(const QString& path)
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
    if (xml.hasError())
        return files::inFile(
            path,
            {Tr::tr(
                 "Línea %1: no se puede leer como un archivo de Qt Linguist, así que queda como está. Corregilo, o elegí otro nombre.")
                 .arg(xml.lineNumber())});
    return catalogue;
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
    xml.writeAttribute("sourcelanguage", "es");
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

Catalogue blankCatalogue()
{
    Catalogue blank{{}, readCatalogue(":/translations/puertas_en.ts")->messages};
    for (Message& message : blank.messages) {
        message.translatorComment = std::exchange(message.forms, {QString()}).last();
        message.isFinished = false;
    }
    return blank;
}

/// Gives a blank message the work of the likeliest among those with its text, and returns those of them that
/// then have nothing left to keep.
QList<const Message*> inherit(Message& message, QList<const Message*> namesakes)
{
    namesakes.removeIf([&](const Message* old) { return old->isPlural != message.isPlural; });
    if (namesakes.isEmpty())
        return {};
    const auto likeness = [&](const Message* old) {
        return std::tuple(old->disambiguation == message.disambiguation, old->context == message.context,
                          !old->hasVanished, old->isFinished);
    };
    const Message* closest = std::ranges::max(namesakes, {}, likeness);
    const Message* best = std::ranges::max(
        namesakes, {}, [&](const Message* old) { return std::pair(old->isTranslated(), likeness(old)); });
    if (best->isTranslated()) {
        message.forms = best->forms;
        message.isFinished = best->isFinished;
    }
    // A comment that is only the template's English gives way to one of the translator's own.
    const QStringList stock{QString(), message.translatorComment};
    for (const Message* old : {best, closest})
        if (!stock.contains(old->translatorComment))
            message.translatorComment = old->translatorComment;
    namesakes.removeIf([&](const Message* old) {
        return (old->isTranslated() && old->forms != message.forms) ||
               (!stock.contains(old->translatorComment) &&
                old->translatorComment != message.translatorComment);
    });
    return namesakes;
}

CarriedOver carryOver(const Catalogue& earlier, Catalogue& fresh)
{
    fresh.language = earlier.language;
    QMultiHash<QString, const Message*> bySource;
    for (const Message& old : earlier.messages)
        bySource.insert(old.source, &old);

    CarriedOver counts;
    QSet<const Message*> absorbed;
    for (Message& message : fresh.messages) {
        for (const Message* old : inherit(message, bySource.values(message.source)))
            absorbed << old;
        ++(message.isTranslated() ? counts.matched : counts.missing);
    }
    for (const Message& old : earlier.messages) {
        if (absorbed.contains(&old) || (!old.isTranslated() && old.translatorComment.isEmpty()))
            continue;
        fresh.messages.push_back(old);
        fresh.messages.back().hasVanished = true;
        counts.vanished += old.isTranslated() ? 1 : 0;
    }
    return counts;
}

} // namespace

Result<CarriedOver> saveTranslationTemplate(const QString& path)
{
    const Result<Catalogue> earlier = QFileInfo(path).size() > 0 ? readCatalogue(path) : Catalogue();
    if (!earlier)
        return earlier.failure();
    Catalogue catalogue = blankCatalogue();
    const CarriedOver counts = carryOver(*earlier, catalogue);
    if (const std::optional<Failure> failure = files::saveReadable(path, bytesOf(catalogue)))
        return *failure;
    return counts;
}

} // namespace puertas
