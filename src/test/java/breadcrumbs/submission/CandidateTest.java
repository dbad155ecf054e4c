package breadcrumbs.submission;

import static breadcrumbs.submission.InboxTest.STOCK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.source.Syntax;
import breadcrumbs.source.WrittenAnswer;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of a student's versions is marked. */
class CandidateTest {
  private static final String WORK = "class Work { int digitSum(int n) { %s } }";

  @ParameterizedTest
  @ValueSource(strings = {"Not started", "Unimplemented method 'digitSum'"})
  void anAnswerThatRefusesACaseIsPreferredToALaterStub(String stubSays) throws IOException {
    String refusal = "throw new UnsupportedOperationException(\"%s\");";
    List<Upload> uploads =
        List.of(
            version(1, "if (n < 0) { " + refusal.formatted("negative") + " } return n;"),
            version(2, refusal.formatted(stubSays)));
    assertThat(Submission.choose(uploads, STOCK).file()).isEqualTo("Work (1).java");
  }

  @Test
  void aHalfWrittenClassIsPreferredToALaterUntouchedCopy() throws IOException {
    String stub = "throw new UnsupportedOperationException(\"Not started\");";
    String account =
        "class Account { Account() {} int total() { %s } void add() { " + stub + " } }";
    List<Upload> uploads =
        List.of(
            InboxTest.upload("Account.java", account.formatted("return 0;").getBytes(UTF_8)),
            InboxTest.upload("Account (1).java", account.formatted(stub).getBytes(UTF_8)));
    assertThat(
            Submission.choose(uploads, new ExpectedWork("Bank", "bank", List.of("Account"))).file())
        .isEqualTo("Account.java");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann/src/java/Work.java", "ann/src/main/java/old.zip/Work.java"})
  void whatMavenBuildsIsPreferredToAStaleCopy(String stale) throws IOException {
    String built = "ann/src/main/java/Work.java";
    List<Upload> uploads =
        List.of(version(1, "return 1;").renamed(built), version(1, "return 2;").renamed(stale));
    assertThat(Submission.choose(uploads, STOCK).file()).isEqualTo(built);
  }

  @Test
  void aHelperInAClassOfTestsIsNoAnswer() throws IOException {
    String tests =
        "class Trial { @Test void t() {} int digitSum(int n) { return 1; } void neighbors() {} }";
    List<Upload> uploads =
        List.of(version(1, "return n;"), InboxTest.upload("Trial (2).java", tests.getBytes(UTF_8)));
    Submission chosen = Submission.choose(uploads, STOCK);
    assertThat(chosen.sources()).extracting(Source::place).containsExactly("Work (1).java");
    assertThat(chosen.doubts()).isEmpty();
  }

  /** Memory is counted in place of time, which depends on how busy the machine is. */
  @Test
  void eachFileIsParsedOnce() throws Exception {
    String body = "return n; // Nor reachable, neighbors or breadcrumbs.\n";
    List<Upload> uploads = IntStream.range(0, 20).mapToObj(n -> version(n, body)).toList();
    long forOneParse = bytesAllocatedBy(() -> Syntax.ofFile(WORK.formatted(body)));
    assertThat(bytesAllocatedBy(() -> Submission.choose(uploads, STOCK)))
        .isLessThan(2 * uploads.size() * forOneParse);
  }

  /** Not on its first run, which loads classes. */
  private static long bytesAllocatedBy(Callable<?> work) throws Exception {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    work.call();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.call();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static Upload version(int copy, String body) {
    return InboxTest.upload("Work (" + copy + ").java", WORK.formatted(body).getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann_101_", "team_7_1234_", "redo/ann_101_"})
  void theLaterCanvasAttachmentWins(String student) throws IOException {
    List<Upload> uploads =
        List.of(
            InboxTest.upload(student + "9999_a.java", WORK.formatted("return 1;").getBytes(UTF_8)),
            InboxTest.upload(student + "5678_b.java", WORK.formatted("return 2;").getBytes(UTF_8)));
    assertThat(Submission.choose(uploads, STOCK).file()).endsWith("9999_a.java");
  }

  @ParameterizedTest
  @CsvSource({"Because., ''", WrittenAnswer.STUB + ", Because."})
  void proseInTheNotebookCountsBesideTheStarter(String inItsCell, String below) throws IOException {
    String notebook =
        """
        {"cells": [
          {"cell_type": "markdown", "metadata": {"nbgrader": {"grade_id": "why"}}, "source": "%s"},
          {"cell_type": "markdown", "source": "%s"}]}"""
            .formatted(inItsCell, below);
    String starter = WORK.formatted("return 1;") + WrittenAnswer.roomInAFile("why");
    Submission work =
        Submission.choose(
            List.of(
                InboxTest.upload("Work.java", starter.getBytes(UTF_8)),
                InboxTest.upload("work.ipynb", notebook.getBytes(UTF_8))),
            new ExpectedWork("Work", "work", List.of("digitSum", "why")));
    assertThat(Prose.in(work.sources(), "why")).isEqualTo("Because.");
  }
}
