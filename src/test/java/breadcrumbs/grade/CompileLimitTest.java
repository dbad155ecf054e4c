package breadcrumbs.grade;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadcrumbs.source.PartialBuild;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompileLimitTest {
  @Test
  void theLimitHoldsForAFileThatIsBuiltInPart() throws Exception {
    String method =
        "long f%d() { return java.util.stream.Stream.of(1).map(n -> n + 1).count(); }\n";
    String slowToCompile =
        IntStream.range(0, 1500)
            .mapToObj(method::formatted)
            .collect(Collectors.joining("", "class A {", "}"));
    Map<String, String> files = Map.of("A", slowToCompile);
    FutureTask<PartialBuild> build =
        new FutureTask<>(() -> new PartialBuild(files, files, Map.of()));
    assertThatThrownBy(
            () -> CompileLimit.await(Executors.callable(build), () -> Optional.of(""), 0))
        .isInstanceOf(TimeoutException.class);
    // It was only left behind, and must not slow the next test.
    build.get();
  }
}
