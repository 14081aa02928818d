#include "editor/tower/towerproperties.h"

#include "editor/tower/edits/flooredits.h"
#include "editor/tower/tools/placetool.h"
#include "model/rules/core/limits.h"
#include "model/tower/rivals.h"

namespace puertas::editor {

TowerProperties::TowerProperties(Document& document) : PropertyForm(document)
{
    addInfo<Tower>();
    addNumber(stored<Tower>(
                  "difficulty", /*: Of the music. */ [] { return tr("Ritmo"); }, &Tower::difficulty),
              1, tower::hardestDifficulty);
    addFloor(document);
    addDoors(document);
    addWords<Tower>();
    addRules();
}

void TowerProperties::addRules()
{
    using tower::Rules;
    const auto addRule = [this]<typename Value>(const QString& name, const Text& label,
                                                std::optional<Value> Rules::*rule,
                                                const Options<Value>& options) {
        //: The value of a tower's rule that is left for the player to choose.
        addChoice(stored<Tower>(name, label, &Tower::rules, rule),
                  orNone([] { return tr("A elección"); }, options));
    };
    Options<tower::Rival> rivals;
    for (const tower::Rival rival : tower::rivalNames.values())
        rivals.push_back({rival, [bot = botFor(rival)] { return bot ? displayName(*bot) : tr("Persona"); }});
    const Options<int> lengths{{1, [] { return tr("Una sola"); }},
                               {3, [] { return tr("Al mejor de 3"); }},
                               {5, [] { return tr("Al mejor de 5"); }}};
    const Options<bool> noOrYes{{false, [] { return tr("No"); }}, {true, [] { return tr("Sí"); }}};

    addSection([] { return tr("Reglas"); });
    //: The field that chooses the opponent in a race: a person, or a bot of some skill.
    addRule(
        "rival", [] { return tr("Rival"); }, &Rules::rival, rivals);
    Options<tower::Character> characters;
    for (const tower::Character character : tower::characterNames.values())
        characters.push_back({character, profileOf(character).name});
    //: The field that chooses which game character the rival is, such as Luigi.
    addChoice(stored<Tower>(
                  "character", [] { return tr("Personaje"); }, &Tower::rules, &Rules::character),
              orNone([] { return displayName(tower::Luigi); }, characters));
    addRule(
        "bestOf", [] { return tr("Carreras"); }, &Rules::bestOf, lengths);
    addRule(
        "startingItems", [] { return tr("Ítems iniciales"); }, &Rules::startingItems, noOrYes);
    //: A rule with two clues: a draft bends torches to the way down; chalk marks tried doors.
    addRule(
        "clues", [] { return tr("Corriente y tiza"); }, &Rules::clues, noOrYes);
    addFlag(stored<Tower>(
        "shoves", [] { return tr("Vale empujar"); }, &Tower::rules, &Rules::hasShoves));
}

void TowerProperties::addFloor(const Document& document)
{
    const auto floor = [&document] { return *floorOf(document.selection()); };
    //: A heading in the properties. %1 is the number of the selected floor of a tower.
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
                  "doorCount", [] { return tr("N.º de puertas"); }, doors, setDoors),
              0, limits::doorsPerFloor);
}

void TowerProperties::addDoors(const Document& document)
{
    const auto doors = [&document] { return *document.selected<Doors>(); };
    const auto title = [doors] {
        //: All: a heading: %1 is the selected door's number, and %n how many are selected.
        return doors().size() == 1 ? tr("Puerta %1").arg(doors().begin()->door + 1)
                                   : tr("%n puerta(s)", nullptr, int(doors().size()));
    };
    addSection(title, [&document] { return document.selected<Doors>() != nullptr; });

    std::vector<tower::Loot> loots = everyLoot();
    loots.emplace(loots.begin());
    Options<tower::Loot> options;
    for (const tower::Loot& loot : loots)
        options.push_back({loot, [loot] { return nameOf(loot); }});
    const auto loot = [doors](const Tower& tower) { return tower.door(*doors().begin()).loot; };
    const auto setLoot = [doors](Tower& tower, const tower::Loot& chosen) {
        for (const DoorRef ref : doors())
            tower.door(ref).loot = chosen;
    };
    //: A power-up: the caption of the key that uses one, and the choice of what a door hides.
    addChoice(computed<Tower>(
                  "loot", [] { return tr("Ítem"); }, loot, setLoot),
              options);

    Options<tower::Fitting> fittings;
    for (const tower::Fitting fitting : tower::fittingNames.values())
        fittings.push_back({fitting, [fitting] { return displayName(fitting); }});
    const auto fitting = [doors](const Tower& tower) { return tower.door(*doors().begin()).fitting; };
    const auto setFitting = [doors](Tower& tower, tower::Fitting chosen) {
        for (const DoorRef ref : doors())
            tower.door(ref).fitting = tower.door(ref).gold ? tower::Fitting::None : chosen;
    };
    //: The field that chooses a door's hardware: none, an iron door, a key or a padlock.
    addChoice(computed<Tower>(
                  "fitting", [] { return tr("Herraje"); }, fitting, setFitting),
              fittings);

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
