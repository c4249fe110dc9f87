-- What the library reports: blows to deal, sounds to play, and earth to throw up.

local mod = ...
local library, wildlife = mod.use("library"), mod.use("wildlife")
local players, puppets = mod.use("players"), mod.use("puppets")
local ffi = library.ffi

local VOICES = {boar = "grunt", pig = "grunt", badger = "chitter", wolf = "howl", fox = "bark", deer = "bark",
  bear = "growl", rabbit = "squeak"}
local THREATS = {boar = "snort", badger = "growl"}
local NOISES = {dig = "dig", smash = "thud", bash = "thud", attack = "thud", eat = "chew", drink = "splash",
  muddy = "splash"}

local SAFE_SECONDS = 0.5

local events = {listeners = {}}

local list_events = wildlife.lister("events", "WildseedEvent")

local function play(sound, pos, options)
  if not sound then return end
  options = options or {max_hear_distance = 24, gain = 0.7, pos = pos}
  options.pitch = 0.9 + 0.2 * math.random()
  minetest.sound_play("wildseed_" .. sound, options, true)
end

local function scatter(pos, texture)
  minetest.add_particlespawner({
    amount = 12, time = 0.2, texture = texture, minpos = vector.subtract(pos, 0.3), maxpos = vector.add(pos, 0.3),
    minvel = {x = -1.5, y = 1, z = -1.5}, maxvel = {x = 1.5, y = 4, z = 1.5}, minsize = 0.5, maxsize = 1.2,
    minacc = {x = 0, y = -10, z = 0}, maxacc = {x = 0, y = -10, z = 0}, minexptime = 0.4, maxexptime = 0.8,
  })
end

local effects = {}

local safe_until = {}  -- by player name, in microseconds

-- As a punch, so that armour, knockback and other mods' rules apply. The engine has no moment of safety after a blow,
-- and without one a group of boars would kill in an instant.
function effects.attack(event, puppet)
  local player, now = event.player and minetest.get_player_by_name(event.player), minetest.get_us_time()
  if not player or now < (safe_until[event.player] or 0) then return end
  safe_until[event.player] = now + SAFE_SECONDS * 1e6
  local damage = math.max(1, math.round(event.amount))
  if puppet.object then
    local blow = {full_punch_interval = 1, damage_groups = {fleshy = damage}}
    player:punch(puppet.object, 1, blow, vector.direction(puppet.pos, player:get_pos()))
  else
    player:set_hp(player:get_hp() - damage)
  end
end

function effects.sound(event)
  play(event.detail == "call" and VOICES[event.species] or event.detail ~= "call" and event.detail, event.pos)
end

function effects.start(event)
  if event.detail == "warn" or event.detail == "charge" then play(THREATS[event.species], event.pos) end
end

function effects.hurt(event)
  play(VOICES[event.species] == "grunt" and "squeal" or "squeak", event.pos)
  scatter(event.pos, "wildseed_snowflake.png^[multiply:#8a1c14")
end

function effects.die(event)
  scatter(event.pos, "wildseed_snowflake.png")
end

function effects.dig(event)
  scatter(event.pos, "wildseed_mud.png")
end
effects.smash = effects.dig

function effects.dig_heard(event)
  if event.player then play("dig", nil, {to_player = event.player, gain = 1 / (1 + event.amount / 6)}) end
end

function events.handle()
  -- All are read first, since a listener may run more ticks.
  local list, count = list_events()
  local all, actors = {}, {}
  for i = 1, count do
    local event = list[i - 1]
    actors[i] = puppets.of(event.animal) or {}
    all[i] = {
      kind = ffi.string(event.kind), detail = ffi.string(event.detail), reason = ffi.string(event.reason),
      animal = library.text_of(event.animal), species = actors[i].species, amount = event.amount,
      pos = vector.new(event.at.x, event.at.y, event.at.z),
      target = library.text_of(event.target_animal), player = players.name_of(event.target_player),
    }
  end
  for i, event in ipairs(all) do
    play(NOISES[event.kind], event.pos)
    if effects[event.kind] then effects[event.kind](event, actors[i]) end
    for _, listener in ipairs(events.listeners) do listener(event) end
  end
end

return events
