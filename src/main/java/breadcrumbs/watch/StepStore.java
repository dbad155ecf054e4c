package breadcrumbs.watch;

import breadcrumbs.exercise.value.ValueText;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The steps of a recording. A variable that has not changed is stored once. */
final class StepStore {
  private static final int INNERMOST_CALLS = 5;
  private static final int OUTERMOST_CALLS = 2;
  private static final int MAX_PRINTED = 300;

  /** In characters, of which a point takes about eight. */
  private static final int MAX_SIZE = 3_000_000;

  private final List<Trace.Step> steps = new ArrayList<>();
  private final Map<Trace.Variable, Trace.Variable> known = new HashMap<>();
  private final Set<Field> statics = new LinkedHashSet<>();
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private long size;

  /** Keeps the start of what is printed between two steps. */
  OutputStream printed() {
    return new OutputStream() {
      @Override
      public void write(int oneByte) {
        if (printed.size() < 4 * MAX_PRINTED) {
          printed.write(oneByte);
        }
      }
    };
  }

  void uses(Class<?> owner, String name) {
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      Arrays.stream(type.getDeclaredFields())
          .filter(field -> field.getName().equals(name) && field.trySetAccessible())
          .forEach(statics::add);
    }
  }

  Trace.Step add(Trace.Kind kind, String event, Deque<OpenCall> stack, List<Trace.Variable> more) {
    List<Trace.Call> calls = new ArrayList<>();
    for (OpenCall call : stack) {
      if (call.spot != null && (calls.size() < INNERMOST_CALLS || call.depth <= OUTERMOST_CALLS)) {
        List<Trace.Variable> variables = call.variables();
        variables.addAll(calls.isEmpty() ? more : List.of());
        calls.add(new Trace.Call(call.title, call.depth, call.spot, shared(variables)));
      }
    }
    List<Trace.Variable> topLevel = new ArrayList<>();
    for (Field field : statics) {
      Class<?> owner = field.getDeclaringClass();
      String prefix = owner.getEnclosingClass() == null ? "" : RecorderText.nameOf(owner) + ".";
      topLevel.addAll(
          VariableSnapshot.of(prefix + field.getName(), VariableSnapshot.read(field, null)));
    }
    String text = ValueText.cut(printed.toString(StandardCharsets.UTF_8), MAX_PRINTED);
    printed.reset();
    Trace.Step step = new Trace.Step(kind, event, text, calls, shared(topLevel));
    steps.add(step);
    return step;
  }

  boolean isFull() {
    return size > MAX_SIZE;
  }

  List<Trace.Step> all() {
    return steps;
  }

  private List<Trace.Variable> shared(List<Trace.Variable> variables) {
    return variables.stream().map(each -> known.computeIfAbsent(each, this::counted)).toList();
  }

  private Trace.Variable counted(Trace.Variable variable) {
    size += variable.text().length() + 8L * variable.points().size();
    return variable;
  }
}
