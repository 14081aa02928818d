#pragma once

#include "app/session/challenge.h"
#include "app/storage/settings.h"

#include <QWidget>

class QFormLayout;

namespace puertas {

class Chooser;
class NumberField;
class Progress;
struct Services;

/// One way to play a game, such as its campaign or its daily.
struct Mode {
    Text name;
    QString picture;
    Text about;
    std::function<std::vector<QWidget*>()> fields;
    std::function<Challenge()> challenge;
    /// How the player has done at what is chosen. It may be empty.
    std::function<QString(const Challenge&)> standing;
    bool isCampaign = false;
};

/// The choices that a game offers before it starts: a mode, and that mode's fields. A game's module makes the
/// fields, in the order of their rows, and then offers the modes.
class Options : public QWidget {
    Q_OBJECT

public:
    Options(Game game, Services& services);

    const Services& services() const { return m_services; }
    const std::vector<Mode>& modes() const { return m_modes; }
    /// The last that was chosen, or for a newcomer the campaign.
    const Mode& mode() const { return m_modes[m_chosen]; }
    void choose(const Mode& mode);

    /// The choice is remembered, by its place among them.
    Chooser* addChooser(const Setting& setting, const Text& caption, const std::vector<Text>& choices);
    void addField(const Text& caption, QWidget* field);
    /// All modes share one, which follows the fields made so far.
    NumberField* seedField();
    /// What was typed there, or else a fresh one.
    Seed seed() const;

    // The modes that any game can have.
    Mode campaignMode();
    Mode dailyMode(const DailySeries& series, const Text& about);
    /// A generator for each difficulty from 1 to 3. `solved` has %1 for how many of its levels are won.
    Mode endlessMode(const Text& name, const Text& about, const std::function<Generator(int)>& generator,
                     const Text& solved);

    /// The choice among them is remembered by its place, so new ones go last.
    void offer(std::vector<Mode> modes);

signals:
    void changed();
    /// The player wants to play what is chosen.
    void accepted();

private:
    Setting modeSetting() const;
    /// For one of this game's, such as `snake/mode`.
    Setting settingNamed(const QString& name, int highest) const;

    Game m_game;
    Services& m_services;
    std::vector<std::pair<Text, QWidget*>> m_fields; ///< One without a caption takes its whole row.
    std::vector<Mode> m_modes;
    int m_chosen = 0;

    NumberField* m_seed = nullptr;
};

/// For a mode that always has the same.
inline std::function<std::vector<QWidget*>()> always(const std::vector<QWidget*>& fields)
{
    return [fields] { return fields; };
}

} // namespace puertas
