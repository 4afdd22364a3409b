#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "sim/core/site.hpp"

namespace tickwise {

enum class Family : std::uint8_t { node, browser };

/// A runtime that Tickwise models. Each loop keeps its own table of what sets its hosts apart.
struct Host {
  std::string_view name;  ///< Never the alias "node", but the version that it stands for.
  Family family = Family::node;

  bool operator==(const Host&) const = default;
};

[[nodiscard]] std::span<const Host> all_hosts();

/// The host that a user means by `name`, in any letter case. Throws an InputError, placed at `site`, if there is none.
[[nodiscard]] Host host_named(std::string_view name, const Site& site = {});

/// "node" or "browser".
[[nodiscard]] Host default_host(Family family);

}  // namespace tickwise
