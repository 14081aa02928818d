#include "editor/canvas/canvas.h"

#include "editor/canvas/marks.h"
#include "resources/speech/announce.h"

namespace puertas::editor {

Toast::Toast(QWidget* parent) : QLabel(parent)
{
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_life.setSingleShot(true);
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::showMessage(const QString& message, const QRect& area)
{
    constexpr int margin = 16;
    if (styleSheet().isEmpty()) // Not before it is needed, since the first style sheet is slow to set up.
        setStyleSheet(
            QString("background: %1; color: %2; border: 2px solid %2; border-radius: 8px; padding: 6px")
                .arg(marks::paper.name(), marks::ink.name()));
    setText(message);
    const int width =
        std::min(fontMetrics().size(0, message).width() + 2 * margin, area.width() - 2 * margin);
    resize(width, heightForWidth(width));
    move(area.center().x() - width / 2, area.bottom() - height() - margin);
    show();
    raise();
    m_life.start(std::chrono::seconds(5));

    announce(*this, verbatim(message));
}

Canvas::Canvas(LevelScene& scene) : ZoomView(scene), m_toast(new Toast(this))
{
    setObjectName("canvas");
    viewport()->setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    bindText(this, &QWidget::setAccessibleName, [&scene] { return scene.name(); });
    bindText(this, &QWidget::setAccessibleDescription, [] {
        return tr(
            "Las flechas mueven el cursor. Espacio hace clic, Enter agarra y suelta, y Retroceso borra.");
    });

    // Not under a drag, where a level that moved would move the pointer.
    const auto frame = [this, &scene] {
        if (!scene.pointer().gesture())
            setContent(scene.bounds());
    };
    connect(&scene.document(), &Document::shownChanged, this, frame);
    connect(&scene.document(), &Document::changed, this, frame);
    frame();

    connect(&scene.document(), &Document::refused, this, &Canvas::announce);
    connect(&scene.pointer(), &Pointer::pressed, m_toast, &QWidget::hide);
    connect(&scene, &LevelScene::workedByKey, this,
            [this, &scene] { puertas::announce(*this, [&scene] { return scene.describePointer(); }); });
    connect(&scene, &LevelScene::escaped, m_toast, &QWidget::hide);
    connect(&scene, &LevelScene::closeUpRequested, this, &Canvas::closeUp);
    connect(&scene, &LevelScene::followRequested, this,
            [this](const QRectF& area, int margin) { ensureVisible(area, margin, margin); });
}

void Canvas::announce(const QString& message)
{
    const QWidget* host = m_toast->parentWidget();
    m_toast->showMessage(message, host == this ? viewport()->geometry() : host->rect());
}

void Canvas::closeUp(const QRectF& area)
{
    constexpr qreal legibleZoom = 0.3;
    if (zoom() < legibleZoom)
        zoomTo(2 * legibleZoom);
    if (!viewport()->rect().contains(mapFromScene(area).boundingRect()))
        centerOn(area.center());
}

} // namespace puertas::editor
