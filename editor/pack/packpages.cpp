#include "editor/pack/packpages.h"

#include "editor/pack/chart/chartpage.h"
#include "editor/pack/look/lookpage.h"
#include "editor/pack/story/storypage.h"
#include "resources/drawing/sprites.h"
#include "resources/language/actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace puertas::editor {

PackPages::PackPages(Document& document, PlayersPage* players)
    : m_document(document), m_titles(new QTabBar), m_pages(new QStackedWidget),
      m_languages(new LanguagesPage(document)), m_players(players)
{
    m_titles->setObjectName("packPages");
    m_titles->setDocumentMode(true);
    bindText(m_titles, &QWidget::setAccessibleName, [] { return tr("Partes del paquete"); });
    connect(m_titles, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        setFocusProxy(m_pages->currentWidget());
    });
    m_pages->setSizePolicy(QSizePolicy::Ignored,
                           QSizePolicy::Ignored); // No page sets the window's least size.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_titles);
    column->addWidget(m_pages, 1);
}

void PackPages::fill(QWidget& levels)
{
    addPage(&levels, "pack.png", [] { return tr("Niveles"); });
    //: A noun: the tab for a pack's appearance, with its pictures, colours and music.
    addPage(new LookPage(m_document), "tool-decorate.png", [] { return tr("Aspecto"); });
    //: The tab for a pack's narrative, told in scenes of dialogue; not a history of edits.
    addPage(new StoryPage(m_document), "scene.png", [] { return tr("Historia"); });
    //: A tab and a heading, about the languages that a pack is translated into.
    addPage(m_languages, "flag.png", [] { return tr("Idiomas"); });
    //: A pack's tab, and its table, with the results sent in by people who played it.
    addPage(m_players, "trophy.png", [] { return tr("Jugadores"); });
    addPage(new ChartPage(m_document), "folded-map.png", [] { return tr("Mapa"); });
}

void PackPages::showLevels()
{
    m_titles->setCurrentIndex(0);
}

void PackPages::addPage(QWidget* page, const QString& sprite, const Text& title)
{
    const int index = m_pages->addWidget(page);
    m_titles->addTab(sprites::icon(sprite), {});
    QAction* shortcut = makeAction(this, {{}, title, Qt::ALT | Qt::Key(Qt::Key_1 + index)}, [this, index] {
        m_titles->setCurrentIndex(index);
        setFocus();
    });
    addAction(shortcut);
    bindText(m_titles, [this, index, title, shortcut] {
        m_titles->setTabText(index, title());
        m_titles->setTabToolTip(index, shortcut->toolTip());
    });
}

} // namespace puertas::editor
