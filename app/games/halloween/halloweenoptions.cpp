#include "app/games/halloween/halloweenoptions.h"

#include "app/games/halloween/classic/nightsession.h"
#include "app/games/halloween/street/outingsession.h"
#include "app/session/calendar.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "app/widgets/theme.h"
#include "model/core/tr.h"
#include "model/halloween/displaynames.h"

namespace puertas::halloween {

HalloweenOptions::HalloweenOptions(Services& services)
    : Options(services.settings), m_progress(services.progress),
      m_hasSavedNight(services.savedGames.hasClassic(Game::Halloween))
{
    m_mode = addChooser("halloween/mode", [] { return tr("Modo"); },
                        {[] { return tr("Campaña"); }, [] { return tr("Noche clásica"); },
                         [] { return tr("Calles sin fin"); }, [] { return tr("Calle del día"); }});

    std::vector<Text> costumes;
    for (const Outfit outfit : outfitNames.values())
        costumes.emplace_back([outfit] { return displayName(outfit); });
    m_costumes.tito = addChooser(
        "halloween/tito", [] { return Tr::tr("Disfraz de Tito"); }, costumes, int(outfitsFromHome.tito));
    m_costumes.juanita = addChooser(
        "halloween/juanita", [] { return Tr::tr("Disfraz de Juanita"); }, costumes,
        int(outfitsFromHome.juanita));
    m_difficulty = addDifficulty("halloween/difficulty");
    m_seed = addSeedField();
    m_calendar = addCalendar(dailyStreets, m_progress, nightTheme);

    connect(m_mode, &Chooser::chosen, this, &HalloweenOptions::showRowsOfMode);
    showRowsOfMode();
}

HalloweenOptions::Mode HalloweenOptions::mode() const
{
    return Mode(m_mode->index());
}

void HalloweenOptions::showRowsOfMode()
{
    setRowShown(m_costumes.tito, mode() == Mode::Classic);
    setRowShown(m_costumes.juanita, mode() == Mode::Classic);
    setRowShown(m_difficulty, mode() == Mode::Endless);
    setRowShown(m_seed, mode() == Mode::Endless);
    setRowShown(m_calendar, mode() == Mode::Daily);
}

StreetChoice HalloweenOptions::choice() const
{
    if (mode() == Mode::Endless)
        return {Endless{m_difficulty->index() + 1}, seedFrom(*m_seed)};
    if (mode() == Mode::Daily)
        return {m_calendar->chosen()};
    return {m_progress.nextLevelOf(Game::Halloween)};
}

GameRequestPtr HalloweenOptions::request() const
{
    if (mode() != Mode::Classic)
        return std::make_shared<OutingRequest>(choice());

    Recording opening;
    for (const Sibling who : siblingNames.values())
        if (const auto outfit = Outfit(m_costumes[who]->index()); outfit != outfitsFromHome[who])
            opening.inputs.emplace_back(Dress{who, costumeOf(outfit)});
    return std::make_shared<NightRequest>(opening);
}

QString HalloweenOptions::recordText() const
{
    switch (mode()) {
    case Mode::Campaign: return tr("Te espera: %1").arg(choice().info().name);
    case Mode::Endless:
        return tr("Resueltas: %1").arg(m_progress.countOf(std::get<Endless>(choice().source).recordPrefix()));
    case Mode::Daily: return m_calendar->streak();
    case Mode::Classic: break;
    }
    if (m_hasSavedNight)
        return tr("Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.");
    const auto best = m_progress.best(nightRecordKey);
    return best ? Tr::tr("Récord: %n caramelo(s). Visitas: %1.", nullptr, best->score).arg(best->time)
                : Tr::tr("Tres chicos, una casa y cien caramelos.");
}

} // namespace puertas::halloween
