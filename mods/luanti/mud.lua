-- Mud for boars to wallow in, on banks and in hollows of newly generated land, if the game has none.

local mod = ...
local C, materials = mod.use("library").C, mod.use("materials")

local MUD = "wildseed:mud"

minetest.register_node(MUD, {
  description = "Mud",
  tiles = {"wildseed_mud.png"},
  groups = {crumbly = 3},
  sounds = minetest.global_exists("default") and default.node_sound_dirt_defaults() or nil,
})

-- It replaces the ground in patches, where a noise is high.
local function register_patches(name, rarity, def)
  def.name, def.deco_type, def.decoration = "wildseed:" .. name, "simple", MUD
  def.sidelen, def.place_offset_y, def.flags = 2, -1, "force_placement"
  def.noise_params = {offset = -rarity * 20, scale = 20, spread = {x = 12, y = 12, z = 12}, seed = 4471, octaves = 1}
  minetest.register_decoration(def)
end

minetest.register_on_mods_loaded(function()
  if #materials.nodes_of(C.WILDSEED_MATERIAL_MUD) > 1 then return end
  register_patches("mud_banks", 0.2, {
    place_on = materials.nodes_of(C.WILDSEED_MATERIAL_SOIL, C.WILDSEED_MATERIAL_GRASS),
    spawn_by = materials.nodes_of(C.WILDSEED_MATERIAL_WATER),
    num_spawn_by = 1,
  })
  local lush = {}
  for _, name in ipairs(materials.nodes_of(C.WILDSEED_MATERIAL_GRASS)) do
    if not name:find("snow") and not name:find("dry") then lush[#lush + 1] = name end
  end
  register_patches("wallows", 0.82, {place_on = lush})
end)
