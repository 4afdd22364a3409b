#include "cli/frame/ci_reports.hpp"

#include "cli/frame/output_files.hpp"
#include "cli/frame/terminal.hpp"
#include "reports/ci/annotations.hpp"
#include "reports/ci/junit.hpp"

namespace tickwise {
namespace {

/// GitHub finds the file of an annotation from the top of the checkout, wherever the step runs.
CiCases from_workspace(CiCases cases) {
  const std::filesystem::path workspace = environment_value("GITHUB_WORKSPACE");
  if (workspace.empty()) return cases;
  for (CiCase& test : cases) {
    for (CiProblem& problem : test.problems) {
      if (problem.site.file.empty()) continue;
      std::error_code error;
      const std::filesystem::path file = std::filesystem::absolute(problem.site.file, error);
      const std::filesystem::path path = std::filesystem::relative(file, workspace, error);
      if (!path.empty() && *path.begin() != "..") problem.site.file = path.string();
    }
  }
  return cases;
}

}  // namespace

void CiReports::declare(Options& options) {
  options.text("--junit", "FILE", junit_, "Also write JUnit XML");
  options.flag("--annotate", annotate_, "Also print GitHub annotations (the default on GitHub Actions)");
}

void CiReports::prepare() const {
  if (annotate_) assume_github_log();
  if (junit_) check_xml_path(*junit_);
}

void CiReports::report(Format format, const std::function<CiCases()>& cases, const TextOut::Writer& write) const {
  const auto write_junit = [&] {
    if (junit_) write_file_and_folders(*junit_, junit_xml(cases()));
  };
  // The file is written even if nobody reads the output, and the output even if the file cannot be.
  try {
    print_report(write);
    if (is_on_github()) {
      print_workflow_commands(github_annotations(from_workspace(cases())),
                              format == Format::json ? Stream::error : Stream::out);
    }
  } catch (const ClosedPipe&) {
    write_junit();
    throw;
  }
  write_junit();
}

}  // namespace tickwise
