#pragma once

#include "app/storage/progress.h"
#include "app/storage/settings.h"

namespace puertas {

/// Something for the heroes to wear, which the stars of the built-in campaigns unlock.
struct Hat {
    QString sprite;
    int stars;
    Text name;
};

/// In the order in which they are earned.
const std::vector<Hat>& allHats();
int starsTowardHats(const Progress& progress);
int hatsEarned(const Progress& progress);

/// Null for none. Until the player chooses, it is the latest that was earned.
const Hat* wornHat(const Settings& settings, const Progress& progress);
void wear(const Hat* hat, Settings& settings);

} // namespace puertas
