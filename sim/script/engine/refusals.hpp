#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/script/engine/lazy_source.hpp"

namespace tickwise {

struct EngineParts;

/// Ends a run at what is not modelled, or puts that off until the program depends on it.
class Refusals final : public LazySource {
 public:
  explicit Refusals(EngineParts& parts);

  void reset() { is_tentative_ = false; }

  /// With no advice, it gives the usual.
  [[noreturn]] void refuse(std::string_view api, std::string_view advice = {});

  /// Calls a built-in function, which takes no time. Gives what it returns, or if it comes to something that is not
  /// modelled a lazy number that is refused once it is needed.
  [[nodiscard]] Value call_tentatively(const Value& function);

 private:
  [[noreturn]] void end_run(const std::string& message);
  [[nodiscard]] double value_of(std::uint32_t id, TwLook look) override;
  [[nodiscard]] std::uint64_t name_of(std::uint32_t id) const override { return id; }

  EngineParts& parts_;
  std::vector<std::string> messages_;  ///< By id.
  bool is_tentative_ = false;
  std::optional<std::uint32_t> refused_;  ///< In the tentative call.
};

}  // namespace tickwise
