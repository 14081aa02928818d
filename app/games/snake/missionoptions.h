#pragma once

#include "app/games/snake/missionchoice.h"
#include "app/session/options.h"

namespace puertas {
class Progress;
}

namespace puertas::snake {

class MissionOptions final : public Options {
    Q_OBJECT

public:
    explicit MissionOptions(Services& services);

    GameRequestPtr request() const override;
    QString recordText() const override;

private:
    enum class Mode { Campaign, Classics, Field, Daily, Puzzles, DailyPuzzle };

    Mode mode() const;
    MissionChoice choice() const;
    void showRowsOfMode();

    const Progress& m_progress;
    Chooser* m_mode;
    Chooser* m_classic;
    NumberField* m_width;
    NumberField* m_height;
    QWidget* m_size;
    Chooser* m_difficulty;
    NumberField* m_seed;
    Calendar* m_calendar;
};

} // namespace puertas::snake
