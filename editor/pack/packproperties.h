#pragma once

#include "editor/panels/propertyform.h"

namespace puertas::editor {

/// A pack's own texts, how its levels open, and the place of the selected one.
class PackProperties : public PropertyForm {
    Q_OBJECT

public:
    explicit PackProperties(Document& document);

private:
    void addLevel(const Document& document);
};

} // namespace puertas::editor
