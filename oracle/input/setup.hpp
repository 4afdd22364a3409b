#pragma once

#include <optional>

#include "sim/core/simulation.hpp"

namespace tickwise {

/// What the user asks for, over what a file says about itself.
struct Overrides {
  /// A bound of Bounds, where an empty one is "any".
  using Bound = std::optional<Duration>;

  std::optional<Host> host;
  std::optional<Bound> slack;
  std::optional<Bound> latency;
  Limits limits;

  // These give way to the file.
  std::optional<Host> default_host;  ///< Stands for its family's usual host.
  bool any_slack_by_default = false;
  bool pause_by_default = false;  ///< Allows `Bounds::usual_pause` unless somebody gives a slack or a latency.
};

/// How to run a source.
struct Setup {
  Host host;
  bool host_chosen = false;  ///< The user or the file named the host.
  Bounds bounds;
  Limits limits;
};

/// The host for a major version of Node. One that is not modelled stands for the next that is, or else the newest.
[[nodiscard]] Host nearest_node(std::uint64_t major);

/// Takes each setting from `overrides`, else from the file, else its default. A slack of "any" lifts the latency bound
/// too, unless that is given.
[[nodiscard]] Setup choose_setup(const Source& source, const Overrides& overrides);

}  // namespace tickwise
