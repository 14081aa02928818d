#pragma once

#include <QEasingCurve>
#include <QVariantAnimation>

namespace puertas {

/// Calls a function with values from 0 to 1 over some time. Starting again drops the run in progress,
/// so an animation never makes the player wait.
class Tween : public QVariantAnimation {
public:
    using Apply = std::function<void(qreal)>;

    explicit Tween(QObject* parent = nullptr);

    /// How long every animation lasts, as a percentage of the usual. At 0 they jump to their end.
    static void setLength(int percent);
    static bool isOff();

    void run(int milliseconds, Apply apply, const QEasingCurve& easing = QEasingCurve::Linear);

protected:
    void updateCurrentValue(const QVariant& value) override;

private:
    Apply m_apply;
};

} // namespace puertas
