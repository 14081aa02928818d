#include "app/devices/input/physicalkey.h"
#include "app/games/snake/missionsession.h"
#include "app/games/tower/racesession.h"
#include "app/scene/spriteitem.h"
#include "app/widgets/keycaps.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "support/appdriver.h"
#include "support/virtualpad.h"

#include <QComboBox>
#include <QSettings>
#include <QTabWidget>
#include <QTreeWidget>

namespace puertas::test {

class InputTest : public QObject {
    Q_OBJECT

    static bool openSettingsDialog()
    {
        App::tap(Qt::Key_Comma, Qt::ControlModifier);
        return QTest::qWaitFor(
            [] { return qobject_cast<QDialog*>(QApplication::activeWindow()) != nullptr; });
    }

private slots:
    void keysAreKnownByTheirPlace_data()
    {
        QTest::addColumn<int>("typed");
        QTest::addColumn<int>("x11Code");
        QTest::addColumn<int>("expected");
        QTest::newRow("French Z, where W is") << int(Qt::Key_Z) << 25 << int(Qt::Key_W);
        QTest::newRow("French ampersand, where 1 is") << int(Qt::Key_Ampersand) << 10 << int(Qt::Key_1);
        QTest::newRow("French a grave, where 0 is") << int(Qt::Key_Agrave) << 19 << int(Qt::Key_0);
        QTest::newRow("Russian ef, where A is") << 0x424 << 38 << int(Qt::Key_A);
        QTest::newRow("Spanish dead acute") << int(Qt::Key_Dead_Acute) << 48 << int(Qt::Key_Apostrophe);
        QTest::newRow("an arrow") << int(Qt::Key_Up) << 111 << int(Qt::Key_Up);
        QTest::newRow("keypad 1") << int(Qt::Key_1) << 87 << int(Qt::Key_1);
    }

    void keysAreKnownByTheirPlace()
    {
        QFETCH(int, typed);
        QFETCH(int, x11Code);
        QFETCH(int, expected);
        QCOMPARE(int(physicalKey(QKeyEvent(QEvent::KeyPress, typed, {}, x11Code, 0, 0))), expected);
    }

    void theControlTableIsInOrderAndFreeOfClashes()
    {
        wipeUserFolders();
        const Bindings bindings;
        for (int i = 0; const ControlInfo& info : allControls()) {
            QCOMPARE(int(info.control), i++);
            const Game game = info.game.value_or(Game::Tower);
            for (const Qt::Key key : info.defaultKeys)
                QVERIFY2(key == noKey || bindings.controlFor(game, key) == info.control, info.id);
            for (const PadButton button : info.buttons)
                QVERIFY2(controlsFor(game, info.pad.value_or(0), button).size() <=
                             (game == Game::Halloween ? 2U : 1U),
                         info.id);
        }
    }

    void aKeyIsRemappedInTheDialogAndAConflictRefused()
    {
        App app;
        app.play(sentryMap());
        QVERIFY(openSettingsDialog());
        app.shown<QTabWidget>({})->setCurrentIndex(1);
        auto* table = app.shown<QTreeWidget>({});
        table->setFocus();
        table->setCurrentItem(table->findItems("Deshacer", Qt::MatchRecursive).last(), 1);

        App::tap({Qt::Key_Return, Qt::Key_W});
        QCOMPARE(app.label("keysMessage"), "La tecla W ya se usa para «Arriba».");
        App::tap(Qt::Key_P);
        QCOMPARE(app.label("keysMessage"), "La tecla P ya se usa para «Pausa».");
        App::tap(Qt::Key_F11);
        QCOMPARE(app.label("keysMessage"), "La tecla F11 está reservada para los menús.");
        App::tap(Qt::Key_T); // Halloween has it too, which is no conflict.
        App::tap(Qt::Key_Escape);
        app.window->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), app.window);

        const auto caps = app.window->findChildren<KeyCaps*>();
        QVERIFY(std::ranges::any_of(caps, [](const KeyCaps* cap) { return cap->accessibleName() == "T"; }));
        App::tap({Qt::Key_Up, Qt::Key_Right, Qt::Key_Z, Qt::Key_T});
        QCOMPARE(app.session<snake::MissionSession>().mission().state().turn, 1);
        QCOMPARE(Bindings().keysOf(Control::Undo).front(), Qt::Key_T);
        app.services().bindings.restoreDefaults();
        QCOMPARE(Bindings().keysOf(Control::Undo).front(), Qt::Key_Z);
    }

    void withoutAnimationAStepArrivesAtOnce()
    {
        App app;
        app.start({Game::Halloween});
        QVERIFY(openSettingsDialog());
        app.shown<QComboBox>(Settings::animationLength.key)->setFocus();
        App::tap({Qt::Key_End, Qt::Key_Escape});
        app.window->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), app.window);

        const qreal before = app.item<SpriteItem>("rolo")->x();
        App::tap(Qt::Key_Right);
        QCOMPARE(app.item<SpriteItem>("rolo")->x(), before + 100);
    }

    void aPadWorksTheMenusAndTheTurnBasedGames()
    {
        App app;
        app.services().settings.set({"halloween/mode", 0, 0, 1}, 1);
        app.navigator().showMenu();
        VirtualPad pad;
        pad.attach();
        app.services().gamepads.rescan();
        QTRY_COMPARE(app.services().gamepads.count(), 1);

        app.reach<Lobby>([&] { pad.tap(PadButton::A); });
        app.reach<GameScreen>([&] { pad.tap(PadButton::A); });
        pad.tap(PadButton::X);
        QTRY_COMPARE(app.item<SpriteItem>("tito")->sprite(), "tito-venom.png");

        app.play(sentryMap());
        for (int i = 0; i < 3; ++i)
            pad.tap(PadButton::Right);
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
        app.reach<MainMenu>([&] { pad.tap(PadButton::B); });
    }

    void twoPadsRaceAndPullingOneOutPauses()
    {
        App app;
        app.services().settings.set({"tower/luigi", 0, 0, 0}, 0);
        const GameScreen& game = app.play(shortTower());
        std::array<VirtualPad, 2> pads;
        for (VirtualPad& pad : pads)
            pad.attach();
        app.services().gamepads.rescan();
        QTRY_COMPARE(app.services().gamepads.count(), 2);

        const tower::RaceState& race = app.session<tower::RaceSession>().race().state();
        pads[0].press(PadButton::Right);
        pads[1].press(PadButton::Left);
        QTRY_VERIFY_WITH_TIMEOUT(race.racers[tower::Mario].x > 3 && race.racers[tower::Luigi].x < 37, 20000);
        pads[1].detach();
        QTRY_VERIFY(game.isPaused());
        pads[0].tap(PadButton::Start);
        QTRY_VERIFY(!game.isPaused());
    }

    void aNewControlGivesWayToAKeyThatTheUserHadChosen()
    {
        App app;
        QSettings().setValue("keys/undo", QVariantList{int(Qt::Key_Q), 0});
        const Bindings bindings;
        QCOMPARE(bindings.controlFor(Game::Snake, Qt::Key_Q), Control::Undo);
        QCOMPARE(bindings.controlFor(Game::Snake, bindings.keysOf(Control::Study).front()), Control::Study);
    }
};

PUERTAS_SUITE(InputTest)

} // namespace puertas::test

#include "inputtest.moc"
