#pragma once

#include "app/games/halloween/street/streetchoice.h"
#include "app/session/options.h"

namespace puertas::halloween {

class HalloweenOptions final : public Options {
    Q_OBJECT

public:
    explicit HalloweenOptions(Services& services);

    GameRequestPtr request() const override;
    QString recordText() const override;

private:
    enum class Mode { Campaign, Classic, Endless, Daily };

    Mode mode() const;
    /// In any mode but the classic one.
    StreetChoice choice() const;
    void showRowsOfMode();

    const Progress& m_progress;
    bool m_hasSavedNight;
    Chooser* m_mode;
    PerSibling<Chooser*> m_costumes = {}; ///< Those that they leave home in, on the classic night.
    Chooser* m_difficulty;
    NumberField* m_seed;
    Calendar* m_calendar;
};

} // namespace puertas::halloween
