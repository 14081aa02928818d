#include "app/games/snake/missionsession.h"
#include "app/games/tower/raceending.h"
#include "app/games/tower/racesession.h"
#include "app/window/library/campaignending.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/library.h"
#include "app/window/library/runoffer.h"
#include "support/appdriver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListView>

namespace puertas::test {

class CampaignWindowTest : public QObject {
    Q_OBJECT

    /// Won by as many steps to the right.
    static Level corridor(int steps)
    {
        Level level = *files::parseLevel('S' + QString(steps - 1, '.') + "H\n" + QString(steps + 1, '#'));
        infoOf(level).name = QString("Pasillo %1").arg(steps);
        infoOf(level).briefing = "<b>Derecho</b>";
        infoOf(level).tip = "A la derecha";
        return level;
    }

    static Pack packOf(std::vector<PackEntry> entries)
    {
        Pack pack;
        pack.info.name = "Regalo";
        pack.closing = "Gracias por jugar";
        pack.entries = std::move(entries);
        return pack;
    }

    template <typename KindOfScreen>
    static KindOfScreen& paste(App& app, const QString& code)
    {
        QApplication::clipboard()->setText("mirá: " + code);
        return app.reach<KindOfScreen>([] { App::tap(Qt::Key_V, Qt::ControlModifier); });
    }

    static void install(App& app, const Pack& pack)
    {
        paste<CampaignPage>(app, files::shareCodeOf(pack));
        app.reach<CampaignPage>([&] { app.click("install"); });
    }

    static void win(App& app, int steps)
    {
        App::walk(QString(steps, 'r'));
        QTRY_VERIFY(app.text().contains("El par es"));
    }

    static Totals totalsOnPage(App& app)
    {
        return app.services().progress.totalsOf(app.screen<CampaignPage>()->campaign());
    }

    static int cardsShown(const App& app) { return app.shown<QListView>({})->model()->rowCount(); }

private slots:
    void aPastedPackIsPlayedToItsEnding()
    {
        App app;
        install(app, packOf({corridor(3), corridor(4)}));
        app.reach<GameScreen>([&] { app.click("continue"); });
        QCOMPARE(app.status(), "<b>Derecho</b>");
        QCOMPARE(app.shown<QLabel>("status")->textFormat(), Qt::PlainText);
        App::tap(Qt::Key_I);
        QCOMPARE(app.status(), "A la derecha");
        win(app, 3);
        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        win(app, 4);
        app.reach<CampaignEnding>([] { App::tap(Qt::Key_Return); });
        for (const char* part : {"¡Campaña completa!", "Gracias por jugar", "suman 7 turnos"})
            QVERIFY2(app.text().contains(part), part);
    }

    void aNewEditionKeepsTheStarsOfUnchangedLevelsAndCanBeRemoved()
    {
        App app;
        Pack pack = packOf({corridor(3), corridor(4)});
        install(app, pack);
        app.reach<GameScreen>([&] { app.click("continue"); });
        win(app, 3);
        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        win(app, 4);

        pack.edition = 2;
        pack.entries = {corridor(5), corridor(3)};
        install(app, pack);
        QCOMPARE(totalsOnPage(app).stars, 3);
        QCOMPARE(totalsOnPage(app).next->index, 0);
        QCOMPARE(QDir(pathOf(Folder::Packs)).entryList(QDir::Files).size(), 1);
        app.click("remove");
        app.reach<Library>([&] { app.click("remove"); });
        QVERIFY(QDir(pathOf(Folder::Packs)).isEmpty());
    }

    void aWinIsSentAsAChallengeAndRacedAsAGhost()
    {
        App app;
        app.play(sentryMap());
        App::walk("rlrrr");
        QApplication::clipboard()->clear();
        app.click("code");
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("PUERTAS"));

        paste<RunOffer>(app, QApplication::clipboard()->text());
        QCOMPARE(app.label("verdict"), "Te desafían: lo ganaron en 5 turnos. ¿Lo mejorás?");
        app.click("keep");
        QCOMPARE(QDir(pathOf(Folder::Levels) + "/recibidos").entryList(QDir::Files).size(), 1);
        app.reach<GameScreen>([&] { app.click("ghost"); });
        QVERIFY(app.item<QGraphicsObject>("ghost"));
        win(app, 3);
        QVERIFY(app.text().contains("Le ganaste al fantasma"));

        QApplication::clipboard()->clear();
        App::tap(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("PUERTAS"));
        paste<RunOffer>(app, QApplication::clipboard()->text());
        QVERIFY(app.label("verdict").startsWith("Te desafían: lo ganaron en 3 turnos"));
    }

    void aPastedLevelIsPlayedAndCanBeKept()
    {
        App app;
        paste<GameScreen>(app, files::shareCodeOf(corridor(3)));
        app.click("keepLevel");
        QCOMPARE(
            *files::loadLevel(
                QDir(pathOf(Folder::Levels) + "/recibidos").entryInfoList(QDir::Files).value(0).filePath()),
            corridor(3));
    }

