package breadcrumbs.report.lms;

import breadcrumbs.report.store.Spreadsheet;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Platform;
import breadcrumbs.submission.Student;
import breadcrumbs.submission.Times;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The people in a gradebook, and which of them a submission is from. */
public final class Roster {
  private static final String[] LOGINS = {
    "SIS Login ID",
    "SIS User ID",
    "Username",
    "Student ID",
    "OrgDefinedId",
    "Email address",
    "Email"
  };

  private static final Map<String, String> CLOSED =
      Map.of("EX", "they are excused", "N/A", "the platform takes no mark for them (N/A)");

  /**
   * One person's row.
   *
   * @param key the id that a download has too; "" if there is none
   * @param names the ways to write their name, each as its words in alphabetical order
   * @param groups the cells that may name their Moodle group
   * @param closedBecause why the platform takes no mark for them; "" if it does
   */
  public record Person(
      Spreadsheet.Row row,
      String label,
      String key,
      Set<String> logins,
      Set<String> names,
      List<String> groups,
      String closedBecause) {}

  private final Gradebook gradebook;
  private final Platform platform;
  private final Optional<Worksheet> worksheet;
  private final List<Person> people;

  public Roster(Gradebook gradebook) {
    this.gradebook = gradebook;
    platform = gradebook.platform();
    worksheet =
        Optional.of(gradebook.sheet()).filter(it -> platform == Platform.MOODLE).map(Worksheet::of);
    people =
        gradebook.sheet().rows().stream()
            .map(row -> person(gradebook.sheet(), row))
            .filter(
                person -> !(platform == Platform.BRIGHTSPACE ? person.label : person.key).isEmpty())
            // Canvas's test student.
            .filter(person -> person.logins.stream().noneMatch(id -> id.matches("[0-9a-f]{40}")))
            .toList();
  }

  /** Refuses ids that a spreadsheet has rounded, and a file that is not what it seemed to be. */
  static void requireWholeIds(Platform platform, Spreadsheet sheet) {
    for (Spreadsheet.Row row : sheet.rows()) {
      String key = row.get(keyColumn(platform, sheet));
      if (key.matches("(?i)\\d[.,]\\d+E\\+?\\d+")
          || (platform == Platform.CANVAS && key.matches("\\d+[.,\\h].*\\d"))) {
        throw sheet.refusal(
            row, "a spreadsheet has turned the id into " + key + ". Export it again, unopened");
      }
      if (platform == Platform.MOODLE && !key.matches("|\\D+\\d+")) {
        throw sheet.refusal(
            row, "\"" + key + "\" is no participant's number. Give the platform's own export");
      }
    }
  }

  public Gradebook gradebook() {
    return gradebook;
  }

  /** When a Moodle worksheet says that the work came in. */
  public Optional<LocalDateTime> handedIn(Origin origin) {
    return worksheet
        .filter(it -> origin.platform() == platform)
        .flatMap(
            columns ->
                whose(origin).stream()
                    .flatMap(it -> Times.parse(it.row.get(columns.handedIn())).stream())
                    .findFirst());
  }

  /** Whether the platform says that it holds work of theirs. */
  boolean hasWorkOf(Person person) {
    return worksheet
        .map(it -> person.row.get(it.handedIn()).matches("(?s).*\\p{N}.*"))
        .orElse(person.row.get(gradebook.column()).equalsIgnoreCase("Needs Grading"));
  }

  /** The one person whom the work is from, unless it is a group's or may be another's. */
  public Optional<Person> author(Origin origin) {
    List<Person> all = whose(origin);
    return all.stream().filter(it -> all.size() == 1 && !isGroup(origin)).findFirst();
  }

  /** Whether the work could be from any of several people. */
  public boolean isUnclear(Origin origin) {
    return whose(origin).size() > 1 && !isGroup(origin);
  }

  /** Whether work that matches nobody must be from somebody who is not in the gradebook. */
  boolean wouldKnow(Origin origin) {
    return origin.platform() == platform
        && switch (platform) {
          case CANVAS ->
              origin.student().id().matches("\\d+") && !origin.student().name().equals("anon");
          case MOODLE -> people.stream().allMatch(it -> it.groups.isEmpty());
          default -> platform == Platform.BLACKBOARD;
        };
  }

  List<Person> people() {
    return people;
  }

  /** Whether the work is that of a Moodle group, whose number may be somebody else's too. */
  boolean isGroup(Origin origin) {
    return origin.platform() == Platform.MOODLE
        && !origin.ids().isEmpty()
        && people.stream().anyMatch(person -> isIn(person, origin));
  }

