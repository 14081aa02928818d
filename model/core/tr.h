#pragma once

#include <QCoreApplication>

namespace puertas {

/// `Tr::tr()` is `tr()` for code outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Puertas)
};

} // namespace puertas
