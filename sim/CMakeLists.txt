tickwise_library(sim core node browser scenario)
target_link_libraries(tickwise_sim PUBLIC ${tickwise_fmt} PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(script)
