package breadcrumbs.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadNamesTest {
  private static final String AT = "_attempt_2026-03-02-10-15-00";

  @ParameterizedTest
  @CsvFileSource(resources = "/platforms/download-names.tsv", delimiter = '\t', numLinesToSkip = 1)
  void eachNameIsRead(String platform, String path, String student, String id, String late) {
    List<HandIn> found = group(path);
    if (student == null) {
      assertThat(found).isEmpty();
      return;
    }
    Origin origin = found.get(0).origin();
    assertThat(origin.platform().name()).isEqualTo(platform.toUpperCase(Locale.ROOT));
    assertThat(origin.student()).isEqualTo(new Student(student, Objects.toString(id, "")));
    assertThat(origin.late()).isEqualTo("yes".equals(late));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hw_1_2024_alice.ipynb                                    | [hw_1_2024_alice]
          onestudent_41_2017_assignment.ipynb                      | [onestudent (41)]
          al_1_2024_hw.ipynb;bo_1_2024_hw.ipynb                    | [al_1_2024_hw, bo_1_2024_hw]
          hw_101_77_alice.ipynb;hw_101_77_bob.ipynb                | [hw_101_77_alice, hw_101_77_bob]
          anon_aB3xZ_1_a.java;anon_Ab3Xz_2_a.java                  | [anon (Ab3Xz), anon (aB3xZ)]
          al_1001_5001_2024_hw.ipynb;al_1001_5002_Helper.java      | [al (1001)]
          Lab_1_11@_a.java;Lab_1_22@_a.java                        | [11, 22]
          My_Lab_a_b@_a.java;My_Lab_c@_a.java                      | [a_b, c]
          L_1_11_poging_2026-03-02-10-15-00_a.java;L_1_22_poging_2026-03-02-10-15-00_a.java | [11, 22]
          A/x_11_1_a.java;A/y_12_2_a.java;B/z_13_3_a.java;B/w_14_4_a.java | [w (14), x (11), y (12), z (13)]
          al/ex_101_202_a.java;bo/ex_101_202_a.java                | [al, bo]
          al.java;late/Bo B_7_assignsubmission_file/a.java         | [al, Bo B (7)]
          1-8 - Al - Jo - Mar 2, 2026 516 PM/a.java;2-8 - Bo - 2 mars 2026 1716/a.java | [Al - Jo (1), Bo (2)]
          """)
  void twoPeopleAreNeverMerged(String paths, String students) {
    assertThat(group(paths.replace("@", AT).split(";")).stream().map(HandIn::student).toList())
        .hasToString(students);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1-8 - A - Mar 2, 2026 959 AM/a (2).java   | 1-8 - A - Mar 2, 2026 1005 AM/a.java
          1-8 - A - Mar 2, 2026 1215 AM/a.java      | 1-8 - A - Mar 2, 2026 100 AM/a.java
          1-8 - A - Mar 2, 2026 1230 PM/a.java      | 1-8 - A - Mar 2, 2026 100 PM/a.java
          1-8 - A - 31 March 2026 23:00/a.java      | 1-8 - A - 1 April 2026 01:00/a.java
          L_a_attempt_2026-03-02-10-15-00_z.java    | L_a_attempt_2026-03-04-09-00-00_a.java
          """)
  void theLatestAttemptCounts(String earlier, String later) {
    HandIn handIn = group(later, earlier).get(0);
    assertThat(handIn.uploads()).extracting(Upload::path).containsExactly(later);
    assertThat(handIn.doubts()).containsExactly("took the latest of 2 attempts");
  }

  @Test
  void aReceiptGivesTheUsernameAndClaimsAMangledFile() {
    String receipt = "Naam: Student D (d_two)\n\nBestanden:\n\tBestandsnaam: Mangled.java\n";
    List<HandIn> found =
        HandIn.group(
            List.of(
                InboxTest.upload("My_Lab_d_two" + AT + ".txt", receipt.getBytes(UTF_8)),
                InboxTest.upload("Mangled.java", new byte[0])));
    assertThat(found).hasSize(1);
    assertThat(found.get(0).origin().ids()).containsExactly("d_two");
    assertThat(found.get(0).uploads()).hasSize(2);
  }

  @Test
  void canvasFindsOnlyTheTwoIdsInAFeedbackName() {
    assertThat(Origin.of("team_7_1002_5002_a.ipynb").returnNames())
        .contains(Map.entry("1002", "team-7_1002_5002_feedback.html"));
    assertThat(Origin.of("astudent_1001_text.html").returnNames()).isEmpty();
  }

  private static List<HandIn> group(String... paths) {
    return HandIn.group(
        new Download(InboxTest.STOCK, Map.of(), it -> false)
            .unwrap(
                Arrays.stream(paths).map(path -> InboxTest.upload(path, new byte[0])).toList()));
  }
}
