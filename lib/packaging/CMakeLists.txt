# What `cmake --install` and CPack deliver.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tenpin)

install(TARGETS tenpin_command)
install(TARGETS tenpin EXPORT tenpin-targets FILE_SET HEADERS)
install(TARGETS tenpin_c EXPORT tenpin-targets FILE_SET HEADERS)
install(EXPORT tenpin-targets NAMESPACE tenpin:: DESTINATION ${config_dir})

# The name of a library's file, without the minor versions that an update may change.
function(run_time_name result path)
  file(REAL_PATH ${path} path)
  cmake_path(GET path FILENAME name)
  string(REGEX REPLACE "(\\.so\\.[0-9]+).*" "\\1" name ${name})
  set(${result} ${name} PARENT_SCOPE)
endfunction()
get_target_property(fmt_path fmt::fmt LOCATION)
run_time_name(fmt_file ${fmt_path})
find_library(utf8proc_path utf8proc HINTS ${tenpin_needs_LIBRARY_DIRS} REQUIRED)
run_time_name(utf8proc_file ${utf8proc_path})
configure_file(tenpin-config.cmake.in tenpin-config.cmake @ONLY)
write_basic_package_version_file(tenpin-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tenpin-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/tenpin-config-version.cmake DESTINATION ${config_dir})

# Only pyproject.toml asks for this component. A wheel can hold no links, so the name is the plain one.
set(in_wheel DESTINATION tenpin COMPONENT wheel EXCLUDE_FROM_ALL)
install(TARGETS tenpin_command ${in_wheel})
install(PROGRAMS $<TARGET_FILE:tenpin_c> RENAME libtenpin-c.so ${in_wheel})

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(
    OUTPUT tenpin.1.gz
    COMMAND ${CMAKE_COMMAND} -DTENPIN=$<TARGET_FILE:tenpin_command> -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/man-page.cmake
    COMMAND gzip -9nf tenpin.1
    DEPENDS tenpin_command man-page.cmake)
  add_custom_target(tenpin_man_page ALL DEPENDS tenpin.1.gz)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tenpin.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The tenpin maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "The tenpin command, its C and C++20 libraries and its CMake package.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION utils)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  include(CPack)
endif()
