#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "oracle/system/input_kind.hpp"
#include "sim/core/host.hpp"

namespace tickwise {

/// What is in the playground's editor. It sees no file but itself.
struct TypedProgram {
  std::string text;
  InputKind kind = InputKind::js;
  std::vector<Host> hosts;  ///< With none, those that `tickwise report` would choose.
};

/// How hard to look for the margin of a program that has one order.
enum class Margins : std::uint8_t { brief, full };

// Each of these throws an InputError if the program is refused.

/// The step-through page's data, and what the playground shows beside it.
[[nodiscard]] std::string orders_json(const TypedProgram& program, Margins margins);

/// What `tickwise check --answer` says of a guess, on each host.
[[nodiscard]] std::string verdicts_json(const TypedProgram& program, const std::string& guess);

/// The page that `tickwise report` writes.
[[nodiscard]] std::string single_file(const TypedProgram& program);

}  // namespace tickwise
