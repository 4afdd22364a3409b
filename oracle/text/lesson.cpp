#include "oracle/text/lesson.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <utility>

#include "oracle/text/choices.hpp"
#include "oracle/text/key_labels.hpp"
#include "oracle/text/lines.hpp"
#include "oracle/text/markdown.hpp"
#include "oracle/text/output_comments.hpp"
#include "oracle/text/terminal_session.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

using Standing = AnswerKey::Standing;

/// Prose further than this from a program is about something else.
constexpr std::size_t most_paragraphs_between = 3;
constexpr std::size_t longest_foreign_label = 24;  ///< In bytes.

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

/// A fence that stands for a note or a warning, and holds Markdown with programs of its own.
bool is_callout(const MarkdownBlock& block, std::string_view language) {
  return has_part(block.text, "```") && !is_plain(language) &&
         !is_one_of(language, {"markdown", "md", "mdx", "output"});
}

/// Some sites highlight the code between `*!*` and `*/!*`, which no JavaScript has.
std::string without_highlights(std::string code) {
  if (!has_part(code, "*/!*")) return code;
  boost::erase_all(code, "*/!*");
  boost::erase_all(code, "*!*");
  return code;
}

bool is_question(std::string_view text) { return text.ends_with('?') || text.ends_with("？"); }

/// Walks a document's blocks, and gives each program all that stands where its key could.
class LessonReader {
 public:
  std::vector<LessonBlock> read(std::string_view markdown) && {
    read_blocks(markdown, 0);
    for (LessonBlock& program : programs_) {
      if (program.unchecked) program.keys.clear();
    }
    return std::move(programs_);
  }

 private:
  void read_blocks(std::string_view markdown, std::uint32_t lines_before) {
    read_markdown(markdown, [&](MarkdownBlock block) {
      block.line += lines_before;
      block.last_line += lines_before;
      if (block.line <= read_to_ && block.kind == MarkdownBlock::Kind::paragraph) return;  // An item of a list.
      if (read_choices(block)) return;
      switch (block.kind) {
        case MarkdownBlock::Kind::heading: read_heading(block); break;
        case MarkdownBlock::Kind::paragraph: read_paragraph(block); break;
        case MarkdownBlock::Kind::list: read_list(block); break;
        case MarkdownBlock::Kind::html: read_html(block); break;
        case MarkdownBlock::Kind::code: read_code(block, lines_before == 0); break;
      }
    });
  }

  /// Whether the block is taken up by the options of a question, or by its answer.
  bool read_choices(const MarkdownBlock& block) {
    if (!open_ || block.kind == MarkdownBlock::Kind::code) return false;
    const bool is_text = block.kind == MarkdownBlock::Kind::list || block.kind == MarkdownBlock::Kind::paragraph;
    const bool may_offer = is_text && paragraphs_ <= 1 && !in_answer_ && !announces_key(label_);
    const bool offers = may_offer && choices_.read_options(block);
    if (offers) read_to_ = block.last_line;
    // A numbered list may also be the key itself.
    if (offers && block.is_ordered) add_nearby(block, block.text);
    const bool starts_section = block.kind == MarkdownBlock::Kind::heading && block.level <= level_;
    if (starts_section && block.text.find(':') == std::string::npos && !has_part(block.text, "：")) return false;
    std::optional<AnswerKey> key = choices_.read_answer(
        offers ? "" : (is_text ? block.text : std::string{without_blanks(without_tags(block.text))}));
    if (!key) return offers;
    // The other options, and prose about them, are no keys.
    std::erase_if(programs_.back().keys, [](const AnswerKey& other) { return other.form != AnswerKey::Form::comment; });
    add_key(block, std::move(*key));
    open_ = false;
    answered_ = true;
    return true;
  }

  void read_heading(const MarkdownBlock& block) {
    Label words = is_question(block.text) ? Label{} : last_sentence(block.text);
    before_.reset();
    if (open_ && announces_key(words) && (words.size() <= longest_label || block.level > level_)) {
      return open_answer(std::move(words));
    }
    label_ = section_label_ = {};
    heading_ = block.text;
    heading_level_ = block.level;
    // A short heading straight under a program may be "Output" in another language.
    const bool may_be_label =
        paragraphs_ == 0 && block.text.size() <= longest_foreign_label && block.level == level_ && words.empty();
    open_ = open_ && (block.level > level_ || may_be_label);
    paragraphs_ = 0;
  }

  void open_answer(Label words) {
    label_ = section_label_ = std::move(words);
    in_answer_ = true;
    paragraphs_ = 0;
  }

