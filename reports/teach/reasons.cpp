#include "reports/teach/reasons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "oracle/text/words.hpp"
#include "reports/teach/names.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/promise_sentences.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/browser/rules.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

using Frames = std::vector<const Trace::Frame*>;

/// The outermost first.
Frames frames_of(const Trace::Event& event) {
  Frames frames;
  for (const Trace::Frame* frame = event.stack; frame != nullptr; frame = frame->caller) frames.push_back(frame);
  std::ranges::reverse(frames);
  return frames;
}

/// What becomes of the callbacks of a run that do not run, if one thing can be said of them.
std::string unrun_sentence(const Cast& cast) {
  const Trace& trace = cast.trace();
  for (std::size_t index = 0; index < cast.jobs.size(); ++index) {
    const Cast::Job& job = cast.jobs[index];
    if (job.role == Cast::Role::skip && job.is_the_programs) return detour_sentence(cast, index);
    if (job.is_hidden() || !job.is_queued || !job.note.code.site.known()) continue;
    if (job.left == Cast::none) return fmt::format("The run ends while {} is still waiting.", job_name(cast, index));
    if (trace[job.left].kind == TraceEvent::Kind::cancelled)
      return fmt::format("{} is cancelled before it can run.", capitalized(job_name(cast, index)));
  }
  return left_waiting_sentence(cast);
}

class Reasoner {
 public:
  Reasoner(const Cast& cast, const Cast::Line& early, const Cast::Line& late)
      : cast_(cast), early_(early), late_(late) {}

  Reason reason(bool under_way) && {
    if (early_.job == Cast::none || late_.job == Cast::none) {
      say("The run is too long for these steps to be kept, so no reason can be given.");
    } else if (early_.job == late_.job) {
      within_one_callback();
    } else {
      const std::string first = printer_name(cast_, early_);
      const std::string second = printer_name(cast_, late_);
      if (first == second) {
        say("{} and {} are printed by two runs of {}.", in_quotes(early_.text), in_quotes(late_.text), first);
      } else {
        say("{} is printed by {}, and {} by {}.", in_quotes(early_.text), first, in_quotes(late_.text), second);
      }
      between_callbacks(under_way);
    }
    return std::move(reason_);
  }

 private:
  template <typename... Values>
  void say(fmt::format_string<Values...> format, Values&&... values) {
    std::string sentence = capitalized(fmt::format(format, std::forward<Values>(values)...));
    if (!sentence.empty() && std::ranges::find(reason_.sentences, sentence) == reason_.sentences.end())
      reason_.sentences.push_back(std::move(sentence));
  }

  [[nodiscard]] const Cast::Job& job(std::size_t index) const { return cast_.jobs[index]; }
  [[nodiscard]] std::string name(std::size_t index) const { return job_name(cast_, index); }

  /// A callback that prints neither line is best known by the line that it does print.
  [[nodiscard]] std::string introduced(std::size_t index) const {
    const JobNote& note = job(index).note;
    if (index == early_.job || index == late_.job || note.first_line.empty() || note.first_line == late_.text ||
        note.queue == Queue::script)
      return name(index);
    return fmt::format("{} that prints {}", name(index), in_quotes(note.first_line));
  }

  [[nodiscard]] bool is_async_call(const Trace::Frame& call) const {
    return std::ranges::any_of(cast_.promises, [&](const Cast::Promise& promise) {
      return promise.is_of_call && promise.site.line == call.line && promise.site == call.site();
    });
  }

  void within_one_callback() {
    const Frames first = frames_of(cast_.trace()[early_.event]);
    const Frames second = frames_of(cast_.trace()[late_.event]);
    const auto same_place = [](const Trace::Frame* one, const Trace::Frame* other) {
      return one->site() == other->site();
    };
    const auto parting = std::ranges::mismatch(first, second, same_place);
    const auto call = parting.in1;
    const auto other = parting.in2;
    const std::string line = in_quotes(early_.text);
    if (call == first.end() || call + 1 == first.end()) {
      say("Both lines are printed while {} runs, and it gets to {} first.", name(early_.job), line);
      if (other != second.end() && other + 1 != second.end() && !(*(other + 1))->name->empty())
        say("The code that prints {} runs only when it is called, which is later.", in_quotes(late_.text));
      return;
    }
    const auto has_role = [&](std::string_view role) {
      return std::any_of(call + 1, first.end(),
                         [&](const Trace::Frame* frame) { return has_part(*frame->name, role); });
    };
    const std::string& callee = *(*(call + 1))->name;
    if (has_role(executor_role)) {
      say("{} is printed by the function given to new Promise, its executor, which runs at once.", line);
    } else if (has_role(listener_role)) {
      say("{} is printed by a listener, and emit calls its listeners at once.", line);
    } else if (is_async_call(**call)) {
      say("{} is printed inside {}, and an async function runs at once, up to its first await.", line,
          callee.empty() ? "an async function" : printable(callee) + "()");
    } else {
      say("{} is printed inside {}, which is called directly and waits in no queue.", line,
          callee.empty() ? "a function" : printable(callee) + "()");
    }
    say("Only after that does {} go on to {}.", name(early_.job), in_quotes(late_.text));
  }

