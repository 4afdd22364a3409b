#include "oracle/search/time/guided_timeline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tickwise {
namespace {

// Telling whether a race is open can take a look at every pending timer. This keeps the cost of a trace linear.
constexpr std::uint64_t free_steps = 10'000'000;
constexpr std::uint64_t steps_per_unknown = 200;

}  // namespace

void GuidedTimeline::begin_run(Duration tick) {
  guide_.start(tick);
  if (model_) model_->start(tick);
  trail_.clear();
  values_.assign(1, {});
}

// A schedule may stall for longer than the bounds allow.
std::optional<Duration> GuidedTimeline::most_between(Unknown earlier, Unknown later) const {
  const std::optional<Duration> most = SymbolicTimeline::most_between(earlier, later);
  return most ? std::optional{std::max(*most, time_of({later}) - time_of({earlier}))} : most;
}

Answer GuidedTimeline::ask_guide(const Question& question) {
  guide_.spend(question.work);
  switch (question.kind) {
    case Question::Kind::read: values_.push_back(guide_.read().offset); return 0;
    case Question::Kind::moment: values_.push_back(guide_.moment().offset); return 0;
    case Question::Kind::arrival:
      values_.push_back(guide_.arrival(concrete(question.subject), *question.window).offset);
      return 0;
    case Question::Kind::sleep: {
      const Duration before = guide_.elapsed_after(Cost::exactly(question.work.least));
      const Instant wake = concrete(question.subject);
      question.spin ? guide_.spin_until(wake, *question.spin) : guide_.sleep_until(wake);
      values_.push_back(guide_.elapsed());
      return values_.back() == time_of(question.subject) && before < values_.back() ? 1 : 0;
    }
    case Question::Kind::reached: return time_of(question.contenders[0].at) <= time_of(question.subject) ? 1 : 0;
    case Question::Kind::first:
      contenders_.clear();
      for (const Contender& contender : question.contenders) {
        contenders_.push_back({concrete(contender.at), contender.job});
      }
      return static_cast<Answer>(guide_.first_of(contenders_, question.ties, *question.rule));
    case Question::Kind::choice: return static_cast<Answer>(guide_.choose(question.count, *question.rule));
    case Question::Kind::reading: {
      const Reading reading = guide_.take_reading();
      values_.push_back(reading.at.offset);
      return reading.shown.count();
    }
    case Question::Kind::last_reading: return guide_.last_reading().shown.count();
    case Question::Kind::observe: return guide_.observe(*question.reading).count();
    case Question::Kind::hide:
    case Question::Kind::pause: return 0;
    case Question::Kind::random: break;
  }
  return static_cast<Answer>(guide_.random_seed());
}

Answer GuidedTimeline::ask(const Question& question) {
  const Answer answer = ask_guide(question);
  if (model_) {
    follow(*model_, question, answer);
    if (model_->steps() > free_steps + steps_per_unknown * values_.size()) stop_following();
  } else if (tracer_ == nullptr && question.has_answer()) {
    trail_.push_back(answer);
  }
  return answer;
}

void GuidedTimeline::follow(TimeModel& model, const Question& question, Answer answer) {
  model.pose(question);
  if (question.rule != nullptr) {
    const std::vector<Answer>& options = model.options(question);
    const std::size_t others = options.size() - static_cast<std::size_t>(std::ranges::count(options, answer));
    if (others != 0) report_race(question, answer, others + 1);
  }
  if (model.take(question, answer)) return;

  // A schedule may stall for longer than the bounds allow. Then nothing says any more how late the clock can be.
  ConstraintGraph& graph = model.state().graph;
  for (ConstraintGraph::Index node = 0; node < graph.nodes.size(); ++node) {
    ConstraintGraph::Index* link = &graph.nodes[node].first_edge;
    while (*link != ConstraintGraph::none) {
      ConstraintGraph::Edge& edge = graph.edges[*link];
      if (edge.to < node) {
        *link = edge.next;
      } else {
        link = &edge.next;
      }
    }
  }
  if (question.kind != Question::Kind::sleep && question.kind != Question::Kind::observe) model.take(question, answer);
}

void GuidedTimeline::stop_following() {
  model_.reset();
  tracer_->record({.time = elapsed(), .text = "too much is open at once to mark the races after this point"});
}

void GuidedTimeline::report_race(const Question& question, Answer answer, std::size_t options) {
  TraceEvent event{.kind = TraceEvent::Kind::raced, .time = elapsed(), .rule = question.rule};
  if (question.kind == Question::Kind::reached) {
    event.job = question.contenders[0].job;
    event.text = answer != 0 ? "due already" : "not due yet";
  } else if (question.kind == Question::Kind::first) {
    event.job = question.contenders[static_cast<std::size_t>(answer)].job;
    event.text = event.job != 0 ? fmt::format("first of {} that could be", options) : "nothing else was ready yet";
  } else {
    event.text = answer == 0 ? fmt::format("the usual one of {} ways", options)
                             : fmt::format("way {} of {}", answer + 1, options);
  }
  tracer_->record(std::move(event));
}

void GuidedTimeline::merge(std::uint32_t /*place*/, const Fingerprinted& state) {
  if (!model_ || !model_->wants_compacting()) return;
  print_.clear();
  state.fingerprint(print_);
  model_->compact(print_.instants());
}

}  // namespace tickwise
