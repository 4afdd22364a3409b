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
  std::string clock = clock_phrase({});
  for (const Story::Step& step : story.steps) {
    using enum Story::Step::Kind;
    if (step.kind == returns) continue;
    const bool was_in_loop = std::exchange(in_loop, step.depth == 0);
    if (step.kind == starts || step.kind == ends || in_loop != was_in_loop) text += '\n';
    const std::string indent(margin + 2 * (std::max<std::size_t>(step.depth, 1) - 1), ' ');
    const bool is_new_rule = step.rule != nullptr && worded.insert(step.rule).second;
    std::string sentence = step.kind == race ? style.warning(step.whole_text()) : step.whole_text();
    if (step.kind == starts && clock_phrase(step.time) != clock) {
      clock = clock_phrase(step.time);
      sentence = fmt::format("{} {}", style.dim(fmt::format("At {}:", clock)), sentence);
    }
    if (step.rule != nullptr && !is_new_rule) sentence += ' ' + style.dim(fmt::format("[{}]", step.rule->name));
    if (step.kind == starts) {
      text +=
          wrap(sentence, style.width, indent).replace(0, margin, style.bold(pad(fmt::format("{}.", ++number), margin)));
    } else {
      text += wrap(sentence, style.width, in_loop ? "" : indent + "  ");
    }
    if (is_new_rule) text += rule_text(*step.rule, style, in_loop ? "  " : indent);
  }
  return text;
}

Precedence precedence_in(const Story& story, std::string_view first, std::string_view second, std::string_view file) {
  const std::size_t asked_first = find_line(story, first, Story::none);
  const std::size_t asked_second = find_line(story, second, asked_first);
  const Story::Line& earlier = story.lines[std::min(asked_first, asked_second)];
  const Story::Line& later = story.lines[std::max(asked_first, asked_second)];
  Precedence why{{earlier.text, later.text}, asked_second < asked_first};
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