    void aPastedLevelCanBeKeptFromItsEndingAndAfterAFailure()
    {
        App app;
        paste<GameScreen>(app, files::shareCodeOf(corridor(3)));
        win(app, 3);
        const QString inTheWay =
            writeFile(pathOf(Folder::Levels) + "/recibidos", "a file in the folder's place");
        app.click("keep");
        QVERIFY(App::notice().contains("No se pudo guardar"));
        QApplication::activeModalWidget()->close();
        QVERIFY(QFile::remove(inTheWay));
        app.click("keep");
        QCOMPARE(QDir(inTheWay).entryList(QDir::Files).size(), 1);
        QVERIFY(!app.shown("keep") && !app.shown("keepLevel"));
    }

    void aCampaignsTowerTakesItsWholeSeries()
    {
        using namespace tower;
        const Match match{.series = {3}};
        const Challenge first{Game::Tower, CampaignLevel{Campaign::builtIn(Game::Tower)}, 1, match.toTerms()};
        const Challenge second{first.game, first.source, 2,
                               Match{.series = match.series.after(victoryOf(Mario))}.toTerms()};
        Race race({std::get<Tower>(shortTower()), {}});
        const RaceLog log;
        for (const Action action : {Action::Enter, Action::Right, Action::Enter}) {
            race.apply(Mario, action);
            for (int tick = 0; tick < (action == Action::Right ? 1 : 30); ++tick)
                race.tick();
        }
        QVERIFY(race.state().outcome == victoryOf(Mario));
        QVERIFY(endingOf({first, race, log}).recordKey.isEmpty());
        QCOMPARE(endingOf({second, race, log}).recordKey, first.recordKey());
    }

    void aHeldEnterPicksNoLevel()
    {
        App app;
        writeFile(pathOf(Folder::Levels) + "/a.mapa", files::serialize(corridor(3)));
        app.reach<Library>([&] { app.navigator().showLibrary(std::nullopt); });
        QCOMPARE(cardsShown(app), 1);
        const QSignalSpy picked(app.screen<Library>(), &Library::playChosen);
        QKeyEvent repeated(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
        QApplication::sendEvent(QApplication::focusWindow(), &repeated);
        QCOMPARE(picked.size(), 0);
        App::tap(Qt::Key_Return);
        QCOMPARE(picked.size(), 1);
    }

    void aTowerIsRacedByItsOwnRules()
    {
        App app;
        auto tower = std::get<tower::Tower>(shortTower());
        tower.rules = {false, 5, tower::Rival::HardBot, {}};
        const auto match = tower::Match::of(app.play(tower).session().challenge());
        QVERIFY(!match.hasStartingItems && match.series.bestOf == 5 &&
                match.bots[tower::Luigi] == tower::BotLevel::Hard);
    }

    void theMenusRaceOptionsDoNotGovernTheCampaign()
    {
        App app;
        const auto termsOfCampaign = [&] {
            app.reach<CampaignPage>([&] { app.navigator().showLibrary(Game::Tower); });
            return app.reachPastStory<GameScreen>([&] { app.click("continue"); }).session().challenge().terms;
        };
        const QJsonObject usual = termsOfCampaign();
        for (const auto& [option, index] :
             {std::pair("bestOf", 2), {"clues", 0}, {"startingItems", 2}, {"marioDriver", 4}})
            app.services().settings.set({QString("tower/") + option, 0, 0, 0}, index);
        QCOMPARE(termsOfCampaign(), usual);
    }

    void theLibraryIsBrowsedSearchedAndFiltered()
    {
        App app;
        const QString folder = pathOf(Folder::Levels);
        writeFile(folder + "/a.mapa", files::serialize(corridor(3)));
        writeFile(folder + "/b.torre", files::serialize(shortTower()));
        writeFile(folder + "/más/c.mapa", files::serialize(corridor(4)));
        app.reach<Library>([&] { app.navigator().showLibrary(std::nullopt); });
        QCOMPARE(cardsShown(app), 3);
        app.reach<Library>([] { App::tap(Qt::Key_Return); });
        QCOMPARE(cardsShown(app), 1);
        app.reach<Library>([] { App::tap(Qt::Key_Escape); });

        QTest::keyClicks(app.shown("search"), "PASILLO");
        QTRY_COMPARE(cardsShown(app), 2);
        QTest::keyClick(app.shown("search"), Qt::Key_Return);
        App::tap(Qt::Key_End);
        const QString chosen = app.screen<Library>()->current()->path;
        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        App::tap(Qt::Key_Escape);
        app.reach<Library>([&] { app.click("leave"); });
        QTRY_COMPARE(cardsShown(app), 2);
        QTRY_COMPARE(app.screen<Library>()->current()->path, chosen);

        app.shown<QLineEdit>("search")->clear();
        for (const int count : {2, 1}) {
            QTest::keyClick(app.shown("filter"), Qt::Key_Right);
            QTRY_COMPARE(cardsShown(app), count);
        }
    }
};

PUERTAS_SUITE(CampaignWindowTest)

} // namespace puertas::test

#include "campaignwindowtest.moc"
