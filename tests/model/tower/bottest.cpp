#include "../fixtures.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/tick.h"
#include "model/tower/generator.h"
#include "model/tower/tower.h"

namespace puertas::tower {

class BotTest : public QObject {
    Q_OBJECT

    /// Dawdles a second or two after each door, remembers only its last four, and never uses an item.
    class Child {
    public:
        Child(const Tower& tower, Player player, Seed seed) : m_tower(tower), m_player(player), m_random(seed)
        {
        }

        void play(RaceState& race)
        {
            const RacerState& self = race.racers[m_player];
            if (self.trip) {
                m_target.reset();
                m_readyAt = self.trip->endsAt + 60 + (self.trip->endsAt * 7) % 60;
            }
            if (race.tick < m_readyAt)
                return;
            if (!m_target)
                m_target = choose(self);
            const DoorSpec& door = m_tower.door(*m_target);
            if (door.covers(self.x)) {
                intend(race, m_player, Action::Stop);
                intend(race, m_player, Action::Enter);
            } else if (race.tick + 1 >= self.nextStepAt) {
                intend(race, m_player, door.x < self.x ? Action::Left : Action::Right);
            }
        }

    private:
        /// The gold door, or else the nearer of two that it does not remember trying.
        DoorRef choose(const RacerState& self)
        {
            std::vector<DoorRef> untried;
            for (int door = 0; door < std::ssize(m_tower.floors[self.floor].doors); ++door) {
                const DoorRef ref{self.floor, door};
                if (m_tower.door(ref).gold)
                    return ref;
                if (!m_tried.contains(ref))
                    untried.push_back(ref);
            }
            const DoorRef one = m_random.pick(untried);
            const DoorRef other = m_random.pick(untried);
            m_tried << (m_tower.door(other).distanceFrom(self.x) < m_tower.door(one).distanceFrom(self.x)
                            ? other
                            : one);
            if (m_tried.size() > 4)
                m_tried.removeFirst();
            return m_tried.last();
        }

        const Tower& m_tower;
        Player m_player;
        Random m_random;
        QList<DoorRef> m_tried;
        std::optional<DoorRef> m_target;
        int m_readyAt = 60;
    };

    static Setup setupFor(int difficulty, Seed seed)
    {
        return dealRace(generateTower(difficulty, seed), seed, true);
    }

    /// Mario's actions, each with its tick, until he first comes out of a door.
    static std::vector<Input> openingOf(const Tower& tower, BotLevel level, Seed seed)
    {
        const Facade facade(tower);
        Bot bot(facade, Mario, skillOf(level), seed);
        std::vector<Input> inputs;
        RaceState state = startOf({tower, {}});
        do {
            for (const Action action : bot.think(state)) {
                inputs.push_back({state.tick, Mario, action});
                intend(state, Mario, action);
            }
        } while (!runTick(tower, state)[Mario].arrived);
        return inputs;
    }

private slots:
    void eachLevelBeatsTheOneBelow()
    {
        for (int difficulty = 1; difficulty <= 3; ++difficulty) {
            for (const auto& [better, worse] : {std::pair(BotLevel::Casual, BotLevel::Easy),
                                                {BotLevel::Normal, BotLevel::Casual},
                                                {BotLevel::Hard, BotLevel::Normal}}) {
                int wins = 0;
                for (Seed seed = 0; seed < 1000; ++seed) {
                    const Player side = bothPlayers[seed % 2];
                    PerPlayer<BotLevel> levels{worse, worse};
                    levels[side] = better;
                    wins +=
                        raceBots(setupFor(difficulty, seed), levels, seed).outcome.value() == victoryOf(side);
                }
                QVERIFY2(wins >= 700,
                         qPrintable(QString("%1 wins at difficulty %2").arg(wins).arg(difficulty)));
            }
        }
    }

    void neitherSideIsFavoured()
    {
        for (const BotLevel level : botLevelNames.values()) {
            int lead = 0;
            for (Seed seed = 0; seed < 1000; ++seed) {
                const Outcome outcome = raceBots(setupFor(1, seed), {level, level}, seed).outcome.value();
                lead += (outcome == Outcome::MarioWins) - (outcome == Outcome::LuigiWins);
            }
            QVERIFY2(std::abs(lead) <= 100, qPrintable(QString::number(lead)));
        }
    }

