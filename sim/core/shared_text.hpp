#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <string_view>

namespace tickwise {

/// Text that may be very long and has many holders, such as the output of a run: a view that keeps its bytes alive.
/// Copies share them. So does a text that is cleared and then written again alike, as by the next run of a program.
class SharedText : public std::string_view {
 public:
  SharedText() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a string.
  SharedText(const std::convertible_to<std::string_view> auto& text) { *this += text; }
  // There are no moves, which would leave a view behind with no bytes.
  SharedText(const SharedText&) = default;
  SharedText& operator=(const SharedText&) = default;
  ~SharedText() = default;

  /// `text` must not be a part of this one.
  SharedText& operator+=(std::string_view text);
  void clear() { remove_suffix(size()); }
  void remove_prefix(std::size_t) = delete;

 private:
  class Bytes;

  std::shared_ptr<Bytes> bytes_;  ///< They start with this text, and change only while it is their one holder.
};

}  // namespace tickwise
