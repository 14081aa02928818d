#pragma once

#include "model/core/cell.h"
#include "model/halloween/costume.h"
#include "model/halloween/house.h"
#include "model/halloween/kid.h"

#include <QObject>

#include "model/halloween/recording.h"
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace puertas::halloween {

struct Score {
    int candy = 0;
    int visits = 0;

    bool operator==(const Score&) const = default;
};

/// One game of Halloween.
///
/// An input moves or dresses a kid. One who arrives at the door is received by the house, which asks the
/// resident whose turn it is. Each of them announces its own changes, and the night only records the inputs
/// and says when it is over.
class Night : public QObject {
    Q_OBJECT

public:
    /// Already under way, if it is given inputs.
    explicit Night(std::span<const Input> inputs = {});

    const House& house() const { return m_house; }
    const Rolo& rolo() const { return m_rolo; }
    const Tito& tito() const { return m_tito; }
    const Juanita& juanita() const { return m_tito.sister(); }
    std::array<const Kid*, 3> kids() const { return {&rolo(), &tito(), &juanita()}; }
    const Kid& controlled() const { return *m_controlled; }

    bool isOver() const { return m_house.household().isFunOver(); }
    Score score() const { return {tito().bag() + juanita().bag(), m_house.visits()}; }
    const Recording& recording() const { return m_recording; }

    /// Does nothing once the night is over.
    void apply(const Input& input);

signals:
    void controlChanged();
    void stepRefused(puertas::Direction direction);
    /// After the last visit has been announced.
    void ended();

private:
    void walk(Direction direction);

    House m_house;
    Rolo m_rolo;
    Tito m_tito;
    Walker* m_controlled = &m_rolo;
    Recording m_recording;
};

} // namespace puertas::halloween
