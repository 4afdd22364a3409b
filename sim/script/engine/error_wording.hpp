#pragma once

#include <string>
#include <string_view>

namespace tickwise {

/// An error that QuickJS has made, and the code that it points at.
struct EngineError {
  std::string_view message;
  std::string_view before;  ///< The line of the program up to the error's column.
  std::string_view after;   ///< The rest of the program.
  std::string_view native;  ///< The built-in function that threw, if one did.
};

enum class Wording : unsigned char { v8, v8_of_node_10, spider_monkey };

/// The message as the host's engine words it, where that is known; else as it is.
[[nodiscard]] std::string reworded(const EngineError& error, Wording wording);

}  // namespace tickwise
