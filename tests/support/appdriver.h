#pragma once

#include "app/scene/boardview.h"
#include "app/scene/callout.h"
#include "app/scene/tickclock.h"
#include "app/session/plan.h"
#include "app/session/statusline.h"
#include "app/tour/pilot.h"
#include "app/widgets/screen.h"
#include "app/window/appwindows.h"
#include "app/window/library/storyscreen.h"
#include "app/window/menus/boastscreen.h"
#include "app/window/playwindow.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/settingsfile.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QGraphicsObject>
#include <QGraphicsView>
#include <QJsonArray>
#include <QLabel>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace puertas::test {

/// Runs the program as main() does, and works its play window as a person would.
class App {
public:
    /// With `Keep`, it finds the user's files as an earlier App left them.
    enum class Files { Wipe, Keep };

    explicit App(Files files = Files::Wipe)
    {
        if (files == Files::Wipe) {
            openSettings();
            wipeUserFolders();
        }
        languages.use("es");
        const QStringList troubles = openSettings();
        windows = std::make_unique<AppWindows>(languages);
        window = &windows->showPlayWindow();
        window->resize(960, 540);
        windows->start(troubles);
        if (!QTest::qWaitFor([] { return QApplication::activeWindow() != nullptr; }))
            qFatal("The window did not become active");
    }

    Services& services() const { return windows->services(); }
    Navigator& navigator() const { return window->navigator(); }

    template <typename KindOfScreen>
    KindOfScreen* screen() const
    {
        return qobject_cast<KindOfScreen*>(window->screen());
    }

    /// Does something that leads to a new screen, and waits for it. Ends the test run if none comes.
    template <typename KindOfScreen, typename Act>
    KindOfScreen& reach(Act act)
    {
        const QPointer<Screen> before = window->screen();
        act();
        if (!QTest::qWaitFor([&] { return window->screen() != before && screen<KindOfScreen>(); }, 60000))
            qFatal("No %s appeared. %s", KindOfScreen::staticMetaObject.className(), qPrintable(notice()));
        QTest::qWait(0);
        return *screen<KindOfScreen>();
    }

    /// Goes to a game's page, and clicks the card of one of its modes.
    void chooseMode(Game game, const QString& mode)
    {
        navigator().showMenu();
        reach<Lobby>([&] { click(gameNames[game]); });
        for (QWidget* card : window->screen()->findChildren<QWidget*>("mode"))
            if (card->accessibleName().startsWith(mode + '.'))
                QTest::mouseClick(card, Qt::LeftButton);
        if (label("modeName") != mode)
            qFatal("There is no mode called %s", qPrintable(mode));
        QTest::qWait(0);
    }

    /// Does something that leads to a screen, and skips any scene that comes first.
    template <typename KindOfScreen, typename Act>
    KindOfScreen& reachPastStory(Act act)
    {
        reach<Screen>(act);
        while (screen<StoryScreen>())
            reach<Screen>([] { tap(Qt::Key_Escape); });
        if (!screen<KindOfScreen>())
            qFatal("No %s came after the story", KindOfScreen::staticMetaObject.className());
        return *screen<KindOfScreen>();
    }

    /// The line that a daily's ending offers to share.
    QString boastedLine()
    {
        reach<BoastScreen>([this] { click("boast"); });
        click("copyLine");
        return QApplication::clipboard()->text();
    }

    void open(const QString& path) const { navigator().sharing().open(path); }

    /// Saves a level to a file, and opens that.
    GameScreen& play(const Level& level)
    {
        const QString path = writeFile(pathOf(Folder::Data) + "/played.json", files::serialize(level));
        return reach<GameScreen>([&] { open(path); });
    }

    GameScreen& start(const QuickStart& request)
    {
        return reach<GameScreen>([&] { navigator().quickStart(request); });
    }

    template <typename KindOfSession>
    const KindOfSession& session() const
    {
        return dynamic_cast<const KindOfSession&>(screen<GameScreen>()->session());
    }

    // Keys go to the window, not to a widget, so that shortcuts and focus have their say.

