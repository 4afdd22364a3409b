tickwise_library(oracle .)
target_link_libraries(tickwise_oracle PUBLIC tickwise_sim tickwise_script PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
