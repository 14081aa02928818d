#include "app/devices/input/bindings.h"

#include "model/core/tr.h"
#include "model/files/settingsfile.h"
#include "resources/keyboard/physicalkey.h"
#include "resources/language/wording.h"

#include <QMetaEnum>
#include <QSettings>

namespace puertas {
namespace {

const QString keysGroup = "keys";

QString settingOf(const ControlInfo& info)
{
    return keysGroup + '/' + info.id;
}

bool isReserved(Qt::Key key)
{
    constexpr std::array reserved{Qt::Key_Escape,  Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab,
                                  Qt::Key_Backtab, Qt::Key_Alt,    Qt::Key_Meta,  Qt::Key_CapsLock,
                                  Qt::Key_NumLock, Qt::Key_unknown};
    return std::ranges::count(reserved, key) > 0 || (controlIsCommand && key == Qt::Key_Control) ||
           (key >= Qt::Key_F1 && key <= Qt::Key_F35);
}

bool isDefaultKey(Qt::Key key)
{
    return std::ranges::any_of(allControls(), [key](const ControlInfo& info) {
        return std::ranges::count(info.defaultKeys, key) > 0;
    });
}

} // namespace

Bindings::Bindings()
{
    load();
}

void Bindings::load()
{
    const QSettings settings;
    m_keys.clear();
    for (const ControlInfo& info : allControls()) {
        const QVariantList stored = settings.value(settingOf(info)).toList();
        if (const KeyPair keys{Qt::Key(stored.value(0).toInt()), Qt::Key(stored.value(1).toInt())};
            keys[0] != noKey)
            m_keys[info.control] = keys;
    }
    // A control that is newer than the settings may find its key taken by one that the user chose.
    for (const ControlInfo& info : allControls()) {
        KeyPair keys = info.defaultKeys;
        for (int letter = Qt::Key_Z; info.game && controlFor(*info.game, keys[0]) && letter >= Qt::Key_A;
             --letter)
            keys[0] = isDefaultKey(Qt::Key(letter)) ? keys[0] : Qt::Key(letter);
        m_keys.try_emplace(info.control, keys);
    }
}

QString Bindings::labelOf(Control control) const
{
    return keyLabel(keysOf(control).front());
}

std::optional<Control> Bindings::controlFor(Game game, Qt::Key key) const
{
    const std::optional<Control> owner = ownerOf(game, key);
    return owner ? owner : ownerOf(game, mainKeyLike(key));
}

std::optional<Control> Bindings::ownerOf(Game game, Qt::Key key) const
{
    for (const auto& [control, keys] : m_keys)
        if (key != noKey && infoOf(control).appliesTo(game) && std::ranges::count(keys, key) > 0)
            return control;
    return std::nullopt;
}

std::optional<Failure> Bindings::bind(Control control, int slot, Qt::Key key)
{
    const ControlInfo& info = infoOf(control);
    KeyPair& keys = m_keys[control];
    if (keys[slot] == key)
        return std::nullopt;
    if (key == noKey && slot == 0)
        return Failure{Tr::tr("Cada acción necesita al menos una tecla.")};
    //: %1 is the name of a keyboard key, such as Esc.
    if (isReserved(key))
        return Failure{Tr::tr("La tecla %1 está reservada para los menús.").arg(keyLabel(key))};
    for (const Game game : gameNames.values())
        if (const auto other = ownerOf(game, key); other && info.appliesTo(game))
            return Failure{
                //: %1 is the name of a keyboard key, and %2 the action that has it, such as Undo.
                Tr::tr("La tecla %1 ya se usa para «%2».").arg(keyLabel(key), infoOf(*other).name())};

    keys[slot] = key;
    SettingsWriter::instance().store(settingOf(info), QVariantList{int(keys[0]), int(keys[1])});
    emit Wording::instance().changed();
    return std::nullopt;
}

void Bindings::restoreDefaults()
{
    SettingsWriter::instance().store(keysGroup, {});
    load();
    emit Wording::instance().changed();
}

} // namespace puertas
