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
    /// On one line, which is cut with an ellipsis where it has no room.
    Label* elided();

    bool isElided() const { return m_isElided; }

    void say(Text text);
    /// Asks for the words again, after something that they mention has changed.
    void refresh() { setText(m_text()); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Text m_text;
    Role m_role;
    bool m_isElided = false;
};

} // namespace puertas
