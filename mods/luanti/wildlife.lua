-- The library's handle, and the file that it is saved in.

local mod = ...
local library = mod.use("library")
local ffi = library.ffi

local FOLDER = minetest.get_worldpath() .. "/wildseed"
local SAVE = FOLDER .. "/wildlife.sqlite"

local wildlife = {}

local function exists(path)
  local file = io.open(path)
  return file ~= nil and file:close()
end

-- A world's own file takes the place of the mod's.
local function toml_path(name)
  for _, folder in ipairs({FOLDER, mod.path}) do
    if exists(folder .. "/" .. name) then return folder .. "/" .. name end
  end
end

function wildlife.open(callbacks)
  local def = library.def("WildseedWildlifeDef")
  local paths = {}  -- keeps the strings alive, which the pointers in `def` do not
  for _, field in ipairs({"blocks", "ecology", "behaviour"}) do
    paths[field] = toml_path(field .. ".toml")
    def[field].path = paths[field]
  end
  def.seed = library.number_of(minetest.get_mapgen_setting("seed") or "0")
  def.active_radius = tonumber(minetest.settings:get("wildseed.active_radius")) or 48
  def.most_active = tonumber(minetest.settings:get("wildseed.most_active")) or 300
  for name, answer in pairs(callbacks) do def[name] = library.callback(answer) end

  local handle = ffi.new("WildseedWildlife")
  library.call("wildseed_wildlife_create", def, handle)
  minetest.mkdir(FOLDER)
  -- A save that cannot be read stops the server, since the next one would replace it.
  if exists(SAVE) then library.call("wildseed_wildlife_load", handle, SAVE) end
  wildlife.handle = handle
end

function wildlife.try(name, ...)
  if not wildlife.handle then return false, "the animals are not there until all mods have loaded" end
  return library.try("wildseed_wildlife_" .. name, wildlife.handle, ...)
end

function wildlife.call(name, ...)
  local ok, message = wildlife.try(name, ...)
  if not ok then error("wildseed: " .. message, 0) end
end

function wildlife.lister(name, kind)
  local list = library.lister("wildseed_wildlife_" .. name, kind)
  return function(...)
    return list(assert(wildlife.handle, "wildseed: the animals are not there until all mods have loaded"), ...)
  end
end

function wildlife.save()
  return wildlife.try("save", SAVE)
end

return wildlife
