#include "editor/street/streetproperties.h"

#include "editor/street/streetedits.h"
#include "model/core/limits.h"
#include "model/halloween/displaynames.h"

namespace puertas::editor {

namespace {

/// `find` is Street::houseAt or Street::roomAt.
template <typename Find>
std::optional<int> selectedAlone(const Document& document, Find find)
{
    const Area* area = document.selected<Area>();
    return area && *area == Area{area->origin} ? std::invoke(find, document.as<Street>(), area->origin)
                                               : std::nullopt;
}

} // namespace

StreetProperties::StreetProperties(Document& document) : PropertyForm(document)
{
    const auto steps = [](auto& street) -> auto&
    {
        return street.steps;
    };
    addNumber(stored<Street>(
                  "steps", [] { return tr("Pasos"); }, steps),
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
    const auto candy = [index](auto& street) -> auto&
    {
        return street.houses[*index()].start.candy;
    };
    const auto chaos = [index](auto& street) -> auto&
    {
        return street.houses[*index()].start.chaos;
    };
    addSection([] { return tr("Casa"); }, [index] { return index().has_value(); });
    addNumber(stored<Street>(
                  "candy", [] { return tr("Caramelos"); }, candy),
              0, limits::candy);
    addNumber(stored<Street>(
                  "chaos", [] { return tr("Caos"); }, chaos),
              -limits::chaos, limits::chaos);
}

void StreetProperties::addRoom(const Document& document)
{
    const auto index = [&document] { return selectedAlone(document, &Street::roomAt); };
    const auto options = [] {
        QStringList names{tr("Nada")};
        for (const halloween::Outfit outfit : halloween::outfitNames.values())
            names << displayName(outfit);
        return names;
    };
    addSection([] { return tr("Probador"); }, [index] { return index().has_value(); });
    for (const halloween::Sibling who : halloween::siblingNames.values()) {
        const QString id = halloween::siblingNames[who];
        const auto outfit = [index, who](const Street& street) {
            const std::optional<halloween::Outfit> held = street.rooms[*index()].outfits[who];
            return held ? int(*held) + 1 : 0;
        };
        const auto setOutfit = [index, who](Street& street, int option) {
            street.rooms[*index()].outfits[who] =
                option > 0 ? std::optional(halloween::Outfit(option - 1)) : std::nullopt;
        };
        addChoice(computed<Street>(
                      id, [id] { return halloween::displayName(id); }, outfit, setOutfit),
                  options);
    }
}

} // namespace puertas::editor