  void read_paragraph(const MarkdownBlock& block) {
    const std::string_view text = block.text;
    const std::size_t colon = std::min(text.find(':'), text.size());
    const Label opening = lower_words(text.substr(0, colon));
    if (opening.size() <= 2 && announces_key(opening)) {
      open_answer(opening);
      // "Output: a, b, c" is a whole key.
      const std::string_view rest = without_blanks(text.substr(std::min(colon + 1, text.size())));
      if (!rest.empty()) add_found(block, rest, AnswerKey::Form::prose);
      section_label_ = opening;
      return;
    }
    label_ = {};
    if (!is_question(text) && !disowns_key(lower_words(text))) add_nearby(block, text);
    ++paragraphs_;
    label_ = is_question(text) ? Label{} : last_sentence(text);
    if (!announces_key(label_) && !is_question(text) && !text.ends_with(':')) label_ = lower_words(text);
  }

  void read_list(const MarkdownBlock& block) {
    const bool is_announced = announces_key(label_) && !block.spans.empty();
    add_nearby(block, is_announced ? block.spans : block.text);
    // An item such as "Output:" is a label for what is inside it.
    const auto is_label = [](std::string_view item) {
      return announces_key(lower_words(item.substr(0, item.find(':'))));
    };
    if (std::ranges::none_of(LinesOf{block.text}, is_label)) read_to_ = block.last_line;
    label_ = {};
  }

  void read_html(const MarkdownBlock& block) {
    if (block.text.starts_with("<!--")) return;
    // One fold may end on the line on which the next begins.
    constexpr std::string_view fold_end = "</details";
    for (std::string_view rest = block.text;;) {
      const std::size_t end = rest.find(fold_end);
      read_fold(block, rest.substr(0, end));
      if (end == std::string_view::npos) return;
      label_ = section_label_ = {};
      rest.remove_prefix(std::min(rest.find('>', end), rest.size() - 1) + 1);
    }
  }

  /// A key may stand in a `<pre>`, or bare under the summary.
  void read_fold(const MarkdownBlock& block, std::string_view html) {
    const std::size_t pre = html.find("<pre");
    const std::size_t start = std::min(pre == std::string_view::npos ? html.find("</summary") : pre, html.size());
    Label words = lower_words(without_tags(html.substr(0, start)));
    if (announces_key(words)) {
      open_answer(std::move(words));
    } else if (has_part(html, "<details") || has_part(html, "<summary")) {
      open_answer({});
    }
    const std::string inside = without_tags(html.substr(start, html.find("</pre", start) - start));
    if (pre != std::string_view::npos) return add_found(block, without_blanks(inside), AnswerKey::Form::listing);
    if (without_blanks(inside).empty()) return;
    AnswerKey key = found_key(block, without_blanks(inside), AnswerKey::Form::listing);
    key.standing = Standing::nearby;  // It may as well be prose.
    place(block, std::move(key));
  }

  void read_code(const MarkdownBlock& block, bool is_outermost) {
    const Label words = lower_words(block.info, "@=-.");
    const std::string language = words.empty() ? "" : words.front();
    const std::optional<InputKind> kind = program_kind(block, language);
    // Some lessons colour their output as JavaScript. Every program that prints has a call in it.
    const bool is_coloured = kind == InputKind::js && open_ && !has_part(block.text, "(") &&
                             (announces_key(label_) || block.text.find_first_of("=;") == std::string::npos);
    if (language == "output") {
      add_fenced_key(block, words);
    } else if (kind == InputKind::js && open_ && has_only_comments(block.text)) {
      for (AnswerKey& key : keys_in_comments(block.text, block.line + 1)) add_key(block, std::move(key));
    } else if (is_plain(language) || is_coloured) {
      read_output(block);
    } else if (kind) {
      add_program(block, *kind, words);
    } else {
      open_ = false;
      before_.reset();
      if (is_outermost && is_callout(block, language)) read_blocks(block.text, block.line);
    }
    label_ = section_label_ = {};
  }

  void read_output(const MarkdownBlock& block) {
    if (has_part(block.text, "$ tickwise")) return;
    const std::vector<CommandOutput> outputs = read_terminal_session(block.text);
    for (const CommandOutput& output : outputs) {
      AnswerKey key = found_key(block, output.text, AnswerKey::Form::listing);
      if (output.runs_a_script) key.standing = Standing::labelled;
      // Several runs show several orders.
      key.possible = key.possible || outputs.size() > 1;
      place(block, std::move(key));
    }
  }

