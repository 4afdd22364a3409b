#include "sim/script/engine/tracker.hpp"

#include <algorithm>
#include <span>

#include "sim/core/untimed.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {

Tracker::Tracker(EngineParts& parts) : TwTracker{}, TwWalker{}, parts_(parts) {
  static constexpr auto of = [](auto* base) { return static_cast<Tracker*>(base); };
  touch = [](TwTracker* self, TwNode node) { return of(self)->on_touch(node); };
  store = [](TwTracker* self, TwNode array, std::uint32_t index) {
    of(self)->note({array, Use::whole, Access::add});
    of(self)->note({array, Use::first_element + index, Access::write});
  };
  arrive = [](TwTracker* self, TwNode count, JSValue resolve, JSValue values) {
    return of(self)->on_arrival(count, resolve, values);
  };
  TwTracker::fill_in = [](TwTracker* self, bool begins) {
    begins ? of(self)->begin_filling() : of(self)->end_filling();
  };
  look_behind = [](TwTracker* /*self*/) { throw NeedsTime{}; };
  bring_result = [](TwTracker* self) {
    of(self)->has_seen_result_ = true;
    if (std::exchange(self->expects_no_results, false)) throw StartOver{};
  };

  number = [](TwWalker* self, std::uint64_t value) { of(self)->words_.push_back(value); };
  bytes = [](TwWalker* self, const void* start, std::size_t size) {
    std::vector<std::uint64_t>& words = of(self)->words_;
    const std::size_t place = words.size();
    words.resize(place + 1 + (size + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t));
    words[place] = size;
    std::copy_n(static_cast<const char*>(start), size, reinterpret_cast<char*>(words.data() + place + 1));
  };
  edge = [](TwWalker* self, TwNode node, bool is_part) {
    Tracker& tracker = *of(self);
    tracker.words_.push_back(reinterpret_cast<std::uintptr_t>(node.address));
    if (!tracker.holds_edges_) return;
    tw_hold_node(node);
    tracker.held_.push_back(node);
    if (is_part) tracker.parts_met_.push_back(node);
  };
}

void Tracker::reset() {
  if (!is_on()) return;
  tw_send_touches_to(nullptr);
  is_in_step_ = is_walking_ = is_lost = false;
  fillings_ = 0;
  touched_.clear();
  places_.clear();
  parts_met_.clear();
  held_.clear();
  noted_.clear();
  arrivals_.clear();
}

// All objects are armed between steps, so arming those of the snapshot keeps them from differing.
void Tracker::attach() {
  if (!is_on()) return;
  written_.clear();
  tw_set_tracker(parts_.context, this);
  tw_arm_since(parts_.context, JS_UNDEFINED);
}

void Tracker::save(Checkpoint& checkpoint) {
  if (!is_on()) return;
  checkpoint.on_restore(0, [this] {
    reset();
    tw_send_touches_to(this);
  });
}

void Tracker::begin_steps() {
  expects_no_results = std::exchange(has_run_, true) && !has_seen_result_;
  tw_arm_since(parts_.context, JS_UNDEFINED);
  tw_send_touches_to(this);
}

JSValue Tracker::new_marker() const { return JS_NewObjectProto(parts_.context, JS_NULL); }

void Tracker::arm_since(JSValue marker) const {
  tw_arm_since(parts_.context, marker);
  Value::drop(parts_.context, marker);
}

Tracker::Image Tracker::record(TwNode node, bool holds_edges) {
  const std::size_t start = words_.size();
  holds_edges_ = holds_edges;
  is_walking_ = true;
  node.address != nullptr ? tw_walk_node(parts_.context, this, node) : tw_walk_realm(parts_.context, this);
  is_walking_ = false;
  if (is_lost) throw NeedsTime{};
  return {start, words_.size() - start};
}

bool Tracker::has_changed(TwNode node, Image before, bool holds_edges) {
  const Image now = record(node, holds_edges);
  const std::span words{words_};
  const bool is_same = std::ranges::equal(words.subspan(before.start, before.size), words.subspan(now.start));
  words_.resize(now.start);
  return !is_same;
}

void Tracker::begin_step() {
  tw_collect_between_steps(parts_.context);
  variables_needed_ = 0;
  has_loaded_lazily_ = false;
  words_.clear();
  realm_ = record({}, false);
  step_marker_ = new_marker();
  is_in_step_ = true;
  tw_touch_implicit_prototypes(parts_.context);
}

