#pragma once

#include "editor/document/editcommand.h"
#include "model/level.h"
#include "model/packs/texts.h"

#include <QUndoStack>

namespace puertas::editor {

/// A level or a pack being edited, with its selection and history. Its kind never changes.
///
/// A gesture shows what it would do as a preview, and commits that when it ends. So a drag is one step,
/// and one that is abandoned leaves no trace. Whichever of the two is shown, each change of it is
/// announced with what differs, and each layer of the scene repaints its own share of that.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Work work);
    ~Document() override;

    const Work& work() const { return m_current.work; }
    bool isPack() const { return std::holds_alternative<Pack>(work()); }
    /// It must not be a pack.
    const Level& level() const { return std::get<Level>(work()); }
    template <typename Kind>
    const Kind& as() const
    {
        return workAs<Kind>(work());
    }
    const Problems& problems() const { return m_problems; }

    const Selection& selection() const { return m_current.selection; }
    /// Null if something else is selected, or nothing.
    template <typename Part>
    const Part* selected() const
    {
        return std::get_if<Part>(&selection());
    }
    /// Nothing unless it is one cell alone.
    std::optional<Cell> selectedCell() const;
    bool hasSelection() const { return !selected<std::monostate>(); }
    void select(Selection selection);

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_isPartOfAnother && !m_history.isClean(); }
    /// Its edits go on into another document, which alone has unsaved work.
    void markAsPartOfAnother() { m_isPartOfAnother = true; }

    /// The preview if there is one, or else the level itself.
    const Snapshot& shown() const { return m_shown; }
    template <typename Kind>
    const Kind& shownAs() const
    {
        return workAs<Kind>(m_shown.work);
    }
    bool isPreviewing() const { return m_isPreviewing; }

    /// Shows what `change` does to a copy of the level. It may return the new Selection, or a Result of
    /// one. If it fails or passes a limit it is refused, and the previous preview stays.
    template <typename Kind, typename Change>
    bool preview(Change change)
    {
        return previewOn(as<Kind>(), change);
    }

    void previewSelection(Selection selection) { propose(work(), std::move(selection)); }
    /// Makes the preview a step of the history, if it changes the level. See EditCommand for `series`.
    void commit(Text label, QString series = {});
    void dropPreview();

    /// Previews and commits at once. Each edit of a series is made on the level as it was before the first,
    /// so a value that goes down and up again loses nothing on the way.
    template <typename Kind, typename Change>
    void edit(Text label, Change change, const QString& series = {})
    {
        if (series.isEmpty() || series != m_series.name)
            m_series = {};
        const auto start = m_series.start ? m_series.start : std::make_shared<const Work>(work());
        if (!previewOn(workAs<Kind>(*start), change))
            return;
        commit(std::move(label), series);
        if (!series.isEmpty())
            m_series = {series, start};
    }
    /// Swaps it whole for another of its kind, as one step.
    void replace(Text label, Work work);

signals:
    /// The level has changed, by an edit, undo or redo. Any preview is gone.
    void changed();
    void selectionChanged();

    // These are about what is shown, and so follow previews too.
    void shownLevelChanged(const puertas::editor::LevelChange& change);
    void shownSelectionChanged();
    void previewingChanged();
    /// After any of the others.
    void shownChanged();

    void refused(const QString& reason);

private:
    template <typename Kind, typename Change>
    bool previewOn(const Kind& start, Change change)
    {
        Kind copy = start;
        Result<Selection> outcome = selection();
        if constexpr (std::is_void_v<std::invoke_result_t<Change, Kind&>>)
            change(copy);
        else
            outcome = change(copy);
        if constexpr (std::is_same_v<Kind, Pack>)
            packs::carryTranslations(start, copy);
        return propose(std::move(copy), outcome);
    }

    bool propose(Work work, const Result<Selection>& selection);
    void show(Snapshot snapshot, bool isPreview);
    void announceChange();

    Snapshot m_current;
    Snapshot m_shown = m_current;
    bool m_isPreviewing = false;
    bool m_isPartOfAnother = false;
    /// That of the last edit, until anything else changes.
    struct {
        QString name;
        std::shared_ptr<const Work> start;
    } m_series;
    Problems m_problems;
    QUndoStack m_history;
};

} // namespace puertas::editor
