#pragma once

#include "editor/pack/look/pictureimporter.h"
#include "editor/panels/page.h"

class QComboBox;
class QLabel;

namespace puertas::editor {

/// The picture of a pack's chart, and its levels on it.
class ChartPage final : public Page {
    Q_OBJECT

public:
    explicit ChartPage(Document& document);

private:
    void refresh() override;
    void useDrawing(const QString& stem);

    PictureImporter m_importer;
    QComboBox* m_pictures;
    QWidget* m_spread;
    QWidget* m_remove;
    QWidget* m_board;
    QLabel* m_help;
};

} // namespace puertas::editor
