#pragma once

#include "app/devices/input/control.h"

#include <map>

namespace puertas {

/// The pad buttons in force for each control, kept in the settings.
///
/// A game uses nearly every button, so there is no spare one to rebind through. Instead two buttons swap all
/// their jobs in that game, which can leave no control without a button, and no two in conflict.
class PadBindings {
public:
    PadBindings();

    std::vector<PadButton> buttonsOf(Control control) const;
    /// Halloween has too few buttons for both its modes, so one may stand for a control of each. A session
    /// passes over those that are not its own.
    std::vector<Control> controlsFor(Game game, int pad, PadButton button) const;

    /// Swaps a button with the control's first. The pause has one button in all games, so a swap with that
    /// one is made in all.
    void bind(Control control, PadButton button);
    void restoreDefaults();

private:
    /// The button that has the jobs of each default one.
    using Layout = std::array<PadButton, padButtonNames.names.size()>;

    void load();

    std::map<Game, Layout> m_layouts;
};

} // namespace puertas
