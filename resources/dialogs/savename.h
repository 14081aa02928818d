#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace puertas {

/// The path that a save dialog gave, ending in one of these extensions: the first is added if it does not. Qt
/// adds none to a name with a dot in it, such as `nivel 1.2`. Empty if that file exists and the user would
/// keep it.
QString withSuffix(QWidget* parent, const QString& path, const QStringList& suffixes);

struct SaveRequest {
    QString title;
    QString kind; ///< With %1 for the pattern of its files' names.
    QStringList suffixes;
    QString folder;
    QString stem; ///< Of the name that is suggested.
};
/// Opens a dialog, and returns at once. `save` is called if a file is chosen while the owner lives.
void askWhereToSave(QWidget& owner, const SaveRequest& request,
                    const std::function<void(const QString&)>& save);

} // namespace puertas
