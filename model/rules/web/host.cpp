#include "model/rules/web/host.h"

#include "model/rules/core/names.h"

#include <map>

namespace puertas::web {
namespace {

using packs::Digest;
using packs::DigestedOutline;

enum class Verb { Snake, Halloween, Tower, View, Run, Play, Undo, Hint, Way, Itinerary, IsSamePack };
constexpr auto verbNames = namesOf<Verb>("snake", "halloween", "tower", "view", "run", "play", "undo", "hint",
                                         "way", "itinerary", "isSamePack");

Json itineraryIn(WireReader& request)
{
    auto course = request.next<Course>();
    const auto own = request.next<DigestedOutline>();
    const auto known = request.next<std::vector<DigestedOutline>>();
    const auto records = request.next<std::vector<std::pair<Digest, int>>>();
    const auto hasSeenEnding = request.next<bool>();

    const std::map<Digest, int> stars(records.begin(), records.end());
    const auto starsAt = [&](Digest key) {
        return stars.contains(key) ? std::optional(stars.find(key)->second) : std::nullopt;
    };
    const Itinerary itinerary(std::move(course), own, starsAt, std::span(known));
    const auto describeStop = [&](int index) {
        const Itinerary::Stop& stop = itinerary.at(index);
        const Itinerary::Way way = itinerary.wayOnFrom(index, hasSeenEnding);
        return Json::objectOf({{"isOpen", stop.isOpen},
                               {"isWon", stop.stars.has_value()},
                               {"isPassed", stop.isPassed()},
                               {"stars", stop.bestStars()},
                               {"starsLacking", stop.starsLacking},
                               {"news", stop.news},
                               {"isChapterDone", itinerary.isChapterDone(index)},
                               {"onward", way.isToEnding ? Json("ending") : Json(way.level)}});
    };
    const DigestedOutline marked = itinerary.marked(own);
    std::vector<DigestedOutline> editions = known;
    const auto same = std::ranges::find_if(
        editions, [&](const DigestedOutline& other) { return other.isSameEditionAs(own); });
    (same == editions.end() ? editions.emplace_back() : *same) = marked;
    return Json::objectOf({{"stops", Json::listUpTo(std::ssize(own.levels), describeStop)},
                           {"next", itinerary.firstToWin()},
                           {"isEndingEarned", itinerary.isEndingEarned()},
                           {"editions", WireWriter::of(editions)}});
}

/// Whether stored progress, which knows some editions, is that of this pack. One without a name has no
/// editions, and is known by its levels alone.
bool isSamePackIn(WireReader& request)
{
    const auto own = request.next<DigestedOutline>();
    return std::ranges::any_of(
        request.next<std::vector<DigestedOutline>>(), [&](const DigestedOutline& other) {
            return areEditions(own, other) || (own.isNamesakeOf(other) && areMostlyAlike(own, other));
        });
}

} // namespace

Json Host::answer(std::span<const std::int32_t> wire)
{
    WireReader request(wire);
    switch (verbNames.find(request.next<std::string>()).value_or(Verb::View)) {
    case Verb::Snake: m_table = missionTable(request); break;
    case Verb::Halloween: m_table = streetTable(request); break;
    case Verb::Tower: m_table = raceTable(request); break;
    case Verb::View: return m_table->view();
    case Verb::Run: return m_table->run();
    case Verb::Play: return m_table->play(request.next<std::string>());
    case Verb::Undo: m_table->undo(); break;
    case Verb::Hint: return m_table->hint();
    case Verb::Way: {
        const auto cell = request.next<Cell>();
        return m_table->wayTo(cell, request.next<std::string>().front());
    }
    case Verb::Itinerary: return itineraryIn(request);
    case Verb::IsSamePack: return isSamePackIn(request);
    }
    return {};
}

} // namespace puertas::web
