#include "editor/pack/packscene.h"
#include "model/files/folders.h"
#include "support/editorfixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace puertas::test {

class PackTest : public QObject {
    Q_OBJECT

    static Pack packOf(const QStringList& boards)
    {
        Pack pack;
        for (const QString& rows : boards) {
            snake::Map map = mapOf(rows);
            map.info.name = QChar('a' + pack.size());
            pack.entries.emplace_back(map);
        }
        return pack;
    }

    static QString namesIn(const editor::Document& document)
    {
        QString names;
        for (const PackEntry& entry : document.as<Pack>().entries)
            names += infoOf(entry.level()).name;
        return names;
    }

    static QPointF card(int index) { return editor::PackScene::cardRect(index).center(); }

    static QString openSaved(const Editor& e, const Pack& pack)
    {
        QString path = writeFile(pathOf(Folder::Levels) + "/mine.paquete", files::serialize(pack));
        e.open(path);
        return path;
    }

private slots:
    void init() { wipeUserFolders(); }

    void levelsAreReorderedDuplicatedAndRemovedWithUndo()
    {
        const Editor e;
        openSaved(e, packOf({"S.H", "S..H", "S...H"}));
        e.drag(card(0), card(2));
        QCOMPARE(namesIn(e.document()), "bca");
        e.ctrl(Qt::Key_D);
        QCOMPARE(namesIn(e.document()), "bcaa");
        e.click(card(0));
        e.key(Qt::Key_Delete);
        QCOMPARE(namesIn(e.document()), "caa");
        for (int step = 0; step < 3; ++step)
            e.ctrl(Qt::Key_Z);
        QCOMPARE(namesIn(e.document()), "abc");
        QVERIFY(!e.document().isModified());
    }

    void aLevelIsEditedInItsOwnTabAndGoesIntoThePack()
    {
        const Editor e;
        const QString path = openSaved(e, packOf({"S.H", "S..H/...."}));
        editor::Tab& pack = e.tab();
        e.doubleClick(card(1));
        QCOMPARE(e.workspace().count(), 2);
        e.click(e.at(1, 1));
        QVERIFY(pack.document().isModified());
        e.ctrl(Qt::Key_S);
        QCOMPARE(std::get<Pack>(*files::load(path)).entries[1].level(), e.document().level());
        QCOMPARE(e.rows(), "S#.H/....");

        pack.document().history().undo();
        QCOMPARE(e.rows(), "S..H/....");
    }

    void equalLevelsStayApart()
    {
        const Editor e;
        openSaved(e, packOf({"S..H/...."}));
        editor::Tab& pack = e.tab();
        for (int copy = 0; copy < 2; ++copy) {
            e.click(card(0));
            e.ctrl(Qt::Key_D);
        }
        e.doubleClick(card(2));
        e.click(e.at(1, 1));
        const std::vector<PackEntry>& entries = pack.document().as<Pack>().entries;
        QCOMPARE(entries[1].level(), entries[0].level());
        QCOMPARE(entries[2].level(), e.document().level());
    }

    void equalLevelsStayApartWhenAnEditIsDiscarded()
    {
        Pack saved;
        saved.entries = {{mapOf("S.H")}, {mapOf("S.H")}};
        Pack edited = saved;
        edited.entries[0].shared = std::make_shared<const Level>(mapOf("S..H"));
        saved.takeHandlesFrom(edited);
        QCOMPARE(saved.entries[0].handle, edited.entries[0].handle);
        QCOMPARE(saved.entries[1].handle, edited.entries[1].handle);
    }

    void aLevelsTabOutlivesAReloadThatLeavesItAlone()
    {
        const Editor e;
        const QString path = openSaved(e, packOf({"S.H", "S..H"}));
        editor::Tab& pack = e.tab();
        e.doubleClick(card(1));
        Pack changed = packOf({"S...H", "S..H", "S.H"});
        changed.info.name = "Otro";
        writeFile(path, files::serialize(changed));
        QTRY_COMPARE(namesIn(pack.document()), "abc");
        QCOMPARE(e.workspace().count(), 2);
        QCOMPARE(e.workspace().tabText(1), "2. b");
        QVERIFY(e.workspace().tabToolTip(1).contains("Otro › b"));
    }

    void typingInALevelsTabIsOneStep()
    {
        const Editor e;
        openSaved(e, packOf({"S.H"}));
        e.doubleClick(card(0));
        e.fill("author", "Ana Paz");
        QCOMPARE(e.document().history().count(), 1);
        QVERIFY(!e.document().isModified());
    }

    void aLevelsNameIsNotMarkup()
    {
        const Editor e;
        snake::Map map = mapOf("S.H");
        map.info.name = "<h1>Hola";
        Pack pack;
        pack.entries.emplace_back(map);
        openSaved(e, pack);
        e.click(card(0));
        const auto* position = e.window.findChild<QLabel*>("position");
        QCOMPARE(position->text(), "1. <h1>Hola");
        QCOMPARE(position->textFormat(), Qt::PlainText);
    }

