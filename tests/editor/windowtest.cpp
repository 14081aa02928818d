#include "editor/snake/edits/mapedits.h"
#include "editor/tower/edits/flooredits.h"
#include "model/files/folders.h"
#include "model/tower/generator.h"
#include "support/editorfixture.h"

#include <QAbstractEventDispatcher>
#include <QMenu>
#include <QMenuBar>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTranslator>

namespace puertas::test {

class WindowTest : public QObject {
    Q_OBJECT

    class Shouting final : public QTranslator {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char*, const char* source, const char*, int) const override
        {
            return '!' + QString(source);
        }
    };

    static void turnWheel(const Editor& e, QPoint position, QPoint pixels, QPoint angle,
                          Qt::KeyboardModifiers modifiers)
    {
        QWheelEvent event(position, {}, pixels, angle, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(e.canvas().viewport(), &event);
    }

    static void checkKeys(const QWidget& menu, QSet<QKeySequence>& shortcuts)
    {
        QSet<QKeySequence> mnemonics;
        for (const QAction* action : menu.actions()) {
            const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
            QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
            mnemonics << mnemonic;
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!shortcuts.contains(shortcut), qPrintable(action->text()));
                shortcuts << shortcut;
            }
            if (const QMenu* inner = QMenu::menuInAction(action))
                checkKeys(*inner, shortcuts);
        }
    }

