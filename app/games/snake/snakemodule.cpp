#include "app/games/snake/snakemodule.h"

#include "app/games/snake/missionmodes.h"
#include "app/games/snake/missionrules.h"
#include "app/games/snake/missionsession.h"
#include "app/games/snake/steeltheme.h"
#include "model/core/tr.h"
#include "model/packs/judging.h"
#include "model/rules/snake/solver/fairdeal.h"

namespace puertas::snake {
namespace {

class MissionPlayback final : public Playback {
public:
    MissionPlayback(const Map& map, History history, ViewStyle style)
        : m_mission(map, std::move(history)), m_view(
                                                  m_mission, [map] { return titleOf(map); }, style)
    {
        present(m_view);
    }

    int length() const override { return m_mission.history().length(); }
    int position() const override { return m_mission.state().turn; }
    qreal stepsPerSecond() const override { return 2.5; }
    bool hasEnded() const override { return m_mission.status() != Status::Playing; }
    Replay soFar() const override { return m_mission.recording(); }
    void advance() override { m_mission.redo(); }
    void seek(int position) override { m_mission.seek(position); }

private:
    Mission m_mission;
    MissionView m_view;
};

class SnakeModule final : public GameModule {
public:
    QString title() const override { return displayName(Game::Snake); }
    QString tagline() const override { return Tr::tr("Sigilo por turnos: pensá cada paso."); }
    QString hero() const override { return "snake.png"; }
    const Theme& theme() const override { return steelTheme; }
    Tune tuneFor(const Replay&) const override { return {"snake"}; }
    QString untitledLevel() const override { return Tr::tr("Misión sin nombre"); }
    QString nextLevelCaption() const override { return Tr::tr("Próxima misión"); }
    void offerModes(Options& options) const override { offerMissionModes(options); }
    std::vector<DailySeries> dailies() const override { return {dailyPuzzles(), dailyMissions()}; }

    std::vector<Rule> rules() const override
    {
        const auto rule = [](const QString& sprite, Topic topic) {
            return Rule{{sprite}, [topic] { return ruleOf(topic); }};
        };
        return {rule("snake.png", Topic::Turns),
                {{"guard.png"},
                 [] {
                     return Tr::tr(
                         "Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.");
                 }},
                rule("danger.png", Topic::Danger),
                rule("key.png", Topic::Key),
                rule("c4.png", Topic::Blast),
                rule("metalgear.png", Topic::MetalGear),
                rule("step-arrow.png", Topic::Ties),
                rule("crate.png", Topic::Crate),
                rule("gate.png", Topic::Gate),
                rule("camera.png", Topic::Camera),
                rule("locker.png", Topic::Locker),
                rule("duct.png", Topic::Duct),
                rule("dog.png", Topic::Dog)};
    }

    Replay demo() const override
    {
        const Map dealt = *fairDeal(classicMap(Classic::Hangar), 12);
        return Recording{dealt, solve(dealt).moves};
    }

    Challenge quickStart(const QuickStart& request) const override
    {
        return {Game::Snake, classicMission(request.mission), request.seed.value_or(freshSeed())};
    }

    std::vector<Source> sourcesLike(const Replay& played, QDate day) const override
    {
        const auto& pieces = std::get<Recording>(played).map.pieces;
        return generatedMissions({pieces.width(), pieces.height()}, day);
    }

    Result<Replay> deal(const Challenge& challenge, const IsCancelled& isCancelled) const override
    {
        if (const auto* ghost = challenge.ghostAs<Recording>())
            return Replay(Recording{ghost->map, {}});
        std::optional<Level> level = challenge.level(isCancelled);
        if (!level)
            return Failure();
        infoOf(*level).name = challenge.title(); // For its replay to show.
        const Result<Map> dealt = packs::dealToPlay(std::get<Map>(*level), challenge.seed, isCancelled);
        if (!dealt)
            return dealt.failure();
        return Replay(Recording{*dealt, {}});
    }

    SessionMaker catchUp(const Attempt& attempt, const IsCancelled& isCancelled) const override
    {
        const auto& soFar = std::get<Recording>(attempt.replay);
        Challenge challenge = attempt.challenge;
        if (const auto* ghost = challenge.ghostAs<Recording>()) // Less any moves that did nothing.
            challenge.ghost =
                std::make_shared<Replay>(Recording{ghost->map, History(*ghost, isCancelled).moves()});
        return [challenge, map = soFar.map, history = History(soFar, isCancelled)](Services& services) {
            return std::make_unique<MissionSession>(challenge, map, history, services);
        };
    }

    PlaybackMaker load(const Replay& replay, const IsCancelled& isCancelled) const override
    {
        const auto& recording = std::get<Recording>(replay);
        return [map = recording.map, history = History(recording, isCancelled)](ViewStyle style) {
            return new MissionPlayback(map, history, style);
        };
    }

    Text progressOf(const Replay& replay) const override
    {
        //: %1 is the number of the current turn of a Snake mission.
        return [turn = std::get<Recording>(replay).moves.size()] { return Tr::tr("Turno %1").arg(turn); };
    }

    std::optional<Record> grade(const Attempt& attempt, const IsCancelled& isCancelled) const override
    {
        const auto& run = std::get<Recording>(attempt.replay);
        const History history(run, isCancelled);
        if (history.last().situation.status != Status::Won)
            return std::nullopt;
        return resultOf(run, history.board(), solve(run.map, isCancelled), attempt.challenge.help);
    }
};

} // namespace

const GameModule& gameModule()
{
    static const SnakeModule module;
    return module;
}

} // namespace puertas::snake
