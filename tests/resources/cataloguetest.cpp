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

    void aCatalogueOfRelease1TranslatesAllThatItDid()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        const QString released = dataPath("frozen/release-1_en.ts");
        QCOMPARE(
            QProcess::execute(PUERTAS_LRELEASE, {"-silent", released, "-qm",
                                                 createdPathOf(Folder::Translations) + "/puertas_fr.qm"}),
            0);
        Languages languages;
        languages.use("fr");

        const std::vector<Message> current = messagesIn(PUERTAS_SOURCE_DIR "/translations/puertas_en.ts");
        const std::vector<Message> old = messagesIn(released);
        const auto isAmong = [](const std::vector<Message>& messages, const Message& wanted) {
            return std::ranges::any_of(messages, [&](const Message& each) {
                return each.source == wanted.source && each.context == wanted.context;
            });
        };
        QVERIFY(old.size() > 500);
        // The program no longer has these to say.
        const QStringList retired{"Colección", "Un borrador estaba dañado, y quedó apartado en %1",
                                  "No es un borrador que esta versión pueda leer."};
        for (const Message& before : old) {
            if (retired.contains(before.source))
                continue;

            const bool hasMoved = !isAmong(current, before);
            const auto showsIt = [&](const Message& now) {
                return now.source == before.source && (hasMoved || now.context == before.context) &&
                       now.shown() == QString(before.forms.last()).replace("%n", "2");
            };
            QVERIFY2(std::ranges::any_of(current, showsIt),
                     qPrintable(before.context + ": " + before.source));
        }
    }

    /// A message under any other context is never looked up, and so stays in Spanish.
    void everyContextIsOneThatTheProgramAsksFor()
    {
        QStringList contexts;
        const QRegularExpression named(R"re(Q_DECLARE_TR_FUNCTIONS\((\w+)\)|translate\("(\w+)")re");

        const QRegularExpression object(R"(class (\w+)[^;{]*\{\s*Q_OBJECT)");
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
