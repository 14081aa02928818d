#pragma once

#include "resources/language/wording.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace puertas::editor {

/// A message above the work, with buttons to answer it, that never stops the work. Hidden when it has
/// nothing to say.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString name; ///< Its button's object name.
        Text text;
        std::function<void()> run = [] {};
    };

    explicit NoticeBar(const QString& name);

    /// Replaces what it was saying. Any choice hides it.
    void ask(Text message, const std::vector<Choice>& choices);
    /// Adds a line to what it has been telling, which the user only has to dismiss.
    void tell(const QString& line);
    QString message() const { return m_message(); }

private:
    Text m_message = verbatim({});
    QStringList m_told;
    QLabel* m_label;
    QHBoxLayout* m_buttons;
};

} // namespace puertas::editor