    static void tap(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {})
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(QApplication::focusWindow(), key, modifiers);
    }
    static void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { tap({key}, modifiers); }
    static void hold(Qt::Key key) { QTest::keyPress(QApplication::focusWindow(), key); }
    static void letGo(Qt::Key key) { QTest::keyRelease(QApplication::focusWindow(), key); }

    /// Snake's moves, as replays spell them.
    static void walk(const QString& moves)
    {
        for (const Qt::Key key : Pilot::keysToWalk(moves))
            tap(key);
    }

    /// The first visible widget with a name; null if there is none.
    template <typename Widget = QWidget>
    Widget* shown(const QString& name) const
    {
        for (Widget* widget : window->findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    void click(const QString& name) const
    {
        if (!QTest::qWaitFor([&] { return shown(name) != nullptr; }))
            qFatal("There is no %s to click", qPrintable(name));
        QTest::mouseClick(shown(name), Qt::LeftButton);
    }

    QString label(const QString& name) const
    {
        return shown<QLabel>(name) ? shown<QLabel>(name)->text() : QString();
    }
    QString status() const { return label("status"); }
    /// With what only screen readers get of it.
    QString spokenStatus() const { return shown<StatusLine>("status")->spoken(); }
    QString callout() const { return shown("callout") ? shown<Callout>("callout")->words() : QString(); }
    QString overlayTitle() const { return label("overlayTitle"); }

    /// All the labels on screen, one a line.
    QString text() const
    {
        QStringList lines;
        for (const QLabel* each : window->findChildren<QLabel*>())
            if (each->isVisible())
                lines << each->text();
        return lines.join('\n');
    }

    static QString notice()
    {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        return box ? box->text() : QString();
    }

    QGraphicsView* view() const { return shown<QGraphicsView>({}); }

    /// The middle of a cell of the board, in the window.
    QPoint pointOf(Cell cell) const
    {
        return view()->mapTo(window, shown<BoardView>({})->shownRectOf(cell).center().toPoint());
    }
    void pointAt(Cell cell) const { QTest::mouseMove(window->windowHandle(), pointOf(cell)); }
    void clickOn(Cell cell) const
    {
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, pointOf(cell));
    }
    void dragThrough(const std::vector<Cell>& cells) const
    {
        QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, pointOf(cells.front()));
        for (const Cell cell : cells)
            pointAt(cell);
        QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, pointOf(cells.back()));
    }

    template <typename Item>
    Item* item(const QString& name) const
    {
        for (QGraphicsItem* each : view()->items())
            if (auto* object = qobject_cast<Item*>(each->toGraphicsObject());
                object && object->objectName() == name)
                return object;
        return nullptr;
    }

    Languages languages;
    std::unique_ptr<AppWindows> windows;
    PlayWindow* window;
};

/// As if it had been played and left.
inline void leaveSaved(SavedGames& games, SavedGame saved)
{
    const SavedGames::SlotPtr slot = games.newSlot(saved.replay);
    games.keep(slot, std::move(saved));
    games.dropEarlierGames(slot);
}

/// Before its first input.
inline SavedGame dealt(const Challenge& challenge)
{
    return toSavedGame({challenge, *moduleOf(challenge.game).deal(challenge, neverCancelled)});
}

/// Waits for a clock like a game's to tick so often. Any other that is running has then had the same frames.
inline bool waitForTicks(int count, qreal ticksPerSecond)
{
    TickClock clock([&count] { --count; });
    clock.setRate(ticksPerSecond);
    clock.setRunning(true);
    return QTest::qWaitFor([&count] { return count <= 0; });
}

inline Result<SavedGame> latestSaved(SavedGames& games, Game game)
{
    const std::optional<SavedGames::Entry> entry = games.latest(game);
    return entry ? games.read(entry->path).get() : Result<SavedGame>();
}

/// Mario starts at the way down, which leads to the door beside the gold one. Luigi starts at a false
/// door that hides an item.
inline Level shortTower()
{
    return *files::loadLevel(dataPath("short.torre"));
}

/// Won by `rrr`; `ddr` walks into the sentry.
inline Level sentryMap()
{
    return *files::loadLevel(dataPath("sentry.mapa"));
}

} // namespace puertas::test
