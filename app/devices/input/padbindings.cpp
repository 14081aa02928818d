#include "app/devices/input/padbindings.h"

#include "model/files/settingsfile.h"

namespace puertas {
namespace {

const QString padsGroup = "pads";

QString padSettingOf(Game game)
{
    return padsGroup + '/' + gameNames[game];
}

} // namespace

PadBindings::PadBindings()
{
    load();
}

void PadBindings::load()
{
    for (const Game game : gameNames.values()) {
        const QStringList stored = QSettings().value(padSettingOf(game)).toStringList();
        Layout layout = padButtonNames.values();
        for (int job = 0; job < std::ssize(layout); ++job)
            layout[job] = padButtonNames.find(stored.value(job)).value_or(layout[job]);
        m_layouts[game] =
            std::ranges::is_permutation(layout, padButtonNames.values()) ? layout : padButtonNames.values();
    }
}

std::vector<PadButton> PadBindings::buttonsOf(Control control) const
{
    const ControlInfo& info = infoOf(control);
    const Layout& layout = m_layouts.at(info.game.value_or(Game::Snake));
    std::vector<PadButton> buttons = info.defaultButtons;
    for (PadButton& button : buttons)
        button = layout[std::size_t(button)];
    return buttons;
}

std::vector<Control> PadBindings::controlsFor(Game game, int pad, PadButton button) const
{
    std::vector<Control> controls;
    for (const ControlInfo& info : allControls())
        if (info.appliesTo(game) && info.pad.value_or(pad) == pad &&
            std::ranges::count(buttonsOf(info.control), button) > 0)
            controls.push_back(info.control);
    return controls;
}

void PadBindings::bind(Control control, PadButton button)
{
    const PadButton former = buttonsOf(control).front();
    const bool takesPause = button == buttonsOf(Control::Pause).front();
    for (auto& [game, layout] : m_layouts) {
        if (!takesPause && !infoOf(control).appliesTo(game))
            continue;
        std::iter_swap(std::ranges::find(layout, former), std::ranges::find(layout, button));
        QStringList names;
        for (const PadButton each : layout)
            names << padButtonNames[each];
        SettingsWriter::instance().store(padSettingOf(game), names);
    }
}

void PadBindings::restoreDefaults()
{
    SettingsWriter::instance().store(padsGroup, {});
    load();
}

} // namespace puertas
