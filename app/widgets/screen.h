#pragma once

#include "app/widgets/theme.h"
#include "resources/drawing/art.h"

#include <QWidget>

namespace puertas {

/// One page of the play window. Its text and controls grow with it.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// A pack's art brings its colours, and its cover as the backdrop.
    explicit Screen(const Theme& theme, const Art& art = {});

    const Theme& theme() const { return m_theme; }
    /// Takes up a whole area, with its text scaled to match.
    void fill(const QRect& area);
    /// Says in passing that something was done, if it has somewhere to.
    virtual void tell(const QString& /*line*/) {}
    /// Whether it is there to be read, so that a screen reader should hear more of it than its buttons.
    virtual bool isReadingMatter() const { return false; }
    /// Gives the keyboard to whatever should have it first.
    virtual void takeFocus() { focusNextChild(); }

signals:
    /// The user pressed Escape, or a button that means the same.
    void dismissed();

protected:
    /// Shows a widget over the backdrop, centred, and no larger than it is in a 960×540 window times the
    /// scale.
    void setPage(QWidget* page);

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCover(QPainter& painter) const;

    Theme m_theme;
    qreal m_scale = 0;
    QWidget* m_page = nullptr;
};

} // namespace puertas
