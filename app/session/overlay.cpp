#include "app/session/overlay.h"

#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/widgets/sidebar.h"
#include "resources/speech/announce.h"

#include <QHideEvent>
#include <QPainter>
#include <QStyle>

namespace puertas {

Overlay::Overlay(QWidget* parent, const Theme& theme, const QStringList& pictures, const Text& title,
                 Qt::Alignment side)
    : QWidget(parent), m_alignment(side), m_sideColor(theme.deep), m_picture(new Picture(pictures, 2.8)),
      m_lines(column({}, 2)), m_buttons(column({}, 4))
{
    hide();
    m_lines->setContentsMargins(0, 0, 0, 6);
    auto* heading = (new Label(title, Label::Role::Title))->wrapped()->centred();
    heading->setObjectName("overlayTitle");
    QFrame* card = panel(column({centre(m_picture), heading, m_lines, m_buttons}, 6), 10);
    markCurrent(card, true);

    auto* strip = new Sidebar(column({stretch, card, stretch}), 16.5);
    if (side != Qt::AlignHCenter)
        m_side = strip;
    auto* across = row({strip});
    if (side.testFlag(Qt::AlignAbsolute))
        unmirrored(across);
    if (!side.testFlag(Qt::AlignLeft))
        across->insertStretch(0);
    if (!side.testFlag(Qt::AlignRight))
        across->addStretch();
    setLayout(across);
    parent->installEventFilter(this);
}

void Overlay::showResult(const QStringList& pictures, const QString& picturesInWords,
                         const std::vector<Text>& lines)
{
    m_picture->setSprites(pictures);
    m_picture->setAccessibleDescription(picturesInWords);
    while (m_lines->count() > 0)
        delete m_lines->itemAt(0)->widget();
    for (const Text& line : lines)
        m_lines->addWidget((new Label(line))->wrapped()->centred());
    readAloud(*this);
}

void Overlay::addButton(const QString& name, const Text& caption, std::function<void()> action)
{
    auto* button = new Button(name, caption, std::move(action));
    button->installEventFilter(this);
    m_buttons->addWidget(button);
    if (!m_first)
        m_first = button;
}

void Overlay::addBeside(const QString& name, const Text& caption, std::function<void()> action)
{
    addButton(name, caption, std::move(action));
    QWidget* small = m_buttons->itemAt(m_buttons->count() - 1)->widget();
    QWidget* large = m_buttons->itemAt(m_buttons->count() - 2)->widget();
    m_buttons->removeWidget(small);
    m_buttons->removeWidget(large);
    m_buttons->addLayout(row({{large, 1}, small}, 4));
}

void Overlay::open()
{
    show();
    cover();
    m_first->setFocus();
    readAloud(*this);
}

void Overlay::cover()
{
    setGeometry(parentWidget()->rect());
    if (!m_side || !isVisible())
        return;
    QLayout* covered = parentWidget()->layout();
    const bool isFirst = m_alignment.testFlag(Qt::AlignLeft);
    const bool isLeft = QStyle::visualAlignment(layoutDirection(), m_alignment).testFlag(Qt::AlignLeft);
    const auto* panels =
        dynamic_cast<Sidebar*>(covered->itemAt(isFirst ? 0 : covered->count() - 1)->widget());
    const int overhang = m_side->maximumWidth() - (panels ? panels->maximumWidth() : 0);
    covered->setContentsMargins(isLeft ? overhang : 0, 0, isLeft ? 0 : overhang, 0);
}

void Overlay::hideEvent(QHideEvent* event)
{
    if (m_side && isHidden() && !event->spontaneous())
        parentWidget()->layout()->setContentsMargins({});
}

void Overlay::paintEvent(QPaintEvent*)
{
    if (m_side)
        QPainter(this).fillRect(m_side->geometry(), m_sideColor);
    else
        QPainter(this).fillRect(rect(), QColor(10, 6, 24, 170));
}

bool Overlay::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != parent())
        return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutDirectionChange)
        cover();
    return false;
}

} // namespace puertas
