#include "app/scene/bubble.h"
#include "app/tour/tour.h"
#include "app/widgets/label.h"
#include "model/packs/collection.h"
#include "model/packs/texts.h"
#include "resources/translating/flaws.h"
#include "support/appdriver.h"

#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>

namespace puertas::test {

/// Marks every translated string with braces, and makes it 40% longer.
class PseudoLanguage : public QTranslator {
public:
    PseudoLanguage()
    {
        QCoreApplication::installTranslator(this);
        emit Wording::instance().changed();
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char*, int) const override
    {
        if (*context == 'Q') // Qt's own, some of which steer it.
            return {};
        const QString text = QString::fromUtf8(source);
        const QString padding =
            QString(" ene ane").repeated(int(text.size())).left(std::max(0, qRound(0.4 * text.size()) - 2));
        return '{' + text + padding + '}';
    }
};

/// Every screen, in every language: is all of it translated, does it fit, and can it be worked?
class ScreensTest : public QObject {
    Q_OBJECT

    static QStringList wordsIn(QWidget& window)
    {
        QStringList words{window.windowTitle()};
        for (QWidget* widget : widgetsShownIn(window)) {
            // Qt's own buttons on tabs, docks and toolbars speak through its own catalogue.
            if (widget->objectName().startsWith("qt_") || widget->parent()->inherits("QTabBar"))
                continue;
            words << widget->toolTip();
            if (const auto* label = qobject_cast<QLabel*>(widget))
                words << label->text();
            if (const auto* button = qobject_cast<QAbstractButton*>(widget);
                button && !button->parent()->inherits("QDialogButtonBox"))
                words << button->text();
            if (const auto* dock = qobject_cast<QDockWidget*>(widget))
                words << dock->windowTitle();
            if (const auto* box = qobject_cast<QComboBox*>(widget); box && box->objectName() != "language")
                words << box->currentText();
            if (const auto* view = qobject_cast<QGraphicsView*>(widget))
                for (QGraphicsItem* item : view->items())
                    if (const auto* bubble = qobject_cast<Bubble*>(item->toGraphicsObject()))
                        words << bubble->words().split('\n');
        }
        for (const QMenu* menu : window.findChildren<QMenu*>())
            // That of the languages is filled as it opens.
            for (const QAction* action :
                 (menu->objectName() == "languageMenu" ? QList<QAction*>() : menu->actions()) +
                     QList{menu->menuAction()})
                words << action->text();
        return words;
    }

    /// Text that has only just arrived is given time to be laid out.
    static QStringList cutOffIn(QWidget& window)
    {
        QStringList faults;
        QTest::qWait(0);
        std::ignore = QTest::qWaitFor([&] { return (faults = cutOffNowIn(window)).isEmpty(); }, 1000);
        return faults;
    }

    static QStringList cutOffNowIn(QWidget& window)
    {
        QStringList faults;
        if (window.width() > 960 || window.height() > 540)
            faults << QString("the window has grown to %1×%2").arg(window.width()).arg(window.height());
        for (const ShownText& shown : textsIn(window)) {
            // An elided label, or a choice among levels' names, need only be whole in a real language.
            const auto* label = qobject_cast<const Label*>(shown.widget);
            const bool mayBeCut = (label && label->isElided()) || shown.widget->objectName() == "tower/trial";
            if (shown.isCutOff && !(mayBeCut && shown.text.contains('{')))
                faults << "cut off: " + shown.text;
        }
        return faults;
    }

    static QStringList inaccessibleIn(QWidget& window)
    {
        QStringList faults;
        for (QWidget* widget : widgetsShownIn(window)) {
            const bool isPartOfAnother = widget->focusProxy() ||
                                         widget->parent()->inherits("QAbstractSpinBox") ||
                                         widget->inherits("QTabBar") || widget->inherits("QTabWidget");
            const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
            if ((widget->focusPolicy() & Qt::TabFocus) && !isPartOfAnother &&
                accessible->text(QAccessible::Name).isEmpty())
                faults << QString("no accessible name: %1 %2")
                              .arg(widget->metaObject()->className(), widget->objectName());
            // The tip has a key of its own.
            if (widget->inherits("QPushButton") && widget->objectName() != "tip" &&
                !(widget->focusPolicy() & Qt::TabFocus))
                faults << "out of the keyboard's reach: " + widget->objectName();
        }
        return faults;
    }

    /// A level keeps the name that it was opened with, and a pack's texts are its own.
    static bool isOfALevel(const QString& text)
    {
        static const QStringList known = [] {
            QStringList texts;
            for (const packs::PackText& each : packs::textsOf(*packs::loadPack(":/examples/regalo.paquete")))
                texts << each.text;
            for (const Game game : gameNames.values())
                for (const CampaignLevel& level : campaignOf(game))
                    texts << infoOf(level.entry().level()).name << infoOf(level.entry().level()).briefing;
            texts.removeAll(QString());
            return texts;
        }();
        return std::ranges::any_of(known, [&](const QString& each) { return text.contains(each); });
    }

    static QStringList untranslatedIn(QWidget& window)
    {
        static const QRegularExpression word(R"(\p{L}{2})");
        QStringList faults;
        for (const QString& text : wordsIn(window))
            if (text.contains(word) && !text.contains('{') && !isOfALevel(text) && text != "Español")
                faults << "not translated: " + text;
        return faults;
    }

private slots:
    /// The language is changed on each screen, so this also finds text that does not follow a change.
    void everyScreenFitsAndCanBeWorkedInEveryLanguage()
    {
        App app;
        QStringList faults;
        const auto failure = tourScreens(*app.windows, [&](const QString& name, QWidget& window) {
            const auto note = [&](const QString& language, const QStringList& found) {
                for (const QString& fault : found)
                    faults << name + ", " + language + ": " + fault;
            };
            for (const QString& language : Languages::available()) {
                app.languages.use(language);
                note(language, cutOffIn(window) + keyClashesIn(window) + inaccessibleIn(window));
            }
            app.languages.use("es");
            {
                const PseudoLanguage pseudo;
                note("longer", cutOffIn(window) + untranslatedIn(window));
            }
            app.languages.use("es");
        });
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        QVERIFY(!failure);
        QCOMPARE(faults.value(0), "");
    }
};

PUERTAS_SUITE(ScreensTest)

} // namespace puertas::test

#include "screenstest.moc"
