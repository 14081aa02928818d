#include "editor/panels/problemlist.h"

#include "editor/canvas/marks.h"
#include "resources/drawing/sprites.h"

namespace puertas::editor {

ProblemList::ProblemList(const Document& document, QWidget* parent)
    : QListWidget(parent), m_document(document)
{
    setObjectName("problems");
    setWordWrap(true);
    setSpacing(2);
    setIconSize({18, 18});
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Problemas"); });
    bindText(this, [this] { fill(); });
    connect(&document, &Document::changed, this, [this] {
        if (m_document.problems() != m_listed)
            fill();
    });
    connect(this, &QListWidget::itemClicked, this, &ProblemList::choose);
    connect(this, &QListWidget::itemActivated, this, &ProblemList::choose);
}

void ProblemList::fill()
{
    constexpr int mostListed = 60; // Wrapping thousands of rows would stall every edit.
    m_listed = m_document.problems();
    clear();
    for (const Problem& problem : m_listed) {
        if (count() == mostListed) {
            addItem(tr("Hay %n problema(s) más.", nullptr, int(m_listed.size()) - mostListed));
            break;
        }
        addItem(
            new QListWidgetItem(sprites::icon(marks::iconOfProblem(problem.isError())), describe(problem)));
    }
    setHidden(m_listed.empty());
}

void ProblemList::choose(const QListWidgetItem* item)
{
    emit placeChosen(m_listed[row(item)].place);
}

} // namespace puertas::editor
