#pragma once

#include <cstdint>
#include <string_view>

#include "sim/core/time.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

/// Where lazy numbers come from. TwSource says what each function is for. It must outlive the runs that use it.
class LazySource : public TwSource {
 public:
  LazySource(const LazySource&) = default;
  LazySource& operator=(const LazySource&) = delete;

 protected:
  /// `traits` has the range, and what else a TwSource says of its numbers.
  explicit LazySource(const TwSource& traits);
  ~LazySource() = default;

 private:
  [[nodiscard]] virtual double value_of(std::uint32_t id, TwLook look) = 0;
  [[nodiscard]] virtual Value take_reading(std::string_view /*api*/) { return {}; }
  virtual void forget(std::uint32_t /*id*/) {}
  [[nodiscard]] virtual std::uint64_t name_of(std::uint32_t /*id*/) const { return 0; }
  virtual void note_comparison(std::uint32_t /*id*/) {}
  [[nodiscard]] virtual bool was_just_read(std::uint32_t /*id*/) const { return false; }
  virtual void pass_wait(const TwWait& /*wait*/) {}
  virtual void note_spin() {}
  virtual void shift_within(Duration /*granule*/) {}
};

}  // namespace tickwise
