#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "oracle/golden/test_case.hpp"

namespace tickwise {

/// The tests in these files and folders, each once, in the order of their paths. `max_bytes` bounds a lesson.
/// Throws an InputError if one of the paths does not exist.
[[nodiscard]] std::vector<TestCase> find_tests(const std::vector<std::string>& paths, std::size_t max_bytes);

/// Part `index` of `count`, from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

/// Deals tests out in turn, so that the shards are even and together hold each test once.
[[nodiscard]] std::vector<TestCase> tests_of_shard(std::vector<TestCase> tests, Shard shard);

}  // namespace tickwise
