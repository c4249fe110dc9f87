-- The two measurements of luanti_bench.py. Times are the process's CPU time, in seconds.

local probe = ...

local function on_ground(x, z)
  local place = probe.ground(x, z)
  local def = place and minetest.registered_nodes[minetest.get_node(place).name]
  return def and not def.walkable and def.liquidtype == "none" and place or nil
end

local function on_treetop(x, z)
  local tops = minetest.find_nodes_in_area_under_air(vector.new(x, 0, z), vector.new(x, 48, z), "group:leaves")
  return tops[1] and tops[#tops]:offset(0, 1, 0)
end

local function random_place(dice, area, place_at)
  local x, z = dice:next(area[1].x, area[2].x), dice:next(area[1].z, area[2].z)
  return place_at(x, z) or random_place(dice, area, place_at)
end

local function random_routes(job)
  local dice, routes = PcgRandom(1), {}
  while #routes < job.count do
    local from = random_place(dice, job.starts, on_ground)
    local goal = random_place(dice, job.goals, job.to_treetops and on_treetop or on_ground)
    local distance = vector.distance(from, goal)
    if distance >= job.shortest and distance <= job.longest then routes[#routes + 1] = {from, goal} end
  end
  return routes
end

-- The searches take turns at all the routes. Gives each pass's mean for a route.
function probe.time_paths(job)
  local routes, options = random_routes(job), {margin = job.margin, jump = 1, drop = 3, swims = true}
  local searches, results = {}, {}
  function searches.theirs(from, goal)
    return minetest.find_path(from, goal, job.margin, 1, 3, "A*_noprefetch") ~= nil
  end
  function searches.ours(from, goal)
    return select(2, wildseed.find_path(from, goal, options)) == "found"
  end
  function searches.ours_cold(from, goal)
    wildseed.blocks_changed(vector.subtract(from, 1000), vector.add(from, 1000))
    return searches.ours(from, goal)
  end

  for _, route in ipairs(routes) do searches.ours(unpack(route)) end
  for _, name in ipairs({"theirs", "ours", "theirs", "ours", "theirs", "ours", "ours_cold"}) do
    collectgarbage()
    local began, found = os.clock(), 0
    for _, route in ipairs(routes) do found = found + (searches[name](unpack(route)) and 1 or 0) end
    results[name] = results[name] or {found = found, passes = {}}
    table.insert(results[name].passes, (os.clock() - began) / #routes)
  end
  return results
end

function probe.scatter_groups(area, groups)
  local dice = PcgRandom(2)
  for _, group in ipairs(groups) do
    assert(wildseed.introduce(group[1], random_place(dice, area, on_ground), group[2], group[3]))
  end
end

-- Of whole server steps, with the engine's work on the entities and the saves.
function probe.time_steps(count)
  local times, last = {}, os.clock()
  for i = 1, count do
    coroutine.yield()
    times[i], last = os.clock() - last, os.clock()
  end
  return times
end
