#pragma once

#include "sim/behaviour/actions/unit.h"

// Feeding and drinking once the animal is at `task.spot`, shared by the plain actions and those that guard them.

namespace wildseed::fauna {

/// The phases of an action that goes somewhere and then does something there.
enum ErrandPhase : uint8_t { kOnTheWay, kThere };

/// Chews for a turn. Done when the animal is full or the food is gone.
Outcome chew(Mind& mind);

/// Drinks for a turn. Done when its thirst is.
Outcome sip(Mind& mind);

/// For food or water that it could not get to. It tries other places at once, and fails after a few.
Outcome miss(Mind& mind);

/// Starving and `cannibalism` decide whether it eats its own kind.
const Carcass* nearest_carcass(const Mind& mind);

}  // namespace wildseed::fauna
