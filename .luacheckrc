std = "luajit"
max_line_length = 120
exclude_files = {"build"}
globals = {"wildseed"}

read_globals = {
  "default", "ItemStack", "vector", "VoxelArea", "VoxelManip", "PcgRandom",
  minetest = {other_fields = true, fields = {is_protected = {read_only = false}}},
  math = {fields = {"hypot", "round"}},
  string = {fields = {"trim"}},
  table = {fields = {"indexof"}},
}
