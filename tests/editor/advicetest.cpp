#include "model/halloween/streetgenerator.h"
#include "tests/support/editorfixture.h"

#include <QListWidget>
#include <QSpinBox>

namespace puertas::test {

class AdviceTest : public QObject {
    Q_OBJECT

    static bool appliesFirstSuggestion(const Editor& e)
    {
        if (!QTest::qWaitFor([&] { return e.find("suggestions"); }, 120'000))
            return false;
        auto* list = e.find<QListWidget>("suggestions");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        return e.steps() == 1;
    }

    static int scoreShown(const Editor& e)
    {
        return e.textOf("difficulty").section(' ', 1, 1).chopped(1).toInt();
    }

private slots:
    void init() { wipeUserFolders(); }

    void aTypedNumberIsAimedAt()
    {
        const Editor e(mapOf("...../S...H/....."));
        QTRY_VERIFY(e.find("targetDifficulty"));
        auto* field = e.find<QSpinBox>("targetDifficulty");
        field->selectAll();
        QTest::keyClicks(field, "12\r");
        QVERIFY(e.find<QAbstractButton>("near")->isChecked());
        QTRY_VERIFY_WITH_TIMEOUT(!e.find("progress"), 120'000);
        QVERIFY(appliesFirstSuggestion(e));
        QTRY_VERIFY(e.find("difficulty"));
        QVERIFY(std::abs(scoreShown(e) - 12) <= 3);
    }

    void aStreetGetsEasier()
    {
        const Editor e(Level(*halloween::generateStreet(1, 0)));
        QTRY_VERIFY(e.find("difficulty"));
        const int before = scoreShown(e);
        e.clickButton("easier");
        QVERIFY(appliesFirstSuggestion(e));
        QVERIFY(!e.find("difficulty"));
        QTRY_VERIFY(e.find("difficulty"));
        QVERIFY(scoreShown(e) < before);
    }

    void anUnevenTowerIsOfferedAFixUnasked()
    {
        tower::Tower tower;
        tower.floors = {{30, {{.x = 0, .to = DoorRef{1, 0}}}},
                        {9, {{.x = 0, .to = DoorRef{1, 1}}, {.x = 5, .gold = true}}}};
        const Editor e{Level(tower)};
        QTRY_COMPARE_WITH_TIMEOUT(e.textOf("verdict"), "La torre favorece a Mario", 60'000);
        QVERIFY(appliesFirstSuggestion(e));
        QVERIFY(e.document().as<tower::Tower>().start);
    }

    void aPackIsReorderedInOneStep()
    {
        Pack pack;
        pack.entries = {PackEntry(*halloween::generateStreet(2, 0)), PackEntry(mapOf("S.H"))};
        Editor e;
        e.window.openCopy(pack);
        QTRY_COMPARE_WITH_TIMEOUT(e.textOf("order"), "Sube más de a poco en este orden: 2, 1.", 60'000);
        e.clickButton("reorder");
        QCOMPARE(gameOf(e.document().as<Pack>().entries.front().level()), Game::Snake);
        QVERIFY(e.steps() == 1 && !e.find("reorder"));
    }
};

PUERTAS_SUITE(AdviceTest)

} // namespace puertas::test

#include "advicetest.moc"
