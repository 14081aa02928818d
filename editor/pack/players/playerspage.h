#pragma once

#include "editor/pack/players/packfeedback.h"
#include "editor/panels/page.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace puertas::editor {

class HeatView;

/// How a pack's players did at its selected level: a heat map, and a row for each, whose run can be watched.
class PlayersPage : public Page {
    Q_OBJECT

public:
    using DifficultyOf = std::function<std::optional<int>(const PackEntry&)>;

    PlayersPage(Document& document, const PackFeedback& feedback, DifficultyOf difficultyOf);

    /// More is known of its difficulty.
    void follow(const Level* level);

signals:
    void pasteChosen();
    void watchChosen(const puertas::Replay& run);
    void forgetChosen(qint32 player);

protected:
    /// Unlike the other pages, it lets Ctrl+V through.
    bool event(QEvent* event) override;

private:
    void refresh() override;
    void listLevels();
    void followRow();
    void watch();
    /// Null in an empty pack.
    const PackEntry* entry() const;
    const packs::Showing* showing() const;

    const PackFeedback& m_feedback;
    DifficultyOf m_difficultyOf;
    QComboBox* m_levels;
    QLabel* m_summary;
    HeatView* m_heat;
    QTreeWidget* m_table;
    QPushButton* m_watch;
    QPushButton* m_forget;
    QWidget* m_findings;
};

} // namespace puertas::editor
