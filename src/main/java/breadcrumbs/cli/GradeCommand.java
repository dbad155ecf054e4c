package breadcrumbs.cli;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.report.Grader;
import breadcrumbs.report.Request;
import breadcrumbs.report.Request.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "grade",
    description = "Mark a class: grades.csv, feedback pages and a summary.",
    footer = "%nDIR remembers --seed, --gradebook, --column, --scale, --zero-missing and --late.")
final class GradeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "SUBMISSIONS",
      description = "A folder, a zip, or one .ipynb or .java. --update can do without.")
  private Optional<Path> submissions = Optional.empty();

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "For the results.")
  private Path out;

  @Option(
      names = "--assignment",
      paramLabel = "MASTER",
      description = "Your own master notebook. Default: the stock assignment.")
  private Optional<Path> master = Optional.empty();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Picks the hidden inputs. Default: the folder's earlier seed, or 1.")
  private Optional<Long> seed = Optional.empty();

  @Option(
      names = "--update",
      description =
          "Mark what is new or changed (everybody, if the master is), keep the rest, and apply DIR/adjustments.csv.")
  private boolean update;

  @Option(names = "--overwrite", description = "Start again, keeping a copy in DIR/earlier.")
  private boolean overwrite;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "The platform's export, to be filled in as DIR/gradebook.csv.")
  private Optional<Path> gradebook = Optional.empty();

  @Option(names = "--column", paramLabel = "NAME", description = "The gradebook's column to fill.")
  private Optional<String> column = Optional.empty();

  @Option(
      names = "--scale",
      negatable = true,
      description = "Convert the marks to the points of the gradebook's column.")
  private Boolean scale;

  @Option(
      names = "--zero-missing",
      negatable = true,
      description = "In the gradebook, give 0 to those who handed in nothing.")
  private Boolean zeroMissing;

  @Option(
      names = "--late",
      paramLabel = "RULE",
      description =
          "Such as \"10%% a day after 2026-03-02 17:00\", or none. Extensions go in DIR/adjustments.csv.")
  private Optional<String> late = Optional.empty();

  @Option(
      names = "--student",
      paramLabel = "NAME",
      description = "Whose the SUBMISSIONS all are, if their names do not say.")
  private Optional<String> student = Optional.empty();

  @Option(
      names = "--confirm",
      paramLabel = "STUDENT",
      description =
          "The marks that you set for them still hold, though the work or the master has changed.")
  private List<String> confirmed = new ArrayList<>();

  @Option(names = "--confirm-all", description = "The same for everybody.")
  private boolean confirmsAll;

  @Option(names = "--require-sandbox", description = "Mark nothing unless the sandbox works.")
  private boolean requireSandbox;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Request request = request();
    Assignment assignment =
        master.isEmpty() ? Masters.stock() : Masters.assignment(master.get(), Grader.seed(request));
    Bubblewrap bubblewrap = Bubblewrap.tryOut();
    if (requireSandbox && !bubblewrap.isOn()) {
      throw new IOException("The sandbox is off, so nothing was marked. " + bubblewrap.whyOff());
    }
    ProgressLine progress = new ProgressLine();
    try {
      Grader.grade(assignment, request, bubblewrap, listener(progress));
    } finally {
      progress.clear();
    }
    spec.commandLine()
        .getOut()
        .printf(
            "Open %s. The marks are in %s.%n",
            out.resolve("summary.html"), out.resolve("grades.csv"));
    return 0;
  }

  private Request request() {
    require(!update || !overwrite, "Give --update or --overwrite, not both");
    require(submissions.isPresent() || update, "Give the SUBMISSIONS to mark");
    require(column.isEmpty() || gradebook.isPresent(), "--column needs --gradebook");
    require(student.isEmpty() || submissions.isPresent(), "--student needs the SUBMISSIONS");
    Mode mode = update ? Mode.UPDATE : overwrite ? Mode.OVERWRITE : Mode.NEW;
    var policy =
        new Request.Policy(late, Optional.ofNullable(scale), Optional.ofNullable(zeroMissing));
    return new Request(
        submissions,
        student,
        out,
        mode,
        master,
        seed,
        gradebook,
        column,
        policy,
        confirmed,
        confirmsAll);
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }

  private Grader.Listener listener(ProgressLine progress) {
    return new Grader.Listener() {
      @Override
      public void progress(int done, int total) {
        progress.bar(done, total);
      }

      @Override
      public void report(List<String> lines) {
        progress.clear();
        lines.forEach(spec.commandLine().getOut()::println);
        spec.commandLine().getOut().flush();
      }

      @Override
      public void warn(String message) {
        progress.erase();
        spec.commandLine().getErr().println(message);
      }
    };
  }
}
