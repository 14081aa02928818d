#include "app/games/snake/missionsession.h"
#include "app/window/library/campaignpage.h"
#include "app/window/menus/mainmenu.h"
#include "model/files/sharecode.h"
#include "model/packs/collection.h"
#include "model/rules/snake/solver/solver.h"
#include "support/appdriver.h"
#include "support/packs.h"

#include <QListView>

namespace puertas::test {

/// The main menu's dailies, packs and saved games, and the library behind it.
class FrontDoorTest : public QObject {
    Q_OBJECT

    static QString said(const App& app, const QString& card)
    {
        return app.shown(card) ? app.shown(card)->accessibleName() : QString();
    }

private slots:
    void todaysDailyIsBegunResumedWonAndShared()
    {
        App app;
        app.services().progress.submit(dailyRecordKeyOf("daily", QDate::currentDate().addDays(-1)),
                                       {0, 30, 3, {Feat::OnTheDay}});
        app.navigator().showMenu();
        QCOMPARE(said(app, "today-daily"), "Misión del día. Sin jugar. Racha: 1 día");
        QCOMPARE(said(app, "today-daily-street"), "Calle del día. Sin jugar");
        app.reach<GameScreen>([&] { app.click("today-daily"); });
        const QString moves = toText(solve(app.session<snake::MissionSession>().mission().map()).moves);
        App::walk(moves.first(1));

        app.navigator().showMenu();
        QTRY_COMPARE(said(app, "today-daily"), "Misión del día. A medias. Racha: 1 día");
        app.reach<GameScreen>([&] { app.click("today-daily"); });
        QTRY_VERIFY(!app.label("par").isEmpty());
        App::walk(moves.sliced(1));
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
        app.reach<BoastScreen>([] { App::tap(Qt::Key_Return); });
        App::tap(Qt::Key_Return);
        QVERIFY(QApplication::clipboard()->text().endsWith("Racha: 2 días"));
        App::tap({Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1200, 630));
        QVERIFY(app.reach<GameScreen>([] { App::tap(Qt::Key_Escape); }).hasEnded());

        app.navigator().showMenu();
        QCOMPARE(said(app, "today-daily"), "Misión del día. Listo ★★★. Racha: 2 días");
    }

    void continueNamesWhatItResumes()
    {
        App app;
        leaveSaved(app.services().savedGames, dealt(app.services().challengeOn(campaignOf(Game::Snake)[0])));
        app.navigator().showMenu();
        QTRY_COMPARE(said(app, "continue-snake"), "Continuar la partida. El centinela");
        app.chooseMode(Game::Snake, "Acertijo del día");
        QTRY_COMPARE(said(app, "continue"), "Continuar la partida. El centinela");
    }

    void aPackIsPastedByTheButtonAndThenWaitsOnTheMenu()
    {
        App app;
        app.navigator().showMenu();
        QApplication::clipboard()->setText(files::shareCodeOf(corridors({2, 3})));
        app.reach<CampaignPage>([&] { app.click("paste"); });
        app.reach<CampaignPage>([&] { app.click("install"); });
        app.navigator().showMenu();
        QTRY_COMPARE(said(app, "addedPack"), corridors({2}).info.name + ". Niveles: 0 de 2");
        app.reach<CampaignPage>([&] { app.click("addedPack"); });
        QVERIFY(!app.shown("chart") && app.shown<QListView>({}));

        app.navigator().showMenu();
        QApplication::clipboard()->clear();
        app.click("paste");
        QTRY_VERIFY(App::notice().contains("No hay nada para pegar"));
    }

    void downReachesAShorterLastRow()
    {
        App app;
        app.reach<CampaignPage>([&] {
            app.navigator().sharing().paste(files::shareCodeOf(corridors({2, 3, 4, 5, 6, 7, 8})));
        });
        auto* grid = app.shown<QListView>({});
        grid->setFocus();
        App::tap({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(grid->currentIndex().row(), 6);
        App::tap(Qt::Key_Down);
        QVERIFY(!grid->hasFocus());
    }

    void theLibraryListsAPackOnceUnlessItsEditionsDiffer()
    {
        App app;
        const Pack pack = corridors({2, 3});
        QVERIFY(!packs::install(pack, packs::idFor(pack)));
        writeFile(pathOf(Folder::Levels) + "/a.paquete", files::serialize(pack));
        app.navigator().showMenu();
        app.reach<Library>([&] { app.click("library"); });
        const QAbstractItemModel* shelf = app.shown<QListView>({})->model();
        QTRY_COMPARE(shelf->rowCount(), 1);

        writeFile(pathOf(Folder::Levels) + "/a.paquete", files::serialize(corridors({2, 3, 4})));
        app.reach<Library>([&] { app.navigator().showLibrary(std::nullopt); });
        shelf = app.shown<QListView>({})->model();
        QTRY_COMPARE(shelf->index(1, 0).data().toString(), pack.info.name);
        QCOMPARE(shelf->rowCount(), 2);
    }
};

PUERTAS_SUITE(FrontDoorTest)

} // namespace puertas::test

#include "frontdoortest.moc"
