#pragma once

#include "editor/kind/leveleditor.h"
#include "editor/storage/backup.h"

namespace puertas::editor {

class NoticeBar;

/// One open level or pack: its document, its file and its backup.
class Tab : public QWidget {
    Q_OBJECT

public:
    /// Without a file it is untitled.
    Tab(Work work, LevelFile file);

    Document& document() { return m_document; }
    FileLink& file() { return m_file; }
    Backup& backup() { return m_backup; }
    /// Built when first asked for, so a tab that is never shown costs little.
    LevelEditor& editor();

    /// The level's name, or else its file's. It is the user's own words, to be shown literally.
    QString title() const;

    /// For a level that is open from a pack's tab; null for any other.
    Tab* packTab() const { return m_packTab; }
    void setPackTab(Tab& tab);
    /// Of such a level in its pack.
    void setIndexInPack(int index);
    /// Its title, after its number if it is a pack's level.
    QString caption() const;

    /// That of its pack. It is shown with this and the built-in art, as its receiver will see it.
    const Skin& skin() const { return m_skin; }
    void wear(const Skin& skin);

    /// For offers that concern its share code.
    NoticeBar& codeNotice() { return *m_codeNotice; }

    /// The latest play-test that won, for a share code to carry while it is still of this level.
    std::optional<Replay> proof;

signals:
    void editorBuilt(puertas::editor::LevelEditor& editor);
    /// The title, the path, or whether there is unsaved work.
    void captionChanged();

private:
    void askAboutConflict();

    Document m_document;
    FileLink m_file;
    Backup m_backup;
    NoticeBar* m_notice;
    NoticeBar* m_codeNotice;
    Tab* m_packTab = nullptr;
    int m_indexInPack = 0;
    Skin m_skin;
    std::unique_ptr<LevelEditor> m_editor;
};

} // namespace puertas::editor
