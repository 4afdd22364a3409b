# Fetches the source of quickjs-ng, patches it, and builds it with our files in sim/script/quickjs.
set(TICKWISE_QUICKJS_SOURCE "" CACHE PATH "A folder with the source of quickjs-ng, in place of a download")
set(TICKWISE_QUICKJS_URL "" CACHE STRING "The address of an archive of quickjs-ng, in place of upstream's")

include("${CMAKE_CURRENT_LIST_DIR}/TickwiseSources.cmake")

set(tickwise_quickjs_version 0.18.0)
tickwise_pin_source(quickjs-ng VERSION ${tickwise_quickjs_version} SUITE trixie-backports
  URL "https://github.com/quickjs-ng/quickjs/archive/refs/tags/v${tickwise_quickjs_version}.tar.gz"
  FILES quickjs.c *.h lib*.c dtoa.c LICENSE
  DIGEST a589cdfd70c4702afca3cb125dc978b87d8a5e9cc5233e52c20e0bf60b03a6d9)
if(TICKWISE_QUICKJS_URL)
  set(tickwise_quickjs-ng_URL "${TICKWISE_QUICKJS_URL}")
endif()

function(tickwise_copy_quickjs source folder)
  tickwise_list_source(quickjs-ng "${source}")
  list(TRANSFORM files PREPEND "${source}/")
  file(REMOVE_RECURSE "${folder}")
  file(COPY ${files} DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
endfunction()

# Writes the patched files to `patched`, and leaves alone those that are there already as they should be. If a patch
# does not apply, it sets `misfit`.
function(tickwise_patch_quickjs source patched)
  file(GLOB patches CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/sim/script/quickjs/patches/*.patch")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
  tickwise_copy_quickjs("${source}" "${patched}.new")
  foreach(patch IN LISTS patches)
    execute_process(COMMAND patch --batch --forward --fuzz=0 --strip=1 "--input=${patch}" WORKING_DIRECTORY "${patched}.new"
                    RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(NOT status EQUAL 0)
      string(REPLACE "\n" "\n  " log "\n${log}")
      set(misfit "${patch} does not apply:${log}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  file(MAKE_DIRECTORY "${patched}")
  tickwise_list_source(quickjs-ng "${source}")
  foreach(file IN LISTS files)
    file(COPY_FILE "${patched}.new/${file}" "${patched}/${file}" ONLY_IF_DIFFERENT)
  endforeach()
  file(REMOVE_RECURSE "${patched}.new")
endfunction()

# Sets `named` to the folder that the user gave, if any. The environment's is never cached, so a wrong one does not stay.
function(tickwise_find_named_quickjs)
  set(named "$ENV{TICKWISE_QUICKJS_SOURCE}")
  if(NOT named)
    set(named "${TICKWISE_QUICKJS_SOURCE}")
  endif()
  if(named)
    file(REAL_PATH "${named}" named BASE_DIRECTORY "$ENV{PWD}" EXPAND_TILDE)
    if(NOT EXISTS "${named}/quickjs.c")
      message(FATAL_ERROR "TICKWISE_QUICKJS_SOURCE is ${named}, which has no quickjs.c. Name the unpacked source of "
                          "quickjs-ng ${tickwise_quickjs_version}, or set it to nothing to have that fetched.")
    endif()
  endif()
  set(named "${named}" PARENT_SCOPE)
endfunction()

# Puts the patched source into `patched`, or sets `problem`. The build keeps a copy of the last source that fitted.
function(tickwise_provide_quickjs patched)
  find_program(patch_program patch NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  if(NOT patch_program)
    set(problem "patch is not on PATH" PARENT_SCOPE)
    return()
  endif()
  set(kept "${PROJECT_BINARY_DIR}/quickjs-ng-${tickwise_quickjs_version}")
  set(source "${kept}")
  tickwise_find_named_quickjs()
  if(named)
    set(source "${named}")
  elseif(NOT EXISTS "${kept}")
    tickwise_fetch_source(quickjs-ng "${kept}")
  endif()
  if(problem)
    return(PROPAGATE problem)
  endif()

  set(misfit "")
  tickwise_patch_quickjs("${source}" "${patched}")
  tickwise_digest_source(quickjs-ng "${source}")
  set(stranger "The source in ${source} is not quickjs-ng ${tickwise_quickjs_version}, which Tickwise is tested with")
  if(misfit AND digest STREQUAL tickwise_quickjs-ng_DIGEST)
    message(FATAL_ERROR "${misfit}")
  elseif(misfit)
    if(NOT named)
      file(REMOVE_RECURSE "${kept}") # The next try fetches anew.
    endif()
    message(FATAL_ERROR "${stranger}, and ${misfit}\nSet TICKWISE_QUICKJS_SOURCE to a folder with that version, or "
                        "configure with -DTICKWISE_JAVASCRIPT=OFF to run only JSON scenarios.")
  elseif(NOT digest STREQUAL tickwise_quickjs-ng_DIGEST)
    message(WARNING "${stranger}. The patches apply, so the build goes on; run scripts/test before you trust it. "
                    "Delete ${kept} to have the source fetched again.")
  endif()
  file(REAL_PATH "${kept}" real_kept)
  if(named AND NOT named STREQUAL real_kept)
    tickwise_copy_quickjs("${named}" "${kept}")
  endif()
endfunction()

# Makes the target tickwise_quickjs.
function(tickwise_add_quickjs patched)
  set(ours "${PROJECT_SOURCE_DIR}/sim/script/quickjs")
  set(upstream "${patched}/dtoa.c" "${patched}/libregexp.c" "${patched}/libunicode.c")
  add_library(tickwise_quickjs STATIC "${ours}/engine.c" ${upstream})
  set_target_properties(tickwise_quickjs PROPERTIES C_STANDARD 11 C_EXTENSIONS ON UNITY_BUILD OFF)
  target_include_directories(tickwise_quickjs SYSTEM PUBLIC "$<BUILD_INTERFACE:${patched}>")
  target_include_directories(tickwise_quickjs PRIVATE "${ours}")
  # Values have one layout on every processor. NDEBUG leaves out the engine's dumps, which change its structures.
  target_compile_definitions(tickwise_quickjs PUBLIC JS_NAN_BOXING=0 PRIVATE _GNU_SOURCE NDEBUG)
  # A run is abandoned by a C++ exception, which passes through the engine's frames.
  target_compile_options(tickwise_quickjs PRIVATE -funsigned-char -fexceptions -Wall $<$<BOOL:${TICKWISE_WERROR}>:-Werror>)
  # Unoptimized, its frames are so large that a program would run out of stack far sooner than on V8.
  target_compile_options(tickwise_quickjs PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O2>)
  # Under this name the engine would leave out Atomics.
  target_compile_options(tickwise_quickjs PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-UEMSCRIPTEN>)
  set_source_files_properties(${upstream} PROPERTIES COMPILE_OPTIONS -w)
  target_link_libraries(tickwise_quickjs PUBLIC m Threads::Threads)
endfunction()
