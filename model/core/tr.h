#pragma once

#include <QCoreApplication>

#include <functional>

namespace puertas {

/// Words that can be asked for again when the language changes: `[] { return tr("Jugar"); }`.
using Text = std::function<QString()>;

/// `Tr::tr()` is `tr()` for code outside a QObject. A message is known by its text, whichever class asks.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Puertas)
};

} // namespace puertas
