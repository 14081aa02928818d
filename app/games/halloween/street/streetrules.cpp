#include "app/games/halloween/street/streetrules.h"

#include "model/core/tr.h"
#include "resources/drawing/streetgeometry.h"

namespace puertas::halloween {
namespace {

/// They are stored, as the lessons that a player has had.
constexpr auto topicNames = namesOf<Topic>("door", "juanita", "rolo", "azucena", "jorge", "sandra", "once",
                                           "rota", "chaos", "room", "block", "obstacle");

Lesson lessonOn(Topic topic, Cell cell)
{
    return {topicNames[topic], [topic] { return ruleOf(topic); }, [cell] { return cell; }};
}

Topic topicOf(ResidentId resident)
{
    return resident == ResidentId::Azucena ? Topic::Azucena
           : resident == ResidentId::Jorge ? Topic::Jorge
                                           : Topic::Sandra;
}

} // namespace

QString ruleOf(Topic topic)
{
    switch (topic) {
    case Topic::Door:
        return Tr::tr("Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.");
    case Topic::Juanita:
        return Tr::tr(
            "Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.");
    case Topic::Rolo: return Tr::tr("La visita de Rolo hace pasar el turno de un habitante amarrete.");
    case Topic::Azucena: return Tr::tr("Azucena da 5, o 9 si el disfraz es adorable. Después se come uno.");
    case Topic::Jorge: return Tr::tr("Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos.");
    case Topic::Sandra: return Tr::tr("Sandra da 8 si el caos es menor que 3, y si no, 2.");
    case Topic::Once:
        return Tr::tr("Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.");
    case Topic::Rota: return Tr::tr("Acá se turnan para abrir, en el orden de las caras del cartel.");
    case Topic::Chaos: return Tr::tr("Tito suma 1 de caos y Rolo, 5. Con más de 20, la casa se va a dormir.");
    case Topic::Room: return Tr::tr("Quien pisa un probador se pone el disfraz que hay para él o para ella.");
    case Topic::Block: return Tr::tr("Salís por una punta de la calle y entrás por la otra.");
    case Topic::Obstacle: break;
    }
    return Tr::tr("Un obstáculo frena a Tito también si le toca a Juanita.");
}

Lesson StreetRules::lessonOnKid(Topic topic, KidId kid) const
{
    Lesson lesson = lessonOn(topic, {});
    lesson.cell = [this, kid] { return m_outing.state().cellOf(kid, m_outing.street()); };
    return lesson;
}

std::optional<int> StreetRules::houseAt(Cell cell) const
{
    const Street& street = m_outing.street();
    return street.cells.contains(cell) ? street.houseAt(cell)
                                       : houseUnder(street, rectOf(street, cell).center());
}

std::optional<Lesson> StreetRules::lessonAt(Cell cell) const
{
    const Street& street = m_outing.street();
    const StreetState& now = m_outing.state();
    if (const std::optional<int> index = houseAt(cell)) {
        const HouseSpec& house = street.houses[*index];
        Lesson lesson = lessonOn(topicOf(house.rota[now.houses[*index].turn]), street.doorstepOf(house));
        if (m_stakes.rota && house.rota.size() > 1)
            lesson.rule = [rule = lesson.rule] { return ruleOf(Topic::Rota) + ' ' + rule(); };
        return lesson;
    }
    if (!street.cells.contains(cell))
        return street.cells.contains({0, cell.y}) && (cell.x == -1 || cell.x == street.cells.width())
                   ? std::optional(lessonOn(Topic::Block, cell))
                   : std::nullopt;
    if (cell == now.cellOf(KidId::Juanita, street))
        return lessonOn(Topic::Juanita, cell);
    if (cell == now.rolo && m_stakes.rota)
        return lessonOn(Topic::Rolo, cell);
    if (street.roomAt(cell))
        return lessonOn(Topic::Room, cell);
    return street.cells[cell] == Ground::Obstacle ? std::optional(lessonOn(Topic::Obstacle, cell))
                                                  : std::nullopt;
}

void StreetRules::addLessonsOf(int index, std::vector<Lesson>& due) const
{
    const HouseSpec& house = m_outing.street().houses[index];
    const HouseState& state = m_outing.state().houses[index];
    const auto addIf = [&](bool isDue, Topic topic) {
        if (isDue)
            due.push_back(lessonOn(topic, m_outing.street().doorstepOf(house)));
    };
    const auto has = [&](ResidentId resident) { return std::ranges::count(house.rota, resident) > 0; };
    addIf(true, Topic::Door);
    addIf(m_stakes.rota && house.rota.size() > 1, Topic::Rota);
    addIf(has(ResidentId::Sandra), Topic::Sandra);
    addIf(has(ResidentId::Jorge) && m_stakes.stock, Topic::Jorge);
    addIf(has(ResidentId::Azucena) && m_stakes.costumes, Topic::Azucena);
    addIf(m_stakes.chaos && state.household.chaos > 0, Topic::Chaos);
    addIf(m_stakes.costumes && state.seen != 0, Topic::Once);
}

std::vector<Lesson> StreetRules::lessonsDue() const
{
    const Street& street = m_outing.street();
    std::vector<Lesson> due;
    for (const ChangingRoom& room : street.rooms)
        due.push_back(lessonOn(Topic::Room, room.at));
    for (int index = 0; index < std::ssize(street.houses); ++index)
        addLessonsOf(index, due);
    if (m_stakes.rota)
        due.push_back(lessonOnKid(Topic::Rolo, KidId::Rolo));
    due.push_back(lessonOnKid(Topic::Juanita, KidId::Juanita));

    const Cell walker = m_outing.state().cellOf(m_outing.controlled());
    const auto isCut = [&](int x) {
        return std::ranges::all_of(Area{{x, 0}, 1, street.cells.height()}.cells(),
                                   [&](Cell cell) { return street.cells[cell] == Ground::Obstacle; });
    };
    if (std::ranges::any_of(street.cells.find(Ground::Obstacle), isCut, &Cell::x) ||
        street.columnsBetween(walker.x, 0) <= 1)
        due.push_back(lessonOn(Topic::Block,
                               {2 * walker.x < street.cells.width() ? -1 : street.cells.width(), walker.y}));
    return due;
}

int StreetRules::worthOf(Cell cell) const
{
    const Street& street = m_outing.street();
    if (street.cells.contains(cell))
        return cell == m_outing.state().cellOf(KidId::Tito) ? 30 : lessonAt(cell) ? 14 : 4;
    const std::optional<int> house = houseAt(cell);
    return house && signOf(street.houses[*house]).intersects(rectOf(street, cell)) ? 12 : 0;
}

} // namespace puertas::halloween
