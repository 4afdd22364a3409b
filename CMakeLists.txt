cmake_minimum_required(VERSION 3.25)
project(tickwise VERSION 0.1.0 LANGUAGES C CXX DESCRIPTION "A deterministic event-loop simulator and test oracle")

option(TICKWISE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TICKWISE_INSTALL "Have cmake --install deliver Tickwise" ${PROJECT_IS_TOP_LEVEL})
option(TICKWISE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
# One unit for each folder makes a first build far quicker. A build for development keeps one for each file.
if(NOT DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_BUILD_TYPE MATCHES "^(Debug|None)$")
  set(CMAKE_UNITY_BUILD ON)
endif()

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(TickwiseEmbed)
include(TickwiseLinking)
include(TickwiseTargets)

if(EMSCRIPTEN)
  include(TickwiseWasm)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
find_package(Threads REQUIRED)

# Dependencies point one way: cli -> reports -> oracle -> sim.
add_subdirectory(sim)
add_subdirectory(oracle)
if(EMSCRIPTEN)
  add_subdirectory(tests/wasm)
  return()
endif()
add_subdirectory(reports)
add_subdirectory(cli)
add_subdirectory(packaging)

if(TICKWISE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
