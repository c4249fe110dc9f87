-- The library owns the animals. This mod shows them, and lends them the world.

local insecure = minetest.request_insecure_environment()
if not insecure then
  error("wildseed loads a native library, so it needs this in minetest.conf: secure.trusted_mods = wildseed", 0)
end

-- Each file gets this table, which no other mod can reach: the foreign function interface is a way out of the sandbox.
local mod = {path = minetest.get_modpath("wildseed"), insecure = insecure}
local loaded = {}

function mod.use(name)
  loaded[name] = loaded[name] or assert(insecure.loadfile(mod.path .. "/" .. name .. ".lua"))(mod) or true
  return loaded[name]
end

wildseed = mod.use("api")
mod.use("mud")
mod.use("sky")
mod.use("commands")
