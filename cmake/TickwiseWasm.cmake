# The settings of a build by Emscripten. scripts/wasm makes one.

# A run is abandoned by a C++ exception, which passes through the engine's C frames.
add_compile_options(-fwasm-exceptions)
# Above -O1 the linker runs wasm-opt, with options that the one in conda-forge's package is too old for.
# The stack is for sim/script/platform/wasm/deep_stack.cpp.
add_link_options(-fwasm-exceptions -O1 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=144MB -sINITIAL_HEAP=16MB)

set(tickwise_packs "${PROJECT_BINARY_DIR}/library")
file(MAKE_DIRECTORY "${tickwise_packs}")

# conda-forge's package has it in the bin of its prefix, and emsdk beside Emscripten's folder.
find_program(TICKWISE_WASM_OPT wasm-opt HINTS "${EMSCRIPTEN_ROOT_PATH}/../../bin" "${EMSCRIPTEN_ROOT_PATH}/../bin"
             NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Has a program's module optimized, and the packs of Node's library made for it. Fewer locals make the module smaller and
# quicker to compile, and its frames smaller on the host's stack.
function(tickwise_finish_module target)
  add_dependencies(${target} tickwise_pack_libraries)
  set(module "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>.wasm")
  set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND "${TICKWISE_WASM_OPT}" ${features} -O2 "${module}" -o "${module}"
                     VERBATIM)
endfunction()

# Lets the compiler find one folder of the system's headers. Its parent would bring in those of the system's C library.
function(tickwise_borrow_headers folder header)
  find_path(TICKWISE_${folder}_INCLUDE_DIR "${folder}/${header}" PATHS /usr/local/include /usr/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
  file(CREATE_LINK "${TICKWISE_${folder}_INCLUDE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/include/${folder}" SYMBOLIC)
endfunction()

tickwise_borrow_headers(boost version.hpp)
tickwise_borrow_headers(CLI App.hpp)
tickwise_borrow_headers(fmt core.h)
tickwise_borrow_headers(nlohmann json.hpp)
include_directories(SYSTEM "${PROJECT_BINARY_DIR}/include")
# Boost before 1.81 would use std::unary_function, which libc++ no longer has.
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE=)

add_library(CLI11::CLI11 INTERFACE IMPORTED)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

include(TickwiseWasmLibraries)
