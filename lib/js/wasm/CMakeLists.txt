# The C interface as WebAssembly: tenpin.wasm for the npm package, and page.wasm for the page.
# build.sh configures this with Emscripten, and sets DEBIAN to the folder of sources and headers.
cmake_minimum_required(VERSION 3.25)
project(tenpin_wasm LANGUAGES C CXX)

cmake_path(SET lib NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
add_compile_options(-Os -DNDEBUG -fwasm-exceptions)
include_directories(SYSTEM ${DEBIAN}/include ${DEBIAN}/zlib ${DEBIAN}/expat/expat/lib
                    ${DEBIAN}/libyaml/include ${DEBIAN}/libzip/lib ${DEBIAN}/utf8proc)

# The C libraries. Their own configuration would take a minute to find what is known here.
file(CONFIGURE OUTPUT config/config.h CONTENT "")
file(CONFIGURE OUTPUT config/expat_config.h CONTENT "")
function(c_library name)
  cmake_parse_arguments("" "" "" "SOURCES;DEFINE" ${ARGN})
  list(TRANSFORM _SOURCES PREPEND ${DEBIAN}/${name}/)
  file(GLOB sources ${_SOURCES})
  # Other systems, encryption and other compression, none of which a workbook has.
  list(FILTER sources EXCLUDE REGEX "/zip_[a-z_]*(bzip2|crypto|uwp|win32|winzip|xz|zstd)[^/]*$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/config)
  target_compile_definitions(${name} PRIVATE ${_DEFINE})
  target_compile_options(${name} PRIVATE -w)
endfunction()
c_library(utf8proc SOURCES utf8proc.c)
c_library(zlib SOURCES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)
c_library(libyaml SOURCES src/*.c
          DEFINE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="")
c_library(expat SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
          DEFINE BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD XML_GE=1 XML_NS XML_POOR_ENTROPY)
c_library(libzip SOURCES lib/zip_*.c
          DEFINE HAVE_FSEEKO HAVE_FTELLO HAVE_LOCALTIME_R HAVE_STDBOOL_H HAVE_STRCASECMP HAVE_STRINGS_H
                 HAVE_UNISTD_H SIZEOF_OFF_T=8 SIZEOF_SIZE_T=4)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${lib}/tenpin/*.cpp ${lib}/c/*.cpp)
list(FILTER sources EXCLUDE REGEX "/tenpin/(programs/[a-z_/]*|report/(baseline|ci|junit))\\.cpp$")
file(GLOB page CONFIGURE_DEPENDS ${lib}/web/wasm/*.cpp)
file(GLOB c_interface CONFIGURE_DEPENDS ${lib}/c/*.cpp)
add_library(tenpin STATIC ${sources} ${page})
include(${lib}/unity.cmake)
group_by_module(tenpin ${sources})
set_source_files_properties(${page} PROPERTIES UNITY_GROUP page)
set_source_files_properties(${c_interface} PROPERTIES UNITY_GROUP c)
set_target_properties(tenpin PROPERTIES UNITY_BUILD ON)
target_compile_features(tenpin PRIVATE cxx_std_20)
target_include_directories(tenpin PUBLIC ${lib})
# fmt 9 checks format strings in a way that clang 21 refuses. The native build checks them.
target_compile_definitions(tenpin PRIVATE FMT_HEADER_ONLY FMT_CONSTEVAL=)
set_source_files_properties(${lib}/c/tenpin.cpp PROPERTIES COMPILE_DEFINITIONS TENPIN_VERSION="${VERSION}")
target_precompile_headers(tenpin PRIVATE libcxx.hpp <algorithm> <bitset> <deque> <functional> <map>
                          <memory> <optional> <span> <string> <unordered_map> <vector> <fmt/format.h>)
target_link_libraries(tenpin PRIVATE expat libyaml libzip utf8proc zlib)

# A module needs no JavaScript from Emscripten: src/module.ts loads it. Above -O1 the link would
# run wasm-opt, and conda-forge pairs Emscripten with one that is too old for it.
function(module name)
  list(TRANSFORM ARGN PREPEND _)
  list(JOIN ARGN , exports)
  add_executable(${name}_module scorer.c)
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_libraries(${name}_module PRIVATE tenpin)
  target_link_options(${name}_module PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
                      -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -Wl,--stack-first
                      -sEXPORTED_FUNCTIONS=_malloc,_free,_tenpin_free,${exports})
endfunction()
module(tenpin tenpin_score tenpin_validate tenpin_play tenpin_cases judge_host)
module(page tenpin_score tenpin_validate page_contents page_layout page_csv)
