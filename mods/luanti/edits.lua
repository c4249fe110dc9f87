-- What animals do to nodes: dig, break, eat, and let grow back.

local mod = ...
local C, materials, blocks = mod.use("library").C, mod.use("materials"), mod.use("blocks")

local AIR, SOIL, GRASS = C.WILDSEED_MATERIAL_AIR, C.WILDSEED_MATERIAL_SOIL, C.WILDSEED_MATERIAL_GRASS
-- In the metadata of what an animal left, so that it is saved with the map and forgotten when a player builds there.
local EATEN = "wildseed:eaten"

local edits = {}

local function vanish() end

local function leave_drops(pos, node)
  for _, item in ipairs(minetest.get_node_drops(node)) do minetest.add_item(pos, item) end
end

local function remember(pos, node)
  minetest.get_meta(pos):set_string(EATEN, node.name .. " " .. node.param2)
end

-- What an animal can remove, and what follows. The library's copy of a node may be old, so this looks at the real one.
local AFTER_REMOVAL = {
  [SOIL] = vanish,
  [GRASS] = vanish,
  [C.WILDSEED_MATERIAL_SNOW] = vanish,
  [C.WILDSEED_MATERIAL_SAND] = vanish,
  [C.WILDSEED_MATERIAL_MUD] = vanish,
  [C.WILDSEED_MATERIAL_LEAVES] = vanish,
  [C.WILDSEED_MATERIAL_WOOD] = leave_drops,
  [C.WILDSEED_MATERIAL_FENCE] = leave_drops,
  [C.WILDSEED_MATERIAL_CHEST] = leave_drops,
  [C.WILDSEED_MATERIAL_THICKET] = remember,
  [C.WILDSEED_MATERIAL_PLANT] = remember,
  [C.WILDSEED_MATERIAL_FRUIT] = remember,
}

-- An empty name is the engine's way to ask on behalf of no player.
function edits.is_forbidden(pos)
  return minetest.is_protected(pos, "") or minetest.get_meta(pos):get_string("owner") ~= ""
end

local function holds_items(pos)
  local inventory = minetest.get_meta(pos):get_inventory()
  for name in pairs(inventory:get_lists()) do
    if not inventory:is_empty(name) then return true end
  end
  return false
end

local function remove(pos, node)
  local after = AFTER_REMOVAL[materials.of_name[node.name]]
  local above = vector.offset(pos, 0, 1, 0)
  local bears_something = minetest.get_item_group(minetest.get_node(above).name, "attached_node") > 0
  if not after or holds_items(pos) or (bears_something and edits.is_forbidden(above)) then return false end
  minetest.remove_node(pos)
  after(pos, node)
  if bears_something and minetest.check_single_for_falling(above) then blocks.note_change(above) end
  return true
end

local function regrow(pos, material)
  local name, param2 = minetest.get_meta(pos):get_string(EATEN):match("(%S+) (%d+)")
  if not name or materials.of_name[name] ~= material then return false end
  minetest.set_node(pos, {name = name, param2 = tonumber(param2)})
  return true
end

local function edit(pos, node, material)
  local is_soil = materials.of_name[node.name] == SOIL or materials.of_name[node.name] == GRASS
  -- Worms are not nodes, so they can be eaten anywhere.
  if material == C.WILDSEED_MATERIAL_WORMY_SOIL then return blocks.restore_worms(pos) and is_soil end
  if material == SOIL then return is_soil and blocks.eat_worms(pos) end
  if edits.is_forbidden(pos) then return false end
  if material == AIR then return remove(pos, node) end
  return regrow(pos, material)
end

function edits.set_block(x, y, z, material)
  local pos = vector.new(x, y, z)
  local node = blocks.is_on_map(x, y, z) and minetest.get_node_or_nil(pos)
  return node and edit(pos, node, material)
end

return edits
