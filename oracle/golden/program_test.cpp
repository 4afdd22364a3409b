#include "oracle/golden/program_test.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/golden/host_test.hpp"
#include "oracle/input/files.hpp"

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
      : options_(options),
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

    Golden updated = golden_;
    const std::vector<Host> hosts = hosts_to_test();
    for (const Host host : hosts) test_host(host, updated);
    if (hosts.empty()) {
      findings_.push_back({TestStatus::skipped, {}, fmt::format("not written for {}", options_.overrides.host->name)});
    }
    if (updated != golden_ && !updated.empty()) {
      write_golden(updated);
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

  void write_golden(const Golden& golden) const {
    const std::string text = golden_text(golden);
    if (const std::size_t most = std::min(options_.input.max_bytes, max_input_bytes); text.size() > most) {
      throw InputError(golden_site_, fmt::format("it would be over the limit of {} MiB of input, so it is not written; "
                                                 "print less, or pin seeds",
                                                 most / mebibyte));
    }
    write_file(golden_site_.file, text);
  }

  /// The hosts that the program itself asks to be tested on.
  [[nodiscard]] std::vector<Host> own_hosts() const {
    if (settings_.expect.empty()) return settings_.hosts;
    std::vector<Host> hosts;
    for (const Settings::Expectation& expectation : settings_.expect) hosts.push_back(expectation.host);
    return hosts;
  }

  [[nodiscard]] std::vector<Host> hosts_to_test() const {
    const std::vector<Host> own = own_hosts();
    std::vector<Host> hosts;
    std::ranges::copy_if(all_hosts(), std::back_inserter(hosts), [&](Host host) {
      return std::ranges::find(own, host) != own.end() || golden_.contains(host.name);
    });
    if (!options_.overrides.host) return hosts.empty() ? std::vector{default_host(source_->usual_family())} : hosts;

    const Host asked = *options_.overrides.host;
    const auto suits = [&](Host host) {
      return settings_.expect.empty() ? host.family == asked.family : host == asked;
    };
    const bool suited = own.empty() ? asked.family == Family::browser || source_->usual_family() == Family::node
                                    : std::ranges::any_of(hosts, suits);
    return suited ? std::vector{asked} : std::vector<Host>{};
  }

  void test_host(Host host, Golden& updated) {
    try {
      compare_or_record(host, updated);
    } catch (const Unsupported& error) {
      // A program that has moved to the other family leaves a record behind that nothing asks for.
      const std::vector<Host> own = own_hosts();
      const bool left_behind = !own.empty() && std::ranges::find(own, host) == own.end() && !options_.overrides.host;
      if (!options_.update || !left_behind || updated.erase(host.name) == 0) findings_.push_back(broken_finding(error));
    }
  }

  void compare_or_record(Host host, Golden& updated) {
    const auto entry = golden_.find(host.name);
    const HostRecord* recorded = entry == golden_.end() ? nullptr : &entry->second;
    HostTest test{*source_, host, recorded, options_, findings_};
    if (options_.deny_races && !test.deny_races()) return;

    const auto expectation = std::ranges::find(settings_.expect, host, &Settings::Expectation::host);
    const bool has_expect = expectation != settings_.expect.end();
    if (has_expect) test.compare_with_expect(*expectation);
    if (!needs_golden()) return;

    if (options_.update) {
      if (auto record = test.record(!has_expect)) updated[host.name] = std::move(*record);
    } else if (recorded != nullptr) {
      test.compare_with_golden(*recorded, golden_site_);
    } else {
      findings_.push_back({TestStatus::failed, Site{source_->name()},
                           fmt::format("no golden for {}; record it with --update", host.name)});
    }
  }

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
