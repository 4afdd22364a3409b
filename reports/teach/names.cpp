#include "reports/teach/names.hpp"

#include <fmt/core.h>

#include "oracle/text/words.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"

namespace tickwise {
namespace {

using Role = Cast::Role;

/// "2nd ", or nothing for 0 and for more than a reader would count.
std::string ordinal_word(std::uint32_t ordinal) {
  constexpr std::uint32_t most_counted = 99;
  if (ordinal == 0 || ordinal > most_counted) return {};
  const std::uint32_t digit = ordinal / 10 % 10 == 1 ? 0 : ordinal % 10;
  return fmt::format("{}{} ", ordinal, digit == 1 ? "st" : (digit == 2 ? "nd" : (digit == 3 ? "rd" : "th")));
}

std::string with_place(const Cast& cast, std::string noun, const Site& site) {
  const std::string place = place_name(cast, site);
  return place.empty() ? std::move(noun) : fmt::format("{} ({})", noun, place);
}

std::string numbered(std::string noun, std::uint32_t ordinal) {
  constexpr std::string_view article = "the ";
  return noun.insert(article.size(), ordinal_word(ordinal));
}

std::string function_noun(const std::string& name) {
  if (name.empty()) return "the callback";
  return (has_part(name, listener_role) ? "the " : "the function ") + printable(name);
}

std::string own_noun(const Cast& cast, const Cast::Job& job) {
  if (job.note.api != "await") return numbered(callback_noun(job.note, cast.file), job.ordinal);
  if (job.note.code.name.empty()) return fmt::format("the code after the {}await", ordinal_word(job.ordinal));
  const std::string call = call_name(cast, job);
  if (job.ordinal == 0) return "the rest of " + call;
  return fmt::format("the rest of {} after its {}await", call, ordinal_word(job.ordinal));
}

std::string job_noun(const Cast& cast, const Cast::Job& job) {
  const JobNote& note = job.note;
  const std::string_view kind = note.queue == Queue::tick ? "tick" : "microtask";
  switch (job.role) {
    case Role::callback: return own_noun(cast, job);
    case Role::caller: {
      if (!job.is_queued) return numbered(function_noun(note.code.name), job.ordinal);
      const bool is_drained = note.queue == Queue::tick || note.queue == Queue::microtask;
      return numbered(fmt::format("the {} that calls {}", is_drained ? kind : "task", function_noun(note.code.name)),
                      job.ordinal);
    }
    case Role::link:
      return job.promise == Cast::none && note.code.name == "then" ? "the call of the thenable's then"
                                                                   : "the hidden step that links two promises";
    case Role::relay: return "the hidden step that passes a result on";
    case Role::skip: return fmt::format("the hidden step that skips a {}", note.api);
    case Role::combine: return fmt::format("the hidden step that tells Promise.{}", note.api);
    case Role::internal: return fmt::format("a {} of the runtime's own", kind);
  }
  return {};
}

}  // namespace

std::string place_name(const Cast& cast, const Site& site) {
  return cast.line_numbers == LineNumbers::shown ? place_phrase(site, cast.file) : "";
}

std::string job_name(const Cast& cast, std::size_t job) {
  const Cast::Job& named = cast.jobs[job];
  const std::string noun = job_noun(cast, named);
  return noun == main_script_noun || named.role == Role::internal ? noun
                                                                  : with_place(cast, noun, callback_site(named.note));
}

std::string waiter_name(const Cast& cast, std::size_t job) {
  const Cast::Job& named = cast.jobs[job];
  const Site& site = callback_site(named.note);
  if (named.role == Role::skip) return with_place(cast, own_noun(cast, named), site);
  if (named.role == Role::combine) return with_place(cast, "Promise." + named.note.api, site);
  if (named.role == Role::relay && named.result != Cast::none) return promise_name(cast, named.result);
  return job_name(cast, job);
}

std::string printer_name(const Cast& cast, const Cast::Line& line) {
  const Trace::Frame* frame = cast.trace()[line.event].stack;
  if (cast.jobs[line.job].role != Role::caller || frame == nullptr) return job_name(cast, line.job);
  while (frame->caller != nullptr) frame = frame->caller;
  return with_place(cast, function_noun(*frame->name), frame->site());
}

std::string call_name(const Cast& cast, const Cast::Job& job) {
  if (job.note.code.name.empty()) return "the async function";
  const std::uint32_t ordinal = job.result == Cast::none ? 0 : cast.promises[job.result].ordinal;
  return fmt::format("{}{}{}()", ordinal == 0 ? "" : "the ", ordinal_word(ordinal), printable(job.note.code.name));
}

std::string job_label(const Cast::Job& job) {
  const JobNote& note = job.note;
  if (job.is_hidden()) return "hidden step";
  if (note.queue == Queue::script) return "script";
  if (!note.code.name.empty() && note.code.site.known()) return note.code.name;
  if (note.api == "addEventListener") return "listener";
  return fmt::format("{} callback", note.api.empty() ? to_string(note.queue) : note.api);
}

std::string promise_name(const Cast& cast, std::size_t promise) {
  if (promise == Cast::none) return "a promise";
  const Cast::Promise& named = cast.promises[promise];
  const std::string label = promise_label(named);
  if (named.api == "Promise" || (named.api.empty() && !named.is_of_call))
    return with_place(cast, "the " + label, named.site);
  // The calls of a function are numbered together, wherever they are made.
  return with_place(cast, fmt::format("the promise of {}{}", named.ordinal == 0 ? "" : "the ", label),
                    named.is_of_call && !named.api.empty() ? Site{} : named.site);
}

std::string promise_label(const Cast::Promise& promise) {
  const std::string ordinal = ordinal_word(promise.ordinal);
  const std::string api = printable(promise.api);
  if (promise.is_of_call) return ordinal + (api.empty() ? "async function" : api + "()");
  if (api.empty()) return ordinal + "promise";
  if (api == "Promise") return ordinal + "new Promise";
  const bool is_static = is_one_of(api, {"resolve", "reject", "all", "allSettled", "any", "race", "withResolvers"});
  return ordinal + (is_static ? "Promise." : "") + api;
}

}  // namespace tickwise
