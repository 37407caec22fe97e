# Each harness is built to replay its corpus under ctest, and with TENPIN_FUZZERS to fuzz.
set(engine "$ENV{LIB_FUZZING_ENGINE}")
if(TENPIN_FUZZERS AND NOT engine)
  # Whoever brings an engine also brings its instrumentation, in CXXFLAGS.
  set(engine -fsanitize=fuzzer)
  # Tracing the comparisons that the sanitizers add costs far more than it finds; the dictionary
  # supplies the keywords.
  set(feedback -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
  target_compile_options(tenpin PRIVATE ${feedback})
  add_compile_options(${feedback})
endif()
# Under g++ a harness only replays its corpus, which takes less time than optimising it.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-O0>)
separate_arguments(engine UNIX_COMMAND "${engine}")
include_directories(${PROJECT_SOURCE_DIR})

if(TENPIN_TESTS)
  add_library(replay OBJECT ../tests/support/replay.cpp)
  target_link_libraries(replay PRIVATE tenpin)
endif()
add_custom_target(fuzzers)

file(GLOB harnesses CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS harnesses)
  cmake_path(GET source STEM name)
  add_library(harness_${name} OBJECT ${source})
  target_link_libraries(harness_${name} PUBLIC tenpin known)
  if(TENPIN_TESTS)
    add_executable(replay_${name})
    target_link_libraries(replay_${name} PRIVATE harness_${name} replay)
    add_test(NAME corpus.${name} COMMAND replay_${name} ${PROJECT_SOURCE_DIR}/corpus/fuzz/${name})
  endif()
  if(TENPIN_FUZZERS)
    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE harness_${name} ${engine})
    add_dependencies(fuzzers fuzz_${name})
  endif()
endforeach()
