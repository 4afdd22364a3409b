#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/system/input_kind.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// The part of a program's text that a learner reads.
struct Listing {
  InputKind kind = InputKind::js;
  std::uint32_t first_line = 1;
  std::vector<std::string> lines;
};

/// A program, with what a teacher says about it.
struct Puzzle {
  std::string name;  ///< What loads it on a command line.
  std::string title;
  std::string description;  ///< What it teaches. It gives the answer away, as the title often does.
  std::string level;        ///< The heading of its part of a course, or empty.
  std::string topic;        ///< The heading under that, or empty.
  std::string lesson;       ///< The path of the lesson that it is in, or empty.
  std::string heading;      ///< The nearest above it there.
  std::uint32_t line = 0;   ///< Of its fence there.
  Listing listing;
  std::shared_ptr<const Source> source;
};

/// Takes the title and description from a scenario's keys, or from `title:` and `description:` comments at the top.
[[nodiscard]] Puzzle make_puzzle(std::string name, std::shared_ptr<const Source> source);

/// The puzzle with nothing that gives its answer away. A scenario is shown as JavaScript for `host`.
[[nodiscard]] Listing question_of(const Puzzle& puzzle, Host host);

}  // namespace tickwise
