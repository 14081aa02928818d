#include "editor/canvas/toast.h"

#include "editor/canvas/marks.h"
#include "resources/speech/announce.h"

namespace puertas::editor {

Toast::Toast(QWidget* parent) : QLabel(parent)
{
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_life.setSingleShot(true);
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::showMessage(const QString& message, const QRect& area)
{
    constexpr int margin = 16;
    if (styleSheet().isEmpty()) // Not before it is needed, since the first style sheet is slow to set up.
        setStyleSheet(
            QString("background: %1; color: %2; border: 2px solid %2; border-radius: 8px; padding: 6px")
                .arg(marks::paper.name(), marks::ink.name()));
    setText(message);
    const int width =
        std::min(fontMetrics().size(0, message).width() + 2 * margin, area.width() - 2 * margin);
    resize(width, heightForWidth(width));
    move(area.center().x() - width / 2, area.bottom() - height() - margin);
    show();
    raise();
    m_life.start(std::chrono::seconds(5));

    announce(*this, verbatim(message));
}

} // namespace puertas::editor
