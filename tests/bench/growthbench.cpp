#include "app/game/replayscreen.h"
#include "app/snake/missionsession.h"
#include "model/core/limits.h"
#include "model/snake/deal.h"
#include "model/tower/generator.h"
#include "support/appdriver.h"
#include "support/editordriver.h"

#include <QElapsedTimer>
#include <QListView>
#include <QSlider>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puertas::test {

/// How time and memory grow from the usual size to ten times that and to the limit. Each row prints the
/// time taken, the longest that the window went without answering, and the heap that it added.
class GrowthBench : public QObject {
    Q_OBJECT

    static double heapMegabytes()
    {
#ifdef __GLIBC__
        const auto heap = mallinfo2();
        return double(heap.uordblks + heap.hblkhd) / 1e6;
#else
        return 0;
#endif
    }

    /// Each step runs on its own turn of the event loop.
    static void measure(const char* what, std::initializer_list<std::function<void()>> steps)
    {
        const double heapBefore = heapMegabytes();
        QElapsedTimer whole;
        QElapsedTimer sinceAnswer;
        qint64 longestStall = 0;
        QTimer pulse;
        const auto answer = [&] { longestStall = std::max(longestStall, sinceAnswer.restart()); };
        pulse.callOnTimeout(answer);
        pulse.start(1);
        whole.start();
        sinceAnswer.start();
        for (const auto& step : steps) {
            step();
            QApplication::processEvents();
            answer();
        }
        qInfo("%s: %lld ms, longest stall %lld ms, heap %+.1f MB", what, whole.elapsed(), longestStall,
              heapMegabytes() - heapBefore);
    }

    static void addSizes(std::initializer_list<int> sizes)
    {
        QTest::addColumn<int>("size");
        for (const int size : sizes)
            QTest::addRow("%d", size) << size;
    }

    static snake::Map field(int side, int guards)
    {
        snake::Map map = snake::openField(side, side);
        map.scatter.guards = guards;
        return *snake::deal(map, 1);
    }

    static void playAndEdit(const Level& level, const std::function<void()>& move)
    {
        App app;
        app.navigator().showMenu();
        measure("play", {[&] { app.play(level); }, move});
        editor::EditorWindow& editor = app.desktop->showEditor();
        QTest::qWait(100);
        measure("edit", {[&] { editor.openCopy(level); }});
    }

    static void tryEveryWay()
    {
        App::walk("urdl");
    }

private slots:
    void mapSide_data()
    {
        addSizes({12, 38, limits::mapSide});
    }
    void mapSide()
    {
        QFETCH(const int, size);
        playAndEdit(field(size, 6), tryEveryWay);
    }

    void guards_data()
    {
        addSizes({10, 100, limits::guards});
    }
    void guards()
    {
        QFETCH(const int, size);
        playAndEdit(field(limits::mapSide, size), tryEveryWay);
    }

    void floors_data()
    {
        addSizes({6, 60, limits::floors});
    }
    void floors()
    {
        QFETCH(const int, size);
        tower::Tower tower;
        const int doors = size == limits::floors ? limits::doorsPerFloor : 18;
        for (int floor = 0; floor < size; ++floor) {
            tower.floors.push_back({5 * doors});
            for (int door = 0; door < doors; ++door)
                tower.floors.back().doors.push_back(
                    {5 * door,
                     DoorRef{door == 7 && floor + 1 < size ? floor + 1 : floor, (door + 3) % doors}});
        }
        tower.floors.back().doors.front() = {0, {}, {}, true};
        playAndEdit(tower, [] {});
    }

    void snakeReplayTurns_data()
    {
        addSizes({100, 1000, limits::replayInputs});
    }
    void snakeReplayTurns()
    {
        QFETCH(const int, size);
        watch(snake::Recording{std::get<snake::Map>(sentryMap()),
                               *snake::movesFromText(QString("ud").repeated(size / 2))});
    }

    void towerReplayTicks_data()
    {
        addSizes({5000, 50000, limits::replayTicks});
    }
    void towerReplayTicks()
    {
        QFETCH(const int, size);
        tower::Recording race{tower::dealRace(tower::generateTower(3, 1), 1, true), size, {}};
        for (int tick = 1; tick <= size; tick += 5)
            race.inputs.push_back(
                {tick, tower::Mario, tick % 2 ? tower::Action::Left : tower::Action::Right});
        watch(race);
    }

    void halloweenReplayInputs_data()
    {
        addSizes({100, 1000, limits::replayInputs});
    }
    void halloweenReplayInputs()
    {
        QFETCH(const int, size);
        watch(halloween::Recording{std::vector<halloween::Input>(size, Direction::Right)});
    }

    void editorUndoDepth_data()
    {
        addSizes({30, 300, 3000});
    }
    void editorUndoDepth()
    {
        QFETCH(const int, size);
        App app;
        editor::EditorWindow& window = app.desktop->showEditor();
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

    void libraryLevels_data()
    {
        addSizes({10, 100, 1000});
    }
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
            QTRY_VERIFY(!grid->currentIndex().data(Qt::DecorationRole).value<QPixmap>().isNull());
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
        measure("open", {[&] { app.reach<ReplayScreen>([&] { app.navigator().open(path); }); }});
        auto* slider = app.shown<QSlider>({});
        measure("scrub to the end", {[slider] { slider->setValue(slider->maximum()); }});
    }
};

PUERTAS_SUITE(GrowthBench)

} // namespace puertas::test

#include "growthbench.moc"
