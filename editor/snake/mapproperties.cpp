#include "editor/snake/mapproperties.h"

#include "editor/snake/edits/mapedits.h"
#include "model/rules/core/limits.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace puertas::editor {

using snake::Scatter;

MapProperties::MapProperties(Document& document, QAction* dealAgain) : PropertyForm(document)
{
    addInfo<Map>();
    addSize(document);
    addWords<Map>();
    addPresentation();
    //: The caption of a choice of a race's rules, and a heading over a level's rules.
    addSection([] { return tr("Reglas"); });
    //: How many charges it takes to destroy Metal Gear.
    addNumber(stored<Map>(
                  "armor", [] { return tr("Blindaje"); }, &Map::armor),
              1, limits::armor);
    addSeed();
    addButton(dealAgain);
    //: A heading over the settings for which pieces of a map are placed by chance.
    addSection([] { return tr("Repartir al azar"); });
    addScatter();
    addGuards(document);
}

void MapProperties::addSize(const Document& document)
{
    // The two are one series, which resizes the map that it started from, so the other side is the
    // document's.
    const auto setSize = [](Map& map, int width, int height) {
        editor::resize(map, width, height);
        return Selection();
    };
    const auto width = [](const Map& map) { return map.pieces.width(); };
    const auto height = [](const Map& map) { return map.pieces.height(); };
    const auto setWidth = [=, &document](Map& map, int cells) {
        return setSize(map, cells, height(document.as<Map>()));
    };
    const auto setHeight = [=, &document](Map& map, int cells) {
        return setSize(map, width(document.as<Map>()), cells);
    };
    addNumber(computed<Map>(
                  "width", [] { return tr("Ancho"); }, width, setWidth, "size"),
              1, limits::mapSide);
    addNumber(computed<Map>(
                  "height", [] { return tr("Alto"); }, height, setHeight, "size"),
              1, limits::mapSide);
}

void MapProperties::addSeed()
{
    const auto seed = [](const Map& map) { return map.seed ? QString::number(*map.seed) : QString(); };
    const auto setSeed = [](Map& map, const QString& digits) -> Result<Selection> {
        bool fits = false;
        const Seed number = digits.toUInt(&fits);
        //: %1 is the largest number allowed as a seed for random numbers.
        if (!fits && !digits.isEmpty())
            return Failure{tr("La semilla más alta es %1.").arg(std::numeric_limits<Seed>::max())};
        map.seed = fits ? std::optional(number) : std::nullopt;
        return Selection();
    };
    QLineEdit* edit = addText(computed<Map>(
        "seed", [] { return tr("Semilla"); }, seed, setSeed));
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]*"), edit));
    //: Shown in place of a seed: each play draws its own.
    bindText(edit, &QLineEdit::setPlaceholderText, [] { return tr("Cambia en cada partida"); });
}

void MapProperties::addPresentation()
{
    addChoice(stored<Map>(
                  "sideGoal", [] { return tr("Objetivo extra"); }, &Map::sideGoal),
              orNone([] { return tr("Ninguno"); }, optionsOf(snake::sideGoalNames)));
    //: The field that chooses how a Snake map looks, such as a hangar or offices.
    addChoice(stored<Map>(
                  "scenery", [] { return tr("Escenario"); }, &Map::scenery),
              optionsOf(snake::sceneryNames));
}

void MapProperties::addScatter()
{
    addFlag(stored<Map>(
        "dealSnake", [] { return displayName(Piece::Snake); }, &Map::scatter, &Scatter::snake));
    addFlag(stored<Map>(
        "dealMetalGear", [] { return displayName(Piece::MetalGear); }, &Map::scatter, &Scatter::metalGear));
    addChoice(stored<Map>(
                  "dealExit", [] { return displayName(Piece::Exit); }, &Map::scatter, &Scatter::exit),
              //: Kinds of exit to deal.
              {{std::nullopt, [] { return tr("Ninguna"); }},
               //: A kind of exit: the ordinary one, not reinforced. It agrees with "exit".
               {Piece::Exit, [] { return tr("Común"); }},
               //: A kind of exit, which must be blown open with C4. It agrees with "exit".
               {Piece::ReinforcedExit, [] { return tr("Blindada"); }}});
    //: The field for how many door keys are placed at random; not keyboard keys.
    addNumber(stored<Map>(
                  "dealKeys", [] { return tr("Llaves"); }, &Map::scatter, &Scatter::keys),
              0, limits::keys);
    addNumber(stored<Map>(
                  "dealC4", [] { return displayName(Piece::C4); }, &Map::scatter, &Scatter::c4),
              0, limits::c4);
}

void MapProperties::addGuards(const Document& document)
{
    const auto deals = [](const Map& map) { return map.scatter.guards != 0; };
    const auto setDeals = [](Map& map, bool isOn) {
        map.scatter.guards = isOn ? std::nullopt : std::optional(0);
    };
    //: A check box: whether guards are placed on the map at random.
    addFlag(computed<Map>(
        "dealGuards", [] { return tr("Guardias"); }, deals, setDeals));

    // The spin box's lowest value stands for the formula.
    const auto count = [](const Map& map) { return map.scatter.guards.value_or(0); };
    const auto setCount = [](Map& map, int guards) {
        map.scatter.guards = guards > 0 ? std::optional(guards) : std::nullopt;
    };
    addSection({}, [&document, deals] { return deals(document.as<Map>()); });
    //: The field for the number of guards that are placed at random.
    QSpinBox* spin = addNumber(computed<Map>(
                                   "guardCount", [] { return tr("Cantidad"); }, count, setCount),
                               0, limits::guards);
    keepFresh([spin, &document] {
        //: Shown in a number field. %1 is the number of guards that the map's size calls for.
        spin->setSpecialValueText(tr("%1, por el tamaño").arg(document.as<Map>().guardsForSize()));
    });
}

} // namespace puertas::editor
