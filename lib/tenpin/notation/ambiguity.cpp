#include <fmt/core.h>

#include <algorithm>
#include <tenpin/notation/ambiguity.hpp>
#include <tenpin/notation/card.hpp>

namespace tenpin {
namespace {

bool writes_x(const Group& group) {
  return std::ranges::count(group.tokens, Token::Kind::strike, &Token::kind) > 0;
}

const Diagnostic& first_fault(const Reading& reading) {
  return *std::ranges::find_if_not(reading.diagnostics, is_spelling);
}

// `bowl` feeds a game's tokens to an assembler.
Reading settle_tens(const auto& bowl, Convention convention, const Findings& findings,
                    const Context& context) {
  Assembler plain(convention, findings);
  bowl(plain);
  auto doubt = plain.first_ten();
  Reading reading = std::move(plain).finish();
  if (!doubt || context.writes_x) return reading;

  // A fault before the doubt stands in either reading. One after it may follow from the wrong one.
  if (!reading.game && first_fault(reading).column < doubt->column) {
    std::erase_if(reading.diagnostics,
                  [&](const Diagnostic& finding) { return finding.column >= doubt->column; });
    return reading;
  }

  convention.tens_are_strikes = true;
  Assembler other(convention, findings);
  bowl(other);
  const Reading as_strikes = std::move(other).finish();
  doubt->message =
      fmt::format("frame {} is written 10, which may be a strike or one-then-zero", doubt->frame);
  doubt->label =
      fmt::format("as one-then-zero: {}; as a strike: {}", describe(reading), describe(as_strikes));
  doubt->help = fmt::format(
      "write X for a strike or 1- for one pin; or pass {0}card if 10 means 1-, or {0}rolls if "
      "these are pin counts",
      context.from_flag);
  return {.diagnostics = {*doubt}};
}

Reading bowl_counts(const Group& balls, const Findings& findings, const Context& context,
                    Notation notation) {
  Assembler assembler({.partial = context.partial,
                       .boxes = notation == Notation::padded ? Boxes::padded : Boxes::typed,
                       .zero_tail = context.zero_tail},
                      findings);
  assembler.bowl_balls(balls);
  Reading reading = std::move(assembler).finish();
  reading.notation = notation;
  return reading;
}

// A line with no strike to pad is never taken as padded: its last 0 may be a ball too many.
bool looks_padded(const Reading& rolls, const Reading& padded) {
  if (padded.game) {
    for (int frame = 1; frame < game_frames; ++frame) {
      if (padded.game->balls(frame).size() == 1) return true;
    }
    return false;
  }
  // Of two faulty readings, the one that gets further is the likelier.
  return !rolls.game && first_fault(padded).column > first_fault(rolls).column;
}

}  // namespace

Context::Context(const ReadOptions& options, std::string layout_flag)
    : partial(options.partial),
      writes_x(options.from && !counts_pins(*options.from)),
      counts(writes_x ? std::nullopt : options.from),
      from_flag("--from " + std::move(layout_flag)) {}

Reading assemble_frames(std::span<const Group> frames, const Findings& findings, Context& context,
                        Boxes boxes) {
  context.writes_x |= std::ranges::any_of(frames, writes_x);
  return settle_tens([&](Assembler& assembler) { assembler.bowl_frames(frames); },
                     {context.partial, boxes}, findings, context);
}

Reading assemble_marks(const Group& balls, const Findings& findings, Context& context) {
  context.writes_x |= writes_x(balls);
  return settle_tens([&](Assembler& assembler) { assembler.bowl_balls(balls); }, {context.partial},
                     findings, context);
}

Reading assemble_counts(const Group& balls, const Findings& findings, Context& context) {
  if (context.counts) return bowl_counts(balls, findings, context, *context.counts);
  Reading rolls = bowl_counts(balls, findings, context, Notation::rolls);
  Reading padded = bowl_counts(balls, findings, context, Notation::padded);
  if (!looks_padded(rolls, padded)) {
    if (rolls.game && !padded.game) context.counts = Notation::rolls;
    return rolls;
  }
  if (!rolls.game) {
    if (padded.game) context.counts = Notation::padded;
    return padded;
  }
  if (rolls.game == padded.game) return rolls;
  return {
      .notation = Notation::rolls,
      .diagnostics = {{
          .code = Code::ambiguous_padding,
          .message = "a 0 after a strike may be a ball or padding",
          .column = balls.column,
          .label = fmt::format("as rolls: {}; as padded: {}", describe(rolls), describe(padded)),
          .help = fmt::format("pass {0}rolls or {0}padded", context.from_flag),
      }}};
}

std::string describe(const Reading& reading) {
  if (!reading.game) return "no game, since " + first_fault(reading).message;
  return fmt::format("{} ({})", format_card(*reading.game), reading.game->total());
}

}  // namespace tenpin