  void between_callbacks(bool under_way) {
    if (job(late_.job).left < early_.event) {
      say("{} is called at once from inside {}, which goes on only when it returns.", name(early_.job),
          name(late_.job));
      return;
    }
    // The rival is the later callback, or the first of those leading to it that had not started yet.
    std::size_t rival = late_.job;
    while (job(rival).parent != Cast::none && job(job(rival).parent).left > early_.event) rival = job(rival).parent;
    if (!job(rival).is_queued) return before_a_call(rival);
    // The earlier line's own callback, or the outermost one around it that ends before the rival starts.
    std::size_t chosen = early_.job;
    while (job(chosen).caller != Cast::none && job(job(chosen).caller).finished < job(rival).left)
      chosen = job(chosen).caller;
    const bool is_running = under_way || job(rival).queued > job(chosen).left || !job(chosen).is_queued;
    if (rival != late_.job && !is_running) tell_dependence(rival);
    if (is_running) return runs_to_its_end(chosen, rival);
    if (chosen != early_.job) say("{} is called by {}.", name(early_.job), name(chosen));
    choice(chosen, rival);
    tell_detours();
  }

  void before_a_call(std::size_t rival) {
    if (rival != late_.job) tell_dependence(rival);
    const Cast::Job& first = job(early_.job);
    if (first.note.queue == Queue::microtask && first.caller == job(rival).caller) {
      say("The call stack is empty before {} is called, so the waiting microtasks run first.", name(rival));
      reason_.rule = first.rule;
      return;
    }
    const JobNote& second = job(rival).note;
    if (second.queue == Queue::listener && first.note.queue == second.queue && first.note.api == second.api) {
      say("Both listen to the same event, which gets to {} first.", name(early_.job));
    } else if (second.queue == Queue::listener) {
      say("The event that {} listens to comes only later.", name(rival));
      if (job(rival).rule == &browser_rule::dispatch_order) return;
    } else {
      say("The turn of {} comes only later.", name(rival));
    }
    reason_.rule = job(rival).rule;
  }

  void runs_to_its_end(std::size_t running, std::size_t rival) {
    if (running != early_.job) say("{} is called from inside {}.", name(early_.job), name(running));
    const Cast::Job& second = job(rival);
    const std::string_view place = names_of(second.note.queue).place;
    if (second.is_hidden() && job(late_.job).waited != Cast::none) {
      say("{} waits for {}, and then has to go through {}.", name(late_.job),
          promise_name(cast_, job(late_.job).promise), place);
    } else if (rival != late_.job) {
      tell_dependence(rival);
    } else if (second.promise != Cast::none && second.promise == job(running).result) {
      say("{} waits for {}, which is settled only when {} has ended.", name(rival), promise_name(cast_, second.promise),
          name(running));
      return;
    } else if (second.note.api == "await") {
      say("An await pauses only its own function, and what follows it has to go through {}.", place);
    } else if (second.waited != Cast::none) {
      say("Settling a promise does not run {}, but only puts it in {}.", name(rival), place);
    } else {
      say("{} does not run at once, but waits in {}.", name(rival), place);
    }
    say("Nothing that waits can interrupt running code, so {} runs to its end first.", name(running));
  }

  void tell_dependence(std::size_t rival) {
    const Cast::Job& last = job(late_.job);
    std::size_t steps = 0;
    for (std::size_t link = last.parent; link != rival; link = job(link).parent) ++steps;
    const std::string more = steps == 0 ? "" : ", and " + count_of(steps, "more step") + " after that";
    if (!last.is_queued && steps == 0) {
      say("{} is called by {}.", name(late_.job), name(rival));
    } else if (last.waited != Cast::none) {
      say("{} waits for {}, which stays pending until {} has run{}.", name(late_.job),
          promise_name(cast_, last.promise), introduced(rival), more);
    } else {
      say("{} is not {} until {} has run{}.", name(late_.job), last.is_queued ? "queued" : "called", introduced(rival),
          more);
    }
  }

