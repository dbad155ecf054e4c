package breadcrumbs.submission;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Sorts what a teacher gave into students. A student is named by the first part of a path. Before
 * that, a folder round the class is taken off, and the name of a folder or zip that is itself one
 * student's is put on, so that work has the same name alone as among the class.
 */
public final class Download {
  /** More files than this with the assignment in them are not one student's copies. */
  private static final int MOST_COPIES = 5;

  private static final Pattern SECTION =
      Pattern.compile(
          "(?i)^(section|tutorial|seminar|period|(mon|tues|wednes|thurs|fri)day)(?!\\p{L})");

  private enum Holds {
    ONE_STUDENT,
    A_CLASS,
    CANNOT_TELL
  }

  private final ExpectedWork expected;
  private final Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Predicate<Origin> isInTheGradebook;
  private final boolean classCameInFolders;

  /** Takes the path of the file that was marked for each student so far. */
  public Download(
      ExpectedWork expected, Map<Origin, String> earlier, Predicate<Origin> isInTheGradebook) {
    this.isInTheGradebook = isInTheGradebook;
    this.expected = expected;
    earlier.keySet().stream()
        .filter(it -> !it.isGuessed())
        .forEach(it -> known.add(it.student().name()));
    long inFolders =
        earlier.entrySet().stream()
            .filter(it -> it.getKey().platform() == Platform.NONE && it.getValue().contains("/"))
            .count();
    classCameInFolders = 2 * inFolders > earlier.size();
  }

  /** In the order of the students' names. */
  public List<HandIn> handIns(Inbox inbox) {
    List<HandIn> inside = HandIn.group(unwrap(inbox.uploads()));
    Holds holds = holds(inbox.name(), inside);
    boolean isNamed = inside.size() == 1 && !personOf(inside.get(0)).isEmpty();
    if (inbox.isOneFile() && isNamed && !isStudent(inbox.name())) {
      holds = Holds.A_CLASS;
    }
    requireNoClassInAZip(inside);
    if (holds == Holds.A_CLASS) {
      return inside;
    }
    if (holds == Holds.ONE_STUDENT) {
      // One file, or one with a name of its own, may lie in a folder that gathers everybody's.
      String doubt =
          (inbox.isOneFile() || isNamed) && !isStudent(inbox.name())
              ? inside.get(0).uploads().get(0).name()
              : "";
      return HandIn.group(inbox.underItsName()).stream().map(it -> it.asAGuess(doubt)).toList();
    }
    // Folders that differ only in a number are taken for downloads of one class.
    String place = inbox.name().replaceAll("\\d", "") + "/";
    return inside.stream()
        .map(it -> it.asAGuess(personOf(it).isEmpty() ? it.digest(ExpectedWork.ANY) : place))
        .toList();
  }

  private Holds holds(String folder, List<HandIn> inside) {
    List<HandIn> work = withWork(inside);
    if (Origin.of(folder + "/").isInAPlatformsFolder()) {
      return Holds.ONE_STUDENT;
    }
    if (work.size() > 1 && work.stream().anyMatch(HandIn::isFromAPlatform)) {
      return Holds.A_CLASS;
    }
    if (isStudent(folder) && work.stream().noneMatch(it -> isAnother(it, folder))) {
      return Holds.ONE_STUDENT;
    }
    List<String> owner = expected.personIn(folder);
    List<HandIn> named = work.stream().filter(it -> !owner.containsAll(personOf(it))).toList();
    long people = named.stream().map(this::personOf).distinct().count();
    if (work.isEmpty()
        || work.size() > MOST_COPIES
        || named.stream().anyMatch(it -> isAnother(it, folder))) {
      return Holds.A_CLASS;
    }
    if (owner.isEmpty()) {
      return people == 0 && work.size() == 1 ? Holds.CANNOT_TELL : Holds.A_CLASS;
    }
    if (people < Math.min(2, work.size())
        || (classCameInFolders && named.stream().allMatch(HandIn::isLoose))) {
      return Holds.ONE_STUDENT;
    }
    return people > 1 ? Holds.A_CLASS : Holds.CANNOT_TELL;
  }

