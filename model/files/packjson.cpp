#include "model/files/packjson.h"

#include "model/files/leveljson.h"
#include "model/files/skinjson.h"
#include "model/rules/core/verdict.h"

namespace puertas::files {
namespace {

constexpr int versionWithLooks = 2;
constexpr int longestLanguageCode = 35;
const QString recordNameKey = "recordName";

// The keys of version 2. In version 1 they are lenient, since a designer could keep anything under them.
const QStringList newPackKeys{"pictures", "drawings", "colors", "tune", "openAtOnce", "language", "toReview"};
const QStringList newChapterKeys{"before", "after", "stars", "pin"};
const QStringList newEntryKeys{"before", "after", "optional", "pin"};

Dialogue readDialogue(const JsonNode& list)
{
    Dialogue dialogue;
    for (const JsonNode& node : list.list(limits::speeches)) {
        node.requireOnly({"speaker", "says", "portrait"});
        dialogue.push_back({node["speaker"].optionalText(limits::nameLength),
                            node["says"].optionalText(limits::textLength),
                            node["portrait"].optionalText(limits::nameLength)});
    }
    return dialogue;
}

class PackReader {
public:
    explicit PackReader(const JsonNode& root)
        : m_root(root), m_version(root.requireFormat(packFormat, versionWithLooks))
    {
    }

    Pack read()
    {
        m_pack.info =
            readInfo(m_root, {"description", "closing", "edition", "levels", "chapters", "translations"});
        m_pack.description = m_root["description"].optionalText(limits::textLength);
        m_pack.closing = m_root["closing"].optionalText(limits::textLength);
        m_pack.edition = m_root["edition"].integerOr(1, 1, limits::packEdition);
        readEntries(m_root["levels"]);
        for (const JsonNode& chapter : m_root["chapters"].optionalList(Pack::mostChapters))
            readChapter(chapter);
        if (const JsonNode translations = m_root["translations"])
            readTranslations(translations);

        const auto readOwn = [this](const QString& key, auto read) {
            readNew(m_root, key, m_pack.info.unknownKeys, read);
        };
        Skin& skin = m_pack.skin;
        readOwn("pictures", [&](const JsonNode& node) { readPictures(node, skin); });
        readOwn("drawings", [&](const JsonNode& node) { readDrawings(node, skin); });
        readOwn("colors", [&](const JsonNode& node) { readColors(node, skin); });
        readOwn("tune", [&](const JsonNode& node) { skin.tune = node.oneOf(tuneNames); });
        readOwn("openAtOnce",
                [&](const JsonNode& node) { m_pack.openAtOnce = int(node.integer(0, limits::packLevels)); });
        readOwn("language",
                [&](const JsonNode& node) { m_pack.language = node.optionalText(longestLanguageCode); });
        readOwn("toReview", [&](const JsonNode& node) { readReviewMarks(node); });
        return m_pack;
    }

private:
    template <typename Read>
    void readNew(const JsonNode& object, const QString& key, QJsonObject& unknownKeys, Read read) const
    {
        if (m_version < versionWithLooks)
            return readLeniently(object, key, unknownKeys, read);
        if (const JsonNode node = object[key])
            read(node);
        unknownKeys.remove(key);
    }

    Story readStory(const JsonNode& object, QJsonObject& unknownKeys) const
    {
        Story story;
        readNew(object, "before", unknownKeys,
                [&](const JsonNode& node) { story.before = readDialogue(node); });
        readNew(object, "after", unknownKeys,
                [&](const JsonNode& node) { story.after = readDialogue(node); });
        return story;
    }

    std::optional<Pin> readPin(const JsonNode& object, QJsonObject& unknownKeys) const
    {
        std::optional<Pin> pin;
        readNew(object, "pin", unknownKeys, [&](const JsonNode& node) {
            const std::vector<JsonNode> pair = node.tuple(2);
            pin = Pin{int(pair[0].integer(0, Pin::span)), int(pair[1].integer(0, Pin::span))};
        });
        return pin;
    }

