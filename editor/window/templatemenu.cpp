#include "editor/window/templatemenu.h"

#include "editor/window/documentkind.h"
#include "model/halloween/streetgenerator.h"
#include "model/packs/campaign.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "model/tower/generator.h"
#include "resources/drawing/sprites.h"
#include "resources/language/wording.h"

namespace puertas::editor {

TemplateMenu::TemplateMenu(Source source, QWidget* parent) : QMenu(parent)
{
    const bool generates = source == Source::Generated;
    setObjectName(generates ? "generatedMenu" : "builtInMenu");
    bindText(this, &QMenu::setTitle,
             [generates] { return generates ? tr("&Generar al azar") : tr("Copiar un nivel del &juego"); });
    connect(this, &QMenu::aboutToShow, this, &QMenu::clear);
    connect(this, &QMenu::aboutToShow, this,
            generates ? &TemplateMenu::listGenerated : &TemplateMenu::listBuiltIn);
}

void TemplateMenu::listGenerated()
{
    for (const snake::Classic mission : snake::classicNames.values())
        //: A menu entry that generates a Snake map. %1 is a mission's name, such as Hangar.
        addAction(tr("Mapa «%1»").arg(displayName(mission)), this,
                  [this, mission] { dealFairly(classicMap(mission)); });
    addSeparator();
    for (int difficulty = 1; difficulty <= tower::hardestDifficulty; ++difficulty)
        //: A menu entry that generates a tower. %1 is its difficulty, a number from 1.
        addAction(tr("Torre de dificultad %1").arg(difficulty), this,
                  [this, difficulty] { emit chosen(Level(tower::generateTower(difficulty, freshSeed()))); });
    //: Tricks are legal moves against a rival, such as slamming a door; not traps or cheats.
    addAction(tr("Torre con trampas"), this,
              [this] { emit chosen(Level(tower::generateTowerWithTricks(1, freshSeed()))); });
    addSeparator();
    for (int difficulty = 1; difficulty <= halloween::hardestStreet; ++difficulty)
        //: A menu entry that generates a Halloween street. %1 is its difficulty, from 1 to 3.
        addAction(tr("Calle de dificultad %1").arg(difficulty), this, [this, difficulty] {
            m_dealing.start(
                [difficulty](const IsCancelled& isCancelled) {
                    return halloween::generateStreet(difficulty, freshSeed(), isCancelled);
                },
                [this](const std::optional<halloween::Street>& street) { emit chosen(Level(*street)); });
        });
}

void TemplateMenu::listBuiltIn()
{
    for (const Game game : {Game::Snake, Game::Tower, Game::Halloween}) {
        const CampaignPtr campaign = Campaign::builtIn(game);
        QMenu* levels = addMenu(plainCaption(campaign->name()));
        connect(this, &QMenu::aboutToShow, levels, &QObject::deleteLater);
        levels->addAction(sprites::icon("pack.png"), tr("La campaña entera"), this,
                          [this, campaign] { emit chosen(campaign->copyToEdit()); });
        for (const CampaignLevel& level : levelsOf(campaign)) {
            if (level.index == 0 || level.beginsChapter())
                levels->addSection(level.chapter());
            levels->addAction(plainCaption(level.name()), this, [this, level] { emit chosen(level.load()); });
        }
    }
}

void TemplateMenu::dealFairly(const snake::Map& map)
{
    m_dealing.start(
        [map](const IsCancelled& isCancelled) { return snake::fairDeal(map, freshSeed(), isCancelled); },
        [this, map](const Result<snake::Map>& dealt) { emit chosen(Level(dealt ? *dealt : map)); });
}

} // namespace puertas::editor
