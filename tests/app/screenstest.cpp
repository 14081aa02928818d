#include "app/scene/bubble.h"
#include "app/widgets/label.h"
#include "model/packs/texts.h"
#include "tour.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QGroupBox>
#include <QMenu>
#include <QMenuBar>
#include <QScrollBar>
#include <QToolButton>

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

    static QList<QWidget*> shownIn(QWidget& window)
    {
        QList<QWidget*> widgets = window.findChildren<QWidget*>();
        widgets.removeIf(
            [&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
        return widgets;
    }

    static QStringList wordsIn(QWidget& window)
    {
        QStringList words{window.windowTitle()};
        for (QWidget* widget : shownIn(window)) {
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
            for (const QAction* action : menu->actions() + QList{menu->menuAction()})
                words << action->text();
        return words;
    }

    static bool isCutOff(const QWidget& widget)
    {
        // What may be cut with an ellipsis must still be whole in a real language.
        if (const auto* own = qobject_cast<const Label*>(&widget);
            own && own->isElided() && own->text().contains('{'))
            return false;
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label && label->wordWrap()) {
            const QRect needed =
                label->fontMetrics().boundingRect(label->contentsRect(), Qt::TextWordWrap, label->text());
            return !label->text().isEmpty() &&
                   (needed.height() > label->height() + 1 || needed.width() > label->width() + 1);
        }
        const auto* button = qobject_cast<const QPushButton*>(&widget);
        if (!(label && !label->text().isEmpty()) && !(button && !button->text().isEmpty()))
            return false;
        return widget.sizeHint().width() > widget.width() + 1 ||
               widget.fontMetrics().height() > widget.height() + 1;
    }

    /// Text that has only just arrived is given time to be laid out.
    static QStringList cutOffIn(QWidget& window)
    {
        QStringList faults;
        std::ignore = QTest::qWaitFor([&] { return (faults = cutOffNowIn(window)).isEmpty(); }, 1000);
        return faults;
    }

    static QStringList cutOffNowIn(QWidget& window)
    {
        QStringList faults;
        if (window.width() > 960 || window.height() > 540)
            faults << QString("the window has grown to %1×%2").arg(window.width()).arg(window.height());
        for (const QWidget* widget : shownIn(window))
            if (isCutOff(*widget))
                faults << "cut off: " + widget->property("text").toString();
        return faults;
    }

    static QStringList clashesAmong(const QList<std::pair<QKeySequence, QString>>& keys)
    {
        QStringList faults;
        QMap<QKeySequence, QString> owners;
        for (const auto& [key, text] : keys) {
            if (!key.isEmpty() && owners.contains(key))
                faults << key.toString() + " is for both " + owners[key] + " and " + text;
            owners[key] = text;
        }
        return faults;
    }

    static QStringList keyClashesIn(QWidget& window)
    {
        QList<std::pair<QKeySequence, QString>> windowKeys;
        const auto addMnemonic = [](auto& keys, const QString& text) {
            keys.append({QKeySequence::mnemonic(text), text});
        };
        for (QWidget* widget : shownIn(window)) {
            if (const auto* label = qobject_cast<QLabel*>(widget); label && label->buddy())
                addMnemonic(windowKeys, label->text());
            else if (const auto* button = qobject_cast<QAbstractButton*>(widget);
                     button && !widget->inherits("QToolButton"))
                addMnemonic(windowKeys, button->text());
            else if (const auto* tabs = qobject_cast<QTabBar*>(widget))
                for (int i = 0; i < tabs->count(); ++i)
                    addMnemonic(windowKeys, tabs->tabText(i));
            else if (widget->inherits("QMenuBar"))
                for (const QAction* title : widget->actions())
                    addMnemonic(windowKeys, title->text());
        }
        const auto isLive = [](const QAction* action) {
            const auto* owner = qobject_cast<const QWidget*>(action->parent());
            return action->isEnabled() && action->isVisible() &&
                   (!owner || owner->isVisible() || owner->inherits("QMenu"));
        };
        for (const QAction* action : window.findChildren<QAction*>())
            if (isLive(action) && action->shortcutContext() == Qt::WindowShortcut)
                for (const QKeySequence& key : action->shortcuts())
                    windowKeys.append({key, action->text()});

        QStringList faults = clashesAmong(windowKeys);
        for (const QMenu* menu : window.findChildren<QMenu*>()) {
            QList<std::pair<QKeySequence, QString>> menuKeys;
            for (const QAction* action : menu->actions())
                if (action->isVisible())
                    addMnemonic(menuKeys, action->text());
            faults << clashesAmong(menuKeys);
        }
        return faults;
    }

    static QStringList inaccessibleIn(QWidget& window)
    {
        QStringList faults;
        for (QWidget* widget : shownIn(window)) {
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

    static bool isOfExample(const QString& text)
    {
        static const std::vector<packs::PackText> texts = packs::textsOf(Tour::example());
        return std::ranges::count(texts, text, &packs::PackText::text) > 0;
    }

    /// Tours the screens, and returns every fault that a check finds. With PUERTAS_SCREENSHOTS naming a
    /// folder, each screen is also saved there.
    static QString faultsOnTour(App& app, const QString& language,
                                const std::function<QStringList(QWidget&)>& check)
    {
        QStringList faults;
        Tour(app, [&](const QString& name, QWidget& window) {
            if (const QString folder = qEnvironmentVariable("PUERTAS_SCREENSHOTS"); !folder.isEmpty()) {
                QTest::qWait(name == "intro" ? 1500 : 600);
                window.grab().save(QString("%1/%2-%3.png").arg(folder, language, name));
            }
            for (const QString& fault : check(window))
                faults << name + ": " + fault;
        }).run();
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        return faults.value(0);
    }

private slots:
    void everyLanguageFitsAndCanBeWorked_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& code : Languages::available())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyLanguageFitsAndCanBeWorked()
    {
        QFETCH(QString, language);
        App app;
        app.languages.use(language);
        QCOMPARE(faultsOnTour(app, language,
                              [](QWidget& window) {
                                  return cutOffIn(window) + keyClashesIn(window) + inaccessibleIn(window);
                              }),
                 "");
    }

    /// The language is changed on each screen, so this also finds text that does not follow a change.
    void aLongerLanguageReachesAllTextAndFits()
    {
        App app;
        QCOMPARE(faultsOnTour(app, "before-pseudo",
                              [](QWidget& window) {
                                  const PseudoLanguage pseudo;
                                  QTest::qWait(20);
                                  static const QRegularExpression word(R"(\p{L}{2})");
                                  static const QRegularExpression levelName(QStringList{
                                      "Cort[ao]", "^Español$", R"(^\d+ \w+\.?$)", R"(^\d+\. )",
                                      infoOf(campaignOf(Game::Snake).back().entry().level()).name,
                                      infoOf(campaignOf(Game::Tower).back().entry().level()).name,
                                      infoOf(campaignOf(Game::Halloween).back().entry().level()).name,
                                      "^Hangar$"}
                                                                                .join('|'));
                                  QStringList faults = cutOffIn(window);
                                  for (const QString& text : wordsIn(window))
                                      if (text.contains(word) && !text.contains('{') &&
                                          !text.contains(levelName) && !isOfExample(text))
                                          faults << "not translated: " + text;
                                  return faults;
                              }),
                 "");
    }
};

PUERTAS_SUITE(ScreensTest)

} // namespace puertas::test

#include "screenstest.moc"
