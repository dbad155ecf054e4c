package breadcrumbs.report.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The marks as they were given, one file a student. Every output is written from these. */
public final class Records {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .registerModule(new Jdk8Module())
          .setVisibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
  private static final String MARKS = ResultsFolder.RECORDS + "/marks/";
  private static final String SETTINGS = "terms";
  private static final String PENDING = "pending";
  private static final String STUDENTS = "students/";

  static {
    // What an earlier version did not store is read as empty.
    for (Class<?> type : List.of(List.class, Map.class)) {
      JSON.configOverride(type).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
    }
  }

  private final ResultsFolder folder;
  private final Path root;
  private final boolean wereReadBack;
  private Optional<MarkingSettings> settings;
  private final Map<String, StudentRecord> byPage = new HashMap<>();

  /**
   * What the students' files do not have yet, by page: a record, or none where the file is to go.
   */
  private final Map<String, Optional<StudentRecord>> unsaved = new HashMap<>();

  /** The same, on disk. It is stored under this name. */
  private record Pending(Map<String, Optional<StudentRecord>> unsaved) {}

  /** A fresh start needs no more of a folder with no records than can be read. */
  public Records(ResultsFolder folder, MarkingSettings asked, boolean needsAll) throws IOException {
    this.folder = folder;
    this.root = folder.resolve(MARKS);
    settings = read(SETTINGS, MarkingSettings.class);
    if (Files.isDirectory(root.resolve(STUDENTS))) {
      try (var files = Files.newDirectoryStream(root.resolve(STUDENTS), "[!.]*.json")) {
        for (Path file : files) {
          StudentRecord record = read(file, StudentRecord.class);
          if (record.result().settings() == null) {
            change(record.under(settings.orElse(asked)));
          } else {
            byPage.put(record.result().page(), record);
          }
        }
      }
    }
    wereReadBack = settings.isEmpty() && ResultsFolder.holdsResults(folder.resolve(""));
    if (wereReadBack) {
      OldResults old = new OldResults(folder.resolve(""));
      settings = Optional.of(asked.withSeed(old.seed().orElse(asked.seed())));
      try {
        old.records(settings.get()).stream()
            .filter(it -> !byPage.containsKey(it.result().page()))
            .forEach(this::change);
      } catch (IllegalArgumentException e) {
        if (needsAll) {
          throw e;
        }
      }
    }
    read(PENDING, Pending.class).ifPresent(it -> it.unsaved.forEach(this::change));
  }

  public static Optional<Long> seedOf(Path folder) throws IOException {
    Path file = folder.resolve(MARKS + SETTINGS + ".json");
    return Files.exists(file)
        ? Optional.of(read(file, MarkingSettings.class).seed())
        : new OldResults(folder).seed();
  }

  /** Those of the last run, if there was one. */
  public Optional<MarkingSettings> settings() {
    return settings;
  }

  /** Whether the folder had results but no records. */
  public boolean wereReadBack() {
    return wereReadBack;
  }

  public StudentRecord of(StudentResult result) {
    return byPage.get(result.page());
  }

  /** In the order of the students' names. */
  public List<StudentRecord> all() {
    return byPage.values().stream()
        .sorted(
            Comparator.comparing((StudentRecord it) -> it.result().student())
                .thenComparing(it -> it.result().page()))
        .toList();
  }

  /** In the same order. */
  public List<StudentResult> results() {
    return all().stream().map(StudentRecord::result).toList();
  }

  /**
   * Makes the changes with which a run starts. They go into one file first, which a later run reads
   * over the students' own, so a kill leaves all of them or none. The settings change only once
   * every record names its own.
   */
  public void begin(
      MarkingSettings current, List<StudentRecord> changed, List<StudentRecord> dropped)
      throws IOException {
    dropped.forEach(record -> change(record.result().page(), Optional.empty()));
    changed.forEach(this::change);
    write(PENDING, new Pending(unsaved));
    write(SETTINGS, current);
    for (var each : unsaved.entrySet()) {
      if (each.getValue().isPresent()) {
        save(each.getValue().get());
      } else {
        Files.deleteIfExists(file(STUDENTS + each.getKey()));
      }
    }
    Files.delete(file(PENDING));
  }

  private void change(StudentRecord record) {
    change(record.result().page(), Optional.of(record));
  }

  private void change(String page, Optional<StudentRecord> record) {
    unsaved.put(page, record);
    record.ifPresentOrElse(it -> byPage.put(page, it), () -> byPage.remove(page));
  }

  public void save(StudentRecord record) throws IOException {
    write(STUDENTS + record.result().page(), record);
    byPage.put(record.result().page(), record);
  }

  /** Keeps anything else that a later run must know. */
  public void write(String name, Object value) throws IOException {
    folder.write(file(name), JSON.writeValueAsBytes(value));
  }

  public <T> Optional<T> read(String name, Class<T> type) throws IOException {
    Path file = file(name);
    return Files.exists(file) ? Optional.ofNullable(read(file, type)) : Optional.empty();
  }

  private Path file(String name) {
    return root.resolve(name + ".json");
  }

  private static <T> T read(Path file, Class<T> type) throws IOException {
    try {
      return JSON.readValue(Files.readAllBytes(file), type);
    } catch (JacksonException e) {
      throw new IOException(
          file + " is damaged. Delete it, and give the whole download again with --update.", e);
    }
  }
}
