#include "reports/page/page_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "oracle/course/question.hpp"
#include "reports/json/json_parts.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/quiz_text.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

/// A list in which equal values share one place.
template <typename Key>
class Table {
 public:
  std::int64_t place(const Key& key, const auto& make_value) {
    const auto [entry, is_new] = places_.try_emplace(key, static_cast<std::int64_t>(values_.size()));
    if (is_new) values_.push_back(make_value());
    return entry->second;
  }
  [[nodiscard]] Json take() { return std::move(values_); }

 private:
  std::unordered_map<Key, std::int64_t> places_;
  Json values_ = Json::array();
};

std::int64_t index_or_none(std::size_t index) { return index == Story::none ? -1 : static_cast<std::int64_t>(index); }

Json listing_json(const Listing& listing) {
  std::string_view language = listing.kind == InputKind::mjs ? "JavaScript module" : "JavaScript";
  if (listing.kind == InputKind::json) language = "Scenario";
  if (listing.kind == InputKind::html) language = "HTML";
  return {{"language", language}, {"first", listing.first_line}, {"lines", listing.lines}};
}

/// The queues that every puzzle of a family is about, and any other that this one uses.
Json lanes_json(Family family, const std::vector<Story>& stories) {
  using enum Queue;
  std::set<Queue> used =
      family == Family::node ? std::set{tick, microtask, timer, io, immediate} : std::set{microtask, timer, frame};
  for (const Story& story : stories) {
    for (const Story::Job& job : story.jobs) {
      if (job.entered != Story::none) used.insert(job.note.queue);
    }
  }
  Json lanes = Json::array();
  for (const Queue queue : {tick, microtask, input, timer, pending, io, message, network, dom, scheduler, immediate,
                            close, frame, observer, idle}) {
    if (used.contains(queue)) lanes.push_back({{"queue", to_string(queue)}, {"title", names_of(queue).title}});
  }
  return lanes;
}

std::size_t step_of_fork(const Story& story, std::size_t shared) {
  auto earlier = std::ranges::find(story.forks, shared, &Fork::shared) - story.forks.begin();
  const auto step = std::ranges::find_if(story.steps, [&](const Story::Step& candidate) {
    return candidate.kind == Story::Step::Kind::race && earlier-- == 0;
  });
  return static_cast<std::size_t>(step - story.steps.begin());
}

std::string run_note(const Study::Run& run) {
  std::string note = ending_label(run.traced.outcome);
  if (!note.empty()) return note;
  if (run.seed == Seed{0}) return "the usual order";
  return run.lag.count() == 0 ? "" : fmt::format("after a stall of {}", in_milliseconds(run.lag));
}

class PageWriter {
 public:
  explicit PageWriter(const Puzzle& puzzle) : puzzle_(puzzle), file_(puzzle.source->name()) {}

  Json page(const std::vector<Study>& studies) {
    Json hosts = Json::array();
    for (const Study& study : studies) hosts.push_back(host(study));
    return {{"id", fmt::format("{} {}", puzzle_.name, puzzle_.title)},
            {"description", puzzle_.description},
            {"listing", listing_json(puzzle_.listing)},
            {"sameCallback", same_callback_reason},
            {"texts", texts_.take()},
            {"stacks", stacks_.take()},
            {"rules", rules_.take()},
            {"hosts", std::move(hosts)}};
  }

 private:
  std::int64_t text(const std::string& words) {
    return texts_.place(words, [&] { return words; });
  }

  std::int64_t rule(const Rule* known) {
    if (known == nullptr) return -1;
    return rules_.place(known, [&] {
      return Json{{"name", known->name}, {"wording", known->wording}, {"source", known->source}};
    });
  }

  Json host(const Study& study) {
    std::vector<Story> stories;
    for (std::vector<Fork>& forks : find_forks(study))
      stories.push_back(tell(study, stories.size(), std::move(forks), file_));
    Json runs = Json::array();
    for (std::size_t index = 0; index < stories.size(); ++index) {
      runs.push_back({{"steps", steps(stories[index], study.setup.host.family)},
                      {"jobs", jobs(stories[index])},
                      {"lines", lines(stories[index])},
                      {"forks", forks(stories[index], stories)},
                      {"note", run_note(study.runs[index])}});
    }
    std::string summary = orders_sentence(study, file_);
    if (stories.size() < study.exploration.orders.size())
      summary += fmt::format(" This page has {} of them.", stories.size());
    return {{"name", study.setup.host.name},
            {"stations", stations_of(study.setup.host.family)},
            {"lanes", lanes_json(study.setup.host.family, stories)},
            {"summary", summary},
            {"question", suits_a_quiz(study) ? question(study) : Json()},
            {"runs", std::move(runs)}};
  }

  Json question(const Study& study) {
    const Listing listing = question_of(puzzle_, study.setup.host);
    Json tiles = Json::array();
    for (const Tile& tile : tiles_of(listing, study)) tiles.insert(tiles.end(), tile.times, text(tile.line));
    Json orders = Json::array();
    for (const Witness& order : study.exploration.orders) {
      Json& lines = orders.emplace_back(Json::array());
      for (const std::string_view line : split_lines(order.outcome.output)) lines.push_back(text(std::string{line}));
    }
    return {{"prompt", question_sentence(listing, study.setup.host)},
            {"listing", listing_json(listing)},
            {"tiles", std::move(tiles)},
            {"orders", std::move(orders)},
            {"complete", study.exploration.coverage.complete()}};
  }

