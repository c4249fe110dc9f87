-- The global table `wildseed`, for other mods. It takes and gives plain Lua values only.

local mod = ...
local library, wildlife, clock = mod.use("library"), mod.use("wildlife"), mod.use("clock")
local blocks, players, puppets, events = mod.use("blocks"), mod.use("players"), mod.use("puppets"), mod.use("events")
local ffi, C = library.ffi, library.C

local SKIES = {[0] = "clear", "drizzle", "rain", "storm"}
local OUTCOMES = {[0] = "found", "partial", "unreachable"}

local api = {save = wildlife.save, run = clock.run, blocks_changed = blocks.note_change}

-- Gives a function that lists what the library has, each as a table.
local function tables_of(name, kind, convert)
  local list = wildlife.lister(name, kind)
  return function(...)
    local buffer, count = list(...)
    local tables = {}
    for i = 1, count do tables[i] = convert(buffer[i - 1]) end
    return tables
  end
end

api.animals = tables_of("animals", "WildseedAnimal", function(animal)
  local told = {
    id = library.text_of(animal.id), group = library.text_of(animal.group), mother = library.text_of(animal.mother),
    pos = vector.new(animal.position.x - 0.5, animal.position.y - 0.5, animal.position.z - 0.5),
    health = animal.health, full_health = animal.full_health, tame = bit.band(animal.flags, C.WILDSEED_TAME) ~= 0,
    object = (puppets.of(animal.id) or {}).object,
  }
  for _, field in ipairs({"species", "age", "rank", "pose", "action", "reason", "name", "carrying"}) do
    told[field] = ffi.string(animal[field])
  end
  return told
end)

function api.animal(id)
  for _, animal in ipairs(api.animals()) do
    if animal.id == id then return animal end
  end
end

function api.describe(animal)
  local who = animal.name ~= "" and ("%s the %s"):format(animal.name, animal.species) or animal.species
  local because = animal.reason ~= "" and ", because " .. animal.reason or ""
  return ("%s (%s, %d of %d health): %s%s."):format(who:gsub("^%l", string.upper), animal.age, math.ceil(animal.health),
    math.ceil(animal.full_health), animal.action:gsub("_", " "), because)
end

api.census = tables_of("census", "WildseedCensusRow", function(row)
  return {species = ffi.string(row.species), animals = tonumber(row.animals), active = tonumber(row.active),
    groups = tonumber(row.groups)}
end)

local groups_near = tables_of("groups", "WildseedGroup", function(group)
  return {id = library.text_of(group.id), species = ffi.string(group.species), x = group.x, z = group.z,
    territory = group.territory, members = group.members}
end)

function api.groups_near(pos, radius)
  return groups_near(math.round(pos.x), math.round(pos.z), radius)
end

function api.conditions(pos)
  local told = ffi.new("WildseedConditions")
  clock.report_date()
  wildlife.call("conditions", math.round(pos.x), math.round(pos.z), told)
  return {year = told.year, season = ffi.string(told.season), day = told.day, sky = SKIES[told.weather.sky],
    temperature = told.weather.temperature}
end

function api.introduce(species, pos, adults, young)
  local MOST = 250
  adults, young = math.floor(adults or 1), math.floor(young or 0)
  if adults + young > MOST then return nil, ("a group has at most %d members"):format(MOST) end
  local ids = ffi.new("uint64_t[?]", MOST)
  blocks.report_changes()
  local place = ffi.new("WildseedBlockPos", vector.round(pos))
  local ok, message = wildlife.try("introduce", tostring(species), place, adults, young, ids, MOST)
  if not ok then return nil, message end
  local texts = {}
  for i = 1, adults + young do texts[i] = library.text_of(ids[i - 1]) end
  return texts
end

function api.set_name(id, name)
  return wildlife.try("set_name", library.number_of(id), tostring(name))
end

function api.set_tame(id, is_tame)
  return wildlife.try("set_tame", library.number_of(id), is_tame == true)
end

local path_def, outcome = library.def("WildseedPathDef"), ffi.new("int32_t[1]")
local list_steps = wildlife.lister("find_path", "WildseedBlockPos")
local NO_OPTIONS = {}

local function set_node_pos(block, pos)
  block.x, block.y, block.z = math.round(pos.x), math.round(pos.y), math.round(pos.z)
end

function api.find_path(from, goal, options)
  options = options or NO_OPTIONS
  set_node_pos(path_def.from, from)
  set_node_pos(path_def.goal, goal)
  path_def.margin, path_def.jump, path_def.drop = options.margin or 0, options.jump or 1, options.drop or 3
  path_def.tall, path_def.swims = options.tall == true, options.swims == true
  blocks.report_changes()
  local steps, count = list_steps(path_def, outcome)
  if outcome[0] == C.WILDSEED_PATH_UNREACHABLE then return nil, OUTCOMES[outcome[0]] end
  local path = {}
  for i = 0, count - 1 do path[i + 1] = vector.new(steps[i].x, steps[i].y, steps[i].z) end
  return path, OUTCOMES[outcome[0]]
end

function api.register_on_event(listener)
  events.listeners[#events.listeners + 1] = listener
end

function api.set_watcher(name, pos)
  players.watchers[name] = pos and vector.copy(pos)
end

function api.set_date_source(source)
  clock.date_source = source
end

function api.set_weather_source(source)
  clock.weather_source = source
end

return api
