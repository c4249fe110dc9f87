-- Habitats and heights from the map generator's noise, so that no land has to be generated to be settled.

local mod = ...
local library, wildlife, blocks = mod.use("library"), mod.use("wildlife"), mod.use("blocks")
local C = library.C

-- A new region needs about a million columns. The library asks again each second for those that had to wait.
local MICROSECONDS_A_STEP = 50000
-- Until the server has spent its first seconds on land, a lag is better than an empty world.
local HASTE_MICROSECONDS, MICROSECONDS_A_HASTY_STEP = 4000000, 500000
local UPLAND = 20  -- over the water level

local land = {}

local habitat_of_biome, water_level, rough_height
local time_spent, time_allowed = 0, 0

-- The engine gives no height for land that is wet or high. For its default generator, three noises tell which.
local function rough_heights()
  if minetest.get_mapgen_setting("mg_name") ~= "v7" then return function() return water_level + UPLAND end end
  local function noise(name) return minetest.get_perlin(minetest.get_mapgen_setting_noiseparams("mgv7_np_" .. name)) end
  local base, alternative, selector = noise("terrain_base"), noise("terrain_alt"), noise("height_select")
  local column = {}
  return function(x, z)
    column.x, column.y = x, z
    local high, low = base:get_2d(column), alternative:get_2d(column)
    local share = math.min(math.max(selector:get_2d(column), 0), 1)
    return math.floor(math.max(low, high * share + low * (1 - share)))
  end
end

local function prepare()
  local habitat = library.ffi.new("WildseedHabitat[1]")
  habitat_of_biome = setmetatable({}, {__index = function(known, biome)
    local name = minetest.get_biome_name(biome) or ""
    wildlife.call("habitat", name, habitat)
    if habitat[0] == 0 then
      minetest.log("info", ("wildseed: nothing lives in the biome '%s', which ecology.toml lacks"):format(name))
    end
    known[biome] = habitat[0]
    return habitat[0]
  end})
  water_level = tonumber(minetest.get_mapgen_setting("water_level")) or 1
  rough_height = rough_heights()
end

local ground = {}

local function describe(spot)
  local x, z = spot.x, spot.z
  if not blocks.is_on_map(x, 0, z) then return end
  local spawn_level = minetest.get_spawn_level(x, z)
  ground.x, ground.y, ground.z = x, spawn_level and spawn_level - 2 or rough_height(x, z), z
  local biome = minetest.get_biome_data(ground)
  spot.habitat = habitat_of_biome[biome and biome.biome or 0]
  if ground.y >= water_level then
    spot.y, spot.footing = ground.y + 1, C.WILDSEED_FOOTING_DRY
  elseif ground.y < water_level - 2 then
    spot.y, spot.footing = water_level, C.WILDSEED_FOOTING_WATER
  end
end

function land.begin_step()
  time_allowed = time_spent + (time_spent < HASTE_MICROSECONDS and MICROSECONDS_A_HASTY_STEP or MICROSECONDS_A_STEP)
end

function land.read(spots, count)
  -- Only whole squares wait: a refusal of the few columns under a group would waste the work on its square.
  if time_spent >= time_allowed and count > 256 then return false end
  if not habitat_of_biome then prepare() end
  local began = minetest.get_us_time()
  for i = 0, tonumber(count) - 1 do describe(spots[i]) end
  time_spent = time_spent + minetest.get_us_time() - began
  return true
end

return land
