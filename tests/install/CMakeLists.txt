# A user's project. It gets tenpin from a git URL if one is given, and from an installation if not.
cmake_minimum_required(VERSION 3.25)
project(consumer C CXX)

if(TENPIN_URL)
  include(FetchContent)
  FetchContent_Declare(tenpin GIT_REPOSITORY ${TENPIN_URL} GIT_TAG main)
  FetchContent_MakeAvailable(tenpin)
else()
  find_package(tenpin 1.0 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE tenpin::tenpin)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE tenpin::tenpin)
if(TARGET tenpin::c)
  add_executable(example example.c)  # From the manual.
  target_link_libraries(example PRIVATE tenpin::c)
endif()
