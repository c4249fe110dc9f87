-- Builds places, and changes the game's rules.

local probe = ...

local function each_node(low, high, step, visit)
  for x = low.x, high.x, step do
    for y = low.y, high.y, step do
      for z = low.z, high.z, step do visit(vector.new(x, y, z)) end
    end
  end
end

-- Generates or loads a box. Unless it is only to be read, it is kept active, as a player would keep it.
function probe.emerge(low, high, only_to_read)
  local is_done = false
  minetest.emerge_area(low, high, function(_, _, left) is_done = left == 0 end)
  repeat coroutine.yield() until is_done
  if only_to_read then return end
  each_node(low, vector.add(high, 15), 16, function(pos) minetest.forceload_block(pos, true) end)
end

function probe.fill(low, high, name)
  local positions = {}
  each_node(low, high, 1, function(pos) positions[#positions + 1] = pos end)
  minetest.bulk_set_node(positions, {name = name})
  wildseed.blocks_changed(low, high)
end

-- Grass on seven layers of dirt, in a tub of glass. `centre` is in the air just over the grass.
function probe.build_pen(centre, reach)
  local function corners(margin, low, high)
    local side = reach + margin
    return vector.offset(centre, -side, low, -side), vector.offset(centre, side, high, side)
  end
  probe.emerge(corners(1, -9, 3))
  for _, layer in ipairs({{1, -9, 3, "default:glass"}, {0, -8, -2, "default:dirt"},
                          {0, -1, -1, "default:dirt_with_grass"}, {0, 0, 3, "air"}}) do
    local low, high = corners(unpack(layer))
    probe.fill(low, high, layer[4])
  end
end

function probe.place_chest(pos, name, items)
  probe.fill(pos, pos, name)
  minetest.get_meta(pos):get_inventory():add_item("main", items)
end

function probe.protect(low, high)
  local was_protected = minetest.is_protected
  function minetest.is_protected(pos, name)
    local is_inside = pos.x >= low.x and pos.x <= high.x and pos.z >= low.z and pos.z <= high.z
    return is_inside or was_protected(pos, name)
  end
end

function probe.break_weather(is_broken)
  wildseed.set_weather_source(function() return is_broken and error("another mod's bug") or "clear", 12 end)
end

function probe.set_hour(hour)
  minetest.set_timeofday(hour / 24)
end

function probe.chat(words, name)
  return select(2, minetest.registered_chatcommands.wildlife.func(name or "nobody", words))
end

function probe.tell(name, words)
  minetest.chat_send_player(name, probe.chat(words, name))
end

local function is_clear(from, to)
  return minetest.raycast(from, to, false, false):next() == nil
end

-- Stands a player about `distance` from a place, with a clear view of it. False if there is no such player or view.
function probe.place_player(name, target, distance)
  local player, sight = minetest.get_player_by_name(name), vector.offset(target, 0, 0.6, 0)
  for angle = 0, player and 2 * math.pi or -1, 0.2 do
    local x, z = target.x + distance * math.sin(angle), target.z - distance * math.cos(angle)
    local feet = probe.ground(math.round(x), math.round(z))
    local eye = feet and feet:offset(0, 1, 0)
    if feet and minetest.get_node(feet).name == "air" and minetest.get_node(eye).name == "air"
        and (distance > 16 or is_clear(eye, sight)) then
      local gaze = vector.direction(eye, sight)
      player:set_pos(feet:offset(0, -0.5, 0))
      player:set_look_horizontal(minetest.dir_to_yaw(gaze))
      player:set_look_vertical(-math.asin(gaze.y))
      return true
    end
  end
  return false
end
