#include "sim/script/node/llhttp_bindings.hpp"

#include <llhttp.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "sim/script/engine/engine.hpp"

extern "C" {
int tw_strict_llhttp_init(llhttp_t* parser);
int tw_strict_llhttp_execute(llhttp_t* parser, const char* start, const char* end);
}

namespace tickwise {
namespace {

/// As in js/node/system/llhttp.js.
enum class Part : std::uint8_t { begin, url, status, field, value, head_end, body, end, chunk_edge, extension };

/// What one call has found: each part, with its start and its end in the input.
struct Findings {
  const char* input = nullptr;
  std::vector<std::int64_t> numbers;
};

/// The parser stops after these, so that the program's callbacks run with none of llhttp on the stack.
constexpr bool pauses(Part part) { return part == Part::head_end || part == Part::body || part == Part::end; }

template <Part part>
int note_span(llhttp_t* parser, const char* start, std::size_t size) {
  if (part == Part::body && size == 0) return HPE_OK;
  auto& findings = *static_cast<Findings*>(parser->data);
  const std::int64_t offset = start - findings.input;
  findings.numbers.insert(findings.numbers.end(),
                          {static_cast<std::int64_t>(part), offset, offset + static_cast<std::int64_t>(size)});
  return pauses(part) ? HPE_PAUSED : HPE_OK;
}

template <Part part>
int note(llhttp_t* parser) {
  return note_span<part>(parser, static_cast<Findings*>(parser->data)->input, 0);
}

llhttp_settings_t noting_settings() {
  llhttp_settings_t settings{};
  settings.on_message_begin = note<Part::begin>;
  settings.on_url = note_span<Part::url>;
  settings.on_status = note_span<Part::status>;
  settings.on_header_field = note_span<Part::field>;
  settings.on_header_value = note_span<Part::value>;
  settings.on_headers_complete = note<Part::head_end>;
  settings.on_body = note_span<Part::body>;
  settings.on_message_complete = note<Part::end>;
  settings.on_chunk_header = settings.on_chunk_complete = note<Part::chunk_edge>;
  settings.on_chunk_extension_name = settings.on_chunk_extension_value = note_span<Part::extension>;
  return settings;
}

/// A parser lives in an ArrayBuffer, where a snapshot restores it and a search compares it.
llhttp_t parser_in(const Value& state) {
  llhttp_t parser{};
  std::memcpy(&parser, state.memory().data(), std::min(sizeof parser, state.memory().size()));
  return parser;
}

void store(llhttp_t& parser, const Value& state) {
  parser.data = parser.settings = nullptr;
  parser.error_pos = nullptr;
  // Between calls, this only says that a span is open.
  if (parser._span_pos0 != nullptr) parser._span_pos0 = parser._span_cb0;
  std::memcpy(state.memory().data(), &parser, std::min(sizeof parser, state.memory().size()));
}

std::vector<std::int64_t> parse(const Value& state, const Value& bytes, std::size_t start, bool strict) {
  const std::span<char> input = bytes.memory();
  Findings findings{input.empty() ? "" : input.data(), {0, 0}};
  const char* const first = findings.input + std::min(start, input.size());
  const char* const last = findings.input + input.size();
  llhttp_settings_t settings = noting_settings();
  llhttp_t parser = parser_in(state);
  parser.data = &findings;
  parser.settings = &settings;
  parser.error_pos = first;
  llhttp_resume(&parser);
  llhttp_resume_after_upgrade(&parser);
  const int error = (strict ? tw_strict_llhttp_execute : llhttp__internal_execute)(&parser, first, last);
  findings.numbers[0] = error;
  findings.numbers[1] = (error == HPE_OK ? last : parser.error_pos) - findings.input;
  store(parser, state);
  return findings.numbers;
}

Value describe(const Value& state) {
  const llhttp_t parser = parser_in(state);
  Value facts = Value::adopt(state.context(), JS_NewObject(state.context()));
  facts.set("major", parser.http_major);
  facts.set("minor", parser.http_minor);
  facts.set("method", parser.method);
  facts.set("status", parser.status_code);
  facts.set("upgrades", parser.upgrade != 0);
  facts.set("keepsAlive", llhttp_should_keep_alive(&parser) != 0);
  facts.set("atEnd", parser.finish);
  facts.set("code", llhttp_errno_name(static_cast<llhttp_errno_t>(parser.error)));
  facts.set("reason", parser.reason == nullptr ? "" : parser.reason);
  return facts;
}

void define_llhttp(Binding& binding) {
  binding.rest_reach(Reach::heap);
  binding.function("create", [](bool for_requests, std::uint8_t leniency, bool strict) {
    llhttp_t parser;
    (strict ? tw_strict_llhttp_init : llhttp__internal_init)(&parser);
    parser.type = for_requests ? HTTP_REQUEST : HTTP_RESPONSE;
    parser.lenient_flags = leniency;
    return Bytes{{reinterpret_cast<const char*>(&parser), sizeof parser}};
  });
  binding.function("parse", [](const Value& state, const Value& bytes, std::size_t start, bool strict) {
    return parse(state, bytes, start, strict);
  });
  binding.function("describe", [](const Value& state) { return describe(state); });
  binding.function("numberOf", [](const std::string& code) {
#define TICKWISE_MATCH(NUMBER, NAME, TEXT) \
  if (code == "HPE_" #NAME) return NUMBER;
    HTTP_ERRNO_MAP(TICKWISE_MATCH)
#undef TICKWISE_MATCH
    return static_cast<int>(HPE_INTERNAL);
  });
  binding.function("skipBody", [](const Value& state, bool upgrades) {
    llhttp_t parser = parser_in(state);
    parser.flags |= F_SKIPBODY;
    if (upgrades) parser.upgrade = 1;
    store(parser, state);
  });
}

}  // namespace

void define_llhttp_bindings(Engine& engine) { engine.define_binding("llhttp", define_llhttp); }

}  // namespace tickwise
