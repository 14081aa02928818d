#include "app/session/overlay.h"

#include "app/scene/prizerow.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/sidebar.h"
#include "resources/speech/announce.h"

#include <QKeyEvent>
#include <QPainter>

namespace puertas {

Overlay::Overlay(QWidget* parent, const Theme& theme, const QStringList& pictures, const Text& title,
                 Qt::Alignment side)
    : QWidget(parent), m_isAtASide(side != Qt::AlignHCenter), m_sideColor(theme.deep),
      m_prizes(new PrizeRow(pictures)), m_lines(column({}, 2)), m_buttons(column({}, 4))
{
    hide();
    m_lines->setContentsMargins(0, 0, 0, 6);
    auto* heading = (new Label(title, Label::Role::Title))->wrapped()->centred();
    heading->setObjectName("overlayTitle");
    QFrame* card = panel(column({centre(m_prizes), heading, m_lines, m_buttons}, 6), m_isAtASide ? 5 : 10);
    markCurrent(card, true);

    m_strip = new Sidebar(column({stretch, card, stretch}), m_isAtASide ? Sidebar::usualLines : 16.5);
    auto* across = row({m_strip});
    if (side.testFlag(Qt::AlignAbsolute))
        unmirrored(across);
    if (!side.testFlag(Qt::AlignLeft))
        across->insertStretch(0);
    if (!side.testFlag(Qt::AlignRight))
        across->addStretch();
    setLayout(across);
    parent->installEventFilter(this);
    connect(m_prizes, &PrizeRow::landed, this, &Overlay::prizeLanded);
}

void Overlay::showResult(const QStringList& pictures, const QString& picturesInWords,
                         const std::vector<Text>& lines)
{
    m_prizes->setPrizes(pictures);
    m_prizes->setAccessibleDescription(picturesInWords);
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
    cover();
    show();
    raise();
    if (m_isAtASide)
        m_prizes->land();
    m_first->setFocus();
    readAloud(*this);
}

void Overlay::cover()
{
    setGeometry(parentWidget()->rect());
}

void Overlay::paintEvent(QPaintEvent*)
{
    if (!m_isAtASide)
        return QPainter(this).fillRect(rect(), QColor(10, 6, 24, 170));
    for (const QWidget* panels : parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (dynamic_cast<const Sidebar*>(panels) && panels->geometry().intersects(m_strip->geometry()))
            QPainter(this).fillRect(panels->geometry(), m_sideColor);
}

bool Overlay::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != parent())
        return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    if (event->type() == QEvent::Resize)
        cover();
    return false;
}

} // namespace puertas
