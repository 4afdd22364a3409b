add_executable(tickwise_campaign main.cpp comparisons.cpp recordings.cpp shrink.cpp tally.cpp)
tickwise_configure(tickwise_campaign)
target_link_libraries(tickwise_campaign PRIVATE tickwise_oracle nlohmann_json::nlohmann_json)
