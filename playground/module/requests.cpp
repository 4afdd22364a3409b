#include "playground/module/requests.hpp"

#include <new>
#include <stdexcept>

#include "oracle/course/catalogue.hpp"
#include "oracle/course/draft.hpp"
#include "oracle/course/generate.hpp"
#include "oracle/input/lone_text.hpp"
#include "playground/module/typed_program.hpp"
#include "reports/json/json_parts.hpp"
#include "reports/teach/teach_json.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/platform/wasm/loaded_library.hpp"

namespace tickwise {
namespace {

TypedProgram typed_program(const Json& request) {
  const auto text = request.at("text").get<std::string>();
  const auto kind = request.at("kind").get<std::string>();
  std::vector<Host> hosts;
  for (const Json& name : request.at("hosts")) hosts.push_back(host_named(name.get<std::string>()));
  return {text, kind.empty() ? input_kind_of_text(text) : input_kind_named(kind), std::move(hosts)};
}

std::string choices_json() {
  Json hosts = Json::array();
  for (const Host host : all_hosts()) hosts.push_back(host.name);
  return json_line({{"hosts", std::move(hosts)}, {"topics", draft_topics()}, {"levels", highest_level}});
}

std::string new_puzzle_json(const Json& request) {
  const GenerateOptions options{.seed = request.at("seed").get<Seed>(),
                                .topic = request.at("topic").get<std::string>(),
                                .level = request.at("level").get<std::uint64_t>(),
                                .races = request.at("races").get<bool>()};
  return generated_json(generate(options), options);
}

std::string carry_out(const Json& request) {
  const auto ask = request.at("ask").get<std::string>();
  if (ask == "choices") return choices_json();
  if (ask == "course") return puzzles_json(catalogue());
  if (ask == "generate") return new_puzzle_json(request);
  const TypedProgram program = typed_program(request);
  if (ask == "kind") return json_line({{"kind", to_string(program.kind)}});
  if (ask == "orders") return orders_json(program, Margins::brief);
  if (ask == "margins") return orders_json(program, Margins::full);
  if (ask == "verdicts") return verdicts_json(program, request.at("guess").get<std::string>());
  if (ask == "file") return json_line({{"html", single_file(program)}});
  throw std::logic_error("no request is named " + ask);
}

std::string refusal_json(std::string_view message, const Site& site = {}) {
  return json_line({{"refusal", {{"message", message}, {"site", site_json(site)}}}});
}

}  // namespace

std::string reply_to(std::string_view request) {
  try {
    return carry_out(Json::parse(request));
  } catch (const LibraryWanted& wanted) {
    return json_line({{"library", wanted.major}});
  } catch (const InputError& error) {
    return refusal_json(error.cause(), error.site());
  } catch (const std::bad_alloc&) {
    return refusal_json("this browser has too little memory for the program");
  } catch (const std::exception& error) {
    return refusal_json(error.what());
  }
}

}  // namespace tickwise
