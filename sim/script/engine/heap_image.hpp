#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "sim/script/engine/arena.hpp"
#include "sim/script/script_input.hpp"

namespace tickwise {

/// An arena in which a host's library has been loaded. The build makes one for each host with the finished program, and
/// adds them to it as a section. A run maps one in the place of loading, and pays only for the pages that it touches.
///
/// An arena points into itself, into the program, and into the one object that owns it. It must lie where it was made,
/// and the other pointers are moved.
class HeapImage {
 public:
  /// What goes into the section, where images follow each other. It is empty if the arena is not at its usual address.
  [[nodiscard]] static HeapImages of(std::string_view host, const Arena& arena, std::span<const std::byte> owner);

  /// False if the program has no image for that host, or the arena cannot take it.
  [[nodiscard]] static bool map(std::string_view host, Arena& arena, std::span<const std::byte> owner);
};

}  // namespace tickwise
