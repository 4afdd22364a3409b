#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/frame/shared_options.hpp"
#include "reports/ci/ci_case.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

/// `--junit` and `--annotate`.
class CiReports {
 public:
  void declare(Options& options);
  /// Call it before the work, which a bad path would waste.
  void prepare() const;
  /// Prints what `write` writes, and makes the reports that are asked for.
  void report(Format format, const std::function<CiCases()>& cases, const TextOut::Writer& write) const;

 private:
  std::optional<std::string> junit_;
  bool annotate_ = false;
};

}  // namespace tickwise
