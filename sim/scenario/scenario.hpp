#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/simulation.hpp"

namespace tickwise {

/// Reads and checks a JSON scenario. `name` is the file that its sites give. Throws an InputError if it is not valid.
[[nodiscard]] std::unique_ptr<Source> read_scenario(std::string name, std::string text);

/// Whether `source` came from `read_scenario`.
[[nodiscard]] bool is_scenario(const Source& source);

/// A scenario as real runtimes can run it: with each `latency` that it pins left open.
[[nodiscard]] std::unique_ptr<Source> without_pinned_latency(const Source& scenario);

/// The JSON Schema of scenario files, made from the tables that the reader uses.
[[nodiscard]] std::string scenario_schema();

/// A scenario as the code that a person would have written for a real runtime.
struct Export {
  enum class Form : std::uint8_t { script, module, page };

  /// A real click that the code asks for.
  struct Click {
    std::string selector;
    Duration at{};
  };

  Form form = Form::script;
  std::string text;
  std::vector<Click> clicks;  ///< In the order of their times.

  /// The extension under which the text means what the scenario does: ".js", ".mjs" or ".html".
  [[nodiscard]] std::string_view extension() const;
};

/// Writes a scenario as JavaScript for `host`, or as HTML where it needs a page.
/// Throws an InputError if `scenario` did not come from `read_scenario`, and Unsupported if the host lacks a step.
[[nodiscard]] Export export_scenario(const Source& scenario, Host host);

}  // namespace tickwise