  /// The hidden steps that have held the later line back, where the two lines race through the microtask queue.
  void tell_detours() {
    if (job(early_.job).note.queue != Queue::microtask) return;
    std::vector<std::size_t> steps;
    for (std::size_t step = job(late_.job).parent; step != Cast::none && job(step).note.queue == Queue::microtask;
         step = job(step).parent) {
      if (job(step).is_hidden()) steps.push_back(step);
    }
    constexpr std::size_t most_sentences = 7;
    for (auto step = steps.rbegin(); step != steps.rend() && reason_.sentences.size() < most_sentences; ++step)
      say("{}", detour_sentence(cast_, *step));
  }

  /// Why the loop took one of two callbacks that were both waiting.
  void choice(std::size_t chosen, std::size_t rival) {
    const Cast::Job& first = job(chosen);
    const Cast::Job& second = job(rival);
    const Queue queue = first.note.queue;
    reason_.rule = first.rule;
    if (queue != Queue::microtask && queue != Queue::tick) tell_exception(first, second);
    if (queue == Queue::timer && second.note.queue == queue && first.due && second.due) return timers(chosen, rival);
    if (queue == second.note.queue) return one_queue(chosen, rival);
    const std::string_view place = names_of(second.note.queue).place;
    const Duration now = cast_.trace()[first.left].time;
    if (queue == Queue::microtask && second.note.queue == Queue::tick) {
      microtask_before_tick(chosen, rival);
    } else if (queue == Queue::microtask || queue == Queue::tick) {
      say("{} is a {}, while {} waits in {}.", name(chosen), queue == Queue::tick ? "tick" : "microtask", name(rival),
          place);
      say("{} is emptied first, whichever of them was queued first.", names_of(queue).place);
    } else if (second.due && *second.due > now) {
      say("When {} ran, at {}, {} was not due until {}.", name(chosen), clock_phrase(now), name(rival),
          clock_phrase(*second.due));
    } else if (cast_.family == Family::node && !node_phase(queue).empty() && !node_phase(second.note.queue).empty()) {
      say("{} runs in the {} phase, and the loop gets there before it can run {} in the {} phase.", name(chosen),
          node_phase(queue), name(rival), node_phase(second.note.queue));
    } else {
      say("When {} was taken from {}, {} was still waiting in {}.", name(chosen), names_of(queue).place, name(rival),
          place);
    }
  }

  /// Where the loop has departed from its usual ways while the rival waited, that is what decides.
  void tell_exception(const Cast::Job& first, const Cast::Job& second) {
    using enum TraceEvent::Kind;
    const bool is_drained = second.note.queue == Queue::microtask || second.note.queue == Queue::tick;
    for (std::size_t index = first.left; index-- > 0 && index + 1 >= second.queued;) {
      const Trace::Event& event = cast_.trace()[index];
      if (event.kind == noted && cast_.family == Family::browser && event.rule != &browser_rule::which_browser) {
        reason_.rule = event.rule;
        return say("{}.", printable(*event.text));
      }
      if (event.kind == threw && is_drained && cast_.family == Family::node) {
        reason_.rule = nullptr;
        return say("After an uncaught error that a listener has handled, Node goes straight on to the next callback.");
      }
      const bool is_held = second.note.queue == Queue::timer && second.due && *second.due <= event.time;
      if (event.kind == slept && is_held && first.note.queue == Queue::frame) {
        reason_.rule = &browser_rule::frame_priority;
        return say("{}", held_timer_sentence(cast_, index));
      }
    }
  }

  void microtask_before_tick(std::size_t chosen, std::size_t rival) {
    const std::size_t parent = job(rival).parent;
    if (parent != Cast::none && job(parent).rule == &node_rule::module_body) {
      say("{} is queued by an ES module, which Node runs as a microtask.", name(rival));
      reason_.rule = job(parent).rule;
    } else {
      say("{} is queued while Node is running microtasks.", name(rival));
    }
    say("Node finishes those, {} among them, before it looks at the nextTick queue again.", name(chosen));
  }

  void timers(std::size_t chosen, std::size_t rival) {
    const Cast::Job& first = job(chosen);
    const Cast::Job& second = job(rival);
    const auto delay = [&](const Cast::Job& timer) {
      return std::chrono::ceil<std::chrono::milliseconds>(*timer.due - cast_.trace()[timer.queued].time);
    };
    if (*first.due <= *second.due && reason_.rule == &node_rule::timer_list) reason_.rule = &node_rule::timer;
    if (delay(first) == delay(second) && first.queued < second.queued) {
      say("Both timers wait {}, and that of {} was set first.", in_milliseconds(delay(first)), name(chosen));
    } else if (clock_phrase(*first.due) != clock_phrase(*second.due) && *first.due < *second.due) {
      say("Each timer counts from its own call: {} is due at {}, and {} only at {}.", name(chosen),
          clock_phrase(*first.due), name(rival), clock_phrase(*second.due));
    } else {
      say("{} is due at {} and {} at {}, so their times alone do not decide it.", name(chosen),
          clock_phrase(*first.due), name(rival), clock_phrase(*second.due));
    }
  }

