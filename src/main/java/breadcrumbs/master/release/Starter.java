package breadcrumbs.master.release;

import breadcrumbs.master.Master;
import breadcrumbs.master.MasterCell;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import breadcrumbs.master.question.WrittenQuestion;
import breadcrumbs.source.CellSyntax;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.JavaFileProgram;
import breadcrumbs.source.Javac;
import breadcrumbs.source.Program;
import breadcrumbs.source.WrittenAnswer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The handout as one Java file, for students who work in an IDE. */
record Starter(String className, String source) {
  private static final int WIDTH = 92;
  private static final String FILE =
      """
      // %s, for those who work in an IDE. %s has the same tasks.
      // Put breadcrumbs.jar on the class path, replace each line that throws, and run main to check
      // your work:
      //
      //     java -cp breadcrumbs.jar %3$s.java
      //
      // Hand in this one file. For a hint, put Check.hint("%4$s"); on the second line of %5$s.

      import breadcrumbs.notebook.Check;
      import breadcrumbs.notebook.Handout;
      %6$s
      %7$spublic class %3$s {
      %8$s
          static void %5$s() {
              setUpTheChecks();
      %9$s    }

          // The examples and their answers. Leave this as it is.
          private static void setUpTheChecks() {
      %10$s    }
      }
      """;
  private static final String MAIN =
      "public static void main(String[] arguments) {\n    %s.%s();\n}\n";

  /** Made from the handout's own code, so that it can hold nothing that the notebook does not. */
  static Starter of(Master master, Program handout, String opening) {
    List<String> functions = master.functions();
    List<Fragment> declarations =
        handout.fragments().stream()
            .filter(it -> !it.names().isEmpty())
            .filter(
                it ->
                    it.kind() != Fragment.Kind.VARIABLE
                        || Collections.disjoint(handout.namesNeededBy(it), functions))
            .toList();
    List<Fragment> members = ClassText.once(handout.withSetUp(declarations, functions));
    String name = className(master.stem(), handout);
    String main = MAIN.formatted(name, JavaFileProgram.RUN_THE_CHECKS);
    // java runs a file's first class, and the students' own main has to be found in theirs.
    boolean hasAMain = members.stream().anyMatch(it -> it.syntax().methods().contains("main"));
    Stream<String> tests =
        master.tests().stream()
            .map(it -> "breadcrumbs.notebook.Tests.run(" + it.name() + ".class);");
    String checks =
        functions.stream()
            .collect(
                Collectors.joining("\", \"", "if (!Handout.checkAll(\"", "\")) System.exit(1);"));
    return new Starter(
        name,
        FILE.formatted(
                inComment(master.title()),
                inComment(master.file().getFileName().toString()),
                name,
                functions.stream().findFirst().orElse("name"),
                JavaFileProgram.RUN_THE_CHECKS,
                imports(master, ClassText.imports(handout, members)),
                hasAMain ? "class Check" + name + " {\n" + main.indent(4) + "}\n\n" : "",
                (body(master, members) + (hasAMain ? "" : "\n" + main)).indent(4),
                Stream.concat(tests, Stream.of(checks).limit(functions.size()))
                    .map(it -> it.indent(8))
                    .collect(Collectors.joining()),
                opening.indent(8))
            .replaceAll("(?m) +$", ""));
  }

  /** The kernel skips an import that it has by default, but an answer in a file may need it. */
  private static String imports(Master master, String needed) {
    return CellSyntax.IMPORTS.stream()
        .map(it -> "import " + it + ";")
        .filter(it -> !needed.contains(it))
        .filter(it -> master.cells().stream().anyMatch(cell -> cell.text().contains(it)))
        .map(it -> it + "\n")
        .collect(Collectors.joining("", needed, ""));
  }

  /** In the master's order: its story as comments, and the handout's code. */
  private static String body(Master master, List<Fragment> members) {
    List<String> parts = new ArrayList<>();
    for (MasterCell cell : master.cells()) {
      parts.add(comment(wrapped(cell.story())));
      for (Fragment member :
          members.stream().filter(it -> it.span().place().equals(cell.place())).toList()) {
        parts.add(about(member, master) + member(member) + "\n");
      }
      for (MasterQuestion question : cell.questions()) {
        if (question instanceof WrittenQuestion) {
          parts.add(
              comment(QuestionTerms.of(question, master))
                  + WrittenAnswer.roomInAFile(question.name()));
        } else if (question instanceof SuiteQuestion tested) {
          parts.add(comment("The check runs these tests:\n" + tested.examples()));
        }
      }
    }
    return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
  }

  /** JShell gives a comment at the end of a line to the fragment below. */
  private static String member(Fragment fragment) {
    String cell = fragment.span().source();
    String beside = cell.substring(fragment.span().end()).replaceFirst("(?s)\n.*", "");
    String member = ClassText.member(fragment);
    return (fragment.startsItsLine() ? member : member.replaceFirst("^//.*\\s*", ""))
        + (beside.strip().startsWith("//") ? beside : "");
  }

  private static String about(Fragment member, Master master) {
    return master.questions(CodeQuestion.class).stream()
        .filter(
            it ->
                !Program.of(List.of(member)).definitionsOf(it.name()).isEmpty()
                    && it.place().equals(member.span().place()))
        .map(
            it ->
                comment(
                        wrapped(
                            QuestionTerms.of(it, master)
                                + (it instanceof MethodQuestion ? " For example:" : "")))
                    + (it instanceof MethodQuestion ? comment(it.examples()) : ""))
        .collect(Collectors.joining());
  }

  private static String wrapped(String markdown) {
    return markdown
        // Bold type, but no pattern of stars that a program is to print.
        .replaceAll("(?<![*\\w`])\\*\\*([^*\\s][^*\\n]*)\\*\\*(?!\\*)", "$1")
        .replaceAll("(?m)(?:^|\\G)(?=.{%d})(.{1,%d}) ".formatted(WIDTH + 1, WIDTH), "$1\n");
  }

  private static String comment(String text) {
    return text.lines().map(line -> "// " + inComment(line) + "\n").collect(Collectors.joining());
  }

  /** javac reads a backslash and a u as an escape, even in a comment. */
  private static String inComment(String text) {
    return text.replaceAll("(?<!\\\\)\\\\u", "\\\\ u");
  }

  private static String className(String stem, Program handout) {
    String name =
        Stream.of(stem.split("[^A-Za-z0-9]+"))
            .filter(word -> !word.isEmpty())
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining());
    // The class would hide one of the same name, such as Arrays, from the student's code.
    boolean isTaken =
        handout.fragments().stream()
                .anyMatch(it -> it.names().contains(name) || it.mentions().containsKey(name))
            || Stream.of(
                    "java/lang/",
                    "java/util/",
                    "java/io/",
                    "java/nio/file/",
                    "breadcrumbs/notebook/",
                    "breadcrumbs/grid/")
                .anyMatch(it -> Starter.class.getResource("/" + it + name + ".class") != null);
    return SourceVersion.isName(name) && !isTaken ? name : "Assignment" + name;
  }

  /** The compiler's first complaint, if it has one. */
  Optional<String> complaint() {
    return Javac.compile(Map.of(className, source)).complaints().stream()
        .map(each -> each.message().text().lines().findFirst().orElse(""))
        .findFirst();
  }
}
