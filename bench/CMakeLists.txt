find_package(benchmark REQUIRED)

add_executable(wildseed_bench workloads.cpp)
target_link_libraries(wildseed_bench PRIVATE worldgen_world benchmark::benchmark_main)

add_executable(compare_paths compare_paths.cpp)
target_link_libraries(compare_paths PRIVATE worldgen_biome)
