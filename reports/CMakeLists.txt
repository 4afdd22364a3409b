tickwise_find_library(utf8proc utf8proc.h)

tickwise_library(reports .)
target_link_libraries(tickwise_reports PUBLIC tickwise_oracle PRIVATE nlohmann_json::nlohmann_json tickwise::utf8proc)
