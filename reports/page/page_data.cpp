#include "reports/page/page_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include <boost/algorithm/string/replace.hpp>
#include "oracle/course/question.hpp"
#include "reports/json/json_parts.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/quiz_text.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// A list in which equal values share one place.
template <typename Value>
class Table {
 public:
  std::int64_t place(const Value& value) {
    const auto [entry, is_new] = places_.try_emplace(value, std::ssize(values_));
    if (is_new) values_.push_back(&entry->first);
    return entry->second;
  }

  void write(JsonWriter& json, const auto& write_value) const {
    json.list([&] {
      for (const Value* value : values_) write_value(*value);
    });
  }

 private:
  std::unordered_map<Value, std::int64_t> places_;
  std::vector<const Value*> values_;
};

std::int64_t index_or_none(std::size_t index) { return index == Story::none ? -1 : static_cast<std::int64_t>(index); }

Json listing_json(const Listing& listing) {
  std::string_view language = listing.kind == InputKind::mjs ? "JavaScript module" : "JavaScript";
  if (listing.kind == InputKind::json) language = "Scenario";
  if (listing.kind == InputKind::html) language = "HTML";
  return {{"language", language}, {"first", listing.first_line}, {"lines", listing.lines}};
}

/// What a page keeps of a story while the other stories of its host are told.
struct ToldRun {
  SharedText members;  ///< Its steps, jobs and lines, as JSON.
  std::vector<Fork> forks;
};

/// The queues that every puzzle of a family is about.
std::set<Queue> usual_queues(Family family) {
  using enum Queue;
  return family == Family::node ? std::set{tick, microtask, timer, io, immediate} : std::set{microtask, timer, frame};
}

Json lanes_json(const std::set<Queue>& used) {
  using enum Queue;
  Json lanes = Json::array();
  for (const Queue queue : {tick, microtask, input, timer, pending, io, message, network, dom, scheduler, immediate,
                            close, frame, observer, idle}) {
    if (used.contains(queue)) lanes.push_back({{"queue", to_string(queue)}, {"title", names_of(queue).title}});
  }
  return lanes;
}

std::size_t step_of_fork(const ToldRun& run, std::size_t shared) {
  return std::ranges::find(run.forks, shared, &Fork::shared)->step;
}

std::string run_note(const Study::Run& run) {
  std::string note = ending_label(run.traced.outcome);
  if (!note.empty()) return note;
  if (run.seed == Seed{0}) return "the usual order";
  return run.lag.count() == 0 ? "" : fmt::format("after a stall of {}", in_milliseconds(run.lag));
}

class PageWriter {
 public:
  PageWriter(TextOut& out, const Puzzle& puzzle) : puzzle_(puzzle), file_(puzzle.source->name()), json_(out) {}

  void write(const std::vector<Study>& studies) && {
    json_.object([&] {
      json_.members({{"id", fmt::format("{} {}", puzzle_.name, puzzle_.title)},
                     {"description", puzzle_.description},
                     {"listing", listing_json(puzzle_.listing)},
                     {"sameCallback", same_callback_reason}});
      json_.key("hosts").objects(studies, [&](const Study& study) { add_host(study); });
      // The hosts have filled these.
      texts_.write(json_.key("texts"), [&](const std::string& words) { json_.string(words); });
      stacks_.write(json_.key("stacks"), [&](const std::string& frames) { json_.lines(frames); });
      rules_.write(json_.key("rules"), [&](const Rule* known) { json_.value(rule_json(known)); });
    });
  }

 private:
  std::int64_t text(const std::string& words) { return texts_.place(words); }

  std::int64_t rule(const Rule* known) { return known == nullptr ? -1 : rules_.place(known); }

