#pragma once

#include "model/halloween/neighbourhood.h"

#include <QObject>

namespace puertas::halloween {

/// One game on a street: it turns inputs into steps, announces what they do, and can take them back.
class Outing : public QObject {
    Q_OBJECT

public:
    /// The recording must have a street without errors.
    explicit Outing(const Recording& soFar);

    const Street& street() const { return m_street; }
    const StreetState& state() const { return m_states[m_position]; }
    const StreetState& stateAt(int position) const { return m_states[std::min(position, length())]; }
    const Neighbourhood& neighbourhood() const { return m_neighbourhood; }
    KidId controlled() const { return m_controlled; }
    /// In steps. Those that were undone count in the length.
    int position() const { return m_position; }
    int length() const { return int(m_steps.size()); }
    Steps steps() const { return {m_steps.begin(), m_steps.begin() + m_position}; }
    /// Without the inputs that did nothing.
    Recording recording() const;

    /// Does nothing once the night is over. Costumes come only from changing rooms.
    void apply(const Input& input);

    // Each gives the control to whoever took the step.
    void undo();
    void redo();
    void seek(int position);

signals:
    void controlChanged();
    void refused(puertas::Direction direction, puertas::halloween::Obstruction why);
    /// After a step, and after any jump through the history, once the kids and the houses have caught up.
    void changed();

    // What a step did, in this order, once its change has been announced.
    void stepped(puertas::halloween::Step step);
    void dressed(puertas::halloween::KidId who);
    void called(const puertas::halloween::Call& call);

private:
    void control(KidId walker);
    void walk(Step step);

    Street m_street;
    Neighbourhood m_neighbourhood{m_street};
    Steps m_steps;
    std::vector<StreetState> m_states; ///< One more than the steps.
    int m_position = 0;
    KidId m_controlled = KidId::Rolo;
};

} // namespace puertas::halloween
