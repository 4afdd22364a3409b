#include "oracle/text/lesson.hpp"

#include <utility>

#include "oracle/text/markdown.hpp"
#include "oracle/text/output_comments.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t longest_label = 5;
constexpr std::string_view no_key = "it has no answer key";
constexpr std::string_view marked_unchecked = "its fence says unchecked";

Words fence_words(const MarkdownBlock& block) { return lower_words(block.info, "@=-."); }

/// The host that a word on a fence names. A version that is not modelled is reported when the block is checked.
std::optional<std::string> host_in(std::string_view word) {
  if (word.starts_with("host=")) return std::string{word.substr(word.find('=') + 1)};
  const bool names_host = word.starts_with("node@") || is_one_of(word, {"node", "browser", "chromium", "firefox"});
  return names_host ? std::optional{std::string{word}} : std::nullopt;
}

std::optional<InputKind> program_kind(const MarkdownBlock& block, std::string_view language) {
  if (is_one_of(language, {"js", "javascript", "node"})) return InputKind::js;
  if (language == "mjs") return InputKind::mjs;
  if (language == "cjs") return InputKind::cjs;
  if (language == "html" && has_part(block.text, "<script")) return InputKind::html;
  if (language == "json" && has_part(block.text, "\"main\"")) return InputKind::json;
  return std::nullopt;
}

bool is_plain(std::string_view language) {
  return is_one_of(language, {"", "text", "txt", "plain", "plaintext", "none", "log", "console", "terminal", "shell",
                              "shell-session", "sh", "bash"});
}

bool announces_key(const Words& words) {
  return has_any(words, {"output", "outputs", "answer", "solution", "result", "prints", "logs"}) &&
         !has_any(words, {"wrong", "incorrect", "not", "tickwise"});
}

/// The words of a paragraph's last sentence.
Words last_sentence(std::string_view text) {
  const std::size_t stop = without_blanks(text).rfind(". ");
  return lower_words(stop == std::string_view::npos ? text : text.substr(stop));
}

/// The host that a label such as "Output in Node 10:" names, if it names just one.
std::string host_in_label(const Words& label) {
  const auto node = std::ranges::find_if(label, [](const auto& word) { return is_one_of(word, {"node", "nodejs"}); });
  const bool chromium = has_any(label, {"chrome", "chromium"});
  const bool firefox = has_any(label, {"firefox"});
  if (chromium || firefox || has_any(label, {"browser", "browsers"})) {
    if (node != label.end()) return {};
    if (chromium == firefox) return "browser";
    return chromium ? "chromium" : "firefox";
  }
  if (node == label.end()) return {};
  return has_any({node, label.end()}, {"10", "v10"}) ? "node@10" : "node";
}

/// The lines of a block, without a leading shell prompt or blank lines at either end.
std::vector<std::string> key_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(text)) {
    const bool is_prompt = line.starts_with("$ ") || line.starts_with("> node ") || line.starts_with("% node ");
    if (!lines.empty() || !(is_prompt || without_blanks(line).empty())) lines.emplace_back(line);
  }
  while (!lines.empty() && without_blanks(lines.back()).empty()) lines.pop_back();
  return lines;
}

/// Walks a document's blocks, and gives each key to the program above it.
class LessonReader {
 public:
  std::vector<LessonBlock> read(std::string_view markdown) && {
    read_markdown(markdown, [&](const MarkdownBlock& block) {
      switch (block.kind) {
        case MarkdownBlock::Kind::heading: read_heading(block); break;
        case MarkdownBlock::Kind::paragraph: read_paragraph(block); break;
        case MarkdownBlock::Kind::spans: add_labelled_key(block, block.text, true); break;
        case MarkdownBlock::Kind::html: read_html(block); break;
        case MarkdownBlock::Kind::code: read_code(block); break;
      }
    });
    for (LessonBlock& program : programs_) {
      if (program.unchecked == marked_unchecked) program.keys.clear();
      if (!program.keys.empty()) program.unchecked = {};
    }
    return std::move(programs_);
  }

 private:
  void read_heading(const MarkdownBlock& block) {
    Words words = block.text.ends_with('?') ? Words{} : last_sentence(block.text);
    if (open_ && announces_key(words) && (words.size() <= longest_label || block.level > level_)) {
      label_ = section_label_ = std::move(words);
      return;
    }
    label_ = section_label_ = {};
    heading_ = block.text;
    heading_level_ = block.level;
    open_ = open_ && block.level > level_;
  }

  void read_paragraph(const MarkdownBlock& block) {
    const std::string_view text = block.text;
    const std::size_t colon = std::min(text.find(':'), text.size());
    const Words opening = lower_words(text.substr(0, colon));
    if (opening.size() <= 2 && announces_key(opening)) {
      label_ = section_label_ = opening;
      // "Output: a, b, c" is a whole key.
      const std::string_view rest = without_blanks(text.substr(std::min(colon + 1, text.size())));
      const bool is_span = rest.size() > 2 && rest.front() == '`' && rest.find('`', 1) == rest.size() - 1;
      if (is_span) return add_labelled_key(block, rest.substr(1, rest.size() - 2), !has_any(opening, {"output"}));
      if (!rest.empty()) add_labelled_key(block, rest, true);
      section_label_ = opening;
      return;
    }
    label_ = text.ends_with('?') ? Words{} : last_sentence(text);
    if (!announces_key(label_) && !text.ends_with('?') && !text.ends_with(':')) label_ = lower_words(text);
  }

