#include "app/session/replayscreen.h"
#include "bench/stalls.h"
#include "support/appdriver.h"
#include "support/editordriver.h"
#include "support/largelevels.h"

#include <QListView>
#include <QSlider>

namespace puertas::test {

/// How time and memory grow from the usual size to ten times that and to the limit.
class GrowthBench : public QObject {
    Q_OBJECT

    static void addSizes(std::initializer_list<int> sizes)
    {
        QTest::addColumn<int>("size");
        for (const int size : sizes)
            QTest::addRow("%d", size) << size;
    }

    static void playAndEdit(const Level& level, const std::function<void()>& move)
    {
        App app;
        app.navigator().showMenu();
        measure("play", {[&] { app.play(level); }, move});
        editor::EditorWindow& editor = app.windows->showEditor();
        QTest::qWait(100);
        measure("edit", {[&] { editor.openCopy(level); }});
    }

    static void tryEveryWay() { App::walk("urdl"); }

private slots:
    void mapSide_data() { addSizes({12, 38, limits::mapSide}); }
    void mapSide()
    {
        QFETCH(const int, size);
        playAndEdit(field(size, 6), tryEveryWay);
    }

    void guards_data() { addSizes({10, 100, limits::guards}); }
    void guards()
    {
        QFETCH(const int, size);
        playAndEdit(field(limits::mapSide, size), tryEveryWay);
    }

    void floors_data() { addSizes({6, 60, limits::floors}); }
    void floors()
    {
        QFETCH(const int, size);
        playAndEdit(tallTower(size, size == limits::floors ? limits::doorsPerFloor : 18), [] {});
    }

    void snakeReplayTurns_data() { addSizes({100, 1000, limits::replayInputs}); }
    void snakeReplayTurns()
    {
        QFETCH(const int, size);
        watch(longMission(std::get<snake::Map>(sentryMap()), size));
    }

    void towerReplayTicks_data() { addSizes({5000, 50000, limits::replayTicks}); }
    void towerReplayTicks()
    {
        QFETCH(const int, size);
        watch(longRace(tower::generateTower(3, 1), size));
    }

    void halloweenReplayInputs_data() { addSizes({100, 1000, limits::replayInputs}); }
    void halloweenReplayInputs()
    {
        QFETCH(const int, size);
        watch(longNight(size));
    }

    void editorUndoDepth_data() { addSizes({30, 300, 3000}); }
    void editorUndoDepth()
    {
        QFETCH(const int, size);
        App app;
        editor::EditorWindow& window = app.windows->showEditor();
        const EditorDriver editor(window);
        window.openCopy(field(limits::mapSide, 0));
        QTest::qWait(300);
        editor.canvas().zoomTo(1);
        const QPointF middle = editor.canvas().mapToScene(editor.canvas().viewport()->rect().center());
        measure("edit", {[&] {
                    for (int edit = 0; edit < size; ++edit)
                        editor.click(middle, edit % 2 ? Qt::RightButton : Qt::LeftButton);
                }});
        measure("one undo", {[&] { editor.ctrl(Qt::Key_Z); }});
    }

    void libraryLevels_data() { addSizes({20, 200, 2000}); }
    void libraryLevels()
    {
        QFETCH(const int, size);
        App app;
        app.navigator().showMenu();
        for (int i = 0; i < size; ++i)
            writeFile(QString("%1/%2.mapa").arg(pathOf(Folder::Levels)).arg(i),
                      files::serialize(Level(field(9 + i % 7, 4))));
        const auto waitForThumbnail = [&] {
            const auto* grid = app.shown<QListView>({});
            QTRY_VERIFY(!grid->currentIndex().data(Qt::DecorationRole).value<QImage>().isNull());
        };
        measure("open, and go to the last",
                {[&] { app.navigator().showLibrary(std::nullopt); }, waitForThumbnail,
                 [] { App::tap(Qt::Key_End); }, waitForThumbnail});
    }

private:
    static void watch(const Replay& replay)
    {
        App app;
        app.navigator().showMenu();
        const QString path = writeFile(pathOf(Folder::Data) + "/long.partida", files::serialize(replay));
        measure("open", {[&] { app.reach<ReplayScreen>([&] { app.open(path); }); }});
        auto* slider = app.shown<QSlider>({});
        measure("scrub to the end", {[slider] { slider->setValue(slider->maximum()); }});
    }
};

PUERTAS_SUITE(GrowthBench)

} // namespace puertas::test

#include "growthbench.moc"
