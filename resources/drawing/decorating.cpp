#include "resources/drawing/decorating.h"

#include "resources/drawing/ink.h"
#include "resources/drawing/lettering.h"
#include "resources/drawing/sprites.h"

namespace puertas {
namespace {

constexpr qreal ornamentUnit = 64;
constexpr qreal ornamentInset = 7; ///< So that the ground shows all around it.
constexpr qreal opacityInPlay = 0.45;
constexpr QColor paperColor(0xff, 0xf6, 0xe6);

const QStringList& builtInOrnaments()
{
    static const QStringList stems = sprites::stems("ornaments").filter("ornament-");
    return stems;
}

void paintSignBoard(QPainter& painter, const QString& words, const QRectF& room, bool isInPlay)
{
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    constexpr int smallestLetters = 11;
    constexpr QMarginsF padding(10, 1, 10, 1);
    const QRectF inside = room.marginsRemoved(padding);
    QRectF written;
    for (int letters = 24; letters >= smallestLetters; --letters) {
        painter.setFont(gameFont(letters));
        written = painter.boundingRect(inside, flags, words);
        if (inside.contains(written))
            break;
    }
    QRectF board = room;
    board.setWidth(std::clamp(written.width() + 2 * padding.left(), room.height(), room.width()));
    board.moveCenter(room.center());

    painter.setOpacity(isInPlay ? opacityInPlay : 1);
    painter.setPen(QPen(inkColor, 2));
    painter.setBrush(isInPlay ? inkColor : paperColor);
    painter.drawRoundedRect(board, 9, 9);
    painter.setOpacity(1);
    painter.setPen(isInPlay ? paperColor : inkColor);
    painter.drawText(inside, flags, words);
}

void paintFramed(QPainter& painter, const QString& sprite, const QRectF& room)
{
    const qreal border = room.width() / 18;
    painter.translate(room.center());
    painter.rotate(-4);
    QRectF print({},
                 sprites::sizeOf(sprite, Art::of(painter)).scaled(room.size() * 0.82, Qt::KeepAspectRatio));
    print.moveCenter({});
    painter.setPen(Qt::NoPen);
    painter.setBrush(paperColor);
    painter.drawRect(print.adjusted(-border, -border, border, border));
    sprites::draw(painter, sprite, print);
}

} // namespace

Cell Lattice::cellAt(QPointF point) const
{
    const QPointF offset = point - origin;
    return {qFloor(offset.x() / step.x() + 0.5), qFloor(offset.y() / step.y() + 0.5)};
}

QRectF Lattice::rectOf(const Ornament& ornament) const
{
    const QSizeF cells = ornament.isSign() ? QSizeF(2 * ornament.size + 1, 1) : QSizeF(1, 1) * ornament.size;
    QRectF rect({}, (cells * ornamentUnit).shrunkBy(QMarginsF() + ornamentInset));
    rect.moveCenter(middleOf(ornament.cell));
    return rect;
}

QStringList ornamentStemsOf(const Skin& skin)
{
    return sprites::ownStemsOf(skin) + builtInOrnaments();
}

void paintDecoration(QPainter& painter, const Decoration& decoration, const Lattice& lattice,
                     const QRectF& exposed, const IsInPlay& isInPlay)
{
    if (decoration.empty())
        return;
    const QStringList own = sprites::ownStemsOf(Art::of(painter).skin);
    for (const Ornament& ornament : decoration) {
        const QRectF rect = lattice.rectOf(ornament);
        if (!(rect + (QMarginsF() + ornamentInset)).intersects(exposed))
            continue;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isInPlay(rect) ? opacityInPlay : 1);
        if (ornament.isSign())
            paintSignBoard(painter, ornament.words.simplified(), rect, isInPlay(rect));
        else if (builtInOrnaments().contains(ornament.picture))
            sprites::drawFitted(painter, sprites::named(ornament.picture), rect);
        else if (own.contains(ornament.picture))
            paintFramed(painter, sprites::named(ornament.picture), rect);
        painter.restore();
    }
}

} // namespace puertas
