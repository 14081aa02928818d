#include "model/files/replayjson.h"

#include "model/files/jsontext.h"
#include "model/files/mapjson.h"
#include "model/files/streetjson.h"
#include "model/files/towerjson.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/overloaded.h"

namespace puertas::files {
namespace {

constexpr int versionWithStreets = 2;
constexpr int versionWithTricks = 3;
constexpr int mostStartingItems = limits::floors * limits::doorsPerFloor;

Failure replayTooLong()
{
    //: %1 is the most moves in a replay, and %2 the most ticks, each 1/60 of a second.
    return {Tr::tr("El límite de una partida es de %1 jugadas y %2 tics.")
                .arg(limits::replayInputs)
                .arg(limits::replayTicks)};
}

void requirePlayable(const JsonNode& node, const Level& level, bool isDealt)
{
    if (const auto failure = whyUnplayable(level))
        node.fail(failure->message);
    if (!isDealt)
        node.fail(Tr::tr("El nivel de una partida tiene que estar ya repartido, sin nada al azar."));
}

void requireNoCostumeKey(const JsonNode& text, const halloween::Input& input)
{
    if (std::holds_alternative<halloween::Dress>(input))
        text.fail(Tr::tr("En una calle, los disfraces se cambian solo en los probadores."));
}

halloween::Recording readNight(const JsonNode& node)
{
    halloween::Recording recording;
    // In version 1, anything but a street under that key is passed over.
    if (const JsonNode level = node["level"];
        level &&
        (node["version"].value().toInt() >= versionWithStreets || level.value()["format"] == streetFormat)) {
        recording.street = readStreet(level);
        requirePlayable(level, *recording.street, true);
    }
    for (const JsonNode& text : node["inputs"].list(limits::replayInputs)) {
        const auto input = halloween::inputFromText(text.text());
        if (!input)
            text.failAsNoneOf("up, down, left, right, rolo, tito, tito:venom, juanita:harleyQuinn…");
        if (recording.street)
            requireNoCostumeKey(text, *input);
        recording.inputs.push_back(*input);
    }
    return recording;
}

snake::Recording readMission(const JsonNode& node)
{
    const JsonNode level = node["level"];
    const snake::Map map = readMap(level);
    requirePlayable(level, map, !map.scatter.dealsAnything());

    const JsonNode inputs = node["inputs"];
    if (inputs.text().size() > limits::replayInputs)
        inputs.fail(replayTooLong().message);
    const auto moves = snake::movesFromText(inputs.text());
    if (!moves)
        inputs.fail(moves.failure().message);
    return {map, *moves};
}

tower::Recording readRace(const JsonNode& node)
{
    tower::Recording recording;
    const JsonNode level = node["level"];
    const tower::Tower& tower = recording.setup.tower = readTower(level);
    requirePlayable(level, tower, std::ranges::none_of(tower.allDoors(), [&](DoorRef ref) {
                        return std::holds_alternative<tower::RandomItem>(tower.door(ref).loot);
                    }));

    if (const JsonNode items = node["items"])
        for (const tower::Player player : tower::bothPlayers)
            for (const JsonNode& item : items.tuple(2)[player].list(mostStartingItems))
                recording.setup.items[player].push_back(item.oneOf(tower::itemNames));

    recording.setup.hasClues = node["clues"].value() == true;
    recording.setup.isSolo = node["solo"].value() == true;
    recording.ticks = int(node["ticks"].integer(0, limits::replayTicks));
    for (const JsonNode& input : node["inputs"].list(limits::replayInputs)) {
        const auto parts = input.tuple(3);
        recording.inputs.push_back(
            {int(parts[0].integer(1, limits::replayTicks)),
             tower::Player(parts[1].integer(1, std::ssize(recording.setup.players())) - 1),
             parts[2].oneOf(tower::actionNames)});
    }
    std::ranges::stable_sort(recording.inputs, {}, &tower::Input::tick);
    return recording;
}

void addRecording(ObjectText& text, const halloween::Recording& recording)
{
    QByteArrayList inputs;
    for (const halloween::Input& input : recording.inputs)
        inputs << jsonText(halloween::toText(input));
    if (recording.street)
        text.addText("level", writeStreet(*recording.street));
    text.addText("inputs", listInLines(inputs));
}

void addRecording(ObjectText& text, const snake::Recording& recording)
{
    text.addText("level", writeMap(recording.map)).add("inputs", snake::toText(recording.moves));
}

void addRecording(ObjectText& text, const tower::Recording& recording)
{
    QByteArrayList inputs;
    for (const tower::Input& input : recording.inputs)
        inputs << jsonText(QJsonArray{input.tick, input.player + 1, tower::actionNames[input.action]});
    const auto& items = recording.setup.items;
    text.addText("level", writeTower(recording.setup.tower))
        .add("items", QJsonArray{toJson(items[tower::Mario]), toJson(items[tower::Luigi])});
    if (recording.setup.hasClues)
        text.add("clues", true);
    if (recording.setup.isSolo)
        text.add("solo", true);
    text.add("ticks", recording.ticks).addText("inputs", listInLines(inputs));
}

} // namespace

Replay readReplay(const JsonNode& node)
{
    node.requireFormat(replayFormat, versionWithTricks);
    switch (node["game"].oneOf(gameNames)) {
    case Game::Halloween: return readNight(node);
    case Game::Tower: return readRace(node);
    case Game::Snake: break;
    }
    return readMission(node);
}

ObjectText writeReplay(const Replay& replay)
{
    const int version = std::visit(
        Overloaded{
            [](const halloween::Recording& night) { return night.street ? versionWithStreets : 1; },
            [](const tower::Recording& race) { return race.setup.tower.hasTricks() ? versionWithTricks : 1; },
            [](const snake::Recording& mission) { return versionFor(mission.map); }},
        replay);
    ObjectText text(replayFormat, version);
    text.add("game", gameNames[gameOf(replay)]);
    std::visit([&](const auto& recording) { addRecording(text, recording); }, replay);
    return text;
}

std::optional<Failure> exceededLimit(const Replay& replay)
{
    const bool fits = std::visit(
        Overloaded{
            [](const halloween::Recording& night) {
                return std::ssize(night.inputs) <= limits::replayInputs;
            },
            [](const snake::Recording& mission) { return std::ssize(mission.moves) <= limits::replayInputs; },
            [](const tower::Recording& race) {
                return std::ssize(race.inputs) <= limits::replayInputs && race.ticks <= limits::replayTicks;
            },
        },
        replay);
    return fits ? std::nullopt : std::optional(replayTooLong());
}

} // namespace puertas::files
