# Save as adapter.rb beside your scorer, change the line marked EDIT, and run:
#   tenpin judge -- ruby adapter.rb
def answer(text)
  # A method:  require_relative "bowling"; score(rolls(text))
  #            It can take text, rolls(text) or frames(text).
  require_relative "bowling"; play(Game.new, text) # EDIT
end

def rolls(text)
  text.split.map { |pins| Integer(pins, 10) }
end

def frames(text)
  left = rolls(text)
  result = []
  result << left.shift(result.size == 9 ? left.size : left[0] == 10 ? 1 : 2) until left.empty?
  result
end

def play(game, text)
  rolls(text).each { |pins| game.roll(pins) }
  game.score
end

answers = $stdout.dup
answers.sync = true
$stdout.reopen($stderr) # Whatever the scorer prints goes to stderr.
$stdin.each_line do |line|
  result = begin
    answer(line.strip).inspect
  rescue StandardError => e
    "error: #{e.inspect}"
  end
  answers.puts result.split.join(" ")
end
