#include "resources/drawing/levelpicture.h"

#include "model/rules/core/overloaded.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/streetpainting.h"
#include "resources/drawing/towerpainting.h"

namespace puertas {
namespace {

QRectF framedBounds(const Level& level)
{
    constexpr int margin = 24;
    const QRectF bounds =
        std::visit(Overloaded{[](const snake::Map& map) { return snake::boundsOf(map.pieces); },
                              [](const tower::Tower& tower) { return tower::boundsOf(tower); },
                              [](const halloween::Street& street) { return halloween::boundsOf(street); }},
                   level);
    return bounds.adjusted(-margin, -margin, margin, margin);
}

} // namespace

QImage thumbnailOf(const Level& level, QSize size, const Art& art)
{
    const ArtScope scope(art);
    const QRectF bounds = framedBounds(level);
    const qreal scale = std::min(size.width() / bounds.width(), size.height() / bounds.height());
    QImage image(size, QImage::Format_RGB32);
    image.fill(snake::voidColor);

    QPainter painter(&image);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    const QRectF exposed = painter.transform().inverted().mapRect(QRectF(image.rect()));
    std::visit(Overloaded{
                   [&](const snake::Map& map) {
                       snake::paintTerrain(painter, map, exposed);
                       snake::paintPieces(painter, map, exposed);
                       snake::paintPatrols(painter, map, snake::Tracks(map), exposed);
                   },
                   [&](const tower::Tower& tower) {
                       tower::paintMasonry(painter, tower, lookOf(tower), exposed);
                       tower::paintDoorsAndPlayers(painter, tower, exposed);
                   },
                   [&](const halloween::Street& street) {
                       halloween::paintBackdrop(painter, street, exposed);
                       halloween::paintStart(painter, street);
                   },
               },
               level);
    return image;
}

QImage pictureOf(const Level& level, const Art& art)
{
    constexpr int longestSide = 4096;
    const QSize natural = framedBounds(level).size().toSize();
    return thumbnailOf(
        level, natural.scaled(natural.boundedTo({longestSide, longestSide}), Qt::KeepAspectRatio), art);
}

Lattice latticeOf(const Level& level)
{
    return std::visit([](const auto& kind) { return latticeOf(kind); }, level);
}

} // namespace puertas
