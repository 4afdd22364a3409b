#include "sim/script/engine/lazy_source.hpp"

namespace tickwise {

LazySource::LazySource(const TwSource& traits) : TwSource(traits) {
  static constexpr auto of = [](TwSource* source) { return static_cast<LazySource*>(source); };
  read = [](TwSource* self, const char* api) { return of(self)->take_reading(api).release(); };
  value = [](TwSource* self, std::uint32_t id, TwLook look) { return of(self)->value_of(id, look); };
  drop = [](TwSource* self, std::uint32_t id) { of(self)->forget(id); };
  name = [](TwSource* self, std::uint32_t id) { return of(self)->name_of(id); };
  compare = [](TwSource* self, std::uint32_t id) { of(self)->note_comparison(id); };
  is_fresh = [](TwSource* self, std::uint32_t id) { return of(self)->was_just_read(id); };
  wait = [](TwSource* self, const TwWait* passed) { of(self)->pass_wait(*passed); };
  spin = [](TwSource* self) { of(self)->note_spin(); };
  shift = [](TwSource* self, std::int64_t granule) { of(self)->shift_within(Duration{granule}); };
}

}  // namespace tickwise
