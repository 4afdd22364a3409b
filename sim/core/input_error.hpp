#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "sim/core/site.hpp"

namespace tickwise {

/// Input or usage that Tickwise refuses: exit status 2. The cause names the problem and the way out.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : InputError(Site{}, cause) {}
  InputError(Site site, const std::string& cause)
      : std::runtime_error(site.file.empty() ? cause : to_string(site) + ": " + cause),
        site_(std::move(site)),
        cause_(cause) {}

  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  Site site_;
  std::string cause_;
};

/// A script that does not parse.
class BadSyntax : public InputError {
 public:
  BadSyntax(Site site, const std::string& cause, std::string line)
      : InputError(std::move(site), cause), line_(std::move(line)) {}

  /// The text of the site's line, or empty.
  [[nodiscard]] const std::string& line() const { return line_; }

 private:
  std::string line_;
};

/// The program uses a step or an API that this host lacks, or that is not modelled on it. Another host may run it.
class Unsupported : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace tickwise
