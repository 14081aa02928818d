#include "app/scene/tween.h"

namespace puertas {
namespace {

int tweenLengthPercent = 100;

} // namespace

Tween::Tween(QObject* parent) : QVariantAnimation(parent)
{
    setStartValue(0.0);
    setEndValue(1.0);
}

void Tween::setLength(int percent)
{
    tweenLengthPercent = percent;
}

bool Tween::isOff()
{
    return tweenLengthPercent == 0;
}

void Tween::run(int milliseconds, Apply apply, const QEasingCurve& easing)
{
    stop();
    m_apply = {};
    setDuration(milliseconds * tweenLengthPercent / 100);
    setEasingCurve(easing);
    m_apply = std::move(apply);
    start();
    // One frame in from the start, so that the very next paint shows the answer to a key.
    constexpr int frame = 16;
    setCurrentTime(std::min(frame, duration()));
}

void Tween::updateCurrentValue(const QVariant& value)
{
    if (m_apply)
        m_apply(value.toReal());
}

} // namespace puertas
