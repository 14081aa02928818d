#include "app/window/library/shelfscreen.h"

#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/window/library/levelgrid.h"
#include "resources/speech/announce.h"

#include <QItemSelectionModel>

namespace puertas {

ShelfScreen::ShelfScreen(const Theme& theme, const Progress& progress, const Art& art)
    : Screen(theme, art), m_grid(new LevelGrid(m_shelf, progress, this->theme())), m_details(new Label),
      m_play(new Button(
          "play", [] { return tr("Jugar"); }, [this] { pick(LevelShelf::Entry(*current())); })),
      m_edit(new Button(
          "edit", [] { return tr("Editar"); }, [this] { emit editChosen(*current()); }))
{
    m_details->setObjectName("details");
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&progress, &Progress::enriched, m_grid->viewport(), qOverload<>(&QWidget::update));
}

ShelfScreen::~ShelfScreen()
{
    delete m_grid; // Before the shelf that it shows.
}

void ShelfScreen::build(QLayout* header, const QString& currentId)
{
    constexpr int longestDetails = 150;
    m_details->say([this] { return shortened(m_told.isEmpty() ? details() : m_told, longestDetails); });
    connect(&m_shelf, &LevelShelf::modelReset, this, [this] { choose(QString(m_currentId)); });
    connect(&m_shelf, &LevelShelf::dataChanged, this, &ShelfScreen::showCurrent);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        m_currentId = current() ? current()->id() : m_currentId;
        m_told.clear();
        showCurrent();
    });
    // A copy, since picking a folder replaces the shelf's entries.
    connect(m_grid, &LevelGrid::picked, this,
            [this](int row) { pick(LevelShelf::Entry(m_shelf.entry(row))); });

    auto* code = new Button(
        "code", [] { return tr("Código"); }, [this] { emit codeChosen(); });
    auto* back = new Button(
        "back", [] { return tr("Volver"); }, [this] { emit dismissed(); });
    m_footer = row({{m_details->wrapped(), 1}, m_play, m_edit, code, back});
    setPage(holding(column({header, {m_grid, 1}, panel(m_footer)}), 16));
    choose(currentId);
}

void ShelfScreen::addCardButton(QWidget* button)
{
    m_footer->insertWidget(m_footer->indexOf(m_edit), button);
    setTabOrder(m_footer->itemAt(m_footer->indexOf(button) - 1)->widget(), button);
}

void ShelfScreen::choose(const QString& id)
{
    int row = m_shelf.rowCount() - 1;
    while (row > 0 && m_shelf.entry(row).id() != id)
        --row;
    m_grid->setCurrentIndex(m_shelf.index(row));
    m_currentId = id.isEmpty() ? m_currentId : id; // It may yet be indexed into view.
    showCurrent();
}

const LevelShelf::Entry* ShelfScreen::current() const
{
    const QModelIndex index = m_grid->currentIndex();
    return index.isValid() ? &m_shelf.entry(index.row()) : nullptr;
}

void ShelfScreen::takeFocus()
{
    m_grid->setFocus();
    m_grid->scrollTo(m_grid->currentIndex());
}

void ShelfScreen::tell(const QString& line)
{
    m_told = line;
    announce(*this, verbatim(line));
    m_details->refresh();
}

void ShelfScreen::showCurrent()
{
    m_details->refresh();
    m_play->setEnabled(current() && current()->stop.isOpen);
    m_edit->setEnabled(current() && !current()->isFolder);
    emit currentChanged();
}

} // namespace puertas
