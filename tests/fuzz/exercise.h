#pragma once

#include "model/files/content.h"
#include "model/files/reportjson.h"
#include "model/files/sharecode.h"
#include "model/files/textboard.h"
#include "model/halloween/night.h"
#include "model/halloween/outing.h"
#include "model/halloween/street.h"
#include "model/packs/journey.h"
#include "model/packs/packcheck.h"
#include "model/packs/texts.h"
#include "model/rules/halloween/solver/besthaul.h"
#include "model/rules/snake/solver/solver.h"
#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/route.h"
#include "model/rules/tower/tick.h"
#include "model/snake/map.h"
#include "model/snake/mission.h"
#include "model/tower/generator.h"
#include "model/tower/race.h"
#include "model/tower/tower.h"

/// Each reader is given any bytes, and what it accepts is checked, saved, read back and briefly played.
/// A broken promise ends the process. Each returns whether the bytes were accepted.
namespace puertas::exercise {

inline void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

inline void play(const snake::Map& map)
{
    const Result<snake::Map> dealt = snake::deal(map, map.seed.value_or(1));
    require(bool(dealt), "a map without errors can be dealt");
    require(!hasErrors(problemsOf(*dealt)), "a deal has no errors");

    snake::Mission mission(*dealt);
    Random random(1);
    for (int turn = 0; turn < 20; ++turn) {
        mission.play(random.pick(snake::allMoves));
        mission.dangerousCells();
    }
    mission.seek(0);
    const snake::Solution solution =
        snake::solve(*dealt, [] { return true; }); // Cancelled, to keep it brief.
    for (const snake::Move move : solution.moves)
        mission.play(move);
    require(solution.isWinnable() == (mission.status() == snake::Status::Won), "a solution wins");
}

inline void play(const tower::Tower& tower)
{
    require(tower::parOf(tower) > 0, "a valid tower can be won");
    tower::Race race(tower::dealRace(tower, 1, true));
    tower::Bots bots({tower, {}, true}, {tower::BotLevel::Hard, std::nullopt}, 1);
    for (int tick = 0; tick < 300 && !race.isOver(); ++tick) {
        bots.play(race.state(), std::bind_front(&tower::Race::apply, &race));
        race.tick();
    }
}

inline void play(const halloween::Street& street)
{
    const halloween::Haul haul =
        halloween::bestHaul(street, [asked = 0]() mutable { return ++asked > 4; }); // To keep it brief.
    require(halloween::Outing({inputsOf(haul.steps), street}).state().haul() == haul.candy,
            "a route gets its haul");
}

inline void play(const Level& level)
{
    const QByteArray saved = files::serialize(level);
    const Result<Level> again = files::parseLevel(QString::fromUtf8(saved));
    require(again && files::serialize(*again) == saved, "a saved level reads back the same");
    if (!whyUnplayable(level))
        std::visit([](const auto& kind) { play(kind); }, level);
}

inline void play(const halloween::Recording& recording)
{
    if (recording.street) {
        const halloween::Outing outing(recording);
        return require(halloween::Outing(outing.recording()).state() == outing.state(),
                       "an outing's recording plays it again");
    }
    const halloween::Night night(recording.inputs);
    require(night.score().candy + night.house().candy() <= halloween::Household::startingCandy,
            "no candy comes from nowhere");
}

inline void play(const snake::Recording& recording)
{
    snake::Mission mission(recording.map);
    for (const snake::Move move : recording.moves)
        mission.play(move);
    require(mission.history().stateAt(mission.state().turn) == mission.state(),
            "the history agrees with the game");
}

inline void play(const tower::Recording& recording)
{
    const int ticks = std::min(recording.ticks, 600);
    tower::Race race(recording.setup);
    for (int tick = 0; tick < ticks; ++tick)
        race.tickAsIn(recording);
    require(rerun(recording, startOf(recording.setup), ticks) == race.state(), "seeking agrees with playing");
}

template <typename Kind>
std::optional<Kind> read(const QByteArray& bytes)
{
    const Result<QString> text = files::decode(bytes);
    const Result<files::Content> content = text ? files::parse(*text) : text.failure();
    require(content || !content.failure().message.isEmpty(), "a refusal says why");
    const Kind* kind = content ? std::get_if<Kind>(&*content) : nullptr;
    return kind ? std::optional(*kind) : std::nullopt;
}

inline bool level(const QByteArray& bytes)
{
    const auto level = bytes.contains('{') ? read<Level>(bytes) : std::nullopt;
    if (level)
        play(*level);
    return level.has_value();
}

inline bool replay(const QByteArray& bytes)
{
    const auto replay = bytes.contains("puertas-replay") ? read<Replay>(bytes) : std::nullopt;
    if (!replay)
        return false;
    require(read<Replay>(files::serialize(*replay)).has_value(), "a saved replay reads back");
    std::visit([](const auto& recording) { play(recording); }, *replay);
    return true;
}

inline bool pack(const QByteArray& bytes)
{
    const auto pack = bytes.contains("puertas-pack") ? read<Pack>(bytes) : std::nullopt;
    if (!pack)
        return false;
    const QByteArray saved = files::serialize(*pack);
    const auto again = read<Pack>(saved);
    require(again && files::serialize(*again) == saved, "a saved pack reads back the same");
    const auto campaign = std::make_shared<Campaign>(*pack, Campaign::Origin::Loose);
    const Journey journey(campaign, [](const QString&) { return std::nullopt; }, {campaign->outline()});
    require(!journey.isEndingEarned(), "no ending comes before a win");
    require(!hasErrors(packs::warningsOf(*pack, {})), "a pack itself has only warnings");
    require(packs::reworded(*pack, std::identity()) == *pack, "texts are reworded in place");
    for (const packs::PackText& each : packs::textsOf(*pack))
        require(!packs::translated(*pack, each.text, "fr").isEmpty(), "no text is lost in translation");
    if (pack->size() > 0)
        play(pack->entries.back().level());
    return true;
}

/// In a pack, base 64 would stop nearly every mutation.
inline bool picture(const QByteArray& bytes)
{
    const Result<PackPicture> picture = PackPicture::of(bytes);
    require(picture ? std::max(picture->size().width(), picture->size().height()) <= limits::pictureSide
                    : !picture.failure().message.isEmpty(),
            "a picture is within the limits, or its refusal says why");
    return bool(picture);
}

/// A checksum would stop nearly every mutation, so the bytes also go through a code of their own.
inline bool code(const QByteArray& bytes)
{
    const auto returned = files::findShareCodes(files::encodeShareCode({bytes}));
    require(bytes.isEmpty() || returned->codes.at(0).payload->json == bytes, "a code carries its bytes");
    const Result<std::vector<Report>> reports = files::findReports(files::encodeShareCode({bytes}));
    for (const Report& report : *reports)
        require(files::findReports(files::shareCodeOf(report))->size() == 1, "a kept report reads back");
    const Result<files::Reading> reading = files::read(QString::fromUtf8(bytes));
    require(reading || !reading.failure().message.isEmpty(), "a refusal says why");
    return reading && reading->form == files::Reading::Form::Codes;
}

inline bool board(const QByteArray& bytes)
{
    const Result<std::vector<snake::Map>> maps = files::readTextBoards(QString::fromUtf8(bytes));
    if (!maps || maps->empty())
        return false;
    const auto again = files::readTextBoards(files::writeTextBoard(maps->front().pieces));
    require(again && *again == std::vector{maps->front()}, "a written board reads back the same");
    play(Level(maps->front()));
    return true;
}

} // namespace puertas::exercise
