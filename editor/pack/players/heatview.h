#pragma once

#include "model/jobs/backgroundjob.h"
#include "model/report.h"

#include <QWidget>

namespace puertas::editor {

/// A whole level under its heat map. It is painted off the UI thread.
class HeatView : public QWidget {
    Q_OBJECT

public:
    HeatView();

    /// Null for none.
    void display(std::shared_ptr<const Level> level, Effort effort);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { draw(); }

private:
    void draw();

    std::shared_ptr<const Level> m_level;
    Effort m_effort;
    QImage m_picture;
    BackgroundJob m_drawing;
};

} // namespace puertas::editor
