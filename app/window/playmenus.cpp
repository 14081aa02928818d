#include "app/window/playmenus.h"

#include "app/session/replayscreen.h"
#include "app/session/services.h"
#include "app/window/playwindow.h"
#include "app/window/reportdialog.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "resources/dialogs/filecolumns.h"
#include "resources/dialogs/savename.h"
#include "resources/drawing/clip.h"
#include "resources/help/manual.h"
#include "resources/translating/languagemenu.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>

namespace puertas {

PlayMenus::PlayMenus(PlayWindow& window, Services& services)
    : m_window(window), m_navigator(window.navigator()), m_services(services)
{
    addFileMenu();
    addGameMenu();
    addOptionsMenu();
    addMenu(new LanguageMenu(services.languages, &window));
    QAction* manual = Manual::createAction(window, "playing");
    addTitledMenu(Manual::menuTitle)->addAction(manual);
    window.addAction(manual);
    connect(&m_navigator, &Navigator::saveReplayRequested, this, &PlayMenus::chooseFileForReplay);
    connect(&m_navigator, &Navigator::clipRequested, this, &PlayMenus::chooseFileForClip);
    connect(&m_navigator, &Navigator::reportRequested, this, &PlayMenus::showReport);
}

void PlayMenus::addFileMenu()
{
    //: The title of the File menu in the menu bar. A noun.
    QMenu* menu = addTitledMenu([] { return tr("&Archivo"); });
    const auto isShowingGame = [this] {
        return m_navigator.gameScreen() || qobject_cast<ReplayScreen*>(m_window.screen());
    };
    addCommand(menu, {"open", [] { return tr("&Abrir un nivel o una partida…"); }, QKeySequence::Open},
               [this] { chooseFileToOpen(); });
    addCommand(menu, {"library", [] { return tr("Mis &niveles"); }, Qt::CTRL | Qt::Key_L},
               [this] { m_navigator.showLibrary(std::nullopt); });
    enableWhile(addCommand(menu,
                           {"saveReplay", [] { return tr("&Guardar la partida…"); }, QKeySequence::Save},
                           [this] { chooseFileForReplay(); }),
                isShowingGame);
    enableWhile(addCommand(menu, {"saveClip", [] { return tr("Guardar un GI&F…"); }, Qt::CTRL | Qt::Key_G},
                           [this] { chooseFileForClip(); }),
                isShowingGame);
    menu->addSeparator();
    addCommand(menu, {"editor", [] { return tr("&Editor de niveles"); }, Qt::CTRL | Qt::Key_E},
               [this] { emit m_navigator.editorRequested(); });
    enableWhile(
        addCommand(menu,
                   {"editLevel", [] { return tr("Editar este ni&vel"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                   [this] { m_navigator.editLevel(); }),
        isShowingGame);
    menu->addSeparator();
    //: A menu command that closes the program.
    addCommand(menu, {"quit", [] { return tr("&Salir"); }, Qt::CTRL | Qt::Key_Q},
               [this] { emit m_navigator.quitRequested(); });
}

void PlayMenus::addGameMenu()
{
    //: The title of the menu with Pause, Restart and other commands for the game in play.
    QMenu* menu = addTitledMenu([] { return tr("&Juego"); });
    const auto game = [this] { return m_navigator.gameScreen(); };
    const auto copySeed = [game] {
        QApplication::clipboard()->setText(QString::number(*game()->session().seed()));
    };
    //: A menu command that pauses the game.
    enableWhile(addCommand(menu, {"pause", [] { return tr("&Pausa"); }}, [game] { game()->pause(); }), game);
    //: A menu command that starts the same level again from the beginning.
    enableWhile(addCommand(menu, {"restart", [] { return tr("&Reiniciar"); }, Qt::Key_F2},
                           [game] { game()->restart(); }),
                game);
    //: A menu command. The seed is the number from which a random game was made.
    enableWhile(
        addCommand(menu, {"copySeed", [] { return tr("&Copiar la semilla"); }, QKeySequence::Copy}, copySeed),
        [game] { return game() && game()->session().seed(); });
    menu->addSeparator();
    enableWhile(addCommand(menu,
                           {"copyCode", [] { return tr("Copiar el có&digo para compartir"); },
                            Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                           [this] { m_navigator.sharing().copyCode(); }),
                [this] { return m_navigator.sharing().hasCodeToCopy(); });
    addCommand(menu, {"pasteCode", [] { return tr("P&egar un código"); }, QKeySequence::Paste},
               [this] { m_navigator.sharing().pasteClipboard(); });
    menu->addSeparator();
    addCommand(menu, {"menu", [] { return tr("&Menú principal"); }}, [this] { m_navigator.showMenu(); });
}

void PlayMenus::addOptionsMenu()
{
    //: The title of the menu with full screen, mute and the settings.
    QMenu* menu = addTitledMenu([] { return tr("&Opciones"); });
    addCommand(menu, {"fullScreen", [] { return tr("&Pantalla completa"); }, Qt::Key_F11},
               [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });

    //: A menu switch that turns all sound off. A verb.
    addToggle(menu, {"mute", [] { return tr("&Silenciar"); }, Qt::Key_F9}, Settings::muted);
    addToggle(menu, {"coordinates", [] { return tr("Mostrar las &coordenadas"); }, Qt::Key_F4},
              Settings::coordinates);

    //: A menu command that opens the settings window.
    addCommand(menu, {"settings", [] { return tr("&Ajustes…"); }, Qt::CTRL | Qt::Key_Comma},
               [this] { m_window.showSettings(); });
}

QMenu* PlayMenus::addTitledMenu(const Text& title)
{
    QMenu* menu = addMenu(QString());
    bindText(menu, &QMenu::setTitle, title);
    return menu;
}

QAction* PlayMenus::addCommand(QMenu* menu, const ActionSpec& spec, std::function<void()> run)
{
    QAction* action = makeAction(this, spec, std::move(run));
    menu->addAction(action);
    m_window.addAction(action); // So that the shortcut works in full screen, without the menu bar.
    return action;
}

void PlayMenus::addToggle(QMenu* menu, const ActionSpec& spec, const Setting& setting)
{
    Settings& settings = m_services.settings;
    const auto isOn = [&settings, setting] { return settings.value(setting) != 0; };
    QAction* action = addCommand(menu, spec, [&settings, setting, isOn] { settings.set(setting, !isOn()); });
    action->setCheckable(true);
    action->setChecked(isOn());
    connect(&settings, &Settings::changed, action, [action, isOn] { action->setChecked(isOn()); });
}

void PlayMenus::enableWhile(QAction* action, const std::function<bool()>& isPossible)
{
    action->setEnabled(isPossible());
    connect(&m_navigator, &Navigator::screenChanged, action,
            [action, isPossible] { action->setEnabled(isPossible()); });
}

void PlayMenus::chooseFileToOpen()
{
    auto* dialog =
        new QFileDialog(&m_window, tr("Abrir un nivel o una partida"), createdPathOf(Folder::Levels));
    //: A file type in a file dialog. %1 lists its file patterns; keep the parentheses.
    dialog->setNameFilters(
        {tr("Niveles y partidas (%1)").arg(files::levelPatterns.join(' ') + " *." + files::replaySuffix),
         //: A file type in a file dialog. %1 is its pattern, an asterisk; keep the parentheses.
         tr("Todos los archivos (%1)").arg('*')});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSidebarUrls({QUrl::fromLocalFile(QDir::homePath()),
                            QUrl::fromLocalFile(pathOf(Folder::Levels)),
                            QUrl::fromLocalFile(createdPathOf(Folder::Replays))});
    fitColumnsOf(*dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_navigator.sharing().open(path); });
    dialog->open();
}

void PlayMenus::askWhereToSaveGame(const QString& title, const QString& kind, const QStringList& suffixes,
                                   const QString& folder,
                                   const std::function<void(const QString&, const Replay&)>& save)
{
    const Replay replay = *m_navigator.recording();
    const QString stem =
        QString(gameNames[gameOf(replay)]) + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss");
    askWhereToSave(m_window, {title, kind, suffixes, folder, stem},
                   [replay, save](const QString& path) { save(path, replay); });
}

void PlayMenus::chooseFileForReplay()
{
    //: All: a file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.
    askWhereToSaveGame(tr("Guardar la partida"), tr("Partidas (%1)"), {files::replaySuffix, "json"},
                       createdPathOf(Folder::Replays), [this](const QString& path, const Replay& replay) {
                           m_services.savedGames.saveAs(path, replay);
                       });
}

void PlayMenus::chooseFileForClip()
{
    const auto save = [this, art = Art::of(*m_window.screen())](const QString& path, const Replay& replay) {
        m_window.screen()->tell(tr("Armando el GIF…"));
        m_clips.add([=] { return saveClip(path, replay, art); },
                    [this, path](const std::optional<Failure>& failure) {
                        if (failure)
                            emit m_navigator.failed(tr("No se pudo guardar."), failure->message);
                        else
                            m_window.screen()->tell(tr("Se guardó %1").arg(QDir::toNativeSeparators(path)));
                    });
    };
    //: All: a file dialog's title, and its kind of file. %1 is *.gif.
    askWhereToSaveGame(tr("Guardar un GIF"), tr("GIF animado (%1)"), {clipSuffix}, QDir::homePath(), save);
}

void PlayMenus::showReport(const CampaignPtr& campaign)
{
    auto* dialog = new ReportDialog(campaign, m_services.diary, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace puertas
