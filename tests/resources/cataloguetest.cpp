#include "support/suite.h"

#include <QDir>
#include <QXmlStreamReader>

namespace puertas::test {

/// Whether the catalogues are also up to date with the code is the CTest entry `translations/fresh`.
class CatalogueTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList forms;
        bool isFinished = true;
    };

    static std::vector<Message> messagesIn(const QString& path)
    {
        std::vector<Message> messages;
        for (QXmlStreamReader xml(readFile(path)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const bool isPlural = xml.attributes().hasAttribute("numerus");
            if (xml.name() == u"message") {
                messages.push_back({{}, isPlural ? QStringList() : QStringList{QString()}});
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
};

PUERTAS_SUITE(CatalogueTest)

} // namespace puertas::test

#include "cataloguetest.moc"
