#include <nlohmann/json.hpp>
#include <string>

#include "sim/scenario/scenario.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise {
namespace scenario {
namespace {

using Schema = nlohmann::ordered_json;

constexpr std::string_view schema_frame = R"({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "Tickwise scenario",
  "type": "object",
  "required": ["main"],
  "additionalProperties": false,
  "properties": {},
  "definitions": {
    "body": {"anyOf": [{"type": "array", "items": {"$ref": "#/definitions/step"}}, {"$ref": "#/definitions/step"}]},
    "step": {"anyOf": [{"type": "string", "description": "Prints this line as it is."}]},
    "promiseValue": {"anyOf": [{"type": "null", "description": "A plain value."},
                               {"type": "string", "description": "The name of a promise."}]},
    "link": {"anyOf": []},
    "host": {"enum": ["node"]}
  }
})";

std::string_view shape_of(Type type) {
  switch (type) {
    case Type::nothing: return R"({"type": "null"})";
    case Type::line:
    case Type::message: return R"({"type": "string"})";
    case Type::block:
    case Type::callback:
    case Type::promise_callback:
    case Type::async_body:
    case Type::listener_body: return R"({"$ref": "#/definitions/body"})";
    case Type::optional_callback: return R"({"anyOf": [{"type": "null"}, {"$ref": "#/definitions/body"}]})";
    case Type::delay: return R"({"type": ["number", "string"]})";
    case Type::span: return R"({"type": ["number", "string"], "minimum": 0})";
    case Type::count: return R"({"type": ["integer", "string"], "minimum": 0})";
    case Type::integer: return R"({"type": ["integer", "string"]})";
    case Type::milliseconds: return R"({"type": "number", "minimum": 0})";
    case Type::modulus: return R"({"type": "integer", "minimum": 1})";
    case Type::exit_code: return R"({"type": "integer", "minimum": 0, "maximum": 255})";
    case Type::condition:
      return R"({"type": "array", "minItems": 3, "maxItems": 3,
                 "items": [{"type": "string"}, {}, {"type": ["integer", "string"]}]})";
    case Type::capture:
    case Type::once:
    case Type::subtree:
    case Type::bubbles: return R"({"type": "boolean"})";
    case Type::promise: return R"({"$ref": "#/definitions/promiseValue"})";
    case Type::promises: return R"({"type": "array", "items": {"$ref": "#/definitions/promiseValue"}})";
    case Type::links: return R"({"type": "array", "items": {"$ref": "#/definitions/link"}})";
    default: return R"({"type": "string", "minLength": 1})";
  }
}

Schema described(std::string_view shape, std::string_view description) {
  Schema schema = Schema::parse(shape);
  // Draft 7 ignores what stands beside a reference.
  if (schema.contains("$ref")) schema = {{"allOf", Schema::array({schema})}};
  schema["description"] = description;
  return schema;
}

Schema key_schema(const Key& key, const std::string& note) {
  Schema schema = described(shape_of(key.type), std::string{key.description} + note);
  if (key.type == Type::priority) schema["enum"] = priority_names;
  if (key.type == Type::condition) schema["items"][1]["enum"] = comparison_names;
  return schema;
}

Schema verb_schema(const VerbEntry& entry) {
  const std::string verb{entry.key.name};
  Schema schema{{"type", "object"}, {"required", Schema::array({verb})}, {"additionalProperties", false}};
  const std::string note = entry.hosts == Hosts::all ? "" : " It is " + std::string{to_string(entry.hosts)} + ".";
  schema["properties"][verb] = key_schema(entry.key, note);
  for (const Key* option : entry.options()) {
    schema["properties"][std::string{option->name}] = key_schema(*option, "");
    if (option->required) schema["required"].push_back(option->name);
  }
  return schema;
}

Schema whole_schema() {
  Schema schema = Schema::parse(schema_frame);
  for (const TopLevelKey& key : top_level_keys()) {
    schema["properties"][std::string{key.name}] = described(key.schema, key.description);
  }
  Schema& definitions = schema["definitions"];
  for (const Host& host : all_hosts()) definitions["host"]["enum"].push_back(host.name);
  for (const VerbEntry& entry : verb_entries()) {
    const std::string verb{entry.key.name};
    const Schema reference{{"$ref", "#/definitions/" + verb}};
    definitions[verb] = verb_schema(entry);
    definitions["step"]["anyOf"].push_back(reference);
    if (entry.gives == HandleKind::promise) definitions["promiseValue"]["anyOf"].push_back(reference);
    if (is_link(entry.verb)) definitions["link"]["anyOf"].push_back(reference);
  }
  return schema;
}

}  // namespace
}  // namespace scenario

std::string scenario_schema() { return scenario::whole_schema().dump(2) + '\n'; }

}  // namespace tickwise
