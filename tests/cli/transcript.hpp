#pragma once

#include <map>
#include <string>
#include <vector>

namespace tickwise::testing {

/// One `##` section of a Markdown file, read as a session at a terminal.
///
/// A block whose info string has `title="NAME"` is a file, for this section and those after it. In a `console` block,
/// "$ " starts a command and "> " continues it; the other lines are what it prints, and "[exit N]" is its status.
/// A build without QuickJS leaves a section at its first refusal of JavaScript, or skips it if a block is marked
/// `console javascript`.
struct Transcript {
  struct Step {
    std::string command;
    std::vector<std::string> expected;
    std::size_t line = 0;  ///< Where in the file `expected` starts, from 0.
  };

  std::map<std::string, std::string> files;
  std::vector<Step> steps;
  bool needs_javascript = false;
};

/// The sections that have commands.
[[nodiscard]] std::vector<Transcript> read_transcripts(const std::string& markdown);

/// Whether `printed` is what a step expects, in which `[..]` matches any text and a line "..." any lines.
[[nodiscard]] bool matches_transcript(const std::vector<std::string>& expected, const std::string& printed);

/// The Markdown with `printed` in place of what one of its steps expects.
[[nodiscard]] std::string with_output(const std::string& markdown, const Transcript::Step& step, std::string printed);

}  // namespace tickwise::testing
