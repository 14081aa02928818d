#include "app/games/snake/missionsession.h"
#include "app/games/tower/racesession.h"
#include "app/scene/boardview.h"
#include "app/scene/spriteitem.h"
#include "app/session/replayscreen.h"
#include "app/widgets/fields.h"
#include "app/widgets/keycaps.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "resources/keyboard/physicalkey.h"
#include "support/appdriver.h"
#include "support/virtualpad.h"
#include "timers.h"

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

    static void clickCell(const App& app, Cell cell)
    {
        auto* board = app.shown<BoardView>({});
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {},
                          board->mapFromScene(board->rectOf(cell).center()));
    }

    static std::vector<Control> defaultSharersOf(const ControlInfo& info, Game game)
    {
        std::vector<Control> sharers;
        for (const ControlInfo& other : allControls())
            if (other.appliesTo(game) && other.pad.value_or(info.pad.value_or(0)) == info.pad.value_or(0) &&
                std::ranges::count(other.defaultButtons, info.defaultButtons.front()) > 0)
                sharers.push_back(other.control);
        return sharers;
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

    void aSignOutsideTheUsKeysHasItsOwnNameAndControl_data()
    {
        QTest::addColumn<int>("typed");
        QTest::addColumn<int>("x11Code");
        QTest::addColumn<bool>("isOnKeypad");
        QTest::addColumn<QString>("label");
        QTest::newRow("the ABNT slash") << int(Qt::Key_Slash) << 97 << false << "/";
        QTest::newRow("the British key beside Shift") << int(Qt::Key_Backslash) << 94 << false << "\\";
        QTest::newRow("keypad slash") << int(Qt::Key_Slash) << 106 << true << "Num /";
        QTest::newRow("keypad minus") << int(Qt::Key_Minus) << 82 << true << "Num -";
    }

    void aSignOutsideTheUsKeysHasItsOwnNameAndControl()
    {
        QFETCH(int, typed);
        QFETCH(int, x11Code);
        QFETCH(bool, isOnKeypad);
        QFETCH(QString, label);
        const Qt::Key key = physicalKey(QKeyEvent(
            QEvent::KeyPress, typed, isOnKeypad ? Qt::KeypadModifier : Qt::NoModifier, x11Code, 0, 0));
        QCOMPARE(keyLabel(key), label);

        // Release 2 stored it as the US key with that sign.
        wipeUserFolders();
        Bindings bindings;
        QVERIFY(!bindings.bind(Control::Hint, 0, Qt::Key(typed)));
        QCOMPARE(bindings.controlFor(Game::Snake, key), Control::Hint);
        QVERIFY(!bindings.bind(Control::Wait, 0, key));
        QCOMPARE(Bindings().controlFor(Game::Snake, key), Control::Wait);
        QCOMPARE(Bindings().controlFor(Game::Snake, Qt::Key(typed)), Control::Hint);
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
            for (const PadButton button : info.defaultButtons)
                QVERIFY2(PadBindings().controlsFor(game, info.pad.value_or(0), button).size() <=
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
        app.services().settings.set({"tower/luigiDriver", 0, 0, 0}, 0);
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

    void aPadAloneRemapsItsOwnButtons()
    {
        App app;
        app.play(sentryMap());
        VirtualPad pad;
        pad.attach();
        app.services().gamepads.rescan();
        const auto tap = [&](std::initializer_list<PadButton> buttons) {
            for (const PadButton button : buttons) {
                pad.tap(button);
                app.services().gamepads.rescan();
                QApplication::processEvents();
            }
        };
        QVERIFY(!hasRunningTimer(*app.window->findChild<ScreenWaker*>()));
        tap({PadButton::Start, PadButton::Y});
        QVERIFY(hasRunningTimer(*app.window->findChild<ScreenWaker*>()));
        QTRY_VERIFY(QApplication::activePopupWidget());
        tap({PadButton::Down, PadButton::Down, PadButton::A, PadButton::Up, PadButton::A});
        QTRY_VERIFY(qobject_cast<QDialog*>(QApplication::activeWindow()));

        app.shown<QTabWidget>({})->setCurrentIndex(1);
        auto* table = app.shown<QTreeWidget>({});
        table->setFocus();
        table->setCurrentItem(table->findItems("Deshacer", Qt::MatchRecursive).last(), 3);
        tap({PadButton::A, PadButton::B});
        QTRY_COMPARE(app.label("keysMessage"), "B y LB intercambiaron lo que hacen.");
        QCOMPARE(PadBindings().buttonsOf(Control::Study), std::vector{PadButton::LeftShoulder});
        QCOMPARE(PadBindings().buttonsOf(Control::PickRolo), std::vector{PadButton::LeftShoulder});
        tap({PadButton::B});
        app.window->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), app.window);

        const snake::Mission& mission = app.session<snake::MissionSession>().mission();
        app.screen<GameScreen>()->togglePause();
        tap({PadButton::Right, PadButton::Right, PadButton::B});
        QTRY_COMPARE(mission.state().turn, 1);
        QVERIFY(mission.canRedo());
        pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
        QTRY_VERIFY(app.status().startsWith("Sin peligro:"));
    }

    void noRebindingLeavesAControlWithoutAButtonOrInConflict()
    {
        const App app;
        PadBindings pads;
        Random random(17);
        for (int round = 0; round < 60; ++round) {
            const Control control = allControls()[random.below(int(allControls().size()))].control;
            const auto button = PadButton(random.below(int(padButtonNames.names.size())));
            pads.bind(control, button);
            QCOMPARE(PadBindings().buttonsOf(control).front(), button);
            for (const ControlInfo& info : allControls())
                for (const Game game : gameNames.values())
                    if (info.appliesTo(game))
                        QCOMPARE(pads.controlsFor(game, info.pad.value_or(0),
                                                  pads.buttonsOf(info.control).front()),
                                 defaultSharersOf(info, game));
        }
        QSettings().setValue("pads/snake", QStringList{"a", "a"});
        QCOMPARE(PadBindings().buttonsOf(Control::Wait), std::vector{PadButton::A});
    }

    void theScreenMayBlankAgainOnceThePadsRest()
    {
        ScreenWaker waker(nullptr, std::chrono::milliseconds(1));
        waker.noteActivity();
        QVERIFY(hasRunningTimer(waker));
        QTRY_VERIFY(!hasRunningTimer(waker));
    }

    void aKeysLabelFollowsWhatItTypes()
    {
        App app;
        app.play(sentryMap());
        const auto type = [&](Qt::Key typed) {
            QKeyEvent event(QEvent::KeyRelease, typed, {}, 52, 0, 0);
            QApplication::sendEvent(app.window->windowHandle(), &event);
            return app.shown("undo")->findChild<KeyCaps*>()->accessibleName();
        };
        QCOMPARE(type(Qt::Key_W), "W");
        QCOMPARE(type(Qt::Key_Z), "Z");
    }

    void ctrlZUndoesWhereverTheZIs()
    {
        App app;
        app.play(sentryMap());
        App::walk("u");
        QKeyEvent german(QEvent::KeyPress, Qt::Key_Z, Qt::ControlModifier, 29, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &german);
        QCOMPARE(app.session<snake::MissionSession>().mission().state().turn, 0);
    }

    void theMouseAlonePlaysSnake()
    {
        App app;
        const GameScreen& game = app.play(sentryMap());
        const snake::Mission& mission = app.session<snake::MissionSession>().mission();
        for (const Cell cell : {Cell{0, 1}, {0, 0}, {1, 0}})
            clickCell(app, cell);
        QCOMPARE(mission.status(), snake::Status::Captured);
        app.click("takeBack");
        app.click("undo");
        QCOMPARE(mission.state().turn, 1);
        app.click("redo");
        QCOMPARE(mission.state().turn, 2);
        app.click("study");
        clickCell(app, {0, 1});
        QCOMPARE(mission.state().turn, 2); // It is only shown.
        app.click("hint");
        app.click("hint");
        QTRY_COMPARE(app.status(), "Pista: arriba.");
        app.click("escape");
        QVERIFY(game.isPaused());
        app.click("resume");
        QVERIFY(!game.isPaused());
    }

    void theMouseAlonePlaysTheClassicNight()
    {
        App app;
        app.start({Game::Halloween});
        app.click("tito");
        clickCell(app, {2, 4});
        QVERIFY(app.status().startsWith("Tito está en (2,1)."));
        app.click("tito-venom");
        QCOMPARE(app.item<SpriteItem>("tito")->sprite(), "tito-venom.png");
    }

    void aNumberIsSetWithoutTyping()
    {
        NumberField field("side", verbatim("side"), 2);
        field.resize(200, 30);
        const auto clickAt = [&](int x) {
            QTest::mouseClick(&field, Qt::LeftButton, {}, {x, 15});
            return field.text();
        };
        QCOMPARE(clickAt(195), "1");
        QTest::keyClick(&field, Qt::Key_PageUp);
        QCOMPARE(clickAt(195), "2");
        QCOMPARE(clickAt(100), "2");
        QTest::keyClick(&field, Qt::Key_PageDown);
        QCOMPARE(clickAt(5), "");
    }

    void coordinatesAreShownOnRequestAlsoInAReplay()
    {
        App app;
        app.play(sentryMap());
        QVERIFY(!app.shown<BoardView>({})->showsCoordinates());
        App::tap(Qt::Key_F4);
        QVERIFY(app.shown<BoardView>({})->showsCoordinates());
        App::walk("rrr");
        app.reach<ReplayScreen>([&] { app.click("replay"); });
        QVERIFY(app.shown<BoardView>({})->showsCoordinates());
    }

    void aGameWaitsWhileItsWindowIsPutAway()
    {
        App app;
        const GameScreen& game = app.play(shortTower());
        app.window->hide();
        app.windows->showPlayWindow();
        QVERIFY(game.isPaused());
    }
};

PUERTAS_SUITE(InputTest)

} // namespace puertas::test

#include "inputtest.moc"
