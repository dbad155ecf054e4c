package breadcrumbs.tutor.repair;

import breadcrumbs.run.limits.StepLimit;
import java.util.Arrays;

/**
 * What a {@link Schema} calls as it runs, to learn which edits are on. It also notes where the run
 * goes. It is called where the copy runs, which may be a sandbox.
 */
public final class Switches {
  private static int[][] plan;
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

  /** Sets the edits for each of the coming calls: a slot, its edit's number, and so on. */
  public static void plan(String copy, int slots, int[][] versions) throws ClassNotFoundException {
    plan = versions;
    visits = new int[versions.length][slots];
    chosen = new int[slots];
    spent = new long[slots];
    visited = new int[slots];
    call = 0;
    lastSlot = 0;
    lastSteps = 0;
    seen = "";
    choose(plan[0]);
    // Setting up the copy's variables must not count against its first call.
    Class.forName(copy, true, Thread.currentThread().getContextClassLoader());
  }

  /** A call begins. */
  public static void next() {
    choose(plan[call]);
    visited = visits[call++];
    lastSteps = 0;
    looks = 0;
  }

  private static void choose(int[] version) {
    Arrays.fill(chosen, 0);
    for (int i = 0; i < version.length; i += 2) {
      chosen[version[i]] = version[i + 1];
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
