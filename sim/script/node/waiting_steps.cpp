#include "sim/script/node/waiting_steps.hpp"

#include <algorithm>

namespace tickwise {
namespace {

// So that paths meet, the events of sockets are listed by descriptor. Other steps are listed as they came, which lets
// workers that take turns change places.
void insert(std::vector<Step>& steps, Step step) {
  const auto place = std::ranges::upper_bound(steps, step.socket, {}, &Step::socket);
  steps.insert(place, std::move(step));
}

template <typename Steps>
auto find_job(Steps& steps, JobId job) {
  return std::ranges::find(steps, job, [](const Step& step) { return step.job.id; });
}

}  // namespace

void WaitingSteps::add(Step step) {
  step.after == 0 ? free.push_back(std::move(step)) : insert(blocked, std::move(step));
}

void WaitingSteps::contend(Step step) { insert(contended, std::move(step)); }

std::optional<Step> WaitingSteps::cancel(JobId job) {
  std::optional<Step> step;
  const auto take_from = [&](auto& steps) {
    const auto found = find_job(steps, job);
    if (found == steps.end()) return;
    step = std::move(*found);
    steps.erase(found);
  };
  take_from(free);
  take_from(contended);
  take_from(blocked);
  return step;
}

void WaitingSteps::release(const Step& done) {
  const auto is_next = [&](const Step& step) { return step.after == done.job.id; };
  for (const Step& step : blocked) {
    if (!is_next(step)) continue;
    free.push_back(step);
    free.back().after = 0;
    extend(free.back().past, done.past);
  }
  std::erase_if(blocked, is_next);
}

const Step* WaitingSteps::before(const Step& step, std::span<const Step> cancelled) const {
  const Step* found = nullptr;
  const auto look_in = [&](const auto& steps) {
    if (const auto place = find_job(steps, step.after); place != steps.end()) found = &*place;
  };
  if (step.after == 0) return nullptr;
  look_in(free);
  look_in(contended);
  look_in(blocked);
  look_in(cancelled);
  return found;
}

const Step& WaitingSteps::first_in_line(const Step& step, std::span<const Step> cancelled) const {
  const Step* first = &step;
  while (const Step* earlier = before(*first, cancelled)) first = earlier;
  return *first;
}

// One that is blocked follows one that is not.
Past WaitingSteps::common_past(Past past) const {
  const auto keep_past_of = [&](const Step& step) {
    Past its = step.past;
    its.resize(past.size());
    past &= its;
  };
  std::ranges::for_each(free, keep_past_of);
  std::ranges::for_each(contended, keep_past_of);
  return past;
}

}  // namespace tickwise
