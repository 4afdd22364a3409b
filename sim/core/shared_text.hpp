#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <string_view>

namespace tickwise {

/// Text that may be very long and has many holders, such as the output of a run. Copies share their bytes. So does a
/// text that is cleared and then written again alike, as by the next run of a program.
class SharedText {
 public:
  SharedText() = default;
  // It stands in for a string, and converts as one does.
  // NOLINTBEGIN(google-explicit-constructor)
  SharedText(const std::convertible_to<std::string_view> auto& text) { *this += text; }
  operator std::string_view() const { return view_; }
  // NOLINTEND(google-explicit-constructor)
  // There are no moves, which would leave a view behind with no bytes.
  SharedText(const SharedText&) = default;
  SharedText& operator=(const SharedText&) = default;
  ~SharedText() = default;

  /// `text` must not be a part of this one.
  SharedText& operator+=(std::string_view text);
  void clear() { view_ = {}; }

  [[nodiscard]] std::string_view view() const { return view_; }
  [[nodiscard]] std::size_t size() const { return view_.size(); }
  [[nodiscard]] bool empty() const { return view_.empty(); }
  [[nodiscard]] auto begin() const { return view_.begin(); }
  [[nodiscard]] auto end() const { return view_.end(); }

  bool operator==(const std::convertible_to<std::string_view> auto& other) const {
    return view_ == std::string_view{other};
  }
  auto operator<=>(const SharedText& other) const { return view_ <=> other.view_; }

 private:
  class Bytes;

  std::shared_ptr<Bytes> bytes_;  ///< They change only while they have one holder.
  std::string_view view_;         ///< The start of them.
};

}  // namespace tickwise
