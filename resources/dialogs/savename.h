#pragma once

#include <QStringList>

class QWidget;

namespace puertas {

/// The path that a save dialog gave, ending in one of these extensions: the first is added if it does not. Qt
/// adds none to a name with a dot in it, such as `nivel 1.2`. Empty if that file exists and the user would
/// keep it.
QString withSuffix(QWidget* parent, const QString& path, const QStringList& suffixes);

} // namespace puertas
