add_library(tickwise_fuzz_targets STATIC targets.cpp)
tickwise_configure(tickwise_fuzz_targets)
target_link_libraries(tickwise_fuzz_targets PUBLIC tickwise_oracle)

add_executable(test_fuzz inputs_test.cpp)
tickwise_configure(test_fuzz)
target_link_libraries(test_fuzz PRIVATE tickwise_test_support tickwise_fuzz_targets)
add_test(NAME test_fuzz COMMAND test_fuzz)

# scripts/fuzz makes such a build.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(tickwise_fuzz entry.cpp)
  tickwise_configure(tickwise_fuzz)
  target_link_libraries(tickwise_fuzz PRIVATE tickwise_fuzz_targets -fsanitize=fuzzer)
endif()
