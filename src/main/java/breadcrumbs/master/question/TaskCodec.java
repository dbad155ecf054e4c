package breadcrumbs.master.question;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.exercise.TestSuite;
import breadcrumbs.exercise.value.ValueCodec;
import breadcrumbs.exercise.value.Values;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Tasks as the text that a handout carries. Students keep handouts: mind the version. */
public final class TaskCodec {
  private static final int VERSION = 3;

  private TaskCodec() {}

  public static String write(List<Task> tasks) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
      out.writeInt(VERSION);
      ValueCodec.write(tasks.stream().map(TaskCodec::fields).toList(), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getUrlEncoder().encodeToString(bytes.toByteArray());
  }

  /** Refuses, in words for a student, text that was changed or is from a later version. */
  public static List<Task> read(String text) {
    var bytes = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    try (var zipped = new GZIPInputStream(Base64.getUrlDecoder().wrap(bytes));
        var in = new DataInputStream(new ByteArrayInputStream(zipped.readAllBytes()))) {
      if (in.readInt() > VERSION) {
        throw new IllegalArgumentException(
            "This assignment was made with a newer Breadcrumbs. Update yours, and run this again.");
      }
      return ((List<?>) ValueCodec.read(in)).stream().map(each -> task((List<?>) each)).toList();
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "The checks' data has been changed. Copy it again from the file that you were given.", e);
    }
  }

  private static List<?> fields(Task task) {
    Task.Setting setting = task.setting();
    return Arrays.asList(
        task.signature(),
        task.cases().stream()
            .map(
                it ->
                    Arrays.asList(
                        it.input().values(),
                        it.answer(),
                        it.work(),
                        it.mistakes(),
                        it.input().typed()))
            .toList(),
        task.hints(),
        setting.helpers(),
        task.sentences(),
        task.rule()
            .map(it -> List.of(it.name(), it.takesExpected(), setting.ruleCalls()))
            .orElse(null),
        setting.constants(),
        setting.rules(),
        task.aspects(),
        task.suite().orElse(null),
        setting.given());
  }

  private static Task task(List<?> fields) {
    Optional<List<?>> rule = Optional.ofNullable(at(fields, 5));
    List<List<?>> cases = at(fields, 1);
    return new Task(
        at(fields, 0),
        cases.stream()
            .map(
                it ->
                    new Task.Case(
                        new Input(at(it, 0), at(it, 4)), it.get(1), (Long) it.get(2), at(it, 3)))
            .toList(),
        at(fields, 2),
        at(fields, 4),
        rule.map(it -> new Task.Rule(at(it, 0), (Boolean) it.get(1))),
        Optional.ofNullable(at(fields, 8))
            .map(it -> aspects(Values.parts(it)))
            .orElse(Aspects.RETURNED),
        Optional.ofNullable(at(fields, 9)).map(it -> Values.as(TestSuite.class, it)),
        new Task.Setting(
            at(fields, 3),
            rule.<List<String>>map(it -> at(it, 2)).orElse(List.of()),
            at(fields, 6),
            rules(fields.get(7)),
            Objects.requireNonNullElse(at(fields, 10), List.of())));
  }

  /** Version 2 has no files. */
  private static Aspects aspects(List<?> parts) {
    return new Aspects(
        (Boolean) parts.get(0),
        (Boolean) parts.get(1),
        (Boolean) parts.get(2),
        at(parts, 3),
        Objects.requireNonNullElse(at(parts, 4), Map.of()));
  }

  /** Version 1 says only whether the library is allowed. */
  private static MethodRules rules(Object field) {
    return field instanceof Boolean allowsLibrary
        ? MethodRules.NONE.without(allowsLibrary ? List.of() : MethodRules.LIBRARY)
        : Values.as(MethodRules.class, field);
  }

  /** Null for a field that an earlier version lacks. */
  // The version and gzip's checksum vouch for the shape.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T> T at(List<?> fields, int index) {
    return index < fields.size() ? (T) fields.get(index) : null;
  }
}
