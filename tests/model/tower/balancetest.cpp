#include "../fixtures.h"
#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/tick.h"
#include "model/tower/generator.h"

namespace puertas::tower {

/// What tricks are held to, on generated towers of the two harder difficulties. It prints each figure.
class BalanceTest : public QObject {
    Q_OBJECT

    static constexpr int races = 1000;

    static SetupPlan setupFor(Seed seed)
    {
        QFETCH_GLOBAL(const int, difficulty);
        return dealAsDesigned<TowerPlan>(generateTowerWithTricks(difficulty, seed), seed);
    }

    static int reported(const char* what, int percent)
    {
        qInfo("%s: %d%%", what, percent);
        return percent;
    }

    const Skill m_alert = skillOf(BotLevel::Normal);

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("difficulty");
        QTest::newRow("2") << 2;
        QTest::newRow("3") << 3;
    }

    void tricksWinAndEachAddsToIt()
    {
        using Cunning = Skill::Cunning;
        Skill innocent = m_alert;
        innocent.cunning = {};
        const int withAll = reported("all", percentWon(setupFor, m_alert, innocent, races));
        QVERIFY(withAll >= 65);
        for (const auto& [name, piece] : {std::pair("no slams", &Cunning::slams),
                                          {"no levers", &Cunning::pulls},
                                          {"no shoves", &Cunning::shoves},
                                          {"no keys", &Cunning::keys}}) {
            Skill without = m_alert;
            without.cunning.*piece = 0;
            QVERIFY(reported(name, percentWon(setupFor, without, innocent, races)) <= withAll - 3);
        }
    }

    void whoeverIsBehindHasAChanceOnEitherSide()
    {
        int comebacks = 0;
        int marios = 0;
        for (Seed seed = 0; seed < races; ++seed) {
            const SetupPlan setup = setupFor(seed);
            Bots bots(setup, {BotLevel::Normal, BotLevel::Normal}, seed);
            RaceState state = startOf(setup);
            std::optional<Player> behind;
            for (; !state.outcome; runTick(setup.tower, state)) {
                bots.play(state, [&state](Player player, Action action) { intend(state, player, action); });
                for (const Player player : bothPlayers)
                    if (!behind && 2 * state.racers[player].floor > setup.tower.lastFloor())
                        behind = opponentOf(player);
            }
            comebacks += state.outcome == victoryOf(behind.value());
            marios += state.outcome == victoryOf(Mario);
        }
        QVERIFY(reported("from behind", 100 * comebacks / races) >= 25 && 100 * comebacks / races <= 40);
        QVERIFY(std::abs(reported("Mario", 100 * marios / races) - 50) <= 4);
    }

    void theExpertBeatsTheAlert()
    {
        QVERIFY(reported("expert", percentWon(setupFor, skillOf(BotLevel::Hard), m_alert, races)) >= 70);
    }

    void noItemDecidesARace()
    {
        for (const Item item : itemNames.values()) {
            const auto withOnlyIt = [item](Seed seed) {
                SetupPlan setup = setupFor(seed);
                setup.items = {};
                setup.items[bothPlayers[seed % 2]] = {item};
                return setup;
            };
            QVERIFY(reported(itemNames[item], percentWon(withOnlyIt, m_alert, m_alert, races)) < 65);
        }
    }
};

PUERTAS_SUITE(BalanceTest)

} // namespace puertas::tower

#include "balancetest.moc"
