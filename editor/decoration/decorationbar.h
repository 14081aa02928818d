#pragma once

#include "editor/decoration/decorator.h"
#include "editor/panels/picturelist.h"

namespace puertas::editor {

/// The ornaments to choose among, and the size and words of the one in hand.
class DecorationBar : public QWidget {
    Q_OBJECT

public:
    DecorationBar(Document& document, Decorator& decorator);

    /// To be called when its art has changed.
    void listPictures();

private:
    Decorator& m_decorator;
    PictureList* m_pictures;
};

} // namespace puertas::editor
