#include "app/web/pagelevels.h"

#include "app/session/gamemodule.h"
#include "model/halloween/displaynames.h"
#include "model/packs/judging.h"
#include "model/packs/texts.h"
#include "model/rules/core/overloaded.h"
#include "model/rules/snake/enemies.h"
#include "resources/drawing/chart.h"
#include "resources/drawing/levelpicture.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/streetgeometry.h"
#include "resources/drawing/streetpainting.h"
#include "resources/drawing/towerpainting.h"

#include <QRegularExpression>

namespace puertas::web {
namespace {

/// Of a map that chance deals. Each has to be solved for its par.
constexpr Seed dealsInAPage = 8;
constexpr std::array noAndYes{false, true};

QString remarkOn(Verdict verdict)
{
    return verdict == Verdict::Unwinnable ? Tr::tr("No se puede ganar.") : QString();
}

template <typename Symbol>
QJsonArray rowsOf(const Grid<Symbol>& grid)
{
    QStringList rows(grid.height());
    for (const Cell cell : grid.area().cells())
        rows[cell.y] += char(grid[cell]);
    return QJsonArray::fromStringList(rows);
}

Result<QJsonObject> describeKind(const snake::Map& map, Studio& studio)
{
    QJsonArray deals;
    Verdict verdict = Verdict::Unknown;
    for (Seed seed = 0; seed < (!map.seed && dependsOnSeed(map) ? dealsInAPage : 1); ++seed) {
        const Result<snake::Map> dealt = packs::dealToPlay(map, seed);
        if (!dealt)
            return dealt.failure();
        const snake::Solution best = snake::solve(*dealt);
        verdict = best.verdict;
        deals.append(wireOf(*dealt->seed, best.isWinnable() ? std::optional(best.par()) : std::nullopt));
    }
    const auto paintEmblems = [&map](QPainter& painter) {
        for (const snake::PlacedProp& placed : map.props.all())
            paintEmblem(painter, placed);
    };
    const auto describeWire = [&studio](const snake::Wire& wire) {
        const auto sketch = [&](bool isLit) {
            return studio.sketch([&](QPainter& painter) { paintWire(painter, wire, isLit ? 1 : 0); });
        };
        return QJsonObject{{"plate", wireOf(wire.plate)}, {"looks", arrayOf(noAndYes, sketch)}};
    };
    return {
        QJsonObject{{"plan", wireOf(snake::MapPlan(map), map.sideGoal)},
                    {"corner", toJson(snake::rectOf({0, 0}))},
                    {"rows", rowsOf(map.pieces)},
                    {"deals", deals},
                    {"sideGoal", map.sideGoal ? QJsonValue(int(*map.sideGoal)) : QJsonValue()},
                    {"hasMetalGear", map.scatter.metalGear || map.pieces.count(snake::Piece::MetalGear) > 0},
                    {"wires", arrayOf(wiresOf(map.props), describeWire)},
                    {"emblems", studio.sketch(paintEmblems)}},
        remarkOn(verdict)};
}

QJsonObject describeHouse(const halloween::Street& street, int index, halloween::Stakes stakes,
                          Studio& studio)
{
    using namespace halloween;
    const HouseSpec& house = street.houses[index];
    const auto looksWhen = [&](bool isAsleep) {
        return arrayOf(noAndYes, [&](bool isMessy) {
            const Household household{isAsleep ? 0 : 1, isMessy ? Household::bearableChaos : 0};
            return studio.sketch([&](QPainter& painter) { paintHouse(painter, street, index, {household}); });
        });
    };
    QJsonArray boards;
    for (int turn = 0; turn <= std::ssize(house.rota); ++turn)
        boards.append(studio.sketch([&](QPainter& painter) {
            paintSignBoard(painter, house, turn < std::ssize(house.rota) ? std::optional(turn) : std::nullopt,
                           stakes);
        }));
    return {{"doorstep", wireOf(street.doorstepOf(house))},
            {"front", toJson(frontOf(house))},
            {"doorway", toJson(doorwayOf(house))},
            {"sign", toJson(signOf(house))},
            {"signTop", signOf(house, stakes).top()},
            {"rota", arrayOf(house.rota, [](ResidentId resident) { return int(resident); })},
            {"looks", arrayOf(noAndYes, looksWhen)},
            {"boards", boards}};
}

Result<QJsonObject> describeKind(const halloween::Street& street, Studio& studio)
{
    using namespace halloween;
    const packs::Judgement judgement = packs::judge(street);
    if (street.houses.empty())
        return Failure{remarkOn(judgement.verdict)};
    const auto describeRoom = [](const ChangingRoom& room) {
        QJsonArray dresses;
        for (const KidId who : siblings)
            if (const std::optional<CostumeId> costume = room.costumes[who])
                dresses.append(QJsonObject{{"kid", int(who)}, {"costume", int(*costume)}});
        return QJsonObject{{"at", wireOf(room.at)}, {"dresses", dresses}};
    };
    const Stakes stakes = stakesOf(street);
    QJsonArray houses;
    for (int index = 0; index < std::ssize(street.houses); ++index)
        houses.append(describeHouse(street, index, stakes, studio));
    const QRectF corner = rectOf(street, {0, 0});
    return {
        QJsonObject{
            {"plan", wireOf(StreetPlan(street), judgement.haul)},
            {"corner", toJson(corner)},
            {"rows", rowsOf(street.cells)},
            {"steps", street.steps},
            {"feet", arrayOf(kidNames.values(),
                             [&](KidId kid) {
                                 return toJson(feetOf(street, kid, {0, 0}) - corner.center());
                             })},
            {"stakes", QJsonObject{{"rota", stakes.rota}, {"stock", stakes.stock}, {"chaos", stakes.chaos}}},
            {"houses", houses},
            {"rooms", arrayOf(street.rooms, describeRoom)}},
        remarkOn(judgement.verdict)};
}

QJsonObject describeDoor(const tower::Tower& tower, DoorRef ref, Studio& studio)
{
    using namespace tower;
    const Look look = lookOf(tower);
    const auto sketches = [&](const auto& cases, auto paint, auto... more) {
        return arrayOf(cases, [&](auto each) {
            return studio.sketch([&](QPainter& painter) { paint(painter, tower, ref, look, each, more...); });
        });
    };
    const auto describeClues = [&](FloorSet pulled) {
        const std::optional<DoorRef> to =
            look == Look::WithClues && !tower.door(ref).gold ? tower.linkOf(ref, pulled) : std::nullopt;
        const std::optional<Draught> draught = to ? draughtAt(tower, ref, pulled) : std::nullopt;
        return QJsonObject{{"to", to ? toJson(doorRect(tower, *to).center()) : QJsonValue()},
                           {"draught", draught ? wireOf(draught->reach, draught->side) : QJsonValue()},
                           {"torches", sketches(noAndYes, paintTorch, pulled)},
                           {"chalks", sketches(bothPlayers, paintChalk, pulled)}};
    };
    QJsonArray clues{describeClues({})};
    if (ref.floor < tower.lastFloor() && tower.floors[ref.floor + 1].lever)
        clues.append(describeClues(~FloorSet()));
    return {{"rect", toJson(doorRect(tower, ref))},
            {"middle", tower.door(ref).middle()},
            {"leaves", sketches(noAndYes, paintLeaf)},
            {"key", studio.sketch([&](QPainter& painter) { paintKey(painter, tower, ref); })},
            {"clues", clues}};
}

QJsonValue describeLever(const tower::Tower& tower, int floor, Studio& studio)
{
    if (!tower.floors[floor].lever)
        return {};
    const auto sketch = [&](bool isPulled) {
        return studio.sketch([&](QPainter& painter) { paintLever(painter, tower, floor, isPulled); });
    };
    return QJsonObject{{"cell", tower.floors[floor].lever->x},
                       {"rect", toJson(leverRect(tower, floor))},
                       {"looks", arrayOf(noAndYes, sketch)}};
}

Result<QJsonObject> describeKind(const tower::Tower& tower, Studio& studio)
{
    using namespace tower;
    QJsonArray floors;
    for (int floor = 0; floor <= tower.lastFloor(); ++floor) {
        QJsonArray doors;
        for (int door = 0; door < std::ssize(tower.floors[floor].doors); ++door)
            doors.append(describeDoor(tower, {floor, door}, studio));
        floors.append(QJsonObject{{"feet", toJson(standingPoint(tower, floor, 0))},
                                  {"doors", doors},
                                  {"lever", describeLever(tower, floor, studio)}});
    }
    for (const Player player : bothPlayers) // The page spells these names itself.
        for (const QString& stem :
             sprites::stems().filter(QRegularExpression('^' + figureOf(tower, player) + '-')))
            studio.want(sprites::named(stem));
    const bool isForTwo = tower.rules.rival == Rival::Person;
    return QJsonObject{
        {"plan", wireOf(TowerPlan(tower))},
        {"bot", int(isForTwo ? usualRival : tower.rules.rival.value_or(usualRival))},
        {"isBotFixed", tower.rules.rival && !isForTwo},
        {"isForTwo", isForTwo},
        {"hasTricks", tower.hasTricks()},
        {"character", tower.rules.character ? QJsonValue(int(*tower.rules.character)) : QJsonValue()},
        {"figures", arrayOf(bothPlayers, [&tower](Player player) { return figureOf(tower, player); })},
        {"cellWidth", cellWidth},
        {"floors", floors}};
}

/// It reaches far enough past the level to fill a screen of any shape.
QJsonArray sketchBackdrop(const Level& level, Studio& studio)
{
    const QRectF bounds = framedBounds(level);
    const QRectF exposed = bounds + (QMarginsF() + std::max({2000.0, bounds.width(), 1.5 * bounds.height()}));
    return studio.sketch([&](QPainter& painter) {
        paintBackdrop(painter, level, exposed);
        if (const auto* street = std::get_if<halloween::Street>(&level))
            paintFurniture(painter, *street);
    });
}

/// A scene is known by its place and its words, so one that is rewritten is told again.
QJsonObject describeScene(const Dialogue& scene, const QString& place, Studio& studio)
{
    QStringList lines{place};
    QJsonArray speeches;
    for (const Speech& speech : scene) {
        if (speech.words.trimmed().isEmpty())
            continue;
        lines << speech.words;
        speeches.append(QJsonObject{{"speaker", speech.speaker},
                                    {"words", speech.words},
                                    {"portrait", studio.want(sprites::named(speech.portrait))}});
    }
    return {{"id", speeches.isEmpty() ? 0 : packs::digestOf(lines.join('\n'))}, {"speeches", speeches}};
}

} // namespace

Result<QJsonObject> describeGame(const CampaignLevel& place, const std::vector<PageLanguage>& languages,
                                 Studio& studio)
{
    const Level& level = place.entry().level();
    if (const std::optional<Failure> errors = whyUnplayable(level))
        return Failure{errors->message.section('\n', 0, 0)};
    Result<QJsonObject> kind =
        std::visit([&](const auto& each) { return describeKind(each, studio); }, level);
    if (!kind)
        return kind;

    QJsonObject backdrops;
    for (const PageLanguage& language : languages) {
        const Level read = packs::reworded(level, [&](const QString& text) {
            return packs::translated(place.campaign->pack(), text, language.code);
        });
        if (infoOf(read).decoration != infoOf(level).decoration)
            backdrops[browserCodeOf(language.code)] = sketchBackdrop(read, studio);
    }
    const QRectF bounds = framedBounds(level);
    QJsonObject game = *kind;
    merge(game,
          {{"bounds", toJson(bounds)},
           {"backdrop", sketchBackdrop(level, studio)},
           {"backdrops", backdrops},
           {"opening", studio.sketch([&](QPainter& painter) { paintOpening(painter, level, bounds); })}});
    return {game, kind.remark()};
}

QJsonObject describeLevel(const CampaignLevel& level, packs::DigestedOutline::Item item,
                          const Result<QJsonObject>& game, Studio& studio)
{
    const LevelInfo& info = infoOf(level.entry().level());
    const Chapter* chapter = level.campaign->pack().chapterAt(level.index);
    const auto scenesOf = [&](const Story& story, const QString& place) {
        return QJsonObject{{"before", describeScene(story.before, "before " + place, studio)},
                           {"after", describeScene(story.after, "after " + place, studio)}};
    };
    QJsonObject json = game ? *game : QJsonObject();
    merge(json, {{"game", gameNames[level.game()]},
                 {"key", item.recordKey},
                 {"nameDigest", item.name},
                 {"name", info.name},
                 {"briefing", info.briefing},
                 {"tip", info.tip},
                 {"chapter", level.beginsChapter() ? QJsonValue(chapter->name) : QJsonValue()},
                 {"isOptional", level.entry().isOptional},
                 {"isPlayable", bool(game)},
                 {"story", scenesOf(level.entry().story, QString::number(item.recordKey))},
                 {"chapterStory", chapter ? scenesOf(chapter->story, chapter->name) : scenesOf({}, {})}});
    return json;
}

QJsonValue describeChart(const Campaign& campaign, Studio& studio)
{
    const Pack& pack = campaign.pack();
    if (!pack.skin.hasChart())
        return {};
    const Chart chart(pack);
    const auto describeBanner = [&pack](const Chart::Banner& banner) {
        return QJsonObject{{"name", pack.chapters[banner.chapter].name}, {"place", toJson(banner.place)}};
    };
    return QJsonObject{{"picture", studio.want(chart.sprite())},
                       {"size", toJson(chart.bounds().bottomRight())},
                       {"places", arrayOf(chart.places(), [](QPointF place) { return toJson(place); })},
                       {"roads", arrayOf(chart.roads(),
                                         [](Chart::Road road) {
                                             return QJsonArray{road.from, road.to};
                                         })},
                       {"banners", arrayOf(chart.banners(), describeBanner)},
                       {"heroes", arrayOf(pack.entries, [&studio](const PackEntry& entry) {
                            return studio.want(moduleOf(gameOf(entry.level())).hero());
                        })}};
}

QJsonObject describeCasts(const std::set<Game>& games, Studio& studio)
{
    const auto wanted = [&](Game game, const auto& values, auto spriteOf) {
        return games.contains(game)
                   ? arrayOf(values, [&](auto value) { return studio.want(spriteOf(value)); })
                   : QJsonArray();
    };
    const auto byImage = [](auto value) { return imageOf(value); };
    const auto bySprite = [](auto value) { return spriteOf(value); };
    const auto wardrobeOf = [&](halloween::KidId kid) {
        return wanted(Game::Halloween, halloween::costumeNames.values(), [kid](halloween::CostumeId costume) {
            return imageOf(halloween::Dress{kid, costume});
        });
    };
    // The page spells these names itself.
    wanted(Game::Halloween, sprites::stems("halloween").filter("candy-"), sprites::named);

    QJsonObject pieces;
    for (const snake::Piece piece : snake::allPieces)
        pieces[QString(char(piece))] = wanted(Game::Snake, std::array{piece}, bySprite).at(0).toString();
    const auto paintEarshot = [](QPainter& painter) {
        snake::paintEarshot(painter, {}, snake::rectOf(Cell()));
    };
    return {{"pictures",
             QJsonObject{{"guards", wanted(Game::Snake, snake::allDuties, byImage)},
                         {"props", wanted(Game::Snake, snake::allProps, bySprite)},
                         {"residents", wanted(Game::Halloween, halloween::residentNames.values(), byImage)},
                         {"dresses", arrayOf(halloween::kidNames.values(), wardrobeOf)},
                         {"items", wanted(Game::Tower, tower::itemNames.values(), bySprite)}}},
            {"pieces", pieces},
            {"earshotOutline", studio.sketch(paintEarshot)},
            {"earshot", snake::guardEarshot}};
}

} // namespace puertas::web