  void add_host(const Study& study) {
    const Family family = study.setup.host.family;
    const Json asked = suits_a_quiz(study) ? question(study) : Json();
    std::set<Queue> queues = usual_queues(family);
    std::vector<ToldRun> runs;
    for (std::vector<Fork>& forks : find_forks(study))
      runs.push_back(tell_run(study, runs.size(), std::move(forks), queues));
    std::string summary = orders_sentence(study, file_);
    if (runs.size() < study.exploration.orders.size())
      summary += fmt::format(" This page has {} of them.", runs.size());
    json_.members({{"name", study.setup.host.name},
                   {"stations", stations_of(family)},
                   {"lanes", lanes_json(queues)},
                   {"summary", summary},
                   {"question", asked}});
    auto studied = study.runs.begin();
    json_.key("runs").objects(runs, [&](const ToldRun& run) {
      json_.verbatim(run.members);
      json_.members({{"forks", forks(run, runs)}, {"note", run_note(*studied++)}});
    });
  }

  /// It adds the queues in which the run's jobs wait to `queues`.
  ToldRun tell_run(const Study& study, std::size_t run, std::vector<Fork> forks, std::set<Queue>& queues) {
    Story story;
    const SharedText members = written_by([&](TextOut& out) {
      JsonWriter json{out};
      json.key("steps").list([&] {
        story = tell(study, run, std::move(forks), file_, [&](const Story::Step& step, const Story& so_far) {
          add_step(json, step, so_far, study.setup.host.family);
        });
      });
      check_line_count(story);
      json.key("jobs").list([&] { add_jobs(json, story); });
      json.key("lines").list([&] { add_lines(json, story); });
    });
    for (const Story::Job& job : story.jobs) {
      if (job.entered != Story::none) queues.insert(job.note.queue);
    }
    return {members, std::move(story.forks)};
  }

  void check_line_count(const Story& story) {
    // A line takes 12 bytes or more, and V8 holds no string of over 512 MiB, so no page with more could be opened.
    constexpr std::size_t most_lines = 45'000'000;
    line_count_ += story.line_count;
    if (line_count_ <= most_lines) return;
    throw InputError(Site{std::string{file_}},
                     fmt::format("its page would be over the limit of {}; print less, or end it with --until",
                                 count_of(most_lines, "printed line")));
  }

  Json question(const Study& study) {
    const Listing listing = question_of(puzzle_, study.setup.host);
    Json tiles = Json::array();
    for (const Tile& tile : tiles_of(listing, study)) tiles.insert(tiles.end(), tile.times, text(tile.line));
    Json orders = Json::array();
    for (const Witness& order : study.exploration.orders) {
      Json& lines = orders.emplace_back(Json::array());
      for (const std::string_view line : LinesOf{order.outcome.output}) lines.push_back(text(std::string{line}));
    }
    return {{"prompt", question_sentence(listing, study.setup.host)},
            {"listing", listing_json(listing)},
            {"tiles", std::move(tiles)},
            {"orders", std::move(orders)},
            {"complete", study.exploration.coverage.complete()}};
  }

  /// A stack is kept as lines: the queue, and then each frame.
  std::int64_t stack(const Story& story, const Story::Step& step) {
    if (step.running == Story::none) return stacks_.place({});
    const JobNote& note = story.jobs[step.running].note;
    const std::string own = note.queue == Queue::script ? "script" : callback_label(note);
    std::string lines{to_string(note.queue)};
    for (const Trace::Frame* frame = step.stack; frame != nullptr; frame = frame->caller) {
      const std::string unnamed = frame->caller == nullptr && step.depth == 1 ? own : "anonymous";
      const std::string place = place_phrase(frame->site(), file_);
      lines += '\n' + printable(frame->name->empty() ? unnamed : *frame->name) + (place.empty() ? "" : " · " + place);
    }
    if (step.stack == nullptr) lines += '\n' + printable(own);
    return stacks_.place(lines);
  }

  static std::string callback_label(const JobNote& note) {
    if (!note.code.name.empty() && note.code.site.known()) return note.code.name;
    if (note.queue == Queue::microtask && !note.code.site.known()) return "hidden step";
    if (note.api == "addEventListener") return "listener";
    return fmt::format("{} callback", note.api.empty() ? to_string(note.queue) : note.api);
  }

