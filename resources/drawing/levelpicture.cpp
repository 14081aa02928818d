#include "resources/drawing/levelpicture.h"

#include "model/rules/core/overloaded.h"
#include "resources/drawing/lettering.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/streetpainting.h"
#include "resources/drawing/towerpainting.h"

namespace puertas {
namespace {

QRectF showIn(const QRectF& room, const QRectF& bounds, QPainter& painter)
{
    const qreal scale = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    QRectF exposed({}, room.size() / scale);
    exposed.moveCenter(bounds.center());
    return exposed;
}

QImage pictureOfPart(const Level& level, const QRectF& part, QSize size, const Art& art)
{
    const ArtScope scope(art);
    QImage image(size, QImage::Format_RGB32);
    image.fill(snake::voidColor);
    QPainter painter(&image);
    const QRectF exposed = showIn(image.rect(), part, painter);
    paintBackdrop(painter, level, exposed);
    paintOpening(painter, level, exposed);
    return image;
}

} // namespace

QRectF framedBounds(const Level& level)
{
    constexpr QMarginsF margins = QMarginsF() + 24;
    return std::visit(
        Overloaded{[](const snake::Map& map) { return snake::boundsOf(map.pieces) + snake::rimMargins; },
                   [&](const tower::Tower& tower) { return tower::boundsOf(tower) + margins; },
                   [&](const halloween::Street& street) { return halloween::boundsOf(street) + margins; }},
        level);
}

void paintBackdrop(QPainter& painter, const Level& level, const QRectF& exposed)
{
    std::visit(
        Overloaded{
            [&](const snake::Map& map) {
                snake::paintTerrain(painter, map, exposed);
                snake::paintPatrols(painter, map, snake::Tracks(map), exposed);
            },
            [&](const tower::Tower& tower) { tower::paintMasonry(painter, tower, lookOf(tower), exposed); },
            [&](const halloween::Street& street) { halloween::paintBackdrop(painter, street, exposed); },
        },
        level);
}

void paintOpening(QPainter& painter, const Level& level, const QRectF& exposed)
{
    std::visit(Overloaded{
                   [&](const snake::Map& map) { snake::paintPieces(painter, map, exposed); },
                   [&](const tower::Tower& tower) { tower::paintDoorsAndPlayers(painter, tower, exposed); },
                   [&](const halloween::Street& street) { halloween::paintStart(painter, street); },
               },
               level);
}

QRectF frame(QPainter& painter, const Level& level, const QRectF& room)
{
    return showIn(room, framedBounds(level), painter);
}

QImage thumbnailOf(const Level& level, QSize size, const Art& art)
{
    return pictureOfPart(level, framedBounds(level), size, art);
}

QImage closeUpOf(const Level& level, const std::vector<Cell>& cells, QSize size, const Art& art)
{
    QRectF part = framedBounds(level);
    if (!cells.empty()) {
        const Area around = Area::around(cells);
        const Cell first = around.origin - Cell{1, 1};
        const Cell last = around.topRight() + Cell{1, 1};
        if (const auto* street = std::get_if<halloween::Street>(&level)) { // With its houses.
            part.setLeft(rectOf(*street, first).left());
            part.setRight(rectOf(*street, last).right());
        } else {
            part &= snake::rectOf(first) | snake::rectOf(last);
        }
    }
    return pictureOfPart(level, part, size, art);
}

QImage pictureOf(const Level& level, const Art& art)
{
    constexpr int longestSide = 4096;
    const QSize natural = framedBounds(level).size().toSize();
    return thumbnailOf(
        level, natural.scaled(natural.boundedTo({longestSide, longestSide}), Qt::KeepAspectRatio), art);
}

QImage titled(const QImage& picture, const LevelInfo& info, const Art& art)
{
    if (info.name.trimmed().isEmpty())
        return picture;
    const int band = std::max(36, picture.width() / 14);
    QImage image(picture.size() + QSize(0, band), picture.format());
    image.fill(snake::surroundingsIn(art));
    QPainter painter(&image);
    painter.drawImage(0, band, picture);

    const QRect room(band / 2, 0, image.width() - band, band);
    const auto write = [&](const QString& words, int letters, const QColor& color, Qt::Alignment side,
                           int widest) {
        painter.setFont(gameFont(letters));
        painter.setPen(color);
        QRect written;
        painter.drawText(room, int(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(words.simplified(), Qt::ElideRight, widest),
                         &written);
        return written.width();
    };
    const int signature = write(info.author, band * 2 / 5, Qt::white, Qt::AlignRight, room.width() / 3);
    write(info.name, band * 3 / 5, legibleAccent(art.skin.accent.value_or(0xffd23f)), Qt::AlignLeft,
          room.width() - signature - band / 4);
    return image;
}

Lattice latticeOf(const Level& level)
{
    return std::visit([](const auto& kind) { return latticeOf(kind); }, level);
}

} // namespace puertas
