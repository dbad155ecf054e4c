package breadcrumbs.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenMembersTest {
  @ParameterizedTest
  @CsvSource({"8, 4, a", "4, 4, a", "4, 0, a", "4, 0, b", "4, 4, c", "8, 4, c"})
  void aMissingBraceCostsOneMethodHoweverTheBodiesAreIndented(int body, int end, String broken) {
    StringBuilder file = new StringBuilder("class Work {\n");
    for (String name : List.of("a", "b", "c")) {
      file.append("    // Next\n    int " + name + "(int n) {\n")
          .append("int k = 0;\nif (n > 0) {\n    k++;\n}\nreturn k;".indent(body))
          .append(name.equals(broken) ? "\n" : "}".indent(end));
    }
    Map<String, List<CompileError>> uncompiled = new HashMap<>();
    String kept = BrokenMembers.takenOutOf("Work.java", file + "}\n", uncompiled);
    assertThat(uncompiled).containsKey(broken);
    assertThat(Syntax.ofFile(kept).methods()).hasSize(2).doesNotContain(broken);
  }
}
