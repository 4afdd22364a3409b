#include "oracle/input/reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "oracle/input/built_in.hpp"
#include "oracle/system/files.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

std::vector<Host> hosts_named_by(const LessonBlock& block, const std::string& file) {
  std::vector<Host> hosts;
  if (!block.host.empty()) hosts.push_back(host_named(block.host, {file, block.line}));
  for (const AnswerKey& key : block.keys) {
    if (key.standing == AnswerKey::Standing::nearby) continue;
    if (key.host.empty() && block.host.empty()) return {};
    if (key.host.empty()) continue;
    const Host host = host_named(key.host, {file, key.line});
    if (std::ranges::find(hosts, host) == hosts.end()) hosts.push_back(host);
  }
  return hosts;
}

std::string where_programs_are(const std::vector<LessonBlock>& blocks, const std::string& file) {
  constexpr std::size_t most_named = 12;
  if (blocks.empty()) return "this lesson has no js, html or scenario code block";
  std::string text = fmt::format("name a program by its line, as in {}:{}; they start on lines", file, blocks[0].line);
  for (std::size_t index = 0; index < std::min(blocks.size(), most_named); ++index) {
    text += fmt::format("{} {}", index == 0 ? "" : ",", blocks[index].line);
  }
  return blocks.size() > most_named ? text + " and later" : text;
}

/// With no line, the lesson must have just one program.
std::unique_ptr<Source> program_at(const LessonPlace& place, InputRequest lesson) {
  lesson.path = place.path;
  const std::vector<LessonBlock> blocks = read_lesson(read_text(lesson.path, lesson.max_bytes));
  for (const LessonBlock& block : blocks) {
    if (place.covers(block) && (place.line || blocks.size() == 1)) return block_source(block, lesson);
  }
  const std::string cause = place.line && !blocks.empty() ? "no program is on this line; " : "";
  throw InputError({lesson.path, place.line.value_or(0)}, cause + where_programs_are(blocks, lesson.path));
}

}  // namespace

std::unique_ptr<Source> block_source(const LessonBlock& block, InputRequest lesson) {
  lesson.first_line = block.line + 1;
  lesson.hosts = hosts_named_by(block, lesson.path);
  return source_from_text(block.code, lesson.kind.value_or(block.kind), lesson);
}

std::optional<LessonPlace> lesson_place(const std::string& path) {
  if (is_lesson(path)) return LessonPlace{path};
  const std::size_t colon = path.rfind(':');
  if (colon == std::string::npos || !is_lesson(path.substr(0, colon))) return std::nullopt;
  std::uint32_t line = 0;
  const auto [end, error] = std::from_chars(path.data() + colon + 1, path.data() + path.size(), line);
  if (error == std::errc{} && end == path.data() + path.size()) return LessonPlace{path.substr(0, colon), line};
  throw InputError(Site{path.substr(0, colon)},
                   fmt::format("expected a line number, not \"{}\"", path.substr(colon + 1)));
}

std::unique_ptr<Source> load_referenced(const InputRequest& request) {
  const std::string& path = request.path;
  if (const auto place = lesson_place(path); place && (place->line || !request.kind))
    return program_at(*place, request);
  std::error_code ignored;
  const bool is_bare_name = path.find_first_of("./") == std::string::npos && !std::filesystem::exists(path, ignored);
  if (!is_bare_name || path == standard_input_path) return nullptr;
  if (std::unique_ptr<Source> puzzle = built_in_source(path, request.environment)) return puzzle;
  throw InputError(Site{path}, "there is no such file, and no such puzzle in \"tickwise list\"" +
                                   did_you_mean(path, built_in_names()));
}

}  // namespace tickwise
