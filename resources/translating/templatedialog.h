#pragma once

class QWidget;

namespace puertas {

/// Asks where to save the files to translate in, saves them, and says where they went.
void askToSaveTemplate(QWidget& window);

} // namespace puertas
