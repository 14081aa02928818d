#include "editor/pack/look/cropdialog.h"
#include "editor/pack/packscene.h"
#include "model/files/folders.h"
#include "model/packs/collection.h"
#include "model/rules/core/random.h"
#include "resources/language/tsfile.h"
#include "support/editorfixture.h"
#include "support/packs.h"
#include "support/pictures.h"

#include <QScrollBar>
#include <QTableView>

namespace puertas::test {

/// A pack's look, story and languages, and what is said before it is sent.
class PresentTest : public QObject {
    Q_OBJECT

    struct Author : Editor {
        explicit Author(const Pack& pack)
        {
            window.openCopy(pack);
            QApplication::processEvents();
        }

        const Pack& pack() const { return workspace().tabs().front()->document().as<Pack>(); }
        void goToPage(Qt::Key digit) const { key(digit, Qt::AltModifier); }
        static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

        QPoint pointOf(const QString& list, const QString& text) const
        {
            auto* view = find<QListWidget>(list);
            const QListWidgetItem* item = view->findItems(text, Qt::MatchStartsWith).constFirst();
            view->scrollToItem(item);
            return view->visualItemRect(item).center();
        }

        void pick(const QString& list, const QString& text) const
        {
            QTest::mouseClick(find<QListWidget>(list)->viewport(), Qt::LeftButton, {}, pointOf(list, text));
        }

        /// Takes the crop as it is offered.
        void drop(const QByteArray& picture, const QString& slot) const
        {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(writeFile(pathOf(Folder::Data) + "/picture", picture))});
            QWidget* target = find<QListWidget>("slots")->viewport();
            QDragEnterEvent enter(pointOf("slots", slot), Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent fall(enter.position(), Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(target, &enter);
            QApplication::sendEvent(target, &fall);
            QTRY_VERIFY(qobject_cast<editor::CropDialog*>(QApplication::activeModalWidget()));
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
            activate();
        }

        QString cell(int row, int column) const
        {
            return find<QTableView>("texts")
                ->model()
                ->index(row, column)
                .data(Qt::AccessibleTextRole)
                .toString();
        }
    };

    static QPointF cardAt(int index) { return editor::PackScene::cardRect(index).center(); }

    static Pack inEnglishToo()
    {
        Pack pack = corridors({2});
        pack.closing = "Fin.";
        pack.translations["en"] = {{"Fin.", {"The end."}}};
        return pack;
    }

private slots:
    void init() { wipeUserFolders(); }

    void aDroppedPictureShowsOnTheCardsTheCanvasAndInPlay()
    {
        const Author e(corridors({2}));
        const QColor pink(0xff, 0, 0xcc);
        e.goToPage(Qt::Key_2);
        e.pick("slotGroups", "Snake");
        e.drop(encoded(filled(pink, {90, 40}), "png"), "snake");
        const QSize stored = e.pack().skin.pictures["snake"].size();
        QCOMPARE(stored.width(), stored.height());

        e.goToPage(Qt::Key_1);
        e.key(Qt::Key_Escape); // A selection would tint it.
        QTRY_VERIFY(shows(e.canvas().grab().toImage(), pink));
        e.doubleClick(cardAt(0));
        QApplication::processEvents();
        QVERIFY(shows(e.canvas().grab().toImage(), pink));
        QVERIFY(shows(e.tab().editor().palette().grab().toImage(), pink));
        const QSignalSpy played(&e.window, &editor::EditorWindow::playRequested);
        e.key(Qt::Key_F5);
        QVERIFY(played.value(0).value(1).value<Skin>() == e.pack().skin);

        e.workspace().tabs().front()->document().history().undo();
        QVERIFY(!shows(e.canvas().grab().toImage(), pink));
    }

    void theUsersAssetsAreNotShownAsThePacks()
    {
        const QColor lime(0x99, 0xff, 0);
        QVERIFY(filled(lime).save(createdPathOf(Folder::Assets) + "/exit-open.png"));
        Editor e(mapOf("S.H"));
        QVERIFY(!shows(e.window.grab().toImage(), lime));
    }

    void aRemovedPictureTakesItsUsesAlong()
    {
        Pack pack = corridors({2});
        pack.skin.pictures.insert("mine", plainPicture(Qt::red));
        pack.entries[0].story.after = {{"Lu", "Hola", "mine"}};
        editLevel(pack, 0, [](LevelInfo& info) { info.decoration = {{{}, "mine"}}; });
        const Author e(pack);
        e.goToPage(Qt::Key_2);
        e.pick("slots", "Imagen 1");
        e.key(Qt::Key_Delete); // The selected level is out of sight.
        e.clickButton("removePicture");
        Pack bare = corridors({2});
        bare.entries[0].story.after = {{"Lu", "Hola"}};
        QVERIFY(e.pack() == bare);
    }

