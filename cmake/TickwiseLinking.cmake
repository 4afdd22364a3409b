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
  if(NOT TICKWISE_${name}_LIBRARY MATCHES "\\.a$")
    set_property(GLOBAL PROPERTY TICKWISE_NEEDS_SHARED_LIBRARY ON)
  endif()
  add_library(tickwise::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(tickwise::${name} PROPERTIES IMPORTED_LOCATION "${TICKWISE_${name}_LIBRARY}"
                                                     INTERFACE_INCLUDE_DIRECTORIES "${TICKWISE_${name}_INCLUDE_DIR}")
endfunction()

# fmt, for every target but a program that has its own copy.
set(tickwise_fmt "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:TICKWISE_OWN_FMT>>>:fmt::fmt>")

# Sets TICKWISE_STATIC_PIE_WORKS. Such a program has the C library too, and still loads at a random address.
function(tickwise_check_static_pie)
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
  set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
  check_cxx_source_runs("#include <thread>
    int main() { std::thread{[] { try { throw 1; } catch (int) {} }}.join(); }" TICKWISE_STATIC_PIE_WORKS)
endfunction()

# Has a program make its heap images, and adds them to it. They point into its code, so all of that must be its own.
function(tickwise_add_heap_images target)
  if(NOT TICKWISE_HAS_JAVASCRIPT OR NOT CMAKE_OBJCOPY)
    return()
  endif()
  set(program "$<TARGET_FILE:${target}>")
  set(images "${CMAKE_CURRENT_BINARY_DIR}/heap_images")
  add_custom_command(
    TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" "-Dprogram=${program}" "-Dimages=${images}" -P
            "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/make_heap_images.cmake"
    COMMAND "${CMAKE_OBJCOPY}" --add-section ".tickwise_heaps=${images}" "${program}"
    COMMAND "${CMAKE_OBJCOPY}" --set-section-alignment .tickwise_heaps=65536 "${program}"
    COMMAND "${CMAKE_COMMAND}" -E rm "${images}"
    VERBATIM)
endfunction()

# Links fmt and the runtime libraries into a program.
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
    target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
    set_target_properties(${target} PROPERTIES TICKWISE_OWN_FMT ON)
  endif()
  target_link_options(${target} PRIVATE LINKER:--gc-sections)
  get_property(needs_shared GLOBAL PROPERTY TICKWISE_NEEDS_SHARED_LIBRARY)
  # A project that includes this one may have link options of its own.
  if(PROJECT_IS_TOP_LEVEL AND NOT needs_shared AND NOT CMAKE_CROSSCOMPILING)
    tickwise_check_static_pie()
    set(wholly ${TICKWISE_STATIC_PIE_WORKS})
  endif()
  if(wholly)
    target_link_options(${target} PRIVATE -static-pie)
    tickwise_add_heap_images(${target})
  else()
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()
