#include "oracle/golden/program_test.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "oracle/golden/host_test.hpp"
#include "oracle/system/files.hpp"

namespace tickwise {
namespace {

Golden read_golden_file(const std::string& path, const TestOptions& options) {
  return parse_golden(read_text(path, options.input.max_bytes), path);
}

Finding orphan_finding(const std::string& path, std::string_view reason, const TestOptions& options) {
  if (!options.update) {
    return {TestStatus::failed, Site{path}, fmt::format("orphaned golden: {}; --update removes it", reason)};
  }
  read_golden_file(path, options);  // Another tool's file of the same name is not ours to remove.
  std::filesystem::remove(path);
  return {TestStatus::updated, Site{path}, fmt::format("removed, as {}", reason)};
}

class ProgramTest {
 public:
  ProgramTest(const InputRequest& input, const TestOptions& options)
      : input_(input),
        options_(options),
        source_(load_source(input)),
        settings_(source_->settings()),
        golden_site_{input.path + std::string{golden_extension}} {}

  std::vector<Finding> run() && {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(golden_site_.file, ignored);
    if (exists && !needs_golden()) {
      findings_.push_back(orphan_finding(golden_site_.file, "the scenario has an inline expect", options_));
    } else if (exists) {
      load_golden();
    }

    const Golden found = golden_;
    if (!options_.overrides.host) drop_records_left_behind();
    const std::vector<Host> hosts = hosts_to_test();
    for (const Host host : hosts) {
      try {
        compare_or_record(host);
      } catch (const Unsupported& error) {
        findings_.push_back(broken_finding(error));
      }
    }
    if (hosts.empty()) {
      findings_.push_back({TestStatus::skipped, {}, fmt::format("not written for {}", options_.overrides.host->name)});
    }
    if (options_.update && golden_ != found && !golden_.empty()) {
      write_golden();
      findings_.push_back({TestStatus::updated, golden_site_, exists ? "rewritten" : "written"});
    }
    return std::move(findings_);
  }

 private:
  [[nodiscard]] bool needs_golden() const { return settings_.expect.empty() || !settings_.seeds.empty(); }

  void load_golden() {
    const std::string text = read_text(golden_site_.file, options_.input.max_bytes);
    try {
      golden_ = parse_golden(text, golden_site_.file);
    } catch (const NewerGolden&) {
      throw;
    } catch (const InputError& error) {
      if (!options_.update) throw InputError(error.site(), error.cause() + "; --update writes it afresh");
    }
  }

  void write_golden() const {
    const std::size_t most = std::min(options_.input.max_bytes, max_input_bytes);
    const std::optional<std::string> text = golden_text(golden_, most);
    if (!text) {
      throw InputError(golden_site_, fmt::format("it would be over the limit of {} MiB of input, so it is not written; "
                                                 "print less, or pin seeds",
                                                 most / mebibyte));
    }
    refuse_link(golden_site_.file);
    write_file(golden_site_.file, *text);
  }

  /// The hosts that the program itself asks to be tested on.
  [[nodiscard]] std::vector<Host> own_hosts() const {
    if (settings_.expect.empty()) return settings_.hosts;
    std::vector<Host> hosts;
    for (const Settings::Expectation& expectation : settings_.expect) hosts.push_back(expectation.host);
    return hosts;
  }

  [[nodiscard]] bool names(Host host) const {
    const std::vector<Host> own = own_hosts();
    return std::ranges::find(own, host) != own.end();
  }

  /// Whether the program can be meant for this host at all.
  [[nodiscard]] bool suits(Host host) const {
    if (!settings_.expect.empty()) return names(host);
    if (settings_.hosts.empty()) return host.family == Family::browser || source_->usual_family() == Family::node;
    return std::ranges::find(settings_.hosts, host.family, &Host::family) != settings_.hosts.end();
  }

  /// A program that has moved to another host leaves a record that nothing asks for.
  void drop_records_left_behind() {
    std::erase_if(golden_, [this](const auto& entry) {
      const Host host = host_named(entry.first);
      if (suits(host) && (own_hosts().empty() || names(host) || entry.second.extra_host)) return false;
      if (options_.update) return true;
      findings_.push_back({TestStatus::failed, golden_site_,
                           fmt::format("the program is no longer for {}; --update removes that record", host.name)});
      return true;
    });
  }

  [[nodiscard]] std::vector<Host> hosts_to_test() const {
    if (const std::optional<Host> asked = options_.overrides.host) {
      return suits(*asked) ? std::vector{*asked} : std::vector<Host>{};
    }
    std::vector<Host> hosts;
    std::ranges::copy_if(all_hosts(), std::back_inserter(hosts),
                         [this](Host host) { return names(host) || golden_.contains(host.name); });
    return hosts.empty() ? std::vector{default_host(source_->usual_family())} : hosts;
  }

  void compare_or_record(Host host) {
    const auto entry = golden_.find(host.name);
    const HostRecord* recorded = entry == golden_.end() ? nullptr : &entry->second;
    InputRequest input = input_;
    auto& [variables, arguments] = input.environment;
    if (recorded != nullptr && variables.empty()) variables = recorded->environment.variables;
    if (recorded != nullptr && arguments.empty()) arguments = recorded->environment.arguments;
    const std::unique_ptr<Source> reread = input.environment == input_.environment ? nullptr : load_source(input);
    const std::size_t earlier = findings_.size();
    test_on(host, reread ? *reread : *source_, recorded, input.environment);
    for (Finding& finding : std::span{findings_}.subspan(earlier)) finding.environment = input.environment;
  }

  void test_on(Host host, const Source& source, const HostRecord* recorded, const Environment& environment) {
    HostTest test{source, host, recorded, options_, findings_};
    if (options_.deny_races && !test.deny_races()) return;

    const auto expectation = std::ranges::find(settings_.expect, host, &Settings::Expectation::host);
    const bool has_expect = expectation != settings_.expect.end();
    if (has_expect) test.compare_with_expect(*expectation);
    if (!needs_golden()) return;

    if (options_.update) {
      std::optional<HostRecord> record = test.record(!has_expect);
      if (!record) return;
      record->extra_host = !own_hosts().empty() && !names(host);
      if (host.family == Family::node && script_input_of(source) != nullptr) record->environment = environment;
      golden_[host.name] = std::move(*record);
    } else if (recorded != nullptr) {
      test.compare_with_golden(*recorded, golden_site_);
    } else {
      findings_.push_back({TestStatus::failed, Site{source_->name()},
                           fmt::format("no golden for {}; record it with --update", host.name)});
    }
  }

  const InputRequest& input_;
  const TestOptions& options_;
  std::unique_ptr<Source> source_;
  const Settings& settings_;
  Site golden_site_;
  Golden golden_;
  std::vector<Finding> findings_;
};

}  // namespace

TestCase program_test(const std::string& path) {
  return {path, [path](const TestOptions& options) {
            InputRequest input = options.input;
            input.path = path;
            return ProgramTest{input, options}.run();
          }};
}

TestCase orphan_test(const std::string& path) {
  return {path, [path](const TestOptions& options) {
            return std::vector{orphan_finding(path, "its program is gone", options)};
          }};
}

}  // namespace tickwise
