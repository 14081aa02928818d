#include "model/halloween/outing.h"

namespace puertas::halloween {

Outing::Outing(const Recording& soFar) : m_street(*soFar.street), m_states{StreetState(m_street)}
{
    for (const Input& input : soFar.inputs)
        apply(input);
}

Recording Outing::recording() const
{
    Recording recording{inputsOf(steps()), m_street};
    if (m_controlled != (m_position > 0 ? m_steps[m_position - 1].walker : KidId::Rolo))
        recording.inputs.emplace_back(m_controlled);
    return recording;
}

void Outing::apply(const Input& input)
{
    if (state().isOver())
        return;
    if (const auto* walker = std::get_if<KidId>(&input))
        control(*walker);
    else if (const auto* direction = std::get_if<Direction>(&input))
        walk({m_controlled, *direction});
}

void Outing::control(KidId walker)
{
    if (std::exchange(m_controlled, walker) != walker)
        emit controlChanged();
}

void Outing::walk(Step step)
{
    if (const auto why = obstructionOf(m_street, state().cellOf(step.walker), step))
        return emit refused(step.direction, *why);

    const Costumes before = state().worn;
    StreetState next = state();
    const std::optional<Call> call = takeStep(m_street, next, step);
    if (m_position == length() || m_steps[m_position] != step) { // Repeating an undone step keeps the rest.
        m_steps.resize(m_position);
        m_states.resize(m_position + 1, next);
        m_steps.push_back(step);
        m_states.push_back(next);
    }
    ++m_position;

    m_neighbourhood.catchUp(state());
    emit changed();
    emit stepped(step);
    for (const KidId who : siblings)
        if (next.worn[who] != before[who])
            emit dressed(who);
    if (call) {
        m_neighbourhood.house(call->house).announce(*call);
        emit called(*call);
    }
}

void Outing::undo()
{
    if (m_position > 0)
        seek(m_position - 1);
}

void Outing::redo()
{
    if (m_position < length()) {
        control(m_steps[m_position].walker);
        walk(m_steps[m_position]);
    }
}

void Outing::seek(int position)
{
    m_position = position;
    if (position < length())
        control(m_steps[position].walker);
    m_neighbourhood.catchUp(state());
    emit changed();
}

} // namespace puertas::halloween
