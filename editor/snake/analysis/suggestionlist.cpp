#include "editor/snake/analysis/suggestionlist.h"

#include "resources/drawing/levelpicture.h"
#include "resources/language/wording.h"

#include <QKeyEvent>

namespace puertas::editor {
namespace {

constexpr QSize previewSize(84, 64);

/// The change, and a few cells around it.
QPixmap closeUpOf(const Map& map, const std::vector<Cell>& changed, const QWidget& place)
{
    const qreal pixelRatio = place.devicePixelRatio();
    const Area around = Area::around(changed);
    const Area whole = map.pieces.area();
    const Area shown = Area::between(whole.nearestTo(around.origin - Cell{1, 1}),
                                     whole.nearestTo(around.topRight() + Cell{1, 1}));
    // Drawn at this size, the cells would be too small to be given their art.
    const QImage large = thumbnailOf(clipOf(map, shown), 4 * previewSize, Art::of(place));
    QPixmap picture = QPixmap::fromImage(
        large.scaled(previewSize * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

SuggestionList::SuggestionList(MapReview& review) : m_review(review)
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

    const auto apply = [this](const QListWidgetItem* item) { m_review.apply(m_listed[row(item)]); };
    connect(&review, &MapReview::adviceChanged, this, &SuggestionList::fill);
    connect(this, &QListWidget::itemEntered, this,
            [this](const QListWidgetItem* item) { preview(row(item)); });
    connect(this, &QListWidget::currentRowChanged, this, &SuggestionList::preview);
    connect(this, &QListWidget::itemClicked, this, apply);
}

void SuggestionList::fill()
{
    constexpr int rowHeight = previewSize.height() + 6;
    std::vector<snake::Suggestion> found =
        m_review.advisor() ? m_review.advisor()->suggestions() : std::vector<snake::Suggestion>();
    // While one is being looked at, none changes places: a click must apply what it was aimed at.
    if (found.empty() || (!underMouse() && !hasFocus()) || m_listed.empty()) {
        m_review.dropPreview();
        const QSignalBlocker quiet(this);
        m_listed = std::move(found);
        for (int row = count() - 1; row >= std::ssize(m_listed); --row)
            delete takeItem(row);
        for (int row = 0; row < std::ssize(m_listed); ++row) {
            const snake::Suggestion& suggestion = m_listed[row];
            const QString text = suggestion.tweak.describe() + '\n' + outcomeOf(suggestion);
            QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
            if (entry->text() == text)
                continue;
            entry->setText(text);
            entry->setIcon(closeUpOf(m_review.mapWith(suggestion), suggestion.tweak.cells, *this));
            entry->setSizeHint({0, rowHeight});
        }
    }
    setFixedHeight(count() * rowHeight + 2 * frameWidth());
    setHidden(count() == 0);
}

void SuggestionList::preview(int row)
{
    if (row >= 0 && row < std::ssize(m_listed))
        m_review.preview(m_listed[row]);
}

void SuggestionList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        m_review.apply(m_listed[currentRow()]);
    else
        QListWidget::keyPressEvent(event);
}

void SuggestionList::leaveEvent(QEvent* event)
{
    QListWidget::leaveEvent(event);
    m_review.dropPreview();
    fill();
}

void SuggestionList::focusOutEvent(QFocusEvent* event)
{
    QListWidget::focusOutEvent(event);
    m_review.dropPreview();
    QMetaObject::invokeMethod(this, &SuggestionList::fill, Qt::QueuedConnection);
}

} // namespace puertas::editor
