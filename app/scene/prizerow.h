#pragma once

#include "app/scene/tween.h"
#include "app/widgets/picture.h"

namespace puertas {

/// The pictures of an ending. Stars, medals and cups among them land one by one, and any other is just there.
class PrizeRow : public Picture {
    Q_OBJECT

public:
    explicit PrizeRow(const QStringList& sprites) : Picture(sprites, 2.8) {}

    /// If it has begun to land, any new prizes follow the others.
    void setPrizes(const QStringList& sprites);
    void land();

signals:
    /// For each prize or, with animations off, once for all.
    void landed();

protected:
    void paintSprite(QPainter& painter, int place, const QRectF& box) const override;

private:
    int prizesBefore(qsizetype place) const;

    std::optional<qreal> m_landed; ///< How many have, and how far the next has got. Nothing until it begins.
    Tween m_landing;
};

} // namespace puertas
