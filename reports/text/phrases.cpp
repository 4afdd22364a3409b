#include "reports/text/phrases.hpp"

#include <fmt/core.h>

#include "oracle/system/windows.hpp"
#include "reports/text/layout.hpp"

namespace tickwise {

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string list_of(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index != 0) text += index + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
    text += items[index];
  }
  return text;
}

std::string in_milliseconds(Duration span) { return fmt::format("{} ms", to_milliseconds(span)); }

std::string in_quotes(std::string_view line) {
  constexpr std::size_t widest = 100;
  return fmt::format("\"{}\"", clip(printable(line), widest));
}

std::string capitalized(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  return text;
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@=";
  if (!text.empty() && text.front() != '=' && text.find_first_not_of(plain) == std::string_view::npos)
    return std::string{text};
  // Only double quotes mean the same to cmd, PowerShell and bash.
  if (is_on_windows() && text.find_first_of("\"$%!`\\") == std::string_view::npos) return fmt::format("\"{}\"", text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
  return word + "'";
}

}  // namespace tickwise
