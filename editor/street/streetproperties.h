#pragma once

#include "editor/panels/propertyform.h"

namespace puertas::editor {

/// A street's clock and size, and the properties of the selected house or changing room.
class StreetProperties : public PropertyForm {
    Q_OBJECT

public:
    explicit StreetProperties(Document& document);

private:
    void addSize();
    void addHouse(const Document& document);
    void addRoom(const Document& document);
};

} // namespace puertas::editor