void Tracker::visit(TwNode node) {
  tw_arm(node, false);
  const auto [place, is_new] = places_.try_emplace(node.address, touched_.size());
  if (is_new) {
    tw_hold_node(node);
    touched_.push_back({node, record(node, true), false, fillings_ != 0, JS_IsUndefined(tw_value_in(node))});
  } else if (Touched& known = touched_[place->second]; fillings_ != 0 && !std::exchange(known.is_being_filled, true)) {
    known.is_written |= has_changed(node, known.before, true);
  }
}

bool Tracker::on_touch(TwNode first) {
  if (!is_in_step_ || is_walking_) return false;
  for (parts_met_.assign(1, first); !parts_met_.empty();) {
    const TwNode node = parts_met_.back();
    parts_met_.pop_back();
    visit(node);
  }
  return true;
}

void Tracker::note(const Use& use) {
  if (!is_in_step_) return;
  if (use.node.address != nullptr) tw_hold_node(use.node);
  noted_.push_back(use);
}

void Tracker::note_call(const Binding::Function& native) {
  if (native.reach == Reach::loop || (native.reach == Reach::unknown && is_in_step_)) throw NeedsTime{};
  note_write_of_process();
}

bool Tracker::on_arrival(TwNode count, JSValue resolve, JSValue values) {
  if (!is_in_step_) return false;
  note({count, Use::arrivals, Access::add});
  arrivals_.emplace_back(count, parts_.meter.callbacks());
  return JS_IsObject(values) &&
         join_(count, Value::share(parts_.context, resolve), Value::share(parts_.context, values));
}

void Tracker::fill_in(const std::function<void()>& action) {
  begin_filling();
  try {
    action();
  } catch (const ScriptThrew&) {
    end_filling();
    throw;
  }
  end_filling();
}

// What has been touched is armed again, to learn which of it the filling gets at.
void Tracker::begin_filling() {
  if (!is_in_step_ || ++fillings_ > 1) return;
  for (const Touched& known : touched_) tw_arm(known.node, true);
  filling_marker_ = new_marker();
}

// Other steps can get at what it has made with no write, so that is tracked from now on.
void Tracker::end_filling() {
  if (!is_in_step_ || --fillings_ > 0) return;
  for (Touched& known : touched_) {
    if (std::exchange(known.is_being_filled, false)) known.before = record(known.node, true);
  }
  arm_since(filling_marker_);
}

// Whichever step comes first sets it to the same.
bool Tracker::keeps_module(const Touched& known) const {
  const JSValue value = tw_value_in(known.node);
  return has_loaded_lazily_ && known.was_undefined && parts_.states.is_of_snapshot(known.node.address) &&
         JS_IsObject(value) && parts_.states.is_of_snapshot(JS_VALUE_GET_PTR(value));
}

bool Tracker::is_constant(const Use& use) {
  if (use.node.address == nullptr || !parts_.states.is_of_snapshot(use.node.address)) return false;
  if (use.access == Access::read) return !written_.contains(use.node.address);
  const std::size_t count = written_.try_emplace(use.node.address, written_.size() + 1).first->second;
  variables_needed_ = std::max(variables_needed_, count);
  return false;
}

Footprint Tracker::end_step() {
  // Had it been the last to come, the jobs after it would have been shuffled with those that wait for them all.
  for (const auto& [count, job] : std::exchange(arrivals_, {})) {
    if (job != parts_.meter.callbacks()) note({count, Use::arrivals, Access::write});
  }
  is_in_step_ = false;
  if (has_changed({}, realm_, false)) throw NeedsTime{};
  Footprint footprint = std::exchange(noted_, {});
  for (const Touched& known : touched_) {
    const bool is_written = known.is_written || (has_changed(known.node, known.before, false) && !keeps_module(known));
    footprint.push_back({known.node, Use::whole, is_written ? Access::write : Access::read});
    tw_arm(known.node, true);
  }
  std::erase_if(footprint, [this](const Use& use) {
    if (!is_constant(use)) return false;
    held_.push_back(use.node);
    return true;
  });
  arm_since(step_marker_);
  for (const TwNode node : held_) tw_release_node(parts_.context, node);
  held_.clear();
  touched_.clear();
  places_.clear();
  return footprint;
}

Footprint Tracker::end_last_step() {
  note_write_of_process();
  is_in_step_ = false;
  for (const Touched& known : touched_) noted_.push_back({known.node});
  for (const auto& [count, job] : arrivals_) noted_.push_back({count, Use::arrivals, Access::write});
  return std::exchange(noted_, {});
}

void Tracker::release(const Footprint& footprint) {
  for (const Use& use : footprint) {
    if (use.node.address != nullptr) tw_release_node(parts_.context, use.node);
  }
}

}  // namespace tickwise
