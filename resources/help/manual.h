#pragma once

#include <QDialog>

namespace puertas {

/// The pages of `docs/`, which the program carries inside it.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// For a window's Help menu. It opens at that page or, for whoever reads Spanish, at the guide.
    static QAction* createAction(QWidget& window, const QString& page);
    static QString menuTitle();

private:
    Manual(QWidget& window, const QString& firstPage);
};

} // namespace puertas
