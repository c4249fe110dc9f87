#pragma once

#include <string>

#include "sim/ecology/state.h"
#include "worldgen/world/world.h"

// The file of `simulate --save`: an SQLite database with the world's name and the ecology's whole state.
namespace wildseed {

struct SavedSimulation {
  WorldSpec world;
  ecology::State state;
};

/// Refuses, before a long run, a path that cannot be written or that holds another kind of file. Changes nothing.
void check_simulation_path(const std::string& path);
/// A kill at any moment leaves the old save or the new one.
void save_simulation(const std::string& path, const SavedSimulation& simulation);
SavedSimulation load_simulation(const std::string& path);

}  // namespace wildseed
