#include "editor/pack/players/heatview.h"

#include "resources/drawing/heatpainting.h"
#include "resources/drawing/levelpicture.h"
#include "resources/drawing/mappainting.h"
#include "resources/language/wording.h"

#include <QPainter>

namespace puertas::editor {

HeatView::HeatView()
{
    setObjectName("heatMap");
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Mapa de calor"); });
}

void HeatView::display(std::shared_ptr<const Level> level, Effort effort)
{
    m_level = std::move(level);
    m_effort = std::move(effort);
    draw();
}

void HeatView::draw()
{
    const auto paint = [level = m_level, effort = m_effort, pixels = size() * devicePixelRatio(),
                        art = Art::of(*this)](const IsCancelled&) {
        if (!level || pixels.isEmpty())
            return QImage();
        QImage picture = thumbnailOf(*level, pixels, art);
        QPainter painter(&picture);
        frame(painter, *level, picture.rect());
        paintHeat(painter, *level, effort);
        return picture;
    };
    m_drawing.start(paint, [this](const QImage& picture) {
        m_picture = picture;
        update();
    });
}

void HeatView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), snake::surroundingsIn(Art::of(*this)));
    painter.drawImage(rect(), m_picture);
}

} // namespace puertas::editor
