// The files of drivers/ and adapters/, which embed.cmake builds into the library.
#pragma once

#include <array>
#include <string_view>

namespace tenpin {

/// The text of one, by its file name.
[[nodiscard]] std::string_view embedded(std::string_view name);

/// A wrapper for the user to edit, which turns a function or a class into a program.
struct Adapter {
  std::string_view language;
  std::string_view file;
};

inline constexpr auto adapters = std::to_array<Adapter>({
    {"python", "adapter.py"},
    {"javascript", "adapter.cjs"},
    {"java", "Adapter.java"},
    {"cpp", "adapter.cc"},
    {"rust", "adapter.rs"},
    {"ruby", "adapter.rb"},
    {"csharp", "Adapter.cs"},
    {"go", "adapter.go"},
    {"php", "adapter.php"},
});

}  // namespace tenpin
