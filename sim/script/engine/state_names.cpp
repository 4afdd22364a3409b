#include "sim/script/engine/state_names.hpp"

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

constexpr std::uint64_t names_before_heaps = 100;
constexpr std::size_t most_names_kept = 1'000'000;

}  // namespace

StateNames::StateNames(EngineParts& parts) : parts_(parts), heap_(parts.arena) {}

void StateNames::reset(bool is_new) {
  history_ = pinned_ = rejected_ = {};
  if (is_new) is_indexed_ = false;
  if (!wants_index() || !parts_.engine.run().timeline().symbolic()) return;
  heap_.index(parts_.context);
  parts_.arena.save();
  is_indexed_ = true;
}

bool StateNames::wants_index() const {
  return !is_indexed_ && (named_ >= names_before_heaps || parts_.tracker.is_on());
}

void StateNames::save(Checkpoint& checkpoint) { checkpoint.keep_each(history_, pinned_, rejected_); }

Digest StateNames::name(std::span<const Callback> listed) {
  ++named_;
  Digest history = history_;
  history.add(parts_.engine.run().timeline().ignores(Detail::readings) ? 1 : 0);  // A heap has a name for each.
  for (const Callback callback : listed) history.add(callback.code, callback.data);
  if (!is_indexed_ || parts_.builtins.grew() || parts_.compiler.grew()) return history;
  if (more_) return name_by_heap(listed).value_or(history);  // That is not a matter of the history alone.
  if (names_.size() == most_names_kept) names_.clear();
  const auto [known, added] = names_.try_emplace(history);
  if (added) known->second = name_by_heap(listed).value_or(history);
  return known->second;
}

void StateNames::add_holds(TwWalker& walker, std::span<const Callback> listed) {
  const auto add_hold = [&](std::uint32_t slot) {
    for (std::size_t index = 0; index < Holds::Held::part_count; ++index) {
      tw_walk_value(parts_.context, &walker, parts_.holds[{.code = slot}].part(index));
    }
  };
  const std::vector<bool> in_use = parts_.holds.slots_in_use();
  std::vector<bool> others = in_use;
  walker.number(&walker, listed.size());
  for (const Callback callback : listed) {
    const bool held = callback.data != 0 && callback.code < in_use.size() && in_use[callback.code];
    walker.number(&walker, held ? 0 : std::uint64_t{callback.code} + 1);
    if (!held) continue;
    add_hold(callback.code);
    others[callback.code] = false;
  }
  for (std::uint32_t slot = 0; slot < others.size(); ++slot) {
    if (!others[slot]) continue;
    walker.number(&walker, slot);
    add_hold(slot);
  }
}

std::optional<Digest> StateNames::name_by_heap(std::span<const Callback> listed) {
  std::optional<Digest> name = heap_.of(parts_.context, [&](TwWalker& walker) { add_holds(walker, listed); });
  if (!name) return std::nullopt;
  if (more_) name->add(more_(heap_));
  name->add(pinned_);
  name->add(parts_.arena.snapshots());  // The heaps of two cannot be compared.
  if (parts_.rejections.any_reported()) name->add(rejected_);
  return name;
}

}  // namespace tickwise
