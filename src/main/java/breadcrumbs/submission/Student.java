package breadcrumbs.submission;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A student or a group, as the download spells it. The id is empty if it has none. */
public record Student(String name, String id) implements Comparable<Student> {
  private static final Comparator<Student> BY_NAME =
      Comparator.comparing(Student::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Student::name)
          .thenComparing(Student::id);

  /** Equal for one person. A name that was typed, and so has no id, may come in any letter case. */
  String key() {
    return (id.isEmpty() ? name.toLowerCase(Locale.ROOT) : name) + "/" + id;
  }

  /** Those whose names differ only in accents and punctuation, with no id to tell them apart. */
  public static Stream<Student> speltAlike(List<Student> all) {
    Collator alphabet = Collator.getInstance(Locale.ROOT);
    alphabet.setStrength(Collator.PRIMARY);
    return all.stream()
        .collect(
            Collectors.groupingBy(
                it -> alphabet.getCollationKey(it.name.replaceAll("[\\p{Punct}\\h]", ""))))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1 && alike.stream().anyMatch(it -> it.id.isEmpty()))
        .flatMap(List::stream)
        .sorted();
  }

  /** The ways in which a teacher may name them. */
  public Stream<String> spellings() {
    return Stream.of(name, id, name + " (" + id + ")").filter(way -> !way.isEmpty());
  }

  @Override
  public int compareTo(Student other) {
    return BY_NAME.compare(this, other);
  }

  @Override
  public String toString() {
    return id.isEmpty() || id.equals(name) ? name : name + " (" + id + ")";
  }
}
