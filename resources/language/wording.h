#pragma once

#include <QObject>

#include "model/core/tr.h"
#include <functional>

namespace puertas {

/// Words that no language changes, such as a level's name.
inline Text verbatim(const QString& words)
{
    return [words] { return words; };
}

/// Announces that what is written on screen is out of date: the language or a key has changed.
class Wording : public QObject {
    Q_OBJECT

public:
    static Wording& instance();

signals:
    void changed();
};

/// Runs `write` now, and again whenever the wording changes, for as long as `owner` lives.
template <typename Write>
void bindText(const QObject* owner, Write write)
{
    write();
    QObject::connect(&Wording::instance(), &Wording::changed, owner, std::move(write));
}

/// The usual case: `bindText(button, &QPushButton::setText, [] { return tr("Jugar"); })`.
template <typename Owner, typename Base>
void bindText(Owner* owner, void (Base::*setter)(const QString&), Text text)
{
    bindText(owner, [owner, setter, text = std::move(text)] { (owner->*setter)(text()); });
}

/// Tooltips guess whether their text is markup. This keeps a user's words literal in one.
QString plainTip(const QString& words);

/// Menus, tabs and buttons take `&` for a mnemonic. This keeps a user's words literal in one.
QString plainCaption(QString words);

/// On one line, and cut with an ellipsis if it has more characters.
QString shortened(const QString& words, int longest);

/// Such as `a, b y c`, in the current language.
QString listOf(const QStringList& items);

} // namespace puertas
