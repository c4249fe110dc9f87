#pragma once

#include "command.h"

namespace wildseed::cli {

/// Fills `arguments` and gives the command to run, or none if it has printed help of some kind instead.
std::optional<Command> parse_command_line(int argc, const char* const* argv, Arguments& arguments);

}  // namespace wildseed::cli
