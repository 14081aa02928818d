#pragma once

#include "editor/kind/leveleditor.h"
#include "editor/storage/backup.h"

namespace puertas::editor {

class NoticeBar;

/// One open level: its document, its file and its backup.
class Tab : public QWidget {
    Q_OBJECT

public:
    /// Without a file it is untitled.
    Tab(Level level, LevelFile file);

    Document& document() { return m_document; }
    FileLink& file() { return m_file; }
    Backup& backup() { return m_backup; }
    /// Built when first asked for, so a tab that is never shown costs little.
    LevelEditor& editor();

    /// The level's name, or else its file's. It is the user's own words, to be shown literally.
    QString title() const;

signals:
    /// The title, the path, or whether there is unsaved work.
    void captionChanged();

private:
    void askAboutConflict();

    Document m_document;
    FileLink m_file;
    Backup m_backup;
    NoticeBar* m_notice;
    std::unique_ptr<LevelEditor> m_editor;
};

} // namespace puertas::editor
