#pragma once

#include "oracle/conform/browser_driver.hpp"
#include "oracle/conform/page_server.hpp"
#include "oracle/conform/runtime.hpp"

namespace tickwise {

/// Loads a fresh page for each run, in one browser that it starts when it is first needed.
class BrowserRuntime final : public Runtime {
 public:
  explicit BrowserRuntime(RuntimeInfo browser) : browser_(std::move(browser)) {}

  RealOrder run(const RealProgram& program, const RealRunOptions& options) override;

 private:
  using Clock = std::chrono::system_clock;  ///< The one that the page can read too.

  void launch(const RealRunOptions& options);
  RealOrder load(const RealProgram& program, const RealRunOptions& options);
  RealOrder finish(const Deadline& deadline);
  void wait_until(Duration page_time, const Deadline& deadline);
  nlohmann::json locate(const std::string& selector, const Deadline& deadline);

  RuntimeInfo browser_;
  PageServer server_;
  std::unique_ptr<BrowserDriver> driver_;
  Clock::time_point page_start_;  ///< Never earlier than the page's script really started.
};

}  // namespace tickwise
