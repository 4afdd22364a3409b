add_library(tickwise_campaign_parts STATIC comparisons.cpp recordings.cpp shrink.cpp tally.cpp)
tickwise_configure(tickwise_campaign_parts)
target_link_libraries(tickwise_campaign_parts PUBLIC tickwise_oracle PRIVATE nlohmann_json::nlohmann_json)

add_executable(tickwise_campaign main.cpp)
tickwise_configure(tickwise_campaign)
target_link_libraries(tickwise_campaign PRIVATE tickwise_campaign_parts tickwise_test_generator)

# A quick slice of scripts/campaign. A runtime that is missing, or is none of the modelled ones, skips its part.
function(tickwise_campaign_slice name)
  add_test(NAME campaign_${name} COMMAND tickwise_campaign ${ARGN})
  set_tests_properties(campaign_${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

tickwise_campaign_slice(engine engine 0 270)
tickwise_campaign_slice(node real 0 30 node)
tickwise_campaign_slice(node_rules rules "${PROJECT_SOURCE_DIR}/tests/data/steps.txt" node)
tickwise_campaign_slice(chromium real 0 15 chromium)
