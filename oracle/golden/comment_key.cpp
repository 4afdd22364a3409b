#include "oracle/golden/comment_key.hpp"

#include <fmt/core.h>

#include <map>

#include "oracle/golden/answer_key.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/text/console_forms.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

std::vector<Print> prints_of(const KeyTrial& trial, LineRange statement) {
  std::vector<Print> prints;
  std::ranges::copy_if(trial.prints, std::back_inserter(prints), [&](const Print& print) {
    return std::ranges::any_of(print.lines, [&](std::uint32_t line) { return statement.has(line); });
  });
  return prints;
}

/// Whether a comment names some of its statement's prints in their order, and no other value. It may go on to explain.
bool agrees(const KeyMatch& match) {
  std::optional<std::size_t> last;
  for (const KeyPart& part : match.parts) {
    if (part.kind == KeyPart::Kind::print) {
      if (last > part.print) return false;
      last = part.print;
    } else if (part.kind == KeyPart::Kind::value) {
      return last && (!part.opens_with_value || part.tokens > 3);
    }
  }
  return last.has_value();
}

std::string text_of(const std::vector<Print>& prints) {
  std::string text;
  for (const Print& print : prints) text.append(text.empty() ? "" : ", ").append(without_blanks(print.text));
  return text;
}

/// Whether a comment shows the value that is printed after a caption, as in `console.log('sum', sum); // 3`.
bool shows_last_value(const AnswerKey& key, const Print& print) {
  const std::vector<KeyToken> written = key_tokens(key.text);
  const std::vector<KeyToken> printed = key_tokens(print.text);
  if (written.empty() || written.size() >= printed.size() || !is_value_token(written.front())) return false;
  const auto start = printed.end() - std::ssize(written);
  return (start - 1)->kind == KeyToken::Kind::word && !(start - 1)->nested &&
         std::ranges::equal(written, std::span{start, printed.end()}, {}, spelling_of, spelling_of);
}

/// Whether a program leaves a gap for the reader to fill, or looks at a page or a store that another block set up.
bool may_need_more(const KeyTrial& trial) {
  const std::string_view code = trial.source->text();
  const bool has_page = has_part(code, "<script");
  return has_any(lower_words(code), {"your", "todo", "localstorage", "sessionstorage", "cookie"}) ||
         has_part(code, " ... ") || (!has_page && has_part(code, "document."));
}

/// Whether a comment is nothing but a value, of the shape of the one that is printed.
bool contradicts(const KeyTrial& trial, const AnswerKey& key, const std::vector<Print>& prints) {
  const std::string printed = text_of(prints);
  const KeyMatch match = match_key(key.text, prints, trial.source->text());
  if (match.has_remark || match.has_ellipsis || is_opaque(printed) || key.statements.size() != 1) return false;
  if (!trial.doubt().empty() || may_need_more(trial)) return false;
  // Beside `console.log(3)`, another number is its place in the order.
  if (has_part(trial.source->text(), fmt::format("({})", printed))) return false;
  // An exercise shows what its unfinished function should give.
  const bool is_unfinished = has_any(lower_words(printed), {"undefined", "nan"});
  if (is_unfinished && key.standing == AnswerKey::Standing::nearby) return false;
  return have_one_shape(key.text, printed);
}

bool has_one_order(const KeyTrial& trial) {
  SearchOptions search = trial.search;
  search.details = false;
  search.max_orders = 2;
  const Exploration found = explore(*trial.simulation, search);
  return found.coverage.complete() && found.orders.size() == 1;
}

bool starts_with_value(const AnswerKey& key) {
  const std::vector<KeyToken> tokens = key_tokens(key.text);
  return !tokens.empty() && is_value_token(tokens.front());
}

KeyVerdict verify_statement(const KeyTrial& trial, const AnswerKey& key) {
  for (const LineRange statement : key.statements) {
    const KeyMatch match = match_key(key.text, prints_of(trial, statement), trial.source->text());
    // A comment above a statement is more often about what it does.
    if (agrees(match) && (statement.last <= key.line || match.count(KeyPart::Kind::words) == 0))
      return {KeyVerdict::Result::right};
  }
  if (key.statements.empty() || key.statements.front().last > key.line) return {};
  const std::vector<Print> prints = prints_of(trial, key.statements.front());
  if (prints.empty()) return {};
  if (shows_last_value(key, prints.front())) return {KeyVerdict::Result::right};
  const std::string difference = fmt::format("the comment says \"{}\", but on {} its statement prints \"{}\"",
                                             without_blanks(key.text), trial.setup.host.name, text_of(prints));
  if (contradicts(trial, key, prints) && has_one_order(trial))
    return {KeyVerdict::Result::wrong, difference, trial.setup};
  if (key.standing == AnswerKey::Standing::nearby && !starts_with_value(key)) return {};
  return unsure_verdict(trial.doubt().empty() ? difference + ", which may mean the same" : trial.doubt());
}

}  // namespace

KeyVerdict verify_comment(const KeyTrial& trial, const AnswerKey& key) {
  using enum KeyVerdict::Result;
  KeyVerdict statement = verify_statement(trial, key);
  if (statement.result == right && key.is_beside_code) return statement;
  KeyVerdict whole = verify_whole_output(trial, key);
  const bool is_whole = whole.is_about_order || whole.result == right ||
                        (!key.is_beside_code && statement.result != right && whole.result == wrong);
  if (is_whole) return whole;
  if (statement.result != no_key || whole.result != wrong) return statement.result == no_key ? whole : statement;
  return unsure_verdict("the comment's statement prints nothing");
}

bool annotates_a_print(const LessonBlock& block, const AnswerKey& key) {
  if (!key.is_beside_code || !starts_with_value(key)) return false;
  const std::string_view line = trailing_lines(leading_lines(block.code, key.line - block.line), 1);
  const std::string_view code = line.substr(0, line.find("//"));
  return has_part(code, "console.log") || has_part(code, "alert(");
}

std::optional<AnswerKey> key_of_numbered_statements(const KeyTrial& trial, const LessonBlock& block) {
  std::map<std::string, const Print*> numbered;
  AnswerKey whole{.standing = AnswerKey::Standing::labelled};
  bool counts_lines = true;
  bool shows_values = true;
  for (const AnswerKey& key : block.keys) {
    const std::vector<KeyToken> tokens = key.is_beside_code ? key_tokens(key.text) : std::vector<KeyToken>{};
    if (tokens.empty() || tokens.front().kind != KeyToken::Kind::number) continue;
    const auto is_its_own = [&](const Print& print) { return !print.lines.empty() && print.lines.front() == key.line; };
    if (std::ranges::count_if(trial.prints, is_its_own) != 1) return std::nullopt;
    const Print& print = *std::ranges::find_if(trial.prints, is_its_own);
    numbered[std::string{tokens.front().text}] = &print;
    counts_lines = counts_lines && tokens.front().text == std::to_string(numbered.size());
    shows_values = shows_values && print.text.find_first_not_of("0123456789\n") == std::string::npos;
    if (whole.line == 0) whole.line = key.line;
  }
  // Numbers that only count down the page are there for the prose to refer to.
  if (numbered.size() != trial.prints.size() || counts_lines || shows_values) return std::nullopt;
  for (std::size_t place = 1; place <= numbered.size(); ++place) {
    const auto entry = numbered.find(std::to_string(place));
    if (entry == numbered.end()) return std::nullopt;
    whole.text += entry->second->text;
  }
  return whole;
}

}  // namespace tickwise
