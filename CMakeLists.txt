cmake_minimum_required(VERSION 3.25)
project(wildseed VERSION 0.1.0 DESCRIPTION "A Minecraft Java world from its seed" LANGUAGES C CXX)

option(WILDSEED_TESTS "Build the tests" ON)
option(WILDSEED_BENCHMARKS "Build the benchmarks" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layer.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
add_subdirectory(apps/server)
add_subdirectory(apps/cli)
add_subdirectory(apps/capi)

if(WILDSEED_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WILDSEED_BENCHMARKS)
  add_subdirectory(bench)
endif()
