// Games as JSON, JSON Lines and YAML, and their slips.
#include <algorithm>
#include <tests/known/known.hpp>

namespace known {
namespace {

using Kind = Cell::Kind;
using std::to_string;

// A scalar has a text. An object's children have keys, and a list's have none.
struct Node {
  std::string key{};
  Cell value{};
  std::vector<Node> children{};
};

Node scalar(const std::string& key, const std::string& text, Kind kind = Kind::label) {
  return {key, {'"' + text + '"', kind}};
}
Node number(const std::string& key, int value, Kind kind) {
  return {key, {to_string(value), kind}};
}

Node holder(const std::string& key, const std::vector<Node>& children) {
  Node node{key};
  node.children = children;
  return node;
}

Node balls_of(const Game& game, std::size_t shape, bool running) {
  if (shape == 0) return scalar("card", game.card(), Kind::balls);
  Node list{shape == 1 ? "rolls" : "frames"};
  for (std::size_t i = 0; i < game.frames.size(); ++i) {
    Node balls{shape == 4 ? "rolls" : ""};
    for (const int pins : game.frames[i].balls)
      (shape == 1 ? list : balls).children.push_back(number("", pins, Kind::balls));
    if (shape == 2) list.children.push_back(scalar("", game.frames[i].marks, Kind::balls));
    if (shape == 3) list.children.push_back(balls);
    if (shape != 4) continue;
    Node& frame = list.children.emplace_back(
        holder("", {number("frame", static_cast<int>(i) + 1, Kind::label), balls}));
    if (running) frame.children.push_back(number("score", game.running[i], Kind::figure));
  }
  return list;
}

std::string json(const Node& node, const std::string& gap) {
  if (node.children.empty()) return node.value.text.empty() ? "[]" : node.value.text;
  const bool object = !node.children[0].key.empty();
  std::string text = object ? "{" : "[";
  for (const Node& child : node.children) {
    text.append(&child == node.children.data() ? "" : ",")
        .append(gap)
        .append(object ? '"' + child.key + "\": " : "")
        .append(json(child, gap));
  }
  return text.append(gap).append(object ? "}" : "]");
}

std::string yaml(const Node& node, const std::string& indent) {
  if (node.children.empty()) return ' ' + json(node, "") + '\n';
  std::string text = "\n";
  for (const Node& child : node.children) {
    text.append(indent)
        .append(child.key.empty() ? "-" : '"' + child.key + "\":")
        .append(yaml(child, indent + "  "));
  }
  return text;
}

void collect(Node& node, std::vector<std::pair<Node*, std::size_t>>& places) {
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    places.emplace_back(&node, i);
    collect(node.children[i], places);
  }
}

// A whole game that is lost or doubled makes another consistent file, so those are left out.
void slip_in(Choices& choices, Node& root, File& file) {
  std::vector<std::pair<Node*, std::size_t>> places;
  collect(root, places);
  const auto [parent, index] = places[choices.below(places.size())];
  const auto at = parent->children.begin() + static_cast<std::ptrdiff_t>(index);
  const bool part_of_game =
      parent->key == "rolls" || parent->key == "frames" ||
      (at->key.empty() && at->value.kind == Kind::balls && at->value.text.size() < 3);
  file.slip = Slip::harmless_or_error;
  if (at->value.kind == Kind::figure && choices.one_in(2)) {
    at->value.text = altered(choices, at->value.text);
    file.slip = Slip::error;
  } else if (!at->key.empty() && choices.one_in(2)) {
    at->key = misspelt(choices, at->key);
  } else if ((part_of_game || (!at->key.empty() && at->children.empty())) && choices.one_in(2)) {
    parent->children.insert(at, Node(*at));
  } else if (part_of_game) {
    parent->children.erase(at);
  } else {
    file.slip = Slip::none;
  }
  // So do pin counts that still make a game or a frame.
  oracle::Balls balls;
  for (const Node& ball : parent->children) {
    if (!part_of_game || !ball.children.empty() || ball.value.text[0] == '"') return;
    balls.push_back(std::stoi(ball.value.text));
  }
  const auto is_frame = [&](int number) {
    return std::ranges::count(oracle::legal_frames(number, file.rules), balls,
                              &oracle::Frame::balls) > 0;
  };
  const bool padded = balls.size() > 1 && balls.size() < 4 && balls.back() == 0;
  if (padded || is_frame(1) || is_frame(10) || make_a_game(balls, file.rules))
    file.slip = Slip::none;
}

}  // namespace

void write_tree(Choices& choices, File& file, bool slip) {
  enum Nesting { flat, by_player, keyed };
  const auto nesting = static_cast<Nesting>(choices.below(file.games.size() > 9 ? 2 : 3));
  const std::size_t shape = choices.below(5);
  const std::string name = choices.any({"name", "player", "bowlerName"});
  const std::string total = choices.any({"", "total", "score", "final_score"});
  const bool running = choices.one_in(2);
  const bool notes = choices.one_in(2);
  Node root;
  for (const Game& game : file.games) {
    Node object = holder("", {balls_of(game, shape, running)});
    const auto add = [&](const Node& member) {
      object.children.insert(notes ? object.children.begin() : object.children.end(), member);
    };
    if (!total.empty()) add(number(total, game.running.back(), Kind::figure));
    if (notes) add(scalar("notes", "new ball, lanes 7 and 8"));
    if (running && shape < 2) {
      Node totals{"running"};
      for (const int value : game.running)
        totals.children.push_back(number("", value, Kind::figure));
      add(totals);
    }
    if (nesting == flat) {
      add(scalar(name, game.name, Kind::name));
      root.children.push_back(object);
      continue;
    }
    if (game.number == 1)
      root.children.push_back(nesting == keyed ? holder(game.name, {})
                                               : holder("", {scalar(name, game.name, Kind::name),
                                                             holder("games", {})}));
    (nesting == keyed ? root.children.back() : root.children.back().children.back())
        .children.push_back(object);
  }
  const std::size_t syntax = choices.below(nesting == keyed ? 3 : 5);
  const auto write = [&](const Node& top) {
    std::string text = syntax == 0   ? json(top, "")
                       : syntax == 1 ? json(top, "\n ")
                       : syntax == 2 ? "---" + yaml(top, "")
                                     : "";
    for (const Node& child : top.children)
      text += syntax == 3 ? json(child, "") + '\n' : syntax == 4 ? "---" + yaml(child, "") : "";
    return text;
  };
  file.what = "a tree";
  Node slipped = root;
  if (slip) slip_in(choices, slipped, file);
  file.bytes = write(file.slip == Slip::none ? root : slipped);
}

}  // namespace known
