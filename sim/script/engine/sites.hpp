#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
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
  void reset() { probing_ = false; }

  /// Says that the first line of `file` was last compiled behind a prefix of that size.
  void note_prefix(const std::string& file, std::size_t size) { prefixes_[file] = size; }

  /// Keeps the text that was compiled, for `code_around`.
  void note_text(const std::string& file, std::string text) { texts_.emplace(file, std::move(text)); }

  [[nodiscard]] CodeRef describe(const Value& function);

  [[nodiscard]] Value error_class() const;
  /// The present stack in the engine's own words. It comes from an error, which is made while `is_probing`.
  [[nodiscard]] std::string frames_text();
  [[nodiscard]] bool is_probing() const { return probing_; }
  /// The line that the first of some frames points at, split at its column.
  [[nodiscard]] std::pair<std::string_view, std::string_view> code_around(std::string_view frames) const;

  // These give the innermost frame first, and name files as the program sees them.
  [[nodiscard]] std::vector<CodeRef> parse_frames(std::string_view text, std::size_t most = SIZE_MAX) const;
  [[nodiscard]] std::vector<CodeRef> frames() { return parse_frames(frames_text()); }

  // These name files as the user does.
  [[nodiscard]] std::vector<CodeRef> stack();
  [[nodiscard]] std::vector<CodeRef> stack_of(const Value& error) const;
  [[nodiscard]] std::vector<CodeRef> stack_of_awaiter(const JobEntry& job);

 private:
  [[nodiscard]] std::vector<CodeRef> for_user(std::vector<CodeRef> frames) const;
  [[nodiscard]] Site without_prefix(Site site) const;

  EngineParts& parts_;
  JSValue error_class_ = JS_UNDEFINED;
  std::map<std::string, std::size_t, std::less<>> prefixes_;
  std::multimap<std::string, std::string> texts_;
  bool probing_ = false;
};

}  // namespace tickwise
