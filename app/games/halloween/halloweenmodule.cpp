#include "app/games/halloween/halloweenmodule.h"

#include "app/games/halloween/classic/nightplayback.h"
#include "app/games/halloween/classic/nightsession.h"
#include "app/games/halloween/halloweenoptions.h"
#include "app/games/halloween/street/outingplayback.h"
#include "app/games/halloween/street/outingsession.h"
#include "model/core/tr.h"

namespace puertas::halloween {

QString Module::title() const
{
    return Tr::tr("Halloween");
}

QString Module::tagline() const
{
    return Tr::tr("Tres chicos, un barrio y un reloj.");
}

std::vector<Rule> Module::rules() const
{
    return {
        {{"bag.png"},
         [] {
             return Tr::tr(
                 "Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.");
         }},
        {{"juanita-superheroe.png"},
         [] {
             return Tr::tr(
                 "Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.");
         }},
        {{"rolo.png"}, [] { return Tr::tr("Rolo no pide nada y suma 5 de caos. Tito suma 1."); }},
        {{"azucena.png"},
         [] { return Tr::tr("Azucena da 5, o 9 si el disfraz es adorable. Después se come uno."); }},
        {{"jorge.png"},
         [] { return Tr::tr("Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos."); }},
        {{"sandra.png"}, [] { return Tr::tr("Sandra da 8 si el caos es menor que 3, y si no, 2."); }},
        {{"midnight.png"},
         [] { return Tr::tr("En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis."); }},
        {{"seen.png"},
         [] {
             return Tr::tr("Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.");
         }},
        {{"home-1.png"},
         [] {
             return Tr::tr(
                 "El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.");
         }},
        {{"changing-room.png"},
         [] { return Tr::tr("Quien pisa un probador se pone el disfraz que hay para él o para ella."); }},
        {{"rolo.png"},
         [] { return Tr::tr("La visita de Rolo hace pasar el turno de un habitante amarrete."); }},
        {{"round-the-block.png"},
         [] { return Tr::tr("Salís por una punta de la calle y entrás por la otra."); }},
        {{"obstacle-1.png"},
         [] { return Tr::tr("Un obstáculo frena a Tito también si le toca a Juanita."); }},
        {{"star.png"},
         [] { return Tr::tr("Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo."); }},
    };
}

Replay Module::demo() const
{
    const QString script =
        "tito left left up left up up juanita:harleyQuinn up up left tito tito tito right tito tito tito tito:venom "
        "rolo up up left up up left up rolo rolo rolo down tito left tito tito tito down";
    Recording recording;
    for (const QString& word : script.split(' '))
        recording.inputs.push_back(*inputFromText(word));
    return recording;
}

Options* Module::createOptions(Services& services) const
{
    return new HalloweenOptions(services);
}

PlaybackMaker Module::load(const Replay& replay, const IsCancelled&) const
{
    const auto& recording = std::get<Recording>(replay);
    return recording.street ? OutingPlayback::load(recording) : NightPlayback::load(recording);
}

GameRequestPtr Module::quickStart(const QuickStart&) const
{
    return std::make_shared<NightRequest>();
}

GameRequestPtr Module::resume(const SavedGame& saved) const
{
    if (const std::optional<Street>& street = std::get<Recording>(saved.replay).street)
        return std::make_shared<OutingRequest>(StreetChoice::fromJson(saved.context, *street),
                                               saved.context["hints"].toInt());
    return std::make_shared<NightRequest>();
}

SavedGameSummary Module::summarise(const SavedGame& saved) const
{
    const auto& night = std::get<Recording>(saved.replay);
    const Text progress = [candy = night.street ? Outing(night).state().haul()
                                                : Night(night.inputs).score().candy] {
        return Tr::tr("Caramelos: %1").arg(candy);
    };
    if (night.street)
        return {
            [choice = StreetChoice::fromJson(saved.context, *night.street)] { return choice.info().name; },
            progress};
    return {[this] { return title(); }, progress};
}

GameRequestPtr Module::requestFor(const Level& level, Seed, Services&) const
{
    return std::make_shared<OutingRequest>(StreetChoice{std::get<Street>(level)});
}

GameRequestPtr Module::requestFor(const CampaignLevel& level, Services&) const
{
    return std::make_shared<OutingRequest>(StreetChoice{level});
}

GameRequestPtr Module::requestToBeat(const Replay& run, Services&) const
{
    const Recording night = Outing(std::get<Recording>(run)).recording();
    return std::make_shared<OutingRequest>(StreetChoice{*night.street, 0, night.inputs});
}

QString Module::lengthText(int candy) const
{
    return Tr::tr("%n caramelo(s)", nullptr, candy);
}

Standing Module::standingFor(const std::optional<Record>& best) const
{
    return {{}, picturesOf(best.value_or(Record()))};
}

} // namespace puertas::halloween
