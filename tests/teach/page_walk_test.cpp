// Walks every step of every page of the catalogue, on each host and branch, beside a plain replay of the trace.

#include <fmt/core.h>

#include <boost/test/unit_test.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "oracle/course/catalogue.hpp"
#include "oracle/text/lines.hpp"
#include "oracle/text/words.hpp"
#include "reports/page/page_data.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/rules.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/teach/story.hpp"
#include "reports/text/phrases.hpp"
#include "sim/browser/rules.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

using Data = nlohmann::json;
using EventKind = TraceEvent::Kind;
using Waiting = std::multiset<std::pair<std::string, std::int64_t>>;  ///< Each job's queue, and for a timer its time.

/// What a trace says after some of its events.
struct Replay {
  void take(const Trace& trace) {
    const Trace::Event& event = trace[taken++];
    const bool is_called_at_once = taken < trace.size() && trace[taken].kind == EventKind::started &&
                                   trace[taken].job == event.job && !running.empty();
    const bool waits = event.queue != Queue::script && event.queue != Queue::listener && !is_called_at_once;
    if (event.kind == EventKind::queued && waits) waiting[event.job] = &event;
    if (event.kind == EventKind::started || event.kind == EventKind::cancelled) waiting.erase(event.job);
    if (event.kind == EventKind::started) running.push_back(&event);
    if (event.kind == EventKind::finished) running.pop_back();
    if (event.kind == EventKind::printed) output += *event.text;
    if (event.kind == EventKind::phase && *event.text != "idle, prepare") phase = &event;
  }

  [[nodiscard]] Waiting queues() const {
    Waiting jobs;
    for (const auto& [job, event] : waiting)
      jobs.emplace(to_string(event->queue),
                   event->queue == Queue::timer ? event->due.value_or(Duration{-1}).count() : -1);
    return jobs;
  }

  [[nodiscard]] bool has_timer_due_by(Duration time) const {
    return std::ranges::any_of(waiting, [&](const auto& job) {
      return job.second->queue == Queue::timer && job.second->due && *job.second->due <= time;
    });
  }

  std::size_t taken = 0;
  std::map<JobId, const Trace::Event*> waiting;
  std::vector<const Trace::Event*> running;
  std::string output;
  const Trace::Event* phase = nullptr;
};

class Walk {
 public:
  Walk(const Data& page, const Data& host, std::size_t run, const Cast& cast)
      : page_(page), host_(host), run_(host["runs"][run]), cast_(cast), trace_(cast.trace()) {}

  /// Only `step.event` and `step.kind` are taken on trust. All else is read from the page.
  void check(const Story::Step& step) {
    row_ = run_["steps"].at(index_);
    sentence_ = text(row_[5]);
    BOOST_TEST_INFO_SCOPE("step " << index_ + 1 << ": " << sentence_);
    const bool enters_phase = says("enters the");
    const bool leads_up = enters_phase || says("thread is busy") || step.kind == Story::Step::Kind::race;
    while (replay_.taken < std::min(step.event + (leads_up ? 0 : 1), trace_.size())) replay_.take(trace_);

    BOOST_TEST(time() >= last_time_);
    last_time_ = time();
    BOOST_TEST((queues() == replay_.queues()));
    if (step.kind != Story::Step::Kind::ends || !cast_.run->truncated) BOOST_TEST(console() == replay_.output);
    if (step.kind == Story::Step::Kind::ends) {
      BOOST_TEST(++index_ == run_["steps"].size());
      return;
    }
    BOOST_TEST(page_["stacks"][row_[4].get<std::size_t>()].empty() == replay_.running.empty());
    if (enters_phase) check_phase();
    if (step.kind == Story::Step::Kind::race) check_race();
    if (!leads_up) check_event(trace_[step.event]);
    ++index_;
  }

