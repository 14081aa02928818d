#pragma once

#include "resources/language/wording.h"

class QWidget;

namespace puertas {

/// Has a screen reader say a line, if the widget is still on show once the present event is over. That is
/// after any move of the focus, which would cut the line short. A later line replaces one not yet said.
void announce(const QWidget& from, const Text& line);

/// Announces all the labels in a widget, and then what has the focus.
void readAloud(const QWidget& page);

} // namespace puertas
