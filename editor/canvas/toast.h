#pragma once

#include <QLabel>
#include <QTimer>

namespace puertas::editor {

/// A message that floats over its parent for a few seconds, and lets the mouse through.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// At the bottom of an area of the parent.
    void showMessage(const QString& message, const QRect& area);

private:
    QTimer m_life;
};

} // namespace puertas::editor
