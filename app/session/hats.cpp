#include "app/session/hats.h"

namespace puertas {
namespace {

constexpr int latestHat = -1;

/// A hat's number from 1, or 0 for none.
Setting hatSetting()
{
    return {"campaigns/hat", latestHat, latestHat, int(allHats().size())};
}

} // namespace

const std::vector<Hat>& allHats()
{
    //: A hat that the heroes can wear: a paper cone for parties.
    static const std::vector<Hat> hats{{"hat-party.png", 9, [] { return Tr::tr("Bonete"); }},
                                       //: A hat that the heroes can wear: a soft, flat cap.
                                       {"hat-beret.png", 24, [] { return Tr::tr("Boina"); }},
                                       //: The name of a hat that the heroes can wear.
                                       {"hat-pumpkin.png", 45, [] { return Tr::tr("Calabaza"); }},
                                       //: The name of a hat that the heroes can wear.
                                       {"hat-box.png", 70, [] { return Tr::tr("Caja de cartón"); }},
                                       {"hat-witch.png", 100, [] { return Tr::tr("Sombrero de bruja"); }},
                                       {"hat-propeller.png", 135, [] { return Tr::tr("Gorra con hélice"); }},
                                       {"hat-chef.png", 175, [] { return Tr::tr("Gorro de asador"); }},
                                       {"hat-viking.png", 220, [] { return Tr::tr("Casco vikingo"); }},
                                       //: The name of a hat that the heroes can wear: the South American
                                       //: rodent.
                                       {"hat-capybara.png", 270, [] { return Tr::tr("Carpincho"); }},
                                       //: A hat that the heroes can wear: a king's crown.
                                       {"hat-crown.png", 330, [] { return Tr::tr("Corona"); }}};
    return hats;
}

int starsTowardHats(const Progress& progress)
{
    int stars = 0;
    for (const auto& [key, record] : progress.records().asKeyValueRange())
        stars += key.startsWith(builtInRecordKeyOf({})) ? record.stars : 0;
    return stars;
}

int hatsEarned(const Progress& progress)
{
    return int(std::ranges::upper_bound(allHats(), starsTowardHats(progress), {}, &Hat::stars) -
               allHats().begin());
}

const Hat* wornHat(const Settings& settings, const Progress& progress)
{
    const int chosen = settings.value(hatSetting());
    const int number = chosen == latestHat ? hatsEarned(progress) : std::min(chosen, hatsEarned(progress));
    return number > 0 ? &allHats()[number - 1] : nullptr;
}

void wear(const Hat* hat, Settings& settings)
{
    settings.set(hatSetting(), hat ? int(hat - allHats().data()) + 1 : 0);
}

} // namespace puertas
