#include "cli/frame/ci_reports.hpp"

#include "cli/frame/output_files.hpp"
#include "cli/frame/terminal.hpp"
#include "reports/ci/annotations.hpp"
#include "reports/ci/junit.hpp"

namespace tickwise {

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
    if (is_on_github())
      print_workflow_commands(github_annotations(cases()), format == Format::json ? Stream::error : Stream::out);
  } catch (const ClosedPipe&) {
    write_junit();
    throw;
  }
  write_junit();
}

}  // namespace tickwise
