include(TickwiseScript)

set(packages "${PROJECT_BINARY_DIR}/npm")
tickwise_provide_javascript("${PROJECT_BINARY_DIR}/quickjs" "${packages}")

if(NOT TICKWISE_HAS_JAVASCRIPT)
  add_library(tickwise_script STATIC absent/without_engine.cpp source_text.cpp tokens.cpp)
  tickwise_configure(tickwise_script)
  target_link_libraries(tickwise_script PUBLIC tickwise_sim)
  return()
endif()

tickwise_add_quickjs("${PROJECT_BINARY_DIR}/quickjs")

add_executable(tickwise_embed tools/embed.cpp)
tickwise_configure(tickwise_embed)
target_link_libraries(tickwise_embed PRIVATE tickwise_quickjs)
if(EMSCRIPTEN)
  # It runs under Node, so the bytecode comes from the very engine that will read it.
  target_link_options(tickwise_embed PRIVATE -sNODERAWFS)
endif()

set(js "${CMAKE_CURRENT_SOURCE_DIR}/js")
set(table "${CMAKE_CURRENT_BINARY_DIR}/builtin_table.cpp")
file(GLOB_RECURSE builtins CONFIGURE_DEPENDS "${js}/*.js")
file(GLOB patches CONFIGURE_DEPENDS patches/*.patch)
add_custom_command(
  OUTPUT "${table}"
  COMMAND tickwise_embed "${CMAKE_CURRENT_SOURCE_DIR}/tools/embed.js" "${table}" "${CMAKE_CURRENT_SOURCE_DIR}/tools"
          "${js}" "${packages}" ${builtins}
  DEPENDS tickwise_embed tools/embed.js tools/global_rows.js tools/list_builtins.js js/host_builtins.json
          ${patches} "${PROJECT_SOURCE_DIR}/package-lock.json" ${builtins}
  COMMENT "Compiling the built-in JavaScript"
  VERBATIM)

set(library "${CMAKE_CURRENT_BINARY_DIR}/node_library.cpp")
list(TRANSFORM TICKWISE_NODE_EXTRACTS APPEND /facts.json OUTPUT_VARIABLE facts)
add_custom_command(
  OUTPUT "${library}"
  COMMAND tickwise_embed "${CMAKE_CURRENT_SOURCE_DIR}/tools/embed_library.js" "${library}" ${TICKWISE_NODE_EXTRACTS}
  DEPENDS tickwise_embed tools/embed_library.js ${facts}
  COMMENT "Compiling Node's library"
  VERBATIM)

tickwise_library(script engine node browser platform/${tickwise_platform})
tickwise_find_library(gumbo gumbo.h)
tickwise_find_library(nettle nettle/nettle-meta.h)
target_link_libraries(tickwise_script PRIVATE tickwise::gumbo tickwise::nettle)
target_sources(tickwise_script PRIVATE script.cpp directives.cpp source_text.cpp tokens.cpp "${table}")
if(EMSCRIPTEN)
  # Each version becomes a file; see platform/wasm/loaded_library.hpp.
  add_executable(tickwise_pack_libraries tools/wasm/pack_libraries.cpp platform/wasm/library_pack.cpp "${library}")
  tickwise_configure(tickwise_pack_libraries)
  target_link_libraries(tickwise_pack_libraries PRIVATE tickwise_sim)
  target_link_options(tickwise_pack_libraries PRIVATE -sNODERAWFS)
  add_custom_command(TARGET tickwise_pack_libraries POST_BUILD COMMAND tickwise_pack_libraries "${tickwise_packs}")
else()
  target_sources(tickwise_script PRIVATE "${library}")
endif()
set_source_files_properties("${table}" "${library}"
                            PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
tickwise_add_llhttp(tickwise_script)
target_link_libraries(tickwise_script PUBLIC tickwise_sim PRIVATE tickwise_quickjs)
# GCC would join the halves of each JSValue again; see engine/value.hpp.
target_compile_options(tickwise_script PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
