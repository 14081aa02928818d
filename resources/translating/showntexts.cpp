#include "resources/translating/showntexts.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPaintEngine>
#include <QPainter>
#include <QTextEdit>
#include <QToolButton>

namespace puertas {
namespace {

/// A piece of a line, in one font and one direction.
struct TextRun {
    QString text;
    QRectF area;
};
using TextLine = std::vector<TextRun>;

/// A device on which only text leaves a trace.
class TextCatcher final : public QPaintDevice, private QPaintEngine {
public:
    static std::vector<TextRun> runsOf(QWidget& widget)
    {
        TextCatcher catcher(widget);
        QPainter painter(&catcher);
        painter.setLayoutDirection(widget.layoutDirection());
        widget.render(&painter, {}, {}, QWidget::IgnoreMask);
        return catcher.m_runs;
    }

private:
    explicit TextCatcher(const QWidget& widget) : QPaintEngine(AllFeatures), m_widget(widget) {}

    QPaintEngine* paintEngine() const override { return const_cast<TextCatcher*>(this); }
    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth: return m_widget.width();
        case PdmHeight: return m_widget.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return int(devicePixelRatioFScale());
        default: return m_widget.logicalDpiY();
        }
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPath(const QPainterPath&) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawTiledPixmap(const QRectF&, const QPixmap&, const QPointF&) override {}
    void drawImage(const QRectF&, const QImage&, const QRectF&, Qt::ImageConversionFlags) override {}
    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        const QRectF area(origin.x(), origin.y() - item.ascent(), item.width(),
                          item.ascent() + item.descent());
        m_runs.push_back({item.text(), painter()->worldTransform().mapRect(area)});
    }

    const QWidget& m_widget;
    std::vector<TextRun> m_runs;
};

QRectF areaOf(const TextLine& line)
{
    QRectF area;
    for (const TextRun& run : line)
        area |= run.area;
    return area;
}

/// Runs that touch at one height, put in the order in which they are read.
std::vector<TextLine> linesOf(std::vector<TextRun> runs)
{
    std::vector<TextLine> lines;
    for (auto first = runs.begin(); first != runs.end();) {
        const auto end = std::find_if(first + 1, runs.end(), [&](const TextRun& run) {
            return std::abs(run.area.center().y() - first->area.center().y()) > first->area.height() / 2;
        });
        std::stable_sort(first, end,
                         [](const TextRun& a, const TextRun& b) { return a.area.x() < b.area.x(); });
        for (lines.push_back({*first++}); first != end; ++first) {
            if (first->area.left() > areaOf(lines.back()).right() + 1)
                lines.emplace_back();
            lines.back().push_back(*first);
        }
    }
    for (TextLine& line : lines)
        if (std::ranges::any_of(line, &QString::isRightToLeft, &TextRun::text))
            std::ranges::reverse(line);
    return lines;
}

/// Lines that follow each other with no gap are one text.
std::vector<ShownText> paintedTextsOf(QWidget& widget)
{
    std::vector<ShownText> texts;
    for (const TextLine& line : linesOf(TextCatcher::runsOf(widget))) {
        const QRect area = areaOf(line).toRect();
        if (texts.empty() || !texts.back().area.intersects(area.translated(0, -area.height() / 5)))
            texts.push_back({{}, {}, &widget});
        texts.back().area |= area;
        for (const TextRun& run : line)
            texts.back().text += run.text;
        texts.back().text += '\n';
    }
    return texts;
}

bool isCutOff(const QWidget& captioned)
{
    if (const auto* label = qobject_cast<const QLabel*>(&captioned); label && label->wordWrap()) {
        const QRect needed =
            label->fontMetrics().boundingRect(label->contentsRect(), Qt::TextWordWrap, label->text());
        return needed.height() > label->height() + 1 || needed.width() > label->width() + 1;
    }
    return captioned.sizeHint().width() > captioned.width() + 1 ||
           captioned.fontMetrics().height() > captioned.height() + 1;
}

/// A tool button may show only its picture.
bool showsItsText(const QWidget& widget)
{
    return qobject_cast<const QLabel*>(&widget) ||
           (qobject_cast<const QAbstractButton*>(&widget) && !qobject_cast<const QToolButton*>(&widget));
}

} // namespace

QList<QWidget*> widgetsShownIn(const QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf(
        [&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

std::vector<ShownText> textsIn(QWidget& window)
{
    std::vector<ShownText> texts;
    for (QWidget* widget : QList{&window} + widgetsShownIn(window)) {
        if (qobject_cast<QTextEdit*>(widget->parentWidget())) // A document, and not the program's words.
            continue;
        const std::vector<ShownText> own =
            showsItsText(*widget) ? std::vector<ShownText>{{widget->property("text").toString(),
                                                            widget->rect(), widget, isCutOff(*widget)}}
                                  : paintedTextsOf(*widget);
        const QRegion seen = widget->visibleRegion();
        for (ShownText text : own) {
            text.area = (seen & text.area).boundingRect().translated(widget->mapTo(&window, QPoint()));
            if (!text.text.trimmed().isEmpty() && (text.isCutOff || !text.area.isEmpty()))
                texts.push_back(text);
        }
    }
    return texts;
}

} // namespace puertas
