-- Starts the wildlife, runs it at 20 ticks a second, and saves it.

local mod = ...
local library, wildlife, materials = mod.use("library"), mod.use("wildlife"), mod.use("materials")
local blocks, edits, items, land = mod.use("blocks"), mod.use("edits"), mod.use("items"), mod.use("land")
local players, puppets, events = mod.use("players"), mod.use("puppets"), mod.use("events")

local TICKS_A_SECOND, TICKS_A_DAY, SUNRISE = 20, 24000, 6000
local MOST_TICKS_A_STEP = 10  -- a server that lags slows the animals, and is not made to lag more
local MAP_SAVE_SECONDS = tonumber(minetest.settings:get("server_map_save_interval")) or 5.3
local SKIES = {clear = 0, drizzle = 1, rain = 2, storm = 3}

local clock = {}

function clock.date_source()
  return (minetest.get_day_count() + minetest.get_timeofday()) * TICKS_A_DAY - SUNRISE
end

local function read_weather(x, z, date, weather)
  if not clock.weather_source then return false end
  local sky, temperature = clock.weather_source(vector.new(x, 0, z), tonumber(date))
  if sky then weather.sky = SKIES[sky] or error("unknown sky " .. tostring(sky)) end
  if temperature then weather.temperature = temperature end
  return true
end

minetest.register_on_mods_loaded(function()
  wildlife.open({
    read_blocks = blocks.read,
    set_block = edits.set_block,
    read_land = minetest.settings:get_bool("wildseed.wild_animals", true) and land.read or nil,
    take_item = items.take,
    drop_item = items.drop,
    read_weather = read_weather,
  })
  materials.classify()
end)

local last_complaints = {}

-- A failure, such as a full disk or another mod's error in a callback, is logged and the game goes on.
local function log_failure(task, ok, message)
  if not ok and message ~= last_complaints[task] then minetest.log("error", "wildseed: " .. message) end
  if not ok then last_complaints[task] = message end
end

function clock.report_date()
  wildlife.call("set_date", math.max(0, math.floor(clock.date_source())))
end

function clock.run(ticks)
  clock.report_date()
  players.report()
  blocks.report_changes()
  land.begin_step()
  log_failure("step", wildlife.try("step", ticks))
  events.handle()
  puppets.update()
end

local ticks_due, until_save = 0, MAP_SAVE_SECONDS

-- As often as the map, unless that would take more than a hundredth of the time.
local function save()
  local began = minetest.get_us_time()
  log_failure("save", wildlife.save())
  until_save = math.max(MAP_SAVE_SECONDS, 100 * (minetest.get_us_time() - began) / 1e6)
end

minetest.register_globalstep(function(seconds)
  blocks.age_copies(seconds)
  ticks_due = math.min(ticks_due + seconds * TICKS_A_SECOND, MOST_TICKS_A_STEP)
  local ticks = math.floor(ticks_due)
  ticks_due = ticks_due - ticks
  if ticks > 0 then clock.run(ticks) end
  until_save = until_save - seconds
  if until_save <= 0 then save() end
end)

minetest.register_on_shutdown(function()
  if not wildlife.handle then return end
  save()
  library.call("wildseed_wildlife_destroy", wildlife.handle)
end)

return clock
