#include "command.h"

namespace wildseed::cli {

Commands figure_commands() { return {}; }

}  // namespace wildseed::cli
