#include "sim/script/browser/seen_ids.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <vector>

#include "sim/script/tokens.hpp"

namespace tickwise {
namespace {

using Words = std::initializer_list<std::string_view>;
using TokenSpan = std::span<const std::string_view>;

bool is_among(std::string_view token, Words words) { return std::ranges::find(words, token) != words.end(); }

bool ends_with(TokenSpan tokens, Words words) {
  return tokens.size() >= words.size() && std::ranges::equal(tokens.last(words.size()), words);
}

/// 1 for a token that opens a bracket, and -1 for one that closes it.
int bracket_step(std::string_view token) {
  if (is_among(token, {"(", "[", "{"})) return 1;
  return is_among(token, {")", "]", "}"}) ? -1 : 0;
}

/// Whether it hands the value of what follows to something other than a plain operator.
bool takes_value(std::string_view token) {
  return token.ends_with("${") ||
         is_among(token, {"=", ",", "return", "yield", "throw", "case", "default", "extends", "await", "new"});
}

/// Whether an expression that follows these tokens begins a statement, with or without a semicolon before it.
bool ends_statement(TokenSpan before) {
  if (before.empty()) return true;
  const std::string_view last = before.back();
  if (takes_value(last) || is_among(last, {"typeof", "void", "delete", "in", "of", "instanceof"})) return false;
  return is_among(last, {";", "{", "}", ")", "]"}) || is_word_character(last.front());
}

/// Whether an expression that follows these is a branch of a statement such as `a ? b : c;` or `a || b;`.
bool leads_to_branch(TokenSpan before) {
  if (before.empty() || !is_among(before.back(), {"?", ":", "&", "|"})) return false;
  int depth = 0;
  int open_colons = 0;  // One with no question mark before it follows the key of a property.
  for (; !before.empty(); before = before.first(before.size() - 1)) {
    const std::string_view token = before.back();
    if (depth == 0 && is_among(token, {";", "{"})) break;
    depth += bracket_step(token);
    if (depth > 0 || token.ends_with("${") || (depth == 0 && takes_value(token))) return false;
    if (depth == 0 && token == ":") ++open_colons;
    if (depth == 0 && token == "?" && open_colons > 0) --open_colons;
  }
  return open_colons == 0;
}

/// Whether these end as `new Promise((resolve) =>` does. A promise drops what its executor returns.
bool opens_executor(TokenSpan before) {
  if (!ends_with(before, {"=", ">"}) || before.size() < 6) return false;
  before = before.first(before.size() - 2);
  return ends_with(before.first(before.size() - (before.back() == ")" ? 3 : 1)), {"new", "Promise", "("});
}

/// The token after the arguments that `rest` begins with, or ";" at the end of the text.
std::string_view token_after_arguments(TokenSpan rest) {
  int depth = 0;
  const auto last = std::ranges::find_if(rest, [&depth](auto token) { return (depth += bracket_step(token)) == 0; });
  return rest.end() - last > 1 ? last[1] : ";";
}

/// Whether the name at `index` is called, and nothing is done with the result.
bool is_dropped_call(TokenSpan tokens, std::size_t index) {
  TokenSpan before = tokens.first(index);
  const TokenSpan rest = tokens.subspan(index + 1);
  if (rest.empty() || rest.front() != "(") return false;
  if (ends_with(before, {"window", "."})) before = before.first(before.size() - 2);
  const std::string_view next = token_after_arguments(rest);
  if (opens_executor(before)) return next == ")";
  const bool begins_statement = is_word_character(next.front()) && !is_among(next, {"in", "instanceof"});
  return (begins_statement || is_among(next, {";", "}", ":"})) && (ends_statement(before) || leads_to_branch(before));
}

/// A string counts too, since it may be code or the key of a property.
bool has_any(std::string_view token, Words words) {
  return std::ranges::any_of(words, [token](auto word) { return token.find(word) != std::string_view::npos; });
}

bool may_see_ids(TokenSpan tokens, Words makers, Words cancellers) {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const std::string_view token = tokens[index];
    const bool may_load_code = has_any(token, {"import", "src", "eval", "createElement"});
    if (may_load_code || has_any(token, cancellers)) return true;
    if (has_any(token, makers) && !(is_among(token, makers) && is_dropped_call(tokens, index))) return true;
  }
  return false;
}

}  // namespace

SeenIds ids_seen_by(std::string_view script) {
  std::vector<std::string_view> tokens;
  Tokens reader{script};
  for (std::string_view token = reader.next(); !token.empty(); token = reader.next()) tokens.push_back(token);
  return {.timers = may_see_ids(tokens, {"setTimeout", "setInterval"}, {"clearTimeout", "clearInterval"}),
          .idle_callbacks = may_see_ids(tokens, {"requestIdleCallback"}, {"cancelIdleCallback"})};
}

}  // namespace tickwise
