#pragma once

#include "editor/window/editorwindow.h"
#include "editor/window/workspace.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/towerpainting.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

namespace puertas::test {

/// Works an editor window as a person does: its events enter where the window system's would.
class EditorDriver {
public:
    /// Shows the window and gives it the keyboard.
    explicit EditorDriver(editor::EditorWindow& window) : m_window(window)
    {
        window.show();
        activate();
    }

    editor::Workspace& workspace() const { return *m_window.findChild<editor::Workspace*>(); }
    editor::Tab& tab() const { return *workspace().current(); }
    editor::Document& document() const { return tab().document(); }
    editor::LevelScene& scene() const { return tab().editor().scene(); }
    editor::Canvas& canvas() const { return tab().editor().canvas(); }
    const snake::Map& map() const { return document().as<snake::Map>(); }
    const tower::Tower& tower() const { return document().as<tower::Tower>(); }

    /// The visible widget of a name; null if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        for (Widget* widget : m_window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }
    /// Of a visible label, or of the first one in a visible widget.
    QString textOf(const QString& name) const
    {
        const QWidget* widget = find(name);
        const auto* label = qobject_cast<const QLabel*>(widget);
        return label ? label->text() : widget ? widget->findChild<QLabel*>()->text() : QString();
    }

    /// Until whatever was being opened, pasted or exported is done.
    void waitForFiles() const
    {
        if (!QTest::qWaitFor([this] { return m_window.cursor().shape() != Qt::BusyCursor; }, 60000))
            qFatal("The editor did not finish with its files");
        QApplication::processEvents();
    }
    void open(const QString& path) const
    {
        m_window.open(path);
        waitForFiles();
    }

    void paste(const QString& text) const
    {
        QApplication::clipboard()->setText(text);
        ctrl(Qt::Key_V);
        waitForFiles();
    }

    void activate() const
    {
        m_window.activateWindow();
        if (!QTest::qWaitForWindowActive(&m_window))
            qFatal("The editor did not get the keyboard");
    }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_window.windowHandle(), key, modifiers);
        QApplication::processEvents();
    }
    void ctrl(Qt::Key letter) const { key(letter, Qt::ControlModifier); }
    /// Replaces what a field holds, and returns to the canvas.
    void fill(const QString& name, const QString& text) const
    {
        QWidget* field = find(name);
        field->setFocus();
        ctrl(Qt::Key_A);
        key(Qt::Key_Delete);
        QTest::keyClicks(field, text);
        key(Qt::Key_Return);
        canvas().setFocus();
    }
    void clickButton(const QString& name) const
    {
        QApplication::processEvents();
        auto* button = find<QAbstractButton>(name);
        QTest::mouseClick(button, Qt::LeftButton, {},
                          {10, button->height() / 2}); // A check box is at the left.
        QApplication::processEvents();
    }
    /// Clicks the palette's entry of that name.
    void choose(const QString& name) const
    {
        editor::Palette& palette = tab().editor().palette();
        const QListWidgetItem* item = palette.findItems(name, Qt::MatchExactly).constFirst();
        palette.scrollToItem(item);
        QTest::mouseClick(palette.viewport(), Qt::LeftButton, {}, palette.visualItemRect(item).center());
        canvas().setFocus();
    }

    // Points of the scene.
    static QPointF at(int x, int y) { return snake::rectOf({x, y}).center(); }
    QPointF door(int floor, int door) const { return tower::doorRect(tower(), {floor, door}).center(); }
    QPointF onFloor(int floor, int cell) const
    {
        return tower::standingPoint(tower(), floor, cell) - QPointF(0, 40);
    }

    void moveTo(QPointF point, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseEvent(QTest::MouseMove, m_window.windowHandle(), Qt::NoButton, modifiers,
                          inWindow(point));
    }
    void press(QPointF point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mousePress(m_window.windowHandle(), button, modifiers, inWindow(point));
    }
    void release(QPointF point, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseRelease(m_window.windowHandle(), button, modifiers, inWindow(point));
    }
    void click(QPointF point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const
    {
        press(point, button, modifiers);
        release(point, button, modifiers);
    }
    void doubleClick(QPointF point) const
    {
        QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, inWindow(point));
    }

    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) const
    {
        press(from, Qt::LeftButton, modifiers);
        moveTo(to, modifiers);
        release(to, Qt::LeftButton, modifiers);
    }

    /// Runs `open`, and `answer` on the dialog of that type that it waits for. Returns whether one came.
    template <typename Dialog>
    bool withDialog(const std::function<void()>& open, const std::function<void(Dialog&)>& answer) const
    {
        bool came = false;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &poll, [&] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll.stop();
                came = true;
                answer(*dialog);
            }
        });
        poll.start(1);
        open();
        if (m_window.isVisible())
            activate();
        return came;
    }
    bool answering(QMessageBox::StandardButton button, const std::function<void()>& ask) const
    {
        return withDialog<QMessageBox>(
            ask, [button](QMessageBox& box) { QTest::mouseClick(box.button(button), Qt::LeftButton); });
    }
    /// Types a name, or a path, in the file dialog that `open` shows.
    bool namingFile(const QString& name, const std::function<void()>& open) const
    {
        return withDialog<QFileDialog>(open, [&name](QFileDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
            field->setText(name);
            QTest::keyClick(field, Qt::Key_Return);
        });
    }
    /// Saves an untitled level in the user's folder, and returns its path.
    QString saveAs(const QString& name) const
    {
        namingFile(name, [this] { ctrl(Qt::Key_S); });
        return tab().file().path();
    }

    /// From nothing: Snake at (1,1), a key at (3,1), the exit at (5,1), and a guard patrolling behind a
    /// wall. Four steps to the right win it.
    void buildMap() const
    {
        ctrl(Qt::Key_N);
        drag(at(0, 3), at(11, 3));
        key(Qt::Key_2);
        click(at(1, 1));
        key(Qt::Key_3);
        click(at(5, 1));
        key(Qt::Key_5);
        click(at(3, 1));
        key(Qt::Key_P);
        click(at(2, 6));
        click(at(8, 6));
        key(Qt::Key_Escape);
    }

    /// From nothing: three floors with a door each, each leading to the next. The first is at Mario's
    /// start and the last is gold, so he wins by entering three times.
    void buildTower() const
    {
        ctrl(Qt::Key_T);
        click(onFloor(0, 1));
        click(onFloor(1, 10));
        key(Qt::Key_2);
        click(onFloor(2, 15));
        key(Qt::Key_L);
        drag(door(0, 0), door(1, 0));
        drag(door(1, 0), door(2, 0));
    }

private:
    QPoint inWindow(QPointF point) const
    {
        return canvas().viewport()->mapTo(&m_window, canvas().mapFromScene(point));
    }

    editor::EditorWindow& m_window;
};

} // namespace puertas::test
