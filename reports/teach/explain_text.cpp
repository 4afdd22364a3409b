#include "reports/teach/explain_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "oracle/lesson/words.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

constexpr std::size_t prose_width = 100;

Style for_prose(Style style) {
  style.width = std::min(style.width, prose_width);
  return style;
}

std::size_t find_line(const Story& story, std::string_view wanted, std::size_t other) {
  std::vector<std::string_view> texts;
  std::set<std::string_view> partly;
  std::size_t first_partly = Story::none;
  for (std::size_t index = 0; index < story.lines.size(); ++index) {
    const std::string_view text = texts.emplace_back(story.lines[index].text);
    if (index != other && line_matches(wanted, text)) return index;
    if (index == other || !has_part(text, wanted)) continue;
    partly.insert(text);
    first_partly = std::min(first_partly, index);
  }
  if (partly.size() == 1) return first_partly;
  if (partly.empty()) {
    throw InputError(fmt::format("this run prints no line {}{}", in_quotes(wanted), did_you_mean(wanted, texts)));
  }
  throw InputError(fmt::format("{} is part of both {} and {}; give a whole line", in_quotes(wanted),
                               in_quotes(*partly.begin()), in_quotes(*partly.rbegin())));
}

std::size_t queued_step(const Story::Job& job) { return job.entered == Story::none ? job.left : job.entered; }

/// Why the line of job `early`, printed at `step`, comes before anything that job `late` prints.
void give_reasons(const Story& story, std::size_t early, std::size_t late, std::size_t step, std::string_view file,
                  Precedence& why) {
  const auto name = [&](std::size_t job) { return callback_phrase(story.jobs[job].note, file); };
  const Story::Job& first = story.jobs[early];
  why.reasons.push_back(fmt::format("{} is printed by {}, and {} by {}.", in_quotes(why.lines.earlier), name(early),
                                    in_quotes(why.lines.later), name(late)));
  if (story.jobs[late].left < step) {
    why.reasons.emplace_back("The first is called from inside the second, which goes on only when it returns.");
    why.rule = first.rule;
    return;
  }
  // The rival is the later callback, or whatever was waiting that leads to it.
  std::size_t rival = late;
  while (queued_step(story.jobs[rival]) > first.left && story.jobs[rival].parent != Story::none &&
         story.jobs[rival].parent != early) {
    rival = story.jobs[rival].parent;
  }
  const Story::Job& second = story.jobs[rival];
  if (rival != late) why.reasons.push_back(fmt::format("The second is not queued until {} has run.", name(rival)));
  if (queued_step(second) > first.left) {
    const bool caused = second.parent == early;
    why.reasons.push_back(
        fmt::format("{} {}, and cannot run before that.", capitalized(name(rival)),
                    caused ? "waits for the callback that queues it to return" : "is queued only later"));
    why.rule = caused && first.note.queue == Queue::script ? first.rule : second.rule;
    return;
  }
  why.rule = first.rule;
  if (first.note.queue != second.note.queue) {
    why.reasons.push_back(fmt::format("When the first was taken from {}, {} was still waiting in {}.",
                                      names_of(first.note.queue).place, name(rival),
                                      names_of(second.note.queue).place));
  } else if (first.due && second.due && clock_phrase(*first.due) != clock_phrase(*second.due)) {
    why.reasons.push_back(fmt::format("The first was due at {}, and {} at {}.", clock_phrase(*first.due), name(rival),
                                      clock_phrase(*second.due)));
  } else {
    why.reasons.push_back(fmt::format("The first was queued {} {}, in {}.",
                                      first.entered < second.entered ? "before" : "after", name(rival),
                                      names_of(first.note.queue).place));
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
  return fmt::format("{} This legal order does not:\n  {}\n{}", style.warning("It need not."),
                     replay_command(subject, judgement.against_claim->schedule),
                     judgement.race ? races_text({*judgement.race}, subject.file, style) : "");
}

}  // namespace

std::string story_text(const Story& story, const Study& study, std::string_view file, const Style& given) {
  const Style style = for_prose(given);
  std::string text =
      wrap(fmt::format("{} {}", style.bold(fmt::format("{} on {}.", printable(file), study.setup.host.name)),
                       orders_sentence(study, file)),
           style.width);
  const auto callbacks = std::ranges::count(story.steps, Story::Step::Kind::starts, &Story::Step::kind);
  const std::size_t margin = std::to_string(callbacks).size() + 2;
  std::set<const Rule*> worded;
  std::size_t number = 0;
  bool in_loop = false;
  for (const Story::Step& step : story.steps) {
    using enum Story::Step::Kind;
    if (step.kind == returns) continue;
    const bool was_in_loop = std::exchange(in_loop, step.depth == 0);
    if (step.kind == starts || step.kind == ends || in_loop != was_in_loop) text += '\n';
    const std::string indent(margin + 2 * (std::max<std::size_t>(step.depth, 1) - 1), ' ');
    if (step.kind == starts) {
      std::string paragraph =
          wrap(fmt::format("{} {}", step.text, style.dim("At " + clock_phrase(step.time) + '.')), style.width, indent);
      text += paragraph.replace(0, margin, style.bold(pad(fmt::format("{}.", ++number), margin)));
    } else {
      text += wrap(step.kind == race ? style.warning(step.text) : step.text, style.width, in_loop ? "" : indent + "  ");
    }
    if (step.rule == nullptr) continue;
    const std::string rule_indent = in_loop ? "  " : indent;
    text += worded.insert(step.rule).second
                ? rule_text(*step.rule, style, rule_indent)
                : fmt::format("{}{}\n", rule_indent, style.dim(fmt::format("[{}]", step.rule->name)));
  }
  return text;
}

Precedence precedence_in(const Story& story, std::string_view first, std::string_view second, std::string_view file) {
  const std::size_t asked_first = find_line(story, first, Story::none);
  const std::size_t asked_second = find_line(story, second, asked_first);
  const Story::Line& earlier = story.lines[std::min(asked_first, asked_second)];
  const Story::Line& later = story.lines[std::max(asked_first, asked_second)];
  Precedence why{{earlier.text, later.text}, asked_second < asked_first};
  if (earlier.job == later.job) {
    why.reasons.emplace_back(same_callback_reason);
  } else if (earlier.job != Story::none && later.job != Story::none) {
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
  return text + '\n' + necessity(precedence.judgement, subject, style);
}

}  // namespace tickwise
