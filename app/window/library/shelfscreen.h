#pragma once

#include "app/storage/progress.h"
#include "app/widgets/screen.h"
#include "app/window/library/levelshelf.h"

class QAbstractItemView;
class QBoxLayout;

namespace puertas {

class Button;
class Label;

/// A grid of cards, or a chart, between a header and a line about the current one. It keeps its place as the
/// shelf changes.
class ShelfScreen : public Screen {
    Q_OBJECT

public:
    ~ShelfScreen() override;

    /// Null on an empty shelf.
    const LevelShelf::Entry* current() const;
    void takeFocus() override;
    /// In place of the line about the current card, until another is chosen.
    void tell(const QString& line) override;

signals:
    void playChosen(const puertas::LevelShelf::Entry& entry);
    void editChosen(const puertas::LevelShelf::Entry& entry);
    void codeChosen();
    void currentChanged();

protected:
    /// With a campaign, the shelf is shown as its chart.
    ShelfScreen(const Theme& theme, const Progress& progress, const Art& art = {},
                const CampaignPtr& charted = {});

    LevelShelf& shelf() { return m_shelf; }
    const LevelShelf& shelf() const { return m_shelf; }
    /// To be called once. The card with that id becomes current as soon as the shelf has it.
    void build(QLayout* header, const QString& currentId);
    /// Beside those for the current card. To be called after build().
    void addCardButton(QWidget* button);
    /// In place of the view, while the shelf is empty and a condition holds. To be called after build().
    void showWhileEmpty(QWidget* welcome, const std::function<bool()>& isWanted);
    void choose(const QString& id);
    virtual void pick(const LevelShelf::Entry& entry) { emit playChosen(entry); }
    virtual QString details() const = 0;

private:
    QAbstractItemView* createView(const Progress& progress, const CampaignPtr& charted);
    void showCurrent();

    LevelShelf m_shelf;
    QAbstractItemView* m_view;
    Label* m_title = nullptr; ///< Of the current level, which a chart does not show.
    Label* m_details;
    Button* m_play;
    Button* m_edit;
    QBoxLayout* m_column = nullptr;
    QBoxLayout* m_footer = nullptr;
    QWidget* m_welcome = nullptr;
    QString m_currentId;
    QString m_told;
};

} // namespace puertas
