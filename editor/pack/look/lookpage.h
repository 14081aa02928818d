#pragma once

#include "editor/pack/look/pictureimporter.h"
#include "editor/panels/page.h"
#include "editor/panels/picturelist.h"
#include "editor/panels/rowlist.h"

class QPushButton;

namespace puertas::editor {

/// A slot for each picture that a pack can have, by groups, beside its colours and its tune.
class LookPage final : public Page {
    Q_OBJECT

public:
    explicit LookPage(Document& document);

private:
    void refresh() override;
    void followSlot();
    void reveal(const QString& stem);
    void removePicture();

    PictureImporter m_importer;
    RowList* m_groups;
    PictureList* m_slots;
    QPushButton* m_remove;
};

} // namespace puertas::editor
