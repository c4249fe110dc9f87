#pragma once

#include "sim/wildlife/roster.h"
#include "sim/wildlife/wildlife.h"

namespace wildseed::wildlife {

/// The two halves and what joins them.
struct Animals {
  ecology::Ecology far;
  fauna::Fauna active;
  Roster roster;
};

void write_save(const std::string& path, const Animals& animals, const Wildlife::HostTables& also);

/// Refuses a file whose parts do not fit each other or the tables. `also` is called last, once the rest is sound.
Animals read_save(const std::string& path, BlockView& blocks, const ecology::LandHost& land,
                  const ecology::Tables& tables, const WildlifeSettings& settings, const Wildlife::HostTables& also);

}  // namespace wildseed::wildlife
