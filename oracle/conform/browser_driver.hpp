#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "oracle/system/child_process.hpp"

namespace tickwise {

/// A headless browser with a fresh profile and one tab. It resolves no host names, so it reaches only loopback
/// addresses. Each call throws OutOfTime if its deadline passes, after which the browser is of no more use.
class BrowserDriver {
 public:
  virtual ~BrowserDriver() = default;

  /// Returns once the page has loaded.
  virtual void open(const std::string& url, const Deadline& deadline) = 0;
  /// The value of an expression in the page, or of the promise that it gives.
  virtual nlohmann::json evaluate(const std::string& expression, const Deadline& deadline) = 0;
  /// Presses and releases the mouse button, as a user would.
  virtual void click(int x, int y, const Deadline& deadline) = 0;
};

/// Drives Chromium by its DevTools protocol, over a pipe.
[[nodiscard]] std::unique_ptr<BrowserDriver> launch_chromium(const std::filesystem::path& path,
                                                             const Deadline& deadline);

/// Drives Firefox by its Marionette protocol, over a loopback socket.
[[nodiscard]] std::unique_ptr<BrowserDriver> launch_firefox(const std::filesystem::path& path,
                                                            const Deadline& deadline);

}  // namespace tickwise
