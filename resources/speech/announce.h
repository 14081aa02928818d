#pragma once

#include "resources/language/wording.h"

class QComboBox;
class QWidget;

namespace puertas {

/// Has a screen reader say a line for a widget on show. It waits for the present event to end and for the
/// window to be active, since any move of the focus would cut the line short. A later line replaces one not
/// yet said.
void announce(const QWidget& from, const Text& line);

/// Announces all the labels and accessible descriptions in a widget, and then what has the focus.
void readAloud(const QWidget& page);

/// From now on, has a box say its choice. Through AT-SPI, Qt tells only its caption.
void speakChoicesOf(QComboBox& box);

} // namespace puertas
