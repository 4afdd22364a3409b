#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

/// What a command accepts. It stands between the commands and CLI11, which takes many seconds to compile.
///
/// `names` is "--seed" or "-o,--output", and `placeholder` is what help shows for the value, as in "N".
/// A handler may throw an InputError, to which the option's name is added. Handlers run in the order declared.
class Options {
 public:
  using Handler = std::function<void(const std::string&)>;

  enum class Shape : std::uint8_t { flag, value, repeated, pair, argument, optional_argument, arguments, trailing };

  struct Option {
    Shape shape = Shape::value;
    std::string_view names;
    std::string_view placeholder;
    std::string_view help;
    std::string_view group;
    Handler handle;  ///< Called once for each value, or once with nothing for a flag.
  };

  struct Conflict {
    std::string_view left;
    std::string_view right;
  };

  /// Lists the options that follow under this heading.
  void group(std::string_view heading) { group_ = heading; }

  void flag(std::string_view names, bool& target, std::string_view help);
  void value(std::string_view names, std::string_view placeholder, std::string_view help, Handler handle);
  void text(std::string_view names, std::string_view placeholder, std::optional<std::string>& target,
            std::string_view help);
  /// A whole number of `least` or more.
  void number(std::string_view names, std::uint64_t& target, std::string_view help, std::uint64_t least = 0);
  /// An option that may be given many times.
  void repeated(std::string_view names, std::string_view placeholder, std::vector<std::string>& target,
                std::string_view help);
  void repeated(std::string_view names, std::string_view placeholder, std::string_view help, Handler handle);
  /// An option that takes two values.
  void pair(std::string_view names, std::string_view placeholder, std::vector<std::string>& target,
            std::string_view help);

  /// Positional arguments: one that is required, one that is not, and one or more.
  void argument(std::string_view name, std::string& target, std::string_view help);
  void optional_argument(std::string_view name, std::optional<std::string>& target, std::string_view help);
  void arguments(std::string_view name, std::vector<std::string>& target, std::string_view help);

  /// The words after a `--`. One that comes before a positional argument only ends the options.
  void trailing(std::string_view placeholder, std::string_view help, Handler handle);

  /// Refuses two options, given by their long names, when they come together.
  void conflict(std::string_view left, std::string_view right) { conflicts_.push_back({left, right}); }

  [[nodiscard]] const std::vector<Option>& all() const { return options_; }
  [[nodiscard]] const std::vector<Conflict>& conflicts() const { return conflicts_; }

 private:
  void add(Shape shape, std::string_view names, std::string_view placeholder, std::string_view help, Handler handle);

  std::vector<Option> options_;
  std::vector<Conflict> conflicts_;
  std::string_view group_ = "Options";
};

}  // namespace tickwise
