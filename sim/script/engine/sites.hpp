#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/site.hpp"
#include "sim/script/engine/internals.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Finds the places of functions, calls and errors in the program's own files. Built-in JavaScript has no place.
class Sites {
 public:
  explicit Sites(EngineParts& parts) : parts_(parts) {}

  void attach();

  /// Says that the first line of `file` was compiled behind a prefix.
  void note_prefix(const std::string& file, std::size_t size) { prefixes_[file] = size; }

  [[nodiscard]] CodeRef describe(const Value& function);

  // These give the innermost frame first, and name files as the program sees them.
  [[nodiscard]] std::vector<CodeRef> frames();
  [[nodiscard]] std::vector<CodeRef> frames_of(const Value& error);

  // These name files as the user does.
  [[nodiscard]] std::vector<CodeRef> stack() { return for_user(frames()); }
  [[nodiscard]] std::vector<CodeRef> stack_of(const Value& error) { return for_user(frames_of(error)); }
  [[nodiscard]] std::vector<CodeRef> stack_of_awaiter(const JobEntry& job);

 private:
  [[nodiscard]] std::vector<CodeRef> for_user(std::vector<CodeRef> frames) const;
  [[nodiscard]] std::optional<CodeRef> parse_frame(std::string_view line) const;
  [[nodiscard]] std::optional<Site> site_at(std::string_view file, std::uint32_t line, std::uint32_t column) const;

  EngineParts& parts_;
  JSValue error_class_ = JS_UNDEFINED;
  std::map<std::string, std::size_t, std::less<>> prefixes_;
};

}  // namespace tickwise
