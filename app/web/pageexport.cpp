#include "app/web/pageexport.h"

#include "app/devices/input/control.h"
#include "app/session/gamemodule.h"
#include "app/web/pagelevels.h"
#include "app/web/pagesounds.h"
#include "app/web/pagewords.h"
#include "model/files/disk.h"
#include "model/packs/journey.h"
#include "model/packs/texts.h"
#include "resources/drawing/sprites.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QKeySequence>
#include <QRegularExpression>

namespace puertas::web {
namespace {

/// A page holds every cell's pictures, and a phone has to unpack them.
constexpr int mostPageCells = 4 * limits::mapSide * limits::mapSide;

QByteArray pageFile(const QString& name)
{
    const Result<QByteArray> bytes = files::readBytes(":/web/" + name);
    return bytes ? *bytes : QByteArray();
}

/// Its letters cannot end the element that holds it, whatever the bytes are.
QString packedForPage(const QByteArray& bytes)
{
    return qCompress(bytes, 9).sliced(sizeof(quint32)).toBase64(); // Less Qt's own prefix.
}

/// Each match is replaced once, so no replacement is itself searched.
template <typename Replace>
QString replacedIn(const QString& text, const QRegularExpression& pattern, Replace replace)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(copied, match.capturedStart() - copied) + replace(match.captured(1));
        copied = match.capturedEnd();
    }
    return result + text.sliced(copied);
}

/// With its style and its scripts inside it, less their comments and layout, and each `@name@` still to
/// fill.
QString pageTemplate()
{
    static const QRegularExpression link(
        R"(<(?:script src|link rel="stylesheet" href)="([\w.]+).>(?:</script>)?)");
    static const QRegularExpression forReaders(R"(/\*[\s\S]*?\*/ ?|(?<=\n) *//.*\n|(?<=\n) +)");
    return replacedIn(pageFile("page.html"), link, [](const QString& name) {
        return QString("<%1>\n%2</%1>")
            .arg(name.endsWith(".js") ? "script" : "style",
                 QString(pageFile(name)).remove(forReaders).split('\n', Qt::SkipEmptyParts).join('\n'));
    });
}

/// One of our own has its translations in Qt's catalogues.
CampaignPtr campaignToExport(const Pack& pack)
{
    for (const Game game : gameNames.values())
        if (CampaignPtr builtIn = Campaign::builtIn(game); builtIn->pack() == pack)
            return builtIn;
    return std::make_shared<Campaign>(pack, Campaign::Origin::Loose);
}

QJsonObject describeTheme(const Theme& usual, const Skin& skin)
{
    const Theme theme = usual.tintedBy(skin);
    return {{"deep", theme.deep.name()},
            {"panel", theme.panel.name()},
            {"raised", theme.raised.name()},
            {"accent", theme.accent.name()}};
}

/// As a browser's `KeyboardEvent.code` has them.
QStringList codesOfKey(Qt::Key key)
{
    const QString name = QKeySequence(key).toString();
    if (key >= Qt::Key_A && key <= Qt::Key_Z)
        return {"Key" + name};
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        return {"Digit" + name, "Numpad" + name};
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return {"Arrow" + name};
    if (key == Qt::Key_Control || key == Qt::Key_Shift)
        return {name + "Left", name + "Right"};
    return key == noKey ? QStringList() : QStringList{name};
}

QJsonObject describeKeys(Game game)
{
    QJsonObject keys;
    for (const auto& [name, control] : pageControlsOf(game)) {
        // The page shows the first. With Ctrl held, a browser takes the other player's W to close the tab.
        KeyPair pair = infoOf(control).defaultKeys;
        if (control == Control::LuigiItem)
            std::ranges::reverse(pair);
        keys[name] = QJsonArray::fromStringList(codesOfKey(pair[0]) + codesOfKey(pair[1]));
    }
    return keys;
}

/// Those that a script names, and a game's rules show.
void wantSpritesOfScripts(Studio& studio, const std::set<Game>& games)
{
    static const QRegularExpression name(R"re("([\w-]+\.png).)re");
    QStringList scripts{"widgets", "chart", "menus", "play", "turns"};
    for (const Game game : games) {
        scripts << gameNames[game];
        for (const Rule& rule : moduleOf(game).rules())
            for (const QString& picture : rule.pictures)
                studio.want(picture);
    }
    for (const QString& script : scripts)
        for (const QRegularExpressionMatch& match : name.globalMatch(pageFile(script + ".js")))
            studio.want(match.captured(1));
}

struct PagePack {
    QJsonObject json;
    QStringList flaws;
};

