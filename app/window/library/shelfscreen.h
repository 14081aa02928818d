#pragma once

#include "app/storage/progress.h"
#include "app/widgets/screen.h"
#include "app/window/library/levelshelf.h"

class QBoxLayout;

namespace puertas {

class Button;
class Label;
class LevelGrid;

/// A grid of cards between a header and a line about the current one. It keeps its place as the shelf
/// changes.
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
    ShelfScreen(const Theme& theme, const Progress& progress, const Art& art = {});

    LevelShelf& shelf() { return m_shelf; }
    /// To be called once. The card with that id becomes current as soon as the shelf has it.
    void build(QLayout* header, const QString& currentId);
    /// Beside those for the current card. To be called after build().
    void addCardButton(QWidget* button);
    void choose(const QString& id);
    virtual void pick(const LevelShelf::Entry& entry) { emit playChosen(entry); }
    virtual QString details() const = 0;

private:
    void showCurrent();

    LevelShelf m_shelf;
    LevelGrid* m_grid;
    Label* m_details;
    Button* m_play;
    Button* m_edit;
    QBoxLayout* m_footer = nullptr;
    QString m_currentId;
    QString m_told;
};

} // namespace puertas
