#include "oracle/golden/answer_key.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>
#include <set>

#include "oracle/search/replay.hpp"
#include "oracle/text/claim_text.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// The lines of a run, by their text without blanks at either end.
using PrintedLines = std::map<std::string_view, std::string_view>;

std::multiset<std::string_view> unordered(const LineList& lines) { return {lines.begin(), lines.end()}; }

std::string_view without_prefix(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits != 0 && digits != std::string_view::npos && is_one_of(line.substr(digits, 2), {". ", ") "})) {
    return line.substr(digits + 2);
  }
  if (line.starts_with("//")) return line.substr(2);
  return is_one_of(line.substr(0, 2), {"> ", "- "}) ? line.substr(2) : line;
}

std::string_view without_remark(std::string_view line) {
  for (const std::string_view mark : {" //", " #", " <-", " ←", " ("}) {
    if (const std::size_t at = line.rfind(mark); at != std::string_view::npos) return line.substr(0, at);
  }
  return line;
}

std::string_view without_quotes(std::string_view line) {
  const bool quoted = line.size() > 1 && line.front() == line.back() && has_part("\"'`", line.substr(0, 1));
  return quoted ? line.substr(1, line.size() - 2) : line;
}

/// Lessons number, quote and annotate the lines of a key. That is dropped only where it leaves a line that is printed.
std::string_view as_printed(std::string_view written, const PrintedLines& printed) {
  const std::string_view whole = without_blanks(written);
  for (const std::string_view start : {whole, without_blanks(without_prefix(whole))}) {
    for (const std::string_view line : {start, without_blanks(without_remark(start))}) {
      for (const std::string_view bare : {line, without_quotes(line)}) {
        if (const auto found = printed.find(bare); found != printed.end()) {
          return line_matches(written, found->second) ? written : found->second;
        }
      }
    }
  }
  return written;
}

/// The first line of an error that nothing catches, as a key may show it.
bool shows_error(std::string_view line, const Outcome& run) {
  return std::ranges::any_of(run.errors, [&](const Thrown& error) {
    return !error.text.empty() && has_part(line, error.text.substr(0, error.text.find('\n')));
  });
}

/// What a runtime writes around an uncaught error: the place, the code above a caret, the stack and its own version.
bool surrounds_error(std::string_view line, std::string_view next) {
  line = without_blanks(line);
  return line.starts_with("at ") || without_blanks(next).starts_with('^') || line.starts_with("Node.js v") ||
         line == "..." || has_part(line, "js:") || line.find_first_not_of('^') == std::string_view::npos;
}

/// Reads a key in the light of one run. The run helps to tell what each line is, and has no say in their order.
class KeyReader {
 public:
  explicit KeyReader(const Outcome& run) : run_(run), real_(LineList::of(run.output)) {
    for (const std::string_view line : real_) {
      if (exact_.insert(line).second) printed_.try_emplace(without_blanks(line), line);
    }
    for (const std::string_view line : LinesOf{run.diagnostics}) warned_.try_emplace(without_blanks(line), line);
  }

  void read(const AnswerKey& key, KeyVerdict& result) const {
    LineList& lines = result.claim.lines;
    const bool owns_up = std::ranges::any_of(key.lines, [&](std::string_view line) { return is_error(line); });
    bool ended = false;
    for (std::size_t index = 0; index < key.lines.size(); ++index) {
      const std::string_view written = key.lines[index];
      const std::string_view next = index + 1 < key.lines.size() ? key.lines[index + 1] : std::string_view{};
      const std::string_view line = exact_.contains(written) ? written : as_printed(written, printed_);
      const bool is_printed = printed_.contains(without_blanks(line));
      if (is_printed && ended) lines.add(run_.errors.front().text);  // Nothing can follow it.
      if (is_error(written)) {
        ended = run_.end == End::error;
      } else if (!is_printed && (without_blanks(line).empty() || (owns_up && surrounds_error(line, next)))) {
        continue;
      } else if (!is_printed && warned_.contains(without_blanks(as_printed(written, warned_)))) {
        result.has_standard_error = true;
      } else {
        lines.add(line);
      }
    }
    if (owns_up && key.exit_code.empty()) result.claim.exit_code = run_.exit_code;
    if (lines.size() == 1 && real_.size() > 1) lines = read_answer(*lines.begin(), run_.output);
    if (!key.ordered && lines.size() == real_.size() && unordered(lines) == unordered(real_)) lines = real_;
    const auto known = std::ranges::count_if(lines, [&](std::string_view line) { return exact_.contains(line); });
    result.is_key = !key.doubtful || 2 * static_cast<std::size_t>(known) > lines.size();
  }

 private:
  [[nodiscard]] bool is_error(std::string_view line) const {
    return shows_error(line, run_) && !printed_.contains(without_blanks(line));
  }

  const Outcome& run_;
  LineList real_;
  std::set<std::string_view> exact_;
  PrintedLines printed_;
  PrintedLines warned_;  ///< On standard error.
};

int claimed_exit_code(const AnswerKey& key, const Site& site) {
  int code = 0;
  const char* end = key.exit_code.data() + key.exit_code.size();
  if (key.exit_code.empty() || std::from_chars(key.exit_code.data(), end, code).ptr == end) return code;
  throw InputError(site, fmt::format("expected a number after exit-code=, not \"{}\"", key.exit_code));
}

}  // namespace

KeyVerdict verify_key(const Source& source, const LessonBlock& block, const AnswerKey& key, Overrides overrides,
                      SearchOptions search) {
  const Site site{source.name(), key.line};
  if (!key.unknown_word.empty()) {
    throw InputError(site,
                     fmt::format("unknown word \"{}\" on an output fence; it takes a host, possible and exit-code=N",
                                 key.unknown_word));
  }
  if (!block.host.empty()) overrides.host = host_named(block.host, {source.name(), block.line});
  if (!key.host.empty()) overrides.host = host_named(key.host, site);

  KeyVerdict result{choose_setup(source, overrides)};
  const std::unique_ptr<Simulation> simulation = source.simulate(result.setup.host, result.setup.limits);
  result.claim.exit_code = claimed_exit_code(key, site);
  KeyReader{replay(*simulation, Seed{0}, result.setup.bounds)}.read(key, result);
  if (!result.is_key) return result;

  const bool one_is_enough = key.possible || !key.ordered;
  search.bounds = result.setup.bounds;
  result.judgement =
      check(*simulation, result.claim, search, one_is_enough ? Burden::one_witness : Burden::every_order);
  result.passed = result.judgement.verdict == Verdict::always || (one_is_enough && result.judgement.for_claim);
  return result;
}

}  // namespace tickwise
