#include "resources/drawing/chart.h"

#include "resources/drawing/sprites.h"

#include <QLineF>

namespace puertas {
namespace {

constexpr qreal markerSpacing = 64;
constexpr qreal narrowestChart = 0.5;
constexpr qreal widestChart = 8;

QPointF keptWithin(const QRectF& room, QPointF point)
{
    return {std::clamp(point.x(), room.left(), room.right()),
            std::clamp(point.y(), room.top(), room.bottom())};
}

/// The points of a lattice that no marker covers yet.
class Vacancies {
public:
    explicit Vacancies(const QRectF& room)
    {
        constexpr qreal step = markerSpacing / 2;
        for (int row = 0; row * step <= room.height(); ++row)
            for (int column = 0; column * step <= room.width(); ++column)
                m_points.push_back(room.topLeft() + QPointF(column, row) * step);
    }

    void cover(QPointF place)
    {
        std::erase_if(m_points,
                      [place](QPointF point) { return QLineF(point, place).length() < markerSpacing; });
    }

    QPointF takeNearest(QPointF wish)
    {
        const auto nearest = std::ranges::min_element(
            m_points, {}, [wish](QPointF point) { return QLineF(point, wish).length(); });
        const QPointF taken = nearest == m_points.end() ? wish : *nearest;
        cover(taken);
        return taken;
    }

private:
    std::vector<QPointF> m_points;
};

} // namespace

Chart::Chart(const Pack& pack)
{
    const Art art = Art::asReceived(pack.skin);
    if (const QString sprite = sprites::named(pack.skin.stemFor(Skin::chart)); sprites::exists(sprite, art)) {
        const QSizeF size = sprites::sizeOf(sprite, art);
        m_sprite = sprite;
        m_width = height * std::clamp(size.width() / size.height(), narrowestChart, widestChart);
    }
    placeLevels(pack);

    for (int index = 0, onPath = -1; index < pack.size(); ++index)
        if (const int from = pack.entries[index].isOptional ? index - 1 : std::exchange(onPath, index);
            from >= 0)
            m_roads.push_back({from, index});
    for (int index = 0; index < std::ssize(pack.chapters); ++index) {
        const Chapter& chapter = pack.chapters[index];
        if (!chapter.name.isEmpty() && chapter.start < pack.endOf(chapter))
            m_banners.push_back({index, chapter.pin
                                            ? pointOf(*chapter.pin)
                                            : keptWithin(room(), m_places[chapter.start] +
                                                                     QPointF(0, 0.85 * markerSpacing))});
    }
}

void Chart::placeLevels(const Pack& pack)
{
    std::vector<std::optional<QPointF>> given;
    for (const PackEntry& entry : pack.entries)
        given.push_back(entry.pin ? std::optional(pointOf(*entry.pin)) : std::nullopt);
    if (std::ranges::none_of(pack.entries, [](const PackEntry& entry) { return entry.pin.has_value(); })) {
        const std::vector<QPointF> path =
            windingPath(int(std::ranges::count(pack.entries, false, &PackEntry::isOptional)));
        for (int index = 0, taken = 0; index < pack.size(); ++index)
            if (!pack.entries[index].isOptional)
                given[index] = path[taken++];
    }

    Vacancies vacancies(room());
    for (const std::optional<QPointF>& place : given)
        if (place)
            vacancies.cover(*place);
    for (int index = 0; index < pack.size(); ++index) {
        const QPointF last = index > 0 ? m_places.back() : QPointF(0, height / 2);
        const QPointF onward =
            pack.entries[index].isOptional ? QPointF(0, -markerSpacing) : QPointF(markerSpacing, 0);
        m_places.push_back(given[index] ? *given[index]
                                        : vacancies.takeNearest(keptWithin(room(), last + onward)));
    }
}

/// From the bottom left, to and fro in as many rows as it takes.
std::vector<QPointF> Chart::windingPath(int count) const
{
    QRectF area = room().adjusted(markerRadius, markerRadius, -markerRadius, -markerRadius);
    area.setWidth(std::min(area.width(), count * 1.8 * markerSpacing));
    const int rows = std::max(1, qCeil(count / (1 + std::floor(area.width() / markerSpacing))));
    const int columns = (count + rows - 1) / rows;
    const qreal rowHeight = area.height() / rows;
    std::vector<QPointF> path;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const qreal along = columns > 1 ? qreal(index % columns) / (columns - 1) : 0.5;
        path.emplace_back(area.left() + area.width() * (row % 2 == 0 ? along : 1 - along),
                          area.bottom() - rowHeight * (row + 0.5 - 0.15 * std::cos(1.3 * index)));
    }
    return path;
}

/// With space for a marker, the stars under it, and the head of whoever stands on it.
QRectF Chart::room() const
{
    return bounds().adjusted(28, 40, -28, -38);
}

QPointF Chart::pointOf(Pin pin) const
{
    return keptWithin(room(), QPointF(pin.x * m_width, pin.y * height) / Pin::span);
}

Pin Chart::pinAt(QPointF point) const
{
    point = keptWithin(room(), point) * Pin::span;
    return {qRound(point.x() / m_width), qRound(point.y() / height)};
}

bool Chart::isCrowded() const
{
    for (auto place = m_places.begin(); place != m_places.end(); ++place)
        if (std::any_of(m_places.begin(), place,
                        [&](QPointF other) { return QLineF(*place, other).length() < 2 * markerRadius; }))
            return true;
    return false;
}

QRectF Chart::rectOf(int level) const
{
    return QRectF(m_places[level], m_places[level]) + (QMarginsF() + markerRadius);
}

std::optional<int> Chart::levelAt(QPointF point) const
{
    const auto distance = [point](QPointF place) { return QLineF(point, place).length(); };
    const auto nearest = std::ranges::min_element(m_places, {}, distance);
    if (nearest == m_places.end() || distance(*nearest) > 1.4 * markerRadius)
        return std::nullopt;
    return int(nearest - m_places.begin());
}

} // namespace puertas
