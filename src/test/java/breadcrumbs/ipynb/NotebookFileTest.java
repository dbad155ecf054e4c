package breadcrumbs.ipynb;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotebookFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "'metadata': {}, 'outputs': [{'text': 'x'}], 'source': ['a', 'b']",
        "'source': ['a', 'b'], 'metadata': {}, 'outputs': []",
        "'source': 'ab', 'outputs': [{'text': 'x'}], 'attachments': {}"
      })
  void outputsArePassedOverWhereverTheyStand(String cell) throws IOException {
    String json = "{'nbformat': 4, 'cells': [{%1$s}, {%1$s}]}".formatted(cell).replace('\'', '"');
    assertThat(NotebookFile.readWithoutOutputs(new StringReader(json)).cells())
        .noneMatch(each -> each.has("outputs"))
        .map(NotebookFile::source)
        .containsExactly("ab", "ab");
  }
}
