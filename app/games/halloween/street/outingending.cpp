#include "app/games/halloween/street/outingending.h"

#include "app/games/halloween/street/outingsession.h"
#include "model/core/tr.h"

namespace puertas::halloween {

namespace {

std::vector<Text> linesAbout(const OutingResult& night, int best, const Text& undoKey)
{
    const int haul = night.outing.state().haul();
    const int stars = starsForHaul(haul, best);
    std::vector<Text> lines;
    if (stars < mostStars) {
        lines.emplace_back([=] {
            return Tr::tr("Lo mejor: %1. Otra estrella: %2.").arg(best).arg(haulForStars(stars + 1, best));
        });
        lines.emplace_back([undoKey] { return Tr::tr("Con %1 deshacés el último paso.").arg(undoKey()); });
    } else {
        lines.emplace_back([isProved = night.best.isProved] {
            return isProved ? Tr::tr("No hay botín mejor.") : Tr::tr("No se conoce un botín mejor.");
        });
        lines.emplace_back([hints = night.hints] {
            return hints == 0 ? Tr::tr("¡Medalla por lograrlo sin pistas!")
                              : Tr::tr("Sin pistas te llevás una medalla.");
        });
    }
    if (night.ghost)
        lines.emplace_back(
            [ghost = night.ghost->state().haul()] { return Tr::tr("El fantasma juntó %1.").arg(ghost); });
    return lines;
}

std::optional<Ending::Offer> offerToGoOn(const StreetChoice& choice)
{
    if (const auto* level = std::get_if<CampaignLevel>(&choice.source))
        return offerAfter(*level);
    if (std::holds_alternative<Endless>(choice.source))
        return Ending::Offer{[] { return Tr::tr("Otra calle"); },
                             std::make_shared<OutingRequest>(StreetChoice{choice.source, freshSeed()})};
    return std::nullopt;
}

} // namespace

Ending outingEnding(const OutingResult& night, const StreetChoice& choice, const Text& undoKey)
{
    const int haul = night.outing.state().haul();
    const int best = std::max(haul, night.best.candy);
    const int stars = starsForHaul(haul, best);

    Ending ending;
    ending.result = {haul, night.outing.position(), stars};
    if (stars == mostStars && night.hints == 0)
        ending.result.feats.insert(Feat::Par);
    ending.pictures = picturesOf(ending.result);
    ending.title = [haul] { return Tr::tr("¡%n caramelo(s)!", nullptr, haul); };
    ending.lines = linesAbout(night, best, undoKey);

    ending.offers = {{[] { return Tr::tr("Intentar de nuevo"); }, std::make_shared<OutingRequest>(choice)}};
    if (const auto onward = offerToGoOn(choice); onward && stars > 0)
        ending.offers.insert(ending.offers.begin(), *onward);
    if (haul < best) // Whoever plays on from it has had a hint.
        ending.offers.push_back({[] { return Tr::tr("Ver el mejor botín"); },
                                 SavedGame{Recording{inputsOf(night.best.steps), night.outing.street()},
                                           choice.toJson(night.hints + 1)}});
    if (stars < mostStars)
        ending.undo = Control::StreetUndo;
    if (stars == 0)
        return ending;

    ending.recordKey = choice.recordKey();
    if (const auto* daily = std::get_if<Daily>(&choice.source)) {
        ending.daily = *daily;
        ending.boast = [=, hints = night.hints] {
            //: To paste to a friend: the street's name, its stars, the haul and the best one, and the hints
            //: used.
            return Tr::tr("Puertas · %1 · %2 · %3/%4 caramelos · pistas: %5")
                .arg(choice.info().name, starsText(stars))
                .arg(haul)
                .arg(best)
                .arg(hints);
        };
    }
    return ending;
}

} // namespace puertas::halloween
