#include "app/games/snake/missionsession.h"
#include "app/games/tower/racerpanel.h"
#include "app/widgets/picture.h"
#include "editor/window/editorwindow.h"
#include "resources/drawing/towerpainting.h"
#include "resources/translating/translatormode.h"
#include "support/appdriver.h"
#include "support/catalogues.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QToolTip>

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

    static bool releaseItalian(const QString& refusal)
    {
        return release("puertas_it", {translationOf("No se puede salir del mapa.", refusal)});
    }

    static void toggleTranslatorMode(QWidget& window)
    {
        offered(window, "es");
        window.findChild<QAction*>("translatorMode")->trigger();
        if (QWidget* legend = QApplication::activeModalWidget())
            legend->close();
    }

    /// The kind of mark on a text that starts with those words.
    static std::optional<Flaw::Kind> markOn(const QWidget& window, const QString& start)
    {
        if (const auto* marks = window.findChild<FlawMarks*>(QString(), Qt::FindDirectChildrenOnly))
            for (const Flaw& flaw : marks->flaws())
                if (flaw.shown.text.startsWith(start))
                    return flaw.kind;
        return std::nullopt;
    }

    static QString toldOnPointingAt(QWidget& window, const QString& start)
    {
        for (const ShownText& shown : textsIn(window)) {
            if (!shown.text.startsWith(start))
                continue;
            QWidget* under = window.childAt(shown.area.center());
            QHelpEvent rest(QEvent::ToolTip, under->mapFrom(&window, shown.area.center()),
                            window.mapToGlobal(shown.area.center()));
            QApplication::sendEvent(under, &rest);
            return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
        }
        return {};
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
        QVERIFY(!offered(*app.window, "it"));

        QVERIFY(releaseItalian("Impossibile uscire."));
        QCOMPARE(offered(*app.window, "it")->text(), "Italiano\tjuego 0% · historias 0% · editor 0%");
        offered(*app.window, "it")->trigger();
        QCOMPARE(app.status(), "Impossibile uscire.");
        QVERIFY(releaseItalian("Non si esce."));
        QTRY_COMPARE(app.status(), "Non si esce.");

        writeFile(pathOf(Folder::Translations) + "/puertas_it.qm", "not a catalogue");
        QTRY_COMPARE(app.status(), "You cannot leave the map.");
    }

    void theMenuTellsHowCompleteEachLanguageIs()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        App app;
        std::vector<ts::Message> stories = messagesOf(CataloguePart::Stories);
        QVERIFY(release("puertas-stories_it", stories));
        QCOMPARE(offered(*app.window, "it")->text(), "Italiano\tjuego 0% · historias 100% · editor 0%");
        stories.pop_back();
        QVERIFY(release("puertas-stories_it", stories));
        QVERIFY(offered(*app.window, "it")->text().contains("historias 99%"));
        for (const char* code : {"es", "en", "pt_BR"})
            QVERIFY(offered(*app.window, code)->text().endsWith("\t100%"));
    }

    void theTranslatorsModeMarksFlawsAndNamesMessagesInBothWindows()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        App app;
        QVERIFY(release("puertas_it",
                        {translationOf("Pegar un código", "Incolla"), translationOf("&Archivo", "&Fascicolo"),
                         translationOf("Calle del día", "Via" + QString(" lunga").repeated(20)),

                         translationOf("Turno %1", "Turno")}));
        app.languages.use("it");
        app.navigator().showMenu();
        toggleTranslatorMode(*app.window);
        QTRY_COMPARE(markOn(*app.window, "My levels"), Flaw::Kind::Untranslated);
        QCOMPARE(markOn(*app.window, "Options"), Flaw::Kind::Untranslated); // Painted by the menu bar.
        QCOMPARE(markOn(*app.window, "Via lunga"), Flaw::Kind::CutOff);
        QVERIFY(!markOn(*app.window, "Incolla") && !markOn(*app.window, "Fascicolo"));
        QVERIFY(toldOnPointingAt(*app.window, "Incolla")
                    .startsWith("puertas_it.ts › 01 Main menu\n«Pegar un código»"));

        app.play(sentryMap());
        QTRY_COMPARE(markOn(*app.window, "Turn 0"), Flaw::Kind::BrokenPlaceholder);
        QVERIFY(toldOnPointingAt(*app.window, "Turn 0").contains("«Turno %1»"));
        app.navigator().showLibrary(Game::Snake);
        const QString banner = campaignOf(Game::Snake).front().chapter();
        QTRY_COMPARE(markOn(*app.window, banner), Flaw::Kind::Untranslated);
        QVERIFY(toldOnPointingAt(*app.window, banner).contains("puertas-stories_it.ts › Snake 01"));

        editor::EditorWindow& editor = app.windows->showEditor();
        QTRY_COMPARE(markOn(editor, "Tools"), Flaw::Kind::Untranslated);
        toggleTranslatorMode(editor);
        QVERIFY(!editor.findChild<FlawMarks*>() && !app.window->findChild<FlawMarks*>());
    }

    void aTextIsReadAsTheMessagesThatItIsMadeOf()
    {
        App app;
        const auto sourcesOf = [&](const QString& text) {
            MessageFinder finder(app.languages);
            QStringList sources;
            for (const MessageFinder::Found& found : finder.read(text).found)
                sources << found.message->source;
            return sources;
        };
        QCOMPARE(sourcesOf("No se puede salir\ndel mapa."), QStringList{"No se puede salir del mapa."});
        QCOMPARE(sourcesOf("Pista: llevá a Rolo hacia abajo."),
                 QStringList({"Pista: llevá a %1 hacia abajo.", "Rolo"}));
        QCOMPARE(sourcesOf("Mi amigo Rolo duerme"), QStringList());
        QVERIFY(MessageFinder(app.languages).read("No se puede salir del m…").isElided);
        QVERIFY(!MessageFinder(app.languages).read("Guardar la partida…").isElided);
    }

    void helpOpensTheSpanishGuideForWhoeverReadsSpanish()
    {
        App app;
        for (const auto& [language, heading] : {std::pair("es", "Guía"), {"de", "Playing"}}) {
            app.languages.use(language);
            app.window->activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), app.window);
            App::tap(Qt::Key_F1);
            auto* page = app.shown<QTextBrowser>("page");
            QVERIFY(page && page->toPlainText().startsWith(heading));
            delete page->window();
        }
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
        for (const QString& told :
             {QDir::toNativeSeparators(pathOf(Folder::Data)), QString("puertas-stories_de.ts")})
            QVERIFY2(App::notice().contains(told), qPrintable(App::notice()));
        QApplication::activeModalWidget()->close();

        const QByteArray saved = readFile(path);
        const qsizetype messages =
            readFile(PUERTAS_SOURCE_DIR "/translations/puertas_en.ts").count("<source>");
        QCOMPARE(saved.count("<source>"), messages);
        QCOMPARE(saved.count("<translation type=\"unfinished\">"), messages);
        QVERIFY(saved.contains(R"(language="de")"));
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
        app.languages.use("ar");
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
