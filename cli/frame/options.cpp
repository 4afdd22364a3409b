#include "cli/frame/options.hpp"

#include <utility>

#include "cli/frame/values.hpp"

namespace tickwise {

void Options::add(Shape shape, std::string_view names, std::string_view placeholder, std::string_view help,
                  Handler handle) {
  options_.push_back({shape, names, placeholder, help, group_, std::move(handle)});
}

void Options::flag(std::string_view names, bool& target, std::string_view help) {
  add(Shape::flag, names, {}, help, [&target](const std::string& /*nothing*/) { target = true; });
}

void Options::value(std::string_view names, std::string_view placeholder, std::string_view help, Handler handle) {
  add(Shape::value, names, placeholder, help, std::move(handle));
}

void Options::text(std::string_view names, std::string_view placeholder, std::optional<std::string>& target,
                   std::string_view help) {
  value(names, placeholder, help, [&target](const std::string& typed) { target = typed; });
}

void Options::number(std::string_view names, std::uint64_t& target, std::string_view help, std::uint64_t least) {
  value(names, "N", help, [&target, least](const std::string& typed) { target = parse_number(typed, least); });
}

void Options::repeated(std::string_view names, std::string_view placeholder, std::vector<std::string>& target,
                       std::string_view help) {
  add(Shape::repeated, names, placeholder, help, [&target](const std::string& typed) { target.push_back(typed); });
}

void Options::repeated(std::string_view names, std::string_view placeholder, std::string_view help, Handler handle) {
  add(Shape::repeated, names, placeholder, help, std::move(handle));
}

void Options::pair(std::string_view names, std::string_view placeholder, std::vector<std::string>& target,
                   std::string_view help) {
  add(Shape::pair, names, placeholder, help, [&target](const std::string& typed) { target.push_back(typed); });
}

void Options::argument(std::string_view name, std::string& target, std::string_view help) {
  add(Shape::argument, name, {}, help, [&target](const std::string& typed) { target = typed; });
}

void Options::optional_argument(std::string_view name, std::optional<std::string>& target, std::string_view help) {
  add(Shape::optional_argument, name, {}, help, [&target](const std::string& typed) { target = typed; });
}

void Options::arguments(std::string_view name, std::vector<std::string>& target, std::string_view help) {
  add(Shape::arguments, name, {}, help, [&target](const std::string& typed) { target.push_back(typed); });
}

void Options::trailing(std::string_view placeholder, std::string_view help, Handler handle) {
  add(Shape::trailing, "--", placeholder, help, std::move(handle));
}

}  // namespace tickwise
