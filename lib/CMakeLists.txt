# The rules need only the standard library.
file(GLOB rules_sources CONFIGURE_DEPENDS tenpin/rules/*.cpp)
add_library(tenpin ${rules_sources})
add_library(tenpin::tenpin ALIAS tenpin)
target_compile_features(tenpin PUBLIC cxx_std_20)
set_target_properties(tenpin PROPERTIES POSITION_INDEPENDENT_CODE ON)
# The public headers. Whatever is in them must keep working for good, so they are few.
target_sources(tenpin PUBLIC FILE_SET HEADERS FILES
               tenpin/rules/rules.hpp tenpin/rules/state.hpp tenpin/rules/game.hpp tenpin/rules/doubling.hpp
               tenpin/rules/leave.hpp
               tenpin/notation/card.hpp tenpin/notation/notation.hpp tenpin/notation/reading.hpp
               tenpin/notation/diagnostic.hpp tenpin/judge/judge.hpp tenpin/judge.hpp)
if(TENPIN_RULES_ONLY)
  return()
endif()

find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(tenpin_needs REQUIRED IMPORTED_TARGET
                  RapidJSON expat libpcre2-8 libutf8proc libzip yaml-0.1)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS tenpin/*.cpp)
target_sources(tenpin PRIVATE ${library_sources})
include(tenpin/programs/embed.cmake)
include(unity.cmake)
group_by_module(tenpin ${library_sources})
# An installed tenpin asks for fewer of these: packaging/tenpin-config.cmake.in says which.
foreach(library fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::tenpin_needs)
  target_link_libraries(tenpin PRIVATE $<BUILD_INTERFACE:${library}>)
endforeach()
target_link_libraries(tenpin PRIVATE Iconv::Iconv Threads::Threads)
# Highway's headers alone: notation/simd.hpp says why.
target_include_directories(tenpin SYSTEM PRIVATE
                           $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
# Most of a file's compile time goes on these.
set(common_headers <algorithm> <bitset> <deque> <functional> <map> <memory> <optional> <span> <string>
                   <unordered_map> <vector> <fmt/format.h>)
if(PROJECT_IS_TOP_LEVEL)
  target_precompile_headers(tenpin PRIVATE ${common_headers})
endif()
# So that calls inside a file can be inlined.
if(NOT BUILD_SHARED_LIBS)
  target_compile_options(tenpin PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()
# g++ clears each small struct with `rep stos`, which takes longer to start than memset to finish.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(tenpin PRIVATE $<$<CXX_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
endif()
# Fused multiply-add would round differently on some machines, and a seed must repeat on all.
target_compile_options(tenpin PRIVATE -ffp-contract=off)

if(PROJECT_IS_TOP_LEVEL OR TENPIN_INSTALL)
  find_package(CLI11 REQUIRED)
  file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
  add_executable(tenpin_command ${command_sources})
  target_compile_definitions(tenpin_command PRIVATE TENPIN_VERSION="${PROJECT_VERSION}")
  target_precompile_headers(tenpin_command PRIVATE ${common_headers})
  target_link_libraries(tenpin_command PRIVATE tenpin CLI11::CLI11 fmt::fmt)
  set_target_properties(tenpin_command PROPERTIES OUTPUT_NAME tenpin UNITY_BUILD OFF
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_subdirectory(c)
else()
  add_subdirectory(c EXCLUDE_FROM_ALL)
endif()

if(TENPIN_INSTALL)
  add_subdirectory(packaging)
endif()

if(TENPIN_TESTS OR TENPIN_FUZZERS)
  add_library(oracle STATIC oracle/oracle.cpp)
  target_compile_features(oracle PUBLIC cxx_std_20)
  target_include_directories(oracle PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endif()
