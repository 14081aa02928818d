#include "app/widgets/screen.h"

#include "resources/drawing/sprites.h"

#include <QKeyEvent>
#include <QStyle>

namespace puertas {
namespace {

/// A 960×540 window, less its menu bar.
constexpr QSizeF designSize(960, 510);

} // namespace

Screen::Screen(const Theme& theme, const Art& art) : m_theme(theme.tintedBy(art.skin))
{
    art.dress(*this);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Screen::setPage(QWidget* page)
{
    m_page = page;
    page->setParent(this);
}

void Screen::fill(const QRect& area)
{
    setGeometry(area);
    // In steps, since restyling on every pixel of a drag would stutter.
    constexpr qreal steps = 12;
    const qreal fit = std::min(width() / designSize.width(), height() / designSize.height());
    const qreal scale = std::max(1.0, std::floor(fit * steps) / steps);
    if (std::exchange(m_scale, scale) != scale)
        setStyleSheet(m_theme.styleSheet(scale));
    if (m_page)
        m_page->setGeometry(
            QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, (designSize * scale).toSize(), rect()));
}

void Screen::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (!m_page) {
        painter.fillRect(event->rect(), m_theme.deep);
        return;
    }
    QLinearGradient sky(0, 0, 0, height());
    sky.setColorAt(0, m_theme.deep);
    sky.setColorAt(1, m_theme.raised.darker(115));
    painter.fillRect(event->rect(), sky);

    const Skin& skin = Art::of(*this).skin;
    if (skin.pictures.contains(Skin::cover))
        return paintCover(painter);
    if (skin.background)
        return;
    const qreal skylineHeight = sprites::sizeOf(m_theme.skyline).height();
    painter.setOpacity(0.4);
    painter.translate(0, height());
    painter.scale(m_scale, m_scale);
    sprites::tile(painter, m_theme.skyline, QRectF(0, -skylineHeight, width() / m_scale, skylineHeight), {});
}

void Screen::paintCover(QPainter& painter) const
{
    // Blurred and faint, so that text can be read over any photo.
    const QString cover = sprites::named(Skin::cover);
    painter.setOpacity(0.2);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), sprites::image(cover, {16, 9}, Art::of(*this)));
}

void Screen::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

} // namespace puertas
