#include "app/window/menus/addedpacks.h"

#include "app/widgets/cardbutton.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "model/files/content.h"
#include "model/files/folders.h"

#include <QDir>

namespace puertas {

namespace {

QWidget* tabStopBefore(const QWidget& widget)
{
    QWidget* stop = widget.previousInFocusChain();
    while (stop != &widget && !(stop->focusPolicy() & Qt::TabFocus))
        stop = stop->previousInFocusChain();
    return stop;
}

} // namespace

AddedPacks::AddedPacks(const Progress& progress)
{
    constexpr int mostShown = 3;
    const auto read = [](const IsCancelled& isCancelled) {
        std::vector<CampaignPtr> packs;
        for (const QFileInfo& file :
             QDir(pathOf(Folder::Packs)).entryInfoList({"*." + files::packSuffix}, QDir::Files, QDir::Time))
            if (std::ssize(packs) < mostShown && !isCancelled())
                if (CampaignPtr pack = Campaign::find(file.completeBaseName()))
                    packs.push_back(std::move(pack));
        return packs;
    };
    setLayout(column({}, 4));
    m_reading.start(read,
                    [this, &progress](const std::vector<CampaignPtr>& packs) { showPacks(packs, progress); });
}

void AddedPacks::showPacks(const std::vector<CampaignPtr>& packs, const Progress& progress)
{
    auto* list = static_cast<QBoxLayout*>(layout());
    if (packs.empty()) {
        auto* words = new Label([] { return tr("Acá van las campañas que te regalen."); }, Label::Role::Note);
        return list->addLayout(column(
            {stretch, centre(new Picture(QString("pack.png"), 4)), words->wrapped()->centred(), stretch}));
    }
    for (QWidget* last = tabStopBefore(*this); const CampaignPtr& pack : packs) {
        const Art art{pack->pack().skin};
        auto* tile = new Tile(
            "addedPack", art.skin.pictures.contains(Skin::cover) ? sprites::named(Skin::cover) : "pack.png",
            2.2, [pack] { return pack->name(); }, [this, pack] { emit packChosen(pack); });
        tile->setNote([totals = progress.totalsOf(pack)] {
            return Tr::tr("Niveles: %1 de %2").arg(totals.won).arg(totals.levels);
        });
        art.dress(*tile);
        list->addWidget(tile);
        setTabOrder(std::exchange(last, tile), tile);
    }
    list->addStretch(1);
}

} // namespace puertas
