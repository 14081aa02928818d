#pragma once

#include "model/pack.h"

#include <QRectF>

namespace puertas {

/// Where everything is on a campaign's map, in units of which its picture is `height` tall.
///
/// The required levels make one path. An optional level branches off the level before it.
class Chart {
public:
    static constexpr qreal height = 400;
    static constexpr qreal markerRadius = 21;

    struct Road {
        int from;
        int to;
    };
    struct Banner {
        int chapter;
        QPointF place;
    };

    /// A level or a chapter without a pin is given a place that is free, if there is one.
    explicit Chart(const Pack& pack);

    /// Empty if the pack names a drawing that does not exist.
    const QString& sprite() const { return m_sprite; }
    QRectF bounds() const { return {0, 0, m_width, height}; }
    /// By level.
    const std::vector<QPointF>& places() const { return m_places; }
    /// One to each level, but for the first of the path.
    const std::vector<Road>& roads() const { return m_roads; }
    /// Of the chapters that have a name and a level.
    const std::vector<Banner>& banners() const { return m_banners; }

    /// Whether any level's marker covers part of another's.
    bool isCrowded() const;
    QRectF rectOf(int level) const;
    std::optional<int> levelAt(QPointF point) const;
    /// The nearest at which a marker shows whole.
    Pin pinAt(QPointF point) const;

private:
    QRectF room() const;
    QPointF pointOf(Pin pin) const;
    std::vector<QPointF> windingPath(int count) const;
    void placeLevels(const Pack& pack);

    QString m_sprite;
    qreal m_width = 2 * height;
    std::vector<QPointF> m_places;
    std::vector<Road> m_roads;
    std::vector<Banner> m_banners;
};

} // namespace puertas
