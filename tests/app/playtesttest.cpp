#include "app/games/tower/racesession.h"
#include "support/appdriver.h"
#include "support/editordriver.h"

namespace puertas::test {

/// From an empty editor to the play window, and back.
class PlayTestTest : public QObject {
    Q_OBJECT

    static bool hasTheKeyboard(QWidget& window)
    {
        return QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; });
    }

private slots:
    void aMapIsBuiltSavedLoadedAndWon()
    {
        App app;
        const EditorDriver editor(app.windows->showEditor());
        editor.buildMap();
        const QString path = editor.saveAs("mi mapa");
        QCOMPARE(path, pathOf(Folder::Levels) + "/mi mapa.mapa");

        app.reach<GameScreen>([&] { app.windows->showPlayWindow().navigator().sharing().open(path); });
        QVERIFY(hasTheKeyboard(*app.window));
        App::walk("rrrr");
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
    }

    void aTowerIsBuiltSavedLoadedAndWon()
    {
        App app;
        const EditorDriver editor(app.windows->showEditor());
        editor.buildTower();
        const QString path = editor.saveAs("mi torre");

        app.reach<GameScreen>([&] { app.windows->showPlayWindow().navigator().sharing().open(path); });
        QVERIFY(hasTheKeyboard(*app.window));
        const tower::RaceState& race = app.session<tower::RaceSession>().race().state();
        QTRY_VERIFY_WITH_TIMEOUT(race.tick > 0, 20000);
        App::tap(Qt::Key_D);
        QTRY_COMPARE(race.racers[tower::Mario].x, 2);
        for (int floor = 0; floor < 3; ++floor) {
            QTRY_COMPARE(race.racers[tower::Mario].floor, floor);
            App::tap(Qt::Key_W);
        }
        QTRY_COMPARE(app.overlayTitle(), "¡Ganó Mario!");
    }

    void f5PlaysTheUnsavedDraftAndComesBackToIt()
    {
        App app;
        editor::EditorWindow& window = app.windows->showEditor();
        const EditorDriver editor(window);
        editor.buildMap();
        const snake::Map draft = editor.map();
        const QImage before = editor.canvas().grab().toImage();

        app.reach<GameScreen>([&] { editor.key(Qt::Key_F5); });
        QVERIFY(hasTheKeyboard(*app.window));
        App::walk("urr");
        App::tap(Qt::Key_Escape);
        QVERIFY(hasTheKeyboard(window));
        QVERIFY(editor.map() == draft);
        QVERIFY(editor.canvas().grab().toImage() != before);
        QVERIFY(!app.services().savedGames.has(Game::Snake));
        editor.ctrl(Qt::Key_Z);
        QVERIFY(editor.map() != draft);
    }

    void closingThePlayWindowAsksAboutTheEditorsWork()
    {
        App app;
        app.navigator().showMenu();
        editor::EditorWindow& window = app.windows->showEditor();
        const EditorDriver editor(window);
        editor.buildMap();

        QVERIFY(editor.answering(QMessageBox::Cancel, [&] { app.window->close(); }));
        QVERIFY(app.window->isVisible() && window.isVisible());
        QVERIFY(editor.answering(QMessageBox::Discard, [&] { app.windows->quit(); }));
        QVERIFY(!app.window->isVisible() && !window.isVisible());
    }

    void playingFromATurnGoesOnFromTheSolution()
    {
        App app;
        const EditorDriver editor(app.windows->showEditor());
        editor.buildMap();
        QTRY_VERIFY(editor.textOf("verdict").startsWith("Se gana"));
        editor.key(Qt::Key_Period);
        editor.key(Qt::Key_Period);
        app.reach<GameScreen>([&] { editor.clickButton("playFromTurn"); });
        QVERIFY(hasTheKeyboard(*app.window));
        App::walk("rr");
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
    }
};

PUERTAS_SUITE(PlayTestTest)

} // namespace puertas::test

#include "playtesttest.moc"
