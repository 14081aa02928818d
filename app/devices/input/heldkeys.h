#pragma once

#include <QHash>
#include <QPointer>
#include <QWidget>

namespace puertas {

/// Keeps a held key from acting on whatever comes up under it, in a window and in its dialogs and menus.
///
/// It notes the widgets that a key's first press reaches, and lets that key's repeats through to those alone.
/// An arrow or Tab may also walk on: the widgets to which it passes the focus count as reached. Enter, Escape
/// and shortcuts never repeat.
class HeldKeys final : public QObject {
public:
    /// It belongs to the window.
    explicit HeldKeys(QWidget& window);

private:
    /// A scan code and a time.
    using Stroke = std::pair<quint32, quint64>;

    bool eventFilter(QObject* watched, QEvent* event) override;
    static Stroke strokeOf(const QKeyEvent& event);
    bool isRepeat(const QKeyEvent& press) const;
    bool filterPress(QObject* watched, const QKeyEvent& press);
    bool covers(const QObject* object) const;
    void walkTo(QWidget& widget);

    QHash<Qt::Key, QList<QPointer<QWidget>>> m_reached;
    Stroke m_lastRelease;
};

} // namespace puertas
