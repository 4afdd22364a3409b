# Finds or fetches what JavaScript input needs: QuickJS, and the npm packages that the build compiles in.
set(TICKWISE_JAVASCRIPT AUTO CACHE STRING "Build the JavaScript engine: ON, OFF, or AUTO to do without if it is missing")
set_property(CACHE TICKWISE_JAVASCRIPT PROPERTY STRINGS AUTO ON OFF)

include(CheckCSourceCompiles)

set(tickwise_quickjs_package "quickjs=2025.09.13")

# Takes the QuickJS under one of the given prefixes or the system's, if it has the API that we use.
function(tickwise_look_for_quickjs)
  find_library(TICKWISE_QUICKJS_LIBRARY libquickjs.a HINTS ${ARGN} PATH_SUFFIXES quickjs lib/quickjs)
  find_path(TICKWISE_QUICKJS_INCLUDE_DIR quickjs.h HINTS ${ARGN} PATH_SUFFIXES quickjs include/quickjs)
  if(TICKWISE_QUICKJS_LIBRARY AND TICKWISE_QUICKJS_INCLUDE_DIR)
    set(CMAKE_REQUIRED_INCLUDES "${TICKWISE_QUICKJS_INCLUDE_DIR}")
    set(CMAKE_REQUIRED_LIBRARIES "${TICKWISE_QUICKJS_LIBRARY}" m Threads::Threads)
    check_c_source_compiles("#include <quickjs.h>
      int main(void) { JS_SetModulePrivateValue(0, 0, JS_NULL); JS_SetStripInfo(0, 0); return 0; }"
      TICKWISE_QUICKJS_FITS)
  endif()
  if(NOT TICKWISE_QUICKJS_FITS)
    unset(TICKWISE_QUICKJS_LIBRARY CACHE)
    unset(TICKWISE_QUICKJS_INCLUDE_DIR CACHE)
    unset(TICKWISE_QUICKJS_FITS CACHE)
  endif()
endfunction()

# Makes the target tickwise::quickjs, or sets `problem`.
function(tickwise_provide_quickjs)
  set(prefix "${PROJECT_BINARY_DIR}/quickjs")
  tickwise_look_for_quickjs("${prefix}")
  if(NOT TICKWISE_QUICKJS_FITS)
    find_program(conda NAMES micromamba mamba conda NO_CACHE)
    if(NOT conda)
      set(problem "this system has no recent QuickJS, and none of micromamba, mamba and conda is on PATH" PARENT_SCOPE)
      return()
    endif()
    message(STATUS "Fetching ${tickwise_quickjs_package} from conda-forge with ${conda}")
    execute_process(COMMAND "${conda}" create --yes --prefix "${prefix}" --override-channels
                            --channel conda-forge "${tickwise_quickjs_package}"
                    OUTPUT_VARIABLE log ERROR_VARIABLE log)
    tickwise_look_for_quickjs("${prefix}")
  endif()
  if(NOT TICKWISE_QUICKJS_FITS)
    set(problem "${conda} could not fetch ${tickwise_quickjs_package}:\n${log}" PARENT_SCOPE)
    return()
  endif()
  # QuickJS takes a Date's zone from the C library. This copy asks for UTC, so that no result depends on TZ.
  set(archive "${PROJECT_BINARY_DIR}/libquickjs.a")
  execute_process(COMMAND "${CMAKE_OBJCOPY}" --redefine-sym localtime_r=gmtime_r "${TICKWISE_QUICKJS_LIBRARY}" "${archive}.new"
                  COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE "${archive}.new" "${archive}" ONLY_IF_DIFFERENT)
  add_library(tickwise::quickjs STATIC IMPORTED GLOBAL)
  set_target_properties(tickwise::quickjs PROPERTIES IMPORTED_LOCATION "${archive}"
                                                     INTERFACE_INCLUDE_DIRECTORIES "${TICKWISE_QUICKJS_INCLUDE_DIR}"
                                                     INTERFACE_LINK_LIBRARIES "m;Threads::Threads")
endfunction()

# Installs the lock file's packages under `folder` and applies the patches, or sets `problem`.
function(tickwise_provide_packages folder)
  set(lock "${PROJECT_SOURCE_DIR}/package-lock.json")
  file(GLOB patches CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/sim/script/patches/*.patch")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${lock}" ${patches})
  set(digest "")
  foreach(input "${lock}" ${patches})
    file(SHA256 "${input}" input_digest)
    string(SHA256 digest "${digest}${input_digest}")
  endforeach()
  if(EXISTS "${folder}/node_modules/.${digest}")
    return()
  endif()
  find_program(npm npm NO_CACHE)
  if(NOT npm)
    set(problem "npm is not on PATH" PARENT_SCOPE)
    return()
  endif()
  file(COPY "${PROJECT_SOURCE_DIR}/package.json" "${lock}" DESTINATION "${folder}")
  file(COPY "${PROJECT_SOURCE_DIR}/sim/script/package.json" DESTINATION "${folder}/sim/script")
  execute_process(COMMAND "${npm}" ci --omit=dev --omit=optional --omit=peer --ignore-scripts --no-audit --no-fund
                  WORKING_DIRECTORY "${folder}" RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
  if(NOT status EQUAL 0)
    set(problem "npm could not fetch the packages of package-lock.json:\n${log}" PARENT_SCOPE)
    return()
  endif()
  foreach(patch ${patches})
    execute_process(COMMAND patch --silent --strip=1 "--input=${patch}" WORKING_DIRECTORY "${folder}/node_modules"
                    COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  file(TOUCH "${folder}/node_modules/.${digest}")
endfunction()

# Sets TICKWISE_HAS_JAVASCRIPT for the whole project.
function(tickwise_provide_javascript packages_folder)
  set(TICKWISE_HAS_JAVASCRIPT OFF CACHE INTERNAL "")
  if(NOT TICKWISE_JAVASCRIPT)
    return()
  endif()
  set(problem "")
  tickwise_provide_quickjs()
  if(NOT problem)
    tickwise_provide_packages("${packages_folder}")
  endif()
  if(NOT problem)
    set(TICKWISE_HAS_JAVASCRIPT ON CACHE INTERNAL "")
  elseif(TICKWISE_JAVASCRIPT STREQUAL "AUTO")
    message(WARNING "This build will run only JSON scenarios, since ${problem}\n"
                    "To add JavaScript, put npm and one of micromamba, mamba and conda on PATH, and run scripts/run or CMake again.")
  else()
    message(FATAL_ERROR "The JavaScript engine cannot be built, since ${problem}")
  endif()
endfunction()