  /** A group's members; otherwise all whom the work could be from. */
  List<Person> whose(Origin origin) {
    String name = words(origin.student().name());
    if (isGroup(origin)) {
      return people.stream().filter(person -> isIn(person, origin)).toList();
    }
    if (origin.platform() == Platform.NONE && origin.ids().isEmpty()) {
      return called(origin.student().name());
    }
    if (origin.platform() != platform && origin.platform() != Platform.NONE) {
      return List.of();
    }
    if (platform == Platform.BRIGHTSPACE) {
      String settled = origin.account();
      return people.stream()
          .filter(it -> settled.isEmpty() ? it.names.contains(name) : it.key.equals(settled))
          .toList();
    }
    List<Person> byId =
        people.stream()
            .filter(person -> origin.ids().stream().anyMatch(person.key::equalsIgnoreCase))
            .filter(person -> person.groups.isEmpty() || isNamedIn(person, origin))
            .toList();
    List<Person> byName =
        byId.stream()
            .filter(
                p ->
                    Spreadsheet.plain(p.label)
                        .startsWith(Spreadsheet.plain(origin.student().name())))
            .toList();
    return byId.size() > 1 && platform == Platform.CANVAS && byName.size() == 1 ? byName : byId;
  }

  private List<Person> called(String typed) {
    String login = typed.toLowerCase(Locale.ROOT);
    String name = words(typed);
    return people.stream()
        .filter(p -> p.key.equals(login) || p.logins.contains(login) || p.names.contains(name))
        .toList();
  }

  /**
   * The students whose work is from the person of this name, login or id. Nothing if nobody has it,
   * or if some work may be a namesake's or is a group's.
   */
  public Optional<List<Student>> workOf(String typed, List<Origin> handedIn) {
    List<Person> meant = typed.isEmpty() ? List.of() : called(typed);
    List<Origin> work =
        handedIn.stream().filter(it -> !Collections.disjoint(whose(it), meant)).toList();
    boolean isSure =
        !meant.isEmpty()
            && work.stream().allMatch(it -> meant.size() == 1 && author(it).isPresent());
    return Optional.of(work.stream().map(Origin::student).toList()).filter(unused -> isSure);
  }

  private static boolean isIn(Person person, Origin origin) {
    String name = Spreadsheet.plain(origin.student().name());
    return !name.isEmpty() && person.groups.stream().map(Spreadsheet::plain).anyMatch(name::equals);
  }

  /**
   * Whether the number is this person's and no group's: the work bears their name, or Moodle's word
   * for a participant.
   */
  private boolean isNamedIn(Person person, Origin origin) {
    String name = Spreadsheet.plain(origin.student().name());
    return Spreadsheet.plain(person.row.get(keyColumn(platform, gradebook.sheet())))
            .equals(name + person.key)
        || person.names.stream()
            .anyMatch(
                own ->
                    List.of(words(origin.student().name()).split(" ", 0))
                        .containsAll(List.of(own.split(" ", 0))));
  }

  private Person person(Spreadsheet sheet, Spreadsheet.Row row) {
    String name =
        worksheet
            .map(it -> Stream.of(it.name()))
            .orElseGet(() -> Stream.of("Student", "First Name", "Last Name").map(sheet::column))
            .map(row::get)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" "));
    String cell = row.get(keyColumn(platform, sheet)).replaceFirst("^#", "");
    String key = platform == Platform.MOODLE ? cell.replaceAll("\\D", "") : cell;
    Set<String> logins =
        Arrays.stream(LOGINS)
            .map(heading -> row.get(sheet.column(heading)).replaceFirst("^#", ""))
            .filter(login -> !login.isEmpty())
            .map(login -> login.toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    // Some Brightspace sites put the username before the name.
    Set<String> names =
        Stream.concat(Stream.of(""), logins.stream())
            .filter(login -> !name.isEmpty())
            .map(login -> words(login + " " + name))
            .collect(Collectors.toSet());
    List<String> groups =
        worksheet.stream().flatMap(it -> it.groups().stream()).map(row::get).toList();
    String closed =
        worksheet.filter(it -> it.isLocked(row)).isPresent()
            ? "Moodle has locked their marks"
            : CLOSED.getOrDefault(row.get(gradebook.column()).toUpperCase(Locale.ROOT), "");
    String label = name.isEmpty() ? cell : key.isEmpty() ? name : name + " (" + key + ")";
    return new Person(row, label, key, logins, names, groups, closed);
  }

  private static int keyColumn(Platform platform, Spreadsheet sheet) {
    return switch (platform) {
      case CANVAS -> sheet.column("ID");
      case MOODLE -> Math.max(0, sheet.column("Identifier"));
      default -> sheet.column("Username", "OrgDefinedId");
    };
  }

  private static String words(String name) {
    String plain =
        Normalizer.normalize(name, Normalizer.Form.NFC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("['’]", "");
    return Arrays.stream(plain.split("[^\\p{L}\\p{M}\\p{N}]+", 0))
        .filter(word -> !word.isEmpty())
        .sorted()
        .collect(Collectors.joining(" "));
  }
}
