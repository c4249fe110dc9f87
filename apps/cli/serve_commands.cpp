#include "command.h"

namespace wildseed::cli {

Commands serve_commands() { return {}; }

}  // namespace wildseed::cli
