#pragma once

#include <QTimer>

#include <optional>

namespace puertas {

/// Keeps the screen from blanking while a pad is in use, which desktops do not count as activity.
class ScreenWaker : public QObject {
    Q_OBJECT

public:
    /// It lets go once nothing has been pressed for that long.
    explicit ScreenWaker(QObject* parent, std::chrono::milliseconds patience = std::chrono::minutes(1));
    ~ScreenWaker() override;

    void noteActivity();

private:
    void hold(bool held);

    QTimer m_idle{this};                           ///< It runs for as long as the screen is held.
    [[maybe_unused]] std::optional<uint> m_cookie; ///< The desktop's receipt.
};

} // namespace puertas
