#include "reports/teach/explain_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "oracle/text/words.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/check_text.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

constexpr std::size_t prose_width = 100;

Style for_prose(Style style) {
  style.width = std::min(style.width, prose_width);
  return style;
}

/// The first line that is `wanted`, or else the first of the lines with that part in them, if those are all alike.
Story::Line find_line(const Story& story, std::string_view wanted, const Story::Line& other) {
  std::optional<Story::Line> whole;
  std::optional<Story::Line> partly;
  std::string_view least;
  std::string_view greatest;
  Speller speller{wanted};
  story.for_each_line([&](const Story::Line& line) {
    if (whole) return;
    speller.consider(line.text);
    if (line.text.data() == other.text.data()) return;
    if (line_matches(wanted, line.text)) whole = line;
    if (!has_part(line.text, wanted)) return;
    least = partly ? std::min(least, line.text) : line.text;
    greatest = std::max(greatest, line.text);
    if (!partly) partly = line;
  });
  if (whole) return *whole;
  if (!partly) throw InputError(fmt::format("this run prints no line {}{}", in_quotes(wanted), speller.hint()));
  if (least == greatest) return *partly;
  throw InputError(fmt::format("{} is part of both {} and {}; give a whole line", in_quotes(wanted), in_quotes(least),
                               in_quotes(greatest)));
}

/// Why one of two callbacks that were both waiting was taken first.
std::string waiting_reason(const Story& story, const Story::Job& first, const Story::Job& second,
                           std::string_view file) {
  const std::string early = callback_phrase(first.note, file);
  const std::string late = callback_phrase(second.note, file);
  const std::string_view place = names_of(second.note.queue).place;
  if (first.entered == Story::none)
    return fmt::format("When {} was called, {} was still waiting in {}.", early, late, place);
  if (first.note.queue != second.note.queue) {
    return fmt::format("When {} was taken from {}, {} was still waiting in {}.", early,
                       names_of(first.note.queue).place, late, place);
  }
  if (first.due && second.due && clock_phrase(*first.due) != clock_phrase(*second.due)) {
    return fmt::format("{} was due at {}, and {} at {}.", capitalized(early), clock_phrase(*first.due), late,
                       clock_phrase(*second.due));
  }
  const bool in_order = first.entered < second.entered;
  std::string text = fmt::format("{} joined {} {} {}", capitalized(early), place, in_order ? "before" : "after", late);
  if (!in_order || second.parent == first.parent || second.parent == Story::none) return text + '.';
  return fmt::format("{}, which was queued only when {} ran.", text,
                     callback_phrase(story.jobs[second.parent].note, file));
}

/// Why the line of job `early`, printed at `step`, comes before anything that job `late` prints.
void give_reasons(const Story& story, std::size_t early, std::size_t late, std::size_t step, std::string_view file,
                  Precedence& why) {
  const auto name = [&](std::size_t job) { return callback_phrase(story.jobs[job].note, file); };
  const Story::Job& first = story.jobs[early];
  why.reasons.push_back(fmt::format("{} is printed by {}, and {} by {}.", in_quotes(why.lines.earlier), name(early),
                                    in_quotes(why.lines.later), name(late)));
  why.rule = first.rule;
  if (story.jobs[late].left < step) {
    why.reasons.push_back(fmt::format("{} is called from inside {}, which goes on only when it returns.",
                                      capitalized(name(early)), name(late)));
    return;
  }
  // The rival is the later callback, or the first of those leading to it that had not started yet.
  std::size_t rival = late;
  while (story.jobs[rival].parent != Story::none && story.jobs[story.jobs[rival].parent].left > step)
    rival = story.jobs[rival].parent;
  const Story::Job& second = story.jobs[rival];
  if (rival != late)
    why.reasons.push_back(fmt::format("{} cannot run until {} has.", capitalized(name(late)), name(rival)));
  if (second.entered == Story::none) {
    why.reasons.push_back(capitalized(name(rival)) + " waits in no queue, but is called only later.");
    why.rule = second.rule;
  } else if (second.entered > first.left) {
    why.reasons.push_back(
        fmt::format("{} is queued only after {} has started, and a queued callback never interrupts running code.",
                    capitalized(name(rival)), name(early)));
    if (first.rule != &node_rule::main_script) why.rule = second.rule;
  } else {
    why.reasons.push_back(waiting_reason(story, first, second, file));
  }
}

