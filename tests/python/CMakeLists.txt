# Lays the package out as its wheel does, with links, and tests it there.
set(package ${CMAKE_CURRENT_BINARY_DIR}/tenpin)
file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/python/tenpin/*.py)
add_custom_target(python_package ALL
                  COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
                  COMMAND ln -sf ${modules} $<TARGET_FILE:tenpin_command> ${package}
                  COMMAND ln -sf $<TARGET_FILE:tenpin_c> ${package}/libtenpin-c.so)

# Debian's name comes first, since its Python has Debian's Hypothesis.
find_program(TENPIN_PYTEST NAMES pytest-3 pytest REQUIRED)
add_test(NAME python COMMAND ${TENPIN_PYTEST} -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(python PROPERTIES COST 1 # The longest, so it starts first.
                     ENVIRONMENT "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1"
                     ENVIRONMENT_MODIFICATION
                     "PATH=path_list_prepend:${PROJECT_BINARY_DIR};PATH=path_list_prepend:$<TARGET_FILE_DIR:known_files>")
