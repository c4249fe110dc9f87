# A project of its own, as yours would be: cmake -S examples/c -B build/examples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.16)
project(wildseed_examples LANGUAGES C)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)

find_package(wildseed 0.1 REQUIRED)

foreach(example world search wildlife)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE wildseed::wildseed)
endforeach()
