#pragma once

#include <QWidget>

namespace puertas::editor {

class ZoomView;

/// Numbers a map's columns or rows, along one edge of its view.
class Ruler : public QWidget {
    Q_OBJECT

public:
    Ruler(Qt::Orientation orientation, ZoomView& view);

    void setCellCount(int count);
    int thickness() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Orientation m_orientation;
    const ZoomView& m_view;
    int m_cellCount = 0;
};

} // namespace puertas::editor
