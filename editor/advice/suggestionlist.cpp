#include "editor/advice/suggestionlist.h"

#include "resources/drawing/levelpicture.h"
#include "resources/language/wording.h"

#include <QKeyEvent>

namespace puertas::editor {
namespace {

constexpr QSize previewSize(84, 64);

QPixmap previewOf(const Level& level, const std::vector<Cell>& changed, const QWidget& place)
{
    const qreal pixelRatio = place.devicePixelRatio();
    // Drawn at its own size, the cells would be too small to be given their art.
    const QImage large = closeUpOf(level, changed, 4 * previewSize, Art::of(place));
    QPixmap picture = QPixmap::fromImage(
        large.scaled(previewSize * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

SuggestionList::SuggestionList(Advice& advice) : m_advice(advice)
{
    setObjectName("suggestions");
    setIconSize(previewSize);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Sugerencias"); });
    bindText(this, [this] { fill(); });

    const auto apply = [this](const QListWidgetItem* item) { m_advice.apply(m_listed[row(item)]); };
    connect(&advice, &Advice::changed, this, &SuggestionList::fill);
    connect(this, &QListWidget::itemEntered, this,
            [this](const QListWidgetItem* item) { preview(row(item)); });
    connect(this, &QListWidget::currentRowChanged, this, &SuggestionList::preview);
    connect(this, &QListWidget::itemClicked, this, apply);
}

void SuggestionList::fill()
{
    std::vector<advice::Suggestion> found =
        m_advice.advisor() ? m_advice.advisor()->suggestions() : std::vector<advice::Suggestion>();
    // While one is being looked at, none changes places: a click must apply what it was aimed at.
    if (found.empty() || (!underMouse() && !hasFocus()) || m_listed.empty()) {
        m_advice.dropPreview();
        const QSignalBlocker quiet(this);
        m_listed = std::move(found);
        for (int row = count() - 1; row >= std::ssize(m_listed); --row)
            delete takeItem(row);
        for (int row = 0; row < std::ssize(m_listed); ++row) {
            const advice::Suggestion& suggestion = m_listed[row];
            const QString text = suggestion.tweak.describe() + '\n' + suggestion.outcome();
            QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
            if (entry->text() == text)
                continue;
            entry->setText(text);
            entry->setIcon(previewOf(m_advice.levelWith(suggestion), suggestion.tweak.cells, *this));
        }
    }
    fitRows();
    setHidden(count() == 0);
}

void SuggestionList::fitRows()
{
    constexpr int padding = 6;
    const QRect room(0, 0, viewport()->width() - previewSize.width() - 3 * padding, 0);
    int height = 2 * frameWidth();
    for (int row = 0; row < count(); ++row) {
        const int textHeight = fontMetrics().boundingRect(room, Qt::TextWordWrap, item(row)->text()).height();
        item(row)->setSizeHint({0, std::max(previewSize.height(), textHeight) + padding});
        height += item(row)->sizeHint().height();
    }
    setFixedHeight(height);
}

void SuggestionList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    fitRows();
}

void SuggestionList::preview(int row)
{
    if (row >= 0 && row < std::ssize(m_listed))
        m_advice.preview(m_listed[row]);
}

void SuggestionList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        m_advice.apply(m_listed[currentRow()]);
    else
        QListWidget::keyPressEvent(event);
}

void SuggestionList::leaveEvent(QEvent* event)
{
    QListWidget::leaveEvent(event);
    m_advice.dropPreview();
    fill();
}

void SuggestionList::focusOutEvent(QFocusEvent* event)
{
    QListWidget::focusOutEvent(event);
    m_advice.dropPreview();
    QMetaObject::invokeMethod(this, &SuggestionList::fill, Qt::QueuedConnection);
}

} // namespace puertas::editor
