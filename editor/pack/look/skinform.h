#pragma once

#include "editor/panels/propertyform.h"

namespace puertas::editor {

/// A pack's colours and its tune.
class SkinForm : public PropertyForm {
    Q_OBJECT

public:
    explicit SkinForm(Document& document);

private:
    void addColor(const Property<std::optional<Skin::Rgb>>& property, const QColor& suggested);
};

} // namespace puertas::editor
