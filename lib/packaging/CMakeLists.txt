# What `cmake --install` and CPack deliver.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tenpin)

install(TARGETS tenpin_command)
install(TARGETS tenpin EXPORT tenpin-targets FILE_SET HEADERS)
install(EXPORT tenpin-targets NAMESPACE tenpin:: DESTINATION ${config_dir})
write_basic_package_version_file(tenpin-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tenpin-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/tenpin-config-version.cmake
        DESTINATION ${config_dir})

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(
    OUTPUT tenpin.1
    COMMAND ${CMAKE_COMMAND} -DTENPIN=$<TARGET_FILE:tenpin_command> -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/man-page.cmake
    DEPENDS tenpin_command man-page.cmake)
  add_custom_target(tenpin_man_page ALL DEPENDS tenpin.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tenpin.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The tenpin maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "The tenpin command, its C++20 library and its CMake package.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION utils)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Only a program that links the library needs these.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev, libpugixml-dev, libutf8proc-dev, pkgconf")
  include(CPack)
endif()
