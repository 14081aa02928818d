#pragma once

#include "app/widgets/button.h"
#include "app/window/library/standing.h"
#include "resources/speech/announce.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace puertas {

/// Plays or opens the entry in a row.
using Pick = std::function<void(int row)>;

/// What any view of a shelf does: it says its current entry, picks it, and lets the arrows out at its edges,
/// since a pad has nothing else to leave it with.
template <typename View>
class ShelfView : public View {
protected:
    ShelfView(LevelShelf& shelf, const Progress& progress, Pick pick)
        : m_shelf(shelf), m_progress(progress), m_pick(std::move(pick))
    {
        View::setModel(&shelf);
        //: The name of a list or map of levels, and a tab of the pack editor.
        bindText(this, &QWidget::setAccessibleName, [] { return Tr::tr("Niveles"); });
        QObject::connect(this->selectionModel(), &QItemSelectionModel::currentChanged, this,
                         [this] { announceCurrent(); });
        QObject::connect(this, &QAbstractItemView::doubleClicked, this,
                         [this](const QModelIndex& index) { m_pick(index.row()); });
    }

    LevelShelf& shelf() const { return m_shelf; }
    const Progress& progress() const { return m_progress; }
    void pickCurrent() const { m_pick(this->currentIndex().row()); }

    /// What a screen reader adds about the current entry.
    virtual QStringList spokenExtras() const { return {}; }

    void focusInEvent(QFocusEvent* event) override
    {
        View::focusInEvent(event);
        announceCurrent();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const QModelIndex before = this->currentIndex();
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && before.isValid())
            return pickCurrent();
        View::keyPressEvent(event);
        if (this->currentIndex() == before && moveFocusByArrow(*this, event->key()))
            event->accept();
    }

private:
    void announceCurrent()
    {
        if (this->hasFocus())
            announce(*this, [this] {
                const QModelIndex index = this->currentIndex();
                if (!index.isValid())
                    return this->accessibleName();
                return (QStringList{spokenEntry(m_shelf.entry(index.row()), m_progress)} + spokenExtras())
                    .join(". ");
            });
    }

    LevelShelf& m_shelf;
    const Progress& m_progress;
    Pick m_pick;
};

} // namespace puertas
