#pragma once

#include "editor/panels/propertyform.h"

namespace puertas::editor {

/// A map's size, seed and armor, and what it deals at random.
class MapProperties : public PropertyForm {
    Q_OBJECT

public:
    MapProperties(Document& document, QAction* dealAgain);

private:
    void addSize(const Document& document);
    void addSeed();
    void addPresentation();
    void addScatter();
    void addGuards(const Document& document);
};

} // namespace puertas::editor