 private:
  [[nodiscard]] std::string text(const Data& number) const { return page_["texts"][number.get<std::size_t>()]; }
  [[nodiscard]] bool says(std::string_view words) const { return has_part(sentence_, words); }
  [[nodiscard]] std::int64_t time() const { return row_[0]; }
  [[nodiscard]] std::string station() const {
    return row_[1] < 0 ? Data("") : host_["stations"][row_[1].get<std::size_t>()];
  }

  [[nodiscard]] Waiting queues() const {
    Waiting jobs;
    for (const Data& job : run_["jobs"]) {
      if (job[4].get<std::size_t>() > index_ || index_ >= job[5].get<std::size_t>()) continue;
      jobs.emplace(job[0], job[0] == "timer" ? job[3].get<std::int64_t>() : -1);
      BOOST_TEST(std::ranges::any_of(host_["lanes"], [&](const Data& lane) { return lane["queue"] == job[0]; }));
    }
    return jobs;
  }

  [[nodiscard]] std::string console() const {
    std::string output;
    for (const Data& line : run_["lines"]) output += line[1] <= index_ ? text(line[0]) + '\n' : "";
    return output;
  }

  void check_phase() const {
    BOOST_TEST(says(fmt::format("enters the {} phase", *replay_.phase->text)));
    BOOST_TEST(station() == *replay_.phase->text);
    BOOST_TEST(time() == replay_.phase->time.count());
  }

  void check_race() const {
    const auto fork = std::ranges::find_if(run_["forks"], [&](const Data& other) { return other["step"] == index_; });
    BOOST_TEST_REQUIRE((fork != run_["forks"].end()));
    std::set<std::string> labels;
    for (const Data& branch : (*fork)["branches"]) {
      BOOST_TEST(labels.insert(branch["label"]).second);
      const Data& other = host_["runs"][branch["run"].get<std::size_t>()];
      std::string printed;
      for (const Data& line : other["lines"]) printed += line[1] < branch["step"] ? text(line[0]) + '\n' : "";
      BOOST_TEST(printed == replay_.output);
    }
  }

  void check_event(const Trace::Event& event) const {
    using enum TraceEvent::Kind;
    BOOST_TEST(time() == event.time.count());
    const bool marks_own_place = event.kind == printed || event.kind == threw || event.kind == awaited ||
                                 event.kind == cancelled || (event.kind == queued && event.queue != Queue::microtask);
    if (marks_own_place && *event.place->file == cast_.file) BOOST_TEST(row_[3] == event.place->line);
    switch (event.kind) {
      case started: return check_start(event);
      case queued: return check_queuing(event);
      case printed:
      case warned: BOOST_TEST(says("prints " + in_quotes(*LinesOf{*event.text}.begin()))); return;
      case threw: BOOST_TEST(says("Nothing catches " + in_quotes(*event.text))); return;
      case settled: BOOST_TEST(sentence_.ends_with(fmt::format(" is {}.", *event.text))); return;
      case awaited: BOOST_TEST((says("pauses") || says("still pending"))); return;
      case cancelled: BOOST_TEST(says("is taken out of")); return;
      case finished: BOOST_TEST(says("the call stack is empty")); return;
      case painted: BOOST_TEST(says("paints")); return;
      case noted: BOOST_TEST(says(event.text->substr(1))); return;
      case slept:
        BOOST_TEST(says("sleeps until " + clock_phrase(event.due.value_or(Duration{}))));
        BOOST_TEST(says("Nothing is ready") != replay_.has_timer_due_by(event.time));
        return;
      default: BOOST_ERROR("this event has no step of its own");
    }
  }

  void check_queuing(const Trace::Event& event) const {
    const Data& job = run_["jobs"][row_[2].get<std::size_t>()];
    BOOST_TEST((job[0] == to_string(event.queue) && job[4] == index_));
    if (says("joins")) BOOST_TEST(says(names_of(event.queue).place));
    if (event.queue == Queue::timer && event.due) BOOST_TEST(says("due at " + clock_phrase(*event.due)));
  }

