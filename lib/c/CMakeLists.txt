# Its name is not libtenpin.so, which -ltenpin would prefer to the C++ library.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tenpin_c SHARED ${sources})
add_library(tenpin::c ALIAS tenpin_c)
target_sources(tenpin_c PUBLIC FILE_SET HEADERS FILES tenpin.h)
target_compile_definitions(tenpin_c PRIVATE TENPIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(tenpin_c PRIVATE tenpin fmt::fmt nlohmann_json::nlohmann_json)
target_link_options(tenpin_c PRIVATE
                    $<$<NOT:$<PLATFORM_ID:Darwin>>:LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>)
set_target_properties(tenpin_c PROPERTIES
                      OUTPUT_NAME tenpin-c EXPORT_NAME c
                      VERSION ${PROJECT_VERSION} SOVERSION 1) # It changes only if tenpin.h breaks.
# Compiled as one file, they pay for the JSON library's templates once.
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
  set_target_properties(tenpin_c PROPERTIES UNITY_BUILD ON)
endif()
