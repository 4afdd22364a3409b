# Loading shared libraries takes longer than a whole puzzle does, and a program without them can be copied to another
# machine. So the program takes static archives wherever the system has them.
option(TICKWISE_STATIC "Link the program's libraries statically where the system has archives" ON)

# tickwise_find_library(NAME HEADER) makes the target tickwise::NAME of the system's libNAME.
function(tickwise_find_library name header)
  if(TARGET tickwise::${name})
    return()
  endif()
  if(TICKWISE_STATIC)
    set(archive "lib${name}.a")
  endif()
  find_library(TICKWISE_${name}_LIBRARY NAMES ${archive} ${name} REQUIRED)
  find_path(TICKWISE_${name}_INCLUDE_DIR ${header} REQUIRED)
  add_library(tickwise::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(tickwise::${name} PROPERTIES IMPORTED_LOCATION "${TICKWISE_${name}_LIBRARY}"
                                                     INTERFACE_INCLUDE_DIRECTORIES "${TICKWISE_${name}_INCLUDE_DIR}")
endfunction()

# Links the C++ runtime and fmt into a program.
function(tickwise_link_statically target)
  if(NOT TICKWISE_STATIC OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    return()
  endif()
  get_target_property(fmt_type fmt::fmt TYPE)
  if(fmt_type STREQUAL "SHARED_LIBRARY")
    if(NOT fmt_VERSION MATCHES "^9\\.")
      return() # The shared fmt needs the shared runtime, and a process must not have two.
    endif()
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/static_fmt.cpp")
  endif()
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed LINKER:--gc-sections)
endfunction()
