package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.grade.sandbox.Sandbox;
import breadcrumbs.submission.Submission;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Marks submissions, from any number of threads. */
public final class Marker implements AutoCloseable {
  private static final int PATIENCE_ALONE = 5;

  private final Assignment assignment;
  private final long seed;
  private final Sandbox sandbox;
  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

  /** The seed picks the random inputs, which are the same for everyone. */
  public Marker(Assignment assignment, long seed, Bubblewrap bubblewrap) throws IOException {
    this.assignment =
        assignment.withEach(
            each -> (assignment.allowsLibrary() ? each : each.withoutTheLibrary()).seeded(seed));
    this.seed = seed;
    this.sandbox =
        new Sandbox(
            bubblewrap,
            assignment.files(),
            assignment.exercises().stream()
                .anyMatch(each -> each.suite().isPresent() || each.implementations().isPresent()));
  }

  private record Result(Marksheet sheet, boolean restsOnTheClock) {}

  /** Throws, with the reason, if the work cannot be marked. */
  public Marksheet mark(Submission submission) throws IOException, InterruptedException {
    Result result = attempt(submission, machine.readLock(), 1);
    if (result.restsOnTheClock()) {
      result = attempt(submission, machine.writeLock(), PATIENCE_ALONE);
    }
    List<String> doubts = new ArrayList<>(result.sheet().doubts());
    if (result.restsOnTheClock()) {
      doubts.add("some code ran out of time, also when it had the machine to itself");
    }
    return new Marksheet(result.sheet().marks(), doubts, result.sheet().program());
  }

  private Result attempt(Submission submission, Lock lock, int patience)
      throws IOException, InterruptedException {
    lock.lockInterruptibly();
    try (ChildRunner runner = new ChildRunner(sandbox, assignment.allowsLibrary(), patience)) {
      Marksheet sheet =
          new SubmissionMarker(assignment, seed, submission.sources(), runner).markAll();
      boolean lostMarks =
          sheet.marks().stream().anyMatch(mark -> mark.written().isEmpty() && !mark.isFull());
      return new Result(sheet, lostMarks && runner.clockFired());
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      lock.unlock();
    }
  }

  @Override
  public void close() {
    sandbox.close();
  }
}
