#include "editor/window/docks.h"

#include "resources/speech/quietlist.h"

#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QUndoView>

namespace puertas::editor {
namespace {

/// Holds a widget that it does not own, and asks for the same room whatever that is.
class Slot final : public QScrollArea {
public:
    explicit Slot(QSize characters) : m_characters(characters)
    {
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize sizeHint() const override
    {
        return {m_characters.width() * fontMetrics().horizontalAdvance('n'),
                m_characters.height() * fontMetrics().height()};
    }

    /// Wide enough not to scroll sideways, within that room.
    QSize minimumSizeHint() const override
    {
        const int content = widget() ? widget()->minimumSizeHint().width() : 0;
        return {std::min(content + verticalScrollBar()->sizeHint().width(), sizeHint().width()),
                QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }

private:
    QSize m_characters;
};

/// A saved arrangement says in its version which size of window it was made for.
int versionFor(bool isCompact)
{
    return isCompact ? 0 : 1;
}

void lend(QScrollArea* slot, QWidget* widget)
{
    if (slot->widget() == widget)
        return;
    slot->takeWidget();
    if (widget)
        slot->setWidget(widget);
}

} // namespace

Docks::Docks(QMainWindow& window)
    : m_window(window), m_palette(new Slot({38, 17})), m_properties(new Slot({38, 17})),
      m_report(new Slot({38, 27})), m_history(new QuietList<QUndoView>)
{
    m_history->setObjectName("history");
    m_history->setUniformItemSizes(true);
    m_history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_history->setMinimumHeight(1);
    //: The first entry of the history: the level before any edit.
    bindText(m_history, &QUndoView::setEmptyLabel, [] { return tr("Al abrirlo"); });
    //: The panel that lists the edits that can be undone.
    bindText(m_history, &QWidget::setAccessibleName, [] { return tr("Historial"); });
    auto* history = new Slot({21, 9});
    history->setWidget(m_history);

    m_paletteDock = addDock(
        "paletteDock", [] { return tr("Paleta"); }, Qt::LeftDockWidgetArea, m_palette);
    //: The panel with the settings of the level or pack, and of what is selected.
    m_propertiesDock = addDock(
        "propertiesDock", [] { return tr("Propiedades"); }, Qt::LeftDockWidgetArea, m_properties);
    m_historyDock = addDock(
        "historyDock", [] { return tr("Historial"); }, Qt::LeftDockWidgetArea, history);
    m_problemsDock = addDock(
        "problemsDock", [] { return tr("Problemas y análisis"); }, Qt::RightDockWidgetArea, m_report);
    window.tabifyDockWidget(m_propertiesDock, m_historyDock);
    m_propertiesDock->raise();
}

void Docks::follow(Tab* tab)
{
    // While they are still empty, or their widgets could widen the window on the way.
    tab ? bringBack() : putAway();
    LevelEditor* editor = tab ? &tab->editor() : nullptr;
    lend(m_palette, editor ? &editor->palette() : nullptr);
    lend(m_properties, editor ? &editor->properties() : nullptr);
    lend(m_report, editor ? &editor->report() : nullptr);
    m_history->setStack(tab ? &tab->document().history() : nullptr);
    for (QAction* toggle : toggles())
        toggle->setEnabled(tab != nullptr);
    fitPalette();
}

QList<QAction*> Docks::toggles() const
{
    QList<QAction*> actions;
    for (const QDockWidget* dock : m_docks)
        actions << dock->toggleViewAction();
    return actions;
}

void Docks::revealProblems()
{
    m_problemsDock->show();
    m_problemsDock->raise();
}

void Docks::fitWindow()
{
    constexpr int smallestRoomyWindow = 150; // In characters, like the docks' own sizes.
    const int character = m_window.fontMetrics().horizontalAdvance('n');
    const bool isCompact = m_window.width() < smallestRoomyWindow * character;
    if (m_arrangementPutAway || std::exchange(m_isCompact, isCompact) == isCompact)
        return;

    // The properties need more width than the palette's icons.
    isCompact ? movePropertiesFrom(m_paletteDock, m_problemsDock)
              : movePropertiesFrom(m_problemsDock, m_paletteDock);
    m_window.resizeDocks({m_paletteDock, m_problemsDock},
                         {isCompact ? Palette::iconsOnlyWidth : m_palette->sizeHint().width(),
                          isCompact ? 27 * character : m_report->sizeHint().width()},
                         Qt::Horizontal);
    fitPalette();
}

QByteArray Docks::arrangement() const
{
    return m_arrangementPutAway ? *m_arrangementPutAway : m_window.saveState(versionFor(m_isCompact));
}

void Docks::restore(const QByteArray& arrangement)
{
    for (const bool isCompact : {false, true})
        if (m_window.restoreState(arrangement, versionFor(isCompact)))
            m_isCompact = isCompact;
}

QDockWidget* Docks::addDock(const QString& name, const Text& title, Qt::DockWidgetArea area, QWidget* content)
{
    auto* dock = new QDockWidget(&m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    bindText(dock, &QWidget::setWindowTitle, title);
    m_window.addDockWidget(area, dock);
    return m_docks.emplace_back(dock);
}

void Docks::movePropertiesFrom(QDockWidget* leaving, QDockWidget* joining)
{
    if (m_propertiesDock->isFloating() ||
        m_window.dockWidgetArea(m_propertiesDock) != m_window.dockWidgetArea(leaving))
        return;
    m_window.addDockWidget(m_window.dockWidgetArea(joining), m_propertiesDock);
    if (!m_historyDock->isFloating())
        m_window.tabifyDockWidget(m_propertiesDock, m_historyDock);
    m_propertiesDock->raise();
}

void Docks::fitPalette()
{
    const auto* palette = static_cast<const Palette*>(m_palette->widget());
    if (!palette || m_isCompact ||
        m_window.dockWidgetArea(m_paletteDock) != m_window.dockWidgetArea(m_propertiesDock))
        return;
    m_window.layout()->activate();
    // The properties' tabs count as theirs.
    const int column = m_window.centralWidget()->height();
    const int title = 2 * m_window.fontMetrics().height();
    const int wanted = std::min(column / 2, title + palette->heightWithNames());
    const int separator = m_window.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
    m_window.resizeDocks({m_paletteDock, m_propertiesDock}, {wanted, column - wanted - separator},
                         Qt::Vertical);
}

void Docks::putAway()
{
    m_arrangementPutAway = arrangement();
    for (QDockWidget* dock : m_docks)
        dock->hide();
}

void Docks::bringBack()
{
    if (const auto arrangement = std::exchange(m_arrangementPutAway, std::nullopt))
        restore(*arrangement);
    fitWindow();
}

} // namespace puertas::editor
