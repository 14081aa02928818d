#include "resources/language/actions.h"

#include "model/core/tr.h"
#include "resources/drawing/sprites.h"

namespace puertas {

QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run)
{
    auto* action = new QAction(owner);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    if (!spec.sprite.isEmpty())
        action->setIcon(sprites::icon(spec.sprite));
    bindText(action, [action, text = spec.text] {
        action->setText(text());
        if (const QString keys = action->shortcut().toString(QKeySequence::NativeText); !keys.isEmpty()) {
            //: %1 is a command's name, and %2 its keyboard shortcut; on a button or in a tooltip.
            action->setToolTip(Tr::tr("%1 (%2)").arg(action->iconText(), keys));
        }
    });
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

} // namespace puertas
