#include "app/games/tower/racesession.h"
#include "app/session/replayscreen.h"
#include "app/web/pageexport.h"
#include "app/window/library/campaignpage.h"
#include "editor/pack/packeditor.h"
#include "model/files/reportjson.h"
#include "model/packs/collection.h"
#include "resources/drawing/heatpainting.h"
#include "support/appdriver.h"
#include "support/editordriver.h"
#include "support/packs.h"
#include "support/pictures.h"
#include "support/reports.h"

#include <QClipboard>
#include <QImageReader>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTreeWidget>

namespace puertas::test {

/// Pages, clips and reports, from both windows.
class ReportWindowTest : public QObject {
    Q_OBJECT

    static Pack gift()
    {
        Pack pack = corridors({2});
        pack.insert(1, sentryMap());
        return pack;
    }

    static QString rowsOf(const QTreeWidget* table)
    {
        QStringList rows;
        for (int row = 0; table && row < table->topLevelItemCount(); ++row)
            rows << table->topLevelItem(row)->text(0) + ": " + table->topLevelItem(row)->text(1);
        return rows.join("; ");
    }

    static QString chat()
    {
        const Effort caught{.tries = 3, .seconds = 75, .caught = {{{1, 0}, 3}}};
        return "Ana: " + files::shareCodeOf(gift()) +
               "\nLu: " + files::shareCodeOf(reportOn(gift(), "Lu", {{1, winBy("rrr")}})) +
               "\nTeo: " + files::shareCodeOf(reportOn(gift(), "<b>Teo", {{1, caught}}));
    }

    static void showPlayersOfLastLevel(const EditorDriver& editor)
    {
        editor.document().select(editor::EntryRef{1});
        editor.key(Qt::Key_5, Qt::AltModifier);
    }

private slots:
    void aPlayerSeesAndSendsTheirProgress()
    {
        {
            App app;
            app.reach<CampaignPage>([&] { app.navigator().sharing().paste(files::shareCodeOf(gift())); });
            app.reach<GameScreen>([&] { app.click("continue"); });
            App::walk("rr");
            QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
            app.reach<GameScreen>([&] { app.click("offer"); });
            App::walk("ddr");
        }
        App app(App::Files::Keep);
        app.reach<CampaignPage>([&] { app.navigator().sharing().paste(files::shareCodeOf(gift())); });
        QGuiApplication::clipboard()->clear();
        app.click("report");
        QTRY_VERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        QCOMPARE(rowsOf(app.shown<QTreeWidget>("reportTable")), "Nivel 1: 1; Corto: 1");
        QVERIFY(QGuiApplication::clipboard()->text().isEmpty());
        QTest::keyClicks(QApplication::focusWidget(), "Lu");
        App::tap(Qt::Key_Return);

        const std::vector<Report> sent = *files::findReports(QGuiApplication::clipboard()->text());
        QCOMPARE(sent.at(0).playerName, "Lu");
        const packs::Feedback feedback = packs::feedbackOn(gift(), sent);
        QCOMPARE(feedback.levels[0].won, 1);
        QVERIFY(feedback.levels[1].usual.caught == (Heat{{{1, 0}, 1}}));
        const Campaign same(gift(), Campaign::Origin::Loose, packs::idFor(gift()));
        QCOMPARE(app.services().diary.reportOn(same).player, sent[0].player);
        QVERIFY(app.services().diary.reportOn(*Campaign::builtIn(Game::Snake)).player != sent[0].player);
    }

    void aDiaryOfVersionOneOpensAndALaterOneIsLeftAlone()
    {
        wipeUserFolders();
        const QString key = ownRecordKeyOf(sentryMap());
        const QString path = pathOf(Folder::Diary) + '/' + files::playDigestOf(sentryMap()) + ".json";
        QByteArray page =
            R"({"format": "puertas-diary", "version": 1, "effort": [2, 9, 1, 0, [[1, 0, 1]], [], [1, "rrr"]],
                              "left": [0, 1], "bestLength": 3})";
        writeFile(path, page);
        Diary diary;
        QVERIFY(diary.reportOn({packOf(sentryMap()), Campaign::Origin::Loose}).efforts.at(0) ==
                (Effort{2, 9, 1, 0, {{{1, 0}, 1}}, {{{0, 1}, 1}}, Run{1, "rrr"}}));

