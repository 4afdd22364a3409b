# The settings of a build by Emscripten. scripts/wasm makes one.

# A run is abandoned by a C++ exception, which passes through the engine's C frames.
add_compile_options(-fwasm-exceptions)
# Above -O1 the linker runs wasm-opt, and the one in conda-forge's package is too old for it.
# The stack is for sim/script/platform/wasm/deep_stack.cpp.
add_link_options(-fwasm-exceptions -O1 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=144MB -sINITIAL_HEAP=16MB)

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
