find_package(GTest REQUIRED)
include(GoogleTest)

# It sees only what a user sees: the header and the shared library.
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(test_capi ${sources})
set_target_properties(test_capi PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_options(test_capi PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(test_capi PRIVATE wildseed::wildseed GTest::gtest_main)
gtest_discover_tests(test_capi DISCOVERY_MODE PRE_TEST)

# A library built with sanitizers cannot be loaded into Python or Luanti.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME)
  add_test(NAME capi/${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(capi/${name} PROPERTIES ENVIRONMENT WILDSEED_BUILD=${PROJECT_BINARY_DIR})
endforeach()
