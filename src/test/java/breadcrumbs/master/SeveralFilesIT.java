package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marker;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.ipynb.BlankExercise;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Right work from an IDE with one change, on a master and answers written for testing. */
class SeveralFilesIT {
  private static final Map<String, String> RIGHT =
      Map.of(
          "Maths",
          "public class Maths {\n  static int max(int a, int b) { return a > b ? a : b; }\n}",
          "Counter",
          """
          public class Counter {
            int n;
            Counter(int start) { n = start; }
            int get() { return n; }
            void up() { n++; }
          }""",
          "Twice",
          """
          public class Twice {
            public static void main(String[] args) {
              System.out.println(2 * new java.util.Scanner(System.in).nextInt());
            }
          }""");
  @TempDir static Path folder;
  @AutoClose private static Marker marker;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("week.ipynb"),
            solution("int max(int a, int b) { return Math.max(a, b); }"),
            "Question.about(\"max\").example(1, 2).example(5, 3).check();",
            solution(RIGHT.get("Counter")),
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class CounterTest {
              @Test void starts() { for (int n : List.of(3, 4)) assertEquals(n, new Counter(n).get()); }
              @Test void goesUp() { var c = new Counter(3); c.up(); assertEquals(4, c.get()); }
            }
            Question.about("Counter").marks(2).testedBy("CounterTest").check();""",
            solution(RIGHT.get("Twice")),
            "Question.about(\"Twice\").typing(\"1\\n\").typing(\"4\\n\").check();");
    marker = Samples.markerFor(Master.read(file, (done, total) -> {}));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 2 1 | Counter passes | Test    | ^       | class Test { public static void main(String[] a) { new Counter(1); } }
      1 2 1 | Counter passes | List    | ^       | class List { int size; }
      1 2 1 | max passes     | Twice   | }$      | private static int max(int x, int y) { return x < y ? y : x; } }
      1 1 1 | line 5 of      | Counter | n\\+\\+; | n++
      1 2 1 | Counter passes | Counter | }$      | '  public static void main(String[] a) { int x = 1 }\n}'
      1 2 0 | semicolon      | Twice   | \\)\\);   | ))
      1 2 0 | line 3 of      | Twice   | nextInt | nextint
      1 2 1 | Twice passes   | Twice   | ^       | 'import java.util.*\n'
      1 1 1 | line 5 of      | Counter | void up | @Override void up
      1 0 1 | line 2 of      | Counter | int n;  | int n
      1 0 1 | line 4 of      | Counter | (?s)Counter .(.*)int get | Counter implements java.util.function.IntSupplier {$1public long getAsInt() { return n; } int get
      1 0 1 | line 3 of      | Counter | (?s)Counter .(.*)n = start; | Counter extends java.io.File {$1super(start);
      1 0 1 | A constructor has none | Counter | Counter.int | void Counter(int
      1 2 0 | be `Twice`     | Twice   | class Twice | class twice
      1 2 0 | line 3 of      | Twice   | System.out | 'new java.util.Scanner(System.in).close();\n System.out'
      1 2 0 | Replace the line | Twice | System.out.* | throw new UnsupportedOperationException("Not started");
      1 2 0 | that heading   | Twice   | main    | Main
      1 2 1 | max passes     | Maths   | $       | class Range { int max(int a, int b, int c) { return oops; } }
      1 2 1 | max passes     | Maths   | $       | '\nclass Range {\n  int max() {\n    return 1\n  }\n}'
      1 1 1 | line 5 of Coun | Counter | (?s)n\\+\\+;(.*) | 'n++$1\nclass Other {\n  void up() { oops(); }\n}'
      1 2 1 | Counter passes | Counter | }$      | '  Counter() {\n    n = 0\n  }\n}'
      1 2 1 | Counter passes | Counter | (  void up.*)\\n} | '}\n$1'
      1 0 1 | name of its class | Counter | Counter.int start.*; } | 'public counter(int start) {\n    n = start;\n  }'
      1 1 1 | needs public   | Counter | (?s)Counter .(.*)}$ | Counter implements Up {$1} interface Up { void up(); }
      1 1 1 | mean Override  | Counter | (?s)Counter .(.*)void(.*) | Counter implements Up {$1@override public void$2 interface Up { void up(); }
      1 0 1 | abstract too   | Counter | }$      | abstract void down(); }
      1 2 1 | max passes     | Sub     | ^       | class Sub extends Counter { Sub() { super(1); oops(); } }
      """)
  void aChangeCostsOnlyWhatItSpoils(
      String marks, String words, String file, String pattern, String replacement)
      throws Exception {
    Map<String, String> files = new HashMap<>(RIGHT);
    files.put(file, files.getOrDefault(file, "").replaceFirst(pattern, replacement));
    Marksheet sheet = mark(files);
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).contains(words);
  }

  @Test
  void aClassThatDoesNotCompileInANotebookCostsNoNamesakeOfItsMethods() throws Exception {
    Path notebook =
        Samples.write(
            folder.resolve("range.ipynb"),
            "int max(int a, int b) { return a > b ? a : b; }",
            "class Range { int max() { return \"high\"; } }");

    Marksheet sheet = marker.mark(Samples.handedIn(notebook, "max"));

    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo("1 0 0");
  }

  @Test
  void anIdesModuleFileIsLeftOut() throws Exception {
    Map<String, String> files = new HashMap<>(RIGHT);
    files.put("module-info", "module Week {}");
    files.put("Twice", RIGHT.get("Twice").replace("));", "))"));
    assertThat(UntidyNotebooks.feedback(mark(files))).contains("semicolon");
  }

  @Test
  void aHalfWrittenClassIsShownTheTeachersOwnWords() throws Exception {
    Map<String, String> files = new HashMap<>(RIGHT);
    files.put("Counter", RIGHT.get("Counter").replace("n++", "n--"));
    assertThat(UntidyNotebooks.feedback(mark(files))).contains("void goesUp() { var");

    files.put("Counter", RIGHT.get("Counter").replace("n++;", BlankExercise.STUB));
    assertThat(UntidyNotebooks.feedback(mark(files)))
        .contains("Counter fails a test", "In up, replace");
  }

  @Test
  void aStudentsOwnAssertionDoesNotReplaceJunits() throws Exception {
    Map<String, String> files = new HashMap<>(RIGHT);
    files.put("Counter", RIGHT.get("Counter").replace("n++", "n--"));
    files.put(
        "Maths",
        RIGHT.get("Maths").replaceFirst("}$", "static void assertEquals(int a, int b) {} }"));
    assertThat(UntidyNotebooks.marks(mark(files))).isEqualTo("1 1 1");
  }

  @Test
  void anExampleInTheStoryIsNoAnswerInAMarkdownCell() throws Exception {
    Path notebook =
        Samples.write(
            folder.resolve("blank.ipynb"),
            "# For example\nmax(new int[] {1, 2}) gives 2",
            "int max(int a, int b) { throw new UnsupportedOperationException(\"Not started\"); }");
    Marksheet sheet = marker.mark(Samples.handedIn(notebook, "max"));
    assertThat(UntidyNotebooks.feedback(sheet)).contains("not started").doesNotContain("Markdown");
  }

  private static Marksheet mark(Map<String, String> files) throws Exception {
    Map<String, String> named = new HashMap<>();
    files.forEach((name, text) -> named.put(name + ".java", text));
    return marker.mark(Samples.handedIn(named, List.of("max", "Counter", "Twice")));
  }

  @Test
  void aFilesImportsAreItsOwn() throws Exception {
    Map<String, String> files = new HashMap<>(RIGHT);
    files.put("Gui", "import java.awt.*; class Gui {}");
    files.put(
        "Counter",
        "import java.util.*;"
            + RIGHT.get("Counter").replace("int n;", "int n; List<Integer> past;"));
    assertThat(UntidyNotebooks.feedback(mark(files)))
        .contains("Counter passes")
        .doesNotContain("compile");
  }

  @Test
  void aNestedTypeMayBeImported() throws Exception {
    Map<String, String> files = new HashMap<>(RIGHT);
    files.put(
        "Steps",
        "package week; public class Steps { int size; Steps(int n) { size = n; } enum Way { UP } }");
    files.put(
        "Counter",
        "package week; import week.Steps.Way;"
            + RIGHT
                .get("Counter")
                .replace("n++;", "Way way = Way.UP; n += new Steps(1).size + way.ordinal();"));
    assertThat(UntidyNotebooks.feedback(mark(files))).contains("Counter passes");
  }

  @Test
  void anImportCountsBeforeTheStudentsOwnClassOfThatName() throws Exception {
    Map<String, String> files = new HashMap<>(RIGHT);
    files.put("Path", "class Path {}");
    files.put(
        "Counter",
        "import java.nio.file.Path;"
            + RIGHT.get("Counter").replace("int n;", "int n; Path log = Path.of(\"log\");"));
    assertThat(UntidyNotebooks.feedback(mark(files))).contains("Counter passes");
  }
}
