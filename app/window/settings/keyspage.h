#pragma once

#include "app/devices/input/bindings.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace puertas {

/// Every control with its keys and its pad buttons. Activating a key's cell waits for a new key.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(Bindings& bindings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Slot {
        Control control;
        int index;
    };

    std::optional<Slot> currentSlot() const;
    void fill();
    void write();
    void capture();
    void bind(Slot slot, Qt::Key key);

    Bindings& m_bindings;
    QTreeWidget* m_table;
    QLabel* m_message;
    std::optional<Slot> m_capturing;
};

} // namespace puertas
