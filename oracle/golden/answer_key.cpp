#include "oracle/golden/answer_key.hpp"

#include <fmt/core.h>

#include <charconv>
#include <set>

#include "oracle/search/replay.hpp"
#include "oracle/text/claim_text.hpp"
#include "oracle/text/console_forms.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

using KeyResult = KeyVerdict::Result;
using PartKind = KeyPart::Kind;
using KeyStanding = AnswerKey::Standing;

constexpr std::string_view partly_checked =
    "Node writes some of these lines to standard error, which is no part of the order; on a fence marked "
    "\"js browser\" they count";

constexpr std::string_view unlike_output =
    "this does not read as the program's output; if it is, put it in a block marked \"output\"";

int claimed_exit_code(const AnswerKey& key, const Site& site) {
  int code = 0;
  const char* end = key.exit_code.data() + key.exit_code.size();
  if (key.exit_code.empty() || std::from_chars(key.exit_code.data(), end, code).ptr == end) return code;
  throw InputError(site, fmt::format("expected a number after exit-code=, not \"{}\"", key.exit_code));
}

class WholeKey {
 public:
  WholeKey(const KeyTrial& trial, const AnswerKey& key)
      : trial_(trial),
        key_(key),
        lines_(split_lines(key.text)),
        match_(match_key(key.text, trial.prints, trial.source->text())) {
    if (key.form == AnswerKey::Form::prose || (key.form == AnswerKey::Form::comment && !is_labelled())) trim_prose();
  }

  [[nodiscard]] KeyVerdict verify() const {
    if (key_.standing == KeyStanding::fenced) return judge(claim_as_written());
    // A question about a program that shows nothing asks for something else.
    if (key_.standing == KeyStanding::chosen && trial_.prints.empty()) return {};
    if (cut_short(trial_.outcome)) return unsure_or_none(trial_.doubt());
    return match_.is_complete() ? verify_order() : verify_other_lines();
  }

 private:
  [[nodiscard]] bool is_labelled() const { return key_.standing != KeyStanding::nearby; }
  [[nodiscard]] bool is_one_line() const { return lines_.size() == 1 || key_.form == AnswerKey::Form::prose; }

  [[nodiscard]] bool has(Print::Channel channel) const {
    return std::ranges::any_of(match_.parts, [&](const KeyPart& part) {
      return part.kind == PartKind::print && trial_.prints[part.print].channel == channel;
    });
  }

  /// A sentence may go on before and after the lines that it names. An answer may go on to explain them.
  void trim_prose() {
    std::vector<KeyPart>& parts = match_.parts;
    while (!parts.empty() && parts.front().kind == PartKind::words) parts.erase(parts.begin());
    auto end = parts.end();
    while (end != parts.begin() && (end - 1)->kind != PartKind::print) --end;
    const bool explains = key_.in_answer && end != parts.begin() && end != parts.end() && !end->opens_with_value;
    if (explains) parts.erase(end, parts.end());
    while (!parts.empty() && parts.back().kind == PartKind::words) parts.pop_back();
  }

  /// Whether there is more between the lines than remarks, or in a sentence a word such as "and".
  [[nodiscard]] bool is_wordy() const {
    constexpr std::size_t longest_link = 2;
    if (key_.standing == KeyStanding::chosen) return false;
    return std::ranges::any_of(match_.parts, [&](const KeyPart& part) {
      return part.kind == PartKind::words && (!is_one_line() || part.tokens > longest_link);
    });
  }

  [[nodiscard]] KeyVerdict unsure_or_none(std::string why) const {
    const bool is_sentence = key_.form == AnswerKey::Form::prose && match_.count(PartKind::print) == 0;
    const bool is_mostly_output = key_.form == AnswerKey::Form::listing && mostly_matches();
    return (is_labelled() && !is_sentence) || is_mostly_output ? unsure_verdict(std::move(why)) : KeyVerdict{};
  }

  [[nodiscard]] bool mostly_matches() const {
    const std::size_t prints = match_.count(PartKind::print);
    return prints > match_.missing.size() && 2 * prints > match_.parts.size();
  }

