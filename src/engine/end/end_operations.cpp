#include "engine/end/end_operations.h"

namespace wildseed {

std::span<const Operation> end_operations() { return {}; }

}  // namespace wildseed
