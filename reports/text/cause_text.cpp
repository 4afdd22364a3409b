#include "reports/text/cause_text.hpp"

#include <fmt/core.h>

#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

std::string nth(std::uint32_t number) {
  const std::uint32_t last = number / 10 % 10 == 1 ? 0 : number % 10;
  return with_commas(number) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

/// As in "the 2nd fs.stat at cache.js:12", with `suffix` after the API.
std::string call_phrase(const JobNote& note, std::string_view suffix = "") {
  const Site& site = callback_site(note);
  const std::string place = site.known() ? fmt::format("{}:{}", printable(site.file), site.line) : "";
  if (note.queue == Queue::script)
    return site.known() && note.site.known() ? "the script at " + place : "the main script";
  if (!note.site.known())
    return site.known() ? "the code at " + place : fmt::format("the runtime's own {}{}", printable(note.api), suffix);
  const std::string noun = note.api == "socket.read"     ? "socket data from the call"
                           : note.api == "server.listen" ? "connection opened"
                                                         : printable(note.api).append(suffix);
  const bool is_counted = note.ordinal != 0 && note.package.empty() && note.api != "socket.read";
  std::string aside = note.package.empty() ? "" : "inside " + printable(note.package);
  if (note.caller.known())
    aside += fmt::format("{}called from {}", aside.empty() ? "" : ", ", place_phrase(note.caller, site.file));
  return fmt::format("the {}{} at {}{}", is_counted ? nth(note.ordinal) + ' ' : "", noun, place,
                     aside.empty() ? "" : " (" + aside + ")");
}

std::string task_phrase(const JobNote& note) { return call_phrase(note, " callback"); }

std::string moment_phrase(const DepartureNote& departure) {
  if (!departure.job) return {};
  switch (departure.moment) {
    case DepartureNote::Moment::before_call: return " just before " + call_phrase(*departure.job);
    case DepartureNote::Moment::before_callback: return " before " + task_phrase(*departure.job);
    case DepartureNote::Moment::in_callback: return " in " + task_phrase(*departure.job);
    case DepartureNote::Moment::after_callback: break;
  }
  return " after " + task_phrase(*departure.job);
}

std::string overtaking_phrase(const Overtaking& pair) {
  if (pair.path.empty()) return fmt::format("{} runs before {}", task_phrase(pair.ahead), task_phrase(pair.behind));
  return fmt::format("{} gets to {} before {}", call_phrase(pair.ahead), in_quotes(pair.path),
                     call_phrase(pair.behind));
}

/// Whether the departure is itself the choice of which call gets to a file first.
bool is_the_overtaking(const DepartureNote& departure, const Cause& cause) {
  return &departure == &cause.departures.back() && departure.kind == Place::Kind::choice && cause.overtaking &&
         !cause.overtaking->path.empty();
}

}  // namespace

std::string departure_phrase(const DepartureNote& departure, const Cause& cause) {
  const bool is_sooner = departure.by < Duration::zero();
  const std::string by = in_milliseconds(std::chrono::abs(departure.by));
  const std::optional<JobNote>& job = departure.job;
  switch (departure.kind) {
    case Place::Kind::work:
      return is_sooner ? fmt::format("the work{} takes {} less", moment_phrase(departure), by)
                       : fmt::format("the process stalls for {}{}", by, moment_phrase(departure));
    case Place::Kind::arrival:
      return fmt::format("{} takes {} {}", job ? call_phrase(*job) : "a task of the runtime's own", by,
                         is_sooner ? "less" : "longer");
    case Place::Kind::tie:
      if (job && departure.rival)
        return fmt::format("{} is done just before {}", call_phrase(*departure.rival), call_phrase(*job));
      if (job) return call_phrase(*job) + " takes a moment longer";
      return (departure.rival ? call_phrase(*departure.rival) : "a task of the runtime's own") +
             " is done a moment sooner";
    case Place::Kind::random: return "Math.random gives other numbers";
    case Place::Kind::choice: break;
  }
  if (is_the_overtaking(departure, cause)) return overtaking_phrase(*cause.overtaking);
  return fmt::format("the race [{}] goes another way{}", departure.rule->name, moment_phrase(departure));
}

std::string cause_text(std::string_view lead, const Cause& cause, const Style& style, std::string_view indent) {
  constexpr std::size_t most_listed = 12;
  const std::vector<DepartureNote>& departures = cause.departures;
  std::string text;
  if (departures.size() == 1) {
    text = wrap(fmt::format("{} if {}.", lead, departure_phrase(departures.front(), cause)), style.width, indent);
  } else {
    text = fmt::format("{}{} if {}:\n", indent, lead,
                       departures.size() == 2 ? "both of these happen" : "all of these happen");
    const std::string deeper = std::string{indent} + "  ";
    for (std::size_t index = 0; index < std::min(departures.size(), most_listed); ++index) {
      text += wrap(capitalized(departure_phrase(departures[index], cause)) + '.', style.width, deeper);
    }
    if (departures.size() > most_listed)
      text += fmt::format("{}And {} more, which --format json lists.\n", deeper, departures.size() - most_listed);
  }
  if (cause.overtaking && !is_the_overtaking(departures.back(), cause)) {
    text += wrap(fmt::format("Then {}.", overtaking_phrase(*cause.overtaking)), style.width, indent);
  }
  if (!cause.is_minimal) text += fmt::format("{}Less may do; there was no time to try.\n", indent);
  return text;
}

}  // namespace tickwise
