// Brings the catalogues in this folder up to date with the code and the built-in campaigns.
// With --check it writes nothing, and fails if any is out of date.

#include "model/files/disk.h"
#include "model/packs/campaign.h"
#include "model/packs/texts.h"
#include "resources/language/messages.h"
#include "resources/translating/template.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <map>
#include <set>

using namespace puertas;
using ts::Catalogue;
using ts::Message;

namespace {

/// A context, as `screens.txt` gives it.
struct Screen {
    CataloguePart part;
    QString context;
    QStringList paths;
};

[[noreturn]] void quit(const QString& why)
{
    qCritical("%s", qPrintable(why));
    std::exit(EXIT_FAILURE);
}

template <typename T>
T valueOf(const Result<T>& result)
{
    if (!result)
        quit(result.failure().message);
    return *result;
}

QStringList linesOf(const QString& path)
{
    return QString(valueOf(files::readBytes(path))).split('\n');
}

QString twoDigits(qsizetype number)
{
    return QString::number(number).rightJustified(2, '0');
}

/// They are numbered, since Linguist sorts them by name.
std::vector<Screen> readScreens()
{
    std::vector<Screen> screens;
    CataloguePart part = CataloguePart::Game;
    for (const QString& line : linesOf("translations/screens.txt")) {
        if (line == "[editor]")
            part = CataloguePart::Editor;
        else if (line.contains(':') && !line.startsWith('#'))
            screens.push_back({part, twoDigits(std::ssize(screens) + 1) + ' ' + line.section(':', 0, 0),
                               line.section(':', 1).split(' ', Qt::SkipEmptyParts)});
    }
    return screens;
}

std::vector<Message> usesInCode()
{
    const QTemporaryDir scratch;
    QProcess lupdate;
    lupdate.start(PUERTAS_LUPDATE,
                  {"-silent", "-I", ".", "-extensions", "cpp,h", "app", "editor", "model", "resources",
                   "-locations", "absolute", "-ts", scratch.filePath("all.ts")});
    lupdate.waitForFinished(-1);
    if (const QString warnings = lupdate.readAllStandardError(); !warnings.isEmpty())
        quit(warnings);
    const Catalogue found = valueOf(ts::load(scratch.filePath("all.ts")));
    std::vector<Message> uses;
    for (const Message& message : found.messages)
        for (const ts::Location& at : message.locations)
            uses.emplace_back(message).locations = {
                {QDir().relativeFilePath(QDir::cleanPath(scratch.filePath(at.path))), at.line}};
    return uses;
}

std::vector<Message> usesInScripts()
{
    static const QRegularExpression call(R"re(\btr\("([^"]+)")re");
    std::vector<Message> uses;
    for (const QFileInfo& script : QDir("resources/web").entryInfoList({"*.js"})) {
        const QStringList lines = linesOf(script.filePath());
        for (int line = 1; line < lines.size(); ++line) {
            QString note = lines[line - 1].section("//: ", 1); // As lupdate takes it.
            for (const QRegularExpressionMatch& match : call.globalMatch(lines[line]))
                uses.push_back({.context = {},
                                .isPlural = match.captured(1).contains("%n"),
                                .source = match.captured(1),
                                .developerComment = std::exchange(note, {}),
                                .locations = {{script.filePath(), line + 1}}});
        }
    }
    return uses;
}

/// The note that starts with `All:` above the statement that a line is in, or else nothing.
QString sharedNoteAt(const ts::Location& at)
{
    static const QRegularExpression note(R"(//: All: (.*(?:\n *//: .*)*)(?:\n.*[^;\n])*$)");
    static const QRegularExpression lineBreak("\n *//: ");
    QString words = note.match(linesOf(at.path).first(at.line - 1).join('\n')).captured(1);
    return words.replace(lineBreak, " ").replace(0, 1, words.left(1).toUpper());
}

/// One message for each call of `tr()`, in the order of the source.
std::vector<Message> allUses()
{
    std::vector<Message> uses = usesInCode();
    std::ranges::copy(usesInScripts(), std::back_inserter(uses));
    std::ranges::stable_sort(uses, {}, [](const Message& use) {
        return std::tie(use.locations.front().path, use.locations.front().line);
    });
    for (Message& use : uses)
        if (use.developerComment.isEmpty() || use.developerComment.startsWith("All: "))
            use.developerComment = sharedNoteAt(use.locations.front());
    return uses;
}

QString speakerOf(const QString& words, const Pack& pack)
{
    std::vector<Story> stories;
    for (const Chapter& chapter : pack.chapters)
        stories.push_back(chapter.story);
    for (const PackEntry& entry : pack.entries)
        stories.push_back(entry.story);
    for (const Story& story : stories)
        for (const Dialogue& scene : {story.before, story.after})
            if (const auto found = std::ranges::find(scene, words, &Speech::words); found != scene.end())
                return found->speaker;
    return {};
}

QString noteOn(const packs::PackText& text, const Pack& pack)
{
    using enum packs::PackText::Kind;
    const QString level = QString("level %1").arg(text.level + 1);
    switch (text.kind) {
    case Name: return "The campaign's name.";
    case Description: return "What the campaign is about.";
    case Closing: return "Shown when the campaign is won.";
    case Chapter: return "A chapter's name, on a banner of the map.";
    case LevelName: return "The name of " + level + '.';
    case Briefing: return "Shown beside " + level + '.';
    case Tip: return "The tip of " + level + ", which has to stay true to the rules.";
    case Sign: return "A sign in " + level + '.';
    case Speaker: return "The name of someone who speaks in scenes.";
    case Speech: break;
    }
    return "Said by " + speakerOf(text.text, pack) + ", in a scene of " + level + '.';
}

/// All that there is to translate, by part, with nothing filled in.
class Templates {
public:
    Templates()
    {
        addCode();
        for (const Game game : gameNames.values())
            addStory(Campaign::builtIn(game)->pack());
        for (Catalogue& part : m_parts)
            std::ranges::stable_sort(part.messages, {}, &Message::context);
    }

    std::vector<Catalogue> blankIn(const QString& code) const
    {
        std::vector<Catalogue> parts = m_parts;
        for (Catalogue& part : parts) {
            part.language = code;
            if (code == sourceLanguage) // Its catalogues hold only plural forms.
                std::erase_if(part.messages, [](const Message& message) { return !message.isPlural; });
        }
        return parts;
    }

private:
    std::size_t screenOf(const QString& path) const
    {
        for (std::size_t screen = 0; screen < m_screens.size(); ++screen)
            for (const QString& start : m_screens[screen].paths)
                if (path.startsWith(start))
                    return screen;
        quit(path + " has messages, and translations/screens.txt does not name it");
    }

    void addCode()
    {
        std::vector<Message> uses = allUses();
        std::map<QString, std::size_t> firstScreens;
        for (const Message& use : uses) {
            std::size_t& first = firstScreens.try_emplace(use.source, m_screens.size()).first->second;
            first = std::min(first, screenOf(use.locations.front().path));
        }

        for (Message& use : uses) {
            const Screen& screen = m_screens[firstScreens[use.source]];
            use.context = screen.context;
            add(screen.part, use);
        }
    }

    void addStory(const Pack& pack)
    {
        for (const packs::PackText& text : packs::textsOf(pack)) {
            const Chapter* chapter = pack.chapterAt(text.level);
            const QString context =
                !chapter
                    ? pack.info.name
                    : QString("%1 %2: %3")
                          .arg(pack.info.name, twoDigits(chapter - pack.chapters.data() + 1), chapter->name);
            // One that the game also says is translated there.
            if (!m_playersTexts.contains(text.text))
                add(CataloguePart::Stories,
                    {.context = context, .source = text.text, .developerComment = noteOn(text, pack)});
        }
    }

    void add(CataloguePart part, Message use)
    {
        if (part != CataloguePart::Editor)
            m_playersTexts.insert(use.source);
        std::vector<Message>& messages = m_parts[std::size_t(part)].messages;
        const auto known = std::ranges::find(messages, use.source, &Message::source);
        use.forms = {QString()};
        if (known == messages.end())
            messages.push_back(use);
        else if (known->disambiguation != use.disambiguation)
            quit('"' + use.source + "\" has two meanings, and a message is known by its text: reword one");
        else if (!known->developerComment.contains(use.developerComment))
            known->developerComment = (known->developerComment + '\n' + use.developerComment).trimmed();
    }

    const std::vector<Screen> m_screens = readScreens();
    std::vector<Catalogue> m_parts{catalogueParts.size()};
    std::set<QString> m_playersTexts;
};

bool haveSameMessages(const Catalogue& one, const Catalogue& other)
{
    const auto whatCodeGives = [](const Message& message) {
        return std::tie(message.context, message.source, message.disambiguation, message.developerComment,
                        message.isPlural);
    };
    return std::ranges::equal(one.messages, other.messages, {}, whatCodeGives, whatCodeGives);
}

/// A language has only the parts that it has a file for.
void update(const QString& code, const Templates& templates, bool onlyChecks)
{
    const auto pathOf = [&](CataloguePart part) {
        return "translations/" + catalogueName(part, code) + ".ts";
    };
    std::vector<Catalogue> earlier;
    for (const CataloguePart part : catalogueParts)
        earlier.push_back(QFile::exists(pathOf(part)) ? valueOf(ts::load(pathOf(part))) : Catalogue());
    std::vector<Catalogue> fresh = templates.blankIn(code);
    carryOver(earlier, fresh);
    for (const CataloguePart part : catalogueParts) {
        Catalogue& catalogue = fresh[std::size_t(part)];
        std::erase_if(catalogue.messages, [](const Message& message) { return message.hasVanished; });
        if (!QFile::exists(pathOf(part)))
            continue;
        if (onlyChecks && !haveSameMessages(catalogue, earlier[std::size_t(part)]))
            quit(pathOf(part) + " is out of date: ./run translations updates it");
        if (const std::optional<Failure> failure =
                onlyChecks ? std::nullopt : ts::save(pathOf(part), catalogue))
            quit(failure->message);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    QDir::setCurrent(PUERTAS_SOURCE_DIR);
    const Templates templates;
    std::set<QString> codes;
    for (const QString& name : QDir("translations").entryList({"*.ts"}))
        codes.insert(languageOfCatalogue(name));
    for (const QString& code : codes)
        update(code, templates, QCoreApplication::arguments().contains("--check"));
} catch (const std::exception& error) {
    quit(error.what());
}
