#include "model/halloween/night.h"

#include "model/core/overloaded.h"
#include "model/halloween/classic.h"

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
    else if (m_controlled->position() == classic::door)
        m_house.receive(*m_controlled);
    else if (m_controlled == &m_tito && juanita().position() == classic::door)
        m_house.receive(m_tito.sister());
}

} // namespace puertas::halloween
