# With CMAKE_UNITY_BUILD, each module is compiled as one file, which takes a third of the time. The
# native packages are not, so that a program links only the files that it uses. Vector code includes itself.
function(group_by_module target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    if(NOT source MATCHES "/fast_" AND source MATCHES ".*/tenpin/([a-z]+)/[a-z_/]+\\.cpp$")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    endif()
  endforeach()
endfunction()
