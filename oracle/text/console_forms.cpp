#include "oracle/text/console_forms.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "oracle/text/lines.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

using TokenSpan = std::span<const KeyToken>;
using Form = std::vector<std::string>;

/// Whether the tokens start with these. "#" stands for any number.
bool opens_with(TokenSpan tokens, std::initializer_list<std::string_view> pattern) {
  return tokens.size() >= pattern.size() &&
         std::ranges::equal(pattern, tokens.first(pattern.size()), [](std::string_view wanted, const KeyToken& token) {
           return wanted == "#" ? token.kind == KeyToken::Kind::number : token.text == wanted;
         });
}

bool is_class_name(TokenSpan tokens) {
  const char first = tokens.front().text.front();
  return first >= 'A' && first <= 'Z' && tokens.size() > 1 && is_one_of(tokens[1].text, {"{", "["});
}

Form form_of(std::string_view text, bool with_class_names = true) {
  const std::vector<KeyToken> tokens = without_console_marks(key_tokens(text));
  Form form;
  for (TokenSpan rest = tokens; !rest.empty(); rest = rest.subspan(1)) {
    if (with_class_names || !is_class_name(rest)) form.push_back(spelling_of(rest.front()));
  }
  return form;
}

}  // namespace

std::string spelling_of(const KeyToken& token) {
  std::string text{token.text};
  if (token.kind == KeyToken::Kind::constant) boost::to_lower(text, std::locale::classic());
  return token.is_nested_string ? '"' + text : text;
}

std::vector<KeyToken> without_console_marks(TokenSpan tokens) {
  std::vector<KeyToken> kept;
  while (!tokens.empty()) {
    std::size_t size = 1;
    if (opens_with(tokens, {"(", "#", ")", "["}) || opens_with(tokens, {"(", "#", ")", "{"}) ||
        opens_with(tokens, {"<", "fulfilled", ">"}) || opens_with(tokens, {"<", "resolved", ">"})) {
      size = 3;
    } else if (opens_with(tokens, {"<", "#", "empty"}) && tokens.size() > 4) {
      // Node's `<7 empty items>` is a browser's `empty × 7`.
      kept.push_back(tokens[2]);
      if (tokens[1].text != "1") kept.push_back(tokens[1]);
      size = 5;
    } else if (opens_with(tokens, {"empty", "×", "#"}) || opens_with(tokens, {"empty", "x", "#"})) {
      kept.push_back(tokens[0]);
      size = 2;
    } else {
      kept.push_back(tokens[0]);
    }
    tokens = tokens.subspan(size);
  }
  return kept;
}

std::vector<Form> forms_of(const Print& print) {
  const std::string_view first_line = *LinesOf{print.text}.begin();
  if (print.channel == Print::Channel::uncaught) {
    const Form whole = form_of(first_line);
    if (whole.empty() || !names_error(whole.front())) return {whole};
    return {whole, {whole.front()}, {"Error"}, {"error"}, form_of(first_line.substr(whole.front().size()))};
  }
  // A stack is never written out as it was printed.
  const std::string_view text = std::string_view{print.text}.substr(0, print.text.find("\n    at "));
  if (text.find_first_of("{[") == std::string_view::npos) return {form_of(text)};
  return {form_of(text), form_of(text, false)};
}

bool is_opaque(std::string_view printed) {
  const auto has = [&](std::string_view part) { return has_part(printed, part); };
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"Function",   "function", "=>",      "[class",    "[Object",
                                              "[object",    "[Array",   "[Getter", "[Setter",   "[Circular",
                                              "[Arguments", "Symbol(",  "Error",   "Iterator]", "Entries]",
                                              "more item",  "<",        "GMT",     "00Z",       "\\"},
      has);
}

}  // namespace tickwise
