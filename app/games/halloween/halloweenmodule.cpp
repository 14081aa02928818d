#include "app/games/halloween/halloweenmodule.h"

#include "app/games/halloween/nightplayback.h"
#include "app/games/halloween/nightsession.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "model/core/tr.h"

namespace puertas::halloween {
namespace {

/// The costumes that the siblings leave home in.
class NightOptions final : public Options {
public:
    explicit NightOptions(Services& services) : Options(services.settings), m_progress(services.progress)
    {
        const std::vector<Text> costumes{[] { return Tr::tr("Venom"); }, [] { return Tr::tr("Superhéroe"); },
                                         [] { return Tr::tr("Ironman"); },
                                         [] { return Tr::tr("Harley Quinn"); }};
        const int usual = int(std::ranges::find(wardrobe, superheroe) - wardrobe.begin());
        m_tito = addChooser(
            "halloween/tito", [] { return Tr::tr("Disfraz de Tito"); }, costumes, usual);
        m_juanita = addChooser(
            "halloween/juanita", [] { return Tr::tr("Disfraz de Juanita"); }, costumes, usual);
    }

    GameRequestPtr request() const override
    {
        Recording opening;
        for (const Dress& dress : {Dress{Sibling::Tito, wardrobe[m_tito->index()]},
                                   Dress{Sibling::Juanita, wardrobe[m_juanita->index()]}})
            if (dress.costume != superheroe)
                opening.inputs.emplace_back(dress);
        return std::make_shared<NightRequest>(opening);
    }

    QString recordText() const override
    {
        const auto best = m_progress.best(nightRecordKey);
        return best ? Tr::tr("Récord: %n caramelo(s). Visitas: %1.", nullptr, best->score).arg(best->time)
                    : QString();
    }

private:
    const Progress& m_progress;
    Chooser* m_tito;
    Chooser* m_juanita;
};

} // namespace

QString Module::title() const
{
    return Tr::tr("Halloween");
}

QString Module::tagline() const
{
    return Tr::tr("Tres chicos, una casa y cien caramelos.");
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
    return new NightOptions(services);
}

PlaybackMaker Module::load(const Replay& replay, const IsCancelled&) const
{
    return NightPlayback::load(std::get<Recording>(replay));
}

GameRequestPtr Module::quickStart(const QuickStart&) const
{
    return std::make_shared<NightRequest>();
}

GameRequestPtr Module::resume(const SavedGame&) const
{
    return std::make_shared<NightRequest>();
}

SavedGameSummary Module::summarise(const SavedGame& saved) const
{
    return {[this] { return title(); },
            [score = Night(std::get<Recording>(saved.replay).inputs).score()] {
                return Tr::tr("Caramelos: %1").arg(score.candy);
            }};
}

} // namespace puertas::halloween
