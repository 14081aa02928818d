#include "model/packs/texts.h"
#include "model/core/cut.h"

#include <QSet>

#include <QLocale>
#include <map>

namespace puertas::packs {
namespace {

using TextKind = PackText::Kind;

// Each of these calls `visit` with every text of a part, be it empty, and its kind.

template <typename Info, typename Visit>
void visitLevelTexts(Info& info, Visit visit)
{
    visit(info.name, TextKind::LevelName);
    visit(info.briefing, TextKind::Briefing);
    visit(info.tip, TextKind::Tip);
    for (auto& ornament : info.decoration)
        visit(ornament.words, TextKind::Sign, ornament.cell);
}

template <typename Speeches, typename Visit>
void visitDialogueTexts(Speeches& dialogue, Visit visit)
{
    for (auto& speech : dialogue) {
        visit(speech.speaker, TextKind::Speaker);
        visit(speech.words, TextKind::Speech);
    }
}

/// Where a text is, in terms that outlast edits elsewhere: its level's handle, a part, and a place in that,
/// which for a sign is its cell.
using TextSlot = std::tuple<quint64, int, int, int, int>;

std::vector<std::pair<TextSlot, PackText>> slotsOf(const Pack& pack)
{
    enum Part { Own, Before, After, ChapterName, ChapterBefore, ChapterAfter };
    std::vector<std::pair<TextSlot, PackText>> all;
    const auto in = [&](int level, Part part) {
        const quint64 handle = level >= 0 && level < pack.size() ? pack.entries[level].handle : 0;
        return [&all, level, handle, part, place = 0](const QString& text, TextKind kind,
                                                      Cell cell = {}) mutable {
            all.push_back(
                {{handle, part, kind == TextKind::Sign ? -1 : place++, cell.x, cell.y}, {text, kind, level}});
        };
    };
    const auto addLevels = [&](int first, int end) {
        for (int index = first; index < end; ++index) {
            visitDialogueTexts(pack.entries[index].story.before, in(index, Before));
            visitLevelTexts(infoOf(pack.entries[index].level()), in(index, Own));
            visitDialogueTexts(pack.entries[index].story.after, in(index, After));
        }
    };

    auto addOwn = in(-1, Own);
    addOwn(pack.info.name, TextKind::Name);
    addOwn(pack.description, TextKind::Description);
    addLevels(0, pack.chapters.empty() ? pack.size() : pack.chapters.front().start);
    for (const Chapter& chapter : pack.chapters) {
        in(chapter.start, ChapterName)(chapter.name, TextKind::Chapter);
        visitDialogueTexts(chapter.story.before, in(chapter.start, ChapterBefore));
        addLevels(chapter.start, pack.endOf(chapter));
        visitDialogueTexts(chapter.story.after, in(chapter.start, ChapterAfter));
    }
    addOwn(pack.closing, TextKind::Closing);
    return all;
}

QSet<QString> wordingsOf(const std::vector<PackText>& texts)
{
    QSet<QString> wordings;
    for (const PackText& each : texts)
        wordings << each.text;
    return wordings;
}

enum class Nearness { Same, Base, OtherRegion, English, Spanish, Foreign };

Nearness nearnessOf(QString code, QString wanted)
{
    for (QString* each : {&code, &wanted})
        *each = each->toLower().replace('-', '_');
    const QString base = code.section('_', 0, 0);
    if (base == wanted.section('_', 0, 0))
        return code == wanted ? Nearness::Same : code == base ? Nearness::Base : Nearness::OtherRegion;
    return base == "en" ? Nearness::English : base == "es" ? Nearness::Spanish : Nearness::Foreign;
}

/// The share of the longer one that is in what both begin and end with.
double likenessOf(const QString& a, const QString& b)
{
    const qsizetype head = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const qsizetype tail =
        std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    return double(head + tail) / std::max(a.size(), b.size());
}

auto rewording(const Reword& reword)
{
    return [&reword](QString& text, TextKind kind, Cell = {}) {
        if (!text.isEmpty())
            text = cutTo(reword(text), longestText(kind));
    };
}

} // namespace

int longestText(PackText::Kind kind)
{
    using enum PackText::Kind;
    if (kind == Sign)
        return limits::signLength;
    return kind == Name || kind == Chapter || kind == LevelName || kind == Speaker ? limits::nameLength
                                                                                   : limits::textLength;
}

std::vector<PackText> textsOf(const Pack& pack)
{
    std::vector<PackText> texts;
    QSet<QString> listed{QString()};
    for (const auto& [slot, each] : slotsOf(pack)) {
        if (!listed.contains(each.text))
            texts.push_back(each);
        listed << each.text;
    }
    return texts;
}

Level reworded(Level level, const Reword& reword)
{
    visitLevelTexts(infoOf(level), rewording(reword));
    return level;
}

Pack reworded(Pack pack, const Reword& reword)
{
    const auto rewordStory = [&](Story& story) {
        visitDialogueTexts(story.before, rewording(reword));
        visitDialogueTexts(story.after, rewording(reword));
    };
    rewording(reword)(pack.info.name, TextKind::Name);
    rewording(reword)(pack.description, TextKind::Description);
    rewording(reword)(pack.closing, TextKind::Closing);
    for (Chapter& chapter : pack.chapters) {
        rewording(reword)(chapter.name, TextKind::Chapter);
        rewordStory(chapter.story);
    }
    for (PackEntry& entry : pack.entries) {
        entry.shared = std::make_shared<const Level>(reworded(entry.level(), reword));
        rewordStory(entry.story);
    }
    return pack;
}

QString sourceLanguageOf(const Pack& pack)
{
    return pack.language.isEmpty() ? "es" : pack.language;
}

QString languageOfNewPack()
{
    const QLocale::Language language = QLocale().language();
    return language == QLocale::Spanish || language == QLocale::C ? QString()
                                                                  : QLocale::languageToCode(language);
}

QString translated(const Pack& pack, const QString& text, const QString& language)
{
    QString best = text;
    Nearness nearest = Nearness::Foreign;
    for (const auto& [code, table] : pack.translations.asKeyValueRange()) {
        const QString found = table.value(text).text;
        if (!found.isEmpty() && nearnessOf(code, language) < nearest) {
            best = found;
            nearest = nearnessOf(code, language);
        }
    }
    return nearnessOf(sourceLanguageOf(pack), language) < nearest ? text : best;
}

Pack writtenIn(const Pack& pack, const QString& language)
{
    if (!pack.translations.contains(language))
        return pack;
    const auto turn = [&](const QString& text) { return translated(pack, text, language); };
    Pack turned = reworded(pack, turn);
    turned.language = language;
    turned.translations.clear();
    for (const QString& other : pack.translations.keys() + QStringList{sourceLanguageOf(pack)})
        for (const PackText& each : textsOf(pack))
            turned.translations[other][turn(each.text)] = {translated(pack, each.text, other)};
    turned.translations.remove(language);
    return turned;
}

Coverage coverageOf(const std::vector<PackText>& texts, const Translations& translations)
{
    Coverage coverage;
    for (const PackText& each : texts) {
        const Translation translation = translations.value(each.text);
        coverage.missing += translation.text.isEmpty() ? 1 : 0;
        coverage.toReview += translation.needsReview ? 1 : 0;
    }
    const QSet<QString> present = wordingsOf(texts);
    for (const auto& [source, translation] : translations.asKeyValueRange())
        if (!present.contains(source) && !translation.text.isEmpty())
            coverage.stale << source;
    return coverage;
}

void carryTranslations(const Pack& before, Pack& after)
{
    if (after.translations.isEmpty())
        return;
    std::map<TextSlot, QString> earlier;
    for (const auto& [slot, each] : slotsOf(before))
        earlier[slot] = each.text;
    const QSet<QString> wereThere = wordingsOf(textsOf(before));
    const QSet<QString> areThere = wordingsOf(textsOf(after));

    for (const auto& [slot, each] : slotsOf(after)) {
        // A text that was there already has only moved into this slot.
        if (each.text.isEmpty() || wereThere.contains(each.text))
            continue;
        const QString old = earlier[slot];
        for (Translations& table : after.translations) {
            if (table.value(old).text.isEmpty() || !table.value(each.text).text.isEmpty())
                continue;
            table.insert(each.text, {table.value(old).text, true});
            if (!areThere.contains(old))
                table.remove(old);
        }
    }
}

void adoptStaleTranslations(const std::vector<PackText>& texts, Translations& translations)
{
    constexpr double alikeEnough = 0.75;
    QStringList untranslated;
    for (const PackText& each : texts)
        if (const Translation now = translations.value(each.text); now.text.isEmpty() || now.needsReview)
            untranslated << each.text;
    for (const QString& source : coverageOf(texts, translations).stale) {
        const auto likeness = std::bind_front(likenessOf, source);
        const auto heir = std::ranges::max_element(untranslated, {}, likeness);
        if (heir == untranslated.end() || likeness(*heir) < alikeEnough)
            continue;
        translations.insert(*heir, {translations.take(source).text, true});
        untranslated.erase(heir);
    }
}

} // namespace puertas::packs
