#pragma once

#include "model/skin.h"
#include "resources/language/wording.h"
#include "resources/speech/quietlist.h"

#include <QListWidget>

namespace puertas::editor {

/// Pictures to choose among, in the art of wherever it is.
class PictureList : public QuietList<QListWidget> {
    Q_OBJECT

public:
    enum class Shape {
        Strip, ///< Two rows of small ones.
        Sheet, ///< Large ones, with their names. It takes dropped files.
    };

    struct Entry {
        QString stem;
        QString name;
        QString standIn = {}; ///< The sprite to show, if the stem has no picture.
        bool isOwn = false;

        bool operator==(const Entry&) const = default;
    };

    PictureList(const QString& name, Shape shape, const Text& description);

    void list(const std::vector<Entry>& entries);
    /// Null if there is none.
    const Entry* current() const { return entryAt(currentRow()); }
    /// Silently.
    void goTo(const QString& stem);

signals:
    /// Also when it was the current one already.
    void picked(const QString& stem);
    /// The stem is empty for a file that falls on no picture.
    void dropped(const QString& stem, const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const Entry* entryAt(int row) const
    {
        return row >= 0 && row < std::ssize(m_entries) ? &m_entries[row] : nullptr;
    }

    Shape m_shape;
    std::vector<Entry> m_entries;
};

/// The pack's own pictures, for portraits and ornaments.
std::vector<PictureList::Entry> ownPicturesOf(const Skin& skin);

} // namespace puertas::editor
