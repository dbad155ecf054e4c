package breadcrumbs.master.question;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstantsTest {
  @ParameterizedTest
  @CsvSource({"18.0, 18, 0", "2.5, 2.50f, 0", "10, 10L, 0", "10, 100, 1", "2.5, 2.05, 1"})
  void onlyAnotherValueIsAChange(String given, String theirs, int changes) {
    assertThat(new Constants(Map.of("CAP", given)).changedIn(List.of("double CAP = " + theirs)))
        .hasSize(changes);
  }
}
