package breadcrumbs.report;

import breadcrumbs.report.lms.Roster.Person;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Compares a download with the results so far. */
final class Plan {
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

    boolean isOtherWork() {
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
  private final Function<Origin, Optional<Person>> author;

  Plan(
      List<HandIn> download,
      List<StudentRecord> records,
      MarkingSettings settings,
      Request request,
      Function<Origin, Optional<Person>> author) {
    this.author = author;
    this.settings = settings;
    this.request = request;
    PageNames pages = new PageNames(records.stream().map(it -> it.result().page()).toList());
    List<StudentRecord> unclaimed = new ArrayList<>(records);
    for (HandIn handIn : download) {
      String digest = handIn.digest();
      List<StudentRecord> own = recordsOf(handIn, digest, unclaimed, download);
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

  /** Those who were marked with another master or seed, and whose work was kept. */
  static List<Job> remarking(List<StudentRecord> records, MarkingSettings settings) {
    return records.stream()
        .filter(it -> it.work().isPresent() && !it.result().settings().marksAlike(settings))
        .map(it -> new Job(it, it.work()::get, Optional.of(it)))
        .toList();
  }

  private List<StudentRecord> recordsOf(
      HandIn handIn, String digest, List<StudentRecord> records, List<HandIn> download) {
    List<StudentRecord> sure =
        records.stream()
            .filter(it -> isOf(it.result(), handIn))
            .sorted(Comparator.comparing(it -> !it.result().hasMarks()))
            .toList();
    List<StudentRecord> likely =
        records.stream()
            .filter(it -> it.result().origin().mayBeSamePersonAs(handIn.origin()))
            .filter(it -> download.stream().noneMatch(other -> isOf(it.result(), other)))
            // Two files of one number are not a platform's, but only look so.
            .filter(
                it ->
                    it.result().digest().equals(digest)
                        || Collections.disjoint(
                            it.result().origin().attachments(), handIn.origin().attachments()))
            .toList();
    if (sure.isEmpty() && likely.size() == 1) {
      return likely;
    }
    // The gradebook may know one person by two names. Work that is given alone ends their other
    // rows.
    Optional<Person> person = author.apply(handIn.origin());
    List<StudentRecord> linked =
        records.stream()
            .filter(it -> person.isPresent() && (sure.isEmpty() || download.size() == 1))
            .filter(it -> person.equals(author.apply(it.result().origin())))
            .filter(it -> download.stream().noneMatch(other -> isOf(it.result(), other)))
            .toList();
    return linked.size() > 1 && download.size() > 1
        ? sure
        : Stream.concat(sure.stream(), linked.stream()).toList();
  }

  /** An earlier version read some names differently, so a row with no id also goes by its file. */
  private static boolean isOf(StudentResult result, HandIn handIn) {
    boolean isOld = result.markedBy() == MarkedBy.EARLIER_VERSION;
    return result.origin().isSamePersonAs(handIn.origin())
        || ((isOld || handIn.origin().platform() != Platform.NONE)
            && handIn.paths().contains(result.file()))
        || (isOld
            && result.student().id().isEmpty()
            && handIn.hasFileCalled(result.student().name()));
  }

  private void compare(HandIn handIn, String digest, StudentRecord earlier, boolean isAlone) {
    StudentResult then = earlier.result();
    Origin now = handIn.origin();
    if (then.markedBy() != MarkedBy.EARLIER_VERSION) {
      // A student keeps the name that adjustments.csv knows, and what a platform said of them.
      now =
          now.platform() == Platform.NONE && !then.origin().isGuessed()
              ? (digest.equals(then.digest()) ? then.origin() : then.origin().replacedByHand())
              : now.as(then.student());
    }
    if (request.mode() == Request.Mode.UPDATE && then.hasMarks()) {
      if (handIn.origin().isGuessed()
          && author.apply(handIn.origin()).isEmpty()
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
              && ((now.attempt() > 0 && now.attempt() < then.origin().attempt())
                  || (!isAlone && earlier.superseded().contains(version)));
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
            () -> Submission.choose(handIn.uploads(), expected).doubting(handIn.doubts()),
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
