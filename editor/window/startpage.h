#pragma once

#include <QWidget>

class QListWidget;

namespace puertas::editor {

class FileMenu;

/// What the editor shows when nothing is open: the ways to begin, and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const FileMenu& menu);

signals:
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace puertas::editor
