#pragma once

#include "editor/document/document.h"

class QWidget;

/// A pack's texts going to a translator as a `.ts` file, and coming back. Each asks for the file, and returns
/// what to tell the user, which is nothing if they cancel.
namespace puertas::editor {

Result<QString> exportCatalogue(QWidget* parent, const Pack& pack, const QString& language);
/// The language is for a file that names none.
Result<QString> importCatalogue(QWidget* parent, Document& document, const QString& language);

} // namespace puertas::editor
