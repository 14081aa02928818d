#pragma once

#include <QTimer>

#include <optional>

namespace puertas {

/// Keeps the screen from blanking while a pad is in use, which desktops do not count as activity.
class ScreenWaker : public QObject {
public:
    /// It lets go once nothing has been pressed for that long.
    explicit ScreenWaker(std::chrono::milliseconds patience = std::chrono::minutes(1));
    ~ScreenWaker() override;

    void noteActivity();
    bool isHolding() const { return m_idle.isActive(); }

private:
    void hold(bool held);

    QTimer m_idle;
    [[maybe_unused]] std::optional<uint> m_cookie; ///< The desktop's receipt.
};

} // namespace puertas
