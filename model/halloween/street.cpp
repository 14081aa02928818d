#include "model/halloween/street.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/overloaded.h"

namespace puertas::halloween {

namespace {

constexpr auto directionNames = namesOf<Direction>("up", "right", "down", "left");

void checkKids(const Street& street, Problems& problems)
{
    for (const auto& [kid, name] : {std::pair(Ground::Rolo, "rolo"), {Ground::Tito, "tito"}}) {
        const std::vector<Cell> starts = street.cells.find(kid);
        if (starts.empty())
            problems.push_back({ProblemCode::NoKid, {}, name});
        else if (starts.size() > 1)
            problems.push_back({ProblemCode::ManyKids, starts[1], name});
    }
    for (const Cell tito : street.cells.find(Ground::Tito))
        if (street.cells[street.leftOf(tito)] == Ground::Obstacle)
            problems.push_back({ProblemCode::JuanitaBlocked, street.leftOf(tito)});
}

void checkHouses(const Street& street, Problems& problems)
{
    for (auto house = street.houses.begin(); house != street.houses.end(); ++house) {
        const Cell doorstep = street.doorstepOf(*house);
        const auto isTooClose = [&](const HouseSpec& other) {
            return street.columnsBetween(house->x, other.x) < HouseSpec::frontage;
        };
        if (!street.cells.contains(doorstep) || street.cells[doorstep] != Ground::Open ||
            street.roomAt(doorstep))
            problems.push_back({ProblemCode::BadDoorstep, doorstep});
        else if (std::any_of(street.houses.begin(), house, isTooClose))
            problems.push_back({ProblemCode::HousesTooClose, doorstep});
        warnOfUnknownKeys(problems, toObject(house->unknownKeys), doorstep);
    }
}

void checkRooms(const Street& street, Problems& problems)
{
    for (int index = 0; const ChangingRoom& room : street.rooms) {
        const bool isAlone = street.roomAt(room.at) == index++;
        if (!isAlone || !street.cells.contains(room.at) || street.cells[room.at] == Ground::Obstacle ||
            (!room.costumes.tito && !room.costumes.juanita))
            problems.push_back({ProblemCode::BadWardrobe, room.at});
        warnOfUnknownKeys(problems, toObject(room.unknownKeys), room.at);
    }
}

} // namespace

Problems check(const Street& street)
{
    Problems problems;
    checkKids(street, problems);
    checkHouses(street, problems);
    checkRooms(street, problems);
    warnOfUnknownKeys(problems, street.info);
    return problems;
}

std::optional<Failure> exceededLimit(const Street& street)
{
    //: %1 is the most houses that a street may have.
    if (std::ssize(street.houses) > limits::houses)
        return Failure{Tr::tr("El límite de casas de una calle es %1.").arg(limits::houses)};
    //: %1 is the most booths for changing costume that a street may have.
    if (std::ssize(street.rooms) > limits::changingRooms)
        return Failure{Tr::tr("El límite de probadores de una calle es %1.").arg(limits::changingRooms)};
    if (std::ranges::any_of(
            street.houses, [](const HouseSpec& house) { return std::ssize(house.rota) > limits::residents; }))
        //: %1 is the most people who may live in one house.
        return Failure{Tr::tr("El límite de habitantes de una casa es %1.").arg(limits::residents)};
    return std::nullopt;
}

QString toText(const Input& input)
{
    return std::visit(Overloaded{[](Direction direction) -> QString { return directionNames[direction]; },
                                 [](KidId kid) -> QString { return kidNames[kid]; },
                                 [](Dress dress) -> QString {
                                     return QString(kidNames[dress.who]) + ':' + costumeNames[dress.costume];
                                 }},
                      input);
}

std::optional<Input> inputFromText(const QString& text)
{
    if (const auto direction = directionNames.find(text))
        return *direction;
    if (const auto kid = kidNames.find(text); kid && kid != KidId::Juanita)
        return *kid;
    if (const auto who = kidNames.find(text.section(':', 0, 0)); who && who != KidId::Rolo)
        for (const CostumeId costume : costumeNames.values())
            if (text.section(':', 1).compare(costumeNames[costume], Qt::CaseInsensitive) == 0)
                return Dress{*who, costume};
    return std::nullopt;
}
} // namespace puertas::halloween
