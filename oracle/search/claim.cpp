#include "oracle/search/claim.hpp"

namespace tickwise {
namespace {

constexpr std::string_view wildcard = "[..]";

std::string_view without_trailing_blanks(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

}  // namespace

bool line_matches(std::string_view claimed, std::string_view printed) {
  claimed = without_trailing_blanks(claimed);
  std::size_t gap = claimed.find(wildcard);
  if (gap == std::string_view::npos) return claimed == without_trailing_blanks(printed);

  if (!printed.starts_with(claimed.substr(0, gap))) return false;
  printed.remove_prefix(gap);
  claimed.remove_prefix(gap + wildcard.size());
  while ((gap = claimed.find(wildcard)) != std::string_view::npos) {
    const std::size_t found = printed.find(claimed.substr(0, gap));
    if (found == std::string_view::npos) return false;
    printed.remove_prefix(found + gap);
    claimed.remove_prefix(gap + wildcard.size());
  }
  return without_trailing_blanks(printed).ends_with(claimed);
}

// If both have a wildcard, those can take all that lies between their first and their last.
bool may_match(std::string_view claimed, std::string_view pattern) {
  if (claimed.find(wildcard) == std::string_view::npos) {
    // A number may be padded, or be no text at all.
    return line_matches(pattern, claimed) ||
           line_matches(pattern, std::string{claimed} + std::string(pattern.size(), ' '));
  }
  const auto head = [](std::string_view text) { return text.substr(0, text.find(wildcard)); };
  const auto tail = [](std::string_view text) {
    return without_trailing_blanks(text).substr(text.rfind(wildcard) + wildcard.size());
  };
  return (head(claimed).starts_with(head(pattern)) || head(pattern).starts_with(head(claimed))) &&
         (tail(claimed).ends_with(tail(pattern)) || tail(pattern).ends_with(tail(claimed)));
}

}  // namespace tickwise
