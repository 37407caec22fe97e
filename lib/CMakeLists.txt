find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(tenpin_text REQUIRED IMPORTED_TARGET libutf8proc)
# No public header leads to the code that calls these, so an installed tenpin does not ask for them.
pkg_check_modules(tenpin_inner REQUIRED IMPORTED_TARGET RapidJSON expat libpcre2-8 libzip yaml-0.1)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS tenpin/*.cpp)
add_library(tenpin ${library_sources})
add_library(tenpin::tenpin ALIAS tenpin)
target_compile_features(tenpin PUBLIC cxx_std_20)
# The public headers. Whatever is in them must keep working for good, so they are few.
target_sources(tenpin PUBLIC FILE_SET HEADERS FILES
               tenpin/rules/rules.hpp tenpin/rules/state.hpp tenpin/rules/game.hpp tenpin/rules/doubling.hpp
               tenpin/notation/card.hpp tenpin/notation/notation.hpp tenpin/notation/reading.hpp
               tenpin/notation/diagnostic.hpp tenpin/judge/judge.hpp tenpin/judge.hpp)
target_link_libraries(tenpin PRIVATE fmt::fmt Iconv::Iconv pugixml::pugixml Threads::Threads
                                     PkgConfig::tenpin_text
                                     $<BUILD_INTERFACE:PkgConfig::tenpin_inner>
                                     $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Highway's headers alone: notation/fast_cards.cpp says why.
target_include_directories(tenpin SYSTEM PRIVATE
                           $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
# Most of a file's compile time goes on these.
set(common_headers <algorithm> <bitset> <deque> <functional> <map> <memory> <optional> <span> <string>
                   <unordered_map> <vector> <fmt/format.h>)
if(PROJECT_IS_TOP_LEVEL)
  target_precompile_headers(tenpin PRIVATE ${common_headers})
endif()
# So that calls inside the library can be inlined, step() into Game::roll above all.
if(NOT BUILD_SHARED_LIBS)
  target_compile_options(tenpin PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
    set_target_properties(tenpin PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set_source_files_properties(tenpin/rules/state.cpp tenpin/rules/game.cpp PROPERTIES UNITY_GROUP rules)
  endif()
endif()
# Fused multiply-add would round differently on some machines, and a seed must repeat on all.
target_compile_options(tenpin PRIVATE -ffp-contract=off)
set_target_properties(tenpin PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL OR TENPIN_INSTALL)
  find_package(CLI11 REQUIRED)
  file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
  add_executable(tenpin_command ${command_sources})
  target_compile_definitions(tenpin_command PRIVATE TENPIN_VERSION="${PROJECT_VERSION}")
  target_precompile_headers(tenpin_command PRIVATE ${common_headers})
  target_link_libraries(tenpin_command PRIVATE tenpin CLI11::CLI11 fmt::fmt)
  set_target_properties(tenpin_command PROPERTIES OUTPUT_NAME tenpin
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
