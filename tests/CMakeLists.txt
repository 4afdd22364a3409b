find_package(Boost REQUIRED COMPONENTS unit_test_framework)

tickwise_library(test_generator generator)
target_link_libraries(tickwise_test_generator PUBLIC tickwise_sim)

tickwise_library(test_support support)
target_link_libraries(tickwise_test_support PUBLIC tickwise_oracle tickwise_test_generator Boost::unit_test_framework
                                            PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(tickwise_test_support PUBLIC BOOST_TEST_DYN_LINK)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS TICKWISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/process.cpp PROPERTIES COMPILE_DEFINITIONS TICKWISE_BINARY_DIR="${PROJECT_BINARY_DIR}")

# tickwise_suite(DIR [LIBRARY...]) builds DIR/*.cpp into one program and one CTest test: sim/node gives test_sim_node.
function(tickwise_suite dir)
  file(GLOB sources CONFIGURE_DEPENDS "${dir}/*.cpp")
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" name "test_${dir}")
  add_executable(${name} ${sources})
  tickwise_configure(${name})
  # The code under test is optimized; optimizing the tests as well would only slow the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE tickwise_test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

tickwise_suite(cli tickwise::cmark-gfm-extensions tickwise::cmark-gfm)
add_dependencies(test_cli tickwise)
tickwise_suite(oracle/delays)
tickwise_suite(oracle/golden)
tickwise_suite(oracle/input)
tickwise_suite(reports/text tickwise_reports)

tickwise_suite(sim/core)

tickwise_suite(sim/node)

tickwise_suite(sim/browser)
if(TICKWISE_HAS_JAVASCRIPT)
  tickwise_suite(sim/script/browser nlohmann_json::nlohmann_json)
  tickwise_suite(sim/script/library nlohmann_json::nlohmann_json)
  add_dependencies(test_sim_script_library tickwise)
endif()

tickwise_suite(sim/scenario)

if(TICKWISE_HAS_JAVASCRIPT)
  tickwise_suite(sim/script nlohmann_json::nlohmann_json)
endif()

add_subdirectory(campaign)
add_subdirectory(fuzz)
add_subdirectory(wasm)
add_test(NAME engine_source COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/engine_source/run")

tickwise_suite(oracle/search)

tickwise_suite(oracle/conform tickwise_campaign_parts)
add_dependencies(test_oracle_conform tickwise)

tickwise_suite(teach tickwise_reports nlohmann_json::nlohmann_json)
if(TICKWISE_HAS_JAVASCRIPT)
  add_test(NAME page COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/page/run" $<TARGET_FILE:tickwise>)
  add_test(NAME packages COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packages/run" $<TARGET_FILE:tickwise>)
  add_test(NAME frameworks COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/frameworks/run" $<TARGET_FILE:tickwise>)
  set(pinned_nodes "")
  foreach(extract IN LISTS TICKWISE_NODE_EXTRACTS)
    string(REGEX REPLACE ".*library-([0-9.]+)-[0-9a-f]+$" "\\1" version "${extract}")
    tickwise_provide_node(${version})
    if(NOT node)
      message(FATAL_ERROR "${problem}")
    endif()
    list(APPEND pinned_nodes "${node}")
  endforeach()
  add_test(NAME members COMMAND "${node}" "${CMAKE_CURRENT_SOURCE_DIR}/members/members.test.mjs" $<TARGET_FILE:tickwise>
                                ${pinned_nodes})
  if(TARGET tickwise_preload)
    add_test(NAME hunt COMMAND "${node}" "${CMAKE_CURRENT_SOURCE_DIR}/hunt/hunt.test.mjs" ${pinned_nodes})
    set_tests_properties(hunt PROPERTIES ENVIRONMENT TICKWISE=$<TARGET_FILE:tickwise>)
  endif()
  add_test(NAME catalogue_on_node COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/teach/conform_catalogue" $<TARGET_FILE:tickwise> node)
  set_tests_properties(catalogue_on_node PROPERTIES ENVIRONMENT RUNS=1 SKIP_RETURN_CODE 77)
  add_test(NAME catalogue_and_manual COMMAND tickwise test scenarios README.md docs WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endif()
