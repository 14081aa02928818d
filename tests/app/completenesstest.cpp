#include "app/devices/audio/score.h"
#include "app/session/gamemodule.h"
#include "editor/window/documentkind.h"
#include "model/tower/generator.h"
#include "model/tower/race.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/towerpainting.h"
#include "support/appdriver.h"

namespace puertas::test {

/// What a new game or tower item needs, and the compiler cannot ask for.
class CompletenessTest : public QObject {
    Q_OBJECT

    /// Where the racers go, and what they see, in the second after Mario has used an item, if he has one.
    static QList<int> courseWith(const std::vector<tower::Item>& items)
    {
        tower::Tower tower = tower::generateTower(1, 1);
        tower.start = {6, 18};
        tower::Race race({tower, {items, {}}});
        race.apply(tower::Mario, tower::Action::UseItem);
        race.apply(tower::Mario, tower::Action::Right);
        race.apply(tower::Luigi, tower::Action::Left);
        QList<int> course;
        while (race.state().tick < tower::ticksPerSecond) {
            race.tick();
            for (const tower::RacerState& racer : race.state().racers)
                course << racer.floor << racer.x << int(racer.revealed.count());
        }
        return course;
    }

private slots:
    void eachItemHasAPictureAndAnEffectOfItsOwn()
    {
        QList<QList<int>> courses{courseWith({})};
        for (const tower::Item item : tower::itemNames.values()) {
            QVERIFY2(sprites::exists(tower::spriteOf(item)), tower::itemNames[item]);
            QVERIFY2(!courses.contains(courseWith({item})), tower::itemNames[item]);
            courses << courseWith({item});
        }
    }

    void eachGameHasItsCardTuneAndKeys()
    {
        for (const Game game : gameNames.values()) {
            const GameModule& module = moduleOf(game);
            QCOMPARE(gameOf(module.demo()), game);
            QCOMPARE(module.quickStart({game}).game, game);
            QVERIFY(sprites::exists(posterOf(game)));
            QVERIFY(!scoreOf(module.tuneFor(module.demo())).notes.isEmpty());
            QVERIFY(std::ranges::count(allControls(), game, &ControlInfo::game) > 0);
        }
    }

    void eachKindOfLevelIsListedEditedReadAndPlayed()
    {
        const App app;
        QCOMPARE(editor::documentKinds().size(), std::variant_size_v<Level> + 1);
        for (const editor::DocumentKind& kind : editor::documentKinds()) {
            const Work blank = kind.blank();
            QCOMPARE(&editor::kindOf(blank), &kind);
            QVERIFY(files::levelPatterns.contains("*." + files::suffixOfWork(blank)));
            if (const Level* level = std::get_if<Level>(&blank)) {
                const CampaignLevel first = campaignOf(gameOf(*level)).front();
                QVERIFY(moduleOf(first.game()).deal(app.services().challengeOn(first), neverCancelled));
            }
        }
    }
};

PUERTAS_SUITE(CompletenessTest)

} // namespace puertas::test

#include "completenesstest.moc"
