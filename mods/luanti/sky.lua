-- Shows players the weather and the seasons that the animals live by, unless the game has its own.

local mod = ...
local api, clock = mod.use("api"), mod.use("clock")

local SECONDS = 1
local DROPS_A_SECOND = {drizzle = 40, rain = 200, storm = 400}

local own_calendar = clock.date_source
local announced_season

local function show_fall(player, pos, conditions)
  local drops = DROPS_A_SECOND[conditions.sky]
  if not drops or (minetest.get_natural_light(vector.offset(pos, 0, 1.5, 0), 0.5) or 0) < 10 then return end
  local is_snow = conditions.temperature <= 0
  local velocity = vector.new(conditions.sky == "storm" and 3 or 0, is_snow and -3 or -14, 0)
  minetest.add_particlespawner({
    playername = player:get_player_name(), amount = drops * SECONDS, time = SECONDS,
    texture = is_snow and "wildseed_snowflake.png" or "wildseed_raindrop.png", vertical = not is_snow,
    minpos = vector.offset(pos, -12, 6, -12), maxpos = vector.offset(pos, 12, 10, 12),
    minvel = velocity, maxvel = velocity, minsize = is_snow and 0.5 or 4, maxsize = is_snow and 0.9 or 6,
    minexptime = -12 / velocity.y, maxexptime = -12 / velocity.y, collisiondetection = true, collision_removal = true,
  })
end

local function announce(season)
  if announced_season and season ~= announced_season and clock.date_source == own_calendar then
    minetest.chat_send_all(("It is %s now."):format(season))
  end
  announced_season = season
end

local function show_sky()
  for _, player in ipairs(minetest.get_connected_players()) do
    local pos = player:get_pos()
    local conditions = api.conditions(pos)
    announce(conditions.season)
    if not clock.weather_source then show_fall(player, pos, conditions) end
  end
  minetest.after(SECONDS, show_sky)
end

if minetest.settings:get_bool("wildseed.show_weather", true) then minetest.after(SECONDS, show_sky) end
