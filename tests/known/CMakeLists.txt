# The generator of files with known answers, for the properties and the fuzzers.
find_package(ZLIB REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(known STATIC ${sources})
target_include_directories(known PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(known PUBLIC oracle PRIVATE ZLIB::ZLIB)