private slots:
    void init() { wipeUserFolders(); }

    void theStartPageLeadsToEveryKindOfLevel()
    {
        const Editor e;
        QVERIFY(!e.find("paletteDock"));
        e.clickButton("newTowerCard");
        QCOMPARE(e.tower().floors.size(), 3U);
        QVERIFY(e.find("paletteDock"));
        for (const char* name : {"generatedMenu", "builtInMenu"}) {
            const int tabs = e.workspace().count();
            auto* menu = e.window.findChild<QMenu*>(name);
            menu->popup({});
            QTest::keyClick(menu, Qt::Key_Down);
            QTest::keyClick(menu, Qt::Key_Return);
            if (QWidget* campaign = QApplication::activePopupWidget()) // Its first entry is the whole pack.
                for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
                    QTest::keyClick(campaign, key);
            QTRY_COMPARE(e.workspace().count(), tabs + 1);
            QVERIFY(e.document().problems().empty() && e.map().seed);
        }
    }

    void zoomsAtTheCursorAndScrolls()
    {
        const Editor e(editor::blankMap(30, 30));
        const editor::Canvas& canvas = e.canvas();
        const qreal fitted = canvas.zoom();
        const QPointF point = e.at(5, 20);
        const QPoint cursor = canvas.mapFromScene(point);
        turnWheel(e, cursor, {}, {0, 360}, Qt::ControlModifier);
        const qreal zoomed = canvas.zoom();
        QVERIFY(zoomed > fitted);
        QVERIFY((canvas.mapFromScene(point) - cursor).manhattanLength() <= 2);

        const QPoint before = canvas.mapFromScene(point);
        turnWheel(e, cursor, {20, -30}, {40, -60}, {});
        QCOMPARE(canvas.zoom(), zoomed);
        QCOMPARE(canvas.mapFromScene(point), before + QPoint(20, -30));

        const QPoint target = canvas.mapFromScene(e.at(8, 18));
        e.press(point, Qt::MiddleButton);
        e.moveTo(e.at(8, 18));
        e.release(point, Qt::MiddleButton);
        QVERIFY((canvas.mapFromScene(point) - target).manhattanLength() <= 2);
        e.ctrl(Qt::Key_0);
        QCOMPARE(canvas.zoom(), fitted);
        QCOMPARE(e.steps(), 0);
    }

    void aNameIsShownLiterallyAndSteersNoPath()
    {
        const QString name = "../<b>%1</b> a&b";
        const Editor e(editor::blankMap());
        e.fill("name", name);
        QCOMPARE(e.workspace().tabText(0), "../<b>%1</b> a&&b *");
        QVERIFY(e.window.windowTitle().startsWith(name));
        QVERIFY(e.withDialog<QFileDialog>([&] { e.ctrl(Qt::Key_S); },
                                          [](QFileDialog& dialog) {
                                              const QStringList offered = dialog.selectedFiles();
                                              dialog.reject();
                                              QCOMPARE(offered, QStringList{pathOf(Folder::Levels) +
                                                                            "/b-1-b-a-b.mapa"});
                                          }));
    }

    void theLanguageChangesInTheMiddleOfAnEdit()
    {
        const Editor e(editor::blankMap());
        e.click(e.at(0, 0));
        Shouting shouting;
        QApplication::installTranslator(&shouting);
        emit Wording::instance().changed();
        QCOMPARE(e.document().history().undoText(), "!Poner «!Pared»");
        QVERIFY(e.find<QListWidget>("problems")->item(0)->text().startsWith('!'));
        for (const QAction* action : e.tab().editor().tools() + e.window.menuBar()->actions())
            QVERIFY(action->text().startsWith('!'));
        for (const QLabel* label : e.window.findChildren<QLabel*>())
            QVERIFY2(!label->isVisible() || label->text().isEmpty() || label->text().startsWith('!'),
                     qPrintable(label->text()));
    }

    void keysDoNotClashAndControlsHaveNames()
    {
        const Editor e;
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_T}) {
            e.ctrl(key);
            QSet<QKeySequence> shortcuts;
            checkKeys(*e.window.menuBar(), shortcuts);
            checkKeys(e.canvas(), shortcuts);
            for (const QAction* action : e.tab().editor().tools() + e.tab().editor().commands())
                QVERIFY(
                    action->toolTip().contains('(' + action->shortcut().toString(QKeySequence::NativeText)));
            for (const QSpinBox* spin : e.window.findChildren<QSpinBox*>())
                QVERIFY(!spin->accessibleName().isEmpty());
        }
    }

    void theCanvasTakesMostOfASmallWindow()
    {
        const Editor e(editor::blankMap());
        QCOMPARE(e.window.minimumSizeHint().boundedTo({960, 540}), e.window.minimumSizeHint());
        QVERIFY(2 * e.canvas().width() > e.window.width());
    }

    void noTimerRunsWhenIdle()
    {
        const Editor e;
        e.buildMap();
        const auto isTiming = [](QObject* object) {
            return !QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty();
        };
        QTRY_VERIFY(std::ranges::none_of(e.window.findChildren<QObject*>(), isTiming));
    }

    void aSizeThatGoesDownAndUpAgainLosesNothing()
    {
        const snake::Map before = mapOf("#..*/S..H", {{{3, 1}, {1, 1}}});
        const Editor e(before);
        for (const auto& [field, key] : {std::pair("width", Qt::Key_Down),
                                         {"height", Qt::Key_Down},
                                         {"width", Qt::Key_Down},
                                         {"width", Qt::Key_Up},
                                         {"width", Qt::Key_Up},
                                         {"height", Qt::Key_Up}}) {
            e.find(field)->setFocus();
            e.key(key);
        }
        QVERIFY(e.map() == before);
    }

    void aFloorThatNarrowsAndWidensKeepsItsDoors()
    {
        const tower::Tower before = tower::generateTower(1, 1);
        const Editor e(before);
        e.document().select(FloorRef{1});
        for (const char* field : {"doorCount", "floorWidth"}) {
            e.find(field)->setFocus();
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Up})
                e.key(key);
        }
        QVERIFY(e.tower() == before);
    }

    void undoWorksFromAPropertyField()
    {
        const Editor e(mapOf("S..H"));
        e.click(e.at(1, 0));
        for (const char* field : {"width", "name"}) {
            e.find(field)->setFocus();
            e.ctrl(Qt::Key_Z);
            QCOMPARE(e.rows(), "S..H");
            e.ctrl(Qt::Key_Y);
            QCOMPARE(e.rows(), "S#.H");
        }
    }

    void aSmallWindowIsMostlyCanvas()
    {
        for (const Level& level : {Level(editor::blankMap()), Level(editor::blankTower())}) {
            Editor e(level);
            QVERIFY(e.window.frameSize().height() <= e.window.screen()->availableSize().height());
            e.window.resize(960, 540);
            QTRY_COMPARE(e.window.size(), QSize(960, 540));
            QTRY_VERIFY2(2 * e.canvas().width() * e.canvas().height() > 960 * 540,
                         qPrintable(QString("%1×%2").arg(e.canvas().width()).arg(e.canvas().height())));
        }
    }

    void aStylesWideProgressBarDoesNotWidenItsPanel()
    {
        const Editor e(mapOf("S..H"));
        auto* bar = e.window.findChild<QProgressBar*>("progress");
        const int before = bar->parentWidget()->minimumSizeHint().width();
        bar->setStyleSheet("QProgressBar::chunk { width: 60px }"); // As under Wine's theme.
        QVERIFY(bar->sizeHint().width() > 400);
        QCOMPARE(bar->parentWidget()->minimumSizeHint().width(), before);
    }

    void aSmallWindowsDocksShowTheirWholeWidth()
    {
        for (const char* language : {"en", "pt_BR", "es"}) {
            for (const char* file : {"sentry.mapa", "example.torre", "by-ear.calle"}) {
                Editor e(*files::loadLevel(dataPath(file)));
                e.languages.use(language);
                e.window.resize(960, 540);
                QTRY_VERIFY(!e.textOf("verdict").endsWith("…"));
                const editor::Palette& palette = e.tab().editor().palette();
                QTRY_COMPARE(palette.visualItemRect(palette.item(1)).y(),
                             palette.visualItemRect(palette.item(0)).y());
                for (const QScrollArea* dock : e.window.findChildren<QScrollArea*>())
                    QTRY_VERIFY2(!dock->horizontalScrollBar()->isVisible(), file);
            }
        }
    }
};

PUERTAS_SUITE(WindowTest)

} // namespace puertas::test

#include "windowtest.moc"