  std::int64_t stack(const Story& story, const Story::Step& step) {
    std::vector<std::string> frames;
    if (step.running != Story::none) {
      const JobNote& note = story.jobs[step.running].note;
      frames.emplace_back(to_string(note.queue));
      const std::string own = note.queue == Queue::script ? "script" : callback_label(note);
      for (const CodeRef& frame : step.stack) {
        const std::string unnamed = &frame == &step.stack.back() && step.depth == 1 ? own : "anonymous";
        const std::string place = place_phrase(frame.site, file_);
        frames.push_back((frame.name.empty() ? unnamed : frame.name) + (place.empty() ? "" : " · " + place));
      }
      if (step.stack.empty()) frames.push_back(own);
    }
    std::string key;
    for (const std::string& frame : frames) key.append(frame).append("\n");
    return stacks_.place(key, [&] { return frames; });
  }

  static std::string callback_label(const JobNote& note) {
    if (!note.code.name.empty() && note.code.site.known()) return note.code.name;
    if (note.queue == Queue::microtask && !note.code.site.known()) return "hidden step";
    if (note.api == "addEventListener") return "listener";
    return fmt::format("{} callback", note.api.empty() ? to_string(note.queue) : note.api);
  }

  Json steps(const Story& story, Family family) {
    const auto stations = stations_of(family);
    Json rows = Json::array();
    for (const Story::Step& step : story.steps) {
      const auto station = std::ranges::find(stations, step.station);
      // While a callback runs, the rule that made it next stays in view.
      const Rule* reason =
          step.rule == nullptr && step.running != Story::none ? story.jobs[step.running].rule : step.rule;
      rows.push_back({step.time.count(), station == stations.end() ? -1 : station - stations.begin(),
                      index_or_none(step.job), step.line, stack(story, step), text(step.text), text(step.history),
                      rule(reason)});
    }
    return rows;
  }

  /// A waiting callback is best known by the first line that it will print.
  Json jobs(const Story& story) {
    std::vector<const std::string*> first_lines(story.jobs.size());
    for (const Story::Line& line : story.lines) {
      // A line counts for the jobs that called its own, too.
      for (std::size_t job = line.job; job != Story::none && first_lines[job] == nullptr;) {
        first_lines[job] = &line.text;
        job = story.jobs[job].entered == Story::none ? story.jobs[job].parent : Story::none;
      }
    }
    Json rows = Json::array();
    for (const Story::Job& job : story.jobs) {
      const std::string* first_line = first_lines[rows.size()];
      const std::string place = place_phrase(callback_site(job.note), file_);
      std::string label = first_line == nullptr ? callback_label(job.note) : in_quotes(*first_line);
      if (label == job.note.api + " callback") label = "callback";  // The line under it names the API.
      const bool timed = job.due && (job.note.queue == Queue::timer || job.note.queue == Queue::input);
      rows.push_back({to_string(job.note.queue), text(label), text(job.note.api + (place.empty() ? "" : ", " + place)),
                      timed ? job.due->count() : -1, std::min(job.entered, story.steps.size()),
                      std::min(job.left, story.steps.size())});
    }
    return rows;
  }

  Json lines(const Story& story) {
    Json rows = Json::array();
    for (const Story::Line& line : story.lines) {
      const bool known = line.job != Story::none;
      JobNote note = known ? story.jobs[line.job].note : JobNote{};
      // The quiz shows a scenario as JavaScript, so the lines of its own file would mislead.
      if (puzzle_.listing.kind == InputKind::json) note.site = note.code.site = {};
      rows.push_back({text(line.text), line.step, index_or_none(line.job), text(callback_phrase(note, file_)),
                      rule(known ? story.jobs[line.job].rule : nullptr)});
    }
    return rows;
  }

  [[nodiscard]] std::uint32_t line_of(const Fork::Branch& branch) const {
    return branch.next && callback_site(*branch.next).file == file_ ? callback_site(*branch.next).line : 0;
  }

  Json forks(const Story& story, const std::vector<Story>& stories) {
    Json rows = Json::array();
    for (const Fork& fork : story.forks) {
      Json branches = Json::array();
      for (const Fork::Branch& branch : fork.branches) {
        branches.push_back({{"label", branch_phrase(branch, file_)},
                            {"line", line_of(branch)},
                            {"run", branch.run},
                            {"step", step_of_fork(stories[branch.run], fork.shared) + 1}});
      }
      rows.push_back({{"step", step_of_fork(story, fork.shared)}, {"branches", std::move(branches)}});
    }
    return rows;
  }

  const Puzzle& puzzle_;
  std::string_view file_;
  Table<std::string> texts_;
  Table<std::string> stacks_;
  Table<const Rule*> rules_;
};

}  // namespace

std::string page_data(const Puzzle& puzzle, const std::vector<Study>& studies) {
  std::string data;
  // In JSON a "<" can only be inside a string, where its escape means the same but cannot end the element.
  for (const char letter : json_line(PageWriter{puzzle}.page(studies))) {
    if (letter == '<') {
      data += "\\u003c";
    } else {
      data += letter;
    }
  }
  return data;
}

}  // namespace tickwise
