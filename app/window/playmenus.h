#pragma once

#include "model/jobs/jobqueue.h"
#include "model/packs/campaign.h"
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
    /// For the game on screen. `kind` describes the file, with %1 for its pattern.
    void askWhereToSaveGame(const QString& title, const QString& kind, const QStringList& suffixes,
                            const QString& folder,
                            const std::function<void(const QString&, const Replay&)>& save);
    void chooseFileForReplay();
    void chooseFileForClip();
    void showReport(const CampaignPtr& campaign);

    PlayWindow& m_window;
    Navigator& m_navigator;
    Services& m_services;
    JobQueue m_clips;
};

} // namespace puertas
