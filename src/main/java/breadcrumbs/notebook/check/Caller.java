package breadcrumbs.notebook.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadcrumbs.run.NamedMethod;
import breadcrumbs.run.Runner;
import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.source.JavaFileProgram;
import breadcrumbs.source.Javac;
import breadcrumbs.source.Program;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.MethodInvocationTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The learner's code that asked for a check: a notebook's cell, or a class of a plain program. */
public record Caller(Class<?> type, Program program) {
  private static final int MAX_FOLDER_DEPTH = 10;

  public static Caller find(String function) {
    StackWalker.StackFrame frame = frame();
    return new Caller(
        frame.getDeclaringClass(),
        Screen.history().map(CellHistory::program).orElseGet(() -> sourceOf(frame, function)));
  }

  /** The name of the class that asked. */
  public static String className() {
    return frame().getDeclaringClass().getSimpleName();
  }

  private static StackWalker.StackFrame frame() {
    ClassLoader ours = Caller.class.getClassLoader();
    List<StackWalker.StackFrame> frames =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(Stream::toList);
    return frames.stream()
        .filter(each -> each.getDeclaringClass().getClassLoader() != null)
        .filter(
            each ->
                each.getDeclaringClass().getClassLoader() != ours
                    || !each.getClassName().startsWith("breadcrumbs.notebook."))
        .findFirst()
        .orElse(frames.get(frames.size() - 1));
  }

  /** The file that java was given or, for an IDE, the one such file and those beside it. */
  private static Program sourceOf(StackWalker.StackFrame frame, String function) {
    String fileName = frame.getFileName();
    if (fileName == null || !Javac.isPresent()) {
      return Program.NONE;
    }
    String launched = System.getProperty("jdk.launcher.sourcefile");
    try (Stream<Path> files =
        launched == null
            ? Files.walk(Path.of(""), MAX_FOLDER_DEPTH)
            : Stream.of(Path.of(launched))) {
      List<Path> all = files.limit(5000).toList();
      List<Path> named = all.stream().filter(file -> file.endsWith(fileName)).toList();
      if (named.size() != 1) {
        return Program.NONE;
      }
      Map<String, String> texts = new TreeMap<>();
      for (Path file : all) {
        String name = String.valueOf(file.getFileName());
        boolean isCompiledWithIt =
            name.endsWith(".java")
                && file.equals(named.get(0).resolveSibling(name))
                && frame.getDeclaringClass().getResource(name.replace(".java", ".class")) != null;
        if (named.contains(file) || isCompiledWithIt) {
          texts.put(name, new String(Files.readAllBytes(file), UTF_8));
        }
      }
      return JavaFileProgram.of(texts, List.of(function), Map.of());
    } catch (IOException | UncheckedIOException unreadable) {
      // The check itself needs no source; its feedback then names no line.
      return Program.NONE;
    }
  }

  /** The learner's method that the running check's lambda calls, which may have any name. */
  String functionBehind(String usual) {
    String running = Screen.history().map(CellHistory::running).orElse("");
    int lambda = running.indexOf("->");
    if (lambda < 0) {
      return usual;
    }
    Syntax syntax = Syntax.ofStatements(running);
    return syntax.all(MethodInvocationTree.class).stream()
        .filter(call -> syntax.start(call) > lambda)
        .map(Shapes::name)
        .filter(name -> !program.definitionsOf(name).isEmpty() || program.isBroken(name))
        .min(Comparator.comparing(name -> !name.equals(usual)))
        .orElse(usual);
  }

  /** One of the learner's methods, as it is now. */
  public LimitedCallee.Body method(String function) {
    List<String> homes =
        Screen.history()
            .map(cells -> cells.homesOf(function, program))
            .orElseGet(this::compiledClasses);
    return new NamedMethod(type.getClassLoader(), new Runner.Target(homes, function, false));
  }

  /** The caller, and those that were compiled with it. */
  private List<String> compiledClasses() {
    return Stream.concat(Stream.of(type.getName()), program.lines().keySet().stream())
        .filter(
            it ->
                it.equals(type.getName())
                    || type.getResource("/" + it.replace('.', '/') + ".class") != null)
        .distinct()
        .toList();
  }
}
