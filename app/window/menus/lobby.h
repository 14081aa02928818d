#pragma once

#include "app/session/options.h"
#include "app/session/services.h"
#include "app/widgets/screen.h"

namespace puertas {

/// A game's own menu: a card for each of its modes, and the options of the one that is chosen.
class Lobby : public Screen {
    Q_OBJECT

public:
    /// A level of the campaign is played with its story.
    using Choice = std::variant<Challenge, CampaignLevel>;

    Lobby(Game game, Services& services, const Art& art);

    void takeFocus() override { m_play->setFocus(); }

signals:
    void playChosen(const puertas::Lobby::Choice& choice);
    void explanationChosen(const puertas::Lobby::Choice& choice);
    void levelsChosen();
    void continueChosen(const puertas::SavedGames::Entry& entry);

private:
    Choice choice() const;
    QLayout* createPresentation(Game game, SavedGames& savedGames);
    QLayout* createCards();
    QWidget* createDetails(Game game, const Progress& progress);

    Options* m_options;
    QWidget* m_play = nullptr;
};

} // namespace puertas
