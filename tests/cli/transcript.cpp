#include "tests/cli/transcript.hpp"

#include <cmark-gfm.h>

#include <memory>
#include <span>

#include "oracle/search/claim.hpp"
#include "oracle/text/lines.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise::testing {
namespace {

/// The block's first line is line `next` of the file, from 0.
void add_steps(Transcript& transcript, std::string_view block, std::size_t next) {
  bool in_command = false;
  for (const std::string_view line : split_lines(block)) {
    const bool continues = in_command && line.starts_with("> ");
    in_command = continues || line.starts_with("$ ");
    if (continues) {
      transcript.steps.back().command.append("\n").append(line.substr(2));
    } else if (in_command) {
      transcript.steps.push_back({std::string{line.substr(2)}});
    } else {
      transcript.steps.at(transcript.steps.size() - 1).expected.emplace_back(line);
    }
    ++next;
    if (in_command) transcript.steps.back().line = next;
  }
}

void add_block(Transcript& transcript, cmark_node* node) {
  constexpr std::string_view title = "title=\"";
  std::string_view info = cmark_node_get_fence_info(node);
  const std::string_view block = cmark_node_get_literal(node);
  if (info == "console javascript") transcript.needs_javascript = true;
  if (info.starts_with("console")) return add_steps(transcript, block, cmark_node_get_start_line(node));
  if (info.find(title) == std::string_view::npos) return;
  info.remove_prefix(info.find(title) + title.size());
  transcript.files[std::string{info.substr(0, info.find('"'))}] = block;
}

bool lines_match(std::span<const std::string> expected, std::span<const std::string_view> printed) {
  for (; !expected.empty() && expected.front() != "..."; expected = expected.subspan(1), printed = printed.subspan(1)) {
    if (printed.empty() || !line_matches(expected.front(), printed.front())) return false;
  }
  if (expected.empty()) return printed.empty();
  for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
    if (lines_match(expected.subspan(1), printed.subspan(skipped))) return true;
    // The status is never among the lines passed over.
    if (skipped < printed.size() && printed[skipped].starts_with("[exit ")) break;
  }
  return false;
}

}  // namespace

std::vector<Transcript> read_transcripts(const std::string& markdown) {
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document{
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free};
  std::vector<Transcript> sections(1);
  for (cmark_node* node = cmark_node_first_child(document.get()); node != nullptr; node = cmark_node_next(node)) {
    if (cmark_node_get_heading_level(node) == 2) {
      sections.push_back({sections.back().files});
    } else if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
      add_block(sections.back(), node);
    }
  }
  std::erase_if(sections, [](const Transcript& section) { return section.steps.empty(); });
  return sections;
}

bool matches_transcript(const std::vector<std::string>& expected, const std::string& printed) {
  return lines_match(expected, split_lines(printed));
}

std::string with_output(const std::string& markdown, const Transcript::Step& step, std::string printed) {
  if (!printed.empty() && !printed.ends_with('\n')) printed += '\n';
  const std::size_t start = leading_lines(markdown, step.line).size();
  const std::size_t end = leading_lines(markdown, step.line + step.expected.size()).size();
  return markdown.substr(0, start) + printed + markdown.substr(end);
}

}  // namespace tickwise::testing
