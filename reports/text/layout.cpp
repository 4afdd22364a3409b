#include "reports/text/layout.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace tickwise {
namespace {

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code = -1;  ///< Negative for a byte that is not UTF-8.
};

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = static_cast<unsigned char>(text.front());
  utf8proc_ssize_t size = 1;
  if (code >= 0x80) {
    size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  }
  const Character character{text.substr(0, size > 0 ? static_cast<std::size_t>(size) : 1), code};
  text.remove_prefix(character.bytes.size());
  return character;
}

/// Takes what a reader sees as one character, such as a letter with its marks or a joined emoji. Returns its width.
std::size_t take_grapheme(std::string_view& text) {
  constexpr utf8proc_int32_t emoji_form = 0xFE0F;
  utf8proc_int32_t code = take_character(text).code;
  if (code < 0) return 1;
  auto width = static_cast<std::size_t>(utf8proc_charwidth(code));
  utf8proc_int32_t state = 0;
  while (!text.empty() && static_cast<unsigned char>(text.front()) >= 0x80) {
    std::string_view rest = text;
    const utf8proc_int32_t next = take_character(rest).code;
    if (next < 0 || utf8proc_grapheme_break_stateful(code, next, &state)) break;
    if (next == emoji_form || utf8proc_get_property(next)->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR)
      width = 2;
    code = next;
    text = rest;
  }
  return width;
}

std::size_t columns_to_fill(std::string_view text, std::size_t width) {
  return width - std::min(width, display_width(text));
}

std::string plain_form(std::string_view text) {
  const std::string terminated{text};
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded{
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(terminated.c_str())), std::free};
  std::string plain = folded ? reinterpret_cast<const char*>(folded.get()) : terminated;
  std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '\t'; });
  return plain;
}

}  // namespace

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

bool look_alike(std::string_view left, std::string_view right) { return plain_form(left) == plain_form(right); }

std::string printable(std::string_view text) {
  if (is_plain_ascii(text)) return std::string{text};
  std::string shown;
  while (!text.empty()) {
    const auto [bytes, code] = take_character(text);
    if (code == '\n' || code == '\r' || code == '\t') {
      shown += code == '\n' ? "\\n" : (code == '\r' ? "\\r" : "\\t");
    } else if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      shown += fmt::format("\\x{:02x}", code < 0 ? static_cast<unsigned char>(bytes.front()) : code);
    } else {
      shown += bytes;
    }
  }
  return shown;
}

std::size_t display_width(std::string_view text) {
  if (is_plain_ascii(text)) return text.size();
  std::size_t width = 0;
  while (!text.empty()) {
    if (text.front() == '\x1b') {
      text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
    } else {
      width += take_grapheme(text);
    }
  }
  return width;
}

std::string pad(std::string_view text, std::size_t width) {
  return std::string{text}.append(columns_to_fill(text, width), ' ');
}

std::string pad_left(std::string_view text, std::size_t width) {
  return std::string(columns_to_fill(text, width), ' ').append(text);
}

std::string clip(std::string_view text, std::size_t width) {
  if (text.size() <= width) return std::string{text};
  std::string_view rest = text;
  std::size_t kept = 0;
  for (std::size_t used = 0; !rest.empty();) {
    used += take_grapheme(rest);
    if (used > width) return std::string{text.substr(0, kept)} + "…";
    if (used < width) kept = text.size() - rest.size();
  }
  return std::string{text};
}

std::string wrap(std::string_view text, std::size_t width, std::string_view indent) {
  std::string wrapped;
  wrapped.reserve(2 * indent.size() + text.size() + 2);
  wrapped += indent;
  std::size_t used = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    const std::size_t word_width = display_width(word);
    if (used != 0 && indent.size() + used + 1 + word_width > width) {
      wrapped.append("\n").append(indent);
      used = 0;
    } else if (used != 0) {
      wrapped += ' ';
      ++used;
    }
    wrapped += word;
    used += word_width;
  }
  wrapped += '\n';
  return wrapped;
}

std::string table_line(std::span<const std::string_view> cells, std::span<const std::size_t> widths,
                       std::string_view indent) {
  constexpr std::size_t gap = 2;
  std::string line{indent};
  for (std::size_t column = 0; column < cells.size(); ++column) {
    line += cells[column];
    if (column + 1 < cells.size()) line.append(columns_to_fill(cells[column], widths[column]) + gap, ' ');
  }
  line.erase(line.find_last_not_of(' ') + 1);
  line += '\n';
  return line;
}

std::string table(const std::vector<Row>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    // A row's last cell is never padded, so it may run on without widening its column.
    for (std::size_t column = 0; column + 1 < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::string text;
  for (const Row& row : rows) text += table_line(std::vector<std::string_view>{row.begin(), row.end()}, widths, indent);
  return text;
}

}  // namespace tickwise