  [[nodiscard]] KeyVerdict verify_order() const {
    const bool could_be_chance = match_.count(PartKind::print) == 1 && key_.form != AnswerKey::Form::listing;
    if (!is_labelled() && ((could_be_chance && !key_.in_answer) || (is_wordy() && is_one_line()))) return {};
    if (trial_.is_fragment() && !has(Print::Channel::uncaught)) return unsure_or_none(trial_.doubt());
    KeyVerdict verdict = judge(claim_of_prints());
    verdict.is_about_order = true;
    if (verdict.result == KeyResult::wrong && key_.standing == KeyStanding::chosen && several_others_are_legal())
      return unsure_verdict("several other options are legal, so the question may ask for one that is not");
    if (verdict.result == KeyResult::wrong && trial_.outcome.observation && !verdict.judgement->against_claim)
      return unsure_verdict(trial_.doubt());
    if (verdict.result == KeyResult::wrong)
      return is_wordy() && !is_labelled() ? unsure_or_none(std::string{unlike_output}) : verdict;
    if (is_wordy() && verdict.result == KeyResult::right)
      return unsure_verdict("the order is right, but the key has other text too");
    const bool hides_a_crash = trial_.outcome.end == End::error && !has(Print::Channel::uncaught);
    return hides_a_crash ? unsure_verdict("the lines are right, but " + trial_.doubt()) : verdict;
  }

  /// The key has a line that this run lacks, or the reverse.
  [[nodiscard]] KeyVerdict verify_other_lines() const {
    const bool is_contradicted = contradicts_the_run();
    const bool may_fit_another_run = mostly_matches() || is_labelled() || has_part(key_.text, "[..]");
    if (is_contradicted || (may_fit_another_run && !trial_.prints.empty() && !match_.parts.empty())) {
      KeyVerdict verdict = judge(claim_as_written());
      if (verdict.judgement && (verdict.judgement->for_claim || is_contradicted)) return verdict;
    }
    const std::string doubt = trial_.doubt();
    return unsure_or_none(doubt.empty() ? std::string{unlike_output} : doubt);
  }

  [[nodiscard]] bool contradicts_the_run() const {
    if (trial_.is_fragment() || trial_.outcome.observation || match_.has_ellipsis) return false;
    const auto is_plain = [&](std::size_t print) { return !is_opaque(trial_.prints[print].text); };
    if (!std::ranges::all_of(match_.missing, is_plain)) return false;
    if (key_.standing == KeyStanding::chosen) return legal_options() == 1;
    if (!trial_.doubt().empty()) return false;
    std::vector<std::string_view> others = other_lines();
    if (key_.standing == KeyStanding::labelled && mostly_matches() && !is_wordy()) {
      // A browser's console ends the script's part with the value of its last statement.
      return !match_.missing.empty() || others != std::vector<std::string_view>{"undefined"};
    }
    if (!is_labelled() && key_.form != AnswerKey::Form::listing && !mostly_matches()) return false;
    return !others.empty() && std::ranges::equal(others, match_.missing, [&](std::string_view line, std::size_t print) {
      return have_one_shape(line, trial_.prints[print].text);
    });
  }

  /// The lines of the key that are not prints alone, or on a single line the parts that are values.
  [[nodiscard]] std::vector<std::string_view> other_lines() const {
    std::vector<std::string_view> others;
    if (is_one_line() && match_.count(PartKind::print) == 0 && match_.missing.size() == 1) return {key_.text};
    for (const KeyPart& part : match_.parts) {
      if (part.kind == PartKind::print || (is_one_line() && part.kind == PartKind::words)) continue;
      const std::string_view line = is_one_line() ? part.text : without_blanks(lines_[part.line]);
      if (others.empty() || others.back().data() != line.data()) others.push_back(line);
    }
    return others;
  }

  [[nodiscard]] std::size_t legal_options() const {
    return std::ranges::count_if(key_.other_options, [&](const std::string& text) {
      const AnswerKey option{.text = text, .standing = KeyStanding::chosen, .possible = true};
      const WholeKey other{trial_, option};
      return other.match_.is_complete() && other.judge(other.claim_of_prints()).result == KeyResult::right;
    });
  }

