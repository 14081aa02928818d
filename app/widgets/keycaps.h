#pragma once

#include "app/devices/input/bindings.h"
#include "resources/language/wording.h"

#include <QBoxLayout>
#include <QWidget>

namespace puertas {

/// Keys drawn as on a keyboard. They follow the bindings and the language.
class KeyCaps : public QWidget {
    Q_OBJECT

public:
    using Keys = std::vector<Qt::Key>;

    explicit KeyCaps(std::function<Keys()> keys);
    /// The first key of each control.
    KeyCaps(const Bindings& bindings, const std::vector<Control>& controls);
    /// Both keys of one control.
    static KeyCaps* withAlternative(const Bindings& bindings, Control control);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Cap {
        Qt::Key key;
        QString label;
    };

    QFont capFont() const;
    int gap() const { return m_areAlternatives && m_caps.size() > 1 ? fontMetrics().height() * 2 / 3 : 2; }
    int widthOf(const Cap& cap) const;

    std::vector<Cap> m_caps;
    bool m_areAlternatives = false; ///< Drawn with a slash between them, so as not to look like a chord.
};

/// Keys, followed by what they do.
QHBoxLayout* keyHint(KeyCaps* caps, Text action);

} // namespace puertas
