# Makes the drivers and the adapters part of the library, as rows of the table in embedded.cpp.
file(GLOB embedded_files CONFIGURE_DEPENDS
     ${CMAKE_CURRENT_LIST_DIR}/drivers/*.* ${CMAKE_CURRENT_LIST_DIR}/adapters/*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${embedded_files})
set(embedded_rows "")
foreach(path IN LISTS embedded_files)
  cmake_path(GET path FILENAME file_name)
  file(READ ${path} file_text)
  string(APPEND embedded_rows "{\"${file_name}\", R\"embedded(${file_text})embedded\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/embedded.inc CONTENT "@embedded_rows@" @ONLY)
target_include_directories(tenpin PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
