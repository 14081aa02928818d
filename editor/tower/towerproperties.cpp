#include "editor/tower/towerproperties.h"

#include "editor/tower/edits/flooredits.h"
#include "editor/tower/tools/placetool.h"
#include "model/core/limits.h"

namespace puertas::editor {

TowerProperties::TowerProperties(Document& document) : PropertyForm(document)
{
    const auto difficulty = [](auto& tower) -> auto&
    {
        return tower.difficulty;
    };
    addNumber(stored<Tower>(
                  "difficulty", [] { return tr("Dificultad"); }, difficulty),
              1, tower::hardestDifficulty);
    addFloor(document);
    addDoors(document);
    addWords<Tower>();
    addRules();
}

void TowerProperties::addRules()
{
    // The first option of each leaves it open.
    const auto orOpen = [](const QStringList& options) { return QStringList{tr("A elección")} + options; };
    addSection([] { return tr("Reglas"); });

    const auto rival = [](const Tower& tower) { return tower.rules.rival ? int(*tower.rules.rival) + 1 : 0; };
    const auto setRival = [](Tower& tower, int index) {
        tower.rules.rival = index > 0 ? std::optional(tower::Rival(index - 1)) : std::nullopt;
    };
    addChoice(computed<Tower>(
                  "rival", [] { return tr("Rival"); }, rival, setRival),
              [orOpen] {
                  QStringList rivals{tr("Persona")};
                  for (const tower::BotLevel level : tower::botLevelNames.values())
                      rivals << displayName(level);
                  return orOpen(rivals);
              });

    const auto races = [](const Tower& tower) { return (tower.rules.bestOf.value_or(-1) + 1) / 2; };
    const auto setRaces = [](Tower& tower, int index) {
        tower.rules.bestOf = index > 0 ? std::optional(2 * index - 1) : std::nullopt;
    };
    addChoice(computed<Tower>(
                  "bestOf", [] { return tr("Carreras"); }, races, setRaces),
              [orOpen] {
                  return orOpen({tr("Una sola"), tr("Al mejor de 3"), tr("Al mejor de 5")});
              });

    const auto addYesOrNo = [&](const QString& name, const Text& label,
                                std::optional<bool> tower::Rules::*rule) {
        const auto get = [rule](const Tower& tower) {
            return tower.rules.*rule ? 1 + *(tower.rules.*rule) : 0;
        };
        const auto set = [rule](Tower& tower, int index) {
            tower.rules.*rule = index > 0 ? std::optional(index == 2) : std::nullopt;
        };
        addChoice(computed<Tower>(name, label, get, set), [orOpen] { return orOpen({tr("No"), tr("Sí")}); });
    };
    addYesOrNo(
        "startingItems", [] { return tr("Ítems iniciales"); }, &tower::Rules::startingItems);
    addYesOrNo(
        "clues", [] { return tr("Corriente y tiza"); }, &tower::Rules::clues);
}

void TowerProperties::addFloor(const Document& document)
{
    const auto floor = [&document] { return *floorOf(document.selection()); };
    addSection([floor] { return tr("Piso %1").arg(floor() + 1); },
               [&document] { return document.hasSelection(); });

    const auto width = [floor](const Tower& tower) { return tower.floors[floor()].width; };
    const auto setWidth = [floor](Tower& tower, int cells) { resizeFloor(tower, floor(), cells); };
    addNumber(computed<Tower>(
                  "floorWidth", [] { return tr("Ancho"); }, width, setWidth),
              1, limits::floorWidth);

    const auto doors = [floor](const Tower& tower) { return int(tower.floors[floor()].doors.size()); };
    const auto setDoors = [floor](Tower& tower, int count) {
        spaceDoors(tower, floor(), count);
        return Selection(FloorRef{floor()});
    };
    //: How many doors a floor has; not the program's name.
    addNumber(computed<Tower>(
                  "doorCount", [] { return tr("Puertas", "how many doors a floor has"); }, doors, setDoors),
              0, limits::doorsPerFloor);
}

void TowerProperties::addDoors(const Document& document)
{
    const auto doors = [&document] { return *document.selected<Doors>(); };
    const auto title = [doors] {
        return doors().size() == 1 ? tr("Puerta %1").arg(doors().begin()->door + 1)
                                   : tr("%n puerta(s)", nullptr, int(doors().size()));
    };
    addSection(title, [&document] { return document.selected<Doors>() != nullptr; });

    std::vector<tower::Loot> loots = everyLoot();
    loots.emplace(loots.begin());
    const auto loot = [doors, loots](const Tower& tower) {
        return int(std::ranges::find(loots, tower.door(*doors().begin()).loot) - loots.begin());
    };
    const auto setLoot = [doors, loots](Tower& tower, int index) {
        for (const DoorRef ref : doors())
            tower.door(ref).loot = loots[index];
    };
    addChoice(computed<Tower>(
                  "loot", [] { return tr("Ítem"); }, loot, setLoot),
              [loots] {
                  QStringList names;
                  for (const tower::Loot& option : loots)
                      names << nameOf(option);
                  return names;
              });

    const auto isGold = [doors](const Tower& tower) { return tower.door(*doors().begin()).gold; };
    const auto setGold = [doors](Tower& tower, bool gold) {
        if (gold)
            makeGold(tower, *doors().begin());
        else
            tower.door(*doors().begin()).gold = false;
    };
    addFlag(computed<Tower>(
        "gold", [] { return nameOf(Placeable(DoorKind::Gold)); }, isGold, setGold));
}

} // namespace puertas::editor
