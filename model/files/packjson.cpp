#include "model/files/packjson.h"

#include "model/files/jsontext.h"
#include "model/files/leveljson.h"
#include "model/rules/core/limits.h"

#include <span>

namespace puertas::files {
namespace {

constexpr int packVersion = 1;
const QString recordNameKey = "recordName";

/// Returns how many there were.
int readEntries(Pack& pack, const JsonNode& list)
{
    const int before = pack.size();
    for (const JsonNode& node : list.optionalList(limits::packLevels)) {
        Level level = readLevel(node);
        // Anything but a name under that key is the level's own.
        const QString recordName = node[recordNameKey].value().toString();
        if (!recordName.isEmpty())
            infoOf(level).unknownKeys.remove(recordNameKey);
        pack.entries.emplace_back(std::move(level)).recordName = recordName;
    }
    if (const auto limit = exceededLimit(pack))
        list.fail(limit->message);
    return pack.size() - before;
}

void readChapters(Pack& pack, const JsonNode& root)
{
    std::vector<Chapter> chapters;
    if (const int loose = readEntries(pack, root["levels"]); loose > 0)
        chapters.push_back({{}, loose});
    for (const JsonNode& node : root["chapters"].optionalList(Pack::mostChapters - int(chapters.size())))
        chapters.push_back({node["name"].optionalText(limits::nameLength), readEntries(pack, node["levels"]),
                            node.keysOtherThan({"name", "levels"})});
    pack.setChapters(chapters);
}

void readTranslations(Pack& pack, const JsonNode& node)
{
    const QStringList languages = node.keysOtherThan({}).keys();
    if (languages.size() > limits::packLanguages)
        node.fail(Tr::tr("La lista es demasiado larga: el límite es %1.").arg(limits::packLanguages));
    for (const QString& language : languages) {
        const JsonNode table = node[language];
        Pack::Translations& texts = pack.translations[language];
        for (const QString& source : table.keysOtherThan({}).keys())
            texts[source] = table[source].optionalText(limits::textLength);
    }
}

QByteArray writeEntries(std::span<const PackEntry> entries)
{
    QByteArrayList levels;
    for (const PackEntry& entry : entries) {
        Level level = entry.level();
        if (!entry.recordName.isEmpty())
            infoOf(level).unknownKeys[recordNameKey] = entry.recordName;
        levels << writeLevel(level);
    }
    return listInLines(levels);
}

QByteArray writeChapters(const Pack& pack)
{
    QByteArrayList chapters;
    std::span rest(pack.entries);
    for (const Chapter& chapter : pack.chapters()) {
        chapters << ObjectText()
                        .addIfAny("name", chapter.name)
                        .addText("levels", writeEntries(rest.first(chapter.size)))
                        .addAll(chapter.unknownKeys)
                        .inLines();
        rest = rest.subspan(chapter.size);
    }
    return listInLines(chapters);
}

QByteArray writeTranslations(const Pack& pack)
{
    ObjectText languages;
    for (auto table = pack.translations.begin(); table != pack.translations.end(); ++table) {
        ObjectText texts;
        for (auto text = table->begin(); text != table->end(); ++text)
            texts.add(text.key(), text.value());
        languages.addText(table.key(), texts.inLines());
    }
    return languages.inLines();
}

} // namespace

Pack readPack(const JsonNode& node)
{
    node.requireFormat(packFormat, packVersion);
    Pack pack;
    pack.info = readInfo(node, {"description", "closing", "edition", "levels", "chapters", "translations"});
    pack.description = node["description"].optionalText(limits::textLength);
    pack.closing = node["closing"].optionalText(limits::textLength);
    pack.edition = node["edition"].integerOr(1, 1, limits::packEdition);

    readChapters(pack, node);
    if (const JsonNode translations = node["translations"])
        readTranslations(pack, translations);
    return pack;
}

QByteArray writePack(const Pack& pack)
{
    ObjectText text(packFormat, packVersion);
    text.addInfo(pack.info).addIfAny("description", pack.description).addIfAny("closing", pack.closing);
    if (pack.edition > 1)
        text.add("edition", pack.edition);
    if (pack.headings.empty() && std::ranges::all_of(pack.entries, &QString::isEmpty, &PackEntry::chapter))
        text.addText("levels", writeEntries(pack.entries));
    else
        text.addText("chapters", writeChapters(pack));
    if (!pack.translations.isEmpty())
        text.addText("translations", writeTranslations(pack));
    return text.addAll(pack.info.unknownKeys).inLines();
}

} // namespace puertas::files
