#include "oracle/lesson/verify.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "oracle/input/claim_text.hpp"
#include "oracle/lesson/words.hpp"
#include "oracle/search/replay.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// Where each line of a run first stands, by its text without blanks at either end.
using PrintedLines = std::map<std::string_view, std::pair<std::size_t, std::string_view>>;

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
          return line_matches(written, found->second.second) ? written : found->second.second;
        }
      }
    }
  }
  return written;
}

std::vector<std::string> claimed_lines(const AnswerKey& key, std::string_view output) {
  const std::vector<std::string_view> real = split_lines(output);
  PrintedLines printed;
  for (const std::string_view line : real) printed.try_emplace(without_blanks(line), printed.size(), line);
  std::vector<std::string> lines;
  for (const std::string& line : key.lines) {
    const bool is_printed_so = std::ranges::find(real, line) != real.end();
    if (!without_blanks(line).empty() || printed.contains("")) {
      lines.emplace_back(is_printed_so ? line : as_printed(line, printed));
    }
  }
  if (lines.size() == 1 && real.size() > 1) return read_answer(lines.front(), output);
  if (!key.ordered && std::ranges::is_permutation(lines, real)) return {real.begin(), real.end()};
  return lines;
}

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
  const std::string usual = replay(*simulation, Seed{0}, result.setup.bounds).output;
  result.claim = {claimed_lines(key, usual), claimed_exit_code(key, site)};

  const bool one_is_enough = key.possible || !key.ordered;
  search.bounds = result.setup.bounds;
  result.judgement =
      check(*simulation, result.claim, search, one_is_enough ? Burden::one_witness : Burden::every_order);
  result.passed = result.judgement.verdict == Verdict::always || (one_is_enough && result.judgement.for_claim);
  return result;
}

}  // namespace tickwise