std::string necessity(const Judgement& judgement, const Subject& subject, const Style& style) {
  if (judgement.verdict == Verdict::always) {
    const std::string margin = judgement.margin ? ", " + margin_phrase(*judgement.margin) : "";
    return wrap(fmt::format("{} Every legal order has them this way round{}.", style.good("It must."), margin),
                style.width);
  }
  if (!judgement.against_claim) {
    return wrap(fmt::format("{} No other order was found, but the search is unfinished: {}.", style.warning("It may."),
                            gap_phrase(judgement.coverage, subject.file)),
                style.width);
  }
  return fmt::format("{} This run does not print them so:\n  {}\n{}", style.warning("It need not."),
                     replay_command(subject, judgement.against_claim->schedule),
                     judgement.race ? races_text({*judgement.race}, subject.file, style) : "");
}

/// Lays out steps as paragraphs.
class Narrator {
 public:
  Narrator(TextOut& out, const Trace& trace, const Style& style)
      : out_(out),
        style_(style),
        margin_(std::to_string(std::ranges::count(trace, TraceEvent::Kind::started, &Trace::Event::kind)).size() + 2) {}

  void narrate(const Story::Step& step) {
    using enum Story::Step::Kind;
    if (step.kind == returns) return;
    const bool was_in_loop = std::exchange(in_loop_, step.depth == 0);
    if (step.kind == starts || step.kind == ends || in_loop_ != was_in_loop) out_ << '\n';
    const std::string indent(margin_ + 2 * (std::max<std::size_t>(step.depth, 1) - 1), ' ');
    const bool is_new_rule = step.rule != nullptr && worded_.insert(step.rule).second;
    std::string sentence = step.kind == race ? style_.warning(step.whole_text()) : step.whole_text();
    if (step.rule != nullptr && !is_new_rule) sentence += ' ' + style_.dim(fmt::format("[{}]", step.rule->name));
    if (step.kind == starts) {
      const std::string number = style_.bold(pad(fmt::format("{}.", ++number_), margin_));
      out_ << wrap(clock_if_changed(step.time) + sentence, style_.width, indent).replace(0, margin_, number);
    } else {
      out_ << wrap(sentence, style_.width, in_loop_ ? "" : indent + "  ");
    }
    if (is_new_rule) out_ << rule_text(*step.rule, style_, in_loop_ ? "  " : indent);
  }

 private:
  std::string clock_if_changed(Duration time) {
    const std::string before = std::exchange(clock_, clock_phrase(time));
    return clock_ == before ? "" : style_.dim(fmt::format("At {}:", clock_)) + ' ';
  }

  TextOut& out_;
  const Style& style_;
  std::size_t margin_;  ///< The room for the number of a callback.
  std::set<const Rule*> worded_;
  std::size_t number_ = 0;
  bool in_loop_ = false;
  std::string clock_ = clock_phrase({});
};

}  // namespace

void write_story_text(TextOut& out, const Study& study, std::string_view file, const Style& given) {
  const Style style = for_prose(given);
  const std::string title = style.bold(fmt::format("{} on {}.", printable(file), study.setup.host.name));
  out << wrap(fmt::format("{} {}", title, orders_sentence(study, file)), style.width);
  Narrator narrator{out, study.runs.front().traced.trace, style};
  tell_first_run(study, file, [&](const Story::Step& step, const Story& /*story*/) { narrator.narrate(step); });
}

Precedence precedence_in(const Study& study, std::string_view first, std::string_view second, std::string_view file) {
  const Story story = tell_first_run(study, file, [](const Story::Step& /*step*/, const Story& /*story*/) {});
  Story::Line earlier = find_line(story, first, {});
  Story::Line later = find_line(story, second, earlier);
  const bool swapped = later.text.data() < earlier.text.data();
  if (swapped) std::swap(earlier, later);
  Precedence why{{std::string{earlier.text}, std::string{later.text}}, swapped};
  if (earlier.job == Story::none || later.job == Story::none) {
    why.reasons.emplace_back("The run is too long for these steps to be kept, so no reason can be given.");
  } else if (earlier.job == later.job) {
    why.reasons.emplace_back(same_callback_reason);
  } else {
    give_reasons(story, earlier.job, later.job, earlier.step, file, why);
  }
  return why;
}

std::string precedence_text(const Precedence& precedence, const Subject& subject, const Style& given) {
  const Style style = for_prose(given);
  std::string text =
      wrap(style.bold(fmt::format("On {}{}, {} is printed before {}.", subject.setup.host.name,
                                  precedence.swapped ? " it is the other way round" : "",
                                  in_quotes(precedence.lines.earlier), in_quotes(precedence.lines.later))),
           style.width);
  text += '\n';
  for (const std::string& reason : precedence.reasons) text += wrap(reason, style.width);
  if (precedence.rule != nullptr) text += rule_text(*precedence.rule, style, "  ");
  return text + '\n' + necessity(precedence.judgement, subject, style) +
         opinions_text(precedence.opinions, subject.setup.host);
}

}  // namespace tickwise
