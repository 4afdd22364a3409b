// Plays the terminal sessions in tests/cli/*.md, and those of the README and the manual.
//
// `test_cli -- --update` writes what the commands print now in place of each output that no longer matches.

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <set>

#include "oracle/system/files.hpp"
#include "sim/script/script.hpp"
#include "tests/cli/transcript.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace tickwise::testing {
namespace {

std::vector<std::string> markdown_files() {
  std::set<std::string> files;
  for (const std::string_view folder : {"", "docs", "tests/cli"}) {
    for (const auto& entry : std::filesystem::directory_iterator{project_path(folder)}) {
      if (entry.path().extension() == ".md") files.insert(folder / entry.path().filename());
    }
  }
  return {files.begin(), files.end()};
}

struct Surprise {
  Transcript::Step step;
  std::string printed;
};

/// Adds the steps that print something else than they should.
void play(const Transcript& section, std::vector<Surprise>& surprises) {
  if (section.needs_javascript && !has_script_engine()) return;
  const Scratch scratch;
  std::filesystem::create_directory_symlink(project_path("scenarios"), scratch.path("scenarios"));
  for (const auto& [name, contents] : section.files) scratch.write(name, contents);
  for (const Transcript::Step& step : section.steps) {
    const Finished finished = scratch.shell("exec 2>&1\n" + step.command);
    if (!has_script_engine() && finished.out.find("no JavaScript engine") != std::string::npos) return;
    const std::string status = finished.status == 0 ? "" : "[exit " + std::to_string(finished.status) + "]\n";
    if (!matches_transcript(step.expected, finished.out + status)) surprises.push_back({step, finished.out + status});
  }
}

bool asked_to_update() {
  const auto& suite = boost::unit_test::framework::master_test_suite();
  return suite.argc == 2 && std::string_view{suite.argv[1]} == "--update";
}

BOOST_DATA_TEST_CASE(commands_print_what_their_transcripts_say, boost::unit_test::data::make(markdown_files()), file) {
  std::string markdown = read_text(project_path(file));
  std::vector<Surprise> surprises;
  for (const Transcript& section : read_transcripts(markdown)) play(section, surprises);
  std::reverse(surprises.begin(), surprises.end());  // So that rewriting one does not move the next.
  for (const auto& [step, printed] : surprises) {
    markdown = with_output(markdown, step, printed);
    BOOST_CHECK_MESSAGE(asked_to_update(), file << ':' << step.line
                                                << ": this prints something else now; if that is right, run "
                                                << "test_cli -- --update\n$ " << step.command << '\n'
                                                << printed);
  }
  if (asked_to_update() && !surprises.empty()) write_file(project_path(file), markdown);
}

BOOST_AUTO_TEST_CASE(a_transcript_notices_another_line_or_status) {
  BOOST_TEST(matches_transcript({"a[..]", "...", "d"}, "ab\nb\nc\nd\n"));
  BOOST_TEST(!matches_transcript({"a"}, "a\nb\n"));
  BOOST_TEST(!matches_transcript({"a", "..."}, "a\nb\n[exit 1]\n"));
}

}  // namespace
}  // namespace tickwise::testing
