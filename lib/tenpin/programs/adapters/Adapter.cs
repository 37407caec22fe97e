// Save as Adapter.cs in a console project with your scorer, change the line marked EDIT, and run:
//   dotnet build -o out -p:StartupObject=Adapter -p:AssemblyName=adapter && tenpin judge -- dotnet out/adapter.dll
using System;
using System.Collections.Generic;
using System.Linq;

static class Adapter
{
    static object Answer(string text)
    {
        // A function:  return Bowling.Score(Rolls(text));
        //              It can take text, Rolls(text) or Frames(text).
        var game = new Game(); foreach (int pins in Rolls(text)) game.Roll(pins); return game.Score(); // EDIT
    }

    static int[] Rolls(string text) => text.Split(' ').Select(int.Parse).ToArray();

    static int[][] Frames(string text)
    {
        var result = new List<int[]>();
        for (int[] left = Rolls(text); left.Length > 0; left = left[result[^1].Length..])
        {
            result.Add(left.Take(result.Count == 9 ? left.Length : left[0] == 10 ? 1 : 2).ToArray());
        }
        return result.ToArray();
    }

    static void Main()
    {
        var answers = Console.Out;
        Console.SetOut(Console.Error); // For the scorer's own printing.
        while (Console.ReadLine() is string line)
        {
            try
            {
                answers.WriteLine(Answer(line.Trim()));
            }
            catch (Exception error)
            {
                answers.WriteLine("error: " + error.Message.ReplaceLineEndings(" "));
            }
        }
    }
}
