#include "app/widgets/picture.h"

#include "app/widgets/theme.h"
#include "resources/drawing/sprites.h"

namespace puertas {

Picture::Picture(const QStringList& sprites, qreal lines, qreal shape)
    : m_sprites(sprites), m_lines(lines), m_shape(shape)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Picture::setSprites(const QStringList& sprites)
{
    if (std::exchange(m_sprites, sprites).size() != sprites.size())
        updateGeometry();
    update();
}

void Picture::setMarked(bool marked)
{
    m_isMarked = marked;
    update();
}

QSize Picture::sizeHint() const
{
    const int side = qRound(m_lines * fontMetrics().height());
    return {qRound(side * m_shape) * int(m_sprites.size()), side};
}

void Picture::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_isMarked) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::text);
        painter.drawRoundedRect(rect(), 6, 6);
    }
    QRectF box(0, 0, qreal(width()) / std::max<qsizetype>(1, m_sprites.size()), height());
    for (int place = 0; place < m_sprites.size(); ++place)
        paintSprite(painter, place, box.translated(place * box.width(), 0));
}

void Picture::paintSprite(QPainter& painter, int place, const QRectF& box) const
{
    if (sprites::exists(m_sprites[place]))
        sprites::drawFitted(painter, m_sprites[place], box);
    else
        paintPoster(painter, m_sprites[place], box); // A pack's own may be a photo.
}

QStringList starSprites(int stars, int most)
{
    return QStringList(stars, "star.png") + QStringList(most - stars, "star-empty.png");
}

void paintPoster(QPainter& painter, const QString& sprite, const QRectF& room)
{
    const Art& art = Art::of(painter);
    QRect frame({}, sprites::sizeOf(sprite, art).scaled(room.size(), Qt::KeepAspectRatio).toSize());
    frame.moveCenter(room.toRect().center());
    if (frame.isEmpty())
        return;
    const QPixmap poster = sprites::pixmap(sprite, frame.size() * sprites::deviceScale(painter), art);
    if (poster.hasAlphaChannel()) // A figure that is cut out has its own edge.
        painter.drawPixmap(frame, poster);
    else
        paintPoster(painter, poster, frame);
}

void paintPoster(QPainter& painter, const QPixmap& poster, const QRectF& frame)
{
    QBrush brush(poster);
    const qreal scale = frame.width() / poster.deviceIndependentSize().width();
    brush.setTransform(QTransform::fromTranslate(frame.x(), frame.y()).scale(scale, scale));
    const qreal radius = frame.width() / 28;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::ink, 3));
    painter.setBrush(brush);
    painter.drawRoundedRect(frame.adjusted(1, 1, -1, -1), radius, radius);
    painter.restore();
}

} // namespace puertas
