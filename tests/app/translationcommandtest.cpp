#include "support/catalogues.h"

#include <QDirIterator>
#include <QImage>
#include <QTemporaryDir>

namespace puertas::test {

class TranslationCommandTest : public QObject {
    Q_OBJECT

    /// The exit status, and all that it said.
    static std::pair<int, QString> check(const QStringList& arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(PUERTAS_BINARY_DIR "/puertas", QStringList{"--lang=en", "translation"} + arguments);
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAll()};
    }

    static QStringList usersFiles()
    {
        QStringList paths;
        for (QDirIterator files(homePath(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths << files.next();
        return paths;
    }

private slots:
    void init() { wipeUserFolders(); }

    void itFindsFlawsPicturesEveryScreenAndLeavesTheUsersFilesAlone()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        QVERIFY(release("puertas_it", {translationOf("Nivel %1", "Livello"),
                                       translationOf("Calle del día", "Via" + QString(" lunga").repeated(20)),
                                       translationOf("&Juego", "&Fare")}));
        QVERIFY(release("puertas-editor_it", {translationOf("Descartar", "Scarta")}));
        const QStringList before = usersFiles();
        const QTemporaryDir pictures;
        const auto [status, said] = check({pathOf(Folder::Translations) + "/puertas_it.ts", pictures.path()});
        QCOMPARE(status, 1);
        for (const char* line : {"puertas_it: 2 of", "puertas-stories_it: 0 of", "puertas-editor_it: 1 of",
                                 "A placeholder is missing or extra: Nivel %1",
                                 "02-menu.png: Cut off: Via lunga", "is for both “&File” and “&Fare”"})
            QVERIFY2(said.contains(line), qPrintable(said));
        const QDir folder(pictures.path());
        QCOMPARE(QImage(folder.filePath("02-menu.png")).size(), QSize(960, 540));
        for (const char* screen : {"*-ending-race.png", "*-settings-2.png", "*-editor-pack-2.png"})
            QCOMPARE(folder.entryList({screen}).size(), 1);
        QCOMPARE(usersFiles(), before);
    }

    void aLanguageOrAReleasedFileIsCheckedWithoutPictures()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        QVERIFY(release("puertas_it", {translationOf("Nivel %1", "Livello %1")}));
        QVERIFY(release("puertas-editor_it", {}));
        for (const QString& catalogue : {QString("it"), pathOf(Folder::Translations) + "/puertas_it.qm"}) {
            const auto [status, said] = check({catalogue});
            QCOMPARE(status, 0);
            QVERIFY2(said.contains("puertas_it: 1 of"), qPrintable(said));
        }
    }

    void whatIsNoCatalogueIsRefusedWithItsCause()
    {
        const QString folder = pathOf(Folder::Data) + '/';
        for (const auto& [catalogue, cause] :
             {std::pair(QString("tlh"), "one of these languages"),
              {writeFile(folder + "mine.ts", "<TS/>"), "a name like puertas_it.ts"},
              {writeFile(folder + "puertas_it.ts", "<TS>\n<context>"), "Line 2"},
              {writeFile(folder + "puertas_it.qm", "hello"), "no Qt Linguist translation"}}) {
            const auto [status, said] = check({catalogue});
            QCOMPARE(status, 2);
            QVERIFY2(said.contains(cause), qPrintable(said));
        }
    }
};

PUERTAS_SUITE(TranslationCommandTest)

} // namespace puertas::test

#include "translationcommandtest.moc"
