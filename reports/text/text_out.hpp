#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "sim/core/shared_text.hpp"

namespace tickwise {

/// Where a report goes that can be too long to hold. It passes the text on in large pieces.
class TextOut {
 public:
  using Writer = std::function<void(TextOut&)>;
  using Drain = std::function<void(std::string_view)>;

  /// Gives all that `write` writes to `drain`.
  static void pour(const Writer& write, Drain drain) {
    TextOut out{std::move(drain)};
    write(out);
    out.flush();
  }

  TextOut& operator<<(std::string_view text) {
    if (held_.size() + text.size() > piece_bytes) flush();
    if (text.size() > piece_bytes) {
      drain_(text);
    } else {
      held_ += text;
    }
    return *this;
  }

  TextOut& operator<<(char letter) {
    if (held_.size() == piece_bytes) flush();
    held_ += letter;
    return *this;
  }

 private:
  static constexpr std::size_t piece_bytes = std::size_t{64} << 10U;

  explicit TextOut(Drain drain) : drain_(std::move(drain)) {}

  void flush() {
    drain_(held_);
    held_.clear();
  }

  Drain drain_;
  std::string held_;
};

/// All that `write` writes.
[[nodiscard]] inline SharedText written_by(const TextOut::Writer& write) {
  SharedText text;
  TextOut::pour(write, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace tickwise
