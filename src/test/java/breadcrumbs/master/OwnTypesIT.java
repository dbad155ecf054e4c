package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marker;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.TestMarker;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.submission.Source;
import breadcrumbs.submission.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Exceptions, records, packages and classes that need each other, all written for testing. */
class OwnTypesIT {
  private static final String GIVEN = "class Bad extends Exception {} record Size(int n) {}";
  private static Marker marker;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    Path file =
        Samples.write(
            folder.resolve("types.ipynb"),
            GIVEN,
            solution(
                "Size size(String s) throws Bad { if (s.isEmpty()) throw new Bad(); return new Size(s.length()); }"),
            "Question.about(\"size\").mayThrow(Bad.class).example(\"ab\").example(\"\").check();",
            solution(
                "int safe(String s) { try { return size(s).n(); } catch (Bad e) { return -1; } }"),
            "Question.about(\"safe\").example(\"ab\").example(\"\").check();",
            solution("class Box { int get() { return 7; } }"),
            """
            import org.junit.jupiter.api.*;
            class BoxTest { @Test void holds() { Assertions.assertEquals(7, new Box().get()); } }
            Question.about("Box").testedBy("BoxTest").without("ArrayList").check();""");
    marker =
        new Marker(Master.read(file, (done, total) -> {}).assignment(1), 1, Bubblewrap.tryOut());
  }

  @AfterAll
  static void stop() {
    marker.close();
  }

  private static void expect(String marks, List<Source> sources) throws Exception {
    Marksheet sheet = marker.mark(new Submission("work", sources, List.of()));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).doesNotContain("did not compile");
  }

  @Test
  void aSecondVersionInTheFileIsPointedOutIfMarksAreLost() throws Exception {
    String code =
        "public class Work { int safe(String s) { return 0; } } class Next { int safe(String s) { return 1; } }";
    Source file = new Source("Work.java", Source.Kind.JAVA_FILE, "", code);
    assertThat(marker.mark(new Submission("work", List.of(file), List.of())).doubts())
        .contains("safe is written more than once, and only one was marked");
  }

  private static String[] parts(String code) {
    return code.replace("GIVEN", GIVEN)
        .replace('~', '\n')
        .replace(
            "SAFE",
            "static int safe(String s) { try { return size(s).n(); } catch (Bad e) { return -1; } }")
        .split("--", -1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 1 0 | GIVEN -- Size size(String s) throws Bad { return new Size(0); } -- SAFE
      0 1 0 | GIVEN -- Size size(String s) { return new Size(0); } -- int safe(String s) { return s.isEmpty() ? -1 : size(s).n(); }
      0 0 1 | class Box { Lid lid = new Lid(); int get() { return lid.get(); } } -- class Lid { int get() { return 7; } }
      0 1 0 | class Text { Part p = new Part(); } -- int safe(String s) { var t = new Text(); return t.p.of(s); } -- class Part { int of(String s) { return s.isEmpty() ? -1 : s.length(); } }
      0 0 1 | sealed interface Slot permits Full, Empty {} record Full(int n) implements Slot {} record Empty() implements Slot {} class Box { int get() { return new Full(7).n(); } }
      """)
  void inANotebook(String marks, String cells) throws Exception {
    expect(marks, TestMarker.cells(List.of(parts(cells))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 1 0 | class Work { static GIVEN static Size size(String s) throws Bad { return new Size(0); } SAFE }
      1 1 0 | package a; class Work { static Size size(String s) throws Bad { if (s.isEmpty()) throw new Bad(); return new Size(s.length()); } SAFE }
      0 0 1 | Ann's homework, week 3~public class Box { int get() { return 7; } }
      0 0 1 | class Box { int get() throws Exception { return 7; } }
      0 0 1 | class Work { static int seven = 7; static class Box { int get() { return Work.seven; } } }
      0 0 1 | package a; import static b.Tools.seven; class Box { int get() { return seven(); } } -- package b; public class Tools { public static int seven() { return 7; } }
      0 0 1 | package a; import static b.Tools.*; class Box { int get() { int seven = seven(); return seven; } } -- package b; public class Tools { public static int seven() { return 7; } }
      0 0 1 | package a; import static a.Lid.*; class Box { int get() { switch (ON) { case ON: return 7; default: return 0; } } } -- package a; enum Lid { ON }
      0 0 1 | package a; import static a.Lid.*; class Box extends Base { int get() { return n + of(two); } int of(int two) { return two; } } -- package a; class Lid { static int two = 2; int n; } class Base { int n = 5; }
      0 0 1 | package a; import a.Lid.*; class Box { int get() { return new Hinge(7).n(); } } -- package a; interface Lid { record Hinge(int n) {} }
      0 0 1 | import org.jetbrains.annotations.NotNull; class Box { int get() { return of("1234567"); } int of(@NotNull String s) { return s.length(); } }
      0 0 1 | package a; class Box { int get() { return new org.b.Lid().n; } } -- package org.b; public class Lid { public int n = 7; }
      0 0 1 | package b; class Lid { int n = 1; } -- package a; class Lid { int n = 7; } -- package a; class Box { int get() { return new Lid().n; } }
      0 0 1 | class Box { int get() { return 7; } public static void main(String[] a) { new java.util.ArrayList<>(); } }
      """)
  void inFiles(String marks, String code) throws Exception {
    String[] files = parts(code);
    expect(
        marks,
        IntStream.range(0, files.length)
            .mapToObj(i -> new Source("F" + i + ".java", Source.Kind.JAVA_FILE, "", files[i]))
            .toList());
  }
}
