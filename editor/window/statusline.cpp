#include "editor/window/statusline.h"

#include <QLabel>

namespace puertas::editor {

StatusLine::StatusLine() : m_hint(new QLabel), m_position(new QLabel), m_zoom(new QLabel)
{
    m_hint->setObjectName("hint");
    m_position->setObjectName("position");
    m_hint->setWordWrap(true);
    m_hint->setIndent(4);
    // Fixed sizes, so that a new text never has the window laid out again in the middle of a stroke.
    const int line = fontMetrics().height();
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_zoom->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_zoom->setFixedSize(fontMetrics().horizontalAdvance("00000 %"), line);
    addWidget(m_hint, 1);
    addPermanentWidget(m_position);
    addPermanentWidget(m_zoom);
    m_position->setFixedSize(fontMetrics().horizontalAdvance('n') * 33, line);
    bindText(this, [this] { refresh(); });
}

void StatusLine::follow(Canvas* canvas)
{
    if (m_canvas)
        m_canvas->disconnect(this);
    m_canvas = canvas;
    if (canvas) {
        connect(canvas, &Canvas::statusChanged, this, &StatusLine::refresh);
        connect(canvas, &Canvas::viewChanged, this, &StatusLine::refresh);
    }
    refresh();
}

void StatusLine::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    refresh();
}

void StatusLine::refresh()
{
    m_hint->setText(m_canvas ? m_canvas->hint() : QString());
    // A hint too long for the window takes a second line.
    const int lines =
        fontMetrics().horizontalAdvance(m_hint->text()) + 2 * m_hint->indent() > m_hint->width() ? 2 : 1;
    m_hint->setFixedHeight(lines * fontMetrics().lineSpacing() + 2);
    m_position->setText(m_canvas ? m_canvas->describePointer() : QString());
    //: The zoom, as a percentage.
    m_zoom->setText(m_canvas ? tr("%1%").arg(qRound(100 * m_canvas->zoom())) : QString());
}

} // namespace puertas::editor
