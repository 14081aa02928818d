#include "doodler.h"
#include "model/tower/generator.h"
#include "support/editorfixture.h"

#include "editor/street/streetedits.h"
#include <QImage>
#include <QScreen>

namespace puertas::test {

/// Notes what a widget is asked to paint.
class PaintLog : public QObject {
public:
    explicit PaintLog(QWidget& widget)
    {
        QApplication::processEvents();
        widget.installEventFilter(this);
    }

    QRect painted;

private:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            painted |= static_cast<QPaintEvent*>(event)->rect();
        return false;
    }
};

class SceneTest : public QObject {
    Q_OBJECT

    static QStringList layersOf(const Editor& e)
    {
        QStringList names;
        for (QGraphicsItem* item : e.scene().items(Qt::AscendingOrder))
            names << item->toGraphicsObject()->objectName();
        return names;
    }

    /// How many pixels of the canvas on screen are not what painting it afresh gives. Smoothing may differ a
    /// little at the edge of a repainted area.
    static int stalePixels(Editor& e)
    {
        QThreadPool::globalInstance()->waitForDone(200);
        QApplication::processEvents();
        // What is outdated gets painted, and no further stage of the analysis is let in meanwhile.
        for (int round = 0; round < 3; ++round) {
            QApplication::sendPostedEvents(&e.scene(), QEvent::MetaCall);
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        }
        QWidget* view = e.canvas().viewport();
        const QRect area(view->mapTo(&e.window, QPoint()), view->size());
        const QImage shown = e.window.screen()->grabWindow(e.window.winId()).toImage().copy(area);
        const QImage fresh = e.window.grab(area).toImage();
        int stale = 0;
        for (int y = 0; y < fresh.height(); ++y)
            for (int x = 0; x < fresh.width(); ++x)
                stale += std::abs(qGray(shown.pixel(x, y)) - qGray(fresh.pixel(x, y))) > 40;
        return stale;
    }

private slots:
    void init() { wipeUserFolders(); }

    void thereIsOneItemForEachLayer()
    {
        QCOMPARE(
            layersOf(Editor(editor::blankMap(256, 256))).join(' '),
            "terrain pieces analysis patrols looks laps review intent selection heat problems played tool decoration");
        QCOMPARE(layersOf(Editor(tower::generateTower(3, 1))).join(' '),
                 "masonry doors selection links analysis heat problems played tool decoration");
    }

    void anEditRepaintsOnlyItsCell()
    {
        const Editor e(editor::blankMap(20, 20));
        const PaintLog log(*e.canvas().viewport());
        e.click(e.at(3, 3));
        QTRY_VERIFY(log.painted.contains(e.canvas().mapFromScene(e.at(3, 3))));
        for (const Cell far : {Cell{6, 3}, {0, 3}, {3, 6}, {3, 0}})
            QVERIFY(!log.painted.contains(e.canvas().mapFromScene(e.at(far.x, far.y))));
    }

    void hidingAnItemRepaintsOnlyItsFloor()
    {
        const Editor e(tower::generateTower(1, 1));
        const PaintLog log(*e.canvas().viewport());
        e.document().edit<tower::Tower>(verbatim({}), [](tower::Tower& tower) {
            tower.door({4, 0}).loot = tower::RandomItem();
        });
        QTRY_VERIFY(log.painted.contains(e.canvas().mapFromScene(e.door(4, 0))));
        QVERIFY(!log.painted.contains(e.canvas().mapFromScene(e.door(2, 0))));
    }

    void nothingStaleIsLeftOnScreen_data()
    {
        QTest::addColumn<Level>("level");
        QTest::newRow("map") << Level(
            mapOf("S......./......../..*...../......../.......H", {{{2, 2}, {5, 2}}}));
        QTest::newRow("tower") << Level(editor::blankTower());
        QTest::newRow("street") << Level(editor::blankStreet());
    }

    void nothingStaleIsLeftOnScreen()
    {
        QFETCH(const Level, level);
        Editor e(level);
        e.window.resize(960, 540);
        Doodler doodler(e.tab(), 7);
        for (int step = 0; step < 60; ++step) {
            doodler.doSomething();
            const int stale = stalePixels(e);
            QVERIFY2(stale <= 8, qPrintable(QString("%1 pixels at step %2").arg(stale).arg(step)));
        }
    }
};

PUERTAS_SUITE(SceneTest)

} // namespace puertas::test

#include "scenetest.moc"
