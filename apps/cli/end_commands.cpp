#include "command.h"

namespace wildseed::cli {

Commands end_commands() { return {}; }

}  // namespace wildseed::cli
