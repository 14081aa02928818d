#pragma once

#include "editor/pack/look/cropview.h"
#include "model/skin.h"

#include <QDialog>

namespace puertas::editor {

/// Asks which part of a picture goes in a slot. One that replaces a sprite has that sprite's shape.
class CropDialog : public QDialog {
    Q_OBJECT

public:
    CropDialog(const QImage& source, const QString& stem, QWidget* parent);

    Result<PackPicture> picture() const;

private:
    QWidget* makeShapeChoice(QSize sourceSize);

    QSize m_storedSize;
    CropView* m_view;
};

} // namespace puertas::editor
