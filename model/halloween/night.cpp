#include "model/halloween/night.h"

#include "model/rules/core/overloaded.h"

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
                   [this](KidId kid) {
                       m_controlled = kid;
                       emit controlChanged();
                   },
                   [this](Dress dress) {
                       m_state.worn[dress.who] = dress.costume;
                       m_neighbourhood.kid(dress.who).wear(dress.costume);
                   },
               },
               input);
    if (isOver())
        emit ended();
}

void Night::walk(Direction direction)
{
    const Step step{m_controlled, direction};
    if (obstructionOf(m_street, m_state.cellOf(m_controlled), step))
        return emit stepRefused(direction);

    const std::optional<Call> call = classic::walk(m_street, m_state, step);
    m_visits += call.has_value();
    m_neighbourhood.catchUp(m_state);
    if (call)
        m_neighbourhood.house(0).announce(*call);
}

} // namespace puertas::halloween
