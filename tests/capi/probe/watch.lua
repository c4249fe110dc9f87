-- Reports what is really in the map, and what has happened.

local probe = ...

local happened = {}
wildseed.register_on_event(function(event) happened[#happened + 1] = event end)

function probe.events()
  local all = happened
  happened = {}
  return all
end

function probe.count_nodes(low, high, name)
  return #minetest.find_nodes_in_area(low, high, name)
end

-- How many items each node of a kind holds.
function probe.count_items(low, high, name)
  local counts = {}
  for i, pos in ipairs(minetest.find_nodes_in_area(low, high, name)) do
    counts[i] = 0
    for _, stack in ipairs(minetest.get_meta(pos):get_inventory():get_list("main")) do
      counts[i] = counts[i] + stack:get_count()
    end
  end
  return counts
end

function probe.active()
  local animals = wildseed.animals()
  for _, animal in ipairs(animals) do
    animal.mesh = animal.object and animal.object:get_properties().mesh
    animal.shown_at, animal.object = animal.object and animal.object:get_pos(), nil
  end
  return animals
end

-- With the climate's biome at each, which is that of level land.
function probe.groups(pos, radius)
  local groups = wildseed.groups_near(pos, radius)
  for _, group in ipairs(groups) do
    group.y = minetest.get_spawn_level(group.x, group.z)
    local climate = group.y and minetest.get_biome_data(vector.new(group.x, group.y - 2, group.z))
    group.biome = climate and minetest.get_biome_name(climate.biome)
  end
  return groups
end

function probe.ground(x, z)
  for y = 40, -8, -1 do
    local name = minetest.get_node({x = x, y = y, z = z}).name
    if minetest.get_item_group(name, "soil") + minetest.get_item_group(name, "sand") > 0 then
      return vector.new(x, y + 1, z)
    end
  end
end

function probe.health(name)
  return minetest.get_player_by_name(name):get_hp()
end

local function population()
  local animals = wildseed.animals()
  for _, animal in ipairs(animals) do animal.object = nil end
  return {animals = animals, census = wildseed.census(), groups = wildseed.groups_near(vector.zero(), 50000)}
end
probe.population = population

local at_start
minetest.register_on_mods_loaded(function() at_start = population() end)

function probe.population_at_start()
  return at_start
end

-- Before the mod's own handler, which saves.
table.insert(minetest.registered_on_shutdown, 1, function()
  minetest.safe_file_write(minetest.get_worldpath() .. "/at_shutdown.json", minetest.write_json(population()))
end)
