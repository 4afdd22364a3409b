#include "reports/page/page_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include "oracle/course/question.hpp"
#include "reports/json/json_parts.hpp"
#include "reports/page/run_data.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/quiz_text.hpp"
#include "reports/teach/reasons.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/text_hash.hpp"

namespace tickwise {
namespace {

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
  return family == Family::node ? std::set{microtask, timer, io, immediate} : std::set{microtask, timer, frame};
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
      json_.members({{"id", puzzle_id(puzzle_)},
                     {"description", puzzle_.description},
                     {"listing", listing_json(puzzle_.listing)}});
      json_.key("hosts").objects(studies, [&](const Study& study) { add_host(study); });
      // The hosts have filled these.
      tables_.texts.write(json_.key("texts"), [&](const std::string& words) { json_.string(words); });
      tables_.stacks.write(json_.key("stacks"), [&](const std::string& frames) { json_.lines(frames); });
      tables_.rules.write(json_.key("rules"), [&](const Rule* known) { json_.value(rule_json(known)); });
    });
  }

 private:
  std::int64_t text(std::string_view words) { return tables_.text(words); }

  void add_host(const Study& study) {
    const Family family = study.setup.host.family;
    const Json asked = suits_a_quiz(study) ? question(study) : Json();
    std::set<Queue> queues = usual_queues(family);
    std::vector<ToldRun> runs;
    const std::vector<Cast> casts = casts_of(study, file_);
    for (std::vector<Fork>& forks : find_forks(study, casts))
      runs.push_back(tell_run(casts[runs.size()], std::move(forks), queues));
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
  ToldRun tell_run(const Cast& cast, std::vector<Fork> forks, std::set<Queue>& queues) {
    check_line_count(cast);
    Story story;
    const SharedText members = written_by([&](TextOut& out) {
      JsonWriter json{out};
      story = write_run_data(json, tables_, cast, std::move(forks));
    });
    for (const Cast::Job& job : cast.jobs) {
      if (job.is_queued) queues.insert(job.note.queue);
    }
    return {members, std::move(story.forks)};
  }

  void check_line_count(const Cast& cast) {
    // A line takes 12 bytes or more, and V8 holds no string of over 512 MiB, so no page with more could be opened.
    constexpr std::size_t most_lines = 45'000'000;
    line_count_ += cast.line_count;
    if (line_count_ <= most_lines) return;
    throw InputError(Site{std::string{file_}},
                     fmt::format("its page would be over the limit of {}; print less, or end it with --until",
                                 count_of(most_lines, "printed line")));
  }

  Json question(const Study& study) {
    const Listing listing = question_of(puzzle_, study.setup.host);
    const std::vector<Tile> offered = tiles_of(listing, study);
    Json tiles = Json::array();
    for (const Tile& tile : offered) tiles.insert(tiles.end(), tile.times, text(tile.line));
    Json orders = Json::array();
    for (const Witness& order : study.exploration.orders) {
      Json& lines = orders.emplace_back(Json::array());
      for (const std::string_view line : LinesOf{order.outcome.output}) lines.push_back(text(line));
    }
    return {{"prompt", question_sentence(listing, study.setup.host)},
            {"listing", listing_json(listing)},
            {"tiles", std::move(tiles)},
            {"orders", std::move(orders)},
            {"mistakes", mistakes(study, offered)},
            {"complete", study.exploration.coverage.complete()}};
  }

  /// The reason against each wrong line at each place, told by the first run that gets there.
  Json mistakes(const Study& study, const std::vector<Tile>& tiles) {
    constexpr std::size_t most_rows = 10'000;
    Json rows = Json::array();
    std::set<std::string_view> beginnings;
    for (std::size_t run = 0; run < study.runs.size() && rows.size() < most_rows; ++run) {
      const Cast cast = cast_of(study, run, file_, line_numbers_in_quiz(puzzle_));
      const Mistakes mistakes{cast, study.exploration.orders};
      for (std::size_t place = 0; place <= mistakes.lines().size(); ++place) {
        if (!beginnings.insert(leading_lines(cast.run->outcome.output, place)).second) continue;
        for (const Tile& tile : tiles) {
          const auto placed = std::span{mistakes.lines()}.first(place);
          const bool is_left = std::cmp_less(std::ranges::count(placed, tile.line, &Cast::Line::text), tile.times);
          if (!is_left || mistakes.allows(place, tile.line)) continue;
          const Reason reason = mistakes.why_not(place, tile.line);
          rows.push_back({run, place, text(tile.line), text(reason.paragraph()), tables_.rule(reason.rule)});
        }
      }
    }
    return rows;
  }

  static Json forks(const ToldRun& run, const std::vector<ToldRun>& runs) {
    Json rows = Json::array();
    for (const Fork& fork : run.forks) {
      Json branches = Json::array();
      for (const Fork::Branch& branch : fork.branches) {
        branches.push_back({{"label", branch.label},
                            {"line", branch.line},
                            {"run", branch.run},
                            {"step", step_of_fork(runs[branch.run], fork.shared) + 1}});
      }
      rows.push_back({{"step", fork.step}, {"own", fork.own}, {"branches", std::move(branches)}});
    }
    return rows;
  }

  const Puzzle& puzzle_;
  std::string_view file_;
  JsonWriter json_;
  PageTables tables_;
  std::size_t line_count_ = 0;
};

}  // namespace

std::string puzzle_id(const Puzzle& puzzle) {
  return fmt::format("{:010x}", hash_of_text(puzzle.source->text()) >> 24U);
}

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
