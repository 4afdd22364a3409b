# Compiles llhttp, Node's parser of HTTP, from the C source that the system has generated.

# Finds it, or sets `problem`.
function(tickwise_provide_llhttp)
  find_path(TICKWISE_LLHTTP_SOURCE_DIR llhttp.c PATHS /usr/share/llhttp NO_CMAKE_FIND_ROOT_PATH)
  find_path(TICKWISE_LLHTTP_INCLUDE_DIR llhttp.h HINTS "${TICKWISE_LLHTTP_SOURCE_DIR}/../include" PATH_SUFFIXES llhttp
            NO_CMAKE_FIND_ROOT_PATH)
  if(NOT TICKWISE_LLHTTP_SOURCE_DIR OR NOT TICKWISE_LLHTTP_INCLUDE_DIR)
    set(problem "llhttp.c is missing: install Debian's node-llhttp, or set TICKWISE_LLHTTP_SOURCE_DIR" PARENT_SCOPE)
  endif()
endfunction()

# Node 18 runs its state machine in the loose mode and later versions in the strict one, so the target gets both.
function(tickwise_add_llhttp target)
  set(sources api.c http.c llhttp.c)
  list(TRANSFORM sources PREPEND "${TICKWISE_LLHTTP_SOURCE_DIR}/")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  file(READ "${TICKWISE_LLHTTP_SOURCE_DIR}/llhttp.c" text)
  string(REGEX REPLACE "llhttp__internal_(init|execute|_c_)" "tw_strict_llhttp_\\1" text "${text}")
  set(strict "${CMAKE_CURRENT_BINARY_DIR}/strict_llhttp.c")
  file(WRITE "${strict}.new" "#define LLHTTP_STRICT_MODE 1\n${text}")
  file(COPY_FILE "${strict}.new" "${strict}" ONLY_IF_DIFFERENT)
  target_sources(${target} PRIVATE ${sources} "${strict}")
  set_source_files_properties(${sources} "${strict}" PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(${target} SYSTEM PRIVATE "${TICKWISE_LLHTTP_INCLUDE_DIR}")
endfunction()
