package breadcrumbs.report;

import breadcrumbs.report.lms.Roster;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.PageNames;
import breadcrumbs.report.store.StudentRecord;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.report.store.StudentResult.MarkedBy;
import breadcrumbs.submission.ExpectedWork;
import breadcrumbs.submission.HandIn;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Platform;
import breadcrumbs.submission.Student;
import breadcrumbs.submission.Submission;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Compares a download with the results so far. */
final class Plan {
  private static final String STOPPED =
      "these marks are for earlier work, as a run was stopped before it reached the newer. Give that again, with --update";

  /**
   * Work that has to be marked.
   *
   * @param blank stands in for the result, so that nobody is missing after a run that was stopped
   * @param earlier the result that it will replace
   */
  record Job(StudentRecord blank, Work work, Optional<StudentRecord> earlier) {
    boolean replacesMarks() {
      return earlier.filter(it -> it.result().hasMarks()).isPresent();
    }

    private boolean isOtherWork() {
      return earlier
          .filter(it -> !it.result().digest().equals(blank.result().digest()))
          .isPresent();
    }
  }

  /** Reads it when its turn comes. */
  interface Work {
    Submission read() throws IOException;
  }

  final List<Job> jobs = new ArrayList<>();

  /** Those left out of a fresh start, and rows that turn out to be other files of one student. */
  final List<StudentRecord> dropped = new ArrayList<>();

  /** Those whose work in the download is older than what was marked. */
  final List<Student> outdated = new ArrayList<>();

  /** Everyone who will have a row, before any marking. */
  final List<StudentResult> results = new ArrayList<>();

  private final MarkingSettings settings;
  private final Request request;
  private final RowFinder finder;

  Plan(
      List<HandIn> download,
      List<StudentRecord> records,
      MarkingSettings settings,
      Request request,
      Optional<Roster> roster) {
    this.finder = new RowFinder(download, roster, request.student().isPresent());
    this.settings = settings;
    this.request = request;
    PageNames pages = new PageNames(records.stream().map(it -> it.result().page()).toList());
    List<StudentRecord> unclaimed = new ArrayList<>(records);
    for (HandIn handIn : download) {
      String digest = handIn.digest(request.expectedWork(settings));
      List<StudentRecord> own = finder.rowsOf(handIn, digest, unclaimed);
      own.forEach(unclaimed::remove);
      own.stream().skip(1).forEach(dropped::add);
      if (own.isEmpty()) {
        add(handIn, handIn.origin(), pages.take(handIn.student()), digest, Optional.empty());
      } else {
        compare(handIn, digest, own.get(0), download.size() == 1);
      }
    }
    if (request.mode() != Request.Mode.UPDATE) {
      dropped.addAll(unclaimed);
    } else {
      unclaimed.forEach(record -> results.add(record.result()));
    }
  }

  /** What stands for each new or changed piece of work, should the run be stopped first. */
  List<StudentRecord> untilMarked() {
    List<StudentRecord> records = new ArrayList<>();
    for (Job job : jobs) {
      if (job.earlier.isEmpty()) {
        records.add(job.blank);
      } else if (job.replacesMarks() && job.isOtherWork()) {
        records.add(job.earlier.get().inPlaceOf(job.blank.result().origin(), STOPPED));
      }
    }
    return records;
  }

  /** Those who were marked with another master or seed, and whose work was kept. */
  static List<Job> remarking(List<StudentRecord> records, MarkingSettings settings) {
    return records.stream()
        .filter(it -> it.work().isPresent() && !it.result().settings().marksAlike(settings))
        .map(it -> new Job(it, it.work()::get, Optional.of(it)))
        .toList();
  }

  private void compare(HandIn handIn, String digest, StudentRecord earlier, boolean isAlone) {
    StudentResult then = earlier.result();
    Origin now = handIn.origin();
    if (finder.renames(then.origin(), now)) {
      add(handIn, now, then.page(), digest, Optional.of(earlier));
      return;
    }
    if (finder.settles(then.origin(), now) && digest.equals(then.digest())) {
      Origin settled = then.origin().as(then.student(), finder.author(now).orElseThrow().key());
      add(handIn, settled, then.page(), digest, Optional.of(earlier));
      return;
    }
    if (then.markedBy() != MarkedBy.EARLIER_VERSION) {
      // A student keeps the name that adjustments.csv knows, and what a platform said of them.
      now =
          now.platform() == Platform.NONE && !then.origin().isGuessed()
              ? (digest.equals(then.digest()) ? then.origin() : then.origin().replacedByHand())
              : now.as(then.student(), then.origin().account());
    }
    if (request.mode() == Request.Mode.UPDATE && then.hasMarks()) {
      if (handIn.origin().isGuessed()
          && finder.author(handIn.origin()).isEmpty()
          && !handIn.origin().guessedFrom().equals(then.origin().guessedFrom())
          && !digest.equals(then.digest())
          && !then.digest().isEmpty()) {
        throw new IllegalArgumentException(
            "This would replace the work of \"%s\", but that may be the name of the file and not of a student. Say whose it is, with --student NAME."
                .formatted(then.student()));
      }
      String version = version(now, digest);
      boolean isSame = !digest.isEmpty() && version.equals(version(then.origin(), then.digest()));
      boolean isOlder =
          !isSame
              && !isAlone
              && ((now.attempt() > 0 && now.attempt() < then.origin().attempt())
                  || earlier.superseded().contains(version));
      if (isOlder) {
        outdated.add(then.student());
      }
      if (isOlder
          || (isSame && (earlier.work().isPresent() || then.settings().marksAlike(settings)))) {
        results.add(then);
        return;
      }
    }
    add(handIn, now, then.page(), digest, Optional.of(earlier));
  }

  private void add(
      HandIn handIn, Origin origin, String page, String digest, Optional<StudentRecord> earlier) {
    Optional<StudentRecord> replaced = earlier.filter(it -> request.mode() == Request.Mode.UPDATE);
    Set<String> superseded = new LinkedHashSet<>();
    replaced.ifPresent(
        it -> {
          superseded.addAll(it.superseded());
          superseded.add(version(it.result().origin(), it.result().digest()));
        });
    // A later download may have the latest attempt alone, where this one needed an earlier one too.
    String alone = handIn.earlier().isEmpty() ? digest : handIn.digest(ExpectedWork.ANY);
    if (!alone.equals(digest)) {
      superseded.add(version(origin, alone));
    }
    var blank =
        StudentResult.unmarked(
            origin,
            page,
            digest,
            settings,
            "the run was stopped first. Give the work again, with --update",
            MarkedBy.NOBODY);
    results.add(
        earlier
            .map(StudentRecord::result)
            .map(it -> it.with(origin, it.doubts(), it.settings()))
            .orElse(blank));
    ExpectedWork expected = request.expectedWork(settings);
    jobs.add(
        new Job(
            StudentRecord.unmarked(blank, Optional.empty(), List.copyOf(superseded)),
            () -> handIn.work(expected),
            replaced));
  }

  private static String version(Origin origin, String digest) {
    return origin.byHand()
        ? digest + " by hand"
        : digest
            + " "
            + origin.attempt()
            + " "
            + origin.attachments()
            + (origin.late() ? " late" : "");
  }
}
