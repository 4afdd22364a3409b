#pragma once

#include <string_view>

namespace tickwise {

/// A rule of an event loop, with the one name and wording that traces, verdicts, pages and docs share.
/// Rules are constants with static storage, so that they can be held and compared by address.
struct Rule {
  std::string_view name;     ///< In kebab-case, unique in the project.
  std::string_view wording;  ///< One or two full sentences, for a learner.
  std::string_view source;   ///< The standard or source file that says so.
};

}  // namespace tickwise
