#include <tenpin/notation/plain_frames.hpp>

namespace tenpin {

constexpr PlainFrame::Table PlainFrame::tabulate() {
  Table table{};
  for (Pins first = 0; first < rack_pins; ++first) {
    auto& row = table[zero + first];
    const auto rest = static_cast<Pins>(rack_pins - first);
    for (Pins second = 0; second < rest; ++second) row[zero + second] = {{first, second}, 2, 0};
    row[dash] = {{first, 0}, 2, shows_dash};
    row[slash] = {{first, rest}, 2, 0};
  }
  table[dash] = table[zero];
  for (PlainFrame& frame : table[dash]) frame.shows = shows_dash;
  table[zero + 1][zero] = {};
  table[cross][cross] = {{rack_pins}, 1, shows_x};
  return table;
}

constinit const PlainFrame::Table PlainFrame::by_marks = tabulate();

constinit const std::array<std::uint8_t, 256> PlainFrame::by_byte = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::uint8_t code = zero; code < dash; ++code) table['0' + std::size_t{code} - zero] = code;
  table['-'] = dash;
  table['/'] = slash;
  table['X'] = table['x'] = cross;
  return table;
}();

}  // namespace tenpin
