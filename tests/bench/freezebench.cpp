#include "app/session/replayscreen.h"
#include "bench/stalls.h"
#include "support/appdriver.h"
#include "support/editordriver.h"
#include "support/largelevels.h"

#include <QSlider>

namespace puertas::test {

/// Looks for a frozen window where several limits meet.
class FreezeBench : public QObject {
    Q_OBJECT

    static void addLargestLevels()
    {
        QTest::addColumn<Level>("level");
        QTest::newRow("wanderers") << Level(fortress(0));
        QTest::newRow("patrols") << Level(fortress(limits::patrolCorners));
        QTest::newRow("tower") << Level(tallTower(limits::floors, limits::doorsPerFloor));
    }

private slots:
    void longestGame_data()
    {
        constexpr int turns = limits::replayInputs - 2;
        QTest::addColumn<Replay>("replay");
        QTest::newRow("halloween") << Replay(longNight(limits::replayInputs));
        QTest::newRow("wanderers") << Replay(longMission(fortress(0), turns));
        QTest::newRow("patrols") << Replay(longMission(fortress(limits::patrolCorners), turns));
        QTest::newRow("tower") << Replay(
            longRace(tallTower(limits::floors, limits::doorsPerFloor), limits::replayTicks - 100));
    }
    void longestGame()
    {
        QFETCH(const Replay, replay);
        App app;
        app.navigator().showMenu();
        const QString path = writeFile(pathOf(Folder::Data) + "/long.partida", files::serialize(replay));
        measure("watch", {[&] { app.reach<ReplayScreen>([&] { app.open(path); }); }});
        auto* slider = app.shown<QSlider>({});
        measure("scrub", {[slider] { slider->setValue(slider->maximum()); }});
        measure("take over", {[&] { app.reach<GameScreen>([&] { app.click("takeOver"); }); }});
        if (gameOf(replay) == Game::Snake)
            measure("move, undo and hint",
                    {[] { App::walk("u"); }, [] { App::tap(Qt::Key_Z); }, [] { App::tap(Qt::Key_H); }});
        measure("pause and save", {[] { App::tap(Qt::Key_Escape); }});
        measure("leave", {[&] { app.navigator().showMenu(); }});
        measure("continue", {[&] { app.reach<GameScreen>([] { App::tap(Qt::Key_Return); }); }});
        measure("change language", {[&] { app.languages.use("en"); }});
        measure("resize", {[&] { app.window->resize(1920, 1080); }, [] { QTest::qWait(100); }});
    }

    void largestLevelInTheEditor_data() { addLargestLevels(); }
    void largestLevelInTheEditor()
    {
        QFETCH(const Level, level);
        App app;
        const EditorDriver editor(app.windows->showEditor());
        const QString path = writeFile(pathOf(Folder::Levels) + "/large.json", files::serialize(level));
        const auto key = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            return [&editor, key, modifiers] { editor.key(key, modifiers); };
        };
        const auto ctrl = [&](Qt::Key letter) { return key(letter, Qt::ControlModifier); };
        const auto zoom = [&](qreal to) { return [&editor, to] { editor.canvas().zoomTo(to); }; };

        measure("open", {[&] { editor.open(path); }, waitForJobs});
        measure("zoom", {zoom(0.1), zoom(0.2), zoom(0.5), zoom(1)});
        measure("edit and undo", {key(Qt::Key_Space), key(Qt::Key_Backspace), ctrl(Qt::Key_Z)});
        measure("patrol or link tool",
                {key(Qt::Key_L), key(Qt::Key_P), key(Qt::Key_Right), ctrl(Qt::Key_0), key(Qt::Key_Right)});
        measure("cut and paste all", {ctrl(Qt::Key_A), ctrl(Qt::Key_X), ctrl(Qt::Key_V)});
        measure("rotate, or complete", {key(Qt::Key_Z), key(Qt::Key_C)});
        measure("save", {ctrl(Qt::Key_S), waitForJobs});
        measure(
            "export a picture",
            {[&] { editor.namingFile("large.png", key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier)); },
             [&] { editor.waitForFiles(); }});
        writeFile(path, files::serialize(level));
        measure("reload", {[] { QTest::qWait(300); }, waitForJobs});
        measure("play-test",
                {[&] { app.reach<GameScreen>(key(Qt::Key_F5)); }, [] { App::tap(Qt::Key_Escape); }});
    }

    void largestLevelInTheLibrary_data() { addLargestLevels(); }
    void largestLevelInTheLibrary()
    {
        QFETCH(const Level, level);
        App app;
        app.navigator().showMenu();
        for (int copy = 0; copy < 10; ++copy)
            writeFile(QString("%1/%2.json").arg(pathOf(Folder::Levels)).arg(copy), files::serialize(level));
        measure("show",
                {[&] { app.navigator().showLibrary(std::nullopt); }, [] { QTest::qWait(100); }, waitForJobs});
        measure("play", {[&] { app.reach<GameScreen>([] { App::tap(Qt::Key_Return); }); }});
    }

    void largestFileIsRefused()
    {
        App app;
        app.navigator().showMenu();
        const QString path = writeFile(pathOf(Folder::Levels) + "/huge.mapa",
                                       R"({"format": "puertas-map", "version": 1, "rows": [)" +
                                           QByteArray("0,").repeated(limits::fileBytes / 2 - 100) + "0]}");
        measure("play window", {[&] { app.open(path); }, waitForJobs});
        QApplication::activeModalWidget()->close();
        const EditorDriver editor(app.windows->showEditor());
        measure("editor", {[&] { editor.open(path); }});
        editor.ctrl(Qt::Key_N);
        const QString text = readFile(path);
        measure("pasted", {[&] { editor.paste(text); }});
    }
};

PUERTAS_SUITE(FreezeBench)

} // namespace puertas::test

#include "freezebench.moc"
