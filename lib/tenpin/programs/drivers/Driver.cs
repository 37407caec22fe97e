// Calls the methods of compiled C#, as ../languages/language.hpp describes. Its arguments are the
// names of the file's own types, the assembly, and the mode.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;

static class Driver
{
    // The text is cut at `Between` into calls, and at `Within` into their arguments.
    record Way(string Forms, string Kind, string How, char Between = '\n', char Within = '\n')
    {
        public IEnumerable<object[]> Calls(MethodBase function, string text)
        {
            ParameterInfo[] all = function.GetParameters();
            int count = Forms.Split(',').Length;
            object Argument(string[] parts, int i) =>
                i < count ? Parse(all[i].ParameterType, parts.ElementAtOrDefault(i) ?? "0") : all[i].DefaultValue;
            return text.Split(Between)
                .SelectMany(piece => piece.Split(Within).Chunk(count))
                .Select(parts => all.Select((_, i) => Argument(parts, i)).ToArray());
        }
    }

    record Play(Type Type, MethodBase Feed, MemberInfo Reader, Way Way, Func<string, object> Answer);

    static readonly Way[] Ways =
    {
        new("LI", "counts", "the pin counts"),
        new("LLI", "frames", "the frames"),
        new("S", "text", "the text"),
        new("LS", "words", "the strings"),
        new("LC", "words", "the marks"),
        new("LI,LI", "duel", "two lists", Within: '|'),
        new("I", "counts", "a ball at a time", ' '),
        new("C", "words", "a mark at a time", ' '),
        new("S", "words", "a string at a time", ' '),
        new("LI", "frames", "a frame at a time", '|'),
        new("I,I", "frames", "a frame at a time", '|', ' '),
        new("I,I,I", "frames", "a frame at a time", '|', ' '),
    };

    const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    static readonly Type[] Integers = { typeof(int), typeof(uint), typeof(short), typeof(ushort), typeof(byte), typeof(long) };
    static Assembly judged;

    static Type Element(Type type)
    {
        if (type.IsSZArray) return type.GetElementType();
        Type item = type.GenericTypeArguments.FirstOrDefault();
        return item != null && type.IsAssignableFrom(typeof(List<>).MakeGenericType(item)) ? item : null;
    }

    // A letter for each layer of a type: List, Int, Char or String.
    static string Form(Type type) =>
        Element(type) is Type item ? "L" + Form(item)
        : Integers.Contains(Nullable.GetUnderlyingType(type) ?? type) ? "I"
        : type == typeof(char) ? "C"
        : type == typeof(string) ? "S"
        : "?";