PagePack describePack(const CampaignPtr& campaign, bool isLoose)
{
    const Pack& pack = campaign->pack();
    const packs::DigestedOutline outline = packs::digested(packs::outlineOf(pack));
    const std::vector<PageLanguage> languages = pageLanguagesOf(pack);
    Studio studio(Art::asReceived(pack.skin));
    Course course = courseOf(*campaign);
    QStringList flaws;
    QJsonArray levels;
    std::set<Game> games;
    for (const CampaignLevel& level : levelsOf(campaign)) {
        const Result<QJsonObject> game = describeGame(level, languages, studio);
        if (const QString flaw = game ? game.remark() : game.failure().message; !flaw.isEmpty())
            flaws << (isLoose ? flaw : aboutLevel(level.index, flaw));
        levels.append(describeLevel(level, outline.levels[level.index], game, studio));
        course.levels[level.index].isPlayable = bool(game);
        games.insert(level.game());
    }

    const auto ownPicture = [&](const QString& slot) {
        return studio.want(sprites::named(pack.skin.stemFor(slot)));
    };
    QJsonObject themes{{"pack", describeTheme(themeOf(*campaign), pack.skin)}};
    QJsonObject keys;
    for (const Game game : games) {
        themes[gameNames[game]] = describeTheme(moduleOf(game).theme(), pack.skin);
        keys[gameNames[game]] = describeKeys(game);
    }

    QJsonObject json = describeCasts(games, studio);
    merge(json, describeLanguages(*campaign, games, pageTemplate()));
    wantSpritesOfScripts(studio, games);
    const QString cover = ownPicture(Skin::cover);
    merge(json,
          {{"name", pack.info.name},
           {"author", pack.info.author},
           {"description", pack.description},
           {"closing", pack.closing},
           {"isLoose", isLoose},
           {"identity", QJsonArray{outline.name, outline.author, outline.edition}},
           {"outline", wireOf(outline)},
           {"course", wireOf(course)},
           {"cover", cover.isEmpty() ? studio.want(posterOf(gameOf(pack.entries.front().level()))) : cover},
           {"closingPicture", ownPicture(Skin::closing)},
           {"chart", describeChart(*campaign, studio)},
           {"levels", levels},

           {"themes", themes},
           {"keys", keys}});
    json["sprites"] = studio.describeSprites();
    return {json, flaws};
}

std::optional<Failure> whyNoPageOf(const Work& work)
{
    const std::vector<Level> levels = levelsIn(work);
    qint64 cells = 0;
    for (const Level& level : levels)
        if (const auto* map = std::get_if<snake::Map>(&level))
            cells += map->pieces.width() * map->pieces.height();
    if (cells > mostPageCells)
        return Failure{
            //: %1 is the cells in all of a pack's maps; %2 is the most for an exported web page.
            Tr::tr("Sus mapas suman %1 celdas, y el límite de una página es %2. Dividí el paquete.")
                .arg(cells)
                .arg(mostPageCells)};
    if (levels.empty())
        return Failure{Tr::tr("El paquete no tiene niveles.")};
    return whyPagesCannotBeMade();
}

QString pageIcon()
{
    QBuffer png;
    sprites::image("puertas.png", {48, 48}, Art::asReceived()).save(&png, "png");
    return "data:image/png;base64," + png.data().toBase64();
}

} // namespace

std::optional<Failure> whyPagesCannotBeMade()
{
    if (!pageFile("rules.wasm").isEmpty())
        return std::nullopt;
    return Failure{Tr::tr(
        "Esta copia de Puertas se compiló sin el compilador de WebAssembly, así que no puede exportar páginas. Instalá Clang con sus bibliotecas de WASI y compilala otra vez; en Debian lo hace «./run».")};
}

Result<QStringList> exportPage(const Work& work, const QString& path, const Skin& skin)
{
    if (const std::optional<Failure> obstacle = whyNoPageOf(work))
        return files::inFile(path, *obstacle);
    const bool isLoose = std::holds_alternative<Level>(work);
    Pack pack = packOf(work);
    if (isLoose) {
        pack.skin = skin;
        pack.skin.pictures.remove(Skin::chart);
        pack.skin.drawings.remove(Skin::chart);
    }
    const CampaignPtr campaign = campaignToExport(pack);
    auto [json, flaws] = describePack(campaign, isLoose);
    if (std::ranges::none_of(json["levels"].toArray(),
                             [](const QJsonValue& level) { return level["isPlayable"].toBool(); }))
        return files::inFile(
            path,
            {(QStringList{Tr::tr("No hay ningún nivel que se pueda jugar.")} + flaws.mid(0, 4)).join('\n')});

    const PageSounds sounds = synthesiseSounds();
    merge(json, {{"sampleRate", PageSounds::rate}, {"sounds", sounds.places}});
    const Excuses excuses = excusesFor(pack);
    const QHash<QString, QString> blanks{
        {"language", browserCodeOf(packs::sourceLanguageOf(pack)).toHtmlEscaped()},
        {"version", PUERTAS_VERSION},
        {"color", themeOf(*campaign).tintedBy(pack.skin).deep.name()},
        {"title", (pack.info.name.isEmpty() ? "Puertas" : pack.info.name).toHtmlEscaped()},
        {"description", pack.description.toHtmlEscaped()},
        {"icon", pageIcon()},
        {"withoutScripts", excuses.withoutScripts},
        {"tooOld", excuses.tooOld},
        {"pack", packedForPage(QJsonDocument(json).toJson(QJsonDocument::Compact))},
        {"rules", packedForPage(pageFile("rules.wasm"))},
        {"sounds", packedForPage(sounds.samples)}};
    static const QRegularExpression blank("@([a-zA-Z]+)@");
    const QString page = replacedIn(pageTemplate(), blank, [&](const QString& name) { return blanks[name]; });
    if (const std::optional<Failure> failure = files::saveBytes(path, page.toUtf8()))
        return *failure;
    return flaws;
}

} // namespace puertas::web
