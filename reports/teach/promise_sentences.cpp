#include "reports/teach/promise_sentences.hpp"

#include <fmt/core.h>

#include "reports/teach/names.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

using Role = Cast::Role;

const std::string& state_of(const Cast& cast, std::size_t promise) {
  return *cast.trace()[cast.promises[promise].settled].text;
}

/// " on line 3", or nothing.
std::string on_place(const Cast& cast, const Site& site) {
  const std::string place = place_name(cast, site);
  return place.empty() ? "" : " on " + place;
}

std::string link_sentence(const Cast& cast, const Cast::Job& link) {
  const std::string place = on_place(cast, link.note.site);
  if (link.promise == Cast::none && link.result != Cast::none) {
    return fmt::format("The value{} has a then method, which is called only in a microtask of its own.", place);
  }
  constexpr std::string_view cost =
      "That takes two hidden microtasks: one links the promises, and one passes the result on.";
  if (link.parent != Cast::none && cast.jobs[link.parent].note.api == "finally") {
    return fmt::format("The finally{} waits for a promise of its callback's result. {}", place, cost);
  }
  if (link.result == Cast::none) return fmt::format("A promise is resolved with another promise{}. {}", place, cost);
  const Cast::Promise& result = cast.promises[link.result];
  const bool is_awaited = !result.waiters.empty() && cast.jobs[result.waiters.front()].note.api == "await";
  if (result.api.empty() && !result.is_of_call && is_awaited) {
    return fmt::format("The await{} wraps its promise in a new one. {}", place, cost);
  }
  if (result.is_of_call || result.api == "then" || result.api == "catch") {
    return fmt::format("A promise is returned{}, so {} has to follow it. {}", place, promise_name(cast, link.result),
                       cost);
  }
  return fmt::format("{} is resolved with another promise{}. {}", capitalized(promise_name(cast, link.result)), place,
                     cost);
}

}  // namespace

std::string waiting_sentence(const Cast& cast, std::size_t job) {
  const Cast::Job& waiter = cast.jobs[job];
  const std::string promise = promise_name(cast, waiter.promise);
  if (waiter.note.api != "await") {
    return fmt::format("{} waits for {}, which is still pending.", capitalized(waiter_name(cast, job)), promise);
  }
  return fmt::format("The await{} pauses {} until {} is settled.", on_place(cast, callback_site(waiter.note)),
                     waiter.note.code.name.empty() ? "its code" : call_name(cast, waiter), promise);
}

std::string settled_sentence(const Cast& cast, std::size_t promise) {
  return fmt::format("{} is {}.", capitalized(promise_name(cast, promise)), state_of(cast, promise));
}

std::string waking_sentence(const Cast& cast, std::size_t job) {
  const Cast::Job& woken = cast.jobs[job];
  if (woken.role == Role::link) return detour_sentence(cast, job);
  if (woken.promise == Cast::none || !woken.is_the_programs) return {};
  const std::string promise = promise_name(cast, woken.promise);
  if (woken.waited != Cast::none) {
    return fmt::format("It waited for {}, which is now {}.", promise, state_of(cast, woken.promise));
  }
  if (woken.note.api == "await") return "An await always pauses, even when its value is ready.";
  return fmt::format("{} is already {}.", capitalized(promise), state_of(cast, woken.promise));
}

std::string detour_sentence(const Cast& cast, std::size_t job) {
  const Cast::Job& step = cast.jobs[job];
  if (!step.is_the_programs) return {};
  const std::string place = on_place(cast, step.note.site);
  switch (step.role) {
    case Role::link: return link_sentence(cast, step);
    case Role::skip:
      return fmt::format("The {}{} has no callback for a {} promise, but still takes a microtask to pass it on.",
                         step.note.api, place, step.promise == Cast::none ? "such" : state_of(cast, step.promise));
    case Role::combine:
      return fmt::format("Promise.{}{} hears of each promise in a microtask of its own.", step.note.api, place);
    default: return {};
  }
}

std::string settler_phrase(const Cast& cast, std::size_t promise) {
  const Cast::Promise& known = cast.promises[promise];
  if (known.follows != Cast::none && cast.promises[known.follows].is_shown) {
    return "gets the result of " + promise_name(cast, known.follows);
  }
  if (known.settled == Cast::none) return cast.run->truncated ? "" : "never settled";
  if (known.settler == Cast::none) return "to be settled by the runtime";
  // The runtime's own steps say less than the I/O or timer that set them off.
  std::size_t settler = known.settler;
  while (cast.jobs[settler].role == Role::internal && cast.jobs[settler].parent != Cast::none)
    settler = cast.jobs[settler].parent;
  return fmt::format("to be settled {} {}", settler == known.settler ? "by" : "after", job_name(cast, settler));
}

std::string left_waiting_sentence(const Cast& cast) {
  constexpr std::size_t most_named = 3;
  std::string text;
  std::size_t count = 0;
  for (std::size_t index = 0; index < cast.jobs.size(); ++index) {
    const Cast::Job& job = cast.jobs[index];
    const bool is_stuck = job.waited != Cast::none && job.queued == Cast::none && job.role == Role::callback;
    if (!is_stuck || ++count > most_named) continue;
    const std::string promise = promise_name(cast, job.promise);
    text += job.note.api == "await"
                ? fmt::format(" The await{} never resumes, as {} is never settled.",
                              on_place(cast, callback_site(job.note)), promise)
                : fmt::format(" {} never runs, as {} is never settled.", capitalized(job_name(cast, index)), promise);
  }
  if (count > most_named) text += fmt::format(" {} more are left waiting.", with_commas(count - most_named));
  return text.erase(0, 1);
}

}  // namespace tickwise
