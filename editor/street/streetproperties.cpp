#include "editor/street/streetproperties.h"

#include "editor/street/streetedits.h"
#include "model/halloween/displaynames.h"
#include "model/rules/core/limits.h"

namespace puertas::editor {

namespace {

/// `find` is Street::houseAt or Street::roomAt.
template <typename Find>
std::optional<int> selectedAlone(const Document& document, Find find)
{
    const std::optional<Cell> cell = document.selectedCell();
    return cell ? std::invoke(find, document.as<Street>(), *cell) : std::nullopt;
}

} // namespace

StreetProperties::StreetProperties(Document& document) : PropertyForm(document)
{
    addInfo<Street>();
    //: The field for how many steps the kids may walk before the night ends.
    addNumber(stored<Street>(
                  "steps", [] { return tr("Pasos"); }, &Street::steps),
              1, limits::streetSteps);
    addHouse(document);
    addRoom(document);
    addSize();
    addWords<Street>();
}

void StreetProperties::addSize()
{
    const auto width = [](const Street& street) { return street.cells.width(); };
    const auto height = [](const Street& street) { return street.cells.height(); };
    const auto setWidth = [](Street& street, int cells) {
        editor::resize(street, cells, street.cells.height());
        return Selection();
    };
    const auto setHeight = [](Street& street, int cells) {
        editor::resize(street, street.cells.width(), cells);
        return Selection();
    };
    addSection([] { return tr("Tamaño"); });
    addNumber(computed<Street>(
                  "width", [] { return tr("Ancho"); }, width, setWidth),
              limits::narrowestStreet, limits::streetWidth);
    addNumber(computed<Street>(
                  "height", [] { return tr("Alto"); }, height, setHeight),
              limits::fewestStreetRows, limits::streetRows);
}

void StreetProperties::addHouse(const Document& document)
{
    const auto index = [&document] { return selectedAlone(document, &Street::houseAt); };
    const auto start = [index](auto& street) -> decltype(auto) { return (street.houses[*index()].start); };
    //: A house of a Halloween street, in the palette and as a heading of its properties.
    addSection([] { return tr("Casa"); }, [index] { return index().has_value(); });
    //: The field for how many candies a house starts with.
    addNumber(stored<Street>(
                  "candy", [] { return tr("Caramelos"); }, start, &halloween::Household::candy),
              0, limits::candy);
    addNumber(stored<Street>(
                  "chaos", [] { return tr("Caos"); }, start, &halloween::Household::chaos),
              -limits::chaos, limits::chaos);
}

void StreetProperties::addRoom(const Document& document)
{
    const auto index = [&document] { return selectedAlone(document, &Street::roomAt); };
    addSection([] { return tr("Probador"); }, [index] { return index().has_value(); });
    for (const halloween::KidId who : halloween::siblings) {

        const auto costume = [index, who](auto& street) -> decltype(auto) {
            return street.rooms[*index()].costumes[who];
        };
        addChoice(stored<Street>(
                      halloween::kidNames[who], [who] { return displayName(who); }, costume),
                  //: A choice in a list of costumes: the changing room holds none for this kid.
                  orNone([] { return tr("Nada"); }, optionsOf(halloween::costumeNames)));
    }
}

} // namespace puertas::editor
