if(EMSCRIPTEN)
  tickwise_library(oracle delays search)
  target_link_libraries(tickwise_oracle PUBLIC tickwise_sim tickwise_script)
  return()
endif()

tickwise_library(oracle .)
target_link_libraries(tickwise_oracle PUBLIC tickwise_sim tickwise_script PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

tickwise_find_library(cmark-gfm cmark-gfm.h)
tickwise_find_library(cmark-gfm-extensions cmark-gfm-core-extensions.h)
target_link_libraries(tickwise_oracle PRIVATE tickwise::cmark-gfm-extensions tickwise::cmark-gfm)

set(puzzles *.js *.mjs *.json *.html README.md)
list(TRANSFORM puzzles PREPEND "${PROJECT_SOURCE_DIR}/scenarios/")
tickwise_embed(tickwise_oracle catalogue_files ${puzzles})
tickwise_embed(tickwise_oracle harness_files "${CMAKE_CURRENT_SOURCE_DIR}/conform/js/*.js")
