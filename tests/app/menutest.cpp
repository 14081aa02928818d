#include "app/games/tower/racesession.h"
#include "app/session/gamemodule.h"
#include "app/window/library/library.h"
#include "app/window/menus/explanation.h"
#include "app/window/menus/intro.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "support/appdriver.h"

#include <QListView>
#include <QMimeData>

namespace puertas::test {

class MenuTest : public QObject {
    Q_OBJECT

private slots:
    void theIntroEndsByItselfOrOnAKey()
    {
        App app;
        app.navigator().showIntro();
        app.reach<MainMenu>([] {});
        app.navigator().showIntro();
        App::tap(Qt::Key_J);
        QVERIFY(app.screen<MainMenu>());
    }

    void theKeyboardAloneSetsOptionsAndStartsAGame()
    {
        App app;
        app.reach<MainMenu>([&] { app.navigator().showMenu(); });
        app.reach<Lobby>([] { App::tap({Qt::Key_Right, Qt::Key_Return}); });
        App::tap({Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(app.label("modeName"), "Carrera");
        App::tap({Qt::Key_Up, Qt::Key_4, Qt::Key_2, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Up,
                  Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right});
        for (int i = 0; i < 7; ++i)
            App::tap(Qt::Key_Down);
        const GameScreen& game = app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });

        const tower::Setup setup = std::get<tower::Recording>(game.session().recording()).setup;
        QCOMPARE(game.session().seed(), 42U);
        QCOMPARE(setup.tower.difficulty, 2);
        QCOMPARE(moduleOf(Game::Tower).tuneFor(game.session().recording()), (Tune{"tower", 1.16}));
        QVERIFY(setup.items[tower::Mario].empty());
    }

    void eachExplanationPlaysADemo()
    {
        App app;
        for (const Game game : gameNames.values()) {
            app.navigator().showMenu();
            app.reach<Lobby>([&] { app.click(gameNames[game]); });
            const Explanation& explanation = app.reach<Explanation>([&] { app.click("explanation"); });
            QTRY_VERIFY(explanation.demo().position() > 1);
            app.reach<Lobby>([] { App::tap(Qt::Key_Escape); });
            app.reach<MainMenu>([] { App::tap(Qt::Key_Escape); });
        }
    }

    void f11TogglesFullScreen()
    {
        App app;
        app.start({Game::Tower});
        App::tap(Qt::Key_F11);
        QTRY_VERIFY(app.window->isFullScreen());
        App::tap(Qt::Key_F11);
        QTRY_VERIFY(!app.window->isFullScreen());
    }

    void aDroppedTextBoardIsPlayed()
    {
        App app;
        app.navigator().showMenu();
        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(writeFile(pathOf(Folder::Data) + "/mi tablón.txt", "S . .\r\n. L H\r\n"))});
        app.reach<GameScreen>([&] {
            // Newer Qt deprecates the only constructor that 6.4 has.
            using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
            QDragEnterEvent enter(Point(9, 99), Qt::CopyAction, &files, Qt::LeftButton, {});
            QApplication::sendEvent(app.window->windowHandle(), &enter);
            QDropEvent drop({9, 99}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QApplication::sendEvent(app.window->windowHandle(), &drop);
        });
        QVERIFY(app.text().contains("Llaves: 0 de 1"));
    }

    void aLevelThatCannotBePlayedSaysWhy_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        QTest::newRow("draft") << QByteArray("S . .\n. . .\n") << "Falta la salida";
        QTest::newRow("cut short") << QByteArray("{\n\"format\": ") << "Línea 2";
        QTest::newRow("walled in") << QByteArray("S H #\n. # L\n") << "La llave de (2,0) está encerrada";
    }

    void aLevelThatCannotBePlayedSaysWhy()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        App app;
        app.open(writeFile(pathOf(Folder::Data) + "/malo.mapa", content));
        QTRY_VERIFY2(App::notice().contains(reason), qPrintable(App::notice()));
        QVERIFY(app.screen<MainMenu>());
    }

    void theLibraryFollowsItsFolderAndShowsNamesAsTheyAre()
    {
        App app;
        app.navigator().showLibrary(std::nullopt);
        const QAbstractItemModel* shelf = app.window->screen()->findChild<QListView*>()->model();
        QVERIFY(shelf->rowCount() == 0 && app.shown("paste")->isVisible());
        App::tap(Qt::Key_C, Qt::ControlModifier); // A list copies its current entry, even when it has none.

        const QString path = pathOf(Folder::Levels) + "/uno.mapa";
        Level level = sentryMap();
        QDateTime written = QDateTime::currentDateTime();
        for (const char* name : {"<b>x</b>", "%1", "../x", "a&b"}) {
            infoOf(level).name = name;
            QFile file(writeFile(path, files::serialize(level)));
            written = written.addSecs(1); // A file's time is how a change is noticed.
            QVERIFY(file.open(QFile::Append) && file.setFileTime(written, QFile::FileModificationTime));
            file.close();
            QTRY_COMPARE(shelf->index(0, 0).data().toString(), name);
            QTRY_VERIFY(!shelf->index(0, 0).data(Qt::DecorationRole).value<QImage>().isNull());

            app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
            QCOMPARE(app.label("missionTitle"), name);
            QCOMPARE(app.shown<QLabel>("missionTitle")->textFormat(), Qt::PlainText);
            App::tap(Qt::Key_Escape);
            app.reach<Library>([&] { app.click("leave"); });
            shelf = app.shown<QListView>({})->model();
        }
        QFile::remove(path);
        QTRY_COMPARE(shelf->rowCount(), 0);
    }
};

PUERTAS_SUITE(MenuTest)

} // namespace puertas::test

#include "menutest.moc"
