#pragma once

#include "model/packs/outline.h"

#include <memory>

namespace puertas {

/// A pack as it is played: one of the program's own, one in the user's library, or one that was just opened.
class Campaign {
public:
    enum class Origin { BuiltIn, Installed, Loose };

    /// One that is never saved, as in a play-test, needs no id. It may be told which language to speak.
    Campaign(Pack pack, Origin origin, QString id = {}, QString language = {});

    /// The code of the language in which packs are read, if they have it. The program itself may lack it.
    static void setPlayersLanguage(const QString& code);

    /// For a pack that was read at a path, or without one pasted. It may read the installed packs.
    static std::shared_ptr<const Campaign> readAt(const QString& path, Pack pack);

    static std::shared_ptr<const Campaign> builtIn(Game game);
    /// A built-in or installed one, by its id(). Null if there is none. It may read a file.
    static std::shared_ptr<const Campaign> find(const QString& id);

    const Pack& pack() const { return m_pack; }
    Origin origin() const { return m_origin; }
    /// That of all its levels; nothing if they are of several.
    std::optional<Game> game() const { return m_game; }
    /// That of a loose one is where it would be installed.
    const QString& id() const { return m_id; }
    const packs::Outline& outline() const { return m_outline; }
    bool isPlayableAt(int index) const { return m_isPlayable[index]; }

    /// One of its texts, in the current language: ours from Qt's catalogues, and others' from the pack
    /// itself.
    QString translated(const QString& text) const;
    /// Likewise, in another language. Ours follow whichever `tr()` speaks.
    QString translated(const QString& text, const QString& language) const;
    Level translated(Level level) const;
    QString name() const;
    /// With all its texts in the current language, and nothing that marks it as built in.
    Pack copyToEdit() const;

private:
    Pack m_pack;
    Origin m_origin;
    std::optional<Game> m_game;
    QString m_id;
    QString m_language;
    packs::Outline m_outline;
    std::vector<bool> m_isPlayable;
};
using CampaignPtr = std::shared_ptr<const Campaign>;

struct CampaignLevel {
    CampaignPtr campaign;
    int index = 0;

    const PackEntry& entry() const { return campaign->pack().entries[index]; }
    Game game() const { return gameOf(entry().level()); }
    const QString& recordKey() const { return campaign->outline().levels[index].recordKey; }
    /// The next that has no errors; nothing after the last.
    std::optional<CampaignLevel> following() const;

    QString name() const;
    /// Its name, if it has one.
    QString chapter() const;
    bool beginsChapter() const { return campaign->pack().beginsChapter(index); }
    bool endsChapter() const { return campaign->pack().endsChapter(index); }
    /// The scenes that have anything to say, as they were written.
    std::vector<Dialogue> scenesBefore(bool withChapters) const;
    std::vector<Dialogue> scenesAfter(bool withChapters) const;
    QString briefing() const { return campaign->translated(infoOf(entry().level()).briefing); }
    QString tip() const { return campaign->translated(infoOf(entry().level()).tip); }
    /// With its texts in the current language.
    Level load() const;
};

std::vector<CampaignLevel> levelsOf(const CampaignPtr& campaign);
/// A game's built-in levels, in order.
std::vector<CampaignLevel> campaignOf(Game game);
/// A level that has no errors, by its record's key: in the campaign with that id, or else in the built-in
/// ones.
std::optional<CampaignLevel> findCampaignLevel(const QString& recordKey, const QString& campaignId = {});

/// What records call its side goal. Empty if it has none.
QString sideGoalOf(const Level& level);

inline QString builtInRecordKeyOf(const QString& recordName)
{
    return "campaign/" + recordName;
}

} // namespace puertas
