tickwise_find_library(utf8proc utf8proc.h)

tickwise_library(reports .)
target_link_libraries(tickwise_reports PUBLIC tickwise_oracle PRIVATE nlohmann_json::nlohmann_json tickwise::utf8proc)
tickwise_embed(tickwise_reports page_assets page/assets/*.css page/assets/*.html page/assets/*.js)
