#pragma once

#include <string>
#include <unordered_map>

#include "sim/core/trace.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Turns the engine's news of promises into trace events, in a run whose listener wants details.
class PromiseTrace {
 public:
  explicit PromiseTrace(EngineParts& parts) : parts_(parts) {}

  void reset();
  void note(const TwPromiseNews& news);

 private:
  [[nodiscard]] PromiseId id_of(const void* promise) const;

  /// The built-in function that the program has called, if one is under way: "then", "all" or "readFile".
  [[nodiscard]] std::string api_called() const;

  EngineParts& parts_;
  std::unordered_map<const void*, PromiseId> ids_;
  PromiseId count_ = 0;
  CodeRef left_;  ///< An async function that has just returned or paused, and so is no longer on the stack.
};

}  // namespace tickwise