    static object Parse(Type type, string text)
    {
        if (Element(type) is not Type item) return Convert.ChangeType(text, Nullable.GetUnderlyingType(type) ?? type);
        string[] parts = text.Split(Element(item) == null ? ' ' : '|');
        var array = Array.CreateInstance(item, parts.Length);
        for (int i = 0; i < parts.Length; i++) array.SetValue(Parse(item, parts[i]), i);
        return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(item), new object[] { array });
    }

    // Parameters that have defaults may be left out.
    static IEnumerable<Way> WaysOf(MethodBase function, bool inPieces)
    {
        ParameterInfo[] all = function.GetParameters();
        var forms = Enumerable.Range(1, all.Length)
            .Where(count => all.Skip(count).All(rest => rest.HasDefaultValue))
            .Select(count => string.Join(',', all.Take(count).Select(one => Form(one.ParameterType))));
        return Ways.Where(way => forms.Contains(way.Forms) && (inPieces || way.Between == '\n'));
    }

    static string Words(object result) => result switch
    {
        string or int or uint or short or ushort or byte or long or double or decimal => result.ToString(),
        IEnumerable items => string.Join(' ', items.Cast<object>().Select(Words)),
        _ => "null",
    };

    static IEnumerable<MethodInfo> MethodsOf(Type type) => type.GetMethods(All)
        .Where(method => method.DeclaringType.Assembly == judged && !method.ContainsGenericParameters)
        .Where(method => !method.Name.Contains('<') && method.Name is not ("Main" or "ToString" or "GetHashCode"))
        .OrderBy(method => method.MetadataToken);

    static IEnumerable<MemberInfo> ReadersOf(Type type) => MethodsOf(type)
        .Where(method => method.GetParameters().Length == 0 && method.ReturnType != typeof(void))
        .Concat<MemberInfo>(type.GetFields(All).Where(field => type.Assembly == judged && !field.Name.Contains('<') &&
            new[] { "score", "total" }.Any(field.Name.ToLowerInvariant().Contains)));

    static object Read(MemberInfo reader, object game) =>
        reader is FieldInfo field ? field.GetValue(game) : ((MethodInfo)reader).Invoke(game, null);

    // The last call's result, and the game, which a call may replace.
    static (object Result, object Game) Feed(object game, MethodInfo feed, Way way, string text)
    {
        object result = null;
        foreach (object[] values in way.Calls(feed, text))
        {
            result = feed.Invoke(game, values);
            if (feed.ReflectedType.IsInstanceOfType(result)) game = result;
        }
        return (result, game);
    }

    static IEnumerable<Play> PlaysOf(Type type)
    {
        Func<object> blank = null;
        foreach (ConstructorInfo start in type.GetConstructors(All & ~BindingFlags.Static).OrderBy(one => one.MetadataToken))
        {
            ParameterInfo[] all = start.GetParameters();
            if (all.All(one => one.HasDefaultValue)) blank = () => start.Invoke(all.Select(one => one.DefaultValue).ToArray());
            if (all.Length == 1 && all[0].ParameterType == typeof(string)) blank ??= () => start.Invoke(new object[] { "Ann" });
            foreach (Way way in WaysOf(start, false))
            {
                foreach (MemberInfo reader in ReadersOf(type))
                {
                    yield return new(type, start, reader, way, text => Read(reader, start.Invoke(way.Calls(start, text).First())));
                }
            }
        }
        foreach (MethodInfo feed in MethodsOf(type).Where(method => method.IsStatic || blank != null))
        {
            foreach (Way way in WaysOf(feed, !feed.IsStatic))
            {
                (object Result, object Game) Fed(string text) => Feed(feed.IsStatic ? null : blank(), feed, way, text);
                foreach (MemberInfo reader in ReadersOf(type).Where(_ => !feed.IsStatic))
                {
                    yield return new(type, feed, reader, way, text => Read(reader, Fed(text).Game));
                }
                // What it returns may hold the total, as a factory's game does.
                foreach (MemberInfo reader in ReadersOf(feed.ReturnType).Where(_ => feed.IsStatic || feed.ReturnType != type))
                {
                    yield return new(type, feed, reader, way, text => Read(reader, Fed(text).Result));
                }
                if (feed.ReturnType != typeof(void)) yield return new(type, feed, null, way, text => Fed(text).Result);
            }
        }
    }

    static string Line(Play play, string[] own)
    {
        string call = play.Type.Name + (play.Feed.IsConstructor ? "" : "." + play.Feed.Name);
        if (play.Reader != null) call += " and " + play.Reader.Name.Replace("get_", "");
        bool hidden = play.Feed.IsPrivate || play.Reader is MethodInfo { IsPrivate: true } or FieldInfo { IsPrivate: true };
        return string.Join('\t', play.Way.Kind, play.Type.Name, call, play.Way.How, own.Contains(play.Type.Name) && !hidden ? 1 : 0);
    }

    static string Describe(Exception thrown)
    {
        Exception error = thrown.GetBaseException();
        StackFrame at = new StackTrace(error, true).GetFrames().FirstOrDefault(frame => frame.GetFileName() != null);
        string place = at == null ? "" : $" at {Path.GetFileName(at.GetFileName())}:{at.GetFileLineNumber()}";
        return $"error{place}: {error.GetType().Name}: {error.Message}";
    }

    static void Main(string[] arguments)
    {
        (string[] own, string mode) = (arguments[0].Split(','), arguments[2]);
        judged = Assembly.LoadFrom(arguments[1]);
        (TextReader games, TextWriter answers) = (Console.In, Console.Out);
        Console.SetIn(TextReader.Null);
        Console.SetOut(Console.Error);
        Play[] plays = judged.GetTypes()
            .Where(type => !type.Name.Contains('<') && !type.ContainsGenericParameters && !type.IsSubclassOf(typeof(Exception)))
            .SelectMany(PlaysOf)
            .ToArray();
        foreach (Play play in plays.Where(_ => mode == "list")) answers.WriteLine(Line(play, own));
        if (mode == "any") answers.WriteLine("ready");
        while (games.ReadLine() is string line)
        {
            string[] parts = mode == "any" ? line.Split(' ', 2) : new[] { mode, line };
            string answer;
            try
            {
                answer = Words(plays[int.Parse(parts[0])].Answer(parts[1]));
            }
            catch (Exception error)
            {
                answer = Describe(error);
            }
            answers.WriteLine(answer.ReplaceLineEndings(" "));
        }
    }
}
