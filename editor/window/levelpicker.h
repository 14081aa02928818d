#pragma once

#include "model/level.h"

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace puertas::editor {

/// Asks which levels to add to a pack: from the open tabs, the library, the built-in campaigns, or any files.
class LevelPicker : public QDialog {
    Q_OBJECT

public:
    /// A level, or the path of a file of one or more.
    using Source = std::variant<Level, QString>;

    /// In the order in which they are listed. Cancelling gives none.
    static std::vector<Source> ask(QWidget* parent, const std::vector<std::pair<QString, Level>>& openLevels);

private:
    LevelPicker(QWidget* parent, const std::vector<std::pair<QString, Level>>& openLevels);

    void add(const QString& group, const QString& name, Source source);
    void chooseFiles();

    QTreeWidget* m_tree;
    std::vector<std::pair<QTreeWidgetItem*, Source>> m_sources;
    std::vector<Source> m_files;
};

} // namespace puertas::editor
