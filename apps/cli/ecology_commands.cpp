#include "command.h"

namespace wildseed::cli {

Commands ecology_commands() { return {}; }

}  // namespace wildseed::cli
