cmake_minimum_required(VERSION 3.25)
project(tenpin VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Validator, scorer and judge for ten-pin bowling scores")

option(TENPIN_TESTS "Build the tests, which need GoogleTest, RapidCheck and Python" OFF)
option(TENPIN_FUZZERS "Link the fuzz harnesses with LIB_FUZZING_ENGINE or libFuzzer" OFF)
option(TENPIN_WERROR "Treat warnings as errors" OFF)
option(TENPIN_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_COMPILE_WARNING_AS_ERROR ${TENPIN_WERROR})
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow)
endif()

add_subdirectory(lib)
if(TENPIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
