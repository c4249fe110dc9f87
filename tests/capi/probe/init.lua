-- Answers request.json in the world's folder with reply.json. Each request runs as a coroutine, which yields to wait
-- for the next server step.

local here, world = minetest.get_modpath("probe"), minetest.get_worldpath()

local probe = {}
for _, part in ipairs({"scenes", "watch", "bench"}) do assert(loadfile(here .. "/" .. part .. ".lua"))(probe) end

local function take_request()
  local file = io.open(world .. "/request.json")
  if not file then return nil end
  local request = minetest.parse_json(file:read("*a"))
  file:close()
  os.remove(world .. "/request.json")
  return coroutine.create(function()
    local value = (probe[request[1]] or wildseed[request[1]])(unpack(request, 2))
    minetest.safe_file_write(world .. "/reply.json", assert(minetest.write_json({value = value})))
  end)
end

local request

minetest.register_globalstep(function()
  request = request or take_request()
  if not request then return end
  local ok, message = coroutine.resume(request)
  if not ok then error(debug.traceback(request, message)) end
  if coroutine.status(request) == "dead" then request = nil end
end)
