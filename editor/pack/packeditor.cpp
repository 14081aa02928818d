#include "editor/pack/packeditor.h"

#include "model/files/content.h"
#include "model/packs/transplant.h"

#include <QAbstractItemView>
#include <QMimeData>

namespace puertas::editor {
namespace {

const QString packClipFormat = "application/x-puertas-pack-clip";

} // namespace

PackEditor::PackEditor(Document& document, const std::vector<Blank>& blanks)
    : LevelEditor(document), m_analysis(document), m_feedback(document),
      m_scene(document, m_analysis, m_feedback),
      m_pages(document,
              new PlayersPage(
                  document, m_feedback,
                  [this](const PackEntry& entry) {
                      return m_analysis.findingOf(entry).judgement.value_or(packs::Judgement()).difficulty;
                  })),
      m_canvas(m_scene), m_properties(document), m_report(document, m_analysis)
{
    m_pages.fill(m_canvas);
    m_canvas.setFitsWidthOnly();
    m_canvas.floatMessagesOver(m_pages);
    connect(&m_pages.languages(), &LanguagesPage::remarked, &m_canvas, &Canvas::announce);
    connect(&m_analysis, &PackAnalysis::found, &players(), &PlayersPage::follow);
    connect(&sendingNotes(), &SendingNotes::remarked, &m_canvas, &Canvas::announce);
    use(addTool({"selectTool", [] { return tr("&Seleccionar"); }, Qt::Key_S, "tool-select.png"},
                std::make_unique<OrderTool>(document)));
    addCommand({"addLevels", [] { return tr("&Agregar niveles…"); }, Qt::Key_A, "action-open.png"}, [this] {
        emit levelsWanted();
    })->setPriority(QAction::HighPriority);
    addCommand({"editLevel", [] { return tr("&Editar el nivel"); }, Qt::Key_E, "tool-brush.png"}, [this] {
        editSelection();
    })->setPriority(QAction::HighPriority);
    connect(&m_scene, &PackScene::cardActivated, this, &PackEditor::editRequested);

    palette().setDragEnabled(false);
    palette().setSelectionMode(QAbstractItemView::NoSelection);
    for (const Blank& blank : blanks) {
        QAction* shortcut =
            addToPalette(blank.sprite, blank.name, [] { return tr("Agrega uno en blanco y lo abre."); });
        connect(shortcut, &QAction::triggered, this, [this, make = blank.make] {
            addLevels(make());
            editSelection();
        });
        connect(&palette(), &Palette::itemClicked, shortcut,
                [shortcut, own = palette().item(palette().count() - 1)](const QListWidgetItem* item) {
                    if (item == own)
                        shortcut->trigger();
                });
    }
}

std::unique_ptr<QMimeData> PackEditor::copy() const
{
    auto data = std::make_unique<QMimeData>();
    const Pack alone = selectedLevel();
    data->setText(files::serialize(alone.entries.front().level()));
    data->setData(packClipFormat, files::serialize(alone));
    return data;
}

bool PackEditor::paste(const QMimeData& data)
{
    const Result<Work> clip = files::parseWork(QString::fromUtf8(data.data(packClipFormat)));
    if (clip)
        addLevels(*clip);
    return bool(clip);
}

Pack PackEditor::selectedLevel() const
{
    return packs::takeLevel(document().as<Pack>(), document().selected<EntryRef>()->index);
}

void PackEditor::removeSelection()
{
    document().edit<Pack>([] { return tr("Borrar"); },
                          [index = document().selected<EntryRef>()->index](Pack& pack) {
                              pack.remove(index);
                              return pack.entries.empty()
                                         ? Selection()
                                         : Selection(EntryRef{std::min(index, pack.size() - 1)});
                          });
}

void PackEditor::duplicate()
{
    addLevels(selectedLevel());
}

bool PackEditor::pasteLevel(const Level& level)
{
    addLevels(level);
    return true;
}

void PackEditor::addLevels(const Work& source)
{
    document().edit<Pack>([] { return tr("Agregar niveles"); },
                          [&](Pack& pack) {
                              const EntryRef* selected = document().selected<EntryRef>();
                              const int end = packs::insertLevels(
                                  pack, selected ? selected->index + 1 : pack.size(), source);
                              return end > 0 ? Selection(EntryRef{end - 1}) : Selection();
                          });
    if (const EntryRef* last = document().selected<EntryRef>())
        reveal(last->index);
}

void PackEditor::reveal(int index)
{
    if (index >= document().as<Pack>().size())
        return;
    document().select(EntryRef{index});
    m_pages.showLevels();
    m_canvas.ensureVisible(PackScene::cardRect(index), 0);
}

void PackEditor::editSelection()
{
    if (const EntryRef* selected = document().selected<EntryRef>())
        emit editRequested(selected->index);
    else
        m_canvas.announce(tr("Primero elegí un nivel."));
}

} // namespace puertas::editor