  void add_program(const MarkdownBlock& block, InputKind kind, const Label& words) {
    read_to_ = 0;
    LessonBlock program{.line = block.line, .last_line = block.last_line, .kind = kind};
    program.code = without_highlights(block.text);
    program.heading = heading_;
    program.unchecked = has_any(words, {"unchecked"});
    for (const std::string& word : words) {
      if (auto host = host_in(word)) program.host = std::move(*host);
      if (kind == InputKind::js && (word == "module" || word.ends_with(".mjs"))) program.kind = InputKind::mjs;
    }
    if (kind != InputKind::json) program.keys = keys_in_comments(program.code, block.line + 1);
    if (before_ && kind != InputKind::json) take_key_before(program);
    programs_.push_back(std::move(program));
    before_.reset();
    choices_ = {};
    open_ = true;
    in_answer_ = answered_ = false;
    paragraphs_ = 0;
    level_ = heading_level_;
  }

  /// What stands between two programs may be about either.
  void take_key_before(LessonBlock& program) {
    AnswerKey& key = program.keys.emplace_back(std::move(*before_));
    key.standing = Standing::nearby;
    key.in_answer = false;
    if (programs_.empty() || !(open_ || answered_)) return;
    key.other_program = programs_.back().code;
    for (AnswerKey& earlier : programs_.back().keys) {
      if (earlier.line == key.line && earlier.standing == Standing::nearby) earlier.other_program = program.code;
    }
  }

  void add_fenced_key(const MarkdownBlock& block, const Label& words) {
    const std::vector<CommandOutput> outputs = read_terminal_session(block.text);
    const bool has_prompt =
        outputs.size() == 1 && block.text.find('\n') + 1 + outputs[0].text.size() == block.text.size();
    AnswerKey key{.line = block.line, .text = has_prompt ? outputs[0].text : block.text, .standing = Standing::fenced};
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
    const auto is_labelled = [](const AnswerKey& other) { return other.standing != Standing::nearby; };
    if (open_ || (!programs_.empty() && std::ranges::none_of(programs_.back().keys, is_labelled)))
      add_key(block, std::move(key));
    before_.reset();
  }

  [[nodiscard]] AnswerKey found_key(const MarkdownBlock& block, std::string_view text, AnswerKey::Form form) const {
    const Label& label = label_.empty() ? section_label_ : label_;
    AnswerKey key{.line = block.line, .text = std::string{text}, .form = form};
    key.in_answer = in_answer_ && paragraphs_ == 0;
    if (!announces_key(label)) return key;
    if (label.size() <= longest_label) key.standing = Standing::labelled;
    key.host = host_in_label(label);
    key.possible = has_any(label, {"possible"});
    return key;
  }

  void add_found(const MarkdownBlock& block, std::string_view text, AnswerKey::Form form) {
    place(block, found_key(block, text, form));
  }

  void add_nearby(const MarkdownBlock& block, std::string_view text) {
    const bool is_list = block.kind == MarkdownBlock::Kind::list;
    AnswerKey key = found_key(block, text, is_list ? AnswerKey::Form::listing : AnswerKey::Form::prose);
    key.standing = Standing::nearby;
    if (paragraphs_ < most_paragraphs_between) return place(block, std::move(key));
    before_ = std::move(key);
  }

  /// Gives a key to the program above, and keeps it for one that may come next.
  void place(const MarkdownBlock& block, AnswerKey key) {
    if (disowns_key(label_)) return;
    before_ = open_ && key.standing != Standing::nearby ? std::nullopt : std::optional{key};
    if (open_ && programs_.back().kind != InputKind::json) add_key(block, std::move(key));
  }

  void add_key(const MarkdownBlock& block, AnswerKey key) {
    if (key.standing != Standing::nearby) {
      programs_.back().last_line = block.last_line;
      section_label_ = {};
    }
    programs_.back().keys.push_back(std::move(key));
  }

  std::vector<LessonBlock> programs_;
  bool open_ = false;                ///< Whether a key found now would belong to the last program.
  bool in_answer_ = false;           ///< A fold or a label such as "Answer" has come since that program.
  bool answered_ = false;            ///< Its question has been answered.
  std::size_t paragraphs_ = 0;       ///< Since the program, or since its answer began.
  std::uint32_t read_to_ = 0;        ///< The last line of the last list.
  std::optional<AnswerKey> before_;  ///< The last block, if it could be the key of a program that follows.
  Choices choices_;
  std::string heading_;
  int heading_level_ = 0;
  int level_ = 0;        ///< Of the heading above the last program.
  Label label_;          ///< The words just before the next block.
  Label section_label_;  ///< A heading or summary such as "Answer", which holds for the first block under it.
};

}  // namespace

std::vector<LessonBlock> read_lesson(std::string_view markdown) { return LessonReader{}.read(markdown); }

bool is_lesson(const std::filesystem::path& path) {
  return is_one_of(extension_of(path), {".md", ".mdx", ".markdown"});
}

}  // namespace tickwise
