#include <algorithm>
#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <memory>
#include <tenpin/layouts/layout_file.hpp>

namespace tenpin::cli {
namespace {

struct LayoutFlags {
  InputFlags input;
  std::optional<std::string> handicap;
};

Exit print_layout(LayoutFlags& flags) {
  const std::vector<std::string> paths = flags.input.paths();
  if (paths.size() > 1) throw Failure("layout takes one file");
  flags.input.options.handicap = handicap_rule(flags.handicap);
  Input input(flags.input, {}, Stream::err);
  const FileSummary file = input.read(paths[0], {});
  if (file.refusal) return Exit::failed;
  const std::string name = display_name(paths[0]);
  if (!file.layout || (file.format == Format::table && file.layout->tables.empty()))
    throw Failure(name + ": this is read as " + file.description +
                  ", which has no layout; if it is a table, pass --from table");
  print(layout_text(*file.layout));
  const auto is_unsure = [](const TableLayout& table) { return !table.doubt.empty(); };
  if (file.layout->tree.doubt.empty() && std::ranges::none_of(file.layout->tables, is_unsure))
    return Exit::ok;
  note(name +
       ": tenpin cannot work all of this out; fill in the roles, and pass the result to --layout");
  return Exit::faulty;
}

}  // namespace

Command layout_command() {
  const auto flags = std::make_shared<LayoutFlags>();
  return {"layout",
          "Print how a table, JSON or YAML file is read, to correct it or to pin it",
          {"tenpin layout league.xlsx > league.layout.yaml",
           "tenpin validate --layout league.layout.yaml league.xlsx"},
          flags->input.with({{"--handicap", &flags->handicap, "PERCENT%BASE",
                              "Put this handicap in the layout"}}),
          [flags] { return print_layout(*flags); }};
}

}  // namespace tenpin::cli
