// What the interpreter tells traces and reports about its steps.

#include <fmt/core.h>

#include "sim/scenario/run/machine.hpp"

namespace tickwise::scenario {

Thrown Machine::thrown() const {
  const Index index = error_ & (cycle_flag - 1);
  const Step& step = code_.steps[index];
  Thrown thrown{.site = scenario_.site_of(index)};
  if ((error_ & cycle_flag) != 0) {
    thrown.text = "TypeError: Chaining cycle detected for promise #<Promise>";
  } else if ((error_ & undefined_flag) != 0) {
    thrown.text = "TypeError: the step acts on a promise or a handle that is undefined at this point";
  } else if (step.verb == Verb::any) {
    thrown.text = "AggregateError: All promises were rejected";
  } else {
    thrown.text = step.other == 0 ? "Error" : fmt::format("Error: {}", code_.text_of(step));
  }
  return thrown;
}

CodeRef Machine::describe(Callback callback) const {
  const Index index = step_of(callback);
  const Step& step = code_.steps[index];
  CodeRef code{.site = scenario_.site_of(index)};
  if (step.verb == Verb::function) {
    code.name = code_.functions[index];
  } else if (const Index called = code_.sole_call(step.body);
             called != none && action_of(callback) != Action::combine) {
    code.name = code_.functions[called];
  }
  return code;
}

std::vector<CodeRef> Machine::stack() const {
  std::vector<CodeRef> frames;
  Index place = current_;
  for (auto block = blocks_.rbegin(); block != blocks_.rend() && place != none; ++block) {
    if (block->kind > Block::Kind::call) continue;
    const bool called = block->kind == Block::Kind::call;
    const Index owner = called ? code_.steps[block->step].operand : block->step;
    frames.push_back({owner < code_.functions.size() ? code_.functions[owner] : "", scenario_.site_of(place)});
    if (frames.size() == most_traced_frames) break;
    place = called ? block->step : static_cast<Index>(block->value);
  }
  return frames;
}

}  // namespace tickwise::scenario
