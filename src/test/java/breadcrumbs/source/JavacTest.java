package breadcrumbs.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class JavacTest {
  @Test
  void theErrorsStandIfJavacCrashesAfterThem() {
    String code =
        """
        class Lengths {
          void addAll(java.util.List<String> words, java.util.List<Integer> sums) {
            words.forEach(word -> !sums.add(word.chars().map(letter -> 1).sum()));
          }
        }
        """;
    assertThat(Javac.compile(Map.of("Lengths", code)).complaints()).isNotEmpty();
    assertThat(Javac.analyze("Lengths", code).complaints()).isNotEmpty();
  }
}
