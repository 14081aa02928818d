#include "app/games/snake/snakemodule.h"

#include "app/games/snake/missionoptions.h"
#include "app/games/snake/missionplayback.h"
#include "app/games/snake/missionsession.h"
#include "app/widgets/picture.h"
#include "model/core/tr.h"
#include "model/snake/solver/fairdeal.h"

namespace puertas::snake {

QString Module::title() const
{
    return Tr::tr("Snake");
}

QString Module::tagline() const
{
    return Tr::tr("Sigilo por turnos: pensá cada paso.");
}

std::vector<Rule> Module::rules() const
{
    return {
        {{"snake.png"},
         [] {
             return Tr::tr(
                 "En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.");
         }},
        {{"guard.png"},
         [] {
             return Tr::tr("Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.");
         }},
        {{"danger.png"},
         [] { return Tr::tr("En las celdas rayadas te verían. Si te atrapan, podés deshacer."); }},
        {{"key.png"}, [] { return Tr::tr("La salida se abre cuando juntás todas las llaves."); }},
        {{"c4.png"},
         [] {
             return Tr::tr(
                 "El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.");
         }},
        {{"metalgear.png"},
         [] { return Tr::tr("Metal Gear te persigue. Plantá C4 al moverte y hacé que lo pise."); }},
        {{"step-arrow.png"},
         [] { return Tr::tr("Con «Estudiar», o apuntando a un paso, ves cómo te responderían."); }},
        {{"crate.png"},
         [] { return Tr::tr("Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias."); }},
        {{"gate.png"},
         [] { return Tr::tr("Una compuerta se abre mientras haya algo sobre cada placa con su símbolo."); }},
        {{"camera.png"},
         [] { return Tr::tr("Una cámara ve en línea recta. La línea de trazos es su próxima mirada."); }},
        {{"locker.png"},
         [] { return Tr::tr("En un casillero nadie te ve, y solo ahí podés esperar un turno."); }},
        {{"duct.png"},
         [] { return Tr::tr("Pisás una punta de un conducto y salís por la otra, en el mismo turno."); }},
        {{"dog.png"},
         [] { return Tr::tr("Un perro se te acerca si estás a 4 pasos o menos, y no escondido."); }},
    };
}

Replay Module::demo() const
{
    const Map dealt = *fairDeal(classicMap(Classic::Hangar), 12);
    return Recording{dealt, solve(dealt).moves};
}

Options* Module::createOptions(Services& services) const
{
    return new MissionOptions(services);
}

PlaybackMaker Module::load(const Replay& replay, const IsCancelled& isCancelled) const
{
    const auto& recording = std::get<Recording>(replay);
    return [map = recording.map, history = History(recording, isCancelled)](ViewStyle style) {
        return new MissionPlayback(map, history, style);
    };
}

GameRequestPtr Module::quickStart(const QuickStart& request) const
{
    return std::make_shared<MissionRequest>(
        MissionChoice{request.mission, request.seed.value_or(freshSeed())});
}

GameRequestPtr Module::resume(const SavedGame& saved) const
{
    const Help help{saved.context["hints"].toInt(), saved.context["undos"].toInt()};
    return std::make_shared<MissionRequest>(
        MissionChoice::fromJson(saved.context, std::get<Recording>(saved.replay).map), help);
}

GameRequestPtr Module::requestFor(const Level& level, Seed seed, Services&) const
{
    return std::make_shared<MissionRequest>(MissionChoice{std::get<Map>(level), seed});
}

GameRequestPtr Module::requestFor(const CampaignLevel& level, Services&) const
{
    return std::make_shared<MissionRequest>(MissionChoice{level, freshSeed()});
}

Standing Module::standingFor(const std::optional<Record>& best) const
{
    return {{}, picturesOf(best.value_or(Record()))};
}

SavedGameSummary Module::summarise(const SavedGame& saved) const
{
    const auto& recording = std::get<Recording>(saved.replay);
    return {[choice = MissionChoice::fromJson(saved.context, recording.map)] { return choice.title(); },
            [turn = recording.moves.size()] { return Tr::tr("Turno %1").arg(turn); }};
}

GameRequestPtr Module::requestToBeat(const Replay& run, Services&) const
{
    Recording recording = std::get<Recording>(run);
    recording.map.seed = recording.map.seed.value_or(0);
    return std::make_shared<MissionRequest>(
        MissionChoice{recording.map, *recording.map.seed, History(recording).moves()});
}

QString Module::lengthText(int steps) const
{
    return Tr::tr("%n turno(s)", nullptr, steps);
}

} // namespace puertas::snake
