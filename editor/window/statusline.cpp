#include "editor/window/statusline.h"

#include <QLabel>

namespace puertas::editor {

StatusLine::StatusLine() : m_hint(new QLabel), m_position(new QLabel), m_zoom(new QLabel)
{
    m_hint->setObjectName("hint");
    m_position->setObjectName("position");
    m_position->setTextFormat(Qt::PlainText); // It may be a level's name.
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
    m_position->setFixedSize(fontMetrics().horizontalAdvance('n') * 38, line);
    bindText(this, [this] { refresh(); });
}

void StatusLine::follow(LevelEditor* editor)
{
    m_editor = editor;
    m_following = std::make_unique<QObject>();
    if (editor) {
        const auto rewrite = [this] { refresh(); };
        connect(&editor->scene().pointer(), &Pointer::changed, m_following.get(), rewrite);
        connect(&editor->scene().document(), &Document::selectionChanged, m_following.get(), rewrite);
        connect(&editor->canvas(), &Canvas::viewChanged, m_following.get(), rewrite);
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
    const Tool* tool = m_editor ? m_editor->scene().pointer().tool() : nullptr;
    m_hint->setText(tool ? tool->hint() : QString());
    // A hint too long for the window takes a second line.
    const int lines =
        fontMetrics().horizontalAdvance(m_hint->text()) + 2 * m_hint->indent() > m_hint->width() ? 2 : 1;
    m_hint->setFixedHeight(lines * fontMetrics().lineSpacing() + 2);
    m_position->setText(fontMetrics().elidedText(m_editor ? m_editor->scene().describePointer() : QString(),
                                                 Qt::ElideRight, m_position->width()));
    m_zoom->setText(m_editor ? tr("%1%").arg(qRound(100 * m_editor->canvas().zoom())) : QString());
}

} // namespace puertas::editor
