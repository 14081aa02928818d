#include "model/packs/campaign.h"
#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/tick.h"
#include "support/suite.h"

namespace puertas::tower {

/// On each tower of the campaign, a bot that minds its idea races its equal who does not.
class TowerIdeasTest : public QObject {
    Q_OBJECT

    using Duel = std::function<int(const TowerPlan&)>; ///< The percent that the first wins.
    using Advice = bool (*)(const TowerPlan&, DoorRef);

    static constexpr int races = 400;

    static Duel lacking(void (*takeAway)(Skill&), Skill own = skillOf(BotLevel::Normal))
    {
        return [takeAway, own](const TowerPlan& tower) {
            Skill other = own;
            takeAway(other);
            return percentWon(std::bind_front(dealAsDesigned<TowerPlan>, tower), own, other, races);
        };
    }

    /// An alert bot that goes first to the doors which the briefing points out, after its usual pause.
    static bool winsAdvised(const SetupPlan& setup, Player advised, Advice isAdvised, Seed seed)
    {
        const int pause = skillOf(BotLevel::Normal).reactionTicks;
        std::vector<DoorRef> doors = setup.tower.allDoors();
        std::erase_if(doors, [&](DoorRef ref) { return !isAdvised(setup.tower, ref); });
        Bots bots(setup, {}, seed);
        for (const Player player : bothPlayers)
            bots.hire(player, skillOf(BotLevel::Normal), seed);
        RaceState state = startOf(setup);
        for (int readyAt = pause; !state.outcome; runTick(setup.tower, state)) {
            const RacerState& self = state.racers[advised];
            readyAt = self.trip ? self.trip->endsAt + pause : readyAt;
            const auto goal = std::ranges::find_if(doors, [&](DoorRef ref) {
                return !self.trip && ref.floor == self.floor && !state.tried[advised][ref.floor][ref.door];
            });
            bots.play(state, [&](Player player, Action action) {
                if (player != advised || goal == doors.end() || action == Action::UseItem)
                    intend(state, player, action);
            });
            if (goal == doors.end() || state.tick < readyAt)
                continue;
            if (const DoorSpec& door = setup.tower.door(*goal); door.covers(self.x))
                intend(state, advised, Action::Enter);
            else if (state.tick + 1 >= self.nextStepAt)
                intend(state, advised, door.x < self.x ? Action::Left : Action::Right);
            intend(state, advised, Action::Stop);
        }
        return state.outcome == victoryOf(advised);
    }

    static Duel toldOf(Advice advice)
    {
        return [advice](const TowerPlan& tower) {
            int wins = 0;
            for (Seed seed = 0; seed < races; ++seed)
                wins += winsAdvised(dealAsDesigned(tower, seed), bothPlayers[seed % 2], advice, seed);
            return 100 * wins / races;
        };
    }

    static bool standsAlone(const TowerPlan& tower, DoorRef ref)
    {
        return std::ranges::count_if(tower.floors[ref.floor].doors, [&](const DoorSpec& door) {
                   return door.distanceFrom(tower.door(ref).middle()) <= doorWidth;
               }) == 1;
    }

    static QMap<QString, Duel> duels()
    {
        const Skill expert = skillOf(BotLevel::Hard);
        Skill watchful = skillOf(BotLevel::Normal);
        watchful.attention = 100;
        const Duel memory = lacking([](Skill& skill) { skill.memory = 0; });
        const Duel torches = lacking([](Skill& skill) { skill.reading = Reading::Nothing; });
        const Duel items = lacking([](Skill& skill) { skill.itemEagerness = 0; }, expert);
        const Duel slams = lacking([](Skill& skill) { skill.cunning.slams = 0; });
        const Duel shoves = lacking([](Skill& skill) { skill.cunning.shoves = 0; });
        const Duel skips = toldOf([](const TowerPlan& tower, DoorRef ref) {
            return tower.door(ref).to && tower.door(ref).to->floor > ref.floor + 1;
        });
        return {
            {"tres-pisos", lacking([](Skill& skill) { skill.memory = 0, skill.reading = Reading::Nothing; })},
            {"corriente", torches},
            {"despensa", items},
            {"portazo", slams},
            {"embudo", lacking([](Skill& skill) { skill.attention = 0; }, watchful)},
            {"cuello", slams},
            {"rulo", lacking([](Skill& skill) { skill.probes = false; }, expert)},
            {"empujon", shoves},
            {"apuesta", toldOf([](const TowerPlan& tower, DoorRef ref) {
                 return standsAlone(tower, ref) && tower.leadsDown(ref);
             })},
            {"tobogan", skips},
            {"oscuras", memory},
            {"cornisa", shoves},
            {"botas", toldOf([](const TowerPlan& tower, DoorRef ref) {
                 return tower.door(ref).loot == Loot(Item::Haste);
             })},
            {"llave-de-paso", lacking([](Skill& skill) { skill.cunning.keys = 0; })},
            {"gemelas", torches},
            {"dos-corrientes", skips},
            {"rebote", torches},
            {"carterista", shoves},
            {"palanca", lacking([](Skill& skill) { skill.cunning.pulls = 0; })},
            {"piramide", items},
            {"escalera", toldOf([](const TowerPlan& tower, DoorRef ref) {
                 return ref.floor > 2 && tower.leadsDown(ref);
             })},
            {"reloj", items},
            {"ultima", toldOf([](const TowerPlan& tower, DoorRef ref) { return tower.leadsDown(ref); })},
            {"llavero", lacking([](Skill& skill) { skill.cunning = {}; })}};
    }

private slots:
    void whoeverIgnoresTheIdeaUsuallyLoses_data()
    {
        QTest::addColumn<int>("index");
        for (const CampaignLevel& level : campaignOf(Game::Tower))
            QTest::newRow(qPrintable(level.entry().recordName)) << level.index;
    }

    void whoeverIgnoresTheIdeaUsuallyLoses()
    {
        QFETCH(const int, index);
        const Duel duel = duels().value(QTest::currentDataTag());
        QVERIFY(duel);
        const int percent = duel(std::get<Tower>(campaignOf(Game::Tower)[index].load()));
        qInfo("%d%%", percent);
        QVERIFY(percent >= 55);
    }

    void eachHasACharacterAndAtMostOneNewPiece()
    {
        std::bitset<4> known;
        for (const CampaignLevel& level : campaignOf(Game::Tower)) {
            const auto tower = std::get<Tower>(level.load());
            const std::bitset<4> before = known;
            for (const DoorRef ref : tower.allDoors()) {
                const DoorSpec& door = tower.door(ref);
                known[0] = known[0] || door.fitting == Fitting::Iron;
                known[1] = known[1] || door.fitting == Fitting::Key;
                known[2] = known[2] || door.isWired;
            }
            known[3] = known[3] || tower.rules.hasShoves;
            QVERIFY2((known ^ before).count() <= (level.entry().isOptional ? 0U : 1U),
                     qPrintable(level.name()));
            QVERIFY2(tower.rules.character, qPrintable(level.name()));
        }
        QVERIFY(known.all());
    }
};

PUERTAS_SUITE(TowerIdeasTest)

} // namespace puertas::tower

#include "towerideastest.moc"
