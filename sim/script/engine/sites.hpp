#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/core/site.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Finds the places of functions and calls in the program's own files. Built-in JavaScript has no place.
class Sites {
 public:
  explicit Sites(EngineParts& parts) : parts_(parts) {}

  /// Says that the first line of `file` was last compiled behind a prefix of that size.
  void note_prefix(const std::string& file, std::size_t size) { prefixes_[file] = size; }

  /// Keeps the text that was compiled, for `code_around`.
  void note_text(const std::string& file, std::string text) { texts_.emplace(file, std::move(text)); }

  /// Calls `visit` with each frame, the innermost first, until it gives false.
  void visit_frames(std::function<bool(const TwFrame&)> visit) const;

  /// The line of a site up to its column, and all the code from there on.
  [[nodiscard]] std::pair<std::string_view, std::string_view> code_around(const Site& site) const;

  /// The engine places a call at its parenthesis and a member at its dot. A host's stack has the name, or the `new`.
  [[nodiscard]] Site in_stack(Site site) const;

  // These name files as the program sees them. A site is unknown outside its files, and in a string of code.
  [[nodiscard]] Site site_of(const TwFrame& frame) const;
  [[nodiscard]] Site site_of(Site compiled) const;
  [[nodiscard]] std::vector<CodeRef> frames(std::size_t most = SIZE_MAX) const;

  // These name files as the user does.
  [[nodiscard]] CodeRef describe(const TwFrame& frame) const;
  [[nodiscard]] std::vector<CodeRef> stack() const;

 private:
  /// Says in their names which functions of `stack` are executors of promises, and which listen to an emitter.
  void add_roles(std::vector<CodeRef>& stack) const;
  [[nodiscard]] std::size_t prefix_before(const Site& site) const;

  EngineParts& parts_;
  std::map<std::string, std::size_t, std::less<>> prefixes_;
  std::multimap<std::string, std::string> texts_;
};

}  // namespace tickwise
