#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sim/scenario/scenario.hpp"

// A slip such as `--junit a.js b.js` must not cost the user a file. Each check throws an InputError if it would.
namespace tickwise {

/// For code made from `source`. The path must also have an extension under which that code means the same.
void check_code_path(const std::string& path, const Export& code, const Source& source);

/// For a page about `source`.
void check_page_path(const std::string& path, const Source& source);

/// For JUnit XML.
void check_xml_path(const std::string& path);

/// Makes a folder for pages with these names, none of which may replace a file that Tickwise did not write.
void prepare_page_folder(const std::filesystem::path& folder, const std::vector<std::string>& names);

/// Removes the pages of an earlier site that are not among `kept`, and nothing else.
void remove_stale_pages(const std::filesystem::path& folder, const std::set<std::string>& kept);

/// `write_file`, after making the folders above it.
void write_file_and_folders(const std::filesystem::path& path, std::string_view contents);

}  // namespace tickwise
