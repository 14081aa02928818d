#pragma once

#include "app/session/hats.h"
#include "app/widgets/screen.h"

namespace puertas {

class CardButton;

/// All the hats, with the stars that each takes, and the heroes in the one that is worn.
class HatStand : public Screen {
    Q_OBJECT

public:
    HatStand(Settings& settings, const Progress& progress);

    void takeFocus() override;

private:
    /// Null for no hat.
    CardButton* createCard(const Hat* hat);
    void showWorn();

    Settings& m_settings;
    const Progress& m_progress;
    std::map<const Hat*, CardButton*> m_cards;
};

} // namespace puertas
