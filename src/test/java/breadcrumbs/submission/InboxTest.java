package breadcrumbs.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.input.NullInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InboxTest {
  private static final String CODE = "class A { static int digitSum(int é) { return 0; } }";

  static final ExpectedWork STOCK =
      new ExpectedWork(
          "Hansel and Gretel",
          "way-home",
          List.of("digitSum", "reachable", "neighbors", "breadcrumbs"));

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "one.ipynb;two.b.java;three/x/assignment.ipynb | [one, three, two.b]",
        "class/;class/one.ipynb;class/two/assignment.ipynb;__MACOSX/class/._one.ipynb | [one, two]",
        "only/assignment.ipynb;only/assignment (1).ipynb | [only]",
        "only/exercises/assignment.ipynb;only/01-digit-sums.ipynb | [only]",
        "class\\one\\a.java;class\\two\\a.java;class\\none\\ | [none, one, two]",
        "list.txt;class/assignment-one.ipynb;class/assignment-two.ipynb | [assignment-one, assignment-two, list]",
        "../../up.java;/root.java | [root, up]",
        "one_LATE_12_345_a_1_2_b.ipynb;LATE_anon_7_8_a.java;anon_9_10_a.java | [anon (7), anon (9), one (12)]",
        "all/A B_1_assignsubmission_file_/a.java;all/A B_2_assignsubmission_file_a.java | [A B (1), A B (2)]"
      })
  void studentsComeFromTheNamesInAZip(String entries, String students) throws IOException {
    assertThat(studentsIn(zip(UTF_8, List.of(entries.split(";"))))).hasToString(students);
  }

  @Test
  void accentsSurviveOldZipsAndMacs() throws IOException {
    assertThat(studentsIn(zip(Charset.forName("IBM437"), List.of("é.java")))).hasToString("[é]");
    assertThat(studentsIn(zip(UTF_8, List.of("e\u0301.java")))).hasToString("[é]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void encodingsAreRecognised(String charset) throws IOException {
    for (String text : List.of(CODE, "student,function,marks,comment\nZoë,total,7,", "~{", "")) {
      assertThat(upload("a.java", text.getBytes(charset)).text()).isEqualTo(text);
    }
  }

  @Test
  void aStudentsOwnZipIsOpened() throws IOException {
    Upload archive = upload("work.zip", Files.readAllBytes(zip(UTF_8, List.of("src/A.java"))));
    assertThat(Submission.choose(List.of(archive), STOCK).file()).isEqualTo("work.zip/src/A.java");
  }

  @Test
  void aMainThatTriesOutAClassIsNoRivalOfTheProgram() throws IOException {
    String main = " { public static void main(String[] a) {} }";
    List<Upload> uploads =
        List.of(
            upload("Menu.java", ("class Menu" + main).getBytes(UTF_8)),
            upload("Stack.java", ("class Stack" + main).getBytes(UTF_8)));
    Submission work =
        Submission.choose(uploads, new ExpectedWork("Lab", "", List.of("Stack", "main")));
    assertThat(work.sources())
        .extracting(Source::place)
        .containsExactlyInAnyOrder("Stack.java", "Menu.java");
    assertThat(work.doubts()).isEmpty();
  }

  @Test
  void workIsPreferredToAnUntouchedCopyAndToLessons() throws IOException {
    List<Upload> uploads =
        List.of(
            file("assignment.ipynb", "examples/class/right.ipynb"),
            file("assignment (1).ipynb", "examples/class/untouched.ipynb"),
            file("find-the-bug.ipynb", "notebooks/exercises/find-the-bug.ipynb"));
    assertThat(Submission.choose(uploads, STOCK).doubts())
        .containsExactly("took assignment.ipynb, not assignment (1).ipynb");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
ann/assignment.ipynb                              | ann                  | [ann]
ann/assignment.ipynb                              | ann/assignment.ipynb | [ann]
ann/WayHome (1).ipynb;ann/way-home.ipynb          | ann                  | [ann]
ann/hw3-draft.ipynb;ann/final v2.ipynb            | ann                  | [ann]
ann/ann_hw.ipynb;ann/Untitled1.ipynb              | ann                  | [ann]
ann/walk.ipynb;ann/walk-old.ipynb                 | ann                  | [ann]
ann/exercises/assignment.ipynb;ann/09-test.ipynb  | ann                  | [ann]
late/ann/draft.ipynb;late/ann/final.ipynb         | late                 | [ann]
late/ann.ipynb;late/Ann (1).ipynb                 | late                 | [Ann]
mail/ann.ipynb                                    | mail/ann.ipynb       | [ann]
cs1/ann.ipynb;cs1/bo.ipynb;cs1/assignment.ipynb   | cs1                  | [ann, assignment, bo]
cs1/cs1-ann.ipynb;cs1/cs1-bo.ipynb                | cs1                  | [cs1-ann, cs1-bo]
cs1/hw_1001.ipynb;cs1/hw_1002.ipynb               | cs1                  | [hw_1001, hw_1002]
Al_7_assignsubmission_file/bo.ipynb               | Al_7_assignsubmission_file/bo.ipynb | [Al (7)]
""")
  void workHasTheSameNameAloneAsAmongTheClass(String paths, String given, String students)
      throws IOException {
    for (String path : paths.split(";", 0)) {
      Files.createDirectories(folder.resolve(path).getParent());
      Files.copy(
          Path.of(
              path.contains("09-") ? "notebooks/09-testing.ipynb" : "examples/class/right.ipynb"),
          folder.resolve(path));
    }
    assertThat(studentsIn(folder.resolve(given))).hasToString(students);
  }

  @Test
  void aStudentsOwnZipNamesThem() throws IOException {
    assertThat(
            studentsIn(Files.move(zip(UTF_8, List.of("src/Main.java")), folder.resolve("ann.zip"))))
        .hasToString("[ann]");
  }

  @Test
  void nothingIsMarkedWhereTheAssignmentCannotBeTold() throws IOException {
    Upload lesson = file("assignment.ipynb", "notebooks/09-testing.ipynb");
    assertThat(
            Submission.choose(
                    List.of(lesson, file("a.ipynb", "examples/class/untouched.ipynb")), STOCK)
                .file())
        .isEqualTo("a.ipynb");
    assertThatIOException()
        .isThrownBy(() -> choose(lesson))
        .withMessageContaining("Testing with JUnit\", not the assignment");
    List<Upload> two =
        List.of(
            file("a.ipynb", "examples/class/right.ipynb"),
            file("b.ipynb", "examples/class/diamond.ipynb"));
    assertThatIOException()
        .isThrownBy(() -> Submission.choose(two, STOCK))
        .withMessageContaining("nothing shows which counts");
  }

  @Test
  void javaFilesThatAnswerDifferentQuestionsBelongTogether() throws IOException {
    List<Upload> files =
        List.of(
            upload("A.java", CODE.getBytes(UTF_8)),
            upload("neighbors.java", "class neighbors {}".getBytes(UTF_8)));
    assertThat(Submission.choose(files, STOCK))
        .returns(List.of(), Submission::doubts)
        .extracting(it -> it.sources().size())
        .isEqualTo(2);
  }

  @Test
  void limitsAreStated() throws IOException {
    assertThat(choose(upload("a.java", "int[] a = {1};".repeat(1000).getBytes(UTF_8))).sources())
        .hasSize(1);
    assertThatIOException()
        .isThrownBy(() -> choose(upload("a.java", "int a;".repeat(1001).getBytes(UTF_8))))
        .withMessageContaining("1,000");
    Path crowded = zip(UTF_8, IntStream.rangeClosed(0, 20_000).mapToObj(n -> n + "/").toList());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Inbox(crowded, Path.of("results")))
        .withMessageContaining("20,000");
    Path damaged = Files.writeString(folder.resolve("damaged.zip"), "PK");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Inbox(damaged, Path.of("results")))
        .withMessageContaining("Download it again");
    assertThatIOException()
        .isThrownBy(
            () ->
                Submission.choose(
                    List.of(upload("a.ipynb", new byte[Upload.MAX_BYTES + 1])), STOCK))
        .withMessageContaining("20 MB");
  }

  @Test
  void aLinkIsReportedAndNotFollowed() throws IOException {
    Files.createSymbolicLink(
        folder.resolve("a.ipynb"), Path.of("examples/class/right.ipynb").toAbsolutePath());
    try (Inbox inbox = new Inbox(folder, Path.of("results"))) {
      assertThatIOException()
          .isThrownBy(() -> Submission.choose(inbox.uploads(), STOCK))
          .withMessageContaining("link");
    }
  }

  @Test
  void aNestedOrCutShortZipIsNamedWithItsCure() throws IOException {
    Path own = zip(UTF_8, List.of("A.java"));
    byte[] whole = Files.readAllBytes(own);
    for (int length : new int[] {10, 50}) {
      assertThatIOException()
          .isThrownBy(() -> choose(upload("a.zip", Arrays.copyOf(whole, length))))
          .withMessageContainingAll("cut short", "file itself must be handed in");
    }
    assertThatIOException()
        .isThrownBy(() -> choose(upload("a.zip", Files.readAllBytes(zipOf(own)))))
        .withMessageContaining("holds another zip");

    Path download = zip(UTF_8, List.of("a_11_1_a.java", "b_12_2_a.java"));
    assertThatIOException()
        .isThrownBy(() -> choose(upload("a.zip", Files.readAllBytes(download))))
        .withMessageContaining("several students");
    for (Path inner : List.of(download, zip(UTF_8, List.of("ann.java", "bob.java")))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> studentsIn(zipOf(inner)))
          .withMessageContaining("holds the class in a zip of its own");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2 | class Sums { static int digitSum(int n, int base) { return n; } }
      2 | class Better extends Work { int digitSum(int n) { return n; } }
      2 | class More { boolean reachable(Point p, int age) { return true; } }
      1 | import org.junit.Test; class WorkTest { @Test void digitSum() {} @Test void reachable() {} }
      """)
  void javaFilesThatWorkTogetherAreNoRivals(int taken, String other) throws IOException {
    String work = "class Work { int digitSum(int n) { return Sums.digitSum(n, 10); } }";
    for (String name : List.of("A.java", "Z.java")) {
      Submission chosen =
          Submission.choose(
              List.of(
                  upload("Work.java", work.getBytes(UTF_8)), upload(name, other.getBytes(UTF_8))),
              STOCK);
      assertThat(chosen.sources()).hasSize(taken).map(Source::text).contains(work);
      assertThat(chosen.doubts()).isEmpty();
    }
  }

  @Test
  void aSecondVersionIsARivalEvenIfSomethingCallsIt() {
    String work = "class %s { int digitSum(int n) { return %s; } void run() { Work.go(); } }";
    List<Upload> both =
        List.of(
            upload("Work.java", work.formatted("Work", "n").getBytes(UTF_8)),
            upload("Better.java", work.formatted("Better", "n % 9").getBytes(UTF_8)));
    assertThatIOException()
        .isThrownBy(() -> Submission.choose(both, STOCK))
        .withMessageContaining("different answers");
  }

  @ParameterizedTest
  @CsvSource({"a, b", "b, a"})
  void aHelperGoesWithTheVersionBesideIt(String better, String other) throws IOException {
    String sum = "int digitSum(int n) { return Util.sum(n); }";
    Map<String, String> files =
        Map.of(
            better + "/Work.java",
            "class Work { " + sum + " boolean reachable() { return true; } }",
            better + "/Util.java",
            "class Util { int right; }",
            other + "/Work.java",
            "class Work { " + sum + " }",
            other + "/Util.java",
            "class Util { int wrong; }");
    List<Upload> uploads =
        files.keySet().stream().map(it -> upload(it, files.get(it).getBytes(UTF_8))).toList();
    assertThat(Submission.choose(uploads, STOCK).sources())
        .map(Source::text)
        .containsExactlyInAnyOrder(
            files.get(better + "/Work.java"), files.get(better + "/Util.java"));
  }

  @Test
  void aZippedProjectMayHoldJarsUpToTheLimitAndItsDigestCoversTheCode() throws IOException {
    Upload project = project("class A {}");
    assertThat(choose(project).file()).isEqualTo("a.zip/src/A.java");
    assertThat(Digest.of(project)).isNotEqualTo(Digest.of(project("class B {}")));
    byte[] small = Files.readAllBytes(zip(UTF_8, List.of("A.java")));
    assertThat(Digest.of(upload("a.zip", small))).isEqualTo(Digest.of(small));
  }

  private Upload project(String code) throws IOException {
    Path file = Files.createTempFile(folder, "", ".zip");
    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      zip.setLevel(0);
      ZipEntry jar = new ZipEntry("lib/breadcrumbs.jar");
      jar.setTime(0);
      zip.putNextEntry(jar);
      new NullInputStream(200L << 20).transferTo(zip);
      zip.putNextEntry(new ZipEntry("src/A.java"));
      zip.write(code.getBytes(UTF_8));
    }
    return new Upload("a.zip", () -> Files.newInputStream(file));
  }

  private static Submission choose(Upload upload) throws IOException {
    return Submission.choose(List.of(upload), STOCK);
  }

  private Path zipOf(Path inner) throws IOException {
    Path file = Files.createTempDirectory(folder, "").resolve("download.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("inner.zip"));
      Files.copy(inner, zip);
    }
    return file;
  }

  static Upload upload(String name, byte[] bytes) {
    return new Upload(name, () -> new ByteArrayInputStream(bytes));
  }

  private static Upload file(String name, String path) throws IOException {
    return upload(name, Files.readAllBytes(Path.of(path)));
  }

  private static Object studentsIn(Path zip) throws IOException {
    try (Inbox inbox = new Inbox(zip, Path.of("results"))) {
      return new Download(STOCK, Map.of(), it -> false)
          .handIns(inbox).stream().map(HandIn::student).toList();
    }
  }

  private Path zip(Charset names, List<String> entries) throws IOException {
    Path file = Files.createTempDirectory(folder, "").resolve("class.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), names)) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
        zip.write(entry.endsWith("/") ? new byte[0] : CODE.getBytes(UTF_8));
      }
    }
    return file;
  }
}
