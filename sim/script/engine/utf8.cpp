#include "sim/script/engine/utf8.hpp"

#include <algorithm>
#include <array>

namespace tickwise {
namespace {

struct ByteRange {
  unsigned char least;
  unsigned char most;

  [[nodiscard]] bool has(char character) const {
    const auto byte = static_cast<unsigned char>(character);
    return byte >= least && byte <= most;
  }
};

constexpr ByteRange continuation{0x80, 0xBF};

struct SequenceForm {
  std::size_t size;
  ByteRange first;
  ByteRange second = continuation;
};

/// Table 3-7 of the Unicode standard.
constexpr std::array<SequenceForm, 9> sequence_forms{{
    {1, {0x00, 0x7F}},
    {2, {0xC2, 0xDF}},
    {3, {0xE0, 0xE0}, {0xA0, 0xBF}},
    {3, {0xE1, 0xEC}},
    {3, {0xED, 0xED}, {0x80, 0x9F}},
    {3, {0xEE, 0xEF}},
    {4, {0xF0, 0xF0}, {0x90, 0xBF}},
    {4, {0xF1, 0xF3}},
    {4, {0xF4, 0xF4}, {0x80, 0x8F}},
}};

}  // namespace

std::string well_formed_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto starts_here = [&](const SequenceForm& form) { return form.first.has(bytes.front()); };
    const auto* form = std::ranges::find_if(sequence_forms, starts_here);
    const std::size_t whole = form == sequence_forms.end() ? 0 : form->size;
    std::size_t size = 1;
    while (size < std::min(whole, bytes.size()) && (size == 1 ? form->second : continuation).has(bytes[size])) ++size;
    text += size == whole ? bytes.substr(0, size) : "\uFFFD";
    bytes.remove_prefix(size);
  }
  return text;
}

}  // namespace tickwise