  void check_start(const Trace::Event& event) const {
    const Data& job = run_["jobs"][row_[2].get<std::size_t>()];
    BOOST_TEST((job[0] == to_string(event.queue) && job[5] == index_));
    if (*event.code->file == cast_.file) BOOST_TEST(row_[3] == event.code->line);
    const std::string rule = page_["rules"].at(row_[7].get<std::size_t>())["name"];
    BOOST_TEST(
        (rule == event.rule->name || (event.rule == &node_rule::microtask && rule == microtask_order_rule.name)));
    if (event.queue == Queue::timer) BOOST_TEST(job[3] <= time());
    if (cast_.family != Family::node || node_phase(event.queue).empty()) return;
    BOOST_TEST(station() == *replay_.phase->text);
    if (event.rule == &node_rule::timer && host_["name"] != "node@10" && host_["name"] != "node@20")
      BOOST_TEST(job[3] <= replay_.phase->time.count());
  }

  const Data& page_;
  const Data& host_;
  const Data& run_;
  const Cast& cast_;
  const Trace& trace_;
  Replay replay_;
  std::size_t index_ = 0;
  Data row_;
  std::string sentence_;
  std::int64_t last_time_ = 0;
};

/// No tile gives the answer by its place, and no reason speaks of what the program lacks.
void check_question(const Data& page, const Data& host, const Puzzle& puzzle) {
  const Data& question = host["question"];
  if (question.is_null()) return;
  BOOST_TEST(!has_part(question["listing"].dump(), puzzle.title));
  if (question["orders"].size() == 1 && question["tiles"].size() > 2)
    BOOST_TEST((question["tiles"] != question["orders"][0]));
  const bool has_ticks = std::ranges::any_of(host["lanes"], [](const Data& lane) { return lane["queue"] == "tick"; });
  for (const Data& mistake : question["mistakes"]) {
    std::string reason = page["texts"][mistake[3].get<std::size_t>()];
    if (mistake[4] >= 0) reason += page["rules"][mistake[4].get<std::size_t>()]["wording"];
    const std::vector<std::string> words = lower_words(reason);
    if (!has_ticks && host["name"] == default_host(Family::node).name && puzzle.level.starts_with("Level 1"))
      BOOST_TEST(!has_any(words, {"tick", "ticks", "nexttick"}), reason);
  }
}

void walk_page(const Puzzle& puzzle, std::set<const Rule*>& shown) {
  const std::vector<Study> studies = study_hosts(*puzzle.source, {}, {}, Seed{0}, {});
  const Data page = Data::parse(written_by([&](TextOut& out) { write_page_data(out, puzzle, studies); }).view());
  for (std::size_t host = 0; host < studies.size(); ++host) {
    const Study& study = studies[host];
    BOOST_TEST_INFO_SCOPE(puzzle.name << " on " << study.setup.host.name);
    check_question(page, page["hosts"][host], puzzle);
    const std::vector<Cast> casts = casts_of(study, puzzle.source->name());
    std::size_t run = 0;
    for (std::vector<Fork>& forks : find_forks(study, casts)) {
      BOOST_TEST_INFO_SCOPE("order " << run + 1);
      BOOST_TEST(forks.empty() == (study.runs.size() == 1));
      Walk walk{page, page["hosts"][host], run, casts[run]};
      static_cast<void>(tell(casts[run], std::move(forks), [&](const Story::Step& step) {
        walk.check(step);
        shown.insert(step.rule);
      }));
      for (const Trace::Event& event : casts[run++].trace()) shown.insert(event.rule);
    }
  }
}

BOOST_AUTO_TEST_CASE(each_step_of_the_catalogue_tells_what_its_trace_does) {
  std::set<const Rule*> shown;
  for (const Puzzle& puzzle : catalogue()) walk_page(puzzle, shown);
  if (!has_script_engine()) return;
  std::vector<const Rule*> rules = taught_node_rules();
  rules.insert(rules.end(), browser_rules().begin(), browser_rules().end());
  for (const Rule* rule : rules) BOOST_TEST(shown.contains(rule), "no puzzle shows the rule " << rule->name);
}

}  // namespace
}  // namespace tickwise
