# Calls the methods and classes of a Ruby file, as ../languages/language.hpp describes.
# Its arguments are the project's folder, the file and the mode.
module TenpinDriver
  ROOT, PATH, MODE = ARGV.slice!(0, 3)
  TOP = TOPLEVEL_BINDING.receiver
  # `calls` gives the arguments of each call.
  Way = Struct.new(:kind, :how, :arguments, :calls)
  Play = Struct.new(:name, :call, :way, :exported, :answer)

  ints = ->(text) { text.split.map { |word| Integer(word, 10) } }
  frames = ->(text) { text.split("|").map(&ints) }
  boxes = ->(text) { frames[text].map { |frame| frame.one? ? frame + [nil] : frame } }
  mixed = ->(text) { text.split.map { |word| word.match?(/^\d+$/) ? word.to_i : word } }
  WHOLE = [
    Way.new("counts", "an array of pin counts", 1, ->(text) { [[ints[text]]] }),
    Way.new("frames", "an array of frames", 1, ->(text) { [[frames[text]]] }),
    Way.new("frames", "an array of frames, with nil after a strike", 1, ->(text) { [[boxes[text]]] }),
    Way.new("text", "the text", 1, ->(text) { [[text.dup]] }),
    Way.new("words", "an array of strings", 1, ->(text) { [[text.split]] }),
    Way.new("words", "an array of numbers and marks", 1, ->(text) { [[mixed[text]]] }),
    Way.new("counts", "an argument a ball", 21, ->(text) { [ints[text]] }),
    Way.new("duel", "two arrays", 2, ->(text) { [frames[text]] })
  ].freeze
  PIECES = [
    Way.new("counts", "a ball at a time", 1, ->(text) { ints[text].map { |pins| [pins] } }),
    Way.new("frames", "a frame at a time", 2, frames),
    Way.new("frames", "a frame's array at a time", 1, ->(text) { frames[text].map { |frame| [frame] } }),
    Way.new("words", "a string at a time", 1, ->(text) { text.split.map { |word| [word] } })
  ].freeze

  module_function

  def file_of(method)
    method.source_location&.first.to_s
  end

  def own(methods)
    methods.select { |method| file_of(method).start_with?(ROOT) && method.name.match?(/^(?!main$|test)[a-z]\w*!?$/) }
           .sort_by(&:name)
  end

  def takes?(method, count)
    kinds = method.parameters.map(&:first)
    spare = count - kinds.count(:req)
    !kinds.include?(:keyreq) && spare >= 0 && (kinds.include?(:rest) || spare <= kinds.count(:opt))
  end

  def words(result, deep: true)
    return result.to_s if result.is_a?(Numeric) || result.is_a?(String)
    return result.map { |item| words(item, deep: deep) }.join(" ") if result.is_a?(Array)

    keys = result.is_a?(Hash) && deep ? result.keys.grep(/total|running|cumul/i) + result.keys.grep(/score|points/i) : []
    keys.empty? ? "nil" : words(result[keys.first], deep: false)
  end

  # The methods that may give an object's total, each after any that must come first.
  def readers_among(methods)
    plain = methods.select { |method| takes?(method, 0) }.map(&:name)
    pairs = plain.grep(/calc|comp|play|^score/).product(plain.grep(/total|score|points|result/))
    plain.map { |name| [name] } + pairs.reject { |first, last| first == last }
  end

  def read(game, reader)
    reader.map { |name| game.__send__(name) }.last
  end

  # The block makes the call. `method` has its parameters.
  def whole_plays(name, call, method, readers)
    WHOLE.select { |way| takes?(method, way.arguments) }.product(readers).map do |way, reader|
      Play.new(name, [call, *reader].join(" and "), way, file_of(method) == PATH, lambda { |text|
        result = yield(way.calls[text].first)
        reader.empty? ? result : read(result, reader)
      })
    end
  end

  # The block makes a game with no balls.
  def fed_plays(name, methods)
    methods.product(PIECES + WHOLE, readers_among(methods) + [[]]).filter_map do |feed, way, reader|
      next unless takes?(feed, way.arguments)

      Play.new(name, ["#{name}.#{feed.name}", *reader].join(" and "), way, file_of(feed) == PATH, lambda { |text|
        game = yield
        results = way.calls[text].map do |values|
          game.__send__(feed.name, *values).tap { |result| game = result if result.instance_of?(game.class) }
        end
        reader.empty? ? results.last : read(game, reader)
      })
    end
  end

  def plays_of(type)
    name = type.name.split("::").last
    methods = own(type.public_instance_methods.map { |key| type.instance_method(key) })
    readers = readers_among(methods)
    plays = own(type.singleton_methods.map { |key| type.method(key) }).flat_map do |method|
      whole_plays(name, "#{name}.#{method.name}", method, [[]] + readers) { |values| method.call(*values) }
    end
    return plays + fed_plays(name, methods) { Object.new.extend(type) } unless type.is_a?(Class)

    start = type.instance_method(:initialize)
    plays += whole_plays(name, name, start, readers) { |values| type.new(*values) }
    plays + fed_plays(name, methods) { takes?(start, 0) ? type.new : type.new("Ann") }
  end

  def load_plays
    known = ObjectSpace.each_object(Module).to_a
    begin
      require PATH
    rescue StandardError, SystemExit
      # A script's own work fails for want of input, after its definitions.
    end
    types = (ObjectSpace.each_object(Module).to_a - known).select { |type| type.name&.match?(/^[A-Z](?!.*(Test|Error)$)/) }
    functions = own(Object.private_instance_methods(false).map { |key| TOP.method(key) })
    types.sort_by(&:name).flat_map { |type| plays_of(type) } + functions.flat_map do |method|
      whole_plays(method.name, method.name, method, [[]]) { |values| method.call(*values) }
    end
  end

  def describe(error)
    place = error.backtrace&.find { |line| line.start_with?(ROOT) }&.delete_prefix(ROOT)&.slice(/.*?:\d+/)
    "error#{" at #{place}" if place}: #{error.class}: #{error.message.lines.first}"
  end

  def main
    games = $stdin.dup
    answers = $stdout.dup
    answers.sync = true
    $stdin.reopen(File::NULL)
    $stdout.reopen($stderr)
    $LOAD_PATH.push(File.dirname(PATH), "#{ROOT}lib")
    begin
      table = load_plays
    rescue ScriptError => e
      abort describe(e)
    end
    if MODE == "list"
      table.each { |play| answers.puts [play.way.kind, play.name, play.call, play.way.how, play.exported ? 1 : 0].join("\t") }
    end
    answers.puts "ready" if MODE == "any"
    games.each_line(chomp: true) do |line|
      number, text = MODE == "any" ? line.split(" ", 2) : [MODE, line]
      answer = begin
        words(table[number.to_i].answer[text])
      rescue StandardError, ScriptError, SystemExit, SystemStackError => e
        describe(e)
      end
      answers.puts answer.scrub.split.join(" ")
    end
    exit!(0) # A test framework that the file loads would run its tests now.
  end
end

TenpinDriver.main
