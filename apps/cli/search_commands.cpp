#include "command.h"

namespace wildseed::cli {

Commands search_commands() { return {}; }

}  // namespace wildseed::cli
