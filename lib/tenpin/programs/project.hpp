// Which of a folder's files are source, and whether it is one project or a class's submissions.
#pragma once

#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/languages/outline.hpp>
#include <tenpin/programs/scratch.hpp>

namespace tenpin {

/// Whether an entry of a folder is no part of a scorer: a document, a test or a tool's.
[[nodiscard]] bool is_clutter(const std::filesystem::path& entry);

/// The files under a folder that are in a language that the judge knows, less the clutter.
[[nodiscard]] std::vector<std::filesystem::path> source_files(const std::filesystem::path& folder);

/// Those files, less C++ headers that have a source file, with those that speak most of scoring
/// first.
[[nodiscard]] std::vector<Listing> code_in(const std::filesystem::path& folder);

/// How much a file speaks of scoring.
[[nodiscard]] std::size_t scoring_words(const Listing& code);

/// A Java, Kotlin or C# file, and then the others that it needs.
[[nodiscard]] std::vector<std::filesystem::path> compiled_with(const SourceFile& source);

[[nodiscard]] bool is_project(const std::filesystem::path& folder);

}  // namespace tenpin
