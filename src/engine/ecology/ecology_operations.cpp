#include "engine/ecology/ecology_operations.h"

namespace wildseed {

std::span<const Operation> ecology_operations() { return {}; }

}  // namespace wildseed
