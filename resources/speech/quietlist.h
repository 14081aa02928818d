#pragma once

#include <QListView>

namespace puertas {

/// Qt's lists tell a screen reader that their current row has the focus whenever it changes, even if the
/// keyboard is elsewhere. This one does so only while it has the keyboard.
template <std::derived_from<QListView> List>
class QuietList : public List {
protected:
    // NOLINTBEGIN(bugprone-parent-virtual-call): what is skipped is only the telling.
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override
    {
        this->hasFocus() ? List::currentChanged(current, previous)
                         : QAbstractItemView::currentChanged(current, previous);
    }

    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override
    {
        this->hasFocus() ? List::selectionChanged(selected, deselected)
                         : QAbstractItemView::selectionChanged(selected, deselected);
    }
    // NOLINTEND(bugprone-parent-virtual-call)
};

} // namespace puertas
