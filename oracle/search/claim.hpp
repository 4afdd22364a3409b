#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "oracle/text/line_list.hpp"

namespace tickwise {

/// The program prints these lines and no others. `[..]` in a line matches any text.
struct PrintsExactly {
  LineList lines;
  /// The exit code claimed. Empty accepts any, which is what `--possible` means without `--exit-code`.
  std::optional<int> exit_code = 0;
  /// Whether the exit itself is claimed, so that a process which stays alive breaks the claim.
  bool must_exit = false;
};

/// Both lines are printed, and the first `earlier` comes before the first `later`. `[..]` matches any text.
struct PrintsBefore {
  std::string earlier;
  std::string later;
};

/// The program ends with this exit code. On a browser host, 0 also means that it leaves no error unhandled.
struct ExitsWith {
  int exit_code = 0;
  /// Whether a run that `Limits::until` cuts off leaves the claim open. Or else it counts with the code that it has
  /// set.
  bool must_exit = false;
};

using Claim = std::variant<PrintsExactly, PrintsBefore, ExitsWith>;

/// Whether a printed line is the claimed one, in which `[..]` matches any text. Trailing blanks do not count.
[[nodiscard]] bool line_matches(std::string_view claimed, std::string_view printed);

/// Whether some line matches both a claimed line and a `pattern` that has `[..]` too.
[[nodiscard]] bool may_match(std::string_view claimed, std::string_view pattern);

}  // namespace tickwise