    void aSceneIsWrittenLineByLine()
    {
        const Author e(corridors({2, 3}));
        e.goToPage(Qt::Key_3);
        e.pick("moments", "Después del nivel 2");
        QCOMPARE(e.document().selection(), editor::Selection(editor::EntryRef{1}));
        e.clickButton("addSpeech");
        Author::type("Ana");
        e.key(Qt::Key_Tab);
        Author::type("Uno");
        e.clickButton("addSpeech");
        Author::type("Dos");
        e.clickButton("raiseSpeech");
        QVERIFY(e.pack().entries[1].story == (Story{{}, {{"Ana", "Dos"}, {"Ana", "Uno"}}}));
        for (int step = 0; step < 3; ++step)
            e.ctrl(Qt::Key_Z);
        QVERIFY(e.pack().entries[1].story.after == (Dialogue{{"Ana", "Uno"}}));
    }

    void theTableLeadsThroughWhatIsPending()
    {
        const Author e(inEnglishToo());
        QVERIFY(e.textOf("languageNotes").contains("English: 2 texto"));
        e.goToPage(Qt::Key_4);
        QCOMPARE(e.cell(0, 2), "Falta");
        e.key(Qt::Key_Return);
        for (const char* text : {"Gift", "One"}) {
            Author::type(text);
            e.ctrl(Qt::Key_Return);
        }
        QVERIFY(e.textOf("languageNotes").contains("English: completo"));

        e.find("closing")->setFocus();
        e.ctrl(Qt::Key_A);
        Author::type("Chau!");
        QCOMPARE(e.cell(2, 2), "Para revisar: The end.");
        e.clickButton("approve");
        e.clickButton("approve");
        QVERIFY(e.pack().translations["en"] ==
                (Translations{{"Regalo", {"Gift"}}, {"Nivel 1", {"One"}}, {"Chau!", {"The end."}}}));
    }

    void aLevelsTextEditedInItsTabKeepsItsTranslation()
    {
        Pack pack = corridors({2});
        pack.translations["en"] = {{"Nivel 1", {"One"}}};
        const Author e(pack);
        e.doubleClick(cardAt(0));
        QApplication::processEvents();
        e.fill("name", "Uno");
        QVERIFY(e.pack().translations["en"] == (Translations{{"Uno", {"One", true}}}));
    }

    void eachSignKeepsItsOwnTranslation()
    {
        Pack pack = corridors({8});
        editLevel(pack, 0, [](LevelInfo& info) {
            info.decoration = {{{1, 0}, {}, "Uno"}, {{5, 0}, {}, "Dos"}};
        });
        pack.translations["en"] = {{"Uno", {"One"}}, {"Dos", {"Two"}}};
        const Author e(pack);
        e.doubleClick(cardAt(0));
        QApplication::processEvents();
        e.key(Qt::Key_O);
        e.click(Editor::at(1, 0), Qt::RightButton);
        e.drag(Editor::at(5, 0), Editor::at(6, 0));
        e.find("signWords")->setFocus();
        e.key(Qt::Key_End);
        Author::type("!!");
        QVERIFY(e.pack().translations["en"] == (Translations{{"Uno", {"One"}}, {"Dos!!", {"Two", true}}}));
    }

    void aCardTakesAllThatIsItsOwnToAnotherPack()
    {
        Pack pack = corridors({2, 3});
        pack.skin.pictures = {{"face", plainPicture(Qt::red)}, {"other", plainPicture(Qt::blue)}};
        pack.entries[0].story.before = {{{}, "Hola", "face"}};
        pack.entries[0].isOptional = true;
        pack.translations["en"] = {{"Hola", {"Hi"}}, {"Nivel 2", {"Two"}}};
        const Author e(pack);
        e.ctrl(Qt::Key_X);
        e.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        e.ctrl(Qt::Key_V);
        const Pack& other = e.document().as<Pack>();
        QVERIFY(other.entries == std::vector{pack.entries[0]});
        QCOMPARE(other.skin.pictures.keys(), QStringList{"face"});
        QCOMPARE(other.translations["en"].keys(), QStringList{"Hola"});
    }

    void aPlayTestSpeaksTheChosenLanguage()
    {
        const Author e(inEnglishToo());
        const QSignalSpy played(&e.window, &editor::EditorWindow::packPlayRequested);
        e.key(Qt::Key_F5);
        e.goToPage(Qt::Key_4);
        QTest::keyClick(e.find("previewLanguage"), Qt::Key_Down);
        e.key(Qt::Key_F5);
        QCOMPARE(played.value(0).value(2), "es");
        QCOMPARE(played.value(1).value(2), "en");
    }