  void read_html(const MarkdownBlock& block) {
    if (block.text.starts_with("<!--")) return;
    if (has_part(block.text, "</details")) label_ = section_label_ = {};
    const std::size_t pre = block.text.find("<pre");
    Words words = lower_words(without_tags(std::string_view{block.text}.substr(0, pre)));
    if (announces_key(words)) label_ = section_label_ = std::move(words);
    if (pre == std::string::npos) return;
    const std::string_view inside = std::string_view{block.text}.substr(pre, block.text.find("</pre") - pre);
    add_labelled_key(block, without_blanks(without_tags(inside)));
  }

  void read_code(const MarkdownBlock& block) {
    const Words words = fence_words(block);
    const std::string language = words.empty() ? "" : words.front();
    const std::optional<InputKind> kind = program_kind(block, language);
    // Some lessons colour their output as JavaScript. Every program that prints has a call in it.
    const bool is_coloured_output = kind == InputKind::js && announces_key(label_) && !has_part(block.text, "(");
    std::optional<AnswerKey> commented =
        kind == InputKind::js && open_ ? key_of_comments_alone(block.text, block.line + 1) : std::nullopt;
    if (language == "output") {
      add_fenced_key(block, words);
    } else if (commented) {
      add_key(block, std::move(*commented));
    } else if (is_plain(language) || is_coloured_output) {
      add_labelled_key(block, block.text);
    } else if (kind) {
      add_program(block, *kind, words);
    } else {
      open_ = false;
    }
    label_ = section_label_ = {};
  }

  void add_program(const MarkdownBlock& block, InputKind kind, const Words& words) {
    LessonBlock program{.line = block.line, .last_line = block.last_line, .kind = kind, .code = block.text};
    program.heading = heading_;
    program.unchecked = has_any(words, {"unchecked"}) ? marked_unchecked : no_key;
    for (const std::string& word : words) {
      if (auto host = host_in(word)) program.host = std::move(*host);
      if (kind == InputKind::js && (word == "module" || word.ends_with(".mjs"))) program.kind = InputKind::mjs;
    }
    if (auto key = key_in_comments(block.text, block.line + 1)) program.keys.push_back(std::move(*key));
    programs_.push_back(std::move(program));
    open_ = true;
    level_ = heading_level_;
  }

  void add_fenced_key(const MarkdownBlock& block, const Words& words) {
    AnswerKey key{.line = block.line, .lines = key_lines(block.text)};
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
      if (auto host = host_in(*word)) {
        key.host = std::move(*host);
      } else if (word->starts_with("exit-code=")) {
        key.exit_code = word->substr(word->find('=') + 1);
      } else if (*word == "possible") {
        key.possible = true;
      } else {
        key.unknown_word = *word;
      }
    }
    // An explicit key belongs to the last program even across a heading, unless that has its own.
    if (open_ || (!programs_.empty() && programs_.back().keys.empty())) add_key(block, std::move(key));
  }

  void add_labelled_key(const MarkdownBlock& block, std::string_view text, bool doubtful = false) {
    const Words& label = announces_key(label_) ? label_ : section_label_;
    if (!open_ || !announces_key(label) || programs_.back().kind == InputKind::json) return;
    if (has_any(label_, {"wrong", "incorrect"}) || has_part(text, "$ tickwise")) return;
    const bool is_plain_label = label.size() <= longest_label && (&label == &label_ || label_.empty());
    add_key(block, {.line = block.line,
                    .lines = key_lines(text),
                    .host = host_in_label(label),
                    .possible = has_any(label, {"possible"}),
                    .doubtful = doubtful || !is_plain_label});
  }

  void add_key(const MarkdownBlock& block, AnswerKey key) {
    programs_.back().keys.push_back(std::move(key));
    programs_.back().last_line = block.last_line;
    section_label_ = {};
  }

  std::vector<LessonBlock> programs_;
  bool open_ = false;  ///< Whether a key found now would belong to the last program.
  std::string heading_;
  int heading_level_ = 0;
  int level_ = 0;        ///< Of the heading above the last program.
  Words label_;          ///< The words just before the next block.
  Words section_label_;  ///< A heading or summary such as "Answer", which holds for the first block under it.
};

}  // namespace

std::vector<LessonBlock> read_lesson(std::string_view markdown) { return LessonReader{}.read(markdown); }

bool is_lesson(const std::filesystem::path& path) { return is_one_of(extension_of(path), {".md", ".markdown"}); }

}  // namespace tickwise
