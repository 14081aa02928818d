#include "editor/pack/look/lookpage.h"

#include "editor/pack/look/pictureedits.h"
#include "editor/pack/look/skinform.h"
#include "editor/panels/labels.h"
#include "resources/drawing/sprites.h"

#include <QGridLayout>

namespace puertas::editor {
namespace {

struct SlotGroup {
    QString folder; ///< Of the built-in art. Empty for the pictures that replace nothing.
    QString sprite;
    QString name;
};

std::vector<SlotGroup> slotGroups()
{
    //: All: a group of the pictures that a pack can replace or add, on its page of pictures.
    return {{QString(), "pack.png", LookPage::tr("Tapa y fotos")},
            {"snake", "snake.png", displayName(Game::Snake)},
            {"tower", "door-leaf-gold.png", displayName(Game::Tower)},
            {"rivals", "crab-front.png", LookPage::tr("Rivales")},
            {"halloween", "rolo.png", displayName(Game::Halloween)},
            {"streets", "home-1.png", LookPage::tr("Calles")},
            {"ornaments", "ornament-balloons.png", LookPage::tr("Adornos")},
            {"ui", "star.png", LookPage::tr("Pantallas")}};
}

std::vector<PictureList::Entry> slotsIn(const SlotGroup& group, const Skin& skin)
{
    const auto slot = [&](const QString& stem, const QString& name, const QString& standIn) {
        const QString shown = skin.stemFor(stem);
        return PictureList::Entry{stem, name, shown.isEmpty() ? standIn : sprites::named(shown),
                                  !shown.isEmpty()};
    };
    std::vector<PictureList::Entry> entries;
    if (group.folder.isEmpty()) {
        entries = ownPicturesOf(skin);
        //: A noun: the front picture of a pack of levels, as of a book.
        entries.insert(entries.begin(), {slot(Skin::cover, LookPage::tr("Tapa"), "pack.png"),
                                         //: A noun: the picture shown when a pack of levels is finished.
                                         slot(Skin::closing, LookPage::tr("Final"), "trophy.png")});
        entries.push_back({{}, LookPage::tr("Otro retrato o adorno…"), "action-new.png"});
    } else {
        for (const QString& stem : sprites::stems(group.folder))
            entries.push_back(slot(stem, stem, {}));
    }
    return entries;
}

} // namespace

LookPage::LookPage(Document& document)
    : Page(document), m_importer(document, *this),
      m_groups(new RowList("slotGroups", [] { return tr("Grupos de imágenes"); })),
      //: Names a list of a pack's pictures, and the image file type in a file dialog.
      m_slots(new PictureList("slots", PictureList::Shape::Sheet, [] { return tr("Imágenes"); })),
      m_remove(makeButton(
          "removePicture", [] { return tr("Quitar"); }, [this] { removePicture(); }))
{
    const auto choose = [this] { m_importer.ask(m_slots->current() ? m_slots->current()->stem : QString()); };
    connect(m_groups, &QListWidget::currentRowChanged, this, &LookPage::refresh);
    connect(m_slots, &QListWidget::currentRowChanged, this, &LookPage::followSlot);
    connect(m_slots, &QListWidget::itemActivated, this, choose);
    connect(m_slots, &PictureList::dropped, this,
            [this](const QString& stem, const QString& path) { m_importer.take(path, stem); });
    connect(&m_importer, &PictureImporter::imported, this, &LookPage::reveal);

    QLabel* help = makeParagraph();
    bindText(help, &QLabel::setText,
             [] { return tr("Soltá un PNG, un JPEG o un SVG sobre lo que quieras cambiar."); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(help, 1);
    buttons->addWidget(makeButton(
        "choosePicture", [] { return tr("Elegir una imagen…"); }, choose));
    buttons->addWidget(m_remove);

    auto* side = new QVBoxLayout;
    side->addWidget(m_groups, 1);
    side->addWidget(new SkinForm(document));
    m_groups->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* grid = new QGridLayout(this);
    grid->addLayout(side, 0, 0, 2, 1);
    grid->addWidget(m_slots, 0, 1);
    grid->addLayout(buttons, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    setFocusProxy(m_slots);
}

void LookPage::refresh()
{
    const Skin& skin = document().as<Pack>().skin;
    const std::vector<SlotGroup> groups = slotGroups();
    std::vector<RowList::Row> rows;
    for (const SlotGroup& group : groups) {
        const auto own = std::ranges::count_if(slotsIn(group, skin), &PictureList::Entry::isOwn);
        rows.push_back({own > 0 ? QString("%1 (%2)").arg(group.name).arg(own) : group.name, group.sprite});
    }
    m_groups->list(rows, m_groups->currentRow());
    m_slots->list(slotsIn(groups[m_groups->currentRow()], skin));
    if (!m_slots->current())
        m_slots->setCurrentRow(0);
    followSlot();
}

void LookPage::followSlot()
{
    m_remove->setEnabled(m_slots->current() && m_slots->current()->isOwn);
}

void LookPage::reveal(const QString& stem)
{
    if (sprites::ownStemsOf(document().as<Pack>().skin).contains(stem))
        m_groups->setCurrentRow(0);
    m_slots->goTo(stem);
    followSlot();
}

void LookPage::removePicture()
{
    document().edit<Pack>(
        [] { return tr("Quitar una imagen"); },
        [stem = m_slots->current()->stem](Pack& pack) { editor::removePicture(pack, stem); });
    m_slots->setFocus();
}

} // namespace puertas::editor
