#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace tickwise {

/// A run as it stood between two turns of its loop, from which any number of runs can go on.
///
/// It copies objects whole, so no field can be forgotten. Each is put back at its own address, where the references
/// that the copies hold still lead.
class Checkpoint {
 public:
  template <std::copy_constructible Part>
  void keep(Part& part) {
    on_restore(sizeof(Part), [&part, copy = part] {
      if constexpr (std::copyable<Part>) {
        part = copy;
      } else {
        Part fresh = copy;
        std::destroy_at(&part);
        std::construct_at(&part, std::move(fresh));
      }
    });
  }

  template <typename... Parts>
  void keep_each(Parts&... parts) {
    (keep(parts), ...);
  }

  /// For state that is not an object. `bytes` is about what `action` holds.
  void on_restore(std::size_t bytes, std::function<void()> action) {
    bytes_ += bytes;
    actions_.push_back(std::move(action));
  }

  /// Says that it is of use only while `condition` holds.
  void require(std::function<bool()> condition) { conditions_.push_back(std::move(condition)); }

  [[nodiscard]] bool is_usable() const {
    return std::ranges::all_of(conditions_, [](const auto& condition) { return condition(); });
  }

  void restore() const {
    for (const auto& action : actions_) action();
  }

  /// It leaves out what the kept objects have allocated.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::vector<std::function<void()>> actions_;
  std::vector<std::function<bool()>> conditions_;
  std::size_t bytes_ = 0;
};

}  // namespace tickwise
