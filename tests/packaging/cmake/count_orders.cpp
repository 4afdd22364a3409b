#include <iostream>
#include <tickwise.hpp>

int main(int count, char** arguments) {
  if (count != 2) return 2;
  const auto source = tickwise::load_source({.path = arguments[1]});
  const tickwise::Setup setup = tickwise::choose_setup(*source, {});
  const auto simulation = source->simulate(setup.host, setup.limits);
  std::cout << tickwise::explore(*simulation, {.bounds = setup.bounds}).orders.size() << " orders\n";
}
