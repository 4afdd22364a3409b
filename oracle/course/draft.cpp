#include "oracle/course/draft.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "oracle/text/words.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

struct DraftTopic {
  std::string_view name;
  std::optional<Family> family;
};

constexpr std::array<DraftTopic, 8> topic_table{{
    {"microtasks"},
    {"async"},
    {"timers"},
    {"ticks", Family::node},
    {"phases", Family::node},
    {"io", Family::node},
    {"events", Family::browser},
    {"rendering", Family::browser},
}};

/// A statement. In its text, `%` is a callback, `@` a few statements, `#` one printed line and `$` a fresh name.
struct Construct {
  std::string_view about;  ///< The topics that it is the point of.
  std::string_view also;   ///< The topics in which it is background.
  std::uint64_t level = 1;
  std::string_view text;
  std::string_view needs;  ///< What must stand at the top of the program.
};

constexpr std::string_view any_topic = "microtasks async timers ticks phases io events rendering";
constexpr std::string_view needs_fs = "const fs = require('fs');\n";
constexpr std::string_view needs_sleep = "const sleep = (ms) => new Promise((done) => setTimeout(done, ms));\n";

constexpr std::array<Construct, 26> constructs{{
    {"microtasks", any_topic, 1, "Promise.resolve().then(%);"},
    {"microtasks", "timers ticks events rendering", 1, "queueMicrotask(%);"},
    {"microtasks", "async", 1, "new Promise((resolve) => {\n  resolve();\n  #\n}).then(%);"},
    {"microtasks", "async ticks", 2, "Promise.resolve()\n  .then(%)\n  .then(%);"},
    {"microtasks", "", 3, "Promise.reject(new Error('no'))\n  .then((value) => value)\n  .catch(%);"},
    {"microtasks", "", 3, "Promise.all([Promise.resolve()]).then(%);"},
    {"microtasks", "async", 4, "Promise.resolve()\n  .then(() => Promise.resolve())\n  .then(%);"},
    {"microtasks", "", 4, "Promise.resolve()\n  .finally(%)\n  .then(%);"},
    {"async", "", 1, "async function $() {\n  #\n  await null;\n  @\n}\n$();"},
    {"async", "ticks phases", 1, "(async () => {\n  await null;\n  @\n})();"},
    {"async", "", 1, "async function $() {\n  await Promise.resolve();\n  @\n}\n$();"},
    {"async", "", 2, "async function $() {\n  @\n}\n$().then(%);"},
    {"async", "timers", 3, "(async () => {\n  #\n  await sleep(0);\n  @\n})();", needs_sleep},
    {"async", "", 3, "(async () => {\n  await null;\n  #\n  await null;\n  @\n})();"},
    {"async", "", 4, "async function $() {\n  #\n  return Promise.resolve();\n}\n$().then(%);"},
    {"timers phases", any_topic, 1, "setTimeout(%, 0);"},
    {"timers", "", 1, "setTimeout(%, 100);"},
    {"timers", "", 2, "const $ = setInterval(() => {\n  clearInterval($);\n  @\n}, 100);"},
    {"timers", "", 3,
     "const $ = setTimeout(() => console.log('late'), 0);\nqueueMicrotask(() => {\n  clearTimeout($);\n  #\n});"},
    {"ticks", "phases io", 1, "process.nextTick(%);"},
    {"phases", "ticks io", 1, "setImmediate(%);"},
    {"io", "", 1, "fs.readFile(__filename, %);", needs_fs},
    {"events", "", 1, "const $ = new EventTarget();\n$.addEventListener('go', %);\n$.dispatchEvent(new Event('go'));"},
    {"events", "", 2,
     "const $ = document.createElement('button');\n$.addEventListener('click', %);\n$.addEventListener('click', "
     "%);\n$.click();"},
    {"events", "", 3,
     "const $ = document.createElement('p');\nnew MutationObserver(%).observe($, { attributes: true "
     "});\n$.setAttribute('class', 'new');"},
    {"rendering", "", 1, "requestAnimationFrame(%);"},
}};

constexpr std::array<std::string_view, 12> fresh_names{"first",   "second", "third", "fourth", "fifth",    "sixth",
                                                       "seventh", "eighth", "ninth", "tenth",  "eleventh", "twelfth"};

bool lists_topic(std::string_view topics, std::string_view topic) { return has_any(lower_words(topics), {topic}); }