  [[nodiscard]] bool several_others_are_legal() const { return legal_options() > 1; }

  /// Adds a print to a claim. On Node nothing can follow an uncaught error, so there the error stays as a wrong line.
  void add_print(const KeyPart& part, LineList& lines) const {
    const Print& print = trial_.prints[part.print];
    const auto is_output = [&](const KeyPart& later) {
      return later.kind == PartKind::print && trial_.prints[later.print].channel == Print::Channel::output;
    };
    const bool comes_too_soon = print.channel == Print::Channel::uncaught && trial_.outcome.end == End::error &&
                                std::any_of(&part, match_.parts.data() + match_.parts.size(), is_output);
    if (print.channel != Print::Channel::output && !comes_too_soon) return;
    for (const std::string_view line : LinesOf{print.text}) lines.add(line);
  }

  [[nodiscard]] LineList claim_of_prints() const {
    LineList lines;
    for (const KeyPart& part : match_.parts) {
      if (part.kind == PartKind::print) add_print(part, lines);
    }
    return lines;
  }

  /// Each line that has more than prints and remarks stands as it is written.
  [[nodiscard]] LineList claim_as_written() const {
    const bool is_fenced = key_.standing == KeyStanding::fenced;
    const bool by_parts =
        is_one_line() && match_.count(PartKind::print) + match_.missing.size() > 1 && !has_part(key_.text, "[..]");
    if (!by_parts && (is_one_line() ? !match_.is_complete() || (is_fenced && match_.count(PartKind::words) != 0)
                                    : has_part(key_.text, "[..]")))
      return read_answer(key_.text, trial_.outcome.output);
    std::set<std::uint32_t> as_written;
    for (const KeyPart& part : match_.parts) {
      if (part.kind != PartKind::print && !by_parts) as_written.insert(part.line);
    }
    LineList lines;
    std::optional<std::uint32_t> last;
    for (const KeyPart& part : match_.parts) {
      if (as_written.contains(part.line)) {
        if (std::exchange(last, part.line) != part.line) lines.add(lines_[part.line]);
      } else if (part.kind == PartKind::print) {
        add_print(part, lines);
      } else if (part.kind == PartKind::value || is_fenced) {
        lines.add(part.text);
      }
    }
    return lines;
  }

  [[nodiscard]] KeyVerdict judge(LineList lines) const {
    KeyVerdict verdict{.setup = trial_.setup, .claim = {std::move(lines), std::nullopt}};
    if (key_.standing == KeyStanding::fenced) {
      const bool owns_up = key_.exit_code.empty() && has(Print::Channel::uncaught);
      verdict.claim.exit_code =
          owns_up ? trial_.outcome.exit_code : claimed_exit_code(key_, {trial_.source->name(), key_.line});
    }
    const Judgement& judgement = verdict.judgement.emplace(check(
        *trial_.simulation, verdict.claim, trial_.search, key_.possible ? Burden::one_witness : Burden::every_order));
    // A program that reads the clock can have no proof, which only a fence asks for.
    const bool is_unprovable = key_.standing != KeyStanding::fenced && judgement.verdict == Verdict::possible &&
                               judgement.coverage.gap == Coverage::Gap::observation;
    const bool passed =
        judgement.verdict == Verdict::always || ((key_.possible || is_unprovable) && judgement.for_claim);
    if (passed && has(Print::Channel::standard_error)) return unsure_verdict(std::string{partly_checked});
    verdict.result = passed ? KeyResult::right : KeyResult::wrong;
    return verdict;
  }

  const KeyTrial& trial_;
  const AnswerKey& key_;
  std::vector<std::string_view> lines_;
  KeyMatch match_;
};

}  // namespace

KeyVerdict verify_whole_output(const KeyTrial& trial, const AnswerKey& key) {
  if (key.unknown_word.empty()) return WholeKey{trial, key}.verify();
  throw InputError(Site{trial.source->name(), key.line},
                   fmt::format("unknown word \"{}\" on an output fence; it takes a host, possible and exit-code=N",
                               key.unknown_word));
}

}  // namespace tickwise