  void one_queue(std::size_t chosen, std::size_t rival) {
    const Cast::Job& first = job(chosen);
    const Cast::Job& second = job(rival);
    const std::string_view place = names_of(first.note.queue).place;
    if (first.note.queue == Queue::io || first.note.queue == Queue::network) {
      return say("What {} waits for was done first.", name(chosen));
    }
    if (first.queued > second.queued) {
      return say("{} joined {} later than {}, and yet goes first.", name(chosen), place, name(rival));
    }
    say("{} joined {} before {}.", name(chosen), place, name(rival));
    if (second.parent == Cast::none) return;
    if (second.waited != Cast::none) {
      say("The latter could join only when {} settled {}.", introduced(second.parent),
          promise_name(cast_, second.promise));
    } else if (second.parent != first.parent) {
      say("The latter was queued only when {} ran.", introduced(second.parent));
    } else if (first.waited == Cast::none) {
      say("{} queued both, in that order.", introduced(second.parent));
    }
  }

  const Cast& cast_;
  const Cast::Line& early_;
  const Cast::Line& late_;
  Reason reason_;
};

}  // namespace

std::string Reason::paragraph() const {
  std::string text;
  for (const std::string& sentence : sentences) text += (text.empty() ? "" : " ") + sentence;
  return text;
}

Reason reason_for(const Cast& cast, const Cast::Line& early, const Cast::Line& late, bool under_way) {
  return Reasoner{cast, early, late}.reason(under_way);
}

Mistakes::Mistakes(const Cast& cast, const std::vector<Witness>& orders) : cast_(cast) {
  cast.for_each_line([&](const Cast::Line& line) { lines_.push_back(line); });
  for (const Witness& order : orders) {
    const std::vector<std::string_view>& lines = orders_.emplace_back(split_lines(order.outcome.output));
    shared_.push_back(
        static_cast<std::size_t>(std::ranges::mismatch(lines, lines_, {}, {}, &Cast::Line::text).in1 - lines.begin()));
  }
}

std::size_t Mistakes::obstacle(std::size_t place, std::size_t late) const {
  for (std::size_t early = place; early < late; ++early) {
    bool is_always_first = true;
    for (std::size_t order = 0; order < orders_.size() && is_always_first; ++order) {
      if (shared_[order] < place) continue;
      const auto rest = std::span{orders_[order]}.subspan(place);
      is_always_first = std::ranges::find(rest, lines_[early].text) <= std::ranges::find(rest, lines_[late].text);
    }
    if (is_always_first) return early;
  }
  return place;
}

Reason Mistakes::why_not(std::size_t place, std::string_view claimed) const {
  const auto rest = std::span{lines_}.subspan(std::min(place, lines_.size()));
  const auto late = std::ranges::find(rest, claimed, &Cast::Line::text);
  if (late == rest.end()) {
    const bool was_printed = std::ranges::find(lines_, claimed, &Cast::Line::text) != lines_.end();
    if (was_printed) return {{fmt::format("{} is not printed again.", in_quotes(claimed))}};
    Reason reason{{fmt::format("{} is never printed.", in_quotes(claimed))}};
    if (std::string fate = unrun_sentence(cast_); !fate.empty()) reason.sentences.push_back(std::move(fate));
    return reason;
  }
  const std::size_t early = obstacle(place, place + static_cast<std::size_t>(late - rest.begin()));
  return reason_for(cast_, lines_[early], *late, place != 0 && lines_[place - 1].job == lines_[early].job);
}

bool Mistakes::allows(std::size_t place, std::string_view claimed) const {
  for (std::size_t order = 0; order < orders_.size(); ++order) {
    if (shared_[order] >= place && orders_[order].size() > place && orders_[order][place] == claimed) return true;
  }
  return false;
}

std::vector<std::string> Mistakes::worked_answer() const {
  std::vector<std::string> steps;
  for (std::size_t place = 0; place + 1 < lines_.size(); ++place) {
    const Cast::Line& line = lines_[place];
    const Cast::Line& next = lines_[place + 1];
    if (line.job == Cast::none || next.job == Cast::none) break;
    if (line.job == next.job && frames_of(cast_.trace()[line.event]).size() <= 1) continue;
    const Reason reason = reason_for(cast_, line, next, place != 0 && lines_[place - 1].job == line.job);
    steps.push_back(reason.paragraph() +
                    (allows(place, next.text) ? " In another run it is the other way round." : ""));
  }
  return steps;
}

}  // namespace tickwise