        writeFile(path, page.replace("\"version\": 1", "\"version\": 2"));
        diary.write(key, {});
        diary.finishWriting();
        QCOMPARE(readFile(path), page);
    }

    void aRaceWonOnTheDesktopIsVerified()
    {
        App app;
        const Pack pack = packOf(shortTower());
        app.reach<CampaignPage>([&] { app.navigator().sharing().paste(files::shareCodeOf(pack)); });
        app.reach<GameScreen>([&] { app.click("continue"); });
        const tower::RaceState& race = app.session<tower::RaceSession>().race().state();
        QTRY_VERIFY_WITH_TIMEOUT(race.tick > 0, 20000);
        App::tap(Qt::Key_W);
        QTRY_COMPARE(race.racers[tower::Mario].floor, 1);
        App::tap(Qt::Key_D);
        QTRY_COMPARE(race.racers[tower::Mario].x, 3);
        App::tap(Qt::Key_W);
        QTRY_VERIFY(race.outcome);
        const Report report = app.services().diary.reportOn({pack, Campaign::Origin::Loose});
        QCOMPARE(packs::feedbackOn(pack, {report}).levels.at(0).showings.at(0).length, race.tick);
    }

    void aChatPastedIntoAPackShowsHowItWent()
    {
        const QString path = homePath() + "/regalo.paquete";
        QVERIFY(!files::save(path, gift()));
        {
            App app;
            const EditorDriver editor(app.windows->showEditor());
            editor.open(path);
            showPlayersOfLastLevel(editor);
            QVERIFY(editor.textOf("feedbackSummary").contains("Todavía no hay informes"));
            editor.paste(chat());
            QTRY_COMPARE(rowsOf(editor.find<QTreeWidget>("players")), "Lu: Ganó: 3 turnos; <b>Teo: No ganó");
            QTRY_VERIFY(editor.textOf("feedbackSummary").startsWith("Ganaron: 1 de 2. Dificultad prevista:"));
            QTRY_VERIFY(
                shows(editor.find<QWidget>("heatMap")->grab().toImage(), caughtColor.lighter(130).rgb()));
            QCOMPARE(editor.workspace().count(), 1);
            QVERIFY(!editor.document().isModified());

            const auto& replay = app.reach<ReplayScreen>([&] { editor.clickButton("watchRun"); }).replay();
            QCOMPARE(toText(std::get<snake::Recording>(replay).moves), "rrr");
        }
        App app(App::Files::Keep);
        const EditorDriver editor(app.windows->showEditor());
        editor.open(path);
        showPlayersOfLastLevel(editor);
        QTRY_COMPARE(rowsOf(editor.find<QTreeWidget>("players")), "Lu: Ganó: 3 turnos; <b>Teo: No ganó");
        editor.clickButton("forgetReport");
        QTRY_COMPARE(rowsOf(editor.find<QTreeWidget>("players")), "<b>Teo: No ganó");

        editor::Tab& packTab = editor.tab();
        editor.key(Qt::Key_1, Qt::AltModifier);
        editor.key(Qt::Key_E);
        const auto isHeatShown = [&] {
            return shows(editor.canvas().grab().toImage(), caughtColor.lighter(130).rgb());
        };
        QTRY_VERIFY(isHeatShown());
        editor.choose("Pared");
        editor.click(EditorDriver::at(0, 3));
        QTRY_VERIFY(!isHeatShown());
        editor.workspace().setCurrentWidget(&packTab);
        showPlayersOfLastLevel(editor);
        QTRY_COMPARE(rowsOf(editor.find<QTreeWidget>("players")), "<b>Teo: El nivel cambió después");
    }

    void reportsOfAnotherPackAreTurnedDown()
    {
        App app;
        editor::EditorWindow& window = app.windows->showEditor();
        const EditorDriver editor(window);
        window.openCopy(corridors({7, 8}, "Beto"));
        QSignalSpy remarks(&editor.workspace(), &editor::Workspace::remarked);
        editor.open(writeFile(homePath() + "/chat.txt", chat().toUtf8()));
        QVERIFY(remarks.value(0).value(0).toString().contains("«Lu» es de otro paquete"));
        QVERIFY(packs::keptReports().empty());
    }

    void reportsOfALooseLevelOpenInAPackOfIt()
    {
        App app;
        editor::EditorWindow& window = app.windows->showEditor();
        const EditorDriver editor(window);
        window.openCopy(sentryMap());
        editor.paste(files::shareCodeOf(reportOn(packOf(sentryMap()), "Lu", {{0, winBy("rrr")}})));
        editor.key(Qt::Key_5, Qt::AltModifier);
        QTRY_COMPARE(rowsOf(editor.find<QTreeWidget>("players")), "Lu: Ganó: 3 turnos");
    }

    void theEditorExportsAPageAndAClip()
    {
        App app;
        editor::EditorWindow& window = app.windows->showEditor();
        const EditorDriver editor(window);
        const auto exportBy = [&](const char* action, const QString& name) {
            editor.namingFile(homePath() + '/' + name,
                              [&] { window.findChild<QAction*>(action)->trigger(); });
            editor.waitForFiles();
        };
        window.openCopy(sentryMap());
        exportBy("exportClip", "solución");
        QCOMPARE(QImageReader(homePath() + "/solución.gif").imageCount(), 10);

        window.openCopy(gift());
        QSignalSpy failures(&editor.workspace(), &editor::Workspace::failed);
        exportBy("exportPage", "regalo");
        if (web::whyPagesCannotBeMade()) {
            QVERIFY(failures.value(0).value(0).toString().contains("WebAssembly"));
            return;
        }
        QVERIFY(readFile(homePath() + "/regalo.html").contains("<title>Regalo</title>"));
        QVERIFY(packs::lastSent(gift()));
    }

    void anEndingIsSavedAsAClip()
    {
        App app;
        app.play(sentryMap());
        App::walk("ddr");
        QTRY_COMPARE(app.overlayTitle(), "¡Te atraparon!");
        app.click("clip");
        QTRY_VERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        qobject_cast<QLineEdit*>(QApplication::focusWidget())->setText(homePath() + "/captura");
        App::tap(Qt::Key_Return);
        QTRY_VERIFY(app.status().startsWith("Se guardó"));
        QCOMPARE(QImageReader(homePath() + "/captura.gif").imageCount(), 10);
    }
};

PUERTAS_SUITE(ReportWindowTest)

} // namespace puertas::test

#include "reportwindowtest.moc"
