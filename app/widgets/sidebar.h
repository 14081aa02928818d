#pragma once

#include <QEvent>
#include <QLayout>
#include <QWidget>

namespace puertas {

/// A column beside a scene, as wide as so many lines of text are tall, whatever is written in it.
class Sidebar : public QWidget {
public:
    /// Of a game's panels, and of the ending that takes their place without moving the scene.
    static constexpr qreal usualLines = 14;

    explicit Sidebar(QLayout* content, qreal lines = usualLines) : m_lines(lines)
    {
        content->setContentsMargins(6, 6, 6, 0);
        setLayout(content);
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::FontChange || event->type() == QEvent::Polish)
            setFixedWidth(qRound(m_lines * fontMetrics().height()));
        return QWidget::event(event);
    }

private:
    qreal m_lines;
};

} // namespace puertas
