#include "app/window/library/shelfscreen.h"

#include "app/session/calendar.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/window/library/chartview.h"
#include "app/window/library/levelgrid.h"
#include "resources/speech/announce.h"

#include <QItemSelectionModel>

namespace puertas {
namespace {

QString captionOf(const LevelShelf::Entry& entry, const Progress& progress)
{
    QStringList parts{entry.title(), remarkOn(entry),
                      entry.stop.stars ? standingOf(entry, progress).text : QString()};
    if (entry.stop.bestStars() > 0)
        parts << starMarks(entry.stop.bestStars());
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

ShelfScreen::ShelfScreen(const Theme& theme, const Progress& progress, const Art& art,
                         const CampaignPtr& charted)
    : Screen(theme, art), m_view(createView(progress, charted)),
      m_details(new Label(verbatim({}), charted ? Label::Role::Note : Label::Role::Body)),
      m_play(new Button(
          "play", [] { return tr("Jugar"); }, [this] { pick(LevelShelf::Entry(*current())); })),
      //: A button that opens the chosen level in the editor.
      m_edit(new Button(
          "edit", [] { return tr("Editar"); }, [this] { emit editChosen(*current()); }))
{
    m_details->setObjectName("details");
    if (charted) {
        m_title =
            new Label([this, &progress] { return current() ? captionOf(*current(), progress) : QString(); });
        m_title->setObjectName("levelTitle");
        m_play->primary();
    }
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&progress, &Progress::enriched, m_view->viewport(), qOverload<>(&QWidget::update));
}

QAbstractItemView* ShelfScreen::createView(const Progress& progress, const CampaignPtr& charted)
{
    // A copy, since picking a folder replaces the shelf's entries.
    const Pick pickRow = [this](int row) { pick(LevelShelf::Entry(m_shelf.entry(row))); };
    if (charted)
        return new ChartView(charted, m_shelf, progress, pickRow);
    return new LevelGrid(m_shelf, progress, theme(), pickRow);
}

ShelfScreen::~ShelfScreen()
{
    delete m_view; // Before the shelf that it shows.
}

void ShelfScreen::build(QLayout* header, const QString& currentId)
{
    constexpr int longestDetails = 150;
    m_details->say([this] { return shortened(m_told.isEmpty() ? details() : m_told, longestDetails); });
    connect(&m_shelf, &LevelShelf::modelReset, this, [this] { choose(QString(m_currentId)); });
    connect(&m_shelf, &LevelShelf::dataChanged, this, &ShelfScreen::showCurrent);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        m_currentId = current() ? current()->id() : m_currentId;
        m_told.clear();
        showCurrent();
    });

    //: A button that copies the share code of the chosen level or pack.
    auto* code = new Button(
        "code", [] { return tr("Código"); }, [this] { emit codeChosen(); });
    auto* back = new Button(
        "back", [] { return tr("Volver"); }, [this] { emit dismissed(); });
    auto* words = column({m_details->wrapped()}, 0);
    if (m_title)
        words->insertWidget(0, m_title->elided());
    m_footer = row({{words, 1}, m_play, m_edit, code, back});
    m_column = column({header, {m_view, 1}, panel(m_footer, m_title ? 5 : 8)});
    setPage(holding(m_column, m_title ? 10 : 16));
    choose(currentId);
}

void ShelfScreen::addCardButton(QWidget* button)
{
    m_footer->insertWidget(m_footer->indexOf(m_edit), button);
    setTabOrder(m_footer->itemAt(m_footer->indexOf(button) - 1)->widget(), button);
}

void ShelfScreen::showWhileEmpty(QWidget* welcome, const std::function<bool()>& isWanted)
{
    m_welcome = welcome;
    m_column->insertWidget(m_column->indexOf(m_view), welcome, 1);
    const auto follow = [this, isWanted] {
        const bool isEmpty = m_shelf.rowCount() == 0 && isWanted();
        const bool hadFocus = m_view->hasFocus() || m_welcome->isAncestorOf(focusWidget());
        const bool hasChanged = m_view->isHidden() != isEmpty;
        m_welcome->setVisible(isEmpty);
        m_view->setHidden(isEmpty);
        if (hadFocus && hasChanged)
            takeFocus();
    };
    connect(this, &ShelfScreen::currentChanged, welcome, follow);
    follow();
}

void ShelfScreen::choose(const QString& id)
{
    int row = 0;
    while (row < m_shelf.rowCount() && !m_shelf.entry(row).answersTo(id))
        ++row;
    m_view->setCurrentIndex(m_shelf.index(row < m_shelf.rowCount() ? row : 0));
    m_currentId = id.isEmpty() ? m_currentId : id; // It may yet be indexed into view.
    showCurrent();
}

const LevelShelf::Entry* ShelfScreen::current() const
{
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() ? &m_shelf.entry(index.row()) : nullptr;
}

void ShelfScreen::takeFocus()
{
    if (m_welcome && m_view->isHidden())
        return m_welcome->findChild<Button*>()->setFocus();
    m_view->setFocus();
    m_view->scrollTo(m_view->currentIndex());
}

void ShelfScreen::tell(const QString& line)
{
    m_told = line;
    announce(*this, verbatim(line));
    m_details->refresh();
}

void ShelfScreen::showCurrent()
{
    if (m_title)
        m_title->refresh();
    m_details->refresh();
    m_play->setEnabled(current() && current()->stop.isOpen);
    m_edit->setEnabled(current() && !current()->isFolder);
    emit currentChanged();
}

} // namespace puertas
