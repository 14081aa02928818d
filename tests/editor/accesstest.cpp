#include "editor/snake/scene/ruler.h"
#include "support/editorfixture.h"
#include "support/listener.h"

#include <QDialog>
#include <QSpinBox>

namespace puertas::test {

/// The editor by ear, on other keyboards, and from right to left.
class AccessTest : public QObject {
    Q_OBJECT

    static void type(int typed, int x11Code, Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent event(QEvent::KeyPress, typed, modifiers, x11Code, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

private slots:
    void init() { wipeUserFolders(); }
    void cleanup() { Languages().use("es"); }

    void thePointerSaysWhatItIsOnAndTheHistoryKeepsQuiet()
    {
        const Editor editor(mapOf("S.H/..#/..."));
        editor.choose("Llave");
        const Listener listener;
        editor.key(Qt::Key_Right);
        QCOMPARE(Listener::lines(), {"(2,1): Pared"});
        editor.key(Qt::Key_Space);
        QCOMPARE(Listener::lines(), {"(2,1): Llave"});
        editor.ctrl(Qt::Key_Z);
        QCOMPARE(Listener::lines(), {});
    }

    void shortcutsWorkOnFrenchAndRussianKeyboards()
    {
        const Editor editor(mapOf("S.H/..#/..."));
        type(Qt::Key_QuoteDbl, 12); // Where 3 is.
        QCOMPARE(editor.tab().editor().palette().currentRow(), 2);
        type(u'Ч', 53); // X
        QCOMPARE(editor.rows(), "H.S/#../...");
        type(u'Я', 52, Qt::ControlModifier); // Ctrl+Z
        QCOMPARE(editor.rows(), "S.H/..#/...");
        type(Qt::Key_W, 52); // A French W is in the place of Z, and is no Z.
        QCOMPARE(editor.steps(), 0);
    }

    void aRightToLeftLanguageLeavesTheMapAlone()
    {
        Editor editor(mapOf("S.H/..#/..."));
        editor.languages.use("ur");
        QApplication::processEvents();
        const auto xOf = [](const QWidget* widget) { return widget->mapToGlobal(QPoint()).x(); };
        QVERIFY(editor.window.isRightToLeft());

        for (const QWidget* ruler : editor.canvas().findChildren<editor::Ruler*>()) {
            QVERIFY(editor.canvas().rect().contains(ruler->geometry()));
            QVERIFY(xOf(ruler) <= xOf(editor.canvas().viewport()));
        }

        editor.ctrl(Qt::Key_R);
        QTRY_VERIFY(editor.find<QSpinBox>("left"));
        QVERIFY(xOf(editor.find("left")) < xOf(editor.find("right")));
        editor.find<QDialog>({})->reject();
    }
};

PUERTAS_SUITE(AccessTest)

} // namespace puertas::test

#include "accesstest.moc"