    void readEntries(const JsonNode& list)
    {
        for (const JsonNode& node : list.optionalList(limits::packLevels)) {
            Level level = readLevel(node);
            QJsonObject& kept = infoOf(level).unknownKeys;
            // Anything but a name under that key is the level's own.
            const QString recordName = node[recordNameKey].value().toString();
            if (!recordName.isEmpty())
                kept.remove(recordNameKey);
            bool isOptional = false;
            readNew(node, "optional", kept, [&](const JsonNode& flag) { isOptional = flag.flag(); });
            const Story story = readStory(node, kept);
            const std::optional<Pin> pin = readPin(node, kept);

            PackEntry& entry = m_pack.entries.emplace_back(std::move(level));
            std::tie(entry.recordName, entry.isOptional, entry.story, entry.pin) =
                std::tie(recordName, isOptional, story, pin);
        }
        if (const auto limit = exceededLimit(m_pack))
            list.fail(limit->message);
    }

    void readChapter(const JsonNode& node)
    {
        Chapter chapter{.name = node["name"].optionalText(limits::nameLength),
                        .start = m_pack.size(),
                        .unknownKeys = node.keysOtherThan({"name", "levels"})};
        readNew(node, "stars", chapter.unknownKeys,
                [&](const JsonNode& stars) { chapter.stars = int(stars.integer(0, Pack::mostStarsAsked)); });
        chapter.story = readStory(node, chapter.unknownKeys);
        chapter.pin = readPin(node, chapter.unknownKeys);
        m_pack.chapters.push_back(chapter);
        readEntries(node["levels"]);
    }

    void readTranslations(const JsonNode& node)
    {
        for (const QString& language : node.keysOtherThan({}).keys()) {
            const JsonNode table = node[language];
            Translations& texts = m_pack.translations[language];
            if (const auto limit = exceededLimit(m_pack))
                node.fail(limit->message);
            for (const QString& source : table.keysOtherThan({}).keys())
                texts[source].text = table[source].optionalText(limits::textLength);
        }
    }

    /// A mark on a translation that is not there has nothing to say.
    void readReviewMarks(const JsonNode& node)
    {
        QMap<QString, Translations> marked = m_pack.translations;
        for (const QString& language : node.keysOtherThan({}).keys())
            for (const JsonNode& source : node[language].list(limits::fileBytes))
                if (!m_pack.translations.value(language).value(source.text()).text.isEmpty())
                    marked[language][source.text()].needsReview = true;
        m_pack.translations = marked;
    }

    const JsonNode& m_root;
    int m_version;
    Pack m_pack;
};

QJsonArray dialogueJson(const Dialogue& dialogue)
{
    QJsonArray speeches;
    for (const Speech& speech : dialogue) {
        QJsonObject object{{"says", speech.words}};
        for (const auto& [key, text] : {std::pair("speaker", speech.speaker), {"portrait", speech.portrait}})
            if (!text.isEmpty())
                object[key] = text;
        speeches.append(object);
    }
    return speeches;
}

void addStory(QJsonObject& keys, const Story& story)
{
    for (const auto& [key, dialogue] : {std::pair("before", story.before), {"after", story.after}})
        if (!dialogue.empty())
            keys[key] = dialogueJson(dialogue);
}

void addPin(QJsonObject& keys, std::optional<Pin> pin)
{
    if (pin)
        keys["pin"] = QJsonArray{pin->x, pin->y};
}

QJsonObject reviewMarksOf(const Pack& pack)
{
    QJsonObject marks;
    for (const auto& [language, table] : pack.translations.asKeyValueRange()) {
        QJsonArray sources;
        for (const auto& [source, translation] : table.asKeyValueRange())
            if (translation.needsReview)
                sources.append(source);
        if (!sources.isEmpty())
            marks[language] = sources;
    }
    return marks;
}

bool needsNewVersion(const Pack& pack)
{
    const auto isPlainEntry = [](const PackEntry& entry) {
        return entry.story == Story() && !entry.isOptional && !entry.pin &&
               infoOf(entry.level()).decoration.empty();
    };
    const auto isPlainChapter = [](const Chapter& chapter) {
        return chapter.story == Story() && chapter.stars == 0 && !chapter.pin;
    };
    return pack.skin != Skin() || pack.openAtOnce > 0 || !pack.language.isEmpty() ||
           !reviewMarksOf(pack).isEmpty() || !std::ranges::all_of(pack.entries, isPlainEntry) ||
           !std::ranges::all_of(pack.chapters, isPlainChapter);
}

class PackWriter {
public:
    explicit PackWriter(const Pack& pack)
        : m_pack(pack), m_version(needsNewVersion(pack) ? versionWithLooks : 1)
    {
    }

