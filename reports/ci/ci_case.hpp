#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/site.hpp"

namespace tickwise {

enum class CiStatus : std::uint8_t { passed, skipped, failed, no_verdict };

/// Something that keeps a test from passing.
struct CiProblem {
  Site site;
  std::string_view type;
  std::string text;  ///< Printable lines, each with its line end.
};

/// A test as a CI system is told of it.
struct CiCase {
  std::string name;
  CiStatus status = CiStatus::passed;
  std::string_view type;  ///< The command's own word for the status.
  std::string message;
  std::string details;  ///< Printable lines.
  std::vector<CiProblem> problems;
};

using CiCases = std::vector<CiCase>;

}  // namespace tickwise
