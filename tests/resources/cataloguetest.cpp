#include "resources/language/catalogue.h"
#include "model/files/folders.h"
#include "resources/language/languages.h"
#include "resources/language/wording.h"
#include "support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QXmlStreamReader>

namespace puertas::test {

/// Whether the catalogues are also up to date with the code is the CTest entry `translations/fresh`.
class CatalogueTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList forms;
        bool isFinished = true;
        QString context = {};
        QString comment = {};

        /// What the program shows for it now, for a count of 2.
        QString shown() const
        {
            return QCoreApplication::translate(qUtf8Printable(context), qUtf8Printable(source),
                                               qUtf8Printable(comment), forms.size() > 1 ? 2 : -1);
        }
    };

    static std::vector<Message> messagesIn(const QString& path)
    {
        std::vector<Message> messages;
        QString context;
        for (QXmlStreamReader xml(readFile(path)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const bool isPlural = xml.attributes().hasAttribute("numerus");
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"message") {
                messages.push_back({{}, isPlural ? QStringList() : QStringList{QString()}, true, context});
            } else if (xml.name() == u"comment") {
                messages.back().comment = xml.readElementText();
            } else if (xml.name() == u"source") {
                messages.back().source = xml.readElementText();
            } else if (xml.name() == u"numerusform") {
                messages.back().forms << xml.readElementText();
            } else if (xml.name() == u"translation") {
                messages.back().isFinished = !xml.attributes().hasAttribute("type");
                if (!messages.back().forms.isEmpty())
                    messages.back().forms = {xml.readElementText()};
            }
        }
        return messages;
    }

    /// The placeholders, and whether there is a mnemonic.
    static QStringList marksIn(const QString& text)
    {
        static const QRegularExpression mark("%L?[1-9n]|&(?=\\w)");
        QStringList marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text))
            marks << match.captured();
        marks.sort();
        return marks;
    }

private slots:
    void everyMessageIsFinishedAndKeepsItsPlaceholders_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(PUERTAS_SOURCE_DIR "/translations").entryInfoList({"*.ts"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void everyMessageIsFinishedAndKeepsItsPlaceholders()
    {
        QFETCH(QString, path);
        const std::vector<Message> messages = messagesIn(path);
        QVERIFY(!messages.empty());
        for (const Message& message : messages) {
            QVERIFY2(message.isFinished && !message.forms.isEmpty(), qPrintable(message.source));
            for (const QString& form : message.forms) {
                QVERIFY2(!form.isEmpty() && !form.contains("(s)"), qPrintable(message.source));
                QVERIFY2(marksIn(form) == marksIn(message.source), qPrintable(form));
            }
        }
    }

    void theTemplateCarriesATranslatorsWorkOver()
    {
        const QString path =
            writeFile(pathOf(Folder::Translations) + "/puertas_pl.ts", R"(<TS version="2.1" language="pl">
            <context><name>Elsewhere</name>
              <message><location line="1"/><source>No se puede salir del mapa.</source>
                <translatorcomment>Mine</translatorcomment><translation>Nie &amp; &lt;nie&gt;</translation></message>
              <message numerus="yes"><source>Hay %n problema(s) más.</source><translation type="unfinished">
                <numerusform>%n a</numerusform><numerusform>%n b</numerusform><numerusform>%n c</numerusform></translation></message>
              <message><source>Un texto de antes</source><translation>Nie ma</translation></message>
              <message><source>Descartar</source><translation>Inne</translation></message>
            </context>
            <context><name>puertas::editor::RecoveryOffer</name>
              <message><source>Descartar</source><translation>Odrzuć</translation></message>
            </context></TS>)");
        const Result<CarriedOver> carried = saveTranslationTemplate(path);
        QVERIFY2(carried, qPrintable(carried.failure().message));
        QCOMPARE_GE(carried->matched, 3);
        QCOMPARE(carried->matched + carried->missing,
                 int(messagesIn(PUERTAS_SOURCE_DIR "/translations/puertas_en.ts").size()));
        const QByteArray saved = readFile(path);
        for (const char* part :
             {R"(language="pl")", "<translatorcomment>Mine<", R"(type="vanished">Nie ma<)", ">Inne<"})
            QVERIFY2(saved.contains(part), part);
        QVERIFY(saveTranslationTemplate(path));
        QCOMPARE(readFile(path), saved);

        PUERTAS_NEEDS_BUILD_TOOLS();
        QCOMPARE(QProcess::execute(PUERTAS_LRELEASE, {"-silent", path}), 0);
        Languages languages;
        languages.use("pl");
        QCOMPARE(QCoreApplication::translate("Puertas", "No se puede salir del mapa."), "Nie & <nie>");
        QCOMPARE(QCoreApplication::translate("puertas::editor::RecoveryOffer", "Descartar"), "Odrzuć");
        QCOMPARE(QCoreApplication::translate("puertas::editor::ProblemList", "Hay %n problema(s) más.",
                                             nullptr, 5),
                 "5 c");
    }

    void theTemplateNeverOverwritesWhatItCannotRead()
    {
        for (const QByteArray bytes : {"<TS><context><name>a</name><message>", "<html/>", "let x = 1;"}) {
            const QString path = writeFile(pathOf(Folder::Translations) + "/other.ts", bytes);
            QVERIFY(saveTranslationTemplate(path).failure().message.contains("other.ts: Línea 1"));
            QCOMPARE(readFile(path), bytes);
        }
    }

    void aTextIsShortenedBetweenCharacters()
    {
        for (const QString character : {"🎃", "🇦🇷", "👩‍👩‍👧", "👍🏽", "e\u0301"}) {
            const int length = int(character.toUcs4().size());
            const QString text = character.repeated(3);
            for (int longest = 0; longest < 3 * length; ++longest)
                QCOMPARE(shortened(text, longest), character.repeated(longest / length) + u'…');
            QCOMPARE(shortened(text, 3 * length), text);
        }
    }

    /// A message under any other context is never looked up, and so stays in Spanish.
    void everyContextIsOneThatTheProgramAsksFor()
    {
        QStringList contexts;
        const QRegularExpression named(R"re(Q_DECLARE_TR_FUNCTIONS\((\w+)\)|translate\("(\w+)")re");

        const QRegularExpression object(R"(\bclass (\w+)[^;{]*\{\s*Q_OBJECT)");
        for (const char* folder : {"app", "editor", "model", "resources"}) {
            for (QDirIterator files(PUERTAS_SOURCE_DIR "/" + QString(folder), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString code = readFile(files.next());
                for (const QRegularExpressionMatch& match : named.globalMatch(code))
                    contexts << match.captured(match.lastCapturedIndex());
                const QString prefix = code.sliced(std::max<qsizetype>(0, code.lastIndexOf("// namespace ")))
                                           .section(' ', 2)
                                           .trimmed();
                for (const QRegularExpressionMatch& match : object.globalMatch(code))
                    contexts << prefix + "::" + match.captured(1);
            }
        }
        for (const Message& message : messagesIn(PUERTAS_SOURCE_DIR "/translations/puertas_en.ts"))
            QVERIFY2(contexts.contains(message.context), qPrintable(message.context + ": " + message.source));
    }

    void aSpanishListSaysEBeforeAnI()
    {
        Languages languages;
        languages.use("es");
        QCOMPARE(listOf({"arriba", "izquierda"}), "arriba e izquierda");
        QCOMPARE(listOf({"izquierda", "agua", "hielo"}), "izquierda, agua y hielo");
        QCOMPARE(listOf({}), "");
    }
};

PUERTAS_SUITE(CatalogueTest)

} // namespace puertas::test

#include "cataloguetest.moc"
