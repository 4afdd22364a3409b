#include "oracle/golden/block_keys.hpp"

#include <fmt/core.h>

#include <map>
#include <variant>

#include "oracle/golden/answer_key.hpp"
#include "oracle/golden/comment_key.hpp"
#include "oracle/input/reference.hpp"
#include "oracle/text/key_tokens.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// One way in which the author may have run a program.
struct Variant {
  std::string code;
  std::string_view host;  ///< Empty for the usual one.

  auto operator<=>(const Variant&) const = default;
};

bool may_print(std::string_view code) {
  return has_part(code, "console") || has_part(code, "alert") || has_part(code, "stdout");
}

bool can_be_printed(const KeyVerdict& verdict) { return verdict.judgement && verdict.judgement->for_claim; }

class BlockVerifier {
  using enum KeyVerdict::Result;

 public:
  BlockVerifier(const LessonBlock& block, const InputRequest& lesson, const Overrides& overrides,
                const SearchOptions& search)
      : block_(block), lesson_(lesson), overrides_(overrides), search_(search) {
    if (!block.host.empty()) overrides_.host = host_named(block.host, {lesson.path, block.line});
  }

  std::vector<JudgedKey> verify() && {
    std::vector<AnswerKey> keys = block_.keys;
    if (!may_print(block_.code))
      std::erase_if(keys, [](const AnswerKey& key) { return key.standing == AnswerKey::Standing::nearby; });
    if (!keys.empty()) read_numbers(keys);
    std::vector<KeyVerdict> verdicts;
    verdicts.reserve(keys.size());
    for (const AnswerKey& key : keys) verdicts.push_back(verify_on_any_host(key));
    // Beside a key that is right, what else stands near is a guess, a step on the way or another case.
    const bool is_settled = std::ranges::any_of(
        verdicts, [](const KeyVerdict& verdict) { return verdict.result == right && verdict.judgement; });
    std::vector<JudgedKey> judged;
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const AnswerKey& key = keys[index];
      KeyVerdict& verdict = verdicts[index];
      const bool is_minor = key.standing == AnswerKey::Standing::nearby || verdict.result == unsure;
      if (verdict.result == no_key ||
          (is_settled && is_minor && verdict.result != right && !(key.is_beside_code && verdict.result == wrong)))
        continue;
      if (verdict.result != right && is_about_other_program(key)) continue;
      judged.push_back({key.line, std::move(verdict)});
    }
    return judged;
  }

 private:
  /// The run, or why there is none.
  const std::variant<InputError, KeyTrial>& trial_of(const Variant& variant) {
    if (const auto known = trials_.find(variant); known != trials_.end()) return known->second;
    LessonBlock block = block_;
    block.code = variant.code;
    Overrides overrides = overrides_;
    if (!variant.host.empty()) overrides.host = host_named(variant.host, {});
    try {
      return trials_.emplace(variant, KeyTrial{block_source(block, lesson_), overrides, search_}).first->second;
    } catch (const InputError& error) {
      return trials_.emplace(variant, error).first->second;
    }
  }

  void read_numbers(std::vector<AnswerKey>& keys) {
    if (std::ranges::none_of(keys, &AnswerKey::is_beside_code)) return;
    const auto* const trial = std::get_if<KeyTrial>(&trial_of({block_.code}));
    std::optional<AnswerKey> numbered = trial == nullptr ? std::nullopt : key_of_numbered_statements(*trial, block_);
    if (!numbered) return;
    std::erase_if(keys, [](const AnswerKey& key) { return key.is_beside_code; });
    keys.push_back(std::move(*numbered));
  }

  KeyVerdict verify_on(const Variant& variant, const AnswerKey& key) {
    try {
      const std::variant<InputError, KeyTrial>& run = trial_of(variant);
      if (const auto* const error = std::get_if<InputError>(&run)) throw InputError{*error};
      const auto& trial = std::get<KeyTrial>(run);
      if (key.form != AnswerKey::Form::comment) return verify_whole_output(trial, key);
      KeyVerdict verdict = verify_comment(trial, key);
      if (verdict.result != no_key || !annotates_a_print(block_, key)) return verdict;
      return unsure_verdict(trial.doubt().empty() ? "the comment's statement never runs" : trial.doubt());
    } catch (const InputError& error) {
      if (key.standing == AnswerKey::Standing::fenced) throw;
      return verdict_without_a_run(key, error.cause());
    }
  }

  [[nodiscard]] KeyVerdict verdict_without_a_run(const AnswerKey& key, const std::string& cause) const {
    const bool is_marked = key.standing != AnswerKey::Standing::nearby;
    if (is_marked && cause.starts_with("SyntaxError") && has_part(key.text, "SyntaxError")) return {right};
    const bool is_key = (is_marked && key.form != AnswerKey::Form::prose) || annotates_a_print(block_, key);
    return is_key ? unsure_verdict(cause) : KeyVerdict{};
  }

  /// A lesson that names no host may have been written for either family, and for strict mode.
  KeyVerdict verify_on_any_host(const AnswerKey& key) {
    if (!key.host.empty()) static_cast<void>(host_named(key.host, {lesson_.path, key.line}));
    KeyVerdict verdict = verify_on({block_.code, key.host}, key);
    if (verdict.result == right || verdict.result == no_key || key.standing == AnswerKey::Standing::fenced)
      return verdict;
    for (const Variant& variant : variants_for(key)) {
      KeyVerdict other = verify_on(variant, key);
      const bool fits_better = other.result == right || (can_be_printed(other) && !can_be_printed(verdict));
      if (fits_better && verdict.result == wrong && verdict.is_about_order) {
        return unsure_verdict(
            fmt::format("the key fits {0}, but not {1}; if it is meant for {0}, mark the "
                        "program's fence \"js {0}\"",
                        other.setup.host.name, verdict.setup.host.name));
      }
      if (other.result == right) return other;
      if (other.result == wrong && other.is_about_order && verdict.result == unsure) verdict = std::move(other);
    }
    return verdict;
  }

  std::vector<Variant> variants_for(const AnswerKey& key) {
    if (block_.kind == InputKind::html) return {};
    const std::string strict = "'use strict';" + block_.code;
    const auto* const usual = std::get_if<KeyTrial>(&trial_of({block_.code, key.host}));
    if (overrides_.host || !key.host.empty() || (usual != nullptr && usual->setup.host_chosen))
      return {{strict, key.host}};
    const std::string_view other = usual != nullptr && usual->setup.host.family == Family::browser ? "node" : "browser";
    return {{block_.code, other}, {strict}, {strict, other}};
  }

  bool is_about_other_program(const AnswerKey& key) {
    return !key.other_program.empty() && verify_on({key.other_program, key.host}, key).result == right;
  }

  const LessonBlock& block_;
  const InputRequest& lesson_;
  Overrides overrides_;
  const SearchOptions& search_;
  std::map<Variant, std::variant<InputError, KeyTrial>> trials_;
};

}  // namespace

std::vector<JudgedKey> verify_keys(const LessonBlock& block, const InputRequest& lesson, const Overrides& overrides,
                                   const SearchOptions& search) {
  return BlockVerifier{block, lesson, overrides, search}.verify();
}

}  // namespace tickwise
