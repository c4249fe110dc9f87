-- Lends the map to the library, a mapblock at a time, and tells it what has changed.

local mod = ...
local library, wildlife, materials = mod.use("library"), mod.use("wildlife"), mod.use("materials")
local C = library.C

local SOIL, GRASS, WORMY_SOIL = C.WILDSEED_MATERIAL_SOIL, C.WILDSEED_MATERIAL_GRASS, C.WILDSEED_MATERIAL_WORMY_SOIL
local MAP_EDGE = 31000
-- The engine does not report what other mods do with set_node, so no copy of a mapblock is trusted for longer.
local TRUST_SECONDS = 10
local MOST_EXPIRIES_A_STEP = 16

local blocks = {}

local eaten_worms = {}  -- by the hash of a position
local changed = {}
local copies, oldest_copy, next_copy = {}, 1, 1
local clock = 0
local contents = {}

-- No node is wormy in itself: one in 64 of all soil is, by its position.
local function has_worms(x, y, z)
  local mixed = bit.bxor(bit.tobit(x * 73856093), bit.tobit(y * 19349663), bit.tobit(z * 83492791))
  return bit.band(bit.bxor(bit.rshift(mixed, 9), bit.rshift(mixed, 19)), 63) == 0
end

local function is_wormy(x, y, z)
  return has_worms(x, y, z) and not eaten_worms[minetest.hash_node_position({x = x, y = y, z = z})]
end

function blocks.eat_worms(pos)
  if not is_wormy(pos.x, pos.y, pos.z) then return false end
  eaten_worms[minetest.hash_node_position(pos)] = true
  return true
end

function blocks.restore_worms(pos)
  eaten_worms[minetest.hash_node_position(pos)] = nil
  return has_worms(pos.x, pos.y, pos.z)
end

-- The engine's coordinates have 16 bits, and wrap.
function blocks.is_on_map(x, y, z)
  return math.max(math.abs(x), math.abs(y), math.abs(z)) < MAP_EDGE
end

function blocks.read(x, y, z, cube)
  local corner = {x = x, y = y, z = z}
  if not blocks.is_on_map(x, y, z) or not minetest.get_node_or_nil(corner) then return false end
  VoxelManip(corner, corner):get_data(contents)
  local of_content = materials.of_content
  for i = 0, 4095 do
    local dx, dy, dz = bit.band(i, 15), bit.band(bit.rshift(i, 4), 15), bit.rshift(i, 8)
    local material = of_content[contents[i + 1]]
    if (material == SOIL or material == GRASS) and is_wormy(x + dx, y + dy, z + dz) then material = WORMY_SOIL end
    cube[dx * 256 + dz * 16 + dy] = material
  end
  copies[next_copy], next_copy = {corner = corner, expiry = clock + TRUST_SECONDS}, next_copy + 1
  return true
end

-- It is only noted here, since the change may come from inside one of the library's callbacks.
function blocks.note_change(corner, opposite)
  changed[#changed + 1] = {vector.sort(vector.round(corner), vector.round(opposite or corner))}
end

local box = library.ffi.new("WildseedBlockBox")

function blocks.report_changes()
  for i = #changed, 1, -1 do
    box.low, box.high = unpack(table.remove(changed, i))
    wildlife.call("blocks_changed", box)
  end
end

function blocks.age_copies(seconds)
  clock = clock + seconds
  for _ = 1, MOST_EXPIRIES_A_STEP do
    local copy = copies[oldest_copy]
    if not copy or copy.expiry > clock then return end
    blocks.note_change(copy.corner)
    copies[oldest_copy], oldest_copy = nil, oldest_copy + 1
  end
end

-- With a margin, for doors and beds, and for plants that lose their ground.
local function note_change_around(pos)
  blocks.note_change(vector.subtract(pos, 1), vector.add(pos, 1))
end

minetest.register_on_placenode(note_change_around)
minetest.register_on_dignode(note_change_around)
minetest.register_on_generated(function(low, high)
  blocks.note_change(vector.subtract(low, 16), vector.add(high, 16))
end)
minetest.register_on_liquid_transformed(function(positions)
  local seen = {}
  for _, pos in ipairs(positions) do
    local mapblock = bit.arshift(pos.x, 4) * 2 ^ 24 + bit.arshift(pos.y, 4) * 2 ^ 12 + bit.arshift(pos.z, 4)
    if not seen[mapblock] then blocks.note_change(pos) end
    seen[mapblock] = true
  end
end)

return blocks
