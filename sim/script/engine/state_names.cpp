#include "sim/script/engine/state_names.hpp"

#include <bit>

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

constexpr std::uint64_t names_before_heaps = 100;
constexpr std::size_t most_names_kept = 1'000'000;

}  // namespace

StateNames::StateNames(EngineParts& parts) : parts_(parts), heap_(parts.arena, parts.internals) {}

void StateNames::reset(bool restored) {
  history_ = pinned_ = {};
  if (!restored) ++realms_;
  if (!restored || named_ < names_before_heaps || !parts_.engine.run().timeline().symbolic()) return;
  parts_.arena.keep_pristine();
  heap_.reset();
}

Digest StateNames::name(std::span<const Callback> listed) {
  ++named_;
  Digest history = history_;
  history.add(parts_.clock.seen());
  for (const Callback callback : listed) history.add(callback.code, callback.data);
  if (!parts_.arena.is_pristine() || parts_.builtins.grew() || parts_.compiler.grew()) return history;
  if (names_.size() == most_names_kept) names_.clear();
  const auto [known, added] = names_.try_emplace(history);
  if (added) known->second = name_by_heap(listed);
  return known->second;
}

void StateNames::add_root(JSValue value) {
  roots_.insert(roots_.end(), {static_cast<std::uint64_t>(value.tag), std::bit_cast<std::uint64_t>(value.u)});
}

void StateNames::add_hold(std::uint32_t slot) {
  const Holds::Held& held = parts_.holds[{.code = slot}];
  for (const JSValue value : {held.value(), held.self(), held.arguments()}) add_root(value);
  roots_.push_back(held.async_context());
}

Digest StateNames::name_by_heap(std::span<const Callback> listed) {
  roots_.clear();
  const std::vector<bool> in_use = parts_.holds.slots_in_use();
  std::vector<bool> others = in_use;
  for (const Callback callback : listed) {
    const bool held = callback.data != 0 && callback.code < in_use.size() && in_use[callback.code];
    roots_.push_back(held ? 0 : std::uint64_t{callback.code} + 1);
    if (!held) continue;
    add_hold(callback.code);
    others[callback.code] = false;
  }
  for (std::uint32_t slot = 0; slot < others.size(); ++slot) {
    if (!others[slot]) continue;
    roots_.push_back(slot);
    add_hold(slot);
  }
  for (const JSValue context : parts_.holds.async_contexts()) add_root(context);

  Digest name = heap_.of(roots_);
  name.add(pinned_);
  name.add(parts_.clock.seen());
  name.add(realms_, listed.size());
  return name;
}

}  // namespace tickwise
