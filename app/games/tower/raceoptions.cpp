#include "app/games/tower/raceoptions.h"

#include "app/games/tower/racesession.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"

namespace puertas::tower {

RaceOptions::RaceOptions(Services& services) : Options(services.settings), m_progress(services.progress)
{
    m_difficulty = addChooser("tower/difficulty", [] { return tr("Dificultad"); },
                              {[] { return tr("Fácil: 6 puertas"); }, [] { return tr("Media: 10 o 12"); },
                               [] { return tr("Difícil: 16 o 18"); }});

    std::vector<Text> players{[] { return tr("Persona"); }};
    for (const BotLevel level : botLevelNames.values())
        players.emplace_back([level] { return displayName(level); });
    for (const Player player : bothPlayers)
        m_players[player] = addChooser(
            player == Mario ? "tower/mario" : "tower/luigi", [player] { return displayName(player); },
            players);

    m_bestOf = addChooser("tower/bestOf", [] { return tr("Carreras"); },
                          {[] { return tr("Una sola"); }, [] { return tr("Al mejor de 3"); },
                           [] { return tr("Al mejor de 5"); }});
    m_startingItems = addChooser(
        "tower/startingItems", [] { return tr("Ítems iniciales"); },
        {[] { return tr("No"); }, [] { return tr("Sí"); }}, 1);
    m_seed = addSeedField();
}

Match RaceOptions::match() const
{
    Match match{Generated{m_difficulty->index() + 1}, seedFrom(*m_seed)};
    for (const Player player : bothPlayers)
        if (const int index = m_players[player]->index(); index > 0)
            match.bots[player] = BotLevel(index - 1);
    match.bestOf = 2 * m_bestOf->index() + 1;
    match.hasStartingItems = m_startingItems->index() == 1;
    return match;
}

GameRequestPtr RaceOptions::request() const
{
    return std::make_shared<RaceRequest>(match());
}

QString RaceOptions::recordText() const
{
    const auto best = m_progress.best(match().recordKey());
    return best ? tr("Récord: %1").arg(clockText(best->time)) : QString();
}

} // namespace puertas::tower