    void theCrabBeginsOnTheLeftAndOnlyAsLuigi()
    {
        for (Seed seed = 0; seed < 10; ++seed) {
            Setup setup = setupFor(2, seed);
            setup.items = {};
            setup.tower.start = {20, 20};
            setup.tower.rules.character = Character::Crab;
            Bots bots(setup, {BotLevel::Hard, BotLevel::Hard}, seed);
            RaceState state = startOf(setup);
            PerPlayer<std::optional<int>> first;
            for (; !first[Luigi]; runTick(setup.tower, state)) {
                bots.play(state, [&state](Player player, Action action) { intend(state, player, action); });
                for (const Player player : bothPlayers)
                    if (!first[player] && state.racers[player].trip)
                        first[player] = state.racers[player].trip->door;
                if (first[Mario])
                    bots.dismiss(Mario);
            }
            QVERIFY(first[Mario] > 3);
            QVERIFY(first[Luigi] == 0 || setup.tower.leadsDown({0, *first[Luigi]}));
        }
    }

    void aSlowForgetfulChildMostlyBeatsTheEasiest()
    {
        constexpr int races = 300;
        for (int difficulty = 1; difficulty <= 3; ++difficulty) {
            int wins = 0;
            for (Seed seed = 0; seed < races; ++seed) {
                const Setup setup = setupFor(difficulty, seed);
                const Facade facade(setup.tower);
                Bot bot(facade, Luigi, skillOf(BotLevel::Easy), seed);
                Child child(setup.tower, Mario, mix(seed));
                RaceState state = startOf(setup);
                for (; !state.outcome; runTick(setup.tower, state)) {
                    for (const Action action : bot.think(state))
                        intend(state, Luigi, action);
                    child.play(state);
                }
                wins += state.outcome == Outcome::MarioWins;
            }
            QVERIFY2(wins >= races * 6 / 10,
                     qPrintable(QString("%1 wins at difficulty %2").arg(wins).arg(difficulty)));
        }
    }

    void linksAndHiddenItemsCannotBeSeen()
    {
        const Tower tower = generateTower(1, 0);
        const Facade facade(tower);
        for (const DoorRef ref : tower.allDoors())
            QCOMPARE(facade.floor(ref.floor).doors[ref.door],
                     (DoorSpec{tower.door(ref).x, {}, {}, tower.door(ref).gold}));

        // At this difficulty, all top floors look alike.
        for (const BotLevel level : botLevelNames.values())
            for (Seed seed = 1; seed < 30; ++seed)
                QCOMPARE(openingOf(generateTower(1, seed), level, seed), openingOf(tower, level, seed));
    }

    void falseDoorsFadeAndWaysDownDoNot()
    {
        DoorMemory memory(2);
        memory.noteTrip({0, 3}, 1);
        for (const int door : {0, 1, 1, 2})
            memory.noteTrip({0, door}, 0);
        QCOMPARE(memory.falseDoors(0), DoorSet("0110"));
        QCOMPARE(memory.waysDown(0), DoorSet("1000"));
    }

    void aTallyShowsAnUnfairTower()
    {
        const Tower tower = towerOf("'floors': [{'width': 160, 'doors': [{'x': 0, 'to': [2,1]}]},"
                                    "{'width': 3, 'doors': [{'x': 0, 'gold': true}]}]");
        const RaceTally tally = tallyRaces(tower, 100);
        QCOMPARE(tally.wins, (PerPlayer<int>{100, 0}));
        QVERIFY(tally.medianTicks > ticksInDoor);
        int asked = 0;
        QCOMPARE(tallyRaces(tower, 100, [&] { return ++asked > 7; }).races, 7);
    }

    void readingTheDraughtWinsThreeRacesInFour()
    {
        for (const int difficulty : {2, 3}) {
            for (const BotLevel level : {BotLevel::Normal, BotLevel::Hard}) {
                int wins = 0;
                for (Seed seed = 0; seed < 1000; ++seed) {
                    const Setup setup = setupFor(difficulty, seed);
                    const Player reader = bothPlayers[seed % 2];
                    const PerPlayer<Facade> facades{Facade(setup.tower, reader == Mario),
                                                    Facade(setup.tower, reader == Luigi)};
                    PerPlayer<Bot> bots{Bot(facades[Mario], Mario, skillOf(level), seed),
                                        Bot(facades[Luigi], Luigi, skillOf(level), seed)};
                    RaceState state = startOf(setup);
                    for (; !state.outcome; runTick(setup.tower, state))
                        for (const Player player : bothPlayers)
                            for (const Action action : bots[player].think(state))
                                intend(state, player, action);
                    wins += state.outcome == victoryOf(reader);
                }
                qInfo("%s at difficulty %d: %d", botLevelNames[level], difficulty, wins);
                QVERIFY(wins >= 750);
            }
        }
    }
};

PUERTAS_SUITE(BotTest)

} // namespace puertas::tower

#include "bottest.moc"
