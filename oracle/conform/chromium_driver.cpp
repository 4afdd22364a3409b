#include <unistd.h>

#include <nlohmann/json.hpp>

#include "oracle/conform/browser_driver.hpp"
#include "oracle/system/temporary_folder.hpp"

namespace tickwise {
namespace {

class ChromiumDriver final : public BrowserDriver {
 public:
  using Json = nlohmann::json;

  ChromiumDriver(const std::filesystem::path& path, const Deadline& deadline) {
    start(path);
    const Json target = call("Target.createTarget", {{"url", "about:blank"}}, deadline).at("targetId");
    session_ = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}}, deadline).at("sessionId");
    call("Page.enable", Json::object(), deadline);
    call("Page.setLifecycleEventsEnabled", {{"enabled", true}}, deadline);
    call("Page.bringToFront", Json::object(), deadline);
  }

  void open(const std::string& url, const Deadline& deadline) override {
    const Json navigation = call("Page.navigate", {{"url", url}}, deadline);
    if (navigation.contains("errorText"))
      throw std::runtime_error("Chromium cannot open the page: " + navigation.dump());
    while (loaded_ != navigation.at("loaderId")) receive(deadline);
  }

  Json evaluate(const std::string& expression, const Deadline& deadline) override {
    const Json reply = call("Runtime.evaluate",
                            {{"expression", expression}, {"awaitPromise", true}, {"returnByValue", true}}, deadline);
    if (reply.contains("exceptionDetails"))
      throw std::runtime_error("Chromium lost the page: " + reply.at("result").dump());
    return reply.at("result").value("value", Json{});
  }

  void click(int x, int y, const Deadline& deadline) override {
    const auto event = [&](const char* type) {
      return Json{{"type", type}, {"x", x}, {"y", y}, {"button", "left"}, {"clickCount", 1}};
    };
    send("Input.dispatchMouseEvent", event("mousePressed"));
    call("Input.dispatchMouseEvent", event("mouseReleased"), deadline);
  }

 private:
  void start(const std::filesystem::path& path) {
    auto [its_input, commands] = Descriptor::pipe();
    auto [replies, its_output] = Descriptor::pipe();
    Launch launch{
        .command = {path, "--headless", "--remote-debugging-pipe",
                    "--user-data-dir=" + (home_.path() / "profile").string(),
                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--no-first-run",
                    "--no-startup-window", "--disable-background-networking", "--disable-component-update",
                    "--disable-extensions", "--disable-crash-reporter", "--disable-gpu", "--disable-dev-shm-usage",
                    "--disable-features=BackForwardCache,RenderDocument,PaintHolding"},
        .environment = private_environment(home_.path()),
        .descriptors = {nullptr, nullptr, nullptr, &its_input, &its_output}};
    if (::geteuid() == 0) launch.command.emplace_back("--no-sandbox");  // Chromium refuses to start as root otherwise.
    process_.emplace(launch);
    commands_ = std::move(commands);
    replies_ = std::move(replies);
  }

  void send(const char* method, const Json& parameters) {
    Json command{{"id", ++sent_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) command["sessionId"] = session_;
    commands_.write(command.dump() + '\0');
  }

  Json call(const char* method, const Json& parameters, const Deadline& deadline) {
    send(method, parameters);
    for (const int id = sent_;;) {
      const Json message = receive(deadline);
      if (message.value("id", 0) != id) continue;
      if (message.contains("error"))
        throw std::runtime_error("Chromium refused a command: " + message.at("error").dump());
      return message.at("result");
    }
  }

  Json receive(const Deadline& deadline) {
    for (std::size_t searched = 0; unread_.find('\0', searched) == std::string::npos;) {
      searched = unread_.size();
      if (!replies_.read_into(unread_, deadline))
        throw std::runtime_error("Chromium ended; check that it starts with --headless");
    }
    Json message = Json::parse(unread_.c_str());
    unread_.erase(0, unread_.find('\0') + 1);
    const std::string event = message.value("method", "");
    if (event == "Page.lifecycleEvent" && message["params"]["name"] == "load") loaded_ = message["params"]["loaderId"];
    if (event == "Page.javascriptDialogOpening") send("Page.handleJavaScriptDialog", {{"accept", false}});
    return message;
  }

  TemporaryFolder home_;
  Descriptor commands_;
  Descriptor replies_;
  std::optional<ChildProcess> process_;
  std::string unread_;
  std::string session_;
  Json loaded_;  ///< The id of the last navigation that has fired `load`.
  int sent_ = 0;
};

}  // namespace

std::unique_ptr<BrowserDriver> launch_chromium(const std::filesystem::path& path, const Deadline& deadline) {
  return std::make_unique<ChromiumDriver>(path, deadline);
}

}  // namespace tickwise
