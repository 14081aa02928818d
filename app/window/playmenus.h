#pragma once

#include "resources/language/actions.h"

#include <QMenuBar>

namespace puertas {

class Navigator;
class PlayWindow;
struct Services;
struct Setting;

/// The play window's menu bar, and the file dialogs that it opens.
class PlayMenus : public QMenuBar {
    Q_OBJECT

public:
    PlayMenus(PlayWindow& window, Services& services);

private:
    void addFileMenu();
    void addGameMenu();
    void addOptionsMenu();
    QMenu* addTitledMenu(const Text& title);
    QAction* addCommand(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
    void addToggle(QMenu* menu, const ActionSpec& spec, const Setting& setting);
    void enableWhile(QAction* action, const std::function<bool()>& isPossible);
    void chooseFileToOpen();
    void chooseFileForReplay();

    PlayWindow& m_window;
    Navigator& m_navigator;
    Services& m_services;
};

} // namespace puertas
