#include "reports/teach/explain_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "oracle/text/words.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/teach/story.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/check_text.hpp"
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

/// The first line that is `wanted`, or else the first of the lines with that part in them, if those are all alike.
Cast::Line find_line(const Cast& cast, std::string_view wanted, const Cast::Line& other) {
  std::optional<Cast::Line> whole;
  std::optional<Cast::Line> partly;
  std::string_view least;
  std::string_view greatest;
  Speller speller{wanted};
  cast.for_each_line([&](const Cast::Line& line) {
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
  tell_first_run(study, file, [&](const Story::Step& step, const Cast& /*cast*/) { narrator.narrate(step); });
}

Precedence precedence_in(const Study& study, std::string_view first, std::string_view second, std::string_view file) {
  const Cast cast = cast_of(study, 0, file);
  Cast::Line earlier = find_line(cast, first, {});
  Cast::Line later = find_line(cast, second, earlier);
  const bool swapped = later.text.data() < earlier.text.data();
  if (swapped) std::swap(earlier, later);
  return {{std::string{earlier.text}, std::string{later.text}}, swapped, reason_for(cast, earlier, later)};
}

std::string reason_text(const Reason& reason, const Style& given) {
  const Style style = for_prose(given);
  return wrap(reason.paragraph(), style.width) + (reason.rule == nullptr ? "" : rule_text(*reason.rule, style, "  "));
}

std::string precedence_text(const Precedence& precedence, const Subject& subject, const Style& given) {
  const Style style = for_prose(given);
  std::string text =
      wrap(style.bold(fmt::format("On {}{}, {} is printed before {}.", subject.setup.host.name,
                                  precedence.swapped ? " it is the other way round" : "",
                                  in_quotes(precedence.lines.earlier), in_quotes(precedence.lines.later))),
           style.width);
  text += '\n' + reason_text(precedence.reason, style);
  return text + '\n' + necessity(precedence.judgement, subject, style) +
         opinions_text(precedence.opinions, subject.setup.host);
}

}  // namespace tickwise
