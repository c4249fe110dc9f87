# Makes one folder a static library. USES names the layers below it that it may include, which
# scripts/check_layers.py enforces; LIBRARIES names outside ones.
function(wildseed_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  string(REPLACE "/" "_" target ${folder})
  string(REPLACE "/" "_" lower_targets "${layer_USES}")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${target} STATIC ${sources})
  # Sanitized code is otherwise not optimised, which halves the time to build it; these layers would then run too long.
  if(WILDSEED_SANITIZED AND folder MATCHES "^(worldgen|sim|render$|search/(judge|plan))")
    target_compile_options(${target} PRIVATE -O1)
  endif()
  # A folder's own additions, such as data to build in.
  include(${folder}/layer.cmake OPTIONAL)
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${lower_targets} ${layer_LIBRARIES})

  # Highway includes these files once for each instruction set, so they cannot share a unity file.
  list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
