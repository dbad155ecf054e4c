package breadcrumbs.submission;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What a file's name in a download says about it. It is stored under these names, so they must
 * stay.
 *
 * @param account the part of the name that is the same in every download, however it is read; or
 *     the gradebook's key for a namesake, once the teacher has said which
 * @param ids each id that the name could hold; a gradebook can tell which is right
 * @param returnNames for each id, the name under which the platform takes a page of feedback
 * @param attempt when it was handed in, as yyyyMMddHHmmss; 0 if the name does not say
 * @param guessedFrom where it lay, if the name may be that of the work and so somebody else's too;
 *     otherwise ""
 * @param byHand whether the work came past the platform, whose time and late mark are then those of
 *     earlier work
 */
public record Origin(
    Platform platform,
    Student student,
    String account,
    List<String> ids,
    Map<String, String> returnNames,
    boolean late,
    long attempt,
    String guessedFrom,
    boolean byHand) {

  /** Earlier versions stored no guess. */
  public Origin {
    guessedFrom = Objects.requireNonNullElse(guessedFrom, "");
  }

  Origin(
      Platform platform,
      Student student,
      String account,
      List<String> ids,
      Map<String, String> returnNames,
      boolean late,
      long attempt) {
    this(platform, student, account, ids, returnNames, late, attempt, "", false);
  }

  /** Of a file that no platform named. */
  public static Origin plain(Student student) {
    List<String> ids = student.id().isEmpty() ? List.of() : List.of(student.id());
    return new Origin(Platform.NONE, student, "", ids, Map.of(), false, 0);
  }

  /** Of a path, with no other to compare it with. */
  public static Origin of(String path) {
    return new DownloadNames(List.of()).read(path);
  }

  /** The same, under another spelling of the student, and with their account if it has none. */
  public Origin as(Student other, String known) {
    return new Origin(
        platform,
        other,
        account.isEmpty() ? known : account,
        ids,
        returnNames,
        late,
        attempt,
        guessedFrom,
        byHand);
  }

  /** The same, with its feedback going back to a later upload. */
  public Origin returnedTo(Origin later) {
    Map<String, String> names = later.returnNames.isEmpty() ? returnNames : later.returnNames;
    return new Origin(platform, student, account, ids, names, late, attempt, guessedFrom, byHand);
  }

  Origin asAGuess(String from) {
    return new Origin(platform, student, account, ids, returnNames, late, attempt, from, byHand);
  }

  /** Of the same student's next work, which no platform named. */
  public Origin replacedByHand() {
    boolean wasAPlatforms = platform != Platform.NONE;
    return new Origin(
        platform, student, account, ids, returnNames, late, attempt, "", wasAPlatforms);
  }

  public boolean isGuessed() {
    return !guessedFrom.isEmpty();
  }

  /** Canvas's own numbers for the file, which are new each time that it is handed in. */
  public List<String> attachments() {
    return platform == Platform.CANVAS
        ? returnNames.values().stream().map(name -> name.split("_", 0)[2]).sorted().toList()
        : List.of();
  }

  /** The likeliest of those, which is larger for later work; 0 on another platform. */
  BigInteger attachment() {
    String name = platform == Platform.CANVAS ? returnNames.get(student.id()) : null;
    return name == null ? BigInteger.ZERO : new BigInteger(name.split("_", 0)[2]);
  }

  public boolean isSamePersonAs(Origin other) {
    return student.key().equals(other.student.key())
        || (!account.isEmpty() && account.equals(other.account));
  }

  /**
   * Whether the name has changed but not the platform's id, or one was named by hand after the
   * other.
   */
  public boolean mayBeSamePersonAs(Origin other) {
    return platform == other.platform
        ? !ids.isEmpty() && ids.equals(other.ids)
        : isNamedAfter(other) || other.isNamedAfter(this);
  }

  private boolean isNamedAfter(Origin other) {
    return platform == Platform.NONE
        && other.student.spellings().anyMatch(student.name()::equalsIgnoreCase);
  }

  boolean isInAPlatformsFolder() {
    return platform == Platform.MOODLE || platform == Platform.BRIGHTSPACE;
  }
}
