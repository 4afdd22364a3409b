#include "oracle/conform/page_server.hpp"

#include <fmt/core.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <charconv>
#include <list>
#include <mutex>
#include <thread>

#include "oracle/system/input_kind.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

namespace http = boost::beast::http;
using boost::asio::ip::tcp;
using Response = http::response<http::string_body>;

const char* media_type_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".js" || extension == ".mjs" || extension == ".cjs") return "text/javascript; charset=utf-8";
  if (extension == ".html") return "text/html; charset=utf-8";
  if (extension == ".css") return "text/css";
  if (extension == ".svg") return "image/svg+xml";
  return extension == ".json" ? "application/json" : "text/plain; charset=utf-8";
}

/// The file that a request names, or nothing if that is no path of a ProgramFiles.
std::optional<std::string> path_in(std::string_view target) {
  constexpr int hexadecimal = 16;
  target = target.substr(0, target.find('?'));
  std::string path;
  for (std::size_t index = 0; index < target.size(); ++index) {
    auto byte = static_cast<unsigned char>(target[index]);
    if (byte == '%' && index + 2 < target.size()) {
      std::from_chars(&target[index + 1], &target[index + 2] + 1, byte, hexadecimal);
      index += 2;
    }
    path += static_cast<char>(byte);
  }
  const bool plain = path.starts_with('/') && !path.ends_with('/') && path.find("/.") == std::string::npos &&
                     path.find("//") == std::string::npos && path.find('\0') == std::string::npos;
  return plain ? std::optional{path.substr(1)} : std::nullopt;
}

std::string url_path_of(std::string_view path) {
  std::string encoded;
  for (const char byte : path) {
    const auto code = static_cast<unsigned char>(byte);
    encoded += std::isalnum(code) != 0 || byte == '/' || byte == '.' ? std::string{byte} : fmt::format("%{:02X}", code);
  }
  return encoded;
}

}  // namespace

/// A browser keeps a few connections open, and each gets a thread.
class PageServer::Service {
 public:
  Service() : acceptor_(context_, {boost::asio::ip::address_v4::loopback(), 0}), address_(acceptor_.local_endpoint()) {
    accepting_ = std::thread{[this] { accept(); }};
  }
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;

  ~Service() {
    stopping_ = true;
    boost::system::error_code ignored;
    tcp::socket{context_}.connect(address_, ignored);  // Wakes the thread that accepts.
    accepting_.join();
    for (Connection& connection : connections_) {
      ::shutdown(connection.socket.native_handle(), SHUT_RDWR);
      connection.thread.join();
    }
  }

  std::string publish(std::string html, const std::string& path, std::shared_ptr<const ProgramFiles> files) {
    const std::scoped_lock lock{mutex_};
    html_ = std::move(html);
    files_ = std::move(files);
    posted_.clear();
    folder_ = std::filesystem::path{path}.parent_path();
    page_target_ = fmt::format("/{}?run={}", url_path_of(std::filesystem::path{path}.filename().native()), ++pages_);
    return fmt::format("http://{}{}", authority(), page_target_);
  }

  std::string posted() {
    const std::scoped_lock lock{mutex_};
    return posted_;
  }

 private:
  struct Connection {
    explicit Connection(tcp::socket accepted) : socket(std::move(accepted)) {}

    tcp::socket socket;
    std::thread thread;
    std::atomic<bool> done = false;
  };

  [[nodiscard]] std::string authority() const { return fmt::format("127.0.0.1:{}", address_.port()); }

  void accept() {
    while (true) {
      boost::system::error_code error;
      tcp::socket socket = acceptor_.accept(error);
      if (stopping_) return;
      connections_.remove_if([](Connection& connection) {
        const bool done = connection.done;
        if (done) connection.thread.join();
        return done;
      });
      if (error) continue;
      Connection& connection = connections_.emplace_back(std::move(socket));
      connection.thread = std::thread{[this, &connection] { serve(connection); }};
    }
  }

  void serve(Connection& connection) {
    boost::beast::flat_buffer buffer;
    boost::system::error_code error;
    connection.socket.set_option(tcp::no_delay{true}, error);
    while (!error) {
      http::request<http::string_body> request;
      http::read(connection.socket, buffer, request, error);
      if (error) break;
      Response response = request[http::field::host] == authority()
                              ? respond(request)
                              : Response{http::status::forbidden, request.version()};
      response.set(http::field::cache_control, "no-store");
      // An isolated page has a clock that is fine enough for a busy-wait to last as long as it should.
      response.set("Cross-Origin-Opener-Policy", "same-origin");
      response.set("Cross-Origin-Embedder-Policy", "require-corp");
      response.prepare_payload();
      http::write(connection.socket, response, error);
    }
    ::shutdown(connection.socket.native_handle(), SHUT_RDWR);
    connection.done = true;
  }

  /// The page's folder is the top of its origin. A browser drops each ".." that climbs out of it, so the folders above
  /// are tried next.
  [[nodiscard]] std::optional<std::string> file_at(std::string_view target) const {
    const std::optional<std::string> path = files_ ? path_in(target) : std::nullopt;
    if (!path) return std::nullopt;
    for (std::filesystem::path folder = folder_;; folder = folder.parent_path()) {
      const std::string file = folder / *path;
      if (const auto entry = files_->stat(file); entry && !entry->is_folder) return file;
      if (folder.empty()) return std::nullopt;
    }
  }

  Response respond(const http::request<http::string_body>& request) {
    const std::string_view target{request.target().data(), request.target().size()};
    const std::scoped_lock lock{mutex_};
    Response response;
    const std::optional<std::string> path = file_at(target);
    if (target == page_target_ && request.method() == http::verb::post) {
      posted_ += request.body();
    } else if (target == page_target_) {
      response.set(http::field::content_type, media_type_of("page.html"));
      response.body() = html_;
    } else if (path) {
      response.set(http::field::content_type, media_type_of(*path));
      try {
        response.body() = files_->read(*path);
      } catch (const InputError&) {
        response.result(http::status::internal_server_error);
      }
    } else {
      response.result(http::status::not_found);
      response.body() = "Not Found";
    }
    return response;
  }

  boost::asio::io_context context_;
  tcp::acceptor acceptor_;
  tcp::endpoint address_;
  std::atomic<bool> stopping_ = false;
  std::thread accepting_;
  std::list<Connection> connections_;

  std::mutex mutex_;  ///< Guards all below.
  std::string html_;
  std::filesystem::path folder_;
  std::string page_target_;
  std::string posted_;
  std::shared_ptr<const ProgramFiles> files_;
  std::uint64_t pages_ = 0;
};

PageServer::PageServer() : service_(std::make_unique<Service>()) {}

PageServer::~PageServer() = default;

std::string PageServer::posted() const { return service_->posted(); }

std::string PageServer::publish(std::string html, const std::string& path, std::shared_ptr<const ProgramFiles> files) {
  return service_->publish(std::move(html), path, std::move(files));
}

}  // namespace tickwise
