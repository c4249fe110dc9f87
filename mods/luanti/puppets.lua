-- The entities that show the active animals. They have no state of their own, and are never saved.

local mod = ...
local library, wildlife, players = mod.use("library"), mod.use("wildlife"), mod.use("players")
local media = mod.use("media")
local ffi, C = library.ffi, library.C

local SCALES = {adult = 1, juvenile = 0.75, baby = 0.5}
local CLIPS = {
  standing = "stand", walking = "walk", running = "run", swimming = "walk", digging = "dig", eating = "feed",
  drinking = "feed", lying = "lie", sleeping_on_side = "sleep_on_side", sleeping_curled = "sleep_curled",
  wallowing = "wallow", rubbing = "rub", threatening = "threaten", fighting = "strike", crouching = "lie",
}
local MENACING_CLIPS = {stand = "threaten", walk = "circle", run = "charge"}

local puppets = {}

local list_animals = wildlife.lister("animals", "WildseedAnimal")
local shown = {}  -- by the eight bytes of the id
local round = 0

minetest.register_entity("wildseed:animal", {
  initial_properties = {visual = "mesh", static_save = false, physical = false, collide_with_objects = false},
  on_punch = function(self, puncher, _, _, _, damage)
    local name = puncher and puncher:get_player_name() or ""
    if self.id then wildlife.try("hit", library.number_of(self.id), players.id_of(name), math.max(damage, 0)) end
    return true
  end,
  on_rightclick = function(self, player)
    local animal = self.id and wildseed.animal(self.id)
    if animal then minetest.chat_send_player(player:get_player_name(), wildseed.describe(animal)) end
  end,
  on_deactivate = function(self)
    if self.puppet then self.puppet.object = nil end
  end,
})

minetest.register_entity("wildseed:loot", {
  initial_properties = {visual = "item", visual_size = {x = 0.2, y = 0.2}, static_save = false, pointable = false},
  on_detach = function(self) self.object:remove() end,
})

-- Gives whether a field is new, and keeps it.
local function changes(puppet, field, value)
  if puppet[field] == value then return false end
  puppet[field] = value
  return true
end

local function dress(puppet, is_muddy)
  local scale, body = SCALES[puppet.age] or 1, media.bodies[puppet.model]
  local reach, height = body.half_width * scale, body.height * scale
  puppet.object:set_properties({
    mesh = "wildseed_" .. puppet.model .. ".b3d",
    textures = {"wildseed_" .. puppet.model .. ".png" .. (is_muddy and "^wildseed_muddy_coat.png" or "")},
    visual_size = {x = scale, y = scale},
    collisionbox = {-reach, 0, -reach, reach, height, reach},
    selectionbox = {-reach, 0, -reach, reach, height, reach},
    nametag = puppet.name,
  })
end

local function hold(puppet, item)
  if puppet.loot then puppet.loot:remove() end
  puppet.loot = item ~= "" and minetest.add_entity(puppet.pos, "wildseed:loot") or nil
  if not puppet.loot then return end
  local body = media.bodies[puppet.model]
  puppet.loot:set_properties({wield_item = item})
  puppet.loot:set_attach(puppet.object, "", {x = 0, y = 4 * body.height, z = 22 * body.half_width})
end

local function clip_of(animal, has_moved)
  local clip = CLIPS[ffi.string(animal.pose)] or "stand"
  if clip == "threaten" and has_moved then return "circle" end
  local is_menacing = bit.band(animal.flags, C.WILDSEED_TAIL_STRAIGHT + C.WILDSEED_HEAD_DOWN) ~= 0
  return is_menacing and MENACING_CLIPS[clip] or clip
end

local function follow(puppet, animal, has_moved)
  local object = puppet.object
  if has_moved then object:move_to(puppet.pos, true) end
  if changes(puppet, "yaw", animal.yaw) then object:set_yaw(math.rad(animal.yaw)) end
  if changes(puppet, "clip", clip_of(animal, has_moved)) then
    object:set_animation(media.clips[puppet.clip].frames, media.clips[puppet.clip].speed)
  end
  local is_muddy = bit.band(animal.flags, C.WILDSEED_MUDDY) ~= 0
  local has_aged = changes(puppet, "age", ffi.string(animal.age))
  local is_renamed = changes(puppet, "name", ffi.string(animal.name))
  if changes(puppet, "is_muddy", is_muddy) or has_aged or is_renamed then dress(puppet, is_muddy) end
  if changes(puppet, "carrying", ffi.string(animal.carrying)) then hold(puppet, puppet.carrying) end
end

-- The engine removes an entity outside the active mapblocks, so it gets none there.
local function new_puppet(animal, pos)
  local species = ffi.string(animal.species)
  local puppet = {species = species, model = media.bodies[species] and species or "goat", pos = pos}
  puppet.object = minetest.compare_block_status(pos, "active") and minetest.add_entity(pos, "wildseed:animal") or nil
  local entity = puppet.object and puppet.object:get_luaentity()
  if entity then entity.id, entity.puppet = library.text_of(animal.id), puppet end
  return puppet
end

-- A swimmer's feet are at the bottom of the topmost water, but its back should show.
local function lift_of(puppet, animal)
  if ffi.string(animal.pose) ~= "swimming" or media.bodies[puppet.model].is_fish then return 0 end
  return math.max(0, 1 - 0.7 * media.bodies[puppet.model].height * (SCALES[puppet.age] or 1))
end

function puppets.update()
  round = round + 1
  local animals, count = list_animals()
  for i = 0, count - 1 do
    local animal, key = animals[i], ffi.string(animals + i, 8)
    local x, y, z = animal.position.x - 0.5, animal.position.y - 0.5, animal.position.z - 0.5
    local puppet = shown[key]
    if not puppet or (not puppet.object and (round + i) % 10 == 0) then
      puppet = new_puppet(animal, {x = x, y = y, z = z})
      shown[key] = puppet
    end
    y = y + lift_of(puppet, animal)
    local pos = puppet.pos
    local has_moved = pos.x ~= x or pos.y ~= y or pos.z ~= z
    pos.x, pos.y, pos.z, puppet.round = x, y, z, round
    if puppet.object then follow(puppet, animal, has_moved) end
  end
  for key, puppet in pairs(shown) do
    if puppet.round ~= round then
      if puppet.object then puppet.object:remove() end
      shown[key] = nil
    end
  end
end

local id_bytes = ffi.new("uint64_t[1]")

-- Its `species`, `pos` and, in an active mapblock, `object`.
function puppets.of(id)
  id_bytes[0] = id
  return shown[ffi.string(id_bytes, 8)]
end

return puppets
