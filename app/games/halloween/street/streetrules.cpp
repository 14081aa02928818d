#include "app/games/halloween/street/streetrules.h"

#include "model/core/tr.h"
#include "resources/drawing/signpainting.h"

namespace puertas::halloween {
namespace {

/// They are stored, as the lessons that a player has had.
constexpr auto topicNames = namesOf<Topic>("door", "juanita", "rolo", "azucena", "jorge", "sandra", "once",
                                           "rota", "chaos", "room", "block", "obstacle");

Lesson lessonOn(Topic topic, Cell cell)
{
    return {topicNames[topic], [topic] { return ruleOf(topic); }, [cell] { return cell; }};
}

/// Of whoever opens next, on the sign. A callout there leaves the door and the way to it in sight.
Cell faceOf(const Street& street, const HouseSpec& house)
{
    return cellAt(street, faceRect(house, 0).center());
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

Lesson StreetRules::lessonOnResidentOf(int index) const
{
    const HouseSpec& house = m_outing.street().houses[index];
    Lesson lesson =
        lessonOn(topicOf(house.rota[m_outing.state().houses[index].turn]), faceOf(m_outing.street(), house));
    lesson.rule = [rule = lesson.rule] {
        return rule() + ' ' + Tr::tr("Juanita, y Tito si van iguales, sacan 2 más.");
    };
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
        return lessonOnResidentOf(*index);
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
    const Cell doorstep = m_outing.street().doorstepOf(house);
    const Cell face = faceOf(m_outing.street(), house);
    const ResidentId next = house.rota[state.turn];
    due.push_back(lessonOn(Topic::Door, doorstep));
    if (m_stakes.rota && house.rota.size() > 1)
        due.push_back(lessonOn(Topic::Rota, face));
    if (next == ResidentId::Sandra || (next == ResidentId::Jorge ? m_stakes.stock : m_stakes.costumes))
        due.push_back(lessonOnResidentOf(index));
    if (m_stakes.chaos && state.household.chaos > 0)
        due.push_back(lessonOn(Topic::Chaos, face.toward(Direction::Up)));
    if (m_stakes.costumes && state.seen != 0)
        due.push_back(lessonOn(Topic::Once, doorstep));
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
        return cell == m_outing.state().cellOf(KidId::Tito) ? 30 : lessonAt(cell) ? 14 : 3;
    const std::optional<int> house = houseAt(cell);
    if (!house)
        return 0;
    const HouseSpec& spec = street.houses[*house];
    const bool isByTheDoor = cell.y <= street.cells.height() + 1; // Someone may open it, and speak.
    return isByTheDoor || signOf(spec, m_stakes).intersects(rectOf(street, cell)) ? 12 : 1;
}

} // namespace puertas::halloween
