-- /wildlife

local mod = ...
local api = mod.use("api")

local REACH = 32

local subcommands = {}

-- The one nearest to the player's line of sight, or failing that to the player.
local function animal_in_view(player)
  local eye = vector.offset(player:get_pos(), 0, player:get_properties().eye_height, 0)
  local best, least = nil, math.huge
  for _, animal in ipairs(api.animals()) do
    local to_it = vector.subtract(vector.offset(animal.pos, 0, 0.4, 0), eye)
    local angle, distance = vector.angle(to_it, player:get_look_dir()), vector.length(to_it)
    local misfit = angle < 0.3 and angle or 1 + distance
    if distance <= REACH and misfit < least then best, least = animal, misfit end
  end
  return best
end

local function with_animal(act)
  return function(player, words)
    local animal = player and animal_in_view(player)
    if not animal then return false, ("No animal is within %d nodes."):format(REACH) end
    return act(animal, words)
  end
end

function subcommands.census(player)
  local now = api.conditions(player and player:get_pos() or vector.zero())
  local lines = {("Day %d of %s, year %d: %s, %d °C."):format(now.day, now.season, now.year, now.sky,
    math.round(now.temperature))}
  local rows = {}
  for i, row in ipairs(api.census()) do
    local near = row.active > 0 and (" (%d near players)"):format(row.active) or ""
    rows[i] = ("%s %d%s"):format(row.species:gsub("_", " "), row.animals, near)
  end
  lines[2] = #rows > 0 and "In the land settled so far: " .. table.concat(rows, ", ") .. "." or "No animals yet."
  return true, table.concat(lines, "\n")
end

subcommands.why = with_animal(function(animal) return true, api.describe(animal) end)

subcommands.name = with_animal(function(animal, name)
  local ok, message = api.set_name(animal.id, name)
  return ok, message or api.describe(api.animal(animal.id))
end)

function subcommands.find(player, species)
  if not player or species == "" then return false end
  local pos, nearest, least = player:get_pos(), nil, math.huge
  for _, group in ipairs(api.groups_near(pos, 5000)) do
    local distance = math.hypot(group.x - pos.x, group.z - pos.z)
    if group.species == species:lower():gsub(" ", "_") and distance < least then nearest, least = group, distance end
  end
  if not nearest then return false, ("No wild %s lives in the land settled so far."):format(species) end
  return true, ("A group of %d lives around %d, %d, which is %d nodes away."):format(nearest.members, nearest.x,
    nearest.z, least)
end

function subcommands.spawn(player, words)
  local species, count = words:match("^(%a[%a_ ]-)%s*(%d*)$")
  if not player or not species then return false end
  local ahead = vector.add(player:get_pos(), vector.multiply(minetest.yaw_to_dir(player:get_look_horizontal()), 10))
  local ids, message = api.introduce(species, ahead, tonumber(count) or 1)
  return ids ~= nil, message or ("Added %d."):format(#ids)
end

-- A named animal is tame, so naming would be a way to stop any charge.
local PRIVILEGES = {name = "server", spawn = "server"}

minetest.register_chatcommand("wildlife", {
  params = "[census | why | find <species> | name <name> | spawn <species> [<count>]]",
  description = "Count the animals, ask why the one you look at does what it does, or find, name or add some",
  func = function(name, words)
    local subcommand, rest = words:trim():match("^(%S*)%s*(.*)$")
    subcommand = subcommand == "" and "census" or subcommand:lower()
    local privilege = PRIVILEGES[subcommand]
    if privilege and not minetest.check_player_privs(name, privilege) then
      return false, ("That needs the '%s' privilege."):format(privilege)
    end
    if not subcommands[subcommand] then return false end
    return subcommands[subcommand](minetest.get_player_by_name(name), rest)
  end,
})
