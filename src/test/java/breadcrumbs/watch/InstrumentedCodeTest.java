package breadcrumbs.watch;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.Snippets;
import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.run.limits.StepInstrumenter;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import jdk.jshell.JShell;
import org.junit.jupiter.api.Test;

/** Generated code does the same with and without the counting and the recording. */
class InstrumentedCodeTest {
  private static final int METHODS = 80;

  /** The method's number, then its statements. */
  private static final String METHOD =
      """
      static Object f%d() {
        List<Integer> q = new ArrayList<>(); for (int i = 0; i < 300; i++) q.add(i);
        Set<Integer> set = new HashSet<>(q); Map<String, Integer> map = new TreeMap<>();
        StringBuilder b = new StringBuilder("abcd"); String s = "x"; int[] a = {3, 1, 2};
        BigInteger big = BigInteger.TEN; long n = 1; double d = 0.5;
        %s
        return List.of(q, set.size(), map, "" + b, s, Arrays.toString(a), big, n, d);
      }
      """;

  /** A # is a small number, a @ is further statements, and a $ makes a name new. */
  private static final List<String> STATEMENTS =
      """
      q.forEach(System.out::println);
      s = "" + q;
      System.out.println("q is " + q + ", " + q.size());
      System.out.println(s = "" + q.subList(0, #));
      System.out.println(map.put("" + q.subList(0, #), #));
      System.out.println(b.append(q.get(#)).length() > # ? "" + map : s);
      System.err.print(b.append(map));
      System.out.println("b is " + b.append(map) + b.append(s).toString());
      System.out.println(b.append(q.subList(0, #)).toString());
      System.out.printf("%5.2f %s%n", d, n);
      { var out = System.out; s = String.valueOf(map); out.print(s.length()); }
      s += s.charAt(# % s.length()) + s.toUpperCase().replace("X", "y").substring(0, 1);
      b.insert(#, s.length()).reverse().deleteCharAt(0);
      q.add(#, q.remove(#) + q.indexOf(#));
      q.sort(Comparator.reverseOrder());
      map.put(s.split("y").length + "k", map.containsKey("1k") ? # : Collections.max(q));
      a = Arrays.copyOf(a.clone(), # + 2); Arrays.sort(a);
      System.arraycopy(a, 0, a, 1, #);
      Arrays.fill(a, a[#]);
      big = big.multiply(big.mod(BigInteger.valueOf(# + 2))).add(BigInteger.ONE).pow(2).mod(BigInteger.TEN.pow(50));
      n = n * 31 + 100 / #; d = d * n / 7;
      for (int each : set) n += each;
      for (Iterator<Integer> each = set.iterator(); each.hasNext(); ) if (each.next() % 7 == #) each.remove();
      n += half(n) + new Box(switch (#) { case 1 -> 5; default -> { yield q.size(); } }).size();
      n += q.stream().filter(each -> each % 9 == #).limit(3).count();
      if (n % 2 == 0) { @ } else { @ }
      for (int k$ = 0; k$ < 2; k$++) { @ if (k$ == #) break; }
      try { @ } catch (RuntimeException e$) { s = e$.getClass().getName(); } finally { n++; }
      synchronized (q) { @ }
      """
          .lines()
          .toList();

  private final Random random = new Random(1);
  private int names;

  @Test
  void valuesPrintingAndExceptionsStayTheSame() {
    List<String> bodies = new ArrayList<>(List.of(STATEMENTS.get(0) + STATEMENTS.get(1)));
    while (bodies.size() < METHODS) {
      bodies.add(statements(6, 2));
    }
    StringBuilder members =
        new StringBuilder("record Box(int size) {} static long half(long n) { return n / 2; }\n");
    for (int i = 0; i < METHODS; i++) {
      members.append(METHOD.formatted(i, bodies.get(i)));
    }
    Map<String, byte[]> plain = Snippets.compile(members.toString());
    Map<String, byte[]> probed = new HashMap<>(StepInstrumenter.fit(plain));
    probed.replaceAll((name, bytes) -> Recorder.fit(bytes));
    LocalRunner bare = Snippets.localRunner();
    bare.loadFitted(plain);
    LocalRunner counted = Snippets.localRunner();
    counted.load(plain);
    LocalRunner recorded = Snippets.localRunner();
    recorded.loadFitted(probed);

    Set<Outcome.Ending> endings = new HashSet<>();
    try (JShell shell = JShell.builder().executionEngine("local").build()) {
      CellHistory history = new CellHistory(shell);
      for (int i = 0; i < METHODS; i++) {
        Runner.Target target = new Runner.Target(List.of("Work"), "f" + i, false);
        for (boolean printingCounts : List.of(false, true)) {
          Outcome expected = run(bare.body(target), printingCounts);
          endings.add(expected.ending());
          for (LimitedCallee.Body body :
              List.of(counted.body(target), watching(recorded.body(target), history))) {
            assertThat(run(body, printingCounts))
                .as(bodies.get(i))
                .usingRecursiveComparison()
                .comparingOnlyFields("ending", "value", "exception", "message", "printed")
                .isEqualTo(expected);
          }
        }
      }
    }
    assertThat(endings).contains(Outcome.Ending.RETURNED, Outcome.Ending.THREW);
  }

  private static LimitedCallee.Body watching(LimitedCallee.Body body, CellHistory history) {
    return arguments -> {
      Object[] result = {null};
      Throwable thrown =
          new Recorder(history, "", 0, 0)
              .record(
                  () -> {
                    try {
                      result[0] = body.apply(arguments);
                      return null;
                    } catch (Throwable e) {
                      throw new InvocationTargetException(e);
                    }
                  },
                  false)
              .thrown();
      if (thrown != null) {
        throw thrown;
      }
      return result[0];
    };
  }

  private static Outcome run(LimitedCallee.Body body, boolean printingCounts) {
    Aspects aspects = new Aspects(true, printingCounts, false, List.of());
    return new LimitedCallee(body, 60)
        .call(List.of(new Callee.Call(Input.of(), 100_000_000, aspects)))
        .get(0);
  }

  private String statements(int count, int depth) {
    StringBuilder code = new StringBuilder();
    for (int i = 0; i < count; i++) {
      String form = STATEMENTS.get(random.nextInt(STATEMENTS.size())).replace("$", "" + names++);
      for (char c : form.toCharArray()) {
        switch (c) {
          case '#' -> code.append(random.nextInt(4));
          case '@' -> code.append(depth == 0 ? "" : statements(2, depth - 1));
          default -> code.append(c);
        }
      }
      code.append('\n');
    }
    return code.toString();
  }
}
