#include "app/games/snake/missionsession.h"
#include "app/games/tower/racerpanel.h"
#include "app/widgets/picture.h"
#include "editor/window/editorwindow.h"
#include "resources/drawing/towerpainting.h"
#include "support/appdriver.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>

namespace puertas::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static QAction* offered(QWidget& window, const QString& code)
    {
        auto* menu = window.findChild<QMenu*>("languageMenu");
        emit menu->aboutToShow();
        for (QAction* action : menu->actions())
            if (action->data() == code)
                return action;
        return nullptr;
    }

    /// Releases a French catalogue of one message into the user's folder, as Qt Linguist would.
    static bool releaseFrench(const QString& wall)
    {
        const QString source =
            QString(
                "<TS version='2.1' language='fr'><context><name>Puertas</name><message><source>No se puede salir del mapa.</source>"
                "<translation>%1</translation></message></context></TS>")
                .arg(wall);
        const QString path = writeFile(pathOf(Folder::Data) + "/puertas_fr.ts", source.toUtf8());
        return QProcess::execute(PUERTAS_LRELEASE, {"-silent", path, "-qm",
                                                    pathOf(Folder::Translations) + "/puertas_fr.qm"}) == 0;
    }

private slots:
    void bothWindowsChangeAtOnceInTheMiddleOfAGame()
    {
        App app;
        app.play(sentryMap());
        App::walk("uu");
        editor::EditorWindow& editor = app.windows->showEditor();

        offered(editor, "en")->trigger();
        QCOMPARE(app.status(), "You cannot leave the map.");
        QCOMPARE(editor.menuBar()->actions().first()->text(), "&File");
        offered(*app.window, "pt_BR")->trigger();
        QCOMPARE(app.status(), "Não dá para sair do mapa.");
        QCOMPARE(editor.menuBar()->actions().first()->text(), "&Arquivo");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Close).buttons().first()->text().remove('&'), "Fechar");
        QCOMPARE(app.session<snake::MissionSession>().mission().state().turn, 1);
        QCOMPARE(app.services().settings.language(), "pt_BR");
    }

    void aTranslatorsCatalogueAppearsAndReloads()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        App app;
        app.play(sentryMap());
        App::walk("l");
        QVERIFY(!offered(*app.window, "fr"));

        QVERIFY(releaseFrench("Impossible de sortir."));
        QCOMPARE(offered(*app.window, "fr")->text(), "Français");
        offered(*app.window, "fr")->trigger();
        QCOMPARE(app.status(), "Impossible de sortir.");
        QVERIFY(releaseFrench("On ne sort pas."));
        QTRY_COMPARE(app.status(), "On ne sort pas.");

        writeFile(pathOf(Folder::Translations) + "/puertas_fr.qm", "not a catalogue");
        QTRY_COMPARE(app.status(), "No se puede salir del mapa.");
    }

    void whatIsNotTranslatedHasSpanishPlurals()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        App app;
        QVERIFY(releaseFrench("Impossible de sortir."));
        app.languages.use("fr");
        app.play(*files::loadLevel(dataPath("frozen/v2.mapa")));
        QVERIFY(app.text().contains("Agarrá 1 llave para abrir la salida."));
    }

    void theTemplateHasEveryMessageAndNoTranslation()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        App app;
        offered(*app.window, "en");
        const QString path = pathOf(Folder::Data) + "/puertas_de.ts";
        const auto saveTemplate = [&] {
            QTimer::singleShot(0, [&] {
                auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog*>(dialog)->accept();
            });
            app.window->findChild<QAction*>("template")->trigger();
        };
        saveTemplate();
        QCOMPARE(App::notice(), "");

        const QByteArray saved = readFile(path);
        const qsizetype messages =
            readFile(PUERTAS_SOURCE_DIR "/translations/puertas_en.ts").count("<source>");
        QCOMPARE(saved.count("<source>"), messages);
        QCOMPARE(saved.count("<translation type=\"unfinished\">"), messages);
        QVERIFY(saved.contains("<translatorcomment>You cannot leave the map.</translatorcomment>"));
        QCOMPARE(QProcess::execute(PUERTAS_LRELEASE, {"-silent", path}), 0);

        writeFile(path, "<TS><context><name>Old</name><message><source>No se puede salir del mapa.</source>"
                        "<translation>Nein.</translation></message></context></TS>");
        saveTemplate();
        QVERIFY(App::notice().contains("Mensajes traducidos: 1\n"));
        QVERIFY(readFile(path).contains("<translation>Nein.</translation>"));
    }

    void aRightToLeftLanguageMirrorsTheInterfaceAndNotTheWorld()
    {
        App app;
        const auto xOf = [](const QWidget* widget) { return widget->mapToGlobal(QPoint()).x(); };
        app.languages.use("ur");
        app.play(sentryMap());
        QVERIFY(xOf(app.shown("missionTitle")) > xOf(app.view()));
        App::walk("rrr");
        QTRY_VERIFY(app.shown("overlayTitle"));
        QTRY_VERIFY(xOf(app.shown("overlayTitle")) >= xOf(app.view()) + app.view()->width());

        for (const int difficulty : {1, 3}) {
            const GameScreen& race = app.start({Game::Tower, 1, difficulty});
            const auto marioIsLeftOfLuigi = [&] {
                std::map<QString, int> xs;
                for (const auto* panel : race.findChildren<tower::RacerPanel*>())
                    for (const Picture* picture : panel->findChildren<Picture*>())
                        xs[picture->sprites().value(0)] = xOf(picture);
                return xs.at(tower::portraitOf(tower::Mario)) < xs.at(tower::portraitOf(tower::Luigi));
            };
            QTRY_VERIFY(marioIsLeftOfLuigi());
        }
        app.languages.use("es");
        QVERIFY(QApplication::isLeftToRight());
    }
};

PUERTAS_SUITE(LanguageTest)

} // namespace puertas::test

#include "languagetest.moc"