    void aFriendTranslatesInLinguistWhileTheAuthorEdits()
    {
        const Author e(inEnglishToo());
        const QString path = pathOf(Folder::Data) + "/friend.ts";
        e.goToPage(Qt::Key_4);
        QVERIFY(e.namingFile(path, [&] { e.clickButton("exportTexts"); }));
        ts::Catalogue catalogue = *ts::load(path);
        catalogue.language = "en_US";
        for (ts::Message& message : catalogue.messages) {
            message.forms = {"<" + message.source + " &>"};
            message.isFinished = true;
        }
        QVERIFY(!ts::save(path, catalogue));

        e.fill("name", "Regalo!");
        QVERIFY(e.namingFile(path, [&] { e.clickButton("importTexts"); }));
        QCOMPARE(e.pack().translations.keys(), QStringList{"en"});
        QVERIFY(e.pack().translations["en"] == (Translations{{"Regalo!", {"<Regalo &>", true}},
                                                             {"Nivel 1", {"<Nivel 1 &>"}},
                                                             {"Fin.", {"<Fin. &>"}}}));
    }

    void thePanelComparesWithTheEditionLastSent()
    {
        const Author e(corridors({2, 3}));
        QVERIFY(e.textOf("editionNotes").startsWith("Todavía no"));
        QVERIFY(e.namingFile("sent", [&] { e.clickButton("send"); }));
        e.waitForFiles();
        QTRY_VERIFY(e.textOf("editionNotes").contains("se juegan igual"));

        e.doubleClick(cardAt(1));
        QApplication::processEvents();
        e.fill("height", "2");
        e.workspace().setCurrentIndex(0);
        QTRY_VERIFY(e.textOf("editionNotes").contains(" 2. Lo que se ganó"));
        e.clickButton("nextEdition");
        QCOMPARE(e.pack().edition, 2);
    }

    void anyEditsSaveWholeAndCanAllBeUndone()
    {
        const Pack start = *packs::loadPack(dataPath("frozen/v2.paquete"));
        const Author e(start);
        Random random(qEnvironmentVariableIntValue("PUERTAS_MONKEY_SEED"));
        const std::vector<QString> buttons{"addSpeech",   "removeSpeech",  "raiseSpeech",
                                           "lowerSpeech", "removePicture", "backgroundReset",
                                           "approve",     "clearStale",    "optional"};
        const std::vector<QString> fields{"speaker", "says", "translation", "chapter", "closing"};
        const std::vector<QString> lists{"moments",    "speeches", "portrait", "slots",
                                         "slotGroups", "texts",    "canvas"};
        for (int step = 0; step < 1500; ++step) {
            if (random.chance(8))
                e.goToPage(Qt::Key(Qt::Key_1 + random.below(4)));
            if (random.chance(15))
                e.ctrl(random.pick(std::vector{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_X}));
            if (const QString button = random.pick(buttons); e.find(button))
                e.clickButton(button);
            if (QWidget* field = e.find(random.pick(fields)); field && random.chance(30))
                QTest::keyClick(field, random.chance(60) ? Qt::Key_A : Qt::Key_Backspace);
            if (auto* list = e.find<QAbstractScrollArea>(random.pick(lists)))
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                                  {1 + random.below(list->viewport()->width()), 1 + random.below(80)});
            if (step % 25 == 0)
                QVERIFY(*files::parseWork(files::serialize(e.pack())) == Work(e.pack()));
        }
        QCOMPARE_GT(e.steps(), 50);
        e.document().history().setIndex(0);
        QVERIFY(e.pack() == start);
    }

    void aLaptopsScreenHoldsTheWholeJob()
    {
        Editor e;
        e.window.resize(1366, 700);
        e.clickButton("exampleButton");
        for (const int index : {2, 3, 0}) {
            e.workspace().setCurrentIndex(0);
            QApplication::processEvents();
            e.doubleClick(cardAt(index));
        }
        QCOMPARE(e.workspace().tabText(3), "1. El felpudo");
        QTRY_VERIFY(e.find("harder"));
        e.clickButton("harder");
        QTRY_VERIFY_WITH_TIMEOUT(e.find("suggestions") && e.find<QListWidget>("suggestions")->count() >= 4,
                                 60000);
        for (const char* name : {"suggestions", "briefing", "palette"})
            QTRY_VERIFY2(e.find(name)->visibleRegion().boundingRect() == e.find(name)->rect(), name);
        QCOMPARE(e.tab().editor().palette().verticalScrollBar()->maximum(), 0);
    }
};

PUERTAS_SUITE(PresentTest)

} // namespace puertas::test

#include "presenttest.moc"
