package breadcrumbs.cli;

import breadcrumbs.grade.sandbox.Bubblewrap;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "autograde", hidden = true, description = "What Gradescope's script runs.")
final class AutogradeCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "MASTER")
  private Path master;

  @Parameters(index = "1", paramLabel = "SEED")
  private long seed;

  @Parameters(index = "2", paramLabel = "SUBMISSION")
  private Path submission;

  @Parameters(index = "3", paramLabel = "RESULTS")
  private Path results;

  @Override
  public Integer call() throws IOException, InterruptedException {
    String json =
        Gradescope.results(
            Masters.assignment(master, seed), submission, seed, Bubblewrap.tryOut().orAsNobody());
    WholeFile.replace(results, json.getBytes(StandardCharsets.UTF_8));
    return 0;
  }
}
