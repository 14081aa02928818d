#pragma once

#include "model/core/result.h"

#include <functional>

class QWidget;

namespace puertas {

class AppWindows;

/// Given a screen's name, and the window, dialog or menu that shows it.
using TourStop = std::function<void(const QString& name, QWidget& window)>;

/// Leads through every screen of both windows at their smallest size, and stops at each. It plays, wins and
/// saves, so the windows must have started on empty folders that are not the user's.
[[nodiscard]] std::optional<Failure> tourScreens(AppWindows& windows, const TourStop& stop);

} // namespace puertas
