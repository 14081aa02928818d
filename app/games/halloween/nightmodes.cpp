#include "app/games/halloween/nightmodes.h"

#include "app/games/halloween/classic/nightsession.h"
#include "app/session/options.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "model/core/tr.h"
#include "model/halloween/displaynames.h"
#include "model/halloween/streetgenerator.h"

namespace puertas::halloween {
namespace {

Generator endlessStreets(int difficulty)
{
    return {QString("street/%1").arg(difficulty),
            //: A generated street's name. %1 is a difficulty from 1 to 3, and %2 a seed number.
            [difficulty](Seed seed) { return Tr::tr("Calle %1-%2").arg(difficulty).arg(seed); },
            std::bind_front(generateStreet, difficulty), true, [] { return Tr::tr("Otra calle"); },
            std::bind_front(endlessStreets, difficulty)};
}

Mode classicMode(Options& options)
{
    std::vector<Text> costumes;
    for (const CostumeId costume : costumeNames.values())
        costumes.emplace_back([costume] { return displayName(costume); });
    const int last = int(costumes.size()) - 1;
    const PerSibling<Chooser*> worn{options.addChooser(
                                        {"halloween/tito", int(costumesFromHome.tito), 0, last},
                                        [] { return Tr::tr("Disfraz de Tito"); }, costumes),
                                    options.addChooser(
                                        {"halloween/juanita", int(costumesFromHome.juanita), 0, last},
                                        [] { return Tr::tr("Disfraz de Juanita"); }, costumes)};

    const auto challenge = [worn] {
        Recording opening;
        for (const KidId who : siblings)
            if (const auto costume = CostumeId(worn[who]->index()); costume != costumesFromHome[who])
                opening.inputs.emplace_back(Dress{who, costume});
        return withOpening(classicNight(), opening);
    };
    const Services& services = options.services();
    const Text about = [isSaved = services.savedGames.hasClassic(Game::Halloween)] {
        return isSaved ? Tr::tr("Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.")
                       : Tr::tr("Tres chicos, una casa y cien caramelos.");
    };
    const auto standing = [&services](const Challenge& night) {
        const std::optional<Record> best = services.progress.best(night.recordKey());
        //: %n is the most candy got in one night, and %1 that night's visits to the house.
        return best ? Tr::tr("Récord: %n caramelo(s). Visitas: %1.", nullptr, best->score).arg(best->time)
                    : QString();
    };
    return {[] { return Tr::tr("Noche clásica"); }, "house.png", about,
            always({worn.tito, worn.juanita}),      challenge,   standing};
}

} // namespace

Challenge classicNight()
{
    //: The name of one of the three games, about trick-or-treating.
    return {Game::Halloween, Generator{"halloween", [](Seed) { return Tr::tr("Halloween"); },
                                       [](Seed, const IsCancelled&) { return std::nullopt; }}};
}

DailySeries dailyStreets()
{
    return {"daily-street", [] { return Tr::tr("Calle del día"); },
            //: The title of a daily street. %1 is its date, in short form.
            [] { return Tr::tr("Calle del %1"); }, "bag.png", generateStreet};
}

std::vector<Source> generatedNights(QDate day)
{
    std::vector<Source> sources{classicNight().source, Daily{dailyStreets(), day}};
    for (int difficulty = 1; difficulty <= hardestStreet; ++difficulty)
        sources.emplace_back(endlessStreets(difficulty));
    return sources;
}

void offerNightModes(Options& options)
{
    options.offer({options.campaignMode(), classicMode(options),
                   options.endlessMode([] { return Tr::tr("Calles sin fin"); },
                                       [] { return Tr::tr("Una calle nueva cada vez."); }, endlessStreets,
                                       //: %1 is how many generated streets the player has solved at this
                                       //: difficulty.
                                       [] { return Tr::tr("Resueltas: %1"); }),
                   options.dailyMode(dailyStreets(), [] {
                       return Tr::tr("La misma para todos. El lunes es la más fácil.");
                   })});
}

} // namespace puertas::halloween