    QByteArray write() const
    {
        ObjectText text(packFormat, m_version);
        text.addInfo(m_pack.info)
            .addIfAny("description", m_pack.description)
            .addIfAny("closing", m_pack.closing);
        if (m_pack.edition > 1)
            text.add("edition", m_pack.edition);
        addColorsAndTune(text.addIfAny("language", m_pack.language), m_pack.skin);
        if (m_pack.openAtOnce > 0)
            text.add("openAtOnce", m_pack.openAtOnce);

        if (m_pack.chapters.empty() || m_pack.chapters.front().start > 0)
            text.addText("levels", writeEntries(0, m_pack.chapters.empty() ? m_pack.size()
                                                                           : m_pack.chapters.front().start));
        if (!m_pack.chapters.empty())
            text.addText("chapters", writeChapters());
        if (!m_pack.translations.isEmpty())
            text.addText("translations", writeTranslations());
        if (const QJsonObject marks = reviewMarksOf(m_pack); !marks.isEmpty())
            text.add("toReview", marks);
        addPictures(text, m_pack.skin);

        LevelInfo info = m_pack.info;
        keepClearOf(newPackKeys, info.unknownKeys);
        return text.addRestOf(info).inLines();
    }

private:
    void keepClearOf(const QStringList& newKeys, QJsonObject& unknownKeys) const
    {
        if (m_version >= versionWithLooks)
            makeWayFor(newKeys, unknownKeys);
    }

    QByteArray writeEntries(int first, int end) const
    {
        QByteArrayList levels;
        for (int index = first; index < end; ++index) {
            const PackEntry& entry = m_pack.entries[index];
            Level level = entry.level();
            QJsonObject& keys = infoOf(level).unknownKeys;
            keepClearOf(newEntryKeys, keys);
            addStory(keys, entry.story);
            addPin(keys, entry.pin);
            if (entry.isOptional)
                keys["optional"] = true;
            if (!entry.recordName.isEmpty())
                keys[recordNameKey] = entry.recordName;
            levels << writeLevel(level);
        }
        return listInLines(levels);
    }

    QByteArray writeChapters() const
    {
        QByteArrayList chapters;
        for (const Chapter& chapter : m_pack.chapters) {
            QJsonObject keys = chapter.unknownKeys;
            keepClearOf(newChapterKeys, keys);
            addStory(keys, chapter.story);
            addPin(keys, chapter.pin);
            if (chapter.stars > 0)
                keys["stars"] = chapter.stars;
            chapters << ObjectText()
                            .addIfAny("name", chapter.name)
                            .addText("levels", writeEntries(chapter.start, m_pack.endOf(chapter)))
                            .addAll(keys)
                            .inLines();
        }
        return listInLines(chapters);
    }

    QByteArray writeTranslations() const
    {
        ObjectText languages;
        for (const auto& [language, table] : m_pack.translations.asKeyValueRange()) {
            ObjectText texts;
            for (const auto& [source, translation] : table.asKeyValueRange())
                texts.add(source, translation.text);
            languages.addText(language, texts.inLines());
        }
        return languages.inLines();
    }

    const Pack& m_pack;
    int m_version;
};

} // namespace

Pack readPack(const JsonNode& node)
{
    return PackReader(node).read();
}

QByteArray writePack(const Pack& pack)
{
    return PackWriter(pack).write();
}

} // namespace puertas::files
