#include "model/rules/web/letters.h"

#include "model/rules/core/limits.h"

#include <algorithm>
#include <utility>

namespace puertas::web {
namespace {

constexpr std::string_view stepLetters = "urdlURDL";
constexpr std::string_view actionLetters = "lrseitLRSEIT";
constexpr std::size_t actionCount = tower::actionNames.values().size();

} // namespace

std::string lettersOf(const snake::Moves& moves)
{
    std::string letters;
    for (const snake::Move move : moves)
        letters += letterOf(move);
    return letters;
}

snake::Moves movesIn(std::string_view letters)
{
    snake::Moves moves;
    for (const char letter : letters)
        if (const std::optional<snake::Move> move = snake::moveSpelt(letter))
            moves.push_back(*move);
    return moves;
}

std::string lettersOf(const halloween::Steps& steps)
{
    std::string letters;
    for (const auto [walker, direction] : steps)
        letters +=
            stepLetters[int(direction) + (walker == halloween::KidId::Rolo ? allDirections.size() : 0)];
    return letters;
}

halloween::Steps stepsIn(std::string_view letters)
{
    using halloween::KidId;
    halloween::Steps steps;
    for (const char letter : letters)
        if (const std::size_t index = stepLetters.find(letter); index < stepLetters.size())
            steps.push_back({index < allDirections.size() ? KidId::Tito : KidId::Rolo,
                             allDirections[index % allDirections.size()]});
    return steps;
}

std::string lettersOf(const RaceRun& run)
{
    std::string letters;
    int ticks = 0;
    const auto runUpTo = [&](int tick) {
        if (tick > ticks)
            letters += std::to_string(tick - ticks);
        ticks = std::max(ticks, tick);
    };
    for (const tower::Input& input : run.inputs) {
        runUpTo(input.tick - 1);
        letters += actionLetters[int(input.action) + int(input.player) * actionCount];
    }
    runUpTo(run.ticks);
    return letters;
}

RaceRun raceIn(std::string_view letters)
{
    RaceRun run;
    int wait = 0;
    const auto runOn = [&] { run.ticks = std::min(run.ticks + std::exchange(wait, 0), limits::replayTicks); };
    for (const char letter : letters) {
        if (letter >= '0' && letter <= '9') {
            wait = std::min(10 * wait + (letter - '0'), limits::replayTicks);
        } else if (const std::size_t index = actionLetters.find(letter); index < actionLetters.size()) {
            runOn();
            run.inputs.push_back(
                {run.ticks + 1, tower::Player(index / actionCount), tower::Action(index % actionCount)});
        }
    }
    runOn();
    return run;
}

} // namespace puertas::web
