#pragma once

#include "editor/panels/propertyform.h"

namespace puertas::editor {

/// A tower's difficulty, and the properties of the selected floor and doors.
class TowerProperties : public PropertyForm {
    Q_OBJECT

public:
    explicit TowerProperties(Document& document);

private:
    void addRules();
    void addFloor(const Document& document);
    void addDoors(const Document& document);
};

} // namespace puertas::editor