/// Appends text whose later lines take the indentation of the line that it starts on.
void append_indented(std::string& code, std::string_view text) {
  const std::size_t line = code.rfind('\n') + 1;
  const std::size_t indent = std::min(code.find_first_not_of(' ', line), code.size()) - line;
  for (const char letter : text) {
    code += letter;
    if (letter == '\n') code.append(indent, ' ');
  }
}

class Drafter {
 public:
  Drafter(std::uint64_t key, std::string_view topic, std::uint64_t level, bool races)
      : state_(key), level_(level), reads_once_(!races && level > 2) {
    for (const char letter : topic) state_ = mix(state_ + static_cast<std::uint64_t>(letter));
    for (const Construct& construct : constructs) {
      if (construct.level > level) continue;
      if (lists_topic(construct.about, topic)) main_.push_back(&construct);
      if (lists_topic(construct.also, topic)) background_.push_back(&construct);
    }
  }

  std::string program() {
    std::string code;
    const std::uint64_t count = 3 + (level_ + 1) / 2;
    const std::uint64_t printing = below(count);
    for (std::uint64_t index = 0; index < count; ++index) {
      const std::string statement = index == printing ? print() + ';' : construct(0, index % 2 == 0 || below(3) == 0);
      const bool stands_apart = has_part(statement, "\n");
      if (stands_apart && !code.empty() && !code.ends_with("\n\n")) code += '\n';
      code += statement + (stands_apart && index + 1 < count ? "\n\n" : "\n");
    }
    std::string top;
    for (const std::string_view line : needs_) top += line;
    return top.empty() ? code : top + '\n' + code;
  }

 private:
  std::uint64_t below(std::uint64_t bound) {
    state_ = mix(state_);
    return state_ % bound;
  }

  std::string print() { return std::string{"console.log('"} + static_cast<char>('A' + labels_++ % 26) + "')"; }

  bool nests(std::uint64_t depth) { return depth < (level_ + 1) / 2 && below(depth + (level_ == 1 ? 4 : 2)) == 0; }

  // NOLINTBEGIN(misc-no-recursion): `nests` bounds the depth.
  std::string statements(std::uint64_t depth, bool nested) {
    if (!nested) return print() + ';';
    const bool prints_first = below(3) != 0;
    std::string code = prints_first ? print() + ";\n" : "";
    code += construct(depth + 1, below(3) == 0);
    if (level_ > 1 && below(3) == 0) code += '\n' + construct(depth + 1, below(2) == 0);
    return prints_first ? code : code + '\n' + print() + ';';
  }

  std::string callback(std::uint64_t depth) {
    if (!nests(depth)) return "() => " + print();
    std::string code = "() => {\n  ";
    append_indented(code, statements(depth, true));
    return code + "\n}";
  }

  std::string construct(std::uint64_t depth, bool on_topic) {
    if (reads_once_ && needs_.contains(needs_fs)) on_topic = false;
    const std::vector<const Construct*>& choices = on_topic ? main_ : background_;
    const Construct& chosen = *choices[below(choices.size())];
    if (!chosen.needs.empty()) needs_.insert(chosen.needs);
    const std::string_view name = has_part(chosen.text, "$") ? fresh_names.at(names_++ % fresh_names.size()) : "";
    std::string code;
    for (const char letter : chosen.text) {
      switch (letter) {
        case '%': append_indented(code, callback(depth)); break;
        case '@': append_indented(code, statements(depth, nests(depth))); break;
        case '#': code += print() + ';'; break;
        case '$': code += name; break;
        default: code += letter;
      }
    }
    return code;
  }
  // NOLINTEND(misc-no-recursion)

  std::uint64_t state_;
  std::uint64_t level_;
  bool reads_once_;  ///< Two reads that overlap race, and a long draft about I/O would always have them.
  std::vector<const Construct*> main_;
  std::vector<const Construct*> background_;
  std::set<std::string_view> needs_;
  std::size_t labels_ = 0;
  std::size_t names_ = 0;
};

}  // namespace

std::vector<std::string_view> draft_topics() {
  std::vector<std::string_view> names(topic_table.size());
  std::ranges::transform(topic_table, names.begin(), &DraftTopic::name);
  return names;
}

std::optional<Family> family_of_topic(std::string_view topic) {
  return std::ranges::find(topic_table, topic, &DraftTopic::name)->family;
}

std::string draft_program(std::uint64_t key, std::string_view topic, std::uint64_t level, bool races) {
  return Drafter{key, topic, level, races}.program();
}

}  // namespace tickwise
