#include "sim/ecology/population.h"

#include "base/core/error.h"

namespace wildseed::ecology {

Population::Population(const Tables& rules, State state)
    : tables(rules),
      origin(state.origin),
      date(state.date),
      groups_founded(state.groups_founded),
      ledger(state.ledger) {
  for (Square& square : state.squares) {
    if (homes_.contains(square.at) || std::ranges::max(square.patches) >= tables.habitats.size())
      refuse("the saved ecology is damaged: square {}, {} does not fit its tables", square.at.x, square.at.z);
    open(square.at, square.patches).has_predators = square.has_predators;
    for (Group& group : square.groups) {
      check(group, square.at);
      add(std::move(group));
    }
  }
  link();
}

void Population::check(const Group& group, SquarePos square) const {
  if (group.species >= tables.species.size() || !tables.species[group.species].territory.contains(group.territory) ||
      square_of(group.at) != square || group.members.empty() || addresses_.contains(group.id) ||
      !std::ranges::is_sorted(group.members, std::greater(), &Animal::age))
    refuse("the saved ecology is damaged: group {} does not fit its tables or its square", group.id);
}

State Population::state() const {
  State state = {tables.texts, origin, date, groups_founded, ledger};
  state.squares.reserve(ordered_.size());
  for (const Square* square : ordered_) state.squares.push_back(*square);
  return state;
}

Home& Population::open(SquarePos square, const Patches& patches) {
  Home& home = homes_[square];
  home.at = square;
  std::array<int, kMostHabitats> counts{};
  const ColumnGrid grid = patch_grid(square);
  for (size_t patch = 0; patch < patches.size(); ++patch) {
    home.patches[patch] = is_inside(grid.at(patch)) ? patches[patch] : kNoHabitat;
    ++counts[home.patches[patch]];
  }
  home.lots.reserve(tables.species.size());
  for (const Species& species : tables.species) {
    double food = 0;
    for (size_t habitat = 0; habitat < tables.habitats.size(); ++habitat)
      food += species.density[habitat] * kPatchShare * counts[habitat];
    home.lots.push_back({static_cast<float>(food)});
  }
  ordered_.push_back(&home);
  return home;
}

void Population::link() {
  std::ranges::sort(ordered_, {}, [](const Home* home) { return std::pair(home->at.z, home->at.x); });
  for (Home* home : ordered_) {
    size_t place = 0;
    for_each_square(SquareBox::around(home->at, Home::kReach),
                    [&](SquarePos square) { home->around[place++] = home_at(square); });
  }
}

Home* Population::home_at(SquarePos square) {
  const auto found = homes_.find(square);
  return found == homes_.end() ? nullptr : &found->second;
}

const Home* Population::home_at(SquarePos square) const {
  const auto found = homes_.find(square);
  return found == homes_.end() ? nullptr : &found->second;
}

Group* Population::find(GroupId id) {
  const auto address = addresses_.find(id);
  return address == addresses_.end() ? nullptr : &*std::ranges::find(address->second->groups, id, &Group::id);
}

void Population::add(Group group) {
  Home& home = homes_.at(square_of(group.at));
  addresses_[group.id] = &home;
  home.groups.push_back(std::move(group));
}

Group Population::remove(GroupId id) {
  std::vector<Group>& groups = addresses_.at(id)->groups;
  const auto found = std::ranges::find(groups, id, &Group::id);
  Group group = std::move(*found);
  groups.erase(found);
  forget(id);
  return group;
}

void Population::move(Group& group, ColumnPos to) {
  if (group.at == to) return;
  const bool stays_in_square = square_of(group.at) == square_of(to);
  group.at = to;
  group.y = kUnknownHeight;
  if (!stays_in_square) add(remove(group.id));
}

bool Population::is_vacant(const Group& group, ColumnPos at) const {
  const Species& species = tables.species[group.species];
  bool vacant = true;
  for_each_group(ColumnBox::around(at, clash_reach(species)), [&](const Group& other) {
    if (other.species == group.species && other.id != group.id &&
        territories_clash(species, at, group.territory, other.at, other.territory))
      vacant = false;
  });
  return vacant;
}

}  // namespace wildseed::ecology
