#include "engine/ecology/simulation_file.h"

#include "base/io/atomic_file.h"
#include "base/sqlite/database.h"
#include "sim/ecology/save.h"

namespace wildseed {
namespace {

using Access = sqlite::Database::Access;

sqlite::Format simulation_format() {
  constexpr int32_t kApplicationId = 0x57534543;  // "WSEC"
  return {"saved simulation", kApplicationId, 1,
          "CREATE TABLE world (seed INTEGER NOT NULL, mc TEXT NOT NULL, large_biomes INTEGER NOT NULL)"};
}

}  // namespace

void check_simulation_path(const std::string& path) {
  const AtomicFile never_committed(path);
  std::error_code error;
  if (std::filesystem::file_size(path, error) > 0 && !error) {
    const sqlite::Database existing(path, simulation_format(), Access::write);
  }
}

void save_simulation(const std::string& path, const SavedSimulation& simulation) {
  sqlite::Database database(path, simulation_format(), Access::create);
  sqlite::Transaction transaction(database);
  const WorldSpec& world = simulation.world;
  database.execute("DELETE FROM world");
  database.prepare("INSERT INTO world VALUES (?, ?, ?)").run(world.seed, world.release.name(), world.large_biomes);
  ecology::write_state(database, simulation.state);
  transaction.commit();
}

SavedSimulation load_simulation(const std::string& path) {
  sqlite::Database database(path, simulation_format(), Access::read);
  sqlite::Statement row = database.prepare("SELECT seed, mc, large_biomes FROM world");
  if (!row.next_row()) database.refuse_as_damaged("nothing has been saved in it");
  std::optional<ecology::State> state = ecology::read_state(database);
  if (!state) database.refuse_as_damaged("it has no ecology");
  return {
      {Release::parse(row.text(1)), static_cast<uint64_t>(row.integer(0)), Dimension::overworld, row.integer(2) != 0},
      std::move(*state)};
}

}  // namespace wildseed
