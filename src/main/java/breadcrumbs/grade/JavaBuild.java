package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.TestSuite;
import breadcrumbs.grade.Checkpoints.Moment;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.source.AnswerClasses;
import breadcrumbs.source.BrokenMembers;
import breadcrumbs.source.CellSyntax;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.JavaFileProgram;
import breadcrumbs.source.Javac;
import breadcrumbs.source.PartialBuild;
import breadcrumbs.source.Program;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Splices;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import breadcrumbs.submission.Source;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** Compiles as much of a student's Java files as it can. */
final class JavaBuild {
  private static final int COMPILE_SECONDS = 60;

  private static final String FORGIVEN_IMPORTS =
      " import breadcrumbs.grid.*; " + CellSyntax.imports();

  private static final String[] OPENING_WORDS = {"package", "import", "public", "class", "@"};

  private final Map<String, String> originals = new LinkedHashMap<>();
  private final Map<String, String> files = new LinkedHashMap<>();
  private final Map<String, List<CompileError>> uncompiled = new HashMap<>();
  private final List<String> functions;

  /** What the student writes under each question's name: a method, or a class. */
  private final List<String> answers;

  private JavaBuild(List<Source> sources, List<String> functions) {
    this.functions = functions;
    this.answers = functions.stream().map(Program::firstName).toList();
    for (Source source : sources) {
      String name =
          originals.containsKey(source.place())
              ? source.place() + " " + files.size()
              : source.place();
      originals.put(name, source.text());
      files.put(name, BrokenMembers.takenOutOf(name, withAMendedTop(source.text()), uncompiled));
    }
  }

  static Checkpoints of(List<Source> sources, List<String> functions, Assignment assignment)
      throws IOException, InterruptedException {
    try {
      return CompileLimit.await(
          () -> new JavaBuild(sources, functions).build(assignment),
          () -> Optional.of(""),
          COMPILE_SECONDS);
    } catch (TimeoutException stuck) {
      throw new IOException("the compiler cannot get through it. Open it to see why", stuck);
    }
  }

  private Checkpoints build(Assignment assignment) {
    dropUnusedFields(assignment);
    Map<String, byte[]> classes = Javac.compile(files).classes();
    if (classes.isEmpty()) {
      supplyWhatIsMissing(assignment.givenCode());
      files.replaceAll((name, text) -> afterPackage(text, FORGIVEN_IMPORTS));
      PartialBuild rest = new PartialBuild(files, originals, uncompiled);
      rest.removals()
          .forEach(
              it -> it.names().forEach(name -> uncompiled.putIfAbsent(name, List.of(it.cause()))));
      files.putAll(rest.files());
      classes = rest.classes();
    }
    Set<String> given =
        Syntax.ofFile(assignment.givenCode())
            .declarations()
            .map(name -> name.substring(name.indexOf('.') + 1))
            .collect(Collectors.toSet());
    return new Checkpoints(Map.of(), moment(classes, given, false), moment(classes, given, true));
  }

  private Moment moment(Map<String, byte[]> classes, Set<String> given, boolean isForTests) {
    JavaFileProgram parsed = new JavaFileProgram(files, functions, given, isForTests);
    Map<String, List<String>> homes = new HashMap<>();
    for (String function : functions) {
      homes.put(
          function, parsed.classesFor(function).stream().filter(classes::containsKey).toList());
    }
    return new Moment(
        new CompiledProgram(parsed.program(uncompiled), classes, List.of(), homes), 0);
  }

  /** Students hand in the classes that they wrote, and not always those that they were given. */
  private void supplyWhatIsMissing(String text) {
    Syntax given = Syntax.ofFile(text);
    Set<String> present = new HashSet<>(answers);
    files.values().stream()
        .flatMap(file -> Syntax.ofFile(file).all(ClassTree.class).stream())
        .forEach(type -> present.add(Syntax.declaredBy(type)));
    for (Deque<String> waiting = new ArrayDeque<>(files.values()); !waiting.isEmpty(); ) {
      Syntax user = Syntax.ofFile(waiting.remove());
      Set<String> used = user.mentions().keySet();
      for (Tree member : given.topClasses().isEmpty() ? List.<Tree>of() : given.members()) {
        String name = Syntax.declaredBy(member);
        String code = text.substring(given.start(member), given.end(member));
        if (member instanceof ClassTree
            && used.contains(name)
            && !code.contains(AnswerClasses.TO_DO)
            && present.add(name)) {
          String file =
              Objects.toString(user.unit().getPackage(), "")
                  + text.substring(0, given.start(given.topClasses().get(0)))
                  + code.replaceFirst("\\bstatic ", "");
          files.put(name + " as it was given", file);
          waiting.add(file);
        }
      }
    }
  }

  /** One that throws while the class is loaded would cost every function. */
  private void dropUnusedFields(Assignment assignment) {
    Map<String, Syntax> parsed = new HashMap<>();
    files.forEach((name, text) -> parsed.put(name, Syntax.ofFile(text)));
    Set<String> used = new HashSet<>();
    for (Exercise exercise : assignment.exercises()) {
      String teachers = exercise.solution() + exercise.suite().map(TestSuite::source).orElse("");
      Token.of(teachers).forEach(token -> used.add(token.text()));
    }
    Set<String> methods = new HashSet<>();
    parsed.values().forEach(each -> used.addAll(each.mentions().keySet()));
    parsed.values().forEach(each -> methods.addAll(each.methods()));
    parsed.forEach(
        (name, syntax) -> {
          Splices changes = new Splices();
          for (ClassTree type : syntax.topClasses()) {
            for (Tree member :
                type.getKind() == Tree.Kind.CLASS && !answers.contains(Syntax.declaredBy(type))
                    ? type.getMembers()
                    : List.<Tree>of()) {
              if (member instanceof VariableTree field
                  && !used.contains(field.getName().toString())
                  && type.getMembers().stream()
                          .filter(other -> syntax.start(other) == syntax.start(field))
                          .count()
                      == 1
                  && field.getInitializer() != null
                  && !(field.getInitializer() instanceof LiteralTree)
                  && Collections.disjoint(Shapes.namesIn(field), methods)) {
                changes.replace(syntax.start(field), syntax.end(field), "");
              }
            }
          }
          files.put(name, changes.applyTo(files.get(name)));
        });
  }

  /** Forgives a name or a title above the code, and an import without its semicolon. */
  private static String withAMendedTop(String text) {
    int code =
        Token.of(text).stream()
            .filter(it -> it.is("{") || (it.first() && it.is(OPENING_WORDS)))
            .findFirst()
            .filter(it -> !it.is("{"))
            .map(Token::start)
            .orElse(0);
    Splices prose = new Splices();
    if (!Token.of(text.substring(0, code)).isEmpty()) {
      prose.replace(0, code, "");
    }
    return prose
        .applyTo(text)
        .replaceAll(
            "(?m)^\\h*(package|import( static)?) [\\w.]*[\\w*](?=\\h*$(?!\\s*[;.]))", "$0;");
  }

  private static String afterPackage(String text, String imports) {
    Syntax syntax = Syntax.ofFile(text);
    int at = syntax.unit().getPackage() == null ? 0 : syntax.end(syntax.unit().getPackage());
    return text.substring(0, at) + imports + text.substring(at);
  }
}
