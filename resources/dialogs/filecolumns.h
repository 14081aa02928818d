#pragma once

class QFileDialog;

namespace puertas {

/// Qt sizes a file dialog's columns before a style sheet has changed its font. This has them follow what they
/// hold.
void fitColumnsOf(QFileDialog& dialog);

} // namespace puertas
