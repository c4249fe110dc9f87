-- Each node's material, by blocks.toml or else by its definition.

local mod = ...
local library, wildlife = mod.use("library"), mod.use("wildlife")
local ffi, C = library.ffi, library.C

local materials = {of_name = {}, of_content = ffi.new("WildseedMaterial[65536]", C.WILDSEED_MATERIAL_STONE)}

local function by_definition(def)
  local hurts = (def.damage_per_second or 0) > 0
  if def.drawtype == "liquid" or def.drawtype == "flowingliquid" then
    return hurts and C.WILDSEED_MATERIAL_LAVA or C.WILDSEED_MATERIAL_WATER
  end
  if hurts then return C.WILDSEED_MATERIAL_HARMFUL end
  return def.walkable and C.WILDSEED_MATERIAL_STONE or C.WILDSEED_MATERIAL_AIR
end

function materials.classify()
  local material = ffi.new("WildseedMaterial[1]")
  for name, def in pairs(minetest.registered_nodes) do
    local groups = {}
    for group, rating in pairs(def.groups or {}) do
      if rating ~= 0 then groups[#groups + 1] = group end
    end
    wildlife.call("material", name, table.concat(groups, " "), by_definition(def), material)
    materials.of_name[name] = name == "ignore" and C.WILDSEED_MATERIAL_UNLOADED or material[0]
    materials.of_content[minetest.get_content_id(name)] = materials.of_name[name]
  end
end

function materials.nodes_of(...)
  local names = {}
  for name, material in pairs(materials.of_name) do
    if table.indexof({...}, material) > 0 then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end

return materials
