package breadcrumbs.report;

import breadcrumbs.report.lms.Roster;
import breadcrumbs.report.lms.Roster.Person;
import breadcrumbs.report.store.StudentRecord;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.report.store.StudentResult.MarkedBy;
import breadcrumbs.submission.HandIn;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Platform;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the rows that a student of a download has already. */
record RowFinder(List<HandIn> download, Optional<Roster> roster, boolean isNamedByTheTeacher) {

  /** The one that the work continues comes first. Any others are to be dropped. */
  List<StudentRecord> rowsOf(HandIn handIn, String digest, List<StudentRecord> records) {
    List<StudentRecord> sure =
        records.stream()
            .filter(it -> isOf(it.result(), handIn))
            .sorted(Comparator.comparing(it -> !it.result().hasMarks()))
            .toList();
    List<StudentRecord> likely =
        records.stream()
            .filter(it -> it.result().origin().mayBeSamePersonAs(handIn.origin()))
            .filter(this::isNobodysInTheDownload)
            .filter(it -> it.result().origin().platform() != Platform.NONE || !hasNamesakes(it))
            // Two files of one number are not a platform's, but only look so.
            .filter(
                it ->
                    it.result().digest().equals(digest)
                        || Collections.disjoint(
                            it.result().origin().attachments(), handIn.origin().attachments()))
            .toList();
    List<StudentRecord> own = sure.isEmpty() && likely.size() == 1 ? likely : sure;
    // Only work that is given alone ends a student's other rows.
    boolean isAlone = download.size() == 1;
    List<StudentRecord> others =
        own.isEmpty() || isAlone ? underOtherNames(handIn, digest, records) : List.of();
    return others.size() > 1 && !isAlone
        ? own
        : Stream.concat(own.stream(), others.stream()).distinct().toList();
  }

  private boolean hasNamesakes(StudentRecord record) {
    Origin origin = record.result().origin();
    return isUnclear(origin)
        || download.stream().filter(it -> origin.mayBeSamePersonAs(it.origin())).count() > 1;
  }

  /**
   * Rows that the gradebook gives to the same person, or whose work --student now gives to them.
   */
  private List<StudentRecord> underOtherNames(
      HandIn handIn, String digest, List<StudentRecord> records) {
    Optional<Person> person = author(handIn.origin());
    if (person.isEmpty()) {
      return List.of();
    }
    List<StudentRecord> same =
        records.stream().filter(it -> it.result().digest().equals(digest)).toList();
    List<StudentRecord> unclear =
        same.stream().filter(it -> settles(it.result().origin(), handIn.origin())).toList();
    return records.stream()
        .filter(
            it ->
                person.equals(author(it.result().origin()))
                    || unclear.equals(List.of(it))
                    || (same.contains(it) && renames(it.result().origin(), handIn.origin())))
        .filter(this::isNobodysInTheDownload)
        .toList();
  }

  private boolean isNobodysInTheDownload(StudentRecord record) {
    return download.stream().noneMatch(handIn -> isOf(record.result(), handIn));
  }

  /** Whether --student gives a row that is nobody's in the gradebook to somebody who is in it. */
  boolean renames(Origin then, Origin now) {
    return isNamedByTheTeacher
        && then.platform() == Platform.NONE
        && author(then).isEmpty()
        && author(now).isPresent();
  }

  /** Whether --student says which of several namesakes a row from Brightspace belongs to. */
  boolean settles(Origin then, Origin now) {
    return isNamedByTheTeacher
        && then.platform() == Platform.BRIGHTSPACE
        && isUnclear(then)
        && author(now).filter(it -> !it.key().isEmpty()).isPresent();
  }

  Optional<Person> author(Origin origin) {
    return roster.flatMap(it -> it.author(origin));
  }

  private boolean isUnclear(Origin origin) {
    return roster.filter(it -> it.isUnclear(origin)).isPresent();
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
}