    void anEmptyChapterStaysInItsPlace()
    {
        const Editor e;
        const QString path = writeFile(pathOf(Folder::Levels) + "/a.paquete",
                                       readFile(dataPath("faults/empty-chapter.paquete")));
        e.open(path);
        QVERIFY(e.textOf("advice").contains("Por hacer"));
        e.click(card(0));
        e.ctrl(Qt::Key_D);
        e.drag(card(0), card(1));
        e.ctrl(Qt::Key_S);
        const QJsonArray saved = QJsonDocument::fromJson(readFile(path))["chapters"].toArray();
        QCOMPARE(saved.size(), 2);
        QCOMPARE(saved[0]["levels"].toArray().size(), 2);
        QCOMPARE(saved[1]["name"], "Por hacer");

        e.fill("chapter", "Por hacer");
        QVERIFY(e.document().as<Pack>().chapters == (std::vector<Chapter>{{"Abajo", 0}, {"Por hacer", 1}}));
    }

    void theStatusLineCutsBetweenCharacters()
    {
        const Editor e;
        snake::Map map = mapOf("S.H");
        map.info.name = QString(24, 'i') + "🇦🇷🇦🇷";
        Pack pack;
        pack.insert(0, Level(map));
        openSaved(e, pack);
        e.click(card(0));
        QCOMPARE(e.textOf("position"), "1. " + QString(24, 'i') + u'…');
    }

    void aFieldHoldsAllThatAFileCan()
    {
        const Editor e;
        Pack pack;
        pack.info.name = QString("🎃").repeated(limits::nameLength - 1);
        pack.description = QString("🎃").repeated(limits::textLength - 1);
        openSaved(e, pack);
        QTest::keyClicks(e.find("name"), "ab");
        e.window.findChild<QPlainTextEdit*>("description")->insertPlainText("a🎃");
        QCOMPARE(e.document().as<Pack>().info.name, pack.info.name + 'a');
        QCOMPARE(e.document().as<Pack>().description, pack.description + 'a');
    }

    void levelsAreAddedFromTabsAndTheLibrary()
    {
        const Pack two = packOf({"S.H", "S..H"});
        writeFile(pathOf(Folder::Levels) + "/sub/b.mapa", files::serialize(two.entries[1].level()));
        const Editor e(two.entries[0].level());
        e.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(e.withDialog<QDialog>(
            [&] { e.key(Qt::Key_A); },
            [](QDialog& picker) {
                for (const int group : {0, 1})
                    picker.findChild<QTreeWidget*>()->topLevelItem(group)->setCheckState(0, Qt::Checked);
                picker.accept();
            }));
        e.waitForFiles();
        QCOMPARE(namesIn(e.document()), "ab");
    }

    void sharingSaysWhichLevelsCannotBeWon()
    {
        const Editor e;
        const Pack pack = packOf({"S.H", "S#H"});
        openSaved(e, pack);
        e.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        e.waitForFiles();
        QVERIFY(e.textOf("notice").startsWith("Nivel 2"));
        e.paste(QApplication::clipboard()->text());
        QCOMPARE(e.workspace().count(), 2);
        QCOMPARE(e.document().as<Pack>(), pack);
    }

    void f5PlaysFromTheSelectedLevel()
    {
        const Editor e;
        openSaved(e, packOf({"S.H", "S..H"}));
        int first = -1;
        connect(&e.window, &editor::EditorWindow::packPlayRequested,
                [&](const Pack&, int index) { first = index; });
        e.click(card(1));
        e.key(Qt::Key_F5);
        QCOMPARE(first, 1);
    }

    void followsAnOutsideChange()
    {
        const Editor e;
        const QString path = openSaved(e, packOf({"S.H"}));
        writeFile(path, files::serialize(packOf({"S.H", "S..H"})));
        QTRY_COMPARE(namesIn(e.document()), "ab");
    }

    void unsavedWorkIsRecovered()
    {
        {
            Editor e;
            openSaved(e, packOf({"S.H", "S..H"}));
            e.drag(card(0), card(1));
            e.window.keepEverything();
            QDir().rename(pathOf(Folder::Recovery), pathOf(Folder::Data) + "/crashed");
        }
        QDir(pathOf(Folder::Recovery)).removeRecursively();
        QDir().rename(pathOf(Folder::Data) + "/crashed", pathOf(Folder::Recovery));
        for (const QFileInfo& lock : QDir(pathOf(Folder::Recovery)).entryInfoList({"*.lock"}))
            QFile::remove(lock.filePath());
        const Editor e;
        QTRY_VERIFY(e.find("recover"));
        e.clickButton("recover");
        e.waitForFiles();
        QCOMPARE(namesIn(e.document()), "ba");
    }

    void returnedRunsAreDrawnOverTheirLevel()
    {
        const Editor e;
        Pack pack = packOf({"S.H"});
        const snake::Map guarded = mapOf("S..H/..../...*", {{{3, 0}}});
        pack.entries.emplace_back(guarded);
        openSaved(e, pack);
        for (const char* moves : {"rrr", "ddrr"})
            e.paste(files::shareCodeOf(Replay(snake::Recording{guarded, *snake::movesFromText(moves)})));
        QCOMPARE(e.workspace().count(), 2);
        QCOMPARE(e.scene().played().size(), 2U);
        QVERIFY(!e.scene().played()[0].endsInCapture && e.scene().played()[1].endsInCapture);
    }
};

PUERTAS_SUITE(PackTest)

} // namespace puertas::test

#include "packtest.moc"
