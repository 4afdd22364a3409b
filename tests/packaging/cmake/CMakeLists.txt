# A user's project, for scripts/try-packages.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)

if(URL)
  include(FetchContent)
  FetchContent_Declare(tickwise GIT_REPOSITORY "${URL}" GIT_TAG "${COMMIT}")
  FetchContent_MakeAvailable(tickwise)
else()
  find_package(tickwise 0.1 REQUIRED COMPONENTS library)
endif()
file(GENERATE OUTPUT program.txt CONTENT "$<TARGET_FILE:tickwise::tickwise>")

add_executable(count_orders count_orders.cpp)
target_link_libraries(count_orders PRIVATE tickwise::library)

enable_testing()
tickwise_add_tests(orders SHARDS 2)
add_test(NAME library COMMAND count_orders "${CMAKE_CURRENT_SOURCE_DIR}/orders/race.js")
set_tests_properties(library PROPERTIES PASS_REGULAR_EXPRESSION "^2 orders")