  void add_step(JsonWriter& json, const Story::Step& step, const Story& story, Family family) {
    const auto stations = stations_of(family);
    const auto station = std::ranges::find(stations, step.station);
    // While a callback runs, the rule that made it next stays in view.
    const Rule* reason =
        step.rule == nullptr && step.running != Story::none ? story.jobs[step.running].rule : step.rule;
    json.numbers({step.time.count(), station == stations.end() ? -1 : station - stations.begin(),
                  index_or_none(step.job), step.line, stack(story, step), text(step.text), text(step.history),
                  rule(reason)});
  }

  /// A waiting callback is best known by the first line that it will print.
  void add_jobs(JsonWriter& json, const Story& story) {
    std::vector<std::optional<std::string_view>> first_lines(story.jobs.size());
    story.for_each_line([&](const Story::Line& line) {
      // A line counts for the jobs that called its own, too.
      for (std::size_t job = line.job; job != Story::none && !first_lines[job];) {
        first_lines[job] = line.text;
        job = story.jobs[job].entered == Story::none ? story.jobs[job].parent : Story::none;
      }
    });
    std::size_t index = 0;
    for (const Story::Job& job : story.jobs) {
      const std::optional<std::string_view> first_line = first_lines[index++];
      const std::string place = place_phrase(callback_site(job.note), file_);
      std::string label = first_line ? in_quotes(*first_line) : callback_label(job.note);
      if (label == job.note.api + " callback") label = "callback";  // The line under it names the API.
      const bool timed = job.due && (job.note.queue == Queue::timer || job.note.queue == Queue::input);
      json.list([&] {
        json.string(to_string(job.note.queue));
        json.number(text(label));
        json.number(text(job.note.api + (place.empty() ? "" : ", " + place)));
        json.number(timed ? job.due->count() : -1);
        for (const std::size_t step : {job.entered, job.left})
          json.number(index_or_none(std::min(step, story.step_count)));
      });
    }
  }

  void add_lines(JsonWriter& json, const Story& story) {
    story.for_each_line([&](const Story::Line& line) {
      const bool known = line.job != Story::none;
      JobNote note = known ? story.jobs[line.job].note : JobNote{};
      // The quiz shows a scenario as JavaScript, so the lines of its own file would mislead.
      if (puzzle_.listing.kind == InputKind::json) note.site = note.code.site = {};
      json.numbers({text(std::string{line.text}), index_or_none(line.step), index_or_none(line.job),
                    text(callback_phrase(note, file_)), rule(known ? story.jobs[line.job].rule : nullptr)});
    });
  }

  [[nodiscard]] std::uint32_t line_of(const Fork::Branch& branch) const {
    return branch.next && callback_site(*branch.next).file == file_ ? callback_site(*branch.next).line : 0;
  }

  Json forks(const ToldRun& run, const std::vector<ToldRun>& runs) {
    Json rows = Json::array();
    for (const Fork& fork : run.forks) {
      Json branches = Json::array();
      for (const Fork::Branch& branch : fork.branches) {
        branches.push_back({{"label", branch_phrase(branch, file_)},
                            {"line", line_of(branch)},
                            {"run", branch.run},
                            {"step", step_of_fork(runs[branch.run], fork.shared) + 1}});
      }
      rows.push_back({{"step", fork.step}, {"branches", std::move(branches)}});
    }
    return rows;
  }

  const Puzzle& puzzle_;
  std::string_view file_;
  JsonWriter json_;
  Table<std::string> texts_;
  Table<std::string> stacks_;
  Table<const Rule*> rules_;
  std::size_t line_count_ = 0;
};

}  // namespace

void write_page_data(TextOut& out, const Puzzle& puzzle, const std::vector<Study>& studies) {
  // In JSON a "<" can only be inside a string, where its escape means the same but cannot end the element.
  TextOut::pour(
      [&](TextOut& json) {
        PageWriter{json, puzzle}.write(studies);
      },
      [&](std::string_view piece) { out << boost::replace_all_copy(std::string{piece}, "<", "\\u003c"); });
  out << '\n';
}

}  // namespace tickwise
