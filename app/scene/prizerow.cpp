#include "app/scene/prizerow.h"

namespace puertas {
namespace {

bool isPrize(const QString& sprite)
{
    return sprite == "star.png" || sprite == "trophy.png" || sprite == "flag.png" ||
           sprite.startsWith("medal");
}

} // namespace

void PrizeRow::setPrizes(const QStringList& sprites)
{
    setSprites(sprites);
    if (m_landed)
        land();
}

int PrizeRow::prizesBefore(qsizetype place) const
{
    return int(std::ranges::count_if(sprites().first(place), isPrize));
}

void PrizeRow::land()
{
    constexpr int timeForEach = 320;
    const int prizes = prizesBefore(sprites().size());
    const qreal from = std::min<qreal>(m_landed.value_or(0), prizes);
    m_landed = from;
    m_landing.run(qRound(timeForEach * (prizes - from)), [=, this](qreal t) {
        // The sound comes as a prize is at its largest.
        const auto heard = [](qreal landed) { return int(landed + 0.6); };
        const qreal before = *std::exchange(m_landed, std::lerp(from, prizes, t));
        if (heard(*m_landed) > heard(before))
            emit landed();
        update();
    });
}

void PrizeRow::paintSprite(QPainter& painter, int place, const QRectF& box) const
{
    const QString& sprite = sprites()[place];
    const qreal share =
        m_landed && isPrize(sprite) ? std::clamp(*m_landed - prizesBefore(place), 0.0, 1.0) : 1;
    const auto paintAt = [&](const QString& picture, qreal size) {
        QRectF part({}, box.size() * size);
        part.moveCenter(box.center());
        sprites::drawFitted(painter, picture, part);
    };
    constexpr qreal restingSize = 0.84; // It leaves room to overshoot.
    if (share < 1 && sprite == "star.png")
        paintAt("star-empty.png", restingSize);
    QEasingCurve pop(QEasingCurve::OutBack);
    pop.setOvershoot(2.4);
    if (share > 0)
        paintAt(sprite, restingSize * pop.valueForProgress(std::ceil(8 * share) / 8));
}

} // namespace puertas
