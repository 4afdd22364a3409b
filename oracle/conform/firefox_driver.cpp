#include <netinet/in.h>
#include <sys/socket.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "oracle/conform/browser_driver.hpp"
#include "oracle/system/files.hpp"
#include "oracle/system/temporary_folder.hpp"

namespace tickwise {
namespace {

constexpr std::string_view firefox_preferences = R"(
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("privacy.reduceTimerPrecision", false);
user_pref("browser.sessionhistory.max_total_viewers", 0);
user_pref("browser.chrome.site_icons", false);
user_pref("places.history.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
)";

class FirefoxDriver final : public BrowserDriver {
 public:
  using Json = nlohmann::json;

  FirefoxDriver(const std::filesystem::path& path, const Deadline& deadline) {
    const std::filesystem::path profile = home_.path() / "profile";
    std::filesystem::create_directory(profile);
    write_file(profile / "user.js", firefox_preferences);
    Launch launch{.command = {path, "--headless", "--marionette", "--no-remote", "--profile", profile, "about:blank"},
                  .environment = private_environment(home_.path())};
    launch.environment.emplace_back("MOZ_CRASHREPORTER_DISABLE=1");
    process_.emplace(launch);
    connect(wait_for_port(profile / "MarionetteActivePort", deadline));
    receive(deadline);  // Its greeting.
    // The deadline is ours to keep. With no time limit at all, Firefox answers each script with null.
    const Json limits{{"script", std::numeric_limits<std::int32_t>::max()}};
    call("WebDriver:NewSession", {{"timeouts", limits}, {"unhandledPromptBehavior", "dismiss"}}, deadline);
  }

  void open(const std::string& url, const Deadline& deadline) override {
    call("WebDriver:Navigate", {{"url", url}}, deadline);
  }

  Json evaluate(const std::string& expression, const Deadline& deadline) override {
    return call("WebDriver:ExecuteScript", {{"script", "return " + expression}, {"args", Json::array()}}, deadline)
        .at("value");
  }

  void click(int x, int y, const Deadline& deadline) override {
    const Json steps = Json::array({{{"type", "pointerMove"}, {"x", x}, {"y", y}},
                                    {{"type", "pointerDown"}, {"button", 0}},
                                    {{"type", "pointerUp"}, {"button", 0}}});
    call("WebDriver:PerformActions",
         {{"actions", Json::array({{{"type", "pointer"}, {"id", "mouse"}, {"actions", steps}}})}}, deadline);
  }

 private:
  /// Firefox picks a free port, and writes its number into the profile.
  std::uint16_t wait_for_port(const std::filesystem::path& file, const Deadline& deadline) const {
    constexpr std::chrono::milliseconds pause{20};
    std::uint16_t port = 0;
    while (!(std::ifstream{file} >> port)) {
      if (process_->exit_code()) throw std::runtime_error("Firefox ended; check that it starts with --headless");
      deadline.sleep(pause);
    }
    return port;
  }

  void connect(std::uint16_t port) {
    socket_ = Descriptor{::socket(AF_INET, SOCK_STREAM, 0), "socket"};
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::connect(socket_.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      throw std::system_error(errno, std::generic_category(), "connecting to Firefox");
    }
  }

  /// A command is [0, id, name, parameters], and its reply [1, id, error, result].
  Json call(const char* name, const Json& parameters, const Deadline& deadline) {
    const std::string command = Json::array({0, ++sent_, name, parameters}).dump();
    socket_.write(std::to_string(command.size()) + ':' + command);
    const Json reply = receive(deadline);
    if (!reply.at(2).is_null())
      throw std::runtime_error("Firefox refused a command: " + reply.at(2).value("message", ""));
    return reply.at(3);
  }

  /// A message is its length, a colon, and that much JSON.
  Json receive(const Deadline& deadline) {
    const auto read_more = [&] {
      if (!socket_.read_into(unread_, deadline)) throw std::runtime_error("Firefox ended");
    };
    while (unread_.find(':') == std::string::npos) read_more();
    const std::size_t start = unread_.find(':') + 1;
    const std::size_t size = std::stoul(unread_);
    while (unread_.size() < start + size) read_more();
    Json message = Json::parse(unread_.substr(start, size));
    unread_.erase(0, start + size);
    return message;
  }

  TemporaryFolder home_;
  std::optional<ChildProcess> process_;
  Descriptor socket_;
  std::string unread_;
  int sent_ = 0;
};

}  // namespace

std::unique_ptr<BrowserDriver> launch_firefox(const std::filesystem::path& path, const Deadline& deadline) {
  return std::make_unique<FirefoxDriver>(path, deadline);
}

}  // namespace tickwise
