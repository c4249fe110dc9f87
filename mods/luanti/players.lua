-- Players as the animals sense them.

local mod = ...
local library, wildlife = mod.use("library"), mod.use("wildlife")
local ffi, C = library.ffi, library.C

local players = {watchers = {}}

local name_of_id = {}

-- The same after a restart.
function players.id_of(name)
  local id = tonumber(minetest.sha1(name):sub(1, 12), 16) + 1
  name_of_id[id] = name
  return id
end

function players.name_of(id)
  return name_of_id[tonumber(id)]
end

local function stride_of(player)
  local velocity = player:get_velocity()
  local pace = math.hypot(velocity.x, velocity.z) / (tonumber(minetest.settings:get("movement_speed_walk")) or 4)
  if pace > 1.2 then return C.WILDSEED_STRIDE_SPRINTING end
  if player:get_player_control().dig then return C.WILDSEED_STRIDE_DIGGING end
  return pace > 0.4 and C.WILDSEED_STRIDE_WALKING or C.WILDSEED_STRIDE_STILL
end

-- A node's position is its middle, and a block's its lowest corner.
local function feet(pos)
  return {pos.x + 0.5, pos.y + 0.5, pos.z + 0.5}
end

function players.report()
  local all = {}
  for _, player in ipairs(minetest.get_connected_players()) do
    local id = players.id_of(player:get_player_name())
    all[#all + 1] = {id, feet(player:get_pos()), stride_of(player), player:get_hp() == 0}
  end
  for _, pos in pairs(players.watchers) do all[#all + 1] = {1, feet(pos), C.WILDSEED_STRIDE_STILL, true} end
  local list = ffi.new("WildseedPlayer[?]", #all)
  for i, player in ipairs(all) do list[i - 1] = player end
  wildlife.call("set_players", list, #all)
end

return players
