#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/script/engine/lazy_source.hpp"

namespace tickwise {

struct EngineParts;

/// `Math.random`. The numbers are a function of the run's seed and their place, and lazy until the program needs one.
class RandomNumbers final : public LazySource {
 public:
  explicit RandomNumbers(EngineParts& parts);

  void reset();

  /// The next one, observed through `api`.
  [[nodiscard]] double observe_next(std::string_view api) { return observe(++count_, api); }

 private:
  [[nodiscard]] Value take_reading(std::string_view api) override;
  [[nodiscard]] double value_of(std::uint32_t id, TwLook look) override;
  [[nodiscard]] double observe(std::uint64_t place, std::string_view api);

  EngineParts& parts_;
  std::optional<std::uint64_t> seed_;
  std::uint64_t count_ = 0;
  bool is_forced_ = false;
};

}  // namespace tickwise
