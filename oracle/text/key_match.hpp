#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/text/print.hpp"

// Finds what a program printed in the text of an answer key, however that is quoted, wrapped, numbered or annotated.
// What was printed only tells what each part of the key is, and has no say in their order.

namespace tickwise {

/// A stretch of a key. Remarks belong to none.
struct KeyPart {
  enum class Kind : std::uint8_t {
    print,
    value,  ///< It claims something that was not printed.
    words,  ///< It may be prose.
  };

  Kind kind = Kind::words;
  std::string_view text;
  std::uint32_t line = 0;  ///< In the key, from 0.
  std::size_t print = 0;
  std::size_t tokens = 0;
  bool opens_with_value = false;
};

struct KeyMatch {
  std::vector<KeyPart> parts;
  std::vector<std::size_t> missing;  ///< The prints to the output that the key lacks.
  bool has_remark = false;
  bool has_ellipsis = false;

  [[nodiscard]] std::size_t count(KeyPart::Kind kind) const;
  /// Whether it has all of the output, and no other value.
  [[nodiscard]] bool is_complete() const;
};

/// `code` is the program: a text that it has as a string is no prose. The parts point into `key`.
[[nodiscard]] KeyMatch match_key(std::string_view key, std::span<const Print> prints, std::string_view code);

}  // namespace tickwise
