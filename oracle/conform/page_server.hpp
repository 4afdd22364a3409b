#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "sim/script/program_files.hpp"

namespace tickwise {

/// An HTTP server on a free loopback port, for one page and the files that it may fetch.
class PageServer {
 public:
  PageServer();
  PageServer(const PageServer&) = delete;
  PageServer& operator=(const PageServer&) = delete;
  ~PageServer();

  /// Serves `html` from now on, as if it lay at `path` among `files`, which may be null. Gives a new URL each time.
  [[nodiscard]] std::string publish(std::string html, const std::string& path,
                                    std::shared_ptr<const ProgramFiles> files);

  /// All that has been posted to the page's own URL since it was published.
  [[nodiscard]] std::string posted() const;

 private:
  class Service;
  std::unique_ptr<Service> service_;
};

}  // namespace tickwise
