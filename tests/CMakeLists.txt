find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)

option(TENPIN_PROOF "Build the exhaustive checks, which are slow under the sanitizers" ON)

# One GoogleTest program from every source file in a folder.
function(add_test_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${name} PRIVATE TENPIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE tenpin known GTest::gtest_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

add_test_program(examples tests/unit)
add_test_program(judge tests/judge)
add_test_program(c_interface tests/c tenpin_c nlohmann_json::nlohmann_json Threads::Threads)
add_test_program(properties props rapidcheck rapidcheck_gtest)
set_tests_properties(properties PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=1000")
# Their time goes on compiling, and on the library.
foreach(name judge properties)
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O1>)
endforeach()
foreach(name examples c_interface)
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O0>)
endforeach()
target_precompile_headers(examples PRIVATE <gtest/gtest.h> <algorithm> <deque> <filesystem> <fstream> <span>)
set_target_properties(judge PROPERTIES UNITY_BUILD OFF)
if(TENPIN_PROOF)
  add_test_program(proof tests/proof)
endif()

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE test_ cli. name ${name})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES
                       ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR})
endforeach()

# These use the libraries as they are shipped, which a sanitized build is not.
if(TENPIN_INSTALL)
  add_subdirectory(python)
  add_test(NAME fuzz_example COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/examples/check.sh
                                     ${PROJECT_SOURCE_DIR} $<TARGET_FILE:tenpin>)
endif()

# Compiled here for the warnings and for clang-tidy; the tests above and the benchmark run them.
add_library(standalone OBJECT examples/fuzz_my_scorer.cpp install/consumer.cpp install/game.cpp
                              tools/plain_loop.cpp)
target_link_libraries(standalone PRIVATE tenpin)
set_target_properties(standalone PROPERTIES UNITY_BUILD OFF)

add_executable(known_files tools/known_files.cpp)
target_link_libraries(known_files PRIVATE known)
