#pragma once

#include "app/devices/input/bindings.h"
#include "app/devices/input/padbindings.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace puertas {

/// Every control with its keys and its pad buttons. Activating a cell waits for a new key or button.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    KeysPage(Bindings& bindings, PadBindings& padBindings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Slot {
        Control control;
        int column;
    };

    std::optional<Slot> currentSlot() const;
    void fill();
    void write();
    void capture();
    void bind(Slot slot, Qt::Key key);
    void bind(Control control, PadButton button);
    bool takeKey(Qt::Key key);
    void announceCell();
    void tell(const QString& message);

    Bindings& m_bindings;
    PadBindings& m_padBindings;
    QTreeWidget* m_table;
    QLabel* m_message;
    std::optional<Slot> m_capturing;
};

} // namespace puertas
