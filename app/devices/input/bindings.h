#pragma once

#include "app/devices/input/control.h"
#include "model/core/result.h"

#include <map>

namespace puertas {

/// The keys in force for each control, kept in the settings.
class Bindings {
public:
    Bindings();

    KeyPair keysOf(Control control) const { return m_keys.at(control); }
    /// The label of a control's first key.
    QString labelOf(Control control) const;
    /// A sign outside the main keys that has no control of its own does what the main key with that sign
    /// does.
    std::optional<Control> controlFor(Game game, Qt::Key key) const;

    /// Refuses a key that the menus need, or that another control of the same game has.
    /// Only the second slot can be given `noKey`.
    [[nodiscard]] std::optional<Failure> bind(Control control, int slot, Qt::Key key);
    void restoreDefaults();

private:
    void load();
    std::optional<Control> ownerOf(Game game, Qt::Key key) const;

    std::map<Control, KeyPair> m_keys;
};

} // namespace puertas
