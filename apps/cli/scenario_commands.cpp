#include "command.h"

namespace wildseed::cli {

Commands scenario_commands() { return {}; }

}  // namespace wildseed::cli
