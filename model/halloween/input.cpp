#include "model/halloween/input.h"

#include "model/core/overloaded.h"

namespace puertas::halloween {

namespace {

constexpr auto directionNames = namesOf<Direction>("up", "right", "down", "left");
constexpr auto pickNames = namesOf<Pick>("rolo", "tito");

} // namespace

QString toText(const Input& input)
{
    return std::visit(
        Overloaded{
            [](Direction direction) { return directionNames[direction]; },
            [](Pick pick) { return pickNames[pick]; },
            [](const Dress& dress) -> QString { return siblingNames[dress.who] + ':' + dress.costume.name; },
        },
        input);
}

std::optional<Input> inputFromText(const QString& text)
{
    if (const auto direction = directionNames.find(text))
        return *direction;
    if (const auto pick = pickNames.find(text))
        return *pick;
    if (const auto who = siblingNames.find(text.section(':', 0, 0))) {
        const QString name = text.section(':', 1);
        for (const Costume& costume : wardrobe)
            if (costume.name.compare(name, Qt::CaseInsensitive) == 0)
                return Dress{*who, costume};
    }
    return std::nullopt;
}

} // namespace puertas::halloween
