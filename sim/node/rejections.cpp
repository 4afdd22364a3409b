#include "sim/node/rejections.hpp"

namespace tickwise {

void NodeRejections::add(Callback promise) {
  serials_[{promise.code, promise.data}] = serial_;
  unreported_.emplace_hint(unreported_.end(), serial_++, Unhandled{promise});
}

bool NodeRejections::handle(Callback promise) {
  const auto found = serials_.find({promise.code, promise.data});
  if (found == serials_.end()) {
    handled_late_.push(promise);
    return false;
  }
  if (found->second < batch_end_) {
    unreported_[found->second].handled_in_batch = true;
    return false;
  }
  unreported_.erase(found->second);
  serials_.erase(found);
  return true;
}

std::optional<Callback> NodeRejections::take_handled_late() {
  if (handled_late_.empty()) return std::nullopt;
  return handled_late_.pop();
}

std::optional<NodeRejections::Unhandled> NodeRejections::take_from_batch() {
  if (unreported_.empty() || unreported_.begin()->first >= batch_end_) return std::nullopt;
  const Unhandled next = unreported_.begin()->second;
  unreported_.erase(unreported_.begin());
  serials_.erase({next.promise.code, next.promise.data});
  return next;
}

void NodeRejections::clear() {
  unreported_.clear();
  serials_.clear();
  handled_late_.clear();
  serial_ = batch_end_ = 0;
}

void NodeRejections::fingerprint(Fingerprint& print) const {
  print.add(unreported_.size());
  for (const auto& [serial, rejection] : unreported_) {
    print.add(rejection.promise);
    print.add(rejection.handled_in_batch);
  }
  print.add_all(handled_late_);
}

}  // namespace tickwise