  private boolean isStudent(String folder) {
    Origin origin = Origin.of(folder + "/");
    return known.contains(folder)
        || origin.platform() != Platform.NONE
        || isInTheGradebook.test(origin);
  }

  private boolean isAnother(HandIn handIn, String folder) {
    String name = handIn.student().name();
    return handIn.isFromAPlatform()
        || (isInTheGradebook.test(handIn.origin()) && !isStudent(folder))
        || (known.contains(name) && !name.equalsIgnoreCase(folder) && !personOf(handIn).isEmpty());
  }

  /** A Java file has to bear the name of its class, which a question may have given. */
  private List<String> personOf(HandIn handIn) {
    boolean isAskedFor =
        expected.questions().stream().anyMatch(name -> handIn.paths().contains(name + ".java"));
    return isAskedFor ? List.of() : expected.personIn(handIn.student().toString());
  }

  /** The first few that have the assignment in them or, if none has, any code. */
  private List<HandIn> withWork(List<HandIn> all) {
    List<HandIn> code = all.stream().filter(HandIn::mayHoldCode).toList();
    List<HandIn> work =
        code.stream()
            .filter(it -> CodeFile.mayBeTheAssignment(it.uploads(), expected))
            .limit(MOST_COPIES + 1)
            .toList();
    return work.isEmpty() ? code : work;
  }

  /** Looks through each folder that is round a class, or round a part of one. */
  List<Upload> unwrap(List<Upload> files) {
    List<HandIn> all = HandIn.group(files);
    boolean isOnly = all.stream().filter(HandIn::mayHoldCode).count() == 1;
    List<Upload> unwrapped = new ArrayList<>();
    Map<String, List<Upload>> byTop = files.stream().collect(Collectors.groupingBy(Upload::top));
    byTop.forEach(
        (top, own) -> {
          List<Upload> inner =
              own.stream()
                  .filter(file -> file.path().length() > top.length() + 1)
                  .map(file -> file.renamed(file.path().substring(top.length() + 1)))
                  .toList();
          boolean isPlain = !inner.isEmpty() && Origin.of(top + "/").platform() == Platform.NONE;
          inner = isPlain ? unwrap(inner) : List.of();
          unwrapped.addAll(isRoundAClass(top, HandIn.group(inner), isOnly) ? inner : own);
        });
    return unwrapped;
  }

  private boolean isRoundAClass(String folder, List<HandIn> inside, boolean isOnlyFolder) {
    List<Platform> platforms =
        inside.stream()
            .filter(it -> it.mayHoldCode() && it.isFromAPlatform())
            .map(it -> it.origin().platform())
            .toList();
    // One student's own file can look like Canvas's by chance.
    return platforms.isEmpty()
        ? (isOnlyFolder || isASection(folder, inside))
            && holds(folder, inside) == Holds.A_CLASS
            && withWork(inside).stream().filter(it -> !personOf(it).isEmpty()).count() > 1
        : isOnlyFolder || !platforms.equals(List.of(Platform.CANVAS));
  }

  private boolean isASection(String folder, List<HandIn> inside) {
    return SECTION.matcher(folder).find()
        || inside.stream().filter(it -> isInTheGradebook.test(it.origin())).count() > 1;
  }

  private void requireNoClassInAZip(List<HandIn> all) {
    List<Upload> code =
        all.stream().flatMap(it -> it.uploads().stream()).filter(Upload::mayHoldCode).toList();
    if (code.size() == 1 && code.get(0).isZip() && !all.get(0).isFromAPlatform()) {
      List<HandIn> inside = HandIn.group(unwrap(InnerZip.entriesIfReadable(code.get(0))));
      if (inside.size() > 1 && isRoundAClass(all.get(0).student().name(), inside, true)) {
        throw new IllegalArgumentException(
            "The download holds the class in a zip of its own, "
                + code.get(0).path()
                + ". Give that zip, unpacking the outer one if there is one.");
      }
    }
  }
}
