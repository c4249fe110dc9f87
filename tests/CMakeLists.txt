find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One program for each folder, built as one file: parsing GoogleTest costs more than most tests do.
function(wildseed_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${folder} ${sources})
  target_compile_definitions(test_${folder} PRIVATE WILDSEED_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(test_${folder} PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(test_${folder} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(test_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(test_${folder} PRIVATE ${ARGN} GTest::gtest_main rapidcheck)
  gtest_discover_tests(test_${folder} DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

wildseed_tests(base base_rules base_java base_toml base_sqlite)
wildseed_tests(formats formats)
wildseed_tests(render render PNG::PNG)
wildseed_tests(biome worldgen_biome)
wildseed_tests(layers worldgen_layers)
wildseed_tests(layout worldgen_layout)
wildseed_tests(world worldgen_world)
wildseed_tests(engine engine_dispatch)
wildseed_tests(search engine_search)
wildseed_tests(plan search_plan)
wildseed_tests(end worldgen_end worldgen_eye sim_dragon)
wildseed_tests(figures engine_figures PNG::PNG GIF::GIF)
wildseed_tests(ecology engine_ecology)
wildseed_tests(path sim_path)
wildseed_tests(behaviour sim_scenario)
wildseed_tests(wildlife engine_wildlife)

# The program as users run it, and checks on the source tree. One test for each file, so that they run side by side.
file(GLOB scripts CONFIGURE_DEPENDS cli/*_test.py source/*_test.py)
# Fontconfig keeps its caches until the process ends.
set(script_environment
  WILDSEED=$<TARGET_FILE:wildseed>
  LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/cli/leaks.supp:print_suppressions=0)
foreach(script IN LISTS scripts)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${script})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${script_environment}")
endforeach()

# The page, in Chromium.
add_test(NAME web/page COMMAND ${PROJECT_SOURCE_DIR}/web/test)
set_tests_properties(web/page PROPERTIES ENVIRONMENT "${script_environment}")
