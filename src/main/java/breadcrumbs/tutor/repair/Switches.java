package breadcrumbs.tutor.repair;

import breadcrumbs.run.limits.StepLimit;
import java.io.IOException;
import java.lang.StackWalker.Option;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a {@link Schema} calls as it runs, to learn which edits are on. It also notes where the run
 * goes. It is called where the copy runs, which may be a sandbox.
 */
public final class Switches {
  /** The method that a {@link Restartable} class has in place of its initialiser. */
  static final String SET_UP = "setUp$";

  private static final List<Class<?>> STARTED = new ArrayList<>();
  private static int[][] plan;
  private static boolean[] afresh;
  private static int[][] visits;
  private static int call;
  private static int[] chosen;
  private static int[] visited;
  private static long[] spent;
  private static int lastSlot;
  private static long lastSteps;
  private static int looks;
  private static String seen;

  private Switches() {}

  /**
   * Sets the edits for each of the coming calls: a slot, its edit's number, and so on.
   *
   * @param restarts for each call, whether every static variable is to start again
   * @param isNew whether this is other code than was run before
   */
  public static void plan(
      String copy, int slots, int[][] versions, boolean[] restarts, boolean isNew)
      throws ClassNotFoundException, IOException {
    if (isNew) {
      FileChanges.forget();
    }
    plan = versions;
    afresh = restarts;
    visits = new int[versions.length][slots];
    chosen = new int[slots];
    spent = new long[slots];
    visited = new int[slots];
    call = 0;
    lastSlot = 0;
    lastSteps = 0;
    seen = "";
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    STARTED.removeIf(type -> type.getClassLoader() != loader);
    // Setting up the copy's variables must not count against its first call.
    try {
      Class.forName(copy, true, loader);
    } finally {
      FileChanges.undo();
    }
  }

  /**
   * The calling class is first used. It is noted after those that it needs. A student's code can
   * call this too, so it must not be able to name a class of ours.
   */
  public static void start() throws Throwable {
    Class<?> type = StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    setUp(type);
    STARTED.add(type);
  }

  private static void setUp(Class<?> type) throws Throwable {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
        field.setAccessible(true);
        field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(SET_UP)) {
        method.setAccessible(true);
        try {
          method.invoke(null);
        } catch (InvocationTargetException e) {
          throw e.getCause();
        }
      }
    }
  }

  /** A call begins. */
  public static void next() throws Throwable {
    Arrays.fill(chosen, 0);
    for (int i = 0; i < plan[call].length; i += 2) {
      chosen[plan[call][i]] = plan[call][i + 1];
    }
    visited = visits[call];
    lastSteps = 0;
    looks = 0;
    if (afresh[call++]) {
      for (Class<?> type : List.copyOf(STARTED)) {
        setUp(type);
      }
    }
  }

  /** A slot is about to run. Returns the number of the edit to run in its place, if over 0. */
  public static int at(int slot) {
    long steps = StepLimit.steps();
    spent[lastSlot] += steps - lastSteps;
    lastSteps = steps;
    lastSlot = slot;
    visited[slot]++;
    return chosen[slot];
  }

  /** The number of the edit that is to run beside a slot, if over 0. */
  public static int insertionBy(int slot) {
    return -chosen[slot];
  }

  static boolean isEdited() {
    return Arrays.stream(chosen).anyMatch(edit -> edit != 0);
  }

  /** Keeps the first sentence that is worth it, after the count of looks. Always true. */
  public static boolean look(boolean isWorthKeeping, String sentence) {
    looks++;
    if (isWorthKeeping && seen.isEmpty()) {
      seen = String.join(" ", String.valueOf(looks), sentence);
    }
    return true;
  }

  public static String seen() {
    return seen;
  }

  /** How often each planned call ran each slot. */
  public static int[][] visits() {
    return visits;
  }

  /** The steps that were taken from the start of each slot until the next one began. */
  public static long[] spent() {
    return spent;
  }
}
