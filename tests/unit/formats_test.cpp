// What `--from` and a file's name say of its format.
#include <gtest/gtest.h>

#include <tenpin/layouts/formats.hpp>

namespace tenpin {
namespace {

TEST(Formats, FromTakesAtMostOneLayoutAndOneNotation) {
  for (const std::string from : {"csv", "json,yaml", "rolls,padded"}) {
    FileOptions options;
    EXPECT_EQ(hold_to_format(from, options),
              "'" + from + "' is not one of card, sheet, spaced, marks, compact, pipes, rolls, " +
                  "padded, contest, throws, table, json, yaml");
  }
}

TEST(Formats, ANameShowsYamlUnlessALayoutIsGiven) {
  const auto layout_of = [](std::string_view file, FileOptions options = {}) {
    go_by_name(file, options);
    return options.format;
  };
  EXPECT_EQ(layout_of("week.yaml"), Format::yaml);
  EXPECT_EQ(layout_of("week.yml"), Format::yaml);
  EXPECT_EQ(layout_of("week.yaml.txt"), std::nullopt);
  EXPECT_EQ(layout_of("week.yaml", {Format::json}), Format::json);
}

}  // namespace
}  // namespace tenpin
