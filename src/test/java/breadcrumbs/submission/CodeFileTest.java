package breadcrumbs.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeFileTest {
  @ParameterizedTest
  @CsvSource({
    "check_größe, größe, false",
    "check_Chain-sum, Chain.sum, false",
    "check_sumAll, sum, true"
  })
  void aRetitledNotebookIsKnownByItsChecks(String cell, String question, boolean isOther) {
    Source check = new Source("cell 2", Source.Kind.CODE_CELL, cell, "");
    Upload upload = new Upload("a.ipynb", InputStream::nullInputStream);

    assertThat(
            new CodeFile(upload, "My notes", List.of(check))
                .isOtherThan(new ExpectedWork("Sheet 3", "", List.of(question))))
        .isEqualTo(isOther);
  }
}
