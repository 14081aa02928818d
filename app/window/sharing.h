#pragma once

#include "app/window/gameflow.h"
#include "model/files/content.h"

namespace puertas {

/// Takes files and codes into the play window, and gives codes out.
class Sharing : public QObject {
    Q_OBJECT

public:
    /// Leaving what was opened leads to `toMenu`, unless it is given another way back.
    Sharing(ScreenSwitch& screens, GameFlow& games, Services& services, WayBack toMenu);

    /// Plays a level, shows a replay, or offers a pack. The seed deals whatever a level leaves to chance.
    void open(const QString& path, std::optional<Seed> seed = {}, const WayBack& back = {});
    /// Likewise, for what has been read from a pipe.
    void open(const QString& path, const Result<QByteArray>& bytes, std::optional<Seed> seed);
    /// Likewise, for share codes or text boards.
    void paste(const QString& text);
    void pasteClipboard();

    /// Puts on the clipboard the code of what is on screen: a game's level and, once it has ended, the
    /// player's run; a replay; a pack; or the library's current level.
    void copyCode();
    bool hasCodeToCopy() const;

signals:
    void failed(const QString& headline, const QString& details);
    void workOpened(const puertas::Work& work);
    void packOpened(const puertas::CampaignPtr& campaign, const puertas::WayBack& back,
                    const QString& remark);

private:
    struct Opened;
    using Read = std::function<Result<QByteArray>()>;
    /// A run goes with its level; anything else goes alone.
    using Parcel = std::variant<files::Content, files::SharedRun>;

    /// Without a path it is pasted text.
    void openWith(const QString& path, const Read& read, std::optional<Seed> seed, const WayBack& back);
    void present(const Opened& opened, Seed seed, const WayBack& back);
    void offerRun(const Opened& opened, const WayBack& back);
    /// It gives the parcel off the UI thread. Null if there is nothing on screen to share.
    std::function<Result<Parcel>()> parcelOnScreen() const;
    void offerFile(const QString& code);

    ScreenSwitch& m_screens;
    GameFlow& m_games;
    Services& m_services;
    WayBack m_toMenu;
    BackgroundJob m_encoding;
};

} // namespace puertas
