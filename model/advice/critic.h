#pragma once

#include "model/advice/aim.h"
#include "model/advice/tweaks.h"
#include "model/packs/judging.h"

#include <memory>

namespace puertas::advice {

/// What a tweak would make of a level.
struct Appraisal {
    packs::Judgement judgement; ///< Winnable, and with its difficulty.
    Text outcome;               ///< Its figures, in a few words.
    int tightening = 0;         ///< Above 0 if the level is the tighter for it. Only where that is the aim.

    int difficulty() const { return *judgement.difficulty; }
};

/// All that an Advisor knows of one game: how a level of it can be edited, and what would come of each edit.
class Critic {
public:
    virtual ~Critic() = default;

    virtual std::vector<Tweak> tweaks() const = 0;
    /// Nothing if it leaves no level worth having.
    virtual std::optional<Appraisal> appraise(const Tweak& tweak, const IsCancelled& isCancelled) const = 0;
    /// Whether the level would still be about what it was. It may take longer, so it is asked last.
    virtual bool keepsIdea(const Tweak& tweak, const Appraisal& appraisal,
                           const IsCancelled& isCancelled) const = 0;
};

/// A tweak that lowers the difficulty by more than this does not tighten.
inline constexpr int hardlyEasier = 3;

// The judgement has the level's difficulty, if it can be won. Making one may take long.
std::shared_ptr<const Critic> criticOf(const snake::Map& map, const packs::Judgement& judgement, Aim aim,
                                       const IsCancelled& isCancelled);
std::shared_ptr<const Critic> criticOf(const halloween::Street& street, const packs::Judgement& judgement,
                                       Aim aim, const IsCancelled& isCancelled);
std::shared_ptr<const Critic> criticOf(const tower::Tower& tower, const packs::Judgement& judgement, Aim aim,
                                       const IsCancelled& isCancelled);

} // namespace puertas::advice
