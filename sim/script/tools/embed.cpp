// Runs embed.js, which compiles the built-in JavaScript, with the few native functions that it needs.

#include <array>
#include <cctype>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>
#include <string>

#include "sim/script/quickjs/api.h"

namespace {

/// Nothing here is asynchronous, and an error needs only its place.
constexpr TwHost host{.job_queued = [](JSContext* /*context*/, const TwJob* /*job*/) {},
                      .worked = [](JSContext* /*context*/, double /*stretches*/) {},
                      .capture_stack =
                          [](JSContext* /*context*/, const TwCapture* error) {
                            if (error->file != nullptr) std::fprintf(stderr, "%s:%d: ", error->file, error->line);
                          },
                      .before_change = [](JSContext* /*context*/, JSValue /*object*/) { return true; }};

std::string text_of(JSContext* context, JSValue value) {
  std::size_t size = 0;
  const char* chars = JS_ToCStringLen(context, &size, value);
  std::string text{chars, size};
  JS_FreeCString(context, chars);
  return text;
}

std::string contents_of(const std::string& path) {
  std::ostringstream contents;
  contents << std::ifstream{path, std::ios::binary}.rdbuf();
  return contents.str();
}

/// read(path) gives a file's text, or undefined.
JSValue read_file(JSContext* context, JSValue /*self*/, int /*count*/, JSValue* arguments) {
  const std::string path = text_of(context, arguments[0]);
  if (!std::filesystem::is_regular_file(path)) return JS_UNDEFINED;
  const std::string text = contents_of(path);
  return JS_NewStringLen(context, text.data(), text.size());
}

/// compile(text, name) gives a script's bytecode as a C++ string literal.
JSValue compile(JSContext* context, JSValue /*self*/, int /*count*/, JSValue* arguments) {
  const std::string text = text_of(context, arguments[0]);
  const std::string name = text_of(context, arguments[1]);
  const JSValue code = JS_Eval(context, text.c_str(), text.size(), name.c_str(), JS_EVAL_FLAG_COMPILE_ONLY);
  if (JS_IsException(code) != 0) return code;
  std::size_t size = 0;
  // Places and text take time to load.
  std::uint8_t* bytes = JS_WriteObject(context, &size, code, JS_WRITE_OBJ_BYTECODE | JS_WRITE_OBJ_STRIP_DEBUG);
  std::string literal = "\"";
  for (const unsigned byte : std::span{bytes, size}) {
    if (std::isalnum(static_cast<int>(byte)) != 0) {
      literal += static_cast<char>(byte);
      continue;
    }
    literal += '\\';
    for (const unsigned shift : {6U, 3U, 0U}) literal += static_cast<char>('0' + ((byte >> shift) & 7U));
  }
  literal += '"';
  js_free(context, bytes);
  JS_FreeValue(context, code);
  return JS_NewStringLen(context, literal.data(), literal.size());
}

int report_exception(JSContext* context) {
  std::fprintf(stderr, "%s\n", text_of(context, JS_GetException(context)).c_str());
  return 1;
}

}  // namespace

/// embed SCRIPT OUTPUT ARGUMENT...: SCRIPT is a function of (read, compile, arguments) that gives OUTPUT's text.
int main(int count, char** words) {
  if (count < 3) return 2;
  static JSRuntime* const runtime = JS_NewRuntime();  // It lasts as long as the process.
  JS_SetMaxStackSize(runtime, 0);
  JSContext* context = tw_new_context(runtime, {}, &host);
  const std::string script = contents_of(words[1]);
  const JSValue function = JS_Eval(context, script.c_str(), script.size(), words[1], 0);
  if (JS_IsException(function) != 0) return report_exception(context);

  std::array arguments{JS_NewCFunction(context, read_file, "read", 1), JS_NewCFunction(context, compile, "compile", 2),
                       JS_NewArray(context)};
  for (int index = 3; index < count; ++index) {
    JS_SetPropertyInt64(context, arguments[2], index - 3, JS_NewString(context, words[index]));
  }
  const JSValue output = JS_Call(context, function, JS_UNDEFINED, arguments.size(), arguments.data());
  if (JS_IsException(output) != 0) return report_exception(context);
  const bool written = (std::ofstream{words[2], std::ios::binary} << text_of(context, output)).flush().good();
  return written ? 0 : 1;
}
