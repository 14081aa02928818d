#include "app/games/tower/raceoptions.h"

#include "app/games/tower/racesession.h"
#include "app/games/tower/stonetheme.h"
#include "app/session/calendar.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "resources/language/racewording.h"

namespace puertas::tower {

RaceOptions::RaceOptions(Services& services) : Options(services.settings), m_progress(services.progress)
{
    m_mode = addChooser("tower/mode", [] { return tr("Modo"); },
                        {[] { return tr("Carrera"); }, [] { return tr("Campaña"); },
                         [] { return tr("Contrarreloj"); }, [] { return tr("Torre del día"); }});
    std::vector<Text> towers{[] { return tr("Al azar"); }};
    for (const CampaignLevel& level : campaignOf(Game::Tower))
        towers.emplace_back([level] { return level.name(); });
    m_trialTower = addChooser(
        "tower/trial", [] { return tr("Torre"); }, towers);
    m_difficulty = addChooser("tower/difficulty", [] { return tr("Dificultad"); },
                              {[] { return tr("Fácil: 6 puertas"); }, [] { return tr("Media: 10 o 12"); },
                               [] { return tr("Difícil: 16 o 18"); }});

    std::vector<Text> players{[] { return tr("Persona"); }};
    for (const BotLevel level : botLevelNames.values())
        players.emplace_back([level] { return displayName(level); });
    const std::vector storedAs{0, 1, 4, 2, 3}; // Release 1 had no casual bot.
    for (const Player player : bothPlayers)
        m_players[player] = addChooser(
            player == Mario ? "tower/mario" : "tower/luigi", [player] { return displayName(player); },
            players, player == Luigi ? 1 + int(BotLevel::Casual) : 0, storedAs);

    m_bestOf = addChooser("tower/bestOf", [] { return tr("Carreras"); },
                          {[] { return tr("Una sola"); }, [] { return tr("Al mejor de 3"); },
                           [] { return tr("Al mejor de 5"); }});
    m_startingItems = addChooser(
        "tower/startingItems", [] { return tr("Ítems iniciales"); },
        {[] { return tr("No"); }, [] { return tr("Sí"); }, [] { return tr("Iguales para los dos"); }}, 1);
    m_clues = addChooser(
        "tower/clues", [] { return tr("Reglas"); },
        {[] { return tr("Clásicas"); }, [] { return tr("Corriente y tiza"); }}, 1);
    m_seed = addSeedField();
    m_calendar = addCalendar(dailyTowers, m_progress, stoneTheme);

    connect(m_seed, &QLineEdit::textChanged, this, &Options::changed);
    for (const Chooser* chooser : {m_mode, m_trialTower})
        connect(chooser, &Chooser::chosen, this, &RaceOptions::showRowsOfMode);
    showRowsOfMode();
}

RaceOptions::Mode RaceOptions::mode() const
{
    return Mode(m_mode->index());
}

void RaceOptions::showRowsOfMode()
{
    const bool generates = mode() == Mode::Race || (mode() == Mode::Trial && m_trialTower->index() == 0);
    setRowShown(m_trialTower, mode() == Mode::Trial);
    setRowShown(m_difficulty, generates);
    setRowShown(m_seed, generates);
    for (Chooser* chooser : {m_players[Mario], m_players[Luigi], m_bestOf, m_startingItems, m_clues})
        setRowShown(chooser, mode() == Mode::Race);
    setRowShown(m_calendar, mode() == Mode::Daily);
}

Match RaceOptions::chosenMatch() const
{
    Match chosen = match();
    switch (mode()) {
    case Mode::Race: return chosen;
    case Mode::Campaign: chosen.source = m_progress.nextLevelOf(Game::Tower); return chosen.asDesigned();
    case Mode::Trial:
        if (m_trialTower->index() > 0)
            chosen.source = CampaignLevel{Campaign::builtIn(Game::Tower), m_trialTower->index() - 1};
        break;
    case Mode::Daily: chosen.source = m_calendar->chosen(); break;
    }
    return chosen.asTrial();
}

Match RaceOptions::match() const
{
    Match match{Generated{m_difficulty->index() + 1}, seedFrom(*m_seed)};
    for (const Player player : bothPlayers)
        if (const int index = m_players[player]->index(); index > 0)
            match.bots[player] = BotLevel(index - 1);
    match.bestOf = 2 * m_bestOf->index() + 1;
    match.hasStartingItems = m_startingItems->index() > 0;
    match.hasSameItems = m_startingItems->index() == 2;
    match.hasClues = m_clues->index() == 1;
    return match;
}

GameRequestPtr RaceOptions::request() const
{
    return std::make_shared<RaceRequest>(chosenMatch());
}

QString RaceOptions::recordText() const
{
    const Match chosen = chosenMatch();
    if (mode() == Mode::Daily)
        return m_calendar->streak();
    if (mode() == Mode::Campaign)
        return tr("Te espera: %1").arg(std::get<CampaignLevel>(chosen.source).name());
    const auto best = m_progress.best(chosen.recordKey());
    return best ? tr("Récord: %1").arg(clockText(best->time)) : QString();
}

} // namespace puertas::tower
