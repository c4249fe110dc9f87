-- Chests that boars raid, and the nests that hold the loot. An item on the ground would expire; one in a nest lasts.

local mod = ...
local library, materials, blocks, edits = mod.use("library"), mod.use("materials"), mod.use("blocks"), mod.use("edits")

local NEST = "wildseed:nest"

local items = {}

local function empty_nest(pos, player)
  local found = minetest.get_meta(pos):get_inventory():get_list("main") or {}
  minetest.remove_node(pos)
  local inventory = player and player:get_inventory()
  for _, stack in ipairs(found) do
    local left_over = inventory and inventory:add_item("main", stack) or stack
    if not left_over:is_empty() then minetest.add_item(pos, left_over) end
  end
end

minetest.register_node(NEST, {
  description = "Boar's nest",
  drawtype = "nodebox",
  node_box = {type = "fixed", fixed = {{-0.45, -0.5, -0.45, 0.45, -0.4, 0.45}, {-0.3, -0.4, -0.3, 0.3, -0.3, 0.3}}},
  tiles = {"wildseed_straw.png"},
  paramtype = "light",
  sunlight_propagates = true,
  walkable = false,
  is_ground_content = false,
  groups = {dig_immediate = 3, not_in_creative_inventory = 1},
  on_construct = function(pos)
    local meta = minetest.get_meta(pos)
    meta:get_inventory():set_size("main", 32)
    meta:set_string("infotext", "A boar's nest. Dig it to get back what the boars took.")
  end,
  on_dig = function(pos, _, player)
    if minetest.is_protected(pos, player and player:get_player_name() or "") then return false end
    empty_nest(pos, player)
    return true
  end,
  on_blast = function(pos) empty_nest(pos) end,
  allow_metadata_inventory_put = function() return 0 end,
})

function items.take(x, y, z, text, capacity)
  local pos = vector.new(x, y, z)
  local is_chest = blocks.is_on_map(x, y, z)
    and materials.of_name[minetest.get_node(pos).name] == library.C.WILDSEED_MATERIAL_CHEST
  if not is_chest or edits.is_forbidden(pos) then return false end
  local inventory = minetest.get_meta(pos):get_inventory()
  for slot, stack in ipairs(inventory:get_list("main") or {}) do
    local item = stack:take_item():to_string()
    if item ~= "" and #item < capacity then
      library.ffi.copy(text, item)
      inventory:set_stack("main", slot, stack)
      minetest.log("action", ("a boar takes %s from a chest at %s"):format(item, minetest.pos_to_string(pos)))
      return true
    end
  end
  return false
end

local function nest_near(pos)
  local nest = minetest.find_node_near(pos, 2, NEST, true)
  if nest then return nest end
  local there = minetest.get_node(pos).name
  local is_free = there == "air" or (minetest.registered_nodes[there] or {}).buildable_to
    and materials.of_name[there] ~= library.C.WILDSEED_MATERIAL_WATER
  if not is_free or edits.is_forbidden(pos) then return nil end
  minetest.set_node(pos, {name = NEST})
  blocks.note_change(pos)
  return pos
end

function items.drop(x, y, z, text)
  local pos, item = vector.new(x, y, z), ItemStack(library.ffi.string(text))
  if not blocks.is_on_map(x, y, z) or not minetest.get_node_or_nil(pos) then return false end
  local nest = nest_near(pos)
  if nest and minetest.get_meta(nest):get_inventory():add_item("main", item):is_empty() then return true end
  return minetest.add_item(pos, item) ~= nil
end

return items
