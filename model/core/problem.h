#pragma once

#include "model/core/levelinfo.h"
#include "model/core/qtbridge.h"
#include "model/rules/core/cell.h"

#include <QJsonObject>
#include <QString>

#include <variant>
#include <vector>

namespace puertas {

enum class ProblemCode {
    NoSnake,
    ManySnakes,
    NoExit,
    ManyExits,
    ManyMetalGears,
    EnemyTooClose,
    BadPatrol,
    NoRoom,
    BadPiece,
    TooFewFloors,
    NoGold,
    ManyGolds,
    GoldNotLast,
    DoorUnlinked,
    DoorToItself,
    DoorGoesUp,
    DoorTargetMissing,
    NoWayDown,
    DoorsOverlap,
    OffPlatform,
    BadLever,
    BadWire,
    BadFitting,
    NoKid,
    ManyKids,
    JuanitaBlocked,
    HousesTooClose,
    BadDoorstep,
    BadWardrobe,
    // From here on they are warnings.
    WrongValue,
    UnknownKey,
    ChapterShut,
    MissingPicture,
    StaleTranslation,
    NoKey,
};

inline constexpr auto problemNames = namesOf<ProblemCode>(
    "no-snake", "many-snakes", "no-exit", "many-exits", "many-metal-gears", "enemy-too-close", "bad-patrol",
    "no-room", "bad-piece", "too-few-floors", "no-gold", "many-golds", "gold-not-last", "door-unlinked",
    "door-to-itself", "door-goes-up", "door-target-missing", "no-way-down", "doors-overlap", "off-platform",
    "bad-lever", "bad-wire", "bad-fitting", "no-kid", "many-kids", "juanita-blocked", "houses-too-close",
    "bad-doorstep", "bad-wardrobe", "wrong-value", "unknown-key", "chapter-shut", "missing-picture",
    "stale-translation", "no-key");

using Place = std::variant<std::monostate, Cell, FloorRef, DoorRef>;

enum class PatrolFault { NoGuard, SharedGuard, OffMap, Aslant, Blocked, BlockedByProp };

enum class PropFault { OffMap, NotOnWall, NotOnFloor, NoPlate, NoGate };

enum class Threat { Enemy, Camera };

/// Something wrong with a level. An error makes it a draft, which saves and opens but cannot be played.
struct Problem {
    ProblemCode code;
    Place place = {};
    QString subject = {}; ///< The key, the language, or the id of the kid that is missing or repeated.
    PatrolFault patrolFault = {}; ///< For BadPatrol.
    PropFault propFault = {};     ///< For BadPiece.
    Threat threat = {};           ///< For EnemyTooClose.
    QJsonValue value = {};        ///< What a warning quotes.
    QString allowedValues = {};   ///< For WrongValue.

    bool isError() const { return code < ProblemCode::WrongValue; }
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

bool hasErrors(const Problems& problems);

/// A key under which a file may have any value. A wrong one is kept among the unknown keys, and is saved as
/// it came until the designer gives the key a right one.
struct LenientKey {
    QString name;
    QString allowedValues; ///< As a file spells them.
    bool isSet;            ///< To a right value.
};

void warnOfUnknownKeys(Problems& problems, const QJsonObject& unknownKeys, const Place& place = {},
                       const std::vector<LenientKey>& lenient = {});
/// Of a level or a pack, whose briefing and tip are lenient too.
void warnOfUnknownKeys(Problems& problems, const LevelInfo& info, std::vector<LenientKey> lenient = {});

/// A value of a file, cut short to fit in a message.
QString excerptOf(const QJsonValue& value);

/// Where the problem is, what is wrong and how to fix it.
QString describe(const Problem& problem);

} // namespace puertas
