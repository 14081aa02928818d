#pragma once

#include "resources/language/wording.h"

#include <QLabel>

namespace puertas {

/// Text that follows the language, and is never taken for markup.
class Label : public QLabel {
    Q_OBJECT
    Q_PROPERTY(Role role MEMBER m_role CONSTANT)

public:
    enum class Role { Logo, Title, Heading, Speech, Body, Note };
    Q_ENUM(Role)

    explicit Label(Text text = verbatim({}), Role role = Role::Body);

    Label* wrapped();
    Label* centred();

    void say(Text text);
    /// Asks for the words again, after something that they mention has changed.
    void refresh() { setText(m_text()); }

private:
    Text m_text;
    Role m_role;
};

} // namespace puertas
