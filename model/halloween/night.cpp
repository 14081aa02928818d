#include "model/halloween/night.h"

#include "model/core/names.h"
#include "model/core/overloaded.h"
#include "model/halloween/street.h"

namespace puertas::halloween {

Night::Night(std::span<const Input> inputs)
{
    m_recording.inputs.reserve(inputs.size());
    for (const Input& input : inputs)
        apply(input);
}

void Night::apply(const Input& input)
{
    if (isOver())
        return;
    m_recording.inputs.push_back(input);
    std::visit(Overloaded{
                   [this](Direction direction) { walk(direction); },
                   [this](Pick pick) {
                       m_controlled = pick == Pick::Rolo ? static_cast<Walker*>(&m_rolo) : &m_tito;
                       emit controlChanged();
                   },
                   [this](const Dress& dress) {
                       if (dress.who == Sibling::Tito)
                           m_tito.wear(dress.costume);
                       else
                           m_tito.sister().wear(dress.costume);
                   },
               },
               input);
    if (isOver())
        emit ended();
}

void Night::walk(Direction direction)
{
    if (!m_controlled->walk(direction))
        emit stepRefused(direction);
    else if (m_controlled->position() == street::door)
        m_house.receive(*m_controlled);
    else if (m_controlled == &m_tito && juanita().position() == street::door)
        m_house.receive(m_tito.sister());
}

namespace {

constexpr auto directionNames = namesOf<Direction>("up", "right", "down", "left");
constexpr auto pickNames = namesOf<Pick>("rolo", "tito");
constexpr auto siblingNames = namesOf<Sibling>("tito", "juanita");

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
